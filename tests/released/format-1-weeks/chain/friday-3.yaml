# "printgen adventures" lists others to choose from.
adventure: whale-song
seed: 85854

# The heroes stay in these files, and grow there.
characters: [heroes/ida.yaml, heroes/ole.yaml]
decks:
  - name: Treasure
    cards:
      - name: Crown
        text: It is a little too big.
tables:
  - name: Weather
    rows: [Sun, Rain, Wind, Snow]

# The adventures that they have had.
played: [runaway-egg, nibbled-moon]

# What you have on paper is not printed again. Delete this section to print everything.
already_printed:
  games: [sips]
  tables: ["Which Consequence?", Weather]
  cards: {Skinned Knees: 2, Busted Lip: 2, Booboos: 2, Sprained Ankle: 2, Hurt Feelings: 2, Angry: 2, Sad: 2, Crying: 2, Lonely: 1, Homesick: 1, Scared: 1, Bored: 1, Hyper: 2, Distracted: 1, Tired: 2, Lost Super Power: 1, Crown: 1}
  heroes: {Ida: 598117, Ole: "764f9e"}
  new_sheets: [Ida]
