title: SIPS
icon: 🌈
credit: SIPS, the Simple Imaginative Play System, was designed by Celebrim.
names: [Pip, Juno, Otis, Wren, Milo, Hazel, Kofi, Suki, Arlo, Nell, Ravi, Tilly, Bo, Imani, Felix, Luna, Teo, Maisie,
        Idris, Poppy, Kai, Noor, Jasper, Olive, Sami, Dot, Hugo, Amara, Finn, Mei]

die: "d{faces}"
stages: {younger: Little one to look after, child: Child, youth: Youth, adult: Grown-up}

attributes:
  smile:
    name: Smile
    icon: 😊
    colour: yellow
    covers: ideas and friends
    dice: {d2: a peekaboo smile, d4: a shy smile, d6: a warm smile, d8: a bright smile, d10: a sunny smile,
           d12: a dazzling smile, d20: lights up the room}
  body:
    name: Body
    icon: 💪
    colour: orange
    covers: tough and healthy
    dice: {d2: small and snuggly, d4: light as a feather, d6: full of beans, d8: fit and sturdy, d10: tough as boots,
           d12: strong as a bear, d20: solid as a rock}
  heart:
    name: Heart
    icon: ❤
    colour: red
    covers: brave and patient
    dice: {d2: a cuddly heart, d4: a tender heart, d6: a hopeful heart, d8: a steady heart, d10: a brave heart,
           d12: a lion's heart, d20: a hero's heart}
  hands:
    name: Hands
    icon: ✋
    colour: green
    covers: make and throw
    dice: {d2: tiny hands, d4: gentle hands, d6: helpful hands, d8: handy hands, d10: nimble hands,
           d12: amazing hands, d20: magic hands}
  feet:
    name: Feet
    icon: 👣
    colour: blue
    covers: run and jump
    dice: {d2: toddling feet, d4: strolling feet, d6: skipping feet, d8: quick feet, d10: fast feet,
           d12: lightning feet, d20: rocket feet}
  thoughts:
    name: Thoughts
    icon: 💡
    colour: purple
    covers: puzzles and facts
    dice: {d2: full of wonder, d4: a daydreamer, d6: a curious mind, d8: a keen mind, d10: a puzzle solver,
           d12: a deep thinker, d20: wise as an owl}

difficulties:
  simple: {name: Simple, icon: 🧥, lowest: 2, highest: 2, example: do up a zip}
  complicated: {name: Complicated, icon: 🎀, lowest: 3, highest: 4, example: tie a bow}
  difficult: {name: Difficult, icon: 🐕, lowest: 5, highest: 6, example: calm a noisy dog}
  advanced: {name: Advanced, icon: 🤹, lowest: 7, highest: 8, example: juggle apples}
  heroic: {name: Heroic, icon: 🚀, lowest: 9, highest: 10, example: land a spaceship}

skills:
  icon: ⭐
  suggested:
    Animals: 🐾
    Art: 🎨
    Camping: ⛺
    Cooking: 🍳
    Compassion: 🤗
    Courage: 🦁
    Games: 🎲
    Grooming: 🛁
    Hide: 🙈
    Honesty: 😇
    Housework: 🧹
    Laughter: 😄
    Kind: 💝
    Manners: 🎩
    Notice Stuff: 👀
    Obedient: 👂
    Schoolwork: 🎒
    Seek: 🔍
    Sports: ⚽
    Stories: 📖
  # Never rolled or suggested, but given their own picture.
  others: {Baking: 🧁, Bikes: 🚲, Building: 🧱, Climbing: 🧗, Computers: 💻, Dancing: 💃, Dinosaurs: 🦕, Drawing: ✏,
           First Aid: 🩹, Fishing: 🎣, Fixing: 🔧, Football: ⚽, Gardening: 🌱, Gymnastics: 🤸, Inventing: ⚙, Jokes: 🤡,
           Magic: 🎩, Maps: 🗺, Maths: 🧮, Music: 🎵, Nature: 🌳, Puzzles: 🧩, Reading: 📚, Running: 🏃, Science: 🧪,
           Singing: 🎤, Space: 🪐, Swimming: 🏊}
  too_broad: [Lucky, Luck, Super Smart, Genius, Everything, Good at Everything]
  vices: [Tricky, Mischief, Lies, Lying, Scary, Bully, Bullying]

powers:
  icon: ⚡
  ideas:  # The first ten make the printed table.
    - {name: Super lucky, icon: 🍀, die: d4}
    - {name: Robot pal, icon: 🤖, die: d4}
    - {name: Can fly, icon: 🦋, die: d6}
    - {name: Magic pockets, icon: 👖, die: d6}
    - {name: Stretchy arms, icon: 🐙, die: d8}
    - {name: Turns invisible, icon: 👻, die: d8}
    - {name: Talks to animals, icon: 🦜, die: d10}
    - {name: Shrinks, icon: 🐜, die: d10}
    - {name: Breathes in water, icon: 🐠, die: d12}
    - {name: Glows, icon: 🌟, die: d12}
    - {name: Has a pocket dragon, icon: 🐉, die: d4}
    - {name: Drawings come alive, icon: 🖍, die: d6}
    - {name: Strong as an elephant, icon: 🐘, die: d6}
    - {name: Fast as a cheetah, icon: 🐆, die: d8}
    - {name: Walks up walls, icon: 🦎, die: d8}
    - {name: Makes plants grow, icon: 🌻, die: d10}
    - {name: Makes it snow, icon: ❄, die: d10}
    - {name: Can sniff out anything, icon: 👃, die: d12}

