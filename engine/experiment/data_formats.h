// The readers and writers behind data_file.h, and what they share.
#pragma once

#include "experiment/data_file.h"

class QIODevice;

namespace clatelier {

// A Failure from any of these gives the cause alone, with a line if there is one; data_file.cpp adds the file.

Buffer readCsv(const DataRequest &request, const QByteArray &bytes);
Buffer readNpy(const Buffer &wanted, const QByteArray &bytes);
Buffer readPng(const Buffer &wanted, const QByteArray &bytes);

void writeCsv(QIODevice &file, const Buffer &buffer, char delimiter);
/// These two need every value to be set.
void writeNpy(QIODevice &file, const Buffer &buffer);
void writePng(QIODevice &file, const Buffer &buffer);

[[noreturn]] void refuseData(const char *id, const Text &cause, const Text &hint = {}, int line = 0);
void requireMemory(std::uint64_t byteCount);

/// `wanted` with zeroed bytes, for a file that holds `found` elements. The wanted shape, if any, must fit.
Buffer allocateFor(const Buffer &wanted, const Shape &found);
/// The elements in a plain sequence of `valueCount` numbers.
Shape flatShape(const DataType &type, std::uint64_t valueCount);

} // namespace clatelier
