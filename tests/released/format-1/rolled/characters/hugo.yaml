format: 1
system: sips
name: Hugo
player: unnamed sips-adult
age: '47'
stage: adult
attributes:
  smile: d6
  body: d20
  heart: d12
  hands: d10
  feet: d8
skills:
  Hide: 3
  Kind: 3
  Compassion: 3
  Cooking: 5
  Courage: 5
  Honesty: 2
power:
  name: Drawings come alive
  die: d6
