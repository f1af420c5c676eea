// How often each outcome came, beside earlier runs and the exact chances.

/** @import { Chart, Marks } from "../frame/chart.js" */
/** @import { Bars } from "./types.js" */
import { line, percent, percentage, rules, scale, ticks, widthOf, words } from "../frame/chart.js";
import { svg } from "../frame/dom.js";

/**
 * @param {Chart} chart
 * @param {Bars} bars
 * @param {string} label What an outcome is.
 * @param {string} [caption]
 * @param {number} [ifFair] The share that a fair die would give each bar.
 */
export function drawBars(chart, bars, label, caption = "How often each outcome came", ifFair = 0) {
  const { names, ranges, runs, exact, counted } = bars;
  const [now, ...earlier] = runs;
  const tallest = Math.max(ifFair * 1.5, ...runs.flat(), ...(exact ?? []));
  const told = names.map(
    (name, n) => `${name}: ${rounded(now[n])}${exact ? `, exactly ${rounded(exact[n])}` : ""}`,
  );
  const description =
    now.some(Boolean) || exact ? `Share of the trials by ${label}. ${told.join("; ")}` : "No trials yet";

  chart.draw(caption, description, (width, height, em) => {
    const area = { left: em * 3.2, right: width - em * 0.6, top: em * 1.4, bottom: height - em * 2.8, em };
    const slot = (area.right - area.left) / (names.length || 1);
    const numbers = names.every((name) => /^-?[\d.e+]+$/.test(name));
    const letters = Math.floor(slot / widthOf("m", em) - 0.5);
    const lines = names.map((name) => (numbers ? [name] : wrapped(name, letters)));
    if (!numbers && lines.some((own) => own.length > 3 || own.some((text) => text.length > letters)))
      return sideways(bars, tallest || 1, width, height, em);

    area.bottom -= em * 1.05 * (Math.max(1, ...lines.map((own) => own.length)) - 1);
    const levels = ticks([0, tallest || 1], 4);
    const y = scale(0, levels[levels.length - 1], area.bottom, area.top);
    const isNamed = numbers ? roundOnes(names, slot, em) : () => true;
    const group = ranges ? slot * 0.94 : Math.min(slot * 0.84, em * (4.5 + earlier.length));
    const thin = group / (earlier.length + 2.5);
    const thick = group - thin * earlier.length;
    const middle = (/** @type {number} */ n) => area.left + slot * (n + 0.5);
    const own = (/** @type {number} */ n) => middle(n) + group / 2 - thick;
    /** @type {(x: number, width: number, share: number, look: string) => Element} */
    const bar = (x, width, share, look) =>
      svg("rect", { x, y: y(share), width, height: Math.max(area.bottom - y(share), 0), class: look });

    const marks = names.flatMap((_, n) => [
      ...earlier.map((run, age) =>
        bar(middle(n) - group / 2 + thin * age, thin * 0.88, run[n], agedLook(age)),
      ),
      bar(own(n), thick, now[n], barLook(counted[n])),
      exact && line(own(n) - 2, y(exact[n]), own(n) + thick + 2, y(exact[n]), "lab-exact"),
      ...(isNamed(n) ? lines[n] : []).map((text, row) => {
        const [x, down] = [middle(n) - (ranges ? slot / 2 : 0), em * (0.85 + row * 1.05)];
        return words(x, area.bottom + down, text, "middle", nameLook(counted[n]));
      }),
    ]);
    const roomy = thick > em * 2.1 && slot > em * 2.9 && now.some(Boolean);
    const values = (roomy ? now : []).map((share, n) => {
      // A bar's label stays by the bar, unless a line would strike it through.
      const lines = [ifFair, exact?.[n] ?? 0].map(y).sort((a, b) => b - a);
      const top = lines.reduce((top, at) => (top - at > em * 1.4 ? top : Math.min(top, at)), y(share));
      return words(own(n) + thick / 2, top - em * 0.7, rounded(share), "middle", "lab-value");
    });
    return [
      ...rules(area, levels, y, percent),
      ...marks,
      ifFair > 0 && line(area.left, y(ifFair), area.right, y(ifFair), "lab-guess"),
      ...values,
      words((area.left + area.right) / 2, height - em * 0.7, label, "middle"),
    ];
  });
}

