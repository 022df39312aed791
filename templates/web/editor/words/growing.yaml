# What the editor says of growth.
growing:
  title: Growing
  to_spend:
    one: Playing has earned 1 point. Let the child choose what it buys.
    other: Playing has earned {n} points. Let the child choose what they buy.
  none: No points to spend. One comes with a hero's first night, and with every second night after it.
  other: Something else
  grew: "{name} is now {level}! The next kit has the new sheet."
problems:
  said:
    not_earned: "{name} has not earned enough for that yet. Save the points, or choose something else."
    no_such_skill: There is no skill called “{name}”. Did you mean “{near}”?
    at_the_top: “{name}” can go no higher. Choose something else.
    earned_elsewhere: This hero no longer has “{name}”. Take it away, and spend its points again.
