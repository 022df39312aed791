title: Help! Save the Dragon!
world: castle
icon: 🐉
minutes: 25
summary: A princess has captured a dragon. She only wants somebody to play with.
tokens:
  name: Pleases
  icon: 🎀
  read: That princess has run out of pleases. Whenever you do well, you find one.
scenes:
  - id: letter
    name: A paper aeroplane
    place: paper-aeroplane
    read: >
      A paper aeroplane sails over the wall, smoking slightly. Catch! “Dear {heroes}. Help! I have
      been captured by a princess. She is four. I have been at a dolls' tea party since Tuesday.
      Love from Cinder the dragon.”
    clue: “P.S. She never hides the key in anything pink, or anything with a handle.”
    aim: get ready for a princess
    tasks:
      - id: armour
        name: Make armour from saucepans
        needs: [making, strength]
        about: [art]
        success: What do you wear on your head? Very bold!
        wow: You whistle when you boil.
        fail: It all drops off, on your foot, except for a colander.
        buy: The cook would sell her best saucepans, for all your pocket money.
        consequence: sprained-ankle
  - id: knight
    name: Rusted solid
    place: maze
    cast: [rusty-knight, giant]
    read: >
      Another aeroplane! “Hurry. She has found a bonnet.” Mumble the giant offers a lift. {recall}
      In the maze, a statue blocks the way. “I'm not a statue,” it squeaks. “I'm Sir Clankalot. It
      rained. I've had an itchy nose since spring.”
    recall:
      of: giant-sock
      read: “{heroes}! Hop on my foot. I've washed it TWICE this year.”
      after:
        posy: “Has anyone seen my pants?”
        snug: “And the other sock.”
    moments:
      - of: giant-sock
        read: Who has the giant's wool? Poke it through his visor, and scratch that nose. “Ohhh, THANK you.”
    aim: get past Sir Clankalot
    tasks:
      - id: bend
        name: Bend his rusty knees
        needs: [strength, making]
        about: [healing]
        success: Eeek, awk, eeek. “To the rescue! A princess, you say? FOUR?” He runs away.
        wow: He leaves knight-shaped holes in all the hedges.
        fail: He topples on you, and the rust drops off. “A princess? FOUR?” He runs away.
        late: He tells you about every raindrop.
        consequence: booboos
  - id: doors
    name: Two doors
    place: two-doors
    read: >
      Another aeroplane! “I am now called Baby Susan.” The tower has two talking doors. “I only open
      for a joke,” says the red one. “I only open for a good, hard shove,” says the blue one.
    aim: open a door
    choice: Will you try the red door, or the blue door?
    tasks:
      - id: joke
        name: Tell the red door a joke
        needs: [performing, bravery]
        about: [jokes]
        success: It laughs itself right off its hinges.
        fail: You get as far as “Knock, knock”. “Come in!” it says. It didn't even listen.
        consequence: hurt-feelings
        ending: The red door tells everyone your joke. It always gets the end wrong.
        then: ponies
      - id: shove
        name: Shove the blue door
        needs: [strength, bravery]
        success: “Ooh, lovely,” it says, and swings wide.
        fail: You shove and shove and SHOVE. “Sorry,” it says. “I meant PULL.”
        consequence: angry
        ending: The blue door sends you a thank-you card, through itself.
        then: bricks
  - id: ponies
    name: The last rescuers
    place: pony-knights
    read: >
      At a picnic, six knights are eating grass. “We came on Wednesday,” whispers one. “We're ponies
      now. Look out, she's at the window!”
    aim: cross the garden
    tasks:
      - id: pony
        name: Pretend to be a pony
        needs: [performing, sneaking]
        about: [animals]
        success: Let me hear you neigh! You trot right past, and up the stairs.
        fail: “THAT pony is naughty. Go and stand by yourself!” Luckily, she means on the stairs.
        consequence: lonely
    then: petunia
  - id: bricks
    name: The stairs of pain
    place: toy-stairs
    read: >
      “Shoes off,” says a sign. It is the most dreadful trap in the world. The stairs are covered in
      little toy bricks.
    aim: get up the stairs
    tasks:
      - id: barefoot
        name: Tiptoe upstairs in bare feet
        needs: [sneaking, bravery]
        about: [climbing]
        success: Tip, toe, tip, toe. Grown-ups will sing songs about this.
        fail: Ow. Ow. Ow. OW. Ow. But you do go up very quickly.
        consequence: crying
  - id: petunia
    name: Baby Susan
    place: tower
    cast: [princess, pram-dragon]
    read: >
      The last aeroplane just says, “Goo goo.” At the top, Cinder is wedged in a pram. Princess
      Petunia has her hands on her hips. “Oh good,” she says. “More dollies. YOU can be the one who
      has a bath.”
    aim: stand up to the princess
    puzzle:
      read: >
        The pram is padlocked. You see a blue teapot, a pink slipper, a green bucket, a yellow hat
        and a white cup. Where is the key?
      answer: In the hat. The slipper is pink, and the rest have handles.
      right: Click! Cinder is unlocked, but still stuck.
      wrong: That is full of cold porridge. The key falls out of the hat.
    tasks:
      - id: firm
        name: Tell a princess “No”
        needs: [bravery, kindness]
        about: [talking]
        success: Let me hear it! Nobody has ever said it before. She has to look it up.
        wow: Far away, the King faints with admiration.
        fail: You say it. She screams until your teeth rattle.
        heroic: You kneel down, and say it kindly, like a mountain would.
        consequence: scared
    showdown:
      name: The battle of the bonnet
      opponent: princess
      read: “Then you shall wear THIS!” It is her frilliest bonnet. Whoever ends up in it is the baby.
      press: {name: Toss it on her, needs: throwing}
      hold: {name: Duck, needs: running}
      moves:
        push: She leaps off the wardrobe.
        trick: “Time out, my sock's gone funny.” It hasn't. What a cheat!
        guard: She holds her breath, and goes stiff.
      consequence: angry
      win: It slips down over her eyes. She goes very quiet.
      lose: “I WIN!” She looks round for somebody to tell, and goes very quiet.
  - id: tea
    name: More tea?
    place: tea-party
    cast: [pram-dragon]
    read: >
      “If she goes home, I won't have ANYBODY,” says Petunia. Her chin is wobbling. “The dolls never
      say anything. How do you get a friend, if you don't capture one?”
    aim: show her how to make a friend
    tasks:
      - id: ask
        name: Teach her how to ask
        needs: [kindness, patience]
        about: [talking]
        together: Take turns to run up and ask the grown-up to play. First rudely, then nicely!
        alone: Run up and ask the grown-up to play. First rudely, then nicely!
        success: She takes a deep breath, and turns to Cinder.
        fail: “PLAY WITH ME!” she roars. It takes nineteen goes. Then she turns to Cinder.
endings:
  - id: pram
    name: The best game yet
    read: >
      “Please, please, PLEASE will you play?” “Yes,” says Cinder, “if we take turns.” Everybody
      piles into the pram, and it bumps down all the stairs. Pop, out comes Cinder! “{heroes}, you
      saved me.” She keeps the bonnet.
  - id: tomorrow
    name: See you tomorrow
    read: >
      “...Please?” It is a very small one. “I'd love to,” says Cinder. “Tomorrow.” Petunia tips her
      out. Next day, {heroes}, Cinder really does come back. She brings the bonnet.
  - id: nap
    name: Past her bedtime
    lost: true
    read: >
      “P... p...” Petunia falls asleep, on top of Cinder. “Don't wake her, {heroes},” whispers
      Cinder. “One more night won't hurt. Leave me a biscuit.”
    put_right:
      name: Help Petunia to say it
      read: First, there is still a dragon in a pram.
      needs: [kindness, patience]
      success: “Please?” Pop! Cinder is free, and stays to play anyway.
      fail: “Peas?” Near enough. Pop! Cinder is free, and stays to play anyway.
reward:
  name: Dragon Rescuer
  keepsake: The doll's teacup
  icon: ☕
  text: It is only a little bit scorched.
  helps: bravery
