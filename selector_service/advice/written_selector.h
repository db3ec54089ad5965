#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/registry/rules.h"
#include "selector_service/syntax/selector.h"
#include "tickscope/internal/v1/plan.pb.h"

namespace tickscope::selector {

// A selector that is being rewritten.
struct SelectorDraft {
  // What follows the `@`.
  char base;
  // The text of each option. An empty one is left out.
  std::vector<std::string> options;
};

// A selector that starts with `@`, with its text, so that a rewrite keeps its author's spelling,
// quotes and spaces.
class WrittenSelector {
 public:
  // In bytes.
  struct Extent {
    size_t begin;
    size_t end;
  };

  // The text must outlive it. Throws SyntaxError.
  WrittenSelector(std::string_view text, const Rules& rules);

  Base base() const { return syntax_.base; }
  const std::vector<Option>& options() const { return syntax_.options; }
  const internal::v1::Plan& plan() const { return plan_; }
  // One for each option.
  const std::vector<Extent>& extents() const { return extents_; }

  // The first with that key; null if there is none.
  const Option* Find(OptionKey key) const;
  // These take one of options().
  size_t IndexOf(const Option& option) const { return &option - options().data(); }
  std::string_view TextOf(const Option& option) const;
  // Its text for a message: valid UTF-8, and cut short if it is long.
  std::string Mention(const Option& option) const;

  // Whether the game goes through entities, and not just players or the executor.
  bool SearchesEntities() const { return plan_.route() >= internal::v1::Plan::SECTION_WALK; }
  bool IsSorted() const { return plan_.sort() != internal::v1::Plan::ARBITRARY; }
  // Null if it has none.
  const internal::v1::Filter::Box* box() const;
  // Whether it has a box that is at most so many blocks wide and deep.
  bool HasBoxWithin(double blocks) const;
  // Whether `dx`, `dy` or `dz` is given.
  bool HasVolume() const;
  // The positive plain `type`; null if there is none.
  const Option* PlainType() const;

  SelectorDraft Draft() const;
  std::string Render(const SelectorDraft& draft) const;
  // With one more option.
  std::string With(std::string option) const;
  // With other text for an option, or without it.
  std::string Replacing(const Option& option, std::string text) const;

 private:
  std::string_view text_;
  Selector syntax_;
  internal::v1::Plan plan_;
  std::vector<Extent> extents_;
};

// Whether it is likely to pick out a few entities that a pack has marked or named.
bool SinglesOut(const Option& option);

}  // namespace tickscope::selector
