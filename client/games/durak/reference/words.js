import { catalogue } from "../../../lib/language.js";
import { diagrams } from "./diagrams.js";
import { variants } from "./variants.js";

export const say = catalogue({
  position: {
    en: "Turned up under the pack: {trump}. On the table: {table}. Your hand: {hand}.",
    ru: "Под колодой: {trump}. На столе: {table}. У вас на руках: {hand}.",
  },
  beaten: { en: "{attack}, beaten by {cover}", ru: "{attack}, сверху {cover}" },
  nothing: { en: "nothing", ru: "пусто" },
});

/** @type {import("../../../features/reference/contract.js").Manual<import("./diagrams.js").Position>} */
export const manual = {
  summary: {
    en: "The card game of every Russian kitchen and train, for two to six. Get rid of your cards: whoever is left holding some is the durak, the fool.",
    ru: "Карточная игра, без которой не обходятся ни дача, ни поезд. Играют от двух до шести человек. Кто последним остался с картами, тот и дурак.",
  },
  rules: [
    {
      title: { en: "The deal", ru: "Раздача" },
      text: [
        {
          en: "There are 36 cards, ranking 6, 7, 8, 9, 10, jack, queen, king, ace. Everyone gets six. The next card is turned up and laid under the pack: its suit is *trumps*, and it is the last card to be drawn. Nobody may swap it.",
          ru: "В колоде 36 карт: от шестёрки, самой младшей, до туза. Каждому сдают по шесть. Следующую карту открывают и кладут под колоду: её масть — *козырь*, и возьмут её последней. Менять её нельзя.",
        },
        {
          en: "Whoever has the lowest trump attacks first.",
          ru: "Первым ходит тот, у кого самый младший козырь.",
        },
      ],
    },
    {
      title: { en: "Attack and defence", ru: "Ход и защита" },
      text: [
        {
          en: "The attacker leads any card. The defender beats it with a higher card of the same suit, or with any trump. A trump is beaten only by a higher trump. A defender who cannot beat the card, or would rather not, *takes*.",
          ru: "Ходить можно с любой карты. Отбивающийся кроет её старшей картой той же масти или любым козырем. Козырь можно побить только старшим козырем. Кто не может или не хочет отбиваться, тот *берёт*.",
        },
      ],
      figures: [
        {
          diagram: diagrams.beat,
          caption: {
            en: "Diamonds are trumps. The nine of hearts falls to a higher heart or to any diamond.",
            ru: "Козыри — бубны. Девятку червей бьёт старшая черва или любая бубна.",
          },
        },
        {
          diagram: diagrams.beatTrump,
          caption: {
            en: "Against a trump, even a plain ace is no use.",
            ru: "Против козыря не поможет и туз другой масти.",
          },
        },
      ],
    },
    {
      title: { en: "Throwing in", ru: "Как подкидывать" },
      text: [
        {
          en: "The attacker may now *throw in* more cards of any rank already on the table. Several may be thrown in together, or led together if they are of one rank, and the defender beats them in any order. A round holds at most six attacks, and never more than the defender had cards when it began.",
          ru: "Теперь ходящий может *подкинуть* карты любого достоинства, какое уже есть на столе. Подкинуть можно сразу несколько, как и пойти с нескольких карт одного достоинства, а бьют их в любом порядке. За заход кладут не больше шести карт и не больше, чем было у отбивающегося в его начале.",
        },
      ],
      figures: [
        {
          diagram: diagrams.throwIn,
          caption: {
            en: "A nine and a queen are on the table, so nines and queens may follow.",
            ru: "На столе девятка и дама — значит, подкинуть можно девятку или даму.",
          },
        },
      ],
    },
    {
      title: { en: "The end of a round", ru: "Бито или взял" },
      text: [
        {
          en: "If every attack is beaten and no more come, that is *bito*: the cards are discarded, and the defender attacks next. A defender who takes picks up the whole table, their own cards included, and the attacker leads again.",
          ru: "Если всё покрыто и больше не подкидывают — *бито*: карты уходят в отбой, и ходит тот, кто отбился. А кто взял, тот забирает всё со стола, включая свои карты, и пропускает ход.",
        },
        {
          en: "Then both draw back up to six cards, the attacker first, for as long as the pack lasts.",
          ru: "Затем добирают до шести карт, пока есть колода. Первым берёт тот, кто ходил.",
        },
      ],
    },
    {
      title: { en: "The end of the game", ru: "Конец игры" },
      text: [
        {
          en: "Once the pack is gone, a player with no cards is out, and safe. The last one holding cards is the *durak*. If a last card is beaten by a last card, the game is drawn.",
          ru: "Когда колода кончилась, игрок без карт выходит из игры. Последний, у кого они остались, — *дурак*. Если последнюю карту побили последней картой, это ничья.",
        },
      ],
    },
    {
      title: { en: "Three to six players", ru: "Втроём и больше" },
      text: [
        {
          en: "You attack the player on your left. When you have finished throwing in, the others may, clockwise, and a new rank on the table gives everyone another chance. After a take, the player on the defender’s left leads.",
          ru: "Ходят под соседа слева. Когда ходивший закончил подкидывать, очередь по часовой стрелке переходит к остальным, а с каждым новым достоинством на столе круг начинается заново. Если отбивающийся взял, ходит его сосед слева.",
        },
        {
          en: "The attacker draws first, then the others clockwise, and the defender last. With six players there is no pack, and the last card dealt shows trumps.",
          ru: "Первым добирает ходивший, за ним остальные по часовой стрелке, последним — отбивавшийся. Вшестером колоды не остаётся, и козырную масть показывает последняя сданная карта.",
        },
      ],
    },
    {
      title: { en: "Perevodnoy: passing it on", ru: "Переводной" },
      text: [
        {
          en: "If this variant is chosen for the room, a defender who has not yet beaten anything may add a card of the same rank and *transfer* the whole attack to the next player. That player must hold enough cards to answer all of it.",
          ru: "Если в комнате выбран этот вариант, отбивающийся, пока ничего не побил, может положить карту того же достоинства и *перевести* ход на следующего игрока. У того должно хватать карт, чтобы ответить на все.",
        },
      ],
      figures: [
        {
          diagram: diagrams.transfer,
          caption: {
            en: "Add your own nine, and your opponent has two to beat.",
            ru: "Положите свою девятку — и отбиваться от обеих придётся сопернику.",
          },
        },
      ],
    },
  ],
  variants,

  rulings: [
    {
      title: { en: "Who leads", ru: "Кто ходит первым" },
      text: {
        en: "The lowest trump, in a rematch too. If nobody has a trump, a lot decides.",
        ru: "Всегда младший козырь, и в реванше тоже. Если козырей нет ни у кого, решает жребий.",
      },
    },
    {
      title: { en: "The first round", ru: "Первый отбой" },
      text: {
        en: "It allows six attacks, like any other.",
        ru: "До шести карт, как и любой другой.",
      },
    },
    {
      title: { en: "After “I take”", ru: "Вдогонку" },
      text: {
        en: "Cards may still be thrown in, up to the usual limit.",
        ru: "Тому, кто решил взять, ещё можно подкидывать — в обычных пределах.",
      },
    },
    {
      title: { en: "The last card", ru: "Последняя карта" },
      text: {
        en: "Players go out only between rounds, so the defender may always answer it.",
        ru: "Из игры выходят только между заходами, так что на последнюю карту всегда можно ответить.",
      },
    },
    {
      title: { en: "Transferring", ru: "Перевод" },
      text: {
        en: "Whoever transfers becomes the attacker, and throws in and draws first. The limit is counted from the new defender’s hand. Someone with no cards left to play or draw is passed over.",
        ru: "Кто перевёл, тот становится ходящим: он первым подкидывает и добирает. Предел считают по картам нового отбивающегося. Того, у кого нет карт и кому нечего добрать, пропускают.",
      },
    },
    {
      title: { en: "Going in circles", ru: "Игра по кругу" },
      text: {
        en: "If a round starts from the same position for the third time, the game is drawn.",
        ru: "Если заход в третий раз начинается с одной и той же позиции, объявляется ничья.",
      },
    },
    {
      title: { en: "Running out of time", ru: "Если упал флажок" },
      text: {
        en: "Whoever runs out of time loses, whatever cards they hold. At a larger table the others play on.",
        ru: "У кого кончилось время, тот проиграл, какие бы карты ни были на руках. Если игроков больше двух, остальные доигрывают.",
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
      title: { en: "Shed low cards, in pairs", ru: "Сбрасывайте мелочь, лучше парами" },
      text: [
        {
          en: "While the pack lasts, your aim is a better hand, not a smaller one. Lead low plain cards and keep your trumps. A pair is the best lead, since the second card can always be thrown in.",
          ru: "Пока есть колода, ваша цель — не избавиться от карт, а собрать хорошие. Ходите с мелких и берегите козыри. Лучше всего ходить с пары: вторую карту всегда можно подкинуть.",
        },
      ],
      figures: [
        {
          diagram: diagrams.lead,
          caption: {
            en: "The six is lower, but both sevens can go in one round.",
            ru: "Шестёрка младше, зато семёрки уйдут обе за один заход.",
          },
        },
      ],
    },
    {
      title: { en: "Show no new ranks", ru: "Не открывайте новых достоинств" },
      text: [
        {
          en: "Usually, beat with the cheapest card that will do. But every new rank invites more throw-ins, so a rank already on the table is often worth a little extra.",
          ru: "Обычно кроют самой дешёвой из подходящих карт. Но каждое новое достоинство — повод вам подкинуть, поэтому часто выгоднее побить тем, что уже есть на столе.",
        },
      ],
      figures: [
        {
          diagram: diagrams.cover,
          caption: {
            en: "The nine would do, but the jack gives the attacker nothing new to match.",
            ru: "Хватило бы и девятки, но валет не даёт сопернику ничего нового.",
          },
        },
      ],
    },
    {
      title: { en: "Remember what you have seen", ru: "Запоминайте карты" },
      text: [
        {
          en: "Note which trumps have gone and what your opponent has picked up. In a game for two, once the pack is empty, every card you have not seen is in their hand.",
          ru: "Следите, какие козыри вышли и что забрал соперник. Когда играете вдвоём и колода кончилась, все карты, которых вы не видели, — у него.",
        },
      ],
    },
  ],
  mistakes: [
    {
      title: { en: "Spending trumps early", ru: "Рано тратить козыри" },
      text: {
        en: "Picking up one low card often costs less than a high trump.",
        ru: "Взять одну мелкую карту часто дешевле, чем отдать крупный козырь.",
      },
    },
    {
      title: { en: "Defending a lost round", ru: "Отбиваться до последнего" },
      text: {
        en: "If you will have to take anyway, take early. Each card you cover with lets more be thrown in.",
        ru: "Если всё равно придётся брать, берите сразу. К каждой вашей карте могут подкинуть ещё.",
      },
    },
    {
      title: { en: "Giving presents", ru: "Делать подарки" },
      text: {
        en: "Do not throw trumps or aces to someone who is taking while the pack lasts. They will come back at you.",
        ru: "Пока есть колода, не давайте вдогонку козырей и тузов: ими вас же и побьют.",
      },
    },
    {
      title: { en: "Ignoring the last draw", ru: "Не считать колоду" },
      text: {
        en: "When the pack is thin, work out who will get the turned-up trump.",
        ru: "Когда колода на исходе, прикиньте, кому достанется открытый козырь.",
      },
    },
  ],
  glossary: [
    {
      word: { en: "durak", ru: "дурак" },
      meaning: {
        en: "“Fool”: the game, and whoever loses it.",
        ru: "И сама игра, и тот, кто её проиграл.",
      },
    },
    {
      word: { en: "kozyr", ru: "козырь" },
      meaning: {
        en: "A trump: a card of the suit that beats all others.",
        ru: "Карта той масти, которая бьёт все остальные.",
      },
    },
    {
      word: { en: "podkidnoy", ru: "подкидной" },
      meaning: {
        en: "“Throw-in” Durak, the usual game.",
        ru: "Обычный дурак, в котором карты подкидывают.",
      },
    },
    {
      word: { en: "perevodnoy", ru: "переводной" },
      meaning: {
        en: "“Transfer” Durak, in which an attack can be passed on.",
        ru: "Дурак, в котором ход можно перевести на следующего игрока.",
      },
    },
    {
      word: { en: "bito", ru: "бито" },
      meaning: {
        en: "“Beaten”: the defence has held, and the cards are discarded.",
        ru: "Так говорят, когда игрок отбился и карты уходят в отбой.",
      },
    },
    {
      word: { en: "beru", ru: "беру" },
      meaning: {
        en: "“I take”: what the defender says on giving up a round.",
        ru: "Так говорит тот, кто не стал отбиваться.",
      },
    },
  ],
  questions: [
    {
      title: { en: "Is the deal fair?", ru: "Честно ли сдают карты?" },
      text: [
        {
          en: "Yes, and you can check. Before the game the server seals a secret, and then each player’s browser adds a random string of its own. Together they fix the order of the cards. Afterwards the secret is shown, and your browser deals again from it and compares.",
          ru: "Да, и это можно проверить. Перед партией сервер запечатывает секрет, а потом браузер каждого игрока добавляет свою случайную строку. Вместе они задают порядок карт. После партии секрет раскрывается, и ваш браузер повторяет раздачу и сверяет её.",
        },
      ],
    },
    {
      title: { en: "Can anyone see my cards?", ru: "Видит ли кто-нибудь мои карты?" },
      text: [
        {
          en: "During the game your hand is sent to you alone. Spectators see no hands, and the computer knows only what a person in its seat would have seen.",
          ru: "Во время партии ваши карты получаете только вы. Зрители не видят ничьих карт, а компьютер знает лишь то, что видел бы человек на его месте.",
        },
      ],
    },
    {
      title: {
        en: "Why must I end a round when I have nothing to throw in?",
        ru: "Зачем говорить «бито», если подкинуть всё равно нечего?",
      },
      text: [
        {
          en: "If the round closed by itself, your opponent would learn that you hold none of those ranks.",
          ru: "Если бы заход заканчивался сам, соперник узнавал бы, что таких карт у вас нет.",
        },
      ],
    },
  ],
};
