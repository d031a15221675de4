/** Animation that respects a wish for less of it. */

/** @returns {boolean} Whether things should jump to their places rather than travel. */
export function stillness() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Play keyframes on an element that is already styled as it should end up.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration In milliseconds.
 * @param {KeyframeAnimationOptions} [options]
 * @returns {Promise<void>} Settles when the animation ends or is cancelled.
 */
export async function animate(element, keyframes, duration, options = {}) {
  if (stillness()) return;
  const easing = "cubic-bezier(0.3, 0, 0.2, 1)";
  await element.animate(keyframes, { duration, easing, ...options }).finished.catch(() => {});
}
