// The table: the seats around it, and the phase with its clock in the middle.

import { el, fill, refill, write } from "../kit.js";

const MOST_IN_A_RING = 14;
const HURRY = 10; // seconds

function digits(seconds) {
  const two = (number) => `0${number}`.slice(-2);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** The few words under a seat. What only this player knows is left out while their card is covered. */
function marksOf(seat, uncovered) {
  const secret = uncovered ? seat.secret : [];
  return [
    secret.map((text) => el(`span.mark.secret.${seat.secret_tone}`, {}, text)),
    seat.marks.map((text) => el(`span.mark.${seat.tone}`, {}, text)),
  ];
}

export function tableView(onPick) {
  const far = el("div.side.far");
  const near = el("div.side.near");
  const title = el("h1");
  const clock = el("span.clock", { role: "timer" });
  const note = el("p.clock-note");
  const quote = el("p.quote", { "aria-hidden": "true" });
  const fold = el("button.fold", { type: "button", "aria-label": "收起座位", "aria-expanded": "true" }, "︿");
  const middle = el("div.middle", {}, el("div.now", {}, el("span.sky", { "aria-hidden": "true" }), title, clock), note, quote, fold);
  const node = el("section.felt", { "aria-label": "座位" }, far, middle, near);
  const buttons = [];
  let screen;
  let skew = 0; // the bot's clock less ours, in seconds
  let online = true;

  function setFolded(folded) {
    node.classList.toggle("folded", folded);
    fold.setAttribute("aria-expanded", !folded);
  }
  fold.onclick = () => setFolded(!node.classList.contains("folded"));

  function tick() {
    if (!screen) return;
    const { deadline, left, stopped } = screen.clock;
    const seconds = deadline ? Math.max(0, Math.ceil(deadline - skew - Date.now() / 1000)) : left;
    write(clock, online && (deadline || left) ? digits(seconds) : "");
    clock.classList.toggle("hurry", Boolean(deadline) && seconds <= HURRY);
    write(note, online ? stopped || screen.subtitle : "连接中断，正在重连…");
    note.classList.toggle("alarm", !online);
  }
  const ticker = setInterval(() => (screen && !node.isConnected ? clearInterval(ticker) : tick()), 250);

  /** The buttons last as long as the table keeps its size, so that news costs no tap and no focus. */
  function layOut(count) {
    if (buttons.length === count) return;
    buttons.length = 0;
    for (let seat = 1; seat <= count; seat++) {
      buttons.push(el("button.seat", { type: "button", "data-seat": seat, onclick: () => onPick(seat) }));
    }
    const split = count <= MOST_IN_A_RING ? Math.ceil(count / 2) : 0;
    node.classList.toggle("crowd", count > MOST_IN_A_RING);
    fill(far, buttons.slice(0, split));
    fill(near, buttons.slice(split));
  }

  function drawSeat(button, number, { targets, picked, about, uncovered }) {
    const seat = screen.seats[number - 1];
    const place = picked.indexOf(number);
    const states = {
      vacant: !seat,
      out: seat && !seat.alive,
      own: number === screen.seat,
      speaking: seat && seat.speaking,
      awaited: seat && seat.awaited,
      target: targets.includes(number),
      passive: targets.length > 0 && !targets.includes(number),
      about: number === about,
    };
    for (const name of Object.keys(states)) button.classList.toggle(name, Boolean(states[name]));
    button.setAttribute("aria-pressed", place >= 0);
    button.disabled = !seat;
    const order = picked.length > 1 && place >= 0 ? place + 1 : 0;
    refill(button, [seat, uncovered, order, states.own], () => {
      if (!seat) return [el("span.face", {}, number), el("span.name", {}, "空位")];
      const status = (!seat.alive && "出局") || (seat.speaking && "发言") || seat.ballot;
      return [
        el(`span.face.hue${number % 8}`, {}, number),
        seat.badge && el("span.badge", { "aria-hidden": "true" }, "★"),
        order > 0 && el("span.order", {}, order),
        status && el("span.status", {}, status),
        el("span.name", { title: seat.name }, states.own && el("b", {}, "我·"), seat.name),
        el("span.marks", {}, marksOf(seat, uncovered)),
      ];
    });
  }

  return {
    node,
    unfold: () => setFolded(false),
    setOnline(value) {
      online = value;
      tick();
    },
    /** A wide screen has room for the last speech in the middle of the table. */
    hear(lines) {
      for (const line of lines) {
        if (line.opening) write(quote, "");
        else if (line.seat && !line.private) write(quote, `${line.seat}号：${line.text}`);
      }
    },
    setTime(now) {
      skew = now - Date.now() / 1000;
    },
    show(latest, choice) {
      const spoke = screen && screen.seats.findIndex((seat) => seat.speaking);
      screen = latest;
      layOut(screen.seats.length + screen.vacancies);
      buttons.forEach((button, place) => drawSeat(button, place + 1, choice));
      const speaker = screen.seats.findIndex((seat) => seat.speaking);
      if (speaker >= 0 && speaker !== spoke) near.scrollTop = buttons[speaker].offsetTop - 8;
      write(title, screen.title);
      tick();
    },
  };
}
