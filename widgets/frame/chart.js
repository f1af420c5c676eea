// A chart that is drawn at its real size, so that its words are as large as the page's.

import { fill, html, svg } from "./dom.js";

/**
 * @typedef {object} Area The inside of the axes, in pixels.
 * @property {number} left
 * @property {number} right
 * @property {number} top
 * @property {number} bottom
 * @property {number} em
 *
 * @typedef {(value: number) => number} Scale
 * @typedef {(Element | false | null)[]} Marks
 * @typedef {(width: number, height: number, em: number) => Marks} Painter
 */

export class Chart {
  #picture = svg("svg", { role: "img" });
  #caption = html("figcaption");
  #box = html("div", { class: "wo-plot" }, this.#picture);
  element = html("figure", { class: "wo-chart" }, this.#caption, this.#box);
  /** @type {Painter} */
  #painter = () => [];
  #watcher = new ResizeObserver(() => this.#paint());

  constructor() {
    this.#watcher.observe(this.#box);
  }

  /**
   * @param {string} caption
   * @param {string} description The picture in words, for a screen reader.
   * @param {Painter} painter
   */
  draw(caption, description, painter) {
    this.#caption.textContent = caption;
    this.#picture.setAttribute("aria-label", description);
    this.#painter = painter;
    this.#paint();
  }

  close() {
    this.#watcher.disconnect();
  }

  #paint() {
    const { clientWidth: width, clientHeight: height } = this.#box;
    if (!width || !height) return;
    this.#picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(
      this.#picture,
      ...this.#painter(width, height, Number.parseFloat(getComputedStyle(this.#box).fontSize)),
    );
  }
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} from
 * @param {number} to
 * @returns {Scale}
 */
export function scale(low, high, from, to) {
  return (value) => Math.round((from + ((value - low) / (high - low)) * (to - from)) * 10) / 10;
}

/**
 * Round numbers that span these values.
 * @param {number[]} values
 * @param {number} steps At most about this many gaps.
 */
export function ticks(values, steps) {
  let [low, high] = [Math.min(...values), Math.max(...values)];
  if (high - low <= Math.abs(high) * 1e-9) {
    const room = Math.abs(high) / 4 || 1;
    [low, high] = [low && low - room, high + room];
  }
  const power = 10 ** Math.floor(Math.log10((high - low) / steps));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power * steps >= high - low) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}

/** @param {number} value */
export function plain(value) {
  const notation = Math.abs(value) >= 1e9 ? "scientific" : "standard";
  return value.toLocaleString("en", { maximumSignificantDigits: 7, notation });
}

/** @param {number} share */
export function percent(share) {
  return `${plain(share * 100)}%`;
}

/**
 * A share to so many decimals. Only the certain is 100%, and only the impossible 0%.
 * @param {number} share
 */
export function percentage(share, decimals = 0) {
  const step = 10 ** -decimals;
  if (share > 0 && share * 100 < step / 2) return `<${step.toFixed(decimals)}%`;
  if (share < 1 && share * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(share * 100).toFixed(decimals)}%`;
}

/**
 * Roughly how wide some words are.
 * @param {string} text
 * @param {number} em
 */
export function widthOf(text, em) {
  return text.length * em * 0.56;
}

/**
 * @param {number} x
 * @param {number} y The middle of the words.
 * @param {string} text
 * @param {"start" | "middle" | "end"} anchor
 * @param {string} [look]
 */
export function words(x, y, text, anchor, look = "wo-tick") {
  return svg("text", { x, y, class: look, "text-anchor": anchor, "dominant-baseline": "central" }, text);
}

/**
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {string} look
 */
export function line(x1, y1, x2, y2, look) {
  return svg("line", { x1, y1, x2, y2, class: look });
}

/**
 * Lines across the chart, each with its number.
 * @param {Area} area
 * @param {number[]} values
 * @param {Scale} y
 * @param {(value: number) => string} format
 */
export function rules({ left, right, em }, values, y, format) {
  return values.flatMap((value) => [
    line(left, y(value), right, y(value), "wo-rule"),
    words(left - em * 0.4, y(value), format(value), "end"),
  ]);
}
