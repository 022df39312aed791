# Friday nights
adventure: runaway-egg
characters:
  - {name: Ida, player: Mia, system: sips, appearance: random, attributes: random, skills: random, power: random}
  - {name: Ole, sheet: pictures, system: sips, appearance: random, attributes: random, skills: random, power: random}
decks:
  - name: Treasure
    cards: [{name: Crown, text: It is a little too big.}]
tables:
  - {name: Weather, rows: [Sun, Rain, Wind, Snow]}
