format: 1
system: chop-chop
name: Hana
player: named chop-chop
profession: athlete
main_skill: Swimming
stats:
  health: protected
  wealth: rich
