// The box in which the player writes. Each channel has a draft of its own, so that nothing secret goes out in public.

import { el, refill } from "../kit.js";

const LONGEST_LINE = 80; // characters. Past it, Enter no longer sends
const COMPOSING = 229; // Safari ends a composition before the Enter that confirmed it, and leaves only this sign

/** `send(channel, text)` resolves to whether the text was taken. */
export function composerView({ room, send, onEdit }) {
  const chooser = el("select", { "aria-label": "发给谁", onchange: () => open(chooser.value) });
  const input = el("textarea", { rows: 1, "aria-label": "要说的话", oninput: edited, onkeydown: keyDown });
  const submit = el("button.send", {}, "发送");
  const count = el("span.count");
  const node = el("form.composer", {}, chooser, input, submit, count);
  let channels = [];
  let channel = null;
  let usual = "";

  submit.onmousedown = (event) => event.preventDefault(); // or a phone's keyboard would close under the finger
  node.onsubmit = (event) => {
    event.preventDefault();
    flush();
  };

  const shelf = (name) => `draft ${room} ${name}`;
  const isEssay = () => channel.essay || input.value.includes("\n") || input.value.length > LONGEST_LINE;

  function open(name) {
    channel = channels.find((each) => each.name === name) || channels[0];
    const draft = localStorage.getItem(shelf(channel.name)) || "";
    if (input.value !== draft) input.value = draft;
    draw();
  }

  function draw() {
    refill(chooser, channels.map((each) => each.name), () => channels.map(({ name }) => el("option", {}, name)));
    chooser.value = channel.name;
    input.placeholder = channel.hint;
    submit.disabled = Boolean(channel.closed);
    node.classList.toggle("private", channel.private);
    node.classList.toggle("essay", isEssay() && Boolean(input.value));
    count.textContent = channel.closed ? "现在不能发到这里，草稿会留着。" : `${input.value.length} 字。Ctrl+Enter 发送，草稿会留着。`;
    count.hidden = !channel.closed && !node.classList.contains("essay");
    onEdit();
  }

  function edited() {
    if (input.value) localStorage.setItem(shelf(channel.name), input.value);
    else localStorage.removeItem(shelf(channel.name));
    draw();
  }

  function keyDown(event) {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    if (!event.ctrlKey && !event.metaKey && (event.shiftKey || isEssay())) return;
    event.preventDefault();
    flush();
  }

  function flush() {
    const text = input.value;
    if (!text.trim() || channel.closed) return Promise.resolve(true);
    input.value = "";
    edited();
    return send(channel, text);
  }

  return {
    node,
    flush,
    /** Whether words for everyone are typed and not yet sent. */
    hasSpeech: () => Boolean(channel && !channel.private && !channel.closed && input.value.trim()),
    /** Gives back the words of a message that was refused. */
    restore(name, text) {
      localStorage.setItem(shelf(name), [text, localStorage.getItem(shelf(name))].filter(Boolean).join("\n"));
      if (channel && channel.name === name) open(name);
    },
    write(name) {
      open(name);
      input.focus();
    },
    show(screen) {
      node.hidden = !screen.channels.length;
      if (node.hidden) return;
      const typing = channel && input.value;
      const moved = usual !== screen.channels[0].name;
      usual = screen.channels[0].name;
      channels = screen.channels.slice();
      // Half-written words stay in their channel, even once it has closed.
      if (typing && !channels.some(({ name }) => name === channel.name)) channels.push(Object.assign({}, channel, { closed: true }));
      const stays = channel && (typing || !moved);
      const drafted = !channel && channels.find(({ name }) => localStorage.getItem(shelf(name)));
      open(stays ? channel.name : (drafted || channels[0]).name);
    },
  };
}
