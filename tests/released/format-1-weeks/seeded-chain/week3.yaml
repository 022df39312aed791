# "printgen adventures" lists others to choose from.
adventure: nibbled-moon
seed: 64958

# The heroes stay in these files, and grow there.
characters: [week1.yaml]

# The adventures that they have had.
played: [dinosaurs/tooth, runaway-egg]

# What you have on paper is not printed again. Delete this section to print everything.
already_printed:
  games: [sips, chop-chop]
  tables: ["Which Consequence?"]
  cards: {Skinned Knees: 3, Busted Lip: 2, Booboos: 3, Sprained Ankle: 2, Hurt Feelings: 2, Angry: 2, Sad: 1, Crying: 1, Lonely: 1, Homesick: 1, Scared: 1, Bored: 1, Hyper: 1, Distracted: 1, Tired: 2, Lost Super Power: 1}
  heroes: {Ida: ddb4f3, Ole: "4503ca", Pia: fdbb65}
