"""What the GM keeps from a voyage's crew: encounters to come, what a stranger intends, and tomorrow's weather."""

from support.secrecy import Secret
from weathergage.core.definitions import bundled

CAST_OFF = ("gm", {"type": "cast_off"})


def with_encounters(scenario, *encounters):
    return bundled().get("scenario", scenario) | {"encounters": list(encounters)}


def has_met(match, *stages):
    return any(met.name == "Black sails" and met.stage in stages for met in match.state.encounters)


def secrets_of(scenario):
    stranger = {"day": 2, "name": "Black sails", "difficulty": 0}
    unseen = with_encounters(scenario, stranger | {"difficulty": 200})
    storm = ("gm", {"type": "set_weather", "row": 8})
    return [
        Secret(f"{scenario}: an encounter that nobody sees", (with_encounters(scenario), unseen), side="party"),
        Secret(
            f"{scenario}: an encounter to come",
            (with_encounters(scenario), with_encounters(scenario, stranger | {"day": 5})),
            is_out=lambda match: has_met(match, "sighted", "passed", "avoided"),
            side="party",
        ),
        Secret(
            f"{scenario}: who a stranger is, and whether she hunts",
            tuple(
                with_encounters(scenario, stranger | {"profile": profile, "hunts": profile == "pirates"})
                for profile in ("pirates", "merchants")
            ),
            is_out=lambda match: has_met(match, "passed"),
            side="party",
        ),
        Secret(
            f"{scenario}: tomorrow's weather",
            (scenario, scenario),
            ([CAST_OFF], [CAST_OFF, storm]),
            is_out=lambda match: match.state.day > 1 or match.state.foreseen is not None,
            side="party",
        ),
    ]


SECRETS = [*secrets_of("crossing"), *secrets_of("passage")]
