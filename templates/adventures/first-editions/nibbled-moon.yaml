title: Who Nibbled the Moon?
world: space
icon: 🌙
minutes: 30
summary: A whodunit with three suspects. It was Mochi, who only wanted somebody to come to tea.
scenes:
  - id: call
    name: Calling all detectives
    place: launch-pad
    cast: [robot]
    read: >
      Last week the Moon was round. Tonight it looks like a banana. “Detectives {heroes}, report to the rocket!”
      beeps Sprocket the robot. “Somebody is eating the Moon. It was not me. I have no mouth. Also, the rocket
      is still in its box.”
    tasks:
      - id: rocket
        name: Put the rocket together
        needs: [making]
        about: [science]
        success: Only one screw left over! Count down from five, everybody. Blast off!
        fail: The pointy end is at the bottom. Never mind. Five, four, three, two, one, and off you go backwards!
  - id: clues
    name: The scene of the crime
    place: moon
    cast: [moon-rabbit]
    read: >
      The edge of the Moon is all crumbs. “How dreadful,” says Mochi the moon rabbit, with her paws behind her
      back. “I expect it was an alien. Must you go so soon? I could put the kettle on.” Quick, {hero}! Something
      is floating away!
    tasks:
      - id: leap
        name: Moon-jump after the floating clue
        needs: [running, throwing]
        about: [climbing]
        success: Boing! Got it. It is a ball of white fluff.
        fail: You turn three somersaults, and the clue goes up your nose. Atchoo! It is white fluff.
        late: You come down in a crater, and have to bounce out. Boing, boing!
        consequence: hyper
      - id: marks
        name: Look closely at the bite marks
        needs: [noticing, thinking]
        about: [food, animals]
        success: Whoever did this has two big front teeth. Show me what that would look like!
        fail: You try a bite yourself. It tastes of biscuit. The other bites were made by two big front teeth.
  - id: suspect
    name: Open wide
    place: ringed-planet
    cast: [alien]
    read: >
      Zib the alien lives on the stripy planet, and he is chewing. “Mmf,” he says. “I'm not opening my mouth for
      anyone.” He is green and smooth and wobbly, and he glares at you with every eye he has.
    tasks:
      - id: laugh
        name: Make Zib laugh, to see his teeth
        needs: [performing, kindness]
        about: [jokes]
        success: Ha ha HA! He has no teeth at all, only bubble gum. And no fluff. So it wasn't Zib!
        fail: He doesn't laugh. He yawns. No teeth at all, only bubble gum! So it wasn't Zib.
        consequence: sad
  - id: plan
    name: Fluff and two teeth
    place: asteroids
    read: >
      You park on an asteroid to think. It wasn't Sprocket. It wasn't Zib. Who has white fluff and two big front
      teeth? Whisper it, {hero}. Mochi! And there she goes, hopping into the space garden with a wheelbarrow.
    choice: Will you follow her in secret, or knock on the gate and ask?
    tasks:
      - id: follow
        name: Follow her in secret
        needs: [sneaking]
        success: Disguised as cabbages, you shuffle right in behind her.
        fail: Your cabbage disguise is too good. She waters you, and wheels you in.
        ending: Mochi thinks that hiding is a wonderful game. Next time, she wants to be the cabbage.
      - id: knock
        name: Knock and ask
        needs: [kindness, bravery]
        about: [talking, honesty]
        success: Her ears droop. “It was me,” she says. “I'm glad you asked. Come and see.”
        fail: “Nobody's home!” she calls. Then she thinks about that, and opens the gate.
        ending: Mochi hangs a bell on her gate, because being knocked for was the best bit of all.
  - id: tea
    name: A hundred cups
    place: space-garden
    cast: [moon-rabbit]
    read: >
      There is a long table, with a hundred cups and a mountain of moon cakes. “I thought that if I made enough
      cakes, somebody might come,” says Mochi. “I only nibbled a bit, to test.” Did she send any invitations?
      “Any what?”
    tasks:
      - id: invite
        name: Stand on the table and invite all of space
        needs: [bravery, performing]
        about: [talking, music]
        success: What do you shout? Rockets turn round for miles.
        fail: Your voice goes wobbly, but Sprocket has a loudspeaker. Now all of space is coming, wobbly.
      - id: mend
        name: Roll the spare dough back into the Moon
        needs: [strength, making]
        about: [food, art]
        together: Everybody push on the same cushion. Ready, steady, squash!
        alone: Mochi pushes too. Squash a cushion with the grown-up!
        success: Squish! The Moon is as round as a plate.
        fail: It is round, but covered in handprints. Look up one night, and you will see them.
ending: >
  Every cup is taken, and Zib has six. “Case closed, {heroes},” beeps Sprocket. Mochi holds a tea party every
  month now, and she always puts the Moon back afterwards. So when it goes thin, you know who is baking.
reward: {name: Moon Detective, icon: 🌙, text: A silver badge. It smells a little of biscuit.}
