#include "client/cli/report_flag.h"

#include <filesystem>
#include <utility>

#include <absl/strings/ascii.h>

#include "client/cli/flag_values.h"
#include "client/cli/output_file.h"
#include "client/terminal/display_text.h"

namespace tickscope::client {

void ReportFlag::Declare(Command& command) {
  command.Add({"--report", "FILE.html", "Also write a page to open in a browser"},
              [this](const std::string& value) {
                path_ = value;
                // A slip of the arguments must not replace a schematic or a file of commands.
                const std::string extension =
                    absl::AsciiStrToLower(std::filesystem::path(value).extension().string());
                return extension == ".html" || extension == ".htm"
                           ? absl::OkStatus()
                           : IsNot(value, "a name that ends with .html");
              });
}

void ReportFlag::Check() const {
  if (path_) CheckWritable(*path_, /*replaces=*/true);
}

void ReportFlag::Write(const std::string& page, Invocation& invocation) const {
  if (!path_) return;
  WriteWholeFile(*path_, page, /*replaces=*/true);
  invocation.console.Tell(Harmless("Wrote " + *path_ + "."));
}

PageHeading HeadingOf(std::string title, const Invocation& invocation) {
  PageHeading heading{.title = std::move(title)};
  for (const auto& [kind, name] : invocation.reported) heading.unmodelled.insert(name);
  return heading;
}

}  // namespace tickscope::client
