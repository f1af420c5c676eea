// What views/classroom/ sends to the page.

/** @import { Bars, Estimate, Menu } from "../lab/types.js" */

/**
 * @typedef {object} Collecting
 * @property {number} revision
 * @property {string} name What tells this widget from another in the same notebook.
 * @property {"chance" | "mean"} kind
 * @property {string} label
 * @property {string} watched
 * @property {string[]} counters The outcomes to tally; none for a mean.
 * @property {{files: number, bytes: number, name: number}} limits
 *
 * @typedef {Menu & Collecting} Asked
 *
 * @typedef {Estimate & {name: string, id: string}} Learner
 * @typedef {{type: string, ids: string[], count?: boolean}} Remedy
 * @typedef {{id: string, name: string, holds: string, is_removed: boolean, can_check: boolean}} HandIn
 *
 * @typedef {object} Shown
 * @property {number} revision
 * @property {Learner[]} learners
 * @property {{name: string, ids: string[]}[]} removed
 * @property {Estimate | null} estimate
 * @property {string[]} pooled A result, and the lines under it.
 * @property {string[]} answer The same, once it is revealed.
 * @property {string} no_answer Why there is nothing to reveal.
 * @property {number | null} exact
 * @property {number | null} fair Each face's chance, where the question is whether a die is fair.
 * @property {number | null} guess
 * @property {string} guesses
 * @property {Bars} bars
 * @property {{text: string, remedies: [label: string, message: Remedy][]}[]} notices
 * @property {HandIn[]} files
 * @property {boolean} can_undo
 * @property {boolean} is_empty
 * @property {boolean} is_new Whether no page has yet offered Python its copy.
 * @property {string} copy The class file that the browser keeps.
 * @property {string} summary
 *
 * @typedef {object} Reading
 * @property {string} name
 * @property {string} question
 * @property {boolean} is_here Whether that is the question on screen.
 * @property {string[]} options What a column may hold.
 * @property {{heading: string, title: string, cells: string[], role: number}[]} columns
 * @property {boolean} has_more Whether the columns go on.
 * @property {string} unclear A number that has two meanings.
 * @property {[mark: string, meaning: string][]} meanings
 * @property {string | null} mark
 * @property {string[]} result
 * @property {boolean} is_read
 */

export {};
