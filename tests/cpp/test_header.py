"""Holds sudokit.hpp to sudokit.h, and runs the manual's samples. `make test-cpp` starts it."""

import os
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# These have the manner of C++. Every other struct is the same as in C, byte for byte.
CONVERTED = {"Options", "Limits", "Settings"}


def code(name):
    return re.sub(r"//.*", "", (ROOT / "include" / name).read_text())


C, CPP = code("sudokit.h"), code("sudokit.hpp")
FUNCTIONS = set(re.findall(r"\b(sudokit_\w+)\(", C))
CONSTANTS = set(re.findall(r"#define (SUDOKIT_\w+) [^\"]", C))
STRUCTS = {
    name: re.findall(r"(\w+)(?:\[\d+\])?;", body)
    for body, name in re.findall(r"typedef struct \{(.*?)\} Sudokit(\w+);", C, re.DOTALL)
}


def run(source):
    """Compiles a program as games often do, and runs it."""
    with tempfile.TemporaryDirectory() as folder:
        compile_it = f"{os.environ['COMPILE']} -fno-exceptions -fno-rtti -xc++ - -o {folder}/main"
        command = f"{compile_it} {os.environ['LINK']}"
        subprocess.run(command, shell=True, input=source, text=True, cwd=ROOT, check=True)
        return subprocess.run("./main", cwd=folder, capture_output=True, text=True, timeout=60)


class HeaderTest(unittest.TestCase):
    def test_every_function_and_constant_is_wrapped(self):
        self.assertGreater(min(len(FUNCTIONS), len(CONSTANTS)), 50)
        self.assertEqual((FUNCTIONS | CONSTANTS) - set(re.findall(r"\w+", CPP)), set())

    def test_every_function_is_called_by_the_tests(self):
        # An inline function that nothing uses leaves no trace in a program.
        symbols = subprocess.check_output(["nm", "-u", ROOT / "build" / "cpp-test"], text=True)
        self.assertEqual(FUNCTIONS - set(re.findall(r"sudokit_\w+", symbols)), set())

    def test_each_enum_is_one_family_of_constants_under_their_own_names(self):
        enums = re.findall(r"enum class (\w+) : [\w:]+ \{(.*?)\}", CPP, re.DOTALL)
        self.assertGreater(len(enums), 20)
        for enum, body in enums:
            items = re.findall(r"(\w+) = (\w+)", body.replace("ok = SUDOKIT_OK", ""))
            families = {macro.removesuffix(name.upper()) for name, macro in items}
            self.assertEqual(len(families), 1, f"{enum}: {families}")
            self.assertRegex(families.pop(), r"^SUDOKIT_[A-Z]+_$")

    def test_every_field_that_goes_in_is_passed_on(self):
        for name in CONVERTED:
            (body,) = re.findall(rf"In<Sudokit{name}> to_c\(.*?\n\}}", CPP, re.DOTALL)
            for field in set(STRUCTS[name]) - {"struct_size", "reserved", "flags"}:
                self.assertRegex(body, rf"(?=.*\bc\.{field}\b).*\b{name.lower()}\.{field}\b")

    def test_structs_match_and_a_missing_value_aborts_with_its_message(self):
        checks = [
            f"static_assert(offsetof(sudokit::{name}, {field}) == offsetof(Sudokit{name}, {field})"
            f" && sizeof(sudokit::{name}::{field}) == sizeof(Sudokit{name}::{field}));"
            for name in STRUCTS.keys() - CONVERTED
            for field in STRUCTS[name]
        ]
        self.assertGreater(len(checks), 50)
        main = "int main() { return sudokit::Game::create()->get_cell(99, 0).value() == 0; }"
        result = run("\n".join(["#include <sudokit.hpp>", *checks, main]))
        self.assertEqual(result.returncode, -signal.SIGABRT)
        self.assertRegex(result.stderr, r"^sudokit: .*row")

    def test_the_samples_of_the_manual_print_what_they_say(self):
        manual = (ROOT / "docs" / "cpp.md").read_text(encoding="utf-8")
        program, *fragments = re.findall(r"```cpp\n(.*?)```", manual, re.DOTALL)
        self.assertGreater(len(fragments), 2)
        preamble = "#include <iostream>\n#include <sudokit.hpp>\nusing namespace sudokit;\n"
        blocks = "".join(f"{{\n{fragment}}}\n" for fragment in fragments)
        for source in program, f"{preamble}int main() {{\n{blocks}}}":
            result = run(source)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertEqual(result.stdout.splitlines(), re.findall(r"// Prints (.*)", source))
