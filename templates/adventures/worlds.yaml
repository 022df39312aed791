# Each world: the stories that a seed picks from, who lives there, and its places.
# The ids of the cast and the places are the names of their drawings, in art/cast and art/places.
# A world's season, in the folder `seasons`, puts its stories in order and may add to both.
worlds:
  dinosaurs:
    name: Dinosaur Valley
    icon: 🦕
    rolled: [volcano-cold, tooth, sleepover, air-mail]
    cast: {triceratops: Pudding, t-rex: Mr Rumble, diplodocus: Auntie Noodle, pterodactyl: Flap}
    places: [nest, fern-forest, river, volcano, cave, mud-swamp, waterfall]
  space:
    name: Outer Space
    icon: 🚀
    rolled: [runaway-puppy, robot-birthday, fallen-star, gravity]
    cast: {alien: Zib, robot: Sprocket, moon-rabbit: Mochi, little-star: Glimmer}
    places: [launch-pad, moon, asteroids, ringed-planet, space-station, comet, space-garden]
  sea:
    name: Under the Sea
    icon: 🐙
    rolled: [plug, treasure, eight-shoes, night-light]
    cast: {octopus: Mrs Tangle, whale: Humphrey, crab: Captain Nip, turtle: Grandpa Paddle}
    places: [beach, coral-reef, seaweed-forest, shipwreck, shell-palace, island, lighthouse]
  castle:
    name: Wobbly Castle
    icon: 🏰
    rolled: [lost-crown, giant-sock, rainbow, rescue]
    cast: {dragon: Cinder, giant: Mumble, unicorn: Marzipan, frog-king: King Plop}
    places: [castle, tower, stone-bridge, village, maze, kitchen, beanstalk]
  forest:
    name: Acorn Wood
    icon: 🌳
    rolled: [last-leaf, spectacles, soup, duckling]
    cast: {bear: Bumble, owl: Mrs Twoo, hedgehog: Conker, fox: Socks}
    places: [big-oak, toadstools, pond, burrow, berry-bushes, log-bridge, picnic]
  snow:
    name: The Land of Snow
    icon: ⛄
    rolled: [nose, lights, haircut, snowflake]
    cast: {penguin: Pickle, yeti: Big Muffle, walrus: Admiral Whiskers, snowman: Mr Parsnip}
    places: [igloo, frozen-lake, snowy-mountain, pine-trees, ice-cave, sledge-hill, cabin]
# The creatures and places of the starters' stories, which are in no world.
elsewhere:
  cast: {small-dragon: Flicker, circus-octopus: Oona, knitting-ghost: The ghost, clock-mouse: Father Mouse}
  places: [bun-boat]
