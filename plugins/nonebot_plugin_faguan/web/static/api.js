// Talks to the bot, and keeps a page up to date.
import { complain } from "./kit.js";

const PATIENCE = 20_000;

/** The host's key, which every tab of this browser shares. */
export const hostKey = () => localStorage.getItem("key") ?? "";

/** Throws an Error for people to read, whose `status` is 0 if the bot could not be reached. */
export async function api(path, { body, key = hostKey() } = {}) {
  let response;
  try {
    response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "X-Faguan-Key": key.normalize("NFKC").replace(/[^!-~]/g, "") },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
  } catch {
    throw Object.assign(new Error("连不上机器人，请确认它还在运行。连上后这里会自动更新。"), { status: 0 });
  }
  const answer = await response.json().catch(() => ({ error: "机器人出了错，详情在它的日志里。" }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

/**
 * Runs `refresh` now, every so many seconds, and whenever the tab comes back into view, until `root` has left the
 * page or `refresh` returns false. While it fails, `root` is marked as out of date.
 */
export function poll(root, seconds, refresh) {
  let timer;
  let running = false;

  async function run() {
    if (running) return;
    clearTimeout(timer);
    running = true;
    const again = root.isConnected && (await attempt());
    running = false;
    if (again) timer = setTimeout(runIfSeen, seconds * 1000);
    else document.removeEventListener("visibilitychange", runIfSeen);
  }

  function runIfSeen() {
    if (!document.hidden) run();
  }

  async function attempt() {
    try {
      const again = (await refresh()) !== false;
      if (again && root.classList.contains("stale")) complain("");
      root.classList.remove("stale");
      return again;
    } catch (error) {
      if (root.isConnected) complain(error.message);
      root.classList.add("stale");
      return error.status !== 403;
    }
  }

  document.addEventListener("visibilitychange", runIfSeen);
  return run();
}
