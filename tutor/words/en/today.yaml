done-mark: done
status: Today <number> of <count>
part:
  due: Due for review
  mistake: From your own game
  topic: Your weakest count
  daily: Puzzle of the day
  puzzle: At your level
done: Done for today
right: You solved <right> of <count> without a miss.
worked: You worked through <count> positions, and they will be easier next time.
days: "<count: This is your first day of practice|You have practiced on <count> days><longer: , <week> of them in the last week|>."
play: Play a match
play-detail: Its hardest choices will come back here.
early: Start with a lesson
early-words: Today is made from what you have learned and played. The first lesson takes two minutes.
