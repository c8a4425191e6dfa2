// This page shows the sandbox's chats. It knows messages and buttons, and nothing of the games.
// Text only ever enters the page as text nodes, never as HTML.

const $ = (selector, within = document) => within.querySelector(selector);
const PANES = ["group", "pair", "private"];
const BOT_NAME = "@koloda_bot";
const TYPING_PAUSE_MS = 200;
const TAGS = { bold: "b", italic: "i", underline: "u", code: "code", text_link: "mark" };
// Any other link would lead out of the demo, so it stays text.
const START_LINK = /^https:\/\/t\.me\/koloda_bot\?start=[\w-]+$/;

// Each language has a cast: its texts, its made-up players and their chats.
const casts = await (await fetch("demo/casts")).json();
let cast, user, watching, toastTimer, typingTimer;
let started = false;
let startPayload = null;
const replyingTo = {};

const chatId = (pane) => (pane === "private" ? user : cast[pane]);
// The first two players have a chat of their own, which the bot is not in.
const pair = () => cast.players.slice(0, 2);
const ownPanes = () =>
  PANES.filter((pane) => pane !== "pair" || pair().some(({ id }) => id === user));
const titleOf = (pane) => $(`#${pane} h2`).textContent;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

async function act(action, pane, details) {
  const body = JSON.stringify({ user, chat: chatId(pane), ...details });
  try {
    return await (await fetch(`demo/${action}`, { method: "POST", body })).json();
  } catch {
    toast(cast.texts["demo-offline"]);
    return {};
  }
}

function toast(text) {
  $("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").textContent = ""), 3500);
}

function showPane(pane) {
  document.body.dataset.pane = pane;
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.setAttribute("aria-pressed", tab.dataset.tab === pane);
  }
  $(`[data-tab=${pane}]`).classList.remove("unread");
  $(`#${pane} .messages`).scrollTop = 1e9;
}

function share(pane, url) {
  const choice = ({ id, name }) =>
    element("button", {
      textContent: name,
      onclick: async () => {
        const { sent } = await act("share", pane, { url, to: id });
        if (sent) toast(`${name}: ${cast.texts["demo-shared"]}`);
      },
    });
  offerChoice("demo-share", cast.players.filter(({ id }) => id !== user).map(choice));
}

function offerChoice(title, buttons) {
  $("#share-title").textContent = cast.texts[title];
  $("#people").replaceChildren(...buttons);
  $("#share").showModal();
}

// Ask for a chat, and type the bot's name and the query there.
function pickChat({ query }) {
  const choice = (pane) =>
    element("button", {
      textContent: titleOf(pane),
      onclick: () => {
        showPane(pane);
        $(`#${pane} input`).value = `${BOT_NAME} ${query}`;
        listResults(pane);
      },
    });
  const chats = ownPanes().filter((pane) => pane !== "private");
  offerChoice("demo-pick-chat", chats.map(choice));
}

function showResults(pane, buttons) {
  $(`#${pane} .results`).replaceChildren(...buttons);
  $(`#${pane} .results`).hidden = !buttons.length;
}

function clearInput(pane) {
  $(`#${pane} form`).reset();
  showResults(pane, []);
}

// List what the bot offers, if the message field begins with its name.
async function listResults(pane) {
  const typed = $(`#${pane} input`).value;
  const [name, ...words] = typed.split(" ");
  if (name.toLowerCase() !== BOT_NAME) return showResults(pane, []);
  const { query, results = [], button } = await act("ask", pane, { text: words.join(" ") });
  if (typed !== $(`#${pane} input`).value) return;
  const choice = (title, description, choose) => {
    const onclick = () => {
      clearInput(pane);
      choose();
    };
    const lines = [element("b", {}, title), element("span", {}, description)];
    return element("button", { onclick }, ...lines);
  };
  const choices = results.map(({ id, title, description }) =>
    choice(title, description, () => act("post", pane, { query, result: id })),
  );
  if (button) {
    const url = `https://t.me/koloda_bot?start=${button.start_parameter}`;
    choices.unshift(choice(button.text, "", () => followLink(url)));
  }
  showResults(pane, choices);
}

const excerpt = ({ name, text }) => `${name}: ${text.split("\n")[0]}`;

function replyTo(pane, message) {
  replyingTo[pane] = message?.id;
  $(`#${pane} .replying`).hidden = !message;
  if (!message) return;
  $(`#${pane} .replying .quote`).textContent = excerpt(message);
  $(`#${pane} input`).focus();
}

function followLink(url) {
  const payload = new URL(url).searchParams.get("start");
  showPane(payload === null ? "group" : "private");
  if (payload === null) return;
  startPayload = payload;
  // Like a messenger, ask for a tap on Start only the first time.
  if (started) start();
  else $("#start").focus();
}

function start() {
  act("say", "private", { text: `/start ${startPayload ?? ""}`.trim() });
  startPayload = null;
  $("#private .messages").focus();
}

