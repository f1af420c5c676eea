// The latest payments.

/** @import { Art } from "./art.js" */
import { html } from "../frame/dom.js";

/**
 * @param {Art} art
 * @param {{zoos: [string, string][], lines: {text: string, cells: [string, string][]}[]}} ledger
 */
export function ledgerTable(art, { zoos, lines }) {
  if (lines.length === 0) return html("p", {}, "No money has changed hands yet.");
  const heads = zoos.map(([key, player]) =>
    html("th", { scope: "col" }, html("span", { class: "wl-fact" }, art.icon(`zoo:${key}`), player)),
  );
  const rows = lines.map(({ text, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, text),
      ...cells.map(([change, left]) =>
        html("td", { class: !change && "wl-unchanged" }, html("b", {}, change), " ", html("small", {}, left)),
      ),
    ),
  );
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "The latest payments, and what was left"),
    ...heads,
  );
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
}
