// Cards that are turned over on the map.

/** @import { Art } from "./art.js" */
import { html } from "../frame/dom.js";

/**
 * @param {Art} art
 * @param {{animals?: string[], icon?: string, title?: string, text?: string, instruction?: string}} shown
 */
export function cardsOnShow(art, { animals = [], icon = "", title, text, instruction }) {
  const words = [html("b", {}, title), html("span", {}, text), html("b", {}, instruction)];
  return html(
    "div",
    { class: "wl-show", "aria-hidden": true },
    title && html("span", { class: "wl-card wl-chance-card" }, art.icon(icon), ...words),
    ...animals.map((name) => art.card(name)),
  );
}
