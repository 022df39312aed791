# How the messages of Space Pirates begin. This file is not for translating.
ship_no_airlock: The ship has no airlock
ship_no_weapons: The ship has no weapons
ship_no_medical: The ship has no medical
ship_no_store: The ship has no store
ship_twins: '"{a}" at {one} and "{b}" at {other} are consoles next door to each other. List'
ship_neighbours: '"{a}" at {one} and "{b}" at {other} are consoles'
ship_inner_airlock: '"{room}" at {square} has no outside edge'
ship_airlocks: "{n} airlocks are past the limit of {most} that"
ship_cut_off: "\"{room}\" at {square} can't be reached"
ship_too_hard: This game looks hopeless
ship_too_long: This game may
ship_crowd: Space Pirates has room for {most} astronauts
ship_starter_crowd: The starter game is made for up to {most} children
ship_starter_unused: '"{key}" makes no difference to the starter game.'
ship_too_big_for_scale: "A ship of {size} squares is too big for Duplo: the limit is {most} each"
