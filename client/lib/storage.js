/** What this browser remembers. Where storage is blocked or full, that lasts as long as the page. */

/** @param {() => Storage} area With cookies blocked, even naming one throws. */
function storage(area) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();

  /** @type {<T>(use: (area: Storage) => T) => T | null} */
  function attempt(use) {
    try {
      return use(area());
    } catch {
      return null;
    }
  }

  const keys = () => [...new Set([...unsaved.keys(), ...(attempt(Object.keys) ?? [])])];

  /** @param {string} key */
  function remove(key) {
    unsaved.delete(key);
    attempt((kept) => kept.removeItem(key));
  }

  return {
    keys,
    remove,
    clear: () => keys().forEach(remove),
    /** @param {string} key */
    get: (key) => unsaved.get(key) ?? attempt((kept) => kept.getItem(key)),
    /** @type {(key: string, value: string) => boolean} False if it will not outlast the page. */
    set(key, value) {
      unsaved.set(key, value);
      attempt((kept) => {
        kept.setItem(key, value);
        unsaved.delete(key);
      });
      return !unsaved.has(key);
    },
  };
}

/** Shared by this browser's tabs, and kept between visits. */
export const onDevice = storage(() => localStorage);

/** Kept across a reload, until the tab is closed. */
export const inTab = storage(() => sessionStorage);
