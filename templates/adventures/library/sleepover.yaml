title: Pudding's First Sleepover
world: dinosaurs
icon: 🧸
minutes: 25
night: true
summary: Pudding has forgotten her cuddly rock. He is a hero, although he does nothing at all.
tokens:
  name: Glow-worms
  icon: 🐛
  read: Whenever you do well, a glow-worm comes along to light the way.
scenes:
  - id: forgotten
    name: Who is Gerald?
    place: rock-heap
    cast: [cosy-diplodocus]
    read: >
      “Oh, {heroes}!” says Auntie Noodle the diplodocus. {recall} “Now listen, this is serious.
      Pudding is sleeping at the bats' cave, and she has forgotten Gerald!” Gerald is her cuddly
      rock. He is somewhere in this heap of rocks. Show me Gerald's face. No, stiller than that.
    clue: Bats fib whenever they are upside down, and only then.
    recall:
      of: volcano-cold
      read: “You were so good with the volcano, {heroes}.”
      after:
        fireworks: “It's still puffing hearts.”
        sticker: “It's still wearing that sticker.”
    aim: find Gerald
    tasks:
      - id: find
        name: Find Gerald among the other rocks
        needs: [noticing, patience]
        success: He is the one with the chewed corner and the nightcap. Gerald hides his joy.
        wow: You find his pyjamas, too.
        fail: You cuddle ninety rocks. The last one is a bit dribbly. Gerald!
        late: It gets dark. Gerald does not complain.
        consequence: bored
  - id: hill
    name: A hill that snores
    place: snoring-hill
    read: >
      A spiky hill lies across the path. It goes up. It goes down. It is a stegosaurus, with a sign
      that says “Five more minutes”. The sign has moss on it. You ask Gerald what to do. He lets you
      decide.
    aim: get past the stegosaurus
    choice: Will you tiptoe over her, or sing until she rolls out of the way?
    tasks:
      - id: over
        name: Tiptoe over the top
        needs: [sneaking, patience]
        about: [climbing]
        success: Gerald is quietest of all. Then, at the top, he slips out of your hands.
        fail: She snorts, you stub your toe, and Gerald makes a break for it.
        consequence: booboos
        ending: Gerald is now the valley's downhill champion. It hasn't changed him.
        then: rolling
      - id: lullaby
        name: Sing her a lullaby
        needs: [performing, patience]
        about: [music]
        success: What do you sing? She smiles, and rolls over. There is a path under her!
        fail: “Is it school?” she mumbles. “What a horrid bell.” She rolls away.
        consequence: hurt-feelings
        ending: The tortoises still adore their king. Such a good listener.
        then: king
  - id: rolling
    name: Go, Gerald, go!
    place: river
    cast: [cuddly-rock]
    read: >
      Gerald is rolling down to the river! He bounces over a log. He does a double somersault. His
      face does not change.
    aim: get Gerald back
    tasks:
      - id: save
        name: Run after Gerald, and catch him
        needs: [running, throwing]
        about: [games]
        success: Caught, at the very edge! Gerald is too moved to speak.
        wow: He skims across, and you catch him over there!
        fail: Plop. You paddle in after him. Gerald has been holding his breath beautifully.
        consequence: skinned-knees
    then: tunnels
  - id: king
    name: Long live Gerald
    place: king-gerald
    read: >
      The path leads to some tortoises. They gasp at Gerald. “So calm! So wise! He never even comes
      out!” They make him king.
    aim: get King Gerald away
    tasks:
      - id: swap
        name: Swap Gerald for a turnip
        needs: [sneaking, thinking]
        about: [food]
        success: Nobody notices. The turnip rules wisely for many years.
        wow: Gerald keeps the crown.
        fail: They weep so much that you weep too. They let him go, but only on holiday.
        consequence: crying
  - id: tunnels
    name: Three dark tunnels
    place: three-tunnels
    cast: [little-bat]
    read: >
      Inside the bats' cave are three tunnels, as black as the inside of a boot. The glow-worms huddle close. Something drips. Something giggles. You hold Gerald tightly, in case he is
      frightened.
    puzzle:
      read: >
        “Pudding is in the left tunnel,” says a bat on the ceiling. “She's not in the middle one,”
        says a bat standing on the floor. Which is it?
      answer: The one on the right. The hanging bat fibs.
      right: Gerald thought so too.
      wrong: That is the bats' toilet. Sorry!
    aim: get through the dark
    tasks:
      - id: dark
        name: Carry Gerald through the dark
        needs: [bravery, strength]
        about: [dark]
        success: Step by step, you get there. Gerald doesn't tremble once.
        wow: Your echo says, “Well done.”
        fail: You jump at a drip, and let go. Gerald bravely goes on ahead.
        heroic: You march through, singing. The dark gets out of your way.
        consequence: scared
    showdown:
      name: Pillow fight!
      opponent: little-bat
      read: >
        Flump! “No visitors without a pillow fight!” squeaks Flit the bat. Gerald is NOT allowed to
        be a pillow.
      press: {name: Throw your pillow, needs: throwing}
      hold: {name: Duck and hide, needs: sneaking}
      moves:
        push: Flit dives, with a pillow in each foot.
        trick: “Grown-up coming!” Everybody pretends to be asleep. It is very cosy. Yawn!
        guard: She hides inside her own pillowcase.
      consequence: tired
      win: “Best fight EVER,” says Flit, through a mouthful of moss.
      lose: You are buried in pillows. Only Gerald is still standing. Flit lets you in.
  - id: bedtime
    name: A lovely time
    place: fern-forest
    cast: [triceratops, cuddly-rock]
    read: >
      Beyond the tunnel, bats hang deep in the ferns. Pudding the triceratops has
      tried to hang up
      too. “I'm having a lovely time,” she says, and her lip wobbles. Then she sees him. “GERALD! He
      says he missed home. Only him. Not me.”
    moments:
      - of: volcano-cold
        read: Who has the smoke ring? Hold it up! It makes a warm little bed for Gerald.
    aim: help Pudding feel at home
    tasks:
      - id: home
        name: Tell Gerald that it's all right to miss home
        needs: [kindness, bravery]
        about: [honesty, talking]
        success: What do you say? Pudding listens very hard. “He feels better now,” she whispers.
        fail: Now you miss home too. She lets you have a go with Gerald.
      - id: hammock
        name: Make her a hammock, and swing it
        needs: [making, strength]
        together: Join hands to make a hammock, and swing it gently.
        alone: Make a hammock with the grown-up's hands.
        success: Now she can hang like a bat, the right way up.
        fail: Phew! It sags to the floor. The bats come down to try sleeping her way.
endings:
  - id: week
    name: Fast asleep
    read: >
      The glow-worms settle overhead, like stars. “Night night, {heroes},” mumbles Pudding. In the
      morning she asks to stay for a week, and every bat wants a cuddly rock. And Gerald? Just for a
      moment, he smiles.
  - id: heap
    name: Room for more
    read: >
      “Gerald wants you to stay too, {heroes},” says Pudding. So you all sleep in one warm heap,
      with bats on top. Somebody snores all night. Everybody agrees that it was Gerald.
  - id: home-again
    name: Another night
    lost: true
    read: >
      “Gerald liked that,” says Pudding, “but he'd still rather sleep at home.” That is allowed. You
      carry them both back, {heroes}, and the bats keep her place.
    put_right:
      name: Walk Pudding to her sleepover
      read: First, Pudding wants another try.
      needs: [kindness, bravery]
      success: She sleeps right through. So does Gerald.
      fail: She forgets her toothbrush, but not Gerald. She stays all night!
reward:
  name: Friend of Gerald
  keepsake: Gerald's little cousin
  icon: 🪨
  drawing: cuddly-rock
  text: Very good at waiting. What is its name?
  helps: patience
