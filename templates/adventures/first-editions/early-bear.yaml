title: The Bear Who Was Early
world: forest
icon: 🐻
minutes: 25
summary: For once the job is to be slow. The heroes must keep a bear away from his own surprise party.
scenes:
  - id: secret
    name: Not yet!
    place: big-oak
    cast: [owl, bear]
    read: >
      “Disaster, {heroes}!” hoots Mrs Twoo the owl. “Bumble's surprise party isn't ready, and he's woken up
      early. Keep him away from the picnic until I hoot three times. And don't say PARTY!” Here comes a large,
      sleepy bear. “Morning,” he says. “What's that balloon for?”
    tasks:
      - id: balloon
        name: Jump up and hide the balloon
        needs: [running, sneaking]
        about: [climbing]
        success: Up your jumper it goes. “You've had a good breakfast,” says Bumble.
        fail: BANG! “Thunder,” says Bumble. “I'd better have my walk before it rains.”
        late: He asks why it said BIRTHDAY. Quick, think of something!
  - id: berries
    name: The long way round
    place: berry-bushes
    cast: [bear, hedgehog]
    read: >
      Bumble stops for a berry. Right behind him, Conker the hedgehog tiptoes by with a huge honey cake on his
      prickles. It is starting to slide. Bumble sniffs. “{hero}, can you smell honey?” He is about to turn
      round!
    tasks:
      - id: show
        name: Keep Bumble looking at you
        needs: [performing]
        about: [jokes, music, stories]
        success: What is your act? He claps and claps, and asks to see it again.
        fail: You can't think of anything, so you fall over. He thinks it is the best trick he has ever seen.
      - id: cake
        name: Catch the cake
        needs: [throwing, running]
        about: [food]
        success: Safe! You pop it back on, and Conker scurries away.
        fail: Flump. Now it is an upside-down cake. Conker says those are very fashionable.
        consequence: booboos
  - id: pond
    name: Still no hoot
    place: pond
    cast: [bear]
    read: >
      “I think I'll go to the picnic place now,” says Bumble. You listen. No hoot! You need something that takes
      a very long time. There is the pond, and he has never learned to swim. Or there is all that fur, which has
      not been brushed since autumn.
    choice: Will you give him a swimming lesson, or a new hairdo?
    tasks:
      - id: swim
        name: Teach a bear to swim
        needs: [patience, kindness]
        about: [water, animals]
        success: He does the bear paddle, twice round the pond, with a duck on his head.
        fail: He jumps in, and all the water jumps out. It takes ages to put it back. Perfect!
        ending: Bumble shakes himself dry all over the guests, and then teaches them the bear paddle.
      - id: hair
        name: Give a bear a hairdo
        needs: [making]
        about: [washing, art]
        success: Plaits, curls or spikes? He gazes at himself in the pond for ages.
        fail: The brush gets lost in there. So does the comb. You do find a dormouse.
        ending: Everyone admires Bumble's hairdo. By teatime, even Conker has curls.
  - id: bridge
    name: Nobody remembered
    place: log-bridge
    cast: [bear]
    read: >
      Halfway over the log, Bumble sits down. “Everyone keeps running away from me today,” he says. A big tear
      plops into the stream. “It's my birthday, {hero}. I think they've all forgotten.” Oh dear. The secret is
      fizzing inside you like lemonade.
    tasks:
      - id: keep
        name: Comfort him without telling the secret
        needs: [patience, kindness]
        about: [stories, talking]
        success: What do you say? He wipes his nose. “Well, I've got you,” he says.
        fail: “There's a par... a par... a PARSNIP!” you burst out. “For me?” he says. “How kind.”
        consequence: sad
      - id: hoots
        name: Listen for the signal
        needs: [noticing, thinking]
        about: [animals, music]
        success: Twoo. Twoo. Twoo. That's three! It is time!
        fail: You lose count. Mrs Twoo has to fly over and shout, “THAT WAS THREE.”
  - id: party
    name: Now hurry up!
    place: picnic
    cast: [bear, owl, fox]
    read: >
      At last! But all that walking has worn Bumble out. One bush away from the picnic, he lies down. “I'll just
      have a little nap,” he yawns, “until next spring.” Socks the fox peeps out, in a paper hat. “Do
      something!”
    tasks:
      - id: roll
        name: Roll a bear to his party
        needs: [strength]
        about: [games]
        together: Push together, roll your arms round and round, and get ready to shout the big word!
        alone: Socks pushes too. Roll your arms with the grown-up, and get ready to shout the big word!
        success: Over he goes, and sits up right in front of the cake. What do you shout? SURPRISE!
        fail: He won't budge. So everyone picks up the party and puts it down around him. SURPRISE!
ending: >
  Bumble's mouth falls open. “You remembered! {heroes}, did you know all along?” He hugs you until your feet
  leave the ground. “The party is lovely,” he whispers. “But my best present was the walk.”
reward: {name: Secret Keeper, icon: 🎈, text: A tiny pot of birthday honey. Happy secrets are for sharing in the end.}
