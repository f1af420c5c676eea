"""Times clicks and counts frames inside the page."""

from random import Random

from benchmarks.browser_hands import click

# An answer has been drawn when `data-revision` changes. A speck of text is added in the same frame, and
# Element Timing says when that frame reached the screen: after layout, painting and compositing.
START = """(root) => {
  const revision = () => root.querySelector("[data-revision]").dataset.revision;
  const [before, speck] = [revision(), document.createElement("div")];
  speck.setAttribute("elementtiming", "speck");
  speck.style.cssText = "position: fixed; top: 0; z-index: 9999; font-size: 4px";
  speck.textContent = "x";
  let clicked;
  addEventListener("click", (event) => { clicked = event.timeStamp; }, { capture: true, once: true });
  new MutationObserver((_, observer) => {
    if (revision() === before) return;
    observer.disconnect();
    document.body.append(speck);
  }).observe(root, { subtree: true, attributeFilter: ["data-revision"] });
  window.stopwatch = new Promise((resolve, reject) => {
    setTimeout(reject, 30000, new Error("The click had no answer."));
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      speck.remove();
      resolve(entries.getEntries()[0].renderTime - clicked);
    }).observe({ type: "element" });
  });
}"""

# Only frames in which something moves count, since a game also pauses for reading.
FRAME_GAPS = """(root, frames) => new Promise((resolve) => {
  const gaps = [];
  let [last, changed] = [0, false];
  const changes = new MutationObserver(() => { changed = true; });
  changes.observe(root, { subtree: true, attributes: true, childList: true });
  const giveUp = performance.now() + 30000;
  const frame = (now) => {
    if (last) gaps.push(now - last);
    const animated = root.getAnimations({ subtree: true }).some((one) => one.timeline === document.timeline);
    last = changed || animated ? now : 0;
    changed = false;
    if (gaps.length < frames && now < giveUp) return requestAnimationFrame(frame);
    changes.disconnect();
    resolve(gaps);
  };
  requestAnimationFrame(frame);
})"""

# Clicks must fall evenly between two frames of the screen.
_holds = Random(1)


def click_to_paint(root, target):
    """Milliseconds from releasing the mouse on `target` until the screen shows the kernel's answer."""
    root.evaluate(START)
    click(target, hold=_holds.uniform(80, 97))
    return root.page.evaluate("stopwatch")


def frames_a_second(root, frames):
    """The mean rate over this many frames of animation."""
    gaps = root.evaluate(FRAME_GAPS, frames)
    return 1000 * len(gaps) / sum(gaps)
