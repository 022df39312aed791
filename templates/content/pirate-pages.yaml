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
  🔋: cell
  🚪: door
  🏴‍☠️: pirate-ship

decision:
  deck: Space Pirates
  fight: Fight
  fight_icon: ⚔️
  breaks: Breaks!
  breaks_icon: 💥
  holds: Holds!
  airlock: Airlock
  again: Again!
  again_icon: 🔄
  choice: "{answer} of {options}"

spares:
  - name: Draw from here
    icon: pirate
    colour: red
    text: Put the pirate cards on top, face down. Turn over a new one for every question, and read it in your best pirate voice.
  - name: Used cards
    icon: 🔄
    colour: blue
    text: Put them here, face up. When there are none left to draw, give these a good shuffle and start again.
  - name: Which one?
    icon: ⭐
    colour: yellow
    text: Three to choose from? Find the row of three. Count along to the star, from the lowest number up.

reference:
  title: The pirates' turn
  line: For each pirate, start at the top. Stop at the first yes!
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
    shields: {picture: shield}
    medical: {picture: heart}
    power: {picture: ✌️}

tokens:
  pirate: Pirate
  glue: glue
  flag_icon: ☠️
  stand_ups:
    icon: stand-up
    name: {one: 1 stand-up, other: "{n} stand-ups"}
    text: Cut on the solid lines and fold back on the dashes. Glue or tape the tab inside the base, to make a little tent.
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
  pocket:
    name: A pocket to keep them in
    text: Fold this side behind the picture. Glue the two tabs over it, and tuck in the flap.
    pictures: [astronaut, cell, pirate]