/**
 * A row for each outcome, for names that are too long to stand side by side.
 * @param {Bars} bars
 * @param {number} longest
 * @param {number} width
 * @param {number} height
 * @param {number} em
 * @returns {Marks}
 */
function sideways({ names, runs: [now, ...earlier], exact, counted }, longest, width, height, em) {
  const row = height / names.length;
  const left = Math.round(
    Math.min(Math.max(...names.map((name) => widthOf(name, em))) + em * 1.5, width * 0.45),
  );
  const letters = Math.floor(left / widthOf("m", em)) - 1;
  const x = scale(0, longest, left, width - em * 3.6);
  const group = Math.min(row * 0.8, em * 3);
  const thin = group / (earlier.length + 2.5);
  const thick = group - thin * earlier.length;
  /** @type {(y: number, height: number, share: number, look: string) => Element} */
  const bar = (y, height, share, look) =>
    svg("rect", { x: left, y, width: x(share) - left, height, class: look });
  const marks = names.flatMap((name, n) => {
    const top = row * (n + 0.5) - group / 2;
    const own = top + group - thick;
    const [first, ...rest] = row > em * 2.2 ? wrapped(name, letters) : [name];
    const lines = [first, rest.join(" ")].filter(Boolean).map((text) => shortened(text, letters));
    const end = x(Math.max(now[n], exact?.[n] ?? 0)) + em * 0.4;
    return [
      ...earlier.map((run, age) => bar(top + thin * age, thin * 0.88, run[n], agedLook(age))),
      bar(own, thick, now[n], barLook(counted[n])),
      exact && line(x(exact[n]), own - 2, x(exact[n]), own + thick + 2, "lab-exact"),
      now.some(Boolean) && words(end, own + thick / 2, rounded(now[n]), "start", "lab-value"),
      ...lines.map((text, k) => {
        const y = row * (n + 0.5) + em * 1.05 * (k - (lines.length - 1) / 2);
        return words(left - em * 0.4, y, text, "end", nameLook(counted[n]));
      }),
    ];
  });
  return [line(left, 0, left, height, "wo-rule"), ...marks];
}

const agedLook = (/** @type {number} */ age) => `lab-earlier lab-age-${age}`;
const barLook = (/** @type {boolean} */ counted) => (counted ? "lab-bar" : "lab-bar lab-uncounted");
const nameLook = (/** @type {boolean} */ counted) => (counted ? "lab-name" : "wo-tick");

/**
 * Which of some evenly spaced numbers to write: round ones, far enough apart to read.
 * @param {string[]} names
 * @param {number} slot
 * @param {number} em
 * @returns {(n: number) => boolean}
 */
function roundOnes(names, slot, em) {
  const widest = Math.max(0, ...names.map((name) => widthOf(name, em))) + em * 0.6;
  const every = [1, 2, 5, 10].find((gap) => gap * slot >= widest) ?? 20;
  const [first, second] = names.map(Number.parseFloat);
  const offset = Math.round(first / (second - first)) || 0;
  return (n) => (n + offset) % every === 0;
}

/** @param {number} share */
function rounded(share) {
  return percentage(share, share < 0.1 || share > 0.99 ? 1 : 0).replace(".0%", "%");
}

/**
 * A name in lines of so many letters, as far as its words allow.
 * @param {string} name
 * @param {number} letters
 */
function wrapped(name, letters) {
  /** @type {string[]} */
  const lines = [];
  for (const word of name.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < letters) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {string} text
 * @param {number} letters
 */
function shortened(text, letters) {
  return text.length > letters ? `${text.slice(0, Math.max(letters - 1, 1))}…` : text;
}
