# Every key that may be changed and that `printgen new --look` leaves out: icons, hues and the like.
board:
  rooms: {label: '{number} {name}'}
  portholes:
  - {icon: 🐱, colour: orange}
  - {icon: 👽, colour: green}
  - {icon: 🤖, colour: blue}
  - {icon: 🧸, colour: orange}
  - {icon: 🐙, colour: purple}
  - {icon: 🌻, colour: yellow}
  sky:
  - {icon: 🪐, colour: purple}
  - {icon: 🌛, colour: yellow}
  consoles:
    pilot:
      pictures: [lowest, =–, highest, arrow, bridge]
      short: ['={lowest}+', arrow, bridge]
    shake_breaks_bridge:
      pictures: [lowest, =–, highest, arrow, bridge+💥]
      short: ['={lowest}+', bridge, 💥]
    weapons:
      pictures: [lowest, =–, highest, arrow, pirate-ship]
      short: ['={lowest}+', arrow, pirate-ship]
    shields:
      pictures: [=+1, shield, arrow, you]
      short: [=+1, shield]
    shields_need_friend:
      pictures: [you, =+1, shield, arrow, friend]
      short: [=+1, shield, arrow, friend]
    medical:
      pictures: [=+1, heart, arrow, you]
      short: [=+1, heart]
    medical_needs_friend:
      pictures: [you, =+1, heart, arrow, friend]
      short: [=+1, heart, arrow, friend]
    power:
      pictures: [consoles, =×2]
      short: [🎛️, 🎛️, =×2]
    power_boosts_one:
      pictures: [☝️, arrow, 🎛️, =×2]
      short: [☝️, 🎛️, =×2]
    switched_off:
      pictures: [🔌, 💤]
      short: [🔌, 💤]
  tracks: {astronaut: '{number} · {name}', pocket_icon: ✊, asleep_icon: 😴, destroyed_icon: 💥, won_icon: 🏆}
  assembly:
    steps:
    - {icon: ✂️}
    - {icon: 🧴}
    - {icon: 🚀}
    margin_step: {icon: 📄}
chop-chop:
  icon: ⏱️
  ladders:
    skill: {icon: 🛠️}
    not possible: {icon: 🚫}
    unskilled: {icon: 🐣}
    trained: {icon: 👍}
    master: {icon: 🏆}
    superhero: {icon: 🦸}
    health: {icon: ❤️}
    dead: {icon: 😵}
    injured: {icon: 🤕}
    normal: {icon: 🙂}
    protected: {icon: ⛑️}
    invulnerable: {icon: 🛡️}
    sanity: {icon: 🦁}
    catatonic: {icon: 🥶}
    shocked: {icon: 😲}
    stable: {icon: 😌}
    stoic: {icon: 😎}
    unshakable: {icon: 🏔️}
    wealth: {icon: 💰}
    bankrupt: {icon: 💸}
    poor: {icon: 🪙}
    average: {icon: 👛}
    rich: {icon: 💎}
    billionaire: {icon: 🏰}
  professions:
    soldier: {icon: 🎖️}
    athlete: {icon: 🏅}
    clergy: {icon: 🕯️}
    criminal: {icon: 🦝}
    detective: {icon: 🕵️}
    doctor: {icon: 🩺}
    executive: {icon: 💼}
    journalist: {icon: 📰}
    performer: {icon: 🎭}
    professor: {icon: 🎓}
    dilettante: {icon: 🎩}
  no_profession: {icon: 🎒}
  skills:
  - {icon: 🎭}
  - {icon: 🐾}
  - {icon: 🔭}
  - {icon: 🧁}
  - {icon: 🤝}
  - {icon: 🌿}
  - {icon: ⛺}
  - {icon: 🧪}
  - {icon: 🧗}
  - {icon: 💻}
  - {icon: 📞}
  - {icon: 🍳}
  - {icon: 🚲}
  - {icon: 💃}
  - {icon: 🥸}
  - {icon: 🖍️}
  - {icon: 🩹}
  - {icon: ⚽}
  - {icon: 🌻}
  - {icon: 🤸}
  - {icon: 📜}
  - {icon: 🤹}
  - {icon: 💬}
  - {icon: 🗺️}
  - {icon: 🔧}
  - {icon: 👀}
  - {icon: 📷}
  - {icon: 🧩}
  - {icon: 🏃}
  - {icon: ⛵}
  - {icon: 🎤}
  - {icon: 🤫}
  - {icon: 📣}
  - {icon: 📖}
  - {icon: 🏙️}
  - {icon: 🧮}
  - {icon: 🏊}
  abilities:
  - {icon: 👻}
  - {icon: 🦉}
  - {icon: 🧭}
  - {icon: 👃}
  - {icon: 🐘}
  - {icon: 🐙}
  - {icon: 🦜}
  - {icon: 🐈}
  powers:
  - {icon: 🌫️}
  - {icon: 🦅}
  - {icon: ⏳}
  - {icon: 🐭}
  - {icon: 🧱}
  - {icon: 🌩️}
  keepsakes:
  - {icon: 🧦}
  - {icon: 🧶}
  - {icon: 🪀}
  - {icon: 🐚}
  - {icon: 🧸}
  - {icon: ☂️}
  other_pictures:
  - {icon: 🏹}
  - {icon: 🕯️}
  - {icon: 👛}
  - {icon: 🔐}
  - {icon: 😠}
  - {icon: ⛑️}
  - {icon: 🥾}
  - {icon: 🧭}
  - {icon: 👟}
  - {icon: ⏱️}
  - {icon: 🏅}
  - {icon: 📕}
  - {icon: 🕯️}
  - {icon: 🫖}
  - {icon: 🧤}
  - {icon: 🔦}
  - {icon: 🗝️}
  - {icon: 🔍}
  - {icon: 📓}
  - {icon: 🩺}
  - {icon: 🩹}
  - {icon: 🌡️}
  - {icon: 💼}
  - {icon: 📱}
  - {icon: 👔}
  - {icon: 📷}
  - {icon: 🚲}
  - {icon: 🎩}
  - {icon: 👗}
  - {icon: 🎺}
  - {icon: 👓}
  - {icon: 🏡}
  - {icon: 🚗}
  - {icon: 🛏️}
