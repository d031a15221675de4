/** The shapes that the server sends and accepts. `docs/protocol.md` says what each field means. */

import type * as server from "./structs.js";

export * from "./structs.js";

export type LevelName = server.State["level"];
export type Summary = server.State;
export type Seat = server.SeatState;
export type Countdown = server.CountdownState;
export type Refusal = server.Error;
export type Seek = { code: string } | (Required<server.SeekAnswer> & { code: null });
export type EngineScene = server.SceneAnswer;
export type Explanation = server.ExplainAnswer;
export type Hint = server.HintAnswer;
export type RoomEvent = server.State["events"][number];
export type OfferKind = server.Offer["kind"];
export type TimeControl =
  | Pick<server.ClockState, "seconds" | "increment">
  | Pick<server.PerMoveState, "per_move">;
export type GameInfo = Omit<server.GameInfo, "clocks"> & { clocks: TimeControl[] };
export type DaysPerMove = Pick<server.DaysState, "days">;
export type RoomOptions = Omit<server.NewRoom, "clock" | "position"> & {
  clock?: TimeControl | DaysPerMove;
  position?: unknown;
};

/** As it is sent to one reader, with each phrase in their language alone. */
export type Worded<T> = T extends server.Phrase
  ? string
  : T extends object
    ? { [Key in keyof T]: Worded<T[Key]> }
    : T;

/** A question to an engine is put together from what it is about, and what is asked. */
export type About = Omit<server.AskHint, "ask" | "moves"> & { moves?: string[] };
export type Question = WithoutSubject<Exclude<server.EngineQuestion, server.AskLegal>>;
type WithoutSubject<T> = T extends unknown ? Omit<T, keyof About> : never;

export type Answers = {
  scene: server.SceneAnswer;
  explain: server.ExplainAnswer;
  hint: server.HintAnswer;
  best: server.BestAnswer;
  lines: server.LinesAnswer;
};
