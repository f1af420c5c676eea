// Keeping the sandbox's pile or the sketchpad's drawings in the browser (views/stacking/records.py).

/** @import { Link } from "../frame/link.js" */
import { Store } from "../frame/store.js";

export class Keeper {
  #started;
  /** The record that this widget carries on from. @type {string | undefined} */
  #replaces;

  /**
   * @param {Link} link
   * @param {string} name
   */
  constructor(link, name) {
    this.store = new Store(link, name, link.model.get("_shown").record.version);
    this.#started = this.store.records().some(({ id }) => id === link.id);
    /** What an earlier widget left, unless this one has work of its own. */
    this.earlier = this.#started ? undefined : this.store.earlier();
    // A record that Python could not open stays where it is.
    link.on("msg:custom", ({ type }) => {
      if (type === "failed") this.#replaces = undefined;
    });
  }

  /** Someone has done something here, so from now on there is work to keep. */
  start() {
    this.#started = true;
  }

  /** The earlier record, for Python. */
  resume() {
    this.#replaces = this.earlier?.id;
    return this.earlier?.data;
  }

  /** @param {unknown} record */
  keep(record) {
    if (this.#started) this.store.write(record, { replaces: this.#replaces });
  }
}
