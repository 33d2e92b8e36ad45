title: The method
first: "Go out if you can, and hand nobody a win that you can see. Otherwise compare your moves by these counts, in order: a later one only breaks a tie."
spotting:
  what: Say at a glance whether the middle card melds.
ways-out:
  what: Need is how many cards you still need to go out. It decides most choices.
  card: "NEED: plan exactly <goal> cards in melds, using the most of yours and filling the gaps with live cards that you could meld one at a time. Your need is your cards left over, plus one. Take the move with the lowest need. Pass if every meld raises it; if it is level, count helps."
helps:
  what: Helps are the live cards that you could meld now, and then need one fewer.
  card: "HELPS: keep the most live cards that would lower your need. <most_melded: If that is level too, lay down all you can.|If that is level too, lay down the fewest cards.>"
safe-discards:
  what: Safety is who could meld the card that you let go.
  card: "SAFETY: of your spare cards, let go of one that fits no opponent's meld, and then the one that the fewest unseen teams would meld."
when-to-force:
  what: A force pays when the other hand has no card to spare for the discard.
  card: "FORCING: force a hand of two cards, or of one if at most one card then wins for it; never an empty one. A card that fits your own melds can be forced back: do not discard it, and meld it if a pass would only bring it back."
last: "<most_melded: At the last card, count the melded cards first.|When the stock has fewer cards than you need, forget need and play safe.>"
