format: 2
id: halcyon-spire
title: The Fall of Halcyon Spire
summary: >-
  A science-fiction assault on three tables. The Armada has landed at the foot of the space lift. Whoever holds the
  moon's lance, or the relay in orbit, fires on the Spire below. Most points wins, unless one side holds the whole Spire.
credit: The scenario and its sample armies are ours. Bring the rules you know.
genre: sci-fi
ruleset: plain
options:
  plain:
    counters: [Ammo]
    states: [Activated, Pinned, Overwatch]
points_limit: 1000
lead: 1

sides:
  - {id: armada, name: Exile Armada, colour: ember, emblem: rocket}
  - {id: concord, name: Concord Guard, colour: azure, emblem: shield}

tracks:
  - {id: charge, name: Charge, per: side, start: 1, max: 6}
  - {id: heat, name: Lance heat, per: side, max: 5, changed_by: gm}

tables:
  - id: spire
    name: Halcyon Spire
    size: 8 × 4 ft
    scenery: hive
    turns: 5
    opening: >-
      Ninety years ago the Concord put them on ships and told them never to come home. This morning there are
      four hundred new stars over Halcyon, and all of them are getting brighter.
    phases: [armada, concord]
    places:
      - {id: drop-zone, name: Drop Zone}
      - {id: freight-yards, name: Freight Yards}
      - {id: barracks, name: Barracks}
    deploy: {armada: drop-zone, concord: barracks}
    objectives:
      - {id: customs-hall, name: Customs Hall, icon: airlock, capture: hold, points: 2}
      - {id: maglev, name: Maglev Bridge, icon: bridge, capture: hold, points: 2}
      - {id: lift-anchor, name: Lift Anchor, icon: lift, capture: hold, holder: concord, points: 3}
    events:
      - id: second-wave
        title: The second wave
        text: Drop pods come down through the smoke like sparks from a grindstone.
        when: {at: phase_start, side: armada}
        if: [{value: turn, at_least: 2}, {value: [d6, turn], at_least: 6}]
        foretold: true
        effects:
          - {effect: send, to: spire, place: drop-zone, targets: {armies: [pods], in_reserve: true}}
      - id: ion-storm
        turn: 3
        title: The sky catches
        text: So much fire has crossed the upper air that it has begun to glow.
        effects:
          - effect: roll
            dice: d6
            results:
              - from: 1
                to: 3
                title: Static
                effects:
                  - {effect: rule, name: Static, text: Nobody may shoot further than 18 inches., turns: 1}
              - from: 4
                to: 6
                title: Surge
                effects:
                  - {effect: change, track: charge, owner: all, amount: 2}
      - id: spire-taken
        title: One flag over the Spire
        text: The last guns fall silent, and the lift begins to move.
        when: {at: turn_end}
        for: all
        if: [{value: turn, at_least: 3}, {holds: [customs-hall, maglev, lift-anchor]}]
        foretold: true
        effects:
          - {effect: end, battle: true, winner: own}

  - id: moon
    name: Cinder Moon
    size: 4 × 4 ft
    scenery: moon
    turns: 5
    self_starting: true
    order: alternating
    opening: >-
      The lance was built to break comets. Nobody has ever pointed it downwards, but the bearings turn that far.
    phases: [armada, concord]
    places:
      - {id: crater-rim, name: Crater Rim}
      - {id: airlocks, name: Airlocks}
    deploy: {armada: crater-rim, concord: airlocks}
    objectives:
      - {id: lance, name: The Lance, icon: battery, capture: hold, points: 1}
      - {id: reactor, name: The Reactor, icon: reactor, capture: hold, holder: concord}
    events:
      - id: recharge
        title: The capacitors fill
        when: {at: phase_start}
        repeat: true
        quiet: true
        effects:
          - {effect: change, track: charge, amount: [1, {held: [reactor]}]}
          - {effect: change, track: heat, amount: -1}
      - id: blowback
        title: The lance blows back
        text: The coolant boils, and the gun deck fills with white fire.
        when: {becomes: [{value: {track: heat}, at_least: 5}]}
        repeat: 3
        foretold: true
        effects:
          - {effect: damage, amount: d3, targets: {sides: [own]}}
          - {effect: change, track: heat, to: 0}

  - id: relay
    name: Relay Nine
    size: 3 × 3 ft
    scenery: orbit
    turns: 5
    self_starting: true
    tally: true
    opening: >-
      A boarding action, corridor by corridor. Every missile platform in orbit takes its orders from one room.
    phases: [armada, concord]
    objectives:
      - {id: uplink, name: The Uplink, icon: radar, capture: hold, holder: concord, points: 1}
      - {id: shuttle-bay, name: Shuttle Bay, icon: hangar, capture: hold}
    events:
      - id: hull-breach
        title: The hull gives way
        text: Too many stray shots. The air leaves, and takes the furniture with it.
        when: {becomes: [{value: {lost: {}}, at_least: 6}]}
        effects:
          - {effect: rule, name: Vacuum, text: Nobody may run., turns: 2}
      - id: shuttles
        title: The shuttles are fuelled
        when: {objective: shuttle-bay}
        foretold: true
        effects:
          - {effect: link, link: shuttle, open: true}

