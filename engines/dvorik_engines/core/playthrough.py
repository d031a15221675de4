"""A game in progress: the convenient, checked way to use any `Game`."""

import re
import secrets
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Self, TypeAlias

from dvorik_engines.core.chance import Luck, Stream, Thrown
from dvorik_engines.core.game import Game
from dvorik_engines.core.player import Level, Player, Recollection
from dvorik_engines.core.referee import Json, Move, Outcome, Setup, State, View, WrittenPosition
from dvorik_engines.core.variants import Rules
from dvorik_engines.core.verdicts import Explanation, Hint
from dvorik_engines.errors import GAME_OVER, NOT_ROLLED, IllegalMoveError

_TWO_SEATS = Setup()


class Playthrough(Generic[State, View, Move]):
    """An immutable game so far. Moves go in and come out as text.

    Only the first and the present state are kept; `history` replays the ones between.
    """

    __slots__ = ("_drawn", "_first", "_legal", "game", "luck", "moves", "outcome", "state", "turn")

    def __init__(
        self,
        game: Game[State, View, Move],
        state: State,
        luck: Luck | None,
        drawn: int = 0,
        moves: tuple[str, ...] = (),
        first: Self | None = None,
    ) -> None:
        """Use `start` or `from_position`."""
        self.outcome: Outcome | None = game.outcome(state)
        if luck is not None and self.outcome is None and game.awaits_chance(state):
            chance = Stream(luck, drawn)
            state = game.roll(state, chance)
            drawn = chance.offset
        self.game = game
        self.state = state
        self.luck = luck
        self.moves = moves
        self.turn: int | None = None if self.outcome else game.turn(state)
        """The seat to move, or None once the game is over."""
        self._drawn = drawn
        self._first = first
        self._legal: dict[str, Move] | None = None

    @classmethod
    def start(
        cls, game: Game[State, View, Move], setup: Setup = _TWO_SEATS, luck: Luck | None = None
    ) -> Self:
        """A new game. The same `luck` brings the same dice and cards; by default it is fresh."""
        game.check_setup(setup)
        luck = luck or Luck(secrets.token_bytes(32))
        chance = Stream(luck)
        state = game.start(setup, chance)
        return cls(game, state, luck, chance.offset)

    @classmethod
    def from_position(
        cls,
        game: Game[State, View, Move],
        position: object,
        luck: Luck | None = None,
        variants: Sequence[str] = (),
    ) -> Self:
        """A game from a written position. Without `luck`, no dice are ever rolled."""
        game.check_names(variants)
        state = game.parse_position(position, variants)
        game.check_setup(Setup(game.seats(state), game.rules(state).variants))
        return cls(game, state, luck)

    @property
    def rules(self) -> Rules:
        return self.game.rules(self.state)

    @property
    def legal(self) -> list[str]:
        return list(self._legal_moves())

    def moves_ahead(self, seat: int) -> list[str]:
        """What a seat could add to the round if its turn came now, with the pass last."""
        return [self.game.format_move(move) for move in self.game.moves_ahead(self.state, seat)]

    @property
    def position(self) -> WrittenPosition:
        """The whole state, hidden cards included."""
        return self.game.format_position(self.state)

    def view(self, seat: int | None) -> Json:
        """What a seat may see; None is a spectator."""
        return self.game.format_view(self.game.view(self.state, seat))

    def after(self, *moves: str) -> Self:
        """The game after these moves. Raises a `RulesError` that names the rule one breaks."""
        if len(moves) == 1:
            return self._after(moves[0], self.moves)
        # The moves are joined once, or a long game would be copied again at every move.
        play, written = self, list(self.moves)
        for text in moves:
            play = play._after(text, ())
            written += play.moves
        play.moves = tuple(written)
        return play

    def rolled(self, dice: tuple[int, int]) -> Self:
        """For a game with no `luck`: one that begins here, with these dice thrown."""
        return type(self)(self.game, self.game.roll(self.state, Thrown(dice)), None)

    def stepped(self, step: str, past_the_end: bool = False) -> Self:
        """For a game with no `luck`: one that begins after this move, or this roll, as in `6-5`."""
        game, state = self.game, self.state
        if game.awaits_chance(state) and re.fullmatch("[1-6]-[1-6]", step):
            return self.rolled((int(step[0]), int(step[2])))
        move = game.parse_move(state, step) if past_the_end else self._read(step)
        return type(self)(game, game.apply(state, move), None)

    def without_past(self) -> Self:
        return type(self)(self.game, self.state, None)

    def history(self) -> Iterator[Self]:
        """The game as it stood before each move, and then as it stands."""
        play = self._first or self
        for text in self.moves:
            yield play
            play = play._after(text, play.moves)
        yield self

    def recollection(self, seat: int) -> Recollection[View, Move]:
        plays = list(self.history())
        return Recollection(
            seat,
            tuple(self.game.view(play.state, seat) for play in plays),
            tuple(play._read(text) for play, text in zip(plays, self.moves, strict=False)),
            tuple(self._legal_moves().values()) if seat == self.turn else (),
        )

    def best(self, level: Level | str = Level.MEDIUM, seed: int = 0, ms: int | None = None) -> str:
        """The computer's move for the seat to move, from what that seat could know."""
        return self.chosen_by(self.game.player, Level(level), seed, ms)

    def chosen_by(
        self, player: Player[View, Move], level: Level, seed: int, ms: int | None = None
    ) -> str:
        return self.game.format_move(player.choose(self._as_mover(), level, seed, ms))

    def explain(self, move: str) -> Explanation[View, Move]:
        """What the coach says of this move, if the seat to move plays it."""
        return self.game.coach.explain(self._as_mover(), self._read(move))

    def hint(self) -> Hint[Move]:
        return self.game.coach.hint(self._as_mover())

    def _as_mover(self) -> Recollection[View, Move]:
        if self.turn is None:
            raise IllegalMoveError(GAME_OVER)
        if self.game.awaits_chance(self.state):
            raise IllegalMoveError(NOT_ROLLED)
        return self.recollection(self.turn)

    def _legal_moves(self) -> dict[str, Move]:
        if self._legal is None:
            moves = () if self.outcome else self.game.legal_moves(self.state)
            self._legal = {self.game.format_move(move): move for move in moves}
        return self._legal

    def _read(self, text: str) -> Move:
        if self.outcome:
            raise IllegalMoveError(GAME_OVER)
        if self._legal and text in self._legal:
            return self._legal[text]
        return self.game.parse_move(self.state, text)

    def _after(self, text: str, earlier: tuple[str, ...]) -> Self:
        game, move = self.game, self._read(text)
        moves = (*earlier, game.format_move(move))
        state = game.apply(self.state, move)
        return type(self)(game, state, self.luck, self._drawn, moves, self._first or self)

    def __repr__(self) -> str:
        return f"<Playthrough of {self.game.name} after {len(self.moves)} moves>"


AnyPlaythrough: TypeAlias = Playthrough[Any, Any, Any]
