import { api, card, complain, el, fill, heading, list, poll, replay, seats } from "./kit.js";

export function judgePage(root) {
  const code = sessionStorage.getItem("code");
  if (code) watch(root, code);
  else ask(root);
}

function ask(root) {
  sessionStorage.removeItem("code");
  const input = el("input", { required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: false });
  const onsubmit = (event) => {
    event.preventDefault();
    watch(root, input.value);
  };
  fill(
    root,
    card(
      "法官的页面",
      el("p.faint", {}, "对局开始后，私聊机器人发 /网页 取得口令。参赛的法官没有这个页面。"),
      el("form.row", { onsubmit }, el("label.field", {}, "口令", input), el("button.primary", {}, "打开")),
    ),
  );
}

function watch(root, code) {
  const view = el("div");
  const leave = el("button", { onclick: () => ask(root) }, "退出");
  const [title, body] = [el("div"), el("div")];
  let last = "";
  fill(view, el("div.bar", {}, title, leave), body);
  fill(root, view);
  poll(view, async () => {
    let game;
    try {
      game = await api("judge", { key: code });
    } catch (error) {
      if (error.status !== 403 && error.status !== 429) throw error;
      ask(root);
      complain(error.message);
      return false;
    }
    sessionStorage.setItem("code", code);
    fill(title, heading(game));
    // Drawn again only on a change, or a selection could never be made.
    const shown = JSON.stringify({ ...game, left: 0 });
    if (shown === last) return true;
    last = shown;
    const cards = [
      card("待办", list(game.todo, "没有待办。")),
      card("指令与局面", list(game.notes, "还没有指令。")),
      card("票型", list(game.ballots, "现在没有投票，或还没有人投。")),
    ];
    fill(body, game.live ? [seats(game), el("div.cards", {}, cards)] : replay(game));
    return true;
  });
}
