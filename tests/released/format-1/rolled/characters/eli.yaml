format: 1
system: sips
name: Eli
player: named sips-random
age: '15'
stage: youth
attributes:
  smile: d6
  body: d8
  heart: d10
  hands: d12
  feet: d8
skills:
  Courage: 4
  Games: 4
  Laughter: 3
  Stories: 3
power:
  name: Can sniff out anything
  die: d12
