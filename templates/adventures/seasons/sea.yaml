# What lasts after each night, and so what a later one may rely on:
#   1 Humphrey has his song.  2 The plug is back.  3 Grandpa Paddle has finished a race.
#   4 Humphrey keeps the coat.  5 Grandpa Paddle has his bucket, and Doris is known.
#   6 Mrs Tangle dances.  7 Everybody learns that Baron Puff is Titch; until then only the letters hint at it.
title: Letters from Titch
rival: pufferfish
cast:
  pufferfish: Baron Puff
  tiny-fish: A tiny fish
  sea-plug: The plug
  wreck-monster: The monster
  seagull: Doris
  shark: Nibbles
  dancing-shoes: The shoes
  dancing-octopus: Mrs Tangle
places: [old-net, sea-tunnel, open-sea, jelly-crossing, giant-clam, whale-bed, sea-ballroom,
         cloud-top, plug-hat, low-plughole, octopus-bow, x-island, x-spot, pot-plant, fish-school,
         loud-coconut, fallen-queen, sardine-swirl, octopus-kite, snoring-rock, dolphin-show,
         tunnel-eyes, eel-cave, turtle-mum, seahorse-family, tango-table, swordfish-door,
         titch-party, fainted-gull]
read: >
  A bottle has washed up, no bigger than your thumb. Inside is a tiny letter. “Dear anybody. I am
  very small, and I would like a friend. Love from Titch.” Who can Titch be? “Never heard of him!”
  booms Baron Puff the pufferfish, who always looks as if he is holding his breath. “Make way for a
  BIG fish!”
nights:
  - story: whale-song
    read: >
      Clink! Another tiny bottle. “I heard the singing. I would have joined in, but I was holding my
      breath. Love from Titch.” The letter is full of little prickle holes.
  - story: plug
    read: >
      Clink! “Thank you for bringing the plug back. I tried to help, but I got a sore bottom. Love
      from Titch.” Baron Puff swims by, with a cushion.
  - story: reef-race
    read: >
      Clink! “You stopped for somebody small. Would you stop for me? Love from Titch.” Baron Puff
      has ink on his fin. “It's jam,” he says.
  - story: night-light
    read: >
      Clink! “I get scared too. I'm scared that nobody will notice me. Love from Titch.” “What would
      you tell him?” asks Baron Puff. “I'm just wondering.”
  - story: treasure
    read: >
      Clink! “He threw away a big pearl, and kept a little bucket! Can small things really be best?
      Love from Titch.” Baron Puff swims past, and forgets to shout.
  - story: eight-shoes
    read: >
      Clink! “If she can be brave, so can I. Please come to my birthday tea. Love from Titch.” Do
      you think you know who it is? Whisper it!
  - story: sea-finale
    read: >
      Clink! One last bottle. “Dear friends. I have nothing to write, because I can tell you
      tomorrow. I just like writing ‘Dear friends’. Love from Titch.”
