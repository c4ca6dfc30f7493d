from fixtures import (
    CHAIN_PUZZLE,
    LOCKED_PUZZLE,
    PUZZLE,
    SOLUTION,
    EngineTest,
    cell_at,
    line,
    values,
)
from sudokit import (
    Game,
    GroupKind,
    HintStage,
    MoveError,
    Phase,
    Role,
    Shape,
    Status,
    Tool,
)


def candidates_in(page, role):
    found = (it for it in page.highlights if it.shape is Shape.CANDIDATE and it.role is role)
    return [(it.position, it.digit) for it in found]


class HintTest(EngineTest):
    def setUp(self):
        self.game = Game.from_text(PUZZLE)

    def test_the_stages_come_in_order_and_count_once(self):
        self.assertEqual((self.game.info().hint_stage, self.game.shown_hint()), (None, []))
        for stage in HintStage:
            (page,) = self.game.hint()
            self.assertIs(self.game.info().hint_stage, stage)
            self.assertEqual(self.game.shown_hint(), [page])
            self.assertEqual(page.technique is None, stage is HintStage.LOCATION)
        info = self.game.info()
        self.assertEqual((info.hints_used, info.hints_explained, info.hints_applied), (1, 1, 0))

    def test_a_wrong_entry_is_found_and_mended(self):
        self.game[0, 3] = 2
        (box,) = self.game.hint()[0].highlights
        self.assertEqual(
            values(box), (Shape.GROUP, Role.BASE, (GroupKind.BOX, 1), None, 0, None, 0, None)
        )
        (page,) = self.game.hint(HintStage.EXPLANATION)
        (message,), (cell,) = page.text.messages, page.highlights
        self.assertEqual(values(message), ("wrong-entry", {"cell": "r1c4", "digit": "2"}))
        self.assertEqual(values(cell), (Shape.CELL, Role.MISTAKE, None, (0, 3), 0, None, 0, None))
        self.assertIn("r1c4", str(page))
        self.game.apply_hint()
        self.assertEqual(line(str(self.game)), PUZZLE)

    def test_a_lost_note_is_put_back(self):
        self.game.edit(Tool.CENTER, 2, [(0, 3)])
        (page,) = self.game.hint(HintStage.EXPLANATION)
        self.assertEqual(page.text.messages[0].id, "lost-note")
        self.game.apply_hint()
        self.assertEqual(cell_at(self.game, 0, 3).center_marks, {2, 9})

    def test_a_player_with_notes_gets_one_step_to_undo(self):
        game = Game.from_text(LOCKED_PUZZLE)
        first, *_ = game.hint(HintStage.EXPLANATION)
        position, gone = candidates_in(first, Role.ELIMINATION)[0]
        game.fill_notes()
        before = game.view()
        (step,) = game.hint(HintStage.EXPLANATION)
        self.assertEqual(step.technique, first.technique)
        game.apply_hint()
        self.assertNotIn(gone, cell_at(game, *position).center_marks)
        game.undo()
        self.assertEqual(game.view(), before)

    def test_a_chain_links_candidates_of_the_board(self):
        game = Game.from_text(CHAIN_PUZZLE)
        pages = game.hint(HintStage.EXPLANATION)
        links = [it for page in pages for it in page.highlights if it.to_position]
        self.assertEqual({link.shape for link in links}, {Shape.STRONG_LINK, Shape.WEAK_LINK})
        for link in links:
            ends = (link.position, link.digit), (link.to_position, link.to_digit)
            self.assertNotEqual(*ends)
            for position, digit in ends:
                self.assertIn(digit, game.candidates(*position))

    def test_hints_alone_win_a_game(self):
        for _ in range(PUZZLE.count(".")):
            self.game.hint()
            self.game.apply_hint()
        info = self.game.info()
        self.assertEqual((info.phase, line(str(self.game))), (Phase.WON, SOLUTION))
        self.assertEqual((info.hints_applied, info.clock_is_running), (PUZZLE.count("."), False))

    def test_a_move_ends_the_hint(self):
        self.game.hint()
        self.game[0, 3] = 9
        self.assertEqual(self.game.shown_hint(), [])
        with self.assert_refused(MoveError, Status.NO_HINT):
            self.game.apply_hint()
