quests:
  - id: last-leaf
    title: The Leaf That Wouldn't Let Go
    icon: 🍂
    summary: Winter can't start until the last leaf falls, and the last leaf is scared.
    opening:
      name: Still autumn
      place: burrow
      cast: [hedgehog]
      read: >
        Conker the hedgehog has been in his pyjamas for three weeks. “{heroes}, I can't go to bed until the last
        leaf falls,” he yawns. “It's the rule. And there's one on the big oak that just won't.”
      tasks:
        - id: barrow
          name: Bring a very sleepy hedgehog along
          needs: [making, thinking]
          about: [animals]
          success: You make him a pram from a flowerpot. No prickles!
          fail: You carry him. Ow, ow, ow. Then he remembers that he can walk.
          consequence: booboos
    links:
      - Off you go to the big oak, with Conker yawning at every step.
      - You can see the oak now, with one red speck at the top.
    finale:
      name: It's a long way down
      place: big-oak
      cast: [hedgehog]
      read: >
        High up in the big oak, the last leaf is holding on with both hands. “Everybody else jumped,” she calls,
        “but I've never done it before! What if I do it wrong?” {hero}, have you ever felt like that?
      tasks:
        - id: climb
          name: Climb up and sit beside her
          needs: [running, bravery]
          about: [climbing]
          success: You can see why she likes it here. She shuffles up to make room.
          fail: You get halfway, and hang by your jumper. “Oh, you're stuck too,” she says, and feels better.
        - id: talk
          name: Help her to feel ready
          needs: [kindness]
          about: [stories]
          success: “All right,” she says. “If you promise to catch me.”
          fail: She isn't ready. So you wait, and don't rush her. “Now I am,” she says.
        - id: catch
          name: Hurry down and catch her
          needs: [throwing, patience]
          together: Put all your hands together to make a landing place. Left a bit! Right a bit!
          alone: Conker helps. Make a landing place with the grown-up's hands.
          success: She twirls, and loops, and lands as softly as a kiss.
          fail: She sails right past, shouting “Wheee!”, and lands on Conker.
    ending: >
      “I was good at it!” says the leaf. She offers to be Conker's blanket. “Night night, {heroes},” he mumbles.
      And down comes the very first snowflake.
    reward: {name: Leaf Catcher, icon: 🍂, text: A lucky leaf. It is for the first time that you try something.}
  - id: spectacles
    title: Mrs Twoo Can't See a Thing
    icon: 👓
    summary: An owl has lost her glasses, and takes everything for something else.
    opening:
      name: Good morning, mushrooms
      place: big-oak
      cast: [owl]
      read: >
        “Good morning, mushrooms,” says Mrs Twoo the owl. “Oh, it's you, {heroes}. I've lost my glasses, and
        it's story time tonight! I had them at the picnic place. Follow me!” She walks straight off the branch.
      tasks:
        - id: catch
          name: Catch an owl
          needs: [throwing, running]
          about: [animals]
          success: Flump. “What a comfortable bush,” she says.
          fail: She lands on your head, and decides to ride there.
          consequence: booboos
    links:
      - You lead Mrs Twoo towards the picnic place. She says hello to a stump.
      - “What a lovely shop that was,” says Mrs Twoo. On you go.
    finale:
      name: The wise worm
      place: picnic
      cast: [owl]
      read: >
        Here is the picnic place. A worm is sitting on the rug, behind an enormous pair of glasses. “I never
        knew that there was so MUCH,” he says. “Clouds! Daisies! My own other end!” He doesn't want to give them
        back. What would be fair, {hero}?
      tasks:
        - id: ask
          name: Explain whose they are
          needs: [kindness, bravery]
          about: [honesty, talking]
          success: He sighs, takes one last look at the sky, and slides out.
          fail: Mrs Twoo says, “What a charming shoelace.” He sees that she needs them more.
        - id: make
          name: Make worm-sized glasses from dewdrops
          needs: [making, thinking]
          about: [art, science]
          success: They fit! He has no ears, so you tie them on with grass.
          fail: They make everything upside down. He is a worm, so he doesn't mind.
        - id: polish
          name: Get the mud off the big pair
          needs: [strength, patience]
          about: [washing, tidying]
          together: One side each! Everybody huff, and rub, and huff, and rub.
          alone: The worm takes one side. Huff and rub with the grown-up!
          success: They sparkle. Mrs Twoo puts them on, and blinks.
          fail: You only move the mud about. Then it rains, just enough.
    ending: >
      “Why, {heroes}, you look nothing like mushrooms!” says Mrs Twoo. That night, she reads to the whole wood,
      and the worm looks at the pictures. What is the story about?
    reward: {name: Finder of Glasses, icon: 👓, text: A ticket for the front row at story time.}
  - id: soup
    title: Soup for a Poorly Bear
    icon: 🥣
    summary: The heroes carry a pot of soup across the wood to a bear who feels sorry for himself.
    opening:
      name: One empty place
      place: picnic
      cast: [fox]
      read: >
        Everybody has come to the picnic, except Bumble the bear. “{heroes}, he's in bed with the sniffles,”
        says Socks the fox. “Will you take him some soup? You'll have to make it first. I only know how to make
        toast.”
      tasks:
        - id: cook
          name: Make get-well soup
          needs: [making, thinking]
          about: [food, healing]
          success: What goes in? It smells so good that you tie the lid on tight.
          fail: It turns blue. Socks says that the best medicine always is. You tie the lid on tight.
    links:
      - Slip, slop. You set off for Bumble's den with the pot.
      - You peep under the lid. Most of the soup is still there.
    finale:
      name: Go away
      place: burrow
      cast: [bear]
      read: >
        At last you knock at Bumble's den. Out comes a terrible growl. “GO AWAY. I'm all lumpy, and my nose is
        runny, and nobody has come to see me.” {hero}, that doesn't quite make sense, does it?
      tasks:
        - id: enter
          name: Go in anyway
          needs: [bravery]
          about: [healing]
          success: Under the growl, there is just a small, damp, sorry bear.
          fail: He sneezes you out again. “Come back!” he says. “I didn't mean it.”
          consequence: scared
        - id: prop
          name: Sit him up in bed
          needs: [strength]
          about: [healing]
          together: Put your backs together, and push!
          alone: Bumble helps a bit. Sit back to back with the grown-up, and push!
          success: Up he comes, and you plump his pillow.
          fail: He flops back on top of you. It is very warm. Then he smells soup, and sits up.
        - id: spoon
          name: Get him to open wide
          needs: [performing, kindness]
          about: [jokes, food]
          success: Is the spoon a train, or a bee? In it goes. “More,” he says.
          fail: You taste it, to show him. “Hey, that's mine!” he says, and drinks the lot.
    ending: >
      Bumble licks the pot. “I feel much better, {heroes},” he says. “It might be the soup. But I think it was
      the visit.” Then you all go back for the end of the picnic.
    reward: {name: Bear Doctor, icon: 🥣, text: A wooden spoon. Visiting is the best medicine.}
  - id: duckling
    title: The Fox Who Was a Mummy
    icon: 🐥
    summary: A lost duckling thinks that a fox is her mother. The heroes help to take her home.
    opening:
      name: Peep!
      place: burrow
      cast: [fox]
      read: >
        Socks the fox has a duckling on his head. “Help, {heroes},” he whispers. “She thinks I'm her mummy. I
        don't know how to quack! I've been sitting in the sink all morning, to keep her happy.”
      tasks:
        - id: ask
          name: Find out where she came from
          needs: [noticing, kindness]
          about: [animals, talking]
          success: There is pondweed between her toes. To the pond!
          fail: She only says “Peep”. Then she hiccups, and out pops some pondweed. To the pond!
    links:
      - You set off for the pond in a line. Everybody waddle!
      - “Peep,” says the duckling. “Quack,” says Socks. He is getting quite good.
    finale:
      name: The real mummy
      place: pond
      cast: [fox]
      read: >
        Here is the pond. Mother Duck sees a fox with her baby, and charges like a speedboat. “PUT HER DOWN!”
        Quick, {hero}! Somebody had better explain.
      tasks:
        - id: stand
          name: Stand in front of Socks, and explain
          needs: [bravery, kindness]
          about: [honesty, talking]
          success: She skids to a stop. “He sat in the SINK? For my baby?”
          fail: You get a faceful of pond. Then the duckling kisses Socks, and Mother Duck understands.
          consequence: sad
        - id: boat
          name: Make a boat, so that Socks can see her home
          needs: [making]
          about: [outdoors, art]
          success: It has a bark bottom and a leaf for a sail.
          fail: It sinks up to his middle. He says that it is just like the sink.
        - id: row
          name: Paddle out to the nest
          needs: [strength, steering]
          about: [water]
          together: Paddle in time, and quack on every stroke!
          alone: Socks paddles too. Keep time with the grown-up, and quack!
          success: The duckling hops off, into a heap of brothers and sisters.
          fail: You go round in circles, so the ducklings tow you in.
    ending: >
      Socks has something in his eye. “You can be her uncle,” says Mother Duck. “Come on Saturdays.” He smiles
      all the way home. “{heroes},” he says, “quack.”
    reward: {name: Honorary Duck, icon: 🐥, text: "One small, yellow feather."}
