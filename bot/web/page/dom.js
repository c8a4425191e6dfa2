// Text only ever enters the page as text nodes, never as HTML.

export const $ = (selector) => document.querySelector(selector);

export function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function drawing(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const symbol = (name, className) =>
  drawing("svg", { class: className, "aria-hidden": "true" }, drawing("use", { href: `#${name}` }));

export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, value);
  return node;
}

// A node stays for as long as its key does, so a tap, the focus or a screen reader is not disturbed.
export function sync(parent, items, create, keyOf = JSON.stringify) {
  const old = [...parent.children];
  const nodes = items.map((item) => {
    const key = keyOf(item);
    const index = old.findIndex((node) => node.key === key);
    return index < 0 ? Object.assign(create(item), { key }) : old.splice(index, 1)[0];
  });
  for (const node of old) node.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
  return nodes;
}
