title: The Fox Who Was a Mummy
world: forest
icon: 🐥
minutes: 25
summary: >
  A lost duckling thinks that she is a fox. She needs duck lessons, from people who have never been
  ducks.
tokens:
  name: Duck lessons
  icon: 🦆
  read: Whenever you do well, Dibble learns a little about being a duck.
scenes:
  - id: sink
    name: Peep!
    place: fox-sink
    cast: [fox, duckling]
    read: >
      Look, {heroes}! Socks the fox has a duckling on his tail. “Help,” he whispers. {recall} “Can
      you manage a duck? This is Dibble. She thinks I'm her mummy. I've sat in the sink all morning,
      but she only wants to be a fox.” “Grr,” says Dibble, and pounces on the soap.
    clue: Her eggshell says, “One of six.”
    recall:
      of: early-bear
      read: “{heroes}! You managed a whole bear!”
      after:
        floating: “My hat from his party is still up a tree.”
        helping: “He's still thanking me.”
    aim: show Dibble how ducks walk
    tasks:
      - id: waddle
        name: Hop and waddle, to show her how
        needs: [running, performing]
        about: [animals]
        together: Everybody up! Knees bent, elbows out, and waddle round the table.
        alone: Knees bent, elbows out, and waddle round the table with the grown-up.
        success: She waddles out of the door. So does Socks. It suits him.
        wow: A passing goose gives you nine out of ten.
        fail: You all waddle into the door. She copies that perfectly.
        consequence: busted-lip
  - id: stream
    name: Off with the bridge
    place: beaver-bridge
    read: >
      A beaver is about to walk off with the log bridge. “I'm borrowing it for my bathroom,” she
      says. “Come and have a swim!” Across the stream, some blackbirds are giving singing lessons.
      Dibble can't swim, or quack.
    aim: get Dibble to a teacher
    choice: Will you try the beaver's bath, or jump across to the blackbirds?
    tasks:
      - id: carry
        name: Carry the wobbly end of the bridge
        needs: [strength, bravery]
        success: It makes a lovely towel rail. She promises to put it back.
        fail: Dibble helps, by sitting on it. You are worn out.
        consequence: tired
        ending: Dibble never swims without her bath hat.
        then: bath
      - id: jump
        name: Jump the stream
        needs: [running, bravery]
        about: [outdoors]
        success: Over! The frogs put up a little sign about it.
        fail: Nearly! The beaver bats you the rest of the way with her tail.
        consequence: booboos
        ending: The blackbirds have a new song. It goes “Quack”.
        then: choir
  - id: bath
    name: Foxes don't float
    place: beaver-bath
    read: >
      The bathroom leaks everywhere, which is how beavers like it. Dibble won't get in unless Mummy
      does. Socks gets in, and sinks.
    aim: get Dibble swimming
    tasks:
      - id: float
        name: Make a fox float
        needs: [making, thinking]
        about: [water, science]
        success: Eleven sponges do it. Dibble paddles round him, growling happily.
        fail: You start playing with the bubbles. Meanwhile, Dibble swims down and rescues him.
        consequence: distracted
    then: shop
  - id: choir
    name: Tweet, grr, tweet
    place: blackbird-choir
    read: >
      “Tra-la-la,” sing the blackbirds. “Grr,” sings Dibble. “Quonk?” tries Socks. The choir
      mistress has to lie down.
    aim: get a quack out of Dibble
    tasks:
      - id: quack
        name: Show them a proper quack
        needs: [performing, patience]
        about: [music]
        success: Let me hear it! Dibble stares. “Grrrack,” she says.
        fail: “Is that a door?” asks a blackbird. Dibble tells him off. “Grrrack!”
        consequence: hurt-feelings
  - id: shop
    name: We could keep her
    place: tail-bed
    read: >
      The pond is just past these toadstools. Socks walks slower, and slower, and stops. Dibble is
      asleep in his tail. “I could get a bigger sink,” he says. “She needn't go home. Need she?”
    moments:
      - of: early-bear
        read: Who has the birthday honey? Give Socks a lick. It helps with lumps in the throat.
    aim: help Socks to do the right thing
    tasks:
      - id: truth
        name: Tell Socks the truth, gently
        needs: [kindness, bravery]
        about: [honesty]
        success: What do you say? He nods. “Somebody is missing her this much, too.”
        wow: He lets you carry the tail.
        fail: You want to keep her too. Then, far off, you hear somebody calling and calling.
        consequence: sad
  - id: mother
    name: PUT HER DOWN!
    place: pond
    cast: [mother-duck]
    read: >
      The reeds burst open. Mother Duck sees a fox with her baby, and charges like a speedboat. “PUT
      HER DOWN!” Socks tries to hide behind Dibble.
    puzzle:
      read: >
        Just before that, you counted sixteen legs under the reeds. Mother Duck and her other ducklings were there. The rest were frog legs. How many frogs?
      answer: One. Mother and five ducklings have twelve legs.
      right: He gets out of the way, just in time.
      wrong: Just one, and you are standing on his lunch.
    aim: keep Socks from being pecked
    tasks:
      - id: stand
        name: Stand firm in front of Socks
        needs: [bravery, strength]
        success: She skids to a stop, beak to nose with you.
        fail: You shut your eyes and squeak. She stops, to see what squeaked.
        heroic: You hold up one hand. The duck stops. So does the pond.
        consequence: scared
    showdown:
      name: The great splash
      opponent: mother-duck
      read: >
        She is too cross to listen, and starts splashing. Splash back, and shout,
        “He FOUND her!”
      press: {name: Splash and explain, needs: throwing}
      hold: {name: Stand and drip, needs: patience}
      moves:
        push: Both wings! That wave has a newt in it.
        trick: She dives, and pops up behind you. QUACK!
        guard: She turns bottom up, and can't hear a thing.
      consequence: scared
      win: She stops. “He sat in the SINK? For my baby?”
      lose: You are soaked. Then Dibble kisses Socks, and Mother Duck understands.
  - id: home
    name: A boat for a fox
    place: duck-island
    read: >
      The nest is out on an island. Dibble finds that she floats, and looks back. She won't go unless
      Socks comes to tuck her in.
    aim: get Socks to the nest
    tasks:
      - id: boat
        name: Build a boat from bark
        needs: [making, thinking]
        about: [outdoors]
        success: It has a leaf for a sail. Dibble leads the way.
        wow: It even has a sink.
        fail: It sinks to his middle, and he wades. You think of your own warm bath.
        late: Five ducklings swim out, and ask for tickets.
        buy: The frog would hire you his lily pad, for all your pocket money.
