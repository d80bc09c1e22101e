#include "base/crypto.h"
#include "records/file.h"
#include "server/analysis/position_json.h"
#include "server/api/route.h"
#include "server/replays/replays.h"
#include "server/studies/queries.h"
#include "server/tables/sql/games.h"

namespace parlor {
namespace {

struct StudyRequestJson : PositionJson {
  static constexpr std::string_view kDescription =
      "The tree begins after `actions`. To replace a study, give the `revision` that was changed.";
  std::string title, comment;
  std::vector<StudyNode> nodes;
  std::int64_t revision = 0;
};
BOOST_DESCRIBE_STRUCT(StudyRequestJson, (PositionJson), (title, comment, nodes, revision))

/// It can be sent back as a `StudyRequestJson`, and is stored so.
struct StudyContentJson {
  std::string_view game;
  int rules_version;
  std::size_t seats;
  Options options;
  std::string position, seed;
  std::vector<std::string> contributions, actions;
  std::string title, comment;
  std::vector<StudyNode> nodes;
};
BOOST_DESCRIBE_STRUCT(StudyContentJson, (),
                      (game, rules_version, seats, options, position, seed, contributions, actions,
                       title, comment, nodes))

struct StudyListingJson {
  std::string id, game, title;
  std::int64_t revision;
  Millis updated_at;
};
BOOST_DESCRIBE_STRUCT(StudyListingJson, (), (id, game, title, revision, updated_at))

struct StudyJson : StudyListingJson {
  PlayerJson author;
  json::Raw<StudyContentJson> content;
};
BOOST_DESCRIBE_STRUCT(StudyJson, (StudyListingJson), (author, content))

struct StudyListingsJson {
  std::vector<StudyListingJson> studies;
};
BOOST_DESCRIBE_STRUCT(StudyListingsJson, (), (studies))

struct DraftRequestJson {
  static constexpr bool kHasDefaults = true;
  static constexpr std::string_view kDescription =
      "Either `from`, the id of a finished or imported game, or the `text` of a file with one "
      "game. "
      "In a game with hidden hands the study begins at `seat`'s first choice after `move` actions.";
  std::string from, text;
  int move = 0;
  json::Omittable<int> seat;
};
BOOST_DESCRIBE_STRUCT(DraftRequestJson, (), (from, text, move, seat))

StudyContentJson content_json(const Study& study) {
  const Setup& setup = study.setup;
  return {study.rules->name, setup.rules_version, setup.seats,         setup.options,
          setup.position,    setup.secret,        setup.contributions, study.actions,
          study.title,       study.comment,       study.nodes};
}

StudyListingJson study_listing_json(const StoredStudy& stored) {
  return {stored.public_id, stored.kind, stored.title, stored.revision, stored.updated_at};
}

StudyJson study_json(const StoredStudy& stored) {
  return {study_listing_json(stored), player_json(stored.owner), {stored.content}};
}

Result<Study> study_in(Registry registry, const StudyRequestJson& request) {
  return study_at(registry, request).and_then([&request](Study study) {
    study.title = request.title;
    study.comment = request.comment;
    study.nodes = request.nodes;
    return checked_study(std::move(study));
  });
}

Async<StoredStudy> to_store(Call& call, const StudyRequestJson& request) {
  const Study study = co_await call.app.loop->run_in(
      Lane::kRequests, [&] { return study_in(call.app.registry, request); });
  co_return StoredStudy{call.id,
                        call.player(),
                        std::string(study.rules->name),
                        study.title,
                        json::to_string(content_json(study)),
                        1,
                        call.now()};
}

Async<StudyJson> create_study(Call& call, StudyRequestJson request) {
  StoredStudy stored = co_await to_store(call, request);
  stored.public_id = random_token(kPublicIdLength);
  co_await call.db().write(add_study, stored);
  co_return study_json(stored);
}

Async<StudyJson> change_study(Call& call, StudyRequestJson request) {
  StoredStudy stored = co_await to_store(call, request);
  stored.revision = std::clamp<std::int64_t>(request.revision, 0, INT32_MAX) + 1;
  co_await call.db().write(replace_study, stored);
  co_return study_json(stored);
}

Async<StudyJson> show_study(Call& call) {
  const StoredStudy stored = co_await call.db().read(load_study, call.id);
  co_return study_json(stored);
}

Async<StudyListingsJson> list_studies(Call& call) {
  const auto studies = co_await call.db().read(studies_of, call.player().id);
  StudyListingsJson list;
  std::ranges::transform(studies, std::back_inserter(list.studies), study_listing_json);
  co_return list;
}

Async<AnyObject> remove_study(Call& call) {
  co_await call.db().write(delete_study, call.player().id, call.id);
  co_return AnyObject();
}

Async<> export_study(Call& call) {
  const StoredStudy stored = co_await call.db().read(load_study, call.id);
  call.response.content_type = "text/plain; charset=utf-8";
  call.response.body = co_await call.app.loop->run_in(Lane::kRequests, [&] {
    return json::parse<StudyRequestJson>(stored.content)
        .and_then(
            [&](const StudyRequestJson& content) { return study_in(call.app.registry, content); })
        .and_then(write_study);
  });
  co_return {};
}

Result<StudyContentJson> draft_of(const Record& record, const DraftRequestJson& request) {
  return study_of(record, request.move, request.seat ? Viewer(*request.seat) : kSpectator)
      .map(content_json);
}

Result<StudyContentJson> draft_of_text(Registry registry, const DraftRequestJson& request) {
  std::vector<Record> records;
  const auto read = read_at_most(
      2, request.text, registry,
      [&records](const Record& record, const Format* /*format*/) { records.push_back(record); });
  if (records.size() > 1)
    return refuse(Code::kMalformed, tr("this text has several games: analyse one at a time"));
  return read.and_then([&] { return draft_of(records.at(0), request); });
}

Async<StudyContentJson> draft_study(Call& call, DraftRequestJson request) {
  if (request.from.empty() == request.text.empty())
    co_return refuse(Code::kMalformed, plain("a draft takes either from or text"));
  if (request.from.empty()) {
    co_return co_await call.app.loop->run_in(
        Lane::kRequests, [&] { return draft_of_text(call.app.registry, request); });
  }
  co_return co_await with_stored_game(
      call.app, request.from, [&](const StoredGame& game) -> Result<StudyContentJson> {
        if (!game.is_open_to_study())
          return refuse(Code::kForbidden, tr("only a finished game is analysed"));
        return played_record(call.app.registry, game).and_then([&](const Record& record) {
          return draft_of(record, request);
        });
      });
}

void add_study_routes(Routes& routes) {
  routes.pages.emplace_back("/s/*");
  routes
      .add("POST /studies/draft", "A study of a game or of a pasted file, which is not stored",
           draft_study)
      .for_members()
      .limited(RateLimit::kReplay)
      .may_fail({403, 404, 422});
  routes.add("POST /studies", "Store a study", create_study)
      .for_players()
      .limited(RateLimit::kCreation)
      .answers(201)
      .may_fail({422});
  routes.add("GET /studies", "The caller's studies, the latest first", list_studies)
      .for_players()
      .limited(RateLimit::kLookup);
  routes.add("GET /studies/{id}", "A study, for anybody who has its id", show_study)
      .limited(RateLimit::kLookup);
  routes.add("PUT /studies/{id}", "Replace one of the caller's studies", change_study)
      .for_players()
      .limited(RateLimit::kReplay)
      .may_fail({403, 409, 422});
  routes.add("DELETE /studies/{id}", "Delete one of the caller's studies", remove_study)
      .for_players()
      .may_fail({403});
  Route& record =
      routes
          .add("GET /studies/{id}/record",
               "A study as a text record, with its comments and variations", export_study)
          .limited(RateLimit::kReplay);
  record.response_type = "text/plain";
  record.response_schema = json::schema_of<std::string>;
}

}  // namespace

Feature studies_feature() {
  return {.add_routes = add_study_routes, .on_player_deleted = delete_studies_of};
}

}  // namespace parlor
