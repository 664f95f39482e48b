// Buffers in and out of files. The ending picks the format: .csv, .tsv and .txt; .npy; .png; anything else is raw.
#pragma once

#include "experiment/buffer.h"

namespace clatelier {

struct DataRequest
{
    QString path;
    /// Its name and type, and its shape if the experiment gives one.
    Buffer wanted;
    /// As in BufferSpec.
    QString column;
    QString decimal;
};

/// These throw a Failure that names the file and the cause.
Buffer readDataFile(const DataRequest &request);
void writeDataFile(const QString &path, const Buffer &buffer);

} // namespace clatelier
