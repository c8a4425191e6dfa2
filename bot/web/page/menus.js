// A table's menu, its options, and the server's questions and answers.

import { sentence } from "./cards.js";
import { control } from "./controls.js";
import { $, element, sync } from "./dom.js";
import { openPanel, refreshPanel } from "./panel.js";
import * as sound from "./sound.js";
import { text } from "./texts.js";

let frame;

export function showMenus(latest) {
  frame = latest;
  refreshPanel();
  sync($("#help"), frame.help ?? [], (each) => {
    const node = control({ ...each, label: "" }, "plain");
    node.setAttribute("aria-label", each.label);
    return node;
  });
  sync($("#asking"), frame.question ? [frame.question] : [], (question) =>
    element("div", "", ...dialogBody(question)),
  );
}

export function showLength({ length }) {
  sync($("#length"), length?.controls ?? [], (each) => control(each, "pill"));
  $("#length").setAttribute("aria-label", length?.title ?? "");
}

export function showOptions() {
  openPanel(text("page-options"), () => (frame.options ?? []).map(choice));
}

export function offerChat(url) {
  showDialog({
    lines: [text("page-access-title"), text("page-access-note")],
    controls: [{ label: text("page-access-button"), url }],
  });
}

export function showDialog({ lines: [title, ...lines], controls }) {
  openPanel(sentence(title, "span"), () => dialogBody({ lines, controls }));
}

function choice({ title, controls }) {
  const values = controls.map((each) => control(each, each.is_switch ? "row" : "pill"));
  return element("section", "choice", title && element("h3", "", title), ...values);
}

function dialogBody({ lines, controls = [] }) {
  const answers = element("div", "answers", ...controls.map((each) => control(each)));
  return [...lines.map((line) => sentence(line)), answers];
}

function soundSwitch() {
  const onTap = () => {
    sound.toggle();
    refreshPanel();
  };
  return { label: text("page-sound"), name: "sound", is_switch: true, chosen: sound.isOn(), onTap };
}

$("#show-menu").onclick = () =>
  openPanel(text("page-menu"), () =>
    [...(frame?.menu ?? []), soundSwitch()].map((each) => control(each, "row")),
  );
