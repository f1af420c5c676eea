// Fitting the map to its box, zooming it, dragging it about, and following a piece.

/** @import { Link } from "../frame/link.js" */
/** @import { Place } from "./types.js" */
import { html, tool } from "../frame/dom.js";

/** Widths of an animal's square, in pixels: too small to make out, and easy to tap. */
const SPECK = 24;
const FINGERTIP = 42;

const FOLLOWING_ZOOM = 2;
const MOST_ZOOM = 3;
const ZOOM_STEP = 1.5;

/** Pixels between what is watched and the edge of the view. */
const MARGIN = 56;

const AXES = /** @type {const} */ (["x", "y"]);

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.max(low, Math.min(value, high)));

export class Camera {
  /** Pixels to one unit of the map. */
  scale = 1;
  /** What the zoom buttons have multiplied that by. */
  #zoom = 1;
  #following = false;
  #view = { x: 0, y: 0 };
  /** The largest that the whole map has been, so that one long question does not set the camera following. */
  #roomiest = 0;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== this.#view.x) this.remeasure();
    this.#view = { x: contentRect.width, y: contentRect.height };
    this.#roomiest = Math.max(this.#roomiest, this.#whole());
    this.#frame(false);
  });

  /**
   * @param {SVGSVGElement} viewport
   * @param {SVGGElement} world What moves inside it.
   * @param {{size: [number, number], squareWidth: number}} map In its own units.
   * @param {Link} link
   * @param {(scale: number) => void} scaled
   */
  constructor(viewport, world, { size, squareWidth }, link, scaled) {
    this.viewport = viewport;
    this.world = world;
    this.size = { x: size[0], y: size[1] };
    this.squareWidth = squareWidth;
    this.link = link;
    this.scaled = scaled;
    this.centre = { x: size[0] / 2, y: size[1] / 2 };
    /** @type {Place[]} */
    this.watched = [this.centre];
    const compact = { class: "wo-tool wo-compact" };
    this.follow = tool("follow", "Follow the piece", () => link.setPref("follow", !this.#following), compact);
    this.controls = html(
      "div",
      { class: "wl-zoom" },
      tool("plus", "Zoom in", () => this.#zoomBy(ZOOM_STEP), compact),
      tool("minus", "Zoom out", () => this.#zoomBy(1 / ZOOM_STEP), compact),
      this.follow,
    );
    let last = { x: 0, y: 0 };
    // Only the first finger drags, or the map would jump to and fro between two.
    viewport.addEventListener("pointerenter", ({ x, y, isPrimary }) => {
      if (isPrimary) last = { x, y };
    });
    viewport.addEventListener("pointermove", ({ x, y, buttons, isPrimary }) => {
      if (!isPrimary) return;
      if (buttons === 1) this.#pan(last.x - x, last.y - y, false);
      last = { x, y };
    });
    viewport.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!way || this.scale <= this.#whole()) return;
      event.preventDefault();
      this.#pan(100 * way[0], 100 * way[1], true);
    });
    this.#resizes.observe(viewport);
  }

  /**
   * Notes what to watch, and goes there if the camera is following.
   * @param {Place} subject Always kept in view.
   * @param {Place[]} [nearby] Shown too, as far as there is room.
   */
  watch(subject, nearby = []) {
    this.watched = [subject, ...nearby];
    this.#frame(true);
  }

  /**
   * Moves no further than it takes to show a place.
   * @param {Place} place
   */
  reveal(place) {
    for (const axis of AXES) {
      const reach = (this.#view[axis] / 2 - MARGIN) / this.scale;
      this.centre[axis] = clamp(this.centre[axis], place[axis] - reach, place[axis] + reach);
    }
    this.#look(true);
  }

  /**
   * Whether a place is in the left part of the view.
   * @param {Place} place
   */
  isLeft({ x }) {
    return (x - this.centre.x) * this.scale < -0.08 * this.#view.x;
  }

  /** For when the view's size is about to change for good. */
  remeasure() {
    this.#roomiest = 0;
  }

  close() {
    this.#resizes.disconnect();
  }

  /** The scale at which all of the map shows. */
  #whole() {
    return Math.min(...AXES.map((axis) => this.#view[axis] / this.size[axis]));
  }

  /** The scale for following: the map fills the view, and its squares can be tapped. */
  #near() {
    const filling = AXES.map((axis) => this.#view[axis] / this.size[axis]);
    return Math.max(...filling, FOLLOWING_ZOOM * this.#whole(), FINGERTIP / this.squareWidth);
  }

  /** @param {boolean} glide */
  #frame(glide) {
    if (!this.#view.x || !this.#view.y) return;
    const following = Boolean(
      this.link.pref("follow") ?? (this.#roomiest || this.#whole()) * this.squareWidth < SPECK,
    );
    if (following !== this.#following) this.#zoom = 1;
    this.#following = following;
    this.follow.ariaPressed = `${following}`;
    this.#rescale();
    if (following) this.#aim();
    this.#look(glide);
  }

  #rescale() {
    const usual = this.#following ? this.#near() : this.#whole();
    const scale = clamp(usual * this.#zoom, this.#whole(), MOST_ZOOM * this.#near());
    this.#zoom = scale / usual;
    if (scale !== this.scale) this.scaled(scale);
    this.scale = scale;
  }

  #aim() {
    for (const axis of AXES) {
      const all = this.watched.map((place) => place[axis]);
      const reach = (this.#view[axis] / 2 - MARGIN) / this.scale;
      this.centre[axis] = clamp((Math.min(...all) + Math.max(...all)) / 2, all[0] - reach, all[0] + reach);
    }
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const wasWhole = !this.viewport.classList.contains("wl-draggable");
    this.#zoom *= factor;
    this.#rescale();
    if (wasWhole) this.#aim();
    this.#look(true);
  }

  /**
   * @param {number} across In pixels.
   * @param {number} down
   * @param {boolean} glide
   */
  #pan(across, down, glide) {
    this.centre = { x: this.centre.x + across / this.scale, y: this.centre.y + down / this.scale };
    this.#look(glide);
  }

  /** @param {boolean} glide */
  #look(glide) {
    const [x, y] = AXES.map((axis) => {
      const half = this.#view[axis] / 2 / this.scale;
      this.centre[axis] = clamp(this.centre[axis], half, this.size[axis] - half);
      return this.#view[axis] / 2 - this.scale * this.centre[axis];
    });
    this.world.classList.toggle("wl-gliding", glide);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
    this.viewport.classList.toggle("wl-draggable", this.scale > 1.01 * this.#whole());
    this.viewport.classList.toggle("wl-zoomed-in", this.#zoom > 1.01);
  }
}
