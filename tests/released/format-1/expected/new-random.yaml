# What `printgen new --random` rolls, by its other flags.
--game sips --stage younger --seed 0:
  format: '1'
  system: sips
  name: Wren
  age: '4'
  stage: younger
  attributes: {smile: d6, body: d4, heart: d4, hands: d2, feet: d6}
  skills: {}
  power: {name: Super lucky, die: d4}
--game sips --stage younger --seed 1:
  format: '1'
  system: sips
  name: Tilly
  age: '4'
  stage: younger
  attributes: {smile: d6, body: d2, heart: d4, hands: d4, feet: d6}
  skills: {}
  power: {name: Turns invisible, die: d8}
--game sips --stage younger --seed 42:
  format: '1'
  system: sips
  name: Kofi
  age: '4'
  stage: younger
  attributes: {smile: d4, body: d4, heart: d6, hands: d2, feet: d6}
  skills: {}
  power: {name: Has a pocket dragon, die: d4}
--game sips --stage younger --name Zoë --seed 0:
  format: '1'
  system: sips
  name: Zoë
  age: '5'
  stage: younger
  attributes: {smile: d6, body: d6, heart: d4, hands: d2, feet: d4}
  skills: {}
  power: {name: Walks up walls, die: d8}
--game sips --stage younger --name Zoë --seed 1:
  format: '1'
  system: sips
  name: Zoë
  age: '6'
  stage: younger
  attributes: {smile: d4, body: d6, heart: d6, hands: d2, feet: d4}
  skills: {}
  power: {name: Talks to animals, die: d10}
--game sips --stage younger --name Zoë --seed 42:
  format: '1'
  system: sips
  name: Zoë
  age: '3'
  stage: younger
  attributes: {smile: d6, body: d4, heart: d6, hands: d2, feet: d4}
  skills: {}
  power: {name: Can fly, die: d6}
--game sips --stage child --seed 0:
  format: '1'
  system: sips
  name: Pip
  age: '11'
  attributes: {smile: d12, body: d8, heart: d6, hands: d4, feet: d10}
  skills: {Grooming: '1', Cooking: '3', Kind: '3'}
  power: {name: Fast as a cheetah, die: d8}
--game sips --stage child --seed 1:
  format: '1'
  system: sips
  name: Hugo
  age: '11'
  attributes: {smile: d12, body: d4, heart: d8, hands: d6, feet: d10}
  skills: {Courage: '2', Laughter: '3', Manners: '2'}
  power: {name: Has a pocket dragon, die: d4}
--game sips --stage child --seed 42:
  format: '1'
  system: sips
  name: Otis
  age: '8'
  attributes: {smile: d6, body: d8, heart: d10, hands: d4, feet: d12}
  skills: {Compassion: '2', Games: '1', Hide: '1', Obedient: '3'}
  power: {name: Glows, die: d12}
--game sips --stage child --name Zoë --seed 0:
  format: '1'
  system: sips
  name: Zoë
  age: '8'
  attributes: {smile: d10, body: d12, heart: d6, hands: d4, feet: d8}
  skills: {Seek: '1', Sports: '1', Housework: '2', Compassion: '3'}
  power: {name: Breathes in water, die: d12}
--game sips --stage child --name Zoë --seed 1:
  format: '1'
  system: sips
  name: Zoë
  age: '7'
  attributes: {smile: d8, body: d12, heart: d10, hands: d4, feet: d6}
  skills: {Seek: '2', Notice Stuff: '3', Animals: '2'}
  power: {name: Fast as a cheetah, die: d8}
--game sips --stage child --name Zoë --seed 42:
  format: '1'
  system: sips
  name: Zoë
  age: '8'
  attributes: {smile: d10, body: d6, heart: d12, hands: d4, feet: d8}
  skills: {Animals: '2', Laughter: '3', Hide: '2'}
  power: {name: Makes plants grow, die: d10}
--game sips --stage youth --seed 0:
  format: '1'
  system: sips
  name: Pip
  age: '13'
  stage: youth
  attributes: {smile: d12, body: d8, heart: d8, hands: d6, feet: d10}
  skills: {Grooming: '4', Cooking: '4', Kind: '4', Seek: '2'}
  power: {name: Strong as an elephant, die: d6}
--game sips --stage youth --seed 1:
  format: '1'
  system: sips
  name: Poppy
  age: '13'
  stage: youth
  attributes: {smile: d12, body: d6, heart: d8, hands: d8, feet: d10}
  skills: {Courage: '4', Laughter: '2', Manners: '4', Honesty: '4'}
  power: {name: Robot pal, die: d4}
