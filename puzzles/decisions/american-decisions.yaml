# Made by conquian mine --seed 1 --count 360 --decisions
format: 1
puzzles:
  - id: m-0437ce8977
    theme: best-split
    habit: meld
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5c 6c 3e 6b
      melds: [4o 4c 4b, 1b 2b 3b]
      middle: 4e
      source: forced
      opponents:
      - melds: [10c 11c 12c, 7o 10o 11o]
        passed: 10e 5e 12b
        holds: 1e 2e 7e 7b
      dead: 1o 2o 3o 12o 1c 2c 5e 10e 11e 12e 10b 11b 12b
    losses:
      meld 4o 4c 4e 4b discard 5c: 0
      meld 4o 4c 4e 4b discard 3e: 0
      meld 4o 4c 4e 4b discard 6b: 23
      meld 4o 4c 4e 4b discard 6c: 30
      meld 4o 4e 4b / 4c 5c 6c discard 6b: 35
      meld 4o 4e 4b / 4c 5c 6c discard 3e: 38

  - id: m-b07a437eb3
    theme: outs
    habit: haste
    difficulty: 655
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 4c
      melds: [3o 3c 3e 3b, 6o 6c 6e 6b]
      middle: 5c
      opponents:
      - melds: [2o 2c 2e 2b, 12o 12c 12e]
        passed: 1b 10b 1o
        holds: 4e 4b 7b
      dead: 1o 5o 7o 10o 1c 7c 11c 1e 5e 7e 10e 11e 1b 5b 10b 11b
    losses:
      pass: 0
      meld 4c 5c 6c discard 4o: 50

  - id: m-02eb7759d9
    theme: outs
    habit: discard
    difficulty: 700
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10e 12b
      melds: [6o 7o 10o 11o 12o, 7c 7e 7b]
      middle: 5o
      opponents:
      - melds: [2c 3c 4c 5c 6c, 1e 2e 3e]
        passed: 1b 4e 4b
      dead: 1o 2o 3o 4o 1c 10c 4e 5e 6e 1b 2b 3b 4b 5b 6b 10b 11b
    losses:
      meld 5o 6o 7o 10o 11o 12o discard 10e: 0
      pass: 19
      meld 5o 6o 7o 10o 11o 12o discard 12b: 32

  - id: m-4efb354663
    theme: outs
    habit: discard
    difficulty: 700
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10e 12e 3b
      melds: [1c 2c 3c 4c, 6c 6e 6b]
      middle: 5c
      source: forced
      opponents:
      - passed: 4o 6e 5o
        holds: 3o 6o 10o 11o 10c 5e 1b 2b 4b 7b
      dead: 4o 5o
    losses:
      meld 1c 2c 3c 4c 5c discard 3b: 0
      meld 1c 2c 3c 4c 5c discard 12e: 34
      meld 1c 2c 3c 4c 5c discard 10e: 42

  - id: m-43c94aa42d
    theme: outs
    habit: discard
    difficulty: 745
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 5c 11e
      melds: [2o 2e 2b, 7b 10b 11b 12b]
      middle: 2c
      opponents:
      - melds: [6o 6c 6b, 6e 7e 10e, 4o 4c 4b]
        passed: 3b 12b 1o
      dead: 1o 3o 11o 12o 1c 7c 10c 12c 1e 3e 1b 3b
    losses:
      meld 2o 2c 2e 2b discard 11e: 0
      meld 2o 2c 2e 2b discard 11e force 1: 0
      pass: 8
      meld 2o 2c 2e 2b discard 5c: 24
      meld 2o 2c 2e 2b discard 5o: 32

  - id: m-546efe3a7a
    theme: outs
    habit: discard
    difficulty: 745
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1o 6e 1b
      melds: [10o 10e 10b, 4c 5c 6c 7c]
      middle: 3c
      opponents:
      - melds: [12o 12e 12b, 5b 6b 7b, 10c 11c 12c]
        passed: 4o 7o 4e
      dead: 2o 4o 5o 6o 7o 11o 2c 2e 4e 5e 7e 11e 2b 4b 11b
    losses:
      meld 3c 4c 5c 6c 7c discard 6e: 0
      pass: 17
      meld 3c 4c 5c 6c 7c discard 1o: 50
      meld 3c 4c 5c 6c 7c discard 1b: 50

  - id: m-9726841d76
    theme: outs
    habit: meld
    difficulty: 944
    rules: american
    ask: best
    goal: chances
    position:
      hand: 12e 7b 10b 12b
      melds: [10o 11o 12o, 4o 4c 4e]
      middle: 7o
      opponents:
      - melds: [10c 11c 12c, 7e 10e 11e]
        passed: 4e 3e 3c
      dead: 1o 2c 3c 3e 2b
    losses:
      meld 7o 10o 11o 12o discard 12e: 0
      meld 7o 10o 11o 12o discard 12e force 1: 0
      meld 7o 10o 11o 12o discard 12b: 9
      meld 7o 10o 11o 12o discard 7b: 17
      meld 7o 10o 11o / 12o 12e 12b discard 7b: 22
      meld 7o 10o 11o 12o discard 10b: 25
      meld 7o 10o 11o / 12o 12e 12b discard 10b: 25
      pass: 27

  - id: m-c0414c26d0
    theme: declining
    habit: haste
    difficulty: 1332
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 6o 12o 1c 3c 5c 10c 12c 3e 12e
      middle: 3o
      opponents:
      - passed: 10o
      dead: 10o
    losses:
      pass: 0
      meld 3o 3c 3e discard 1c: 2
      meld 3o 3c 3e discard 10c: 3
      meld 3o 3c 3e discard 5c: 5
      meld 3o 3c 3e / 12o 12c 12e discard 10c: 5
      meld 3o 3c 3e / 12o 12c 12e discard 1c: 5
      meld 3o 3c 3e / 12o 12c 12e discard 5c: 8
      meld 3o 3c 3e discard 12o: 10
      meld 3o 3c 3e discard 12e: 11
      meld 3o 3c 3e discard 12c: 13
      meld 3o 3c 3e discard 6o: 15
      meld 3o 3c 3e discard 4o: 17
      meld 3o 3c 3e / 12o 12c 12e discard 6o: 21
      meld 3o 3c 3e / 12o 12c 12e discard 4o: 22

  - id: m-021a5e49e4
    theme: open-runs
    habit: meld
    difficulty: 1006
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5e 6e 3b 6b
      melds: [3c 4c 5c, 7o 7c 7b]
      middle: 6c
      source: forced
      opponents:
      - melds: [10o 10e 10b, 1o 2o 3o 4o 5o]
        passed: 2e 11c 2b
      dead: 11o 2c 11c 12c 2e 3e 11e 2b 11b
    losses:
      meld 3c 4c 5c 6c discard 6b: 0
      meld 3c 4c 5c 6c discard 3b: 1
      meld 3c 4c 5c 6c discard 5e: 17
      meld 6c 6e 6b discard 5e: 17
      meld 3c 4c 5c 6c discard 6e: 27
      meld 6c 6e 6b discard 3b: 28

  - id: m-738ab93883
    theme: safe-discards
    habit: haste
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 5o 5b 7b
      melds: [5e 6e 7e, 2o 2c 2b]
      middle: 5c
      source: discarded
      opponents:
      - melds: [12o 12e 12b, 11o 11c 11b, 4c 4e 4b]
        passed: 3c 10c 1b
      dead: 10o 3c 10c 1e 1b
    losses:
      pass: 0
      meld 5o 5c 5b discard 4o: 46
      meld 5o 5c 5b discard 4o force 1: 50
      meld 5o 5c 5b discard 7b: 51

  - id: m-95b95198b2
    theme: safe-discards
    habit: meld
    difficulty: 1035
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 3o 5b 7b
      melds: [1o 1e 1b, 4o 4e 4b]
      middle: 1c
      source: forced
      opponents:
      - melds: [10b 11b 12b, 6c 6e 6b, 12o 12c 12e]
        passed: 7o 7c 10o
      dead: 7o 10o 2c 7c 11c 3e 10e
    losses:
      meld 1o 1c 1e 1b discard 5b: 0
      meld 1o 1c 1e 1b discard 2o: 0
      meld 1o 1c 1e 1b discard 3o: 0
      meld 1o 2o 3o / 1c 1e 1b discard 5b: 23
      meld 1o 1c 1e 1b discard 7b: 32
      meld 1o 2o 3o / 1c 1e 1b discard 7b force 1: 34
      meld 1o 1c 1e 1b discard 7b force 1: 34
      meld 1o 2o 3o / 1c 1e 1b discard 7b: 35

  - id: m-0d10c5eb96
    theme: safe-discards
    habit: haste
    difficulty: 1091
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7o 10o 4e 7e 2b 6b
      melds: [5o 5c 5e 5b]
      middle: 7c
      opponents:
      - melds: [11o 11e 11b, 2o 2c 2e]
        passed: 12c 3e 3b
      dead: 3o 12c 1e 3e 3b 12b
    losses:
      pass: 0
      meld 7o 7c 7e discard 10o: 13
      meld 7o 7c 7e discard 4e: 14
      meld 7o 7c 7e discard 6b: 21
      meld 7o 7c 7e discard 2b: 23
      meld 7o 7c 7e discard 2b force 1: 27

  - id: m-89b2b4c095
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11b
      melds: [7o 7c 7b, 10o 11o 12o, 3c 4c 5c]
      middle: 11e
      source: discarded
      opponents:
      - melds: [5e 6e 7e 10e, 1b 2b 3b 4b]
        passed: 3e 6o 12c
      dead: 5o 6o 1c 11c 12c 1e 2e 3e 4e 12e 6b 12b
    losses:
      force 1: 0
      pass: 51

  - id: m-67eecccdc7
    theme: when-to-force
    habit: force
    difficulty: 961
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 4o 2e 10b
      melds: [4c 5c 6c, 1o 1c 1b]
      middle: 2c
      opponents:
      - melds: [7c 10c 11c 12c, 3b 4b 5b 6b 7b]
        passed: 3e 11b 1c
      dead: 5o 7o 10o 3e 4e 6e 11e 11b
    losses:
      meld 2o 2c 2e discard 10b force 1: 0
      meld 2o 2c 2e discard 4o: 20
      meld 2o 2c 2e discard 10b: 28
      pass: 32

  - id: m-852f534385
    theme: when-to-force
    habit: force
    difficulty: 975
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [1o 1c 1e 1b, 2c 3c 4c, 12o 12c 12e]
      middle: 10c
      source: passed
      opponents:
      - melds: [5o 6o 7o, 10o 10e 10b, 11o 11e 11b]
        passed: 2e 7c 10c
      dead: 2o 3o 4o 6c 7c 11c 2e 3e 4e 5e 6e 2b 3b 4b 5b 6b 7b
    losses:
      force 1: 0
      pass: 15

  - id: m-cd1d6388d7
    theme: when-to-force
    habit: force
    difficulty: 1030
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 11c 7b 11b
      melds: [4e 5e 6e, 3c 4c 5c]
      middle: 7e
      opponents:
      - melds: [4o 5o 6o, 10o 10c 10e 10b]
        passed: 4b 3b 1o
      dead: 1o 2o 12o 1c 2c 6c 7c 12c 1e 2e 12e 1b 2b 3b 4b 6b 12b
    losses:
      meld 4e 5e 6e 7e discard 3o force 1: 0
      meld 4e 5e 6e 7e discard 7b: 0
      meld 4e 5e 6e 7e discard 3o: 25
      pass: 50
      meld 4e 5e 6e 7e discard 11b: 73
      meld 4e 5e 6e 7e discard 11c: 73

  - id: m-3605a970b5
    theme: teams
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 4o 7o 6b
      melds: [11o 11c 11b, 5c 6c 7c]
      middle: 10c
      opponents:
      - melds: [1e 2e 3e]
        passed: 11o
      dead: 2c
    losses:
      meld 5c 6c 7c 10c discard 6b: 0
      meld 5c 6c 7c 10c discard 7o: 0
      pass: 8
      meld 5c 6c 7c 10c discard 3o: 39
      meld 5c 6c 7c 10c discard 4o: 46

  - id: m-6059c4a5ed
    theme: teams
    habit: discard
    difficulty: 1006
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10o 3c 6e 10b
      melds: [5c 5e 5b, 4c 4e 4b]
      middle: 4o
      source: forced
      opponents:
      - melds: [3o 3e 3b, 12o 12c 12e 12b]
        passed: 11e 7o 6o
      dead: 2o 6o 7o 11o 1c 11c 2e 11e 2b 6b
    losses:
      meld 4o 4c 4e 4b discard 6e: 0
      meld 4o 4c 4e 4b discard 3c: 6
      meld 4o 4c 4e 4b discard 3c force 1: 6
      meld 4o 4c 4e 4b discard 10o: 28
      meld 4o 4c 4e 4b discard 10b: 30

  - id: m-8c8cbf1976
    theme: teams
    habit: discard
    difficulty: 1065
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3c 6c 7c 5b
      melds: [1o 1c 1e, 2e 3e 4e]
      middle: 5e
      opponents:
      - melds: [11o 11c 11e 11b, 10o 10c 10b]
        passed: 4e 12o 4c
        holds: 2o 3o 6b
      dead: 6o 7o 12o 4c 12c 4b
    losses:
      meld 2e 3e 4e 5e discard 3c: 0
      meld 2e 3e 4e 5e discard 5b: 1
      meld 2e 3e 4e 5e discard 6c: 15
      meld 2e 3e 4e 5e discard 7c: 21
      pass: 52

  - id: m-cbe0a9960a
    theme: teams
    habit: haste
    difficulty: 1372
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 7o 10o 2c 3c 4c 12c 2e 12e 6b
      middle: 2o
      source: discarded
      opponents:
      - melds: [3o 3e 3b, 5c 6c 7c]
    losses:
      pass: 0
      meld 2o 2c 2e discard 12c: 15
      meld 2o 2c 2e discard 12e: 15
      meld 2o 2c 2e discard 6b: 16
      meld 2o 2c 2e discard 3c: 19
      meld 2o 2c 2e discard 3c force 1: 19
      meld 2o 2c 2e discard 10o: 22
      meld 2o 2c 2e discard 4c force 1: 22
      meld 2o 2c 2e discard 4c: 23
      meld 2o 2c 2e discard 5o: 26
      meld 2o 2c 2e discard 7o: 27

  - id: m-8ed984b974
    theme: ways-out
    habit: haste
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 2e 10b
      melds: [11o 11c 11e 11b, 3o 3c 3e]
      middle: 12b
      opponents:
      - melds: [5o 5c 5e, 7o 7e 7b]
        passed: 4c 1c 1e
      dead: 12o 1c 4c 12c 1e 1b
    losses:
      pass: 0
      meld 10b 11b 12b discard 2o: 50
      meld 10b 11b 12b discard 2e: 51

  - id: m-3d434fca06
    theme: ways-out
    habit: haste
    difficulty: 1035
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 4c 5c 1e 5e 11b 12b
      melds: [6o 6c 6b]
      middle: 11e
      opponents:
      - melds: [7c 10c 11c 12c]
        passed: 2b 6c 2o
        holds: 1o 4o 3e 12e 3b 5b
      dead: 2o 2c 10e 2b
    losses:
      pass: 0
      meld 11o 11e 11b discard 4c: 29
      meld 11o 11e 11b discard 1e: 30
      meld 11o 11e 11b discard 12b: 31
      meld 11o 11e 11b discard 5c: 33
      meld 11o 11e 11b discard 5e: 33

  - id: m-146a5db4c6
    theme: ways-out
    habit: discard
    difficulty: 1065
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7o 7c 1e 2e
      melds: [6c 6e 6b, 10o 10c 10b]
      middle: 6o
      opponents:
      - melds: [1b 2b 3b, 7e 10e 11e]
        passed: 1c 12o 4c
        holds: 4o 7b 11b 12b
      dead: 1o 12o 1c 4c
    losses:
      meld 6o 6c 6e 6b discard 7c: 0
      meld 6o 6c 6e 6b discard 7o: 0
      pass: 9
      meld 6o 6c 6e 6b discard 1e: 15
      meld 6o 6c 6e 6b discard 2e: 15

  - id: m-067167bc44
    theme: ways-out
    habit: haste
    difficulty: 1396
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 12o 6c 7c 12c 6e 6b 7b 10b 11b
      middle: 7o
    losses:
      pass: 0
      meld 7o 7c 7b discard 11b: 9
      meld 7o 7c 7b discard 4o: 12
      meld 7o 7c 7b / 6c 6e 6b discard 4o: 13
      meld 7o 7c 7b discard 10b: 13
      meld 7o 7c 7b / 6c 6e 6b discard 10b: 14
      meld 7o 7c 7b / 6c 6e 6b discard 11b: 14
      meld 7o 7c 7b discard 6c: 20
      meld 7o 7c 7b discard 12o: 24
      meld 7o 7c 7b discard 6e: 25
      meld 7o 7c 7b discard 12c: 25
      meld 7o 7c 7b / 6c 6e 6b discard 12o: 25
      meld 7o 7c 7b / 6c 6e 6b discard 12c: 26
      meld 7o 7c 7b discard 6b: 28
