// Each of the server's controls is drawn as a button.

import { sentence, suitSign } from "./cards.js";
import { element } from "./dom.js";
import { icon } from "./icons.js";
import { perform } from "./requests.js";
import { text } from "./texts.js";

export function control(each, kind = "control") {
  const { label, name, data, move, suit, minor, chosen, offered = true } = each;
  const classes = [kind, minor && "minor", !offered && "idle"].filter(Boolean);
  const node = suit
    ? element("button", `${kind} suit`, suitSign(suit, "pip"))
    : element("button", classes.join(" "), icon(name), sentence(label, "span"));
  if (suit) node.setAttribute("aria-label", text(`page-suit-${suit.toLowerCase()}`));
  if (each.is_switch) node.setAttribute("role", "switch");
  if (chosen !== undefined)
    node.setAttribute(each.is_switch ? "aria-checked" : "aria-pressed", chosen);
  node.aim = each.is_switch || name === "adjust" ? label : data || move || label;
  if (name) node.dataset.name = name;
  if (data) node.dataset.verb = data.split(":")[0];
  if (move && offered) node.dataset.move = move;
  node.onclick = each.onTap ?? (() => perform(node, each));
  return node;
}
