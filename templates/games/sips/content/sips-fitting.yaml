# How an adventure's tasks are worded for SIPS.
difficulty: Difficulty {n}
roll_one: roll the {die}
roll_two: roll the {die} and the {power}
add: add {n}
reach: reach {n}
any_power: Any power
any_consequence: Any Consequence
cards: A hero takes only the cards that a task names. Write the printed number to reach in each one's box. Until tonight ends, each card that says +2 makes all that hero's rolls 2 harder.
plan: Once a scene, each child may tell a plan to take one card from a friend, and roll any die and skill to reach its number.
plan_alone: Once a scene, the child may tell a plan to lose one card, and roll any die and skill to reach its number.
briefing: Any pass earns its skill a star, while it has one to shade. Full stars wait for the end.
briefing_failing: Any miss earns its skill a star, while it has one to shade. Full stars wait for the end.
debriefing: >-
  Now roll a {die} for each skill whose stars are all shaded, and rub them out. Higher than the skill raises it
  by 1: record that with “printgen advance FILE --raised SKILL”. Copy stars and drawings to any new sheet.
growth: "A new skill at +1, for something that they did tonight: {names}."
showdown:
  rules: >-
    Play all three rounds, and colour a circle for each one's winner. Win {n} to win. Win all three, and everybody
    shades any star. Once each, after a miss, a hero may add their power's die by saying how it helps.
  heroes: Us
  opponent: Them
  push: "{opponent} (you) rolls the {die}. That is the number to reach."
  push_beat: "{opponent} (you) rolls the {die}. That is the number to beat."
  guard: Teamwork! The number to reach is {n}.
  one_needed: One hero is enough.
  some_needed: "{n} heroes must do it."
  both_needed: They must both do it.
  trick: "{name} acts out the card “{card}”, just for this round. To win it, {friend} tells a plan to help, using what is in the brackets."
  trick_alone: "{name} acts out the card “{card}”, just for this round. To win it, think of a plan together, using what is in the brackets."
