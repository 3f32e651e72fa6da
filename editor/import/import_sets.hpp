#pragma once

#include "formats/files.hpp"
#include "import/import_record.hpp"
#include "import/merge/stable_names.hpp"
#include "model/prop_edits.hpp"
#include "scene/image_cache.hpp"

namespace upstage {

/// The bytes of the files that a plan was made from, by path. A missing file has none.
class ReadFiles {
public:
    /// Reads the file once, and returns the same bytes from then on. Throws FileError.
    QByteArray read(const QString& path);
    const QHash<QString, QByteArray>& all() const { return bytes_; }

private:
    QHash<QString, QByteArray> bytes_;
};

/// Brings the prop sets of one import up to date. Its functions throw FileError.
///
/// The base of a map's own set is in the map's record, and includes the fitted shapes. The base of
/// a shared set is only the tileset, so a shape that was fitted for one map stays for all.
class ImportSets {
public:
    /// Gives the tiles of `fresh` their earlier names, also in its levels. Both records must
    /// outlive this.
    ImportSets(ImportRecord& fresh, const ImportRecord& last, bool shares, ImageCache images,
               ReadFiles& files);

    /// Merges the sets of the fresh record into their files. Removed props come back if they are
    /// `used`. Props have the names that the import gives them until `restoreNames` is called.
    void merge(const QSet<QString>& used, int& conflicts);

    /// Returns the names that designers have given to shared props.
    const PropRenames& renames() const { return renames_; }
    void restoreNames();

    /// Leaves out the last set, which is that of things, if this map uses none of them.
    void dropUnusedThingSet();

    bool haveTilesMoved() const { return !moved_.isEmpty(); }
    std::vector<PropSet>& merged() { return merged_; }

    /// Returns the files of those of these sets that must change, because they have props that were
    /// made from tiles which have moved. The sets of the import itself are left out.
    std::vector<FileContents> mendOtherSets(const QStringList& paths);

    /// Returns the files of the changed sets and of the shared sets' records. It takes out of the
    /// fresh record what those records hold.
    std::vector<FileContents> takeFiles();

private:
    ImportRecord& fresh_;
    bool shares_;
    ReadFiles& files_;
    /// The record that holds the base of each set, by the set's path.
    std::map<QString, ImportRecord> bases_;
    std::vector<PropSet> merged_;
    /// What the files hold now. An unchanged set is not written, so it keeps any formatting by
    /// hand.
    std::map<QString, std::vector<Prop>> stored_;
    PropRenames renames_;
    MovedTiles moved_;
};

} // namespace upstage
