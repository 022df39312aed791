# Everything that the editor's pages say, apart from problems, which come from the rules that find them.
language: en
name: printgen
skip: Skip to the form
needs_script: The editor needs JavaScript. Turn it on for this page, then reload.
offline: The editor has stopped. Run "printgen serve" again, then reload this page.
sorry: That didn't work
back: Back to the start

home:
  title: Let's make a game night!
  lead: Choose a start, make it your own, then print. Nothing leaves this computer.
  ready: Start from a ready-made night
  empty: An empty page
  empty_text: Make it all yourselves
  new_title: Our game night
  own: Or open your own
  folder: These are the files in {folder}
  none: Whatever you save will be here next time. It goes in {folder}
  unsaved: not saved yet
  discard: Forget the unsaved changes to {name}
  sure: Forget the unsaved changes? They can't be brought back.
  pirates: Space Pirates
  adventure: with an adventure

bar:
  home: All game nights
  title: Name of the game night
  steps: Steps
  undo: Undo
  save: Save
  saved: Saved
  download: Download kit
  nothing: There is nothing to print yet. Add a hero, some cards, a ship or a table.
  making: Making your kit…
  made: Your kit is downloaded. Print it at 100% ("Actual size").
  next: "Next: {step}"
  to_fix: {one: 1 thing to fix, other: "{n} things to fix"}

steps:
  heroes: {name: Heroes, icon: 🦸, hue: yellow, title: "Who is playing?"}
  cards: {name: Cards, icon: 🩹, hue: red, title: "What can go wrong?"}
  ship: {name: Ship, icon: 🚀, hue: blue, title: Space Pirates}
  tables: {name: Tables, icon: 🎲, hue: green, title: Roll tables}
  print: {name: Print, icon: 🖨, hue: purple, title: Ready to print}

saving:
  saved: Saved {files}.
  nothing: Everything is saved already.
  moved_on: The file was changed somewhere else, so here it is afresh. Please make that change again.
  clash: "{file} has changed on disk since you began."
  clash_text: Saving won't write over it. Which would you like?
  keep_both: Save mine as a copy
  keep_theirs: Forget mine and use that one

problems:
  error: "To fix:"
  warning: "Tip:"
  place: "{file}, line {line}"
  show: Show me
  remove: Take it out
  unreadable: This file can't be read yet
  unreadable_text: Open it in a text editor, put this right, then reload this page.

controls: {add: Add, remove: "Take away {name}", fewer: "{name}: one less", more: "{name}: one more", ideas: Ideas}

photo:
  add: Add a photo
  change: Change photo
  remove: No photo
  too_big: That is too big. A photo may be up to {most} MB.

chooser:
  title: Choose a picture
  open: Choose a picture for {name}
  search: Look for a picture, such as dog or rocket
  close: Close
  none: There is no picture with that name. Try a simpler word.
  shelves:
    Faces: [😀, 😂, 😍, 😴, 🤢, 🤧, 🥶, 🥵, 😱, 🤪, 🤐, 😵, 👻, 👽, 🤖, 💩]
    Animals: [🐶, 🐱, 🐰, 🦊, 🐸, 🐵, 🦁, 🐷, 🦄, 🦖, 🐉, 🐙, 🦈, 🐝, 🐌, 🦔]
    Food: [🍎, 🍌, 🍓, 🥕, 🥦, 🧀, 🍕, 🥪, 🥞, 🍪, 🧁, 🍦, 🍭, 🍿, 🥛, 🍯]
    Things: [🧦, 👟, 🎩, 👑, 🎈, 🎁, 🧸, ⚽, 🎨, 🥁, 🔑, 🔦, 🗺, 💎, 🧲, 🪄]
    Outside: [🚀, 🛸, 🪐, 🌙, ⭐, 🌈, ⚡, ⛄, 🌋, 🌊, 🌳, 🍄, 🏰, ⛺, ⛵, 🚂]

preview:
  title: As it will print
  waiting: Drawing the pages…
  stale: The pages will catch up once the marked things are fixed.
  nothing: Nothing to print here yet.
  no_pango: These pages can't be shown without Pango, Edge or Chrome, but they come in the download. "printgen doctor" says what to do.
  page: Page {n} of {pages}
  sheets: {one: 1 sheet of paper, other: "{n} sheets of paper"}
  enlarge: Open this page larger

heroes:
  list: Heroes
  new: New hero
  choose_game: Which game is the new hero for?
  games:
    sips: The simplest. One die for each thing you try.
    rocket-house: Handfuls of ordinary dice, for older children.
    chop-chop: Jobs, talents and mysteries. Spend points to build a hero.
  unknown: Hero
  name: Hero's name
  player: Played by
  age: Age
  surprise: Surprise me!
  remove: Take {name} out of this game night
  sheet: Kind of sheet
  sheets:
    words: {name: Words and pictures, icon: 📖}
    pictures: {name: Pictures only, icon: 🖼}
    card: {name: Small card, icon: 🃏}
  house_rules: We bend the rules for this hero
  left: {one: 1 point left, other: "{n} points left"}
  over: "{n} too many"
  spent: "{spent} of {budget} spent"
  cost: {one: 1 point, other: "{n} points"}

