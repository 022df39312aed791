title: The Parcel That Purred
world: dinosaurs
icon: 📦
minutes: 25
summary: Flap has bent a wing, so the heroes deliver a parcel that keeps growing.
tokens:
  name: Purrs
  icon: 💗
  read: Whenever you do well, the parcel purrs. Let's hear you purr!
scenes:
  - id: crash
    name: Special delivery
    place: volcano
    cast: [pterodactyl, purring-parcel]
    read: >
      “Look out, {heroes}!” CRASH! Flap the pterodactyl has landed. {recall} “Ow! I've bent my wing.
      Will you take this to Auntie Noodle?” The label says DO NOT TICKLE, DO NOT WET, DO NOT FEED.
      The parcel hops on to your foot.
    clue: It is two hands long, and every hiccup makes it twice as long.
    recall:
      of: terrible-roar
      read: “Why, it's {heroes}, who scratched Mr Rumble!”
      after:
        queue: “That scratching ring is still going round.”
        tea: “He drinks everything through a straw now.”
    aim: look after Flap's wing
    tasks:
      - id: bandage
        name: Bandage Flap's wing
        needs: [kindness, making]
        about: [healing]
        success: A leaf, a bow, and a kiss. What do you think is in the parcel?
        wow: He asks you to do the other wing too.
        fail: You are so busy watching the parcel that you bandage his beak. “Mmf,” he says.
        consequence: distracted
  - id: crossing
    name: Do not wet
    place: river
    read: >
      Oh dear. A wide, wet river. There are some stepping stones, and one of them blinks. There is
      also a heap of logs, and you feel an invention coming on.
    aim: keep the parcel out of the river
    choice: Will you ask the stepping stones nicely, or invent the bridge?
    tasks:
      - id: ask
        name: Ask the stepping stones
        needs: [kindness, bravery]
        about: [talking, animals]
        success: They are crocodiles, and nobody has ever said please. They line up at once.
        fail: They smile. Crocodiles! So many teeth! You are across before you have finished screaming.
        consequence: scared
        ending: The crocodiles start a ferry. The fare is one “please”.
        then: mud
      - id: bridge
        name: Invent the bridge
        needs: [making, thinking]
        about: [science]
        success: It works! What will you call it?
        fail: It floats off with you on it, and bumps the far bank. You have invented the boat!
        consequence: booboos
        ending: Dinosaurs come for miles to try your invention. Some even stay dry.
        then: copycat
  - id: mud
    name: Do not tickle
    place: stuck-raptors
    read: >
      Three little raptors are stuck in the swamp. “We were told not to jump in mud. So we hopped.”
      They see the parcel, and wiggle their tickly claws.
    aim: free the raptors, with no tickling
    tasks:
      - id: pull
        name: Pull them out by their tickly hands
        needs: [strength, patience]
        about: [outdoors]
        success: Shloop, shloop, shloop! They salute, which keeps their hands busy.
        wow: Even their socks are clean.
        fail: They pop out, and tickle you instead. You can't stop wriggling for a mile.
        consequence: hyper
    then: lunch
  - id: copycat
    name: Stop copying me
    place: frilly-copycat
    read: >
      A small, frilly dinosaur blocks the path. You step left. So does she. “Excuse me,” you say.
      “Excuse me,” she says. Grown-up, copy everything!
    aim: get past the copycat
    tasks:
      - id: trick
        name: Keep dancing until she is out of the way
        needs: [performing, patience]
        about: [games]
        success: Show me! She copies it beautifully, and ends up behind you.
        wow: She posts herself, to be like the parcel.
        fail: “I give UP!” you shout, and stamp off. “I give UP!” She stamps off. Oh!
        consequence: angry
  - id: lunch
    name: Do not feed
    place: fern-forest
    cast: [oviraptor, purring-parcel]
    read: >
      Munch. The parcel has eaten a fern. It has eaten the label that said DO NOT FEED. Hic! Hic!
      Hic! Now it is galloping off, towards Bagsy the oviraptor, who thinks that everything is hers.
    puzzle:
      read: That was three hiccups, its first today. How many hands long is the parcel now?
      answer: Sixteen. Two, four, eight, sixteen.
      right: You cut just enough string.
      wrong: Your string is the wrong length. The parcel eats it.
    moments:
      - of: terrible-roar
        read: Who has Tippy's boot? Tap it! Inside the parcel, a great many feet tap back.
    aim: catch the parcel
    tasks:
      - id: catch
        name: Catch the front end
        needs: [throwing, running]
        about: [games]
        success: Got it! The back end arrives a little later.
        wow: It licks you, through the paper.
        fail: You skid, and catch the back end. It will have to do.
        late: It has eaten a hedge as well.
        consequence: skinned-knees
    showdown:
      name: Pass the parcel
      opponent: oviraptor
      read: >
        “Bagsy!” She starts to sing. “It's pass the parcel. Whoever has it when I stop keeps it.”
      press: {name: Toss it about, needs: throwing}
      hold: {name: Listen for the end, needs: noticing}
      moves:
        push: Bagsy sings faster and faster and faster.
        trick: She stops. No, that was only a breath! What a cheat!
        guard: She passes it sooo slowly that moss grows on it.
      consequence: angry
      win: She runs out of puff, and you have the parcel! “Bagsy the string, then.”
      lose: She wins! The parcel nibbles her tail. “Take it AWAY,” says Bagsy.
  - id: neck
    name: Sign here, please
    place: valley-nest
    cast: [diplodocus]
    read: >
      You find Auntie Noodle the diplodocus, shivering by the nest. “My neck is cold, and there's so
      much of it,” she croaks. Everybody guess what you have brought! The parcel bursts. Out
      tumbles the longest, woolliest caterpillar in the world. “I'm a SCARF,” it says.
    aim: get the scarf on Auntie Noodle
    tasks:
      - id: up
        name: Carry one end to the top
        needs: [strength, bravery]
        about: [climbing]
        success: Up and up, until you are eye to eye. “Hello, dear.”
        fail: Halfway up, there is nobody about but a cloud. The scarf goes on without you.
        heroic: You run straight up her neck. “Hello, dear.”
      - id: wind
        name: Run round and round, and tie a bow
        needs: [running, making]
        together: Hold hands, and walk in a ring around the grown-up.
        alone: Walk three times round the grown-up.
        success: Ninety turns, and a bow under her chin.
        fail: You wind yourself in too. It is so cosy that you yawn.
endings:
  - id: kiss
    name: First class
    read: >
      The scarf purrs so hard that her neck thaws from end to end. Down it comes, to give you a
      kiss. “Just what I ordered, {heroes}.” Go on, you can tickle it now.
  - id: wiggle
    name: Second class
    read: >
      The scarf purrs, and her neck thaws in patches. It comes down in a zigzag. “Thank you,
      {heroes},” says Auntie Noodle. “I've always wanted to see round corners.”
  - id: returned
    name: Try again tomorrow
    lost: true
    read: >
      The scarf is worn out. It slithers down, and curls up in its wrapping. “Let it rest,
      {heroes},” croaks Auntie Noodle. “I'll admire the sky.”
    put_right:
      name: Wake the scarf
      read: First, Auntie Noodle's neck is still cold.
      needs: [kindness, patience]
      success: One tickle, and up it goes, purring. Her neck bends!
      fail: It chases you up her neck, and stays there. Warm at last!
reward:
  name: Dinosaur Postie
  keepsake: Flap's stamp
  icon: ✉️
  drawing: flap-stamp
  text: He is upside down. It is very like him.
  helps: steering
