# How the messages of SIPS begin. This file is not for translating.
sips_no_die: "{name} has no die for {attributes}. S"
sips_wrong_die: "{attribute} gives {name}: {stage} has d"
sips_no_skills: "{name} is a {stage}, and starts with no skills."
sips_rank: "{skill} has rank {rank}, and {stage} starts with 1 to {most} in a skill. Lower"
sips_overspent: "{name} spends {spent} skill points, and {stage} has {most}."
sips_unspent: "{name} has {left} of {most} skill points unspent."
sips_too_broad: '"{skill}" would help with everything.'
sips_vice: '"{skill}" rewards behaving badly.'
sips_no_power: "{name} has no super power"
sips_grown_up_card: ['"{name}" adds more than 2', '"{name}" is a lasting Consequence']
sips_no_such_card: The deck has no Consequence called "{name}".
sips_has_skill: "{name} already has {skill}. Give it a mark"
sips_not_attribute: '"{typed}" is not a SIPS attribute.'
sips_not_difficulty: '"{typed}" is not a SIPS difficulty.'
sips_little_one: '"younger" is for small characters whom the heroes look after, so {name} will'
sips_too_hard: A difficulty above {most} is