links:
  - {id: shuttle, origin: relay, destination: spire, arrive_at: [freight-yards], closed: true}

powers:
  - id: lance-strike
    name: Lance strike
    text: A thread of white light joins the moon to the ground.
    tables: [moon]
    if: [{holds: [lance]}]
    cost: {charge: 2}
    per_turn: 2
    aim: [spire]
    effects:
      - {effect: damage, amount: d6+1, targets: {sides: [enemy], choose: 1}}
      - {effect: change, track: heat, amount: 2}
  - id: missiles
    name: Missile rain
    text: The platforms do not ask who is giving the orders.
    tables: [relay]
    if: [{holds: [uplink]}]
    cost: {charge: 1}
    per_turn: 1
    aim: [spire]
    effects:
      - {effect: damage, amount: d3, hit_on: 4, targets: {sides: [enemy], choose: 2}}
  - id: jamming
    name: Jamming
    tables: [relay]
    if: [{holds: [uplink]}]
    cost: {charge: 1}
    uses: 2
    aim: others
    effects:
      - {effect: rule, name: Jammed, text: These units may not re-roll any die., turns: 1, targets: {sides: [enemy]}}
  - id: old-debts
    name: Old debts
    text: The Marshal's grandfather signed the order of exile.
    sides: [armada]
    tables: [spire]
    secret: true
    uses: 1
    if: [{value: {lost: {sides: [enemy], tags: [leader]}}, at_least: 1}]
    effects:
      - {effect: score, amount: 4}
  - id: burn-the-codes
    name: Burn the codes
    text: Without them the lift is only a very long rope.
    sides: [concord]
    tables: [spire]
    secret: true
    uses: 1
    if: [{value: turn, at_least: 4}, {holds: [customs-hall]}]
    effects:
      - {effect: score, amount: 4}

victory: {table: spire, by: points}

house_rulings:
  - The side that fires picks its targets. Send a runner to the Spire, or shout.
  - Each side has one store of Charge, so its players on the moon and the relay must agree how to spend it.
  - Give the commander of each army at the Spire the tag “leader”.
  - A unit that ends its move in the Shuttle Bay may leave for the Spire.

armies:
  - id: vanguard
    name: Armada vanguard
    side: armada
    table: spire
    sample_units:
      - {name: The Admiral, tags: [leader], wounds: 6, points: 160}
      - {name: Void marines, wounds: 5, us: 2, points: 130, count: 3}
      - {name: Siege walker, wounds: 10, points: 250}
  - id: pods
    name: Second wave
    side: armada
    sample_units:
      - {name: Drop troopers, wounds: 5, us: 2, points: 130, count: 2}
      - {name: Gunship, wounds: 8, us: 0, points: 200}
  - id: garrison
    name: Spire garrison
    side: concord
    table: spire
    sample_units:
      - {name: The Marshal, tags: [leader], wounds: 6, points: 160}
      - {name: Line infantry, wounds: 5, us: 2, points: 110, count: 4}
      - {name: Grav tank, wounds: 9, points: 200, count: 2}
  - id: moon-raiders
    name: Moon raiders
    side: armada
    table: moon
    sample_units:
      - {name: Hardsuits, wounds: 4, us: 2, points: 140, count: 2}
      - {name: Dust buggy, wounds: 5, points: 120}
  - id: gun-crew
    name: Lance crew
    side: concord
    table: moon
    sample_units:
      - {name: Gunners, wounds: 4, us: 2, points: 100, count: 2}
      - {name: Mining rig, wounds: 8, points: 200}
  - {id: boarders, name: Boarding party, side: armada, table: relay}
  - {id: relay-watch, name: Relay watch, side: concord, table: relay}
