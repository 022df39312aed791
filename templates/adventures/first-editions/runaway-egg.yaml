title: The Egg That Ran Away
world: dinosaurs
icon: 🥚
minutes: 25
summary: A chase. A half-hatched egg runs off, because the baby inside is too shy to come out.
scenes:
  - id: nest
    name: Just sit on it
    place: nest
    cast: [diplodocus]
    read: >
      “{heroes}, thank goodness!” says Auntie Noodle the diplodocus, from high above you. “I found this egg all
      alone. Mind it while I have my lunch. It's easy. Eggs don't do anything.” Crack. Out pops a leg. Crack,
      crack, crack. Three more legs. The egg stands up, and runs away.
    tasks:
      - id: grab
        name: Dive after the egg
        needs: [running, throwing]
        about: [games]
        success: Got it! It wriggles free, but now it has your sock on one foot. That will be easy to spot.
        fail: It runs between your legs and through a puddle. Look, a trail of tiny wet footprints!
        consequence: skinned-knees
  - id: ferns
    name: Which one is it?
    place: fern-forest
    read: >
      Under the ferns lie a hundred round, speckled stones. Every one looks just like an egg. “I'm a stone,”
      says one of them, in a very small voice. {hero}, did you hear that?
    tasks:
      - id: spot
        name: Find the stone that has toes
        needs: [noticing, thinking]
        about: [animals]
        success: That one! Stones don't have toenails. “Bother,” says the egg.
        fail: You sit down on a stone for a think. It stands up. Found it!
      - id: creep
        name: Tiptoe up before it bolts
        needs: [sneaking, patience]
        about: [games]
        success: You get so close that you hear it whisper, “What if nobody likes me?” Then off it runs.
        fail: Snap goes a twig. “Nobody will like me!” squeaks the egg, and off it runs.
        late: It is a long way ahead now. Run on the spot to catch up!
  - id: river
    name: Plop!
    place: river
    cast: [pterodactyl]
    read: >
      An egg can't see where it is going. Plop! Away it bobs down the river, paddling hard. “Need a lift?”
      squawks Flap the pterodactyl. “I'm very fast. I've just never learned to land.” There is also a big, slow
      log, with a family of frogs on it.
    choice: Will you fly with Flap, or sail with the frogs?
    tasks:
      - id: fly
        name: Fly with Flap
        needs: [bravery, steering]
        about: [climbing, animals]
        success: Wheee! You get ahead of the egg, and show Flap how to land. Feet first! Who knew?
        fail: You get ahead of the egg, and land upside down in a bush. “My best yet!” says Flap.
        ending: Flap flies everybody home, and lands almost the right way up.
      - id: sail
        name: Sail with the frogs
        needs: [steering, strength]
        about: [water, outdoors]
        success: You glide up beside the egg. The frogs sing to it, and it hums along.
        fail: The log spins round and round, all the way down the river. The frogs shout, “Again!”
        ending: The frogs sing all the way home, and Pudding learns a first word. It is “ribbit”.
  - id: waterfall
    name: The very edge
    place: waterfall
    read: >
      What is that rushing noise? A waterfall! The egg has bumped against a rock at the very edge, and there it
      wobbles. This way. That way. Show me how it wobbles! It is too far for one pair of arms.
    tasks:
      - id: chain
        name: Make a chain and pull it in
        needs: [strength, bravery]
        about: [outdoors]
        together: Everybody hold hands, lean back, and shout “Heave!”
        alone: Flap holds your belt. Take the grown-up's hand, lean back, and shout “Heave!”
        success: Heave! You all tumble on to the bank, with the egg on top.
        fail: Over you all go, wheee, into a warm, bubbly pool. The egg bobs up in your arms.
        consequence: tired
  - id: hatch
    name: Knock, knock
    place: cave
    cast: [triceratops]
    read: >
      You carry the egg into a cosy cave. “I'm not coming out,” it sniffs. “I've had a feel, and I've got three
      spikes on my face. Everyone will laugh.” {hero}, what could you say?
    tasks:
      - id: bed
        name: Make a soft bed to hatch in
        needs: [making]
        about: [tidying, outdoors, art]
        success: Moss, feathers and a fern on top. “Ooh,” says the egg. “That's nicer than in here.”
        fail: The bed falls to bits, so you use your lap. The egg likes that even better.
      - id: coax
        name: Tell the egg what is good about spikes
        needs: [kindness, performing]
        about: [honesty, talking, animals]
        success: “Really?” CRACK! Out climbs a baby triceratops, smiling all over.
        fail: “Pardon? I can't hear in here.” CRACK! Out pops a baby triceratops, to listen properly.
ending: >
  Auntie Noodle's head comes round the corner. “What beautiful horns! I shall call you Pudding. Well done,
  {heroes}. Was it any trouble?” What do you tell her?
reward: {name: Egg Catcher, icon: 🥚, text: A piece of Pudding's shell. Hold it when you feel shy.}
