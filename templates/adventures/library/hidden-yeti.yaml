title: Ready or Not, Big Muffle!
world: snow
icon: 👣
minutes: 25
summary: The children know more than the heroes. The yeti is behind them all the way.
tokens:
  name: Big footprints
  icon: 🦶
  read: Whenever you do well, you find a footprint. They seem very fresh.
scenes:
  - id: forgot
    name: Ninety-nine, a hundred
    place: cabin
    cast: [snowman, furry-sofa]
    notes: The yeti is in every scene. If they guess, let them look. He has just moved.
    read: >
      “Ninety-nine, a hundred!” says Mr Parsnip the snowman. {recall} He frowns. “I started counting
      last winter, then I melted for a bit. Big Muffle the yeti has been hiding for a year!” He sits
      on a large, white, furry sofa. It sighs. Any ideas, {heroes}?
    clue: “He has six toes, and he always walks backwards.”
    recall:
      of: flying-penguin
      read: “{heroes}! You taught Pickle to fly!”
      after:
        soar: “She knocked my hat off.”
        wobble: “The cod told me.”
    aim: pick up the trail
    tasks:
      - id: tracks
        name: Look about, bouncing on the sofa
        needs: [noticing, running]
        about: [outdoors]
        success: Tracks, by the trees! That's funny. Wasn't there a sofa here?
        wow: It said “Ow” very politely.
        fail: The sofa giggles, and you fall off, into the coal. Now where has it gone?
        consequence: skinned-knees
  - id: trees
    name: A furry sort of tree
    place: furry-tree
    read: >
      In the wood there is a green tree, a green tree, a white furry tree holding two twigs, and a
      green tree. No yeti anywhere! “Try the cave,” whispers one of the trees. “Or the lake is
      nice.”
    aim: get out of the wood
    choice: Will you search the cave, or the lake?
    tasks:
      - id: cave
        name: Creep into the cave
        needs: [sneaking, bravery]
        about: [dark]
        success: In you slip. Something behind you gets stuck, then pops through.
        fail: It is very dark. Somebody holds your hand. Wait. WHO?
        consequence: scared
        ending: The cave never has an echo after that. It misses him.
        then: mirrors
      - id: lake
        name: Hop across the ice floes
        needs: [running, bravery]
        success: Hop, hop, hop. Behind you, something goes CRUNCH, CRUNCH, CRUNCH.
        fail: Your foot slips. A passing tree catches you. How helpful!
        consequence: sprained-ankle
        ending: The seals still talk about the island that got up and left.
        then: island
  - id: mirrors
    name: Nobody here but us
    place: ice-mirrors
    read: >
      The walls are like mirrors. There you are, all long. There you are, ten feet tall and hairy.
      “Is anyone there?” you call. “No,” says the echo.
    aim: get a hint from the echo
    tasks:
      - id: call
        name: Tell the echo that Big Muffle is missed
        needs: [kindness, bravery]
        about: [talking]
        success: “Really?” says the echo, and blows its nose. “Try the mountain.”
        fail: “They forgot him,” says the echo, so sadly that you droop. “Try the mountain.”
        consequence: sad
    then: mountain
  - id: island
    name: A warm little island
    place: furry-island
    read: >
      You rest on a white, furry island. It has a tummy button. “No yetis here,” says the island.
      “Would you like to be rowed anywhere?”
    aim: get to the far shore
    tasks:
      - id: row
        name: Steer the island gently, by its toes
        needs: [steering, kindness]
        about: [animals]
        success: It does the backstroke, all the way to the mountain.
        fail: It is ticklish! You whizz round and round, shrieking, and hit the mountain.
        consequence: hyper
  - id: mountain
    name: Lost in the snow
    place: snowy-mountain
    read: >
      Up you go, and down comes the snow, until you can't even find your own feet. You had better
      make a shelter. Luckily, something big and warm is keeping the wind off.
    puzzle:
      read: >
        Two trails meet here. The five-toed one points uphill. The six-toed one points downhill.
        Which way did Big Muffle go?
      answer: Uphill, because six toes walks backwards. The five toes are somebody else's.
      right: “Oh, well done,” says the wind.
      wrong: Something gently turns you round.
    moments:
      - of: flying-penguin
        read: >
          Who has Pickle's goggles? Put them on! Now you can see a wall of fur. What odd weather.
    aim: get out of the storm
    tasks:
      - id: wall
        name: Build a snow house
        needs: [making, strength]
        about: [outdoors]
        success: Somebody passes you the last block. “Thank you,” you say. Wait a moment!
        wow: It has a very big spare room.
        fail: The roof falls in. Two furry hands mend it. Wait a moment!
        late: Your eyebrows freeze, so you look surprised for an hour.
        consequence: booboos
  - id: huddle
    name: Two hands too many
    place: igloo
    read: >
      Inside, it is a terrible squash. There is a furry rug, that wasn't there before. “Do you
      think,” says the rug, “that they've forgotten him? Perhaps nobody really wants to find him.”
    aim: keep warm, and answer the rug
    tasks:
      - id: count
        name: Hug tight until the snow stops
        needs: [patience, strength]
        together: Pile up your hands, and count them. The grown-up sneaks in two extra!
        alone: Count your hands. The grown-up sneaks in two extra!
        success: “Of course we want him,” you say. The rug hugs you.
        fail: You miss your own bed. The rug hums you a lullaby.
        consequence: homesick
    showdown:
      name: Musical statues
      opponent: yeti
      read: >
        The snow stops. Outside stands a statue of a yeti. Hmm. Statues never move. Dance, then
        FREEZE, and see who wobbles!
      press: {name: Dance irresistibly, needs: performing}
      hold: {name: Freeze, needs: patience}
      moves:
        push: You blink, and the statue is standing on one leg.
        trick: “There's a bee on you,” says the statue.
        guard: A robin lands on it, and starts a nest.
      consequence: scared
      win: Its bottom wiggles! It gasps, and dives into the snow.
      lose: You wobble first. When you look up, it has gone.
  - id: found
    name: Behind you!
    place: furry-drift
    read: >
      You start for home. A very large snowdrift is tiptoeing after you, with its hands over its
      eyes. It wants so much to be found. Where is he, everybody? BEHIND YOU!
    aim: find Big Muffle
    tasks:
      - id: pounce
        name: Creep round behind HIM
        needs: [sneaking, patience]
        about: [games]
        success: You tap him on the back. The snowdrift holds its breath.
        wow: He is looking for you everywhere.
        fail: You trip, and land nose first in warm, furry snow.
        heroic: You are so quiet that even your shadow loses you. Tap!
