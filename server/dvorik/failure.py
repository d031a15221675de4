"""Why a command cannot start."""


class StartupError(Exception):
    """Something for the person at the terminal to put right. It is printed without a traceback."""
