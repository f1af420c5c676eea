// The sketchpad's squared paper, and the pen on it. Lengths are centimetres, y up.

/** @import { Figure, Point } from "./types.js" */
import { fill, html, refill, svg } from "../frame/dom.js";
import { Cutout, path } from "./figure.js";
import { clamp } from "./geometry.js";

const LINE = 0.09;

export class Paper {
  colour = "";
  #width = LINE;
  #drawing = svg("g");
  /** Strokes that Python has not yet answered, and the one being drawn. */
  #wet = svg("g");
  /** @type {{pointer: number, points: Point[], mark: SVGElement} | null} */
  #stroke = null;

  /**
   * @param {{paper: Point, brush: number, example: Point[]}} kit
   * @param {(points: Point[]) => void} drawn
   */
  constructor({ paper, brush, example }, drawn) {
    this.corner = paper.map((side) => side / 2);
    this.brush = brush;
    this.example = example;
    const [x, y] = this.corner;
    const steps = (/** @type {number} */ half) =>
      Array.from({ length: Math.ceil(2 * half) }, (_, n) => n - half);
    const ruling = [...steps(x).map((u) => `M${u} ${-y}V${y}`), ...steps(y).map((v) => `M${-x} ${v}H${x}`)];
    this.sheet = svg(
      "g",
      { transform: "scale(1 -1)" },
      svg("path", { class: "wo-st-ruling", d: ruling.join("") }),
      this.#drawing,
      this.#wet,
    );
    const end = (/** @type {PointerEvent} */ { pointerId }) => {
      if (this.#stroke?.pointer !== pointerId) return;
      drawn(this.#stroke.points);
      this.#stroke = null;
    };
    this.element = html(
      "div",
      {
        class: "wo-st-paper",
        role: "img",
        onpointerdown: (press) => this.#begin(press),
        onpointermove: (event) => this.#extend(event),
        onpointerup: end,
        onpointercancel: end,
        // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
        ontouchmove: (touch) => touch.preventDefault(),
      },
      svg("svg", { viewBox: `${-x} ${-y} ${2 * x} ${2 * y}`, "aria-hidden": true }, this.sheet),
    );
    this.element.style.setProperty("--shape", `${x / y}`);
  }

  /**
   * @param {Figure | null} animal
   * @param {{line: Point[], colour: string}} unfinished
   */
  show(animal, { line, colour }) {
    this.#width = animal ? this.brush : LINE;
    this.element.ariaLabel = `Squared paper with ${animal ? "your animal" : line.length ? "a line" : "nothing"} on it`;
    fill(this.#wet, this.#stroke?.mark);
    refill(this.#drawing, [animal, line, colour], () => {
      if (animal) {
        const { edge, face } = new Cutout(animal);
        return [edge, face];
      }
      // A faint sheep shows a child who cannot read what to do, and how big.
      if (!line.length) return [svg("path", { class: "wo-st-example", d: `${path(this.example)}Z` })];
      const dot = (/** @type {Point} */ [cx, cy]) => svg("circle", { class: "wo-st-end", cx, cy, r: 0.17 });
      return [this.#mark(line, colour), dot(line[0]), dot(line[line.length - 1])];
    });
  }

  /** @param {PointerEvent} press */
  #begin(press) {
    if (this.#stroke || press.button) return;
    // So that the stroke goes on when the pen slips over the edge.
    this.element.setPointerCapture(press.pointerId);
    this.#stroke = { pointer: press.pointerId, points: [], mark: this.#mark([], this.colour) };
    this.#wet.append(this.#stroke.mark);
    this.#extend(press);
  }

  /** @param {PointerEvent} event */
  #extend({ pointerId, clientX, clientY }) {
    if (this.#stroke?.pointer !== pointerId) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.sheet.getScreenCTM()?.inverse());
    const [across, up] = [x, y].map((n, axis) => clamp(n, -this.corner[axis], this.corner[axis]));
    const { points, mark } = this.#stroke;
    points.push([Number(across.toFixed(3)), Number(up.toFixed(3))]);
    mark.setAttribute("d", path([points[0], ...points]));
  }

  /**
   * @param {Point[]} points
   * @param {string} stroke
   */
  #mark(points, stroke) {
    const d = points.length ? path(points) : null;
    return svg("path", { class: "wo-st-stroke", d, stroke, "stroke-width": this.#width });
  }
}
