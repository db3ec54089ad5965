"""Runs the commands that one page of the manual shows, and compares their output: docs_test.py PAGE

They run in a new folder that has a copy of examples/. If they use $WORLD or $SELECTOR, those are the
addresses of a new pair of services, whose import root is that folder.
"""

import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

import manual
import programs
import transcript

SKIPPED = 77
DEFAULT_PORT = re.compile(r"\b2558[01]\b")
# These fall back on the default ports, where a developer's own pair may be.
NEEDS_ADDRESSES = re.compile(r"\btickscope(?: serve| world|-world|-selector)\b(?!:).*")
NEEDS_NO_DEFAULT = re.compile(r"--world-address|--listen|--help|--version|world export .*--open")


class PageTest(unittest.TestCase):
    def __init__(self, page: Path) -> None:
        super().__init__("test_commands_print_what_is_shown")
        self.page = page
        self.commands = transcript.commands_of(page.read_text())
        self.script = "\n".join(command.text.replace("\\\n", "") for command in self.commands)

    def assert_leaves_default_ports_alone(self) -> None:
        self.assertNotRegex(self.script, DEFAULT_PORT)
        for call in NEEDS_ADDRESSES.finditer(self.script.partition("export TICKSCOPE_WORLD_ADDRESS=")[0]):
            self.assertRegex(call[0], NEEDS_NO_DEFAULT)

    def test_commands_print_what_is_shown(self) -> None:
        self.assertTrue(self.commands, f"{self.page} has no console block.")
        self.assert_leaves_default_ports_alone()
        if "grpcurl" in self.script and not shutil.which("grpcurl"):
            self.skipTest(f"{self.page} needs grpcurl, which is not on PATH.")
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        built = shutil.ignore_patterns("node_modules", "build")
        shutil.copytree(manual.ROOT / "examples", folder / "examples", ignore=built)
        environment = programs.environment()
        if re.search(r"\$\{?(WORLD|SELECTOR)\b", self.script):
            environment |= self.enterContext(programs.running_pair(folder))
        faults = transcript.faults(self.commands, transcript.run(self.commands, folder, environment))
        if faults:
            self.fail("\n\n".join([str(self.page), *faults]))


if __name__ == "__main__":
    result = unittest.TextTestRunner(verbosity=2).run(PageTest(Path(sys.argv[1])))
    sys.exit(SKIPPED if result.skipped else not result.wasSuccessful())
