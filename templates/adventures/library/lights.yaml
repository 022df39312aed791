title: Who Will Paint the Sky?
world: snow
icon: 🎨
minutes: 25
night: true
summary: >
  The walrus who paints the northern lights is stuck in his door. The children find the colours, and
  choose the picture.
tokens:
  name: Glowing colours
  icon: 🎨
  read: Whenever you do well, one more colour glows in your pots. You say which!
scenes:
  - id: stuck
    name: Bit awkward
    place: stuck-walrus
    read: >
      Admiral Whiskers the walrus is stuck in his own front door. “Door's shrunk,” he barks.
      {recall} “Now, orders. You must paint the northern lights tonight! Top of the mountain. Pots
      are behind me. So are the pancakes.” He wriggles. “Bit awkward, {heroes}.”
    clue: “Two rules. Gold goes on top. Pink must never touch green.”
    recall:
      of: flying-penguin
      read: “{heroes}! My runway crew!”
      after:
        soar: “Penguin's still buzzing my whiskers.”
        wobble: “Cod's recovering nicely.”
    aim: get the paint pots
    tasks:
      - id: squeeze
        name: Wriggle past him
        needs: [sneaking, strength]
        success: In under one flipper, and out under the other. But the pots are nearly empty!
        wow: You bring him a pancake, too.
        fail: You tickle him. He kicks, and the pots land on you. They are nearly empty!
        consequence: booboos
  - id: white
    name: Nothing but white
    place: sunset-and-glow
    read: >
      You need colours, and this whole land is white. But the sunset is just going down behind the
      hill, dripping pink. And deep under the lake, something is glowing green.
    aim: get to some colour
    choice: Will you chase the sunset, or fish for the glow?
    tasks:
      - id: chase
        name: Run after the sunset, and don't give up
        needs: [running, patience]
        about: [outdoors]
        success: You catch it by its last corner.
        fail: You run and run. It stops, to let you get your breath.
        consequence: tired
        ending: Tomorrow's sunset has your fingerprints on it.
        then: sunset
      - id: fish
        name: Fish through the ice
        needs: [patience, throwing]
        about: [outdoors]
        success: A tug! Up comes a small green fish, in a nightie.
        fail: Nothing, for ages. Then a green fish comes up, to ask you to stop.
        consequence: bored
        ending: The little fish sleeps soundly. The whole sky is her night light.
        then: glow
  - id: sunset
    name: Wring out the sunset
    place: sunset
    read: >
      The sunset is warm and soggy, like a flannel. “Be quick,” it yawns. “I'm due in Australia, as
      a sunrise.”
    aim: get some pink
    tasks:
      - id: wring
        name: Squeeze it gently into a pot
        needs: [strength, kindness]
        about: [washing]
        success: Drip, drip. Pink, with bits of gold in!
        fail: Some goes in your mouth. It tastes of ninety birthday cakes.
        consequence: hyper
    then: brush
  - id: glow
    name: The giggling fish
    place: fishing-hole
    read: >
      “I only glow when I laugh,” says the fish. “And I've heard all the jokes in this lake. There
      are four.”
    aim: get some green
    tasks:
      - id: joke
        name: Tell her a new joke
        needs: [performing, bravery]
        about: [jokes]
        success: Tell it! She laughs a whole potful of green bubbles.
        fail: “That's number three,” she says. Then she sees your face, and glows like anything.
        consequence: hurt-feelings
  - id: brush
    name: Something beginning...
    place: brush-wood
    cast: [snow-hare]
    read: >
      The Admiral's brush is as tall as a tree, and he keeps it in the wood. Among the trees. In the
      dark. “I found it first! I win!” says Flurry the hare. “And I'm not telling.”
    moments:
      - of: haircut
        read: Who has the yeti bobble? Dab it in a pot. Now you have a little lantern!
    aim: find the brush
    tasks:
      - id: find
        name: Spot the tree that isn't one
        needs: [noticing, patience]
        about: [dark]
        success: That one has bristles! Flurry is sitting on it.
        fail: You try to paint with four real trees. Maddening! Flurry is sitting on the fifth.
        late: The stars are tapping their feet.
        buy: Flurry would tell you, for all your pocket money.
        consequence: angry
    showdown:
      name: I spy
      opponent: snow-hare
      read: “Play you for it. I spy, with my little eye, something WHITE.” Oh dear. Start guessing!
      press: {name: Guess, needs: thinking}
      hold: {name: Don't give up, needs: patience}
      moves:
        push: “Snow? WHICH snow? No, not that bit.”
        trick: She stares hard at something that it isn't. You can't help staring too.
        guard: “Warmer,” she says. Nothing here is warmer.
      consequence: distracted
      win: Her own tail! “Doesn't count,” she says. But she carries one end of the brush.
      lose: “My tail! I win!” Then she has nobody to play with, so she brings the brush.
  - id: ladder
    name: The top rung
    place: sky-ladder
    read: >
      On top of the mountain is a ladder. It isn't leaning on anything. The sky is huge, and black,
      and waiting. Far below, all the animals have come out in their pyjamas. What if you do it
      wrong?
    puzzle:
      read: >
        You practise with the last drips. Four stripes, one above another. They are pink, green,
        gold and blue. Which must be third from the top?
      answer: Blue. Gold is on top, and blue keeps pink and green apart.
      right: The stripes lie down, as good as gold.
      wrong: Pink and green start squabbling. Blue has to sit between them.
    aim: reach the sky
    tasks:
      - id: climb
        name: Dare to climb the ladder
        needs: [bravery, running]
        about: [climbing]
        success: Up among the stars you go. They shuffle over, to make room.
        wow: One of them holds your pot.
        fail: You stop on the second rung. The sky kindly comes down a bit.
        heroic: You run out of ladder, and just keep climbing.
        consequence: scared
  - id: paint
    name: The biggest picture
    place: painted-sky
    cast: [stuck-admiral]
    read: >
      There is a note on the brush. “Can't do it wrong. It's a sky. Whiskers.” So, what are you
      going to paint? Anything at all. Tell me everything that is in it!
    aim: fill the sky
    tasks:
      - id: swoop
        name: Paint a show for the whole land
        needs: [performing, making]
        about: [art]
        together: All hold the brush, and paint the ceiling in big, slow swoops!
        alone: Hold the brush with the grown-up, and paint the ceiling in big, slow swoops!
        success: Your picture ripples, and starts to glow.
        wow: The Moon asks to be in it.
        fail: Your oomph runs out, and the pots tip. Splat! “Ooooh,” says the whole land.
endings:
  - id: blaze
    name: Ooooh!
    read: >
      Your picture shimmers, stretches, and begins to dance. Far below, there is a loud POP. The
      Admiral was so amazed that he stood up, and the igloo let go. “Best sky in years, {heroes}!
      Pancakes all round!”
  - id: glimmer
    name: Aaaah
    read: >
      It is a small picture, in one corner of the sky. Everybody lies down together, to see it. The
      Admiral gives a long, happy sigh, and slides out of his door. “Never thought of small,
      {heroes}. Marvellous.”
  - id: fog
    name: Wet paint
    lost: true
    read: >
      Just then, the fog rolls in. Nobody can see a thing. “Still up there, {heroes},” calls the
      Admiral. “Still down here, too. Try tomorrow.” Somebody brings him a blanket.
    put_right:
      name: Flap the fog away
      read: First, your picture is still behind the fog.
      needs: [strength, patience]
      success: There it is! The Admiral cheers so hard that he pops out.
      fail: The Admiral sneezes himself free, and the fog with him. There it is!
reward:
  name: Sky Painter
  keepsake: A glowing paintbrush
  icon: 🖌️
  text: You can't do it wrong.
  helps: performing
