"""Plays either game on a page, with a real mouse, as a person would."""

READY = ".wo-table:is([data-waits-for=human], [data-waits-for=nobody])"
ANSWERS = ".wo-prompt > .wo-answers > button"


def is_over(root):
    """Waits until the game asks a person something, or has ended."""
    return root.locator(READY).get_attribute("data-waits-for") == "nobody"


def next_click(root):
    """Gets a move ready, and returns what to click to make it: the last button, or else the hinted move."""
    # A forced click at the spot of the last one would be taken for half of a double click.
    root.locator(".wo-shield").wait_for(state="detached")
    if root.locator(ANSWERS).count():
        return root.locator(ANSWERS).last
    click(root.locator("[title=Hint]"))
    root.locator(".wo-note:not(:empty)").wait_for()
    if root.locator(".wo-st-controls .wo-primary").count():
        return root.locator(".wo-st-controls .wo-primary")
    *first, last = root.locator(".wo-st-place.wo-hinted").element_handles()
    for animal in first:
        click(animal)
    return last


def click(target, hold=0):
    """Forced, since Playwright's wait for stillness takes several frames."""
    target.click(force=True, delay=hold)


def set_speed(root, label):
    root.get_by_label("Speed").select_option(label=label)
