title: The Volcano Has a Cold
world: dinosaurs
icon: 🌋
minutes: 25
summary: The heroes are doctors, and their patient is a mountain. Everybody does the sneezes.
tokens:
  name: Get-well flowers
  icon: 🌼
  read: Whenever you do well, you pick a flower for the patient.
scenes:
  - id: atchoo
    name: Scrambled eggs
    place: valley-nest
    cast: [cosy-diplodocus]
    read: >
      Aaah... aaah... ATCHOO! All the eggs jump out of the nest, and drop back in. “Oh dear,
      {heroes},” sighs Auntie Noodle the diplodocus. {recall} “Now the volcano needs a hanky, before
      these are scrambled.” Whenever I say “Aaah”, you do the sneeze!
    clue: The volcano's sneezes always go little, little, BIG, little, little, BIG.
    recall:
      of: air-mail
      read: “You brought me such a good scarf, {heroes}. It sends you a purr.”
      after:
        kiss: “My neck is as warm as toast.”
        wiggle: “I saw you coming, round two corners.”
    aim: get a hanky fit for a volcano
    tasks:
      - id: hanky
        name: Make the biggest hanky in the world
        needs: [making, thinking]
        about: [art]
        success: Forty leaves, sewn with grass. You roll it up like a carpet.
        wow: It has a V in the corner.
        fail: It is mostly holes. “Is it a net?” asks Auntie Noodle, and lends you her bedspread.
        buy: A spider would weave one, for all your pocket money.
        consequence: hurt-feelings
  - id: munchers
    name: Left, or lettuce
    place: munched-signpost
    read: >
      Aaah... That one blew dust over everything! Which way now? Some duck-billed dinosaurs have
      eaten the words off the signpost. “Delicious,” says one. “I think it said left. Or lettuce.”
    aim: find a way to the volcano
    choice: Will you climb a tree to look, or piece the crumbs together?
    tasks:
      - id: look
        name: Climb a tree to look
        needs: [running, noticing]
        about: [climbing]
        success: There is the way! Then a sneeze lifts you out of the tree.
        fail: Somebody eats the tree. You land with a twist, and a sneeze whisks you away.
        consequence: sprained-ankle
        ending: Your hanky-flying catches on. Flap asks for lessons.
        then: kite
      - id: crumbs
        name: Piece the crumbs together
        needs: [thinking, making]
        about: [stories]
        success: It says THIS WAY, PAST THE DOCTOR'S. So off you go.
        fail: It takes ages, and says WAY THIS. You walk backwards, and it works.
        consequence: bored
        ending: Doctor Clonk now asks what is wrong before he sits on anybody.
        then: doctor
  - id: kite
    name: Gone with the sneeze
    place: hanky-kite
    read: >
      The hanky opens like a kite, with you underneath. You sail over the waterfall. A fish sails
      past too. “Does this happen often?” it asks.
    aim: come down near the volcano
    tasks:
      - id: glide
        name: Fly the hanky
        needs: [steering, bravery]
        about: [outdoors]
        success: Lean left! Lean right! You drop the fish off on the way.
        wow: You loop the loop. The fish applauds.
        fail: You go so high that you can see your own bed. Then down you drift.
        consequence: homesick
    then: slope
  - id: doctor
    name: Doctor Clonk
    place: doctor-clonk
    read: >
      Doctor Clonk the ankylosaurus knows one cure. He sits on you. “Nobody ever asks for a second
      visit,” he says proudly. “Now, you look peaky.”
    aim: leave without being sat on
    tasks:
      - id: well
        name: Prove that you are perfectly well
        needs: [performing, bravery]
        about: [healing]
        success: Stick out your tongue! Hop! “Another one cured,” he says.
        wow: He asks you to look at his knee.
        fail: >
          He sits. Luckily, on the hanky. It comes out beautifully ironed, and you come out cross.
        consequence: angry
  - id: slope
    name: Between two sneezes
    place: flying-tortoise
    read: >
      Here at the volcano's foot, the ferns are hanging on by their roots. Aaah... There goes a
      tortoise! You will have to dash up between sneezes.
    puzzle:
      read: >
        You have counted ten sneezes, from the very first. How many more little ones come before the
        next big one?
      answer: One. Number twelve is big.
      right: You duck just in time.
      wrong: ATCHOO! Your hair will never be the same.
    moments:
      - of: air-mail
        read: Who has Flap's stamp? Stick it on the tortoise! Now he is air mail.
    aim: get up the slope
    tasks:
      - id: dash
        name: Dash from rock to rock
        needs: [running, strength]
        about: [games]
        success: Run! Duck! Run! You reach the top, and so do both your shoes.
        fail: You are sneezed to the bottom, and then sniffed to the top.
        late: Aaah... Quick, everybody lie flat!
        consequence: skinned-knees
  - id: nose
    name: I'b dot ill
    place: other-mountains
    cast: [sniffly-volcano]
    read: >
      The volcano has a red top, and something is running down one side. “Go away,” it snuffles.
      “I'b dot ill.” It does not want to have its nose wiped. Do you know anybody like that?
    aim: find out what is wrong
    tasks:
      - id: look-up
        name: Look up its nose
        needs: [noticing, bravery]
        about: [healing]
        success: There is a feather in there. It isn't a cold at all!
        wow: You also find a lost frisbee.
        fail: A warm sniff sucks you in, and puffs you out. Eek! But you saw a feather in there!
        heroic: You stride in with a lantern. Aha! A feather!
        consequence: scared
    showdown:
      name: Hold still!
      opponent: sniffly-volcano
      read: >
        Out comes the hanky. “Doh!” says the volcano. You would not believe how a mountain can
        wriggle.
      press: {name: Fling the hanky, needs: throwing}
      hold: {name: Say soothing things, needs: kindness}
      moves:
        push: It shakes its head, and all its goats change places.
        trick: “It's that other bountain you want,” it says, and lists every bountain there is.
        guard: It pulls a cloud over its face.
      consequence: bored
      win: Got its nose! “Oh, all right. But gedtly.”
      lose: It won't have it, until you promise not to rub.
  - id: blow
    name: One big blow
    place: big-blow
    read: >
      You tie the hanky to its nose, and take the corners all the way down to the swamp. The birds
      leave. The swamp holds its breath. Aaah... aaah... AAAAH...
    aim: get the feather out
    tasks:
      - id: hold
        name: Be brave, and hold on to the hanky
        needs: [bravery, strength]
        about: [healing]
        together: Everybody take a corner, and shout “Blow!”
        alone: Take two corners, give the grown-up two, and shout “Blow!”
        success: PAAARP! It is heard in next week.
        fail: PAAARP! It blows all the oomph out of you, and your socks off.
endings:
  - id: fireworks
    name: Bless you!
    read: >
      Out floats one tiny feather. The volcano takes a long, clear sniff of your flowers. “Oh,
      {heroes}! I can smell!” It is so happy that it puffs smoke rings until sunset, all shaped like
      hearts.
  - id: sticker
    name: A good patient
    read: >
      Out floats one tiny feather. “I wasn't scared, {heroes},” says the volcano. You give it a
      sticker anyway. It puffs one shy smoke ring, and shows the sticker to all the other mountains.
  - id: sniff
    name: Sniff
    lost: true
    read: >
      Out floats one tiny feather. Then the volcano sniffs, and in it goes again. “Sorry, {heroes}.”
      Tonight, Auntie Noodle puts seat belts on the eggs.
    put_right:
      name: Fish out the feather
      read: First, the volcano is still sneezing.
      needs: [patience, making]
      success: You hook it out. Peace at last!
      fail: You sneeze. The volcano laughs, and out it flies!
reward:
  name: Volcano Doctor
  keepsake: A smoke ring
  icon: ⭕
  drawing: smoke-ring
  text: It stays warm, and always floats back.
  helps: throwing
