#include "selector_service/commands/data_command.h"

#include <limits>

#include "selector_service/commands/arguments.h"

namespace tickscope::selector {
namespace {

// Its argument is named after the role.
Grammar DataHolder(const std::string& role) {
  return Word("block") >> Arg(role + "Pos", argument::BlockPosition) |
         Word("entity") >> Arg(role, argument::Entity) |
         Word("storage") >> Arg(role + "Storage", argument::Id);
}

void Provider(StringReader& reader, Argument& argument) {
  const char first = reader.Peek();
  const bool is_number =
      (first == '-' || (first >= '0' && first <= '9')) &&
      reader.Rest().substr(0, reader.Rest().find(' ')).find(':') == std::string_view::npos;
  (is_number ? argument::NbtValue : argument::IdOrInline)(reader, argument);
}

Grammar Computation(const Grammar& after_float) {
  return Word("compute") >>
         (Word("block") >> Arg("computePos", argument::BlockPosition) | Word("default") |
          Word("entity") >> Arg("computeTarget", argument::Entity)) >>
         (Word("float") >> Arg("context_float_provider", Provider) >> Optional(after_float) |
          Word("integer") >> Arg("context_int_provider", Provider));
}

Grammar DataModification(const Rules& rules) {
  const Grammar source = DataHolder("source");
  const Grammar path = Arg("sourcePath", argument::NbtPath);
  const Grammar range =
      Arg("start", argument::Integer()) >> Optional(Arg("end", argument::Integer()));
  const Grammar how = Words({"append", "merge", "prepend", "set"}) |
                      Word("insert") >> Arg("index", argument::Integer());
  return how >> (Word("value") >> Arg("value", argument::NbtValue) |
                 OnlyIf(rules.compute_command, Computation({})) |
                 Word("from") >> source >> Optional(path) |
                 Word("string") >> source >> Optional(path >> Optional(range)));
}

}  // namespace

Grammar DataCommand(const Rules& rules) {
  const Grammar target = DataHolder("target");
  const Grammar path = Arg("path", argument::NbtPath);
  const Grammar get =
      Word("get") >> target >> Optional(path >> Optional(Arg("scale", argument::Double())));
  const Grammar compute =
      Computation(Arg("scale", argument::Float(std::numeric_limits<float>::lowest())));
  return OnlyIf(rules.compute_command, compute) |
         Word("data") >> (get | Word("merge") >> target >> Arg("nbt", argument::NbtCompound) |
                          Word("modify") >> target >> path >> DataModification(rules) |
                          Word("remove") >> target >> path);
}

Grammar DataCondition() {
  return Word("data") >> DataHolder("source") >> Arg("path", argument::NbtPath);
}

Grammar DataStore() {
  return DataHolder("target") >> Arg("path", argument::NbtPath) >>
         Words({"byte", "double", "float", "int", "long", "short"}) >>
         Arg("scale", argument::Double());
}

Grammar DataSourceWithPath() {
  return DataHolder("source") >> Optional(Arg("path", argument::NbtPath));
}

}  // namespace tickscope::selector
