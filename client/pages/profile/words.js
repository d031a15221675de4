import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "Profile", ru: "Профиль" },
  rename: { en: "Rename", ru: "Сменить имя" },

  unrated: {
    en: "No rated games yet. Everyone starts at 1500.",
    ru: "Рейтинговых партий пока нет. Все начинают с 1500.",
  },
  provisional: { en: "Provisional", ru: "Предварительный" },
  provisionalHint: {
    en: "Give or take {deviation}. It settles as you play more.",
    ru: "Плюс-минус {deviation}. Чем больше партий, тем он точнее.",
  },
  settled: { en: "Settled", ru: "Устоявшийся" },
  settledHint: {
    en: "Give or take {deviation}: enough recent games are behind it.",
    ru: "Плюс-минус {deviation}: за ним достаточно недавних партий.",
  },
  games: {
    en: { one: "{count} game", other: "{count} games" },
    ru: { one: "{count} партия", few: "{count} партии", other: "{count} партий" },
  },
  graph: {
    en: "Your rating, game by game: from {from} to {to}",
    ru: "Ваш рейтинг от партии к партии: с {from} до {to}",
  },
  playRated: { en: "Play a rated game", ru: "Сыграть на рейтинг" },

  otherDevice: { en: "On another device", ru: "На другом устройстве" },
  linkHint: {
    en: "A private link carries your name, lessons, games and ratings to another phone or computer. Without one, only this browser knows you.",
    ru: "Личная ссылка перенесёт ваше имя, уроки, партии и рейтинг на другой телефон или компьютер. Без неё вас помнит только этот браузер.",
  },
  noLink: { en: "You have no link.", ru: "Ссылки нет." },
  linkActive: {
    en: "Your link works until you revoke or replace it.",
    ru: "Ссылка действует, пока вы её не отзовёте или не замените.",
  },
  devices: {
    en: { one: "Signed in on {count} device.", other: "Signed in on {count} devices." },
    ru: {
      one: "Подключено {count} устройство.",
      few: "Подключено {count} устройства.",
      other: "Подключено {count} устройств.",
    },
  },
  makeLink: { en: "Make a private link", ru: "Создать личную ссылку" },
  replaceLink: { en: "Replace the link", ru: "Заменить ссылку" },
  privateLink: { en: "Your private link", ru: "Ваша личная ссылка" },
  warning: {
    en: "Whoever has this link is you.",
    ru: "У кого эта ссылка, тот и есть вы.",
  },
  shownOnce: {
    en: "They can play as you and delete everything, so give it to nobody. It is shown only this once.",
    ru: "По ней можно играть за вас и всё удалить, так что никому её не давайте. Второй раз мы её не покажем.",
  },
  copy: { en: "Copy link", ru: "Скопировать" },
  revoke: { en: "Revoke", ru: "Отозвать" },
  revokeTitle: { en: "Revoke the link?", ru: "Отозвать ссылку?" },
  revokeHint: {
    en: "It stops working, and every device but this one is signed out.",
    ru: "Она перестанет работать, а все устройства, кроме этого, отключатся.",
  },

  data: { en: "Your data", ru: "Ваши данные" },
  dataHint: {
    en: "Your name, lessons, games and ratings. Take them as one file, or delete them for good.",
    ru: "Имя, уроки, партии и рейтинг. Их можно забрать одним файлом или удалить навсегда.",
  },
  download: { en: "Download my data", ru: "Скачать данные" },
  delete: { en: "Delete everything", ru: "Удалить всё" },
  deleteTitle: { en: "Delete everything?", ru: "Удалить всё?" },
  deleteHint: {
    en: "Your name, lessons, games and ratings go from every device, with this browser’s settings. Games under way are resigned. Your opponents keep theirs, without your name. This cannot be undone.",
    ru: "Имя, уроки, партии и рейтинг исчезнут со всех устройств, а с ними и настройки этого браузера. Начатые партии будут сданы. У соперников партии останутся, но без вашего имени. Отменить это нельзя.",
  },
  deleted: { en: "Everything is deleted", ru: "Всё удалено" },
  deletedHint: {
    en: "You are welcome back any time, as a new guest.",
    ru: "Заходите ещё — познакомимся заново.",
  },
});
