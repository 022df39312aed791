title: The Enormous Sulk
world: snow
icon: 🥈
minutes: 30
summary: >
  Flurry the hare comes second, and rolls herself up in a sulk. It gathers up everybody, the heroes
  too.
tokens:
  name: Warm drips
  icon: 💧
  read: A sulk melts slowly. Whenever you do well, it loses a drip.
scenes:
  - id: games
    name: By a carrot
    place: snow-podium
    cast: [snowman]
    read: >
      It is the Snow Games. Mr Parsnip the snowman has just won the Standing Still. {recall} And
      Flurry the hare, who claims never to lose, is SECOND. She curls into a ball, and starts to
      roll. “{heroes}, look out! It's a sulk!” cries Mr Parsnip.
    clue: >
      She drops her game of Last Snowball. You take one or two each turn, and whoever takes the last
      one wins.
    recall:
      of: nose
      read: “I won by a nose, {heroes}!”
      after:
        everything: “Kevin smelled victory.”
        shared: “Kevin had an early night.”
    moments:
      - of: nose
        read: Who has the spare carrot? Offer it as second prize. The sulk slows down, and sniffs.
    aim: clear the way
    tasks:
      - id: clear
        name: Run, and carry the babies clear
        needs: [running, strength]
        success: Six seal pups, saved! The sulk rolls over Mr Parsnip, and takes him along.
        wow: You save the buns as well.
        fail: You dive, and skid. The babies stroll aside. It takes Mr Parsnip instead.
        consequence: skinned-knees
  - id: bigger
    name: Bigger and bigger
    place: sledge-hill
    cast: [big-sulk]
    read: >
      Sulks grow as they go. This one has collected a band, a walrus and somebody's cabin. Show me
      its face! Flurry is right in the middle, so you must get inside. The cabin's chimney comes
      round. Then the end of a tuba.
    moments:
      - of: flying-penguin
        read: Who has Pickle's goggles? Put them on! It is going to be slushy in there.
    aim: get inside the sulk
    choice: Will you jump down the chimney, or into the tuba?
    tasks:
      - id: chimney
        name: Jump down the chimney
        needs: [running, bravery]
        about: [dark]
        success: Wait for it... NOW! You land on the ceiling.
        fail: Too soon! The whole sulk rolls over you. Now you are in.
        consequence: booboos
        ending: The cabin ends up on its roof. Everybody agrees that it is easier to dust.
        then: tea
      - id: tuba
        name: Dive into the tuba
        needs: [running, bravery]
        success: Round, round, round, and out. Parp!
        fail: Somebody blows. PARP! What a fright! The next breath sucks you in.
        consequence: scared
        ending: The band can only play going round now. They hire a roundabout.
        then: band
  - id: tea
    name: Tea on the ceiling
    place: rolling-cabin
    read: >
      Admiral Whiskers is having tea on the floor, the wall, the ceiling and the wall. “Rough sea,”
      he barks. “Pour me a cup, and I'll show you the hatch.”
    aim: get the tea into the walrus
    tasks:
      - id: pour
        name: Wait, then throw the tea into his cup
        needs: [throwing, patience]
        about: [food]
        success: The tea loops the loop, and lands in his cup. “Hatch is there!”
        fail: You chase one sugar lump round and round, and fall through the hatch.
        consequence: distracted
    then: tunnel
  - id: band
    name: The grumpy band
    place: grumpy-band
    read: >
      The sulk has got into the band. They are playing one note, with their arms folded. “Not fair,”
      goes the drum. “Not fair.” They won't let you by.
    aim: cheer up the band
    tasks:
      - id: conduct
        name: Keep conducting something jolly
        needs: [performing, patience]
        about: [music]
        success: Wave your arms! Their toes start tapping, and they march aside.
        fail: You catch it too. It's NOT fair! They are so impressed that they let you by.
        consequence: angry
  - id: tunnel
    name: KEEP OUT
    place: ice-cave
    cast: [jumper-yeti]
    read: >
      Deep inside, it is dark and cold. Big Muffle the yeti is stuck in the wall. “She's behind that
      ice,” he says. {recall} The ice says KEEP OUT. Underneath, very small, it says “please don't”.
    recall:
      of: haircut
      read: “Go to her, {heroes}. You came for me.”
      after:
        fashion: “But mind my hairdo.”
        vest: “Hurry! My tummy button's cold.”
    moments:
      - of: lights
        read: Who has the glowing paintbrush? Paint a door on the ice. That's where to dig!
      - of: hidden-yeti
        read: Who has the yeti mitten? Knock with it. It is the softest knock in the world.
    aim: get through to Flurry
    tasks:
      - id: dig
        name: Make a tunnel through the ice
        needs: [making, strength]
        about: [outdoors]
        success: You make a neat little hole, just big enough for a friend.
        fail: Your oomph freezes. But somebody is digging from the other side.
        late: The sulk collects a lighthouse.
        heroic: You hug the ice until it gives up.
        consequence: lost-power
  - id: middle
    name: Are they still on?
    place: inside-snowball
    cast: [wet-hare]
    read: >
      In the very middle sits a small, wet hare, trying to smile. She grabs her ears. “I lost,” she
      whispers. “So now they'll fall off, and nobody will like me. Winning is all I'm for.” Have you
      ever lost? What happened next?
    puzzle:
      read: >
        She needs practice at losing, so you play Last Snowball. There are five, and you go first.
        How many must you take, to be sure of winning?
      answer: Two. That leaves three, and whatever she takes, you take the rest.
      right: She loses. One ear twitches, and stays on.
      wrong: She wins. It doesn't help at all. How odd.
    moments:
      - of: haircut
        read: Who has the yeti bobble? Let her hold it. That takes one paw off one ear.
      - of: snowflake
        read: Who has the flake that never melts? Show her. It never won anything, and look at it.
    aim: show her that she is still liked
    tasks:
      - id: ears
        name: Tell her why you came
        needs: [kindness, bravery]
        about: [talking]
        success: “For ME? But I came second.” She lets go. Her ears stay on.
        wow: One of them stands up.
        fail: You burst into tears. She lets go, to pat you. Her ears stay on!
        consequence: crying
    showdown:
      name: The losing match
      opponent: snow-hare
      read: >
        “Is that all losing is? I bet I can lose better than YOU.” It is a race, and the last one
        wins. Run slowly!
      press: {name: Fall over splendidly, needs: performing}
      hold: {name: Go slower, needs: patience}
      moves:
        push: She trips over both ears, and rolls backwards.
        trick: “After you,” she says. “No, I insist.” This lasts until bedtime.
        guard: She stops to tie her laces. She has no shoes.
      consequence: tired
      win: You come last! “So I lost at losing,” she says, and starts to giggle. “That COUNTS!”
      lose: She comes last. “I win! So I lose! So I...” She starts to giggle.
  - id: stop
    name: One word left
    place: icy-shore
    cast: [penguin]
    read: >
      Crack! Giggles are bad for sulks. But it is still rolling, straight for the sea! Pickle the
      penguin pokes her head in. “There's a word for when you don't win,” she says. “It's ever so
      strong. It starts ‘Near...’” {recall}
    recall:
      of: flying-penguin
      read: “You know it, {heroes}!”
      after:
        soar: “It got me into my sky.”
        wobble: “It comes just before ‘really’.”
    aim: burst the sulk
    tasks:
      - id: shout
        name: Help Flurry to shout it
        needs: [bravery, performing]
        together: All curl up small. Now jump up, and shout “NEARLY!”
        alone: Curl up small with the grown-up. Now jump up, and shout “NEARLY!”
        success: Flurry shouts it too. The whole sulk shivers.
        wow: They hear it on the Moon.
        fail: You shout yourself hoarse. Then a very small hare says it, by herself.
