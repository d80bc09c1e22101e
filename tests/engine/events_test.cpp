#include "engine/events.h"

#include <functional>

#include "support/checks.h"

namespace parlor::test {
namespace {

constexpr Property kRotation{"rotation",
                             [](int turns) { return "R" + std::to_string(90 * turns); }};
constexpr Property kSpots{.name = "spots", .links_to = "Spot"};
constexpr Property kFigure{"figure"};
constexpr Property kLabel{"label"};
constexpr std::array kAnnouncedBySpot = {&kFigure};
constexpr ObjectClass kFieldClass{"Field"};
constexpr ObjectClass kSpotClass{"Spot", &kSpots, kAnnouncedBySpot};
constexpr Object kField{&kFieldClass, 7};
constexpr Object kSpot{&kSpotClass, 1};

class Events : public ::testing::Test {
 protected:
  /// Returns the events when the view becomes what `show` writes.
  ViewerEvents next(std::function<void(View&)> show) {
    struct Source {
      std::function<void(View&)> show;
    };
    ViewerEvents events;
    differ_.observe(Source{std::move(show)}, 1402044784351, events);
    return events;
  }

  EventLines next_open(const std::function<void(Facts&)>& show) {
    return next([&show](View& view) { show(view.open); }).for_viewer(kSpectator);
  }

  static std::string event(std::string_view source, std::string_view rest) {
    return R"({"@ts":"1402044784351","@src":")" + std::string(source) + R"(","@prop":)" +
           std::string(rest) + "}\n";
  }

 private:
  ViewDiffer differ_{2};
};

TEST_F(Events, AValueIsAddedReplacedAndRemoved) {
  EXPECT_EQ(next_open([](Facts& f) { f.add(kField, kRotation, 0); }),
            event("Field@7", R"("rotation","@nv":"R0")"));
  EXPECT_EQ(next_open([](Facts& f) { f.add(kField, kRotation, 0); }), "");
  EXPECT_EQ(next_open([](Facts& f) { f.add(kField, kRotation, 2); }),
            event("Field@7", R"("rotation","@nv":"R180","@ov":"R0")"));
  EXPECT_EQ(next_open([](Facts&) {}), event("Field@7", R"("rotation","@ov":"R180")"));
}

TEST_F(Events, APropertyWithSeveralValuesReportsOnlyThoseThatChange) {
  next_open([](Facts& f) {
    for (const int spot : {1, 2}) f.add(kField, kSpots, spot);
  });
  const auto more = [](Facts& f) {
    for (const int spot : {4, 2, 1, 3}) f.add(kField, kSpots, spot);
  };
  EXPECT_EQ(next_open(more), event("Field@7", R"("spots","@nv":"Spot@3")") +
                                 event("Field@7", R"("spots","@nv":"Spot@4")"));
}

TEST_F(Events, ANewObjectAnnouncesItsEmptyPropertiesOnce) {
  const auto spot = [](int turns) {
    return [turns](Facts& f) {
      f.add(kSpot, kRotation, turns);
      f.add(kSpot, kSpots, 1);
    };
  };
  EXPECT_EQ(next_open(spot(0)), event("Spot@1", R"("figure")") +
                                    event("Spot@1", R"("rotation","@nv":"R0")") +
                                    event("Spot@1", R"("spots","@nv":"Spot@1")"));
  EXPECT_THAT(next_open(spot(1)), Not(HasSubstr("figure")));
}

TEST_F(Events, APropertyThatHasAValueIsNotAnnouncedAsEmpty) {
  const auto taken = [](Facts& f) {
    f.add(kSpot, kFigure, 5);
    f.add(kSpot, kSpots, 1);
  };
  EXPECT_EQ(next_open(taken), event("Spot@1", R"("figure","@nv":"5")") +
                                  event("Spot@1", R"("spots","@nv":"Spot@1")"));
}

TEST_F(Events, TextIsEscaped) {
  EXPECT_EQ(next_open([](Facts& f) { f.add(kField, kLabel, "\"é\"\n"); }),
            event("Field@7", R"("label","@nv":"\"é\"\n")"));
}

TEST_F(Events, ASecretReachesItsSeatAloneAndStaysTrueWhenItBecomesOpen) {
  const ViewerEvents hidden = next([](View& view) { view.secret[1].add(kField, kRotation, 1); });
  EXPECT_EQ(hidden.for_viewer(0) + hidden.for_viewer(kSpectator), "");
  Folded view = folded_from(hidden.for_viewer(1));
  EXPECT_THAT(view, ElementsAre("Field@7 rotation R90"));

  fold(view, next([](View& v) { v.open.add(kField, kRotation, 1); }).for_viewer(1));
  EXPECT_THAT(view, ElementsAre("Field@7 rotation R90"));
  fold(view, next([](View& v) { v.secret[1].add(kField, kRotation, 1); }).for_viewer(1));
  EXPECT_THAT(view, ElementsAre("Field@7 rotation R90"));
}

TEST_F(Events, AFactThatPassesIntoHistoryMakesNoEvent) {
  next_open([](Facts& f) { f.add(kField, kRotation, 0); });
  EXPECT_EQ(next([](View& view) { view.history.add(kField, kRotation, 0); }).for_viewer(0), "");
}

TEST_F(Events, HistoryIsAskedForOnceAndNeverRemoved) {
  const auto history = [](std::size_t length) {
    return [length](View& view) {
      while (view.history_seen < length)
        view.history.add(kField, kFigure, static_cast<int>(++view.history_seen));
    };
  };
  next(history(2));
  EXPECT_EQ(next(history(3)).for_viewer(0), event("Field@7", R"("figure","@nv":"3")"));
}

}  // namespace
}  // namespace parlor::test
