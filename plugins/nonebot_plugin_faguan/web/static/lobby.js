// The host's first page: a game at once, the tables that are open, and a form for a new one.

import { api } from "./api.js";
import { button, card, complain, el, fill } from "./kit.js";

// The seer has something to do every night, and something to say every day.
const FIRST_GAME = { version: "标准狼人杀", players: 9, role: "预言家", practice: true };

async function open(root, wish) {
  if (root.getAttribute("aria-busy") === "true") return;
  root.setAttribute("aria-busy", true);
  try {
    location.hash = `table/${(await api("tables", { body: wish })).id}`;
  } catch (error) {
    complain(error.message);
    root.setAttribute("aria-busy", false);
  }
}

function quickStart(root) {
  const pitch = "9 人局，你是预言家，另外 8 位是会发言、会推理的电脑。不用读规则，每一步都有提示。";
  const start = button("马上玩一局", () => open(root, FIRST_GAME), "primary.large");
  return el("section.card.hero", {}, el("div", {}, el("h1", {}, FIRST_GAME.version), el("p.faint", {}, pitch)), start);
}

function openTables(tables) {
  function row(table) {
    const label = `${table.practice ? "练习" : `${table.people} 人的桌`} · ${table.version} · ${table.title}`;
    const close = button("收起", ask, "quiet");
    const node = el("li", {}, el("a.name", { href: `#table/${table.id}` }, label), close);
    async function ask() {
      if (close.textContent === "收起") return fill(close, "连同记录一起删掉？");
      await api(`tables/${table.id}/close`, { body: {} }).then(() => node.remove(), (error) => complain(error.message));
    }
    return node;
  }
  return tables.length > 0 && card("开着的桌", el("ul.guests", {}, tables.map(row)));
}

/** What it takes to have a role in the deck. */
function needs(version, role) {
  const sizes = Object.keys(version.roles).filter((size) => version.roles[size].includes(role));
  const boards = Object.keys(version.boards).filter((name) => version.boards[name].roles.includes(role));
  if (!sizes.length) return `要选板子 ${boards.slice(0, 3).join("、")}`;
  const fromThenOn = Number(sizes[0]) + sizes.length - 1 === version.most;
  return fromThenOn ? `至少要 ${sizes[0]} 人` : `要 ${sizes.join("、")} 人`;
}

function deckText(roles) {
  const count = (role) => roles.filter((each) => each === role).length;
  return [...new Set(roles)].map((role) => (count(role) > 1 ? role + count(role) : role)).join(" ");
}

function ownTable(root, versions) {
  let version = versions[0];
  const players = el("input", { type: "number", required: true, oninput: listRoles });
  const board = el("select", { onchange: listRoles });
  const role = el("select", { onchange: listRoles });
  const options = el("input", { placeholder: "可不填，如 夜晚=60秒", oninput: listRoles });
  const name = el("input", { maxLength: 16, placeholder: "房主", value: localStorage.getItem("name") || "" });
  const judge = el("input", { type: "checkbox" });
  const warning = el("p.bad", { role: "status" });
  const field = (label, input) => el("label.field", {}, label, input);
  const summary = el("p.faint.summary");
  const deck = el("p.faint");
  const boardField = field("板子", board);

  function listRoles() {
    const fixed = version.boards[board.value];
    players.disabled = Boolean(fixed);
    if (fixed) players.value = fixed.seats;
    fill(deck, fixed && deckText(fixed.roles));
    deck.hidden = !fixed;
    const all = [...new Set([].concat(...Object.values(version.roles), ...Object.values(version.boards).map((each) => each.roles)))];
    // Only the bot can read a deck that is written in the options.
    const inDeck = /配置|板子/.test(options.value) ? all : fixed ? fixed.roles : version.roles[players.value] || all;
    const lack = (each) => (fixed ? "这个板子里没有" : needs(version, each));
    const chosen = all.includes(role.value) ? role.value : "";
    const option = (each) => el("option", { value: each }, inDeck.includes(each) ? each : `${each}（${lack(each)}）`);
    fill(role, el("option", { value: "" }, "随机"), all.map(option));
    role.value = chosen;
    warning.hidden = !chosen || inDeck.includes(chosen);
    warning.textContent = warning.hidden ? "" : `${chosen}：${lack(chosen)}。`;
  }

  function choose(chosen) {
    version = chosen;
    fill(summary, version.summary);
    Object.assign(players, { min: version.least, max: version.most });
    players.value = Math.min(version.most, Math.max(version.least, FIRST_GAME.players));
    const names = Object.keys(version.boards);
    fill(board, el("option", { value: "" }, "按人数"), names.map((each) => el("option", {}, each)));
    boardField.hidden = !names.length;
    listRoles();
  }

  function submit(practice) {
    if (!players.reportValidity()) return;
    if (!practice) localStorage.setItem("name", name.value);
    open(root, {
      version: version.name,
      players: Number(players.value),
      options: board.value ? `板子=${board.value} ${options.value}` : options.value,
      judge: judge.checked,
      name: name.value,
      role: role.value,
      practice,
    });
  }

  function choice(each) {
    const radio = el("input", { type: "radio", name: "version", value: each.name, onchange: () => choose(each) });
    radio.checked = each === version;
    return el("label.choice", {}, radio, el("span.about", {}, el("b", {}, each.name), el("span.faint", {}, each.summary)));
  }

  function way(title, about, input, label, practice) {
    return el("div.way", {}, el("h3", {}, title), el("p.faint", {}, about), el("div.row", {}, input, button(label, () => submit(practice), "primary")), practice && warning);
  }

  choose(version);
  return card(
    "开一桌",
    el("div.choices", { role: "radiogroup", "aria-label": "版本" }, versions.map(choice)),
    summary,
    el("div.row", {}, boardField, field("人数", players), field("选项", options)),
    deck,
    el("label.toggle", {}, judge, "我当法官，不参赛"),
    el(
      "div.cards",
      {},
      way("和朋友玩", "朋友扫码入座，人不够请电脑补位。", field("我的名字", name), "开桌邀请", false),
      way("自己练习", "其他座位都是电脑，轮到你时不限时。", field("我的身份", role), "开始练习", true),
    ),
  );
}

export async function lobbyPage(root) {
  const [versions, { tables, seat_page: seatPage }] = await Promise.all([api("versions"), api("tables")]);
  const first = versions.filter((each) => each.name === FIRST_GAME.version);
  const others = versions.filter((each) => !first.includes(each));
  const seats = seatPage && card("QQ 群里的玩家", el("p", {}, "请他们打开 ", el("code", {}, seatPage), " 入座，就不用私聊了。"));
  fill(root, first.length > 0 && quickStart(root), openTables(tables), ownTable(root, [...first, ...others]), seats);
}
