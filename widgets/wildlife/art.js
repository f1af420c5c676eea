// The pictures of an edition. Each zoo has a shape as well as a colour, so colour never stands alone.

/** @import { World } from "./types.js" */
import { html, svg } from "../frame/dom.js";
import { SYMBOLS } from "./symbols.js";

/** Outlines that fit a circle of radius 1: a disc, a square, a hexagon and a shield. */
const SHAPES = [
  "M-.97 0a.97 .97 0 1 0 1.94 0a.97 .97 0 1 0-1.94 0Z",
  "M-.5-.86h1a.36 .36 0 0 1 .36 .36v1a.36 .36 0 0 1-.36 .36h-1a.36 .36 0 0 1-.36-.36v-1a.36 .36 0 0 1 .36-.36Z",
  "M0-1L.88-.5V.5L0 1L-.88 .5V-.5Z",
  "M-.72-.76Q0-1.02 .72-.76Q.88-.7 .88-.5Q.95 .6 0 1Q-.95 .6-.88-.5Q-.88-.7-.72-.76Z",
];

/** The same four, bolder, for when they are tiny: a disc, a square, a diamond and a triangle. */
const MARKS = [SHAPES[0], "M-.8-.8h1.6v1.6h-1.6Z", "M0-1.1L1 0L0 1.1L-1 0Z", "M-1.05-.8H1.05L0 1.05Z"];

export class Art {
  /** @type {Map<string, string>} */
  #addresses = new Map();

  /** @param {World} world */
  constructor(world) {
    this.world = world;
    this.order = Object.keys(world.zoos);
    // As images, where an edition's drawing can run no script and fetch nothing.
    const drawings = [...Object.entries(SYMBOLS).map(([name, text]) => [`symbol:${name}`, text])];
    for (const [name, text] of [...drawings, ...Object.entries(world.drawings)])
      this.#addresses.set(name, `data:image/svg+xml,${encodeURIComponent(text)}`);
  }

  /**
   * A drawing or an emoji, centred on the origin.
   * @param {string} picture
   * @param {number} size
   */
  image(picture, size) {
    const href = this.#addresses.get(picture);
    if (href) return svg("image", { href, x: -size / 2, y: -size / 2, width: size, height: size });
    const centred = { "text-anchor": "middle", "dominant-baseline": "central" };
    return svg("text", { ...centred, "font-size": size * 0.72 }, picture);
  }

  /**
   * A picture in a zoo's frame.
   * @param {string} zoo
   * @param {string} picture
   * @param {number} radius
   * @param {number} [rim] The share of the radius that is the zoo's colour.
   */
  framed(zoo, picture, radius, rim = 0.13) {
    const d = SHAPES[this.order.indexOf(zoo)];
    return svg(
      "g",
      {},
      svg("path", { d, transform: `scale(${radius})`, fill: this.world.zoos[zoo].colour, class: "wl-rim" }),
      svg("path", { d, transform: `scale(${radius * (1 - rim)})`, fill: "#fff" }),
      this.image(picture, radius * (1.75 - 1.3 * rim)),
    );
  }

  /**
   * A zoo's own badge.
   * @param {string} zoo
   * @param {number} radius
   */
  badge(zoo, radius) {
    return this.framed(zoo, this.world.zoos[zoo].picture, radius, 0.26);
  }

  /**
   * A zoo's plain shape.
   * @param {string} zoo
   * @param {number} radius
   */
  mark(zoo, radius) {
    const [d, fill] = [MARKS[this.order.indexOf(zoo)], this.world.zoos[zoo].colour];
    return svg("path", { d, fill, transform: `scale(${radius})`, class: "wl-mark" });
  }

  /**
   * A zoo's panda token.
   * @param {string} zoo
   * @param {number} radius
   */
  token(zoo, radius) {
    return svg("g", {}, this.mark(zoo, radius * 1.15), this.image("symbol:token", radius * 1.35));
  }

  /**
   * A picture by name, such as "animal:Lion", "zoo:cats", "token:cats" or "symbol:ship".
   * @param {string} name
   * @returns {SVGSVGElement | null}
   */
  icon(name) {
    const [, kind, key] = name.match(/^(\w+):(.*)$/s) ?? [];
    /** @type {Record<string, () => Element>} */
    const kinds = {
      animal: () => this.framed(this.world.animals[key].zoo, this.world.animals[key].picture, 50, 0.1),
      zoo: () => this.badge(key, 48),
      token: () => this.token(key, 38),
      symbol: () => this.image(name, 100),
    };
    if (!kinds[kind]) return null;
    return svg("svg", { viewBox: "-50 -50 100 100", class: "wl-icon", "aria-hidden": true }, kinds[kind]());
  }

  /**
   * An animal's card.
   * @param {string} name
   */
  card(name) {
    const { zoo, about } = this.world.animals[name];
    const card = html("span", { class: "wl-card" }, this.icon(`animal:${name}`), html("b", {}, name));
    if (about) card.append(html("small", {}, about));
    card.style.borderColor = this.world.zoos[zoo].colour;
    return card;
  }
}
