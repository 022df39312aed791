title: The Day the Wobble Stopped
world: castle
icon: 🏰
minutes: 30
summary: >
  Laughing is banned, and the castle is cracking. Read it very solemnly, and tell off anybody who
  smiles.
tokens:
  name: Saved-up giggles
  icon: 😄
  read: Whenever you do well, swallow a giggle and save it. You will need them all.
scenes:
  - id: rule
    name: Rule one hundred
    place: castle
    cast: [pants-goose]
    read: >
      Sergeant Honk the goose has found out why Wobbly Castle wobbles. It joins in when people
      laugh. “Rule one hundred, {heroes}. NO LAUGHING.” The castle stands up straight, and stiff.
      Crrrack. Now she inspects your faces. Some pants are stuck to the back of her helmet. Do not
      laugh.
    moments:
      - of: backwards-burglars
        read: Who has the burglar's mask? Pull it down over your mouth. Now you can grin in secret!
    clue: Over the gate is carved, “If I am ever sad, tickle my LEFT foot.”
    aim: pass the inspection
    tasks:
      - id: face
        name: Keep a straight face
        needs: [patience, performing]
        about: [games]
        success: Show me! “Very miserable,” she says. “Well done.” She locks the gate.
        wow: She gives you a badge for gloom.
        fail: You snort. “Go and stand outside, by yourself!” She locks the gate.
        consequence: lonely
  - id: gloom
    name: A serious village
    place: village
    cast: [grey-eared-unicorn, solemn-giant]
    read: >
      The baker slips on a banana, into a custard. “Oh dear,” says everybody. Crrrack, goes the
      castle. Marzipan the unicorn trots up. {recall} “If the castle can't wobble, it will snap!
      I'll swim you over the moat.” “Or I'll post you down the chimney,” says Mumble the giant.
    recall:
      of: rainbow
      read: “{heroes}, my grey ear heard that crack.”
      after:
        dazzle: “Even my new colours are drooping.”
        speckles: “I've worried my speckles off.”
    moments:
      - of: giant-sock
        read: Who has the giant's wool? Mumble ties it round the castle, like a parcel.
    aim: get over the castle wall
    choice: Will you go by moat, or by chimney?
    tasks:
      - id: moat
        name: Ride Marzipan across the moat
        needs: [steering, bravery]
        about: [water]
        success: She does the doggy paddle, with great dignity.
        fail: You slide off, and come up wearing a lily. It is NOT funny.
        consequence: angry
        ending: The ducks keep their ties. They wear them round their heads.
        then: ducks
      - id: chimney
        name: Be posted by a giant
        needs: [bravery, sneaking]
        about: [dark]
        success: He licks a stamp, and sticks it on your nose. Down you go!
        fail: “Oops, wrong chimney.” It is a long, dark way down.
        consequence: scared
        ending: The King has ordered a hundred more whoopee cushions, for the throne room.
        then: squeaks
  - id: ducks
    name: Important ducks
    place: important-ducks
    read: >
      The moat is guarded by ducks, in ties. “Quack,” says one, gravely. “Quack,” agrees another.
      “Kindly state your business. In Duck.”
    aim: get past the ducks
    tasks:
      - id: quack
        name: Make a serious speech, in quacks
        needs: [performing, patience]
        about: [animals, talking]
        success: Let me hear it. The ducks wipe away a tear, and show you the back door.
        fail: You call one a cheese sandwich. “How RUDE.” He throws you out, through the back door.
        consequence: hurt-feelings
    then: kitchen
  - id: squeaks
    name: Anything funny
    place: whoopee-cushions
    read: >
      You land in the bathroom, where the Sergeant has locked up everything funny. The floor is
      covered in whoopee cushions.
    aim: cross the bathroom
    tasks:
      - id: cushions
        name: Cross without a rude noise
        needs: [sneaking, patience]
        success: Not a sound. Then you sit down to rest. Pffft.
        fail: Parp. Parp. You fall over. PAAAAAAAARP. Parp.
        consequence: booboos
  - id: kitchen
    name: The falling ceiling
    place: loaf-prop
    cast: [solemn-king, dragon]
    read: >
      In the kitchen, King Plop the frog and Cinder the dragon are holding up the ceiling with a
      loaf. {recall} The King puffs. “Somebody must cheer up the castle. Its feet are in the
      cellar.” Crrrack! The dresser falls across the cellar door.
    recall:
      of: rescue
      read: “{heroes}, you always come to my rescue!” says Cinder.
      after:
        pram: “Petunia's hiding in her pram.”
        tomorrow: “Petunia asked it PLEASE not to fall.”
    moments:
      - of: enormous-bun
        read: Who has the golden spoon? Give the loaf one pinch of yeast. Just one! And it got... BIGGER!
      - of: rescue
        read: Who has the doll's teacup? The King needs some pretend tea. “Ah. That's better.”
    aim: get into the cellar
    tasks:
      - id: dresser
        name: Lever the dresser aside
        needs: [strength, making]
        success: Heave! You don't even wake the teapot.
        wow: The plates all land in the sink, washed.
        fail: Even your powers can't budge it. So you crawl through the cupboard part.
        late: A jelly falls on the King. Nobody laughs. It is agony.
        heroic: You lift it with one hand, and dust underneath with the other.
        consequence: lost-power
  - id: feet
    name: The castle's toes
    place: castle-feet
    read: >
      Down in the dark are two enormous stone feet. The toes are curled up tight. Drip, drip. The
      castle is crying. It hasn't heard anybody laugh since breakfast, and it thinks that nobody
      likes living here any more.
    moments:
      - of: rainbow
        read: Who has Marzipan's tail hair? Hold it up! The cellar glows like a party.
      - of: lost-crown
        read: Who has the magpie's feather? It is the best tickler in the kingdom.
    aim: cheer up the castle
    puzzle:
      read: >
        You are facing the castle, toes to toes. On your left is a foot with moss. On your right is
        a foot with a snail. Which should you tickle?
      answer: The snail's. It faces you, so its left is your right.
      right: The snail puts on a crash helmet.
      wrong: Nothing. “Other one,” says the snail.
    tasks:
      - id: tickle
        name: Run and tickle a castle
        needs: [running, kindness]
        about: [jokes]
        together: Everybody wiggle your fingers, and run from toe to toe. The grown-up is the castle!
        alone: Wiggle your fingers, and run from toe to toe. The grown-up is the castle!
        success: It quivers! It points one toe upwards. Somebody on the tower is still sad.
        fail: It kicks! You fly up the stairs, and land badly, on the tower. Somebody there is still sad.
        consequence: sprained-ankle
  - id: honk
    name: The Sergeant's secret
    place: battlements
    cast: [pants-goose]
    read: >
      Sergeant Honk sits alone. {recall} “I did laugh once,” she says. “When I was a gosling.
      It was so silly that everybody stared. So I thought, if nobody laughs, I won't be
      left out.” The pants droop.
    recall:
      of: backwards-burglars
      read: “{heroes}, you helped Cinder own up. My turn.”
      after:
        feast: “I longed to join Mumble's feast. Worse...”
        parcel: “I secretly knitted myself a teddy. Worse...”
    aim: make her feel safe to laugh
    tasks:
      - id: share
        name: Comfort her with your silliest laugh
        needs: [kindness, bravery]
        about: [jokes]
        success: Let me hear it! “That's dreadful,” she says, hopefully. “And people still like you?”
        wow: She tears out rule one hundred, and eats it.
        fail: It is so sad that your laugh comes out as a sob. She pats you. “That sounds just like mine.”
    showdown:
      name: Don't laugh!
      opponent: guard-goose
      read: “But you'll never make me. First to laugh loses.” The grown-up is the goose. Do your worst!
      press: {name: Be silly, needs: performing}
      hold: {name: Don't giggle, needs: patience}
      moves:
        push: She says “bottom”, in a very serious voice.
        trick: She does a solemn ballet, in flippers. They are her feet. You fizz inside!
        guard: She thinks hard about cold porridge.
      consequence: hyper
      win: Her beak trembles. A tiny snort! Now let out all your giggles!
      lose: You burst, and out come all your giggles. She has won! Then she notices the pants.
endings:
  - id: dance
    name: The great wobble
    read: >
      “HEE-HONK! HEE-HONK-a-parp-a-WHEEE!” It is the best laugh in the world. Everybody catches it.
      The cracks close up, and the castle stands on its two feet, and DANCES. “{heroes},” she gasps,
      “is there a rule about this?”
  - id: wiggle
    name: A little wiggle
    read: >
      “Hnk.” It is a tiny laugh, like a trodden-on toy. The castle gives a tiny wiggle, and the
      cracks close up. “Hnk, hnk.” Wiggle, wiggle. “{heroes},” she whispers, “it LIKES it.” Can you
      laugh like that?
  - id: gulp
    name: Gulp
    lost: true
    read: >
      Gulp. She swallows it. “Sorry, {heroes}. I'm out of practice.” Mumble holds the castle
      together, and everybody camps in the garden. Something is bubbling inside that goose.
    put_right:
      name: Tell the Sergeant one more joke
      read: Wait! A goose has been bubbling all night.
      needs: [performing, kindness]
      success: “HEE-HONK!” The castle wobbles, and the cracks close up.
      fail: You forget the end. “HEE-HONK!” The castle wobbles, and the cracks close up.
reward:
  name: Keeper of the Wobble
  keepsake: The wobbly brick
  icon: 🧱
  drawing: wobbly-brick
  text: Laugh near it, and it joins in.
  helps: performing
