"""Playing a campaign through the API."""

import base64
import gzip

from support.api import ok

SAMPLE = "/campaigns/sample"


def upload(raw):
    return {"data": base64.b64encode(raw).decode()}


def refused(response):
    assert 400 <= response.status_code < 500, response.get_data(as_text=True)
    return response.json["code"]


def everything(api):
    """All that the store holds, to show that a refusal changed nothing."""
    with api.bridge.db.reading() as connection:
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        tables = [name for (name,) in names]
        return {table: [tuple(row) for row in connection.execute(f"SELECT * FROM {table}")] for table in tables}


def document(api, kind, key, campaign=SAMPLE):
    return ok(api.get(f"{campaign}/documents/{kind}/{key}"))


def change(api, kind, key, **fields):
    return ok(api.put(f"{SAMPLE}/documents/{kind}/{key}", document(api, kind, key) | fields))


def switch(api, game, **switches):
    change(api, "rules", game, switches=document(api, "rules", game)["switches"] | switches)


def logbook(api, campaign=SAMPLE):
    return ok(api.get(f"{campaign}/logbook"))["entries"]


def review(api, game):
    return ok(api.get(f"/games/{game['id']}/handover"))


def try_hand_over(api, game, **order):
    return api.post(f"/games/{game['id']}/handover", {"revision": api.game(game)["revision"], **order})


def hand_over(api, game, **order):
    return ok(try_hand_over(api, game, **order))["done"]


def take_back(api, entry):
    return api.delete(f"{SAMPLE}/logbook/{entry['id']}")


def play_out(api, game):
    game = api.game(game)
    while not game["outcome"]:
        game = api.act(game, {"type": "auto"})
    return game


def ambushed(api):
    """A voyage of the sample campaign that has just met the pirates planted in it."""
    planted = {"day": 2, "name": "Sails", "force": "red_gulls", "difficulty": 0}
    scenario = {"game": "voyage", "name": "Out", "days": 10, "ships": [{"ship": "petrel"}], "encounters": [planted]}
    voyage = api.start(scenario, campaign="sample")
    while voyage["view"]["day"] < planted["day"]:
        voyage = api.act(voyage, {"type": "auto"})
    return voyage


def try_fight(api, voyage, game="naval_grid", **order):
    state = review(api, voyage)
    usual = {"encounter": state["encounters"][0]["key"], "enemy": {"kind": "fleet", "id": "red_gulls"}, "seed": 1}
    body = usual | {"revision": state["revision"], "game": game} | order
    return api.post(f"/games/{voyage['id']}/encounters", {name: one for name, one in body.items() if one is not None})


def open_fight(api, voyage, game="naval_grid", **order):
    return api.game({"id": ok(try_fight(api, voyage, game, **order))["fight"]})


def mauled(api, fight, **values):
    """End a grid fight, with some of the values of the party's ship set."""
    fight = api.act(fight, {"type": "set", "values": {f"ship1.{name}": value for name, value in values.items()}})
    return api.act(fight, {"type": "end", "winner": "blue"})


def records(api, campaign):
    """A campaign's file unpacked, without the line that gives its id."""
    return gzip.decompress(api.get(f"/campaigns/{campaign}/export").data).splitlines()[1:]


def purse(api):
    return ok(api.get(SAMPLE))["purse"]


def party_ships(api):
    return {ship["id"]: ship for ship in ok(api.get(SAMPLE))["ships"]}


def value(api, game, key):
    return next(one["value"] for one in ok(api.get(f"/games/{game['id']}/controls"))["values"] if one["key"] == key)


def overrule(api, game, values):
    return api.act(api.game(game), {"type": "set", "values": values})


SILK = {"id": "silk", "name": "Silk", "size": 40, "worth": 2000}
TAR = {"id": "tar", "name": "Tar", "size": 50, "worth": 300}


def save_merchantman(api):
    ship = {"name": "Dove", "hull": "fluyt", "goods": [SILK, TAR], "motive": "Smuggles"}
    ok(api.put(f"{SAMPLE}/documents/fleet/traders", {"name": "Traders", "ships": [ship]}))


def on_a_route(api, **scenario):
    """A voyage of two legs, on its first day."""
    legs = [{"to": "Midway", "days": 4}, {"to": "Land's End", "days": 30}]
    usual = {"game": "voyage", "name": "Out", "from": "Home", "legs": legs, "ships": [{"ship": "petrel"}]}
    return api.act(api.start(usual | scenario, campaign="sample"), {"type": "cast_off"})


def merchantman_taken(api, voyage, **wounds):
    """A finished fight in which the Dove has struck her colours."""
    save_merchantman(api)
    order = {"revision": api.game(voyage)["revision"], "enemy": {"kind": "fleet", "id": "traders"}, "seed": 1}
    fight = {"id": ok(api.post(f"/games/{voyage['id']}/encounters", order))["fight"]}
    return overrule(api, fight, {"ship2.fate": "struck"} | {f"ship1.{name}": one for name, one in wounds.items()})


def put_in(api, voyage):
    voyage = api.game(voyage)
    while not voyage["view"]["off_port"]:
        voyage = api.act(voyage, {"type": "auto"})
    return api.act(voyage, {"type": "put_in"})


def try_work(api, voyage, ship, work, **terms):
    order = {"revision": api.game(voyage)["revision"], "work": work, **terms}
    return api.post(f"/games/{voyage['id']}/port/{ship}", order)


def battle_ended(api, blue, red, men):
    """A battle stopped with some units down to so many men."""
    sides = [{"id": "blue", "army": blue}, {"id": "red", "army": red}]
    battle = api.start({"game": "mass_battle", "sides": sides}, campaign="sample")
    battle = api.act(battle, {"type": "set", "values": {f"{unit}.men": left for unit, left in men.items()}})
    return api.act(battle, {"type": "end"})
