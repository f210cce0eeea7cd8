format: 1
id: castle-winter
title: The Siege of Castle Winter
summary: >-
  Five sides fight on three linked tables. Demons storm the wall while other armies race through the collapsing
  dark below, to come up behind it. Whoever holds the town square after turn 8 wins.
credit: >-
  Adapted from “Winter is here; Hell is upon us” by Iowa Kings of War (2022). Kings of War is by Mantic Games.
  The narration, the house rulings and the sample armies are ours.
ruleset: kings-of-war
options:
  kings-of-war:
    edition: 3
    rallying_cap: 2
    crumbling_damage: d6+2
    equipment:
      - id: ladders
        name: Ladders
        issued_to: [infantry, heavy-infantry]
        carriers: [{types: [infantry, heavy-infantry]}]
        climbs: -1
      - id: siege-tower
        name: Siege tower
        height: 5
        defence: 6
        nerve: "-/17"
        climbs: 0
        cover: true
        burden: Speed 5; no Nimble, Pathfinder or Strider; cannot cross obstacles
      - id: ram
        name: Battering ram
        height: 3
        defence: 6
        nerve: "-/17"
        carriers: [{types: [infantry, heavy-infantry, monstrous-infantry], sizes: [regiment, horde, legion]}]
        crushing_strength: 2
        blast: d3
        cover: true
        burden: Speed 5; no Nimble, Pathfinder or Strider; cannot cross obstacles
points_limit: 3000

sides:
  - {id: defenders, name: Defenders, colour: azure, emblem: shield}
  - {id: demons, name: Demons, colour: crimson, emblem: flame}
  - {id: dust, name: Empire of Dust, colour: gold, emblem: skull}
  - {id: goblins, name: Goblins, colour: moss, emblem: mushroom}
  - {id: kin, name: Twilight Kin, colour: violet, emblem: moon}

structure_kinds:
  - {id: wall, name: Wall section, shape: wall, height: 5, defence: 7, nerve: 18/20}
  - {id: gate, name: Gate, shape: gate, height: 5, defence: 6, nerve: "-/17", holds: []}
  - id: small-tower
    name: Small tower
    shape: turret
    height: 6
    defence: 7
    nerve: 18/20
    holds:
      - {individual: true}
      - {types: [large-infantry], sizes: [hero]}
      - {types: [war-engine]}
      - {types: [infantry, heavy-infantry], sizes: [troop]}
  - id: large-tower
    name: Large tower
    shape: tower
    height: 7
    defence: 7
    nerve: 18/20
    holds:
      - {individual: true}
      - {types: [large-infantry], sizes: [hero]}
      - {types: [war-engine]}
      - {types: [infantry, heavy-infantry], sizes: [troop]}
      - {types: [infantry, heavy-infantry, monstrous-infantry], sizes: [regiment]}

