format: 1
id: drowned-crown
title: The Drowned Crown
summary: >-
  Three claimants fight down one river, on six tables joined by roads and tunnels that run both ways. Take the
  sluice and you flood the meadows; light the beacon and ships reach the harbour. Whoever holds most objectives
  when the capital’s sixth turn ends is crowned.
credit: The scenario and its sample armies are ours. Kings of War is by Mantic Games.
ruleset: kings-of-war
points_limit: 750

sides:
  - {id: regent, name: Regency, colour: gold, emblem: crown}
  - {id: clans, name: Hill Clans, colour: moss, emblem: axe}
  - {id: tide, name: Tideborn, colour: teal, emblem: trident}

tables:
  - id: dam
    name: High Dam
    size: 4 × 4 ft
    scenery: hills
    turns: 5
    opening: >-
      The old queen’s barge went down at midwinter, and the crown with her. Now it is spring, and all the snow
      of the hills is leaning on one rusty gate.
    phases: [clans, regent, {side: tide, only_if_present: true}]
    places: [{id: crags, name: The Crags}, {id: spillway, name: Spillway}]
    deploy: {clans: crags, regent: spillway, tide: spillway}
    objectives:
      - {id: sluice, name: Great Sluice, icon: gatehouse, capture: hold}
    events:
      - id: thaw
        turn: 3
        title: The thaw lets go
        text: A crack like a mast breaking, and the hillside sets off downhill.
        effects:
          - {effect: damage, targets: {places: [crags]}, amount: d3, hit_on: 4}

  - id: meadows
    name: Long Meadow
    size: 6 × 4 ft
    scenery: marsh
    turns: 5
    opening: Flat, green and perfect for cavalry. The farmhouses all stand on stilts, and nobody asks why.
    phases: [regent, clans, {side: tide, only_if_present: true}]
    places: [{id: pasture, name: Low Pasture}, {id: towpath, name: Towpath}]
    deploy: {clans: pasture, regent: towpath, tide: towpath}
    objectives:
      - {id: long-bridge, name: Long Bridge, icon: bridge, capture: hold}
      - {id: mill-mound, name: Mill Mound, icon: camp, capture: hold}
    events:
      - id: flood
        when: {objective: sluice}
        title: The sluice is open
        text: First the herons leave. Then the horizon turns white, and starts to roar.
        effects:
          - {effect: damage, targets: {places: [pasture, towpath]}, amount: d6}
          - {effect: rule, name: Flooded, text: All ground but the bridge and the mound is difficult terrain.}

  - id: mine
    name: Salt Mine
    size: 4 × 4 ft
    scenery: cavern
    turns: 5
    opening: The galleries run from the hills to the sea. Lately the lower ones have had a tide.
    phases: [tide, clans, {side: regent, only_if_present: true}]
    places: [{id: adit, name: The Adit}, {id: brine-lake, name: Brine Lake}]
    deploy: {clans: adit, regent: adit, tide: brine-lake}
    objectives:
      - {id: great-prop, name: The Great Prop, icon: mine, capture: hold}
    events:
      - id: bell-below
        when: {objective: abbey-bell}
        title: The bell is heard below
        text: One note comes down through the rock. Every crystal in the mine answers it, and keeps on.
        effects:
          - {effect: rule, name: Singing salt, text: Both nerve values are 1 lower., modifiers: {nerve: -1}}

  - id: headland
    name: Beacon Head
    size: 4 × 4 ft
    scenery: coast
    turns: 5
    opening: Two fleets lie off the bar in the dark. Each has been told to steer for the fire.
    phases: [tide, regent, {side: clans, only_if_present: true}]
    places: [{id: shingle, name: The Shingle}, {id: cliff-road, name: Cliff Road}]
    deploy: {tide: shingle, regent: cliff-road, clans: cliff-road}
    objectives:
      - {id: beacon, name: The Beacon, icon: tower, capture: hold}
    events:
      - id: gale
        turn: 2
        title: A gale off the sea
        text: Arrows loosed to seaward are coming back.
        effects:
          - effect: rule
            name: Gale
            text: Ranges are 6″ shorter.
            modifiers: {range: {plain: -6, piercing: -6, indirect: -6}}

  - id: harbour
    name: Eelmarket Harbour
    size: 4 × 4 ft
    scenery: coast
    turns: 5
    opening: The fishwives have put up their shutters, and are taking bets through the slats.
    phases: [clans, tide, {side: regent, only_if_present: true}]
    places: [{id: quays, name: The Quays}, {id: ropewalk, name: Ropewalk}]
    deploy: {tide: quays, clans: ropewalk, regent: ropewalk}
    objectives:
      - id: three-eels
        name: The Three Eels
        icon: tavern
        capture: hold
        bonus: {name: Rum ration, text: A steady test heals 1 more damage., modifiers: {iron_resolve: 1}}
    events:
      - id: gold-sails
        when: {objective: beacon, side: regent}
        title: Gold sails cross the bar
        text: The beacon burns true. The Regent’s marines come ashore, seasick and looking for someone to blame.
        effects:
          - effect: offer
            side: regent
            unit: {name: Marines, type: infantry, size: regiment, nerve: 14/16, points: 140, place: quays}
      - id: false-light
        when: {objective: beacon, side: tide}
        title: The beacon burns green
        text: It was no ship that was waiting for that signal. The harbour bulges, and puts out an arm.
        effects:
          - effect: offer
            side: tide
            unit: {name: The Bar Kraken, type: monster, size: single, nerve: 16/18, points: 220, place: quays}

  - id: capital
    name: Queensmere
    size: 6 × 4 ft
    scenery: dusk
    turns: 6
    opening: >-
      The throne has been dusted and the choir has rehearsed. A gap has been left in the anthem, for the name.
    phases: [regent, clans, tide]
    places:
      - {id: north-gate, name: North Gate}
      - {id: palace-yard, name: Palace Yard}
      - {id: water-stairs, name: Water Stairs}
    deploy: {clans: north-gate, regent: palace-yard, tide: water-stairs}
    objectives:
      - {id: abbey-bell, name: Abbey Bell, icon: cathedral, capture: hold}
      - id: throne
        name: The Empty Throne
        icon: statue
        capture: hold
        bonus: {name: Look of a monarch, text: A rout is rolled again once., modifiers: {inspired: true}}
    events:
      - id: subsidence
        when: {objective: great-prop}
        title: The streets give way
        text: Far below, somebody has taken an axe to the one beam that the miners said not to touch.
        effects:
          - {effect: damage, amount: d3, hit_on: 4}
      - id: crown-ashore
        turn: 6
        title: The river gives it back
        text: The crown rolls up the Water Stairs, full of mud and one eel. This is the last turn.
        effects:
          - {effect: rule, name: All or nothing, text: Nobody can waver., modifiers: {fearless: true}}

