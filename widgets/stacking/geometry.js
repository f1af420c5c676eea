// Where a piece will first touch, as in stacking/physics/pile.py. It only places the ghost: Python makes the move.

/** @import { Box, Figure, Point, Pose } from "./types.js" */

const HAIR = 1e-9;

/**
 * An outline mirrored if `flip`, then turned, then moved. It stays anticlockwise.
 * @param {Figure} figure
 * @param {Pose & {flip: boolean}} pose
 * @returns {Point[]}
 */
export function posed({ outline }, { x, y, angle, flip }) {
  const points = flip ? outline.map(([u, v]) => [-u, v]).reverse() : outline;
  return points.map(([u, v]) => turned([u, v], angle)).map(([u, v]) => [x + u, y + v]);
}

/**
 * @param {Point} point
 * @param {number} degrees
 * @returns {Point}
 */
export function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * @param {Point[]} points
 * @returns {Box}
 */
export function bounds(points) {
  if (!points.length) return { left: 0, right: 0, bottom: 0, top: 0 };
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

/** @param {Figure} figure */
export function radius({ outline }) {
  return Math.max(...outline.map(([x, y]) => Math.hypot(x, y)));
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/**
 * Lowers an outline whose origin is at y = 0. `on` is the obstacle it meets, or -1 for the table.
 * @param {Point[]} outline
 * @param {Point[][]} obstacles
 * @param {number} end How far the table reaches each way. What misses everything stops level with it.
 */
export function firstContact(outline, obstacles, end) {
  const table = [end, -end].map((x) => /** @type {Point} */ ([x, 0]));
  const heights = [table, ...obstacles].map((other) => clearance(outline, other));
  const y = Math.max(...heights);
  return { y: Number.isFinite(y) ? y : -bounds(outline).bottom, on: heights.indexOf(y) - 1 };
}

/**
 * How far right of where it is an outline stops, slid in from the left (-1) or the right (1).
 * @param {Point[]} outline
 * @param {Point[][]} obstacles
 * @param {number} way
 */
export function sideContact(outline, obstacles, way) {
  // A quarter turn makes sliding in the same problem as lowering.
  const upended = (/** @type {Point[]} */ points) => points.map((point) => turned(point, 90 * way));
  const distance = Math.max(...obstacles.map((other) => clearance(upended(outline), upended(other))));
  return Number.isFinite(distance) ? way * distance : 0;
}

/**
 * @param {Point[]} outline
 * @param {Point[]} obstacle
 */
function clearance(outline, obstacle) {
  const tops = edges(obstacle).filter(([from, to]) => to[0] < from[0] - HAIR);
  let most = -Infinity;
  for (const under of edges(outline).filter(([from, to]) => to[0] > from[0] + HAIR)) {
    for (const top of tops) {
      const [left, right] = [Math.max(under[0][0], top[1][0]), Math.min(under[1][0], top[0][0])];
      if (right <= left + HAIR) continue;
      for (const x of [left, right]) most = Math.max(most, heightAt(top, x) - heightAt(under, x));
    }
  }
  return most;
}

/** @param {Point[]} outline */
function edges(outline) {
  return outline.map((point, n) => [point, outline[(n + 1) % outline.length]]);
}

/**
 * @param {Point[]} edge
 * @param {number} x
 */
function heightAt([[x1, y1], [x2, y2]], x) {
  return y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
}
