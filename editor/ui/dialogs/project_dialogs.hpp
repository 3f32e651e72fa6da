#pragma once

#include "model/project.hpp"
#include "project/gathering.hpp"

#include <QWidget>

/// These dialogs ask about a project. Each returns nothing if the designer cancels.
namespace upstage {

struct NewProject {
    /// The path of the project's file.
    QString path;
    /// A folder of maps, or a file that is or lists maps. It may be empty.
    QString maps;
    bool autoDepth = true;
};

std::optional<NewProject> askForNewProject(QWidget* parent, const QString& startFolder);

std::optional<Project> askForSettings(QWidget* parent, Project project);

/// Shows each version of each prop with its shape. Returns one choice for each difference.
std::optional<std::vector<VersionChoice>>
askForVersions(QWidget* parent, const std::vector<PropDifference>& differences);

} // namespace upstage
