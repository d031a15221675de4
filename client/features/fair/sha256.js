/** SHA-256 (FIPS 180-4) and HMAC (RFC 2104), since pages on plain HTTP have no `crypto.subtle`. */

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/**
 * The first 32 bits after the point. Whole numbers keep it exact in every browser.
 * @param {number} n
 * @param {bigint} degree
 */
function fractionOfRoot(n, degree) {
  const scaled = BigInt(n) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 40n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asUintN(32, root));
}

const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const ROUNDS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {ArrayLike<number>} message */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  const words = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  words.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);

  let hash = INITIAL;
  for (let start = 0; start < padded.length; start += BLOCK) {
    const w = Int32Array.from(ROUNDS, (_, i) => (i < 16 ? words.getInt32(start + 4 * i) : 0));
    for (let i = 16; i < w.length; i++) {
      const [x, y] = [w[i - 15], w[i - 2]];
      const s0 = rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3);
      const s1 = rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10);
      w[i] = w[i - 16] + s0 + w[i - 7] + s1;
    }
    const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, i) => {
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const t1 = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + constant + w[i];
      const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
    }, hash);
    hash = hash.map((word, i) => (word + mixed[i]) | 0);
  }
  return Uint8Array.from(hash.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256([...block.map((byte) => byte ^ 0x36), ...message]);
  return sha256([...block.map((byte) => byte ^ 0x5c), ...inner]);
}
