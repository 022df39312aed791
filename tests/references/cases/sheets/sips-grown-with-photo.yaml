growing_up: true
characters:
  - system: sips
    name: Даша ليلى 🦄
    portrait: ../portrait.jpg
    stage: adult
    attributes: {smile: d20, body: d6, heart: d8, hands: d10, feet: d12, thoughts: d8}
    skills: {Animals: 5, Cooking: 4, Seek: 3, Kind: 3, Stories: 2, Sports: 2, Swimming: 2}
    marks: {skills: {Animals: 2}}
