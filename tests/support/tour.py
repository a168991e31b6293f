"""What a release offers to programs: its routes and their requests, the fields of their replies, and its commands."""

import click
from flask import request, request_finished

from support import campaigns, evening, own_evening
from support.api import ok, order
from support.campaigns import SAMPLE, upload
from weathergage_bridge.cli import cli

#: What may change from one release to the next, or is keyed by the GM's own ids.
_OPAQUE = ("view", "data", "action", "paths", "components", "schema", "properties", "wins", "losses")


def offered(api):
    return {"routes": _routes(api), "replies": _replies(api), "commands": dict(_commands(cli, "weathergage"))}


def _routes(api):
    found = {}
    for path, operations in ok(api.get("/openapi.json"))["paths"].items():
        for method, operation in operations.items():
            status, reply = next(iter(operation["responses"].items()))
            body = next(iter(operation.get("requestBody", {}).get("content", {}).values()), {})
            query = [one for one in operation["parameters"] if one["in"] == "query"]
            found[f"{method.upper()} {path}"] = {
                "gives": f"{status} {next(iter(reply['content']))}",
                "is_open": not operation["security"],
                "query": {
                    "properties": {one["name"]: one["schema"] for one in query},
                    "required": [one["name"] for one in query if one["required"]],
                },
                "body": body.get("schema", {}),
            }
    return found


def _commands(command, name):
    context = click.Context(command)
    yield (
        name,
        {
            flag if isinstance(one, click.Option) else f"argument {at}": {
                "choices": [str(choice) for choice in getattr(one.type, "choices", ())],
                "required": one.required,
            }
            for at, one in enumerate(command.params)
            for flag in (*one.opts, *one.secondary_opts)
        },
    )
    if isinstance(command, click.Group):
        for inner in command.list_commands(context):
            yield from _commands(command.get_command(context, inner), f"{name} {inner}")


def fields_of(data, prefix=""):
    if isinstance(data, list):
        return {field for item in data for field in fields_of(item, prefix)}
    if not isinstance(data, dict):
        return set()
    inner = (fields_of(value, f"{prefix}{key}.") for key, value in data.items() if key not in _OPAQUE)
    return {prefix + key for key in data}.union(*inner)


def _replies(api):
    """By route, the dotted names of the fields that a visit to every route meets."""
    found = {}

    def note(_app, response):
        if response.mimetype == "application/json" and not response.direct_passthrough:
            found.setdefault(f"{request.method} {request.url_rule}", set()).update(fields_of(response.json))

    with request_finished.connected_to(note):
        visit_everything(api)
    return {route: sorted(fields) for route, fields in sorted(found.items())}


def visit_everything(api):
    for visit in (
        _visit_access,
        _visit_games,
        _visit_library,
        _visit_forces,
        _visit_campaign,
        own_evening.play,
        _visit_exports_and_backups,
    ):
        visit(api)


def _visit_access(api):
    for path in ("/health", "/whoami", "/openapi.json"):
        ok(api.get(path))
    ok(api.post("/session", {"key": api.bridge.links.issue()}))
    ok(api.post("/lease", {"holder": "tab"}, headers=evening.pair(api)))
    ok(api.delete(f"/clients/{ok(api.get('/clients'))['paired'][0]['id']}"))


def _visit_games(api):
    for scenario in evening.SCENARIOS:
        game = api.redo(api.undo(api.act(api.act(api.start(scenario), evening.AUTO), evening.AUTO)))
        path, seat = f"/games/{game['id']}", next(seat["id"] for seat in game["seats"] if seat["claimable"])
        ok(api.post(f"/relay{path}/claims?user=ann", {"seat": seat}))
        ok(api.post(f"{path}/claims", {"seat": seat, "user": "bob"}))
        ok(api.put(path, {"title": "Renamed"}))
        for part in ("", "/events", "/controls"):
            ok(api.get(path + part))
        for part in ("/games", path, f"{path}/events"):
            ok(api.get(f"/relay{part}?user=ann"))
        ok(api.get(f"/paper/{game['id'][:6]}-1"))
    voyage = api.act(api.start("crossing"), {"type": "cast_off"})
    path = f"/relay/games/{voyage['id']}"
    seated = ok(api.post(f"{path}/claims?user=ann", {"seat": "party/ship1/helmsman"}))
    ok(api.post(f"{path}/actions?user=ann", order(seated, action=seated["choices"][0]["action"])))
    waiting = api.act(api.game(voyage), {"type": "dice", "who": "everyone"})
    while not waiting["pending"]:
        waiting = api.act(waiting, evening.AUTO)
    api.act(api.game(game), {"type": "end", "winner": "blue"})
    ok(api.get("/games"))
    ok(api.delete(f"/games/{voyage['id']}"))


