# Each world: its library adventures in the order to play them, who lives there, and where a scene can be.
# The ids of the cast and the places are the names of their drawings, in art/cast and art/places.
worlds:
  dinosaurs:
    name: Dinosaur Valley
    icon: 🦕
    adventures: [runaway-egg, terrible-roar]
    cast: {triceratops: Pudding, t-rex: Mr Rumble, diplodocus: Auntie Noodle, pterodactyl: Flap}
    places: [nest, fern-forest, river, volcano, cave, mud-swamp, waterfall]
  space:
    name: Outer Space
    icon: 🚀
    adventures: [nibbled-moon, star-bedtime]
    cast: {alien: Zib, robot: Sprocket, moon-rabbit: Mochi, little-star: Glimmer}
    places: [launch-pad, moon, asteroids, ringed-planet, space-station, comet, space-garden]
  sea:
    name: Under the Sea
    icon: 🐙
    adventures: [whale-song, reef-race]
    cast: {octopus: Mrs Tangle, whale: Humphrey, crab: Captain Nip, turtle: Grandpa Paddle}
    places: [beach, coral-reef, seaweed-forest, shipwreck, shell-palace, island, lighthouse]
  castle:
    name: Wobbly Castle
    icon: 🏰
    adventures: [backwards-burglars, enormous-bun]
    cast: {dragon: Cinder, giant: Mumble, unicorn: Marzipan, frog-king: King Plop}
    places: [castle, tower, stone-bridge, village, maze, kitchen, beanstalk]
  forest:
    name: Acorn Wood
    icon: 🌳
    adventures: [early-bear, one-button]
    cast: {bear: Bumble, owl: Mrs Twoo, hedgehog: Conker, fox: Socks}
    places: [big-oak, toadstools, pond, burrow, berry-bushes, log-bridge, picnic]
  snow:
    name: The Land of Snow
    icon: ⛄
    adventures: [flying-penguin, hidden-yeti]
    cast: {penguin: Pickle, yeti: Big Muffle, walrus: Admiral Whiskers, snowman: Mr Parsnip}
    places: [igloo, frozen-lake, snowy-mountain, pine-trees, ice-cave, sledge-hill, cabin]
