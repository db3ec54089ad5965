"""Finds the manual's pages, and takes their Markdown apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    first_line: int
    lines: list[str]


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(text: str, language: str) -> Iterator[Block]:
    for fence in FENCE.finditer(text):
        if fence[1] == language:
            yield Block(text.count("\n", 0, fence.start(2)) + 1, fence[2].splitlines())


def prose(text: str) -> str:
    return FENCE.sub("", text)


def code_spans(text: str) -> list[str]:
    return re.findall(r"`([^`]+)`", prose(text))


def section(text: str, heading: str) -> str:
    """Gives the text under a second-level heading."""
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def table_rows(text: str) -> list[list[str]]:
    """Gives the cells of every table's rows, without the header rows."""
    rows = re.findall(r"^\|(?!-)(.*)\|$(?!\n\|-)", prose(text), re.MULTILINE)
    return [[cell.strip() for cell in re.split(r"(?<!\\)\|", row)] for row in rows]
