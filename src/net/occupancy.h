#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>

namespace parlor::net {

/// Counts how many places each address holds at once. It must outlive them.
class Occupancy {
  using Counts = std::unordered_map<std::string, std::size_t>;
  struct Release {
    Occupancy* from;
    void operator()(Counts::value_type* holder) const {
      --from->total_;
      if (--holder->second == 0) from->counts_.erase(from->counts_.find(holder->first));
    }
  };

 public:
  /// A place is counted until it is destroyed.
  using Place = std::unique_ptr<Counts::value_type, Release>;

  [[nodiscard]] std::size_t total() const { return total_; }

  /// Returns null if the address holds `most` already.
  Place take(const std::string& address, std::size_t most) {
    Counts::value_type& holder = *counts_.try_emplace(address).first;
    ++holder.second;
    ++total_;
    Place place(&holder, Release{this});
    if (holder.second > most) place.reset();
    return place;
  }

 private:
  Counts counts_;
  std::size_t total_ = 0;
};

}  // namespace parlor::net
