title: Soup for a Poorly Bear
world: forest
icon: 🥣
minutes: 25
summary: One full pot, one bumpy wood, and one very sorry bear.
tokens:
  name: Spoonfuls saved
  icon: 🥣
  read: Whenever you do well, you save a spoonful from spilling.
scenes:
  - id: cook
    name: One empty place
    place: soup-picnic
    cast: [fox]
    read: >
      Everybody is at the picnic, {heroes}, except Bumble the bear. Socks the fox hurries over.
      {recall} “Listen, Bumble's in bed with the sniffles. Will you take him soup? Start with peas
      and carrots. I can only make toast.”
    clue: He packs two mugs. One holds five spoonfuls, and the other holds three.
    recall:
      of: duckling
      read: “{heroes}! You're good with the damp and helpless.”
      after:
        quack: “Dibble says so. Well, she quacks.”
        grr: “My ducklings agree. Well, they growl.”
    aim: make something for a poorly bear
    tasks:
      - id: stir
        name: Make get-well soup
        needs: [making, thinking]
        about: [food, healing]
        together: Each shout one thing to put in, and stir. Remember them all!
        alone: Shout three things to put in, and stir with the grown-up. Remember them!
        success: It smells so good that a passing cloud turns round.
        wow: Socks adds toast.
        fail: It turns blue. One taste, and you are bouncing off the trees.
        consequence: hyper
  - id: ways
    name: Slip, slop
    place: mole-brambles
    read: >
      Slip, slop. Brambles have grown over the path. A mole pops up. “Borrow my tunnel, if you don't
      mind the dark. Or cut through the fairy ring. That's perfectly safe, apart from the magic.”
    aim: get the pot past the brambles
    choice: Will you take the tunnel, or the fairy ring?
    tasks:
      - id: tunnel
        name: Brave the dark tunnel
        needs: [bravery, sneaking]
        about: [dark]
        success: It has carpets! You wipe your knees.
        fail: It is very dark. You think of your own landing light.
        consequence: homesick
        ending: The mole names his tunnel after you. It smells of soup for years.
        then: mole
      - id: ring
        name: Jump into the fairy ring
        needs: [running, bravery]
        success: Ping! You shrink, very neatly. The pot doesn't.
        fail: Ping! You shrink, and so does your oomph. The pot doesn't.
        consequence: lost-power
        ending: A beetle tells everybody that he once carried a giant. Nobody believes him.
        then: tiny
  - id: mole
    name: Grandpa's bath
    place: mole-bath
    read: >
      You put the pot down for one second. Splish. “Lovely and hot,” says Grandpa Mole, in the dark.
      “Who put carrots in my bath?”
    aim: get Grandpa out of the soup
    tasks:
      - id: fish
        name: Catch him gently, before he finds the soap
        needs: [throwing, kindness]
        about: [washing]
        success: Out he comes, in the ladle. Luckily, he was very clean.
        fail: He won't budge until you have scrubbed his back. For an hour.
        consequence: bored
    then: straw
  - id: tiny
    name: As small as a pea
    place: giant-soup
    read: >
      The pot is as tall as a castle. A beetle strolls up, with two hundred cousins. “Removals,” he
      says. “Where do you want it?”
    aim: move the pot out of the ring
    tasks:
      - id: steer
        name: Ride the beetle, and steer the cousins
        needs: [steering, bravery]
        about: [animals]
        success: Left a bit! Out of the ring, and ping! You are big.
        fail: You fall off, and bounce out of the ring. Ping! The pot follows.
        consequence: booboos
  - id: straw
    name: Hot, hot, hot
    place: weasel-stall
    cast: [weasel]
    read: >
      Slip, slop. What was in the soup? Tell me! The path goes uphill, past the stall of Mr Diddle
      the weasel. “Smelling my air?” he says. “That'll be three acorns. Or I'll take it in soup.”
    moments:
      - of: spectacles
        read: Who has the dewdrop glasses? Look at his jars. Tiny writing says, “Not really.”
    aim: get the pot up the hill
    tasks:
      - id: hill
        name: Carry the pot uphill, quickly
        needs: [strength, running]
        about: [climbing]
        success: Up you go, without a ripple.
        fail: Your foot turns, and the soup flies up. You catch most of it.
        late: The soup has grown a skin, and looks cross.
        buy: He would rent you his wheelbarrow, for all your pocket money.
        consequence: sprained-ankle
    showdown:
      name: The very long straw
      opponent: weasel
      read: >
        Slurrrp. Something has followed you up the hill. It is a very, very long straw. Grab your
        end, and blow!
      press: {name: Blow down it, needs: strength}
      hold: {name: Dodge with the pot, needs: running}
      moves:
        push: He sucks so hard that his hat goes in.
        trick: A second straw taps your shoulder, and steals a carrot.
        guard: The straw puts on a leaf, and pretends to be a plant.
      consequence: angry
      win: Far below, a weasel swells up, and floats gently over the trees.
      lose: Slurp! Then a faraway voice says, “HOT! HOT! HOT!”
  - id: door
    name: Go away
    place: bear-door
    read: >
      You knock at Bumble's den. Out comes a terrible growl. “GO AWAY. I'm all lumpy, and my nose is
      runny, and NOBODY has come to see me.” That doesn't quite make sense, does it?
    aim: get Bumble to open the door
    tasks:
      - id: stay
        name: Go away loudly, but sneak back
        needs: [sneaking, patience]
        about: [jokes]
        success: Stamp, quieter and quieter. The door flies open. “Come BACK! Oh.”
        wow: He has already put out a chair for you.
        fail: “AND DON'T BREATHE!” It stings. Then he opens up, to say sorry.
        consequence: hurt-feelings
  - id: bed
    name: A small, damp bear
    place: poorly-bear
    read: >
      Under the growl, there is just a damp, sorry bear. He climbs back into bed, and clamps his
      mouth shut. “It's no use,” he mumbles. “I have looked it up. I've got Everything.”
    puzzle:
      read: >
        First he needs exactly two spoonfuls of honey, and he has hidden the spoon. How can you
        measure it with Socks's mugs?
      answer: Fill the big mug, and fill the small one from it. Two are left.
      right: He is so impressed that he finds the spoon.
      wrong: Honey everywhere. The spoon turns up, stuck to you.
    aim: get some soup into the bear
    tasks:
      - id: spoon
        name: Coax the spoon in
        needs: [kindness, steering]
        about: [healing, food]
        success: Is the spoon a train, or a bee? In it goes.
        wow: He does the noises himself.
        fail: You eat it, to show him, and forget to stop. “Hey, that's mine!”
        heroic: The spoon loops the loop. His mouth falls open. In!
endings:
  - id: cured
    name: Second helpings
    read: >
      Bumble drinks the rest, and wears the pot. His nose goes POP, and he can smell the picnic! He
      carries you all the way back. “It might have been the soup, {heroes}. But I think it was the
      visit.”
  - id: cosy
    name: The bottom of the pot
    read: >
      There is only a dribble, so you stay and play snap. You play until the moon is up. “Funny,”
      says Bumble. “I've forgotten to be ill. What was in that dribble, {heroes}?”
  - id: empty
    name: One pea
    lost: true
    read: >
      All that was left was one pea. “It was a nice pea,” sniffs Bumble, and pulls the blanket over
      his head. “Will you come tomorrow, {heroes}?”
    put_right:
      name: Visit Bumble with more soup
      read: First, a poorly bear is watching his door.
      needs: [kindness, steering]
      success: Not a drop spilled! He is up by teatime.
      fail: You spill it all down you. He laughs himself better.
reward:
  name: Bear Doctor
  keepsake: A bear-sized hanky
  icon: 🤧
  drawing: spotty-hanky
  text: Clean, luckily. It gives you the strength of a bear.
  helps: strength
