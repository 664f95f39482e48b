// The files of the page on which a browser follows and votes. They are the same for every class, and tell nothing of
// it.
#pragma once

#include <QByteArray>

#include <optional>

namespace clatelier {

struct WebFile
{
    QByteArray type = "text/plain";
    QByteArray bytes;
};

std::optional<WebFile> webFileAt(const QByteArray &path);

} // namespace clatelier
