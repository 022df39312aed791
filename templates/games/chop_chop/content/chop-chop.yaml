title: Chop Chop
icon: ⏱️
credit: Chop Chop is a game by DaveF.
names: [Doc Juniper, Marlowe Finch, Penny Scoop, Professor Plumtree, Dot Dash, Hattie Quick, Otto Biscuit,
        Ruby Riddle, Felix Fable, Mabel Maple, Ivy Inkwell, Barnaby Bell]

# `original` is printed in place of `name` when a scenario asks for the original words.
ladders:
  skill: {name: Skill, icon: 🛠️}
  not possible: {name: Not Possible, icon: 🚫}
  unskilled: {name: Unskilled, icon: 🐣}
  trained: {name: Trained, icon: 👍}
  master: {name: Master, icon: 🏆}
  superhero: {name: Superhero, icon: 🦸}
  health: {name: Health, icon: ❤️}
  dead: {name: Knocked Out, original: Dead, icon: 😵}
  injured: {name: Injured, icon: 🤕}
  normal: {name: Normal, icon: 🙂}
  protected: {name: Protected, icon: ⛑️}
  invulnerable: {name: Invulnerable, icon: 🛡️}
  sanity: {name: Courage, original: Sanity, icon: 🦁}
  catatonic: {name: Frozen, original: Catatonic, icon: 🥶}
  shocked: {name: Shocked, icon: 😲}
  stable: {name: Stable, icon: 😌}
  stoic: {name: Stoic, icon: 😎}
  unshakable: {name: Unshakable, icon: 🏔️}
  wealth: {name: Wealth, icon: 💰}
  bankrupt: {name: Empty Purse, original: Bankrupt, icon: 💸}
  poor: {name: Few Coins, original: Poor, icon: 🪙}
  average: {name: Average, icon: 👛}
  rich: {name: Rich, icon: 💎}
  billionaire: {name: Billionaire, icon: 🏰}

professions:
  soldier:
    name: Soldier
    icon: 🎖️
    main_skills: [Weapons]
    related: [Camping, Map Reading, Climbing]
    possessions: [Helmet, Boots, Compass]
  athlete:
    name: Athlete
    icon: 🏅
    main_skills: [Running, Swimming, Football, Gymnastics]
    free_choice: true
    related: [Climbing, Cycling, First Aid]
    possessions: [Trainers, Stopwatch, Medal]
  clergy:
    name: Clergy
    icon: 🕯️
    main_skills: [Theology]
    related: [Singing, History, Languages]
    possessions: [Old book, Candle, Teapot]
  criminal:
    name: Criminal
    icon: 🦝
    main_skills: [Picking Pockets, Cracking Safes, Intimidating]
    free_choice: true
    related: [Sneaking, Streetwise, Disguise]
    possessions: [Gloves, Torch, Odd keys]
  detective:
    name: Detective
    icon: 🕵️
    main_skills: [Streetwise, Contacts, Perception]
    related: [Disguise, Sneaking, Riddles]
    possessions: [Magnifying glass, Notebook, Torch]
  doctor:
    name: Doctor
    icon: 🩺
    main_skills: [First Aid]
    related: [Biology, Chemistry, Perception]
    possessions: [Stethoscope, Plasters, Thermometer]
  executive:
    name: Executive
    icon: 💼
    main_skills: [Bargaining, Speeches, Contacts]
    free_choice: true
    related: [Sums, Computers, Languages]
    possessions: [Briefcase, Phone, Smart tie]
  journalist:
    name: Journalist
    icon: 📰
    main_skills: [Streetwise, Contacts, Languages]
    related: [Photography, Storytelling, Perception]
    possessions: [Camera, Notebook, Bicycle]
  performer:
    name: Performer
    icon: 🎭
    main_skills: [Singing, Dancing, Juggling, Acting]
    free_choice: true
    related: [Disguise, Storytelling, Gymnastics]
    possessions: [Top hat, Costume, Trumpet]
  professor:
    name: Professor
    icon: 🎓
    main_skills: [History, Biology, Astronomy, Chemistry]
    free_choice: true
    related: [Languages, Speeches, Sums]
    possessions: [Old book, Spectacles, Teapot]
  dilettante:
    name: Dilettante
    icon: 🎩
    possessions: [Big house, Top hat, Motor car]
no_profession:
  name: No profession
  icon: 🎒
  possessions: [Cheap lodgings]

