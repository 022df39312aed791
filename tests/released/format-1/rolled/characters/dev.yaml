format: 1
system: sips
name: Dev
player: named sips-adult
age: '62'
stage: adult
attributes:
  smile: d12
  body: d8
  heart: d10
  hands: d20
  feet: d6
skills:
  Grooming: 4
  Hide: 5
  Obedient: 5
  Camping: 4
  Stories: 3
power:
  name: Glows
  die: d12
