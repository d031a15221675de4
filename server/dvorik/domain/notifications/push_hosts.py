"""Where notifications may be sent. A subscription's address is whatever a guest says it is."""

import re
from fnmatch import fnmatchcase

BROWSERS = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)

_NAME = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*"
_LISTED = re.compile(rf"(?:\*\.)?{_NAME}(?::[0-9]{{1,5}})?")
# Far stricter than a URL need be, so that no parser can find another host in it.
_ENDPOINT = re.compile(rf"(https?)://({_NAME})(:[0-9]{{1,5}})?/[!-~]*")


class PushHosts:
    def __init__(self, listed: str) -> None:
        """Takes `--push-hosts`, and raises `ValueError` if it cannot be read."""
        self._listed = listed.lower().replace(",", " ").split()
        for name in self._listed:
            if not _LISTED.fullmatch(name):
                raise ValueError(f"{name} is not HOST, HOST:PORT or *.DOMAIN")

    def service_of(self, endpoint: str) -> str | None:
        """The entry that allows this address. Only listed hosts may use HTTP, or another port."""
        if not (parts := _ENDPOINT.fullmatch(endpoint)):
            return None
        scheme, host = parts[1], parts[2]
        port = parts[3] or (":443" if scheme == "https" else ":80")
        if int(port[1:]) > 65535:
            return None
        usual = BROWSERS if (scheme, port) == ("https", ":443") else ()
        for name in (*usual, *self._listed):
            if fnmatchcase(host + port if ":" in name else host, name):
                return name
        return None
