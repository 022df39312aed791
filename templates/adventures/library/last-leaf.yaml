title: The Leaf That Wouldn't Let Go
world: forest
icon: 🍂
minutes: 25
night: true
summary: >
  Winter can't start until the last leaf falls, and she is scared. The job is to help without
  pushing.
tokens:
  name: Deep breaths
  icon: ☁️
  read: Being ready takes a lot of deep breaths. Whenever you do well, the leaf takes one.
scenes:
  - id: pyjamas
    name: Still autumn
    place: autumn-burrow
    cast: [hedgehog]
    read: >
      Conker the hedgehog has been ready for bed for three weeks, {heroes}. “Hello,” he yawns.
      {recall} “Trouble is, I can't go to bed until the last leaf falls. It's the rule. And there's
      one on the big oak that just w...” He falls over, sideways. “I'm awake!”
    clue: “Oak leaves always swing two steps left, then one step right,” he mumbles.
    recall:
      of: one-button
      read: “{heroes}! My blanket is all ready.”
      after:
        huge: “Bumble keeps getting under it.”
        snug: “It took a week to unstick.”
    aim: bring Conker along
    tasks:
      - id: pram
        name: Make a hedgehog carrier, and push
        needs: [making, strength]
        about: [animals]
        success: A pram, from a flowerpot. No prickles!
        wow: It has a cup holder.
        fail: You carry him. Ow, ow, ow. Then he remembers that he can walk.
        consequence: booboos
  - id: mice
    name: Twenty-six babies
    place: mouse-beds
    read: >
      Under every toadstool is a tiny bed, and in every bed is a baby mouse. “I have JUST got them
      off,” whispers their mother. The path goes right through the middle. Whisper, everybody! Your
      nose is starting to tickle.
    moments:
      - of: one-button
        read: Who has the bus ticket? One baby has kicked her covers off. It makes a perfect quilt.
    aim: get by without waking them
    tasks:
      - id: tiptoe
        name: Tiptoe, and hold in the sneeze
        needs: [sneaking, patience]
        success: Aah... aah... gone. Not a whisker stirs.
        fail: ATCHOO! Twenty-six blankets fly up, and come down on different babies. What a fright!
        late: One of them asks you for a glass of water.
        consequence: scared
  - id: oak
    name: One red speck
    place: bare-oak
    read: >
      High on the big oak, Hazel the leaf is holding on with both hands. “Everybody else jumped,”
      she calls, “but I've never done it before! What if I do it wrong? Ask somebody what it's
      like!”
    aim: find somebody who knows about falling
    choice: Will you ask the fallen leaves, or the squirrel?
    tasks:
      - id: dive
        name: Jump into the heap of leaves
        needs: [running, bravery]
        about: [games]
        success: Scrunch! “Come in, come in,” they rustle.
        fail: It is such fun that you do it eleven times.
        consequence: hyper
        ending: The other leaves have saved Hazel the top of the heap.
        then: heap
      - id: dodge
        name: Dodge or catch the squirrel's nutshells
        needs: [running, throwing]
        about: [games]
        success: Duck, hop, twirl! He runs out of things to throw.
        fail: Bonk, bonk, bonk. Then he runs out of things to throw.
        consequence: busted-lip
        ending: The squirrel has lost his breakfast. Shall you tell him, or shall I?
        then: squirrel
  - id: heap
    name: Nothing to it
    place: leaf-heap
    read: >
      “I did a triple somersault,” boasts one leaf. “I did it with no hands,” says another. A small
      brown one says nothing at all.
    aim: find out how it really was
    tasks:
      - id: listen
        name: Listen to the quiet one
        needs: [kindness, patience]
        about: [honesty]
        success: “We were ALL scared,” he whispers. “He screamed for his twig.”
        fail: Nobody listens to you. Then the boaster mumbles, “Actually, I screamed.”
        consequence: lonely
    then: twig
  - id: squirrel
    name: Everybody's a suspect
    place: nut-stump
    cast: [cheeky-squirrel]
    read: >
      “No questions!” shouts the squirrel. “My dinner is missing, and EVERYBODY is a suspect.” His
      cheeks are very, very full. Have you noticed?
    aim: find his dinner
    tasks:
      - id: solve
        name: Spot the thief, and say so
        needs: [noticing, bravery]
        success: You point. “Oh,” he says. “Jumping? It scares me every time. Then it's lovely.”
        fail: He arrests you! Nine nuts fall out. “Oh. Jumping? Scary, then lovely.”
        consequence: angry
  - id: twig
    name: Not ready
    place: top-twig
    cast: [north-wind, oak-leaf]
    read: >
      Up you climb, and tell Hazel what you heard. “So it's not just me,” she says. “But I'm
      still not ready.” The stars come out. The twig creaks. Have you ever felt not ready? What
      helped?
    aim: keep her company, without hurrying her
    tasks:
      - id: sit
        name: Just sit beside her
        needs: [patience, kindness]
        about: [stories, talking]
        success: She shows you everything that she has seen since spring. She lets go with one hand.
        wow: She is holding yours instead.
        fail: You look down, and want to go home. She comforts YOU, and feels braver.
        heroic: You sit so quietly that the whole wood breathes out.
        consequence: homesick
    showdown:
      name: Not until she says
      opponent: north-wind
      read: >
        “I'M LATE!” roars the North Wind. “I'll just blow her off.” Oh no, he won't. Hold out your
        coat!
      press: {name: Blow him back, needs: strength}
      hold: {name: Shelter Hazel, needs: bravery}
      moves:
        push: He blows so hard that the Moon swings.
        trick: He sneaks round, and goes up your trouser leg. It tickles!
        guard: He takes a long, long, long breath in.
      consequence: hyper
      win: He runs out of puff. “I suppose I could wait,” he wheezes.
      lose: You tumble on to a branch. “NOT YET!” shouts Hazel. He is so surprised that he stops.
  - id: ready
    name: Ready
    place: moonlit-oak
    read: >
      Everything is still. You climb down. Nobody says “Hurry up”, not even Conker. Then, from high
      above, comes a very small voice. “Ready,” it says. “If you promise to catch me.”
    puzzle:
      read: >
        You are right underneath her. She will swing five times on the way down. Where should you
        stand?
      answer: Four steps left. Two left, one right, two left, one right, two left.
      right: You mark the spot with Conker.
      wrong: “Four steps left,” says Conker, in his sleep.
    aim: give her somewhere to land
    tasks:
      - id: catch
        name: Wait to catch her
        needs: [throwing, patience]
        together: Put all your hands together. Left a bit! Right a bit!
        alone: Put your hands with the grown-up's. Left a bit! Right a bit!
        success: Your hands are in just the right place. She looks down at them.
        wow: They are warm, too.
        fail: You wait until your arms droop. Conker lies down, as a cushion.
endings:
  - id: dance
    name: The long way down
    read: >
      She lets go. She twirls! She loops! She goes twice round the Moon, and lands as softly as a
      kiss. “I was GOOD at it, {heroes}!” Conker is already snoring. Down comes the very first
      snowflake.
  - id: plop
    name: The short way down
    read: >
      She shuts her eyes, holds her nose, and drops. “Is that ALL? Can I have another go, {heroes}?”
      You throw her up nineteen times, while Conker toddles off to bed, through the first snow.
  - id: waiting
    name: One more night
    lost: true
    read: >
      “No,” she says. “Sorry. I thought I was.” That is allowed. Conker pitches a tent under the
      oak. “She can take her time, {heroes},” he yawns.
    put_right:
      name: Catch Hazel, at last
      read: First, a small voice calls from the oak. “Really ready!”
      needs: [throwing, patience]
      success: Down she twirls. Conker goes to bed, and it snows.
      fail: “Wheee!” She lands on Conker, who wears her to bed. It snows.
reward:
  name: Leaf Catcher
  keepsake: Hazel's twig
  icon: 🌿
  drawing: bare-twig
  text: Hold on to it until you are ready.
  helps: bravery
