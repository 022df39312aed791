# A game night of Chop Chop: roll three dice, and keep one.
# Change anything you like. Whatever follows a # is a note, and is not printed.
title: Who Took the Town Hall Tick?
# paper: a4                   # or letter; left out, it is your region's

chop_chop:
  dice: d6                    # ordinary dice; write fudge if you have Fudge dice
  # original_words: true      # Dead, Sanity and Catatonic, in place of the gentle words

characters:
  - system: chop-chop
    name: Doc Juniper
    build_points: 8           # left out, it is 4
    profession: doctor        # 2 points: First Aid is Master, and related skills are Trained
    related: [Biology]
    skills: {Climbing: trained, Baking: trained}   # trained costs 1, master 3, superhero 7
    stats: {wealth: rich}     # 1 point for each step up health, courage or wealth
    hero_points: 1            # 2 points each
    abilities:
      - {name: Hears ghosts, use: adventure}       # adventure costs 1, encounter 3, always 9
    appearance: {skin: light-brown, hair: headscarf, colour: blue, wears: [glasses]}   # or: random
    # portrait: juniper.jpg   # a photo instead; with neither, there is a frame to draw in
  - system: chop-chop
    name: Marlowe Finch
    build_points: 8
    appearance: {skin: peach, hair: curly, hair_colour: brown, colour: green, wears: [magnifying-glass, scarf]}
    profession: detective     # or write: random
    main_skill: Perception
    related: [Sneaking, Riddles]
    skills: [Mending, Animals]
    stats: {courage: stoic}
    powers:
      - {name: Shrinks to mouse size, strength: helpful}   # helpful costs 3, overriding 9
    # sheet: pictures         # for a child who can't read yet

scenes:
  - name: Tock. Tock. Tock.
    place: village
    read: >
      The Town Hall clock has lost its tick, and it has been five to teatime since Tuesday. Nobody has had a
      bite. The Mayor has fainted into the flower bed, and there is something shiny on the steps.
    tasks:
      - name: Bring the Mayor round
        skills: [First Aid]
        success: “It went up the tower!” he says. “Is it teatime?”
        fail: A bee lands on his nose. He jumps up, and points at the tower.
      - name: Follow the trail of tiny cogs
        skills: [Perception]
        success: Cog, cog, cog, all the way to the tower door.
        wow: One of them has very small tooth marks.       # for a +
        fail: You tread on one, and skate right through the tower door.
  - name: Up the clock tower
    place: tower
    cast: [knitting-ghost]
    read: >
      The trail goes up, and the stairs give out half way. Somebody see-through is sitting on the bell, knitting.
      She saw everything, but she speaks very softly, and only in riddles.
    tasks:
      - name: Climb the bell rope
        skills: [Climbing]
        consequence: Health
        success: Up you go, without a single ding.
        heroic: You run straight up the rope. Nobody knows how.   # for a hero point
        fail: DONG! The bell swings, and the rope whisks you to the top.
      - name: Ask the ghost what she saw
        skills: [Riddles]
        powers: [Hears ghosts]
        consequence: Courage
        success: “What has a face, but no nose? Look behind it.” The clock!
        fail: “BOO,” she sighs, and points at the clock with her knitting.
  - name: The smallest thief
    place: tower
    cast: [clock-mouse]
    read: >
      Behind the clock face is a nest, and in the nest is the tick. Six baby mice are fast asleep around it.
      "Please," whispers their father. "Nothing else sends them off." What could they have instead?
    tasks:
      - name: Creep in without waking them
        skills: [Sneaking]
        powers: [Shrinks to mouse size]
        success: Not a whisker twitches.
        fail: All six wake up. They want a story first, and then they budge up.
      - name: Buy or mend them a pocket watch
        attribute: Wealth
        skills: [Mending]
        consequence: Wealth
        success: Tick, tick, tick. It is just their size.
        fail: The watch won't go. So the ghost knits beside them. Click, click, click.
    showdown:                 # a few rounds for everybody
      name: Everybody back to bed
      opponent: clock-mouse
      read: “Not sleepy!” squeak all six. Their father is the worst of the lot.
      press: {name: Sing a lullaby, needs: performing}
      hold: {name: Hold the blanket down, needs: strength}
      moves:
        push: They all bounce on the bed at once.
        trick: “I need a drink of cheese,” says one.
        guard: They hold their eyes open with their paws.
      win: Seven tiny snores. You tiptoe off with the tick.
      lose: You fall asleep first. They tuck you in, with the tick.
  - name: Teatime at last
    place: picnic
    read: >
      Put the tick back, and hold your ears. BONG! The town is owed four days of teatimes, and means to have
      them all at once. Somebody lay eight more places: seven very small, and one see-through.
    tasks:
      - name: Bake an enormous bun
        skills: [Baking, Cooking]
        success: It is so big that the Mayor has to open it with a ribbon.
        fail: It comes out flat. Hooray, the biggest biscuit in the world!
