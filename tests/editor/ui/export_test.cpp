#include "editor/support/built_targets.hpp"
#include "editor/ui/editor_fixture.hpp"
#include "export/targets.hpp"
#include "model/object_edits.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace upstage {
namespace {

using testing::HasSubstr;

class ExportFromEditor : public EditorTest {
protected:
    static void tick(const QString& name) {
        auto& box = find<QCheckBox>(name);
        support::click(box, {8, box.height() / 2});
    }

    void nudgeHero() {
        select({"hero"});
        press("Left");
    }

    void expectReport() {
        onDialog([](QWidget&) {
            const QStringList listed = rows("Export warnings");
            ASSERT_EQ(listed.size(), 1);
            EXPECT_THAT(listed[0].toStdString(), HasSubstr("<b>gone"));
            press("Esc");
        });
    }

    void addObjectWithMissingProp() {
        Object lost = object("hero");
        lost.id = "lost";
        lost.prop = "street/<b>gone";
        document().commit("Add", addObjects(document(), 1, {lost}));
    }

    const QString path = launchExample();
    const QString out = scratch.path("out");
};

TEST_F(ExportFromEditor, OneKeyRepeatsWhatTheDialogSetUp) {
    QDir().mkpath(out);
    onDialog([&](QWidget&) {
        choose("Target", "Tiled: a map with the order baked in");
        enter("Folder", QFileInfo(path).dir().relativeFilePath(out));
    });
    press("Ctrl+E");
    const QByteArray first = scratch.read("out/street.tmx");
    EXPECT_TRUE(first.contains("name=\"taxi\""));

    launch({path});
    nudgeHero();
    press("Ctrl+S");
    EXPECT_EQ(scratch.read("out/street.tmx"), first) << "it was not asked to export on a save";
    press("Ctrl+E");
    EXPECT_NE(scratch.read("out/street.tmx"), first);

    onDialog([&](QWidget& dialog) {
        EXPECT_EQ(dialog.focusWidget(), &find<QLineEdit>("Folder"));
        EXPECT_THAT(find<QLabel>("Writes").text().toStdString(), HasSubstr("street.tmx"));
        EXPECT_EQ(find<QLineEdit>("Folder").text(), QDir::toNativeSeparators(out));
        press("Esc");
    });
    press("Ctrl+Shift+E");
}

TEST_F(ExportFromEditor, TheDialogOffersEveryTargetAndTheChoiceIsRemembered) {
    for (const ExportTarget& target : builtTargets()) {
        onDialog([&](QWidget&) {
            choose("Target", target.label);
            enter("Folder", out);
        });
        press("Ctrl+Shift+E");
        EXPECT_TRUE(QFile::remove(out + "/street" + target.ending)) << target.name;
        press("Ctrl+E");
        EXPECT_TRUE(QFileInfo::exists(out + "/street" + target.ending)) << target.name;
    }
}

TEST_F(ExportFromEditor, EachLevelRemembersWhetherASaveExports) {
    onDialog([&](QWidget&) { enter("Folder", out); });
    command("export on every save");
    const QByteArray first = scratch.read("out/street.game.json");
    launch({path});
    nudgeHero();
    press("Ctrl+S");
    const QByteArray second = scratch.read("out/street.game.json");
    EXPECT_NE(second, first);

    auto* toggle = window->findChild<QAction*>("export-on-save");
    EXPECT_TRUE(toggle->isChecked());
    command("export on every save");
    nudgeHero();
    press("Ctrl+S");
    EXPECT_EQ(scratch.read("out/street.game.json"), second);
    command("export on every save");
    launchExample("garden");
    EXPECT_FALSE(window->findChild<QAction*>("export-on-save")->isChecked());
}

TEST_F(ExportFromEditor, WarningsWaitInTheStatusBarAndCanStopAnExport) {
    addObjectWithMissingProp();
    onDialog([&](QWidget&) { enter("Folder", out); });
    expectReport();
    press("Ctrl+E");
    press("Ctrl+E");
    auto& button = find<QToolButton>("Last export");
    EXPECT_EQ(button.text(), "Exported with 1 warning");
    expectReport();
    support::click(button, button.rect().center());

    const QByteArray faulty = scratch.read("out/street.game.json");
    nudgeHero();
    onDialog([&](QWidget&) {
        tick("Strict");
        tick("On every save");
        enter("Folder", out);
    });
    expectReport();
    press("Ctrl+Shift+E");
    press("Ctrl+S");
    EXPECT_EQ(button.text(), "Not exported: 1 warning");
    EXPECT_EQ(scratch.read("out/street.game.json"), faulty);

    press("Ctrl+Z");
    press("Ctrl+Z");
    press("Ctrl+S");
    EXPECT_FALSE(button.isVisible());
    EXPECT_FALSE(scratch.read("out/street.game.json").contains("gone"));
}

TEST_F(ExportFromEditor, AFileInTheWayIsReportedAndKept) {
    scratch.write("out/street.game.json", QByteArray("{}"));
    onDialog([&](QWidget&) { enter("Folder", out); });
    answerMessage("OK");
    press("Ctrl+E");
    EXPECT_THAT(message.toStdString(), HasSubstr("street.game.json: is in the way"));
    EXPECT_EQ(scratch.read("out/street.game.json"), "{}");
}

} // namespace
} // namespace upstage
