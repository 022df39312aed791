title: Bagsy Bagsies Everything
world: dinosaurs
icon: 🧺
minutes: 30
summary: >
  Bagsy has piled up the whole valley, and is stuck on top. There is one thing that she can't bagsy.
tokens:
  name: Things put back
  icon: 🌴
  read: Whenever you do well, a piece of the valley goes back where it belongs.
scenes:
  - id: nothing
    name: Where is everything?
    place: fish-queue
    cast: [diplodocus]
    read: >
      It is the day of the Great Valley Picnic, and there is no valley. “{heroes}, it's Bagsy the
      oviraptor,” says Auntie Noodle the diplodocus. “She said ‘Bagsy EVERYTHING’. She even rolled
      up the river.” {recall} The fish are queuing for one puddle. Their river pokes out of a
      far-off heap, as high as the clouds.
    clue: >
      Bagsy piled up the forest, then the swamp, then the river, then the meadow, then the rainbow.
    recall:
      of: air-mail
      read: “Thank goodness my scarf hid, {heroes}.”
      after:
        kiss: “Have a kiss, for luck.”
        wiggle: “Nothing else is left. I've looked round every corner.”
    moments:
      - of: air-mail
        read: Who has Flap's stamp? Stick it on a lost daisy, and post it home!
    aim: get the fish to their river
    tasks:
      - id: fish
        name: Run the fish to their river
        needs: [running, kindness]
        about: [animals]
        success: You run them to the heap, and post them into the end of the river.
        wow: They have always wanted to go jogging.
        fail: You trip. They carry you to the heap, and dive in. It is embarrassing for everybody.
        late: They tut, in bubbles.
        consequence: skinned-knees
  - id: foot
    name: The bottom of the heap
    place: bagsy-heap
    cast: [gappy-t-rex]
    read: >
      Mr Rumble the T. rex is holding the heap steady, with both tiny arms. Everything has a label
      that says MINE. So does he. {recall} “Bagthy ith thtuck on top,” he says. “My tail could throw
      you. Or there'th a way up inthide.”
    recall:
      of: tooth
      read: “{heroes}! You delivered my tooth! Pleathe help again!”
      after:
        whistle: “I've been whithtling for you.”
        peek: “Now even my buth ith gone.”
    aim: start up the heap
    choice: Will you be thrown up the outside, or crawl up the inside?
    tasks:
      - id: thrown
        name: Be flicked by Mr Rumble's tail
        needs: [bravery, steering]
        success: Wheee! You land in somebody's bath, halfway up.
        fail: Wheee! You land in somebody's bath, and bump the tap.
        consequence: busted-lip
        ending: >
          The weather never goes back quite right. That is why it sometimes rains in the sunshine.
        then: weather
      - id: crawl
        name: Crawl up the inside
        needs: [sneaking, bravery]
        about: [dark]
        success: Past the pots, under the pond, and not one wobble.
        fail: You pass your own pillow, labelled MINE. It smells of home.
        consequence: homesick
        ending: One echo is never found. Shout in a tunnel, and you may hear it.
        then: echoes
  - id: weather
    name: A drawer of weather
    place: weather-drawer
    read: >
      Up here, Bagsy has stuffed all the weather into one drawer. It bursts! It is snowing upwards,
      and the thunder has hiccups.
    aim: get through the weather
    tasks:
      - id: sort
        name: Fold the weather neatly
        needs: [making, patience]
        about: [tidying]
        success: Fog with fog, drizzle in pairs. You climb on, up the hailstones.
        wow: You find a sunbeam in your sock.
        fail: A small cloud follows you on up, raining on nobody else.
        consequence: sad
    then: ledge
  - id: echoes
    name: A cave of echoes
    place: cave
    read: >
      Inside the heap is the cave, and inside that are all the valley's echoes, muddled up. “Hello!”
      you call. “Sausages!” says the echo.
    aim: find the way up
    tasks:
      - id: listen
        name: Teach the echoes to copy you
        needs: [patience, performing]
        about: [talking]
        success: Shout something! The grown-up is the echo. It leads you up and out.
        wow: They do it in harmony.
        fail: “Anybody there?” you call. “Not really,” says the echo. You find the way alone.
        consequence: lonely
  - id: ledge
    name: Timber!
    place: rolled-waterfall
    cast: [triceratops, cured-volcano]
    read: >
      Near the top, beside the rolled-up waterfall, sit Gerald the rock and Pudding the triceratops,
      labelled MINE. {recall} From the next shelf, the volcano whispers, “Don't anybody wobble.” The
      heap leans left. Everybody lean right! It leans right. Everybody lean left!
    recall:
      of: sleepover
      read: “{heroes}!” she squeaks. “Gerald said you'd come.”
      after:
        week: “I'm not even homesick.”
        heap: “It's like our sleepover, but taller.”
    puzzle:
      read: >
        Bagsy's five biggest things will come down, starting from the top. Which will be fourth?
      answer: The swamp. Rainbow, meadow, river, swamp.
      right: The frogs get ready to slide.
      wrong: Glop. It is the swamp, dripping on Mr Rumble.
    moments:
      - of: volcano-cold
        read: >
          Who has the smoke ring? Throw it! The volcano wears it as a rubber ring, and feels safer.
      - of: sleepover
        read: Who has Gerald's cousin? Wedge it under a corner! It holds still like a champion.
    aim: stop the heap from falling
    tasks:
      - id: unroll
        name: Unroll the waterfall, to make a slide
        needs: [strength, making]
        success: Whoosh! Trees, nests and one volcano go sliding home.
        fail: Your oomph runs out. Gerald falls on it, and it unrolls. Good old Gerald.
        heroic: You shake it out like a tablecloth. Half the heap goes sliding home.
        consequence: lost-power
  - id: top
    name: Queen of everything
    place: heap-top
    cast: [oviraptor]
    read: >
      At the very top, in a very small nest, sits Bagsy. She has set out a picnic for one. “I'm
      having a wonderful time,” she says. She throws a ball. It does not come back.
    moments:
      - of: terrible-roar
        read: Who has Tippy's boot? Tap it! Bagsy's foot joins in. She sits on it.
      - of: tooth
        read: >
          Who has the fairy coin? Offer it for her thoughts. “They're lonely ones,” she says. “Keep
          it.”
    aim: find out what Bagsy really wants
    tasks:
      - id: why
        name: Ask her why
        needs: [kindness, bravery]
        about: [talking]
        success: “If it's all mine,” she mumbles, “then somebody will HAVE to sit with me.”
        wow: She moves up a bit, to make room.
        fail: “Because nobody ever saves me a place!” she howls. It sets you off too.
        consequence: crying
    showdown:
      name: Mine! Yours!
      opponent: oviraptor
      read: >
        She grabs her last labels. But you have a new game. Whatever she snatches, give it to her
        first! Shout “Yours!”
      press: {name: Toss it over first, needs: throwing}
      hold: {name: Keep smiling, needs: kindness}
      moves:
        push: “Bagsy the spoon, the jam, the wasp!” She drops the wasp.
        trick: “Bagsy your left foot!” Everybody hop. Ow, your ankle!
        guard: She puts a bowl on her head, so that she can't hear.
      consequence: sprained-ankle
      win: “Nobody ever GAVE me anything,” she says. “It feels all fizzy.” She lets go.
      lose: She grabs so much that she topples, and you catch her. “Oh,” she says.
  - id: picnic
    name: The last bagsy
    place: picnic
    read: >
      Down the waterfall you all slide, and bump on to the blanket. Everybody is there. Bagsy stands
      at the edge, with an empty sack. There is one thing in the valley that nobody has ever
      bagsied. Can you think who?
    moments:
      - of: runaway-egg
        read: Who has Pudding's shell? Pass it to Bagsy. “It's for when you feel shy,” says Pudding.
    aim: show Bagsy that she is wanted
    tasks:
      - id: bagsy
        name: Bagsy Bagsy!
        needs: [kindness, bravery]
        together: All pat the place beside you, and shout “Bagsy BAGSY!”
        alone: Pat the place beside you. With the grown-up, shout “Bagsy BAGSY!”
        success: Her beak falls open. “Me?” she says.
        fail: Everybody shouts it, and dives. You are at the bottom of the hug.
endings:
  - id: feast
    name: The great picnic
    read: >
      Every tree is back, and everybody wants to sit by Bagsy. They have to take turns. At last, one
      bun is left. The valley holds its breath. “B...” says Bagsy. “B... Bite each,
      {heroes}?”
  - id: muddle
    name: Nearly right
    read: >
      The river is in backwards, and the forest is upside down, but that can wait. Bagsy sits in the
      very middle. “Bagsy...” she says, and everybody groans, “...the washing-up. Will you dry,
      {heroes}?”
  - id: rained-off
    name: Rain stops play
    lost: true
    read: >
      “I'll think about it,” whispers Bagsy, and runs off. Then the rain comes back. You save her
      place, {heroes}, with a bun on it.
    put_right:
      name: Take Bagsy her bun
      read: Wait! There is an empty place at the picnic.
      needs: [kindness, running]
      success: “You SAVED it?” She comes, and stays until the stars are out.
      fail: You drop it. “Bagsy the muddy half,” she says, and comes along.
reward:
  name: Friend of the Valley
  keepsake: Bagsy's last label
  icon: 🏷️
  text: She crossed out MINE, and wrote OURS.
  helps: kindness
