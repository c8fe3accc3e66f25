// The Ants SDK. /openapi.json describes each field of the API's own types.

/// <reference lib="dom" />

/** Talks to one server. Reads and moves are retried through passing trouble, and a move happens once. */
export class Client {
  constructor(options?: ClientOptions);
  /** The server's address, with no slash at its end. */
  readonly url: string;
  get token(): string | undefined;
  set token(token: string | undefined);

  /** Becomes a new player: a guest with a made-up name, unless one is given. */
  signUp: (details?: SignUpRequest) => Promise<Account>;
  /** Begins the apps' grant. Keep the result, and send the player to its `url`. */
  beginSignIn: (app: App) => Promise<PendingSignIn>;
  /** Becomes the player who approved, given the address that they were sent back to. A refusal is `access_denied`. */
  finishSignIn: (pending: PendingSignIn, address: string) => Promise<Player>;
  /** Revokes the token and forgets it. A guest's only token is refused with `last_token`. */
  signOut: () => Promise<void>;
  getMe: () => Promise<Player>;

  listScenarios: (query?: Query) => Promise<List<Scenario & { id: string }>>;
  getScenario: (id: string) => Promise<Scenario & { id: string }>;
  getLeaderboard: (scenario: string, query?: Query) => Promise<Leaderboard>;
  getEntry: (scenario: string, player: string, query?: Query) => Promise<Entry>;
  getFeed: (query?: FeedFilter & { after?: string | null; limit?: number }) => Promise<Feed>;

  listGames: (query?: Query) => Promise<List<GameSummary>>;
  getGame: (id: string, at?: { turn?: number; version?: number }) => Promise<Game>;
  getGameScenario: (id: string) => Promise<Scenario>;
  listLegalMoves: (id: string) => Promise<LegalMoves>;
  /** The events that lead from one version of a game to a later one. */
  eventsBetween: (id: string, from: number, to: number) => Promise<GameEvent[]>;

  createGame: (settings?: NewGame, options?: RequestOptions) => Promise<Update>;
  forkGame: (id: string, version?: number, options?: RequestOptions) => Promise<Update>;
  placeAnt: (id: string, move: { ant_type: string; place: string; turn?: number }, options?: RequestOptions) => Promise<Update>;
  removeAnt: (id: string, move: { place: string; turn?: number }, options?: RequestOptions) => Promise<Update>;
  advanceTurns: (id: string, turns?: TurnsRequest, options?: RequestOptions) => Promise<Update>;
  resignGame: (id: string, options?: RequestOptions) => Promise<Update>;

  /** Yields the game as it is, and again at each change, until it ends. Given a game, it yields the events after its version. */
  followGame: (game: string | GameSummary, options?: FollowOptions) => AsyncGenerator<Update, void>;
  /** Yields each item after the id `after`, or each new one. It throws `feed_expired` rather than miss any. */
  followFeed: (options?: FollowFeedOptions) => AsyncGenerator<FeedItem, void>;

  /** By the server's clock, as the device's may be wrong. */
  millisecondsUntil(time: string): number;
  /** Calls any route. The path is what follows `/v1`. */
  request<T = any>(method: string, path: string, options?: RequestOptions): Promise<T>;
}

/**
 * Gives the game as it is after these events, and leaves its argument alone. It skips events that the game already has,
 * and throws if any is missing. Outcomes do not state a running `score`, times or the seed, so those stay as they were.
 */
export function fold(game: Game, events: GameEvent | GameEvent[]): Game;

/** A refusal by the server, or the failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  constructor(problem: Refusal, retryAfter?: number);
  /** One of the API's or OAuth's, `unreachable`, or `blocked` if something other than the API refused. */
  readonly code: string;
  readonly problem: Refusal;
  /** How many milliseconds the server asked for before another try. */
  readonly retryAfter: number;
}

export interface ClientOptions {
  /** By default the server that this module came from. */
  url?: string;
  token?: string;
  /** Hears whether any request is overdue. */
  onWaiting?: (waiting: boolean) => void;
}

