title: The Star Who Wouldn't Go to Bed
world: space
icon: ⭐
minutes: 25
night: true
summary: The children are the grown-ups. It starts loud and ends in whispers.
tokens:
  name: Yawns
  icon: 🌙
  read: Whenever you do well, Glimmer yawns. Try not to catch it!
scenes:
  - id: babysit
    name: Not tired!
    place: space-station
    cast: [robot, little-star]
    read: >
      Morning can't come until every star is in bed, and one is bouncing on the ceiling. “{heroes},
      you are in charge,” beeps Sprocket the robot. {recall} “So: bath, drink, bed. My battery is
      going fl...” “I'm Glimmer!” shouts the star. “And I'm NOT TIRED!”
    clue: Her bag holds ten red bedsocks and ten blue ones, all jumbled up.
    recall:
      of: nibbled-moon
      read: “This is harder than the Moon case, {heroes}.”
      after:
        full: “And washing Mochi's hundred cups drained me.”
        half: “And Mochi is too full of tea to help.”
    aim: get Glimmer off the ceiling
    tasks:
      - id: catch
        name: Catch a bouncing star
        needs: [throwing, running]
        about: [games]
        success: Caught! She is as warm as toast. “Again!” she says.
        wow: You catch her in her own pyjamas.
        fail: You bounce off all four walls. She laughs until she drops into your lap.
        late: She presses the big red button. What does it do?
        consequence: hyper
  - id: bath
    name: Shan't
    place: bubble-rings
    read: >
      This planet's rings are made of bubble bath. Glimmer is grey with space dust. She folds all
      five points. “Shan't,” she says. What do grown-ups say to you? Say it in their voice!
    moments:
      - of: nibbled-moon
        read: >
          Who has the detective's badge? Show it! “Bath police,” you say. Glimmer is deeply
          impressed.
    aim: get Glimmer clean
    tasks:
      - id: toy
        name: Make a bath toy that she can't resist
        needs: [making, thinking]
        about: [washing, art]
        success: What does it do? Glimmer dives in after it, and comes up sparkling.
        fail: Your lovely toy sinks. “I'll save it!” cries Glimmer, and gets clean by mistake.
        buy: A machine sells space ducks, for all your pocket money.
        consequence: sad
  - id: drink
    name: But I'm thirsty
    place: milky-way
    cast: [alien]
    read: >
      “I need a drink,” says Glimmer. Of course she does. Zib the alien zooms by, selling fizzy pop.
      Or there is the Milky Way, which is warm.
    aim: get Glimmer a drink
    choice: Will it be fizzy pop, or warm milk?
    tasks:
      - id: pop
        name: Chase Zib for fizzy pop
        needs: [running, steering]
        success: “Don't shake it,” says Zib. Glimmer shakes it.
        fail: He throws the bottle. It bounces off you, twice. Glimmer drinks it anyway.
        consequence: booboos
        ending: Now and then, Glimmer burps. That is where shooting stars come from.
        then: burp
      - id: milk
        name: Slowly carry a cup of Milky Way
        needs: [patience, steering]
        success: Not a drop spilled! Glimmer looks at it. Her lip sticks out.
        fail: It floats off in blobs, and you go back three times. Glimmer's lip sticks out.
        consequence: tired
        ending: One star looks whiter than the rest. That is Glimmer's milk moustache.
        then: cup
  - id: burp
    name: Pardon me
    place: star-burp
    read: >
      Glimmer rumbles. Glimmer swells. BUUURP! She shoots off like a rocket, with you holding her
      towel.
    aim: slow Glimmer down
    tasks:
      - id: ride
        name: Hang on, and pat her back
        needs: [strength, kindness]
        about: [healing]
        success: Pat, pat, pip. One last tiny burp, with a spark in it.
        wow: Far below, somebody makes a wish on you.
        fail: You go twice round the Earth, right past your own window. Then she fizzles out.
        consequence: homesick
    then: worry
  - id: cup
    name: The wrong cup
    place: green-cup
    read: >
      “That's the GREEN cup,” says Glimmer. “I wanted the OTHER green cup.” She lies down in the
      Milky Way, and kicks. Show me how!
    aim: get the milk into Glimmer
    tasks:
      - id: other
        name: Turn it into the other green cup
        needs: [performing, sneaking]
        about: [jokes]
        success: You pass it behind your back. “Ta-da!” “That's MUCH better,” she says.
        wow: She even says thank you.
        fail: You lie down and kick too. She is so shocked, she drinks it.
        consequence: angry
  - id: worry
    name: One more thing
    place: asteroids
    cast: [damp-star]
    read: >
      Bedtime! But where has she gone? Among the dark rocks, somebody sniffs. “When I shut my eyes,
      my light goes out,” says a tiny voice. “And then it's dark.” Oh. This star is afraid of the
      dark.
    puzzle:
      read: >
        She wants two bedsocks that match, but you can't see. How many must you take from her bag,
        to be sure?
      answer: Three. There are only two colours, so two must match.
      right: A pair, and one for her top point.
      wrong: She wears what you took on her nose.
    aim: make the dark feel friendly
    tasks:
      - id: dark
        name: Show her that the dark is all right
        needs: [kindness, bravery]
        about: [dark]
        success: You both shut your eyes. What nice things can you see? She sees them too.
        wow: “The dark is just my eyelids' blanket,” she says.
        fail: >
          It really is rather dark. “Don't worry,” says Glimmer, holding your hand. Now she feels
          brave.
        heroic: You introduce her to the dark. It shakes hands. It is very soft.
        consequence: scared
    showdown:
      name: Who yawns first?
      opponent: little-star
      read: “I'll go to bed,” says Glimmer, “if the next yawn is mine.”
      press: {name: Talk about pillows, needs: performing}
      hold: {name: Swallow your yawn, needs: patience}
      moves:
        push: Glimmer tells you a very long dream about a spoon.
        trick: She pretends to yawn. Grown-up, do a big one!
        guard: She props her eyes open with two points.
      consequence: tired
      win: She yawns so wide, she nearly turns inside out. “That was singing,” she says.
      lose: You yawn. “Poor thing,” says Glimmer. “I'd better take you to bed.”
  - id: bed
    name: Hush, little star
    place: moon-cradle
    notes: Read this scene more and more quietly.
    read: >
      The Moon is curved like a cradle. You tuck Glimmer in, under a small cloud. Her eyes are very
      heavy. “Not,” she says. “Tired,” she says.
    aim: send her off to sleep
    tasks:
      - id: rock
        name: Hum, and rock the Moon
        needs: [performing, strength]
        about: [music]
        together: Link arms, sway from side to side, and hum a song.
        alone: Sway with the grown-up, and hum a song.
        success: One point droops. Then two, three, four...
        fail: You hum all your own oomph away. Glimmer sleepily finishes the song.
endings:
  - id: dawn
    name: Right on time
    read: >
      She is asleep. Far below, the sky turns pink, and one bird clears its throat. “{heroes},”
      whispers Sprocket, recharged, “you made the morning come.” Now tiptoe to the rocket. You
      aren't tired, are you? Not even a little bit?
  - id: lie-in
    name: A little late
    read: >
      She drops off at last, in the middle of the word “not”. Morning comes two hours late, and the
      whole world gets a lie-in. Nobody knows it was you, {heroes}. Shh.
  - id: awake
    name: One eye open
    lost: true
    read: >
      You tiptoe away. “Where are you GOING?” Morning gives up waiting, and comes anyway. So if you
      see one star at breakfast, {heroes}, you know who.
    put_right:
      name: Tuck Glimmer in
      read: First, a certain star is still awake.
      needs: [kindness, patience]
      success: You say, “Once upon a...” She is snoring.
      fail: You say, “Stay up, then.” She falls asleep at once.
reward:
  name: Star Sitter
  keepsake: A pinch of stardust
  icon: ✨
  text: Sprinkle it on your feet, for quiet.
  helps: sneaking
