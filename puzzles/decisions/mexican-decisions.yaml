# Real decisions of self-play, as `conquian mine --decisions` finds them.
format: 1
puzzles:
  - id: m-1dde0407ee
    theme: declining
    habit: haste
    difficulty: 1125
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3c 1e 3e 7e 10e 11e 12e 6b 10b
      middle: 10o
      opponents:
      - passed: 1c 2c 1b
        holds: 1o 2o 5o 4c 5c 10c 11c 12c 4b
      dead: 1c 2c 1b
    losses:
      pass: 0
      meld 10o 10e 10b discard 12e: 39
      meld 10o 10e 10b discard 7e: 39
      meld 10o 10e 10b discard 11e: 39
      meld 10o 10e 10b discard 6b: 40
      meld 10o 10e 10b discard 3c: 43
      meld 10o 10e 10b discard 3e: 44
      meld 10o 10e 10b discard 1e: 45

  - id: m-87c45790c9
    theme: ways-out
    habit: cambio
    difficulty: 1178
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10c 1e 4e 10e 1b 2b 3b 4b 5b
      source: cambio
    losses:
      give 4e: 0
      give 2b: 5
      give 1e: 12
      give 5b: 12
      give 1b: 16
      give 3b: 18
      give 4b: 23
      give 10e: 26
      give 10c: 29

  - id: m-1d1314331e
    theme: teams
    habit: meld
    difficulty: 1181
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11o 12o 11c 6e 10b 12b
      melds: [7o 7e 7b]
      middle: 11b
      source: passed
      opponents:
      - melds: [1e 2e 3e]
        passed: 4o 5o 11b
        holds: 2o
      dead: 4o 5o 6o 6c 5b
    losses:
      meld 11o 11c 11b discard 6e: 0
      meld 11o 11c 11b discard 10b: 1
      pass: 16
      meld 11o 11c 11b discard 12o: 19
      meld 10b 11b 12b discard 12o: 22
      meld 10b 11b 12b discard 6e: 23
      meld 10b 11b 12b discard 11c: 34
      meld 11o 11c 11b discard 12b: 41
      meld 10b 11b 12b discard 11o: 47

  - id: m-6fd79026d1
    theme: declining
    habit: haste
    difficulty: 1189
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12o 2e 3e 4e 1b 3b 4b 5b 12b
      middle: 4o
      source: passed
      opponents:
      - passed: 5o 4o
        holds: 10b
      dead: 5o
    losses:
      pass: 0
      meld 4o 4e 4b discard 5b: 17
      meld 4o 4e 4b discard 2e: 18
      meld 4o 4e 4b discard 1b: 22
      meld 4o 4e 4b discard 3b: 35
      meld 4o 4e 4b discard 3e: 39
      meld 4o 4e 4b discard 12o: 49
      meld 4o 4e 4b discard 12b: 51

  - id: m-43517c74e0
    theme: ways-out
    habit: meld
    difficulty: 1215
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10o 3e 7e 12e 10b 12b
      melds: [11c 11e 11b]
      middle: 11o
      source: discarded
      opponents:
      - melds: [1o 1c 1e 1b, 4c 5c 6c]
        passed: 4e 3c 11c
      dead: 2o 3c 4e 3b
    losses:
      meld 11o 11c 11e 11b discard 7e: 0
      meld 11o 11c 11e 11b discard 3e: 0
      pass: 9
      meld 11o 11c 11e 11b discard 12b: 12
      meld 11o 11c 11e 11b discard 10o: 14
      meld 11o 11c 11e 11b discard 10b: 14
      meld 11o 11c 11e 11b discard 12e: 26
      meld 11o 11c 11e / 10b 11b 12b discard 7e: 32
      meld 11o 11c 11e / 10b 11b 12b discard 10o: 37
      meld 11o 11c 11e / 10b 11b 12b discard 3e: 38
      meld 11o 11c 11e / 10b 11b 12b discard 12e: 42

  - id: m-e855930efc
    theme: ways-out
    habit: cambio
    difficulty: 1218
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 4o 5o 10o 11o 12o 2c 11c 2e
      source: cambio
    losses:
      give 11c: 0
      give 2o: 10
      give 12o: 11
      give 10o: 16
      give 2e: 17
      give 2c: 17
      give 5o: 24
      give 4o: 25
      give 11o: 26

  - id: m-957e7e563b
    theme: ways-out
    habit: cambio
    difficulty: 1245
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 10o 11o 10c 11c 12c 4e 5e 12b
      source: cambio
    losses:
      give 12b: 0
      give 12c: 3
      give 11o: 6
      give 11c: 7
      give 10c: 12
      give 7o: 12
      give 4e: 15
      give 10o: 17
      give 5e: 18

  - id: m-21c27385ff
    theme: ways-out
    habit: cambio
    difficulty: 1306
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 10o 1c 5c 6c 10e 11e 5b 10b
      source: cambio
    losses:
      give 11e: 0
      give 5b: 6
      give 10b: 11
      give 6c: 12
      give 1o: 13
      give 10o: 15
      give 10e: 15
      give 1c: 17
      give 5c: 30

  - id: m-b0c16c25df
    theme: teams
    habit: meld
    difficulty: 1319
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4c 11c 4e 5e 7e 11e
      melds: [1b 2b 3b]
      middle: 4b
      opponents:
      - melds: [1o 2o 3o]
        passed: 2b
      dead: 3c
    losses:
      meld 1b 2b 3b 4b discard 4c: 0
      meld 1b 2b 3b 4b discard 7e: 2
      meld 1b 2b 3b 4b discard 11c: 8
      pass: 10
      meld 1b 2b 3b 4b discard 5e: 10
      meld 4c 4e 4b discard 5e: 13
      meld 1b 2b 3b 4b discard 11e: 14
      meld 1b 2b 3b 4b discard 4e: 16
      meld 4c 4e 4b discard 7e: 16
      meld 4c 4e 4b discard 11c: 17
      meld 4c 4e 4b discard 11e: 29

  - id: m-3824db61c6
    theme: teams
    habit: meld
    difficulty: 1340
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 6o 6c 11c 11e 12e 1b 6b 10b
      middle: 11b
      opponents:
      - passed: 3o 12b
        holds: 4c
      dead: 3o 12b
    losses:
      meld 11c 11e 11b discard 12e: 0
      meld 11c 11e 11b discard 1b: 0
      meld 11c 11e 11b discard 6c: 8
      pass: 9
      meld 11c 11e 11b discard 10b: 12
      meld 11c 11e 11b discard 5o: 16
      meld 6o 6c 6b / 11c 11e 11b discard 10b: 18
      meld 6o 6c 6b / 11c 11e 11b discard 12e: 19
      meld 6o 6c 6b / 11c 11e 11b discard 1b: 20
      meld 11c 11e 11b discard 6b: 21
      meld 6o 6c 6b / 11c 11e 11b discard 5o: 24
      meld 11c 11e 11b discard 6o: 25

  - id: m-132d636aea
    theme: declining
    habit: haste
    difficulty: 855
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5e
      melds: [1b 2b 3b 4b, 6o 6c 6e 6b]
      middle: 5b
      opponents:
      - melds: [11c 11e 11b, 7o 7c 7b, 1o 1c 1e]
        passed: 6b 2c 12e
      dead: 2o 3o 5o 10o 12o 2c 3c 4c 12c 10e 12e 10b 12b
    losses:
      pass: 0
      meld 1b 2b 3b 4b 5b discard 5e: 46

  - id: m-58f84e7850
    theme: declining
    habit: haste
    difficulty: 855
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10e
      melds: [4o 5o 6o 7o 10o, 7c 7e 7b]
      middle: 3o
      opponents:
      - melds: [2b 3b 4b 5b, 2c 3c 4c]
        passed: 6e 5c 11e
      dead: 1o 2o 11o 1c 5c 6c 11c 12c 1e 3e 6e 11e 12e 1b 6b 11b
    losses:
      pass: 0
      meld 3o 4o 5o 6o 7o 10o discard 10e: 50

  - id: m-b083733829
    theme: declining
    habit: haste
    difficulty: 855
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 4o
      melds: [10c 11c 12c, 1b 2b 3b 4b]
      middle: 4c
      source: discarded
      opponents:
      - melds: [1e 2e 3e 4e 5e 6e, 7c 7e 7b]
        passed: 12o 1c 1o
      dead: 1o 6o 10o 11o 12o 1c 2c 6b 12b
    losses:
      pass: 0
      meld 4o 4c 4b discard 3o: 67

  - id: m-1bfac9b27f
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 7b
      melds: [6e 7e 10e 11e, 12c 12e 12b]
      middle: 12o
      opponents:
      - melds: [2c 3c 4c, 6o 6c 6b, 5o 5c 5e]
        passed: 1b 4e 2o
      dead: 1o 2o 4o 10o 11o 10c 11c 2e 3e 4e 1b 3b 4b 5b
    losses:
      pass: 0
      meld 12o 12c 12e 12b discard 7o: 50
      meld 12o 12c 12e 12b discard 7b: 50

  - id: m-22a068dc2c
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1c 2c
      melds: [12o 12c 12e 12b, 2b 3b 4b]
      middle: 1b
      source: passed
      opponents:
      - passed: 2e 10b 1b
        holds: 5o
      dead: 1o 10o 2e 10b
    losses:
      meld 1b 2b 3b 4b discard 2c: 0
      pass: 13
      meld 1b 2b 3b 4b discard 1c: 53

  - id: m-5aaddcbe3a
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6c 6b
      melds: [1o 1c 1e 1b, 10o 10c 10e]
      middle: 10b
      source: passed
      opponents:
      - melds: [2b 3b 4b, 12o 12e 12b]
        passed: 7b 2o 10b
      dead: 2o 3o 4o 5o 7o 3c 4c 5c 7c 3e 5e 7e 7b
    losses:
      pass: 0
      meld 10o 10c 10e 10b discard 6b: 57
      meld 10o 10c 10e 10b discard 6c: 58

  - id: m-618b22eaa8
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4c 5c
      melds: [12o 12c 12e 12b, 1c 1e 1b]
      middle: 1o
      opponents:
      - melds: [10o 10c 10e 10b, 4e 5e 6e]
        passed: 7b 3e 2e
      dead: 7o 2e 3e 3b 4b 7b 11b
    losses:
      pass: 0
      meld 1o 1c 1e 1b discard 4c: 56
      meld 1o 1c 1e 1b discard 5c: 59

  - id: m-69bef0e642
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4c 4e
      melds: [12o 12c 12e 12b, 1c 1e 1b]
      middle: 1o
      source: passed
      opponents:
      - melds: [10o 10e 10b]
        passed: 6b 3c 1o
      dead: 2c 3c 5c 6c 2e 5e 6b
    losses:
      pass: 0
      meld 1o 1c 1e 1b discard 4c: 64
      meld 1o 1c 1e 1b discard 4e: 73

  - id: m-7c924390e2
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2e 2b
      melds: [1o 2o 3o 4o, 7o 7e 7b]
      middle: 7c
      opponents:
      - melds: [10b 11b 12b]
        passed: 4e 3e 6c
        holds: 12c
      dead: 3c 6c 3e 4e 10e 11e 1b 5b 6b
    losses:
      pass: 0
      meld 7o 7c 7e 7b discard 2e: 31
      meld 7o 7c 7e 7b discard 2b: 31

  - id: m-7e373e17c1
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10b 11b
      melds: [7e 10e 11e 12e, 1o 1e 1b]
      middle: 1c
      source: discarded
      opponents:
      - melds: [7c 10c 11c 12c]
        passed: 3o 4b 4c
        holds: 2o
      dead: 3o 6o 7o 10o 3c 4c 5c 3e 5e 4b
    losses:
      pass: 0
      meld 1o 1c 1e 1b discard 11b: 48
      meld 1o 1c 1e 1b discard 10b: 57

  - id: m-83aff83dde
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3c 4c
      melds: [2b 3b 4b 5b, 10o 10c 10e]
      middle: 10b
      opponents:
      - melds: [11o 11e 11b, 6c 6e 6b]
        passed: 12o 3e 1e
      dead: 1o 2o 3o 5o 12o 1c 12c 1e 2e 3e 5e
    losses:
      pass: 0
      meld 10o 10c 10e 10b discard 4c: 58
      meld 10o 10c 10e 10b discard 3c: 59

  - id: m-ab3da4f7c3
    theme: outs
    habit: haste
    difficulty: 700
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4e 5e
      melds: [7o 7c 7b, 12o 12c 12e 12b]
      middle: 7e
      source: discarded
      opponents:
      - melds: [11o 11c 11e 11b, 6o 6c 6b]
        passed: 12o 2b 1e
      dead: 1o 2o 3o 5o 1c 1e 10e 1b 2b 5b 10b
    losses:
      pass: 0
      meld 7o 7c 7e 7b discard 4e: 37
      meld 7o 7c 7e 7b discard 5e: 65

  - id: m-b9a55e9318
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 4b
      melds: [2o 2e 2b, 5c 6c 7c 10c]
      middle: 2c
      opponents:
      - melds: [4o 5o 6o, 7b 10b 11b]
        passed: 12o 1e 7e
        holds: 11c 12c 6e
      dead: 1o 10o 12o 1c 3c 1e 5e 7e 12e 12b
    losses:
      meld 2o 2c 2e 2b discard 7o: 0
      pass: 29
      meld 2o 2c 2e 2b discard 4b: 50

  - id: m-c5f990fbe3
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2c 2e
      melds: [11o 11c 11b, 12o 12c 12e 12b]
      middle: 11e
      source: passed
      opponents:
      - melds: [5o 5c 5e 5b, 10o 10c 10e]
        passed: 12e 1b 11e
      dead: 3o 6o 6c 1b 3b 6b 10b
    losses:
      pass: 0
      meld 11o 11c 11e 11b discard 2e: 56
      meld 11o 11c 11e 11b discard 2c: 57

  - id: m-e1b2711b6c
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 6c
      melds: [12o 12c 12e 12b, 2o 2e 2b]
      middle: 2c
      source: passed
      opponents:
      - melds: [7o 7c 7e]
        passed: 3o 10o 2c
        holds: 4o
      dead: 3o 10o 5c 5e 10e 3b 11b
    losses:
      pass: 0
      meld 2o 2c 2e 2b discard 6o: 67
      meld 2o 2c 2e 2b discard 6c: 69

  - id: m-e58ea517d5
    theme: declining
    habit: haste
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 7e
      melds: [4o 4c 4e 4b, 1o 1e 1b]
      middle: 1c
      source: passed
      opponents:
      - melds: [10o 10c 10e, 3o 3e 3b]
        passed: 12e 2c 1c
      dead: 11o 12o 2c 6c 2e 6e 12e 5b 11b 12b
    losses:
      pass: 0
      meld 1o 1c 1e 1b discard 7e: 61
      meld 1o 1c 1e 1b discard 7o: 63

  - id: m-6ab209b0a2
    theme: declining
    habit: haste
    difficulty: 908
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3e 5e
      melds: [12o 12c 12b, 4c 5c 6c 7c]
      middle: 12e
      source: passed
      opponents:
      - melds: [1o 1e 1b]
        passed: 5b 4o 12e
      dead: 2o 4o 5b
    losses:
      pass: 0
      meld 12o 12c 12e 12b discard 3e: 29
      meld 12o 12c 12e 12b discard 5e: 29

  - id: m-42c3222037
    theme: outs
    habit: haste
    difficulty: 711
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2e 2b
      melds: [5o 5e 5b, 4o 4c 4e 4b]
      middle: 3b
      source: passed
      opponents:
      - melds: [5c 6c 7c 10c]
        passed: 6o 6e 3b
        holds: 11o
      dead: 1o 3o 6o 12o 1c 3c 12c 1e 3e 6e 12e 7b
    losses:
      pass: 0
      meld 2b 3b 4b discard 2e: 23

  - id: m-29e69bb625
    theme: ways-out
    habit: discard
    difficulty: 932
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 6e
      melds: [11o 11c 11b, 5c 6c 7c 10c]
      middle: 11e
      opponents:
      - melds: [1o 1c 1e 1b, 2o 2c 2b]
        passed: 7b 12o 4o
      dead: 3o 4o 12o 7e 10e 12e 3b 7b 10b
    losses:
      meld 11o 11c 11e 11b discard 6e: 0
      pass: 23
      meld 11o 11c 11e 11b discard 5o: 26

  - id: m-88fd97bbc1
    theme: ways-out
    habit: discard
    difficulty: 932
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 7c
      melds: [2c 3c 4c 5c, 12c 12e 12b]
      middle: 1c
      opponents:
      - melds: [6e 7e 10e]
        passed: 1e
        holds: 11o
      dead: 1e 7b
    losses:
      meld 1c 2c 3c 4c 5c discard 3o: 0
      pass: 12
      meld 1c 2c 3c 4c 5c discard 7c: 26

  - id: m-c9e058ece5
    theme: outs
    habit: haste
    difficulty: 732
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4c 4e
      melds: [2o 2c 2e, 6c 7c 10c 11c]
      middle: 12c
      source: passed
      opponents:
      - passed: 6c 11b 12c
        holds: 1c
      dead: 12o 10e 11e 11b
    losses:
      pass: 0
      meld 6c 7c 10c 11c 12c discard 4e: 26
      meld 6c 7c 10c 11c 12c discard 4c: 54

  - id: m-4ab0543c26
    theme: declining
    habit: haste
    difficulty: 940
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10e 10b
      melds: [4o 5o 6o 7o, 12o 12e 12b]
      middle: 3o
      opponents:
      - melds: [4e 5e 6e]
        passed: 5b 11b 11c
        holds: 2b
      dead: 1o 3c 5c 6c 11c 1e 7e 1b 3b 4b 5b 7b 11b
    losses:
      pass: 0
      meld 3o 4o 5o 6o 7o discard 10e: 25
      meld 3o 4o 5o 6o 7o discard 10b: 25

  - id: m-03919169cf
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10c 6e 6b
      melds: [7o 10o 11o, 12o 12c 12b]
      middle: 12e
      opponents:
      - melds: [3o 3e 3b, 2o 2e 2b]
        passed: 10b 1b 11c
      dead: 1o 5c 11c 1b 4b 10b 11b
    losses:
      meld 12o 12c 12e 12b discard 10c: 0
      pass: 35
      meld 12o 12c 12e 12b discard 6e: 55
      meld 12o 12c 12e 12b discard 6b: 56

  - id: m-19d77f3311
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2e 4e 10b
      melds: [1o 1e 1b, 12o 12e 12b]
      middle: 12c
      source: passed
      opponents:
      - melds: [2c 3c 4c 5c 6c 7c]
        passed: 12e 6b 12c
      dead: 11o 5e 7e 6b 11b
    losses:
      meld 12o 12c 12e 12b discard 10b: 0
      pass: 34
      meld 12o 12c 12e 12b discard 4e: 37
      meld 12o 12c 12e 12b discard 2e: 44

  - id: m-697a7d3172
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 3o 10e
      melds: [7o 10o 11o, 11c 11e 11b]
      middle: 6o
      source: passed
      opponents:
      - melds: [5o 5c 5b]
        passed: 2e 4c 6o
      dead: 1c 4c 2e 6b
    losses:
      meld 6o 7o 10o 11o discard 10e: 0
      pass: 28
      meld 6o 7o 10o 11o discard 3o: 37
      meld 6o 7o 10o 11o discard 2o: 44

  - id: m-6d8b3e2c26
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4e 10e 4b
      melds: [7c 7e 7b, 7o 10o 11o]
      middle: 6o
      opponents:
      - melds: [3o 3e 3b]
        passed: 7o 12b 10o
        holds: 1o 4o 1c 10c 11c 1e
      dead: 12e 2b 5b 6b 12b
    losses:
      meld 6o 7o 10o 11o discard 10e: 0
      pass: 35
      meld 6o 7o 10o 11o discard 4e: 88
      meld 6o 7o 10o 11o discard 4b: 88

  - id: m-728592d736
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 10e 2b
      melds: [12o 12e 12b, 10c 11c 12c]
      middle: 7c
      opponents:
      - melds: [4o 5o 6o 7o]
        passed: 7e 4c 6e
      dead: 1o 4c 6e 7e 6b
    losses:
      meld 7c 10c 11c 12c discard 10e: 0
      meld 7c 10c 11c 12c discard 2o: 36
      meld 7c 10c 11c 12c discard 2b: 40
      pass: 43

  - id: m-7dbdeed1bd
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6c 6e 7e
      melds: [5b 6b 7b, 3o 3e 3b]
      middle: 3c
      opponents:
      - melds: [10o 10c 10e 10b]
        passed: 12o 1c 2b
        holds: 4o 5o 2c 5e 4b
      dead: 1o 2o 7o 11o 12o 1c 7c 11c 12c 1e 2e 11e 12e 2b 11b 12b
    losses:
      meld 3o 3c 3e 3b discard 7e: 0
      pass: 41
      meld 3o 3c 3e 3b discard 6c: 57
      meld 3o 3c 3e 3b discard 6e: 58

  - id: m-a4139bb90c
    theme: declining
    habit: haste
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6c 6b
      melds: [10c 11c 12c, 4o 4c 4e 4b]
      middle: 7c
      opponents:
      - melds: [2o 2c 2e 2b, 6o 7o 10o]
        passed: 1c 1e 3o
      dead: 1o 3o 5o 11o 12o 1c 3c 5c 1e 3e 10e 12e 3b 5b 7b 10b 11b
    losses:
      pass: 0
      meld 7c 10c 11c 12c discard 6c: 25
      meld 7c 10c 11c 12c discard 6b: 26
      meld 6c 7c 10c 11c 12c discard 6b: 31

  - id: m-b0a1355bf8
    theme: ways-out
    habit: meld
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 4b
      melds: [3o 3c 3e 3b, 1c 1e 1b]
      middle: 1o
      opponents:
      - melds: [11o 11c 11e, 7o 7c 7e]
        passed: 1e 12e 10e
      dead: 4o 5o 12c 2e 10e 12e 10b
    losses:
      meld 1o 1c 1e 1b discard 2o: 0
      pass: 27
      meld 1o 1c 1e 1b discard 4b: 45
      meld 1o 2o 3o discard 4b: 67

  - id: m-b5aac9afd0
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 4o 6b 11b
      melds: [6c 7c 10c 11c 12c]
      middle: 6o
      source: discarded
      opponents:
      - melds: [12o 12e 12b, 2c 2e 2b, 4e 5e 6e]
        passed: 10c 1e
      dead: 1e 3b
    losses:
      meld 6o 6c 6b discard 11b: 0
      pass: 29
      meld 6o 6c 6b discard 4o: 35
      meld 6o 6c 6b discard 3o: 36

  - id: m-c146c4c76f
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10c 3b 4b
      melds: [12o 12c 12e, 7e 10e 11e]
      middle: 12b
      opponents:
      - melds: [4o 4c 4e]
        passed: 10o 3o 3c
        holds: 5o
      dead: 3o 10o 3c 7c 1e 6b 7b
    losses:
      meld 12o 12c 12e 12b discard 10c: 0
      pass: 11
      meld 12o 12c 12e 12b discard 3b: 40
      meld 12o 12c 12e 12b discard 4b: 45

  - id: m-dcc5c50eb2
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7c 3e 7e
      melds: [12o 12c 12b, 4o 4e 4b]
      middle: 12e
      source: passed
      opponents:
      - melds: [1o 1c 1e 1b]
        passed: 5c 10o 12e
        holds: 6o
      dead: 10o 2c 3c 5c 6c 11c 11e
    losses:
      meld 12o 12c 12e 12b discard 3e: 0
      pass: 12
      meld 12o 12c 12e 12b discard 7c: 33
      meld 12o 12c 12e 12b discard 7e: 35

  - id: m-ed05c2406b
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7e 11e 1b
      melds: [6o 7o 10o, 1e 2e 3e]
      middle: 5o
      opponents:
      - melds: [11o 11c 11b, 1c 2c 3c]
        passed: 1o 7c 10c
        holds: 12c
      dead: 1o 3o 4o 12o 4c 6c 7c 10c 5b 6b 12b
    losses:
      meld 5o 6o 7o 10o discard 1b: 0
      pass: 6
      meld 5o 6o 7o 10o discard 7e: 41
      meld 5o 6o 7o 10o discard 11e: 51

  - id: m-f31289b37a
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6c 4b 5b
      melds: [10o 10c 10e, 5e 6e 7e]
      middle: 10b
      source: discarded
      opponents:
      - melds: [11o 11c 11b, 2o 2c 2e, 12o 12c 12e]
        passed: 4e 3e 1b
      dead: 5o 6o 5c 1e 3e 4e 1b
    losses:
      meld 10o 10c 10e 10b discard 6c: 0
      pass: 25
      meld 10o 10c 10e 10b discard 4b: 40
      meld 10o 10c 10e 10b discard 5b: 40

  - id: m-6c2d627cf6
    theme: ways-out
    habit: discard
    difficulty: 969
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 4o 2e
      melds: [11o 11c 11e, 4e 5e 6e]
      middle: 11b
      opponents:
      - melds: [10o 10c 10e, 1o 1c 1e 1b]
        passed: 5b
      dead: 12e 5b 10b
    losses:
      meld 11o 11c 11e 11b discard 4o: 0
      pass: 4
      meld 11o 11c 11e 11b discard 2e: 8
      meld 11o 11c 11e 11b discard 2o: 27

  - id: m-bfec26d40a
    theme: outs
    habit: haste
    difficulty: 780
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11c 11e
      melds: [12o 12c 12e 12b, 2e 3e 4e]
      middle: 1e
      source: passed
      opponents:
      - passed: 2c 3c 1e
        holds: 7o
      dead: 1c 2c 3c 6e 10b
    losses:
      pass: 0
      meld 1e 2e 3e 4e discard 11c: 20
      meld 1e 2e 3e 4e discard 11e: 29

  - id: m-447c7a6811
    theme: outs
    habit: haste
    difficulty: 783
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10c 10b
      melds: [12o 12c 12e 12b, 7c 7e 7b]
      middle: 11b
      opponents:
      - melds: [1o 1c 1e 1b]
        passed: 11e 6b 3o
      dead: 2o 3o 4o 6o 3c 4c 5c 2e 4e 5e 6e 11e 2b 4b 6b
    losses:
      pass: 0
      meld 10b 11b 12b discard 10c: 14

  - id: m-03c424a749
    theme: ways-out
    habit: meld
    difficulty: 990
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6c 11e 12e
      melds: [10c 11c 12c, 10o 10e 10b]
      middle: 7c
      source: passed
      opponents:
      - melds: [1c 2c 3c, 4o 4c 4e]
        passed: 2b 3e 7c
      dead: 2o 3o 5o 6o 11o 1e 3e 5e 6e 7e 2b 3b 5b 6b
    losses:
      meld 7c 10c 11c 12c discard 11e: 0
      meld 6c 7c 10c 11c 12c discard 11e: 1
      meld 7c 10c 11c 12c discard 6c: 33
      meld 6c 7c 10c 11c 12c discard 12e: 55
      meld 7c 10c 11c 12c discard 12e: 55
      pass: 56

  - id: m-b8426eda8f
    theme: declining
    habit: haste
    difficulty: 990
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 4b
      melds: [2o 2c 2e 2b, 3o 3c 3e]
      middle: 3b
      source: discarded
      opponents:
      - melds: [12c 12e 12b, 1o 1c 1b, 5c 5e 5b]
        passed: 2o 6b 10b
      dead: 6o 7o 10o 11o 7c 10c 7e 6b 7b 10b 11b
    losses:
      pass: 0
      meld 3o 3c 3e 3b discard 4b: 23
      meld 2o 3o 4o / 3c 3e 3b discard 4b: 26
      meld 3o 3c 3e 3b discard 4o: 33
      meld 2b 3b 4b discard 4o: 40

  - id: m-2b9e02937a
    theme: outs
    habit: discard
    difficulty: 793
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 1e 3e
      melds: [5c 5e 5b, 12o 12c 12b]
      middle: 12e
      source: passed
      opponents:
      - melds: [6o 6c 6b]
        passed: 11c 4b 12e
        holds: 10c
      dead: 7o 11c 4e 7e 4b 10b 11b
    losses:
      meld 12o 12c 12e 12b discard 3e: 0
      pass: 20
      meld 12o 12c 12e 12b discard 1o: 24
      meld 12o 12c 12e 12b discard 1e: 63

  - id: m-5040a861aa
    theme: outs
    habit: discard
    difficulty: 796
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 11c
      melds: [10o 10c 10b, 4b 5b 6b 7b]
      middle: 10e
      source: passed
      opponents:
      - melds: [12o 12c 12e 12b]
        passed: 2b 2c 10e
      dead: 11o 1c 2c 1e 3e 2b
    losses:
      meld 10o 10c 10e 10b discard 11c: 0
      meld 10o 10c 10e 10b discard 4o: 18
      pass: 26

  - id: m-1d9184f3d1
    theme: outs
    habit: haste
    difficulty: 804
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2c 2b
      melds: [2o 3o 4o, 4c 5c 6c 7c]
      middle: 10c
      source: passed
      opponents:
      - melds: [7e 10e 11e, 1o 1e 1b]
        passed: 11c 4b 10c
        holds: 12c 4e 12b
      dead: 7o 11c 5e 3b 4b 5b 10b 11b
    losses:
      pass: 0
      meld 4c 5c 6c 7c 10c discard 2b: 17
      meld 4c 5c 6c 7c 10c discard 2c: 36

  - id: m-f66c34273d
    theme: ways-out
    habit: discard
    difficulty: 1012
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11e 10b
      melds: [1o 1c 1e 1b, 12o 12e 12b]
      middle: 12c
      source: passed
      opponents:
      - melds: [7o 7c 7e 7b, 3b 4b 5b 6b]
        passed: 5o 4o 12c
      dead: 2o 3o 4o 5o 6o 10o 11o 2c 3c 4c 5c 6c 10c 11c 3e 11b
    losses:
      meld 12o 12c 12e 12b discard 10b: 0
      pass: 15
      meld 12o 12c 12e 12b discard 11e: 16

  - id: m-0a6812803f
    theme: declining
    habit: haste
    difficulty: 1028
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2c 4c
      melds: [1e 2e 3e, 3o 4o 5o 6o]
      middle: 2o
      opponents:
      - melds: [7c 10c 11c, 5b 6b 7b]
        passed: 5o 1c 10b
        holds: 7o 6e 7e
      dead: 1o 1c 2b 10b
    losses:
      pass: 0
      meld 2o 3o 4o 5o 6o discard 4c: 14
      meld 2o 3o 4o 5o 6o discard 2c: 17

  - id: m-943aef8a7f
    theme: declining
    habit: haste
    difficulty: 1028
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 2e
      melds: [1b 2b 3b 4b, 6b 7b 10b]
      middle: 11b
      opponents:
      - melds: [6o 7o 10o, 12o 12c 12e, 3c 4c 5c]
        passed: 4b 1o 3o
      dead: 1o 3o 5o 1c 6c 7c 3e 4e 6e 11e 5b
    losses:
      pass: 0
      meld 6b 7b 10b 11b discard 2o: 14
      meld 6b 7b 10b 11b discard 2e: 14

  - id: m-8bf34d3298
    theme: ways-out
    habit: meld
    difficulty: 1035
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12c 7e 12b
      melds: [7o 10o 11o, 3e 4e 5e]
      middle: 6e
      source: passed
      opponents:
      - melds: [2b 3b 4b]
        passed: 2o 2c 6e
        holds: 6b
      dead: 2o 4o 1c 2c 3c 4c 6c 1e 2e 10e
    losses:
      meld 3e 4e 5e 6e discard 7e: 0
      pass: 11
      meld 3e 4e 5e 6e discard 12c: 26
      meld 3e 4e 5e 6e 7e discard 12c: 30
      meld 3e 4e 5e 6e discard 12b: 30
      meld 3e 4e 5e 6e 7e discard 12b: 37

  - id: m-059415d8e2
    theme: outs
    habit: haste
    difficulty: 836
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12c 12b
      melds: [5o 5c 5e 5b, 11c 11e 11b]
      middle: 11o
      opponents:
      - melds: [1o 1c 1e 1b]
        passed: 11c 10e 10o
        holds: 2b
      dead: 3o 7o 10o 3e 4e 10e 3b 4b 7b
    losses:
      pass: 0
      meld 11o 11c 11e 11b discard 12b: 11
      meld 11o 11c 11e 11b discard 12c: 13

  - id: m-e8dc1b0e64
    theme: outs
    habit: discard
    difficulty: 849
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1e 1b 3b
      melds: [3o 4o 5o, 4c 4e 4b]
      middle: 2o
      opponents:
      - melds: [12o 12c 12e 12b, 6e 7e 10e]
        passed: 7c 4e
      dead: 7c 3e
    losses:
      meld 2o 3o 4o 5o discard 3b: 0
      meld 2o 3o 4o 5o discard 1e: 17
      pass: 17
      meld 2o 3o 4o 5o discard 1b: 36

  - id: m-dde4a3440d
    theme: outs
    habit: discard
    difficulty: 857
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 6e 10e
      melds: [4o 4c 4b, 10c 11c 12c]
      middle: 4e
      source: passed
      opponents:
      - melds: [2o 2c 2e]
        passed: 5e 1b 4e
      dead: 5o 7o 11o 1c 5e 11e 1b 10b
    losses:
      meld 4o 4c 4e 4b discard 10e: 0
      meld 4o 4c 4e 4b discard 6o: 16
      pass: 17
      meld 4o 4c 4e 4b discard 6e: 58

  - id: m-8a0c2c4eda
    theme: outs
    habit: discard
    difficulty: 881
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 5b 7b
      melds: [3o 4o 5o, 4c 5c 6c]
      middle: 3c
      source: passed
      opponents:
      - passed: 4o 1c 3c
        holds: 3e
      dead: 1c 10b
    losses:
      meld 3c 4c 5c 6c discard 5b: 0
      pass: 10
      meld 3c 4c 5c 6c discard 7o: 13
      meld 3c 4c 5c 6c discard 7b: 15

  - id: m-62edf49775
    theme: outs
    habit: meld
    difficulty: 894
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11c 12c 12e
      melds: [6o 6c 6b, 10c 10e 10b]
      middle: 10o
      source: discarded
      opponents:
      - melds: [1o 2o 3o, 2e 3e 4e 5e 6e 7e]
        passed: 2b 5c 7o
      dead: 7o 3c 5c 1b 2b 5b
    losses:
      meld 10o 10c 10e 10b discard 11c: 0
      meld 10o 10e 10b / 10c 11c 12c discard 12e: 17
      meld 10o 10c 10e 10b discard 12e: 17
      pass: 32
      meld 10o 10c 10e 10b discard 12c: 50

  - id: m-91780d8fb3
    theme: holding-back
    habit: meld
    difficulty: 1126
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 5e 6e
      melds: [7o 7e 7b, 1e 2e 3e]
      middle: 7c
      opponents:
      - melds: [1o 2o 3o, 4o 4c 4b]
        passed: 1c 11e 3c
      dead: 5o 11o 12o 1c 2c 3c 5c 12c 11e 2b 11b 12b
    losses:
      meld 7o 7c 7e 7b discard 5e: 0
      meld 7o 7c 7b / 5e 6e 7e discard 6o: 13
      meld 7o 7c 7e 7b discard 6o: 13
      pass: 27
      meld 7o 7c 7e 7b discard 6e: 44

  - id: m-b89e46e423
    theme: outs
    habit: meld
    difficulty: 984
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1c 2c 2e 1b 3b
      melds: [3o 4o 5o 6o]
      middle: 2b
      opponents:
      - melds: [4e 5e 6e, 12o 12c 12e]
        holds: 4c 6c 10e
      dead: 11e
    losses:
      meld 2c 2e 2b discard 3b: 0
      meld 2c 2e 2b discard 1c: 8
      meld 1b 2b 3b discard 2e: 13
      meld 2c 2e 2b discard 1b: 13
      meld 1b 2b 3b discard 1c: 17
      pass: 19
      meld 1b 2b 3b discard 2c: 30

  - id: m-e9fb5a658d
    theme: ways-out
    habit: discard
    difficulty: 1067
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12o 1c 3c 12c 3e 1b 2b 4b 5b
      middle: 1o
      opponents:
      - melds: [2o 3o 4o]
        passed: 7c 5c
        holds: 11e
      dead: 5c 7c 7b
    losses:
      meld 1o 1c 1b discard 3e: 0
      meld 1o 1c 1b discard 3c: 0
      meld 1o 1c 1b discard 2b: 3
      meld 1o 1c 1b discard 5b: 17
      meld 1o 1c 1b discard 4b: 18
      pass: 20
      meld 1o 1c 1b discard 12o: 26
      meld 1o 1c 1b discard 12c: 36

  - id: m-40e12685b8
    theme: ways-out
    habit: meld
    difficulty: 1215
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 2o 3o 1c 3c 11c 3e 4e 12e
      middle: 1e
      source: discarded
      opponents:
      - melds: [3b 4b 5b]
        holds: 5o 7o 10o 10c 7b 11b
    losses:
      meld 1o 1c 1e discard 11c: 0
      meld 1o 1c 1e discard 12e: 0
      meld 1o 1c 1e discard 3c: 3
      pass: 11
      meld 1o 1c 1e discard 2o: 23
      meld 1o 1c 1e discard 4e: 27
      meld 1o 1c 1e discard 3o: 28
      meld 1o 1c 1e discard 3e: 31
      meld 1o 1c 1e / 3o 3c 3e discard 12e: 34
      meld 1o 1c 1e / 3o 3c 3e discard 2o: 34
      meld 1o 1c 1e / 3o 3c 3e discard 4e: 35
      meld 1o 1c 1e / 3o 3c 3e discard 11c: 37

  - id: m-e8cf992128
    theme: teams
    habit: meld
    difficulty: 1247
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 7o 12o 6e 2b 5b 6b 7b 10b
      middle: 5c
      opponents:
      - passed: 3b 2c 10e
        holds: 12c
      dead: 1o 2c 10e 3b
    losses:
      meld 5o 5c 5b discard 2b: 0
      meld 5o 5c 5b discard 12o: 0
      meld 5o 5c 5b discard 10b: 2
      pass: 19
      meld 5o 5c 5b discard 7o: 19
      meld 5o 5c 5b discard 6e: 25
      meld 5o 5c 5b discard 7b: 25
      meld 5o 5c 5b / 6b 7b 10b discard 12o: 26
      meld 5o 5c 5b / 6b 7b 10b discard 7o: 27
      meld 5o 5c 5b / 6b 7b 10b discard 2b: 28
      meld 5o 5c 5b discard 6b: 30
      meld 5o 5c 5b / 6b 7b 10b discard 6e: 36

  - id: m-77fc55084f
    theme: teams
    habit: meld
    difficulty: 1292
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 7o 10o 2c 7c 12e 2b 7b 11b
      middle: 2e
      opponents:
      - holds: 3e
    losses:
      meld 2c 2e 2b discard 12e: 0
      meld 2c 2e 2b discard 5o: 4
      meld 2c 2e 2b discard 7c: 10
      meld 2c 2e 2b discard 11b: 10
      meld 2c 2e 2b discard 10o: 17
      pass: 24
      meld 7o 7c 7b / 2c 2e 2b discard 12e: 26
      meld 7o 7c 7b / 2c 2e 2b discard 11b: 28
      meld 7o 7c 7b / 2c 2e 2b discard 5o: 35
      meld 7o 7c 7b / 2c 2e 2b discard 10o: 38
      meld 2c 2e 2b discard 7b: 38
      meld 2c 2e 2b discard 7o: 43

  - id: m-3166b074f2
    theme: teams
    habit: meld
    difficulty: 1308
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 10o 11o 6c 1e 6e 11e 4b 10b
      middle: 6b
      opponents:
      - melds: [3o 3e 3b]
        passed: 4e 12e 12b
        holds: 2c 4c 5c 7c 7e 2b
      dead: 1o 5o 12c 4e 12e 5b 12b
    losses:
      meld 6c 6e 6b discard 1e: 0
      meld 6c 6e 6b discard 4b: 0
      meld 6c 6e 6b discard 10b: 8
      meld 6c 6e 6b discard 7o: 10
      meld 6c 6e 6b discard 11e: 15
      pass: 18
      meld 7o 10o 11o / 6c 6e 6b discard 1e: 24
      meld 7o 10o 11o / 6c 6e 6b discard 4b: 26
      meld 7o 10o 11o / 6c 6e 6b discard 11e: 29
      meld 7o 10o 11o / 6c 6e 6b discard 10b: 38
      meld 6c 6e 6b discard 10o: 47
      meld 6c 6e 6b discard 11o: 47

  - id: m-60c969763e
    theme: teams
    habit: meld
    difficulty: 1308
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 7c 1e 2e 5e 2b 3b 5b 12b
      middle: 5o
      opponents:
      - holds: 6o
    losses:
      meld 5o 5e 5b discard 12b: 0
      meld 5o 5e 5b discard 7c: 0
      meld 5o 5e 5b discard 2o: 8
      meld 5o 5e 5b discard 1e: 12
      meld 5o 5e 5b discard 3b: 21
      meld 2o 2e 2b / 5o 5e 5b discard 7c: 24
      pass: 24
      meld 2o 2e 2b / 5o 5e 5b discard 12b: 24
      meld 2o 2e 2b / 5o 5e 5b discard 1e: 25
      meld 2o 2e 2b / 5o 5e 5b discard 3b: 25
      meld 5o 5e 5b discard 2e: 38
      meld 5o 5e 5b discard 2b: 44

  - id: m-5928e46bfa
    theme: teams
    habit: meld
    difficulty: 1319
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 12c 3e 2b 4b 6b 10b 11b 12b
      middle: 5b
      opponents:
      - melds: [1o 1c 1b]
        passed: 4o 2c
        holds: 5c
      dead: 4o 2c 4e
    losses:
      meld 4b 5b 6b discard 2b: 0
      meld 4b 5b 6b discard 3e: 0
      meld 4b 5b 6b discard 5o: 0
      meld 4b 5b 6b discard 11b: 12
      pass: 14
      meld 4b 5b 6b / 10b 11b 12b discard 5o: 14
      meld 4b 5b 6b / 10b 11b 12b discard 2b: 15
      meld 4b 5b 6b / 10b 11b 12b discard 3e: 17
      meld 4b 5b 6b discard 12c: 17
      meld 4b 5b 6b / 10b 11b 12b discard 12c: 17
      meld 4b 5b 6b discard 12b: 19
      meld 4b 5b 6b discard 10b: 22

  - id: m-730f872165
    theme: teams
    habit: meld
    difficulty: 1319
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 5o 6o 10o 12o 4c 11e 6b 12b
      middle: 12e
      source: discarded
      opponents:
      - melds: [2c 2e 2b]
        holds: 7c
    losses:
      meld 12o 12e 12b discard 11e: 0
      meld 12o 12e 12b discard 10o: 2
      meld 12o 12e 12b discard 5o: 3
      meld 12o 12e 12b discard 6b: 8
      meld 12o 12e 12b discard 4c: 10
      pass: 11
      meld 4o 5o 6o / 12o 12e 12b discard 11e: 17
      meld 4o 5o 6o / 12o 12e 12b discard 6b: 17
      meld 4o 5o 6o / 12o 12e 12b discard 4c: 18
      meld 4o 5o 6o / 12o 12e 12b discard 10o: 25
      meld 12o 12e 12b discard 4o: 38
      meld 12o 12e 12b discard 6o: 41

  - id: m-6c7e551898
    theme: teams
    habit: meld
    difficulty: 1359
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2c 4c 10e 1b 4b 10b
      melds: [3c 3e 3b]
      middle: 3o
      opponents:
      - melds: [5o 5c 5e, 10o 11o 12o]
        passed: 6o 11e 12b
      dead: 1o 6o 12c 11e 12b
    losses:
      meld 3o 3c 3e 3b discard 1b: 0
      meld 3o 3c 3e 3b discard 2c: 0
      meld 3o 3c 3e 3b discard 4c: 9
      meld 3o 3c 3e 3b discard 4b: 11
      meld 3o 3e 3b / 2c 3c 4c discard 4b: 11
      meld 3o 3e 3b / 2c 3c 4c discard 1b: 12
      meld 3o 3c 3e 3b discard 10b: 12
      meld 3o 3c 3e 3b discard 10e: 13
      pass: 19
      meld 3o 3e 3b / 2c 3c 4c discard 10e: 27
      meld 3o 3e 3b / 2c 3c 4c discard 10b: 27

  - id: m-1c0c51863a
    theme: holding-back
    habit: meld
    difficulty: 1388
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 11o 4c 1e 2e 3e 11e 1b 2b
      middle: 11c
      source: passed
      opponents:
      - passed: 11c
        holds: 6o
    losses:
      meld 11o 11c 11e discard 4c: 0
      meld 11o 11c 11e discard 3o: 0
      meld 11o 11c 11e discard 2b: 5
      meld 11o 11c 11e discard 2e: 8
      meld 11o 11c 11e discard 1e: 11
      meld 11o 11c 11e discard 1b: 12
      meld 11o 11c 11e discard 3e: 12
      meld 11o 11c 11e / 1e 2e 3e discard 4c: 14
      pass: 14
      meld 11o 11c 11e / 1e 2e 3e discard 3o: 18
      meld 11o 11c 11e / 1e 2e 3e discard 2b: 37
      meld 11o 11c 11e / 1e 2e 3e discard 1b: 40

  - id: m-b0787f8976
    theme: teams
    habit: haste
    difficulty: 1136
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 6o 10o 1c 3c 5c 7e 10e 1b
      middle: 2c
      source: discarded
      opponents:
      - melds: [7b 10b 11b]
        passed: 2o
        holds: 4e
      dead: 2o
    losses:
      pass: 0
      meld 1c 2c 3c discard 3o: 3
      meld 1c 2c 3c discard 1b: 5
      meld 1c 2c 3c discard 5c: 5
      meld 1c 2c 3c discard 7e: 18
      meld 1c 2c 3c discard 10o: 18
      meld 1c 2c 3c discard 10e: 19
      meld 1c 2c 3c discard 6o: 23

  - id: m-125944ce9b
    theme: teams
    habit: haste
    difficulty: 1231
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 5o 3c 4c 5c 3e 11e 3b 11b
      middle: 2c
      source: passed
      opponents:
      - passed: 1c 2b 2c
        holds: 12b
      dead: 1c 1b 2b
    losses:
      pass: 0
      meld 2c 3c 4c discard 3b: 2
      meld 2c 3c 4c discard 3e: 2
      meld 2c 3c 4c 5c discard 3b: 2
      meld 2c 3c 4c 5c discard 3e: 2
      meld 2c 3c 4c discard 4o: 9
      meld 2c 3c 4c 5c discard 4o: 10
      meld 2c 3c 4c discard 5o: 13
      meld 2c 3c 4c 5c discard 5o: 13
      meld 2c 3c 4c discard 5c: 23
      meld 2c 3c 4c 5c discard 11e: 28
      meld 2c 3c 4c discard 11e: 28
      meld 2c 3c 4c 5c discard 11b: 29
      meld 2c 3c 4c discard 11b: 30

  - id: m-1a5336ccf8
    theme: ways-out
    habit: discard
    difficulty: 900
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11c 11e 10b
      melds: [7o 7c 7b, 3o 4o 5o]
      middle: 6o
      opponents:
      - melds: [1c 2c 3c 4c, 5c 5e 5b]
        passed: 12b 12e 4b
      dead: 1o 10o 12o 6c 10c 12c 1e 2e 3e 4e 6e 10e 12e 1b 2b 3b 4b 6b 12b
    losses:
      meld 3o 4o 5o 6o discard 10b: 0
      pass: 0
      meld 3o 4o 5o 6o discard 11e: 46
      meld 3o 4o 5o 6o discard 11c: 46

  - id: m-f2e6e602b4
    theme: safe-discards
    habit: discard
    difficulty: 985
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 5o 7e 10e 4b 6b
      melds: [10o 11o 12o]
      middle: 4o
      source: passed
      opponents:
      - melds: [1e 2e 3e, 6o 6c 6e]
        passed: 1o 10c 4o
        holds: 2c
      dead: 1o 2o 1c 5c 10c 11c 12e 1b 3b 12b
    losses:
      meld 3o 4o 5o discard 10e: 0
      meld 3o 4o 5o discard 7e: 0
      pass: 8
      meld 3o 4o 5o discard 4b: 23
      meld 3o 4o 5o discard 6b: 25

  - id: m-7c36a8a6fc
    theme: safe-discards
    habit: discard
    difficulty: 1041
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10o 11o 10e 12e 11b 12b
      melds: [4o 4e 4b]
      middle: 11c
      source: passed
      opponents:
      - melds: [5e 6e 7e]
        passed: 5c 11c
        holds: 2c
      dead: 5c
    losses:
      meld 11o 11c 11b discard 12e: 0
      meld 11o 11c 11b discard 12b: 0
      pass: 7
      meld 11o 11c 11b discard 10o: 12
      meld 11o 11c 11b discard 10e: 18

  - id: m-ad4ecb2b81
    theme: teams
    habit: discard
    difficulty: 1123
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12o 2c 4c 5e 6e 12b
      melds: [2b 3b 4b]
      middle: 1b
      opponents:
      - melds: [7o 10o 11o]
        passed: 2o 1e 11e
      dead: 2o 1e 11e
    losses:
      meld 1b 2b 3b 4b discard 2c: 0
      meld 1b 2b 3b 4b discard 4c: 0
      pass: 4
      meld 1b 2b 3b 4b discard 6e: 9
      meld 1b 2b 3b 4b discard 5e: 9
      meld 1b 2b 3b 4b discard 12b: 14
      meld 1b 2b 3b 4b discard 12o: 19

  - id: m-8a895169ba
    theme: teams
    habit: discard
    difficulty: 1176
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12o 11c 5e 7b 11b 12b
      melds: [6c 6e 6b]
      middle: 10b
      opponents:
      - melds: [7e 10e 11e 12e]
        passed: 5c 4o 4c
      dead: 4o 5o 7o 4c 5c 2b 5b
    losses:
      meld 7b 10b 11b 12b discard 11c: 0
      meld 7b 10b 11b discard 5e: 0
      meld 7b 10b 11b 12b discard 5e: 1
      meld 7b 10b 11b discard 11c: 1
      meld 10b 11b 12b discard 11c: 1
      meld 10b 11b 12b discard 5e: 1
      pass: 10
      meld 7b 10b 11b discard 12o: 16
      meld 10b 11b 12b discard 12o: 17
      meld 7b 10b 11b 12b discard 12o: 18
      meld 10b 11b 12b discard 7b: 30
      meld 7b 10b 11b discard 12b: 31

  - id: m-4afccf2bc0
    theme: teams
    habit: meld
    difficulty: 1242
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5c 7c 11c 5e 7e 3b
      melds: [4o 5o 6o]
      middle: 7o
      opponents:
      - melds: [3o 3c 3e, 12o 12c 12b]
        passed: 6o 1e 10b
        holds: 10o
      dead: 2o 1e 4e 1b 10b
    losses:
      meld 4o 5o 6o 7o discard 11c: 0
      meld 4o 5o 6o 7o discard 7e: 2
      meld 4o 5o 6o 7o discard 5c: 2
      meld 7o 7c 7e discard 11c: 6
      meld 4o 5o 6o 7o discard 3b: 7
      meld 4o 5o 6o 7o discard 5e: 7
      meld 7o 7c 7e discard 5c: 10
      meld 7o 7c 7e discard 5e: 13
      meld 4o 5o 6o 7o discard 7c: 15
      pass: 19
      meld 7o 7c 7e discard 3b: 21

  - id: m-459a660c3c
    theme: teams
    habit: haste
    difficulty: 1260
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 6o 7o 10o 11o 10c 2b 7b 10b
      middle: 7c
      opponents:
      - holds: 4o
    losses:
      pass: 0
      meld 7o 7c 7b discard 6o: 8
      meld 7o 7c 7b / 10o 10c 10b discard 6o: 9
      meld 7o 7c 7b discard 11o: 10
      meld 7o 7c 7b / 10o 10c 10b discard 11o: 10
      meld 7o 7c 7b discard 10b: 25
      meld 7o 7c 7b discard 10c: 26
      meld 7o 7c 7b discard 2b: 28
      meld 7o 7c 7b discard 2o: 28
      meld 7o 7c 7b / 10o 10c 10b discard 2b: 30
      meld 7o 7c 7b / 10o 10c 10b discard 2o: 33
      meld 7o 7c 7b discard 10o: 35

  - id: m-48f9b7b77f
    theme: teams
    habit: meld
    difficulty: 1316
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 4o 7o 4c 1e 7e 10e 11e 10b
      middle: 2o
      opponents:
      - passed: 3c
        holds: 12c
      dead: 3c
    losses:
      meld 2o 3o 4o discard 4c: 0
      meld 2o 3o 4o discard 1e: 1
      meld 2o 3o 4o discard 11e: 4
      meld 2o 3o 4o discard 10b: 12
      meld 2o 3o 4o / 7e 10e 11e discard 4c: 14
      pass: 16
      meld 2o 3o 4o / 7e 10e 11e discard 10b: 17
      meld 2o 3o 4o / 7e 10e 11e discard 1e: 23
      meld 2o 3o 4o discard 7o: 24
      meld 2o 3o 4o / 7e 10e 11e discard 7o: 24
      meld 2o 3o 4o discard 7e: 29
      meld 2o 3o 4o discard 10e: 42

  - id: m-df89d0fc3e
    theme: teams
    habit: meld
    difficulty: 1375
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 5o 7o 4c 6c 7c 1e 2b 4b
      middle: 7b
      source: discarded
      opponents:
      - melds: [5c 5e 5b, 10o 10e 10b, 12c 12e 12b]
        passed: 11c 2e 1c
      dead: 1c 3c 11c 2e 1b
    losses:
      meld 7o 7c 7b discard 6c: 0
      meld 7o 7c 7b discard 1e: 1
      meld 7o 7c 7b discard 4c: 2
      pass: 4
      meld 7o 7c 7b discard 2b: 4
      meld 4o 4c 4b / 7o 7c 7b discard 1e: 10
      meld 4o 4c 4b / 7o 7c 7b discard 2b: 10
      meld 4o 4c 4b / 7o 7c 7b discard 6c: 11
      meld 7o 7c 7b discard 4b: 12
      meld 7o 7c 7b discard 4o: 21
      meld 7o 7c 7b discard 5o: 21
      meld 4o 4c 4b / 7o 7c 7b discard 5o: 21

  - id: m-339abf12a7
    theme: ways-out
    habit: discard
    difficulty: 932
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 11o 4c 3b 11b
      melds: [2e 3e 4e 5e]
      middle: 11c
      opponents:
      - melds: [6b 7b 10b, 1o 1c 1b]
        passed: 4b 7c 10e
      dead: 3o 2c 7c 7e 10e 12e 4b
    losses:
      meld 11o 11c 11b discard 4c: 0
      meld 11o 11c 11b discard 3b: 0
      pass: 14
      meld 11o 11c 11b discard 2o: 26

  - id: m-07bc39b85e
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 4o 5c 10c 11c 1e
      melds: [4e 5e 6e]
      middle: 12c
      source: passed
      opponents:
      - melds: [10o 11o 12o, 10b 11b 12b]
        passed: 3b 5b 12c
      dead: 5o 6c 3b 5b
    losses:
      meld 10c 11c 12c discard 5c: 0
      meld 10c 11c 12c discard 4o: 0
      pass: 16
      meld 10c 11c 12c discard 1o: 31
      meld 10c 11c 12c discard 1e: 36

  - id: m-989cae5f80
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 3c 6c 7c 3e 10e
      melds: [10b 11b 12b]
      middle: 6b
      source: discarded
      opponents:
      - melds: [5c 5e 5b]
        passed: 11b
        holds: 2b
    losses:
      meld 6o 6c 6b discard 10e: 0
      meld 6o 6c 6b discard 7c: 0
      pass: 16
      meld 6o 6c 6b discard 3c: 33
      meld 6o 6c 6b discard 3e: 35

  - id: m-df5bcbff66
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10o 12o 1c 1b 2b 12b
      melds: [4o 4c 4b]
      middle: 11o
      source: discarded
      opponents:
      - melds: [3o 3c 3b, 5o 5c 5b]
        passed: 7e 7o
        holds: 6c 11c 6e
      dead: 7o 7e
    losses:
      meld 10o 11o 12o discard 12b: 0
      meld 10o 11o 12o discard 2b: 0
      pass: 4
      meld 10o 11o 12o discard 1c: 41
      meld 10o 11o 12o discard 1b: 41

  - id: m-f24231ae1e
    theme: ways-out
    habit: discard
    difficulty: 945
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 12o 10c 2e 2b 6b 12b
      melds: [6e 7e 10e]
      middle: 12c
      source: passed
      opponents:
      - passed: 11c 4o 12c
        holds: 1o
      dead: 4o 11c 11e 5b
    losses:
      meld 12o 12c 12b discard 10c: 0
      meld 12o 12c 12b discard 6b: 0
      pass: 20
      meld 12o 12c 12b discard 2b: 36
      meld 12o 12c 12b discard 2e: 42

  - id: m-481ed142cc
    theme: ways-out
    habit: discard
    difficulty: 953
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 4c 5c 10c 2b 12b
      melds: [10o 11o 12o]
      middle: 6c
      source: discarded
      opponents:
      - melds: [5e 6e 7e, 5b 6b 7b]
        passed: 1b 1c 12e
      dead: 1o 1c 12e 1b
    losses:
      meld 4c 5c 6c discard 12b: 0
      meld 4c 5c 6c discard 10c: 1
      meld 4c 5c 6c discard 2b: 20
      pass: 28
      meld 4c 5c 6c discard 2o: 29

  - id: m-8bedc045ef
    theme: ways-out
    habit: discard
    difficulty: 961
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11c 1e 3e 4e 11e 1b
      melds: [10o 11o 12o]
      middle: 5e
      source: discarded
      opponents:
      - melds: [5c 6c 7c, 7b 10b 11b, 4o 4c 4b]
        passed: 7e 2b 2c
      dead: 3o 5o 2c 10c 7e 12e 2b
    losses:
      meld 3e 4e 5e discard 11c: 0
      meld 3e 4e 5e discard 11e: 0
      pass: 21
      meld 3e 4e 5e discard 1b: 28
      meld 3e 4e 5e discard 1e: 36

  - id: m-23078ab3de
    theme: ways-out
    habit: discard
    difficulty: 969
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 5o 7o 11c 11e 1b
      melds: [1c 2c 3c]
      middle: 6o
      source: passed
      opponents:
      - melds: [4o 4c 4e 4b, 10o 10c 10b]
        passed: 12o 10e 6o
      dead: 2o 12o 5c 6c 7c 12c 2e 3e 6e 7e 10e 12e 2b 3b 6b 7b 12b
    losses:
      meld 5o 6o 7o discard 1o: 0
      meld 5o 6o 7o discard 1b: 0
      pass: 14
      meld 5o 6o 7o discard 11c: 27
      meld 5o 6o 7o discard 11e: 28

  - id: m-5456291ea8
    theme: ways-out
    habit: discard
    difficulty: 985
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 11o 12c 11e 7b 12b
      melds: [1o 1c 1b]
      middle: 10o
      opponents:
      - melds: [10c 10e 10b, 4o 4c 4b]
      dead: 6e
    losses:
      meld 7o 10o 11o discard 7b: 0
      meld 7o 10o 11o discard 11e: 0
      meld 7o 10o 11o discard 12c: 25
      pass: 32
      meld 7o 10o 11o discard 12b: 35

  - id: m-a850ce3a16
    theme: ways-out
    habit: discard
    difficulty: 985
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 5c 7c 6e 12e 4b
      melds: [11o 11c 11e]
      middle: 6b
      source: passed
      opponents:
      - melds: [3c 3e 3b]
        passed: 10c 5b 6b
      dead: 1o 12o 10c 12c 1e 5e 5b
    losses:
      meld 6o 6e 6b discard 12e: 0
      meld 6o 6e 6b discard 4b: 0
      pass: 16
      meld 6o 6e 6b discard 7c: 24
      meld 6o 6e 6b discard 5c: 25

  - id: m-ccf72f6e4a
    theme: teams
    habit: discard
    difficulty: 1033
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 6o 12o 2c 12e 2b 6b
      melds: [1e 2e 3e]
      middle: 6c
      source: discarded
      opponents:
      - melds: [11o 11c 11e 11b]
        passed: 3e 7c 3o
        holds: 10e
      dead: 3o 1c 7c
    losses:
      meld 6o 6c 6b discard 2c: 0
      meld 6o 6c 6b discard 2b: 1
      pass: 18
      meld 6o 6c 6b discard 12o: 19
      meld 6o 6c 6b discard 12e: 25

  - id: m-dc7572f446
    theme: teams
    habit: discard
    difficulty: 1033
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 11c 1b 2b 10b 11b
      melds: [3c 3e 3b]
      middle: 11o
      opponents:
      - melds: [12o 12c 12e 12b, 6c 7c 10c]
        passed: 1c 4o 7o
        holds: 5o
      dead: 4o 7o 1c 4e 7e 6b
    losses:
      meld 11o 11c 11b discard 1b: 0
      meld 11o 11c 11b discard 10b: 0
      meld 11o 11c 11b discard 2o: 19
      pass: 21
      meld 11o 11c 11b discard 2b: 33

  - id: m-d6885cca6c
    theme: teams
    habit: discard
    difficulty: 1057
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 4o 6o 10c 1e 10b
      melds: [4b 5b 6b]
      middle: 10o
      opponents:
      - melds: [11o 11e 11b]
        passed: 12o 2c 4e
      dead: 2o 7o 12o 2c 3e 4e 12e
    losses:
      meld 10o 10c 10b discard 6o: 0
      meld 10o 10c 10b discard 4o: 0
      pass: 11
      meld 10o 10c 10b discard 1o: 16
      meld 10o 10c 10b discard 1e: 19

  - id: m-0399b62e63
    theme: teams
    habit: discard
    difficulty: 1073
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 7o 10o 5c 2e 10e
      melds: [2b 3b 4b]
      middle: 10b
      source: passed
      opponents:
      - melds: [12o 12c 12e]
        passed: 11c 10b
      dead: 1o 11c
    losses:
      meld 10o 10e 10b discard 2e: 0
      meld 10o 10e 10b discard 7o: 3
      pass: 10
      meld 10o 10e 10b discard 5c: 14
      meld 10o 10e 10b discard 5o: 32

  - id: m-8111658fd9
    theme: teams
    habit: discard
    difficulty: 1080
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 6o 1c 4c 6c 5e 1b 7b 10b
      middle: 4o
      source: discarded
      opponents:
      - melds: [11o 11e 11b, 2b 3b 4b]
        passed: 2o 12b 7c
        holds: 10e 12e 6b
      dead: 2o 7c 12b
    losses:
      meld 4o 5o 6o discard 6c: 0
      meld 4o 5o 6o discard 4c: 0
      meld 4o 5o 6o discard 5e: 4
      pass: 8
      meld 4o 5o 6o discard 7b: 10
      meld 4o 5o 6o discard 10b: 10
      meld 4o 5o 6o discard 1b: 18
      meld 4o 5o 6o discard 1c: 33

  - id: m-5c52820b36
    theme: teams
    habit: discard
    difficulty: 1097
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 7o 10o 1c 12e 1b 12b
      melds: [1e 2e 3e]
      middle: 6o
      source: passed
      opponents:
      - melds: [10c 10e 10b]
        passed: 11e 11c 6o
      dead: 5o 11c 11e
    losses:
      meld 6o 7o 10o discard 1b: 0
      meld 6o 7o 10o discard 1c: 0
      meld 6o 7o 10o discard 12e: 11
      meld 6o 7o 10o discard 12b: 11
      pass: 13

  - id: m-d051dd08de
    theme: ways-out
    habit: meld
    difficulty: 1168
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 6c 7c 11c 1e 2e 6e 2b 3b
      middle: 6o
      source: passed
      opponents:
      - passed: 6o
        holds: 10b
    losses:
      meld 6o 6c 6e discard 1e: 0
      meld 6o 6c 6e discard 11c: 1
      meld 6o 6c 6e discard 7c: 1
      meld 6o 6c 6e discard 3b: 2
      pass: 2
      meld 2o 2e 2b / 6o 6c 6e discard 1e: 3
      meld 2o 2e 2b / 6o 6c 6e discard 3b: 4
      meld 6o 6c 6e discard 2o: 4
      meld 6o 6c 6e discard 2e: 11
      meld 2o 2e 2b / 6o 6c 6e discard 11c: 19
      meld 6o 6c 6e discard 2b: 23
      meld 2o 2e 2b / 6o 6c 6e discard 7c: 26

  - id: m-65d2534ed3
    theme: ways-out
    habit: meld
    difficulty: 1170
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 5o 2c 5c 6c 5e 12e 2b 10b 11b
      middle: 12b
      opponents:
      - passed: 4e
        holds: 3o
      dead: 4e
    losses:
      meld 10b 11b 12b discard 12e: 0
      meld 10b 11b 12b discard 6c: 2
      meld 5o 5c 5e / 10b 11b 12b discard 12e: 3
      meld 5o 5c 5e / 10b 11b 12b discard 6c: 3
      meld 10b 11b 12b discard 5e: 13
      meld 10b 11b 12b discard 5o: 16
      pass: 23
      meld 10b 11b 12b discard 2b: 28
      meld 10b 11b 12b discard 2c: 31
      meld 10b 11b 12b discard 5c: 34
      meld 5o 5c 5e / 10b 11b 12b discard 2c: 39
      meld 5o 5c 5e / 10b 11b 12b discard 2b: 40

  - id: m-835b45ba97
    theme: ways-out
    habit: cambio
    difficulty: 1194
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 7o 10o 2e 1b 2b 3b 5b 6b
      source: cambio
    losses:
      give 1b: 0
      give 2e: 4
      give 3b: 5
      give 2o: 5
      give 2b: 5
      give 6b: 15
      give 5b: 16
      give 7o: 27
      give 10o: 29

  - id: m-f4d1800ef9
    theme: ways-out
    habit: cambio
    difficulty: 1258
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1o 1c 6c 7c 10c 11c 12c 6e 11b
      source: cambio
      opponents:
      - holds: 4o 7o 12o 5c 4e 10e 11e 2b 3b
    losses:
      give 11b: 0
      give 12c: 8
      give 10c: 12
      give 11c: 15
      give 6e: 16
      give 1c: 18
      give 1o: 19
      give 7c: 24
      give 6c: 33

  - id: m-6ec138374c
    theme: declining
    habit: haste
    difficulty: 940
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4o 3b
      melds: [12c 12e 12b, 1c 2c 3c 4c]
      middle: 5c
      source: passed
      opponents:
      - melds: [2e 3e 4e, 6o 6c 6b]
        passed: 2c 7b 5c
      dead: 2o 10o 10c 5e 7e 1b 7b 10b
    losses:
      pass: 0
      meld 1c 2c 3c 4c 5c discard 4o: 25
      meld 1c 2c 3c 4c 5c discard 3b: 25

  - id: m-6f94bfef2d
    theme: declining
    habit: haste
    difficulty: 990
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 11o 6c 11c 6e 3b
      melds: [12o 12c 12e 12b]
      middle: 10o
      opponents:
      - melds: [4o 5o 6o, 2o 2c 2e]
        passed: 4c 5b 7o
      dead: 1o 7o 1c 4c 10c 7e 1b 5b
    losses:
      pass: 0
      meld 10o 11o 12o discard 11c: 30
      meld 10o 11o 12o discard 6c: 32
      meld 10o 11o 12o discard 3b: 34
      meld 10o 11o 12o discard 6e: 34

  - id: m-d2e0e956a0
    theme: ways-out
    habit: discard
    difficulty: 1001
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 5o 10c 10e 12e 11b
      melds: [7c 7e 7b]
      middle: 10b
      opponents:
      - melds: [2c 3c 4c, 1e 2e 3e]
        passed: 1o 6c 6o
      dead: 1o 6o 11o 6c
    losses:
      meld 10c 10e 10b discard 12e: 0
      meld 10c 10e 10b discard 11b: 0
      pass: 10
      meld 10c 10e 10b discard 5o: 15
      meld 10c 10e 10b discard 3o: 23

  - id: m-d0d1a83910
    theme: declining
    habit: haste
    difficulty: 1006
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 2o 5o 6o 10o 3c
      melds: [2b 3b 4b 5b]
      middle: 5e
      opponents:
      - melds: [12o 12e 12b, 10c 11c 12c, 6b 7b 10b]
        passed: 11o 2b 11b
      dead: 1o 11o 4e 11e 11b
    losses:
      pass: 0
      meld 5o 5e 5b discard 3c: 5
      meld 5o 5e 5b discard 2o: 5
      meld 5o 5e 5b discard 10o: 28
      meld 5o 5e 5b discard 6o: 31

  - id: m-d29a18d9a0
    theme: declining
    habit: haste
    difficulty: 1035
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 1c 7c 2e 3e 1b
      melds: [5o 6o 7o 10o]
      middle: 4o
      source: passed
      opponents:
      - melds: [6e 7e 10e]
        passed: 3o 11c 4o
      dead: 3o 12o 5c 11c 12b
    losses:
      pass: 0
      meld 4o 5o 6o 7o 10o discard 3e: 26
      meld 4o 5o 6o 7o 10o discard 7c: 29
      meld 4o 5o 6o 7o 10o discard 2e: 30
      meld 4o 5o 6o 7o 10o discard 1b: 35
      meld 4o 5o 6o 7o 10o discard 1c: 37

  - id: m-2de88d3c8e
    theme: teams
    habit: haste
    difficulty: 1036
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10o 7e
      melds: [6o 6e 6b, 6c 7c 10c 11c]
      middle: 5c
      source: discarded
      opponents:
      - melds: [3c 3e 3b, 2o 2c 2e 2b]
        passed: 10e 5b 4e
        holds: 1o
      dead: 11o 12o 4e 10e 11e 12e 5b
    losses:
      pass: 0
      meld 5c 6c 7c 10c 11c discard 7e: 12
      meld 5c 6c 7c 10c 11c discard 10o: 13

  - id: m-5407cf9746
    theme: ways-out
    habit: discard
    difficulty: 1065
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 3o 5o 10o 3e 4b 10b
      melds: [3c 4c 5c]
      middle: 3b
      source: passed
      opponents:
      - melds: [2o 2c 2b, 11o 11e 11b, 10c 11c 12c]
        passed: 6o 4e 3b
      dead: 6o 4e 6e 7e 5b 6b 12b
    losses:
      meld 3o 3e 3b discard 5o: 0
      meld 3o 3e 3b discard 4b: 0
      pass: 6
      meld 3o 3e 3b discard 10o: 15
      meld 3o 3e 3b discard 10b: 15

  - id: m-275b59f068
    theme: teams
    habit: haste
    difficulty: 1125
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 4e 5e 7e 11e 12e 1b 5b 10b 11b
      middle: 11c
      source: discarded
      opponents:
      - melds: [7o 10o 11o]
        passed: 1o 1e 1c
        holds: 12o
      dead: 1o 1c 1e
    losses:
      pass: 0
      meld 11c 11e 11b discard 10b: 31
      meld 11c 11e 11b discard 12e: 31
      meld 11c 11e 11b discard 1b: 34
      meld 11c 11e 11b discard 5e: 35
      meld 11c 11e 11b discard 4e: 38
      meld 11c 11e 11b discard 5b: 39
      meld 11c 11e 11b discard 7e: 40

  - id: m-cbf030b714
    theme: teams
    habit: haste
    difficulty: 1221
    rules: mexican
    ask: best
    goal: chances
    position:
      hand: 10o 11o 12o 3c 5c 10c 11c 6b 7b
      middle: 10e
      source: discarded
      opponents:
      - melds: [3b 4b 5b]
        passed: 6c 6e
        holds: 2o
      dead: 6c 6e
    losses:
      pass: 0
      meld 10o 10c 10e discard 7b: 13
      meld 10o 10c 10e discard 12o: 16
      meld 10o 10c 10e discard 3c: 18
      meld 10o 10c 10e discard 5c: 20
      meld 10o 10c 10e discard 6b: 22
      meld 10o 10c 10e discard 11c: 26
      meld 10o 10c 10e discard 11o: 27