export interface RequestOptions {
  query?: Query;
  /** Sent as JSON, unless it is a Blob. */
  body?: object;
  /** Asks for a Blob of this media type, in place of JSON. */
  accept?: string;
  /** In place of the client's. */
  token?: string;
  /** Refuses the write unless the game is at this version. */
  version?: number;
  /** Sends a random `Idempotency-Key`, which makes a write safe to retry on a route that takes one. */
  keyed?: boolean;
  /** The write is safe to retry without a key. */
  repeatable?: boolean;
  /** Gives up at once. A write may still be made. */
  signal?: AbortSignal;
  /** Retries until this aborts, where it would otherwise give up within 15 seconds. */
  retryUntil?: AbortSignal;
  /** How long a try may hear nothing: 10 seconds by default. */
  silenceMs?: number;
  /** Called when the answer is late, or a try has failed. */
  onSlow?: () => void;
  /** Is given the headers of a success. */
  onHeaders?: (headers: Headers) => void;
}

export interface FollowOptions {
  /** Ends the loop, with no error. */
  signal?: AbortSignal;
  onConnection?: (connection: "connecting" | "live" | "lost") => void;
  /** Gives up the connection while the tab is hidden, and catches up afterwards. */
  pauseWhenHidden?: boolean;
}

export interface FollowFeedOptions extends FeedFilter, FollowOptions {
  after?: string | null;
  /** Is given the `after` to keep for a restart: at once, when the loop has dealt with an item, and as the filter passes others by. */
  onLastId?: (id: string) => unknown;
}

export type Query = Record<string, string | number | boolean | null | undefined>;
export type FeedFilter = { type?: string; scenario?: string; player?: string };
export type Refusal = Pick<Problem, "code" | "detail"> & Partial<Problem>;
export type List<T> = { items: T[]; next_cursor?: string };
export type App = { clientId: string; redirectUri: string; scope?: string };
/** Plain JSON, so it can wait in `sessionStorage`. */
export type PendingSignIn = App & { url: string; state: string; verifier: string };

/** `<ants-game>`. Each string mirrors an attribute. */
export interface AntsGameElement extends HTMLElement {
  server: string;
  scenario: string;
  game: string;
  mode: string;
  turn: string;
  turnSeconds: string;
  /** The game as it stands, or as a replay shows it. There is none before a first move. */
  readonly state: Game | undefined;
}

/** `<ants-leaderboard>`. Each string mirrors an attribute. */
export interface AntsLeaderboardElement extends HTMLElement {
  server: string;
  scenario: string;
  period: string;
  limit: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "ants-game": AntsGameElement;
    "ants-leaderboard": AntsLeaderboardElement;
  }
  interface GlobalEventHandlersEventMap {
    "ants-ready": CustomEvent<null>;
    "ants-update": CustomEvent<{ game: Game; events: GameEvent[] }>;
    "ants-end": CustomEvent<{ game: Game }>;
    "ants-player": CustomEvent<{ player?: { id: string; name: string } }>;
    "ants-leaders": CustomEvent<{ leaderboard: Leaderboard }>;
    "ants-error": CustomEvent<{ error: Error }>;
  }
}

// The API's own types.

export type Status = "active" | "won" | "lost";

export interface SignUpRequest { name?: string; contest?: string; code?: string; token?: string }
export interface Account { id: string; name: string; token: string; created_at: string }
export interface LinkedSignIn { key?: string }
export interface Player {
  id: string; name: string; created_at: string; games_finished: number; games_won: number; bests: Entry[];
  scopes?: string[]; expires_at?: string; sign_in?: LinkedSignIn;
}

