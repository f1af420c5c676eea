// The pile on its table, and the camera that keeps it in view.

/** @import { Box, Figures, Piece, Point, Pose } from "./types.js" */
import { fill, html, refill, svg } from "../frame/dom.js";
import { Cutout } from "./figure.js";
import { bounds, posed, turned } from "./geometry.js";
import { heightChart, table, wall } from "./scenery.js";

/** The camera covers about two thirds of its way in this many milliseconds. */
const GLIDE = 160;
/** The width of the game's table, in centimetres. */
const ENDLESS = 4000;

/**
 * Pieces of one name are told apart by a letter: A to Z, and then AA.
 * @param {Piece[]} pieces
 */
function labelled(pieces) {
  let twins = 0;
  return pieces.map(({ name }) => {
    if (pieces.filter((other) => other.name === name).length === 1) return { label: name, letter: "" };
    const letter = String.fromCharCode(65 + (twins % 26)).repeat(1 + twins / 26);
    twins += 1;
    return { label: `${name} ${letter}`, letter };
  });
}

/**
 * Sets a layer's children. Those already in place are not touched, or the browser would lay them out again.
 * @param {Element} layer
 * @param {Element[]} children
 */
function arrange(layer, children) {
  for (const [n, child] of children.entries())
    if (layer.children[n] !== child) layer.insertBefore(child, layer.children[n] ?? null);
  while (layer.children.length > children.length) layer.lastElementChild?.remove();
}

export class Scene {
  /** @type {Cutout[]} */
  cutouts = [];
  /** What is on the table at rest. @type {Piece[]} */
  pieces = [];
  /** @type {Point[][]} */
  outlines = [];
  /** What to call each of them. @type {{label: string, letter: string}[]} */
  labels = [];
  /** How far the table reaches from its middle. */
  tableEnd = 0;
  /** Drawn over the pile, in centimetres. */
  overlay = svg("g");
  /** Drawn over everything, the tray too, in centimetres. */
  above = svg("g");
  /** Drawn over the pile, in pixels. */
  glass = svg("g");
  /** The pixel at which the middle of the table is, pixels to the centimetre, and the table's tilt. */
  camera = { x: 0, y: 0, zoom: 0, tilt: 0 };
  /** Called whenever the camera has moved. @type {Set<() => void>} */
  watchers = new Set();

