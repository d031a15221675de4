/**
 * Shows notifications, and opens their games. It is served from `/`, and caches nothing.
 */

/** @type {any} A worker's types cannot be loaded beside a window's. */
const worker = self;

/** @typedef {{waitUntil: (work: Promise<unknown>) => void}} Lasting */
/** @typedef {{title: string, body: string, language: string, room: string, url: string, badge: number}} Notice */

worker.oninstall = () => worker.skipWaiting();

/** @param {Lasting & {data: {json: () => Notice}}} event */
worker.onpush = (event) => {
  const { title, body, language, room, url, badge } = event.data.json();
  // A game has one notification, its latest. iOS revokes permission if a push shows none.
  const look = { body, lang: language, icon: "/static/icons/192.png", tag: room, renotify: true };
  const shown = worker.registration.showNotification(title, { ...look, data: url });
  event.waitUntil(Promise.allSettled([shown, worker.navigator.setAppBadge?.(badge)]));
};

/** @param {Lasting & {notification: Notification}} event */
worker.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
};

/** @param {string} path */
async function openGame(path) {
  /** @type {{url: string, focus: () => Promise<unknown>}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = tabs.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : worker.clients.openWindow(path));
}
