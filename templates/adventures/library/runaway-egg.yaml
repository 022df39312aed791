title: The Egg That Ran Away
world: dinosaurs
icon: 🥚
minutes: 25
summary: A half-hatched egg runs off, because the baby inside is too shy to come out.
tokens:
  name: Brave feelings
  icon: 💛
  read: That egg needs some brave feelings. Whenever you do well, it gets one.
scenes:
  - id: nest
    name: Just sit on it
    place: valley-nest
    cast: [diplodocus, egg]
    read: >
      “{heroes}, thank goodness!” says Auntie Noodle the diplodocus. “Mind this egg while I have my
      lunch. It's easy. Eggs don't do anything.” Crack. Out pops a leg. Crack, crack, crack. Three
      more legs. The egg stands up, and runs away.
    clue: It has blue spots, and it hates being at the end of a row.
    aim: keep track of the egg
    tasks:
      - id: grab
        name: Dive after the egg
        needs: [running, throwing]
        about: [games]
        success: Got it! It wriggles free, but now it is wearing your sock.
        wow: It stops to say thank you.
        fail: You skid through a puddle. Look, a trail of tiny wet footprints!
        late: It is far ahead. Run on the spot to catch up!
        consequence: skinned-knees
  - id: ferns
    name: Which one is it?
    place: spotty-stones
    read: >
      Under the ferns lie a hundred round, spotty stones. “I'm a stone,” says one of them, in a
      very small voice.
    aim: find the egg
    puzzle:
      read: >
        Five stones wobble in a row. Their spots go blue, red, green, blue, blue. Which one will
        you watch?
      answer: The fourth. It is blue, and not at an end.
      right: Well watched! It ducks down among the others.
      wrong: That is a tortoise, and it would like some privacy.
    tasks:
      - id: spot
        name: Find the stone that has toes
        needs: [noticing, patience]
        success: Stones don't have toenails! “Bother,” says the egg, and bolts.
        wow: You hear it whisper, “What if nobody likes me?”
        fail: You stare at stones for ages, then sit on one. It runs off.
        consequence: bored
  - id: river
    name: Plop!
    place: river
    cast: [pterodactyl, egg]
    read: >
      The egg isn't looking where it is going. Plop! Away it bobs down the river. “Need a lift?”
      squawks Flap the pterodactyl. “I'm very fast. I've just never learned to land.” There is also
      a slow log, with frogs on it.
    aim: follow the egg, by air or by water
    choice: Will you fly with Flap, or sail with the frogs?
    tasks:
      - id: fly
        name: Fly with Flap
        needs: [steering, bravery]
        success: Wheee! You steer him by the ears.
        fail: He takes off upside down. It is a long way to the ground.
        consequence: scared
        ending: Flap flies you home, and lands almost the right way up.
        then: clouds
      - id: sail
        name: Sail with the frogs
        needs: [steering, strength]
        about: [water]
        success: You push off, and the frogs salute.
        fail: The log spins round and round. The frogs shout, “Again!”
        consequence: hyper
        ending: The frogs sing you home. They have learned a second word. It is “egg”.
        then: reeds
  - id: clouds
    name: Over the volcano
    place: volcano
    cast: [pterodactyl]
    read: >
      Up you go, through the volcano's smoke rings. There is the egg, far below! “Going down,” says
      Flap. “Which end goes first?”
    aim: get down near the egg
    tasks:
      - id: land
        name: Work out how Flap should land
        needs: [thinking, bravery]
        about: [science]
        success: Feet first! Who knew? The egg claps with its knees.
        fail: You land in a prickly bush. “My best yet!” says Flap.
        consequence: booboos
    then: waterfall
  - id: reeds
    name: The frog choir
    place: frog-choir
    read: >
      The log drifts into the swamp, and sticks. “It only goes if we sing,” says the biggest frog,
      “and we only know one word.”
    aim: get the log moving
    tasks:
      - id: sing
        name: Sing the frogs a new song
        needs: [performing, bravery]
        about: [music]
        success: What do you sing? The log shoots off, and the egg hums along.
        fail: “Needs more ribbit,” sniffs a frog. You get out and push.
        consequence: hurt-feelings
  - id: waterfall
    name: The very edge
    place: waterfall
    cast: [oviraptor, egg]
    read: >
      A waterfall! The egg wobbles on a rock at the very edge. Show me how it wobbles! On the far
      bank stands Bagsy the oviraptor, who thinks that everything is hers.
    aim: get hold of the egg
    tasks:
      - id: chain
        name: Hold on tight, and swing it a creeper
        needs: [strength, throwing]
        about: [outdoors]
        together: Everybody hold hands, lean out, and shout “Reach!”
        alone: Take the grown-up's hand, lean out, and shout “Reach!”
        success: The loop drops neatly round its middle.
        fail: It takes eleven tries. At last the egg puts it on by itself.
        heroic: You stretch further than anybody has ever stretched. On it goes!
        consequence: tired
    showdown:
      name: Tug of egg
      opponent: oviraptor
      read: “Bagsy that egg!” She grabs the creeper's other end. “It will make a lovely doorstop.”
      press: {name: Pull, needs: strength}
      hold: {name: Wait her out, needs: patience}
      moves:
        push: Bagsy heaves until her feathers stand on end.
        trick: “Look, a flying cow!” she shouts. Cows haven't been invented.
        guard: She sits on her end, and files her claws.
      consequence: distracted
      win: Pop! The egg flies into your arms. “Bagsy the puddle,” says Bagsy, from the puddle.
      lose: She wins! The egg sneezes. “Ugh, it leaks,” says Bagsy, and hands it over.
  - id: hatch
    name: Knock, knock
    place: cave
    cast: [egg]
    read: >
      You carry the egg into a cosy cave. “I'm not coming out,” it sniffs. “I've had a feel, and
      I've got three spikes on my face. Everyone will laugh.”
    aim: make the egg feel better
    tasks:
      - id: coax
        name: Tell the egg what is good about spikes
        needs: [kindness, bravery]
        about: [talking]
        success: “Really? You can keep doughnuts on them?” A new crack appears.
        wow: “Can I have four?”
        fail: It sobs so sadly that you join in. The sobbing makes a new crack.
endings:
  - id: parade
    name: Pudding's parade
    read: >
      CRACK! Out leaps a baby triceratops. “Look at my SPIKES!” She leads a parade right round the
      valley. “I shall call her Pudding,” says Auntie Noodle. “Was she any trouble, {heroes}?”
  - id: peep
    name: A quiet hello
    read: >
      Crick. A baby triceratops peeps out, just for you. She keeps half the shell, as a hat. “Hello,
      Pudding,” whispers Auntie Noodle. “Was she any trouble, {heroes}?”
  - id: not-yet
    name: Not today
    lost: true
    read: >
      “Nearly,” says the egg. “But not today.” It pulls its legs back in. Auntie Noodle tucks it up.
      “Some eggs take two tries, {heroes}.”
    put_right:
      name: Knock on the egg again
      read: First, there is still an egg to hatch.
      needs: [kindness, patience]
      success: “Who's there?” CRACK! It is Pudding the triceratops!
      fail: You knock it over. CRACK! Out rolls Pudding the triceratops, giggling.
reward:
  name: Egg Catcher
  keepsake: Pudding's shell
  icon: 🥚
  drawing: egg-shell
  text: Hold it when you feel shy.
  helps: bravery
