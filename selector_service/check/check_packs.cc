#include "selector_service/check/check_packs.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "common/packs/built_in_tags.h"
#include "common/packs/damage_type_file.h"
#include "common/packs/function_file.h"
#include "common/packs/test_directives.h"
#include "common/packs/text_lines.h"
#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/check/pitfalls.h"
#include "selector_service/check/references.h"
#include "selector_service/commands/compile_command.h"

namespace tickscope::selector {
namespace {

using packs::Finding;
using packs::FunctionLine;
using packs::Resource;

constexpr int kFunctionPermission = 2;
constexpr auto kKindsWithReferences =
    std::to_array<std::string_view>({"advancement", "enchantment", "item_modifier", "loot_table",
                                     "predicate", "recipe", "test_environment"});

constexpr auto kDirectives = std::to_array<std::string_view>(
    {"@dummy", "@environment", "@optional", "@skyaccess", "@template", "@timeout"});

// Why a comment that was meant as a directive does nothing; else empty. Other tools have words
// with `@` too.
std::string WhyIgnored(std::string_view name, bool in_header) {
  if (std::ranges::count(kDirectives, name) > 0) {
    return in_header ? ""
                     : "PackTest ignores a directive that follows a blank line or a command; move "
                       "it to the top.";
  }
  if (!in_header || !name.starts_with('@')) return "";
  if (name == "@batch" || name == "@beforebatch" || name == "@afterbatch")
    return fmt::format("PackTest ignores {} since version 2; use an @environment.", name);
  const std::string meant = NearestName(name, kDirectives);
  if (meant.empty()) return "";
  return fmt::format("PackTest ignores {}. Did you mean {}?", Quoted(name), meant);
}

bool IsPosition(const std::string& text) {
  try {
    return CompileCommand(fmt::format("execute positioned {} run reload", text)).clauses_size() ==
           2;
  } catch (const SyntaxError&) {
    return false;
  }
}

class PackChecker {
 public:
  PackChecker(std::span<const std::shared_ptr<const packs::Pack>> stack, const Rules& rules)
      : resources_(stack, rules), tags_(resources_, check_.findings) {
    const auto has_file = [&](std::string_view id) {
      return resources_.Of("function").contains(id);
    };
    resources_.ResolveTags("function", has_file, check_.findings);
  }

  void CheckPack(const packs::Pack& pack, const std::function<bool()>& is_cancelled) {
    for (Finding finding : pack.FindingsUnder(resources_.rules())) {
      // The game says nothing of these, but the files were plainly meant for it.
      if (finding.key == packs::kPluralFolderKey || finding.key == packs::kBadPathKey)
        finding.severity = Finding::Severity::kError;
      check_.findings.push_back(std::move(finding));
    }
    for (const packs::Pack::File* entry : pack.FilesUnder(resources_.rules())) {
      const auto& [name, file, overlay] = *entry;
      if (is_cancelled()) return;
      if (name.is_tag || name.kind == "structure") continue;
      if (name.kind == "function") {
        CheckFunction(file);
      } else if (name.kind == "test") {
        CheckTest(file);
      } else {
        CheckJson(name.kind, file);
      }
    }
  }

  PackCheck Take() {
    packs::SortFindings(check_.findings);
    return std::move(check_);
  }

 private:
  void CheckFunction(const Resource& file) {
    ++check_.functions;
    for (const FunctionLine& line : packs::ReadSoundLines(file, check_.findings)) {
      if (line.variables.empty()) {
        CheckCommand(file, line, /*in_test=*/false);
      } else {
        CheckMacro(file, line);
      }
    }
  }

  // Its lines are not continued, and none is a macro.
  void CheckTest(const Resource& file) {
    ++check_.tests;
    const std::string decoded = ToValidUtf8(file.bytes);
    std::string_view text = decoded;
    if (std::optional<Finding> fault = packs::EncodingFault(file)) {
      check_.findings.push_back(*std::move(fault));
      if (!text.starts_with(packs::kByteOrderMark)) return;
      text.remove_prefix(packs::kByteOrderMark.size());
    }
    bool in_header = true;
    for (packs::TextLines lines(text); lines.Next();) {
      const FunctionLine line{lines.number(), std::string(lines.trimmed())};
      in_header = in_header && line.text.starts_with('#');
      if (line.text.starts_with('#')) {
        CheckDirective(file, line, in_header);
      } else if (line.text.starts_with('/') || line.text.starts_with('$')) {
        Report(file, line,
               {"tickscope.test.bad_line", 0,
                "A line of a test has no leading '/', and cannot be a macro line."});
      } else if (!line.text.empty()) {
        CheckCommand(file, line, /*in_test=*/true);
      }
    }
  }

