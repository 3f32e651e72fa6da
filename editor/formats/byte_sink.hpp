#pragma once

#include <QByteArrayView>

#include <functional>

namespace upstage {

/// Takes the bytes of a file piece by piece, so that a large file is never whole in memory.
using ByteSink = std::function<void(QByteArrayView)>;
/// Gives all bytes of a file to a sink.
using ByteSource = std::function<void(const ByteSink&)>;

} // namespace upstage
