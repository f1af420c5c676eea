// The animals to choose from, as big buttons along the front of the table.

/** @import { Figures } from "./types.js" */
import { html, refill } from "../frame/dom.js";
import { portrait } from "./figure.js";

/** @typedef {(animal: string, place: number, press: PointerEvent | null) => void} Choose */

export class Tray {
  element = html("div", { class: "wo-st-tray", role: "group", "aria-label": "Animals" });
  /** @type {HTMLButtonElement[]} */
  places = [];
  /** Whether its animals are for the hand, and not for a choice that keeps its own marks. */
  draggable = false;
  /** @type {Choose | undefined} */
  #choose;

  /** @param {Figures} figures */
  constructor(figures) {
    this.figures = figures;
  }

  /**
   * @param {string[]} animals
   * @param {{choose?: Choose, draggable?: boolean, singly?: boolean}} [options] Without `choose` they are
   *   only for looking at. Animals of a kind share a place, unless shown `singly`.
   */
  show(animals, { choose, draggable = false, singly = false } = {}) {
    refill(this.element, [animals, singly], () => {
      this.places = (singly ? animals : [...new Set(animals)]).map((animal, n) =>
        this.#place(animal, n, singly ? 1 : animals.filter((other) => other === animal).length),
      );
      return this.places;
    });
    this.#choose = choose;
    this.draggable = draggable;
    this.element.dataset.draggable = `${draggable}`;
    for (const place of this.places) {
      // A disabled button would keep the focus from the prompt, and then lose it.
      if (!choose) place.blur();
      Object.assign(place, {
        className: "wo-st-place",
        disabled: !choose,
        ariaPressed: choose ? "false" : null,
      });
    }
  }

  /** @param {string} animal */
  placeOf(animal) {
    return this.places.find((place) => place.dataset.animal === animal);
  }

  /** @param {string} animal Fades its place, if it was the last of its kind. */
  takeOut(animal) {
    const place = this.placeOf(animal);
    place?.classList.toggle("wo-st-taken", !place.querySelector("b"));
  }

  /** @param {(animal: string, place: number) => boolean} chosen */
  mark(chosen) {
    for (const [n, place] of this.places.entries())
      if (place.ariaPressed) place.ariaPressed = `${chosen(place.dataset.animal ?? "", n)}`;
  }

  /**
   * @param {string} animal
   * @param {number} n Which place it is.
   * @param {number} count
   */
  #place(animal, n, count) {
    const label = count > 1 ? `${animal}, ${count} left` : animal;
    const onpointerdown = (/** @type {PointerEvent} */ event) =>
      this.draggable && event.isPrimary && !event.button && this.#choose?.(animal, n, event);
    // A pointer has taken a draggable animal already, on its way down.
    const onclick = (/** @type {MouseEvent} */ event) =>
      !(this.draggable && event.detail) && this.#choose?.(animal, n, null);
    return html(
      "button",
      { type: "button", "data-animal": animal, "aria-label": label, title: animal, onpointerdown, onclick },
      portrait(this.figures[animal], 5.4),
      count > 1 && html("b", {}, count),
    );
  }
}
