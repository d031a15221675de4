"""One position for each motif. Spades are trumps, and seat 0 is the learner."""

import pytest
from msgspec.structs import replace

from bench.coach.durak_replay import cards_named
from dvorik_engines.durak.coach import judgement, wording
from dvorik_engines.durak.coach.answers import comment, reasons
from dvorik_engines.durak.coach.facts import Motif
from dvorik_engines.durak.coach.judgement import Judgement, judge
from dvorik_engines.durak.coach.situation import Situation
from dvorik_engines.durak.player.analysis import Prospect
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules import notation
from dvorik_engines.durak.rules.cards import set_of
from dvorik_engines.durak.rules.state import Play
from tests.engines.durak.positions import game

PACK = "9C 6S"
SHOWING = ("perevodnoy", "show_trump")


def leading(mine, theirs="6C 7C 8C", pack=PACK, **more):
    return game(f"{mine}|{theirs}", pack, **more)


def defending(mine, table, theirs="6C 7C 8C", pack=PACK, **more):
    return game(f"{mine}|{theirs}", pack, table, attacker=1, **more)


def throwing(mine, table, **more):
    return leading(mine, table=table, **more)


def memory_of(play, known):
    """With `known` cards of the opponent's seen before, or with all the cards counted."""
    memory, state = remember(play.recollection(0)), play.state
    if known == "all":
        in_play = sum(state.hands) | set_of(state.pack + state.round.attacks + state.round.covers)
        return replace(memory, discarded=memory.view.rules.deck & ~in_play)
    return replace(memory, shown=(0, set_of(notation.parse_move(c).card for c in known.split())))


