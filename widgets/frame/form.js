// The new-game form. Python says which settings there are (views/new_game.py).

/** @import { Field, Scene } from "./types.js" */
import { fill, html, icon, select, uniqueName } from "./dom.js";

/**
 * @param {Scene} scene
 * @param {(answers: object) => void} start
 */
export function newGameForm({ form, seed }, start) {
  const settings = Object.fromEntries(form.fields.map((field) => [field.name, structuredClone(field.value)]));
  const seats = structuredClone(form.seats);
  const perSeat = form.fields.filter((field) => field.per_seat);
  const rows = html("div", { class: "wo-seat-rows" });
  const solo = () => form.fields.some((field) => field.solo !== null && field.solo === settings[field.name]);
  const count = () => (solo() ? 1 : settings.players);

  /** @param {Field} field */
  function choices(field) {
    const name = uniqueName();
    const options = field.options.map(([value, label]) => {
      const onchange = () => {
        settings[field.name] = value;
        showSeats();
      };
      const input = html("input", { type: "radio", name, checked: value === field.value, onchange });
      return html("label", { class: "wo-choice" }, input, label);
    });
    return html("fieldset", { name: field.name }, html("legend", {}, field.label), ...options);
  }

  /** @param {number} n */
  function seatRow(n) {
    seats[n] ??= { player: form.new_player, name: "" };
    const seat = seats[n];
    const name = html("input", {
      value: seat.name,
      placeholder: `Name for seat ${n + 1}`,
      maxlength: form.longest_name,
      "aria-label": `Name for seat ${n + 1}`,
      oninput: () => Object.assign(seat, { name: name.value }),
    });
    const sit = (/** @type {number} */ player) => Object.assign(seat, { player });
    const extras = perSeat.map((field) => {
      const values = settings[field.name];
      values[n] ??= values[0];
      const choose = (/** @type {any} */ value) => values.splice(n, 1, value);
      return select(field.options, values[n], choose, { "aria-label": `${field.label} for seat ${n + 1}` });
    });
    const who = select(form.players, seat.player, sit, { "aria-label": `Who plays seat ${n + 1}` });
    return html("div", { class: "wo-seat-row" }, name, who, ...extras);
  }

  function showSeats() {
    for (const group of groups) group.disabled = group.name === "players" && solo();
    fill(rows, ...Array.from({ length: count() }, (_, n) => seatRow(n)));
  }

  const groups = form.fields.filter((field) => !field.per_seat).map(choices);
  const seedBox = html("input", { inputmode: "numeric", pattern: "\\s*\\d*\\s*", maxlength: 30, size: 10 });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const own = perSeat.map((field) => [field.name, settings[field.name].slice(0, count())]);
    const chosen = { ...settings, ...Object.fromEntries(own), players: count() };
    start({ settings: chosen, seats: seats.slice(0, count()), seed: seedBox.value });
  };
  showSeats();
  return html(
    "form",
    { class: "wo-form", onsubmit },
    html("div", { class: "wo-row" }, ...groups),
    html("fieldset", {}, html("legend", {}, "Who plays"), rows),
    html(
      "div",
      { class: "wo-row" },
      html("label", {}, "Seed ", seedBox),
      html("small", {}, `Empty for a surprise. The same seed gives the same dice; this game's is ${seed}.`),
    ),
    html(
      "div",
      { class: "wo-form-foot" },
      html("button", { class: "wo-button wo-primary" }, icon("play"), "Start"),
    ),
  );
}
