import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  welcome: { en: "Come out and play", ru: "Выходи во двор" },
  pitch: {
    en: "Three courtyard classics, with a friend far away or a stranger next door. No sign-up.",
    ru: "Три любимые игры — с другом издалека или с новым соседом. Без регистрации.",
  },

  newGame: { en: "Start a new game", ru: "Новая партия" },
  play: { en: "Play", ru: "Играть" },
  playGame: { en: "Play: {game}", ru: "Играть: {game}" },
  friendHint: { en: "Send a link or a code", ru: "По ссылке или коду" },
  computerHint: { en: "From easy to master", ru: "От лёгкого до мастера" },
  anyoneHint: { en: "Whoever else is looking", ru: "Из тех, кто тоже ищет" },
  playFriend: { en: "Play a friend", ru: "Играть с другом" },
  playAnyone: { en: "Play anyone", ru: "Найти соперника" },
  playComputer: { en: "Play the computer", ru: "С компьютером" },
  playRated: { en: "Rated game", ru: "На рейтинг" },
  learn: { en: "Learn to play", ru: "Научиться играть" },
  listPublicly: {
    en: "List the game publicly, for anyone to join or watch",
    ru: "Показать партию всем: можно подсесть или посмотреть",
  },

  againstComputer: { en: "{game} against the computer", ru: "{game} с компьютером" },
  side: { en: "Your side", ru: "Ваш цвет" },
  byLot: { en: "Random", ru: "По жребию" },
  start: { en: "Start", ru: "Начать" },

  options: { en: "Options", ru: "Условия" },
  withFriends: { en: "{game} with friends", ru: "{game} с друзьями" },
  invite: { en: "Invite", ru: "Позвать" },
  no: { en: "No", ru: "Нет" },
  yes: { en: "Yes", ru: "Да" },
  strangersClock: {
    en: "A public room always has a clock: 10+10, unless you choose another.",
    ru: "В открытой партии часы есть всегда: 10+10, если не выбрать другие.",
  },

  seeking: { en: "Looking for an opponent", ru: "Ищем соперника" },
  someoneWaits: { en: "someone waits", ru: "вас ждут" },
  seekCalled: {
    en: "Someone has been waiting too. We have called them.",
    ru: "Ещё один игрок ждёт соперника. Мы его позвали.",
  },
  seekHint: {
    en: "{game}, with a 10+10 clock, open to spectators. If nobody comes, you play the computer in private, and are told when someone does.",
    ru: "{game}, часы 10+10, открыто для зрителей. Если никто не придёт, с вами сыграет компьютер, без зрителей. Появится соперник — мы сообщим.",
  },
  ratedSeekHint: {
    en: "{game}, rated, with a 10+10 clock, open to spectators. If nobody comes, you play the computer in private, at the level nearest your rating, and are told when someone does.",
    ru: "{game} на рейтинг, часы 10+10, открыто для зрителей. Если никто не придёт, с вами сыграет компьютер ближайшего к вам уровня, без зрителей. Появится соперник — мы сообщим.",
  },

  haveCode: { en: "Got a code from a friend?", ru: "Друг прислал код?" },
  roomCode: { en: "Room code", ru: "Код комнаты" },
  join: { en: "Join", ru: "Войти" },
  unknownCode: {
    en: "No room has this code. Check its six characters.",
    ru: "Комнаты с таким кодом нет. Проверьте все шесть знаков.",
  },

  yourGames: { en: "Your games", ru: "Ваши партии" },
  liveGames: { en: "In the courtyard now", ru: "Сейчас во дворе" },
  quiet: {
    en: "The benches are empty. Start a public game and it will show here.",
    ru: "На лавочках пусто. Начните открытую партию, и она появится здесь.",
  },
  showMore: { en: "Show more", ru: "Показать ещё" },
  yourMove: { en: "Your move", ru: "Ваш ход" },
  theirMove: { en: "{name} to move", ru: "Ходит {name}" },
  unread: { en: "New message", ru: "Новое сообщение" },
  waiting: { en: "Waiting for a player", ru: "Ждём игрока" },
  sitDown: { en: "Sit down and play", ru: "Сесть за стол" },
  watch: { en: "Watch", ru: "Смотреть" },
  boardReady: { en: "Your board is ready", ru: "Ваша доска готова" },
});
