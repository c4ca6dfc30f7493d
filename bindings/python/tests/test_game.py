import json
import time

from fixtures import BLANK, CLASHING, PUZZLE, SOLUTION, UNSOLVABLE, EngineTest, line, win
from sudokit import (
    CellFlag,
    CellState,
    Direction,
    Game,
    GroupKind,
    Level,
    MoveError,
    Outline,
    PauseReason,
    Phase,
    PuzzleError,
    Settings,
    Solvability,
    Status,
    Verdict,
    format_time,
)


class StartTest(EngineTest):
    def test_the_default_is_a_fresh_medium_puzzle(self):
        first, second = Game(), Game(seed=None)
        self.assertIs(first.info().level, Level.MEDIUM)
        self.assertIs(first.solvability(), Solvability.UNIQUE)
        self.assertNotEqual(first.export(), second.export())

    def test_a_seed_repeats_a_game(self):
        for seed in (0, 2**64 - 1):
            game = Game(level=Level.HARD, seed=seed)
            self.assertEqual((game.info().level, game.info().seed), (Level.HARD, seed))
            self.assertEqual(game.export(), Game(level=Level.HARD, seed=seed).export())

    def test_every_text_form_is_read(self):
        rows = Game.from_text(PUZZLE).export()
        array = json.dumps(list(PUZZLE.replace(".", " ")))
        for text in (PUZZLE.replace(".", "0"), PUZZLE.encode(), rows, array):
            self.assertEqual(line(Game.from_text(text).export()), PUZZLE)

    def test_shuffling_keeps_the_number_of_givens(self):
        shuffled = line(Game.from_text(PUZZLE, shuffle=True, seed=1).export())
        self.assertNotEqual(shuffled, PUZZLE)
        self.assertEqual(shuffled.count("."), PUZZLE.count("."))

    def test_winning_can_wait_for_validate(self):
        game = Game.from_text(PUZZLE)
        game.settings = Settings(win_on_validate=True)
        win(game)
        self.assertIs(game.info().phase, Phase.PLAYING)
        self.assertIs(game.validate(), Verdict.SOLVED)
        self.assertIs(game.info().phase, Phase.WON)

    def test_manual_input(self):
        for text, solvability in (
            (BLANK, Solvability.MULTIPLE),
            (UNSOLVABLE, Solvability.NONE),
            (CLASHING, Solvability.CLASH),
        ):
            game = Game.from_text(text, manual_input=True)
            self.assertIs(game.solvability(), solvability)
        with self.assert_refused(PuzzleError, Status.CLASH, "r1c2"):
            game.lock_givens()
        game[0, 1] = 2
        game.lock_givens()
        self.assertIs(game.info().phase, Phase.PLAYING)
        self.assertEqual(line(game.export()), "12" + "." * 79)