export interface Throw { min_range?: number; max_range?: number; damage?: number; effect?: string; effect_turns?: number }
export interface Eat { digest_turns: number }
export interface AntType {
  id: string; name?: string; description?: string; summary?: string; image_url?: string; food_cost: number; armor: number;
  harvest?: number; throw?: Throw; beam?: number; strike?: number; eat?: Eat; blast?: number;
  inspire?: boolean; reflect?: boolean; hidden?: boolean; container?: boolean; watersafe?: boolean; vital?: boolean;
}
export interface BeeType { id: string; name: string; description: string; summary: string; image_url?: string; sting: number; max_hit?: number }
export interface Wave { turn: number; count: number; armor?: number; bee_type?: string }
export interface HiveWave { turn: number; count: number; armor: number; bee_type?: string }
export interface Definition {
  ruleset?: string; tunnels: string[]; waves: Wave[]; food?: number; max_turns?: number; allowed_ants?: string[]; custom_ants?: AntType[];
}
/** The server fills in a definition's defaults. */
export type Defaults = { food: number; max_turns: number; waves: HiveWave[] };
export interface Scenario {
  id?: string; title?: string; description?: string; author?: string; created_at?: string; listed?: boolean;
  ruleset: string; player_count: number; definition: Defaults & Definition; ant_types: AntType[]; bee_types?: BeeType[];
}

export interface Effect { type: string; turns_left: number }
export interface Ant { id: number; type: string; armor: number; armor_exact?: number; digesting?: number; doubled?: boolean; shots?: number }
export interface Bee { id: number; type?: string; armor: number; armor_exact?: number; effects: Effect[]; effect_count?: number; was_scared?: boolean }
export interface Place { name: string; tunnel: number; step: number; water: boolean; ants: Ant[]; bees: Bee[] }
export interface Hive { bee_count: number; waves: HiveWave[] }
export interface Queen { bees: Bee[] }
export interface GameSummary {
  id: string; player: string; player_id: string; ruleset: string; scenario?: string; scenario_title?: string;
  status: Status; end_reason?: string; version: number; turn: number; max_turns: number;
  food: number; food_spent: number; bees_vanquished: number; score: number;
  ranked: boolean; forked_from?: string; imported?: boolean; seed?: string; seed_sha256: string;
  contest?: string; entrant?: string; attempt?: number; round?: number;
  created_at: string; updated_at: string; finished_at?: string; turn_seconds?: number; turn_deadline?: string;
}
export interface Game extends GameSummary { places: Place[]; queen: Queen; hive: Hive }
export interface Update extends Game { events: GameEvent[]; more_events?: boolean }
export interface GameEvent {
  version: number; type: string; turn: number; at: string; by?: string; ant_type?: string; place?: string; outcomes: Outcome[]; condensed?: boolean;
}
/** Only the fields that belong to its `type` are present. */
export interface Outcome {
  type: string; ant?: number; bee?: number; ant_type?: string; bee_type?: string; place?: string; from?: string; to?: string; cause?: string;
  amount?: number; amount_exact?: number; armor?: number; armor_exact?: number; food?: number; outer?: boolean; shots?: number; digesting?: number;
  effect?: string; effects?: Effect[]; effect_count?: number; was_scared?: boolean; status?: Status; end_reason?: string; score?: number;
}
export interface NewGame { scenario?: string; definition?: Definition; seed?: string; turn_seconds?: number }
export interface Move { action?: string; ant_type?: string; place: string; turn?: number; drowns?: boolean }
export interface LegalMoves { items: Move[]; version: number }
export interface TurnsRequest { moves?: Move[]; count?: number; turn?: number }

export interface Entry {
  rank: number; percentile: number; player: string; player_id: string; scenario: string; scenario_title?: string; period?: string; player_count?: number;
  game: string; score: number; status: Status; turn: number; bees_vanquished: number; food_spent: number; finished_at: string;
}
export interface Leaderboard { period: string; player_count: number; items: Entry[]; next_cursor?: string }

export interface FeedScenario { id: string; title?: string; author?: string }
export interface FeedContest { id: string; title?: string }
export interface FeedItem { id: string; type: string; at: string; game?: GameSummary; previous_score?: number; scenario?: FeedScenario; contest?: FeedContest }
export interface Feed { items: FeedItem[]; last_id: string }

export interface FieldError { field: string; detail: string }
export interface Problem {
  code: string; detail: string; title: string; status: number; request_id?: string; errors?: FieldError[]; suggestion?: string; scope?: string;
  turn?: number; version?: number; move_index?: number; food?: number; food_cost?: number; attempt?: number; columns?: string[];
}
