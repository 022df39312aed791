# Space Pirates: its rooms, rules, talk and ships. The numbers are in space-pirates-presets.yaml.

rooms:
  pilot:
    name: Pilot
    icon: 🕹️
    colour: purple
    text: Roll high to shake a piece off the pirates' bridge.
    boosted: Two shakes.
    words: [cockpit, helm, pilots, pilot room, flight deck, steering]
  weapons:
    name: Weapons
    icon: 🎯
    colour: red
    text: Roll high to hit the pirate ship.
    boosted: Two shots.
    words: [weapon, guns, gun, laser, lasers, cannon, cannons, weapons room, weapons bay]
  shields:
    name: Shields
    icon: 🛡️
    colour: blue
    text: Give 1 shield to an astronaut here.
    boosted: Give 2.
    words: [shield, shield room, shields room]
  medical:
    name: Medical
    icon: 🩹
    colour: green
    text: Give 1 health to an astronaut here.
    boosted: Give 2.
    words: [med, medic, medical bay, med bay, sick bay, hospital, doctor, infirmary, medical room]
  power:
    name: Power
    icon: ⚡
    colour: orange
    text: The other consoles do double this round.
    words: [power room, reactor, generator]
  storage:
    name: Cell store
    icon: 🔋
    colour: yellow
    text: Spare cells wait here.
    words: [store, stores, store room, storage room, storage bay, cell storage, cells]
  airlock:
    name: Airlock
    icon: 🚪
    colour: grey
    text: Pirates dock here.
    words: [airlocks, lock, dock, docking bay, hatch]
  hall:
    name: Hall
    icon: ✨
    colour: white
    text: Just a room to pass through.
    words: [hallway, corridor, passage, room, empty, empty room]

room_icons:
  kitchen: 🥞
  garden: 🌱
  bedroom: 🛏️
  bathroom: 🛁
  library: 📚
  playroom: 🧸
  lab: 🔬
  lookout: 🔭
  tower: 🗼
  workshop: 🔧
  zoo: 🦒
  disco: 🎵
  gym: 🏀
  cinema: 🍿
  cargo: 📦
  engine: ⚙️

colours:
  astronauts: [blue, green, purple, orange, red, yellow]
  pirates: grey
  pirate_ship: red
  ship: blue
  doors: white
  cells: yellow

unnamed_astronaut: Astronaut

# Each pirate does the first of these that it can. The simulator reads this same list, by `do`.
orders:
  - do: fight
    when: An astronaut awake here?
    name: Fight!
    icon: ⚔️
    text: Attack the one with the fewest shields plus hearts.
  - do: go_home
    when: Carrying a cell?
    name: Run home!
    icon: 🏴‍☠️
    text: Take one step towards the pirate ship.
  - do: take_cell
    when: A cell in this room?
    name: Grab it!
    icon: ✊
    text: Take a loose cell first, or else the console's.
  - do: seek_cell
    when: A cell in another room?
    name: Go and get it!
    icon: 🔋
    text: Take one step towards the nearest.
  - do: seek_carrier
    when: An astronaut holding a cell?
    name: Follow them!
    icon: 👣
    text: Take one step towards the nearest.
  - do: wait
    when: None of these?
    name: Wait.
    icon: 💤
    text: Twiddle your pirate thumbs.

pirate_rules:
  together:
    name: All together
    icon: 👯
    text: Every pirate chooses first. Then they go in number order. If the astronaut or cell has gone, the turn is wasted.
  door:
    name: A door in the way?
    icon: 🚪
    text: Draw a card to try to break it. That is the whole turn. Outer doors count too.
  choice:
    name: A tie?
    icon: 🃏
    text: Of two rooms or astronauts, the card picks the high or low number. Of more, count up to the parrot's number. Too big? Draw again.
  bridge:
    name: Bridge broken?
    icon: 🚧
    text: With any piece missing, no pirate gets on or off. They wait where they are.
  home:
    name: Back home
    icon: 🏠
    text: A cell that reaches the pirate ship is lost for good. Pirates who come home heal, and rest until next round.
  ship:
    name: Then the pirate ship
    icon: 🔨
    text: It builds one piece of bridge. If the bridge is already whole, it sends the lowest-numbered waiting pirate onto it.
  next_ship:
    name: Ship destroyed?
    icon: 💥
    text: Pirates on the bridge go home, and their cells are lost. Draw a card for the next ship's airlock. It has no bridge, and starts building this round.

