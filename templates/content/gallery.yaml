# The wording of the gallery's index.
title: Game nights to print
welcome: Pick a picture, print it, and play tonight. You need only scissors, pencils and a few dice.
steps:
  choose: {icon: 👆, text: Let the children choose.}
  print: {icon: 🖨, text: Print at 100% (“Actual size”).}
  play: {icon: 🎲, text: Cut out and play. The first page tells you how.}
adventures: Adventures
heroes: A grown-up reads the story, and two children play these ready-made heroes. Every adventure has the same two.
minutes: {one: "{n} minute", other: "{n} minutes"}
sheets: {one: "{n} sheet", other: "{n} sheets"}
papers:
  a4: A4
  letter: US Letter
link: "{title}: a PDF for {paper} paper"
own: These kits were made with printgen, which also makes them with your own children's heroes.
