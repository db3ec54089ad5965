#include "common/log/log.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>

#include <absl/time/clock.h>
#include <absl/time/time.h>
#include <nlohmann/json.hpp>

namespace tickscope {
namespace {

constexpr std::array<std::string_view, 5> kLevelNames = {"debug", "info", "warning", "error",
                                                         "off"};

std::atomic<LogLevel> least_logged = LogLevel::kOff;

}  // namespace

std::optional<LogLevel> LogLevelNamed(std::string_view name) {
  const auto* found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) return std::nullopt;
  return static_cast<LogLevel>(found - kLevelNames.begin());
}

void SetLogLevel(LogLevel least) { least_logged = least; }

bool IsLogged(LogLevel level) { return level >= least_logged.load(std::memory_order_relaxed); }

void Log(LogLevel level, std::string_view event, const std::vector<LogField>& fields) {
  if (!IsLogged(level)) return;
  nlohmann::ordered_json line;
  line["time"] = absl::FormatTime("%Y-%m-%dT%H:%M:%E3SZ", absl::Now(), absl::UTCTimeZone());
  line["level"] = kLevelNames[static_cast<size_t>(level)];
  line["event"] = event;
  for (const LogField& field : fields)
    std::visit([&](const auto& value) { line[field.key] = value; }, field.value);
  const std::string text =
      line.dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace) + '\n';
  // One write, so that the lines of two threads or two services never mix.
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace tickscope
