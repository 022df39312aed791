# "printgen adventures" lists others to choose from.
adventure: runaway-egg
seed: 9413

# The heroes stay in these files, and grow there.
characters:
  - heroes/amira.yaml
  - heroes/ben.yaml
  - heroes/chloé.yaml
  - heroes/dev.yaml
sheet: card
consequences:
  standard: "no"

# What you have on paper is not printed again. Delete this section to print everything.
already_printed:
  games: [sips]
  heroes: {Amira: "8bff91", Ben: ca9a59, Chloé: "7632ae", Dev: "17131e"}
