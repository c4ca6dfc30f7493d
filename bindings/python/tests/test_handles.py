import copy
import gc
import os
import pickle
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from fixtures import PUZZLE, EngineTest
from sudokit import Cancel, ClosedError, Game, PuzzleList, Reader, Statistics, Status, _calls


class HandleTest(EngineTest):
    def test_a_with_block_closes(self):
        for kind, use in (
            (Game, Game.undo),
            (PuzzleList, Game.from_list),
            (Statistics, Statistics.results),
            (Cancel, Cancel.request),
        ):
            with kind() as owner:
                self.assertFalse(owner.closed)
            owner.close()
            self.assertTrue(owner.closed)
            self.assertEqual(str(owner), f"<sudokit.{kind.__name__} closed>")
            with self.assert_refused(ClosedError, Status.BAD_HANDLE):
                use(owner)

    def test_collection_frees_the_handle(self):
        handle = Game.from_text(PUZZLE)._handle
        gc.collect()
        with self.assert_refused(ClosedError, Status.BAD_HANDLE):
            _calls.call("restart", handle)

    def test_a_list_and_a_switch_are_not_copied(self):
        for kind in (PuzzleList, Cancel):
            for duplicate in (copy.copy, copy.deepcopy, pickle.dumps):
                with self.assertRaisesRegex(TypeError, f"cannot copy or pickle a {kind.__name__}"):
                    duplicate(kind())

    def test_repr(self):
        game = Game.from_text(PUZZLE, host_clock=True)
        game.advance_clock(75)
        self.assertEqual(repr(game), "<sudokit.Game 9x9 easy, playing, 57% filled, 0:01:15>")
        self.assertEqual(repr(Statistics()), "<sudokit.Statistics 0 played, 0 won>")

    def test_threads_that_share_a_reader_get_each_puzzle_once(self):
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-6)
        titles = [str(number) for number in range(500)]
        lines = (f'{{"givens": "{PUZZLE}", "name": "{title}"}}' for title in titles)
        with Reader("\n".join(lines)) as reader, ThreadPoolExecutor() as pool:
            shares = list(pool.map(list, [reader] * 4))
        self.assertCountEqual([puzzle.title for share in shares for puzzle in share], titles)

    @unittest.skipUnless(hasattr(os, "fork"), "this platform cannot fork")
    def test_a_forked_child_has_its_own_copy_and_its_own_fresh_seeds(self):
        game, (answer, writer) = Game(), os.pipe()
        if not (child := os.fork()):
            try:
                game.solve()
                os.write(writer, str(Game().info().seed).encode())
            finally:
                os._exit(0)
        os.close(writer)
        with os.fdopen(answer) as seed:
            self.assertNotEqual(int(seed.read()), Game().info().seed)
        os.waitpid(child, 0)
        self.assertLess(game.progress().filled_share, 1)

    def test_a_list_may_grow_while_another_thread_reads_it(self):
        game = Game.from_text(PUZZLE)

        def write():
            for digit in (3, 1, 9) * 1000:
                game[0, 3] = digit

        with ThreadPoolExecutor() as pool:
            writer = pool.submit(write)
            seen = {tuple(each.position for each in game.conflicts(0, 3)) for _ in range(1000)}
            writer.result()
        self.assertLessEqual(seen, {(), ((0, 0),), ((6, 3), (0, 8))})
