/** Fills the window with one embed. It stays where it is in the document, and so keeps its state. */

import { html } from "../dom.js";
import { fit, layOut } from "./fit.js";

/**
 * @typedef {object} Scene
 * @property {HTMLElement} embed
 * @property {"alone" | "presenting"} mode
 * @property {HTMLElement[]} bar what goes under it
 */

const MARGIN = 8; // in a frame
const BORDER = 0.02; // of a screen's height, since projectors lose their edges
const BAR = 44; // its height on a touch screen
const COLUMNS = [720, 1000];
const SHRUNK = 0.85; // a smaller change of height is not worth a jump in size
const DIALOG = { width: 736, height: 580 }; // the room that a trace in one needs

const root = document.documentElement;

class Stage {
  /** @type {Scene | undefined} */
  scene;
  /** @type {Scene | undefined} what a presentation goes back to, if not the whole page */
  usual;
  bar = html("aside", { class: "room-bar", "aria-label": "This figure" });
  heights = { least: 0, most: 0 }; // of the embed, between which it need not be fitted again
  observer = new ResizeObserver(([{ contentRect }]) => {
    const { least, most } = this.heights;
    if (contentRect.height < least || contentRect.height > most) {
      requestAnimationFrame(() => this.arrange());
    }
  });

  constructor() {
    addEventListener("resize", () => this.arrange());
    document.fonts.addEventListener("loadingdone", () => this.arrange());
  }

  /** @param {Scene | undefined} scene */
  show(scene) {
    this.clear();
    this.scene = scene;
    if (!scene) return;
    const { embed, mode, bar } = scene;
    root.dataset.room = mode;
    embed.classList.add("room-shown");
    for (let around = embed.parentElement; around; around = around.parentElement) {
      if (around !== root) around.classList.add("room-around");
      if (around instanceof HTMLDetailsElement) around.open = true;
    }
    this.bar.replaceChildren(...bar);
    document.body.append(this.bar);
    this.arrange();
    this.observer.observe(embed);
  }

  clear() {
    delete root.dataset.room;
    this.scene?.embed.style.removeProperty("width");
    this.bar.remove();
    this.observer.disconnect();
    for (const element of document.querySelectorAll(".room-shown, .room-around, .room-marked")) {
      element.classList.remove("room-shown", "room-around", "room-marked");
    }
  }

  arrange() {
    if (!this.scene || matchMedia("print").matches) return;
    const { embed, mode } = this.scene;
    const below = this.bar.offsetHeight;
    const isLarge = mode === "presenting";
    const margin = isLarge ? BORDER * Math.min(innerWidth, innerHeight) : MARGIN;
    const room = { width: root.clientWidth - 2 * margin, height: innerHeight - below - margin };
    const { width, height, scale } = fit(embed, room, isLarge);
    const spare = Math.max(room.height - height * scale, 0);
    const top = margin + (isLarge ? spare / 2 : 0);
    const most = Math.max(height, (room.height + margin - top) / scale) + 1;
    this.heights = { least: height * SHRUNK, most };
    const zoom = Math.min(room.width / DIALOG.width, room.height / DIALOG.height);
    const properties = {
      left: `${margin + (room.width - width * scale) / 2}px`,
      top: `${top}px`,
      bottom: `${top + height * scale + below}px`,
      scale,
      "dialog-scale": isLarge ? Math.max(zoom, 1) : 1,
    };
    for (const [name, value] of Object.entries(properties)) {
      root.style.setProperty(`--room-${name}`, String(value));
    }
  }
}

export const stage = new Stage();

/**
 * How high a frame must be to show the embed whole, in the column of a typical page.
 * @param {HTMLElement} embed
 */
export function heightInFrame(embed) {
  const { width } = embed.style;
  const top = scrollY; // measuring may shorten the page, or make a phone zoom out of it
  embed.classList.add("room-measured");
  const heights = COLUMNS.map((column) => layOut(embed, column - 2 * MARGIN).height);
  embed.classList.remove("room-measured");
  embed.style.width = width;
  scrollTo({ top, behavior: "instant" });
  return Math.ceil((Math.max(...heights) + MARGIN + BAR) / 10) * 10;
}
