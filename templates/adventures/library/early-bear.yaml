title: The Bear Who Was Early
world: forest
icon: 🐻
minutes: 25
summary: >
  For once the job is to be slow. The heroes must keep a bear away from his own surprise party.
tokens:
  name: Party balloons
  icon: 🎈
  read: Whenever you do well, the guests have time to blow up one more balloon.
scenes:
  - id: secret
    name: Not yet!
    place: big-oak
    cast: [owl, bear]
    read: >
      “Disaster, {heroes}!” hoots Mrs Twoo the owl. “Bumble's surprise party isn't ready, and he's
      woken up early. Keep him busy until I hoot three times. And don't say PARTY!” Here comes a
      large, sleepy bear. “Morning,” he says. “What's that balloon for?”
    clue: “Mind the starling,” she whispers. “Whenever I hoot, he copies it twice.”
    aim: stop Bumble from reading the balloon
    tasks:
      - id: balloon
        name: Jump up, catch the balloon and hide it
        needs: [running, throwing]
        success: Up your jumper it goes. “You've had a good breakfast,” says Bumble.
        wow: He asks what you are going to call it.
        fail: BANG! You jump out of your socks. “Thunder,” says Bumble. “I'd better have my walk.”
        consequence: scared
  - id: berries
    name: The long way round
    place: berry-bushes
    cast: [cake-hedgehog]
    read: >
      Bumble stops for a berry. Right behind him, Conker the hedgehog tiptoes by, with a huge honey
      cake on his prickles. Bumble sniffs. “Can you smell honey?” He is about to turn round!
    aim: get the cake past unseen
    tasks:
      - id: show
        name: Keep Bumble looking at you
        needs: [performing, bravery]
        about: [jokes, music]
        success: What is your act? Show me! He claps and claps.
        wow: Even the cake stops to watch.
        fail: You fall over. He thinks it is the best trick he has ever seen.
        late: Conker has to stand still, and be a hat.
        consequence: skinned-knees
  - id: pond
    name: Still no hoot
    place: shaggy-bear
    read: >
      “I think I'll go to the picnic place now,” says Bumble. You need something that takes a very
      long time. He has never learned to swim. And his fur has not been brushed since autumn.
    aim: use up a lot of time
    choice: Will you give him a swimming lesson, or a new hairdo?
    tasks:
      - id: swim
        name: Teach a bear to swim
        needs: [patience, kindness]
        about: [water]
        success: He does the bear paddle beautifully. “Now for a dive!”
        fail: He takes an hour to wet one toe. Then he shouts, “Now for a dive!”
        consequence: bored
        ending: The fish come too. They have asked for a tree house.
        then: splash
      - id: hair
        name: Give a bear a hairdo
        needs: [making, patience]
        about: [washing, art]
        success: Plaits, curls or spikes? Then the brush sinks out of sight.
        fail: You brush until your arms ache. Then the fur swallows the brush.
        consequence: tired
        ending: Everybody admires the hairdo. By teatime, even Conker has curls.
        then: fur
  - id: splash
    name: Fish in the trees
    place: empty-pond
    read: >
      Bumble jumps in, and the pond jumps out. All the fish are up a tree. “So this is what birds
      see in it,” says one.
    aim: put the pond back
    tasks:
      - id: refill
        name: Wring out the bear, and toss the fish in
        needs: [strength, throwing]
        about: [animals]
        success: Plip, plop, plip. It takes ages. Perfect!
        fail: The fish all want another go. So do you!
        consequence: hyper
    then: log
  - id: fur
    name: Deep in the bear
    place: bear-fur
    read: >
      You wade in after it. You pass a kite, and a bicycle. A dormouse is using the brush as a bed.
      “Shut the fur,” she says. “There's a draught.”
    aim: get the brush back
    tasks:
      - id: dormouse
        name: Make the dormouse a better bed
        needs: [making, kindness]
        about: [animals]
        success: A hammock, behind his left ear. It takes ages. Perfect!
        fail: You get lost, all alone, and come out at his ankle. She throws the brush after you.
        consequence: lonely
  - id: log
    name: Nobody remembered
    place: sad-bear
    cast: [weasel]
    read: >
      Halfway over the log, Bumble sits down. “Everybody keeps running away from me,” he says. A big
      tear plops into the stream. “It's my birthday. I think they've all forgotten.” The secret is
      fizzing inside you like lemonade.
    puzzle:
      read: Listen! Twoo, twoo, twoo, twoo, twoo, twoo. How many times has Mrs Twoo really hooted?
      answer: Twice. Each hoot comes with two copies.
      right: Not yet, then. You stay put.
      wrong: You set off, and six rabbits frantically wave you back.
    aim: cheer him up, and keep the secret
    tasks:
      - id: keep
        name: Comfort him without telling
        needs: [kindness, patience]
        about: [talking]
        success: What do you say? He wipes his nose. “Well, I've got you.”
        wow: He lets you hold his whole paw.
        fail: “There's a par... a par... a PARSNIP!” you sob. “For me?” he says. “How kind.”
        heroic: You hug him so well that he forgets the question.
        consequence: crying
    showdown:
      name: La, la, la!
      opponent: weasel
      read: >
        Up pops Mr Diddle the weasel. “Want to buy a secret, Bumble? That'll be three acorns.”
        Quick, drown him out!
      press: {name: Sing louder, needs: performing}
      hold: {name: Cover Bumble's ears, needs: strength}
      moves:
        push: He bellows, “IT BEGINS WITH P!”
        trick: “What do you call it, with cake and hats?” he asks you. Don't say it! Don't even think about cake!
        guard: He acts it out, blowing out candles.
      consequence: distracted
      win: He loses his voice, and has to buy it back from himself.
      lose: “SURPRISE PARTY!” he yells. “No, thank you,” says Bumble. “I'm too sad to buy one.”
  - id: party
    name: Now hurry up!
    place: napping-bear
    cast: [fox]
    read: >
      “THAT WAS THREE!” shouts Mrs Twoo. But all this has worn Bumble out. One bush from the picnic,
      he lies down. “Just a little nap,” he yawns, “until next spring.” Socks the fox drops the
      paper hats. “Do something!”
    aim: get bear and party together
    tasks:
      - id: roll
        name: Roll a bear to his party
        needs: [strength, steering]
        together: All roll your arms round and round, and get ready to shout!
        alone: Roll your arms with the grown-up, and get ready to shout!
        success: Over he goes, and stops right by the cake. SURPRISE!
        fail: He rolls on your foot. So everybody puts the party down around him. SURPRISE!
endings:
  - id: floating
    name: Balloons everywhere
    read: >
      There are so many balloons that the party takes off. You eat cake above the treetops, with one
      astonished bear. “It's lovely, {heroes},” he whispers. “But my best present was the walk.”
  - id: helping
    name: Almost ready
    read: >
      The party isn't quite finished, so Bumble helps. “Who is it for?” he asks. You tell him. He
      hugs you until your feet leave the ground. “{heroes}, you REMEMBERED!”
  - id: snoring
    name: Forty winks
    lost: true
    read: >
      “Snore,” says Bumble. He sleeps through the song, the games and the sunset. Everybody tiptoes
      home. You put a bowl over the cake, {heroes}. Birthdays keep.
    put_right:
      name: Sing or shake the birthday bear awake
      read: First, a bear is still asleep at his own party.
      needs: [performing, strength]
      success: SURPRISE! “Am I late?” says Bumble, and cries for joy.
      fail: You knock the bowl off. He smells honey, and wakes. SURPRISE!
reward:
  name: Secret Keeper
  keepsake: A pot of birthday honey
  icon: 🍯
  drawing: honey-pot
  text: It pours very slowly. Some things are worth the wait.
  helps: patience