class PlayTest(EngineTest):
    def setUp(self):
        self.game = Game.from_text(PUZZLE)

    def test_cells_are_read_and_written_by_index(self):
        game = self.game
        self.assertEqual((game[0, 1], game[1, 0], game[0, 3]), (8, 2, 0))
        game[0, 3] = 9
        game.set_cell(0, 4, 2)
        game.type_cell(0, 5, "6")
        self.assertEqual(str(game).splitlines()[0], "184926.53")
        self.assertEqual(line(game.export()), PUZZLE)
        game[0, 3] = 0
        del game[0, 4]
        game.clear_cell(0, 5)
        self.assertEqual(line(str(game)), PUZZLE)

    def test_candidates_are_a_set(self):
        self.assertEqual(self.game.candidates(0, 3), {2, 9})
        self.assertEqual(self.game.candidates(0, 0), set())

    def test_a_clash_is_accepted_and_flagged(self):
        self.game[0, 3] = 3
        self.assertIs(self.game.cell_state(0, 3), CellState.COLLISION)
        others = {each.position for each in self.game.conflicts(0, 3)}
        self.assertEqual(others, {(0, 8), (6, 3)})
        self.assertIs(self.game.validate(), Verdict.BREAKS_RULE)

    def test_a_wrong_entry_need_not_clash(self):
        self.assertEqual(self.game.wrong_entries(), [])
        self.game[0, 3] = 2
        self.assertIs(self.game.validate(), Verdict.INCOMPLETE)
        self.assertEqual(self.game.wrong_entries(), [(0, 3)])

    def test_anything_else_typed_is_invalid_input(self):
        for text in ("x", "é", "1\0", "12"):
            self.game.type_cell(0, 3, text)
            self.assertIs(self.game.cell_state(0, 3), CellState.INVALID_INPUT)
            self.game.type_cell(0, 3, "")
            self.assertEqual(self.game.candidates(0, 3), {2, 9})

    def test_undo_redo_and_restart(self):
        self.game[0, 3] = 9
        self.game.undo()
        info = self.game.info()
        self.assertEqual((self.game[0, 3], info.undo_steps, info.redo_steps), (0, 0, 1))
        self.game.redo()
        self.assertEqual(self.game[0, 3], 9)
        self.game.restart()
        self.assertEqual(self.game[0, 3], 0)
        with self.assert_refused(MoveError, Status.END_OF_HISTORY, "nothing to undo"):
            self.game.undo()

    def test_show_solution_ends_the_game(self):
        self.game.solve()
        self.assertEqual(line(self.game.export(entries=True)), SOLUTION)
        with self.assert_refused(MoveError, Status.WRONG_PHASE, "solution has been shown"):
            self.game.validate()

    def test_peers_and_houses(self):
        self.assertEqual(len(self.game.peers(4, 4)), 20)
        self.assertEqual(self.game.peers(0, 2, GroupKind.COLUMN), [(row, 2) for row in range(1, 9)])
        box = [(row, column) for row in range(3) for column in range(3, 6)]
        self.assertEqual(self.game.group_cells(GroupKind.BOX, 1), box)

    def test_the_view_has_every_cell(self):
        cells = {cell.position: cell for cell in self.game.view()}
        self.assertEqual([cell.digit for cell in cells.values()], [self.game[at] for at in cells])
        self.assertEqual(len(cells), 81)
        self.assertEqual(cells[0, 2].flags, CellFlag.GIVEN | CellFlag.PEER)
        self.assertEqual(cells[0, 2].outline, Outline.BOX_TOP | Outline.BOX_RIGHT)
        self.assertEqual((cells[0, 3].flags, cells[0, 3].candidates), (CellFlag.SELECTED, {2, 9}))
        self.assertEqual((cells[1, 1].state, cells[1, 1].forced_digit), (CellState.SINGLE_VALUE, 9))

    def test_progress(self):
        for column, digit in enumerate((9, 2, 6, 7), start=3):
            self.game[0, column] = digit
        progress = self.game.progress()
        filled = 81 - PUZZLE.count(".") + 4
        self.assertEqual(progress.cells_by_state[CellState.VALID], filled)
        self.assertAlmostEqual(progress.filled_share, filled / 81, places=5)
        complete = (progress.complete_rows, progress.complete_columns, progress.complete_boxes)
        self.assertEqual(complete, (1, 0, 0))

    def test_the_cursor(self):
        for rules, landing in (
            ({}, (0, 6)),
            ({"stop_at_givens": True}, (0, 7)),
            ({"wrap": True}, (0, 3)),
        ):
            self.game.select(0, 6)
            self.game.move_cursor(Direction.RIGHT, **rules)
            self.assertEqual(self.game.info().cursor, landing)


class ClockTest(EngineTest):
    def test_the_system_clock_is_in_seconds(self):
        before = time.monotonic()
        game = Game.from_text(PUZZLE)
        time.sleep(0.02)
        self.assertTrue(0.015 < game.elapsed() < time.monotonic() - before + 0.005)

    def test_each_pause_is_lifted_by_itself(self):
        game = Game.from_text(PUZZLE, host_clock=True)
        game.advance_clock(1.001)
        game.pause()
        game.pause(PauseReason.BACKGROUND)
        with self.assert_refused(MoveError, Status.PAUSED):
            game[0, 3] = 9
        game.resume()
        info = game.info()
        self.assertEqual((info.paused_by_player, info.paused_in_background), (False, True))
        game.advance_clock(60)
        self.assertEqual(game.elapsed(), 1.001)
        game.resume(PauseReason.BACKGROUND)
        game.advance_clock(2)
        self.assertEqual(game.elapsed(), 3.001)

    def test_frames_add_up_without_drift(self):
        for frames in (60, 2500):
            game = Game.from_text(PUZZLE, host_clock=True)
            for _ in range(frames):
                game.advance_clock(1 / frames)
            self.assertEqual(game.elapsed(), 1)

    def test_format_time(self):
        self.assertEqual(format_time(59.9999), "0:00:59")
        self.assertEqual(format_time(25 * 3600 + 61), "25:01:01")
