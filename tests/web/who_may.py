"""Who may reach each route, open each socket and send each action. test_access.py fails for one with no rule.

Everything is aimed at one battle's Castle, and at the Basileans who fight there. Campaigns have their own
files, listed in `SYSTEMS`.
"""

# The module with each campaign system's rules, by `Game.kind`. What they share is in who_may_campaigns.py.
SYSTEMS = {
    "fall": "tests.systems.fall.who_may",
    "tri-lands": "tests.systems.tri_lands.who_may",
    "gromril-frontier": "tests.systems.gromril.who_may",
}

CALLERS = {
    "spectator": "no key at all",
    "no seat": "a key that opens nothing",
    "host": "the host",
    "gm": "this game's GM",
    "commander": "the Defenders' commander",
    "other commander": "the Demons' commander",
    "captain": "the Castle's captain",
    "other captain": "the Sewers' captain",
    "player": "the Basileans' player",
    "ally": "the Elves' player, also at the Castle",
    "other player": "the player of an army in the Catacombs",
    "applicant": "somebody who has signed up, and waits for the GM",
    "other gm": "another game's GM",
}

ANYONE = set(CALLERS)
HOST = {"host"}
GM = {"gm"}
APPLICANT = {"applicant"}
CAPTAIN = GM | {"captain"}
AT_THE_TABLE = CAPTAIN | {"player", "ally"}
# The player's own screen, which is not the captain's to open.
PLAYER = GM | {"player"}
# A side's secrets, which are kept from the captain too.
PLAYERS_HERE = AT_THE_TABLE - {"captain"}
COMMANDER = GM | {"commander"}
COMMANDERS = COMMANDER | {"other commander"}
IN_THE_GAME = AT_THE_TABLE | COMMANDERS | {"other captain", "other player"}

# What stands for each <part> of a path. `code`, `key` and `token` are the game's own.
PATH_PARTS = {
    "table": "castle",
    "army": "basileans",
    "side": "defenders",
    "part": "1",
    "number": 1,
    "name": "castle-winter",
}

TAP = {"action": "damage", "target": "wall-1", "amount": 1}


def get(who, status=200, **parts):
    """`status` is what those who may get; everybody else must get 401 or 403."""
    return {"who": who, "status": status, "parts": parts, "method": "get", "send": {}}


def post(who, status=302, form=None, **parts):
    return get(who, status, **parts) | {"method": "post", "send": {"data": form or {}}}


def tap(who, action=TAP, status=200):
    sent = {"data": {"id": "walk", **action}, "content_type": "application/json"}
    return post(who, status) | {"send": sent}


