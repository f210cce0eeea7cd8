"""The Fall Campaign's actions. `round` is `calendar.round` as the sender saw it.

A player's (each has `realm`; the GM may send any):
- build_army: elements [{type, name?, count?, general?}]
- place_army: round, province
- give_order: round, kind (stay|move|defend|sally), path [1-2 provinces, one of `campaign.paths`],
  on_encounter (fight|stronghold|retreat, or none to be asked), retreat_to [provinces], defend [provinces],
  note. It is kept in `Nation.orders` under the same names, less `round`.
- recruit: round, elements (as build_army; empty to pass). `Nation.income` is the AP it may spend.
- permit: to, permission (`campaign.Permission`), granted (bool, default true)
- offer_tribute: to | renounce | demand_contingent: tributary, ap (1-6)
- cede: province, to | free_captive: troop

The GM's:
- publish_placements: round | resolve_season: round | take_defaults: round (it also ends recruiting)
- set_deadline: round, at ("2027-01-04T20:00", in the campaign's zone)
- correct_province: province, and any of owner, besieger ("" for none), failed
- correct_nation: realm, and any of province, retreat, overlord ("" for none), inside, prestige, defeats,
  may_renounce, out
- correct_army: realm, add [elements], remove [troops], free [troops], general (a troop)

Sorts of Choice. A player's: encounter (fight|stronghold|retreat), retreat, quarters, prison (provinces);
losses, contingent (troops, with costs); general (a troop); tribute (accept|decline).
The GM's: defend (a province), besieger (a realm), battle_plan ("together", or "attacker:defender").

`preview.preview(campaign)` is a copy of the campaign with the season resolved on trial dice.
"""

from scenarios.play.action import Action

ACTIONS: tuple[type[Action], ...] = ()
