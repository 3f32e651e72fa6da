#pragma once

#include "project/set_copies.hpp"

namespace upstage {

/// A prop that designers have changed in different ways in the copies of a set.
struct PropDifference {
    struct Version {
        Prop prop;
        /// The paths of the levels that have this version.
        QStringList levels;
    };

    /// The key of the set.
    QString set;
    /// There are at least two.
    std::vector<Version> versions;
};

/// The index of the version that all levels get. Without one, each level keeps its own. Either
/// way, the other versions stay in the set under new names.
using VersionChoice = std::optional<std::size_t>;

/// Merges the copies that the levels of a project have of each prop set. It throws FileError.
class Gathering {
public:
    explicit Gathering(const QString& projectPath);

    const std::vector<PropDifference>& differences() const { return differences_; }
    /// Returns how many sets there are before and after, of those that it changes.
    std::pair<std::size_t, std::size_t> setCounts() const;

    /// There is one choice for each difference.
    Revision finish(const std::vector<VersionChoice>& choices) &&;

private:
    struct Merged {
        std::vector<SetCopy> copies;
        PropSet set;
    };

    void mergeCopies(std::vector<SetCopy> copies);
    void settle(std::size_t index, VersionChoice choice);
    void relink(const Merged& merged);
    void moveOwnJoins(const QString& levelPath);

    ProjectDraft draft_;
    std::vector<Merged> merged_;
    std::vector<PropDifference> differences_;
    /// For each difference, the index of its set in `merged_`.
    std::vector<std::size_t> setOfDifference_;
};

/// Writes a project file that has no settings, unless it exists. Throws FileError.
void createProject(const QString& path);

} // namespace upstage
