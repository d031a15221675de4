"""A game of shashki that is over in two moves, for tests that need a finished one."""

# c3-b4 loses the last man, and c3-d4 draws.
ENDING = "W:Wc3:Ba5"


async def lose_the_ending(loser, winner):
    code = await loser.create_room(position=ENDING)
    sockets = await loser.sit(code), await winner.sit(code)
    for ply, (socket, move) in enumerate(zip(sockets, ("c3-b4", "a5:c3"), strict=True)):
        await socket.until(status="playing", ply=ply)
        await socket.move(move)
    for socket in sockets:
        await socket.close()
    return code
