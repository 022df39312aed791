# Everything that the editor says. Each game's words are in its own web/editor/words.yaml, and join these by key.
language: en
name: printgen
skip: Skip to the form
needs_script: The editor needs JavaScript. Turn it on for this page, then reload.
offline: The editor has stopped. Run "printgen serve" again. Your changes are waiting safely in this browser.
sorry: That didn't work
back: Back to the start

home:
  title: Let's make a game night!
  lead: A name or two and a world, then print. Nothing leaves this computer.
  who: Who is playing?
  child: Name of child {n}
  first_child: A child's name
  another_child: Another child
  where: Where shall they go?
  pictures: Picture sheets, for children who can't read yet
  make: Make our kit
  ready: Or start from a ready-made night
  empty: An empty page
  empty_text: Make it all yourselves
  new_title: Our game night
  own: Your game nights
  folder: These are the files in {folder}
  none: Whatever you save will be here next time. It goes in {folder}
  next_week: Next week
  next_week_of: Start the week after {name}
  unsaved: not saved yet
  discard: Forget the unsaved changes to {name}
  sure: Forget the unsaved changes? They can't be brought back.
  starters:
    example: {icons: [🌈, 🛸], text: A little of everything}

bar:
  home: All game nights
  title: Name of the game night
  steps: Steps
  save: Save
  saved: Saved
  download: Download kit
  nothing: There is nothing to print yet. Add a hero, an adventure, some cards or a table.
  making: Getting it ready…
  made: Your kit is downloaded. Print it at 100% ("Actual size").
  next: "Next: {step}"
  to_fix: {one: 1 thing to fix, other: "{n} things to fix"}

steps:
  heroes: {name: Heroes, icon: 🦸, hue: yellow, title: "Who is playing?"}
  story: {name: Story, icon: 📖, hue: orange, title: "What is the adventure?"}
  decks: {name: Decks, icon: 🃏, hue: purple, title: Decks of your own}
  tables: {name: Tables, icon: 🎲, hue: green, title: Roll tables}
  print: {name: Print, icon: 🖨, hue: purple, title: Ready to print}

history:
  undo:
    name: Undo
    done: "Undone: {what}"
    nothing: There is nothing to undo.
    ask: The last change, to “{what}”, is not the one that you made here.
    anyway: Undo it anyway
  redo:
    name: Redo
    done: "Redone: {what}"
    nothing: There is nothing to redo.
    ask: The change to redo, to “{what}”, is not the one that you made here.
    anyway: Redo it anyway

saving:
  saved: Saved {files}.
  nothing: Everything is saved already.
  clashed: Nothing was saved, because {file} has changed on disk.
  clash: "{file} has changed on disk since you began."
  clash_text: Saving won't write over it. Which would you like?
  keep_both: Save mine as a copy
  keep_theirs: Forget mine and use that one
  sure: Forget the changes that you made here, and use the file on disk?
  took_theirs: This is now the file on disk. Your own changes were put aside.
  not_kept: >-
    Nothing can be written in this folder: it may be locked, or the disk may be full. You can still download your kit,
    but your changes will last only until the editor stops.

clash:
  title: Two tabs changed the same thing
  typed_over: "“{label}” was changed somewhere else, and then typed over. This is what it said:"
  homeless: "These words were typed in “{label}”, but that had been taken away somewhere else:"
  put_back: Use these words
  dismiss: I don't need them
  typed: You typed “{text}”.

refused:
  not_here: That can't be done here. Reload the page, and try again.
  moved_on: The file was changed somewhere else, so here it is afresh. Please make that change again.
  gone: That has been taken away in another tab, so nothing was changed.
  twice: “{name}” is there already.
  lent: This hero comes from {file}. Open that game night to take them out or move them.
  by_hand: That part of {file} is written in a way that the editor can't change safely. Change it in a text editor.
  no_such_night: There is no game night called “{file}” here.
  not_a_night: “{file}” is not a game night in the folder that the editor was opened in.
  not_a_spreadsheet: “{file}” is not a spreadsheet that can be read. Save it as .xlsx or .csv, and try again.
  leads_out: “{folder}” leads out of the folder that the editor was opened in.
  foreign: Only the editor's own page may ask for this.
  host: The editor answers only at 127.0.0.1 and localhost.

