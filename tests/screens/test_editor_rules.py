"""A GM writes rules as sentences, or fills in recipes."""

import re

from playwright.sync_api import expect

from scenarios.library import shelf
from scenarios.library.schema import schema
from scenarios.library.script.parts import walk
from tests.screens.editor import editing, exported
from tests.screens.tablet import Tablet

RECIPES = (
    "Guns that fire on another table",
    "A doom track",
    "Reinforcements on a roll",
    "Weather",
    "A secret mission",
    "Sudden death",
)
CONTROLLED = """() => [...document.querySelectorAll("#part [data-path]")]
    .filter((each) => each.querySelector("input, select, textarea, button"))
    .map((each) => each.dataset.path)"""
# Draws a part of the format with each of its fields given in turn, and says which have no control.
UNCONTROLLED = """async (parts) => {
    const from = (name) => import(new URL(name, document.querySelector("script[src*=editor]").src));
    const [{ draft }, { inline }, { fieldsOf, part }, { starter }] = await Promise.all(
        ["draft.js", "sentence.js", "shapes.js", "starters.js"].map(from));
    const scope = { track: draft.tracks[0].id };
    return parts.flatMap((name) => fieldsOf(part(name)).flatMap(([key, field]) => {
        if (key === "id" || "const" in field) return [];
        draft.trial = { id: scope.track, track: scope.track, [key]: starter(field, scope) };
        const folded = [];
        const drawn = inline(part(name), { path: ["trial"], scope, folded });
        const home = `:is([data-path="trial.${key}"], [data-path^="trial.${key}."])`;
        const found = drawn.querySelector(`${home} :is(input, select, textarea, button)`);
        const isFolded = field["x-ruleset"] && folded.some(([words]) => words === "Fearless");
        delete draft.trial;
        return found || isFolded ? [] : [`${name}.${key}`];
    }));
}"""


def test_every_field_of_the_format_has_a_control(server, open_screen):
    editor = editing(server, open_screen, copy_of="castle-winter")
    editor.go("Tracks")
    editor.add("track", "Shells")
    editor.choose("One number for", "each side")
    editor.go("Timetable")
    editor.add("round", "Dawn")
    paths = set()
    for entry in editor.page.get_by_role("navigation").get_by_role("button").all():
        entry.click()
        paths.update(editor.page.evaluate(CONTROLLED))
    scenario = exported(editor.page)
    for winner in ("Has most on a track", "Scores most points"):
        editor.choose("The winner is the side that", winner)
        paths.update(editor.page.evaluate(CONTROLLED))
    editor.go("Timeline")
    editor.press("The whole hall")
    paths.update(editor.page.evaluate(CONTROLLED))

    # A part of a rule is drawn from the schema wherever it stands. The others have a page.
    parts = {**schema()["$defs"], "Scenario": schema()}
    in_rules = [name for name, shape in parts.items() if "x-format" in shape] + ["UnitSpec", "RuleSpec"]
    assert editor.page.evaluate(UNCONTROLLED, in_rules) == []
    # A photo is made on the pinning board.
    paged = parts.keys() - {*in_rules, "PhotoSpec", "PinSpec"}
    wanted = {(name, key) for name in paged for key in parts[name]["properties"]}
    reached = {".".join(path.split(".")[:end]) for path in paths for end in range(1, path.count(".") + 2)}
    found = {
        (type(part).__name__, key)
        for at, part in walk(scenario)
        for key in (field.alias or name for name, field in type(part).model_fields.items())
        # A list is reached by what adds to it.
        if ".".join(map(str, (*at, key))) in reached
    }
    made_by_the_editor = {"id", "format", "pictures"}
    assert {(name, key) for name, key in wanted - found if key not in made_by_the_editor} == set()


def test_a_gm_writes_a_rule_as_a_sentence_and_reads_it_back(server, open_screen):
    editor = editing(server, open_screen)
    editor.go("Timeline")
    editor.press("Add event: When set off")
    assert {"an objective is taken", "a wall is breached"}.isdisjoint(editor.offered("When"))
    assert {"change a track", "open or close a link"}.isdisjoint(editor.offered("Add effect"))
    editor.go("Tracks")
    editor.add("track", "Omens")
    editor.field("Highest").fill("9")
    editor.reads("Omens starts at 0, and runs from 0 to 9.")

    editor.go("Timeline")
    editor.choose("Moment", "the end of a turn")
    editor.choose("More about this event", "happening")
    editor.choose("Add condition", "an amount")
    editor.choose("Add effect", "change a track")
    editor.choose("How much: what it is", "the number of lost…")
    assert editor.offered("What") == ["units"]
    editor.choose("Whose", "Attackers")
    editor.choose("Whose", "…and also Defenders")
    editor.choose("How much: what it is", "plus something more")
    editor.reads(
        "As a turn ends, if d6 is at least 4, each time: "
        "Omens goes up by the number of lost units of Attackers and Defenders + 1."
    )
    editor.choose("More about this effect", "straight to")
    editor.reads("Omens goes to 1.")

    editor.choose("Add effect", "offer a unit")
    editor.field("Unit's name").fill("Wraiths")
    editor.field("Nerve").fill("12/14")
    editor.choose("More about this effect", "tagged", of="Effect 2")
    editor.field("Tagged").fill("undead, leader")
    editor.reads("Attackers may deploy Wraiths.")

    editor.go("Tracks")
    editor.press("Remove Omens")
    (offer,) = exported(editor.page).tables[0].events[0].effects
    assert (offer.unit.stats, offer.unit.tags) == ({"nerve": "12/14"}, ["undead", "leader"])


