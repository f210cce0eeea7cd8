format: 1
id: tri-lands
system: tri-lands
title: The Tri-Lands
summary: Two realms fight along five zones, from one's stronghold to the other's, with armies that remember.
credit: Played by John Montagne's Tri-Lands Campaign System, for Hordes of the Things. The armies are our own.
races: true
healing: false

realms:
  - id: highmarch
    name: Highmarch
    colour: azure
    emblem: crown
    race: humans
    roster:
      - {type: hero, name: The Margravine, general: true}
      - {type: blades, elite: shooters, name: Greycloak Rangers, race: elves}
      - {type: cleric, name: The Lantern Abbot}
      - {type: magician, name: The Court Astrologer}
      - {type: knights, name: Knights of the Ford, count: 2}
      - {type: spears, name: Town Levy, count: 2}
      - {type: blades, name: Deepdelve Axes, race: dwarves}
      - {type: shooters, name: Longbows, count: 2}
      - {type: riders, name: Outriders}
      - {type: lurkers, name: Poachers, race: halflings}
  - id: mirefang
    name: Mirefang
    colour: ember
    emblem: wolf
    race: goblins
    roster:
      - {type: warband, name: The Bog King, general: true}
      - {type: behemoth, elite: shooters, name: The Howdah Troll}
      - {type: magician, name: Mother Toadflax}
      - {type: sneakers, name: Night Knives}
      - {type: warband, name: Red Tusks, count: 2}
      - {type: spears, name: Reed Stalkers, race: lizardmen}
      - {type: shooters, name: Blackfletch Bows}
      - {type: riders, name: Wolf Riders}
      - {type: beasts, name: Fen Hounds}
      - {type: hordes, name: Mudlings, count: 4}
      - {type: lurkers, name: Things in the Reeds}
