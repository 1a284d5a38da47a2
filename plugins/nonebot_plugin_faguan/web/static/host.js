import { api, poll } from "./api.js";
import { card, el, fill, refill } from "./kit.js";

const MOMENT = { month: "numeric", day: "numeric", hour: "2-digit", minute: "2-digit" };
const when = (at, zone) => new Date(at * 1000).toLocaleString("zh-CN", Object.assign({ timeZone: zone.key }, MOMENT));
const bad = (...text) => el("p.bad", {}, ...text);

/** On a phone each row becomes a block, in which the cells carry their own headings. */
function table(columns, rows, empty) {
  if (!rows.length) return el("p.faint", {}, empty);
  const head = el("tr", {}, columns.map((name) => el("th", {}, name)));
  const row = (cells) => el("tr", {}, cells.map((cell, place) => el("td", { "data-label": columns[place] }, cell)));
  return el("table.stacking", {}, el("thead", {}, head), el("tbody", {}, rows.map(row)));
}

function problems(host) {
  const stuck = host.games.filter((game) => game.stuck).length;
  const found = [
    stuck && `${stuck} 局停着，原因见「进行中的对局」。`,
    !host.health.storing && "数据库写不进去，请检查磁盘和日志。",
    ...host.problems,
  ];
  return found.filter(Boolean).map((problem) => bad(problem));
}

function drops({ offline, zone }) {
  const advice = new Set(offline.map((each) => each.advice).filter(Boolean));
  return [
    ...offline.map(({ account, since }) => bad(`${account} 自 ${when(since, zone)} 起不在线。`)),
    ...[...advice].map((text) => el("p", {}, text)),
  ];
}

function connection(host) {
  const online = host.health.accounts.filter((account) => account.up).map((account) => account.account);
  const troubles = problems(host);
  if (online.length) {
    const names = `${online.join("、")} 在线`;
    if (!troubles.length) return card("QQ 已连接", el("p.good", {}, names));
    return card("QQ 已连接，但有问题", troubles, drops(host), el("p", {}, names));
  }
  if (host.offline.length) {
    return card("QQ 已掉线", drops(host), troubles, el("p.faint", {}, "掉线期间对局不会截止，连上后自动继续，并补回失去的时间；离截止还远的短暂掉线不补。"));
  }
  const ways = host.how_to_connect.map((text) => el("p.written", {}, text));
  const more = "连上后这里会自动更新。各种接入办法见部署指南（docs/zh/hosts.md）。";
  return card("QQ 还没有连接", troubles, ways, el("p.faint", {}, more));
}

function clock(game, host) {
  if (game.stopped) return el(game.stuck ? "span.bad" : "span", {}, `计时已停：${game.stopped}`);
  if (!game.deadline) return "—";
  return when(game.deadline, game.zone) + (game.zone.key === host.zone.key ? "" : `（${game.zone.name}）`);
}

function liveGames(host) {
  const rows = host.games.map((game) => [
    game.group_title,
    `第${game.number}期 ${game.version}`,
    game.players,
    game.title || "报名中",
    clock(game, host),
  ]);
  return card("进行中的对局", table(["群", "对局", "人数", "阶段", "截止"], rows, "没有。"));
}

function setAside(host) {
  const rows = Object.entries(host.set_aside).map(([group, at]) => [group, when(at, host.zone)]);
  const told = "这些群的存档读不出来，已原样另存到 faguan_set_aside 表，可以重新开局。要找回那一局，请恢复备份。";
  return rows.length > 0 && card("另存的存档", bad(told), table(["群", "时间"], rows));
}

function workings({ health, zone }) {
  const rows = health.accounts.map((account) => [
    account.account,
    account.up ? "在线" : el("span.bad", {}, `${when(account.since, zone)} 掉线`),
    ...["queued", "sent", "retried", "given_up"].map((name) => (account.counts ? account.counts[name] : "—")),
  ]);
  const storage = health.storing ? "正常" : el("span.bad", {}, "写不进去");
  const figures = `。自 ${when(health.started, zone)} 启动。账号有对局时不显示条数，免得看出夜里谁何时行动。`;
  return card(
    "发送与存储",
    table(["账号", "状态", "排队", "已发", "重发", "放弃"], rows, "启动以来还没有账号连接过。"),
    el("p", {}, `数据库（${health.database}）`, storage, figures),
  );
}

function endedGames({ ended, zone }) {
  const rows = ended.map(([group, number, version, at]) => [
    group,
    el("a", { href: `#replay/${group}/${number}` }, `第${number}期 ${version}`),
    when(at, zone),
  ]);
  return card("最近结束的对局", table(["群", "复盘", "结束"], rows, "还没有。"));
}

export function hostPage(root) {
  const sections = [connection, liveGames, setAside, workings, endedGames].map((draw) => ({ draw, node: el("div") }));
  const zoneNote = el("p.faint");
  const [top, ...details] = sections.map(({ node }) => node);
  fill(root, top, el("div.details", {}, details), zoneNote);
  return poll(root, 2, async () => {
    let host;
    try {
      host = await api("host");
    } catch (error) {
      const title = error.status === 403 ? "需要钥匙" : "机器人没有响应";
      refill(top, title, () => card(title, bad("现在的状态不明。下面如果有内容，是之前的。")));
      throw error;
    }
    for (const { draw, node } of sections) {
      const drawn = draw(host);
      refill(node, drawn && drawn.outerHTML, () => drawn);
    }
    zoneNote.textContent = `没有注明的时间都是${host.zone.name}。`;
  });
}
