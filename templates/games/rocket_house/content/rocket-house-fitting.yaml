# How an adventure's tasks are worded for Rocket House.
difficulty: {one: Against 1 die, other: "Against {n} dice"}
pool:
  one: "roll 1 die against {against}, and get more evens"
  other: "roll {n} dice against {against}, and get more evens"
speed: Speed
stamina: Stamina
two_pools:
  one: "Two pools! The first gives Yes or Oops. Also roll 1 die of {trait} against {against}, for {second}. Up to 2 dice may shift first."
  other: "Two pools! The first gives Yes or Oops. Also roll {n} dice of {trait} against {against}, for {second}. Up to 2 dice may shift first."
too_slow: "Unless {second} won:"
briefing: >-
  In a task, roll against each child; a tie fails. Winning by 2 is special, and by 3 exceptional:
  the child adds what marvellous thing happens. Where a task has no words for the special die, you may make some up.
  “{stunned}” passes by the next scene, but not before a showdown in the same one. By next week all cards have gone, and all hearts are back.
special: "Yes, by 2 or more? Special! Also read:"
top_face: "Special die {face}:"
# For the special die's top face and its 1. A setting's own lines would be about another place.
lucky:
  - You find something handy. What is it?
  - Somebody is cheering for you. Who?
  - You find a snack. What kind?
  - That deserves a dance. Show us!
  - A tiny creature waves. Wave back!
  - You look magnificent. Strike a pose!
  - You think of a joke. Tell it!
  - Something sparkles at your feet. What is it?
  - High fives, all round!
  - You invent a new word for this. What is it?
  - A lovely smell drifts by. What of?
unlucky:
  - Your shoe flies off. Where does it land?
  - That was very loud. Make the noise!
  - You get hiccups. Hic!
  - You step in something. What is it?
  - Your hair stands on end. Show us!
  - Your tummy rumbles. How loudly?
  - Something tickles your nose. Aaa... choo!
  - Your sock has slipped down. Hop!
  - You forget your own name. Make one up!
  - Your trousers are on backwards. Waddle!
  - Something lands on your head. What is it?
growth: "One more die in a trait or power (our own rule): {names}."
showdown:
  rules: >-
    1. Read the round, and act it out. Each may shift up to 2 dice, and once a night use “{manoeuvre}”. Keep the other
    moves for fights of your own. 2. They roll both pools, and you roll yours once.
  hits: >-
    3. Each hero takes their Attack evens minus your Defence evens, and crosses that many hearts off this card.
    You hit each of them likewise, and big hits give state cards. They win as soon as this card is empty, and lose if it isn't after round 3.
  fatigue: Fatigue
  rolls: "Your dice: {pools}."
  push: "It is a “{manoeuvre}”: if you hit, add the evens on 3 more. For each hero you miss, cross {n} hearts off your card."
  guard: Two have shifted to Defence.
  trick: "It is a “{manoeuvre}”: a hit takes no hearts, but gives the card “{card}”."
  hints:
    push: Look out, a big attack!
    trick: It's only a trick.
    guard: Hardly any attack is coming.
