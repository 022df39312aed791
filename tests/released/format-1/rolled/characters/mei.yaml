format: 1
system: sips
name: Mei
player: unnamed sips-child
age: '7'
attributes:
  smile: d8
  body: d12
  heart: d10
  hands: d6
  feet: d4
skills:
  Housework: 2
  Sports: 3
  Courage: 2
power:
  name: Fast as a cheetah
  die: d8