endings:
  - id: burst
    name: The biggest flump
    read: >
      FLUMP! The sulk bursts, and it snows friends. Flurry climbs out, and shakes Mr Parsnip's twig.
      “Well stood,” she says. Then she hangs her silver medal on you. “It's my favourite, {heroes}.
      Who wants to play something I'm bad at?”
  - id: slush
    name: A slow thaw
    read: >
      The sulk stops at the very edge, and slowly turns to slush. Everybody sits in the puddle. “I
      still mind a bit,” says Flurry. That is allowed. “Well done, Mr Parsnip,” she mutters.
      “{heroes}, did you hear? I SAID it!”
  - id: afloat
    name: A small iceberg
    lost: true
    read: >
      Everybody tumbles out, but one last lump plops into the bay, with Flurry on it. “I need a bit
      longer, {heroes},” she calls. You wait on the shore, where she can see you.
    put_right:
      name: Row out to Flurry
      read: Wait! There is a hare on a very small iceberg.
      needs: [steering, strength]
      success: “Race you back!” she says. She comes second, and grins.
      fail: You miss her. “Nearly!” she shouts, and swims over, laughing.
reward:
  name: Champion of Nearly
  keepsake: Flurry's silver medal
  icon: 🥈
  text: Check your ears. Still on? Then play again.
  helps: patience
