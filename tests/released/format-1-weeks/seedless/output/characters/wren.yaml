format: 1
system: sips
name: Wren
appearance:
  skin: tan
  hair: short
  hair_colour: dark-brown
  colour: red
  wears:
  - scarf
  - wizard-hat
attributes:
  smile: d8
  body: d4
  heart: d10
  hands: d12
  feet: d6
skills:
  Hide: 1
  Honesty: 2
  Manners: 3
  Laughter: 1
power:
  name: Shrinks
  die: d10
earned:
  skills:
    Skipping: 1
