# A game night of Rocket House: roll a handful of ordinary dice, and count the even ones.
# Change anything you like. Whatever follows a # is a note, and is not printed.
title: The Moon Has Hiccups
paper: a4                     # or letter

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
    # portrait: fern.jpg      # leave out for a frame to draw in
  - system: rocket-house
    name: Pip Comet
    traits: {Strength: 4, Aim: 4, Science: 5, Charm: 4, Piloting: 2}   # or write: random
    powers: {Robot Talk: 5}
    # sheet: pictures         # for a child who can't read yet

scenes:
  - name: Hic!
    icon: 🌙
    read: >
      You are brushing your teeth when the Moon jumps. Hic! It jumps again. The sea slops out of bed, and every
      owl falls off its branch. The phone rings: it is Mission Control, and they want you. Yes, in your pyjamas.
    tasks:
      - {name: Wake the sleepy rocket, attribute: Science, powers: [Robot Talk], difficulty: easy}
      - {name: Land between two hiccups, attribute: Piloting, difficulty: average, consequence: Winded}
  - name: The bouncing crater
    icon: 🕳️
    read: >
      Every hiccup throws you as high as a house. The noise comes from a round door at the bottom of a crater.
      A robot in a woolly hat stands guard. "Shh," it says. "No visitors. The baby is upset."
    tasks:
      - {name: Bounce down to the door, attribute: Athletics, difficulty: easy, consequence: Tripped}
      - {name: Win the robot over, attribute: Charm, powers: [Robot Talk], difficulty: average}
  - name: A very big baby
    icon: 🐉
    read: >
      Curled up inside the Moon is a baby space dragon as long as a train. She has drunk a whole fizzy comet,
      and she is frightened of her own tummy. Hic! How do you cure hiccups at your house?
    tasks:
      - {name: Go close and calm her, attribute: Willpower, powers: [Telepathy], difficulty: easy}
      - {name: Give her back a mighty pat, attribute: Strength, difficulty: average, consequence: Stunned}
  - name: The great burp
    icon: 🌟
    read: >
      The dragon goes very still. Then she burps ten thousand shooting stars, says "Pardon me", and falls asleep.
      Ride them home! Tomorrow everyone will talk about the sky, and only you will know.
