format: 1
system: sips
name: Luna
player: unnamed sips-youth
age: '17'
stage: youth
attributes:
  smile: d6
  body: d8
  heart: d8
  hands: d10
  feet: d12
skills:
  Laughter: 4
  Seek: 3
  Compassion: 2
  Hide: 2
  Notice Stuff: 3
power:
  name: Makes it snow
  die: d10
