// Everything that was said, in one column. What only this player can see is marked.

import { button, el, fill } from "../kit.js";

const NEAR_THE_END = 40; // pixels
const MOST_COLUMNS_THAT_FIT = 3;
const SHORT_OPENING = 48; // characters

export function sheetTable({ title, columns, rows, tones }) {
  const cell = (text, row, column) => el(`td.${tones && tones.length ? tones[row][column] : ""}`, {}, text);
  return el(
    columns.length > MOST_COLUMNS_THAT_FIT ? "div.sheet.long" : "div.sheet",
    { tabIndex: 0 },
    el(
      "table",
      {},
      el("caption", {}, title),
      el("thead", {}, el("tr", {}, columns.map((name) => el("th", {}, name)))),
      el("tbody", {}, rows.map((cells, row) => el("tr", {}, cells.map((text, column) => cell(text, row, column))))),
    ),
  );
}

/** The table and its buttons say most of what a long opening does, so all but its start waits for a tap. */
function opening(text) {
  if (text.length <= SHORT_OPENING) return el("p.divider", {}, text);
  const node = button(text, () => node.setAttribute("aria-expanded", node.getAttribute("aria-expanded") !== "true"), "opening");
  node.setAttribute("aria-expanded", false);
  return node;
}

function entry(line, onCard) {
  const kinds = [line.name ? "talk" : "notice", (line.opening || !(line.text || line.card)) && "bare", line.mine && "mine", line.private && "private", line.refused && "refused"];
  const speaker = line.seat ? `${line.seat}号 ${line.name}` : line.name;
  const face = line.name && !line.mine && el(`span.face.hue${line.seat ? line.seat % 8 : "x"}`, {}, line.seat || Array.from(line.name)[0]);
  const heading = (speaker || line.private) && el("span.who", {}, speaker, line.private && el("span.lock", {}, "仅你可见"));
  const body = line.card
    ? button("身份牌已发下，点开看", onCard, "dealt")
    : [line.text && (line.opening ? opening(line.text) : el("p", {}, line.text)), line.sheets.map(sheetTable)];
  return el(`div.entry.${kinds.filter(Boolean).join(".")}`, {}, face, el("div.body", {}, heading, body));
}

/** `fetchEarlier(before)` resolves to `{start, lines}`. */
export function timelineView({ onCard, fetchEarlier }) {
  const earlier = button("更早的消息", loadEarlier, "earlier");
  const entries = el("div", { role: "log", "aria-label": "经过" });
  const unsent = el("div");
  const scroller = el("div.scroller", { tabIndex: 0 }, earlier, entries, unsent);
  const more = button("↓ 新消息", toEnd, "more");
  const node = el("section.timeline", {}, scroller, more);
  let whose = ""; // the game, and whose eyes
  let first = 0; // the number of the first line that is shown
  let following = true; // false once the reader has scrolled back
  let unread = null; // the first of the latest lines, which stays in view if they are more than a screenful
  let placed = 0; // where we last scrolled to
  let waiting = [];
  const arrived = new Set();
  more.hidden = earlier.hidden = true;

  const atEnd = () => scroller.scrollTop + scroller.clientHeight >= scroller.scrollHeight - NEAR_THE_END;
  let height = 0;
  scroller.onscroll = () => {
    // A resize scrolls too, and so do we, but neither is the reader's wish.
    if (scroller.clientHeight === height && scroller.scrollTop !== placed) {
      following = atEnd();
      unread = null;
      placed = -1;
    }
    if (atEnd()) more.hidden = true;
  };

  function toEnd() {
    following = true;
    unread = null;
    keepPlace();
  }

  /** To be called when the space for it may have changed. */
  function keepPlace() {
    height = scroller.clientHeight;
    if (!following) return;
    scroller.scrollTop = unread ? unread.offsetTop - 4 : scroller.scrollHeight;
    placed = scroller.scrollTop;
    more.hidden = atEnd();
  }

  async function loadEarlier() {
    const asked = [whose, first];
    const { start, lines } = await fetchEarlier(first);
    if (asked[0] !== whose || asked[1] !== first) return;
    const anchor = entries.firstChild;
    for (const line of lines) entries.insertBefore(entry(line, onCard), anchor);
    first = start;
    earlier.hidden = !first;
    scroller.scrollTop = anchor.offsetTop - 80;
  }

  function show({ screen, start, lines }) {
    const known = first + entries.childElementCount;
    const fresh = whose !== `${screen.serial} ${screen.eyes}` || start > known || start + lines.length < known;
    if (fresh) {
      whose = `${screen.serial} ${screen.eyes}`;
      first = start;
      earlier.hidden = !first;
      fill(entries);
    }
    const added = lines.slice(fresh ? 0 : known - start).map((line) => entries.appendChild(entry(line, onCard)));
    for (const line of lines) arrived.add(line.message);
    drawUnsent();
    if (fresh) return toEnd();
    if (added.length) {
      // What is for this reader alone, such as their card, comes last in a step and matters most.
      unread = added.find((node) => node.classList.contains("private")) || added[0];
      more.hidden = following;
    }
    keepPlace();
  }

  /** One whose answer was lost may be in the timeline already. */
  function drawUnsent() {
    const typed = waiting.filter((message) => message.draft && !arrived.has(message.id));
    fill(unsent, typed.map(({ draft }) => el("div.entry.talk.mine.unsent", {}, el("div.body", {}, el("span.who", {}, "发送中…"), el("p", {}, draft)))));
  }

  function showUnsent(messages) {
    waiting = messages;
    drawUnsent();
    if (messages.length) toEnd();
  }

  return { node, show, showUnsent, keepPlace };
}
