#pragma once

#include "model/document.hpp"
#include "project/project_draft.hpp"

/// Changes that reach every level of a project. They throw FileError.
namespace upstage {

/// Some props of one set.
struct SetProps {
    QString set;
    QStringList names;
};

struct PropUses {
    QString level;
    qsizetype count = 0;
};

qsizetype countUses(const Document& document, const std::vector<SetProps>& props);

/// Returns the levels whose objects or tiles use the props.
std::vector<PropUses> findUses(ProjectDraft& draft, const std::vector<SetProps>& props);

void renamePropEverywhere(ProjectDraft& draft, const QString& set, const QString& name,
                          const QString& newName);

/// Removes the props, and all objects and tiles that use them.
void removePropsEverywhere(ProjectDraft& draft, const std::vector<SetProps>& props);

/// Renames or moves a level or a prop set within the project, with its import record.
void moveFile(ProjectDraft& draft, const QString& from, const QString& to);

/// Takes the settings of `changed`, and passes them on to the levels.
void changeSettings(ProjectDraft& draft, const Project& changed);

} // namespace upstage
