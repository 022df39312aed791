title: Follow That Nose!
world: snow
icon: 🥕
minutes: 25
summary: A snowman's nose has gone. He can still smell with it, and reports on its travels.
tokens:
  name: Good sniffs
  icon: 🥕
  read: Whenever you do well, he gets a good sniff. The more he sniffs, the more it twitches.
scenes:
  - id: gone
    name: Do I look different?
    place: cabin
    cast: [noseless-snowman]
    read: >
      “{heroes}, do I look different?” asks Mr Parsnip the snowman. His nose has gone! “The funny
      thing is, I can still smell with it. Sniff, sniff. It's somewhere windy. Oh! It's going very
      fast!” {recall}
    clue: “My nose is nowhere near cocoa. Cocoa always makes me sneeze.”
    recall:
      of: hidden-yeti
      read: “You'll find it, {heroes}!”
      after:
        found-you: “You found a whole yeti.”
        sofa: “And yes, I've checked the sofa.”
    aim: bring Mr Parsnip along
    tasks:
      - id: tray
        name: Push him along on a tray
        needs: [strength, steering]
        success: Off you go! All three of his parts arrive together.
        fail: His head goes on ahead. You have to run after it.
        late: His middle has stopped for a chat.
        consequence: tired
  - id: sniff
    name: Hay and wet dog
    place: two-trails
    read: >
      “Sniff! Now it smells of hay,” says Mr Parsnip. “And now, pooh, wet puppy!” Little hoofprints
      go to the lake. Little paw prints go to the wood. What is the worst smell that a nose could
      visit?
    aim: follow the nose's trail
    choice: Will you follow the hay, or the wet puppy?
    tasks:
      - id: skate
        name: Skate after the hoofprints
        needs: [running, bravery]
        about: [games]
        success: Swish, swish, and a twirl to finish!
        fail: You arrive on your knees, going backwards.
        consequence: skinned-knees
        ending: The reindeer can skate now. He says that he always could.
        then: reindeer
      - id: prowl
        name: Prowl after the paw prints
        needs: [sneaking, noticing]
        about: [animals]
        success: You creep up on three wolf cubs, who are creeping up on you.
        fail: Three wolf cubs shout “BOO!” They are very proud.
        consequence: scared
        ending: That night, the cubs howl your names. They get them nearly right.
        then: wolves
  - id: reindeer
    name: I meant to do this
    place: frozen-lake
    cast: [baby-reindeer]
    read: >
      A baby reindeer is lying with one leg pointing each way. “I meant to do this,” he says. “I
      trod on something orange. Help me up, and I'll point.”
    aim: stand the reindeer up
    tasks:
      - id: legs
        name: Get all four legs under him
        needs: [strength, thinking]
        about: [animals]
        success: One, two, three, four! “It shot up that hill.”
        fail: Each time one goes in, another pops out. Grr! One points up the hill.
        consequence: angry
    then: prize
  - id: wolves
    name: Howling school
    place: wolf-cubs
    read: >
      The cubs were playing fetch with an orange stick, and threw it too far. They will tell you
      where, but they only speak Howl.
    aim: ask the cubs where it went
    tasks:
      - id: howl
        name: Ask them in Howl
        needs: [performing, bravery]
        about: [music, talking]
        success: Let me hear it! They all point up the hill.
        fail: You howl “My hat is a sausage”. They laugh at you, and point uphill.
        consequence: hurt-feelings
  - id: prize
    name: First prize
    place: sledge-hill
    cast: [snow-hare]
    read: >
      “Sniff. Hare breath,” says Mr Parsnip. “Oh, I don't like this.” By the hill, Flurry the hare is giving herself first prize for sledging down it. Her paw hides the prize carrot. Her
      mouth opens.
    moments:
      - of: hidden-yeti
        read: Who has the yeti mitten? Put it on Mr Parsnip's eyes. He can't bear to look.
    aim: stop her from biting
    tasks:
      - id: stop
        name: Tell her where that carrot has been
        needs: [bravery, performing]
        about: [jokes]
        success: “It's a NOSE? With a COLD?” She shuts her mouth.
        wow: She wipes her paws for a very long time.
        fail: You forget what to say, and stare at her teeth. Luckily, the carrot drips.
        buy: A lemming would tell her, for all your pocket money.
        consequence: distracted
    showdown:
      name: Snowballs!
      opponent: snow-hare
      read: >
        “It's still my prize,” says Flurry. “Snowball fight for it!” Scoop one up. Pat it. Ready?
      press: {name: Throw, needs: throwing}
      hold: {name: Duck, needs: sneaking}
      moves:
        push: She throws with both paws, and both ears.
        trick: “Time out!” she calls. Splat. “Time in!”
        guard: She shuts her eyes. White hare, white snow. Where is she?
      consequence: angry
      win: Splat! “Doesn't count!” But the carrot flies from her paw, and away downhill.
      lose: “I win!” She throws her paws up. Away flies the carrot, downhill.
  - id: kevin
    name: Baby Carrot
    place: baby-carrot
    read: >
      “Sniff. Fish, and woolly blankets. Hee hee! Somebody is cuddling it.” In the igloo, Pickle the
      penguin is rocking something. “Shh,” she says. “He fell out of the sky. He's called Kevin.”
      Kevin is long, and orange. Oh dear.
    puzzle:
      read: >
        She has three cots. Red smells of fish, wool and cocoa. Blue smells of wool and toast. Green
        smells of soap, wool and fish. Which has Kevin been sleeping in?
      answer: Green. In the red one, Mr Parsnip would have sneezed.
      right: There is a little pointy dent in the pillow.
      wrong: She tries him in the red one. ATCHOO! So it was green.
    aim: tell Pickle the truth
    tasks:
      - id: tell
        name: Tell her, gently, that Kevin is a nose
        needs: [kindness, bravery]
        about: [honesty]
        success: “I did think he was quiet,” she says. “He can go home.”
        wow: She is proud that he has got a job.
        fail: You can't bear to. Then Mr Parsnip sniffs, and so does Kevin. “Oh,” says Pickle.
        heroic: You say it so kindly that she packs him a lunch.
        consequence: sad
  - id: back
    name: Kevin goes to work
    place: snowy-mountain
    cast: [noseless-snowman, penguin]
    read: >
      Pickle carries Kevin up to where the air smells nicest. She kisses him on the tip. “I can't
      watch,” she says. “Nor can I,” says Mr Parsnip. So nobody watches.
    aim: put the nose back on
    tasks:
      - id: pin
        name: Pin the nose on the snowman
        needs: [steering, patience]
        about: [healing, games]
        together: >
          One shuts their eyes, and reaches slowly for the grown-up's nose. The rest call the way!
        alone: Shut your eyes, and reach slowly for the grown-up's nose. Listen for the way!
        success: Right in the middle!
        wow: It goes in with a click.
        fail: It goes on top. He has always wanted to be a unicorn. You giggle, and move it.
endings:
  - id: everything
    name: The biggest sniff
    read: >
      SNIFF! He can smell pancakes, ten miles off. He can smell next spring. “Travel has done it
      good, {heroes}!” Pickle visits on Sundays, and she always says hello to Kevin first.
  - id: shared
    name: A slightly fishy smell
    read: >
      Sniff. “Everything smells of fish,” says Mr Parsnip. “But it's lovely and warm, {heroes}.”
      They agree that Kevin will be a nose all day, and go to Pickle's for bedtime.
  - id: asleep
    name: Not a sniff
    lost: true
    read: >
      Nothing. Not a sniff. All that rocking has sent Kevin fast asleep. “Never bind, {heroes},”
      says Mr Parsnip. The middle of his face is snoring.
    put_right:
      name: Work out how to wake Kevin
      read: First, a snowman's nose is still snoring.
      needs: [thinking, patience]
      success: One whiff of pepper. ATCHOO! Good morning, Kevin!
      fail: You take off your boot, to creep closer. That does it!
reward:
  name: Nose Finder
  keepsake: A spare carrot
  icon: 🥕
  text: It sniffs things out. What will you call it?
  helps: noticing
