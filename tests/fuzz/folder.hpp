#pragma once

#include "formats/files.hpp"

#include <QTemporaryDir>

#include <string_view>

namespace fuzz {

/// The scratch folder of one input. While it lasts, no file outside it can be opened, whatever
/// paths the input names. It starts with the images a.png and a.height.png.
class Folder {
public:
    Folder();
    ~Folder();

    QString path(const QString& name) const { return root_ + name; }
    /// Faster than upstage::writeFiles, which waits for the disk.
    void write(const upstage::FileContents& file) const;
    /// Writes files that are joined as `tail -v -n +1 FILES` prints them, each after a line
    /// "==> NAME <==". Gives the path of the first, or nothing.
    QString unpack(std::string_view input) const;

private:
    QTemporaryDir folder_;
    QString root_;
};

} // namespace fuzz
