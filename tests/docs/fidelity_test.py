"""Keeps docs/fidelity.md in step with what the programs report as not modelled, both ways round."""

import json
import re
import unittest
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase

import manual
import programs
import reporting_sites

PAGE = (manual.ROOT / "docs/fidelity.md").read_text()
MISSING = manual.section(PAGE, "Missing")
NEWEST_RULES = "26.3"
# What a command needs after its name in order to parse.
ARGUMENTS = {
    "ban": "Alex",
    "ban-ip": "192.0.2.1",
    "datapack create": 'new "New"',
    "debug": "start",
    "deop": "Alex",
    "fetchprofile": "name Alex",
    "jfr": "start",
    "locate": "biome plains",
    "op": "Alex",
    "pardon": "Alex",
    "pardon-ip": "192.0.2.1",
    "perf": "start",
    "place feature": "oak",
    "place jigsaw": "a:pool a:target 5",
    "place structure": "igloo",
    "posteffect": "clear Alex",
    "setidletimeout": "1",
    "test": "runclosest",
    "transfer": "example.org",
    "whitelist": "list",
}


def listed(kind: str) -> set[str]:
    rows = [row for row in manual.table_rows(MISSING) if row[0] == f"`{kind}`"]
    return {name for row in rows for name in manual.code_spans(row[-1])}


def ids_of(table: str) -> list[str]:
    rows = (manual.ROOT / f"common/registry/generated/{table}.inc").read_text()
    return re.findall(r'^\{"minecraft:(\w+)"', rows, re.MULTILINE)


