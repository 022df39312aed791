format: 1
system: sips
name: Zoë
player: named sips-youth
age: '13'
stage: youth
attributes:
  smile: d8
  body: d6
  heart: d10
  hands: d8
  feet: d12
skills:
  Housework: 4
  Courage: 3
  Grooming: 4
  Kind: 3
power:
  name: Can sniff out anything
  die: d12
