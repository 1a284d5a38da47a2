import { api, hostKey } from "./api.js";
import { replay } from "./board.js";
import { joinPage, seatPage, tablePage } from "./guest.js";
import { hostPage } from "./host.js";
import { judgePage } from "./judge.js";
import { card, complain, el, fill } from "./kit.js";
import { lobbyPage } from "./lobby.js";

async function replayPage(root, group, number) {
  const { frame, save } = replay(await api(`replay/${group}/${number}`));
  fill(root, el("div.row", {}, save), frame());
}

const forHost = { tables: lobbyPage, host: hostPage, replay: replayPage };
const forAnyone = { table: tablePage, join: joinPage, seat: seatPage, judge: judgePage };

/** The host's key leaves the address bar at once, so that a screenshot or a bookmark does not carry it. */
async function takeKey() {
  const key = new URLSearchParams(location.search).get("key") || new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return "";
  history.replaceState(null, "", location.pathname + (location.search ? location.hash : ""));
  try {
    await api("versions", { key });
  } catch (error) {
    // A link that was cut short must not replace a good key.
    if (error.status || hostKey()) return error.status === 403 ? "链接里的钥匙不对或不完整，没有采用。请复制完整的链接。" : error.message;
  }
  localStorage.setItem("key", key);
  return "";
}

/** Whoever has no key and names no page is a player or a judge in QQ. */
function usualPage() {
  if (hostKey()) return "tables";
  return localStorage.getItem("code") || !("seats" in document.body.dataset) ? "judge" : "seat";
}

async function show() {
  const trouble = await takeKey();
  const [asked, ...rest] = location.hash.slice(1).split("/").map(decodeURIComponent);
  const pages = Object.assign({}, forHost, forAnyone);
  const name = Object.keys(pages).includes(asked) ? asked : usualPage();
  for (const link of document.querySelectorAll("nav a")) {
    const page = link.hash.slice(1);
    link.hidden = name === "join" || (page in forHost && !hostKey()) || (page === "seat" && !("seats" in document.body.dataset));
    link.setAttribute("aria-current", page === name ? "page" : "false");
  }
  const root = el("div");
  fill(document.getElementById("page"), root);
  document.title = "法官";
  complain(trouble);
  if (name in forHost && !hostKey()) {
    fill(root, card("需要钥匙", el("p", {}, "请在这个浏览器里打开一次机器人启动时打印的链接。")));
    return;
  }
  try {
    await pages[name](root, ...rest);
  } catch (error) {
    fill(root, card("打不开这一页", el("p", {}, error.message), el("button", { onclick: show }, "重试")));
  }
}

addEventListener("hashchange", show);
show();
