# Made by conquian mine --seed 1 --count 640
format: 1
puzzles:
  - id: m-2b3cf64a98
    theme: sets
    difficulty: 360
    rules: american
    ask: is-meld
    cards: 6o 6e

  - id: m-6168e276b6
    theme: sets
    difficulty: 360
    rules: american
    ask: is-meld
    cards: 7o 7e

  - id: m-b291812852
    theme: sets
    difficulty: 420
    rules: american
    ask: is-meld
    cards: 10o 10c 10e 10b

  - id: m-9d60308445
    theme: sets
    difficulty: 450
    rules: american
    ask: is-meld
    cards: 11e 11b 11o

  - id: m-d7db9afdfb
    theme: sets
    difficulty: 450
    rules: american
    ask: is-meld
    cards: 2o 2c 1c

  - id: m-a7a9755d79
    theme: sets
    difficulty: 575
    rules: american
    ask: do
    goal: take
    position:
      hand: 1o 10o 11o 11c 5e 1b 2b 5b 7b 10b
      middle: 11e

  - id: m-2bd3c32fd9
    theme: sets
    difficulty: 590
    rules: american
    ask: do
    goal: take
    position:
      hand: 10o 12o 10c 11c 4e 5e 7e 12e 4b 12b
      middle: 10e
      source: passed

  - id: m-b0a9c08fa4
    theme: sets
    difficulty: 590
    rules: american
    ask: do
    goal: take
    position:
      hand: 5c 10c 6e 5b 10b 12b
      melds: [11o 11c 11e 11b]
      middle: 5o
      source: discarded

  - id: m-336c52a5b2
    theme: runs
    difficulty: 390
    rules: american
    ask: is-meld
    cards: 3e 4e 5e

  - id: m-c669554194
    theme: runs
    difficulty: 390
    rules: american
    ask: is-meld
    cards: 5b 6b 7b

  - id: m-2e4856997b
    theme: runs
    difficulty: 420
    rules: american
    ask: is-meld
    cards: 4b 5b 6b 7b

  - id: m-dffd280a3a
    theme: runs
    difficulty: 420
    rules: american
    ask: is-meld
    cards: 1c 3c 4c 5c

  - id: m-d88ec0ecb3
    theme: runs
    difficulty: 450
    rules: american
    ask: is-meld
    cards: 2c 3o 4c

  - id: m-d059e96c0f
    theme: runs
    difficulty: 575
    rules: american
    ask: do
    goal: take
    position:
      hand: 2o 4o 10o 12o 6c 1e 3e 6e 2b 10b
      middle: 11o
      source: passed

  - id: m-042a30cee5
    theme: runs
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 6c 12c 10e 11e 3b 10b 11b
      melds: [5o 5c 5e]
      middle: 12b
    move: meld 10b 11b 12b discard 11e

  - id: m-79ae3e2bbc
    theme: runs
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 10o 12c 3e 5e
      melds: [11o 11e 11b, 6c 7c 10c]
      middle: 11c
    move: meld 6c 7c 10c 11c 12c 5e discard 3e

  - id: m-a531e35482
    theme: seven-sota
    difficulty: 420
    rules: american
    ask: is-meld
    cards: 6c 7c 11c 12c

  - id: m-1dc7e7a40e
    theme: seven-sota
    difficulty: 540
    rules: american
    ask: is-meld
    cards: 5b 7b 10b 11b

  - id: m-ee2a80025e
    theme: seven-sota
    difficulty: 570
    rules: american
    ask: is-meld
    cards: 6o 7o 10o 11o 12o

  - id: m-ed35b610d1
    theme: seven-sota
    difficulty: 575
    rules: american
    ask: do
    goal: take
    position:
      hand: 10o 1c 7c 11c 12c 2e 10e 3b 10b 11b
      middle: 7b

  - id: m-71c8c34cd7
    theme: seven-sota
    difficulty: 600
    rules: american
    ask: is-meld
    cards: 4e 5e 6e 7e 10e 11e

  - id: m-3f1b8d6063
    theme: seven-sota
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 4o 6o 7o 12o 11c 6e 3b 4b 10b 12b
      middle: 2b
      source: discarded
    move: meld 2b 3b 4b 12b discard 11c

  - id: m-ed6e7e1243
    theme: seven-sota
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 4o 3c 6c 10c 11c 5e 7e 3b 4b 11b
      middle: 7c
      source: passed
    move: meld 6c 7c 10c 11c discard 3b

  - id: m-d949e57bce
    theme: seven-sota
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 5o 12b
      melds: [7c 10c 11c 12c, 7o 10o 11o 12o]
      middle: 5c
    move: meld 5c 7c 10c 11c 12c discard 5o

  - id: m-966ce811d8
    theme: ace-low
    difficulty: 480
    rules: american
    ask: is-meld
    cards: 1o 2o 3o 4o 5o 6o

  - id: m-7ac50188f1
    theme: ace-low
    difficulty: 575
    rules: american
    ask: do
    goal: take
    position:
      hand: 1o 4o 6o 7c 1e 2e 7b
      melds: [11c 11e 11b]
      middle: 3e
      source: passed

  - id: m-ab641b75c5
    theme: ace-low
    difficulty: 575
    rules: american
    ask: do
    goal: take
    position:
      hand: 7o 1c 3c 10e 10b
      melds: [6c 7c 10c 11c 12c]
      middle: 2c

  - id: m-98ecc4192d
    theme: ace-low
    difficulty: 600
    rules: american
    ask: is-meld
    cards: 12o 1o 2o 3o

  - id: m-0b020c8644
    theme: ace-low
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 1o 2o 11o 6c 10c 3e 4e 7e 12e 5b
      middle: 12o
    move: meld 1o 11o 12o discard 7e

  - id: m-672045cf6a
    theme: ace-low
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 1o 3o 5o 11o 3c 6c 7c 3e 2b 7b
      middle: 2o
      source: passed
    move: meld 1o 2o 3o discard 3c

  - id: m-bc5a566cb0
    theme: ace-low
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 1o 10o 11o 5c 6c 10c 3e 2b 10b 12b
      middle: 1b
      source: discarded
    move: meld 1b 2b 12b discard 3e

  - id: m-6bc344f584
    theme: ace-low
    difficulty: 630
    rules: american
    ask: is-meld
    cards: 12c 1c 2c 3c 4c

  - id: m-0d2db320c1
    theme: middle-card
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 2o 3o 4o 6o 12o 5c 6e 11e 12e 3b
      middle: 2b
      source: discarded
    move: meld 2o 3o 4o discard 5c

  - id: m-e52b26afc5
    theme: middle-card
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 3o 4c 7c 10c 5e 10e 1b 6b 10b 12b
      middle: 4e
      source: passed
    move: meld 10c 10e 10b discard 3o

  - id: m-0bb4757c26
    theme: middle-card
    difficulty: 690
    rules: american
    ask: is-legal
    position:
      hand: 5o 7o 2c 12c 10e 12e 2b 3b 4b 7b
      middle: 7e
      source: passed
    move: meld 7o 7e 7b / 2b 3b 4b discard 5o

  - id: m-283c319851
    theme: middle-card
    difficulty: 690
    rules: american
    ask: is-legal
    position:
      hand: 1o 2o 4o 1c 2c 3c 6e 12e 2b 3b
      middle: 1b
    move: meld 1b 2b 3b / 1o 1c 1b discard 6e

  - id: m-4306039ac5
    theme: middle-card
    difficulty: 690
    rules: american
    ask: is-legal
    position:
      hand: 12o 1c 2c 7c 2e 3e 1b 5b 6b 7b
      middle: 1e
      source: discarded
    move: meld 1e 2e 3e / 1c 1e 1b discard 12o

  - id: m-e515d3d12a
    theme: middle-card
    difficulty: 690
    rules: american
    ask: is-legal
    position:
      hand: 5o 7o 3c 4c 2e 4e 7e 10e 2b 7b
      middle: 4o
      source: passed
    move: meld 4o 4c 4e / 7o 7e 7b discard 2e

  - id: m-0a3537841b
    theme: middle-card
    difficulty: 760
    rules: american
    ask: is-legal
    position:
      hand: 3o 4o 5o 6o 10o 11o 12o 1c 5c 7c
      middle: 6c
      source: discarded
    move: meld 4o 5o 6o / 10o 11o 12o / 5c 6c 7c discard 1c

  - id: m-e4a0bfcaae
    theme: middle-card
    difficulty: 760
    rules: american
    ask: is-legal
    position:
      hand: 6o 11o 2c 3c 6c 11c 6e 11e 12e 11b
      middle: 1c
    move: meld 6o 6c 6e / 1c 2c 3c / 11c 11e 11b discard 12e

  - id: m-15f269e5ff
    theme: discarding
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 4o 5o 6o 1c 2c 6c 2e 10e 3b 6b
      middle: 7o
      source: passed
    move: meld 5o 6o 7o discard 4o

  - id: m-2214b347ef
    theme: discarding
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 1o 4o 5o 7o 11o 7c 11c 12c 2b 12b
      middle: 10c
      source: discarded
    move: meld 10c 11c 12c discard 7c

  - id: m-46db5de542
    theme: discarding
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 5o 7o 6c 4e 7e 10e 2b
      melds: [2o 2c 2e]
      middle: 6o
    move: meld 5o 6o 7o discard 2b

  - id: m-7b9651c9bd
    theme: discarding
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 10o 12o 1c 6e 10e 11e 1b
      melds: [2o 2c 2b]
      middle: 7e
      source: discarded
    move: meld 7e 10e 11e discard 6e

  - id: m-c327764c70
    theme: discarding
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 3o 5o 7o 3c 1b 5b 7b
      melds: [2c 2e 2b]
      middle: 5e
      source: discarded
    move: meld 5o 5e 5b

  - id: m-cf92c5fea4
    theme: discarding
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 1o 2o 11o 6c 10c 5b
      melds: [2e 3e 4e 5e]
      middle: 3o
    move: meld 1o 2o 3o discard 5e

  - id: m-3d3fbb5e4a
    theme: discarding
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 5o 3c 6c 3e
      melds: [1o 2o 3o, 7c 7e 7b]
      middle: 4o
      source: forced
    move: meld 1o 2o 3o 4o 5o

  - id: m-7c03a1ec0c
    theme: discarding
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 12o 12e
      melds: [2b 3b 4b 5b 6b, 7o 7c 7e]
      middle: 7b
      source: forced
    move: meld 7o 7c 7e 7b discard 6b

  - id: m-02fdb760f1
    theme: passing
    difficulty: 550
    rules: american
    ask: is-legal
    position:
      hand: 5o 6c 12c 1e 5e 10e 11e 3b 10b 11b
      middle: 5c
      source: passed
    move: pass

  - id: m-474bcba77d
    theme: passing
    difficulty: 565
    rules: american
    ask: do
    goal: pass
    position:
      hand: 3o 10c 6e 10e 3b 6b 7b
      melds: [2c 3c 4c]
      middle: 3e
      source: passed

  - id: m-690318b126
    theme: passing
    difficulty: 620
    rules: american
    ask: is-legal
    position:
      hand: 4o 7o 11o 12o 7c 6e 12e 4b 5b 7b
      middle: 5e
      passed: 4e
      dead: 4e
    move: meld 4e 5e 6e discard 12e

  - id: m-2e940236f8
    theme: passing
    difficulty: 630
    rules: american
    ask: is-legal
    position:
      hand: 3o 7o 3c 7b
      melds: [2c 2e 2b, 5o 5e 5b]
      middle: 3b
      source: passed
    move: pass

  - id: m-f04fd8a78f
    theme: passing
    difficulty: 630
    rules: american
    ask: is-legal
    position:
      hand: 1c 1b
      melds: [2o 2c 2b, 5e 6e 7e 10e 11e]
      middle: 2e
      source: forced
    move: pass

  - id: m-49d778b515
    theme: passing
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 3o 6o 7o 2e 5e 3b 11b
      melds: [10c 10e 10b]
      middle: 5o
      passed: 4o
      dead: 4o
    move: meld 3o 4o 5o discard 2e

  - id: m-0c0117f7d1
    theme: passing
    difficulty: 670
    rules: american
    ask: is-legal
    position:
      hand: 5c
      melds: [6o 6e 6b, 7o 7c 7b, 1c 2c 3c]
      middle: 6c
    move: pass

  - id: m-94ef686e07
    theme: passing
    difficulty: 670
    rules: american
    ask: is-legal
    position:
      hand: 10e
      melds: [4o 4c 4e, 2o 2e 2b, 7o 7e 7b]
      middle: 4b
      source: forced
    move: pass

  - id: m-2a735fc486
    theme: adding
    difficulty: 515
    rules: american
    ask: do
    goal: take
    position:
      hand: 2o
      melds: [11c 11e 11b, 3e 4e 5e, 1c 1e 1b]
      middle: 1o

  - id: m-729b1c95fb
    theme: adding
    difficulty: 515
    rules: american
    ask: do
    goal: take
    position:
      hand: 12o 2c 2e 3e
      melds: [1c 1e 1b, 5b 6b 7b]
      middle: 4b

  - id: m-9a7d71f91a
    theme: adding
    difficulty: 515
    rules: american
    ask: do
    goal: take
    position:
      hand: 7o 1c 3c 10e 2b 10b
      melds: [6c 7c 10c 11c]
      middle: 12c

  - id: m-14cb0c47f3
    theme: adding
    difficulty: 660
    rules: american
    ask: is-legal
    position:
      hand: 10o 7c 11c 10e 3b
      melds: [6b 7b 10b 11b 12b]
      middle: 1e
      opponents:
      - melds: [2e 3e 4e 5e, 1o 2o 3o]
    move: meld 1e 2e 3e 4e 5e discard 3b

  - id: m-658d80898a
    theme: adding
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 1o 1b 2b
      melds: [11o 11c 11e, 10o 10c 10e 10b]
      middle: 7e
      opponents:
      - melds: [6o 6c 6e 6b, 7o 7c 7b, 1c 2c 3c]
    move: meld 7o 7c 7e 7b discard 1o

  - id: m-919526d8c2
    theme: adding
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 6e 10e 6b 7b
      melds: [2c 3c 4c, 3o 3e 3b]
      middle: 12o
      opponents:
      - melds: [7c 10c 11c 12c, 7o 10o 11o]
    move: meld 7o 10o 11o 12o discard 6e

  - id: m-fafb6c5fb3
    theme: adding
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 3c 5e 3b
      melds: [6c 7c 10c 11c, 4o 4e 4b]
      middle: 4c
    move: meld 4o 4c 4e 4b discard 3b

  - id: m-f9cbb6a6c5
    theme: adding
    difficulty: 770
    rules: american
    ask: is-legal
    position:
      hand: 4e 7e 10e 2b
      melds: [2o 2c 2e, 5o 6o 7o]
      middle: 10o
      source: forced
    move: meld 2o 2c 2e 2b / 5o 6o 7o 10o discard 4e

  - id: m-14988785e4
    theme: borrowing
    difficulty: 775
    rules: american
    ask: do
    goal: borrow
    position:
      hand: 1o 4o 5o 7o 11o 12b
      melds: [7c 10c 11c 12c]
      middle: 10o
      source: passed

  - id: m-fdefb4fe02
    theme: borrowing
    difficulty: 775
    rules: american
    ask: do
    goal: borrow
    position:
      hand: 4o 3c 5e 7e 3b 4b
      melds: [6c 7c 10c 11c]
      middle: 4e

  - id: m-268b8ff7bb
    theme: borrowing
    difficulty: 810
    rules: american
    ask: is-legal
    position:
      hand: 4c 7c 5e 1b 6b 12b
      melds: [10o 10c 10e 10b]
      middle: 7b
      source: passed
    move: meld 6b 7b 10b discard 4c

  - id: m-6bdf621d8f
    theme: borrowing
    difficulty: 810
    rules: american
    ask: is-legal
    position:
      hand: 4c 7c 2e 4e 11e 11b 12b
      melds: [10c 10e 10b]
      middle: 11c
    move: meld 7c 10c 11c discard 4c

  - id: m-82cc33aabd
    theme: borrowing
    difficulty: 810
    rules: american
    ask: is-legal
    position:
      hand: 1c 4c 10c 7e 6b 11b
      melds: [12o 12c 12e 12b]
      middle: 10b
      source: passed
    move: meld 10b 11b 12b discard 4c

  - id: m-166c0699db
    theme: borrowing
    difficulty: 850
    rules: american
    ask: is-legal
    position:
      hand: 2e 5e 3b 11b
      melds: [10c 10e 10b, 5o 6o 7o]
      middle: 5b
    move: meld 5o 5e 5b discard 2e

  - id: m-4f79c770c1
    theme: borrowing
    difficulty: 915
    rules: american
    ask: do
    goal: borrow
    position:
      hand: 6c 10c 5b
      melds: [2e 3e 4e 5e, 1o 2o 3o]
      middle: 5o

  - id: m-c100ed7c42
    theme: borrowing
    difficulty: 915
    rules: american
    ask: do
    goal: borrow
    position:
      hand: 1b 5b 11b
      melds: [10o 10c 10e, 1c 2c 3c 4c]
      middle: 1o

  - id: m-2dceb24e37
    theme: rearranging
    difficulty: 850
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [1e 2e 3e 4e 5e 6e, 6b 7b 10b 11b]
      middle: 6c
      source: passed
    move: meld 6c 6e 6b

  - id: m-b08b39a056
    theme: rearranging
    difficulty: 850
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [1b 2b 3b 4b 5b 6b, 1o 2o 3o 4o]
      middle: 1e
      source: passed
    move: meld 1o 1e 1b

  - id: m-4bb1763e57
    theme: rearranging
    difficulty: 855
    rules: american
    ask: do
    goal: take
    position:
      hand: 6o
      melds: [7b 10b 11b 12b, 3c 4c 5c 6c 7c]
      middle: 7o

  - id: m-6290c538e7
    theme: rearranging
    difficulty: 855
    rules: american
    ask: do
    goal: take
    position:
      hand: 12c 6b
      melds: [3o 3c 3e 3b, 4o 4c 4e 4b]
      middle: 5e
      source: passed

  - id: m-1d229d64dc
    theme: rearranging
    difficulty: 1055
    rules: american
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [5e 6e 7e 10e 11e 12e, 7o 10o 11o 12o]
      middle: 12b
      source: passed

  - id: m-06759bde21
    theme: rearranging
    difficulty: 1230
    rules: american
    ask: do
    goal: go-out
    position:
      hand: 6o 7o 6c
      melds: [1b 2b 3b 4b 5b 6b 7b]
      middle: 7c
      source: passed

  - id: m-709b83ecb0
    theme: rearranging
    difficulty: 1255
    rules: american
    ask: do
    goal: take
    position:
      hand: 1c 4c 5c 2b
      melds: [3c 3e 3b, 4e 5e 6e]
      middle: 4b

  - id: m-a799973320
    theme: rearranging
    difficulty: 1395
    rules: american
    ask: do
    goal: go-out
    position:
      hand: 7o
      melds: [5o 5c 5b, 6o 6c 6b, 5e 6e 7e]
      middle: 7c
      source: passed

  - id: m-3fece49717
    theme: four-of-a-kind
    difficulty: 715
    rules: american
    ask: do
    goal: take
    position:
      hand: 3c 3b
      melds: [6c 7c 10c 11c, 4o 4c 4e 4b]
      middle: 5b

  - id: m-a1d8ee72f7
    theme: four-of-a-kind
    difficulty: 715
    rules: american
    ask: do
    goal: take
    position:
      hand: 10o 3e 11b
      melds: [1c 1e 1b, 12o 12c 12e 12b]
      middle: 10b

  - id: m-18ef5adc95
    theme: four-of-a-kind
    difficulty: 885
    rules: american
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [7o 10o 11o, 1o 1c 1e, 6o 6c 6e 6b]
      middle: 5o

  - id: m-94f1d8c4ba
    theme: four-of-a-kind
    difficulty: 915
    rules: american
    ask: do
    goal: go-out
    position:
      hand: 7b
      melds: [10o 10c 10e 10b, 1b 2b 3b 4b 5b]
      middle: 11b

  - id: m-2d3215b0e9
    theme: four-of-a-kind
    difficulty: 1025
    rules: american
    ask: do
    goal: most
    position:
      hand: 2o 2c 3c 5c 10c 10e
      melds: [7o 7c 7e 7b]
      middle: 6c
      source: passed

  - id: m-e935aefe77
    theme: four-of-a-kind
    difficulty: 1040
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [11o 11c 11e 11b, 10o 10c 10b, 6e 7e 10e]
      opponents:
      - melds: [1b 2b 3b, 5o 5c 5b]

  - id: m-6a7a7fa8cd
    theme: four-of-a-kind
    difficulty: 1080
    rules: american
    ask: do
    goal: most
    position:
      hand: 4o 3c 6c
      melds: [2o 2c 2e 2b, 5o 6o 7o]
      middle: 4c

  - id: m-1f3ca2dce7
    theme: four-of-a-kind
    difficulty: 1350
    rules: american
    ask: outs
    position:
      hand: 6c
      melds: [5o 5c 5e 5b, 6o 7o 10o 11o 12o]
      opponents:
      - melds: [1o 1c 1e, 6b 7b 10b, 6e 7e 10e]
      dead: 2b 12b 12e 2c 12c 4b 4o 11e 3b 3e 11c 4e 3c 2o

  - id: m-1ffe8e410c
    theme: best-split
    difficulty: 840
    rules: american
    ask: do
    goal: most
    position:
      hand: 1o 5o 6c 7c 3e 12b
      melds: [5b 6b 7b 10b]
      middle: 5c
      source: passed

  - id: m-147d5d4ab1
    theme: best-split
    difficulty: 955
    rules: american
    ask: do
    goal: most
    position:
      hand: 2o 5o 3c 7c 10c 4e 5b
      melds: [4o 4c 4b]
      middle: 5c
      source: passed

  - id: m-17576a81c8
    theme: best-split
    difficulty: 1000
    rules: american
    ask: do
    goal: most
    position:
      hand: 2o 6o 2c 3c 11c 12c 2e 11e 2b 5b
      middle: 1c
      source: discarded

  - id: m-4d5db9e397
    theme: best-split
    difficulty: 1015
    rules: american
    ask: do
    goal: most
    position:
      hand: 3o 3c 11c 2e 3e 4e 1b 3b 10b 11b
      middle: 2b

  - id: m-cbc94f44de
    theme: best-split
    difficulty: 1060
    rules: american
    ask: do
    goal: most
    position:
      hand: 1o 6o 7o 11o 1c 4c 5c 5e 5b 6b
      middle: 5o
      source: discarded

  - id: m-ed5eeed3d3
    theme: best-split
    difficulty: 1080
    rules: american
    ask: do
    goal: most
    position:
      hand: 2c 5c 5e 11e 12e 2b
      melds: [5o 6o 7o 10o]
      middle: 11o

  - id: m-ef82c71e5a
    theme: best-split
    difficulty: 1080
    rules: american
    ask: do
    goal: most
    position:
      hand: 3o 11o 3e 11b
      melds: [5o 6o 7o, 3c 4c 5c]
      middle: 6c

  - id: m-29cac0bcf6
    theme: best-split
    difficulty: 1095
    rules: american
    ask: do
    goal: most
    position:
      hand: 3o 11o 3e
      melds: [5o 6o 7o, 3c 4c 5c 6c]
      middle: 4o
      source: forced

  - id: m-35e9958f5d
    theme: going-out
    difficulty: 700
    rules: american
    ask: is-go-out
    position:
      hand: 10e 10b
      melds: [6c 7c 10c 11c 12c, 1c 2c 3c]
      middle: 10o
    move: meld 10o 10e 10b

  - id: m-c0bff32c68
    theme: going-out
    difficulty: 700
    rules: american
    ask: is-go-out
    position:
      hand: 2c 2e 3e
      melds: [1c 1e 1b, 4b 5b 6b 7b]
      middle: 2b
      source: passed
    move: meld 2c 2e 3e 2b

  - id: m-349288c34d
    theme: going-out
    difficulty: 715
    rules: american
    ask: do
    goal: go-out
    position:
      hand: 4o
      melds: [2b 3b 4b, 10b 11b 12b, 6o 7o 10o]
      middle: 5b

  - id: m-4e8680304d
    theme: going-out
    difficulty: 740
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [3o 3e 3b, 7c 10c 11c 12c, 5b 6b 7b]
      middle: 1c
      source: discarded
    move: meld 1c 7c 10c 11c 12c

  - id: m-959e077763
    theme: going-out
    difficulty: 740
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [6o 6c 6e, 11o 11c 11e 11b, 1c 2c 3c]
      middle: 5c
    move: meld 1c 2c 3c 5c

  - id: m-22f3e9bd3e
    theme: going-out
    difficulty: 775
    rules: american
    ask: do
    goal: go-out
    position:
      hand: 12c 12e
      melds: [7o 7e 7b, 1b 2b 3b 4b 5b]
      middle: 12b
      source: discarded

  - id: m-8371573cd8
    theme: going-out
    difficulty: 850
    rules: american
    ask: is-go-out
    position:
      hand: 5c
      melds: [2o 3o 4o 5o 6o 7o, 12o 12e 12b]
      middle: 5b
      source: passed
    move: meld 5o 5c 5b

  - id: m-535b457ed6
    theme: empty-hand
    difficulty: 700
    rules: american
    ask: is-go-out
    position:
      hand: 5c 6c 10c 2b
      melds: [10b 11b 12b, 7o 10o 11o]
      middle: 7c
    move: meld 5c 6c 7c 10c discard 2b

  - id: m-ce3dbbc2b0
    theme: empty-hand
    difficulty: 700
    rules: american
    ask: is-go-out
    position:
      hand: 10c 10b 12b
      melds: [11o 11c 11e 11b, 5o 5c 5b]
      middle: 10o
      source: passed
    move: meld 10o 10c 10b discard 12b

  - id: m-6bfde04797
    theme: empty-hand
    difficulty: 715
    rules: american
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [6o 6c 6e 6b, 7o 7c 7b, 1c 2c 3c]
      middle: 7e
      source: passed

  - id: m-5e6119ed1b
    theme: empty-hand
    difficulty: 740
    rules: american
    ask: is-go-out
    position:
      hand: 1b
      melds: [5c 5e 5b, 12o 12c 12b, 2o 2e 2b]
      middle: 12e
    move: meld 12o 12c 12e 12b discard 1b

  - id: m-882cfe114b
    theme: empty-hand
    difficulty: 740
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [1c 1e 1b, 4b 5b 6b 7b, 2c 2e 2b]
      middle: 2o
      source: passed
    move: meld 2o 2c 2e 2b

  - id: m-8d8ff08647
    theme: empty-hand
    difficulty: 740
    rules: american
    ask: is-go-out
    position:
      hand: ''
      melds: [12o 12c 12b, 5b 6b 7b 10b, 4c 5c 6c]
      middle: 12e
      source: passed
    move: meld 12o 12c 12e 12b

  - id: m-0c695ae5e5
    theme: empty-hand
    difficulty: 1070
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [10b 11b 12b, 7o 10o 11o, 5c 6c 7c 10c]
      opponents:
      - melds: [12o 12c 12e, 6e 7e 10e 11e]
      dead: 7b

  - id: m-f4bede4820
    theme: longest-run
    difficulty: 660
    rules: american
    ask: is-meld
    cards: 2b 3b 4b 5b 6b 7b 10b 11b

  - id: m-fe5d599c84
    theme: longest-run
    difficulty: 660
    rules: american
    ask: is-meld
    cards: 1b 2b 3b 4b 5b 6b 7b 10b

  - id: m-107b8fc784
    theme: longest-run
    difficulty: 690
    rules: american
    ask: is-meld
    cards: 2e 3e 4e 5e 6e 7e 10e 11e 12e

  - id: m-d1150bd228
    theme: outs
    difficulty: 810
    rules: american
    ask: outs
    position:
      hand: 6c 10c
      melds: [1e 2e 3e 4e 5e, 1o 2o 3o]
      opponents:
      - melds: [3b 4b 5b 6b 7b 10b 11b 12b]

  - id: m-4c59dc2396
    theme: outs
    difficulty: 870
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [2c 2e 2b, 5o 5e 5b, 3o 3c 3e 3b]
      opponents:
      - melds: [10o 10c 10e, 12o 12e 12b, 4o 4c 4e 4b]

  - id: m-aae0b4393f
    theme: outs
    difficulty: 870
    rules: american
    ask: outs
    position:
      hand: 2c 2e
      melds: [3o 4o 5o 6o 7o, 6c 6e 6b]
      opponents:
      - melds: [5c 5e 5b, 12o 12c 12b]

  - id: m-cb1695267b
    theme: outs
    difficulty: 880
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [6o 6e 6b, 3o 3c 3e 3b, 10e 11e 12e]
      opponents:
      - melds: [5c 6c 7c 10c 11c 12c, 4c 4e 4b]

  - id: m-113bba2c7f
    theme: outs
    difficulty: 985
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 2c 6c 2e 3b 6b
      melds: [3o 4o 5o 6o 7o]
      middle: 6e
      opponents:
      - melds: [5c 5e 5b, 12o 12c 12b]
    move: meld 6c 6e 6b

  - id: m-5cdb99e69e
    theme: outs
    difficulty: 1000
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [6c 7c 10c 11c, 4o 4c 4e, 3b 4b 5b]
      opponents:
      - melds: [2o 2c 2e 2b, 5e 6e 7e 10e 11e]

  - id: m-9b537adec8
    theme: outs
    difficulty: 1000
    rules: american
    ask: outs
    position:
      hand: 6o
      melds: [3o 4o 5o, 10o 11o 12o, 5c 6c 7c]
      opponents:
      - melds: [11c 11e 11b, 3e 4e 5e, 1c 1e 1b]
      dead: 4c

  - id: m-d89e33a230
    theme: dead-cards
    difficulty: 880
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [10b 11b 12b, 3c 4c 5c 6c, 7o 7c 7b]
      opponents:
      - melds: [11o 11c 11e, 3o 4o 5o 6o]
      dead: 2c

  - id: m-95e62c4c1e
    theme: dead-cards
    difficulty: 940
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [1o 1c 1e 1b, 5o 5c 5e, 7o 10o 11o]
      opponents:
      - melds: [2c 3c 4c, 2o 3o 4o]
      dead: 12o

  - id: m-a2ba159b3c
    theme: dead-cards
    difficulty: 950
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [6o 6c 6e 6b, 11o 11e 11b, 2c 3c 4c]
      opponents:
      - melds: [2e 3e 4e 5e, 7c 10c 11c]
      dead: 1c

  - id: m-aa489e6576
    theme: dead-cards
    difficulty: 950
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [1o 2o 3o 4o 5o, 2e 3e 4e 5e 6e]
      opponents:
      - melds: [6o 7o 10o 11o, 12o 12c 12b]
      dead: 7e

  - id: m-7063cffc28
    theme: dead-cards
    difficulty: 1100
    rules: american
    ask: outs
    position:
      hand: ''
      melds: [2b 3b 4b 5b, 10b 11b 12b, 6o 7o 10o]
      opponents:
      - melds: [1o 2o 3o 4o 5o, 7c 7e 7b]
      dead: 1b 6b 11o

  - id: m-5493c9ca80
    theme: dead-cards
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 4o 5b 6b
      melds: [1o 2o 3o, 3e 4e 5e 6e]
      middle: 5o
      opponents:
      - melds: [2c 2e 2b, 7c 10c 11c, 12o 12c 12e]
      dead: 6o

  - id: m-951f445882
    theme: dead-cards
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 11o 11e
      melds: [4e 5e 6e 7e, 12o 12c 12e 12b]
      middle: 3e
      opponents:
      - melds: [7b 10b 11b, 7c 10c 11c, 4o 4c 4b]
      dead: 10o

  - id: m-2716b28f33
    theme: last-card
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 6o 10o 1e 10e
      melds: [12o 12c 12b, 3e 4e 5e]
      middle: 7o
      source: discarded
      opponents:
      - melds: [1c 2c 3c, 11c 11e 11b, 4b 5b 6b]

  - id: m-9fa7e4de96
    theme: last-card
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 1o 5c 6c 4e
      melds: [3c 3e 3b, 3o 4o 5o]
      middle: 7c
      opponents:
      - melds: [6o 7o 10o, 11c 11e 11b]

  - id: m-b1f5ebc021
    theme: last-card
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 2c 3c 5c 2e
      melds: [6o 6e 6b, 7o 7c 7b]
      middle: 1c
      opponents:
      - melds: [11o 11c 11e, 10o 10e 10b]

  - id: m-f68195b830
    theme: last-card
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 2c 3c 10e 11e
      melds: [4e 5e 6e, 10o 11o 12o]
      middle: 1c
      source: passed
      opponents:
      - melds: [4o 4c 4b, 1b 2b 3b, 7b 10b 11b]

  - id: m-f96e4b6c16
    theme: last-card
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 4o 12o 7e
      melds: [11o 11c 11e 11b, 6o 7o 10o]
      middle: 10e
      opponents:
      - melds: [5b 6b 7b 10b, 3e 4e 5e 6e]

  - id: m-8408dd1081
    theme: last-card
    difficulty: 1210
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 1o 12c 1b 7b
      melds: [5o 5c 5b, 6c 7c 10c]
      middle: 1c
      opponents:
      - melds: [12o 12e 12b, 2c 2e 2b]
      dead: 4e 4o 6e 4b 11o 7e 11e 6o 11b

  - id: m-9ec31ef0d9
    theme: last-card
    difficulty: 1210
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 4o 6o 7o 6e
      melds: [2b 3b 4b, 10b 11b 12b]
      middle: 10o
      opponents:
      - melds: [1o 2o 3o, 7c 7e 7b]
      dead: 1b 11c 12o 6b 11o 10c 4c 5c 12e

  - id: m-115e88875c
    theme: holding-back
    difficulty: 1235
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 12o 12e 7b
      melds: [2b 3b 4b 5b, 7o 7c 7e]
      middle: 6b
      source: forced
      opponents:
      - melds: [1c 2c 3c 4c 5c, 4o 5o 6o]
      dead: 3e 2e 4e 5e 1b 1e 3o 6e 6c 2o 11c 1o 10c 10b 11o

  - id: m-0e7d22382c
    theme: holding-back
    difficulty: 1260
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 4o 4c 6c 7c
      melds: [5b 6b 7b, 12o 12c 12e]
      middle: 4b
      source: forced
      opponents:
      - melds: [5e 6e 7e]
      dead: 6o 5o 1e

  - id: m-9bfd13600b
    theme: holding-back
    difficulty: 1260
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 3e 1b 3b
      melds: [2o 2c 2e 2b, 10o 10c 10b]
      middle: 10e
      opponents:
      - melds: [5e 6e 7e, 5o 6o 7o]
      dead: 11b 12o 6b 12c 1o 1c 12e 6c 7b 11c

  - id: m-86fc30cf04
    theme: holding-back
    difficulty: 1290
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 1o 2o 3c 7c
      melds: [4c 5c 6c, 6o 7o 10o]
      middle: 5o
      source: forced
      opponents:
      - melds: [11o 11c 11e 11b, 5e 6e 7e 10e]
      dead: 4b 3b 6b 2c 5b 10c 4e 12e 10b 4o

  - id: m-63818431e8
    theme: holding-back
    difficulty: 1325
    rules: american
    ask: best
    goal: closest
    position:
      hand: 1c 12e 1b
      melds: [11o 11c 11e 11b, 6e 7e 10e]
      middle: 5e
      source: forced
      opponents:
      - melds: [4c 5c 6c]
      dead: 4b 3b 6b 2c 5b 10c 4e

  - id: m-98bfbdf988
    theme: holding-back
    difficulty: 1325
    rules: american
    ask: best
    goal: closest
    position:
      hand: 1c 12e 12b
      melds: [5o 6o 7o, 2c 3c 4c 5c]
      middle: 6c
      source: forced
      opponents:
      - melds: [1o 2o 3o 4o, 10o 10c 10e 10b]
      dead: 3e 2b 5e 11b 5b 4b 7c 7e 2e 1b 3b

  - id: m-24e302e98a
    theme: holding-back
    difficulty: 1375
    rules: american
    ask: best
    goal: closest
    position:
      hand: 12o 4e 12e
      melds: [1e 2e 3e, 6c 7c 10c 11c]
      middle: 5c
      source: forced
      opponents:
      - melds: [2o 3o 4o 5o, 6e 7e 10e 11e]
      dead: 5e 10b 4b 6b 7o 11o 7b 3c 4c 3b 10o 11b 1c 5b

  - id: m-7f08f729ad
    theme: declining
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 1c 3c
      melds: [6o 7o 10o 11o, 3e 4e 5e 6e]
      middle: 6c
      opponents:
      - melds: [1b 2b 3b 4b 5b 6b, 1o 2o 3o 4o]

  - id: m-4f76bc8db4
    theme: declining
    difficulty: 1235
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 10o 10c 4b
      melds: [11o 11c 11e 11b, 6b 7b 10b]
      middle: 12b
      source: passed
      opponents:
      - melds: [1o 2o 3o, 4o 4c 4e, 6e 7e 10e]
      dead: 5c 5o 6c 12e 6o 1b 12c 2c 1e 3e

  - id: m-fe109afc56
    theme: declining
    difficulty: 1365
    rules: american
    ask: play
    goal: draw
    deal:
      you: 6e 7e 7b
      rosa: 7o 7c
      melds:
        you: [4o 4c 4e 4b, 2c 2e 2b]
        rosa: [10o 10c 10e 10b, 3o 3c 3e 3b]
      middle: 5e
      source: passed
      stock: 2o

  - id: m-3be9e5de31
    theme: declining
    difficulty: 1415
    rules: american
    ask: best
    goal: closest
    position:
      hand: 5o 6c 5e 6e 4b 5b
      melds: [1o 1c 1e 1b]
      middle: 4e
      source: discarded
      opponents:
      - melds: [3o 3c 3e 3b, 7c 7e 7b]
      dead: 12e 10e 12b 2c 10o 11e 11o 12c 10c 4c 2o 11c

  - id: m-ec83f41a57
    theme: declining
    difficulty: 1455
    rules: american
    ask: best
    goal: closest
    position:
      hand: 6c 1e 3e 6e
      melds: [10o 11o 12o, 2o 2c 2b]
      middle: 6b
      source: passed
      opponents:
      - melds: [10c 10e 10b, 5o 6o 7o]
      dead: 7e 12e 4o 3o 1b 12b 4b 7c 7b 5b 1c

  - id: m-b11bf9e42a
    theme: declining
    difficulty: 1585
    rules: american
    ask: play
    goal: draw
    deal:
      you: 1e 6b 10b
      rosa: ''
      melds:
        you: [6o 7o 10o 11o, 12o 12c 12b]
        rosa: [1o 2o 3o 4o 5o, 2e 3e 4e 5e 6e]
      middle: 7b
      stock: 10c 12e 1b 5c

  - id: m-0141d5cf71
    theme: declining
    difficulty: 1610
    rules: american
    ask: play
    goal: draw
    deal:
      you: 3o 1e 2e 4b
      rosa: 1o 2o 4o
      melds:
        you: [11c 11e 11b, 5c 5e 5b]
        rosa: [1c 2c 3c 4c, 1b 2b 3b]
      middle: 3e
      source: passed
      stock: 5o 10e 6c 10b

  - id: m-8c8a0b50e7
    theme: open-runs
    difficulty: 985
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 3o 2b 3b
      melds: [6e 7e 10e 11e, 10o 11o 12o]
      middle: 5e
      opponents:
      - melds: [2c 3c 4c 5c, 7c 10c 11c 12c]
    move: meld 5e 6e 7e 10e 11e

  - id: m-eecaa4e8c0
    theme: open-runs
    difficulty: 985
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 3o 4o 3b
      melds: [10o 10c 10b, 11o 11c 11e 11b]
      middle: 10e
      source: forced
      opponents:
      - melds: [6o 6c 6e 6b, 12o 12e 12b, 1c 2c 3c]
    move: meld 10o 10c 10e 10b

  - id: m-58682e0af8
    theme: open-runs
    difficulty: 1010
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 11o 6e 10e 11e
      melds: [4o 4c 4e, 2b 3b 4b]
      middle: 1b
      source: forced
    move: meld 1b 2b 3b 4b

  - id: m-0e3c09199b
    theme: open-runs
    difficulty: 1100
    rules: american
    ask: best
    goal: closest
    position:
      hand: 5c 7c 10c 10e
      melds: [3e 4e 5e, 7o 10o 11o]
      middle: 12o
    move: meld 7o 10o 11o 12o

  - id: m-9fa98b85c1
    theme: open-runs
    difficulty: 1175
    rules: american
    ask: best
    goal: closest
    position:
      hand: 12o 2c 6c 12c 2e 7e 12e 6b 7b 11b
      middle: 2b
      source: passed
    move: meld 12o 12c 12e / 2c 2e 2b

  - id: m-72e0ed396a
    theme: open-runs
    difficulty: 1555
    rules: american
    ask: best
    goal: closest
    position:
      hand: 6o 7o 12c 2e 2b 3b 5b
      melds: [1o 1c 1e]
      middle: 2c
      opponents:
      - melds: [2o 3o 4o, 10o 11o 12o]
      dead: 3c 7e 11b 11e 6b 10b 5c 3e 6c 7b 11c

  - id: m-7fdca385c8
    theme: open-runs
    difficulty: 1605
    rules: american
    ask: best
    goal: closest
    position:
      hand: 6o 10o 11o 10c 1e 3e 11e 4b 6b 7b
      middle: 6c
      source: passed
      dead: 5c 5o

  - id: m-2a1f9883dd
    theme: safe-discards
    difficulty: 1010
    rules: american
    ask: best
    goal: safest
    position:
      hand: 3o 5o 4c 4b
      melds: [12o 12c 12e, 6e 7e 10e]
      middle: 11e
      opponents:
      - melds: [10b 11b 12b, 7o 10o 11o]
      dead: 6b 3c 1o 3e
    move: meld 6e 7e 10e 11e

  - id: m-084e20eb7f
    theme: safe-discards
    difficulty: 1020
    rules: american
    ask: best
    goal: safest
    position:
      hand: 2o 12o 3c 11e 1b 2b 12b
      melds: [5c 5e 5b]
      middle: 12c
      source: passed
      opponents:
      - melds: [3o 4o 5o 6o 7o]
      dead: 11b 10e 3e 11o 1e 4b 1c
    move: meld 12o 12c 12b

  - id: m-91964e6b4c
    theme: safe-discards
    difficulty: 1060
    rules: american
    ask: best
    goal: safest
    position:
      hand: 3o 5c 1e 2e 5e 4b 12b
      melds: [11c 11e 11b]
      middle: 5b
      opponents:
      - melds: [1c 2c 3c 4c, 1b 2b 3b]
      dead: 12c 12e
    move: meld 5c 5e 5b

  - id: m-a1f6182aa3
    theme: safe-discards
    difficulty: 1070
    rules: american
    ask: best
    goal: safest
    position:
      hand: 1o 2o 11o 6c 10c 7e 5b
      melds: [2e 3e 4e]
      middle: 5e
      opponents:
      - melds: [6b 7b 10b 11b 12b]
      dead: 12o 12c 6e 2b 1b 5c 1c 4o
    move: meld 2e 3e 4e 5e

  - id: m-81e82bb53e
    theme: safe-discards
    difficulty: 1085
    rules: american
    ask: best
    goal: safest
    position:
      hand: 1o 2o 5o 7o 2c 6c 4e 7e 10e 2b
      middle: 2e
      opponents:
      - melds: [11o 11e 11b]
      dead: 5c 1b 4o 1c 4b
    move: meld 2o 2c 2e 2b

  - id: m-c1da659af4
    theme: safe-discards
    difficulty: 1095
    rules: american
    ask: best
    goal: safest
    position:
      hand: 3o 6o 7o 10c 2e 5e 10e 12e 3b 11b
      middle: 10b
      source: discarded
      opponents:
      - melds: [10o 11o 12o]
      dead: 7e
    move: meld 10c 10e 10b

  - id: m-5ca4fbbbaf
    theme: safe-discards
    difficulty: 1135
    rules: american
    ask: best
    goal: safest
    position:
      hand: 3o 7o 5c 11c 1e 2e 5e 11e 4b 12b
      middle: 11b
      opponents:
      - melds: [1c 2c 3c, 1b 2b 3b]
      dead: 7c 10o 12c 12e
    move: meld 11c 11e 11b

  - id: m-160030aded
    theme: reading-passes
    difficulty: 950
    rules: american
    ask: read
    position:
      hand: 3o 5o 7o 3c 1b 5b 7b
      melds: [2c 2e 2b]
      opponents:
      - melds: [10o 10c 10e, 12o 12e 12b]
        passed: 11o
      dead: 11o

  - id: m-a16a67aef0
    theme: reading-passes
    difficulty: 950
    rules: american
    ask: read
    position:
      hand: ''
      melds: [5c 5e 5b, 12o 12c 12e 12b, 2o 2e 2b]
      opponents:
      - melds: [3o 4o 5o 6o 7o 10o, 6c 6e 6b]
        passed: 1b
      dead: 1b

  - id: m-38b09ca097
    theme: reading-passes
    difficulty: 1280
    rules: american
    ask: read
    position:
      hand: ''
      melds: [6c 7c 10c 11c, 4o 4c 4e, 3b 4b 5b]
      opponents:
      - melds: [2o 2c 2e 2b, 5e 6e 7e 10e 11e]
        passed: 5o
      dead: 10b 11b 7b 10o 11o 7o 12o 1c 3c 1e 3e 6o 5o

  - id: m-41dd72c4d2
    theme: reading-passes
    difficulty: 1280
    rules: american
    ask: read
    position:
      hand: 4o 5o 2c 3c 5e
      melds: [6c 7c 10c 11c 12c]
      opponents:
      - melds: [7b 10b 11b 12b]
        passed: 7e
      dead: 11o 11e 3b 6e 7e

  - id: m-4c331aa296
    theme: reading-passes
    difficulty: 1360
    rules: american
    ask: read
    position:
      hand: 4c 5c 1e 2e 4e 5b
      melds: [7b 10b 11b 12b]
      opponents:
      - melds: [6c 7c 10c 11c 12c]
        passed: 6e
      dead: 11o 11e 3b 6e

  - id: m-9275337be2
    theme: reading-passes
    difficulty: 1360
    rules: american
    ask: read
    position:
      hand: 2o 12o 3c 10c 5e 11e 1b 2b 5b 12b
      opponents:
      - melds: [4o 5o 6o 7o]
        passed: 7c
      dead: 11c 11b 1o 10e 7c

  - id: m-a94580f841
    theme: reading-passes
    difficulty: 1360
    rules: american
    ask: read
    position:
      hand: 3o 12o 3e 12e 2b 3b
      melds: [5c 6c 7c 10c]
      opponents:
      - melds: [11o 11e 11b, 1c 2c 3c 4c]
        passed: 1o
      dead: 6b 7o 7e 5b 7b 1o

  - id: m-bfff9d5bac
    theme: forcing
    difficulty: 550
    rules: american
    ask: is-legal
    position:
      hand: 2o 12o 3c 10c 5e 11e 1b 2b 5b 12b
      middle: 3o
      opponents:
      - melds: [4o 5o 6o 7o]
    move: force 1

  - id: m-c539017d83
    theme: forcing
    difficulty: 590
    rules: american
    ask: is-legal
    position:
      hand: 5o 11o 3c 6c 7c 3e 7b
      melds: [1o 2o 3o]
      middle: 6b
      opponents:
      - melds: [2b 3b 4b, 10b 11b 12b]
    move: force 1

  - id: m-ee75239c6a
    theme: forcing
    difficulty: 800
    rules: american
    ask: do
    goal: force
    position:
      hand: ''
      melds: [11o 11c 11e 11b, 5o 5c 5b, 10o 10c 10b]
      middle: 4b
      source: passed
      opponents:
      - melds: [4o 4c 4e, 2o 2e 2b, 7o 7e 7b]

  - id: m-873170699b
    theme: forcing
    difficulty: 825
    rules: american
    ask: do
    goal: force
    position:
      hand: 1o 10o 5e 1b 2b 5b 10b
      melds: [11o 11c 11e]
      middle: 10e
      source: discarded
      opponents:
      - melds: [6o 6e 6b, 7o 7c 7b]

  - id: m-8b05881396
    theme: forcing
    difficulty: 825
    rules: american
    ask: do
    goal: force
    position:
      hand: 10o 7c 10c 12c 3e 5e 10b
      melds: [11o 11e 11b]
      middle: 6c
      source: discarded
      opponents:
      - melds: [2o 2c 2e, 5o 6o 7o]

  - id: m-e431eccbbb
    theme: forcing
    difficulty: 825
    rules: american
    ask: do
    goal: force
    position:
      hand: 4o 6o 7o 12o 6e 10b 12b
      melds: [2b 3b 4b]
      middle: 11b
      source: passed
      opponents:
      - melds: [1o 2o 3o]

  - id: m-ea62d63215
    theme: forcing
    difficulty: 825
    rules: american
    ask: do
    goal: force
    position:
      hand: 3o 5o 7o 11o 2c 3c 2e 1b 5b 7b
      middle: 2b
      opponents:
      - melds: [10o 10c 10e, 12o 12e 12b]

  - id: m-36d0197fa2
    theme: being-forced
    difficulty: 515
    rules: american
    ask: do
    goal: pass
    position:
      hand: 10o 1c 7c 11c 2e 10e 3b
      melds: [7b 10b 11b]
      middle: 6b
      source: forced

  - id: m-70a47d5476
    theme: being-forced
    difficulty: 590
    rules: american
    ask: is-legal
    position:
      hand: 10o 7c 11c 2e 10e 3b
      melds: [6b 7b 10b 11b]
      middle: 12b
      source: forced
    move: pass

  - id: m-a73d2f6eda
    theme: being-forced
    difficulty: 670
    rules: american
    ask: is-legal
    position:
      hand: 7b
      melds: [2c 2e 2b, 5o 5e 5b, 3o 3c 3b]
      middle: 3e
      source: forced
    move: pass

  - id: m-0443a8cb99
    theme: being-forced
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 5c 6e
      melds: [2o 3o 4o 5o 6o, 12o 12e 12b]
      middle: 7o
      source: forced
    move: meld 2o 3o 4o 5o 6o 7o discard 5c

  - id: m-baeb48daec
    theme: being-forced
    difficulty: 700
    rules: american
    ask: is-legal
    position:
      hand: 5o 12c 10e 12e
      melds: [7o 7e 7b, 2b 3b 4b]
      middle: 5b
      source: forced
    move: meld 2b 3b 4b 5b discard 10e

  - id: m-13ec6f22eb
    theme: being-forced
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 12o 3e 12e
      melds: [5c 6c 7c 10c, 2b 3b 4b]
      middle: 1b
      source: forced
      opponents:
      - melds: [11o 11e 11b, 1c 2c 3c 4c]

  - id: m-332db1e974
    theme: being-forced
    difficulty: 1185
    rules: american
    ask: best
    goal: most-outs
    position:
      hand: 12c 10e 12e
      melds: [7o 7e 7b, 2b 3b 4b 5b]
      middle: 1b
      source: forced

  - id: m-827c4fe95a
    theme: when-to-force
    difficulty: 1290
    rules: american
    ask: play
    goal: win
    deal:
      you: 12c 12b
      rosa: 12o 12e
      melds:
        you: [1c 2c 3c 4c 5c, 4o 5o 6o]
        rosa: [2b 3b 4b 5b 6b, 7o 7c 7e]
      middle: 7b
      source: discarded
      stock: 10o

  - id: m-0410595fd9
    theme: when-to-force
    difficulty: 1380
    rules: american
    ask: play
    goal: win
    deal:
      you: ''
      rosa: 4e
      melds:
        you: [11c 11e 11b, 1e 2e 3e, 7o 7c 7e 7b]
        rosa: [4b 5b 6b, 1o 1c 1b, 6o 6c 6e]
      middle: 3b
      stock: 5o 10o

  - id: m-929ed35a68
    theme: when-to-force
    difficulty: 1380
    rules: american
    ask: play
    goal: draw
    deal:
      you: 11o 12o 12e 7b
      rosa: 12c 10b 12b
      melds:
        you: [3b 4b 5b, 7o 7c 7e]
        rosa: [2c 3c 4c 5c, 4o 5o 6o]
      middle: 1c
      source: passed
      stock: 2b 6b

  - id: m-f6e161e634
    theme: when-to-force
    difficulty: 1405
    rules: american
    ask: play
    goal: win
    deal:
      you: 5c 10e 11e
      rosa: 5o 7e
      melds:
        you: [6o 6e 6b, 3o 3c 3e 3b]
        rosa: [6c 7c 10c 11c 12c, 4c 4e 4b]
      middle: 12e
      source: passed
      stock: 4o 2b

  - id: m-fa6ad27d09
    theme: when-to-force
    difficulty: 1470
    rules: american
    ask: play
    goal: draw
    deal:
      you: 11o
      rosa: 5e 7b
      melds:
        you: [10o 10c 10b, 1b 2b 3b 4b 5b 6b]
        rosa: [3o 4o 5o 6o 7o, 1o 1c 1e]
      middle: 2o
      source: passed
      stock: 5c 10e 7c

  - id: m-51b353adae
    theme: when-to-force
    difficulty: 1635
    rules: american
    ask: play
    goal: win
    deal:
      you: 3b 5b
      rosa: 1e 6b 10b
      melds:
        you: [1o 2o 3o 4o, 2e 3e 4e 5e]
        rosa: [6o 7o 10o 11o, 12o 12c 12b]
      middle: 5o
      source: passed
      stock: 2c 4b 11c 6e

  - id: m-5ae4acf669
    theme: when-to-force
    difficulty: 1635
    rules: american
    ask: play
    goal: draw
    deal:
      you: 7c 2e 4e 12b
      rosa: 12c 12e
      melds:
        you: [10c 10e 10b, 11c 11e 11b]
        rosa: [7o 7e 7b, 1b 2b 3b 4b 5b]
      middle: 10o
      source: forced
      stock: 2o 6e 12o 11o

  - id: m-a6c7e3271f
    theme: rule-sets
    difficulty: 630
    rules: american
    ask: is-legal
    position:
      hand: 12c 10e 11e 3b
      melds: [5o 5c 5e, 10b 11b 12b]
      middle: 2o
      opponents:
      - melds: [1c 1e 1b, 4b 5b 6b 7b, 2c 2e 2b]
    move: force 1

  - id: m-ec9b996f49
    theme: rule-sets
    difficulty: 670
    rules: american
    ask: is-legal
    position:
      hand: 7e
      melds: [10o 10c 10e, 12o 12e 12b, 4o 4e 4b]
      middle: 3e
      opponents:
      - melds: [2c 2e 2b, 5o 5e 5b, 3o 3c 3b]
    move: force 1

  - id: m-3de007bf66
    theme: three-players
    difficulty: 800
    rules:
      preset: american
      players: 3
    ask: do
    goal: force
    position:
      hand: 10o 7c 12c 5e 12e 4b 6b
      melds: [1e 2e 3e]
      middle: 11b
      opponents:
      - melds: [2c 3c 4c, 6o 6c 6e, 1b 2b 3b]
      - melds: [10c 10e 10b, 11o 11c 11e]

  - id: m-d8c831c2db
    theme: three-players
    difficulty: 800
    rules:
      preset: american
      players: 3
    ask: do
    goal: force
    position:
      hand: ''
      melds: [1c 2c 3c 4c, 6o 6c 6e, 1b 2b 3b]
      middle: 4e
      opponents:
      - melds: [10o 10c 10e 10b, 11o 11c 11e 11b]
      - melds: [1e 2e 3e, 4b 5b 6b, 12o 12c 12e 12b]

  - id: m-051c51894f
    theme: three-players
    difficulty: 825
    rules:
      preset: american
      players: 3
    ask: do
    goal: force
    position:
      hand: 10o 12c 5e 12e
      melds: [1e 2e 3e, 4b 5b 6b]
      middle: 12o
      source: passed
      by: 1
      opponents:
      - melds: [1c 2c 3c 4c, 6o 6c 6e, 1b 2b 3b]
      - melds: [10c 10e 10b, 11o 11c 11e 11b]

  - id: m-c28b7d88db
    theme: three-players
    difficulty: 880
    rules:
      preset: american
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [3o 3c 3e 3b, 5o 5e 5b, 1o 1c 1e]
      opponents:
      - melds: [12o 12c 12e 12b]
      - melds: [10o 10e 10b, 5c 6c 7c]

  - id: m-03c5626aeb
    theme: three-players
    difficulty: 1095
    rules:
      preset: american
      players: 3
    ask: best
    goal: safest
    position:
      hand: 10o 7c 12c 2e 3e 5e 11e 12e 4b 6b
      middle: 1e
      source: discarded
      by: 1
      opponents:
      - melds: [2c 3c 4c]
      - melds: [10c 10e 10b]
    move: meld 1e 2e 3e

  - id: m-57f6a8ed8f
    theme: three-players
    difficulty: 1120
    rules:
      preset: american
      players: 3
    ask: best
    goal: safest
    position:
      hand: 5o 7o 12o 1c 12c 4e 1b 2b 6b 10b
      middle: 12b
      source: passed
      by: 1
      opponents:
      - {}
      - melds: [3b 4b 5b]
      dead: 4o 2o
    move: meld 12o 12c 12b

  - id: m-fc0ba0202b
    theme: three-players
    difficulty: 1490
    rules:
      preset: american
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [4c 5c 6c 7c 10c 11c, 4b 5b 6b 7b]
      opponents:
      - melds: [12o 12c 12e 12b, 5o 6o 7o]
      - melds: [11o 11e 11b, 10o 10e 10b]
      dead: 2o 3b 3o 1b 1c 2b 3c 2c 7e

  - id: m-bc96abc619
    theme: playing-for-a-draw
    difficulty: 1290
    rules: american
    ask: play
    goal: draw
    deal:
      you: 3o 3c
      rosa: 3e 3b
      melds:
        you: [7o 7c 7e 7b, 2o 2c 2e 2b]
        rosa: [12o 12c 12e 12b, 5o 5c 5e 5b]
      middle: 1o
      stock: 4o

  - id: m-f422e8fb88
    theme: playing-for-a-draw
    difficulty: 1340
    rules: american
    ask: play
    goal: draw
    deal:
      you: 2o 1e 1b 2b
      rosa: 6o
      melds:
        you: [11c 11e 11b, 3e 4e 5e]
        rosa: [3o 4o 5o, 10o 11o 12o, 5c 6c 7c]
      middle: 1c
      source: discarded
      stock: 4b

  - id: m-fef85a8d11
    theme: playing-for-a-draw
    difficulty: 1520
    rules: american
    ask: play
    goal: draw
    deal:
      you: 11o 12o 2c
      rosa: 3c 12c 12e
      melds:
        you: [4c 5c 6c 7c, 1o 1e 1b]
        rosa: [3b 4b 5b 6b, 2e 3e 4e]
      middle: 10c
      stock: 5e 10o 2o

  - id: m-2459fe8e6e
    theme: playing-for-a-draw
    difficulty: 1545
    rules: american
    ask: play
    goal: draw
    deal:
      you: 6c 5b 12b
      rosa: 10o 5c 10c 11c
      melds:
        you: [7o 7c 7e 7b, 3e 4e 5e]
        rosa: [6o 6e 6b, 12o 12c 12e]
      middle: 2e
      source: forced
      stock: 4o 10e 10b

  - id: m-0d5bff68af
    theme: playing-for-a-draw
    difficulty: 1610
    rules: american
    ask: play
    goal: draw
    deal:
      you: 2o 3c 1b 2b
      rosa: 2c 2e
      melds:
        you: [5c 5e 5b, 12o 12c 12b]
        rosa: [3o 4o 5o 6o 7o, 6c 6e 6b]
      middle: 3b
      source: discarded
      stock: 4e 10o 4c 12e

  - id: m-815031da3e
    theme: playing-for-a-draw
    difficulty: 1635
    rules: american
    ask: play
    goal: draw
    deal:
      you: 3c 5c 7e 2b
      rosa: 5o
      melds:
        you: [12o 12c 12b, 6o 7o 10o]
        rosa: [3b 4b 5b, 7b 10b 11b, 10e 11e 12e]
      middle: 4c
      stock: 4e 11o 2e 6e

  - id: m-def4b9628e
    theme: playing-for-a-draw
    difficulty: 1635
    rules: american
    ask: play
    goal: draw
    deal:
      you: 3c 1b 7b 12b
      rosa: 7c 3e 10b 11b
      melds:
        you: [10c 11c 12c, 5e 6e 7e]
        rosa: [4c 5c 6c, 10e 11e 12e]
      middle: 4e
      source: forced
      stock: 2e 2b 1e 5b

  - id: m-b2a266c674
    theme: endgames
    difficulty: 1380
    rules: american
    ask: play
    goal: win
    deal:
      you: 4e 6e 4b
      rosa: 5o
      melds:
        you: [3o 3c 3e 3b, 12c 12e 12b]
        rosa: [11c 11e 11b, 6b 7b 10b, 7o 10o 11o]
      middle: 4o
      source: discarded
      stock: 2e 5e

  - id: m-bb92623ce3
    theme: endgames
    difficulty: 1470
    rules: american
    ask: play
    goal: win
    deal:
      you: 5o 12c 12e
      rosa: 4o
      melds:
        you: [2c 2e 2b, 6o 6c 6e 6b]
        rosa: [3c 4c 5c, 7c 7e 7b, 1o 1c 1e]
      middle: 12o
      source: discarded
      stock: 7o 1b 2o

  - id: m-945d6970db
    theme: endgames
    difficulty: 1495
    rules: american
    ask: play
    goal: win
    deal:
      you: 2o 2c 6b
      rosa: 3o 3c 6e
      melds:
        you: [5c 6c 7c 10c, 10b 11b 12b]
        rosa: [7o 10o 11o, 7e 10e 11e 12e]
      middle: 11c
      source: forced
      stock: 2e 3b 3e

  - id: m-69cab63894
    theme: endgames
    difficulty: 1570
    rules: american
    ask: play
    goal: win
    deal:
      you: 6c 7c 7b 11b
      rosa: 7o 7e
      melds:
        you: [5o 5e 5b, 12o 12c 12b]
        rosa: [1b 2b 3b 4b, 2c 3c 4c 5c]
      middle: 12e
      stock: 3e 11e 1c

  - id: m-617e5e8c54
    theme: endgames
    difficulty: 1635
    rules: american
    ask: play
    goal: win
    deal:
      you: 11c 12c 10b 12b
      rosa: 11o 12o 12e 7b
      melds:
        you: [2c 3c 4c, 4o 5o 6o]
        rosa: [3b 4b 5b, 7o 7c 7e]
      middle: 5c
      stock: 1o 10c 1c 2b

  - id: m-b8c7475ef4
    theme: endgames
    difficulty: 1635
    rules: american
    ask: play
    goal: win
    deal:
      you: 4o 4e 6b
      rosa: 5o 11c 1b 7b
      melds:
        you: [1o 1c 1e, 6o 7o 10o 11o]
        rosa: [10c 10e 10b, 5e 6e 7e]
      middle: 12o
      stock: 11e 12b 4b 7c

  - id: m-f8170c2b7f
    theme: endgames
    difficulty: 1660
    rules: american
    ask: play
    goal: win
    deal:
      you: 11o 4b 11b
      rosa: ''
      melds:
        you: [5o 5c 5e, 1e 2e 3e 4e]
        rosa: [1o 1c 1b, 10c 10e 10b, 7o 7c 7e 7b]
      middle: 5b
      source: forced
      stock: 2b 11c 3o 6b
