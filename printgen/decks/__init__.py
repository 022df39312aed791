"""Any deck of cards: its faces, its sheets, its backs and its box."""
