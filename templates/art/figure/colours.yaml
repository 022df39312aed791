# What each colour's name in a part stands for: one of the theme's names, or a colour of its own.
skin:
  pale: {skin: "#ffe9dc", lens: "#fff2eb", cheek: "#ffbdb5", freckle: "#c98a5e"}
  peach: {skin: "#fdd5b6", lens: "#fee7d5", cheek: "#fca99c", freckle: "#b9774a"}
  golden: {skin: "#f1c592", lens: "#f7ddc0", cheek: "#f29f82", freckle: "#a86a3a"}
  tan: {skin: "#dca877", lens: "#ebcdb0", cheek: "#e2876d", freckle: "#8e552c"}
  light-brown: {skin: "#c58e62", lens: "#ddbda4", cheek: "#d2735e", freckle: "#74431f"}
  brown: {skin: "#ab744d", lens: "#ceae98", cheek: "#c0654f", freckle: "#5c3318"}
  dark-brown: {skin: "#8e5d40", lens: "#bda190", cheek: "#ab5848", freckle: "#472613"}
hair_colour:
  black: {hair: "#45465a", shine: "#8b8fa8"}
  dark-brown: {hair: "#634436", shine: "#a17d66"}
  brown: {hair: "#96623c", shine: "#cfa079"}
  ginger: {hair: "#ec8a45", shine: "#ffc795"}
  blonde: {hair: "#f7d675", shine: "#fff6d0"}
  grey: {hair: "#d9dce5", shine: paper}
  pink: {hair: "#ff9fcb", shine: "#ffe0ee"}
  blue: {hair: "#79b9f7", shine: "#d8ecff"}
colour:
  red: {currentColor: red, accent: yellow}
  orange: {currentColor: orange, accent: "#86ded6"}
  yellow: {currentColor: yellow, accent: red}
  green: {currentColor: green, accent: orange}
  teal: {currentColor: "#86ded6", accent: "#ffb8d9"}
  blue: {currentColor: blue, accent: red}
  purple: {currentColor: purple, accent: yellow}
  pink: {currentColor: "#ffb8d9", accent: purple}
  grey: {currentColor: grey, accent: red}
  black: {currentColor: black, accent: yellow}
  white: {currentColor: white, accent: blue}
always: {trousers: "#8fa9dc", mouth: "#8f3b48", plaster: "#ffd9a0", sore: "#f2655a", wood: "#dcae78"}
# Other ways to type a choice.
also:
  skin: {fair: pale, white: pale, light: peach, olive: golden, medium: tan, dark: dark-brown, black: dark-brown}
  hair_colour: {blond: blonde, fair: blonde, yellow: blonde, red: ginger, orange: ginger, gray: grey, white: grey}
  colour: {gray: grey, turquoise: teal, violet: purple}
# How often `random` picks a choice, where that is not 1.
rolled:
  hair_colour: {black: 2.5, dark-brown: 2, grey: 0, pink: 0.15, blue: 0.15}
  colour: {grey: 0, black: 0, white: 0}
