/** boardgame.io in its default set-up, relaying a state of a given size: PORT SIZE. */

import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

const [port, size] = process.argv.slice(2).map(Number);

const relay = {
  name: "relay",
  setup: () => ({ text: "" }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G }, move) => {
      G.text = move.padEnd(size);
    },
  },
};

const { app } = Server({ games: [relay], origins: [Origins.LOCALHOST] });
// Not `run`, which listens on every interface.
app.listen(port, "127.0.0.1");
