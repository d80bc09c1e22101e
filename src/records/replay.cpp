#include "records/replay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/crypto.h"
#include "base/text.h"

namespace parlor {
namespace {

Refused at_line(int line, Refusal refusal) {
  if (line > 0) refusal.message = tr("line {line}: {cause}", line, refusal.message);
  return Refused(std::move(refusal));
}

Seat first_seat_in(SeatSet seats) {
  Seat seat = 0;
  while (seats.any() && !seats[seat]) ++seat;
  return seat;
}

Result<> play_entry(Match& match, const Record::Entry& entry,
                    std::vector<ReplayedRecord::Entry>& played) {
  if (const std::string_view text = entry.text; text.starts_with(kReshuffle)) {
    match.reshuffle(text.substr(kReshuffle.size()));
    played.push_back({{0, entry.text, true}, false});
    return {};
  }
  const SeatSet to_act = match.to_act();
  const bool several_act = to_act.count() > 1;
  if (!entry.seat && several_act) {
    return illegal("no_seat",
                   tr("several seats may act here: write the seat and a colon before it"));
  }
  const Seat seat = entry.seat ? *entry.seat : first_seat_in(to_act);
  if (const auto command = parse_command(entry.text)) {
    const auto changed = match.command(seat, *command);
    if (!changed) return propagate(changed);
    if (*changed) played.push_back({{seat, entry.text, true}, true});
    return {};
  }
  if (entry.after_ellipsis && seat == 0 && to_act[0]) {
    return refuse(Code::kMismatch, tr("the dots before it pass over {role}, who is to move",
                                      match.rules().seats.roles.front()));
  }
  auto move = match.act(seat, entry.text);
  if (!move) return propagate(move);
  if (entry.text.ends_with('#') && !match.outcome()) {
    return refuse(Code::kMismatch, tr("it is marked as mate, but the game goes on"));
  }
  ReplayedRecord::Entry& added = played.emplace_back();
  added.seat = seat;
  added.text = std::move(move->notation);
  added.needs_seat = several_act;
  return {};
}

/// As in PGN, a bare result after the last move of an open game means that the loser resigned, or
/// that the players agreed a draw.
std::vector<Record::Entry> implied_ending(const Record& record) {
  const bool drawn = record.result == "1/2-1/2";
  if (!record.ending.empty() && record.ending != (drawn ? kAgreement : kResignation)) return {};
  const auto by = [](Seat seat, Command command) {
    return Record::Entry{seat, std::string(name_of(command))};
  };
  if (drawn) return {by(0, Command::kOfferDraw), by(1, Command::kAcceptDraw)};
  if (record.result == "1-0") return {by(1, Command::kResign)};
  if (record.result == "0-1") return {by(0, Command::kResign)};
  return {};
}

/// Compares the end that a record states with the one that its moves give.
Result<> check_ending(const Record& record, const Match& match) {
  const auto differs = [](std::string_view stated, std::string_view computed) {
    return !stated.empty() && stated != "*" && stated != computed;
  };
  const std::string ending = match.outcome() ? match.outcome()->ending : "unfinished";
  if (differs(record.ending, ending)) {
    return refuse(Code::kMismatch,
                  tr("the record gives the ending as {stated}, but play gives \"{computed}\"",
                     in_quotes(record.ending), ending));
  }
  if (differs(record.result, result_text(match))) {
    return refuse(Code::kMismatch,
                  tr("the record gives the result as {stated}, but play gives \"{computed}\"",
                     in_quotes(record.result), result_text(match)));
  }
  if (differs(record.scores, scores_text(match))) {
    return refuse(Code::kMismatch,
                  tr("the record gives the scores as {stated}, but play gives \"{computed}\"",
                     in_quotes(record.scores), scores_text(match)));
  }
  return {};
}

/// Puts the entry's line, place and text before a refusal's message.
Refused at_entry(const Record::Entry& entry, int ply, Refusal refusal) {
  const bool has_place = !entry.place.english().empty();
  if (!entry.check) {
    refusal.message =
        tr("{place}, {action}: {cause}", has_place ? entry.place : tr("ply {number}", ply),
           in_quotes(entry.text), refusal.message);
  } else if (has_place) {
    refusal.message = tr("{place}: {cause}", entry.place, refusal.message);
  }
  return at_line(entry.line, std::move(refusal));
}

/// Whether a start position or a stacked deck overrides the deal that the secret gives.
bool has_arranged_deal(const Record& record) {
  const Options& options = record.setup.options;
  return !record.setup.position.empty() ||
         std::ranges::any_of(record.rules->options.specs, [&options](const OptionSpec& spec) {
           const auto given = options.find(spec.name);
           return spec.needs_seed && given != options.end() && given->second != spec.default_value;
         });
}

/// In a game that was continued from another, the commitment is that of the last table.
Result<> check_commitment(const Record& record, ReplayedRecord& played) {
  if (record.commitment.empty()) return {};
  CommittedDeal deal{record.commitment, record.setup.contributions};
  std::string_view secret = record.setup.secret;
  bool reshuffled = false;
  int actions = 0;
  for (const Record::Entry& entry : record.entries) {
    if (std::string_view sources = entry.text; consume_prefix(sources, kReshuffle)) {
      const auto words = split(sources, ' ');
      secret = words.front();
      deal.contributions.assign(words.begin() + 1, words.end());
      deal.actions_before = actions;
      reshuffled = true;
    } else if (!entry.check && !parse_command(entry.text)) {
      ++actions;
    }
  }
  if (record.commitment != sha256_hex(secret))
    return refuse(Code::kMismatch, tr("the secret is not the one whose SHA-256 is the commitment"));
  if (deal.contributions.size() > record.setup.seats)
    return refuse(Code::kMismatch, tr("the deal has more contributions than the table has seats"));
  if (!reshuffled && has_arranged_deal(record))
    return refuse(Code::kMismatch,
                  tr("it has a commitment, but a position or option arranges the deal"));
  played.deal = std::move(deal);
  return {};
}

Result<> play_all(const Record& record, Match& match, std::vector<ReplayedRecord::Entry>& played) {
  played.reserve(record.entries.size());
  for (const Record::Entry& entry : record.entries) {
    const int ply = match.moves() + 1;
    const auto done = entry.check ? entry.check(match.game()) : play_entry(match, entry, played);
    if (!done) return at_entry(entry, ply, done.error());
  }
  for (const Record::Entry& entry : implied_ending(record)) {
    if (match.outcome() || !play_entry(match, entry, played)) break;
  }
  const auto checked =
      check_ending(record, match).and_then([&] { return award_stated_points(record.tags, match); });
  return checked ? checked : at_line(record.last_line, checked.error());
}

}  // namespace

ReplayedRecord play(const Record& record) {
  ReplayedRecord playthrough;
  auto match = Match::start(*record.rules, record.setup);
  if (const auto valid = match ? check_commitment(record, playthrough) : propagate(match); !valid) {
    playthrough.status = at_line(record.first_line, valid.error());
    return playthrough;
  }
  playthrough.status = play_all(record, *match, playthrough.entries);
  playthrough.match = *std::move(match);
  return playthrough;
}

Result<> award_stated_points(const Tags& tags, Match& match) {
  constexpr double kMaxPoints = 1e7;
  const std::string stated = normalize_typed(tag_value(tags, kPointsTag));
  if (stated.empty()) return {};
  if (!match.outcome())
    return refuse(Code::kMismatch, tr("the record gives placement points, but the game goes on"));
  std::vector<double> points;
  for (std::string_view word : split(stated, ' ')) {
    consume_prefix(word, "+");
    if (!word.empty()) points.push_back(parse_number<double>(word).value_or(NAN));
  }
  if (points.size() != match.setup().seats ||
      !std::ranges::all_of(points, [](double one) { return std::abs(one) <= kMaxPoints; })) {
    return refuse(Code::kMalformed, tr("the tag {tag} takes a number for each seat, not {given}",
                                       kPointsTag, in_quotes(stated)));
  }
  match.set_points(points);
  return {};
}

std::string_view result_text(const Match& match) {
  const auto& outcome = match.outcome();
  if (!outcome || outcome->results.size() != 2) return "*";
  if (outcome->results[0].place == outcome->results[1].place) return "1/2-1/2";
  return outcome->results[0].place == 1 ? "1-0" : "0-1";
}

std::string scores_text(const Match& match) {
  return fmt::format("{}", fmt::join(match.scores(), " "));
}

}  // namespace parlor
