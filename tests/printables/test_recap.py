"""The players' recap."""

from support.pdf import page_texts
from weathergage.core.definitions import bundled
from weathergage_printables.options import Options
from weathergage_printables.recap import recap_pdf

PARTY = {"purse": 10, "coin": "crowns", "ships": [], "armies": []}


def test_a_story_of_any_length_leaves_no_last_page_with_nothing_but_lines_on_it():
    lengths = set()
    for count in range(28, 46):
        story = [{"type": "note", "title": f"Day {day} at sea.", "lines": []} for day in range(count)]
        pages = page_texts(recap_pdf("Our tale", story, PARTY, Options(), bundled()))
        lengths.add(len(pages))
        assert "crowns" in pages[-1], count
    assert lengths == {1, 2}
