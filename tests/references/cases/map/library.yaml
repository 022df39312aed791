adventure: runaway-egg
characters:
  - {system: sips, name: Juno, attributes: random, skills: random, power: random, appearance: random}
  - {system: rocket-house, name: Fern, traits: random}
