// What the game and the sandbox share: a scene, a tray, a hand to aim with, and the X-ray.

/** @import { Link } from "../frame/link.js" */
/** @import { Aim, Clip, Figures, Grid } from "./types.js" */
import { Clock } from "../frame/clock.js";
import { button, html } from "../frame/dom.js";
import { Film, SLOW_SPEED } from "./film.js";
import { Grip } from "./grip.js";
import { Hand } from "./hand.js";
import { Scene } from "./scene.js";
import { symbol } from "./symbols.js";
import { Tray } from "./tray.js";
import { XRay } from "./xray.js";

export class Board {
  /** What a click on a piece of the pile does. @type {((piece: number) => void) | null} */
  tapped = null;
  /** @type {AbortController | null} */
  #replay = null;
  /** Lies over the board during a replay, so that the tap which ends it does nothing else. */
  #curtain = button(
    { class: "wo-st-curtain", hidden: true },
    () => this.stopReplay(),
    html("span", {}, symbol("snail"), "Stop the replay"),
  );

  /**
   * @param {Link} link
   * @param {Figures} figures
   * @param {Grid} grid
   * @param {{release: (aim: Aim) => void, sound: (name: string) => void}} host
   */
  constructor(link, figures, grid, { release, sound }) {
    this.sound = sound;
    this.tray = new Tray(figures);
    this.foot = html("div", { class: "wo-st-foot" }, this.tray.element);
    this.scene = new Scene(figures, this.foot);
    this.hand = new Hand(this.scene, grid, release);
    this.grip = new Grip(this.hand);
    this.xray = new XRay(this.scene, link);
    this.cards = html("div", { class: "wo-st-cards" }, this.xray.card);
    this.element = html("div", { class: "wo-st-board" }, this.scene.element, this.cards, this.#curtain);
    this.hand.watchers.add(() => {
      if (this.tray.draggable) this.tray.mark((animal) => animal === this.hand.aim?.animal);
    });
    this.scene.picture.addEventListener("click", ({ target }) => {
      const piece = /** @type {Element} */ (target).closest("[data-piece]")?.getAttribute("data-piece");
      if (piece) this.tapped?.(Number(piece));
    });
  }

  /**
   * Lets these animals be taken from the tray and aimed.
   * @param {string[]} animals
   * @param {NonNullable<Hand["task"]>} task
   * @param {() => void} [taking] Called just before one is taken.
   */
  offer(animals, task, taking) {
    this.hand.task = task;
    /** @type {import("./tray.js").Choose} */
    const choose = (animal, _, press) => {
      if (!this.hand.task) return;
      taking?.();
      this.sound("hop");
      this.hand.pick(animal);
      if (press) this.grip.carry(press);
      else this.scene.picture.focus({ preventScroll: true });
    };
    this.tray.show(animals, { choose, draggable: true });
    this.grip.describe();
  }

  /**
   * Plays a clip in slow motion. A tap anywhere on the board ends it.
   * @param {Clip} clip
   * @param {() => void} restore Puts the present back.
   * @param {(film: Film) => void} [frame] Points the camera.
   */
  async replay(clip, restore, frame) {
    this.stopReplay();
    const clock = new Clock(() => 1);
    const [replay, asker] = [new AbortController(), document.activeElement];
    this.#replay = replay;
    replay.signal.onabort = () => {
      clock.stop();
      this.#replay = null;
      const hadFocus = document.activeElement === this.#curtain;
      this.#curtain.hidden = true;
      restore();
      if (hadFocus && asker instanceof HTMLElement) asker.focus({ preventScroll: true });
    };
    this.#curtain.hidden = false;
    this.#curtain.focus({ preventScroll: true });
    this.#curtain.onkeydown = ({ key }) => key === "Escape" && replay.abort();
    this.xray.clear();
    const film = new Film(this.scene, clip);
    frame?.(film);
    await clock.wait(500);
    await film.play(clock, this.sound, SLOW_SPEED);
    await clock.wait(600);
    replay.abort();
  }

  stopReplay() {
    this.#replay?.abort();
  }

  close() {
    this.stopReplay();
    this.scene.close();
  }
}
