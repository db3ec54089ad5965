#pragma once

#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace tickscope::client {

// What every report shows at its top.
struct PageHeading {
  std::string title;
  std::string summary;
  // A sentence on each thing that the page leaves out.
  std::vector<std::string> omissions;
  std::set<std::string> unmodelled;
};

// One HTML page that needs no network. `scripts` are files of page/, which draw `data`. Text enters
// the page only as JSON, and leaves that only for text nodes.
std::string WholePage(const PageHeading& heading, nlohmann::json data,
                      std::initializer_list<std::string_view> scripts);

}  // namespace tickscope::client
