// A game as the judge's page shows it, and its replay.
import { el, write } from "./kit.js";

function span(seconds) {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor((seconds % 3600) / 60);
  if (hours) return `${hours}小时${minutes}分${seconds % 60}秒`;
  return minutes ? `${minutes}分${seconds % 60}秒` : `${seconds}秒`;
}

/** The phase and its countdown, which ticks between two calls of `show`. `describe` words a running clock. */
export function heading(describe) {
  const title = el("h1");
  const about = el("span.faint");
  const clock = el("span.clock", { role: "timer" });
  const node = el("div.phase", {}, title, about, clock);
  let game;
  let shownAt;
  let timer;

  function clockText() {
    if (!game.live) return "";
    if (node.closest(".stale")) return "连接中断，这是之前的局面";
    if (game.stopped) return `计时已停：${game.stopped}${game.paused ? `。还剩 ${span(game.left)}` : ""}`;
    const left = game.left - Math.floor((performance.now() - shownAt) / 1000);
    return describe(game, left > 0 ? `还有 ${span(left)}` : "正在截止");
  }

  function tick() {
    clearTimeout(timer);
    write(clock, clockText());
    timer = setTimeout(() => node.isConnected && tick(), 1000);
  }

  function show(latest, subject) {
    game = latest;
    shownAt = performance.now();
    write(title, game.live ? `${game.dark ? "☾" : "☀"} ${game.title}` : game.verdict);
    write(about, subject);
    node.classList.toggle("night", game.dark);
    clock.classList.toggle("bad", Boolean(game.stopped));
    tick();
  }

  return { node, show };
}

export function seats(game) {
  function chip(seat) {
    const marks = [...seat.tags, seat.seat === game.speaker && "发言中", !seat.alive && "出局"];
    const node = el("li", {}, el("b", {}, seat.seat), el("span.name", {}, seat.name));
    if (seat.role) node.append(el(`span.tag.${seat.tone}`, {}, seat.role));
    if (seat.side) node.append(el(`span.side.${seat.tone}`, {}, seat.side));
    node.append(...marks.filter(Boolean).map((mark) => el("span.note", {}, mark)));
    node.classList.toggle("out", !seat.alive);
    return node;
  }
  return el("ol.seats", { "aria-label": "座位" }, game.seats.map(chip));
}

export function replay({ file, replay: html }) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  function frame() {
    const node = el("iframe.replay", { title: "复盘", sandbox: "allow-same-origin", srcdoc: html });
    const fit = () => (node.style.height = `${node.contentDocument.body.offsetHeight}px`);
    node.onload = () => {
      fit();
      node.contentWindow.addEventListener("resize", fit);
    };
    return node;
  }
  return { frame, save: el("a.button", { href, download: file }, "存为网页文件") };
}
