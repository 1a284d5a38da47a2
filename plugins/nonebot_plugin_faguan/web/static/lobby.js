import { api, card, complain, el, fill } from "./kit.js";

export async function lobbyPage(root) {
  const versions = await api("versions");
  let version = versions.find((each) => each.name === "2.0") ?? versions[0];
  const players = el("input", { type: "number", required: true, oninput: listRoles });
  const role = el("select");
  const options = el("input", { placeholder: "可不填，如 公布身份=开" });

  function listRoles() {
    const roles = version.roles[players.value] ?? [];
    fill(role, el("option", { value: "" }, "随机"), roles.map((name) => el("option", {}, name)));
  }

  function choose(chosen) {
    version = chosen;
    Object.assign(players, { min: chosen.least, max: chosen.most, value: Math.min(chosen.most, Math.max(chosen.least, 9)) });
    listRoles();
  }

  async function start(event) {
    event.preventDefault();
    const body = { version: version.name, players: Number(players.value), role: role.value, options: options.value };
    try {
      const table = await api("practice", { body: { ...body, judge: event.submitter.value === "judge" } });
      location.hash = `practice/${table.id}`;
    } catch (error) {
      complain(error.message);
    }
  }

  const choices = versions.map((each) =>
    el(
      "label.choice",
      {},
      el("input", { type: "radio", name: "version", value: each.name, checked: each === version, onchange: () => choose(each) }),
      el("b", {}, each.name),
      el("span.faint", {}, each.summary),
    ),
  );
  const field = (label, input) => el("label.field", {}, label, input);
  choose(version);
  fill(
    root,
    card(
      "开一张练习桌",
      el("p.faint", {}, "其他座位由简单的程序扮演。这里的命令和 QQ 里完全一样，练习不计战绩。"),
      el(
        "form",
        { onsubmit: start },
        el("div.choices", { role: "radiogroup", "aria-label": "版本" }, choices),
        el("div.row", {}, field("人数", players), field("我的身份", role), field("选项", options)),
        el("div.row", {}, el("button.primary", { value: "player" }, "入座开玩"), el("button", { value: "judge" }, "我当法官")),
      ),
    ),
  );
}
