quests:
  - id: volcano-cold
    title: The Volcano Has a Cold
    icon: 🌋
    summary: The volcano keeps sneezing, so the heroes take it a hanky.
    opening:
      name: Atchoo!
      place: nest
      cast: [diplodocus]
      read: >
        Aaah... aaah... ATCHOO! All the eggs jump out of the nest, and drop back in. “It's the volcano,
        {heroes},” sighs Auntie Noodle the diplodocus. “The poor thing has a cold. Somebody must take it a
        hanky, before these eggs are scrambled.”
      tasks:
        - id: hanky
          name: Make the biggest hanky in the world
          needs: [making, thinking]
          about: [art, tidying]
          success: Forty leaves, sewn with grass. You roll it up like a carpet.
          fail: It is mostly holes. Auntie Noodle lends you her bedspread instead.
    links:
      - Off you march, with the hanky on your shoulders.
      - ATCHOO! The volcano sounds much closer now.
    finale:
      name: A big blow
      place: volcano
      read: >
        Here you are at last. The volcano has a red top, and something is running down one side. “Go away,” it
        snuffles. “I'b not ill.” It does not want to have its nose wiped. Do you know anybody like that, {hero}?
      tasks:
        - id: coax
          name: Talk it round
          needs: [kindness, performing]
          about: [talking, healing]
          success: “Oh, all right,” it says. “But gently.”
          fail: It sulks, until you promise it a sticker.
        - id: close
          name: Look up its nose
          needs: [bravery, noticing]
          about: [healing]
          success: There is a feather in there. It isn't a cold at all!
          fail: A warm sniff lifts you off your feet. On the way past, you see a feather in there!
          consequence: scared
        - id: blow
          name: Hold up the hanky
          needs: [strength]
          about: [healing]
          together: Everybody take a corner, and shout “Blow!”
          alone: Hook one corner on a tree, hold the other, and shout “Blow!”
          success: PAAARP! Out shoots one small feather.
          fail: PAAARP! You sail away on the hanky, and so does the feather.
    ending: >
      The volcano takes a long, clear breath. “Thank you, {heroes},” it says, and puffs you a smoke ring shaped
      like a heart. Back in the nest, the eggs lie still at last.
    reward: {name: Volcano Nurse, icon: 🌋, text: A pebble that always stays warm.}
  - id: tooth
    title: Mr Rumble's Wobbly Tooth
    icon: 🦷
    summary: A T. rex has lost a tooth, and it is too heavy for the tooth fairy to collect.
    opening:
      name: A gap
      place: cave
      cast: [t-rex]
      read: >
        “Look, {heroes}!” says Mr Rumble the T. rex. “My firtht wobbly tooth!” Clonk. It falls out. But the
        tooth fairy has left a note. “Too heavy. Please deliver to the top of the volcano.” And Mr Rumble is far
        too shy to go out with a gap.
      tasks:
        - id: lift
          name: Pick up the tooth
          needs: [strength]
          success: Hup! It is like carrying a pointy dog.
          fail: It won't lift, but it rolls very nicely. Mind your toes!
          consequence: booboos
    links:
      - You set off with the tooth. A large bush with a tail tiptoes after you.
      - The tooth is getting heavier, and that bush is still following you.
    finale:
      name: The tooth fairy
      place: volcano
      cast: [t-rex]
      read: >
        On top of the volcano, a dragonfly in a hard hat is building a castle. It is the tooth fairy! “Just the
        thing for my tower,” she says. “But I have to see the gap. It's the rule.” The bush behind you starts to
        tremble. Who could be in there, {hero}?
      tasks:
        - id: smile
          name: Get Mr Rumble to smile
          needs: [performing, kindness]
          about: [jokes]
          success: Out of the bush comes the biggest, gappiest grin in the valley.
          fail: You forget the end of your joke. That is what makes him laugh!
        - id: measure
          name: Lean in and measure the gap
          needs: [bravery, thinking]
          about: [science]
          success: It is exactly one child wide. The fairy writes that down.
          fail: He breathes out, and you fly off with a whistle. He can whistle!
        - id: tower
          name: Stand the tooth on her castle
          needs: [making]
          about: [art]
          together: Put all your fingertips together to make a pointy roof.
          alone: The fairy takes one side. Make a pointy roof with the grown-up's hands.
          success: It is the tallest tower that she has ever had.
          fail: It topples over. “A slide!” she says. “Even better.”
    ending: >
      The fairy pays with a coin as big as a pancake. Mr Rumble shows his gap to everybody, all the way home.
      “Thank you, {heroes},” he says. “I think thith one ith wobbly too.”
    reward: {name: Tooth Porter, icon: 🦷, text: A fairy coin. It is good for one big smile.}
  - id: sleepover
    title: Pudding's First Sleepover
    icon: 🧸
    summary: A baby triceratops has gone to a sleepover and left her cuddly rock behind.
    opening:
      name: Forgotten!
      place: nest
      cast: [diplodocus]
      read: >
        “Oh no, {heroes}!” says Auntie Noodle the diplodocus. “Little Pudding has gone to sleep over at the
        bats' cave, and she has forgotten Gerald. She can't sleep without Gerald.” Who is Gerald? He is her
        cuddly rock.
      tasks:
        - id: find
          name: Find Gerald among the other rocks
          needs: [noticing, thinking]
          about: [tidying]
          success: He is the one with the chewed corner.
          fail: You cuddle every rock. The very last one is warm, and a bit dribbly. Gerald!
    links:
      - You set off for the cave, taking turns to carry Gerald.
      - The sun is going down. Gerald says nothing, but you can tell that he is worried.
    finale:
      name: Upside-down bedtime
      place: cave
      cast: [triceratops]
      read: >
        You reach the cave just as the little bats are hanging up for bed. Pudding the triceratops is trying to
        hang up too. “I'm having a lovely time,” she says, and her lip wobbles. She is a long way in, where it
        is dark. Will you go to her, {hero}?
      tasks:
        - id: dark
          name: Carry Gerald through the dark
          needs: [bravery]
          about: [dark]
          success: “GERALD!” She drops off the ceiling and hugs him tight.
          fail: You jump at a drip, and let go. Gerald rolls the rest of the way by himself. “GERALD!”
          consequence: scared
        - id: home
          name: Tell her that it is all right to miss home
          needs: [kindness]
          about: [honesty]
          success: “Do you miss it too, sometimes?” she asks. What do you say?
          fail: Now you miss home too. She lets you have a go with Gerald.
          consequence: sad
        - id: hammock
          name: Hang up a hammock for her
          needs: [making, strength]
          about: [outdoors]
          together: Join hands to make a hammock, and swing it gently.
          alone: The bats take one end. Make a hammock with the grown-up's hands.
          success: Now she can hang like a bat, the right way up.
          fail: It sags to the floor. The bats all come down to try sleeping her way.
    ending: >
      “Night night, {heroes},” mumbles Pudding, with Gerald under her chin. In the morning she asks to stay for
      a week, and every little bat wants a cuddly rock.
    reward: {name: Friend of Gerald, icon: 🪨, text: "A very small cuddly rock. What is its name?"}
  - id: air-mail
    title: The Parcel That Purred
    icon: 📦
    summary: Flap has hurt a wing, so the heroes deliver a parcel that wriggles.
    opening:
      name: Special delivery
      place: volcano
      cast: [pterodactyl]
      read: >
        CRASH! Flap the pterodactyl has landed. “I've bent my wing, {heroes},” he squawks. “Will you take this
        parcel to Auntie Noodle? It says THIS WAY UP and DO NOT TICKLE.” The parcel hops away.
      tasks:
        - id: catch
          name: Catch the parcel
          needs: [running, throwing]
          about: [games]
          success: Got it! It purrs. What do you think is inside?
          fail: You chase it in circles until you sit down. It hops into your lap.
          consequence: tired
    links:
      - On you go, with the parcel wriggling under your arm.
      - The parcel has grown a bit longer. You are nearly sure of it.
    finale:
      name: Sign here, please
      place: nest
      cast: [diplodocus]
      read: >
        At last you find four feet, and a long way up, Auntie Noodle the diplodocus. “For me?” she croaks.
        “Bring it up, {hero}. My neck is so cold that it won't bend.” The parcel bursts. Out tumbles the
        longest, woolliest caterpillar in the world!
      tasks:
        - id: label
          name: Work out what it is for
          needs: [thinking, noticing]
          about: [animals]
          success: It is long, it is woolly, and it loves cuddles. It is a scarf!
          fail: You try it as a skipping rope. “I'm a SCARF,” it says.
        - id: neck
          name: Take one end to the top of her neck
          needs: [bravery, strength]
          about: [climbing]
          success: Up and up, until you are eye to eye. “Hello, dear,” she says.
          fail: You slide all the way down again, wheee! The caterpillar crawls up by itself.
        - id: wind
          name: Wind it round and round
          needs: [making]
          about: [washing]
          together: Hold hands, and walk in a ring around the grown-up.
          alone: The caterpillar helps. Walk three times round the grown-up.
          success: Ninety turns, and a bow under her chin.
          fail: You wind yourselves in too. It is very cosy in there.
    ending: >
      Slowly, Auntie Noodle's neck unbends, all the way down to give you a kiss. “Just what I ordered,
      {heroes}.” The scarf purrs. Go on, you can tickle it now.
    reward: {name: Dinosaur Postie, icon: 📦, text: A stamp with Flap on it. He is upside down.}
