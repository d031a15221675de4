import { catalogue } from "../../../lib/language.js";
import { diagrams } from "./diagrams.js";
import { variants } from "./variants.js";

export const say = catalogue({
  king: { en: "king on {square}", ru: "дамка на {square}" },
  position: { en: "White: {white}. Black: {black}.", ru: "Белые: {white}. Чёрные: {black}." },
});

/** @type {import("../../../features/reference/contract.js").Manual<string>} */
export const manual = {
  summary: {
    en: "Russian draughts, a quick and sharp game for two. Take all your opponent’s pieces, or leave them without a move.",
    ru: "Русские шашки — быстрая и острая игра для двоих. Побеждает тот, кто заберёт у соперника все шашки или оставит его без хода.",
  },
  rules: [
    {
      title: { en: "The board and the move", ru: "Доска и ход" },
      text: [
        {
          en: "Each side has twelve *men*, and only the dark squares are used. White moves first. A man steps one square forward along a diagonal, to a free square.",
          ru: "У каждого по двенадцать шашек, игра идёт только по тёмным полям. Начинают белые. *Простая* шашка ходит по диагонали на одно поле вперёд, если оно свободно.",
        },
      ],
      figures: [
        {
          diagram: diagrams.start,
          caption: {
            en: "The start. The corner on your left is dark.",
            ru: "Начальная позиция. Угловое поле слева от вас — тёмное.",
          },
        },
        {
          diagram: diagrams.step,
          caption: { en: "A man never steps back.", ru: "Назад простая не ходит." },
        },
      ],
    },
    {
      title: { en: "Capturing", ru: "Взятие" },
      text: [
        {
          en: "A man captures by jumping over a neighbouring enemy piece to the free square just behind it, forwards or backwards. If you can capture, you must.",
          ru: "Простая бьёт, перепрыгивая через соседнюю шашку соперника на свободное поле сразу за ней, — и вперёд, и назад. Бить обязательно.",
        },
        {
          en: "If the same piece can jump again, it goes on for as long as it can. Given several captures, you may pick any, even the shortest, but you must finish the one you pick.",
          ru: "Если та же шашка может бить дальше, она бьёт до конца. Из нескольких взятий можно выбрать любое, даже самое короткое, но бросить его на полпути нельзя.",
        },
      ],
      figures: [
        {
          diagram: diagrams.capture,
          caption: {
            en: "White may capture in either direction, but may not make a quiet move.",
            ru: "Белые могут побить в любую сторону, а вот тихий ход сделать нельзя.",
          },
        },
        {
          diagram: diagrams.choice,
          caption: {
            en: "Two men or one: the choice is White’s. But the man may not stop on c5.",
            ru: "Две шашки или одна — решают белые. Но остановиться на c5 нельзя.",
          },
        },
      ],
    },
    {
      title: { en: "Kings", ru: "Дамка" },
      text: [
        {
          en: "A man that reaches the far row becomes a king, a *damka*. A king flies: it goes any distance along a clear diagonal, in any direction.",
          ru: "Дойдя до последнего ряда, простая становится *дамкой*. Дамка ходит по свободной диагонали на любое расстояние и в любую сторону.",
        },
        {
          en: "It also captures from afar, and may land on any free square behind its victim. But if some of those squares let it capture again, it must use one of them.",
          ru: "Бьёт она тоже издалека и встаёт на любое свободное поле за побитой шашкой. Но если с какого-то из этих полей можно бить дальше, выбрать нужно такое поле.",
        },
      ],
      figures: [
        {
          diagram: diagrams.king,
          caption: {
            en: "The king may stop anywhere on its two diagonals.",
            ru: "Дамка может остановиться на любом поле двух своих диагоналей.",
          },
        },
        {
          diagram: diagrams.landing,
          caption: {
            en: "Having jumped c3, the king must turn on e5 and take f4 too.",
            ru: "Побив c3, дамка обязана повернуть на e5 и забрать ещё и f4.",
          },
        },
      ],
    },
    {
      title: { en: "Crowning in mid-capture", ru: "В дамки во время боя" },
      text: [
        {
          en: "A man is crowned the moment it touches the far row. If that happens during a capture, it carries on at once as a king.",
          ru: "Простая превращается в дамку, едва коснувшись последнего ряда. Если это случилось во время взятия, она тут же продолжает бить как дамка.",
        },
      ],
      figures: [
        {
          diagram: diagrams.crowning,
          caption: {
            en: "The man is crowned on d8, and takes f6 from a distance in the same move.",
            ru: "На d8 шашка становится дамкой и тем же ходом издалека бьёт f6.",
          },
        },
      ],
    },
    {
      title: { en: "The Turkish strike", ru: "Турецкий удар" },
      text: [
        {
          en: "Captured pieces leave the board together, when the move is over. Until then they are in the way, and none can be jumped twice. The square you started from counts as free.",
          ru: "Побитые шашки снимают с доски разом, когда ход закончен. До тех пор они загораживают дорогу, и дважды через одну шашку прыгать нельзя. Поле, с которого начался ход, считается свободным.",
        },
      ],
      figures: [
        {
          diagram: diagrams.strike,
          caption: {
            en: "The man on d4 is taken first, yet it still stands there and shields c5.",
            ru: "Шашка d4 побита первой, но ещё стоит на доске и прикрывает c5.",
          },
        },
      ],
    },
    {
      title: { en: "Winning and drawing", ru: "Победа и ничья" },
      text: [
        {
          en: "You win when your opponent has no pieces, or no move on their turn.",
          ru: "Вы побеждаете, если у соперника не осталось шашек или ему нечем ходить.",
        },
        {
          en: "Players may agree to a draw. The game is also drawn when only one king each remains; when a position comes up for the third time with the same side to move; when each side has made 15 moves in a row with kings alone and captured nothing; or when three or more kings have not caught a lone king in 15 moves.",
          ru: "На ничью можно согласиться. Кроме того, она наступает, если осталось только по одной дамке; если позиция повторилась в третий раз при той же очереди хода; если обе стороны 15 ходов подряд ходили одними дамками и ничего не побили; если три дамки или больше за 15 ходов не поймали одинокую.",
        },
      ],
    },
  ],
  variants,

  rulings: [
    {
      title: { en: "One king each", ru: "Дамка против дамки" },
      text: {
        en: "This is a draw at once, unless the side to move can capture. Then it does, and wins.",
        ru: "Это сразу ничья, если только тот, чей ход, не может побить. Тогда он бьёт и выигрывает.",
      },
    },
    {
      title: { en: "Chasing a lone king", ru: "Ловля одинокой дамки" },
      text: {
        en: "The 15 moves run from when three kings first face it. While three remain, neither a man’s move nor a capture restarts the count.",
        ru: "Пятнадцать ходов считают с момента, когда против неё оказались три дамки. Пока их не меньше трёх, ни ход простой, ни взятие счёт не сбрасывают.",
      },
    },
    {
      title: { en: "Draws need no claim", ru: "Ничью не надо требовать" },
      text: {
        en: "The game ends by itself. If one move brings both a win and a draw, the win stands. The federations’ other endgame draws do not apply.",
        ru: "Партия закончится сама. Если ход даёт сразу и победу, и ничью, засчитывается победа. Остальные турнирные правила о ничьих в окончаниях не действуют.",
      },
    },
    {
      title: { en: "Running out of time", ru: "Если упал флажок" },
      text: {
        en: "Whoever runs out of time loses, whatever pieces are left on the board.",
        ru: "У кого кончилось время, тот проиграл, сколько бы шашек ни оставалось на доске.",
      },
    },
    {
      title: { en: "An endless game", ru: "Бесконечная партия" },
      text: {
        en: "A game is drawn after 5,000 moves, counting every player’s.",
        ru: "Когда игроки вместе сделают 5000 ходов, объявляется ничья.",
      },
    },
  ],
  strategy: [
    {
      title: { en: "Hold the centre, and keep together", ru: "Держите центр и не разбредайтесь" },
      text: [
        {
          en: "A man in the middle has two moves, and one at the edge has only one. Advance in twos and threes that cover each other. Your back row keeps kings out, so move it late, and c1 and e1 last of all.",
          ru: "У шашки в центре два хода, а у бортовой — один. Наступайте по две-три шашки, чтобы они прикрывали друг друга. Последний ряд не пускает соперника в дамки: не спешите его трогать, а c1 и e1 берегите дольше всех.",
        },
      ],
      figures: [
        {
          diagram: diagrams.centre,
          caption: {
            en: "The four squares worth fighting for. White holds two, with support behind them.",
            ru: "Четыре поля, за которые стоит бороться. Белые заняли два и надёжно их подпёрли.",
          },
        },
      ],
    },
    {
      title: { en: "Give one, take two", ru: "Отдайте одну — возьмите две" },
      text: [
        {
          en: "Because capturing is compulsory, a sacrifice tells your opponent exactly where to go. Before every quiet move, look for a man you could give away with profit.",
          ru: "Бить обязательно, поэтому жертвой можно привести чужую шашку туда, куда вам нужно. Перед каждым тихим ходом проверяйте, нельзя ли что-нибудь выгодно отдать.",
        },
      ],
      figures: [
        {
          diagram: diagrams.give,
          caption: {
            en: "White offers a man. Black has to take it, from c5 to e3…",
            ru: "Белые подставляют шашку. Чёрные обязаны бить с c5 на e3…",
          },
        },
        {
          diagram: diagrams.take,
          caption: { en: "…and White takes two in return.", ru: "…и белые забирают две." },
        },
      ],
    },
    {
      title: { en: "Crown first, and take the main road", ru: "Первыми в дамки — и на большак" },
      text: [
        {
          en: "A king is worth about three men, and whoever crowns first often wins. When you are ahead, trade pieces. With a king, make for the long diagonal from a1 to h8, the *bolshak*.",
          ru: "Дамка стоит примерно трёх простых, и тот, кто провёл её первым, часто выигрывает. Есть перевес — меняйтесь. А дамкой занимайте *большак*, диагональ a1–h8.",
        },
      ],
      figures: [
        {
          diagram: diagrams.road,
          caption: {
            en: "Three kings usually catch one, but seldom while it holds the main road.",
            ru: "Три дамки обычно ловят одну, но если она держит большак, дело, как правило, кончается ничьей.",
          },
        },
      ],
    },
  ],
  mistakes: [
    {
      title: { en: "Forgetting the rear", ru: "Забыть про удар назад" },
      text: {
        en: "A man that has gone past an enemy can still be taken by it.",
        ru: "Шашка, мимо которой вы уже прошли, всё ещё может вас побить.",
      },
    },
    {
      title: { en: "Trusting a gift", ru: "Поверить в подарок" },
      text: {
        en: "Before you attack a loose man, see where the capture would leave you. You will not be able to refuse it.",
        ru: "Прежде чем нападать на одинокую шашку, посмотрите, где окажетесь после взятия. Отказаться от него не выйдет.",
      },
    },
    {
      title: { en: "Counting one jump", ru: "Досчитать до первого прыжка" },
      text: {
        en: "Follow every capture to its very end, and then look at the reply.",
        ru: "Доводите в уме каждое взятие до конца, а потом ищите ответ соперника.",
      },
    },
    {
      title: { en: "Overlooking a far king", ru: "Не заметить дальнюю дамку" },
      text: {
        en: "Run your eye along both its diagonals before you move.",
        ru: "Перед ходом пройдитесь взглядом по обеим её диагоналям.",
      },
    },
    {
      title: { en: "Opening the back row", ru: "Рано открыть тыл" },
      text: {
        en: "One gap and one sacrifice may be all your opponent needs to crown.",
        ru: "Одной бреши и одной жертвы сопернику может хватить для прорыва в дамки.",
      },
    },
  ],
  glossary: [
    {
      word: { en: "shashki", ru: "шашки" },
      meaning: {
        en: "The game itself: draughts, or checkers.",
        ru: "Сама игра, а также то, чем в неё играют.",
      },
    },
    {
      word: { en: "shashka", ru: "шашка" },
      meaning: {
        en: "A man: a piece that has not been crowned.",
        ru: "Пока она не стала дамкой, её называют простой.",
      },
    },
    {
      word: { en: "damka", ru: "дамка" },
      meaning: {
        en: "A king. The word means “little lady”.",
        ru: "Шашка, дошедшая до последнего ряда.",
      },
    },
    {
      word: { en: "dalnoboynaya damka", ru: "дальнобойная дамка" },
      meaning: {
        en: "A flying king: one that moves and captures at any distance, as all kings do in shashki.",
        ru: "Дамка, которая ходит и бьёт на любое расстояние. В русских шашках все дамки такие.",
      },
    },
    {
      word: { en: "bolshak", ru: "большак" },
      meaning: {
        en: "The main road: the long diagonal from a1 to h8.",
        ru: "Большая дорога: диагональ от a1 до h8.",
      },
    },
    {
      word: { en: "turetsky udar", ru: "турецкий удар" },
      meaning: {
        en: "The Turkish strike: a trap in which a capturing piece is stopped by one it has already taken.",
        ru: "Ловушка, в которой бьющей шашке преграждает путь уже побитая ею.",
      },
    },
  ],
  questions: [
    {
      title: {
        en: "How does shashki differ from American checkers?",
        ru: "Чем русские шашки отличаются от американских?",
      },
      text: [
        {
          en: "The board and the twelve men are the same. But in checkers a man captures only forwards, a king moves just one square, crowning ends the move, and the dark side starts. In shashki men capture backwards too, kings fly, a new king goes on capturing, and White starts.",
          ru: "Доска и число шашек те же. Но в чекерсе простая бьёт только вперёд, дамка ходит всего на одно поле, превращение в дамку заканчивает ход, а начинают чёрные. В русских шашках простая бьёт и назад, дамка дальнобойная и вступает в бой сразу, а начинают белые.",
        },
      ],
    },
    {
      title: { en: "And from 10×10 draughts?", ru: "А от стоклеточных?" },
      text: [
        {
          en: "International draughts has a hundred squares and twenty men a side. There you must take as many pieces as possible, and a man is crowned only if its move ends on the far row. In shashki you choose your capture freely, and touching that row is enough.",
          ru: "В международных шашках сто клеток и по двадцать шашек. Бить там нужно как можно больше, а дамкой шашка становится, только если закончила ход на последнем ряду. В русских взятие выбирают свободно, а последнего ряда достаточно коснуться.",
        },
      ],
    },
    {
      title: { en: "How do I read a move?", ru: "Как читать запись ходов?" },
      text: [
        {
          en: "Columns run from a to h, starting on White’s left, and rows from 1 to 8, starting on White’s side. A quiet move has a dash, c3-d4. A capture has a colon before each landing, c3:e5:g7.",
          ru: "Вертикали обозначают буквами от a до h, начиная слева от белых, а горизонтали — цифрами от 1 до 8, начиная с их стороны. Тихий ход пишут через дефис: c3-d4. При взятии перед каждым полем ставят двоеточие: c3:e5:g7.",
        },
      ],
    },
  ],
};