links:
  - {origin: dam, destination: meadows}
  - {origin: meadows, destination: dam}
  - {origin: dam, destination: mine}
  - {origin: mine, destination: dam}
  - {origin: meadows, destination: capital}
  - {origin: capital, destination: meadows}
  - {origin: mine, destination: headland}
  - {origin: headland, destination: mine}
  - {origin: headland, destination: harbour}
  - {origin: harbour, destination: headland}
  - origin: harbour
    destination: capital
    arrive_at: [water-stairs, water-stairs, water-stairs, north-gate, north-gate, palace-yard]
  - {origin: capital, destination: harbour}

victory: {table: capital, by: objectives}

armies:
  - id: dam-wardens
    name: Dam Wardens
    side: regent
    table: dam
    sample_units:
      - {name: Crown Pikes, count: 2, type: infantry, size: regiment, nerve: 14/16, points: 135}
      - {name: Arbalests, type: infantry, size: troop, nerve: 10/12, points: 100}
  - id: crag-clan
    name: Clan of the Crags
    side: clans
    table: dam
    sample_units:
      - {name: Axe Kin, count: 2, type: infantry, size: regiment, nerve: 14/16, points: 130}
      - {name: Crag Trolls, type: large-infantry, size: horde, nerve: 14/17, points: 200}
  - id: regents-horse
    name: The Regent’s Horse
    side: regent
    table: meadows
    sample_units:
      - {name: Household Knights, count: 2, type: cavalry, size: regiment, nerve: 15/17, points: 205}
      - {name: Crown Pikes, type: infantry, size: regiment, nerve: 14/16, points: 135}
  - id: drovers
    name: The Drovers
    side: clans
    table: meadows
    sample_units:
      - {name: Ram Riders, count: 2, type: cavalry, size: regiment, nerve: 14/16, points: 180}
      - {name: Axe Kin, type: infantry, size: regiment, nerve: 14/16, points: 130}
  - id: salters
    name: The Salters
    side: clans
    table: mine
    sample_units:
      - {name: Axe Kin, count: 2, type: infantry, size: regiment, nerve: 14/16, points: 130}
      - {name: Slingers, type: infantry, size: troop, nerve: 9/11, points: 85}
  - id: brine-choir
    name: The Brine Choir
    side: tide
    table: mine
    sample_units:
      - {name: Drowned Crew, count: 2, type: infantry, size: regiment, nerve: "-/15", points: 125}
      - {name: Harpooners, type: infantry, size: troop, nerve: 10/12, points: 105}
  - id: coast-watch
    name: The Coast Watch
    side: regent
    table: headland
    sample_units:
      - {name: Crown Pikes, count: 2, type: infantry, size: regiment, nerve: 14/16, points: 135}
      - {name: Arbalests, type: infantry, size: troop, nerve: 10/12, points: 100}
  - id: wreckers
    name: The Wreckers
    side: tide
    table: headland
    sample_units:
      - {name: Drowned Crew, count: 2, type: infantry, size: regiment, nerve: "-/15", points: 125}
      - {name: Harpooners, type: infantry, size: troop, nerve: 10/12, points: 105}
  - id: toll-breakers
    name: The Toll-breakers
    side: clans
    table: harbour
    sample_units:
      - {name: Axe Kin, count: 2, type: infantry, size: regiment, nerve: 14/16, points: 130}
      - {name: Slingers, type: infantry, size: troop, nerve: 9/11, points: 85}
  - id: low-water
    name: Low Water Company
    side: tide
    table: harbour
    sample_units:
      - {name: Drowned Crew, count: 2, type: infantry, size: regiment, nerve: "-/15", points: 125}
      - {name: Reef Crabs, type: large-infantry, size: horde, nerve: 15/17, points: 215}
  - id: household
    name: The Household
    side: regent
    table: capital
    sample_units:
      - {name: Palace Guard, type: infantry, size: horde, nerve: 22/24, points: 250}
      - {name: Crown Pikes, type: infantry, size: regiment, nerve: 14/16, points: 135}
      - {name: Arbalests, type: infantry, size: troop, nerve: 10/12, points: 100}
  - id: high-chief
    name: The High Chief’s Own
    side: clans
    table: capital
    sample_units:
      - {name: Crag Trolls, type: large-infantry, size: horde, nerve: 14/17, points: 200}
      - {name: Axe Kin, type: infantry, size: regiment, nerve: 14/16, points: 130}
      - {name: Ram Riders, type: cavalry, size: regiment, nerve: 14/16, points: 180}
  - id: barge-crew
    name: The Queen’s Bargemen
    side: tide
    table: capital
    sample_units:
      - {name: Reef Crabs, type: large-infantry, size: horde, nerve: 15/17, points: 215}
      - {name: Drowned Crew, type: infantry, size: regiment, nerve: "-/15", points: 125}
      - {name: Eel Riders, type: cavalry, size: regiment, nerve: 13/15, points: 175}

house_rulings:
  - Mark one table edge for each way out. A unit that touches it may exit, and may come back the same way.
  - Report an objective as soon as it changes hands, since another table may be waiting on it.
  - When a table ends, its objectives stay with whoever holds them.
