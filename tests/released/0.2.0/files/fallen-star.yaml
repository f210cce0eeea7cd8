format: 2
id: fallen-star
title: The Fallen Star
summary: >-
  A narrative day for six players in two teams, on three tables, in three rounds. A star has come down on the moor. The Abbey
  wants to hang it, the Foundry wants to melt it, and whoever has it decides where the next round is fought.
credit: The scenario and its sample warbands are ours. Bring the rules you know.
ruleset: plain
options:
  plain:
    states: [Activated, Dazzled]
points_limit: 500

sides:
  - id: abbey
    name: The Abbey
    colour: azure
    emblem: moon
    briefing: >-
      The star is an egg. Our astronomer worked it out, and wrote it down, and then fled without his notebooks. Hold the
      Notebooks at the Observatory in round 2, from turn 3, and use “Burn the notebooks” for 4 points. Let the Foundry think
      that we only want the telescope.
  - id: foundry
    name: The Foundry
    colour: ember
    emblem: flame
    briefing: >-
      We have already sold the star, to three different kings. The contracts are in the Pawnshop at Shard Fair. Hold it in
      round 2, from turn 3, and use “Lose the contracts” for 4 points. Let the Abbey think that we came for the shards.

rounds:
  - title: The Night It Fell
    at: "10:00"
    until: "11:45"
    text: >-
      At ten past midnight every dog in the valley sat down and looked up. Whoever wins at the Crater carries off the star.
      The other tables are fought for shards, which your team can spend all day.
  - title: The Long Way Down
    at: "12:30"
    until: "14:15"
    text: It weighs as much as a cow, it is warm, and it has to be got off the moor. Win its table, and it is yours.
  - title: Starrise
    at: "14:45"
    until: "16:30"
    text: Since noon it has been ticking. Whoever wins its table now has it when it opens, and 5 points more.

tracks:
  - {id: star, name: The Star, per: side, max: 1, changed_by: gm}
  - {id: shards, name: Shards, per: side, start: 2, max: 8, changed_by: commander}
  - {id: waking, name: The Waking, max: 12, changed_by: gm}