# By the route's name.
ROUTES = {
    "home": get(ANYONE),
    "start": post(HOST, form={"scenario": "castle-winter"}),
    "restore": post(HOST, 400),
    "rename_game": post(HOST, 404),
    "put_away_game": post(HOST, 404),
    "ask_to_delete_game": get(HOST, 404),
    "delete_game": post(HOST, 404),
    "join": get(ANYONE, 302),
    "healthz": get(ANYONE),
    "scoreboard": get(ANYONE),
    "gm": get(GM),
    "gm_act": tap(GM),
    "journal": get(GM),
    "journal_act": tap(GM),
    "older_journal": get(GM),
    "older_journal_act": tap(GM),
    "commander": get(COMMANDER),
    "commander_act": tap(COMMANDER, {"action": "send_word", "side": "defenders", "text": "Hold"}),
    "table": get(CAPTAIN),
    "table_act": tap(CAPTAIN),
    "muster": get(CAPTAIN),
    "muster_act": tap(CAPTAIN),
    "table_journal": get(CAPTAIN),
    "table_journal_act": tap(CAPTAIN),
    "older_table_journal": get(CAPTAIN),
    "older_table_journal_act": tap(CAPTAIN),
    "labels": get(CAPTAIN),
    "player": get(PLAYER),
    "player_act": tap(PLAYER),
    "player_at": get(PLAYER),
    "player_at_act": tap(PLAYER),
    "attack": get(ANYONE, 422),
    "odds": get(CAPTAIN, 422),
    "sheet": get(GM),
    "sheet_printed": post(GM, 204, {"address": "http://hall.test"}),
    "seats": get(GM),
    "reissue": post(GM, form={"seat": "captain-castle"}),
    "honours": get(GM),
    "honours_act": tap(GM),
    "sign_up": get(ANYONE - {"applicant"}) | {"others": {"applicant": 302}},
    "entrant": get(APPLICANT),
    "entrant_standing": get(APPLICANT),
    "read_own_list": post(APPLICANT, 422) | {"send": {"data": " ", "content_type": "text/plain"}},
    "check_own_list": post(APPLICANT, 422) | {"send": {"data": {}, "content_type": "application/json"}},
    "bring_own_list": tap(APPLICANT, {}, 422),
    "sign_up_desk": get(GM),
    "sign_up_poster": get(GM),
    "sign_up_roll": get(GM),
    "sign_up_decide": post(GM, 200, {"do": "forget"}),
    "new_phone": get(GM),
    "hall": get(GM),
    "hall_act": tap(GM),
    "hall_address": get(GM),
    "hall_wifi": get(GM),
    "export": get(GM),
    "saving": get(GM),
    "add_picture": post(IN_THE_GAME, 422),
    "picture": get(ANYONE, 404, digest="f" * 32),
    "paper": get(GM),
    "pairings": get(GM),
    "real_battle": get(ANYONE),
    "report": get(ANYONE),
    "saved_report": get(ANYONE),
    "units_csv": get(ANYONE),
    "read_list": post(CAPTAIN, 422) | {"send": {"data": " ", "content_type": "text/plain"}},
    "check_list": post(CAPTAIN, 422) | {"send": {"data": {}, "content_type": "application/json"}},
    "save_list": post(CAPTAIN, 422) | {"send": {"data": {}, "content_type": "application/json"}},
    "save_army": post(CAPTAIN, 200),
    "saved_armies": get(CAPTAIN),
    "saved_army": get(CAPTAIN, 404, saved=1),
    "delete_saved_army": post(GM, 200, saved=1),
    "convert_card": post(CAPTAIN, 200) | {"send": {"data": {}, "content_type": "application/json"}},
    "cards_template": get(ANYONE),
    "rehearsal": get(HOST),
    "rehearsal_batch": post(HOST, 200, form={"runs": "1", "seed": "1"}),
    "practice": post(HOST),
    "briefing": get(HOST),
    "battle_briefing": get(ANYONE),
    "scenario_schema": get(ANYONE),
    "founding": get(HOST),
    "review_founding": post(HOST, 200),
    "open_founding": post(HOST, 422),
    "start_founding": post(HOST, 422),
    "to_campaign": get(ANYONE, 404),
    "reopen_table": post(CAPTAIN, 404),
    "new_draft": post(HOST),
    "add_draft_picture": post(HOST, 422),
    "import_scenario": post(HOST, 400),
    "editor": get(HOST, 404, name="draft-0"),
    "save_draft": post(HOST, 422, name="draft-0"),
    "delete_draft": post(HOST, name="draft-0"),
    "export_scenario": get(HOST, name="castle-winter"),
    "api:openapi-json": get(ANYONE),
    "api:state": get(IN_THE_GAME | {"spectator"}),
    "api:act": tap(AT_THE_TABLE),
    "api:api-root": get(ANYONE, 404),
    "api:unknown": get(ANYONE, 404),
}

SOCKETS = {
    "scoreboard": ANYONE,
    "gm": GM,
    "hall": GM,
    "honours": GM,
    "commander": COMMANDER,
    "journal": GM,
    "older_journal": GM,
    "table": CAPTAIN,
    "muster": CAPTAIN,
    "table_journal": CAPTAIN,
    "older_table_journal": CAPTAIN,
    "player": PLAYER,
    "player_at": PLAYER,
}

HERE, ARMY, UNIT, EVENT = (
    {"table": "castle"},
    {"army": "basileans"},
    {"unit": "spears"},
    {"event": "castle-8"},
)

