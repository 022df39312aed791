# The wording of Space Pirates' starter game. Its set-up and rules are kept to 200 words between them.

story: >-
  Beep, beep! Wake up, {crew}! This is the computer of {ship}. Space pirates are creeping through the pipes to grab
  our power cells. No cells, no hot chocolate! Catch those pirates, and zap their ship. Helmets on!

forecast: "Simulated crews won {percent}% of games, in about {minutes} minutes."

set_up:
  title: Get ready
  needs:
    die: One die
    figures: A figure each
    pirates: {one: 1 toy pirate, other: "{n} toy pirates"}
    cells: "{n} yellow bricks or buttons"
    bricks: "{n} others"
  board: Dock the pirate ship at room {room}.
  cells: "Put a yellow cell in {rooms}."
  doors: "Shut those rooms' doors: a brick on the arrow out."
  bridge: Put a brick on the bridge.
  figures: Pirates start on their ship, astronauts in {room}.
  cards: Shuffle the cards.

rules:
  title: Take turns
  walk: {name: Walk, text: "Up to {n} rooms, or stay. Doors open for you."}
  roll: {name: Roll, low: "Low: nothing.", high: "High: do the first that fits."}
  catch: {name: "Pirate here?", text: Send it home. Return its cell to any robbed room.}
  fire: {name: "In {room}?", text: Cover a target. No cell needed.}
  shake: {name: "In {room}?", text: "Break the bridge: brick off!"}
  shut: {name: "Anywhere else?", text: "Shut the door: a brick on the arrow out."}
  card: {name: Turn a card, text: "None left? Shuffle."}
  raid: {name: Grab!, text: "A waiting pirate pops up there and holds the cell. No pirate or cell? Phew!"}
  run: {name: Run!, text: "Every pirate aboard follows the arrows. The bridge takes it home, cell and all."}
  smash: {name: "Door shut?", text: "The pirate knocks it off, and stops."}
  mend: {name: "Bridge broken?", text: "Instead of grabbing or escaping: brick back on!"}
  win: {one: "Cover the target: you all win!", other: "Cover all {n} targets: you all win!"}
  lose: "Pirates win with {n} cells home."

cards:
  deck: Space Pirates
  raid: {name: Grab!}
  run:
    name: Run!
    text: {one: 1 room, other: "{n} rooms"}
  freeze: {name: Freeze ray!, text: "You go back to {room}."}
  nap: {name: Nap time, text: Everybody snore!}
  jig: {name: Pirate jig, text: Everybody dance!}
  parrot: {name: "Parrot's loose!", text: Everybody squawk!}
