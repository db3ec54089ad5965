#include "world_service/packs/tests/test_file.h"

#include <utility>

#include "common/packs/line_fault.h"
#include "common/packs/text_lines.h"
#include "common/text/unicode.h"
#include "tickscope/internal/v1/program.pb.h"

namespace tickscope::world {
namespace {

// Gives why it cannot run, if it cannot.
std::optional<std::string> BindLine(TestLine& line, int32_t indent, Simulation& simulation) {
  if (line.text.starts_with('/')) return "A line of a test has no leading slash";
  if (line.text.starts_with('$')) return "A test cannot have macro lines";
  auto bound = BindText(line.text, simulation.world, simulation.hooks, nullptr, kTestPermission);
  if (const auto* error = std::get_if<SyntaxError>(&bound)) {
    if (line.text.ends_with('\\')) return "A line of a test cannot be continued with a backslash";
    const SyntaxError told = packs::ForEditor(line.text, *error);
    return fmt::format("Syntax error at column {}: {}", indent + told.cursor + 1, told.message);
  }
  line.program = std::get<BoundProgram>(std::move(bound));
  line.awaits = line.text.starts_with("await ");
  if (line.text.starts_with("await delay ") && indent == 0) {
    internal::v1::Program program;
    simulation.hooks.compiler->CompileCommand(line.text, simulation.world.rules, program);
    line.delay = program.clauses(0).arguments(0).integer();
  }
  return std::nullopt;
}

}  // namespace

TestFile ReadTest(const packs::Resource& resource, Simulation& simulation) {
  TestFile test;
  if (const std::optional<packs::Finding> finding = packs::EncodingFault(resource))
    return {.fault = {{.message = finding->message, .file = resource.file, .line = finding->line}}};
  const std::string decoded = ToValidUtf8(resource.bytes);
  bool in_header = true;
  for (packs::TextLines lines(decoded); !test.fault && lines.Next();) {
    const std::string_view text = lines.trimmed();
    in_header = in_header && text.starts_with('#');
    std::optional<std::string> fault;
    if (in_header) {
      fault = packs::ApplyDirective(packs::SplitDirective(text), test.directives);
    } else if (!text.empty() && !text.starts_with('#')) {
      TestLine& line = test.lines.emplace_back();
      line.number = lines.number();
      line.text = text;
      line.file = resource.file;
      fault = BindLine(line, lines.indent(), simulation);
    }
    if (fault) test.fault = {.message = *fault, .file = resource.file, .line = lines.number()};
  }
  return test;
}

}  // namespace tickscope::world
