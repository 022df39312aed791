# "printgen adventures" lists others to choose from.
adventure: runaway-egg
seed: 7959

# The heroes stay in these files, and grow there.
characters: [week1.yaml]

# The adventures that they have had.
played: [dinosaurs/tooth]

# What you have on paper is not printed again. Delete this section to print everything.
already_printed:
  games: [sips, chop-chop]
  tables: ["Which Consequence?"]
  cards: {Skinned Knees: 1, Busted Lip: 1, Booboos: 2, Sprained Ankle: 1, Hurt Feelings: 1, Angry: 1, Sad: 1, Crying: 1, Lonely: 1, Homesick: 1, Scared: 1, Bored: 1, Hyper: 1, Distracted: 1, Tired: 1, Lost Super Power: 1}
  heroes: {Ida: ddb4f3, Ole: "4503ca", Pia: fdbb65}
  new_sheets: [Ida]
