/** Browsers whose cookies are their own, so that a guest made there is unknown in the real one. */

const MESSENGERS = /; wv\)|FBA[NV]|Instagram|Line\/|MicroMessenger|Telegram|Viber|VKAndroidApp/;

/** Whether this is the app on the home screen of an iPhone or iPad. */
export function isInstalledOnIos() {
  return "standalone" in navigator && navigator.standalone === true;
}

/** A guess: a messenger that borrows the system's browser cannot be told from it. */
export function isInMessenger(agent = navigator.userAgent) {
  const bareIosView = /iPhone|iPad/.test(agent) && !agent.includes("Safari/");
  const named = MESSENGERS.test(agent) || "TelegramWebviewProxy" in globalThis;
  return (named || bareIosView) && !isInstalledOnIos();
}
