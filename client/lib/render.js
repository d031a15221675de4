/**
 * Putting a page on screen as a function from its state to its markup.
 *
 *     const state = { count: 0 };
 *     mount(element, () => h("button", { onclick: () => (state.count += 1) }, state.count));
 *
 * Each draw is compared with the last, and only what differs is touched, so that focus, scroll
 * and selection stay. A child is the same child if it has the same `key`, or without one the same
 * place among its siblings, absent ones included. Strings only ever become text.
 *
 * A real node among the markup, such as a board, is put in its place and never looked into.
 */

/**
 * Attributes are set as written, and are left out when false or absent. The exceptions:
 * - `on…` is a listener. The page is drawn again after it, and again when its promise settles.
 * - `--…` is a CSS variable. The content security policy forbids a `style` attribute.
 * - `value` and `checked` are what a field holds now, so its listener must store what is entered.
 * - `key` tells an element from its siblings.
 * - `whenDrawn` is called with the element after the draw in which it gains that attribute.
 * @typedef {import("./dom.js").Attributes} Attributes
 */

/** @typedef {keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap} Tag */
/** @typedef {Markup | Once | Node | string} Piece */
/** @typedef {Piece | number | false | null | undefined | Content[]} Content */

/**
 * @typedef {object} Drawn A node on screen, and what it was drawn from.
 * @property {Node} node
 * @property {Markup} [markup]
 * @property {Once} [once]
 * @property {Map<unknown, Drawn>} [children]
 * @property {(event: Event) => void} [listener] Passes every event to the latest markup.
 */

/** @typedef {{redraw: () => void, afterwards: (() => unknown)[]}} Pass */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = ["value", "checked"];

export class Markup {
  /**
   * @param {string} selector
   * @param {Attributes} attributes
   * @param {Content[]} children
   */
  constructor(selector, attributes, children) {
    const [tag, ...classes] = selector.split(".");
    if (attributes.class) classes.push(`${attributes.class}`);
    this.tag = tag;
    /** @type {Attributes} */
    this.attributes = { ...attributes, class: classes.join(" ") || null };
    this.children = children;
  }
}

class Once {
  /**
   * @param {(...args: any[]) => Markup | Node} make
   * @param {unknown[]} args
   */
  constructor(make, args) {
    this.make = make;
    this.args = args;
  }

  /** @param {Once} other */
  equals({ make, args }) {
    const alike = make === this.make && args.length === this.args.length;
    return alike && args.every((each, index) => Object.is(each, this.args[index]));
  }
}

/**
 * Markup for an HTML or SVG element: `h("a.ui-button.primary", { href }, label)`.
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Attributes | Content} [first] The attributes, if there are any, or the first child.
 * @param {...Content} rest
 */
export function h(selector, first, ...rest) {
  return first?.constructor === Object
    ? new Markup(selector, /** @type {Attributes} */ (first), rest)
    : new Markup(selector, {}, [/** @type {Content} */ (first), ...rest]);
}

/**
 * What `make(...args)` returns, which is made again only when an argument is no longer the same.
 * It is for what builds real nodes, and for markup that is slow to make.
 * @template {unknown[]} Args
 * @param {(...args: Args) => Markup | Node} make
 * @param {Args} args
 */
export function once(make, ...args) {
  return new Once(/** @type {Once["make"]} */ (make), args);
}

/**
 * Draw a view in an empty element, now and after each of its listeners.
 * @param {Element} root
 * @param {() => Content} view
 * @param {AbortSignal} [signal] Nothing is drawn once it is aborted.
 * @returns {() => void} Draws at once. Call it when the state changes by any other means.
 */
export function mount(root, view, signal) {
  /** @type {Drawn} */
  const drawn = { node: root };

  function redraw() {
    if (signal?.aborted) return;
    const focused = lineage(root, document.activeElement);
    /** @type {Pass} */
    const pass = { redraw, afterwards: [] };
    drawChildren(drawn, [view()], pass);
    if (document.activeElement === document.body) refocus(focused);
    for (const act of pass.afterwards) act();
  }

  redraw();
  return redraw;
}

/** @param {HTMLElement} element For `whenDrawn`. The page does not scroll to it. */
export function takeFocus(element) {
  element.focus({ preventScroll: true });
}

/** @type {(root: Element, element: Element | null) => Element[]} From `element` up to `root`. */
function lineage(root, element) {
  return element && root.contains(element)
    ? [element, ...lineage(root, element.parentElement)]
    : [];
}

