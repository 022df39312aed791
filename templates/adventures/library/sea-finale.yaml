title: The Biggest Fish in the Sky
world: sea
icon: 🐡
minutes: 30
summary: Boastful Baron Puff is really tiny Titch. He is so afraid to say so that he puffs up and floats away.
tokens:
  name: Calm breaths
  icon: 🎈
  read: Somebody will need calm breaths at this party. Whenever you do well, save one up.
scenes:
  - id: tea
    name: Where is Titch?
    place: shell-palace
    cast: [octopus, pufferfish]
    read: >
      Today is the birthday tea of Titch, who sends tiny letters. Mrs Tangle the
      octopus has knitted him a tiny hat. But where is he, {heroes}? “I... I...” says Baron Puff the
      pufferfish. Everyone looks. “I'm a BIG fish!” He puffs, and PUFFS, and starts to rise.
    moments:
      - of: eight-shoes
        read: Who has the dancing shoelace? It leaps up after him, and points the way.
    clue: Titch's new letter says, “I am half as old as Humphrey the whale.”
    aim: keep up with the Baron
    tasks:
      - id: grab
        name: Jump for his tail
        needs: [running, throwing]
        success: You just touch him, and he drops something. It is a very tiny pencil.
        wow: It has been chewed, by somebody worried.
        fail: You land in the sandwiches. Something bonks you. It is a very tiny pencil.
        consequence: booboos
  - id: up
    name: Pop goes the Baron
    place: open-sea
    cast: [whale, seagull]
    read: >
      He pops out of the sea, and keeps going. “I meant to do this!” he calls. “Help!” Humphrey the
      whale swims up. {recall} He offers to spout you after the Baron. “Or fly with me,” says Doris
      the seagull. “It's very comfy.”
    recall:
      of: whale-song
      read: “{heroes}, you found my song. Now it's my turn to help!”
      after:
        concert: “Big singers have big spouts.”
        hum: “My tune is tiny, but my spout isn't.”
    moments:
      - of: whale-song
        read: Who has Humphrey's shell? Shout into it, “We're coming!” Far above, somebody sniffs.
      - of: reef-race
        read: Who has the scallop medal? Flash it at him! He knows what it says. Nobody is left behind.
    aim: get into the sky
    choice: Will you go by spout, or by seagull?
    tasks:
      - id: spout
        name: Dare to ride Humphrey's spout
        needs: [bravery, steering]
        about: [water]
        success: “Aaa-CHOO!” You go up like a cork.
        fail: You go up upside down, and land on something that spins.
        consequence: scared
        ending: The lighthouse keeper leaves the light on, for the party.
        then: beam
      - id: gull
        name: Hang on to Doris's feet
        needs: [strength, patience]
        about: [animals]
        success: It is not comfy. But up you go.
        fail: It is not comfy. She drags you through every wave first.
        consequence: angry
        ending: Doris says that she hated the party. She stays until the very end.
        then: chips
  - id: beam
    name: Up the beam
    place: lighthouse
    read: >
      You land on the lighthouse. “Sky, is it?” says the keeper, and tips his light upwards. “Climb
      that. Be quick, it flashes.”
    aim: get up the beam of light
    tasks:
      - id: climb
        name: Climb and jump up a beam of light
        needs: [running, thinking]
        about: [climbing]
        success: Climb when it's on, and jump when it's off. Easy!
        fail: It goes off, and so do all your powers. Luckily, it comes back on.
        consequence: lost-power
    then: cloud
  - id: chips
    name: Out of chips
    place: fainted-gull
    read: >
      Doris lands on a beach umbrella. “Empty,” she says, and faints. Seagulls run on chips. A
      picnic is snoring nearby.
    aim: fill Doris up
    tasks:
      - id: chip
        name: Tiptoe about, looking for dropped chips
        needs: [sneaking, noticing]
        success: Extra crunchy! Doris takes off like a rocket.
        fail: You wake a baby, and cry along with it. It throws chips at you. Doris takes off!
        consequence: crying
  - id: cloud
    name: Bigger than a whale
    place: cloud-top
    cast: [pufferfish]
    read: >
      Up among the clouds, somebody enormous is hiding. “I get scared, so I puff up,” wails a voice,
      “and then I go higher, and that makes me SCARED!” What helps you to calm down?
    moments:
      - of: night-light
        read: Who has the monster's button? Rub it, and say, “It's only... Baron Puff.” He feels a bit better.
      - of: plug
        read: Who has the plug's link? Hook it on a cloud. What a fine anchor!
    aim: stop him from going higher
    tasks:
      - id: lasso
        name: Lasso him with a wisp of cloud
        needs: [throwing, strength]
        about: [outdoors]
        success: Got him! “You came all this way?” he says. “For ME?”
        wow: You finish with a birthday bow.
        fail: It catches, and drags you across three clouds. “You came for ME?” he says.
        late: He bumps the moon, and says sorry.
        heroic: You leap, and hug him, prickles and all. “You came for ME?”
        consequence: skinned-knees
    showdown:
      name: The great un-puffing
      opponent: pufferfish
      read: “I can't breathe out. You'll SEE!” Show him how. In through the nose, and pfffff.
      press: {name: Say something kind, needs: kindness}
      hold: {name: Breathe slowly, needs: patience}
      moves:
        push: “BIG fish! BIG fish!” He gulps a whole cloud.
        trick: “I'm going to be a planet.” He tells you about it, for ages and ages.
        guard: He shuts his eyes, and holds his nose with both fins.
      consequence: bored
      win: “Promise you won't laugh?” Pffffffff. Down you all float, like a leaf.
      lose: He holds on, until a feather tickles him. THBBBBT! You loop the loop, all the way down.
  - id: plum
    name: The size of a plum
    place: coral-reef
    cast: [tiny-fish]
    read: >
      Plop. Where has he gone? Grandpa Paddle the turtle puts on his glasses. {recall} Behind the
      smallest coral is a fish the size of a plum. “There isn't any Baron,” the fish whispers.
      “There's only me. I'm Titch. I thought that nobody would come for somebody so small.”
    recall:
      of: treasure
      read: “Look closely, {heroes}. Treasures can be small, like my bucket.”
      after:
        sandcastle: “And that built a whole castle.”
        pie: “Or a sand pie.”
    moments:
      - of: treasure
        read: Who has the sandcastle flag? It points at things that matter. Look, it is pointing at Titch!
    aim: bring Titch to his party
    tasks:
      - id: tell
        name: Tell Titch what is good about being small
        needs: [kindness, bravery]
        about: [talking, honesty]
        success: What do you say? He swims into your hand.
        wow: “And cake is BIGGER?” he gasps.
        fail: Your throat goes tight, so you just hold out the tiny hat. He swims under it.
        consequence: sad
  - id: party
    name: A perfect fit
    place: titch-party
    cast: [octopus]
    read: >
      The tiny hat fits perfectly. Mrs Tangle claps all her hands. {recall} Captain Nip the crab
      looks about. “Has anybody seen a loud, round fellow?” Titch takes a breath. Just a small one.
      “That was me.”
    recall:
      of: eight-shoes
      read: “This calls for a dance, {heroes}!”
      after:
        star: “I've worn out six shoes since the ball.”
        slow: “The prawn and I practise on Tuesdays.”
    puzzle:
      read: >
        “How many candles?” asks Nip. Titch is too shy to say. “Well, I'll be ten in two years,”
        says Humphrey. So how old is Titch?
      answer: Four. Humphrey is eight, and Titch is half that.
      right: “You read my letter!” says Titch.
      wrong: Titch holds up four prickles.
    aim: give Titch a welcome
    tasks:
      - id: cheer
        name: Give Titch a grand entrance
        needs: [performing, bravery]
        about: [talking]
        together: Make an arch with your arms, and shout, “Make way for a LITTLE fish!”
        alone: Make an arch with the grown-up, and shout, “Make way for a LITTLE fish!”
        success: The whole sea makes way. It doesn't need to move far.
        fail: You shout so wildly that he is blown into the cake. He has never been happier.
endings:
  - id: candles
    name: One big breath
    read: >
      Titch uses all your breaths, and blows out every candle. Nobody asks how they were burning
      under water. “{heroes}, I haven't got a wish,” he says. “You're all here already.” The party
      lasts until Thursday.
  - id: hiccups
    name: Hic!
    read: >
      Titch gets hiccups. Hic, big! Hic, small! Everybody hugs him in between. “{heroes}, which do
      you like best?” he asks. What do you say? He smiles, in both sizes.
  - id: teapot
    name: In the teapot
    lost: true
    read: >
      Suddenly it is all too much, and Titch hides in the teapot. Everybody saves their cake. A tiny
      letter comes out of the spout. “Dear {heroes}. Tomorrow?”
    put_right:
      name: Write back to Titch
      read: Wait! There is a letter to post down a teapot.
      needs: [kindness, making]
      success: Up comes the lid. “Is there still cake?” There is!
      fail: You tip the pot, and pour Titch into a cup. “Happy birthday!” everyone shouts.
reward:
  name: Friend of Titch
  keepsake: A tiny letter
  icon: 💌
  text: It says, “You noticed me.”
  helps: kindness
