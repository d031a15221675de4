"""The computer's move at each level. The upper two remember the cards and search."""

import time
from random import Random

from msgspec.structs import replace

from dvorik_engines.core.chance import Luck, Stream
from dvorik_engines.core.player import Level, Recollection
from dvorik_engines.durak.player import simple_player
from dvorik_engines.durak.player.analysis import Effort, analyse
from dvorik_engines.durak.player.inference import infer
from dvorik_engines.durak.player.memory import Memory, remember
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.state import Move, Round, Rules, View

_EFFORTS = {
    Level.HARD: Effort(playouts=60, nodes=300),
    Level.MASTER: Effort(playouts=80_000, nodes=2_000_000),
}
# More than a fast machine gets through, so that it is the clock that stops master.
_PLAYOUTS_A_MS, _NODES_A_MS = 1_000, 20_000
_MOST_PLAYOUTS = 2_000_000
_USABLE_TIME = 0.9


def choose(seen: Recollection[View, Move], level: Level, seed: int, ms: int | None = None) -> Move:
    if level not in _EFFORTS:
        return simple_player.choose(seen, level, seed)
    began = time.monotonic()
    moves = referee.legal_moves(seen.view)
    if len(moves) == 1:
        return moves[0]
    memory, effort = remember(seen), _EFFORTS[level]
    if level is Level.MASTER:
        memory = replace(memory, doubts=infer(seen))
    if ms is not None:
        if level is Level.MASTER:
            effort = Effort(min(ms * _PLAYOUTS_A_MS, _MOST_PLAYOUTS), ms * _NODES_A_MS)
        left = ms * _USABLE_TIME - (time.monotonic() - began) * 1000
        effort = Effort(effort.playouts, effort.nodes, left)
    elif level is Level.MASTER:
        # A larger table's playouts are longer, and the thinking must still fit in about a second.
        length = len(seen.view.hand_sizes) * seen.view.rules.deck.bit_count()
        effort = Effort(effort.playouts * 2 * 36 // length, effort.nodes)
    luck = Random(f"{seed} {len(seen.moves)}").getrandbits(62)
    return analyse(memory, luck, effort, best_only=True)[0].move


def warm_up() -> None:
    """An opening reaches the playouts, and an ending with a repetition all of the solver."""
    state = referee.deal(2, Rules(), Stream(Luck.from_seed(0)))
    leader = state.round.attacker
    opening = Memory.at_first_sight(referee.view(state, leader), leader)
    view = View(0b110000, (2, 1), 0, 0, None, Round(0, 1, 0), Rules(perevodnoy=True))
    ending = Memory(view, shown=(0, 0b1000000), repeated=((1, 0b10000),), seat=0)
    for memory in (opening, ending):
        analyse(memory, 0, _EFFORTS[Level.HARD])
