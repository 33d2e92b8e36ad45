warning: warning
error: Error
did-you-mean: Did you mean `<near>`?
known: "Use one of: <known>."
illegal-move: Illegal move (<rule>). <why>
not-a-mapping: "This must be a mapping of keys to values. Its keys: <known>."
needs-keys: "This must be a mapping, written as `key: value` lines."
unknown-key: Unknown key `<word>`.
unknown-word: '`<word>` is not known here.'
duplicate-key: The key `<word>` is given twice. Keep one.
missing-key: '`<word>` is missing.'
not-in-range: '`<word>` is not a whole number from <low> to <high>.'
not-yes-or-no: '`<word>` is neither yes nor no.'
not-a-string: This must be text.
not-cards: This must be cards, such as `6o 7o 10o`.
not-a-card: '`<word>` is not a card. Write a rank and a suit, as in `7o` or `rey of bastos`.'
not-one-card: One card is needed here, and `<word>` is <count>.
no-such-card: "The deck has no such card as `<word>`. It has no 8 or 9: the ranks are 1 to 7, sota (10), caballo (11) and rey (12)."
no-french-ten: "The deck has no such card as `<word>`. With French suits there is no 8, 9 or 10: the jack (J) follows the 7."
rank-without-suit: '`<word>` has no suit. Add a letter or a suit word, as in `7o` or `7 de oros`.'
suit-without-rank: '`<word>` has no rank before it.'
mixed-letters: '`<spanish>` has a Spanish suit letter and `<french>` a French one. Use o c e b or d h s c, not both.'
unknown-lesson: No lesson has the id or number `<word>`.
not-understood: '`<word>` means nothing here.'
not-an-option: '`<word>` is none of the options.'
no-such-number: There is no number <word>. The list goes from 1 to <count>.
several-match: '`<word>` fits more than one. Type the number.'
give-first: The cambio comes first. Name one card of your hand to give.
discard-first: After melding comes a discard. Name one card of your hand.
meld-first: "You discard only after melding the middle card. Meld it<must_take: |, or pass>."
only-the-middle: Only the middle card, <the card>, is on offer.
which-cards: Which cards go down with <the card>? Name them.
which-to-spread: Which cards do you spread? Name them.
spread-without-middle: A spread leaves the middle card where it is. To use <the card>, meld it.
nothing-to-meld: Nothing that you hold or have melded makes a meld with <the card>.
not-a-move: '`<word>` is not a move. Write `pass`, `meld 4o 5o 6o discard 2e`, `force 1` or `give 3b`.'
force-needs-discard: After a meld, only the discard can be forced. Write `meld … discard 2e force 1`.
too-many-opponents: "<count> opponents are listed, but the rules seat <seats> players. For more, set `players: 3` or `4` in `rules`."
two-places: "<The cards> <cards: is|are> in two places at once."
bad-meld: A meld on the table is not valid. <why>
wrong-count: Hand and melds make <count> cards, but these rules deal <dealt>.
shows-too-many: An opponent shows <count> cards, but these rules deal <dealt>.
too-many-dead: At most <most> cards can be dead under these rules.
stock-too-big: "The stock cannot hold <count> cards: at most <most> are left."
no-cambio: '`source` is `cambio`, but these rules have no cambio.'
cambio-in-play: In the cambio there is no middle card, meld or dead card yet.
forced-without-forcing: '`source` is `forced`, but these rules have no forcing.'
forced-without-fit: '`source` is `forced`, but no middle card fits one of your melds as it lies.'
by-nobody: '`by` names who passed, discarded or forced the card, so it does not agree with this `source`.'
wrong-seats: The hands, tables and turn do not fit <count> players.
no-next-round: "No round can follow: the last one is not over, or the match is."
newer-format: This is format <found>, and this version reads up to <known>. Update Conquian Tutor.
not-json: "This line is not JSON: <cause>."
empty-line: This line is empty. Send one JSON position a line.
no-such-file: There is no such file.
not-a-file: This is not an ordinary file.
cannot-open: "The file cannot be opened: <cause>."
file-too-big: The file is larger than <most> MB. Split it.
line-too-long: The line is longer than <most> characters.
too-deep: This is nested more than <most> levels deep.
not-text: This is not a text file. Save it as UTF-8.
control-character: Control character <code> is not allowed. Delete it.
tab-indent: This line is indented with a tab, whose width is not clear here. Use spaces.
stray-colon: "A colon cannot stand here. Put text with `: ` in quotes or under `|`, and check the indentation."
not-yaml: "This is not valid YAML: <cause>. Check the indentation, quotes and brackets."
two-documents: A file holds one document. Remove this `---`.
alias: Anchors and aliases (`&`, `*`) are not allowed. Write the value out, in quotes if it starts with one of these signs.
tag: Tags (`!`) are not allowed. Put text that starts with `!` in quotes.
key-not-a-word: A key must be a word. Put text that starts with a bracket in quotes.
cut-short: '` #` starts a comment, which cuts the text after `<word>`. Put the text in quotes or under `|`.'
not-content: This is neither a lesson (with `steps`) nor a puzzle file (with `puzzles`).
bad-id: '`<word>` is no id. Use up to 64 letters, digits and hyphens, with no spaces.'
duplicate-id: The id `<word>` is already used at <place>.
bad-placeholder: '`<<<word>>` is not a known placeholder. For a plain bracket, write `<<<<`.'
open-placeholder: The placeholder `<word>` is never closed with `>`.
cue-needs-one-move: A line of a script has exactly one of `you`, `rosa`, `mateo` and `lupe`.
option-count: A `choice` has two to five options.
equal-options: "This option reads the same as option <first>. Change it or remove it."
key-unused: "`<word>` has no use with `ask: <ask>`. Remove it."
key-needs-ask: '`<word>` belongs to a question. Add `ask`.'
cannot-fill: There are not <count> cards that leave this hand's melds unchanged. Name more of the hand.
dots-count: "With `ask: <ask>` every card counts, so the hand cannot end in `...`. Name every card, with `by_deal` or `rules`."
cambio-goal: In the cambio the goal must be `closest` or `chances`.
best-move: "With `ask: best`, `move` names the melds that go down before the discard."
read-needs-pass: "`ask: read` needs a card in the first opponent's `passed`."
read-contradiction: The opponent could certainly have melded <the card>, so the pass contradicts the assumption.
cannot-go-out: This player cannot go out at this point of the script.
not-their-turn: It is not this player's turn at this point of the script.
goal-or-script: A `play` step has either a `goal` or a `script` and `then`, not both.
endgame-seats: A `play` with a `goal` is for two players, and starts with a card on offer to you.
endgame-too-long: This ending is too long to solve exactly. Leave fewer cards in the stock and the hands.
no-solution: No answer is accepted here.
expect-differs: '`expect` says `<word>`, but the engine''s answer is `<answer>`.'
under: (With <settings>.)
no-wrong-answer: Every answer is accepted, so this step tests nothing.
not-clear: The best move is not clearly ahead of the next. Change the cards.
feedback-unused: "This feedback can never show: no wrong answer matches it."
missing-translation: This text has no `<word>` version.
too-long: In `<word>` this takes <count> lines, and the box holds <most> at 80×24. Shorten it.
title-too-long: "The title has <count> characters, and <most> fit. Shorten it."
too-wordy: "The learner reads <count> words before doing anything. Keep to about <most>, or split the step."
skill-not-taught: No earlier lesson teaches `<word>`.
too-many-values: "The file holds more than <most> values. Split it."
too-many-lines: "The file has more than <most> lines. Split it."
too-many-items: "At most <most> can be listed here."
too-many-files: "The pack holds more than <most> files. Name the pack's own folder, or split it."
text-too-long: "This text is longer than <most> characters. Shorten it."
no-space: "A space is missing after `<word>:`."
never-closed: "The quote or bracket that opens here is not closed as it should be. Close it, or put the whole text under `|`."
no-key: "This line has no `key:`. Add the colon, or indent the line further if it goes on with the text above."
misaligned: "This line does not line up with those above it. Keys that belong together start in the same column. Indent with spaces, not tabs."
needs-quotes: "This cannot be read. If it is text that starts with a quote or a sign, or has a `\\`, put it under `|`."
comma-cut: "Inside `{ }` a comma ends a value, which cuts `<word>` short. Put the value in quotes."
not-a-language: "`<word>` is not <others> or <last>. If it is part of the text, put the text in quotes."
needs-value: "This has no value. Give it one, or remove the line."
no-format: "`format` is missing. Start the file with `format: 1`."
outside-pack: "This link leads out of the pack's folder. Put the file itself there."
empty-file: The file is empty.
empty-pack: "This folder has no `.yaml` or `.yml` file."
pack-name-taken: "Another pack is already called `<word>`. Give this one another name."
manifest-misplaced: "A pack has one `pack.yaml`, at the top of its folder. This one is not used."
manifest-alone: "The pack has a `pack.yaml`, but no lesson or puzzle file."
order-unknown: "The pack has no lesson, puzzle or file called `<word>`."
unknown-puzzle: "No puzzle has the id `<word>`."
unknown-pack: "There is no folder, zip or installed pack called `<word>`."
unknown-lesson-file: "No lesson has the id or file `<word>`."
unknown-theme: "No puzzle has the theme `<word>`."
zip-damaged: "The zip is damaged or incomplete. Copy or download it again."
zip-locked: "This file has a password or an unusual compression. Make the zip again with your system's own Compress command."
zip-stray: "`<word>` is not read: it is a link, is there twice, or leads out of the zip."
pack-too-big: "The pack is larger than <most> MB. Leave out all but the lessons and puzzles, or split it."
cannot-build: "This step cannot be set up: <cause>."
script-breaks: "The script cannot go on from here if the learner has played `<move>`. Name the discard, or end the script sooner."
script-too-open: "The script leaves too many choices to check them all. Use `discard any` less often."
one-language: "This text is in one language, and the others are in two. Give it `en` and `es` lines."
card-spelt-out: "`<word>` will not follow the learner's deck or a change of suits. Write `<<the <written>>`."
goal-out-of-reach: "No move meets this goal. Change the cards, or add `expect: cannot` if that is the point."
check-not-graded: "This step has no question that is graded, so it checks nothing. Remove `check`."
hints-unused: "These hints can never show: a check has none, nor has a step with no question. Remove them."
hint-gives-away: "This hint gives the answer away. Start with a vaguer one; the tutor's own last hint tells the answer."
deal-unused: "This step's rules never deal <count> cards, so this never shows. Remove it, or remove `rules`."
skill-too-early: "Every right answer here needs `<word>`, which has not been taught yet. Teach it first, or add it to `needs`."
theme-unknown: "`<word>` is not a skill of the course."
unknown-step: "No step or puzzle has the id `<word>`."
bad-name: "<word> cannot be a file's name. Use letters, digits and hyphens."
file-exists: "<path> exists already, and is untouched. Choose another name."
cannot-write: "<path> cannot be written: <cause>."
cannot-listen: "The tutor cannot listen on <host>, port <port>: <cause>. --host takes an address of this computer."
certificate-missing: The certificate <path> or its key <other> cannot be opened.
certificate-unusable: <path> and <other> are not a certificate and its key. Both must be PEM, and the key must have no password.
certificate-expired: The certificate <path> has run out.
port-in-use: Port <port> is in use, perhaps by another `conquian serve`. Stop that, or choose another with --port.
missing-entry: The sentence `<key>` is missing from <path>.
crashed: "Conquian Tutor met an unexpected error and has stopped. Your progress is saved. The details are in <path>"
crashed-unlogged: "Conquian Tutor met an unexpected error and has stopped: <cause>"
loss-missing: "`losses` needs a figure for every legal move, and lacks `<word>`. Add it, or remove `losses` and the coach will judge."
key-not-for-goal: "`<word>` is not used with `goal: <aim>`. Remove it."
picture-alone: "A `picture` fills the felt, so the step can have no `show` or `position`."
name-the-loan: That needs cards from your own melds too. Name every card that moves.
not-plain-text: "This is a word processor's document or a zip, so it is not read. Save it as plain text, with a name that ends in `.yaml`."
not-read: "This file is not read, as its name does not end in `.yaml`. If it holds lessons or puzzles, extract them or save them as plain text under such a name."
step-too-slow: "Proving this step takes more than <most> moves. Give it fewer ways to meld."
expect-filler: "`<word>` is not in the hand, and `...` never adds a card that the step names. Write `<answer>`, or put that card in the hand."
stock-too-small: "<seats> players can be dealt at most <most> cards each, to leave a stock of <least>. Set `deal: <most>` or fewer."
doubles-and-adds: A draw either doubles the stake or adds one. Turn off `double_after_draw` or `add_after_draw`.
