format: 1
id: stronghold
title: The Barrow King’s Tithe
summary: >-
  A d20 mass battle for two tables. The Barrow King has woken to collect nine hundred years of back rent, and
  the Free Shires decline to pay. Riders may cross between the causeway and the abbey field, in either
  direction. Objectives score as each round ends, and most points wins.
credit: >-
  Played with Stronghold, by Kevin O’Reilly. The scenario, its sample armies, the damage table and the
  modifiers are ours.
ruleset: stronghold
options:
  stronghold:
    scale: 1

sides:
  - {id: shires, name: Free Shires, colour: azure, emblem: tree}
  - {id: barrow, name: Barrow Host, colour: violet, emblem: skull}

tables:
  - id: field
    name: Abbey Field
    size: 6 × 4 ft
    scenery: hills
    turns: 5
    opening: >-
      The barley is half cut when the hill opens. A herald with no lower jaw unrolls a very long bill, and
      the abbess sends a novice to fetch her mace.
    phases: [shires, barrow]
    places:
      - {id: orchard, name: Abbey Orchard}
      - {id: mounds, name: The Mounds}
    deploy: {shires: orchard, barrow: mounds}
    objectives:
      - {id: tithe-barn, name: Tithe Barn, icon: camp, capture: hold, points: 2}
      - id: bell-tower
        name: Bell Tower
        icon: tower
        capture: hold
        points: 1
        bonus: {name: The great bell, text: Units add 2 to morale checks., modifiers: {morale: 2}}
    events:
      - id: sunset
        turn: 3
        title: The sun goes down
        text: The shadows of the mounds reach the orchard wall, and the dead stand a little straighter.
        effects:
          - effect: rule
            name: Nightfall
            text: The Barrow Host adds 1 to its weapon attacks.
            targets: {sides: [barrow]}
            modifiers: {attack: 1}
      - id: reapers
        turn: 4
        title: The reapers come back
        text: They ran at noon. They have since had supper, talked it over, and sharpened everything.
        effects:
          - effect: offer
            side: shires
            unit: {name: Reapers, models: 12, frontage: 6, armor: 1, wounds: 3, damage: 4}

  - id: causeway
    name: Eel Causeway
    size: 4 × 4 ft
    scenery: marsh
    turns: 4
    opening: >-
      One dry road crosses the fen, and it comes out behind the abbey. Something large is wading beside it.
    phases: [shires, barrow]
    places:
      - {id: dyke, name: The Dyke}
      - {id: reeds, name: Reed Beds}
    deploy: {shires: dyke, barrow: reeds}
    objectives:
      - {id: eel-bridge, name: Eel Bridge, icon: bridge, capture: hold, points: 2}
    events:
      - id: marsh-fire
        turn: 3
        title: The fen catches light
        text: Somebody drops a lantern. Blue flame runs across the water in every direction at once.
        effects:
          - {effect: damage, amount: d6, hit_on: 4}

links:
  - {origin: causeway, destination: field}
  - {origin: field, destination: causeway}

victory: {table: field, by: points}

armies:
  - id: abbey
    name: The Abbey Muster
    side: shires
    table: field
    sample_units:
      - {name: Shire Swords, models: 20, frontage: 10, bab: 2, armor: 5, wounds: 5, damage: 4, morale: 1, points: 160}
      - {name: Yew Company, models: 12, frontage: 6, bab: 2, armor: 3, wounds: 4, damage: 3, missile_damage: 4,
         range: 10, rapid_fire: true, morale: 2, points: 140}
      - {name: Abbey Lancers, models: 8, frontage: 4, bab: 4, armor: 7, wounds: 12, damage: 10, move: 10, morale: 3,
         save: 2, points: 220}
      - {name: Abbess Maud, hero: true, bab: 3, armor: 8, wounds: 20, damage: 5, save: 4, morale: 4, caster_level: 5,
         concentration: 8, points: 110, notes: Cleric. Cure Light Wounds heals 10.}
      - {name: Quill the Unpaid, hero: true, bab: 3, armor: 2, wounds: 14, damage: 2, save: 3, caster_level: 7,
         concentration: 10, points: 150, notes: Wizard. Fireball does 21.}
  - id: bailiffs
    name: The King’s Bailiffs
    side: barrow
    table: field
    sample_units:
      - {name: Dead Tenants, models: 24, frontage: 8, bab: 1, armor: 3, wounds: 6, damage: 3, morale: 5, points: 150}
      - {name: Bronze Pikes, models: 16, frontage: 8, bab: 2, armor: 4, wounds: 6, damage: 4, first_strike: true,
         morale: 5, points: 180}
      - {name: Flint Bows, models: 10, bab: 1, armor: 2, wounds: 6, damage: 2, missile_damage: 3, range: 6, morale: 5,
         points: 90}
      - {name: The Barrow King, hero: true, bab: 9, armor: 9, wounds: 54, damage: 16, save: 6, morale: 8, points: 240}
      - {name: The Reckoner, hero: true, bab: 2, armor: 3, wounds: 12, damage: 2, save: 3, caster_level: 5,
         concentration: 6, points: 120, notes: Wizard. Lightning Bolt does 15.}
  - id: wardens
    name: The Fen Wardens
    side: shires
    table: causeway
    sample_units:
      - {name: Eel-spears, models: 14, frontage: 7, bab: 2, armor: 3, wounds: 5, damage: 4, first_strike: true,
         points: 140}
      - {name: Fowlers, models: 10, bab: 2, armor: 2, wounds: 4, damage: 2, missile_damage: 3, range: 6,
         rapid_fire: true, morale: 1, points: 100}
      - {name: Dyke Riders, models: 6, bab: 3, armor: 5, wounds: 10, damage: 7, move: 12, morale: 2, points: 140}
      - {name: Hob Longstride, hero: true, bab: 6, armor: 5, wounds: 36, damage: 14, move: 8, save: 4, morale: 5,
         points: 130, notes: Barbarian.}
  - id: drowned
    name: The Drowned Levy
    side: barrow
    table: causeway
    sample_units:
      - {name: Bog Men, models: 18, frontage: 6, bab: 1, armor: 2, wounds: 6, damage: 4, morale: 5, points: 130}
      - {name: Pale Horse, models: 6, bab: 3, armor: 5, wounds: 12, damage: 8, move: 12, morale: 5, points: 160}
      - {name: Grandmother Pike, hero: true, monster: true, bab: 8, armor: 6, wounds: 60, damage: 24, move: 8, save: 5,
         morale: 6, points: 220, notes: Forty feet long. Remembers every hook.}

house_rulings:
  - A unit that reaches the fen road may exit, and comes on at the other table in its side’s next phase.
  - Report the models at each objective before the round ends. On a tie it stays with whoever had it.
