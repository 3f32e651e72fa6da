#pragma once

#include <QStringList>

#include <optional>
#include <stdexcept>

/// The options of an audit, and the error that stops one.
namespace upstage::audit {

inline constexpr int maxMinPixels = 1'000'000;

struct Options {
    QString actor;
    /// The id of an object that the actor carries instead of its own load.
    QString hold;
    bool emptyHanded = false;
    /// Sorts by reference point, as an engine's Y-sort would.
    bool ySort = false;
    /// Tries every pixel also for a large actor. See AuditInput::stride.
    bool everyPixel = false;
    /// A glitch with fewer wrong pixels is not reported.
    int minPixels = 10;
    /// These two override the level's walk settings.
    std::optional<int> step;
    std::optional<int> jump;
    /// The objects that the actor carries outside its sockets. If unset, its pins decide.
    std::optional<QStringList> carried;
    /// Only the audit sets this. The objects that can take this pose do so; see `posedAppearance`.
    std::optional<QString> pose;

    friend bool operator==(const Options&, const Options&) = default;
};

/// Says why an audit cannot run. The message is for the user.
class AuditError : public std::runtime_error {
public:
    explicit AuditError(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

} // namespace upstage::audit