endings:
  - id: found-you
    name: Found you!
    read: >
      “FOUND YOU!” “AT LAST!” roars Big Muffle. You ride home on his tummy. “I never forgot you,”
      says Mr Parsnip. “I was just a puddle.” “{heroes},” says the yeti, “it's nice to hide. But
      it's nicer to be looked for.”
  - id: sofa
    name: Here I am!
    read: >
      He can't wait any longer. “HERE I AM! I was the SOFA!” Everybody act amazed! Mr Parsnip gives
      him the Hiding Cup. He puts it somewhere safe, {heroes}, and nobody ever finds it.
  - id: hiding
    name: Still hiding
    lost: true
    read: >
      Too late! He hides again, out of habit. You leave a note, {heroes}. “We will never stop
      looking.” Back at the cabin, the sofa reads it over and over.
    put_right:
      name: Sneakily tickle the right sofa
      read: First, there is something odd about Mr Parsnip's sofa.
      needs: [sneaking, noticing]
      success: “Hee, hee! FOUND AT LAST!” roars Big Muffle.
      fail: You tickle the wrong sofa. “I'm THIS one!” roars Big Muffle.
reward:
  name: Yeti Finder
  keepsake: A yeti-fluff mitten
  icon: 🧤
  drawing: yeti-mitten
  text: It helps you to hide. Always check the sofa.
  helps: sneaking
