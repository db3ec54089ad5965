#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "client/cli/chosen_world.h"
#include "client/cli/failure.h"
#include "client/cli/flag_values.h"
#include "client/cli/open_or_upload.h"
#include "client/cli/report_flag.h"
#include "client/cli/subcommand.h"
#include "client/reports/heat_map.h"
#include "client/terminal/display_text.h"
#include "common/text/id.h"

namespace tickscope::client {
namespace {

constexpr uint32_t kMostRankedChunks = 1'000'000;

// "cow 40, hopper 12": the three most common of what is ranked by.
std::string MostCommonTypes(const v1::ChunkCensus& chunk, v1::CensusRequest::Rank rank) {
  std::vector<std::pair<uint64_t, std::string>> types;
  const auto take = [&](v1::CensusRequest::Rank sort, const auto& counts, const char* suffix) {
    if (rank > v1::CensusRequest::TOTAL && rank != sort) return;
    for (const v1::ChunkCensus::TypeCount& type : counts)
      types.emplace_back(type.count(), std::string(WithoutDefaultNamespace(type.id())) + suffix);
  };
  take(v1::CensusRequest::ENTITIES, chunk.entity_types(), "");
  take(v1::CensusRequest::TICKING_BLOCK_ENTITIES, chunk.block_entity_types(), "");
  take(v1::CensusRequest::PENDING_TICKS, chunk.tick_types(), " ticks");
  std::ranges::stable_sort(types, std::greater(), [](const auto& type) { return type.first; });
  types.resize(std::min<size_t>(types.size(), 3));
  std::string text;
  for (const auto& [count, name] : types) {
    constexpr size_t kWidthOfColumn = 38;
    const std::string entry =
        fmt::format("{}{} {}", text.empty() ? "" : ", ", name, Grouped(count));
    if (!text.empty() && text.size() + entry.size() > kWidthOfColumn) break;
    text += entry;
  }
  return text;
}

std::string TotalsInWords(const v1::CensusTotals& totals) {
  return fmt::format(
      "{}, {} and {}, in {} of {}{}.", Counted(totals.entities(), "entity", "entities"),
      Counted(totals.ticking_block_entities(), "ticking block entity", "ticking block entities"),
      Counted(totals.pending_ticks(), "pending tick", "pending ticks"),
      Grouped(totals.non_empty_chunks()),
      Counted(std::max(totals.chunks(), totals.non_empty_chunks()), "chunk", "chunks"),
      totals.unreadable_records() == 0
          ? ""
          : "; " + Counted(totals.unreadable_records(), "record is", "records are") +
                " unreadable");
}

void AddToMap(const v1::ChunkCensus& chunk, HeatMap& map) {
  map.Add(chunk.dimension(), chunk.chunk(),
          {chunk.entities() + chunk.ticking_block_entities() + chunk.pending_ticks(),
           chunk.entities(), chunk.ticking_block_entities(), chunk.pending_ticks()},
          "Mostly " + MostCommonTypes(chunk, v1::CensusRequest::TOTAL), chunk.tp());
}

class CensusSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    command.Add({"--by", "total|entities|block-entities|ticks", "What to rank by (default total)"},
                [this](const std::string& value) { return ReadRank(value); });
    command.Add({"--top", "N|all", "How many chunks to list (default 20)"},
                [this](const std::string& value) { return ReadTop(value); });
    world_.Declare(command, SaveView::kEverything);
    report_.Declare(command);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    report_.Check();
    if (report_) invocation.console.OutliveReader();
    request_.set_every_chunk(static_cast<bool>(report_));
    const Pair pair(world_.addresses);
    std::optional<ChosenWorld> world;
    // Opening a save would hold all of its entities.
    if (!world_.made.opens_save() || world_.made.changes_chunks()) {
      request_.set_world(world.emplace(world_, pair, invocation).name());
      request_.set_only_loaded(world_.made.only_ticketed());
    }

