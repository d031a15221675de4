/** Colyseus, patching at once, relaying a state of a given size: PORT SIZE. */

import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [port, size] = process.argv.slice(2).map(Number);
const State = schema({ ply: t.number(), text: t.string() }, "State");

class Relay extends Room {
  onCreate() {
    this.state = new State({ ply: 0, text: "" });
    this.patchRate = null;
    this.onMessage("move", (_client, move) => {
      this.state.ply += 1;
      this.state.text = move.padEnd(size);
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("relay", Relay);
await server.listen(port, "127.0.0.1");
