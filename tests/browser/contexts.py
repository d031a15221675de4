"""Browser contexts that pass from test to test, wiped of all but the files they have fetched.

Fetching the client's hundred modules is a quarter of the cost of a visit.
"""

_WIPE = "() => { localStorage.clear(); return Date === window.realDate; }"


class ContextPool:
    def __init__(self):
        self._idle = []
        # A page that stays open in each context, through which its storage is wiped.
        self._wipers = {}

    async def take(self, make):
        """A context with no cookies and nothing in storage. If none is idle, `make` makes one."""
        while self._idle:
            context = self._idle.pop(0)
            if await self._wipers[context].evaluate(_WIPE):
                await context.clear_cookies()
                await context.set_offline(False)
                return context
            await context.close()  # A test has replaced its clock, which cannot be undone.
        context = await make()
        self._wipers[context] = wiper = await context.new_page()
        await wiper.goto("/healthz")
        await wiper.evaluate("window.realDate = Date")
        return context

    async def give_back(self, context):
        for page in context.pages:
            if page is not self._wipers[context]:
                await page.close()
        self._idle.append(context)
