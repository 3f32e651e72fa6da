#pragma once

#include "model/document.hpp"

/// Groups edits into undoable steps.
namespace upstage {

bool changesNothing(const Document& document, const Edit& edit);

/// One entry of a document's history. It is pushed with its edits already applied.
class Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, QString mergeKey = {});

    /// Applies more edits as part of this step.
    void extend(Edits edits);
    /// Returns whether the level is as it was before the step.
    bool isEmpty() const;
    /// Changes the paths of the prop sets that this step would restore.
    void changeSetPaths(const std::vector<SetPathChange>& changes);

    void undo() override;
    void redo() override;
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    void applyInverse();
    void prependInverse(Edits inverse);

    Document& document_;
    QString mergeKey_;
    /// The edits that undo the step while it is applied, and redo it while it is undone.
    Edits inverse_;
    bool applied_ = true;
};

/// A drag. Its edits show at once, and at the end they become one step or are undone.
class Gesture {
public:
    Gesture(Document& document, const QString& text);
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    /// Undoes the edits unless they were committed.
    ~Gesture();

    void apply(Edits edits) {
        Q_ASSERT(step_);
        step_->extend(std::move(edits));
    }
    /// Undoes what has been applied so far. The gesture continues.
    void rewind();
    /// Adds the edits to the history as one step. Nothing may be applied after this.
    void commit();

private:
    Document& document_;
    std::unique_ptr<Step> step_;
};

} // namespace upstage
