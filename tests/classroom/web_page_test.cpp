// The web page, in a real browser.
#include "classroom/browser.h"
#include "classroom/class_fixture.h"
#include "experiment/files.h"

#include <QTranslator>

namespace clatelier {

TEST_F(Classroom, ABrowserFollowsAndVotesInItsOwnLanguage)
{
    open();
    const QString markup = u"<img src=x onerror=\"document.title='taken'\">"_s;
    server->show({{BoardPart::FileName, markup}, {BoardPart::Code, u"// 😀 %1\nint i;\n"_s.arg(markup)}});
    Browser browser;
    const auto textOf = [&](const char *selector) {
        return browser.evaluate(u"[...document.querySelectorAll('%1')].map((e) => e.textContent).join('|')"_s.arg(
            QLatin1StringView(selector)));
    };
    const auto german = [](const char *english) {
        QTranslator catalogue;
        EXPECT_TRUE(catalogue.load(u":/translations/clatelier_de"_s));
        const QString words = catalogue.translate("ClassPage", english);
        return words.isEmpty() ? QString::fromUtf8(english) : words;
    };
    const auto enter = [&](const QString &code) {
        browser.evaluate(u"(typed.value = '%1', byId('join').click())"_s.arg(code));
    };
    const auto votes = [this] { return votesOn(server->poll(), server->roster()); };
    browser.call(u"Emulation.setUserAgentOverride"_s,
                 {{u"userAgent"_s, u"phone"_s}, {u"acceptLanguage"_s, u"pt,de-AT,en"_s}});
    browser.call(u"Emulation.setDeviceMetricsOverride"_s,
                 {{u"width"_s, 375}, {u"height"_s, 667}, {u"deviceScaleFactor"_s, 1}, {u"mobile"_s, true}});
    browser.call(u"Page.navigate"_s, {{u"url"_s, "http://"_L1 + address.hostAndPort()}});
    waitUntil([&] { return textOf("#join") == german("Join"); });
    EXPECT_EQ(browser.evaluate(u"document.documentElement.lang"_s), u"de"_s);
    enter(u"000000"_s);
    waitUntil([&] { return textOf("#status") == german("That is not the code of this class."); });
    EXPECT_EQ(textOf("#code div"), QString());
    enter(address.code.toLower());
    waitUntil([&] { return textOf("#code div") == u"// 😀 %1|int i;"_s.arg(markup); });
    EXPECT_EQ(textOf("#name"), markup);

    server->show({{BoardPart::Code, u"// 😁 %1\nint i = 7;\n"_s.arg(markup)}, {BoardPart::Line, u"2"_s}});
    Poll poll = pollOf(u"Who?"_s, {u"one"_s, u"two"_s}, 1);
    poll.wordings[u"de"_s] = {u"Wer liest `in[2]`?"_s, {markup, u"zwei"_s}};
    server->openPoll(poll);
    waitUntil([&] { return textOf("#choices button") == markup + "|zwei"_L1; });
    EXPECT_EQ(textOf("#question code"), u"in[2]"_s);
    EXPECT_EQ(textOf("#code div"), u"// 😁 %1|int i = 7;"_s.arg(markup));
    EXPECT_EQ(textOf("#code .current"), u"int i = 7;"_s);
    EXPECT_EQ(browser.evaluate(u"document.images.length"_s), u"0"_s);
    EXPECT_EQ(browser.evaluate(u"document.documentElement.scrollWidth"_s), u"375"_s);
    browser.evaluate(u"choices.children[1].click()"_s);
    waitUntil([&] { return votes() == std::vector{0, 1}; });

    // The link now holds the code, and it is the same voter.
    browser.evaluate(u"(window.isOld = true, location.reload())"_s);
    waitUntil([&] {
        return browser.evaluate(u"window.isOld"_s) == "undefined"_L1 && textOf("[aria-pressed=true]") == "zwei"_L1;
    });
    EXPECT_EQ(server->roster().size(), 1);
    const Board before = server->board();
    open();
    server->show({{BoardPart::FileName, u"k.cl"_s}, {BoardPart::Code, before[BoardPart::Code] + "back"_L1}});
    waitUntil([&] { return votes() == std::vector{0, 1} && textOf("#code div").endsWith("|back"_L1); });
    server->closePoll();
    waitUntil([&] { return textOf("#choices small") == u"0 / 1|1 / 1 · ✓ "_s + german("Right answer"); });
    if (const QString folder = qEnvironmentVariable("CLATELIER_SCREENSHOTS"); !folder.isEmpty()) {
        const QString picture = browser.call(u"Page.captureScreenshot"_s).value("data"_L1).toString();
        writeFile(folder + "/phone.png"_L1, QByteArray::fromBase64(picture.toLatin1()));
    }

    // Long lines wrap, and the page keeps the lecturer's line in sight, even the empty last one.
    server->removePoll();
    server->show({{BoardPart::Code, (QString(200, u'x') + u'\n').repeated(50)}, {BoardPart::Line, u"51"_s}});
    waitUntil([&] { return browser.evaluate(u"byId('code').children.length"_s) == "51"_L1; });
    EXPECT_EQ(browser.evaluate(u"byId('code').scrollWidth <= byId('code').clientWidth"_s), u"true"_s);
    EXPECT_EQ(browser.evaluate(u"document.querySelector('.current').getBoundingClientRect().bottom < 667"_s),
              u"true"_s);
    server->end();
    waitUntil([&] { return textOf("#status") == german("The class has ended."); });
}

} // namespace clatelier
