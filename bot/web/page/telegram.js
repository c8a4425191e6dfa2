// This reads what Telegram passed to the page, and exchanges a few events with it.

import { setVariables } from "./dom.js";

const fragment = new URLSearchParams(location.hash.slice(1));
export const launch = fragment.get("tgWebAppData") ?? "";
const fields = new URLSearchParams(launch);

// The first two are what the page left for itself before a reload.
export const firstRenewal = fragment.get("renewal") ?? "";
export const firstLink =
  fragment.get("link") ??
  fields.get("start_param") ??
  new URLSearchParams(location.search).get("table") ??
  "";
export const language = parsed(fields.get("user")).language_code ?? navigator.language;
export const isPhone = /^(ios|android)/.test(fragment.get("tgWebAppPlatform"));

const [major, minor = 0] = (fragment.get("tgWebAppVersion") ?? "6.0").split(".").map(Number);
const since = (first, second) => major > first || (major === first && minor >= second);

let isShown = true;
let onBack, onAccess;
export const isActive = () => isShown;

const HANDLERS = {
  theme_changed: ({ theme_params }) => useTheme(theme_params?.bg_color),
  visibility_changed: ({ is_visible }) => {
    isShown = Boolean(is_visible);
    document.dispatchEvent(new Event("visibilitychange"));
  },
  viewport_changed: ({ height, is_state_stable }) => {
    if (height && is_state_stable) resize({ "stable-height": `${height}px` });
  },
  // A web client would otherwise load the address that the page was first opened at.
  reload_iframe: () => {
    post("iframe_will_reload");
    location.reload();
  },
  back_button_pressed: () => onBack?.(),
  write_access_requested: ({ status }) => onAccess?.(status === "allowed"),
  safe_area_changed: (insets) => useInsets("safe", insets),
  content_safe_area_changed: (insets) => useInsets("content", insets),
};

export const vibrate = (kind) => haptic({ type: "notification", notification_type: kind });
export const tick = () => haptic({ type: "impact", impact_style: "light" });

export function openLink(url) {
  const { pathname, search } = new URL(url);
  if (since(6, 1)) post("web_app_open_tg_link", { path_full: pathname + search });
  else location.href = url;
}

// Resolves to whether the bot may now write to them.
export function requestWriteAccess() {
  return new Promise((resolve) => {
    onAccess = resolve;
    if (since(6, 9)) post("web_app_request_write_access");
    else resolve(false);
  });
}

// With no handler there is no button, and the phone's own closes the page.
export function setBackButton(handler) {
  onBack = handler;
  if (since(6, 1)) post("web_app_setup_back_button", { is_visible: Boolean(handler) });
}

export function start() {
  useTheme(parsed(fragment.get("tgWebAppThemeParams")).bg_color);
  const receiveEvent = (name, data) => HANDLERS[name]?.(data ?? {});
  // Each native app calls one of these, and a web client sends a message.
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  window.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parsed(data);
    if (source === window.parent) receiveEvent(eventType, eventData);
  });
  if (window.parent !== window) post("iframe_ready", { reload_supported: true });
  for (const name of ["ready", "expand", "request_theme", "request_viewport"])
    post(`web_app_${name}`);
  if (since(7, 7)) post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  if (since(8, 0)) {
    post("web_app_request_safe_area");
    post("web_app_request_content_safe_area");
  }
}

function post(eventType, eventData = "") {
  const whole = JSON.stringify({ eventType, eventData });
  if (window.TelegramWebviewProxy)
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (window.external && "notify" in window.external) window.external.notify(whole);
  // These hold no secret, and the server says who may frame the page.
  else if (window.parent !== window) window.parent.postMessage(whole, "*");
}

function haptic(details) {
  if (since(6, 1)) post("web_app_trigger_haptic_feedback", details);
}

function useInsets(kind, insets) {
  const sides = ["top", "right", "bottom", "left"].filter((side) => side in insets);
  resize(Object.fromEntries(sides.map((side) => [`${kind}-${side}`, `${insets[side]}px`])));
}

function resize(variables) {
  setVariables(document.documentElement, variables);
  dispatchEvent(new Event("resize"));
}

function useTheme(background) {
  const channels = background?.match(/[0-9a-f]{2}/gi)?.map((pair) => Number.parseInt(pair, 16));
  const isDark = channels
    ? Math.max(...channels) < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}
