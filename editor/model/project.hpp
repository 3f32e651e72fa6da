#pragma once

#include "model/level.hpp"

/// The plain data of NAME.upstage.json. A project's levels are the files at or below its folder.
namespace upstage {

struct ProjectExport {
    /// The name of a row in the table of export targets.
    QString target;
    /// The absolute path of the folder.
    QString folder;
    Json::Members unknown;

    friend bool operator==(const ProjectExport&, const ProjectExport&) = default;
};

/// A join or a split that holds in every level of a project.
struct SharedTileProp {
    /// The absolute path of the set that has the prop. Levels may link it under different keys.
    QString set;
    TileProp made;

    friend bool operator==(const SharedTileProp&, const SharedTileProp&) = default;
};

struct Project {
    /// The absolute path of the file.
    QString path;
    /// Without these, each level has its own.
    std::optional<View> view;
    std::optional<TileGrid> grid;
    WalkSettings walk;
    /// The ids or the prop names of the objects that the audit tries.
    QStringList actors;
    std::vector<ProjectExport> exports;
    std::vector<SharedTileProp> tileProps;
    Json::Members unknown;
    std::optional<QSize> resolution;
    std::vector<ItemKind> kinds;

    friend bool operator==(const Project&, const Project&) = default;

    QString folder() const;

    /// Returns the ids of the level's objects that are actors: the first for each name.
    QStringList actorsOf(const Level& level) const;

    /// Gives a level the settings that the project has changed since `before`. A step or a jump
    /// that the level has set for itself stays.
    void applySettings(LevelSettings& level, const Project& before = {}) const;

    /// Returns the joins and splits for the sets that are linked under these keys.
    std::vector<TileProp> tilePropsFor(const std::vector<PropSet>& sets) const;
};

} // namespace upstage
