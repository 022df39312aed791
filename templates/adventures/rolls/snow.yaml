quests:
  - id: nose
    title: Follow That Nose!
    icon: 🥕
    summary: A snowman's nose has been taken. He can still smell where it is.
    opening:
      name: Something is missing
      place: cabin
      cast: [snowman]
      read: >
        “{heroes}, do I look different?” asks Mr Parsnip the snowman. His nose has gone! “The funny thing is, I
        can still smell with it. Wherever it is, it smells of fish, and woolly blankets.”
      tasks:
        - id: think
          name: Work out where it must be
          needs: [thinking, noticing]
          about: [animals]
          success: Fish and blankets? It must be at the igloo!
          fail: You walk round scratching your head, and trip over some little tracks. They lead to the igloo!
          consequence: skinned-knees
    links:
      - You set off for the igloo, with Mr Parsnip sliding along behind.
      - “Hee hee!” says Mr Parsnip. “Somebody is cuddling my nose.”
    finale:
      name: Baby Carrot
      place: igloo
      cast: [snowman, penguin]
      read: >
        Inside the igloo, Pickle the penguin is rocking something in a blanket. “Shh,” she says. “I found him in
        the snow. He's called Kevin.” Kevin is long, and orange. Oh dear, {hero}. This is going to be tricky.
      tasks:
        - id: tell
          name: Tell her, gently, that Kevin is a nose
          needs: [kindness, bravery]
          about: [honesty]
          success: “I did think he was quiet,” she says, and hands him over.
          fail: Before you can, Mr Parsnip sneezes, and so does Kevin. “Oh,” says Pickle.
        - id: doll
          name: Make her a new baby to look after
          needs: [making]
          about: [art]
          success: What is it made of? She tucks it in at once.
          fail: It is just a snowball with a face. She thinks that he is beautiful.
        - id: lift
          name: Put the nose back on
          needs: [strength, throwing]
          about: [healing]
          together: One of you shuts their eyes and holds the nose. The others call out the way!
          alone: Shut your eyes and hold the nose, while the grown-up calls out the way!
          success: Right in the middle. He takes a long, happy sniff.
          fail: It goes on top. He has always wanted to be a unicorn.
    ending: >
      “Thank you, {heroes},” says Mr Parsnip. “It's lovely and warm, too.” Pickle comes to visit on Sundays, and
      she always says hello to Kevin first.
    reward: {name: Nose Finder, icon: 🥕, text: "A spare carrot, in case it happens again."}
  - id: lights
    title: Who Will Paint the Sky?
    icon: 🎨
    summary: The walrus who paints the northern lights is stuck at home, so the heroes do it.
    opening:
      name: A job for tonight
      place: igloo
      cast: [walrus]
      read: >
        Admiral Whiskers the walrus is stuck in his own front door. “Too many pancakes,” he barks. “{heroes},
        you must paint the northern lights tonight! Top of the mountain. Paints are behind me. Bit awkward.”
      tasks:
        - id: squeeze
          name: Wriggle past him for the paints
          needs: [sneaking, running]
          success: In under one flipper, and out under the other, with three glowing pots.
          fail: You tickle him by mistake. He kicks, and three glowing pots fly out of the chimney.
    links:
      - You head for the mountain, with the paint pots glowing on your sledge.
      - The sun is nearly down. All over the land, animals are looking up and waiting.
    finale:
      name: The biggest picture
      place: snowy-mountain
      read: >
        You climb and climb. On top of the mountain is a ladder, and a brush as long as a tree. The sky is huge, and black,
        and empty. Everybody is watching. {hero}, what are you going to paint?
      tasks:
        - id: ladder
          name: Go up the ladder
          needs: [bravery]
          about: [climbing]
          success: Up among the stars you go. They shuffle over to make room.
          fail: You stop on the second rung. The sky kindly comes down a bit.
          consequence: scared
        - id: mix
          name: Mix a brand new colour
          needs: [making, thinking]
          about: [art, food]
          success: Nobody has ever seen it before. What is it called?
          fail: The pots tip over, and swirl together. Ooh! That is even better.
        - id: paint
          name: Swing the great brush
          needs: [strength, performing]
          about: [art]
          together: All hold the brush, and paint the ceiling in big, slow swoops!
          alone: The wind helps. Hold the brush with the grown-up, and paint the ceiling!
          success: Your picture ripples right across the sky.
          fail: Splat! It goes everywhere. “Ooooh,” says the whole land.
    ending: >
      Far below, there is a loud POP. The Admiral is free! He was so amazed that he breathed in. “Best sky in years,
      {heroes}!” he bellows. “Come down for pancakes!”
    reward: {name: Sky Painter, icon: 🎨, text: A paintbrush that glows in the dark.}
  - id: haircut
    title: The Yeti Who Was Cold
    icon: 🧣
    summary: A yeti has given himself a haircut, and is hiding. The heroes bring him something to wear.
    opening:
      name: A lot of fluff
      place: cabin
      read: >
        White fluff is blowing down from the mountain, with a note. “Dear {heroes}. I tried to cut my own
        fringe. Then I tried to make it even. Please bring a jumper. Please do not look at me. Big Muffle the
        yeti.”
      tasks:
        - id: knit
          name: Knit the fluff into a jumper
          needs: [making, patience]
          about: [art, tidying]
          success: It is as big as a tent, with a pattern. What is on the front?
          fail: It has three sleeves. Well, one can be a hat.
    links:
      - You set off for the mountain, with the jumper piled on your sledge.
      - What is that rattling? It is a yeti's teeth, chattering, not far away.
    finale:
      name: Don't laugh
      place: snowy-mountain
      cast: [yeti]
      read: >
        High on the mountain, Big Muffle comes out from behind a rock. He has a fluffy head, and fluffy feet,
        and in between he is thin and pink. He looks like a poodle. “You won't laugh, will you, {hero}?” he
        asks.
      tasks:
        - id: straight
          name: Keep a straight face
          needs: [patience, bravery]
          about: [games]
          success: Let me see it. Not a twitch! He breathes out.
          fail: A snort gets out. He looks down at himself, and then he snorts too.
          consequence: hyper
        - id: nice
          name: Find something nice to say
          needs: [kindness, noticing]
          about: [talking, washing]
          success: He goes even pinker. “Do you really think so?”
          fail: “It will grow,” you say. He didn't know that! He is so relieved.
        - id: dress
          name: Pull the jumper over his head
          needs: [strength, running]
          about: [washing]
          together: Arms up, grown-up! Everybody else, pull down together!
          alone: Big Muffle wriggles to help. Arms up, grown-up! Now pull!
          success: Pop! There he is. The chattering stops.
          fail: His head comes out of a sleeve. It is just as warm that way.
    ending: >
      Big Muffle strokes his jumper. “It feels just like me,” he says. “Thank you, {heroes}.” Then he gives you
      the scissors to take home, just in case.
    reward: {name: Yeti Tailor, icon: 🧣, text: A bobble made of leftover yeti.}
  - id: snowflake
    title: The Snow Has Run Out
    icon: ❄️
    summary: No snow has fallen for days. The little cloud who makes it thinks that nobody likes it.
    opening:
      name: Not one flake
      place: igloo
      cast: [penguin]
      read: >
        Pickle the penguin is sitting on her sledge, on a patch of mud. “It hasn't snowed all week, {heroes}!
        The snow cloud lives on the mountain. Will you go and see what's wrong? You can take my sledge.”
      tasks:
        - id: drag
          name: Get the sledge out of the mud
          needs: [strength, thinking]
          about: [outdoors]
          success: Shloop! You drag it to where there is still some old snow.
          fail: The rope snaps, and you sit down. Splat! Pickle ties it in a bow, and off you go.
          consequence: booboos
    links:
      - You head for the mountain. The sky is blue, and quite empty.
      - You can see the cloud now. It is very small, and it has its back to you.
    finale:
      name: A cloud in a huff
      place: snowy-mountain
      read: >
        On top of the mountain, the cloud is sitting among heaps of paper and scissors. “I make every flake
        different,” she sniffs. “It takes ages. And everyone just TREADS on them.” Has anybody ever thanked her,
        {hero}?
      tasks:
        - id: look
          name: Look really closely at one flake
          needs: [noticing, patience]
          about: [art, science]
          success: It has six tiny penguins on it! “You noticed,” she whispers.
          fail: It melts on your nose, and you laugh. She didn't know that they made people laugh.
        - id: thank
          name: Tell her what you love about snow
          needs: [kindness, performing]
          about: [honesty, stories]
          success: She puffs up, bigger and bigger. “I'd better get snipping!”
          fail: You can't find the words, so you make a snow angel. “I'd better get snipping!” she says.
        - id: snip
          name: Help her to catch up
          needs: [making]
          about: [art]
          together: One folds, one snips, and everybody throws them in the air!
          alone: The cloud folds, and you snip. Then throw them in the air!
          success: A million flakes, and no two the same.
          fail: Yours come out shaped like socks. She says that they are certainly different.
    ending: >
      You sledge all the way home through thick, soft snow. Pickle is waiting, with her beak open. “You did it,
      {heroes}!” Now, what do we all shout up to the cloud?
    reward: {name: Snowflake Snipper, icon: ❄️, text: A snowflake that never melts. There is no other like it.}
