/** The house rules, in full. */

/** @type {import("../../../features/reference/contract.js").Note[]} */
export const variants = [
  {
    title: { en: "Doubling cube", ru: "Куб удвоения" },
    text: {
      en: "From the second turn on, before rolling, you may *double* if the cube is in the middle or yours. Your opponent drops and loses the present stake, or takes and owns the cube at twice the stake, up to 64. A mars doubles the stake again. Your dice roll by themselves after a moment: to stop and think, tap the cube, then or at any time before.",
      ru: "Со второго хода перед броском можно *удвоить*, если куб посередине или у вас. Соперник либо сдаётся и теряет нынешнюю ставку, либо принимает и получает куб с двойной ставкой, но не выше 64. Марс удваивает ставку ещё раз. Кости через мгновение бросаются сами: чтобы остановиться и подумать, нажмите на куб — в этот момент или заранее.",
    },
  },
  {
    title: { en: "The Crawford game", ru: "Партия Кроуфорда" },
    text: {
      en: "In a match, the first game after someone comes within one point of winning has no cube.",
      ru: "В матче первая партия после того, как кому-то осталось до победы одно очко, идёт без куба.",
    },
  },
  {
    title: { en: "Last roll", ru: "Последний бросок" },
    text: {
      en: "If the player who opened the game finishes first, the other has one more roll. Bearing off everything with it draws, and bearing off anything saves the mars. In a match a draw scores nothing.",
      ru: "Если первым закончил тот, кто начинал партию, у соперника есть ещё один бросок. Выбросил им всё — ничья, выбросил хоть одну шашку — марса нет. В матче за ничью очков не дают.",
    },
  },
];
