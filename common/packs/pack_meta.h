#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/packs/pack_filter.h"
#include "common/packs/resources.h"

namespace tickscope::packs {

// The keys of warnings that explain many other findings, and so come before them.
inline constexpr std::string_view kNewerPackKey = "tickscope.pack.newer";
inline constexpr std::string_view kExperimentKey = "tickscope.pack.experiment";

inline bool ComesFirst(std::string_view key) {
  return key == kNewerPackKey || key == kExperimentKey;
}

struct FormatRange {
  bool Holds(PackFormat format) const { return min <= format && format <= max; }

  PackFormat min;
  PackFormat max;
};

// What a pack.mcmeta says.
struct PackMeta {
  struct Overlay {
    std::string folder;
    FormatRange formats;
  };

  // A warning, unless the pack rightly declares these rules.
  std::optional<Finding> VersionFinding(const Rules& rules) const;

  // Nothing if it declares none that can be read.
  std::optional<FormatRange> formats;
  // At its `pack` section. Its message is empty unless the formats are declared wrongly.
  Finding at_formats;
  // As plain text.
  std::string description;
  // Those that apply under any of our rules, lowest first.
  std::vector<Overlay> overlays;
  PackFilter filter;
  // The experiments that it asks for.
  std::vector<std::string> features;
};

// Nothing if the game would refuse the pack, which is then the last finding.
std::optional<PackMeta> ReadPackMeta(const Resource& file, Findings& findings);

}  // namespace tickscope::packs
