#include "editor/import/import_fixture.hpp"
#include "import/importers.hpp"

#include <QRegularExpression>

namespace upstage {
namespace {

using testing::HasSubstr;

class ImportFormats : public ImportFixture {
protected:
    static QStringList wordsIn(const QString& filter) {
        return filter.split(QRegularExpression("[ ()]"));
    }

    QString programOfJson(const QByteArray& text, const QString& name = "file.json") {
        const ImportFormat* format = importFormatOf(scratch.write(name, text));
        return format != nullptr ? format->program : QString("none");
    }
};

TEST_F(ImportFormats, EveryEndingIsInTheFiltersAndIsRecognised) {
    const QStringList filters = importFileFilters();
    qsizetype row = 0;
    for (const ImportFormat& format : importFormats()) {
        for (const QString& ending : format.endings) {
            const QString pattern = u'*' + ending;
            EXPECT_TRUE(wordsIn(importFilePatterns()).contains(pattern)) << ending;
            EXPECT_TRUE(wordsIn(filters.value(row)).contains(pattern)) << ending;
            if (ending == u".json") {
                EXPECT_TRUE(format.recognisesJson != nullptr) << format.program;
            } else {
                EXPECT_EQ(importFormatOf("file" + ending), &format) << ending;
                EXPECT_EQ(importFormatOf("FILE" + ending.toUpper()), &format) << ending;
            }
        }
        EXPECT_TRUE(!format.takesVoxelOptions || format.contents == ImportFormat::Contents::Art);
        ++row;
    }
    EXPECT_EQ(wordsIn(importFilePatterns()).count(QString("*.json")), 1);
}

TEST_F(ImportFormats, AnIndirectFileSaysWhatToImportInstead) {
    for (const ImportFormat& format : importFormats()) {
        for (const QString& ending : format.indirectEndings) {
            const QString path = scratch.write("file" + ending, QByteArray("x"));
            EXPECT_EQ(importFormatOf(path), &format) << ending;
            ASSERT_FALSE(format.indirectAdvice.isEmpty()) << ending;
            EXPECT_THAT(readErrorOf(path), HasSubstr(format.indirectAdvice.toStdString()));
        }
    }
}

TEST_F(ImportFormats, JsonIsRecognisedByItsKeys) {
    EXPECT_EQ(programOfJson(R"({"tilewidth": 16})"), "Tiled");
    EXPECT_EQ(programOfJson(R"({"type": "template", "object": {}})"), "Tiled");
    EXPECT_EQ(programOfJson(R"({"defs": {}, "jsonVersion": "1.5"})"), "LDtk");
    EXPECT_EQ(programOfJson(R"({"frames": [], "meta": {}, "tilewidth": 16})"), "Aseprite");
    EXPECT_EQ(programOfJson(R"({"format": "upstage-level", "tilewidth": 16})"), "none");
    EXPECT_EQ(programOfJson(R"({"tilewidth": 16})", "file.level.json"), "none");
    EXPECT_EQ(programOfJson("[]"), "none");
}

TEST_F(ImportFormats, TheHelpAndTheErrorForAnUnknownFileNameEveryProgram) {
    QString help;
    QTextStream stream(&help);
    EXPECT_EQ(runCommandLine({"import", "--help"}, stream, stream), 0);
    const std::string error = readErrorOf(scratch.write("notes.txt", QByteArray("x")));
    for (const ImportFormat& format : importFormats()) {
        EXPECT_TRUE(help.contains(format.program)) << format.program;
        EXPECT_THAT(error, HasSubstr(format.program.toStdString()));
    }
}

} // namespace
} // namespace upstage
