# How the messages of Rocket House begin. This file is not for translating.
rocket_no_trait: "\"{name}\" doesn't say which trait to roll."
rocket_overspent: "{name} has {spent} dice, and the {setting} setting allows {most}:"
