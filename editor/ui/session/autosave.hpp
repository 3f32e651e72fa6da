#pragma once

#include "ui/session/open_level.hpp"

#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

namespace upstage {

/// Keeps a copy of a level's unsaved edits in a folder of the editor's own, never over the
/// designer's files. The copy goes when the level is saved or closed, so one that is found without
/// a living owner was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(OpenLevel& level, const QString& folder);
    ~Autosave() override;

    /// Writes the copy now, and says whether it is there.
    bool flush();

signals:
    void failed(const QString& message);

private:
    void write();
    void discard();

    OpenLevel& level_;
    QString path_;
    QLockFile lock_;
    QTimer due_;
    /// Gives an error message, or nothing.
    QFutureWatcher<QString> writing_;
};

/// The copies in `folder` that no running editor owns.
QStringList abandonedAutosaves(const QString& folder);

/// The level of such a copy. If its file still opens, the edits are one step on top of that file,
/// and can be undone. Throws FileError.
std::unique_ptr<OpenLevel> recoverAutosave(const QString& path);

} // namespace upstage