# The position, what is known, the move, the best move, and how the English begins.
# fmt: off
CASES = {
    "known_throw_in": (defending("8H TH AD", "7H"), "8C", "8H", "TH",
        "You know that your opponent holds the 8 of clubs, and covering with the 8 of hearts"),
    "known_cover": (leading("6H 7D", "9H 7C"), "9H", "6H", "7D",
        "You know that your opponent holds the 9 of hearts, which beats the 6 of hearts"),
    "known_transfer": (leading("6H 9D KD", perevodnoy=True), "6C", "6H", "9D",
        "You know that your opponent holds the 6 of clubs, and so can answer the 6 of hearts"),
    "missed_unbeatable": (leading("6H AC", "7H 8C"), "7H 8C", "6H", "AC",
        "The ace of clubs was a sure card: your opponent has nothing that beats it."),
    "missed_trump_draw": (leading("6H AD"), "", "6H", "AD",
        "Your opponent can beat the ace of diamonds only with a trump, but"),
    "early_trump": (defending("7S 9H", "7H"), "", "7S", "9H",
        "The 7 of spades is a trump, and it is early to spend it with 2 cards still to be drawn."),
    "spent_trump": (defending("7S 9H", "7H", pack=""), "", "7S", "9H",
        "The 7 of spades is a trump, and with the pack gone you will draw no other."),
    "trump_given": (throwing("7S 9H", "7H", taking=True), "", "7S", "done",
        "Your opponent is taking, so throwing in the 7 of spades makes them a present"),
    "high_card_given": (throwing("KD 9H", "KH", taking=True), "", "KD", "done",
        "Your opponent is taking, so throwing in the king of diamonds hands them a high card"),
    "high_throw_in": (throwing("KD 9H", "7H/KH"), "", "KD", "done",
        "Throwing in the king of diamonds parts with a high card"),
    "too_high": (defending("9H AH", "7H"), "", "AH", "9H",
        "The ace of hearts is a stronger card than you needed to part with."),
    "needless_take": (defending("9H AD", "7H"), "", "take", "9H",
        "You could have beaten the 7 of hearts with the 9 of hearts. By taking, you pick up"),
    "hopeless_defence": (defending("9H 6H", "7H 7D", perevodnoy=True), "", "9H", "take",
        "After the 9 of hearts you have nothing to beat the 7 of diamonds with"),
    "costly_defence": (defending("AS 6D", "7H"), "", "AS", "take",
        "Beating the 7 of hearts costs you the ace of spades, a trump."),
    "worth_taking": (defending("AS 6D", "KS"), "", "AS", "take",
        "The king of spades is a trump: by taking, you would have gained it"),
    "pair_to_take": (defending("9H 7D", "7H"), "", "9H", "take",
        "By taking, you would have kept the 9 of hearts, and the 7 of hearts would have joined"),
    "risky_defence": (defending("9H 6D", "7H"), "", "9H", "take",
        "Covering with the 9 of hearts costs you that card and lets nines be thrown in."),
    "opened_rank": (defending("8H TH", "7D/TD 7H"), "", "8H", "TH",
        "Covering with the 8 of hearts lets eights be thrown in. The 10 of hearts matches"),
    "safer_rank": (defending("8H TH TD TC", "7H"), "", "8H", "TH",
        "Covering with the 8 of hearts lets eights be thrown in, and there may be 3 in other"),
    "missed_show": (defending("7S AH", "7H", variants=SHOWING), "", "AH", "show 7S",
        "You could have shown the 7 of spades and kept it. Then your opponent would face 1 card"),
    "show": (defending("7S AH", "7H", variants=SHOWING), "", "show 7S", "show 7S",
        "Showing the 7 of spades costs you no card, and leaves your opponent facing 1 card"),
    "missed_transfer": (defending("7D AH", "7H", perevodnoy=True), "", "AH", "transfer 7D",
        "You could have transferred with the 7 of diamonds. Then your opponent would face 2"),
    "missed_throw_in": (throwing("7D AH", "7H/9H"), "", "done", "7D",
        "You could still have thrown in the 7 of diamonds."),
    "missed_discard": (throwing("7D AH", "7H", taking=True), "", "done", "7D",
        "Your opponent is already taking, so you could have got rid of the 7 of diamonds"),
    "missed_pair": (leading("6H 8H 8D"), "", "6H", "8H",
        "Leading the 8 of hearts lets you throw in the 8 of diamonds next."),
    "broken_pair": (defending("9H 9D TH", "7H"), "6C 7C 8C", "9H", "TH",
        "The 9 of hearts and the 9 of diamonds are a pair"),
    "last_of_suit": (leading("7H 8D KD"), "", "7H", "8D",
        "The 7 of hearts is your only card of its suit"),
    "top_of_suit": (leading("6H 7H 8D KD"), "", "7H", "8D",
        "The 7 of hearts is your highest card of its suit"),
    "fewer_covers": (leading("7H QD"), "", "7H", "QD",
        "The queen of diamonds is harder to beat: of the cards that your opponent may hold, 10"),
    "unbeatable": (leading("6H AS"), "", "AS", "AS",
        "Your opponent has no card that beats the ace of spades."),
    "draws_trump": (leading("6H AD"), "", "AD", "AD",
        "Your opponent can beat the ace of diamonds only with a trump."),
    "pair_lead": (leading("6H 8H 8D"), "", "8H", "8H",
        "After leading the 8 of hearts you can throw in the 8 of diamonds."),
    "lowest_card": (leading("6H 8D"), "", "6H", "6H",
        "You hold nothing weaker than the 6 of hearts"),
    "no_new_rank": (defending("QH TH", "7D/TD 7H"), "", "TH", "TH",
        "The 10 of hearts matches a rank already on the table"),
    "cheapest_cover": (defending("9H AH", "7H"), "", "9H", "9H",
        "The 9 of hearts is your cheapest way to beat the 7 of hearts."),
    "plain_cover": (defending("9H AD", "7H"), "", "9H", "9H",
        "The 9 of hearts beats the 7 of hearts without costing a trump."),
    "transfer": (defending("7D AH", "7H", perevodnoy=True), "", "transfer 7D", "transfer 7D",
        "Transferring with the 7 of diamonds leaves your opponent facing 2 cards"),
    "trump_saved": (defending("AS 6D", "7H"), "", "take", "take",
        "Only a trump of yours beats the 7 of hearts, and taking saves the ace of spades."),
    "cards_saved": (throwing("KD 9H", "7H/KH"), "", "done", "done",
        "Ending your attack saves the king of diamonds for later."),
    "throw_in": (throwing("7D AH", "7H/9H"), "", "7D", "7D",
        "Your opponent must spend a card on the 7 of diamonds or pick up at least 3 cards."),
    "discard": (throwing("7D AH", "7H", taking=True), "", "7D", "7D",
        "Your opponent is taking, so you get rid of the 7 of diamonds for free."),
}
# Here the coach itself finds the best move. The position, the move, and how the English ends.
ENDINGS = {
    "missed_win": (leading("6H AD", "7H", ""), "6H",
        "Leading the ace of diamonds wins by force, but after your move you lose to best play."),
    "win_let_draw": (defending("8H 7S", "6H", "8D", ""), "8H",
        "wins by force, but your move allows a draw."),
    "missed_draw": (defending("9H", "7H", "", ""), "take",
        "Covering with the 9 of hearts holds the draw, but after your move you lose to best play."),
    "slow_win": (throwing("7D", "7H", taking=True, pack=""), "done",
        "You still win, but throwing in the 7 of diamonds does it sooner: in this very round."),
    "forced_win": (leading("6H AD", "7H", ""), "AD",
        "Every card can be counted now, and leading the ace of diamonds wins by force."),
    "forced_draw": (defending("9H", "7H", "", ""), "9H",
        "there is no forced win, and covering with the 9 of hearts holds the draw."),
}
# fmt: on


