# What the catalogues tell a translator. `places` has patterns, as in lines.yaml.
places:
  "adventures/*:*.read": Read aloud.
  "adventures/*:*tasks.*.name": A task's heading. One line.
  "adventures/*:*scenes.?.name": A scene's name. Tight on the map.
  "adventures/*:*summary": For the grown-up.
  "adventures/*:*.alone": Read to a child who plays alone.
  "adventures/*:*.late": Added when it was done too slowly.
  "adventures/*:*reward.name": A title for any child, on a small card and a certificate.
  "adventures/*:*reward.text": On a small card.
  "adventures/worlds:*.cast.*": A name on a stand-up. The stories must use the same one. Tight.
  "content/adventure-pages:map.*": On the map. Tight.
  "content/adventure-pages:storybook.success": Marks what to read after a good roll. Tight.
  "content/adventure-pages:storybook.fail": Marks what to read after a bad roll. Tight.
  "content/certificate:cheer": The child's name follows.
  "content/certificate:*deed": Follows the child's name.
  "content/figure:skin.*": A skin colour, in the editor.
  "content/figure:hair.*": A hairstyle, in the editor.
  "content/figure:wears.*": Something to wear or hold, in the editor.
  "content/fitting:everybody": "Calls out to a whole class, in place of {heroes}."
  "content/fitting:nobody": "Calls out to any one child, in place of {hero}."
  "content/fitting:needs.*": Never printed. Starts of words, in lower case, for skills of this kind that a family might invent. Any number, with commas.
  "content/fitting:topics.*": Never printed. Starts of words, in lower case, for skills of this kind that a family might invent. Any number, with commas.
  "content/kit:die": A die's short name, on every sheet. Use the same letter in every other line.
  "content/kit:*footer": At the foot of each page. Tight. The seed is the number that repeats a roll.
  "content/kit:ruler": At the foot of each page. Tight.
  "content/kit:parts.*": A part of the kit, in the contents strip. Tight.
  "content/kit:sheet.*": A label on a character sheet. Tight.
  "content/kit:tables.scan*": Under a QR code. Tight.
  "content/printer:test_page.*": "The printer's test page. Keep the keys “margins:”, “backs: duplex” and “flip:” in English."
  "content/site:*": A phone page.
  "content/*-pages:sheet.*": On the character sheet. Tight.
  "content/sips:attributes.*.name": An attribute. Tight.
  "content/sips:attributes.*.covers": Under the attribute's name. Tight.
  "content/sips:attributes.*.dice.*": Describes any hero who has this die. Tight.
  "content/sips:difficulties.*": In a row of five boxes. Tight.
  "content/sips:skills.suggested.*": A skill. Unlike every other. Tight.
  "content/sips:skills.others.*": A skill. Unlike every other. Tight.
  "content/sips:skills.too_broad": Never printed. Skills that are good for everything. Any number, with commas.
  "content/sips:skills.vices": Never printed. Skills that are unkind. Any number, with commas.
  "content/sips:powers.*": A super power. Tight, and in a QR code.
  "content/sips:deck.*.name": A card's name, for any hero. Unlike every other. Tight, and in a QR code.
  "content/sips:deck.*.text": On a card.
  "content/sips:deck.box": Beside a box for the difficulty that a helper must reach. Tight.
  "content/sips:tables.*.rows.*": A table's row. Tight, and in a QR code.
  "content/rocket-house:rating_words.*": How good a trait is. Unlike every other. Tight.
  "content/rocket-house:*.traits.*": A trait on the sheet. Tight.
  "content/rocket-house:*.powers.*": A power on the sheet. Tight.
  "content/rocket-house:*.actions.*": An action, or one side of its dice mat. Tight.
  "content/rocket-house:*.rows.*": A table's row. Tight, and in a QR code.
  "content/rocket-house:states.*": On a card, for any hero.
  "content/rocket-house:manoeuvres.*": On a card.
  "content/chop-chop:ladders.*": A ladder or its rung, for any hero. Unlike every other. Tight.
  "content/chop-chop:professions.*": A job, for any hero. Tight.
  "content/chop-chop:skills.*": A skill. Unlike every other. Tight.
  "content/chop-chop:other_pictures.*": A skill or a possession. Unlike every other. Tight.
  "content/board:*": On the board. Tight.
  "content/pirate-pages:decision.*": On a pirate card. Tight.
  "content/pirate-pages:tokens.*": On the sheet of tokens. Tight.
  "content/pirate-pages:guide.rules.*": The rules, which fill their page. No longer than the English.
  "content/pirate-pages:guide.rooms": "Goes into other lines as {rooms}."
  "content/pirate-pages:guide.story.crew": "Goes into the story as {crew}, when the crew has no names."
  "content/pirate-pages:certificate.deed": Follows the children's names.
  "content/pirate-voyage:sheet.*": The sheet of rules, which is full. No longer than the English.
  "content/pirate-voyage:cards.*": On a card. Tight.
  "content/pirate-starter:cards.*": On a card. Tight.
  "content/space-pirates:rooms.*.name": A room on the board. Tight.
  "content/space-pirates:rooms.*.words": Never printed. What a family's map may call this room. Any number, with commas.
  "content/space-pirates:room_icons.*": A room on the board, and its word in a map. One word. Tight.
  "content/space-pirates:orders.*": On a card. Tight.
  "content/space-pirates:actions.*": On a card. Tight.
  "content/space-pirates:talk.*": A pirate's joke, in a speech bubble. Make up your own. Tight.
  "content/space-pirates:tables.*.rows.*": A table's row. Tight, and in a QR code.
  "content/space-pirates:ship*": "A ship's name, which goes unchanged into other lines as {ship}."
  "web/editor/words/*:*between_names": Never printed. The words for “and” in a list of names, with commas.

