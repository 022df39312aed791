title: The Bun That Wouldn't Stop
world: castle
icon: 🥐
minutes: 25
summary: One small mistake keeps growing. After each “and it got”, the children shout “Bigger!”
tokens:
  name: Cherries
  icon: 🍒
  read: Whenever you do well, you stick a cherry on.
scenes:
  - id: kitchen
    name: Just one pinch
    place: kitchen
    cast: [frog-king]
    read: >
      King Plop the frog is baking his own birthday bun. “{heroes}, read me the packet. One pinch of
      magic yeast? Oh. I thought it said one bucket.” The dough gives a little burp. It was as big
      as an apple, and it got... BIGGER! Now it is as big as a sheep.
    clue: The packet also says, “Kings get two slices.”
    aim: slow the dough down
    tasks:
      - id: lid
        name: Sit on the lid
        needs: [strength, patience]
        success: It holds! So the dough squeezes out of the window, like toothpaste.
        wow: With stripes.
        fail: Pop! You fly into the flour bin, and the dough rolls out of the door.
        consequence: booboos
  - id: castle
    name: Mind the King
    place: castle
    cast: [big-bun]
    read: >
      It rolled through the castle, and it got... BIGGER! Now it is as big as a hay cart. It has
      picked up three carpets and a suit of armour. Two green legs are sticking out of the back.
      Where is the King?
    aim: get the King out
    tasks:
      - id: chase
        name: Catch up, and pull out the King
        needs: [running, strength]
        success: Thwop! Out he comes. “Needs more sugar,” he says.
        wow: You save the armour, too. Somebody inside says thank you.
        fail: You trip, and only get his slippers. Luckily, he eats his way out.
        late: He has been round eleven times, and is rather green. Greener.
        heroic: You dive right through the dough, and come out carrying the King.
        consequence: skinned-knees
  - id: bridge
    name: Stand back!
    place: stone-bridge
    cast: [unicorn, big-bun]
    read: >
      It bounced over the bridge, and it got... BIGGER! Now it is as big as a house, and heading for
      the school. Marzipan the unicorn gallops up. “We can bump it left, through the blackberries,
      or right, through the chocolate stall!”
    aim: turn the dough aside
    choice: Will it be a blackberry bun, or a chocolate bun?
    tasks:
      - id: berries
        name: Ride Marzipan and nudge it left
        needs: [steering, bravery]
        about: [animals]
        success: One poke of her horn, and off it squelches.
        fail: Her horn sticks, and round you both go. Sky, grass, sky, grass, help!
        consequence: scared
        ending: Everybody has a purple tongue. Show me yours!
        then: brambles
      - id: chocolate
        name: Lasso it and swing it right
        needs: [throwing, strength]
        success: It swings round the corner like a conker.
        fail: It tows you round the corner. The school is saved. The children boo.
        consequence: hurt-feelings
        ending: Everybody has a chocolate moustache, even the babies.
        then: stall
  - id: brambles
    name: Purple!
    place: purple-bun
    read: >
      It squashed the berries, and it got... PURPLE! And bigger. Now it is full of thorns, and
      whimpering. “Ow,” it burps. “Ow.”
    aim: get the thorns out
    tasks:
      - id: thorns
        name: Pick the thorns out of a moving bun
        needs: [patience, noticing]
        about: [healing]
        success: Out they come. One of them is a hedgehog.
        fail: One for the bun, one blackberry for you... what were you doing? It shakes them off, like a dog.
        consequence: distracted
    then: village
  - id: stall
    name: Who is paying?
    place: chocolate-stall
    cast: [big-bun]
    read: >
      It swallowed the chocolate, and it got... STICKIER! And bigger. “Nine thousand chocolate
      drops,” says the chocolate lady. “Who is paying for those?”
    aim: cheer up the chocolate lady
    tasks:
      - id: advert
        name: Make up a song about her chocolate
        needs: [performing, bravery]
        about: [music]
        success: How does it go? She has never had such a queue.
        fail: She makes you eat the leftovers. It is the best job that you have ever had.
        consequence: hyper
  - id: village
    name: A very small oven
    place: village
    cast: [bucket-dragon, big-bun]
    read: >
      It reached the square, and it got... BIGGER! Sergeant Honk the goose gives it a parking
      ticket. Only baking will stop it. But who is under that bucket? Cinder the little dragon!
      {recall} You ask her to bake it. “I can't. Everyone's looking. I only do candles.”
    recall:
      of: backwards-burglars
      read: “{heroes}! I didn't steal this bucket, I promise.”
      after:
        feast: “I'm too full of sweets to steal.”
        parcel: “Ask Mumble. He's mending my wall.”
    moments:
      - of: backwards-burglars
        read: Who has the burglar's mask? Lend it to Cinder! “Who is that mysterious dragon?” everyone asks.
    aim: get a flame out of Cinder
    tasks:
      - id: cheer
        name: Cheer Cinder on
        needs: [kindness, bravery]
        success: What do you chant? Off comes the bucket. She is glowing!
        wow: She toasts the weathercock, for practice.
        fail: Your mightiest shout comes out as a squeak. She giggles, and out pops a flame.
        consequence: lost-power
    showdown:
      name: Dough wrestling
      opponent: big-bun
      read: The dough has seen the flame, and it is off! Hold it still. Everybody knead a cushion!
      press: {name: Knead it, needs: making}
      hold: {name: Lean on it, needs: strength}
      moves:
        push: It flops over you like a warm, wet duvet.
        trick: It puts on a carpet, and pretends to be a hill. You climb it. Puff!
        guard: You push it in here, and it pops out there.
      consequence: tired
      win: It likes being kneaded. It lies down, and... WHOOMPH! Golden brown.
      lose: It rolls right over you, and on to Cinder, who sneezes. WHOOMPH! Golden brown.
  - id: tower
    name: One candle
    place: candle-bun
    cast: [frog-king]
    read: >
      And it got... no. It has stopped! The whole kingdom smells of warm bun. “It isn't a birthday
      without a candle,” says King Plop. A flagpole would just about do.
    aim: give the bun a candle
    puzzle:
      read: >
        The King plans four straight cuts, each right across the middle. How many can have some,
        counting him?
      answer: Seven. There are eight slices, and he gets two.
      right: “Enormous slices,” he sighs.
      wrong: Seven! Everybody else will have to nibble.
    tasks:
      - id: candle
        name: Build a giant candle
        needs: [making, strength]
        together: Stack your fists one on another to make a tall candle. Then all blow!
        alone: Stack your fists with the grown-up's to make a tall candle. Then blow!
        success: People sing Happy Birthday three kingdoms away.
        fail: It sinks in, and so do you. It is a long way to eat your way out.
endings:
  - id: slices
    name: Cherries for everyone
    read: >
      There are cherries for everyone, and enough crust to build a school. “Thank you, {heroes},”
      says King Plop, patting his tummy. And his tummy got... what do you think? “Tomorrow,” he
      says, “I shall try popcorn.”
  - id: cherry
    name: Hunt the cherry
    read: >
      The cherries have all sunk. So everybody nibbles tunnels to look for them. “{heroes}!” calls
      the King, from somewhere deep inside. “I've found my carpets!”
  - id: soggy
    name: A soggy middle
    lost: true
    read: >
      The King cuts a slice. It burps. Raw inside! “The party is put off, {heroes},” he sighs. And in
      the night it got...
    put_right:
      name: Bake the middle
      read: First, there is a bun blocking out the sun.
      needs: [making, bravery]
      success: You carry Cinder to the middle. WHOOMPH! Bun for everyone!
      fail: Cinder hiccups, and it is toast. Toasted bun for everyone!
reward:
  name: Royal Bun Tamer
  keepsake: The golden spoon
  icon: 🥄
  drawing: golden-spoon
  text: It holds exactly one pinch.
  helps: making
