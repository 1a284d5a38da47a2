import { api, poll } from "./api.js";
import { heading, seats } from "./board.js";
import { Chat } from "./chat.js";
import { commandPanel } from "./commands.js";
import { button, card, complain, el, fill, refill } from "./kit.js";

const TIME_TO_NOTICE = 1000; // milliseconds

function rulesAtHand(game) {
  const own = game.seat ? game.notes.join("\n") : "";
  return [own && el("p.own", {}, own), game.rules.map((text) => el("p", {}, text))];
}

function seatViews(game) {
  const view = ({ seat, name }) => el("option", { value: seat }, `${seat}号 ${name} 的视角`);
  return [el("option", { value: 0 }, "法官的视角"), game.seats.map(view)];
}

export function tablePage(root, id) {
  let game;
  let busy = false;
  let requests = 0; // so that a slow answer cannot overwrite a later one

  const chat = (title, isPrivate) =>
    new Chat({ title, draftKey: `${id} ${title}`, send: (text, moment) => act("", { text, private: isPrivate, moment }) });
  const group = chat("群里", false);
  const own = chat("私聊", true);
  const title = heading((game, left) => (game.awaited && game.left <= 1 ? "时间到了。练习桌会等你，QQ 里不会" : left));
  const commands = commandPanel((offer) => (offer.private ? own : group));
  const viewer = el("select", { "aria-label": "视角", onchange: () => act("") });
  const next = el("p.next", { role: "status" });
  const skip = button("快进到截止", skipAhead);
  const review = el("a.button.primary", {}, "看复盘");
  const board = el("div");
  const rules = el("div.rules");
  const table = el(
    "div.table",
    { hidden: true },
    el("div.bar", {}, title.node, el("div.row", {}, viewer, el("a.button", { href: "#practice" }, "另开一局"))),
    board,
    el("div.panel", {}, el("div.step", {}, next, skip, review), commands.nodes),
    el("div.chats", {}, group.node, own.node),
    el("details.card", {}, el("summary", {}, "我的身份和各角色的规则"), rules),
  );

  const eyes = () => Number(viewer.value);

  async function fetchTable(path, body) {
    const request = ++requests;
    const answer = await api(`practice/${id}${path}?eyes=${eyes()}`, { body });
    if (request === requests) draw(answer, Boolean(body));
    return answer;
  }

  /** One at a time: a second Enter or click finds the first still on its way. */
  async function act(path, body) {
    if (busy && body) return null;
    busy = true;
    root.ariaBusy = "true";
    complain("");
    try {
      return await fetchTable(path, body);
    } catch (error) {
      complain(error.message);
      return null;
    } finally {
      busy = false;
      root.ariaBusy = "false";
    }
  }

  function skipAhead() {
    group.log.focus({ preventScroll: true }); // or a second Enter would skip the next phase too
    act("/skip", { moment: game.moment });
  }

  /** A click that was on its way when the phase changed was meant for the last one. */
  function holdSkip() {
    skip.disabled = true;
    setTimeout(() => (skip.disabled = false), TIME_TO_NOTICE);
  }

  function draw(latest, asked) {
    if (game && !asked && game.moment !== latest.moment) holdSkip();
    game = latest;
    const how = { open: !eyes(), asked };
    table.hidden = false;
    title.show(game, game.version);
    refill(board, [game.seats, game.seat, game.speaker], () => seats(game, game.seat));
    refill(rules, [game.seat && game.notes, game.rules], () => rulesAtHand(game));
    refill(viewer, game.seats.length, () => seatViews(game));
    refill(next, game.next, () => game.next);
    refill(own.title, [eyes(), game.seat], () => (eyes() ? `${game.seat}号 的私聊` : "私聊"));
    viewer.hidden = !game.judging;
    skip.hidden = !game.live;
    skip.classList.toggle("primary", !game.awaited && !game.judging);
    review.hidden = game.live;
    review.href = `#replay/${id}/${game.number}`;
    const groupNews = group.show(game, game.group, how);
    const ownNews = own.show(game, game.private, how);
    commands.show(game, how);
    // On a phone the chats lie one below the other.
    if (asked && (groupNews || ownNews)) (groupNews ? group : own).node.scrollIntoView({ block: "nearest" });
  }

  function clearAway(why) {
    const drafts = [group.draft, own.draft].filter(Boolean);
    const kept = drafts.map((draft) => el("label.field", {}, "你写了一半的内容", el("textarea", { value: draft, rows: 6 })));
    const again = el("a.button.primary", { href: "#practice" }, "另开一局");
    complain("");
    fill(root, card("练习桌不在了", el("p", {}, why), kept, el("p.row", {}, again)));
  }

  fill(root, table);
  return poll(root, 1, async () => {
    try {
      if (!busy) await fetchTable("");
      return true;
    } catch (error) {
      if (error.status !== 404) throw error;
      if (root.isConnected) clearAway(error.message);
      return false;
    }
  });
}
