// Doing what a card or a control stands for, and showing the answer.

import { act, go } from "./connection.js";
import { $ } from "./dom.js";
import { showDialog } from "./menus.js";
import { closePanel } from "./panel.js";
import { hurry } from "./playback.js";
import { hide as hideSheet } from "./sheet.js";
import * as telegram from "./telegram.js";

// Telegram tells the bot of the new right by itself, and then the seat is given.
const SEATING_MS = 3000;
let frame, toastTimer;

export function noteFrame(latest) {
  frame = latest;
}

export async function perform(node, { data, move, go: link, url, chosen }) {
  if (node.hasAttribute("aria-busy")) return;
  telegram.tick();
  if (chosen === undefined && !data?.startsWith("bot")) closePanel();
  if (link) return go(link);
  if (url) return telegram.openLink(url);
  node.setAttribute("aria-busy", "true");
  if (!data) hurry();
  if (frame.phase !== "finished" || data?.startsWith("rematch:")) hideSheet();
  const answer = await act(data || frame.moving + move);
  node.removeAttribute("aria-busy");
  if (answer.text && !data) telegram.vibrate("warning");
  tell(answer);
}

export function tell({ text, dialog, url, needs_access: needsAccess }) {
  $("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("#toast").replaceChildren(), 2500 + 40 * text.length);
  if (dialog) showDialog(dialog);
  if (needsAccess) gainAccess(url);
  else if (url) telegram.openLink(url);
}

async function gainAccess(startLink) {
  if (await telegram.requestWriteAccess()) {
    await new Promise((resolve) => setTimeout(resolve, SEATING_MS));
    if (!frame.controls?.some(({ name }) => name === "arrive")) return;
  }
  telegram.openLink(startLink);
}
