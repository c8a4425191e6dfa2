// This is part of index.html, so it runs even when the other files do not arrive or cannot run.

// What must outlast a reload is kept in the address, since storage may be refused.
function setAddress(change) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  change(fragment);
  history.replaceState(null, "", `#${fragment}`);
}

window.reloadOnce = (kept) => {
  if (new URLSearchParams(location.hash.slice(1)).has("reloaded")) return false;
  setAddress((fragment) => {
    for (const name of Object.keys(kept)) fragment.set(name, kept[name]);
    fragment.set("reloaded", "1");
  });
  location.reload();
  return true;
};

// The page works, so it may reload again, and will then come back to this link.
window.settleAt = (link) =>
  setAddress((fragment) => {
    fragment.delete("reloaded");
    if (link) fragment.set("link", link);
  });

// An upgrade may take a version's files away half-way through.
let isWhole = true;
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLLinkElement) isWhole = false;
  },
  true,
);

addEventListener("load", () => {
  if (isWhole && window.start) return window.start();
  if (window.reloadOnce({})) return;
  const texts = JSON.parse(document.getElementById("texts").textContent);
  const own = texts[navigator.language.slice(0, 2)] || texts.en;
  document.body.textContent = own["page-broken"];
});
