#include <cstdint>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/pack_fixes.h"
#include "client/cli/pack_flags.h"
#include "client/cli/pair.h"
#include "client/cli/rules_flag.h"
#include "client/cli/subcommand.h"
#include "client/cli/temporary_world.h"
#include "client/reports/advice_words.h"
#include "client/terminal/display_text.h"
#include "common/packs/wire/pack_wire.h"
#include "common/program/exit_status.h"
#include "common/registry/rules.h"

namespace tickscope::client {
namespace {

// The rules, or empty for all; then the file, line and column.
using Place = std::tuple<std::string, std::string, int32_t, int32_t>;

// The two services may find the fault of a command at different columns.
Place PlaceOf(const v1::Finding& finding, const std::string& rules) {
  return {rules, finding.file(), finding.line(),
          finding.file().ends_with(".mcfunction") ? 0 : finding.column()};
}

absl::Status ReadAdviceLevel(const std::string& value, v1::CheckPackRequest::Advice& level) {
  if (value != "important" && value != "all" && value != "none")
    return IsNot(value, "important, all or none");
  level = value == "all" ? v1::CheckPackRequest::ALL : v1::CheckPackRequest::IMPORTANT;
  if (value == "none") level = v1::CheckPackRequest::ADVICE_UNSPECIFIED;
  return absl::OkStatus();
}

std::string DescribeAdvice(v1::Finding finding) {
  const std::string key = ShortAdviceKey(finding.key());
  if (finding.fix().applied()) {
    finding.set_message(
        fmt::format("fixed [{}]: {} is now {}", key, finding.selector(), finding.fix().selector()));
  } else {
    finding.set_message(
        fmt::format("advice [{}]: {}{}", key, finding.message(),
                    finding.rewrite().empty()
                        ? ""
                        : " " + DescribeRewrite(finding.rewrite(), finding.can_change())));
  }
  return DescribeFinding(finding);
}

void PrintFinding(const v1::Finding& finding, Invocation& invocation) {
  if (invocation.json) return invocation.PrintJson(finding);
  invocation.console.PrintProse(finding.severity() == v1::Finding::ADVICE
                                    ? DescribeAdvice(finding)
                                    : DescribeFinding(finding));
}

class CheckSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({.name = "PACK",
                 .help = "Data packs that belong together, as folders or zips, lowest first",
                 .repeatable = true},
                IntoPackPaths(arguments_));
    packs_.Declare(command);
    command.Add(
        {.name = "--rules",
         .value = "VERSION",
         .help = "A version of the game to check for (repeatable; default the newest that the "
                 "packs declare)",
         .repeatable = true},
        [this](const std::string& value) { return ReadRules(value, rules_.emplace_back()); });
    command.Add(
        {"--advice", "important|all|none", "Which advice on selectors to give (default important)"},
        [this](const std::string& value) { return ReadAdviceLevel(value, advice_); });
    command.AddSwitch("--fix", "Rewrite the files where that advice cannot change what they do",
                      fix_);
    addresses_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    packs_.paths.insert(packs_.paths.end(), arguments_.begin(), arguments_.end());
    if (packs_.paths.empty())
      throw Failure{kExitUsage, "Give a data pack to check; see 'tickscope check --help'."};
    if (fix_) RequireFolderToFix(packs_.paths);
    if (fix_) invocation.console.OutliveReader();
    v1::CheckPackRequest request;
    request.set_advice(advice_);
    request.mutable_rules()->Add(rules_.begin(), rules_.end());
    if (packs_.game_data &&
        !Read(*packs_.game_data, packs::Origin::kGame, *request.mutable_game_data(), invocation))
      request.clear_game_data();
    std::set<std::string> seen;
    for (const std::string& path : packs_.paths) {
      if (!seen.insert(path).second) continue;
      if (!Read(path, packs::Origin::kUser, *request.add_packs(), invocation))
        request.mutable_packs()->RemoveLast();
    }

    const Pair pair(addresses_);
    if (fix_) Fix(request, pair.client(), invocation);
    uint64_t functions = 0;
    uint64_t tests = 0;
    const auto receive = [&](const v1::CheckPackResponse& response) {
      for (const v1::Finding& finding : response.findings()) Show(finding, invocation);
      functions += response.functions();
      tests += response.tests();
      rules_.assign(response.rules().begin(), response.rules().end());
    };
    Must(pair.client().CheckPack(request, receive, invocation.call));
    if (all_are_read_) CheckFormats(pair, invocation);
    invocation.console.Flush();
    const bool is_default = rules_.size() == 1 && rules_.front() == DefaultRules().name;
    invocation.console.Tell(fmt::format(
        "Checked {} and {}{}: {}, {}{}.", Counted(functions, "function", "functions"),
        Counted(tests, "test", "tests"),
        is_default ? "" : fmt::format(" under the rules of {}", fmt::join(rules_, ", ")),
        Counted(errors_, "error", "errors"), Counted(warnings_, "warning", "warnings"),
        CountOfAdvice()));
  }

