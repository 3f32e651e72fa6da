#include "editor/export/export_fixture.hpp"
#include "editor/support/built_targets.hpp"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace upstage {
namespace {

using testing::HasSubstr;

TEST_F(Exporting, ReplacesItsOwnFilesAndNoOthers) {
    for (const ExportTarget& target : builtTargets()) {
        const QString main = exportFileName("test", target);
        QDir(scratch.path("out")).removeRecursively();
        scratch.write("out/" + main + ".0123456789ab.png", QByteArray("mine"));
        scratch.write("out/test.png", QByteArray("mine too"));
        exported(pavedLevel(), target, "other");
        exported(levelOf(threeMen()), target);
        const auto first = folder();
        exported(mixedLevel(), target);
        EXPECT_EQ(folder().size() > 4, !target.holdsImages);
        EXPECT_FALSE(folder() == first);
        exported(levelOf(threeMen()), target);
        EXPECT_TRUE(folder() == first) << "the same level gives the same files";
        EXPECT_EQ(scratch.read("out/" + main + ".0123456789ab.png"), "mine");
        EXPECT_TRUE(first.contains(exportFileName("other", target)));
    }
}

TEST_F(Exporting, KeepsAnOldImageThatTheLevelUses) {
    Level level = levelOf(threeMen());
    const QString page = scratch.path("out/" + gameFile(level)["pages"][0]["image"].toString());
    level.propSets[0].props.push_back({.name = "page", .parts = {{.art = {.image = page}}}});
    exported(level);
    EXPECT_TRUE(QFileInfo::exists(page));
}

TEST_F(Exporting, RefusesAFileInTheWayAndChangesNothing) {
    const QString page = gameFile(mixedLevel())["pages"][0]["image"].toString();
    exported(levelOf(threeMen()));
    scratch.write("out/test.tmx", QByteArray("<?xml version=\"1.0\"?>\n<map/>"));
    scratch.write("out/" + page, QByteArray("retouched"));
    const auto before = folder();
    EXPECT_THAT(fileErrorOf([&] { exported(mixedLevel(), tiledTarget()); }),
                HasSubstr("test.tmx: is in the way"));
    EXPECT_THAT(fileErrorOf([&] { exported(mixedLevel()); }), HasSubstr(".png: is in the way"));
    EXPECT_TRUE(folder() == before);
}

#ifdef Q_OS_UNIX
TEST_F(Exporting, ADiskThatFillsUpLeavesTheLastExportWhole) {
    exported(levelOf(threeMen()));
    const auto before = folder();
    Level level = pavedLevel();
    level.settings.properties = {{"story", QString(100'000, u'x')}};
    const Export prepared = prepareExport(level, "test", gameTarget());
    // There is room for the new image, and not for the file that names it.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{50'000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string complaint = fileErrorOf([&] { prepared.files.write(scratch.path("out")); });
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(complaint, HasSubstr("test.game.json: cannot be written"));
    EXPECT_TRUE(folder() == before);
}
#endif

} // namespace
} // namespace upstage
