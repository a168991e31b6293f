"""Ship sheets against Chromium printing the same words and as many boxes, the command, and refusals."""

import html
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from statistics import median

import pdfplumber
import psutil
import pypdfium2
from playwright.sync_api import sync_playwright

from support import oversized, printing_orders
from weathergage.core.data import Json
from weathergage.generate import generate
from weathergage_printables.shop import print_document
from weathergage_printables.typefaces import font_files

from .figure import Figure

_STYLE = """
@font-face { font-family: Sans; src: url("SANS") }
@page { size: A4; margin: 8mm }
section { break-after: page; height: 278mm; overflow: hidden; border: 1mm double; font: 7pt Sans }
h1 { margin: 0 }
span, i { display: inline-block; border: 0.15mm solid; padding: 0 1mm }
i { width: 1.8mm; height: 3.8mm }
"""


def _pirates(count: int, seed: int) -> Json:
    return generate({"profile": "pirates", "count": count, "seed": seed})


def _sheets(fleet: Json) -> tuple[float, bytes]:
    started = time.perf_counter()
    printout = print_document(fleet, "ship", game="naval_grid")
    seconds = time.perf_counter() - started
    assert printout.pages >= len(fleet["ships"]) / 3, "NPC ships share pages"
    return seconds, printout.pdf


def _like_pages(pdf: bytes) -> str:
    """Each page's own lines of text, and as many boxes as the first page has. It leaves out the drawings."""
    with pdfplumber.open(BytesIO(pdf)) as document:
        boxes = "<i></i>" * len(document.pages[0].rects)
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [page.get_textpage().get_text_range().splitlines() for page in document]
    sections = (
        f"<section><h1>{index}</h1>{''.join(f'<span>{html.escape(line)}</span>' for line in lines)}{boxes}</section>"
        for index, lines in enumerate(pages)
    )
    style = _STYLE.replace("SANS", font_files()["sans"].as_uri())
    return f"<!doctype html><meta charset=utf-8><style>{style}</style>{''.join(sections)}"


def _against_chromium(source: Path) -> list[tuple[float, float]]:
    """Our seconds and Chromium's for nine fleets of a hundred, taking turns so that both meet the same machine.

    Both have already printed once. Chromium's run from loading the page to having its PDF.
    """
    pairs = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for seed in range(3, 12):
            # The browser goes on working for a moment after it has opened, or closed a page.
            time.sleep(1)
            ours, pdf = _sheets(_pirates(100, seed))
            page = browser.new_page()
            page.pdf()
            source.write_text(_like_pages(pdf), encoding="utf-8")
            started = time.perf_counter()
            page.goto(source.as_uri(), timeout=0)
            page.pdf(prefer_css_page_size=True)
            pairs.append((ours, time.perf_counter() - started))
            page.close()
        browser.close()
    return pairs


def _command(source: Path) -> tuple[float, float]:
    """The seconds and the peak megabytes of `weathergage print ship`."""
    line = [sys.executable, "-m", "weathergage_bridge", "print", "ship", source, "-o", source.with_suffix(".pdf")]
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(line) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, watched.memory_info().rss)
            time.sleep(0.01)
    assert process.returncode == 0
    return time.perf_counter() - started, peak / 2**20


def _refusals() -> Figure:
    """Over HTTP, with the reading and checking of the document, from a bridge that has already printed once."""
    times = {}
    with tempfile.TemporaryDirectory() as folder, oversized.capped_bridge(folder) as bridge:
        assert bridge.api.post("/print", json={"kind": "reference"}).status_code == 200
        for name, (order, words) in printing_orders.TOO_LARGE.items():
            body, started = json.dumps(order).encode(), time.perf_counter()
            reply = oversized.send(bridge, "/print", body)
            times[name] = time.perf_counter() - started
            assert words in json.dumps(reply.json), reply.json
    slowest = max(times, key=times.get)
    return Figure(f"The slowest of {len(times)} refusals of a PDF over its limit", times[slowest], " s", 1, slowest)


def run() -> list[Figure]:
    fleet = _pirates(500, 1)
    _sheets(_pirates(100, 2))
    with tempfile.TemporaryDirectory() as name:
        page, one, every = (Path(name) / file for file in ("sheets.html", "ship.json", "fleet.json"))
        one.write_text(json.dumps(fleet["ships"][0]), encoding="utf-8")
        every.write_text(json.dumps(fleet), encoding="utf-8")
        pairs = _against_chromium(page)
        five_hundred = median(_sheets(fleet)[0] for _ in range(3))
        before = os.times()
        single = sorted(_command(one)[0] for _ in range(3))[1]
        busy = (sum(os.times()[2:4]) - sum(before[2:4])) / 3
        whole, megabytes = _command(every)
    hundred, chromium = map(median, zip(*pairs, strict=True))
    lead = median(theirs / ours for ours, theirs in pairs)
    both = f"{hundred:.2f} s against {chromium:.2f} s, medians of {len(pairs)}"
    return [
        Figure("100 ship sheets, times faster than Chromium", lead, "x", 5, both, at_least=True),
        Figure("500 ship sheets against 100", five_hundred / hundred, "x", 6, f"{five_hundred:.2f} s"),
        Figure("Memory to print 500 sheets", megabytes, " MB", 300, f"the whole command, {whole:.1f} s"),
        Figure("A one-sheet command", single, " s", 1, f"median of 3; {busy:.2f} s of processor time"),
        _refusals(),
    ]
