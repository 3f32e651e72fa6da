#include "editor/ui/prop_editor/prop_editor_fixture.hpp"

namespace upstage {
namespace {

TEST_F(PropEditorTest, FitShapeSaysHowSureItIsUntilTheShapeIsChangedByHand) {
    press("fit");
    EXPECT_TRUE(textOf("confidence").contains(QString("%1% sure").arg(prop().confidence.value())));
    drag({0, -shape().size.y}, {0, -16});
    EXPECT_EQ(prop().confidence, std::nullopt);
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(prop().confidence);
    type("height", "12");
    EXPECT_EQ(prop().confidence, std::nullopt);
}

TEST_F(PropEditorTest, MovingTheOriginDoesNotAcceptAProposedShape) {
    press("fit");
    press("originMode");
    click({5, -6});
    EXPECT_EQ(steps(), 2);
    EXPECT_TRUE(prop().confidence);
}

TEST_F(PropEditorTest, FitShapeDividesAnArch) {
    open("arch");
    press("fit");
    EXPECT_GT(prop().parts.size(), 1U);
    EXPECT_EQ(steps(), 1);
}

} // namespace
} // namespace upstage
