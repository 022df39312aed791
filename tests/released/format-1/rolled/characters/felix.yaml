format: 1
system: sips
name: Felix
player: unnamed sips-younger
age: '5'
stage: younger
attributes:
  smile: d4
  body: d6
  heart: d2
  hands: d4
  feet: d6
skills: {}
power:
  name: Breathes in water
  die: d12
