title: Sunday
seed: 3
characters:
  - {name: Otis, system: sips, appearance: {skin: pale, hair: headscarf, hair_colour: dark-brown, colour: orange, wears: [magnifying-glass, dungarees]}, attributes: {smile: d6, body: d10, heart: d8, hands: d12, feet: d4}, skills: {Stories: 3, Kind: 2, Obedient: 2}, power: {name: Can fly, die: d6}, player: Leo}
