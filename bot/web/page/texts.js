const all = JSON.parse(document.getElementById("texts").textContent);
let current;

export const text = (key) => current[key];

export function useLanguage(wanted) {
  const language = Object.keys(all).find((code) => wanted.startsWith(code)) ?? "en";
  if (current === all[language]) return;
  current = all[language];
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text]"))
    node.textContent = text(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]"))
    node.setAttribute("aria-label", text(node.dataset.label));
}
