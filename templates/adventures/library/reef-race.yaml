title: The Great Reef Race
world: sea
icon: 🐢
minutes: 25
summary: A race with the slowest turtle in the sea, to be read like a sports commentary.
tokens:
  name: Cheers
  icon: 📣
  read: Only cheering keeps him awake. Whenever you do well, the crowd gives one.
scenes:
  - id: start
    name: Ready, steady, snore
    place: beach
    cast: [turtle, pufferfish]
    read: >
      Grandpa Paddle the turtle has been in ninety-nine Reef Races, and never finished before
      bedtime. “This year I have a crew. Helmets on, {heroes}!” And they're OFF! “Make way for a BIG
      fish!” Baron Puff the pufferfish whooshes off. The octopus swooshes off. Grandpa Paddle nods
      off.
    clue: There are ten racers in all, and he is last.
    aim: get him into the water
    tasks:
      - id: push
        name: Push a sleeping turtle down the beach
        needs: [strength, running]
        success: He slides in like a bar of soap. “Are we winning?” he asks.
        wow: He skims! Seven bounces!
        fail: You flop down, puffing. The tide comes in and floats you off. “Good plan,” he says.
        heroic: You pick him up, and run. He dreams that he is a seagull.
        consequence: tired
  - id: wreck
    name: Round and round
    place: shipwreck
    cast: [crab]
    read: >
      And it's Paddle, in last place, just behind a rock! But here is Captain Nip the crab, going
      round and round the wreck, because he can only run sideways. “I give up!” he pants. “Take me
      along, and you can have my sail.” {recall}
    recall:
      of: plug
      read: “It isn't another plug, {heroes}. I checked.”
      after:
        wave: “Your wave washed it up.”
        drip: “The warm water shrank it, though.”
    moments:
      - of: plug
        read: Who has the plug's link? Hold it up! It clips Captain Nip on, like a seat belt.
    aim: make Grandpa Paddle faster
    tasks:
      - id: sail
        name: Fix the sail to Grandpa Paddle
        needs: [making, thinking]
        about: [science]
        success: The current fills it, and his wrinkles flap. “So this is fast!”
        wow: You overtake his own snore.
        fail: It flaps in your face, then makes him a cape. He feels so splendid that he speeds up.
        late: The rock has pulled ahead.
        consequence: busted-lip
  - id: knot
    name: Eight legs, one knot
    place: octopus-bow
    read: >
      Paddle passes a seahorse! He passes the rock! But what's this? Mrs Tangle the octopus has
      taken the bend too fast, and tied all eight legs in a bow. “Go on, dears,” she sighs. “I'll
      keep.” Grandpa Paddle stops. He always stops.
    aim: bring Mrs Tangle too
    choice: Will you untie her, or tow her along, bow and all?
    tasks:
      - id: untie
        name: Stop and untie her
        needs: [patience, making]
        success: Six, seven, eight legs! It is a very big hug.
        fail: Now you are in the knot too, for ages. Then she sneezes it undone.
        consequence: bored
        ending: The Queen saw you stop. The Kindness Cup is so big that you can bath in it.
        then: catapult
      - id: tow
        name: Tow her along
        needs: [strength, steering]
        about: [water]
        success: She bobs behind you like a balloon, cheering.
        fail: Twang! She lands on your head, and you steer into a whelk.
        consequence: booboos
        ending: Mrs Tangle still has her bow, so she wins Best Dressed.
        then: kite
  - id: catapult
    name: Twang!
    place: coral-reef
    cast: [octopus]
    read: >
      “Now let me help you, dears.” She holds two corals, and stretches like a catapult. “Is this
      allowed?” asks Grandpa Paddle, climbing in.
    aim: catch up with the others
    tasks:
      - id: aim
        name: Aim a turtle
        needs: [throwing, thinking]
        about: [science]
        success: PYOING! You pass four racers, and yesterday.
        fail: PYOING! You bounce off a clam, a cliff and a conger eel, screaming. But forwards!
        consequence: scared
    then: jellies
  - id: kite
    name: Octopus overhead
    place: octopus-kite
    read: >
      She bobs up, out of the water, and the wind catches her. She is a kite! Ladies and gentlefish,
      the turtle is WATER-SKIING!
    aim: stay on the course
    tasks:
      - id: ski
        name: Fly an octopus
        needs: [steering, bravery]
        about: [outdoors]
        success: You swoop over four racers, and dive back in.
        fail: You go so far that you can see your own house. Then the wind turns.
        consequence: homesick
  - id: jellies
    name: Jellyfish crossing
    place: jelly-crossing
    read: >
      STOP! A lollipop fish holds up a sign. Four hundred baby jellyfish are crossing, two by two,
      on their way to nursery. The last one has stopped to look at a pebble.
    aim: clear the crossing
    puzzle:
      read: >
        The lollipop fish keeps the score. “You have overtaken nine racers, but then one overtook
        you. What place are you in?”
      answer: Second. From tenth up to first, then back one.
      right: “Second! I've never even seen second,” says Grandpa Paddle.
      wrong: “No, second.” Grandpa Paddle has to have a little sit down.
    tasks:
      - id: dawdler
        name: Help the last jellyfish across
        needs: [kindness, patience]
        about: [animals]
        success: You teach it to march, and off it wobbles. Can you march like a jelly?
        wow: It gives you the pebble.
        fail: It shows you the pebble. It is a very good pebble. In the end, Nip carries you both across.
        consequence: distracted
  - id: finish
    name: The last little bit
    place: shell-palace
    cast: [turtle, pufferfish]
    read: >
      There is the ribbon! Only Baron Puff is ahead, and he has stopped to practise his winner's
      speech. But Paddle is slowing! “That's all my paddle used up,” he puffs. “You'll have to be my
      flippers.”
    aim: catch up with Baron Puff
    tasks:
      - id: paddle
        name: Be his flippers, and sprint
        needs: [running, strength]
        about: [water]
        together: Sit one behind another, and paddle in time. Left! Right! Left!
        alone: Sit behind the grown-up, and paddle in time. Left! Right! Left!
        success: You draw level, in a great whoosh of bubbles!
        fail: You spin round and round, and draw level tail first, giggling.
    showdown:
      name: Neck and no neck
      opponent: pufferfish
      read: “...and most of all I thank myself. OI!” The Baron puffs up to fill the lane.
      press: {name: Paddle like mad, needs: running}
      hold: {name: Dodge the prickles, needs: steering}
      moves:
        push: He lets out some air, and zooms like a balloon.
        trick: He sings Grandpa Paddle a lullaby.
        guard: He swims sideways, being wide.
      consequence: tired
      win: You duck underneath him. The crowd goes wild!
      lose: He shoots ahead, and straight into the cake tent. The way is clear!
endings:
  - id: first
    name: By a nose
    read: >
      The crowd ROARS. Grandpa Paddle stretches out his long, long neck... and wins! “It's still
      daytime,” he says. “Is that a party? Is there always a party? {heroes}, show me how to dance.”
      How does a turtle dance?
  - id: teatime
    name: In time for tea
    read: >
      He has one tiny nap, and everybody passes, even the rock. Then he crosses the line. Last, but
      BEFORE BEDTIME! “{heroes}, there's cake? Ninety-nine years, and nobody told me about the
      cake!”
  - id: snore
    name: So very nearly
    lost: true
    read: >
      One flipper from the ribbon, he starts to snore. The party packs up. The Queen leaves the
      ribbon where it is. “He'll get there, {heroes}.”
    put_right:
      name: Wake Grandpa Paddle
      read: First, somebody has a race to finish.
      needs: [performing, strength]
      success: Over he goes! It is breakfast time, and that is before bedtime.
      fail: He rolls over in his sleep, and across the line. It counts!
reward:
  name: Reef Racer
  keepsake: The scallop medal
  icon: 🏅
  text: It says, “Nobody was left behind.”
  helps: running
