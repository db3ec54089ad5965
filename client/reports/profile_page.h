#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/reports/page.h"
#include "client/reports/profile_rankings.h"
#include "tickscope/v1/selector_service.pb.h"

namespace tickscope::client {

// The advice on one selector of a command.
using Adviser = std::function<std::vector<v1::ExplainResponse::Advice>(const std::string& selector,
                                                                       const std::string& command)>;

// `first` is the measure that its flame graph opens with.
std::string ProfilePage(PageHeading heading, const ProfileTree& tree,
                        const std::vector<Ranking>& rankings, Measure first, const Adviser& advise);

}  // namespace tickscope::client
