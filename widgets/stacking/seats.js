// Each player's animals, and the box.

/** @import { Figures } from "./types.js" */
import { fill, html, refill } from "../frame/dom.js";
import { portrait } from "./figure.js";
import { avatar, symbol } from "./symbols.js";

export class Seats {
  element = html("div", { class: "wo-st-seats" });
  /** By seat number, and "box". @type {Map<number | string, HTMLElement>} */
  cards = new Map();

  /**
   * @param {string[]} names
   * @param {boolean[]} humans
   * @param {Figures} figures
   */
  constructor(names, humans, figures) {
    this.names = names;
    this.humans = humans;
    this.figures = figures;
    for (const seat of names.keys())
      this.cards.set(seat, html("div", { class: "wo-st-seat", role: "img", "data-seat": seat }));
    const players = html("div", { class: "wo-st-players" }, ...this.cards.values());
    this.cards.set("box", html("div", { class: "wo-st-seat wo-st-box", role: "img" }));
    fill(this.element, players, this.cards.get("box"));
  }

  /** @param {{supplies: string[][], box: string[], actor: number, phase: string, winner: number | null}} picture */
  draw({ supplies, box, actor, phase, winner }) {
    for (const [seat, animals] of supplies.entries()) {
      const label = `${this.names[seat]} has ${animals.length}: ${animals.join(", ")}`;
      this.#update(seat, label, [animals, seat === winner], () => {
        const kinds = [...new Set(animals)].map((kind) => {
          const count = animals.filter((animal) => animal === kind).length;
          return html("span", {}, portrait(this.figures[kind]), count > 1 && html("small", {}, count));
        });
        const herd = html("div", { class: "wo-st-herd" }, ...kinds);
        const name = html("div", {}, html("b", {}, this.names[seat]), herd);
        const tally = seat === winner ? symbol("cup") : html("strong", {}, animals.length);
        return [avatar(seat, this.humans[seat]), name, tally];
      });
      this.cards.get(seat)?.setAttribute("aria-current", `${seat === actor && phase !== "over"}`);
    }
    this.#update("box", `The box holds ${box.length}`, box.length, () => [
      symbol("box"),
      html("strong", {}, box.length),
    ]);
  }

  /**
   * @param {number | string} home
   * @param {string} label
   * @param {unknown} facts What the card is built from.
   * @param {() => (Element | null)[]} build
   */
  #update(home, label, facts, build) {
    const card = this.cards.get(home);
    if (!card) return;
    card.ariaLabel = card.title = label;
    refill(card, facts, build);
  }
}
