# A SIPS game night for two children, about half an hour long.
# Change anything you like, then give this file to "printgen build".
title: The Lighthouse with Hiccups
# paper: a4                     # or letter; left out, it is your region's

characters:
  - system: sips
    name: Juno
    age: 8
    # player: Mia               # the child who plays Juno
    appearance:                 # or: random. Leave it out for a frame to draw in
      skin: tan                 # pale, peach, golden, tan, light-brown, brown or dark-brown
      hair: braids              # short, long, bob, ponytail, tight-curls, headscarf and more
      hair_colour: dark-brown
      colour: purple            # of the clothes
      wears: [glasses, cat-ears]   # cape, crown, wheelchair, hearing-aid, dinosaur-hood and more
    # portrait: juno.jpg        # a photo, in place of the drawing
    # sheet: pictures           # for a child who can't read yet
    attributes:                 # share out d4, d6, d8, d10 and d12: bigger is better
      smile: d12
      body: d4
      heart: d8
      hands: d10
      feet: d6
    skills:                     # invent any you like: 7 points, and 3 at most in one
      Animals: 3
      Stories: 2
      Art: 2
    power:                      # d4 if it always helps, up to d12 if it is good for one thing
      name: Talks to animals
      die: d10

  - system: sips
    name: Otis
    age: 7
    appearance: {skin: dark-brown, hair: curly, hair_colour: black, colour: green, wears: [cape]}
    # Any part can be left to chance, as in "skills: random".
    attributes: {smile: d6, body: d8, heart: d10, hands: d4, feet: d12}
    skills: {Sports: 3, Laughter: 2, Notice Stuff: 2}
    power: {name: Stretchy arms, die: d8}

consequences:
  cards:                        # your own cards join the bundled ones
    - name: Hiccups
      icon: 🐸
      text: Oh no, it's catch-HIC-ing! Hiccup whenever you talk.
      question: What silly cure could a friend invent?

# Optional rules. Remove a "#" to turn one on.
# success: beat                   # a total that only equals the difficulty fails
# learning_through_failure: true  # marks come from failing
# growing_up: true                # attribute dice can grow too

# Read each scene aloud, then ask "What do you do?" The tasks are only suggestions.
# Most difficulties are 2 to 4. A task with a consequence is a challenge.
scenes:
  - name: Hic!
    place: beach
    cast: [crab]
    read: >
      It is nearly bedtime in Winkle Bay, and Granny Marigold is sailing home with a boat full of warm buns.
      But look at the lighthouse! On. HIC! Off. On. HIC! Off. She will never find the harbour like that.
      The way there is over the rock pools, and a large crab is sitting on the key.
    tasks:
      - name: Hop across the slippery rocks
        attribute: feet
        difficulty: 3
        skills: [Sports]
        consequence: Skinned Knees
        success: Hop, hop, hop, and not one wet sock. A starfish claps all five hands.
        fail: Splosh! You wade the rest of the way, wearing a seaweed hat.
      - name: Talk the crab off the key
        attribute: smile
        difficulty: 4
        skills: [Animals, Manners]
        powers: [Talks to animals]
        success: “Oh, is that a key? I did think it was a lumpy chair.” He hands it over.
        fail: The crab won't budge. So you pick up the key, crab and all, and open the door.

  - name: Ninety-nine stairs
    place: lighthouse
    read: >
      The door creaks open. The stairs go round and round and up and up, and each hiccup makes them wobble
      like jelly. Something shiny floats down past your nose and goes pop. It smells of strawberries.
      What could be up there?
    tasks:
      - name: Climb all the way to the top
        attribute: body
        difficulty: 3
        skills: [Sports, Camping]
        consequence: Tired
        success: Ninety-eight, ninety-nine! You aren't even puffed.
        fail: You sit down for a rest. HIC! The stairs bounce you all the way to the top.
      - name: Be the one who opens the hatch
        attribute: heart
        difficulty: 3
        skills: [Courage, Laughter]
        consequence: Scared
        success: Up it goes, and a hundred pink bubbles tumble out.
        fail: You don't quite dare. HIC! The hatch pops open all by itself.

  - name: A very small dragon
    place: lighthouse
    cast: [small-dragon]
    read: >
      There is no lamp at all! There is a dragon, as small as a teapot, with an empty bottle of bubble bath.
      "I'm Flicker," she sniffs. "I do the light. I thought it was - HIC! - a milkshake. Please don't be cross."
      How do you cure a dragon's hiccups? Any idea might work.
    tasks:
      - name: Tell a story so good that she holds her breath
        attribute: smile
        difficulty: 5
        skills: [Stories, Kind]
        consequence: Hiccups
        success: “And then what?” she gasps, and forgets to hiccup.
        fail: You muddle up the ending, and she laughs too hard to hiccup.
      - name: Catch her as she floats off in a bubble
        attribute: hands
        difficulty: 6
        skills: [Sports]
        powers: [Stretchy arms]
        success: Got her! The bubble bursts with the very last hic.
        fail: The bubble bumps the roof. POP! What a surprise! That is just what hiccups need.

  - name: Buns for everyone
    place: bun-boat
    read: >
      Flicker waits. You wait. No hiccup! She takes a deep breath, and golden light pours over the sea,
      through a thousand pink bubbles. Now, where is that boat? Once Granny is home there will be a bun for
      each of you, one for the crab, and one for Flicker to toast. Tell us: what is in yours?
    tasks:
      - name: Spot Granny's boat in the dark
        attribute: smile
        difficulty: 4
        skills: [Notice Stuff, Seek]
        powers: [Talks to animals]
        success: There she is, waving a bun!
        fail: You can't see a thing. But sniff! You can smell just where she is.
      - name: Throw her the rope
        attribute: hands
        difficulty: 3
        skills: [Camping]
        success: She catches it first time, and you pull her in.
        fail: Plop. The crab swims it out to her, and asks for two buns.
