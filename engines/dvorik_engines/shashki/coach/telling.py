"""Pieces and combinations in words."""

from msgspec import Struct, structs

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.plurals import counted
from dvorik_engines.shashki.coach.combination import Combination, Piece
from dvorik_engines.shashki.rules.board import NAME
from dvorik_engines.shashki.rules.notation import format_move

SIDES = (Phrase("White", "белые"), Phrase("Black", "чёрные"))
_NUMBERS = (
    Phrase("two", "две"),
    Phrase("three", "три"),
    Phrase("four", "четыре"),
    Phrase("five", "пять"),
    Phrase("six", "шесть"),
    Phrase("seven", "семь"),
    Phrase("eight", "восемь"),
    Phrase("nine", "девять"),
    Phrase("ten", "десять"),
    Phrase("eleven", "одиннадцать"),
    Phrase("twelve", "двенадцать"),
)
# For one, for two to four, and for five or more. The Russian is in the accusative.
_MEN = (Phrase("a man", "шашку"), Phrase("{n} men", "{n} шашки"), Phrase("{n} men", "{n} шашек"))
_KINGS = (
    Phrase("a king", "дамку"),
    Phrase("{n} kings", "{n} дамки"),
    Phrase("{n} kings", "{n} дамок"),
)
_MAN_ON = Phrase("the man on {square}", "шашку {square}")
_KING_ON = Phrase("the king on {square}", "дамку {square}")
_BOTH = Phrase("{kings} and {men}", "{kings} и {men}")


class _Verbs(Struct, frozen=True):
    play: Phrase
    give: Phrase
    take: Phrase
    crown: Phrase
    break_through: Phrase
    win: Phrase


_YOU = _Verbs(
    play=Phrase("play", "играете"),
    give=Phrase("give up", "отдаёте"),
    take=Phrase("take", "забираете"),
    crown=Phrase("get a king", "проходите в дамки"),
    break_through=Phrase("break through", "прорываетесь"),
    win=Phrase("leave your opponent without a move", "оставляете соперника без ходов"),
)
_THEY = _Verbs(
    play=Phrase("plays", "играют"),
    give=Phrase("gives up", "отдают"),
    take=Phrase("takes", "забирают"),
    crown=Phrase("gets a king", "проходят в дамки"),
    break_through=Phrase("breaks through", "прорываются"),
    win=Phrase("leaves you without a move", "оставляют вас без ходов"),
)

_CAPTURE = Phrase("{take} {taken} with {first}", "{take} {taken} ходом {first}")
_CAPTURES = Phrase("{play} {first} and {take} {taken}", "{play} {first} и {take} {taken}")
_SHOT = Phrase(
    "{play} {first}, {give} {given} and {take} {taken}",
    "{play} {first}, {give} {given} и {take} {taken}",
)
_EXCHANGE = Phrase(
    "{play} {first} and {take} {taken} in return for {given}",
    "{play} {first} и {take} {taken}, отдавая {given}",
)
_CROWNING = Phrase("{crown} with {first}", "{crown} ходом {first}")
_RUN = Phrase(
    "{play} {first} and {break_through} to a king on {crowned}",
    "{play} {first} и {break_through} в дамки на {crowned}",
)
_PAID_RUN = Phrase(
    "{play} {first}, {give} {given} and {break_through} to a king on {crowned}",
    "{play} {first}, {give} {given} и {break_through} в дамки на {crowned}",
)
_TRADED_RUN = Phrase(
    "{play} {first}, {give} {given} for {taken} and {break_through} to a king on {crowned}",
    "{play} {first}, {give} {given} за {taken} и {break_through} в дамки на {crowned}",
)
_BLOCKADE = Phrase("{play} {first} and {win}", "{play} {first} и {win}")
_AS_KING = Phrase(", ending on {crowned} as a king", ", попадая в дамки на {crowned}")
_WITH_KING = Phrase(", with a new king on {crowned}", ", да ещё и {crown} на {crowned}")
_GAME = Phrase(", which wins the game", ", выигрывая партию")
_WITHIN = Phrase(" within {moves}", " за {moves}")


def deed(combination: Combination, by_learner: bool) -> Phrase:
    """What the attacker does, as a clause that lacks only its subject."""
    clause, crowned = _outline(combination), combination.crowned
    if not combination.is_forcing:
        clause = clause.then(_WITHIN, gap="")
    if combination.taken and combination.wins_game:
        clause = clause.then(_GAME, gap="")
    elif crowned and not combination.is_breakthrough:
        last = combination.moves[::2][-1]
        is_finale = last.victims and last.route[-1] == crowned
        clause = clause.then(_AS_KING if is_finale else _WITH_KING, gap="")
    # Over a longer line pieces wander, and the square where one falls means nothing yet.
    name = named if combination.is_forcing else _tally
    return clause.fill(
        first=format_move(combination.moves[0]),
        given=name(combination.given),
        taken=name(combination.taken),
        crowned=NAME[crowned] if crowned else "",
        moves=moves(combination.length),
        **structs.asdict(_YOU if by_learner else _THEY),
    )


def named(pieces: tuple[Piece, ...]) -> Phrase:
    """One piece by its square, or several by their number."""
    if len(pieces) == 1:
        return (_KING_ON if pieces[0].is_king else _MAN_ON).fill(square=NAME[pieces[0].square])
    return _tally(pieces)


def _tally(pieces: tuple[Piece, ...]) -> Phrase:
    kings = sum(piece.is_king for piece in pieces)
    men = len(pieces) - kings
    if kings and men:
        return _BOTH.fill(kings=_in_words(kings, _KINGS), men=_in_words(men, _MEN))
    return _in_words(kings, _KINGS) if kings else _in_words(men, _MEN)


def moves(count: int) -> Phrase:
    return counted(count, "move", "ход", "хода", "ходов")


def _in_words(count: int, forms: tuple[Phrase, Phrase, Phrase]) -> Phrase:
    return forms[0] if count < 2 else forms[1 if count < 5 else 2].fill(n=_NUMBERS[count - 2])


def _outline(combination: Combination) -> Phrase:
    is_single = len(combination.moves) == 1
    if combination.is_breakthrough:
        if combination.given:
            return _TRADED_RUN if combination.taken else _PAID_RUN
        return _CROWNING if is_single else _RUN
    if not combination.taken:
        return _BLOCKADE
    if combination.given:
        return _SHOT if combination.is_shot else _EXCHANGE
    return _CAPTURE if is_single else _CAPTURES
