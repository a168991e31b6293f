"""The manual's pages, as the help links open them with no network."""

import html
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from flask import Response

from weathergage.core.data import data_folder
from weathergage.core.errors import NotFound
from weathergage.core.wording import say, text

from .. import assets
from ..api import Call, Routes

routes = Routes(__name__)

DOCS = data_folder(assets.__file__, "docs")
_PAGE = """<!doctype html><html lang="{lang}"><head><meta charset="utf-8"><title>{title} · Weathergage</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/static/panels/styles/base.css"><link rel="stylesheet" href="/static/page/manual.css">
</head><body class="wg-root wg-manual"><nav aria-label="{contents}"><b>{contents}</b>{links}</nav><main>{body}</main>
</body></html>"""


@cache
def _files() -> dict[str, Path]:
    """Only these are served, so no path can lead outside them."""
    return {path.relative_to(DOCS).as_posix(): path for path in DOCS.rglob("*") if path.suffix in (".md", ".png")}


@routes.get("/manual/<path:path>", access="open", in_api=False)
def manual_page(_call: Call, path: str) -> Response:
    if path not in _files():
        raise NotFound("no_such_route")
    if path.endswith(".png"):
        return Response(_files()[path].read_bytes(), mimetype="image/png")
    folder, lang = ("fr/", "fr") if path.startswith("fr/") else ("", "en")
    # The manual's own index gives the pages and their order.
    pages = dict.fromkeys(re.findall(r"\]\(([\w-]+\.md)\)", _source(f"{folder}README.md")))
    links = "".join(
        f'<a href="{page}"{" aria-current=page" * (folder + page == path)}>{_title(folder + page)}</a>'
        for page in pages
    )
    contents = say(text("ui.nav.manual"), lang)
    page = _PAGE.format(lang=lang, title=_title(path), contents=contents, links=links, body=_rendered(_source(path)))
    return Response(page, mimetype="text/html")


def _source(path: str) -> str:
    return _files()[path].read_text(encoding="utf-8")


def _title(path: str) -> str:
    return html.escape(_source(path).partition("\n")[0].lstrip("# "))


def anchor_of(heading: str) -> str:
    """As GitHub makes it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _rendered(source: str) -> str:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(source)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor_of(following.content))
        # The page's security policy allows no style in a tag.
        token.attrs.pop("style", None)
    return str(parser.renderer.render(tokens, parser.options, {}))
