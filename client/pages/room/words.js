import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  noRoom: { en: "Nobody is at this table", ru: "За этим столом никого нет" },
  noRoomHint: {
    en: "There is no room with this code. Check it with your friend, or start a game of your own.",
    ru: "Комнаты с таким кодом нет. Уточните код у друга или начните свою партию.",
  },
  opening: { en: "Setting the table…", ru: "Готовим стол…" },
  reconnecting: { en: "Reconnecting…", ru: "Восстанавливаем связь…" },
  notSent: {
    en: "No connection just now. Try again in a moment.",
    ru: "Сейчас нет связи. Попробуйте через пару секунд.",
  },

  invite: { en: "Invite a friend", ru: "Позовите друга" },
  inviteHint: {
    en: "Tell them the code, send the link, or show the QR code.",
    ru: "Продиктуйте код, отправьте ссылку или покажите QR-код.",
  },
  notStarted: { en: "The game is about to start", ru: "Партия скоро начнётся" },
  notStartedHint: { en: "Waiting for the players.", ru: "Ждём игроков." },
  join: { en: "Sit down and play", ru: "Сесть за стол" },
  roomCode: { en: "Room code", ru: "Код комнаты" },
  link: { en: "Link to this room", ru: "Ссылка на комнату" },
  qr: { en: "QR code of the link", ru: "QR-код ссылки" },
  copy: { en: "Copy link", ru: "Скопировать" },
  copied: { en: "Link copied", ru: "Ссылка скопирована" },
  copyByHand: { en: "Copy this link: {url}", ru: "Скопируйте ссылку: {url}" },
  share: { en: "Share", ru: "Отправить" },
  shareText: { en: "{game}: come and play!", ru: "{game}: сыграем?" },
  computerIn: {
    en: "The computer sits down in {time}",
    ru: "Компьютер сядет через {time}",
  },
  countdownPaused: { en: "Countdown paused at {time}", ru: "Отсчёт остановлен на {time}" },
  noCountdown: { en: "Waiting for as long as it takes", ru: "Ждём сколько понадобится" },
  keepWaiting: { en: "Keep waiting", ru: "Ждать дальше" },
  fillNow: { en: "Play the computer now", ru: "Играть с компьютером" },

  room: { en: "Room {code}", ru: "Комната {code}" },
  yourMove: { en: "Your move", ru: "Ваш ход" },
  theirMove: { en: "{name} to move", ru: "Ходит {name}" },
  theyAreAway: { en: "Waiting for them to come back", ru: "Ждём возвращения" },
  watching: { en: "You are watching", ru: "Вы смотрите партию" },
  knocked: {
    en: "You are watching. The host knows you are here.",
    ru: "Вы пока зритель. Хозяин стола знает, что вы здесь.",
  },
  moved: { en: "{name}: {move}", ru: "{name}: {move}" },

  youWon: { en: "You won", ru: "Вы победили" },
  youLost: { en: "You lost", ru: "Вы проиграли" },
  theyWon: { en: "{name} won", ru: "Побеждает {name}" },
  theyLost: { en: "{name} lost", ru: "Проигрывает {name}" },
  draw: { en: "Draw", ru: "Ничья" },
  aborted: { en: "Game called off", ru: "Партия отменена" },
  youResigned: { en: "You resigned", ru: "Вы сдались" },
  theyResigned: { en: "{name} resigned", ru: "{name} сдаётся" },

  resign: { en: "Resign", ru: "Сдаться" },
  resignTitle: { en: "Resign this game?", ru: "Сдать партию?" },
  resignHint: { en: "It will count as a loss.", ru: "Вам будет засчитано поражение." },
  rematch: { en: "Rematch", ru: "Ещё партию" },
  rematchAsked: { en: "Waiting…", ru: "Ждём…" },
  wantsRematch: { en: "Wants a rematch", ru: "Хочет сыграть ещё" },
  leave: { en: "All games", ru: "Все игры" },

  arrived: { en: "A friend is here", ru: "К вам пришли" },
  playWith: { en: "Play with {name}", ru: "Играть: {name}" },
  notNow: { en: "Not now", ru: "Не сейчас" },
});
