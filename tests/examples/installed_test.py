"""Installs the build into a folder with an awkward name, and uses it from there: installed_test.py CLASS"""

import contextlib
import os
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

import programs

PROGRAMS = ("tickscope", "tickscope-selector", "tickscope-world")


@contextlib.contextmanager
def installation() -> Iterator[Path]:
    build = Path(os.environ["TICKSCOPE_BIN"]).parent
    with tempfile.TemporaryDirectory(prefix="a préfix ") as prefix:
        subprocess.run(["cmake", "--install", build, "--prefix", prefix], check=True, capture_output=True)
        yield Path(prefix)


class Installed(unittest.TestCase):
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.prefix = cls.enterClassContext(installation())

    def output_of(self, *command: str | Path, path: str = "/usr/bin") -> str:
        environment = programs.environment() | {"PATH": path, "HOME": str(self.prefix)}
        examples = self.prefix / "share/tickscope/examples"
        ended = subprocess.run(command, cwd=examples, env=environment, capture_output=True, text=True)
        self.assertEqual(ended.returncode, 0, ended.stderr)
        return ended.stdout


class InstalledPrograms(Installed):
    def test_each_gives_its_version(self) -> None:
        for name in PROGRAMS:
            version = self.output_of(self.prefix / "bin" / name, "--version")
            self.assertRegex(version, rf"\A{name} \d+\.\d+\.\d+\n\Z")

    def test_the_client_finds_its_services_even_through_a_link(self) -> None:
        link = self.prefix / "link"
        link.symlink_to(self.prefix / "bin/tickscope")
        self.assertIn("Mouser", self.output_of(link, "select", "--open", "village", "@e[type=cat]"))

    def test_a_program_elsewhere_finds_them_on_the_path(self) -> None:
        moved = self.prefix / "moved"
        moved.hardlink_to(self.prefix / "bin/tickscope")
        results = self.output_of(moved, "test", "--pack", "hill", path=f"{self.prefix}/bin")
        self.assertIn("PASS hill:alone", results)

    def test_the_protos_need_no_others(self) -> None:
        protos = self.prefix / "share/tickscope/proto"
        files = sorted(protos.rglob("*.proto"))
        self.assertIn(protos / "tickscope/v1/world_service.proto", files)
        self.output_of("protoc", "--proto_path", protos, "--descriptor_set_out", os.devnull, *files)


class Completion(Installed):
    CASES = {
        "tickscope s": ["select", "serve", "step", "sweep"],
        "tickscope world f": ["fork"],
        "tickscope select --o": ["--online", "--open", "--origin"],
        "tickscope select --json --load ": ["all", "tickets"],
        "tickscope select --world world --online ": ["all", "none"],
        "tickscope-world --data": ["--data-dir"],
    }

    def check(self, shell: str, script: str, path_of_door: list[str]) -> None:
        """`script` prints the completions of the line that is its second argument."""
        for line, expected in (self.CASES | {"tickscope run --open door.s": path_of_door}).items():
            with self.subTest(line):
                arguments = [] if shell == "fish" else [shell]
                printed = self.output_of(f"/usr/bin/{shell}", "-c", script, *arguments, self.prefix / "share",
                                         line, path=f"{self.prefix}/bin:/usr/bin")
                self.assertEqual(sorted(word.split("\t")[0] for word in printed.splitlines()), expected)

    def test_bash(self) -> None:
        # Readline itself offers the files.
        self.check("bash", """
            read -ra COMP_WORDS <<<"$2"
            [[ $2 != *' ' ]] || COMP_WORDS+=('')
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            source "$1/bash-completion/completions/${COMP_WORDS[0]}"
            _tickscope "${COMP_WORDS[0]}"
            for word in "${COMPREPLY[@]}"; do echo "$word"; done""", [])

    def test_fish(self) -> None:
        self.check("fish", """
            set fish_complete_path $argv[1]/fish/vendor_completions.d
            complete --do-complete $argv[2]""", ["door.snbt"])

    def test_zsh(self) -> None:
        # The two functions of zsh that offer words work only at a prompt.
        self.check("zsh", """
            _describe() { print -l -- ${${(P)2}%%:*} }
            _files() { print files }
            words=("${(@s: :)2}") CURRENT=$#words fpath=("$1/zsh/vendor-completions")
            autoload _tickscope
            _tickscope""", ["files"])


if __name__ == "__main__":
    unittest.main(defaultTest=["InstalledPrograms", "Completion"], verbosity=2)
