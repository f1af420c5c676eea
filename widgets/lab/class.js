// The whole class's data (views/lab/class_data.py).

/** @import { AnyModel } from "@anywidget/types" */
/** @import { ClassAsked, ClassShown } from "./types.js" */
import { Chart } from "../frame/chart.js";
import { button, fill, html, icon, tool } from "../frame/dom.js";
import { Link } from "../frame/link.js";
import { drawBars } from "./bars.js";
import { card, downloadCsv, fullScreenTool, key, reading, swap } from "./common.js";
import { tallyForm, upload } from "./intake.js";
import { MenuBar } from "./menu.js";
import { drawScatter } from "./scatter.js";

export default {
  /** @param {{model: AnyModel<any>, el: HTMLElement}} view */
  render({ model, el }) {
    const link = new Link(model, el);
    const board = new ClassData(link);
    link.on("change:_shown", () => board.update());
    link.on("change:_asked", () => board.update());
    return () => {
      board.close();
      link.close();
    };
  },
};

class ClassData {
  #link;
  #menu;
  #question = html("p", { class: "lab-question" });
  #pooled = html("div");
  #exact = html("div");
  #tally = html("form", { hidden: true });
  #typing;
  #notices = html("ul", { class: "lab-notices", tabindex: 0, "aria-label": "Notices" });
  #bars = new Chart();
  #scatter = new Chart();
  #key = html("div", { class: "wo-row lab-key" });
  #clue = html("p", { class: "lab-notes" });
  #learners = html("ul", { class: "lab-learners", tabindex: 0, "aria-label": "Entries" });
  #revision = -1;
  /** @type {number | null} */
  #picked = null;
  /** @type {ClassShown | null} */
  #shown = null;
  /** One upload waits for another. */
  #uploads = Promise.resolve();

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    this.#menu = new MenuBar(link);
    const take = (/** @type {FileList | null | undefined} */ list) => {
      const files = [...(list ?? [])];
      this.#uploads = this.#uploads.then(() => upload(link, files));
    };
    const onchange = () => {
      take(chooser.files);
      chooser.value = "";
    };
    const chooser = html("input", { type: "file", multiple: true, hidden: true, onchange });
    this.#typing = button(
      { "aria-expanded": false },
      () => this.#type(Boolean(this.#tally.hidden)),
      icon("dice"),
      "Type a tally",
    );
    const choose = button(
      { class: "wo-button wo-primary" },
      () => chooser.click(),
      icon("upload"),
      "Add files",
    );
    const hint = html("small", {}, "Runs from the lab, or tallies saved as CSV. You can drop them here.");
    // JupyterLab would otherwise take a dropped file for itself.
    const claim = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") take(event.dataTransfer?.files);
    };
    const tools = html(
      "div",
      { class: "lab-tools" },
      tool("download", "CSV", () => downloadCsv(link)),
      fullScreenTool(link),
    );
    link.root.prepend(
      html(
        "div",
        { class: "lab lab-class", ondragenter: claim, ondragover: claim, ondrop: claim },
        html("div", { class: "lab-top" }, this.#menu.element, tools),
        this.#question,
        html(
          "div",
          { class: "lab-steps" },
          card("collect", "Collect", html("div", { class: "wo-row" }, choose, this.#typing), hint, chooser),
          card("pooled", "Pooled", this.#pooled),
          card("exact", "Exact", this.#exact),
        ),
        this.#tally,
        html("div", { class: "lab-charts" }, this.#bars.element, this.#scatter.element),
        this.#key,
        this.#clue,
        this.#notices,
        this.#learners,
      ),
    );
    this.update();
  }

  update() {
    const link = this.#link;
    /** @type {[ClassAsked, ClassShown]} */
    const [asked, shown] = [link.model.get("_asked"), link.model.get("_shown")];
    if (asked.revision !== shown.revision || shown === this.#shown) return;
    if (asked.revision !== this.#revision) this.#ask(asked);
    const { estimate, learners } = shown;
    const entries = `${learners.length} ${learners.length === 1 ? "entry" : "entries"}`;
    const interval = estimate?.interval ? `95% interval: ${estimate.interval}` : "";
    if (estimate) fill(this.#pooled, ...reading(estimate.text, estimate.basis, interval));
    else fill(this.#pooled, html("p", {}, "Nothing has been handed in yet."));
    const reveal = () => link.send("reveal", { revision: asked.revision });
    if (shown.exact_text) swap(this.#exact, ...reading(shown.exact_text, shown.verdict));
    else if (shown.has_exact) swap(this.#exact, button({}, reveal, icon("inspect"), "Reveal"));
    else swap(this.#exact, html("p", {}, "There is no exact answer here. Only trials can tell."));
    fill(
      this.#key,
      key("lab-dot", "A learner"),
      key("lab-curve", `Pooled from ${entries}`),
      key("lab-band", "95% interval"),
      shown.guess !== null && key("lab-guess", `Middle guess: ${shown.guess_text}`),
      shown.exact !== null && key("lab-exact", "Exact"),
    );
    fill(this.#clue, html("b", {}, shown.clue));
    drawBars(this.#bars, shown.bars, asked.label);
    this.#listNotices(shown);
    this.#listLearners(shown);
    const count = this.#notices.childElementCount;
    const notices = count ? `${count} notice${count > 1 ? "s" : ""} below the charts` : "";
    if (notices) this.#pooled.append(html("p", { class: "lab-flag" }, notices));
    if (this.#shown) {
      const exact = shown.exact_text && `Exact: ${shown.exact_text}.`;
      link.announce(`${entries}. Pooled: ${estimate?.text ?? "nothing yet"}. ${exact} ${notices}`);
    }
    this.#shown = shown;
    this.#pick(this.#picked);
  }

  close() {
    this.#bars.close();
    this.#scatter.close();
  }

  /** @param {ClassAsked} asked */
  #ask(asked) {
    this.#revision = asked.revision;
    this.#menu.show(asked);
    this.#question.textContent = asked.text;
    const tally = tallyForm(this.#link, asked);
    tally.hidden = this.#tally.hidden;
    this.#tally.replaceWith(tally);
    this.#tally = tally;
  }

  /** @param {boolean} open */
  #type(open) {
    this.#tally.hidden = !open;
    this.#typing.setAttribute("aria-expanded", `${open}`);
    if (open) this.#tally.querySelector("input")?.focus();
  }

  /** @param {number | null} number */
  #pick(number) {
    if (!this.#shown) return;
    this.#picked = number;
    const pick = (/** @type {number} */ other) => this.#pick(other === number ? null : other);
    drawScatter(this.#scatter, this.#link.model.get("_asked"), this.#shown, number, pick);
    for (const name of this.#learners.querySelectorAll("[aria-pressed]"))
      name.setAttribute("aria-pressed", `${name.getAttribute("value") === `${number}`}`);
  }

  /** @param {ClassShown} shown */
  #listNotices({ problems, others, doubts }) {
    const link = this.#link;
    const forget = tool("no", "Dismiss", () => link.send("forget_problems"));
    swap(
      this.#notices,
      ...problems.map((text, n) => html("li", {}, html("span", {}, `Not read: ${text}`), n === 0 && forget)),
      ...others.map(([code, text]) =>
        html(
          "li",
          {},
          html("span", {}, text),
          tool("forward", "Show it", () => link.send("turn_to", { code })),
        ),
      ),
      ...doubts.map((text) => html("li", {}, html("span", {}, text))),
    );
    this.#notices.hidden = !this.#notices.childElementCount;
  }

  /** @param {ClassShown} shown */
  #listLearners({ learners }) {
    const item = (/** @type {ClassShown["learners"][number]} */ { name, text, basis, number }) => {
      const onclick = () => this.#pick(this.#picked === number ? null : number);
      const attributes = {
        type: "button",
        class: "wo-tool",
        value: number,
        "aria-pressed": false,
        title: basis,
        onclick,
      };
      const remove = button(
        { class: "wo-tool", "aria-label": `Remove ${name}`, title: `Remove ${name}` },
        () => this.#link.send("remove", { number }),
        icon("no"),
      );
      return html("li", {}, html("button", attributes, html("bdi", {}, name), html("b", {}, text)), remove);
    };
    swap(
      this.#learners,
      ...learners.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })).map(item),
    );
    this.#learners.hidden = !learners.length;
  }
}
