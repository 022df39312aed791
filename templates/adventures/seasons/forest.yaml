# What lasts, and from which night. A story may rely on earlier nights, but never on a branch.
# The nights go once round the year, from spring to spring.
#   always  A log crosses the stream. Socks plays the fiddle. Mr Diddle sells what is free.
#   1  Bumble has had his birthday.
#   2  Dibble is home, and Socks is her uncle.
#   3  Mrs Twoo has her glasses, and the worm has a pair of his own.
#   4  Bumble is well.
#   5  Conker has a blanket. Socks has a button.
#   6  Hazel the leaf is down, Conker has gone to bed, and it has snowed.
#   7  Mr Diddle's acorns are trees, and he charges nothing for them.
title: Mr Diddle's Fortune
rival: weasel
cast:
  weasel: Mr Diddle
  duckling: Dibble
  mother-duck: Mother Duck
  wise-worm: The worm
  holiday-snail: The snail
  cheeky-squirrel: The squirrel
  oak-leaf: Hazel
  north-wind: The North Wind
  spring-jar: The jar
  cake-hedgehog: Conker
  blinking-owl: Mrs Twoo
  trousered-fox: Socks
places: [bear-fur, empty-pond, beaver-bath, weasel-stall, bee-hive, leaf-heap, bare-oak, top-twig,
         winter-burrow, acorn-bank, fox-sink, giant-soup, duck-island, bear-door, autumn-burrow,
         autumn-oak, nut-stump, moonlit-oak, snowy-oak, snowy-stall, shaggy-bear, sad-bear,
         napping-bear, beaver-bridge, blackbird-choir, tail-bed, muddy-glasses, soup-picnic,
         mole-brambles, button-stool, three-swaps, mouse-beds, bouncing-cow, half-cuckoo,
         poorly-bear, mole-bath]
read: >
  Everything in Acorn Wood used to be free. Then along came Mr Diddle the weasel, who sells puddles,
  shade and Tuesdays. “That'll be three acorns!” Every night he buries his takings in a bare, brown
  field, where nothing can possibly happen to them. In one year, he says, he will have the biggest
  fortune in the wood.
nights:
  - story: early-bear
    read: >
      Mr Diddle buries today's acorns. Somebody has left him a party bun. He hunts all over
      it for the price. Then, from the fox's house, comes a “Peep!”
  - story: duckling
    read: >
      Dibble gives Mr Diddle a kiss. “What do I owe you?” he asks. “Peep.” He buries his acorns,
      very puzzled. Bonk! Was that an owl, hitting a tree?
  - story: spectacles
    read: >
      Mr Diddle's acorns look dusty, so he gives them a good wash, with a watering can. “Oh, you
      clever weasel,” says the worm. Far off, a bear sneezes.
  - story: soup
    read: >
      Mr Diddle catches the sniffles, and you bring him soup. “Free? What's the catch?” He tips the
      last drop on his field. The nights are getting chilly.
  - story: one-button
    read: >
      Mr Diddle worries that his acorns are cold, and tucks them up in dead leaves. He even sings to
      them. Soon every leaf in the wood has fallen, but one.
  - story: last-leaf
    read: >
      At bedtime, Mr Diddle digs up one acorn, to kiss it goodnight. He screams. It has
      grown a little white tail! Do you know why?
  - story: forest-finale
    read: >
      In the end, he was right. It is the biggest fortune in the wood, and still growing. Anybody
      may climb it. “That'll be...” says Mr Diddle. “That'll be lovely.”
