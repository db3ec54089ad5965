"""Holds the manual's subcommands and flags to the programs' --help, both ways round."""

import re
import unittest
from collections.abc import Iterator

import manual
import programs

PROGRAMS = ("tickscope", "tickscope-world", "tickscope-selector", "tickscope-conformance")
FLAG = re.compile(r"(?<![\w-])--[a-z][a-z-]*")
CALL = re.compile(rf"(?:^|[|;&])\s*(?:\w+=\S+ )*(?:\S*/)?({'|'.join(PROGRAMS)}) ([^|;#&]*)")
# These pages are about building and testing, with other programs' flags.
FOR_DEVELOPERS = ("extending.md", "install.md", "performance.md", "testing.md")


def help_of(command: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], set[str]]]:
    """Gives the command and each one under it, with its flags."""
    ended = programs.run(*command, "--help")
    ended.check_returncode()
    options, _, subcommands = ended.stdout.partition("\nSubcommands:\n")
    yield command, set(re.findall(r"^  (?:-\w,)?(--[a-z-]+)", options, re.MULTILINE))
    for name in re.findall(r"^  ([a-z]+)", subcommands, re.MULTILINE):
        yield from help_of((*command, name))


class FlagsTest(unittest.TestCase):
    flags: dict[tuple[str, ...], set[str]]

    @classmethod
    def setUpClass(cls) -> None:
        cls.flags = {command: flags for program in PROGRAMS for command, flags in help_of((program,))}

    def faults_of(self, line: str) -> list[str]:
        faults = []
        for program, arguments in CALL.findall(re.sub(r"'[^']*'", "", line)):
            command: tuple[str, ...] = (program,)
            for word in arguments.split():
                if word.startswith("-") or not any(other[:-1] == command for other in self.flags):
                    break
                command += (word,)
                if command not in self.flags:
                    return [" ".join(command)]
            faults += [flag for flag in FLAG.findall(arguments) if flag not in self.flags[command]]
        return faults

    def test_a_wrong_line_is_noticed(self) -> None:
        self.assertEqual(self.faults_of("a | bin/tickscope world create b --open c | d --e"), [])
        self.assertEqual(self.faults_of("tickscope world make b"), ["tickscope world make"])
        self.assertEqual(self.faults_of("tickscope parse --origin b"), ["--origin"])

    def test_lines_that_no_test_runs(self) -> None:
        for page in manual.pages():
            text = page.read_text()
            for block in [*manual.blocks(text, "sh"), *manual.blocks(text, "yaml")]:
                for line in "\n".join(block.lines).replace("\\\n", "").splitlines():
                    with self.subTest(page=page.name, line=line):
                        self.assertEqual(self.faults_of(line), [])

    def test_every_flag_that_a_page_names_exists(self) -> None:
        known = set().union(*self.flags.values())
        for page in manual.pages():
            if page.name not in FOR_DEVELOPERS:
                with self.subTest(page=page.name):
                    spans = " ".join(manual.code_spans(page.read_text()))
                    self.assertEqual(set(FLAG.findall(spans)) - known, set())

    def test_every_flag_is_on_some_page(self) -> None:
        spans = " ".join(span for page in manual.pages() for span in manual.code_spans(page.read_text()))
        for command, flags in self.flags.items():
            with self.subTest(command=command):
                self.assertEqual(flags - set(FLAG.findall(spans)), set())

    def test_the_table_of_subcommands_has_each_with_its_own_flags(self) -> None:
        page = (manual.ROOT / "docs/command-line.md").read_text()
        table = manual.section(page, "Subcommands").strip().split("\n\n")[0]
        listed = set()
        for row in manual.table_rows(table):
            # One row has several subcommands of `world`, and names it only once.
            group = "world " if row[0].startswith("`world ") else ""
            for span in manual.code_spans(row[0]):
                usage = group + span.removeprefix(group).replace("\\|", "/")
                listed.add(("tickscope", *usage.split()[:2 if group else 1]))
                self.assertEqual(self.faults_of(f"tickscope {usage}"), [])
        subcommands = {command for command in self.flags if len(command) > 1}
        self.assertEqual(listed, subcommands - {("tickscope", "world")})


if __name__ == "__main__":
    unittest.main()