endings:
  - id: quack
    name: Top of the class
    read: >
      Dibble takes a deep breath. “QUACK!” Socks has something in his eye. “You can be her uncle,”
      says Mother Duck. “Come on Saturdays.” He smiles all the way home. “{heroes},” he says,
      “quack.”
  - id: grr
    name: A bit of both
    read: >
      Dibble hops into the nest, and whispers. “Grr,” say all six ducklings. “Well, nobody will
      bother US,” says Mother Duck. “You can be their uncle.” Socks is so proud, {heroes}, that he
      waddles.
  - id: followed
    name: Pitter, patter
    lost: true
    read: >
      Socks tucks her in, and you all walk home. Pitter, patter. Don't look round, {heroes}. “One
      night in the sink, then,” sighs Mother Duck, “and I'm coming too.”
    put_right:
      name: Be kind, and race Dibble home
      read: First, there are still two ducks in Socks's sink.
      needs: [kindness, running]
      success: You promise Saturdays with Uncle Socks. Home she goes!
      fail: You pull the plug by mistake. Home they go, and Uncle Socks visits.
reward:
  name: Honorary Duck
  keepsake: Socks's rubber duck
  icon: 🐥
  drawing: duckling
  text: He has a real one now. Squeeze it, and quack.
  helps: kindness
