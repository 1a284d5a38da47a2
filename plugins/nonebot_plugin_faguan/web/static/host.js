import { api, card, el, fill, poll } from "./kit.js";

const when = (at) => new Date(at * 1000).toLocaleString("zh-CN", { month: "numeric", day: "numeric", hour: "2-digit", minute: "2-digit" });

function table(columns, rows, empty) {
  if (!rows.length) return el("p.faint", {}, empty);
  const row = (cell, cells) => el("tr", {}, cells.map((text) => el(cell, {}, text)));
  return el("div.scroll", {}, el("table", {}, row("th", columns), rows.map((cells) => row("td", cells))));
}

function connection({ health, address, token, official }) {
  const online = health.accounts.filter((account) => account.up);
  const problems = (official?.problems ?? []).map((problem) => el("p.bad", {}, "官方机器人：", problem));
  if (online.length) return card("QQ 已连接", el("p.good", {}, online.map((account) => account.account).join("、"), " 在线"), ...problems);
  if (official) return card("QQ 还没有连接", ...problems);
  return card(
    "QQ 还没有连接",
    el("p", {}, "两条路任选，详见部署指南。连上后这里会自动更新。"),
    el(
      "ul",
      {},
      el("li", {}, "官方机器人（实验性）：在 .env 里设置 FAGUAN_QQ_APP_ID 和 FAGUAN_QQ_SECRET，重新启动。"),
      el(
        "li",
        {},
        "已有的 OneBot v11 客户端：新建并启用一个反向 WebSocket，地址填 ",
        el("code", {}, address),
        token ? "，Token 填 ONEBOT_ACCESS_TOKEN 的值。" : "，清空 Token。",
      ),
    ),
  );
}

export function hostPage(root) {
  let last = "";
  return poll(root, async () => {
    const host = await api("host");
    if (last === (last = JSON.stringify(host))) return;
    const { health } = host;
    const queues = health.accounts.map((a) => [a.account, a.up ? "在线" : `${when(a.since)} 掉线`, a.queued, a.sent, a.retried, a.given_up]);
    const games = host.games.map((g) => [
      g.group,
      `第${g.number}期 ${g.version}`,
      g.players,
      g.title || "报名中",
      g.paused ? "已暂停" : g.deadline ? when(g.deadline) : "",
    ]);
    const ended = host.ended.map(([group, number, version, at]) => [
      group,
      el("a", { href: `#replay/${group}/${number}` }, `第${number}期 ${version}`),
      when(at),
    ]);
    const storage = health.storing ? el("span.good", {}, "正常") : el("span.bad", {}, "写不进去，请检查磁盘和日志");
    fill(
      root,
      connection(host),
      card("进行中的对局", table(["群", "对局", "人数", "阶段", "截止"], games, "没有。")),
      card(
        "发送与存储",
        table(["账号", "状态", "排队", "已发", "重发", "放弃"], queues, "还没有账号连接过。"),
        el("p", {}, `数据库（${health.database}）`, storage, `。自 ${when(health.started)} 启动，已存 ${health.steps} 步，出错 ${health.mishaps} 次。`),
      ),
      card("最近结束的对局", table(["群", "复盘", "结束"], ended, "还没有。")),
    );
  });
}
