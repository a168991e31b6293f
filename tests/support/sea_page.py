"""Driving the sea fights' panels: players in windows of their own, and pointing at the chart."""

from support.api import ok
from support.page import open_page, showing

#: The panels as a player has them, with this page's token standing in for the GM's relay.
_AS_A_PLAYER = """async ([user, game, lang, polling]) => {
    const {mountApp} = await import("/static/panels/app.js");
    const {fetchTransport} = await import("/static/panels/client.js");
    const direct = fetchTransport("", () => localStorage.getItem("weathergage.token"));
    const signed = (path) => `${path}${path.includes("?") ? "&" : "?"}user=${user}`;
    const transport = (asked) => direct({...asked, path: signed(asked.path)});
    const root = document.getElementById("app");
    const own = root.cloneNode();
    root.replaceWith(own);
    const watch = (changed) => (window.lookAgain = changed, () => {});
    mountApp(own, {transport, role: "player", lang, host: polling ? {name: "page"} : {name: "page", watch}}).open(game);
}"""

_ON_SCREEN = """(chart, points) => points.map(([x, y]) =>
    new DOMPoint(x * 40 + 20, y * 40 + 20).matrixTransform(chart.getScreenCTM()).toJSON())"""


def claim(api, game, user, seat):
    ok(api.post(f"/games/{game['id']}/claims", {"seat": seat, "user": user, "name": user, "claim": True}))


def seat_a_player(browser, bridge, game, user, seat, **window):
    claim(bridge.api, game, user, seat)
    page = open_page(browser, bridge, **window)
    become(page, user, game, window.get("lang", "en"))
    return page


def become(page, user, game, lang="en", *, polling=True):
    """With no polling, the page looks at the game again only in `catch_up`."""
    page.evaluate(_AS_A_PLAYER, [user, game["id"], lang, polling])
    page.locator(f".wg-game[data-game='{game['id']}']").wait_for()


def catch_up(page, game):
    page.evaluate("window.lookAgain?.()")
    showing(page, game)


def on_screen(page, *cells):
    """Where the middles of those cells are, once the chart is in view. A cell may be given in fractions."""
    page.locator(".wg-grid-board").wait_for()
    # In one go, since a redraw replaces the chart. It has its true size only once it has been laid out.
    points = page.evaluate(
        f"""async (cells) => {{
            document.querySelector(".wg-grid-board").scrollIntoView({{block: "center"}});
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            return ({_ON_SCREEN})(document.querySelector(".wg-grid-chart"), cells);
        }}""",
        [list(cell) for cell in cells],
    )
    return [(point["x"], point["y"]) for point in points]


def click_cell(page, x, y):
    page.mouse.click(*on_screen(page, (x, y))[0])


def drag_through(page, *cells):
    first, *rest = on_screen(page, *cells)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point)
    page.mouse.up()


def unfold(window, post):
    window.locator(f"[data-post={post}] [data-more]").click()
    window.locator(f"[data-post={post}] .wg-sea-rest").wait_for()
