/** Every sound here is something struck: a quick rise, and a dying away. */

/**
 * @typedef {object} Voice
 * @property {"tone" | "noise"} kind A sine, or a band of noise.
 * @property {number} hertz
 * @property {number} volume At its peak, out of 1.
 * @property {number} at Seconds from now.
 * @property {number} lasts Seconds.
 * @property {number} [rise] Seconds until the peak.
 */

const SHARP_RISE = 0.002;
const INAUDIBLE = 0.0005;
/** Time for the audio thread to hear of a sound, or it would lose the sound's first instant. */
const LEAD = 0.015;

/**
 * @param {BaseAudioContext} context
 * @param {Voice} voice
 */
export function strike(context, { kind, hertz, volume, at, lasts, rise = SHARP_RISE }) {
  const start = context.currentTime + LEAD + at;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + rise)
    .exponentialRampToValueAtTime(INAUDIBLE, start + lasts);
  const source =
    kind === "tone" ? new OscillatorNode(context, { frequency: hertz }) : noise(context, lasts);
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz });
  source.connect(band).connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + lasts);
}

/**
 * @param {BaseAudioContext} context
 * @param {number} seconds
 */
function noise(context, seconds) {
  const { sampleRate } = context;
  const samples = Float32Array.from({ length: seconds * sampleRate }, () => Math.random() * 2 - 1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(context, { buffer });
}