meetings:
  - id: sleeper
    name: A hill that snores
    place: fern-forest
    read: >
      Deep in the ferns, a spiky hill is lying right across the path. It goes up. It goes down. It is a
      stegosaurus, fast asleep, with a sign on her tail that says “Five more minutes”. The sign has moss on it.
      How will you get past, {hero}?
    tasks:
      - id: over
        name: Tiptoe over the top
        needs: [sneaking, running]
        about: [climbing]
        success: Spike by spike, over you go. Show me your quietest feet!
        fail: She rolls over, and tips you off on the far side. That will do.
        late: She dreams that you are a teddy, and you have to be cuddled for a bit.
        consequence: skinned-knees
      - id: lullaby
        name: Keep her asleep while you get your things across
        needs: [performing, patience]
        about: [music, stories]
        success: What do you sing? She smiles, and sucks her thumb.
        fail: One eye opens. “Is it school?” No. “Oh, good.” The eye shuts.
  - id: stuck
    name: Squelch
    place: mud-swamp
    read: >
      Here is the swamp, and here are three little raptors, stuck in it up to their knees. “We were told not to
      jump in the mud,” says one. “So we hopped,” says another. “Get us out, {hero}, and we'll show you the dry
      way across.”
    tasks:
      - id: tufts
        name: Hop out to them on the tufts of grass
        needs: [running]
        about: [games]
        success: Hop, hop, hop, with clean socks!
        fail: Hop, hop, splat. You get there on your tummy.
        late: By now they are in up to their chins, and blowing bubbles.
      - id: pull
        name: Pull them out
        needs: [strength]
        about: [outdoors]
        success: Shloop, shloop, shloop! They lead you across, in a muddy line.
        fail: They pop out of their boots, and land on you. Then they lead you across, in their socks.
        consequence: booboos
  - id: copycat
    name: Stop copying me
    place: waterfall
    read: >
      The path goes behind the waterfall, but a small, frilly dinosaur is in the way. You step left. So does
      she. “Excuse me,” you say. “Excuse me,” she says. She is copying everything you do! Now what, {hero}?
    tasks:
      - id: trick
        name: Think of a move that gets her out of the way
        needs: [thinking, performing]
        about: [games, jokes]
        success: Show me! She copies it beautifully, and ends up behind you.
        fail: “I give up,” you say, and step aside. “I give up,” she says, and steps aside. Oh!
        consequence: tired
      - id: dash
        name: Dash behind the water
        needs: [running, bravery]
        about: [water]
        success: Through the rainbow, and not a drop on you. “Goodbye!” you call. “Goodbye!” she calls.
        fail: You come out dripping, and shake like a dog. Far behind you, so does she.
        late: A fish drops into your pocket, and you have to take it back.