# What each {placeholder} holds: in one file, or else in any. The name of any other says it, as {minutes} does.
placeholders:
  heroes: the names of one child or several, called out
  hero: one child's name
  n: a number
  name: a name
  names: one child's name, or a list of names
  things: a list of names of skills or powers
  skills: a list of names of skills
  attribute: an attribute's name
  trait: a trait's name
  author: who wrote the story
  season: the title of a season of stories
  nights: a number
  token: a small picture of what successes earn
  aim: what has to be achieved, as an infinitive
  ending: the name of an ending
  answer: a whole sentence
  keepsake: the name of a keepsake
  need: one of the phrases that follow
  action: what the heroes do, such as Pull
  against: a number of dice
  content/sips-fitting:power: a second die
  content/adventure-pages:text: what to roll, such as “roll the d12, reach 5”
  axis: the name of one side of the dice mat, such as Speed
  consequence: the name of a card or a ladder
  card: a card's name
  deck: a deck's name
  task: a task's heading
  reward: the title of a reward
  title: the title of the game night
  success: your word for “Yes!”
  fail: your word for “Oops!”
  late: a whole sentence
  goal: a whole sentence
  boosted: a whole sentence
  level: a rung, such as Trained
  bottom: the lowest rung, such as Knocked Out
  faces: a die's number of faces
  real: a die's number of faces
  crew_die: a die's number of faces
  crew: the astronauts' names, called out
  ship: the ship's name, with its article if it has one
  rooms: your words for “room 3” or “rooms 2 and 5”
  numbers: one number, or a list of them
  room: a room's number or name
  letter: the letter on a glue tab
  content/fitting:first: the name of a skill or power
  content/fitting:second: the name of another
  content/rocket-house-fitting:first: your word for Care or Speed
  content/rocket-house-fitting:second: the other of those words
  content/sips:die: a die, such as d20
  content/sips-pages:die: a die's number of faces
  content/rocket-house-pages:die: a die's number of faces
  die: a die, such as d20
  dice: some dice, such as 2d6
  face: the number that was rolled
  paper: your words for A4 or US Letter
  label: the label of a control in the editor
  what: the label of a control in the editor
  step: the name of a step in the editor
  text: what somebody typed
  typed: what somebody typed
  cost: your words for a number of points
  square: a square of the ship's map, such as B2
  one: a square of the ship's map, such as B2
  other: another square