tables:
  - id: castle
    name: The Castle
    size: 8 × 6 ft
    turns: 8
    opening: >-
      Snow has fallen on Castle Winter for forty days. This morning it began to melt. Beyond the trenches the
      fields steam under the feet of a host that has walked out of the Abyss, and on the wall, men and elves
      string their bows. Behind them are a cathedral, a tavern and one small square. There is nowhere else to go.
    phases:
      - defenders
      - demons
      - {side: dust, from_turn: 5, only_if_present: true}
      - {side: goblins, from_turn: 5, only_if_present: true}
      - {side: kin, from_turn: 5, only_if_present: true}
    places:
      - {id: field, name: Field}
      - {id: trenches, name: Trenches}
      - {id: courtyard, name: Courtyard, inside: true}
    deploy: {defenders: courtyard}
    # West to east. Match it to your club's terrain.
    wall:
      - {id: west-tower, name: West Tower, kind: large-tower}
      - {id: wall-1, name: Wall 1, kind: wall}
      - {id: west-gate, name: West Gate, kind: gate}
      - {id: wall-2, name: Wall 2, kind: wall}
      - {id: west-turret, name: West Turret, kind: small-tower}
      - {id: wall-3, name: Wall 3, kind: wall}
      - {id: wall-4, name: Wall 4, kind: wall}
      - {id: east-turret, name: East Turret, kind: small-tower}
      - {id: wall-5, name: Wall 5, kind: wall}
      - {id: east-gate, name: East Gate, kind: gate}
      - {id: wall-6, name: Wall 6, kind: wall}
      - {id: east-tower, name: East Tower, kind: large-tower}
    objectives:
      - id: west-gatehouse
        name: West Gatehouse
        icon: gatehouse
        inside: true
        capture: sack
        holder: defenders
        bonus: {name: Rallying +1, text: "Both nerve values are 1 higher, to +2 in all.", modifiers: {rallying: 1}}
      - id: east-gatehouse
        name: East Gatehouse
        icon: gatehouse
        inside: true
        capture: sack
        holder: defenders
        bonus: {name: Rallying +1, text: "Both nerve values are 1 higher, to +2 in all.", modifiers: {rallying: 1}}
      - id: cathedral
        name: Cathedral
        icon: cathedral
        inside: true
        capture: sack
        holder: defenders
        bonus: {name: Iron Resolve +1, text: A steady test heals 1 more damage., modifiers: {iron_resolve: 1}}
      - id: statue
        name: Statue
        icon: statue
        inside: true
        capture: sack
        holder: defenders
        bonus: {name: Inspired, text: A rout is rolled again once., modifiers: {inspired: true}}
      - id: tavern
        name: Tavern
        icon: tavern
        inside: true
        capture: sack
        holder: defenders
        bonus: {name: Fearless, text: They cannot waver., modifiers: {fearless: true}}
      - {id: town-square, name: Town Square, icon: square, inside: true, capture: count}
    events:
      - id: castle-1
        turn: 1
        title: The sky darkens
        text: Noon comes, and the sentries call for torches. Every crow in the town leaves at once.
      - id: castle-2
        turn: 2
        title: The storm breaks
        text: A hot wind tears the banners from the towers. Arrows fall short, and sparks crawl on every wizard's staff.
        effects:
          - effect: rule
            name: Gale
            text: Ranges are 2" shorter, or 1" with Piercing. Indirect fire is unchanged.
            modifiers: {range: {plain: -2, piercing: -1, indirect: 0}}
          - effect: rule
            name: Storm
            text: Every spellcaster has Lightning Bolt (3). One that had the spell already adds 2.
            modifiers: {lightning_bolt: {grant: 3, boost: 2}}
      - id: castle-3
        turn: 3
        title: Madness in the streets
        text: The bells ring with nobody at the ropes. Inside the walls, hands shake, and then they reach for steel.
        effects:
          - effect: rule
            name: Terror
            text: Inside the walls, waver and rout values are 1 lower.
            targets: {inside: true}
            modifiers: {nerve: -1}
          - effect: rule
            name: Frenzy
            text: >-
              Inside the walls, heroes, monsters, titans, troops and regiments have +d3 attacks;
              hordes and legions have +d6.
            targets: {inside: true}
            modifiers:
              extra_attacks: {hero: d3, monster: d3, titan: d3, troop: d3, regiment: d3, horde: d6, legion: d6}
      - id: castle-4
        turn: 4
        title: The ground shakes
        text: Something gives way far below. Mortar runs from the wall like sand from a glass.
        effects:
          - {effect: damage, targets: {of: structures, kinds: [wall]}, amount: d6, hit_on: 4, test: true}
      - id: castle-5
        turn: 5
        title: The earth opens
        text: A second shock splits the cobbles. From the cracks comes the sound of marching feet.
        effects:
          - {effect: damage, targets: {of: structures, kinds: [wall]}, amount: d6, hit_on: 4, test: true}
      - id: castle-6
        turn: 6
        title: The town takes up arms
        text: Smiths, bakers and carters unbar their doors, and bring the tools of their trades.
        effects:
          - &militia
            effect: offer
            side: defenders
            unit:
              {name: Militia, place: town-square, type: infantry, size: horde, us: 3, nerve: 18/21, height: 2,
               speed: 5, melee: 5, defence: 3, attacks: 25, points: 105}
      - id: castle-7
        turn: 7
        title: The cellars empty
        text: Those who hid have heard what is under the floor. They would rather face what is in the street.
        effects: [*militia]
      - id: castle-8
        turn: 8
        title: The last bell
        text: Everyone who can still stand walks to the square. By dawn it will belong to somebody.
        effects: [*militia]

  - id: catacombs
    name: The Catacombs
    size: 4 × 12 ft
    turns: 6
    opening: >-
      Under the castle the goblins have built a city, among dead kings' tombs and mushrooms as tall as oaks. Now the
      dead kings want to pass. Each army has a stair to the surface at its back, and means to take the other's.
      Neither has looked closely at the roof.
    phases: [dust, goblins]
    places:
      - {id: caverns, name: Caverns}
    events:
      - id: catacombs-1
        turn: 1
        title: The ceiling creaks
        text: A long groan passes overhead, from one end of the cavern to the other. Then silence.
      - id: catacombs-2
        turn: 2
        title: Pebbles fall
        text: Grit patters on helmets. Here and there, something larger comes down with it.
        effects: [{effect: damage, amount: 1, hit_on: 4}]
      - id: catacombs-3
        turn: 3
        title: A hail of stones
        text: The patter becomes a drumming, and no mushroom is broad enough to shelter under.
        effects: [{effect: damage, amount: 1}]
      - id: catacombs-4
        turn: 4
        title: Stalactites drop
        text: Stone spears that took ten thousand years to grow take one second to arrive.
        effects: [{effect: damage, amount: d3, hit_on: 4}]
      - id: catacombs-4-aftershock
        turn: 4
        phase: 2
        title: Aftershock
        text: Just as the dust thins, the whole roof shrugs.
        effects: [{effect: damage, amount: d3}]
      - id: catacombs-5
        turn: 5
        title: The pillars crack
        text: One by one the old columns burst. Boulders bound through the ranks.
        effects: [{effect: damage, amount: d6, hit_on: 4}]
      - id: catacombs-6
        turn: 6
        title: The roof gives way
        text: Slabs the size of houses are falling. Run.
        effects: [{effect: damage, amount: d6}]
      - id: catacombs-7
        turn: 7
        title: The collapse
        text: The mountain settles, and the last torch goes out. The catacombs are a tomb once more.
        effects: [{effect: remove}]

  - id: sewers
    name: The Sewers
    size: 4 × 6 ft
    turns: 6
    opening: >-
      The Twilight Kin have found the one door that nobody thought to lock. They wade in without a lamp or a word,
      and every drain ahead leads up into the town. But the water is running the wrong way: the Trident Realm
      has come in with the tide.
    phases: [kin, defenders]
    places:
      - {id: tunnels, name: Tunnels}

