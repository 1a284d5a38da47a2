// One chat of a practice table: its messages, and the box in which the visitor writes.
import { el, fill } from "./kit.js";

const LONGEST_LINE = 80; // characters. Past it, Enter no longer sends
const COMPOSING = 229; // Safari ends a composition before the Enter that confirmed it, and leaves only this sign

function bubble(line, account) {
  const node = el("div.line", {}, el("span.speaker", {}, line.speaker || "法官机器人"), el("p", {}, line.text));
  node.classList.toggle("bot", !line.speaker);
  node.classList.toggle("mine", line.speaker === account);
  node.classList.toggle("refused", line.refused);
  return node;
}

export class Chat {
  #game;
  #draftKey;
  #moment = ""; // the table's, when the text was last touched
  #suggested = ""; // what a button typed, which unlike the visitor's own words may be replaced

  /** `send(text, moment)` resolves to the table's answer, or to nothing if it did not get through. */
  constructor({ title, draftKey, send }) {
    this.#draftKey = draftKey;
    this.send = send;
    this.title = el("h2", {}, title);
    this.log = el("div.log", { role: "log", "aria-label": title, tabIndex: 0 });
    this.input = el("textarea", { rows: 1, placeholder: `发到${title}`, "aria-label": `发到${title}` });
    this.input.value = sessionStorage.getItem(draftKey) ?? "";
    this.input.oninput = () => this.#edited();
    this.input.onkeydown = (event) => this.#keyDown(event);
    this.submit = el("button.primary", {}, "发送");
    this.submit.onmousedown = (event) => event.preventDefault(); // or a phone's layout would shift under the finger
    this.keys = el("span.note", { hidden: true }, "Enter 换行，Ctrl+Enter 发送。草稿会留着。");
    const form = el("form.composer", {}, this.input, this.submit);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.node = el("section.chat", {}, this.title, this.log, form, this.keys);
  }

  /** The visitor's own unsent words. */
  get draft() {
    return this.input.value.trim() === this.#suggested.trim() ? "" : this.input.value;
  }

  get #isEssay() {
    const text = this.input.value;
    const verbs = this.#game?.essays ?? [];
    return text.includes("\n") || text.length > LONGEST_LINE || verbs.some((verb) => text.startsWith(`/${verb}`));
  }

  /** Types a command for the visitor, unless that would cost them a draft. Returns whether it did. */
  suggest(command) {
    if (this.draft) return false;
    this.#suggested = command;
    this.#write(command);
    return true;
  }

  /** Makes the draft, if there is one, the text of a command. Returns false if it is another command's. */
  begin(verb) {
    const command = `/${verb} `;
    if (!this.suggest(command) && !/^[/／]/.test(this.draft)) this.#write(command + this.draft);
    this.input.focus();
    return this.input.value.startsWith(command.trim());
  }

  #write(text) {
    this.input.value = text;
    this.#edited();
  }

  #edited() {
    this.#moment = this.#game?.moment ?? "";
    sessionStorage.setItem(this.#draftKey, this.draft);
    this.#fit();
  }

  #fit() {
    this.node.classList.toggle("essay", this.#isEssay);
    this.keys.hidden = !this.#isEssay;
  }

  #keyDown(event) {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    const forced = event.ctrlKey || event.metaKey;
    if (!forced && (event.shiftKey || this.#isEssay)) return;
    event.preventDefault();
    if (!event.repeat) this.#submit();
  }

  async #submit() {
    const text = this.input.value;
    if (!text.trim()) return;
    const isEssay = this.#isEssay;
    const answer = await this.send(text, this.#moment || this.#game.moment);
    const gone = answer && (answer.taken || !isEssay);
    // They may have typed on while it was on its way.
    if (gone && this.input.value.startsWith(text)) this.#write(this.input.value.slice(text.length));
    else this.#moment = "";
  }

  /** Returns whether anything is new. `asked`: the visitor has just acted, and is waiting for the news. */
  show(game, lines, { open, asked }) {
    const { log } = this;
    const fresh = this.#game?.account !== game.account;
    if (fresh) fill(log);
    if (this.#game && this.#game.moment !== game.moment) this.suggest("");
    this.#game = game;
    this.input.disabled = !open;
    this.submit.disabled = !open;
    this.#fit();

    const wasAtEnd = log.scrollTop + log.clientHeight >= log.scrollHeight - 30;
    const added = lines.slice(log.childElementCount).map((line) => bubble(line, game.account));
    if (asked || (added.length && wasAtEnd)) log.querySelector(".news")?.classList.remove("news");
    if (!added.length) return false;
    log.append(...added);
    if (fresh) {
      log.scrollTop = game.just_dealt ? 0 : added.at(-1).offsetTop;
    } else if (asked || wasAtEnd) {
      const first = added.find((node) => !node.classList.contains("mine"));
      first?.classList.add("news");
      log.scrollTop = (first ?? added[0]).offsetTop;
    }
    return true;
  }
}
