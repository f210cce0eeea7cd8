"""The rules that every campaign shares. Each system's file adds its own, and may replace these.

Everything is aimed at one realm, which has the choice "dilemma" waiting and has fought the battle "fought".
"""

from tests.web.who_may import GM, get, post, tap

CALLERS = {
    "spectator": "no key at all",
    "no seat": "a key that opens nothing",
    "host": "the host",
    "gm": "this campaign's GM",
    "player": "the realm's player",
    "other player": "another realm's player",
    "other gm": "another game's GM",
}

ANYONE = set(CALLERS)
PLAYER = GM | {"player"}
IN_THE_GAME = PLAYER | {"other player"}

PATH_PARTS = {"part": "journal", "engagement": "fought"}

# The rules refuse it, but only once the seat has been let in.
TAP = {"action": "choose", "choice": "dilemma", "picks": ["neither"]}
REOPEN = {"action": "reopen", "engagement": "unheard-of"}

ROUTES = {
    "campaign": get(ANYONE),
    "campaign_tab": get(ANYONE, 404),
    "campaign_gm": get(GM),
    "campaign_gm_act": tap(GM, TAP, 409),
    "campaign_gm_tab": get(GM),
    "campaign_gm_tab_act": tap(GM, TAP, 409),
    "realm": get(PLAYER),
    "realm_act": tap(PLAYER, TAP, 409),
    "realm_tab": get(PLAYER),
    "realm_tab_act": tap(PLAYER, TAP, 409),
    "campaign_sheet": get(GM),
    "campaign_seats": get(GM),
    "campaign_discord": get(GM),
    "campaign_discord_standing": get(GM),
    "campaign_reissue": post(GM, form={"seat": "gm"}),
    "campaign_export": get(GM),
    "campaign_picture": get(ANYONE, 404),
    "track_battles": post(GM, 409),
    "bring_home": post(GM, 409),
    "homecoming": get(GM),
    "reopen_battle": tap(GM, REOPEN, 404),
    "to_battle": get(ANYONE, 404),
    "api:campaign": get(IN_THE_GAME | {"spectator"}),
    "api:campaign_act": tap(PLAYER, TAP, 409),
    "api:track": post(GM, 409),
    "api:bring_home": post(GM, 409),
    "api:reopen": tap(GM, REOPEN, 404),
}

SOCKETS = {
    "campaign": ANYONE,
    "campaign_tab": ANYONE,
    "campaign_gm": GM,
    "campaign_gm_tab": GM,
    "realm": PLAYER,
    "realm_tab": PLAYER,
}

ACTIONS = {
    "choose": (PLAYER, {"choice": "dilemma", "picks": ["neither"]}),
    "track_battle": (GM, {"engagements": ["fought"], "code": "B4TTL3"}),
    "record_results": (GM, {"results": {"fought": {"winner": "draw"}}}),
    "note_reopening": (GM, {"engagement": "fought", "undo": 1, "round": 1}),
    "notify": (GM, {"text": "Your order no longer stands."}),
    "undo": (PLAYER, {"entry": "$players_entry"}),
}

# A campaign's keys in the API of its live battle, at the table where the realm fights.
LIVE_BATTLE = {
    "state": IN_THE_GAME | {"spectator"},
    "state, if the battle is private": PLAYER,
    "a captain's action": PLAYER,
    "the GM's action": GM,
}
