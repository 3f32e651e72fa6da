#include "editor/ui/prop_editor/prop_editor_fixture.hpp"

#include "model/shape_edits.hpp"

#include <QComboBox>

namespace upstage {
namespace {

TEST_F(PropEditorTest, ARoleAndWhetherItIsSolidAreChosen) {
    open("crate");
    press("solid");
    EXPECT_FALSE(prop().solid);
    choose("role", 3);
    EXPECT_EQ(prop().role, Role::Shadow);
    EXPECT_THROW(find("solid"), std::runtime_error) << "a shadow is never solid";
}

TEST_F(PropEditorTest, AnAnimationGetsAShapeOfItsOwnByHandOrFitted) {
    makeWalkAnimation();
    press("once");
    EXPECT_TRUE(prop().animations[0].once);
    type("animationName", "walk_nw");
    EXPECT_EQ(textOf("direction"), "By its name, this is “walk” facing up and left.");

    press("shapeMode");
    makeBox();
    const ShapeSpec still = shape();
    const auto pose = [&] { return prop().animations[0].shapes.at(""); };
    press("poseShape");
    type("height", "3");
    EXPECT_EQ(pose().size.y, 3);
    EXPECT_EQ(level->appearances.get(reference, "walk_nw")->look.parts()[0].shape.bounds().max.y,
              3);
    press("fit");
    EXPECT_EQ(boundingBox(pose()).max.x - boundingBox(pose()).min.x, 20);
    EXPECT_EQ(shape(), still);

    press("poseShape");
    EXPECT_TRUE(prop().animations[0].shapes.empty());
    EXPECT_EQ(shape(), still);
}

TEST_F(PropEditorTest, AGrappleIsSetUpAndShownWithAnotherProp) {
    open("crate");
    const QColor own = shownAt({0, -22});
    press("socketsMode");
    press("addSocket");
    choose("partner", find<QComboBox>("partner").findText("set/walker"));
    EXPECT_EQ(shownAt({-15, -30}), QColor(Qt::green)) << "the partner's sheet is held in front";

    press("addSocket");
    choose("takenPart", 1);
    EXPECT_EQ(prop().sockets[1].from, "grip");
    EXPECT_EQ(prop().sockets[1].takes, "body");
    press("orderBack");
    press("orderBack");
    EXPECT_EQ(shownAt({-15, -30}), own) << "the part that it takes is now behind the crate";
}

} // namespace
} // namespace upstage
