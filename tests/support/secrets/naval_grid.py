"""On the grid: an unseen enemy, her figures, hidden reefs, a secret goal, reinforcements and the GM's notes."""

from support.grid_fights import all_pcs, chart, monster, officer, scenario, ship
from support.midway import midway
from support.secrecy import Secret

PETREL = ship(3, 8, "east", crew=all_pcs())
ADVENTURE = {"edition": "adventure"}
#: Red's lookouts win the surprise.
UNSEEN = [("gm", {"type": "force", "purpose": "lookout", "seat": "red", "result": "success"})]
#: No lookout finds anything, so that the bots steer right up to what is hidden.
BLIND = [("gm", {"type": "force", "purpose": "lookout", "result": "failure", "once": False})]


def twins(name, one, other, acts=((), ()), is_out=lambda match: False):
    return Secret(f"grid: {name}", (one, other), acts, is_out)


def is_sighted(match):
    ships = midway(match).state.ships
    return any(not each.is_unseen and not each.is_expected for each in ships if each.side == "red")


def lurking(entry, name, **sides):
    document = scenario(PETREL, entry, surprise_steps=4, theirs={"name": name} | sides)
    return document | {"name": name}


def with_figures(**figures):
    return scenario(
        ship(3, 8, "east"), ship(20, 8, "west", name="Shrike", **figures), more=ADVENTURE, npcs_count_as_pcs=False
    )


def among_reefs(sign):
    cells = {(12, 3): "#", (9, 8): sign, (9, 9): sign, (11, 7): sign}
    return scenario(PETREL, ship(22, 8, "west"), more=ADVENTURE | {"chart": chart(cells)})


def has_met_a_reef(match):
    fight = midway(match).state
    return bool(fight.found or any(each.grounded_from for each in fight.ships))


def behind_an_island(**document):
    """A round ends when the last speed point is spent, seen or not, so the twins sail alike."""
    wall = {(8, row): "#" for row in range(2, 16)}
    return scenario(PETREL, ship(20, 8, "west", **document), more={"chart": chart(wall)})


def reinforced(*late):
    return scenario(PETREL, [*late, ship(20, 8, "west")], more=ADVENTURE)


def with_a_goal(**goal):
    return scenario(PETREL, ship(20, 8, "west"), ours={"goal": {"kind": "defeat"}}, theirs=goal)


def painting(terrain):
    return [*BLIND, ("gm", {"type": "paint", "terrain": terrain, "cells": [[9, 8], [9, 9]]})]


SECRETS = [
    twins(
        "who lurks unseen",
        lurking(ship(20, 8, "west", name="Phantom"), "Corsairs"),
        lurking(monster("kraken", 22, 12), "The deep"),
        (UNSEEN, UNSEEN),
        is_sighted,
    ),
    twins(
        "an unseen ship of other players",
        lurking(ship(20, 8, name="Phantom", crew=[officer("gunner")]), "Rivals", players=True),
        lurking(ship(21, 2, name="Wraith", crew=[officer("gunner") | {"name": "Zebulon"}]), "Others", players=True),
        (UNSEEN, UNSEEN),
        is_sighted,
    ),
    twins(
        "the enemy's hull and officers",
        with_figures(),
        with_figures(grid={"hull_points": 777}, crew=[officer("gunner", pc=False) | {"name": "Zebulon"}]),
        is_out=lambda match: match.state.ships[1].leaks > 0,
    ),
    twins(
        "a ship behind land",
        behind_an_island(name="Gull"),
        behind_an_island(name="Tern", status="damaged"),
        is_out=is_sighted,
    ),
    twins("hidden reefs", among_reefs("."), among_reefs("R"), (BLIND, BLIND), has_met_a_reef),
    twins(
        "reefs painted in play",
        among_reefs("."),
        among_reefs("."),
        (painting("sea"), painting("hidden_reef")),
        has_met_a_reef,
    ),
    twins(
        "reinforcements",
        reinforced(),
        reinforced(ship(2, 2, name="Latecomer", placed={"arrives": 3})),
        is_out=lambda match: match.state.round >= 3,
    ),
    twins(
        "a secret goal",
        with_a_goal(),
        with_a_goal(goal={"kind": "defeat", "target": "ship1", "deadline": 20, "secret": True}),
    ),
    twins("the GM's secret", scenario(PETREL), scenario(PETREL, more={"secret": "She carries the plague."})),
]
