# How an adventure's storybook words a roll in Chop Chop.
roll: Roll 3 dice
skills: "Skills that fit: {things}."
powers: "Specials that fit: {things}."
consequence: "Whoever failed loses a step of {consequence}."
