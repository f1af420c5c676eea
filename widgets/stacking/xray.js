// Looking inside the pile: centres of mass, forces to scale, what rests on what, and how far it could tilt.

/** @import { Link } from "../frame/link.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Point } from "./types.js" */
import { fill, html, svg } from "../frame/dom.js";
import { path } from "./figure.js";
import { clamp, turned } from "./geometry.js";
import { writing } from "./scenery.js";

/**
 * @typedef {{centres: Point[], masses: number[], centre: Point | null, down: Point,
 *   contacts: {point: Point, force: Point}[], rests_on: [number, number | "table", number][]}} Forces
 */

/** On a low pile, the arrow of the greatest force is at most this many centimetres long. */
const LONGEST_ARROW = 4;

export class XRay {
  #tilt = html("p", { class: "wo-st-tilt" });
  #key = html("ul", { class: "wo-st-key" });
  #loads = html("ul", { class: "wo-st-loads", "aria-label": "What rests on what" });
  card = html(
    "section",
    { class: "wo-st-card wo-st-xray wo-scrolls", hidden: true, tabindex: 0, "aria-label": "Inside the pile" },
    html("b", {}, "X-ray"),
    this.#tilt,
    this.#key,
    this.#loads,
  );
  /** The pile whose X-ray is on show and complete. */
  #finished = "";

  /**
   * @param {Scene} scene
   * @param {Link} link
   */
  constructor(scene, link) {
    this.scene = scene;
    this.link = link;
  }

  /**
   * Shows the pile at rest, if the X-ray is switched on.
   * @param {unknown} [setting] Whatever else the forces depend on.
   */
  update(setting = null) {
    const on = Boolean(this.link.pref("xray"));
    const pile = JSON.stringify([this.scene.pieces, setting]);
    this.card.hidden = !on;
    this.scene.element.classList.toggle("wo-st-seen-through", on);
    if (on && pile === this.#finished) return;
    this.clear();
    if (!on) return;
    if (!this.scene.pieces.length) return fill(this.#tilt, "Put something on the table.");
    fill(this.#tilt, "Working out the forces…");
    this.link.study("xray", {}, ({ forces, limits }) => {
      if (forces) this.#draw(forces);
      if (!limits) return;
      const degrees = (/** @type {number} */ limit) => html("b", {}, `${limit.toFixed(1)}°`);
      const [left, right] = [degrees(limits.left), degrees(limits.right)];
      fill(
        this.#tilt,
        "The table could tilt another ",
        left,
        " left or ",
        right,
        " right before anything tips or slides.",
      );
      this.#finished = pile;
    });
  }

  /** Takes the marks away, as when the pile is about to move. */
  clear() {
    this.link.drop("xray");
    this.#finished = "";
    for (const part of [this.scene.overlay, this.#tilt, this.#key, this.#loads]) fill(part);
  }

  /** @param {Forces} forces */
  #draw({ centres, masses, centre, down, contacts, rests_on }) {
    const { labels } = this.scene;
    // A tall pile is seen from further away, so its marks are bigger.
    const size = clamp(this.scene.bounds.top / 10, 1, 1.8);
    const perGram =
      (size * LONGEST_ARROW) /
      Math.max(1.6 * Math.max(...masses), ...contacts.map(({ force }) => Math.hypot(...force)));
    const scaled = (/** @type {Point} */ [x, y], grams = 1) =>
      /** @type {Point} */ ([x * grams * perGram, y * grams * perGram]);
    const links = rests_on.map(([upper, lower]) =>
      lower === "table" ? "" : path([centres[upper], centres[lower]]),
    );
    fill(
      this.scene.overlay,
      svg("path", { class: "wo-st-rests", d: links.join("") }),
      ...centres.map((point, n) => arrow("weight", point, scaled(down, masses[n]), size)),
      ...contacts.map(({ point, force }) => arrow("push", point, scaled(force), size)),
      ...contacts.map(({ point: [cx, cy] }) =>
        svg("circle", { class: "wo-st-contact", cx, cy, r: 0.11 * size }),
      ),
      ...centres.map((point) => centreMark(point, 0.22 * size)),
      centre && centres.length > 1 && centreMark(centre, 0.38 * size, "wo-st-whole"),
      ...labels.map(
        ({ letter }, n) => letter && writing(centres[n], letter, { class: "wo-st-letter", x: 9, y: 5 }),
      ),
    );
    const entry = (/** @type {Element} */ mark, /** @type {string} */ text) =>
      html("li", {}, svg("svg", { viewBox: "-0.7 -0.45 1.4 0.9", "aria-hidden": true }, mark), text);
    fill(
      this.#key,
      entry(centreMark([0, 0], 0.26), "centre of mass"),
      entry(centreMark([0, 0], 0.36, "wo-st-whole"), "of the whole pile"),
      entry(arrow("weight", [-0.55, 0], [1.1, 0]), "weight"),
      entry(arrow("push", [-0.55, 0], [1.1, 0]), "push at a contact"),
      entry(svg("path", { class: "wo-st-rests", d: "M-.55 0h1.1" }), "rests on"),
      html("li", {}, `1 cm of arrow is ${(1 / perGram).toPrecision(2)} g`),
    );
    fill(this.#tilt, "Trying how far the table could tilt…");
    const row = (/** @type {string} */ what, /** @type {number} */ grams) =>
      html("p", {}, html("span", {}, what), html("span", {}, `${grams.toFixed(1)} g`));
    const pieces = labels.map(({ label }, n) => {
      const below = rests_on.filter(([upper]) => upper === n);
      const loads = below.map(([, lower, grams]) =>
        row(`presses on ${lower === "table" ? "the table" : labels[lower].label}`, grams),
      );
      return html("li", {}, row(`${label} weighs`, masses[n]), ...loads);
    });
    fill(this.#loads, ...pieces.toReversed());
  }
}

/**
 * @param {string} kind
 * @param {Point} from
 * @param {Point} along
 * @param {number} [size]
 */
function arrow(kind, [x, y], along, size = 1) {
  const length = Math.hypot(...along);
  const [head, angle] = [
    Math.min(0.42 * size, length * 0.6),
    (Math.atan2(along[1], along[0]) * 180) / Math.PI,
  ];
  /** @type {Point[]} */
  const half = [
    [0, head / 7],
    [length - head, head / 7],
    [length - head, head / 2],
  ];
  /** @type {Point[]} */
  const outline = [
    ...half,
    [length, 0],
    ...half.toReversed().map(([u, v]) => /** @type {Point} */ ([u, -v])),
  ];
  const d = `${path(outline.map((point) => turned(point, angle)))}Z`;
  return svg("path", { class: `wo-st-${kind}`, d, transform: `translate(${x} ${y})` });
}

/**
 * The quartered circle that engineers use.
 * @param {Point} centre
 * @param {number} size
 * @param {string} [kind]
 */
function centreMark([x, y], size, kind = "") {
  return svg(
    "g",
    { class: `wo-st-centre ${kind}`, transform: `translate(${x} ${y}) scale(${size})` },
    svg("circle", { r: 1 }),
    svg("path", { d: "M0 0H1A1 1 0 0 1 0 1V-1A1 1 0 0 0-1 0z" }),
  );
}