problems:
  error: "To fix:"
  warning: "Tip:"
  this: This
  place: "{file}, line {line}"
  show: Show me
  remove: Take it out
  unreadable: This file can't be read yet
  unreadable_text: Open it in a text editor, put this right, then reload this page.
  # By their names in problems.yaml. {label} is the name of the control that they stand beside.
  said:
    empty: “{label}” is empty. Type something in it.
    too_long: “{label}” is too long. It can have up to {most} letters.
    too_many: There are too many here. The most is {most}.
    not_a_number: “{label}” needs a whole number, such as 3.
    no_fit: “{text}” is too long to print, even in the smallest type. Shorten it, or choose larger cards in the Print step.
    left_off_card: “{text}” is too long for a small card, so it is left off. Shorten it, or choose larger cards in the Print step.
    extra_unused: One of the extras is only for {game}, so it prints nothing. Turn it off under “Anything else?”.
    no_scenes: This adventure has no scenes. Add one, or choose a story from the shelf.
    no_such_prize: No deck has a card called “{name}” any more. Tap it in the Story step to take it off.
    no_font: "This letter can't be printed: {letters}. Take it out."
    no_picture: There is no picture called “{name}”. Tap the picture to choose another.
    no_file: The file “{file}” is missing. Choose it again, or take it out.
    not_a_picture: That file is not a picture that can be read. Choose a photo or a scanned drawing.
    outside: “{file}” is outside the folder that the editor was opened in. Copy it into that folder.
    no_code: This table is too long for a QR code, so it gets none. Shorten it, or give a web address in the Print step.
    not_an_address: A phone can't open that. Type the whole address, starting with https://
    two_tables: Two tables are called “{name}”. Rename one.
    two_decks: Two decks are called “{name}”. Rename one.
    no_stat: No card has a number for “{name}” yet.
    nobody_passes: Nobody can pass “{name}”. Make it easier, or name a skill that helps.
    never_best: "{name} is never the best at anything in this adventure. Add a task that suits them."
    scenes_unused: Your own scenes are kept, but not printed. Choose “Our own story” to play them.
    disk_full: Nothing was saved, because the disk is full. Your changes are still here. Free some space, then save again.
    locked: >-
      Nothing was saved, because “{file}” can't be written. Your changes are still here. Close it if it is open in
      another program, or unlock the folder, then save again.

controls:
  add: Add
  remove: Take away {name}
  removed: “{name}” was taken away.
  fewer: "{name}: one less"
  more: "{name}: one more"
  earlier: Move {name} earlier
  later: Move {name} later
  order: The order
  ideas: Ideas
  nameless: No name yet

colours:
  name: Colour
  any: Any
  red: Red
  orange: Orange
  yellow: Yellow
  green: Green
  blue: Blue
  purple: Purple
  grey: Grey
  black: Black
  white: White

photo:
  name: Photo
  add: Add a photo
  change: Change photo
  remove: No photo
  too_big: That is too big. A photo may be up to {most} MB.

chooser:
  title: Choose a picture
  picture: Picture
  open: Choose a picture for {name}
  search: Look for a picture, such as dog or rocket
  close: Close
  no_picture: Take the picture off
  none: There is no picture with that name. Try a simpler word.
  shelves:
    faces: {name: Faces, icons: [😀, 😂, 😍, 😴, 🤢, 🤧, 🥶, 🥵, 😱, 🤪, 🤐, 😵, 👻, 👽, 🤖, 💩]}
    animals: {name: Animals, icons: [🐶, 🐱, 🐰, 🦊, 🐸, 🐵, 🦁, 🐷, 🦄, 🦖, 🐉, 🐙, 🦈, 🐝, 🐌, 🦔]}
    food: {name: Food, icons: [🍎, 🍌, 🍓, 🥕, 🥦, 🧀, 🍕, 🥪, 🥞, 🍪, 🧁, 🍦, 🍭, 🍿, 🥛, 🍯]}
    things: {name: Things, icons: [🧦, 👟, 🎩, 👑, 🎈, 🎁, 🧸, ⚽, 🎨, 🥁, 🔑, 🔦, 🗺, 💎, 🧲, 🪄]}
    outside: {name: Outside, icons: [🚀, 🛸, 🪐, 🌙, ⭐, 🌈, ⚡, ⛄, 🌋, 🌊, 🌳, 🍄, 🏰, ⛺, ⛵, 🚂]}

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
  games: {}
  class_list: Bring a class list
  class_list_hint: For a club or a class, a spreadsheet with a row for each child gives everybody a hero.
  from_list: There is a hero for each row of {file}. Change them there, then reload this page.
  lent: "{name} is kept in {file}, so what you change here is saved there."
  name: Hero's name
  player: Played by
  age: Age
  surprise: Surprise me!
  surprised: "{name} has been rolled afresh."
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

looks:
  title: Dress up
  none: The sheet has an empty frame to draw in.
  photo_wins: The photo is printed in place of the drawing.
  begin: Draw this hero
  again: Mix it up
  dressed_anew: Here is a whole new look.
  skin: Skin
  hair_colour: Hair colour
  colour: Clothes
  hair: Hair
  wears: Things to wear
  took_off: "This came off to make room: {things}."
  drawing: The drawing
  remove: Leave a frame to draw in

