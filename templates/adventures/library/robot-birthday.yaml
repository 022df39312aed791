title: A Birthday for Sprocket
world: space
icon: 🎂
minutes: 25
night: true
summary: >
  A robot has never had a birthday. It is hard to surprise somebody who tidies everything away.
tokens:
  name: Balloons
  icon: 🎈
  read: Whenever you do well, you blow up a balloon. Hide it behind your back!
scenes:
  - id: secret
    name: He was delivered
    place: moon
    cast: [moon-rabbit]
    read: >
      “{heroes}! Psst!” Mochi the moon rabbit has dreadful news. {recall} “Sprocket the robot has
      never had a birthday. He wasn't born, you see. He was delivered. Let's give him one! If he
      asks what you are doing, say NOTHING.” Practise your innocent face.
    clue: On a robot's cake, a red candle means five years, and a white one means one.
    recall:
      of: gravity
      read: “It's not my socks this time, {heroes}. It's worse. Sit down.”
      after:
        feathers: “I still have the pillows.”
        splat: “Not on the cow.”
    aim: get a cake for a robot
    tasks:
      - id: cake
        name: Make a cake that a robot would like
        needs: [making, thinking]
        about: [food]
        success: What goes in it? It clanks deliciously.
        wow: The icing is magnetic.
        fail: You taste it. Clang! It is as hard as iron. For a robot, that is perfect.
        consequence: busted-lip
  - id: present
    name: What do robots want?
    place: space-signpost
    read: >
      The radio beeps. “This is Sprocket. What are you doing?” Quick, what do you say? “Oh,” he
      says. “Everybody is doing Nothing today. Without me.” He needs a present, fast. There is the
      space market. Or there is the dump, where his old box went.
    aim: get to where a present is
    choice: Will you try the market, or hunt for his box?
    tasks:
      - id: market
        name: Park at the space market
        needs: [steering, patience]
        success: You squeeze in between two moons.
        fail: All of space, and nowhere to park! You go round eleven times.
        consequence: angry
        ending: The tickle plant finds out that robots are ticklish, just behind the battery.
        then: stall
      - id: dump
        name: Fly through the space dump
        needs: [steering, noticing]
        success: Left at the bath, right at the old sofa. There!
        fail: Ooh, a wheel! Ooh, half a trumpet! You find the box by sitting on it.
        consequence: distracted
        ending: Like everybody, Sprocket likes the box best. He sits in it on Sundays.
        then: box
  - id: stall
    name: The tickle plant
    place: tickle-plant
    read: >
      One stall has a long, curly plant. “Free to anyone who can wrap it,” says the stallholder,
      wiping his eyes. It wiggles its leaves at you.
    aim: wrap the plant
    tasks:
      - id: wrap
        name: Wrap it up, and don't giggle
        needs: [making, patience]
        success: Let me see your straight face. Paper, ribbon, done!
        wow: You tickle it back. It had no idea.
        fail: It gets you under the arms, and wraps YOU. Mochi swaps you over.
        buy: He has one ready wrapped, for all your pocket money.
        consequence: hyper
    then: hide
  - id: box
    name: This way up
    place: big-box
    read: >
      The box says ONE ROBOT. Deep inside is something that nobody ever unpacked. It is very dark in
      there, and the something is ticking.
    aim: see what was left in the box
    tasks:
      - id: reach
        name: Dare to crawl inside
        needs: [bravery, noticing]
        about: [dark]
        success: It is a clockwork teddy! The label says, “For the robot, in case he is lonely.”
        wow: It has been waiting with its arms out.
        fail: >
          Something grabs you! Aargh! It is Sprocket's own clockwork teddy, giving its first hug.
        consequence: scared
  - id: hide
    name: Nothing to see here
    place: space-station
    cast: [robot]
    read: >
      At the door of the space station, Sprocket is mopping, all by himself. He has mopped the same
      bit for an hour. You must get past with a cake, a present and forty guests.
    moments:
      - of: fallen-star
        read: Who has the spare twinkle? Hold it up! It lights the candles, one by one.
    aim: get the party inside
    tasks:
      - id: smuggle
        name: Smuggle in forty guests
        needs: [sneaking, performing]
        about: [games]
        success: Whenever he turns round, everybody is a lamp. Be a lamp!
        wow: He dusts you, and moves on.
        fail: “Who are they?” “Nobody,” you say. “Nothing, and Nobody,” he sighs. You feel awful.
        late: The cake starts ticking. Is it meant to?
        consequence: sad
    showdown:
      name: Mess against mop
      opponent: robot
      read: >
        “Alert! Coloured string on the ceiling!” Sprocket tidies as fast as you can decorate.
        Faster, everybody!
      press: {name: Fling the streamers, needs: throwing}
      hold: {name: Dodge the mop, needs: running}
      moves:
        push: He switches to Spring Clean, and grows two more arms.
        trick: “Please lift your feet.” You lift both. Bump!
        guard: He files the confetti, by colour.
      consequence: booboos
      win: He stops, wrapped in streamers. “This mess,” he says, “is pretty.”
      lose: He sucks up everything, and his bag bursts. Now THAT is decorating.
  - id: surprise
    name: Does not compute
    place: robot-party
    cast: [robot]
    read: >
      Ready? One, two, three, SURPRISE! Sprocket sees the candles. “FIRE!” he beeps, and gets out
      his hose. You stop him just in time. “I do not understand,” he says. “What have I done? Did I
      mop especially well?”
    puzzle:
      read: >
        “Also, those candles are wrong. I am eighteen.” What is the smallest number of candles that
        he can have?
      answer: Six. Three red ones, and three white.
      right: “Correct,” he says. It is his favourite word.
      wrong: He counts them. “I am a different robot?”
    aim: help him to understand birthdays
    tasks:
      - id: explain
        name: Kindly explain what birthdays are for
        needs: [kindness, patience]
        about: [talking]
        success: What do you tell him? “You are just glad that I am here?” His lights go pink.
        fail: You get all teary, and hug him instead. “Oh,” he says. “You are glad I am here.”
        heroic: You say, “We are glad that you were delivered.” His lights go pink.
      - id: bumps
        name: Sing, and give him the birthday bumps
        needs: [performing, strength]
        about: [music]
        together: All lift a pretend robot, and sing Happy Birthday in beeps!
        alone: Lift a pretend robot with the grown-up, and sing Happy Birthday in beeps!
        success: Up he goes, beeping along. He has never been thrown before.
        fail: He is too heavy, so he gives you the bumps instead. Eighteen years' worth.
endings:
  - id: parade
    name: Up, up and away
    read: >
      There are so many balloons that the party floats right round the Moon. Sprocket posts a slice
      of cake into his slot. “I have saved today in my memory, {heroes},” he says. “I had to delete
      how to mop.”
  - id: wish
    name: Make a wish
    read: >
      Sprocket has no breath, so you blow, and he wishes. Then he looks round at his friends. “That
      was quick, {heroes},” he says. He keeps one balloon, and names it Kevin.
  - id: overload
    name: Please wait
    lost: true
    read: >
      It is too much happiness at once. “Thank you, {heroes}, I am so...” Ping. His face says PLEASE
      WAIT. Mochi puts the cake somewhere dry, so that it won't rust.
    put_right:
      name: Turn Sprocket off and on
      read: First, a birthday robot is still waiting.
      needs: [thinking, making]
      success: “...happy!” he says. The party carries on.
      fail: That was his belly button. He giggles awake. “Cake, please!”
reward:
  name: Birthday Bringer
  keepsake: A funnel party hat
  icon: 🎉
  drawing: funnel-hat
  text: Good ideas pour straight in.
  helps: thinking
