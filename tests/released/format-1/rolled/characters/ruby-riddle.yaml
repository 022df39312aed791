format: 1
system: chop-chop
name: Ruby Riddle
player: unnamed chop-chop
profession: athlete
main_skill: Football
skills:
  Sailing: trained
abilities:
- name: Hears ghosts
