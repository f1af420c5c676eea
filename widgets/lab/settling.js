// The estimate as the trials come in, inside its narrowing band, beside the guess and the exact answer.

/** @import { Asked, Point, Shown } from "./types.js" */
/** @import { Chart, Scale } from "../frame/chart.js" */
import { line, percent, plain, rules, scale, ticks, widthOf, words } from "../frame/chart.js";
import { svg } from "../frame/dom.js";

/**
 * @param {Chart} chart
 * @param {Asked} asked
 * @param {Shown} shown
 */
export function drawSettling(chart, { kind, watched, secret }, shown) {
  const { path, earlier, exact, estimate } = shown;
  const guess = secret ? secret.if_fair : shown.guess;
  const format = kind === "mean" ? plain : percent;
  const most = Math.max(10, shown.n, ...earlier.map((run) => run.estimate?.n ?? 0));
  // One trial past a round number does not earn a whole new step.
  const reach = Math.max(Math.ceil(Math.log10(most / 1.3)), Math.log10(most));
  const powers = Array.from({ length: Math.floor(reach) + 1 }, (_, power) => 10 ** power);
  const caption = `${kind === "mean" ? "The average" : watched ? `The share of ${watched}s` : "The estimate"} so far`;
  const told = path
    .filter(([n]) => powers.includes(n) && n < shown.n)
    .map(([n, value]) => `${format(value)} after ${n}`);
  const description = estimate
    ? `${caption}: ${[...told, `${estimate.text} after ${estimate.n}`].join(", ")}`
    : "No trials yet";

  chart.draw(caption, description, (width, height, em) => {
    const values = [
      guess,
      secret && secret.if_fair * 2,
      exact,
      ...[shown, ...earlier].flatMap((run) => [run.exact, ...worthSeeing(run.path)]),
    ];
    const known = values.filter((value) => value !== null);
    const levels = ticks(
      kind === "mean"
        ? known.length
          ? known
          : [0, 1]
        : path.length || earlier.length
          ? [0, ...known]
          : [0, 1],
      5,
    );
    const left = Math.max(...levels.map((level) => widthOf(format(level), em))) + em * 0.9;
    const area = { left, right: width - em * 5, top: em * 0.8, bottom: height - em * 2.8, em };
    const across = scale(0, reach, area.left, area.right);
    const x = (/** @type {number} */ n) => across(Math.log10(n));
    const y = scale(levels[0], levels[levels.length - 1], area.bottom, area.top);
    const level = (/** @type {number | null} */ value, /** @type {string} */ look) =>
      value !== null && line(area.left, y(value), area.right, y(value), look);
    const crowded = (area.right - area.left) / powers.length < widthOf(plain(most), em) * 1.1;
    const size = { x: area.left, y: area.top, width: area.right - area.left, height: area.bottom - area.top };

    // An inner picture clips the wild first trials to the axes.
    const curves = svg(
      "svg",
      { ...size, viewBox: Object.values(size).join(" ") },
      svg("polygon", { class: "lab-band", points: band(path, x, y) }),
      ...earlier.map((run, age) =>
        svg("polyline", { class: `lab-earlier lab-age-${age}`, points: curve(run.path, x, y) }),
      ),
      svg("polyline", { class: "lab-curve", points: curve(path, x, y) }),
    );
    /** @type {[number | null, string, string][]} */
    const labels = [
      [guess, secret ? "fair" : "guess", "lab-guess"],
      [exact, "exact", "lab-exact"],
      [estimate?.value ?? null, estimate?.text.replace("at least ", "≥ ") ?? "", "lab-curve"],
    ];
    return [
      ...rules(area, levels, y, kind === "mean" && !known.length ? () => "" : format),
      ...powers.flatMap((n) => [
        line(x(n), area.top, x(n), area.bottom, "wo-rule"),
        words(x(n), area.bottom + em * 0.85, crowded ? short(n) : plain(n), "middle"),
      ]),
      words(width / 2, height - em * 0.7, "trials (each step is 10 times as many)", "middle"),
      curves,
      level(guess, "lab-guess"),
      level(exact, "lab-exact"),
      estimate && svg("circle", { class: "lab-now", cx: x(estimate.n), cy: y(estimate.value), r: em * 0.36 }),
      ...apart(labels, y, em, area.bottom).map(([at, text, look]) =>
        words(area.right + em * 0.6, at, text, "start", look),
      ),
    ];
  });
}

/**
 * The values that the chart must hold. The first few trials may swing out of it.
 * @param {Point[]} path
 */
function worthSeeing(path) {
  const last = path.at(-1)?.[0] ?? 0;
  const from = Math.min(last / 5, 20);
  return path.flatMap(([n, value, low, high]) => (n < from ? [] : n < 8 ? [value] : [value, low, high]));
}

/**
 * @param {Point[]} path
 * @param {Scale} x
 * @param {Scale} y
 */
function curve(path, x, y) {
  return path.map(([n, value]) => `${x(n)},${y(value)}`).join(" ");
}

/**
 * @param {Point[]} path
 * @param {Scale} x
 * @param {Scale} y
 */
function band(path, x, y) {
  const upper = path.flatMap(([n, , , high]) => (high === null ? [] : `${x(n)},${y(high)}`));
  const lower = path.flatMap(([n, , low]) => (low === null ? [] : `${x(n)},${y(low)}`));
  return [...upper, ...lower.reverse()].join(" ");
}

/**
 * Labels at their heights, moved just enough not to cover one another.
 * @param {[number | null, string, string][]} labels
 * @param {Scale} y
 * @param {number} em
 * @param {number} bottom
 */
function apart(labels, y, em, bottom) {
  /** @type {[number, string, string][]} */
  const placed = labels.flatMap(([value, text, look]) => (value === null ? [] : [[y(value), text, look]]));
  placed.sort(([a], [b]) => a - b);
  let free = 0;
  for (const [n, label] of placed.entries()) {
    label[0] = Math.min(Math.max(label[0], free), bottom - (placed.length - 1 - n) * em * 1.1);
    free = label[0] + em * 1.1;
  }
  return placed;
}

/** @param {number} n */
function short(n) {
  return n.toLocaleString("en", { notation: "compact" });
}