story:
  adventure: Adventure
  shelf: The story shelf
  minutes: {one: 1 minute, other: "{n} minutes"}
  own: Our own story
  none: No story
  own_went: Your own scenes were taken away.
  from_file: This adventure comes from {file}. Change it there, then reload this page.
  roll: Roll a new one
  roll_hint: Choose a world. Tap it again for another story.
  write_out: Change the words
  scenes: Scenes
  new_scene: New scene
  new_scene_name: Our scene
  scene_name: Name of the scene
  read: What to read aloud
  read_hint: Type {heroes} for everybody's names, or {hero} for one of them.
  choice: The question to ask
  notes: Notes for the grown-up
  scenery: Where is it, and who is there?
  place: The place
  place_in: Place {n} of {world}
  prizes: Cards that are won here
  remove_scene: Take this scene away
  tasks: Things to try
  tasks_hint: Say what each one calls for, and the dice are fitted to your heroes.
  new_task: Something to try, such as Climb the tree
  task_name: What to try
  needs: What does it call for?
  need:
    running: Running
    sneaking: Sneaking
    strength: Strength
    bravery: Bravery
    patience: Patience
    making: Making things
    throwing: Throwing
    steering: Steering
    kindness: Kindness
    performing: Putting on a show
    thinking: Thinking
    noticing: Noticing
  attribute: What to roll
  difficulty: How hard
  skills: Skills that help
  powers: Powers that help
  success: If it works
  fail: If it doesn't
  extra:
    together: What everybody does together
    alone: What one child does alone
    late: If it is too slow
    ending: What this adds to the ending
  consequence: What failing brings
  no_consequence: Nothing
  remove_task: Take this task away
  whole: Title, ending and reward
  title: Name of the adventure
  ending: What to read aloud at the end
  reward: Reward
  new_reward: A reward to keep, such as Egg Catcher
  reward_text: What the reward says

decks:
  lead: Treasures, creatures, spells or chores. Each deck gets its own backs.
  new: New deck
  new_name: Treasures
  first_card: Gold crown
  bring: Bring a spreadsheet
  replace: Bring a newer spreadsheet
  replaced: The cards now come from that spreadsheet.
  from_file: These cards come from {file}. Say what each of its columns is, if the guess is wrong.
  any_column: Work it out
  column:
    name: The card's name
    text: What it says
    kind: Its kind
    copies: How many copies
    colour: Its colour
    picture: Its picture
    ignore: Leave it out
  name: Name of the deck
  cards: The cards
  cards_hint: A card with no picture gets one from its name.
  card_name: Name of the card
  text: What it says
  kind: Kind
  copies: Copies
  new_card: Another card
  stats: Numbers on the cards
  stats_hint: Such as Value or Speed. For a spreadsheet, type the heading of the column.
  new_stat: Name of a number
  too_many_stats: A card has room for {most} numbers.
  remove: Take this deck away

tables:
  lead: Roll a die to find out what happens. Each table is printed with a code for a phone.
  new: New table
  new_name: What do we find?
  new_rows: [A shiny key, A sleepy cat, A big surprise]
  name: Name of the table
  die: Which die?
  rows: What does each roll bring?
  rows_hint: Press + to make a row more likely. The numbers look after themselves.
  row: What {faces} brings
  new_row: Add another row
  likelier: Make {faces} more likely
  odds: The odds
  from_file: These rows come from {file}. Change them there, then reload this page.
  fixed_rows: These rows are numbered by hand in the file, and can be changed only there.
  fixed_numbers: This table is rolled with {dice}. You can change its words here.
  too_few_faces: That die has too few faces for {n} rows. Take some away first.
  too_many_rows: A table has at most {most} rows.
  last_row: A table needs at least one row.
  no_face_to_spare: No other row has a face to spare. Choose a bigger die first.
  remove: Take this table away

print:
  advice: Print at 100% ("Actual size"), not "Fit to page".
  only_new: Only what is new this week is printed. You have the rest from before.
  everything: Print everything
  language: {title: Language, icon: 💬}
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
  cards: Cards
  backs:
    title: Backs of cards
    none: {name: Plain, icon: 📄, text: The least paper}
    fold: {name: Fold over, icon: 📖, text: Fold and glue}
    duplex: {name: Both sides, icon: 🔄, text: For a two-sided printer}
  flip:
    title: How the sheet turns over
    long: {name: Long edge, icon: 📖, text: Like a book}
    short: {name: Short edge, icon: 🗓, text: Like a calendar}
  card_size:
    title: Size of cards
    poker: {name: Usual}
    bridge: {name: Slim}
    mini: {name: Small}
    tarot: {name: Large}
  small_cards: Small cards have room only for a picture, a name and what the card does. Their other words are not printed.
  more: Anything else?
  large_print: Large print
  blank: Empty character sheets
  extras: {dice: Paper dice to fold, boxes: Boxes for the cards, certificate: A winners' certificate}
  needs:
    blank: Add a hero first.
    dice: Nothing in this kit needs dice yet.
    boxes: This kit has no cards yet.
  reprint:
    title: Lost a sheet or a card?
    who: Print one hero's sheet again
    card: Print one card again
    made: It is downloaded. Print it at 100% ("Actual size").
  next_week:
    title: Next week
    hint: The same heroes, as they have grown, and an adventure that they haven't had. Only what is new is printed.
    start: Save, and start next week
    started: Here is next week's game night. It is in {file}.
    no_heroes: Add a hero first, to go on another adventure.
  phones:
    title: Rolling on a phone
    lead: Put the phone pages on any website, and type its address here. The QR codes in the kit then open them.
    at_home: The QR codes in this kit lead to {address}. They last only as long as that address, so keep the editor running while you play.
    address: Web address of the phone pages
    download: Download the phone pages
    made: The phone pages are downloaded. Unzip them, and put the whole folder on your website.
