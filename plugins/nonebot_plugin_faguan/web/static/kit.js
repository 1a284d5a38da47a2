// What every page is built from. Text only ever reaches the page as text nodes.

export function el(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.className = classes.filter(Boolean).join(" ");
  for (const [key, value] of Object.entries(props)) {
    if (key.includes("-") || key === "role") node.setAttribute(key, value);
    else node[key] = value;
  }
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(2).filter((child) => child || child === 0));
}

const drawnFrom = new WeakMap();

/** Fills `node` with what `draw` returns, unless `facts` are as they were: a redraw would cost a click or a selection. */
export function refill(node, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(node) === now) return;
  drawnFrom.set(node, now);
  fill(node, draw());
}

export function complain(text) {
  const box = document.getElementById("error");
  box.textContent = text;
  box.hidden = !text;
}

/** A button that a double click presses once. */
export function button(label, act, classes = "") {
  return el(`button.${classes}`, { type: "button", onclick: (event) => event.detail < 2 && act() }, label);
}

export function card(title, ...children) {
  return el("section.card", {}, el("h2", {}, title), ...children);
}

export function list(lines, empty) {
  if (!lines.length) return el("p.faint", {}, empty);
  return el("ul.lines", {}, lines.map((line) => el("li", {}, line)));
}
