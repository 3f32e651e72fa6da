#pragma once

#include <QStringList>

#include <optional>
#include <stdexcept>

/// The audit tries an actor at every position that it can reach. docs/audit.md has the method.
namespace upstage::audit {

inline constexpr int maxMinPixels = 1'000'000;

struct Options {
    QString actor;
    /// An object of the level for the actor to carry, in place of what it has.
    QString hold;
    bool emptyHanded = false;
    /// Sorts by reference point, as an engine's Y-sort would.
    bool ySort = false;
    /// Fewer wrong pixels than this are not reported.
    int minPixels = 10;
    /// These overrule the level's walk settings.
    std::optional<int> step;
    std::optional<int> jump;
    /// What the actor carries outside its sockets. Nothing means what its pins say.
    std::optional<QStringList> carried;

    friend bool operator==(const Options&, const Options&) = default;
};

/// An audit that cannot be run, with words for the designer.
class AuditError : public std::runtime_error {
public:
    explicit AuditError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

} // namespace upstage::audit
