help:
  command: "Play two levels against each other.\n\nThe levels are beginner, casual, club and master. Each deal is played once from every seat, so that neither side gets better cards."
  deals: How many deals (200 by default).
  rules: "The rule set: mexican, american or mexican-8."
  players: With 3 or 4, the second level fills every other seat.
  seed: The same seed gives the same deals.
heading: "<one> against <rivals: |<many> of ><other>: <deals> <deals: deal|deals> of <name>, played from every seat."
rounds: "Rounds won: <one> <won>, <other> <lost>. Drawn: <drawn>."
share: "<one> won <share> of the decided rounds (standard error <error> points); an even share is <even>."
stronger: "<level> played better, by more than luck explains."
unclear: These deals do not show which plays better.
