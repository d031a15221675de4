"""Comments, marks and variations, from PDN and back."""

import random

import msgspec
import pytest

from dvorik_engines import GAMES, InvalidRecordError, Phrase, Playthrough
from dvorik_engines.core.tree import Node, children_in, line_of
from dvorik_engines.formats.chapters import Chapter, check, read_chapters, write_pdn

START = Playthrough.start(GAMES["shashki"])
NARDY = {"checkers": [{"24": 15}, {"24": 15}], "turn": 0, "dice": []}


def read(text):
    [chapter] = read_chapters(text.encode())
    check(chapter)
    return chapter


def movetext(chapter):
    return " ".join(write_pdn(chapter).partition("\n\n")[2].split())


def notes_by_path(nodes):
    paths, children = [()], children_in(nodes)
    for node in nodes[1:]:
        paths.append((*paths[node.parent], node.move))
    return {
        path: (node.comment, node.marks, set(node.shapes), [nodes[n].move for n in below])
        for path, node, below in zip(paths, nodes, children, strict=True)
    }


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("{Intro} 1. cd4! {Центр} ba5?! $14", "{Intro} 1. c3-d4! {Центр} 1... b6-a5?! $14"),
        (
            "1. cd4 ({Or} 1. gh4 ba5 (1... fe5 {a}) 2. fg3) (1. ab4) ba5",
            "1. c3-d4 ( {Or} 1. g3-h4 b6-a5 ( 1... f6-e5 {a} ) 2. f2-g3 ) ( 1. a3-b4 ) 1... b6-a5",
        ),
        ("1. cd4(!) ba5* 2. bc3 ±", "1. c3-d4! b6-a5 $7 2. b2-c3 $16"),
        ("1. cd4 ; to the end\nba5", "1. c3-d4 {to the end} 1... b6-a5"),
        ("1. cd4 {a {nested} one}{two}", "1. c3-d4 {a (nested) one two}"),
        (
            "1. cd4 {[%cal Gb6-a5] [%cal Gb6a5,Rf6e5][%csl Yd4]}",
            "1. c3-d4 {[%cal Gb6-a5] [%csl Yd4] [%cal Gb6a5,Rf6e5]}",
        ),
        ("1. cd4 (see game 12) ba5", "1. c3-d4 {(see game 12)} 1... b6-a5"),
        ("1. cd4 (1. a1-a8) ba5", "1. c3-d4 {(1. a1-a8)} 1... b6-a5"),
        ("1. cd4 (1. gh4 h8-h1 2. ab4)", "1. c3-d4 ( 1. g3-h4 {h8-h1 2. ab4} )"),
        ("1. cd4 (1... fg5) ba5", "1. c3-d4 b6-a5 ( 1... f6-g5 )"),
        ("1. cd4 (1. cd4 fg5) ba5", "1. c3-d4 b6-a5 ( 1... f6-g5 )"),
        ('{Book}\n[Event "x"]\n1. cd4 1-0 {Late}', "{Book} 1. c3-d4 {Late}"),
        ('[FEN "B:Wc3:Bf6"]\n20... fe5 21. cb4', "20... f6-e5 21. c3-b4"),
    ],
)
def test_notes_are_written_back_as_clean_pdn(typed, written):
    chapter = read(typed)
    assert movetext(chapter) == f"{written} *"
    assert movetext(read(write_pdn(chapter))) == f"{written} *"


@pytest.mark.parametrize("seed", range(20))
def test_any_tree_makes_the_round_trip(seed):
    rng, nodes, plays = random.Random(seed), [Node(comment="Start")], [START]
    texts = ["", "", "Ход (1. cd4) 1-0", '[Event "x"] ; 50% *', "long " * 30 + "end"]
    for _ in range(120):
        parent = rng.choice([len(nodes) - 1] * 3 + [rng.randrange(len(nodes))])
        play, made = plays[parent], [n.move for n in nodes if n.parent == parent]
        if fresh := [m for m in play.legal if m not in made and m.count(":") < 2]:
            plays.append(play.after(move := rng.choice(fresh)))
            marks = tuple(rng.sample([1, 2, 5, 7, 14, 200], rng.randrange(3)))
            shapes = tuple(rng.sample(["Gd4", "Rc3-d4", "Ba1-h8"], rng.randrange(3)))
            nodes.append(Node(parent, move, rng.choice(texts), marks=marks, shapes=shapes))
    chapter = Chapter(name="Урок", game="shashki", position=START.position, nodes=nodes)
    again = read(write_pdn(chapter))
    assert (again.name, notes_by_path(again.nodes)) == ("Урок", notes_by_path(nodes))


def test_no_comment_can_break_out_of_its_braces():
    text = '} 1-0\n\n[Event "Forged"]\n1. ab4 {'
    nodes = [Node(), Node(0, "c3-d4", text)]
    again = read(write_pdn(Chapter(name="", game="shashki", position=START.position, nodes=nodes)))
    assert again.nodes[1:] == [Node(0, "c3-d4", ') 1-0 [Event "Forged"] 1. ab4 (')]


def test_a_game_that_does_not_replay_costs_no_other():
    wrong, right = read_chapters(b"1. cd4 h8-h1 1-0\n\n1. ab4 {fine} 0-1")
    assert isinstance(wrong, Phrase)
    assert (right.nodes[1].comment, right.tags["Result"]) == ("fine", "0-1")


def test_a_chapter_of_nardy_has_rolls_among_its_moves():
    steps = ["6-5", "24/18 18/13", "2-1"]
    check(Chapter(name="", game="nardy", position=NARDY, nodes=line_of(steps)))
    with pytest.raises(InvalidRecordError, match="Node 1"):
        check(Chapter(name="", game="nardy", position=NARDY, nodes=line_of(steps[1:])))


@pytest.mark.parametrize(
    "node",
    [
        {"parent": 2, "move": "b6-a5"},
        {"parent": 0, "move": "c3-d4"},
        {"parent": 1, "move": "c3-d4"},
        {"parent": 1, "move": "b6-a5", "marks": [256]},
        {"parent": 1, "move": "b6-a5", "shapes": ["G]}"]},
    ],
)
def test_a_wrong_node_is_named(node):
    nodes = [*line_of(["c3-d4"]), msgspec.convert(node, Node)]
    with pytest.raises(InvalidRecordError, match="Node 2"):
        check(Chapter(name="", game="shashki", position=START.position, nodes=nodes))
