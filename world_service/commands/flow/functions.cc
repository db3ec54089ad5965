#include "world_service/commands/flow/functions.h"

#include <utility>

#include "tickscope/internal/v1/program.pb.h"
#include "world_service/commands/items/inline_warnings.h"
#include "world_service/state/command_data.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {
namespace {

std::variant<BoundProgram, SyntaxError> CompileAndBind(std::string_view text, World& world,
                                                       Hooks hooks, const Functions* functions,
                                                       int permission,
                                                       internal::v1::Program& program) {
  if (std::optional<SyntaxError> error = hooks.compiler->CompileCommand(text, world.rules, program))
    return *std::move(error);
  if (program.permission() > permission) {
    return SyntaxError("command.unknown.command", 0,
                       fmt::format("This command needs permission level {}, and has only {} here.",
                                   program.permission(), permission));
  }
  absl::StatusOr<BoundProgram> bound = BindProgram(program, world, hooks, functions);
  if (!bound.ok())
    return SyntaxError("tickscope.command.malformed", 0, std::string(bound.status().message()));
  if (!bound->refusal) return *std::move(bound);
  const ParseRefusal& refusal = *bound->refusal;
  return packs::ErrorAtWord({.text = std::string(text)}, refusal.culprit, refusal.key,
                            refusal.what());
}

void ReportInlineWarning(const packs::Resource& resource, const packs::FunctionLine& line,
                         const loot::ShapeError& warning, packs::Findings& findings) {
  const std::string_view cause = warning.what();
  findings.push_back(
      packs::FindingAt(resource, line,
                       packs::ErrorAtWord(line, warning.steps.empty() ? "{" : warning.steps.back(),
                                          "tickscope.function.warning",
                                          fmt::format("In what this line writes out: {}{}", cause,
                                                      cause.ends_with('.') ? "" : "."))));
  findings.back().severity = packs::Finding::Severity::kWarning;
}

// False if an error has been reported. One bad line drops the whole function.
bool BindLines(const packs::Resource& resource, World& world, Hooks hooks,
               const Functions& functions, Function& function, packs::Findings& findings) {
  std::optional<std::vector<packs::FunctionLine>> lines = packs::ReadFunction(resource, findings);
  if (!lines) return false;
  function.lines.reserve(lines->size());
  for (packs::FunctionLine& read : *lines) {
    BoundLine& line = function.lines.emplace_back(
        BoundLine{std::move(read), function.file, {}, function.macro_lines});
    if (line.is_macro()) {
      ++function.macro_lines;
      continue;
    }
    internal::v1::Program program;
    auto bound = CompileAndBind(line.text, world, hooks, &functions, functions.permission, program);
    if (const auto* error = std::get_if<SyntaxError>(&bound)) {
      findings.push_back(packs::FindingAt(resource, line, *error));
      return false;
    }
    line.program = std::get<BoundProgram>(std::move(bound));
    if (resource.from_game) continue;
    for (const loot::ShapeError& warning : WarningsOfInlineLoot(program, world, hooks))
      ReportInlineWarning(resource, line, warning, findings);
  }
  return true;
}

}  // namespace

const Callee* Functions::Find(std::string_view name) const {
  const auto found = callees.find(name);
  return found != callees.end() ? &found->second : nullptr;
}

const Functions* FunctionsOf(const World& world) {
  return world.packs != nullptr ? world.packs->functions.get() : nullptr;
}

std::variant<BoundProgram, SyntaxError> BindText(std::string_view text, World& world, Hooks hooks,
                                                 const Functions* functions, int permission) {
  internal::v1::Program program;
  return CompileAndBind(text, world, hooks, functions, permission, program);
}

std::shared_ptr<const Functions> LoadFunctions(World& world, Hooks hooks,
                                               const packs::Resources& resources, int permission,
                                               packs::Findings& findings) {
  auto functions = std::make_shared<Functions>();
  functions->permission = permission;
  for (const auto& [id, resource] : resources.Of("function")) functions->callees[id];
  packs::Findings repeated_below;
  for (const auto& [id, members] :
       resources.ResolveTags("function", [](std::string_view) { return true; }, repeated_below))
    functions->callees["#" + id];

  for (const auto& [id, resource] : resources.Of("function")) {
    Function& function =
        functions->loaded[id] = {.id = id, .file = resource.file, .pack = resource.pack};
    if (BindLines(resource, world, hooks, *functions, function, findings)) {
      functions->callees[id] = {{&function}, true};
    } else {
      functions->loaded.erase(id);
    }
  }
  const auto is_loaded = [&](std::string_view id) { return functions->loaded.contains(id); };
  for (const auto& [id, members] : resources.ResolveTags("function", is_loaded, findings)) {
    Callee& tag = functions->callees["#" + id];
    tag.exists = true;
    for (const std::string& member : members)
      tag.functions.push_back(&functions->loaded.at(member));
  }
  world.command_data.Edit().load_pending = true;
  return functions;
}

}  // namespace tickscope::world
