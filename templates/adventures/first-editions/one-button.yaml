title: All for One Button
world: forest
icon: 🦔
minutes: 30
summary: A chain of swaps that goes round in a circle. Ask the children to remember who wants what.
scenes:
  - id: cold
    name: A chilly hedgehog
    place: burrow
    cast: [hedgehog]
    read: >
      Winter is coming, and Conker the hedgehog can't get to sleep. “I've no b-b-blanket, {heroes},” he shivers.
      “Mrs Twoo knits them, but I've nothing to pay with. I did have a button once. It's somewhere in my
      prickles.”
    tasks:
      - id: button
        name: Search the prickles
        needs: [noticing, patience]
        about: [tidying, animals]
        success: A leaf, a plum, a bus ticket... and one shiny red button!
        fail: Ow! Ow! Ow! It tickles him so much that he sneezes, and out flies a red button.
        consequence: booboos
  - id: owl
    name: What the owl wants
    place: big-oak
    cast: [owl]
    read: >
      Mrs Twoo the owl lives right at the top of the oak. “A button? No, thank you,” she calls down. “I'd give a
      blanket for a pot of honey. My throat is so sore that I can only say Twit. Come up and fetch the pot,
      {hero}.”
    tasks:
      - id: climb
        name: Climb up for the pot
        needs: [running, bravery]
        about: [climbing]
        success: Up like a squirrel, and down with the pot. From the top, you saw a bear with a beehive.
        fail: You get stuck on the first branch. She drops the pot on your head. “Try the bear,” she croaks.
        late: She has time to show you all her baby photographs. They are all of eggs.
  - id: bear
    name: What the bear wants
    place: berry-bushes
    cast: [bear]
    read: >
      “A button? No, thank you,” says Bumble the bear. “I'd give a pot of honey for a tune. My bees won't go to
      bed without one, and Socks has stopped playing his fiddle.” The bees are buzzing round and round, very
      tired and very cross.
    tasks:
      - id: bees
        name: Stand quite still while the bees land on you
        needs: [patience, bravery]
        about: [animals]
        success: You have a beard of bees. They tell you that Socks is hiding by the pond.
        fail: You run round three bushes, with the bees behind you. Is that a fox, by the pond?
        consequence: scared
      - id: promise
        name: Promise the bees a lullaby
        needs: [kindness, performing]
        about: [music, honesty]
        success: You say it in Bee. How does that sound? They go off to put on their pyjamas.
        fail: You try it in Bee, and call the queen a turnip. She laughs until she has to lie down.
  - id: fox
    name: What the fox wants
    place: pond
    cast: [fox]
    read: >
      Socks the fox is standing in the reeds, holding his trousers up with both paws. “I can't play,” he says.
      “If I let go, they fall down. And now my fiddle has floated off. All I want in the whole world is...” What
      do you think it is, {hero}?
    tasks:
      - id: sew
        name: Sew on the button
        needs: [making]
        about: [tidying, art]
        success: He lets go with one paw. He lets go with the other. They stay up!
        fail: You sew it to the back by mistake. He turns the trousers round, and they stay up!
      - id: fiddle
        name: Lean out over the pond for the fiddle
        needs: [strength, throwing]
        about: [water]
        together: One of you leans out, and the others hold on. Who does the leaning?
        alone: Socks holds on to you. Take the grown-up's hand, and lean!
        success: You tip out a pint of pond, and it plays as good as new.
        fail: Splosh! In you go, and the wave washes it ashore. There is a frog inside, who sings along.
  - id: back
    name: All the way back
    place: toadstools
    cast: [fox, bear, owl]
    notes: Let the children say who gets what.
    read: >
      Now, how did it go? The fox has his button, so the bees get their... tune! So the owl gets her... honey!
      So you get the... blanket! But it is getting dark, and the first snowflake lands on your nose. The
      toadstools are a bouncy short cut. Or Bumble could carry you, with everyone tagging along.
    choice: Will you bounce home fast, or bring everybody with you?
    tasks:
      - id: bounce
        name: Bounce over the toadstools
        needs: [running]
        about: [games]
        success: Boing, boing, boing, and down Conker's chimney!
        fail: You bounce too high. The blanket opens like a parachute, and floats you to his door.
        ending: You were so quick that there is time for cocoa, and for Conker to see his very first snow.
      - id: bring
        name: Talk everybody into coming
        needs: [kindness, performing]
        about: [talking, stories]
        success: Off you march, with the fiddle in front and the bees behind.
        fail: They all say they are too busy. Then they all follow you, pretending to be trees.
        ending: Socks plays a lullaby, and everybody falls asleep in one warm heap, with Bumble at the bottom.
ending: >
  You tuck the blanket under Conker's chin. “All that, for one button?” he yawns. “Thank you, {heroes}. I wonder
  what we could get for the bus ticket.” What do you think?
reward: {name: Champion Swapper, icon: 🧶, text: "A woolly square from Mrs Twoo. What would you swap it for?"}
