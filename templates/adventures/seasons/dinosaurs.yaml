# What lasts, and from which night. A story may rely on earlier nights, but never on a branch.
#   always  Auntie Noodle minds the nest. Flap lands badly. Bagsy claims whatever she sees.
#   1  Pudding has hatched.
#   2  Nobody runs from Mr Rumble, who is shy. The beetle dances on a log.
#   3  Auntie Noodle has a caterpillar for a scarf.
#   4  The volcano talks, and has stopped sneezing.
#   5  Pudding has slept at the bats' cave. Gerald is her rock, and never speaks or moves.
#   6  Mr Rumble has a gap, and can whistle.
#   7  Bagsy has been given something, and has friends.
title: The Great Valley Picnic
rival: oviraptor
cast:
  oviraptor: Bagsy
  egg: The egg
  tap-beetle: Tippy
  purring-parcel: The parcel
  sniffly-volcano: The volcano
  cuddly-rock: Gerald
  little-bat: Flit
  tooth-fairy: The tooth fairy
  walking-bush: Just a bush
  cosy-diplodocus: Auntie Noodle
  gappy-t-rex: Mr Rumble
  cured-volcano: The volcano
  sobbing-t-rex: Mr Rumble
  shy-t-rex: Mr Rumble
places: [rumble-tail, rumble-nose, rumble-back, snoring-hill, tooth-castle, bagsy-heap,
         weather-drawer, signpost, other-mountains, rock-heap, rolled-waterfall, heap-top,
         valley-nest, spotty-stones, frog-choir, stuck-raptors, frilly-copycat, munched-signpost,
         hanky-kite, doctor-clonk, flying-tortoise, big-blow, king-gerald, three-tunnels,
         garden-show, toothbrush-birds, tooth-see-saw, fish-queue]
read: >
  Once a year, all of Dinosaur Valley has a picnic. But Bagsy the oviraptor thinks that whatever she
  sees is hers. “Bagsy the blanket! Bagsy the teapot, the ball, the umbrella, the trumpet and the
  cake tin!” Six things gone, and seven nights to go. Can there be a picnic without them?
nights:
  - story: runaway-egg
    read: >
      Bagsy drags back the picnic blanket. “That egg looked cold,” she sniffs. “I'm not being nice.”
      Five things to go! Then, far away, something ROARS.
  - story: terrible-roar
    read: >
      Bagsy crawls out of the teapot. “I wasn't hiding. You can have it. It's too small for not
      hiding in.” Four to go! But what is that purring?
  - story: air-mail
    read: >
      The ball rolls back, with a note. “Broken. Nobody throws it back. Bagsy.” You throw it back.
      She stares. She returns it. Three to go! Somewhere, somebody sniffles.
  - story: volcano-cold
    read: >
      Bagsy holds the umbrella over you, all the way home. “By accident,” she says, and leaves it.
      Two to go! Meanwhile, Pudding is packing a very small bag.
  - story: sleepover
    read: >
      Bagsy brings the trumpet. “I had eleven big sisters,” she whispers. “If I didn't shout first,
      I got nothing.” One to go! And whose tooth is wobbling?
  - story: tooth
    read: >
      Bagsy hands over the cake tin. That is everything! “Now I've got nothing that anybody wants,”
      she says. “So who will sit with me?” She has a Terrible Idea.
  - story: dinosaurs-finale
    read: >
      Blanket, teapot, ball, umbrella, trumpet, cake tin. And from now on, at every picnic for a
      hundred million years, one more thing. A place saved for Bagsy.
