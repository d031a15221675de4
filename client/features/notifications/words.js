import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Notifications", ru: "Уведомления" },
  about: {
    en: "For your move, a challenge, a friend sitting down, a message, and time running out.",
    ru: "О вашем ходе, вызове, приходе друга, сообщении и о том, что время на исходе.",
  },
  on: { en: "They are on for this device.", ru: "На этом устройстве включены." },
  off: { en: "They are off for this device.", ru: "На этом устройстве выключены." },
  turnOn: { en: "Turn on", ru: "Включить" },
  turnOff: { en: "Turn off", ru: "Выключить" },
  anyHour: {
    en: "With the same hour in both, they come at any time.",
    ru: "Если часы совпадают, уведомления приходят в любое время.",
  },
  quietFrom: { en: "Quiet from", ru: "Не беспокоить с" },
  quietUntil: { en: "Until", ru: "До" },

  offerMove: { en: "Tell you when it’s your move?", ru: "Сообщить, когда будет ваш ход?" },
  offerFriend: { en: "Tell you when your friend comes?", ru: "Сообщить, когда придёт друг?" },
  offerHint: {
    en: "Even with this page closed. Nothing comes from {start} to {end}; you can change that in your profile.",
    ru: "Даже если страница закрыта. С {start} до {end} уведомлений не будет; это можно изменить в профиле.",
  },
  offerHintAnyHour: { en: "Even with this page closed.", ru: "Даже если страница закрыта." },

  insecure: {
    en: "Notifications need an https:// address, and this server was opened without one.",
    ru: "Уведомления работают только по адресу с https://, а этот сервер открыт без него.",
  },
  notInstalled: {
    en: "On an iPhone or iPad, notifications work once you tap Share, then “Add to Home Screen”, and open Dvorik from there.",
    ru: "На iPhone и iPad уведомления заработают, если нажать «Поделиться», затем «На экран „Домой“» и открыть «Дворик» оттуда.",
  },
  unsupported: {
    en: "This browser cannot show notifications from a site.",
    ru: "Этот браузер не умеет показывать уведомления от сайтов.",
  },
  blocked: {
    en: "This browser blocks notifications from Dvorik: allow them in its settings for this site.",
    ru: "Браузер запрещает уведомления от «Дворика»: разрешите их в настройках этого сайта.",
  },
  notAllowed: {
    en: "The browser was not given permission.",
    ru: "Браузер не получил разрешения.",
  },
  failed: {
    en: "The browser could not reach its notification service. Try again later.",
    ru: "Браузер не смог связаться со своей службой уведомлений. Попробуйте позже.",
  },
});
