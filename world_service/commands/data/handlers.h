#pragma once

#include "world_service/commands/handler.h"

namespace tickscope::world {

Command BindCompute(const Arguments& arguments);
Command BindDataGet(const Arguments& arguments);
Command BindDataEdit(const Arguments& arguments);

inline constexpr Handler kDataHandlers[] = {
    {"compute", BindCompute},
    {"data get", BindDataGet},
    {"data", BindDataEdit},
};

}  // namespace tickscope::world
