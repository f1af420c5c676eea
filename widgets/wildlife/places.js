// The places at the end.

/** @import { Art } from "./art.js" */
import { html } from "../frame/dom.js";

/**
 * @param {Art} art
 * @param {{places: {place: string, zoo: string, player: string, score: string, first: boolean}[],
 *   notes: string[]}} ending
 */
export function podium(art, { places, notes }) {
  const lines = places.map(({ place, zoo, player, score, first }) =>
    html(
      "li",
      { class: first && "wl-first" },
      html("b", {}, place),
      art.icon(`zoo:${zoo}`),
      html("span", {}, html("b", {}, player), html("small", {}, score)),
      first && art.icon("symbol:trophy"),
    ),
  );
  return html(
    "div",
    { class: "wl-sheet wl-podium" },
    html("ol", { "aria-label": "Places" }, ...lines),
    ...notes.map((note) => html("p", {}, html("small", {}, note))),
  );
}
