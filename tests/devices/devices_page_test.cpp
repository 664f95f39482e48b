#include "devices/device_text.h"
#include "devices/devices_page.h"
#include "devices/packages.h"
#include "devices/property_notes.h"
#include "devices/set_ups.h"
#include "support/findings.h"
#include "support/widgets.h"
#include "ui/banner.h"
#include "ui/theme.h"

#include <QtTest>
#include <QtWidgets>

namespace clatelier {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class DevicesPageTest : public testing::Test
{
protected:
    DevicesPageTest()
    {
        page.resize(1280, 630);
        page.show();
        page.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&page));
    }

    /// Two real devices of PoCL's, alike in all.
    DeviceList twoDevices()
    {
        setUp.addPocl();
        setUp.set("POCL_DEVICES", u"pthread pthread"_s);
        return discoverDevices();
    }

    template <typename Widget = QWidget>
    Widget *part(const char *name, const char *within = nullptr)
    {
        const QWidget *parent = within != nullptr ? part(within) : &page;
        auto *widget = parent->findChild<Widget *>(QString::fromLatin1(name));
        if (widget == nullptr)
            throw std::runtime_error(std::string("There is no widget ") + name);
        return widget;
    }

    void openTab(const char *name) { part<QTabWidget>("deviceTabs")->setCurrentWidget(part(name)); }

    void search(const QString &words)
    {
        page.focusSearch();
        QTest::keyClicks(QApplication::focusWidget(), words);
    }

    std::vector<std::string> shownRows(const char *tab)
    {
        std::vector<std::string> names;
        for (QTreeWidgetItemIterator row(part<QTreeWidget>("facts", tab), QTreeWidgetItemIterator::NotHidden);
             *row != nullptr; ++row) {
            if ((*row)->parent() != nullptr)
                names.push_back((*row)->data(0, Qt::UserRole).toString().toStdString());
        }
        return names;
    }

    std::string wordsIn(const char *name)
    {
        QString words;
        for (const QLabel *label : part(name)->findChildren<QLabel *>())
            words += plainTextOf(*label) + u'\n';
        return words.toStdString();
    }

    bool hasVerdict() { return page.findChild<QLabel *>(u"verdict"_s) != nullptr; }
    bool waitForVerdict()
    {
        return QTest::qWaitFor([this] { return hasVerdict(); }, 180'000);
    }

    DriverSetUp setUp;
    DevicesPage page;
};

void changeProperty(Device &device, const DeviceProperty &property)
{
    *std::ranges::find(device.description.properties, property.name, &DeviceProperty::name) = property;
}

TEST_F(DevicesPageTest, SaysThatItIsLookingUntilItHasDevices)
{
    EXPECT_TRUE(part("looking")->isVisible());
    page.setDevices(twoDevices());
    EXPECT_FALSE(part("looking")->isVisible());
    EXPECT_TRUE(part("memoryDiagram")->isVisible());
    const auto *tree = part<QTreeWidget>("deviceTree");
    ASSERT_EQ(tree->topLevelItemCount(), 1);
    EXPECT_EQ(tree->topLevelItem(0)->text(0), u"Portable Computing Language"_s);
    EXPECT_EQ(tree->topLevelItem(0)->childCount(), 2);

    const QSignalSpy refreshes(&page, &DevicesPage::refreshRequested);
    QTest::mouseClick(part("refresh"), Qt::LeftButton);
    EXPECT_EQ(refreshes.count(), 1);
    EXPECT_THAT(part<QLabel>("status")->text().toStdString(), HasSubstr("Looking"));
}

