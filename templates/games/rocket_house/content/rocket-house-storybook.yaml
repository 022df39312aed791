# How an adventure's storybook words a roll in Rocket House.
powers: "Or roll instead: {things}."
consequence: "Whoever failed gets: {consequence}."
