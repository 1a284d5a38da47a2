import { hostPage } from "./host.js";
import { judgePage } from "./judge.js";
import { api, card, complain, el, fill, replay } from "./kit.js";
import { lobbyPage } from "./lobby.js";
import { tablePage } from "./table.js";

// The key leaves the address bar at once, so that a screenshot or a bookmark does not carry it.
const key = new URLSearchParams(location.search).get("key");
if (key) {
  sessionStorage.setItem("key", key);
  history.replaceState(null, "", location.pathname + location.hash);
}

const pages = {
  practice: (root, table) => (table ? tablePage(root, table) : lobbyPage(root)),
  judge: judgePage,
  host: hostPage,
  replay: async (root, group, number) => fill(root, replay(await api(`replay/${group}/${number}`))),
};

async function show() {
  const keyed = sessionStorage.getItem("key");
  const [asked, ...rest] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(pages, asked) ? asked : keyed ? "practice" : "judge";
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  const root = el("div");
  fill(document.getElementById("page"), root);
  complain("");
  if (!keyed && name !== "judge") return fill(root, card("需要钥匙", el("p", {}, "请打开机器人启动时打印的链接。")));
  try {
    await pages[name](root, ...rest);
  } catch (error) {
    complain(error.message);
  }
}

addEventListener("hashchange", show);
show();
