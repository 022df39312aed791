title: The Backwards Burglars
world: castle
icon: 🧸
minutes: 25
summary: A burglary in reverse. The heroes break into a giant's tower to put something back.
tokens:
  name: Sweets left behind
  icon: 🍬
  read: Backwards burglars don't take things, they leave them. Whenever you do well, you leave a sweet.
scenes:
  - id: confess
    name: A very big mistake
    place: village
    cast: [dragon, giant-teddy]
    read: >
      “Psst! {heroes}!” Cinder the little dragon is trying to hide a teddy as big as a bus. “It's
      the giant's. I only wanted one cuddle, and then I sort of flew home with it. He can't sleep
      without it. Will you help me un-steal it?”
    clue: “I came out past the clock, under the chair, round the boot and over the mat.”
    aim: get the teddy through the village
    tasks:
      - id: disguise
        name: Disguise the teddy
        needs: [making, performing]
        about: [art]
        success: What is it wearing? “Good morning, madam,” says the baker.
        wow: He asks it to marry him.
        fail: The hat falls off. Everyone thinks that it is a parade, and you get rather carried away.
        buy: The hat shop has a hat that size, for all your pocket money.
        consequence: hyper
  - id: beanstalk
    name: Heave-ho, teddy
    place: beanstalk
    cast: [giant-teddy, dragon]
    read: >
      The beanstalk goes up through the clouds. The teddy was easy to bring down. Cinder gets
      underneath, and flaps. Nothing happens. “Mmf,” says Cinder.
    aim: get the teddy to the top
    tasks:
      - id: haul
        name: Haul up the teddy
        needs: [strength, patience]
        about: [climbing]
        together: Line up on a pretend rope. Pull when the grown-up says “Teddy!”, but not for “Ready!”
        alone: Hold a pretend rope. Pull when the grown-up says “Teddy!”, but not for “Ready!”
        success: Up it comes, ears first, wearing a bit of cloud.
        fail: >
          You pull until your arms go floppy. Then a bean shoot catches its ribbon, and grows it to
          the top.
        heroic: One tug, and it sails up past you, waving.
        consequence: tired
  - id: break-in
    name: How to break in
    place: giant-tower
    cast: [dragon]
    read: >
      Here is the giant's tower. Cinder has read a book about burglars, from back to front. “First
      we run away,” she says. “No, wait.” There is a cat flap as big as a barn door, and a drainpipe
      that gurgles.
    aim: get into the tower
    choice: Will you try the cat flap, or the drainpipe?
    tasks:
      - id: flap
        name: Slip through the cat flap
        needs: [sneaking, strength]
        success: You go in backwards, of course, and oil it on the way.
        fail: It swings back, and swats you into the kitchen.
        consequence: booboos
        ending: The giant's kitten follows you home. It is sitting on the church.
        then: kitchen
      - id: pipe
        name: Wriggle up the drainpipe
        needs: [sneaking, bravery]
        about: [dark, climbing]
        success: Round the bend, and out of the plughole, with the teddy squeezing after.
        fail: You meet a spider as big as a sofa. You both scream. She gives you a leg up.
        consequence: scared
        ending: A huge rubber duck turns up in the moat.
        then: bath
  - id: kitchen
    name: Spoons like boats
    place: giant-cornflakes
    read: >
      The floor is covered in giant cornflakes. From upstairs comes a slow, sad sniff. Cinder's
      wings droop.
    aim: cross the kitchen
    tasks:
      - id: tiptoe
        name: Tiptoe through the cornflakes
        needs: [sneaking, patience]
        success: Not one crunch. Show me how you did it!
        fail: CRUNCH. You fall over a crumb. “Is that you, Tiddles?” Quick, everybody, miaow!
        consequence: skinned-knees
    then: guard
  - id: bath
    name: The soapy sea
    place: royal-bath
    read: >
      You come up in the giant's bath. Oh no, he has left the tap on! The only boat is a rubber
      duck, and it squeaks.
    aim: cross the bath
    tasks:
      - id: duck
        name: Sail the duck without a squeak
        needs: [steering, sneaking]
        about: [water]
        success: You glide across, and turn off the tap.
        fail: SQUEAK. You slip on the soap. “Is that you, Ducky?” Quick, everybody, quack!
        consequence: sprained-ankle
  - id: guard
    name: The guard goose
    place: giant-stairs
    cast: [guard-goose]
    read: >
      On the stairs stands a goose in a helmet. It is Sergeant Honk. “Burglars! There's a rule about
      that! Nobody may take anything OUT of this tower.” She looks at the teddy. She looks at her
      rule book. She turns it upside down.
    aim: puzzle Sergeant Honk
    puzzle:
      read: >
        Next, Cinder must retrace her way out, exactly backwards. What does she come
        to first, second, third and last?
      answer: The mat, the boot, the chair, the clock.
      right: She even flaps backwards.
      wrong: BONG. She has found the clock too soon.
    tasks:
      - id: explain
        name: Explain why the rule lets you in
        needs: [thinking, bravery]
        about: [talking]
        success: “Taking things IN? There's no rule about that!”
        wow: She very nearly arrests herself.
        fail: She reads you the whole book, and can't find one. It is a very long book.
        late: She starts on the list of spelling mistakes.
        consequence: bored
    showdown:
      name: Goose's footsteps
      opponent: guard-goose
      read: >
        “Aha! No MOVING while I'm looking!” She turns her back. Creep up, and freeze when the
        grown-up honks!
      press: {name: Creep, needs: sneaking}
      hold: {name: Freeze, needs: patience}
      moves:
        push: She spins round so fast that her helmet doesn't.
        trick: “Anybody who isn't moving, put your hand up!”
        guard: She walks all round you, breathing goosily.
      consequence: distracted
      win: You are past! She is still guarding the stairs, very well.
      lose: “Caught you! Go to the bedroom, and think about what you have done.” So you do.
  - id: bedroom
    name: Fee, fi, fo, sniff
    place: giant-bed
    cast: [giant, giant-teddy]
    read: >
      Mumble the giant is looking under his bed. “Mr Snuggles? Did I do something wrong?” Flump! You
      toss the teddy on to the pillow. “Mr Snuggles! You can FLY!” He need never know. But Cinder
      isn't running away. “I feel all twisty inside,” she says.
    aim: help Cinder to feel untwisted
    tasks:
      - id: own-up
        name: Help Cinder to own up
        needs: [kindness, bravery]
        about: [honesty]
        success: “I took him. I'm sorry.” Mumble thinks. “Haven't you got a teddy? Oh, you poor thing.”
        wow: Her tail untwists, with a ping.
        fail: >
          It comes out in a muddle, with smoke, and everybody cries. But Mumble knows a sorry when
          he hears one.
