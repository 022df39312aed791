extras: [boxes]
consequences:
  standard: false
  cards:
    - {name: Soggy Socks, icon: 🧦, text: Show us your squelchiest walk., question: Who has a towel?}
