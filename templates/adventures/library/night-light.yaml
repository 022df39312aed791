title: A Night Light for Humphrey
world: sea
icon: 💡
minutes: 25
night: true
summary: A young whale has a monster by his bed. It is only a coat, but don't tell! Read it in a whisper.
tokens:
  name: Twinkles
  icon: ✨
  read: Whenever you do well, your light gets one twinkle brighter.
scenes:
  - id: keeper
    name: Somebody can't sleep
    place: lighthouse
    read: >
      “{heroes}, look at the bags under my eyes,” shivers the lighthouse keeper, in his vest.
      “Humphrey the whale cries all night. He has had a monster by his bed, ever since that windy
      day. Put on these bubble helmets, and take him a bit of my light.”
    clue: “Remember, the nearer a thing is to the light, the bigger its shadow.”
    aim: get some light to carry
    tasks:
      - id: jar
        name: Catch some light in a jam jar
        needs: [throwing, running]
        about: [science]
        success: You wait until it comes round, and pop on the lid. It smells of strawberries.
        wow: You catch a bit of moon, too.
        fail: You chase it round and round, and fall over. A glow-worm feels sorry for you, and climbs in.
        late: The ships all shout, “Who turned that off?”
        consequence: skinned-knees
  - id: current
    name: The rock that snored
    place: snoring-rock
    read: >
      Shh. Something round is growling in the dark. Hold up the jar! It's only... Grandpa Paddle the
      turtle, snoring. He wakes. {recall} “Oh dear, the water is running the wrong way tonight,” he
      yawns. “You'll need the dolphin, or the lobster's tunnel.”
    recall:
      of: reef-race
      read: “{heroes}! My racing crew!”
      after:
        first: “Winners need a lot of sleep.”
        teatime: “I was dreaming of that cake.”
    moments:
      - of: reef-race
        read: Who has the scallop medal? Hold it behind the jar! Now it shines like a torch.
    aim: get past the rushing water
    choice: Will you go over with the dolphin, or under through the tunnel?
    tasks:
      - id: dolphin
        name: Grab the dolphin's fin
        needs: [strength, bravery]
        about: [animals]
        success: Up, over the moon, and splash!
        fail: You miss, so she carries you on her nose. Her nose is quite hard.
        consequence: booboos
        ending: The dolphin tells everyone that she has trained a human.
        then: tricks
      - id: tunnel
        name: Go into the dark tunnel
        needs: [bravery, noticing]
        about: [dark]
        success: “Mind the gap,” says the lobster, and in you go.
        fail: You think of your own warm bed. The lobster leads you in by the hand.
        buy: The lobster has first-class tickets, for all your pocket money.
        consequence: homesick
        ending: The lobster sends you a season ticket. It is rather soggy.
        then: eyes
  - id: tricks
    name: Good human!
    place: dolphin-show
    read: >
      Something is clapping in the dark. It's only... the dolphin's family. “Look what I found!” she
      says. “Does it do tricks?” asks her gran.
    aim: get the dolphins to take you on
    tasks:
      - id: trick
        name: Do a trick for the dolphins
        needs: [performing, running]
        about: [jokes]
        success: Show me! They throw you a fish, and whizz you to the wreck.
        fail: Even your best trick fizzles. “It's only a puppy,” says Gran, and whizzes you to the wreck.
        consequence: lost-power
    then: monster
  - id: eyes
    name: A thousand eyes
    place: tunnel-eyes
    read: >
      A thousand eyes open in the dark. It's only... five hundred tiny fish. “Aaah!” they squeak,
      blocking the way. “A monster, with a jar!”
    aim: calm the tiny fish
    tasks:
      - id: harmless
        name: Prove that you are not a monster
        needs: [kindness, patience]
        about: [talking]
        success: How do you prove it? They twinkle you all the way to the wreck.
        fail: You smile. “TEETH!” They all swim off, and it is very quiet.
        consequence: lonely
  - id: monster
    name: Creeeak
    place: shipwreck
    cast: [whale, wreck-monster]
    read: >
      Humphrey is smiling bravely, and wobbling. “It's in the wreck,” he whispers. “It has one
      round eye, and a long, floppy nose, and NO LEGS.” Creeeak, goes something. What do you think
      it is?
    aim: get close to the monster
    puzzle:
      read: >
        Three shadows loom up! It's only three shrimps, all the same size. Pip is further from your
        jar than Pop, but nearer than Pup. Whose shadow is the biggest?
      answer: Pop's. Pop is nearest to the light.
      right: “Rarr,” says Pop, shyly.
      wrong: It is Pop's. You have been running from a shrimp.
    tasks:
      - id: creep
        name: Creep up on the monster
        needs: [sneaking, bravery]
        about: [dark]
        success: Closer. Closer. You could touch its nose. It smells of peppermints.
        wow: Even your shadow doesn't hear you.
        fail: Closer. Closer. Its nose goes flop, and tickles you. Eek!
        heroic: You march right up and say, “Excuse me, it is BEDTIME.”
        consequence: scared
    showdown:
      name: A wrestle in the dark
      opponent: wreck-monster
      read: Flump! It tumbles down in a heap, and the jar rolls away. It is all woolly!
      press: {name: Wrestle, needs: strength}
      hold: {name: Feel what it is, needs: noticing}
      moves:
        push: It wraps you up, horribly cosily.
        trick: Something cold slides down your neck. Eek! A peppermint.
        guard: It goes floppy. It seems to have two noses.
      consequence: scared
      win: You pin it down, and fold it neatly. Fold it? Fetch the jar!
      lose: In slips one arm, and then the other. It fits rather well. Fetch the jar!
  - id: bed
    name: It's only...
    place: whale-bed
    cast: [whale]
    read: >
      It's only... a COAT! The eye is a button, and the nose is a sleeve. It was hanging on a creaky
      door. Who do we know who has lost a coat? Humphrey peeps out. “It's still quite a scary coat,”
      he says.
    aim: get Humphrey ready to sleep
    tasks:
      - id: funny
        name: Make the monster look silly
        needs: [performing, making]
        about: [jokes, art]
        success: What do you do with it? Humphrey laughs great big bubbles.
        wow: He asks if it can stay the night.
        fail: You get stuck in a sleeve, and stamp. Humphrey rescues you, and feels very brave.
      - id: tuck
        name: Slowly tuck in a whale
        needs: [patience, strength]
        about: [tidying]
        together: Take a corner each of the ship's sail, and pull it up s-l-o-w-l-y.
        alone: Take a corner of the ship's sail with the grown-up. Pull it up s-l-o-w-l-y.
        success: Snug, from nose to tail.
        fail: Nose in, tail out. Tail in, nose out. At last you put the coat on his tail.
endings:
  - id: stars
    name: A sea full of stars
    read: >
      Your jar throws stars all over the sea. Every fish who was secretly scared comes to sleep here
      too, even Baron Puff. “Night night, {heroes},” says Humphrey. “Night night, coat.” The keeper
      says that he can keep it.
  - id: glow
    name: One little glow
    read: >
      Your jar makes one small, strawberry glow. It is just enough. “Night night, {heroes},” says
      Humphrey, cuddling the coat. Far above, the keeper falls asleep at last, wearing a curtain.
  - id: awake
    name: Wide awake
    lost: true
    read: >
      The jar flickers, and goes out. “I'm not scared, {heroes},” says Humphrey. “I'm just going to
      sleep in Mum's bed.” Nobody gets much room.
    put_right:
      name: Light the jar
      read: First, Humphrey's mum would like her bed back.
      needs: [making, thinking]
      success: One shake, and it shines. Humphrey snores, cuddling the coat.
      fail: You drop it. That does the trick! Humphrey snores, cuddling the coat.
reward:
  name: Monster Checker
  keepsake: The monster's button
  icon: 🔘
  drawing: coat-button
  text: Rub it, and say, “It's only...”
  helps: bravery
