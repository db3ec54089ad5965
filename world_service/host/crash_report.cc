#include "world_service/host/crash_report.h"

#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/time/clock.h>
#include <fmt/format.h>

#include "common/text/unicode.h"
#include "tickscope/v1/event.pb.h"

namespace tickscope::world {
namespace {

std::string CauseOfError(const HostSettings& settings) {
  try {
    throw;
  } catch (const Interrupted&) {
    return fmt::format("The watchdog ended it after {} s", settings.watchdog.count());
  } catch (const LimitReached& limit) {
    return limit.message;
  } catch (const std::bad_alloc&) {
    return "Memory ran out";
  } catch (const std::exception& error) {
    return ToValidUtf8(error.what());
  } catch (...) {
    return "An unknown error";
  }
}

// Empty if it cannot be written.
std::string WriteReport(const std::string& world, const v1::CrashReport& report,
                        const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  const std::filesystem::path path =
      folder /
      fmt::format("crash-{}-{}.txt",
                  absl::FormatTime("%Y-%m-%d_%H.%M.%E3S", absl::Now(), absl::UTCTimeZone()), world);
  std::ofstream file(path);
  file << fmt::format("World: {}\nCause: {}\nTick: {}\nPhase: {}\nDimension: {}\nSeed: {}\n", world,
                      report.cause(), report.game_time(), report.phase(), report.dimension(),
                      report.seed());
  for (const std::string& culprit : report.culprits()) file << "At work: " << culprit << '\n';
  return file.flush() ? ToValidUtf8(path.native()) : "";
}

}  // namespace

v1::CrashReport ReportCrash(const std::string& world, const Simulation& simulation,
                            const HostSettings& settings) {
  constexpr size_t kMaxCulpritBytes = 300;
  v1::CrashReport report;
  report.set_cause(CauseOfError(settings));
  report.set_game_time(simulation.events.game_time);
  report.set_phase(absl::AsciiStrToLower(
      v1::Event::Phase_Name(static_cast<v1::Event::Phase>(simulation.events.phase))));
  report.set_dimension(simulation.culprit_dimension);
  for (const std::string& culprit : simulation.culprits)
    report.add_culprits(ToValidUtf8(culprit.substr(0, kMaxCulpritBytes)));
  report.set_seed(simulation.world.seed);
  if (!settings.crash_folder.empty())
    report.set_file(WriteReport(world, report, settings.crash_folder));
  return report;
}

std::string CrashInWords(const std::string& world, const v1::CrashReport& report, bool is_torn) {
  return fmt::format(
      "The world {} stopped in tick {} ({}){}{}: {}. {}", Quoted(world), report.game_time(),
      report.phase(), report.culprits().empty() ? "" : ", at ",
      fmt::join(report.culprits(), ", in "), report.cause(),
      is_torn ? "It holds half a change, which could not be taken back."
              : fmt::format("'tickscope world rewind {}' restores its last good state.", world));
}

}  // namespace tickscope::world
