card_size: mini
backs: fold
decks: [{name: Chores, stats: [Points], blanks: 1, cards: [Feed the cat, {name: Make your bed, text: Teddy too!, points: 2}]}]
