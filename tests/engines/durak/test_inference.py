from collections import Counter

from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.durak.player.inference import infer, likelihood
from dvorik_engines.durak.player.memory import remember
from dvorik_engines.durak.rules.cards import holds, listed


def test_the_cards_that_are_doubted_are_held_less_often():
    seen, held = Counter(), Counter()
    for seed in range(12):
        play = Playthrough.start(GAMES["durak"], Setup(2 + seed % 2), Luck.from_seed(seed))
        while play.state.pack:
            play = play.after(play.best("medium", seed))
            recalled = play.recollection(0)
            memory, hand = remember(recalled), infer(recalled)[1]
            assert len(hand) == memory.missing[1] or not play.state.pack
            for card in listed(memory.unseen) if hand else ():
                is_doubted = likelihood(hand[0], card) < 0.3
                seen[is_doubted] += 1
                held[is_doubted] += holds(play.state.hands[1], card)
    assert held[True] / seen[True] < 0.7 * held[False] / seen[False]
