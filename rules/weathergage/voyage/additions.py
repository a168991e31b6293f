"""Our own rules that are in play, worded with their numbers, for the screen and for paper."""

from ..core.wording import Text, text
from .canvas import CANVASES
from .shapes import Addition
from .state import Passage
from .tables import Rules, Sails


def additions(state: Passage, rules: Rules) -> list[Addition]:
    told: dict[str, Text] = {}
    if rules.canvas and rules.battered:
        told |= {canvas: _canvas(rules.canvas[canvas]) for canvas in CANVASES}
        battered = rules.battered
        told["hull"] = text("voyage.rule.hull", below=battered.below_percent, helm=battered.helm)
    if sky := rules.sky:
        told["sky"] = text("voyage.rule.sky", difficulty=sky.difficulty, foul=sky.foul_up_to, days=sky.detour)
    if stores := rules.stores:
        told["provisions"] = text(
            "voyage.rule.provisions",
            short=stores.short_morale,
            difficulty=stores.cook_difficulty,
            starving=stores.starving_morale,
            sullen=stores.sullen_up_to,
            helm=stores.sullen_helm,
        )
    if costs := rules.sightings:
        told["sightings"] = text(
            "voyage.rule.sightings",
            margin=costs.early_margin,
            close=costs.close,
            avoid=costs.avoid,
            early=costs.avoid_early,
        )
    if len(state.places) > 1:
        told["ports"] = text("voyage.rule.ports", days=rules.harbour.entry_days, percent=rules.harbour.mend_percent)
    return [{"key": key, "title": text(f"voyage.rule_title.{key}"), "text": words} for key, words in told.items()]


def _canvas(sails: Sails) -> Text:
    strain = [
        text("voyage.rule.strain_in", dice=str(dice), wind=text(f"voyage.wind.{wind}"))
        for wind, dice in sails.strain.items()
    ]
    reach = "less" if sails.distance_percent < 100 else "more" if sails.distance_percent > 100 else "same"
    return text(
        "voyage.rule.canvas",
        helm=text("voyage.rule.helm", helm=sails.helm) if sails.helm else "",
        reach=text(f"voyage.rule.reach.{reach}", percent=sails.distance_percent),
        strain=text("voyage.rule.strain", winds=strain) if strain else text("voyage.rule.no_strain"),
    )
