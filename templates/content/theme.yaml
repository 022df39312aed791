# The colours of every page. A hue is a fill for small things, its -pale is for panels,
# and its -deep is for lines and lettering.
colours:
  ink: "#27304a"
  paper: "#ffffff"
  pencil: "#9aa1b5"
  faint: "#d5d9e4"
  red: "#ff9d94"
  red-pale: "#fff0ed"
  red-deep: "#cf3d36"
  orange: "#ffbf7a"
  orange-pale: "#fff4e6"
  orange-deep: "#bd5b08"
  yellow: "#ffe070"
  yellow-pale: "#fffadf"
  yellow-deep: "#9a7100"
  green: "#9fe0a0"
  green-pale: "#eefaec"
  green-deep: "#27824a"
  blue: "#9ccfff"
  blue-pale: "#edf6ff"
  blue-deep: "#2468bd"
  purple: "#d2b6ff"
  purple-pale: "#f7f1ff"
  purple-deep: "#7547c2"
  grey: "#cdd2dd"
  grey-pale: "#f4f5f8"
  grey-deep: "#5d657c"
  black: "#8b91a3"
  black-pale: "#eff0f3"
  black-deep: "#27304a"
  white: "#ffffff"
  white-pale: "#ffffff"
  white-deep: "#5d657c"
# The hues that cards, skills and tables take in turn.
rainbow: [yellow, blue, red, green, purple, orange]
# The hue of a die that has no reason to be another.
dice: {2: yellow, 4: green, 6: blue, 8: purple, 10: orange, 12: red, 20: yellow}
