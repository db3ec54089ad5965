"""Reads the `console` blocks of a page, runs their commands and compares what they print.

A line that begins with `$ ` is a command, and the lines after it are its output. There, a line `...` stands
for any lines, and `...` inside a line for any text. `$ echo $?` after a command shows that it fails.
"""

import difflib
import re
import signal
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import manual

ANYTHING = "..."
SHOW_STATUS = "echo $?"
HERE_DOCUMENT = re.compile(r"(?<!<)<<(?!<)\s*['\"]?(\w+)")
# `head` may or may not have closed the pipe before the writer is done.
GOOD_STATUSES = (0, 128 + signal.SIGPIPE)


@dataclass
class Command:
    line: int
    text: str
    shown: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Outcome:
    status: int
    printed: list[str]


def commands_of(page: str) -> list[Command]:
    commands: list[Command] = []
    for block in manual.blocks(page, "console"):
        if not block.lines or not block.lines[0].startswith("$ "):
            raise ValueError(f"line {block.first_line}: A console block must begin with '$ '.")
        lines = enumerate(block.lines, block.first_line)
        for number, line in lines:
            if not line.startswith("$ "):
                commands[-1].shown.append(line)
                continue
            text = line[2:]
            try:
                while text.endswith("\\"):
                    text += "\n" + next(lines)[1]
                for delimiter in HERE_DOCUMENT.findall(text):
                    while not text.endswith("\n" + delimiter):
                        text += "\n" + next(lines)[1]
            except StopIteration:
                raise ValueError(f"line {number}: The command does not end.") from None
            commands.append(Command(number, text))
    return commands


def matches(shown: list[str], printed: list[str]) -> bool:
    """Blanks at the ends of lines and blank lines at the very end do not count: a page cannot show them."""
    pattern = "".join(
        r"(?:.*\n)*?" if line == ANYTHING else ".*".join(map(re.escape, line.split(ANYTHING))) + r"\n"
        for line in trimmed(shown)
    )
    return re.fullmatch(pattern, "".join(line + "\n" for line in trimmed(printed))) is not None


def trimmed(lines: list[str]) -> list[str]:
    return "\n".join(line.rstrip() for line in lines).rstrip().splitlines()


def run(commands: list[Command], folder: Path, environment: dict[str, str]) -> list[Outcome]:
    """Runs all in one shell, so that variables and `cd` last. Gives fewer outcomes if the shell ends."""
    with tempfile.TemporaryDirectory() as records:
        script = "set -o pipefail; last_status=0\n" + "".join(
            f'(exit $last_status)\n{{ {command.text}\n}} >"$1/{index}.out" 2>&1\n'
            f'last_status=$?; echo $last_status >"$1/{index}.status"\n'
            for index, command in enumerate(commands)
        )
        subprocess.run(
            ["bash", "-c", script, "bash", records], cwd=folder, env=environment, stdin=subprocess.DEVNULL
        )
        statuses = (Path(records, f"{index}.status") for index in range(len(commands)))
        return [
            Outcome(int(status.read_text()), status.with_suffix(".out").read_text().splitlines())
            for status in statuses
            if status.exists()
        ]


def faults(commands: list[Command], outcomes: list[Outcome]) -> list[str]:
    found = []
    for index, (command, outcome) in enumerate(zip(commands, outcomes)):
        where = f"line {command.line}: $ {command.text}\n"
        if not matches(command.shown, outcome.printed):
            diff = difflib.unified_diff(command.shown, outcome.printed, "shown", "printed", lineterm="")
            found.append(where + "\n".join(diff))
        status_is_shown = index + 1 < len(commands) and commands[index + 1].text == SHOW_STATUS
        if outcome.status not in GOOD_STATUSES and not status_is_shown:
            found.append(f"{where}It ended with {outcome.status}, and no '$ {SHOW_STATUS}' follows it.")
    if len(outcomes) < len(commands):
        found.append(f"line {commands[len(outcomes)].line}: The shell ended here.")
    return found
