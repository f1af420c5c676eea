// The runs made before this one. Any of them can be revealed, or put back on the bench.

/** @import { Link } from "../frame/link.js" */
/** @import { Earlier, Shown } from "./types.js" */
import { html, refill, tool } from "../frame/dom.js";
import { key } from "./common.js";

export class EarlierRuns {
  #beside = html("div", { class: "wo-row lab-key" });
  #older = html("div", { class: "lab-key" });
  #count = html("summary");
  #drawer = html("details", {}, this.#count, this.#older);
  element = html("div", { class: "lab-earlier-runs" }, this.#beside, this.#drawer);
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {Shown} shown */
  show({ earlier, older, revision }) {
    const facts = (/** @type {Earlier[]} */ runs) => [
      revision,
      runs.map((run) => [run.number, describe(run)]),
    ];
    refill(this.#beside, facts(earlier), () => [
      ...earlier.map((run, age) =>
        this.#row(run, key(`lab-earlier lab-age-${age}`, describe(run)), revision),
      ),
      earlier.length > 0 && tool("no", "Clear earlier runs", () => this.#link.send("clear")),
    ]);
    refill(this.#older, facts(older), () =>
      older.map((run) => this.#row(run, html("span", {}, describe(run)), revision)),
    );
    this.#count.textContent = `Runs that are off the charts (${older.length})`;
    this.#drawer.hidden = !older.length;
  }

  /**
   * @param {Earlier} run
   * @param {Element} words
   * @param {number} revision
   */
  #row({ name, number, can_reveal }, words, revision) {
    const send = (/** @type {string} */ type) => () => {
      this.#link.guard.raise();
      this.#link.send(type, { number, revision });
    };
    return html(
      "div",
      { class: "wo-row" },
      words,
      html(
        "div",
        {},
        can_reveal && tool("inspect", "Reveal it", send("reveal"), { "aria-label": `Reveal it: ${name}` }),
        tool("back", "Go back to it", send("go_back"), { "aria-label": `Go back to it: ${name}` }),
      ),
    );
  }
}

/** @param {Earlier} run */
function describe({ name, estimate, guess_text, exact_text }) {
  const notes = [estimate?.basis, guess_text && `guess: ${guess_text}`, exact_text && `exact: ${exact_text}`];
  return `${name} → ${estimate?.text} (${notes.filter(Boolean).join("; ")})`;
}
