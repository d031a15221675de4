"""Between players: draws, takebacks, matches, remarks and spectators."""

from playwright.async_api import expect

from tests.browser.people import playing
from tests.browser.tables import from_menu, join_programs, listed_moves, move, plate, second_socket


async def test_a_takeback_and_a_draw_need_consent(people, clients, server):
    person, anna = await join_programs(people, clients, server)
    menu = person.page.get_by_role("button", name="Menu")
    place = await menu.bounding_box()
    await move(person)
    opening = (await anna.until(ply=1))["last"]["move"]
    await anna.move()

    await anna.send("offer", kind="takeback")
    await expect(person.page.get_by_text("Anna asks to take a move back")).to_be_visible()
    await expect(listed_moves(person)).to_have_count(2)
    await person.press("Accept")
    await expect(listed_moves(person)).to_have_text([opening])
    await anna.until(ply=1)
    reply = (await anna.move(anna.state["legal"][-1]))["last"]["move"]
    await expect(listed_moves(person)).to_have_text([opening, reply])

    await from_menu(person, "Offer a draw")
    await expect(person.page.get_by_text("Draw offered…")).to_be_visible()
    await anna.send("answer", kind="draw", accept=False)
    await expect(person.page.get_by_text("The draw was declined")).to_be_visible()
    await person.press("Menu")
    await expect(person.page.get_by_role("button", name="Offer a draw")).to_be_disabled()
    await person.page.keyboard.press("Escape")

    await anna.send("offer", kind="draw")
    await person.press("Accept")
    await expect(person.status).to_have_text("DrawBy agreement")
    assert await menu.bounding_box() == place


async def test_against_the_computer_a_move_is_simply_undone(people):
    person = await people.arrive()
    await person.choose("shashki", "Play the computer")
    await person.page.get_by_label("Easy").check()
    await person.page.get_by_label("White").check()
    await person.confirm("Start")
    await person.until(playing)
    await expect(person.page.get_by_role("button", name="Undo")).to_be_disabled()
    await move(person)
    await expect(listed_moves(person)).to_have_count(2)
    await person.press("Undo")
    await expect(listed_moves(person)).to_have_count(0)
    await person.until(lambda state: state["ply"] == 0)
    await move(person)
    await expect(listed_moves(person)).to_have_count(2)


async def test_a_match_goes_on_until_its_score_is_reached(people, clients, server):
    person, anna = await join_programs(people, clients, server, "nardy", match_to=3)
    await expect(plate(person, 0)).to_contain_text("Score 0 to 3")
    hands = await second_socket(person, clients, server)

    while True:
        # A game that nobody has moved in would be called off instead of lost.
        await (hands, anna)[anna.state["turn"]].until(step=anna.state["step"])
        await (hands, anna)[anna.state["turn"]].move()
        await anna.send("resign")
        if (await anna.until(status="over"))["match"]["winner"] is not None:
            break
        await anna.send("rematch")
        await expect(plate(person, 1)).to_contain_text("Ready to go on")
        await expect(person.page.get_by_text("Anna is ready for the next game")).to_be_visible()
        await person.press("Next game")
        await anna.until(status="playing")

    await expect(person.status.get_by_role("heading")).to_have_text("Match won")
    await expect(person.status).to_contain_text(
        f"Final score {anna.state['seats'][0]['score']:g}–0"
    )
    await expect(person.page.get_by_role("button", name="New match")).to_be_visible()


async def test_remarks_are_read_in_the_readers_language_and_can_be_muted(people, clients, server):
    person, anna, boris = await join_programs(
        people, clients, server, "durak", seats=3, public=True, look={"locale": "ru-RU"}
    )
    await anna.send("say", remark="good_luck")
    await expect(plate(person, 1)).to_contain_text("Удачи!")

    await person.press("Сказать")
    await person.page.get_by_label("Скрывать чужие реплики").check()
    await boris.send("say", remark="hello")
    await person.until(lambda state: "said" in state["seats"][2])
    await person.confirm("Спасибо!")
    await expect(plate(person, 0)).to_contain_text("Спасибо!")
    assert "Привет" not in await plate(person, 2).text_content()
    heard = await anna.until(lambda state: "said" in state["seats"][0])
    assert heard["seats"][0]["said"]["remark"] == "thanks"

    for _ in range(2):
        await clients.stranger(server).open(heard["code"])
    await expect(person.page.get_by_role("img", name="2 зрителя")).to_be_visible()
