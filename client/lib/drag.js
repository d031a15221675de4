/** Telling a drag from a tap, for mouse, pen and touch alike. */

import { distance, SLIDE_PX } from "./taps.js";

/**
 * @typedef {object} DragHandlers
 * @property {() => void} [start] The pointer has left the spot where it went down.
 * @property {(dx: number, dy: number, event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} drop
 * @property {() => void} cancel
 */

/**
 * Follow a pointer from its `pointerdown`. A tap calls nothing and goes on to be a `click`, as the
 * keyboard's Enter does; after a drag that click is swallowed.
 * @param {PointerEvent} down
 * @param {DragHandlers} handlers
 */
export function followDrag(down, handlers) {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  let dragging = false;

  /**
   * @param {"pointermove" | "pointerup" | "pointercancel"} type
   * @param {(event: PointerEvent) => void} handle
   */
  const on = (type, handle) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
      signal: listening.signal,
    });

  on("pointermove", (event) => {
    const dx = event.clientX - down.clientX;
    const dy = event.clientY - down.clientY;
    if (!dragging && distance(down, event) <= SLIDE_PX) return;
    if (!dragging) handlers.start?.();
    dragging = true;
    handlers.move(dx, dy, event);
  });
  on("pointerup", (event) => {
    listening.abort();
    if (!dragging) return;
    swallowClick();
    handlers.drop(event);
  });
  on("pointercancel", () => {
    listening.abort();
    if (dragging) handlers.cancel();
  });
}

function swallowClick() {
  /** @param {Event} event */
  const swallow = (event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
