format: 1
system: sips
name: Ole
appearance:
  skin: pale
  hair: ponytail
  hair_colour: black
  colour: teal
  wears:
  - cap
  - cape
sheet: pictures
attributes:
  smile: d12
  body: d10
  heart: d6
  hands: d8
  feet: d4
skills:
  Schoolwork: 2
  Laughter: 2
  Housework: 1
  Obedient: 2
power:
  name: Magic pockets
  die: d6
earned:
  skills:
    Whistling: 1
marks:
  skills:
    Whistling: 1
