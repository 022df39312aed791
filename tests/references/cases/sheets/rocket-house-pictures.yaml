sheet: pictures
characters:
  - system: rocket-house
    appearance: random
    name: Captain Fern
    traits: {Willpower: 4, Strength: 3, Athletics: 5, Aim: 2}
    powers: {Telepathy: good}
