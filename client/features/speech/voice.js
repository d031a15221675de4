/** The browser's voice, in the page's language. */

import { language } from "../../lib/language.js";

/** Some browsers inside other apps cannot speak at all. */
const synthesis = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

/** With this many sayings unfinished, the voice has fallen behind the game and drops them. */
const MOST_UNFINISHED = 3;

/** @type {Set<SpeechSynthesisUtterance>} */
const unfinished = new Set();

/** Fires `voiceschanged`: a browser may list its voices some time after it is first asked. */
export const voiceEvents = synthesis ?? new EventTarget();

/** One that runs on the device is preferred: it needs no network, and is told no names. */
function findVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 2 * Number(voice.localService) + Number(voice.default);
  const voices = synthesis?.getVoices().filter(({ lang }) => lang.startsWith(language)) ?? [];
  return voices.sort((a, b) => merit(b) - merit(a)).at(0);
}

export const hasVoice = () => Boolean(findVoice());

/** @param {string} text Left unsaid where only a voice of another language could try it. */
export function speak(text) {
  const voice = findVoice();
  if (!voice) return;
  if (unfinished.size >= MOST_UNFINISHED) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  const finish = () => unfinished.delete(utterance);
  unfinished.add(
    Object.assign(utterance, { voice, lang: voice.lang, onend: finish, onerror: finish }),
  );
  synthesis?.speak(utterance);
}

export function hush() {
  if (unfinished.size > 0) synthesis?.cancel();
  unfinished.clear();
}
