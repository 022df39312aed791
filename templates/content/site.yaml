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
  # Only families' copies of older templates print the rest.
  of: "Which of {options}?"
  five: For five, use six, and draw again on a 6.
  roll: Pirate rolls
  breaks: The door breaks
  holds: The door holds
  airlock: Airlock room
  again: Draw again
