/** Typed messages at a private table: what has been written, and what of it I have yet to read. */

import { playSound } from "../../features/sound/index.js";
import { lastRead, noteRead } from "../../features/talk/read.js";
import { say } from "../../features/talk/words.js";
import { toast } from "../../ui/toast.js";

/** @import { ChatLine, State } from "../../net/protocol.js" */

/** Lines that come together, as on coming back, are drawn and told of together. */
const GATHER_MS = 30;
const PREVIEW_LENGTH = 60;

export class Chat {
  /** What I have typed and not sent. It outlasts the dialog. */
  draft = "";
  /** The server's last reason for refusing anything. */
  refusal = "";
  /** @type {{redraw: () => void, close: () => void} | null} While it is open. */
  dialog = null;
  /** @type {Map<number, ChatLine>} */
  #lines = new Map();
  #muted = false;
  #erased = 0;
  #code = "";
  /** When the last line that I was told of was written. */
  #toldAt = 0;
  #gathering = 0;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  get lines() {
    const shown = [...this.#lines.values()].filter(({ mine }) => mine || !this.#muted);
    return shown.sort((one, other) => one.n - other.n);
  }

  /** Whatever I have answered, on any device, counts as read. */
  get unread() {
    const { lines } = this;
    const answered = lines.findLast(({ mine }) => mine)?.n ?? -1;
    const read = Math.max(answered, lastRead(this.#code));
    return lines.filter(({ n }) => n > read);
  }

  /** @param {State} state */
  follow({ code, talk }) {
    this.#code = code;
    if (talk?.erased !== this.#erased) this.#lines.clear();
    this.#erased = talk?.erased ?? 0;
    this.#muted = talk?.muted ?? false;
  }

  /** @param {ChatLine} line A new socket is sent every line again. */
  receive(line) {
    this.#lines.set(line.n, line);
    clearTimeout(this.#gathering);
    this.#gathering = setTimeout(() => this.#tell(), GATHER_MS);
  }

  markRead() {
    const last = this.unread.at(-1);
    if (last) noteRead(this.#code, last.n);
  }

  #tell() {
    if (this.dialog) this.markRead();
    const last = this.unread.at(-1);
    if (last && last.at > this.#toldAt) {
      this.#toldAt = last.at;
      const letters = [...last.text];
      const cut = letters.length > PREVIEW_LENGTH ? "…" : "";
      toast(
        say("wrote", { name: last.name, text: letters.slice(0, PREVIEW_LENGTH).join("") + cut }),
      );
      playSound("notice");
    }
    this.dialog?.redraw();
    this.#redraw();
  }
}
