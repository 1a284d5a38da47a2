// What opens over the table: the role card, the votes, the rules, the invitation and the menu.

import { api } from "../api.js";
import { button, complain, el, fill, list, refill } from "../kit.js";
import { sheetTable } from "./timeline.js";

/** One panel at a time. `draw` is called again whenever there is news. */
export function overlay(behind) {
  const title = el("h2", { id: "panel-title" });
  const body = el("div.panel-body");
  const shut = button("关闭", close, "quiet");
  const panel = el("div.panel", { role: "dialog", "aria-modal": "true", "aria-labelledby": "panel-title" }, el("div.head", {}, title, shut), body);
  const node = el("div.overlay", { hidden: true, onclick: (event) => event.target === node && close() }, panel);
  let draw = null;
  let opener;

  function close() {
    node.hidden = true;
    behind.inert = false;
    draw = null;
    refill(body, null, () => []); // a covered card is not in the page at all
    if (opener) opener.focus();
  }

  function redraw() {
    if (!draw) return;
    const drawn = el("div", {}, draw());
    refill(body, drawn.outerHTML, () => drawn);
    if (document.activeElement === document.body) shut.focus(); // what had the focus has been drawn anew
  }

  node.addEventListener("keydown", (event) => event.key === "Escape" && close());
  return {
    node,
    close,
    redraw,
    open(name, drawPanel) {
      if (node.hidden) opener = document.activeElement;
      fill(title, name);
      draw = drawPanel;
      node.hidden = false;
      behind.inert = true;
      redraw();
      shut.focus();
    },
  };
}

export function toggle(label, on, set) {
  return el("label.toggle", {}, el("input", { type: "checkbox", checked: on, onchange: (event) => set(event.target.checked) }), label);
}

/** Cards and rules are written for a chat. */
export const howToAct = () => el("p.aside", {}, "这里不用打命令：点座位，再按底部的按钮。");

export function cardPanel({ card, seat, seats }) {
  const face = el(
    `div.role-card.${card.tone}`,
    {},
    el("span.corner", {}, `${seat}号 ${seats[seat - 1].name}`),
    el("span.emblem", { "aria-hidden": "true" }, Array.from(card.role)[0]),
    el("strong", {}, card.role),
  );
  return [face, list(card.notes, ""), howToAct()];
}

export function votesPanel({ votes, ballots }) {
  if (!votes && !ballots.length) return el("p.faint", {}, "现在没有投票。");
  return [votes && sheetTable(votes), ballots.length > 0 && list(ballots, "")];
}

export function deskPanel({ desk, seats, eyes }, lookThrough) {
  const view = ({ seat, name }) => el("option", { value: seat, selected: seat === eyes }, `${seat}号 ${name}`);
  const chooser = el(
    "select",
    { "aria-label": "视角", onchange: () => lookThrough(Number(chooser.value)) },
    el("option", { value: 0 }, "法官"),
    seats.map(view),
  );
  return [el("label.field", {}, "用谁的视角看", chooser), list(desk, "现在没有待办。")];
}

function linkBox(label, link) {
  const input = el("input", { value: link, readOnly: true, "aria-label": label, onfocus: () => input.select() });
  const copy = button("复制", () => {
    input.select();
    copy.textContent = document.execCommand("copy") ? "已复制" : "请长按复制"; // the newer way needs HTTPS
  });
  return el("div.link-box", {}, input, copy);
}

export function ownLinkPanel(link) {
  return [el("p", {}, "在别的浏览器里打开这个链接，就回到你的座位。拿到它的人能看你的身份、替你行动，不要发给别人。"), linkBox("我的链接", link)];
}

/** The host's. `act(name, body)` asks the bot to change the table. */
export function invitationPanel({ link, code, advice }, { guests }, act) {
  const guest = ({ name, host, judge, may_judge }) =>
    el(
      "li",
      {},
      el("span.name", {}, name, host && "（我）", judge && "（法官）"),
      may_judge && button("请他当法官", () => act("judge", { name }), "quiet"),
      !host && button("请他离开", () => act("dismiss", { name }), "quiet"),
    );
  return [
    el("img.qr", { src: code, alt: "邀请的二维码" }),
    el("p.centred", {}, "扫码或打开链接，起个名字就能入座。"),
    advice && el("p.bad", {}, advice),
    linkBox("邀请链接", link),
    el("h3", {}, `桌边 ${guests.length} 人`),
    el("ul.guests", {}, guests.map(guest)),
    button("换一个邀请，让旧的作废", () => act("invitation", {}), "quiet"),
  ];
}

/** Opens a panel whose contents have to be fetched first. */
export async function openFetched(panels, title, path, options, draw) {
  try {
    const answer = await api(path, options);
    panels.open(title, () => draw(answer));
  } catch (error) {
    complain(error.message);
  }
}
