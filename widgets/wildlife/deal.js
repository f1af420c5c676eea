// A swap or a deal, put together by picking cards.

/** @import { Store } from "../frame/store.js" */
/** @import { Host } from "../frame/types.js" */
/** @import { Art } from "./art.js" */
import { button, fill, html, icon } from "../frame/dom.js";

/**
 * @typedef {{zoo: string, title: string, cards: string[], purse: string | null}} Side
 * @typedef {{cards: string[], cash: string}[]} Picks Each side's ticked cards, and its cash box as typed.
 * @typedef {{sides: Side[], picks: Picks, on_table: boolean, in_turn: boolean, may_offer: boolean,
 *   label: string, countering?: string}} Panel
 */

/**
 * @typedef {object} Draft
 * @property {string} question The moment that it belongs to.
 * @property {Picks} picks
 * @property {boolean} editing False while the other side's offer is shown.
 * @property {boolean} own Whether the player has changed the picks.
 * @property {Picks | null} aside The player's own picks, while a hint is in their place.
 */

export const DRAFT_FORMAT = 1;

/** With more cards than this on a side, they are drawn small. */
const FEW_CARDS = 3;

export class Deal {
  element = html("div", { class: "wl-sheet wl-deal", role: "group", "aria-label": "The deal" });
  /** The buttons that go in the prompt. */
  buttons = html("div", { class: "wo-answers" });
  #reading = html("p", { class: "wl-reading", role: "status" });
  #offer = html("button");
  /** @type {Draft} */
  #draft;

  /**
   * @param {Art} art
   * @param {Panel} panel
   * @param {Host} host
   * @param {Store} drafts
   * @param {string} moment The same whenever the match stands here, also after it is saved and opened.
   */
  constructor(art, panel, host, drafts, moment) {
    this.art = art;
    this.panel = panel;
    this.host = host;
    this.drafts = drafts;
    const question = JSON.stringify([moment, panel.sides.map(({ cards }) => cards), panel.picks]);
    const fresh = { picks: structuredClone(panel.picks), editing: !panel.on_table, own: false, aside: null };
    this.#draft = drafts.records().find(({ data }) => data?.question === question)?.data ?? {
      question,
      ...fresh,
    };
  }

  show() {
    const { sides, picks, on_table, in_turn, may_offer, label, countering = "" } = this.panel;
    const { editing, aside } = this.#draft;
    const hadFocus = this.buttons.contains(document.activeElement);
    const swap = () => this.art.icon("symbol:swap");
    const answer = (
      /** @type {string} */ text,
      /** @type {Element | null} */ picture,
      /** @type {Partial<Draft>} */ change,
    ) => button({}, () => this.#change(change), picture, html("span", {}, text));
    const send = () => this.host.answer({ picks: this.#draft.picks });
    // Enter presses the main button, and must not make an offer for a host who has not looked yet.
    const look = in_turn || on_table ? "wo-button wo-primary" : "wo-button";
    this.#offer = button({ class: look }, send, swap(), html("span", {}, label));
    const [mine, theirs] = sides.map((side, n) =>
      editing ? this.#hand(side, this.#draft.picks[n]) : this.#offered(side, picks[n]),
    );
    const many = sides.some((side, n) => (editing ? side : picks[n]).cards.length > FEW_CARDS);
    this.element.classList.toggle("wl-many", many);
    fill(this.element, html("div", { class: "wl-sides" }, mine, theirs), this.#reading);
    fill(
      this.buttons,
      on_table && editing && answer("Back to their offer", icon("back"), { editing: false }),
      editing && aside && answer("Back to my offer", icon("undo"), { picks: aside, own: true, aside: null }),
      !editing && may_offer && answer("Counter-offer", swap(), { editing: true }),
      editing && this.#offer,
    );
    // While a counter-offer is being made, "Accept" would seem to mean the changed deal.
    this.buttons.classList.toggle("wl-alone", on_table && editing);
    this.host.say(editing ? countering : "");
    this.#readBack();
    if (hadFocus) this.buttons.querySelector("button")?.focus();
  }

  /**
   * Shows the offer that a hint advises, or else the button that it names. The player's own offer is kept.
   * @param {Picks} [picks]
   */
  hint(picks) {
    const { own, aside, picks: mine } = this.#draft;
    if (picks) this.#change({ picks, editing: true, own: false, aside: own ? mine : aside });
    else if (this.panel.on_table) this.#change({ editing: false });
  }

  /** @param {Partial<Draft>} change */
  #change(change) {
    this.drafts.write(Object.assign(this.#draft, change));
    this.show();
  }

  #edited() {
    this.drafts.write(Object.assign(this.#draft, { own: true }));
    this.#readBack();
  }

  /** Python reads the cash boxes and knows the rules, so it says what the offer comes to. */
  #readBack() {
    const { editing, picks } = this.#draft;
    const empty = picks.every(({ cards, cash }) => cards.length === 0 && !cash.trim());
    this.#offer.disabled = empty;
    if (editing && !empty) {
      this.host.link.study("offer", { picks }, ({ text, allowed }) => {
        this.#reading.textContent = text;
        this.#reading.classList.toggle("wl-objection", !allowed);
      });
      return;
    }
    this.host.link.drop("offer");
    this.#reading.classList.remove("wl-objection");
    this.#reading.textContent = editing ? "Nothing is picked yet." : "";
  }

  /**
   * A side to pick from.
   * @param {Side} side
   * @param {Picks[0]} picked
   */
  #hand(side, picked) {
    const pick = (/** @type {string} */ name) => {
      const onclick = () => {
        const ticked = picked.cards.includes(name);
        picked.cards = ticked ? picked.cards.filter((other) => other !== name) : [...picked.cards, name];
        card.ariaPressed = `${!ticked}`;
        this.host.sound("hop");
        this.#edited();
      };
      const attributes = { type: "button", class: "wl-pick", "aria-pressed": picked.cards.includes(name) };
      const card = html("button", { ...attributes, onclick }, this.art.card(name), icon("yes"));
      return card;
    };
    // Not a number box, which the wheel would change, and which reads 2.500 as two and a half.
    const cash = html("input", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: "0",
      value: picked.cash,
      "aria-label": `${side.title}: cash`,
      // So that typing replaces the sum that is there, and is not run together with it.
      onfocus: () => cash.select(),
      oninput: () => {
        picked.cash = cash.value;
        this.#edited();
      },
    });
    const money = side.purse === null ? [] : [cash, html("small", {}, `of ${side.purse}`)];
    return this.#side(side, money, side.cards.map(pick));
  }

  /**
   * A side of the offer that is on the table.
   * @param {Side} side
   * @param {Picks[0]} picked
   */
  #offered(side, { cards, cash }) {
    const money = cash ? [html("b", {}, cash)] : [];
    return this.#side(
      side,
      money,
      cards.map((name) => this.art.card(name)),
    );
  }

  /**
   * @param {Side} side
   * @param {Element[]} money
   * @param {Element[]} cards
   */
  #side({ zoo, title }, money, cards) {
    return html(
      "div",
      { class: "wl-side", role: "group", "aria-label": title },
      html("b", {}, this.art.icon(`zoo:${zoo}`), title),
      money.length > 0 && html("div", { class: "wl-cash" }, this.art.icon("symbol:coins"), ...money),
      html("div", { class: "wl-cards" }, ...cards, cards.length === 0 && html("i", {}, "No animals")),
    );
  }
}
