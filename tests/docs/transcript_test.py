"""Shows that a page which is wrong fails its test."""

import os
import tempfile
import unittest
from pathlib import Path

import docs_test
import transcript


def faults(*lines: str) -> list[str]:
    commands = transcript.commands_of("\n".join(["```console", *lines, "```"]))
    with tempfile.TemporaryDirectory() as folder:
        return transcript.faults(commands, transcript.run(commands, Path(folder), dict(os.environ)))


class MatcherTest(unittest.TestCase):
    def test_accepts(self) -> None:
        for shown, printed in [
            ("", ""),
            ("a|b", "a  |b|"),
            ("a|...|d", "a|b|c|d"),
            ("a|...|d", "a|d"),
            ("...|b|...", "a|b|b|c"),
            ("took ... ms", "took 12 ms"),
        ]:
            with self.subTest(shown=shown, printed=printed):
                self.assertTrue(transcript.matches(shown.split("|"), printed.split("|")))

    def test_refuses(self) -> None:
        for shown, printed in [
            ("", "a"),
            ("a", ""),
            ("a", "a|b"),
            ("b", "a|b"),
            ("a", "ab"),
            ("a", " a"),
            ("a|b", "b|a"),
            ("a|b", "a||b"),
            ("a.c", "abc"),
            ("a|...|d", "a|b|c"),
            ("a|...|d", "a|bd"),
            ("a...d", "a|d"),
        ]:
            with self.subTest(shown=shown, printed=printed):
                self.assertFalse(transcript.matches(shown.split("|"), printed.split("|")))


class RunnerTest(unittest.TestCase):
    def test_commands_share_a_shell_and_both_streams_count(self) -> None:
        self.assertEqual(faults("$ word=a", "$ echo $word; echo b >&2", "a", "b"), [])

    def test_continuations_and_here_documents_belong_to_the_command(self) -> None:
        self.assertEqual(faults("$ tr a b \\", "  <<'EOF'", "a", "x $ a", "EOF", "b", "x $ b"), [])

    def test_other_output_is_a_fault_with_its_line(self) -> None:
        (fault,) = faults("$ true", "$ echo a", "b")
        self.assertRegex(fault, r"(?s)^line 3: .*\n-b\n\+a$")

    def test_a_failure_must_be_shown(self) -> None:
        self.assertIn("ended with 1", faults("$ false")[0])
        self.assertIn("ended with 1", faults("$ false | cat")[0])
        self.assertEqual(faults("$ false", "$ echo $?", "1"), [])
        self.assertEqual(len(faults("$ true", "$ echo $?", "1")), 1)

    def test_a_closed_pipe_is_no_failure(self) -> None:
        self.assertEqual(faults("$ yes | head -1", "y"), [])

    def test_commands_that_never_ran_are_a_fault(self) -> None:
        self.assertEqual(faults("$ exit", "$ true"), ["line 2: The shell ended here."])

    def test_malformed_blocks_are_refused(self) -> None:
        for lines in (["a"], ["$ cat <<EOF", "a"], ["$ echo \\"]):
            with self.subTest(lines=lines), self.assertRaises(ValueError):
                faults(*lines)

    def test_default_ports_are_refused(self) -> None:
        page = Path(self.enterContext(tempfile.TemporaryDirectory()), "page.md")
        for command in ("tickscope serve", "tickscope world list", "tickscope-world", "nc localhost 25581"):
            page.write_text(f"```console\n$ {command}\n```\n")
            with self.subTest(command=command), self.assertRaises(AssertionError):
                docs_test.PageTest(page).assert_leaves_default_ports_alone()


if __name__ == "__main__":
    unittest.main()
