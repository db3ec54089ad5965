"""Reads from the world service's source every name that it can report as not modelled.

A name is given as the fidelity page writes it, with … for each part that is only known at run time.
"""

import re
from collections.abc import Iterator

import manual

VARIABLE = "…"
STRING = r'"(?:[^"\\]|\\.)*"'
# The name follows its kind. Names of the other kinds are ids, and are found by running the programs.
SITE = re.compile(r"Kind::k(Phase|Predicate|Data|Mechanic),\s*")
OTHER_ENUM = re.compile(r"Profiler::$|kRoot, $")

# For each site that only passes a name on, by its file: the kind, and what stands before the name
# where that is written. A site that is neither spelt out nor here is an error.
FORWARDED = {
    "gaps.h": ("MECHANIC", r"\bReportGap\([^,;\"]+,\s*"),
    "gaps.cc": ("MECHANIC", r"make_shared<ReportedGoal>\(\s*"),
    "typed_numbers.cc": ("MECHANIC", r"\bDoubt\(context,\s*"),
    "unmodelled_data.cc": ("MECHANIC", r"\btable\.unmodelled\.insert\(\s*"),
    "save_notes.h": ("DATA", r"(?:\bNoteData|\bnotes_?\.Skip)\(\s*"),
    "component_functions.cc": ("DATA", r"\bnewer\.push_back\(\s*"),
    "pack_ids.cc": ("DATA", None),
    "unmodelled_phases.cc": ("PHASE", r"\bReportPhase\(level,\s*"),
    "dimension_data.cc": ("PHASE", r"\bNoteRunning\(\s*"),
    "conditions.cc": ("PREDICATE", r"\bNotModelled\((?=\")"),
    "entity_tests.cc": ("PREDICATE", r"\bNotModelled\(EntityTypeNamed\(\"\w+\"\),\s*"),
    "bound_plan.cc": ("PREDICATE", None),
}


def sources() -> list[tuple[str, str]]:
    paths = sorted((manual.ROOT / "world_service").rglob("*"))
    return [(path.name, path.read_text()) for path in paths if path.suffix in (".cc", ".h")]


def split_outside_brackets(text: str, separators: str) -> list[str]:
    """Ends at a bracket that closes what was open before the text."""
    parts, depth = [""], 0
    for token in re.finditer(rf"{STRING}|::|.", text, re.DOTALL):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0 or token[0] == ";":
            break
        if depth == 0 and token[0] in separators:
            parts.append("")
        else:
            parts[-1] += token[0]
    return [part.strip() for part in parts]


def names_of(expression: str, constants: dict[str, str]) -> Iterator[str]:
    branches = split_outside_brackets(expression, "?:")
    for branch in branches[1:] or branches:
        name = ""
        for term in split_outside_brackets(branch, "+"):
            literal = re.match(rf"(?:fmt::format\(\s*|std::string\()?({STRING})", constants.get(term, term))
            name += literal[1][1:-1].replace("{}", VARIABLE) if literal else VARIABLE
        yield name


def reported_names() -> set[tuple[str, str]]:
    """Gives pairs of a kind and a name."""
    files = sources()
    everything = "\n".join(text for _, text in files)
    constants = dict(re.findall(rf"string_view (k\w+) =\s*({STRING});", everything))

    def names_after(match: re.Match[str]) -> set[str]:
        argument = split_outside_brackets(match.string[match.end():], ",")[0]
        return set(names_of(argument, constants))

    found: set[tuple[str, str]] = set()
    for file, text in files:
        for site in SITE.finditer(text):
            if OTHER_ENUM.search(text[max(0, site.start() - 20):site.start()]):
                continue
            kind, names = site[1].upper(), names_after(site)
            if VARIABLE in names and FORWARDED.get(file, [None])[0] != kind:
                raise ValueError(f"{file} reports a {kind} whose name is written elsewhere; see FORWARDED.")
            found |= {(kind, name) for name in names}
    for kind, caller in FORWARDED.values():
        if caller:
            found |= {(kind, name) for call in re.finditer(caller, everything) for name in names_after(call)}
    return {(kind, name) for kind, name in found if name != VARIABLE}