meetings:
  - id: snail
    name: Rush hour
    place: log-bridge
    read: >
      You come to a log bridge. A snail is crossing it, with a suitcase. “No overtaking,” he says. “I set off in
      April, and I'm making very good time.” He is not even halfway. Can you wait that long, {hero}?
    tasks:
      - id: faster
        name: Think of a way to speed him up
        needs: [thinking, making]
        about: [science, animals]
        success: What is your idea? “Wheee!” he says, and is over in a blink.
        fail: Nothing works, so you ask if he would like a lift. “I thought you'd never ask.”
        consequence: tired
      - id: slime
        name: Cross the slippery log
        needs: [running, patience]
        about: [outdoors, climbing]
        success: Arms out, and over you glide, like a skater.
        fail: You slip right round the log, and come up again on the far side.
        late: The snail has unpacked, and wants to show you his holiday snaps.
  - id: mice
    name: Shh!
    place: toadstools
    read: >
      Next comes a patch of toadstools. Under every one is a tiny bed, and in every bed is a baby mouse. “I have
      JUST got them off,” whispers their mother. “All twenty-six.” The path goes right through the middle,
      {hero}. And your nose is starting to tickle.
    tasks:
      - id: tiptoe
        name: Tiptoe between the beds
        needs: [sneaking]
        success: Not a whisker stirs.
        fail: You tread on a squeaky toy. One baby wakes, waves, and goes back to sleep.
        late: One of them asks you for a glass of water.
      - id: sneeze
        name: Hold in the sneeze
        needs: [patience, strength]
        success: Aah... aah... gone. Mother Mouse blows you a kiss, and on you go.
        fail: ATCHOO! Twenty-six blankets fly up, and come down on different babies. You creep away.
        consequence: scared
  - id: squirrel
    name: Bonk!
    place: berry-bushes
    read: >
      You are passing the berry bushes when, bonk, a nutshell bounces off your head. “Nobody move!” shouts a
      squirrel. “I buried my dinner here, and I can't find it, so EVERYBODY is a suspect.” His cheeks are very,
      very fat. Have you noticed, {hero}?
    tasks:
      - id: dodge
        name: Dodge the nutshells
        needs: [running, bravery]
        about: [games]
        success: Duck, hop, twirl! He runs out of things to throw.
        fail: Bonk, bonk, bonk. Then he runs out of things to throw.
        late: He finds one more. Bonk.
        consequence: booboos
      - id: solve
        name: Find his dinner
        needs: [noticing, thinking]
        about: [food, animals]
        success: You point at his cheeks. “Oh,” he says. He is very sorry, and shows you the way.
        fail: He opens his mouth to shout, and nine nuts fall out. “Oh,” he says. “You may go.”
