"""The Dask recipe, on real worker processes, against the `sudokit` command."""

import os
import runpy
import subprocess
import sys
import unittest
from pathlib import Path

import psutil

from sudokit import ImpossibleError, Level, Options, Puzzle, Symmetry, Variant

SCRIPT = Path(__file__).resolve().parents[2] / "examples" / "python" / "bank.py"
COMMAND = Path(os.environ["SUDOKIT_LIBRARY"]).with_name("sudokit")
RECIPE = runpy.run_path(str(SCRIPT))
build_bank, local_client = RECIPE["build_bank"], RECIPE["local_client"]


def output_of(*command):
    return subprocess.check_output(command, text=True).splitlines()


class ClusterTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.client = local_client(workers=2)
        cls.addClassCleanup(cls.client.close)

    def test_a_bank_is_that_of_the_command_however_it_is_split(self):
        options = Options(
            level=Level.HARD, fewest_givens=24, most_givens=30, symmetry=Symmetry.HALF_TURN
        )
        arguments = "--level hard --givens 24-30 --symmetry half-turn --seed 7 --count 30"
        expected = output_of(COMMAND, "generate", *arguments.split())
        self.assertEqual(len(set(expected)), 30)
        for part_size in (1, 7, 30, 1000):
            with self.subTest(part_size):
                bank = build_bank(self.client, 7, 30, options, part_size)
                self.assertEqual([str(puzzle) for puzzle in bank], expected)

    def test_no_rule_is_lost_on_the_way_from_a_worker(self):
        for size, variant in ((12, "diagonal"), (9, "windoku"), (7, "jigsaw"), (6, "killer")):
            with self.subTest(variant):
                arguments = f"--level easy --size {size} --variant {variant} --seed 7 --count 5"
                expected = map(Puzzle, output_of(COMMAND, "generate", *arguments.split()))
                options = Options(level=Level.EASY, size=size, variants=Variant[variant.upper()])
                bank = build_bank(self.client, 7, 5, options, part_size=2)
                self.assertEqual(bank, list(expected))

    def test_a_refusal_on_a_worker_reaches_the_caller(self):
        with self.assertRaisesRegex(ImpossibleError, "16 givens"):
            build_bank(self.client, 7, 1, Options(most_givens=16))

    def test_the_workers_are_processes_and_nothing_listens_beyond_this_machine(self):
        processes = {os.getpid(), *self.client.run(os.getpid).values()}
        self.assertEqual(len(processes), 3)
        addresses = {
            connection.laddr.ip
            for process in processes
            for connection in psutil.Process(process).net_connections()
            if connection.status == psutil.CONN_LISTEN
        }
        self.assertEqual(addresses, {"127.0.0.1"})


class ScriptTest(unittest.TestCase):
    def test_it_prints_what_the_command_does(self):
        kind = "--level easy --size 6 --variant killer --variant diagonal"
        arguments = f"{kind} --seed 7 --count 101".split()
        self.assertEqual(
            list(map(Puzzle, output_of(sys.executable, SCRIPT, *arguments))),
            list(map(Puzzle, output_of(COMMAND, "generate", *arguments))),
        )
