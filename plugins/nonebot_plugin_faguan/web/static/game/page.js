// The game's screen, at a table in the browser and on the seat page of a game in QQ.

import { api } from "../api.js";
import { replay } from "../board.js";
import { button, complain, el, fill, refill, write } from "../kit.js";
import * as chime from "./chime.js";
import { composerView } from "./composer.js";
import { dockView } from "./dock.js";
import { follow, postbox } from "./line.js";
import * as panel from "./panels.js";
import { tableView } from "./seats.js";
import { timelineView } from "./timeline.js";

/** `room` is a table's id, or "seat". `links` are added to the menu. `onGone(error)` is called if the key is refused. */
export function gamePage(root, { room, key, ownLink, links = [], onGone }) {
  let screen = null;
  let choice = { targets: [], picked: [], about: 0 };
  const shelf = `${room} ${key.slice(0, 6)}`;

  const table = tableView((seat) => dock.pick(seat));
  const timeline = timelineView({
    onCard: openCard,
    fetchEarlier: (before) => api(`play/${room}?before=${before}&eyes=${screen.eyes}`, { key }),
  });
  const composer = composerView({ room: shelf, send: say, onEdit: () => dock.draw() });
  const dock = dockView({
    composer,
    send: (action, text, seen) => post({ text, private: action.private, phase: seen.phase, ends_turn: action.ends_turn }),
    hurry: (moment) => post({ hurry: moment }),
    onMenu: openMenu,
    onChange(latest) {
      if (latest.targets.length && !choice.targets.length) table.unfold();
      choice = latest;
      drawTable();
      timeline.keepPlace();
    },
  });
  const place = el("span.place");
  const tools = el("div.tools");
  const stage = el("div.stage", {}, el("header.strip", {}, place, tools), table.node, timeline.node, dock.node);
  const panels = panel.overlay(stage);
  const game = el("div.game", { hidden: true }, stage, panels.node);
  fill(root, game);

  const line = follow({ room, key, root: game, onNews, onOnline: table.setOnline, onGone });
  const outgoing = postbox({
    room,
    shelf,
    key,
    onChange: timeline.showUnsent,
    onRefused(message, why) {
      if (message.draft) composer.restore(message.channel, message.draft);
      complain(why, { briefly: true });
    },
  });
  timeline.showUnsent(outgoing.waiting);
  addEventListener("resize", timeline.keepPlace);

  async function post(message) {
    complain("");
    const taken = await outgoing.send(message);
    line.refresh();
    return taken;
  }

  function say(channel, draft) {
    const seats = dock.seatsFor(channel);
    if (!seats) {
      composer.restore(channel.name, draft);
      complain("先点一个座位，再发送。", { briefly: true });
      return Promise.resolve(false);
    }
    const isCommand = /^\s*[/／]/.test(draft);
    const text = channel.command && !isCommand ? [channel.command, ...seats, draft].join(" ") : draft;
    return post({ text, private: channel.private, phase: screen.phase, draft, channel: channel.name });
  }

  /** Alone at a table there is nobody to hide a role from. */
  function showsSecrets() {
    const wish = localStorage.getItem(`secrets ${shelf}`);
    return !screen.card || screen.eyes > 0 || (wish ? wish === "on" : screen.practice);
  }

  function drawTable() {
    table.show(screen, Object.assign({ uncovered: showsSecrets() }, choice));
  }

  function openCard() {
    const mark = (on) => {
      localStorage.setItem(`secrets ${shelf}`, on ? "on" : "off");
      drawTable();
    };
    panels.open("我的身份", () => screen.card && [panel.cardPanel(screen), panel.toggle("把我知道的身份标在座位上", showsSecrets(), mark)]);
  }

  function openInvitation(options = {}) {
    async function act(name, body) {
      if (name === "invitation") return openInvitation({ body });
      try {
        await api(`tables/${room}/${name}`, { body });
      } catch (error) {
        complain(error.message, { briefly: true });
      }
    }
    panel.openFetched(panels, "邀请朋友", `tables/${room}/invitation`, options, (answer) => panel.invitationPanel(answer, screen, act));
  }

  function openDesk() {
    const lookThrough = (seat) => {
      line.lookThrough(seat);
      panels.close();
    };
    panels.open("法官席", () => panel.deskPanel(screen, lookThrough));
  }

  function openRules() {
    panel.openFetched(panels, "规则", `play/${room}/rules`, { key }, (rules) => [rules.map((text) => el("p.rule", {}, text)), panel.howToAct()]);
  }

  function openReplay() {
    panel.openFetched(panels, "复盘", `play/${room}/replay`, { key }, (answer) => {
      answer.drawn = answer.drawn || replay(answer);
      return [answer.drawn.save.cloneNode(true), answer.drawn.frame()];
    });
  }

  function openMenu() {
    function command({ label, hint }) {
      const choose = () => {
        panels.close();
        dock.choose(label);
      };
      return button([el("b", {}, label), el("span", {}, hint)], choose, "item");
    }
    panels.open("更多", () => [
      el("div.items", {}, screen.actions.filter((each) => each.place === "menu").map(command)),
      panel.toggle("轮到我时响铃、振动（夜里人人都响）", chime.isOn(), chime.switchTo),
      el(
        "div.row",
        {},
        button("规则", openRules),
        ownLink && button("换个浏览器接着玩", () => panels.open("我的链接", () => panel.ownLinkPanel(ownLink))),
        links.map(([label, href]) => el("a.button", { href }, label)),
      ),
    ]);
  }

  function drawTools() {
    const wanted = [
      [screen.host && !screen.practice, "邀请", () => openInvitation()],
      [screen.judging, "法官席", openDesk],
      [screen.stage === "playing", "票型", () => panels.open("票型", () => panel.votesPanel(screen))],
      [screen.stage === "signup", "规则", openRules],
      [screen.has_replay, "看复盘", openReplay, "lit"],
      [screen.card, "身份牌", openCard, "covered"],
    ].filter(([shown]) => shown);
    refill(tools, wanted.map(([, label]) => label), () => wanted.map(([, label, act, look]) => button(label, act, look)));
  }

  function onNews(news) {
    const before = screen;
    screen = news.screen;
    game.hidden = false;
    game.classList.toggle("night", screen.dark);
    document.title = `${screen.turn && !screen.dark ? "【轮到你】" : ""}${screen.title} · ${screen.version}`;
    write(place, screen.place);
    drawTools();
    table.setTime(news.now);
    table.hear(news.lines);
    dock.show(screen);
    composer.show(screen);
    timeline.show(news);
    if (before && before.stage === "signup" && screen.stage === "playing") panels.close();
    panels.redraw();
    if (chime.isDue(before, screen)) chime.ring();
    if (!before && screen.host && !screen.practice && screen.stage === "signup" && screen.guests.length === 1) openInvitation();
  }
}
