"""Choosing a throw-in before one's turn, and being passed for."""

from playwright.async_api import expect

from tests.browser.durak import CORNER, in_hand
from tests.browser.line import Line
from tests.browser.people import playing


async def attacker_with_a_pair(people, clients, server, **look):
    """Returns the attacker, in a browser, their lone pair, of which they have led the first card,
    and the defender's socket."""
    for _ in range(50):
        sockets = await clients.pair(server, "durak")
        turn = sockets[0].state["turn"]
        hand = sockets[turn].state["view"]["hand"]
        by_rank = [[card for card in hand if card[0] == each[0]] for each in hand]
        if pair := next((cards for cards in by_rank if len(cards) == 2), None):
            break
    state = await sockets[turn].move(pair[0])
    await sockets[1 - turn].until(step=state["step"])
    person = await people.arrive(None, **look)
    token = sockets[turn].client.guest["token"]
    await person.page.context.add_cookies([{"name": "dvorik", "value": token, "url": server.url}])
    await person.page.goto(f"/r/{state['code']}")
    await person.sees((await person.until(playing))["step"])
    return person, pair, sockets[1 - turn]


async def test_a_card_chosen_offline_is_thrown_in_and_then_passing_for_me_is_offered(
    people, clients, server
):
    person, (_, second), defender = await attacker_with_a_pair(people, clients, server)
    card, line = in_hand(person.page, second), await Line.of(person)
    await expect(person.status).to_contain_text("You can choose what to throw in")
    line.go_silent()
    await card.click(position=CORNER)
    await expect(card).to_have_attribute("data-marks", "playable ahead unconfirmed")
    await line.mend()
    await expect(card).to_have_attribute("data-marks", "playable ahead")
    await expect(person.status).to_contain_text("It will be thrown in on your turn")

    await defender.move("take")
    await defender.until(lambda state: state["last"]["move"] == second)
    question = person.page.locator(".room-question")
    await expect(question).to_contain_text("when you have nothing")
    await person.press("Yes", question)
    await defender.until(lambda state: state["last"]["move"] == "done")
    await expect(question).to_be_empty()
