format: 2
id: marenveld-bridge
title: The Bridge at Marenveld
summary: >-
  A Second World War battle on three tables. Paratroops hold a bridge far behind the line. They live on what lands at
  the drop zone, until the tanks can break through on the road. Most points wins.
credit: The town, the scenario and its sample platoons are ours. Bring the rules you know.
genre: modern
ruleset: plain
options:
  plain:
    counters: [Pins]
    states: [Activated, Dug in, Ambush]
points_limit: 1000
lead: 1

sides:
  - {id: airborne, name: Airborne Corps, colour: crimson, emblem: parachute}
  - {id: garrison, name: River Garrison, colour: azure, emblem: tank}

tracks:
  - {id: supply, name: Supply, per: side, start: 2, max: 6}

structure_kinds:
  - {id: wire, name: Wall and wire, shape: wall, wounds: 5}
  - {id: roadblock, name: Roadblock, shape: gate, wounds: 6}
  - {id: pillbox, name: Pillbox, shape: turret, wounds: 8}

tables:
  - id: town
    name: Marenveld
    size: 6 × 4 ft
    scenery: river
    turns: 6
    opening: >-
      You were told two days, and that there would be nobody here but cooks and clerks. This is the third morning,
      and something with tracks is warming its engine behind the brickworks.
    phases: [garrison, airborne]
    places:
      - {id: quays, name: The Quays}
      - {id: old-town, name: Old Town}
      - {id: gardens, name: The Gardens}
      - {id: ring-road, name: Ring Road}
    deploy: {airborne: quays, garrison: ring-road}
    objectives:
      - {id: church, name: The Church, icon: cathedral, capture: hold, holder: airborne, points: 1}
      - {id: hotel, name: Ferry Hotel, icon: tavern, capture: hold}
      - {id: bridge, name: The Bridge, icon: bridge, capture: hold, holder: airborne, points: 3}
      - {id: station, name: The Station, icon: station, capture: hold, holder: garrison, points: 1}
      - {id: brickworks, name: Brickworks, icon: factory, capture: hold, holder: garrison, points: 1}
    events:
      - id: last-rounds
        title: The last rounds are shared out
        text: Five each, and nobody is to fire at anything that he could not hit with a brick.
        when: {at: phase_start, side: airborne}
        if: [{value: {track: supply}, at_most: 0}]
        repeat: true
        foretold: true
        effects:
          - effect: rule
            name: Short of ammunition
            text: These units may not shoot further than 12 inches.
            turns: 1
            targets: {sides: [airborne]}
      - id: rations
        title: Another day's fighting
        when: {at: phase_end, side: airborne}
        repeat: true
        quiet: true
        effects:
          - {effect: change, track: supply, amount: -1}
      - id: train
        title: A train comes in
        text: Its flat cars were on their way to the repair shops. What is on them can still shoot.
        when: {at: phase_start, side: garrison}
        if: [{value: turn, at_least: 3}, {holds: [station]}]
        foretold: true
        effects:
          - {effect: send, to: town, place: station, targets: {armies: [heavies], in_reserve: true}}

  - id: heath
    name: Drop Zone Baker
    size: 4 × 4 ft
    scenery: drop-zone
    turns: 5
    self_starting: true
    order: alternating
    opening: >-
      The radios have not worked since you landed. The pilots will drop everything exactly where they were told to,
      whoever is standing there.
    phases: [airborne, garrison]
    places:
      - {id: heather, name: The Heath}
      - {id: pines, name: The Pines}
    deploy: {airborne: heather, garrison: pines}
    objectives:
      - {id: markers, name: Drop Point, icon: landing, capture: hold, holder: airborne}
      - {id: flak, name: Flak Battery, icon: battery, capture: hold, holder: garrison}
    events:
      - id: supply-drop
        title: The canisters come down
        when: {at: phase_start}
        repeat: true
        quiet: true
        effects:
          - {effect: change, track: supply, amount: {held: [markers, flak]}}

  - id: road
    name: The Dyke Road
    size: 6 × 4 ft
    scenery: bocage
    turns: 5
    self_starting: true
    opening: One road, two tanks wide, with a ditch on either side. Marenveld is eleven miles up it.
    phases: [airborne, garrison]
    places:
      - {id: start-line, name: Start Line}
    deploy: {airborne: start-line, garrison: farm}
    wall:
      - {id: west-pillbox, name: West Pillbox, kind: pillbox}
      - {id: roadblock, name: The Roadblock, kind: roadblock}
      - {id: east-wire, name: East Wire, kind: wire}
    objectives:
      - {id: farm, name: Sluice Farm, icon: farm, inside: true, capture: hold, holder: garrison, points: 1}
    events:
      - id: road-open
        title: The road is open
        text: The lead tank shoves the last of it into the ditch, and does not stop.
        when: {breached: [roadblock]}
        foretold: true
        effects:
          - {effect: link, link: highway, open: true}

