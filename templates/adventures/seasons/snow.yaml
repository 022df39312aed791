# What lasts, and from which night. A story may rely on earlier nights, but never on a branch.
#   always  Flurry turns everything into a contest. When she is beaten, she says it didn't count.
#   1  Pickle flies under water, and says “Nearly!”. Big Muffle is hiding, so nobody sees him.
#   2  Big Muffle has been found.
#   3  Mr Parsnip's nose is called Kevin.
#   4  Mizzle the cloud has been thanked, and it snows.
#   5  Big Muffle has a jumper, and his fur is growing back.
#   6  The heroes have painted the sky. The Admiral is out of his door.
#   7  Flurry has lost, and her ears are still on.
title: The Hare Who Never Lost
rival: snow-hare
cast:
  snow-hare: Flurry
  furry-sofa: Just a sofa
  noseless-snowman: Mr Parsnip
  baby-reindeer: The reindeer
  snow-cloud: Mizzle
  polar-bear: The polar bear
  shy-jumper: The jumper
  trimmed-yeti: Big Muffle
  jumper-yeti: Big Muffle
  stuck-admiral: Admiral Whiskers
  big-sulk: The Sulk
  wet-hare: Flurry
places: [flying-underwear, furry-tree, furry-island, mud-patch, frozen-words, bath-slope,
         sky-ladder, stuck-walrus, snow-podium, inside-snowball, grumpy-band, furry-drift,
         brown-signpost, mud-slope, bare-mountain, bath-hill, rolling-cabin, icy-shore, sunset,
         fishing-hole, bendy-tree, penguin-catapult, glassy-floor, tiny-ice-hole, ice-mirrors,
         two-trails, wolf-cubs, baby-carrot, flake-workshop, fluff-and-note, moose-snowball,
         sunset-and-glow, brush-wood, painted-sky]
read: >
  Flurry the hare wins everything. She wins at breakfast. She wins at having a bath. “I win!” she
  shouts, and if she doesn't, it didn't count. In seven nights it will be the Snow Games, where
  everything counts. Flurry has never, ever lost. So why does she look so worried?
nights:
  - story: flying-penguin
    read: >
      Flurry sidles up. “That penguin flopped and flopped. Does it hurt, not winning? I'm asking for
      a friend.” She hops off, past a sofa that you never noticed before.
  - story: hidden-yeti
    read: >
      “If somebody lost,” says Flurry, “would people still come and look for her?” What do you tell
      her? Just then a snowman goes by, looking oddly flat in front.
  - story: nose
    read: >
      “His nose fell off, and he was still him,” says Flurry. “I heard that when you lose, your EARS
      fall off.” She checks hers. Drip. Is the snow melting?
  - story: snowflake
    read: >
      Flurry has been hunting for the best snowflake ever. “They're all different, and none of them
      is winning,” she says. “They don't seem to mind.” Far off, scissors snip.
  - story: haircut
    read: >
      “He looked silly, and you still liked him,” says Flurry. “Is that just for yetis?” She waits a
      long time for your answer. Mmm. Can you smell pancakes?
  - story: lights
    read: >
      Flurry gazes up for a whole hour, and forgets to win at it. “The Games are next,” she
      whispers. “Will you be there? Whatever happens?”
  - story: snow-finale
    read: >
      Before long, Flurry wins lots of games, and loses lots, and is asked to play every day. When
      she comes ninth at snap, you can hear her laughing from here.
