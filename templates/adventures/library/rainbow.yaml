title: The Unicorn Who Went Grey
world: castle
icon: 🦄
minutes: 25
summary: A unicorn's colours have washed out, and she finds that she has more fun without them.
tokens:
  name: Drops of colour
  icon: 🎨
  read: Whenever you do well, you catch an extra drop of colour.
scenes:
  - id: drip
    name: A drippy day
    place: village
    cast: [grey-unicorn]
    read: >
      A grey donkey is standing in a very colourful puddle. “{heroes}, it's me, Marzipan the
      unicorn. I stayed out in the rain. My colours ran, and my mane flopped over my horn. I need
      rainbow soup, made of red, yellow and blue. But I can't be seen like this! Being beautiful is
      my whole job.”
    clue: “Blue and yellow make green. Red and yellow make orange. Red and blue make purple.”
    aim: get Marzipan to come along
    tasks:
      - id: cheer
        name: Say what else you like about her
        needs: [kindness, patience]
        about: [talking]
        success: What do you say? Up comes her head. “Really? I never noticed.”
        wow: She asks you to write it down.
        fail: She comes, but she hides behind every bush. Poor Marzipan.
        consequence: sad
  - id: jelly
    name: Something red
    place: jelly-bridge
    read: >
      Quick, touch something red! Here is a big, red, shiny bridge. “Careful!” calls a wizard. “I
      sneezed in a spell, and now it's jelly.” Some ducks are nibbling it. Marzipan has never been
      allowed to bounce. It might smudge her.
    moments:
      - of: rescue
        read: Who has the doll's teacup? Hold it out! It is a perfect jelly scoop. Little finger up!
    aim: get some red
    tasks:
      - id: wobble
        name: Bounce across, and scoop some
        needs: [running, bravery]
        success: Show me your wobbly walk! Behind you, a donkey does a somersault.
        wow: The ducks give you ten out of ten.
        fail: You skid, and your pockets fill with red. Marzipan bounces after, whooping.
        late: The ducks have eaten the handrail.
        heroic: One bounce, three flips, one scoop. Marzipan has a go too.
        consequence: skinned-knees
  - id: yellow
    name: Something yellow
    place: signpost
    cast: [princess]
    read: >
      Touch something yellow! Princess Petunia gives you a spoonful of her custard. {recall} Then
      she sees Marzipan. “A DONKEY! I love donkeys. Unicorns never let you hug them.” Marzipan gets
      hugged. Now for blue. There is plenty in the sky, and some on a peacock.
    recall:
      of: rescue
      read: “{heroes}! I'm SHARING. Look at me sharing!”
      after:
        pram: “I even let Cinder push the pram.”
        tomorrow: “That's why Cinder comes back every single day.”
    aim: get close to some blue
    choice: Will you peel a bit off the sky, or ask the peacock?
    tasks:
      - id: sky
        name: Let Marzipan buck you up
        needs: [bravery, steering]
        about: [animals]
        success: “Hee-HAW!” She didn't know that she could kick like that. Up you go!
        fail: “Hee-HAW!” Up you go. Your house looks very small and far away.
        consequence: homesick
        ending: There is still a little patch in the sky. People call it the moon.
        then: peel
      - id: peacock
        name: Find the peacock in the muddy maze
        needs: [noticing, patience]
        about: [animals]
        success: This way! Marzipan jumps in every puddle. “So THIS is mud!”
        fail: Marzipan rolls in it. You forget all about the peacock, until he coughs.
        consequence: distracted
        ending: The peacock has taken up mud. He says that it is the new blue.
        then: proud
  - id: peel
    name: A corner of the sky
    place: peeling-sky
    read: >
      Touch something blue! Close up, the sky is stuck on like wallpaper. Behind it, the stars are
      having their breakfast.
    aim: get some blue
    tasks:
      - id: strip
        name: Make a ribbon from a strip of sky
        needs: [making, patience]
        about: [art]
        success: Zzzip. Very neat. Marzipan catches you.
        fail: RRRIP. It is night in three villages. You spend hours sticking the rest back.
        consequence: tired
    then: gate
  - id: proud
    name: The proud peacock
    place: peacock
    read: >
      Touch something blue! The peacock has stood still for six years, so as not to spoil his tail.
      “Lend it? To a DONKEY?”
    aim: get some blue
    tasks:
      - id: shake
        name: Dance until he shakes his tail
        needs: [performing, patience]
        about: [music]
        success: Show him how! He wiggles, and blue flies everywhere. “Oh, I needed that.”
        fail: “What a dreary dance,” he says, and shudders. Some blue falls off.
        consequence: hurt-feelings
  - id: gate
    name: No mixing!
    place: castle
    cast: [guard-goose]
    read: >
      Sergeant Honk the goose guards the kitchen. “Mixing colours? There's a rule about that! They
      get all muddled, and people enjoy it. Besides, that donkey is filthy.” “Thank you,” says
      Marzipan.
    puzzle:
      read: >
        She measures out spoonfuls. One red, one yellow and two blue. Two different spoonfuls make a
        new colour. If you use all four, which two colours will you get?
      answer: Green and purple.
      right: “Correct,” she says, crossly.
      wrong: Green and purple! You nearly made sludge.
    showdown:
      name: Don't say a colour!
      opponent: guard-goose
      read: “Whoever SAYS a colour goes home. Now, what colour is grass?” Careful!
      press: {name: Ask something sly, needs: thinking}
      hold: {name: Bite your tongue, needs: patience}
      moves:
        push: “Bananas? Frogs? Strawberries? QUICK!”
        trick: She juggles an orange, to put you off. “What's this?”
        guard: She answers everything with “Honk”.
      consequence: distracted
      win: “My beak is NOT dirty, it's orange. Bother.” Home she goes.
      lose: It slips out. “Ha! You said GREEN! Oh.” She sends herself home.
  - id: soup
    name: Rainbow soup
    place: rainbow-soup
    cast: [grey-unicorn]
    read: >
      Plop, plop, plop, into the pot! The recipe says, “Add your favourite colour.” What is yours?
      In it goes. “You first,” says Marzipan.
    aim: get the soup ready for Marzipan
    tasks:
      - id: stir
        name: Make the soup, and stir it hard
        needs: [making, strength]
        about: [food]
        together: Everybody hold one big spoon, and stir!
        alone: Hold one big spoon with the grown-up, and stir!
        success: It swirls into seven perfect stripes.
        fail: The spoon whizzes round, and bonks you. The soup comes out spotty.
      - id: taste
        name: Taste it first
        needs: [bravery, noticing]
        about: [food]
        success: It tastes of birthdays! She drinks the lot.
        wow: You burp a very small rainbow.
        fail: Your ears go purple, and whistle. That looks fun, so she drinks the lot.
endings:
  - id: dazzle
    name: Every colour there is
    read: >
      The colour fizzes from her tail to her horn, with three that nobody has seen before. But she
      keeps one grey ear. “That's to remember, {heroes}, that you liked me anyway.” Then she goes
      out to play in the rain.
  - id: speckles
    name: Hundreds and thousands
    read: >
      The colour comes back in speckles, like a fairy cake, except for one grey ear. “I'll keep
      that, {heroes},” she says. “It's the ear that heard you say you liked me. Who's coming to
      bounce on the bridge?”
  - id: tartan
    name: Something in the soup
    lost: true
    read: >
      Fizz. Pop. She has gone the exact colour of the wallpaper. “{heroes}? I'm over here,” says the
      wall. “I think that it needs to cook for longer.”
    put_right:
      name: Find Marzipan, with more soup
      read: First, more soup is ready. But where is Marzipan?
      needs: [noticing, patience]
      success: There! Slurp. Her colours are back, except for one grey ear.
      fail: You trip over her. Splosh! Her colours are back, except for one grey ear.
reward:
  name: Rainbow Cook
  keepsake: Marzipan's tail hair
  icon: 🌈
  text: It is never the same colour twice.
  helps: kindness