TEST_F(DevicesPageTest, ChoosesADeviceByKeyboardAndKeepsItSelected)
{
    const DeviceList list = twoDevices();
    page.setChosenDevice(0);
    page.setDevices(list);
    auto *tree = part<QTreeWidget>("deviceTree");
    const auto isMarked = [tree](int row) { return tree->topLevelItem(0)->child(row)->text(0).contains(u'✓'); };
    EXPECT_TRUE(isMarked(0));
    EXPECT_FALSE(part("useDevice")->isEnabled());

    const QSignalSpy choices(&page, &DevicesPage::deviceChosen);
    QTest::keyClick(tree, Qt::Key_Down);
    QTest::keyClick(part("useDevice"), Qt::Key_Space);
    ASSERT_EQ(choices.count(), 1);
    EXPECT_EQ(choices[0][0].toInt(), 1);
    EXPECT_TRUE(isMarked(1) && !isMarked(0));

    page.setDevices(list);
    page.setChosenDevice(0);
    EXPECT_EQ(tree->currentItem(), tree->topLevelItem(0)->child(1));
    EXPECT_EQ(choices.count(), 1);
    page.setDevices({{list.devices[0]}});
    EXPECT_EQ(tree->currentItem(), tree->topLevelItem(0)->child(0));
}

TEST_F(DevicesPageTest, TheKeysSkipPlatformsAndReachEveryControl)
{
    DeviceList list = twoDevices();
    list.devices[1].indexInPlatform = 0;
    list.devices[1].name = u"Second"_s;
    page.setDevices(list);
    auto *tree = part<QTreeWidget>("deviceTree");
    ASSERT_EQ(tree->topLevelItemCount(), 2);
    QTest::keyClick(tree, Qt::Key_Down);
    EXPECT_EQ(part<QLabel>("deviceName")->text(), u"Second"_s);
    QTest::keyClick(tree, Qt::Key_Up);
    QTest::keyClick(tree, Qt::Key_Up);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(tree->topLevelItem(1)).center());
    EXPECT_THAT(tree->selectedItems(), ElementsAre(tree->topLevelItem(0)->child(0)));
    EXPECT_EQ(part<QLabel>("deviceName")->text(), list.devices[0].name);

    openTab("compare");
    tree->setFocus();
    QStringList order;
    for (int presses = 0; presses < 11; ++presses) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        order.append(QApplication::focusWidget()->objectName());
    }
    EXPECT_EQ(
        order.join(u' '),
        u"refresh export remotes useDevice qt_tabwidget_tabbar otherDevice search keyOnly differencesOnly facts meaning"_s);
}

TEST_F(DevicesPageTest, DrawsTheMemoryModelWithTheDevicesSizes)
{
    DeviceList list = twoDevices();
    changeProperty(list.devices[1], {"CL_DEVICE_LOCAL_MEM_TYPE", DeviceProperty::Kind::Text, 0, {"CL_LOCAL"}});
    changeProperty(list.devices[1], {"CL_DEVICE_LOCAL_MEM_SIZE", DeviceProperty::Kind::Bytes, 49152});
    page.setDevices(list);
    const auto value = [&list](const char *name) { return valueOf(list.devices[0], name).toString().toStdString(); };
    EXPECT_THAT(wordsIn("globalMemory"), HasSubstr(value("CL_DEVICE_GLOBAL_MEM_SIZE")));
    EXPECT_THAT(wordsIn("constantMemory"), HasSubstr(value("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE")));
    EXPECT_THAT(wordsIn("allUnits"), HasSubstr(value("CL_DEVICE_MAX_COMPUTE_UNITS")));
    EXPECT_THAT(wordsIn("localMemory"), HasSubstr("emulated"));
    page.setChosenDevice(1);
    EXPECT_THAT(wordsIn("localMemory"), testing::AllOf(HasSubstr("48 KiB"), Not(HasSubstr("emulated"))));

    QCoreApplication::processEvents();
    EXPECT_EQ(page.size(), QSize(1280, 630));
    EXPECT_EQ(part<QScrollArea>("memoryDiagram")->verticalScrollBar()->maximum(), 0);
    EXPECT_EQ(part<QScrollArea>("memoryDiagram")->horizontalScrollBar()->maximum(), 0);
}

