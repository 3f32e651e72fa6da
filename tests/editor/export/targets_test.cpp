#include "cli/command_line.hpp"
#include "editor/support/built_targets.hpp"
#include "editor/support/yard.hpp"
#include "export/targets.hpp"

#include <QTextStream>

namespace upstage {
namespace {

using testing::HasSubstr;

class ExportTargets : public Yard {
protected:
    /// Runs the export command, which must succeed, and returns what it prints.
    static QString printedBy(const QStringList& arguments) {
        QString printed;
        QTextStream stream(&printed);
        EXPECT_EQ(runCommandLine(QStringList{"export"} + arguments, stream, stream), 0) << printed;
        return printed;
    }
};

TEST_F(ExportTargets, TheCommandLineAcceptsEachAndItsFileIsSigned) {
    const QString level = saved(levelOf(threeMen()));
    for (const ExportTarget& target : builtTargets()) {
        const QString file = "out/test" + target.ending;
        EXPECT_EQ(printedBy({level, "-o", scratch.path("out"), "--target", target.name}),
                  scratch.path(file) + u'\n');
        const QByteArray start = scratch.read(file).left(256);
        for (const ExportTarget& other : exportTargets()) {
            EXPECT_EQ(start.contains(other.signature), other.ending == target.ending) << file;
        }
    }
}

TEST_F(ExportTargets, TheHelpListsEach) {
    const QString help = printedBy({"--help"});
    for (const ExportTarget& target : exportTargets()) {
        EXPECT_TRUE(help.contains(target.purpose, Qt::CaseInsensitive)) << target.name;
    }
    EXPECT_THAT(help.toStdString(), HasSubstr("--target game|tiled"));
    EXPECT_THAT(help.toStdString(),
                HasSubstr("For a game (the default), or as a map for a Tiled loader"));
}

TEST_F(ExportTargets, EachIsFoundByItsName) {
    for (const ExportTarget& target : exportTargets()) {
        EXPECT_EQ(&exportTargetNamed(target.name), &target);
    }
    EXPECT_EQ(&exportTargetNamed("unknown"), &defaultExportTarget());
}

} // namespace
} // namespace upstage
