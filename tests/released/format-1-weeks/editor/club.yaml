title: Club
characters: [class.csv]
