#pragma once

#include <string>
#include <string_view>

#include "base/json_reader.h"
#include "base/json_schema.h"
#include "base/json_writer.h"
#include "engine/options_json.h"

namespace parlor {

/// A question that a game answers without a table, such as what a hand is worth. The server offers
/// it as `POST /tools/NAME`.
struct Tool {
  std::string_view name;
  std::string_view summary;
  /// From one JSON object to another. It must be quick, as it runs on the server's event loop.
  std::function<Result<std::string>(std::string_view question)> answer;
  json::SchemaOf question_schema = nullptr;
  json::SchemaOf answer_schema = nullptr;
  /// A tool that gives the engine's advice has this, so that nobody gets any on their own running
  /// game. It gives the `Analysable::position_key` that a question is about.
  std::function<Result<std::string>(std::string_view question)> position_key = {};
};

template <class Question>
Result<Question> read_question(std::string_view text) {
  const auto parsed = json::parse_object(text);
  if (!parsed) return refuse(Code::kMalformed, tr("the question is not a JSON object"));
  return json::read<Question>(parsed->get_object());
}

/// `Question` and `Answer` are described structs.
template <class Question, class Answer>
Tool make_tool(std::string_view name, std::string_view summary,
               Result<Answer> (*answer)(const Question&)) {
  const auto answer_json = [answer](std::string_view text) -> Result<std::string> {
    return read_question<Question>(text).and_then(answer).map(json::to_string<Answer>);
  };
  return {name, summary, answer_json, json::schema_of<Question>, json::schema_of<Answer>};
}

}  // namespace parlor
