// What to do now, under the thumb: choose an action, tap its seats, confirm. It knows no role: actions come as data.

import { button, complain, el, refill, write } from "../kit.js";

const MOST_BESIDE_THE_BUTTON = 3;
const TIME_TO_NOTICE = 700; // milliseconds. A tap on its way when the turn changed was meant for the last one

/** `send(action, text)` resolves to whether it was taken. `onChange` is called when the choice of seats has changed. */
export function dockView({ composer, send, hurry, onMenu, onChange }) {
  const todo = el("p.todo", { role: "status" });
  const skip = button("快进", skipAhead, "skip");
  const chips = el("div.chips", { role: "group", "aria-label": "行动" });
  const words = el("div.chips.words", { role: "group", "aria-label": "选项" });
  const hint = el("p.hint");
  const confirm = button("", submit, "confirm");
  const head = el("div.head", {}, todo, skip, button("更多", onMenu, "quiet"));
  const node = el("section.dock", { "aria-label": "现在做什么" }, head, hint, words, el("div.act", {}, chips, confirm), composer.node);
  let screen;
  let chosen = ""; // the label of the action that the player chose, if they have
  let picked = [];
  let word = "";
  let busy = false;
  let settling = false;

  const same = (label) => screen.actions.find((each) => each.label === label);
  const current = () => same(chosen) || screen.actions.find((each) => each.place === "main" && !each.channel);
  const isComplete = (action) => picked.length >= action.least && (!action.words.length || Boolean(word));

  function choose(label) {
    const action = same(label);
    chosen = action && action.channel && !action.most ? "" : label;
    picked = [];
    word = "";
    if (action && action.channel) composer.write(action.channel);
    draw();
  }

  /** A tap on a seat is for the chosen action, or else for the first one in view that takes that seat. */
  function pick(seat) {
    let action = current();
    if (action && action.about === seat && !action.most) return; // the witch who taps whom she would heal does not mean poison
    if (!action || !action.most) {
      action = screen.actions.find((each) => each.place !== "menu" && !each.elsewhere && each.targets.includes(seat));
      if (action) choose(action.label);
    }
    if (!action || !action.targets.includes(seat) || action.elsewhere) return;
    picked = picked.includes(seat) ? picked.filter((other) => other !== seat) : picked.concat(seat).slice(-action.most);
    draw();
  }

  async function whileBusy(work) {
    busy = true;
    draw();
    const result = await work();
    busy = false;
    draw();
    return result;
  }

  async function give(action) {
    const text = [action.command, ...picked, word].filter(Boolean).join(" ");
    const seen = screen;
    if (action.ends_turn && composer.hasSpeech() && !(await composer.flush())) return false;
    const taken = await send(action, text, seen);
    if (taken && screen.phase === seen.phase) choose("");
    return taken;
  }

  function submit() {
    const action = current();
    return whileBusy(() => give(action));
  }

  /** What has been picked or typed is sent first, and only the turn that was on the screen is skipped. */
  function skipAhead() {
    const action = current();
    const { moment } = screen;
    const begun = picked.length > 0 || Boolean(word);
    if (begun && (!isComplete(action) || action.grave || action.channel)) return complain("先确认或取消选到一半的行动，再快进。");
    return whileBusy(async () => {
      if (composer.hasSpeech() && !(await composer.flush())) return;
      if (!begun || (await give(action))) await hurry(moment);
    });
  }

  function confirmLabel(action) {
    const label = (seat) => (picked.length > 1 ? `${seat}号` : `${seat}号 ${screen.seats[seat - 1].name}`);
    if (picked.length < action.least) return action.least > 1 ? `点 ${action.least} 个座位` : "点一个座位";
    if (!isComplete(action)) return "选一项";
    if (action.ends_turn && composer.hasSpeech()) return `发送并${action.label}`;
    const seats = picked.length ? picked.map(label) : action.about ? [label(action.about)] : [];
    return [action.grave ? `确定${action.label}` : action.label, seats.join("、"), word].filter(Boolean).join(" ");
  }

  function chip(label, pressed, act) {
    const node = button(label, act, "chip");
    node.setAttribute("aria-pressed", pressed);
    return node;
  }

  /** Redraws a row of chips, and leaves the focus on the one that had it. */
  function drawChips(row, labels, pressed, act) {
    const focused = row.contains(document.activeElement) && document.activeElement.textContent;
    refill(row, [labels, pressed], () => labels.map((label) => chip(label, label === pressed, () => act(label))));
    row.hidden = !labels.length;
    const again = Array.from(row.children).find((each) => each.textContent === focused);
    if (again) again.focus();
  }

  function draw() {
    if (!screen) return;
    const action = current();
    const inView = screen.actions.filter((each) => each.place !== "menu" || each === action).map((each) => each.label);
    const alone = inView.length === 1 && action && action.place === "main";
    write(todo, screen.todo);
    node.classList.toggle("turn", screen.turn);
    drawChips(chips, alone ? [] : inView, action ? action.label : "", (label) => choose(label === chosen ? "" : label));
    drawChips(words, action ? action.words : [], word, (label) => {
      word = label;
      draw();
    });
    // Beside many chips the button needs a row of its own, which it takes only once it can be pressed.
    const waits = action && !action.elsewhere && !isComplete(action) && (inView.length > MOST_BESIDE_THE_BUTTON || action.channel);
    const several = action && action.most > Math.max(1, action.least) ? `（最多 ${action.most} 个）` : "";
    write(hint, action ? [waits && confirmLabel(action), action.hint].filter(Boolean).join("：") + several : "");
    hint.hidden = !hint.textContent;
    confirm.hidden = Boolean(!action || action.elsewhere || action.channel || waits);
    if (action) write(confirm, confirmLabel(action));
    confirm.disabled = !action || !isComplete(action) || busy || settling;
    confirm.classList.toggle("grave", Boolean(action && action.grave));
    skip.hidden = !screen.may_hurry;
    skip.disabled = busy || settling;
    node.setAttribute("aria-busy", busy);
    onChange({ targets: action && !action.elsewhere ? action.targets : [], picked, about: action ? action.about : 0 });
  }

  function show(latest) {
    const before = screen && current();
    const newPhase = screen && (screen.phase !== latest.phase || screen.serial !== latest.serial);
    const newMoment = screen && screen.moment !== latest.moment;
    screen = latest;
    if (newPhase || !same(chosen)) chosen = "";
    const action = current();
    const changed = (before && before.label) !== (action && action.label);
    if (newPhase || changed) {
      picked = [];
      word = "";
    }
    picked = picked.filter((seat) => action.targets.includes(seat));
    if ((newMoment || (before && changed)) && !settling) {
      settling = true;
      setTimeout(() => {
        settling = false;
        draw();
      }, TIME_TO_NOTICE);
    }
    draw();
  }

  /** The seats that go before the words of an action that has both, or null if they have yet to be picked. */
  function seatsFor(channel) {
    const action = screen.actions.find((each) => each.channel === channel.name);
    if (!action || !action.most) return [];
    if (action === current() && isComplete(action)) return picked;
    if (action !== current()) choose(action.label);
    return null;
  }

  return { node, show, draw, pick, choose, seatsFor };
}
