#pragma once

#include "export/export.hpp"

class QSettings;

namespace upstage {

/// How one level is exported. It is kept with the editor's settings and not in the level, because
/// the folder is this machine's.
struct ExportChoice {
    /// The target is a row of the table, and is never null.
    const ExportTarget* target = &defaultExportTarget();
    /// An absolute path.
    QString folder;
    bool onSave = false;
    bool strict = false;

    /// Nothing for a level that is untitled or was never exported.
    static std::optional<ExportChoice> recall(const QSettings& settings, const QString& levelPath);
    void remember(QSettings& settings, const QString& levelPath) const;
};

/// What the files of the level's export are named after.
QString exportNameOf(const QString& levelPath);

} // namespace upstage
