title: Rocket House
icon: 🚀
credit: The two-axis dice pool game comes from the column Tales from the Rocket House.
names: [Captain Fern, Pip Comet, Nova Bright, Juno Spark, Orbit Olly, Tansy Quill, Bramble, Ziggy Moon,
        Wren Rocket, Milo Meteor, Clover, Indigo Sky]
rating_words: [Very Bad, Bad, Average, Good, Very Good, Outstanding, Legendary, Supernatural]

# Every setting starts from these. Files and the rules know the three traits by these names.
basics:
  name: Anywhere
  traits:
    - {name: Willpower, icon: 🦁, text: Be brave and keep going}
    - {name: Strength, icon: 💪, text: "Lift, push and hold on"}
    - {name: Athletics, icon: 🏃, text: "Run, jump and dodge"}
  actions:
    - {name: Tussle, icon: 🥊, combat: true, axes: {Attack: Strength, Defence: Athletics}}
  benefits:
    name: Lucky breaks
    icon: 🍀
    rows:
      - {icon: 🔑, text: You find something handy}
      - {icon: 👋, text: A friend turns up}
      - {icon: 👣, text: You spot a clue}
      - {icon: 🚪, text: There is a short cut}
      - {icon: 👏, text: Someone is impressed}
      - {icon: 🍎, text: "A snack: 1 Fatigue back"}
  complications:
    name: Little mishaps
    icon: 🍌
    rows:
      - {icon: 🎒, text: You drop something}
      - {icon: 🔔, text: That was very loud}
      - {icon: 🌧️, text: The weather turns}
      - {icon: 👀, text: Someone is watching}
      - {icon: 👟, text: Your shoe comes off}
      - {icon: ⏳, text: It takes ages}

settings:
  - name: Space
    icon: 🚀
    traits:
      - {name: Aim, icon: 🎯, text: "Throw, zap and catch"}
      - {name: Piloting, icon: 🛸, text: Fly and steer anything}
      - {name: Science, icon: 🔬, text: Work it out and fix it}
      - {name: Charm, icon: 💬, text: Make friends with aliens}
      - {name: Stealth, icon: 🐾, text: Tiptoe and hide}
    powers:
      - {name: Telepathy, icon: 💭, text: Hear what others think, after_reveal: move one}
      - {name: Future Sight, icon: 🔮, text: Peek a moment ahead, after_reveal: reassign}
      - {name: Telekinesis, icon: 🧲, text: Move things from afar}
      - {name: Robot Talk, icon: 🤖, text: Chat with any machine}
    actions:
      - {name: Zap, icon: ⚡, combat: true, axes: {Attack: Aim, Defence: Athletics}}
      - {name: Sneak, icon: 🤫, axes: {Stealth: Stealth, Speed: Athletics}}
      - {name: Fly, icon: 🚀, axes: {Speed: Piloting, Safety: Science}}
    benefits:
      name: Space benefits
      icon: 🌟
      rows:
        - {icon: 🔋, text: You find a spare battery}
        - {icon: 🤖, text: A small robot helps out}
        - {icon: 🚪, text: A hatch opens a short cut}
        - {icon: 📡, text: The radio gives you a clue}
        - {icon: 👽, text: An alien cheers for you}
        - {icon: 🍦, text: "Ice cream: 1 Fatigue back"}
    complications:
      name: Space complications
      icon: ☄️
      rows:
        - {icon: 🎈, text: The gravity switches off}
        - {icon: 🚨, text: An alarm starts to whoop}
        - {icon: 🔧, text: Your tool floats away}
        - {icon: 🌫️, text: Your helmet steams up}
        - {icon: 🐌, text: A space slug hitches a ride}
        - {icon: 🔦, text: The lights go out}

  - name: Storybook
    icon: 🏰
    traits:
      - {name: Swordplay, icon: ⚔️, text: Swish and parry}
      - {name: Riding, icon: 🐴, text: "Ponies, geese and dragons"}
      - {name: Wits, icon: 🦉, text: Riddles and clever plans}
      - {name: Kindness, icon: 💗, text: Comfort and persuade}
      - {name: Stealth, icon: 🐾, text: Tiptoe and hide}
    powers:
      - {name: Fairy Luck, icon: 🧚, text: Be in just the right spot, after_reveal: move one}
      - {name: Second Sight, icon: 🔮, text: Know what comes next, after_reveal: reassign}
      - {name: Spells, icon: 🪄, text: Rhymes that come true}
      - {name: Animal Talk, icon: 🦊, text: Chat with any creature}
    actions:
      - {name: Duel, icon: ⚔️, combat: true, axes: {Attack: Swordplay, Defence: Athletics}}
      - {name: Sneak, icon: 🤫, axes: {Stealth: Stealth, Speed: Athletics}}
      - {name: Gallop, icon: 🏇, axes: {Speed: Riding, Safety: Wits}}
    benefits:
      name: Storybook benefits
      icon: 🌟
      rows:
        - {icon: 🗝️, text: You find a tiny gold key}
        - {icon: 🐦, text: A robin whispers a clue}
        - {icon: 🌳, text: The trees show you a path}
        - {icon: 🧚, text: A fairy owes you a favour}
        - {icon: 👑, text: Someone grand is impressed}
        - {icon: 🥧, text: "Warm pie: 1 Fatigue back"}
    complications:
      name: Storybook complications
      icon: 🐸
      rows:
        - {icon: 🐸, text: A frog moves into your hat}
        - {icon: 🌹, text: Thorns catch your cloak}
        - {icon: 🦆, text: A duck tells everyone}
        - {icon: 🌫️, text: Mist hides the path}
        - {icon: 👢, text: Your boot sticks in the mud}
        - {icon: 🐉, text: Something big wakes up}

