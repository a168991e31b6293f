"""Four players of a fight on the grid, who give the orders that the best bot would."""

SEATS = [f"blue/ship1/{post}" for post in ("captain", "helmsman", "gunner", "carpenter")]


def follow_the_advice(api, game):
    for seat in SEATS:
        for choice in api.game(game, seat)["choices"]:
            if (data := choice["data"] or {}).get("advised") and not data["chosen"]:
                api.act(api.game(game), choice["action"], seat)
    return api.game(game)
