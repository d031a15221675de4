import json

from playwright.async_api import expect


class Line:
    """Stands between a page and the server, and loses frames in either direction on demand."""

    def __init__(self):
        self.loses_up = self.loses_down = False
        self.sent = []
        self._page_side = None

    @classmethod
    async def of(cls, person):
        line = cls()
        await person.page.route_web_socket("**/ws/*", line._connect)
        await person.page.reload()
        await expect(person.status).to_contain_text("move")
        return line

    def _connect(self, page_side):
        self._page_side, server_side = page_side, page_side.connect_to_server()

        def up(frame):
            self.sent.append(json.loads(frame)["type"])
            if not self.loses_up:
                server_side.send(frame)

        page_side.on_message(up)
        server_side.on_message(lambda frame: None if self.loses_down else page_side.send(frame))

    def go_silent(self):
        self.loses_up = self.loses_down = True

    async def close(self):
        await self._page_side.close()

    async def mend(self):
        self.loses_up = self.loses_down = False
        await self.close()
