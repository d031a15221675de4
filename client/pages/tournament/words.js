import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  missing: { en: "There is no such tournament", ru: "Такого турнира нет" },
  missingHint: {
    en: "It may have been cancelled, or belong to a club that you are not in.",
    ru: "Возможно, его отменили или это турнир клуба, в котором вы не состоите.",
  },
  toMine: { en: "My tournaments", ru: "Мои турниры" },
  invite: { en: "Invite", ru: "Пригласить" },
  inviteAnyone: {
    en: "Anyone with this link can enter, and watch.",
    ru: "Записаться и смотреть сможет любой, у кого есть эта ссылка.",
  },
  inviteMembers: {
    en: "The link opens only for members of the club.",
    ru: "Ссылка откроется только у участников клуба.",
  },
  bigScreen: { en: "Big screen", ru: "На экран" },
  more: { en: "More", ru: "Ещё" },
  players: { en: "Players", ru: "Игроки" },
  player: { en: "Player", ru: "Игрок" },
  nobodyYet: { en: "Nobody has entered yet.", ru: "Пока никто не записался." },
  print: { en: "Print", ru: "Распечатать" },
  tableFile: { en: "Table as CSV", ru: "Таблица в CSV" },
  gamesFile: { en: "Games as {format}", ru: "Партии в {format}" },
  key: {
    en: "Before each score are the opponent’s number, and w for the first seat (White) or b for the second.",
    ru: "Перед результатом — номер соперника и место за столом: б — первое (белые), ч — второе.",
  },
  tieBreaks: {
    en: "+ and − are a game that was not played. Buchholz adds up the opponents’ points; Sonneborn–Berger counts those of the beaten, and half for a draw.",
    ru: "Знаки + и − ставятся за несыгранную партию. Бухгольц — сумма очков соперников. Бергер — очки побеждённых соперников и половина очков тех, с кем ничья.",
  },

  enter: { en: "Take part", ru: "Участвовать" },
  comeBack: { en: "Come back", ru: "Вернуться в турнир" },
  nameInTable: { en: "Your name in the table", ru: "Ваше имя в таблице" },
  toBoard: { en: "Go to my board", ru: "К моей доске" },
  start: { en: "Start the tournament", ru: "Начать турнир" },
  startRound: { en: "Start round {number}", ru: "Начать тур {number}" },
  entered: {
    en: { one: "{count} player has entered.", other: "{count} players have entered." },
    ru: {
      one: "Записался {count} игрок.",
      few: "Записались {count} игрока.",
      other: "Записались {count} игроков.",
    },
  },
  startWhenReady: { en: "Start it once everyone is here.", ru: "Начинайте, когда все соберутся." },
  youAreIn: {
    en: "Stay on this site, and you will be taken to your board.",
    ru: "Оставайтесь на сайте: доска откроется сама.",
  },
  enterHint: { en: "There is a place for you.", ru: "Для вас тоже есть место." },
  youAreOut: {
    en: "You have been taken out of the pairings.",
    ru: "Вы не участвуете в жеребьёвке.",
  },
  gamesLeft: {
    en: { one: "{count} game is still to finish.", other: "{count} games are still to finish." },
    ru: {
      one: "Осталась {count} партия.",
      few: "Остались {count} партии.",
      other: "Осталось {count} партий.",
    },
  },
  onYourWord: { en: "All results are in.", ru: "Все результаты известны." },
  onTheirWord: {
    en: "The organiser will start the next round.",
    ru: "Следующий тур начнёт организатор.",
  },
  nextRoundIn: {
    en: "The next round starts in {count} s.",
    ru: "Следующий тур — через {count} с.",
  },
  pairing: { en: "The round is being paired.", ru: "Идёт жеребьёвка." },
  myPlace: { en: "Your place: {place} of {count}.", ru: "Ваше место: {place} из {count}." },

  round: { en: "Round {number}", ru: "Тур {number}" },
  earlier: { en: "Earlier round", ru: "Предыдущий тур" },
  later: { en: "Later round", ru: "Следующий тур" },
  bye: { en: "no opponent", ru: "без соперника" },
  corrected: { en: "Set by an organiser", ru: "Результат поставил организатор" },
  setResult: {
    en: "Set the result: {white} – {black}",
    ru: "Поставить результат: {white} — {black}",
  },
  result: { en: "Result", ru: "Результат" },
  wins: { en: "{name} wins", ru: "Побеждает {name}" },
  draw: { en: "A draw", ru: "Ничья" },
  bothLose: { en: "Both lose", ru: "Поражение обоим" },
  correctHint: {
    en: "The table changes. Rounds that have been paired stay as they are.",
    ru: "Таблица изменится. Уже составленные пары останутся прежними.",
  },
  stopsGame: {
    en: "This game has not ended. A result stops it.",
    ru: "Партия не окончена. Результат её остановит.",
  },
  save: { en: "Save", ru: "Сохранить" },

  withdraw: { en: "Withdraw", ru: "Сняться с турнира" },
  withdrawNow: { en: "Withdraw", ru: "Сняться" },
  withdrawOther: { en: "Withdraw {name}", ru: "Снять с турнира: {name}" },
  withdrawOtherNow: { en: "Withdraw", ru: "Снять" },
  withdrawSomeone: { en: "Withdraw a player", ru: "Снять игрока" },
  withdrawHint: {
    en: "Points stay, and a game under way is played out. One that has not begun is lost. It is possible to come back.",
    ru: "Очки сохранятся, начатую партию можно доиграть. Неначатая будет проиграна. В турнир можно вернуться.",
  },
  mayEnterAgain: {
    en: "They can enter again by the link.",
    ru: "По ссылке можно записаться снова.",
  },
  end: { en: "End the tournament now", ru: "Завершить турнир сейчас" },
  endHint: {
    en: "The table stands as it is. Games under way are stopped, and do not count.",
    ru: "Таблица останется как есть. Идущие партии будут остановлены и не засчитаются.",
  },
  cancel: { en: "Cancel the tournament", ru: "Отменить турнир" },
  cancelHint: {
    en: "It is deleted, with its list of players.",
    ru: "Турнир и список игроков будут удалены.",
  },
  confirmEnd: { en: "Yes, do it", ru: "Да" },
});