 private:
  // Leaves the request with the files as they then are, so that what follows is about those.
  void Fix(v1::CheckPackRequest& request, const Client& client, Invocation& invocation) {
    std::vector<v1::Finding> fixes;
    const auto receive = [&](const v1::CheckPackResponse& response) {
      for (const v1::Finding& finding : response.findings()) {
        if (finding.has_fix()) fixes.push_back(finding);
      }
    };
    Must(client.CheckPack(request, receive, invocation.call));
    const uint64_t files = ApplyFixes(fixes, request, invocation);
    uint64_t selectors = 0;
    for (const v1::Finding& finding : fixes) {
      if (!finding.fix().applied()) continue;
      selectors += finding.fix().has_edit() ? 1 : 0;
      PrintFinding(finding, invocation);
    }
    invocation.console.Flush();
    invocation.console.Tell(fmt::format("Fixed {} in {}.",
                                        Counted(selectors, "selector", "selectors"),
                                        Counted(files, "file", "files")));
  }

  std::string CountOfAdvice() const {
    if (advised_ == 0) return "";
    return fmt::format(
        ", {}{}", Counted(advised_, "piece of advice", "pieces of advice"),
        fixable_ > 0 && !fix_ ? fmt::format(" (--fix follows {})", Grouped(fixable_)) : "");
  }

  // Only the world service knows the formats of predicates, loot tables, dimensions and the like.
  void CheckFormats(const Pair& pair, Invocation& invocation) {
    if (addresses_.world.empty() && !addresses_.selector.empty()) {
      invocation.Warn("With no --world-address, JSON files are not checked against their formats.");
      return;
    }
    packs::FindingsByRules found;
    for (const std::string& rules : rules_)
      found.emplace_back(rules, FoundByLoading(rules, pair, invocation));
    for (const v1::Finding& finding : packs::MergeFindings(found)) Show(finding, invocation);
  }

  // Less what has been shown.
  std::vector<v1::Finding> FoundByLoading(const std::string& rules, const Pair& pair,
                                          const Invocation& invocation) const {
    const TemporaryWorld world(pair.client());
    v1::CreateWorldRequest blank;
    blank.set_world(world.name());
    blank.set_rules(rules);
    Must(pair.client().CreateWorld(blank, invocation.call));
    absl::StatusOr<v1::LoadPacksResponse> reply =
        pair.client().LoadPacks(packs_.Request(world.name(), !pair.is_running()), invocation.call);
    // That the game would refuse a pack has been told.
    if (errors_ > 0 && absl::IsInvalidArgument(reply.status())) return {};
    const v1::LoadPacksResponse loaded = Must(std::move(reply));
    std::vector<v1::Finding> found;
    for (const v1::Finding& finding : loaded.report().findings()) {
      // A tag that is dropped for a member's fault is that fault again.
      if (finding.key() != "tickscope.tag.missing_member" &&
          !shown_.contains(PlaceOf(finding, rules)) && !shown_.contains(PlaceOf(finding, "")))
        found.push_back(finding);
    }
    return found;
  }

  bool Read(const std::string& path, packs::Origin origin, v1::PackSource& source,
            Invocation& invocation) {
    source = SourceNamed(path);
    const absl::Status read = packs::PutFiles(path, origin, source);
    if (read.ok()) return true;
    all_are_read_ = false;
    v1::Finding finding;
    packs::ToWire(packs::Unreadable(path, read), finding);
    Show(finding, invocation);
    return false;
  }

  void Show(const v1::Finding& finding, Invocation& invocation) {
    // Advice fails no check, even a strict one.
    if (finding.severity() == v1::Finding::ADVICE) {
      ++advised_;
      fixable_ += finding.has_fix() ? 1 : 0;
      return PrintFinding(finding, invocation);
    }
    const bool is_error = finding.severity() == v1::Finding::ERROR;
    ++(is_error ? errors_ : warnings_);
    // A function's line that drew only a warning may yet fail to load.
    if (is_error || !finding.file().ends_with(".mcfunction")) {
      if (finding.rules().empty()) shown_.insert(PlaceOf(finding, ""));
      for (const std::string& rules : finding.rules()) shown_.insert(PlaceOf(finding, rules));
    }
    invocation.failed |= is_error || invocation.strict;
    PrintFinding(finding, invocation);
  }

  std::vector<std::string> arguments_;
  std::vector<std::string> rules_;
  PackFlags packs_;
  AddressFlags addresses_;
  v1::CheckPackRequest::Advice advice_ = v1::CheckPackRequest::IMPORTANT;
  bool fix_ = false;
  bool all_are_read_ = true;
  std::set<Place> shown_;
  uint64_t errors_ = 0;
  uint64_t warnings_ = 0;
  uint64_t advised_ = 0;
  uint64_t fixable_ = 0;
};

}  // namespace

std::unique_ptr<Subcommand> NewCheck() { return std::make_unique<CheckSubcommand>(); }

}  // namespace tickscope::client
