backs: duplex
bleed: 2
offset: {right: 2, down: -1}
consequences:
  standard: false
  cards:
    - {name: Soggy Socks, icon: 🧦, text: Show us your squelchiest walk., question: Who has a towel?}
