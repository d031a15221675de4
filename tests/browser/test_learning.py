"""Lessons, quizzes and puzzles, done by clicking."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import durak, nardy
from tests.browser.access import assert_accessible
from tests.browser.people import appears, playing
from tests.browser.shashki import square, tap

SOLVED = '.exercise[data-phase="solved"]'
# Playwright's own click waits for several frames, which over a whole path is most of the time.
_MIDDLE = """(css) => {
    const button = document.querySelector(css);
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


async def fetch(page, path):
    return await (await page.request.get(f"/api/{path}")).json()


async def engine(page, position, ask, **more):
    question = {"game": "shashki", "position": position, "ask": ask, **more}
    return await (await page.request.post("/api/engine", data=question)).json()


async def go_on(page, within):
    css = f"{within} .primary:not([hidden], [aria-busy])"
    await appears(page, css)
    await page.mouse.click(*await page.evaluate(_MIDDLE, css))


async def my_turn(page, ply=0):
    await appears(page, f'.exercise[data-phase="ready"][data-ply="{ply}"]')


async def move(page, text):
    await tap(page, *re.split("[-:]", text))


async def solve(page, solution):
    for ply in range(0, len(solution), 2):
        await my_turn(page, ply)
        await move(page, solution[ply])
    await appears(page, SOLVED)


async def sit_quiz(person, quiz, mistakes=0):
    """Answer five questions, the first few wrongly. Returns the rules that were asked about."""
    page, rules = person.page, []
    for number in range(1, 6):
        await expect(page.locator(".learn-quiz .exercise-banner")).to_contain_text(f"{number} of 5")
        text = await page.get_by_role("heading", level=2).text_content()
        choices = set(await page.locator(".learn-choices button").all_text_contents())
        asked = next(
            q for q in quiz["questions"] if (q["text"], set(q["choices"])) == (text, choices)
        )
        await person.press(asked["choices"][asked["answer"] - (number <= mistakes)])
        await expect(remark(page)).to_contain_text(asked["why"])
        if number == mistakes == 2:
            await page.reload()
            await expect(remark(page)).to_contain_text("Not so.")
            await expect(page.locator(".learn-choices button:enabled")).to_have_count(0)
        if number == mistakes == 1:
            await assert_accessible(page)
        rules.append(asked["rule"])
        await go_on(page, ".learn-asking")
    return rules


def remark(page):
    return page.locator(".exercise-remark")


async def standings(page):
    await appears(page, ".learn-trail")
    stops = page.locator("[data-standing]")
    return await stops.evaluate_all("(stops) => stops.map((stop) => stop.dataset.standing)")


async def begin(people, game):
    """A stranger at the first exercise of a game's path. Returns that lesson too."""
    person = await people.arrive("/learn")
    lesson = (await fetch(person.page, f"lessons/{game}"))["lessons"][0]
    await person.page.locator(f'a[href="/learn/{game}/{lesson["id"]}"]').click()
    await person.press("Begin")
    await my_turn(person.page)
    return person, lesson


@pytest.mark.long
async def test_the_whole_shashki_path_leads_into_a_rated_game(people):
    person = await people.arrive("/learn/shashki")
    page = person.page
    lessons = (await fetch(page, "lessons/shashki"))["lessons"]
    assert await standings(page) == ["open", *["locked"] * 7, "open", *["locked"] * 5]
    await page.get_by_role("link", name=lessons[0]["title"]).click()

    for number, lesson in enumerate(lessons, 1):
        await expect(page.locator(".learn-intro")).to_have_text(lesson["intro"])
        await go_on(page, ".learn-sheet")
        if lesson["questions"]:
            prompt = await page.locator(".exercise-prompt").text_content()
            warm_up = next(each for each in lesson["exercises"] if each["prompt"] == prompt)
            await solve(page, warm_up["solution"])
            await go_on(page, SOLVED)
            await sit_quiz(person, lesson)
        else:
            for exercise in lesson["exercises"]:
                await solve(page, exercise["solution"])
                await go_on(page, SOLVED)
        await appears(page, ".learn-medal:not(.missed)")
        if number == 2:
            await page.get_by_role("link", name="All lessons").click()
            assert (await standings(page))[:4] == ["done", "done", "open", "locked"]
            await assert_accessible(page)
            await page.get_by_role("link", name=lessons[2]["title"]).click()
        elif number < len(lessons):
            await go_on(page, ".learn-sheet")

    await page.goto("/learn/shashki")
    assert await standings(page) == ["done"] * 14
    await person.press("Play a rated game")
    await page.get_by_role("dialog").get_by_role("button", name="Easy").click()
    state = await person.until(playing)
    assert (state["game"], state["rated"], state["coach"]) == ("shashki", True, False)


async def test_a_wrong_try_gets_its_reason_and_help_and_another_go(people):
    person, lesson = await begin(people, "shashki")
    page, exercise = person.page, lesson["exercises"][0]
    person.expect_error("400")
    board = await page.locator(".shashki").bounding_box()
    right = {line[0] for line in (exercise["solution"], *exercise["also"])}
    wrong = min(set((await engine(page, exercise["position"], "legal"))["legal"]) - right)
    origin = exercise["solution"][0][:2]

    await tap(page, origin, "h8")
    await expect(remark(page)).to_contain_text("Not allowed.")
    await expect(page.get_by_role("button", name="Solution")).to_be_hidden()
    await move(page, wrong)
    await expect(remark(page)).to_contain_text(exercise["retry"])
    await my_turn(page)
    await expect(square(page, wrong[:2])).to_have_accessible_name(re.compile("man"))
    await assert_accessible(page)
    assert await page.locator(".shashki").bounding_box() == board, "the board has not moved"
    assert await page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    await person.press("Hint")
    await expect(remark(page)).to_contain_text(f"Begin from {origin}")
    await person.press("Solution")
    await expect(remark(page)).to_contain_text("Now play it yourself")
    await solve(page, exercise["solution"])
    await expect(remark(page)).to_contain_text(exercise["success"])
    assert await fetch(page, "me") == {"guest": None}, "there is nothing to keep yet"


async def test_a_reload_keeps_the_place_in_a_lesson_and_in_a_quiz(people):
    person, lesson = await begin(people, "shashki")
    page = person.page
    banner = page.locator(".exercise-banner")
    await solve(page, lesson["exercises"][0]["solution"])
    await go_on(page, SOLVED)
    await expect(banner).to_contain_text("2 of")
    await page.reload()
    await expect(banner).to_contain_text("2 of")
    await person.press("Read the lesson")
    await expect(page.get_by_role("dialog")).to_contain_text(lesson["intro"])
    await person.confirm("Close")
    await expect(banner).to_contain_text("2 of")

    quiz = (await fetch(page, "lessons/shashki"))["lessons"][8]
    await page.goto(f"/learn/shashki/{quiz['id']}")
    await person.press("Begin")
    await person.press("Skip")
    await page.locator(".learn-choices button").first.click()
    await go_on(page, ".learn-asking")
    await expect(banner).to_contain_text("2 of 5")
    question = page.get_by_role("heading", level=2)
    asked = await question.text_content()
    await page.reload()
    await expect(banner).to_contain_text("2 of 5")
    await expect(question).to_have_text(asked)

    await page.locator(".learn-choices button").first.click()
    await page.get_by_role("link", name="All lessons").click()
    await appears(page, ".learn-trail")
    await page.go_back()
    await expect(question).to_have_text(asked)
    await expect(remark(page), "the answer stands").to_be_visible()


async def test_a_double_tap_on_skip_passes_one_puzzle_and_on_hint_shows_no_solution(people):
    person = await people.arrive(None)
    page = person.page
    first = (await fetch(page, "puzzles/shashki"))["puzzles"][0]
    await page.goto(f"/puzzles/{first['id']}")
    await my_turn(page)
    entries = await page.evaluate("history.length")
    await page.get_by_role("button", name="Skip").dblclick()
    await expect(page).not_to_have_url(re.compile(first["id"]))
    await my_turn(page)
    assert await page.evaluate("history.length") == entries + 1
    second = page.url
    hint = page.get_by_role("button", name="Hint")
    # The hint brings out "Solution", in the right half of the place that its own button had.
    await hint.dblclick(position={"x": (await hint.bounding_box())["width"] / 2 + 10, "y": 20})
    await expect(remark(page)).to_contain_text("Begin from")
    assert page.url == second


async def test_the_coach_accepts_an_equally_good_solution(people):
    person = await people.arrive(None)
    page = person.page
    # Wherever the king lands beyond d4, it has taken the last piece.
    puzzle = {"id": "twin", "position": "W:WKa1,h2:Bd4", "solution": ["a1:e5"], "theme": "shot"}
    served = {"puzzles": [puzzle | {"difficulty": 1}], "daily": "twin", "ratings": [900]}
    await page.route("**/api/puzzles/shashki", lambda route: route.fulfill(json=served))
    await page.route("**/api/me/progress/*/twin", lambda route: route.fulfill(status=204))
    await page.route("**/api/me/puzzles/*/twin", lambda route: route.fulfill(status=204))
    await page.goto("/puzzles/twin")
    await solve(page, ["a1:g7"])
    await expect(remark(page)).to_contain_text("Well done!")


async def test_an_ending_is_played_out_against_the_computer(people):
    person = await people.arrive(None)
    page = person.page
    ending = {"kind": "playout", "goal": "win", "prompt": "Win.", "success": "Caught."}
    ending |= {"position": "W:WKc1:Bh6", "solution": ["c1-d2", "h6-g5", "d2:h6"]}
    lesson = {"id": "end", "title": "End", "intro": "", "exercises": [ending] * 2, "questions": []}
    served = {"lessons": [lesson]}
    await page.route("**/api/lessons/shashki", lambda route: route.fulfill(json=served))
    await page.goto("/learn/shashki/end")
    await person.press("Begin")
    await my_turn(page)
    await move(page, "c1-g5")
    told = await engine(page, ending["position"], "explain", move="c1-g5")
    await expect(remark(page)).to_have_text(f"Not quite. {told['objection']}")
    await my_turn(page)
    hint = await engine(page, ending["position"], "hint")
    for words in (hint["where"], hint["why"]):
        await person.press("Hint")
        await expect(remark(page)).to_contain_text(words)
    await solve(page, ["c1-e3", "h6-g5", "e3:h6"])
    await expect(remark(page)).to_contain_text("Caught.")


async def test_an_experienced_player_goes_straight_to_the_quiz(people):
    person = await people.arrive(None)
    page = person.page
    lessons = (await fetch(page, "lessons/shashki"))["lessons"]
    quiz = lessons[8]
    await page.goto(f"/learn/shashki/{lessons[9]['id']}")
    await expect(page.get_by_text(f"It opens after “{quiz['title']}”.")).to_be_visible()
    await page.get_by_role("link", name="All lessons").click()
    await page.get_by_role("link", name=quiz["title"]).click()
    await person.press("Begin")
    await person.press("Skip")

    assert len(set(await sit_quiz(person, quiz, mistakes=2))) == 5
    await expect(page.get_by_text("3 of 5 right. You need 4 to pass.")).to_be_visible()
    await person.press("Try again")
    await sit_quiz(person, quiz, mistakes=1)
    await expect(page.get_by_role("heading", name="Quiz passed")).to_be_visible()
    await page.get_by_role("link", name="All lessons").click()
    assert await standings(page) == [*["open"] * 8, "done", "open", *["locked"] * 4]


async def test_a_durak_exercise(people):
    person, lesson = await begin(people, "durak")
    page, exercise = person.page, lesson["exercises"][0]
    await page.locator('.durak-button[data-move="take"]').click()
    await expect(remark(page)).to_contain_text(exercise["retry"])
    await my_turn(page)
    await durak.in_hand(page, exercise["solution"][0]).click(position=durak.CORNER)
    await expect(remark(page)).to_contain_text(exercise["success"])
    await assert_accessible(page)


async def test_a_nardy_exercise_takes_the_dice_in_either_order(people):
    person, lesson = await begin(people, "nardy")
    page, exercise = person.page, lesson["exercises"][0]
    start, listed, _, end = map(int, re.split("[/ ]", exercise["solution"][0]))
    other = start - (listed - end)
    assert other != listed
    await appears(page, ".nardy-point.movable")
    for place in ("dice", start, other):
        await page.mouse.click(*await nardy.middle_of(page, place))
    await expect(remark(page)).to_contain_text(exercise["success"])
    await assert_accessible(page)


async def test_the_puzzle_of_the_day_is_solved_and_counted(people):
    person = await people.arrive("/learn")
    page = person.page
    served = await fetch(page, "puzzles/shashki")
    daily = next(puzzle for puzzle in served["puzzles"] if puzzle["id"] == served["daily"])
    await appears(page, ".learn-cards")
    await assert_accessible(page)
    await page.get_by_role("link", name="Puzzle of the day").click()
    await my_turn(page)
    await expect(page.get_by_text("Theme")).to_have_count(0)
    await solve(page, daily["solution"])
    await expect(remark(page)).to_contain_text("Theme")
    await person.press("Next puzzle")
    await expect(page.get_by_role("heading", name=re.compile(r"Puzzle \d+"))).to_be_visible()

    await page.get_by_role("link", name="All puzzles").click()
    await expect(page.get_by_text(f"1 of {len(served['puzzles'])} solved")).to_be_visible()
    await page.get_by_label("Theme").select_option(index=1)
    theme = served["puzzles"][0]["theme"]
    alike = sum(puzzle["theme"] == theme for puzzle in served["puzzles"])
    await expect(page.locator(".puzzles-rating")).to_have_text(re.compile(r"1\d{3}"))
    await expect(page.get_by_text(f"{daily['theme'] == theme:d} of {alike} solved")).to_be_visible()
    await assert_accessible(page)


async def test_a_wrong_try_at_a_puzzle_does_not_print_its_answer(people):
    person = await people.arrive(None)
    page = person.page
    puzzle = (await fetch(page, "puzzles/shashki"))["puzzles"][60]
    await page.goto(f"/puzzles/{puzzle['id']}")
    await my_turn(page)
    await move(page, "a3-b4")
    await expect(remark(page)).to_contain_text(re.compile("Not quite.*a3-b4"))
    await expect(remark(page)).not_to_contain_text(puzzle["solution"][0])


async def test_offline_the_right_move_is_no_miss_and_the_board_stays(people):
    person, lesson = await begin(people, "shashki")
    page, solution = person.page, lesson["exercises"][0]["solution"]
    person.expect_error("INTERNET_DISCONNECTED")
    await page.context.set_offline(True)
    for _ in range(2):
        await move(page, solution[0])
        await expect(remark(page)).to_contain_text("Your move could not be checked.")
    await expect(page.get_by_role("button", name="Solution")).to_be_hidden()
    await person.press("Start again")
    await my_turn(page)
    await expect(square(page, solution[0][:2])).to_have_accessible_name(re.compile("man"))
    await page.context.set_offline(False)
    await solve(page, solution)


async def test_a_solved_puzzle_whose_save_fails_is_kept_and_sent_later(people):
    person = await people.arrive(None)
    page, saves = person.page, "**/api/me/progress/*/*"
    puzzle = (await fetch(page, "puzzles/shashki"))["puzzles"][0]
    person.expect_error("ERR_FAILED")
    await page.route(saves, lambda route: route.abort())
    await page.goto(f"/puzzles/{puzzle['id']}")
    await solve(page, puzzle["solution"])
    await expect(page.get_by_text("kept on this device")).to_be_visible()
    await page.goto("/puzzles")
    await expect(page.get_by_text(re.compile(r"^1 of \d+ solved"))).to_be_visible()
    assert (await fetch(page, "me/progress"))["done"]["shashki"] == []

    await page.unroute(saves)
    async with page.expect_response(saves):
        await page.evaluate("dispatchEvent(new Event('online'))")
    assert (await fetch(page, "me/progress"))["done"]["shashki"] == [puzzle["id"]]


async def test_a_refused_nardy_step_keeps_the_first_and_its_message_goes_with_the_next(people):
    person = await people.arrive(None)
    page = person.page
    await page.request.post("/api/guests", data={})
    await page.request.put("/api/me/progress/nardy/track")
    person.expect_error("400")
    await page.goto("/learn/nardy/head")
    await person.press("Begin")
    await appears(page, ".nardy-point.movable")
    for _ in range(2):
        await page.mouse.click(*await nardy.middle_of(page, 24))
    await expect(remark(page)).to_contain_text("Not allowed.")
    await page.mouse.move(*await nardy.middle_of(page, 18))
    await page.mouse.down()
    await expect(remark(page)).to_have_count(0)
    await page.mouse.up()
    await appears(page, SOLVED)


async def test_a_durak_puzzle_tells_the_other_hand_and_a_nardy_one_is_solved(people):
    person = await people.arrive(None)
    page = person.page
    ending, turn = [(await fetch(page, f"puzzles/{g}"))["puzzles"][0] for g in ("durak", "nardy")]
    await page.goto(f"/puzzles/{ending['id']}?game=durak")
    await expect(page.locator(".exercise-prompt")).to_contain_text(
        re.compile("holds: .+ of .+ and ")
    )
    await page.goto(f"/puzzles/{turn['id']}?game=nardy")
    await my_turn(page)
    await nardy.tap_out(page, turn["solution"][0])
    await expect(remark(page)).to_contain_text("Theme")
    await expect(page.get_by_text(re.compile(r"My rating: 1\d{3}"))).to_be_visible()


async def test_a_review_opens_with_my_mistake_which_becomes_a_puzzle(people):
    person = await people.arrive(name="Nina")
    page = person.page
    position = "W:Wa1,a3,c1,c3,d2,e1,f2,f4,g1,g3,h2:Ba5,a7,c5,c7,d8,e7,f6,f8,g7,h6,h8"
    record = {"game": "shashki", "players": ["Nina", "Oleg"], "position": position}
    sent = await page.request.post(
        "/api/reviews", data=record | {"moves": [{"seat": 0, "move": "a1-b2"}]}
    )
    await page.goto(f"/review/{(await sent.json())['id']}")
    story = page.get_by_role("region", name="How the game went")
    await story.get_by_role("button", name=re.compile("Nina was ahead, and")).click()
    await expect(story).to_have_count(0)

    await page.goto("/me")
    await expect(page.get_by_text("Missing my own combinations")).to_be_visible()
    await page.get_by_role("link", name="Put my mistakes right: 1").click()
    await my_turn(page)
    await move(page, "c3-b4")
    await expect(remark(page)).to_contain_text("What was wrong before")
    await person.press("Next")
    await expect(page.get_by_role("heading", name="No mistakes are waiting")).to_be_visible()
