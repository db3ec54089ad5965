#include "world_service/advancements/occasion_tests.h"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>

#include "world_service/items/item_wear.h"
#include "world_service/loot/predicates/conditions.h"
#include "world_service/loot/predicates/entity_tests.h"
#include "world_service/loot/predicates/id_set.h"
#include "world_service/loot/predicates/item_tests.h"
#include "world_service/loot/predicates/place_tests.h"
#include "world_service/state/statistics.h"

namespace tickscope::world::advancements {
namespace {

using loot::Bounds;
using loot::LootContext;
using loot::Value;
using SubjectTest = std::function<bool(Actor player, Actor subject)>;

LootContext SeenFrom(Actor player, Actor subject = {}) {
  return {player.level(), player.position(), subject};
}

SubjectTest ReadSubjectTest(Value value) {
  if (value.rules().typed_loot && value.IsObject() && !value.Find("type") &&
      !value.Find("condition")) {
    value.Fail(fmt::format(
        R"(since {} it must be a condition, such as {{"type":"entity_properties",...}}, or an id)",
        RulesThatChanged(&Rules::typed_loot).name));
  }
  if (!value.rules().typed_loot &&
      (value.IsString() || (value.IsObject() && value.Find("type") && value.Find("predicate"))))
    value.Fail("it must be a list of conditions." + value.NoteOnNewer(&Rules::typed_loot));
  if (value.IsList() || value.rules().typed_loot) {
    return [holds = loot::ReadCondition(value)](Actor player, Actor subject) {
      LootContext context = SeenFrom(player, subject);
      return subject && holds(context);
    };
  }
  if (value.Find("condition"))
    value.Warn("the game ignores a condition that is not in a list: put it in [ ]");
  return [test = loot::ReadEntityTest(value)](Actor player, Actor subject) {
    return test(SeenFrom(player, subject), subject);
  };
}

// Each test takes the first subject that passes it and is still free.
template <typename Test, typename Subject, typename Passes>
bool EachTakesOne(const std::vector<Test>& tests, std::span<const Subject> subjects,
                  Passes passes) {
  std::vector<Subject> free(subjects.begin(), subjects.end());
  for (const Test& test : tests) {
    const auto found =
        std::ranges::find_if(free, [&](const Subject& subject) { return passes(test, subject); });
    if (found == free.end()) return false;
    free.erase(found);
  }
  return true;
}

template <typename Read>
OccasionTest InBounds(Value value, Read read) {
  return [bounds = Bounds::Of(value), read](Actor /*player*/, const Occasion& occasion) {
    return bounds.Contains(read(occasion));
  };
}

constexpr loot::Reader<OccasionTest> kDamageFields[] = {
    {"dealt", [](Value it) { return InBounds(it, [](const Occasion& hit) { return hit.dealt; }); }},
    {"taken", [](Value it) { return InBounds(it, [](const Occasion& hit) { return hit.taken; }); }},
    {"source_entity",
     [](Value it) -> OccasionTest {
       return [test = loot::ReadEntityTest(it)](Actor player, const Occasion& hit) {
         return test(SeenFrom(player), hit.damage->cause);
       };
     }},
    {"blocked",
     [](Value it) -> OccasionTest {
       return [wanted = it.Bool()](Actor /*player*/, const Occasion& hit) {
         return hit.blocked == wanted;
       };
     }},
    {"type", OfDamageSource},
};

}  // namespace

OccasionTest OfPlayer(Value value) {
  return [test = ReadSubjectTest(value)](Actor player, const Occasion& /*occasion*/) {
    return test(player, player);
  };
}

OccasionTest OfEntity(Value value) {
  return [test = ReadSubjectTest(value)](Actor player, const Occasion& occasion) {
    return test(player, occasion.entity);
  };
}

OccasionTest OfEntityAt(Value value, size_t index) {
  return [test = ReadSubjectTest(value), index](Actor player, const Occasion& occasion) {
    return test(player, occasion.entities[index]);
  };
}

OccasionTest OfAnyEntity(Value value) {
  return [test = ReadSubjectTest(value)](Actor player, const Occasion& occasion) {
    return std::ranges::any_of(occasion.entities, [&](Actor one) { return test(player, one); });
  };
}

OccasionTest OfEachEntity(Value value) {
  return [tests = value.Each(ReadSubjectTest)](Actor player, const Occasion& occasion) {
    return EachTakesOne(tests, occasion.entities,
                        [&](const SubjectTest& test, Actor one) { return test(player, one); });
  };
}

OccasionTest OfEntityTypeCount(Value value) {
  return InBounds(value, [](const Occasion& occasion) {
    std::set<EntityType> types;
    for (const Actor entity : occasion.entities) types.insert(entity.type());
    return static_cast<double>(types.size());
  });
}

OccasionTest OfEffects(Value value) {
  return [test = loot::ReadEffectsTest(value)](Actor player, const Occasion& /*occasion*/) {
    return test(SeenFrom(player), player);
  };
}

OccasionTest OfItem(Value value) {
  return [test = loot::ReadStackTest(value)](Actor player, const Occasion& occasion) {
    return occasion.item != nullptr && test(*occasion.item, player.level().unmodelled());
  };
}

OccasionTest OfEachItem(Value value) {
  return [tests = value.Each(loot::ReadStackTest)](Actor player, const Occasion& occasion) {
    return EachTakesOne(tests, occasion.items,
                        [&](const loot::StackTest& test, const ItemStack& stack) {
                          return test(stack, player.level().unmodelled());
                        });
  };
}

// A lone test is of the slot that changed. Several may each be met anywhere.
OccasionTest OfInventory(Value value) {
  return [tests = value.Each(loot::ReadStackTest)](Actor player, const Occasion& occasion) {
    UnmodelledLog& log = player.level().unmodelled();
    if (tests.size() == 1) return !occasion.item->empty() && tests.front()(*occasion.item, log);
    return std::ranges::all_of(tests, [&](const loot::StackTest& test) {
      for (size_t slot = 0; slot < kScreenSlots; ++slot) {
        const ItemStack& stack = ScreenSlot(player, slot);
        if (!stack.empty() && test(stack, log)) return true;
      }
      return false;
    });
  };
}

OccasionTest OfSlotCounts(Value value) {
  return [occupied = Bounds::At(value, "occupied"), full = Bounds::At(value, "full"),
          empty = Bounds::At(value, "empty")](Actor player, const Occasion& /*occasion*/) {
    // The slots for a saddle and body armour count too.
    constexpr int kAllSlots = kScreenSlots + 2;
    int used = 0;
    int filled = 0;
    for (size_t slot = 0; slot < kScreenSlots; ++slot) {
      const ItemStack& stack = ScreenSlot(player, slot);
      if (stack.empty()) continue;
      ++used;
      if (stack.count >= stack.Limit()) ++filled;
    }
    return occupied.Contains(used) && full.Contains(filled) && empty.Contains(kAllSlots - used);
  };
}

OccasionTest OfDurabilityLeft(Value value) {
  return InBounds(value, [](const Occasion& wear) { return MaxWear(*wear.item) - wear.number; });
}

OccasionTest OfDurabilityChange(Value value) {
  return InBounds(value, [](const Occasion& wear) { return WearOf(*wear.item) - wear.number; });
}

OccasionTest OfBlock(Value value) {
  if (!value.rules().typed_loot) loot::ReadEntry(value, "block");
  return [blocks = loot::IdSet(value, "block")](Actor player, const Occasion& occasion) {
    return blocks.HasBlock(player.level(), occasion.block);
  };
}

OccasionTest OfBlockState(Value value) {
  return [test = loot::ReadStateTest(value)](Actor /*player*/, const Occasion& occasion) {
    return test(occasion.block);
  };
}

OccasionTest OfLocation(Value value) {
  if (!value.IsList() && !value.rules().typed_loot) {
    const bool is_typed = value.IsString() || (value.IsObject() && value.Find("type"));
    value.Fail(is_typed ? "it must be a list of conditions." + value.NoteOnNewer(&Rules::typed_loot)
                        : "since 1.20 it must be a list of conditions");
  }
  return [holds = loot::ReadCondition(value)](Actor player, const Occasion& occasion) {
    LootContext context(player.level(), occasion.position, player);
    context.block = player.level().GetBlock(BlockAt(occasion.position));
    context.tool = occasion.item;
    return holds(context);
  };
}

OccasionTest OfStartPosition(Value value) {
  return [test = loot::ReadPlaceTest(value)](Actor player, const Occasion& occasion) {
    return test(player.level(), occasion.position);
  };
}

OccasionTest OfDistance(Value value) {
  return [test = loot::ReadDistanceTest(value)](Actor player, const Occasion& occasion) {
    return test(occasion.position, player.position());
  };
}

OccasionTest OfPresentDimension(Value value) {
  return [id = value.Id()](Actor player, const Occasion& /*occasion*/) {
    return player.level().dimension().id == id;
  };
}

OccasionTest OfDamage(Value value) { return loot::ReadFields(value, kDamageFields); }

OccasionTest OfDamageSource(Value value) {
  return [test = loot::ReadDamageSourceTest(value)](Actor player, const Occasion& occasion) {
    return test(SeenFrom(player), *occasion.damage);
  };
}

OccasionTest OfNumber(Value value) {
  return InBounds(value, [](const Occasion& occasion) { return occasion.number; });
}

OccasionTest OfIdAmong(Value value, std::string_view registry) {
  if (!value.rules().typed_loot) return OfId(value);
  return [ids = loot::IdSet(value, registry)](Actor player, const Occasion& occasion) {
    return ids.Contains(occasion.id, player.level().unmodelled());
  };
}

OccasionTest OfId(Value value) {
  return
      [id = value.Id()](Actor /*player*/, const Occasion& occasion) { return occasion.id == id; };
}

}  // namespace tickscope::world::advancements
