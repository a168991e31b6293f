"""The GM's notes, and modifiers and forced rolls that have not been announced, in every game."""

from support.secrecy import Secret
from weathergage.core.definitions import bundled
from weathergage.games import game_class

SCENARIOS = {"crossing": "party", "duel": "blue", "chase": "blue", "field": "blue"}


def ruled(name, scenario, rulings):
    """The secret is out once one of the rulings has been spent on a roll, as it may be while dice are awaited."""
    return Secret(
        f"{scenario}: {name}",
        (scenario, scenario),
        ((), [("gm", ruling) for ruling in rulings]),
        is_out=lambda match: match.pending or 0 < len(match.table.rulings) < len(rulings),
        side=SCENARIOS[scenario],
    )


def secrets_of(scenario):
    rolls = game_class(bundled().get("scenario", scenario)["game"]).rolls
    modifiers = [{"type": "modifier", "purpose": roll, "amount": -9, "reason": "a curse"} for roll in rolls]
    forced = [{"type": "force", "purpose": roll, "result": "failure", "reason": "fate"} for roll in rolls]
    return [ruled("a modifier to every roll", scenario, modifiers), ruled("every roll forced", scenario, forced)]


SECRETS = [secret for scenario in SCENARIOS for secret in secrets_of(scenario)]
