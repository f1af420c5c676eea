// The card on which a guess is typed, read back, and locked in.

/** @import { Link } from "../frame/link.js" */
/** @import { Asked, Read, Shown } from "./types.js" */
import { button, fill, html, select, tool } from "../frame/dom.js";
import { form, reading, swap } from "./common.js";

export class Guess {
  element = html("div");
  #link;
  #asked;
  #box;
  #form;
  #readAs = html("div", { class: "lab-read-as", "aria-live": "polite" });
  #said = "";

  /**
   * @param {Link} link
   * @param {Asked} asked
   */
  constructor(link, asked) {
    this.#link = link;
    this.#asked = asked;
    const draft = link.pref("draft");
    const typed = draft?.about === asked.text ? draft.typed : "";
    const attributes = { "aria-label": "Your guess", required: true };
    if (asked.secret) {
      const options = ["Choose…", ...asked.secret.guesses].map(
        (words) => /** @type {[any, string]} */ ([words, words]),
      );
      this.#box = select(options, typed, () => this.#keepDraft(), attributes);
      this.#box.options[0].value = "";
    } else {
      const placeholder = asked.kind === "chance" ? "% or 1/4" : "a number";
      const oninput = () => this.#changed();
      this.#box = html("input", { ...attributes, placeholder, maxlength: 40, autocomplete: "off", oninput });
      this.#box.value = typed;
      if (typed) this.#read(false);
    }
    this.#form = form(
      { class: "lab-guessing" },
      () =>
        this.#box instanceof HTMLSelectElement ? this.#lock(this.#box.selectedIndex - 1) : this.#read(true),
      this.#box,
      html("button", { class: "wo-button" }, "Lock in"),
      asked.kind === "chance" && !asked.secret && this.#slider(),
      this.#readAs,
    );
  }

  /** @param {Shown} shown */
  show({ guess_text, guess_verdict, guess_note, guess_is_open, revealed }) {
    const said = JSON.stringify([guess_text, guess_verdict, guess_note, guess_is_open, revealed]);
    if (said === this.#said) return;
    this.#said = said;
    if (guess_text) {
      const change = guess_is_open ? [tool("undo", "Change", () => this.#send(null))] : [];
      swap(this.element, ...reading(guess_text, guess_verdict, guess_note), ...change);
    } else swap(this.element, revealed ? html("p", {}, "No guess was made.") : this.#form);
  }

  #slider() {
    const oninput = () => {
      this.#box.value = `${slider.value}%`;
      this.#changed();
    };
    const slider = html("input", {
      type: "range",
      "aria-label": "Your guess, in percent",
      value: 50,
      oninput,
    });
    return slider;
  }

  #changed() {
    this.#keepDraft();
    this.#read(false);
  }

  #keepDraft() {
    this.#link.setPref("draft", { about: this.#asked.text, typed: this.#box.value });
  }

  /**
   * Says how the guess is read. Half a guess is no mistake, so a problem waits for Lock in.
   * @param {boolean} thenLock
   */
  #read(thenLock) {
    const typed = this.#box.value;
    this.#link.study("read", { typed }, (/** @type {Read} */ { readings, problem }) => {
      this.#link.drop("read");
      if (readings.length > 1 && !thenLock) {
        fill(this.#readAs, html("span", {}, `${readings.map(([, words]) => words).join(" or ")}?`));
      } else if (readings.length > 1) {
        const either = readings.map(([text, words]) => button({}, () => this.#lock(text), words));
        fill(this.#readAs, html("span", {}, "Which do you mean?"), ...either);
      } else if (readings.length) {
        fill(this.#readAs, html("span", {}, "That is ", html("b", {}, readings[0][1])));
        if (thenLock) this.#lock(typed);
      } else fill(this.#readAs, thenLock && html("span", { class: "lab-problem" }, problem));
    });
  }

  /** @param {string | number} guess */
  #lock(guess) {
    this.#link.setPref("draft", null);
    // Change takes the place of this button, and must not catch the second half of a double click.
    this.#link.guard.raise();
    this.#send(guess);
  }

  /** @param {string | number | null} guess */
  #send(guess) {
    this.#link.send("guess", { guess, revision: this.#asked.revision });
  }
}
