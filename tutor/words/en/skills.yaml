pack: The deck
sets: Sets
runs: Runs
seven-sota: 7 and <rank 10>
middle-card: The middle card
spotting: Spotting melds
going-out: Going out
ace-low: Ace low
discarding: Discarding
passing: Passing and offers
adding: Adding to melds
borrowing: Borrowing
rearranging: Rearranging
cambio: The cambio
forcing: Forcing
being-forced: Being forced
empty-hand: The empty hand
longest-run: The longest run
draws: Draws
matches: Matches and stakes
three-players: Three players
real-table: At a real table
table-talk: Table talk
rule-sets: Rule sets
history: History
best-split: The best split
open-runs: Open runs
holding-back: Holding back
four-of-a-kind: Four of a kind
dead-cards: Dead cards
outs: Counting outs
teams: Teams and loners
ways-out: Need
helps: Helps
last-card: The last card
declining: Declining a card
safe-discards: Safety
giving: What to give
reading-passes: Reading passes
when-to-force: When to force
playing-for-a-draw: Playing for a draw
endgames: Endgames
spreading: Spreading
must-take: Having to take a card
most-melded: Most melded wins
four-players: Four players