--game sips --stage youth --seed 42:
  format: '1'
  system: sips
  name: Idris
  age: '16'
  stage: youth
  attributes: {smile: d8, body: d8, heart: d10, hands: d6, feet: d12}
  skills: {Compassion: '3', Games: '2', Hide: '3', Obedient: '3', Art: '3'}
  power: {name: Strong as an elephant, die: d6}
--game sips --stage youth --name Zoë --seed 0:
  format: '1'
  system: sips
  name: Zoë
  age: '17'
  stage: youth
  attributes: {smile: d10, body: d12, heart: d8, hands: d6, feet: d8}
  skills: {Seek: '2', Sports: '2', Housework: '3', Compassion: '4', Stories: '3'}
  power: {name: Makes it snow, die: d10}
--game sips --stage youth --name Zoë --seed 1:
  format: '1'
  system: sips
  name: Zoë
  age: '17'
  stage: youth
  attributes: {smile: d8, body: d12, heart: d10, hands: d6, feet: d8}
  skills: {Seek: '3', Notice Stuff: '3', Animals: '4', Stories: '4'}
  power: {name: Shrinks, die: d10}
--game sips --stage youth --name Zoë --seed 42:
  format: '1'
  system: sips
  name: Zoë
  age: '17'
  stage: youth
  attributes: {smile: d10, body: d8, heart: d12, hands: d6, feet: d8}
  skills: {Animals: '4', Laughter: '3', Hide: '3', Kind: '4'}
  power: {name: Has a pocket dragon, die: d4}
--game sips --stage adult --seed 0:
  format: '1'
  system: sips
  name: Amara
  age: '40'
  stage: adult
  attributes: {smile: d20, body: d10, heart: d8, hands: d6, feet: d12}
  skills: {Grooming: '5', Cooking: '5', Kind: '2', Seek: '5', Hide: '4'}
  power: {name: Robot pal, die: d4}
--game sips --stage adult --seed 1:
  format: '1'
  system: sips
  name: Maisie
  age: '36'
  stage: adult
  attributes: {smile: d20, body: d6, heart: d10, hands: d8, feet: d12}
  skills: {Courage: '4', Laughter: '5', Manners: '5', Honesty: '2', Sports: '5'}
  power: {name: Magic pockets, die: d6}
--game sips --stage adult --seed 42:
  format: '1'
  system: sips
  name: Juno
  age: '42'
  stage: adult
  attributes: {smile: d8, body: d10, heart: d12, hands: d6, feet: d20}
  skills: {Compassion: '4', Games: '2', Hide: '3', Obedient: '4', Art: '5', Sports: '3'}
  power: {name: Walks up walls, die: d8}
--game sips --stage adult --name Zoë --seed 0:
  format: '1'
  system: sips
  name: Zoë
  age: '59'
  stage: adult
  attributes: {smile: d12, body: d20, heart: d8, hands: d6, feet: d10}
  skills: {Seek: '2', Sports: '4', Housework: '4', Compassion: '4', Stories: '4', Games: '3'}
  power: {name: Talks to animals, die: d10}
--game sips --stage adult --name Zoë --seed 1:
  format: '1'
  system: sips
  name: Zoë
  age: '51'
  stage: adult
  attributes: {smile: d10, body: d20, heart: d12, hands: d6, feet: d8}
  skills: {Seek: '2', Notice Stuff: '5', Animals: '5', Stories: '4', Hide: '5'}
  power: {name: Makes plants grow, die: d10}
--game sips --stage adult --name Zoë --seed 42:
  format: '1'
  system: sips
  name: Zoë
  age: '38'
  stage: adult
  attributes: {smile: d12, body: d8, heart: d20, hands: d6, feet: d10}
  skills: {Animals: '4', Laughter: '3', Hide: '5', Kind: '4', Stories: '5'}
  power: {name: Makes plants grow, die: d10}
--game rocket-house --seed 0:
  format: '1'
  system: rocket-house
  name: Captain Fern
  traits: {Willpower: '4', Strength: '3', Athletics: '3', Aim: '5', Piloting: '2', Science: '2', Charm: '5', Stealth: '3'}
  powers: {Telekinesis: '3'}
--game rocket-house --seed 1:
  format: '1'
  system: rocket-house
  name: Pip Comet
  traits: {Willpower: '4', Strength: '2', Athletics: '3', Aim: '4', Piloting: '3', Science: '4', Charm: '2', Stealth: '3'}
  powers: {Telepathy: '5'}
--game rocket-house --seed 42:
  format: '1'
  system: rocket-house
  name: Ziggy Moon
  traits: {Willpower: '4', Strength: '3', Athletics: '2', Aim: '3', Piloting: '3', Science: '3', Charm: '4', Stealth: '3'}
  powers: {Future Sight: '5'}