chop-chop-pages:
  sheet:
    results:
    - {face: −, icon: 🙈, colour: red}
    - {icon: 🙂, colour: yellow}
    - {face: +, icon: 🎉, colour: green}
  guide:
    ways:
    - {icon: 💬, colour: blue}
    - {icon: 🎲, colour: yellow}
    - {icon: 🎟️, colour: purple}
kit:
  card: {text_icon: 🎭, question_icon: 🤝, blank_icon: 🖍}
paper-dice:
  last_step: {icon: 🎲}
pirate-pages:
  decision: {fight_icon: ⚔️, breaks_icon: 💥, again_icon: 🃏}
  spares:
  - {colour: red}
  - {icon: 🦜, colour: blue}
  - {icon: ⭐, colour: yellow}
  actions:
    objects:
      fit: [🎛️]
    results:
      power: {badge: ×2}
  tokens:
    flag_icon: ☠️
    markers: {icon: heart}
    hits: {icon: 💥}
  guide:
    steps:
      icons: {deck: 🎲}
printer:
  folding: {cut_icon: ✂️}
  box:
    last_step: {icon: 🃏}
    piles:
    - {icon: 🃏, colour: green}
    - {icon: 🏁, colour: blue}
rocket-house:
  icon: 🚀
  basics:
    traits:
    - {icon: 🦁}
    - {icon: 💪}
    - {icon: 🏃}
    actions:
    - {icon: 🥊}
    benefits:
      icon: 🍀
      rows:
      - {icon: 🔑}
      - {icon: 👋}
      - {icon: 👣}
      - {icon: 🚪}
      - {icon: 👏}
      - {icon: 🍎}
    complications:
      icon: 🍌
      rows:
      - {icon: 🎒}
      - {icon: 🔔}
      - {icon: 🌧️}
      - {icon: 👀}
      - {icon: 👟}
      - {icon: ⏳}
  settings:
  - icon: 🚀
    traits:
    - {icon: 🎯}
    - {icon: 🛸}
    - {icon: 🔬}
    - {icon: 💬}
    - {icon: 🐾}
    powers:
    - {icon: 💭}
    - {icon: 🔮}
    - {icon: 🧲}
    - {icon: 🤖}
    actions:
    - {icon: ⚡}
    - {icon: 🤫}
    - {icon: 🚀}
    benefits:
      icon: 🌟
      rows:
      - {icon: 🔋}
      - {icon: 🤖}
      - {icon: 🚪}
      - {icon: 📡}
      - {icon: 👽}
      - {icon: 🍦}
    complications:
      icon: ☄️
      rows:
      - {icon: 🎈}
      - {icon: 🚨}
      - {icon: 🔧}
      - {icon: 🌫️}
      - {icon: 🐌}
      - {icon: 🔦}
  - icon: 🏰
    traits:
    - {icon: ⚔️}
    - {icon: 🐴}
    - {icon: 🦉}
    - {icon: 💗}
    - {icon: 🐾}
    powers:
    - {icon: 🧚}
    - {icon: 🔮}
    - {icon: 🪄}
    - {icon: 🦊}
    actions:
    - {icon: ⚔️}
    - {icon: 🤫}
    - {icon: 🏇}
    benefits:
      icon: 🌟
      rows:
      - {icon: 🗝️}
      - {icon: 🐦}
      - {icon: 🌳}
      - {icon: 🧚}
      - {icon: 👑}
      - {icon: 🥧}
    complications:
      icon: 🐸
      rows:
      - {icon: 🐸}
      - {icon: 🌹}
      - {icon: 🦆}
      - {icon: 🌫️}
      - {icon: 👢}
      - {icon: 🐉}
  states:
    stunned: {icon: 💫, colour: yellow}
    hurt: {icon: 🩹, colour: red, badge: −1}
    winded: {icon: 💨, colour: blue, badge: −2}
    knocked-out: {icon: 😴, colour: purple}
    tripped: {icon: 🍌, colour: orange, badge: −1}
  manoeuvres:
    called-shot: {icon: 🎯, colour: green, badge: −1}
    full-defence: {icon: 🛡️, colour: green, badge: '+2'}
    disarm: {icon: 🧤, colour: green, badge: −1}
    trip: {icon: 🦶, colour: green, badge: −1}
