// Counting a double click, a drumming finger or a held key once, so that it cannot answer the next question.
//
// Only a press that repeats the last one is held back. One at another spot, or after another key, is meant.

import { ANSWERED, html } from "./dom.js";

/** Presses fewer milliseconds apart than this are one run. It is the usual limit of a double click. */
const GAP = 500;

/** Presses fewer pixels apart than this are at one spot. */
const REACH = 28;

export class Guard {
  /** While the guard is up, this lies over the spot and takes its presses. */
  #shield = html("div", { class: "wo-shield", onmousedown: (event) => event.preventDefault() });
  /** @type {{time: number, path?: EventTarget[], key?: string, x?: number, y?: number}} */
  #last = { time: -GAP };
  #timer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("pointerdown", this.#pointed, true);
    root.addEventListener("pointerup", this.#pointed, true);
    root.addEventListener("keydown", this.#keyed, true);
    root.addEventListener(ANSWERED, () => this.raise());
  }

  /**
   * For when the last press, if it came again, would mean something else.
   * @param {Element[]} areas If any are given, only a press in one of them is held back.
   */
  raise(...areas) {
    const { time, x, y, path = [] } = this.#last;
    if (areas.length > 0 && ![this.#shield, ...areas].some((area) => path.includes(area))) return;
    const left = time + GAP - performance.now();
    if (left <= 0) return;
    const host = this.root.querySelector("dialog[open]") ?? this.root;
    if (this.#shield.parentNode !== host) host.append(this.#shield);
    const box = this.#shield.getBoundingClientRect();
    this.#shield.style.clipPath =
      x === undefined || y === undefined
        ? "circle(0)"
        : `circle(${REACH}px at ${x - box.x}px ${y - box.y}px)`;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#shield.remove(), left);
  }

  #pointed = (/** @type {PointerEvent} */ event) => {
    this.#last = { time: performance.now(), path: event.composedPath(), x: event.clientX, y: event.clientY };
    if (event.target === this.#shield) this.raise();
    else this.#shield.remove();
  };

  #keyed = (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, target } = event;
    const typing = target instanceof Element && target.matches(key === " " ? ":read-write" : "textarea");
    const presses = (key === "Enter" || key === " ") && !typing;
    const again = repeat || (this.#shield.isConnected && key === this.#last.key);
    this.#last = presses ? { time: performance.now(), path: event.composedPath(), key } : { time: -GAP };
    if (presses && again) {
      event.preventDefault();
      event.stopPropagation();
      this.raise();
    } else this.#shield.remove();
  };
}