tables:
  - &table
    id: crater
    name: The Crater
    size: 4 × 4 ft
    scenery: dusk
    turns: 4
    order: alternating
    self_starting: true
    phases: [abbey, foundry]
    opening: The heather is burning in a perfect ring. In the middle, something the size of a hay bale is humming to itself.
    objectives:
      - {id: star-pit, name: The Pit, icon: mine, capture: hold, points: 2}
      - {id: rim, name: The Rim, capture: hold, points: 1}
  - <<: *table
    id: fold
    name: Gallow Fold
    scenery: hills
    opening: Splinters came down all over the pasture. The sheep that ate them are easy to find in the dark.
    objectives:
      - {id: flock, name: Shining Flock, icon: camp, capture: hold, points: 1}
      - {id: hut, name: Shepherd's Hut, icon: tavern, capture: hold, points: 1}
  - <<: *table
    id: tarn
    name: Black Tarn
    scenery: marsh
    opening: A piece fell in the water, and the water has been boiling ever since. You can hear the enemy, but not see them.
    objectives:
      - {id: jetty, name: The Jetty, icon: bridge, capture: hold, points: 1}
      - {id: shallows, name: The Shallows, capture: hold, points: 1}
    events:
      - id: steam
        turn: 1
        title: Steam
        foretold: true
        effects: [{effect: rule, name: Steam, text: Nobody sees further than 12 inches., turns: 2}]

  - <<: *table
    id: stair
    name: Pilgrims' Stair
    round: 2
    follows: crater
    if: [{value: {track: star, owner: abbey}, at_least: 1}]
    scenery: hills
    opening: Nine hundred steps, and eight monks under the litter. The Foundry has taken the goat path, and is waiting at the bend.
    objectives:
      - {id: litter, name: The Litter, icon: shrine, capture: hold, holder: abbey, points: 1}
      - {id: bend, name: The Bend, capture: hold, holder: foundry, points: 1}
      - {id: top-step, name: Top Step, icon: gatehouse, capture: hold, points: 1}
  - <<: *table
    id: towpath
    name: The Towpath
    round: 2
    follows: crater
    if: [{value: {track: star, owner: foundry}, at_least: 1}]
    scenery: country
    opening: The barge is low in the water, and the canal steams behind it. The lock-keeper, it turns out, is a very devout man.
    objectives:
      - {id: barge, name: The Barge, icon: camp, capture: hold, holder: foundry, points: 1}
      - {id: lock, name: The Lock, icon: gatehouse, capture: hold, holder: abbey, points: 1}
      - {id: footbridge, name: Footbridge, icon: bridge, capture: hold, points: 1}
  - <<: *table
    id: drove
    name: The Drove Road
    round: 2
    follows: crater
    if: [{value: {track: star, owner: all}, at_most: 0}]
    scenery: forest
    opening: While you fought each other to a standstill, two drovers put it on a cart. They have stopped for a drink.
    objectives:
      - {id: cart, name: The Cart, icon: camp, capture: hold, points: 2}
      - {id: alehouse, name: Alehouse, icon: tavern, capture: hold, points: 1}
  - <<: *table
    id: observatory
    name: The Observatory
    round: 2
    follows: fold
    scenery: hills
    opening: The door is open and the tea is still warm. On the blackboard is a long sum, and under it the word “Oh”.
    objectives:
      - {id: telescope, name: Telescope, icon: tower, capture: hold, points: 1}
      - {id: notebooks, name: Notebooks, capture: hold, points: 1}
  - <<: *table
    id: fair
    name: Shard Fair
    round: 2
    follows: tarn
    scenery: town
    opening: By breakfast there were forty stalls selling pieces of the star. At two of them it is not painted coal.
    objectives:
      - {id: stalls, name: The Stalls, icon: square, capture: hold, points: 1}
      - {id: pawnshop, name: Pawnshop, icon: tavern, capture: hold, points: 1}

  - <<: *table
    id: belfry
    name: The Belfry
    round: 3
    follows: crater
    if: [{value: {track: star, owner: abbey}, at_least: 1}]
    scenery: town
    opening: They have hung it where the great bell was. It is ringing by itself, and the Foundry has brought ladders.
    objectives:
      - {id: bell-rope, name: Bell Rope, icon: cathedral, capture: hold, holder: abbey, points: 2}
      - {id: cloister, name: Cloister, icon: square, capture: hold, points: 2}
  - <<: *table
    id: furnace
    name: The Casting Floor
    round: 3
    follows: crater
    if: [{value: {track: star, owner: foundry}, at_least: 1}]
    scenery: vaults
    opening: It has been in the furnace for three hours, and it seems to like it. There is chanting in the coal yard.
    objectives:
      - {id: crucible, name: Crucible, icon: mine, capture: hold, holder: foundry, points: 2}
      - {id: bellows, name: Bellows, capture: hold, points: 2}
  - <<: *table
    id: stones
    name: The Nine Stones
    round: 3
    follows: crater
    if: [{value: {track: star, owner: all}, at_most: 0}]
    opening: It has rolled off the cart and two miles uphill, to a ring of old stones. From here they look very like a nest.
    objectives:
      - {id: nest, name: The Nest, icon: shrine, capture: hold, points: 2}
      - {id: king-stone, name: King Stone, icon: statue, capture: hold, points: 2}
  - <<: *table
    id: beacon
    name: Beacon Hill
    round: 3
    follows: observatory
    opening: There is a gap in the Plough, and the stars on either side of it are getting larger. Somebody should show them the way.
    objectives:
      - {id: beacon-fire, name: The Beacon, icon: tower, capture: hold, points: 2}
      - {id: woodpile, name: Woodpile, icon: camp, capture: hold, points: 1}
  - <<: *table
    id: bridge
    name: Tollgate Bridge
    round: 3
    follows: fair
    scenery: country
    opening: The whole valley is leaving by one bridge. It will remember who kept the way open, and who charged for it.
    objectives:
      - {id: span, name: The Span, icon: bridge, capture: hold, points: 2}
      - {id: tollhouse, name: Tollhouse, icon: gatehouse, capture: hold, points: 1}

events:
  - id: carried-off
    title: The star is carried off
    when: {at: table_end, tables: [crater, stair, towpath, drove, belfry, furnace, stones]}
    repeat: true
    foretold: true
    effects:
      - {effect: change, track: star, owner: enemy, to: 0}
      - {effect: change, track: star, owner: own, to: 1}
  - id: spoils
    title: The winners sweep up the shards
    when: {at: table_end, tables: [fold, tarn, observatory, fair]}
    repeat: true
    foretold: true
    effects: [{effect: change, track: shards, amount: 2}]
  - id: stirring
    title: It stirs
    when: {at: turn_end, tables: [stair, towpath, drove, belfry, furnace, stones]}
    repeat: true
    quiet: true
    foretold: true
    effects: [{effect: change, track: waking, amount: 1}]
  - id: humming
    title: Every shard in the valley starts to sing
    text: It is one note, and you can feel it in your fillings.
    when: {becomes: [{value: {track: waking}, at_least: 6}]}
    effects: [{effect: rule, name: The Note, text: No unit may be given an order by another., turns: 1}]
  - id: crack
    title: A crack runs round it
    text: The light that comes out throws shadows on the far side of the valley.
    when: {becomes: [{value: {track: waking}, at_least: 12}]}
    effects: [{effect: rule, name: Glare, text: Nobody sees further than 12 inches., turns: 2}]
  - id: hatching
    title: It hatches
    text: >-
      It has a great many wings. It looks for a long moment at whoever is nearest, decides that this is its mother, and goes
      straight up. From tonight one star always stands over their roof.
    when: {at: table_end, tables: [belfry, furnace, stones]}
    for: all
    if: [{value: {track: star}, at_least: 1}]
    effects: [{effect: score, amount: 5}]

powers:
  - id: throw
    name: Throw a shard
    text: It goes up like a spark, and comes down like an anvil.
    cost: {shards: 2}
    per_turn: 1
    effects:
      - {effect: damage, amount: d3, targets: {sides: [enemy], choose: 1}}
      - {effect: change, track: waking, amount: 1}
  - id: swallow
    name: Swallow a shard
    text: They get up again, and can be read by for a week.
    if: [{value: {lost: {sides: [own], tables: own}}, at_least: 1}]
    cost: {shards: 3}
    effects:
      - {effect: restore, targets: {sides: [own], choose: 1}}
      - {effect: change, track: waking, amount: 1}
  - id: burn
    name: Burn the notebooks
    text: The Abbey has known all along what it is.
    sides: [abbey]
    tables: [observatory]
    secret: true
    uses: 1
    if: [{value: turn, at_least: 3}, {holds: [notebooks]}]
    effects: [{effect: score, amount: 4}]
  - id: lose
    name: Lose the contracts
    text: Three kings have paid for this star, and now none of them can prove it.
    sides: [foundry]
    tables: [fair]
    secret: true
    uses: 1
    if: [{value: turn, at_least: 3}, {holds: [pawnshop]}]
    effects: [{effect: score, amount: 4}]

victory: {by: points, ends: all_tables}

house_rulings:
  - Each team picks a commander, who may also play. The commander pairs the team before each round, and has the last word on its shards.
  - Deploy within 8 inches of opposite edges. An objective goes to whoever has more units within 3 inches as a turn ends.
  - A table is won on the points scored there. After a draw, the star stays with whoever had it.
  - When time is called, finish the turn.

armies:
  - id: vergers
    name: The Vergers
    side: abbey
    table: crater
    sample_units:
      - {name: Prioress, tags: [leader], wounds: 5, points: 140}
      - {name: Staff-bearers, wounds: 5, points: 120, count: 3}
  - id: ringers
    name: The Bell-ringers
    side: abbey
    table: fold
    sample_units:
      - {name: Tower captain, tags: [leader], wounds: 5, points: 140}
      - {name: Tenors, wounds: 7, points: 180, count: 2}
  - id: beekeepers
    name: The Beekeepers
    side: abbey
    table: tarn
    sample_units:
      - {name: Cellarer, tags: [leader], wounds: 5, points: 140}
      - {name: Skep-throwers, wounds: 3, points: 90, count: 4}
  - id: puddlers
    name: The Puddlers
    side: foundry
    table: crater
    sample_units:
      - {name: Ironmaster, tags: [leader], wounds: 5, points: 140}
      - {name: Hammermen, wounds: 5, points: 120, count: 3}
  - id: night-shift
    name: The Night Shift
    side: foundry
    table: fold
    sample_units:
      - {name: Overseer, tags: [leader], wounds: 5, points: 140}
      - {name: Walking boilers, wounds: 7, points: 180, count: 2}
  - id: bailiffs
    name: The Bailiffs
    side: foundry
    table: tarn
    sample_units:
      - {name: Company lawyer, tags: [leader], wounds: 5, points: 140}
      - {name: Writ-servers, wounds: 3, points: 90, count: 4}
