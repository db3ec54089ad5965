#pragma once

#include <filesystem>

#include "tickscope/client.h"

namespace tickscope::test {

// Runs a scenario file on worlds of its own, and prints each difference as `file:line: ...`.
// Gives whether there was none.
// With `restoring`, the world is restored from its history after every command.
bool RunScenario(const client::Client& client, const std::filesystem::path& file, bool restoring);

}  // namespace tickscope::test