# A d6 picks where a unit comes up.
links:
  - origin: catacombs
    destination: castle
    arrive_at: [trenches, west-gatehouse, east-gatehouse, cathedral, tavern, statue]
    earliest_turn: 5
  - origin: sewers
    destination: castle
    arrive_at: [trenches, west-gatehouse, east-gatehouse, cathedral, tavern, statue]
    earliest_turn: 5

victory: {table: castle, by: strength, objective: town-square}

house_rulings:
  - Every side is hostile to every other.
  - The castle's later phases go Dust, Goblins, Kin. Dust go first in the catacombs, and the Kin in the sewers.
  - The sewers are 4 × 6 ft, last six turns, have no events, and use the same exit roll as the catacombs. What is left there afterwards takes no further part.
  - The town square is 12" across. The gatehouses and every garrison count as inside the walls.
  - The order of the wall's twelve pieces is ours. Match it to your terrain.
  - Structures and siege equipment get no bonus from a building.
  - Gates take no garrison, and anybody may attack one. A garrison cannot cross a gate or a breach. Heavy infantry garrisons as infantry.
  - A garrison may step down to any place inside the walls. Until turn 1, the defenders deploy freely.
  - Any unit may take a siege tower, and heavy infantry may take a ram. A unit has one at most, and leaves it behind with its table.
  - Where several ways to attack a garrison fit, the best counts.
  - A ram lets no new type of unit damage a wall. A unit whose equipment routs carries on without it.
  - A crumbling structure tests again as each later turn starts, before the events. Each waver deals d6+2 to its garrison, which takes no test for it.
  - A garrison is routed when its structure is breached.
  - A building's bonus reaches only the defenders on the castle table. Rallying stops at +2, whatever its sources.
  - A tie sacks nothing, sides do not pool their strength, and a sack is for good.
  - A tie in the town square is a draw between the tied sides.
  - Both armies on an underground table may leave it. A unit in transit keeps its damage, stops wavering, and may move and charge in the phase it arrives.
  - An event is announced as its turn starts. The catacombs' second turn 4 event comes as that turn's second phase starts, and the collapse straight after turn 6.
  - Only the GM can end a lasting rule early.
  - Rockfall forces no nerve test. Earthquakes hit wall sections only, and one that is damaged tests.
  - Terror is a penalty. Frenzy covers every hero, and is rolled each time the unit attacks.

