#include "world_service/query/found_values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "common/nbt/match.h"
#include "common/nbt/snbt.h"
#include "common/text/unicode.h"
#include "world_service/state/advancement_rules.h"
#include "world_service/state/entity_identity.h"
#include "world_service/state/entity_nbt.h"
#include "world_service/state/entity_predicate.h"
#include "world_service/state/missing_files.h"
#include "world_service/state/parts/player.h"

namespace tickscope::world {
namespace {

constexpr const char* kNoPlayer = "it is no player";

// To three places, unless that would hide which side of a bound it is on.
double RoundedApartFrom(double value, double low, double high) {
  const bool is_close = std::abs(value - low) < 0.002 || std::abs(value - high) < 0.002;
  return is_close ? value : std::round(value * 1000) / 1000;
}

std::string ShortSnbt(const nbt::Tag& value) {
  constexpr size_t kMostBytes = 200;
  const std::string text = nbt::ToSnbt(value);
  return text.size() <= kMostBytes ? text : text.substr(0, kMostBytes) + "...";
}

// Goes down to the first key that does not match. Recursion is bounded by the depth of NBT.
std::string DescribeMismatch(const std::string& path, const nbt::Tag& wanted,
                             const nbt::Tag* found) {
  if (found == nullptr) return fmt::format("it has no {}", Quoted(path));
  const auto* pattern = wanted.As<nbt::Compound>();
  if (const auto* fields = found->As<nbt::Compound>(); pattern != nullptr && fields != nullptr) {
    for (const auto& [key, inner] : *pattern) {
      const nbt::Tag* value = fields->Find(key);
      if (value == nullptr || !nbt::Matches(inner, *value))
        return DescribeMismatch(fmt::format("{}.{}", path, key), inner, value);
    }
  }
  return fmt::format("{} is {}, not {}{}", Quoted(path), ShortSnbt(*found), ShortSnbt(wanted),
                     found->type() == wanted.type() ? "" : ", and the types differ");
}

struct ValueFinder {
  const Search& search;
  const World& world;
  const internal::v1::Filter& written;
  int entry;
  EntityHandle entity;

  const Player* player() const { return world.entities.player(entity); }
  std::string TypeOfEntity() const {
    return fmt::format("its type is {}", world.entities.TypeId(world.entities.type(entity)));
  }

