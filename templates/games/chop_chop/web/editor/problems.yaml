# How the messages of Chop Chop begin. This file is not for translating.
chop_overspent: "{name} spends {spent} of {most} build points:"
chop_hero_points: There can be one hero point {rule} raise build_points to {needed}.
chop_main_skill: "{name} needs a main skill"
chop_wrong_main_skill: "\"{skill}\" can't be the main skill"
chop_no_job: "{name} has no profession, so"
chop_dilettante: A dilettante
chop_free_skill: The profession already makes "{skill}"
chop_unspent: "{name} spends {spent} of {most} build points, leaving {left} unspent."
