format: 1
id: goose-fair
title: The Goose Fair Raid
summary: >-
  A first evening, for any skirmish game: two sides, two tables, four turns. Reivers have come for the prize
  geese of Nether Wimple. Each side may send help from the ford to the fair, but whoever leaves gives up the
  bridge. Objectives score as each turn ends, and most points wins.
credit: The scenario and its sample warbands are ours. Bring the rules you know.
ruleset: plain
options:
  plain:
    counters: [Geese]
    states: [Activated, Stunned, Hidden]
points_limit: 300

sides:
  - {id: watch, name: Watchmen, colour: teal, emblem: sun}
  - {id: reivers, name: Reivers, colour: ember, emblem: wolf}

tables:
  - id: ford
    name: Wimple Ford
    size: 3 × 3 ft
    scenery: forest
    turns: 3
    opening: >-
      Mist on the water, and too many hoofbeats for market day. The toll-keeper puts down his breakfast and
      rings the bell.
    phases: [reivers, watch]
    places:
      - {id: moor-road, name: Moor Road}
      - {id: village-lane, name: Village Lane}
    deploy: {reivers: moor-road, watch: village-lane}
    objectives:
      - {id: toll-bridge, name: Toll Bridge, icon: bridge, capture: hold, points: 2}
    events:
      - id: mill-race
        turn: 2
        title: The miller opens the race
        text: Nobody asked him to. A brown wave comes round the bend, carrying most of a fence.
        effects:
          - {effect: damage, amount: 1, hit_on: 5}

  - id: fair
    name: The Fairground
    size: 3 × 3 ft
    scenery: town
    turns: 4
    opening: >-
      Four hundred geese, one silver cup, and a judge who has just noticed that the pie-sellers are wearing
      mail.
    phases: [reivers, watch]
    places:
      - {id: wagons, name: The Wagons}
      - {id: green, name: The Green}
    deploy: {reivers: wagons, watch: green}
    objectives:
      - {id: goose-pens, name: Goose Pens, icon: camp, capture: hold, points: 2}
      - id: ale-tent
        name: Ale Tent
        icon: tavern
        capture: hold
        points: 1
        bonus: {name: Free ale, text: Each unit here may re-roll one die a turn.}
    events:
      - id: geese-out
        turn: 2
        title: The geese are out
        text: Somebody has left a hurdle open. They are loose, they are furious, and they take no side.
        effects:
          - effect: rule
            name: Loose geese
            text: A unit may catch a goose instead of attacking. It moves 1″ less for each that it carries.
      - id: old-gander
        turn: 3
        title: Old Bishop wakes
        text: Champion gander nine years running, he has slept through the raid so far. Now he wants a word.
        effects:
          - effect: offer
            side: watch
            unit: {name: Old Bishop, wounds: 3, us: 1, notes: Never retreats. Cannot be caught.}
      - id: last-cart
        turn: 4
        title: The carts are leaving
        text: A horn sounds on the moor. One more turn, and whatever is in a sack stays in it.

links:
  - {origin: ford, destination: fair, earliest_turn: 2}

victory: {table: fair, by: points}

armies:
  - id: toll-guard
    name: The Toll Guard
    side: watch
    table: ford
    sample_units:
      - {name: Toll-keeper, wounds: 6, us: 2, points: 90, notes: Leader. Still holding a spoon.}
      - {name: Billmen, count: 2, wounds: 8, us: 2, points: 75}
      - {name: Poachers, wounds: 5, points: 60, notes: Bows. Start Hidden.}
  - id: outriders
    name: The Outriders
    side: reivers
    table: ford
    sample_units:
      - {name: Moss-troopers, count: 2, wounds: 8, us: 2, points: 90, notes: Mounted.}
      - {name: Sleuth Hounds, wounds: 4, points: 50, notes: Find Hidden units.}
      - {name: Latchbows, wounds: 5, points: 70}
  - id: stewards
    name: The Fair Stewards
    side: watch
    table: fair
    sample_units:
      - {name: The Reeve, wounds: 6, us: 2, points: 90, notes: Leader.}
      - {name: Goose-girls, count: 2, wounds: 5, points: 50, notes: Slings. Geese never slow them.}
      - {name: Tug-of-war Team, wounds: 10, us: 3, points: 110}
  - id: pie-sellers
    name: The Pie-sellers
    side: reivers
    table: fair
    sample_units:
      - {name: The Heidsman, wounds: 7, us: 2, points: 100, notes: Leader.}
      - {name: Sack-men, count: 2, wounds: 7, us: 2, points: 70}
      - {name: Cutpurses, wounds: 4, points: 60, notes: Start Hidden.}

house_rulings:
  - A unit that reaches the village edge of the ford may exit, and comes on at the fair in its side’s next phase.
  - Report each objective before the turn’s last phase ends. On a tie it stays with whoever had it.
  - Geese score nothing, but the side carrying most at the end may boast.
