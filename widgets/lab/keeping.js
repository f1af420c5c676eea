// A copy of the lab's work in the browser (views/lab/keeping.py), for when the kernel is gone.

/** @import { Link } from "../frame/link.js" */
/** @import { Stored } from "../frame/store.js" */
import { button, fill, icon } from "../frame/dom.js";
import { Store } from "../frame/store.js";

const RESUME = "Resume my work";

export class Keeper {
  /** Offers what an earlier lab left, for as long as it has not been taken up. */
  offer = button({ class: "wo-button lab-resume", hidden: true }, () => this.#resume());
  #link;
  #store;
  /** @type {Stored | undefined} */
  #left;

  /** @param {Link} link */
  constructor(link) {
    const { name, version } = link.model.get("_asked").keeping;
    this.#link = link;
    this.#store = new Store(link, `lab ${name}`, version);
    link.keepPrefs(`lab ${name}`);
    link.on("change:_kept", () => this.#write());
    link.on("change:_prefs", () => this.#showOffer(false));
    this.#write();
    this.#left = this.#store.earlier();
    this.#showOffer(false);
    // In a notebook a new lab comes from running its cell, which may well be meant to start afresh.
    if (!this.offer.hidden && !link.model.get("_scope").notebook && cameBack()) this.#resume();
  }

  /** @param {string} [replaces] */
  #write(replaces) {
    const kept = this.#link.model.get("_kept");
    if (kept.length) this.#store.write(kept, { replaces });
  }

  /** @param {boolean} busy */
  #showOffer(busy) {
    this.offer.hidden = !this.#left || this.#link.pref("resumed") === this.#link.id;
    this.offer.disabled = busy;
    fill(this.offer, icon("undo"), busy ? "Resuming…" : RESUME);
  }

  #resume() {
    const [link, left] = [this.#link, this.#left];
    if (!left) return;
    this.#showOffer(true);
    const found = (/** @type {{done: boolean}} */ { done }) => {
      if (!done) return;
      this.#write(left.id);
      link.setPref("resumed", link.id);
    };
    link.study("resume", { kept: left.data }, found, () => this.#showOffer(false));
  }
}

/** Whether this page was reloaded, or reached by Back or Forward. */
function cameBack() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}
