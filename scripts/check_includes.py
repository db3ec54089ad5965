"""Fails if a source file includes what its folder may not. docs/architecture.md gives the reasons."""

import re
import subprocess
import sys
from pathlib import Path, PurePosixPath

# Lowest first.
WORLD_LAYERS = [
    "state", "formats", "query", "light", "physics", "items", "loot/predicates", "recipes", "loot",
    "advancements", "blocks", "entities", "ai", "commands", "packs", "tick", "uploads", "storage", "host",
    "census", "sweep", "rpc",
]
SOURCES = ["common", "selector_service", "world_service", "client", "tests"]
TOP_FOLDERS = SOURCES + [".ci", "cmake", "deploy", "docs", "examples", "proto", "scripts"]
PRIVATE_API = ("tickscope/internal", "tickscope/store")
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


def may_use_grpc(source: PurePosixPath) -> bool:
    return source.parts[0] == "client" or source.parts[1] in ("rpc", "main.cc")


def is_grpc(header: str) -> bool:
    return header.startswith(("grpc/", "grpcpp/", "common/rpc/")) or header.endswith(".grpc.pb.h")


def layer_of(path: PurePosixPath) -> str:
    inner = "/".join(path.parts[1:3])
    return inner if inner in WORLD_LAYERS else path.parts[1]


def layer_fault(layer: str, other: str) -> str | None:
    if layer == "main.cc":
        return None
    for name in (layer, other):
        if name not in WORLD_LAYERS:
            return f"{name}/ is not in the list of the world's layers"
    return f"{other}/ is above {layer}/" if WORLD_LAYERS.index(other) > WORLD_LAYERS.index(layer) else None


def fault(source: PurePosixPath, header: str) -> str | None:
    """Why `source` may not include `header`, if it may not."""
    own, other = source.parts[0], header.split("/")[0]
    if own == "tests":
        return None
    if ".." in header.split("/"):
        return "paths start at the root, so that the folder shows"
    if source.parts[:2] == ("client", "include") or own == "examples":
        return "it is not installed" if other in SOURCES or header.startswith(PRIVATE_API) else None
    if is_grpc(header) and not may_use_grpc(source):
        return "only rpc/ folders, client/ and the two main.cc may use gRPC"
    if own == "client" and header.startswith(PRIVATE_API):
        return "the client uses the public API only"
    if other not in SOURCES or other == "common":
        return None
    if other != own:
        fills_compiler = str(source) == "world_service/main.cc" and other == "selector_service"
        return None if fills_compiler else f"{own}/ may not include {other}/"
    return layer_fault(layer_of(source), layer_of(PurePosixPath(header))) if own == "world_service" else None


def faults(root: Path, files: list[PurePosixPath]) -> list[str]:
    folders = {file.parts[0] for file in files if len(file.parts) > 1}
    found = [f"{folder}/ is not one of the project's folders" for folder in sorted(folders - {*TOP_FOLDERS})]
    for file in files:
        if file.suffix in (".cc", ".h", ".inc"):
            for header in INCLUDE.findall((root / file).read_text()):
                if reason := fault(file, header):
                    found.append(f"{file}: cannot include {header}: {reason}")
    return found


if __name__ == "__main__":
    checkout = Path(__file__).resolve().parents[1]
    listed = subprocess.run(["git", "ls-files"], cwd=checkout, check=True, capture_output=True, text=True)
    sys.exit("\n".join(faults(checkout, [PurePosixPath(name) for name in listed.stdout.splitlines()])) or 0)
