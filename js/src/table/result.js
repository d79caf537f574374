// How a game was won, in words.
import { duration } from "./stopwatch.js";
import { message } from "./words.js";

/** @import { Message } from "../fairdeal.js" */
/** @import { Challenge } from "./challenge.js" */
/** @import { Session } from "./session.js" */

/** @type {(session: Session, par?: number, challenge?: Challenge) => Message[]} */
export function resultOf({ game, stopwatch, hints, coached, peeked }, par, challenge) {
  const help = [...(hints > 0 ? [message("end.hints", { count: hints })] : []), ...(peeked ? [message("end.peeked")] : [])];
  if (coached && help.length === 0) help.push(message("end.coached"));
  return [
    message(help.length > 0 ? "end.result_with" : "end.result", { count: game.history.length, time: duration(stopwatch.seconds), help }),
    ...(par ? [message("end.par", { count: par })] : []),
    ...(challenge ? [challenge.compare(game)] : []),
  ];
}