forks:
  - id: stream
    name: The bridge is missing
    place: log-bridge
    read: >
      You get to the stream just as a beaver is walking off with the bridge. “I need it for my new bathroom,”
      she says. “You can have it back if you find me something better. Or you could just jump, {hero}. It's only
      a bit too far.”
    choice: Will you help with her bathroom, or jump the stream?
    tasks:
      - id: bathroom
        name: Build a better bathroom
        needs: [making, kindness]
        about: [washing]
        success: It even has a shower. She puts the bridge straight back.
        fail: It leaks everywhere. That is just how beavers like it! She puts the bridge back.
        ending: The beaver invites you round for a bath. It is a great honour.
      - id: jump
        name: Jump the stream
        needs: [running, bravery]
        about: [outdoors]
        success: Take a run up, and... over!
        fail: Nearly! The beaver bats you the rest of the way with her tail.
        ending: The frogs are still talking about your jump. They have put up a little sign.
  - id: brambles
    name: A wall of prickles
    place: berry-bushes
    read: >
      Round the next bend, brambles have grown right over the path. A mole pops up. “You can borrow my tunnel,”
      he says, “if you don't mind the dark. Or ask the blackbirds. They'll do anything for a song.” What do you
      think, {hero}?
    choice: Will you take the tunnel, or sing to the blackbirds?
    tasks:
      - id: tunnel
        name: Crawl through the tunnel
        needs: [bravery, sneaking]
        about: [dark]
        success: It has carpets! You pop up on the other side.
        fail: You take a wrong turn, through the mole's bedroom, and pop up wearing his nightcap.
        ending: The mole names his tunnel after you. He has made it a bit wider, for next time.
      - id: sing
        name: Sing to the blackbirds
        needs: [performing]
        about: [music, animals]
        success: They lift the brambles like a curtain, and you walk through.
        fail: They lift the brambles very quickly, if you will promise to stop.
        ending: Listen tomorrow morning. The blackbirds are all singing your song.
  - id: shrink
    name: The fairy ring
    place: toadstools
    read: >
      You step into a ring of toadstools, and ping! You are as small as a pea, and so is everything you brought.
      “It wears off at the other side,” says a passing beetle. But that is miles away now, {hero}.
    choice: Will you ride the beetle, or float on a dandelion seed?
    tasks:
      - id: beetle
        name: Ride the beetle
        needs: [steering, bravery]
        about: [animals]
        success: You gallop through the grass, and ping! You hop off just in time.
        fail: He stops at every crumb, but he gets there. Ping! You are big again.
        ending: The beetle tells everyone that he once carried a giant. Nobody believes him.
      - id: seed
        name: Hang on to a dandelion seed
        needs: [strength, patience]
        about: [climbing]
        success: Everybody blow! Over you float, and ping! You are big again.
        fail: You let go too soon, bounce off a toadstool, and land outside the ring. Ping!
        ending: A dandelion comes up just where you landed. Make a wish!
