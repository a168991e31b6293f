"""A general's orders card: what `bots` does, in words, with this general's own figures."""

from ..core.wording import Text, text
from . import bots, hero_bots
from .reports import place_name
from .state import POINT, Battle, Side, mustered, starting_value
from .tables import Tables


def _line(key: str, **figures: object) -> Text:
    return text(f"mass_battle.card.{key}", **figures)


def _part(whole: float, share: int) -> float:
    """To the point, unless the army is so small that less than a point matters."""
    return round(whole * share / 100, 0 if whole >= 1000 else 2)


def lines(battle: Battle, side: Side, tables: Tables) -> list[Text]:
    """Those on deploying are left out once that is done."""
    whole = starting_value(side) / POINT
    found = [_line("reports")] if battle.secret else []
    besieged = bots.siege_zone(battle, side)
    if besieged and any(unit.type == "siege" for unit in mustered(side)):
        found.append(_line("siege", place=place_name(battle, besieged)))
    if battle.phase == "deployment":
        found += _deploying(battle, side, whole, tables)
    found += _moving(battle, side, whole, tables)
    found.append(_line("aim_secret" if battle.secret else "aim"))
    if bots.has_only_to_last(battle, side):
        found.append(_line("no_rash_flank"))
    if side.walls:
        found.append(_line("garrison"))
    found.append(_conceding(battle, side, whole, tables))
    if side.heroes:
        found.append(_line("heroes", daring=hero_bots.DARING))
    return found


def _deploying(battle: Battle, side: Side, whole: float, tables: Tables) -> list[Text]:
    found = []
    shares = bots.line_shares(battle, side, tables)
    if bots.uses_support(battle, len(mustered(side)), tables):
        found.append(_line("support" if len(shares) > 1 else "support_centre"))
    if share := bots.reserve_share(battle, side, tables):
        most = min(bots.most_in_reserve(battle, side, tables), len(mustered(side)))
        found.append(_line("reserve", share=share, value=_part(whole, share), most=most))
    if len(shares) == 1:
        return [*found, _line("all_centre")]
    parts = [_line("share", place=place_name(battle, zone), share=share) for zone, share in shares.items()]
    found.append(_line("line", shares=parts))
    if battle.secret and not side.shared and (lean := tables.doctrine(side).lean):
        found.append(_line("lean", count=bots.batch_size(battle, side), lean=lean))
    return found


def _moving(battle: Battle, side: Side, whole: float, tables: Tables) -> list[Text]:
    if (share := bots.share_to_save(battle, side)) is not None:
        return [_line("rally"), _line("fall_back", value=_part(whole, share), most=tables.orders.sure)]
    found = [_line("rally"), _line("commit")]
    if key := bots.key_zone(battle, side):
        found.append(_line("key", place=place_name(battle, key)))
    if enough := tables.doctrine(side).commits_below:
        found.append(_line("only_below", share=enough))
    return [*found, _line("spare", most=tables.orders.sure)]


def _conceding(battle: Battle, side: Side, whole: float, tables: Tables) -> Text:
    share, fears = bots.breaking_point(battle, side, tables), tables.doctrine(side).fears
    if not share:
        return _line("never_concede")
    return _line("concede" if fears == 100 else "concede_fearing", share=share, value=_part(whole, share), fears=fears)
