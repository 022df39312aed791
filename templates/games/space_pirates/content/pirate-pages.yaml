# The wording of Space Pirates' cards, tokens and guide. The rules themselves are in space-pirates.yaml.

# Pictures that come from templates/art. Any other picture is an emoji, a heart or a shield.
drawn:
  astronaut: astronaut
  pirate: pirate
  cell: cell
  door: door
  bridge: bridge
  pirate-ship: pirate-ship
  crew-ship: crew-ship
  stand-up: stand-up
  arrow: arrow
  hatch: hatch
  pillow: pillow
  pirate-asleep: pirate-asleep
  pirate-captain: pirate-captain
  toy-brick: toy-brick
  door-smashed: door-smashed
  bridge-broken: bridge-broken
  🔋: cell
  🚪: door
  🏴‍☠️: pirate-ship

decision:
  deck: Space Pirates
  fight: Fight
  fight_icon: ⚔️
  breaks: Breaks!
  holds: Holds!
  airlock: Airlock
  again: Again!
  again_icon: 🃏
  high: "Tie: high"
  low: "Tie: low"
  parrot: The parrot says {n}.
  parrot_icon: 🦜
  stack:
    icon: ✂️
    name: Save yourself some snipping
    text: These sheets of small cards have their lines in the same places. Stack them neatly, and cut them all at once.

reference:
  title: The pirates' turn
  line: For each pirate, start at the top. Stop at the first yes!
  fight_with_sneaks: "An astronaut awake here? (Sneaks: skip)"
  rules: [door, choice, ship, together, bridge, next_ship]

# The picture of each question in the order of business: rooms, and what is in them.
scenes:
  fight: [[pirate, astronaut]]
  go_home: [[pirate+cell]]
  take_cell: [[pirate, cell]]
  seek_cell: [[pirate], [cell]]
  seek_carrier: [[pirate], [astronaut+cell]]
  wait: [[pirate], []]

actions:
  title: Astronauts' cards
  line: Pick one thing!
  high: "{lowest} to {highest} is high!"
  objects:
    step: [astronaut]
    mend: [door]
    take: [cell]
    fit: [🎛️]
    attack: [pirate]
  results:
    pilot: {roll: yes, picture: bridge}
    weapons: {roll: yes, picture: pirate-ship}
    shields: {picture: astronaut+shield}
    medical: {picture: astronaut+heart}
    power: {badge: ×2}

tokens:
  pirate: Pirate
  sneak: Sneak
  flag_icon: ☠️
  own_pieces:
    name: In a hurry? Leave this sheet whole
    text: Toy figures, bricks and buttons do just as well. Cut out only what you don't have.
  stand_ups:
    icon: stand-up
    name: {one: 1 stand-up, other: "{n} stand-ups"}
    text: Cut on the solid lines, and fold on the dashes like a tent.
  cells:
    icon: cell
    name: {one: 1 power cell, other: "{n} power cells"}
    text: Keep them from the pirates!
  doors:
    icon: door
    name: {one: 1 door, other: "{n} doors"}
    text: Lift one off when it breaks.
  markers:
    icon: heart
    name: {one: 1 marker, other: "{n} markers"}
    text: One for each track.
  hits:
    icon: 💥
    name: {one: 1 hit, other: "{n} hits"}
    text: For a pirate who is hurt.
  bridge:
    icon: bridge
    name: {one: 1 bridge piece, other: "{n} bridge pieces"}
    text: Lift one off when it breaks.

