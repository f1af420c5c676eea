// Aiming by mouse, finger, keys and buttons.

/** @import { Hand } from "./hand.js" */
/** @import { Point } from "./types.js" */
import { button, html } from "../frame/dom.js";
import { symbol } from "./symbols.js";

/** A press that strays further than this many pixels is a drag. */
const TAP = 6;
/** A finger that stays within a quarter of a centimetre for this many milliseconds is holding still. */
const [WOBBLE, PAUSE] = [0.25, 450];
const BUTTON_TURN = 15;
/** How many grid steps a key is worth with Shift held. */
const STRIDE = 5;

export class Grip {
  /** Ends the drag that is going on. @type {AbortController | null} */
  #dragging = null;
  /** Whether the drag that is going on may turn out to be a scroll of the page. */
  #mayScroll = false;
  /** More to say about the aim, for a screen reader. */
  remark = "";

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.scene = hand.scene;
    // Not `button`: a child turns an animal with a run of quick clicks, and each must count.
    const control = (
      /** @type {string} */ name,
      /** @type {string} */ label,
      /** @type {() => void} */ onclick,
    ) =>
      html(
        "button",
        { type: "button", class: "wo-button", title: label, "aria-label": label, onclick },
        symbol(name),
      );
    const otherEnd = () => hand.change({ side: hand.aim?.side === "left" ? "right" : "left" });
    this.otherEnd = control("ends", "Other end", otherEnd);
    this.controls = html(
      "div",
      { class: "wo-st-controls", onkeydown: (event) => this.key(event) },
      this.otherEnd,
      control("anticlockwise", "Turn left", () => hand.turn(BUTTON_TURN)),
      control("clockwise", "Turn right", () => hand.turn(-BUTTON_TURN)),
      control("flip", "Flip", () => hand.flip()),
      button({ class: "wo-button wo-primary" }, () => hand.letGo(), symbol("drop"), "Let go"),
    );
    this.scene.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.scene.element.addEventListener("keydown", (event) => this.key(event));
    this.scene.element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Safari ignores `touch-action` on the parts of a drawing.
    const holdPage = (/** @type {Event} */ touch) =>
      this.#dragging && !this.#mayScroll && touch.preventDefault();
    this.scene.element.addEventListener("touchstart", holdPage, { passive: false });
    hand.watchers.add(() => this.describe());
    this.describe();
  }

  /**
   * Carries the held animal from this press on. Lifting the finger while it is `touching` lets it go.
   * @param {PointerEvent} press
   * @param {Point} [offset] From the finger to the middle of the animal.
   * @param {() => void} [tapped] What a press that goes nowhere does.
   */
  carry(press, offset = [0, 0], tapped) {
    const { hand } = this;
    // Nobody scrolls by dragging a mouse, so it need not pause.
    hand.steady(press.pointerType === "mouse");
    let [stop, pause] = [[Infinity, Infinity], 0];
    const move = (/** @type {Point} */ [x, y]) => {
      hand.carry([x + offset[0], y + offset[1]]);
      if (press.pointerType === "mouse" || Math.hypot(x - stop[0], y - stop[1]) < WOBBLE) return;
      stop = [x, y];
      hand.steady(false);
      clearTimeout(pause);
      pause = setTimeout(() => hand.steady(true), PAUSE);
    };
    const end = (/** @type {boolean} */ dragged) => {
      if (!dragged) tapped?.();
      else if (hand.touching) hand.letGo();
      else hand.carry(null);
    };
    this.#follow(press, move, end).addEventListener("abort", () => clearTimeout(pause));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { hand } = this;
    if (!hand.aim || event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ x }, steps] = [hand.aim, event.shiftKey ? STRIDE : 1];
    /** @type {Record<string, () => void>} */
    const acts = {
      arrowleft: () => hand.change({ x: x - steps * hand.grid.x, side: "left" }),
      arrowright: () => hand.change({ x: x + steps * hand.grid.x, side: "right" }),
      arrowup: () => hand.turn(steps * hand.grid.angle),
      arrowdown: () => hand.turn(-steps * hand.grid.angle),
      f: () => hand.flip(),
    };
    if (event.target === this.scene.picture && !event.shiftKey) acts.enter = acts[" "] = () => hand.letGo();
    const act = acts[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  }

  /** While an animal is held, the picture is a slider for where it goes. */
  describe() {
    const { aim, task, ghost } = this.hand;
    const { picture, labels, description = "" } = this.scene;
    for (const control of this.controls.children) control.ariaDisabled = `${!aim}`;
    this.otherEnd.hidden = !task?.slides;
    if (!aim || !task) {
      this.#dragging?.abort();
      picture.blur();
      picture.removeAttribute("tabindex");
      const none = { ariaValueMin: null, ariaValueMax: null, ariaValueNow: null, ariaValueText: null };
      Object.assign(picture, { role: "img", ariaLabel: description, ...none });
      return;
    }
    const place = task.slides
      ? `at the ${aim.side} end`
      : `at ${aim.x} cm, over the ${labels[ghost.on]?.label ?? "table"}`;
    const way = `turned ${aim.angle % 360} degrees${aim.flip ? ", flipped" : ""}`;
    Object.assign(picture, {
      role: "slider",
      tabIndex: 0,
      ariaLabel: "Aim. Left and right move, up and down turn, F flips, Enter lets go",
      ariaValueMin: task.reach[0],
      ariaValueMax: task.reach[1],
      ariaValueNow: aim.x,
      ariaValueText: `${aim.animal} ${place}, ${way}. ${this.remark}`.trim(),
    });
  }

  /** @param {PointerEvent} press A tap only ever aims, so that one that misses costs nothing. */
  #press(press) {
    const { hand } = this;
    const [target, pose] = [/** @type {Element} */ (press.target), hand.pose];
    if (!hand.aim || !pose || press.button || !press.isPrimary || target.closest("button, .wo-st-foot"))
      return;
    const [x, y] = this.scene.toTable(press);
    const aimHere = () => hand.moveTo(x);
    if (target.closest(".wo-st-knob")) {
      const turnTo = (/** @type {Point} */ [u, v]) => {
        const turn = (Math.atan2(v - pose.y, u - pose.x) * 180) / Math.PI - (hand.aim?.angle ?? 0);
        hand.turn(turn - 360 * Math.round(turn / 360));
      };
      this.#follow(press, turnTo);
    } else if (target.closest(".wo-st-held")) this.carry(press, [pose.x - x, pose.y - y], aimHere);
    else {
      const aimAlong = (/** @type {Point} */ [u]) => hand.moveTo(u);
      this.#follow(press, aimAlong, (dragged) => dragged || aimHere(), { mayScroll: true });
    }
  }

  /** @param {WheelEvent} event Only over the animal, so that the notebook still scrolls. */
  #wheel(event) {
    if (!this.hand.aim || !(this.#dragging || /** @type {Element} */ (event.target).closest(".wo-st-held")))
      return;
    event.preventDefault();
    this.hand.turn(-Math.sign(event.deltaY) * this.hand.grid.angle);
  }

  /**
   * @param {PointerEvent} press
   * @param {(point: Point) => void} move
   * @param {(dragged: boolean) => void} [end]
   * @param {{mayScroll?: boolean}} [options] If so, only a movement sideways is a drag.
   * @returns {AbortSignal} Says when it is over.
   */
  #follow(press, move, end, { mayScroll = false } = {}) {
    const { element, picture } = this.scene;
    // Otherwise the press would select text, and JupyterLab would take the focus for its cell.
    press.preventDefault();
    picture.focus({ preventScroll: true, focusVisible: false });
    element.setPointerCapture(press.pointerId);
    this.#dragging?.abort();
    this.#dragging = new AbortController();
    this.#mayScroll = mayScroll;
    const { signal } = this.#dragging;
    signal.onabort = () => {
      this.#dragging = null;
    };
    let dragged = false;
    const on = (
      /** @type {`pointer${"move" | "up" | "cancel"}`} */ type,
      /** @type {(event: PointerEvent) => void} */ act,
    ) =>
      element.addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), {
        signal,
      });
    on("pointermove", (event) => {
      const [across, up] = [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);
      dragged ||= Math.hypot(across, up) > TAP && (across > up || !mayScroll);
      if (dragged) move(this.scene.toTable(event));
    });
    on("pointerup", () => {
      this.#dragging?.abort();
      end?.(dragged);
    });
    on("pointercancel", () => {
      this.#dragging?.abort();
      this.hand.carry(null);
    });
    return signal;
  }
}