/** @param {Element[]} elements The first that is still there, and will have it, takes the focus. */
function refocus(elements) {
  for (const element of elements) {
    takeFocus(/** @type {HTMLElement} */ (element));
    if (element === document.activeElement) return;
  }
}

/**
 * The children that are present, each by what identifies it from one draw to the next.
 * @param {Content[]} children
 * @param {Map<unknown, Piece>} found
 */
function identify(children, found = new Map(), path = "") {
  for (const [index, child] of children.entries()) {
    if (child === false || child === "" || child == null) continue;
    if (Array.isArray(child)) identify(child, found, `${path}${index}.`);
    else if (child instanceof Node) found.set(child, child);
    else if (typeof child !== "object") found.set(`${path}${index}`, `${child}`);
    else {
      const key = child instanceof Markup ? child.attributes.key : null;
      const identity = key == null ? `${path}${index}` : `${path}#${key}`;
      if (found.has(identity)) throw new Error(`Two siblings have the key ${key}`);
      found.set(identity, child);
    }
  }
  return found;
}

/** @type {(drawn: Drawn, children: Content[], pass: Pass) => void} */
function drawChildren(drawn, children, pass) {
  const { node: parent, children: before } = drawn;
  /** @type {Map<unknown, Drawn>} */
  const now = new Map();
  for (const [identity, piece] of identify(children)) {
    now.set(identity, draw(piece, before?.get(identity), parent, pass));
  }
  drawn.children = now;
  for (const [identity, { node }] of before ?? []) {
    if (node !== now.get(identity)?.node && node.parentNode === parent) parent.removeChild(node);
  }
  let next = parent.firstChild;
  for (const { node } of now.values()) {
    // Moving a node takes the focus from it, so the others move around the one that has it.
    const stays =
      node === next || (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(piece: Piece, old: Drawn | undefined, parent: Node, pass: Pass) => Drawn} */
function draw(piece, old, parent, pass) {
  if (piece instanceof Node) return { node: piece };
  if (typeof piece === "string") {
    if (!(old?.node instanceof Text)) return { node: new Text(piece) };
    if (old.node.data !== piece) old.node.data = piece;
    return { node: old.node };
  }
  if (piece instanceof Once) {
    if (old?.once?.equals(piece)) return old;
    return Object.assign(draw(piece.make(...piece.args), old, parent, pass), { once: piece });
  }
  const drawn = old?.markup?.tag === piece.tag ? old : { node: create(piece.tag, parent) };
  const before = drawn.markup?.attributes ?? {};
  [drawn.markup, drawn.once] = [piece, undefined];
  // Children first: a `select` takes only a value that one of its options has.
  drawChildren(drawn, piece.children, pass);
  for (const name in { ...before, ...piece.attributes }) {
    drawAttribute(drawn, name, before[name], piece.attributes[name], pass);
  }
  return drawn;
}

/** @type {(tag: string, parent: Node) => Element} */
function create(tag, parent) {
  const drawing = tag === "svg" || parent instanceof SVGElement;
  return drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @type {(drawn: Drawn, name: string, old: unknown, value: Attributes[string], pass: Pass) => void} */
function drawAttribute(drawn, name, old, value, { redraw, afterwards }) {
  const element = /** @type {HTMLElement & Record<string, unknown>} */ (drawn.node);
  const absent = value === false || value == null;
  if (name === "whenDrawn") {
    if (typeof value === "function" && !old) afterwards.push(() => value(element));
  } else if (name.startsWith("on")) {
    drawn.listener ??= (event) => hear(drawn, event, redraw);
    if (!old) element.addEventListener(name.slice(2), drawn.listener);
  } else if (LIVE.includes(name)) {
    // Setting a field to what it holds already would move its caret.
    if (element[name] !== value) element[name] = value ?? "";
  } else if (value === old || name === "key") return;
  else if (name.startsWith("--")) element.style.setProperty(name, absent ? null : `${value}`);
  else if (absent) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : `${value}`);
}

/** @type {(drawn: Drawn, event: Event, redraw: () => void) => void} */
function hear({ markup }, event, redraw) {
  const handle = markup?.attributes[`on${event.type}`];
  if (typeof handle !== "function") return;
  // Not at once: the event may be one that a draw has caused, as removing a field fires `blur`.
  queueMicrotask(redraw);
  const outcome = handle(event);
  if (outcome instanceof Promise) outcome.finally(redraw);
}