  #table = svg("g");
  #shadows = svg("g", { class: "wo-st-shadows" });
  #edges = svg("g");
  #faces = svg("g", { class: "wo-st-pile" });
  #world = svg(
    "g",
    { class: "wo-st-world" },
    this.#table,
    this.#shadows,
    this.#edges,
    this.#faces,
    this.overlay,
  );
  #chart = svg("g", { class: "wo-st-chart" });
  #view = { box: { left: -10, right: 10, bottom: -2, top: 10 }, tilt: 0, headroom: 0 };
  #frame = 0;
  #resizes = new ResizeObserver(() => this.#glide(1));

  /**
   * @param {Figures} figures
   * @param {HTMLElement} foot Lies over the bottom of the scene, so the camera keeps clear of it.
   */
  constructor(figures, foot) {
    this.figures = figures;
    this.foot = foot;
    this.picture = html(
      "div",
      { class: "wo-st-picture", role: "img" },
      wall(),
      svg("svg", { "aria-hidden": true }, this.#chart, this.#world, this.glass),
    );
    const top = svg("svg", { class: "wo-st-above", "aria-hidden": true }, this.above);
    this.element = html("div", { class: "wo-st-scene" }, this.picture, foot, top);
    this.#resizes.observe(this.element);
    this.#resizes.observe(foot);
    this.setTable(ENDLESS);
  }

  /** @param {number} width */
  setTable(width) {
    this.tableEnd = width / 2;
    refill(this.#table, width, () => [table(width)]);
  }

  /** The box round the pile at rest. */
  get bounds() {
    return bounds(this.outlines.flat());
  }

  /**
   * Shows a pile at rest.
   * @param {Piece[]} pieces
   */
  show(pieces) {
    this.cast(pieces);
    for (const [n, piece] of pieces.entries()) this.move(n, piece);
    this.pieces = pieces;
    this.labels = labelled(pieces);
    this.outlines = pieces.map((piece) => posed(this.figures[piece.name], piece));
    const names = pieces.map(({ name }) => name).join(", ");
    const height = this.bounds.top.toFixed(1);
    this.description = names ? `A pile ${height} cm high: ${names}.` : "An empty table.";
    if (this.picture.role === "img") this.picture.ariaLabel = this.description;
  }

  /**
   * Sets which pieces there are, keeping those already painted.
   * @param {{name: string, flip: boolean}[]} cast
   */
  cast(cast) {
    this.cutouts = cast.map(({ name, flip }, n) => {
      const old = this.cutouts[n];
      const cutout =
        old?.face.dataset.name === name && old.flip === flip ? old : new Cutout(this.figures[name], flip);
      Object.assign(cutout.face.dataset, { name, piece: n, mark: "" });
      return cutout;
    });
    arrange(
      this.#edges,
      this.cutouts.map(({ edge }) => edge),
    );
    arrange(
      this.#faces,
      this.cutouts.map(({ face }) => face),
    );
    const shadow = (/** @type {Cutout} */ { figure }) => {
      const { left, right } = bounds(figure.outline);
      return svg("ellipse", { rx: (right - left) * 0.5, ry: 0.3 });
    };
    fill(this.#shadows, ...this.cutouts.map(shadow));
  }

  /**
   * @param {number} piece
   * @param {Pose} pose
   * @param {number} [opacity]
   */
  move(piece, pose, opacity = 1) {
    this.cutouts[piece].move(pose, opacity);
    const shadow = this.#shadows.children[piece];
    shadow.setAttribute("cx", `${pose.x + 0.2}`);
    shadow.setAttribute("opacity", `${pose.y < 0 ? 0 : opacity * Math.max(1 - pose.y / 5, 0)}`);
  }

  /** @param {Pose | null} target What every animal looks at. */
  watch(target) {
    for (const cutout of this.cutouts) cutout.watch(target);
  }

  /**
   * Moves the camera until this box is in view.
   * @param {Box} box In centimetres, on the table.
   * @param {{tilt?: number, headroom?: number}} [options] `headroom` is in pixels.
   */
  look(box, { tilt = 0, headroom = 0 } = {}) {
    this.#view = { box, tilt, headroom };
    cancelAnimationFrame(this.#frame);
    let last = performance.now();
    const step = () => {
      const now = performance.now();
      const arrived = this.#glide(1 - Math.exp((last - now) / GLIDE));
      last = now;
      if (!arrived) this.#frame = requestAnimationFrame(step);
    };
    if (this.camera.zoom && !matchMedia("(prefers-reduced-motion: reduce)").matches) step();
    else this.#glide(1);
  }

  /**
   * Where a place on the page is, in centimetres.
   * @param {{clientX: number, clientY: number}} place
   */
  toTable({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const { x, y, zoom, tilt } = this.camera;
    return turned([(clientX - left - x) / zoom, (y - clientY + top) / zoom], -tilt);
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#resizes.disconnect();
  }

  /**
   * Moves the camera this share of its way, and says whether it has arrived.
   * @param {number} share
   */
  #glide(share) {
    const goal = this.#goal();
    if (!(goal.zoom > 0)) return true;
    const keys = /** @type {const} */ (["x", "y", "zoom", "tilt"]);
    const near = keys.every((key) => Math.abs(goal[key] - this.camera[key]) < (key.length > 1 ? 0.02 : 0.3));
    for (const key of keys) this.camera[key] += (goal[key] - this.camera[key]) * (near ? 1 : share);
    const [{ x, y, zoom, tilt }, { headroom }] = [this.camera, this.#view];
    for (const layer of [this.#world, this.above])
      layer.setAttribute("transform", `translate(${x} ${y}) scale(${zoom} ${-zoom}) rotate(${tilt})`);
    refill(this.#chart, [y, zoom, tilt, headroom], () =>
      Math.abs(tilt) < 0.1 ? heightChart(y, zoom, headroom) : [],
    );
    this.element.dataset.camera = near || share === 1 ? "still" : "moving";
    // For marks that keep their size on the screen. Not on the way, since it restyles every piece.
    if (near || share === 1) this.element.style.setProperty("--pixel", `${1 / zoom}`);
    for (const watcher of this.watchers) watcher();
    return near;
  }

  #goal() {
    const { box, tilt, headroom } = this.#view;
    const corners = [box.left, box.right].flatMap((x) =>
      [box.bottom, box.top].map((y) => turned([x, y], tilt)),
    );
    const { left, right, bottom, top } = bounds(corners);
    const [width, height] = [this.element.clientWidth, this.element.clientHeight - this.foot.offsetHeight];
    const zoom = Math.min(width / (right - left), (height - headroom) / (top - bottom));
    return { x: width / 2 - (zoom * (left + right)) / 2, y: height + zoom * bottom, zoom, tilt };
  }
}
