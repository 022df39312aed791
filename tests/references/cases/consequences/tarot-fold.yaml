card_size: tarot
backs: fold
consequences:
  standard: false
  blanks: 1
  cards:
    - {name: Soggy Socks, icon: 🧦, text: Show us your squelchiest walk., question: Who has a towel?}
