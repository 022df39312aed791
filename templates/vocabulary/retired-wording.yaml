# Written by scripts/retired_wording.py. Each place has the checksums of the lines that releases had there.
adventure-pages.map.start: 5eb87a af28b0 da1a52
adventure-pages.rolls.axis: 5db304 e13fa2
adventure-pages.storybook.how: 2b95ae 767d09 c17f89 e6fe5f
adventure-pages.storybook.notes_icon: da0235
adventure-pages.storybook.shine: 0c0111 1595a6 309eb9 5747bd 6a2141 70b088 92ae0b
adventure-pages.storybook.shine_more: 37ef69 81ad7d be5e07 e3ff95
adventure-pages.storybook.tip_icon: b3cb4d
adventures/rolls/castle: ''
adventures/rolls/dinosaurs: ''
adventures/rolls/forest: ''
adventures/rolls/sea: ''
adventures/rolls/snow: ''
adventures/rolls/space: ''
adventures/worlds.worlds.castle.adventures: ''
adventures/worlds.worlds.dinosaurs.adventures: ''
adventures/worlds.worlds.forest.adventures: ''
adventures/worlds.worlds.sea.adventures: ''
adventures/worlds.worlds.snow.adventures: ''
adventures/worlds.worlds.space.adventures: ''
board.code: 0a4aff 5c73cd 665dfd b2b711 dc3d83
chop-chop-fitting.head_start: 12e686 8e4c1a cde297 e5e416
chop-chop-pages.card: 65f4f3 9292c6 a9142e d4f428
chop-chop-pages.guide.harm.health: 125f94 4a72ef 681185 8dd99a 9b49c9
chop-chop-pages.guide.harm.sanity: 1605ad 246bd3 6f55a5 8e60bc 922d66
chop-chop-pages.guide.harm.wealth: 2da5bb 58d1ba 66f58a f1b2a2
chop-chop-pages.sheet.recovery.health.slow: 7149f5 948076 9677be bd4b45
chop-chop-pages.sheet.recovery.sanity.slow: 22841c 2d29a4 66f0e4 6db383 8b7525
chop-chop-pages.sheet.recovery.wealth.slow: 06c32e 2274af cc5e3a fe2935
chop-chop-storybook.nothing_fits: 342f58 4e9ef3 af10bb bd795d
fitting.ask_one: 96e2b2 e35f53 eac032 eb2409
fitting.ask_two: 30252e 352c63 c77cd4 d0e90a
fitting.together: 42215e 7fe20f 8ac566 8c974b
kit.adventure.difficulty: 982157 c09f7e c0c91f fc0a0d
kit.adventure.helps: 394e74 8d4ba7 a6f067 c02f5e
kit.adventure.key: 4389d1 ab805d ead83c f4a05c
kit.adventure.risk: 501bdb 766ade b9617c bf6455
kit.adventure.sure: 4a2588 6b126c 9fd6a2 d25195
pirate-pages.decision.breaks_icon: b4a689
pirate-pages.decision.choice: 3bb216 871878 d3c2d4 d8f498
pirate-pages.guide.rules.details: 271084 4725a6 851aa3 be7c76
pirate-pages.spares: 0a0e1b 0d09a2 21b395 408f76 41c6e6 42498e 5089f2 5727b6 61e5ce 6331ad 73b1d8 80852a 862bfe
  90465a 9af980 9b84da 9e36ca b86bde be818c c59c09 c90054 d004ec d06a59 dbe578 df61e0 f00ec8 f27fae f50d93 fa615f
  fd3c6e
pirate-pages.tokens.glue: 7a180f a9e83a bc7d87 cea89e
pirate-pages.tokens.pocket: 003d04 27fcc0 5dadb6 618ae5 6c019b 8d9944 b7de58 c507c7 cb8787 d06a59 e39e9a
pirate-starter.rules.card: 25169e 3c0f03 523085 651cb9 68dbab 790dba 90465a f6dcda
pirate-starter.rules.catch: 2e07ed 6c02e8 6f1f41 761e55 7f8838 e35f74 e94b42 fce979
pirate-starter.rules.fire: 12c50e 1a7f51 50a821 5b3bba a227a3 c19dde e2044d e448ca
pirate-starter.rules.lose: 22283b 241363 56a8fb 960626
pirate-starter.rules.mend: 044233 2132fe 46d39b 7389be 8c098a bc78de d8b23c f611da
pirate-starter.rules.raid: 0e2799 598741 724da8 924702 98f754 bf70a3 d08052 d7ee74
pirate-starter.rules.roll: 0591fd 0f7856 1a3d09 2bdf19 2ce526 5ac955 5ae34f 643474 8e879d b0e2e2 d807d0 ddcb94 e9fa99
  ed8ada
