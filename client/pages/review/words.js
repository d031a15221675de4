import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  review: { en: "Review", ru: "Разбор партии" },
  coach: { en: "Coach", ru: "Тренер" },
  missing: { en: "There is no game to review here", ru: "Разбирать пока нечего" },
  missingGame: {
    en: "A review opens once its game is over. This one is still being played, or is no longer kept.",
    ru: "Разбор открывается после окончания партии. Эта либо ещё идёт, либо уже не хранится.",
  },
  missingImport: {
    en: "The link may have been cut short, or the game is no longer kept. Import its file again.",
    ru: "Возможно, ссылка обрезана или партия уже не хранится. Загрузите её файл ещё раз.",
  },
  myGames: { en: "My games", ru: "Мои партии" },

  first: { en: "To the start", ru: "В начало" },
  previous: { en: "Previous move", ru: "Предыдущий ход" },
  next: { en: "Next move", ru: "Следующий ход" },
  last: { en: "To the end", ru: "В конец" },
  flip: { en: "Flip the board", ru: "Перевернуть доску" },
  nextSeat: { en: "See from the next seat", ru: "Смотреть за следующего игрока" },
  handOf: { en: "Cards held by {name}", ru: "Карты игрока {name}" },

  chancesOf: { en: "Winning chances: {name}", ru: "Шансы на победу: {name}" },
  progress: { en: "Analysed {done} of {total}", ru: "Разобрано {done} из {total}" },
  notYet: {
    en: "The coach has not reached this move yet.",
    ru: "До этого хода тренер ещё не дошёл.",
  },
  addressed: { en: "The coach to", ru: "Тренер — игроку" },
  standIn: {
    en: "The computer made this move in their place.",
    ru: "Этот ход за игрока сделал компьютер.",
  },
  goodRoll: { en: "A lucky roll: +{points}% to win.", ru: "Удачный бросок: +{points}% к шансам." },
  badRoll: {
    en: "An unlucky roll: −{points}% to win.",
    ru: "Неудачный бросок: −{points}% шансов.",
  },
  showBetter: { en: "Show me", ru: "Показать" },

  retry: { en: "Retry", ru: "Переиграть" },
  findBetter: { en: "Find a better move", ru: "Найдите ход сильнее" },
  wasPlayed: {
    en: "In the game it was {move}. Make yours on the board.",
    ru: "В партии было: {move}. Сделайте свой ход на доске.",
  },
  yourTry: { en: "Your try: {move}", ru: "Ваш ход: {move}" },
  thinking: { en: "Let me see…", ru: "Сейчас посмотрим…" },
  found: { en: "You found it.", ru: "Получилось!" },
  keepLooking: { en: "There is something stronger.", ru: "Есть ход сильнее." },
  tryAgain: { en: "Try again", ru: "Ещё раз" },
  backToReview: { en: "Back to review", ru: "К разбору" },

  accuracy: { en: "Accuracy", ru: "Точность" },
  inaccuracy: {
    en: { one: "inaccuracy", other: "inaccuracies" },
    ru: { one: "неточность", few: "неточности", other: "неточностей" },
  },
  mistake: {
    en: { one: "mistake", other: "mistakes" },
    ru: { one: "ошибка", few: "ошибки", other: "ошибок" },
  },
  blunder: {
    en: { one: "blunder", other: "blunders" },
    ru: { one: "зевок", few: "зевка", other: "зевков" },
  },
  turningPoints: { en: "Turning points", ru: "Переломные моменты" },
  story: { en: "How the game went", ru: "Как шла партия" },
  fromTheStart: { en: "Go through the game", ru: "Смотреть с начала" },
  noMoments: {
    en: "No single move decided it: the coach found no serious mistake.",
    ru: "Решающего хода не было: серьёзных ошибок тренер не нашёл.",
  },
  aheadToBehind: {
    en: "{name} was ahead, and fell behind.",
    ru: "{name}: перевес перешёл к сопернику.",
  },
  aheadToLevel: { en: "{name} was ahead, and let it slip.", ru: "{name}: перевес упущен." },
  stillAhead: { en: "{name} gave back part of the lead.", ru: "{name}: часть перевеса потеряна." },
  levelToBehind: {
    en: "In an even game, {name} fell behind.",
    ru: "{name}: была равная игра, стало хуже.",
  },
  missedChance: { en: "{name} missed a chance.", ru: "{name}: шанс упущен." },
  furtherBehind: {
    en: "{name} was behind, and made it worse.",
    ru: "{name}: было трудно, стало ещё труднее.",
  },
  luck: { en: "Luck.", ru: "Везение." },
  lucky: { en: "The dice helped a little.", ru: "Зары немного помогали." },
  veryLucky: { en: "The dice helped a great deal.", ru: "С зарами очень везло." },
  unlucky: { en: "The dice were a little unkind.", ru: "Зары немного подводили." },
  veryUnlucky: { en: "The dice were very unkind.", ru: "С зарами очень не везло." },
  evenLuck: {
    en: "Good and bad rolls came out about even.",
    ru: "Удачные и неудачные броски уравновесили друг друга.",
  },
  skill: { en: "Skill.", ru: "Мастерство." },
  gaveUpLess: {
    en: "The moves mattered less than the dice.",
    ru: "Выбор ходов повлиял на исход меньше, чем зары.",
  },
  gaveUpMore: {
    en: "Weak moves mattered more than the dice.",
    ru: "Неточные ходы повлияли на исход больше, чем зары.",
  },
  flawless: {
    en: "The moves got the most out of every roll.",
    ru: "Из каждого броска выжато всё.",
  },

  won: { en: "{name} won", ru: "Победа: {name}" },
  lost: { en: "{name} lost", ru: "Поражение: {name}" },
  draw: { en: "Draw", ru: "Ничья" },
  drew: { en: "{name} drew", ru: "Ничья: {name}" },
  aborted: { en: "The game was called off", ru: "Партия отменена" },
  unfinished: { en: "The game was not finished", ru: "Партия не доиграна" },
  resignation: { en: "By resignation.", ru: "Партия сдана." },
  timeout: { en: "Time ran out.", ru: "Время истекло." },
  abandonment: { en: "A player left the table.", ru: "Игрок покинул стол." },
  agreement: { en: "By agreement.", ru: "По соглашению сторон." },
  too_long: { en: "The game reached the limit of moves.", ru: "Достигнут предел числа ходов." },
  resigned: { en: "{name} resigned.", ru: "{name} сдаётся." },
  flagged: { en: "{name} ran out of time.", ru: "{name}: время истекло." },
  left: { en: "{name} left the table.", ru: "{name} покидает стол." },

  download: { en: "Download", ru: "Скачать" },
  copyLink: { en: "Copy link", ru: "Копировать ссылку" },
  openAnalysis: { en: "Open in analysis board", ru: "Открыть на доске анализа" },
});
