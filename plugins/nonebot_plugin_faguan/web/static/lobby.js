import { api } from "./api.js";
import { button, card, complain, el, fill } from "./kit.js";

// The seer has something to do every night, and something to say every day.
const FIRST_GAME = { version: "标准狼人杀", players: 9, role: "预言家" };

async function sitDown(root, wish) {
  if (root.ariaBusy === "true") return;
  root.ariaBusy = "true";
  try {
    const table = await api("practice", { body: wish });
    location.hash = `practice/${table.id}`;
  } catch (error) {
    complain(error.message);
    root.ariaBusy = "false";
  }
}

function quickStart(root) {
  const pitch = "9 人局，你是预言家，另外 8 位是会发言、会推理的电脑。不用读规则，每一步都有提示。";
  const start = button("马上玩一局", () => sitDown(root, FIRST_GAME), "primary.large");
  return el("section.card.hero", {}, el("div", {}, el("h1", {}, FIRST_GAME.version), el("p.faint", {}, pitch)), start);
}

function openTables(tables) {
  const link = (table) => {
    const state = table.live ? table.title : "已结束";
    const label = `${table.version} ${table.players} 人${table.judging ? "，当法官" : ""} · ${state}`;
    return el("a.button", { href: `#practice/${table.id}` }, label);
  };
  return tables.length > 0 && card("回到练习桌", el("div.row", {}, tables.map(link)));
}

/** What it takes to have a role in the deck. */
function needs(version, role) {
  const sizes = Object.keys(version.roles).filter((size) => version.roles[size].includes(role));
  const boards = Object.keys(version.boards).filter((name) => version.boards[name].includes(role));
  if (!sizes.length) return `要选板子 ${boards.join("、")}`;
  const fromThenOn = Number(sizes[0]) + sizes.length - 1 === version.most;
  return fromThenOn ? `至少要 ${sizes[0]} 人` : `要 ${sizes.join("、")} 人`;
}

function ownTable(root, versions) {
  let version = versions[0];
  const players = el("input", { type: "number", required: true, oninput: listRoles });
  const board = el("select", { onchange: listRoles });
  const role = el("select", { onchange: listRoles });
  const options = el("input", { placeholder: "可不填，如 节奏=快速", oninput: listRoles });
  const warning = el("p.bad", { role: "status" });
  const field = (label, input) => el("label.field", {}, label, input);
  const boardField = field("板子", board);

  function listRoles() {
    const fixed = version.boards[board.value];
    players.disabled = Boolean(fixed);
    if (fixed) players.value = fixed.length;
    const all = [...new Set([...Object.values(version.roles), ...Object.values(version.boards)].flat())];
    // Only the bot can read a deck that is written in the options.
    const inDeck = /配置|板子/.test(options.value) ? all : (fixed ?? version.roles[players.value] ?? all);
    const lack = (name) => (fixed ? "这个板子里没有" : needs(version, name));
    const chosen = all.includes(role.value) ? role.value : "";
    const option = (name) => el("option", { value: name }, inDeck.includes(name) ? name : `${name}（${lack(name)}）`);
    fill(role, el("option", { value: "" }, "随机"), all.map(option));
    role.value = chosen;
    warning.hidden = !chosen || inDeck.includes(chosen);
    warning.textContent = warning.hidden ? "" : `${chosen}：${lack(chosen)}。`;
  }

  function choose(chosen) {
    version = chosen;
    Object.assign(players, { min: version.least, max: version.most });
    players.value = Math.min(version.most, Math.max(version.least, FIRST_GAME.players));
    const names = Object.keys(version.boards);
    fill(board, el("option", { value: "" }, "按人数"), names.map((name) => el("option", {}, name)));
    boardField.hidden = !names.length;
    listRoles();
  }

  function onsubmit(event) {
    event.preventDefault();
    sitDown(root, {
      version: version.name,
      players: Number(players.value),
      role: role.value,
      options: board.value ? `板子=${board.value} ${options.value}` : options.value,
      judge: event.submitter?.value === "judge",
    });
  }

  const choice = (each) => {
    const radio = el("input", { type: "radio", name: "version", value: each.name, onchange: () => choose(each) });
    radio.checked = each === version;
    return el("label.choice", {}, radio, el("b", {}, each.name), el("span.faint", {}, each.summary));
  };
  choose(version);
  return card(
    "自己开一张练习桌",
    el("p.faint", {}, "其他座位都是电脑。这里的命令和 QQ 里完全一样，练习不计战绩。"),
    el(
      "form",
      { onsubmit },
      el("div.choices", { role: "radiogroup", "aria-label": "版本" }, versions.map(choice)),
      el("div.row", {}, boardField, field("人数", players), field("我的身份", role), field("选项", options)),
      warning,
      el("div.row", {}, el("button.primary", { value: "player" }, "入座开玩"), el("button", { value: "judge" }, "我当法官")),
    ),
  );
}

export async function lobbyPage(root) {
  const [versions, tables] = await Promise.all([api("versions"), api("practice")]);
  const first = versions.filter((each) => each.name === FIRST_GAME.version);
  const others = versions.filter((each) => !first.includes(each));
  fill(root, first.length > 0 && quickStart(root), openTables(tables), ownTable(root, [...first, ...others]));
}
