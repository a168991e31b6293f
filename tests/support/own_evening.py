"""A GM's evening with a party, a map, a route, a faction and a war of their own: all that format 2 added."""

from support import campaigns, table
from support.api import ok, sender
from support.campaigns import SAMPLE, document
from support.evening import AUTO, picture

SKIP = {"type": "skip"}
BUNDLED = ("broadsides", "convoy", "narrows", "passage", "ford", "siege", "heroes")
_ACTOR = {"actor": {"uuid": "Actor.1", "system": "dnd5e"}, "name": "Ysolde", "level": 3, "scale": {"kind": "d20"}}


def play(api):
    """Returns the token of a phone that stays admitted."""
    for part in (make_a_party, sail_and_plunder, fight_at_sea, wage_a_war):
        part(api)
    return seat_phones(api)


def make_a_party(api):
    ok(api.post(f"{SAMPLE}/ships/petrel/people", {}))
    ok(api.patch(f"{SAMPLE}/party", {"scale": {"kind": "d20"}, "coin": "écus", "edition": "adventure"}))
    cook = {"name": "Żaneta", "player": "Ann", "picture": picture(3), "posts": ["carpenter"], "ship": "petrel"}
    ok(api.post(f"{SAMPLE}/people", cook))
    linked = ok(api.post(f"{SAMPLE}/people/actors", _ACTOR | {"skills": {"lookout": 4}, "post": "lookout"}))
    ok(api.patch(f"{SAMPLE}/people/{linked['person']['id']}", {"figures": {"cannon": 6}}))
    ok(api.put(f"{SAMPLE}/ships/petrel/actor", {"uuid": "Actor.2"}))
    pasted = {"text": "name\tpost\tcannon\nBasile\tgunner\t55\n", "campaign": "sample"}
    ok(api.post("/import/party/reading", pasted))
    people = ok(api.post("/import/party", pasted))["document"]["people"]
    ok(api.post(f"{SAMPLE}/imported", {"documents": people}))
    for path in (f"{SAMPLE}/people", "/tabletop/tokens?campaign=sample"):
        ok(api.get(path))


def sail_and_plunder(api):
    """A voyage is left in port, with a prize and her cargo."""
    weather = document(api, "weather", "trade_winds") | {"id": "sargasses", "name": "Sargasses", "origin": "house"}
    ok(api.put(f"{SAMPLE}/documents/weather/sargasses", weather))
    route = {"edition": "adventure", "region": "sargasses", "picture": picture(4), "pin": {"x": 0.1, "y": 0.2}}
    voyage = campaigns.on_a_route(api, **route)
    prize = {"key": 1, "fate": "prize", "goods": [{"id": "silk", "size": 10}]}
    campaigns.hand_over(api, campaigns.merchantman_taken(api, voyage, hull=150), decisions=[prize])
    voyage = campaigns.put_in(api, voyage)
    ok(campaigns.try_work(api, voyage, "petrel", "provisions"))


def fight_at_sea(api):
    ok(api.get("/encounters/options"))
    order = {"goal": "escort", "difficulty": "fair", "against": ["petrel"], "seed": 1}
    asked = {"request": order, "measure": False, "campaign": "sample"}
    encounter = ok(api.post("/encounters", asked))["result"]["scenario"]
    ok(api.post("/warnings", {"document": encounter, "campaign": "sample"}))
    ok(api.put(f"{SAMPLE}/documents/scenario/escorte", encounter | {"id": "escorte"}))
    _leave_under_way(api, "escorte")

    convoy = document(api, "scenario", "convoy")
    convoy["chart"]["picture"] = {"image": picture(5), "x": 0, "y": 0, "width": 28, "height": 16}
    game = _leave_under_way(api, convoy)
    api.act(game, {"type": "paint", "terrain": "hidden_reef", "cells": [[0, 0]]})
    _leave_under_way(api, document(api, "scenario", "chase") | {"edition": "adventure"})
    sortie = {"ships": ["petrel"], "enemy": {"kind": "hull", "id": "sloop"}, "seed": 1}
    api.act(api.game({"id": ok(api.post(f"{SAMPLE}/encounters", sortie))["fight"]}), SKIP)
    for scenario in BUNDLED:
        _leave_under_way(api, scenario)


def wage_a_war(api):
    """The party's army and an ally fight a faction of the GM's own, get no replacements, and refill later."""
    troops = [{"troop": troop, "weight": 1} for troop in ("spearmen", "bowmen", "sappers")]
    faction = {"name": "Les Ducs", "makes": "units", "members": troops, "own_names": {"name": ["Piques d’Ys"]}}
    ok(api.put(f"{SAMPLE}/documents/profile/ducs", document(api, "profile", "royal") | faction | {"id": "ducs"}))
    asked = {"request": {"profile": "ducs", "count": 6, "seed": 1}, "campaign": "sample"}
    army = ok(api.post("/forces", asked))["result"]["document"]
    army = ok(api.post("/forces/add", {"document": army, "sort": "bowmen", "campaign": "sample"}))["document"]
    ok(api.put(f"{SAMPLE}/documents/army/ducs", army | {"id": "ducs"}))
    allies = [{"army": "vale_riders", "round": 2, "secret": True}, {"ship": "petrel", "men": 10, "round": 1}]
    general = {"name": "Le Duc", "character": "bold", "breaking_point": 50}
    sides = [
        {"id": "blue", "players": True, "army": "royal_host", "allies": allies, "goal": {"kind": "withdraw"}},
        {"id": "red", "army": "ducs", "commander": general, "walls": {"centre": 100}},
    ]
    battle = api.start({"game": "mass_battle", "name": "Ys", "sides": sides}, campaign="sample")
    campaigns.hand_over(api, campaigns.play_out(api, battle), decisions=[{"key": 0, "replacements": "none"}])
    ok(api.get(f"{SAMPLE}/ranks/royal_host"))
    ok(api.post(f"{SAMPLE}/ranks/royal_host", {"supply": "green", "cost": 10}))


def seat_phones(api):
    ok(api.post("/table", {"address": table.LOOPBACK, "port": 0, "campaign": "sample"}))
    send = sender(ok(api.get("/table"))["port"])
    phone = table.join(api, send, "Ann", role=table.roles(api, send)[0])
    screen, gone = table.join(api, send, "Salon", kind="tv"), table.ask(api, send, "Gone")
    ok(api.patch(f"/table/devices/{screen.id}", {"knows_side": True}))
    ok(api.delete(f"/table/devices/{gone.id}"))
    for path in ("/table/code", "/table/window"):
        ok(api.post(path, {}))
    ok(api.delete("/table"))
    return phone.token


def _leave_under_way(api, scenario):
    """With an order that stands, a free action granted and another waiting, and a move to redo."""
    game = api.act(api.start(scenario, 3, campaign="sample"), SKIP)
    seat = next(seat["id"] for seat in reversed(game["seats"]) if seat["claimable"] and seat["id"][:3] != "red")
    ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": "ann", "name": "Ann"}))
    for choice in api.game(game, seat)["choices"][:1]:
        game = api.act(game, choice["action"], seat)
    game = api.game(api.act(game, {"type": "attempt", "text": "Un sort"}, seat))
    game = api.act(game, {"type": "grant", "seat": seat, "effect": game["attempts"][0]["effects"][0]["key"]})
    game = api.game(api.act(game, {"type": "attempt", "text": "Une ruse"}, seat))
    for path in (f"/games/{game['id']}/cards", f"/relay/games/{game['id']}/cards?user=ann"):
        ok(api.get(path))
    return api.undo(api.act(game, AUTO))
