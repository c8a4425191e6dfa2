// What Telegram passed to the page. Its script adds comforts, and play never depends on it.

const fragment = new URLSearchParams(location.hash.slice(1));
export const launch = fragment.get("tgWebAppData") ?? "";
const fields = new URLSearchParams(launch);

export const firstLink =
  fields.get("start_param") ?? new URLSearchParams(location.search).get("table") ?? "";
export const language = parsed(fields.get("user")).language_code ?? navigator.language;

const app = () => window.Telegram?.WebApp;
const since = (version) => (app()?.isVersionAtLeast(version) ? app() : undefined);

export const isVisible = () => !document.hidden && app()?.isActive !== false;

export function vibrate(kind) {
  since("6.1")?.HapticFeedback.notificationOccurred(kind);
}

export function start(onVisibility) {
  document.addEventListener("visibilitychange", onVisibility);
  useTheme(parsed(fragment.get("tgWebAppThemeParams")).bg_color);
  if (!launch || fragment.get("tgWebAppPlatform") === "demo") return;
  const script = Object.assign(document.createElement("script"), {
    src: "https://telegram.org/js/telegram-web-app.js",
  });
  script.onload = () => {
    app().ready();
    app().expand();
    since("7.7")?.disableVerticalSwipes();
    app().onEvent("themeChanged", () => useTheme(app().themeParams.bg_color));
    for (const event of ["activated", "deactivated"]) app().onEvent(event, onVisibility);
    app().onEvent("viewportChanged", () => dispatchEvent(new Event("resize")));
  };
  document.head.append(script);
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
