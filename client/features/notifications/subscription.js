/** This browser's subscription to notifications, which the server is kept told of. */

import { language } from "../../lib/language.js";
import { inTab, onDevice } from "../../lib/storage.js";
import { ApiError, request, unreachable } from "../../net/api.js";
import { guest } from "../../net/guest.js";
import { say } from "./words.js";

/** @typedef {{start: number, end: number}} Hours There are none if the two are equal. */

const WANTED_KEY = "dvorik.notifications";
const HOURS_KEY = "dvorik.quiet-hours";
const TOLD_KEY = "dvorik.notifications-told";
const NIGHT = { start: 22, end: 8 };

/** @returns {"insecure" | "notInstalled" | "unsupported" | "blocked" | null} What prevents them. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window))
    return Reflect.get(navigator, "standalone") === false ? "notInstalled" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

export function isOn() {
  return Boolean(onDevice.get(WANTED_KEY)) && !obstacle() && Notification.permission === "granted";
}

/** @returns {Hours} */
export function quietHours() {
  return JSON.parse(onDevice.get(HOURS_KEY) ?? "null") ?? NIGHT;
}

/** @param {number} hour */
export function clockTime(hour) {
  return `${hour}:00`;
}

/** Call this within a tap, with nothing awaited before it: iOS asks for permission only then. */
export async function turnOn() {
  const permission = await Notification.requestPermission();
  if (permission !== "granted")
    throw new ApiError(say(permission === "denied" ? "blocked" : "notAllowed"));
  inTab.remove(TOLD_KEY);
  await tellServer(quietHours());
  onDevice.set(WANTED_KEY, "on");
}

export async function turnOff() {
  const registration = await navigator.serviceWorker.getRegistration();
  const subscription = await registration?.pushManager.getSubscription();
  if (subscription) await request("DELETE", "me/push", { endpoint: subscription.endpoint });
  onDevice.remove(WANTED_KEY);
  await subscription?.unsubscribe();
}

/** @param {Hours} hours */
export async function setQuietHours(hours) {
  await tellServer(hours);
  onDevice.set(HOURS_KEY, JSON.stringify(hours));
}

/** The guest, the language, the time zone or the subscription itself may have changed. */
export async function renew() {
  if (guest && isOn()) await tellServer(quietHours());
}

/** @param {Hours} hours */
async function tellServer(hours) {
  const quiet = { ...hours, time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const body = { ...(await subscribe()).toJSON(), quiet };
  const told = JSON.stringify([guest?.id, language, body]);
  if (inTab.get(TOLD_KEY) === told) return;
  await request("POST", "me/push", body);
  inTab.set(TOLD_KEY, told);
}

async function subscribe() {
  const { key } = await request("GET", "push");
  await navigator.serviceWorker.register("/service-worker.js").catch(unreachable);
  const { pushManager } = await navigator.serviceWorker.ready;
  const binary = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  try {
    const old = await pushManager.getSubscription();
    const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
    if (old && String(oldKey) === String(applicationServerKey)) return old;
    await old?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch {
    throw new ApiError(say("failed"));
  }
}
