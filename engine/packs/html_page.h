// What handouts and reports share: a page that stands alone, and that QTextDocument can lay out too.
#pragma once

#include <QString>

namespace clatelier {

/// In the language in force. `title` is plain text. A browser runs no script of it, and loads nothing for it.
QString htmlPage(const QString &title, const QString &body);

QString tagged(const char *tag, const QString &html);

} // namespace clatelier
