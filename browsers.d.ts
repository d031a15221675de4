/**
 * The client runs on iOS 16.4 and Chrome 109, so it is checked against ES2022 and the web's types
 * of December 2022 (`@types/web`). Declared here is what those lack and both browsers can run.
 */

interface Array<T> {
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Navigator {
  /** Missing on plain HTTP, and in some browsers. */
  setAppBadge?(count?: number): Promise<void>;
  readonly userActivation: { readonly hasBeenActive: boolean; readonly isActive: boolean };
}

interface WindowEventMap {
  paste: ClipboardEvent;
}

interface FocusOptions {
  /** A hint, which older browsers ignore. */
  focusVisible?: boolean;
}

declare function scrollTo(options: { top: number; behavior: "instant" }): void;

interface WakeLockSentinel {
  release(): Promise<void>;
}

interface Navigator {
  /** Only in a secure context. */
  readonly wakeLock?: { request(type: "screen"): Promise<WakeLockSentinel> };
}
