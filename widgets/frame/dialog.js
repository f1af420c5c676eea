// A sheet in the middle of the window. The browser keeps Tab inside it, and shuts it on Escape.

/** @import { Child } from "./dom.js" */
import { html, tool } from "./dom.js";

/**
 * @param {HTMLElement} covered The part of the widget that waits meanwhile.
 * @param {string} title
 * @param {Child[]} content
 * @param {() => void} [closed]
 * @returns {() => void} Closes it.
 */
export function openDialog(covered, title, content, closed) {
  const close = () => {
    if (!dialog.parentNode) return;
    dialog.close();
    dialog.replaceWith(...dialog.querySelectorAll(".wo-notices"));
    closed?.();
  };
  const heading = html("div", { class: "wo-heading" }, html("b", {}, title), tool("no", "Close", close));
  const body = html("div", { class: "wo-dialog-body wo-scrolls", tabindex: 0 }, ...content);
  const attributes = { class: "wo-dialog", "aria-label": title, tabindex: -1, onclose: close };
  const dialog = html("dialog", attributes, heading, body);
  // Outside the dialog they could be neither read nor dismissed.
  dialog.prepend(...(covered.closest(".wo")?.querySelectorAll(".wo-notices") ?? []));
  covered.after(dialog);
  dialog.showModal();
  dialog.focus();
  return close;
}
