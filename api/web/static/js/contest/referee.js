/** @import {Contest} from "../api/contests.js" */
/** @import {Match} from "../game/match.js" */
import { millisecondsUntil } from "../api/client.js";
import { listRounds, readAll } from "../api/contests.js";
import { isDaily } from "../api/daily.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { counted, inZone } from "../ui/words.js";
import { timeLeft } from "./time.js";
import { watchContest } from "./watch.js";
import { contestName, deadlineOf, obstacleTo } from "./words.js";

const HOUR_MS = 3_600_000;

/** Applies a contest to one of its games: shows the time left, stops and resumes play, and says why. */
export class Referee {
  /** @type {[state: string, detail: string] | undefined} Why the player can make no move. */
  ruling;
  #link = new Part();
  element = this.#link.element;
  #match;

  /**
   * @param {Contest} contest
   * @param {Match} match
   */
  constructor(contest, match) {
    this.contest = contest;
    this.#match = match;
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onRuling
   */
  async watch(signal, onRuling) {
    await this.#apply(this.contest);
    const unexplained = () => this.#match.mine && this.#match.cutOff && !this.ruling;
    watchContest(this.contest, signal, (latest) => this.#apply(latest).then(onRuling), unexplained);
  }

  /** @param {Contest} contest */
  async #apply(contest) {
    const match = this.#match;
    const { attempt, status } = match.game;
    const obstacle = obstacleTo(contest, attempt);
    const playing = match.mine && contest.me !== undefined;
    this.ruling = playing && obstacle && status === "active" ? await this.#explain(contest, obstacle) : undefined;
    this.contest = contest;
    match.suspended = this.ruling !== undefined;
    if (playing && !obstacle && match.cutOff) match.reopen();

    const deadline = deadlineOf(contest);
    // A daily challenge's title is in view already, and its waves need the room until the day is nearly over.
    const needless = isDaily(contest.id) && millisecondsUntil(deadline) > HOUR_MS;
    await this.#link.show([contestName(contest), deadline, playing, obstacle, needless], () => {
      if (needless) return false;
      const link = linkButton("", `#/contests/${contest.id}?attempt=${attempt}`, "quiet contest-link");
      link.title = `Deadline: ${inZone(deadline)}`;
      link.append(h("span", {}, contestName(contest)));
      if (playing && !obstacle) link.append(h("span", {}, timeLeft(deadline), " left"));
      return link;
    });
  }

  /**
   * @param {Contest} contest
   * @param {string} obstacle
   * @returns {Promise<[string, string]>}
   */
  async #explain({ id, me, status }, obstacle) {
    if (obstacle === "disqualified") return ["You are disqualified.", "Ask the contest's staff why."];
    if (obstacle === "voided") return ["This attempt was voided.", "It does not count, and takes no more moves."];
    const { attempt, round, score } = this.#match.game;
    const rounds = await readAll((query) => listRounds(id, me?.entrant ?? "", { ...query, attempt }));
    // The server may be a moment from the deadline still, and then has no score for the round.
    const counts = rounds.find((each) => each.round === round && (each.finished || status === "closed"))?.score ?? score;
    return ["The deadline has passed.", `This round counts for ${counted(counts, "point")}.`];
  }
}
