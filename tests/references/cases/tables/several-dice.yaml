tables:
  - {name: Mood, die: 2d6, rows: {2-5: Grumpy, 6-9: Curious, 10+: Friendly}}
  - {name: Market, die: d66, rows: {11-26: Apples, 31-46: Lamps, 51-66: Kites}}
  - {name: Cave, die: d%, rows: {01-60: Bats, 61-95: Drips, 96-00: A dragon}}
  - {name: Loot, rows: [{text: Sock, icon: 🧦, weight: 4}, {text: Coin, icon: 🪙, weight: 2}, {text: Crown, icon: 👑}]}
