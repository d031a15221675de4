"""Seeks, without waiting them out."""

import json

from dvorik.storage.redis.seeks import PATIENCE_MS, Pool


async def lose_patience(redis, game, rated=False):
    """Make every seek in this pool old enough to be given the computer."""
    key = Pool(game, rated).key("seeks")
    for seek in map(json.loads, await redis.ask("HVALS", key)):
        older = seek | {"since": seek["since"] - PATIENCE_MS}
        await redis.ask("HSET", key, seek["guest"]["id"], json.dumps(older))
