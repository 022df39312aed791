title: Mrs Twoo Can't See a Thing
world: forest
icon: 👓
minutes: 25
summary: An owl has lost her glasses, and takes everything for something else.
tokens:
  name: Pages of a story
  icon: 📄
  read: She is writing down this trip, for story time. Whenever you do well, she fills a page.
scenes:
  - id: mushrooms
    name: Morning, mushrooms
    place: big-oak
    cast: [blinking-owl]
    read: >
      Look up, {heroes}! “Morning, mushrooms,” says Mrs Twoo the owl. “Oh, it's you.” {recall} “Now,
      I've lost my glasses, and story time's tonight! Luckily, I can see perfectly. Follow me!” She
      walks straight off the branch.
    clue: Today she calls all bushes sheep, and all toadstools umbrellas.
    recall:
      of: early-bear
      read: “{heroes}, my bear minders! Lovely party.”
      after:
        floating: “I've never seen cake fly so well.”
        helping: “Bumble hung his own bunting, bless him.”
    aim: give her a soft landing
    tasks:
      - id: catch
        name: Catch an owl
        needs: [throwing, running]
        about: [animals]
        success: Flump. “What a comfortable armchair,” she says.
        fail: She lands on your head, and decides to ride there.
        heroic: You catch her, her pencil, and her cup of tea.
        consequence: booboos
  - id: station
    name: All aboard
    place: signpost
    read: >
      “Excuse me, tall gentleman,” she says to the signpost. “Which way?” She peers about. “Look, an
      express train, with two funnels! And there's a golden palace, where everybody hums!” Look at
      the map. What are they?
    aim: keep up with Mrs Twoo
    choice: Will you catch the train, or visit the palace?
    tasks:
      - id: train
        name: Leap aboard the train
        needs: [running, bravery]
        success: You get there just in time. And then some more time.
        fail: You run so fast that you trip right over it.
        consequence: skinned-knees
        ending: The snail arrives for story time, three weeks later.
        then: snail
      - id: palace
        name: Creep up to the palace
        needs: [sneaking, bravery]
        success: Not a sound. Then Mrs Twoo knocks, very hard.
        fail: The humming gets louder. And LOUDER. She knocks anyway.
        consequence: scared
        ending: The bees have put up a sign. It says PALACE.
        then: hive
  - id: snail
    name: Rush hour
    place: log-bridge
    cast: [holiday-snail]
    read: >
      It is a snail, with a suitcase. “No overtaking,” he says. “I set off in April.” Mrs Twoo
      climbs on, and holds tight. “Not so FAST!”
    aim: get across the log today
    tasks:
      - id: faster
        name: Invent a way to speed him up
        needs: [thinking, making]
        about: [science]
        success: What is your idea? “Wheee!” he says, and is over in a blink.
        fail: Nothing works. He shows you his holiday snaps. They are all of this log.
        consequence: bored
    then: stall
  - id: hive
    name: Her Buzzing Majesty
    place: bee-hive
    read: >
      It is a beehive. Out come a thousand frowning bees. “What smart stripy footmen,” says Mrs
      Twoo, and orders tea.
    aim: get away politely
    tasks:
      - id: bow
        name: Bow, as if it really were a palace
        needs: [performing, bravery]
        success: Show me! The queen is thrilled. Nobody ever bows.
        fail: You bow into the honey, and lick your way out. Zing!
        consequence: hyper
  - id: stall
    name: A nice long sausage
    place: weasel-stall
    cast: [weasel]
    read: >
      “A sausage in a hat!” says Mrs Twoo. It is Mr Diddle the weasel. “Glasses, madam? These are
      invisible. That'll be three acorns.” He hands her nothing. “Oh, they do suit me,” she says.
    moments:
      - of: duckling
        read: >
          Who has the rubber duck? Squeeze it! “The police!” says Mrs Twoo. Mr Diddle turns pale.
    aim: stop her from buying nothing
    tasks:
      - id: pay
        name: Pay him with invisible acorns
        needs: [performing, sneaking]
        about: [jokes]
        success: Count them out! He has to give you change. “Try the picnic place,” he mutters.
        wow: He drops one, and hunts for it.
        fail: “These are fakes,” he says. The cheek! “Yours are at the picnic place, anyway.”
        buy: He would tell you where the real ones are, for all your pocket money.
        consequence: angry
  - id: worm
    name: The wise worm
    place: picnic
    cast: [wise-worm]
    read: >
      “A shoelace!” says Mrs Twoo. It is a worm, behind an enormous pair of glasses. “I never knew
      there was so MUCH,” he says. “Clouds! Daisies! My own other end!” He doesn't want to give them
      back. What would be fair?
    puzzle:
      read: >
        “I left the case between a sheep and an umbrella,” says Mrs Twoo. Is it between the sheep
        and the toadstool, the bush and the umbrella, or the toadstool and the bush?
      answer: The toadstool and the bush.
      right: There it is, with her cloth inside.
      wrong: That is a real one. Try the toadstool and the bush.
    aim: let the worm go on seeing
    tasks:
      - id: dew
        name: Make tiny glasses from dewdrops
        needs: [making, patience]
        about: [art, science]
        success: They fit! He has no ears, so you tie them on with grass.
        wow: His other end wants some.
        fail: They turn everything upside down. He doesn't mind, but you did try so hard.
        late: The first pair dries up, so you start again.
        consequence: sad
    showdown:
      name: The wriggling match
      opponent: wise-worm
      read: >
        “Now I've got TWO pairs,” says the worm. “I'll wriggle you for the big ones.” Arms by your
        sides, and wriggle!
      press: {name: Wriggle wildly, needs: running}
      hold: {name: Watch both ends, needs: noticing}
      moves:
        push: He does a loop, a bow and a figure of eight.
        trick: One end waves. You trip over the other.
        guard: He lies quite straight, and says that he is a stick.
      consequence: skinned-knees
      win: He ties himself in a knot. You undo him, and he hands them over.
      lose: He wriggles so well that he wriggles right out of them.
  - id: polish
    name: Huff and rub
    place: muddy-glasses
    read: >
      The big glasses are thick with mud. You carry them to the pond. “Ah, the seaside,” says Mrs
      Twoo. “What an exciting day! I almost don't want them.”
    aim: get the glasses clean
    tasks:
      - id: rub
        name: Keep rubbing the glasses
        needs: [patience, strength]
        about: [washing]
        together: Make glasses with your fingers. Everybody huff, and rub, and huff, and rub!
        alone: The grown-up makes finger glasses. Huff, and rub, and huff, and rub!
        success: They sparkle. She puts them on, and blinks.
        wow: So does the Sun.
        fail: You rub until you are puffed. Then it rains, just enough. On they go!
endings:
  - id: epic
    name: A very long story
    read: >
      “Why, {heroes}, you look nothing like mushrooms!” That night she reads her adventure to the
      whole wood, sausage and all. They beg for another. “Tomorrow,” she says, and takes her glasses
      off.
  - id: wormtale
    name: A very short story
    read: >
      She has written everything on one page, on top of itself. So the worm tells a story instead.
      “Today,” he says, “I saw a cloud.” Everybody agrees, {heroes}, that it is a very good one.
  - id: blank
    name: Nothing to read
    lost: true
    read: >
      Now she can see that her pencil is a twig. Every page is blank! Story time is put off. “Never
      mind, {heroes},” she says. “You do have lovely faces.”
    put_right:
      name: Tell Mrs Twoo what happened
      read: First, the wood is still waiting for story time.
      needs: [performing, thinking]
      success: She writes it all down, and reads it out. Hooray!
      fail: You muddle it all up. It is even better that way.
reward:
  name: Finder of Glasses
  keepsake: Dewdrop glasses
  icon: 👓
  text: Look through them. There is so MUCH!
  helps: noticing
