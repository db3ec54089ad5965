#pragma once

#include <memory>
#include <string_view>

#include "common/packs/tags.h"

namespace tickscope::packs {

using TagsById = ById<std::shared_ptr<const Tag>>;

// The tags of blocks or items in our tables, as these rules have them. Of the new ones, only those
// whose members are known are among them.
TagsById TagsUnder(std::string_view registry, const TagsById& ours, const Rules& rules);

}  // namespace tickscope::packs
