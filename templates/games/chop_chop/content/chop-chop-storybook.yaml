# How an adventure's storybook words a roll in Chop Chop.
roll: Roll 3 dice
skills: "Skills that fit: {things}."
powers: "Specials that fit: {things}."
nothing_fits: Roll as for “Everything else”.
consequence: "Whoever failed loses a step of {consequence}."
