title: Who Pulled Out the Plug?
world: sea
icon: 🛁
minutes: 25
summary: The sea is going down the plughole. At every stop, the children show how low it has got.
tokens:
  name: Buckets of sea
  icon: 💧
  read: Whenever you do well, you save one bucketful of sea.
scenes:
  - id: glug
    name: Glug
    place: plug-hat
    read: >
      Glug, glug, glug. The sea is getting smaller! Captain Nip the crab has a big, round, rubber
      hat, with a chain. “Do you like it, {heroes}? It was just lying there, in a hole.” Oh dear.
      That is not a hat. What is it?
    clue: He is wearing it upside down.
    aim: get the plug moving
    tasks:
      - id: hat
        name: Get him to give up his hat
        needs: [kindness, bravery]
        about: [talking, honesty]
        success: “ME? Oh, barnacles.” He will take it straight back, on his head.
        wow: He even says sorry to a puddle.
        fail: “You're just jealous!” So you bring the plug with him under it.
        buy: He would sell it for all your pocket money, and deliver it.
        consequence: hurt-feelings
  - id: net
    name: Up to your chin
    place: old-net
    read: >
      Glug! You wade in, and the sea only comes up to your chin. Show me! An old net blocks the
      way. A queue of fish is tutting. “It's been like this since Monday,” says a cod. Nip backs
      away. “After you.” {recall}
    recall:
      of: whale-song
      read: “You're good at unsticking things, {heroes}. You got Humphrey's Boom out of my cannon!”
      after:
        concert: “Then it blew my socks off. All six.”
        hum: “And it made a lovely little tune.”
    moments:
      - of: whale-song
        read: Who has Humphrey's shell? Hold it up! There is some spare sea inside. Pour it out!
    aim: get past the net
    choice: Will you roll it up, or make it into a trampoline?
    tasks:
      - id: roll
        name: Roll up the net
        needs: [strength, making]
        about: [tidying]
        success: Heave! The fish stream through, and carry you along.
        fail: You roll yourself up in it. The fish unroll you, tutting.
        consequence: angry
        ending: The cod posts the net to a fisherman, with a very stiff letter.
        then: puddle
      - id: bounce
        name: Make a trampoline, and bounce
        needs: [making, running]
        about: [games]
        success: Boing! Over goes the whole queue, in the right order.
        fail: Boing! Over you go, and land on one foot and a cod.
        consequence: sprained-ankle
        ending: There is still a queue for your trampoline, but nobody tuts.
        then: palace
  - id: puddle
    name: Up to your tummy
    place: coral-reef
    cast: [whale]
    read: >
      Glug! Up to your tummy. Humphrey the whale is lying across the path, mostly out of the water.
      “My top is going crispy,” he says.
    aim: keep Humphrey wet
    tasks:
      - id: splash
        name: Throw water over a whole whale
        needs: [throwing, kindness]
        about: [water]
        success: “Aaah. Left a bit.” He lifts his tail to let you by.
        fail: By the time his tail is wet, his nose is dry. A rain cloud takes over.
        consequence: tired
    then: swirl
  - id: palace
    name: Fish out of water
    place: fallen-queen
    read: >
      Glug! Up to your tummy. At the palace, the Queen of the Sea has fallen over. “How do you
      people do this WALKING?”
    aim: get the Queen to deeper water
    tasks:
      - id: walk
        name: Teach a mermaid to walk
        needs: [patience, kindness]
        success: Left, right... she has no right. So you teach her to hop.
        fail: She falls over ninety times, and you wait. Then she rolls there.
        consequence: bored
  - id: swirl
    name: Up to your knees
    place: sardine-swirl
    read: >
      Glug! Up to your knees. Beside the wreck, the last of the sea is swirling round and round.
      Some sardines are going round too, shouting “Wheee!” The smallest one is getting very near the
      middle.
    aim: save the smallest sardine
    tasks:
      - id: sardine
        name: Dash in for the sardine
        needs: [running, bravery]
        about: [water]
        success: Got him! “Again!” he says.
        wow: You save his teddy, too.
        fail: Round you go, nine times, and shoot out with a sardine in your ear. “Again!” you both say.
        late: His nine brothers want a turn at being saved.
        heroic: You run round the other way, so fast that the swirl stops.
        consequence: hyper
  - id: hole
    name: Up to your toes
    place: low-plughole
    cast: [sea-plug, pufferfish]
    read: >
      Glug! Up to your toes. “Make way for a BIG fish!” cries Baron Puff the pufferfish, and sits in
      the plughole. It makes a very rude noise, and spits him out. “I was only measuring it,” he
      says.
    aim: get the plug into the hole
    puzzle:
      read: >
        Since the beach, a wave has flipped the plug over twice, a cod once, and Nip three times.
        Which way up is it now?
      answer: Upside down, as it began. Six flips change nothing.
      right: You flip it once more. Perfect!
      wrong: Captain Nip reads the label. It says OTHER WAY, SILLY.
    tasks:
      - id: jump
        name: Jump on the plug
        needs: [running, strength]
        together: Stand up, count to three, and all sit down at once!
        alone: The sardines pile on too. Count to three, and sit down with a bump!
        success: Thunk! In it goes.
        fail: You bounce off. Captain Nip gives it one tiny tap. Thunk!
        consequence: booboos
    showdown:
      name: Plug rodeo
      opponent: sea-plug
      read: But the plug liked being a hat. It got to see places. It starts to buck!
      press: {name: Bounce it down, needs: strength}
      hold: {name: Ride it, needs: steering}
      moves:
        push: It rears up on a great big burp.
        trick: It tickles your feet with its chain.
        guard: It goes all slippery, like soap.
      consequence: hyper
      win: The plug sighs, and settles. You promise to send it postcards.
      lose: It throws you off, does a somersault, and lands in the hole by mistake.
  - id: bare
    name: A bare head
    place: island
    cast: [crab]
    read: No glug. Listen! None at all. But somebody is sniffing. “I felt tall in that hat,” says Captain Nip.
    aim: make Captain Nip feel tall
    tasks:
      - id: new-hat
        name: Make Captain Nip a new hat
        needs: [making, kindness]
        about: [art]
        success: What is it like? He admires it from both sides.
        wow: It has an upstairs.
        fail: Your lovely hat is much too big. He moves in, and calls it a house.
endings:
  - id: wave
    name: The great big wave
    read: >
      You tip out your buckets. Toes, knees, tummy, chin... WHOOSH! You surf all the way home. “Good
      work, {heroes},” says Nip. “Now, I saw a lovely walking stick. It says HOT, and it turns.”
      What do you tell him?
  - id: drip
    name: Drip, drip, drip
    read: >
      Your buckets don't quite fill it, so Captain Nip turns a funny handle that he found. By
      bedtime the sea is full, and lovely and warm. “{heroes},” he says, “what does HOT mean?”
  - id: leak
    name: One more glug
    lost: true
    read: >
      Glug. Oh no. The plug is crooked, and the sea stays a paddling pool. The fish borrow baths for
      the night. “Tomorrow, {heroes},” says Nip.
    put_right:
      name: Straighten the plug
      read: First, the fish would like their sea back.
      needs: [strength, making]
      success: Thunk! The sea fills right up to the top.
      fail: You trip over the chain. Thunk! Up comes the sea.
reward:
  name: Saver of the Sea
  keepsake: The plug's link
  icon: 🔗
  text: One link from the great chain. It is not a hat.
  helps: strength
