# How an adventure's tasks are worded for Chop Chop.
head_start: "{name} has a head start here, and rolls as {level}."
unkind: [Weapons, Intimidating, Picking Pockets]    # skills that a story never suggests