guide:
  title: Space Pirates
  line: Everyone is on the same side, and nobody is ever out.
  and: "{most} and {last}"
  rooms: {one: "room {numbers}", other: "rooms {numbers}"}
  credit: Space Pirates was invented by a parent, as a home-made game for children under five.
  trademark: LEGO is a trademark of the LEGO Group, which has no part in this kit.
  story:
    title: Read this aloud, in your best computer voice
    crew: everybody
    text: >-
      Beep, beep! Wake up, {crew}! This is the computer of {ship}. Sorry to spoil your long, chilly sleep, but we have
      stopped, and something is knocking on the airlock. Space pirates! They have caught us in a beam, and they want
      our power cells. With no cells there will be no lights, no way home and no hot chocolate. {goal} Helmets on!
    goal:
      one: Guard the cells, run to the weapons and beat their ship.
      other: Guard the cells, run to the weapons and beat all {n} of their ships.
  endings:
    won:
      name: If you win
      text: >-
        Beep, beep, hooray! The pirates are zooming home to their granny. Hot chocolate for everyone! Then hop into
        your cryogenic beds, and sleep in stasis all the way home.
    lost:
      name: If the pirates win
      text: >-
        Beep… boop. Never mind! They only wanted the cells for their night lights. Hop into your cryogenic beds, and
        wait in stasis. Next time, we'll get them!
    cryogenic: {name: Cryogenic, text: "(cry-o-JEN-ik) means very, very cold. Everybody shiver!"}
    stasis: {name: Stasis, text: "(STAY-sis) means nothing moves or changes. Everybody freeze!"}
  steps:
    title: Set up {ship}
    icons: {doors: door, cells: cell, crew: astronaut, bridge: bridge, pirates: pirate, markers: heart, deck: 🎲}
    doors: Shut all {n} doors, with a token or a brick in each doorway. Airlocks have an outer door too.
    fitted: Fit a cell into the console of {rooms}.
    stored: {one: "Lay 1 spare in {rooms}.", other: "Lay {n} spares in {rooms}."}
    no_spares: The store starts empty.
    crew: Stand the crew in room {room}, {name}.
    bridge:
      one: Dock the pirate ship at room {room}, and lay the bridge piece on its bridge.
      other: Dock the pirate ship at room {room}, and lay all {n} pieces on its bridge.
    pirates:
      one: Stand the pirate on the bridge.
      other: Stand pirate 1 on the bridge. Any others wait on their ship.
    markers: "Put a marker on each track's star. Astronauts: shields {shields}, health {health}. Pirate ship: shields {ship_shields}, hull {ship_hull}."
    deck: Shuffle the 24 pirate cards. Give each astronaut their own card, and find a d{faces} to share.
  bricks:
    title: LEGO bricks for one layer of walls
    wall: "{n} of 1×{studs}"
    door: {one: 1 of 1×2 for the door, other: "{n} of 1×2 for doors"}
    duplo:
      wall: "{n} of 2×{studs}"
      door: {one: 1 of 2×4 for the door, other: "{n} of 2×4 for doors"}
    text: No bricks? The printed walls and the paper tokens work just as well.
  forecast:
    title: How might it go?
    won: The crew won {percent}% of simulated games.
    length: About {rounds} rounds, or {minutes} minutes.
    how: From {games} games simulated with this ship and these numbers. The minutes are a guess.
  rules:
    title: Every round
    win:
      one: Destroy the pirate ship and keep a cell, and you all win!
      other: Destroy {n} pirate ships and keep a cell, and you all win!
    lose: {one: You lose if they get your only cell., other: "You lose if they get all {n} cells."}
    crew: The crew's turn
    crew_line: Go in any order. You may agree on other things to do, too.
    pirates: The pirates' turn
    pirates_line: Each pirate on the bridge or aboard does the first of these that it can. Nearest means fewest rooms away. A cell that someone holds isn't in a room.
    one_thing: Do one thing each
    consoles: Or work a console
    fighting: Fighting
    cards: Turn over a new card for each fight, door or tie
    shuffle: When the cards run out, shuffle them.
    sneaks:
      one: Pirate 1 is a sneak, and never stops to fight.
      other: Pirates 1 to {n} are sneaks, and never stop to fight.
    one_turn: Miss one turn, then play on with full health.
    variants: Special rules for this game
    example: {hit: "Higher: one hit!", tie: "The same: a miss."}
    boosted: "After Power: {boosted}"
    # Added to the rule with the same key in space-pirates.yaml. Any of the game's numbers may be named.
    notes:
      fit: It holds one.
      weapons: Shields first, then hull. Spare hits are lost.
      shields: Nobody goes past their star.
      medical: Nobody goes past their star.
      power: Go first, and roll the second shot or shake yourself.
      check: "On a d{crew_die}: {lowest} to {highest}."
      fight: A pirate's roll is the Fight number on a new card.
      stasis: Each turn, heal {stasis_healing} in room {start_room}. Get up when a turn starts with your health full.
      dropped: "Hits needed: {pirate_hits}. Mark them on its track."
      door: If it breaks, lift it off, and the next pirate walks through.
      bridge: The whole bridge is one step, with room for them all.
      choice: A pirate picks only its next room.
      next_ship: Count 1 ship beaten, and refill shields and hull. Pirates in your ship stay.

certificate:
  title: Heroes of the Galaxy
  awarded: Three cheers for
  deed:
    one: for sticking together, saving {ship} and sending a ship full of space pirates home to bed.
    other: for sticking together, saving {ship} and sending {n} ships full of space pirates home to bed.
  date: Star date
  signed: Ship's computer
