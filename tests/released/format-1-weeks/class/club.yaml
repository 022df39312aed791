title: Club
sheet: card
consequences: {standard: no}
characters:
  - {roster: class.csv, system: sips}