skills:
  - {name: Acting, icon: 🎭}
  - {name: Animals, icon: 🐾}
  - {name: Astronomy, icon: 🔭}
  - {name: Baking, icon: 🧁}
  - {name: Bargaining, icon: 🤝}
  - {name: Biology, icon: 🌿}
  - {name: Camping, icon: ⛺}
  - {name: Chemistry, icon: 🧪}
  - {name: Climbing, icon: 🧗}
  - {name: Computers, icon: 💻}
  - {name: Contacts, icon: 📞}
  - {name: Cooking, icon: 🍳}
  - {name: Cycling, icon: 🚲}
  - {name: Dancing, icon: 💃}
  - {name: Disguise, icon: 🥸}
  - {name: Drawing, icon: 🖍️}
  - {name: First Aid, icon: 🩹}
  - {name: Football, icon: ⚽}
  - {name: Gardening, icon: 🌻}
  - {name: Gymnastics, icon: 🤸}
  - {name: History, icon: 📜}
  - {name: Juggling, icon: 🤹}
  - {name: Languages, icon: 💬}
  - {name: Map Reading, icon: 🗺️}
  - {name: Mending, icon: 🔧}
  - {name: Perception, icon: 👀}
  - {name: Photography, icon: 📷}
  - {name: Riddles, icon: 🧩}
  - {name: Running, icon: 🏃}
  - {name: Sailing, icon: ⛵}
  - {name: Singing, icon: 🎤}
  - {name: Sneaking, icon: 🤫}
  - {name: Speeches, icon: 📣}
  - {name: Storytelling, icon: 📖}
  - {name: Streetwise, icon: 🏙️}
  - {name: Sums, icon: 🧮}
  - {name: Swimming, icon: 🏊}
abilities:
  - {name: Hears ghosts, icon: 👻}
  - {name: Sees in the dark, icon: 🦉}
  - {name: Never gets lost, icon: 🧭}
  - {name: Nose like a bloodhound, icon: 👃}
  - {name: Remembers everything, icon: 🐘}
  - {name: Bends like rubber, icon: 🐙}
  - {name: Copies any voice, icon: 🦜}
  - {name: Lands like a cat, icon: 🐈}
powers:
  - {name: Turns invisible, icon: 🌫️}
  - {name: Flies, icon: 🦅}
  - {name: Stops time, icon: ⏳}
  - {name: Shrinks to mouse size, icon: 🐭}
  - {name: Walks through walls, icon: 🧱}
  - {name: Calls up a storm, icon: 🌩️}
keepsakes:
  - {name: Lucky sock, icon: 🧦}
  - {name: Ball of string, icon: 🧶}
  - {name: Yo-yo, icon: 🪀}
  - {name: Seashell, icon: 🐚}
  - {name: Teddy bear, icon: 🧸}
  - {name: Umbrella, icon: ☂️}
other_pictures:
  - {name: Weapons, icon: 🏹}
  - {name: Theology, icon: 🕯️}
  - {name: Picking Pockets, icon: 👛}
  - {name: Cracking Safes, icon: 🔐}
  - {name: Intimidating, icon: 😠}
  - {name: Helmet, icon: ⛑️}
  - {name: Boots, icon: 🥾}
  - {name: Compass, icon: 🧭}
  - {name: Trainers, icon: 👟}
  - {name: Stopwatch, icon: ⏱️}
  - {name: Medal, icon: 🏅}
  - {name: Old book, icon: 📕}
  - {name: Candle, icon: 🕯️}
  - {name: Teapot, icon: 🫖}
  - {name: Gloves, icon: 🧤}
  - {name: Torch, icon: 🔦}
  - {name: Odd keys, icon: 🗝️}
  - {name: Magnifying glass, icon: 🔍}
  - {name: Notebook, icon: 📓}
  - {name: Stethoscope, icon: 🩺}
  - {name: Plasters, icon: 🩹}
  - {name: Thermometer, icon: 🌡️}
  - {name: Briefcase, icon: 💼}
  - {name: Phone, icon: 📱}
  - {name: Smart tie, icon: 👔}
  - {name: Camera, icon: 📷}
  - {name: Bicycle, icon: 🚲}
  - {name: Top hat, icon: 🎩}
  - {name: Costume, icon: 👗}
  - {name: Trumpet, icon: 🎺}
  - {name: Spectacles, icon: 👓}
  - {name: Big house, icon: 🏡}
  - {name: Motor car, icon: 🚗}
  - {name: Cheap lodgings, icon: 🛏️}