actions:
  step:
    name: Move
    icon: 👣
    text: Step into the next room. Doors open for you.
  mend:
    name: Mend
    icon: 🔧
    text: Put back a broken door of your room.
  take:
    name: Take a cell
    icon: ✊
    text: From the floor or a console. You can carry one.
  fit:
    name: Fit a cell
    icon: 🔋
    text: Put your cell into the console here.
  attack:
    name: Attack
    icon: ⚔️
    text: Roll higher than a pirate in your room.
  work:
    name: Work a console
    icon: 🎛️
    text: It needs a cell in it.

crew_rules:
  check:
    name: Roll high
    icon: 🎲
    text: The top half of your die's numbers count as high.
  fight:
    name: Fights
    icon: ⚔️
    text: Both sides roll. If the attacker is higher, it is one hit. Shields go first, then health. A tie is a miss.
  one_seat:
    name: One seat
    icon: 💺
    text: Each console can be worked once a round.
  stasis:
    name: Out of health?
    icon: 😴
    text: Drop your cell, and lie down in Medical, in stasis. Pirates ignore sleepers. You will wake with no shields.
  dropped:
    name: Beat a pirate
    icon: 🔋
    text: It drops its cell and goes straight home.
  limits:
    name: Stay aboard
    icon: 🚀
    text: You may walk away from a pirate or work beside one, but never step onto the bridge.

variants:
  shields_need_friend:
    name: Shields need a friend
    icon: 🛡️
    text: You can't give a shield to yourself.
  medical_needs_friend:
    name: Medical needs a friend
    icon: 🩹
    text: You can't heal yourself.
  power_boosts_one:
    name: Weak power
    icon: ⚡
    text: Power doubles only one console. Say which.
  shake_breaks_bridge:
    name: Big shake
    icon: 🕹️
    text: A high roll from the pilot breaks the whole bridge.
  shared_consoles:
    name: Squeeze in
    icon: 💺
    text: Any number of you can work the same console in a round.

talk:
  - Arr! Who put jam in me space boots?
  - Shiver me satellites!
  - Hand over the cells, or I'll sing!
  - Me parrot is driving. Hold on!
  - Yo ho ho and a bottle of milk!
  - I'm not lost. The ship is back to front!
  - Has anyone seen me other sock?
  - Tiptoe, tiptoe, CLANG! Oops.
  - I only came for the biscuits.
  - By me wobbly purple beard!
  - Captain, me helmet is full of custard!
  - Knock, knock! It's nobody. Honest!
  - Last one aboard is a mouldy moon!
  - Don't tell me granny I'm here.
  - I've got an eyepatch on both eyes!
  - Walk the plank! Oh. It floated off.
  - Arr-arr-ATCHOO! Pesky stardust.
  - That's no treasure map. That's me lunch!
  - No tickling! Pirates hate tickling!
  - Is it nap time yet, Captain?
  - Me wooden leg has the hiccups!
  - Fear me! And me teddy!
  - Blistering space bananas!
  - I meant to fall over. It's a pirate trick.

# For a choice of two when the cards aren't to hand. Printed codes lead to its page on a phone.
tables:
  choices:
    name: Pirate choices
    icon: 🦜
    die: d12
    rows:
      1-6: The lower number
      7-12: The higher number
  choices_d6:
    name: Pirate choices
    icon: 🦜
    die: d6
    rows:
      1-3: The lower number
      4-6: The higher number

ships:
  standard:
    name: The Starling
    map: |
      .        pilot    .
      weapons  hall     shields
      airlock  hall     airlock
      medical  hall     power
      .        storage  .
  shuttle:
    name: The Little Dipper
    map: |
      .        pilot    .
      weapons  hall     shields
      airlock  hall     airlock
      medical  storage  power
  dragonfly:
    name: The Dragonfly
    map: |
      .        pilot    .
      weapons  hall     shields
      .        garden   .
      airlock  hall     airlock
      medical  hall     power
      .        storage  .
  boomerang:
    name: The Boomerang
    map: |
      pilot    .        .        .
      hall     weapons  .        .
      airlock  hall     .        .
      medical  hall     shields  airlock
      kitchen  power    hall     storage
  whale:
    name: The Space Whale
    map: |
      .        .        pilot    .        .
      .        weapons  hall     shields  .
      airlock  garden   hall     kitchen  airlock
      .        medical  hall     power    .
      .        storage  storage  storage  .
    joins: [hall, storage]
    walls:
      - [medical, storage]
      - [power, storage]

ship_names:
  - The Jolly Comet
  - The Moon Muffin
  - The Star Hopper
  - The Cosmic Teapot
  - The Brave Banana
  - The Rocket Rabbit
  - The Silver Sausage
  - The Twinkling Turnip
  - The Galloping Galaxy
  - The Midnight Marshmallow
  - The Speedy Snail
  - The Purple Penguin

endings: {won: The crew won, lost: The pirates won}
