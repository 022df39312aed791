format: 1
system: sips
name: Ben
appearance:
  skin: dark-brown
  hair: locs
  hair_colour: black
  colour: teal
  wears:
  - magnifying-glass
  - freckles
age: '8'
attributes:
  smile: d10
  body: d12
  heart: d6
  hands: d8
  feet: d4
skills:
  Seek: 2
  Art: 2
  Housework: 3
power:
  name: Robot pal
  die: d4
earned:
  skills:
    Drumming: 1
