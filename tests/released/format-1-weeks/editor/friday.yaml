title: Friday
characters:
  - {name: Juno, system: sips, appearance: random, attributes: random, skills: random, power: random}
