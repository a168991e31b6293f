"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from weathergage.games import GAMES
from weathergage_bridge.cli import cli
from weathergage_bridge.routes.manual import anchor_of

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
FOR_DEVELOPERS = ("api.md", "architecture.md")
FOR_GMS = [page.name for page in sorted(DOCS.glob("*.md")) if page.name not in FOR_DEVELOPERS]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"), re.DOTALL)


def test_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (commands,) = blocks("sh")
    for line in commands.splitlines():
        result = CliRunner().invoke(cli, shlex.split(line)[1:])
        assert result.exit_code == 0, (line, result.output)
    assert (tmp_path / "pirates.pdf").read_bytes().startswith(b"%PDF")


def test_the_http_example(bridge, monkeypatch, capsys):
    monkeypatch.setenv("WEATHERGAGE_TOKEN", bridge.token)
    exec(blocks("python")[0].replace("http://127.0.0.1:8717", bridge.url), {})
    assert capsys.readouterr().out.strip() == bridge.api.get("/games").json["games"][0]["outcome"]["reason"]


def test_the_library_example(capsys):
    exec(blocks("python")[1], {})
    printed = capsys.readouterr().out
    assert "Petrel makes port" in printed
    assert "La partie est finie" in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in map(anchor_of, headings)


def test_the_readme_and_both_indexes_list_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [name for name in (*FOR_GMS, *FOR_DEVELOPERS) if f"docs/{name}" not in readme] == []
    for index in (DOCS / "README.md", DOCS / "fr" / "README.md"):
        assert [name for name in FOR_GMS if f"{name})" not in index.read_text(encoding="utf-8")] == []


def outline(path, thousands, decimal):
    """A page's levels of heading, its commands and options, and its figures however each language writes them."""
    source = re.sub(r"\]\([^)]*\)", "]", path.read_text(encoding="utf-8"))
    commands = re.findall(r"(?:^|`)((?:weathergage|python3?) [^`\n]*|--[\w-]+)", source, re.MULTILINE)
    prose = re.sub(r"```.*?```|`[^`]*`", "", source, flags=re.DOTALL)
    figures = re.findall(rf"\d{{1,3}}(?:[{thousands}]\d{{3}})+(?!\d)|\d+(?:[{decimal}]\d+)?", prose)
    plain = {re.sub(f"[{thousands}]", "", figure).replace(",", ".") for figure in figures}
    return re.findall(r"^#+ ", prose, re.MULTILINE), set(commands), plain


@pytest.mark.parametrize("name", FOR_GMS)
def test_a_page_and_its_french_twin_keep_their_headings_commands_and_figures_in_step(name):
    english, french = outline(DOCS / name, ",", "."), outline(DOCS / "fr" / name, " \u00a0\u202f", ",.")
    assert english[0] == french[0]
    assert (english[1] ^ french[1], english[2] ^ french[2]) == (set(), set())


def test_the_help_links_open_the_manual_in_either_language(api):
    linked = re.findall(
        r': "([\w-]+)",', (ROOT / "vtt_module/panels/shell/help.js").read_text(encoding="utf-8").split("};")[0]
    )
    for name in {*linked, *(game.replace("_", "-") for game in GAMES), "README"}:
        for folder, lang in (("", "en"), ("fr/", "fr")):
            page = api.get(f"//manual/{folder}{name}.md", headers={"Authorization": None})
            assert f'<html lang="{lang}">' in page.text
            assert "<h1 id=" in page.text
    assert api.get("//manual/../pyproject.toml").status_code == 404
