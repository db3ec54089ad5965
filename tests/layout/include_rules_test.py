"""The check of includes must refuse each kind of fault."""

import tempfile
import unittest
from pathlib import Path, PurePosixPath

from check_includes import fault, faults


class IncludeRules(unittest.TestCase):
    def test_refuses(self) -> None:
        for source, header in [
            ("common/nbt/a.cc", "world_service/state/world.h"),
            ("common/nbt/a.cc", "common/rpc/status.h"),
            ("common/nbt/a.cc", "tests/support/paths.h"),
            ("selector_service/plan/a.cc", "world_service/query/select.h"),
            ("selector_service/main.cc", "world_service/query/select.h"),
            ("selector_service/plan/a.cc", "grpcpp/grpcpp.h"),
            ("world_service/host/a.cc", "selector_service/plan/planner.h"),
            ("world_service/host/a.cc", "tickscope/v1/world_service.grpc.pb.h"),
            ("world_service/state/a.cc", "world_service/blocks/power.h"),
            ("world_service/state/a.cc", "../blocks/power.h"),
            ("world_service/new/a.cc", "world_service/state/world.h"),
            ("client/cli/a.cc", "world_service/state/world.h"),
            ("client/cli/a.cc", "tickscope/internal/v1/plan.pb.h"),
            ("client/include/tickscope/a.h", "common/text/id.h"),
            ("examples/cpp/a.cc", "client/connection.h"),
        ]:
            with self.subTest(source=source, header=header):
                self.assertIsNotNone(fault(PurePosixPath(source), header))

    def test_allows(self) -> None:
        for source, header in [
            ("world_service/main.cc", "selector_service/commands/compiler_library.h"),
            ("world_service/blocks/pistons/a.cc", "world_service/state/world.h"),
            ("world_service/rpc/a.cc", "grpcpp/grpcpp.h"),
            ("client/include/tickscope/a.h", "tickscope/v1/world_service.pb.h"),
            ("tests/unit/a.cc", "world_service/host/turn.h"),
        ]:
            with self.subTest(source=source, header=header):
                self.assertIsNone(fault(PurePosixPath(source), header))

    def test_reads_files_and_folders(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (root / "common").mkdir()
        (root / "common/a.h").write_text("#include <vector>\n#  include <client/calls.h>\n")
        self.assertEqual(faults(root, [PurePosixPath("common/a.h"), PurePosixPath("tools/a.txt")]), [
            "tools/ is not one of the project's folders",
            "common/a.h: cannot include client/calls.h: common/ may not include client/",
        ])


if __name__ == "__main__":
    unittest.main()
