// Generated from the server's structs by `python tools/client_types.py`. Do not edit.

export type Origin =
  "challenge" | "class" | "computer" | "friend" | "one_device" | "seek" | "tournament";
export type Level = "easy" | "hard" | "master" | "medium";
export type Verdict = "best" | "blunder" | "good" | "inaccuracy" | "mistake";
export type ServerMessage =
  State | ChatLine | Error | Ack | History | Guide | Spectators | Pong | TopicData;
export type ClientMessage =
  | Move
  | Sit
  | Cancel
  | KeepWaiting
  | Fill
  | Knock
  | Admit
  | Dismiss
  | AskSeat
  | AnswerSeat
  | Chat
  | Mute
  | Rematch
  | DeclineRematch
  | MakeOffer
  | Answer
  | Withdraw
  | PassRound
  | Choose
  | Prefer
  | Resign
  | Claim
  | StandIn
  | Say
  | Ping
  | AskHistory
  | AskGuide
  | Visibility
  | Subscribe
  | Unsubscribe;
export type EngineQuestion = AskLegal | AskScene | AskBest | AskExplain | AskHint | AskLines;

export interface Structs {
  [k: string]: never;
}
export interface State {
  type: "state";
  code: string;
  game: string;
  variants: string[];
  status: "over" | "playing" | "waiting";
  seq: number;
  step: number;
  number: number;
  public: boolean;
  rated: boolean;
  level: "adaptive" | "easy" | "hard" | "master" | "medium";
  seats: SeatState[];
  host: number | null;
  joinable: boolean;
  origin: Origin;
  events: (
    | GameStarted
    | Moved
    | OfferEnded
    | Forfeited
    | Weakened
    | GameEnded
    | Rated
    | Reminded
    | RematchDeclined
    | GameReplaced
    | Settled
    | SeatChanged
  )[];
  game_id: string | null;
  ply: number;
  turn: number | null;
  last: Played | null;
  result: Result | null;
  losers?: Loser[];
  offer: Offer | null;
  weakened: boolean;
  closed: boolean;
  declined: boolean;
  seeker: number | null;
  passes_in: number | null;
  countdown: CountdownState | null;
  knocks: KnockState[];
  second_devices: SecondDeviceState[];
  void: boolean;
  fair: Fair | null;
  clock: ClockState | PerMoveState | DaysState | null;
  match: MatchState | null;
  you: number | null;
  view: unknown;
  legal: string[];
  may_offer: ("coach" | "draw" | "takeback")[];
  coach: boolean;
  resigning_gives: number | null;
  passing_round: boolean | null;
  missed_from: number | null;
  talk: TalkState | null;
  unanswered?: number;
  ahead?: AheadState;
  wishes?: Wishes;
  reserved?: boolean;
  arranged?: Arrangement;
}
export interface SeatState {
  name: string;
  kind: "computer" | "empty" | "human";
  online: boolean;
  score: number;
  rematch: boolean;
  reserved_for?: string;
  bot?: boolean;
  grace?: number;
  stand_in?: boolean;
  resigned?: boolean;
  forfeit?: "abandonment" | "resignation" | "timeout";
  never_came?: boolean;
  declined_rematch?: boolean;
  left?: boolean;
  said?: Said;
  rating?: number;
  rating_change?: number;
}
export interface Said {
  remark:
    | "applause"
    | "bye"
    | "good_game"
    | "good_luck"
    | "hello"
    | "one_moment"
    | "oops"
    | "smile"
    | "thanks"
    | "think"
    | "well_played"
    | "wow";
  at: number;
}
export interface GameStarted {
  type: "started";
}
export interface Moved {
  type: "moved";
  seat: number;
  move: string;
}
export interface OfferEnded {
  type: "offer_ended";
  kind: "coach" | "draw" | "takeback";
  seat: number;
  how: "accepted" | "declined" | "lapsed" | "withdrawn";
}
export interface Forfeited {
  type: "forfeited";
  seat: number;
  reason: "abandonment" | "resignation" | "timeout";
}
export interface Weakened {
  type: "weakened";
}
export interface GameEnded {
  type: "ended";
  number: number;
}
export interface Rated {
  type: "rated";
}
export interface Reminded {
  type: "reminded";
  seat: number;
}
export interface RematchDeclined {
  type: "rematch_declined";
  seat: number;
}
export interface GameReplaced {
  type: "replaced";
  number: number;
}
export interface Settled {
  type: "settled";
  number: number;
  tournament: string;
}
export interface SeatChanged {
  type: "seat";
  seat: number;
  how: "away" | "back" | "joined" | "reclaimed" | "shared" | "stand_in";
}
export interface Played {
  seat: number;
  move: string;
}
export interface Result {
  scores: number[] | null;
  reason: string;
  forfeits?: Forfeit[];
  teams?: number[][];
  badges?: string[];
}
export interface Forfeit {
  seat: number;
  reason: string;
}
export interface Loser {
  seat: number;
  view: unknown;
}
export interface Offer {
  kind: "coach" | "draw" | "takeback";
  seat: number;
  awaiting: number[];
}
export interface CountdownState {
  ms: number;
  running: boolean;
}
export interface KnockState {
  guest: string;
  name: string;
  dismissed?: boolean;
}
export interface SecondDeviceState {
  guest: string;
  seat: number;
  stage: "asked" | "confirmed" | "let_in" | "refused" | "revoked";
}
export interface Fair {
  commitment: string;
  entropy: string[];
  secret: string | null;
  next_commitment: string | null;
}
export interface ClockState {
  kind: "fischer";
  seconds: number;
  increment: number;
  times: number[];
  running: number | null;
}
export interface PerMoveState {
  kind: "per_move";
  per_move: number;
  times: number[];
  running: number | null;
}
export interface DaysState {
  kind: "days";
  days: number | null;
  deadline: number | null;
}
export interface MatchState {
  to: number;
  winner: number | null;
}
export interface TalkState {
  muted: boolean;
  erased: number;
}
export interface AheadState {
  options?: string[];
  chosen?: string[];
  lapsed?: Lapse;
  automatic?: string;
}
export interface Lapse {
  step: number;
  moves: string[];
}
export interface Wishes {
  pace?: "normal" | "quick" | "slow";
  auto_pass?: boolean;
}
export interface Arrangement {
  by: string;
  waits: number | null;
  verdict: number[] | null;
}
export interface ChatLine {
  type: "chat";
  seat: number;
  text: string;
  at: number;
  n: number;
  name: string;
  mine: boolean;
}
export interface Error {
  type: "error";
  code: string;
  message: string;
  retry_after?: number;
  id?: string;
  topic?: string;
}
export interface Ack {
  type: "ack";
  id: string;
}
export interface History {
  type: "history";
  step: number;
  moves: PastMove[];
  tallies?: Tally[];
}
export interface PastMove {
  seat: number;
  move: string;
  dice?: [number, number];
}
export interface Tally {
  counted: {
    [k: string]: number;
  };
  expected: {
    [k: string]: number;
  };
}
export interface Guide {
  type: "guide";
  step: number;
  guide: unknown;
}
export interface Spectators {
  type: "spectators";
  count: number;
}
export interface Pong {
  type: "pong";
  seq: number | null;
}
export interface TopicData {
  type: "topic";
  topic: string;
  data: unknown;
}
export interface Move {
  type: "move";
  step: number;
  move: string;
  spent?: number | null;
}
export interface Sit {
  type: "sit";
  entropy?: string | null;
}
export interface Cancel {
  type: "cancel";
}
export interface KeepWaiting {
  type: "keep_waiting";
}
export interface Fill {
  type: "fill";
}
export interface Knock {
  type: "knock";
}
export interface Admit {
  type: "admit";
  guest: string;
}
export interface Dismiss {
  type: "dismiss";
  guest: string;
}
export interface AskSeat {
  type: "ask_seat";
  seat: number;
}
export interface AnswerSeat {
  type: "answer_seat";
  guest: string;
  accept: boolean;
}
export interface Chat {
  type: "chat";
  text: string;
}
export interface Mute {
  type: "mute";
  on?: boolean;
}
export interface Rematch {
  type: "rematch";
  entropy?: string | null;
}
export interface DeclineRematch {
  type: "decline_rematch";
}
export interface MakeOffer {
  type: "offer";
  kind: "coach" | "draw" | "takeback";
}
export interface Answer {
  type: "answer";
  kind: "coach" | "draw" | "takeback";
  accept: boolean;
}
export interface Withdraw {
  type: "withdraw";
}
export interface PassRound {
  type: "pass_round";
  on?: boolean;
}
export interface Choose {
  type: "choose";
  seen: number;
  /**
   * @maxItems 36
   */
  moves: string[];
}
export interface Prefer {
  type: "prefer";
  pace?: "normal" | "quick" | "slow";
  auto_pass?: boolean;
}
export interface Resign {
  type: "resign";
}
export interface Claim {
  type: "claim";
  seat: number;
}
export interface StandIn {
  type: "stand_in";
  seat: number;
}
export interface Say {
  type: "say";
  remark:
    | "applause"
    | "bye"
    | "good_game"
    | "good_luck"
    | "hello"
    | "one_moment"
    | "oops"
    | "smile"
    | "thanks"
    | "think"
    | "well_played"
    | "wow";
}
export interface Ping {
  type: "ping";
}
export interface AskHistory {
  type: "history";
}
export interface AskGuide {
  type: "guide";
}
export interface Visibility {
  type: "visibility";
  hidden: boolean;
}
export interface Subscribe {
  type: "subscribe";
  topic: string;
}
export interface Unsubscribe {
  type: "unsubscribe";
  topic: string;
}
export interface AskLegal {
  ask: "legal";
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface AskScene {
  ask: "scene";
  seat?: number | null;
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface AskBest {
  ask: "best";
  level?: Level;
  seed?: number;
  ms?: number | null;
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface AskExplain {
  ask: "explain";
  move: string;
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface AskHint {
  ask: "hint";
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface AskLines {
  ask: "lines";
  effort?: number;
  game: string;
  position: unknown;
  variants?: string[];
  moves?: string[] | null;
  lang?: "en" | "ru";
}
export interface Ticket {
  id: string;
  number?: number | null;
  step?: number | null;
}
export interface NewRoom {
  game: string;
  seat?: number | null;
  seats?: number;
  variants?: string[];
  public?: boolean;
  fill_after?: number | null;
  level?: "adaptive" | "easy" | "hard" | "master" | "medium";
  clock?: WantedClock | null;
  match_to?: number | null;
  position?:
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  rated?: boolean;
  invite?: string | null;
  one_device?: boolean;
}
export interface WantedClock {
  seconds?: number | null;
  increment?: number;
  per_move?: number | null;
  days?: 1 | 3 | 7 | 14 | null;
}
export interface NewSeek {
  game: string;
  rated?: boolean;
  wait?: boolean;
}
export interface NewTournament {
  name: string;
  game: string;
  system: "knockout" | "round_robin" | "swiss";
  rounds?: number | null;
  double?: boolean;
  clock?: WantedClock | null;
  variants?: string[];
  match_to?: number | null;
  club?: string | null;
  computer?: Level | null;
  wait?: number;
  pause?: number | null;
}
export interface OwnRooms {
  rooms: State[];
}
export interface PublicRooms {
  rooms: State[];
  more: boolean;
}
export interface Boards {
  rooms: State[];
}
export interface Catalogue {
  games: GameInfo[];
}
export interface GameInfo {
  name: string;
  title: string;
  seats: number[];
  sides: string[];
  plain_rules: string | null;
  variants: VariantInfo[];
  match_lengths: number[];
  clocks: {
    [k: string]: number;
  }[];
  agreed_draws: boolean;
  rated: boolean;
  ratings: RatingPoolInfo[];
  one_device: boolean;
  formats: string[];
}
export interface VariantInfo {
  name: string;
  title: string;
  sentence: string;
  needs: string[];
  excludes: string[];
  seats: number[];
}
export interface RatingPoolInfo {
  name: string;
  title: string;
  rules: string[][];
}
export interface PrintedCard {
  id: string;
  name: string;
  url: string;
  qr: string[];
}
export interface Site {
  name: string;
  contact: string;
  invitation_only: boolean;
  keeps_games_days: number;
  keeps_guests_days: number;
}
export interface TournamentReport {
  code: string;
  name: string;
  game: string;
  system: "knockout" | "round_robin" | "swiss";
  status: "over" | "playing" | "waiting";
  double: boolean;
  variants: string[];
  clock: Untimed | Fischer | SecondsPerMove | DaysPerMove;
  match_to: number | null;
  computer: Level | null;
  club: ClubName | null;
  organisers: string[];
  planned_rounds: number;
  next_round_in: number | null;
  players: PlayerRow[];
  rounds: Board[][];
}
export interface Untimed {
  kind: "untimed";
}
export interface Fischer {
  kind: "fischer";
  seconds: number;
  increment: number;
}
export interface SecondsPerMove {
  kind: "per_move";
  seconds: number;
}
export interface DaysPerMove {
  kind: "days";
  days: 1 | 3 | 7 | 14 | null;
}
export interface ClubName {
  code: string;
  name: string;
}
export interface PlayerRow {
  id: string;
  name: string;
  place: number;
  points: number;
  buchholz: number;
  sonneborn_berger: number;
  withdrawn: boolean;
}
export interface Board {
  room: string | null;
  players: string[];
  scores: number[] | null;
  walkover: boolean;
  corrected: boolean;
}
export interface Homework {
  tasks: Task[];
}
export interface Task {
  game: string;
  item: string;
  done_by: string[];
}
export interface ClubPage {
  code: string;
  name: string;
  members: Member[];
  tournaments: TournamentEntry[];
  tables: {
    [k: string]: Record[];
  };
  assignments: Assignment[];
}
export interface Member {
  id: string;
  name: string;
  organiser: boolean;
  carded: boolean;
  online: boolean;
}
export interface TournamentEntry {
  code: string;
  name: string;
  game: string;
  system: "knockout" | "round_robin" | "swiss";
  status: "over" | "playing" | "waiting";
  created: number;
}
export interface Record {
  id: string;
  won: number;
  drawn: number;
  lost: number;
}
export interface Assignment {
  game: string;
  item: string;
}
export interface Doorplate {
  name: string;
  members: number;
  organisers: string[];
}
export interface OwnClubs {
  clubs: Membership[];
}
export interface Membership {
  code: string;
  name: string;
  organiser: boolean;
}
export interface Progress {
  done: {
    [k: string]: string[];
  };
  assigned: {
    [k: string]: string[];
  };
}
export interface OwnTournaments {
  tournaments: TournamentEntry[];
}
export interface Featured {
  live: string | null;
  replays: string[];
}
export interface Guest {
  id: string;
  name: string;
  bot?: boolean;
}
export interface Invitation {
  url: string;
  qr: string[];
}
export interface PastScenes {
  step: number;
  scenes: PastScene[];
}
export interface PastScene {
  ply: number;
  view: unknown;
  turn: number | null;
  last: Moved | null;
}
export interface BestAnswer {
  move: string;
}
export interface ExplainAnswer {
  verdict: Verdict;
  text: string;
  objection: string | null;
  best: string;
  line: string[];
  motif: string | null;
  marks: string[];
  forced: boolean;
  chances: number;
  loss: number;
  before: unknown;
  played: ShownMove[];
  better: ShownMove[];
}
export interface ShownMove {
  seat: number;
  move: string;
  view: unknown;
}
export interface HintAnswer {
  where: string;
  marks: string[];
  move: string;
  why: string;
}
export interface LinesAnswer {
  lines: ShownLine[];
}
export interface ShownLine {
  moves: string[];
  chances: number;
  depth: number;
  exact: "draw" | "loss" | "win" | null;
  points: number | null;
}
export interface SceneAnswer {
  position: unknown;
  seats: number;
  turn: number | null;
  view: unknown;
  legal: string[];
  guide: unknown;
  result: Outcome | null;
}
export interface Outcome {
  scores: number[];
  reason: string;
  teams?: number[][];
  badges?: string[];
}
export interface SavedChapter {
  version: number;
  chapter: Chapter;
}
export interface Chapter {
  name: string;
  game: string;
  variants: string[];
  position:
    | string
    | {
        [k: string]: unknown;
      };
  nodes: Node[];
  first_number: number;
  tags: {
    [k: string]: string;
  };
}
export interface Node {
  parent?: number;
  move?: string;
  comment?: string;
  before?: string;
  marks?: number[];
  shapes?: string[];
}
export interface Explored {
  moves: Continuation[];
}
export interface Continuation {
  move: string;
  results: [number, number, number];
}
export interface Mistake {
  game: string;
  position:
    | string
    | {
        [k: string]: unknown;
      };
  variants: string[];
  moves: string[];
  played: string;
  best: string;
  why: Phrase;
}
export interface Phrase {
  en: string;
  ru: string;
}
export interface Practice {
  rating: number;
  tried: string[];
  due: string[];
  later: number;
  put_right: number;
  reviewed: number;
  weaknesses: Weakness[];
}
export interface Weakness {
  habit: Habit;
  errors: number;
  trend: "better" | "same" | "worse" | null;
}
export interface Habit {
  id: string;
  title: Phrase;
  lesson: string;
  motifs: string[];
}
export interface StudyEntry {
  code: string;
  name: string;
  chapters: number;
  changed: number;
  is_own: boolean;
}
export interface StudyPage {
  code: string;
  name: string;
  chapters: Heading[];
  presenter: Presenter | null;
}
export interface Heading {
  id: string;
  name: string;
  game: string;
  version: number;
}
export interface Presenter {
  name: string;
  at: Pointing;
}
export interface Pointing {
  chapter: string;
  moves: string[];
  bottom: 0 | 1;
  tab: string;
}
export interface Company {
  players: string[];
  computers: number[];
  deleted: number[];
  one_device: boolean;
  bots: number[];
  level: "adaptive" | "easy" | "hard" | "master" | "medium";
}
export interface PastGames {
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  players: string[];
  computers: number[];
  deleted: number[];
  one_device: boolean;
  bots: number[];
  level: "adaptive" | "easy" | "hard" | "master" | "medium";
  id: string;
  guests: (string | null)[];
  code: string;
  number: number;
  game: string;
  ended: number;
  you: number | null;
  moves: number;
  result: Result | null;
  void: boolean;
  rated: boolean;
  rating_change: number | null;
}
export interface LinkStatus {
  active: boolean;
  devices: number;
}
export interface SignedIn {
  id: string;
  name: string;
  token: string;
  bot?: boolean;
}
export interface Listed {
  tags: {
    [k: string]: string;
  };
  record: GameRecord | null;
  error: string | null;
  note: string | null;
}
export interface GameRecord {
  format: "dvorik";
  version: number;
  game: string;
  variants: string[];
  players: string[];
  position:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * @maxItems 5000
   */
  moves: RecordedMove[];
  result: Result | null;
  fair: Proof | null;
  tags: {
    [k: string]: string;
  };
}
export interface RecordedMove {
  seat: number;
  move: string;
  dice?: [number, number];
  stand_in?: boolean;
}
export interface Proof {
  commitment: string;
  entropy: string[];
  secret: string;
  opener?: number;
  match?: Match;
  set_up?: boolean;
}
export interface Match {
  needs: number[];
  past_match_point?: boolean;
}
export interface Lesson {
  id: string;
  title: Phrase;
  intro: Phrase;
  exercises: Exercise[];
  questions: QuizQuestion[];
}
export interface Exercise {
  kind: "playout" | "rule" | "tactic";
  position:
    | string
    | {
        [k: string]: unknown;
      };
  prompt: Phrase;
  solution: string[];
  also: string[][];
  success: Phrase;
  retry: Phrase | null;
  goal: "draw" | "win" | null;
  marks: string[];
}
export interface QuizQuestion {
  rule: string;
  text: Phrase;
  position:
    | string
    | {
        [k: string]: unknown;
      }
    | null;
  choices: Phrase[];
  answer: number;
  why: Phrase;
}
export interface Puzzle {
  id: string;
  position:
    | string
    | {
        [k: string]: unknown;
      };
  solution: string[];
  theme: string;
  difficulty: number;
  told?: string[];
}
export interface People {
  people: Person[];
  strangers: Stranger[];
  blocked: Guest[];
}
export interface Person {
  id: string;
  name: string;
  online: boolean;
  scores: {
    [k: string]: [number, number];
  };
  bot?: boolean;
}
export interface Stranger {
  id: string;
  name: string;
  i_offered: boolean;
  they_offered: boolean;
  bot?: boolean;
}
export interface Leader {
  name: string;
  rating: number;
  games: number;
  you: boolean;
}
export interface OwnRating {
  rating: number;
  deviation: number;
  settled: boolean;
  games: number;
  history: RatingAt[];
}
export interface RatingAt {
  at: number;
  rating: number;
}
export interface Note {
  seat: number;
  verdict: Verdict;
  text: Phrase;
  best: string;
  chances: number;
  loss: number;
  luck: number;
  forced: boolean;
  marks: string[];
  motif?: string;
  stand_in?: boolean;
  margin?: number;
}
export interface Performance {
  accuracy: number | null;
  luck: number;
  loss: number;
  verdicts: {
    [k: string]: number;
  };
  turning_points: number[];
}
export interface SeekAnswer {
  code: string | null;
  computer_in?: number;
  called?: boolean;
}
export interface Waiting {
  casual: string[];
  rated: string[];
}
export interface OwnTallies {
  mine: Tally;
  opponents: Tally;
}
