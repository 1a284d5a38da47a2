import { api, hostKey } from "./api.js";
import { replay } from "./board.js";
import { hostPage } from "./host.js";
import { judgePage } from "./judge.js";
import { card, complain, el, fill } from "./kit.js";
import { lobbyPage } from "./lobby.js";
import { tablePage } from "./table.js";

// The key leaves the address bar at once, so that a screenshot or a bookmark does not carry it.
const key = new URLSearchParams(location.search).get("key");
if (key) {
  localStorage.setItem("key", key);
  history.replaceState(null, "", location.pathname + location.hash);
}

async function replayPage(root, group, number) {
  const { frame, save } = replay(await api(`replay/${group}/${number}`));
  const back = group.startsWith("practice-") && el("a.button", { href: `#practice/${group}` }, "回到练习桌");
  fill(root, el("div.row", {}, back, save), frame);
}

const pages = {
  practice: (root, table) => (table ? tablePage(root, table) : lobbyPage(root)),
  judge: judgePage,
  host: hostPage,
  replay: replayPage,
};

async function show() {
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const usual = hostKey() ? "practice" : "judge";
  const name = Object.hasOwn(pages, asked) ? asked : usual;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  const root = el("div");
  fill(document.getElementById("page"), root);
  complain("");
  if (!hostKey() && name !== "judge") {
    fill(root, card("需要钥匙", el("p", {}, "请在这个浏览器里打开一次机器人启动时打印的链接。")));
    return;
  }
  try {
    await pages[name](root, ...rest);
  } catch (error) {
    const ways = el("div.row", {}, el("button", { onclick: show }, "重试"), el("a.button", { href: "#practice" }, "去练习桌"));
    fill(root, card("打不开这一页", el("p", {}, error.message), ways));
  }
}

addEventListener("hashchange", show);
show();
