// The files that were handed in, and a dialog that shows how a sheet was read and lets it be corrected.

/** @import { Link } from "../frame/link.js" */
/** @import { HandIn, Reading } from "./types.js" */
import { openDialog } from "../frame/dialog.js";
import { button, fill, html, select } from "../frame/dom.js";

/**
 * One line of the list of files.
 * @param {Link} link
 * @param {HandIn} file
 * @param {() => void} check
 */
export function fileItem(link, { id, name, holds, is_removed, can_check }, check) {
  const decide = (/** @type {boolean | null} */ count) => () => link.send("decide", { ids: [id], count });
  const act = (/** @type {string} */ label, /** @type {() => void} */ deed) =>
    button({ class: "wo-button class-small", "aria-label": `${label} the file ${name}` }, deed, label);
  return html(
    "li",
    { class: is_removed && "class-gone" },
    html("span", {}, html("b", {}, html("bdi", {}, name)), " ", is_removed ? "left out" : holds),
    !is_removed && can_check && act("Check", check),
    is_removed ? act("Put back", decide(null)) : act("Remove", decide(false)),
  );
}

/**
 * @param {Link} link
 * @param {HTMLElement} covered
 * @param {string} id Of the sheet's hand-in.
 */
export function checkSheet(link, covered, id) {
  const content = html("div", { class: "class-reading" });
  let isOpen = false;
  const correct = (/** @type {object} */ correction) =>
    link.study("check", { id, ...correction }, (/** @type {Reading} */ reading) => {
      const scrolled = content.querySelector(".class-sheet")?.scrollLeft ?? 0;
      fill(content, ...parts(reading, correct));
      if (!isOpen) openDialog(covered, `How ${reading.name} is read`, [content]);
      isOpen = true;
      content.querySelector(".class-sheet")?.scrollTo(scrolled, 0);
    });
  correct({});
}

/**
 * @param {Reading} reading
 * @param {(correction: object) => void} correct
 */
function parts(
  { question, is_here, options, columns, more, unclear, meanings, mark, result, is_read },
  correct,
) {
  const roles = columns.map(({ role }) => role);
  const choice = (/** @type {Reading["columns"][number]} */ { title, role }, /** @type {number} */ place) => {
    const choose = (/** @type {number} */ other) => correct({ roles: roles.with(place, other) });
    const attributes = { "aria-label": `Column ${title} holds`, class: role === 0 && "class-unknown" };
    return html("td", {}, select([...options.entries()], role, choose, attributes));
  };
  const rows = (columns[0]?.cells ?? []).map((_, row) =>
    html("tr", {}, ...columns.map(({ cells }) => html("td", {}, cells[row]))),
  );
  const table = html(
    "table",
    {},
    html("tr", {}, ...columns.map(choice)),
    html("tr", {}, ...columns.map(({ heading }) => html(heading ? "th" : "td", {}, heading))),
    ...rows,
  );
  /** @type {[string | null, string][]} */
  const marks = mark ? meanings : [[null, "?"], ...meanings];
  const [outcome, ...notes] = result;
  return [
    html("p", {}, "It is taken to be about: ", html("b", {}, question)),
    !is_here &&
      button({}, () => correct({ is_of_this_question: true }), "It is about the question on screen"),
    columns.length > 0 && html("p", {}, "Above each column, choose what it holds."),
    html("div", { class: "class-sheet" }, table),
    more > 0 && html("small", {}, `And ${more} more row${more > 1 ? "s" : ""}.`),
    Boolean(unclear) &&
      html(
        "label",
        { class: "wo-row" },
        `“${unclear}” means`,
        select(marks, mark, (other) => correct({ mark: other })),
      ),
    html("p", { class: is_read ? "class-read" : "class-problem", role: "status" }, outcome),
    ...notes.map((note) => html("p", {}, note)),
  ];
}
