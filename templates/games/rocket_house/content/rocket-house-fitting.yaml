# How an adventure's tasks are worded for Rocket House.
difficulty: {one: Against 1 die, other: "Against {n} dice"}
head_start:
  one: "{name} has a head start here, and rolls 1 more die."
  other: "{name} has a head start here, and rolls {n} more dice."
care: Care
speed: Speed
two_axes: >-
  Rocket House rolls two pools here, each against the difficulty. A hero may first move dice between them.
  {first} decides the task. If {second} loses, also read: {late}