deck: Rocket House cards
state_tag: State
states:
  stunned:
    name: Stunned
    icon: 💫
    colour: yellow
    badge: ""
    effect: Miss your next action
    text: Stars spin round your head! You can still defend, but you can't move any dice.
  hurt:
    name: Hurt
    icon: 🩹
    colour: red
    badge: "−1"
    effect: 1 die fewer from now on
    text: Ouch! Show us where it is sore. A good night's sleep puts it right.
  winded:
    name: Winded
    icon: 💨
    colour: blue
    badge: "−2"
    effect: 2 dice fewer, once
    text: Huff and puff through your next action. Stunned too? This waits until after that.
  knocked-out:
    name: Knocked Out
    icon: 😴
    colour: purple
    badge: ""
    effect: Sit out this scene
    text: Give us your best snore. If the same hit made you Hurt, it is serious and needs care.
  tripped:
    name: Tripped
    icon: 🍌
    colour: orange
    badge: "−1"
    effect: 1 die fewer, once
    text: Whoops-a-daisy! You are still scrambling up during your next action.
manoeuvre_tag: Manoeuvre
manoeuvres:
  called-shot:
    name: Called Shot
    icon: 🎯
    colour: green
    badge: "−1"
    effect: 1 attack die fewer
    text: Say where you aim. If you hit, roll 3 more dice. Each even one is 1 more damage.
  full-defence:
    name: Full Defence
    icon: 🛡️
    colour: green
    badge: "+2"
    effect: 2 more defence dice
    text: Look at their attack dice first. Then give up your own attack, and duck!
  disarm:
    name: Disarm
    icon: 🧤
    colour: green
    badge: "−1"
    effect: 1 attack die fewer
    text: If you hit, there is no damage, but they drop what they are holding. Clatter!
  trip:
    name: Trip
    icon: 🦶
    colour: green
    badge: "−1"
    effect: 1 attack die fewer
    text: If you hit, there is no damage, but they have 1 die fewer on their next action.
