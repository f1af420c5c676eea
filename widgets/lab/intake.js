// Getting the class's work in: files from the teacher's computer, and tallies typed on screen.

/** @import { Link } from "../frame/link.js" */
/** @import { ClassAsked } from "./types.js" */
import { plain } from "../frame/chart.js";
import { html, icon } from "../frame/dom.js";
import { form } from "./common.js";

/** Jupyter's server drops a message of over 10 MB, and a file grows by a third on the way. */
const BYTES_A_MESSAGE = 3_000_000;

/**
 * Sends files to Python, a batch at a time.
 * @param {Link} link
 * @param {File[]} files
 */
export async function upload(link, files) {
  const { limits } = /** @type {ClassAsked} */ (link.model.get("_asked"));
  if (files.length > limits.files)
    return link.complain(`At most ${plain(limits.files)} files can be pooled at once.`);
  /** @type {{name: string, data: string | null}[]} */
  let batch = [];
  let bytes = 0;
  const send = async () => {
    await new Promise((done) =>
      link.study(
        "files",
        { files: batch },
        () => {},
        () => done(null),
      ),
    );
    [batch, bytes] = [[], 0];
  };
  // Runs go first, since they say which experiment the tallies are of.
  const isSheet = (/** @type {File} */ file) => Number(!/\.json$/i.test(file.name));
  for (const file of files.toSorted((a, b) => isSheet(a) - isSheet(b))) {
    // One byte past the limit is enough for Python to say what is wrong with the file.
    const data = await contents(file.size > limits.bytes ? file.slice(0, limits.bytes + 1) : file);
    batch.push({ name: file.name, data });
    bytes += data?.length ?? 0;
    if (bytes > BYTES_A_MESSAGE) await send();
  }
  if (batch.length) await send();
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>} In base 64.
 */
function contents(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(reader.error ? null : (`${reader.result}`.split(",").at(-1) ?? "").replace(/^data:$/, ""));
    reader.readAsDataURL(file);
  });
}

/**
 * A form for one learner's real trials: a counter for each outcome, or else a list of results.
 * @param {Link} link
 * @param {ClassAsked} asked
 */
export function tallyForm(link, { counters, label, limits, revision }) {
  const name = html("input", { required: true, maxlength: limits.name, autocomplete: "off" });
  const results = html("input", { required: true, placeholder: "3 1 4 1 5", autocomplete: "off" });
  const boxes = counters.map((outcome) =>
    html("input", { type: "number", min: 0, placeholder: 0, "aria-label": `Count of ${outcome}` }),
  );
  const counter = (/** @type {string} */ outcome, /** @type {number} */ n) => {
    const onclick = () => boxes[n].stepUp();
    const attributes = {
      type: "button",
      class: "wo-button",
      "aria-label": `One more ${outcome}`,
      tabindex: -1,
      onclick,
    };
    return html("span", { class: "lab-counter" }, html("button", attributes, outcome), boxes[n]);
  };
  const send = () => {
    const counts = Object.fromEntries(counters.map((outcome, n) => [outcome, Number(boxes[n].value)]));
    link.study("tally", { learner: name.value, counts, results: results.value, revision }, () => {
      sheet.reset();
      name.focus();
    });
  };
  const sheet = form(
    { class: "lab-tally", "aria-label": "A tally", hidden: true },
    send,
    html("label", {}, "Name", name),
    ...counters.map(counter),
    !counters.length &&
      html("label", { class: "lab-results" }, `Each trial's ${label}, with spaces between`, results),
    html("button", { class: "wo-button wo-primary" }, icon("plus"), "Add"),
    counters.length > 0 && html("small", {}, "Type each count, or tap an outcome every time it comes."),
  );
  return sheet;
}
