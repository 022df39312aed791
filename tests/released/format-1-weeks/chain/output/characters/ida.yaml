format: 1
system: sips
name: Ida
player: Mia
appearance:
  skin: brown
  hair: puffs
  hair_colour: black
  colour: blue
  wears:
  - glasses
  - teddy
attributes:
  smile: d4
  body: d12
  heart: d8
  hands: d6
  feet: d10
skills:
  Stories: 2
  Compassion: 1
  Honesty: 2
  Schoolwork: 2
power:
  name: Turns invisible
  die: d8
