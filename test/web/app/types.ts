import { Game, dailyCode, deal, diceLedger, selectionOf, type HouseRules, type Position, type Report } from "fairdeal";
import { Coach, type Hint, type Verdict } from "fairdeal/coach";
import { Game2048, Minesweeper, Queens, dailyPuzzleCode, type Step } from "fairdeal/puzzles";
import { makeLink, readLink, type Link } from "fairdeal/links";
import german from "fairdeal/locales/de";
import { Statistics, type Summary } from "fairdeal/statistics";
import { FairdealTable, largePrint, type Deck, type SavedTable } from "fairdeal/table";
import library, { ratings } from "fairdeal/libraries/klondike-turn-3";

const house_rules: HouseRules = { max_passes: 3 };
const game = new Game("klondike", "turn-3", deal("klondike", "turn-3", dailyCode(selectionOf(library, ratings, { difficulty: "easy", house_rules }))), house_rules);
const report: Report = game.replay([...game.legalMoves(), ...game.safeMoves(), ...game.history]);
const position: Position = Game.restore(JSON.stringify(game)).position;
const faceDown: number = new Game(position.game, position.variant, position).tableau[0].face_down;

const coach: Coach = await Coach.load();
const hint: Hint = await coach.hint(game, { signal: AbortSignal.timeout(1000), state_budget: 1000 });
const verdict: Verdict = (await coach.solve(game)).verdict;
const lostAt: number | undefined = (await coach.review(game)).losing_move?.index;
const code: string | null = await coach.winnable("klondike", "turn-3", { tries: 50, house_rules });
const queens: Queens = Queens.restore(JSON.stringify(new Queens(await coach.board("queens", dailyPuzzleCode("queens"), { rules_version: 2, difficulty: "hard" }))));
const step: Step | null = await coach.hint(new Minesweeper(await coach.board("minesweeper", dailyPuzzleCode("minesweeper"), { mines: 20 })));
console.log(step?.reason, queens.conflicts[0].rule, new Game2048({ seed: dailyPuzzleCode("2048") }).score);
const { moves: plan, reason, win_chance } = await coach.advise(game, { effort: 2 });
const kinds = (await coach.review(game, { fair: true, onProgress: (judged, all) => console.log(judged / all) })).judgements?.map(({ kind }) => kind);
console.log(plan[0], reason.text, win_chance.toFixed(2), kinds);
coach.close();
console.log(report, faceDown, verdict, lostAt, code, game.scores.vegas, diceLedger("a").balance.p_value);

const table: FairdealTable = document.createElement("fairdeal-table");
table.game = game;
const saved: SavedTable | null = table.saved;
table.saved = saved;
const deck: Deck = { faces: (card, { width }) => `${card}-${width}.png`, back: "back.png" };
table.deck = saved ? deck : largePrint;
table.messages = { ...german, "end.hints": { one: "ein Tipp", other: "{count} Tipps" } };

const link: Link = readLink(makeLink("https://example.com/#", { game: "klondike", variant: "turn-3", seed: "0049875TJ66MY", house_rules }));
table.challenge = link.moves ?? null;
const summary: Summary = await new Statistics(localStorage).summary({ game: link.game, house_rules });
console.log(summary.unhelped.moves?.usual, summary.days.current);

// @ts-expect-error a table may have no game
console.log(document.querySelector("fairdeal-table")?.game.won);
// @ts-expect-error a saved table is data, and not text
table.saved = JSON.stringify(saved);
// @ts-expect-error a hint may have no move
game.play(hint.move);
// @ts-expect-error there is no such rule
new Game("klondike", "turn-3", position, { passes: 3 });
// @ts-expect-error a position is not a game
await coach.solve(position);
// @ts-expect-error Queens has no mines
await coach.board("queens", "0049875TJ66MY", { mines: 10 });
// @ts-expect-error 2048 has no hints
await coach.hint(new Game2048({ seed: "0049875TJ66MY" }));
// @ts-expect-error a code is a string
deal("klondike", "turn-3", 617);