def test_each_recipe_is_sound_and_goes_with_what_it_needed(server, open_screen):
    editor = editing(server, open_screen)
    editor.go("Tables")
    editor.add("table", "Ridge")
    editor.cook(RECIPES[0], {"The guns are": "A new objective at Ridge"})
    for recipe in RECIPES[1:]:
        editor.cook(recipe)
    editor.reads("if the turn number is at least 4 and d6 is at least 4: The battle ends.")
    expect(editor.page.locator("#warnings")).to_be_hidden()
    expect(editor.page.get_by_text("Ready to play")).to_be_visible()

    editor.go("Tables")
    editor.press("Remove Ridge")
    assert [power.name for power in exported(editor.page).powers] == ["Seize the prize"]
    editor.go("Main table")
    editor.press("Remove The Shrine")
    expect(editor.page.locator("#faults")).to_contain_text("Seize the prize")


def test_an_old_scenario_keeps_its_endings_and_takes_the_new_format_when_it_must(server, open_screen):
    catacombs = shelf.shipped("castle-winter").tables[1]
    (collapse,) = (event.id for event in catacombs.events if event.turn == catacombs.turns + 1)
    editor = editing(server, open_screen, copy_of="castle-winter")
    editor.go("Tables")
    editor.field("Turns", of=catacombs.name).fill("")
    editor.field("Turns", of=catacombs.name).press_sequentially("12")
    longer = exported(editor.page)
    turns = {event.id: event.turn for event in catacombs.events} | {collapse: 13}
    assert (longer.format, {event.id: event.turn for event in longer.tables[1].events}) == (1, turns)

    editor.go("Timeline")
    editor.press("Add event: Turn 1")
    editor.form.locator("details[open]").get_by_label("Add effect").select_option("open or close a link")
    editor.reads("The way from The Catacombs to The Castle opens.")
    assert exported(editor.page).format == 2


def test_what_can_never_happen_is_shown_in_place_of_ready_to_play(server, open_screen):
    editor = editing(server, open_screen)
    editor.field("Title").fill("Lopsided")
    editor.go("Sides")
    editor.add("side", "Ghosts")
    editor.go("Armies")
    editor.add("army", "Haunt")
    editor.choose("Side", "Ghosts")
    expect(editor.page.locator("#warnings")).to_contain_text("Haunt")
    expect(editor.page.get_by_text("Ready to play")).to_be_hidden()
    expect(editor.start).to_be_enabled()


def test_a_gm_builds_guns_one_captain_fires_them_and_another_picks_the_target(server, open_screen):
    editor = editing(server, open_screen)
    editor.choose("Ruleset", "Plain wounds")
    editor.go("Tables")
    editor.add("table", "Ridge")
    picks = {"The guns are": "A new objective at Ridge", "New guns are held at first by": "Attackers"}
    editor.cook(RECIPES[0], picks | {"They fire on": "Main table"})
    editor.reads("One chosen unit of the enemy takes d6 damage.")
    editor.start.click()
    editor.page.wait_for_url(re.compile("/gm/"))

    code = editor.page.url.split("/")[-3]
    gm = next(cookie["value"] for cookie in editor.page.context.cookies() if code in cookie["name"])
    for name in ("Pikes", "Bows"):
        server.act(code, gm, action="add_unit", table="main", side="defenders", name=name, wounds=10)
    for table in ("ridge", "main"):
        server.act(code, gm, action="start_turn", table=table, turn=1)
    editor.page.goto(f"/b/{code}/gm/sheet/")
    tickets = (editor.page.get_by_role("article", name=name, exact=True) for name in ("Ridge", "Main table"))
    ridge, main = (Tablet(open_screen(ticket.locator("code").text_content())) for ticket in tickets)
    scoreboard = open_screen(f"/b/{code}/")

    ridge.button("Barrage (Attackers)").click()
    ridge.button("Use on Main table", ridge.dialog).click()
    expect(scoreboard.locator("body")).to_contain_text("Barrage, from Attackers at Ridge")
    main.button("Choose Bows").click()
    main.settle()
    main.button("Dice for Bows").click()
    main.roll(4)
    expect(main.card("Bows")).to_contain_text("4 damage")
    expect(main.card("Pikes")).not_to_contain_text("4 damage")


def test_the_shipped_rules_all_read_back_and_are_unchanged_by_being_shown(server, open_screen):
    original = shelf.shipped("last-lantern")
    editor = editing(server, open_screen, copy_of=original.id)
    for part in ("Tracks", "Powers", "Timeline"):
        editor.go(part)
        if part == "Timeline":
            editor.press("The whole hall")
        expect(editor.form.locator(".reading").first).to_be_visible()
        expect(editor.form.locator(".reading.stale")).to_have_count(0)
        expect(editor.form).not_to_contain_text(re.compile(r"\(gone\)|kept as written"))
    assert exported(editor.page).model_dump() | {"title": original.title} == original.model_dump()
