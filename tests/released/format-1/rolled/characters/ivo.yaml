format: 1
system: chop-chop
name: Ivo
player: named chop-chop-veteran
build_points: 16
profession: clergy
skills:
  Theology: superhero
stats:
  sanity: unshakable
hero_points: 2
abilities:
- name: Hears ghosts
powers:
- name: Turns invisible
