#include "ui/session/autosave.hpp"

#include "formats/bundle_format.hpp"
#include "ui/session/walk_session.hpp"

#include <QUuid>
#include <QtConcurrentRun>

namespace upstage {
namespace {

/// At most this much work, in milliseconds, is lost in a crash.
constexpr int autosaveDelay = 2'000;

QString lockPathOf(const QString& path) {
    return path + ".lock";
}

/// Returns what the autosave stores. A set without edits is only named, so that a recovery does not
/// undo later changes to its file.
Bundle unsavedWork(OpenLevel& level) {
    Bundle bundle{level.path(), level.document().level()};
    const LevelFiles& files = level.files();
    const auto noteBasis = [&](const QString& path) {
        if (!path.isEmpty()) {
            bundle.basis[path] = files.digests().value(path);
        }
    };
    noteBasis(level.path());
    for (PropSet& set : bundle.level.propSets) {
        if (!files.needsWriting(set)) {
            set = {set.key, set.path, true};
        } else {
            noteBasis(set.path);
        }
    }
    return bundle;
}

} // namespace

Autosave::Autosave(OpenLevel& level, const QString& folder)
    : level_(level),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(lockPathOf(path_)) {
    QDir().mkpath(folder);
    lock_.tryLock(0);
    due_.setSingleShot(true);
    due_.setInterval(autosaveDelay);
    connect(&due_, &QTimer::timeout, this, &Autosave::write);
    const auto schedule = [this] {
        if (!due_.isActive()) {
            due_.start();
        }
    };
    connect(&level.document(), &Document::changed, this, schedule);
    connect(&level, &OpenLevel::stateChanged, this,
            [this, schedule] { level_.modified() ? schedule() : discard(); });
    connect(&level, &OpenLevel::filesChanged, this, schedule);
    // If the save is interrupted, an older autosave would not fit the prop set that it leaves.
    connect(&level, &OpenLevel::saving, this, [this] {
        const auto isEdited = [this](const PropSet& set) {
            return !level_.files().isUnchanged(set);
        };
        if (std::ranges::any_of(level_.document().level().propSets, isEdited)) {
            flush();
        }
    });
    // No autosave is written during a walk, so write the pending one now.
    connect(&level.walk(), &WalkSession::starting, this, [this] {
        if (due_.isActive()) {
            writing_.waitForFinished();
            write();
        }
    });
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        if (!writing_.result().isEmpty()) {
            emit failed(writing_.result());
        }
    });
}

Autosave::~Autosave() {
    discard();
}

bool Autosave::flush() {
    writing_.waitForFinished();
    write();
    writing_.waitForFinished();
    return QFileInfo::exists(path_);
}

void Autosave::write() {
    if (level_.document().inGesture() || writing_.isRunning()) {
        due_.start();
    } else if (level_.modified()) {
        writing_.setFuture(QtConcurrent::run([path = path_, bundle = unsavedWork(level_)] {
            try {
                writeFiles({{path, bundleText(bundle)}});
                return QString();
            } catch (const FileError& error) {
                return error.message();
            }
        }));
    }
}

void Autosave::discard() {
    writing_.waitForFinished();
    QFile::remove(path_);
}

QStringList abandonedAutosaves(const QString& folder) {
    // Taking a dead owner's lock also removes it, whether or not an autosave is beside it.
    const auto isAbandoned = [](const QString& path) {
        QLockFile lock(lockPathOf(path));
        lock.setStaleLockTime(0); // The lock is stale only when its process is gone.
        return lock.tryLock(0);
    };
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json", "*.json.lock"}, QDir::Files,
                                                            QDir::Time | QDir::Reversed)) {
        paths << file.dir().filePath(file.baseName() + ".json");
    }
    paths.removeDuplicates();
    paths.removeIf(
        [&](const QString& path) { return !isAbandoned(path) || !QFileInfo::exists(path); });
    return paths;
}

std::unique_ptr<OpenLevel> recoverAutosave(const QString& path) {
    Bundle bundle = parseBundle(readFile(path), path);
    LevelFiles files;
    Level saved = Level::blank(bundle.level.settings.view);
    try {
        saved = bundle.path.isEmpty() ? saved : files.load(bundle.path);
    } catch (const FileError&) {
        files = {}; // The work is still recovered, as an untitled level.
    }
    for (PropSet& set : bundle.level.propSets) {
        if (set.missing && QFileInfo::exists(set.path)) {
            const QString key = set.key;
            set = files.loadSet(set.path);
            set.key = key;
        }
    }
    // Restore the old digests, so that a save asks before it overwrites what others have saved
    // since.
    if (files.path().isEmpty()) {
        bundle.basis.remove(bundle.path);
    }
    if (files.differs(bundle.level)) {
        files.rebase(bundle.basis);
    }
    auto level = std::make_unique<OpenLevel>(std::move(saved), std::move(files));
    level->document().commit(Autosave::tr("Recover Unsaved Edits"),
                             {edit::ReplaceLevel{std::move(bundle.level)}});
    return level;
}

} // namespace upstage
