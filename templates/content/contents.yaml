# The strip at the top of a kit's first page.
title:
  one: "In this kit: 1 sheet"
  other: "In this kit: {n} sheets"
cut:
  one: About 1 minute with scissors. No glue.
  other: About {n} minutes with scissors. No glue.
cut_and_glue:
  one: About 1 minute with scissors, and glue or tape.
  other: About {n} minutes with scissors, and glue or tape.
no_cutting: Nothing to cut.
sheets: {one: 1 sheet, other: "{n} sheets"}
things:
  cards: {one: 1 card, other: "{n} cards"}
  tokens: {one: 1 token, other: "{n} tokens"}
  stand_ups: {one: 1 stand-up, other: "{n} stand-ups"}
  badges: {one: 1 reward, other: "{n} rewards"}
  boxes: {one: 1 box, other: "{n} boxes"}
  dice: {one: 1 die, other: "{n} dice"}
  pieces: {one: 1 piece, other: "{n} pieces"}
cut_icon: ✂
part_icon: 📄
icons:
  guide: 📖
  map: 🗺
  sheets: 🦸
  consequences: 🩹
  decks: 🃏
  pirate-cards: 🦜
  board: 🚀
  tokens: 🔋
  bricks: 🧱
  tables: 📜
  dice: 🎲
# For a kit that begins with cards, and so has a cover.
steps:
  - {icon: 🖨, text: "Print at 100%, not “Fit to page”. Thick paper lasts longest."}
  - {icon: ✂, text: "Cut along the solid lines, the long ones first. Fold along any dashes."}
  - {icon: 🎉, text: "Call the children. It is time to play!"}
