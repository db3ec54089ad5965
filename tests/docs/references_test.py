"""Checks that what the manual points at is there: pages, headings, source files and quoted code."""

import re
import unittest
from pathlib import Path

import manual
import transcript

LINK = re.compile(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)")
SOURCE_PATH = re.compile(
    r"(?:client|cmake|common|deploy|examples|proto|scripts|selector_service|tests|world_service)/[\w./-]*"
)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", manual.prose(page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page: Path) -> list[tuple[Path, str]]:
    found = LINK.findall(manual.prose(page.read_text()))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


class ReferencesTest(unittest.TestCase):
    def test_links_resolve(self) -> None:
        for page in [*manual.pages(), manual.ROOT / "examples/README.md"]:
            for target, anchor in links(page):
                with self.subTest(page=page.name, target=str(target), anchor=anchor):
                    self.assertTrue(target.exists() and target.is_relative_to(manual.ROOT))
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self) -> None:
        readme, *others = manual.pages()
        self.assertEqual(set(others) - {target for target, _ in links(readme)}, set())

    def test_paths_exist(self) -> None:
        for page in manual.pages():
            for span in manual.code_spans(page.read_text()):
                if path := SOURCE_PATH.match(span):
                    with self.subTest(page=page.name, path=path[0]):
                        self.assertTrue((manual.ROOT / path[0]).exists())

    def test_quoted_code_is_in_the_file_that_is_named_before_it(self) -> None:
        text = (manual.ROOT / "docs/extending.md").read_text()
        quotes = [*manual.blocks(text, "cpp"), *manual.blocks(text, "scenario")]
        self.assertTrue(quotes)
        for quote in quotes:
            before = "\n".join(text.splitlines()[:quote.first_line - 1])
            spans = manual.code_spans(before)
            file = [span for span in spans if re.fullmatch(r".*/.*\.(cc|h|scenario)", span)][-1]
            with self.subTest(file=file):
                source = (manual.ROOT / file).read_text().splitlines()
                self.assertTrue(transcript.matches(["...", *quote.lines, "..."], source))


if __name__ == "__main__":
    unittest.main()
