#include "editor/audit/audit_fixture.hpp"

#include "audit/fixes/acceptance.hpp"
#include "cli/command_line.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace upstage {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class AuditCommand : public AuditedYard {
protected:
    int callAudit(const QStringList& arguments) {
        QString errorText;
        printed.clear();
        QTextStream out(&printed);
        QTextStream errors(&errorText);
        const int code =
            runCommandLine(QStringList{"audit", saved(draft)} + arguments, out, errors);
        errorOutput = errorText.toStdString();
        return code;
    }

    QString printed;
    std::string errorOutput;
};

TEST_F(AuditCommand, SaysWhyAnAuditCannotRun) {
    put("pen", pen());
    EXPECT_EQ(callAudit({"--actor", "nobody"}), 2);
    EXPECT_THAT(errorOutput, HasSubstr("test.level.json: the level has no object “nobody”"));
    EXPECT_EQ(callAudit({"--actor", "hero", "--hold", "hero"}), 2);
    EXPECT_THAT(errorOutput, HasSubstr("cannot hold itself"));
    draft.settings.walk.area = QRect(-10'000, -10'000, 20'000, 20'000);
    draft.propSets.front().props.back().parts.front().shape = {.min = {-9'000, 0, -9'000},
                                                               .size = {18'000, 1, 18'000}};
    EXPECT_EQ(callAudit({"--actor", "hero"}), 2);
    EXPECT_THAT(errorOutput, HasSubstr("give the level a smaller walk area"));
    draft.layers.front().settings.sort = SortMode::Fixed;
    EXPECT_EQ(callAudit({"--actor", "hero"}), 2);
    EXPECT_THAT(errorOutput, HasSubstr("where nothing is sorted"));
}

TEST_F(AuditCommand, FailsUntilAFindingIsAcceptedAndAgainWhenItGrows) {
    put("pen", pen());
    draft.layers.front().objects.back().id = "<b>pen&";
    EXPECT_EQ(
        callAudit({"--actor", "hero", "--json", "--fixes", "--html", scratch.path("report.html")}),
        1);
    const QJsonValue finding = QJsonDocument::fromJson(printed.toUtf8())["findings"][0];
    EXPECT_EQ(finding["kind"].toString(), "unsortable");
    EXPECT_EQ(finding["objects"][0].toString(), "<b>pen&");
    EXPECT_EQ(finding["pixels"].toInt(), 30);
    EXPECT_EQ(finding["fixes"][0]["after"].toInt(-1), 0);
    const QByteArray page = scratch.read("report.html");
    EXPECT_THAT(page.toStdString(), HasSubstr("&lt;b&gt;pen&amp; both hides hero"));
    EXPECT_THAT(page.toStdString(), Not(HasSubstr("<b>")));
    EXPECT_EQ(page.count("src="), 3);
    const QByteArray picture = page.mid(page.indexOf("base64,") + 7);
    EXPECT_FALSE(
        QImage::fromData(QByteArray::fromBase64(picture.left(picture.indexOf('"')))).isNull());
    EXPECT_EQ(callAudit({"--actor", "hero", "--min-pixels", "31"}), 0);
    EXPECT_EQ(callAudit({"--actor", "hero", "--jump", "0"}), 0) << "he cannot get in";

    const audit::Finding found = audited().findings.front();
    perform(acceptFinding(document(), "hero", found, true));
    draft = document().level();
    EXPECT_EQ(callAudit({"--actor", "hero"}), 0);
    EXPECT_THAT(printed.toStdString(), HasSubstr("No findings besides 1 accepted"));
    draft.propSets.front().props.back() =
        support::solidProp("pen", pen(30, 10, 12), scratch.path());
    EXPECT_EQ(callAudit({"--actor", "hero"}), 1);
    perform(acceptFinding(document(), "hero", found, false));
    EXPECT_THAT(document().level().settings.accepted, IsEmpty());
}

} // namespace
} // namespace upstage
