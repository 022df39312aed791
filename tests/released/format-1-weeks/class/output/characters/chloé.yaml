format: 1
system: sips
name: Chloé
appearance:
  skin: peach
  hair: cropped
  hair_colour: black
  colour: green
  wears:
  - glasses
  - wizard-hat
age: '7'
attributes:
  smile: d6
  body: d12
  heart: d10
  hands: d4
  feet: d8
skills:
  Notice Stuff: 2
  Camping: 3
  Courage: 2
power:
  name: Strong as an elephant
  die: d6
