// Types only: the browser never loads this file. openapi.yaml describes the replies in full.
/** @import { Problem } from './common/api.js' */
/** @import { Child } from './common/dom.js' */

/**
 * @typedef {Record<string, string>} Params Parameters by the API's names, as the user wrote them.
 * @typedef {string} Int Decimal digits. The page asks for `integers=string`, so nothing rounds.
 * @typedef {'clockwise' | 'counterclockwise'} Direction
 * @typedef {{ seat: Int, name?: string }} Seat
 * @typedef {Seat & { turn: Int }} Turn
 * @typedef {{ n: Int, names?: string[], base: Int }} People
 *
 * @typedef {object} Offer Another way to read the input.
 * @property {string} parameter
 * @property {string} value
 * @property {string} label
 */

/**
 * @template Input, Answer
 * @typedef {{ input: Input, answer: Answer, warnings?: string[] }} Reply
 */

/**
 * @typedef {{ survivors: Int[], survivor_names?: string[] }} Survivors
 * @typedef {Turn & { k: Int, remaining: Int }} Departure
 *
 * @typedef {Departure & { from: Int, direction: Direction }} JosephusRow
 * @typedef {Reply<
 *   People & { k?: Int, start?: Int, first_out?: Int, direction: Direction, reverse_every: Int,
 *     keep: Int, k_cycle?: Int[], k_sequence?: string, k_by_seat?: Int[], k_opposite?: Int,
 *     deal?: string, across?: boolean, rhyme?: string },
 *   Survivors & { at_turn?: Turn[], of_seat?: Turn[] }
 * >} JosephusReply
 *
 * @typedef {Departure & { pass: Int }} LineRow
 * @typedef {Reply<
 *   People & { k?: Int, k_cycle?: Int[], first_leaves: boolean, alternate: boolean, keep: Int,
 *     finish_pass: boolean, passes?: Int },
 *   Survivors
 * >} LineReply
 *
 * @typedef {Turn & {
 *   direction: Direction, reverses: boolean, skips: boolean, claps?: boolean
 * }} CountingRow
 * @typedef {Reply<
 *   People & { target: Int, start: Int, direction: Direction, reverse_on: Int[], skip_on: Int[],
 *     reverse_on_digit: Int[], skip_on_digit: Int[], skip_seats: Int, clap_on?: Int[], clap_on_digit?: Int[] },
 *   Seat & { direction: Direction, claps?: Int[] }
 * >} CountingReply
 *
 * @typedef {Turn & { value: Int, hand: 'left' | 'right' | 'both' | null }} ClockRow
 * @typedef {{ code: string, seats?: Int[], from?: Int[] }} Reason
 * @typedef {{ seat: Int, value: Int }} Repair
 * @typedef {Reply<
 *   { values: Int[], base: Int, played?: Int[], start?: Int, unknown?: Int[] },
 *   { solvable: boolean, path: Int[] | null, restart_path?: Int[] | null, reason?: Reason,
 *     next?: Int[], count?: Int, solutions?: Int[][], repairs?: Repair[], fills?: Int[][],
 *     suits?: Int[][] }
 * >} ClockReply
 */

/**
 * @typedef {object} Words An answer, as the page says it.
 * @property {Child[]} headline
 * @property {Child[][]} [facts]
 * @property {string} [rule] all that is needed to play this very game
 * @property {string} [question] stands in the answer's place on paper, and with `view=play`
 *
 * @typedef {(signal: AbortSignal) => Promise<void>} Job Work that `signal` cancels.
 *
 * @typedef {object} Tab What a puzzle can do with its part of the page.
 * @property {HTMLElement} root
 * @property {Readonly<Params>} params its state now, which may be ahead of the answer on show
 * @property {(changes: Params, options?: { replace?: boolean }) => void} edit changes fields and
 *   asks again. A blank clears a field, and `replace` adds no step for the back button.
 * @property {(changes: Params) => void} note keeps fields in the link without asking again
 * @property {(job: Job) => void} run does something else in place of the current question
 * @property {(words: Words, reply?: Partial<Reply<object, object>>) => void} showAnswer
 *
 * @typedef {object} Roster The Names panel, as its tab sees it.
 * @property {(changes: Params) => Params} followUp what else must change with them
 * @property {(signal: AbortSignal) => Promise<{ kept: Params, asked: Params }>} read gives what
 *   stands for the state's roster over a reload, and what does in the address and in a question
 * @property {(winners: string[] | undefined, signal: AbortSignal) => void} showWinners
 *
 * @typedef {object} Sheet What is printed.
 * @property {Words} key
 * @property {People} [people] their names are listed if the drawing has no room for them
 * @property {Child[]} [givens] what else the pupil needs and the drawing lacks
 * @property {(canvas: SVGSVGElement) => void} [drawBlank]
 * @property {(canvas: SVGSVGElement) => void} [drawSolved]
 * @property {Child[]} [steps] how the answer is reached
 *
 * @typedef {object} Shown What a tab has on show, for saving and printing.
 * @property {() => Sheet} sheet
 * @property {string[]} [winners] by name, in a game that can be played as a draw
 * @property {string} [csvNote] what its trace leaves out
 * @property {bigint} [offset] the number of turns before its page of the trace
 *
 * @callback Show Asks the API and draws its answer.
 * @param {Params} params the state, with only the names of those who stay in place of a roster
 * @param {AbortSignal} signal fires when the question changes or the tab is left
 * @param {boolean} typing the change was one keystroke, so more may follow
 * @returns {Promise<Shown | undefined>}
 *
 * @typedef {object} Puzzle
 * @property {string} path its route
 * @property {Params} example what it opens on
 * @property {(tab: Tab) => Show} mount
 * @property {(params: Params) => Params | undefined} [stepBack] the changes that take back the
 *   last move of a game that came from a link, for which Undo knows no earlier state
 * @property {(params: Params) => Params} [fresh] the puzzle as a friend should first meet it
 * @property {(problem: Problem, params: Params, root: HTMLElement) => string | undefined} [explain]
 *   its own words for a refusal, where it has better ones than any puzzle would
 */

export {};
