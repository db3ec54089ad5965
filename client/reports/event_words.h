#pragma once

// Events in plain words, for the terminal and the trace's page. The text is not yet harmless.

#include <string>

#include "tickscope/v1/event.pb.h"

namespace tickscope::client {

// The API's names, in lower case.
std::string PhaseName(v1::Event::Phase phase);
std::string KindName(v1::Event::Kind kind);

// "1 64 0".
std::string Spaced(const v1::BlockPosition& pos);
// Its position, and its dimension unless that is the overworld.
std::string PlaceOf(const v1::Event& event);

// What happened, without when and where.
std::string DescribeEvent(const v1::Event& event);

// A sentence on the first event of a chain of causes.
std::string HowItBegan(const v1::Event& first);

}  // namespace tickscope::client
