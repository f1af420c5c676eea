/**
 * Line icons on a grid of 24, as path data.
 * @type {Record<string, string>}
 */
export const ICONS = {
  again: "M19 12a7 7 0 1 1-2.5-5.4M17 2.5v4.5h-4.5",
  back: "M15 5l-7 7 7 7",
  branch: "M6 21V3M6 15c0-5 12-2 12-9M15 8l3-3 3 3",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  follow: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 2v4M12 18v4M2 12h4M18 12h4M12 12h.1",
  forward: "M9 5l7 7-7 7",
  help: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9.5 9.5c0-3.3 5-3.3 5 0c0 2-2.5 2-2.5 4M12 17h.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  inspect: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M14.5 14.5L21 21",
  list: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11",
  minus: "M5 12h14",
  more: "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  no: "M6 6l12 12M18 6L6 18",
  odds: "M19 5L5 19M4.5 7a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14.5 17a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9c1.5 1.5 1.5 4.5 0 6M19 6c3 3 3 9 0 12",
  speech: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12h5",
  step: "M5 5l10 7-10 7zM19 5v14",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11H9",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  xray: "M8 13l5-5a3 3 0 1 1 5.3-2.3A3 3 0 1 1 16 11l-5 5a3 3 0 1 1-5.3 2.3A3 3 0 1 1 8 13z",
  yes: "M4 13l5 5L20 6",
};
