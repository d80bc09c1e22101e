#include <boost/json.hpp>

#include "base/json_reader.h"
#include "base/json_schema.h"
#include "base/json_writer.h"
#include "support/checks.h"

namespace parlor::test {
namespace {

struct PointJson {
  int x = 0;
  json::Omittable<double> weight;
};
BOOST_DESCRIBE_STRUCT(PointJson, (), (x, weight))

struct NamedJson {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedJson, (), (name))

struct ShapeJson : NamedJson {
  static constexpr std::string_view kDescription = "A \"shape\"";
  bool default_ = false;  // NOLINT(readability-identifier-naming)
  std::optional<PointJson> at;
  json::Omittable<json::OneOrMany> tags;
};
BOOST_DESCRIBE_STRUCT(ShapeJson, (NamedJson), (default_, at, tags))

struct LooseJson {
  static constexpr bool kHasDefaults = true;
  static constexpr bool kIgnoresUnknownFields = true;
  std::int64_t count = 4;
};
BOOST_DESCRIBE_STRUCT(LooseJson, (), (count))

enum class Shade : std::uint8_t { kLight, kDark };
std::array<std::string_view, 2> names_of(Shade /*any*/) { return {"light", "dark"}; }

struct ReportJson {
  json::Constant<"report"> type;
  Shade shade;
  std::map<std::string, std::variant<int, std::string>> values;
  json::Raw<std::vector<int>> raw;
  std::vector<ReportJson> parts;
};
BOOST_DESCRIBE_STRUCT(ReportJson, (), (type, shade, values, raw, parts))

TEST(JsonStructs, AreReadAndWrittenBackWithTheMembersOfTheirBaseFirst) {
  const std::string text =
      R"({"name":"\"川\"\\","default":true,"at":{"x":-1,"weight":0.5},"tags":["a","b"]})";
  const ShapeJson shape = must(json::parse<ShapeJson>(text));
  EXPECT_EQ(shape.name, "\"川\"\\");
  EXPECT_EQ(shape.at.value().x, -1);
  EXPECT_EQ(json::to_string(shape), text);
}

TEST(JsonStructs, TakeNullAsAbsentAndOneStringAsAList) {
  EXPECT_EQ(json::to_string(must(json::parse<ShapeJson>(R"({"name":"","tags":null})"))),
            R"({"name":"","default":false,"at":null})");
  EXPECT_THAT(must(json::parse<ShapeJson>(R"({"name":"","tags":"a"})")).tags.value(),
              ElementsAre("a"));
}

TEST(JsonStructs, AreRefusedWithTheFieldThatIsWrong) {
  const std::map<std::string, std::string> causes = {
      {"{", "this is not valid JSON"},
      {R"({"name":)" + std::string(20, '[') + std::string(20, ']') + "}", "too deep"},
      {"[]", "a JSON object is expected"},
      {"", R"(the field "name" is missing)"},
      {R"({"name":null})", R"(the field "name" is missing)"},
      {R"({"name":1})", R"(the field "name" must be a string)"},
      {R"({"name":"","default":1})", R"("default" must be true or false)"},
      {R"({"name":"","tags":[1]})", R"("tags" must be a list of strings)"},
      {R"({"name":"","at":[]})", R"("at" must be an object)"},
      {R"({"name":"","at":{"x":1.5}})", R"(in "at", the field "x" must be a small whole)"},
      {R"({"name":"","at":{"x":4294967296}})", R"("x" must be a small whole number)"},
      {R"({"name":"","at":{"x":1,"y":2}})", R"(in "at", there is no field)"},
      {R"({"name":"","nmae":""})", "nmae"}};
  for (const auto& [text, cause] : causes) {
    EXPECT_THAT(refusal_of(json::parse<ShapeJson>(text)),
                ::testing::AllOf(::testing::StartsWith("malformed"), HasSubstr(cause)));
  }
}

TEST(JsonStructs, MayKeepTheirDefaultsAndIgnoreUnknownFields) {
  EXPECT_EQ(must(json::parse<LooseJson>(R"({"other":1})")).count, 4);
  EXPECT_EQ(must(json::parse<LooseJson>(R"({"count":4294967296})")).count, 4294967296);
}

TEST(JsonStructs, WriteConstantsEnumerationsMapsVariantsAndRawText) {
  const ReportJson inner{{}, Shade::kLight, {}, {"[]"}, {}};
  const ReportJson report{{}, Shade::kDark, {{"a\"", 1}, {"b", "["}}, {"[1, 2]"}, {inner}};
  EXPECT_EQ(json::to_string(report),
            R"({"type":"report","shade":"dark","values":{"a\"":1,"b":"["},"raw":[1, 2],"parts":[)"
            R"({"type":"report","shade":"light","values":{},"raw":[],"parts":[]}]})");
}

template <class T>
boost::json::value components_of(json::Schemas::Use use) {
  json::Schemas schemas;
  schemas.of<T>(use);
  return boost::json::parse(json::to_string(schemas.components()));
}

TEST(JsonSchemas, RequireOfARequestWhatTheReaderRequires) {
  EXPECT_EQ(components_of<ShapeJson>(json::Schemas::Use::kRequest), boost::json::parse(R"({
    "Point": {"type": "object", "required": ["x"],
              "properties": {"x": {"type": "integer"}, "weight": {"type": "number"}}},
    "Shape": {"type": "object", "description": "A \"shape\"", "required": ["name"], "properties": {
      "name": {"type": "string"},
      "default": {"type": "boolean"},
      "at": {"anyOf": [{"$ref": "#/components/schemas/Point"}, {"type": "null"}]},
      "tags": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}}}})"));
}

TEST(JsonSchemas, RequireOfAResponseWhatTheWriterAlwaysWrites) {
  EXPECT_EQ(components_of<ShapeJson>(json::Schemas::Use::kResponse).at_pointer("/Shape/required"),
            boost::json::parse(R"(["name", "default", "at"])"));
}

TEST(JsonSchemas, DescribeAStructThatHoldsItsOwnType) {
  EXPECT_EQ(
      components_of<ReportJson>(json::Schemas::Use::kResponse).at_pointer("/Report/properties"),
      boost::json::parse(R"({
    "type": {"const": "report"},
    "shade": {"enum": ["light", "dark"]},
    "values": {"type": "object",
               "additionalProperties": {"anyOf": [{"type": "integer"}, {"type": "string"}]}},
    "raw": {"type": "array", "items": {"type": "integer"}},
    "parts": {"type": "array", "items": {"$ref": "#/components/schemas/Report"}}})"));
}

namespace elsewhere {
struct PointJson {
  int y;
};
BOOST_DESCRIBE_STRUCT(PointJson, (), (y))
}  // namespace elsewhere

TEST(JsonSchemas, RefuseTwoTypesOfOneName) {
  using Both = std::variant<PointJson, elsewhere::PointJson>;
  EXPECT_THROW(components_of<Both>(json::Schemas::Use::kResponse), std::logic_error);
}

}  // namespace
}  // namespace parlor::test
