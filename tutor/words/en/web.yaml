menu: Menu
by-rank: Order by rank
by-suit: Order by suit
whole: Show all that the coach says
marked: ", marked"
face-down: "<count> <count: card|cards>, face down"
stars: <count> of 3 stars
previous: "<setting>: the one before"
chart: A line from <first> to <last>
choose-file: Choose the file
game-file: A game that was saved from a review, on this device or another.
lost: The connection is lost. Trying again… Your work is saved.
no-script: The tutor needs JavaScript.
