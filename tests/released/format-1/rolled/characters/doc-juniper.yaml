format: 1
system: chop-chop
name: Doc Juniper
player: unnamed chop-chop-veteran
build_points: 16
profession: executive
main_skill: Speeches
skills:
  Speeches: superhero
  Computers: master
  Map Reading: trained
stats:
  health: invulnerable
  sanity: stoic
  wealth: billionaire
abilities:
- name: Remembers everything
