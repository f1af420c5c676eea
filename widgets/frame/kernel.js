// Whether Python is there and answering.

/** @import { AnyModel } from "@anywidget/types" */

/** Milliseconds that a message may go unanswered before the widget says so. */
const PATIENCE = 3000;

const BUSY = "Waiting for Python. Is a cell still running?";
const CUT_OFF = "The connection to Python is lost. Trying to get it back…";
const GONE = "Python has stopped or restarted. Run this cell again or, if there is no cell, reload the page.";

export class Kernel {
  #gone = false;
  #timer = 0;
  #said = "";
  /** JupyterLab's and Voilà's connection. Other front ends have none. @type {any} */
  #connection;

  /**
   * @param {AnyModel<any>} model
   * @param {(news: string) => void} say Called with "" when all is well again.
   */
  constructor(model, say) {
    this.model = model;
    this.say = say;
    if (!model.widget_manager) return;
    this.#connection = /** @type {any} */ (model.widget_manager).kernel;
    this.#connection?.statusChanged?.connect(this.#statusChanged);
    this.#connection?.disposed?.connect(this.#lose);
    // Backbone's `set` returns Jupyter's own model, which anywidget hides.
    const jupyters = /** @type {any} */ (model).set({});
    if (jupyters?.comm_live === false || jupyters?.comm?.jsServicesComm?.isDisposed) this.#lose();
  }

  get connected() {
    return !this.#gone && (this.#connection?.connectionStatus ?? "connected") === "connected";
  }

  /** @param {object} message */
  send(message) {
    if (this.#gone) return;
    // Only Jupyter takes these callbacks. In their place marimo wants a function.
    if (!this.#connection) return this.model.send(message);
    this.#timer ||= setTimeout(() => this.#tell(this.connected ? BUSY : CUT_OFF), PATIENCE);
    const status = (/** @type {any} */ { content }) => content.execution_state === "idle" && this.heard();
    this.model.send(message, { iopub: { status } });
  }

  /**
   * Changes a trait, here and in Python.
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    this.model.set(name, value);
    if (!this.#gone) this.model.save_changes();
  }

  /** Notes that Python has answered. */
  heard() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#gone) this.#tell("");
  }

  close() {
    clearTimeout(this.#timer);
    this.#connection?.statusChanged?.disconnect(this.#statusChanged);
    this.#connection?.disposed?.disconnect(this.#lose);
  }

  #statusChanged = (/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) this.#lose();
  };

  #lose = () => {
    this.#gone = true;
    this.close();
    this.#tell(GONE);
  };

  /** @param {string} news */
  #tell(news) {
    if (news !== this.#said) this.say(news);
    this.#said = news;
  }
}
