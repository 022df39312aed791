# What the editor says about Rocket House.
home:
  starters:
    rocket-house: {icons: [🚀], text: "Rocket House, with an adventure"}

heroes:
  games:
    rocket-house: Handfuls of ordinary dice, for older children.

rocket-house:
  setting: Where are they from?
  left_behind: "These don't belong there, so they were left behind: {things}."
  traits: What are they good at?
  traits_hint: More dice is better.
  dice: "{n} dice in all"
  limit: Set a limit on the dice
  budget: The most dice
  shared_budget: This world has its own limit on the dice.
  powers: Powers
  optional: Optional rules for Rocket House
  secret_focus: Move dice between the two sides of a roll in secret
  knock_out: One big hit can knock a hero out
  bank: Save up surprises until something big happens
  bank_size: Surprises to save up
  special_die: The special die. A bigger one brings fewer surprises.

problems:
  said:
    rocket_no_trait: “{name}” needs something to roll. Type a trait under “What to roll”.
    rocket_overspent: "{name} has {spent} dice, and the limit is {most}. Press − on something."
