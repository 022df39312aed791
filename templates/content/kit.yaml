# Wording that every part of a kit shares.
language: en
untitled: Game night
footer: "{title} · printgen seed {seed}"
short_footer: "printgen seed {seed}"
ruler: "Print at 100%. This bar is {length} mm:"
die: "d{faces}"
parts:
  guide: Guide
  map: Picture map
  sheets: Character sheets
  consequences: Cards to keep
  decks: Our own cards
  pirate-cards: Pirate cards
  board: Board
  tokens: Tokens
  bricks: Building with bricks
  tables: Roll tables
  dice: Paper dice
card:
  text_icon: 🎭
  question_icon: 🤝
  blank_icon: 🖍
sheet:
  name: My name is
  player: Played by
  age: Age
  draw: Draw me here!
  blank: Blank sheet
  small_cards: Friends and foes
tables:
  title: Roll tables
  how: Roll the die, then find its number.
  roll: "Roll a d{faces}"
  percentile: "Roll a d10 twice: tens, then ones"
  percentile_zero: A 10 counts as 0, and two zeros make 100.
  tens: "Roll a d6 twice: tens, then ones"
  add: "Roll {dice} and add up"
  dice: {one: "d{faces}", other: "{n}d{faces}"}
  chance: "{percent}%"
  rare: under 1%
  again: Roll again
  scan_text: Read it with a QR scanner app
  scan_link: Scan to roll on a phone
  scan_how: The codes hold plain text, which an iPhone's camera may not show.
spinners:
  title: Only a d6? Spin instead!
  how: Stand a pencil on the dot, through a paper clip, and flick the clip.
  coin: "A d2 is a coin: tails is 1, heads is 2."
adventure:
  title: The adventure
