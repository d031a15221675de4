"""The listening socket."""

import errno
import socket

from dvorik.failure import StartupError
from dvorik.web.pages.addresses import EVERYWHERE, network_address

BACKLOG = 2048
SEND_BUFFER_BYTES = 65_536
"""Left alone, the kernel would keep megabytes of stale states for a peer that is not reading."""
STALL_MS = 60_000


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a port in use costs nothing."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise StartupError(
                f"Port {port} is already in use. Stop what is using it, or pass another --port."
            ) from error
        raise StartupError(f"Cannot listen on {host}, port {port}: {error}") from error
    # Every accepted connection inherits these.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_MS)
    return listener


def greeting(host: str, listener: socket.socket) -> str:
    port = listener.getsockname()[1]
    if host not in EVERYWHERE:
        return f"Dvorik is open at http://{f'[{host}]' if ':' in host else host}:{port}"
    address = network_address()
    for_phones = f"\nOn phones in the same network: http://{address}:{port}" if address else ""
    return f"Dvorik is open at http://localhost:{port}{for_phones}"
