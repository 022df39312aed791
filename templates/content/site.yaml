# The wording of the phone pages. Each game has more in its own folder.
title: Game night rollers
home: All the rollers
roll: Roll!
rolled: "You rolled {face}:"
no_script: Rolling here needs JavaScript. A real die works just as well!
sips:
  title: SIPS dice
  die: Your die
  skill: Add a skill
  power: Add your power
  none: None
  total: "Total:"
  faces: "d{faces}"
pirates:
  title: Pirate deck
  draw: Draw a card!
  start: What will the pirates do?
  left: "Cards left: {left}"