endings:
  - id: feast
    name: The perfect crime
    read: >
      Then Mumble finds sweets in his slippers, his clock and his ear. “I've been un-robbed!” You
      have a feast in his bed, while he knits Cinder a teddy. “{heroes},” she says, “you are the
      worst burglars ever.”
  - id: parcel
    name: A parcel for Cinder
    read: >
      Soon the tower is rumbling with snores. Next morning, Cinder finds that somebody has broken
      in, and left a tiny knitted teddy. There is a giant-shaped hole in the wall. “{heroes}, we've
      started something.”
  - id: oops
    name: One small problem
    lost: true
    read: >
      You slide all the way down the beanstalk. “That went well, {heroes},” says Cinder. She is
      cuddling the giant's pillow. “Oh no. Not again.”
    put_right:
      name: Un-steal the pillow
      read: First, Cinder still has the giant's pillow. He has a stiff neck.
      needs: [sneaking, throwing]
      success: Flump! Down comes a knitted teddy, for Cinder to cuddle instead.
      fail: It bursts, and snows feathers. Mumble laughs, and knits Cinder a teddy.
reward:
  name: Backwards Burglar
  keepsake: The burglar's mask
  icon: 🎭
  drawing: burglar-mask
  text: Wear it whenever you put something back.
  helps: sneaking
