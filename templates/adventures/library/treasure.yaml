title: Grandpa Paddle's Treasure
world: sea
icon: 🗺️
minutes: 25
summary: An old turtle follows the map that he drew as a baby. The children join in with “No, that's not it!”
tokens:
  name: Memories
  icon: 💭
  read: Whenever you do well, he remembers a bit more about being small.
scenes:
  - id: map
    name: A very old map
    place: shell-palace
    cast: [turtle]
    read: >
      You are visiting the palace in your bubble helmets, when Grandpa Paddle the turtle finds a map
      in his shell. “{heroes}, I buried my greatest treasure a hundred years ago, when I was a baby.
      I wonder what it was.”
    clue: “I was so small that three of my steps made one of yours.”
    aim: work out where to go
    tasks:
      - id: read
        name: Make sense of a baby's map
        needs: [thinking, patience]
        about: [art, stories]
        success: That scribble is an island, and that blob of jam is the X.
        wow: The jam is still quite good.
        fail: You stare at it for an hour. On the back it says, “ILAND”.
        consequence: bored
  - id: clam
    name: The teeny baby clam
    place: giant-clam
    read: >
      The map says, “Hop over the teeny baby clam.” But clams grow. It fills the whole path. Open.
      Shut. Open. Shut. “Shorry,” it says. “I've got shomething shtuck in my teeth.”
    moments:
      - of: night-light
        read: Who has the monster's button? Hold it up! The clam says “Aah!”, like at the dentist's.
    aim: help the clam
    tasks:
      - id: pearl
        name: Pull it out, quick!
        needs: [strength, running]
        about: [healing]
        success: Pop! It is a pearl, as big as a football.
        wow: The clam gets a sticker for being brave.
        fail: Snap! It coughs you out, head over heels, with a pearl as big as a football.
        late: It shuts on the seat of your trousers, and says shorry.
        heroic: You hold it open with one finger, and out rolls an enormous pearl.
        consequence: booboos
  - id: scribbles
    name: No, that's not it
    place: coral-reef
    cast: [pufferfish]
    read: >
      Is the pearl his treasure? “No, that's not it,” says Grandpa Paddle, and tosses it away. “Make
      way for a BIG fish!” Baron Puff the pufferfish grabs it. Now the map shows two ways on, both
      in very frightened crayon.
    aim: follow the map
    choice: Will you try the Cave of Doom, or Where's-Mummy Forest?
    tasks:
      - id: doom
        name: Lead the way to the Cave of Doom
        needs: [bravery, noticing]
        about: [dark]
        success: You find it at once. It has a doormat.
        fail: Something slimy touches your leg! It is a sock. You shoot into the cave.
        consequence: scared
        ending: Mr Doom sends you a card every birthday.
        then: cave
      - id: forest
        name: Find Where's-Mummy Forest
        needs: [noticing, steering]
        about: [outdoors]
        success: Here it is. “I lost her for a whole minute in there,” he shudders.
        fail: You find it, and start to miss home a bit yourself.
        consequence: homesick
        ending: Grandpa Paddle's mum says that he may stay up until seven.
        then: mummy
  - id: cave
    name: Mr Doom
    place: eel-cave
    read: >
      Mr Doom is a very nice eel. But his cave is blocked with pirate gold. “Dreadful stuff. It gets
      everywhere.” Is this the treasure? All together! “No, that's not it!”
    aim: get through the gold
    tasks:
      - id: sweep
        name: Sweep up the heavy gold
        needs: [strength, patience]
        about: [tidying]
        success: You put it out for the bins. Baron Puff takes the lot.
        fail: You drop a gold bar on your foot. Baron Puff kindly takes it all away.
        consequence: sprained-ankle
    then: gull
  - id: mummy
    name: There you are!
    place: turtle-mum
    read: >
      Out swims an even older turtle, covered in diamonds. Treasure? No, that's not it! It's his
      MUM. “Paddlekins! You can't go out with that face!”
    aim: get his mum to let him go
    tasks:
      - id: scrub
        name: Gently wash behind his ears
        needs: [kindness, patience]
        about: [washing]
        success: Turtles have no ears, so it is quick. “Off you go and play.”
        fail: She washes behind yours instead, with a hanky. THEN you may go and play.
        consequence: angry
  - id: gull
    name: Baby steps
    place: x-island
    cast: [whale, seagull]
    read: >
      Baron Puff sinks under his loot. Humphrey the whale carries you to the island. {recall} Now
      take baby steps from the tree. Show me how small! Here is the X, with Doris the seagull
      sitting on it.
    recall:
      of: night-light
      read: “I'm extra strong today, {heroes}. I slept all night, with my coat!”
      after:
        stars: “So did six hundred fish.”
        glow: “And my night light still smells of strawberries.”
    puzzle:
      read: >
        The map says, “Fifteen steps from the tree, then three steps back.” How many of your steps
        is that?
      answer: Four. It is twelve baby steps, and three make one.
      right: Yes. Exactly under Doris.
      wrong: That is the sea. It is four steps, exactly under Doris.
    showdown:
      name: Budge up!
      opponent: seagull
      read: “I was here first,” says Doris. You sit down beside her. Everybody shuffle your bottoms!
      press: {name: Budge, needs: strength}
      hold: {name: Look innocent, needs: performing}
      moves:
        push: She fluffs up to twice the size.
        trick: She slowly eats a chip. It is your chip.
        guard: She pretends to be laying an egg.
      consequence: angry
      win: Plop, off she slides. “I was going anyway.”
      lose: She budges you right off, and struts about, telling everyone. The X is free!
  - id: dig
    name: X marks the spot
    place: x-spot
    cast: [turtle]
    read: >
      “Perhaps it's a crown,” says Grandpa Paddle. “Or a sandwich. Oh, I hope it isn't a sandwich.”
      What do you think it is?
    aim: get at the treasure
    tasks:
      - id: dig
        name: Dig!
        needs: [strength, patience]
        about: [outdoors]
        together: Everybody dig like a dog, and mind where the sand goes!
        alone: Dig like a dog, and mind that the sand misses the grown-up!
        success: Clonk. A tiny chest!
        fail: You dig six wrong holes, and fall into the seventh. Clonk. A tiny chest!
      - id: lock
        name: Puzzle out the rusty lock
        needs: [thinking, making]
        about: [science]
        success: Click. Inside is a small red bucket and spade.
        wow: The password was “please”.
        fail: The bottom falls off. Only a small red bucket and spade! All that way!
        buy: Doris has a key, for all your pocket money.
endings:
  - id: sandcastle
    name: It all comes back
    read: >
      “THAT'S IT!” His eyes shine. “My dad and I built a castle, right here. I hid my bucket so that
      the day would never end.” You build it again, big enough for Doris. {heroes}, what is your
      greatest treasure?
  - id: pie
    name: One small pie
    read: >
      “I don't remember it,” he says. But his flippers do. Pat, pat, flip. One perfect sand pie!
      “Oh! THAT'S it, {heroes}. Much better than gold.” What is your greatest treasure?
  - id: whose
    name: On the tip of my tongue
    lost: true
    read: >
      “No, that's not it,” he says sadly. “Some baby must have left it, {heroes}.” He takes it home,
      in case the baby comes back.
    put_right:
      name: Help him to remember
      read: First, Grandpa Paddle is still frowning at that bucket.
      needs: [noticing, kindness]
      success: Underneath, it says PADL. “That's ME! That's IT!”
      fail: You drop it on his head. “That's just what it used to do! That's IT!”
reward:
  name: Treasure Hunter
  keepsake: The sandcastle flag
  icon: 🚩
  text: It points at things that matter.
  helps: noticing
