"""Runs the built programs, which are in the folder that TICKSCOPE_BIN names."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def environment() -> dict[str, str]:
    """Has the programs on PATH, and none of the caller's addresses or tokens."""
    variables = {k: v for k, v in os.environ.items() if not k.startswith("TICKSCOPE_")}
    programs = Path(os.environ["TICKSCOPE_BIN"]).resolve()
    return variables | {"PATH": f"{programs}:{variables['PATH']}", "LC_ALL": "C.UTF-8"}


def run(*arguments: str | Path, commands: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(arguments, input=commands, capture_output=True, text=True, env=environment())


@contextmanager
def running_pair(import_root: Path) -> Iterator[dict[str, str]]:
    """Starts both services on free ports, and gives their addresses as WORLD and SELECTOR."""
    with subprocess.Popen(
        ["tickscope", "serve", "--json", "--import-root", str(import_root)]
        + ["--world-address", "127.0.0.1:0", "--selector-address", "127.0.0.1:0"],
        stdout=subprocess.PIPE,
        env=environment(),
    ) as serve:
        try:
            assert serve.stdout
            addresses = json.loads(serve.stdout.readline())
            yield {"WORLD": addresses["world_address"], "SELECTOR": addresses["selector_address"]}
        finally:
            serve.terminate()