# The sample units have stats of our own making, to try the app with. They are not official army lists.
armies:
  - id: basileans
    name: Basileans
    side: defenders
    table: castle
    sample_units:
      - {name: Spearmen, count: 2, type: infantry, size: horde, us: 4, nerve: 21/23, defence: 4, points: 230,
         special: [Phalanx, Iron Resolve]}
      - {name: Swordsmen, type: infantry, size: regiment, us: 3, nerve: 14/16, defence: 4, points: 130,
         place: wall-2, special: [Iron Resolve]}
      - {name: Paladin Guard, type: infantry, size: regiment, us: 3, nerve: 15/17, defence: 5, points: 170,
         place: wall-1, special: [Iron Resolve, Headstrong]}
      - {name: Crossbowmen, type: infantry, size: regiment, us: 2, nerve: 14/16, defence: 4, points: 140,
         place: west-tower, range: 24, special: [Piercing (1), Iron Resolve]}
      - {name: Sisterhood, type: infantry, size: regiment, us: 3, nerve: 14/16, defence: 3, points: 160,
         place: west-gatehouse, special: [Crushing Strength (1), Iron Resolve]}
      - {name: Paladin Knights, count: 2, type: cavalry, size: regiment, us: 3, nerve: 15/17, defence: 5, points: 230,
         special: [Thunderous Charge (2), Iron Resolve]}
      - {name: Elohi, type: large-infantry, size: horde, us: 3, nerve: "-/17", defence: 5, points: 310,
         place: cathedral, special: [Fly, Crushing Strength (1), Inspiring]}
      - {name: Ogre Palace Guard, type: large-infantry, size: horde, us: 3, nerve: 15/17, defence: 5, points: 260,
         place: town-square, special: [Crushing Strength (2), Brutal]}
      - {name: Heavy Arbalest, type: war-engine, size: single, us: 0, nerve: 10/12, defence: 4, points: 90,
         place: west-turret, range: 48, special: [Piercing (2), Blast (d3)]}
      - {name: Phoenix, type: titan, size: single, us: 1, nerve: 15/17, defence: 3, points: 220,
         special: [Fly, Crushing Strength (1), Regeneration (4+)]}
      - {name: Ur-Elohi, type: large-infantry, size: hero, us: 1, nerve: "-/15", defence: 5, points: 240,
         special: [Fly, Crushing Strength (2), Inspiring]}
      - {name: High Paladin, type: cavalry, size: hero, us: 0, nerve: 13/15, defence: 5, points: 190,
         place: statue, special: [Crushing Strength (1), Inspiring, Iron Resolve]}
      - {name: War Wizard, type: infantry, size: hero, us: 0, nerve: 10/12, defence: 4, points: 160,
         special: [Spellcaster, Lightning Bolt (5)]}
  - id: elves
    name: Elves
    side: defenders
    table: castle
    sample_units:
      - {name: Archers, type: infantry, size: regiment, us: 2, nerve: 14/16, defence: 4, points: 160,
         place: wall-4, range: 24, special: [Elite]}
      - {name: Archers, type: infantry, size: regiment, us: 2, nerve: 14/16, defence: 4, points: 160,
         place: east-tower, range: 24, special: [Elite]}
      - {name: Sea Guard, type: infantry, size: horde, us: 4, nerve: 21/23, defence: 4, points: 300,
         place: wall-5, range: 18, special: [Elite, Phalanx]}
      - {name: Tallspears, count: 2, type: infantry, size: horde, us: 4, nerve: 21/23, defence: 4, points: 250,
         special: [Elite, Phalanx]}
      - {name: Palace Guard, type: infantry, size: regiment, us: 3, nerve: 15/17, defence: 4, points: 180,
         place: east-gatehouse, special: [Elite, Crushing Strength (1)]}
      - {name: Gladestalkers, type: infantry, size: troop, us: 1, nerve: 10/12, defence: 3, points: 130,
         place: wall-6, range: 24, special: [Elite, Pathfinder]}
      - {name: Stormwind Cavalry, count: 2, type: cavalry, size: regiment, us: 3, nerve: 15/17, defence: 5, points: 240,
         special: [Elite, Thunderous Charge (2)]}
      - {name: Drakon Riders, type: large-cavalry, size: horde, us: 3, nerve: 15/17, defence: 5, points: 290,
         special: [Fly, Crushing Strength (1)]}
      - {name: Bolt Thrower, type: war-engine, size: single, us: 0, nerve: 10/12, defence: 4, points: 90,
         place: east-turret, range: 48, special: [Piercing (2), Blast (d3)]}
      - {name: Tree Herder, type: monster, size: hero, us: 1, nerve: "-/18", defence: 6, points: 270,
         place: tavern, special: [Crushing Strength (3), Inspiring]}
      - {name: Dragon Lord, type: titan, size: hero, us: 1, nerve: 17/19, defence: 5, points: 320,
         special: [Fly, Crushing Strength (3), Inspiring]}
      - {name: Archmage, type: infantry, size: hero, us: 0, nerve: 11/13, defence: 4, points: 120,
         special: [Spellcaster]}
  - id: trident
    name: Trident Realm
    side: defenders
    table: sewers
    sample_units:
      - {name: Naiad Ensnarers, count: 2, type: infantry, size: horde, us: 4, nerve: 20/22, defence: 3, points: 240,
         special: [Ensnare, Regeneration (4+)]}
      - {name: Heartpiercers, count: 2, type: infantry, size: regiment, us: 2, nerve: 13/15, defence: 3, points: 160,
         range: 18, special: [Piercing (1)]}
      - {name: Thuul, count: 2, type: infantry, size: regiment, us: 3, nerve: 14/16, defence: 3, points: 170,
         special: [Ensnare, Stealthy]}
      - {name: Depth Horrors, count: 2, type: monstrous-infantry, size: horde, us: 3, nerve: 16/18, defence: 3, points: 220,
         special: [Crushing Strength (1), Ensnare]}
      - {name: Gigas, type: monstrous-infantry, size: horde, us: 3, nerve: "-/17", defence: 5, points: 240,
         special: [Crushing Strength (2)]}
      - {name: Water Elementals, type: large-infantry, size: horde, us: 3, nerve: "-/17", defence: 5, points: 230,
         special: [Crushing Strength (1), Regeneration (5+)]}
      - {name: Wyrmriders, type: large-cavalry, size: horde, us: 3, nerve: 15/17, defence: 4, points: 260,
         special: [Crushing Strength (1), Thunderous Charge (1)]}
      - {name: Kraken, type: titan, size: single, us: 1, nerve: 17/19, defence: 4, points: 270,
         special: [Crushing Strength (2), Strider]}
      - {name: Centurion, type: large-infantry, size: hero, us: 1, nerve: 13/15, defence: 5, points: 220,
         special: [Crushing Strength (1), Inspiring]}
      - {name: Siren, type: infantry, size: hero, us: 0, nerve: 11/13, defence: 4, points: 200,
         special: [Spellcaster, Inspiring]}
  - id: demon-host
    name: Demon Host
    side: demons
    table: castle
    sample_units:
      - {name: Lower Abyssals, count: 2, type: infantry, size: horde, us: 4, nerve: 19/21, defence: 4, points: 200,
         place: trenches, special: [Fury, Regeneration (5+)]}
      - {name: Abyssal Guard, type: infantry, size: regiment, us: 3, nerve: 14/16, defence: 5, points: 160,
         special: [Fury, Regeneration (5+)]}
      - {name: Flamebearers, count: 2, type: infantry, size: regiment, us: 2, nerve: 13/15, defence: 3, points: 150,
         place: trenches, range: 18, special: [Piercing (1)]}
      - {name: Succubi, type: infantry, size: regiment, us: 3, nerve: 14/16, defence: 3, points: 170,
         special: [Ensnare, Stealthy]}
      - {name: Gargoyles, type: heavy-infantry, size: troop, us: 1, nerve: 8/10, defence: 3, points: 80,
         special: [Fly, Nimble]}
      - {name: Molochs, count: 2, type: monstrous-infantry, size: horde, us: 3, nerve: 16/18, defence: 4, points: 240,
         special: [Crushing Strength (2), Brutal]}
      - {name: Tortured Souls, type: large-infantry, size: horde, us: 3, nerve: "-/17", defence: 4, points: 220,
         special: [Fly, Crushing Strength (1)]}
      - {name: Abyssal Horsemen, type: cavalry, size: regiment, us: 3, nerve: 14/16, defence: 5, points: 230,
         special: [Crushing Strength (1), Thunderous Charge (1)]}
      - {name: Hellfire Mortar, count: 2, type: war-engine, size: single, us: 0, nerve: 10/12, defence: 5, points: 120,
         range: 48, special: [Indirect, Piercing (3), Blast (d3+1)]}
      - {name: Pit Titan, type: titan, size: single, us: 1, nerve: 18/20, defence: 5, points: 270,
         special: [Crushing Strength (4), Strider]}
      - {name: Archfiend, type: titan, size: hero, us: 1, nerve: 17/19, defence: 5, points: 320,
         special: [Fly, Crushing Strength (3), Inspiring]}
      - {name: Warlock, type: infantry, size: hero, us: 0, nerve: 11/13, defence: 4, points: 130,
         special: [Spellcaster, Lightning Bolt (3), Inspiring]}
  - id: dust-host
    name: Host of Dust
    side: dust
    table: catacombs
    sample_units:
      - {name: Skeleton Spearmen, count: 2, type: infantry, size: horde, us: 4, nerve: "-/22", defence: 4, points: 190,
         special: [Phalanx, Shambling]}
      - {name: Skeleton Archers, count: 2, type: infantry, size: regiment, us: 2, nerve: "-/15", defence: 3, points: 120,
         range: 24, special: [Shambling]}
      - {name: Mummies, count: 2, type: infantry, size: regiment, us: 3, nerve: "-/18", defence: 5, points: 200,
         special: [Crushing Strength (2), Regeneration (4+)]}
      - {name: Revenants, type: infantry, size: horde, us: 4, nerve: "-/24", defence: 5, points: 230,
         special: [Shambling]}
      - {name: Enslaved Guardians, count: 2, type: large-infantry, size: horde, us: 3, nerve: "-/17", defence: 5, points: 240,
         special: [Crushing Strength (2), Shambling]}
      - {name: Revenant Chariots, type: chariot, size: regiment, us: 2, nerve: "-/16", defence: 4, points: 190,
         special: [Thunderous Charge (2)]}
      - {name: Balefire Catapult, type: war-engine, size: single, us: 0, nerve: "-/11", defence: 4, points: 110,
         range: 48, special: [Indirect, Piercing (2), Blast (d3+1)]}
      - {name: Bone Giant, type: titan, size: single, us: 1, nerve: "-/19", defence: 5, points: 240,
         special: [Crushing Strength (4), Strider]}
      - {name: Bone Dragon, type: titan, size: hero, us: 1, nerve: "-/19", defence: 5, points: 330,
         special: [Fly, Crushing Strength (3), Inspiring]}
      - {name: Pharaoh, type: infantry, size: hero, us: 0, nerve: "-/17", defence: 5, points: 240,
         special: [Crushing Strength (2), Inspiring]}
      - {name: High Priest, type: infantry, size: hero, us: 0, nerve: "-/13", defence: 4, points: 160,
         special: [Spellcaster, Inspiring]}
  - id: goblin-horde
    name: Goblin Horde
    side: goblins
    table: catacombs
    sample_units:
      - {name: Rabble, count: 3, type: infantry, size: horde, us: 3, nerve: 19/21, defence: 4, points: 140}
      - {name: Sharpsticks, type: infantry, size: legion, us: 4, nerve: 25/27, defence: 4, points: 250,
         special: [Phalanx]}
      - {name: Spitters, type: infantry, size: horde, us: 3, nerve: 19/21, defence: 3, points: 170,
         range: 24}
      - {name: Luggit Gang, type: infantry, size: regiment, us: 3, nerve: "-/15", defence: 4, points: 180,
         special: [Crushing Strength (1), Brutal]}
      - {name: Trolls, count: 2, type: monstrous-infantry, size: horde, us: 3, nerve: 14/17, defence: 5, points: 230,
         special: [Crushing Strength (2), Regeneration (5+)]}
      - {name: Fleabag Riders, count: 2, type: cavalry, size: regiment, us: 3, nerve: 13/15, defence: 4, points: 170,
         special: [Thunderous Charge (1), Nimble]}
      - {name: Big Rocks Thrower, type: war-engine, size: single, us: 0, nerve: 9/11, defence: 4, points: 110,
         range: 48, special: [Indirect, Piercing (3), Blast (d3+1)]}
      - {name: Winggit, type: monster, size: single, us: 1, nerve: 11/13, defence: 4, points: 160,
         range: 18, special: [Fly, Piercing (1)]}
      - {name: Giant, count: 2, type: titan, size: single, us: 1, nerve: 18/20, defence: 5, points: 260,
         special: [Crushing Strength (4), Strider]}
      - {name: Goblin King, type: chariot, size: hero, us: 1, nerve: 13/15, defence: 4, points: 240,
         special: [Crushing Strength (1), Inspiring]}
      - {name: Wiz, type: infantry, size: hero, us: 0, nerve: 9/11, defence: 4, points: 150,
         special: [Spellcaster, Lightning Bolt (3)]}
  - id: kin-host
    name: Twilight Host
    side: kin
    table: sewers
    sample_units:
      - {name: Kin Spears, count: 2, type: infantry, size: horde, us: 4, nerve: 21/23, defence: 4, points: 250,
         special: [Elite, Phalanx]}
      - {name: Impalers, count: 2, type: infantry, size: regiment, us: 3, nerve: 15/17, defence: 5, points: 190,
         special: [Elite, Crushing Strength (1)]}
      - {name: Blade Dancers, count: 2, type: infantry, size: regiment, us: 3, nerve: "-/16", defence: 3, points: 200,
         special: [Elite]}
      - {name: Kin Crossbows, count: 2, type: infantry, size: regiment, us: 2, nerve: 14/16, defence: 4, points: 170,
         range: 24, special: [Piercing (1)]}
      - {name: Dark Knights, type: cavalry, size: regiment, us: 3, nerve: 15/17, defence: 5, points: 240,
         special: [Elite, Thunderous Charge (2)]}
      - {name: Butchers, type: large-infantry, size: horde, us: 3, nerve: 15/18, defence: 5, points: 230,
         special: [Crushing Strength (2), Stealthy]}
      - {name: Shadow Hounds, type: cavalry, size: troop, us: 1, nerve: 10/12, defence: 4, points: 130,
         special: [Nimble, Stealthy]}
      - {name: Void Beast, type: titan, size: single, us: 1, nerve: 17/19, defence: 5, points: 290,
         special: [Fly, Crushing Strength (3)]}
      - {name: Soulbane, type: large-cavalry, size: hero, us: 1, nerve: 14/16, defence: 5, points: 290,
         special: [Crushing Strength (2), Inspiring, Dread]}
      - {name: Summoner Crone, type: infantry, size: hero, us: 0, nerve: 11/13, defence: 4, points: 200,
         special: [Spellcaster, Inspiring]}
