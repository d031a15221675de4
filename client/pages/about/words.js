import { catalogue } from "../../lib/language.js";

export const say = catalogue({
  title: { en: "About this site", ru: "О сайте" },
  pitch: {
    en: "Shashki, Durak and long nardy, with no sign-up and no ads.",
    ru: "Шашки, дурак и длинные нарды — без регистрации и рекламы.",
  },
  host: { en: "How to reach its host", ru: "Как связаться с хозяином" },
  kept: { en: "What is kept about you", ru: "Что о вас хранится" },
  name: {
    en: "The name that you chose, and about when you last came.",
    ru: "Имя, которое вы выбрали, и примерное время последнего визита.",
  },
  games: {
    en: "Your games, their reviews, your ratings, and what you typed to other players.",
    ru: "Ваши партии, их разборы, рейтинги и то, что вы писали соперникам.",
  },
  learning: { en: "Your lessons, puzzles and studies.", ru: "Ваши уроки, задачи и тетради." },
  company: {
    en: "The people you know or have blocked, your clubs and your tournaments.",
    ru: "Ваши знакомые и заблокированные игроки, клубы и турниры.",
  },
  devices: {
    en: "One cookie, by which this browser is known as you. If you turn on notifications, also where to send them, with your language, time zone and quiet hours.",
    ru: "Один файл cookie, по которому узнаётся этот браузер. Если включить уведомления — ещё адрес для них, язык, часовой пояс и тихие часы.",
  },
  notKept: { en: "What is not", ru: "Чего здесь нет" },
  noAccount: {
    en: "No email address, phone number or password.",
    ru: "Ни почты, ни телефона, ни пароля.",
  },
  noAddress: {
    en: "Your network address is held in memory to limit abuse, and this program never writes it down.",
    ru: "Сетевой адрес держится в памяти для защиты от перегрузки, и эта программа его никуда не записывает.",
  },
  noTracking: {
    en: "No trackers, and nothing loaded from other sites. Notifications pass through your browser’s maker, encrypted.",
    ru: "Ни счётчиков, ни загрузок с чужих сайтов. Уведомления идут через разработчика вашего браузера в зашифрованном виде.",
  },
  seen: { en: "Who sees it", ru: "Кто это видит" },
  byAnyone: {
    en: "Anyone can see your public games, and your name on the leaderboard. Whoever has the link to a room or a tournament can see that.",
    ru: "Открытые партии и имя в таблице лидеров видны всем. Комнату или турнир видит тот, у кого есть ссылка.",
  },
  byPlayers: {
    en: "Only the players of a room read its messages.",
    ru: "Сообщения в комнате читают только её игроки.",
  },
  byClub: {
    en: "A club’s members see when you are here, and your games with members or the computer. Its organisers see which of their tasks you have done. If a club gave you a card, they can sign in as you.",
    ru: "Участники клуба видят, когда вы на сайте, и ваши партии с одноклубниками и компьютером. Организаторы видят, какие из их заданий вы сделали. Если карточку вам выдал клуб, они могут войти под вашим именем.",
  },
  byHost: {
    en: "The host of this site can read all that it stores.",
    ru: "Хозяин сайта может прочесть всё, что на нём хранится.",
  },
  howLong: { en: "For how long", ru: "Как долго" },
  gamesForGood: {
    en: "Finished games are kept for good.",
    ru: "Оконченные партии хранятся без срока.",
  },
  gamesFor: {
    en: {
      one: "Finished games are kept for {count} day.",
      other: "Finished games are kept for {count} days.",
    },
    ru: {
      one: "Оконченные партии хранятся {count} день.",
      few: "Оконченные партии хранятся {count} дня.",
      other: "Оконченные партии хранятся {count} дней.",
    },
  },
  guestForGood: {
    en: "A guest who has done nothing here is forgotten after a year away. Any other is kept.",
    ru: "Гостя, который ничего здесь не сделал, забывают через год. Остальных помнят без срока.",
  },
  guestFor: {
    en: {
      one: "A guest is forgotten after {count} day away.",
      other: "A guest is forgotten after {count} days away.",
    },
    ru: {
      one: "Гостя забывают, если он не заходит {count} день.",
      few: "Гостя забывают, если он не заходит {count} дня.",
      other: "Гостя забывают, если он не заходит {count} дней.",
    },
  },
  yours: {
    en: "In your profile you can download all of it, or delete it. Your opponents then keep their games, without your name. The host’s backups hold it until they are replaced.",
    ru: "В профиле всё это можно скачать или удалить. У соперников останутся партии, но без вашего имени. В резервных копиях данные живут, пока хозяин их не заменит.",
  },
  toProfile: { en: "Open my profile", ru: "Открыть профиль" },
});
