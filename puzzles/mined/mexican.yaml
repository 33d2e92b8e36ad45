# Made by conquian mine --seed 1 --count 640
format: 1
puzzles:
  - id: m-6e6d83d69f
    theme: sets
    difficulty: 360
    rules: mexican
    ask: is-meld
    cards: 10o 10c

  - id: m-09ec593ce7
    theme: sets
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 2c 2e 2b

  - id: m-52a41bd641
    theme: sets
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 5o 5e 5b

  - id: m-0908d776f7
    theme: sets
    difficulty: 450
    rules: mexican
    ask: is-meld
    cards: 1o 1c 2o

  - id: m-5351e5795e
    theme: sets
    difficulty: 450
    rules: mexican
    ask: is-meld
    cards: 3e 3b 3o

  - id: m-721b4439f4
    theme: sets
    difficulty: 450
    rules: mexican
    ask: is-meld
    cards: 1c 1e 1o

  - id: m-bb74cbc33d
    theme: sets
    difficulty: 480
    rules: mexican
    ask: is-meld
    cards: 3o 3c 3e 2c

  - id: m-2ac0b8a5aa
    theme: sets
    difficulty: 575
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 5o 4c 6c 4e 5e 6e
      melds: [7b 10b 11b]
      middle: 4o

  - id: m-83ace801a6
    theme: sets
    difficulty: 575
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 3o 4o 11o 4b 5b 11b
      melds: [1o 1c 1e]
      middle: 4e
      source: passed

  - id: m-43dc638106
    theme: runs
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 10e 11e 12e

  - id: m-88a82e104a
    theme: runs
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 4e 6e 7e

  - id: m-aa4de54bba
    theme: runs
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 4o 5o 6o

  - id: m-cc023f30e3
    theme: runs
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 2c 4c 5c

  - id: m-b71a85db4d
    theme: runs
    difficulty: 450
    rules: mexican
    ask: is-meld
    cards: 1e 2b 3e

  - id: m-2cd7fead6e
    theme: runs
    difficulty: 480
    rules: mexican
    ask: is-meld
    cards: 2c 3c 4c 1c

  - id: m-1f9ac98a9f
    theme: runs
    difficulty: 575
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 3o 5o 7o 11o 1c 5c 5e 7e 7b
      middle: 6o
      source: passed

  - id: m-4325d1fdb1
    theme: runs
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 10o 12o 12c 5e 7e 11e 4b 6b 10b
      middle: 11o
    move: meld 10o 11o 12o discard 12c

  - id: m-aec8f61b81
    theme: runs
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 5c 6c 2e 4e 3b 4b
      melds: [5o 6o 7o]
      middle: 2b
    move: meld 5c 2b 3b 4b discard 6c

  - id: m-df7531458a
    theme: seven-sota
    difficulty: 390
    rules: mexican
    ask: is-meld
    cards: 6b 10b 11b

  - id: m-a4e761373f
    theme: seven-sota
    difficulty: 510
    rules: mexican
    ask: is-meld
    cards: 5b 7b 10b

  - id: m-6ffd3bf7c7
    theme: seven-sota
    difficulty: 540
    rules: mexican
    ask: is-meld
    cards: 6c 7c 10c 11c

  - id: m-53275537e3
    theme: seven-sota
    difficulty: 570
    rules: mexican
    ask: is-meld
    cards: 5o 6o 7o 10o 11o

  - id: m-52eb568225
    theme: seven-sota
    difficulty: 590
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 2c 6c 7c 12c 12e 12b
      melds: [2e 3e 4e]
      middle: 10c

  - id: m-7ad0aac15e
    theme: seven-sota
    difficulty: 605
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 11c 12c 6e 6b 10b 11b
      melds: [1o 1c 1b]
      middle: 7b

  - id: m-7b50e69944
    theme: seven-sota
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 7o 10o 12o 10c 5e 11e 1b 4b
      middle: 11o
    move: meld 7o 10o 11o discard 5e

  - id: m-938b5fd9b7
    theme: seven-sota
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 5o 4c 6c 4e 5e 6e 2b 10b 11b
      middle: 7b
      source: passed
    move: meld 4e 5e 6e / 7b 10b 11b discard 2b

  - id: m-a288a9456d
    theme: seven-sota
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 10o 11o
      melds: [1o 1c 1e 1b, 2e 3e 4e]
      middle: 12e
    move: meld 2e 3e 4e 12e discard 10o

  - id: m-466341c22b
    theme: ace-low
    difficulty: 450
    rules: mexican
    ask: is-meld
    cards: 1b 2b 3b 4b 5b

  - id: m-8135e98a7c
    theme: ace-low
    difficulty: 510
    rules: mexican
    ask: is-meld
    cards: 1o 2o 3o 4o 5o 6o 7o

  - id: m-e00f7cf1c1
    theme: ace-low
    difficulty: 590
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 6o 1c 2c 3c 6c 1e 3e 1b 10b
      middle: 2e

  - id: m-54a5ec8974
    theme: ace-low
    difficulty: 600
    rules: mexican
    ask: is-meld
    cards: 10b 11b 12b 1b

  - id: m-8506b84b8c
    theme: ace-low
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 1o 11c 12c 6e 1b 5b 6b 10b 11b
      middle: 1c
      source: discarded
    move: meld 1c 11c 12c discard 6e

  - id: m-e6a4fa9c95
    theme: ace-low
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 2o 10o 1c 2c 10c 1e 2e 3b 5b
      middle: 3c
    move: meld 1c 2c 3c discard 5b

  - id: m-df2a321ad5
    theme: ace-low
    difficulty: 630
    rules: mexican
    ask: is-meld
    cards: 7e 10e 11e 12e 1e

  - id: m-6c725184b6
    theme: ace-low
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 1c 3c 2e 1b 2b 6b
      melds: [7o 7e 7b]
      middle: 2c
      source: passed
    move: meld 1c 2c 3c discard 6b

  - id: m-2a8f8a87a3
    theme: ace-low
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 2c 2e 6e
      melds: [4c 5c 6c, 1b 2b 3b]
      middle: 12b
    move: meld 1b 2b 3b 12b discard 6e

  - id: m-70f28cafa4
    theme: middle-card
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 2o 4o 7o 11o 5b 6b 10b 11b 12b
      middle: 6c
    move: meld 10b 11b 12b discard 2o

  - id: m-1b13a63f19
    theme: middle-card
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 7o 11o 12o 7c 12c 12e
      melds: [10o 10c 10e]
      middle: 1e
    move: meld 12o 12c 12e discard 7c

  - id: m-d8987711d1
    theme: middle-card
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 11o 10c 4e 10e 4b
      melds: [6o 6c 6b]
      middle: 1e
    move: meld 4o 4e 4b discard 11o

  - id: m-015a08aa53
    theme: middle-card
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 7o 5c 6c 7c 12c 6e 12e 10b 12b
      middle: 11b
      source: passed
    move: meld 5c 6c 7c / 10b 11b 12b discard 12c

  - id: m-be50336eeb
    theme: middle-card
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 6o 10o 1c 12c 10e 1b 7b 10b 12b
      middle: 12o
    move: meld 10o 10e 10b / 12o 12c 12b discard 6o

  - id: m-d9212045b9
    theme: middle-card
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 2c 4c 6c 10c 2e 6e 1b 2b 3b
      middle: 5c
      source: passed
    move: meld 4c 5c 6c / 1b 2b 3b discard 2c

  - id: m-fcadec3120
    theme: middle-card
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 6o 11o 12o 6c 10c 4e 10e 4b
      middle: 6b
      source: discarded
    move: meld 4o 4e 4b / 6o 6c 6b discard 10c

  - id: m-3147765b16
    theme: middle-card
    difficulty: 880
    rules: mexican
    ask: is-legal
    position:
      hand: 3c 1e 4e 1b 5b
      melds: [2o 2c 2e 2b]
      middle: 1c
    move: meld 1c 2c 3c / 1c 1e 1b discard 5b

  - id: m-28a93bb418
    theme: discarding
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 2c 3c 10c 1e 2e 4e 1b 2b 5b
      middle: 2o
    move: meld 2o 2e 2b discard 2c

  - id: m-c206aa79b5
    theme: discarding
    difficulty: 620
    rules: mexican
    ask: is-legal
    position:
      hand: 6o 10o 11o 11c 5e 6e 10e 7b 11b
      middle: 7o
    move: meld 6o 7o 10o 11o

  - id: m-695cd5d9c5
    theme: discarding
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 2c 7c 2e 2b 7b
      melds: [5o 5c 5e 5b]
      middle: 2o
      source: passed
    move: meld 2o 2e 2b discard 5b

  - id: m-8450378974
    theme: discarding
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 7o 3c 11e 3b 11b
      melds: [3o 4o 5o 6o]
      middle: 3e
    move: meld 3c 3e 3b discard 7o

  - id: m-61dbff9cef
    theme: discarding
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 3o 3c 4c 5c 6c 1b 4b 5b 11b
      middle: 6b
    move: meld 4c 5c 6c / 4b 5b 6b discard 3c

  - id: m-ccb089b3c0
    theme: discarding
    difficulty: 690
    rules: mexican
    ask: is-legal
    position:
      hand: 6o 5c 6c 10c 11c 1e 6e 2b 6b
      middle: 7c
    move: meld 6o 6c 6e 6b / 7c 10c 11c

  - id: m-23d83ca2b2
    theme: discarding
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 1o 5c 1b
      melds: [1c 2c 3c, 6c 7c 10c]
      middle: 11c
      source: passed
    move: meld 6c 7c 10c 11c discard 5c

  - id: m-a022d1df90
    theme: discarding
    difficulty: 810
    rules: mexican
    ask: is-legal
    position:
      hand: 4e 6e 3b 4b 6b
      melds: [2o 2c 2e 2b]
      middle: 3e
    move: meld 2e 3e 4e discard 2b

  - id: m-09733b1030
    theme: passing
    difficulty: 550
    rules: mexican
    ask: is-legal
    position:
      hand: 3o 6o 11o 1c 11c 12c 12e 1b 12b
      middle: 1e
    move: pass

  - id: m-e746a3547c
    theme: passing
    difficulty: 550
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 6o 11o 2c 5c 11c 4e 7e 12b
      middle: 4b
      source: passed
    move: pass

  - id: m-e8d43dfcdc
    theme: passing
    difficulty: 550
    rules: mexican
    ask: is-legal
    position:
      hand: 1o 2o 5o 1c 2c 11c 12c 5b 6b
      middle: 1b
      source: discarded
    move: pass

  - id: m-5366109f65
    theme: passing
    difficulty: 565
    rules: mexican
    ask: do
    goal: pass
    position:
      hand: 5o 6o 10o
      melds: [1e 2e 3e, 1o 1c 1b]
      middle: 4o

  - id: m-f7bed12302
    theme: passing
    difficulty: 565
    rules: mexican
    ask: do
    goal: pass
    position:
      hand: 11o 2c 5c 11c 7e 12b
      melds: [4o 4e 4b]
      middle: 11b

  - id: m-ac625ad2a3
    theme: passing
    difficulty: 630
    rules: mexican
    ask: is-legal
    position:
      hand: 3o 1b
      melds: [3c 4c 5c 6c, 4b 5b 6b]
      middle: 2c
      source: passed
    move: pass

  - id: m-57f4a2fea2
    theme: passing
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 3o 11o 5c 5e 7e 7b
      melds: [5o 6o 7o]
      middle: 6e
      source: passed
      passed: 10e
      dead: 10e
    move: meld 6e 7e 10e discard 3o

  - id: m-fee64e1f2c
    theme: passing
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 5c 6c 2e
      melds: [5o 6o 7o, 2b 3b 4b]
      middle: 6b
      passed: 6e
      dead: 6e
    move: meld 6c 6e 6b discard 2e

  - id: m-a323038834
    theme: adding
    difficulty: 515
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 1c 11e 11b
      melds: [2c 2e 2b, 3c 3e 3b]
      middle: 2o

  - id: m-e228659782
    theme: adding
    difficulty: 515
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 7o 12c 12e
      melds: [5c 6c 7c, 10b 11b 12b]
      middle: 10c
      source: discarded

  - id: m-67d8845174
    theme: adding
    difficulty: 530
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 2c 7c 2e 4e 2b 7b
      melds: [5o 5c 5e]
      middle: 5b
      source: passed

  - id: m-ed68412b3b
    theme: adding
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 12o 10c 5e 11e 4b
      melds: [7o 10o 11o]
      middle: 6o
    move: meld 6o 7o 10o 11o 12o discard 5e

  - id: m-f2061496f3
    theme: adding
    difficulty: 660
    rules: mexican
    ask: is-legal
    position:
      hand: 4o 6o 7o 12o 11e 12e
      melds: [10o 10c 10b]
      middle: 7c
      opponents:
      - melds: [2c 3c 4c 5c 6c, 4b 5b 6b]
    move: meld 2c 3c 4c 5c 6c 7c discard 11e

  - id: m-0540c16142
    theme: adding
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 6c 12e
      melds: [6e 7e 10e 11e, 4b 5b 6b]
      middle: 5e
      source: passed
    move: meld 5e 6e 7e 10e 11e discard 6c

  - id: m-44a4952e99
    theme: adding
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 1c 10c 1e
      melds: [2o 2c 2e, 3b 4b 5b]
      middle: 2b
      source: passed
    move: meld 2o 2c 2e 2b discard 1c

  - id: m-9fe775bd7f
    theme: adding
    difficulty: 700
    rules: mexican
    ask: is-legal
    position:
      hand: 10o 1c 1b
      melds: [12o 12c 12b, 6b 7b 10b]
      middle: 3c
      opponents:
      - melds: [5o 6o 7o, 2b 3b 4b, 4c 5c 6c]
    move: meld 3c 4c 5c 6c discard 1b

  - id: m-0f8f0eefaf
    theme: borrowing
    difficulty: 715
    rules: mexican
    ask: do
    goal: borrow
    position:
      hand: 2b
      melds: [6o 6e 6b, 5c 6c 7c 10c 11c]
      middle: 4c

  - id: m-c6b219b2f5
    theme: borrowing
    difficulty: 715
    rules: mexican
    ask: do
    goal: borrow
    position:
      hand: 1b
      melds: [2c 3c 4c 5c 6c, 4b 5b 6b]
      middle: 7c
      source: passed

  - id: m-e53d00340d
    theme: borrowing
    difficulty: 810
    rules: mexican
    ask: is-legal
    position:
      hand: 3o 5o 6c 3e
      melds: [6e 7e 10e 11e 12e]
      middle: 6o
    move: meld 6o 6c 6e discard 5o

  - id: m-74b286caf8
    theme: borrowing
    difficulty: 850
    rules: mexican
    ask: is-legal
    position:
      hand: 5c 7e 12b
      melds: [4o 4e 4b, 11o 11c 11b]
      middle: 10b
      source: passed
    move: meld 10b 11b 12b discard 5c

  - id: m-7a36b72ea9
    theme: borrowing
    difficulty: 850
    rules: mexican
    ask: is-legal
    position:
      hand: 11o 5c 7b
      melds: [5o 6o 7o, 5e 6e 7e]
      middle: 5b
      source: passed
    move: meld 5c 5e 5b discard 11o

  - id: m-724ea1057e
    theme: borrowing
    difficulty: 880
    rules: mexican
    ask: is-legal
    position:
      hand: 10o 11o 3c 2e 3e 4e
      melds: [1o 1e 1b]
      middle: 1c
      source: passed
    move: meld 1o 1c 1b / 1e 2e 3e discard 4e

  - id: m-60d9e9fe85
    theme: borrowing
    difficulty: 915
    rules: mexican
    ask: do
    goal: borrow
    position:
      hand: 5c 7e 11e 12e 3b
      melds: [4o 4c 4e 4b]
      middle: 5b
      source: discarded

  - id: m-d2c8abacba
    theme: borrowing
    difficulty: 915
    rules: mexican
    ask: do
    goal: borrow
    position:
      hand: 6o 10o 4e 7b 10b
      melds: [3o 3c 3e 3b]
      middle: 5e

  - id: m-f364eb3c72
    theme: rearranging
    difficulty: 850
    rules: mexican
    ask: is-go-out
    position:
      hand: ''
      melds: [1c 2c 3c 4c, 1b 2b 3b 4b 5b]
      middle: 1e
      source: passed
    move: meld 1c 1e 1b

  - id: m-2c0733b58b
    theme: rearranging
    difficulty: 855
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 4e
      melds: [5o 5c 5e 5b, 7o 7c 7e 7b]
      middle: 6o
      source: discarded

  - id: m-4c12b938e2
    theme: rearranging
    difficulty: 855
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 5c
      melds: [3o 3c 3e 3b, 4o 4c 4e 4b]
      middle: 5e
      source: passed

  - id: m-908443fa2f
    theme: rearranging
    difficulty: 920
    rules: mexican
    ask: is-go-out
    position:
      hand: 5b
      melds: [1o 2o 3o 4o 5o, 5c 6c 7c]
      middle: 10c
    move: meld 5o 5c 5b / 6c 7c 10c

  - id: m-4f423b38f3
    theme: rearranging
    difficulty: 1155
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 10c
      melds: [5o 6o 7o 10o 11o, 11c 11e 11b]
      middle: 10e
      source: passed

  - id: m-b5d1ec4460
    theme: rearranging
    difficulty: 1460
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [3e 4e 5e 6e 7e, 4b 5b 6b 7b]
      opponents:
      - melds: [1o 2o 3o 4o, 4c 5c 6c]
      dead: 2e 6o 12e 12c 5o 12o 11o 10o 11b 10c 12b

  - id: m-47ef60c9ba
    theme: rearranging
    difficulty: 1485
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 10c 12c 12e
      melds: [10b 11b 12b, 10o 11o 12o]
      middle: 11c
      source: passed

  - id: m-8642c79177
    theme: rearranging
    difficulty: 1800
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [4o 5o 6o, 4b 5b 6b, 4e 5e 6e]
      dead: 1c 11c 7c 1b 2e 2b 2o

  - id: m-3d18399795
    theme: four-of-a-kind
    difficulty: 715
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 6c 11b
      melds: [7o 7c 7e 7b, 3c 3e 3b]
      middle: 10b
      source: passed

  - id: m-e03047ba9e
    theme: four-of-a-kind
    difficulty: 715
    rules: mexican
    ask: do
    goal: take
    position:
      hand: 3c 4e
      melds: [2o 2c 2e 2b, 1c 1e 1b]
      middle: 3e
      source: passed

  - id: m-f05906dcf1
    theme: four-of-a-kind
    difficulty: 915
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 5b
      melds: [6o 7o 10o 11o, 4o 4c 4e 4b]
      middle: 3b
      source: passed

  - id: m-c85acf89d9
    theme: four-of-a-kind
    difficulty: 990
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 5e 10e
      melds: [6o 6c 6b, 7o 7c 7e 7b]
      middle: 6e

  - id: m-d912536186
    theme: four-of-a-kind
    difficulty: 1010
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 5c 7c 3e 3b 5b
      melds: [6o 6c 6e 6b]
      middle: 10c

  - id: m-fb466db40f
    theme: four-of-a-kind
    difficulty: 1010
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 10o 12o 1c 1e 10b
      melds: [11o 11c 11e 11b]
      middle: 7o
      source: passed

  - id: m-2eb2d9449f
    theme: four-of-a-kind
    difficulty: 1210
    rules: mexican
    ask: outs
    position:
      hand: 3b
      melds: [2o 2c 2e 2b, 6b 7b 10b 11b]
      opponents:
      - melds: [6e 7e 10e 11e]
      dead: 5o 1e 11c 12o 4e 12c 1c 10c 5b 11o 7o 4o

  - id: m-3f305eca4a
    theme: four-of-a-kind
    difficulty: 1210
    rules: mexican
    ask: outs
    position:
      hand: 7o 2e
      melds: [10o 10c 10e 10b, 3e 4e 5e]
      opponents:
      - melds: [2o 3o 4o]
      dead: 3b 11b 6b 12o 7c

  - id: m-eefca178e5
    theme: best-split
    difficulty: 1000
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 3o 7o 10o 11o 12o 7c 12c 10e 12e
      middle: 10c
      source: discarded

  - id: m-fd80689296
    theme: best-split
    difficulty: 1000
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 1o 10o 11o 3c 1e 2e 3e 4e 4b
      middle: 1b
      source: passed

  - id: m-673ffb2285
    theme: best-split
    difficulty: 1015
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 1o 2o 6o 2c 3c 1e 3e 6e 2b
      middle: 3o

  - id: m-151cc46718
    theme: best-split
    difficulty: 1030
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 4c 6c 6e 12e 4b 5b
      melds: [7e 10e 11e]
      middle: 6b
      source: discarded

  - id: m-2763713b62
    theme: best-split
    difficulty: 1045
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 2o 2e 4e 6e 2b 3b 4b 6b 10b
      middle: 2c

  - id: m-1c96293c55
    theme: best-split
    difficulty: 1080
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 2c 4c 12b
      melds: [3o 3c 3b, 10o 11o 12o]
      middle: 3e

  - id: m-321e1a501f
    theme: best-split
    difficulty: 1080
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 2c 3c 3e
      melds: [4o 4c 4b, 7c 7e 7b]
      middle: 4e
      source: passed

  - id: m-7574689059
    theme: best-split
    difficulty: 1220
    rules: mexican
    ask: do
    goal: most
    position:
      hand: 3o 11o 3c 7c 11c 3e 7b 10b 11b
      middle: 6b
      source: passed

  - id: m-6b90e07ed2
    theme: going-out
    difficulty: 715
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [3o 3c 3b, 3e 4e 5e, 10o 10e 10b]
      middle: 6e
      source: passed

  - id: m-81db005be5
    theme: going-out
    difficulty: 715
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [7b 10b 11b, 4o 4c 4b, 4e 5e 6e]
      middle: 6b
      source: passed

  - id: m-e6b32b4bb1
    theme: going-out
    difficulty: 730
    rules: mexican
    ask: is-go-out
    position:
      hand: 7c 11c 1e 7e 10e 11e
      melds: [2e 3e 4e]
      middle: 10c
    move: meld 7c 10c 11c / 7e 10e 11e

  - id: m-43e864e172
    theme: going-out
    difficulty: 740
    rules: mexican
    ask: is-go-out
    position:
      hand: ''
      melds: [5o 6o 7o, 2b 3b 4b, 4c 5c 6c]
      middle: 3c
      source: passed
    move: meld 3c 4c 5c 6c

  - id: m-954311aa37
    theme: going-out
    difficulty: 760
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 12c 12e
      melds: [5c 6c 7c 10c, 10b 11b 12b]
      middle: 11c

  - id: m-9d67bdb8ce
    theme: going-out
    difficulty: 770
    rules: mexican
    ask: is-go-out
    position:
      hand: 5o 5c 6c
      melds: [6o 7o 10o, 11o 11c 11e]
      middle: 7c
      source: passed
    move: meld 5o 6o 7o 10o / 5c 6c 7c

  - id: m-eef9752bbc
    theme: going-out
    difficulty: 775
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 10o 7b 10b
      melds: [3o 3c 3b, 3e 4e 5e]
      middle: 10e
      source: passed

  - id: m-94c69b42a1
    theme: going-out
    difficulty: 1030
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: 5o 5e 6e
      melds: [7b 10b 11b, 4o 4c 4e]
      middle: 4b

  - id: m-2e71ff294b
    theme: empty-hand
    difficulty: 700
    rules: mexican
    ask: is-go-out
    position:
      hand: ''
      melds: [2c 3c 4c 5c 6c 7c, 4b 5b 6b]
      middle: 1c
      source: passed
    move: meld 1c 2c 3c 4c 5c 6c 7c

  - id: m-5bfec5f567
    theme: empty-hand
    difficulty: 700
    rules: mexican
    ask: is-go-out
    position:
      hand: 7o 7c 12e
      melds: [10o 10c 10e, 12o 12c 12b]
      middle: 7b
      source: passed
    move: meld 7o 7c 7b discard 12e

  - id: m-d9c2f190e7
    theme: empty-hand
    difficulty: 700
    rules: mexican
    ask: is-go-out
    position:
      hand: 12c 12e 12b
      melds: [2e 3e 4e, 6c 7c 10c]
      middle: 12o
      source: passed
    move: meld 12o 12c 12b discard 12e

  - id: m-fdf7821992
    theme: empty-hand
    difficulty: 715
    rules: mexican
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [6o 6e 6b, 4c 5c 6c 7c 10c 11c]
      middle: 3c

  - id: m-9411134ffe
    theme: empty-hand
    difficulty: 730
    rules: mexican
    ask: is-go-out
    position:
      hand: 4o 2c 7c 4e 4b 7b
      melds: [1o 1c 1b]
      middle: 7e
      source: passed
    move: meld 4o 4e 4b / 7c 7e 7b discard 2c

  - id: m-10f8ced0e8
    theme: empty-hand
    difficulty: 740
    rules: mexican
    ask: is-go-out
    position:
      hand: ''
      melds: [11o 11c 11e, 12c 12e 12b, 6o 6c 6b]
      middle: 6e
      source: passed
    move: meld 6o 6c 6e 6b

  - id: m-e000da645c
    theme: empty-hand
    difficulty: 740
    rules: mexican
    ask: is-go-out
    position:
      hand: ''
      melds: [2o 2c 2b, 1c 1e 1b, 2e 3e 4e]
      middle: 1o
      source: passed
    move: meld 1o 1c 1e 1b

  - id: m-4af0f390a4
    theme: empty-hand
    difficulty: 930
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [1e 2e 3e, 1o 1c 1b, 4o 5o 6o]
      opponents:
      - melds: [6e 7e 10e 11e, 4b 5b 6b]

  - id: m-7023bd1843
    theme: outs
    difficulty: 810
    rules: mexican
    ask: outs
    position:
      hand: 5e 7e
      melds: [10o 11o 12o, 4b 5b 6b 7b]
      opponents:
      - melds: [2o 2c 2e 2b, 1c 1e 1b]

  - id: m-006d671e2a
    theme: outs
    difficulty: 870
    rules: mexican
    ask: outs
    position:
      hand: 1c 1e
      melds: [2o 2c 2e 2b, 3b 4b 5b]
      opponents:
      - melds: [5c 6c 7c 10c 11c, 10b 11b 12b]

  - id: m-14c8fe50a3
    theme: outs
    difficulty: 930
    rules: mexican
    ask: outs
    position:
      hand: 12e
      melds: [5e 6e 7e 10e 11e, 4b 5b 6b]
      opponents:
      - melds: [1e 2e 3e, 1o 1c 1b, 4o 5o 6o]

  - id: m-a0f29a8da8
    theme: outs
    difficulty: 930
    rules: mexican
    ask: outs
    position:
      hand: 4o 4e 4b
      melds: [1o 1c 1b, 7c 7e 7b]
      opponents:
      - melds: [5o 5c 5b, 11c 11e 11b]

  - id: m-5e35dc866d
    theme: outs
    difficulty: 980
    rules: mexican
    ask: outs
    position:
      hand: 6e 3b 4b
      melds: [2o 2c 2b, 2e 3e 4e]
      opponents:
      - melds: [6o 7o 10o, 11o 11c 11e]

  - id: m-2f5fdda7cb
    theme: outs
    difficulty: 985
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 3o 11b 12b
      melds: [6o 6c 6e, 3b 4b 5b]
      middle: 6b
      source: passed
      opponents:
      - melds: [10o 10c 10e]
    move: meld 6o 6c 6e 6b

  - id: m-d8fed01214
    theme: outs
    difficulty: 985
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 3o 5o 6o 7o 3c 11e 3b 5b 11b
      middle: 4o
      source: discarded
      opponents:
      - melds: [4e 5e 6e, 1c 1e 1b]
    move: meld 3o 3c 3b / 4o 5o 6o 7o

  - id: m-715ce9a6b6
    theme: outs
    difficulty: 1180
    rules: mexican
    ask: outs
    position:
      hand: 6o 11c 11b
      melds: [7o 10o 11o, 4e 5e 6e]
      opponents:
      - melds: [2o 2c 2e 2b, 12c 12e 12b]
      dead: 5o 3e

  - id: m-5ccc3b6d63
    theme: dead-cards
    difficulty: 820
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [5o 6o 7o 10o 11o, 12o 12c 12e 12b]
      opponents:
      - melds: [5c 5e 5b, 10c 10e 10b, 11c 11e 11b]
      dead: 4o

  - id: m-49384d28a7
    theme: dead-cards
    difficulty: 940
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [12o 12c 12e, 2b 3b 4b 5b 6b 7b]
      opponents:
      - melds: [1c 2c 3c 4c, 7o 10o 11o]
      dead: 1b

  - id: m-3829f22fe1
    theme: dead-cards
    difficulty: 950
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [1o 2o 3o, 5o 5c 5e, 6b 7b 10b]
      opponents:
      - melds: [6o 7o 10o, 4o 4c 4e 4b]
      dead: 11b

  - id: m-9420d384e3
    theme: dead-cards
    difficulty: 960
    rules: mexican
    ask: outs
    position:
      hand: ''
      melds: [6e 7e 10e, 1o 2o 3o, 2c 2e 2b]
      opponents:
      - melds: [5o 5c 5e 5b, 11o 11c 11e 11b]
      dead: 4o

  - id: m-b312acf256
    theme: dead-cards
    difficulty: 1050
    rules: mexican
    ask: outs
    position:
      hand: 11e
      melds: [6o 7o 10o 11o, 4o 4c 4e 4b]
      opponents:
      - melds: [5o 5c 5e 5b]
      dead: 11c

  - id: m-f59ec8ee12
    theme: dead-cards
    difficulty: 1050
    rules: mexican
    ask: outs
    position:
      hand: 3c
      melds: [3e 4e 5e 6e 7e, 11o 11c 11e]
      opponents:
      - melds: [2o 2c 2e 2b, 5o 6o 7o 10o]
      dead: 3b

  - id: m-48668934cc
    theme: dead-cards
    difficulty: 1110
    rules: mexican
    ask: outs
    position:
      hand: 3b
      melds: [3c 4c 5c 6c 7c, 5b 6b 7b]
      opponents:
      - melds: [12o 12c 12e, 10b 11b 12b]
      dead: 3o

  - id: m-8b7bf221ef
    theme: dead-cards
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 6o 7o 5e
      melds: [1c 2c 3c, 2e 3e 4e]
      middle: 6e
      opponents:
      - melds: [10e 11e 12e, 2b 3b 4b]
      dead: 6b

  - id: m-01618858f8
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 1o 3o
      melds: [1e 2e 3e 4e, 1b 2b 3b]
      middle: 5e
      opponents:
      - melds: [11o 11c 11e 11b, 2c 3c 4c]

  - id: m-0ac9c4694c
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 4c 10c
      melds: [12o 12c 12e 12b, 6e 7e 10e]
      middle: 11e
      source: passed
      opponents:
      - melds: [1o 1c 1b]

  - id: m-4b1ca112e9
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 6o 5c 12b
      melds: [7o 10o 11o, 10c 11c 12c]
      middle: 5o
      opponents:
      - melds: [6e 7e 10e, 1o 1e 1b]

  - id: m-a8a8f0d5be
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 4c 3b 11b
      melds: [5c 6c 7c, 5b 6b 7b]
      middle: 3c
      opponents:
      - melds: [12o 12c 12e 12b]
      dead: 3o

  - id: m-b5f2458e81
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 4o 3e 5e
      melds: [7c 7e 7b, 5o 6o 7o]
      middle: 3o
      source: passed
      opponents:
      - melds: [11o 11c 11e]

  - id: m-dd0f82b5f5
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 1c 3c
      melds: [4e 5e 6e 7e, 11o 11c 11e]
      middle: 3e
      opponents:
      - melds: [2o 2c 2e 2b, 6o 7o 10o]
      dead: 3b

  - id: m-fde7a8cb6e
    theme: last-card
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 5e 10e
      melds: [6o 6c 6e 6b, 12c 12e 12b]
      middle: 12o
      source: passed
      opponents:
      - melds: [11o 11c 11e, 3c 4c 5c]

  - id: m-0ef589f1c6
    theme: last-card
    difficulty: 1210
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 12o 11e
      melds: [6o 7o 10o 11o, 4o 4c 4b]
      middle: 4e
      source: discarded
      opponents:
      - melds: [5o 5c 5e 5b]
      dead: 1o 1b 11c 3o 1e 10c 6e 1c 3c 10e 12b

  - id: m-439b3cd3f1
    theme: holding-back
    difficulty: 1260
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 1c 3c 10e
      melds: [4e 5e 6e, 11o 11c 11e]
      middle: 7e
      opponents:
      - melds: [2o 2e 2b, 6o 7o 10o]
      dead: 4b 5b 3b 4o 12c 12e 10b 12b 12o 7c 1o 4c

  - id: m-a3c427e591
    theme: holding-back
    difficulty: 1260
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 6o 7o 2e
      melds: [4e 5e 6e, 12c 12e 12b]
      middle: 3e
      opponents:
      - melds: [4b 5b 6b, 10c 10e 10b]
      dead: 1c 4o 4c 11b 5c 2c 1b 11e

  - id: m-83d4f1d48f
    theme: holding-back
    difficulty: 1315
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 6o 12o 4c 5c 6e 7e
      melds: [7o 10o 11o]
      middle: 5e
      source: passed
      dead: 5b 1e

  - id: m-d104495b24
    theme: holding-back
    difficulty: 1320
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 4o 5o 5c 6c 11c
      melds: [6o 7o 10o 11o]
      middle: 11e
      opponents:
      - melds: [2o 2c 2b, 2e 3e 4e]
      dead: 1o 10b 12o 7b 10e 1e 6b

  - id: m-94d2b7348e
    theme: holding-back
    difficulty: 1400
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 4o 12o 10c 11e 4b
      melds: [6o 7o 10o 11o]
      middle: 4c
      source: passed
      opponents:
      - melds: [5o 5c 5e]
      dead: 1o 1b 11c 3o 1e

  - id: m-7d46189ff6
    theme: holding-back
    difficulty: 1480
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 6o 7o 10o 11o 12o 2b 3b 7b 11b
      middle: 10b
      source: discarded
      opponents:
      - melds: [6c 7c 10c, 4b 5b 6b]
      dead: 2c

  - id: m-cd5fd1d8b4
    theme: holding-back
    difficulty: 1545
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 6o 7o 11o 4c 6c 6e
      melds: [2e 3e 4e]
      middle: 5e
      opponents:
      - melds: [5o 5c 5b, 10o 10c 10e]
      dead: 12o 2c 7b 1c 1b 3b

  - id: m-ebb8939593
    theme: holding-back
    difficulty: 1570
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 5o 10o 3c 4c 2e 4e 4b 5b 7b
      middle: 6b
      opponents:
      - melds: [10b 11b 12b]
      dead: 1o 7o 2o

  - id: m-3d7e786226
    theme: declining
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 7o 11e 11b
      melds: [4o 5o 6o, 3o 3c 3e]
      middle: 10o
      opponents:
      - melds: [4e 5e 6e, 1c 1e 1b]

  - id: m-60ff70e9b0
    theme: declining
    difficulty: 1185
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 3o 3e
      melds: [7e 10e 11e 12e, 6o 6c 6e]
      middle: 6b
      opponents:
      - melds: [1o 1c 1e 1b, 7c 10c 11c 12c]

  - id: m-a4783a0203
    theme: declining
    difficulty: 1235
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 6o 11c 5e 6e 10e 11b
      melds: [7o 10o 11o]
      middle: 6b
      source: passed
      opponents:
      - melds: [2o 2c 2e 2b, 12c 12e 12b]
      dead: 5o 7c 7b 10c 4c 3o 1c

  - id: m-40c561657b
    theme: declining
    difficulty: 1275
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 11c 12c 7b
      melds: [6o 6c 6e, 4b 5b 6b]
      middle: 10b
      opponents:
      - melds: [1o 1c 1e 1b, 2e 3e 4e]
      dead: 2c 10e 3c 2o 12b 7e 2b

  - id: m-73416b4712
    theme: declining
    difficulty: 1275
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 12e 12b
      melds: [2c 2e 2b, 5o 5c 5e 5b]
      middle: 2o
      source: passed
      opponents:
      - melds: [4o 4c 4e 4b, 10o 10c 10e]
      dead: 1e 1c 11c 6c 1o 7e 6e 11e 6o 6b 7b 7o 1b

  - id: m-f701e03aa7
    theme: declining
    difficulty: 1380
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 7c 10c 3e
      rosa: 2e 4e
      melds:
        you: [6b 7b 10b, 7o 10o 11o]
        rosa: [12o 12c 12e, 2o 3o 4o 5o]
      middle: 6c
      source: passed
      stock: 5b 5e

  - id: m-68c88cfec8
    theme: declining
    difficulty: 1440
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 4o 10o 3c 5c 10e
      melds: [7b 10b 11b 12b]
      middle: 6b
      source: passed
      opponents:
      - melds: [5o 6o 7o, 12o 12c 12e]
      dead: 3b 2e 1c 2o 1e 11o 1o 3e 2b 3o 11e 6e 11c 5b

  - id: m-a84de8be59
    theme: declining
    difficulty: 1585
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 2c 2e
      rosa: 2o 2b
      melds:
        you: [5o 5c 5b, 6o 7o 10o 11o]
        rosa: [3e 4e 5e, 1o 1c 1e 1b]
      middle: 12o
      source: passed
      stock: 11c 3c 7c 12e

  - id: m-bdfc9ac12f
    theme: open-runs
    difficulty: 985
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 4c 5c 4e 5e 7e 5b
      melds: [11c 11e 11b]
      middle: 6e
      source: passed
      opponents:
      - melds: [12o 12e 12b, 6b 7b 10b]
    move: meld 4e 5e 6e 7e

  - id: m-1f4103079e
    theme: open-runs
    difficulty: 1010
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 1o 5o 6o 10o 1b 6b
      melds: [1e 2e 3e]
      middle: 1c
      source: passed
      opponents:
      - melds: [7e 10e 11e]
    move: meld 1o 1c 1b

  - id: m-5ff4db9504
    theme: open-runs
    difficulty: 1010
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 10o 12o 4c 12c 4e 5e 7e 10e 12b
      middle: 10c
      source: passed
    move: meld 10o 10c 10e / 12o 12c 12b

  - id: m-efb61cc945
    theme: open-runs
    difficulty: 1010
    rules: mexican
    ask: best
    goal: most-outs
    position:
      hand: 2o 5o 7o 10o 2c 6c 6e 10e 6b
      middle: 2b
    move: meld 2o 2c 2b / 6c 6e 6b

  - id: m-4548255e13
    theme: open-runs
    difficulty: 1100
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 12o 5e 6e 10e 12e 5b
      melds: [2o 3o 4o]
      middle: 12b
    move: meld 12o 12e 12b

  - id: m-d80f8d8f70
    theme: open-runs
    difficulty: 1100
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 6o 7o 11o 4e 4b 6b
      melds: [3c 3e 3b]
      middle: 4o
      source: passed
    move: meld 4o 4e 4b

  - id: m-4b9002d65b
    theme: open-runs
    difficulty: 1500
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 1c 2c 3c 4e 5e 6e 5b 6b 10b
      middle: 5c
      source: passed

  - id: m-3e26ac8f23
    theme: open-runs
    difficulty: 1670
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 2o 4o 7o 3c 4c 6c 11c 2e 10e
      middle: 4b
      opponents:
      - melds: [3e 4e 5e 6e 7e, 1o 1c 1e 1b]
      dead: 12c 5b 12o 11b 12b 7c 10b 7b 11e 12e 3b

  - id: m-61b1ce9d1b
    theme: safe-discards
    difficulty: 985
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 7o 3e 3b
      melds: [4o 4e 4b, 10o 10c 10e]
      middle: 4c
      opponents:
      - melds: [2c 2e 2b, 5o 5c 5e 5b]
      dead: 1e 7e 6o 7b
    move: meld 4o 4c 4e 4b

  - id: m-a673a1ba9b
    theme: safe-discards
    difficulty: 985
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 5e 7e 11e
      melds: [10o 11o 12o, 4b 5b 6b]
      middle: 7b
      source: passed
      opponents:
      - melds: [2o 2c 2e 2b, 1c 1e 1b]
      dead: 11b 5c
    move: meld 4b 5b 6b 7b

  - id: m-452e960708
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 5e 7e 11e 4b 6b 10b
      melds: [10o 11o 12o]
      middle: 5b
      source: discarded
      opponents:
      - melds: [2o 2c 2e 2b, 1c 1e 1b]
      dead: 11b 5c 10c
    move: meld 4b 5b 6b

  - id: m-49d72eacd2
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 2c 3c 6c 7c 12c 2e 3e 12e 12b
      middle: 4e
      opponents:
      - melds: [5o 6o 7o]
    move: meld 12c 12e 12b / 2e 3e 4e

  - id: m-59bc92415e
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 6o 7o 10c 3e 10e 3b
      melds: [4o 4e 4b]
      middle: 10o
      opponents:
      - melds: [2c 2e 2b, 5o 5c 5b]
      dead: 1e 6c 7e 6e
    move: meld 10o 10c 10e

  - id: m-73073cc7c3
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 3o 7o 4c 7c 6e 11e
      melds: [5o 5e 5b]
      middle: 7b
      opponents:
      - melds: [4o 4e 4b]
      dead: 6b 6o
    move: meld 7o 7c 7b

  - id: m-a7f35b3671
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 6o 11o 4c 5c 12c 11e 12e 6b 12b
      middle: 11c
      opponents:
      - melds: [2e 3e 4e]
      dead: 5e 7c
    move: meld 11o 11c 11e / 12c 12e 12b

  - id: m-ccb431a620
    theme: safe-discards
    difficulty: 1010
    rules: mexican
    ask: best
    goal: safest
    position:
      hand: 2o 4o 6o 12e 2b 6b
      melds: [10o 11o 12o]
      middle: 3o
      opponents:
      - melds: [7o 7c 7b]
      dead: 12c 10e
    move: meld 2o 3o 4o

  - id: m-44da640c00
    theme: giving
    difficulty: 1515
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 7o 11o 1c 10c 11c 12c 1e 3e 1b
      source: cambio

  - id: m-a6fa6d725e
    theme: giving
    difficulty: 1515
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 2o 4o 4c 2e 3e 6e 7e 11e 2b
      source: cambio

  - id: m-afdd2aecf2
    theme: giving
    difficulty: 1515
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 2o 4o 2c 3c 6c 4e 2b 4b 12b
      source: cambio

  - id: m-000d5c8fb9
    theme: giving
    difficulty: 1565
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 4o 1c 2c 7c 12c 4e 11e 4b 7b
      source: cambio

  - id: m-06e0f2fbb7
    theme: giving
    difficulty: 1565
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 1o 6o 2c 6c 11c 12c 6e 5b 6b
      source: cambio

  - id: m-14a5f03720
    theme: giving
    difficulty: 1565
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 2o 4o 5c 12c 2e 3e 5e 3b 12b
      source: cambio

  - id: m-29a9afecaf
    theme: giving
    difficulty: 1565
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 5o 7c 11c 3e 4e 7e 10e 11e 12b
      source: cambio

  - id: m-88112fab7b
    theme: giving
    difficulty: 1565
    rules: mexican
    ask: best
    goal: closest
    position:
      hand: 2o 6o 2c 7c 12c 1b 2b 4b 12b
      source: cambio

  - id: m-4419fa53e8
    theme: reading-passes
    difficulty: 950
    rules: mexican
    ask: read
    position:
      hand: 5o 5e 6e
      melds: [7b 10b 11b, 4o 4c 4e]
      opponents:
      - melds: [1c 1e 1b, 12c 12e 12b]
        passed: 6c
      dead: 6c

  - id: m-cc5e68d571
    theme: reading-passes
    difficulty: 1030
    rules: mexican
    ask: read
    position:
      hand: 6o 11c 5e 6e 10e 11b
      melds: [7o 10o 11o]
      opponents:
      - melds: [2o 2c 2e 2b]
        passed: 4c
      dead: 4c

  - id: m-2f9097632c
    theme: reading-passes
    difficulty: 1110
    rules: mexican
    ask: read
    position:
      hand: 2o 1c 2c 4c 11c 6e 10e 11e 6b
      opponents:
      - melds: [7o 7c 7e 7b]
        passed: 10o
      dead: 10o

  - id: m-f0e2f96196
    theme: reading-passes
    difficulty: 1110
    rules: mexican
    ask: read
    position:
      hand: 5e 10e
      melds: [6o 6c 6b, 7o 7c 7e 7b]
      opponents:
      - melds: [3o 3c 3e 3b]
        passed: 2e
      dead: 2e

  - id: m-008a192d92
    theme: reading-passes
    difficulty: 1280
    rules: mexican
    ask: read
    position:
      hand: 5o 11o 5c 11c 1e 2e 3e 5e 11e
      opponents:
      - melds: [4b 5b 6b 7b]
        passed: 4c
      dead: 1o 4o 3b 2b 3c 7c 1c 7e 1b 2o 4c

  - id: m-db0bd8516c
    theme: reading-passes
    difficulty: 1280
    rules: mexican
    ask: read
    position:
      hand: 3o 5o 6c 3e
      melds: [6e 7e 10e 11e 12e]
      opponents:
      - melds: [1o 1c 1e 1b, 7c 10c 11c 12c]
        passed: 12b
      dead: 2e 2c 10b 4b 2o 5b 2b 11o 12b

  - id: m-fb965769e8
    theme: reading-passes
    difficulty: 1280
    rules: mexican
    ask: read
    position:
      hand: 4o 11o 10c 4e 10e 4b
      melds: [6o 6c 6b]
      opponents:
      - melds: [2o 2c 2e 2b, 3c 3e 3b]
        passed: 1e
      dead: 12o 1c 1e

  - id: m-5602bd1d67
    theme: reading-passes
    difficulty: 1360
    rules: mexican
    ask: read
    position:
      hand: 3o 4o 6o 1c 5c 7c 10c 1b 7b
      opponents:
      - melds: [3c 3e 3b, 6e 7e 10e 11e]
        passed: 11b
      dead: 2c 11b

  - id: m-49c3aa0dda
    theme: rule-sets
    difficulty: 630
    rules: mexican
    ask: is-legal
    position:
      hand: 2o 2c 12c
      melds: [1o 1c 1b, 5b 6b 7b]
      middle: 6e
      opponents:
      - melds: [3o 3c 3b, 3e 4e 5e, 10o 10e 10b]
    move: force 1

  - id: m-91bb48f93e
    theme: rule-sets
    difficulty: 630
    rules: mexican
    ask: is-legal
    position:
      hand: 11b 12b
      melds: [3o 3e 3b, 7e 10e 11e 12e]
      middle: 4c
      opponents:
      - melds: [1c 2c 3c, 6c 7c 10c 11c]
    move: force 1

  - id: m-9a70bba818
    theme: three-players
    difficulty: 940
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [2o 2c 2b, 11o 11c 11e, 7b 10b 11b]
      opponents:
      - melds: [6o 7o 10o, 12o 12c 12e, 3o 3e 3b]
      - melds: [3c 4c 5c, 4o 4e 4b, 6c 6e 6b]

  - id: m-77102f5828
    theme: three-players
    difficulty: 950
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [1e 2e 3e 4e 5e 6e, 3o 4o 5o]
      opponents:
      - melds: [10o 11o 12o, 10b 11b 12b]
      - melds: [7o 7e 7b, 1b 2b 3b, 1c 2c 3c]
      dead: 2o

  - id: m-ebaa540b6b
    theme: three-players
    difficulty: 950
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [2o 3o 4o, 5o 5e 5b, 5c 6c 7c]
      opponents:
      - melds: [12o 12c 12e, 2c 3c 4c]
      - melds: [1o 1c 1b]

  - id: m-d6f011193b
    theme: three-players
    difficulty: 985
    rules:
      preset: mexican
      players: 3
    ask: best
    goal: safest
    position:
      hand: 3o 10o 1c
      melds: [12o 12c 12b, 2c 2e 2b]
      middle: 2o
      source: discarded
      by: 1
      opponents:
      - melds: [7o 7c 7b, 5e 6e 7e 10e]
      - melds: [1o 1e 1b, 4c 5c 6c, 4b 5b 6b]
      dead: 4o
    move: meld 2o 2c 2e 2b

  - id: m-361e7d950a
    theme: three-players
    difficulty: 1010
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [6o 7o 10o, 12o 12c 12e, 3o 3e 3b]
      opponents:
      - melds: [3c 4c 5c, 4o 4e 4b, 6c 6e 6b]
      - melds: [2o 2c 2b, 11o 11c 11e, 7b 10b 11b]

  - id: m-81f3d55fbd
    theme: three-players
    difficulty: 1010
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [1o 2o 3o, 6e 7e 10e, 10b 11b 12b]
      opponents:
      - melds: [11o 11c 11e, 5o 6o 7o 10o]
      - melds: [4o 4e 4b, 1c 1e 1b, 6c 7c 10c]

  - id: m-944a5b6833
    theme: three-players
    difficulty: 1020
    rules:
      preset: mexican
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [3b 4b 5b 6b, 5c 6c 7c 10c 11c]
      opponents:
      - melds: [12o 12c 12e, 7o 7e 7b, 4e 5e 6e]
      - melds: [1c 2c 3c, 10b 11b 12b, 2o 2e 2b]

  - id: m-82b9e303d8
    theme: three-players
    difficulty: 1085
    rules:
      preset: mexican
      players: 3
    ask: best
    goal: safest
    position:
      hand: 1o 3o 5o 12o 2c 4c 11e 5b 7b
      middle: 5e
      opponents:
      - melds: [1c 1e 1b]
      - melds: [2b 3b 4b, 10o 10c 10e]
      dead: 3e 11o 4e 7e 2e 11c
    move: meld 5o 5e 5b

  - id: m-53a3dd0bd9
    theme: playing-for-a-draw
    difficulty: 1315
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 2o 2b
      rosa: 2c 2e
      melds:
        you: [3e 4e 5e, 1o 1c 1e 1b]
        rosa: [5o 5c 5b, 6o 7o 10o 11o]
      middle: 6e
      source: passed
      stock: 4o

  - id: m-9a7c9a0717
    theme: playing-for-a-draw
    difficulty: 1340
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 2c 2e 11e
      rosa: 2o 10c 2b
      melds:
        you: [5o 5c 5b, 7o 10o 11o]
        rosa: [3e 4e 5e, 1c 1e 1b]
      middle: 6o
      stock: 1o

  - id: m-4ab4488bbc
    theme: playing-for-a-draw
    difficulty: 1405
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 2o 7o 10o
      rosa: 7e 10e 7b
      melds:
        you: [3o 4o 5o, 10c 11c 12c]
        rosa: [1c 1e 1b, 3e 4e 5e]
      middle: 1o
      stock: 6e 2b

  - id: m-50634c3f69
    theme: playing-for-a-draw
    difficulty: 1430
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 6o 7c 1b 4b
      rosa: 3b
      melds:
        you: [6e 7e 10e 11e 12e]
        rosa: [2o 2c 2e 2b, 6b 7b 10b 11b]
      middle: 6c
      source: passed
      stock: 5e 3e

  - id: m-5eb4a7bb19
    theme: playing-for-a-draw
    difficulty: 1430
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 4o 6o 12e
      rosa: ''
      melds:
        you: [6c 7c 10c, 3b 4b 5b]
        rosa: [7e 10e 11e, 7b 10b 11b, 1o 2o 3o]
      middle: 5c
      stock: 1e 4c

  - id: m-0b7225f8d5
    theme: playing-for-a-draw
    difficulty: 1470
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 3c 5e
      rosa: 11o 11b
      melds:
        you: [5o 6o 7o, 4o 4c 4e 4b]
        rosa: [3o 3e 3b, 6e 7e 10e 11e]
      middle: 5c
      stock: 2b 6c 12c

  - id: m-084c0a8aa2
    theme: playing-for-a-draw
    difficulty: 1495
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 4o 12e
      rosa: ''
      melds:
        you: [5c 6c 7c 10c, 3b 4b 5b]
        rosa: [7e 10e 11e, 7b 10b 11b, 1o 2o 3o]
      middle: 4c
      stock: 2e 11o 7o

  - id: m-986d7a52e9
    theme: playing-for-a-draw
    difficulty: 1570
    rules: mexican
    ask: play
    goal: draw
    deal:
      you: 2e 4e 12b
      rosa: 7c 10c 3e
      melds:
        you: [12o 12c 12e, 3o 4o 5o]
        rosa: [6b 7b 10b, 7o 10o 11o]
      middle: 2o
      stock: 3b 6c 5b

  - id: m-3983e08d5f
    theme: endgames
    difficulty: 1380
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 5c 4b 5b
      rosa: 5o 6o 6b
      melds:
        you: [2c 3c 4c, 1o 1c 1e]
        rosa: [7b 10b 11b, 10e 11e 12e]
      middle: 5e
      source: discarded
      stock: 3b 6c

  - id: m-9317bf0c14
    theme: endgames
    difficulty: 1390
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 7c 10c 11e
      rosa: 12c 12e
      melds:
        you: [6e 7e 10e, 1b 2b 3b]
        rosa: [2o 3o 4o, 5o 5c 5e 5b]
      middle: 4b
      stock: 6c

  - id: m-a18a9bf0f4
    theme: endgames
    difficulty: 1495
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 1c 1e
      rosa: 2b 3b
      melds:
        you: [5c 6c 7c 10c, 4b 5b 6b]
        rosa: [5o 6o 7o 10o, 7b 10b 11b]
      middle: 11c
      source: passed
      stock: 3e 7e 1o

  - id: m-694a946466
    theme: endgames
    difficulty: 1520
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 2b 4b 11b
      rosa: 6c 6b
      melds:
        you: [1c 2c 3c, 12o 12e 12b]
        rosa: [5o 5c 5e, 1e 2e 3e 4e]
      middle: 12c
      stock: 5b 3b 6e

  - id: m-d37e0a858d
    theme: endgames
    difficulty: 1520
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 4o 2e 3e
      rosa: ''
      melds:
        you: [4b 5b 6b, 6o 7o 10o]
        rosa: [12o 12c 12e, 10b 11b 12b, 7c 10c 11c]
      middle: 11o
      source: passed
      stock: 1e 2c 5o

  - id: m-d05654bec6
    theme: endgames
    difficulty: 1560
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 4o 4c
      rosa: 3e 4e
      melds:
        you: [2o 2c 2e 2b, 12o 12c 12b]
        rosa: [1o 1c 1e 1b, 7o 10o 11o]
      middle: 3c
      stock: 4b 5e 6o 3b

  - id: m-9a691e92a0
    theme: endgames
    difficulty: 1570
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 6o 7o 1b
      rosa: ''
      melds:
        you: [2b 3b 4b, 12o 12e 12b]
        rosa: [6c 6e 6b, 3o 4o 5o, 7c 10c 11c]
      middle: 5b
      stock: 10e 3c 10o

  - id: m-09f467c61a
    theme: endgames
    difficulty: 1605
    rules: mexican
    ask: play
    goal: win
    deal:
      you: 4c 12c 12e 4b
      rosa: 3o 3c
      melds:
        you: [4o 5o 6o 7o 10o]
        rosa: [2o 2c 2e 2b, 5c 5e 5b]
      middle: 4e
      source: discarded
      stock: 7c 12o
