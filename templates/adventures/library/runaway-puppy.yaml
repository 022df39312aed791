title: Walkies for a Comet
world: space
icon: ☄️
minutes: 25
night: true
summary: Zib's pet comet has slipped his lead, and is fetching things that nobody threw.
tokens:
  name: Dog treats
  icon: 🦴
  read: Whenever you do well, you earn a treat, to train him with.
scenes:
  - id: lead
    name: Lost, one comet
    place: launch-pad
    cast: [alien]
    read: >
      “{heroes}!” Zib the alien waves you down. His dog lead has nothing on the end. “Have you seen
      Biscuit? He's my comet. He's only a puppy. He saw a flying saucer, and he thought I had thrown
      it!” {recall}
    clue: “He muddles his words. At ‘Sit’ he comes, at ‘Come’ he spins, and at ‘Spin’ he sits.”
    recall:
      of: star-bedtime
      read: “You got a star to bed, {heroes}, so you can do anything.”
      after:
        dawn: “You even fetched the sunrise!”
        lie-in: “You even got us all a lie-in!”
    aim: find out where Biscuit went
    tasks:
      - id: trail
        name: Spot his trail through the telescope
        needs: [noticing, patience]
        about: [science]
        success: Sparkly paw prints, and a chewed satellite. Into the rocket!
        wow: You also discover a planet. What will you call it?
        fail: >
          You look in the wrong end, and everybody seems miles away. Then something goes “Woof”.
          Into the rocket!
        consequence: lonely
  - id: hole
    name: The hungry hole
    place: black-hole
    read: >
      Slurp! A small black hole (purple, really) is sucking up rocks like peas. “I haven't eaten
      your puppy,” it says. “Too quick. Is that rocket crunchy?” You have one jam sandwich, and one
      button marked VERY FAST.
    aim: stay out of the black hole's tummy
    choice: Will you share your sandwich, or press the button?
    tasks:
      - id: feed
        name: Throw the black hole your sandwich
        needs: [throwing, kindness]
        about: [food]
        success: Gulp. Jam! It blows you a kiss, all the way to the next planet.
        fail: >
          It eats the sandwich, the plate, and your favourite spoon. Then it feels sorry, and points
          the way.
        consequence: sad
        ending: A postcard comes from the black hole. It just says, “More jam?”
        then: dig
      - id: button
        name: Press the button, and steer
        needs: [steering, bravery]
        success: Whoooosh! Show me what that does to your cheeks!
        fail: >
          Whoooosh! You leave your shoes behind, and your tummy. The hole says they are delicious.
        consequence: scared
        ending: You went so fast that your “Wheee!” only gets home on Thursday.
        then: yesterday
  - id: dig
    name: Who buried Pluto?
    place: buried-pluto
    read: >
      Biscuit has been digging here. From under a flower bed comes a small voice. “First they say
      I'm not a planet. Now I'm a bone.”
    aim: get Pluto out
    tasks:
      - id: pluto
        name: Dig up Pluto
        needs: [strength, patience]
        about: [outdoors]
        success: Pop! “He went that way,” says Pluto, dripping with dribble.
        wow: You say he looks like a planet to you. He glows.
        fail: You dig up nine slippers and Pluto, who rolls over your foot. “That way,” he says.
        consequence: sprained-ankle
    then: saucer
  - id: yesterday
    name: Much too early
    place: yesterday
    read: >
      You went so fast that it is yesterday. Look, there is yesterday's you, eating yesterday's
      breakfast! What was it? Don't let yourself see you!
    aim: get back to today
    tasks:
      - id: wait
        name: Hide until it is today
        needs: [sneaking, patience]
        about: [games]
        success: You pretend to be a coat. It works. You never did notice that coat.
        wow: You leave yourself a sweet. So THAT'S who it was!
        fail: Yesterday's you tells you all the news. You knew it already. At last, it is today.
        consequence: bored
  - id: saucer
    name: Drop it!
    place: chewed-saucer
    read: >
      There is Biscuit, chasing his own tail, with the saucer in his mouth. Some very dizzy people
      are looking out of it. “We only came out for milk,” they call, each time they go past.
    moments:
      - of: star-bedtime
        read: Who has the stardust? Sprinkle it! A baby in the saucer yawns, and nods off.
    aim: free the flying saucer
    tasks:
      - id: drop
        name: Say “Drop it!” like you mean it
        needs: [bravery, performing]
        about: [animals, talking]
        success: Let me hear you! He drops it. Zib drops the lead.
        wow: Three galaxies away, somebody drops a piano.
        fail: >
          He drops it, to lick you. It is like being kissed by an ice lolly. You forget everything.
        heroic: You raise one eyebrow. He puts it down, and straightens it.
        consequence: distracted
      - id: fetch
        name: Now race him round the Sun, to tire him
        needs: [running, steering]
        about: [games]
        success: You win by a nose. He flops down, panting snowflakes.
        fail: You trip. He fetches you, very proudly.
        late: He has time to fetch Saturn as well.
        consequence: skinned-knees
  - id: pound
    name: Whose dog is this?
    place: ringed-planet
    cast: [inspector, comet-puppy]
    read: >
      “Loose comets are NOT ALLOWED!” Up wobbles Inspector Splodge, the purple blob with five hands.
      “Prove that he obeys, or he goes in my filing cabinet. Under D.”
    puzzle:
      read: >
        “Make him come, and then make him sit.” Which two words do you shout, and in which order?
      answer: “Sit”, and then “Spin”.
      right: He comes. He sits. The Inspector checks his book twice.
      wrong: Biscuit does something else, beautifully.
    showdown:
      name: Here, boy!
      opponent: inspector
      read: >
        “Now for a proper test.” You stand on one side, and the Inspector on the other. Whoever
        Biscuit runs to may take him.
      press: {name: Call Biscuit kindly, needs: kindness}
      hold: {name: Hold Biscuit's collar, needs: strength}
      moves:
        push: The Inspector waves five sausages.
        trick: He says “Miaow”, in an official voice. You get the giggles.
        guard: He makes himself into a big, bouncy ball.
      consequence: hyper
      win: Biscuit knocks you flat with love. “That seems to be in order,” says the Inspector.
      lose: Biscuit runs to him, and eats his forms. “Take him AWAY!”
  - id: home
    name: Heel!
    place: milky-way
    cast: [comet-puppy]
    read: >
      Click goes the lead. “Now, whatever you do,” whispers Zib, “don't say the W word.” “What,
      walkies?” says the Inspector. Oh dear.
    aim: get Biscuit going the right way
    tasks:
      - id: lead
        name: Steer him home
        needs: [steering, strength]
        about: [animals]
        together: Hold on in a line, and lean round the corners!
        alone: Hold on to the grown-up, and lean round the corners!
        success: You water-ski the whole length of the Milky Way.
        fail: He stops to sniff every star. You bump into him every time.
endings:
  - id: good-boy
    name: Good boy
    read: >
      For all those treats, Biscuit sits, begs, and writes your name across the sky. Then he curls
      up in his basket. “Could you walk him again, {heroes}?” asks Zib. “He only needs it every
      seventy-six years.”
  - id: present
    name: A present for you
    read: >
      Biscuit has already forgotten every lesson, but he is home, and he loves you. He drops
      something wet at your feet, {heroes}, and wags. It is Mars. Zib will put it back in the
      morning.
  - id: off-again
    name: Off again
    lost: true
    read: >
      At the very gate, Biscuit sees a shooting star, and slips his collar. “He'll be back when he's
      hungry, {heroes},” says Zib, and puts out the bowl.
    put_right:
      name: Rattle Biscuit's bowl
      read: First, there is a comet to call in.
      needs: [performing, patience]
      success: Whoosh! He is in his basket before you finish.
      fail: You drop it. CLANG! Home he comes, and eats it.
reward:
  name: Comet Walker
  keepsake: A tuft of comet tail
  icon: ☄️
  drawing: comet-tuft
  text: It still wags.
  helps: running