# Who may, and the action's fields. The rules may still refuse it. "$name" is filled in from the game.
ACTIONS = {
    "start_turn": (GM, HERE | {"turn": 1}),
    "let_table_start": (GM, HERE),
    "end_phase": (CAPTAIN, HERE | {"turn": 1, "side": "defenders"}),
    "done": (CAPTAIN | {"player"}, HERE | ARMY | {"turn": 0}),
    "resolve_event": (AT_THE_TABLE, HERE),
    "end_turn": (CAPTAIN, HERE | {"turn": 1}),
    "set_order": (CAPTAIN, HERE | {"turn": 1, "sides": ["defenders"]}),
    "choose_targets": (AT_THE_TABLE, HERE | {"targets": ["spears"]}),
    "waive": (CAPTAIN, HERE | {"owed": "owed1"}),
    "use_power": (AT_THE_TABLE | COMMANDER, HERE | {"power": "sally", "side": "defenders"}),
    "change_track": (CAPTAIN | COMMANDERS, HERE | {"track": "stores", "amount": 1}),
    "pass_track": (
        CAPTAIN | COMMANDERS,
        HERE | {"track": "stores", "amount": 1, "owner": "castle", "to": "sewers"},
    ),
    "add_track": (GM, {"name": "Dread"}),
    "edit_track": (GM, {"track": "stores", "name": "Bread"}),
    "time_passes": (GM, EVENT),
    "set_link": (GM, {"link": "tunnel", "open": True}),
    "send_army": (CAPTAIN | COMMANDER | {"player"}, HERE | ARMY | {"to": "sewers"}),
    "place_all": (AT_THE_TABLE, HERE),
    "assign_army": (COMMANDER, HERE | ARMY),
    "assign_armies": (COMMANDER, {"tables": {"basileans": "castle"}}),
    "correct_result": (GM, HERE),
    "open_round": (GM, {"round": 2}),
    "send_word": (COMMANDER, {"side": "defenders", "text": "Hold"}),
    "call_gm": (CAPTAIN, HERE),
    "name_player": (CAPTAIN | {"player"}, ARMY | {"player": "A player"}),
    "credit_kill": (AT_THE_TABLE, HERE | {"loss": "spears"}),
    "add_award": (GM, {"name": "Best opponent", "by": "vote"}),
    "edit_award": (GM, {"award": "$award"}),
    "remove_award": (GM, {"award": "$award"}),
    "set_voting": (GM, {"award": "$award"}),
    "vote": (PLAYERS_HERE | {"other player"}, {"award": "$award"}),
    "reveal_award": (GM, {"award": "$award"}),
    "end_ceremony": (GM, {}),
    "count_losses": (AT_THE_TABLE, HERE | {"side": "demons"}),
    "send_unit": (AT_THE_TABLE, HERE | {"side": "defenders", "name": "Bows"}),
    "end_battle": (GM, {}),
    "deploy": (AT_THE_TABLE, {"offer": "$offer"}),
    "decline": (AT_THE_TABLE, {"offer": "$offer"}),
    "announce": (GM, {"text": "Lunch"}),
    "acknowledge": (CAPTAIN, HERE | {"announcement": "$announcement"}),
    "withdraw_announcement": (GM, {"announcement": "$announcement"}),
    "undo": (CAPTAIN | {"player"}, {"entry": "$players_entry"}),
    "add_unit": (AT_THE_TABLE, HERE | {"side": "defenders", "name": "Bows"}),
    "edit_unit": (AT_THE_TABLE, UNIT | {"name": "Pikes"}),
    "remove_unit": (CAPTAIN, UNIT),
    "damage": (AT_THE_TABLE, {"target": "spears", "amount": 1}),
    "nerve": (AT_THE_TABLE, {"target": "spears"}),
    "equip": (AT_THE_TABLE, HERE | {"units": ["spears"]}),
    "set_status": (AT_THE_TABLE, {"target": "spears", "status": "routed"}),
    "move": (AT_THE_TABLE, UNIT | {"to": "field"}),
    "report": (AT_THE_TABLE, {"objective": "tavern", "strength": {"demons": 1}}),
    "exit": (AT_THE_TABLE, UNIT),
    "place": (AT_THE_TABLE, UNIT),
    "score": (CAPTAIN, HERE | {"side": "demons", "points": 1}),
    "change_counter": (AT_THE_TABLE, UNIT | {"counter": "Tokens", "amount": 1}),
    "set_state": (AT_THE_TABLE, UNIT | {"state": "Hidden"}),
    "set_fate": (AT_THE_TABLE, UNIT | {"fate": "fled"}),
    "roll_to_arrive": (AT_THE_TABLE, HERE | ARMY),
    "declare_result": (CAPTAIN, HERE),
    "lay_feature": (AT_THE_TABLE, HERE | {"feature": "ruins", "layout": "none"}),
    "do_deed": (AT_THE_TABLE, UNIT | {"deed": "shoot"}),
    "mark_fought": (AT_THE_TABLE, UNIT),
    "roll_pips": (AT_THE_TABLE, HERE),
    "spend_pips": (AT_THE_TABLE, HERE),
    "change_pips": (AT_THE_TABLE, HERE | {"change": "keep"}),
    "march": (AT_THE_TABLE, UNIT),
    "face": (AT_THE_TABLE, UNIT | {"facing": "east"}),
    "set_contact": (AT_THE_TABLE, UNIT | {"target": "spears"}),
    "join": (AT_THE_TABLE, UNIT),
    "set_models": (CAPTAIN, UNIT | {"models": 1}),
    "melee": (AT_THE_TABLE, UNIT | {"target": "spears"}),
    "shoot": (AT_THE_TABLE, UNIT | {"target": "spears"}),
    "stand_and_fire": (AT_THE_TABLE, UNIT | {"target": "spears"}),
    "cast": (AT_THE_TABLE, UNIT),
    "roll_order": (CAPTAIN, HERE),
    "prepare": (PLAYERS_HERE, HERE | {"side": "defenders", "name": "Ambush"}),
    "reveal": (PLAYERS_HERE, HERE | {"plan": "plan1"}),
    "set_house_rules": (GM, HERE),
    "add_piece": (CAPTAIN, HERE | {"kind": "wall"}),
    "edit_piece": (CAPTAIN, {"piece": "wall-1", "name": "Old Wall"}),
    "remove_piece": (CAPTAIN, {"piece": "wall-1"}),
    "add_army": (CAPTAIN, HERE | {"side": "demons", "name": "Imps"}),
    "admit_army": (GM, HERE | {"side": "demons", "player": "A player"}),
    "bring_list": (GM, ARMY | {"units": [{"name": "Bows"}]}),
    "reveal_lists": (GM, {}),
    "hold_in_reserve": (GM, ARMY),
    "rename_army": (CAPTAIN, ARMY | {"name": "Paladins"}),
    "remove_army": (CAPTAIN, ARMY),
    "clear_army": (CAPTAIN, ARMY),
    "field_sample": (CAPTAIN, ARMY),
    "enlist": (CAPTAIN, ARMY | {"units": [{"name": "Bows"}]}),
    "recruit": (CAPTAIN, ARMY | {"name": "Bows"}),
    "set_down": (CAPTAIN, HERE | {"units": ["spears"], "to": "field"}),
    "remove_units": (CAPTAIN, HERE | {"units": ["spears"]}),
    "edit_event": (GM, EVENT | {"title": "Thaw"}),
    "skip_event": (GM, EVENT),
    "announce_event": (GM, EVENT),
    "repeat_event": (GM, EVENT),
    "improvise": (GM, HERE | {"title": "Fog"}),
    "lift_rule": (GM, HERE | {"rule": "fog"}),
    "hold_transfer": (GM, UNIT),
    "release_transfer": (GM, UNIT),
    "redirect_transfer": (GM, UNIT | {"to": "sewers"}),
    "withdraw_army": (GM, ARMY),
    "bring_on_army": (GM, ARMY),
    "end_table": (GM, HERE),
    "reopen_table": (GM, HERE),
    "add_turn": (GM, HERE),
    "name_winner": (GM, {"sides": ["demons"]}),
    "set_finish": (GM, {"offset": 0}),
    "start_break": (GM, {"minutes": 5, "offset": 0}),
    "end_break": (GM, {}),
    "cap_lead": (GM, {"turns": 1}),
}
