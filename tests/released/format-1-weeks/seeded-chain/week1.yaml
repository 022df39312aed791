seed: 4
adventure: dinosaurs
characters:
  - {name: Ida, system: sips, appearance: {skin: dark-brown, hair: puffs, hair_colour: black, colour: blue, wears: [wings]}, attributes: {smile: d12, body: d6, heart: d10, hands: d8, feet: d4}, skills: {Laughter: 1, Animals: 2, Courage: 2, Housework: 2}, power: {name: Super lucky, die: d4}, earned: {skills: {Juggling: 1}}}
  - {name: Ole, system: sips, appearance: random, attributes: random, skills: random, power: random}
  - {system: chop-chop, name: Pia, profession: random}
