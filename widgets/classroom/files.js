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
      fill(content, ...parts(reading, correct));
      if (!isOpen) openDialog(covered, `How ${reading.name} is read`, [content]);
      isOpen = true;
    });
  correct({});
}

/**
 * @param {Reading} reading
 * @param {(correction: object) => void} correct
 */
function parts(reading, correct) {
  const { question, is_here, options, columns, has_more, unclear, meanings, mark, result, is_read } = reading;
  const roles = columns.map(({ role }) => role);
  const column = (/** @type {Reading["columns"][number]} */ own, /** @type {number} */ place) => {
    const choose = (/** @type {number} */ role) => correct({ roles: roles.with(place, role) });
    const attributes = {
      "aria-label": `Column ${own.title} holds`,
      class: !is_read && !own.role && "class-unknown",
    };
    const cells = [...own.cells.map((cell) => cell.slice(0, 20) || "–"), ...(has_more ? ["…"] : [])];
    return html(
      "li",
      {},
      html("span", {}, html("b", {}, own.heading || `Column ${own.title}`), html("br"), cells.join(" · ")),
      select([...options.entries()], own.role, choose, attributes),
    );
  };
  /** @type {[string | null, string][]} */
  const marks = mark ? meanings : [[null, "?"], ...meanings];
  const [outcome, ...notes] = result;
  return [
    html("p", {}, "It is taken to be about: ", html("b", {}, question)),
    !is_here &&
      button({}, () => correct({ is_of_this_question: true }), "It is about the question on screen"),
    html("p", { class: is_read ? "class-read" : "class-problem", role: "status" }, outcome),
    Boolean(unclear) &&
      html(
        "label",
        { class: "wo-row" },
        `“${unclear}” means`,
        select(marks, mark, (other) => correct({ mark: other })),
      ),
    columns.length > 0 && html("p", {}, "What does each column hold?"),
    html("ul", { class: "class-columns" }, ...columns.map(column)),
    ...notes.map((note) => html("p", {}, note)),
  ];
}
