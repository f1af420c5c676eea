// The animal in the hand, and its ghost where it will first touch. Nothing here waits for Python.

/** @import { Scene } from "./scene.js" */
/** @import { Aim, Grid, Point, Pose } from "./types.js" */
import { fill, svg } from "../frame/dom.js";
import { Cutout, path, transform } from "./figure.js";
import { bounds, clamp, firstContact, posed, radius, sideContact } from "./geometry.js";

/** An animal carried this close to its ghost, in centimetres, is set down when the finger lifts. */
const NEAR = 1.2;
/** Below this height a finger is over the tray. */
const TRAY = -1.5;

export class Hand {
  /** @type {Aim | null} */
  aim = null;
  /** What is asked for: to lower a piece somewhere within `reach`, or to slide it in from a side.
   * @type {{slides: boolean, reach: [number, number]} | null} */
  task = null;
  /** Where it would first touch, and which piece; -1 is the table. */
  ghost = { x: 0, y: 0, angle: 0, on: -1 };
  /** Called whenever the aim changes. @type {Set<() => void>} */
  watchers = new Set();

  /** Where a finger is carrying it, if one is. @type {Point | null} */
  #carried = null;
  /** How high the finger has had it. */
  #highest = TRAY;
  #steady = false;
  /** @type {Cutout | null} */
  #cutout = null;
  #outline = svg("path", { class: "wo-st-ghost" });
  #guide = svg("path", { class: "wo-st-guide" });
  #held = svg("g", { class: "wo-st-held" });
  #knob = svg(
    "g",
    { class: "wo-st-knob" },
    svg("circle", { r: 0.95, fill: "transparent" }),
    svg("circle", { r: 0.52 }),
    svg("path", { d: "M-.08-.28q.3.28 0 .56M.12.26l-.21.03l.01-.21M.12-.26l-.21-.03l.01.21" }),
  );
  #layer = svg("g", { class: "wo-st-hand" }, this.#guide, this.#outline, this.#held, this.#knob);

  /**
   * @param {Scene} scene
   * @param {Grid} grid
   * @param {(aim: Aim) => void} release
   */
  constructor(scene, grid, release) {
    this.scene = scene;
    this.grid = grid;
    this.release = release;
  }

  /** Where the animal is drawn, if there is one. */
  get pose() {
    return this.#cutout?.pose ?? null;
  }

  /**
   * Whether the animal has been lowered to where it will touch, or is held still there. A swipe up from the
   * tray does neither, wherever it ends.
   */
  get touching() {
    if (!this.#carried || !this.aim) return false;
    const [x, y] = this.#carried;
    const above = y - this.ghost.y;
    const lowered = y > TRAY && this.#highest > Math.max(y + NEAR / 2, this.ghost.y);
    const heldThere = y > 0 && this.#steady && above > -2 * NEAR;
    if (!(lowered || heldThere)) return false;
    if (!this.task?.slides) return above < NEAR;
    const outside = (x - this.ghost.x) * (this.aim.side === "left" ? -1 : 1);
    return outside > -2 * NEAR && above < 2 * NEAR;
  }

  /**
   * Takes up an animal. Whatever `way` leaves out is upright, above the last aim or the middle of the pile.
   * @param {string} animal
   * @param {Partial<Aim>} [way]
   */
  pick(animal, way = {}) {
    if (!this.task) return;
    if (animal !== this.aim?.animal) {
      this.#carried = null;
      const { left, right } = this.scene.bounds;
      const { x = (left + right) / 2, side = "right" } = this.aim ?? {};
      this.aim = { animal, x, side, angle: 0, flip: false };
      const figure = this.scene.figures[animal];
      this.#cutout = new Cutout(figure);
      this.#outline.setAttribute("d", `${path(figure.outline)}Z`);
      fill(this.#held, this.#cutout.edge, this.#cutout.face);
      this.scene.above.append(this.#layer);
    }
    this.change(way);
  }

  /** @param {Partial<Aim>} way It is brought onto the grid, and within reach. */
  change(way) {
    if (!this.aim || !this.task) return;
    const { x, angle } = Object.assign(this.aim, way);
    this.aim.x = Number((Math.round(clamp(x, ...this.task.reach) / this.grid.x) * this.grid.x).toFixed(6));
    this.aim.angle = Math.round(angle / this.grid.angle) * this.grid.angle;
    this.#draw(this.aim, this.task.slides);
    for (const watcher of this.watchers) watcher();
  }

  /** @param {number} x Aims here, or from this side. */
  moveTo(x) {
    const { left, right } = this.scene.bounds;
    this.change({ x, side: x < (left + right) / 2 ? "left" : "right" });
  }

  /** @param {Point | null} point Where a finger has the animal; with none it floats above its ghost. */
  carry(point) {
    this.#highest = point && this.#carried ? Math.max(this.#highest, point[1]) : (point?.[1] ?? TRAY);
    this.#carried = point;
    if (point) this.moveTo(point[0]);
    else this.change({});
  }

  /** @param {boolean} steady Whether the finger is where it means to be, and not just passing. */
  steady(steady) {
    if (steady === this.#steady) return;
    this.#steady = steady;
    this.change({});
  }

  /** @param {number} degrees */
  turn(degrees) {
    this.change({ angle: (this.aim?.angle ?? 0) + degrees });
  }

  /** The mirror image of the animal as it is now turned. */
  flip() {
    if (this.aim) this.change({ flip: !this.aim.flip, angle: -this.aim.angle });
  }

  letGo() {
    if (this.aim && this.task) this.release({ ...this.aim });
  }

  /** Stops aiming. The animal stays in sight until `empty`, while Python works out what happens to it. */
  freeze() {
    this.task = this.aim = this.#carried = null;
    this.#layer.dataset.state = "frozen";
    for (const watcher of this.watchers) watcher();
  }

  empty() {
    this.aim = this.#cutout = this.#carried = null;
    this.#layer.remove();
    this.scene.watch(null);
    for (const watcher of this.watchers) watcher();
  }

  /**
   * @param {Aim} aim
   * @param {boolean} slides
   */
  #draw({ animal, x, angle, flip, side }, slides) {
    if (!this.#cutout) return;
    const { figures, outlines, tableEnd } = this.scene;
    const [figure, way] = [figures[animal], side === "left" ? -1 : 1];
    /** @type {Pose} */
    let pose;
    if (slides) {
      const y = -bounds(posed(figure, { x: 0, y: 0, angle, flip })).bottom;
      this.ghost = {
        x: sideContact(posed(figure, { x: 0, y, angle, flip }), outlines, way),
        y,
        angle,
        on: -1,
      };
      pose = { x: this.ghost.x + way * 1.2, y: y + radius(figure) + 1.5, angle };
    } else {
      this.ghost = { x, angle, ...firstContact(posed(figure, { x, y: 0, angle, flip }), outlines, tableEnd) };
      pose = {
        x,
        y: Math.max(this.scene.bounds.top + 0.7 * radius(figure) + 1.9, this.ghost.y + NEAR + 0.4),
        angle,
      };
    }
    if (this.#carried) pose = this.#underFinger(this.#carried, slides ? this.#carried[0] : x, angle, flip);
    this.#cutout.flip = flip;
    this.#cutout.move(pose);
    this.#outline.style.transform = transform(this.ghost, flip);
    this.#knob.style.transform = `${transform(pose, false)} translate(${radius(figure)}px, 0) scale(calc(32 * var(--pixel))) translate(0.8px, 0)`;
    this.#guide.setAttribute("d", `M${pose.x} ${pose.y}L${this.ghost.x} ${this.ghost.y}`);
    this.#layer.dataset.state = this.touching ? "touching" : this.#carried ? "carried" : "floating";
    this.scene.watch(pose);
  }

  /**
   * Wood does not pass through wood, so once it is above the table the animal rides over the pile.
   * @param {Point} finger
   * @param {number} x
   * @param {number} angle
   * @param {boolean} flip
   */
  #underFinger(finger, x, angle, flip) {
    if (finger[1] < TRAY || !this.#cutout) return { x: finger[0], y: finger[1], angle };
    const { outlines, tableEnd } = this.scene;
    const { y } = firstContact(posed(this.#cutout.figure, { x, y: 0, angle, flip }), outlines, tableEnd);
    return { x, y: Math.max(y, finger[1]), angle };
  }
}