TEST_F(DevicesPageTest, ListsAndSearchesAllThatADeviceReports)
{
    const DeviceList list = twoDevices();
    const Device &device = list.devices[0];
    page.setDevices(list);
    openTab("properties");
    EXPECT_EQ(shownRows("properties").size(), propertyNotes().size() + device.items("CL_DEVICE_EXTENSIONS").size() +
                                                  device.description.imageFormats.size());

    search(u"cl_device_local_mem"_s);
    EXPECT_THAT(shownRows("properties"), ElementsAre("CL_DEVICE_LOCAL_MEM_SIZE", "CL_DEVICE_LOCAL_MEM_TYPE"));
    EXPECT_THAT(part<QTextBrowser>("meaning", "properties")->toPlainText().toStdString(),
                HasSubstr("must fit in " + valueOf(device, "CL_DEVICE_LOCAL_MEM_SIZE").toString().toStdString()));
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
    QTest::keySequence(QApplication::focusWidget(), QKeySequence::Copy);
    EXPECT_EQ(QGuiApplication::clipboard()->text(), u"CL_DEVICE_LOCAL_MEM_TYPE\tCL_GLOBAL"_s);

    search(u"widest 3d"_s);
    EXPECT_THAT(shownRows("properties"), ElementsAre("CL_DEVICE_IMAGE3D_MAX_WIDTH"));
    search(u"linked list"_s);
    EXPECT_THAT(shownRows("properties"), ElementsAre("CL_DEVICE_SVM_CAPABILITIES"));
    search(u"full_profile"_s);
    EXPECT_THAT(shownRows("properties"), ElementsAre("CL_DEVICE_PROFILE", "CL_PLATFORM_PROFILE"));
    search(u"fp64"_s);
    EXPECT_THAT(shownRows("properties"), Contains("cl_khr_fp64"));
    search(u"rgba half"_s);
    EXPECT_THAT(shownRows("properties"), ElementsAre("CL_RGBA, CL_HALF_FLOAT"));
    search(u"zebra"_s);
    EXPECT_THAT(shownRows("properties"), IsEmpty());
    EXPECT_FALSE(part("facts", "properties")->isVisible());

    part<QLineEdit>("search", "properties")->clear();
    QTest::keyClick(part("keyOnly", "properties"), Qt::Key_Space);
    EXPECT_EQ(std::ssize(shownRows("properties")),
              std::ranges::count_if(propertyNotes(), [](const PropertyNote &note) { return !note.meaning.isEmpty(); }));
}

TEST_F(DevicesPageTest, MarksTheDifferencesBetweenTwoDevices)
{
    DeviceList list = twoDevices();
    list.devices[1].description = list.devices[0].description;
    DeviceProperty extensions = *list.devices[1].property("CL_DEVICE_EXTENSIONS");
    std::erase(extensions.items, "cl_khr_fp64");
    changeProperty(list.devices[1], extensions);
    // Too small a difference to show in the rounded size.
    changeProperty(list.devices[1], {"CL_DEVICE_GLOBAL_MEM_SIZE", DeviceProperty::Kind::Bytes,
                                     list.devices[0].number("CL_DEVICE_GLOBAL_MEM_SIZE") + 1});
    page.setDevices(list);
    openTab("compare");
    QTest::keyClick(part("differencesOnly", "compare"), Qt::Key_Space);
    EXPECT_THAT(shownRows("compare"), ElementsAre("CL_DEVICE_GLOBAL_MEM_SIZE", "CL_DEVICE_EXTENSIONS", "cl_khr_fp64"));
    search(u"cl_khr_fp64 calculate"_s);
    const QTreeWidgetItem *row = part<QTreeWidget>("facts", "compare")->currentItem();
    ASSERT_NE(row, nullptr);
    EXPECT_THAT((std::array{row->text(0), row->text(1), row->text(2)}),
                ElementsAre(u"≠ cl_khr_fp64"_s, u"yes"_s, u"no"_s));

    list.devices.pop_back();
    page.setDevices(list);
    EXPECT_FALSE(part("facts", "compare")->isVisible());
}

