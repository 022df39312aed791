title: The Terrible Roar
world: dinosaurs
icon: 🦖
minutes: 25
summary: Everyone runs from the monster, and the heroes go to see. He has an itch that he can't reach.
scenes:
  - id: stampede
    name: Everybody run!
    place: fern-forest
    cast: [diplodocus]
    read: >
      ROOOAAAR! The ferns shake. The puddles jump. Every dinosaur in the valley thunders past. “Hide, {heroes}!”
      cries Auntie Noodle, from behind a very thin tree. “Mr Rumble has been roaring for three days. He must be
      terribly cross.” Has anybody asked him why? “Asked him? Goodness, no.”
    tasks:
      - id: dodge
        name: Dodge through all those legs
        needs: [running]
        about: [games]
        success: Left, right, under a tummy, and out! Enormous footprints lead towards the swamp.
        fail: A tail scoops you up and drops you in a hole. It is an enormous footprint! More lead to the swamp.
        consequence: booboos
  - id: swamp
    name: Very odd clues
    place: mud-swamp
    read: >
      Somebody big has been rolling in the mud, on his back. Somebody big has rubbed all the bark off a tree.
      And here is a long stick, snapped in two. {hero}, what can he have been doing?
    tasks:
      - id: clues
        name: Work out what the clues mean
        needs: [thinking, noticing]
        about: [animals]
        success: Rolling, rubbing, poking with a stick. That is just what you do when you have an itch!
        fail: While you think, a gnat bites your back. You wriggle. You rub on the tree. Oh! He has an ITCH!
  - id: cave
    name: A great many teeth
    place: cave
    cast: [t-rex]
    read: >
      The cave is dark, and full of teeth. The teeth belong to Mr Rumble. He waves two tiny arms. “I can't
      REACH,” he sobs. “I keep shouting for help, and everybody runs away.” Tuck your elbows in. Can you scratch
      your back like that?
    tasks:
      - id: hello
        name: Walk right up and say hello
        needs: [bravery, kindness]
        about: [talking, animals]
        success: Nobody has ever said hello to him before. He goes quite pink, and asks you to say it again.
        fail: It comes out as a squeak. “Are you scared?” he whispers. “I'm scared of moths.”
        consequence: scared
      - id: scratcher
        name: Invent a dinosaur back-scratcher
        needs: [making]
        about: [washing, art]
        success: It is magnificent. What is it made of? Now you only have to get it up there.
        fail: It comes out as a sort of hat. He loves it. You will have to scratch with your fingers.
  - id: climb
    name: Up the dinosaur
    place: volcano
    cast: [t-rex, pterodactyl]
    read: >
      Mr Rumble stomps outside. The itch is right at the top of his back, as high as a house. You could climb
      his tail, but he is very ticklish. Or Flap the pterodactyl could drop you on from above. “I hardly ever
      miss,” says Flap.
    choice: Will you climb the ticklish tail, or drop from the sky?
    tasks:
      - id: tail
        name: Climb the ticklish tail
        needs: [sneaking, running]
        about: [climbing]
        success: Up you creep, so softly that he only giggles once.
        fail: Hee hee HEE! His tail flicks you into the air, and you land just where you wanted to be.
        ending: Now that he knows he can giggle, Mr Rumble lets all the babies use his tail as a slide.
      - id: drop
        name: Drop from the sky
        needs: [bravery, throwing]
        about: [climbing]
        success: Three, two, one, bump! A perfect landing.
        fail: You land on his nose. He goes cross-eyed, and tips you gently over his head.
        ending: Flap is made Chief Itch Spotter, and flies over every morning to check.
  - id: itch
    name: Left a bit
    place: waterfall
    cast: [t-rex]
    read: >
      The itch makes him dance all the way to the waterfall, with you on top. “Left a bit! Up a bit!” There it
      is! A very small beetle, in very prickly boots, is learning to tap-dance. “What a nice mountain this is,
      {hero},” she says.
    tasks:
      - id: beetle
        name: Coax the beetle on to a better stage
        needs: [performing, kindness]
        about: [animals, music]
        success: She hops on to a hollow log. Tippety-tap! It sounds much better there.
        fail: She won't stop until you have danced too. Then she bows, and flies off to a log.
        late: Mr Rumble can't wait, and backs under the waterfall. You are soaked!
      - id: scratch
        name: Give the biggest scratch in the world
        needs: [strength]
        about: [washing]
        together: Sit in a line, and all scratch the back in front of you. Gently!
        alone: Flap joins in. The grown-up is Mr Rumble, so scratch that back!
        success: “Aaaaaah,” says Mr Rumble, and flops down like a puppy.
        fail: Your arms give out, and you slide all the way down his back. “Aaaah! That did it!”
ending: >
  It is very quiet. One by one, the dinosaurs peep out. “We never asked,” says Auntie Noodle. “Sorry.” Then Mr
  Rumble takes a deep breath, and everybody ducks. “Thank you, {heroes},” he says, in the tiniest roar there
  ever was. Can you do it?
reward: {name: Dinosaur Scratcher, icon: 🦖, text: One of Mr Rumble's baby teeth. It is as big as a banana.}