rocket-house-pages:
  guide:
    combat:
      points:
      - {icon: 🤏}
      - {icon: 🛏️}
sips:
  icon: 🌈
  attributes:
    smile: {icon: ✨, colour: purple}
    body: {icon: 💪, colour: orange}
    heart: {icon: ❤, colour: red}
    hands: {icon: ✋, colour: green}
    feet: {icon: 👣, colour: blue}
    thoughts: {icon: 💡, colour: purple}
  difficulties:
    simple: {icon: 🧥}
    complicated: {icon: 🎀}
    difficult: {icon: 🐕}
    advanced: {icon: 🤹}
    heroic: {icon: 🚀}
  skills:
    icon: ⭐
    others: {Baking: 🧁, Bikes: 🚲, Building: 🧱, Climbing: 🧗, Computers: 💻, Dancing: 💃, Dinosaurs: 🦕, Drawing: ✏, First Aid: 🩹,
      Fishing: 🎣, Fixing: 🔧, Football: ⚽, Gardening: 🌱, Gymnastics: 🤸, Inventing: ⚙, Jokes: 🤡, Magic: 🎩, Maps: 🗺, Maths: 🧮,
      Music: 🎵, Nature: 🌳, Puzzles: 🧩, Reading: 📚, Running: 🏃, Science: 🧪, Singing: 🎤, Space: 🪐, Swimming: 🏊}
  powers:
    icon: ⚡
    ideas:
    - {icon: 🍀}
    - {icon: 🤖}
    - {icon: 🦋}
    - {icon: 👖}
    - {icon: 🐙}
    - {icon: 👻}
    - {icon: 🦜}
    - {icon: 🐜}
    - {icon: 🐠}
    - {icon: 🌟}
    - {icon: 🐉}
    - {icon: 🖍}
    - {icon: 🐘}
    - {icon: 🐆}
    - {icon: 🦎}
    - {icon: 🌻}
    - {icon: ❄}
    - {icon: 👃}
  deck:
    icon: 🩹
    card_icon: 🎭
    standard:
      skinned_knees: {icon: 🦵, colour: orange}
      busted_lip: {icon: 👄, colour: orange}
      booboos: {icon: 🩹, colour: orange}
      sprained_ankle: {icon: 🦶, colour: orange}
      hurt_feelings: {icon: 💔, colour: purple}
      angry: {icon: 😠, colour: red}
      sad: {icon: 🌧, colour: blue}
      crying: {icon: 😭, colour: blue}
      lonely: {icon: 🐧, colour: blue}
      homesick: {icon: 🏡, colour: purple}
      scared: {icon: 🙈, colour: purple}
      bored: {icon: 🐌, colour: green}
      hyper: {icon: 🐒, colour: yellow}
      distracted: {icon: 🦋, colour: yellow}
      tired: {icon: 😴, colour: green}
    lost_power: {icon: 🔌, colour: red}
    adult:
      broken_arm: {icon: 🦴, colour: red}
      arm_in_cast: {icon: 🖍, colour: orange}
      bad_back: {icon: 🐢, colour: orange}
      exhausted: {icon: ☕, colour: green}
      heartbroken: {icon: 🥀, colour: purple}
  tables:
    consequence: {icon: 🩹}
    own_card: {icon: 🃏}
    invent: {icon: ✏}
    skills: {icon: ⭐}
    powers: {icon: ⚡}
    adventures:
      icon: 🗺
      rows:
      - {icon: 🐉}
      - {icon: 🌙}
      - {icon: 🧦}
      - {icon: 🐳}
      - {icon: 🎂}
      - {icon: ⛄}
