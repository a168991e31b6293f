"""What a battle keeps from the enemy: rosters in secret play, arrivals, goals, orders and deeds."""

from support.battles import with_side
from support.secrecy import Secret
from weathergage.core.definitions import bundled

FIELD, FORD, HEROES = (bundled().get("scenario", name) for name in ("field", "ford", "heroes"))
HORDE = bundled().get("army", "iron_horde")
RENAMED = HORDE | {
    "name": "Another army",
    "units": [unit | {"name": "Another name", "citations": 3} for unit in HORDE["units"]],
}
AMBUSH = [{"army": "town_garrison", "round": 6, "place": "left", "secret": True}]
PROCEED, FIGHT = ("gm", {"type": "proceed"}), ("gm", {"type": "fight", "round": True})


def has_arrived(match):
    return match.state.round >= 6


def is_past(phase, round):
    """Once a combat's dice are asked for, no order can change, and the rolls show what was ordered."""
    return lambda match: (
        (match.state.phase, match.state.round) != (phase, round) or (phase == "combat" and bool(match.pending))
    )


def rosters(scenario):
    return tuple(with_side(scenario | {"secret": True}, 1, name="Strangers", army=army) for army in (HORDE, RENAMED))


def arrival(name, scenario):
    """Blue's general plays on in both games, so it is shown to know nothing either."""
    return Secret(f"{name}: a secret arrival", (scenario, with_side(scenario, 1, allies=AMBUSH)), is_out=has_arrived)


def red_does(name, scenario, lead_up, actions, phase):
    acts = tuple([*lead_up, ("red", action)] for action in actions)
    return Secret(name, (scenario, scenario), acts, is_out=is_past(phase, int(bool(lead_up))))


SECRETS = [
    Secret("field: the enemy's roster", rosters(FIELD)),
    Secret(
        "heroes: the enemy's roster, from the heroes' seats",
        rosters(HEROES),
    ),
    arrival("ford", FORD),
    arrival("a shared side in secret play", with_side(FORD | {"secret": True}, 0, shared=True)),
    arrival("heroes", HEROES),
    Secret(
        "field: a secret goal",
        (FIELD, with_side(FIELD, 1, goal={"kind": "defeat", "deadline": 5, "secret": True})),
        is_out=lambda match: match.state.is_over or match.state.round >= 5,
    ),
    red_does(
        "heroes: the enemy's orders",
        HEROES,
        [PROCEED, FIGHT],
        [{"type": "order", "units": ["R11"], "to": to} for to in ("left", "right")],
        "movement",
    ),
    red_does(
        "heroes: a champion's deed",
        HEROES,
        [PROCEED],
        [{"type": "deed", "hero": "RH1", "deed": deed} for deed in ("rally", "challenge")],
        "combat",
    ),
]