  void CheckDirective(const Resource& file, const FunctionLine& line, bool in_header) {
    const packs::Directive directive = packs::SplitDirective(line.text);
    const std::string_view name = directive.name;
    if (const std::string why = WhyIgnored(name, in_header); !why.empty()) {
      Report(file, line, packs::ErrorAtWord(line, name, "tickscope.test.ignored_directive", why),
             Finding::Severity::kWarning);
      return;
    }
    packs::TestDirectives read;
    if (const std::optional<std::string> fault = packs::ApplyDirective(directive, read)) {
      Report(file, line, packs::ErrorAtWord(line, name, "tickscope.test.bad_directive", *fault));
    } else if (name == "@template") {
      CheckReferences(file, line, {{"structure", read.structure}});
    } else if (name == "@environment") {
      CheckReferences(file, line, {{"test_environment", read.environment}});
    } else if (read.dummy && !IsPosition(*read.dummy)) {
      Report(
          file, line,
          packs::ErrorAtWord(line, name, "tickscope.test.bad_directive",
                             fmt::format("@dummy needs a position, not {}.", Quoted(*read.dummy))));
    }
  }

  void CheckCommand(const Resource& file, const FunctionLine& line, bool in_test) {
    try {
      const internal::v1::Program program = CompileCommand(line.text, resources_.rules());
      if (!in_test && program.permission() > kFunctionPermission) {
        Report(file, line,
               {"command.unknown.command", 0,
                fmt::format("This command needs permission level {}, and a function has only {}.",
                            program.permission(), kFunctionPermission)});
      }
      const std::string& command = program.clauses().rbegin()->words(0);
      if (command == "use" || command == "close") {
        Report(file, line,
               packs::ErrorAtWord(
                   line, command, "command.unknown.command",
                   fmt::format("The game has no command '{}'; it is Tickscope's own.", command)));
      }
      CheckReferences(file, line, ReferencesOf(program));
      for (const Pitfall& pitfall : PitfallsOf(program, line.text, resources_.rules())) {
        Report(file, line,
               packs::ErrorAtWord(line, pitfall.word, "tickscope.outdated", pitfall.message),
               Finding::Severity::kWarning);
      }
    } catch (const SyntaxError& error) {
      Report(file, line, error);
    }
  }

  // Little of it can be parsed before it is filled in.
  void CheckMacro(const Resource& file, const FunctionLine& line) {
    CheckReferences(file, line, ReferencesOfMacro(line));
    const size_t space = line.pieces.front().find(' ');
    if (space == std::string::npos || space == 0) return;
    try {
      CompileCommand(std::string_view(line.pieces.front()).substr(0, space), resources_.rules());
    } catch (const SyntaxError& error) {
      // Any other error is only that the command is incomplete.
      if (error.cursor == 0) Report(file, line, {error.key, 1, error.message, error.suggestion});
    }
  }

  void CheckJson(const std::string& kind, const Resource& file) {
    if (kind == "damage_type") packs::ReadDamageTypeFile(file, check_.findings);
    const std::optional<nbt::Tag> json = packs::ReadJson(file, check_.findings);
    if (!json || std::ranges::count(kKindsWithReferences, kind) == 0) return;
    for (const Reference& reference : ReferencesOf(kind, *json)) {
      const std::optional<Finding> fault = FaultOf(reference);
      if (!fault) continue;
      check_.findings.push_back(
          packs::FindingAtString(file, reference.name, fault->key, fault->message));
      check_.findings.back().severity = fault->severity;
    }
  }

