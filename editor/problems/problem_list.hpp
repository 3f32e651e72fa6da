#pragma once

#include "problems/problem.hpp"

namespace upstage {

/// The problems of a level, always current. A move costs only what it changes.
class ProblemList : public QObject {
    Q_OBJECT

public:
    using Problems = std::vector<std::shared_ptr<const Problem>>;

    explicit ProblemList(LevelScene& scene);

    /// Errors first, then rings of pins, cycles and hints.
    const Problems& problems() const { return problems_; }
    /// The cycles and rings that these pins would add, in place of the document's own.
    std::vector<Problem> preview(const std::vector<Pin>& pins);

signals:
    void changed();
    /// A cycle there has come, gone or been broken anew, so the picture may have changed.
    void areaChanged(const QRect& area);

private:
    using Tangle = std::pair<int, sortcore::TangleId>;

    void refresh();
    void refreshCycles();

    LevelScene& scene_;
    Problems problems_;
    Problems references_;
    bool referencesDue_ = true;
    std::map<Tangle, Problems> cycles_;
};

} // namespace upstage
