/** States as a room sends them, with only what a test names differing from an ordinary game. */

export const human = (name, more) => ({ name, kind: "human", online: true, score: 0, ...more });
export const computer = () => ({ name: "", kind: "computer", online: true, score: 0 });

/** Anna, who is the host and the reader, is to move against Boris. */
export function stateWith(changes) {
  const game = { status: "playing", number: 1, seq: 1, step: 0, ply: 0, turn: 0, legal: [] };
  const table = {
    seats: [human("Anna"), human("Boris")],
    you: 0,
    host: 0,
    variants: [],
    knocks: [],
    second_devices: [],
    events: [],
  };
  const absent = {
    result: null,
    match: null,
    clock: null,
    offer: null,
    seeker: null,
    passes_in: null,
  };
  return { ...game, ...table, ...absent, joinable: false, rated: false, ...changes };
}

export const module = {
  describeMove: (move) => `<${move}>`,
  describeEnding: ({ reason }) => `<${reason}>`,
  prompt: () => "Capture",
};
