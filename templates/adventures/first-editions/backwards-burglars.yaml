title: The Backwards Burglars
world: castle
icon: 🧸
minutes: 25
summary: A burglary in reverse. The heroes break into a giant's tower to put something back.
scenes:
  - id: confess
    name: A very big mistake
    place: village
    cast: [dragon]
    read: >
      “Psst! {heroes}!” Cinder the little dragon is trying to hide a teddy bear as big as a bus. “It's the
      giant's. I only wanted one cuddle, and then I sort of flew home with it. He can't sleep without it, and
      it's nearly his nap time. Will you help me un-steal it?”
    tasks:
      - id: disguise
        name: Disguise the teddy to get it through town
        needs: [making, performing]
        about: [art, games]
        success: What is it wearing? “Good morning, madam,” says the baker.
        fail: The hat falls off. Everyone thinks it is a parade, and marches you to the beanstalk with drums.
  - id: beanstalk
    name: Going up
    place: beanstalk
    cast: [dragon]
    read: >
      The beanstalk goes up through the clouds. The teddy was easy to bring down, but it does not want to go up.
      Cinder flaps. Nothing happens. Who will take a rope to the top, {hero}?
    tasks:
      - id: climb
        name: Climb up with the rope
        needs: [running, bravery]
        about: [climbing, outdoors]
        success: Leaf by leaf, up you go. The cloud tastes of peppermint.
        fail: You slip on a bean. A curly shoot catches you by the belt, and grows you to the top.
        consequence: skinned-knees
      - id: haul
        name: Haul up the teddy
        needs: [strength]
        about: [outdoors]
        together: Line up on a pretend rope. Pull when the grown-up says “Teddy!”, but not for “Ready!”
        alone: Cinder pushes from below. Pull when the grown-up says “Teddy!”, but not for “Ready!”
        success: Up it comes, ears first, wearing a bit of cloud.
        fail: The rope twangs. The teddy shoots past you, and you find it sitting on the giant's path.
  - id: maze
    name: The guard goose
    place: maze
    read: >
      In the middle of the hedge maze sits a goose in a helmet. “Nobody may take anything OUT of the tower,” she
      honks. “That's the rule.” She looks at the teddy. She looks at her rule book. She seems puzzled. Can you
      help her, {hero}?
    tasks:
      - id: goose
        name: Explain why the rule lets you in
        needs: [thinking, kindness]
        about: [talking, animals]
        success: “Taking things IN? There's no rule about that!” She salutes, and holds the gate.
        fail: She reads you all ninety rules, and sends herself to sleep. You step over her.
        consequence: tired
  - id: kitchen
    name: Spoons like boats
    place: kitchen
    cast: [dragon]
    read: >
      You squeeze in through the cat flap. The table is as tall as a church, and the floor is covered in giant
      cornflakes. From upstairs comes a slow, sad sniff. Cinder's wings droop. “That's my fault,” she whispers.
      “I feel all twisty inside.”
    tasks:
      - id: tiptoe
        name: Tiptoe through the cornflakes
        needs: [sneaking]
        success: Not one crunch. Show me how you did it!
        fail: CRUNCH. “Is that you, Tiddles?” calls the giant. Quick, everybody, say miaow!
        late: The giant's kitten finds you, and gives you a big, wet lick.
      - id: steady
        name: Help Cinder to be brave
        needs: [bravery, kindness]
        about: [stories]
        success: Have you ever had to say sorry? You tell her about it, and she stands up taller.
        fail: Your knees are knocking too. “At least it's both of us,” she says, and takes your hand.
  - id: bedroom
    name: Fee, fi, fo, sniff
    place: tower
    cast: [giant, dragon]
    read: >
      Mumble the giant is looking under his bed, in his pyjamas. “Mr Snuggles?” he says. “Did I do something
      wrong?” His back is turned. You could pop the teddy on the pillow, and he would never know.
    choice: Will you put it back in secret, or help Cinder to own up?
    tasks:
      - id: secret
        name: Put it back in secret
        needs: [throwing, sneaking]
        about: [tidying]
        success: Flump! Right on the pillow. “Mr Snuggles! You've been on holiday!”
        fail: It lands on his head. “Mr Snuggles!” he cries. “You can fly!”
        ending: Cinder still feels twisty, so she posts him a sorry letter. He writes back, “Come to tea.”
      - id: own-up
        name: Help Cinder to own up
        needs: [kindness, bravery]
        about: [honesty, talking]
        success: “I took him. I'm sorry.” Mumble thinks. “Haven't you got a teddy?” he asks. “Oh, you poor thing.”
        fail: It all comes out in a muddle, with smoke. But Mumble knows a sorry when he hears one.
        ending: Next morning, Cinder finds a parcel. Mumble has knitted her a teddy, just her size.
ending: >
  Soon the tower is rumbling with snores, and you slide all the way down the beanstalk. “{heroes},” says Cinder,
  “you are the worst burglars ever. You didn't get a thing.”
reward: {name: Backwards Burglar, icon: 🧸, text: A mask to wear whenever you put something back.}
