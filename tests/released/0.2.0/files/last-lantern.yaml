format: 2
id: last-lantern
title: The Last Lantern
summary: >-
  A siege in which all the players are on one side. The Hollow come out of the marsh at three tables, and move by
  simple rules. Whatever goes wrong anywhere adds to the Doom. Keep it below 30 until dawn, or everybody loses.
credit: The scenario and its sample warbands are ours. Bring the rules you know.
ruleset: plain
options:
  plain:
    counters: [Torches]
    states: [Activated, Afraid]
points_limit: 400
lead: 0

sides:
  - {id: wardens, name: Wardens, colour: gold, emblem: sun}
  - {id: hollow, name: The Hollow, colour: violet, emblem: skull}

tracks:
  # More players kill more, so they start nearer to the end.
  - {id: doom, name: Doom, start: {armies: {sides: [wardens]}}, max: 30, changed_by: gm}

structure_kinds:
  - {id: palisade, name: Palisade, shape: wall, wounds: 6}
  - {id: gate, name: Gate, shape: gate, wounds: 8}

tables:
  - id: square
    name: Lantern Square
    size: 4 × 4 ft
    scenery: dusk
    turns: 6
    opening: >-
      Once there were forty lantern towns along the marsh. Last night you could still see the light of one
      other. Trim the wicks: it is six hours until dawn.
    phases: [hollow, wardens]
    places:
      - {id: old-well, name: The Old Well}
      - {id: steps, name: Chapel Steps}
    deploy: {hollow: old-well, wardens: steps}
    objectives:
      - id: great-lantern
        name: Great Lantern
        icon: tower
        capture: hold
        holder: wardens
        bonus: {name: In the light, text: These units are never Afraid.}
    events:
      - id: snuffer
        turn: 4
        title: The Snuffer climbs out of the well
        text: It is very tall, and it carries a little brass cone on a pole.
        effects:
          - {effect: offer, side: hollow, unit: {name: The Snuffer, tags: [herald], wounds: 10, us: 3}}
      - id: dawn
        title: Dawn
        text: A grey line over the marsh. The Hollow stop where they stand, and the wind takes them apart.
        when: {at: table_end}
        if: [{value: {track: doom}, at_most: 29}]
        foretold: true
        effects:
          - {effect: end, battle: true, winner: wardens}

  - id: causeway
    name: Causeway Gate
    size: 4 × 4 ft
    scenery: marsh
    turns: 6
    self_starting: true
    opening: The frogs have stopped. Somebody out on the causeway is calling you by your childhood name.
    phases: [hollow, wardens]
    places:
      - {id: reeds, name: The Reeds}
      - {id: gate-yard, name: Gate Yard, inside: true}
    deploy: {hollow: reeds, wardens: gate-yard}
    wall:
      - {id: west-stakes, name: West Stakes, kind: palisade}
      - {id: marsh-gate, name: Marsh Gate, kind: gate}
      - {id: east-stakes, name: East Stakes, kind: palisade}
    objectives:
      - {id: gate-lantern, name: Gate Lantern, icon: gatehouse, inside: true, capture: hold, holder: wardens}
    events:
      - id: breach
        title: The wall is down
        when: {breached: [west-stakes, marsh-gate, east-stakes]}
        repeat: true
        foretold: true
        effects:
          - {effect: change, track: doom, amount: 2}

  - id: staithe
    name: Eel Staithe
    size: 4 × 4 ft
    scenery: coast
    turns: 6
    self_starting: true
    opening: The boats that went missing in the spring are coming in, with no one at the oars.
    phases: [hollow, wardens]
    places:
      - {id: mudflats, name: Mudflats}
      - {id: net-lofts, name: Net Lofts}
    deploy: {hollow: mudflats, wardens: net-lofts}
    objectives:
      - {id: harbour-lantern, name: Harbour Lantern, icon: shrine, capture: hold, holder: wardens}
    events:
      - id: ferryman
        turn: 3
        title: The Ferryman lands
        text: He holds out his hand for the fare.
        effects:
          - {effect: offer, side: hollow, unit: {name: The Ferryman, tags: [herald], wounds: 8, us: 2}}

links:
  - {origin: causeway, destination: square, sides: [wardens]}
  - {origin: square, destination: causeway, sides: [wardens]}
  - {origin: staithe, destination: square, sides: [wardens]}
  - {origin: square, destination: staithe, sides: [wardens]}

