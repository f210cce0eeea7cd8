"""A scenario that is hard to draw."""

from scenarios.library.format import Colour, Emblem, Icon, Scenario

LONG = "of the Most Ancient and Windswept Marches"


def sprawl(tables, sides=8):
    """A scenario unlike any that ships: long names, a ring of two-way links, and every third table walled."""
    icons, colours, emblems = Icon.__args__, Colour.__args__, Emblem.__args__

    def table(n):
        objectives = [
            {"id": f"o{n}-{k}", "name": f"Prize {k} {LONG}", "icon": icons[(3 * n + k) % len(icons)]}
            for k in range(0 if n % 2 else 3)
        ]
        wall = [{"id": f"w{n}-{k}", "name": f"Wall {k}", "kind": "wall"} for k in range(3 * (n % 3 == 2))]
        named = {"id": f"t{n}", "name": f"Table {n} {LONG}"}
        return named | {"turns": 12, "phases": ["s0", "s1"], "objectives": objectives, "wall": wall}

    ring = {(n, (n + step) % tables) for n in range(tables) for step in (1, -1)}
    return Scenario.model_validate(
        {
            "format": 1,
            "id": "sprawl",
            "title": f"The Very Long War {LONG} and of Everywhere Else",
            "sides": [
                {
                    "id": f"s{n}",
                    "name": f"Host {n} {LONG}",
                    "colour": colours[n % 10],
                    "emblem": emblems[n % 12],
                }
                for n in range(sides)
            ],
            "structure_kinds": [{"id": "wall", "name": "Wall", "shape": "wall", "nerve": "18/20"}],
            "tables": [table(n) for n in range(tables)],
            "links": [{"origin": f"t{a}", "destination": f"t{b}"} for a, b in sorted(ring) if a != b],
            "victory": {"table": "t0", "objective": "o0-0"},
        }
    )


def throng(sides, sites, name="Host {n} " + LONG):
    """A main table, a walled one and two more, each with that many places and objectives, all in use."""
    icons, colours, emblems = Icon.__args__, Colour.__args__, Emblem.__args__
    names = ["Mill", "The Old Customs House", "WWW MMM WWW MMM", "Мост через реку", f"Prize {LONG}", "W" * 40]
    keys = [f"s{n}" for n in range(sides)]

    def table(n):
        def site(sort, k):
            return {
                "id": f"{sort}{n}-{k}",
                "name": names[(n + k) % len(names)],
                "inside": n == 1 and k % 3 > 0,
            }

        return {
            "id": f"t{n}",
            "name": f"Table {n} {LONG}",
            "turns": 2,
            "phases": keys,
            "places": [site("p", k) for k in range(sites)],
            "objectives": [site("o", k) | {"icon": icons[(n + k) % len(icons)]} for k in range(sites)],
            "wall": [{"id": f"w{k}", "name": "Wall", "kind": "wall"} for k in range(9 * (n == 1))],
        }

    return Scenario.model_validate(
        {
            "format": 2,
            "id": "throng",
            "title": f"The Very Long War {LONG}",
            "ruleset": "plain",
            "sides": [
                {"id": key, "name": name.format(n=n), "colour": colours[n % 10], "emblem": emblems[n % 12]}
                for n, key in enumerate(keys)
            ],
            "tracks": [{"id": "favour", "name": "Favour", "per": "side", "max": 10}],
            "structure_kinds": [{"id": "wall", "name": "Wall", "shape": "wall", "wounds": 6}],
            "tables": [table(n) for n in range(4)],
            "links": [
                {"origin": f"t{a}", "destination": f"t{b}"} for a in range(4) for b in range(4) if a != b
            ],
            "victory": {"table": "t0", "by": "last_standing"},
        }
    )
