#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope::client {

// Standard output can take no more. `error` is the error number: EPIPE if its reader has gone.
struct OutputFailure {
  int error;
};

enum class Colour { kNone, kRed, kYellow };

// The program's two output streams, and the progress bar that shares a terminal with them.
// Callers make text harmless. For one thread at a time.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  // A line of results, to standard output, buffered. These three throw OutputFailure.
  void Print(std::string_view line);
  // On a terminal it is wrapped at the width, and its later lines are indented.
  void PrintProse(std::string_view line, size_t indent = kHangingIndent);
  void Flush();
  // For a run that owes a file: once the reader of a pipe has gone, results are dropped.
  void OutliveReader() { outlives_reader_ = true; }

  // A line for the person, to standard error. On a terminal it is wrapped, and the label is
  // coloured unless NO_COLOR is set.
  void Tell(std::string_view line) { Tell(Colour::kNone, "", line); }
  void Tell(Colour colour, std::string_view label, std::string_view line);
  // Never wrapped: for what must keep its columns.
  void TellVerbatim(std::string_view line);
  // Asks for a line of input, if standard error is a terminal.
  void Prompt();

  // Draws a bar on standard error if that is a terminal and the work has lasted long enough to
  // notice. Any other output erases it. `total` is 0 if unknown.
  void ShowProgress(std::string_view label, uint64_t done, uint64_t total);
  void EraseProgress();

  bool error_is_terminal() const { return error_is_terminal_; }

 private:
  static constexpr size_t kHangingIndent = 4;

  // Call it when a write to standard output has failed.
  void LoseOutput();

  bool output_is_terminal_;
  bool error_is_terminal_;
  // Whether standard error is a terminal that knows escape codes.
  bool can_draw_;
  bool coloured_;
  bool bar_drawn_ = false;
  bool outlives_reader_ = false;
  bool reader_is_gone_ = false;
  std::chrono::steady_clock::time_point next_bar_;
};

// "Stepping [######              ]  30%  300 of 1,000", at most `columns` wide.
std::string ProgressLine(std::string_view label, uint64_t done, uint64_t total, size_t columns);

}  // namespace tickscope::client