async function openMiniApp(pane, button) {
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const { url } = await act("open", pane, { button, theme });
  if (!url) return;
  const sandbox = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals";
  $("#mini-app iframe")?.remove();
  $("#mini-app").append(
    element("iframe", { sandbox, src: url, title: cast.texts["demo-live-table"] }),
  );
  $("#mini-app").show();
}

// Answer the Mini App's requests as Telegram's app would.
async function answerMiniApp({ source, data }) {
  if (source !== $("#mini-app iframe")?.contentWindow) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_open_tg_link") {
    const url = `https://t.me${eventData.path_full}`;
    if (url.includes("/share/url?")) return share("private", url);
    $("#mini-app").close();
    followLink(url);
  } else if (eventType === "web_app_request_write_access") {
    const isAllowed = confirm(cast.texts["demo-allow"]);
    if (isAllowed) await act("allow", "private");
    const answer = { status: isAllowed ? "allowed" : "cancelled" };
    source.postMessage(
      JSON.stringify({ eventType: "write_access_requested", eventData: answer }),
      "*",
    );
  }
}

async function press(pane, message, button, node) {
  if (button.web_app || button.url?.includes("?startapp=")) return openMiniApp(pane, button);
  if (button.url?.startsWith("https://t.me/share/url?")) return share(pane, button.url);
  if (button.switch_inline_query_chosen_chat)
    return pickChat(button.switch_inline_query_chosen_chat);
  if (button.url) return followLink(button.url);
  node.setAttribute("aria-busy", "true");
  const answer = await act("press", pane, { message: message.id, data: button.callback_data });
  node.removeAttribute("aria-busy");
  if (answer.url) followLink(answer.url);
  else if (answer.alert) {
    $("#alert p").textContent = answer.toast;
    $("#alert").showModal();
  } else if (answer.toast) toast(answer.toast);
}

// A message does not say which language it is in, so go by the letters of the text in its place.
function languageOf(text) {
  const score = ([, { texts }]) =>
    text.match(new RegExp(`[${texts["demo-letters"]}]`, "gi"))?.length ?? 0;
  return Object.entries(casts).reduce((best, each) => (score(each) > score(best) ? each : best))[0];
}

function unitFor(seconds) {
  if (seconds > 5400) return [3600, "hour"];
  if (seconds > 120) return [60, "minute"];
  return [1, "second"];
}

function countDown(node) {
  const seconds = Math.max(0, Math.round(node.dataset.unix - Date.now() / 1000));
  const [size, unit] = unitFor(seconds);
  const words = new Intl.RelativeTimeFormat(node.lang);
  node.textContent = words.format(Math.round(seconds / size), unit);
}

// Return the nodes for a stretch of text, with the entities that lie inside it applied.
function formatted(pane, text, entities, from = 0, to = text.length) {
  const nodes = [];
  entities.forEach((entity, index) => {
    const end = entity.offset + entity.length;
    if (entity.offset < from || end > to) return;
    const inner = formatted(pane, text, entities.slice(index + 1), entity.offset, end);
    let node = element(TAGS[entity.type] ?? "span", {}, ...inner);
    const url = entity.type === "url" ? node.textContent : entity.url;
    if (entity.type === "bot_command") {
      const onclick = () => act("say", pane, { text: text.slice(entity.offset, end) });
      node = element("button", { className: "command", onclick }, ...inner);
    } else if (START_LINK.test(url)) {
      const onclick = () => followLink(url);
      node = element("button", { className: "link", onclick }, ...inner);
    } else if (entity.type === "date_time") {
      node.dataset.unix = entity.unix_time;
      node.lang = languageOf(node.textContent.replace("UTC", ""));
      node.setAttribute("aria-live", "off");
      countDown(node);
    }
    nodes.push(text.slice(from, entity.offset), node);
    from = end;
  });
  return [...nodes, text.slice(from, to)];
}

function draw(pane, message) {
  const { file } = message;
  const mine = message.sender === user;
  const bubble = element("div", { className: "bubble" });
  if (!mine && !message.bot) bubble.append(element("span", { className: "sender" }, message.name));
  if (message.via)
    bubble.append(
      element("span", { className: "via" }, `${cast.texts["demo-via"]} @${message.via}`),
    );
  if (message.quotes)
    bubble.append(element("div", { className: "quote" }, excerpt(message.quotes)));
  if (file?.size) {
    const [width, height] = file.size;
    const alt = cast.texts["demo-picture"];
    bubble.append(element("img", { src: `demo/files/${file.id}`, width, height, alt }));
  } else if (file) {
    const link = { className: "file", href: `demo/files/${file.id}`, download: file.name };
    bubble.append(element("a", link, `📄 ${file.name}`));
  }
  const reply = element("button", {
    className: "reply",
    title: cast.texts["demo-reply"],
    ariaLabel: cast.texts["demo-reply"],
    onclick: () => replyTo(pane, message),
  });
  const words = formatted(pane, message.text, message.entities);
  bubble.append(element("div", { className: "text" }, ...words, reply));
  const key = (button) =>
    element("button", {
      className: button.style ?? "",
      textContent: button.text,
      onclick: (event) => press(pane, message, button, event.currentTarget),
    });
  const rows = message.keyboard.map((row) => element("div", { className: "row" }, ...row.map(key)));
  const className = `message${mine ? " mine" : ""}${rows.length || file ? " wide" : ""}`;
  return element("article", { className }, bubble, ...rows);
}

