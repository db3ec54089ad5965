#include "selector_service/check/advise_file.h"

#include <algorithm>
#include <bitset>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "common/text/nearest_name.h"
#include "common/text/unicode.h"
#include "selector_service/advice/advice.h"
#include "selector_service/check/command_selectors.h"
#include "selector_service/check/raw_lines.h"
#include "selector_service/check/selector_edit.h"
#include "selector_service/plan/compile_selector.h"

namespace tickscope::selector {
namespace {

// By AdviceKey.
using SilencedKeys = std::bitset<kAdviceNames.size()>;

// `# tickscope: allow KEY...` or `# tickscope: allow-file KEY...`. What follows `--` is free text.
struct AllowComment {
  bool whole_file = false;
  SilencedKeys keys;
  // Empty if it is sound.
  std::string fault;
};

std::optional<AllowComment> ReadAllowComment(const std::string& line) {
  if (!line.starts_with('#') || line.find("tickscope:") == std::string::npos) return std::nullopt;
  std::vector<std::string> words =
      absl::StrSplit(line, absl::ByAnyChar("#:, \t"), absl::SkipEmpty());
  words.erase(std::ranges::find(words, "--"), words.end());
  if (words.size() < 2 || words[0] != "tickscope" || !words[1].starts_with("allow"))
    return std::nullopt;
  AllowComment comment{.whole_file = words[1] == "allow-file"};
  if (words.size() == 2 || (words[1] != "allow" && !comment.whole_file)) {
    comment.fault = "This silences nothing; write 'allow' or 'allow-file', and keys of advice.";
    return comment;
  }
  for (std::string_view word : std::span(words).subspan(2)) {
    if (word.starts_with(kAdvicePrefix)) word.remove_prefix(kAdvicePrefix.size());
    if (const auto* name = std::ranges::find(kAdviceNames, word); name != kAdviceNames.end()) {
      comment.keys.set(name - kAdviceNames.begin());
    } else if (comment.fault.empty()) {
      const std::string meant = NearestName(word, kAdviceNames);
      comment.fault = fmt::format("There is no advice {} to silence.{}", Quoted(word),
                                  meant.empty() ? "" : fmt::format(" Did you mean {}?", meant));
    }
  }
  return comment;
}

class FileAdviser {
 public:
  FileAdviser(const packs::Resource& file, bool only_important, const Rules& rules)
      : file_(file), only_important_(only_important), rules_(rules) {}

  std::vector<v1::Finding> Read(const std::vector<RawLine>& lines) && {
    SilencedKeys in_file;
    for (const RawLine& line : lines) {
      const std::optional<AllowComment> comment = ReadAllowComment(line.text);
      if (comment && comment->whole_file) in_file |= comment->keys;
    }
    silenced_ = in_file;
    for (const RawLine& line : lines) {
      if (const std::optional<AllowComment> comment = ReadAllowComment(line.text)) {
        silenced_ |= comment->keys;
        if (!comment->fault.empty())
          Add(line, 0, fmt::format("{}bad_comment", kAdvicePrefix), comment->fault);
      } else if (!line.text.starts_with('#')) {
        if (!line.text.starts_with('$') && !line.text.starts_with('/')) AdviseOnCommand(line);
        silenced_ = in_file;
      }
    }
    return std::move(findings_);
  }

 private:
  bool IsWanted(const Advice& advice) const {
    return !silenced_[static_cast<size_t>(advice.key)] && (advice.important() || !only_important_);
  }

  v1::Finding& Add(const RawLine& line, size_t offset, const std::string& key,
                   const std::string& message) {
    const RawLine::Piece& piece = line.PieceAt(offset);
    const std::string before =
        ToValidUtf8(std::string_view(line.text).substr(piece.in_text, offset - piece.in_text));
    v1::Finding& finding = findings_.emplace_back();
    finding.set_file(ToValidUtf8(file_.file));
    finding.set_line(piece.number);
    finding.set_column(piece.indent + static_cast<int32_t>(Utf16Length(before)) + 1);
    finding.set_severity(v1::Finding::ADVICE);
    finding.set_key(key);
    finding.set_message(message);
    return finding;
  }

