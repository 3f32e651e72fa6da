#include "import/unread_keys.hpp"

#include <QFileInfo>
#include <QSet>

namespace upstage {
namespace {

bool holdsNothing(const Json& value) {
    return value == Json() || value == Json("") || value == Json(Json::Array());
}

class UnreadKeyFinder {
public:
    explicit UnreadKeyFinder(QStringView harmless) {
        for (const QStringView key : harmless.split(u' ')) {
            harmless_.insert(key);
        }
    }

    QStringList found() const { return found_.values(); }

    /// `owner` is the key that the value, or its list, stands under.
    void visit(const Json& value, const QString& owner) {
        if (const auto* items = value.as<Json::Array>()) {
            for (const Json& item : *items) {
                visit(item, owner);
            }
        } else if (const auto* members = value.as<Json::Members>()) {
            const bool isRecord = value.use() == Json::Use::OpenedAsRecord;
            for (const auto& [key, member] : *members) {
                if (!isRecord || member.use() != Json::Use::None) {
                    visit(member, isRecord ? key : owner);
                } else if (!harmless_.contains(key) && !holdsNothing(member)) {
                    add(owner.isEmpty() ? key : QString(owner + u'.' + key));
                }
            }
        }
    }

private:
    void add(const QString& name) {
        if (!harmless_.contains(name)) {
            found_.insert(name);
        }
    }

    QSet<QStringView> harmless_;
    QSet<QString> found_;
};

} // namespace

void noteUnreadKeys(const Field& root, QStringView harmless, Imported& imported) {
    UnreadKeyFinder finder(harmless);
    finder.visit(root.json(), {});
    noteUnread(root.file(), finder.found(), imported);
}

void noteUnread(const QString& path, QStringList names, Imported& imported) {
    constexpr qsizetype maxListed = 40;
    names.removeDuplicates();
    names.sort();
    if (const qsizetype more = names.size() - maxListed; more > 0) {
        names = names.first(maxListed) << QObject::tr("and %1 more").arg(more);
    }
    if (!names.isEmpty()) {
        imported.note(
            QObject::tr("Upstage has no use for these parts of %1, and left them out: %2.")
                .arg(QFileInfo(path).fileName(), names.join(u", ")));
    }
}

} // namespace upstage
