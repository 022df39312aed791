format: 1
system: sips
name: Jasper
player: Sam
appearance:
  skin: dark-brown
  hair: long
  hair_colour: black
  colour: yellow
  wears:
  - bow
  - glasses
attributes:
  smile: d4
  body: d10
  heart: d8
  hands: d6
  feet: d12
skills:
  Schoolwork: 1
  Camping: 3
  Art: 2
  Seek: 1
power:
  name: Drawings come alive
  die: d6
