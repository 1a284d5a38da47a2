import { api, poll } from "./api.js";
import { heading, replay, seats } from "./board.js";
import { button, card, complain, el, fill, list, refill } from "./kit.js";

const CODE = /(?:[0-9]+|[a-z]+:[\w-]+)-[A-Za-z0-9]{10}/;

export function judgePage(root) {
  // A tab keeps to its own game, and a new one opens the latest.
  const code = sessionStorage.getItem("code") || localStorage.getItem("code");
  if (code) watch(root, code);
  else ask(root);
}

function forget(code) {
  sessionStorage.removeItem("code");
  if (localStorage.getItem("code") === code) localStorage.removeItem("code");
}

function ask(root, typed = "") {
  const input = el("input", { required: true, autocomplete: "off", spellcheck: false, value: typed });
  const onsubmit = (event) => {
    event.preventDefault();
    const text = input.value.normalize("NFKC");
    complain("");
    watch(root, (text.match(CODE) || [text])[0]);
  };
  fill(
    root,
    card(
      "法官的页面",
      el("p.faint", {}, "对局开始后，私聊机器人发 /网页，把整条回复粘贴到这里。参赛的法官没有这个页面。"),
      el("form.row", { onsubmit }, el("label.field.wide", {}, "口令", input), el("button.primary", {}, "打开")),
    ),
  );
}

function story(sections) {
  if (!sections.length) return el("p.faint", {}, "还没有结算过的阶段。");
  const latestFirst = [...sections].reverse();
  return latestFirst.map(({ title, lines, undone }) => [el("h3", {}, title), el(undone ? "del" : "div", {}, list(lines, ""))]);
}

function desk(game) {
  const quiet = game.dark ? "今夜还没有指令。" : "现在没有生效中的指令，夜里的都在「经过」里。";
  const cards = [
    card("待办", list(game.todo, "没有待办。")),
    card("指令与局面", list(game.notes, quiet)),
    card("票型", list(game.ballots, "现在没有投票，或还没有人投。")),
  ];
  return [seats(game), el("div.cards", {}, cards), card("经过", story(game.story))];
}

function review(game) {
  const { frame, save } = replay(game);
  return [game.later && el("p.bad", { role: "status" }, game.later), el("div.row", {}, save), frame()];
}

function watch(root, code) {
  const title = heading((game, left) => `${game.deadline} 截止（${game.zone}），${left}`);
  const body = el("div");
  const leave = button("换口令", () => {
    forget(code);
    ask(root);
  });
  const view = el("div", {}, el("div.bar", {}, title.node, leave), body);
  let shown;
  fill(root, view);
  poll(view, 2, async () => {
    let game;
    try {
      game = await api("judge", { key: code });
    } catch (error) {
      if (error.status !== 403 && error.status !== 429) throw error;
      if (shown && !shown.live) return false; // a replay holds no secret, so it may outlast its code
      if (error.status === 403) forget(code);
      ask(root, shown ? "" : code);
      complain(error.message);
      return false;
    }
    if (!view.isConnected) return false;
    if (!shown) {
      sessionStorage.setItem("code", code);
      localStorage.setItem("code", code);
    }
    shown = game;
    title.show(Object.assign({}, game, { verdict: "复盘" }), `${game.group} · 第${game.number}期 ${game.version}`);
    refill(body, Object.assign({}, game, { left: 0 }), () => (game.live ? desk(game) : review(game)));
    return true;
  });
}
