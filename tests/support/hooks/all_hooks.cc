#include "tests/support/hooks/all_hooks.h"

#include "selector_service/commands/compiler_library.h"
#include "world_service/tick/game_hooks.h"

namespace tickscope::test {

world::Hooks AllHooks() {
  static const selector::CompilerLibrary<world::Compiler> kCompiler;
  return world::GameHooks(&kCompiler);
}

}  // namespace tickscope::test
