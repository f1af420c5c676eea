// What stands still: the painted wall, the table and the height chart.

import { svg } from "../frame/dom.js";

/** How far the table top shows in front of the pieces and behind them, in centimetres. */
const HALF_DEPTH = 0.75;
const THICKNESS = 0.8;

/** A savannah, by day in a light theme and by night in a dark one. */
export function wall() {
  const part = (/** @type {string} */ name, /** @type {string} */ d, transform = "") =>
    svg("path", { class: `wo-st-${name}`, d, transform: transform || null });
  const cloud = "M0 0a15 15 0 0 1 6-29a23 23 0 0 1 42-9a18 18 0 0 1 30 12a13 13 0 0 1 2 26z";
  const tree =
    "M-5 0c3-22 2-38-20-62h6c10 9 16 17 19 26c3-10 9-19 19-28h6c-19 21-22 38-19 64z" +
    "M-62-60c-6-12 10-20 24-19c6-14 34-17 46-9c16-6 34 0 37 9c16 0 24 12 17 18c-30 6-90 7-124 1z";
  const stars = Array.from({ length: 46 }, (_, n) =>
    svg("circle", { cx: (n * 379) % 1000, cy: (n * n * 53) % 250, r: 0.9 + (n % 3) * 0.45 }),
  );
  return svg(
    "svg",
    {
      class: "wo-st-wall",
      viewBox: "0 0 1000 500",
      preserveAspectRatio: "xMidYMax slice",
      "aria-hidden": true,
    },
    svg("g", { class: "wo-st-stars" }, ...stars),
    svg("circle", { class: "wo-st-halo", cx: 165, cy: 125, r: 62 }),
    svg("circle", { class: "wo-st-sun", cx: 165, cy: 125, r: 42 }),
    part("cloud", cloud, "translate(170 168)"),
    part("cloud", cloud, "translate(735 135) scale(1.25)"),
    part("cloud", cloud, "translate(880 195) scale(0.7)"),
    part("far", "M0 305c90-50 170-52 260-12s180 34 280 8s190-62 290-38s130 26 170 14V500H0z"),
    part("tree", tree, "translate(105 345) scale(1.05)"),
    part("tree", tree, "translate(850 335) scale(-0.8 0.8)"),
    part("near", "M0 338c120-18 230 4 340 14s250 0 360-14s210-16 300 4V500H0z"),
  );
}

/**
 * The table, in centimetres. A wide one runs out of sight; a narrow one has legs, and a scale on its edge.
 * @param {number} width
 */
export function table(width) {
  const end = Math.min(width, 400) / 2;
  const plank = (/** @type {string} */ name, /** @type {number[]} */ [x, y, width, height], rx = 0) =>
    svg("rect", { class: `wo-st-${name}`, x, y, width, height, rx });
  const grain = Array.from({ length: Math.floor(end) - 3 }, (_, n) => {
    const [x, y] = [-end + 0.5 + 2 * n, HALF_DEPTH * 0.85 * Math.sin(n * 2.4)];
    return `M${x} ${y}q1.5 0.09 3 0t3 0`;
  });
  const under = -HALF_DEPTH - THICKNESS;
  const supports =
    width < 400
      ? [-0.8, 0.8].map((share) => plank("apron", [share * end - 0.8, -60, 1.6, 60 + under + 0.1]))
      : [plank("apron", [-end, -60, 2 * end, 60 + under + 0.1])];
  return svg(
    "g",
    { class: "wo-st-table" },
    ...supports,
    plank("lip", [-end, under, 2 * end, THICKNESS + 0.3], 0.15),
    plank("top wo-st-behind", [-end, -HALF_DEPTH, 2 * end, 2 * HALF_DEPTH], 0.1),
    plank("top", [-end, -HALF_DEPTH, 2 * end, HALF_DEPTH], 0.1),
    svg("path", { class: "wo-st-table-grain", d: grain.join("") }),
    width < 400 && scale(Math.floor(end)),
  );
}

/**
 * Text at a place on the table, which keeps its size on the screen.
 * @param {number[]} place In centimetres.
 * @param {string | number} text
 * @param {{x?: number, y?: number, class?: string}} attributes In pixels.
 */
export function writing([x, y], text, attributes) {
  const style = `transform: translate(${x}px, ${y}px) scale(var(--pixel)) scaleY(-1)`;
  return svg("text", { ...attributes, style }, text);
}

/** @param {number} end */
function scale(end) {
  const xs = Array.from({ length: 2 * end + 1 }, (_, n) => n - end);
  const numbers = xs.filter((x) => x % 5 === 0 && Math.abs(x) < end);
  return svg(
    "g",
    { class: "wo-st-scale" },
    svg("path", { d: xs.map((x) => `M${x} ${-HALF_DEPTH}v${x % 5 ? -0.22 : 0.4}`).join("") }),
    ...numbers.map((x) => writing([x, -HALF_DEPTH], x, { y: 13 })),
  );
}

/**
 * Centimetres up the left edge, in pixels.
 * @param {number} floor Where the table top is.
 * @param {number} zoom Pixels to the centimetre.
 * @param {number} headroom Pixels to leave clear at the top.
 */
export function heightChart(floor, zoom, headroom) {
  const step = zoom > 8 ? 1 : 10;
  const heights = Array.from(
    { length: Math.max(Math.floor((floor - headroom - 12) / zoom / step), 0) },
    (_, n) => (n + 1) * step,
  );
  const marked = (/** @type {number} */ cm) => cm % (5 * step) === 0;
  return [
    svg("path", { d: heights.map((cm) => `M0 ${floor - cm * zoom}h${marked(cm) ? 16 : 8}`).join("") }),
    ...heights.filter(marked).map((cm) => svg("text", { x: 20, y: floor - cm * zoom + 4 }, `${cm} cm`)),
  ];
}
