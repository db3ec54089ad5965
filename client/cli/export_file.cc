#include "client/cli/export_file.h"

#include <array>
#include <string_view>

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/output_file.h"
#include "common/program/exit_status.h"
#include "common/text/unicode.h"

namespace tickscope::client {
namespace {

namespace fs = std::filesystem;

struct FormatName {
  std::string_view name;
  // Empty if no file name implies it.
  std::string_view extension;
  v1::Schematic::Format format;
};

constexpr auto kFormatNames = std::to_array<FormatName>({
    {"litematic", ".litematic", v1::Schematic::LITEMATIC},
    {"sponge2", "", v1::Schematic::SPONGE_2},
    {"sponge3", ".schem", v1::Schematic::SPONGE_3},
    {"nbt", ".nbt", v1::Schematic::STRUCTURE},
    {"snbt", ".snbt", v1::Schematic::STRUCTURE_TEXT},
});

}  // namespace

void ExportFlags::Declare(Command& command) {
  command.Add({"--box", "X,Y,Z,X,Y,Z", "What to export (default all that is built)"},
              [this](const std::string& value) { return ReadBox(value, *request_.mutable_box()); });
  command.Add({"--in", "DIMENSION", "The dimension to export (default the overworld)"},
              AsName(Into(*request_.mutable_dimension())));
  command.Add({"--format", "litematic|sponge2|sponge3|nbt|snbt",
               "The file's format (default by its extension)"},
              [this](const std::string& value) {
                for (const FormatName& row : kFormatNames) {
                  if (row.name != value) continue;
                  request_.set_format(row.format);
                  return absl::OkStatus();
                }
                return IsNot(value, "litematic, sponge2, sponge3, nbt or snbt");
              });
  command.AddSwitch("--force", "Replace the exported file if it exists", force_);
}

std::string ExportFlags::FirstGiven() const {
  if (request_.has_box()) return "--box";
  if (!request_.dimension().empty()) return "--in";
  if (request_.format() != v1::Schematic::FORMAT_UNSPECIFIED) return "--format";
  return force_ ? "--force" : "";
}

v1::Schematic::Format ExportFlags::FormatFor(const fs::path& file) const {
  if (request_.format() != v1::Schematic::FORMAT_UNSPECIFIED) return request_.format();
  const std::string extension = absl::AsciiStrToLower(file.extension().string());
  for (const FormatName& row : kFormatNames) {
    if (!extension.empty() && row.extension == extension) return row.format;
  }
  throw Failure{kExitUsage,
                fmt::format("The name {} gives no format; end it with .litematic, .schem, .nbt or "
                            ".snbt, or give --format.",
                            Quoted(file.native()))};
}

void ExportFlags::Check(const std::string& file) const {
  FormatFor(file);
  CheckWritable(file, force_);
}

v1::ExportWorldResponse ExportFlags::Export(const Client& client, const std::string& world,
                                            const std::string& file, Invocation& invocation) const {
  v1::ExportWorldRequest request = request_;
  request.set_world(world);
  request.set_format(FormatFor(file));
  std::string bytes;
  v1::ExportWorldResponse last;
  const auto receive = [&](const v1::ExportWorldResponse& response) {
    bytes += response.content();
    if (response.has_schematic()) last = response;
  };
  Must(client.ExportWorld(request, receive, invocation.call));
  WriteWholeFile(file, bytes, force_);
  last.clear_content();
  for (const std::string& warning : last.schematic().warnings()) invocation.Warn(warning);
  invocation.ReportUnmodelled(last.unmodelled());
  return last;
}

}  // namespace tickscope::client
