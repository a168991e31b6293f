"""Generating fleets and armies, and all that is done with one. Nothing here is saved: the client holds the document."""

from flask import Response

from weathergage import check
from weathergage.campaign.party import party_of, usual_edition
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import BadInput
from weathergage.core.schemas import schema
from weathergage.core.ships import STATUSES
from weathergage.core.wording import render, say, text
from weathergage.generate import ForceOrder, add, describing, players_for, reroll, scenario_against
from weathergage.generate.battlefields import battlefield
from weathergage.generate.battles import in_status, sample_players
from weathergage.generate.factions import filled_in, sorts
from weathergage.generate.maker import makes_of, settings_of
from weathergage.generate.request import GAME_WITH_STATUSES, GAMES_OF, MOST
from weathergage.generate.search import USUAL_RUNS

from ..api import COUNT, ID, OBJECT, Call, Routes, as_download, fields
from ..force_shapes import DescribedForce, ForceJournal, ForceOptions, ForceScenario
from ..jobs import Job, JobReply, finished, started
from ._pdfs import PRINT_QUERY, options_from, pdf_reply
from ._shared import definitions_for

routes = Routes(__name__)

_REQUEST = {"$ref": "force.shared.json#/$defs/request"}
_FORCE = {"document": OBJECT, "campaign": ID}
_ONE_FORCE = fields("document", **_FORCE)


def _force(call: Call, field: str = "document") -> tuple[Json, Definitions]:
    definitions = definitions_for(call)
    force = check(call.body[field], definitions)
    if force["kind"] not in ("fleet", "army"):
        raise BadInput("generate.not_a_force")
    return force, definitions


def _described(force: Json, definitions: Definitions, lang: str) -> DescribedForce:
    return {"document": force, "description": render(describing.gm_description(force, definitions), lang)}


@routes.get("/forces/options", query=fields(campaign=ID))
def list_options(call: Call) -> ForceOptions:
    """The profiles, qualities and difficulties that a request can name, and the party's ships and armies."""
    definitions = definitions_for(call)
    targets, party = settings_of(definitions)["difficulties"], party_of(definitions)
    labels = schema("force.shared.json#/$defs/request")["properties"]
    options: ForceOptions = render(
        {
            "profiles": [
                {key: profile.get(key) for key in ("id", "name", "summary", "makes", "quality")}
                | {"games": GAMES_OF[profile["makes"]], "most": MOST[profile["makes"]]}
                for profile in map(filled_in, definitions.all("profile").values())
            ],
            "party": {shelf: party[shelf] for shelf in ("ships", "armies")},
            "sorts": sorts(definitions),
            "samples": sample_players(),
            "edition": usual_edition(definitions),
            "statuses": {
                "game": GAME_WITH_STATUSES,
                "names": {status: text(f"core.status.{status}") for status in STATUSES},
                "ships": {key: ship.get("status", "intact") for key, ship in definitions.all("ship").items()},
            },
            "qualities": _named(labels["quality"]),
            "editions": _named(labels["edition"]),
            "difficulties": [entry | {"share": targets[entry["id"]] / 100} for entry in _named(labels["difficulty"])],
        },
        call.lang,
    )
    return options


def _named(shape: Json) -> list[Json]:
    return [{"id": key, "name": name} for key, name in shape["x-options"].items()]


@routes.post("/forces", body=fields("request", request=_REQUEST, previous=OBJECT, campaign=ID), status=202)
def generate_force(call: Call) -> JobReply:
    """Generate a force, keeping the locked entries of `previous`. The reply is a job, done unless it searches."""
    previous, definitions = _force(call, "previous") if "previous" in call.body else (None, definitions_for(call))
    order, lang = ForceOrder({"lang": call.lang} | call.body["request"], definitions, previous=previous), call.lang
    title = text("odds.search_job", profile=order.request.profile["name"])
    if not order.request.difficulty:
        return finished(call, title, dict(_described(order.fill(), definitions, lang)))
    job = Job(title, USUAL_RUNS, (call.body, lang, definitions.digest))
    return started(call, job, lambda workers: dict(_described(order.fill(workers), definitions, lang)))


@routes.post("/forces/reroll", body=fields("document", "index", index=COUNT, **_FORCE))
def reroll_entry(call: Call) -> DescribedForce:
    """Make one entry again, counted from 0, and leave the rest as it is."""
    force, definitions = _force(call)
    return _described(reroll(force, call.body["index"], definitions), definitions, call.lang)


@routes.post("/forces/add", body=fields("document", "sort", sort=ID, **_FORCE))
def add_entry(call: Call) -> DescribedForce:
    """Add one ship, monster or unit, whose hull, kind or troop is `sort`."""
    force, definitions = _force(call)
    return _described(add(force, call.body["sort"], definitions, call.lang), definitions, call.lang)


@routes.post("/forces/describe", body=_ONE_FORCE)
def describe_force(call: Call) -> DescribedForce:
    """Check a fleet or an army, and word it for the GM."""
    return _described(*_force(call), call.lang)


@routes.post("/forces/public", body=_ONE_FORCE)
def publish_force(call: Call) -> ForceJournal:
    """The tokens and the journal text of a force, holding only what players may know."""
    journal: ForceJournal = render(describing.journal(*_force(call)), call.lang)
    return journal


@routes.post(
    "/forces/scenario",
    body=fields(
        "document",
        **{
            name: {"$ref": f"{_REQUEST['$ref']}/properties/{name}"}
            for name in ("against", "status", "game", "edition", "battle")
        },
        **_FORCE,
    ),
)
def set_against_players(call: Call) -> ForceScenario:
    """The scenario in which a force meets the players' ships or army, ready for ``POST /games`` or ``POST /odds``.

    With a `battle`, an army takes the place of the players' enemy in that scenario.
    """
    force, definitions = _force(call)
    status, against = call.body.get("status"), call.body.get("against", ())
    if "battle" in call.body and force["kind"] == "army":
        return {
            "scenario": battlefield(call.body["battle"], definitions, against, call.body.get("edition")).facing(force)
        }
    players = in_status(players_for(makes_of(force), against, definitions), status)
    return {
        "scenario": scenario_against(force, players, call.body.get("game"), call.body.get("edition"), by_id=not status)
    }


@routes.post("/forces/export.csv", body=_ONE_FORCE, produces="text/csv")
def export_force(call: Call) -> Response:
    """A force as a spreadsheet, which the import reads back."""
    from ..importing.export import to_csv

    force, definitions = _force(call)
    return as_download(to_csv(force, call.lang, definitions), "text/csv", say(force.get("name", ""), call.lang), "csv")


@routes.post(
    "/forces/print.pdf",
    body=_ONE_FORCE,
    query=fields(copy={"enum": ["gm", "players"]}, **PRINT_QUERY),
    produces="application/pdf",
)
def print_force(call: Call) -> Response:
    """The GM's copy of a force, with the captains' orders cards, or the players' copy."""
    from weathergage_printables.forces import force_pdf

    force, definitions = _force(call)
    printout = force_pdf(
        force, options_from(call.query, call.lang), definitions, gm=call.query.get("copy", "gm") == "gm"
    )
    return pdf_reply(printout, say(force.get("name", ""), call.lang))
