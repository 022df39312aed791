title: Pickle Wants to Fly
world: snow
icon: 🐧
minutes: 25
summary: >
  Try, try and try again. Every plan flops, even on a good roll, until Pickle finds her own way to
  fly.
tokens:
  name: Good tries
  icon: 🐟
  read: Whenever you do well, Pickle awards a fish, even if she flops. You shout the FLUMP!
scenes:
  - id: wings
    name: Plan number one
    place: igloo
    cast: [penguin]
    read: >
      Pickle the penguin is getting ready to jump off her igloo. “I have looked it up, {heroes},”
      she says, “and I am a BIRD. So today I am going to fly. I expect I just need bigger wings.”
      She has two tea trays, a scarf and some fish fingers.
    clue: Her book says, “Many things fly, and many lay eggs, but only birds have feathers.”
    aim: give Pickle bigger wings
    tasks:
      - id: build
        name: Build a pair of wings
        needs: [making, thinking]
        about: [art, science]
        success: >
          They are beautiful. Flap, flap, flap... FLUMP. “Nearly!” says a voice from under the snow.
        wow: The fish fingers get quite a long way.
        fail: She twirls like a drill, and lands on you. FLUMP. “Nearly!” she says.
        late: She has eaten part of the left wing.
        consequence: booboos
  - id: plans
    name: Plan number two
    place: bendy-tree
    read: >
      “I just need more UP,” says Pickle. In the wood, there is a very bendy pine tree. And on the
      washing line hangs an enormous pair of walrus underpants, filling with wind.
    aim: get a flying machine ready
    choice: Will you make a catapult, or a hot-air balloon?
    tasks:
      - id: bend
        name: Jump up and heave the tree down
        needs: [strength, running]
        about: [climbing]
        success: Creeeak. Pickle climbs on to the tip.
        fail: It boings you up and down six times first. Again! Again!
        consequence: hyper
        ending: The bendy tree becomes a diving board, with a queue all day.
        then: twang
      - id: borrow
        name: Sneak up and borrow the underpants
        needs: [sneaking, bravery]
        success: You leave a polite note, pegged to a sock.
        fail: They blow over your head. It is dark in there, and goes on for miles.
        consequence: scared
        ending: The Admiral's underpants are last seen heading for Spain.
        then: balloon
  - id: twang
    name: Penguin away!
    place: penguin-catapult
    read: >
      “Aim for that cloud,” says Pickle. “The soft one.” An owl moves her eggs indoors. Count down
      from five!
    aim: launch Pickle
    tasks:
      - id: launch
        name: Wait for it, and twang her from the tree
        needs: [throwing, patience]
        about: [science]
        success: TWANG! Right through the cloud, and... FLUMP. “Nearly!”
        fail: TWANG! It throws you instead, and she runs to catch you. FLUMP. “Nearly!”
        consequence: sprained-ankle
    then: race
  - id: balloon
    name: Pants in the sky
    place: flying-underwear
    read: >
      You knot the legs, and hang a bucket underneath. Pickle sits in it. Now it just needs hot air.
      Lots and lots.
    aim: get the balloon up
    tasks:
      - id: puff
        name: Huff, puff and steer
        needs: [strength, steering]
        about: [science]
        success: Up go the pants! Up goes the handle! The bucket... FLUMP. “Nearly!”
        fail: You puff until you flop. The pants leave without her. FLUMP. “Nearly!”
        consequence: tired
  - id: race
    name: Plan number three
    place: sledge-hill
    cast: [snow-hare]
    read: >
      “I just need more speed,” says Pickle, a bit more quietly. She has found the steepest hill in
      the land, with a bump at the bottom. Somebody is at the top already. “I win!” says Flurry the
      hare.
    aim: get the sledge to the top
    tasks:
      - id: drag
        name: Drag the sledge all the long way up
        needs: [strength, patience]
        about: [outdoors]
        success: All the way, with a penguin on it giving advice.
        wow: You even do the last bit backwards.
        fail: It slides back twice. Then you find that she has packed an ANCHOR.
        heroic: You carry sledge, penguin and a bit of the hill.
        consequence: angry
    showdown:
      name: Race to the bump
      opponent: snow-hare
      read: “Race you!” shouts Flurry, who has already started. Everybody on the sledge, and lean!
      press: {name: Push off harder, needs: running}
      hold: {name: Hug the bends, needs: steering}
      moves:
        push: She folds her ears flat, and goes like a dart.
        trick: “Your sledge is undone!” she calls. You look.
        guard: She sticks out both enormous feet, so you can't pass.
      consequence: distracted
      win: “Doesn't count!” says Flurry. You hit the bump, and... FLUMP. Pickle says nothing.
      lose: “I win!” says Flurry. You hit the bump, and... FLUMP. Pickle says nothing.
  - id: cave
    name: No more plans
    place: glassy-floor
    read: >
      Pickle shuffles into a cave. “I'm no good at being a bird,” she says. She has never even tried
      the sea, because she was always looking up. Under the glassy floor, fish are swooping and
      looping. Does that give you an idea?
    puzzle:
      read: >
        She reads out a quiz. “Zip flies, and lays eggs. Bo flies, and sings. Olga has feathers,
        and can't fly at all. Which one must be a bird?”
      answer: Olga. Only birds have feathers.
      right: Pickle looks at her own feathers. “Oh,” she says.
      wrong: Zip is a bee, and Bo is a bat. Olga is an ostrich!
    aim: help Pickle to try once more
    tasks:
      - id: sit
        name: Sit with her, and show her the fish
        needs: [kindness, patience]
        about: [talking]
        success: She leans on you. Then she looks down. “They're FLYING,” she says.
        wow: A fish salutes her.
        fail: You sniffle too. Your tear lands on the ice, and she looks down. “They're FLYING.”
        consequence: crying
  - id: dive
    name: The other sky
    place: tiny-ice-hole
    cast: [walrus, penguin]
    read: >
      Admiral Whiskers the walrus is fishing through a tiny hole in the ice. “Runway's too small,”
      he barks. “Needs stamping. All hands! I mean feet!” Pickle takes a deep breath.
    aim: make a penguin-sized hole
    tasks:
      - id: stamp
        name: Jump and stamp the hole bigger
        needs: [running, strength]
        together: Hold hands, count to three, and all jump at once!
        alone: Take the grown-up's hands, and jump on three!
        success: Crack! A perfect circle. Pickle steps to the edge.
        fail: You slip. The Admiral laughs so hard that he falls through. That will do!
endings:
  - id: soar
    name: No flump at all
    read: >
      She dives. You wait for the FLUMP. It doesn't come. She swoops under the ice, faster than any
      eagle, and shoots out right over your heads. “{heroes}, I FLEW! I was only using the wrong
      sky!”
  - id: wobble
    name: A very small splash
    read: >
      Plip. Under the ice goes a wobbly, upside-down penguin, flapping like mad. She bumps into a
      cod. But she doesn't come down! “{heroes},” she bubbles, “that wasn't nearly. That was
      REALLY!”
  - id: tomorrow
    name: Plan number four
    lost: true
    read: >
      Pickle dips one toe. “I've used up all today's tries,” she says. “Will you come back,
      {heroes}, when I've grown some more?” She sits by the hole, looking down.
    put_right:
      name: Count Pickle in
      read: First, a penguin has grown one more try.
      needs: [kindness, bravery]
      success: Three, two, one! She dives, and FLIES under the water.
      fail: You sneeze on two. In she topples, and FLIES under the water.
reward:
  name: Flying Instructor
  keepsake: Pickle's spare goggles
  icon: 🥽
  drawing: flying-goggles
  text: For saying “Nearly!” and trying again.
  helps: steering
