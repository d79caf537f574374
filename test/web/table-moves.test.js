// The parts of <fairdeal-table> that need no page, over seeded random games of every variant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, below, deal, seedOf, wordStream } from "../../js/src/fairdeal.js";
import { canLift, choicesOf, endsOf, likeliestMoves, moveOnto } from "../../js/src/table/choices.js";
import { commentary } from "../../js/src/table/commentary.js";
import { layOut } from "../../js/src/table/layout.js";
import { placesOf } from "../../js/src/table/places.js";
import { Session } from "../../js/src/table/session.js";
import { Plan } from "../../js/src/table/tutor/plan.js";
import { Tutor } from "../../js/src/table/tutor/tutor.js";
import { Words } from "../../js/src/table/words.js";
import { EVERY_SHAPE } from "./harness.js";

const TURNS = 30;

/** Yields a session before each of its random turns, with the move that is to be made. */
function* turns(game, variant, label) {
  const code = seedOf(`table ${label}`);
  const [session, next] = [new Session(new Game(game, variant, deal(game, variant, code))), wordStream(code)];
  for (let turn = 0, legal; turn < TURNS && (legal = session.game.legalMoves()).length > 0; turn++) yield [session, legal[below(next, legal.length).value]];
}

for (const [game, variant] of EVERY_SHAPE) {
  test(`${game.game} ${variant}: the cards that can be taken hold of give every legal move, and no other`, () => {
    for (const [session, chosen] of turns(game, variant, "grips")) {
      const now = session.game;
      const [places, legal] = [placesOf(now), now.legalMoves().filter((move) => move !== "draw")];
      const grips = places.flatMap((place) => place.cards.map((_, index) => ({ place, index })).slice(place.name[0] === "t" ? 0 : -1)).filter((grip) => canLift(now, grip));
      assert.deepEqual(new Set(grips.flatMap((grip) => choicesOf(now, grip).map(({ move }) => move))), new Set(legal));
      for (const move of grips.flatMap((grip) => likeliestMoves(now, grip))) assert.ok(legal.includes(move), move);
      for (const move of legal) {
        const { from, to } = endsOf(now, places, move);
        assert.equal(moveOnto(now, from, to.place), move);
      }
      session.play(chosen, false);
    }
  });

  test(`${game.game} ${variant}: each turn is spoken, undone and redone whole, and saved`, () => {
    for (const [session, move] of turns(game, variant, "turns")) {
      const before = session.game;
      assert.ok(new Words().sentences(commentary(before, session.play(move, true))).toLowerCase().includes(before.describe(move)));
      const played = session.saved;
      session.undo();
      assert.deepEqual(session.game.history, before.history);
      const again = Session.restore(JSON.parse(JSON.stringify(session.saved)));
      for (const each of [session, again]) {
        each.redo();
        assert.deepEqual(each.saved, played);
      }
    }
  });
}

test("left-handed, and with a deck's tall strips, every game lies within the table, and its piles have changed sides", () => {
  for (const [file, variant] of EVERY_SHAPE) {
    const game = new Game(file, variant, deal(file, variant, "0049875TJ66MY"));
    for (let i = 0; i < 3 && game.legalMoves().length > 0; i++) game.play(game.legalMoves().at(-1));
    for (const size of [{ width: 320, height: 520 }, { width: 680, height: 360 }, { width: 1100, height: 800 }]) {
      const [usual, mirrored] = [{}, { mirrored: true, strip: 0.5 }].map((more) => layOut(game, placesOf(game), { ...size, ...more }));
      for (const [i, { place, spot, cards }] of mirrored.entries()) {
        assert.ok(cards.every(({ x, width }) => x >= 0 && x + width <= size.width + 1), `${file.game} ${place.name}`);
        if ("tp".includes(place.name[0])) assert.ok(Math.abs(size.width - spot.x - spot.width - usual[i].spot.x) <= 1, `${file.game} ${place.name}`);
      }
    }
  }
});

test("a plan's draws in a row are one step, which names the card to stop at", () => {
  const game = new Game("klondike", "turn-3", deal("klondike", "turn-3", "1QDET2GAJM9PS"));
  game.replay(Array(9).fill("draw"));
  const ahead = game.clone();
  do ahead.play("draw");
  while (ahead.history.length < 11 || !ahead.legalMoves().some((move) => move[0] === "w"));
  const moves = [...ahead.history.slice(9), ahead.legalMoves().find((move) => move[0] === "w")];
  const step = new Plan(game, moves, { reason: { code: "reason.look", args: {} }, win_chance: 0.5 }).stepAt(game);
  const words = new Words();
  words.addEnglish(Tutor.english);
  assert.deepEqual([step.moves, words.of(step.text[1])], [moves.slice(0, -1), `Step 1 of 2: draw until ${ahead.describe(moves.at(-1)).split(/ onto | to /)[0]} is on top.`]);
});
