/** Holds a finished game's record against its secret, and both against this browser's memory. */

import { hmac, sha256 } from "./sha256.js";

/** @import { Below, SavedGame, Witness } from "./contract.js" */
/** @import { Notes, Sent } from "./memory.js" */
/** @import { Word } from "./words.js" */

/** @typedef {"passed" | "partial" | "failed"} Grade */
/** @typedef {{grade: Grade, word: Word}} Finding */
/** @typedef {{grade: Grade, what: string, findings: Finding[]}} Verdict */

/**
 * @typedef {object} Evidence
 * @property {Notes} notes
 * @property {Sent[]} sent
 * @property {number | null} seat
 * @property {boolean} [excused] Whether the game could begin before I had sat down.
 * @property {string | null} secret As the last state gave it.
 */

/** @type {Grade[]} */
const WORST_FIRST = ["failed", "partial", "passed"];

/**
 * @param {Witness<unknown, unknown>} witness
 * @param {SavedGame} record
 * @param {Evidence} evidence
 * @returns {Verdict}
 */
export function check(witness, record, evidence) {
  try {
    const sights = evidence.notes.sights.map((sight) => JSON.parse(sight));
    const { recorded, seen, what } = witness.compare(stream(record.fair), record, sights);
    const findings = [
      checkSecret(record, evidence),
      checkEntropy(record, evidence),
      recorded && lawfulOpener(record, evidence) ? passed("recordRight") : failed("recordWrong"),
      !seen ? failed("seenWrong") : sights.length ? passed("seenRight") : partial("seenNothing"),
    ];
    const grade = WORST_FIRST.find((grade) => findings.some((each) => each.grade === grade));
    return { grade: grade ?? "failed", what, findings };
  } catch (error) {
    // The record comes from the party under suspicion, so it may have any shape at all.
    if (!(error instanceof TypeError)) throw error;
    return { grade: "failed", what: "", findings: [failed("unreadable")] };
  }
}

/** @type {(grade: Grade) => (word: Word) => Finding} */
const finding = (grade) => (word) => ({ grade, word });
const [failed, partial, passed] = WORST_FIRST.map(finding);

/**
 * @param {SavedGame} record
 * @param {Evidence} evidence
 */
function checkSecret({ fair }, { notes, sent, secret }) {
  const digest = toHex(sha256(fromHex(fair.secret)));
  const promises = [fair, notes, ...sent];
  if (fair.secret !== secret || promises.some(({ commitment }) => commitment !== digest)) {
    return failed("secretWrong");
  }
  if (sent.length) return passed("secretRight");
  return notes.early ? passed("secretRightSoFar") : partial("secretLate");
}

/**
 * @param {SavedGame} record
 * @param {Evidence} evidence
 */
function checkEntropy({ fair: { entropy }, players }, { notes, sent, seat, excused }) {
  const asShown = JSON.stringify(entropy) === JSON.stringify(notes.entropy);
  if (!asShown || entropy.length !== players.length) return failed("entropyChanged");
  // Entropy of the computer's would be the server's, picked with knowledge of everyone else's.
  if (notes.computers?.some((computer) => entropy[computer])) return failed("entropyOfComputer");
  if (seat === null) return partial("entropyOfOthers");
  if (excused && !entropy[seat]) return partial("entropyNone");
  if (!sent.length) return partial("entropyForgotten");
  const mine = sent.some((each) => each.entropy === entropy[seat]);
  return mine ? passed("entropyRight") : failed("entropyWrong");
}

/**
 * @param {SavedGame} record
 * @param {Evidence} evidence
 */
function lawfulOpener({ fair: { opener } }, { notes }) {
  return opener === undefined || notes.opener === undefined || opener === notes.opener;
}

/**
 * @param {SavedGame["fair"]} proof
 * @returns {Below}
 */
function stream({ secret, entropy }) {
  /** @type {number[]} */
  const bytes = [];
  let block = 0;
  return (n) => {
    for (;;) {
      if (!bytes.length) {
        const message = new TextEncoder().encode([...entropy, block++].join("\n"));
        bytes.push(...hmac(fromHex(secret), message));
      }
      const [byte] = bytes.splice(0, 1);
      if (byte < 256 - (256 % n)) return byte % n;
    }
  };
}

/** @param {string} hex */
function fromHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
