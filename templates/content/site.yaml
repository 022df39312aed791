# The wording of the phone pages.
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
  of: "Which of {options}?"
  five: For five, use six, and draw again on a 6.
  roll: Pirate rolls
  breaks: The door breaks
  holds: The door holds
  airlock: Airlock room
  again: Draw again
  left: "Cards left: {left}"
