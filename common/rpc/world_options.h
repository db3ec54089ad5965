#pragma once

// The flags of tickscope-world that `tickscope serve` takes too, and passes on.

#include "common/program/command_line.h"

namespace tickscope::rpc::world_option {

inline const Option kDataDir{"--data-dir", "DIR", "Keep worlds there (default in memory)"};
inline const Option kHistory{"--history", "TICKS",
                             "How far back a world can be rewound (default 24000)"};
inline const Option kWatchdog{"--watchdog", "SECONDS",
                              "The longest tick or command; 0 for no limit (default 60)"};
inline const Option kCheckpointInterval{"--checkpoint-interval", "SECONDS",
                                        "The least work between two checkpoints (default 1)"};
inline const Option kReplayOtherBuild{"--replay-other-build", "",
                                      "Replay a journal that another build left unfinished"};
inline const Option kMaxEntities{"--max-entities", "N",
                                 "The most entities in one world (default 4000000)"};
inline const Option kMaxWorldMemory{"--max-world-memory", "MIB",
                                    "The most data in one world (default 8192)"};
inline const Option kUploadLimit{"--upload-limit", "MIB",
                                 "The disk space for all uploads together (default 16384)"};

}  // namespace tickscope::rpc::world_option
