// Types only: the browser never loads this file. openapi.yaml describes the replies in full.

/**
 * @typedef {Record<string, string>} Params Parameters by the API's names, as the user wrote them.
 * @typedef {string} Int Decimal digits. The page asks for `integers=string`, so nothing rounds.
 * @typedef {'clockwise' | 'counterclockwise'} Direction
 * @typedef {{ seat: Int, name?: string }} Seat
 * @typedef {Seat & { turn: Int }} Turn
 * @typedef {{ n: Int, names?: string[], base: Int }} Circle
 */

/**
 * @template Input, Answer
 * @typedef {{ input: Input, answer: Answer, warnings?: string[] }} Reply
 */

/**
 * @typedef {Turn & { from: Int, k: Int, direction: Direction, remaining: Int }} JosephusRow
 * @typedef {Reply<
 *   Circle & { start?: Int, first_out?: Int, direction: Direction, reverse_every: Int },
 *   { survivors: Int[], survivor_names?: string[], at_turn?: Turn[], of_seat?: Turn[] }
 * >} JosephusReply
 *
 * @typedef {Turn & { direction: Direction, reverses: boolean, skips: boolean }} CountingRow
 * @typedef {Reply<
 *   Circle & { target: Int },
 *   Seat & { direction: Direction, displacement: Int }
 * >} CountingReply
 *
 * @typedef {Turn & { value: Int, hand: 'left' | 'right' | 'both' | null }} ClockRow
 * @typedef {{ code: string, detail: string, seats?: Int[], from?: Int[] }} Reason
 * @typedef {{ seat: Int, value: Int }} Repair
 * @typedef {Reply<
 *   { values: Int[], base: Int, played?: Int[], start?: Int },
 *   { solvable: boolean, path: Int[] | null, restart_path?: Int[] | null, reason?: Reason,
 *     next?: Int[], count?: Int, solutions?: Int[][], repairs?: Repair[] }
 * >} ClockReply
 */

/**
 * @callback Edit Changes fields as if the user had, and asks again. A blank clears a field.
 * @param {Params} changes
 * @param {{ replace?: boolean }} [options] `replace` adds no step for the back button
 * @returns {void}
 *
 * @callback Show Asks the API and draws its answer.
 * @param {Params} params
 * @param {AbortSignal} signal fires when the question changes or the puzzle is left
 * @returns {Promise<void>}
 *
 * @typedef {object} Puzzle
 * @property {string} path its route
 * @property {Params} example what it opens on
 * @property {(root: HTMLElement, edit: Edit) => Show} mount
 */

export {};
