#include "store/sql/company_rows.h"
#include "server/tables/sql/listings.h"

namespace parlor::sql {
namespace {

class CompanyRows final : public CompanyStore {
 public:
  CompanyRows(Worker& writer, Worker& reader) : writer_(&writer), reader_(&reader) {}

  void add_message(std::optional<GameId> game, ChatMessage message,
                   Reply<ChatMessage> reply) override {
    writer_->call(std::move(reply), sql::add_message, game, message);
  }
  void messages(std::optional<GameId> game, std::optional<PlayerId> seated, std::size_t limit,
                Reply<std::vector<ChatMessage>> reply) override {
    reader_->call(std::move(reply), sql::messages, game, seated, limit);
  }

  void messages_after(std::optional<std::int64_t> id,
                      Reply<std::vector<RoomMessage>> reply) override {
    reader_->call(std::move(reply), sql::messages_after, id);
  }

  void lobby(std::size_t limit, Reply<LobbyGames> reply) override {
    reader_->call(std::move(reply), sql::lobby, limit);
  }

  void seat_ratings(std::string public_id,
                    Reply<std::vector<std::optional<SeatRating>>> reply) override {
    reader_->call(std::move(reply), sql::seat_ratings, public_id);
  }
  void leaders(std::string kind, std::size_t offset, std::size_t limit,
               Reply<std::vector<Leader>> reply) override {
    reader_->call(std::move(reply), sql::leaders, kind, offset, limit);
  }

  void profile(PlayerId player, Reply<Profile> reply) override {
    reader_->call(std::move(reply), sql::profile, player);
  }
  void past_games(PlayerId player, std::size_t offset, std::size_t limit,
                  Reply<std::vector<PastGame>> reply) override {
    reader_->call(std::move(reply), sql::past_games, player, offset, limit);
  }

 private:
  Worker* writer_;
  Worker* reader_;
};

}  // namespace

std::unique_ptr<CompanyStore> make_company_store(Worker& writer, Worker& reader) {
  return std::make_unique<CompanyRows>(writer, reader);
}

}  // namespace parlor::sql
