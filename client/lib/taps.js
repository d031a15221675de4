/** What counts as a tap, on every page: a finger may slide a little, and may come down twice. */

/** A pointer that goes no further than this has tapped, not dragged. */
export const SLIDE_PX = 12;
/** Every browser makes a click of a tap that slides less than this. */
const STEADY_PX = 4;
const DOUBLE_TAP = { ms: 500, px: 32 };
const CONTROLS = "a, button, input, label, select, summary, textarea";

/** @typedef {{clientX: number, clientY: number}} Point */

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}

/** @param {EventTarget | null} target */
function controlOf(target) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * A double tap is aimed at one thing. If that has gone or changed by the second tap, the second is
 * dropped, and does not press what took its place: the next card, or whatever lay under a dialog.
 * On a control that stays as it was, such as "Next move", every tap counts.
 */
export function dropStrayTaps() {
  /** @type {{click: MouseEvent, control: Element, text: string | null} | null} */
  let first = null;
  /** @type {(event: MouseEvent) => boolean} */
  let isStray = () => false;

  /** @param {PointerEvent} down */
  function judge(down) {
    isStray = () => false;
    if (!first || distance(first.click, down) > DOUBLE_TAP.px) return;
    const { click, control, text } = first;
    const there = controlOf(document.elementFromPoint(click.clientX, click.clientY));
    if (there === control && control.textContent === text) return;
    const soon = down.timeStamp - click.timeStamp < DOUBLE_TAP.ms;
    // The system counts a mouse's clicks, at the pace that its owner has set.
    isStray = ({ detail }) => (down.pointerType === "mouse" ? detail > 1 : soon);
  }

  /** @param {MouseEvent} event */
  function screen(event) {
    const fromKeyboard = event.detail === 0;
    if (fromKeyboard) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      const control = controlOf(event.target);
      first = control && { click: event, control, text: control.textContent };
    }
  }

  addEventListener("pointerdown", judge, { capture: true });
  addEventListener("mousedown", screen, { capture: true });
  addEventListener("click", screen, { capture: true });
}

/** Android makes no click of a tap that slides 8 px, even where there is nothing to scroll. */
export function countSlidingTaps() {
  /** @type {PointerEvent | null} Until the finger drags, or the browser takes it for a scroll. */
  let down = null;
  let slid = 0;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (down) slid = Math.max(slid, distance(down, event));
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    const button = controlOf(event.target);
    if (!down || slid < STEADY_PX || slid > SLIDE_PX) return;
    if (!(button instanceof HTMLButtonElement) || button.disabled) return;
    // It can be cancelled only while the browser still means to make a click of its own.
    if (event.cancelable) event.preventDefault();
    const { clientX, clientY } = down;
    const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    button.dispatchEvent(new MouseEvent("click", click));
  }

  addEventListener("pointerdown", (event) => {
    down = event.isPrimary ? event : null;
    slid = 0;
  });
  addEventListener("pointermove", follow);
  addEventListener("pointercancel", () => {
    down = null;
  });
  addEventListener("touchend", lift);
}
