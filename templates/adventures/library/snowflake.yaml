title: The Snow Has Run Out
world: snow
icon: ❄️
minutes: 25
summary: >
  The cloud who makes the snow thinks that nobody likes it. The heroes collect a sackful of
  thank-yous.
tokens:
  name: Thank-yous
  icon: 💌
  read: Whenever you do well, somebody gives you a thank-you to take to her.
scenes:
  - id: mud
    name: Not one flake
    place: mud-patch
    cast: [penguin]
    read: >
      Pickle the penguin is staring at her sledge. It is stuck in the mud. {recall} She sighs. “It
      hasn't snowed all week! Mizzle the cloud has stopped. I sent her eleven complaints.” She
      thinks. “Has anybody ever sent her anything else, {heroes}?”
    clue: “I miss all three kinds of flake. Stars, wheels and ferns.”
    recall:
      of: nose
      read: “{heroes}! Kevin sends his love.”
      after:
        everything: “He can smell trouble.”
        shared: “He slept right through.”
    aim: get the sledge moving
    tasks:
      - id: drag
        name: Keep pulling till the sledge comes out
        needs: [strength, patience]
        about: [outdoors]
        success: Shloop! Out it comes, with a sack for thank-yous.
        wow: So do nine lost wellies.
        fail: The rope snaps. Splat! You are in, but it is out, with a sack for thank-yous.
        late: A worm asks you to keep the noise down.
        consequence: booboos
  - id: brown
    name: The Land of Brown
    place: brown-signpost
    read: >
      Somebody has crossed out SNOW on the signpost, and written BROWN. Everybody is in a muddle. A
      great groan comes from the cave. A lot of squeaking comes from the wood.
    aim: find somebody who misses the snow
    choice: Will you visit the groan, or the squeaks?
    tasks:
      - id: groan
        name: Dare to tiptoe towards the groan
        needs: [bravery, sneaking]
        about: [dark]
        success: You feel your way along a soft, furry wall. It groans.
        fail: You sit on a boulder. “Do you MIND?” it says.
        consequence: scared
        ending: The polar bear sleeps right through to spring, and dreams about you.
        then: bear
      - id: squeaks
        name: Chase the squeaks, and spot who it is
        needs: [running, noticing]
        about: [animals]
        success: You round up forty lemmings, all wearing skis.
        fail: You trip over forty lemmings, all wearing skis.
        consequence: skinned-knees
        ending: The lemmings still have a mud day, once a year, for old times' sake.
        then: lemmings
  - id: bear
    name: No pillow
    place: cave
    cast: [polar-bear]
    read: >
      “I can't sleep without my snowdrift,” grumbles the polar bear. “And everybody can SEE me. I'm
      too tired to think of a thank-you.”
    aim: give her a nap
    tasks:
      - id: pillow
        name: Make her a pillow
        needs: [making, kindness]
        success: She sinks in. “Tell her it's the softest thing there is,” she mumbles.
        fail: It bursts. She uses you instead, for ages, and snores in your ear.
        consequence: bored
    then: words
  - id: lemmings
    name: Ski school
    place: mud-slope
    read: >
      The lemmings have been standing on this hill since Monday, leaning forward. “Are we going
      yet?” asks one. They will write a thank-you at the bottom.
    aim: get forty lemmings downhill
    tasks:
      - id: slide
        name: Steer them down the steep mud
        needs: [steering, bravery]
        about: [games]
        success: Squelch, swoosh! Forty brown blobs sign their names.
        fail: You go down on your face, and they ski on you. They say that you are bumpy.
        consequence: busted-lip
  - id: words
    name: Frozen words
    place: frozen-words
    read: >
      Halfway up the mountain, it is so cold that words freeze, and drop. Clink! The path is blocked
      by a heap of things that people have said. “Brrr.” “Not MORE snow.” “Horrid slush.” So that is
      all she ever hears.
    moments:
      - of: nose
        read: Who has the spare carrot? It sniffs out one frozen “Wheee!” Pop that in the sack.
    aim: get past the grumbles
    tasks:
      - id: thaw
        name: Melt them with warm words
        needs: [kindness, patience]
        about: [talking]
        success: What is the warmest thing that you can say? The heap trickles away.
        wow: A snowdrop comes up.
        fail: You sit on them instead. They melt, and say horrid things to your bottom.
        heroic: You say one word, so warm that the mountain blushes.
        consequence: hurt-feelings
  - id: huff
    name: A cloud in a huff
    place: bare-mountain
    cast: [snow-cloud]
    read: >
      At the top sits a very small cloud. She turns her back. “I cut out every flake by hand,” says
      Mizzle. “All different. It takes AGES. And everybody just TREADS on them.” She drops one last
      flake on your sleeve.
    puzzle:
      read: >
        “Each kind can be big or small,” she sniffs. “And each of those can be plain or sparkly. How
        many sorts is that?”
      answer: Twelve. Three kinds make six, and six make twelve.
      right: “Somebody COUNTED,” she whispers.
      wrong: “Twelve. And that's before the frills.”
    aim: show her that somebody notices
    tasks:
      - id: look
        name: Look really closely at the flake
        needs: [noticing, patience]
        about: [science, art]
        success: It has six tiny penguins on it! She turns round, a bit.
        wow: One of them is waving.
        fail: It melts before you can see. You look so sorry that she turns round, a bit.
        consequence: sad
    showdown:
      name: Special thank-you post
      opponent: snow-cloud
      read: >
        She sees the sack. “More complaints! I won't read them!” Fold the thank-yous into darts, and
        aim for her middle.
      press: {name: Throw a thank-you, needs: throwing}
      hold: {name: Stand the weather, needs: patience}
      moves:
        push: She hails, in a very small, cross way.
        trick: She turns into a rabbit, and says that Mizzle is out. You wait. And wait.
        guard: She goes all foggy, and hums.
      consequence: bored
      win: She reads one. Then all of them. She goes pink at the edges.
      lose: She blows them away, and one sticks to her nose. She can't help reading it.
  - id: snip
    name: A week behind
    place: flake-workshop
    read: >
      “They LIKE it?” says Mizzle. “Why did nobody SAY?” She scoops you up, and hands out scissors.
      “We're a week behind. I need nine million by teatime.” What will be on yours?
    aim: help her to catch up
    tasks:
      - id: flakes
        name: Snip some snowflakes
        needs: [making, patience]
        about: [art]
        together: Fold, fold, snip with your fingers, and all throw them in the air!
        alone: The grown-up folds, and you snip with your fingers. Throw them in the air!
        success: No two are the same!
        fail: >
          You snip until you flop. Yours are all shaped like socks. “Certainly different,” says
          Mizzle.
endings:
  - id: deep
    name: Deep and crisp
    read: >
      It snows so deep that you step off the cloud and sledge home. Everybody is outside, looking
      closely at their sleeves. Now, {heroes}, what do we all shout up to the sky?
  - id: dusting
    name: Just a sprinkle
    read: >
      It is only a sprinkle, like sugar on a bun. Nobody will tread on it. They all stand on one
      leg, admiring it. “Oh, go ON,” calls Mizzle. “You first, {heroes}.” Crunch!
  - id: rain
    name: Happy tears
    lost: true
    read: >
      Mizzle is so touched that she cries, and all the flakes go soggy. It rains for days. “Sorry,
      {heroes},” she sobs. “Nobody ever thanked me before.”
    put_right:
      name: Comfort Mizzle, and toss her a hanky
      read: First, a happy cloud is still raining.
      needs: [kindness, throwing]
      success: She blows her nose, and out comes snow!
      fail: Your hanky freezes stiff. She laughs, and out comes snow!
reward:
  name: Snowflake Snipper
  keepsake: A flake that never melts
  icon: ❄️
  text: There is no other like it. Or like you.
  helps: making
