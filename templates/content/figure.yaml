# What the parts of a hero's figure are called, by the names that `appearance` takes.
skin:
  pale: Pale
  peach: Peach
  golden: Golden
  tan: Tan
  light-brown: Light brown
  brown: Brown
  dark-brown: Dark brown
hair:
  bald: Bald
  bob: Bob
  braids: Braids
  bun: Bun
  bunches: Bunches
  cropped: Cropped
  curly: Curly
  headscarf: Headscarf
  locs: Locs
  long: Long
  ponytail: Ponytail
  puffs: Puffs
  short: Short
  spiky: Spiky
  tight-curls: Tight curls
  wavy: Wavy
hair_colour:
  black: Black
  dark-brown: Dark brown
  brown: Brown
  ginger: Ginger
  blonde: Blonde
  grey: Grey
  pink: Pink
  blue: Blue
colour:
  red: Red
  orange: Orange
  yellow: Yellow
  green: Green
  teal: Teal
  blue: Blue
  purple: Purple
  pink: Pink
  grey: Grey
  black: Black
  white: White
wears:
  bow: Bow
  cap: Cap
  cape: Cape
  cat-ears: Cat ears
  crown: Crown
  dinosaur-hood: Dinosaur hood
  dress: Dress
  dungarees: Dungarees
  eye-patch: Eye patch
  flower: Flower
  freckles: Freckles
  glasses: Glasses
  hearing-aid: Hearing aid
  magnifying-glass: Magnifying glass
  mask: Mask
  pirate-hat: Pirate hat
  scarf: Scarf
  sword: Sword
  teddy: Teddy
  tutu: Tutu
  wand: Wand
  wheelchair: Wheelchair
  wings: Wings
  wizard-hat: Wizard hat
  woolly-hat: Woolly hat
