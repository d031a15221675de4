import { catalogue } from "../../lib/language.js";

/** @typedef {Parameters<typeof say>[0]} Word */

export const say = catalogue({
  title: { en: "Fair play", ru: "Честная игра" },
  checking: { en: "Checking…", ru: "Проверяем…" },
  passed: { en: "Checked: {what}", ru: "Проверено: {what}" },
  partial: { en: "Partly checked", ru: "Проверено частично" },
  failed: { en: "Check failed", ru: "Проверка не пройдена" },
  unchecked: { en: "Not checked", ru: "Не проверено" },
  alarm: {
    en: "This game failed the fair play check.",
    ru: "Эта партия не прошла проверку на честность.",
  },
  pendingMeans: {
    en: "The server cannot choose {subject} unnoticed: your browser will check them after the game.",
    ru: "Сервер не может незаметно подобрать {subject}: после партии ваш браузер их проверит.",
  },
  passedMeans: {
    en: "Your browser has checked: {subject} were fixed by chance before the game, and were not changed.",
    ru: "Ваш браузер проверил: {subject} были заданы случайно ещё до партии, и их не меняли.",
  },
  partialMeans: {
    en: "Your browser found nothing wrong, but did not see enough of this game to check it all.",
    ru: "Ваш браузер не нашёл ничего подозрительного, но видел слишком мало, чтобы проверить всё.",
  },
  how: {
    en: "Before the game the server seals a secret. Then each player’s browser adds a random string, and together they fix every die and card. Afterwards the secret is opened, and your browser works them all out again.",
    ru: "До партии сервер запечатывает секрет. Затем браузер каждого игрока добавляет случайную строку, и вместе они определяют все броски и карты. После партии секрет раскрывается, и ваш браузер всё пересчитывает.",
  },
  noRecord: {
    en: "The game’s record could not be fetched, so nothing has been checked. Open this again to retry.",
    ru: "Не удалось получить запись партии, поэтому ничего не проверено. Откройте это окно ещё раз, чтобы повторить.",
  },
  proves: {
    en: "A full check proves that the server chose no dice or cards, unless it was in league with your opponent.",
    ru: "Полная проверка доказывает, что сервер не подбирал броски и карты, если только он не в сговоре с вашим соперником.",
  },
  doesNotProve: {
    en: "It does not prove that the server told nobody what was coming.",
    ru: "Она не доказывает, что сервер никому не подсказывал, что выпадет.",
  },
  keepEvidence: {
    en: "Do not trust this game’s dice or cards. Save the record and the figures, and show them to whoever runs the server.",
    ru: "Броскам и картам этой партии доверять нельзя. Сохраните запись и данные проверки и покажите их владельцу сервера.",
  },
  secretRight: {
    en: "The secret is the one sealed before you sent your random string.",
    ru: "Секрет тот самый, что был запечатан до отправки вашей случайной строки.",
  },
  secretRightSoFar: {
    en: "The secret is the one that was sealed when you arrived.",
    ru: "Секрет тот самый, что был запечатан, когда вы пришли.",
  },
  secretLate: {
    en: "The secret fits its seal, but this browser has no memory of that seal from before the end.",
    ru: "Секрет подходит к печати, но этот браузер не помнит, какой она была до конца партии.",
  },
  secretWrong: {
    en: "The secret is not the one that was sealed.",
    ru: "Секрет не тот, что был запечатан.",
  },
  entropyRight: { en: "Your random string was used.", ru: "Ваша случайная строка учтена." },
  entropyWrong: {
    en: "The random string in your seat is not one that this browser sent. That is innocent only if you sat down on another device.",
    ru: "За вами записана случайная строка, которой этот браузер не отправлял. Это нормально, только если вы сели за стол с другого устройства.",
  },
  entropyChanged: {
    en: "The random strings were changed after play began.",
    ru: "Случайные строки изменились после начала партии.",
  },
  entropyOfComputer: {
    en: "The server added a random string for the computer, which it must not do.",
    ru: "Сервер добавил случайную строку за компьютер, а это запрещено.",
  },
  entropyOfOthers: {
    en: "You watched, so only the players can confirm their random strings.",
    ru: "Вы были зрителем: подтвердить случайные строки могут только игроки.",
  },
  entropyNone: {
    en: "The game began before you sat down, so no random string of yours is in it.",
    ru: "Партия началась раньше, чем вы сели за стол, поэтому вашей случайной строки в ней нет.",
  },
  entropyForgotten: {
    en: "This browser has no memory of sending your random string, so cannot confirm it.",
    ru: "Этот браузер не помнит, чтобы отправлял вашу случайную строку, и не может её подтвердить.",
  },
  recordRight: {
    en: "The record follows from the secret: {what}.",
    ru: "Запись партии сходится с секретом: {what}.",
  },
  recordWrong: {
    en: "The record’s dice or cards do not follow from the secret.",
    ru: "Броски или карты в записи не следуют из секрета.",
  },
  seenRight: {
    en: "What this browser was shown follows from the secret.",
    ru: "То, что видел этот браузер, сходится с секретом.",
  },
  seenWrong: {
    en: "You were shown dice or cards that do not follow from the secret.",
    ru: "Вам показали броски или карты, которые не следуют из секрета.",
  },
  seenNothing: {
    en: "This browser has no memory of the play to compare.",
    ru: "Этот браузер не помнит хода партии, сравнить не с чем.",
  },
  unreadable: { en: "The game’s record makes no sense.", ru: "Запись партии испорчена." },
  figures: { en: "How it is checked, and the figures", ru: "Как это проверяется: подробности" },
  commitment: { en: "Seal (SHA-256 of the secret)", ru: "Печать (SHA-256 секрета)" },
  entropyOf: { en: "Random string: {name}", ru: "Случайная строка: {name}" },
  secret: { en: "Secret", ru: "Секрет" },
  command: { en: "To check the record yourself", ru: "Проверить запись самостоятельно" },
  download: { en: "Download the record", ru: "Скачать запись партии" },
});
