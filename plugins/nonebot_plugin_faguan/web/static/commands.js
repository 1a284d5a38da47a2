// The buttons of a practice table. One only types its command: sending it is the same act as in QQ.
import { button, complain, el, fill, refill } from "./kit.js";

function command(verb, hint, more = {}) {
  return { verb, hint, private: true, targets: [], words: [], least: 0, most: 0, ...more };
}

const inGroup = (verb, hint, more = {}) => command(verb, hint, { private: false, ...more });
const UNDO = inGroup("回退", "重开上一个阶段");
const END = inGroup("结束游戏", "中止本局，公布所有身份");
const LOOKUPS = [inGroup("状态", "看阶段和座位"), command("票型", "看这一轮的票")];

function forPlayer(game) {
  const stillIn = game.seats[game.seat - 1]?.alive;
  return [
    ...game.offers.map((offer) => ({ ...offer, main: !offer.grave })),
    game.team && command("密谈", "和队友商量", { prose: true }),
    command("身份", "再看一次身份"),
    ...LOOKUPS,
    game.casual && stillIn && { ...END, grave: true },
  ];
}

function forJudge(game) {
  const living = game.seats.filter((seat) => seat.alive).map((seat) => seat.seat);
  return [
    inGroup("下一阶段", "立即截止", { main: true }),
    command("局面", "看所有秘密"),
    command("待办", "看谁还没行动"),
    game.paused ? inGroup("继续", "恢复计时", { main: true }) : inGroup("暂停", "停止计时"),
    inGroup("延时", "推迟截止", { words: ["10分钟", "2小时", "明天21:00"] }),
    inGroup("移出", "让一位玩家出局", { targets: living, least: 1, most: 1 }),
    game.can_undo && UNDO,
    END,
    command("网页", "取得「法官」那一页的口令"),
    ...LOOKUPS,
  ];
}

function commandsFor(game) {
  if (game.proposal) {
    const what = game.proposal === "undo" ? "回退" : "结束游戏";
    return [inGroup("确认", `确认${what}`, { main: true }), inGroup("取消", `不${what}了`)];
  }
  if (!game.live) return [inGroup("复盘", "看身份和经过"), game.judging && game.can_undo && UNDO];
  return game.judging ? forJudge(game) : forPlayer(game);
}

/** `chatFor(offer)` is the chat in which it is sent. */
export function commandPanel(chatFor) {
  const buttons = el("div.row.actions");
  const picks = el("div.row.picks");

  function choose(game, offer, { unasked = false } = {}) {
    const chat = chatFor(offer);
    const most = Math.max(1, offer.most);
    const choices = [
      ...offer.targets.map((seat) => ({ value: seat, label: `${seat}号 ${game.seats[seat - 1].name}` })),
      ...offer.words.map((word) => ({ value: word, label: word })),
    ];
    const needed = offer.words.length ? 1 : offer.least;
    const picked = [];
    const typed = () => [`/${offer.verb}`, ...picked].join(" ");
    const preview = el("code");
    const where = offer.private ? "私聊发出" : "发到群里";
    const send = button(offer.grave ? `确定，${where}` : where, submit, "primary");
    const chips = choices.map(({ value, label }) => button(label, () => pick(value), "small"));

    async function submit() {
      if (await chat.send(typed(), game.moment)) chat.suggest("");
    }

    function pick(value) {
      if (picked.includes(value)) picked.splice(picked.indexOf(value), 1);
      else picked.push(value);
      if (picked.length > most) picked.shift();
      draw();
      type();
    }

    function draw() {
      chips.forEach((chip, place) => (chip.ariaPressed = picked.includes(choices[place].value)));
      preview.textContent = typed();
      send.disabled = picked.length < needed;
    }

    function type() {
      if (offer.prose) {
        if (!chat.suggest(`${typed()} `) && !chat.begin(typed().slice(1))) complain("请先发出或删掉写了一半的内容。");
        if (picked.length >= needed) chat.input.focus();
      } else if (chat.suggest(typed()) && !send.disabled) {
        send.focus({ preventScroll: true });
      }
    }

    fill(picks, el("span.faint.hint", {}, offer.hint), chips, !offer.prose && [preview, send]);
    draw();
    if (!unasked) type();
  }

  function show(game, { open, asked }) {
    const offers = open ? commandsFor(game).filter(Boolean) : [];
    const press = (offer) => button(`/${offer.verb}`, () => choose(game, offer), offer.main ? "main" : "");
    const reset = () => {
      const first = offers[0];
      if (game.awaited && first?.main && first.targets.length && !first.prose) choose(game, first, { unasked: true });
      else fill(picks);
    };
    refill(buttons, [game.moment, offers], () => {
      reset();
      return offers.map(press);
    });
    if (asked) reset();
  }

  return { nodes: [buttons, picks], show };
}
