# "printgen adventures" lists others to choose from.
adventure: nibbled-moon
seed: 22865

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
played: [runaway-egg]

# What you have on paper is not printed again. Delete this section to print everything.
already_printed:
  games: [sips]
  tables: ["Which Consequence?", Weather]
  cards: {Skinned Knees: 2, Busted Lip: 1, Booboos: 1, Sprained Ankle: 1, Hurt Feelings: 1, Angry: 1, Sad: 1, Crying: 1, Lonely: 1, Homesick: 1, Scared: 1, Bored: 1, Hyper: 1, Distracted: 1, Tired: 2, Lost Super Power: 1, Crown: 1}
  heroes: {Ida: ac2abf, Ole: "764f9e"}
