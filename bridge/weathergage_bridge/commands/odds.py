"""``weathergage odds``."""

from collections.abc import Iterator
from pathlib import Path

import click

from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.errors import BadInput
from weathergage.core.wording import LANGUAGES, Text, percent, render, say, text
from weathergage.odds import Question
from weathergage.odds.question import USUAL_RUNS

from ._shared import document_named, load_definitions, pack_option, user_language, write_json
from ._simulating import cores_option, seed_option, working

_BAR = 30


@click.command("odds")
@click.argument("scenario")
@click.option("--runs", type=int, default=USUAL_RUNS, show_default=True, help="How many times the bots play it.")
@seed_option
@click.option("--days", type=click.IntRange(1, limits.VOYAGE_DAYS), help="A voyage's length in standard days.")
@click.option("--bonus", type=click.IntRange(-1000, 1000), help="A voyage's total bonus, in place of the crew's.")
@click.option("--json", "as_json", is_flag=True, help="Give the figures as JSON.")
@click.option("--lang", type=click.Choice(LANGUAGES), help="The language of the report.")
@cores_option
@pack_option
def command(
    scenario: str,
    runs: int,
    seed: int | None,
    days: int | None,
    bonus: int | None,
    as_json: bool,
    lang: str | None,
    processes: int | None,
    packs: tuple[Path, ...],
) -> None:
    """Work out who wins a SCENARIO (a bundled name or a file), or how long a voyage takes."""
    definitions, lang = load_definitions(packs), lang or user_language()
    document = document_named(scenario, definitions, "scenario")
    if days is not None:
        if "days" not in document:
            raise BadInput("odds.voyage_only")
        # Encounters have no bearing on the odds, and may fall after the end of a shorter voyage.
        document = {key: document[key] for key in document if key != "encounters"} | {"days": days}
    question = Question.of_scenario(document, definitions, bonus)
    with working(processes, runs) as workers:
        odds = question.answer(runs, seed, workers)
    if as_json:
        write_json(render(odds, lang), None)
        return
    report = _voyage_report if odds["exact"] else _fight_report if len(odds["sides"]) > 1 else _simulated_voyage_report
    for line in (odds["title"], *report(odds)):
        click.echo(say(line, lang))


def _voyage_report(odds: Json) -> Iterator[Text]:
    yield text("odds.report.voyage", days=odds["standard_days"], mean=odds["mean_days"])
    if odds["bad_luck_days"] is None:
        yield text("odds.report.may_not_arrive", percent=100 * odds["arrival_chance"])
    else:
        yield text("odds.report.days", median=odds["median_days"], bad_luck=odds["bad_luck_days"])


def _simulated_voyage_report(odds: Json) -> Iterator[Text]:
    length, arrivals = odds["length"], sum(odds["wins"].values())
    yield text("odds.report.simulated", mean=length["mean"], runs=odds["runs"], seed=str(odds["seed"]))
    yield text("odds.report.days", median=length["median"], bad_luck=length["nine_in_ten"])
    if arrivals < odds["runs"]:
        yield text("odds.report.may_be_lost", percent=100 * arrivals / odds["runs"])


def _fight_report(odds: Json) -> Iterator[Text]:
    runs = odds["runs"]

    def row(key: str, count: int, **more: object) -> Text:
        bar = ("#" * round(_BAR * count / runs)).ljust(_BAR, ".")
        return text(f"odds.report.{key}", bar=bar, percent=round(100 * count / runs, 1), count=count, **more)

    for side, name in odds["sides"].items():
        low, high = (round(100 * odds["chances"][side][end], 1) for end in ("low", "high"))
        yield row("wins", odds["wins"][side], side=name, low=low, high=high)
    yield row("draws", odds["draws"])
    yield row("undecided", odds["undecided"])
    yield text("odds.report.length", **odds["length"])
    losses = [
        text("odds.report.loss", side=name, percent=percent(odds["losses"][side]))
        for side, name in odds["sides"].items()
    ]
    yield text("odds.report.losses", losses=losses)
    yield text("odds.report.method", runs=runs, seed=str(odds["seed"]))
