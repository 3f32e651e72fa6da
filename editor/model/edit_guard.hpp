#pragma once

#include <QObject>

namespace upstage {

/// As a child of a document, it has a say on each step before that joins the history.
class EditGuard : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Asked with the edits in, and for a step that is no gesture, before `Document::changed`.
    /// If it says no, they are taken back.
    virtual bool admits() = 0;
};

} // namespace upstage
