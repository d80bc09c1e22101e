#include "server/tournaments/pairing/matching/matching.h"

#include <lemon/full_graph.h>
#include <lemon/matching.h>

namespace parlor::tournaments {

// The analyzer objects to a destructor inside LEMON, which calls its own virtual function.
// NOLINTBEGIN(clang-analyzer-optin.cplusplus.VirtualCall)
std::vector<std::size_t> cheapest_matching(
    std::size_t count, const std::function<std::int64_t(std::size_t, std::size_t)>& cost) {
  using Graph = lemon::FullGraph;
  const auto size = static_cast<int>(count);
  const Graph graph(size);
  Graph::EdgeMap<std::int64_t> weights(graph);
  for (int one = 0; one < size; ++one) {
    for (int other = one + 1; other < size; ++other)
      weights[graph.edge(graph(one), graph(other))] = -cost(one, other);
  }
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<std::int64_t>> matching(graph, weights);
  matching.run();
  std::vector<std::size_t> partners(count);
  for (int one = 0; one < size; ++one) partners[one] = Graph::index(matching.mate(graph(one)));
  return partners;
}
// NOLINTEND(clang-analyzer-optin.cplusplus.VirtualCall)

}  // namespace parlor::tournaments