meetings:
  - id: reindeer
    name: Skating school
    place: frozen-lake
    read: >
      The way goes over the frozen lake. In the middle, a baby reindeer is lying with one leg pointing each way.
      “I'm fine,” he says. “I meant to do this.” He has been meaning to do it since breakfast. Shall we help
      him, {hero}?
    tasks:
      - id: skate
        name: Skate out to him
        needs: [running, steering]
        success: Swish, swish, and a twirl to finish!
        fail: You arrive on your tummy. “Did you mean to do that?” he asks.
        late: You can't stop, and have to go round the lake and try again.
        consequence: skinned-knees
      - id: legs
        name: Get all four legs under him
        needs: [strength, thinking]
        about: [animals]
        success: One, two, three, four! He tows you to the far side.
        fail: Each time one goes in, another pops out. You slide him to the far side like a tea tray.
  - id: words
    name: Frozen words
    place: ice-cave
    read: >
      The path goes through a cave so cold that your words freeze, and drop on the floor. Clink! The way out is
      blocked by a heap of things that other people have said. Long icicles hang above you, {hero}.
    tasks:
      - id: creep
        name: Creep under the icicles
        needs: [sneaking, bravery]
        success: Not one tinkle.
        fail: You brush against them, and they play Jingle Bells.
        late: Your eyebrows freeze, so you look surprised for the next hour.
      - id: thaw
        name: Melt the heap with warm words
        needs: [kindness, performing]
        about: [stories, talking]
        success: What is the warmest thing that you can say? The heap melts, all chattering at once.
        fail: You sit on it instead. It melts, and says “Brrr” and “Are we there yet?” You are through!
        consequence: tired
  - id: hares
    name: Splat!
    place: pine-trees
    read: >
      You are going through the pine trees when, splat, a snowball lands. Six snow hares pop up behind a wall.
      “Nobody goes through our wood,” they shout, “without a snowball fight!” One of them adds, “Please.” Get
      ready, {hero}.
    tasks:
      - id: dodge
        name: Dodge from tree to tree
        needs: [running, sneaking]
        about: [games]
        success: Missed! Missed! Missed again!
        fail: You look like a snowman. Now they can't see you at all.
        late: One goes right down your neck.
        consequence: sad
      - id: throw
        name: Throw one back
        needs: [throwing]
        about: [games]
        success: You hit the branch above them. Flump! Twelve ears wave you through.
        fail: It goes straight up, and comes down on you. They laugh so much that they let you through.
