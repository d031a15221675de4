/**
 * As much of a browser as the client's modules touch while they load. Import it before them.
 * Its elements hold nothing: what needs a real page is tested in `tests/browser/`.
 */

const windowEvents = new EventTarget();

const inertElement = () =>
  Object.assign(new EventTarget(), {
    setAttribute() {},
    toggleAttribute() {},
    replaceChildren() {},
  });

const globals = {
  addEventListener: windowEvents.addEventListener.bind(windowEvents),
  removeEventListener: windowEvents.removeEventListener.bind(windowEvents),
  dispatchEvent: windowEvents.dispatchEvent.bind(windowEvents),
  document: Object.assign(new EventTarget(), {
    hidden: false,
    visibilityState: "visible",
    documentElement: inertElement(),
    createElement: inertElement,
    querySelector: () => null,
    head: { append: (stylesheet) => stylesheet.dispatchEvent(new Event("load")) },
  }),
  location: new URL("http://dvorik.test/"),
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  navigator: { languages: ["en"], onLine: true },
};

// Newer versions of Node have a `navigator` of their own, which cannot be assigned to.
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
}
