sheet: pictures
characters:
  - system: sips
    appearance: random
    name: Juno
    player: Sam
    age: 8
    attributes: {smile: d12, body: d4, heart: d8, hands: d10, feet: d6}
    skills: {Animals: 3, Cooking: 2, Seek: 1, Kind: 1}
    power: {name: Talks to animals, die: d10}
