"""A browser that is passed on to the next test tells it nothing."""

from tests.browser.contexts import ContextPool
from tests.browser.people import People


async def test_cookies_storage_and_a_false_clock_do_not_outlast_a_test(browser, server):
    pool = ContextPool()

    async def next_test(previous):
        await previous.leave()
        people = People(browser, server.url, pool)
        return people, (await people.arrive("/healthz")).page

    people, first = await next_test(People(browser, server.url, pool))
    await first.request.post("/api/guests")
    await first.evaluate("localStorage.left = sessionStorage.left = 'behind'")
    await first.context.set_offline(True)

    people, second = await next_test(people)
    assert second.context is first.context
    assert await second.context.cookies() == []
    assert await second.evaluate("localStorage.length + sessionStorage.length") == 0
    await second.clock.set_fixed_time(0)

    _, third = await next_test(people)
    assert await third.evaluate("Date.now()") > 0
    await third.context.close()