  std::string operator()(filter::Alive /*unused*/) const { return "it is dead"; }
  std::string operator()(const filter::Name& /*unused*/) const {
    return "its name is " + Quoted(PlainName(world, entity));
  }
  std::string operator()(const filter::Mode& /*unused*/) const {
    constexpr std::array kModes = {"survival", "creative", "adventure", "spectator"};
    if (player() == nullptr) return kNoPlayer;
    return fmt::format("its mode is {}", kModes.at(static_cast<size_t>(player()->game_mode)));
  }
  std::string operator()(const filter::InTeam& /*unused*/) const {
    const Symbol team = TeamOf(world, entity);
    if (team == Symbol::kNone) return "it is on no team";
    return fmt::format("{} team is {}", world.entities.team(entity) == team ? "its" : "its owner's",
                       Quoted(world.symbols.Name(team)));
  }
  std::string operator()(const filter::HasTag& test) const {
    constexpr size_t kMostTags = 20;
    if (test.tag && test.negated) return "it has that tag";
    std::vector<std::string> tags;
    for (const Symbol tag : world.entities.tags(entity))
      tags.push_back(Quoted(world.symbols.Name(tag)));
    if (tags.empty()) return "it has no tags";
    std::ranges::sort(tags);
    if (const size_t count = tags.size(); count > kMostTags) {
      tags.resize(kMostTags);
      tags.push_back(fmt::format("and {} more", count - kMostTags));
    }
    return fmt::format("its {} {}", tags.size() == 1 ? "only tag is" : "tags are",
                       fmt::join(tags, ", "));
  }
  std::string operator()(const filter::Type& /*unused*/) const { return TypeOfEntity(); }
  std::string operator()(const filter::NewerType& /*unused*/) const { return TypeOfEntity(); }
  std::string operator()(const filter::TypeTag& test) const {
    return TypeOfEntity() + (test.tag ? "" : ", and no loaded pack has that tag");
  }
  std::string operator()(const filter::Nbt& test) const {
    if (test.negated) return "its data matches";
    std::string doubt;
    for (const auto& [key, wanted] : test.pattern) {
      if (MatchesNbt(world, entity, nbt::Compound{{key, wanted}}, search.context.unmodelled))
        continue;
      if (MayLackKey(world, entity, key)) {
        doubt = fmt::format("Tickscope does not know its {}", Quoted(key));
        continue;
      }
      const nbt::Compound data = EntityNbt(world, entity);
      return DescribeMismatch(key, wanted, data.Find(key));
    }
    return doubt;
  }
  std::string operator()(const filter::ScoreIn& test) const {
    const std::string name = Quoted(written.scores().entries(entry).objective());
    if (world.scoreboard.FindObjective(test.objective) == nullptr)
      return "there is no objective " + name;
    const Score* score = world.scoreboard.FindScore(world.entities.holder(entity), test.objective);
    return score != nullptr ? fmt::format("its score {} is {}", name, score->value)
                            : fmt::format("its score {} is not set, which is not 0", name);
  }
  std::string operator()(const filter::Advancement& test) const {
    if (player() == nullptr) return kNoPlayer;
    if (FindAdvancementDefinition(world, test.id) == nullptr &&
        !GapOfMissingFile(world, "advancement", test.id))
      return "there is no advancement " + test.id;
    const auto known = player()->advancements.find(test.id);
    const AdvancementProgress progress =
        known != player()->advancements.end() ? known->second : AdvancementProgress{};
    if (test.done) return fmt::format("{} is {}done", test.id, progress.done ? "" : "not ");
    for (const auto& [name, met] : test.criteria) {
      if (progress.met_criteria.contains(name) != met)
        return fmt::format("{} of {} is {}met", Quoted(name), test.id, met ? "not " : "");
    }
    return test.id + " has no such criterion";
  }
  std::string operator()(const filter::Predicate& test) const {
    if (!test.predicate) return "no loaded pack has it, so it fails, negated or not";
    return fmt::format("it is {}{}", test.negated, test.predicate->draws ? " in this draw" : "");
  }
  std::string operator()(const filter::Angle& test) const {
    return fmt::format("its {} is {}", test.angle == &Rotation::pitch ? "pitch" : "yaw",
                       WrapDegrees(world.entities.rotation(entity).*test.angle));
  }
  std::string operator()(const filter::XpLevel& /*unused*/) const {
    return player() != nullptr ? fmt::format("its level is {}", player()->xp_level) : kNoPlayer;
  }
  std::string operator()(filter::InBox /*unused*/) const {
    const Aabb hitbox = world.entities.shape(entity).At(world.entities.position(entity));
    const Aabb& box = search.box;
    std::vector<std::string> misses;
    for (const auto& [axis, name] :
         {std::pair{Axis::kX, 'x'}, std::pair{Axis::kY, 'y'}, std::pair{Axis::kZ, 'z'}}) {
      const double low = box.min[axis];
      const double high = box.max[axis];
      if (hitbox.min[axis] < high && hitbox.max[axis] > low) continue;
      misses.push_back(fmt::format("in {} its hitbox spans {} to {} and the box {} to {}{}", name,
                                   RoundedApartFrom(hitbox.min[axis], low, high),
                                   RoundedApartFrom(hitbox.max[axis], low, high), low, high,
                                   hitbox.min[axis] == high || hitbox.max[axis] == low
                                       ? ", and to touch is not enough"
                                       : ""));
    }
    return fmt::format("{}", fmt::join(misses, "; "));
  }
  std::string operator()(filter::InDistance /*unused*/) const {
    const double distance = (world.entities.position(entity) - search.origin).Length();
    return fmt::format(
        "it is {} blocks from ({}, {}, {})",
        RoundedApartFrom(distance, written.distance().min(), written.distance().max()),
        search.origin.x, search.origin.y, search.origin.z);
  }
};

}  // namespace

std::string FoundBy(const Search& search, const internal::v1::Filter& filter, int entry,
                    const Filter& test, EntityHandle entity) {
  return ToValidUtf8(
      std::visit(ValueFinder{search, search.context.world, filter, entry, entity}, test));
}

}  // namespace tickscope::world