def _visit_library(api):
    for path in ("/catalogue", "/schemas/ship", "/bundled/ship/petrel", "/print/kinds"):
        ok(api.get(path))
    lark = {"kind": "ship", "name": "Lark", "hull": "sloop"}
    ok(api.post("/check", {"document": lark}))
    saved = ok(api.post(f"{SAMPLE}/documents/ship", lark))
    ok(api.post(f"{SAMPLE}/documents", {"documents": [lark]}))
    campaigns.change(api, "ship", saved["id"], morale=60)
    ok(api.delete(f"{SAMPLE}/documents/ship/{saved['id']}"))
    ok(api.post(f"{SAMPLE}/pack/import", upload(api.post(f"{SAMPLE}/pack/export", {}).data)))
    ok(api.post("/import/army", {"text": "name,type,men,points,morale\nPikes,infantry,100,4,C"}))
    weather = ok(api.get("/catalogue"))["kinds"]["weather"][0]["id"]
    ok(api.post("/tabletop/table", {"document": campaigns.document(api, "weather", weather)}))
    ok(api.post("/print/preview", {"kind": "weather", "document": "crossing", "width": 100}))


def _visit_forces(api):
    ok(api.get("/forces/options"))
    asked = {"request": {"profile": "pirates", "count": 3, "seed": 1}}
    about = {"document": ok(api.post("/forces", asked))["result"]["document"]}
    for route, more in (
        ("describe", {}),
        ("public", {}),
        ("reroll", {"index": 1}),
        ("scenario", {"against": ["petrel"]}),
    ):
        ok(api.post(f"/forces/{route}", about | more))
    job = ok(api.post("/odds", {"scenario": "chase", "runs": 1}))
    ok(api.get(f"/jobs/{job['id']}"))
    ok(api.delete(f"/jobs/{job['id']}"))


def _visit_campaign(api):
    voyage = campaigns.ambushed(api)
    fight = campaigns.mauled(api, campaigns.open_fight(api, voyage), hull=100)
    campaigns.review(api, fight)
    campaigns.hand_over(api, fight, money=500)
    campaigns.switch(api, "voyage", storm_damage="1d6")
    ok(api.post(f"/games/{voyage['id']}/rules", {"revision": api.game(voyage)["revision"]}))
    ok(api.delete(f"/games/{voyage['id']}"))
    ok(api.get(f"{SAMPLE}/port/petrel"))
    ok(api.post(f"{SAMPLE}/port/petrel", {"work": "repair", "cost": 1}))
    note = ok(api.post(f"{SAMPLE}/logbook", {"title": "Treasure", "money": 10}))
    ok(api.put(f"{SAMPLE}/logbook/{note['id']}", {"secret": True}))
    for path in ("/campaigns", SAMPLE, f"{SAMPLE}/logbook"):
        ok(api.get(path))
    ok(campaigns.take_back(api, note))


def _visit_exports_and_backups(api):
    ok(api.post("/campaigns/import", upload(api.get(f"{SAMPLE}/export").data)))
    path = "/campaigns/" + ok(api.post("/campaigns", {"name": "North"}))["id"]
    ok(api.put(path, {"name": "South"}))
    ok(api.delete(path))
    first, second, *_rest = ok(api.get("/bin?campaign=sample"))["items"]
    ok(api.post(f"/bin/{first['key']}/restore", {}))
    ok(api.delete(f"/bin/{second['key']}"))
    ok(api.post("/backups", {}))
    ok(api.post(f"/backups/{ok(api.get('/backups'))['backups'][0]['name']}/restore", {}))
