// The world and the route on it. It knows nothing of a match: whoever uses it draws on its layers.

/** @import { Link } from "../frame/link.js" */
/** @import { Art } from "./art.js" */
/** @import { Place, Square, Way } from "./types.js" */
import { fill, html, svg } from "../frame/dom.js";
import { Camera } from "./camera.js";

/** How many pixels the pointer may miss a square by. */
const NEAR_MISS = 16;

/** @param {Place} place */
export const at = ({ x, y }) => `translate(${x} ${y})`;

export class WorldMap {
  /** Under the squares. */
  ground = svg("g");
  /** Over them. */
  top = svg("g");
  /** Over all. What has the class "wl-label" here never shrinks below its own size. */
  labels = svg("g");
  /** Each square's drawing. @type {Map<string, SVGGElement>} */
  drawings = new Map();
  #pointer = svg("g");
  #caption = html("p", {
    class: "wl-caption",
    "data-empty": "Tap a square for its name. Map: Natural Earth",
  });
  #pointed = "";

  /**
   * @param {Art} art
   * @param {Link} link
   * @param {(square: string) => string} describe The caption for a square.
   */
  constructor(art, link, describe) {
    const { size, land, credit, squares, ways } = art.world;
    this.art = art;
    this.describe = describe;
    this.squares = new Map(squares.map((square) => [square.name, square]));
    this.world = svg(
      "g",
      { class: "wl-world" },
      svg("path", { class: "wl-land", d: land }),
      this.ground,
      svg("g", { class: "wl-squares" }, ...this.#route(ways), ...squares.map((one) => this.#square(one))),
      ...[this.#pointer, this.top, this.labels],
    );
    const point = (/** @type {PointerEvent} */ event) => this.#mark(this.squareAt(event));
    const attributes = {
      class: "wl-map",
      role: "img",
      tabindex: 0,
      onpointerdown: point,
      onpointermove: (/** @type {PointerEvent} */ event) => event.buttons === 0 && point(event),
      onpointerleave: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#mark(""),
    };
    this.viewport = svg("svg", attributes, this.world);
    const squareWidth = 2 * (squares.find(({ kind }) => kind === "animal") ?? squares[0]).r;
    this.camera = new Camera(this.viewport, this.world, { size, squareWidth }, link, (scale) =>
      this.labels.style.setProperty("--wl-label-scale", `${Math.max(1, 1 / scale)}`),
    );
    this.#caption.title = credit;
    /** The part that shows the map. Cards can be laid in it. */
    this.window = html("div", { class: "wl-window" }, this.viewport);
    this.element = html("div", { class: "wl-atlas" }, this.window, this.#caption, this.camera.controls);
  }

  /**
   * @param {string} name
   * @returns {Square}
   */
  square(name) {
    return /** @type {Square} */ (this.squares.get(name));
  }

  /**
   * The square at a point of the screen or close by it, or "" for none.
   * @param {Place} onScreen
   */
  squareAt(onScreen) {
    const { x, y } = new DOMPoint(onScreen.x, onScreen.y).matrixTransform(
      this.world.getScreenCTM()?.inverse(),
    );
    let nearest = { name: "", miss: NEAR_MISS / this.camera.scale };
    for (const square of this.squares.values()) {
      const miss = Math.hypot(square.x - x, square.y - y) - square.r;
      if (miss < nearest.miss) nearest = { name: square.name, miss };
    }
    return nearest.name;
  }

  /**
   * Rings a square and names it, and brings it into view.
   * @param {string} name Or "" for none.
   */
  point(name) {
    this.#mark(name);
    if (this.#pointed) this.camera.reveal(this.square(name));
  }

  /**
   * @param {string} name
   * @param {string} look
   */
  ring(name, look) {
    const { x, y, r } = this.square(name);
    return svg("circle", { class: look, cx: x, cy: y, r: r + 4.5 });
  }

  /** @param {string} name A station's animals are ringed with it. */
  #mark(name) {
    const pointed = this.squares.has(name) ? name : "";
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    const names = pointed ? [name, ...(this.art.world.stations[name]?.animals ?? [])] : [];
    fill(this.#pointer, ...names.map((one) => this.ring(one, "wl-pointed")));
    this.#caption.textContent = pointed && this.describe(name);
  }

  /** @param {Way[]} ways */
  #route(ways) {
    const legs = (/** @type {boolean} */ detour) =>
      ways.filter((way) => way.detour === detour).flatMap((way) => this.#legs(way));
    const lines = (/** @type {Square[][]} */ some) =>
      some.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("");
    const red = legs(false);
    return [
      svg("path", { class: "wl-route", d: lines(red) }),
      svg("path", { class: "wl-route wl-detour", d: lines(legs(true)) }),
      ...red.map(([from, to]) => arrow(from, to)),
    ];
  }

  /**
   * Across the date line, a way leaves at one edge and comes back in at the other.
   * @param {Way} way
   */
  #legs(way) {
    const [from, to] = [this.square(way.from), this.square(way.to)];
    const around = this.art.world.round_the_world;
    const jump = way.crosses_date_line ? Math.sign(to.x - from.x) * around : 0;
    const leaving = [from, { ...to, x: to.x - jump }];
    return jump ? [leaving, [{ ...from, x: from.x + jump }, to]] : [leaving];
  }

  /** @param {Square} square */
  #square(square) {
    const { name, kind, r, zoo, symbol } = square;
    const { art } = this;
    const animal = art.world.animals[name];
    const face =
      kind === "animal"
        ? [art.framed(animal.zoo, animal.picture, r)]
        : zoo
          ? [art.framed(zoo, "symbol:zoo", r, 0.26)]
          : symbol && [svg("circle", { r, class: `wl-disc wl-${kind}` }), art.image(symbol, r * 1.7)];
    const drawing = svg(
      "g",
      { class: "wl-square", transform: at(square), "data-square": name },
      svg("circle", { class: "wl-dot", r: face ? Math.min(r, 5) : r }),
      svg("g", { class: "wl-face" }, ...(face || [])),
    );
    this.drawings.set(name, drawing);
    return drawing;
  }
}

/**
 * Half-way between two squares, if there is room for it.
 * @param {Square} from
 * @param {Square} to
 */
function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length - from.r - to.r < 14) return null;
  const share = (length + from.r - to.r) / 2 / length;
  const middle = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: "wl-arrow",
    d: "M-4-5.5L6 0L-4 5.5Z",
    transform: `${at(middle)} rotate(${turn})`,
  });
}
