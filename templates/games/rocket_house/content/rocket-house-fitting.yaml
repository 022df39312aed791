# How an adventure's tasks are worded for Rocket House.
difficulty: {one: Against 1 die, other: "Against {n} dice"}
head_start:
  one: "{name} has a head start here, and rolls 1 more die."
  other: "{name} has a head start here, and rolls {n} more dice."
care: Care
speed: Speed
two_axes: >-
  Two pools! A hero may first move dice between {first} and {second}. Roll each against the difficulty.
  {first} decides the task. If {second} loses, also read: {late}
