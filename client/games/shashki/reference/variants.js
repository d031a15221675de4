/** The house rules, in full. */

/** @type {import("../../../features/reference/contract.js").Note[]} */
export const variants = [
  {
    title: { en: "Poddavki", ru: "Поддавки" },
    text: {
      en: "The moves are the same, and capturing is still compulsory, but you win by losing all your pieces or by having no move. A game is drawn only by agreement, by repetition, or after fifteen moves each by kings alone. Poddavki has its own rating.",
      ru: "Ходы те же, и бить по-прежнему обязательно, но выигрывает тот, кто отдал все шашки или остался без хода. Ничья бывает только по согласию, при повторении позиции и после пятнадцати ходов одними дамками. У поддавков свой рейтинг.",
    },
  },
  {
    title: { en: "Federation draws", ru: "Турнирные ничьи" },
    text: {
      en: "Three more draws. A lone king has held out for five moves against two pieces, or for five on the main road against three, if one of them is a king. Or both sides have a king, and nothing has been captured or crowned for 30 moves with four or five pieces on the board, or for 60 with six or seven. None of these falls while there is a capture to make.",
      ru: "Ещё три ничьи. Одинокая дамка продержалась пять ходов против двух шашек или пять ходов на большаке против трёх, если среди них есть дамка. Либо дамки есть у обеих сторон, а взятий и новых дамок не было 30 ходов при четырёх-пяти шашках на доске или 60 ходов при шести-семи. Пока есть взятие, такая ничья не наступает.",
    },
  },
];
