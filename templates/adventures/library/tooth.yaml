title: Mr Rumble's Wobbly Tooth
world: dinosaurs
icon: 🦷
minutes: 25
summary: A tooth is too heavy for the tooth fairy. The heroes deliver it, followed by a bush.
tokens:
  name: Fallen leaves
  icon: 🍃
  read: Whenever you do well, that bush claps, and a leaf falls off.
scenes:
  - id: gap
    name: Mind the gap
    place: cave
    cast: [shy-t-rex]
    read: >
      Clonk. “My tooth, {heroes}!” says Mr Rumble the T. rex. The tooth fairy has left a note. “Too
      heavy. Please deliver.” But he won't go out with a gap. “Everyone will thtare!” He hides. A
      large bush with a tail comes out.
    clue: The note says that the tooth weighs as much as three tortoises.
    aim: get the tooth moving
    tasks:
      - id: lift
        name: Lift the tooth, any way you can
        needs: [strength, thinking]
        success: Hup! It is like carrying a sleepy dog.
        wow: You twirl it on one finger.
        fail: It won't lift, but it rolls very nicely. Over your foot. “Thorry,” says the bush.
        consequence: sprained-ankle
  - id: gorge
    name: Marks out of ten
    place: waterfall
    cast: [walking-bush]
    read: >
      The bush tiptoes after you. When you look round, it freezes. Try it! The path ends at a
      waterfall. “Swing over, or slide down,” squawks Flap the pterodactyl. “I'll give you marks.
      Nice bush.” “Thankth,” says the bush.
    aim: get the tooth past the waterfall
    choice: Will you swing on a creeper, or sledge on the tooth?
    tasks:
      - id: swing
        name: Swing on a creeper
        needs: [bravery, strength]
        about: [climbing]
        success: Let me hear your jungle yell! “Ten!” says Flap.
        fail: You swing out, and back, and into the tooth. “Eleven!” says Flap.
        consequence: busted-lip
        ending: The garden show adds a new prize, for Shyest Bush.
        then: show
      - id: slide
        name: Sledge on the tooth
        needs: [steering, bravery]
        about: [water]
        success: Swoosh! You skim across the pool. “Ten!” says Flap.
        fail: You go down backwards, three times round, whooping. “Eleven!” says Flap.
        consequence: hyper
        ending: The toothbrush birds send Mr Rumble a sticker, and his cabbage.
        then: birds
  - id: show
    name: Best in show
    place: garden-show
    read: >
      You land in a garden show. “What a splendid bush!” cries the judge. “It just needs a trim.”
      Out come her shears. The bush whimpers.
    aim: save the bush from a trim
    tasks:
      - id: rare
        name: Pretend that it is a very rare bush
        needs: [performing, bravery]
        about: [stories]
        success: What is it called? She gives it first prize. The bush curtsies.
        wow: She asks for a cutting. “No thankth.”
        fail: “Nonsense, child,” she snaps. Snip! The bush says “Ow”, and she faints.
        consequence: hurt-feelings
    then: lift-off
  - id: birds
    name: Two whole minutes
    place: toothbrush-birds
    read: >
      You splash down among the toothbrush birds. They stare at the tooth. “Whose is THIS? There's a
      whole cabbage behind it!” The bush blushes.
    aim: get the tooth clean
    tasks:
      - id: brush
        name: Scrub it for two whole minutes
        needs: [patience, strength]
        about: [washing]
        success: Show me how! It shines so brightly that the birds need sunglasses.
        wow: Ting!
        fail: “Missed a bit,” they say, forty times. Then they do it themselves.
        consequence: angry
  - id: lift-off
    name: Tooth on a see-saw
    place: tooth-see-saw
    cast: [triceratops]
    read: >
      The fairy lives on top of the volcano. At the bottom, Pudding the triceratops is playing on a
      see-saw. {recall} “Ooh, a tooth! We could ping it up,” she says. “Hello, Mr Rumble.” “I'm a
      buth,” says the bush.
    recall:
      of: sleepover
      read: “{heroes}! Gerald says hello.”
      after:
        week: “He's been teaching the bats' rocks to sit.”
        heap: “He's sorry about the snoring.”
    puzzle:
      read: >
        The tooth is on one end, and a tortoise is on the other. A tortoise weighs as much as three
        coconuts. How many coconuts must he hold, to balance it?
      answer: Six, for the other two tortoises.
      right: It balances. The tortoise is thrilled.
      wrong: Boing! The tortoise has always wanted to fly.
    moments:
      - of: sleepover
        read: Who has Gerald's cousin? Sit it beside the tooth! They have so much not to say.
    aim: get the tooth to the top
    tasks:
      - id: ping
        name: Jump on the see-saw
        needs: [running, throwing]
        about: [science]
        together: Hold hands. One, two, three, JUMP!
        alone: Hold the grown-up's hands. One, two, three, JUMP!
        success: Ping! Up goes the tooth, and you scramble after it.
        fail: Ping! Up goes Pudding's sandwich. You roll the tooth up instead.
        buy: A mammoth would carry it up, for all your pocket money.
        consequence: tired
  - id: fairy
    name: Whose tooth is it?
    place: tooth-castle
    cast: [tooth-fairy, oviraptor]
    read: >
      The tooth fairy is a mouse in a hard hat, building a castle. “Just the thing for my tower! But
      before I pay, I must see the gap. It's the rule.” The bush trembles. Who could possibly be in
      there?
    aim: help Mr Rumble to show his gap
    tasks:
      - id: smile
        name: Tell the bush a joke
        needs: [performing, bravery]
        about: [jokes]
        success: The leaves shake. Something in there is grinning.
        wow: It laughs until a bird's nest falls off.
        fail: >
          You forget the ending, and feel glum. “That happenth to me,” says the bush, shuffling
          closer.
        late: The fairy taps her watch.
      - id: measure
        name: Crawl in and measure the gap
        needs: [sneaking, thinking]
        about: [science]
        success: It is exactly one child wide. The fairy writes that down.
        fail: He breathes out, and you shoot off with a whistle. Eek! He can whistle!
        heroic: You stand in the gap, and fit exactly. The fairy writes that down.
    showdown:
      name: The grinning match
      opponent: oviraptor
      read: >
        “Bagsy the coin! It's MY tooth!” It is Bagsy the oviraptor. She has a beak. “Best grin
        wins,” sighs the fairy.
      press: {name: Grin your widest, needs: performing}
      hold: {name: Don't giggle, needs: patience}
      moves:
        push: Bagsy grins with a whole corn cob in her beak.
        trick: She lets two worms be her eyebrows. One lunges at you. Eek!
        guard: “I'm ALL gap,” she says. “Look!”
      consequence: scared
      win: Bagsy gets the giggles. “Oh, all right. It's bigger than my head.”
      lose: She wins, tries the tooth on, and falls over. “Not mine after all.”
endings:
  - id: whistle
    name: The last leaf
    read: >
      The last leaf drops. Good heavens, it is Mr Rumble! Everybody gasp! The fairy pays him a coin
      as big as a pancake, and he whistles all the way home. “{heroes}, I think thith one ith wobbly
      too.”
  - id: peek
    name: Just for you
    read: >
      Two leaves part, and out peeps the gappiest grin in the valley. The fairy pays up. “I'll keep
      the buth, {heroes},” says Mr Rumble. “It thuitth me.” It whistles all the way home.
  - id: shut
    name: Closing time
    lost: true
    read: >
      The bush very nearly opens. But the fairy must see the gap for herself. “I'll keep the coin
      safe, {heroes},” she says. “Gaps take some getting used to.”
    put_right:
      name: Bring Mr Rumble to the fairy
      read: First, a bush is waiting at your door.
      needs: [kindness, performing]
      success: You smile. He smiles. The fairy pays!
      fail: You yawn. He yawns. “Seen it!” says the fairy, and pays.
reward:
  name: Tooth Porter
  keepsake: A fairy coin
  icon: 🪙
  drawing: fairy-coin
  text: It makes heavy things feel light.
  helps: strength
