import hashlib
import hmac

from dvorik_engines.core.chance import Luck, Stream


def test_numbers_come_from_the_documented_byte_stream():
    secret = bytes(range(32))
    blocks = (hmac.new(secret, b"anna\n\n%d" % i, hashlib.sha256).digest() for i in range(9))
    expected = [byte % 36 for byte in b"".join(blocks) if byte < 252]
    stream = Stream(Luck(secret, ("anna", "")))
    assert len(expected) < 9 * 32, "no byte was skipped, so the test shows too little"
    assert [stream.below(36) for _ in expected] == expected


def test_a_stream_can_be_taken_up_where_another_stopped():
    luck = Luck.from_seed(1)
    first = Stream(luck)
    for _ in range(40):
        assert Stream(luck, first.offset).below(6) == first.below(6)