forks:
  - id: crossing
    name: No bridge
    place: river
    read: >
      You come to a wide, brown river. Bridges haven't been invented yet. There are some bumpy stepping stones,
      with eyes. There is also a heap of logs and creepers. What do you think, {hero}?
    choice: Will you ask the stepping stones nicely, or invent the bridge?
    tasks:
      - id: ask
        name: Ask the stepping stones
        needs: [kindness, bravery]
        about: [talking, animals]
        success: They are crocodiles, and nobody has ever said please. They line up at once.
        fail: They get the giggles halfway, and squirt you on to the far bank.
        ending: The crocodiles start a ferry. The fare is one “please”.
      - id: bridge
        name: Invent the bridge
        needs: [making, thinking]
        about: [outdoors, science]
        success: It works! You stroll across. What will you call it?
        fail: It floats away with you on it, and bumps the far bank. You have invented the boat!
        ending: Dinosaurs come from miles around to try your invention. It is named after you.
  - id: gorge
    name: A long way down
    place: waterfall
    cast: [pterodactyl]
    read: >
      The path stops at the top of a waterfall, and starts again at the bottom. “Swing down on a creeper!”
      squawks Flap the pterodactyl. “Or sit on a big leaf, and slide. I'll give you marks out of ten, {hero}.”
    choice: Will you swing, or slide?
    tasks:
      - id: swing
        name: Swing on a creeper
        needs: [strength, bravery]
        about: [climbing, outdoors]
        success: Let me hear your jungle yell! “Ten!” says Flap.
        fail: You swing out, and back, and out, and drop into a bush. “Eleven!” says Flap.
        ending: Flap takes up swinging. It is much safer than his flying.
      - id: slide
        name: Slide on a leaf
        needs: [steering, running]
        about: [water]
        success: Swoosh! You skim across the pool, and step off dry. “Ten!” says Flap.
        fail: The leaf gets there first, and you get there with a splash. “Eleven!” says Flap.
        ending: Leaf sliding catches on. You can hear the splashes all summer.
  - id: munchers
    name: The path has been eaten
    place: fern-forest
    read: >
      In the fern forest, some duck-billed dinosaurs are having lunch. They have eaten the signpost. “It was
      delicious,” says one. “I think it said left. Or lettuce.” {hero}, which way now?
    choice: Will you climb a tree to look, or piece the crumbs together?
    tasks:
      - id: look
        name: Climb a tree to look
        needs: [running, noticing]
        about: [climbing, outdoors]
        success: There is the way, as plain as anything!
        fail: Somebody eats the tree. On your way down, you spot the path.
        ending: The duckbills promise never to eat your lookout tree. Not twice, anyway.
      - id: crumbs
        name: Piece the signpost together
        needs: [thinking, making]
        about: [stories, games]
        success: It says THIS WAY. So that is the way you go.
        fail: Now it says WAY THIS. You walk backwards, and it works.
        ending: Your signpost is still there. The duckbills only lick it now and then.
