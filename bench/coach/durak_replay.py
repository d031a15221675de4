"""Checks what the Durak coach says by replaying the real game with the rules alone.

Cards are their written names here, and nothing is taken from the coach's own reasoning.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from msgspec import Struct, convert

from dvorik_engines import Explanation, Playthrough
from dvorik_engines.core.verdicts import Shown
from dvorik_engines.durak.coach.facts import Fact
from dvorik_engines.durak.game import Durak
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import Cards
from dvorik_engines.durak.rules.state import Move, State, View

DurakPlay = Playthrough[State, View, Move]
Told = Explanation[View, Move]

DURAK = Durak()
RANKS = "23456789TJQKA"
DECK = [rank + suit for suit in "SHDC" for rank in RANKS]
MOST_POSITIONS = 15_000

ENGLISH = r"(10|[2-9]|jack|queen|king|ace) of (spades|hearts|diamonds|clubs)"
RUSSIAN = (
    r"\b(дво|тро|четв|пят|шест|сем|восьм|девят|десят|валет|дам|корол|туз)\w* "
    "(пик|червей|бубен|треф)"
)
SPELLINGS = {
    "en": (ENGLISH, "2 3 4 5 6 7 8 9 10 jack queen king ace", "spades hearts diamonds clubs"),
    "ru": (
        RUSSIAN,
        "дво тро четв пят шест сем восьм девят десят валет дам корол туз",
        "пик червей бубен треф",
    ),
}


class TooDeepError(Exception):
    """The ending is beyond a plain search."""


class Written(Struct):
    """A position as the notation writes it."""

    hands: list[set[str]]
    pack: list[str]
    trump: str
    table: list[tuple[str, str | None]]
    taking: bool


def written(play: DurakPlay) -> Written:
    return convert(play.position, Written)


def mover(play: DurakPlay) -> int:
    return DURAK.turn(play.state)


def cards_named(text: str, language: str) -> set[str]:
    pattern, ranks, suits = SPELLINGS[language]
    return {
        RANKS[ranks.split().index(rank)] + "SHDC"[suits.split().index(suit)]
        for rank, suit in re.findall(pattern, text.lower())
    }


def names(cards: Cards) -> set[str]:
    return {name for place, name in enumerate(DECK) if cards >> place & 1}


def card_in(move: str) -> str:
    """Empty for a move that plays no card."""
    return move[-2:] if move[-2:] in DECK else ""


def on_table(play: DurakPlay) -> list[str]:
    return [card for pair in written(play).table for card in pair if card]


def can_force(state: State, seat: int, score: float, rounds: int | None = None) -> bool:
    """Whether the seat can be sure of this score, within so many rounds if they are given."""

    def cheapest_first(move: Move) -> tuple[int, int]:
        card = getattr(move, "card", None)
        return (2, 0) if card is None else (DECK[card][1] == "SHDC"[state.trump], card % len(RANKS))

    @cache
    def search(state: State, rounds: int | None) -> bool:
        if outcome := referee.outcome(state):
            return outcome.scores[seat] >= score
        if rounds == 0:
            return False
        if search.cache_info().misses > MOST_POSITIONS:
            raise TooDeepError
        moves = referee.legal_moves(referee.view(state, referee.turn(state.round)))
        children = (referee.apply(state, move) for move in sorted(moves, key=cheapest_first))
        results = (search(c, rounds and rounds - (not c.round.attacks)) for c in children)
        return any(results) if DURAK.turn(state) == seat else all(results)

    try:
        return search(state, rounds)
    except RecursionError:
        raise TooDeepError from None


class Replay:
    """A real position, a move and the better move, with what the mover has seen so far."""

    def __init__(self, play: DurakPlay, move: str, best: str) -> None:
        self.play, self.move, self.best_move, self.seat = play, move, best, mover(play)
        self.card, self.best = card_in(move), card_in(best)
        position = written(play)
        self.hands, self.trump, self.pack = position.hands, position.trump, position.pack
        self.hand, self.table, self.taking = self.hands[self.seat], on_table(play), position.taking
        self.unbeaten = [attack for attack, cover in position.table if not cover]
        self.attack = self.unbeaten[0] if self.unbeaten else ""
        self.defends = play.state.round.defender == self.seat
        seats = [s % len(self.hands) for s in range(self.seat + 1, self.seat + len(self.hands))]
        variants = play.rules.variants
        lowest = "9" if "pack_24" in variants else "2" if "pack_52" in variants else "6"
        self.deck = {card for card in DECK if RANKS.index(card[0]) >= RANKS.index(lowest)}
        still_in = [s for s in seats if self.pack or self.hands[s]]
        foes = seats[::2] if "teams" in variants else seats
        heir = next((s for s in foes if s in still_in), seats[0])
        if "neighbours" in variants:
            foes = [s for s in foes if s in still_in[:1] + still_in[-1:]]
        in_play = {*self.table, *self.pack}.union(*self.hands)
        self.most_attacks = 5 if "first_five" in variants and in_play == self.deck else 6
        self.target = heir if self.defends else play.state.round.defender
        self.seen = set(self.hand)
        for earlier in play.history():
            self.seen |= {*on_table(earlier), *written(earlier).pack[-1:]}
        self.seen |= {card_in(text) for text in play.moves} - {""}
        unseen = self.deck - self.seen
        places = [place for place in (*self.hands, *({c} for c in self.pack)) if place & unseen]
        if len(places) == 1 and places[0] >= unseen:
            self.seen, unseen = self.deck, set()
        self.known = [hand & self.seen for hand in self.hands]
        self.possible = [h & self.seen | (unseen if h & unseen else set()) for h in self.hands]
        others = foes if self.defends else [self.target]
        self.others_known = set[str]().union(*(self.known[s] for s in others))
        self.others_possible = set[str]().union(*(self.possible[s] for s in others))

    def is_trump(self, card: str) -> bool:
        return card[1:] == self.trump

    def worth(self, card: str) -> tuple[bool, int]:
        return self.is_trump(card), RANKS.index(card[0])

    def is_high(self, card: str) -> bool:
        return self.worth(card) >= (False, RANKS.index("J"))

    def beaters(self, cards: set[str], card: str, plain: bool = False) -> set[str]:
        higher = {c for c in cards if c[1] in (card[1], self.trump)}
        higher = {c for c in higher if self.worth(c) > self.worth(card)}
        return {c for c in higher if not (plain and self.is_trump(c))}

    def target_beaters(self, card: str, plain: bool = False) -> set[str]:
        return self.beaters(self.possible[self.target], card, plain)

    def partners(self, card: str) -> set[str]:
        return {c for c in self.hand - {card} if c[0] == card[0] and not self.is_trump(c)}

    def is_new(self, card: str) -> bool:
        return all(other[0] != card[0] for other in self.table)

    def invited(self, card: str) -> set[str]:
        attacks = len(written(self.play).table)
        room = attacks < self.most_attacks and len(self.hand) > len(self.unbeaten)
        return {c for c in self.others_possible if c[0] == card[0] and room and self.is_new(card)}

    def playable(self) -> set[str]:
        return {move for move in self.play.legal if move in DECK}

    def result(self, move: str) -> float:
        state = self.play.after(move).state
        return next((score for score in (1, 0.5) if can_force(state, self.seat, score)), 0)

    def wins_within(self, move: str, rounds: int) -> bool:
        state = self.play.after(move).state
        return can_force(state, self.seat, 1, rounds - (not state.round.attacks))

    def results(self) -> tuple[float, float] | None:
        is_known = len(self.seen) == len(self.deck)
        return (self.result(self.best_move), self.result(self.move)) if is_known else None


def _spares_trump(r: Replay) -> bool:
    return r.is_trump(r.card) and not r.is_trump(r.best)


def _alone(r: Replay, card: str) -> bool:
    return bool(card) and [c[1] for c in r.hand].count(card[1]) == 1


def _tops(r: Replay, card: str) -> bool:
    return bool(card) and card == max((c for c in r.hand if c[1] == card[1]), key=r.worth)


def _transfers(r: Replay, count: int) -> bool:
    after = r.play.after(r.best_move)
    return after.turn == r.target and len(written(after).table) == count


def _shows(r: Replay, count: int) -> bool:
    return _transfers(r, count) and written(r.play.after(r.best_move)).hands == r.hands


# Each takes the replay, the fact's cards and its count.
CLAIMS: dict[str, Callable[[Replay, set[str], int], object]] = {
    "missed_win": lambda r, c, n: r.results() == (1, 0),
    "win_let_draw": lambda r, c, n: r.results() == (1, 0.5),
    "missed_draw": lambda r, c, n: r.results() == (0.5, 0),
    "slow_win": lambda r, c, n: (
        r.wins_within(r.best_move, n) and not r.wins_within(r.move, n) and r.result(r.move) == 1
    ),
    "counted_hand": lambda r, c, n: (
        c == r.others_known == set().union(*r.hands) - r.hand and n == len(c)
    ),
    "known_throw_in": lambda r, c, n: (
        c
        and c <= r.invited(r.card) & r.others_known
        and not (r.best and r.invited(r.best) & r.others_known)
    ),
    "known_cover": lambda r, c, n: (
        c
        and c <= r.beaters(r.known[r.target], r.card, plain=True)
        and not (r.best and r.beaters(r.known[r.target], r.best, plain=True))
    ),
    "known_transfer": lambda r, c, n: (
        c <= r.known[r.target] and f"transfer {min(c)}" in r.play.after(r.move).legal
    ),
    "missed_unbeatable": lambda r, c, n: (
        not r.target_beaters(r.best) and (not r.card or r.target_beaters(r.card))
    ),
    "missed_trump_draw": lambda r, c, n: (
        r.target_beaters(r.card, plain=True) and not r.target_beaters(r.best, plain=True)
    ),
    "early_trump": lambda r, c, n: _spares_trump(r) and n == len(r.pack) > 0,
    "spent_trump": lambda r, c, n: _spares_trump(r) and not r.pack,
    "trump_given": lambda r, c, n: _spares_trump(r) and r.taking,
    "high_card_given": lambda r, c, n: r.is_high(r.card) and r.taking and not r.best,
    "high_throw_in": lambda r, c, n: r.is_high(r.card) and r.best_move == "done",
    "too_high": lambda r, c, n: r.worth(r.card) > r.worth(r.best),
    "needless_take": lambda r, c, n: (
        r.move == "take" and r.beaters({r.best} & r.hand, r.attack) and n == len(r.table)
    ),
    "hopeless_defence": lambda r, c, n: (
        c <= set(r.unbeaten[1:]) and not r.beaters(r.hand - {r.card}, min(c))
    ),
    "costly_defence": lambda r, c, n: (
        r.best_move == "take" and r.is_high(r.card) and n == len(r.table)
    ),
    "worth_taking": lambda r, c, n: r.best_move == "take" and r.is_trump(r.attack),
    "pair_to_take": lambda r, c, n: r.best_move == "take" and c and c == r.partners(r.attack),
    "risky_defence": lambda r, c, n: (
        r.best_move == "take" and r.invited(r.card) and n == len(r.table)
    ),
    "opened_rank": lambda r, c, n: r.invited(r.card) and not r.is_new(r.best),
    "safer_rank": lambda r, c, n: c == r.invited(r.card) and len(c) > n == len(r.invited(r.best)),
    "missed_transfer": lambda r, c, n: _transfers(r, n) and "transfer" not in r.move,
    "missed_show": lambda r, c, n: _shows(r, n) and r.move != r.best_move,
    "missed_throw_in": lambda r, c, n: (
        r.move == "done" and not r.taking and n == len(on_table(r.play.after(r.best)))
    ),
    "missed_discard": lambda r, c, n: r.move == "done" and r.taking and r.best in r.playable(),
    "missed_pair": lambda r, c, n: (
        not r.table
        and c == r.partners(r.best)
        and min(len(c), len(r.hands[r.target]) - 1) > len(r.partners(r.card))
    ),
    "broken_pair": lambda r, c, n: len(c) == 1 and c == r.partners(r.card) and r.best not in c,
    "last_of_suit": lambda r, c, n: _alone(r, r.card) and not _alone(r, r.best),
    "top_of_suit": lambda r, c, n: _tops(r, r.card) and not _tops(r, r.best),
    "fewer_covers": lambda r, c, n: (
        c == r.target_beaters(r.best) and len(c) < n == len(r.target_beaters(r.card))
    ),
    "forced_win": lambda r, c, n: r.results() == (1, 1),
    "forced_draw": lambda r, c, n: r.result(r.move) == max(map(r.result, r.play.legal)) == 0.5,
    "unbeatable": lambda r, c, n: not r.target_beaters(r.card),
    "draws_trump": lambda r, c, n: not r.target_beaters(r.card, plain=True),
    "pair_lead": lambda r, c, n: c and c == r.partners(r.card) and len(r.hands[r.target]) > 1,
    "lowest_card": lambda r, c, n: r.worth(r.card) == min(map(r.worth, r.hand)),
    "no_new_rank": lambda r, c, n: r.defends and not r.is_new(r.card),
    "cheapest_cover": lambda r, c, n: r.card == min(r.beaters(r.hand, r.attack), key=r.worth),
    "plain_cover": lambda r, c, n: r.beaters({r.card}, r.attack, plain=True),
    "transfer": lambda r, c, n: _transfers(r, n),
    "show": lambda r, c, n: _shows(r, n),
    "trump_saved": lambda r, c, n: c <= r.playable() and all(map(r.is_trump, r.playable())),
    "cards_saved": lambda r, c, n: not r.card and c == r.playable(),
    "throw_in": lambda r, c, n: not r.taking and n == len(r.table) + 1,
    "discard": lambda r, c, n: r.taking and r.card in r.playable(),
}


def objections(play: DurakPlay, move: str, told: Told, facts: Sequence[Fact]) -> list[str]:
    """All that is untrue in an explanation. Raises `TooDeepError` if that cannot be settled."""
    replay = Replay(play, move, DURAK.format_move(told.better[0].move))
    found = [*_in_line(replay, told.played), *_in_line(replay, told.better)]
    about = {replay.card, replay.best, replay.attack}.union(*(names(f.cards) for f in facts))
    if replay.defends and replay.card and not move.startswith(("transfer", "show")):
        about.add(min(replay.playable(), key=replay.worth))
    named = cards_named(told.text.en, "en")
    if not named <= about & replay.seen:
        found.append("the text names a card that is not the facts' or has not been seen")
    if named != cards_named(told.text.ru, "ru") or (facts and named != set(told.marks)):
        found.append("the two languages and the marks name different cards")
    if not set(re.findall(r"(\d+) card", told.text.en)) <= {str(fact.count) for fact in facts}:
        found.append("the text gives a number that is not the facts'")
    if found:
        return found
    for fact in facts:
        subject = replay if fact.rival is None else Replay(play, DECK[fact.rival], move)
        if not CLAIMS[fact.motif](subject, names(fact.cards), fact.count):
            found.append(f"{fact.motif} is untrue")
    return found


def _in_line(replay: Replay, line: Sequence[Shown[View, Move]]) -> Iterator[str]:
    play = replay.play
    for shown in line:
        text = DURAK.format_move(shown.move)
        if shown.seat != play.turn or text not in play.legal:
            yield f"{text} cannot be played in its line"
            return
        play = play.after(text)
        real = convert(play.view(replay.seat), dict[str, object])
        real["hand"] = [card for card in convert(real["hand"], list[str]) if card in replay.seen]
        if DURAK.format_view(shown.view) != real or card_in(text) not in {"", *replay.seen}:
            yield f"the view after {text} is not what the seat could foresee"
