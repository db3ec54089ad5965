#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <vector>

#include <absl/strings/match.h>
#include <fmt/format.h>

#include "client/cli/chosen_world.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/query_flags.h"
#include "client/cli/subcommand.h"
#include "client/terminal/display_text.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

std::vector<std::string> EntityRow(const v1::Entity& entity) {
  return {std::string(WithoutDefaultNamespace(entity.type())),
          entity.name(),
          std::string(WithoutDefaultNamespace(entity.dimension())),
          fmt::format("{:.2f}", entity.position().x()),
          fmt::format("{:.2f}", entity.position().y()),
          fmt::format("{:.2f}", entity.position().z()),
          entity.uuid(),
          fmt::format("{}", fmt::join(entity.tags(), ","))};
}

// Nothing but a mob has any of these.
std::vector<std::string> AiCells(const v1::Entity& entity) {
  const v1::Entity::Ai& ai = entity.ai();
  if (entity.has_ai() && !ai.modelled()) return {"not modelled", "", ""};
  std::string path;
  if (!ai.path().empty()) {
    const v1::BlockPosition& end = *ai.path().rbegin();
    path = fmt::format("{} to {},{},{}", Counted(ai.path_size(), "cell", "cells"), end.x(), end.y(),
                       end.z());
  }
  return {fmt::format("{}", fmt::join(ai.goals(), ",")), ai.target(), path};
}

class SelectSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({.name = "SELECTOR", .help = "A selector, player name or UUID", .required = true},
                AsText(Into(selector_)));
    command.AddSwitch("--ai", "Also show each mob's running goals, target and path", ai_);
    query_.Declare(command);
    world_.Declare(command, SaveView::kEverything);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    // Nothing else in a selector looks at a block.
    if (!absl::StrContains(selector_ + query_.source.executor(), "predicate") && !invocation.strict)
      world_.made.SkipTerrain();
    const Pair pair(world_.addresses);
    const auto is_valid = [&](const KnownRules& rules) {
      query_.CheckExecutor(rules, pair.client(), invocation);
      return query_.CheckSelector(selector_, rules, pair.client(), invocation).valid();
    };
    // A typing error is told before a large save is opened.
    if (!is_valid(world_.ExpectedRules())) return;
    const ChosenWorld world(world_, pair, invocation);
    if (world.rules() != world_.ExpectedRules() && !is_valid(world.rules())) return;

    v1::SelectRequest request;
    request.set_world(world.name());
    request.set_selector(selector_);
    request.set_requirement(query_.requirement);
    *request.mutable_source() = query_.source;

    constexpr Table::Align kRight = Table::Align::kRight;
    std::vector<Table::Column> columns = {{"TYPE"},      {"NAME"},      {"DIMENSION"},
                                          {"X", kRight}, {"Y", kRight}, {"Z", kRight},
                                          {"UUID"},      {"TAGS"}};
    if (ai_) {
      for (const char* field : {"uuid", "type", "name", "dimension", "position", "tags", "ai"})
        request.add_fields(field);
      columns.insert(columns.end(), {{"GOALS"}, {"TARGET"}, {"PATH"}});
    }
    Table table = invocation.NewTable(columns);
    uint64_t count = 0;
    UnmodelledList unmodelled;
    const auto receive = [&](const v1::SelectResponse& batch) {
      for (const v1::Entity& entity : batch.entities()) {
        invocation.json ? invocation.PrintJson(entity) : table.Add(Row(entity));
      }
      count += batch.entities_size();
      unmodelled.MergeFrom(batch.unmodelled());
      invocation.console.ShowProgress("Listing", count, batch.total());
    };
    Must(pair.client().Select(request, receive, invocation.call));
    table.Flush();

    if (!invocation.json) {
      invocation.console.Tell(
          Counted(count, "match", "matches") +
          (world.is_blank() ? " in a blank world; give --open PATH for a save." : "."));
    }
    invocation.ReportUnmodelled(unmodelled);
  }

 private:
  std::vector<std::string> Row(const v1::Entity& entity) const {
    std::vector<std::string> row = EntityRow(entity);
    if (ai_) std::ranges::move(AiCells(entity), std::back_inserter(row));
    return row;
  }

  std::string selector_;
  bool ai_ = false;
  QueryFlags query_;
  WorldFlags world_;
};

}  // namespace

std::unique_ptr<Subcommand> NewSelect() { return std::make_unique<SelectSubcommand>(); }

}  // namespace tickscope::client
