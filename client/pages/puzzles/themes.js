/** What each theme of puzzles is called, and its idea. */

import { catalogue } from "../../lib/language.js";

const WORDS = {
  shot: { en: "Shot", ru: "Удар" },
  shotIdea: {
    en: "Capturing is compulsory, so a gift can cost more than it gives.",
    ru: "Бить обязательно, поэтому за подарок можно взять с лихвой.",
  },
  breakthrough: { en: "Breakthrough", ru: "Прорыв" },
  breakthroughIdea: {
    en: "An open road to the last rank is worth a sacrifice.",
    ru: "Ради свободной дороги в дамки не жаль и жертвы.",
  },
  crowning: { en: "Crowning", ru: "Удар в дамки" },
  crowningIdea: {
    en: "A man that reaches the last rank in a capture is a king at once.",
    ru: "Простая, дошедшая с боем до последнего ряда, сразу становится дамкой.",
  },
  turkish_strike: { en: "Turkish strike", ru: "Турецкий удар" },
  turkish_strikeIdea: {
    en: "Captured pieces stay on the board until the move ends, and get in the way.",
    ru: "Побитые шашки стоят на доске до конца хода и преграждают путь.",
  },
  backward_capture: { en: "Backward capture", ru: "Бой назад" },
  backward_captureIdea: {
    en: "A man moves only forwards, but captures backwards too.",
    ru: "Простая ходит только вперёд, а бьёт и назад.",
  },
  king_trap: { en: "King trap", ru: "Ловля дамки" },
  king_trapIdea: {
    en: "A king must capture too, even when that leads it into a trap.",
    ru: "Дамка тоже обязана бить, даже если попадёт в ловушку.",
  },
  quiet_move: { en: "Quiet move", ru: "Тихий ход" },
  quiet_moveIdea: {
    en: "A move that forces nothing can still leave no defence.",
    ru: "Ход ни к чему не вынуждает, но защиты от него нет.",
  },

  high_lead: { en: "A high lead", ru: "Ход со старшей" },
  high_leadIdea: {
    en: "A card that cannot be beaten keeps the lead, and the weak one goes last.",
    ru: "Карта, которую нечем бить, сохраняет ход, а слабая уходит последней.",
  },
  trump_lead: { en: "A trump lead", ru: "Ход с козыря" },
  trump_leadIdea: {
    en: "At the end a trump is worth only the round that it wins.",
    ru: "В концовке козырь стоит столько, сколько выигранный им ход.",
  },
  dear_cover: { en: "A dearer cover", ru: "Бить старшей" },
  dear_coverIdea: {
    en: "The cheapest card may be needed later, or may open a rank.",
    ru: "Младшая карта может пригодиться потом или открыть достоинство для подкидывания.",
  },
  taking: { en: "Taking on purpose", ru: "Взять нарочно" },
  takingIdea: {
    en: "The card that you pick up can be a weapon.",
    ru: "Взятая карта может стать оружием.",
  },
  holding_back: { en: "Holding back", ru: "Не подкидывать" },
  holding_backIdea: {
    en: "Not every card that can be thrown in should be.",
    ru: "Не всякую карту, которую можно подкинуть, стоит подкидывать.",
  },

  points: { en: "Taking points", ru: "Нужные пункты" },
  pointsIdea: {
    en: "A point that you hold is a step for you, and closed to the other side.",
    ru: "Занятый пункт — опора для вас и закрыт для соперника.",
  },
  blocks: { en: "Blocks", ru: "Заслоны" },
  blocksIdea: {
    en: "Points in a row take whole rolls from the other side.",
    ru: "Пункты подряд отнимают у соперника целые броски.",
  },
  head: { en: "The head", ru: "Голова" },
  headIdea: {
    en: "Only one checker a turn leaves the head, so a turn missed is lost for good.",
    ru: "С головы уходит одна шашка за ход, и упущенный ход не вернуть.",
  },
  home: { en: "Coming home", ru: "Путь домой" },
  homeIdea: {
    en: "In a race, every wasted pip counts.",
    ru: "В гонке важно каждое потраченное зря очко.",
  },
};
const say = catalogue(WORDS);

/** @param {string} name @returns Nothing for one that a newer server has and this page has not. */
export function themeOf(name) {
  const [theme, idea] = /** @type {(keyof typeof WORDS)[]} */ ([name, `${name}Idea`]);
  return idea in WORDS ? { theme: say(theme), idea: say(idea) } : null;
}
