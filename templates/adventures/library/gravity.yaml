title: Who Turned Off the Down?
world: space
icon: 🎈
minutes: 25
night: true
summary: Everything is floating away. There is a handle for that, but which one?
tokens:
  name: Pillows
  icon: ☁️
  read: Whenever you do well, you catch a pillow, as fluffy as a cloud. When the Down comes back, you will want plenty.
scenes:
  - id: ceiling
    name: Breakfast goes up
    place: floating-breakfast
    cast: [robot]
    read: >
      Your cereal floats past. So does Major Tum, the cat. “Alert, {heroes}!” beeps Sprocket the
      robot. “Somebody has turned off the Down. The handles are on the Moon. Please hurry. I am
      going to be sick, and I do not know how.”
    clue: He is holding the instructions upside down. “You need handle sixty-eight,” he reads.
    aim: get to the Moon
    tasks:
      - id: swim
        name: Jump, and swim through the air
        needs: [running, steering]
        about: [water]
        success: Show me your best stroke! You catch a mouthful of cereal on the way.
        wow: You butter some toast as you pass.
        fail: You spin like a sock in the wash, until the cat gives you a push.
        late: Somebody's bath floats by, with somebody in it. “Morning!”
        consequence: hyper
  - id: handles
    name: Only the washing
    place: big-handles
    cast: [wailing-rabbit]
    read: >
      On the Moon, Mochi the moon rabbit is clinging to a star. She wails, “I only hung my washing
      on the handles!” {recall} There are a hundred handles, covered in socks. You had better try
      one.
    recall:
      of: nibbled-moon
      read: “No need to detect, {heroes}. It was me again.”
      after:
        full: “And my hundred teacups have flown away.”
        half: “And I'd just finished mending the Moon.”
    aim: shift one of the handles
    choice: Will you pull the one with the tiny sock, or the one with the inside-out sock?
    tasks:
      - id: tiny
        name: Pull the handle with the tiny sock
        needs: [strength, bravery]
        success: Clunk. That's odd. The sock is getting bigger.
        fail: It pings back on your knee. Clunk. That's odd. The sock is getting bigger.
        consequence: skinned-knees
        ending: One elephant, somewhere, stays the size of a pea. He prefers it.
        then: small
      - id: inside-out
        name: Pull the handle with the inside-out sock
        needs: [strength, bravery]
        success: Clunk. “Done well!” says Mochi. “Dear oh.”
        fail: “Ouch,” you say, and only then does it bump you. Clunk. That's odd.
        consequence: booboos
        ending: Mochi still has pudding first. She says that the handle sticks.
        then: backwards
  - id: small
    name: The Small handle
    place: giant-sock
    read: >
      That was Small! You are the size of a crumb. Use your crumb voice. The handle is far above
      you, and here comes Mochi's feather duster.
    aim: push the handle back
    tasks:
      - id: scale
        name: Climb the sock, stitch by stitch
        needs: [strength, running]
        about: [climbing]
        success: You jump on the handle. Clunk! Full size, and smelling slightly of foot.
        wow: You come back one centimetre taller.
        fail: “Help!” you squeak, but nobody hears. At last the duster knocks the handle. Clunk!
        consequence: lonely
    then: line
  - id: backwards
    name: The Backwards handle
    place: backwards-handle
    read: >
      That was Backwards! “Goodbye!” says Mochi, and un-eats a carrot. The more you walk towards the
      handle, the further off it gets.
    aim: push the handle back
    tasks:
      - id: away
        name: Run away from the handle
        needs: [running, thinking]
        success: Show me your backwards walk! You sit on the handle. Clunk!
        wow: “Yarooh!” cheers Mochi.
        fail: You forget, and chase it until your oomph is gone. You give up. Clunk!
        consequence: lost-power
  - id: line
    name: Not Tuesday
    place: sock-cow
    read: >
      No more pulling. The socks must come off the labels. “But where will I hang them?” sniffs
      Mochi. Her tears float away, like beads. A cow drifts by, looking surprised.
    puzzle:
      read: >
        Which number must you look for: 68, 86, 89 or 98? Use a pencil!
      answer: Eighty-nine. Write sixty-eight in figures, and turn it upside down.
      right: Now, which sock is it under?
      wrong: “No, that one makes it Tuesday,” says Mochi.
    moments:
      - of: runaway-puppy
        read: Who has the comet tuft? Let it wag! It fans one whole sock dry.
    aim: find a new home for the socks
    tasks:
      - id: washing
        name: Make Mochi a proper washing line
        needs: [making, kindness]
        about: [tidying, washing]
        success: >
          Up go the socks, in pairs. Now you can read the handles. Night, Tuesday, Custard, Down!
        fail: >
          You can't stop reading the handles. Night, Tuesday, Custard, Down! The cow takes the
          socks.
        buy: The cow would sell you her rope, for all your pocket money.
        consequence: distracted
  - id: cat
    name: The cat says no
    place: asteroids
    cast: [space-cat]
    read: >
      But the Down handle has lost its bolt. There it goes, under Major Tum the cat. He likes
      floating. He can reach every shelf in the universe. He is not giving that up.
    aim: get close to the cat
    tasks:
      - id: ignore
        name: Wait, pretending not to want him
        needs: [patience, sneaking]
        about: [animals]
        success: You look the other way, and hum. He drifts right up to your nose.
        wow: He puts his tail in your ear.
        fail: He ignores you much better. It is very rude. You paddle over.
        heroic: You open a book. At once, he is sitting on it.
        consequence: hurt-feelings
    showdown:
      name: The staring match
      opponent: space-cat
      read: >
        He stares at you. You stare at him. If he blinks first, you get the bolt. Grown-up, you are
        the cat.
      press: {name: Pull a face, needs: performing}
      hold: {name: Don't blink, needs: patience}
      moves:
        push: His eyes grow as big as two moons.
        trick: He stares at something just behind you. Eek!
        guard: Still staring, he slowly turns upside down.
      consequence: scared
      win: He blinks! He washes his leg, as if he meant to. The bolt is yours.
      lose: You blink. He is so pleased that he pats the bolt straight to you.
  - id: down
    name: Gently does it
    place: coming-down
    read: >
      The bolt is back in. Above you float nine million breakfasts, a piano, a cow and the sea.
      “Slowly,” whispers Mochi. “Very, very slowly.”
    aim: bring everything down softly
    tasks:
      - id: pull
        name: Slowly turn the Down on
        needs: [patience, strength]
        together: Stand on tiptoe, hold hands, and sink as slowly as you can.
        alone: Hold the grown-up's hands, and sink as slowly as you can.
        success: Down a bit. Down a bit. Here it all comes.
        fail: Your foot slips. CLUNK! Here it all comes.
endings:
  - id: feathers
    name: Flump
    read: >
      Flump. Everything in the universe lands on a pillow, even the sea. “Well done, {heroes},” says
      Sprocket, on the radio. “Nothing is broken. The cat is furious.” Try a jump, just to check
      that it works.
  - id: splat
    name: Splat
    read: >
      There are just enough pillows for the cow. The radio crackles. “Well done, {heroes},” says
      Sprocket. “The cat is down. The cereal is down. The cereal is on the cat.”
  - id: stuck
    name: Nearly down
    lost: true
    read: >
      But then the handle sticks. Everything stops, at about knee height. “It is handy for sweeping,
      {heroes},” says Sprocket. “But the cow would like a word.”
    put_right:
      name: Unstick the Down
      read: First, everything is still floating a bit.
      needs: [strength, making]
      success: A dab of butter. Clunk! Down at last.
      fail: You lean on it for a rest. Clunk! Moo.
reward:
  name: Keeper of the Down
  keepsake: A floating sock
  icon: 🧦
  drawing: floating-sock
  text: Whatever you lift feels lighter.
  helps: strength
