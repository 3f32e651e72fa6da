#include "editor/export/export_fixture.hpp"
#include "export/web/web_export.hpp"
#include "export/web/web_page.hpp"

namespace upstage {
namespace {

QByteArray betweenMarks(const QByteArray& text, const QByteArray& start, const QByteArray& end) {
    const qsizetype first = text.indexOf(start) + start.size();
    return text.mid(first, text.indexOf(end, first) - first);
}

TEST(WebPage, HoldsItsLevelAndItsImagesAndKeepsTextAsText) {
    const QByteArray json = R"({"id": "</script><!--<script>é"})";
    QByteArray html;
    writeWebPage(
        {.title = "<b>%1 & %2", .images = {{"a\"b.png", "bytes"}}, .script = "play()"},
        [&](const ByteSink& sink) {
            sink(json.first(9));
            sink(json.sliced(9));
        },
        [&](QByteArrayView bytes) { html += bytes.toByteArray(); });
    EXPECT_EQ(betweenMarks(html, "<title>", "</title>"), "&lt;b&gt;%1 &amp; %2");
    EXPECT_EQ(parsedJson(betweenMarks(html, R"(id="level">)", "</script>")), parsedJson(json));
    EXPECT_EQ(betweenMarks(html, R"(data-file="a&quot;b.png">)", "<"),
              QByteArray("bytes").toBase64());
    EXPECT_EQ(html.count("<script"), 3);
    EXPECT_TRUE(html.contains("play()"));
}

TEST_F(Exporting, ForTheWebWritesOneFileOrSaysThatThePlayerIsMissing) {
    if (QFileInfo::exists(webPlayerPath())) {
        exported(levelOf(threeMen()), webTarget());
        ASSERT_EQ(folder().size(), 1U);
        EXPECT_TRUE(scratch.read("out/test.html").contains(readFile(webPlayerPath())));
    } else {
        EXPECT_THROW(exported(levelOf(threeMen()), webTarget()), FileError);
        EXPECT_TRUE(folder().empty());
    }
}

} // namespace
} // namespace upstage
