title: All for One Button
world: forest
icon: 🦔
minutes: 30
summary: A circle of swaps. Who wants what?
tokens:
  name: Balls of wool
  icon: 🧶
  read: Whenever you do well, you find some wool on a bramble. More wool, more blanket!
scenes:
  - id: cold
    name: A chilly hedgehog
    place: autumn-burrow
    cast: [hedgehog]
    read: >
      Winter is coming, {heroes}. “B-b-brr,” says Conker the hedgehog. {recall} “Can you cure
      shivers? I've no b-b-blanket. Mrs Twoo knits them, but I've nothing to pay with. I did have a
      button once. It's somewhere in my prickles.”
    clue: “It has f-f-four holes.”
    recall:
      of: soup
      read: “{heroes}! The b-b-bear doctors are here!”
      after:
        cured: “Bumble's still wearing that pot.”
        cosy: “Bumble says you're good at snap.”
    aim: find the button
    tasks:
      - id: button
        name: Search the prickles
        needs: [noticing, patience]
        about: [tidying, animals]
        success: A leaf, an apple, a bus ticket... and one shiny red button!
        wow: And a smaller hedgehog, who says good morning.
        fail: Ow! Ow! It tickles, he sneezes, and out fly a bus ticket and a button.
        late: You have to put everything back.
        consequence: booboos
  - id: owl
    name: What the owl wants
    place: autumn-oak
    cast: [owl]
    read: >
      “A button? No, thank you,” croaks Mrs Twoo the owl. “I'd give a blanket for some honey. My
      throat is so sore that I can only say Twit. Take my pot.” Bumble the bear has honey. So do the
      bees.
    moments:
      - of: early-bear
        read: Who has the birthday honey? One slow drip helps, but she needs her whole pot filled.
    aim: take the pot for honey
    choice: Will you ask the bear, or the bees?
    tasks:
      - id: roll
        name: Roll the pot to Bumble's
        needs: [steering, running]
        success: Downhill all the way, with you on top.
        fail: It rolls you, for most of the way.
        consequence: skinned-knees
        ending: Bumble is still humming. Now you are, too.
        then: bear
      - id: climb
        name: Climb up to the hive
        needs: [running, bravery]
        about: [climbing]
        success: Up like a squirrel, with the pot for a hat.
        fail: Twelve branches, with a pot. You arrive with no puff at all.
        consequence: tired
        ending: The bees sleep until spring, snoring in tune.
        then: bees
  - id: bear
    name: What the bear wants
    place: berry-bushes
    cast: [bear]
    read: >
      “A button? No, thank you,” says Bumble. “I'd give honey for a tune. I've had half of one stuck
      in my head since June. Tum ti tum ti...”
    aim: find out who knows the tune
    tasks:
      - id: hum
        name: Hum until it comes
        needs: [performing, patience]
        about: [music]
        success: Let me hear! “Nearly! Socks plays it. He's at the pond.”
        fail: Now you can't think of anything else. Tum ti... “Ask Socks, at the pond.”
        consequence: distracted
    then: fox
  - id: bees
    name: What the bees want
    place: bee-hive
    read: >
      “A button? No, thank you,” buzz the bees. “We'd give honey for a tune. Nine hundred babies,
      and not one asleep!” They rest on your chin.
    aim: find out who knows their lullaby
    tasks:
      - id: beard
        name: Stand still, and ask in Bee
        needs: [patience, performing]
        about: [talking]
        success: How does Bee sound? “Socks, at the pond,” says your beard.
        fail: You call the queen a turnip. Run! Run to the pond!
        consequence: scared
  - id: fox
    name: What the fox wants
    place: pond
    cast: [trousered-fox, weasel]
    read: >
      Socks the fox is holding his trousers up with both paws. “I can't play a tune. If I let go,
      they fall down. And my fiddle has floated off. All I want in the whole world is...” Can you
      guess?
    aim: rescue the fiddle
    tasks:
      - id: fiddle
        name: Catch the soggy, heavy fiddle
        needs: [throwing, strength]
        about: [water]
        success: You tip out a pint of pond. Good as new!
        wow: There is a frog inside, who sings along.
        fail: Splosh! Socks grabs you and the fiddle, with both paws. Oh dear. Everybody look away.
        heroic: You pull the whole pond a bit closer.
        consequence: hyper
    showdown:
      name: Button, button
      opponent: weasel
      read: >
        “A BUTTON!” cries Socks. Mr Diddle the weasel pops it under one of three nutshells. “Guess
        which. That'll be three acorns.”
      press: {name: Pounce on a shell, needs: running}
      hold: {name: Watch his paws, needs: noticing}
      moves:
        push: He shuffles so fast that his whiskers smoke.
        trick: One shell is a snail. You wait while it leaves.
        guard: He sits on all three, and reads the paper.
      consequence: bored
      win: There! He is amazed. He had quite lost track of it himself.
      lose: It was in his cheek. “Ha!” he says, and out it flies.
  - id: sew
    name: Hold still, Socks
    place: button-stool
    read: >
      Socks stands on a toadstool. You have one button, one of Conker's prickles for a needle, and
      some cobweb. “I should warn you,” he says, “I'm ticklish.”
    puzzle:
      read: >
        To be really safe, you must join every hole in the button to every other hole, with one
        stitch each. How many stitches is that?
      answer: Six. Four round the sides, and two across.
      right: A square with a kiss in it!
      wrong: Six! You run out of cobweb, and must ask the spider.
    moments:
      - of: soup
        read: Who has the bear-sized hanky? Too thin for a blanket, but a perfect changing room!
    aim: make the trousers stay up
    tasks:
      - id: stitch
        name: Sew on the button
        needs: [making, patience]
        about: [art]
        success: He lets go with one paw. Then the other. They stay up!
        wow: He does a cartwheel. They STILL stay up.
        fail: You sew him to your sleeve. Twice! At last, they stay up.
        consequence: angry
  - id: back
    name: All the way back
    place: three-swaps
    read: >
      Now, how did it go? The fox has his button, so you get a... tune! For the tune, you get
      some... honey! For the honey, you get a... blanket! And who is that for? Hurry, the sun is
      setting!
    aim: make all the swaps before dark
    tasks:
      - id: swaps
        name: Toss it along, quickly
        needs: [throwing, running]
        about: [games]
        together: Pretend to pass them round, faster and faster. Tune! Honey! Blanket!
        alone: Pretend to toss them to the grown-up, faster and faster. Tune! Honey! Blanket!
        success: “TWOO!” sings Mrs Twoo, and her needles blur.
        fail: You spread the tune on toast, and get a bump from the pot. Mrs Twoo knits anyway.
endings:
  - id: huge
    name: Room for everybody
    read: >
      The blanket is so big that everybody gets under it, with Conker very carefully in the middle.
      “All that, for one button?” he yawns. “{heroes}, I wonder what you could get for the bus
      ticket.”
  - id: snug
    name: Just the right size
    read: >
      The blanket is tiny. Conker rolls in it, and it sticks to his prickles all the way round. “I'm
      a bobble!” says a warm, woolly voice. “Thank you, {heroes}. Have my bus ticket.”
  - id: short
    name: One row short
    lost: true
    read: >
      The wool runs out. There is only enough blanket for Conker's nose. “It's a very warm nose,
      {heroes},” he says bravely. He spends the night in Socks's sock drawer.
    put_right:
      name: Find more wool
      read: First, most of a hedgehog still needs a blanket.
      needs: [noticing, patience]
      success: You find a whole armful. Conker is snug at last.
      fail: A sheep finds you, and insists. Conker is snug at last.
reward:
  name: Champion Swapper
  keepsake: Conker's bus ticket
  icon: 🎫
  text: For when you are in a hurry. Ding, ding!
  helps: running
