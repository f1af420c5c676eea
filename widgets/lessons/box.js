// A lesson's prediction or exercise (views/lesson_boxes.py).

/** @import { AnyModel } from "@anywidget/types" */
import { button, html, uniqueName } from "../frame/dom.js";
import { Link } from "../frame/link.js";

/**
 * @typedef {{kind: "prediction" | "exercise", title: string, question: string, options: string[],
 *   example: string, longest: number}} Asked
 * @typedef {{answer?: string, reply?: string, right?: boolean, stuck?: boolean, locked?: boolean}} Shown
 * @typedef {{parts: HTMLElement[], show: (shown: Shown) => void}} Controls
 */

/**
 * A button for each option. The one that was picked stays pressed.
 * @param {Link} link
 * @param {Asked} asked
 * @returns {Controls}
 */
function picking(link, { options }) {
  const parts = options.map((answer) => button({}, () => link.send("answer", { answer }), answer));
  const show = (/** @type {Shown} */ { answer, locked = false }) => {
    parts.forEach((part, n) => {
      part.setAttribute("aria-pressed", `${options[n] === answer}`);
      part.setAttribute("aria-disabled", `${locked && options[n] !== answer}`);
    });
  };
  return { parts, show };
}

/**
 * A place to type. Only Enter or the button hands the answer in: leaving the box does not.
 * @param {Link} link
 * @param {Asked} asked
 * @returns {Controls}
 */
function typing(link, { kind, example, longest }) {
  const handIn = () => link.send("answer", { answer: box.value });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The lessons teach Shift+Enter. It hands in what is new, and otherwise goes on to the next cell.
    const isNew = box.value.trim() !== (link.model.get("_shown").answer ?? "");
    if (event.shiftKey && !isNew) return;
    event.preventDefault();
    handIn();
  };
  const box = html("input", {
    type: "text",
    value: link.pref("typed"),
    placeholder: example,
    maxlength: longest,
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => link.setPref("typed", box.value),
    onkeydown,
  });
  const act = button({}, handIn, kind === "prediction" ? "Lock it in" : "Check");
  const show = (/** @type {Shown} */ { answer = "", locked = false }) => {
    if (locked) box.value = answer;
    box.readOnly = locked;
    act.setAttribute("aria-disabled", `${locked}`);
  };
  return { parts: [html("label", {}, "Your answer", box), act], show };
}

export default {
  /** @param {{model: AnyModel<any>, el: HTMLElement}} view */
  render({ model, el }) {
    const link = new Link(model, el);
    /** @type {Asked} */
    const asked = model.get("_asked");
    const controls = (asked.options.length ? picking : typing)(link, asked);
    const question = html("p", { id: uniqueName() }, html("b", {}, asked.title), ` ${asked.question}`);
    const reply = html("p", { class: "wo-reply", "aria-live": "polite" });
    const help = button({}, () => link.send("help"), "Show me how");
    const row = html("div", { class: "wo-row" }, ...controls.parts);
    const group = { class: `wo-ask wo-${asked.kind}`, role: "group", "aria-labelledby": question.id };
    link.root.append(html("div", group, question, row, reply, help));

    const show = () => {
      /** @type {Shown} */
      const shown = model.get("_shown");
      controls.show(shown);
      reply.textContent = shown.reply ?? "";
      reply.classList.toggle("wo-right", Boolean(shown.right));
      help.hidden = !shown.stuck;
    };
    link.on("change:_shown", show);
    show();
    return () => link.close();
  },
};
