# How an adventure's tasks are worded for SIPS.
difficulty: Difficulty {n}
roll_one: roll the {die}
roll_two: roll the {die} and the {power}
add: add {n}
reach: reach {n}
any_power: Any power
any_consequence: Any Consequence
cards: >-
  A card makes the number to reach 2 higher. Once a scene, a friend may tell a plan to take it away,
  and use any die and skill to reach the number in its box.
briefing: Here any pass earns its skill a star.
briefing_failing: Here any miss earns its skill a star.
growth: "A new skill at +1, for something that they did tonight: {names}."
showdown:
  rules: >-
    Act out every round, and colour a circle for its winner: {n} circles win. Once each, after a miss,
    a hero may add their power's die by saying how it helps.
  heroes: Us
  opponent: Them
  push: Roll the {die} for {opponent}. That is the number to reach.
  push_beat: Roll the {die} for {opponent}. That is the number to beat.
  guard: Teamwork! The number to reach is {n}.
  one_needed: One hero is enough.
  some_needed: "{n} heroes must do it."
  both_needed: They must both do it.
  trick: "{name} acts out the card “{card}”, just for this round. To win it, {friend} tells a plan to help, using what is in the brackets."
  trick_alone: "{name} acts out the card “{card}”, just for this round. To win it, think of a plan together, using what is in the brackets."
