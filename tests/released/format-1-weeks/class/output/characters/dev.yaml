format: 1
system: sips
name: Dev
appearance:
  skin: tan
  hair: puffs
  hair_colour: black
  colour: blue
  wears:
  - cape
  - magnifying-glass
age: '8'
attributes:
  smile: d4
  body: d12
  heart: d8
  hands: d10
  feet: d6
skills:
  Stories: 1
  Schoolwork: 3
  Camping: 2
  Laughter: 1
power:
  name: Robot pal
  die: d4