  void AdviseOnCommand(const RawLine& line) {
    // Each finding's column is counted from the start of its line.
    constexpr size_t kMostSelectors = 256;
    if (line.text.find('@') == std::string::npos) return;
    const std::vector<SelectorInCommand> selectors = SelectorsOfCommand(line.text, rules_);
    const size_t first_finding = findings_.size();
    std::vector<std::string> fixed;
    for (const SelectorInCommand& selector : selectors) {
      const bool is_advised =
          fixed.size() < kMostSelectors && selector.text.size() <= kMaxSelectorLength;
      fixed.push_back(is_advised ? AdviseOnSelector(line, selector) : std::string(selector.text));
    }
    if (findings_.size() == first_finding || StillParses(line, selectors, fixed)) return;
    for (v1::Finding& finding : std::span(findings_).subspan(first_finding)) finding.clear_fix();
  }

  // Gives the selector as its edit leaves it.
  std::string AdviseOnSelector(const RawLine& line, const SelectorInCommand& selector) {
    const auto is_wanted = [this](const Advice& advice) { return IsWanted(advice); };
    std::string fixed(selector.text);
    bool has_edit = false;
    for (const Advice& advice : Advise(selector.text, selector.use)) {
      if (!IsWanted(advice)) continue;
      v1::Finding& finding = Add(line, selector.offset, advice.FullKey(), advice.message);
      finding.set_selector(ToValidUtf8(selector.text));
      finding.set_rewrite(ToValidUtf8(advice.rewrite));
      finding.set_can_change(advice.can_change);
      finding.set_important(advice.important());
      if (advice.can_change != v1::NOTHING) continue;
      if (!has_edit) {
        std::string after = WithSafeRewrites(selector.text, selector.use, is_wanted);
        std::optional<v1::Finding::Edit> edit =
            EditOfSelector(file_.bytes, line, selector.offset, selector.text, after, rules_);
        if (!edit) continue;
        *finding.mutable_fix()->mutable_edit() = *std::move(edit);
        fixed = std::move(after);
        has_edit = true;
      }
      finding.mutable_fix()->set_selector(ToValidUtf8(fixed));
    }
    return fixed;
  }

  // A rewrite may make a message too long, and a selector with no options may have been mistaken
  // for the same text in a string.
  bool StillParses(const RawLine& line, const std::vector<SelectorInCommand>& selectors,
                   const std::vector<std::string>& fixed) const {
    std::string command;
    size_t done = 0;
    for (size_t index = 0; index < selectors.size(); ++index) {
      command.append(line.text, done, selectors[index].offset - done).append(fixed[index]);
      done = selectors[index].offset + selectors[index].text.size();
    }
    command.append(line.text, done);
    return command == line.text || std::ranges::equal(SelectorsOfCommand(command, rules_), fixed,
                                                      {}, &SelectorInCommand::text);
  }

  const packs::Resource& file_;
  bool only_important_;
  const Rules& rules_;
  // For the next command.
  SilencedKeys silenced_;
  std::vector<v1::Finding> findings_;
};

}  // namespace

std::vector<v1::Finding> AdviseOnFile(const packs::Resource& file, bool is_test,
                                      bool only_important, const Rules& rules) {
  return FileAdviser(file, only_important, rules).Read(ReadRawLines(file.bytes, !is_test));
}

std::vector<v1::Finding> AdviseOnPacks(std::span<const std::shared_ptr<const packs::Pack>> stack,
                                       bool only_important, const Rules& rules,
                                       const std::function<bool()>& is_cancelled) {
  std::vector<v1::Finding> all;
  for (const auto& pack : stack) {
    if (pack->is_game()) continue;
    for (const packs::Pack::File* file : pack->FilesUnder(rules)) {
      const bool is_test = file->name.kind == "test";
      if (file->name.is_tag || (!is_test && file->name.kind != "function")) continue;
      if (is_cancelled()) return all;
      std::ranges::move(AdviseOnFile(file->resource, is_test, only_important, rules),
                        std::back_inserter(all));
    }
  }
  std::ranges::stable_sort(all, {}, &v1::Finding::file);
  return all;
}

}  // namespace tickscope::selector
