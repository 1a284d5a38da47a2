// What every page uses. Text only ever reaches the page as text nodes.

export function el(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.className = classes.filter(Boolean).join(" ");
  for (const [key, value] of Object.entries(props)) {
    if (key.startsWith("aria-") || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
}

export function complain(text) {
  const box = document.getElementById("error");
  box.textContent = text;
  box.hidden = !text;
}

export async function api(path, { body, key = sessionStorage.getItem("key") ?? "" } = {}) {
  let response;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "X-Faguan-Key": key.normalize("NFKC").replace(/[^!-~]/g, "") },
      body: body && JSON.stringify(body),
    });
  } catch {
    throw new Error("连不上机器人，请确认它还在运行。");
  }
  const answer = await response.json().catch(() => ({ error: "机器人出了错，详情在它的日志里。" }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  complain("");
  return answer;
}

/** Runs `refresh` now and every few seconds, until `root` has left the page or `refresh` returns false. */
export async function poll(root, refresh) {
  const again = await refresh().catch((error) => {
    if (root.isConnected) complain(error.message);
    return error.status !== 403;
  });
  if (again !== false) setTimeout(() => root.isConnected && poll(root, refresh), 3000);
}

export function span(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor((seconds % 3600) / 60)];
  if (hours) return `${hours} 小时 ${minutes} 分`;
  return minutes ? `${minutes} 分 ${seconds % 60} 秒` : `${seconds} 秒`;
}

export function card(title, ...children) {
  return el("section.card", {}, el("h2", {}, title), ...children);
}

export function list(lines, empty) {
  return lines.length ? el("ul.lines", {}, lines.map((line) => el("li", {}, line))) : el("p.faint", {}, empty);
}

export function heading(game) {
  const time = game.paused ? `已暂停，还剩 ${span(game.left)}` : `${game.deadline} 截止，还有 ${span(game.left)}`;
  return el(
    "div.phase",
    {},
    el("h1", {}, game.live ? `${game.dark ? "☾" : "☀"} ${game.title}` : game.verdict),
    el("span.faint", {}, game.live ? `${game.version} · ${time}` : game.version),
  );
}

export function seats(game, own = 0) {
  const sides = [...new Set(game.seats.map((seat) => seat.side).filter(Boolean))].sort();
  const tone = (side) => (!side ? "" : side.includes("杀") ? "foe" : `side${sides.indexOf(side) % 3}`);
  return el(
    "ol.seats",
    { "aria-label": "座位" },
    game.seats.map((seat) =>
      el(
        `li.${seat.alive ? "" : "out"}.${seat.seat === own ? "own" : ""}`,
        {},
        el("b", {}, seat.seat),
        el("span.name", {}, seat.name),
        seat.role && el(`span.tag.${tone(seat.side)}`, {}, seat.role),
        [...seat.tags, ...(seat.alive ? [] : ["出局"])].map((tag) => el("span.note", {}, tag)),
      ),
    ),
  );
}

export function replay({ number, replay: html }) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  const frame = el("iframe.replay", { title: "复盘", sandbox: "allow-same-origin", srcdoc: html });
  const fit = () => (frame.style.height = `${frame.contentDocument.body.offsetHeight}px`);
  frame.onload = () => new ResizeObserver(fit).observe(frame.contentDocument.body);
  return [el("p.row", {}, el("a.button", { href, download: `第${number}期复盘.html` }, "存为网页文件")), frame];
}
