import random

import pytest

from dvorik_engines.core.chance import Luck
from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.errors import IllegalMoveError
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.rules.board import NAME, RAYS

GAME = Shashki()


@pytest.mark.parametrize(
    ("fen", "move", "reason"),
    [
        ("W:Wc3:Bh8", "e3-f4", "There is no piece on e3"),
        ("W:Wc3:Bh8", "h8-g7", "The piece on h8 is not yours"),
        ("W:Wc3,g1:Bd4", "g1-h2", "You must capture: c3 can take d4"),
        ("W:Wc3,g3:Bd4,f4", "g3-h4", "You must capture: g3 can take f4"),
        ("W:Wa1:Bb2,d4", "a1:c3", "You must finish the capture: from c3 you can take d4"),
        ("W:Wb6:Bc7,f6", "b6:d8", "You must finish the capture: from d8 you can take f6"),
        ("W:WKa1:Bc3,e7,f4", "a1:d4", "After taking c3 the king must land on e5 or f6"),
        ("W:WKa1:Bc7,d4,e3,e7", "a1:f6:d8:b6:f2", "The piece on d4 is already taken"),
        ("W:WKd4:Bb2,f6", "d4:g7:a1", "The piece on f6 is already taken"),
        ("W:Wc3:Bh8", "c3-b2", "A man moves backwards only to capture"),
        ("B:Wa1:Be5", "e5-f6", "A man moves backwards only to capture"),
        ("W:Wc3:Bh8", "c3-e5", "A man moves one square at a time"),
        ("W:Wc3:Bh8", "c3-c5", "Pieces move along diagonals"),
        ("W:Wc3,d4:Bh8", "c3-d4", "The square d4 is occupied"),
        ("W:Wc3:Bd4,e5", "c3:e5", "The square e5 is occupied"),
        ("W:WKa1,c3:Bh8", "a1-e5", "You cannot jump your own piece on c3"),
        ("W:WKa1:Bc3,d4", "a1:e5", "A jump takes one piece at a time"),
        ("W:Wc3:Be5", "c3:f6", "A man captures only a piece next to it"),
        ("W:Wc3:Bd4", "c3:e5:g7", "There is nothing to capture between e5 and g7"),
        ("W:Wc3:Bd4", "c3-e5", "Write this move as c3:e5"),
        ("W:Wc3:Bh8", "c3:d4", "Write this move as c3-d4"),
        ("W:WKd8:Bb4,c5,c7,g3", "d8:h4", "Write this move as d8:b6:f2:h4 or d8:a5:e1:h4"),
    ],
)
def test_an_illegal_move_is_refused_with_the_rule_it_breaks(fen, move, reason):
    with pytest.raises(IllegalMoveError, match=f"^{reason}"):
        Playthrough.from_position(GAME, fen).after(move)


def test_every_near_miss_in_random_games_gets_a_reason_in_both_languages():
    rng = random.Random(1)
    onward = {NAME[start]: [NAME[end] for ray in RAYS[start] for end in ray] for start in RAYS}
    for seed in range(30):
        play = Playthrough.start(GAME, luck=Luck.from_seed(seed))
        while legal := play.legal:
            route = rng.choice(legal).replace("-", ":").split(":")
            route = route[: rng.randint(1, len(route))]
            for _ in range(3):
                route.append(rng.choice(onward[route[-1]]))
                if (text := ":".join(route)) not in legal:
                    with pytest.raises(IllegalMoveError) as refused:
                        play.after(text)
                    assert refused.value.phrase.en != refused.value.phrase.ru
            play = play.after(rng.choice(legal))
