format: 1
system: sips
name: Ada
player: named sips-younger
age: '5'
stage: younger
attributes:
  smile: d4
  body: d6
  heart: d6
  hands: d2
  feet: d4
skills: {}
power:
  name: Has a pocket dragon
  die: d4
