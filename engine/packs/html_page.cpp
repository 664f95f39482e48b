#include "packs/html_page.h"

#include "translation/catalogue.h"

namespace clatelier {

QString htmlPage(const QString &title, const QString &body)
{
    static constexpr QStringView page = uR"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>%2</title>
<style>
body { font-family: Inter, sans-serif; color: #1b2230; max-width: 48em; margin-left: auto; margin-right: auto; padding: 1em }
h1, h2, h3 { break-after: avoid }
p, li { line-height: 130% }
code, pre { font-family: "JetBrains Mono", monospace }
pre { white-space: pre-wrap; font-size: small; background-color: #f4f5f8; padding: 6px 10px }
img { max-width: 100% }
table { border-collapse: collapse; margin-top: 10px; margin-bottom: 10px }
th, td { text-align: left; vertical-align: top; padding: 4px 10px; border: 1px solid #a0a4ab }
.muted { color: #5f6b82 }
</style></head><body>
%3</body></html>
)";
    return page.arg(currentLanguage(), title.toHtmlEscaped(), body);
}

QString tagged(const char *tag, const QString &html)
{
    return QStringLiteral("<%1>%2</%1>\n").arg(QLatin1StringView(tag), html);
}

} // namespace clatelier
