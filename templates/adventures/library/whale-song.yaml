title: The Whale Who Lost His Song
world: sea
icon: 🐳
minutes: 25
summary: A hunt for three noises. The children make each one as it is found, and sing them all at the end.
tokens:
  name: Song bubbles
  icon: 🫧
  read: Whenever you do well, you catch a bubble of music, to make the song louder.
scenes:
  - id: lost
    name: Nothing but a squeak
    place: beach
    cast: [whale]
    read: >
      “{heroes},” whispers Humphrey the whale. “Every night I sing, so that my mum knows where I am.
      But I sneezed, and my song flew out in three bits. Now listen.” He takes an enormous breath.
      “Eep.” He blows you bubble helmets to breathe in. Hop on!
    clue: “My song has two Tings for every Boom, and two Booms for every Oooo.”
    aim: get to the bottom of the sea
    tasks:
      - id: dive
        name: Hold on tight while Humphrey dives
        needs: [strength, steering]
        about: [water]
        success: Down you swoosh, through a cloud of silver fish. Listen! Something is going “ting”.
        wow: No hands!
        fail: You slide off, and land bottom first on a sponge. Nearby, something goes “ting”.
        consequence: booboos
  - id: ting
    name: Ting!
    place: fish-school
    read: >
      The first bit of song is small and shiny, and it has joined a school of fish. “What is two and
      two?” asks the teacher. “Ting!” says somebody in the back row. Can you ting?
    aim: get the Ting out of school
    tasks:
      - id: chase
        name: Chase the Ting round the classroom
        needs: [running, throwing]
        about: [games]
        success: Over the desks, under the teacher, and into your pocket. Ting!
        wow: The teacher gives you a gold starfish.
        fail: You stop to look at the class pet. The Ting bumps into you. Ting!
        late: The teacher makes you count to ten in bubbles.
        consequence: distracted
  - id: boom
    name: Boom!
    place: shipwreck
    cast: [crab]
    read: >
      The second bit is big and round, and Captain Nip the crab has it in his cannon. BOOM! Can you
      boom? “Finders keepers,” he says. “Everybody listens to me now! I might swap it for something
      louder. Or you could try to take it.”
    aim: get the Boom out of the cannon
    choice: Will you make him a trumpet, or crawl into the cannon?
    tasks:
      - id: swap
        name: Make him a shell trumpet
        needs: [making, patience]
        about: [art, music]
        success: PARP! It is so loud that the Boom jumps out, and bolts.
        fail: It only makes a very rude noise. A crab says, “Pardon.” The Boom bolts.
        consequence: hurt-feelings
        ending: Captain Nip plays his trumpet all night, in the wrong places.
        then: echoes
      - id: cannon
        name: Crawl into the cannon
        needs: [bravery, sneaking]
        about: [dark]
        success: “Ooh, what does this string do?” says Nip. You fly beautifully.
        fail: “Ooh, what does this string do?” says Nip. You fly backwards, yelling.
        consequence: scared
        ending: Captain Nip sells cannon rides now. He thinks that it was his idea.
        then: coconut
  - id: echoes
    name: Boom, boom, boom
    place: sea-tunnel
    read: >
      The Boom hides in a tunnel, among a hundred echoes. “I'm not here,” it booms. “Not here, not
      here,” they all agree.
    aim: tell the Boom from its echoes
    tasks:
      - id: echo
        name: Ask a question to catch it out
        needs: [thinking, patience]
        about: [science]
        success: “Who wants cake?” “Cake, cake,” say the echoes. “ME!” says the Boom.
        fail: “Come OUT!” you roar. A hundred echoes come out. The Boom gets lonely, and follows.
        consequence: angry
    then: ooo
  - id: coconut
    name: The loudest coconut
    place: loud-coconut
    read: >
      You land on an island, and the Boom lands in a palm tree. “I'm a coconut,” it whispers. All
      the leaves blow off.
    aim: get the Boom down
    tasks:
      - id: shy
        name: Knock it down with a flip-flop
        needs: [throwing, noticing]
        about: [outdoors]
        success: Bonk. Boom! You catch it, and dive back in.
        fail: You knock down forty real coconuts. The Boom comes down to help you count.
        consequence: tired
  - id: ooo
    name: Oooo!
    place: seaweed-forest
    cast: [pufferfish]
    read: >
      Something long and wavy is moaning in the seaweed. Can you oooo? The fish say that it is a
      ghost. But it is the last bit of song, and Baron Puff the pufferfish is wearing it as a scarf.
      “Make way for a BIG fish!”
    aim: get the Oooo off his prickles
    tasks:
      - id: knots
        name: Slowly unhook it from his prickles
        needs: [patience, making]
        success: It slips free, and you rub its sore bits better.
        wow: It purrs. Oooorrr.
        fail: It comes free, but it cries “Ow-oo-ow!” so sadly that your lip wobbles too.
        heroic: You hum one note, and it unties itself to come and listen.
        consequence: sad
    showdown:
      name: The longest Oooo
      opponent: pufferfish
      read: “That's MY scarf! Whoever can oooo the longest keeps it.” Take a deep breath!
      press: {name: Sing out, needs: performing}
      hold: {name: Save your breath, needs: patience}
      moves:
        push: He oooos until his prickles rattle.
        trick: He changes to “eeee”, to see if you will too.
        guard: He sneaks a little breath through his ear.
      consequence: distracted
      win: “Oooo... oo... o.” He is shrinking! He dashes behind a rock. The Oooo is yours!
      lose: He wins, and bows for so long that the Oooo gets bored, and follows you.
  - id: sing
    name: How did it go?
    place: lighthouse
    cast: [whale]
    read: >
      The sun is going down. Humphrey swallows all three bits, gulp, gulp, gulp. Then his lip
      trembles. “I've forgotten how it goes.” Who remembers the three noises?
    aim: remind Humphrey of his song
    puzzle:
      read: “The whole song has two Oooos,” he says. “So how many Tings do I need?”
      answer: Eight. Two Oooos make four Booms, and each has two Tings.
      right: “Eight! One for each leg of an octopus.”
      wrong: He tries it, and has to hiccup the rest.
    tasks:
      - id: song
        name: Sing the song for Humphrey
        needs: [performing, bravery]
        about: [music]
        together: Share out the noises. Sing yours when the grown-up points, then all at once!
        alone: You sing Ting and Oooo, and the grown-up does the Boom.
        success: Ting, boom, oooo! Humphrey opens his mouth...
        fail: >
          Boom, oooo, ting? You can't stop giggling. “I like yours better,” says Humphrey, and opens
          his mouth...
endings:
  - id: concert
    name: The whole sea sings
    read: >
      TING! BOOM! OOOO! The whole sea shivers. An island rises out of the water, and smiles. It is
      Humphrey's mum! “I'd know that voice anywhere. Thank you, {heroes}.” You ride home on top of
      her spout.
  - id: hum
    name: A very small tune
    read: >
      Ting, boom, oooo. It comes out no louder than a bee. “There you are,” says his mum, from right
      underneath. “Mums hear everything, {heroes}.” She hums it back.
  - id: sneeze
    name: Bless you!
    lost: true
    read: >
      Aaa-CHOO! Out fly all three bits. “I'd know that sneeze anywhere,” says his mum, and takes him
      home. “The song can wait, {heroes}.”
    put_right:
      name: Round up the song
      read: First, listen. Humphrey's song is hiding in your bath!
      needs: [throwing, sneaking]
      success: One scoop, and it is back in Humphrey. Ting, boom, oooo!
      fail: It dives down the drain, and swims home to Humphrey by itself.
reward:
  name: Song Finder
  keepsake: Humphrey's shell
  icon: 🐚
  text: Hold it to your ear. Ting!
  helps: performing
