// One panel rises over the page, and holds the focus until it is closed.

import { $ } from "./dom.js";
import { setBackButton } from "./telegram.js";

let opener, build;

// `content` gives the nodes, and is asked again whenever they may have changed.
export function openPanel(title, content) {
  if (!build) opener = document.activeElement;
  build = content;
  $("#panel-title").replaceChildren(title);
  $("#panel").hidden = false;
  refreshPanel();
  $("#panel .scroll").scrollTop = 0;
  $("#panel .paper").focus({ preventScroll: true });
  setBackButton(closePanel);
}

export function refreshPanel() {
  if (!build) return;
  const [body, { aim }] = [$("#panel .scroll"), document.activeElement];
  const nodes = build();
  const html = nodes.map((node) => node.outerHTML).join();
  if (body.build === build && body.html === html) return;
  Object.assign(body, { build, html }).replaceChildren(...nodes);
  if (aim) (buttons().find((node) => node.aim === aim) ?? $("#panel .paper")).focus();
}

export function closePanel() {
  if (!build) return;
  build = null;
  $("#panel").hidden = true;
  opener?.focus({ preventScroll: true });
  setBackButton(null);
}

const buttons = () => [...document.querySelectorAll("#panel button")];

$("#close-panel").onclick = closePanel;
$("#panel").onclick = ({ target }) => target === $("#panel") && closePanel();
$("#panel").onkeydown = (event) => {
  if (event.key === "Escape") closePanel();
  if (event.key !== "Tab") return;
  event.preventDefault();
  const all = buttons();
  const index = all.indexOf(event.target);
  const following = event.shiftKey ? Math.max(0, index) - 1 : index + 1;
  all[(following + all.length) % all.length].focus();
};
