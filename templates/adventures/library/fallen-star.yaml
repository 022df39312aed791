title: The Star in the Paddling Pool
world: space
icon: 🌟
minutes: 25
night: true
summary: A little star has fallen out of her picture, and wonders whether anybody has noticed.
tokens:
  name: Twinkles
  icon: ✨
  read: The cold has put her out. Whenever you do well, she gets a twinkle back.
scenes:
  - id: splash
    name: Something is fizzing
    place: paddling-pool
    cast: [damp-star]
    read: >
      Something has landed in the paddling pool, and it is fizzing. “{heroes}, help!” It is Glimmer
      the little star. {recall} “Tonight I leaned out too far. I have to get back! I'm the nose of
      the Great Bear.”
    clue: “On the sky ladder, I can jump up three rungs. But then I always slip back one.”
    recall:
      of: star-bedtime
      read: “You tucked me in once, {heroes}.”
      after:
        dawn: “I go to bed on time now. Nearly.”
        lie-in: “I'm still not tired, by the way.”
    aim: get Glimmer out and dry
    tasks:
      - id: fish
        name: Fish her out, and patch her up
        needs: [kindness, throwing]
        about: [water, healing]
        success: One sieve, one towel, one plaster. Into the rocket!
        wow: She asks for a plaster on every point.
        fail: You slip in. She fishes you out. Plasters all round! Into the rocket!
        consequence: skinned-knees
  - id: phut
    name: Phut
    place: phut-rocket
    read: >
      Phut, phut, goes the engine. You drift among jumping beans and giant butterflies. “No hurry,”
      says Glimmer. “I'm only a small star. I could get another job.”
    aim: get the rocket moving
    choice: Will you put beans in the engine, or lasso a butterfly?
    tasks:
      - id: beans
        name: Mend the engine with beans
        needs: [making, thinking]
        about: [science]
        success: Boing! Boing! The rocket hops away across the sky.
        fail: The engine makes a very rude noise. You laugh for a million miles.
        consequence: hyper
        ending: By spring, your rocket has bean flowers on it.
        then: fridge
      - id: tow
        name: Lasso a butterfly
        needs: [throwing, patience]
        about: [animals]
        success: She tows you gently, towards something pink.
        fail: You lasso your own ankle. She tows you by that, towards something pink.
        consequence: sprained-ankle
        ending: The space whale has made up a song about you. How does it go?
        then: fog
  - id: fridge
    name: Job in a fridge
    place: space-fridge
    cast: [damp-star]
    read: >
      You bounce into an alien's kitchen. Glimmer spots an open fridge. “I'll be the little
      light,” she says. Hop. Slam! “Oh. It's boring in here.”
    aim: get Glimmer out of the fridge
    tasks:
      - id: door
        name: Heave the door open
        needs: [strength, thinking]
        success: Out she tumbles, smelling of cheese. “I resign,” she says.
        wow: A yoghurt escapes too, and thanks you.
        fail: You pull until your oomph is gone. Then you try pushing. It opens.
        consequence: lost-power
    then: passport
  - id: fog
    name: Job in a fog
    place: pink-fog
    read: >
      It is a fog of candyfloss, with a space whale lost in it. “I'll be his headlamp!” says
      Glimmer. She sticks fast to his forehead.
    aim: get Glimmer unstuck
    tasks:
      - id: eat
        name: Eat your way to her, with mighty jaws
        needs: [strength, patience]
        about: [food]
        success: >
          Munch, munch, pop! The whale swims out through your tunnel. “I resign,” says Glimmer.
        wow: You have room for seconds.
        fail: You get sticky and sleepy. The whale sneezes her off. “I resign,” says Glimmer.
        consequence: tired
  - id: passport
    name: Passports, please
    place: ringed-planet
    cast: [inspector]
    read: >
      Inspector Splodge, the purple blob, holds up five hands. “Going up without a passport is NOT
      ALLOWED.” He peers at Glimmer. “Is that a star, or a damp biscuit?” Luckily, you have crayons.
    moments:
      - of: gravity
        read: Who has the floating sock? Tuck Glimmer in it! It keeps her chin up.
    aim: get Glimmer a passport
    tasks:
      - id: draw
        name: Draw her a passport
        needs: [making, patience]
        about: [art]
        success: Draw her in the air! “Am I really that shiny?” she whispers.
        fail: “That's a potato,” he says. Then he looks closer. “That's my MOTHER!” It will do.
        late: He makes you queue again, behind nobody.
        buy: The photo booth would do it, for all your pocket money.
        consequence: hurt-feelings
    showdown:
      name: Race round the rings
      opponent: inspector
      read: “Too late. I am closing the gate,” he says, and scoots off round the rings.
      press: {name: Full speed, needs: steering}
      hold: {name: Lean into the bend, needs: bravery}
      moves:
        push: He rolls himself into a ball, and overtakes his own scooter.
        trick: He holds up a sign that says SLOW. Move in slow motion! It takes ages.
        guard: He signals left with all five hands.
      consequence: bored
      win: You shoot through the gate like a marble. “Nicely driven,” he mutters.
      lose: He gets there first, and is so dizzy that he shuts it behind you.
  - id: dots
    name: Dot to dot
    place: star-pictures
    read: >
      At the top of the sky, Glimmer stops. “What if they didn't notice I was gone?” she whispers.
      But the star pictures are all out of place! The Fish is under the Teapot. The Lion is behind
      the Moon.
    aim: find out what the stars are doing
    tasks:
      - id: listen
        name: Creep up and listen
        needs: [sneaking, noticing]
        about: [dark]
        success: They are all calling one word. “Glimmer!” The whole sky is out looking for her.
        wow: They have even looked in the laundry basket.
        fail: >
          You lose your way in the dark. “Found one!” roars the Lion. “Have you seen our Glimmer?”
        heroic: >
          You shout, “She's here!” The whole sky turns round. They have been searching all night.
        consequence: scared
  - id: bear
    name: Put the nose on
    place: great-bear
    read: >
      And here is the Great Bear, with no nose. “Glibber!” he sobs. “I've had dothing to blow!” A
      ladder leads up to her place.
    puzzle:
      read: Her place is on the seventh rung. How many jumps will it take her to touch it?
      answer: Three. She slips back to two, then to four, then touches seven.
      right: “Only three? I can do that!”
      wrong: She practises, and lands in his ear.
    aim: get Glimmer into her place
    tasks:
      - id: boost
        name: Jump, and give her a boost
        needs: [running, strength]
        about: [climbing]
        together: Crouch down, count to three, and spring up high!
        alone: Crouch with the grown-up, count to three, and spring up high!
        success: Click! One nose, in just the right place.
        fail: He hugs her so hard that you cry too. Then he pops her on.
endings:
  - id: bright
    name: The brightest star
    read: >
      Glimmer blazes. The Great Bear takes a long sniff. “Aah, {heroes}. You smell of kindness, and
      a bit of toast.” Look up tonight. The star that winks is Glimmer. She has a seat belt now.
  - id: glow
    name: A small, warm glow
    read: >
      Glimmer glows, small and pink. “I'm not very bright yet,” she says. “I didn't miss the
      bright,” says the Bear. “I missed the you.” He sniffs. “{heroes}, who has been paddling?”
  - id: damp
    name: Still damp
    lost: true
    read: >
      But Glimmer is still damp inside, and slides off again. The Bear tucks her into his fur to
      dry. “Doh hurry, {heroes},” he says. “She's hobe.”
    put_right:
      name: Stick Glimmer back on
      read: First, the Great Bear still needs his nose.
      needs: [making, kindness]
      success: She is dry at last. Click!
      fail: She goes on upside down. Nobody can tell.
reward:
  name: Star Lifter
  keepsake: A spare twinkle
  icon: 🌟
  text: Use it when things look dark.
  helps: bravery
