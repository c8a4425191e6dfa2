// A toast shows one short answer, for a time that depends on its length.

import { $ } from "./dom.js";

let timer;

export function showToast(text) {
  $("#toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(hideToast, 2500 + 40 * text.length);
}

export const hideToast = () => $("#toast").replaceChildren();
