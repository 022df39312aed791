title: Pickle Wants to Fly
world: snow
icon: 🐧
minutes: 25
summary: Try, try and try again. Every plan flops, even on a good roll, until Pickle finds her own way to fly.
scenes:
  - id: wings
    name: Plan number one
    place: igloo
    cast: [penguin]
    read: >
      Pickle the penguin is standing on top of her igloo, wearing goggles. “I have looked it up, {heroes},” she
      says, “and I am a BIRD. So today I am going to fly. I expect I just need bigger wings.” She has two tea
      trays, a scarf and some fish fingers.
    tasks:
      - id: build
        name: Build a pair of wings
        needs: [making]
        about: [art, science]
        success: They are beautiful. Flap, flap, flap... FLUMP. “Nearly!” says a voice from under the snow.
        fail: One is bigger than the other. She twirls like a drill, and... FLUMP. “Nearly!” she says.
  - id: ramp
    name: Plan number two
    place: sledge-hill
    cast: [penguin]
    notes: Let the children shout “FLUMP!” and “Nearly!” from now on.
    read: >
      “I just need more speed,” says Pickle. She has found the steepest hill in the land, with a bump at the
      bottom. “I've saved you a seat on the sledge, {hero}!”
    tasks:
      - id: drag
        name: Drag the sledge to the top
        needs: [strength]
        about: [outdoors]
        success: All the way up, with a penguin on it giving advice.
        fail: It slides back down twice. The third time, you notice that she has packed an anchor.
        consequence: tired
      - id: steer
        name: Steer for the bump
        needs: [steering, running]
        success: Whoosh! Up she goes, for one whole second, and... FLUMP. “Nearly!”
        fail: You miss the bump and find a snowdrift. FLUMP! Only your feet stick out. “Nearly!”
        late: A snail in a woolly hat overtakes you on the way down.
  - id: last-plan
    name: Plan number three
    place: pine-trees
    cast: [penguin, yeti]
    read: >
      “I just need to start higher up,” says Pickle, a bit more quietly. There is a bendy pine tree here, that
      would make a fine catapult. There is also Big Muffle the yeti, who can throw a snowball over a mountain,
      but is very shy.
    choice: Will you bend the tree, or ask the yeti?
    tasks:
      - id: tree
        name: Twang her from the tree
        needs: [throwing, strength]
        about: [science]
        success: TWANG! Over the treetops she goes, flapping hard, and... FLUMP. This time she says nothing.
        fail: TWANG! It throws you instead, and she runs to catch you. FLUMP. This time she says nothing.
        ending: The bendy tree becomes a diving board, and there is a queue of penguins all day.
      - id: yeti
        name: Ask Big Muffle to throw her
        needs: [kindness]
        about: [talking]
        success: He throws her ever so gently, right through a cloud, and... FLUMP. This time she says nothing.
        fail: He is so shy that he drops her. FLUMP. This time she says nothing.
        ending: Big Muffle makes himself some goggles. Pickle is giving him swimming lessons.
  - id: give-up
    name: No more plans
    place: ice-cave
    cast: [penguin]
    read: >
      Pickle takes off her goggles, and shuffles into a cave. “I'm no good at being a bird,” she says. She has
      never even tried the sea, because she was always looking up. Through the glassy floor, you can see fish,
      swooping and looping. Look at them, {hero}.
    tasks:
      - id: sit
        name: Sit with her while she is sad
        needs: [patience, kindness]
        about: [healing, stories]
        success: You don't say anything clever. You just stay. After a while, she leans on you.
        fail: You start to sniffle too. She lends you her scarf to blow your nose, and feels a bit better.
        consequence: sad
      - id: idea
        name: Think of somewhere else to fly
        needs: [thinking, noticing]
        about: [animals, water]
        success: Her wings are just the same shape as those fins. She could fly UNDER THE WATER!
        fail: You think so hard that you slip, and point straight down. “Under the WATER?” says Pickle.
  - id: dive
    name: The other sky
    place: frozen-lake
    cast: [penguin, walrus]
    read: >
      Admiral Whiskers the walrus is fishing through a tiny hole in the ice. “Runway's too small,” he barks.
      “Needs stamping. All hands! I mean feet!” Pickle slowly puts her goggles back on.
    tasks:
      - id: stamp
        name: Stamp a hole big enough for a penguin
        needs: [strength, running]
        about: [music]
        together: Hold hands, count to three, and all jump at the very same time!
        alone: The Admiral jumps too. Take the grown-up's hands, and jump on three!
        success: Crack! A perfect circle. Pickle holds her beak, and dives.
        fail: Not a crack. The Admiral laughs so hard that he falls through. That will do! Pickle dives.
ending: >
  You wait for the FLUMP. It doesn't come. Under the ice, Pickle is swooping and looping, faster than any eagle.
  She shoots out of the hole, right over your heads. “{heroes}, I FLEW! I was only using the wrong sky!” What
  would you like to keep trying at?
reward: {name: Flying Instructor, icon: 🐧, text: Pickle's spare goggles. They are for saying “Nearly!” and trying again.}
