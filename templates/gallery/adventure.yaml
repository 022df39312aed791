# The heroes of every adventure in the gallery.
format: 1
seed: 7

characters:
  - system: sips
    name: Mila
    appearance: {skin: brown, hair: puffs, hair_colour: black, colour: yellow, wears: [cape]}
    attributes: {smile: d10, body: d4, heart: d12, hands: d8, feet: d6}
    skills: {Animals: 3, Cooking: 2, Seek: 1, Kind: 1}
    power: random
  - system: sips
    name: Leo
    sheet: pictures
    appearance: {skin: peach, hair: short, hair_colour: ginger, colour: blue, wears: [dinosaur hood]}
    attributes: {smile: d6, body: d12, heart: d4, hands: d8, feet: d10}
    skills: {Sports: 3, Courage: 2, Hide: 1, Laughter: 1}
    power: random
