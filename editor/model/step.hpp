#pragma once

#include "model/document.hpp"

namespace upstage {

bool changesNothing(const Document& document, const Edit& edit);

/// One entry of a document's history. It is pushed with its edits already applied.
class Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, QString mergeKey = {});

    /// Applies more edits as part of this step.
    void extend(Edits edits);
    /// Whether the level is as it was before the step.
    bool isEmpty() const;
    /// Changes the paths of the prop sets that this step would restore.
    void changeSetPaths(const std::vector<SetPathChange>& changes);

    void undo() override;
    void redo() override;
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void cross();
    void remember(Edits inverse);

    Document& document_;
    QString mergeKey_;
    /// The edits that cross the step from where the level is now.
    Edits crossing_;
    bool applied_ = true;
};

/// A drag: edits that show at once and become one step at the end, or are taken back.
class Gesture {
public:
    Gesture(Document& document, const QString& text);
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    /// Takes the edits back unless they were committed.
    ~Gesture();

    void apply(Edits edits) {
        Q_ASSERT(step_);
        step_->extend(std::move(edits));
    }
    /// Takes back what has been applied so far, and goes on.
    void rewind();
    /// Nothing may be applied after this.
    void commit();

private:
    Document& document_;
    std::unique_ptr<Step> step_;
};

} // namespace upstage
