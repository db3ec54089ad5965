#pragma once

// What `check --fix` does to files.

#include <cstdint>
#include <string>
#include <vector>

#include "client/cli/invocation.h"

namespace tickscope::client {

// Throws Failure if all of the packs are zips.
void RequireFolderToFix(const std::vector<std::string>& packs);

// Makes the findings' edits on disk and in `checked`, whose packs are named by their paths, and
// marks those findings as applied. It tells of a file that it cannot write, and goes on. Gives the
// number of files written.
uint64_t ApplyFixes(std::vector<v1::Finding>& findings, v1::CheckPackRequest& checked,
                    Invocation& invocation);

}  // namespace tickscope::client
