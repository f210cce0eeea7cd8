format: 1
id: gromril-frontier
system: gromril-frontier
title: Gromril Frontier
summary: Two to six realms clear, mine and fortify their own valleys, send out hidden explorers, and then invade each other.
credit: Played by Qwertyuiop's untitled campaign rules for Warhammer Fantasy Battle. The name and the armies are our own.
start: {steel: 0, gromril: 0, troops: 1000}

realms:
  - id: ironhold
    name: Ironhold
    colour: azure
    emblem: axe
    garrison:
      - {name: Thane, points: 130, type: hero}
      - {name: Rune-carver, points: 110, type: hero}
      - {name: Clan Warriors, points: 200, models: 20}
      - {name: Crossbows, points: 180, models: 15}
      - {name: Tunnel Guard, points: 240, type: special, models: 16}
      - {name: Flying Machine, points: 140, type: rare, pace: flying}
  - id: redfang
    name: Redfang
    colour: crimson
    emblem: wolf
    garrison:
      - {name: Warboss, points: 120, type: hero}
      - {name: Shaman, points: 100, type: hero}
      - {name: Spear Mob, points: 240, models: 30}
      - {name: Wolf Riders, points: 140, models: 10, pace: cavalry}
      - {name: Boar Riders, points: 220, type: special, models: 10, pace: cavalry}
      - {name: Trolls, points: 180, type: rare, models: 4, wounds: 3}
  - id: greenmarch
    name: Greenmarch
    colour: moss
    emblem: tree
    garrison:
      - {name: Warden, points: 130, type: hero}
      - {name: Spellweaver, points: 130, type: hero}
      - {name: Archers, points: 240, models: 20}
      - {name: Outriders, points: 160, models: 8, pace: cavalry}
      - {name: Blade Dancers, points: 180, type: special, models: 10}
      - {name: Great Eagles, points: 160, type: rare, models: 2, wounds: 3, pace: flying}
  - id: sunspire
    name: Sunspire
    colour: gold
    emblem: sun
    garrison:
      - {name: Captain, points: 100, type: hero, pace: cavalry}
      - {name: Battle Wizard, points: 110, type: hero}
      - {name: Halberdiers, points: 180, models: 30}
      - {name: Handgunners, points: 160, models: 20}
      - {name: Knights, points: 250, type: special, models: 10, pace: cavalry}
      - {name: Zealots, points: 200, type: rare, models: 20}
