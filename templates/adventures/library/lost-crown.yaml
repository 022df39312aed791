title: The Crown with Eggs In
world: castle
icon: 👑
minutes: 25
summary: The heroes track down a thief, and then defend her in court.
tokens:
  name: Straws
  icon: 🌾
  read: Whenever you do well, you find a straw that the thief dropped.
scenes:
  - id: crime
    name: Bath-time robbery
    place: royal-bath
    cast: [teacup-king]
    read: >
      King Plop the frog is wearing a teacup. “My crown has been stolen, while I was in the bath!
      Without it, people think that I am just a frog. {heroes}, you are my detectives.” Make a
      magnifying glass with your fingers!
    clue: “It was on the soap dish,” he whispers. “Nobody else knows that.”
    aim: find a clue
    tasks:
      - id: search
        name: Search the royal bathroom
        needs: [noticing, patience]
        success: Aha! A black and white feather, on the window sill.
        wow: The rubber duck has an alibi.
        fail: You slip on the soap, and land nose first on a black and white feather.
        consequence: busted-lip
  - id: pond
    name: Just a frog
    place: frog-pond
    read: >
      You turn your back for one moment. “Poor little thing,” says a kind old lady, and pops the
      King in the pond. His teacup falls off. Fifty frogs look up at you. “I'm the King,” they all
      say.
    aim: find the real King
    tasks:
      - id: frogs
        name: Set the frogs a royal test
        needs: [thinking, patience]
        about: [animals]
        success: What is the test? Only one frog passes.
        wow: The other forty-nine curtsy.
        fail: You bow to forty-nine wrong frogs. The last one says, “About time.”
        late: He has been made captain of the swimming team.
        heroic: You hold up a fly. Only one frog asks for a knife and fork.
        consequence: bored
  - id: trail
    name: Two trails
    place: signpost
    read: >
      Something is glinting, on top of the far tower! Feathers lead to the bridge, and shiny spoons
      into the maze. “Poor little thing,” says a postman. You take the King back out of his bag.
      {recall}
    recall:
      of: enormous-bun
      read: “{heroes}, this is worse than my bun,” croaks the King.
      after:
        slices: “Or the popcorn.”
        cherry: “I never did find those cherries.”
    aim: follow a trail
    choice: Will you follow the feathers, or the spoons?
    tasks:
      - id: feathers
        name: Chase and catch the feathers
        needs: [running, throwing]
        success: You catch every one, right up to the bridge. Trip, trap...
        fail: You follow a chicken for a bit. Then you find the bridge. Trip, trap...
        consequence: distracted
        ending: The troll asks everybody your riddle. He tells them the answer first.
        then: troll
      - id: spoons
        name: Creep after the spoons
        needs: [sneaking, patience]
        success: Not one clink. Then something rustles.
        fail: Left, left, left... where is everybody? Oh, there. Something rustles.
        consequence: lonely
        ending: The hedge follows you home. It is in the garden now, keeping very still.
        then: hedge
  - id: troll
    name: The new troll
    place: stone-bridge
    cast: [small-troll]
    read: >
      Out jumps a very small troll. “Who's that trip-trapping over my... my...” He checks his hand.
      “Bridge! It's my first day. I haven't got a riddle.”
    aim: get the troll to let you cross
    tasks:
      - id: riddle
        name: Think up a riddle for him
        needs: [thinking, patience]
        about: [jokes, stories]
        success: He asks it. You know the answer! He is amazed.
        fail: “That's too hard,” he sniffs. He asks your name instead. You get it right first time.
        consequence: hurt-feelings
    then: court
  - id: hedge
    name: The hedge that cheats
    place: giggling-hedge
    read: >
      A hedge picks up its roots, and shuffles in front of you. You go the other way. So does the
      hedge. It is trying not to giggle.
    aim: get past the hedge
    tasks:
      - id: dodge
        name: Pretend to go left, and go right
        needs: [running, performing]
        about: [games]
        success: It falls for it, and then it falls over. You are through!
        fail: It wins nine times. You stamp. It does a victory dance, and you slip past.
        consequence: angry
  - id: court
    name: Order! Order!
    place: tower
    cast: [magpie, guard-goose]
    read: >
      At the tower, Mrs Glint the magpie is sitting on something pointy.
      “Stealing!” cries Sergeant Honk the goose. “There's a rule about that!” Mrs Glint stands up.
      In the crown are three eggs. “My nest blew away. This was the only thing the right shape.”
    puzzle:
      read: >
        “I was asleep all morning,” calls her big sister, indoors. “I never went near his soap dish,” calls her
        middle sister. Which one helped?
      answer: The middle one. Only a thief would know about the soap dish.
      right: “Bother,” she says, and gives back the soap.
      wrong: The middle one hiccups a bubble. She knew about the soap dish!
    showdown:
      name: The trial
      opponent: guard-goose
      read: “She must go to prison for a whole afternoon!” Who will speak up for Mrs Glint? Shout “Objection!”
      press: {name: Speak up for her, needs: kindness}
      hold: {name: Stand your ground, needs: bravery}
      moves:
        push: The Sergeant bangs the table. She has brought one specially.
        trick: She calls a surprise witness. It is herself, in a wig, for hours.
        guard: “She did it. Did, did, times a hundred.”
      consequence: bored
      win: “Not guilty,” she sniffs, “because of eggs.”
      lose: “Guilty! She must sit still until they hatch.” Mrs Glint can manage that.
  - id: eggs
    name: Three small eggs
    place: crown-nest
    cast: [teacup-king, magpie]
    read: >
      King Plop, wearing his teacup again, looks at the eggs. “Poor little things,” he says. “We
      can't just tip them out.” Now, what could you make from straw?
    moments:
      - of: enormous-bun
        read: Who has the golden spoon? Hold it steady! It is just right for an egg-and-spoon rescue.
    aim: give the eggs a new home
    tasks:
      - id: nest
        name: Build a big, strong nest
        needs: [making, strength]
        about: [outdoors]
        success: What is it lined with? She tries it, and sighs with joy.
        wow: It has a porch.
        fail: All your work goes lopsided. The King props it up with his slipper.
      - id: move
        name: Pass the eggs along, slowly
        needs: [patience, throwing]
        about: [animals]
        together: Pass a pretend egg from hand to hand. Slowly!
        alone: Pass a pretend egg to the grown-up. Slowly!
        success: One, two, three, safe and warm. Tap, tap, tap...
        fail: Crack! Oh no! But it's all right. It is cracking from the inside.
endings:
  - id: mummy
    name: Case closed
    read: >
      Cheep! Cheep! Cheep! The King salutes the nest, and puts on his crown. “{heroes}, at last
      somebody will know who I am.” Three chicks look up at him. “Mummy!” they say.
  - id: lodgers
    name: Room on top
    read: >
      Cheep! Three chicks try the nest, but it isn't shiny. They hop back into the crown, so the
      King wears it, chicks and all. “Walk slowly, {heroes},” he whispers. “They're nodding off.”
  - id: windy
    name: A puff of wind
    lost: true
    read: >
      Cheep! Whoosh! A gale rocks the nest. Three chicks dive into the crown. “Keep it for now,”
      sighs the King. On the way home, {heroes}, he is put in three ponds.
    put_right:
      name: Tie the nest down
      read: First, the King is tired of ponds.
      needs: [making, strength]
      success: It holds! Three chicks hop in, and the King has his crown.
      fail: You tie it to the Sergeant. Three chicks hop in, and the King has his crown.
reward:
  name: Royal Detective
  keepsake: The magpie's feather
  icon: 🪶
  text: It tickles when you are near a clue.
  helps: noticing