links:
  - {id: highway, origin: road, destination: town, sides: [airborne], arrive_at: [quays], closed: true}
  - {origin: heath, destination: town, earliest_turn: 2}

powers:
  - id: fighter-bombers
    name: Fighter-bombers
    text: Yellow smoke on the target, and everybody else lies down.
    sides: [airborne]
    tables: [road]
    cost: {supply: 2}
    per_turn: 1
    aim: all
    effects:
      - {effect: damage, amount: d6, targets: {sides: [enemy], choose: 1}}
  - id: barrage
    name: Barrage
    text: The flak guns can be pointed at the ground as well.
    tables: [heath]
    if: [{holds: [flak]}]
    cost: {supply: 2}
    per_turn: 1
    aim: others
    effects:
      - {effect: damage, amount: d3, hit_on: 3, targets: {sides: [enemy], choose: 2}}

victory: {table: town, by: points}

house_rulings:
  - Each side has one store of Supply, so its three tables must agree how to spend it.
  - Once the Roadblock is down, a unit that leaves by the road behind it sets out for Marenveld.

armies:
  - id: paratroops
    name: Parachute battalion
    side: airborne
    table: town
    sample_units:
      - {name: The Colonel, wounds: 3, points: 110}
      - {name: Parachute section, wounds: 6, us: 2, points: 150, count: 4}
      - {name: Anti-tank gun, wounds: 4, points: 120, count: 2}
  - id: town-guard
    name: Town battle group
    side: garrison
    table: town
    sample_units:
      - {name: The Major, wounds: 3, points: 90}
      - {name: Rifle section, wounds: 6, us: 2, points: 110, count: 4}
      - {name: Armoured car, wounds: 5, points: 130, count: 2}
  - id: heavies
    name: Heavy company
    side: garrison
    sample_units:
      - {name: Heavy tank, wounds: 10, points: 350, count: 2}
  - id: gliders
    name: Glider company
    side: airborne
    table: heath
    sample_units:
      - {name: Glider section, wounds: 6, us: 2, points: 130, count: 3}
      - {name: Jeep, wounds: 3, points: 60}
  - id: trainees
    name: Training company
    side: garrison
    table: heath
    sample_units:
      - {name: Recruits, wounds: 5, us: 2, points: 90, count: 3}
      - {name: Half-track, wounds: 5, points: 130}
  - id: column
    name: Relief column
    side: airborne
    table: road
    sample_units:
      - {name: Medium tank, wounds: 8, points: 220, count: 3}
      - {name: Sappers, wounds: 5, us: 2, points: 130, count: 2}
  - id: blocking-line
    name: Blocking line
    side: garrison
    table: road
    sample_units:
      - {name: Machine-gun section, wounds: 5, us: 2, points: 130, count: 3}
      - {name: Assault gun, wounds: 8, points: 240}
