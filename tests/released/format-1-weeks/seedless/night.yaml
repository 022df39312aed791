sheet: card
consequences: {standard: no}
characters:
  - {name: Wren, system: sips, appearance: random, attributes: random, skills: random, power: random}
  - {player: Sam, system: sips, appearance: random, attributes: random, skills: random, power: random}
