sheet: pictures
characters:
  - system: chop-chop
    appearance: random
    name: Doc Juniper
    build_points: 8
    profession: doctor
    related: [Biology]
    skills: {Climbing: trained, Baking: trained}
    stats: {wealth: rich}
    hero_points: 1
    abilities: [{name: Hears ghosts, use: adventure}]
