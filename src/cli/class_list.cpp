#include "cli/class_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "base/csv.h"
#include "base/text.h"
#include "games/registry.h"
#include "server/accounts/names.h"

namespace parlor::cli {
namespace {

constexpr std::string_view kSeparators = ",;\t|";
constexpr std::size_t kMaxTitleLines = 10;

/// The headings of the columns that make a name.
using Headings = std::vector<std::string>;

/// The first entry whose headings are all in the header is used.
std::vector<Headings> default_headings() {
  return {{"username"},
          {"login"},
          {"first name", "last name"},
          {"first name", "surname"},
          {"given name", "family name"},
          {"forename", "surname"},
          {"full name"},
          {"student name"},
          {"name", "surname"},
          {"first name", "name"},
          {"name"},
          {"names"},
          {"student"},
          {"pupil"},
          {"player"},
          {"first name"},
          {"last name"},
          {"surname"}};
}

/// Returns the same key for "First name", "first_name" and "FIRSTNAME:".
std::string heading_key(std::string_view heading) {
  std::string key = fold_case(heading);
  std::erase_if(key,
                [](char c) { return std::string_view(" \n_-:*").find(c) != std::string::npos; });
  return key;
}

std::optional<std::size_t> column_of(const CsvRow& header, std::string_view heading) {
  const auto found = std::ranges::find(header.cells, heading_key(heading), heading_key);
  if (found == header.cells.end()) return std::nullopt;
  return found - header.cells.begin();
}

/// Returns the columns that make up the name, or none if the row is not a header.
std::vector<std::size_t> name_columns(const CsvRow& row, const std::vector<Headings>& choices) {
  for (const Headings& headings : choices) {
    std::vector<std::size_t> columns;
    for (const std::string& heading : headings) {
      if (const auto column = column_of(row, heading)) columns.push_back(*column);
    }
    if (columns.size() == headings.size()) return columns;
  }
  return {};
}

std::string cell_in(const CsvRow& row, std::optional<std::size_t> column) {
  return column && *column < row.cells.size() ? row.cells[*column] : "";
}

/// Spreadsheets leave no-break and doubled spaces in cells, which nobody would type to log in.
Result<std::string> clean_cell_name(std::string text) {
  for (const std::string_view space : {"\u00A0", "\u202F", "\u3000", "\t"}) {
    for (auto at = text.find(space); at != std::string::npos; at = text.find(space, at))
      text.replace(at, space.size(), 1, ' ');
  }
  auto words = split(text, ' ');
  std::erase(words, "");
  return clean_player_name(fmt::format("{}", fmt::join(words, " ")), all_games());
}

/// Whether a row is Excel's `sep=` line or a Markdown fence.
bool is_marker_row(const CsvRow& row) {
  return row.cells.front() == "sep=" || row.cells.front().starts_with("```");
}

/// `rows` begins with the header.
std::vector<Pupil> read_table(std::span<const CsvRow> rows, const std::vector<std::size_t>& names) {
  const CsvRow& header = rows.front();
  const auto passwords = column_of(header, "password");
  std::vector<Pupil> pupils;
  for (const CsvRow& row : rows) {
    // Concatenated lists repeat their header.
    if (row.cells == header.cells || is_marker_row(row)) continue;
    std::string name;
    for (const std::size_t column : names) name += cell_in(row, column) + ' ';
    pupils.push_back({row.line, clean_cell_name(std::move(name)), cell_in(row, passwords)});
    if (row.cells.size() > header.cells.size()) {
      pupils.back().name = refuse(
          Code::kMalformed, plain("it has more columns than the header; if the name holds the "
                                  "separator, put it in quotes"));
    }
  }
  return pupils;
}

std::vector<Pupil> read_plain_list(std::string_view text) {
  std::vector<Pupil> pupils;
  for (const CsvRow& row : read_csv(text, kSeparators)) {
    if (is_marker_row(row)) continue;
    pupils.push_back({row.line, clean_cell_name(row.cells.front())});
    if (row.cells.size() > 1) {
      pupils.back().name = refuse(
          Code::kMalformed, plain("it has several columns, and no header says which is the name: "
                                  "head that column \"name\", give its heading with --column, or "
                                  "put the whole name in quotes"));
    }
  }
  return pupils;
}

/// Words for a name, a pupil or a player that appear in headings, in the form that `fold_case`
/// gives.
constexpr std::string_view kHeadingWords =
    "name names surname nickname students pupils players members participants "
    "jméno jména jmeno příjmení přezdívka žák žáci žáka studenti hráč hráči meno priezvisko žiak "
    "namen vorname nachname benutzername schüler schülerin spieler teilnehmer naam voornaam "
    "leerling nom noms prénom élève élèves joueur nombre nombres apellido apellidos alumno alumnos "
    "estudiante nome nomes cognome aluno alunno imię nazwisko uczeń név tanuló nume navn namn elev "
    "nimi oppilas isim adı öğrenci nama tên ime priimek prezime vardas vārds имя фамилия фио "
    "ученик ім'я прізвище піб име όνομα ονοματεπώνυμο שם الاسم नाम";
/// These scripts put no spaces between words.
constexpr auto kHeadingParts = std::to_array<std::string_view>(
    {"氏名", "名前", "なまえ", "姓名", "名字", "名簿", "生徒", "学生", "學生", "ユーザー",
     "プレイヤー", "이름", "성명", "ชื่อ"});

std::vector<std::string> words_in(const Pupil& pupil) {
  std::string text = fold_case(pupil.name.value_or(""));
  std::ranges::replace_if(
      text, [](char c) { return std::string_view(",:/()*_").find(c) != std::string::npos; }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : split(text, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

bool is_heading_word(std::string_view word) {
  return std::ranges::count(split(kHeadingWords, ' '), word) > 0 ||
         std::ranges::any_of(kHeadingParts, [word](std::string_view part) {
           return word.find(part) != std::string_view::npos;
         });
}

/// Finds a line that may be a heading: one near the top with a heading's word and no digit (unlike
/// "Player 1"), or else a first line of one word above nothing but full names. Returns null if
/// there is none.
const Pupil* likely_heading(std::span<const Pupil> pupils) {
  for (const Pupil& pupil : pupils.first(std::min(pupils.size(), kMaxTitleLines + 1))) {
    if (pupil.name && std::ranges::none_of(*pupil.name, is_digit) &&
        std::ranges::any_of(words_in(pupil), is_heading_word))
      return &pupil;
  }
  const auto is_one_word = [](const Pupil& pupil) { return words_in(pupil).size() == 1; };
  const bool stands_out = pupils.size() > 2 && is_one_word(pupils.front()) &&
                          std::ranges::none_of(pupils.subspan(1), is_one_word);
  return stands_out ? &pupils.front() : nullptr;
}

Result<ClassList> require_names(ClassList list) {
  if (list.pupils.empty()) return refuse(Code::kMalformed, plain("there are no names in it"));
  return list;
}

}  // namespace

Result<ClassList> read_name_list(std::string_view text) {
  return require_names({0, read_plain_list(text)});
}

Result<ClassList> read_class_list(std::string_view text, const std::vector<std::string>& columns) {
  const auto choices = columns.empty() ? default_headings() : std::vector<Headings>(1, columns);

  // The right separator is the one that gives the widest header.
  std::optional<ClassList> list;
  std::size_t widest = 0;
  for (const char& separator : kSeparators) {
    const auto rows = read_csv(text, {&separator, 1});
    for (std::size_t at = 0; at < rows.size() && at <= kMaxTitleLines; ++at) {
      const auto names = name_columns(rows[at], choices);
      if (names.empty() || rows[at].cells.size() <= widest) continue;
      widest = rows[at].cells.size();
      list = ClassList{at, read_table(std::span(rows).subspan(at), names)};
    }
  }
  if (!list && !columns.empty()) {
    return refuse(Code::kMalformed, plain("no line near the top has the heading \"{}\"",
                                          fmt::join(columns, "\" and \"")));
  }
  if (list) return require_names(*std::move(list));

  auto names = read_name_list(text);
  const Pupil* const heading = names ? likely_heading(names->pupils) : nullptr;
  if (heading == nullptr) return names;
  return refuse(Code::kMalformed,
                plain("line {0}: {1} may be a heading and not a name: give --column {1} if "
                      "it is one, or --no-header if every line is a name",
                      heading->line, in_quotes(*heading->name)));
}

}  // namespace parlor::cli
