title: The Inspector Who Wasn't Allowed
world: space
icon: 📮
minutes: 30
night: true
summary: >
  Inspector Splodge has found that he has no permit, and posted himself away. The heroes go to claim
  him.
tokens:
  name: Signatures
  icon: ✏️
  read: You start a letter that says COME BACK. Whenever you do well, somebody signs it.
scenes:
  - id: jam
    name: Anything goes
    place: planet-jam
    cast: [robot]
    read: >
      Honk! Every planet is trying to go first. “{heroes}!” beeps Sprocket the robot. “Inspector
      Splodge has gone. He inspected himself, and found no permit. So he stamped himself NOT
      ALLOWED, and posted himself to Lost Property. I did not expect to miss him.” {recall}
    clue: The Inspector was so upset that he put every label on the wrong box.
    recall:
      of: robot-birthday
      read: “On my birthday, {heroes}, you were glad that I am here. Nobody has told him that.”
      after:
        parade: “Somebody should. I deleted how to mop, to remember that day.”
        wish: “Kevin, my balloon, is worried too.”
    moments:
      - of: robot-birthday
        read: Who has the funnel hat? Shout through it! Even Jupiter says sorry.
    aim: clear a way through the planets
    tasks:
      - id: traffic
        name: Direct the traffic, with only two hands
        needs: [performing, steering]
        success: Show me your signals! Mars, wait. Venus, go. Saturn, mind your rings.
        wow: Neptune lets somebody out in front.
        fail: Everybody hoots at you. How did he stand it? You squeeze out underneath.
        late: Wednesday gets stuck behind Jupiter, and comes after Friday.
        consequence: angry
  - id: post
    name: How to get lost
    place: launch-pad
    cast: [alien, comet-puppy]
    read: >
      Lost Property is at the very edge of space, and you can't get there on purpose. “You could go
      by post,” says Zib the alien. “Or let Biscuit, my comet, lead the way. He gets lost at once.”
      {recall}
    recall:
      of: runaway-puppy
      read: “Look, he remembers you, {heroes}. Sorry about the dribble.”
      after:
        good-boy: “He still writes your name across the sky.”
        present: “No, Biscuit, don't fetch Mars again!”
    moments:
      - of: runaway-puppy
        read: Who has the comet tuft? Wag it! Biscuit signs your letter, with his nose.
    aim: get thoroughly lost
    choice: Will you post yourself with no address, or follow Biscuit?
    tasks:
      - id: parcel
        name: Wrap yourself up as a parcel
        needs: [making, patience]
        about: [art]
        success: What does the label say? It doesn't matter. Down the chute you go!
        fail: You forget to write FRAGILE. Bump, bump, bump, down the chute.
        consequence: booboos
        ending: The postman still calls you Mrs Higgins's teapot.
        then: sorting
      - id: biscuit
        name: Ride Biscuit, with your eyes shut
        needs: [bravery, strength]
        about: [animals]
        success: In four seconds, you have no idea where you are. Good boy!
        fail: You peep. Home is a tiny blue dot. Then not even that.
        consequence: homesick
        ending: The stars in the Not Yet start arriving. One is called after you.
        then: not-yet
  - id: sorting
    name: Do not bend
    place: space-post
    read: >
      A postman shakes you. “I think this is Mrs Higgins's teapot,” he says. Oh no! If he is right,
      you will be delivered!
    aim: stay undelivered
    tasks:
      - id: noise
        name: Sound like something that nobody ordered
        needs: [performing, sneaking]
        about: [jokes]
        success: Let me hear it! “Definitely Lost Property,” he says, holding you at arm's length.
        wow: He goes home for a lie-down.
        fail: >
          Mrs Higgins unwraps you. “What a funny-looking teapot,” she sniffs, and sends you to Lost
          Property.
        consequence: hurt-feelings
    then: edge
  - id: not-yet
    name: The Not Yet
    place: not-yet
    read: >
      Biscuit has run right off the map, to where space isn't finished. The stars are only pencilled
      in. So are your feet.
    aim: find a way on
    tasks:
      - id: crayon
        name: Draw a road, and run along it
        needs: [making, running]
        about: [art]
        success: What colour is it? It goes all the way to the edge.
        wow: You add a giraffe. It is there to this day.
        fail: Your crayon runs out, and so does your oomph. Biscuit carries you, by the collar.
        consequence: lost-power
  - id: edge
    name: The edge of space
    place: edge-of-space
    cast: [little-star]
    read: >
      Space ends in a wall, with a small door. Glimmer the little star has followed you. “Everybody
      came looking for ME,” she says. “So I'm looking for the Inspector.” {recall} The door is
      rusted shut. Nobody has ever come to claim anything.
    recall:
      of: fallen-star
      read: “The Bear can spare his nose, {heroes}. He's breathing through his mouth.”
      after:
        bright: “I undid my seat belt specially.”
        glow: “My glow will help us look.”
    moments:
      - of: fallen-star
        read: Who has the spare twinkle? Hang it on the wall, so that you can find the way home.
      - of: star-bedtime
        read: Who has the stardust? Sprinkle it on your letter. Now it looks important.
    aim: get through the door
    tasks:
      - id: door
        name: Heave the door open
        needs: [strength, making]
        success: Creeeak. Inside, it smells of wet coats.
        fail: It gives way all at once. You fall into a million odd gloves.
        heroic: You knock so politely that it falls off its hinges.
        consequence: skinned-knees
  - id: shelves
    name: Lost Property
    place: lost-property
    read: >
      Here is everything that was ever lost. Which toy did you lose? There it is, on that shelf!
      Somewhere, a box is sniffing. “Go away,” it says. “Looking for me is NOT ALLOWED.”
    puzzle:
      read: >
        Three boxes are labelled UMBRELLAS, TEDDIES and INSPECTOR. An umbrella pokes out of TEDDIES.
        Which box is he in?
      answer: UMBRELLAS. His own label must be wrong, and TEDDIES is taken.
      right: “Well inspected,” says the box.
      wrong: You are buried in lost things. The next box sighs.
    moments:
      - of: nibbled-moon
        read: Who has the detective's badge? Show it! “Oh,” says the box. “It's official.”
      - of: gravity
        read: Who has the floating sock? Look, there is the other one! They dance.
    aim: get him to come out
    tasks:
      - id: claim
        name: Tell him what you like about him
        needs: [kindness, bravery]
        about: [talking, honesty]
        success: What do you say? The lid lifts. Out comes a peaked cap, and two wet eyes.
        wow: He asks for it in writing.
        fail: He cries until the box goes soggy, and falls apart. You cry a bit too.
        consequence: crying
  - id: stamp
    name: The other stamp
    place: big-stamp
    cast: [inspector]
    read: >
      “But nobody ever said I could be here,” says the Inspector. “I just turned up.” So did
      everybody! Then you see it, on the lost shelf, never once used. His other stamp. It is
      enormous, and it says ALLOWED.
    aim: get the big stamp ready
    tasks:
      - id: ink
        name: Jump on the stamp, to ink it
        needs: [running, strength]
        together: Everybody stamp your feet, and shout “ALLOWED!”
        alone: Stamp your feet with the grown-up, and shout “ALLOWED!”
        success: Thunk! It works. The floor is allowed.
        fail: Thunk! It comes down on your foot. Your foot is now allowed.
    showdown:
      name: Thunk! Thunk!
      opponent: inspector
      read: >
        “Not without a form!” He grabs his old stamp, and runs. Stamp him, before he can stamp
        himself again!
      press: {name: Catch and stamp him, needs: throwing}
      hold: {name: Cut him off, needs: running}
      moves:
        push: Thunk, thunk, thunk! He stamps his own shadow by mistake.
        trick: “Closed for lunch,” he says, and eats YOUR sandwich. The cheek!
        guard: He pours himself into a wellington boot.
      consequence: angry
      win: THUNK! Right on the tummy. He reads it upside down, twice. “Oh,” he says.
      lose: He dodges, slips, and sits on it. THUNK! He twists round to read it. “Oh.”
endings:
  - id: everybody
    name: All of space
    read: >
      You unroll your letter. It reaches all the way home. He checks every name, and blows his nose
      with five hankies. Then he stamps everything in sight. Puddles! Jelly! Staying up late! Hold
      out your hand, {heroes}. Thunk. ALLOWED.
  - id: friends
    name: Plenty of names
    read: >
      He reads your letter. “It only takes one name,” he whispers. “This is more than the rules
      require.” Sprocket brings the rocket. The Inspector rides home with you, {heroes}, and says
      that you are going too fast. Everybody sighs happily.
  - id: pending
    name: In the post
    lost: true
    read: >
      “My ink must dry first, {heroes},” he says. “It takes five working days.” But he keeps your
      letter under his cap, and starts to pack.
    put_right:
      name: Collect the Inspector
      read: Five working days later, you go back.
      needs: [steering, kindness]
      success: He is waiting at the door, with his suitcase.
      fail: You park badly. “NOT ALLOWED!” Out he rushes, and home he comes.
reward:
  name: Deputy Inspector
  keepsake: The ALLOWED stamp
  icon: ✅
  drawing: allowed-stamp
  text: For anybody who feels left out.
  helps: kindness
