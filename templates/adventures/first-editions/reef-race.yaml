title: The Great Reef Race
world: sea
icon: 🐢
minutes: 25
summary: A race with the slowest turtle in the sea. At the end, the children decide whether winning matters.
scenes:
  - id: start
    name: Ready, steady, snore
    place: beach
    cast: [turtle, crab, octopus]
    read: >
      Grandpa Paddle the turtle has been in the Great Reef Race ninety-nine times, and never once finished
      before bedtime. “This year I have a crew,” he says. “Climb on, {heroes}.” GO! Mrs Tangle the octopus
      whooshes off. Captain Nip the crab scuttles off. Grandpa Paddle nods off.
    tasks:
      - id: push
        name: Push a sleeping turtle down the beach
        needs: [strength]
        success: He slides into the sea like a bar of soap. “Are we winning?” he asks.
        fail: You flop down, puffing. Then the tide comes in and floats you off. “Good plan,” he says.
        consequence: tired
  - id: jellies
    name: Jellyfish crossing
    place: coral-reef
    read: >
      Stop! A lollipop fish is holding up a sign. Four hundred baby jellyfish are crossing the reef, two by two,
      on their way to nursery. The last one has stopped to look at a pebble. Oh dear, {hero}. This could take
      all day.
    tasks:
      - id: dawdler
        name: Get the last jellyfish moving
        needs: [kindness, performing]
        about: [animals, jokes]
        success: You teach it a marching song, and it wobbles off in time. Can you march like a jelly?
        fail: It shows you the pebble. It is a very good pebble. In the end, you carry them both across.
      - id: bounce
        name: Bounce across on the big jellyfish
        needs: [running]
        about: [water]
        success: Boing, boing, boing! “Mind how you go,” say the mums and dads.
        fail: Boing, boing, splat. A jellyfish dad wipes your nose, and pops you on the other side.
        late: You get counted with the babies, and have to wear a name badge.
  - id: shortcut
    name: The short cut
    place: shipwreck
    cast: [turtle, crab]
    read: >
      You are still last. But here is Captain Nip, going round and round the wreck, because he can only run
      sideways. “I give up!” he puffs. “Take me with you, and you can have that old sail. There's a short cut
      through the ship, too. It's ever so dark.”
    tasks:
      - id: sail
        name: Fix the sail to Grandpa Paddle
        needs: [making, thinking]
        about: [outdoors]
        success: The current fills it, and his wrinkles flap. “So this is fast!” he says.
        fail: It wraps round him like a cape. He feels so splendid that he paddles twice as hard.
      - id: dark
        name: Lead the way through the dark ship
        needs: [bravery, noticing]
        about: [dark]
        success: In at the porthole, out at the funnel. You have passed six seahorses and a shark!
        fail: Something slimy touches your leg! It is a sock. You shoot out so fast that you pass everyone.
        consequence: scared
  - id: knot
    name: Eight legs, one knot
    place: seaweed-forest
    cast: [turtle, octopus]
    read: >
      Only Mrs Tangle is ahead. And here she is, with all eight legs tied in a bow. “Go on, dears,” she sighs.
      “I'll keep.” You can see the finish. Grandpa Paddle has waited a hundred years for this. “You decide,
      {hero},” he says. “Ask the crew.”
    choice: Will you stop and untie her, or tow her along behind you, bow and all?
    tasks:
      - id: untie
        name: Stop and untie her
        needs: [making, patience]
        about: [outdoors, healing]
        success: Six, seven, eight legs! A shrimp swims past you, but Mrs Tangle gives you an eight-armed hug.
        fail: Now you are in the knot too. A shrimp swims past. Then she sneezes, and it all comes undone.
        ending: The shrimp came first. But the Queen saw you stop, and the Kindness Cup is much bigger.
      - id: tow
        name: Tow her along
        needs: [strength, throwing]
        about: [water]
        success: She bobs behind you like a balloon, cheering.
        fail: The rope goes twang, and she lands on Grandpa Paddle's head. She makes a lovely hat.
        ending: You came first, by a nose! Mrs Tangle still has her bow, so she wins Best Dressed.
  - id: finish
    name: The last little bit
    place: shell-palace
    cast: [turtle]
    read: >
      There is the palace, and there is the ribbon! The Queen of the Sea is waving her hanky. But Grandpa Paddle
      is slowing down. “That's all my paddle used up,” he puffs. “You'll have to be my flippers.”
    tasks:
      - id: paddle
        name: Paddle for the finish
        needs: [running, strength]
        about: [water]
        together: Sit one behind another, and paddle in time. Left! Right! Left!
        alone: Captain Nip takes one side and you take the other. Paddle in time with the grown-up!
        success: Over the line you go, in a great whoosh of bubbles!
        fail: You spin round and round, and cross the line tail first. It still counts!
ending: >
  Grandpa Paddle looks around. “It's still daytime,” he says. “Is that a party? Is there always a party?” He has
  missed it ninety-nine times. “{heroes}, show me how to dance.” How does a turtle dance?
reward: {name: Reef Racer, icon: 🏅, text: A medal made from a scallop shell. Nobody was left behind.}
