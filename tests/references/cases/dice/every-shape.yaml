characters:
  - system: sips
    name: Juno
    player: Sam
    age: 8
    attributes: {smile: d12, body: d4, heart: d8, hands: d10, feet: d6}
    skills: {Animals: 3, Cooking: 2, Seek: 1, Kind: 1}
    power: {name: Talks to animals, die: d10}
  - system: chop-chop
    name: Doc Juniper
    build_points: 8
    profession: doctor
    related: [Biology]
    skills: {Climbing: trained, Baking: trained}
    stats: {wealth: rich}
    hero_points: 1
    abilities: [{name: Hears ghosts, use: adventure}]
