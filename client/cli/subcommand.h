#pragma once

#include <memory>

#include "client/cli/invocation.h"
#include "common/program/command_line.h"

namespace tickscope::client {

// Each subcommand is one file, one line below and one row of the table in main.cc.
class Subcommand {
 public:
  virtual ~Subcommand() = default;

  // Adds its flags and arguments, which are read into this object.
  virtual void Declare(Command& command) = 0;
  // Throws Failure.
  virtual void Run(Invocation& invocation) = 0;
};

std::unique_ptr<Subcommand> NewParse();
std::unique_ptr<Subcommand> NewSelect();
std::unique_ptr<Subcommand> NewExplain();
std::unique_ptr<Subcommand> NewBlocks();
std::unique_ptr<Subcommand> NewStep();
std::unique_ptr<Subcommand> NewRun();
std::unique_ptr<Subcommand> NewTrace();
std::unique_ptr<Subcommand> NewProfile();
std::unique_ptr<Subcommand> NewCensus();
std::unique_ptr<Subcommand> NewSweep();
std::unique_ptr<Subcommand> NewTest();
std::unique_ptr<Subcommand> NewConsole();
std::unique_ptr<Subcommand> NewCheck();
std::unique_ptr<Subcommand> NewWorldCreate();
std::unique_ptr<Subcommand> NewWorldList();
std::unique_ptr<Subcommand> NewWorldInfo();
std::unique_ptr<Subcommand> NewWorldFork();
std::unique_ptr<Subcommand> NewWorldRewind();
std::unique_ptr<Subcommand> NewWorldExport();
std::unique_ptr<Subcommand> NewWorldDelete();
std::unique_ptr<Subcommand> NewServe();

}  // namespace tickscope::client
