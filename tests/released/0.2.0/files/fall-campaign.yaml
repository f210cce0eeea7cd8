format: 1
id: fall-campaign
system: fall
title: The War of the Six Crowns
summary: Six nations ring the Lantern Sea. Each has one army, one secret order a season, and three years.
credit: Played by the HOTT Fall Campaign Rules, for Hordes of the Things. The map and armies are our own.
years: 3
time_zone: UTC
due_on: monday
due_at: "20:00"

inimical:
  - [Elves, Undead]
  - [Dwarves, Orcs]

realms:
  - id: sylvarath
    name: Sylvarath
    race: Elves
    colour: moss
    emblem: tree
    army:
      - {type: hero, name: Queen Ithrael, general: true}
      - {type: magician, name: The Starwarden}
      - {type: shooters, name: Thorn Archers, count: 4}
      - {type: spears, name: Bough Guard, count: 2}
      - {type: riders, name: Stag Riders, count: 2}
  - id: karrowdeep
    name: Karrowdeep
    race: Dwarves
    colour: gold
    emblem: axe
    army:
      - {type: blades, name: Thane Borrum's Hearthguard, general: true}
      - {type: blades, name: Ironbeards, count: 5}
      - {type: artillery, name: Old Grumbler}
      - {type: airboat, name: The Unlikely}
      - {type: shooters, name: Quarrellers, count: 3}
  - id: barrowlands
    name: The Barrowlands
    race: Undead
    colour: violet
    emblem: skull
    army:
      - {type: magician, name: The Pale Regent, general: true}
      - {type: knights, name: Barrow Knights, count: 2}
      - {type: spears, name: Grave Wardens, count: 3}
      - {type: flyers, name: Carrion Crows}
      - {type: hordes, name: The Restless, count: 8}
  - id: redfang
    name: Redfang
    race: Orcs
    colour: crimson
    emblem: wolf
    army:
      - {type: warband, name: Gorza One-Tusk, general: true}
      - {type: warband, name: Skullsplitters, count: 4}
      - {type: behemoth, name: Mother's Troll}
      - {type: riders, name: Wolf Riders, count: 3}
      - {type: hordes, name: Snivellers, count: 4}
  - id: aldermark
    name: Aldermark
    race: Men
    colour: azure
    emblem: crown
    army:
      - {type: knights, name: King Osric's Household, general: true}
      - {type: knights, name: Knights of the Alder, count: 3}
      - {type: paladin, name: Dame Aveline}
      - {type: spears, name: Town Levies, count: 4}
      - {type: shooters, name: Foresters, count: 2}
  - id: sunken-court
    name: The Sunken Court
    race: Lizardfolk
    colour: teal
    emblem: trident
    army:
      - {type: cleric, name: The Tide Oracle, general: true}
      - {type: behemoth, name: Thunderbacks, count: 2}
      - {type: spears, name: Scale Guard, count: 4}
      - {type: beasts, name: Marsh Hunters, count: 2}
      - {type: lurkers, name: Eyes in the Reeds}

provinces:
  - {id: silverbough, name: Silverbough, x: 110, y: 100, owner: sylvarath, capital: true}
  - {id: thornmere, name: Thornmere, x: 300, y: 70, owner: sylvarath}
  - {id: moonfall, name: Moonfall, x: 230, y: 210, owner: sylvarath}
  - {id: karrow-hold, name: Karrow Hold, x: 630, y: 60, owner: karrowdeep, capital: true}
  - {id: coldforge, name: Coldforge, x: 470, y: 120, owner: karrowdeep}
  - {id: anvil-pass, name: Anvil Pass, x: 610, y: 200, owner: karrowdeep}
  - {id: pale-throne, name: Pale Throne, x: 910, y: 190, owner: barrowlands, capital: true}
  - {id: ashen-moor, name: Ashen Moor, x: 780, y: 110, owner: barrowlands}
  - {id: gallows-fen, name: Gallows Fen, x: 790, y: 280, owner: barrowlands}
  - {id: fang-rock, name: Fang Rock, x: 900, y: 610, owner: redfang, capital: true}
  - {id: cinder-waste, name: Cinder Waste, x: 900, y: 420, owner: redfang}
  - {id: wolf-run, name: Wolf Run, x: 740, y: 540, owner: redfang}
  - {id: alderminster, name: Alderminster, x: 560, y: 630, owner: aldermark, capital: true}
  - {id: kingsmead, name: Kingsmead, x: 580, y: 490, owner: aldermark}
  - {id: westhaven, name: Westhaven, x: 410, y: 530, owner: aldermark}
  - {id: drowned-spire, name: Drowned Spire, x: 90, y: 490, owner: sunken-court, capital: true}
  - {id: reedmarch, name: Reedmarch, x: 100, y: 330, owner: sunken-court}
  - {id: saltmire, name: Saltmire, x: 260, y: 410, owner: sunken-court}
  - {id: crossways, name: Crossways, x: 400, y: 260}
  - {id: tollbridge, name: Tollbridge, x: 710, y: 400}
  - {id: lantern-isle, name: Lantern Isle, x: 490, y: 360}
  - {id: gull-isle, name: Gull Isle, x: 230, y: 620}

routes:
  - {between: [silverbough, thornmere]}
  - {between: [silverbough, moonfall]}
  - {between: [thornmere, moonfall]}
  - {between: [karrow-hold, coldforge]}
  - {between: [karrow-hold, anvil-pass]}
  - {between: [coldforge, anvil-pass]}
  - {between: [pale-throne, ashen-moor]}
  - {between: [pale-throne, gallows-fen]}
  - {between: [ashen-moor, gallows-fen]}
  - {between: [fang-rock, cinder-waste]}
  - {between: [fang-rock, wolf-run]}
  - {between: [cinder-waste, wolf-run]}
  - {between: [alderminster, kingsmead]}
  - {between: [alderminster, westhaven]}
  - {between: [kingsmead, westhaven]}
  - {between: [drowned-spire, reedmarch]}
  - {between: [drowned-spire, saltmire]}
  - {between: [reedmarch, saltmire]}
  - {between: [thornmere, coldforge]}
  - {between: [anvil-pass, ashen-moor]}
  - {between: [gallows-fen, cinder-waste]}
  - {between: [wolf-run, kingsmead]}
  - {between: [westhaven, saltmire]}
  - {between: [reedmarch, moonfall]}
  - {between: [moonfall, crossways]}
  - {between: [coldforge, crossways]}
  - {between: [saltmire, crossways]}
  - {between: [gallows-fen, tollbridge]}
  - {between: [wolf-run, tollbridge]}
  - {between: [kingsmead, tollbridge]}
  - {between: [anvil-pass, tollbridge]}
  - {between: [lantern-isle, crossways], by: sea}
  - {between: [lantern-isle, anvil-pass], by: sea}
  - {between: [lantern-isle, tollbridge], by: sea}
  - {between: [lantern-isle, westhaven], by: sea}
  - {between: [gull-isle, drowned-spire], by: sea}
  - {between: [gull-isle, westhaven], by: sea}
  - {between: [gull-isle, alderminster], by: sea}
  - {between: [silverbough, reedmarch], by: sea}