    constexpr Table::Align kRight = Table::Align::kRight;
    Table table = invocation.NewTable({{"CHUNK"},
                                       {"ENTITIES", kRight},
                                       {"BLOCK ENTITIES", kRight},
                                       {"TICKS", kRight},
                                       {"MOSTLY"},
                                       {"GO THERE"}});
    HeatMap map({"All three", "Entities", "Ticking block entities", "Pending ticks"});
    v1::CensusResponse last;
    const auto receive = [&](const v1::CensusResponse& response) {
      if (response.has_progress()) {
        invocation.console.ShowProgress("Counting", response.progress().done(),
                                        response.progress().total());
      }
      for (const v1::ChunkCensus& chunk : response.ranked())
        invocation.json ? invocation.PrintJson(chunk) : table.Add(Row(chunk));
      for (const v1::ChunkCensus& chunk : response.chunks()) AddToMap(chunk, map);
      if (response.has_totals()) last = response;
    };
    const auto count = [&](const std::string& path, const std::string& upload) {
      request_.set_path(path);
      request_.set_upload(upload);
      return pair.world_client().Census(request_, receive, invocation.call);
    };
    if (world) {
      Must(count("", ""));
    } else {
      OpenOrUpload(pair.world_client(), {*world_.made.path(), !pair.is_running()}, invocation,
                   count);
    }
    table.Flush();
    TellTotals(last, invocation);
    if (world && world->is_blank())
      invocation.console.Tell("That is a blank world; give --open PATH for a save.");
    if (report_) WriteReport(last, map, invocation);
  }

 private:
  absl::Status ReadRank(const std::string& value) {
    // In the order of the API's.
    constexpr auto kRanks =
        std::to_array<std::string_view>({"total", "entities", "block-entities", "ticks"});
    const auto* rank = std::ranges::find(kRanks, value);
    if (rank == kRanks.end()) return IsNot(value, "total, entities, block-entities or ticks");
    request_.set_rank(static_cast<v1::CensusRequest::Rank>(1 + (rank - kRanks.begin())));
    return absl::OkStatus();
  }

  absl::Status ReadTop(const std::string& value) {
    const std::optional<uint32_t> top =
        value == "all" ? kMostRankedChunks : ParseNumber<uint32_t>(value);
    if (!top || *top > kMostRankedChunks)
      return IsNot(value, "all or a number from 0 to " + Grouped(kMostRankedChunks));
    request_.set_top(*top);
    return absl::OkStatus();
  }

  std::vector<std::string> Row(const v1::ChunkCensus& chunk) const {
    return {fmt::format("{},{}", chunk.chunk().x(), chunk.chunk().z()),
            Grouped(chunk.entities()),
            Grouped(chunk.ticking_block_entities()),
            Grouped(chunk.pending_ticks()),
            MostCommonTypes(chunk, request_.rank()),
            absl::StrReplaceAll(chunk.tp(), {{" in minecraft:", " in "}})};
  }

  void WriteReport(const v1::CensusResponse& last, HeatMap& map, Invocation& invocation) const {
    const std::string subject = world_.Subject();
    PageHeading heading =
        HeadingOf("Census of " + (subject.empty() ? "a world" : subject), invocation);
    heading.summary = TotalsInWords(last.totals());
    heading.omissions.assign(last.warnings().begin(), last.warnings().end());
    report_.Write(HeatMapPage(std::move(heading), map), invocation);
  }

  static void TellTotals(const v1::CensusResponse& last, Invocation& invocation) {
    invocation.console.Tell(TotalsInWords(last.totals()));
    if (last.dimensions_size() > 1) {
      for (const v1::CensusTotals& totals : last.dimensions()) {
        invocation.console.Tell(Harmless(fmt::format(
            "  {}: {}", WithoutDefaultNamespace(totals.dimension()), TotalsInWords(totals))));
      }
    }
    if (!last.ranked().empty() && last.ranked().rbegin()->rank() == kMostRankedChunks)
      invocation.Warn(fmt::format("Only {} chunks can be listed.", Grouped(kMostRankedChunks)));
    for (const std::string& warning : last.warnings()) invocation.Warn(warning);
    invocation.ReportUnmodelled(last.unmodelled());
  }

  v1::CensusRequest request_;
  WorldFlags world_;
  ReportFlag report_;
};

}  // namespace

std::unique_ptr<Subcommand> NewCensus() { return std::make_unique<CensusSubcommand>(); }

}  // namespace tickscope::client
