# What lasts, and from which night. A story may rely on earlier nights, but never on a branch.
#   always  Sprocket minds the space station. Zib sells pop. Inspector Splodge forbids things.
#   1  The heroes have a rocket. Mochi gives tea parties, and puts the Moon back afterwards.
#   2  Glimmer has been to sleep in the dark.
#   3  Biscuit, Zib's comet, is home.
#   4  The Down is on. The station's cat is called Major Tum.
#   5  Glimmer is back in the Great Bear, and knows that she was missed.
#   6  Sprocket has had a birthday, and knows what they are for.
#   7  The Inspector is allowed.
title: The Great Space Inspection
rival: inspector
cast:
  inspector: Inspector Splodge
  comet-puppy: Biscuit
  space-cat: Major Tum
  space-sheep: A space sheep
  chewing-alien: Chewing Zib
  damp-star: Glimmer
  wailing-rabbit: Mochi
places: [moon-nibbled, garden-gate, moon-cradle, milky-way, black-hole, big-handles, giant-sock,
         space-signpost, paddling-pool, space-fridge, pink-fog, great-bear, robot-party, space-post,
         not-yet, edge-of-space, lost-property, big-stamp, big-box, moon-dough, chewed-saucer,
         hundred-cups, bubble-rings, green-cup, star-burp, buried-pluto, yesterday,
         floating-breakfast, backwards-handle, sock-cow, coming-down, phut-rocket, star-pictures,
         tickle-plant, planet-jam]
read: >
  Inspector Splodge has five hands, a peaked cap and a big rubber stamp. “Who said there could be
  all this Space?” he asks. He has seven things on his list. If even one is NOT ALLOWED, Space must
  close. Thunk! Can you show him that everything belongs?
nights:
  - story: nibbled-moon
    read: >
      The Inspector checks his list. “One. The Moon. Keeps changing shape. Not al...” Mochi pops a
      cake in his mouth. “Mmf. Allowed.” Next on the list are the stars.
  - story: star-bedtime
    read: >
      “Two. Stars. Left on all night,” whispers the Inspector. He sleeps with a night light himself.
      He ticks them, very quietly. Next, comets. Did something just bark?
  - story: runaway-puppy
    read: >
      “Three. Comets. No brakes.” All five of his hands have been licked. Nobody was ever pleased to
      see him before. Tick. Next, he must inspect Down.
  - story: gravity
    read: >
      “Four. Down. Makes things drop.” But Splodge wants a cat on his lap, and laps need Down. Tick.
      Next, the pictures in the sky. Is one missing something?
  - story: fallen-star
    read: >
      “Five. Star pictures. Nothing like bears.” Tick. “They missed her,” he says. “I wonder what
      that is like.” Next, robots. He can't find a birthday on Sprocket's form.
  - story: robot-birthday
    read: >
      “Six. Robots.” Tick. Splodge has found a party hat. Then he reads number seven, and goes pale
      lilac. He leaves without a word. What can it be?
  - story: space-finale
    read: >
      Number seven on the list is “Inspectors”. You tick it yourself. Space stays open, for ever!
      Look out of the window tonight. All of that is allowed. And so are you.
