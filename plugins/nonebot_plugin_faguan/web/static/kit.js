// What every page is built from. Text only ever reaches the page as text nodes.
// QQ's own browser is old, so these scripts keep to the JavaScript of 2017.

const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g; // they would reorder the words around them
const BRIEFLY = 6000; // milliseconds

export function el(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = document.createElement(name);
  node.className = classes.filter(Boolean).join(" ");
  for (const [key, value] of Object.entries(props)) {
    if (key.includes("-") || key === "role") node.setAttribute(key, value);
    // Not as a property, where a handler that happened to return false would cancel the event.
    else if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else node[key] = value;
  }
  fill(node, ...children);
  return node;
}

export function fill(node, ...children) {
  node.textContent = "";
  (function add(child) {
    if (Array.isArray(child)) child.forEach(add);
    else if (child instanceof Node) node.appendChild(child);
    else if (child || child === 0) node.append(String(child).replace(DIRECTION_MARKS, ""));
  })(children);
}

/** Leaves a text that has not changed alone, or a screen reader would read it out again. */
export function write(node, text) {
  refill(node, text, () => text);
}

const drawnFrom = new WeakMap();

/** Fills `node` with what `draw` returns, unless `facts` are as they were: a redraw would cost a click or a selection. */
export function refill(node, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(node) === now) return;
  drawnFrom.set(node, now);
  fill(node, draw());
}

let fading;

export function complain(text, { briefly = false } = {}) {
  const box = document.getElementById("error");
  fill(box, text);
  box.hidden = !text;
  box.onclick = () => complain("");
  clearTimeout(fading);
  if (briefly) fading = setTimeout(box.onclick, BRIEFLY);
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
