#include "editor/support/yard.hpp"
#include "formats/json_text.hpp"

namespace upstage {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string rewritten(const QByteArray& text) {
    return jsonText(parseJson(text, "f.json")).trimmed().toStdString();
}

std::string syntaxComplaint(const QByteArray& text) {
    return fileErrorOf([&] { parseJson(text, "f.json"); });
}

TEST(JsonText, LosesNoDigitAndNoOrder) {
    for (const char* text :
         {"[9007199254740993, -9223372036854775808, 18446744073709551615]",
          "[123456789012345678901234567890, -99999999999999999999]", "[0.10, 1E5, 1.5e-300, -0.0]",
          R"({"z": null, "a": [true, false, {}], "": []})", R"("\"\\\n\t\u0000\u001f é 街 😀")"}) {
        EXPECT_EQ(rewritten(text), text);
    }
}

TEST(JsonText, TakesAByteOrderMarkWindowsLinesAndEscapes) {
    EXPECT_EQ(rewritten("\xEF\xBB\xBF{\r\n\t\"a\" : \"\\u00e9\\ud83d\\ude00\\/\"\r\n}\r\n"),
              R"({"a": "é😀/"})");
}

TEST(JsonText, ReportsTheLineAndTheCause) {
    EXPECT_THAT(syntaxComplaint(""), StartsWith("f.json:1: not valid JSON: unexpected end"));
    EXPECT_THAT(syntaxComplaint("[\n1,\n]"),
                StartsWith("f.json:3: not valid JSON: unexpected ']'"));
    EXPECT_THAT(syntaxComplaint("[\ntree ]"),
                StartsWith("f.json:2: not valid JSON: unexpected “tree”; text needs"));
    EXPECT_THAT(syntaxComplaint("// note\n{}"), HasSubstr("unexpected “//”"));
    EXPECT_THAT(syntaxComplaint("{}\n{}"), StartsWith("f.json:2: not valid JSON"));
    EXPECT_THAT(syntaxComplaint("\"caf\xE9\""), HasSubstr("UTF-8"));
    EXPECT_EQ(syntaxComplaint("{\"a\": 1,\n\"b\": 2,\n\"a\": 3\n}"),
              "f.json:3: the key “a” is there twice");
    EXPECT_EQ(syntaxComplaint("[\n<<<<<<< HEAD\n1]"),
              "f.json:2: a merge conflict has not been resolved");
    EXPECT_THAT(syntaxComplaint(QByteArray(100'000, '[')), HasSubstr("nested more than 200 deep"));
}

} // namespace
} // namespace upstage
