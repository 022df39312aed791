# Each player is named for the kind of hero, so that it can be found again whatever name is rolled.
title: All by chance
sheet: card
characters:
  - {player: named sips-younger, name: Ada, system: sips, stage: younger, age: random, attributes: random, skills: random, power: random}
  - {player: unnamed sips-younger, system: sips, stage: younger, age: random, attributes: random, skills: random, power: random}
  - {player: named sips-child, name: Ben, system: sips, stage: child, age: random, attributes: random, skills: random, power: random}
  - {player: unnamed sips-child, system: sips, stage: child, age: random, attributes: random, skills: random, power: random}
  - {player: named sips-youth, name: Zoë, system: sips, stage: youth, age: random, attributes: random, skills: random, power: random}
  - {player: unnamed sips-youth, system: sips, stage: youth, age: random, attributes: random, skills: random, power: random}
  - {player: named sips-adult, name: Dev, system: sips, stage: adult, age: random, attributes: random, skills: random, power: random}
  - {player: unnamed sips-adult, system: sips, stage: adult, age: random, attributes: random, skills: random, power: random}
  - {player: named sips-random, name: Eli, system: sips, stage: random, age: random, attributes: random, skills: random, power: random}
  - {player: unnamed sips-random, system: sips, stage: random, age: random, attributes: random, skills: random, power: random}
  - {player: named rocket-house-space, name: Fay, system: rocket-house, setting: space, traits: random, powers: random}
  - {player: unnamed rocket-house-space, system: rocket-house, setting: space, traits: random, powers: random}
  - {player: named rocket-house-storybook, name: Gus, system: rocket-house, setting: storybook, traits: random, powers: random}
  - {player: unnamed rocket-house-storybook, system: rocket-house, setting: storybook, traits: random, powers: random}
  - {player: named chop-chop, name: Hana, system: chop-chop, profession: random, skills: random, stats: random, abilities: random}
  - {player: unnamed chop-chop, system: chop-chop, profession: random, skills: random, stats: random, abilities: random}
  - {player: named chop-chop-veteran, name: Ivo, system: chop-chop, build_points: 16, profession: random, skills: random, stats: random, hero_points: random, abilities: random, powers: random}
  - {player: unnamed chop-chop-veteran, system: chop-chop, build_points: 16, profession: random, skills: random, stats: random, hero_points: random, abilities: random, powers: random}
  - {player: half sips, name: Jo, system: sips, attributes: {smile: d12, body: random, heart: random, hands: d4, feet: random}, skills: {Art: random, Seek: 3, Kind: random}, power: {name: random, die: d8}}
  - {player: half rocket-house, name: Kit, system: rocket-house, traits: {Aim: 5, Charm: random}}
  - {player: half chop-chop, name: Lou, system: chop-chop, profession: doctor, skills: random}
