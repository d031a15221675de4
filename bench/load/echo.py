"""This stack's floor: Starlette and uvicorn passing each frame on to two sockets. PORT SIZE."""

import contextlib
import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect


def serve(port: int, size: int) -> None:
    rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)

    async def relay(socket: WebSocket) -> None:
        room = rooms[socket.path_params["code"]]
        room.append(socket)
        await socket.accept()
        with contextlib.suppress(WebSocketDisconnect):
            while True:
                frame = (await socket.receive_text()).ljust(size)
                for each in room:
                    await each.send_text(frame)

    uvicorn.run(
        Starlette(routes=[WebSocketRoute("/ws/{code}", relay)]),
        port=port,
        loop="uvloop",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
    )


if __name__ == "__main__":
    serve(*map(int, sys.argv[1:]))
