/** A modal dialog has an entry in the browser's history, so that Back closes it. */

import { nextTask } from "./dom.js";

/**
 * @param {HTMLDialogElement} dialog
 * @param {string} name a widget of this name is in the address for as long as the dialog is open
 * @returns {() => Promise<void>} closes it, and waits until the page has its own entry again
 */
export function showDialog(dialog, name) {
  const entry = { ...history.state, dialog: name };
  if (history.state?.dialog) history.replaceState(entry, "");
  else history.pushState(entry, "");
  dialog.showModal();

  const open = new AbortController();
  const { signal } = open;
  const close = () => {
    open.abort();
    dialog.close();
  };
  const goBack = async () => {
    close();
    history.back();
    await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    await nextTask(); // the browser scrolls back after popstate
  };
  addEventListener("popstate", close, { signal });
  dialog.addEventListener("close", goBack, { signal });
  return goBack;
}