sips-pages:
  guide:
    ready:
      steps:
      - {icon: ✂}
      - {icon: 🖍}
      - {icon: 💬}
    consequences:
      points:
      - {icon: 🩹}
      - {icon: 🧗}
      - {icon: 🤝}
      - {icon: 🔌}
    together:
      points:
      - {icon: 🙌}
      - {icon: 🏁}
space-pirates:
  rooms:
    pilot:
      icon: 🕹️
      colour: purple
      words: [cockpit, helm, pilots, pilot room, flight deck, steering]
    weapons:
      icon: 🎯
      colour: red
      words: [weapon, guns, gun, laser, lasers, cannon, cannons, weapons room, weapons bay]
    shields:
      icon: 🛡️
      colour: blue
      words: [shield, shield room, shields room]
    medical:
      icon: 🩹
      colour: green
      words: [med, medic, medical bay, med bay, sick bay, hospital, doctor, infirmary, medical room]
    power:
      icon: ⚡
      colour: orange
      words: [power room, reactor, generator]
    storage:
      icon: 🔋
      colour: yellow
      words: [store, stores, store room, storage room, storage bay, cell storage, cells]
    airlock:
      icon: 🚪
      colour: grey
      words: [airlocks, lock, dock, docking bay, hatch]
    hall:
      icon: ✨
      colour: white
      words: [hallway, corridor, passage, room, empty, empty room]
  room_icons: {kitchen: 🥞, garden: 🌱, bedroom: 🛏️, bathroom: 🛁, library: 📚, playroom: 🧸, lab: 🔬, lookout: 🔭, tower: 🗼, workshop: 🔧,
    zoo: 🦒, disco: 🎵, gym: 🏀, cinema: 🍿, cargo: 📦, engine: ⚙️}
  colours: {pirates: grey, pirate_ship: red, ship: blue, doors: white, cells: yellow}
  orders:
  - {icon: ⚔️}
  - {icon: 🏴‍☠️}
  - {icon: ✊}
  - {icon: 🔋}
  - {icon: 👣}
  - {icon: 💤}
  pirate_rules:
    together: {icon: 👯}
    door: {icon: 🚪}
    choice: {icon: 🃏}
    bridge: {icon: 🚧}
    home: {icon: 🏠}
    ship: {icon: 🔨}
    next_ship: {icon: 💥}
  actions:
    step: {icon: 👣}
    mend: {icon: 🔧}
    take: {icon: ✊}
    fit: {icon: 🔋}
    attack: {icon: ⚔️}
    work: {icon: 🎛️}
  crew_rules:
    check: {icon: 🎲}
    fight: {icon: ⚔️}
    one_seat: {icon: 💺}
    stasis: {icon: 😴}
    dropped: {icon: 🔋}
    limits: {icon: 🚀}
  variants:
    shields_need_friend: {icon: 🛡️}
    medical_needs_friend: {icon: 🩹}
    power_boosts_one: {icon: ⚡}
    shake_breaks_bridge: {icon: 🕹️}
    shared_consoles: {icon: 💺}
  tables:
    choices: {icon: 🦜}
    choices_d6: {icon: 🦜}
theme:
  rainbow: [yellow, blue, red, green, purple, orange]
  dice: {'2': yellow, '4': green, '6': blue, '8': purple, '10': orange, '12': red, '20': yellow}
