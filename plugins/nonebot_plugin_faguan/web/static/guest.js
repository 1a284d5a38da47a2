// The ways to a seat: an invitation to a table, a key that this browser has already, and a code typed in a QQ group.

import { api, hostKey, poll, token } from "./api.js";
import { gamePage } from "./game/page.js";
import { button, card, complain, el, fill, refill } from "./kit.js";

const guestKey = (table) => localStorage.getItem(`guest ${table}`);

/** The words that were being written when the game went away. */
function drafts(room) {
  const shelves = Object.keys(localStorage).filter((name) => name.startsWith(`draft ${room} `));
  return shelves.map((name) => el("label.field", {}, "你写了一半的内容", el("textarea", { value: localStorage.getItem(name), rows: 6 })));
}

export async function tablePage(root, table, brought) {
  if (brought) {
    await api(`play/${table}`, { key: brought }); // a link that was cut short must not replace a good key
    localStorage.setItem(`guest ${table}`, brought);
    return location.replace(`#table/${table}`);
  }
  const key = guestKey(table) || hostKey();
  if (!key) return fill(root, card("需要邀请", el("p", {}, "请向房主要邀请链接，或者回到你入座时用的那个浏览器。")));
  gamePage(root, {
    room: table,
    key,
    ownLink: guestKey(table) && `${location.origin}${location.pathname}#table/${table}/${key}`,
    links: hostKey() ? [["回大厅", "#tables"]] : [],
    onGone(error) {
      const again = hostKey() && el("p", {}, el("a.button.primary", { href: "#tables" }, "回大厅"));
      fill(root, card("回不到这一桌了", el("p", {}, error.message), drafts(table), again));
    },
  });
}

export async function joinPage(root, table, invitation = "") {
  const known = guestKey(table) || hostKey();
  const admitted = known && (await api(`play/${table}`, { key: known }).then(() => true, () => false));
  if (admitted) return location.replace(`#table/${table}`);

  const about = await api(`join/${table}`, { key: invitation });
  const name = el("input", { required: true, maxLength: 16, autocomplete: "nickname", value: localStorage.getItem("name") || "" });
  // Kept before it is sent, so that a lost answer does not lose the seat.
  const key = guestKey(table) || token(16);

  async function join(plays) {
    if (!name.reportValidity()) return;
    localStorage.setItem(`guest ${table}`, key);
    localStorage.setItem("name", name.value);
    try {
      await api(`join/${table}`, { key: invitation, body: { name: name.value, key, plays } });
      location.replace(`#table/${table}`);
    } catch (error) {
      complain(error.message);
    }
  }

  function onsubmit(event) {
    event.preventDefault();
    join(about.open);
  }
  fill(
    root,
    el(
      "form.card.welcome",
      { onsubmit },
      el("p.faint", {}, `${about.host} 邀请你来玩`),
      el("h1", {}, about.version),
      el("p.faint", {}, about.summary),
      el("p", {}, about.state),
      el("label.field", {}, "你的名字", name),
      el("button.primary.large", {}, about.open ? "入座" : "进来旁观"),
      about.open && button("只旁观", () => join(false), "large"),
    ),
  );
}

function codeCard({ code, minutes }) {
  const line = el("input.code", { value: `/入座 ${code}`, readOnly: true, "aria-label": "要发到群里的话" });
  const copy = button("复制这句话", () => {
    line.select();
    copy.textContent = document.execCommand("copy") ? "已复制，去群里粘贴" : "请长按上面的字复制";
  }, "primary.large");
  return [
    el("h1", {}, "在网页上入座"),
    el("p.faint", {}, "身份、夜里的行动和密谈都在这一页，不用加好友，也不用私聊。"),
    el("p", {}, "把这句话发到你玩的那个 QQ 群里："),
    line,
    copy,
    el("p.faint", {}, `${minutes} 分钟内有效。发完回到这一页。`),
  ];
}

/** `slot` tells apart the pages of someone who plays in several groups. */
export function seatPage(root, slot = "1") {
  const shelf = `seat ${slot}`;
  if (!localStorage.getItem(shelf)) localStorage.setItem(shelf, token(16));
  const key = localStorage.getItem(shelf);
  const box = el("section.card.welcome");

  function startOver() {
    localStorage.removeItem(shelf);
    seatPage(root, slot);
  }

  function claimedCard({ name, group }) {
    return [
      el("h1", {}, `是 ${name} 吗？`),
      el("p", {}, `${name} 在${group ? `「${group}」` : "群"}里发了这个码。是你的话，再到群里发：`),
      el("input.code", { value: "/确认", readOnly: true, "aria-label": "要发到群里的话" }),
      button("不是我，换一个码", startOver, "large"),
    ];
  }

  fill(root, box);
  return poll(box, 1.5, async () => {
    const page = await api("seat", { key, body: {} });
    if (!box.isConnected) return false;
    if (!page.seated) {
      refill(box, page, () => (page.name ? claimedCard(page) : codeCard(page)));
      return true;
    }
    const links = [["给另一个群再开一页", `#seat/${Number(slot) + 1}`]];
    gamePage(root, { room: "seat", key, links, onGone: () => seatPage(root, slot) });
    return false;
  });
}