forks:
  - id: hill
    name: The steepest hill
    place: sledge-hill
    read: >
      All at once, the ground stops. You must cross a valley, down the steepest hill you have ever seen. Somebody
      has left an old bathtub here, just right for sliding. Or you could roll up in a big snowball, {hero}.
    choice: Will you go down by bathtub, or by snowball?
    tasks:
      - id: bath
        name: Steer the bathtub
        needs: [steering, bravery]
        success: Hot tap for left, cold tap for right. You swoosh to the bottom!
        fail: The plug comes out, and it fills with snow. You arrive with a beard of it.
        ending: Bathtub racing is now the most popular sport in the land.
      - id: ball
        name: Roll down in a snowball
        needs: [strength, steering]
        about: [games]
        success: Round and round, and you burst out at the bottom. Ta-da!
        fail: You collect two bushes and a surprised moose. He helps you out at the bottom.
        ending: Your snowball is still there. A family of lemmings has moved in, and added a porch.
  - id: polar-bear
    name: A bump in the road
    place: ice-cave
    read: >
      The way goes through a cave, and the cave is full of polar bear. “I can't sleep,” she grumbles, “and I'm
      not moving until I do. Then I always roll over.” What helps you to sleep, {hero}?
    choice: Will you tell her a story, or make her a pillow?
    tasks:
      - id: story
        name: Tell the polar bear a story
        needs: [performing, kindness]
        about: [stories]
        success: How does it start? She is snoring before the middle, and over she rolls.
        fail: It is so exciting that she sits up to listen, and you walk through under her arm.
        ending: In spring, the polar bear comes to find you. She wants to know how the story ends.
      - id: pillow
        name: Make the polar bear a pillow
        needs: [making, thinking]
        about: [tidying, outdoors]
        success: She sinks into it, sighs, and rolls out of the way.
        fail: It bursts. She counts the bits as they fall, drops off at nine, and rolls over.
        ending: The polar bear sleeps right through to spring, and dreams about you.
  - id: wolves
    name: Awoooo!
    place: pine-trees
    read: >
      In the pine wood you lose the path, because all the trees look the same. Some wolf cubs are having a
      howling lesson nearby. There is also a line of tiny bird tracks, going somewhere. {hero}, which way?
    choice: Will you howl for help, or follow the tracks?
    tasks:
      - id: howl
        name: Howl for help
        needs: [bravery, performing]
        about: [animals, music]
        success: Let me hear it! The cubs come tumbling, and lead you out of the wood.
        fail: You howl “My hat is a sausage” by mistake. The cubs lead you out, giggling.
        ending: That night, the cubs howl your names at the moon. They get them nearly right.
      - id: tracks
        name: Follow the tracks
        needs: [noticing, patience]
        about: [outdoors, animals]
        success: They lead to a robin, who is sitting on the signpost.
        fail: They go round in a ring. The robin who made them is lost too, so you find the way together.
        ending: The robin comes to your window every morning now, to check that you aren't lost.
