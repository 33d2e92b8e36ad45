# Made by conquian mine --seed 1 --count 213 --rules seven
# Less its questions of `is-meld`, since those of the other files suit any deal.
format: 1
puzzles:
  - id: m-1553fde490
    theme: sets
    difficulty: 575
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 1o 4c 4e 5e 12e 1b 5b
      middle: 5o

  - id: m-28cb4cbec3
    theme: sets
    difficulty: 575
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 1o 5o 10o 6c 10e 6b 7b
      middle: 6o
      source: passed

  - id: m-bfe90e2bf5
    theme: runs
    difficulty: 575
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 1c 4c 5c 5e 1b 3b 6b
      middle: 2b
      source: passed

  - id: m-2441448074
    theme: runs
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 2c 4c 11e 1b 4b 11b
      middle: 3c
    move: meld 2c 3c 4c discard 11e

  - id: m-c223cfc523
    theme: runs
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 12o 4c 6e 12e 7b 10b
      middle: 11b
    move: meld 12o 7b 10b 11b discard 1o

  - id: m-1528cb3704
    theme: seven-sota
    difficulty: 575
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 2c 7c 6b 7b
      melds: [5o 5c 5e]
      middle: 10b

  - id: m-dd45dfef89
    theme: seven-sota
    difficulty: 590
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 3c 7e 7b 10b
      melds: [10e 11e 12e]
      middle: 11b

  - id: m-7614ce2ad1
    theme: seven-sota
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 6o 4e 5e
      melds: [7b 10b 11b]
      middle: 5b
    move: meld 5b 7b 10b 11b discard 1o

  - id: m-80beec6466
    theme: seven-sota
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3c 4c 7b 10b
      melds: [10o 11o 12o]
      middle: 6b
    move: meld 6b 7b 10b discard 3c

  - id: m-7b6ded950d
    theme: ace-low
    difficulty: 575
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 2o 4o 11c 2e 3e 6e 7e
      middle: 1e

  - id: m-5135718de6
    theme: ace-low
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3o 4o 7c 10c 1b 3b 10b
      middle: 2b
      source: passed
    move: meld 1b 2b 3b discard 7c

  - id: m-d823c4b807
    theme: ace-low
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1c 12c 6e 7e 1b 4b 5b
      middle: 11c
      source: passed
    move: meld 1c 11c 12c discard 6e

  - id: m-0af54ff97b
    theme: ace-low
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3o 5o 5c 12b
      melds: [1e 2e 3e]
      middle: 12e
      source: passed
    move: meld 1e 2e 3e 12e discard 5c

  - id: m-79a12df16d
    theme: middle-card
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 11o 12o 1c 11c 1e 3e 1b
      middle: 11e
      source: passed
    move: meld 1c 1e 1b discard 12o

  - id: m-89e037bdca
    theme: middle-card
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 4o 6o 1c 4c 10c 4e 6e
      middle: 11o
    move: meld 4o 4c 4e discard 1c

  - id: m-e663523e5b
    theme: middle-card
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 10o 1c 1b 3b 4b 10b
      middle: 6o
    move: meld 1o 1c 1b discard 10o

  - id: m-502b20e87d
    theme: middle-card
    difficulty: 690
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 5o 5c 11c 12c 5e 5b 12b
      middle: 10c
      source: passed
    move: meld 5c 5e 5b / 10c 11c 12c discard 5o

  - id: m-6624d37686
    theme: middle-card
    difficulty: 690
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 10o 3e 7e 10e 11e 2b 4b
      middle: 3b
      source: passed
    move: meld 7e 10e 11e / 2b 3b 4b discard 10o

  - id: m-ab388b2d3a
    theme: middle-card
    difficulty: 690
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 6o 7o 10o 3e 3b 4b 5b
      middle: 2b
      source: passed
    move: meld 6o 7o 10o / 2b 3b 4b discard 3e

  - id: m-eea4e69fbe
    theme: middle-card
    difficulty: 690
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 2o 3o 3e 7e 10e 12e
      middle: 6e
    move: meld 1o 2o 3o / 6e 7e 10e discard 12e

  - id: m-fe6fe56f32
    theme: middle-card
    difficulty: 690
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3o 4e 5e 2b 3b 4b 10b
      middle: 3e
    move: meld 3e 4e 5e / 3o 3e 3b discard 10b

  - id: m-27cc9c613a
    theme: discarding
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 5o 7o 10o 4c 7c 4e 1b
      middle: 6o
    move: meld 6o 7o 10o discard 5o

  - id: m-472366b10d
    theme: discarding
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 2o 3o 6o 11c 7e 2b 11b
      middle: 11o
      source: passed
    move: meld 11o 11c 11b

  - id: m-ef2bc185f0
    theme: discarding
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 5o 2e 4e 6e 7e 11e 5b
      middle: 5c
      source: discarded
    move: meld 5o 5c 5b

  - id: m-199d81e9ec
    theme: discarding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 4o 6o 10c 10b
      melds: [5c 6c 7c]
      middle: 5o
    move: meld 4o 5o 6o discard 10c

  - id: m-1bc57f7522
    theme: discarding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 4o 1e 1b
      melds: [6o 7o 10o]
      middle: 1c
    move: meld 1c 1e 1b discard 1o

  - id: m-e496c3167b
    theme: discarding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 7e 10b 12b
      melds: [1c 1e 1b]
      middle: 11b
    move: meld 10b 11b 12b discard 1o

  - id: m-14bf37bfec
    theme: discarding
    difficulty: 810
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 11o 5c 2b
      melds: [4o 4c 4e 4b]
      middle: 3c
    move: meld 3c 4c 5c discard 4b

  - id: m-97d0bca7f7
    theme: discarding
    difficulty: 810
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1c 2c 7e
      melds: [7o 10o 11o 12o]
      middle: 7c
      source: passed
    move: meld 7o 7c 7e discard 12o

  - id: m-52632d5846
    theme: passing
    difficulty: 550
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 6c 11c 3e 4e 1b 6b
      middle: 6o
      source: passed
    move: pass

  - id: m-725a4706f3
    theme: passing
    difficulty: 565
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: pass
    position:
      hand: 1o 3e 4e 1b
      melds: [6o 6c 6b]
      middle: 6e

  - id: m-abd5573e32
    theme: passing
    difficulty: 565
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: pass
    position:
      hand: 4o 6o 4c 10c
      melds: [4e 5e 6e]
      middle: 5o
      source: passed

  - id: m-375578e617
    theme: passing
    difficulty: 590
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 5c 11c 7b
      melds: [6o 6c 6e 6b]
      middle: 10b
    move: pass

  - id: m-f7ef0e032d
    theme: passing
    difficulty: 590
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1c 4c 5c 5e
      melds: [1b 2b 3b]
      middle: 5b
      source: passed
    move: pass

  - id: m-51ceb7bd82
    theme: passing
    difficulty: 620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3o 4o 7o 10c 12c 1e 1b
      middle: 12e
      passed: 12b
      dead: 12b
    move: meld 12c 12e 12b discard 7o

  - id: m-416e6e5470
    theme: passing
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 5c
      melds: [1o 2o 3o, 7o 7c 7e]
      middle: 4o
      source: forced
    move: pass

  - id: m-6f761499e5
    theme: passing
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 11e 1b 11b
      melds: [2c 3c 4c]
      middle: 7e
      source: passed
      passed: 10e
      dead: 10e
    move: meld 7e 10e 11e discard 1o

  - id: m-a6799d59e7
    theme: adding
    difficulty: 515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 1o 10o 10e 7b
      melds: [6o 6c 6b]
      middle: 6e

  - id: m-c009359eb1
    theme: adding
    difficulty: 515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 10o 3c 11c 2b
      melds: [5o 5e 5b]
      middle: 5c
      source: passed

  - id: m-2860a70857
    theme: adding
    difficulty: 545
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 7o 1e 1b
      melds: [3o 4o 5o 6o]
      middle: 10o
      source: passed

  - id: m-150efbe148
    theme: adding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 10o 1c 3b 10b
      melds: [1o 1e 1b]
      middle: 5o
      opponents:
      - melds: [2o 3o 4o]
    move: meld 2o 3o 4o 5o discard 10o

  - id: m-6ba38625b3
    theme: adding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 2o 3o 7e 2b
      melds: [11o 11c 11b]
      middle: 11e
      source: passed
    move: meld 11o 11c 11e 11b discard 3o

  - id: m-a6a973c5e4
    theme: adding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 6e 7e 4b 5b
      melds: [1c 1e 1b]
      middle: 1o
    move: meld 1o 1c 1e 1b discard 6e

  - id: m-c7747f5a8d
    theme: adding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 7o 12c 1e 1b
      melds: [3o 4o 5o]
      middle: 6o
    move: meld 3o 4o 5o 6o 7o discard 1b

  - id: m-dc7ef347a7
    theme: adding
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1c 11c 3e 7e
      melds: [4o 4c 4b]
      middle: 12b
      opponents:
      - melds: [7b 10b 11b, 4e 5e 6e]
    move: meld 7b 10b 11b 12b discard 1c

  - id: m-642a7727eb
    theme: borrowing
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 2o 3o 12e
      melds: [6e 7e 10e]
      middle: 5e
    move: meld 5e 6e 7e discard 12e

  - id: m-9097a04105
    theme: borrowing
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o 4c 4e 1b
      melds: [5o 5e 5b]
      middle: 5c
    move: meld 5o 5c 5e discard 1o

  - id: m-cd53e6f042
    theme: borrowing
    difficulty: 760
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: borrow
    position:
      hand: 5o 3c 5c
      melds: [7o 10o 11o 12o]
      middle: 6o

  - id: m-d7736f71ad
    theme: borrowing
    difficulty: 775
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: borrow
    position:
      hand: 1o 4c 4e
      melds: [5o 5c 5e 5b]
      middle: 4o

  - id: m-b7ade43928
    theme: borrowing
    difficulty: 810
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 2c 5c 2e
      melds: [3o 3c 3e 3b]
      middle: 1c
      source: passed
    move: meld 1c 2c 3c discard 5c

  - id: m-8bd70d4505
    theme: borrowing
    difficulty: 880
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 4e 3b 7b 10b
      melds: [4b 5b 6b]
      middle: 4o
    move: meld 4o 4e 4b / 5b 6b 7b discard 10b

  - id: m-86c511fc0a
    theme: borrowing
    difficulty: 915
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: borrow
    position:
      hand: 1o 1b 6b
      melds: [3o 4o 5o 6o]
      middle: 6c
      source: passed

  - id: m-e7fac76a93
    theme: borrowing
    difficulty: 915
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: borrow
    position:
      hand: 1o 4e 1b
      melds: [6o 6c 6e 6b]
      middle: 5e

  - id: m-81b15945b6
    theme: four-of-a-kind
    difficulty: 715
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 10o 10e 7b
      melds: [6o 6c 6e 6b]
      middle: 7e

  - id: m-f613b8a032
    theme: four-of-a-kind
    difficulty: 715
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 11o 11c 2e
      melds: [4o 4c 4e 4b]
      middle: 3e
      source: passed

  - id: m-8be1fdb4d0
    theme: four-of-a-kind
    difficulty: 730
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: take
    position:
      hand: 5o 7o 10o
      melds: [11o 11c 11e 11b]
      middle: 12o

  - id: m-02f795451b
    theme: four-of-a-kind
    difficulty: 885
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 6b 7b 10b]
      middle: 4b
      source: passed

  - id: m-1cdfd4ab11
    theme: four-of-a-kind
    difficulty: 1005
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: 4o 5o 6o
      melds: [3o 3c 3e 3b]
      middle: 2o
      source: passed

  - id: m-bc51f04bb2
    theme: four-of-a-kind
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 1o 2o 5b
      melds: [3o 3c 3e 3b]
      middle: 4o
      source: passed

  - id: m-9ae4ad726f
    theme: four-of-a-kind
    difficulty: 1040
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [11o 11c 11e 11b, 6e 7e 10e]

  - id: m-ded809d48a
    theme: four-of-a-kind
    difficulty: 1040
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [5e 6e 7e, 10o 10c 10e 10b]

  - id: m-21c7194a16
    theme: best-split
    difficulty: 840
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 4o 5o 7o 10o
      melds: [11c 11e 11b]
      middle: 11o

  - id: m-6f6414edb3
    theme: best-split
    difficulty: 840
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 6o 3c 6c 10b
      melds: [3e 4e 5e]
      middle: 6e

  - id: m-bb0e945554
    theme: best-split
    difficulty: 840
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 7o 2c 5e 2b
      melds: [3o 4o 5o]
      middle: 2o
      source: passed

  - id: m-374d412dab
    theme: best-split
    difficulty: 955
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 5o 4c 4e 1b
      melds: [6o 7o 10o]
      middle: 4o

  - id: m-0d674957eb
    theme: best-split
    difficulty: 1000
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 12o 10c 12c 3e 12e 7b 12b
      middle: 11c

  - id: m-2e1bda9425
    theme: best-split
    difficulty: 1015
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 3c 12c 7e 12e 10b 11b 12b
      middle: 7b
      source: discarded

  - id: m-7bd53e9d2e
    theme: best-split
    difficulty: 1030
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 1o 6c 6e 12e 3b 4b 5b
      middle: 6b

  - id: m-4c1cf87b62
    theme: best-split
    difficulty: 1080
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: most
    position:
      hand: 6o 3c 6c
      melds: [3e 4e 5e 6e]
      middle: 2e
      source: passed

  - id: m-67e2e93f42
    theme: going-out
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 6o
      melds: [2c 2e 2b, 4o 4c 4b]
      middle: 4e
    move: meld 4o 4c 4e 4b

  - id: m-9f06e1e370
    theme: going-out
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 6e
      melds: [2o 3o 4o, 2e 3e 4e]
      middle: 5e
    move: meld 2e 3e 4e 5e 6e

  - id: m-6a3854150f
    theme: going-out
    difficulty: 715
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 6b 7b 10b]
      middle: 11b

  - id: m-9586d42ab8
    theme: going-out
    difficulty: 730
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 5o 5c 5e 5b
      melds: [10c 11c 12c]
      middle: 7c
      source: passed
    move: meld 5o 5c 5e 5b / 7c 10c 11c 12c

  - id: m-1a5916fbab
    theme: going-out
    difficulty: 775
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: 10o 10c
      melds: [2c 3c 4c 5c 6c]
      middle: 10e
      source: passed

  - id: m-b6d5426c1f
    theme: going-out
    difficulty: 775
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: 2o 3o 2b
      melds: [11o 11c 11e 11b]
      middle: 2e
      source: passed

  - id: m-88df9c40a6
    theme: going-out
    difficulty: 835
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: 4o 7c 10c 12c
      melds: [1b 2b 3b]
      middle: 11c

  - id: m-4588ffb15d
    theme: going-out
    difficulty: 975
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: 7o 2c 2b
      melds: [2o 3o 4o 5o]
      middle: 2e
      source: passed

  - id: m-25ed7f58f3
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 4o 4c 4e]
      middle: 4b
      source: passed
    move: meld 4o 4c 4e 4b

  - id: m-44315c4c1b
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 7c
      melds: [1b 2b 3b, 10c 11c 12c]
      middle: 4b
    move: meld 1b 2b 3b 4b discard 7c

  - id: m-861713be82
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: ''
      melds: [2c 2e 2b, 4o 4c 4e 4b]
      middle: 2o
    move: meld 2o 2c 2e 2b

  - id: m-8e022fe6f6
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: ''
      melds: [7b 10b 11b 12b, 5e 6e 7e]
      middle: 6b
      source: passed
    move: meld 6b 7b 10b 11b 12b

  - id: m-b415433742
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 4e
      melds: [5o 5c 5b, 6e 7e 10e]
      middle: 5e
    move: meld 5o 5c 5e 5b discard 4e

  - id: m-fe8b3988ff
    theme: empty-hand
    difficulty: 700
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-go-out
    position:
      hand: 6c
      melds: [2o 2e 2b, 10c 11c 12c]
      middle: 7c
    move: meld 7c 10c 11c 12c discard 6c

  - id: m-2515c5d9ea
    theme: empty-hand
    difficulty: 715
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [4b 5b 6b 7b, 10c 11c 12c]
      middle: 3b
      source: passed

  - id: m-c3cb9c4a4a
    theme: empty-hand
    difficulty: 990
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [4c 5c 6c 7c, 4b 5b 6b]
      opponents:
      - melds: [2o 2c 2e 2b]

  - id: m-4d4981db98
    theme: outs
    difficulty: 810
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [1e 2e 3e, 5o 5c 5e 5b]
      opponents:
      - melds: [6o 6c 6e 6b]

  - id: m-dccf194b1f
    theme: outs
    difficulty: 870
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: 3o 4o
      melds: [1b 2b 3b 4b 5b]
      opponents:
      - melds: [11o 11e 11b, 6e 7e 10e]

  - id: m-b33a36dc75
    theme: outs
    difficulty: 880
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: 1o
      melds: [6o 7o 10o, 1c 1e 1b]
      opponents:
      - melds: [5o 5c 5b, 6e 7e 10e]

  - id: m-ae344aa38b
    theme: outs
    difficulty: 985
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 7o 12c 1b 2b
      melds: [7c 10c 11c]
      middle: 6c
      source: discarded
      opponents:
      - melds: [4b 5b 6b 7b 10b 11b]
    move: meld 6c 7c 10c 11c 12c

  - id: m-598044985b
    theme: outs
    difficulty: 990
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: 10c
      melds: [5c 6c 7c, 4o 5o 6o]
      opponents:
      - melds: [5e 6e 7e 10e]

  - id: m-3278240825
    theme: outs
    difficulty: 1000
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [3e 4e 5e 6e, 4o 5o 6o]
      opponents:
      - melds: [12o 12e 12b]
      dead: 2e

  - id: m-b68524c4b8
    theme: outs
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 11o 11c 12c 6e 7e 11e 12e
      middle: 11b
      opponents:
      - melds: [5o 5c 5b, 1c 1e 1b]
    move: meld 11o 11c 11e 11b

  - id: m-3476e38b66
    theme: outs
    difficulty: 1040
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: 4c 4e
      melds: [4o 5o 6o 7o 10o]
      opponents:
      - melds: [3o 3e 3b, 1c 2c 3c]

  - id: m-d436029d67
    theme: dead-cards
    difficulty: 880
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: 5o 5c
      melds: [6o 7o 10o 11o 12o]
      opponents:
      - melds: [1o 1c 1e 1b]
      dead: 5b

  - id: m-bf22490787
    theme: dead-cards
    difficulty: 890
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 6o 7o 10o]
      opponents:
      - melds: [11o 11c 11e 11b, 1o 1c 1b]
      dead: 4o

  - id: m-8b2bafb5c0
    theme: dead-cards
    difficulty: 940
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [6o 7o 10o 11o, 1c 2c 3c]
      dead: 5o

  - id: m-c9097966aa
    theme: dead-cards
    difficulty: 940
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [7b 10b 11b 12b, 4e 5e 6e]
      opponents:
      - melds: [4o 4c 4b]
      dead: 6b

  - id: m-fc9906c43f
    theme: dead-cards
    difficulty: 950
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [10o 11o 12o, 5b 6b 7b 10b]
      opponents:
      - melds: [2c 2e 2b, 4o 4c 4b]
      dead: 7o

  - id: m-c5cdd9cb2c
    theme: dead-cards
    difficulty: 960
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [3e 4e 5e 6e, 10b 11b 12b]
      opponents:
      - melds: [1o 1e 1b, 7e 10e 11e 12e]
      dead: 7b 2e

  - id: m-c6b9adf949
    theme: dead-cards
    difficulty: 1020
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: outs
    position:
      hand: ''
      melds: [6e 7e 10e 11e, 5b 6b 7b]
      opponents:
      - melds: [3o 4o 5o 6o]
      dead: 5e 12e 10b

  - id: m-c58f7e6dc7
    theme: dead-cards
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 5c 10b 11b
      melds: [6c 7c 10c 11c]
      middle: 4c
      source: passed
      opponents:
      - melds: [3e 4e 5e 6e]
      dead: 11o

  - id: m-01bd184f6d
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 1c 11c 1e 3b
      melds: [5c 6c 7c]
      middle: 1b

  - id: m-1fd5f46e7f
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 2e 3e 6e 7e
      melds: [2o 3o 4o]
      middle: 4e
      opponents:
      - melds: [1o 1e 1b]

  - id: m-6d8b25dbbe
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 5o 3b 5b 6b
      melds: [6e 7e 10e]
      middle: 7b
      source: passed

  - id: m-834db89f8a
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 1o 6c 1e 12e
      melds: [10c 11c 12c]
      middle: 1c

  - id: m-9e138fe8f8
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4e 6e 10e 6b
      melds: [11o 11e 11b]
      middle: 7e
      opponents:
      - melds: [1b 2b 3b 4b]

  - id: m-d22bb4e630
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 11e 5b 11b 12b
      melds: [1b 2b 3b]
      middle: 11c
      source: passed
      opponents:
      - melds: [10o 10e 10b]

  - id: m-ee112f3c8c
    theme: last-card
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4o 5o 5c 4b
      melds: [7c 10c 11c]
      middle: 3o
      source: passed

  - id: m-0a1b77dfc3
    theme: holding-back
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 12o 4e
      melds: [5o 6o 7o 10o 11o]
      middle: 4o
      source: forced
      opponents:
      - melds: [2c 3c 4c, 2o 2e 2b]
      dead: 3o

  - id: m-6bc406e9bf
    theme: holding-back
    difficulty: 1425
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 11c 12c 10e 11e
      melds: [7o 7c 7b]
      middle: 7e
      source: passed
      opponents:
      - melds: [2b 3b 4b 5b]
      dead: 2e 4c 6e 3c 12b 6b 1c 6c 2o 10b 1e 12e 3e 1o

  - id: m-9c1bbd4de3
    theme: holding-back
    difficulty: 1425
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 10o 10c 11c 6e
      melds: [12o 12e 12b]
      middle: 12c
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b]
      dead: 4b 5b 11b 2e 5c 3b 2b 6c 5o 3o 4e 4o 2o 5e 6b 4c 6o

  - id: m-f311fc5ecb
    theme: holding-back
    difficulty: 1450
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 1o 11c 2e 3b
      melds: [3o 4o 5o]
      middle: 2o
      source: passed
      opponents:
      - melds: [7o 7c 7e 7b, 10b 11b 12b]
      dead: 6c 1b 12c 5c 6e 3c 12o 10e 5b 12e 10o 1c 11o

  - id: m-c4c1f237e0
    theme: holding-back
    difficulty: 1495
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 4o 1c 7e 6b 7b 10b 11b
      middle: 12b
      source: discarded
      opponents:
      - melds: [5o 5c 5b]
      dead: 12e

  - id: m-f94a035868
    theme: holding-back
    difficulty: 1500
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 2c 3c 4b 7b
      melds: [5c 6c 7c]
      middle: 4c
      opponents:
      - melds: [1o 1c 1e 1b, 10o 10c 10b]
      dead: 3o 5o 11o 11b 12b 3e 5b 7e 2b 5e 6b 2e 12c 2o 11e 6o 7o 11c 12e 3b

  - id: m-2b6b0ab872
    theme: holding-back
    difficulty: 1570
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 7o 7c 10c 7e 3b 10b 11b
      middle: 7b
      source: passed
      opponents:
      - melds: [6c 6e 6b]
      dead: 3o 2c 12o 12e 2o 11c 11e 4o 5b 12c 4c 2e 1e 3e 1c 5e 2b 1b 1o 5c 4b

  - id: m-227160ad92
    theme: declining
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 7c 11c 12c 12b
      melds: [7b 10b 11b]
      middle: 7e
      opponents:
      - melds: [2c 3c 4c]

  - id: m-52a7702d51
    theme: declining
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 6o 4b 6b 7b
      melds: [7o 10o 11o]
      middle: 6e
      opponents:
      - melds: [2o 2c 2b, 12o 12c 12e]

  - id: m-a7073e2d85
    theme: declining
    difficulty: 1185
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 6o 11c 11b
      melds: [7o 10o 11o 12o]
      middle: 5o
      source: passed
      opponents:
      - melds: [3e 4e 5e]

  - id: m-8deed00ddf
    theme: declining
    difficulty: 1315
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 4b
      rosa: 11o
      melds:
        you: [10o 10e 10b, 3c 4c 5c]
        rosa: [5b 6b 7b, 10c 11c 12c]
      middle: 6c
      source: passed
      stock: 3b

  - id: m-7e41a02115
    theme: declining
    difficulty: 1365
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 12o 11c 12c 12e
      melds: [4c 4e 4b]
      middle: 10c
      opponents:
      - melds: [1b 2b 3b]
      dead: 3e 1c 2e 1o 7c 10o 11o 7e 5e

  - id: m-5b62c54840
    theme: declining
    difficulty: 1455
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 4o 6o 1b 4b
      melds: [2c 2e 2b]
      middle: 5o
      opponents:
      - melds: [10o 11o 12o, 6b 7b 10b]
      dead: 7o 3e 6e 7e 5e 1e 11c 10e 11e 3o 12e 3b 10c 1c 3c 12b 1o

  - id: m-92825a7b3f
    theme: declining
    difficulty: 1495
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 7o 5e 7e 11e
      rosa: 6e 10b 11b 12b
      melds:
        you: [1o 1c 1e]
        rosa: [6o 6c 6b]
      middle: 10e
      source: passed
      stock: 12c 11c 7b

  - id: m-f350440517
    theme: open-runs
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4c 10c 4e 5e 7e 10e 10b
      middle: 10o
      source: passed
      opponents:
      - melds: [12o 12e 12b, 1o 2o 3o]
    move: meld 10o 10c 10e 10b

  - id: m-decbde5e1c
    theme: open-runs
    difficulty: 1035
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4o 6c 5e 6e 10e 11e 4b
      middle: 4c
      opponents:
      - melds: [7o 10o 11o]
    move: meld 4o 4c 4b

  - id: m-f7c6e8ff04
    theme: open-runs
    difficulty: 1035
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4o 7o 11o 3b 4b 6b 7b
      middle: 10o
      source: passed
      opponents:
      - melds: [7c 10c 11c 12c, 10e 11e 12e]
    move: meld 7o 10o 11o

  - id: m-fdcc4ea70a
    theme: open-runs
    difficulty: 1035
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: most-outs
    position:
      hand: 4o 5o 7o 10o 11c 5e 11b
      middle: 11e
      source: passed
      opponents:
      - melds: [3c 3e 3b]
    move: meld 11c 11e 11b

  - id: m-cc69af81d3
    theme: open-runs
    difficulty: 1100
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 7o 5e 7e 10e
      melds: [1o 1e 1b]
      middle: 1c
      source: passed
    move: meld 1o 1c 1e 1b

  - id: m-03d1733c22
    theme: open-runs
    difficulty: 1455
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 6c 7e 7b 10b
      melds: [5o 5c 5e]
      middle: 7c
      opponents:
      - melds: [7o 10o 11o]
      dead: 10e 11e 10c 4e 12o 4c 11c 3c 12e 1c

  - id: m-163a54ad76
    theme: open-runs
    difficulty: 1645
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 5o 10o 11o 1c 2e 6b 10b
      middle: 10c
      opponents:
      - melds: [11c 11e 11b]
      dead: 12e 10e 3c 4e 2o 6e 1e 3o 4b 12c 6o 3e 2c 3b

  - id: m-9747a80a61
    theme: safe-discards
    difficulty: 995
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 5o 7o 11o 3c 5c 2b 12b
      middle: 10o
      opponents:
      - melds: [1o 1c 1e 1b]
      dead: 12c 3o 5b 2e 10b
    move: meld 7o 10o 11o

  - id: m-9f1e713a1f
    theme: safe-discards
    difficulty: 995
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 10o 12o 7c 3b
      melds: [2c 2e 2b]
      middle: 2o
      source: passed
      opponents:
      - melds: [4c 5c 6c]
      dead: 10e 7o 12c
    move: meld 2o 2c 2e 2b

  - id: m-21c6c4b335
    theme: safe-discards
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 5o 3c 5c 2b
      melds: [7o 10o 11o]
      middle: 12o
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b]
      dead: 3o 5b 2e 3b 2o
    move: meld 7o 10o 11o 12o

  - id: m-815e131f1d
    theme: safe-discards
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 1o 1b 5b 6b
      melds: [4o 5o 6o]
      middle: 3o
      opponents:
      - melds: [10e 11e 12e]
    move: meld 3o 4o 5o 6o

  - id: m-5e4baa8c04
    theme: safe-discards
    difficulty: 1020
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 2o 5o 10c 7e 10e 4b 10b
      middle: 10o
      opponents:
      - melds: [1b 2b 3b, 5c 5e 5b]
    move: meld 10o 10c 10e 10b

  - id: m-69fd13f952
    theme: safe-discards
    difficulty: 1035
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 5o 6o 12o 5c 3e 12e 3b
      middle: 7o
      source: passed
      opponents:
      - melds: [2o 2e 2b]
      dead: 11e 1e
    move: meld 5o 6o 7o

  - id: m-0370f236eb
    theme: safe-discards
    difficulty: 1060
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: safest
    position:
      hand: 10o 1c 5c 12c 3e 10e 12b
      middle: 10c
      opponents:
      - melds: [7b 10b 11b]
      dead: 1e 6c 5e 3o 2e 1o 5b 3b
    move: meld 10o 10c 10e

  - id: m-5cad354476
    theme: giving
    difficulty: 1475
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 4c 5c 10c 12c 5b 10b 12b
      source: cambio

  - id: m-154650f11e
    theme: giving
    difficulty: 1515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 1o 1c 4c 7e 1b 10b 12b
      source: cambio

  - id: m-4caec3a3cd
    theme: giving
    difficulty: 1515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 1o 4o 6o 7o 5c 11e 1b
      source: cambio

  - id: m-61877e64e5
    theme: giving
    difficulty: 1515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 4o 6o 7c 10c 12c 12e 10b
      source: cambio

  - id: m-6ab1121f51
    theme: giving
    difficulty: 1565
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 1o 12o 4c 11c 3e 7e 4b
      source: cambio

  - id: m-ace7a546c5
    theme: giving
    difficulty: 1565
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 6o 12o 11c 5e 11e 1b 7b
      source: cambio

  - id: m-fc66d08ac2
    theme: giving
    difficulty: 1565
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: best
    goal: closest
    position:
      hand: 10o 12o 3c 4c 5e 1b 7b
      source: cambio

  - id: m-19886bca52
    theme: reading-passes
    difficulty: 950
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 6b 7b 10b]
      opponents:
      - melds: [11o 11c 11e]
        passed: 6o
      dead: 6o

  - id: m-85c4353331
    theme: reading-passes
    difficulty: 1030
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: 4o 1c 2c 4c 3e 4b 12b
      opponents:
      - melds: [5o 5c 5e 5b]
        passed: 7e
      dead: 7e

  - id: m-9b544d90bc
    theme: reading-passes
    difficulty: 1030
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: 10o 5c 10c 3b
      melds: [2c 3c 4c]
      opponents:
      - melds: [1c 1e 1b, 10b 11b 12b]
        passed: 6b
      dead: 6b

  - id: m-f556ac5669
    theme: reading-passes
    difficulty: 1030
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: 4o 6c 11c 12c
      melds: [2o 2e 2b]
      opponents:
      - melds: [5o 6o 7o]
        passed: 11o
      dead: 11o

  - id: m-2d6c51e11d
    theme: reading-passes
    difficulty: 1110
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: ''
      melds: [4c 5c 6c 7c, 4b 5b 6b]
      opponents:
      - melds: [2o 2c 2e 2b]
        passed: 3o
      dead: 3o

  - id: m-19601bf0fc
    theme: reading-passes
    difficulty: 1360
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: 7o 11o 4e 6e 10e 6b 11b
      opponents:
      - melds: [1b 2b 3b 4b]
        passed: 1e
      dead: 7b 10b 12b 10c 1e

  - id: m-f482e5b04b
    theme: reading-passes
    difficulty: 1360
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: read
    position:
      hand: 6c
      melds: [2o 2e 2b, 10c 11c 12c]
      opponents:
      - melds: [4o 5o 6o 7o]
        passed: 4c
      dead: 11e 1e 7e 5c 11o 11b 12e 12b 6b 5e 5b 4c

  - id: m-e2b99d74cb
    theme: forcing
    difficulty: 550
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 7o 11o 4e 6e 10e 6b 11b
      middle: 12b
      opponents:
      - melds: [1b 2b 3b]
    move: force 1

  - id: m-db1193bc49
    theme: forcing
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: ''
      melds: [1c 2c 3c 4c, 11o 11e 11b]
      middle: 7c
      opponents:
      - melds: [10c 11c 12c]
    move: force 1

  - id: m-a35f5bb074
    theme: forcing
    difficulty: 765
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: force
    position:
      hand: 2c 5c 2e 5b
      melds: [3o 3c 3b]
      middle: 3e
      opponents:
      - melds: [6o 7o 10o]

  - id: m-dee1e320bb
    theme: forcing
    difficulty: 765
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: force
    position:
      hand: 5o
      melds: [10o 10c 10b, 6e 7e 10e]
      middle: 11e
      opponents:
      - melds: [1b 2b 3b 4b, 5c 5e 5b]

  - id: m-fe402948c0
    theme: forcing
    difficulty: 765
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: force
    position:
      hand: 3b
      melds: [6e 7e 10e, 5b 6b 7b]
      middle: 11e
      opponents:
      - melds: [3o 4o 5o]

  - id: m-79ba605b0c
    theme: forcing
    difficulty: 825
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: force
    position:
      hand: 6o 10o 4c 12e 5b 11b 12b
      middle: 12o
      opponents:
      - melds: [3o 4o 5o]

  - id: m-be6b9e0b41
    theme: forcing
    difficulty: 825
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: force
    position:
      hand: 1o 6o 4e 5e 11e 7b 11b
      middle: 10b
      opponents:
      - melds: [4o 4c 4b]

  - id: m-0824473b8b
    theme: being-forced
    difficulty: 515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: pass
    position:
      hand: 4c
      melds: [1b 2b 3b, 5c 5e 5b]
      middle: 4b
      source: forced

  - id: m-f81ff11511
    theme: being-forced
    difficulty: 515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: do
    goal: pass
    position:
      hand: 11o
      melds: [6c 6e 6b, 1e 2e 3e]
      middle: 6o
      source: forced

  - id: m-000e1c2e17
    theme: being-forced
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 6c
      melds: [7e 10e 11e, 5o 6o 7o]
      middle: 6e
      source: forced
    move: pass

  - id: m-13e507acc9
    theme: being-forced
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 3o
      melds: [1e 2e 3e, 5o 5c 5b]
      middle: 5e
      source: forced
    move: pass

  - id: m-c3fc520254
    theme: being-forced
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 1o
      melds: [7b 10b 11b, 4e 5e 6e]
      middle: 12b
      source: forced
    move: pass

  - id: m-240d4a6e17
    theme: being-forced
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 6c 3b
      melds: [4b 5b 6b 7b 10b]
      middle: 11b
      source: forced
    move: meld 4b 5b 6b 7b 10b 11b discard 6c

  - id: m-cece146b9c
    theme: being-forced
    difficulty: 660
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 11e 12e
      melds: [6o 7o 10o 11o 12o]
      middle: 5o
      source: forced
    move: meld 5o 6o 7o 10o 11o 12o discard 11e

  - id: m-529118adac
    theme: when-to-force
    difficulty: 1290
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: ''
      rosa: 10c
      melds:
        you: [10o 10e 10b, 5o 5c 5e 5b]
        rosa: [6o 6c 6e, 3o 3c 3e]
      middle: 6b
      source: passed
      stock: 12o

  - id: m-80063b4ec6
    theme: when-to-force
    difficulty: 1290
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: ''
      rosa: 5o
      melds:
        you: [1b 2b 3b 4b, 5c 5e 5b]
        rosa: [10o 10c 10b, 6e 7e 10e]
      middle: 11e
      source: passed
      stock: 12e

  - id: m-dc11407853
    theme: when-to-force
    difficulty: 1380
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: ''
      rosa: 11o
      melds:
        you: [2o 2c 2e 2b, 11c 11e 11b]
        rosa: [3o 4o 5o, 10c 10e 10b]
      middle: 10o
      stock: 5b 6c

  - id: m-fa0a16b918
    theme: when-to-force
    difficulty: 1380
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 2o 7o 10c 2e
      rosa: 2b
      melds:
        you: [1c 2c 3c]
        rosa: [4o 4e 4b, 6b 7b 10b]
      middle: 5b
      source: passed
      stock: 11b 11o

  - id: m-33290e1c5f
    theme: when-to-force
    difficulty: 1470
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 2o 3o 4o 3b
      rosa: 6c
      melds:
        you: [7o 10o 11o]
        rosa: [5o 5c 5e, 6b 7b 10b]
      middle: 5b
      source: passed
      stock: 4b 1b 12c

  - id: m-3092c7d293
    theme: when-to-force
    difficulty: 1515
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 3c 1b 3b
      rosa: 7e
      melds:
        you: [3e 4e 5e 6e]
        rosa: [4o 4c 4b, 1o 1c 1e]
      middle: 3o
      source: passed
      stock: 12e

  - id: m-c088727065
    theme: when-to-force
    difficulty: 1560
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 6e 7e 4b
      rosa: 5o 3c 5c 2b
      melds:
        you: [1o 1c 1e 1b]
        rosa: [7o 10o 11o]
      middle: 12o
      source: passed
      stock: 6b 6o 3e 5e

  - id: m-d9c9ded0e5
    theme: rule-sets
    difficulty: 550
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: 4o 1c 2c 4c 3e 4b 12b
      middle: 5c
      opponents:
      - melds: [5o 5e 5b]
    move: force 1

  - id: m-3d52d8d5c6
    theme: rule-sets
    difficulty: 630
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: is-legal
    position:
      hand: ''
      melds: [11o 11c 11e 11b, 2o 2e 2b]
      middle: 4b
      opponents:
      - melds: [5o 5c 5e 5b, 4o 4c 4e]
    move: force 1

  - id: m-3d98d8d7d5
    theme: three-players
    difficulty: 825
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: do
    goal: force
    position:
      hand: 4o 10c 10e 12b
      melds: [2b 3b 4b]
      middle: 10b
      source: passed
      opponents:
      - melds: [3c 4c 5c]
      - melds: [5o 6o 7o 10o]

  - id: m-52bff6999c
    theme: three-players
    difficulty: 880
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [4o 4c 4b, 5c 6c 7c 10c]
      opponents:
      - melds: [10o 10e 10b]
      - melds: [11o 11c 11e 11b, 12o 12c 12b]

  - id: m-a527e350c1
    theme: three-players
    difficulty: 880
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [1b 2b 3b 4b, 10c 10e 10b]
      opponents:
      - melds: [3c 4c 5c]
      - melds: [5o 6o 7o 10o]

  - id: m-c53fc45a6f
    theme: three-players
    difficulty: 940
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [2b 3b 4b 5b, 10e 11e 12e]
      opponents:
      - {}
      - melds: [6b 7b 10b]

  - id: m-4458243964
    theme: three-players
    difficulty: 1010
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: outs
    position:
      hand: 11b
      melds: [6b 7b 10b, 6e 7e 10e]
      opponents:
      - melds: [2e 3e 4e, 2c 3c 4c]
      - melds: [5o 5e 5b]

  - id: m-b838d760ec
    theme: three-players
    difficulty: 1035
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: best
    goal: safest
    position:
      hand: 1o 2o 12o 3c 6c 11c 4e
      middle: 3o
      opponents:
      - melds: [4o 5o 6o]
      - melds: [2c 2e 2b]
      dead: 12c 5c 11o 6b 4b 5e
    move: meld 1o 2o 3o

  - id: m-4b2916fc2b
    theme: three-players
    difficulty: 1070
    rules:
      preset: mexican
      deal: 7
      forcing: true
      players: 3
    ask: best
    goal: safest
    position:
      hand: 6o 12o 7c 11c 12e 11b 12b
      middle: 10b
      opponents:
      - melds: [7o 10o 11o]
      - melds: [6c 6e 6b]
      dead: 7e 11e
    move: meld 10b 11b 12b

  - id: m-f908f5d714
    theme: playing-for-a-draw
    difficulty: 1340
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 5o 7o 6c 5e
      rosa: ''
      melds:
        you: [7e 10e 11e]
        rosa: [3b 4b 5b, 7c 10c 11c 12c]
      middle: 6o
      stock: 6e

  - id: m-7a15a5a629
    theme: playing-for-a-draw
    difficulty: 1430
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 2o 5o 10c 7e
      rosa: ''
      melds:
        you: [10o 10e 10b]
        rosa: [1b 2b 3b 4b, 5c 5e 5b]
      middle: 6e
      stock: 3c 11e

  - id: m-b537adaa4b
    theme: playing-for-a-draw
    difficulty: 1430
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 7c 6e 6b 7b
      rosa: 10c 11c 4e 4b
      melds:
        you: [11o 11e 11b]
        rosa: [4c 5c 6c]
      middle: 10b
      stock: 3c 1c

  - id: m-dde0e6ab1a
    theme: playing-for-a-draw
    difficulty: 1430
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 5c 6c 6e 5b
      rosa: 12c
      melds:
        you: [10e 11e 12e]
        rosa: [7c 10c 11c, 6b 7b 10b]
      middle: 5e
      source: passed
      stock: 1e 1o

  - id: m-c84de40d54
    theme: playing-for-a-draw
    difficulty: 1520
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 3c 1b 2b 7b
      rosa: ''
      melds:
        you: [10o 11o 12o]
        rosa: [10b 11b 12b, 4o 4c 4e 4b]
      middle: 3b
      source: passed
      stock: 1o 11c 6b

  - id: m-56ae21a60a
    theme: playing-for-a-draw
    difficulty: 1570
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 11c 4e 4b
      rosa: ''
      melds:
        you: [3c 4c 5c 6c]
        rosa: [11o 11e 11b, 5b 6b 7b 10b]
      middle: 7c
      source: discarded
      stock: 10o 5o 12c

  - id: m-9c134f49bf
    theme: playing-for-a-draw
    difficulty: 1620
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: draw
    deal:
      you: 5o 5c 11e 5b
      rosa: ''
      melds:
        you: [7c 7e 7b]
        rosa: [11o 11c 11b, 10o 10c 10e 10b]
      middle: 7o
      source: passed
      stock: 1o 5e 12e

  - id: m-42a1e114a9
    theme: endgames
    difficulty: 1495
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 6c 7c 4e 4b
      rosa: 4c 2e 3e
      melds:
        you: [10c 11c 12c]
        rosa: [1o 1c 1e 1b]
      middle: 5c
      stock: 11o 4o 5e

  - id: m-58298c489e
    theme: endgames
    difficulty: 1520
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 4o 12o 10b 12b
      rosa: 2o
      melds:
        you: [6o 7o 10o]
        rosa: [5c 5e 5b, 4c 4e 4b]
      middle: 11b
      stock: 12e 5o 1o

  - id: m-60543413dd
    theme: endgames
    difficulty: 1585
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 2o 1e 2e 3e
      rosa: ''
      melds:
        you: [5o 5e 5b]
        rosa: [10o 10c 10e, 6o 6c 6e 6b]
      middle: 2b
      source: passed
      stock: 5c 4e 4b 10b

  - id: m-0405c0e4bc
    theme: endgames
    difficulty: 1610
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 10o 5c 10c 3b
      rosa: 1o
      melds:
        you: [2c 3c 4c]
        rosa: [1c 1e 1b, 10b 11b 12b]
      middle: 6c
      source: passed
      stock: 10e 11o 7c 2o

  - id: m-32656cb729
    theme: endgames
    difficulty: 1610
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 1c 4c 6e
      rosa: 10e
      melds:
        you: [5o 5c 5e 5b]
        rosa: [7b 10b 11b, 3o 3e 3b]
      middle: 3c
      stock: 4e 12b 2c 7e

  - id: m-1a6b033657
    theme: endgames
    difficulty: 1635
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 4o 5o 7o 7c
      rosa: 5e 11e 12e 2b
      melds:
        you: [10o 10e 10b]
        rosa: [1c 2c 3c]
      middle: 10c
      stock: 6o 12o 6c 11c

  - id: m-e37e7edb01
    theme: endgames
    difficulty: 1710
    rules:
      preset: mexican
      deal: 7
      forcing: true
    ask: play
    goal: win
    deal:
      you: 3o 1e 1b 6b
      rosa: 11o 11e 5b 7b
      melds:
        you: [4o 5o 6o]
        rosa: [2c 2e 2b]
      middle: 7o
      source: passed
      stock: 3c 6c 1o 4e
