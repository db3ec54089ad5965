#include "world_service/host/name_reads.h"

#include <set>
#include <string>

#include <absl/functional/function_ref.h>

#include "common/packs/resources.h"
#include "common/text/unicode.h"
#include "world_service/state/command_data.h"
#include "world_service/state/pack_data.h"
#include "world_service/state/pack_tags.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

using NameSink = absl::FunctionRef<void(std::string_view name)>;

void ListKeys(const auto& by_name, NameSink add) {
  for (const auto& entry : by_name) add(entry.first);
}

void ListEntityTags(const World& world, NameSink add) {
  for (size_t dimension = 0; dimension < world.dimensions.size(); ++dimension) {
    const EntityTable& table = world.entities.table(dimension);
    table.tagged.ForEach([&](Row row) {
      for (const Symbol tag : world.entities.tags(table.handles[row])) add(world.symbols.Name(tag));
    });
  }
}

void ListPackNames(const World& world, const std::string& kind, NameSink add) {
  constexpr std::string_view kTags = "tags/";
  if (kind.starts_with(kTags) && kind != "tags/function") {
    for (const std::string& id : TagsOf(world).Names(kind.substr(kTags.size()))) add(id);
  } else if (world.packs && world.packs->resources) {
    if (kind == "tags/function") ListKeys(world.packs->resources->TagFilesOf("function"), add);
    ListKeys(world.packs->resources->Of(kind), add);
  }
  if (kind == "advancement") ListKeys(world.advancements, add);
}

void ListKind(const World& world, const std::string& kind, NameSink add) {
  const Scoreboard& scoreboard = world.scoreboard;
  const CommandData& data = CommandDataOf(world);
  if (kind == "tag") return ListEntityTags(world, add);
  if (kind == "storage") return ListKeys(data.storage.all(), add);
  if (kind == "bossbar") return ListKeys(data.boss_bars, add);
  if (kind == "stopwatch") return ListKeys(data.stopwatches, add);
  if (kind == "sequence") return ListKeys(data.random_sequences.by_id, add);
  if (kind == "team" || kind == "objective") {
    for (const Symbol symbol :
         kind == "team" ? scoreboard.Teams(world.symbols) : scoreboard.Objectives(world.symbols))
      add(world.symbols.Name(symbol));
  } else if (kind == "holder") {
    for (const HolderId holder : scoreboard.Holders()) {
      if (!Uuid::Parse(scoreboard.NameOf(holder))) add(scoreboard.NameOf(holder));
    }
  } else if (kind == "player") {
    for (const EntityHandle player : world.entities.players())
      add(world.entities.player(player)->name);
  } else if (kind == "dimension") {
    for (const Dimension& dimension : world.dimensions) add(dimension.id);
  } else {
    ListPackNames(world, kind, add);
  }
}

}  // namespace

void ListNames(const World& world, const internal::v1::ListNamesRequest& request,
               internal::v1::ListNamesResponse& reply) {
  reply.set_rules(std::string(world.rules.name));
  std::set<std::string, std::less<>> names;
  ListKind(world, request.kind(), [&](std::string_view name) {
    if (name.find(request.containing()) != std::string_view::npos && !names.contains(name))
      names.emplace(name);
  });
  int64_t room = 1 << 20;
  for (const std::string& name : names) {
    room -= std::ssize(name) + 4;
    if (room < 0) return;
    reply.add_names(ToValidUtf8(name));
  }
}

}  // namespace tickscope::world