def on_a_grid(ids: list[str]) -> list[tuple[str, int, int]]:
    return [(name, index % 32 * 4, index // 32 * 4) for index, name in enumerate(ids)]


def names_in(json_lines: str) -> dict[str, set[str]]:
    names: dict[str, set[str]] = defaultdict(set)
    for line in json_lines.splitlines():
        for gap in json.loads(line)["unmodelled"]:
            names[gap["kind"]].add(gap["name"].replace("minecraft:", ""))
    return names


def reported(commands: Iterable[str], *flags: str) -> dict[str, set[str]]:
    """Gives the names by kind. Every command must succeed."""
    ended = programs.run("tickscope", "run", "-", "--json", *flags, commands="\n".join(commands))
    if ended.returncode != 0:
        raise AssertionError([line for line in ended.stdout.splitlines() if '"success":true' not in line])
    return names_in(ended.stdout)


class FidelityTest(unittest.TestCase):
    maxDiff = None

    def assert_lists(self, patterns: Iterable[str], ids: list[str], found: set[str]) -> None:
        matched: set[str] = set()
        for pattern in patterns:
            matches = {name for name in ids if fnmatchcase(name, pattern)}
            self.assertTrue(matches, f"Nothing is called {pattern}.")
            matched |= matches
        self.assertEqual(matched, found)

    def test_every_kind_has_a_row(self) -> None:
        proto = "".join(path.read_text() for path in (manual.ROOT / "proto/tickscope/v1").glob("*.proto"))
        enum = proto.split("message Unmodelled {")[1].split("\n  }")[0]
        kinds = set(re.findall(r"^ +([A-Z_]+) = [1-9]", enum, re.MULTILINE))
        self.assertEqual({row[0].strip("`") for row in manual.table_rows(MISSING)}, kinds)

    def test_blocks_that_an_update_reaches_and_block_entities(self) -> None:
        blocks = [name for name in ids_of("blocks") if name != "air"]
        commands = ["gamerule random_tick_speed 0"]
        for block, x, z in on_a_grid(blocks):
            commands += [f"setblock {x} 63 {z} stone", f"setblock {x} 64 {z} {block} strict"]
        found = reported([*commands, "tick step 1"])
        self.assert_lists(listed("BLOCK_ENTITY"), blocks, found["BLOCK_ENTITY"])
        found = reported(commands + [f"setblock {x + 1} 64 {z} stone" for _, x, z in on_a_grid(blocks)])
        self.assert_lists(listed("BLOCK"), blocks, found["BLOCK"])

    def test_random_ticks(self) -> None:
        blocks = [name for name in ids_of("blocks") if name != "air"]
        commands = [f"setblock {x} 64 {z} {block} strict" for block, x, z in on_a_grid(blocks)]
        # At this speed each block gets 16 random ticks on average, and the seed is fixed.
        names = reported([*commands, "gamerule random_tick_speed 65536", "tick step 1"])["MECHANIC"]
        found = {name.split()[-1] for name in names if name.startswith("random ticks of ")}
        patterns = manual.code_spans(MISSING.split("### Random ticks")[1].split("###")[0])
        self.assert_lists(patterns, blocks, found)

    def test_entity_types(self) -> None:
        # No command summons these two.
        types = [name for name in ids_of("entity_types") if name not in ("player", "fishing_bobber")]
        # These two are exact unless they have such data.
        data = {
            "trident": "item:{id:trident,components:{enchantments:{loyalty:1}}}",
            "wither_skull": "dangerous:1b",
        }
        commands = [f"summon {name} {x} 64 {z} {{{data.get(name, '')}}}" for name, x, z in on_a_grid(types)]
        ended = programs.run("tickscope", "run", "-", "--json", commands="\n".join([*commands, "tick step"]))
        found = names_in(ended.stdout)["ENTITY"]
        rows = manual.table_rows(manual.section(PAGE, "Entity types"))
        patterns = [
            pattern
            for row in rows
            if row[0] in ("Physics only", "Not modelled")
            for pattern in manual.code_spans(row[-1])
        ]
        self.assert_lists(patterns, ids_of("entity_types"), found | {"fishing_bobber"})

    def test_listed_commands_are_reported(self) -> None:
        names = sorted(listed("COMMAND") - {"tick step in a test"})
        commands = "\n".join(f"{name} {ARGUMENTS.get(name, '')}" for name in names)
        ended = programs.run("tickscope", "run", "-", "--json", "--rules", NEWEST_RULES, commands=commands)
        self.assertEqual(names_in(ended.stdout), {"COMMAND": set(names)})
        self.assertNotIn('"success":true', ended.stdout)

    def test_reported_commands_are_listed(self) -> None:
        source = "\n".join(text for _, text in reporting_sites.sources())
        refused = re.findall(r'\{"([\w -]+)", Bind(?:NotModelled|OtherPackCommand)\}', source)
        spelt_out = re.findall(r'Kind::kCommand,\s*"([^"]+)"', source)
        # The row of `place` takes the forms that have no row of their own.
        rows = {"place" if name.startswith("place ") else name for name in listed("COMMAND")}
        self.assertEqual(rows, {*refused, *spelt_out})

    def test_every_other_command_has_its_row_in_the_page_of_commands(self) -> None:
        ended = programs.run("tickscope", "run", "-", "--rules", NEWEST_RULES, commands="help")
        commands = set(re.findall(r"^/([\w-]+)", ended.stdout, re.MULTILINE))
        self.assertIn("execute", commands)
        page = (manual.ROOT / "docs/commands.md").read_text()
        described = {span.split()[0] for row in manual.table_rows(page) for span in manual.code_spans(row[0])}
        self.assertEqual(commands - described - listed("COMMAND"), set())

    def test_phases(self) -> None:
        commands = ["execute in the_end run dummy Alex spawn", "effect give Alex bad_omen", "tick step 2"]
        self.assertEqual(reported(commands)["PHASE"], listed("PHASE"))

    def test_names_in_the_source(self) -> None:
        kinds = ("PHASE", "PREDICATE", "DATA", "MECHANIC")
        on_page = {(kind, name) for kind in kinds for name in listed(kind)}
        self.assertEqual(on_page, reporting_sites.reported_names())


class ArticleTest(unittest.TestCase):
    def test_each_difference_names_tests_that_exist(self) -> None:
        tests = manual.ROOT / "tests"
        names = {str(path.relative_to(tests / "scenarios")) for path in tests.rglob("scenarios/*/*.scenario")}
        for path in tests.rglob("*_test.cc"):
            names |= {".".join(test) for test in re.findall(r"TEST(?:_F)?\((\w+),\s*(\w+)", path.read_text())}
        names |= {f"ArticleTest.{name}" for name in dir(self)}
        rows = manual.table_rows(manual.section(PAGE, "Where the game differs from two articles"))
        self.assertTrue(rows)
        for claim, _, named in rows:
            with self.subTest(claim):
                self.assertTrue(manual.code_spans(named))
                self.assertEqual(set(manual.code_spans(named)) - names, set())

    def test_a_search_of_sections_visits_entities_of_every_type(self) -> None:
        # Around the villager Baker are a golem, a cat, a marker and a player; the box is one section.
        def analysed(selector: str) -> tuple[str, str]:
            village = manual.ROOT / "examples/village"
            ended = programs.run("tickscope", "explain", "--analyze", "--json", "--open", village, selector)
            explanation = json.loads(ended.stdout)
            return explanation["game_visited"], explanation["matched"]

        box = "x=18,y=-60,z=34,dx=10,dy=10,dz=10"
        self.assertEqual(analysed(f"@e[{box},type=villager]"), ("5", "1"))


if __name__ == "__main__":
    unittest.main()
