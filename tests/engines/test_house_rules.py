"""What the shared interfaces allow a game, shown on games made up for the purpose."""

import json
from itertools import combinations

import msgspec
import pytest

from dvorik_engines import (
    GAMES,
    InvalidSetupError,
    Luck,
    Outcome,
    Phrase,
    Playthrough,
    Setup,
    Variant,
)
from dvorik_engines.core.plurals import counted
from dvorik_engines.durak.game import Durak
from dvorik_engines.formats import questions
from dvorik_engines.nardy.game import Nardy
from tests.engines.tables import tables_of

WORDS = Phrase("", "")


class Courtyard(Durak):
    house_rules = (
        Variant("a", WORDS, WORDS),
        Variant("b", WORDS, WORDS, needs=("a",)),
        Variant("c", WORDS, WORDS, excludes=("a",)),
        Variant("d", WORDS, WORDS, seats=(4, 6)),
        *(Variant(name, WORDS, WORDS) for name in "efghi"),
    )


@pytest.mark.parametrize(
    ("variants", "cause"),
    [
        ("b", "b is played only with a"),
        ("ac", "c cannot be played with a"),
        ("d", "seats for d must be one of 4, 6, not 2"),
        ("z", "no variant 'z' of durak"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(variants, cause):
    with pytest.raises(InvalidSetupError, match=cause):
        Courtyard().check_setup(Setup(2, tuple(variants)))


def test_a_few_tables_try_every_pair_of_many_variants():
    tables = list(tables_of(Courtyard()))
    tried = {pair for table in tables for pair in combinations(table.variants, 2)}
    assert set(combinations("abcdefghi", 2)) - tried == {("a", "c"), ("b", "c")}
    assert len(tables) < 25


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_has_a_flag_for_each_variant_that_it_offers(game):
    assert Playthrough.start(game).rules.__struct_fields__ == game.variants


def test_a_question_names_its_variants_beside_the_position_or_in_it():
    hands, table = [["6S", "6C"], ["7D"]], [["7H", None]]
    position = {"hands": hands, "pack": [], "trump": "S", "table": table}
    position |= {"attacker": 0, "taking": False}

    def ask(**more):
        question = {"game": "durak", "ask": "legal", "position": position} | more
        return json.loads(questions.answer(json.dumps(question).encode()))

    assert list(ask()["legal"]) == ["take"]
    assert list(ask(variants=["perevodnoy"])["legal"]) == ["transfer 7D", "take"]
    assert ask(variants=["perevodnoy"]) == ask(position=position | {"perevodnoy": True})
    assert ask(variants=["poker"])["error"]["code"] == "bad_request"


def test_a_game_with_no_player_of_its_own_is_played_by_its_rules():
    class Bare(Nardy):
        player = super(Nardy, Nardy()).player

    play = Playthrough.start(Bare(), luck=Luck.from_seed(1))
    assert {play.best(seed=seed) for seed in range(40)} == set(play.legal)


def test_an_outcome_names_teams_only_where_there_are_some():
    assert "teams" not in msgspec.to_builtins(Outcome((1, 0), "durak"))
    teams = ((0, 2), (1, 3))
    assert msgspec.to_builtins(Outcome((1, 0, 1, 0), "durak", teams))["teams"] == teams


@pytest.mark.parametrize(
    "said", ["0 ходов", "1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход", "111 ходов", "122 хода"]
)
def test_a_russian_noun_agrees_with_its_number(said):
    assert counted(int(said.split()[0]), "move", "ход", "хода", "ходов").ru == said


async def test_the_games_are_described_to_anyone_in_their_language(server, clients):
    answer = await clients.stranger(server).request("GET", "/api/games", {"accept-language": "ru"})
    shashki, durak, nardy = answer.raise_for_status().json()["games"]
    assert (shashki["sides"], shashki["agreed_draws"]) == (["Белые", "Чёрные"], True)
    assert (nardy["title"], nardy["match_lengths"]) == ("Длинные нарды", [*range(1, 22)])
    variant, showing, *_ = durak["variants"]
    assert (showing["needs"], nardy["variants"][0]["excludes"]) == (["perevodnoy"], ["last_roll"])
    assert (variant["name"], variant["title"]) == ("perevodnoy", "Переводной")
    assert variant["seats"] == durak["seats"] == [2, 3, 4, 5, 6]
