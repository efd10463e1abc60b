// Loads the code of each <ply-NAME> element on the page, and of no other.

import { nextTask } from "./dom.js";
import { resumeSearch } from "./explore.js";
import { failureToLoad, showPageFailure } from "./network.js";
import { openRoom } from "./room.js";
import { visit } from "./visit.js";

const SLICE_MS = 8;

/**
 * Once a page is parsed, Chrome measures each form field for autofill, which would lay out all
 * their figures together. Those that wait are empty just then, and full again before any paint.
 * @param {Element[]} figures
 */
function hideFromAutofill(figures) {
  if (scrollY) return; // the reader has a place to lose
  const waiting = figures.filter((figure) => getComputedStyle(figure).contentVisibility === "auto");
  const fill = () => waiting.forEach((figure) => figure.removeAttribute("data-emptied"));
  for (const figure of waiting) figure.setAttribute("data-emptied", "");
  requestAnimationFrame(fill);
  setTimeout(fill); // and before any is settled
}

/** Lay out the figures that the first paint left out, a few at a time: all at once is a long task. */
async function settle() {
  const { dataset } = document.documentElement;
  if (!("settling" in dataset)) return;
  const figures = [...document.querySelectorAll("figure[data-embed]")];
  if (!document.hidden) hideFromAutofill(figures);
  let due = 0;
  for (const figure of figures) {
    if (performance.now() > due && !document.hidden) {
      await nextTask();
      due = performance.now() + SLICE_MS;
    }
    figure.setAttribute("data-settled", "");
    figure.getBoundingClientRect();
  }
  delete dataset.settling;
}

const shown = await openRoom();
await settle();
const elements = [shown, ...shown.querySelectorAll(":not(:defined)")];

for (const tag of new Set(elements.map(({ localName }) => localName))) {
  if (!tag.startsWith("ply-")) continue;
  import(`./elements/${tag.slice("ply-".length)}.js`).catch(async (error) => {
    showPageFailure(await failureToLoad("Part of this page"), () => location.reload());
    throw error;
  });
}

if (shown.querySelector(".scrolls > table")) import("./site/tables.js");

visit.watchers.add(resumeSearch);
resumeSearch();
