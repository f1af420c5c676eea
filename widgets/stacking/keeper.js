// Keeping the sandbox's pile or the sketchpad's drawings in the browser (views/stacking/records.py).

/** @import { Link } from "../frame/link.js" */
/** @import { Stored } from "../frame/store.js" */
import { Store } from "../frame/store.js";

export class Keeper {
  #started;
  /** The records that this widget carries on from. @type {Stored[]} */
  #replaces = [];

  /**
   * @param {Link} link
   * @param {string} name
   */
  constructor(link, name) {
    this.store = new Store(link, name, link.model.get("_shown").record.version);
    const records = this.store.records();
    this.#started = records.some(({ id }) => id === link.id);
    /** What earlier widgets left, newest first, unless this one has work of its own. */
    this.earlier = this.#started ? [] : records;
    // A record that Python could not open stays where it is.
    link.on("msg:custom", ({ type }) => {
      if (type === "failed") this.#replaces = [];
    });
  }

  /** Someone has done something here, so from now on there is work to keep. */
  start() {
    this.#started = true;
  }

  /**
   * The data of these earlier records, for Python.
   * @param {Stored[]} records
   */
  resume(...records) {
    this.#replaces = records;
    return records.map(({ data }) => data);
  }

  /** @param {unknown} record */
  keep(record) {
    if (this.#started && this.store.write(record))
      for (const { id } of this.#replaces.splice(0)) this.store.remove(id);
  }
}
