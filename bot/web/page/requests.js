// A tap on a card or a control becomes a request, and its answer is shown.

// Telegram tells the bot that it may write, and the bot then seats the person within this time.
const SEATING_MS = 3000;
let page;

// Every button imports this module, so it is handed the parts that draw buttons and imports none.
export function setUpRequests(parts) {
  page = parts;
}

export async function perform(node, { data, move, go: link, url, chosen }) {
  if (node.hasAttribute("aria-busy")) return;
  const [{ connection, playback, telegram }, frame] = [page, page.latestFrame()];
  telegram.tick();
  const isSetting = chosen !== undefined || data?.startsWith("bot");
  if (!isSetting) page.closePanel();
  if (link) return connection.go(link);
  if (url) return telegram.openLink(url);
  // A card of the round that has ended must not be played in the next.
  if (!data && page.isRoundBehind()) return playback.hurry();
  node.setAttribute("aria-busy", "true");
  if (!data) playback.hurry();
  if (frame.phase !== "finished") page.hideSheet();
  const answer = await connection.act(data || frame.move_prefix + move);
  node.removeAttribute("aria-busy");
  // Whoever asks for what comes next has read the standings.
  if (frame.phase === "finished" && !answer.dialog) page.hideSheet();
  if (answer.text && !data) telegram.vibrate("warning");
  showAnswer(answer);
}

export function showAnswer({ text, dialog, url, needs_access: needsAccess }) {
  page.showToast(text);
  if (dialog) page.showDialog(dialog);
  if (needsAccess) gainAccess(url);
  else if (url) page.telegram.openLink(url);
}

async function gainAccess(startLink) {
  if (await page.telegram.requestWriteAccess()) {
    await new Promise((resolve) => setTimeout(resolve, SEATING_MS));
    if (!page.latestFrame().controls?.some(({ name }) => name === "arrive")) return;
  }
  // Android opens a link only just after a touch, so it takes a button.
  page.offerChat(startLink);
}
