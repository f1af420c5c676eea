// The bar where the table reads what just happened, and answers with a few big buttons.

/** @import { Child } from "./dom.js" */
/** @import { Button, Stage } from "./types.js" */
import { Dice } from "./dice.js";
import { fill, html, icon } from "./dom.js";

export class PromptBar {
  #face = html("div", { class: "wo-face" });
  #sentence = html("p", { class: "wo-sentence" });
  #question = html("p", { class: "wo-question" });
  #note = html("p", { class: "wo-note" });
  #answers = html("div", { class: "wo-answers" });
  /** @type {EventTarget | null} */
  #lastRead = null;
  #asked = "";

  /**
   * @param {Stage} stage
   * @param {(text: string) => void} read Reads a label aloud, if that is switched on.
   */
  constructor(stage, read) {
    this.stage = stage;
    this.read = read;
    this.dice = new Dice(stage.face);
    const words = html("div", { class: "wo-words" }, this.#sentence, this.#question, this.#note);
    this.element = html(
      "div",
      { class: "wo-prompt", role: "group", "aria-label": "What to do", tabindex: -1 },
      ...[this.#face, this.dice.element, words, this.#answers],
    );
  }

  /** @param {string} name */
  picture(name) {
    return name ? (this.stage.icon(name) ?? icon(name)) : null;
  }

  /** @param {string} text */
  tell(text) {
    this.#sentence.textContent = text;
  }

  /**
   * @param {Partial<Button>} answer
   * @param {() => void} act
   */
  button({ label = "", icon = "", detail = "", primary = false, points_at = "" }, act) {
    const point = () => this.stage.point?.(points_at);
    const leave = () => this.stage.point?.("");
    const attributes = {
      class: primary ? "wo-button wo-primary" : "wo-button",
      onpointerenter: point,
      onpointermove: (/** @type {PointerEvent} */ event) => {
        if (event.currentTarget !== this.#lastRead) this.read(`${label}. ${detail}`);
        this.#lastRead = event.currentTarget;
      },
      onpointerleave: leave,
      onfocus: point,
      onblur: leave,
    };
    const words = html("span", {}, label, detail && html("small", {}, detail));
    // The table raises the guard itself, and not while the bots are being stepped through.
    return html("button", { ...attributes, type: "button", onclick: act }, this.picture(icon), words);
  }

  /**
   * @param {{text: string, icon: string, instead?: string}} prompt
   * @param {Child[]} answers
   * @param {boolean} [offerFocus]
   */
  ask({ text, icon, instead = "" }, answers, offerFocus = true) {
    this.clear();
    this.#asked = text;
    this.say(instead);
    fill(this.#face, this.picture(icon));
    fill(this.#answers, ...answers);
    if (!offerFocus || document.activeElement !== this.element) return;
    // With no main answer the bar keeps the focus, so that Enter picks nothing.
    const main = this.#answers.querySelector(".wo-primary:enabled");
    if (main instanceof HTMLElement) main.focus({ preventScroll: true });
  }

  /** @param {string} text In place of the question, or "" for the question itself. */
  say(text) {
    this.#question.textContent = text || this.#asked;
  }

  /** Takes the question away. The bar holds on to the focus, for the next one. */
  clear() {
    if (this.#answers.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.stage.point?.("");
    for (const part of [this.#question, this.#note, this.#answers]) fill(part);
  }

  /**
   * @param {string} text
   * @param {number | null} [marked] The button that it recommends.
   */
  note(text, marked = null) {
    this.#note.textContent = text;
    if (marked !== null)
      this.#answers.querySelectorAll(":scope > button")[marked]?.classList.add("wo-hinted");
  }
}
