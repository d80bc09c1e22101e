#pragma once

#include <gtest/gtest.h>

#include <boost/json.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace parlor::test {

/// Tests on games with known answers from outside the project. They skip where those are absent.
class Corpus : public ::testing::Test {
 protected:
  static std::filesystem::path folder() {
    const char* chosen = std::getenv("PARLOR_CORPUS");  // NOLINT(concurrency-mt-unsafe): never set
    return std::filesystem::absolute(chosen != nullptr ? chosen : "../shared/corpus");
  }

  void SetUp() override {
    if (!std::filesystem::exists(folder())) GTEST_SKIP() << "no corpus: set PARLOR_CORPUS";
  }

  static std::vector<std::string> lines_of(const std::string& file) {
    std::vector<std::string> lines;
    std::ifstream in(folder() / file);
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    EXPECT_FALSE(lines.empty()) << file;
    return lines;
  }

  static std::vector<boost::json::object> objects_of(const std::string& file) {
    std::vector<boost::json::object> objects;
    for (const std::string& line : lines_of(file))
      objects.push_back(boost::json::parse(line).as_object());
    return objects;
  }

  static std::string text(const boost::json::value& value) {
    return std::string(value.as_string());
  }

  static std::vector<std::string> texts(const boost::json::value& value) {
    return boost::json::value_to<std::vector<std::string>>(value);
  }
};

}  // namespace parlor::test
