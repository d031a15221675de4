"""The child process that thinks: pickled calls on standard input, answers on standard output.

It ends when its input closes, so it cannot outlive its parent, even one that was killed.
"""

import os
import pickle
import signal
import struct
import sys
import traceback

HEADER = struct.Struct("!I")
NICENESS = 10


def frame(message: object) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(len(body)) + body


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.nice(NICENESS)  # People's moves come first on a machine with few cores.
    calls, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    while header := calls.read(HEADER.size):
        body = calls.read(HEADER.unpack(header)[0])
        try:
            answer = frame((pickle.loads(body)(), None))
        except Exception:
            answer = frame((None, traceback.format_exc()))
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    main()
