"""Phones and a TV in Chromium, joining and playing as their owners would."""

from support.api import ok
from support.page import new_tab

#: The size in which each visible piece of text is drawn, in pixels.
_TEXT_SIZES = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), sizes = [];
    while (walker.nextNode()) {
        const holder = walker.currentNode.parentElement, words = walker.currentNode.data.trim();
        if (!words || holder.closest('title, noscript') || !holder.checkVisibility()) continue;
        const {a, b} = holder.getScreenCTM?.() ?? {a: 1, b: 0};
        sizes.push([parseFloat(getComputedStyle(holder).fontSize) * Math.hypot(a, b), words]);
    }
    return sizes;
}"""


def open_phone(browser, link, lang="en"):
    screen = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
    phone = new_tab(browser.new_context(**screen, locale=lang, reduced_motion="reduce"))
    phone.goto(link)
    return phone


def ask_as(phone, name, role=None):
    """Ask to be that role, or the first that is free."""
    phone.locator("[name=name]").fill(name)
    phone.locator(f"[data-role='{role}']" if role else "[data-role]:not(:has(.wg-badge))").first.tap()
    phone.locator("[data-step=asked]").wait_for()


def open_tv(browser, url, code, lang="en"):
    """A TV has no camera, so the code is typed."""
    tv = new_tab(browser.new_context(viewport={"width": 1920, "height": 1080}, locale=lang, reduced_motion="reduce"))
    tv.goto(url)
    tv.locator("[name=code]").fill(code.lower())
    tv.keyboard.press("Enter")
    tv.locator("[data-action=join-tv]").click()
    tv.locator("[data-step=asked]").wait_for()
    return tv


def admit(page, device):
    """One click on the GM's page, for the one device that waits."""
    page.locator("[data-action=admit]").click()
    device.locator(".wg-game, .wg-tv, [data-step=no-game]").wait_for()
    page.locator("[data-action=admit]").wait_for(state="detached")


def admit_the_last(api):
    """The same with no page. It gives the device's id."""
    device = ok(api.get("/table"))["devices"][-1]["id"]
    ok(api.post(f"/table/devices/{device}/admit", {}))
    return device


def caught_up(device, game):
    device.locator(f"[data-game='{game['id']}'][data-revision='{game['revision']}']").wait_for()


def small_print(tv, least=28):
    return [words for size, words in tv.evaluate(_TEXT_SIZES) if size < least - 0.01]


def cut_short(page, selector):
    """The words of those elements that are wider than their box."""
    is_cut = "(one) => one.clientWidth && one.scrollWidth > one.clientWidth + 1"
    return page.locator(selector).evaluate_all(f"(all) => all.filter({is_cut}).map((one) => one.innerText)")