events:
  - id: rising
    title: More of them
    when: {at: phase_start, side: hollow}
    if: [{value: turn, at_least: 2}]
    repeat: true
    quiet: true
    foretold: true
    effects:
      - {effect: offer, table: own, side: hollow, unit: {name: Husks, wounds: 3}}
  - id: dread
    title: The dark presses in
    when: {at: turn_end}
    repeat: true
    quiet: true
    foretold: true
    effects:
      - effect: change
        track: doom
        amount: {units: {sides: [hollow], tables: own}, divided_by: 2}
  - id: lantern-out
    title: The lanterns are failing
    text: Two are dark. Those who are left can hardly see their own hands.
    when: {becomes: [{value: {held: [great-lantern, gate-lantern, harbour-lantern], side: hollow}, at_least: 2}]}
    foretold: true
    effects:
      - {effect: change, track: doom, amount: 4}
  - id: keeper-falls
    title: A keeper falls
    when: {destroyed: {sides: [wardens], tags: [keeper]}}
    repeat: true
    foretold: true
    effects:
      - {effect: change, track: doom, amount: 2}
  - id: herald-falls
    title: A herald is unmade
    text: For a moment every flame in the town stands straight.
    when: {destroyed: {sides: [hollow], tags: [herald]}}
    repeat: true
    foretold: true
    effects:
      - {effect: change, track: doom, amount: -3}
  - id: fog
    title: The fog comes over the wall
    when: {becomes: [{value: {track: doom}, at_least: 10}]}
    foretold: true
    effects:
      - {effect: rule, name: Fog, text: Nobody may shoot further than 12 inches., turns: 2}
  - id: voices
    title: The voices are inside the houses
    when: {becomes: [{value: {track: doom}, at_least: 20}]}
    foretold: true
    effects:
      - {effect: rule, name: Bold, text: These units count 1 more at a lantern., modifiers: {us: 1}, targets: {sides: [hollow]}}
  - id: darkness
    title: The last lantern goes out
    text: In the morning there is a marsh, and no sign that anybody ever lived beside it.
    when: {becomes: [{value: {track: doom}, at_least: 30}]}
    foretold: true
    effects:
      - {effect: end, battle: true, winner: hollow}

powers:
  - id: beam
    name: Turn the beam
    text: The great lens swings round, and the square is left in the dark.
    sides: [wardens]
    tables: [square]
    if: [{holds: [great-lantern]}]
    per_turn: 1
    aim: others
    effects:
      - {effect: damage, amount: d6, targets: {sides: [hollow], choose: 2}}
      - {effect: change, track: doom, amount: 1}
  - id: call-back
    name: Call back the fallen
    text: They come when they are called. It is best not to look at them closely.
    sides: [wardens]
    if: [{value: {lost: {sides: [wardens]}}, at_least: 1}]
    uses: 3
    effects:
      - {effect: restore, targets: {sides: [wardens], choose: 1}}
      - {effect: change, track: doom, amount: 2}
  - id: bells
    name: Ring the bells
    text: Each tower answers the last, and the town remembers that it is not alone.
    sides: [wardens]
    if: [{value: turn, at_least: 3}, {holds: [great-lantern, gate-lantern, harbour-lantern]}]
    uses: 1
    effects:
      - {effect: change, track: doom, amount: -4}

victory: {table: square, by: objectives}

house_rulings:
  - Nobody plays the Hollow. In their phase, the player to your left moves those nearest to you and rolls for them.
  - A Hollow unit attacks the nearest Warden that it can reach. If there is none, it goes for the lantern, or for the wall in its way.
  - Deploy every Hollow unit that the tablet offers. When in doubt, do what is worst for the town.
  - Give each warband's leader the tag “keeper”.
  - Dawn comes when the GM ends Lantern Square, so let all three tables finish turn 6 first.

armies:
  - id: lamplighters
    name: Lamplighters
    side: wardens
    table: square
    sample_units:
      - {name: Keeper of the Lens, tags: [keeper], wounds: 5, points: 120}
      - {name: Wick-trimmers, wounds: 4, us: 2, points: 80, count: 2}
  - id: gate-watch
    name: Gate watch
    side: wardens
    table: causeway
    sample_units:
      - {name: Keeper of the Gate, tags: [keeper], wounds: 5, points: 120}
      - {name: Billmen, wounds: 5, us: 2, points: 100, count: 2}
      - {name: Fowlers, wounds: 3, points: 80}
  - id: eelers
    name: Eel-catchers
    side: wardens
    table: staithe
    sample_units:
      - {name: Keeper of the Quay, tags: [keeper], wounds: 5, points: 120}
      - {name: Gaffers, wounds: 4, us: 2, points: 90, count: 3}
  - id: from-the-well
    name: Things from the well
    side: hollow
    table: square
    sample_units:
      - {name: Crawlers, wounds: 2, count: 2}
  - id: from-the-marsh
    name: Things from the marsh
    side: hollow
    table: causeway
    sample_units:
      - {name: Husks, wounds: 3, count: 2}
      - {name: Bog ox, wounds: 7, us: 2}
  - id: from-the-sea
    name: Things from the sea
    side: hollow
    table: staithe
    sample_units:
      - {name: Drowned crew, wounds: 3, count: 3}
