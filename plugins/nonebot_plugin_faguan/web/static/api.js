// Talks to the bot, and keeps a page up to date.
import { complain } from "./kit.js";

const PATIENCE = 20000;

/** The host's key, which every tab of this browser shares. */
export const hostKey = () => localStorage.getItem("key") || "";

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** So many random bytes, in hex. */
export function token(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => `0${byte.toString(16)}`.slice(-2)).join("");
}

/** Throws an Error for people to read, whose `status` is 0 if the bot could not be reached. */
export function api(path, { body, key = hostKey() } = {}) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", `api/${path}`);
    request.setRequestHeader("X-Faguan-Key", key.normalize("NFKC").replace(/[^!-~]/g, ""));
    request.responseType = "json";
    request.timeout = PATIENCE;
    request.onloadend = () => {
      const { status, response } = request;
      if (status === 200 && response) return resolve(response);
      // Without an answer of the bot's own, it is the network or a proxy that has failed.
      const told = response && response.error;
      const message = told || (status === 500 ? "机器人出了错，详情在它的日志里。" : "连不上机器人，请确认它还在运行。连上后这里会自动更新。");
      reject(Object.assign(new Error(message), { status: told || status === 413 || status === 500 ? status : 0 }));
    };
    request.send(body ? JSON.stringify(body) : null);
  });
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
