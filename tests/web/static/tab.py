"""A learner's hands and eyes on one page."""

import os
from pathlib import Path

from tutor.web.targets import Targets

DEVICES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 640, "height": 360}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
}
FAULTS = Path(__file__).with_name("faults.js").read_text("utf-8")


class Tab:
    def __init__(self, browser, device, url, pace=20, beside=None, **options):
        """The page's clock runs `pace` times as fast, so that a test need not read as slowly as a person."""
        self.device, self.pace, self.errors, self.urls = device, pace, [], []
        self.page = page = (beside or browser.new_context(**DEVICES[device], **options)).new_page()
        page.set_default_timeout(30_000)
        page.add_init_script(
            f"{{ const now = performance.now.bind(performance); performance.now = () => {pace} * now() }}"
        )
        page.on("request", lambda request: self.urls.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.goto(url)

    def another(self, url):
        """A second tab of the same browser."""
        return Tab(None, self.device, url, self.pace, self.page.context)

    @property
    def text(self):
        return self.page.inner_text("body")

    def see(self, words):
        self.page.get_by_text(words).locator("visible=true").first.wait_for()

    def until(self, condition):
        """Playwright's own waiting needs `eval`, which the page's policy refuses."""
        for _ in range(3000):
            if condition() if callable(condition) else self.page.evaluate(condition):
                return
            self.page.wait_for_timeout(10)
        raise AssertionError(f"{condition}\n{self.text}")

    def rest(self):
        """Until the page has caught up with the tutor, and a person could have read it."""
        self.page.wait_for_load_state()
        self.until("typeof pending === 'undefined' || !pending && !isRewinding")
        if visit := getattr(self, "visit", None):
            self.until(
                lambda: self._is_quiet(visit) and self.page.evaluate("frame.serial") >= visit.frame["serial"]
            )
        self.page.wait_for_timeout(550 / self.pace)

    def _is_quiet(self, visit):
        return not visit.frame["is_busy"] and (visit.job is None or visit.frame["is_timed"])

    def touch(self, locator):
        self.rest()
        locator = locator.locator("visible=true").first
        locator.tap() if DEVICES[self.device].get("has_touch") else locator.click()
        self.rest()

    def press(self, name):
        """The button or link with these words, in the menu if need be."""
        self.rest()
        self._reach(self.page.locator("button, a").filter(has_text=name))

    def do(self, *actions):
        for action in actions:
            self.rest()
            self._reach(self.page.locator(f'[data-tap="{Targets().name(action)}"]'))

    def _reach(self, locator):
        locator.first.wait_for(state="attached")
        if not locator.locator("visible=true").count():
            self.touch(self.page.locator(".menu summary"))
        self.touch(locator)

    def faults(self):
        """What is too small, out of sight, or meant for a terminal."""
        return self.page.evaluate(FAULTS)

    def violations(self, axe):
        self.page.evaluate(axe)
        found = self.page.evaluate("axe.run()")["violations"]
        return [(one["id"], node["html"][:150]) for one in found for node in one["nodes"]]

    def keep_picture(self, name):
        if folder := os.environ.get("CONQUIAN_PICTURES"):
            self.page.screenshot(path=Path(folder, f"{name}-{self.device}.png"), animations="disabled")
