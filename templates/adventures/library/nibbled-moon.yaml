title: Who Nibbled the Moon?
world: space
icon: 🌙
minutes: 30
night: true
summary: A whodunit. It was Mochi, who only wanted somebody to come to tea.
tokens:
  name: Moon crumbs
  icon: 🍪
  read: Whenever you do well, you find a crumb of Moon. Keep them, to mend it with.
scenes:
  - id: call
    name: A bite out of the sky
    place: big-box
    cast: [robot]
    read: >
      The Moon ought to be round. Tonight it looks like an apple core. “Calling all detectives!
      {heroes}, report to the rocket!” beeps Sprocket the robot. “Somebody is eating the Moon. It
      was not me. My mouth is only a picture. Also, the rocket is still in its box.”
    aim: get you to the Moon
    tasks:
      - id: rocket
        name: Put the rocket together
        needs: [making, thinking]
        about: [science]
        success: Only one screw left over! Count down from five, everybody. Blast off!
        wow: It even has cup holders.
        fail: >
          The pointy end is at the bottom. Five, four, three, two, one, and off you bump, backwards!
        consequence: booboos
  - id: clues
    name: Crumbs everywhere
    place: moon-nibbled
    cast: [moon-rabbit]
    read: >
      “How dreadful,” says Mochi the moon rabbit, with something behind her back. “Must you go? I
      could put the kettle on.” The bites were made by two big front teeth. Some white fluff is
      floating off. And somewhere, somebody is chewing.
    clue: A single wheel has left a track, with footprints all along it.
    aim: track down a suspect
    choice: Will you follow the fluff, or the chewing?
    tasks:
      - id: fluff
        name: Moon-jump after the fluff
        needs: [running, noticing]
        success: Boing! Boing! It leads straight to something white and woolly.
        fail: You turn nine somersaults, and can't stop until you hit something woolly.
        consequence: hyper
        ending: The space sheep tells everybody that she was once a suspect.
        then: sheep
      - id: chewing
        name: Creep towards the chewing
        needs: [sneaking, noticing]
        success: Chomp, chomp. Closer, closer. Got you!
        fail: You follow your own tummy for an hour. Then you bump into the chewer.
        consequence: distracted
        ending: Zib blows a spare Moon out of bubble gum, just in case.
        then: zib
  - id: sheep
    name: Rocks that go baa
    place: asteroids
    cast: [space-sheep]
    read: >
      Space sheep! Twenty fluffy suspects. To check their teeth you must count them, and you know
      what counting sheep does.
    aim: check the sheep's teeth
    tasks:
      - id: count
        name: Count them without nodding off
        needs: [patience, thinking]
        about: [animals]
        success: Nineteen, twenty. Not one has top front teeth! It wasn't the sheep.
        wow: One confesses to eating your aerial.
        fail: Six, seven... zzz. They leave a note. “No top front teeth. Not us.”
        consequence: tired
    then: gate
  - id: zib
    name: Open wide, Zib
    place: ringed-planet
    cast: [chewing-alien]
    read: >
      It is Zib the alien, with both cheeks full. “Mmf,” he says, and glares with every eye. “I'm
      not opening my mouth for anyone.”
    aim: see Zib's teeth
    tasks:
      - id: laugh
        name: Make Zib laugh
        needs: [performing, bravery]
        about: [jokes]
        success: Ha ha HA! One small tooth, and bubble gum. It wasn't Zib!
        wow: He laughs a bubble shaped like you.
        fail: Your best joke, and he yawns. One small tooth, and bubble gum. It wasn't Zib.
        consequence: hurt-feelings
  - id: gate
    name: Fluff and two teeth
    place: garden-gate
    read: >
      The trail leads to a garden gate. Behind it, somebody is crunching. Think hard. Who has white
      fluff, two big front teeth, and something to hide? Whisper it to me, and we shall see.
    puzzle:
      read: >
        Parked outside are a scooter, a unicycle, a wheelbarrow and a pram. Which one carried off
        the Moon?
      answer: The wheelbarrow. It has one wheel, and you walk behind it.
      right: It is full of crumbs!
      wrong: No crumbs, but it is fun to ride.
    aim: get the nibbler to own up
    tasks:
      - id: knock
        name: Knock, and ask kindly
        needs: [kindness, bravery]
        about: [talking, honesty]
        success: Out droop two long ears. It's Mochi! “It was me. I'm glad you asked. Come and see.”
        wow: Nobody has ever knocked before. She has you do it twice.
        fail: >
          “Nobody's home!” calls somebody. You wait and wait. Then she thinks about that, and opens
          up. It's Mochi!
        heroic: You say, “We're not cross.” The gate flies open. “It was me!” cries Mochi.
        consequence: bored
  - id: tea
    name: A hundred cups
    place: hundred-cups
    cast: [inspector]
    read: >
      There are a hundred cups, and a mountain of Moon dough. “I thought that if I made enough
      cakes, somebody might come,” says Mochi. “I only nibbled a bit, to test.” Did she send any
      invitations? “Any what?”
    aim: get the invitations ready
    tasks:
      - id: invite
        name: Fold a hundred paper-plane invitations
        needs: [making, patience]
        about: [art]
        success: What do you write on them? Mochi adds a paw print.
        fail: They come out as paper hats. You could scream! Luckily, in space, hats fly.
        late: The tea goes cold, and Mochi makes a hundred more.
        consequence: angry
    showdown:
      name: Air mail
      opponent: inspector
      read: >
        “Flying paper? NOT ALLOWED!” It is Inspector Splodge, a purple blob with five hands. He
        stands at the gate like a goalkeeper.
      press: {name: Throw the invitations, needs: throwing}
      hold: {name: Spot a gap, needs: noticing}
      moves:
        push: All five hands whirl, like a windmill.
        trick: “Is that your arm? Have you a licence for it?” You stop to check.
        guard: He spreads himself as flat as a pancake.
      consequence: distracted
      win: Away they fly! One lands in his cap. “For ME?” he says.
      lose: He catches the lot, and posts them, properly. “Hmph. THAT is allowed.”
  - id: mend
    name: Round as a plate
    place: moon-dough
    read: >
      The invitations are on their way. But the guests will steer by the Moon, and there is hardly
      any left! Quick, bring the spare dough, and all your crumbs.
    aim: mend the Moon
    tasks:
      - id: squash
        name: Squash the Moon back together
        needs: [strength, making]
        about: [food]
        together: Everybody push on the same cushion. Ready, steady, squash!
        alone: Squash a cushion with the grown-up. Ready, steady, squash!
        success: Squish! It sticks, and starts to glow.
        fail: It sticks, with your face print in it. Look up one night, and you will see.
endings:
  - id: full
    name: Full Moon
    read: >
      The Moon shines like a plate, and every cup is taken. “Case closed, {heroes},” beeps Sprocket.
      Mochi gives a party every month now, and always puts the Moon back. So when it goes thin, you
      know who is baking.
  - id: half
    name: Half Moon
    read: >
      Half a Moon is enough to bring three guests. They have thirty-three cups each. “Case closed,
      {heroes},” beeps Sprocket. Mochi has never been so happy. She puts the other half back
      herself, a little every night.
  - id: dark
    name: New Moon
    lost: true
    read: >
      The Moon holds, but its glow is too dim, and the guests fly straight past. “Never mind,
      {heroes},” says Mochi. “You came.” She puts the cakes in a tin.
    put_right:
      name: Polish the Moon
      read: First, Mochi's guests are still looking for the party.
      needs: [strength, patience]
      success: It gleams! Here they come, and the cakes have kept.
      fail: It squeaks so loudly that everybody finds it. Tea time!
reward:
  name: Moon Detective
  keepsake: A detective's badge
  icon: 🌙
  drawing: moon-badge
  text: It smells a little of biscuit.
  helps: noticing
