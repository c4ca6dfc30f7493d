from fixtures import CHAIN_PUZZLE, LOCKED_PUZZLE, PUZZLE, SOLUTION, EngineTest, cell_at, line
from sudokit import (
    CandidateMark,
    CellMark,
    Game,
    GroupKind,
    GroupMark,
    HintStage,
    MoveError,
    Phase,
    Role,
    Status,
    Tool,
)


def candidates_in(page, role):
    marks = (mark for mark in page.marks if isinstance(mark, CandidateMark))
    return [mark.candidate for mark in marks if mark.role is role]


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
        self.assertEqual(self.game.hint()[0].marks, (GroupMark(Role.BASE, (GroupKind.BOX, 1)),))
        (page,) = self.game.hint(HintStage.EXPLANATION)
        self.assertEqual(page.sentence.messages, (("wrong-entry", {"cell": "r1c4", "digit": "2"}),))
        self.assertEqual(page.marks, (CellMark(Role.MISTAKE, (0, 3)),))
        self.assertIn("r1c4", str(page))
        self.game.apply_hint()
        self.assertEqual(line(str(self.game)), PUZZLE)

    def test_a_lost_note_is_put_back(self):
        self.game.edit(Tool.CENTER, 2, [(0, 3)])
        (page,) = self.game.hint(HintStage.EXPLANATION)
        self.assertEqual(page.sentence.messages[0].id, "lost-note")
        self.game.apply_hint()
        self.assertEqual(cell_at(self.game, 0, 3).center_marks, {2, 9})

    def test_eliminations_lead_to_a_digit_and_are_undone_with_it(self):
        game = Game.from_text(LOCKED_PUZZLE)
        first, *_ = game.hint(HintStage.EXPLANATION)
        position, gone = candidates_in(first, Role.ELIMINATION)[0]
        game.fill_notes()
        before = game.view()
        *_, last = game.hint(HintStage.EXPLANATION)
        (placed,) = candidates_in(last, Role.PLACEMENT)
        game.apply_hint()
        self.assertEqual(game[placed.position], placed.digit)
        self.assertNotIn(gone, cell_at(game, *position).center_marks)
        game.undo()
        self.assertEqual(game.view(), before)

    def test_a_chain_links_candidates_of_the_board(self):
        game = Game.from_text(CHAIN_PUZZLE)
        links = [link for page in game.hint(HintStage.EXPLANATION) for link in page.links]
        self.assertEqual({link.is_strong for link in links}, {True, False})
        for link in links:
            self.assertNotEqual(link.start, link.end)
            for position, digit in (link.start, link.end):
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
