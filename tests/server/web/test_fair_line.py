import asyncio

from dvorik.domain.refusal import RefusalError
from dvorik.offload.fair_line import FairLine
from dvorik_engines import Phrase


async def serve(line, askers):
    """Who was served, and in capitals who was refused, in order."""
    in_use, events = asyncio.Lock(), []

    async def ask(asker):
        try:
            async with line.place(asker), in_use:
                await asyncio.sleep(0)
                events.append(asker)
        except RefusalError:
            events.append(asker.upper())

    await asyncio.gather(*map(ask, askers))
    return "".join(events)


async def test_askers_are_served_in_rotation_however_much_one_sends():
    assert await serve(FairLine(9, 9, Phrase("full", "полно")), "aaaabbc") == "abcabaa"


async def test_a_request_with_no_place_is_refused_at_once_and_places_come_free():
    line = FairLine(3, 2, Phrase("full", "полно"))
    for _ in range(2):
        assert await serve(line, "aaabc") == "ACaba"
