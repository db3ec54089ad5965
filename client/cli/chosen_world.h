#pragma once

#include <optional>
#include <string>

#include "client/cli/invocation.h"
#include "client/cli/new_world.h"
#include "client/cli/pair.h"
#include "client/cli/rules_flag.h"
#include "client/cli/temporary_world.h"
#include "common/program/command_line.h"

namespace tickscope::client {

// The flags that say which world a subcommand works on.
struct WorldFlags {
  void Declare(Command& command, SaveView view);
  // Throws Failure if they contradict each other.
  void CheckUsage() const;
  // As far as the flags tell, before the world is made.
  KnownRules ExpectedRules() const;
  // The name of the opened file or folder, or else of the world; empty for a blank one.
  std::string Subject() const;

  NewWorldFlags made;
  AddressFlags addresses;
  std::optional<std::string> name;
};

// The world that the flags choose, for as long as this object lives: one of a running pair, or one
// made for the occasion and deleted afterwards. Throws Failure.
class ChosenWorld {
 public:
  ChosenWorld(const WorldFlags& flags, const Pair& pair, Invocation& invocation);

  const std::string& name() const { return name_; }
  // Nothing for a world that was running already.
  const KnownRules& rules() const { return rules_; }
  // Whether it is the void that a run gets when it names no world at all.
  bool is_blank() const { return blank_; }

 private:
  std::string name_;
  std::optional<TemporaryWorld> temporary_;
  KnownRules rules_;
  bool blank_ = false;
};

}  // namespace tickscope::client
