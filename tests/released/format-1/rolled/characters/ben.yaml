format: 1
system: sips
name: Ben
player: named sips-child
age: '8'
attributes:
  smile: d4
  body: d10
  heart: d6
  hands: d12
  feet: d8
skills:
  Laughter: 2
  Camping: 2
  Art: 3
power:
  name: Super lucky
  die: d4
