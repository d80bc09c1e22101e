#include "server/tables/state/checkpoints.h"

namespace parlor {
namespace {

constexpr std::size_t kStepsBetweenCheckpoints = 32;

void count_history(Checkpoints::Rewound& rewound) {
  View view{.history_seen = rewound.history};
  rewound.match.show(view);
  rewound.history = view.history_seen;
}

}  // namespace

Checkpoints::Rewound Checkpoints::rewind(const Match& present, const PlayedSteps& steps) {
  if (saved_.empty()) saved_.push_back({Match::start(present.rules(), present.setup()).value(), 0});
  while ((saved_.size() - 1) * kStepsBetweenCheckpoints > steps.size()) saved_.pop_back();

  Rewound rewound{saved_.back().match.copy(), saved_.back().history};
  for (std::size_t done = (saved_.size() - 1) * kStepsBetweenCheckpoints; done < steps.size();) {
    rewound.match.follow(steps[done++]);
    if (done % kStepsBetweenCheckpoints != 0) continue;
    count_history(rewound);
    saved_.push_back({rewound.match.copy(), rewound.history});
  }
  count_history(rewound);
  return rewound;
}

}  // namespace parlor
