#pragma once

#include "problems/problem.hpp"

#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace upstage {

/// Keeps the problems of a level up to date. After a move, it looks only at what the move changed.
class ProblemList : public QObject {
    Q_OBJECT

public:
    using Problems = std::vector<std::shared_ptr<const Problem>>;

    explicit ProblemList(LevelScene& scene);

    const LinkList& links() const { return links_; }

    /// Returns the errors first, then pin cycles, other cycles and hints.
    const Problems& problems() const { return problems_; }
    /// Returns the new cycles and pin cycles that the level would have with these pins instead of
    /// its own.
    std::vector<Problem> preview(const std::vector<Pin>& pins);

signals:
    void changed();
    /// A cycle in this area appeared, disappeared or was broken differently, so the picture may
    /// have changed.
    void areaChanged(const QRect& area);

private:
    using ComponentKey = std::pair<int, sortcore::ComponentId>;

    void refresh();
    void refreshCycles();

    LevelScene& scene_;
    LinkList links_;
    Problems brokenLinks_;
    bool linksStale_ = true;
    bool hadKinds_ = false;
    Problems problems_;
    Problems references_;
    bool referencesStale_ = true;
    std::map<ComponentKey, Problems> cycles_;
};

} // namespace upstage
