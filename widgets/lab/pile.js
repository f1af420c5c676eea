// A pile of animals on a table, played frame by frame.

/** @import { Staging } from "./stage.js" */
import { fill, svg } from "../frame/dom.js";

/** @typedef {[name: string, flip: boolean, x: number, y: number, angle: number]} Posed */

const LEAST_REACH = 12;
const HALF_AN_ANIMAL = 6;

/** @type {Staging} */
export function pileStage(floor, props) {
  const animals = svg("g");
  const table = svg("rect", { x: -500, y: -5, width: 1000, height: 5, class: "lab-table" });
  const aim =
    "aim" in props && svg("line", { x1: props.aim, x2: props.aim, y1: 0, y2: 99, class: "lab-aim" });
  const view = svg(
    "svg",
    { preserveAspectRatio: "xMidYMax meet" },
    svg("g", { transform: "scale(1 -1)" }, table, aim, animals),
  );
  floor.append(view);

  /** @param {Posed[]} frame */
  const show = (frame) =>
    fill(
      animals,
      ...frame.map(([name, flip, x, y, angle]) => {
        const transform = `translate(${x} ${y}) rotate(${angle}) scale(${flip ? -1 : 1} 1)`;
        return svg("g", { transform }, ...paint(props.shapes[name]));
      }),
    );

  let [left, right] = [-LEAST_REACH, LEAST_REACH];
  return async ({ frames, fps }, clock) => {
    // One aim keeps its view, which only widens for a fall. A whole game gets the room that its piles need.
    /** @type {Posed[]} */
    const fitted = (aim ? props.frames : frames).flat();
    const top = Math.max(3, ...fitted.map(([, , , y]) => y)) + 3;
    if (!aim) [left, right] = [-LEAST_REACH, LEAST_REACH];
    for (const [, , x] of [...fitted, ...frames.at(-1)])
      [left, right] = [Math.min(left, x - HALF_AN_ANIMAL), Math.max(right, x + HALF_AN_ANIMAL)];
    view.setAttribute("viewBox", `${left} ${-top} ${right - left} ${top + 0.6}`);
    const began = performance.now();
    for (
      let n = 0;
      n < frames.length - 1 && !clock.still;
      n = Math.floor(((performance.now() - began) * fps) / 1000)
    ) {
      show(frames[n]);
      await clock.wait(1000 / fps);
    }
    show(frames.at(-1));
  };
}

/** @param {{colour: string, outline: number[][], markings: [string, number[][]][], eyes: number[][]}} shape */
function paint({ colour, outline, markings, eyes }) {
  return [
    svg("polygon", { points: outline.join(" "), fill: colour }),
    ...markings.map(([paint, points]) => svg("polygon", { points: points.join(" "), fill: paint })),
    svg("polygon", { points: outline.join(" "), class: "lab-outline" }),
    ...eyes.flatMap(([cx, cy, r]) => [
      svg("circle", { cx, cy, r, fill: "#fff" }),
      svg("circle", { cx, cy, r: r * 0.55, fill: "#1f2a30" }),
    ]),
  ];
}
