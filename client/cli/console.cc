#include <memory>

#include "client/cli/chosen_world.h"
#include "client/cli/commentary.h"
#include "client/cli/open_console.h"
#include "client/cli/subcommand.h"

namespace tickscope::client {
namespace {

class ConsoleSubcommand final : public Subcommand {
 public:
  void Declare(Command& command) override {
    world_.Declare(command, SaveView::kAsTheGame);
    Commentary::Declare(command, lists_failures_);
  }

  void Run(Invocation& invocation) override {
    world_.CheckUsage();
    invocation.lists_failures = lists_failures_;
    world_.addresses.keeps_history = true;
    const Pair pair(world_.addresses);
    const ChosenWorld world(world_, pair, invocation);
    OpenConsole(pair, world.name(), world_.made.packs(), invocation);
  }

 private:
  WorldFlags world_;
  bool lists_failures_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> NewConsole() { return std::make_unique<ConsoleSubcommand>(); }

}  // namespace tickscope::client
