# What the editor says on every page. The files of this folder, and of each game's, join by their keys.
language: en
name: printgen
skip: Skip to the form
needs_script: The editor needs JavaScript. Turn it on for this page, then reload.
offline: The editor has stopped. Run "printgen serve" again. Your changes are waiting safely in this browser.
sorry: That didn't work
back: Back to the start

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
  lost: “{file}” didn't get through while the editor was stopped. Please choose it again.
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
