# A game night of Rocket House: roll a handful of ordinary dice, and count the even ones.
# Change anything you like. Whatever follows a # is a note, and is not printed.
title: The Runaway Rings of Saturn
# paper: a4                   # or letter; left out, it is your region's

rocket_house:
  setting: space              # or storybook, or a setting of your own
  special_die: d6             # a d10, d20 or d100 brings fewer surprises
  # bank: 3                   # save surprises up, and make something big happen at 3
  # secret_focus: true        # move any number of dice, in secret
  # knock_out: true           # one big hit knocks a character out

characters:
  - system: rocket-house
    name: Captain Fern
    traits:                   # a number of dice, or its word; a trait left out is average (3)
      Willpower: good
      Athletics: very good
      Piloting: very good
      Science: bad
    powers: {Telepathy: 4}
    appearance: {skin: golden, hair: bob, hair_colour: black, colour: teal, wears: [cape]}   # or: random
    # portrait: fern.jpg      # a photo instead; with neither, there is a frame to draw in
  - system: rocket-house
    name: Pip Comet
    traits: {Strength: 4, Aim: 4, Science: 5, Charm: 4, Piloting: 2}   # or write: random
    powers: {Robot Talk: 5}
    appearance: {skin: pale, hair: spiky, hair_colour: blonde, colour: orange, wears: [wheelchair, glasses]}
    # sheet: pictures         # for a child who can't read yet

scenes:
  - name: A planet with nothing on
    place: launch-pad
    read: >
      You are brushing your teeth when Mission Control rings. Saturn has lost its rings, and is so embarrassed that
      it is hiding behind Jupiter. Only one crew is small enough to fit the spare rocket. Yes, in your pyjamas.
    tasks:
      - name: Wake the sleepy rocket
        attribute: Science
        powers: [Robot Talk]
        difficulty: easy
        success: It yawns, stretches its fins, and blasts off.
        fail: It takes off in its sleep. You snore all the way to space.
      - name: Follow the trail of glitter
        attribute: Piloting
        difficulty: average
        consequence: Winded
        success: Left at Mars, and straight on!
        late: The glitter has nearly faded. Everybody lean forward!   # a second pool, for speed
        fail: You go twice round Mars, backwards. There is the glitter again!
  - name: The asteroid circus
    place: asteroids
    cast: [robot]
    read: >
      The glitter leads to a stripy tent, tumbling along among the asteroids. You can hear drums. A robot in a
      bow tie stands at the door. "Tickets, please," it says. "Or else a really good joke."
    tasks:
      - name: Bounce from rock to rock
        attribute: Athletics
        difficulty: easy
        consequence: Tripped
        success: Boing, boing, boing, right up to the door.
        fail: You miss, and the tent catches you like a trampoline.
      - name: Win the robot over
        attribute: Charm
        powers: [Robot Talk]
        difficulty: average
        success: It laughs until its bow tie spins. In you go!
        wow: It gives you the best seats, and its bow tie.            # for a special success
        fail: “The worst joke ever,” it says. “You must be the clowns. Come in!”
  - name: The Amazing Oona
    place: asteroids
    cast: [circus-octopus]
    read: >
      In the middle of the tent, a space octopus is spinning seven shining hoops. "I only borrowed them," she calls.
      "But now I don't know how to stop!" She is turning rather green. What will you do?
    tasks:
      - name: Go close and talk her to a stop
        attribute: Willpower
        powers: [Telepathy]
        difficulty: easy
        success: One arm at a time, she slows down. “Oh, thank you!”
        fail: She spins even faster, and the hoops fly off. That works too!
      - name: Catch the biggest ring
        attribute: Strength
        difficulty: average
        consequence: Stunned
        success: Got it! The other six drop neatly on top.
        fail: It catches you! You roll round the tent, and collect the other six.
    showdown:                 # a few rounds against a small card
      name: All those arms
      opponent: circus-octopus
      read: Oh dear. Her arms haven't heard that it is over, and they want the rings back.
      press: {name: Tickle an arm, needs: throwing}
      hold: {name: Hug the rings, needs: strength}
      moves:
        push: All her arms pull at once.
        trick: One arm taps you on the other shoulder.
        guard: She ties herself in a bow.
      win: The last arm giggles, and lets go. “They never listen,” says Oona.
      lose: The arms win, take a bow, and drop the lot at your feet.
  - name: Hoopla!
    place: ringed-planet
    read: >
      Saturn peeps out, and holds very still. You have seven rings and one big throw each. Afterwards there is
      moon-dust candyfloss for everyone, and Oona still needs a new trick. Which one will you teach her?
    tasks:
      - name: Toss the rings back on
        attribute: Aim
        difficulty: very easy
        success: Seven out of seven. Saturn does a twirl.
        fail: They land all wonky. Saturn likes them so much that it keeps them that way.
