"""A GM's evening that leaves one of everything in the store. It asks only what the first release could do."""

import base64
import io
import random

from PIL import Image

from support import campaigns
from support.api import ok

AUTO = {"type": "auto"}
SCENARIOS = ("crossing", "duel", "chase", "field")
VTT = "https://vtt.example"


def picture(seed, side=24):
    """A PNG of noise, which nothing can compress."""
    packed = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(seed).randbytes(3 * side * side)).save(packed, "PNG")
    return "data:image/png;base64," + base64.b64encode(packed.getvalue()).decode()


def pair(api, origin=VTT):
    """The headers of a VTT that the GM has approved."""
    return {"Origin": origin, "Authorization": f"Bearer {api.pair(origin)}"}


def _table(api, game, name, **changes):
    campaigns.change(api, "rules", game, **{name: campaigns.document(api, "rules", game)[name] | changes})


def make_house_rules(api):
    campaigns.switch(api, "voyage", storm_damage="1d6", weather_must_differ=True)
    _table(api, "voyage", "repair", difficulty=10)
    campaigns.switch(api, "naval_grid", carry_damage=True, round_limit=12)
    _table(api, "naval_grid", "shot", chain_cap=3)
    campaigns.switch(api, "naval_abstract", cripple=True, advantages_expire=True)
    _table(api, "naval_abstract", "secret_move", die=6)
    campaigns.switch(api, "mass_battle", ties_contested=True, round_limit=14)
    rows = campaigns.document(api, "rules", "mass_battle")["tactical"]["rows"]
    _table(api, "mass_battle", "tactical", rows=[*rows, {"id": "dyke", "name": "La digue", "amount": 12}])
    campaigns.change(api, "ship", "petrel", picture=picture(1))


def fill_the_bin(api):
    lark = {"name": "Alouette", "hull": "sloop", "picture": picture(2)}
    kept = ok(api.post(f"{campaigns.SAMPLE}/documents/ship?join=true", lark))
    ok(api.delete(f"{campaigns.SAMPLE}/documents/ship/{kept['id']}"))
    ok(api.delete(f"/games/{api.act(api.start('chase', campaign='sample', title='Binned'), AUTO)['id']}"))
    ok(api.delete("/campaigns/" + ok(api.post("/campaigns", {"name": "Abandoned"}))["id"]))


def play_each_game(api):
    """Each is left finished, under way with a move to redo, and waiting for dice."""
    voyage = campaigns.ambushed(api)
    campaigns.hand_over(api, campaigns.play_out(api, campaigns.open_fight(api, voyage, "naval_abstract")), money=120)
    for scenario in SCENARIOS:
        campaigns.play_out(api, api.start(scenario, 2, campaign="sample", title=f"{scenario} finished"))
        _leave_under_way(api, api.start(scenario, 3, campaign="sample", title=f"{scenario} under way"))
        game = api.start(scenario, 4, campaign="sample", title=f"{scenario} waiting")
        game = api.act(api.act(game, AUTO), {"type": "dice", "who": "everyone"})
        while not game["pending"]:
            game = api.act(game, AUTO)
        answered = api.act(game, {"type": "answer", "value": game["pending"]["minimum"]})
        while not answered["pending"]:
            answered = api.act(answered, AUTO)
    _leave_under_way(api, api.start("kraken", 3, campaign="sample", shown=False))


def _leave_under_way(api, game):
    game = api.act(api.act(game, AUTO), {"type": "note", "text": "Œil de Żuraw", "secret": True})
    purpose = ok(api.get(f"/games/{game['id']}/controls"))["rolls"][0]["purpose"]
    game = api.act(game, {"type": "modifier", "purpose": purpose, "amount": 2, "reason": "calm", "once": False})
    seat = next(seat["id"] for seat in game["seats"] if seat["claimable"])
    ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": "ann", "name": "Ann"}))
    api.undo(api.act(api.act(game, AUTO), AUTO))
