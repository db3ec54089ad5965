#include "tests/bench/column_sum.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/bench/column_sum.cc"
#include <hwy/foreach_target.h>
// This must follow that one.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tickscope::bench::HWY_NAMESPACE {

double Sum(const double* x, const double* y, const double* z, size_t count) {
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<double, 8> d;
  auto sum = hn::Zero(d);
  for (size_t row = 0; row < count; row += hn::Lanes(d))
    sum = hn::Add(
        sum, hn::Add(hn::Add(hn::LoadU(d, x + row), hn::LoadU(d, y + row)), hn::LoadU(d, z + row)));
  return hn::GetLane(hn::SumOfLanes(d, sum));
}

}  // namespace tickscope::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tickscope::bench {

HWY_EXPORT(Sum);

double SumOfColumns(std::span<const double> x, std::span<const double> y,
                    std::span<const double> z) {
  return HWY_DYNAMIC_DISPATCH(Sum)(x.data(), y.data(), z.data(), x.size());
}

}  // namespace tickscope::bench
#endif
