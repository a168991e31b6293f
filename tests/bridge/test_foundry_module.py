"""What the bridge serves for Foundry."""

import io
import json
import posixpath
import re
import zipfile

import pytest

from support.api import ok
from weathergage.core.definitions import bundled


def test_the_zip_holds_all_that_the_manifest_and_its_scripts_name(api):
    manifest = ok(api.get("//foundry/module.json", headers={"Authorization": None}))
    download = api.get("/" + manifest["download"].removeprefix("http://localhost"), headers={"Authorization": None})
    archive = zipfile.ZipFile(io.BytesIO(download.data))
    files = set(archive.namelist())

    assert json.loads(archive.read("module.json")) == manifest
    assert manifest["socket"] is True
    assert "verified" not in manifest["compatibility"]
    assert {*manifest["esmodules"], *manifest["styles"], *(each["path"] for each in manifest["languages"])} <= files
    imported = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name in files
        if name.endswith(".js")
        for target in re.findall(r'(?m)^(?:import|export|\})[^"\n]* from "(\.[^"]+)"', archive.read(name).decode())
    }
    assert "panels/app.js" in imported
    assert imported <= files


@pytest.mark.parametrize(("path", "manifest"), [("foundry/weathergage", "module.json"), ("extension", "manifest.json")])
def test_a_zip_has_one_manifest_at_its_top(api, path, manifest):
    names = zipfile.ZipFile(io.BytesIO(api.get(f"//{path}.zip").data)).namelist()
    assert [name for name in names if name.endswith(("module.json", "manifest.json"))] == [manifest]


@pytest.mark.parametrize(
    ("dice", "places", "formula", "spans"),
    [
        ({"die": "2d6"}, [{"from": 2, "to": 7}, {"from": 8, "to": 12}], "2d6", [[2, 7], [8, 12]]),
        ({"die": "d100"}, [{"from": 1, "to": 90}, {"from": 91, "to": 100}], "1d100", [[1, 90], [91, 100]]),
        ({}, [{"weight": 3}, {"weight": 1}], "1d4", [[1, 3], [4, 4]]),
    ],
)
def test_a_weather_table_keeps_its_own_dice(api, dice, places, formula, spans):
    rows = [place | {"wind": "storm", "difficulty": 9, "success": 1, "failure": 0} for place in places]
    table = ok(api.post("/tabletop/table", {"document": {"name": "Home waters", "rows": rows} | dice}))
    assert (table["formula"], [[row["from"], row["to"]] for row in table["rows"]]) == (formula, spans)


def test_a_weather_table_is_worded_row_for_row_and_one_with_a_gap_is_refused(api):
    region = bundled().get("weather", "generic")
    table = ok(api.post("/tabletop/table?lang=fr", {"document": region}))
    assert table["formula"] == f"1d{region['die']}"
    for row, worded in zip(region["rows"], table["rows"], strict=True):
        assert (worded["from"], worded["to"]) == (row["from"], row["to"])
        assert worded["description"].startswith(f"Difficulté {row['difficulty']}." if "difficulty" in row else "Pas de")

    refusal = api.post("/tabletop/table", {"document": region | {"rows": region["rows"][1:]}})
    assert refusal.status_code in (400, 422)
    assert "gap" in refusal.json["detail"]