--game rocket-house --name Zoë --seed 0:
  format: '1'
  system: rocket-house
  name: Zoë
  traits: {Willpower: '2', Strength: '3', Athletics: '4', Aim: '2', Piloting: '4', Science: '4', Charm: '4', Stealth: '4'}
  powers: {Robot Talk: '3'}
--game rocket-house --name Zoë --seed 1:
  format: '1'
  system: rocket-house
  name: Zoë
  traits: {Willpower: '3', Strength: '2', Athletics: '4', Aim: '4', Piloting: '4', Science: '3', Charm: '3', Stealth: '3'}
  powers: {Telekinesis: '4'}
--game rocket-house --name Zoë --seed 42:
  format: '1'
  system: rocket-house
  name: Zoë
  traits: {Willpower: '4', Strength: '3', Athletics: '3', Aim: '2', Piloting: '4', Science: '4', Charm: '3', Stealth: '4'}
  powers: {Robot Talk: '3'}
--game chop-chop --seed 0:
  format: '1'
  system: chop-chop
  name: Ivy Inkwell
  profession: journalist
  main_skill: Languages
  related: [Photography, Storytelling]
  skills: {Swimming: trained}
  abilities:
  - {name: Sees in the dark}
  possessions: [Camera, Notebook, Bicycle, Yo-yo]
--game chop-chop --seed 1:
  format: '1'
  system: chop-chop
  name: Marlowe Finch
  profession: performer
  main_skill: Singing
  related: [Disguise, Gymnastics]
  stats: {wealth: rich}
  abilities:
  - {name: Bends like rubber}
  possessions: [Top hat, Costume, Trumpet, Umbrella]
--game chop-chop --seed 42:
  format: '1'
  system: chop-chop
  name: Professor Plumtree
  profession: criminal
  main_skill: Cracking Safes
  related: [Sneaking, Disguise]
  hero_points: '1'
  possessions: [Gloves, Torch, Odd keys, Seashell]
--game chop-chop --name Zoë --seed 0:
  format: '1'
  system: chop-chop
  name: Zoë
  profession: professor
  main_skill: Biology
  related: [Languages, Sums]
  abilities:
  - {name: Lands like a cat}
  - {name: Remembers everything}
  possessions: [Old book, Spectacles, Teapot, Teddy bear]
--game chop-chop --name Zoë --seed 1:
  format: '1'
  system: chop-chop
  name: Zoë
  profession: clergy
  related: [Languages, History]
  skills: {Juggling: trained, Animals: trained}
  possessions: [Old book, Candle, Teapot, Teddy bear]
--game chop-chop --name Zoë --seed 42:
  format: '1'
  system: chop-chop
  name: Zoë
  profession: clergy
  related: [History, Singing]
  skills: {Singing: master}
  possessions: [Old book, Candle, Teapot, Seashell]
--seed 0:
  format: '1'
  system: sips
  name: Pip
  age: '11'
  attributes: {smile: d12, body: d8, heart: d6, hands: d4, feet: d10}
  skills: {Grooming: '1', Cooking: '3', Kind: '3'}
  power: {name: Fast as a cheetah, die: d8}
--seed 1:
  format: '1'
  system: sips
  name: Hugo
  age: '11'
  attributes: {smile: d12, body: d4, heart: d8, hands: d6, feet: d10}
  skills: {Courage: '2', Laughter: '3', Manners: '2'}
  power: {name: Has a pocket dragon, die: d4}
--seed 42:
  format: '1'
  system: sips
  name: Otis
  age: '8'
  attributes: {smile: d6, body: d8, heart: d10, hands: d4, feet: d12}
  skills: {Compassion: '2', Games: '1', Hide: '1', Obedient: '3'}
  power: {name: Glows, die: d12}
--name Zoë --seed 0:
  format: '1'
  system: sips
  name: Zoë
  age: '8'
  attributes: {smile: d10, body: d12, heart: d6, hands: d4, feet: d8}
  skills: {Seek: '1', Sports: '1', Housework: '2', Compassion: '3'}
  power: {name: Breathes in water, die: d12}
--name Zoë --seed 1:
  format: '1'
  system: sips
  name: Zoë
  age: '7'
  attributes: {smile: d8, body: d12, heart: d10, hands: d4, feet: d6}
  skills: {Seek: '2', Notice Stuff: '3', Animals: '2'}
  power: {name: Fast as a cheetah, die: d8}
--name Zoë --seed 42:
  format: '1'
  system: sips
  name: Zoë
  age: '8'
  attributes: {smile: d10, body: d6, heart: d12, hands: d4, feet: d8}
  skills: {Animals: '2', Laughter: '3', Hide: '2'}
  power: {name: Makes plants grow, die: d10}
