board:
  heading: THE POSITION
  not-kept: Could not be saved
  impossible: THIS CANNOT BE
  empty: |-
    Set up a position from your table, to see what can be melded, find the best move or settle an argument.

    Cards that you don't remember may stay unknown.
  cambio: "This is the cambio: you give one card from your hand."
  takes: "With the cards that you named, you can meld <the card><count: |, in <count> ways>:"
  no-takes: With the cards that you named, you cannot meld <the card>.
  unknown: "With <count cards> <cards: card|cards> of yours unknown, the cards that win cannot be told. The best move assumes <cards>"
  assumed: "Assumed to be in your hand: <cards>"
  assuming: "Assumed: <cards>"
  spreads: "You may spread first<count: |, in <count> ways>:"
count:
  standing: "Melded: <counts>. If <is_last: nobody melded more|the stock ran out now>, <result>."
  yours: you <count>
  theirs: <who> <count>
  you-win: you would win
  they-win: <who> would win
  draw: it would be a draw
place:
  hand:
    label: Your hand
    help: The cards that you hold. Leave out any that you don't remember.
  melds:
    label: Your melds
    help: All the cards that you have melded. They are sorted into melds for you.
  middle:
    label: Middle card
    help: The card on offer to you now, if there is one.
  their-melds:
    label: <who>'s melds
    help: All the cards that <who> has melded. They are sorted into melds for you.
  holds:
    label: <who>'s hand
    help: Only cards that you know <who> holds, such as the one you gave in the cambio.
  passed:
    label: <who>'s passes
    help: The cards that <who> passed. One that lies nowhere else counts as dead.
  dead:
    label: Dead cards
    help: The cards that everyone passed, as far as you remember them.
came:
  label: How it came
  help: How the middle card reached you. Before the first card is turned, choose the cambio.
  is:
    turned: You turned it
    passed: <who> turned it
    discarded: <who> discarded it
    forced: <who> forced it
    cambio: The cambio
stock:
  label: Cards in the stock
  help: If fewer are left than could be, the others count as dead cards that you don't remember.
trouble:
  twice: <The card> is also under “<other>”, and a card can be in only one place.
  repeated: <The card> is here twice.
  too-many: Hand and melds make <count> cards, but these rules deal <deal>.
  dead: Under these rules at most <count> cards can be dead.
  stock: "The stock cannot be that large: at most <count> can be left."
  no-cambio: These rules have no cambio.
  cambio-in-play: In the cambio nothing has been turned, melded or passed yet.
  no-forcing: These rules have no forcing.
  no-fit: <The card> fits none of your melds as they lie, so it cannot have been forced on you.
edit:
  title: Set up the position
  count: <count> cards
  done: See the analysis
  done-help: Back to the table, with what can be melded and the cards that win.
  clear: Clear the table
  clear-detail: Takes every card away. The rules stay.
  restore: Put the cards back
  restore-detail: As they were before you cleared the table.
  moved: <The card> was under “<other>”, and is now here.
  grid: Pick from the deck
  prompt: Type the cards
  how: "Write `<french: 4h 5h Jh|4o 5o 10o>` or `<french: 6 7 jack of clubs|6 7 sota of copas>`. The letters are <french: d, h, s and c|o, c, e and b>, for <suit o>, <suit c>, <suit e> and <suit b>."
  how-melds: To choose how the melds lie, put `/` between them.
ruling:
  title: A ruling
  heading: WHICH MOVE?
  make: Make the disputed move as the player did, or type it. The position will not change.
  legal: ALLOWED
  melds-good: The melds are good, but the move is not finished.
  middle: "Middle card: <card>"
  prompt: Type the move
  how: |-
    Write, for example:
    meld <french: 4h 5h 6h / Ks Kd Kc discard 2s|4o 5o 6o / 1c 1e 1b discard 2e>
    pass<spreading:
    spread <french: Ks Kd Kc|1c 1e 1b>><forcing:
    force Rosa>
  verdict: The ruling
save:
  title: Save the position
  prompt: Type a name for the file, if you like
  puzzles: As a puzzle
  kind:
    position: As a position
    go-out: Go out
    borrow: Meld by borrowing
    force: Force a card
    most: Meld the most
    closest: Get closest to out
    outs: Find the cards that win
    take: Meld the card
  position-help: A file with this position, to keep or share. No file is ever overwritten.
  puzzle-help: A puzzle file with this question, to solve or share. The tutor finds the answers.
  no-puzzle: This position makes no puzzle, as it holds no clear question.
  done: saved
  failed: Not saved
  position-name: position
  puzzle-name: puzzle
  assumed: "Unknown cards of the hand, only assumed: <written>"
  position-saved: |-
    <b: Saved as>
    <path>

    Give that path to `conquian analyze`.
  puzzle-saved: |-
    <b: Saved as>
    <path>

    Give that path to `conquian preview` to try it, or to `conquian --content` to have it among your puzzles.
