# How an adventure's tasks are worded for SIPS.
difficulty: Difficulty {n}
head_start: "{name} has a head start here, and adds {n} to the roll."
any_power: Any power
any_consequence: Any Consequence