pirate-starter.rules.run: 27ada4 764120 776388 7d0c2c 9b1b43 a56de4 f54fa4 fae302
pirate-starter.rules.shake: 434cad 50a821 7f6bc0 a14dfd a227a3 a9d907 c19dde e448ca
pirate-starter.rules.shut: 6385ce 7f2c6d 9d5b62 9e130f 9ea479 ab08e1 ba641c ece67c
pirate-starter.rules.smash: 352767 5417dc 6d7e89 78a2c6 b2e0e6 badb25 d795be e266a6
pirate-starter.rules.title: 1a59bb 28e392 7e7acd f11bf6
pirate-starter.rules.win: 0013c0 02b382 33116c 4059e5 4ab9c0 686303 b31358 d71ff3
pirate-starter.set_up.bridge: 1e9b5f 1f5fb0 51eb54 59e8e8
pirate-starter.set_up.needs.bricks: 1011e7 115e76 77f379 be4903
pirate-starter.set_up.needs.cells: 1fcb97 47bf10 6087d5 772ff3
rocket-house-fitting.care: 068f2a 67f588 a5426f c12107
rocket-house-fitting.head_start: 0274f1 16955f 4d1a94 53895d 755163 7d101d 9bbb7f dfe99d
rocket-house-fitting.two_axes: 358516 46e3a4 bb650f ea6bf9
rocket-house-pages.card: 65f4f3 9292c6 a9142e d4f428
rocket-house-pages.sheet.no_bank: 1186ad 840971 bcebd0 d91775
rocket-house-pages.sheet.optional: 2cab96 8d77a4 9c2dbc ef2b94
sips-fitting.head_start: 20f5bc 9e1dc6 9fac2a f29461
sips-pages.card.title: 1b13a4 7400de 99278f cd34f7
sips-pages.sheet.place: 544f19 705305 902f73 f5ea16
site.pirates.again: 1ea101 8d87b6 982748 cd2fc3
site.pirates.airlock: 1c9729 5367a5 666827 f0dd08
site.pirates.breaks: 2d438c 5a98dc b5752c c96ad3
site.pirates.five: 7808b4 8f668d 9de524 b0da31
site.pirates.holds: 2f76dc 77f942 b1ad0c e0905b
site.pirates.of: 825c95 ade46c b8bb36 f49d10
site.pirates.roll: 7068dc 82756f d7a9ae db3dbe
space-pirates.tables.choices.rows.1-3: 1b5311 39b5fa 73a98f 9a22b3 aac53e
space-pirates.tables.choices.rows.10-12: 31d6f2 33d136 3c938e 51374b d57f12
space-pirates.tables.choices.rows.4: 004533 11724b 3f23c1 b934d0 d42746
space-pirates.tables.choices.rows.5-6: 183c92 1f8169 72bf44 cf23b1 d6aa63
space-pirates.tables.choices.rows.7-8: 4f5f35 5dc2f4 c736a2 e66bd3 e6c757
space-pirates.tables.choices.rows.9: 224472 7e5fd9 8570c8 be717c db8dd3
space-pirates.tables.choices_d6.rows.1: 1b5311 39b5fa 73a98f 9a22b3 aac53e
space-pirates.tables.choices_d6.rows.2: 004533 11724b 3f23c1 b934d0 d42746
space-pirates.tables.choices_d6.rows.3: 074440 74e864 bd323f c47a6a d7dadd
space-pirates.tables.choices_d6.rows.4: 155e1a 204af9 5188c9 e41100 eaf4d9
space-pirates.tables.choices_d6.rows.5-6: 0d410b 5b5109 94f799 b02c02 e6a2d8
