format: 1
system: chop-chop
name: Lou
player: half chop-chop
profession: doctor
skills:
  Singing: trained
  Streetwise: trained
