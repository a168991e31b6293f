"""The most that one PDF may hold: far above any table's needs, but no order keeps the press for long."""

from weathergage.core.errors import TooLarge

MOST_PAGES = 1500
MOST_FIELDS = 20_000


def require_within_limits(*, pages: int = 0, fields: int = 0) -> None:
    if pages > MOST_PAGES:
        raise TooLarge("print.too_many_pages", pages=MOST_PAGES)
    if fields > MOST_FIELDS:
        raise TooLarge("print.too_many_fields", fields=MOST_FIELDS)
