// Finds the parts of a view, and reads their words.
#pragma once

#include <QAbstractButton>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QTranslator>

#include <stdexcept>
#include <string>

namespace clatelier {

/// Throws if there is none of that name and type.
template <typename Widget = QAbstractButton>
Widget &childOf(const QWidget &parent, const char *name)
{
    auto *found = dynamic_cast<Widget *>(parent.findChild<QWidget *>(QString::fromLatin1(name)));
    if (found == nullptr)
        throw std::runtime_error(std::string("no widget ") + name);
    return *found;
}

/// Without its markup.
inline QString plainTextOf(const QLabel &label)
{
    return QTextDocumentFragment::fromHtml(label.text()).toPlainText();
}

inline std::string labelText(const QWidget &parent, const char *name)
{
    return plainTextOf(childOf<QLabel>(parent, name)).toStdString();
}

/// Stands in for a catalogue: puts each text of ours between ‹ and ›.
class MarkingTranslator : public QTranslator
{
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*disambiguation*/,
                      int /*count*/) const override
    {
        return QByteArrayView(context).startsWith("clatelier") ? u'‹' + QString::fromUtf8(source) + u'›' : QString();
    }
};

} // namespace clatelier
