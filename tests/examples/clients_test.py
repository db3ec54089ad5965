"""Sets up a copy of an example client as examples/README.md says, and runs it: clients_test.py CLASS"""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import docs_test
import installed_test
import manual
import programs

EXAMPLES = manual.ROOT / "examples"
PROTOS = manual.ROOT / "proto"


class ClientChecks(unittest.TestCase):
    """A subclass's setUp puts its client in `folder`, and `command` runs it there."""

    folder: Path
    command: list[str | Path]

    def copy_example(self, name: str) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="a copy ")), name)
        generated = shutil.ignore_patterns("node_modules", "tickscope", "types")
        shutil.copytree(EXAMPLES / name, self.folder, ignore=generated)

    def run_client(self, world: str, selector: str) -> subprocess.CompletedProcess[str]:
        addresses = {"TICKSCOPE_WORLD_ADDRESS": world, "TICKSCOPE_SELECTOR_ADDRESS": selector}
        environment = programs.environment() | addresses
        return subprocess.run(self.command, cwd=self.folder, env=environment, capture_output=True, text=True)

    def assert_left_no_world(self, pair: dict[str, str]) -> None:
        addresses = ["--world-address", pair["WORLD"], "--selector-address", pair["SELECTOR"]]
        listed = programs.run("tickscope", "world", "list", "--json", *addresses)
        self.assertEqual([json.loads(line)["name"] for line in listed.stdout.splitlines()], ["default"])

    def test_prints_what_is_expected(self) -> None:
        pair = self.enterContext(programs.running_pair(self.folder))
        ended = self.run_client(pair["WORLD"], pair["SELECTOR"])
        self.assertEqual((ended.returncode, ended.stderr), (0, ""))
        self.assertEqual(ended.stdout, (EXAMPLES / "expected.txt").read_text())
        self.assert_left_no_world(pair)

    def test_says_that_a_service_is_down(self) -> None:
        pair = self.enterContext(programs.running_pair(self.folder))
        absent = f"unix://{self.enterContext(tempfile.TemporaryDirectory())}/absent"
        for world, selector in ((absent, pair["SELECTOR"]), (pair["WORLD"], absent)):
            with self.subTest(world=world, selector=selector):
                ended = self.run_client(world, selector)
                self.assertEqual((ended.returncode, ended.stdout), (1, ""))
                self.assertRegex(ended.stderr, r"\A.*UNAVAILABLE.*\n\Z")
                self.assert_left_no_world(pair)


class PythonClient(ClientChecks):
    def setUp(self) -> None:
        self.copy_example("python")
        subprocess.run(["./generate-stubs", PROTOS], cwd=self.folder, check=True)
        self.command = ["/usr/bin/python3", "client.py"]


class CppClient(ClientChecks):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="a build ")))
        prefix = cls.enterClassContext(installed_test.installation())
        source = prefix / "share/tickscope/examples/cpp"
        configure = ["cmake", "-G", "Ninja", "-S", source, "-B", cls.folder, f"-DCMAKE_PREFIX_PATH={prefix}"]
        subprocess.run(configure, check=True)
        subprocess.run(["cmake", "--build", cls.folder], check=True)
        cls.command = ["./client"]


@unittest.skipUnless(shutil.which("npm"), "The Node example needs npm, which is not on PATH.")
class NodeClient(ClientChecks):
    def setUp(self) -> None:
        self.copy_example("node")
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=self.folder, check=True)
        self.command = ["node", "client.js", PROTOS]


if __name__ == "__main__":
    clients = ["CppClient", "PythonClient", "NodeClient"]
    result = unittest.main(defaultTest=clients, exit=False, verbosity=2).result
    sys.exit(docs_test.SKIPPED if result.skipped and result.wasSuccessful() else not result.wasSuccessful())
