#include "editor/support/yard.hpp"
#include "formats/project_format.hpp"
#include "model/clip.hpp"
#include "model/kinds.hpp"
#include "model/marker_edits.hpp"
#include "model/marker_geometry.hpp"
#include "model/object_edits.hpp"
#include "model/properties.hpp"

#include <gmock/gmock.h>

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class GameplayData : public Yard {
protected:
    /// A trigger that refers to the man "a", who refers to the trigger.
    GameplayData() {
        Level level = levelOf(threeMen());
        level.settings.kinds = standardKinds();
        level.layers[0].settings.markers = {
            {"zone",
             Marker::Shape::Rectangle,
             frameBetween({}, {20, 10}),
             {{"class", "trigger"}, {"target", typedValue(PropertyType::Object, "a")}}}};
        level.layers[0].objects[0].properties = {
            {"home", typedValue(PropertyType::Object, "zone")}};
        open(level);
    }

    QString targetOf(const QString& id, const QString& name) const {
        return plainValue(*findMember(ownPropertiesOf(document(), id), name)).toString();
    }
};

TEST_F(GameplayData, ReferencesFollowANewId) {
    perform(renameObject(document(), "zone", "gate"));
    perform(renameObject(document(), "a", "guard"));
    EXPECT_EQ(targetOf("gate", "target"), "guard");
    EXPECT_EQ(targetOf("guard", "home"), "gate");
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(GameplayData, ABrokenReferenceIsAProblemUntilItIsEmptied) {
    perform(removeMarkers(document(), {"zone"}));
    EXPECT_THAT(
        messages(),
        ElementsAre("The property “home” of a refers to zone, which the level does not have."));
    document().history().undo();
    EXPECT_THAT(messages(), IsEmpty());
    perform(removeObjects(document(), {"a"}));
    ASSERT_EQ(messages().size(), 1);
    perform(live->problems.problems().front()->fixes.front().edits(document()));
    EXPECT_THAT(messages(), IsEmpty());
    EXPECT_EQ(targetOf("zone", "target"), "");
}

TEST_F(GameplayData, ABrokenReferenceIsOnlyAHintInALevelWithoutKinds) {
    perform(removeMarkers(document(), {"zone"}));
    EXPECT_EQ(live->problems.problems().at(0)->severity, Problem::Severity::Warning);
    LevelSettings settings = document().level().settings;
    settings.kinds.clear();
    perform({edit::ChangeSettings{settings}});
    EXPECT_EQ(live->problems.problems().at(0)->severity, Problem::Severity::Hint);
}

TEST_F(GameplayData, ACopyRefersToTheCopiesAndBringsItsKind) {
    const Level clip = copyObjects(document(), {"zone", "a"});
    open(std::vector<Object>());
    const Addition pasted =
        pasteObjects(document(), clip, {5, 0, 7}, 0, [](const QString&) { return std::nullopt; });
    perform(pasted.edits);
    ASSERT_EQ(pasted.references.size(), 2);
    const QString marker = pasted.references[1];
    EXPECT_EQ(document().marker(marker)->points.front(), QPointF(5, -7));
    EXPECT_EQ(targetOf(marker, "target"), pasted.references[0]);
    EXPECT_EQ(targetOf(pasted.references[0], "home"), marker);
    EXPECT_EQ(kindOf(document(), marker)->name, "trigger");
}

TEST_F(GameplayData, AProjectGivesItsKindsToALevelAndLeavesTheLevelsOwn) {
    Project before{scratch.path("game.upstage.json")};
    before.kinds = {standardKinds()[0], standardKinds()[1]};
    Project after = before;
    after.kinds = {standardKinds()[1]};
    after.kinds[0].colour = 0xFF01'0203;
    after.resolution = QSize(320, 200);
    EXPECT_EQ(parseProject(projectText(after), after.path).kinds, after.kinds);
    LevelSettings settings = document().level().settings;
    after.applySettings(settings, before);
    EXPECT_EQ(settings.kinds,
              (std::vector{after.kinds[0], standardKinds()[2], standardKinds()[3]}));
    EXPECT_EQ(settings.resolution, QSize(320, 200));
}

TEST_F(GameplayData, BadKindsAreKeptAndNamedInAWarning) {
    Typos typos;
    const Level level = parseLevel(
        R"({"format": "upstage-level", "version": 1, "layers": [], "kinds": [{"name": "a", "for": "point", "fields": [{"name": "b", "default": "x", "choices": ["y"]}]}]})",
        "a.level.json", &typos);
    EXPECT_THAT(level.settings.kinds, IsEmpty());
    EXPECT_EQ(level.settings.unknown.size(), 1U);
    EXPECT_THAT(warningsOf(typos).join(u' ').toStdString(),
                HasSubstr("a.level.json:1: kinds: the default of “b” is not one of its choices"));
}

TEST(MarkerGeometry, ATurnedFrameKeepsItsAnglesAndItsFarCorner) {
    const Marker diamond{
        {}, Marker::Shape::Rectangle, QList<QPointF>{{0, 0}, {10, 10}, {0, 20}, {-10, 10}}};
    EXPECT_EQ(draggedPoints(diamond, handlesOf(diamond)[2], {10, 30}),
              QPolygonF(QList<QPointF>{{0, 0}, {20, 20}, {10, 30}, {-10, 10}}));
    EXPECT_EQ(withoutCorner(diamond, 1), diamond.points);
    EXPECT_TRUE(encloses(diamond, {0, 10}));
    EXPECT_FALSE(encloses(diamond, {9, 1}));
}

} // namespace
} // namespace upstage
