"""Hands and eyes for a pile on a page."""

import re

from playwright.sync_api import expect

TO_PAGE = """(world, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
  return [point.x, point.y];
}"""

POSES = """(elements) => elements.map((element) => {
  const { a, b, c, d, e, f } = new DOMMatrix(element.style.transform);
  return [e, f, (Math.atan2(-c, d) * 180) / Math.PI, a * d - b * c < 0];
})"""


class Board:
    """The game's or the sandbox's board inside `root`."""

    def __init__(self, root):
        self.root, self.page = root, root.page
        self.tray = root.locator(".wo-st-place:enabled")
        self.pieces = root.locator(".wo-st-pile [data-piece]")
        self.aim = root.get_by_role("slider", name=re.compile("^Aim"))

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def wait(self):
        """Until a person is asked something, or the game is over."""
        self.root.locator(".wo-table:is([data-waits-for=human], [data-waits-for=nobody])").wait_for()

    def rests_with(self, count):
        """Until a sandbox has so many pieces, all at rest."""
        expect(self.pieces).to_have_count(count)
        self.root.locator(".wo-st-sandbox:not([data-revision=''])").wait_for()

    def at(self, x, y):
        """Where a point on the table is on the page, once the camera has stopped."""
        self.root.locator("[data-camera=still]").wait_for()
        return self.root.locator(".wo-st-world").evaluate(TO_PAGE, [x, y])

    def poses(self, selector=".wo-st-pile [data-piece]"):
        """x, y, angle and flip, as drawn."""
        return self.root.locator(selector).evaluate_all(POSES)

    def shows(self, poses):
        expect(self.pieces).to_have_count(len(poses))
        for drawn, (x, y, angle) in zip(self.poses(), poses, strict=True):
            assert abs(drawn[0] - x) + abs(drawn[1] - y) < 0.002
            assert abs((drawn[2] - angle + 180) % 360 - 180) < 0.01


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def straight(start, across, down, steps=6):
    """Points on the page, for a finger that travels so many pixels."""
    return [(start[0] + across * n / steps, start[1] + down * n / steps) for n in range(steps + 1)]


def drag(page, *points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def swipe(page, *points, until=None):
    """A real finger, which Playwright's own touchscreen cannot move. It lifts once `until` is in the page."""
    session = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    if until:
        until.wait_for(state="attached")
    # Lifted at speed it would be a fling, and Chromium would spend the next tap on stopping that.
    page.wait_for_timeout(120)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()
