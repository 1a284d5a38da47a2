import { api, complain, el, fill, heading, seats } from "./kit.js";

const plain = (verb, hint, more = {}) => ({ verb, hint, private: true, targets: [], words: [], least: 0, most: 0, ...more });

function buttonsFor(game) {
  if (!game.live) return [plain("复盘", "看身份和经过", { private: false })];
  const general = [plain("状态", "看阶段和座位", { private: false }), plain("票型", "看这一轮的票"), plain("规则", "看本局的规则")];
  if (!game.judging) {
    const talk = game.team ? [plain("密谈", "和队友商量", { prose: true })] : [];
    return [...game.offers.map((offer) => ({ ...offer, main: true })), ...talk, plain("身份", "再看一次身份"), ...general];
  }
  const living = { targets: game.seats.filter((seat) => seat.alive).map((seat) => seat.seat), least: 1, most: 1 };
  const inGroup = { private: false };
  return [
    plain("下一阶段", "立即截止", { ...inGroup, main: true }),
    plain("局面", "看所有秘密"),
    plain("待办", "看谁还没行动"),
    plain("延时", "推迟截止", { ...inGroup, words: ["10分钟", "2小时", "明天21:00"] }),
    plain("移出", "让一位玩家出局", { ...inGroup, ...living }),
    plain("回退", "重开上一个阶段", inGroup),
    plain("确认", "确认回退", inGroup),
    ...general,
  ];
}

function chat(title, send) {
  const log = el("div.log", { role: "log", "aria-label": title, tabIndex: 0 });
  const input = el("textarea", { rows: 1, placeholder: `发到${title}`, "aria-label": `发到${title}` });
  const button = el("button.primary", {}, "发送");
  const form = el("form.composer", {}, input, button);
  const name = el("h2", {}, title);
  let shown = { account: null, count: 0 };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (input.value.trim() && (await send(input.value))) input.value = "";
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  };
  function show(lines, account, open) {
    if (shown.account !== account) fill(log);
    for (const line of lines.slice(log.childElementCount)) {
      const kind = line.refused ? "refused" : !line.speaker ? "bot" : line.speaker === account ? "mine" : "";
      log.append(el(`div.line.${kind}`, {}, el("span.speaker", {}, line.speaker || "法官机器人"), el("p", {}, line.text)));
    }
    if (shown.count !== lines.length || shown.account !== account) log.scrollTop = log.scrollHeight;
    shown = { account, count: lines.length };
    input.disabled = button.disabled = !open;
  }
  return { node: el("section.chat", {}, name, log, form), name, input, form, show };
}

export async function tablePage(root, id) {
  let eyes = 0;
  let game = await api(`practice/${id}`);
  const [bar, board, actions, choices] = [el("div.bar"), el("div"), el("div.row.actions"), el("div.row.picks")];
  const group = chat("群里", (text) => update("", { text, private: false }));
  const own = chat("私聊", (text) => update("", { text, private: true }));
  const skip = el("button", { onclick: () => update("/skip", {}) }, "快进到截止");
  const review = el("a.button.primary", { href: `#replay/${id}/${game.number}` }, "看复盘");
  const viewer = el("select", { "aria-label": "视角", onchange: () => ((eyes = Number(viewer.value)), update("")) });
  fill(viewer, el("option", { value: 0 }, "法官的视角"), game.seats.map((s) => el("option", { value: s.seat }, `${s.seat}号 ${s.name} 的视角`)));
  const title = el("div");
  fill(bar, title, el("div.row", {}, game.judging && viewer, skip, review, el("a.button", { href: "#practice" }, "另开一局")));

  async function update(path, body) {
    root.ariaBusy = "true";
    try {
      game = await api(`practice/${id}${path}?eyes=${eyes}`, { body });
      draw();
      return true;
    } catch (error) {
      complain(error.message);
      return false;
    } finally {
      root.ariaBusy = "false";
    }
  }

  // A button only types the command: sending it is the same act as in QQ.
  function type(offer) {
    const { input, form } = offer.private ? own : group;
    const picked = [];
    const write = (done) => {
      input.value = [`/${offer.verb}`, ...picked].join(" ") + (offer.prose ? " " : "");
      if (done) input.focus();
    };
    const pick = (value, label) => {
      const button = el("button.small", {}, label);
      button.onclick = () => {
        if (picked.length >= Math.max(1, offer.most)) picked.length = 0;
        if (!picked.includes(value)) picked.push(value);
        for (const other of choices.querySelectorAll("button.small")) other.ariaPressed = picked.includes(other.picks);
        write(picked.length >= Math.max(1, offer.most));
      };
      return Object.assign(button, { picks: value });
    };
    const names = offer.targets.map((seat) => pick(seat, `${seat}号 ${game.seats[seat - 1].name}`));
    const send = !offer.prose && el("button.primary", { onclick: () => form.requestSubmit() }, offer.private ? "私聊发出" : "发到群里");
    fill(choices, el("span.faint", {}, offer.hint), names, offer.words.map((word) => pick(word, word)), send);
    write(!names.length && !offer.words.length);
  }

  function draw() {
    root.className = game.dark ? "night" : "";
    fill(title, heading(game));
    fill(board, seats(game, game.seat));
    const buttons = eyes ? [] : buttonsFor(game);
    fill(actions, buttons.map((offer) => el(`button.${offer.main ? "main" : ""}`, { title: offer.hint, onclick: () => type(offer) }, `/${offer.verb}`)));
    const idle = game.live && !game.judging && !game.offers.length && "现在轮不到你，可以快进到截止。";
    fill(choices, el("span.faint", {}, eyes ? "这是他看到的一切。换回法官的视角才能发命令。" : idle || "点上面的命令，它会替你打好字。"));
    own.name.textContent = eyes ? `${game.account} 的私聊` : "私聊";
    group.show(game.group, game.account, !eyes);
    own.show(game.private, game.account, !eyes);
    [skip.hidden, review.hidden] = [!game.live, game.live];
  }

  fill(root, bar, board, el("div.panel", {}, actions, choices), el("div.chats", {}, group.node, own.node));
  draw();
}