optional_rules:
  beat: "Beat it: your total must be higher than the difficulty."
  super_heroic: "Super-heroic: roll a {die} to see if a skill grows."
  learning_through_failure: "Learning through failure: stars come from the challenges you fail."
  growing_up: "Growing up: attributes earn stars too. All shaded? Roll the die: its top number wins a bigger one."
  adult_consequences: "Adult Consequences: some add more than 2, and some outlast sleep and help."

deck:
  name: Consequences
  icon: 🩹
  box: Helper's number
  question: How could a friend help?
  swap_question: What great effort would swap it for {card}?
  card_icon: 🎭
  effects:
    harder: +{n} to every difficulty
    harmless: Nothing gets harder
    blocks_power: no super power
    blocks_ally: no ally's help
  tags: {crippling: Crippling, lasting: Lasting}
  standard:
    skinned_knees:
      name: Skinned Knees
      icon: 🦵
      colour: orange
      text: Ow, ow, ow! Walk like a robot whose knees won't bend.
      question: How could a friend get you back on your feet?
    busted_lip:
      name: Busted Lip
      icon: 👄
      colour: orange
      text: Bonk went the ball! Say everything in a tiny whisper.
      question: What could a friend find to soothe it?
    booboos:
      name: Booboos
      icon: 🩹
      colour: orange
      text: Show everyone each little bump. Yes, even that one!
      question: How would a friend play doctor for you?
    sprained_ankle:
      name: Sprained Ankle
      icon: 🦶
      colour: orange
      text: Hop, hop, wobble! You are a flamingo for now.
      question: How could a friend help you get along?
    hurt_feelings:
      name: Hurt Feelings
      icon: 💔
      colour: purple
      text: Fold your arms and give us your very best “Hmph!”
      question: How could a friend show that you matter?
    angry:
      name: Angry
      icon: 😠
      colour: red
      text: Stomp like a grumpy dinosaur. What made your hero so cross?
      question: How could a friend help you cool down?
    sad:
      name: Sad
      icon: 🌧
      colour: blue
      text: A little rain cloud is following you. Droop like a wet daisy.
      question: How could a friend bring the sun back?
    crying:
      name: Crying
      icon: 😭
      colour: blue
      text: Boo hoo! Now blow your nose like a trumpet.
      question: How could a friend turn sniffles into giggles?
    lonely:
      name: Lonely
      icon: 🐧
      colour: blue
      text: You're the only penguin on the ice. Call out a tiny “Hello?”
      question: How could a friend help you join in?
    homesick:
      name: Homesick
      icon: 🏡
      colour: purple
      text: Give a big sigh. What does your hero miss most about home?
      question: How could a friend make this place feel cosy?
    scared:
      name: Scared
      icon: 🙈
      colour: purple
      text: Peek through your fingers and let your knees go wibbly.
      question: How could a friend help you feel brave?
    bored:
      name: Bored
      icon: 🐌
      colour: green
      text: Flop over and ask, very slowly, “Are we there yet?”
      question: What game could a friend make up right now?
    hyper:
      name: Hyper
      icon: 🐒
      colour: yellow
      text: Wiggle! Jiggle! Say everything twice as fast!
      question: How could a friend help your wiggles settle?
    distracted:
      name: Distracted
      icon: 🦋
      colour: yellow
      text: Start to tell us something, and then… ooh, a butterfly!
      question: How could a friend get you back on track?
    tired:
      name: Tired
      icon: 😴
      colour: green
      text: Do your very biggest yawn. Did anyone else catch it?
      question: How could a friend perk you up?
  lost_power:
    name: Lost Super Power
    icon: 🔌
    colour: red
    penalty: 0
    blocks_power: true
    effect: No super power for now
    text: Strike your hero pose and… pfft. Nothing. Make the fizzle noise!
    question: How could a friend help you find your spark?
  adult:
    broken_arm:
      name: Broken Arm
      icon: 🦴
      colour: red
      penalty: 4
      lasting: true
      becomes: Arm in Cast
      text: Hold one arm very still and insist that you are fine.
    arm_in_cast:
      name: Arm in Cast
      icon: 🖍
      colour: orange
      lasting: true
      text: It itches just where you can't reach. Who will sign it?
      question: How could friends help while it mends?
    bad_back:
      name: Bad Back
      icon: 🐢
      colour: orange
      penalty: 3
      text: Say “oof” whenever you stand up, sit down or think of it.
      question: What could a friend take off your shoulders?
    exhausted:
      name: Exhausted
      icon: ☕
      colour: green
      penalty: 4
      text: Hunt everywhere for the glasses that are on your head.
      question: How could a friend win you five minutes' peace?
    heartbroken:
      name: Heartbroken
      icon: 🥀
      colour: purple
      lasting: true
      becomes: Sad
      text: Gaze out of the window. Every song is about you.

tables:
  consequence: {name: "Which Consequence?", icon: 🩹}
  own_card: {name: One of our own cards, icon: 🃏}
  invent: {name: Make one up!, icon: ✏}
  skills: {name: Skill ideas, icon: ⭐}
  powers: {name: Super powers, icon: ⚡}
  adventures:
    name: Adventure ideas
    icon: 🗺
    rows:
      - {text: A baby dragon follows you to school, icon: 🐉}
      - {text: The moon has lost its night light, icon: 🌙}
      - {text: All the odd socks have run away, icon: 🧦}
      - {text: A whale is stuck in the swimming pool, icon: 🐳}
      - {text: A giant needs a birthday cake, icon: 🎂}
      - {text: The snowman wants to see the beach, icon: ⛄}