TEST_F(DevicesPageTest, ExportsJsonOrSaysWhyNot)
{
    page.setDevices(twoDevices());
    const Scratch folder;
    QTest::mouseClick(part("export"), Qt::LeftButton);
    auto *dialog = page.findChild<QFileDialog *>();
    ASSERT_NE(dialog, nullptr);
    dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(folder.path(u"mine"_s));
    static_cast<QDialog *>(dialog)->accept();
    EXPECT_EQ(QJsonDocument::fromJson(folder.read(u"mine.json"_s)).array().size(), 2);

    page.exportTo(folder.path(u"mine.json/below.json"_s));
    const auto *banner = page.findChild<Banner *>();
    EXPECT_EQ(banner->property("role").toString(), u"error"_s);
    EXPECT_THAT(banner->message().toStdString(), HasSubstr("below.json"));
}

TEST_F(DevicesPageTest, WithNoDriverShowsWhatToInstall)
{
    page.setDevices(discoverDevices());
    EXPECT_TRUE(part("setUp")->isVisible());
    EXPECT_FALSE(part("export")->isEnabled());
    ASSERT_TRUE(waitForVerdict());
    EXPECT_THAT(wordsIn("setUp"), HasSubstr("cannot run kernels"));
    if (distributionOf() != Distribution::Other) {
        QTest::mouseClick(part("copyCommand", "no-driver"), Qt::LeftButton);
        EXPECT_EQ(QGuiApplication::clipboard()->text(), installCommand(distributionOf(), {Package::Pocl}));
    }

    setUp.addPocl();
    page.setDevices(discoverDevices());
    ASSERT_TRUE(waitForVerdict());
    EXPECT_THAT(wordsIn("setUp"), HasSubstr("can run kernels"));
    EXPECT_TRUE(part("memoryDiagram")->isEnabled());
}

TEST_F(DevicesPageTest, ABrokenDriverBringsTheSetUpForward)
{
    setUp.addPocl();
    setUp.add(u"bad.icd"_s, DriverSetUp::faultyDriver("crashing"));
    page.setDevices(discoverDevices());
    EXPECT_TRUE(part("setUp")->isVisible());
    ASSERT_TRUE(waitForVerdict());
    EXPECT_THAT(wordsIn("driver-crashed"), HasSubstr("bad.icd"));
}

TEST_F(DevicesPageTest, FollowsTheLanguageAndTheTheme)
{
    page.setDevices(twoDevices());
    search(u"CL_DEVICE_LOCAL_MEM_SIZE"_s);
    const auto *table = part<QTreeWidget>("facts", "properties");
    {
        MarkingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        EXPECT_EQ(table->currentItem()->text(0), u"‹Local memory›"_s);
        EXPECT_THAT(wordsIn("localMemory"), HasSubstr("‹Only emulated"));
        EXPECT_THAT(part<QTreeWidget>("deviceTree")->currentItem()->text(0).toStdString(), HasSubstr("‹CPU›"));
        for (const QPushButton *button : page.findChildren<QPushButton *>())
            EXPECT_TRUE(button->text().startsWith(u'‹')) << button->text().toStdString();
    }
    applyTheme(Theme::dark());
    openTab("memoryDiagram");
    QCoreApplication::processEvents();
    QWidget *local = part("localMemory");
    EXPECT_EQ(local->grab().toImage().pixelColor(6, local->height() / 2), Theme::dark().of(AddressSpace::Local).wash);
    EXPECT_EQ(table->topLevelItem(0)->foreground(0).color(), Theme::dark().accent.ink);
    applyTheme(Theme::light());
}

} // namespace

} // namespace clatelier
