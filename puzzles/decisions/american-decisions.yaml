# Real decisions of self-play, as `conquian mine --decisions` finds them.
format: 1
puzzles:
  - id: m-0437ce8977
    theme: teams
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
    theme: declining
    habit: haste
    difficulty: 855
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
    theme: ways-out
    habit: discard
    difficulty: 900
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
    theme: ways-out
    habit: discard
    difficulty: 900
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

  - id: m-a12dc057a0
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11c 11e 5b
      melds: [6o 6c 6e 6b, 1o 1e 1b]
      middle: 1c
      source: forced
      opponents:
      - melds: [3o 3c 3b, 7c 7e 7b, 12o 12c 12e 12b]
        passed: 10o 4e 1e
      dead: 5o 10o 4e 5e 10e
    losses:
      meld 1o 1c 1e 1b discard 5b: 0
      meld 1o 1c 1e 1b discard 11c: 50
      meld 1o 1c 1e 1b discard 11e: 50

  - id: m-a884fb62ee
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 4o 11c
      melds: [5o 5c 5e, 6e 7e 10e 11e]
      middle: 12e
      source: forced
      opponents:
      - melds: [1o 1c 1e, 1b 2b 3b]
        passed: 6b 11b 2c
      dead: 2c 6c 4e 6b 7b 11b
    losses:
      meld 6e 7e 10e 11e 12e discard 11c: 0
      meld 6e 7e 10e 11e 12e discard 2o: 30
      meld 6e 7e 10e 11e 12e discard 4o: 53

  - id: m-b994e476f2
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10o 3b 10b
      melds: [2o 3o 4o 5o, 3e 4e 5e]
      middle: 6e
      source: forced
      opponents:
      - melds: [11o 11c 11b, 2c 3c 4c, 1c 1e 1b]
        passed: 4o 12o 6b
      dead: 6o 12o 2b 6b
    losses:
      meld 3e 4e 5e 6e discard 3b: 0
      meld 3e 4e 5e 6e discard 10o: 35
      meld 3e 4e 5e 6e discard 10b: 37

  - id: m-f41b098a8c
    theme: ways-out
    habit: discard
    difficulty: 940
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 10e 11e 5b
      melds: [1b 2b 3b, 2c 3c 4c]
      middle: 12e
      opponents:
      - melds: [7o 7e 7b, 5c 6c 7c, 2e 3e 4e 5e]
        passed: 1c 12b 11b
      dead: 1o 2o 5o 6o 11o 12o 1c 11c 12c 10b 11b 12b
    losses:
      meld 10e 11e 12e discard 3o: 0
      meld 10e 11e 12e discard 5b: 25
      pass: 25

  - id: m-65156bfcb3
    theme: ways-out
    habit: discard
    difficulty: 943
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 10b
      melds: [6o 6c 6b, 5e 6e 7e 10e 11e]
      middle: 4e
      source: forced
      opponents:
      - melds: [7o 10o 11o, 7c 10c 11c]
        passed: 2e 12b 3e
      dead: 1o 2o 12o 1c 2c 4c 1e 2e 3e 12e 1b 2b 12b
    losses:
      meld 4e 5e 6e 7e 10e 11e discard 10b: 0
      meld 4e 5e 6e 7e 10e 11e discard 4o: 19

  - id: m-43c94aa42d
    theme: ways-out
    habit: discard
    difficulty: 945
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
    theme: ways-out
    habit: discard
    difficulty: 945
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

  - id: m-c415d5e479
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1o 2o 12e
      melds: [10o 10c 10e 10b, 4c 5c 6c]
      middle: 7c
      source: forced
      opponents:
      - melds: [5e 6e 7e, 11o 11c 11e 11b, 2c 2e 2b]
        passed: 7b 12b 5o
      dead: 4o 5o 6o 1c 3c 12c 1e 1b 3b 5b 6b 7b 12b
    losses:
      meld 4c 5c 6c 7c discard 12e: 0
      meld 4c 5c 6c 7c discard 2o: 49
      meld 4c 5c 6c 7c discard 2o force 1: 49
      meld 4c 5c 6c 7c discard 1o: 50

  - id: m-3c5b20c450
    theme: ways-out
    habit: discard
    difficulty: 959
    rules: american
    ask: best
    goal: chances
    position:
      hand: 12o 11e
      melds: [1e 2e 3e 4e 5e, 10b 11b 12b]
      middle: 7b
      source: forced
      opponents:
      - melds: [3c 4c 5c 6c, 2o 2c 2b]
        passed: 3o 1o 1b
      dead: 1o 3o 4o 10o 11o 1c 7c 10c 11c 12c 6e 10e 1b 3b 4b 6b
    losses:
      meld 7b 10b 11b 12b discard 11e: 0
      meld 7b 10b 11b 12b discard 12o: 17

  - id: m-0f4648a720
    theme: ways-out
    habit: discard
    difficulty: 972
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7c 11c 5e 2b
      melds: [12o 12c 12b, 1e 2e 3e]
      middle: 10c
      opponents:
      - melds: [1o 2o 3o, 4c 5c 6c]
        passed: 1e 10o 5o
      dead: 5o 6o 10o 3b 4b 5b
    losses:
      meld 7c 10c 11c discard 2b: 0
      meld 7c 10c 11c discard 5e: 21
      pass: 29

  - id: m-1236b1efcb
    theme: ways-out
    habit: meld
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6c 2e 3b
      melds: [4e 5e 6e, 1o 1c 1e 1b]
      middle: 3e
      source: forced
      opponents:
      - melds: [2o 3o 4o 5o, 7c 10c 11c 12c]
        passed: 7b 11o 12o
      dead: 11o 12o 2c 3c 5c 7e 2b 5b 6b 7b 10b 11b 12b
    losses:
      meld 3e 4e 5e 6e discard 3b: 0
      meld 2e 3e 4e 5e 6e discard 3b: 0
      meld 3e 4e 5e 6e discard 2e: 0
      meld 2e 3e 4e 5e 6e discard 6c force 1: 27
      meld 3e 4e 5e 6e discard 6c force 1: 27
      meld 3e 4e 5e 6e discard 6c: 28
      meld 2e 3e 4e 5e 6e discard 6c: 34

  - id: m-9310ea80fc
    theme: ways-out
    habit: meld
    difficulty: 1025
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 3e 4b
      melds: [5e 6e 7e 10e, 5c 6c 7c]
      middle: 4e
      opponents:
      - melds: [11o 11c 11b]
        passed: 2c 6b 2e
      dead: 12o 2c 12c 2e 6b
    losses:
      meld 4e 5e 6e 7e 10e discard 4b: 0
      meld 3e 4e 5e 6e 7e 10e discard 4b: 0
      meld 4e 5e 6e 7e 10e discard 3e: 1
      meld 4e 5e 6e 7e 10e discard 3o: 11
      pass: 19
      meld 3e 4e 5e 6e 7e 10e discard 3o: 20

  - id: m-5611fe4df8
    theme: outs
    habit: meld
    difficulty: 835
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10c 4b 10b
      melds: [6o 6e 6b, 5o 5c 5e 5b]
      middle: 6c
      opponents:
      - melds: [3c 3e 3b, 12o 12c 12e]
        passed: 2e 11b 11c
      dead: 2c 11c 2e 1b 11b
    losses:
      meld 6o 6c 6e 6b discard 4b: 0
      meld 6o 6c 6e 6b discard 10c: 12
      meld 6o 6c 6e 6b discard 10b: 23
      meld 6o 6c 6e / 4b 5b 6b discard 10c: 30
      pass: 44
      meld 6o 6c 6e / 4b 5b 6b discard 10b: 76

  - id: m-0a35759e7f
    theme: ways-out
    habit: discard
    difficulty: 1044
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5c 6c 7b
      melds: [1o 1c 1e 1b, 7e 10e 11e]
      middle: 6e
      source: forced
      opponents:
      - melds: [5o 6o 7o 10o 11o]
        passed: 4e 12b 2e
      dead: 2o 3o 4o 2c 3c 12c 2e 4e 5e 2b 3b 4b 5b 6b 11b 12b
    losses:
      meld 6e 7e 10e 11e discard 7b: 0
      meld 6e 7e 10e 11e discard 6c: 10
      meld 6e 7e 10e 11e discard 5c: 12

  - id: m-80d0e95b8e
    theme: ways-out
    habit: discard
    difficulty: 1052
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 6o 11e 12e
      melds: [3o 3c 3e, 10o 11o 12o]
      middle: 10e
      opponents:
      - melds: [10b 11b 12b, 4e 5e 6e]
        passed: 11c 2b 4c
      dead: 2o 1c 2c 4c 5c 6c 7c 11c 1e 1b 2b
    losses:
      meld 10e 11e 12e discard 4o: 0
      meld 10e 11e 12e discard 6o: 11
      pass: 29

  - id: m-41f3c4bef7
    theme: ways-out
    habit: meld
    difficulty: 1080
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6c 4b 7b 11b
      melds: [12c 12e 12b, 2c 3c 4c]
      middle: 5c
      source: forced
      opponents:
      - melds: [1o 1c 1b, 1e 2e 3e 4e]
        passed: 5e 4o 10c
      dead: 3o 4o 10o 10c 5e 6e 11e 2b
    losses:
      meld 2c 3c 4c 5c discard 4b: 0
      meld 2c 3c 4c 5c 6c discard 4b: 5
      meld 2c 3c 4c 5c discard 6c: 6
      meld 2c 3c 4c 5c discard 11b: 24
      meld 2c 3c 4c 5c discard 7b: 25
      meld 2c 3c 4c 5c 6c discard 11b: 25
      meld 2c 3c 4c 5c 6c discard 7b: 36

  - id: m-770f51b4fb
    theme: ways-out
    habit: discard
    difficulty: 1097
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4c 6e 7e 12e
      melds: [11o 11e 11b, 6c 7c 10c]
      middle: 5e
      source: discarded
      opponents:
      - melds: [1c 2c 3c, 10o 10e 10b]
        passed: 3e 4o 2b
      dead: 4o 1e 3e 1b 2b
    losses:
      meld 5e 6e 7e discard 12e: 0
      meld 5e 6e 7e discard 4c: 11
      meld 5e 6e 7e discard 4c force 1: 16
      pass: 21

  - id: m-9726841d76
    theme: ways-out
    habit: meld
    difficulty: 1144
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

  - id: m-617264828d
    theme: ways-out
    habit: meld
    difficulty: 1155
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2c 1e 3e 6b
      melds: [2o 3o 4o, 4c 5c 6c]
      middle: 3c
      source: forced
      opponents:
      - melds: [12o 12e 12b, 6e 7e 10e]
        passed: 6o
      dead: 6o
    losses:
      meld 3c 4c 5c 6c discard 6b: 0
      meld 2c 3c 4c 5c 6c discard 6b: 1
      meld 2c 3c 4c 5c 6c discard 3e: 7
      meld 3c 4c 5c 6c discard 3e: 7
      meld 2c 3c 4c 5c 6c discard 1e: 15
      meld 3c 4c 5c 6c discard 2c: 15
      meld 3c 4c 5c 6c discard 1e: 16

  - id: m-344221d23c
    theme: ways-out
    habit: meld
    difficulty: 1170
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 10o 11o 11e
      melds: [1o 2o 3o, 10b 11b 12b]
      middle: 4o
      opponents:
      - melds: [7c 10c 11c, 6e 7e 10e]
        passed: 11b
      dead: 2e 6b
    losses:
      meld 1o 2o 3o 4o discard 11e: 0
      meld 1o 2o 3o 4o discard 11e force 1: 0
      meld 1o 2o 3o 4o 5o discard 11e: 4
      meld 1o 2o 3o 4o 5o discard 11e force 1: 5
      meld 1o 2o 3o 4o discard 5o: 22
      meld 1o 2o 3o 4o 5o discard 10o: 47
      meld 1o 2o 3o 4o 5o discard 11o: 47
      meld 1o 2o 3o 4o discard 11o: 51
      pass: 53
      meld 1o 2o 3o 4o discard 10o: 56

  - id: m-0979a27b34
    theme: ways-out
    habit: meld
    difficulty: 1290
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5c 6c 1e 2b
      melds: [12c 12e 12b, 3e 4e 5e]
      middle: 2e
      opponents:
      - melds: [7c 10c 11c, 6b 7b 10b]
        passed: 10o 1b
      dead: 10o 11o 1b
    losses:
      meld 2e 3e 4e 5e discard 2b: 0
      meld 1e 2e 3e 4e 5e discard 2b: 0
      meld 2e 3e 4e 5e discard 1e: 12
      meld 1e 2e 3e 4e 5e discard 6c: 15
      meld 2e 3e 4e 5e discard 6c: 15
      meld 2e 3e 4e 5e discard 6c force 1: 16
      pass: 18
      meld 1e 2e 3e 4e 5e discard 6c force 1: 18
      meld 2e 3e 4e 5e discard 5c: 22
      meld 1e 2e 3e 4e 5e discard 5c: 40

  - id: m-4df831f3ee
    theme: ways-out
    habit: discard
    difficulty: 932
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 3c 3e 6b
      melds: [6c 7c 10c, 10b 11b 12b]
      middle: 5c
      source: forced
      opponents:
      - melds: [12o 12c 12e, 5e 6e 7e 10e]
        passed: 4c 5o 4e
      dead: 1o 5o 10o 11o 4c 2e 4e 1b 2b
    losses:
      meld 5c 6c 7c 10c discard 6b: 0
      meld 5c 6c 7c 10c discard 6o: 2
      meld 5c 6c 7c 10c discard 3e: 26
      meld 5c 6c 7c 10c discard 3c: 31

  - id: m-d6384c7f1c
    theme: ways-out
    habit: discard
    difficulty: 1041
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 11o 11c 5e
      melds: [1c 2c 3c, 4c 4e 4b]
      middle: 4o
      opponents:
      - melds: [2o 2e 2b]
        passed: 4e 12o 6b
      dead: 6o 12o 1b 6b
    losses:
      meld 4o 4c 4e 4b discard 3o: 0
      meld 4o 4c 4e 4b discard 5e: 0
      meld 4o 4c 4e 4b discard 11o: 18
      meld 4o 4c 4e 4b discard 11c: 24
      pass: 34

  - id: m-91fc66248a
    theme: teams
    habit: meld
    difficulty: 1284
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 10o 4c 6c 7c 7e 1b 2b 7b 11b
      middle: 4e
      source: passed
      opponents:
      - melds: [3o 3e 3b]
        passed: 12c 4e
      dead: 2c 12c
    losses:
      meld 4o 4c 4e discard 2b: 0
      meld 4o 4c 4e discard 1b: 3
      meld 4o 4c 4e discard 10o: 6
      meld 4o 4c 4e discard 7e: 8
      pass: 12
      meld 4o 4c 4e discard 11b: 14
      meld 4o 4c 4e discard 6c: 14
      meld 4o 4c 4e / 7c 7e 7b discard 2b: 16
      meld 4o 4c 4e / 7c 7e 7b discard 1b: 16
      meld 4o 4c 4e discard 7c: 17
      meld 4o 4c 4e / 7c 7e 7b discard 6c: 17
      meld 4o 4c 4e / 7c 7e 7b discard 11b: 19
      meld 4o 4c 4e discard 7b: 20
      meld 4o 4c 4e / 7c 7e 7b discard 10o: 27

  - id: m-2a7505f837
    theme: ways-out
    habit: meld
    difficulty: 1287
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 11o 5e 11b 12b
      melds: [4c 5c 6c 7c 10c]
      middle: 11c
      source: forced
      opponents:
      - melds: [2o 3o 4o, 5b 6b 7b]
        passed: 10e 1b 3e
      dead: 1e 3e 10e 1b
    losses:
      meld 4c 5c 6c 7c 10c 11c discard 5e: 0
      meld 4c 5c 6c 7c 10c 11c discard 5o: 5
      meld 4c 5c 6c 7c 10c 11c discard 5o force 1: 5
      meld 11o 11c 11b discard 5e: 15
      meld 4c 5c 6c 7c 10c 11c discard 11o: 16
      meld 11o 11c 11b discard 5o: 17
      meld 4c 5c 6c 7c 10c 11c discard 12b: 18
      meld 11o 11c 11b discard 5o force 1: 20
      meld 11o 11c 11b discard 12b: 21
      meld 4c 5c 6c 7c 10c 11c discard 11b: 25

  - id: m-89ffc5508f
    theme: teams
    habit: meld
    difficulty: 1316
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 12o 2e 3e 7e 3b 12b
      melds: [1o 1c 1e]
      middle: 1b
      source: forced
      opponents:
      - melds: [5o 5e 5b]
        passed: 4c
      dead: 4c 2b
    losses:
      meld 1o 1c 1e 1b discard 2e: 0
      meld 1o 1c 1e 1b discard 7e: 0
      meld 1o 1c 1e 1b discard 11o: 4
      meld 1o 1c 1e 1b discard 12b: 14
      meld 1o 1c 1e 1b discard 3b: 22
      meld 1o 1c 1b / 1e 2e 3e discard 7e: 23
      meld 1o 1c 1b / 1e 2e 3e discard 3b: 25
      meld 1o 1c 1b / 1e 2e 3e discard 12b: 31
      meld 1o 1c 1b / 1e 2e 3e discard 11o: 32
      meld 1o 1c 1e 1b discard 3e: 37
      meld 1o 1c 1e 1b discard 12o: 43
      meld 1o 1c 1b / 1e 2e 3e discard 12o: 45

  - id: m-3cb02e9b12
    theme: teams
    habit: meld
    difficulty: 1332
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 7o 2c 1e 2e 3e 12e 1b 7b 10b
      middle: 7c
    losses:
      meld 7o 7c 7b discard 10b: 0
      meld 7o 7c 7b discard 12e: 0
      pass: 0
      meld 7o 7c 7b discard 3o: 5
      meld 7o 7c 7b discard 2c: 5
      meld 7o 7c 7b discard 3e: 5
      meld 7o 7c 7b discard 1e: 5
      meld 7o 7c 7b discard 1b: 6
      meld 7o 7c 7b discard 2e: 6
      meld 7o 7c 7b / 1e 2e 3e discard 12e: 21
      meld 7o 7c 7b / 1e 2e 3e discard 3o: 31
      meld 7o 7c 7b / 1e 2e 3e discard 1b: 33
      meld 7o 7c 7b / 1e 2e 3e discard 10b: 35
      meld 7o 7c 7b / 1e 2e 3e discard 2c: 36

  - id: m-6fedc975b1
    theme: teams
    habit: meld
    difficulty: 1364
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 5c 7c 2e 4e 7e 12b
      melds: [7o 10o 11o]
      middle: 12o
      opponents:
      - melds: [1c 1e 1b]
        passed: 11o 11b 10c
      dead: 10c 11e 11b
    losses:
      meld 7o 10o 11o 12o discard 12b: 0
      meld 7o 10o 11o 12o discard 5c: 4
      meld 7o 10o 11o 12o discard 4e: 5
      meld 7o 10o 11o 12o discard 7e: 8
      pass: 8
      meld 7o 10o 11o 12o discard 2o: 9
      meld 7o 10o 11o 12o discard 7c: 10
      meld 7o 7c 7e / 10o 11o 12o discard 12b: 14
      meld 7o 7c 7e / 10o 11o 12o discard 4e: 16
      meld 7o 10o 11o 12o discard 2e: 16
      meld 7o 7c 7e / 10o 11o 12o discard 5c: 17
      meld 7o 7c 7e / 10o 11o 12o discard 2o: 21
      meld 7o 7c 7e / 10o 11o 12o discard 2e: 27

  - id: m-02c37ea501
    theme: declining
    habit: haste
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 11c 5e
      melds: [7o 7c 7e 7b, 3o 3c 3e]
      middle: 6e
      source: discarded
      opponents:
      - melds: [10o 10c 10e 10b]
        passed: 6c 5o 5c
        holds: 1e 11e 12e 1b 4b 5b
      dead: 4o 5o 6o 2c 5c 6c 12c 12b
    losses:
      pass: 0
      meld 5e 6e 7e discard 11o: 39
      meld 5e 6e 7e discard 11c: 40

  - id: m-767b96318a
    theme: teams
    habit: haste
    difficulty: 961
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 10o 6e 10e 12e 12b
      melds: [2o 2c 2e 2b]
      middle: 6c
      source: passed
      opponents:
      - melds: [5o 5e 5b, 6b 7b 10b]
        passed: 2e 1c 6c
      dead: 1c 1e
    losses:
      pass: 0
      meld 6o 6c 6e discard 10o: 3
      meld 6o 6c 6e discard 10e: 6
      meld 6o 6c 6e discard 12b: 28
      meld 6o 6c 6e discard 12e: 44

  - id: m-67c7aa9d8f
    theme: teams
    habit: haste
    difficulty: 1115
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 4c 7c 2e 2b 6b
      melds: [1o 1c 1e 1b]
      middle: 3b
      opponents:
      - passed: 1c 11o 11b
      dead: 11o 5c 6c 11b
    losses:
      pass: 0
      meld 1b 2b 3b discard 7c: 20
      meld 1b 2b 3b discard 4o: 21
      meld 1b 2b 3b discard 4c: 23
      meld 1b 2b 3b discard 2e: 25
      meld 1b 2b 3b discard 6b: 30

  - id: m-9a0dacce80
    theme: teams
    habit: haste
    difficulty: 1155
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2c 4c 5c 12c 11e 3b 5b
      melds: [1e 2e 3e]
      middle: 5e
      source: passed
      opponents:
      - melds: [7o 7e 7b, 2o 3o 4o]
        passed: 1o 10o 5e
      dead: 1o 10o 12o 1c
    losses:
      pass: 0
      meld 5c 5e 5b discard 12c: 15
      meld 5c 5e 5b discard 11e: 15
      meld 5c 5e 5b discard 3b: 17
      meld 5c 5e 5b discard 2c: 23
      meld 5c 5e 5b discard 4c: 29

  - id: m-3d4e4086a5
    theme: teams
    habit: haste
    difficulty: 1260
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 10o 5c 12c 1e 4e 12e 1b 3b 12b
      middle: 2b
      source: passed
      opponents:
      - passed: 2e 2c 2b
      dead: 2c 2e
    losses:
      pass: 0
      meld 1b 2b 3b discard 3o: 23
      meld 1b 2b 3b discard 5c: 26
      meld 12c 12e 12b / 1b 2b 3b discard 3o: 26
      meld 1b 2b 3b discard 1e: 27
      meld 1b 2b 3b discard 12e: 27
      meld 1b 2b 3b discard 12b: 27
      meld 12c 12e 12b / 1b 2b 3b discard 1e: 27
      meld 1b 2b 3b discard 4e: 28
      meld 1b 2b 3b discard 12c: 28
      meld 1b 2b 3b discard 10o: 28
      meld 12c 12e 12b / 1b 2b 3b discard 5c: 29
      meld 12c 12e 12b / 1b 2b 3b discard 10o: 30
      meld 12c 12e 12b / 1b 2b 3b discard 4e: 31

  - id: m-21fa70f03c
    theme: teams
    habit: haste
    difficulty: 1279
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 6o 3c 4c 10c 5e 4b 7b 10b 12b
      middle: 2c
      source: discarded
      opponents:
      - melds: [7o 10o 11o]
    losses:
      pass: 0
      meld 2c 3c 4c discard 12b: 18
      meld 2c 3c 4c discard 10b: 19
      meld 2c 3c 4c discard 7b: 19
      meld 2c 3c 4c discard 4b: 21
      meld 2c 3c 4c discard 6o: 22
      meld 2c 3c 4c discard 5e: 22
      meld 2c 3c 4c discard 10c: 23
      meld 2c 3c 4c discard 3o: 26
      meld 2c 3c 4c discard 6o force 1: 32

  - id: m-c0414c26d0
    theme: teams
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

  - id: m-31c96616b0
    theme: teams
    habit: discard
    difficulty: 1004
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10o 11o 3b 4b
      melds: [12o 12c 12b, 1o 1c 1e]
      middle: 1b
      source: forced
      opponents:
      - melds: [6c 7c 10c]
        passed: 2o 5o 7e
      dead: 2o 5o 7e
    losses:
      meld 1o 1c 1e 1b discard 10o: 0
      meld 1o 1c 1e 1b discard 11o: 0
      meld 1o 1c 1e 1b discard 4b: 17
      meld 1o 1c 1e 1b discard 3b: 18

  - id: m-021a5e49e4
    theme: teams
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

  - id: m-458b3cee80
    theme: ways-out
    habit: discard
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 12o
      melds: [7o 7c 7e, 6b 7b 10b 11b 12b]
      middle: 5b
      source: forced
      opponents:
      - melds: [3e 4e 5e 6e, 2o 2c 2e 2b]
        passed: 10e 4o 6o
      dead: 1o 3o 4o 6o 11o 1c 3c 4c 5c 6c 10c 11c 1e 10e 11e 1b 3b 4b
    losses:
      meld 5b 6b 7b 10b 11b 12b discard 5o: 0
      meld 5b 6b 7b 10b 11b 12b discard 12o: 50

  - id: m-c55f2c4f5e
    theme: playing-for-a-draw
    habit: haste
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7c 7e 3b 4b
      melds: [5o 6o 7o, 2o 2c 2e]
      middle: 7b
      source: passed
      opponents:
      - melds: [10o 10c 10e 10b, 5c 5e 5b, 4o 4c 4e]
        passed: 3c 3o 7b
      dead: 1o 3o 11o 12o 1c 3c 6c 11c 12c 1e 6e 11e 12e 1b 11b 12b
    losses:
      pass: 0
      meld 7c 7e 7b discard 3b: 50
      meld 7c 7e 7b discard 4b: 50
      meld 7c 7e 7b discard 4b force 1: 50

  - id: m-f4b6c269bb
    theme: teams
    habit: haste
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 7e 2b 7b
      melds: [6c 6e 6b, 3e 4e 5e]
      middle: 7o
      source: discarded
      opponents:
      - melds: [3b 4b 5b, 3o 4o 5o, 7c 10c 11c]
        passed: 10b 11o 12b
      dead: 11o 12o 1c 1e 12e 10b 11b 12b
    losses:
      pass: 0
      meld 7o 7e 7b discard 2b: 47
      meld 7o 7e 7b discard 2b force 1: 47
      meld 7o 7e 7b discard 2o: 48
      meld 7o 7e 7b discard 2o force 1: 51

  - id: m-5545082e73
    theme: teams
    habit: discard
    difficulty: 1022
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1o 2o 6o 7o 3c 2e 4e
      melds: [7c 10c 11c]
      middle: 3e
      source: passed
      opponents:
      - melds: [5o 5e 5b, 1c 1e 1b, 10e 11e 12e]
        passed: 4c 11b 3e
      dead: 12o 4c 11b 12b
    losses:
      meld 2e 3e 4e discard 7o: 0
      meld 2e 3e 4e discard 6o: 0
      meld 2e 3e 4e discard 3c: 0
      pass: 9
      meld 2e 3e 4e discard 2o: 21
      meld 2e 3e 4e discard 1o force 1: 21
      meld 2e 3e 4e discard 1o: 26

  - id: m-810b11401a
    theme: playing-for-a-draw
    habit: meld
    difficulty: 1025
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2e 6e 10e 1b
      melds: [7c 7e 7b, 12o 12c 12b]
      middle: 7o
      source: forced
      opponents:
      - melds: [3o 3c 3e 3b, 5c 5e 5b]
        passed: 11b 10b 10c
      dead: 1o 2o 4o 6o 10o 1c 4c 6c 10c 11c 1e 4e 11e 10b 11b
    losses:
      meld 7o 7c 7e 7b discard 6e: 0
      meld 7o 7c 7e 7b discard 10e: 0
      meld 7o 7c 7e 7b discard 1b: 2
      meld 7o 7c 7e 7b discard 2e: 8
      meld 7o 7c 7b / 6e 7e 10e discard 1b: 13
      meld 7o 7c 7b / 6e 7e 10e discard 2e: 20

  - id: m-57d918978b
    theme: playing-for-a-draw
    habit: meld
    difficulty: 1035
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 4o 12e 7b
      melds: [2b 3b 4b, 5c 5e 5b]
      middle: 5o
      source: forced
      opponents:
      - melds: [2o 2c 2e, 6o 6c 6e 6b, 10b 11b 12b]
        passed: 11o 11e 1e
      dead: 7o 10o 11o 1c 4c 7c 11c 1e 3e 7e 11e
    losses:
      meld 5o 5c 5e 5b discard 3o: 0
      meld 5o 5c 5e 5b discard 4o: 0
      meld 5o 5c 5e 5b discard 12e: 0
      meld 3o 4o 5o discard 12e: 50
      meld 5o 5c 5e 5b discard 7b: 50
      meld 5o 5c 5e 5b discard 7b force 1: 50
      meld 3o 4o 5o discard 7b: 50
      meld 3o 4o 5o discard 7b force 1: 50

  - id: m-95b95198b2
    theme: holding-back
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

  - id: m-1b0a0eb781
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [1c 2c 3c 4c, 5b 6b 7b, 3o 3e 3b]
      middle: 10c
      source: passed
      opponents:
      - melds: [2o 2e 2b, 6o 7o 10o, 5c 6c 7c]
        passed: 1b 7e 10c
      dead: 1o 4o 5o 11o 12o 11c 12c 1e 4e 5e 6e 7e 11e 12e 1b 4b 11b 12b
    losses:
      force 1: 0
      pass: 30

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

  - id: m-a557e80c0a
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6b
      melds: [5e 6e 7e, 1b 2b 3b, 2o 2c 2e]
      middle: 11e
      opponents:
      - melds: [3o 3c 3e, 11o 11c 11b, 5o 5c 5b]
        passed: 10b 10o 7o
      dead: 1o 4o 7o 10o 12o 1c 4c 6c 7c 10c 1e 10e 12e 7b 10b 12b
    losses:
      force 1: 0
      pass: 31

  - id: m-bf93599559
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5c
      melds: [2o 2e 2b, 1c 2c 3c, 3e 4e 5e]
      middle: 7b
      opponents:
      - melds: [6o 7o 10o 11o 12o, 10b 11b 12b]
        passed: 1e 11e 11c
        holds: 4c 6e
      dead: 1o 3o 4o 7c 10c 11c 1e 7e 10e 11e 12e 1b 4b 5b 6b
    losses:
      force 1: 0
      pass: 50

  - id: m-c774c78d05
    theme: when-to-force
    habit: force
    difficulty: 855
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6e
      melds: [6b 7b 10b, 1e 2e 3e, 4o 4e 4b]
      middle: 12o
      source: discarded
      opponents:
      - melds: [5o 5c 5e 5b, 6o 7o 10o 11o]
        passed: 3o 2c 6c
        holds: 10e 11e
      dead: 1o 2o 3o 1c 2c 6c 7c 12c 1b 2b 3b 12b
    losses:
      force 1: 0
      pass: 90

  - id: m-3135d4570c
    theme: when-to-force
    habit: force
    difficulty: 895
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4b
      melds: [4o 5o 6o, 2o 2e 2b, 12o 12c 12e]
      middle: 1e
      opponents:
      - melds: [3c 4c 5c 6c, 1o 1c 1b]
        passed: 3b 3e 4e
        holds: 2c 11e 11b
      dead: 10c 3e 4e 5e 10e 3b 6b 7b
    losses:
      force 1: 0
      pass: 25

  - id: m-a802fe618b
    theme: when-to-force
    habit: force
    difficulty: 903
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [7o 7e 7b, 1o 1c 1e 1b, 4e 5e 6e]
      middle: 12c
      opponents:
      - melds: [6c 7c 10c 11c, 2b 3b 4b 5b]
        passed: 5o 2e 3o
        holds: 10o 10e
      dead: 2o 3o 5o 6o 12o 2c 3c 4c 2e 3e 11e 12e 6b 11b 12b
    losses:
      force 1: 0
      pass: 24

  - id: m-69652c6079
    theme: when-to-force
    habit: force
    difficulty: 927
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [3c 4c 5c, 6o 6c 6e, 7b 10b 11b 12b]
      middle: 2b
      source: passed
      opponents:
      - melds: [2o 2c 2e, 11o 11c 11e, 4o 4e 4b]
        passed: 7c 5b 2b
      dead: 1o 3o 5o 7o 12o 1c 7c 10c 12c 1e 3e 5e 7e 10e 12e 1b 3b 5b
    losses:
      force 1: 0
      pass: 21

  - id: m-a59574458b
    theme: teams
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1c 2c 5c
      melds: [2o 3o 4o 5o, 3c 3e 3b]
      middle: 6o
      source: forced
      opponents:
      - melds: [6c 7c 10c 11c 12c, 10o 11o 12o]
        passed: 6b 11e 10e
      dead: 7o 4c 5e 6e 7e 10e 11e 12e 5b 6b 7b 10b 12b
    losses:
      meld 2o 3o 4o 5o 6o discard 5c force 1: 0
      meld 2o 3o 4o 5o 6o discard 2c: 54
      meld 2o 3o 4o 5o 6o discard 5c: 61
      meld 2o 3o 4o 5o 6o discard 1c: 71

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

  - id: m-52e1b1965b
    theme: when-to-force
    habit: force
    difficulty: 975
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [5o 5c 5e, 6o 7o 10o 11o, 7c 10c 11c]
      middle: 3o
      opponents:
      - melds: [6e 7e 10e 11e 12e, 3c 3e 3b]
        passed: 4b 12c 10c
      dead: 2o 4o 12o 1c 2c 12c 1e 2e 4e 1b 2b 4b 10b 11b 12b
    losses:
      force 1: 0
      pass: 15

  - id: m-7c297f6e81
    theme: when-to-force
    habit: force
    difficulty: 975
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [3b 4b 5b, 3e 4e 5e 6e, 5o 6o 7o]
      middle: 6c
      opponents:
      - melds: [10o 10e 10b, 11o 11e 11b, 7c 10c 11c]
        passed: 1c 4c 3c
      dead: 1o 2o 4o 12o 1c 2c 3c 4c 5c 12c 1e 2e 12e 1b 12b
    losses:
      force 1: 0
      pass: 15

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

  - id: m-74cbf5d606
    theme: when-to-force
    habit: force
    difficulty: 983
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 5e 7b 10b
      melds: [3o 3c 3b, 10c 11c 12c]
      middle: 4c
      opponents:
      - melds: [5c 6c 7c, 6e 7e 10e 11e]
        passed: 4o 6o 10o
        holds: 2c 2e 12e
      dead: 1o 4o 6o 7o 10o 12o 1e 12b
    losses:
      force 1: 0
      pass: 14

  - id: m-d57d9cd304
    theme: when-to-force
    habit: force
    difficulty: 983
    rules: american
    ask: best
    goal: chances
    position:
      hand: ''
      melds: [3o 3c 3e, 1c 1e 1b, 4c 5c 6c 7c]
      middle: 6b
      source: passed
      opponents:
      - melds: [3b 4b 5b, 5o 6o 7o, 7b 10b 11b]
        passed: 12e 4o 6b
      dead: 2o 4o 10o 11o 12o 2c 10c 11c 12c 4e 5e 6e 7e 10e 12e 2b 12b
    losses:
      force 1: 0
      pass: 14

  - id: m-4322bd106a
    theme: playing-for-a-draw
    habit: meld
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7c 5e 6b
      melds: [7e 10e 11e 12e, 7o 10o 11o]
      middle: 12o
      opponents:
      - melds: [1o 1c 1e, 6o 6c 6e, 2b 3b 4b]
        passed: 3c 2e 3e
      dead: 2o 3o 4o 2c 3c 4c 10c 11c 12c 2e 3e 4e 5b 7b 11b 12b
    losses:
      meld 7o 10o 11o 12o discard 7c: 0
      meld 7o 10o 11o 12o discard 5e: 0
      pass: 0
      meld 7o 7c 7e / 10o 11o 12o discard 5e: 0
      meld 7o 10o 11o 12o discard 6b: 18
      meld 7o 7c 7e / 10o 11o 12o discard 6b: 50
      meld 7o 7c 7e / 10o 11o 12o discard 6b force 1: 51
      meld 7o 10o 11o 12o discard 6b force 1: 51

  - id: m-d0a255672f
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 2c 11e 3b
      melds: [1o 1c 1e, 4c 4e 4b]
      middle: 1b
      source: forced
      opponents:
      - melds: [3o 4o 5o, 6o 6c 6e 6b]
        passed: 10o 2b 3c
      dead: 10o 12o 3c 10c 2e 7e 12e 2b
    losses:
      meld 1o 1c 1e 1b discard 2c: 0
      meld 1o 1c 1e 1b discard 3b: 0
      meld 1o 1c 1e 1b discard 11e: 31
      meld 1o 1c 1e 1b discard 11o: 32

  - id: m-0cb089918c
    theme: ways-out
    habit: discard
    difficulty: 916
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 2c 3c 6b
      melds: [7o 7e 7b, 10o 10e 10b]
      middle: 10c
      source: forced
      opponents:
      - passed: 5o 12b 3o
      dead: 3o 5o 5c 12c 12b
    losses:
      meld 10o 10c 10e 10b discard 6b: 0
      meld 10o 10c 10e 10b discard 11o: 2
      meld 10o 10c 10e 10b discard 3c: 26
      meld 10o 10c 10e 10b discard 2c: 28

  - id: m-3605a970b5
    theme: ways-out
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

  - id: m-9fe690f32c
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 4c 7c 4e
      melds: [10o 11o 12o, 5b 6b 7b]
      middle: 10b
      source: forced
      opponents:
      - melds: [2c 2e 2b, 1o 2o 3o, 10e 11e 12e]
        passed: 1e 11c 12b
      dead: 5c 6c 10c 11c 1e 3e 6e 3b 11b 12b
    losses:
      meld 5b 6b 7b 10b discard 6o: 0
      meld 5b 6b 7b 10b discard 7c: 11
      meld 5b 6b 7b 10b discard 4c: 40
      meld 5b 6b 7b 10b discard 4e: 43

  - id: m-ccc6669536
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10o 11o 3c 7c 4b 7b
      melds: [2o 3o 4o 5o]
      middle: 7e
      source: passed
      opponents:
      - melds: [12o 12c 12e 12b, 6c 6e 6b]
        passed: 10b 4c 7e
      dead: 4c 5e 11e 5b 10b
    losses:
      meld 7c 7e 7b discard 3c: 0
      meld 7c 7e 7b discard 4b: 0
      meld 7c 7e 7b discard 11o: 17
      pass: 26
      meld 7c 7e 7b discard 10o: 33

  - id: m-2edb53cc15
    theme: ways-out
    habit: discard
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1c 7c 1b 5b
      melds: [5o 6o 7o, 11c 11e 11b]
      middle: 4o
      opponents:
      - melds: [2o 2c 2e 2b, 4c 4e 4b]
        passed: 12b 7e 7b
      dead: 6c 12c 7e 7b 12b
    losses:
      meld 4o 5o 6o 7o discard 5b: 0
      meld 4o 5o 6o 7o discard 7c: 0
      meld 4o 5o 6o 7o discard 1b: 32
      meld 4o 5o 6o 7o discard 1c: 36
      pass: 39
      force 1: 39

  - id: m-6059c4a5ed
    theme: ways-out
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

  - id: m-097c809331
    theme: teams
    habit: discard
    difficulty: 1017
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 7o 10o 2e
      melds: [6o 6c 6e, 12o 12e 12b]
      middle: 12c
      opponents:
      - melds: [5o 5c 5e, 1c 1e 1b, 3o 3e 3b]
        passed: 7b 4e 4b
      dead: 4o 4e 11e 4b 7b 11b
    losses:
      meld 12o 12c 12e 12b discard 10o: 0
      meld 12o 12c 12e 12b discard 7o: 0
      pass: 9
      meld 12o 12c 12e 12b discard 2o: 21
      meld 12o 12c 12e 12b discard 2e: 23

  - id: m-fd4c53c3ad
    theme: ways-out
    habit: discard
    difficulty: 1035
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 2e 3e 6e 5b 6b
      melds: [4c 5c 6c 7c]
      middle: 10c
      source: forced
      opponents:
      - melds: [6o 7o 10o, 12o 12e 12b]
        passed: 1b 11b 2o
        holds: 4o 5e 7e 4b
      dead: 1o 2o 1b 11b
    losses:
      meld 4c 5c 6c 7c 10c discard 5o: 0
      meld 4c 5c 6c 7c 10c discard 5o force 1: 0
      meld 4c 5c 6c 7c 10c discard 5b: 5
      meld 4c 5c 6c 7c 10c discard 6b: 18
      meld 4c 5c 6c 7c 10c discard 3e: 31
      meld 4c 5c 6c 7c 10c discard 6e: 35
      meld 4c 5c 6c 7c 10c discard 2e: 37

  - id: m-8c8cbf1976
    theme: ways-out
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

  - id: m-3fd40a9502
    theme: teams
    habit: haste
    difficulty: 1083
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 6o 11o 4c 10e 11b
      melds: [12o 12c 12e 12b]
      middle: 10b
      opponents:
      - melds: [3e 4e 5e, 2o 2c 2b]
        passed: 3o
      dead: 3o 5c
    losses:
      pass: 0
      meld 10b 11b 12b discard 10e: 13
      meld 10b 11b 12b discard 11o: 13
      meld 10b 11b 12b discard 4c: 14
      meld 10b 11b 12b discard 6o: 24
      meld 10b 11b 12b discard 4o: 26

  - id: m-f2e56c3f87
    theme: ways-out
    habit: discard
    difficulty: 1134
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 4c 7e 10e 12e 6b 10b
      melds: [3o 3c 3e]
      middle: 7b
      source: passed
      opponents:
      - melds: [5o 5e 5b, 7c 10c 11c]
        passed: 2b 7b
      dead: 12o 2b
    losses:
      meld 6b 7b 10b discard 6o: 0
      meld 6b 7b 10b discard 4c: 0
      meld 6b 7b 10b discard 12e: 12
      pass: 23
      meld 6b 7b 10b discard 7e: 31
      meld 6b 7b 10b discard 10e: 35

  - id: m-9c1e7891bb
    theme: ways-out
    habit: meld
    difficulty: 1276
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 12o 6c 10c 12c 1e 2e 11e 6b 7b
      middle: 12e
      source: passed
      opponents:
      - passed: 12e
    losses:
      meld 12o 12c 12e discard 11e: 0
      meld 12o 12c 12e discard 2e: 5
      meld 12o 12c 12e discard 1e: 5
      meld 12o 12c 12e discard 6o: 9
      meld 12o 12c 12e discard 10c: 10
      pass: 10
      meld 12o 12c 12e discard 7b: 10
      meld 12o 12c 12e discard 6b: 18
      meld 12o 12c 12e discard 6c: 19
      meld 6o 6c 6b / 12o 12c 12e discard 10c: 20
      meld 6o 6c 6b / 12o 12c 12e discard 7b: 21
      meld 6o 6c 6b / 12o 12c 12e discard 11e: 22
      meld 6o 6c 6b / 12o 12c 12e discard 1e: 28
      meld 6o 6c 6b / 12o 12c 12e discard 2e: 29

  - id: m-f7c5e13f6b
    theme: teams
    habit: discard
    difficulty: 1306
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1c 7c 10c 1e 6e 6b
      melds: [4o 4c 4e 4b]
      middle: 6c
      source: discarded
      opponents:
      - melds: [7e 10e 11e 12e, 5c 5e 5b, 10b 11b 12b]
        passed: 2o 3o 2e
      dead: 2o 3o 7o 10o 11o 12o 12c 2e 3e 2b
    losses:
      meld 6c 6e 6b discard 7c: 0
      meld 6c 6e 6b discard 10c: 0
      meld 6c 6e 6b discard 1c: 13
      meld 6c 7c 10c discard 1c: 14
      meld 6c 7c 10c discard 1e: 14
      meld 6c 6e 6b discard 1e: 14
      pass: 19
      meld 6c 7c 10c discard 6e: 28
      meld 6c 7c 10c discard 6e force 1: 28
      meld 6c 7c 10c discard 6b: 32

  - id: m-cbe0a9960a
    theme: declining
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

  - id: m-52a9cce05f
    theme: declining
    habit: haste
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 2e 11e
      melds: [1c 2c 3c, 4o 4c 4e 4b]
      middle: 3e
      source: passed
      opponents:
      - melds: [1b 2b 3b, 5o 5c 5e 5b]
        passed: 12e 7b 3e
        holds: 7o 11c 11b
      dead: 1o 2o 3o 10o 12o 6c 7c 10c 6e 10e 12e 7b
    losses:
      pass: 0
      meld 2e 3e 4e discard 11o: 50
      meld 2e 3e 4e discard 11e: 50

  - id: m-8ed984b974
    theme: declining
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

  - id: m-b674ae526c
    theme: declining
    habit: haste
    difficulty: 900
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4c 10c 10e
      melds: [3o 3c 3e 3b, 2o 2c 2b]
      middle: 5c
      source: discarded
      opponents:
      - melds: [5o 6o 7o 10o, 1o 1c 1b]
        passed: 11c 6c 7b
      dead: 12o 6c 7c 11c 12c 4b 7b 12b
    losses:
      pass: 0
      meld 3c 4c 5c discard 10c: 44
      meld 3c 4c 5c discard 10e: 49

  - id: m-0e19f3b32f
    theme: teams
    habit: haste
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7e 10b 11b
      melds: [5o 6o 7o 10o, 12o 12c 12e]
      middle: 10e
      source: discarded
      opponents:
      - melds: [11o 11c 11e]
        passed: 1c 7c 1b
      dead: 1c 2c 7c 10c 1b
    losses:
      pass: 0
      meld 10o 10e 10b discard 7e: 35
      meld 10o 10e 10b discard 11b force 1: 36
      meld 10o 10e 10b discard 11b: 39

  - id: m-342d48ccba
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 10o 10c 2e
      melds: [12c 12e 12b, 7e 10e 11e]
      middle: 12o
      source: forced
      opponents:
      - melds: [4b 5b 6b 7b 10b 11b, 3o 4o 5o]
        passed: 4c 5e 11o
        holds: 2b
      dead: 1o 11o 1c 4c 7c 1e 3e 4e 5e
    losses:
      meld 12o 12c 12e 12b discard 10c: 0
      meld 12o 12c 12e 12b discard 10o: 0
      meld 12o 12c 12e 12b discard 2o force 1: 44
      meld 12o 12c 12e 12b discard 2e: 45
      meld 12o 12c 12e 12b discard 2o: 46

  - id: m-3f7ac7270f
    theme: teams
    habit: haste
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1c 3c 1b
      melds: [3e 4e 5e 6e, 10c 10e 10b]
      middle: 3o
      source: discarded
      opponents:
      - melds: [12o 12e 12b, 2b 3b 4b, 5o 6o 7o]
        passed: 11o 7c 4c
      dead: 11o 4c 7c 2e 11b
    losses:
      pass: 0
      meld 3o 3c 3e discard 1c: 36
      meld 3o 3c 3e discard 1b force 1: 36
      meld 3o 3c 3e discard 1b: 41

  - id: m-697bc9efb7
    theme: safe-discards
    habit: haste
    difficulty: 945
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7c 7e 6b
      melds: [11o 11c 11e 11b, 5o 5e 5b]
      middle: 10e
      source: passed
      opponents:
      - melds: [2o 2e 2b, 6o 6c 6e]
        passed: 3b 3o 10e
        holds: 1o 1c 3c 4c
      dead: 3o 3b 10b
    losses:
      pass: 0
      meld 7e 10e 11e discard 6b: 30
      meld 7e 10e 11e discard 7c: 35
      meld 7e 10e 11e discard 6b force 1: 36

  - id: m-64d4f733ff
    theme: ways-out
    habit: discard
    difficulty: 953
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 2e 2b 10b
      melds: [7o 7e 7b, 7c 10c 11c]
      middle: 6c
      opponents:
      - melds: [1o 1e 1b]
        passed: 12o 6o 10e
      dead: 6o 12o 10e 12b
    losses:
      meld 6c 7c 10c 11c discard 11o: 0
      meld 6c 7c 10c 11c discard 10b: 1
      meld 6c 7c 10c 11c discard 2e: 29
      meld 6c 7c 10c 11c discard 2b: 39
      pass: 46

  - id: m-e0e2823568
    theme: teams
    habit: haste
    difficulty: 956
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7o 4c 4e
      melds: [2o 2c 2e, 7c 10c 11c 12c]
      middle: 7e
      source: passed
      opponents:
      - melds: [5o 5c 5e 5b]
        passed: 3c 1o 7e
      dead: 1o 3o 1c 3c 10b
    losses:
      pass: 0
      meld 7o 7c 7e discard 4e: 19
      meld 7o 7c 7e discard 4c: 23

  - id: m-a293bcd2a0
    theme: teams
    habit: haste
    difficulty: 964
    rules: american
    ask: best
    goal: chances
    position:
      hand: 12o 7b 10b 12b
      melds: [2o 2c 2b, 4o 4c 4e]
      middle: 12e
      opponents:
      - melds: [5c 5e 5b, 7c 10c 11c]
        passed: 11e 7o 2b
        holds: 6o 2e 10e 3b
      dead: 1o 7o 6e 11e 1b
    losses:
      pass: 0
      meld 12o 12e 12b discard 10b: 19
      meld 12o 12e 12b discard 7b: 22

  - id: m-8a8a1ce4e0
    theme: ways-out
    habit: discard
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 4o 7c 11c 12c 4b 11b
      melds: [1e 2e 3e]
      middle: 3o
      opponents:
      - melds: [1o 1c 1b, 6o 7o 10o 11o 12o]
        passed: 2c 5b 5c
        holds: 6e 12b
      dead: 5o 2c 3c 5c 10e 2b 5b
    losses:
      meld 2o 3o 4o discard 4b: 0
      meld 2o 3o 4o discard 11b: 0
      pass: 5
      meld 2o 3o 4o discard 7c: 37
      meld 2o 3o 4o discard 12c: 42
      meld 2o 3o 4o discard 11c: 44

  - id: m-cf5f91a0fb
    theme: teams
    habit: haste
    difficulty: 990
    rules: american
    ask: best
    goal: chances
    position:
      hand: 10o 7c 12c 4b 6b 7b
      melds: [2e 3e 4e 5e]
      middle: 10b
      source: passed
      opponents:
      - melds: [6o 6c 6e, 3c 4c 5c, 11o 11c 11b]
        passed: 12b 2o 10b
      dead: 1o 2o 12o 1c 10c 10e 2b 12b
    losses:
      pass: 0
      meld 6b 7b 10b discard 10o: 34
      meld 6b 7b 10b discard 7c: 34
      meld 6b 7b 10b discard 12c: 35
      meld 6b 7b 10b discard 4b: 52

  - id: m-df07df3e5e
    theme: declining
    habit: haste
    difficulty: 996
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11c 1b 2b
      melds: [12o 12c 12e, 6e 7e 10e 11e]
      middle: 11b
      source: passed
      opponents:
      - melds: [3e 4e 5e]
        passed: 6b 5b 11b
      dead: 5b 6b 7b
    losses:
      pass: 0
      meld 11c 11e 11b discard 2b: 15
      meld 11c 11e 11b discard 1b: 18

  - id: m-6f1d800932
    theme: ways-out
    habit: discard
    difficulty: 1004
    rules: american
    ask: best
    goal: chances
    position:
      hand: 4o 2e 4e 7b
      melds: [10c 10e 10b, 3c 3e 3b]
      middle: 10o
      source: forced
      opponents:
      - melds: [5o 5e 5b]
        passed: 12b 2c 2o
      dead: 2o 6o 7o 12o 1c 2c 6c 7c 1e 6e 1b 12b
    losses:
      meld 10o 10c 10e 10b discard 2e: 0
      meld 10o 10c 10e 10b discard 7b: 0
      meld 10o 10c 10e 10b discard 4o: 17
      meld 10o 10c 10e 10b discard 4e: 23

  - id: m-5a2e493f82
    theme: declining
    habit: haste
    difficulty: 1015
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7c 1e
      melds: [5o 5c 5e, 1b 2b 3b 4b 5b]
      middle: 1o
      opponents:
      - melds: [1c 2c 3c, 12o 12c 12e, 11c 11e 11b]
        passed: 5b 10c 7e
      dead: 3o 10o 10c 3e 4e 7e 10e 6b 10b
    losses:
      pass: 0
      meld 1o 1e 1b / 5o 5c 5e 5b discard 7c: 10

  - id: m-3cf14d4146
    theme: declining
    habit: haste
    difficulty: 1044
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3e 2b 4b
      melds: [10c 10e 10b, 1o 2o 3o 4o]
      middle: 4c
      opponents:
      - melds: [11o 11c 11e 11b]
        passed: 5c 7e 12e
      dead: 5o 7o 1c 5c 6c 7e 12e 1b 12b
    losses:
      pass: 0
      meld 4o 4c 4b discard 2b: 6
      meld 4o 4c 4b discard 3e: 12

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

  - id: m-8eb5d5be96
    theme: declining
    habit: haste
    difficulty: 1067
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6e 11e 4b 5b 11b 12b
      melds: [7o 7c 7e 7b]
      middle: 5e
      source: passed
      opponents:
      - melds: [1o 1c 1e, 3o 4o 5o, 10c 10e 10b]
        passed: 4c 2b 5e
      dead: 12o 2c 4c 2e 3e 4e 12e 2b
    losses:
      pass: 0
      meld 5e 6e 7e discard 11e: 21
      meld 5e 6e 7e discard 11b: 21
      meld 5e 6e 7e discard 4b: 21
      meld 5e 6e 7e discard 5b: 21
      meld 5e 6e 7e discard 12b: 26

  - id: m-be73bdbc53
    theme: ways-out
    habit: discard
    difficulty: 1104
    rules: american
    ask: best
    goal: chances
    position:
      hand: 2o 6o 7o 11o 10e 2b 10b
      melds: [1e 2e 3e]
      middle: 4e
      opponents:
      - melds: [5c 5e 5b, 7c 10c 11c]
        passed: 3o 4c 3b
      dead: 3o 4o 1c 4c 11e 12e 1b 3b 11b 12b
    losses:
      meld 1e 2e 3e 4e discard 10e: 0
      meld 1e 2e 3e 4e discard 10b: 0
      pass: 12
      meld 1e 2e 3e 4e discard 2b: 24
      meld 1e 2e 3e 4e discard 2o: 24
      meld 1e 2e 3e 4e discard 6o: 25
      meld 1e 2e 3e 4e discard 11o: 27
      meld 1e 2e 3e 4e discard 7o: 40

  - id: m-d51a4819bb
    theme: teams
    habit: haste
    difficulty: 1171
    rules: american
    ask: best
    goal: chances
    position:
      hand: 7e 10e 3b 5b 10b 12b
      melds: [2o 2c 2e 2b]
      middle: 10o
      source: discarded
      opponents:
      - melds: [4c 4e 4b, 3o 3c 3e, 1o 1c 1e]
        passed: 5c 12o 12c
      dead: 12o 5c 11c 12c 12e
    losses:
      pass: 0
      meld 10o 10e 10b discard 5b: 13
      meld 10o 10e 10b discard 7e: 13
      meld 10o 10e 10b discard 12b: 16
      meld 10o 10e 10b discard 3b: 31
      meld 10o 10e 10b discard 3b force 1: 32

  - id: m-3680b05ffc
    theme: ways-out
    habit: discard
    difficulty: 1178
    rules: american
    ask: best
    goal: chances
    position:
      hand: 1o 2o 6c 5e 1b 6b
      melds: [4o 5o 6o 7o]
      middle: 10o
      opponents:
      - melds: [2b 3b 4b 5b]
        passed: 12b 7c 2e
        holds: 1c 2c 4c 4e 6e 7e
      dead: 12o 7c 10c 2e 10b 12b
    losses:
      meld 4o 5o 6o 7o 10o discard 1b: 0
      meld 4o 5o 6o 7o 10o discard 6c: 4
      meld 4o 5o 6o 7o 10o discard 6b: 6
      meld 4o 5o 6o 7o 10o discard 1b force 1: 8
      meld 4o 5o 6o 7o 10o discard 6b force 1: 10
      meld 4o 5o 6o 7o 10o discard 5e: 16
      meld 4o 5o 6o 7o 10o discard 1o: 21
      meld 4o 5o 6o 7o 10o discard 2o: 29
      pass: 30

  - id: m-072c938609
    theme: teams
    habit: haste
    difficulty: 1234
    rules: american
    ask: best
    goal: chances
    position:
      hand: 3o 4o 10o 2c 3c 6c 10c 5e 1b 11b
      middle: 3b
      source: passed
      opponents:
      - passed: 3b
    losses:
      pass: 0
      meld 3o 3c 3b discard 2c: 15
      meld 3o 3c 3b discard 11b: 17
      meld 3o 3c 3b discard 4o: 17
      meld 3o 3c 3b discard 1b: 18
      meld 3o 3c 3b discard 10o: 18
      meld 3o 3c 3b discard 10c: 19
      meld 3o 3c 3b discard 6c: 19
      meld 3o 3c 3b discard 5e: 22

  - id: m-2e33d14734
    theme: ways-out
    habit: meld
    difficulty: 1260
    rules: american
    ask: best
    goal: chances
    position:
      hand: 11o 1b 6b
      melds: [10o 10c 10e 10b, 7o 7e 7b]
      middle: 7c
      source: forced
      opponents:
      - melds: [11c 11e 11b, 2b 3b 4b, 1e 2e 3e]
        passed: 1o 12b 12c
        holds: 1c
      dead: 1o 2o 4o 2c 3c 4c 5c 12c 4e 5e 12b
    losses:
      meld 7o 7c 7e 7b discard 6b: 0
      meld 7o 10o 11o / 7c 7e 7b discard 6b: 16
      meld 7o 7c 7e 7b discard 1b: 18
      meld 7o 7c 7e 7b discard 1b force 1: 18
      meld 7o 10o 11o / 7c 7e 7b discard 1b: 18
      meld 7o 10o 11o / 7c 7e 7b discard 1b force 1: 18
      meld 7o 7c 7e / 6b 7b 10b discard 1b: 55
      meld 7o 7c 7e 7b discard 11o: 56
      meld 7o 7c 7e 7b discard 11o force 1: 56
      meld 7o 7c 7e / 6b 7b 10b discard 11o: 56
      meld 7o 7c 7e / 6b 7b 10b discard 11o force 1: 56
      meld 7o 7c 7e / 6b 7b 10b discard 1b force 1: 56

  - id: m-40b9295fef
    theme: declining
    habit: haste
    difficulty: 1260
    rules: american
    ask: best
    goal: chances
    position:
      hand: 6o 12o 1c 2c 5c 6c 12e 2b 4b 6b
      middle: 2o
      opponents:
      - melds: [2e 3e 4e]
        holds: 5o 7o 10c 11e 5b 7b 12b
      dead: 1b
    losses:
      pass: 0
      meld 2o 2c 2b discard 4b: 13
      meld 2o 2c 2b discard 1c: 16
      meld 2o 2c 2b discard 12o: 24
      meld 2o 2c 2b discard 12e: 24
      meld 2o 2c 2b discard 6o: 27
      meld 2o 2c 2b discard 5c: 34
      meld 2o 2c 2b / 6o 6c 6b discard 4b: 38
      meld 2o 2c 2b / 6o 6c 6b discard 5c: 40
      meld 2o 2c 2b / 6o 6c 6b discard 1c: 42
      meld 2o 2c 2b discard 6b: 43
      meld 2o 2c 2b / 6o 6c 6b discard 12o: 47
      meld 2o 2c 2b / 6o 6c 6b discard 12e: 47
      meld 2o 2c 2b discard 6c: 57

  - id: m-58a165420a
    theme: teams
    habit: haste
    difficulty: 1274
    rules: american
    ask: best
    goal: chances
    position:
      hand: 5o 6o 11o 2c 5c 10c 3e 6e 3b 5b
      middle: 4b
      opponents:
      - passed: 2b 4c 7c
      dead: 4c 7c 2b
    losses:
      pass: 0
      meld 3b 4b 5b discard 5c: 15
      meld 3b 4b 5b discard 2c: 16
      meld 3b 4b 5b discard 10c: 16
      meld 3b 4b 5b discard 6e: 16
      meld 3b 4b 5b discard 11o: 17
      meld 3b 4b 5b discard 5o: 19
      meld 3b 4b 5b discard 6o: 19
      meld 3b 4b 5b discard 3e: 25

  - id: m-067167bc44
    theme: teams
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
