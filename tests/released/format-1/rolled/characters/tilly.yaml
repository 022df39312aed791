format: 1
system: sips
name: Tilly
player: unnamed sips-random
age: '69'
stage: adult
attributes:
  smile: d8
  body: d20
  heart: d12
  hands: d10
  feet: d6
skills:
  Grooming: 4
  Kind: 5
  Seek: 5
  Games: 2
  Animals: 5
power:
  name: Magic pockets
  die: d6
