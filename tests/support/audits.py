"""What stands in the way on a screen: axe's serious faults in both themes, and controls that no keyboard reaches."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

#: From now on, notes what can be clicked and which requests are unanswered. A device's wait for news never is.
_WATCH = """() => {
    window.clickable = new WeakSet();
    window.unanswered = 0;
    const [listen, send] = [EventTarget.prototype.addEventListener, fetch];
    EventTarget.prototype.addEventListener = function (type, listener, capture) {
        if (["click", "pointerdown"].includes(type) && !capture) clickable.add(this ?? window);
        return listen.call(this, type, listener, capture);
    };
    window.fetch = (url, options) => {
        if (url.includes("/me?")) return send(url, options);
        unanswered++;
        return send(url, options).finally(() => setTimeout(() => unanswered--, 50));
    };
}"""
_SERIOUS = """async (runOnly) => (await axe.run(document, {resultTypes: ["violations"], ...runOnly})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) =>
        `${id}: ${node.html.slice(0, 150)} ${node.any[0]?.message ?? ""}`))"""
_ONLY_COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}
_OUT_OF_REACH = """(shortcuts) => [...document.querySelectorAll("body *")]
    .filter((node) => clickable.has(node) && node.tabIndex < 0 && node.checkVisibility())
    .filter((node) => !node.closest("[inert]") && !node.matches(shortcuts))
    .map((node) => `keyboard: ${node.outerHTML.slice(0, 150)}`)"""
#: Pointing at these does what a button nearby, or waiting, also does.
_SHORTCUTS = ".wg-toast, .wg-abstract-sea figure, .wg-voyage-own"


class Audit:
    """Looks at one tab's screens in turn. Start it before they are drawn, so that it knows what can be clicked."""

    def __init__(self, page):
        self.page, self.faults = page, {}
        page.emulate_media(reduced_motion="reduce")
        page.evaluate(_WATCH)
        page.evaluate(AXE.read_text(encoding="utf-8"))

    def look(self, *place):
        page = self.page
        page.wait_for_function("() => !unanswered")
        found = page.evaluate(_SERIOUS, {}) + page.evaluate(_OUT_OF_REACH, _SHORTCUTS)
        page.emulate_media(color_scheme="dark")
        found += [f"dark {fault}" for fault in page.evaluate(_SERIOUS, _ONLY_COLOURS)]
        page.emulate_media(color_scheme="light")
        self.faults |= {" / ".join(place): found} if found else {}

    def report(self):
        return "\n".join(f"{place}: {fault}" for place, found in self.faults.items() for fault in found)


def press(page, selector):
    """Tab to a control and press it."""
    for _ in range(200):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")
