#pragma once

// A service's log: one line of JSON for each event, on standard error. Safe to use from any thread.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tickscope {

enum class LogLevel : uint8_t { kDebug, kInfo, kWarning, kError, kOff };

struct LogField {
  const char* key;
  std::variant<std::string, int64_t, bool> value;
};

std::optional<LogLevel> LogLevelNamed(std::string_view name);

// Nothing is logged until this is called.
void SetLogLevel(LogLevel least);
bool IsLogged(LogLevel level);

// Give it no token, and none of a request's text.
void Log(LogLevel level, std::string_view event, const std::vector<LogField>& fields = {});

}  // namespace tickscope