def said(memory, judged, move):
    at = Situation(memory)
    facts = reasons(at, judged, move)
    text, marks = wording.told(at, facts, move, judged.best)
    named = {notation.format_move(Play(card)) for card in marks}
    assert cards_named(text.en, "en") == cards_named(text.ru, "ru") == named
    return facts[-1].motif, text


@pytest.mark.parametrize("motif", CASES)
def test_the_reason_is_what_separates_the_move_from_the_best(motif):
    play, known, move, best, beginning = CASES[motif]
    moves = {text: notation.parse_move(text) for text in play.legal}
    prospects = {m: Prospect(m, 0.6 if t == best else 0.4, 0, False) for t, m in moves.items()}
    judged = Judgement(prospects, moves[best], is_countable=False)
    found, text = said(memory_of(play, known), judged, moves[move])
    assert found == motif
    assert text.en.startswith(beginning)


@pytest.mark.parametrize("motif", ENDINGS)
def test_a_counted_ending_is_explained_by_its_result(motif):
    play, move, ending = ENDINGS[motif]
    memory = memory_of(play, "all")
    found, text = said(memory, judge(memory), notation.parse_move(move))
    assert found == motif
    assert text.en.endswith(ending)


def test_a_counted_ending_begins_with_the_opponents_hand():
    memory = memory_of(defending("9H", "7H", "6C KD", ""), "all")
    _, text = said(memory, judge(memory), notation.parse_move("take"))
    assert text.ru == (
        "Карты можно сосчитать: у соперника король бубен и шестёрка треф. Чтобы выиграть "
        "наверняка, надо было побить девяткой червей, а теперь при точной игре соперника вы "
        "проиграете."
    )


def test_every_motif_has_its_position():
    assert {*CASES, *ENDINGS, "counted_hand"} == set(Motif)


def judged_as(play, **chances):
    moves = {notation.parse_move(text): chances.get(text, 0.1) for text in play.legal}
    prospects = {move: Prospect(move, figure, 0, False) for move, figure in moves.items()}
    return Judgement(prospects, max(moves, key=moves.get), is_countable=False)


@pytest.mark.parametrize("motif", [name for name, case in CASES.items() if case[2] != case[3]])
def test_an_objection_is_about_the_move_alone(motif):
    play, known, text, best, _ = CASES[motif]
    at, move = Situation(memory_of(play, known)), notation.parse_move(text)
    fact = reasons(at, judged_as(play, **{best: 0.6}), move)[-1]
    if objection := wording.objection(at, fact, move):
        for language in ("en", "ru"):
            named = cards_named(objection.say(language), language)
            assert text[-2:] in named
            assert best[-2:] not in named


@pytest.mark.parametrize("move", ["AH", "QH"])
@pytest.mark.parametrize(
    ("mine", "reason"),
    [
        ("QH AH AD AC", "Covering with the queen of hearts lets queens be thrown in, and there"),
        ("QH AH", "than covering with the queen of hearts: your chances are about 60% against 50%"),
    ],
)
def test_advice_to_cover_with_an_ace_says_why_the_queen_will_not_do(mine, reason, move):
    play = defending(mine, "7H")
    told = comment(play.recollection(0), judged_as(play, AH=0.6, QH=0.5), notation.parse_move(move))
    assert reason in told.text.en
    assert {"QH", "AH"} <= cards_named(told.text.ru, "ru")


def test_of_two_covers_that_do_as_well_the_cheaper_is_advised(monkeypatch):
    play = defending("QH AH", "7H")
    monkeypatch.setattr(judgement, "_weigh", lambda *_: judged_as(play, AH=0.6, QH=0.595))
    assert notation.format_move(play.hint().move) == "QH"