  void CheckReferences(const Resource& file, const FunctionLine& line,
                       const References& references) {
    for (const Reference& reference : references) {
      if (const std::optional<Finding> fault = FaultOf(reference)) {
        Report(file, line, packs::ErrorAtWord(line, reference.name, fault->key, fault->message),
               fault->severity);
      }
    }
  }

  void Report(const Resource& file, const FunctionLine& line, const SyntaxError& error,
              Finding::Severity severity = Finding::Severity::kError) {
    check_.findings.push_back(packs::FindingAt(file, line, error));
    check_.findings.back().severity = severity;
  }

  // One whose file is at fault counts as there, as that has been reported.
  bool Exists(std::string_view kind, std::string_view name) const {
    if (name.starts_with('#')) {
      return resources_.TagFilesOf(kind).contains(name.substr(1)) ||
             tags_.Find(kind, name.substr(1)) != nullptr;
    }
    return resources_.Of(kind).contains(name) || packs::IsBuiltIn(kind, name) ||
           IsNewerName(kind, name, resources_.rules()) ||
           (kind == "structure" && name == "minecraft:empty") ||
           (kind == "test_environment" && name == "minecraft:default");
  }

  // With no place yet.
  std::optional<Finding> FaultOf(const Reference& reference) {
    const auto& [kind, name] = reference;
    if (Exists(kind, name)) return std::nullopt;
    const bool is_tag = name.starts_with('#');
    const std::string what =
        absl::StrReplaceAll(std::string(kind), {{"worldgen/", ""}, {"_", " "}}) +
        (is_tag ? " tag" : "");
    const bool game_has_some = kind == "advancement" || kind == "loot_table" ||
                               kind == "structure" || kind.ends_with("_provider") ||
                               (kind == "predicate" && resources_.rules().typed_loot);
    const std::string note =
        NoteOnName(fmt::format("{}{}", is_tag ? "tags/" : "", kind),
                   std::string_view(name).substr(is_tag ? 1 : 0), resources_.rules());
    if (is_tag ? tags_.MayLack(kind, name.substr(1))
               : game_has_some && resources_.MayBeGameData(name)) {
      return Finding{.severity = Finding::Severity::kWarning,
                     .key = "tickscope.game_data.missing",
                     .message = fmt::format("The {} {} may be game data that Tickscope lacks; give "
                                            "--game-data to check it.",
                                            what, name)};
    }
    return Finding{
        // A structure may also have been saved in the world.
        .severity = kind == "structure" ? Finding::Severity::kWarning : Finding::Severity::kError,
        .key =
            fmt::format("tickscope.missing.{}", is_tag ? "tag" : kind.substr(kind.find('/') + 1)),
        .message = fmt::format("There is no {} {}.{}", what, name,
                               note.empty() ? Suggestion(kind, name) : note)};
  }

  std::string Suggestion(std::string_view kind, std::string_view name) {
    // Each looks at every id.
    constexpr int kMostSuggestions = 100;
    if (++suggestions_ > kMostSuggestions) return "";
    const bool is_tag = name.starts_with('#');
    NearestNameFinder nearest(name.substr(is_tag ? 1 : 0));
    if (is_tag) {
      for (const auto& [id, files] : resources_.TagFilesOf(kind)) nearest.Consider(id);
      for (const auto& [id, tag] : packs::BuiltInTags(kind, resources_.rules()))
        nearest.Consider(id);
    } else {
      for (const auto& [id, file] : resources_.Of(kind)) nearest.Consider(id);
      for (const std::string_view id : packs::BuiltInIds(kind)) nearest.Consider(id);
    }
    if (nearest.best().empty()) return "";
    return fmt::format(" Did you mean {}{}?", is_tag ? "#" : "", nearest.best());
  }

  PackCheck check_;
  const packs::Resources resources_;
  const packs::Tags tags_;
  int suggestions_ = 0;
};

}  // namespace

PackCheck CheckPacks(std::span<const std::shared_ptr<const packs::Pack>> stack, const Rules& rules,
                     const std::function<bool()>& is_cancelled) {
  PackChecker checker(stack, rules);
  for (const auto& pack : stack) {
    if (!pack->is_game()) checker.CheckPack(*pack, is_cancelled);
  }
  return checker.Take();
}

}  // namespace tickscope::selector
