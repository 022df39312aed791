title: The Bun That Wouldn't Stop
world: castle
icon: 🥐
minutes: 25
summary: One small mistake gets bigger in every scene. The children shout “Bigger!” each time that it does.
scenes:
  - id: kitchen
    name: Just one pinch
    place: kitchen
    cast: [frog-king]
    notes: Whenever you read “and it got”, wait for the children to shout “Bigger!”
    read: >
      King Plop the frog is baking his own birthday bun. “{heroes}, read me the packet. One pinch of magic
      yeast? Oh. I thought it said one bucket.” The dough gives a little burp. It was as big as an apple, and it
      got... BIGGER! Now it is as big as a sheep.
    tasks:
      - id: lid
        name: Sit on the lid
        needs: [strength]
        success: It holds! So the dough squeezes out of the window instead, like toothpaste.
        fail: Pop! You fly into the flour bin, and the dough rolls out of the door.
        consequence: booboos
  - id: castle
    name: Mind the King
    place: castle
    cast: [frog-king]
    read: >
      It rolled through the castle, and it got... BIGGER! Now it is as big as a hay cart. It has picked up three
      carpets and a suit of armour. Two green legs are sticking out of the top. {hero}, where is the King?
    tasks:
      - id: chase
        name: Run along the wall and pull out the King
        needs: [running]
        about: [climbing]
        success: Thwop! Out he comes. “Needs more sugar,” he says.
        fail: You get his slippers. Luckily he has eaten his way out, and hops down after them.
        late: His crown stays in. Somebody is going to get a surprise at teatime.
      - id: book
        name: Find out what stops a bun from growing
        needs: [thinking, noticing]
        about: [food, stories, science]
        success: The cookbook says, “Dough stops growing when it is baked.” You need something very hot!
        fail: The pages are stuck together. “Just BAKE it!” shouts the cook, from up a tree.
  - id: bridge
    name: Stand back!
    place: stone-bridge
    cast: [unicorn]
    read: >
      It bounced down the hill, and it got... BIGGER! Now it is as big as a house, and heading for the village.
      Marzipan the unicorn gallops up. “We can bump it left, through the blackberries,” she says, “or right,
      through the chocolate stall.”
    choice: Will it be left for blackberries, or right for chocolate?
    tasks:
      - id: berries
        name: Ride Marzipan and nudge it left
        needs: [steering, bravery]
        about: [animals]
        success: One poke of her horn, and it squelches through the bushes. It comes out purple.
        fail: Her horn sticks, and round you go with it, through every bush. Everything is purple, even you.
        ending: It is a blackberry bun, so everybody has a purple tongue. Show me yours!
      - id: chocolate
        name: Lasso it and swing it right
        needs: [throwing, strength]
        about: [outdoors]
        success: It swings through the stall, and comes out covered in chocolate drops.
        fail: You lasso the stall instead, and it tips right over the dough. That works too!
        ending: It is a chocolate bun, so everybody has a brown moustache, even the babies.
  - id: village
    name: A very small oven
    place: village
    cast: [dragon]
    read: >
      It stopped in the village square, and it got... BIGGER! Now it is as big as a hill. No oven could hold it.
      But who is that, under a bucket? It is Cinder the little dragon. “I can't,” she says. “Everyone's looking,
      {hero}. I only do candles.”
    tasks:
      - id: cheer
        name: Cheer Cinder on
        needs: [kindness, performing]
        about: [music, jokes]
        success: What do you chant? Off comes the bucket. She is glowing right down to her tail.
        fail: You shout so hard that you get a squeak. She giggles, and out pops a flame. Oh! She can!
      - id: hold
        name: Hold her up high, even though she is hot
        needs: [bravery, patience]
        success: You put on the oven gloves, and don't wobble once. WHOOMPH! The top turns golden.
        fail: You shut your eyes and point her the wrong way. She toasts the weathercock, and then the bun.
        consequence: scared
  - id: tower
    name: One candle
    place: tower
    cast: [frog-king, dragon]
    read: >
      And it got... no. It has stopped! The whole kingdom smells of warm bun. It is so tall that you must climb
      the tower to reach the top. “It isn't a birthday without a candle,” says King Plop. A flagpole would just
      about do.
    tasks:
      - id: candle
        name: Stand the candle on top
        needs: [making]
        about: [food, climbing]
        together: Stack your fists one on another to make a tall candle. Then all blow!
        alone: King Plop holds the bottom. Stack your fists with the grown-up's, then blow!
        success: Cinder lights it, and people sing Happy Birthday three kingdoms away.
        fail: It sinks in, and so do you. You eat your way out, just in time for the singing.
ending: >
  There is a slice for everyone, and enough crust left over to build a new school. “Thank you, {heroes},” says
  King Plop, patting his tummy. And his tummy got... what do you think? “Tomorrow,” he says, “I shall try
  jelly.”
reward: {name: Royal Bun Tamer, icon: 🥐, text: A golden spoon. It holds exactly one pinch.}
