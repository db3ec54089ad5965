#include "tests/scenarios/runner/scenario.h"

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <google/protobuf/text_format.h>

#include "tests/scenarios/runner/event_text.h"
#include "tests/scenarios/runner/numbers.h"
#include "tests/scenarios/runner/pack_files.h"
#include "tests/scenarios/runner/steps.h"

namespace tickscope::test {
namespace {

void Check(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

// What some commands did: the last one's result, and the events and gaps of all.
struct Outcome {
  v1::CommandResult result;
  std::vector<v1::Event> events;
  Lines gaps;
};

std::string Difference(const Step& step, std::string_view what, char mark, const Lines& expected,
                       const Lines& found) {
  std::string text = fmt::format("{}: expected {} of: {}\n", step.place, what, step.text);
  for (const std::string& line : expected) text += fmt::format("  {} {}\n", mark, line);
  text += "but found\n";
  for (const std::string& line : found) text += fmt::format("  {} {}\n", mark, line);
  return text;
}

struct Services {
  const client::Client& client;
  bool restoring;
};

// Steps on worlds of one seed.
class ScenarioRun {
 public:
  ScenarioRun(const Services& services, int64_t seed)
      : client_(services.client), restoring_(services.restoring), seed_(seed) {
    NewWorld("");
  }

  // Gives how the step differs from what is expected of it, or nothing.
  std::string Take(const Step& step) {
    const auto [word, rest] = FirstWordAndRest(step.text);
    if (word == "@load") return Load(step, rest);
    const bool is_command = word[0] != '@' || word == "@until" || word == "@during";
    if (is_command && packs_.changed()) {
      const std::string difference = Load({step.place, "the load before " + step.text}, "");
      if (!difference.empty()) return difference;
    }
    if (word == "@file") {
      packs_.Add(rest, step.content);
      return "";
    }
    if (word == "@until") return Until(step, rest);
    if (word == "@during") return During(step, rest);
    if (word[0] == '@') {
      Direct(word, rest);
      return "";
    }
    Outcome outcome;
    const bool held = Holds(step.text, outcome);
    return Compare(step, outcome, held ? "" : step.text[0] == '!' ? "failure" : "success");
  }

 private:
  void NewWorld(const std::string& settings) {
    v1::CreateWorldRequest request;
    request.set_seed(seed_);
    // The packs that are supplied declare every version.
    request.set_rules("1.21.11");
    if (!google::protobuf::TextFormat::MergeFromString(settings, &request))
      throw std::runtime_error("bad settings: " + settings);
    session_ = nullptr;
    // There is none the first time.
    client_.DeleteWorld({}).IgnoreError();
    Check(client_.CreateWorld(request).status());
    session_ = client_.Run();
    observe_.reset();
    now_ = zero_ = 0;
    packs_ = {};
  }

  // Its output is its findings. With none expected there must be no error.
  std::string Load(const Step& step, const std::string& settings) {
    v1::LoadPacksRequest request = packs_.TakeRequest();
    if (!google::protobuf::TextFormat::MergeFromString(settings, &request))
      throw std::runtime_error("bad settings: " + settings);
    const absl::StatusOr<v1::LoadPacksResponse> loaded = client_.LoadPacks(request);
    Check(loaded.status());
    v1::CommandResult result;
    result.set_result(static_cast<int32_t>(loaded->report().errors()));
    for (const v1::Finding& finding : loaded->report().findings())
      result.add_output(FindingText(finding));
    *result.mutable_unmodelled() = loaded->unmodelled();
    Outcome outcome;
    Record(result, outcome);
    const bool unexpected = result.result() > 0 && step.output.empty() && step.result.empty();
    return Compare(step, outcome, unexpected ? "no error" : "");
  }

  void Direct(const std::string& word, const std::string& rest) {
    if (word == "@world") {
      NewWorld(rest);
    } else if (word == "@pack") {
      packs_.Choose(rest);
    } else if (word == "@zero") {
      zero_ = now_;
    } else if (word == "@net") {
      net_ = true;
    } else if (word == "@observe") {
      net_ = false;
      observe_.reset();
      if (rest == "nothing") return;
      observe_.emplace();
      for (const absl::string_view name : absl::StrSplit(rest, ' ')) {
        v1::Event::Kind kind{};
        if (!v1::Event::Kind_Parse(std::string(name), &kind))
          throw std::runtime_error("unknown kind in @observe " + rest);
        observe_->add_kinds(kind);
      }
    } else {
      throw std::runtime_error("unknown directive " + word);
    }
  }

  std::string Until(const Step& step, const std::string& rest) {
    const auto [when, command] = FirstWordAndRest(rest);
    Range ticks = ReadRange(when);
    if (when.find("..") == std::string::npos) ticks.least = 0;
    if (ticks.most > 1e6) throw std::runtime_error("no limit in " + step.text);
    Outcome outcome;
    int tick = 0;
    bool held = Holds(command, outcome);
    for (; !held && tick < ticks.most; ++tick) held = Holds(command, outcome, true);
    if (!held) return Compare(step, outcome, "it to hold in time");
    return Compare(step, outcome,
                   ticks.Holds(tick) ? "" : fmt::format("it to hold later than tick {}", tick));
  }

  std::string During(const Step& step, const std::string& rest) {
    const auto [ticks, command] = FirstWordAndRest(rest);
    Outcome outcome;
    const double last = ReadRange(ticks).least;
    if (last < 1) throw std::runtime_error("no tick in " + step.text);
    for (int tick = 1; tick <= last; ++tick) {
      if (!Holds(command, outcome, true))
        return Compare(step, outcome, fmt::format("it to hold after tick {}", tick));
    }
    return Compare(step, outcome, "");
  }

  // Whether the command succeeds or, if it starts with `!`, fails.
  bool Holds(const std::string& command, Outcome& outcome, bool after_a_tick = false) {
    const bool should_fail = command.starts_with("! ");
    v1::RunRequest request;
    if (after_a_tick) request.add_commands("tick step 1");
    request.add_commands(command.substr(should_fail ? 2 : 0));
    if (observe_) *request.mutable_observe() = *observe_;
    Check(session_->Send(request, [&](const v1::RunResponse& part) {
      outcome.events.insert(outcome.events.end(), part.events().begin(), part.events().end());
      for (const v1::CommandResult& result : part.results()) Record(result, outcome);
      now_ = part.game_time();
    }));
    if (restoring_) Restore();
    return outcome.result.success() != should_fail;
  }

  void Restore() const {
    v1::GetWorldRequest request;
    request.set_state_hash(true);
    const auto before = client_.GetWorld(request);
    Check(before.status());
    Check(client_.RewindWorld({}).status());
    const auto after = client_.GetWorld(request);
    Check(after.status());
    if (after->world().state_hash() != before->world().state_hash())
      throw std::runtime_error(fmt::format("restoring changed the hash at game time {}", now_));
  }

  static void Record(const v1::CommandResult& result, Outcome& outcome) {
    outcome.result = result;
    for (const v1::Unmodelled& gap : result.unmodelled()) {
      const std::string line =
          absl::AsciiStrToLower(v1::Unmodelled::Kind_Name(gap.kind())) + " " + gap.name();
      if (std::ranges::find(outcome.gaps, line) == outcome.gaps.end()) outcome.gaps.push_back(line);
    }
  }

  // `missed` is what was expected of the command's success and did not happen.
  std::string Compare(const Step& step, const Outcome& outcome, const std::string& missed) const {
    for (const v1::Event& event : outcome.events) {
      if (event.cause() >= event.id())
        throw std::runtime_error("this comes before its cause: " + EventText(event, zero_));
    }
    Lines events;
    for (const v1::Event& event : net_ ? NetOfEachPhase(outcome.events) : outcome.events)
      events.push_back(EventText(event, zero_));
    const Lines output(outcome.result.output().begin(), outcome.result.output().end());
    const Lines value{std::to_string(outcome.result.result())};
    const Lines gaps = outcome.gaps.empty() ? Lines{"nothing"} : outcome.gaps;

    std::string text = missed.empty() ? "" : Difference(step, missed, '>', {}, output);
    if (!step.output.empty() && step.output != output)
      text += Difference(step, "output", '>', step.output, output);
    const auto in_range = [&](const std::string& range) {
      return ReadRange(range).Holds(outcome.result.result());
    };
    if (!std::ranges::all_of(step.result, in_range))
      text += Difference(step, "result", '=', step.result, value);
    if (!step.numbers.empty() && !std::ranges::equal(step.numbers, output, NumbersMatch))
      text += Difference(step, "numbers", '~', step.numbers, output);
    if (step.events != events) text += Difference(step, "events", '|', step.events, events);
    if (!step.unmodelled.empty() && step.unmodelled != gaps)
      text += Difference(step, "what is not modelled", '?', step.unmodelled, gaps);
    return text;
  }

  const client::Client& client_;
  bool restoring_;
  int64_t seed_;
  std::unique_ptr<client::CommandSession> session_;
  std::optional<v1::Observe> observe_;
  ScenarioPacks packs_;
  int64_t now_ = 0;
  int64_t zero_ = 0;
  bool net_ = false;
};

// Runs the steps once for each seed from 0 up.
bool RunOverSeeds(const Services& services, std::span<const Step> steps, int seeds) {
  std::vector<int> passes(steps.size());
  Lines first_differences(steps.size());
  for (int seed = 0; seed < seeds; ++seed) {
    ScenarioRun run(services, seed);
    for (size_t index = 0; index < steps.size(); ++index) {
      const std::string difference = run.Take(steps[index]);
      if (difference.empty()) {
        ++passes[index];
      } else if (first_differences[index].empty()) {
        first_differences[index] =
            difference + (seeds > 1 ? fmt::format("with seed {}\n", seed) : "");
      }
    }
  }
  bool passed = true;
  for (size_t index = 0; index < steps.size(); ++index) {
    const Step& step = steps[index];
    const std::string share = step.share.empty() ? "100" : step.share.front();
    if (ReadRange(share).Holds(100.0 * passes[index] / seeds)) continue;
    passed = false;
    fmt::print("{}", first_differences[index]);
    if (seeds > 1 || !step.share.empty()) {
      fmt::print("{}: expected it to hold for {}% of seeds, but it did for {} of {}\n", step.place,
                 share, passes[index], seeds);
    }
  }
  return passed;
}

bool RunParts(const Services& services, std::span<const Step> steps) {
  const auto starts_part = [](const Step& step) { return step.text.starts_with("@seeds "); };
  bool passed = true;
  while (!steps.empty()) {
    int seeds = 1;
    if (starts_part(steps.front())) {
      const double count = ReadRange(FirstWordAndRest(steps.front().text).second).least;
      if (count < 1 || count > 1e6) throw std::runtime_error("bad count in " + steps.front().text);
      seeds = static_cast<int>(count);
      steps = steps.subspan(1);
    }
    const auto length =
        static_cast<size_t>(std::ranges::find_if(steps, starts_part) - steps.begin());
    passed = RunOverSeeds(services, steps.first(length), seeds) && passed;
    steps = steps.subspan(length);
  }
  return passed;
}

}  // namespace

bool RunScenario(const client::Client& client, const std::filesystem::path& file, bool restoring) {
  try {
    bool passed = true;
    for (const std::string& rules : RulesOfScenario(file))
      passed = RunParts({client, restoring}, ReadSteps(file, rules)) && passed;
    return passed;
  } catch (const std::runtime_error& error) {
    fmt::print("{}: {}\n", file.string(), error.what());
    return false;
  }
}

}  // namespace tickscope::test
