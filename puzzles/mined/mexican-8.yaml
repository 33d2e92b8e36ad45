# Made by conquian mine --seed 1 --count 640
format: 1
puzzles:
  - id: m-7c89ab367c
    theme: sets
    difficulty: 360
    rules: mexican-8
    ask: is-meld
    cards: 1o 1e

  - id: m-73b09977d5
    theme: sets
    difficulty: 390
    rules: mexican-8
    ask: is-meld
    cards: 7c 7e 7b

  - id: m-9781fab7c4
    theme: sets
    difficulty: 390
    rules: mexican-8
    ask: is-meld
    cards: 12o 12c 12e

  - id: m-e534613f25
    theme: sets
    difficulty: 450
    rules: mexican-8
    ask: is-meld
    cards: 2o 2c 3o

  - id: m-0555cde3ac
    theme: sets
    difficulty: 480
    rules: mexican-8
    ask: is-meld
    cards: 12c 12e 12b 12o

  - id: m-5b5398246f
    theme: sets
    difficulty: 575
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 5o 6o 11o 1c 10c 1e 3b 5b
      middle: 1b

  - id: m-e75276f66d
    theme: sets
    difficulty: 575
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 5c 10c 12c 10e 6b
      melds: [7c 7e 7b]
      middle: 10o
      source: discarded

  - id: m-f4f27bce83
    theme: sets
    difficulty: 575
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 4o 3c 12c 4e 6e 10e 12e 6b
      middle: 4c

  - id: m-f7cdcb50f6
    theme: runs
    difficulty: 390
    rules: mexican-8
    ask: is-meld
    cards: 3b 5b 6b

  - id: m-9354e58794
    theme: runs
    difficulty: 450
    rules: mexican-8
    ask: is-meld
    cards: 5e 6o 7e

  - id: m-b87d654181
    theme: runs
    difficulty: 450
    rules: mexican-8
    ask: is-meld
    cards: 10o 11c 12o

  - id: m-61c8e29fbe
    theme: runs
    difficulty: 480
    rules: mexican-8
    ask: is-meld
    cards: 3b 4b 5b 2b

  - id: m-942de55509
    theme: runs
    difficulty: 480
    rules: mexican-8
    ask: is-meld
    cards: 4c 5c 6c 3c

  - id: m-859bd7531f
    theme: runs
    difficulty: 575
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 5o 6o 6b 7b 11b
      melds: [2e 3e 4e]
      middle: 4o
      source: passed

  - id: m-6f3d7c310d
    theme: runs
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 6o 7o 10c 5e 10e 3b 12b
      middle: 10o
    move: meld 6o 7o 10o 5e discard 2o

  - id: m-78e5666022
    theme: runs
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 4o 7o 10o 4c 5c
      melds: [2o 2c 2b]
      middle: 3c
      source: passed
    move: meld 3c 4c 5c discard 10o

  - id: m-ab4ecb9712
    theme: seven-sota
    difficulty: 540
    rules: mexican-8
    ask: is-meld
    cards: 7e 10e 11e 12e

  - id: m-eeb4a0e1a5
    theme: seven-sota
    difficulty: 570
    rules: mexican-8
    ask: is-meld
    cards: 3o 4o 5o 7o 10o

  - id: m-3c36b037f9
    theme: seven-sota
    difficulty: 575
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 2o 7o 11o 12o 2c 11e 10b 11b
      middle: 7b

  - id: m-f183a6ec34
    theme: seven-sota
    difficulty: 590
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 10c 10e 11e 12b
      melds: [6b 7b 10b 11b]
      middle: 7e

  - id: m-393f64feb3
    theme: seven-sota
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 2o 1c 5c 6c 10c 12c 12b
      middle: 4c
    move: meld 4c 5c 6c 10c discard 2o

  - id: m-532329ec43
    theme: seven-sota
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1c 7c 11c 6e 10e 11e 1b 12b
      middle: 12e
      source: passed
    move: meld 6e 10e 11e 12e discard 1c

  - id: m-f17c0c09c7
    theme: seven-sota
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 5c 10c 10e 11e 6b 7b 10b 12b
      middle: 11b
      source: passed
    move: meld 6b 7b 10b 11b 12b discard 5c

  - id: m-53db06f555
    theme: seven-sota
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 1c 10e 1b 3b 7b 10b 11b
      middle: 12b
    move: meld 1o 1c 1b / 7b 10b 11b 12b discard 10e

  - id: m-6ace4e5c02
    theme: ace-low
    difficulty: 590
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 4o 6o 7o 10o 4c 12c 2b 3b
      middle: 1b

  - id: m-c8a948b215
    theme: ace-low
    difficulty: 590
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 7o 10o 12o 2c 3c 4c 3b 7b
      middle: 1c

  - id: m-a62463b524
    theme: ace-low
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 1c 3c 6c 7c 11c 12e 7b
      middle: 12c
      source: passed
    move: meld 1c 11c 12c discard 3c

  - id: m-1e674a6fd4
    theme: ace-low
    difficulty: 660
    rules: mexican-8
    ask: is-meld
    cards: 12e 1e 2e 3e 4e 5e

  - id: m-8b4f9b120b
    theme: ace-low
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 2o 10c 3e 6b
      melds: [11o 11c 11e]
      middle: 3o
    move: meld 1o 2o 3o discard 6b

  - id: m-afd4725294
    theme: ace-low
    difficulty: 660
    rules: mexican-8
    ask: is-meld
    cards: 6c 7c 10c 11c 12c 1c

  - id: m-b3d0657637
    theme: ace-low
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 3o 4o 2c 3c 10c 10e 7b
      middle: 1c
    move: meld 2o 3o 4o / 1c 2c 3c discard 10c

  - id: m-f4e44e6d8f
    theme: ace-low
    difficulty: 720
    rules: mexican-8
    ask: is-meld
    cards: 1o 2o 3o 4o 5o 6o 7o 10o 11o 12o

  - id: m-4d61ce0f31
    theme: middle-card
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 2o 1c 4c 1e 5e 7e 11b
      middle: 4b
    move: meld 1o 1c 1e discard 4c

  - id: m-56017d7b37
    theme: middle-card
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 3o 6c 12c 5e 6e 7e 5b
      middle: 6o
    move: meld 5e 6e 7e discard 12c

  - id: m-c791e619f9
    theme: middle-card
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 3o 10o 11o 1c 1e 3b 11b
      middle: 7c
    move: meld 1o 1c 1e discard 10o

  - id: m-6ecf56ba72
    theme: middle-card
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 5o 5c 1e 5e 6e 1b 2b
      middle: 5b
      source: discarded
    move: meld 1o 1e 1b / 5c 5e 5b discard 6e

  - id: m-b0c1297a9a
    theme: middle-card
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 10o 12o 1c 1e 12e 1b 10b
      middle: 10e
    move: meld 10o 10e 10b / 1c 1e 1b discard 7o

  - id: m-bde0fadcbd
    theme: middle-card
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 11o 5c 6c 7c 2e 5e 7e 5b
      middle: 6e
      source: passed
    move: meld 5c 6c 7c / 5e 6e 7e discard 2e

  - id: m-c24ae4b544
    theme: middle-card
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 6o 2c 10c 11c 12c 2b 5b 12b
      middle: 2o
    move: meld 2o 2c 2b / 10c 11c 12c discard 5b

  - id: m-e08ce14219
    theme: middle-card
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 11o 12o 10c 2e 5e 11e 2b 10b
      middle: 10o
    move: meld 10o 11o 12o / 10o 10c 10b discard 5e

  - id: m-0b1d031437
    theme: discarding
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 11o 4c 10c 11c 4e 10e 5b
      middle: 4o
    move: meld 4o 4c 4e

  - id: m-0e4fadd379
    theme: discarding
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 3o 5o 10o 11o 10c 4e 10e 12e
      middle: 10b
    move: meld 10c 10e 10b discard 10o

  - id: m-6e5dc7182f
    theme: discarding
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 4o 5o 6o 5c 7c 10c 1b 2b
      middle: 7o
      source: discarded
    move: meld 5o 6o 7o discard 4o

  - id: m-e39efc71fc
    theme: discarding
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 3o 4o 5o 6c 1e 3e 4e 7e
      middle: 6o
      source: discarded
    move: meld 4o 5o 6o discard 3o

  - id: m-adc5302013
    theme: discarding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 10o 11o 11c
      melds: [4b 5b 6b 7b]
      middle: 7o
    move: meld 7o 10o 11o discard 7b

  - id: m-dca065b8ac
    theme: discarding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7c 10c 11c 2b 4b
      melds: [3o 3c 3b]
      middle: 12c
      source: discarded
    move: meld 10c 11c 12c discard 7c

  - id: m-e50cace07a
    theme: discarding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 11o 10c 11c
      melds: [4o 4c 4e 4b]
      middle: 12c
    move: meld 10c 11c 12c discard 4b

  - id: m-eba17a6469
    theme: discarding
    difficulty: 690
    rules: mexican-8
    ask: is-legal
    position:
      hand: 12o 1c 3c 12c 1e 12e 10b 12b
      middle: 1b
      source: passed
    move: meld 1c 1e 1b / 12c 12e 12b

  - id: m-300bc1c8f2
    theme: passing
    difficulty: 550
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 4o 4c 1e 2e 4e 7e 10e
      middle: 2b
    move: pass

  - id: m-75fcdaaf26
    theme: passing
    difficulty: 550
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 5o 6o 2e 4e 6b 7b 11b
      middle: 3e
      source: passed
    move: pass

  - id: m-fcfc51f2ee
    theme: passing
    difficulty: 565
    rules: mexican-8
    ask: do
    goal: pass
    position:
      hand: 6c 1e 3e 4e
      melds: [3o 4o 5o 6o]
      middle: 3c

  - id: m-93c8342f45
    theme: passing
    difficulty: 590
    rules: mexican-8
    ask: is-legal
    position:
      hand: 11c 3e 11e 6b 11b
      melds: [1o 1e 1b]
      middle: 1c
    move: pass

  - id: m-32dee6e1de
    theme: passing
    difficulty: 610
    rules: mexican-8
    ask: do
    goal: pass
    position:
      hand: 4o 4c 4e 7e 10e
      melds: [2o 2e 2b]
      middle: 4b
      source: passed

  - id: m-8094d25791
    theme: passing
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: 6e
      melds: [5o 5c 5e 5b, 1o 1c 1e]
      middle: 1b
      source: forced
    move: pass

  - id: m-eab687ee1a
    theme: passing
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: 10c 10e
      melds: [2o 3o 4o, 1c 2c 3c]
      middle: 1o
      source: forced
    move: pass

  - id: m-35c5a01502
    theme: passing
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 10c 5e 10e 12b
      melds: [6o 7o 10o]
      middle: 6c
      passed: 7c
      dead: 7c
    move: meld 6c 7c 10c discard 2o

  - id: m-41ddfba118
    theme: adding
    difficulty: 515
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 7c 11c
      melds: [10e 11e 12e, 1o 1c 1b]
      middle: 1e

  - id: m-63b8d4132d
    theme: adding
    difficulty: 515
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 6c 7c
      melds: [3c 3e 3b, 6e 7e 10e]
      middle: 3o

  - id: m-0859745ea7
    theme: adding
    difficulty: 620
    rules: mexican-8
    ask: is-legal
    position:
      hand: 12o 6c 11c 12c 4e 7e 12e 12b
      middle: 5o
      opponents:
      - melds: [1o 2o 3o 4o]
    move: meld 1o 2o 3o 4o 5o discard 6c

  - id: m-86ec43e2bd
    theme: adding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 1c 10c 12c 12b
      melds: [4c 5c 6c]
      middle: 7c
    move: meld 4c 5c 6c 7c 10c discard 12c

  - id: m-e9dfb0c599
    theme: adding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 1e 6e 1b
      melds: [5o 5c 5e 5b]
      middle: 4b
      opponents:
      - melds: [4o 4c 4e]
    move: meld 4o 4c 4e 4b discard 1o

  - id: m-f09d360c4c
    theme: adding
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 1o 5o 7c 3e 1b
      melds: [6c 6e 6b]
      middle: 5c
      opponents:
      - melds: [1c 2c 3c 4c, 7o 10o 11o 12o]
    move: meld 1c 2c 3c 4c 5c discard 5o

  - id: m-038ae62f46
    theme: adding
    difficulty: 700
    rules: mexican-8
    ask: is-legal
    position:
      hand: 6c 4e
      melds: [4o 5o 6o, 3o 3c 3e]
      middle: 3b
      source: forced
    move: meld 3o 3c 3e 3b discard 4e

  - id: m-d9fb875aba
    theme: adding
    difficulty: 700
    rules: mexican-8
    ask: is-legal
    position:
      hand: 5o 5e
      melds: [2o 2c 2e, 10c 10e 10b]
      middle: 2b
    move: meld 2o 2c 2e 2b discard 5o

  - id: m-c291d3cf3f
    theme: borrowing
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: borrow
    position:
      hand: 5e
      melds: [2o 2c 2e 2b, 10c 10e 10b]
      middle: 10o
      source: forced

  - id: m-ee66d9eb25
    theme: borrowing
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: borrow
    position:
      hand: 7b
      melds: [12o 12c 12e 12b, 5o 5c 5b]
      middle: 5e

  - id: m-4b04373dc0
    theme: borrowing
    difficulty: 810
    rules: mexican-8
    ask: is-legal
    position:
      hand: 5o 3c 10c 5e 10e
      melds: [2o 2c 2e]
      middle: 4c
      source: passed
    move: meld 2c 3c 4c discard 5o

  - id: m-a0c70f234a
    theme: borrowing
    difficulty: 810
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 7c 1b
      melds: [1o 2o 3o 4o 5o]
      middle: 1c
      source: passed
    move: meld 1o 1c 1b discard 7c

  - id: m-ff7cf2dd10
    theme: borrowing
    difficulty: 810
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 1c 4c 6c
      melds: [3o 3c 3e 3b]
      middle: 5c
    move: meld 3c 4c 5c discard 7o

  - id: m-430e1e44c0
    theme: borrowing
    difficulty: 915
    rules: mexican-8
    ask: do
    goal: borrow
    position:
      hand: 3o 5o 11o 12e
      melds: [10o 10c 10e 10b]
      middle: 7o
      source: passed

  - id: m-dcce227580
    theme: borrowing
    difficulty: 915
    rules: mexican-8
    ask: do
    goal: borrow
    position:
      hand: 1o 3c 5e 1b
      melds: [4o 4c 4e 4b]
      middle: 5c
      source: passed

  - id: m-1351730f23
    theme: rearranging
    difficulty: 920
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 6c
      melds: [4o 5o 6o, 3o 3c 3e 3b]
      middle: 6b
      source: passed
    move: meld 3o 4o 5o / 6o 6c 6b

  - id: m-9447c8d971
    theme: rearranging
    difficulty: 990
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 1e 4b
      melds: [1o 2o 3o, 4o 4c 4e]
      middle: 1b
      source: passed
    move: meld 1o 1e 1b / 2o 3o 4o / 4c 4e 4b

  - id: m-69d9d85f96
    theme: rearranging
    difficulty: 1055
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [2o 2c 2e 2b, 1o 1c 1e 1b]
      middle: 3c
      source: passed

  - id: m-a06b02296e
    theme: rearranging
    difficulty: 1170
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 5b
      melds: [5c 6c 7c, 5e 6e 7e 10e]
      middle: 10c
      source: forced

  - id: m-e8b181f73c
    theme: rearranging
    difficulty: 1240
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [1b 2b 3b 4b, 4e 5e 6e 7e]
      opponents:
      - melds: [4o 5o 6o 7o 10o]
      dead: 2c 11e 7c 10b 6c 1o 5b 12b 2o 12o 3c 10c 11b 5c

  - id: m-ffbd64cf60
    theme: rearranging
    difficulty: 1590
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [3c 4c 5c 6c, 3e 4e 5e 6e]
      opponents:
      - melds: [10o 10c 10b, 10e 11e 12e]
      dead: 3o 5b 12o 6o 7o 11c

  - id: m-d7245d8018
    theme: rearranging
    difficulty: 1790
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [3o 3c 3e 3b, 2o 2c 2e 2b]
      opponents:
      - melds: [4o 4c 4e 4b, 7o 7c 7e 7b]
      dead: 5e 12e 5c 1e 6o 11o 12o 10c 5b 6b 6c 5o 10b 11c 6e

  - id: m-0336b27a00
    theme: four-of-a-kind
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 5o 12c 12e 11b
      melds: [4o 4c 4e 4b]
      middle: 3o

  - id: m-7fdcdf1fe0
    theme: four-of-a-kind
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: take
    position:
      hand: 10o 6c 3e 11b
      melds: [12o 12c 12e 12b]
      middle: 11o

  - id: m-3539d26332
    theme: four-of-a-kind
    difficulty: 915
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 10b
      melds: [12o 12c 12e 12b, 1c 1e 1b]
      middle: 11b
      source: discarded

  - id: m-df64e97e3c
    theme: four-of-a-kind
    difficulty: 915
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 10c
      melds: [11o 11c 11e 11b, 1o 2o 3o]
      middle: 7c
      source: passed

  - id: m-6f7158ec72
    theme: four-of-a-kind
    difficulty: 1025
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 5o 1c 1e 4e
      melds: [3o 3c 3e 3b]
      middle: 2e
      source: passed

  - id: m-2cf2584adb
    theme: four-of-a-kind
    difficulty: 1210
    rules: mexican-8
    ask: outs
    position:
      hand: 1o 1e 5e 1b
      melds: [4o 4c 4e 4b]
      opponents:
      - melds: [2o 2e 2b, 11o 11c 11e]
      dead: 5b 3o 12b 7e 7b

  - id: m-6b5a6c6009
    theme: four-of-a-kind
    difficulty: 1210
    rules: mexican-8
    ask: outs
    position:
      hand: 10b
      melds: [6o 6e 6b, 7o 7c 7e 7b]
      opponents:
      - melds: [12c 12e 12b, 10o 11o 12o]
      dead: 1e 1o 1b 5e 4o 1c 3o 10e 2o 2e 2c 11c 5c 11e 5o 3c 2b 4e 3e 10c 4b 5b 3b

  - id: m-c6117db60a
    theme: best-split
    difficulty: 840
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 1c 10c 2e 5e 10e
      melds: [5b 6b 7b]
      middle: 10b
      source: forced

  - id: m-99070ff634
    theme: best-split
    difficulty: 900
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 3o 10o 3c 4c 1e 2e 4e 10e
      middle: 3e

  - id: m-49f9d37777
    theme: best-split
    difficulty: 1000
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 2o 5o 10o 3c 10c 10e 10b 11b
      middle: 7b

  - id: m-5c0d9120e1
    theme: best-split
    difficulty: 1030
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 12o 6c 2e 7e 10e 11e 4b 12b
      middle: 12e

  - id: m-303f7ba9f4
    theme: best-split
    difficulty: 1075
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 7o 5c 6c 7c 4e 7e 10e 11e
      middle: 12e

  - id: m-8a97e25052
    theme: best-split
    difficulty: 1075
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 6o 5e 7e 4b 5b 6b 7b 12b
      middle: 6e
      source: passed

  - id: m-5af2d80c42
    theme: best-split
    difficulty: 1080
    rules: mexican-8
    ask: do
    goal: most
    position:
      hand: 7o 2c 5b 6b 10b
      melds: [4c 4e 4b]
      middle: 4o

  - id: m-25e62f728b
    theme: going-out
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 10c
      melds: [4o 4e 4b, 7b 10b 11b 12b]
      middle: 4c
      source: forced
    move: meld 4o 4c 4e 4b

  - id: m-5f9054c1ad
    theme: going-out
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: ''
      melds: [4o 4c 4e, 4b 5b 6b 7b 10b]
      middle: 2b
      source: passed
    move: meld 2b 4b 5b 6b 7b 10b

  - id: m-6ed83f62ae
    theme: going-out
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 6e 6b
      melds: [4o 4c 4e, 10e 11e 12e]
      middle: 6o
      source: passed
    move: meld 6o 6e 6b

  - id: m-ec92230d50
    theme: going-out
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 7c
      melds: [10e 11e 12e, 1o 1c 1e 1b]
      middle: 7e

  - id: m-62de60f8df
    theme: going-out
    difficulty: 830
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 4o 10c
      melds: [5e 6e 7e, 5o 6o 7o]
      middle: 10e
      source: forced

  - id: m-2ab1b81740
    theme: going-out
    difficulty: 850
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 3e
      melds: [1o 1c 1e 1b, 11c 11e 11b]
      middle: 2e
    move: meld 1e 2e 3e

  - id: m-af8aa5e057
    theme: going-out
    difficulty: 950
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: 1o 11o 1c 1e 11b
      melds: [3o 3e 3b]
      middle: 11c

  - id: m-1cc52bc863
    theme: empty-hand
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: ''
      melds: [4c 5c 6c 7c 10c, 12c 12e 12b]
      middle: 11c
      source: discarded
    move: meld 4c 5c 6c 7c 10c 11c

  - id: m-33eb040510
    theme: empty-hand
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 7c
      melds: [3o 3c 3e 3b, 6e 7e 10e]
      middle: 11e
    move: meld 6e 7e 10e 11e discard 7c

  - id: m-38e3248ccd
    theme: empty-hand
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: ''
      melds: [2o 3o 4o 5o, 1o 1c 1e 1b]
      middle: 6o
      source: passed
    move: meld 2o 3o 4o 5o 6o

  - id: m-a2f6f415fb
    theme: empty-hand
    difficulty: 700
    rules: mexican-8
    ask: is-go-out
    position:
      hand: ''
      melds: [11o 11c 11b, 4e 5e 6e 7e 10e]
      middle: 3e
      source: passed
    move: meld 3e 4e 5e 6e 7e 10e

  - id: m-61efcd69f3
    theme: empty-hand
    difficulty: 715
    rules: mexican-8
    ask: do
    goal: go-out
    position:
      hand: ''
      melds: [1c 2c 3c 4c, 7o 10o 11o 12o]
      middle: 5c
      source: passed

  - id: m-657c544353
    theme: empty-hand
    difficulty: 730
    rules: mexican-8
    ask: is-go-out
    position:
      hand: 7o 10o 12o 4c 7b
      melds: [1c 2c 3c]
      middle: 11o
    move: meld 7o 10o 11o 12o / 1c 2c 3c 4c discard 7b

  - id: m-580e9c3de7
    theme: empty-hand
    difficulty: 1000
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [4b 5b 6b 7b 10b, 7o 10o 11o]
      opponents:
      - melds: [1o 2o 3o 4o, 1c 2c 3c]
      dead: 3b

  - id: m-89a1fd6239
    theme: outs
    difficulty: 810
    rules: mexican-8
    ask: outs
    position:
      hand: 3o 5o
      melds: [10c 10e 10b, 7o 10o 11o]
      opponents:
      - melds: [1o 1c 1e, 5e 6e 7e]

  - id: m-b4bafa3830
    theme: outs
    difficulty: 870
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [1o 1c 1b, 6b 7b 10b 11b 12b]
      opponents:
      - melds: [5c 6c 7c, 5e 6e 7e 10e]

  - id: m-ff7a135601
    theme: outs
    difficulty: 940
    rules: mexican-8
    ask: outs
    position:
      hand: 12b
      melds: [6b 7b 10b 11b, 7e 10e 11e]
      opponents:
      - melds: [5o 5c 5e 5b]

  - id: m-02a57d2070
    theme: outs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 1c 7c 11c 1b 12b
      melds: [10e 11e 12e]
      middle: 1o
      opponents:
      - melds: [2o 2c 2b]
    move: meld 1o 1c 1b

  - id: m-3e660af925
    theme: outs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 1o 3o 5o 7o 2e 6b 7b 10b
      middle: 2o
    move: meld 1o 2o 3o / 6b 7b 10b

  - id: m-e39ad7f366
    theme: outs
    difficulty: 990
    rules: mexican-8
    ask: outs
    position:
      hand: 4b
      melds: [5e 6e 7e, 5b 6b 7b 10b]

  - id: m-c9e3371182
    theme: outs
    difficulty: 1000
    rules: mexican-8
    ask: outs
    position:
      hand: 4o
      melds: [5e 6e 7e 10e, 5o 6o 7o]
      opponents:
      - melds: [1o 2o 3o, 3c 3e 3b]

  - id: m-2e8ca8b9dc
    theme: dead-cards
    difficulty: 880
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [12c 12e 12b, 1b 2b 3b 4b 5b]
      opponents:
      - melds: [11o 11c 11b, 4e 5e 6e 7e 10e]
      dead: 6b

  - id: m-b6a8da4fa8
    theme: dead-cards
    difficulty: 890
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [2o 2c 2e 2b, 3c 4c 5c 6c]
      opponents:
      - melds: [7e 10e 11e 12e, 1o 1c 1e 1b]
      dead: 7c

  - id: m-60a8079244
    theme: dead-cards
    difficulty: 940
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [7c 10c 11c 12c, 3e 4e 5e 6e]
      opponents:
      - melds: [4o 4c 4b]
      dead: 7e

  - id: m-a7f26b58fd
    theme: dead-cards
    difficulty: 950
    rules: mexican-8
    ask: outs
    position:
      hand: ''
      melds: [6o 7o 10o 11o 12o, 4c 5c 6c]
      opponents:
      - melds: [7c 7e 7b, 2e 3e 4e 5e]
      dead: 5o

  - id: m-a54e3600a3
    theme: dead-cards
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 6c 7c 12c 7b
      melds: [4o 5o 6o 7o]
      middle: 10c
      opponents:
      - melds: [1c 2c 3c, 2e 3e 4e 5e]
      dead: 11c

  - id: m-8743fa6be7
    theme: dead-cards
    difficulty: 1210
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 12o 10c 12c 10b 12b
      melds: [6o 6c 6b]
      middle: 11b
      opponents:
      - melds: [1o 1c 1e 1b]
      dead: 4o 4c 4b 5e 7b 7e 7c 3b

  - id: m-898bf2e2d1
    theme: dead-cards
    difficulty: 1235
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 5o 10c
      melds: [7o 7c 7e, 3c 3e 3b]
      middle: 7b
      opponents:
      - melds: [10b 11b 12b, 5c 5e 5b]
      dead: 12e 4b 12c 12o 6b 6e 4o 11e 2e 1e 11c 10o 1b 4e 6c

  - id: m-4a143a2ce9
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 10o 2c 4c 2b
      melds: [12o 12c 12e 12b]
      middle: 2e
      source: discarded
      opponents:
      - melds: [7o 7c 7e]

  - id: m-54b361db12
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 2o 4b 7b 11b
      melds: [2c 3c 4c 5c]
      middle: 10b
      opponents:
      - melds: [1o 1c 1b, 6e 7e 10e]

  - id: m-93af1d584c
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 1o 7c 10c 1b
      melds: [7b 10b 11b 12b]
      middle: 1e
      source: discarded
      opponents:
      - melds: [5o 5c 5e 5b, 2o 2c 2e]

  - id: m-a5536f6f3f
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 2e 5b
      melds: [5c 6c 7c, 5e 6e 7e]
      middle: 10e
      source: forced
      opponents:
      - melds: [1o 1c 1b, 6b 7b 10b 11b 12b]

  - id: m-b38e1d74b3
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 5b 10b
      melds: [6o 6e 6b, 7o 7c 7e]
      middle: 7b
      opponents:
      - melds: [12c 12e 12b, 10o 11o 12o]

  - id: m-e9b9fb52f2
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 10o 11o 3e 11e
      melds: [3b 4b 5b 6b]
      middle: 7o
      opponents:
      - melds: [2o 2c 2b, 1o 1c 1b]

  - id: m-f3cd8b19b5
    theme: last-card
    difficulty: 1185
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 4o 7e 7b 10b
      melds: [6o 7o 10o 11o]
      middle: 6b
      opponents:
      - melds: [2o 2c 2b]

  - id: m-d83564102d
    theme: holding-back
    difficulty: 1210
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 6e 10e 11e 12b
      melds: [6b 7b 10b 11b]
      middle: 12e
      source: passed
      opponents:
      - melds: [10o 11o 12o, 7o 7c 7e]
      dead: 3b 5o 1b 5e 3o 11c 1o 5b 2b 3e 10c 1c 2e 4o

  - id: m-78a774b702
    theme: holding-back
    difficulty: 1260
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 3o 4o 4c 3e 12e
      melds: [7e 10e 11e]
      middle: 4e
      opponents:
      - melds: [1o 1c 1e 1b, 2b 3b 4b 5b]
      dead: 10c 12o 11b 7c 2e 10b 2c 6o 5c 6e 2o 7o

  - id: m-8ab29ad67a
    theme: holding-back
    difficulty: 1260
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 2o 10o 12o 3c 3b
      melds: [3o 4o 5o]
      middle: 3e
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b, 10b 11b 12b]
      dead: 7o 5c 4b 10c 2c 6o 2b 5b 4e 10e 12e 11e 12c 6b 6c 7c

  - id: m-01238c7017
    theme: holding-back
    difficulty: 1275
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 3b 5b
      melds: [6o 6e 6b, 3o 3c 3e]
      middle: 6c
      source: forced
      opponents:
      - melds: [12o 12c 12e 12b, 7o 7c 7b]
      dead: 11e 10b 10o 5e 4o 1o

  - id: m-0fa9637e09
    theme: holding-back
    difficulty: 1350
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 6o 10o 4c 5c
      melds: [2o 2c 2e 2b]
      middle: 3c
      source: passed
      opponents:
      - melds: [11o 11c 11e]
      dead: 1e 1b 10b 1c 3e 10c 5e 4e

  - id: m-5a5b95ded5
    theme: holding-back
    difficulty: 1350
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 5o 7o 12e 1b 12b
      melds: [1o 1c 1e]
      middle: 6o
      source: passed
      opponents:
      - melds: [10o 10e 10b, 6c 7c 10c]
      dead: 6b 11b 4e 4b 4o 4c 2e 3o 3e

  - id: m-21bd4fe122
    theme: holding-back
    difficulty: 1475
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 1c 1e 5e 6e 1b
      melds: [12o 12e 12b]
      middle: 12c
      source: forced
      opponents:
      - melds: [2o 2c 2b]
      dead: 5c 5o 7o 6c 4c

  - id: m-b68a4db0a1
    theme: declining
    difficulty: 1210
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 3c 4c 5c 4e 5e
      melds: [5o 6o 7o]
      middle: 4b
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b, 10o 10c 10b]
      dead: 12c 6b 12o 3b 12e 2e 11o 6c

  - id: m-2e84ab0b89
    theme: declining
    difficulty: 1285
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 2o 2c 3c 2e 3e 3b 6b 7b
      middle: 1e
      source: passed
      dead: 12e 6e

  - id: m-7502ddfd0c
    theme: declining
    difficulty: 1315
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 2e 1b 2b 4b
      rosa: 3o 3e
      melds:
        you: [7o 7c 7e 7b]
        rosa: [4c 5c 6c, 4o 5o 6o]
      middle: 2o
      source: passed
      stock: 3b

  - id: m-07553ffd1b
    theme: declining
    difficulty: 1365
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 4c 5c 12c
      melds: [6o 7o 10o 11o 12o]
      middle: 12b
      source: discarded
      opponents:
      - melds: [7c 7e 7b, 2e 3e 4e 5e]
      dead: 2c 5o 3o 2b 6b 1o 5b 1e 6e 1b 11c 10c 3b 11b 2o

  - id: m-e5da8697b8
    theme: declining
    difficulty: 1385
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 4o 5o 6o 7o 10o 3c 5c 6c
      middle: 5e
      source: passed
      opponents:
      - melds: [10c 10e 10b]
      dead: 6e 2c 11c 12e 7e 5b 12b 6b

  - id: m-2b86f1d5f9
    theme: declining
    difficulty: 1495
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 12o 12c 3e 6b
      rosa: 5c 11b
      melds:
        you: [4o 4c 4e 4b]
        rosa: [10o 10c 10e, 11o 11c 11e]
      middle: 12e
      source: passed
      stock: 12b 5o 2e

  - id: m-1b93c3d56a
    theme: declining
    difficulty: 1645
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 2o 10o 2c 4e 6e 12e 4b 7b
      middle: 4c
      opponents:
      - melds: [11o 11c 11e, 4o 5o 6o]
      dead: 7e 10b 1b 12b 3c

  - id: m-068ef7a4bf
    theme: open-runs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 11o 5c 4b 5b 11b
      melds: [10c 10e 10b]
      middle: 11c
      opponents:
      - melds: [4o 5o 6o]
    move: meld 11o 11c 11b

  - id: m-51f825cd42
    theme: open-runs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 5o 6o 11o 5b 11b
      melds: [12c 12e 12b]
      middle: 11e
      source: discarded
      opponents:
      - melds: [2c 3c 4c 5c 6c 7c 10c 11c]
    move: meld 11o 11e 11b

  - id: m-57a4f234a2
    theme: open-runs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 10o 10e 11e 7b 10b
      melds: [5o 5c 5b]
      middle: 11b
      source: discarded
      opponents:
      - melds: [12o 12c 12b, 3e 4e 5e 6e]
    move: meld 7b 10b 11b

  - id: m-58003503ec
    theme: open-runs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 2c 7c 10c 10b
      melds: [2o 3o 4o 5o]
      middle: 2e
      source: passed
      opponents:
      - melds: [7o 10o 11o]
    move: meld 2o 2c 2e

  - id: m-aa7288f667
    theme: open-runs
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 7o 2c 3c 7c 2e
      melds: [4b 5b 6b]
      middle: 7e
      source: passed
      opponents:
      - melds: [1b 2b 3b]
    move: meld 7o 7c 7e

  - id: m-00bc3a89f9
    theme: open-runs
    difficulty: 1365
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 3c 4c 3e 4e
      melds: [6c 7c 10c 11c]
      middle: 4b
      opponents:
      - melds: [5o 5e 5b, 12c 12e 12b]
      dead: 11e 10b 11b 1b 6b 4o 7o

  - id: m-1684c6788d
    theme: open-runs
    difficulty: 1455
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 5o 6o 3c 6e
      melds: [11o 11c 11e 11b]
      middle: 6c
      source: passed
      opponents:
      - melds: [6b 7b 10b, 12o 12e 12b]
      dead: 4b 10c 1b 3b 2e 3e 3o 1e 4c 2o 7e 1o 4e

  - id: m-0df23279ba
    theme: safe-discards
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 3o 11o 11c 3b 5b
      melds: [3e 4e 5e]
      middle: 3c
      opponents:
      - melds: [4c 5c 6c]
      dead: 6b
    move: meld 3o 3c 3b

  - id: m-5a492db8ca
    theme: safe-discards
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 3o 12o 12c 5e 7b
      melds: [11o 11c 11b]
      middle: 12b
      source: discarded
      opponents:
      - melds: [2b 3b 4b 5b]
      dead: 3e
    move: meld 12o 12c 12b

  - id: m-6a85709dd3
    theme: safe-discards
    difficulty: 985
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 2o 4o 7c 2e 12e 2b 4b 6b
      middle: 5b
      opponents:
      - melds: [3o 3c 3e 3b]
      dead: 11e 7e 12o 12c 10c 7b
    move: meld 2o 2e 2b / 4b 5b 6b

  - id: m-5438b0c4db
    theme: safe-discards
    difficulty: 1035
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 2o 5c 6c 7c 7e 11e 6b 12b
      middle: 10c
      source: discarded
      opponents:
      - melds: [1c 1e 1b]
      dead: 12c 12e
    move: meld 5c 6c 7c 10c

  - id: m-0475b8d7b7
    theme: safe-discards
    difficulty: 1060
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 7o 2c 1e 4e 4b 5b 6b 10b
      middle: 4c
      source: discarded
      opponents:
      - melds: [11o 11e 11b]
      dead: 10c 5e 1o
    move: meld 4c 4e 4b

  - id: m-1c6301d14a
    theme: safe-discards
    difficulty: 1060
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 1o 2o 11o 5c 10c 11c 3e 6b
      middle: 11e
      source: discarded
      opponents:
      - melds: [12o 12c 12e]
      dead: 6c 3c 10o
    move: meld 11o 11c 11e

  - id: m-f2750fe9f7
    theme: safe-discards
    difficulty: 1060
    rules: mexican-8
    ask: best
    goal: safest
    position:
      hand: 2c 3c 11e 1b 2b 3b 7b 10b
      middle: 2o
      opponents:
      - melds: [6c 6e 6b]
      dead: 11o 12e 11c
    move: meld 2o 2c 2b

  - id: m-32c729a111
    theme: giving
    difficulty: 1490
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 3o 5o 2c 3c 5e 3b 4b 6b
      source: cambio

  - id: m-6e04f3683c
    theme: giving
    difficulty: 1490
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 3c 3e 4e 10e 11e 12e 4b 10b
      source: cambio

  - id: m-be661b12a7
    theme: giving
    difficulty: 1490
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 6o 10o 5c 6c 2e 3e 10e 6b
      source: cambio

  - id: m-35452d4eb2
    theme: giving
    difficulty: 1540
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 4o 6c 7c 11c 12c 1e 3e 10e
      source: cambio

  - id: m-4aa0803c61
    theme: giving
    difficulty: 1540
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 1o 2o 5o 2c 3c 10c 5e 11b
      source: cambio

  - id: m-718e4b657c
    theme: giving
    difficulty: 1540
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 5o 6o 3c 2e 1b 10b 11b 12b
      source: cambio

  - id: m-952399d7d8
    theme: giving
    difficulty: 1540
    rules: mexican-8
    ask: best
    goal: closest
    position:
      hand: 4o 11o 12o 10c 1e 2e 5e 5b
      source: cambio

  - id: m-a0d8f1281b
    theme: reading-passes
    difficulty: 950
    rules: mexican-8
    ask: read
    position:
      hand: 1o 11o 1c 1e 11b
      melds: [3o 3e 3b]
      opponents:
      - melds: [7c 7e 7b, 10o 10c 10e]
        passed: 12b
      dead: 12b

  - id: m-0946aea691
    theme: reading-passes
    difficulty: 1030
    rules: mexican-8
    ask: read
    position:
      hand: 12b
      melds: [6b 7b 10b 11b, 7e 10e 11e]
      opponents:
      - melds: [5o 5c 5e 5b]
        passed: 3b
      dead: 3b

  - id: m-c5f0464ad3
    theme: reading-passes
    difficulty: 1030
    rules: mexican-8
    ask: read
    position:
      hand: ''
      melds: [7e 10e 11e 12e, 1o 1c 1e 1b]
      opponents:
      - melds: [2o 2c 2b, 3c 4c 5c]
        passed: 7c
      dead: 7c

  - id: m-c559feeb0f
    theme: reading-passes
    difficulty: 1280
    rules: mexican-8
    ask: read
    position:
      hand: 10c 10e
      melds: [2o 3o 4o, 1c 2c 3c]
      opponents:
      - melds: [4b 5b 6b 7b, 7o 10o 11o]
        passed: 4e
      dead: 5e 12b 12e 5c 3b 3e 1e 2b 7c 6e 6c 1b 12c 2e 11c 4e

  - id: m-04c4685e1e
    theme: reading-passes
    difficulty: 1360
    rules: mexican-8
    ask: read
    position:
      hand: 10o 12o 1b 3b 6b
      melds: [5c 5e 5b]
      opponents:
      - melds: [4o 5o 6o 7o]
        passed: 4c
      dead: 11c 3e 11b 7c 1c 7b 12b 3c 10c 1o 4c

  - id: m-98a3443804
    theme: reading-passes
    difficulty: 1360
    rules: mexican-8
    ask: read
    position:
      hand: 2e 5b
      melds: [5c 6c 7c, 5e 6e 7e]
      opponents:
      - melds: [1o 1c 1b, 7b 10b 11b 12b]
        passed: 12c
      dead: 11o 3b 12c

  - id: m-e08ccdf60d
    theme: reading-passes
    difficulty: 1360
    rules: mexican-8
    ask: read
    position:
      hand: 2o 3o
      melds: [11o 11c 11b, 5e 6e 7e]
      opponents:
      - melds: [12c 12e 12b, 1b 2b 3b 4b]
        passed: 4c
      dead: 10b 6o 10o 5c 2e 6c 6b 3c 4c

  - id: m-c86b8070a6
    theme: forcing
    difficulty: 590
    rules: mexican-8
    ask: is-legal
    position:
      hand: 2o 11o 2c 11e
      melds: [6b 7b 10b 11b]
      middle: 3o
      opponents:
      - melds: [5o 6o 7o]
    move: force 1

  - id: m-440c947088
    theme: forcing
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: 10o 1e
      melds: [1o 2o 3o, 3c 3e 3b]
      middle: 10e
      opponents:
      - melds: [5e 6e 7e, 5o 6o 7o]
    move: force 1

  - id: m-bb4ea1266c
    theme: forcing
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: ''
      melds: [2o 2c 2e 2b, 10o 10c 10e 10b]
      middle: 11o
      opponents:
      - melds: [11c 11e 11b, 5c 6c 7c]
    move: force 1

  - id: m-5aedbe98ff
    theme: forcing
    difficulty: 800
    rules: mexican-8
    ask: do
    goal: force
    position:
      hand: ''
      melds: [5o 5c 5e 5b, 1o 1c 1e 1b]
      middle: 7c
      opponents:
      - melds: [4o 4c 4e 4b, 10c 11c 12c]

  - id: m-beee246776
    theme: forcing
    difficulty: 800
    rules: mexican-8
    ask: do
    goal: force
    position:
      hand: 5b 12b
      melds: [2o 2c 2b, 10c 11c 12c]
      middle: 3b
      opponents:
      - melds: [4o 5o 6o, 3o 3c 3e]

  - id: m-d5b1bf2f0f
    theme: forcing
    difficulty: 825
    rules: mexican-8
    ask: do
    goal: force
    position:
      hand: 4o 6c 7c 12c 3e
      melds: [11c 11e 11b]
      middle: 5c
      opponents:
      - melds: [2o 2c 2e]

  - id: m-31ca6dce89
    theme: forcing
    difficulty: 840
    rules: mexican-8
    ask: do
    goal: force
    position:
      hand: 3o 7c 10c 11c 11e 2b 3b 4b
      middle: 3c
      source: discarded
      opponents:
      - melds: [4o 4c 4e]

  - id: m-6bdc62915d
    theme: being-forced
    difficulty: 590
    rules: mexican-8
    ask: is-legal
    position:
      hand: 4o 11o 12o 1c 1e
      melds: [5o 5e 5b]
      middle: 5c
      source: forced
    move: pass

  - id: m-63130a20fe
    theme: being-forced
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: 11o 11c
      melds: [3e 4e 5e, 3o 3c 3b]
      middle: 2e
      source: forced
    move: pass

  - id: m-64157852be
    theme: being-forced
    difficulty: 660
    rules: mexican-8
    ask: is-legal
    position:
      hand: 7o 11o 10c 11c 10e
      melds: [4o 4c 4e]
      middle: 4b
      source: forced
    move: meld 4o 4c 4e 4b discard 10e

  - id: m-fae6a87731
    theme: being-forced
    difficulty: 690
    rules: mexican-8
    ask: do
    goal: pass
    position:
      hand: 6o 6c 2e 3e 6b
      melds: [10o 10c 10e]
      middle: 10b
      source: forced

  - id: m-812eba89bd
    theme: being-forced
    difficulty: 700
    rules: mexican-8
    ask: is-legal
    position:
      hand: 10c 6b
      melds: [11o 11c 11e, 1o 2o 3o]
      middle: 11b
      source: forced
    move: meld 11o 11c 11e 11b discard 6b

  - id: m-b5f886517c
    theme: being-forced
    difficulty: 755
    rules: mexican-8
    ask: do
    goal: pass
    position:
      hand: 10o
      melds: [2o 2c 2b, 3c 4c 5c 6c]
      middle: 2e
      source: forced

  - id: m-c4bd3af3d2
    theme: being-forced
    difficulty: 1245
    rules: mexican-8
    ask: best
    goal: most-outs
    position:
      hand: 3o 4o 12c 12e 12b
      melds: [4c 5c 6c]
      middle: 3c
      source: forced
      opponents:
      - melds: [4b 5b 6b]
      dead: 11o 7b 2e 10o 1e 6o 11b 1o

  - id: m-dd80f60538
    theme: when-to-force
    difficulty: 1290
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 10e
      rosa: 2e 2b
      melds:
        you: [1o 1c 1e 1b, 12o 12e 12b]
        rosa: [10o 10c 10b, 11o 11e 11b]
      middle: 11c
      stock: 2o

  - id: m-fbe87ee958
    theme: when-to-force
    difficulty: 1290
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 11e
      rosa: 7e
      melds:
        you: [2o 2c 2b, 3e 4e 5e 6e]
        rosa: [10b 11b 12b, 1o 1c 1e 1b]
      middle: 7b
      source: passed
      stock: 6b

  - id: m-0488d3d78f
    theme: when-to-force
    difficulty: 1380
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 1e 7e
      rosa: 6e 10e
      melds:
        you: [3e 4e 5e, 2o 2e 2b]
        rosa: [5c 6c 7c, 10b 11b 12b]
      middle: 10c
      source: passed
      stock: 1b 10o

  - id: m-24ec7dce8c
    theme: when-to-force
    difficulty: 1470
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 7o
      rosa: 6e
      melds:
        you: [4o 4c 4e 4b, 10c 11c 12c]
        rosa: [5o 5c 5e 5b, 1o 1c 1e]
      middle: 1b
      source: discarded
      stock: 12e 7e 10o

  - id: m-cceb62b765
    theme: when-to-force
    difficulty: 1470
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 1o 1b
      rosa: 11o 6b
      melds:
        you: [3b 4b 5b, 7o 7e 7b]
        rosa: [2o 2c 2e, 12o 12c 12e]
      middle: 12b
      source: passed
      stock: 10o 11e 4c

  - id: m-f17d522a78
    theme: when-to-force
    difficulty: 1470
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 11c
      rosa: 3o 3e
      melds:
        you: [10o 10c 10e 10b, 2c 3c 4c]
        rosa: [12o 12c 12b, 5o 6o 7o]
      middle: 12e
      source: passed
      stock: 6e 11b 4o

  - id: m-f30a3b059f
    theme: when-to-force
    difficulty: 1470
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 1c 12c 12b
      rosa: 11o 11c
      melds:
        you: [4c 5c 6c 7c 10c]
        rosa: [3e 4e 5e, 3o 3c 3b]
      middle: 2e
      stock: 4b 7b 11e

  - id: m-95c72056e2
    theme: rule-sets
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: 4o 12c
      melds: [11c 11e 11b, 5c 6c 7c]
      middle: 10o
      opponents:
      - melds: [2o 2c 2e 2b, 10c 10e 10b]
    move: force 1

  - id: m-ac9fe7137c
    theme: rule-sets
    difficulty: 630
    rules: mexican-8
    ask: is-legal
    position:
      hand: ''
      melds: [7e 10e 11e 12e, 1o 1c 1e 1b]
      middle: 2e
      opponents:
      - melds: [2o 2c 2b, 3c 4c 5c 6c]
    move: force 1

  - id: m-ed951f59f2
    theme: three-players
    difficulty: 825
    rules:
      preset: mexican-8
      players: 3
    ask: do
    goal: force
    position:
      hand: 6o 6c 4e 2b 4b
      melds: [10e 11e 12e]
      middle: 4c
      source: passed
      opponents:
      - melds: [1o 1e 1b, 6b 7b 10b 11b]
      - melds: [7c 10c 11c]

  - id: m-508e26fb49
    theme: three-players
    difficulty: 880
    rules:
      preset: mexican-8
      players: 3
    ask: outs
    position:
      hand: 10o 10e
      melds: [1o 2o 3o, 4o 4c 4e]
      opponents:
      - melds: [5o 5c 5e, 3b 4b 5b]
      - melds: [12o 12c 12b, 7b 10b 11b]

  - id: m-c8a03a1feb
    theme: three-players
    difficulty: 880
    rules:
      preset: mexican-8
      players: 3
    ask: outs
    position:
      hand: 5c 6c
      melds: [2o 2c 2e, 3c 3e 3b]
      opponents:
      - melds: [6o 6e 6b, 11o 11c 11b]
      - melds: [7o 7c 7e 7b]

  - id: m-2503b5f213
    theme: three-players
    difficulty: 940
    rules:
      preset: mexican-8
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [4b 5b 6b 7b 10b, 1e 2e 3e]
      opponents:
      - melds: [1o 2o 3o 4o, 1c 2c 3c 4c]
      - melds: [12o 12c 12e 12b, 11o 11c 11e 11b]

  - id: m-fd50669706
    theme: three-players
    difficulty: 940
    rules:
      preset: mexican-8
      players: 3
    ask: outs
    position:
      hand: ''
      melds: [7o 10o 11o 12o, 2b 3b 4b 5b]
      opponents:
      - {}
      - melds: [1o 1e 1b, 7e 10e 11e]

  - id: m-6a9d6b64e9
    theme: three-players
    difficulty: 985
    rules:
      preset: mexican-8
      players: 3
    ask: best
    goal: safest
    position:
      hand: 1o 6o 10o 11o 12o 3e 4e 7b
      middle: 2e
      source: discarded
      opponents:
      - melds: [1c 2c 3c 4c 5c 6c]
      - melds: [5e 6e 7e 10e 11e, 3b 4b 5b]
      dead: 7c 10b 5o 1b 1e
    move: meld 10o 11o 12o / 2e 3e 4e

  - id: m-73bf28022c
    theme: three-players
    difficulty: 1085
    rules:
      preset: mexican-8
      players: 3
    ask: best
    goal: safest
    position:
      hand: 6o 11o 6c 4e 11e 12e 2b 4b
      middle: 10e
      opponents:
      - melds: [1o 1e 1b, 6b 7b 10b 11b]
      - melds: [7c 10c 11c]
      dead: 3e 5e 5o 10o
    move: meld 10e 11e 12e

  - id: m-adcf87910a
    theme: playing-for-a-draw
    difficulty: 1290
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 6c 10b
      rosa: 6o 6e
      melds:
        you: [1o 1e 1b, 2o 2c 2e]
        rosa: [12o 12c 12e, 3o 3c 3b]
      middle: 2b
      source: forced
      stock: 7o

  - id: m-feee76e696
    theme: playing-for-a-draw
    difficulty: 1315
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 2o 3b
      rosa: 5e
      melds:
        you: [6o 6c 6e, 6b 7b 10b]
        rosa: [3o 4o 5o, 12o 12c 12e 12b]
      middle: 5b
      source: forced
      stock: 1o

  - id: m-cdd10e1585
    theme: playing-for-a-draw
    difficulty: 1405
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 11c 5e
      rosa: 4o 10c
      melds:
        you: [3o 3c 3e, 12o 12c 12e]
        rosa: [11o 11e 11b, 10o 10e 10b]
      middle: 3b
      source: forced
      stock: 4b 12b

  - id: m-d8ae8871c9
    theme: playing-for-a-draw
    difficulty: 1405
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 1e 2e
      rosa: ''
      melds:
        you: [2c 3c 4c 5c 6c 7c]
        rosa: [2o 3o 4o 5o 6o, 1o 1c 1b]
      middle: 2b
      source: passed
      stock: 10c 3e

  - id: m-3d4ab2da21
    theme: playing-for-a-draw
    difficulty: 1455
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 4o 6c 11e 12e
      rosa: ''
      melds:
        you: [6b 7b 10b 11b]
        rosa: [1c 2c 3c 4c 5c, 1o 2o 3o]
      middle: 10e
      stock: 7e 3b

  - id: m-212093ff69
    theme: playing-for-a-draw
    difficulty: 1495
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 6c 4b
      rosa: 12e
      melds:
        you: [1o 1c 1e, 10b 11b 12b]
        rosa: [6o 6e 6b, 5o 5c 5e 5b]
      middle: 1b
      source: forced
      stock: 4e 3e 4o

  - id: m-446d53b4b7
    theme: playing-for-a-draw
    difficulty: 1610
    rules: mexican-8
    ask: play
    goal: draw
    deal:
      you: 10o 6e
      rosa: 5e 12b
      melds:
        you: [3c 4c 5c, 1e 2e 3e]
        rosa: [10c 10e 10b, 3b 4b 5b]
      middle: 2c
      stock: 11b 2b 11e 6b

  - id: m-24fec8c832
    theme: endgames
    difficulty: 1430
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 1o 6o 7c 1e
      rosa: 1c
      melds:
        you: [3c 4c 5c 6c]
        rosa: [2o 2c 2e, 1b 2b 3b 4b]
      middle: 6e
      source: passed
      stock: 5e 5b

  - id: m-062be1ca3a
    theme: endgames
    difficulty: 1520
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 2c 2b 10b 11b
      rosa: 12o 12c
      melds:
        you: [1o 1c 1e 1b]
        rosa: [10o 10c 10e, 3b 4b 5b]
      middle: 7b
      source: discarded
      stock: 3c 6e 7o

  - id: m-640086cd6c
    theme: endgames
    difficulty: 1540
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 1o 4o 4c 1e
      rosa: 2o 3o
      melds:
        you: [4e 5e 6e 7e]
        rosa: [5o 6o 7o 10o 11o 12o]
      middle: 4b
      stock: 1b

  - id: m-8e882ea137
    theme: endgames
    difficulty: 1560
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 11e 2b
      rosa: 1e 1b
      melds:
        you: [3o 3c 3b, 12c 12e 12b]
        rosa: [7o 10o 11o, 4e 5e 6e]
      middle: 12o
      source: forced
      stock: 10e 6b 2c 4b

  - id: m-5d1f195677
    theme: endgames
    difficulty: 1585
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 6o 7o 2e 3e
      rosa: ''
      melds:
        you: [11o 11c 11e 11b]
        rosa: [6b 7b 10b, 2c 3c 4c 5c 6c]
      middle: 5o
      source: passed
      stock: 4e 10o 1e 12e

  - id: m-73a08bd37a
    theme: endgames
    difficulty: 1660
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 7o 11o 6c 6b
      rosa: ''
      melds:
        you: [6e 7e 10e 11e]
        rosa: [5o 5c 5e 5b, 1e 2e 3e 4e]
      middle: 12e
      source: forced
      stock: 10o 7c 10b 3o

  - id: m-a609000389
    theme: endgames
    difficulty: 1735
    rules: mexican-8
    ask: play
    goal: win
    deal:
      you: 1o 4o 1e 2b
      rosa: 10o
      melds:
        you: [3o 3c 3e 3b]
        rosa: [7o 7c 7e 7b, 12o 12e 12b]
      middle: 2o
      stock: 10c 1c 4b 6b
