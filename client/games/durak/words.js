import { catalogue, language } from "../../lib/language.js";
import { readMove } from "./view.js";

export const say = catalogue({
  take: { en: "Take", ru: "Беру" },
  bito: { en: "Bito", ru: "Бито" },
  done: { en: "Done", ru: "Всё" },
  beat: { en: "Beat", ru: "Побить" },
  transfer: { en: "Transfer", ru: "Перевести" },
  show: { en: "Show", ru: "Показать" },
  several: { en: "Several cards", ru: "Несколько" },
  oneByOne: { en: "Cancel", ru: "Отмена" },
  playPicked: { en: "Play {count}", ru: "Положить {count}" },
  beatOrTransfer: { en: "Beat or transfer?", ru: "Побить или перевести?" },
  tapAgain: { en: "{card}: tap again to play", ru: "{card}: нажмите ещё раз" },
  taking: { en: "The defender takes", ru: "Беру!" },

  promptLead: { en: "Attack with any card", ru: "Ходите с любой карты" },
  promptBeat: { en: "Beat the {card} or take", ru: "Побейте {card} или возьмите" },
  promptTransfer: {
    en: "Beat the {card}, transfer or take",
    ru: "Побейте {card}, переведите или возьмите",
  },
  promptOnlyTransfer: { en: "Transfer or take", ru: "Переведите или возьмите" },
  promptTake: { en: "Nothing beats the {card}: take", ru: "Побить {card} нечем: берите" },
  promptThrow: { en: "Throw in or say {word}", ru: "Подкиньте или скажите «{word}»" },
  promptDone: { en: "Nothing to throw in: say {word}", ru: "Подкинуть нечего: скажите «{word}»" },
  mayThrow: { en: "You can choose what to throw in", ru: "Можно выбрать, что подкинуть" },
  willThrow: { en: "It will be thrown in on your turn", ru: "Подкинем, когда придёт ваш черёд" },
  willPass: { en: "You will pass on your turn", ru: "В свой черёд вы спасуете" },
  takingForYou: { en: "Nothing beats the {card}: taking", ru: "Побить {card} нечем: берёте" },
  doesNotBeat: { en: "That does not beat the {card}", ru: "Эта карта не бьёт {card}" },
  doesNotMatch: {
    en: "Throw in only a rank that is on the table",
    ru: "Подкинуть можно только карту того же достоинства, что уже есть на столе",
  },

  attacks: { en: "attacker", ru: "атака" },
  defends: { en: "defender", ru: "защита" },
  takes: { en: "taking", ru: "беру" },
  passed: { en: "passed", ru: "пас" },
  out: { en: "out", ru: "без карт" },
  durak: { en: "durak", ru: "дурак" },
  isDurak: { en: " is the durak", ru: " — дурак" },
  teamIsDurak: { en: "’s team is the durak", ru: " и команда — в дураках" },
  yourTeamIsDurak: { en: "Your team is the durak", ru: "Ваша команда осталась в дураках" },
  us: { en: "your team", ru: "ваша команда" },
  them: { en: "the other team", ru: "команда соперников" },
  team: { en: "team {number}", ru: "команда {number}" },
  youAreDurak: { en: "You are the durak", ru: "Вы остались в дураках" },

  hand: { en: "Your hand", ru: "Ваши карты" },
  table: { en: "On the table", ru: "На столе" },
  cards: {
    en: { one: "{count} card", other: "{count} cards" },
    ru: { one: "{count} карта", few: "{count} карты", many: "{count} карт" },
  },
  pack: { en: "Pack: {cards}. Turned up: {card}", ru: "В колоде {cards}. Козырь — {card}" },
  noPack: { en: "The pack is gone. Trumps: {suit}", ru: "Колода кончилась. Козыри — {suit}" },
  packLeft: { en: "Pack: {cards}.", ru: "В колоде {cards}." },
  packGone: { en: "The pack is gone.", ru: "Колода кончилась." },
  gained: { en: "New in your hand: {cards}.", ru: "К вам пришли карты: {cards}." },
  unbeaten: { en: "{card}, not beaten", ru: "{card}, карта не побита" },
  trump: { en: "{card}, trump", ru: "{card}, козырь" },
  canTransfer: { en: "{card}, can transfer", ru: "{card}, можно перевести" },
  covers: { en: "{card}, beating the {attack}", ru: "{card} бьёт {attack}" },
  moveTake: { en: "take", ru: "взять" },
  moveDone: { en: "done", ru: "пас" },
  moveTransfer: { en: "transfer with the {card}", ru: "перевести {card}" },
  moveShow: { en: "transfer by showing the {card}", ru: "перевести, показав {card}" },

  endTeams: {
    en: "The team left holding cards is the durak.",
    ru: "Чья команда осталась с картами, та и в дураках.",
  },
  endEpaulettes: {
    en: "The last cards taken were the lowest: the durak wears epaulettes.",
    ru: "Последними взяты самые младшие карты: дурак с погонами.",
  },
  endDurak: {
    en: "The last one holding cards is the durak.",
    ru: "Кто остался с картами, тот и дурак.",
  },
  endLastCards: {
    en: "The last card beat the last card: nobody is the durak.",
    ru: "Последняя карта побита последней: дурака нет.",
  },
  endRepetition: {
    en: "The same position came round three times.",
    ru: "Позиция повторилась три раза.",
  },
});

