format: 1
system: sips
name: Amira
appearance:
  skin: light-brown
  hair: long
  hair_colour: dark-brown
  colour: green
  wears:
  - freckles
age: '7'
attributes:
  smile: d12
  body: d10
  heart: d8
  hands: d4
  feet: d6
skills:
  Obedient: 2
  Cooking: 2
  Seek: 3
power:
  name: Can fly
  die: d6
