#include "editor/support/yard.hpp"
#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "model/selection.hpp"
#include "model/step.hpp"

#include <QSignalSpy>

namespace upstage {
namespace {

using testing::ElementsAre;

class History : public Yard {
protected:
    History() { open(threeMen()); }

    Edits nudge(const QString& id, int x) const {
        return moveObjects(document(), {id}, Vec3{x, 0, 0});
    }
    QUndoStack& history() const { return document().history(); }
};

TEST_F(History, EditsThatChangeNothingLeaveNoStepAndNoSignal) {
    const QSignalSpy changes(&document(), &Document::changed);
    document().commit("Nothing", nudge("a", 0) + removeObjects(document(), {}) +
                                     pinChain(document(), {"a"}) +
                                     moveToLayer(document(), {"a"}, 0) +
                                     changeLayer(document(), 0, [](LayerSettings&) {}) +
                                     Edits{edit::ReplaceLevel{document().level()}});
    EXPECT_EQ(history().count(), 0);
    EXPECT_EQ(changes.count(), 0);
}

TEST_F(History, AStepOfManyEditsSignalsItsEndOnce) {
    const QSignalSpy changes(&document(), &Document::changed);
    document().commit("Rename", renameObject(document(), "a", "z"));
    EXPECT_EQ(changes.count(), 1);
}

TEST_F(History, StepsMergeByKey) {
    document().commit("Nudge", nudge("a", 1), "nudge");
    document().commit("Nudge", nudge("b", 1), "nudge");
    document().commit("Nudge", nudge("a", 1), "nudge");
    EXPECT_EQ(history().count(), 1);
    document().commit("Type", nudge("a", 1), "type");
    EXPECT_EQ(history().count(), 2);
    history().setIndex(0);
    EXPECT_TRUE(document().layer(0).objects == threeMen());
    history().redo();
    EXPECT_EQ(object("a").at.x, 2);
    EXPECT_EQ(object("b").at.x, 2);
}

TEST_F(History, AMergedStepThatEndsWhereItBeganIsDropped) {
    document().commit("Nudge", nudge("a", 1), "nudge");
    document().commit("Nudge", nudge("a", -1), "nudge");
    EXPECT_EQ(history().count(), 0);
    EXPECT_TRUE(history().isClean());
    EXPECT_EQ(object("a").at.x, 0);
}

TEST_F(History, NoStepMergesAcrossASave) {
    document().commit("Nudge", nudge("a", 1), "nudge");
    history().setClean();
    document().commit("Nudge", nudge("a", 1), "nudge");
    EXPECT_FALSE(history().isClean());
}

TEST_F(History, AGestureShowsAtOnceAndBecomesOneStep) {
    Gesture drag(document(), "Drag");
    drag.apply(nudge("a", 3));
    drag.apply(addObjects(document(), 0, {makeObject("d", "man")}));
    drag.apply(nudge("a", 3));
    EXPECT_TRUE(document().inGesture());
    EXPECT_EQ(scene().boundsOf("a").x(), 1);
    EXPECT_EQ(history().count(), 0);
    drag.commit();
    EXPECT_FALSE(document().inGesture());
    EXPECT_EQ(history().count(), 1);
    EXPECT_EQ(object("a").at.x, 6);
    history().undo();
    EXPECT_TRUE(document().layer(0).objects == threeMen());
}

TEST_F(History, AGestureThatIsDroppedLeavesNoTrace) {
    document().commit("Move", nudge("b", 1));
    history().undo();
    Gesture(document(), "Drag").apply(removeObjects(document(), {"a"}));
    EXPECT_TRUE(document().layer(0).objects == threeMen());
    EXPECT_FALSE(document().inGesture());
    EXPECT_TRUE(history().canRedo());
}

TEST_F(History, AGestureThatComesBackIsNoStep) {
    Gesture drag(document(), "Drag");
    drag.apply(removeObjects(document(), {"b"}));
    drag.rewind();
    drag.apply(nudge("b", 5));
    drag.apply(nudge("b", -5));
    drag.commit();
    EXPECT_EQ(history().count(), 0);
    EXPECT_TRUE(document().layer(0).objects == threeMen());
}

TEST_F(History, TheSelectionNeverNamesWhatIsGone) {
    Selection selection(document());
    selection.select({"c", "nobody", "a", "c"});
    selection.toggle("b");
    selection.toggle("c");
    EXPECT_THAT(selection.ids(), ElementsAre("a", "b"));
    document().commit("Restack", restackObjects(document(), {"a"}, true));
    EXPECT_THAT(selection.ids(), ElementsAre("a", "b"));
    document().commit("Delete", removeObjects(document(), {"a"}));
    EXPECT_THAT(selection.ids(), ElementsAre("b"));
    EXPECT_FALSE(selection.contains("a"));
}

TEST_F(History, TheCurrentLayerFollowsTheLayers) {
    Selection selection(document());
    document().commit("Add", addLayer(document(), 1, tileLayer()));
    EXPECT_EQ(selection.layer(), 1);
    EXPECT_EQ(selection.objectLayer(), 0);
    document().commit("Move", moveLayer(document(), 1, 0));
    EXPECT_EQ(selection.layer(), 0);
    document().commit("Remove", removeLayer(document(), 1));
    EXPECT_EQ(selection.objectLayer(), std::nullopt);
    document().commit("Remove", removeLayer(document(), 0));
    EXPECT_EQ(selection.layer(), -1);
}

} // namespace
} // namespace upstage
