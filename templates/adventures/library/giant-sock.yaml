title: The Sock That Fell from the Sky
world: castle
icon: 🧦
minutes: 25
summary: A giant's smelly sock must go home. Hold your nose until it is washed.
tokens:
  name: Flowers
  icon: 🌼
  read: All the flowers have fainted. Whenever you do well, you wake one, and pick it.
scenes:
  - id: flump
    name: Who put out the sun?
    place: village
    cast: [giant-sock, solemn-king]
    read: >
      Flump. Everything goes dark, and smells of cheese. An enormous sock has landed on the village!
      Hold your nose! King Plop the frog crawls out. “It's Mumble the giant's. {heroes}, please take
      it back. Please take it back NOW.”
    clue: “A moth bit right through it, when it was folded in half, and in half again.”
    aim: get the sock off the village
    tasks:
      - id: roll
        name: Roll up the sock, on one breath
        needs: [strength, patience]
        about: [tidying]
        success: Done! The village cheers, through its nose.
        wow: The mice are sorry to see it go.
        fail: You breathe in. Pooh! Your powers wilt. The sock rolls itself up, ashamed.
        heroic: You roll it so fast that the smell gets left behind.
        consequence: lost-power
  - id: pigs
    name: The royal pigs
    place: stone-bridge
    cast: [royal-pig]
    read: >
      The bridge is full of royal pigs, in little velvet capes. They think that the sock smells
      WONDERFUL, and they won't budge. “They only move for apples,” says the pig girl. “Or you could
      ride the big one. Nobody ever has.”
    aim: get the sock past the pigs
    choice: Will you throw apples, or ride the big pig?
    tasks:
      - id: apples
        name: Throw apples to clear the way
        needs: [throwing, strength]
        about: [animals]
        success: Off they gallop, capes flying. The last one bumps the sock into the river.
        fail: An apple bounces back. Bonk! You knock the sock into the river.
        consequence: busted-lip
        ending: The fish send you a postcard. They have moved to Spain.
        then: river
      - id: ride
        name: Ride the big pig
        needs: [steering, bravery]
        about: [animals]
        success: Charge! You thunder off, towing the sock.
        fail: You cross the bridge underneath the pig, but you do cross it.
        consequence: skinned-knees
        ending: Sir Oinkalot will give you a ride whenever you like.
        then: battle
  - id: river
    name: The good ship Sock
    place: sock-river
    read: It floats! You climb aboard. Ahead of you, the fish are getting out of the river, and walking.
    aim: bring the sock to the bank
    tasks:
      - id: rapids
        name: Steer a sock down the rapids
        needs: [steering, strength]
        about: [water]
        success: Heel to the left! Toe to the right! The rocks duck.
        fail: You wash up in the toe. It is dark and cheesy, and not at all like home.
        consequence: homesick
    then: tub
  - id: battle
    name: Sir Oinkalot
    place: tournament
    read: >
      You charge straight into the royal tournament. Twelve knights lower their lances. Then the
      smell gets into their helmets, and can't get out.
    aim: get through the tournament
    tasks:
      - id: joust
        name: Joust with a sock
        needs: [bravery, steering]
        success: Twelve knights faint. Clang! The pig is knighted. Arise, Sir Oinkalot!
        fail: You fall off. The pig wins by himself, and nobody claps you. Arise, Sir Oinkalot!
        consequence: hurt-feelings
  - id: tub
    name: Wash day
    place: wash-tub
    cast: [peg-goose]
    read: >
      “Halt!” It is Sergeant Honk the goose, with a peg on her beak. “Ponging in a public place!
      There's a rule about that!” {recall} She has filled the biggest tub in the kingdom. The sock
      tries to creep away.
    recall:
      of: lost-crown
      read: “{heroes}! First magpies, and now this.”
      after:
        mummy: “And those chicks call me Grandad.”
        lodgers: “And those chicks never rode on MY hat.”
    aim: get the sock clean
    tasks:
      - id: stamp
        name: Jump in, and stamp the sock clean
        needs: [running, strength]
        about: [washing]
        together: Everybody into the tub, and stamp! Knees up! Faster!
        alone: Into the tub with the grown-up, and stamp! Knees up! Faster!
        success: Well! It was red all along. You can let go of your nose.
        fail: Bubbles EVERYWHERE! You can't stop. But you can let go of your nose.
        consequence: hyper
  - id: foot
    name: One cold foot
    place: cold-foot
    read: >
      By the beanstalk, a huge bare foot is dangling from the clouds, blue with cold. “I threw it
      away,” says a sad voice. “It's moth-eaten, and my toe gets lonely out there.”
    moments:
      - of: lost-crown
        read: Who has the magpie's feather? Hold it up! It makes a splendid needle.
    aim: mend the sock
    puzzle:
      read: “Is there only one hole?” he asks. The moth took just one bite. How many holes must you look for?
      answer: Four, one in each layer. Eight, for front and back, is right too.
      right: You find them all.
      wrong: Four! You can see daylight.
    tasks:
      - id: darn
        name: Mend the sock with bean string
        needs: [making, patience]
        about: [tidying]
        success: In, out, in, out. Better than new!
        wow: You sew on a smile, for the toe.
        fail: You sew all afternoon, and make an extra pocket. Now the toe has its own bedroom.
        late: An icicle has grown on his heel.
        consequence: tired
  - id: truth
    name: Somebody has to say it
    place: cloud-top
    cast: [barefoot-giant]
    read: >
      Mumble the giant lifts you up. “Nobody ever visits me when my boots are off,” he says. “I
      can't think why. Can you?” Oh dear. It wasn't only the sock.
    aim: get his feet washed
    tasks:
      - id: tell
        name: Tell him kindly about his feet
        needs: [kindness, bravery]
        about: [honesty, talking]
        success: How do you put it? “You can wash FEET?” He dips them in a rain cloud.
        wow: “Only a real friend would tell me.”
        fail: “THEY PONG!” you blurt, and feel awful. He laughs until he cries, and that washes them.
    showdown:
      name: Toe wrestling
      opponent: barefoot-giant
      read: On with the sock! “Careful,” says Mumble. “I'm ticklish.” Everybody wiggle your toes!
      press: {name: Pull the sock, needs: strength}
      hold: {name: Dodge the toes, needs: running}
      moves:
        push: “Hee hee HEE!” His foot goes up, with you on it.
        trick: This little piggy goes to market. That one treads on you. Ow!
        guard: He curls up all five toes, like a hedgehog.
      consequence: booboos
      win: Over the heel, and up. Snug!
      lose: He kicks you into a cloud. The sock flies up, comes down, and lands on his foot.
endings:
  - id: posy
    name: Sweet as a daisy
    read: >
      You tuck a flower between every toe. He smells so lovely that the whole village climbs up for
      a sniff. “Visitors! Thank you, {heroes}!” Then he looks around. “Now, where are my pants?” Far
      below, something goes flump.
  - id: snug
    name: Together again
    read: >
      Mumble wiggles all five toes. “Together again. Thank you, {heroes}.” He sticks your flowers
      behind his ear. You are halfway home when he calls, “Does the OTHER sock need a wash?”
  - id: shrunk
    name: A bit of a squeeze
    lost: true
    read: >
      Ping! The sock shrinks as it dries, and pops off. Now it only fits his big toe. “Never mind,
      {heroes},” says Mumble, through chattering teeth.
    put_right:
      name: Stretch the sock
      read: First, a giant has four cold toes.
      needs: [strength, patience]
      success: It stretches, and stretches, and fits. Snug!
      fail: A cow walks in by mistake, and stretches it perfectly. Snug!
reward:
  name: Sock Returner
  keepsake: The giant's wool
  icon: 🧶
  text: As strong as a rope. It has been washed.
  helps: strength
