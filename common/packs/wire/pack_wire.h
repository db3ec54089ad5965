#pragma once

// Packs and findings, to and from the API's messages.

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "common/packs/pack.h"
#include "tickscope/v1/pack.pb.h"

namespace tickscope::packs {

struct ReadPacks {
  // Null if none was given.
  std::shared_ptr<const Pack> game_data;
  // Lowest first, each with an id of its own.
  std::vector<std::shared_ptr<const Pack>> packs;
  // One for each that is left out.
  Findings refusals;
};

// It opens no paths. `game_data` may be null.
ReadPacks ReadSources(const google::protobuf::RepeatedPtrField<v1::PackSource>& packs,
                      const v1::PackSource* game_data);

// Gives the source the files at a path. The error is a clause.
absl::Status PutFiles(const std::filesystem::path& path, Origin origin, v1::PackSource& source);
void ToWire(const Finding& finding, v1::Finding& out);
void ToWire(const Findings& findings, v1::PackReport& out);

// The findings of a check under each of several rules, as one list in which each names the rules
// that it applies to, unless that is all.
using FindingsByRules = std::vector<std::pair<std::string, std::vector<v1::Finding>>>;
std::vector<v1::Finding> MergeFindings(const FindingsByRules& checks);

}  // namespace tickscope::packs
