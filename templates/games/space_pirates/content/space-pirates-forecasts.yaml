# Written by scripts/presets.py. A key is a fingerprint of the ship, crew and rules.
measured:
  "03fef983ee9e": {games: 2000, win_rate: 0.8445, unfinished_rate: 0.0, median_rounds: 42, median_minutes: 17}  # mission 1, 1
  "6930d039072f": {games: 2000, win_rate: 0.8565, unfinished_rate: 0.0, median_rounds: 22, median_minutes: 18}  # mission 1, 2
  "71d96e1568d8": {games: 2000, win_rate: 0.8545, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 18}  # mission 1, 3
  "f4f12ae70301": {games: 2000, win_rate: 0.839, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 18}  # mission 1, 4
  "74f6e89361b2": {games: 2000, win_rate: 0.8325, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 18}  # mission 1, 5
  "aae5439f3d22": {games: 2000, win_rate: 0.838, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 18}  # mission 1, 6
  "fbd073538564": {games: 2000, win_rate: 0.805, unfinished_rate: 0.0, median_rounds: 43, median_minutes: 18}  # mission 2, 1
  "a312eab49c5e": {games: 2000, win_rate: 0.818, unfinished_rate: 0.0, median_rounds: 22, median_minutes: 18}  # mission 2, 2
  "5b8f7e545f21": {games: 2000, win_rate: 0.8025, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 18}  # mission 2, 3
  "ae730a4b6275": {games: 2000, win_rate: 0.7895, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 18}  # mission 2, 4
  "4259631d16e4": {games: 2000, win_rate: 0.802, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 19}  # mission 2, 5
  "ab757c1ed216": {games: 2000, win_rate: 0.7915, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 18}  # mission 2, 6
  "a0550e759251": {games: 2000, win_rate: 0.9495, unfinished_rate: 0.0, median_rounds: 37, median_minutes: 15}  # mission 3, 1
  "ac48e4e21ec4": {games: 2000, win_rate: 0.904, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 11}  # mission 3, 2
  "b8722951989e": {games: 2000, win_rate: 0.872, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # mission 3, 3
  "ffbc36fb15a9": {games: 2000, win_rate: 0.856, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 14}  # mission 3, 4
  "a6eed30f4318": {games: 2000, win_rate: 0.882, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # mission 3, 5
  "08ecd14a9349": {games: 2000, win_rate: 0.8625, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # mission 3, 6
  "970d8b5d7a4d": {games: 2000, win_rate: 0.834, unfinished_rate: 0.0, median_rounds: 34, median_minutes: 14}  # mission 4, 1
  "deba85243b0c": {games: 2000, win_rate: 0.904, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 11}  # mission 4, 2
  "cd12f5ba66e9": {games: 2000, win_rate: 0.881, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 12}  # mission 4, 3
  "6dea0f8c5d62": {games: 2000, win_rate: 0.817, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 13}  # mission 4, 4
  "7c4924e5ae67": {games: 2000, win_rate: 0.818, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 14}  # mission 4, 5
  "4944890109c0": {games: 2000, win_rate: 0.8935, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 13}  # mission 4, 6
  "eab3d1086e1f": {games: 2000, win_rate: 0.768, unfinished_rate: 0.0, median_rounds: 19, median_minutes: 8}  # mission 5, 1
  "427fe6b41463": {games: 2000, win_rate: 0.8215, unfinished_rate: 0.0, median_rounds: 17, median_minutes: 14}  # mission 5, 2
  "cf317c7aa220": {games: 2000, win_rate: 0.834, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 15}  # mission 5, 3
  "5a2636349d3f": {games: 2000, win_rate: 0.8495, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 14}  # mission 5, 4
  "824673bd0dcc": {games: 2000, win_rate: 0.8025, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # mission 5, 5
  "e62d5dd6358f": {games: 2000, win_rate: 0.83, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # mission 5, 6
  "b73e3f4f51f3": {games: 2000, win_rate: 0.899, unfinished_rate: 0.0, median_rounds: 34, median_minutes: 14}  # mission 6, 1
  "9ea0795fd3ea": {games: 2000, win_rate: 0.885, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 11}  # mission 6, 2
  "79edfdf4e258": {games: 2000, win_rate: 0.845, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # mission 6, 3
  "b9db7a7382ef": {games: 2000, win_rate: 0.831, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 12}  # mission 6, 4
  "c4e49e37c581": {games: 2000, win_rate: 0.833, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 13}  # mission 6, 5
  "7062e116dba7": {games: 2000, win_rate: 0.839, unfinished_rate: 0.0, median_rounds: 5, median_minutes: 12}  # mission 6, 6
  "fe5f98ae2c67": {games: 2000, win_rate: 0.781, unfinished_rate: 0.0, median_rounds: 35, median_minutes: 14}  # mission 7, 1
  "abb496cc73df": {games: 2000, win_rate: 0.7975, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 12}  # mission 7, 2
  "e5f0711a7319": {games: 2000, win_rate: 0.746, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # mission 7, 3
  "3e9070ff6f42": {games: 2000, win_rate: 0.7445, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 13}  # mission 7, 4
  "dc719f9be399": {games: 2000, win_rate: 0.7985, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 13}  # mission 7, 5
  "b923faa97008": {games: 2000, win_rate: 0.778, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 13}  # mission 7, 6
  "063aba361187": {games: 2000, win_rate: 0.7615, unfinished_rate: 0.0, median_rounds: 45, median_minutes: 18}  # mission 8, 1
  "afdcc6f8662e": {games: 2000, win_rate: 0.9005, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 12}  # mission 8, 2
  "9534537aaa89": {games: 2000, win_rate: 0.854, unfinished_rate: 0.0, median_rounds: 12, median_minutes: 14}  # mission 8, 3
  "d3c167728154": {games: 2000, win_rate: 0.8235, unfinished_rate: 0.0, median_rounds: 10, median_minutes: 15}  # mission 8, 4
  "0970c7da7402": {games: 2000, win_rate: 0.8365, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # mission 8, 5
  "d67cc529d8a0": {games: 2000, win_rate: 0.9055, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # mission 8, 6
  "4ff6891b3163": {games: 2000, win_rate: 0.776, unfinished_rate: 0.0, median_rounds: 29, median_minutes: 11}  # mission 9, 1
  "bde98d34c423": {games: 2000, win_rate: 0.903, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 8}  # mission 9, 2
  "24ca1c8428a2": {games: 2000, win_rate: 0.8865, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 9}  # mission 9, 3
  "a0db7aa452f2": {games: 2000, win_rate: 0.869, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 9}  # mission 9, 4
  "094c4bc63206": {games: 2000, win_rate: 0.8775, unfinished_rate: 0.0, median_rounds: 5, median_minutes: 10}  # mission 9, 5
  "408fccd7d1df": {games: 2000, win_rate: 0.926, unfinished_rate: 0.0, median_rounds: 4, median_minutes: 8}  # mission 9, 6
  "33c5de519f7f": {games: 2000, win_rate: 0.867, unfinished_rate: 0.0, median_rounds: 44, median_minutes: 18}  # mission 10, 1
  "5e4b3b19a5d9": {games: 2000, win_rate: 0.87, unfinished_rate: 0.0, median_rounds: 18, median_minutes: 14}  # mission 10, 2
  "593cef8462cb": {games: 2000, win_rate: 0.898, unfinished_rate: 0.0, median_rounds: 12, median_minutes: 15}  # mission 10, 3
  "4b5224341897": {games: 2000, win_rate: 0.903, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 14}  # mission 10, 4
  "a21b774554c6": {games: 2000, win_rate: 0.855, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # mission 10, 5
  "dd7d5c86a17e": {games: 2000, win_rate: 0.8985, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # mission 10, 6
  "6fa16ec07eda": {games: 2000, win_rate: 0.729, unfinished_rate: 0.0, median_rounds: 28, median_minutes: 11}  # mission 11, 1
  "5d5b0a05d1ff": {games: 2000, win_rate: 0.8015, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 12}  # mission 11, 2
  "b71166bfa8a8": {games: 2000, win_rate: 0.818, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 11}  # mission 11, 3
  "95026e075ef6": {games: 2000, win_rate: 0.7915, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 11}  # mission 11, 4
  "dd63eac5dea0": {games: 2000, win_rate: 0.762, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 12}  # mission 11, 5
  "191e47c8ee6d": {games: 2000, win_rate: 0.7505, unfinished_rate: 0.0, median_rounds: 5, median_minutes: 12}  # mission 11, 6
  "9049288abfc3": {games: 2000, win_rate: 0.8085, unfinished_rate: 0.0, median_rounds: 47, median_minutes: 19}  # mission 12, 1
  "9d9c4fd1bc80": {games: 2000, win_rate: 0.7575, unfinished_rate: 0.0, median_rounds: 18, median_minutes: 15}  # mission 12, 2
  "10108a96c4c6": {games: 2000, win_rate: 0.8505, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # mission 12, 3
  "b1adf588a971": {games: 2000, win_rate: 0.7705, unfinished_rate: 0.0, median_rounds: 10, median_minutes: 16}  # mission 12, 4
  "4f2f5e11cdd5": {games: 2000, win_rate: 0.8005, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 16}  # mission 12, 5
  "5540e1085c12": {games: 2000, win_rate: 0.807, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 15}  # mission 12, 6
  "c19b143cffa3": {games: 2000, win_rate: 0.987, unfinished_rate: 0.0, median_rounds: 47, median_minutes: 19}  # full game | easy, 1
  "d8007dee3a97": {games: 2000, win_rate: 0.9675, unfinished_rate: 0.0, median_rounds: 18, median_minutes: 15}  # full game | easy, 2
  "5246f1623e2a": {games: 2000, win_rate: 0.981, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 16}  # full game | easy, 3
  "178e4a4d6438": {games: 2000, win_rate: 0.982, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 17}  # full game | easy, 4
  "3acb2187ef83": {games: 2000, win_rate: 0.987, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 17}  # full game | easy, 5
  "90958c0d9617": {games: 2000, win_rate: 0.972, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 17}  # full game | easy, 6
  "04860930d1fc": {games: 2000, win_rate: 0.844, unfinished_rate: 0.0, median_rounds: 40, median_minutes: 16}  # d6 only | normal, 1
  "63e304133190": {games: 2000, win_rate: 0.834, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 12}  # d6 only | normal, 2
  "6a0bf6e8e4e8": {games: 2000, win_rate: 0.8435, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # d6 only | normal, 3
  "3fb2cdb189bc": {games: 2000, win_rate: 0.844, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 13}  # d6 only | normal, 4
  "a32a15cf0056": {games: 2000, win_rate: 0.782, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # d6 only | normal, 5
  "aa64acc3d1e3": {games: 2000, win_rate: 0.7975, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 15}  # d6 only | normal, 6
  "72bdce696810": {games: 2000, win_rate: 0.5785, unfinished_rate: 0.0, median_rounds: 45, median_minutes: 19}  # d6 only | hard, 1
  "328f839a0c06": {games: 2000, win_rate: 0.578, unfinished_rate: 0.0, median_rounds: 19, median_minutes: 16}  # d6 only | hard, 2
  "9b7d318bb0bd": {games: 2000, win_rate: 0.5965, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 16}  # d6 only | hard, 3
  "2d6ef621fed9": {games: 2000, win_rate: 0.5715, unfinished_rate: 0.0, median_rounds: 10, median_minutes: 16}  # d6 only | hard, 4
  "bebf15ab3782": {games: 2000, win_rate: 0.6365, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 16}  # d6 only | hard, 5
  "0c2441e7277c": {games: 2000, win_rate: 0.611, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 16}  # d6 only | hard, 6
  "87662b28edf0": {games: 2000, win_rate: 0.952, unfinished_rate: 0.0, median_rounds: 22, median_minutes: 23}  # full game | classic, 1
  "ce3c2e2d6040": {games: 2000, win_rate: 0.8175, unfinished_rate: 0.0, median_rounds: 22, median_minutes: 27}  # d6 only | classic, 2
  "9d140ea827aa": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 17}  # full game | classic, 3
  "ef55ce5aec72": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 17}  # full game | classic, 4
  "e14b32219d8a": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 18}  # full game | classic, 5
  "44f972ab55c8": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 20}  # full game | classic, 6
  "975e3a2b4b5d": {games: 2000, win_rate: 0.966, unfinished_rate: 0.0, median_rounds: 23, median_minutes: 9}  # d6 only | easy, 1
  "3279a6da9341": {games: 2000, win_rate: 0.974, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 11}  # d6 only | easy, 2
  "3ef84392b7f0": {games: 2000, win_rate: 0.976, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 7}  # d6 only | easy, 3
  "054566447691": {games: 2000, win_rate: 0.962, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 9}  # d6 only | easy, 4
  "075f8428dec0": {games: 2000, win_rate: 0.974, unfinished_rate: 0.0, median_rounds: 4, median_minutes: 8}  # d6 only | easy, 5
  "4e3cf9312cbc": {games: 2000, win_rate: 0.972, unfinished_rate: 0.0, median_rounds: 5, median_minutes: 10}  # d6 only | easy, 6
  "22f670626e75": {games: 2000, win_rate: 0.68, unfinished_rate: 0.0, median_rounds: 29, median_minutes: 31}  # d6 only | classic, 1
  "12d610bdea50": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 20}  # d6 only | classic, 3
  "2eeb83168a25": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 19}  # d6 only | classic, 4
  "a2b4a64ee08a": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 20}  # d6 only | classic, 5
  "c6fa6a81755f": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 13, median_minutes: 21}  # d6 only | classic, 6
  "b8f6d910bac1": {games: 2000, win_rate: 0.9895, unfinished_rate: 0.0, median_rounds: 39, median_minutes: 15}  # one ship | easy, 1
  "21191409a20b": {games: 2000, win_rate: 0.9735, unfinished_rate: 0.0, median_rounds: 15, median_minutes: 12}  # one ship | easy, 2
  "34b6a1d26754": {games: 2000, win_rate: 0.982, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # one ship | easy, 3
  "d9d7ed86026f": {games: 2000, win_rate: 0.984, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 14}  # one ship | easy, 4
  "d273e7c9a17b": {games: 2000, win_rate: 0.9885, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 14}  # one ship | easy, 5
  "8c51cd0bd1be": {games: 2000, win_rate: 0.9785, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # one ship | easy, 6
  "c31c80d8055c": {games: 2000, win_rate: 0.7865, unfinished_rate: 0.0, median_rounds: 43, median_minutes: 18}  # d6 only one ship | normal, 1
  "451c0adca1b9": {games: 2000, win_rate: 0.809, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 12}  # d6 only one ship | normal, 2
  "52a005a79e74": {games: 2000, win_rate: 0.811, unfinished_rate: 0.0, median_rounds: 10, median_minutes: 12}  # d6 only one ship | normal, 3
  "6a9e44b086b2": {games: 2000, win_rate: 0.792, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 13}  # d6 only one ship | normal, 4
  "6fc5e24af3cf": {games: 2000, win_rate: 0.7955, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 15}  # d6 only one ship | normal, 5
  "985b515d752f": {games: 2000, win_rate: 0.79, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 14}  # d6 only one ship | normal, 6
  "7b77094ec345": {games: 2000, win_rate: 0.5475, unfinished_rate: 0.0, median_rounds: 38, median_minutes: 16}  # d6 only one ship | hard, 1
  "7c53bda8e54a": {games: 2000, win_rate: 0.5855, unfinished_rate: 0.0, median_rounds: 16, median_minutes: 13}  # d6 only one ship | hard, 2
  "3afa4892f54d": {games: 2000, win_rate: 0.5885, unfinished_rate: 0.0, median_rounds: 11, median_minutes: 13}  # d6 only one ship | hard, 3
  "3bb61db6e517": {games: 2000, win_rate: 0.566, unfinished_rate: 0.0, median_rounds: 9, median_minutes: 14}  # d6 only one ship | hard, 4
  "1077e9cec591": {games: 2000, win_rate: 0.6465, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 14}  # d6 only one ship | hard, 5
  "88813d63b9d8": {games: 2000, win_rate: 0.6545, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 13}  # d6 only one ship | hard, 6
  "8801e18f46d6": {games: 2000, win_rate: 0.9595, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 14}  # one ship | classic, 1
  "882ec5e894b3": {games: 2000, win_rate: 0.8785, unfinished_rate: 0.0, median_rounds: 16, median_minutes: 20}  # d6 only one ship | classic, 2
  "87b57e5d6bda": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 10}  # one ship | classic, 3
  "1a88a6339a24": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 10}  # one ship | classic, 4
  "a3735dd76371": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 10}  # one ship | classic, 5
  "d2ca4bd95527": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 11}  # one ship | classic, 6
  "ba27b5317a9d": {games: 2000, win_rate: 0.9745, unfinished_rate: 0.0, median_rounds: 22, median_minutes: 9}  # d6 only one ship | easy, 1
  "12e74772b036": {games: 2000, win_rate: 0.9685, unfinished_rate: 0.0, median_rounds: 14, median_minutes: 11}  # d6 only one ship | easy, 2
  "2ca373b3219f": {games: 2000, win_rate: 0.965, unfinished_rate: 0.0, median_rounds: 10, median_minutes: 12}  # d6 only one ship | easy, 3
  "7271a22b1a11": {games: 2000, win_rate: 0.968, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 13}  # d6 only one ship | easy, 4
  "eff9e6b56f84": {games: 2000, win_rate: 0.9605, unfinished_rate: 0.0, median_rounds: 4, median_minutes: 8}  # d6 only one ship | easy, 5
  "ae441c725bbc": {games: 2000, win_rate: 0.9735, unfinished_rate: 0.0, median_rounds: 6, median_minutes: 12}  # d6 only one ship | easy, 6
  "ef7e65c72dfb": {games: 2000, win_rate: 0.709, unfinished_rate: 0.0, median_rounds: 25, median_minutes: 27}  # d6 only one ship | classic, 1
  "03dca0b37409": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 8, median_minutes: 10}  # d6 only one ship | classic, 3
  "03bda5cefa2c": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 10}  # d6 only one ship | classic, 4
  "1cc0f4818cbf": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 11}  # d6 only one ship | classic, 5
  "1c7e3e3a3cef": {games: 2000, win_rate: 1.0, unfinished_rate: 0.0, median_rounds: 7, median_minutes: 12}  # d6 only one ship | classic, 6
