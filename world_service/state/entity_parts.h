#pragma once

#include <memory>
#include <vector>

namespace tickscope::world {

// The structs that only some types of entity have, at most one of each. They are declared in
// parts/, so that a change to one rebuilds only its users. A copy is deep, and a part keeps its
// address for as long as its entity exists.
class Parts {
 public:
  Parts() = default;
  Parts(const Parts& other) {
    for (const Held& part : other.held_)
      held_.push_back(
          {part.tag, {part.copy(part.value.get()), part.value.get_deleter()}, part.copy});
  }
  Parts(Parts&&) = default;
  Parts& operator=(const Parts& other) { return *this = Parts(other); }
  Parts& operator=(Parts&&) = default;
  ~Parts() = default;

  template <typename Part>
  void Add() {
    held_.push_back(
        {&kTag<Part>,
         {new Part(), [](void* part) { delete static_cast<Part*>(part); }},
         [](const void* part) -> void* { return new Part(*static_cast<const Part*>(part)); }});
  }

  // Null if there is none.
  template <typename Part>
  const Part* Find() const {
    return static_cast<const Part*>(FindTagged(&kTag<Part>));
  }
  template <typename Part>
  Part* Find() {
    return static_cast<Part*>(FindTagged(&kTag<Part>));
  }

  [[gnu::always_inline]] void Prefetch() const {
    for (const Held& part : held_) __builtin_prefetch(part.value.get());
  }

 private:
  // Only its address matters.
  template <typename Part>
  static constexpr char kTag = 0;

  struct Held {
    const char* tag;
    std::unique_ptr<void, void (*)(void*)> value;
    void* (*copy)(const void*);
  };

  void* FindTagged(const char* tag) const {
    for (const Held& part : held_) {
      if (part.tag == tag) return part.value.get();
    }
    return nullptr;
  }

  std::vector<Held> held_;
};

}  // namespace tickscope::world
