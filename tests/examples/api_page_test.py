"""docs/api.md shows every call. The page's own test, in tests/docs, runs what it shows."""

import re
import subprocess
import unittest

from google.protobuf.descriptor_pb2 import FileDescriptorSet

import manual
import transcript


def public_calls() -> set[str]:
    protos = manual.ROOT / "proto"
    descriptors = subprocess.check_output(
        ["protoc", "--proto_path", protos, "--descriptor_set_out", "/dev/stdout"]
        + list(protos.glob("tickscope/v1/*.proto"))
    )
    return {
        f"{file.package}.{service.name}/{method.name}"
        for file in FileDescriptorSet.FromString(descriptors).file
        for service in file.service
        for method in service.method
    }


class ApiPage(unittest.TestCase):
    def test_has_a_grpcurl_line_for_every_call(self) -> None:
        commands = transcript.commands_of((manual.ROOT / "docs/api.md").read_text())
        script = "\n".join(command.text.replace("\\\n", "") for command in commands)
        shown = set(re.findall(r"\bgrpcurl .* (tickscope\.v1\.\w+/\w+)", script))
        self.assertTrue(shown)
        self.assertEqual(shown, public_calls())


if __name__ == "__main__":
    unittest.main()
