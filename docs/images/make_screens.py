"""Takes the README's pictures of the bridge's page. Run it again whenever a screen changes."""

import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
#: For each picture: a scenario, its seed, how many turns the computer has played, and whether the theme is dark.
PICTURES = {
    "screen-voyage": ("passage", 5, 4, False),
    "screen-naval-grid": ("convoy", 2, 4, False),
    "screen-mass-battle": ("heroes", 5, 3, True),
}


def main() -> None:
    # The tests' helpers already know how to run a bridge and open its page.
    sys.path.insert(0, str(HERE.parents[1] / "tests"))
    from support.api import RunningBridge
    from support.page import open_page

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        bridge = RunningBridge(Path(folder))
        try:
            for name, (scenario, seed, turns, dark) in PICTURES.items():
                game = bridge.api.start(scenario, seed)
                for _ in range(turns):
                    game = bridge.api.act(game, {"type": "auto"})
                page = open_page(browser, bridge, game, width=1400, height=900, dark=dark)
                page.evaluate("document.fonts.ready")
                path = HERE / f"{name}.png"
                page.screenshot(path=path)
                with Image.open(path) as picture:
                    small = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
                small.save(path, optimize=True)
        finally:
            bridge.stop()


if __name__ == "__main__":
    main()
