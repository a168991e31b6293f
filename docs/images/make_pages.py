"""Draws the README's pictures of printed pages. Run it again whenever a sheet changes."""

from pathlib import Path

from PIL import Image, ImageOps

from weathergage import Match
from weathergage_printables.options import Options
from weathergage_printables.page_images import page_image
from weathergage_printables.shop import print_match

HEIGHT, GAP = 760, 14
#: For each picture, its pages: a scenario, a kind of sheet, and whether in colour.
PICTURES = {
    "print-sheets": [("broadsides", "ship", False), ("crossing", "reference", False), ("field", "roster", False)],
    "print-table": [("narrows", "board", True), ("broadsides", "cards", True)],
}


def page(scenario: str, kind: str, colour: bool) -> Image.Image:
    match = Match.start(scenario, seed=3)
    for _ in range(3):
        match.act("gm", {"type": "auto"})
    pdf = print_match(match, kind, Options(colour=colour), code="3FA9C1-3").pdf
    return ImageOps.expand(ImageOps.contain(page_image(pdf, 0, 1600), (HEIGHT, HEIGHT), Image.LANCZOS), 1, "grey")


def main() -> None:
    for name, wanted in PICTURES.items():
        pages = [page(*each) for each in wanted]
        size = (sum(image.width + GAP for image in pages) + GAP, max(image.height for image in pages) + 2 * GAP)
        row = Image.new("RGB", size, "#e9e4d8")
        x = GAP
        for image in pages:
            row.paste(image, (x, (row.height - image.height) // 2))
            x += image.width + GAP
        row.quantize(96, kmeans=1).save(Path(__file__).with_name(f"{name}.png"), optimize=True)


if __name__ == "__main__":
    main()
