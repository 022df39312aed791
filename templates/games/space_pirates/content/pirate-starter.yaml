# The wording that Space Pirates' first mission brings: its story, getting ready, and its cards.

story: >-
  Beep, beep! Wake up, {crew}! This is the computer of {ship}. Space pirates are creeping through the pipes to grab
  our power cells. No cells, no hot chocolate! Catch those pirates, and zap their ship. Helmets on!

forecast: "Simulated crews won {percent}% of games, in about {minutes} minutes."

set_up:
  title: Get ready
  needs:
    die: One die
    dice: Your d{crew}, and a d{pirate} for the pirates
    figures: A figure each
    pirates: {one: 1 toy pirate, other: "{n} toy pirates"}
    small_bricks: "{n} bricks or buttons"
    yellow_bricks: {one: 1 yellow one for a power cell, other: "{n} yellow ones for power cells"}
  board: Dock the pirate ship at room {room}.
  cells: "Put a yellow cell in {rooms}."
  spares: Room {room} gets {n}.
  doors: "Shut those rooms' doors: a brick on the arrow out."
  bridge_bricks: {one: Put a brick on the bridge., other: "Stack {n} bricks on the bridge. It is broken if any is missing."}
  figures: Pirates start on their ship, astronauts in {room}.
  cards: Shuffle the cards.

rules:
  walk: {name: Walk, text: "Up to {n} rooms, or stay. Doors open for you."}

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
