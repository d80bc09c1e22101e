#include "server/studies/queries.h"

namespace parlor {
namespace {

constexpr int kMostStudies = 200;

Result<StoredStudy> load_own_study(Connection& db, PlayerId owner, const std::string& public_id) {
  auto stored = load_study(db, public_id);
  if (stored && stored->owner.id != owner)
    return refuse(Code::kForbidden, tr("only its author may change a study"));
  return stored;
}

}  // namespace

Result<> add_study(Connection& db, const StoredStudy& study) {
  if (!is_active(db, study.owner.id))
    return refuse(Code::kUnauthorized, plain("the author is banned or deleted"));
  if (db.find("SELECT count(*) FROM study WHERE player_id = ?", study.owner.id) >= kMostStudies)
    return refuse(Code::kTooLarge, tr("you have {count} studies: delete one first", kMostStudies),
                  "too_many_studies");
  db.run(
      "INSERT INTO study (public_id, player_id, kind, title, content, revision, updated_at) VALUES "
      "(?, ?, ?, ?, ?, ?, ?)",
      study.public_id, study.owner.id, study.kind, study.title, study.content, study.revision,
      study.updated_at);
  return {};
}

Result<> replace_study(Connection& db, const StoredStudy& study) {
  const auto stored = load_own_study(db, study.owner.id, study.public_id);
  if (!stored) return propagate(stored);
  if (stored->revision + 1 != study.revision)
    return refuse(Code::kConflict,
                  tr("the study has been changed elsewhere: reload it, or save yours as a copy"));
  db.run(
      "UPDATE study SET kind = ?, title = ?, content = ?, revision = ?, updated_at = ? WHERE "
      "public_id = ?",
      study.kind, study.title, study.content, study.revision, study.updated_at, study.public_id);
  return {};
}

Result<StoredStudy> load_study(Connection& db, const std::string& public_id) {
  Rows row = db.query(
      "SELECT p.id, p.name, p.account_name IS NOT NULL, p.bot, s.kind, s.title, s.content, "
      "s.revision, "
      "s.updated_at FROM study s JOIN player p ON p.id = s.player_id "
      "WHERE s.public_id = ? AND p.banned_at IS NULL",
      public_id);
  if (!row.next()) return refuse(Code::kNotFound, tr("there is no such study"));
  return StoredStudy{public_id,   player_in(row, 0), row.text(4),   row.text(5),
                     row.text(6), row.integer(7),    row.integer(8)};
}

std::vector<StoredStudy> studies_of(Connection& db, PlayerId owner) {
  Rows rows = db.query(
      "SELECT public_id, kind, title, revision, updated_at FROM study WHERE player_id = ? ORDER BY "
      "updated_at DESC",
      owner);
  std::vector<StoredStudy> studies;
  while (rows.next())
    studies.push_back(
        {rows.text(0), {}, rows.text(1), rows.text(2), {}, rows.integer(3), rows.integer(4)});
  return studies;
}

Result<> delete_study(Connection& db, PlayerId owner, const std::string& public_id) {
  return load_own_study(db, owner, public_id).map([&](const StoredStudy& /*own*/) {
    db.run("DELETE FROM study WHERE public_id = ?", public_id);
  });
}

void delete_studies_of(Connection& db, PlayerId owner) {
  db.run("DELETE FROM study WHERE player_id = ?", owner);
}

}  // namespace parlor
