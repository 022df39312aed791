quests:
  - id: plug
    title: Who Pulled Out the Plug?
    icon: 🛁
    summary: The sea is going down the plughole, and the heroes must put the plug back.
    opening:
      name: Glug
      place: beach
      cast: [crab]
      read: >
        Glug, glug, glug. The sea is getting smaller! Captain Nip the crab is wearing a big, round, rubber hat,
        with a chain. “Do you like it, {heroes}?” he says. “I found it by the old wreck. It was just lying
        there, in a hole.” Oh dear. That is not a hat.
      tasks:
        - id: hat
          name: Get him to give up his hat
          needs: [kindness, thinking]
          about: [talking]
          success: He hands over the plug, and some bubble helmets for you to dive in.
          fail: He won't take it off. So you put on your bubble helmets, and bring the plug with him under it.
    links:
      - Down you dive, with the plug, and Captain Nip hanging on to it.
      - Glug, glug. The water is getting lower. Hurry!
    finale:
      name: Round and round
      place: shipwreck
      cast: [crab]
      read: >
        Beside the wreck is the plughole, with the whole sea swirling round it. Some sardines are going round
        too, shouting “Wheee!” Look out, {hero}! The smallest one is getting very near the middle.
      tasks:
        - id: sardine
          name: Swim in for the sardine
          needs: [bravery, running]
          about: [water]
          success: Got him! “Again!” he says.
          fail: Round you go, nine times, and shoot out with a sardine in your ear.
          consequence: booboos
        - id: plug
          name: Jump on the plug
          needs: [strength]
          together: Count to three, and all sit down at once!
          alone: The sardines pile on too. Count to three, and sit down with a bump!
          success: Thunk! The glugging stops.
          fail: It won't go in, until Captain Nip gives it one tiny tap. Thunk!
        - id: new-hat
          name: Make Captain Nip a new hat
          needs: [making]
          about: [art, washing]
          success: What is it like? He admires it from both sides.
          fail: It is much too big. He moves in, and calls it a house.
    ending: >
      Slowly, the sea fills up again. “Good work, {heroes},” says Captain Nip. “Now, I saw a lovely walking
      stick over there. It says HOT on it, and it turns.” What do you tell him?
    reward: {name: Saver of the Sea, icon: 🛁, text: One link from the great plug's chain.}
  - id: treasure
    title: Grandpa Paddle's Treasure
    icon: 🗺️
    summary: An old turtle buried a treasure when he was small, and can't remember what it is.
    opening:
      name: A very old map
      place: shell-palace
      cast: [turtle]
      read: >
        You are visiting the palace in your bubble helmets, when Grandpa Paddle the turtle finds a map in his
        shell. “{heroes}, I buried my greatest treasure a hundred years ago! I wonder what it was.”
      tasks:
        - id: map
          name: Make sense of a baby turtle's map
          needs: [thinking, noticing]
          about: [outdoors, art]
          success: That scribble is an island, and that blob of jam is the X.
          fail: You hold it every way up. On the back it says, “ILAND”.
    links:
      - Off you swim to the island. “Perhaps it's gold,” says Grandpa Paddle.
      - “Perhaps it's diamonds,” says Grandpa Paddle. “Or a sandwich.”
    finale:
      name: X marks the spot
      place: island
      cast: [turtle]
      read: >
        You wade up on to the island. The map says, “Ten steps from the tree.” But they were baby steps. Show me
        how small, {hero}! Here is the X, with a large and grumpy seagull sitting on it.
      tasks:
        - id: gull
          name: Ask the seagull to move
          needs: [bravery, kindness]
          about: [talking, animals]
          success: She shuffles over. She has been waiting years to see what is under there.
          fail: “SQUAWK!” She moves, but only on to your head.
          consequence: scared
        - id: dig
          name: Dig!
          needs: [strength]
          about: [outdoors]
          together: Everybody dig like a dog, and mind where the sand goes!
          alone: Grandpa Paddle digs too. Dig like a dog with the grown-up!
          success: Clonk. A tiny chest!
          fail: You dig six wrong holes, and fall into the seventh. Clonk. A tiny chest!
        - id: lock
          name: Open the rusty lock
          needs: [making]
          about: [science]
          success: Click. Inside is a small red bucket and spade.
          fail: The bottom falls off instead. Out drop a small red bucket and spade.
    ending: >
      “My bucket!” says Grandpa Paddle, and his eyes shine. “Oh, {heroes}, it's much better than gold.” You
      build sandcastles until sunset. What is your greatest treasure?
    reward: {name: Treasure Hunter, icon: 🗺️, text: A flag for the top of your next sandcastle.}
  - id: eight-shoes
    title: Eight Shoes for the Ball
    icon: 👠
    summary: An octopus has gone to the ball without her shoes, and is too shy to dance.
    opening:
      name: Left behind
      place: lighthouse
      read: >
        The lighthouse keeper has found eight dancing shoes on his step. “They're Mrs Tangle's, {heroes}! That
        octopus has gone to the palace ball in her slippers. Take these bubble helmets, and hurry!” Just then,
        the shoes start to dance away.
      tasks:
        - id: shoes
          name: Catch eight dancing shoes
          needs: [running, throwing]
          about: [music, tidying]
          success: Six, seven, eight, and into the bag.
          fail: They waltz you off the end of the pier. Splash! At least you are all together.
          consequence: tired
    links:
      - Down you go, with the shoes tapping in their bag.
      - You can hear the band at the palace. The shoes can hear it too.
    finale:
      name: The last dance
      place: shell-palace
      cast: [octopus]
      read: >
        At the palace, everyone is dancing, except for one pot plant with eight slippers. “I'm not here,” says
        Mrs Tangle. “Everyone will look at me.” There is only one dance left. Can you help her, {hero}?
      tasks:
        - id: laces
          name: Tie eight pairs of laces
          needs: [making, patience]
          about: [washing]
          success: Eight bows! She peeps out to admire them.
          fail: You tie them all to each other. She finds that she can bounce.
        - id: first
          name: Go out on the floor first
          needs: [bravery, performing]
          about: [music]
          success: Show me your dance! Now everyone is looking at you, and out she comes.
          fail: You slip, and spin on your back. Everybody copies you, and out she comes.
        - id: spin
          name: Whirl her round
          needs: [strength]
          about: [music]
          together: Everybody take an arm, and go round in a ring!
          alone: Seven shrimps take the other arms. Go round in a ring with the grown-up!
          success: She spins like a merry-go-round, and the whole palace cheers.
          fail: You all fly off into the jelly. She dances on, and doesn't even notice.
    ending: >
      The band plays the last dance eleven times. “{heroes}, everybody looked at me,” says Mrs Tangle, “and I
      liked it!” She carries you home, fast asleep, with arms to spare.
    reward: {name: Star of the Ball, icon: 💃, text: A shoelace that taps when it hears music.}
  - id: night-light
    title: A Night Light for Humphrey
    icon: 💡
    summary: A young whale is afraid of the deep, dark sea, so the heroes bring him a light.
    opening:
      name: Somebody can't sleep
      place: lighthouse
      read: >
        “{heroes}, look at these bags under my eyes,” says the lighthouse keeper. “Humphrey the whale cries all
        night. He says there is a monster in the wreck, by his bed. Put on these bubble helmets, and take him a
        bit of my light.”
      tasks:
        - id: jar
          name: Catch some light in a jam jar
          needs: [throwing, making]
          about: [science]
          success: You wait until it comes round, and pop on the lid.
          fail: You miss, and miss, and miss. A glow-worm feels sorry for you, and climbs in.
    links:
      - Down you swim, with the jar glowing in your hands.
      - It is getting deeper and darker. You hold the jar up high.
    finale:
      name: The monster
      place: shipwreck
      cast: [whale]
      read: >
        Beside the wreck, Humphrey is hiding under a very small blanket. “It's there,” he whispers. “It has one
        eye, and a long nose, and it goes creak.” Creeeak, goes something. Have you got the light, {hero}?
      tasks:
        - id: look
          name: Go and shine the light on it
          needs: [bravery, noticing]
          about: [dark]
          success: It is an old coat, hanging on a creaky door!
          fail: You yell, and drop the jar. It rolls up to... an old coat, on a creaky door!
          consequence: scared
        - id: funny
          name: Make the monster look silly
          needs: [performing, kindness]
          about: [jokes, art]
          success: What do you do with it? Humphrey laughs great big bubbles.
          fail: You get stuck in a sleeve. Humphrey has to rescue you, and feels very brave.
        - id: tuck
          name: Tuck in a whale
          needs: [strength]
          about: [tidying]
          together: Take a corner each of the ship's sail, and pull it up to his chin.
          alone: Humphrey takes one corner of the ship's sail. Pull the other up to his chin.
          success: Snug, from nose to tail.
          fail: His tail sticks out. You put the coat on that.
    ending: >
      You stand the jar beside his bed. “Night night, {heroes},” says Humphrey. “Night night, coat.” Up in the
      lighthouse, somebody else is snoring too.
    reward: {name: Monster Checker, icon: 💡, text: A button from the monster. It was only a coat.}
meetings:
  - id: clam
    name: Snap!
    place: coral-reef
    read: >
      You come to a coral reef. The only gap in it is filled by a giant clam. Open. Shut. Open. Shut. “Sorry,”
      it says. “I've got something stuck in my teeth.” It hasn't even got teeth. What can it be, {hero}?
    tasks:
      - id: dart
        name: Dart in while it is open
        needs: [running, bravery]
        about: [water]
        success: In you go! Here is the trouble. It is a pearl, as big as a football.
        fail: Snap! It is quite comfy in here, apart from this enormous pearl.
        late: It shuts on the seat of your trousers, and says sorry again.
      - id: pearl
        name: Roll out the pearl
        needs: [strength]
        success: Pop! “Aah,” says the clam, and stays open for you to swim through.
        fail: You tickle its tongue, and it coughs you out on the far side, pearl and all.
        consequence: booboos
  - id: puffer
    name: All puffed up
    place: seaweed-forest
    read: >
      In the seaweed forest, a pufferfish is stuck between two stalks, right in your way. “I got CROSS,” he
      says, “and I puffed up, and now I'm stuck, and that makes me CROSS!” He gets a bit bigger. {hero}, what
      helps you to calm down?
    tasks:
      - id: breathe
        name: Show him how to calm down
        needs: [patience, kindness]
        about: [healing]
        success: Everybody try it. Pfffff. He shrinks to the size of a plum.
        fail: Now you are cross too. You look so funny that he laughs all his puff out.
        consequence: hyper
      - id: prickles
        name: Slip past before he puffs again
        needs: [sneaking]
        about: [water]
        success: You slide by like an eel. “Have a nice day,” he says, and is surprised at himself.
        fail: You bump his nose. Poof! He bounces you a long way, in just the right direction.
        late: He has time to tell you about everything else that makes him cross.
  - id: seahorses
    name: Forty babies
    place: coral-reef
    read: >
      As you cross the reef, a seahorse dad gallops up. “I've got forty babies, and I can only count
      thirty-nine! Nobody move, in case you sit on her.” Listen, {hero}. Something is giggling, very close by.
    tasks:
      - id: seek
        name: Find baby number forty
        needs: [noticing, thinking]
        about: [games, science]
        success: She is curled round your ear, being an earring.
        fail: You look everywhere. Then you scratch your head, and there she is.
        consequence: tired
      - id: gallop
        name: Ride along with the herd
        needs: [steering, running]
        about: [animals]
        success: Giddy-up! They take you right across the reef.
        fail: You ride backwards, with babies in your hair, but you get across the reef.
        late: He has time to tell you all forty names.
forks:
  - id: shark
    name: A big smile
    place: seaweed-forest
    read: >
      Then the seaweed parts, and out slides a shark. “Nobody passes,” she says, “until I have had something...
      to PLAY. Everyone always swims off before I finish that sentence.” She looks at you hopefully, {hero}.
    choice: Will you play tag with her, or hairdressers?
    tasks:
      - id: tag
        name: Play tag with a shark
        needs: [running]
        about: [games, water]
        success: She can't catch you! She is so happy that she shows you a short cut.
        fail: Boop! She tags you with her nose, and then shows you a short cut.
        ending: Days later, something boops you in the bath. You're it!
      - id: hair
        name: Play hairdressers with a shark
        needs: [making, performing]
        about: [washing, games]
        success: You give her long, green seaweed curls. She waves you on, tossing her head.
        fail: It slips down and makes a beard. She loves it, and waves you on.
        ending: Nobody swims away from the shark now. They all want to know who does her hair.
  - id: current
    name: The wrong way
    place: coral-reef
    read: >
      Over the reef, the water is rushing the wrong way. You swim and swim, and stay just where you are. A
      dolphin whizzes by overhead. Down below, a lobster is selling tickets for a tunnel. Well, {hero}?
    choice: Will you hitch a lift with the dolphin, or take the tunnel?
    tasks:
      - id: dolphin
        name: Grab the dolphin's fin
        needs: [throwing, strength]
        about: [water, animals]
        success: Up, over and splash! You leap the whole reef.
        fail: You miss, so she balances you across on her nose.
        ending: The dolphin tells everyone that she has taught a human to do tricks.
      - id: tunnel
        name: Take the dark tunnel
        needs: [bravery, noticing]
        about: [dark]
        success: Round the first bend, it is lit by a thousand tiny, twinkling fish.
        fail: You keep your eyes shut, and the lobster leads you through by the hand.
        ending: The lobster sends you a season ticket for the tunnel. It is rather soggy.
  - id: net
    name: The old net
    place: seaweed-forest
    read: >
      In the seaweed forest, an old fishing net hangs across the way like a wall. A queue of fish is waiting,
      and tutting. “It's been like this since Monday,” says a cod. {hero}, can you do something?
    choice: Will you roll it up, or turn it into something useful?
    tasks:
      - id: roll
        name: Roll up the net
        needs: [strength]
        about: [tidying]
        success: Heave! The fish stream through, and carry you along.
        fail: You roll yourself up in it. The fish unroll you, on the other side.
        ending: The fish post the net back to the fisherman, with a very stiff letter.
      - id: useful
        name: Turn it into something useful
        needs: [thinking, making]
        about: [art, outdoors]
        success: What is it now? The fish are delighted, and the way is clear.
        fail: It drops in a bouncy heap. A trampoline! You bounce on your way.
        ending: The fish play on your net every day. There is still a queue, but nobody tuts.