const RANK_WORDS = {
  2: { en: "2|2|2|2", ru: "2|двойка|двойку|двойкой" },
  3: { en: "3|3|3|3", ru: "3|тройка|тройку|тройкой" },
  4: { en: "4|4|4|4", ru: "4|четвёрка|четвёрку|четвёркой" },
  5: { en: "5|5|5|5", ru: "5|пятёрка|пятёрку|пятёркой" },
  6: { en: "6|6|6|6", ru: "6|шестёрка|шестёрку|шестёркой" },
  7: { en: "7|7|7|7", ru: "7|семёрка|семёрку|семёркой" },
  8: { en: "8|8|8|8", ru: "8|восьмёрка|восьмёрку|восьмёркой" },
  9: { en: "9|9|9|9", ru: "9|девятка|девятку|девяткой" },
  T: { en: "10|10|10|10", ru: "10|десятка|десятку|десяткой" },
  J: { en: "J|jack|jack|jack", ru: "В|валет|валета|валетом" },
  Q: { en: "Q|queen|queen|queen", ru: "Д|дама|даму|дамой" },
  K: { en: "K|king|king|king", ru: "К|король|короля|королём" },
  A: { en: "A|ace|ace|ace", ru: "Т|туз|туза|тузом" },
};
const RANK_FORMS = ["index", "subject", "object", "means"];
/** @type {(rank: string) => string} */
const rankWords = catalogue(/** @type {Record<string, {en: string, ru: string}>} */ (RANK_WORDS));

/** @type {(suit: string) => string} */
export const suitName = catalogue(
  /** @type {Record<string, {en: string, ru: string}>} */ ({
    S: { en: "spades", ru: "пики" },
    H: { en: "hearts", ru: "черви" },
    D: { en: "diamonds", ru: "бубны" },
    C: { en: "clubs", ru: "трефы" },
  }),
);

/** @type {(suit: string) => string} */
const ofSuit = catalogue(
  /** @type {Record<string, {en: string, ru: string}>} */ ({
    S: { en: "of spades", ru: "пик" },
    H: { en: "of hearts", ru: "червей" },
    D: { en: "of diamonds", ru: "бубен" },
    C: { en: "of clubs", ru: "треф" },
  }),
);

/**
 * @param {string} rank
 * @param {"index" | "subject" | "object" | "means"} form As in a corner, or as Russian declines it.
 */
export function rankName(rank, form) {
  return rankWords(rank).split("|")[RANK_FORMS.indexOf(form)];
}

/**
 * @param {string} card
 * @param {"subject" | "object" | "means"} [form]
 */
export function cardName([rank, suit], form = "subject") {
  return `${rankName(rank, form)} ${ofSuit(suit)}`;
}

/** @type {(cards: string[], form?: Parameters<typeof cardName>[1]) => string} */
export const cardNames = (cards, form) =>
  new Intl.ListFormat(language).format(cards.map((card) => cardName(card, form)));

/** @param {string} move */
export function describeMove(move) {
  const { kind, cards, attack } = readMove(move);
  if (cards.length === 0) return say(kind === "take" ? "moveTake" : "moveDone");
  if (kind === "show") return say("moveShow", { card: cardNames(cards, "object") });
  if (kind === "transfer") return say("moveTransfer", { card: cardNames(cards, "means") });
  const card = cardNames(cards);
  return attack ? say("covers", { card, attack: cardName(attack, "object") }) : card;
}
