title: Eight Shoes for the Ball
world: sea
icon: 👠
minutes: 25
summary: >
  A shy octopus has left her dancing shoes behind. Whenever you read “tippety”, the children stamp
  and shout “TAP!”
tokens:
  name: Dance steps
  icon: 👟
  read: Whenever you do well, the shoes learn a new step from you.
scenes:
  - id: left
    name: Left behind
    place: lighthouse
    cast: [dancing-shoes]
    read: >
      The lighthouse keeper has found eight dancing shoes. “They're Mrs Tangle's, {heroes}! That
      octopus has gone to the ball in her slippers. Take these bubble helmets, and hurry!” But the
      shoes can't keep still. When they go tippety, you stamp TAP! Ready? Tippety...
    clue: “The gold pair go on opposite legs,” calls the keeper.
    aim: catch the shoes
    tasks:
      - id: catch
        name: Catch eight dancing shoes
        needs: [throwing, running]
        about: [music]
        success: Six, seven, eight, and into the bag.
        wow: You catch them in time to the music.
        fail: They waltz you down ninety stairs, and off the pier. At least you are all together.
        consequence: sprained-ankle
  - id: babies
    name: Forty babies
    place: seahorse-family
    read: >
      Tippety... A seahorse dad gallops up. “Nobody move! I've got forty babies, and I can only
      count thirty-nine. You might sit on her!” Listen. One of the shoes is giggling.
    moments:
      - of: treasure
        read: Who has the sandcastle flag? Wave it! Thirty-nine babies line up behind it, and keep still.
    aim: find baby number forty
    tasks:
      - id: seek
        name: Find baby number forty
        needs: [noticing, patience]
        about: [animals]
        success: She is in the toe, driving it. “Brrm,” she says.
        wow: You find number forty-one, too.
        fail: She has moved. You search until you forget what for. She is on your ear, being an earring.
        late: He has time to tell you all forty names.
        consequence: distracted
  - id: shark
    name: A big smile
    place: seaweed-forest
    cast: [shark]
    read: >
      Tippety... The seaweed parts, and out slides Nibbles the shark. “Nobody passes,” she says,
      “until I have had something... to PLAY. Oh! You're still here! Everyone always swims off
      before I finish that sentence.”
    aim: give Nibbles some fun
    choice: Will you play tag with her, or hairdressers?
    tasks:
      - id: tag
        name: Play tag with a shark
        needs: [running, bravery]
        about: [games]
        success: She can't catch you! You zoom right into the old wreck.
        fail: Boop! Her nose bumps yours, and you tumble into the old wreck.
        consequence: busted-lip
        ending: Days later, the shark sends you a postcard. You're it!
        then: table
      - id: hair
        name: Play hairdressers with a shark
        needs: [making, bravery]
        about: [washing]
        success: You give her long, green seaweed curls. “I could go to a BALL like this!”
        fail: Your lovely curls slip, and make a beard. “I could go to a BALL like this!”
        consequence: sad
        ending: Nobody swims away from Nibbles now. They all ask who does her hair.
        then: door
  - id: table
    name: The galloping table
    place: tango-table
    read: >
      The shoes escape. Four jump on to the captain's table, and four on to his piano.
      Tippety... The furniture is doing the tango!
    aim: get the shoes back
    tasks:
      - id: ride
        name: Ride the table to the palace
        needs: [steering, performing]
        about: [music]
        success: Giddy-up! The piano follows, playing itself. You park outside, and collect the shoes.
        fail: It tangoes you all the way there. The shoes come off, but you can't stop.
        consequence: hyper
    then: plant
  - id: door
    name: Not on the list
    place: swordfish-door
    read: >
      A swordfish guards the way to the palace. “No sharks,” he says. Nibbles droops. “And who is
      this, with the wonderful curls?”
    aim: get Nibbles in
    tasks:
      - id: vouch
        name: Stick up for Nibbles
        needs: [kindness, bravery]
        about: [honesty]
        success: “She's a shark, and she's my friend.” He thinks, and crosses out the “No”.
        fail: She swims in ahead. You wait by yourself a moment, until she fetches you.
        consequence: lonely
  - id: plant
    name: The pot plant
    place: pot-plant
    cast: [turtle]
    read: >
      At the door, Grandpa Paddle the turtle is talking to a pot plant. {recall} The plant has eight
      slippers. “I'm not here,” says Mrs Tangle. “I left my shoes on purpose. If I dance, everyone
      will LOOK.” The shoes nuzzle her. Tippety?
    recall:
      of: treasure
      read: “{heroes}! I've lent this plant my bucket to stand in.”
      after:
        sandcastle: “I tipped our sandcastle out first.”
        pie: “I took the sand pie out first.”
    aim: get her into her shoes
    puzzle:
      read: >
        Her eight legs go round in a ring, numbered one to eight. You put a gold shoe on number
        three. Which leg gets the other?
      answer: Number seven, straight across the ring.
      right: It gives a happy squeak.
      wrong: That leg sets off for the kitchen. It was number seven.
    tasks:
      - id: laces
        name: Make eight bows, and say something kind
        needs: [making, kindness]
        success: What do you tell her? She peeps out to admire the bows.
        wow: She takes the leaves off her head.
        fail: It takes ages, and you tie them all together. She finds that she can bounce.
        heroic: Eight bows in one second! She is so surprised that she steps out.
        consequence: bored
  - id: floor
    name: The last dance
    place: sea-ballroom
    cast: [dancing-octopus, pufferfish]
    read: There is one dance left. “I'll do it if you look sillier than me,” says Mrs Tangle. Tippety...
    aim: get her dancing
    tasks:
      - id: spin
        name: Steer her round the dance floor
        needs: [steering, strength]
        about: [music]
        together: Hold hands, and go round in a ring, as sillily as you can!
        alone: Take the grown-up's hands, and go round as sillily as you can!
        success: She spins like a merry-go-round. Is that a smile?
        fail: You fly off into the trifle. She spins on, and doesn't even notice.
    showdown:
      name: The limbo
      opponent: pufferfish
      read: >
        “Make way for a BIG fish!” Baron Puff the pufferfish wants the whole floor. Limbo for it,
        under the grown-up's arm!
      press: {name: Go lower, needs: sneaking}
      hold: {name: Keep the beat, needs: performing}
      moves:
        push: He breathes out, just a bit, and shoots under.
        trick: He has the band play backwards, and you trip.
        guard: He says that going over counts.
      consequence: sprained-ankle
      win: He sticks fast. Mrs Tangle pops him out, with a twirl.
      lose: He wins, and leaps so high that he sticks in the ceiling. The floor is yours!
endings:
  - id: star
    name: Encore!
    read: >
      The shoes do every step that you taught them. The band plays the last dance eleven times.
      “{heroes}, everybody looked at me,” says Mrs Tangle, “and I LIKED it!” She carries you home,
      with arms to spare. Tippety...
  - id: slow
    name: Just for us
    read: >
      When everyone has gone, she does one whole dance, just for you and the prawn who sweeps up. He
      drops his broom. “{heroes}, he looked,” she whispers, “and I liked it.” Very softly now.
      Tippety...
  - id: pot
    name: Back in the pot
    lost: true
    read: >
      Somebody claps, and she bolts back into her pot. “Nearly, {heroes},” says the plant. Under the
      leaves, one foot is still tapping.
    put_right:
      name: Ask a pot plant to dance
      read: First, the band has stayed on, just in case.
      needs: [kindness, performing]
      success: Out comes Mrs Tangle, and dances until breakfast.
      fail: You ask the wrong plant. Mrs Tangle laughs so much that she dances.
reward:
  name: Star of the Ball
  keepsake: The dancing shoelace
  icon: 🎀
  text: It taps when it hears music, and ties itself.
  helps: making
