import { catalogue } from "../../../lib/language.js";
import { diagrams } from "./diagrams.js";
import { variants } from "./variants.js";

export const say = catalogue({
  position: { en: "White: {white}. Black: {black}.", ru: "Белые: {white}. Чёрные: {black}." },
  stack: { en: "{count} on point {point}", ru: "{count} на пункте {point}" },
  roll: { en: "White has rolled {dice}.", ru: "У белых выпало {dice}." },
  off: { en: "off", ru: "снять" },
});

/** @type {import("../../../features/reference/contract.js").Manual<import("../position.js").View>} */
export const manual = {
  summary: {
    en: "A race for two, with fifteen checkers each and a pair of dice. Nothing is ever hit: you win by getting in the way, and getting home first.",
    ru: "Гонка для двоих: по пятнадцать шашек и пара зар. Здесь никого не бьют — побеждает тот, кто вовремя перекроет дорогу и первым доберётся до дома.",
  },
  rules: [
    {
      title: { en: "The track", ru: "Путь шашек" },
      text: [
        {
          en: "All your checkers start on one point, your *head*. The two heads are in opposite corners, and both sides run anticlockwise. The last six points of your way round are your *home*. Bring every checker there, then bear them all off before your opponent does.",
          ru: "Вначале все ваши шашки стоят на одном пункте — на *голове*. Головы находятся в противоположных углах, и обе стороны идут против часовой стрелки. Последние шесть пунктов пути — ваш *дом*. Нужно привести туда все шашки и снять их с доски раньше соперника.",
        },
      ],
      figures: [
        {
          diagram: diagrams.start,
          caption: {
            en: "White runs from 24 down to its home, 6 to 1. Black starts on 12, and its home is 18 to 13. All these diagrams use White’s numbers.",
            ru: "Белые идут с пункта 24 в свой дом, на пункты с 6 по 1. Чёрные начинают с 12, их дом — с 18 по 13. На всех диаграммах нумерация белых.",
          },
        },
      ],
    },
    {
      title: { en: "Moving", ru: "Ходы" },
      text: [
        {
          en: "Roll two dice. Each moves one checker forward by its number. One checker may play both, touching down in between. A double is played four times.",
          ru: "Бросают две кости — *зары*. Каждая продвигает одну шашку на выпавшее число пунктов. Можно сыграть обе одной шашкой, с остановкой на промежуточном пункте. Дубль играют четыре раза.",
        },
        {
          en: "A single checker holds a point. You may jump over your opponent’s points, but never land or touch down on one. On your own you may stack as many as you like.",
          ru: "Чтобы занять пункт, достаточно одной шашки. Через чужие пункты можно перепрыгивать, но вставать на них нельзя, даже по пути. На свои можно ставить сколько угодно шашек.",
        },
        {
          en: "You must play as much of the roll as you can. If either die can be played but not both, play the higher. If neither can, you miss the turn.",
          ru: "Бросок нужно сыграть как можно полнее. Если можно сыграть любую из двух костей, но только одну, играют старшую. Если ходов нет, ход пропускают.",
        },
      ],
      figures: [
        {
          diagram: diagrams.dice,
          caption: {
            en: "One way to play 5-3: a die each for two checkers.",
            ru: "Один из способов сыграть 5-3: двумя разными шашками.",
          },
        },
        {
          diagram: diagrams.held,
          caption: {
            en: "The checker on 11 is stuck: Black holds both 6 and 5.",
            ru: "Шашке с пункта 11 идти некуда: и 6, и 5 заняты чёрными.",
          },
        },
      ],
    },
    {
      title: { en: "Leaving the head", ru: "Ход с головы" },
      text: [
        {
          en: "Only one checker may leave the head in a turn. The exception is your first roll of the game: 6-6, 4-4 or 3-3 releases two.",
          ru: "За ход с головы можно взять только одну шашку. Исключение — ваш первый бросок в партии: при 6-6, 4-4 или 3-3 берут две.",
        },
      ],
      figures: [
        {
          diagram: diagrams.head,
          caption: {
            en: "Two from the head is one too many. The same checker must play both dice.",
            ru: "Две шашки с головы брать нельзя. Обе кости придётся сыграть одной.",
          },
        },
        {
          diagram: diagrams.firstDouble,
          caption: {
            en: "An opening 6-6 releases two. Black’s head stops them going further.",
            ru: "Первым броском 6-6 выходят две шашки. Дальше их не пускает голова чёрных.",
          },
        },
      ],
    },
    {
      title: { en: "Six in a row", ru: "Шесть подряд" },
      text: [
        {
          en: "No die can jump six points in a row. You may build such a *block* only when at least one of your opponent’s checkers is already past it.",
          ru: "Шесть пунктов подряд не перепрыгнуть ни при каком броске. Такой *заслон* можно ставить, только если хотя бы одна шашка соперника уже прошла вперёд него.",
        },
      ],
      figures: [
        {
          diagram: diagrams.block,
          caption: {
            en: "Taking point 10 would shut in all fifteen black checkers.",
            ru: "Заняв пункт 10, белые заперли бы все пятнадцать чёрных шашек.",
          },
        },
      ],
    },
    {
      title: { en: "Bearing off", ru: "Выброс шашек" },
      text: [
        {
          en: "Once all fifteen are home, a die may take a checker off the point with its number, or move one within the home. A die larger than you need bears off from your highest point.",
          ru: "Когда все пятнадцать шашек дома, каждой костью можно снять шашку с пункта с таким номером или сходить внутри дома. Если выпало больше, чем нужно, снимают со старшего занятого пункта.",
        },
        {
          en: "The last checker off wins at once, and scores one point. If the loser has borne off nothing, that is *mars*, and scores two.",
          ru: "Кто снял последнюю шашку, сразу выигрывает и получает очко. Если соперник не успел снять ни одной, это *марс* — два очка.",
        },
      ],
      figures: [
        {
          diagram: diagrams.bearingOff,
          caption: {
            en: "Point 6 is empty, so the six bears off from 5. The two bears off from 2.",
            ru: "На пункте 6 пусто, поэтому шестёркой снимают с пятого. Двойкой — со второго.",
          },
        },
      ],
    },
  ],
  variants,

  rulings: [
    {
      title: { en: "Who starts", ru: "Кто начинает" },
      text: {
        en: "In a first game each rolls one die, and the higher starts with a fresh roll. After that, the last winner starts.",
        ru: "В первой партии бросают по одной кости: у кого больше, тот и начинает, бросив заново. Дальше начинает победитель прошлой партии.",
      },
    },
    {
      title: { en: "Two from the head", ru: "Две с головы" },
      text: {
        en: "Only 6-6, 4-4 and 3-3 on your first roll. No other double releases two, even if it is blocked.",
        ru: "Только при 6-6, 4-4 и 3-3 первым броском. Другие дубли такого права не дают, даже если одной шашкой их не сыграть.",
      },
    },
    {
      title: { en: "What counts as a row", ru: "Что считать заслоном" },
      text: {
        en: "A row is read along your opponent’s track. It may run across your 1 and 24, but not across your 13 and 12, where their track ends.",
        ru: "Пункты считают по пути соперника. Ряд через ваши 1 и 24 — заслон, а через 13 и 12 — нет: там его путь кончается.",
      },
    },
    {
      title: { en: "Not even in passing", ru: "Даже на миг" },
      text: {
        en: "A forbidden block may not stand between two steps of one turn either.",
        ru: "Запрещённый заслон нельзя построить и посреди хода, чтобы тут же разобрать.",
      },
    },
    {
      title: { en: "Resigning", ru: "Если сдаться" },
      text: {
        en: "It costs one point, or two if your opponent has begun bearing off and you have not.",
        ru: "Соперник получит одно очко, а если он уже начал снимать шашки, а вы нет, — два.",
      },
    },
    {
      title: { en: "Running out of time", ru: "Если упал флажок" },
      text: {
        en: "Whoever runs out of time loses, however far ahead they are. It costs as much as resigning.",
        ru: "У кого кончилось время, тот проиграл, даже если был далеко впереди. Очки считают так же, как если бы он сдался.",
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
      title: {
        en: "Take one from the head, nearly every turn",
        ru: "Берите с головы почти каждый ход",
      },
      text: [
        {
          en: "Fifteen checkers leave one at a time, so a missed chance is hard to make up. Hold a few points just ahead of your head, to have somewhere to land.",
          ru: "Пятнадцать шашек выходят по одной, и упущенный ход трудно наверстать. Займите несколько пунктов рядом со своей головой, чтобы было куда выходить.",
        },
      ],
    },
    {
      title: { en: "Build in their way", ru: "Стройтесь у соперника на пути" },
      text: [
        {
          en: "A point needs only one checker, so spread out. Points in a row are worth far more than scattered ones, above all just ahead of your opponent’s head.",
          ru: "Пункт держит и одна шашка, так что занимайте их побольше. Пункты подряд куда ценнее разбросанных, особенно перед головой соперника.",
        },
      ],
      figures: [
        {
          diagram: diagrams.wall,
          caption: {
            en: "From the head, Black cannot play a 2, 3, 4 or 5.",
            ru: "С головы чёрные не могут сыграть ни двойку, ни тройку, ни четвёрку, ни пятёрку.",
          },
        },
      ],
    },
    {
      title: { en: "When the blocking is over, just run", ru: "Разошлись — бегите" },
      text: [
        {
          en: "Bring checkers into your home by the shortest way, and bear one off whenever you can. If you are far behind, play to get one off in time and escape mars.",
          ru: "Заводите шашки в дом кратчайшим путём и снимайте при каждой возможности. Сильно отстали — постарайтесь успеть снять хотя бы одну и уйти от марса.",
        },
      ],
    },
  ],
  mistakes: [
    {
      title: { en: "Racing one checker", ru: "Гнать одну шашку" },
      text: {
        en: "It blocks nothing from deep in your home, while the good points go to your opponent.",
        ru: "В глубине дома она никому не мешает, а хорошие пункты тем временем займёт соперник.",
      },
    },
    {
      title: { en: "Building towers", ru: "Строить башни" },
      text: {
        en: "Five checkers on a point hold it no better than one.",
        ru: "Пять шашек держат пункт ничуть не лучше одной.",
      },
    },
    {
      title: { en: "Leaving stragglers", ru: "Бросать отставших" },
      text: {
        en: "Keep stepping stones through your opponent’s side until your last checkers have crossed.",
        ru: "Держите опорные пункты на стороне соперника, пока не пройдут ваши последние шашки.",
      },
    },
    {
      title: { en: "Having no spare moves", ru: "Остаться без запасных ходов" },
      text: {
        en: "You must play what you roll. With no free checker, you will have to break your own wall.",
        ru: "Выпавшее придётся играть. Не будет свободной шашки — сами разберёте свой заслон.",
      },
    },
  ],
  glossary: [
    {
      word: { en: "nardy", ru: "нарды" },
      meaning: {
        en: "The board, and the family of games played on it.",
        ru: "И доска, и все игры на ней.",
      },
    },
    {
      word: { en: "dlinnye nardy", ru: "длинные нарды" },
      meaning: {
        en: "Long nardy: this game. “Short nardy” is backgammon.",
        ru: "Нарды, в которых шашки не бьют, в отличие от коротких.",
      },
    },
    {
      word: { en: "golova", ru: "голова" },
      meaning: {
        en: "The head: the point where all your checkers start.",
        ru: "Пункт, на котором все шашки стоят вначале.",
      },
    },
    {
      word: { en: "dom", ru: "дом" },
      meaning: {
        en: "Home: the last six points of your track.",
        ru: "Последние шесть пунктов пути.",
      },
    },
    { word: { en: "zary", ru: "зары" }, meaning: { en: "The dice.", ru: "Игральные кости." } },
    {
      word: { en: "mars", ru: "марс" },
      meaning: {
        en: "A double win, before the loser has borne off a checker.",
        ru: "Двойная победа: проигравший не снял ни одной шашки.",
      },
    },
  ],
  questions: [
    {
      title: {
        en: "How does long nardy differ from backgammon?",
        ru: "Чем длинные нарды отличаются от коротких?",
      },
      text: [
        {
          en: "The board and the dice are the same. In backgammon the checkers start spread out, the sides run in opposite directions, and a lone checker can be hit and sent back. In long nardy they start in one stack and leave it one a turn, both sides run the same way, and a lone checker holds its point. There is no bar, and the doubling cube is only a house rule.",
          ru: "Доска и зары те же. В коротких нардах шашки с самого начала расставлены по доске, соперники идут навстречу друг другу, а одинокую шашку можно побить. В длинных все выходят с головы по одной за ход, идут в одну сторону, и одна шашка держит пункт. Бара нет, а куб удвоения берут только по уговору.",
        },
      ],
    },
    {
      title: { en: "Are the dice fair?", ru: "Честные ли здесь зары?" },
      text: [
        {
          en: "Yes, and you can check. Before the game the server seals a secret, and then each player’s browser adds a random string of its own. Together they fix every roll, whatever moves are made. Afterwards the secret is shown, and your browser works out the rolls again and compares.",
          ru: "Да, и это можно проверить. Перед партией сервер запечатывает секрет, а потом браузер каждого игрока добавляет свою случайную строку. Вместе они задают все броски, как бы ни шла игра. После партии секрет раскрывается, и ваш браузер пересчитывает броски и сверяет их.",
        },
        {
          en: "The computer gets the same dice at every level, and cannot see them coming. One roll in six is a double, so runs of them do happen.",
          ru: "Компьютер на любом уровне бросает те же зары и не знает, что выпадет. Дубль приходит в среднем раз в шесть бросков, так что и несколько подряд — не редкость.",
        },
      ],
    },
  ],
};
