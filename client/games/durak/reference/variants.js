/** The house rules, in full. */

/** @type {import("../../../features/reference/contract.js").Note[]} */
export const variants = [
  {
    title: { en: "Show a trump", ru: "Проездной" },
    text: {
      en: "In perevodnoy, the defender may transfer by showing the trump of the attack’s rank, and keeps it. The next player needs only as many cards as there are attacks. Each card may be shown once in a game.",
      ru: "В переводном можно перевести, лишь показав козырь того же достоинства: он остаётся на руках. Следующему игроку достаточно иметь столько карт, сколько лежит на столе. Каждую карту показывают один раз за партию.",
    },
  },
  {
    title: { en: "24 or 52 cards", ru: "24 или 52 карты" },
    text: {
      en: "The short pack runs from nine to ace and serves up to four; the full one runs from two. If no card is left to turn up, the last one dealt names trumps.",
      ru: "В короткой колоде карты от девятки до туза, и играют ею не больше чем вчетвером; в полной — от двойки. Если открыть нечего, козыря назначает последняя сданная карта.",
    },
  },
  {
    title: { en: "Teams", ru: "Команды" },
    text: {
      en: "Four or six play in alternate seats, and partners do not see each other’s cards. An attack or a transfer goes to the next opponent on the left, and only the defender’s opponents throw in. One who is out hands the lead to the next partner. The team left holding cards loses together, and a draw is a draw for all.",
      ru: "Играют вчетвером или вшестером, через одного; карт друг друга партнёры не видят. Ходят и переводят на ближайшего соперника слева, а подкидывают только соперники отбивающегося. За вышедшего ходит следующий партнёр. Команда, оставшаяся с картами, проигрывает вся, и ничья тоже общая.",
    },
  },
  {
    title: { en: "Neighbours only", ru: "Только соседи" },
    text: {
      en: "Only the nearest player on each side of the defender may throw in. Someone with no cards left to play or draw is no longer a neighbour.",
      ru: "Подкидывают только ближайшие игроки слева и справа от отбивающегося. Тот, у кого кончились карты и кому нечего добрать, соседом уже не считается.",
    },
  },
  {
    title: { en: "First round of five", ru: "Первый отбой — пять" },
    text: {
      en: "Until some round is beaten off, none holds more than five attacks.",
      ru: "Пока никто ни разу не отбился, за заход кладут не больше пяти карт.",
    },
  },
  {
    title: { en: "Lead to or past the durak", ru: "Под дурака и из-под дурака" },
    text: {
      en: "The next game is opened by the player on the durak’s right, or by the one on the left. Of a losing team, the durak is whoever was left with most cards. A first game, and one after a draw, go by the lowest trump.",
      ru: "Следующую партию начинает сосед дурака справа или слева. В проигравшей команде дурак тот, у кого осталось больше карт. В первой партии и после ничьей ходит младший козырь.",
    },
  },
  {
    title: { en: "Epaulettes", ru: "Погоны" },
    text: {
      en: "At every table: if the cards that the durak could not beat in the last round were all plain ones of the pack’s lowest rank, the durak wears *epaulettes*. The score is the same.",
      ru: "За любым столом: если в последнем заходе дурак не побил только некозырные карты самого младшего достоинства, ему вешают *погоны*. На счёт это не влияет.",
    },
  },
];
