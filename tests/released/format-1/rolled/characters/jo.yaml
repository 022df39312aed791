format: 1
system: sips
name: Jo
player: half sips
attributes:
  smile: d12
  body: d8
  heart: d6
  hands: d4
  feet: d10
skills:
  Art: 3
  Seek: 3
  Kind: 1
power:
  name: Fast as a cheetah
  die: d8
