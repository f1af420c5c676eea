"""The canvas in JupyterLab: pixels, a reload, and a finger."""

import pytest

CANVASES = """
import ipycanvas, ipywidgets, wildodds as wo
world = wo.canvas(wo.WildLife())
world.dot((0, -30), radius=5, colour="#ff0000")
pile = wo.Pile()
pile.place(wo.Shape.block(4, 2, colour="#0000ff"), 0)
side = wo.canvas(pile)
presses = []

@side.on_press
def mark(x, y):
    presses.append((x, y))
    side.dot((x, y), colour="#00ff00")

ipywidgets.VBox([world, side])
"""

HAS_COLOUR = """([canvas, x, y, colour]) =>
  canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join() === colour.join()"""


class Surface:
    def __init__(self, nb, number, name):
        self.nb, self.name = nb, name
        self.element = nb.page.locator(".jp-OutputArea canvas").nth(number)

    def pixel(self, x, y):
        left, right, bottom, top, _ = self.nb.value(f"{self.name}._view()")
        width, height = self.element.evaluate("(canvas) => [canvas.width, canvas.height]")
        return width * (x - left) / (right - left), height * (top - y) / (top - bottom)

    def on_page(self, *points):
        left, right, bottom, top, _ = self.nb.value(f"{self.name}._view()")
        box = self.element.bounding_box()
        across, up = box["width"] / (right - left), box["height"] / (top - bottom)
        return [(box["x"] + across * (x - left), box["y"] + up * (top - y)) for x, y in points]

    def shows(self, x, y, colour):
        self.nb.page.wait_for_function(
            HAS_COLOUR, arg=[self.element.element_handle(), *self.pixel(x, y), colour]
        )


def test_drawings_are_in_the_games_coordinates_take_touch_and_outlast_a_reload(notebook):
    nb = notebook(CANVASES, size=(1000, 1500), touch=True)
    world, side = Surface(nb, 0, "world"), Surface(nb, 1, "side")
    world.shows(4.5, -30, [255, 0, 0])
    side.shows(1.8, 1.8, [0, 0, 255])
    nb.page.mouse.click(*side.on_page((3, 4))[0])
    side.shows(3, 4, [0, 255, 0])
    nb.audit(".jp-OutputArea-output .widget-vbox")

    nb.reload()
    world.shows(4.5, -30, [255, 0, 0])
    side.shows(3, 4, [0, 255, 0])
    nb.page.touchscreen.tap(*side.on_page((-3, 5))[0])
    side.shows(-3, 5, [0, 255, 0])
    assert nb.value("presses") == [pytest.approx([3, 4], abs=0.03), pytest.approx([-3, 5], abs=0.03)]

    nb.run("""
        with ipycanvas.hold_canvas():
            world.fill_style = "#ffff00"
            for lon in range(-4000, 0):
                world.fill_rect(lon / 100, -45, 1, 3)
        pile.place(wo.Shape.block(2, 2, colour="#ff00ff"), 0)
        side.clear()
    """)
    world.shows(-0.5, -44, [255, 255, 0])
    side.shows(0, 3, [255, 0, 255])

    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        nb.run("with ipycanvas.hold_canvas(): world.dot((60, -30), 5, '#00ffff'); 1 / 0")
    world.shows(60, -30, [0, 255, 255])
    nb.run("for n in range(5000): world.dot((n / 100, 60), 1, '#102030')")
    world.shows(50.5, 60, [16, 32, 48])
    nb.run("side.put_image_data([[[255, 255, 255]]] * 3 + [[[0, 0, 0]]] * 3, -6, 0)")
    side.shows(-5.5, 5.5, [255, 255, 255])
    nb.run("""
        import io, PIL.Image
        flag, file = PIL.Image.new("RGB", (40, 40), "red"), io.BytesIO()
        flag.paste("blue", (0, 20, 40, 40))
        flag.save(file, "png")
        side.draw_image(ipywidgets.Image(value=file.getvalue()), 4, 0, 2)
    """)
    side.shows(5, 1.5, [255, 0, 0])
    side.shows(5, 0.5, [0, 0, 255])

    cells = nb.page.locator(".jp-Cell").count()
    nb.page.mouse.click(*side.on_page((3, 4))[0])
    for key in "xddab":
        nb.page.keyboard.press(key)
    assert nb.page.locator(".jp-Cell").count() == cells
    side.shows(3, 4, [0, 255, 0])

    nb.run("old = world")
    nb.run_all()
    world.shows(4.5, -30, [255, 0, 0])
    assert nb.value("old.comm is None"), "Running the cell again closes the canvas that it made before."


def test_a_listener_gives_way_when_its_cell_is_run_again(notebook):
    nb = notebook("import wildodds as wo; heard = []; side = wo.canvas(wo.Pile()); side", "pass")
    for body in ("1 / 0", "heard.append(1)", "heard.append(2) or side.dot((x, y), colour='#00ff00')"):
        nb.run_last_cell(f"side.on_press(lambda x, y: {body});")
    side = Surface(nb, 0, "side")
    side.element.scroll_into_view_if_needed()
    nb.page.mouse.click(*side.on_page((1, 2))[0])
    side.shows(1, 2, [0, 255, 0])
    assert nb.value("heard") == [2]
