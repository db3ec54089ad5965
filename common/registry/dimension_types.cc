#include "common/registry/dimension_types.h"

#include "common/registry/name_index.h"

namespace tickscope {
namespace {

constexpr DimensionTypeInfo kDimensionTypes[] = {
#include "common/registry/generated/dimension_types.inc"
};

}  // namespace

const DimensionTypeInfo* FindDimensionType(std::string_view name) {
  const std::optional<size_t> type = registry_internal::IndexOf<kDimensionTypes>().Find(name);
  return type ? &kDimensionTypes[*type] : nullptr;
}

}  // namespace tickscope
