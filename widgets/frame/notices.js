// What a widget has to say over its own content: an error, a warning, or that Python is not answering.

import { button, fill, html } from "./dom.js";
import { viewOf } from "./room.js";

export class Notices {
  #error = html("div", { class: "wo-error", role: "alert", hidden: true });
  #warning = html("div", { class: "wo-warning", role: "alert", hidden: true });
  #absence = html("p", { class: "wo-absence", hidden: true });
  #element = html("div", { class: "wo-notices" }, this.#error, this.#warning, this.#absence);

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(this.#element);
    document.addEventListener("scroll", this.#keepInView, true);
  }

  /**
   * @param {string} text "" for none.
   * @param {() => void} dismiss
   */
  error(text, dismiss) {
    this.#show(this.#error, text, html("p", {}, text), button({}, dismiss, "OK"));
  }

  /** @param {string} text */
  warning(text) {
    const dismiss = () => this.warning("");
    this.#show(this.#warning, text, html("p", {}, text), button({}, dismiss, "OK"));
  }

  /** @param {string} text */
  absence(text) {
    this.#show(this.#absence, text, text);
  }

  close() {
    document.removeEventListener("scroll", this.#keepInView, true);
  }

  /**
   * @param {HTMLElement} notice
   * @param {string} text
   * @param {(Node | string)[]} content
   */
  #show(notice, text, ...content) {
    notice.hidden = !text;
    fill(notice, ...(text ? content : []));
    // Nothing outside a dialog can be pressed while it is open.
    const host = this.root.querySelector("dialog[open]") ?? this.root;
    if (this.#element.parentNode !== host) host.prepend(this.#element);
    this.#keepInView();
  }

  #keepInView = () => {
    if (!this.#element.querySelector(":scope > :not([hidden])")) return;
    const { top, height } = this.root.getBoundingClientRect();
    const scrolledPast = Math.max(viewOf(this.root).top - top, this.root.scrollTop);
    const furthest = Math.max(height, this.root.scrollHeight) - this.#element.offsetHeight;
    this.#element.style.top = `${Math.max(0, Math.min(scrolledPast, furthest))}px`;
  };
}
