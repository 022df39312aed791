# How an adventure's storybook words a roll in SIPS.
skills: "Add one skill: {things}."
powers: "Add the power's die: {things}."
consequence: "Whoever failed takes: {consequence}."
