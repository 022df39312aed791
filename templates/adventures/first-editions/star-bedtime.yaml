title: The Star Who Wouldn't Go to Bed
world: space
icon: ⭐
minutes: 25
summary: The children are the grown-ups for once. It starts loud and ends in whispers, so it suits bedtime.
scenes:
  - id: babysit
    name: Not tired!
    place: space-station
    cast: [robot, little-star]
    read: >
      Morning can't come until every star is in bed, and one is still bouncing on the ceiling. “{heroes}, you
      are the babysitters,” says Sprocket the robot. “Bath, drink, story, bed. My battery is going fl...” “I'm
      Glimmer!” shouts the star. “And I'm NOT TIRED!”
    tasks:
      - id: catch
        name: Catch a bouncing star
        needs: [running, throwing]
        about: [games]
        success: Caught! She is as warm as toast. “Again!” she says.
        fail: You bounce off all four walls. She laughs so much that she drops into your lap.
        late: She has had time to press every button. What does the big red one do?
        consequence: hyper
  - id: bath
    name: Bath time
    place: ringed-planet
    cast: [little-star]
    read: >
      The rings of this planet are made of bubbles, so it is where all the stars have their baths. Glimmer is
      grey with space dust. She folds all five of her points. “Shan't,” she says. {hero}, what do grown-ups say
      to you?
    tasks:
      - id: toy
        name: Make a bath toy that she can't resist
        needs: [making, thinking]
        about: [art, games]
        success: What does it do? Glimmer dives in after it, and comes up sparkling.
        fail: It sinks. “I'll save it!” cries Glimmer, and gets clean by mistake.
      - id: dry
        name: Hold on to the towel while she spins dry
        needs: [strength]
        about: [washing]
        success: Whizzzz! She is dry and fluffy, and you are still standing.
        fail: Whizzzz! She is dry. You are wet, and wrapped up like a sausage roll.
  - id: drink
    name: But I'm thirsty
    place: comet
    cast: [little-star, alien]
    read: >
      “I need a drink,” says Glimmer. Of course she does. Here comes Zib the alien, driving his ice-cream comet.
      He has fizzy rocket pop, if you can catch him up. Or you could dip a cup in the Milky Way, which is warm,
      but very easy to spill.
    choice: Will it be fizzy pop, or warm milk?
    tasks:
      - id: pop
        name: Chase Zib for fizzy pop
        needs: [steering, running]
        success: Glug, glug. Glimmer does a burp with sparks in it.
        fail: Zib throws you a bottle, well shaken. Whoosh! Glimmer drinks it out of the air.
        ending: Now and then Glimmer burps in her sleep. That is where shooting stars come from.
      - id: milk
        name: Carry a cup from the Milky Way
        needs: [patience, steering]
        about: [food]
        success: Not a drop spilled. Glimmer has a milk moustache, and nearly yawns.
        fail: The milk floats off in blobs. Glimmer gobbles them up like a goldfish.
        ending: Glimmer sleeps with a milk moustache. That is why one star looks whiter than the rest.
  - id: worry
    name: One more thing
    place: asteroids
    cast: [little-star]
    read: >
      Now where has she gone? It is very quiet among the rocks. Somewhere, somebody sniffs. “When I shut my
      eyes, my light goes out,” says a tiny voice. “And then it's dark.” Oh, {hero}. This star is afraid of the
      dark.
    tasks:
      - id: find
        name: Find her by her glow
        needs: [noticing]
        about: [games, dark]
        success: One rock has golden edges. You sit down next to it, and she creeps out.
        fail: You say “There you are!” to eleven rocks. The twelfth one giggles.
      - id: dark
        name: Show her that the dark is all right
        needs: [bravery, kindness]
        about: [dark, stories]
        success: You shut your eyes together. What nice things can you see in there? She sees them too.
        fail: It really is rather dark. “Don't worry,” says Glimmer, holding your hand. Now she feels brave.
        consequence: scared
  - id: bed
    name: Hush
    place: moon
    cast: [little-star]
    notes: Read this scene more and more quietly.
    read: >
      The Moon is curved just like a cradle. You tuck Glimmer in, under a small cloud. Her eyes are very heavy.
      “Not,” she says. “Tired,” she says. There is only one thing left to do.
    tasks:
      - id: rock
        name: Rock the Moon and sing
        needs: [performing, patience]
        about: [music]
        together: Link arms, sway from side to side, and hum a song that you all know.
        alone: Sprocket hums over the radio. Sway with the grown-up, and hum along.
        success: One point droops. Then two, three, four, five. She is asleep.
        fail: You sing yourselves to sleep. Glimmer tucks you in, and snuggles down beside you.
ending: >
  Far below, the sky turns pink, and one bird clears its throat. “Well done, {heroes},” whispers Sprocket. “You
  made the morning come.” Now tiptoe to the rocket. You aren't tired, are you? Not even a little bit?
reward: {name: Star Sitter, icon: ⭐, text: A pinch of Glimmer's stardust. Keep it by your bed.}
