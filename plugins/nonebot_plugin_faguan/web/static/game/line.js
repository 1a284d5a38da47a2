// A page's connection to its game: news comes down a WebSocket, and what the player sends goes up as requests.

import { api, sleep, token } from "../api.js";

const RETRY = 1500; // milliseconds
const LONGEST_SILENCE = 40000; // the bot sends something every 15 seconds

/**
 * Calls `onNews` with every screen, `onOnline` when the bot comes or goes, and `onGone` once the key is refused.
 * Each round fetches the screen and then listens, so behind a proxy that passes no WebSocket this becomes polling.
 */
export function follow({ room, key, root, onNews, onOnline, onGone }) {
  let eyes = 0;
  let interrupt = () => {};
  let listening = false;

  function listen() {
    const address = new URL(`api/play/${room}/news`, location.href);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    return new Promise((resolve) => {
      let watchdog = setTimeout(hangUp, LONGEST_SILENCE);
      function hangUp() {
        clearTimeout(watchdog);
        listening = false;
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve();
      }
      interrupt = socket.onclose = hangUp;
      socket.onopen = () => socket.send(JSON.stringify({ key, eyes }));
      socket.onmessage = (event) => {
        if (!root.isConnected) return hangUp();
        listening = true;
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, LONGEST_SILENCE);
        const news = JSON.parse(event.data);
        if (news.screen) onNews(news);
      };
    });
  }

  async function run() {
    while (root.isConnected) {
      const asked = eyes;
      let wanted = false; // the next round is wanted at once
      let wake;
      const woken = new Promise((resolve) => (wake = resolve));
      interrupt = () => {};
      hurry = () => {
        wanted = true;
        interrupt();
        wake();
      };
      try {
        const news = await api(`play/${room}?eyes=${asked}`, { key });
        if (!root.isConnected) break;
        onOnline(true);
        if (asked === eyes) onNews(news);
        if (!wanted) await listen();
      } catch (error) {
        if (error.status === undefined) throw error;
        if (error.status === 403 || error.status === 404) {
          if (!asked) return root.isConnected && onGone(error);
          eyes = 0;
        } else onOnline(false);
      }
      await Promise.race([sleep(RETRY), woken]);
    }
  }

  let hurry;
  // A phone freezes a page that is out of sight, and its socket may have died unnoticed.
  const reconnect = () => document.hidden || hurry();
  const events = [[document, "visibilitychange"], [window, "online"], [window, "offline"], [window, "hashchange"]];
  for (const [target, name] of events) target.addEventListener(name, reconnect);
  run().then(() => events.forEach(([target, name]) => target.removeEventListener(name, reconnect)));

  return {
    refresh: () => listening || hurry(),
    lookThrough(seat) {
      eyes = seat;
      hurry();
    },
  };
}

/**
 * Sends messages in order, each until the bot has answered it. A message keeps its id through retries and reloads,
 * and the bot takes an id once, so a lost answer doubles nothing.
 */
export function postbox({ room, shelf, key, onChange, onRefused }) {
  const waiting = JSON.parse(sessionStorage.getItem(`unsent ${shelf}`) || "[]");
  let last = Promise.resolve();

  function save() {
    sessionStorage.setItem(`unsent ${shelf}`, JSON.stringify(waiting));
    onChange(waiting);
  }

  async function refusalOf(message) {
    for (;;) {
      try {
        return (await api(`play/${room}`, { key, body: message })).refusal;
      } catch (error) {
        if (error.status >= 400 && error.status <= 500) return error.message;
        await sleep(RETRY);
      }
    }
  }

  function queue(message) {
    last = last.then(async () => {
      const refusal = await refusalOf(message);
      waiting.splice(waiting.indexOf(message), 1);
      save();
      if (refusal) onRefused(message, refusal);
      return !refusal;
    });
    return last;
  }

  waiting.forEach(queue);
  return {
    waiting,
    /** Resolves to whether it was taken. */
    send(fields) {
      const message = Object.assign({ id: token(8) }, fields);
      waiting.push(message);
      save();
      return queue(message);
    },
  };
}
