"""The tables in a Markdown note, with each cell as the note would show it."""

import re
from functools import cache
from typing import TYPE_CHECKING

from .sheets import Removal, Sheet, too_large

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"[-:| \t]*")
_BAR = re.compile(r"(?<!\\)\|")
#: Obsidian's links, whose bar a table does not always escape.
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]{0,200}/)?(?:[^\[\]|]{0,200}\|)?([^\[\]|]{0,200})\]\]")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|^%%.*?(?:%%|\Z)", re.DOTALL | re.MULTILINE)
_MARKS = re.compile(r"[*_`~\[<&\\]")
_LONGEST_CELL = 2_000
#: Marked-up text is slow to read, so its length in all is bounded.
_MOST_MARKED = 400_000
_COMMENTED = "\x02"


def is_markdown(lines: list[str]) -> bool:
    return any(map(_is_rule, lines)) or sum(line.lstrip().startswith("|") for line in lines) > 1


def read_markdown(source: str) -> list[Sheet]:
    """Each table starts at the line above a rule, ends where prose begins, and takes the last heading as its title."""
    lines = _COMMENT.sub(_flag_comment, source).split("\n")
    sheets: list[Sheet] = []
    heading, prose, is_open, has_edges, marked = "", "", False, False, 0
    for index, written in enumerate(lines):
        line = written.replace(_COMMENTED, "").lstrip("> \t").rstrip()
        if not line or _is_rule(line):
            is_open = is_open and (bool(written) or has_edges)
            continue
        if line.startswith("#") and (" | " not in line or (line.startswith("# ") and not _is_above_rule(lines, index))):
            heading, prose, is_open = _shown(line.strip("# \t"))[0], "", False
            continue
        starts = "|" in line and (_is_above_rule(lines, index) or (not is_open and line.startswith("|")))
        if starts:
            sheets.append(Sheet(title=heading, preamble=prose))
            has_edges = line.startswith("|")
        is_open = starts or (is_open and (line.startswith("|") if has_edges else "|" in line))
        if not is_open:
            prose = line[:400]
        else:
            cells = _BAR.split(_WIKI_LINK.sub(r"\1", line).removeprefix("|"))
            marked += sum(len(cell) + 20 for cell in cells if _MARKS.search(cell))
            if marked > _MOST_MARKED:
                raise too_large()
            shown = [_shown(cell.strip()) for cell in cells]
            first = next((pair for pair in shown if pair[0]), ("", False))
            removed: Removal | None = "commented" if _COMMENTED in written else "struck" if first[1] else None
            sheets[-1].add(index + 1, [words for words, _struck in shown], removed)
    return sheets


def _flag_comment(comment: re.Match[str]) -> str:
    """A comment's lines stay, flagged, so that rows keep their numbers and those put aside can be listed."""
    lines = re.sub(r"^(<!--|%%)|(-->|%%)$", "", comment[0]).split("\n")
    if len(lines) == 1 and "|" not in lines[0]:
        return ""
    return "\n".join(_COMMENTED + (line if line.lstrip().startswith("|") else "") for line in lines)


def _is_rule(line: str) -> bool:
    line = line.lstrip("> ")
    return "|" in line and line.count("-") > line.count("|") / 3 and bool(_RULE.fullmatch(line))


def _is_above_rule(lines: list[str], index: int) -> bool:
    return (
        index + 1 < len(lines) and _is_rule(lines[index + 1]) and ("--" in lines[index + 1] or ":-" in lines[index + 1])
    )


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _shown(cell: str) -> tuple[str, bool]:
    """A cell's words, and whether all of them are struck out. Struck words beside others were corrected, and go."""
    if not _MARKS.search(cell):
        return cell, False
    words, depth = ["", ""], 0
    for token in _parser().parseInline(cell[:_LONGEST_CELL])[0].children or ():
        tag = re.match(r"</?(\w*)", token.content) if token.type == "html_inline" else None
        if token.tag == "s" or (tag and tag[1].lower() in ("s", "del", "strike")):
            depth += -1 if token.nesting < 0 or token.content.startswith("</") else 1
        elif tag:
            words[depth > 0] += " " if tag[1].lower() in ("br", "p", "li") else ""
        elif token.type != "html_inline" and token.type != "image":
            words[depth > 0] += token.content
    kept, struck = (part.strip() for part in words)
    return kept or struck, bool(struck) and not kept
