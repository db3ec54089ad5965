#pragma once

#include <span>
#include <string>

#include "tickscope/store/v1/journal.pb.h"
#include "world_service/query/select.h"
#include "world_service/state/hooks.h"

namespace tickscope::world {

// The journal's entries for a command that is about to run, and for any other request.
store::v1::Entry EntryFor(const World& world, const std::string& command, const Source& source);
store::v1::Entry EntryFor(const google::protobuf::Message& request);

// Makes the changes again. Throws Unreadable if one cannot be made.
World Replay(World&& world, std::span<const store::v1::Entry> entries, Hooks hooks);

}  // namespace tickscope::world
