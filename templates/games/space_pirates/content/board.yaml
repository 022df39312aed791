# The wording of the Space Pirates board.

rooms:
  label: "{number} {name}"
  start: Crew starts here
  first_dock: Pirates dock here first
  dock: Pirates may dock here

# A hall whose picture is `icon` is furnished with these drawings from art/halls/ instead, in turn.
halls:
  icon: ✨
  drawings: [sofa, fish-tank, telescope, slide, robot]

# Who looks out of the portholes, in turn.
portholes:
  - {icon: 🐱, colour: orange}
  - {icon: 👽, colour: green}
  - {icon: 🤖, colour: blue}
  - {icon: 🧸, colour: orange}
  - {icon: 🐙, colour: purple}
  - {icon: 🌻, colour: yellow}

# What the ship flies past, on its left and its right.
sky:
  - {icon: 🪐, colour: purple}
  - {icon: 🌛, colour: yellow}

# Each console's rule, and under a variant's name the rule that takes its place. `short` is for microfigure scale.
# In a row of pictures, `lowest` and `highest` are the crew's die showing a high roll, `consoles` is every other
# console, a+b is one picture on another, and whatever follows = is printed as it stands.
consoles:
  pilot:
    pictures: [lowest, =–, highest, arrow, bridge]
    short: ["={lowest}+", arrow, bridge]
    caption: "{lowest} to {highest}: break 1 piece"
  shake_breaks_bridge:
    pictures: [lowest, =–, highest, arrow, bridge+💥]
    short: ["={lowest}+", bridge, 💥]
    caption: "{lowest} to {highest}: break it all"
  weapons:
    pictures: [lowest, =–, highest, arrow, pirate-ship]
    short: ["={lowest}+", arrow, pirate-ship]
    caption: "{lowest} to {highest}: hit their ship"
  shields:
    pictures: [=+1, shield, arrow, you]
    short: [=+1, shield]
    caption: 1 shield for anyone here
  shields_need_friend:
    pictures: [you, =+1, shield, arrow, friend]
    short: [=+1, shield, arrow, friend]
    caption: 1 shield for a friend here
  medical:
    pictures: [=+1, heart, arrow, you]
    short: [=+1, heart]
    caption: 1 health for anyone here
  medical_needs_friend:
    pictures: [you, =+1, heart, arrow, friend]
    short: [=+1, heart, arrow, friend]
    caption: 1 health for a friend here
  power:
    pictures: [consoles, =×2]
    short: [🎛️, 🎛️, =×2]
    caption: All do double this round
  power_boosts_one:
    pictures: [☝️, arrow, 🎛️, =×2]
    short: [☝️, 🎛️, =×2]
    caption: Pick one to do double
  switched_off:
    pictures: [🔌, 💤]
    short: [🔌, 💤]
    caption: Switched off today

# The consoles' rules in the games that go by picture cards. `high` is the die showing each high roll.
starter_consoles:
  pilot:
    pictures: [high, arrow, bridge-broken]
    short: ["={lowest}+", bridge, 💥]
  weapons:
    pictures: [high, arrow, pirate-ship]
    short: ["={lowest}+", arrow, pirate-ship]
  shields:
    pictures: [👣, arrow, shield]
    short: [👣, arrow, shield]
  medical:
    pictures: [👣, arrow, heart]
    short: [👣, arrow, heart]
  power:
    pictures: [high, arrow, =×2]
    short: ["={lowest}+", arrow, =×2]

dock:
  target_icon: 🎯
  bridge: Docking bridge
  how: Lay it against a striped doorway.
  home: Pirates wait here
  loot: Stolen cells

tracks:
  astronaut: "{number} · {name}"
  shields: Shields
  health: Health
  pocket: Carrying
  pocket_icon: ✊
  hull: Hull
  beaten: Ships beaten
  asleep_icon: 😴
  destroyed_icon: 💥
  won_icon: 🏆
  pirate_ship: The pirate ship
  pirate_ship_note:
    one: Markers start on the stars. Beat it to win!
    other: Markers start on the stars. Beat {n} ships to win!
  pirates: The pirates
  pirates_note: Cover one for each hit. The last heart sends them home.

tie: Two rooms or astronauts to pick from, and no card? Roll a d{faces}.

assembly:
  title: Build your ship
  piece: "Piece {number} of {count}"
  cut_piece: "Piece {number} of {count}. Cut along its dashed edges."
  laid_piece: "Piece {number} of {count}. Cut along the dashes, and lay the pieces edge to edge."
  tab: Glue {letter} on here
  steps:
    - {icon: ✂️, text: Cut along the dashed edges.}
    - {icon: 🧴, text: Glue each cut edge on to the tab with its letter.}
    - {icon: 🚀, text: Line up the walls. Ready for lift-off!}
  # Icons that one of our own drawings stands in for.
  drawn: {🧴: glue}
  margin_step: {icon: 📄, text: "Thin tab? Glue on the white edge beside it too."}
