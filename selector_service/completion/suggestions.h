#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/registry/rules.h"

namespace tickscope::selector {

// The names of a kind that a world has, by the kinds of QueryService.ListNames. It may leave out
// those that do not hold the given text.
using WorldNames =
    std::function<std::vector<std::string>(std::string_view kind, std::string_view containing)>;

struct Completion {
  // Each suggestion replaces the text from this byte to its end.
  size_t start = 0;
  // Sorted.
  std::vector<std::string> suggestions;
  std::vector<std::string> expected;
};

// Gathers the ways to finish a text. `typed` is always an end of that text, and an offer counts
// only if it starts with it.
class Suggestions {
 public:
  // `world_names` may be empty.
  Suggestions(std::string_view text, WorldNames world_names, const Rules& rules)
      : text_(text), world_names_(std::move(world_names)), rules_(rules) {}

  const Rules& rules() const { return rules_; }
  size_t count() const { return offers_.size(); }

  void Offer(std::string_view typed, std::string_view word, std::string_view suffix = "");
  template <typename Words>
  void OfferEach(std::string_view typed, const Words& words) {
    for (const std::string_view word : words) Offer(typed, word);
  }
  // The game's own names of a kind, and the world's. An id is offered without "minecraft:" until
  // that has been typed.
  void OfferNames(std::string_view typed, std::string_view kind, std::string_view suffix = "");
  // The ids of a registry or, after a `#`, its tags.
  void OfferIdsOrTags(std::string_view typed, std::string_view registry);
  void Expect(std::string_view argument_name);

  Completion Finish() &&;

 private:
  std::string_view text_;
  WorldNames world_names_;
  const Rules& rules_;
  // Each with how many bytes it replaces.
  std::vector<std::pair<size_t, std::string>> offers_;
  std::vector<std::string> expected_;
};

// What follows the last comma of an open list such as `a=1,b={c=2`, less the space before it.
// Nothing if the list has been closed. `list` starts after the opening bracket.
std::optional<std::string_view> LastEntryOf(std::string_view list);
std::string_view WithoutLeadingSpace(std::string_view text);

}  // namespace tickscope::selector
