#include "world_service/packs/tests/environment.h"

#include <algorithm>
#include <stdexcept>

#include "common/registry/changed_names.h"
#include "common/text/id.h"
#include "common/text/unicode.h"
#include "world_service/commands/flow/run.h"
#include "world_service/commands/flow/server_functions.h"
#include "world_service/packs/tests/test_file.h"
#include "world_service/state/pack_data.h"

namespace tickscope::world {
namespace {

// Its functions throw std::runtime_error.
class EnvironmentReader {
 public:
  explicit EnvironmentReader(const World& world) : world_(world) {}

  void AddNamed(const std::string& id) {
    const auto& files = world_.packs->resources->Of("test_environment");
    const auto file = files.find(id);
    if (file == files.end() && id == "minecraft:default") return;
    if (file == files.end()) throw std::runtime_error("there is no test_environment " + id);
    if (++files_read_ > kMostFiles) throw std::runtime_error(id + " includes itself");
    packs::Findings findings;
    const std::optional<nbt::Tag> json = packs::ReadJson(file->second, findings);
    if (!json) throw std::runtime_error(file->second.file + ": " + findings.front().message);
    Add(*json);
  }

  TestEnvironment environment;

 private:
  static constexpr int kMostFiles = 256;

  static std::string Id(std::string_view text) {
    const std::optional<std::string> id = ParseId(text);
    if (!id || text.empty()) throw std::runtime_error(Quoted(text) + " is not an id");
    return *id;
  }

  void Add(const nbt::Tag& definition) {
    if (const auto* name = definition.As<std::string>()) return AddNamed(Id(*name));
    const auto* keys = definition.As<nbt::Compound>();
    if (keys == nullptr) throw std::runtime_error("a definition must be an id or an object");
    const std::string_view type = WithoutDefaultNamespace(keys->GetString("type"));
    const std::string note = NoteOnName("test_environment_type", type, world_.rules);
    if (!note.empty())
      throw std::runtime_error(
          fmt::format("{} is not a type of environment.{}", Quoted(type), note));
    if (type == "all_of") {
      for (const nbt::Tag& part : keys->GetList("definitions")) Add(part);
    } else if (type == "function") {
      if (keys->Contains("setup"))
        environment.setup.push_back("function " + Id(keys->GetString("setup")));
      if (keys->Contains("teardown"))
        environment.teardown.push_back("function " + Id(keys->GetString("teardown")));
    } else if (type == "game_rules") {
      if (!keys->Contains("rules")) throw std::runtime_error("game_rules needs the key 'rules'");
      for (const auto& [name, value] : keys->GetCompound("rules")) AddRule(name, value);
    } else if (type == "time_of_day") {
      environment.setup.push_back(fmt::format("time set {}", keys->GetInt("time")));
    } else if (type == "clock_time") {
      environment.setup.push_back(
          fmt::format("time of {} set {}", Id(keys->GetString("clock")), keys->GetInt("time")));
    } else if (type == "difficulty") {
      constexpr std::array kNames = {"peaceful", "easy", "normal", "hard"};
      environment.setup.push_back(
          fmt::format("difficulty {}", WithoutDefaultNamespace(Id(keys->GetString("difficulty")))));
      environment.teardown.push_back(
          fmt::format("difficulty {}", kNames[static_cast<size_t>(world_.difficulty)]));
    } else if (type == "weather") {
      environment.setup.push_back(fmt::format(
          "weather {} 100000", WithoutDefaultNamespace(Id(keys->GetString("weather")))));
      environment.teardown.emplace_back("weather clear");
    } else {
      throw std::runtime_error(Quoted(type) + " is not a type of environment");
    }
  }

  void AddRule(std::string_view name, const nbt::Tag& value) {
    const std::optional<GameRule> rule = FindGameRule(name);
    if (!rule || !value.IsNumber())
      throw std::runtime_error(Quoted(name) + " is not a game rule with a value");
    const auto setting = [&](int32_t number) {
      return fmt::format(
          "gamerule {} {}", name,
          InfoOf(*rule).is_bool ? fmt::to_string(number != 0) : fmt::to_string(number));
    };
    environment.setup.push_back(setting(*value.AsInt()));
    environment.teardown.push_back(setting(DefaultGameRules()[static_cast<size_t>(*rule)]));
  }

  const World& world_;
  int files_read_ = 0;
};

}  // namespace

absl::StatusOr<TestEnvironment> ReadEnvironment(const World& world, std::string_view id) {
  EnvironmentReader reader(world);
  try {
    reader.AddNamed(std::string(id));
  } catch (const std::runtime_error& error) {
    return absl::InvalidArgumentError(
        fmt::format("Its environment cannot be read: {}", error.what()));
  }
  return reader.environment;
}

absl::Status RunEnvironmentCommands(Simulation& simulation,
                                    const std::vector<std::string>& commands) {
  constexpr std::string_view kCall = "function ";
  for (const std::string& command : commands) {
    // What a function returns is no fault.
    if (command.starts_with(kCall)) {
      if (RunAsServer(simulation, command.substr(kCall.size()))) continue;
      return absl::NotFoundError(
          fmt::format("The {} of its environment is missing, or failed to load", command));
    }
    const auto bound =
        BindText(command, simulation.world, simulation.hooks, nullptr, kTestPermission);
    if (const auto* error = std::get_if<SyntaxError>(&bound))
      return absl::InvalidArgumentError("Its environment is wrong: " + error->message);
    Context context(simulation, nullptr);
    Run(context).Execute(std::get<BoundProgram>(bound), {});
  }
  return absl::OkStatus();
}

}  // namespace tickscope::world
