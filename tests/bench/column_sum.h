#pragma once

#include <span>

namespace tickscope::bench {

// With the widest vectors that the machine has. The length is a multiple of 8.
double SumOfColumns(std::span<const double> x, std::span<const double> y,
                    std::span<const double> z);

}  // namespace tickscope::bench
