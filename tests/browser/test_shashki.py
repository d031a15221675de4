import pytest
from playwright.async_api import expect

from dvorik_engines.core.playthrough import Playthrough
from dvorik_engines.shashki.game import Shashki
from tests.browser.shashki import centre, play_a_move, square, tap, type_a_move
from tests.browser.whole_games import play_to_the_end

BLANK = '<!doctype html><link rel="icon" href="data:,">'
MOUNT = """async () => {
  const { findGame, loadBoard } = await import("/static/games/registry.js");
  const element = document.createElement("div");
  element.style.cssText = "position: fixed; inset: 0; container-type: size";
  document.body.append(element);
  window.heard = [];
  const hear = (text) => heard.push(text);
  const module = await loadBoard(findGame("shashki"));
  window.board = module.createBoard({ element, play: hear, notify: hear });
}"""

# Reads the pieces back from where they stand on the screen, whatever the board believes.
DRAWN = """() => [...document.querySelectorAll(".shashki-pieces > div")].map((piece) => {
  const { x, y, width } = piece.getBoundingClientRect();
  const under = document.elementFromPoint(x + width / 2, y + width / 2);
  return piece.dataset.look + under.dataset.square;
}).sort().join()"""


class LoneBoard:
    """The board with no room around it, so that any position can be set up."""

    def __init__(self, page):
        self.page = page

    async def show(self, play, you=0):
        step = len(play.moves)
        scene = {
            "view": play.view(you),
            "you": you,
            "bottom": you,
            "turn": play.turn,
            "legal": play.legal if play.turn == you else [],
            "last": {"seat": (step - 1) % 2, "move": play.moves[-1]} if step else None,
            "step": step,
        }
        await self.page.evaluate("(scene) => board.show(scene)", scene)

    async def heard(self):
        """The moves and notices that have come from the board since the last time of asking."""
        return await self.page.evaluate("heard.splice(0)")

    async def reset(self):
        await self.page.evaluate("board.reset()")

    async def drag(self, start, end):
        await self.page.mouse.move(*await centre(self.page, start))
        await self.page.mouse.down()
        await self.page.mouse.move(*await centre(self.page, end), steps=3)
        await self.page.mouse.up()

    async def comes_to_show(self, play):
        sides = enumerate(play.position.split(":")[1:])
        pieces = [f"{side}{piece}" for side, listed in sides for piece in listed[1:].split(",")]
        expected = ",".join(sorted(pieces))
        await self.page.wait_for_function(f"(pieces) => ({DRAWN})() === pieces", arg=expected)


@pytest.fixture
async def board(people):
    page = (await people.arrive(None, reduced_motion="no-preference")).page
    await page.route("/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    await page.goto("/blank")
    await page.evaluate(MOUNT)
    return LoneBoard(page)


def position(fen):
    return Playthrough.from_position(Shashki(), fen)


@pytest.mark.long
async def test_two_friends_play_to_the_end_while_a_third_watches(people, clients):
    for person in await play_to_the_end(people, clients, "shashki", play_a_move, type_a_move):
        _, a1 = await centre(person.page, "a1")
        _, h8 = await centre(person.page, "h8")
        assert (h8 > a1) == (person.state["you"] == 1), "my side is at the bottom"


async def test_a_dragged_move_shows_at_once_and_goes_back_if_refused(board):
    play = position("B:Wa1,c3:Bf6,h8")
    await board.show(play, you=1)
    await board.drag("f6", "e7")
    assert await board.heard() == []
    await board.comes_to_show(play)

    await board.drag("f6", "g5")
    assert await board.heard() == ["f6-g5"]
    await board.comes_to_show(play.after("f6-g5"))
    await board.reset()
    await board.comes_to_show(play)


async def test_it_never_guesses_between_captures_with_the_same_ends(board):
    play = position("W:Wa1,Kd8:Bb4,c5,c7,g3")
    await board.show(play)
    await tap(board.page, "a1", "d8", "h4")
    assert await board.heard() == [
        "You must capture, from d8",
        "Different captures end there. Show yours jump by jump.",
    ]

    await tap(board.page, "b6")
    await board.show(play)  # News of the same step, such as a spectator's arrival.
    await expect(square(board.page, "c7")).to_have_accessible_name("c7, black man, captured")
    await tap(board.page, "h4")
    assert await board.heard() == ["d8:b6:f2:h4"]
    await board.comes_to_show(play.after("d8:b6:f2:h4"))


async def test_the_end_square_is_enough_when_all_routes_to_it_take_the_same_pieces(board):
    play = position("W:WKa1:Ba7,b2,f6")
    await board.show(play)
    await tap(board.page, "a1", "h8")
    (move,) = await board.heard()
    assert play.after(move).position == "B:WKh8:Ba7"


async def test_the_keyboard_makes_a_capture_and_escape_takes_half_of_one_back(board):
    await board.show(position("W:Wc3:Bd4,f6,a7"))
    await board.page.locator('.shashki [tabindex="0"]').focus()
    for key in ("Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        await board.page.keyboard.press(key)
    await expect(square(board.page, "e5")).to_have_accessible_name("e5, white man, selected")
    await board.page.keyboard.press("Escape")
    await expect(square(board.page, "c3")).to_have_accessible_name("c3, white man, can capture")

    for name in ("c3", "e5", "g7"):
        await square(board.page, name).press("Enter")
    assert await board.heard() == ["c3:e5:g7"]


async def test_moves_that_outrun_the_animation_still_leave_the_right_picture(board):
    play = position("W:Wb6,g1:Bc7,f6,h6,h8").after("b6:d8:g5", "h6:f4", "g1-h2")
    for moment in play.history():
        await board.show(moment)
    await board.comes_to_show(play)
