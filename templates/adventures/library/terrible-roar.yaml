title: The Terrible Roar
world: dinosaurs
icon: 🦖
minutes: 25
summary: Everyone runs from the monster. He has an itch that he can't reach.
tokens:
  name: Peeping neighbours
  icon: 👀
  read: Whenever you do well, somebody dares to peep out.
scenes:
  - id: stampede
    name: Everybody run!
    place: fern-forest
    cast: [diplodocus]
    read: >
      ROOOAAAR! The whole valley thunders past. “Hide, {heroes}!” cries Auntie Noodle the
      diplodocus, from behind a very thin tree. {recall} “Mr Rumble has been roaring for three
      days!” Has anybody asked him why? “Asked him? Goodness, no.”
    recall:
      of: runaway-egg
      read: “Ooh, {heroes}, this is worse than that egg.”
      after:
        parade: “Pudding thinks it's another parade.”
        peep: “Pudding has gone under her hat.”
    aim: get through the stampede
    tasks:
      - id: dodge
        name: Dodge through all those legs
        needs: [running, noticing]
        about: [games]
        success: Left, right, under a tummy, and out!
        wow: You even tie somebody's shoelace.
        fail: You trip into a hole. It has toes. It is an enormous footprint!
        consequence: sprained-ankle
  - id: cave
    name: A great many teeth
    place: cave
    cast: [sobbing-t-rex]
    read: >
      Huge footprints lead to a cave full of teeth. The teeth belong to Mr Rumble the T. rex. “I've
      got an ITCH,” he sobs. “I keep shouting for help, and everybody runs away.” Tuck your elbows
      in. Can you scratch your back like that?
    clue: Mr Rumble always muddles left and right, but never up and down.
    moments:
      - of: runaway-egg
        read: Who has Pudding's shell? Hold it out! It catches exactly one enormous tear.
    aim: show him that you are a friend
    tasks:
      - id: hello
        name: Walk right up and say hello
        needs: [bravery, kindness]
        about: [talking, animals]
        success: He goes quite pink, and asks you to say it again.
        fail: It comes out as a squeak. “Are you scared?” he whispers. “I'm scared of moths.”
        heroic: You march up and shake his tiny hand. He goes quite pink.
        consequence: scared
  - id: climb
    name: Up the dinosaur
    place: volcano
    cast: [t-rex, pterodactyl]
    read: >
      Outside, he stands up. The itch is as high as a house. You could climb his tail, but he is
      very ticklish. Or Flap the pterodactyl could drop you on. “I hardly ever miss,” says Flap.
    aim: get on to Mr Rumble
    choice: Will you climb the ticklish tail, or drop from the sky?
    tasks:
      - id: tail
        name: Creep up the ticklish tail
        needs: [sneaking, patience]
        about: [climbing]
        success: You creep so softly that he only giggles once.
        fail: Hee hee HEE! He wags, and you bounce halfway up.
        consequence: booboos
        ending: The snails put up a sign. “Mountain may giggle.”
        then: snails
      - id: drop
        name: Drop from the sky
        needs: [bravery, steering]
        success: Three, two, one, bump! A perfect landing, on his nose.
        fail: You land on his nose, chin first. “Nearly didn't miss!” calls Flap.
        consequence: busted-lip
        ending: The moth sends Mr Rumble a card. He reads it from a distance.
        then: nose
  - id: snails
    name: Base camp
    place: rumble-tail
    read: >
      Halfway up, three snails are camping. They have been climbing since spring. “Turn back,” says
      one. “This mountain has earthquakes.”
    aim: get past the camp
    tasks:
      - id: carry
        name: Give the snails a piggyback
        needs: [strength, kindness]
        about: [animals]
        success: “Slow DOWN!” they scream. You are walking.
        wow: They name the mountain after you.
        fail: They insist on leading the way. You wait. And wait. Then you step over them.
        consequence: bored
    then: itch
  - id: nose
    name: Don't look now
    place: rumble-nose
    read: >
      Mr Rumble goes cross-eyed. Beside you sits one tiny moth. “Is it a m-m-moth?” he whispers. His
      knees start knocking.
    aim: get the moth off his nose
    tasks:
      - id: moth
        name: Ask the moth nicely to leave
        needs: [kindness, patience]
        about: [animals, talking]
        success: “Sorry,” says the moth. “I thought he was a cardigan.”
        wow: “You are SO brave,” breathes Mr Rumble.
        fail: “Boo,” says the moth. He jumps, and you tumble over his head, spitting mad.
        consequence: angry
  - id: itch
    name: Left a bit
    place: rumble-back
    read: >
      At last, the top of his back! It is as wide as a playground. “Left a bit!” calls Mr Rumble.
      From somewhere comes a tiny sound. Tippety-tap. Tippety-tap.
    puzzle:
      read: >
        “Go three steps left!” roars Mr Rumble. “Two up! One right! One down!” Where is the itch
        really, from here?
      answer: Two steps right, and one up.
      right: “THERE!” he roars.
      wrong: “That's my armpit,” he giggles.
    aim: get ready for a big scratch
    tasks:
      - id: scratcher
        name: Invent a dinosaur back-scratcher
        needs: [making, thinking]
        about: [art]
        success: It is magnificent. What is it made of?
        wow: It even has a bell.
        fail: All your oomph goes phut. It comes out as a sort of hat. He loves it.
        late: He can't wait, and backs under the waterfall. You are soaked!
        consequence: lost-power
    showdown:
      name: The dance-off
      opponent: tap-beetle
      read: >
        The itch is Tippy the beetle, tap-dancing in six prickly boots. “Leave my stage? Only if you
        out-dance me!”
      press: {name: Do your wildest dance, needs: performing}
      hold: {name: Jump over her boots, needs: running}
      moves:
        push: Tippy does the splits, three ways at once.
        trick: She stamps on the ticklish bit. The whole stage giggles!
        guard: She spins on her back, and can't be stopped.
      consequence: hyper
      win: Tippy bows, and flies off to a hollow log. It sounds much better.
      lose: “I'm too good for this stage,” says Tippy, and flies off to a log.
  - id: scratch
    name: Aaaaaah
    place: waterfall
    cast: [t-rex]
    read: >
      The beetle has gone, but three days of itch are left. Mr Rumble lies down by the waterfall.
      “Now,” he begs. “Please. NOW.”
    aim: get rid of the itch
    tasks:
      - id: scratch
        name: Scratch and scratch until the itch has gone
        needs: [patience, strength]
        about: [healing]
        together: Sit in a line, and gently scratch the back in front.
        alone: The grown-up is Mr Rumble. Scratch that back!
        success: One back leg thumps, like a puppy's.
        fail: Your arms give out, and you slide all the way down him. That helps!
endings:
  - id: queue
    name: The whole valley
    read: >
      Out come all the dinosaurs. “We never asked,” says Auntie Noodle. “Sorry.” They make a ring,
      and everybody scratches the back in front. “Thank you, {heroes},” says Mr Rumble, in the
      tiniest roar. Can you do it?
  - id: tea
    name: One visitor
    read: >
      Auntie Noodle comes out, still holding her tree. “We never asked. Sorry. Would you like some
      tea?” His arms can't reach the cup. So, {heroes}, she invents the straw.
  - id: still-hiding
    name: Too quiet
    lost: true
    read: >
      The roaring stops, but nobody does more than peep. “Never mind, {heroes},” says Mr Rumble. He
      sets out two teacups, just in case.
    put_right:
      name: Fetch Mr Rumble a visitor
      read: First, Mr Rumble is still waiting.
      needs: [kindness, bravery]
      success: You explain, and everybody comes to say sorry.
      fail: You shout “Free tea!” Everybody comes, and says sorry.
reward:
  name: Dinosaur Scratcher
  keepsake: Tippy's spare boot
  icon: 🥾
  text: It taps all by itself.
  helps: performing