sips:
  stage: How grown-up?
  stage_icons: {younger: 🐣, child: 🧒, youth: 🛹, adult: ☕}
  dice: Share out the dice
  dice_hint: Tap a die, then tap where it goes. Bigger is better!
  tray: The die in your hand
  give: "{name} has {die}. Give it the die in your hand"
  no_die: no die
  thoughts: Add Thoughts, a sixth attribute
  skills: Skills
  no_skills: Little ones start with no skills. They learn them by playing.
  new_skill: Make up a skill
  power: Super power
  power_name: What is it?
  power_die: Its die
  power_hint: A small die if it helps all the time, a big one if it is good for one thing.
  new_power: Make up a super power

rocket-house:
  setting: Where are they from?
  traits: What are they good at?
  traits_hint: More dice is better.
  dice: "{n} dice in all"
  powers: Powers

chop-chop:
  budget: Points to spend
  profession: Job
  none: No job
  own_profession: Or type any job
  main_skill: Best at
  related: Also learned at work, for free
  new_related: Something else from work
  skills: Skills
  new_skill: Make up a skill
  stats: Health, courage and wealth
  hero_points: Hero points
  each: "{cost} each"
  abilities: {title: Abilities, icon: ✨, new: Make up an ability}
  powers: {title: Powers, icon: 🪄, new: Make up a power}
  grades: {adventure: Once a game, encounter: Once a scene, always: Always on, helpful: Helpful, overriding: Unstoppable}
  possessions: Belongings
  new_possession: Something else they own

cards:
  lead: When a try goes wrong in SIPS, the hero takes a Consequence card and acts it out.
  bundled: Choose your cards
  bundled_hint: Tap a card to put it in the deck or leave it out.
  use_all: Use them all
  copies: Copies of each
  own: Write your own
  new: New card
  new_card: {name: Our own card, icon: 🎭}
  from_file: Your own cards come from the spreadsheet {file}. Change them there, then reload this page.
  name: Name of the card
  text: How do you act it out?
  text_example: Squish, squish! Show us how you walk now.
  question: How could a friend help?
  own_copies: Copies
  colour: Colour
  remove: Take this card away

ship:
  lead: A board game for everyone together. Keep the pirates off your ship, and blast theirs!
  add: Add Space Pirates
  remove: Leave Space Pirates out
  paint: Paint your ship
  paint_hint: Choose a room, then tap or drag over the squares. The nose is at the top.
  name: Name of the ship
  brushes: The room to paint
  for_fun: Rooms just for fun
  rubber: Rub out
  grid: The map. Move with the arrow keys, and paint with Space.
  square: "Row {row}, column {column}: {room}"
  space: empty space
  ready: Or begin again from
  joins: One room
  walls: A wall between
  rooms: Own name for
  game: How hard?
  difficulty:
    easy: {name: Easy, icon: 🐣}
    normal: {name: Normal, icon: 🙂}
    hard: {name: Hard, icon: 🔥}
    classic: {name: Classic, icon: 📜}
  d6_only: We have only ordinary dice
  one_ship: A short game, against one ship
  crew: The astronauts
  crew_hint: Names with commas between, or a number. Left empty, the heroes fly.
  scale: Size of the board
  scales:
    minifigure: {name: Minifigures, icon: 🧱, text: Several sheets to join}
    microfigure: {name: Microfigures, icon: 🐜, text: Half the size}
  variants: Change the rules
  testing: Trying it out…
  chance: chance to win
  minutes: minutes
  simulated: "From {games} simulated games of about {rounds} rounds. The true chance is likely {low} to {high}."
  untested: Fix the marked things to see the chance of winning.

tables:
  lead: Roll a die to find out what happens. Each table is printed with a code for a phone.
  new: New table
  new_name: What do we find?
  new_rows: {1-2: A shiny key, 3-4: A sleepy cat, 5-6: A big surprise}
  name: Name of the table
  die: Which die?
  rows: What does each roll bring?
  rows_hint: Press + to make a row more likely. The numbers look after themselves.
  row: What {faces} brings
  new_row: Add another row
  likelier: Make {faces} more likely
  remove: Take this table away

print:
  paper:
    title: Paper
    icon: 📄
    a4: {name: A4, icon: 🌍, text: Most of the world}
    letter: {name: US Letter, icon: 🌎, text: The US and Canada}
  ink:
    title: Ink
    icon: 🖍
    colour: {name: Colour, icon: 🌈, text: Light on ink}
    outline: {name: Outlines, icon: ✏, text: To colour in}
  backs:
    title: Backs of cards
    icon: 🃏
    none: {name: Plain, icon: 📄, text: The least paper}
    fold: {name: Fold over, icon: 📖, text: Fold and glue}
    duplex: {name: Both sides, icon: 🔄, text: For a two-sided printer}
  flip:
    title: How the sheet turns over
    icon: 🔄
    long: {name: Long edge, icon: 📖, text: Like a book}
    short: {name: Short edge, icon: 🗓, text: Like a calendar}
  card_size:
    title: Size of cards
    icon: 📏
    poker: {name: Usual}
    bridge: {name: Slim}
    mini: {name: Small}
    tarot: {name: Large}
  more: Anything else?
  large_print: Large print
  blank: Empty character sheets
  extras: {dice: Paper dice to fold, boxes: Boxes for the cards, certificate: A winners' certificate}
  story: The adventure
  story_hint: Its scenes are printed in the guide, to read aloud.
  scene: Scene {n}
  read: What to read aloud in scene {n}
  advice: Print at 100% ("Actual size"), not "Fit to page".
  phones: The QR codes in this kit lead to {address}. They last only as long as that address, so keep the editor running while you play.
