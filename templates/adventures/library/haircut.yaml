title: The Yeti Who Was Cold
world: snow
icon: 🧣
minutes: 25
summary: >
  A yeti has given himself a haircut. The heroes knit him a jumper from the fluff, and it turns out
  as shy as he is.
tokens:
  name: Warm stripes
  icon: 🧶
  read: You can knit as you go. Whenever you do well, the jumper gets another stripe.
scenes:
  - id: fluff
    name: A lot of fluff
    place: fluff-and-note
    read: >
      White fluff is blowing down from the mountain. Look, {heroes}, a note! “I tried to cut my own
      fringe. Then I tried to make it even. Please bring a jumper. Please do not look at me. Big
      Muffle the yeti.” {recall}
    clue: On the back it says, “My fringe was ten fingers long.”
    recall:
      of: hidden-yeti
      read: “P.S. You looked for me once, {heroes}.”
      after:
        found-you: “Please find me less, this time.”
        sofa: “I can't even do the sofa now.”
    aim: turn the fluff into clothes
    tasks:
      - id: knit
        name: Knit the fluff into a jumper
        needs: [making, patience]
        about: [art]
        success: It is as big as a tent. What is on the front?
        wow: It purrs.
        fail: Knit one, drop one, knit your own scarf in. Bother! You unpick the third sleeve.
        late: More fluff arrives. He is still making it even.
        buy: Mr Parsnip would knit it for you, for all your pocket money.
        consequence: angry
  - id: slope
    name: It's getting away
    place: bath-hill
    cast: [shy-jumper]
    read: >
      You hold the jumper up, to admire it. It blushes. Of course! It is made of yeti, so it is shy.
      It wriggles free, and rolls off down the hill. Somebody has left an old bathtub here. There is
      also plenty of snow.
    aim: chase the jumper
    choice: Will you go down by bathtub, or inside a snowball?
    tasks:
      - id: bath
        name: Steer the bathtub
        needs: [steering, bravery]
        success: Hot tap for left, cold tap for right!
        fail: You turn on the shower by mistake. Wheee!
        consequence: hyper
        ending: Bathtub racing is now the most popular sport in the land.
        then: seal
      - id: ball
        name: Push off, and roll down in a snowball
        needs: [strength, steering]
        about: [games]
        success: Round and round, and faster and faster!
        fail: You collect two bushes, and both are prickly.
        consequence: booboos
        ending: Your snowball is still there. Some lemmings have added a porch.
        then: moose
  - id: seal
    name: This bath is taken
    place: bath-slope
    read: >
      The bubbles part. There is a seal in here, in a shower cap. “Do you MIND?” she says. The lake
      is coming up fast.
    aim: stop the bath
    tasks:
      - id: plug
        name: Throw the plug, as an anchor
        needs: [throwing, thinking]
        success: It hooks a tree. “Same time tomorrow?” says the seal.
        fail: The seal brakes, with your foot. It works.
        consequence: sprained-ankle
    then: catch
  - id: moose
    name: One surprised moose
    place: moose-snowball
    read: >
      Bump. Now there is a moose in your snowball. “I was only going to the shops,” he says, each
      time that he comes round.
    aim: unpack the moose
    tasks:
      - id: antlers
        name: Steer gently by the antlers, and stop
        needs: [steering, kindness]
        about: [animals]
        success: You stop right outside the shops. He is delighted.
        fail: He gets off, and you roll on alone. It is very quiet without him.
        consequence: lonely
  - id: catch
    name: Here, woolly, woolly
    place: ice-cave
    read: >
      A thread of wool leads into a cave. In the corner, the jumper puts its sleeves over its neck
      hole. It thinks that you can't see it.
    moments:
      - of: snowflake
        read: Who has the flake that never melts? Pin it on, as a brooch. The jumper peeps.
    aim: get close to the jumper
    tasks:
      - id: creep
        name: Creep up, looking the other way
        needs: [sneaking, patience]
        about: [dark]
        success: Closer, closer... Got a cuff!
        wow: It was creeping up on you, too.
        fail: You look the other way so well that you forget why. It trips over you.
        consequence: distracted
    showdown:
      name: Wrestle the jumper
      opponent: shy-jumper
      read: It flings its sleeves round you. It is like wrestling a warm cloud. Fold it, quick!
      press: {name: Fold a sleeve, needs: strength}
      hold: {name: Stroke it, needs: kindness}
      moves:
        push: It pulls itself over your head. Who put the lights out?
        trick: It turns inside out, and tickles you. “That was a different jumper.”
        guard: It goes all itchy.
      consequence: hyper
      win: Sleeve, sleeve, and over. It sighs, and snuggles into your arms.
      lose: It folds YOU, very neatly. Then it feels bad, and comes along.
  - id: rock
    name: Promise not to look
    place: snowy-mountain
    cast: [trimmed-yeti]
    read: >
      High on the mountain, a rock is chattering. Out steps Big Muffle. He has a fluffy head, and
      fluffy feet, and in between he is pink. He looks like a poodle. “I'm never coming down,” he
      says. “I don't look like me.”
    puzzle:
      read: >
        “I snipped two fingers of fringe off the left. Then four off the right. Then four off the left. Then
        three off the right. Which side is longer, and how long is it?”
      answer: The left, at four fingers. The right is three.
      right: “So if I just...” You take the scissors away.
      wrong: Snip. Oh dear. It was the left, at four.
    aim: make him feel like himself
    tasks:
      - id: nice
        name: Tell him what hasn't changed
        needs: [kindness, patience]
        about: [talking]
        success: What do you like about him? “And that wasn't in the fur?” he asks.
        wow: He goes even pinker.
        fail: “It will grow,” you sniff, near tears. It GROWS? He didn't know that!
        heroic: You give yourself a worse hairdo, with snow. He beams.
        consequence: crying
  - id: dress
    name: Arms up!
    place: igloo
    cast: [trimmed-yeti, shy-jumper]
    read: >
      He comes down as far as the igloo. He looks at the jumper. The jumper looks at him. They both
      hide behind you.
    aim: get the yeti into the jumper
    tasks:
      - id: pull
        name: Pull it over his head, with a jump
        needs: [strength, running]
        together: Arms up, grown-up! Everybody else, jump, and pull down together!
        alone: Arms up, grown-up! Now jump, and pull down!
        success: Pop! There he is. The chattering stops.
        fail: You heave until you flop. His head comes out of a sleeve. It is just as warm.
endings:
  - id: fashion
    name: The latest thing
    read: >
      “It feels just like me,” says Big Muffle. He strolls through the land, and everybody stares.
      By teatime, they ALL want the poodle look. Even the walrus. “{heroes},” he whispers, “please
      take the scissors home.”
  - id: vest
    name: A bit short
    read: >
      It only comes down to his tummy button. He pokes it. “I never knew I had one of those!” He
      shows it to everybody that he meets. “{heroes}, have you got one too?”
  - id: unravel
    name: A loose end
    lost: true
    read: >
      But a thread has caught on the door. He gives one happy twirl, and it all unravels. He moves
      into the igloo, under the heap. “It was lovely while it lasted, {heroes}.”
    put_right:
      name: Knit it again, with him inside
      read: First, a yeti is waiting under a heap of wool.
      needs: [making, patience]
      success: A perfect fit! Out he strides.
      fail: You knit the teapot in. It keeps him extra warm.
reward:
  name: Yeti Tailor
  keepsake: A leftover yeti bobble
  icon: 🧶
  drawing: yeti-bobble
  text: It is shy. It knows just what to say.
  helps: kindness
