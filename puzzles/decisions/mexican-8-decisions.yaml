# Real decisions of self-play, as `conquian mine --decisions` finds them.
format: 1
puzzles:
  - id: m-13a0fe65bd
    theme: ways-out
    habit: cambio
    difficulty: 1229
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 2o 3o 6c 1e 6e 10e 11e
      source: cambio
    losses:
      give 1e: 0
      give 3o: 15
      give 6e: 16
      give 6c: 17
      give 11e: 17
      give 2o: 17
      give 10e: 17
      give 1o: 18

  - id: m-b3adf64376
    theme: ways-out
    habit: discard
    difficulty: 855
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10e 6b
      melds: [11o 11c 11b, 5c 6c 7c]
      middle: 10c
      source: forced
      opponents:
      - melds: [4o 4c 4b]
        passed: 3o 6e 7b
        holds: 1o 5o 10o 1c 2c
      dead: 3o 3e 6e 12e 7b
    losses:
      meld 5c 6c 7c 10c discard 6b: 0
      meld 5c 6c 7c 10c discard 10e: 33

  - id: m-0b926bf39f
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12c 12e 4b
      melds: [3o 4o 5o 6o 7o]
      middle: 10o
      source: forced
      opponents:
      - melds: [5c 6c 7c, 11o 11e 11b]
        passed: 1c 6e 3e
      dead: 1o 1c 3c 2e 3e 4e 5e 6e 7e 10e 1b 3b 6b 7b 10b
    losses:
      meld 3o 4o 5o 6o 7o 10o discard 4b: 0
      meld 3o 4o 5o 6o 7o 10o discard 12c: 50
      meld 3o 4o 5o 6o 7o 10o discard 12e: 57

  - id: m-5e56d12883
    theme: ways-out
    habit: discard
    difficulty: 903
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2e 3e
      melds: [3b 4b 5b, 10b 11b 12b]
      middle: 2b
      source: forced
      opponents:
      - passed: 1b 12b 11o
        holds: 4o
      dead: 5o 11o 1b
    losses:
      meld 2b 3b 4b 5b discard 3e: 0
      meld 2b 3b 4b 5b discard 2e: 24

  - id: m-0c48598b78
    theme: ways-out
    habit: discard
    difficulty: 935
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10c 3b
      melds: [2c 2e 2b, 11c 11e 11b]
      middle: 11o
      source: forced
      opponents:
      - melds: [1o 2o 3o, 5e 6e 7e]
        passed: 6o 1c 6b
      dead: 4o 6o 7o 10o 1c 3c 5c 6c 7c 1e 3e 4e 10e 1b 4b 6b 10b
    losses:
      meld 11o 11c 11e 11b discard 3b: 0
      meld 11o 11c 11e 11b discard 10c: 20

  - id: m-2c82431187
    theme: ways-out
    habit: discard
    difficulty: 935
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 7e
      melds: [5c 6c 7c, 7o 10o 11o]
      middle: 10c
      source: forced
      opponents:
      - passed: 2c 11c 11e
        holds: 11b
      dead: 12o 2c 11c 12c 3e 4e 11e 3b 4b 5b 10b
    losses:
      meld 5c 6c 7c 10c discard 7e: 0
      meld 5c 6c 7c 10c discard 5o: 20

  - id: m-4161757fa4
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10c 3b 4b 11b
      melds: [12o 12c 12e 12b]
      middle: 10b
      opponents:
      - melds: [7o 7e 7b, 3e 4e 5e]
        passed: 11e 6o 6c
        holds: 1c
      dead: 2o 6o 10o 6c 11e
    losses:
      meld 10b 11b 12b discard 10c: 0
      pass: 23
      meld 10b 11b 12b discard 4b: 70
      meld 10b 11b 12b discard 3b: 72

  - id: m-44fbcaa89b
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 11c 4e 4b
      melds: [10o 10c 10e 10b]
      middle: 12o
      source: passed
      opponents:
      - melds: [5o 6o 7o]
        passed: 10b 12e 12o
        holds: 3o 3c 6c 7c 3b
      dead: 1o 2o 2e 5e 12e 6b
    losses:
      meld 10o 11o 12o discard 11c: 0
      pass: 20
      meld 10o 11o 12o discard 4e: 52
      meld 10o 11o 12o discard 4b: 52

  - id: m-4af3ceae87
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 1c 2c 4b 6b
      melds: [10b 11b 12b]
      middle: 5b
      opponents:
      - passed: 11b 5e 5c
        holds: 1o 3o 5o 7c 10c 11c 4e 10e
      dead: 4c 5c 1e 2e 3e 5e 6e 12e 1b 2b
    losses:
      meld 4b 5b 6b discard 11o: 0
      pass: 28
      meld 4b 5b 6b discard 2c: 29
      meld 4b 5b 6b discard 1c: 31

  - id: m-7ca0afa787
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4c 6c 11c 11b
      melds: [12o 12c 12e 12b]
      middle: 10b
      opponents:
      - melds: [1o 1c 1e 1b]
        passed: 2o 6o 7o
      dead: 2o 6o 7o 2e 7b
    losses:
      meld 10b 11b 12b discard 11c: 0
      pass: 14
      meld 10b 11b 12b discard 4c: 46
      meld 10b 11b 12b discard 6c: 50

  - id: m-971a529413
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 3c 4c 1e 5b
      melds: [2o 2c 2b]
      middle: 5c
      opponents:
      - melds: [3o 4o 5o]
        passed: 2b 12c 6b
        holds: 7o 7c 10e 11e 10b
      dead: 12c 4e 6b
    losses:
      meld 3c 4c 5c discard 5b: 0
      pass: 11
      meld 3c 4c 5c discard 1o: 32
      meld 3c 4c 5c discard 1e: 34

  - id: m-b45961da60
    theme: declining
    habit: haste
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10e 10b
      melds: [1o 1e 1b, 7c 7e 7b]
      middle: 1c
      opponents:
      - melds: [2c 3c 4c 5c]
        passed: 12b 5b 11b
      dead: 3o 4o 5o 12o 4e 5e 11e 3b 4b 5b 11b 12b
    losses:
      force 1: 0
      meld 1o 1c 1e 1b discard 10b: 43
      pass: 43
      meld 1o 1c 1e 1b discard 10e: 47

  - id: m-f2d430ee84
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 3o 11c 4b 11b
      melds: [1c 2c 3c]
      middle: 4o
      opponents:
      - melds: [1o 1e 1b, 3e 4e 5e]
        passed: 6c 10e 12b
      dead: 5o 6o 10o 6c 10c 12c 6e 7e 10e 7b 10b 12b
    losses:
      meld 2o 3o 4o discard 4b: 0
      pass: 21
      meld 2o 3o 4o discard 11c: 36
      meld 2o 3o 4o discard 11b: 36

  - id: m-691dd600c0
    theme: ways-out
    habit: discard
    difficulty: 969
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5c 3e 5b 10b 11b
      melds: [1o 2o 3o]
      middle: 5e
      opponents:
      - melds: [10o 11o 12o]
        passed: 12c 1e 6b
      dead: 7o 12c 1e 11e 12e 6b
    losses:
      meld 5c 5e 5b discard 3e: 0
      pass: 17
      meld 5c 5e 5b discard 10b: 27
      meld 5c 5e 5b discard 11b: 32

  - id: m-b68d59707f
    theme: ways-out
    habit: discard
    difficulty: 972
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o 10o 12o 12c 5e
      melds: [4o 4c 4e]
      middle: 12b
      source: passed
      opponents:
      - passed: 2o 11e 12b
        holds: 6c
      dead: 2o 2c 7c 11c 10e 11e
    losses:
      meld 12o 12c 12b discard 5e: 0
      pass: 0
      meld 12o 12c 12b discard 7o: 21
      meld 12o 12c 12b discard 10o: 34

  - id: m-6d6a1a47f8
    theme: ways-out
    habit: discard
    difficulty: 977
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3c 5c 10c 12c 5b
      melds: [1o 1c 1b]
      middle: 4c
      opponents:
      - melds: [2o 3o 4o 5o 6o 7o]
        passed: 2e 2c 10o
      dead: 10o 11o 12o 2c 6c 7c 2e 7e 10e 12e 2b 4b 6b 7b 10b 11b 12b
    losses:
      meld 3c 4c 5c discard 5b: 0
      pass: 12
      meld 3c 4c 5c discard 12c: 24
      meld 3c 4c 5c discard 10c: 26

  - id: m-0f6c2d2cc6
    theme: ways-out
    habit: discard
    difficulty: 993
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 11o 7c 12c 12b
      melds: [5e 6e 7e]
      middle: 12e
      opponents:
      - melds: [3c 3e 3b]
        passed: 7e 1c 11b
      dead: 4o 1c 11b
    losses:
      meld 12c 12e 12b discard 7c: 0
      pass: 20
      meld 12c 12e 12b discard 11o: 23
      meld 12c 12e 12b discard 10o: 24

  - id: m-1a0b726796
    theme: declining
    habit: haste
    difficulty: 1001
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2e 2b
      melds: [6e 7e 10e, 12o 12c 12e]
      middle: 12b
      opponents:
      - melds: [4o 4c 4b, 7b 10b 11b]
        passed: 7c 6b 3b
      dead: 3o 6o 1c 3c 7c 10c 1e 1b 3b 6b
    losses:
      force 1: 0
      meld 12o 12c 12e 12b discard 2e: 23
      meld 12o 12c 12e 12b discard 2b: 23
      pass: 23

  - id: m-bc18997398
    theme: ways-out
    habit: discard
    difficulty: 1001
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3c 4c 6c 6e 3b
      melds: [7o 7c 7b]
      middle: 2c
      source: discarded
      opponents:
      - melds: [11o 11c 11e 11b, 3o 4o 5o]
        passed: 5b 12b 10b
        holds: 2b
      dead: 1c 1e 5e 12e 4b 5b 10b 12b
    losses:
      meld 2c 3c 4c discard 3b: 0
      pass: 20
      meld 2c 3c 4c discard 6e: 23
      meld 2c 3c 4c discard 6c: 57

  - id: m-7a9554b950
    theme: ways-out
    habit: discard
    difficulty: 1009
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12o 1c 1b 7b 12b
      melds: [6c 7c 10c]
      middle: 1o
      opponents:
      - passed: 11o 10e 3c
        holds: 5e
      dead: 10o 11o 3c 4c 10e
    losses:
      meld 1o 1c 1b discard 7b: 0
      meld 1o 1c 1b discard 12o: 22
      pass: 25
      meld 1o 1c 1b discard 12b: 26

  - id: m-7dfb8d3e0f
    theme: ways-out
    habit: discard
    difficulty: 1009
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 6c 7c 1b 7b
      melds: [2o 2c 2e]
      middle: 10c
      opponents:
      - melds: [10o 11o 12o]
        passed: 2o 12b 10e
        holds: 5e
      dead: 3o 10e 3b 12b
    losses:
      meld 6c 7c 10c discard 7b: 0
      meld 6c 7c 10c discard 1b: 22
      meld 6c 7c 10c discard 1o: 26
      pass: 31

  - id: m-5f3f7844d2
    theme: ways-out
    habit: discard
    difficulty: 1017
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 4c 1b 4b 6b
      melds: [7o 7c 7b]
      middle: 5b
      opponents:
      - passed: 2o 3c
        holds: 12c
      dead: 2o 3c
    losses:
      meld 4b 5b 6b discard 4c: 0
      meld 4b 5b 6b discard 1o: 21
      pass: 24
      meld 4b 5b 6b discard 1b: 35

  - id: m-aea71ac56b
    theme: ways-out
    habit: discard
    difficulty: 1017
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6o 7c 11c 6e 12e
      melds: [10o 10e 10b]
      middle: 6c
      opponents:
      - passed: 3c 2o 11e
        holds: 1e
      dead: 2o 3c 2e 11e
    losses:
      meld 6o 6c 6e discard 12e: 0
      pass: 19
      meld 6o 6c 6e discard 11c: 21
      meld 6o 6c 6e discard 7c: 28

  - id: m-d0b08d4dfc
    theme: ways-out
    habit: discard
    difficulty: 1025
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5c 4e 10e 5b 10b
      melds: [4o 5o 6o]
      middle: 5e
      opponents:
      - passed: 1c 1e
        holds: 1o
      dead: 1c 1e
    losses:
      meld 5c 5e 5b discard 4e: 0
      meld 5c 5e 5b discard 10e: 20
      meld 5c 5e 5b discard 10b: 24
      pass: 26

  - id: m-c72ac423c5
    theme: ways-out
    habit: discard
    difficulty: 1030
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 3o 5o 5c 11e
      melds: [10c 11c 12c]
      middle: 2o
      opponents:
      - melds: [2c 2e 2b]
        passed: 12b 6e 1c
      dead: 6o 7o 10o 11o 12o 1c 3c 4c 7c 1e 3e 4e 6e 7e 10e 12e 1b 4b 7b 11b 12b
    losses:
      meld 1o 2o 3o discard 11e: 0
      pass: 22
      meld 1o 2o 3o discard 5o: 22
      force 1: 22
      meld 1o 2o 3o discard 5c: 25

  - id: m-48a18bad2d
    theme: ways-out
    habit: discard
    difficulty: 1033
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2c 6c 7c 11c 6b
      melds: [3o 3c 3b]
      middle: 6o
      source: discarded
      opponents:
      - melds: [5o 5c 5e, 1o 1c 1e 1b]
        passed: 4c 7e 10b
      dead: 2o 4o 7o 10o 11o 12o 4c 12c 4e 7e 10e 11e 12e 2b 4b 7b 10b
    losses:
      meld 6o 6c 6b discard 2c: 0
      pass: 9
      meld 6o 6c 6b discard 11c: 19
      meld 6o 6c 6b discard 7c: 27

  - id: m-81d5b0dbc8
    theme: ways-out
    habit: discard
    difficulty: 1044
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 7o 12c 4e 4b
      melds: [11c 11e 11b]
      middle: 4c
      source: passed
      opponents:
      - melds: [3o 3c 3e 3b, 6c 6e 6b]
        passed: 7e 5c 4c
      dead: 12o 5c 10c 2e 7e 1b 5b 7b 10b
    losses:
      meld 4c 4e 4b discard 12c: 0
      pass: 3
      meld 4c 4e 4b discard 5o: 12
      meld 4c 4e 4b discard 7o: 20

  - id: m-59403f1df6
    theme: ways-out
    habit: discard
    difficulty: 1057
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o 10o 1c 2c 2e
      melds: [3o 3c 3e]
      middle: 2b
      opponents:
      - melds: [12o 12e 12b, 5o 5c 5e 5b]
        passed: 7e 4e 11c
      dead: 4o 11c 12c 4e 6e 7e 7b
    losses:
      meld 2c 2e 2b discard 1c: 0
      pass: 10
      meld 2c 2e 2b discard 7o: 16
      meld 2c 2e 2b discard 10o: 19

  - id: m-f4f5bfc7cf
    theme: ways-out
    habit: discard
    difficulty: 1081
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 10e 5b 10b 11b
      melds: [10c 11c 12c]
      middle: 7b
      source: passed
      opponents:
      - melds: [2o 2e 2b, 12o 12e 12b]
        passed: 11o 2c 7b
      dead: 1o 3o 6o 11o 1c 2c 3c 6c
    losses:
      meld 7b 10b 11b discard 10e: 0
      meld 7b 10b 11b discard 5o: 13
      pass: 27
      meld 7b 10b 11b discard 5b: 50

  - id: m-e5f6df1274
    theme: ways-out
    habit: discard
    difficulty: 1131
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2e 4e 5e 2b 7b
      melds: [5o 6o 7o]
      middle: 3e
      source: passed
      opponents:
      - melds: [4o 4c 4b, 6c 7c 10c]
        passed: 7o 1e 3e
      dead: 1e 12e 3b
    losses:
      meld 2e 3e 4e 5e discard 7b: 0
      meld 3e 4e 5e discard 7b: 0
      meld 3e 4e 5e discard 2e: 0
      meld 2e 3e 4e discard 7b: 1
      meld 2e 3e 4e discard 5e: 13
      meld 2e 3e 4e 5e discard 2b: 18
      meld 3e 4e 5e discard 2b: 21
      meld 2e 3e 4e discard 2b: 21
      pass: 37

  - id: m-b405212581
    theme: ways-out
    habit: meld
    difficulty: 1178
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12e 6b 7b 12b
      melds: [1b 2b 3b 4b]
      middle: 5b
      opponents:
      - melds: [3e 4e 5e, 7o 7c 7e]
        passed: 2o 6c 11o
        holds: 10o 10b
      dead: 2o 3o 11o 1c 6c 11c 1e
    losses:
      meld 1b 2b 3b 4b 5b discard 7b force 1: 0
      meld 1b 2b 3b 4b 5b 6b discard 7b force 1: 0
      meld 1b 2b 3b 4b 5b discard 7b: 0
      pass: 0
      meld 1b 2b 3b 4b 5b 6b 7b discard 12e: 29
      meld 1b 2b 3b 4b 5b 6b discard 7b: 33
      meld 1b 2b 3b 4b 5b 6b discard 12e: 33
      meld 1b 2b 3b 4b 5b 6b discard 12b: 33
      meld 1b 2b 3b 4b 5b discard 12e: 33
      meld 1b 2b 3b 4b 5b discard 12b: 33
      meld 1b 2b 3b 4b 5b discard 6b: 33
      meld 1b 2b 3b 4b 5b 6b 7b discard 12b: 33

  - id: m-c6a9cba23c
    theme: ways-out
    habit: meld
    difficulty: 1197
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 4o 5c 7c 7b
      melds: [6c 6e 6b]
      middle: 6o
      source: forced
      opponents:
      - melds: [7e 10e 11e]
        passed: 12c 3e 5e
        holds: 1c
      dead: 1o 5o 12o 2c 3c 12c 1e 2e 3e 4e 5e 12e 1b 2b 3b 4b
    losses:
      meld 6o 6c 6e 6b discard 7b: 0
      meld 6o 6e 6b / 5c 6c 7c discard 7b: 6
      meld 6o 6c 6e 6b discard 5c: 12
      meld 6o 6c 6e 6b discard 7c: 13
      meld 6o 6c 6e 6b discard 2o: 18
      meld 6o 6c 6e 6b discard 4o: 18
      meld 6o 6e 6b / 5c 6c 7c discard 4o: 19
      meld 6o 6e 6b / 5c 6c 7c discard 2o: 21

  - id: m-24629d968f
    theme: ways-out
    habit: meld
    difficulty: 1223
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 4o 7o 10o 11o 4b 6b 11b
      middle: 3o
      source: passed
      opponents:
      - passed: 7c 10c 3o
        holds: 1e
      dead: 5o 7c 10c 5e
    losses:
      meld 2o 3o 4o discard 11b: 0
      meld 2o 3o 4o discard 6b: 8
      meld 2o 3o 4o discard 4b: 11
      pass: 12
      meld 2o 3o 4o discard 7o: 15
      meld 2o 3o 4o / 7o 10o 11o discard 11b: 17
      meld 2o 3o 4o discard 10o: 21
      meld 2o 3o 4o discard 11o: 22
      meld 2o 3o 4o / 7o 10o 11o discard 4b: 23
      meld 2o 3o 4o / 7o 10o 11o discard 6b: 29

  - id: m-952672cc88
    theme: ways-out
    habit: meld
    difficulty: 1226
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 5c 6c 1e 2e 3e 2b 10b
      middle: 7c
      opponents:
      - holds: 12e
    losses:
      meld 5c 6c 7c discard 2b: 0
      meld 5c 6c 7c / 1e 2e 3e discard 2b: 3
      meld 5c 6c 7c discard 1e: 20
      meld 5c 6c 7c discard 3e: 21
      pass: 22
      meld 5c 6c 7c discard 10o: 22
      meld 5c 6c 7c / 1e 2e 3e discard 10o: 23
      meld 5c 6c 7c discard 10b: 23
      meld 5c 6c 7c / 1e 2e 3e discard 10b: 30
      meld 5c 6c 7c discard 2e: 47

  - id: m-bf063a15c9
    theme: ways-out
    habit: meld
    difficulty: 1279
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 7o 10o 11o 1e 2e 3e 10b
      middle: 2b
      source: passed
      opponents:
      - passed: 2b
        holds: 11e
    losses:
      meld 2o 2e 2b discard 10b: 0
      pass: 12
      meld 2o 2e 2b discard 7o: 13
      meld 2o 2e 2b / 7o 10o 11o discard 10b: 16
      meld 2o 2e 2b discard 11o: 19
      meld 2o 2e 2b / 7o 10o 11o discard 1e: 22
      meld 2o 2e 2b discard 3e: 26
      meld 2o 2e 2b discard 1e: 28
      meld 2o 2e 2b / 7o 10o 11o discard 3e: 30
      meld 2o 2e 2b discard 10o: 55

  - id: m-9421e8fce9
    theme: outs
    habit: meld
    difficulty: 1087
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 3o 4o 1e 2e 3e 6e 7e
      middle: 5e
      source: discarded
      opponents:
      - melds: [10c 11c 12c]
        holds: 11o
    losses:
      meld 5e 6e 7e discard 1o: 0
      meld 5e 6e 7e discard 4o: 5
      meld 5e 6e 7e discard 3e: 10
      meld 5e 6e 7e discard 2e: 12
      meld 5e 6e 7e discard 1e: 14
      meld 1e 2e 3e / 5e 6e 7e discard 1o: 15
      meld 1e 2e 3e / 5e 6e 7e discard 4o: 21
      meld 5e 6e 7e discard 3o: 21
      pass: 22
      meld 1e 2e 3e / 5e 6e 7e discard 3o: 42

  - id: m-887fcac44a
    theme: outs
    habit: meld
    difficulty: 1132
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3c 10c 12c 3e 4e 1b 2b 3b
      middle: 11c
      source: passed
      opponents:
      - passed: 10b 11c
        holds: 12o
      dead: 10b
    losses:
      meld 10c 11c 12c discard 3c: 0
      meld 10c 11c 12c / 1b 2b 3b discard 3c: 2
      meld 10c 11c 12c discard 4e: 10
      meld 3c 3e 3b / 10c 11c 12c discard 4e: 12
      meld 10c 11c 12c discard 2b: 15
      meld 10c 11c 12c discard 1b: 17
      meld 10c 11c 12c / 1b 2b 3b discard 4e: 21
      meld 3c 3e 3b / 10c 11c 12c discard 2b: 29
      meld 10c 11c 12c discard 3e: 31
      meld 3c 3e 3b / 10c 11c 12c discard 1b: 31
      meld 10c 11c 12c / 1b 2b 3b discard 3e: 31
      pass: 34
      meld 10c 11c 12c discard 3b: 36

  - id: m-f41c7c06ab
    theme: teams
    habit: discard
    difficulty: 1035
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 4b 5b 7b 10b
      melds: [3e 4e 5e]
      middle: 6e
      source: forced
      opponents:
      - melds: [2o 2c 2e, 1b 2b 3b]
        passed: 1o 11o 3c
      dead: 1o 4o 6o 7o 11o 12o 3c 4c 6c 1e 11e 12e
    losses:
      meld 3e 4e 5e 6e discard 4b force 1: 0
      meld 3e 4e 5e 6e discard 5o: 16
      meld 3e 4e 5e 6e discard 5b: 24
      meld 3e 4e 5e 6e discard 4b: 27
      meld 3e 4e 5e 6e discard 10b: 43
      meld 3e 4e 5e 6e discard 7b: 43

  - id: m-0d44bf9742
    theme: ways-out
    habit: meld
    difficulty: 1170
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 7o 1c 6c 7c 2b 5b 7b
      middle: 1b
      source: passed
      opponents:
      - melds: [4e 5e 6e 7e]
        passed: 3o 5o 1b
        holds: 12o
      dead: 3o 5o 11e 3b
    losses:
      meld 1o 1c 1b discard 2b: 0
      meld 1o 1c 1b discard 7o: 0
      pass: 13
      meld 1o 1c 1b discard 5b: 18
      meld 1o 1c 1b discard 7b: 22
      meld 1o 1c 1b discard 6c: 25
      meld 1o 1c 1b discard 7c: 31
      meld 1o 1c 1b / 7o 7c 7b discard 2b: 34
      meld 1o 1c 1b / 7o 7c 7b discard 5b: 43
      meld 1o 1c 1b / 7o 7c 7b discard 6c: 43

  - id: m-1fc4aa0030
    theme: holding-back
    habit: meld
    difficulty: 1184
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 11o 12c 3e 11e 12e 11b 12b
      middle: 7o
      source: passed
      opponents:
      - passed: 5b 1c 7o
        holds: 3o 6o 4c 10c 1e 2b 6b 10b
      dead: 1c 5b
    losses:
      meld 7o 10o 11o discard 3e: 0
      meld 7o 10o 11o discard 12e: 1
      meld 7o 10o 11o discard 12b: 2
      meld 7o 10o 11o discard 12c: 3
      pass: 6
      meld 7o 10o 11o discard 11b: 12
      meld 7o 10o 11o / 12c 12e 12b discard 3e: 17
      meld 7o 10o 11o / 12c 12e 12b discard 11b: 29
      meld 7o 10o 11o discard 11e: 44
      meld 7o 10o 11o / 12c 12e 12b discard 11e: 46

  - id: m-1098d93d80
    theme: being-forced
    habit: meld
    difficulty: 1271
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 10o 11o 12o 2c 2e 11e 6b
      middle: 11b
      source: passed
      opponents:
      - passed: 1b 11b
        holds: 3o
      dead: 1b
    losses:
      meld 11o 11e 11b discard 6b: 0
      meld 11o 11e 11b discard 2c: 19
      meld 11o 11e 11b discard 2e: 19
      meld 11o 11e 11b discard 2o: 20
      meld 2o 2c 2e / 11o 11e 11b discard 6b: 23
      meld 11o 11e 11b discard 12o: 30
      pass: 37
      meld 2o 2c 2e / 11o 11e 11b discard 12o: 37
      meld 2o 2c 2e / 11o 11e 11b discard 10o: 48
      meld 11o 11e 11b discard 10o: 51

  - id: m-225e81870a
    theme: teams
    habit: haste
    difficulty: 1022
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 7c 10c 3e 7b
      melds: [11o 11c 11e]
      middle: 6c
      source: discarded
      opponents:
      - melds: [4o 5o 6o 7o]
        passed: 6b 4b 3c
      dead: 1c 3c 5c 4b 5b 6b
    losses:
      pass: 0
      meld 6c 7c 10c discard 3e: 26
      meld 6c 7c 10c discard 7b: 28
      meld 6c 7c 10c discard 10o: 29
      meld 6c 7c 10c discard 10o force 1: 31

  - id: m-a735dd2411
    theme: teams
    habit: haste
    difficulty: 1065
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1e 2e 1b 3b 12b
      melds: [1o 2o 3o]
      middle: 1c
      source: passed
      opponents:
      - melds: [4c 4e 4b, 6o 6c 6b]
        passed: 10e 12e 1c
      dead: 11o 12o 2c 5c 7c 10c 12c 5e 6e 10e 11e 12e 10b 11b
    losses:
      pass: 0
      meld 1c 1e 1b discard 3b: 14
      meld 1c 1e 1b discard 12b: 15
      meld 1c 1e 1b discard 2e: 18

  - id: m-e15e49f8c3
    theme: teams
    habit: haste
    difficulty: 1049
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 2e 12e 10b 11b
      melds: [1o 1e 1b]
      middle: 12b
      opponents:
      - melds: [2o 2c 2b]
        passed: 12o 6b 10e
      dead: 12o 6c 5e 10e 6b
    losses:
      pass: 0
      meld 10b 11b 12b discard 11o: 3
      meld 10b 11b 12b discard 12e: 12
      meld 10b 11b 12b discard 2e: 17
      meld 10b 11b 12b discard 2e force 1: 19

  - id: m-a8d2d9a820
    theme: giving
    habit: cambio
    difficulty: 1014
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 4c 5c 11c 12c 3e 1b 3b
      source: cambio
      opponents:
      - holds: 7o 11o 10c 5e 6e 7e 11e 4b
    losses:
      give 1b: 0
      give 5o: 0
      give 3e: 1
      give 5c: 2
      give 4c: 16
      give 3b: 16
      give 12c: 19
      give 11c: 27

  - id: m-6812d5c0f6
    theme: giving
    habit: cambio
    difficulty: 1054
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 1c 5e 7e 1b 3b 10b 11b
      source: cambio
      opponents:
      - holds: 4o 10o 6c 7c 12c 4e 6e 4b
    losses:
      give 3b: 0
      give 1b: 2
      give 1c: 3
      give 1o: 3
      give 11b: 15
      give 5e: 22
      give 7e: 22
      give 10b: 22

  - id: m-b52ba1f788
    theme: ways-out
    habit: cambio
    difficulty: 1080
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 6o 7o 11o 12o 1c 12e 7b
      source: cambio
      opponents:
      - holds: 2o 3c 6c 11c 1e 6e 7e 11e
    losses:
      give 12e: 0
      give 12o: 1
      give 7b: 17
      give 11o: 19
      give 6o: 21
      give 1c: 34
      give 1o: 41
      give 7o: 66

  - id: m-bf697b7cb7
    theme: being-forced
    habit: meld
    difficulty: 1205
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12o 10e 12e 2b 3b
      melds: [1o 1c 1e]
      middle: 1b
      source: forced
      opponents:
      - melds: [6o 6c 6b]
        passed: 11o 3e 5b
      dead: 11o 2c 3e 5b
    losses:
      meld 1o 1c 1e 1b discard 10e: 0
      meld 1o 1c 1e 1b discard 12o: 10
      meld 1b 2b 3b discard 10e: 20
      meld 1b 2b 3b discard 12o: 30
      meld 1o 1c 1e 1b discard 2b: 65
      meld 1o 1c 1e 1b discard 3b: 67
      meld 1o 1c 1e 1b discard 12e: 68
      meld 1b 2b 3b discard 12e: 70

  - id: m-ff9776bd28
    theme: being-forced
    habit: meld
    difficulty: 1295
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 11o 2c 5e 11e 2b 5b 12b
      middle: 2e
      source: passed
      opponents:
      - passed: 12c 2e
        holds: 1o 2o 4o 10c 6e 10e 3b 6b
      dead: 12c
    losses:
      meld 2c 2e 2b discard 12b: 0
      meld 5o 5e 5b / 2c 2e 2b discard 12b: 20
      meld 2c 2e 2b discard 5e: 32
      meld 2c 2e 2b discard 5b: 32
      meld 2c 2e 2b discard 5o: 35
      pass: 43
      meld 2c 2e 2b discard 11o: 61
      meld 2c 2e 2b discard 11e: 61
      meld 5o 5e 5b / 2c 2e 2b discard 11o: 68
      meld 5o 5e 5b / 2c 2e 2b discard 11e: 68

  - id: m-859cfc21de
    theme: being-forced
    habit: meld
    difficulty: 1303
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3o 6o 12o 6c 12c 6e 11e 11b
      middle: 12b
      opponents:
      - holds: 2b
    losses:
      meld 12o 12c 12b discard 3o: 0
      pass: 18
      meld 6o 6c 6e / 12o 12c 12b discard 3o: 19
      meld 12o 12c 12b discard 6c: 33
      meld 12o 12c 12b discard 6o: 34
      meld 12o 12c 12b discard 6e: 34
      meld 12o 12c 12b discard 11e: 43
      meld 12o 12c 12b discard 11b: 46
      meld 6o 6c 6e / 12o 12c 12b discard 11e: 51
      meld 6o 6c 6e / 12o 12c 12b discard 11b: 52

  - id: m-0f50eec31b
    theme: being-forced
    habit: meld
    difficulty: 1308
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6o 1c 2c 3c 6c 10e 1b 6b
      middle: 1e
      source: discarded
      opponents:
      - melds: [3o 3e 3b, 5o 5c 5e 5b]
        passed: 4b 12c 7o
      dead: 7o 11o 7c 10c 12c 7e 4b 11b
    losses:
      meld 1c 1e 1b discard 10e: 0
      pass: 16
      meld 1c 1e 1b discard 6b: 16
      meld 1c 1e 1b discard 6c: 16
      meld 1c 1e 1b discard 6o: 16
      meld 6o 6c 6b / 1c 1e 1b discard 10e: 24
      meld 1c 1e 1b discard 2c: 48
      meld 6o 6c 6b / 1c 1e 1b discard 2c: 73
      meld 6o 6c 6b / 1c 1e 1b discard 3c: 95
      meld 1c 1e 1b discard 3c: 95
      meld 6o 6c 6b / 1c 1e 1b discard 3c force 1: 95
      meld 1c 1e 1b discard 3c force 1: 95

  - id: m-ef559858f7
    theme: being-forced
    habit: meld
    difficulty: 1311
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 1c 10c 1e 1b 2b 4b 5b
      middle: 10b
      opponents:
      - melds: [6e 7e 10e, 11c 11e 11b]
        passed: 2c 4o 12c
      dead: 2o 4o 12o 2c 12c
    losses:
      meld 10o 10c 10b discard 2b: 0
      meld 10o 10c 10b / 1c 1e 1b discard 2b: 18
      meld 10o 10c 10b discard 5b: 19
      meld 10o 10c 10b discard 1c: 20
      meld 10o 10c 10b discard 1e: 20
      meld 10o 10c 10b / 1c 1e 1b discard 5b: 21
      meld 10o 10c 10b discard 4b: 31
      pass: 31
      meld 10o 10c 10b discard 1b: 34
      meld 10o 10c 10b / 1c 1e 1b discard 4b: 43

  - id: m-7e880ed889
    theme: being-forced
    habit: meld
    difficulty: 1319
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 1c 12c 6e 7e 12e 1b 4b
      middle: 5e
      source: passed
      opponents:
      - passed: 3b 4e 5e
        holds: 11o
      dead: 4e 3b
    losses:
      meld 5e 6e 7e discard 4b: 0
      meld 1o 1c 1b / 5e 6e 7e discard 4b: 17
      meld 5e 6e 7e discard 1b: 29
      meld 5e 6e 7e discard 1o: 29
      meld 5e 6e 7e discard 1c: 29
      pass: 30
      meld 5e 6e 7e discard 12c: 48
      meld 5e 6e 7e discard 12e: 51
      meld 1o 1c 1b / 5e 6e 7e discard 12c: 55
      meld 1o 1c 1b / 5e 6e 7e discard 12e: 56

  - id: m-ef63d8a7c1
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o
      melds: [3o 4o 5o, 3b 4b 5b 6b]
      middle: 5e
      source: discarded
      opponents:
      - melds: [6e 7e 10e 11e, 10o 10c 10b]
        passed: 12c 11c 3c
      dead: 1o 2o 11o 12o 1c 3c 4c 5c 7c 11c 12c 1e 2e 3e 4e 12e 1b 2b 11b 12b
    losses:
      force 1: 0
      pass: 53

  - id: m-f896393ae2
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 6o 7o 10o 12c 2e 2b 6b
      middle: 1b
      source: discarded
      opponents:
      - melds: [1o 1c 1e, 11c 11e 11b]
        passed: 3b 12e 7b
        holds: 4c
      dead: 12e 3b 7b
    losses:
      force 1: 0
      pass: 42

  - id: m-c2e8b3f4c3
    theme: when-to-force
    habit: force
    difficulty: 863
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3c
      melds: [2o 2c 2e 2b, 12c 12e 12b]
      middle: 1e
      source: discarded
      opponents:
      - melds: [1o 1c 1b, 10o 11o 12o]
        passed: 7c 5e 7b
        holds: 4b
      dead: 4o 5o 6o 5c 6c 7c 10c 5e 7e 10e 11e 7b 10b 11b
    losses:
      force 1: 0
      pass: 29

  - id: m-da608dbb06
    theme: when-to-force
    habit: force
    difficulty: 871
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7e 10e 1b 3b 4b
      melds: [2o 2e 2b]
      middle: 12b
      source: discarded
      opponents:
      - melds: [7o 7c 7b, 12o 12c 12e]
        passed: 4c 3o 6c
      dead: 3o 3c 4c 6c 10c 4e 5e
    losses:
      force 1: 0
      pass: 28

  - id: m-318576eb11
    theme: when-to-force
    habit: force
    difficulty: 895
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10b
      melds: [7c 7e 7b, 4o 4c 4e 4b]
      middle: 11o
      opponents:
      - melds: [5o 6o 7o 10o, 6c 6e 6b]
        passed: 12b 3b 1o
      dead: 1o 3o 12o 1c 2c 11c 12c 1e 11e 12e 2b 3b 5b 12b
    losses:
      force 1: 0
      pass: 25

  - id: m-be06c71554
    theme: when-to-force
    habit: force
    difficulty: 895
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4e
      melds: [1o 2o 3o 4o, 5c 5e 5b]
      middle: 10o
      source: discarded
      opponents:
      - melds: [6c 6e 6b, 5o 6o 7o]
        passed: 10e 10b 11e
      dead: 11o 1c 10c 12c 1e 3e 7e 10e 11e 12e 1b 10b 11b
    losses:
      force 1: 0
      pass: 25

  - id: m-5c4bf447e1
    theme: when-to-force
    habit: force
    difficulty: 903
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 10e
      melds: [1e 2e 3e, 7o 7c 7e]
      middle: 11b
      source: discarded
      opponents:
      - melds: [11o 11c 11e, 12o 12c 12b]
        passed: 5e 1b 4b
        holds: 2o
      dead: 3c 4c 5c 5e 12e 1b 4b 5b 6b
    losses:
      force 1: 0
      pass: 24

  - id: m-70fe13b7ee
    theme: when-to-force
    habit: force
    difficulty: 903
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6e
      melds: [1o 1c 1e 1b, 4o 4c 4e]
      middle: 2c
      opponents:
      - melds: [12o 12e 12b, 2o 2e 2b]
        passed: 5o 11o 10c
        holds: 3e 3b
      dead: 5o 6o 7o 11o 10c 11c 12c 7e 5b 6b 11b
    losses:
      force 1: 0
      pass: 24

  - id: m-4891c7fe09
    theme: when-to-force
    habit: discard
    difficulty: 932
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4e 7e
      melds: [5o 6o 7o, 6c 7c 10c]
      middle: 11c
      source: forced
      opponents:
      - melds: [6b 7b 10b, 10e 11e 12e]
        passed: 5b 5e 2c
        holds: 3c
      dead: 2c 12c 1e 2e 5e 6e 1b 4b 5b 12b
    losses:
      meld 6c 7c 10c 11c discard 7e force 1: 0
      meld 6c 7c 10c 11c discard 4e: 26
      meld 6c 7c 10c 11c discard 7e: 31

  - id: m-d598e1dfd9
    theme: when-to-force
    habit: force
    difficulty: 951
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o 11o
      melds: [1o 2o 3o, 10o 10c 10b]
      middle: 5e
      opponents:
      - melds: [6c 6e 6b, 2e 3e 4e]
        passed: 7c 1e 3b
        holds: 12e
      dead: 5o 3c 4c 7c 1e 3b 5b
    losses:
      force 1: 0
      pass: 18

  - id: m-62cdb5aa30
    theme: when-to-force
    habit: force
    difficulty: 967
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12e 10b
      melds: [6c 6e 6b, 11c 11e 11b]
      middle: 1e
      source: discarded
      opponents:
      - melds: [1o 1c 1b, 10o 10c 10e]
        passed: 12o 2b 2e
      dead: 12o 2e 7e 2b
    losses:
      force 1: 0
      pass: 16

  - id: m-6db09ac20a
    theme: when-to-force
    habit: force
    difficulty: 975
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1e 5e
      melds: [12c 12e 12b, 3o 3c 3e]
      middle: 10o
      opponents:
      - melds: [10c 10e 10b, 4o 4c 4b]
        passed: 7o 6o 2o
        holds: 11o
      dead: 2o 6o 7o 2c 6c 7c 2b 5b 6b 7b
    losses:
      force 1: 0
      pass: 15

  - id: m-d751ae18a3
    theme: when-to-force
    habit: force
    difficulty: 983
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1b
      melds: [11o 11c 11e 11b, 7c 7e 7b]
      middle: 5c
      opponents:
      - melds: [3o 3e 3b, 2c 3c 4c]
        passed: 12e 5e 10o
      dead: 4o 5o 10o 12o 1c 6c 12c 4e 5e 12e 2b 5b 10b
    losses:
      force 1: 0
      pass: 14

  - id: m-3b7ca0b222
    theme: when-to-force
    habit: force
    difficulty: 1007
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 11c 12c 1e 11e 3b 5b 11b
      middle: 3c
      source: discarded
      opponents:
      - melds: [10o 10c 10e, 4c 5c 6c]
        passed: 1b 6e 2b
      dead: 1o 2o 3o 5o 7o 1c 2c 7c 3e 4e 5e 6e 1b 2b 6b 7b
    losses:
      force 1: 0
      pass: 11

  - id: m-f35f7c83e0
    theme: when-to-force
    habit: discard
    difficulty: 1102
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6o 6e 10e
      melds: [5b 6b 7b 10b 11b]
      middle: 4b
      opponents:
      - melds: [7o 10o 11o, 3o 3c 3e 3b]
        passed: 4e 12e 1b
      dead: 1o 4o 5o 12o 1c 2c 4c 5c 7c 11c 12c 1e 4e 5e 12e 1b 2b 12b
    losses:
      meld 4b 5b 6b 7b 10b 11b discard 6o force 1: 0
      meld 4b 5b 6b 7b 10b 11b discard 6o: 6
      pass: 6
      meld 4b 5b 6b 7b 10b 11b discard 10e: 16
      meld 4b 5b 6b 7b 10b 11b discard 6e: 50

  - id: m-7c0bd975f2
    theme: when-to-force
    habit: force
    difficulty: 1107
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2e 3e 7e 10e 5b
      melds: [1c 1e 1b]
      middle: 11e
      opponents:
      - melds: [2b 3b 4b, 4e 5e 6e]
        passed: 10o 10b 12o
      dead: 10o 12o 4c 10c 12c 12e 7b 10b
    losses:
      meld 7e 10e 11e discard 5b force 1: 0
      meld 7e 10e 11e discard 5b: 21
      meld 7e 10e 11e discard 3e force 1: 43
      meld 7e 10e 11e discard 2e: 49
      meld 7e 10e 11e discard 3e: 54
      pass: 55

  - id: m-9d07d8d410
    theme: safe-discards
    habit: discard
    difficulty: 990
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5c 10e
      melds: [6c 6e 6b, 3b 4b 5b]
      middle: 6o
      opponents:
      - melds: [2o 3o 4o 5o, 10o 10c 10b]
        passed: 1c 7c 7b
      dead: 7o 11o 12o 1c 2c 3c 4c 7c 11c 1e 2e 4e 7e 12e 1b 2b 7b 11b 12b
    losses:
      meld 6o 6c 6e 6b discard 5c: 0
      meld 6o 6c 6e 6b discard 10e: 40
      force 1: 42
      pass: 42
      meld 6o 6c 6e 6b discard 10e force 1: 42

  - id: m-7874bf8e71
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4o 11o 10c 4b
      melds: [7e 10e 11e 12e]
      middle: 6e
      opponents:
      - passed: 12o 6c 10o
        holds: 3c
      dead: 10o 12o 6c 12b
    losses:
      meld 6e 7e 10e 11e 12e discard 11o: 0
      meld 6e 7e 10e 11e 12e discard 10c: 0
      pass: 9
      meld 6e 7e 10e 11e 12e discard 4b: 38
      meld 6e 7e 10e 11e 12e discard 4o: 42

  - id: m-4493e85442
    theme: teams
    habit: haste
    difficulty: 990
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6e 5b 6b 10b 12b
      melds: [11o 11c 11e]
      middle: 6o
      source: discarded
      opponents:
      - melds: [2o 3o 4o 5o, 4c 4e 4b]
        passed: 10c 2c 7e
      dead: 7o 1c 2c 3c 10c 1e 7e 12e 1b
    losses:
      pass: 0
      meld 6o 6e 6b discard 5b: 25
      meld 6o 6e 6b discard 10b: 30
      meld 6o 6e 6b discard 12b: 31
      force 1: 57

  - id: m-715d7e23ce
    theme: teams
    habit: haste
    difficulty: 1030
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4o 2c 4c 7c 11c
      melds: [10o 10e 10b]
      middle: 3c
      source: passed
      opponents:
      - melds: [5o 6o 7o]
        passed: 10e 1e 3c
        holds: 5e
      dead: 3o 5c 6c 1e 2b
    losses:
      pass: 0
      meld 2c 3c 4c discard 4o force 1: 16
      meld 2c 3c 4c discard 4o: 17
      meld 2c 3c 4c discard 7c: 25
      meld 2c 3c 4c discard 11c: 33

  - id: m-0c54483c92
    theme: ways-out
    habit: discard
    difficulty: 1099
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o 2e 7e 12e 2b 3b 11b 12b
      middle: 10b
      source: passed
      opponents:
      - passed: 10b
        holds: 4o
    losses:
      meld 10b 11b 12b discard 12e: 0
      meld 10b 11b 12b discard 3b: 2
      meld 10b 11b 12b discard 2e: 4
      pass: 13
      meld 10b 11b 12b discard 7e: 21
      meld 10b 11b 12b discard 7o: 22
      meld 10b 11b 12b discard 2b: 32

  - id: m-b446a24d59
    theme: ways-out
    habit: cambio
    difficulty: 1184
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 10c 11c 2e 3e 10b 11b 12b
      source: cambio
    losses:
      give 12b: 0
      give 11o: 0
      give 11c: 7
      give 11b: 7
      give 10c: 12
      give 10b: 13
      give 3e: 16
      give 2e: 17

  - id: m-bc11f889fd
    theme: declining
    habit: haste
    difficulty: 1319
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6o 6c 10e 12e 3b 6b 11b 12b
      middle: 12c
      opponents:
      - melds: [1c 1e 1b]
        passed: 7c
      dead: 7o 7c
    losses:
      pass: 0
      meld 12c 12e 12b discard 3b: 10
      meld 12c 12e 12b discard 11b: 12
      meld 12c 12e 12b discard 10e: 12
      meld 6o 6c 6b / 12c 12e 12b discard 3b: 17
      meld 12c 12e 12b discard 6c: 17
      meld 6o 6c 6b / 12c 12e 12b discard 11b: 17
      meld 6o 6c 6b / 12c 12e 12b discard 10e: 17
      meld 12c 12e 12b discard 6o: 18
      meld 12c 12e 12b discard 6b: 19

  - id: m-84b67ccb0f
    theme: teams
    habit: haste
    difficulty: 900
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6e 10e 10b
      melds: [2b 3b 4b 5b 6b]
      middle: 6c
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b]
        passed: 4c 4o 6c
      dead: 4o 5o 7o 12o 3c 4c 7c 11c 12c 5e 12e 11b
    losses:
      pass: 0
      meld 6c 6e 6b discard 10b: 31
      meld 6c 6e 6b discard 10e: 32

  - id: m-266b182231
    theme: declining
    habit: haste
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 11o 10c
      melds: [12o 12c 12e, 7e 10e 11e]
      middle: 6e
      opponents:
      - melds: [7o 7c 7b, 3e 4e 5e]
        passed: 2b 5c 11c
      dead: 3o 4o 6o 5c 11c 2e 2b 4b
    losses:
      force 1: 0
      meld 6e 7e 10e 11e discard 10c: 18
      pass: 31
      meld 6e 7e 10e 11e discard 11o: 42

  - id: m-7cedd577c8
    theme: declining
    habit: haste
    difficulty: 945
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 12e 10b
      melds: [1o 1e 1b, 11o 11e 11b]
      middle: 1c
      opponents:
      - melds: [5o 5c 5e 5b, 2c 3c 4c]
        passed: 10c 6c 6o
      dead: 3o 6o 7o 6c 7c 10c 12c 10e 4b
    losses:
      force 1: 0
      meld 1o 1c 1e 1b discard 12e: 73
      pass: 83
      meld 1o 1c 1e 1b discard 10b: 83

  - id: m-1ec793ef6b
    theme: teams
    habit: haste
    difficulty: 990
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 2o 10o 10e 12e
      melds: [3o 3c 3e]
      middle: 11e
      opponents:
      - melds: [5c 5e 5b, 5o 6o 7o]
        passed: 12c 7c 1b
        holds: 6c
      dead: 12o 1c 7c 11c 12c 4e 1b 4b 7b 12b
    losses:
      pass: 0
      meld 10e 11e 12e discard 10o force 1: 21
      meld 10e 11e 12e discard 10o: 22
      meld 10e 11e 12e discard 2o: 26
      meld 10e 11e 12e discard 1o: 30

  - id: m-2b038f1623
    theme: declining
    habit: haste
    difficulty: 990
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 3o 6o 11o 1c 2c 3c 6c 11e
      middle: 3e
      source: discarded
      opponents:
      - melds: [1b 2b 3b]
        passed: 4e
        holds: 5b
      dead: 4e
    losses:
      pass: 0
      meld 3o 3c 3e discard 2c: 1
      meld 3o 3c 3e discard 1c: 1
      meld 3o 3c 3e discard 11o: 33
      meld 3o 3c 3e discard 11e: 33
      meld 3o 3c 3e discard 6c: 33
      meld 3o 3c 3e discard 6o: 43

  - id: m-96b5d6752e
    theme: teams
    habit: haste
    difficulty: 1017
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2c 4e 10b 11b
      melds: [3o 3c 3e 3b]
      middle: 2e
      opponents:
      - passed: 5o 7e
        holds: 12o
      dead: 5o 7e
    losses:
      pass: 0
      meld 2e 3e 4e discard 2c: 4
      meld 2e 3e 4e discard 10b: 21
      meld 2e 3e 4e discard 11b: 21

  - id: m-cec06edd7b
    theme: teams
    habit: haste
    difficulty: 1020
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4o 6o 4e 6b
      melds: [2o 2c 2e 2b]
      middle: 4b
      opponents:
      - melds: [10o 10c 10e 10b]
        passed: 5e 3c 11b
      dead: 1c 3c 11c 1e 5e 11e 11b 12b
    losses:
      pass: 0
      meld 4o 4e 4b discard 6o: 15
      meld 4o 4e 4b discard 6b: 15

  - id: m-7eecab60ff
    theme: declining
    habit: haste
    difficulty: 1041
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 5o 7o 12o 6e 5b
      melds: [10e 11e 12e]
      middle: 5e
      source: discarded
      opponents:
      - melds: [4c 5c 6c 7c 10c 11c 12c]
        passed: 12b 10b 7b
      dead: 11o 2c 1e 7b 10b 12b
    losses:
      pass: 0
      meld 5o 5e 5b discard 12o: 16
      meld 5o 5e 5b discard 6e: 16
      meld 5o 5e 5b discard 7o: 18

  - id: m-893c100c6d
    theme: declining
    habit: haste
    difficulty: 1049
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 4c 7e
      melds: [3c 3e 3b, 11c 11e 11b]
      middle: 11o
      opponents:
      - melds: [6o 7o 10o]
        passed: 7b 12e 2e
      dead: 12o 2c 6c 7c 10c 12c 1e 2e 10e 12e 6b 7b 10b
    losses:
      force 1: 0
      meld 11o 11c 11e 11b discard 7e: 17
      pass: 17
      meld 11o 11c 11e 11b discard 4c: 18

  - id: m-87fda80158
    theme: teams
    habit: haste
    difficulty: 1144
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 6o 7o 4c 6c 10c 5e 11e 1b
      middle: 6b
      opponents:
      - passed: 3c
        holds: 3o
      dead: 3c
    losses:
      pass: 0
      meld 6o 6c 6b discard 10c: 14
      meld 6o 6c 6b discard 4c: 14
      meld 6o 6c 6b discard 7o: 15
      meld 6o 6c 6b discard 11e: 15
      meld 6o 6c 6b discard 1b: 15
      meld 6o 6c 6b discard 5e: 22

  - id: m-fd5a1153da
    theme: teams
    habit: haste
    difficulty: 1168
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 6o 1c 2c 6c 2e 2b 10b
      middle: 3c
      source: discarded
      opponents:
      - melds: [5c 5e 5b]
    losses:
      pass: 0
      meld 1c 2c 3c discard 10b: 19
      meld 1c 2c 3c discard 1o: 22
      meld 1c 2c 3c discard 2e: 24
      meld 1c 2c 3c discard 2b: 25
      meld 1c 2c 3c discard 6c: 27
      meld 1c 2c 3c discard 6o: 28

  - id: m-13794b5981
    theme: declining
    habit: haste
    difficulty: 1208
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 10o 4c 6c 2e 4e 1b 11b 12b
      middle: 4b
      source: passed
      opponents:
      - melds: [3o 4o 5o 6o]
        passed: 5e 12o 4b
        holds: 7e
      dead: 12o 2c 11c 1e 5e 12e
    losses:
      pass: 0
      meld 4c 4e 4b discard 10o: 14
      meld 4c 4e 4b discard 2e: 18
      meld 4c 4e 4b discard 1b: 18
      meld 4c 4e 4b discard 6c: 18
      meld 4c 4e 4b discard 12b: 19
      meld 4c 4e 4b discard 11b: 19

  - id: m-5303475bc6
    theme: teams
    habit: haste
    difficulty: 1208
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 7o 10o 3c 4c 3e 10e 4b 6b
      middle: 2c
      opponents:
      - melds: [5c 5e 5b]
        passed: 12e 12c 11e
      dead: 1c 12c 7e 11e 12e 11b
    losses:
      pass: 0
      meld 2c 3c 4c discard 3e: 7
      meld 2c 3c 4c discard 4b: 7
      meld 2c 3c 4c discard 6b: 14
      meld 2c 3c 4c discard 10e: 16
      meld 2c 3c 4c discard 7o: 21
      meld 2c 3c 4c discard 10o: 26

  - id: m-695fb314a4
    theme: teams
    habit: haste
    difficulty: 1247
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 11o 1c 3c 11c 3e 10e 11e
      middle: 2c
      source: discarded
      opponents:
      - melds: [12o 12e 12b]
        holds: 4o
    losses:
      pass: 0
      meld 1c 2c 3c discard 3e: 16
      meld 1c 2c 3c discard 1o: 19
      meld 11o 11c 11e / 1c 2c 3c discard 3e: 22
      meld 1c 2c 3c discard 10e: 25
      meld 11o 11c 11e / 1c 2c 3c discard 1o: 26
      meld 1c 2c 3c discard 11o: 34
      meld 11o 11c 11e / 1c 2c 3c discard 10e: 36
      meld 1c 2c 3c discard 11c: 40
      meld 1c 2c 3c discard 11e: 40

  - id: m-1b1a25141b
    theme: declining
    habit: haste
    difficulty: 1260
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 3o 4o 1c 3c 12c 1b 12b
      middle: 5o
      opponents:
      - melds: [6o 6c 6b]
        holds: 11o
      dead: 5c
    losses:
      pass: 0
      meld 3o 4o 5o discard 2o: 17
      meld 3o 4o 5o discard 1b: 18
      meld 2o 3o 4o 5o discard 3c: 19
      meld 2o 3o 4o 5o discard 1b: 19
      meld 3o 4o 5o discard 3c: 20
      meld 2o 3o 4o 5o discard 1c: 20
      meld 3o 4o 5o discard 1c: 20
      meld 2o 3o 4o 5o discard 12b: 31
      meld 2o 3o 4o 5o discard 12c: 33
      meld 3o 4o 5o discard 12b: 33
      meld 3o 4o 5o discard 12c: 34

  - id: m-94b1bb50e1
    theme: teams
    habit: meld
    difficulty: 1303
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 2o 2c 6c 7c 1e 12e 2b 6b
      middle: 6o
      source: discarded
      opponents:
      - melds: [11c 11e 11b]
        passed: 4e 5e 5o
        holds: 10e
      dead: 5o 7o 4e 5e
    losses:
      meld 6o 6c 6b discard 12e: 0
      meld 6o 6c 6b discard 1e: 4
      meld 6o 6c 6b discard 2o: 10
      meld 6o 6c 6b discard 2b: 10
      pass: 11
      meld 6o 6c 6b discard 2c: 13
      meld 2o 2c 2b / 6o 6c 6b discard 12e: 16
      meld 6o 6c 6b discard 7c: 18
      meld 2o 2c 2b / 6o 6c 6b discard 1e: 19
      meld 2o 2c 2b / 6o 6c 6b discard 7c: 25

  - id: m-3488fa3cec
    theme: declining
    habit: haste
    difficulty: 1311
    rules: mexican-8
    ask: best
    goal: chances
    position:
      hand: 1o 6o 12o 1c 1e 6e 7e 11b
      middle: 6b
      source: discarded
      opponents:
      - melds: [4c 5c 6c 7c]
        holds: 2o
      dead: 11o
    losses:
      pass: 0
      meld 6o 6e 6b discard 12o: 17
      meld 1o 1c 1e / 6o 6e 6b discard 11b: 17
      meld 1o 1c 1e / 6o 6e 6b discard 12o: 18
      meld 6o 6e 6b discard 11b: 18
      meld 6o 6e 6b discard 1c: 19
      meld 6o 6e 6b discard 1e: 19
      meld 6o 6e 6b discard 1o: 20
      meld 1o 1c 1e / 6o 6e 6b discard 7e: 23
      meld 6o 6e 6b discard 7e: 24
