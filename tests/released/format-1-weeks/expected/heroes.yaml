# The heroes of each file, as that version opened it.
chain/friday-3.yaml:
- name: Ida
  player: Mia
  appearance:
    skin: brown
    hair: puffs
    hair_colour: black
    colour: blue
    wears: [glasses, teddy]
  attributes: {smile: d4, body: d12, heart: d8, hands: d6, feet: d10}
  skills: {Stories: 2, Compassion: 1, Honesty: 2, Schoolwork: 2}
  power: {name: Turns invisible, die: d8}
  earned:
    skills: {Juggling: 1}
- name: Ole
  appearance:
    skin: pale
    hair: ponytail
    hair_colour: black
    colour: teal
    wears: [cap, cape]
  sheet: pictures
  attributes: {smile: d12, body: d10, heart: d6, hands: d8, feet: d4}
  skills: {Schoolwork: 2, Laughter: 2, Housework: 1, Obedient: 2}
  power: {name: Magic pockets, die: d6}
  earned:
    skills: {Whistling: 1}
  marks:
    skills: {Whistling: 1}
seeded-chain/week3.yaml:
- name: Ida
  appearance:
    skin: dark-brown
    hair: puffs
    hair_colour: black
    colour: blue
    wears: [wings]
  attributes: {smile: d12, body: d6, heart: d10, hands: d8, feet: d4}
  skills: {Laughter: 1, Animals: 2, Courage: 2, Housework: 2}
  power: {name: Super lucky, die: d4}
  earned:
    skills: {Juggling: 1}
- name: Ole
  appearance:
    skin: tan
    hair: short
    hair_colour: blonde
    colour: pink
    wears: [sword, dinosaur-hood]
  attributes: {smile: d6, body: d4, heart: d12, hands: d8, feet: d10}
  skills: {Honesty: 1, Grooming: 3, Manners: 1, Camping: 2}
  power: {name: Shrinks, die: d10}
- {system: chop-chop, name: Pia, profession: dilettante}
class/club-2.yaml:
- name: Amira
  appearance:
    skin: light-brown
    hair: long
    hair_colour: dark-brown
    colour: green
    wears: [freckles]
  age: '7'
  attributes: {smile: d12, body: d10, heart: d8, hands: d4, feet: d6}
  skills: {Obedient: 2, Cooking: 2, Seek: 3}
  power: {name: Can fly, die: d6}
- name: Ben
  appearance:
    skin: dark-brown
    hair: locs
    hair_colour: black
    colour: teal
    wears: [magnifying-glass, freckles]
  age: '8'
  attributes: {smile: d10, body: d12, heart: d6, hands: d8, feet: d4}
  skills: {Seek: 2, Art: 2, Housework: 3}
  power: {name: Robot pal, die: d4}
  earned:
    skills: {Drumming: 1}
- name: Chloé
  appearance:
    skin: peach
    hair: cropped
    hair_colour: black
    colour: green
    wears: [glasses, wizard-hat]
  age: '7'
  attributes: {smile: d6, body: d12, heart: d10, hands: d4, feet: d8}
  skills: {Notice Stuff: 2, Camping: 3, Courage: 2}
  power: {name: Strong as an elephant, die: d6}
- name: Dev
  appearance:
    skin: tan
    hair: puffs
    hair_colour: black
    colour: blue
    wears: [cape, magnifying-glass]
  age: '8'
  attributes: {smile: d4, body: d12, heart: d8, hands: d10, feet: d6}
  skills: {Stories: 1, Schoolwork: 3, Camping: 2, Laughter: 1}
  power: {name: Robot pal, die: d4}
seedless/night.yaml:
- name: Wren
  appearance:
    skin: tan
    hair: short
    hair_colour: dark-brown
    colour: red
    wears: [scarf, wizard-hat]
  attributes: {smile: d8, body: d4, heart: d10, hands: d12, feet: d6}
  skills: {Hide: 1, Honesty: 2, Manners: 3, Laughter: 1}
  power: {name: Shrinks, die: d10}
- name: Jasper
  player: Sam
  appearance:
    skin: dark-brown
    hair: long
    hair_colour: black
    colour: yellow
    wears: [bow, glasses]
  attributes: {smile: d4, body: d10, heart: d8, hands: d6, feet: d12}
  skills: {Schoolwork: 1, Camping: 3, Art: 2, Seek: 1}
  power: {name: Drawings come alive, die: d6}
editor/friday.yaml:
- name: Juno the Bold
  appearance:
    skin: pale
    hair: spiky
    hair_colour: dark-brown
    colour: teal
    wears: [cape]
  attributes: {smile: d4, body: d10, heart: d8, hands: d12, feet: d6}
  skills: {Courage: 2, Notice Stuff: 2, Compassion: 3}
  power: {name: Talks to animals, die: d10}
  earned:
    skills: {Baking: 1}
editor/club.yaml:
- name: Amira
  appearance:
    skin: brown
    hair: bob
    hair_colour: blonde
    colour: red
    wears: [scarf, eye-patch]
  age: '7'
  attributes: {smile: d12, body: d10, heart: d8, hands: d6, feet: d4}
  skills: {Laughter: 1, Stories: 1, Honesty: 2, Schoolwork: 3}
  power: {name: Can sniff out anything, die: d12}
- name: Ben
  appearance:
    skin: light-brown
    hair: cropped
    hair_colour: dark-brown
    colour: green
    wears: [cape]
  age: '8'
  attributes: {smile: d4, body: d8, heart: d12, hands: d10, feet: d6}
  skills: {Seek: 2, Manners: 2, Kind: 2, Obedient: 1}
  power: {name: Has a pocket dragon, die: d4}
- name: Chloé
  appearance:
    skin: pale
    hair: short
    hair_colour: dark-brown
    colour: green
    wears: [magnifying-glass, scarf]
  age: '7'
  attributes: {smile: d6, body: d12, heart: d8, hands: d10, feet: d4}
  skills: {Cooking: 2, Obedient: 3, Laughter: 2}
  power: {name: Turns invisible, die: d8}
- name: Dev
  appearance:
    skin: tan
    hair: spiky
    hair_colour: black
    colour: yellow
    wears: [glasses, scarf]
  age: '8'
  attributes: {smile: d4, body: d12, heart: d8, hands: d10, feet: d6}
  skills: {Camping: 2, Schoolwork: 1, Seek: 1, Compassion: 3}
  power: {name: Walks up walls, die: d8}
editor/sunday.yaml:
- name: Otis
  player: Leo
  appearance:
    skin: pale
    hair: headscarf
    hair_colour: dark-brown
    colour: orange
    wears: [magnifying-glass, dungarees]
  attributes: {smile: d6, body: d10, heart: d8, hands: d12, feet: d4}
  skills: {Stories: 3, Kind: 2, Obedient: 2}
  power: {name: Can fly, die: d6}
