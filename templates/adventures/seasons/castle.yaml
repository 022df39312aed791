# What lasts after each night, and so what a later one may rely on:
#   1 Cinder has a teddy.  2 She can do more than candles.  3 The King has his crown, and three chicks have hatched.
#   4 Mumble washes his feet.  5 Petunia says please.  6 Marzipan has one grey ear.
#   7 Sergeant Honk laughs, which she never does before. The castle wobbles because it joins in.
title: Why Does the Castle Wobble?
rival: guard-goose
cast:
  guard-goose: Sergeant Honk
  giant-teddy: Mr Snuggles
  big-bun: The bun
  magpie: Mrs Glint
  small-troll: The new troll
  giant-sock: The sock
  royal-pig: The big pig
  rusty-knight: Sir Clankalot
  princess: Princess Petunia
  grey-unicorn: Grey Marzipan
  bucket-dragon: Cinder
  teacup-king: King Plop
  peg-goose: Sergeant Honk
  barefoot-giant: Mumble
  pram-dragon: Cinder
  grey-eared-unicorn: Marzipan
  solemn-giant: Mumble
  solemn-king: King Plop
  pants-goose: Sergeant Honk
places: [signpost, giant-bed, royal-bath, chocolate-stall, crown-nest, wash-tub, two-doors,
         toy-stairs, tea-party, jelly-bridge, castle-feet, giant-tower, giant-stairs, sock-river,
         giant-cornflakes, purple-bun, candle-bun, frog-pond, giggling-hedge, tournament, cold-foot,
         paper-aeroplane, pony-knights, peeling-sky, peacock, rainbow-soup, important-ducks,
         whoopee-cushions, loaf-prop, battlements]
read: >
  Wobbly Castle wobbles, and nobody knows why. The soup slops. The King falls out of bed. “There's a
  rule about that!” says Sergeant Honk the goose, who has ninety-three rules, and has never been
  seen to smile. She is going to find out what makes the wobble, and ban it. Can you find out first?
nights:
  - story: backwards-burglars
    read: >
      Later on, Cinder giggles. The castle wobbles! “It's teddies,” says Sergeant Honk. “Rule
      ninety-four. No teddies.” Two furry ears are poking out of her helmet.
  - story: enormous-bun
    read: >
      The King burps, and everybody laughs. Wobble! “It's buns,” says Sergeant Honk. “Rule
      ninety-five. No buns.” It is hard to hear, because her beak is full.
  - story: lost-crown
    read: >
      Next day, a chick tickles the King. Hee, hee! Wobble! “Rule ninety-six. No chicks,” says
      Sergeant Honk. She says it very quietly, so as not to wake them.
  - story: giant-sock
    read: >
      The whole village is chuckling. Wobble! “Rule ninety-seven. No socks.” Sergeant Honk's beak
      twitches. A very odd noise starts to come out, and she runs away.
  - story: rescue
    read: >
      One night, Petunia laughs in her sleep. Wobble! “Rule ninety-eight. No tea parties,” says
      Sergeant Honk. Then she asks, “What are they like?” Guessed what makes the wobble? Don't tell!
  - story: rainbow
    read: >
      Back comes Sergeant Honk. “Rule ninety-nine. No soup.” Marzipan snorts. Wobble! The Sergeant
      checks her notes. “Oh,” she says sadly. “It isn't soup at all.” She turns to page one hundred.
  - story: castle-finale
    read: >
      Before long, Sergeant Honk writes a new book, with one rule. “Everybody gets a turn at being
      silly.” And ever after, the castle wobbles the whole kingdom to sleep.
