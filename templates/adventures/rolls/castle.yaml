quests:
  - id: lost-crown
    title: The Crown with Eggs In
    icon: 👑
    summary: A magpie has taken the King's crown. She had a good reason.
    opening:
      name: A bare head
      place: castle
      cast: [frog-king]
      read: >
        King Plop the frog is wearing a teacup. “{heroes}, my crown has gone! I put it down to have my bath.
        Without it, people think that I am just a frog. Somebody tried to put me in a pond!”
      tasks:
        - id: clue
          name: Search the royal bathroom
          needs: [noticing, thinking]
          about: [tidying]
          success: A black and white feather! And something is glinting, on top of the far tower.
          fail: You slip on the soap, and slide to the window. Something is glinting on the far tower!
          consequence: booboos
    links:
      - You set off for the tower, with the King hopping behind in his teacup.
      - The tower is closer now. “Are we nearly there?” asks the King.
    finale:
      name: Three small eggs
      place: tower
      cast: [frog-king]
      read: >
        You climb the tower, and there is the crown. A magpie is sitting in it, and under her are three eggs.
        “My nest blew away,” she says. “This was the only thing the right shape.” You can't just tip them out,
        can you, {hero}?
      tasks:
        - id: nest
          name: Make a better nest
          needs: [making]
          about: [art, animals]
          success: What is it lined with? She tries it, and sighs with joy.
          fail: It falls apart. The King takes off his teacup. It is a perfect fit!
        - id: trust
          name: Promise her that you will be careful
          needs: [kindness]
          about: [honesty, talking]
          success: She looks at you with one eye, then the other, and hops aside.
          fail: She makes you practise on a plum first. Then she hops aside.
        - id: eggs
          name: Move the eggs
          needs: [patience, bravery]
          about: [food, animals]
          together: Pass a pretend egg from hand to hand. Slowly!
          alone: The King helps. Pass a pretend egg to the grown-up. Slowly!
          success: One, two, three, safe and warm. Cheep! They are hatching!
          fail: Crack! Oh no! But it's all right. They are hatching!
    ending: >
      King Plop puts on his crown, straw and all. “{heroes}, I feel like a king again,” he says. Three chicks
      look up at him. “Mummy!” they say.
    reward: {name: Knight of the Nest, icon: 👑, text: A magpie feather to wear in your helmet.}
  - id: giant-sock
    title: The Sock That Fell from the Sky
    icon: 🧦
    summary: A giant's sock has landed on the village, and the heroes take it back.
    opening:
      name: Who turned out the sun?
      place: village
      read: >
        Flump. Everything goes dark, and smells of cheese. An enormous sock has landed on the village! “It's
        Mumble the giant's,” says the baker, holding her nose. “{heroes}, please take it back. Please take it
        back NOW.”
      tasks:
        - id: roll
          name: Roll up the sock
          needs: [strength, patience]
          about: [tidying]
          success: You do it all on one breath. The village cheers, through its nose.
          fail: You have to breathe in. Pooh! You kick it so hard that it rolls itself up.
    links:
      - You trundle the sock towards the beanstalk. The flowers faint as you pass.
      - Far above, somebody is hopping on one foot. Boom. Boom. Boom.
    finale:
      name: One cold foot
      place: beanstalk
      cast: [giant]
      read: >
        At the beanstalk, a huge bare foot is dangling from the clouds, blue with cold. “I threw it away,” says
        Mumble sadly. “It's got a hole, and my toe gets lonely out there.” Doesn't he know that holes can be
        mended? You could show him, {hero}.
      tasks:
        - id: darn
          name: Mend the hole with a beanstalk string
          needs: [making, thinking]
          about: [tidying, outdoors]
          success: In, out, in, out. As good as new!
          fail: You sew on a whole extra pocket. Now the toe has its own bedroom.
        - id: wash
          name: Tell him, kindly, that it needs a wash
          needs: [kindness, bravery]
          about: [honesty, washing]
          success: How do you put it? He dips it in a rain cloud at once.
          fail: “IT PONGS!” you blurt. He laughs until he cries, and that washes it.
        - id: pull
          name: Pull it on to a ticklish foot
          needs: [strength, running]
          together: All take hold, and pull on three. Don't touch the toes!
          alone: Mumble pulls one side. Pull with the grown-up, on three!
          success: Over the heel, and up. Snug!
          fail: He kicks, and you land in a cloud. But the sock is on!
          consequence: booboos
    ending: >
      Mumble wiggles all five toes. “Together again,” he says. “Thank you, {heroes}.” Up goes the foot, into the
      clouds. Then you hear him say, “Now, where are my pants?”
    reward: {name: Sock Returner, icon: 🧦, text: A bit of giant wool. It has been washed.}
  - id: rainbow
    title: The Unicorn Who Went Grey
    icon: 🦄
    summary: A unicorn's colours have washed out in the rain, and only a bowl of rainbow soup will do.
    opening:
      name: A drippy day
      place: village
      cast: [unicorn]
      read: >
        A grey donkey is standing in a very colourful puddle. “{heroes}, don't you know me?” it says. “I'm
        Marzipan the unicorn. I stayed out in the rain, and my colours washed off. I need rainbow soup from the
        royal kitchen, but I can't be seen like this!”
      tasks:
        - id: cheer
          name: Get her to come with you
          needs: [kindness, performing]
          about: [jokes, talking]
          success: You tell her what you like about her that isn't a colour. Up comes her head.
          fail: She will only come with a bag on her head. Well, it's a start.
    links:
      - Clip, clop, drip. You lead Marzipan towards the royal kitchen.
      - Marzipan quite enjoyed that. She almost forgot to be grey.
    finale:
      name: Rainbow soup
      place: kitchen
      cast: [unicorn]
      read: >
        Here is the royal kitchen. The cook has gone out, and the recipe just says, “Something of every colour.”
        {hero}, look around the room that you are really in. What can you see that is red? Yellow? Green? Blue?
      tasks:
        - id: colours
          name: Find every colour
          needs: [noticing, thinking]
          about: [art]
          success: In they all go. Plop, plop, plop, plop!
          fail: You can't find blue, so you hold the pot up to the sky for a bit.
        - id: stir
          name: Stir the great pot
          needs: [strength]
          about: [food]
          together: Everybody hold the spoon, and stir the same way round!
          alone: Marzipan stirs with her horn. Hold the spoon with the grown-up!
          success: It swirls into seven perfect stripes.
          fail: It swirls into spots. Nobody has ever seen a spotty rainbow.
        - id: taste
          name: Taste it first, to show her that it is nice
          needs: [bravery]
          about: [food]
          success: It tastes of birthdays! She drinks the lot.
          fail: Your ears go purple, and whistle. That looks fun, so she drinks the lot.
          consequence: hyper
    ending: >
      The colour starts at her tail, and fizzes all the way to her horn. But she keeps one grey ear. “That's to
      remember, {heroes},” she says, “that you liked me anyway.”
    reward: {name: Rainbow Cook, icon: 🌈, text: A hair from Marzipan's tail. It is never the same colour twice.}
  - id: rescue
    title: Help! Save the Dragon!
    icon: 🐉
    summary: A dragon is being kept in a tower by a princess, who only wants somebody to play with.
    opening:
      name: A paper aeroplane
      place: castle
      read: >
        A paper aeroplane sails over the wall, smoking slightly. “Dear {heroes}. Help! I have been captured by a
        princess. She is four. I have been at a dolls' tea party since Tuesday. Love from Cinder the dragon.”
      tasks:
        - id: armour
          name: Make some armour from pots and pans
          needs: [making]
          about: [art, food]
          success: What do you wear on your head? You look very bold.
          fail: It all drops off, except for a colander. That will have to do.
    links:
      - Clank, clank. Off you go to rescue the dragon.
      - Here comes another paper aeroplane. It says, “Hurry. She has found a bonnet.”
    finale:
      name: More tea?
      place: tower
      cast: [dragon]
      read: >
        At the top of the tower, Cinder is sitting in a pram. Princess Petunia stands in front, with her hands
        on her hips. “You can't have her,” she says. “If she goes home, I won't have ANYBODY.” Look, {hero}. Her
        chin is wobbling.
      tasks:
        - id: firm
          name: Tell a princess “No”
          needs: [bravery]
          about: [honesty, talking]
          success: Nobody has ever said it before. “Oh,” she says. “What should I do, then?”
          fail: She screams until your armour rattles. Then she says, “What should I do, then?”
          consequence: scared
        - id: friend
          name: Teach her how to ask someone to play
          needs: [kindness, thinking]
          about: [games, talking]
          success: What should she say? She tries it. “I'd love to,” says Cinder. “Tomorrow.”
          fail: “PLAY WITH ME,” she roars. “...Please?” “That's better,” says Cinder. “Tomorrow.”
        - id: pram
          name: Pull Cinder out of the pram
          needs: [strength, running]
          together: Make a line, hold on to each other, and pull!
          alone: The princess pulls too. Hold on to the grown-up, and pull!
          success: Pop! She stretches her wings at last.
          fail: The pram rolls off down the stairs with everybody in it. Best game yet!
    ending: >
      “{heroes}, you saved me!” says Cinder. Now she visits the tower every day, and goes home when she likes.
      She has kept the bonnet. She thinks that it suits her.
    reward: {name: Dragon Rescuer, icon: 🐉, text: A doll's teacup. It is only a little bit scorched.}
meetings:
  - id: troll
    name: The new troll
    place: stone-bridge
    read: >
      You come to a stone bridge, and a very small troll jumps out. “Who's that trip-trapping over my... my...”
      He looks at his hand, where he has written it down. “It's my first day, {hero}. I'm meant to ask a riddle,
      but I haven't got one.”
    tasks:
      - id: riddle
        name: Give him a riddle to ask you
        needs: [thinking, performing]
        about: [jokes, stories]
        success: He asks it. You know the answer! He is amazed.
        fail: He asks, “What's your name?” instead. You get it right first time.
      - id: trap
        name: Cross without one trip or trap
        needs: [sneaking, running]
        about: [games]
        success: Not a sound! He gives you a sticker.
        fail: Trip, trap, bump. “Ooh, a real one!” he says, and waves you over.
        late: His mum comes out, and makes you all stand still for a picture.
        consequence: skinned-knees
  - id: knight
    name: Rusted solid
    place: maze
    read: >
      The way goes through the hedge maze, and a statue is blocking the gate. “I'm not a statue,” it squeaks.
      “I'm Sir Clankalot. It rained. Do help, {hero}. I've had an itchy nose since spring.”
    tasks:
      - id: bend
        name: Get his knees bending
        needs: [strength, patience]
        about: [healing]
        success: Eeek, awk, eeek. He can move! “Follow me,” he cries. “I know the way!”
        fail: He topples over, crash, and all the rust drops off. “Follow me!” he cries.
        consequence: booboos
      - id: follow
        name: Keep up with him through the maze
        needs: [running, noticing]
        about: [outdoors]
        success: Left, right, left, and out the other side!
        fail: You lose him. Luckily, he has gone straight through the hedges, and left knight-shaped holes.
        late: He has been round twice, and is pleased to meet you again.
  - id: wizard
    name: A slight mistake
    place: stone-bridge
    read: >
      You come to a big, red, shiny bridge. “Careful!” calls a wizard. “I sneezed in the middle of a spell, and
      now it's made of jelly. And my wand is on the other side.” Some ducks are nibbling it. Do you dare,
      {hero}?
    tasks:
      - id: wobble
        name: Wobble across
        needs: [running, bravery]
        about: [climbing]
        success: Show me your wobbly walk! You reach the other side, and there is the wand.
        fail: You bounce across on your bottom, and land beside the wand.
        late: The ducks have eaten the handrail by the time you are over.
      - id: wand
        name: Throw the wand back
        needs: [throwing]
        about: [games]
        success: He catches it. Ping! The bridge is stone again, and the ducks are very sorry.
        fail: It bonks him on the hat. Ping! Now the bridge is toast. “Near enough,” he says.
        consequence: hyper
forks:
  - id: doors
    name: Two doors
    place: maze
    read: >
      The road ends at a tall hedge, with two talking doors in it. “I only open for a joke,” says the red one.
      “I only open for a good, hard shove,” says the blue one. “We both go to the same place, {hero}.”
    choice: Will you try the red door, or the blue door?
    tasks:
      - id: joke
        name: Tell the red door a joke
        needs: [performing]
        about: [jokes]
        success: It laughs itself right off its hinges.
        fail: You get as far as “Knock, knock”. “Come in!” it says. Oops!
        ending: The red door tells your joke to everyone now. It always gets the end wrong.
      - id: shove
        name: Shove the blue door
        needs: [strength]
        success: “Ooh, lovely,” it says, and swings wide.
        fail: You shove and shove. Then you see the sign. It says PULL.
        ending: The blue door has not creaked since. It sends you a thank-you card, through itself.
  - id: pigs
    name: The royal pigs
    place: stone-bridge
    read: >
      You have to cross the river, but the bridge is full of royal pigs, in little velvet capes. They have sat
      down, and they won't get up. “They only move for apples,” sighs the pig girl. “Or you could ride the big
      one, {hero}. Nobody ever has.”
    choice: Will you throw apples, or ride the big pig?
    tasks:
      - id: apples
        name: Throw apples to clear the way
        needs: [throwing, thinking]
        about: [games]
        success: Off they trot, with their capes flying. The bridge is clear!
        fail: The apples go in the river, and so do the pigs. They love it. The bridge is clear!
        ending: One of your apple pips takes root by the bridge. The pigs are sitting there, waiting.
      - id: ride
        name: Ride the big pig
        needs: [steering, bravery]
        about: [animals]
        success: Charge! You thunder over the bridge, with all the others behind.
        fail: You cross the bridge underneath the pig, but you do cross it.
        ending: The big pig is made a knight. He is called Sir Oinkalot, and you may ride him whenever you like.
  - id: hedge
    name: The hedge that cheats
    place: maze
    read: >
      You take a short cut through the maze. You are nearly out, when a hedge picks up its roots and shuffles in
      front of you. You go the other way. So does the hedge. It is trying not to giggle, {hero}.
    choice: Will you give it a haircut, or play statues with it?
    tasks:
      - id: trim
        name: Give the hedge a haircut
        needs: [making]
        about: [washing, art]
        success: What shape do you make it? It runs off to show its friends.
        fail: You snip a bit too much, and can walk through the hole. It likes the breeze.
        ending: Now all the hedges want haircuts. The maze looks like a zoo.
      - id: statues
        name: Play statues
        needs: [patience, sneaking]
        about: [games]
        success: Freeze! The hedge wobbles first, and has to let you by.
        fail: You wobble first. The hedge does a victory dance, and you slip past.
        ending: The hedge follows you home for another game. It is in the garden now, keeping very still.