// Redraw only the messages that have changed, and keep the focus and the scroll position.
function update(pane, messages) {
  const list = $(`#${pane} .messages`);
  const atBottom = list.scrollHeight - list.scrollTop - list.clientHeight < 80;
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const old = new Map([...list.children].map((node) => [node.dataset.id, node]));
  for (const message of messages) {
    const id = String(message.id);
    const source = JSON.stringify(message);
    const before = old.get(id);
    old.delete(id);
    if (before?.dataset.source === source) continue;
    const node = draw(pane, message);
    Object.assign(node.dataset, { id, source });
    if (before) before.replaceWith(node);
    else list.append(node);
    if (!before && document.body.dataset.pane !== pane)
      $(`[data-tab=${pane}]`).classList.add("unread");
  }
  for (const node of old.values()) node.remove();
  if (focused && (!focused.isConnected || focused === list)) {
    // An edit must not throw a keyboard user back to the top of the page.
    const keys = [...list.querySelectorAll(".row button")];
    const same = keys.findLast((key) => key.textContent === focused.textContent);
    (same ?? $(".message:last-child .success", list) ?? list).focus({ preventScroll: true });
  }
  if (atBottom) list.scrollTop = list.scrollHeight;
}

// Long-poll the chosen player's chats until another player is chosen.
async function watch() {
  watching?.abort();
  watching = new AbortController();
  const { signal } = watching;
  for (const pane of PANES) $(`#${pane} .messages`).replaceChildren();
  for (let version = 0; !signal.aborted; ) {
    try {
      const ids = ownPanes().map((pane) => `id=${chatId(pane)}`);
      const url = `demo/chats?${ids.join("&")}&after=${version}`;
      const news = await (await fetch(url, { signal })).json();
      version = news.version;
      started = news.chats[user].started;
      $("#start").hidden = started;
      $("#private form").hidden = !started;
      for (const pane of ownPanes()) update(pane, news.chats[chatId(pane)].messages);
    } catch {
      if (signal.aborted) return;
      toast(cast.texts["demo-offline"]);
      await new Promise((resolve) => setTimeout(resolve, 3000));
    }
  }
}

function choosePlayer() {
  user = Number($("#player").value);
  // The choice is kept for this tab alone, so that another tab can be someone else.
  sessionStorage.setItem(
    "visitor",
    JSON.stringify({ language: $("#language").value, seat: $("#player").selectedIndex }),
  );
  startPayload = null;
  for (const pane of PANES) {
    replyTo(pane, null);
    clearInput(pane);
  }
  const hasPair = ownPanes().includes("pair");
  $("#pair").hidden = $("[data-tab=pair]").hidden = !hasPair;
  $("#pair h2").textContent = $("[data-tab=pair]").textContent = pair().find(
    ({ id }) => id !== user,
  ).name;
  if (!hasPair && document.body.dataset.pane === "pair") showPane("group");
  $("#mini-app").close();
  watch();
}

function chooseLanguage(seat) {
  document.documentElement.lang = $("#language").value;
  cast = casts[$("#language").value];
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = cast.texts[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = node.placeholder = cast.texts[node.dataset.label];
  }
  $("#player").replaceChildren(...cast.players.map(({ id, name }) => new Option(name, id)));
  $("#player").selectedIndex = seat;
  choosePlayer();
}

const visitor = JSON.parse(sessionStorage.getItem("visitor")) ?? {
  language: navigator.language,
  seat: 0,
};
for (const [code, { texts }] of Object.entries(casts)) {
  $("#language").append(
    new Option(texts["language-name"], code, false, visitor.language.startsWith(code)),
  );
}
for (const pane of PANES) {
  $(`[data-tab=${pane}]`).onclick = () => showPane(pane);
  $(`#${pane} .replying button`).onclick = () => replyTo(pane, null);
  $(`#${pane} input`).oninput = () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => listResults(pane), TYPING_PAUSE_MS);
  };
  $(`#${pane} form`).onsubmit = (event) => {
    event.preventDefault();
    const text = event.target.text.value.trim();
    if (text) act("say", pane, { text, quotes: replyingTo[pane] });
    replyTo(pane, null);
    clearInput(pane);
    showPane(pane);
  };
}
$("#language").onchange = () => chooseLanguage(0);
$("#player").onchange = choosePlayer;
$("#mini-app").onclose = () => $("#mini-app iframe")?.remove();
$("#start").onclick = start;
$("#open-app").onclick = () => openMiniApp("private", { url: "https://t.me/koloda_bot?startapp" });
addEventListener("message", answerMiniApp);
setInterval(() => document.querySelectorAll("[data-unix]").forEach(countDown), 1000);
showPane("group");
chooseLanguage(visitor.seat);
