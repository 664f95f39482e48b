#include "memory/array_block.h"

#include "memory/array_measures.h"
#include "trace/naming.h"

namespace clatelier {

namespace {

constexpr double overviewHeight = 9;
constexpr std::int64_t mostStrays = 2;

} // namespace

ArrayBlock::ArrayBlock(Stage &stage, RegionId region)
    : m_stage(stage),
      m_region(region),
      m_facts(stage.history.factsOf(region)),
      m_name(QString::fromStdString(nameOf(stage.trace, stage.launch, region))),
      m_bufferName(stage.bufferNameOf(region))
{
    const TraceVariable &variable = stage.trace.variableOf(region);
    const Triple &range = variable.space == Space::Local ? stage.launch.local : stage.launch.global;
    m_width = std::max<std::int64_t>(m_facts.count, 1);
    if (m_facts.fields.size() > 4)
        return;
    if (variable.shape.size() > 1)
        m_width = std::max<std::int64_t>(static_cast<std::int64_t>(variable.shape[0]), 1);
    else if (range[0] > 1 && std::cmp_equal(range[0] * range[1] * range[2], m_facts.count))
        m_width = static_cast<std::int64_t>(range[0]);
    m_height = std::max<std::int64_t>(m_facts.count / m_width, 1);
    const std::uint64_t depth = variable.shape.size() > 2   ? variable.shape[2]
                                : variable.shape.size() > 1 ? 1
                                                            : range[2];
    if (isPlanar() && depth > 1 && m_height % static_cast<std::int64_t>(depth) == 0)
        m_depth = static_cast<std::int64_t>(depth);
}

double ArrayBlock::nameWidth() const
{
    double width =
        std::max(m_stage.scene.widthOf(m_name, Face::Code), m_stage.scene.widthOf(m_bufferName, Face::Index));
    for (const CellField &field : m_facts.fields | std::views::take(32))
        width = std::max(width, m_stage.scene.widthOf(field.path, Face::Code));
    return width + 4;
}

void ArrayBlock::lineUpWith(const ArrayBlock &other)
{
    if (other.m_facts.count == m_facts.count) {
        m_digits = std::max(m_digits, other.m_facts.digits);
        m_keepsRoomForStrays = m_keepsRoomForStrays || other.m_facts.hasStrays;
    }
}

QSizeF ArrayBlock::plan(double width, double labelWidth, const Density &density)
{
    m_labelWidth = labelWidth;
    if (m_stage.view.picture == Depiction::Map)
        m_size = planMap(width, density);
    else if (isPlanar())
        m_size = planGrid(width, density);
    else
        return m_size = planStrip(width, density);
    return m_size + QSizeF(0, m_facts.hasStrays ? 24 : 0);
}

void ArrayBlock::draw(QPointF corner)
{
    if (m_stage.view.picture == Depiction::Map)
        drawMap(corner);
    else if (isPlanar())
        drawGrid(corner);
    else
        drawStrip(corner);
}

MemoryCell ArrayBlock::elementCell(std::int64_t element) const
{
    return {m_region, element * m_facts.elementSize, static_cast<std::uint32_t>(m_facts.elementSize)};
}

Target ArrayBlock::panTo(std::int64_t element) const
{
    return {.kind = Target::Kind::Pan,
            .cell = elementCell(std::clamp<std::int64_t>(element, 0, (m_width * m_height) - 1))};
}

std::vector<std::int64_t> ArrayBlock::strays() const
{
    std::vector<std::int64_t> elements;
    for (const bool isLeading : {true, false}) {
        for (const auto &[element, use] : m_stage.usesOf(m_region)) {
            if ((element < 0 || element >= m_facts.count) && (use.item == m_stage.leading) == isLeading &&
                std::ssize(elements) < mostStrays && std::ranges::find(elements, element) == elements.end())
                elements.push_back(element);
        }
    }
    std::ranges::sort(elements);
    return elements;
}

void ArrayBlock::drawCell(const QRectF &rect, const MemoryCell &cell, bool isCrowded)
{
    const std::int64_t element = elementOf(m_stage.history, cell);
    Stage::Look look{.isFlagged = isCrowded && m_stage.isInFootprint(m_region, element)};
    const auto [first, last] = m_stage.usesOf(m_region).equal_range(element);
    for (const auto &entry : std::ranges::subrange(first, last)) {
        look.note(entry.second, cell);
        look.isLeading = look.isLeading || (isCrowded && entry.second.item == m_stage.leading);
    }
    m_stage.marks.hasFootprint = m_stage.marks.hasFootprint || look.isFlagged;
    m_stage.drawCell(rect, cell, look);
    m_stage.placed.emplace(m_region, Stage::Placed{cell, rect, isCrowded});
}

QSizeF ArrayBlock::planStrip(double width, const Density &density)
{
    const std::int64_t spare = m_keepsRoomForStrays ? mostStrays : 0;
    const double room = width - m_labelWidth - (spare > 0 ? gapWidth : 0);
    const double forIndex = m_stage.scene.widthOf(QString::number(m_width + spare), Face::Index) + 12;
    const double wanted = std::max({widthForDigits(m_digits), forIndex, 26.0});
    const double share = std::floor(room / static_cast<double>(m_width + spare));
    m_rows = std::clamp<std::int64_t>(std::ssize(m_facts.fields), 1, density.fieldRows);
    m_cell = {std::min(share, std::max(wanted, width > 600 ? 60.0 : 48.0)),
              m_rows > 1 ? density.cellHeight - 4 : density.cellHeight};
    m_columns = m_width;
    // Digits are given up if that lets all of it be seen.
    const bool fits = share >= std::min(wanted, widthForDigits(5));
    if (!fits) {
        const double slots = std::max(std::floor((room - (3 * gapWidth)) / std::max(wanted, 30.0)), spare + 2.0);
        m_columns = std::min(static_cast<std::int64_t>(slots) - spare, m_width);
        m_cell.setWidth(std::floor((room - (3 * gapWidth)) / slots));
    }
    const double used = m_labelWidth + (static_cast<double>(m_columns + spare) * m_cell.width()) + gapWidth;
    return {fits ? std::min(used, width) : width,
            indexHeight + (static_cast<double>(m_rows) * m_cell.height()) + (fits ? 0 : overviewHeight)};
}

std::vector<std::int64_t> ArrayBlock::window() const
{
    std::vector<std::int64_t> foci = m_stage.fociOf(m_region);
    for (std::int64_t &focus : foci)
        focus = std::clamp<std::int64_t>(focus, 0, m_width - 1);
    std::vector<std::int64_t> elements;
    const auto add = [&elements](std::int64_t first, std::int64_t count) {
        for (std::int64_t element = first; element < first + count; ++element) {
            if (elements.empty() || element > elements.back())
                elements.push_back(element);
        }
    };
    if (foci.back() - foci.front() < m_columns || m_columns < 2) {
        add(windowOver(foci.front(), foci.back(), m_columns, m_width), m_columns);
    } else {
        const std::int64_t half = m_columns / 2;
        add(pageOf(foci.front(), half, m_width), half);
        add(pageOf(foci.back(), half, m_width), half);
    }
    return elements;
}

void ArrayBlock::drawStrip(QPointF corner)
{
    MemoryScene &scene = m_stage.scene;
    const Theme &theme = m_stage.theme;
    const double top = corner.y() + indexHeight;
    const double height = static_cast<double>(m_rows) * m_cell.height();
    const bool hasFields = m_facts.fields.size() > 1;
    std::int64_t firstField = 0;
    if (m_rows < std::ssize(m_facts.fields)) {
        const auto &uses = m_stage.usesOf(m_region);
        const bool isChosen = m_stage.view.cell && m_stage.view.cell->region == m_region;
        const std::int64_t offset = isChosen       ? m_stage.view.cell->offset
                                    : uses.empty() ? 0
                                                   : uses.begin()->second.cell.offset;
        const auto field =
            std::ranges::lower_bound(m_facts.fields, offset % m_facts.elementSize, {}, &CellField::offset);
        firstField = pageOf(field - m_facts.fields.begin(), m_rows, std::ssize(m_facts.fields));
        // Selecting the first hidden field turns to its page.
        const CellField &next = m_facts.fields[(firstField + m_rows) % m_facts.fields.size()];
        const std::int64_t start = elementCell(window().front()).offset;
        m_stage.drawButton({corner.x() + m_labelWidth - 4, corner.y(), gapWidth, indexHeight}, u"↓"_s,
                           {.kind = Target::Kind::Cell, .cell = {m_region, start + next.offset, next.size()}});
    }
    scene.write({corner.x(), hasFields ? corner.y() : top, m_labelWidth, hasFields ? indexHeight : height}, m_name,
                theme.text, Face::Code);
    if (!hasFields && !m_bufferName.isEmpty())
        scene.write({corner.x(), top - indexHeight + 4, m_labelWidth, indexHeight}, m_bufferName, theme.mutedText,
                    Face::Index);
    for (std::int64_t row = 0; hasFields && row < m_rows; ++row) {
        scene.write({corner.x(), top + (static_cast<double>(row) * m_cell.height()), m_labelWidth - 2, m_cell.height()},
                    m_facts.fields[firstField + row].path, theme.mutedText, Face::Code, Qt::AlignRight);
    }

    const std::vector<std::int64_t> inside = window();
    std::vector<std::int64_t> elements = strays();
    elements.insert(std::ranges::lower_bound(elements, 0), inside.begin(), inside.end());
    double x = corner.x() + m_labelWidth;
    const auto gapAt = [&] { return QRectF(std::exchange(x, x + gapWidth), top, gapWidth - 2, height); };
    if (m_columns < m_width) {
        const QRectF gap = gapAt();
        if (inside.front() > 0)
            m_stage.drawButton(gap, u"‹"_s, panTo(inside.front() - 1));
    }
    for (std::size_t index = 0; index < elements.size(); ++index) {
        const std::int64_t element = elements[index];
        const std::int64_t before = index > 0 ? elements[index - 1] : element - 1;
        if (index > 0 && ((before < 0) != (element < 0) || (before < m_width) != (element < m_width))) {
            const double middle = gapAt().center().x();
            scene.add(
                MemoryScene::Box{.rect = {middle - 1, top - 4, 2, height + 6}, .fill = theme.error.ink, .radius = 0});
        } else if (before + 1 != element && element > 0 && element < m_width) {
            scene.write(gapAt(), u"…"_s, theme.mutedText, Face::Index, Qt::AlignHCenter);
        }
        drawColumn({std::exchange(x, x + m_cell.width()), corner.y()}, element, firstField);
    }
    if (m_columns < m_width) {
        if (inside.back() + 1 < m_width)
            m_stage.drawButton(gapAt(), u"›"_s, panTo(inside.back() + 1));
        const double left = corner.x() + m_labelWidth + gapWidth;
        drawOverview({left, top + height + 3, corner.x() + m_size.width() - gapWidth - left, 5}, inside);
    }
}

void ArrayBlock::drawColumn(QPointF corner, std::int64_t element, std::size_t firstField)
{
    const Theme &theme = m_stage.theme;
    const QRectF head(corner, QSizeF(m_cell.width() - 2, indexHeight - 1));
    const QString index = QString::number(element);
    if (!m_stage.trace.variableOf(m_region).shape.empty() || element != 0) {
        const bool isOwn = m_stage.isInFootprint(m_region, element);
        const bool isStray = element < 0 || element >= m_width;
        if (isOwn) {
            const double margin = std::max((head.width() - m_stage.scene.widthOf(index, Face::Caption) - 9) / 2, 0.0);
            m_stage.scene.cover({.rect = head.adjusted(margin, 0, -margin, -1),
                                 .fill = theme.of(AddressSpace::Private).ink,
                                 .radius = 6});
            m_stage.marks.hasFootprint = true;
        }
        m_stage.scene.write(head.adjusted(-2, 0, 2, -1), index,
                            isOwn ? theme.surface : (isStray ? theme.error.ink : theme.mutedText),
                            isOwn ? Face::Caption : Face::Index, Qt::AlignHCenter);
    }
    for (std::int64_t row = 0; row < m_rows; ++row) {
        MemoryCell cell = elementCell(element);
        if (!m_facts.fields.empty())
            cell = {m_region, cell.offset + m_facts.fields[firstField + row].offset,
                    m_facts.fields[firstField + row].size()};
        drawCell({corner.x(), corner.y() + indexHeight + (static_cast<double>(row) * m_cell.height()),
                  m_cell.width() - 2, m_cell.height() - (m_rows > 1 ? 1 : 0)},
                 cell, false);
    }
}

void ArrayBlock::drawOverview(const QRectF &rect, const std::vector<std::int64_t> &shown)
{
    const Tint &tint = m_stage.tintOf(m_region);
    const std::int64_t count = std::clamp<std::int64_t>(static_cast<std::int64_t>(rect.width() / 2), 1, m_width);
    QImage colours(static_cast<int>(count), 1, QImage::Format_RGB32);
    colours.fill(blend(tint.wash, tint.ink, 0.2));
    const auto columnOf = [&](std::int64_t element) {
        return static_cast<int>(std::clamp<std::int64_t>(element, 0, m_width - 1) * count / m_width);
    };
    for (const auto &use : m_stage.usesOf(m_region))
        colours.setPixel(columnOf(use.first), 0, tint.ink.rgb());
    MemoryScene::Patch patch{rect, colours, [start = panTo(0), count, width = m_width](int column, int) {
                                 Target target = start;
                                 target.cell.offset = dividedUp(column * width, count) * target.cell.size;
                                 return target;
                             }};
    std::vector<QRectF> windows;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        if (index == 0 || shown[index - 1] + 1 != shown[index])
            windows.emplace_back();
        windows.back() |= patch.cellAt(columnOf(shown[index]), 0);
    }
    m_stage.scene.add(std::move(patch));
    for (const QRectF &part : windows)
        m_stage.scene.add(
            MemoryScene::Box{.rect = part.adjusted(-1, -1, 1, 1), .line = m_stage.theme.text, .radius = 1});
}

void ArrayBlock::drawTitle(QPointF corner, double width)
{
    QStringList extents;
    for (const std::uint64_t extent : m_stage.trace.variableOf(m_region).shape)
        extents.append(QString::number(extent));
    if (extents.size() == 1 && isPlanar()) {
        extents = {QString::number(m_width), QString::number(m_height / m_depth)};
        if (m_depth > 1)
            extents.append(QString::number(m_depth));
    }
    const QString size = (m_bufferName.isEmpty() ? QString() : QString(m_bufferName + u" · "_s)) + extents.join(u'×');
    const double used = std::min(m_stage.scene.widthOf(m_name, Face::Code) + 6, width);
    m_stage.scene.write({corner, QSizeF(used, titleHeight)}, m_name, m_stage.theme.text, Face::Code);
    if (m_stage.scene.widthOf(size, Face::Index) <= width - used)
        m_stage.scene.write({corner.x() + used, corner.y(), width - used, titleHeight}, size, m_stage.theme.mutedText,
                            Face::Index);
}

void ArrayBlock::drawStrays(QPointF corner)
{
    for (const std::int64_t element : strays()) {
        const QString index = u"[%1]"_s.arg(element);
        const double width = m_stage.scene.widthOf(index, Face::Index) + 4;
        m_stage.scene.write({corner, QSizeF(width, 20)}, index, m_stage.theme.error.ink, Face::Index);
        drawCell({corner.x() + width, corner.y(), 28, 20}, elementCell(element), true);
        corner.rx() += width + 36;
    }
}

QSizeF ArrayBlock::planMap(double width, const Density &density)
{
    constexpr double largestCell = 18;
    constexpr std::int64_t mostCells = 128;
    const std::int64_t count = m_width * m_height;
    const bool isLocal = m_stage.trace.variableOf(m_region).space == Space::Local;
    const double height = isLocal ? std::max(density.mapHeight / 2, 24.0) : density.mapHeight;
    const auto cellFor = [&](std::int64_t across) {
        const double side = std::min(
            {width / static_cast<double>(across), height / static_cast<double>(dividedUp(count, across)), largestCell});
        return side < 1 ? side : std::floor(side);
    };
    std::int64_t mapWidth = m_width;
    for (auto across = static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(count)); !isPlanar() && across > 0;
         across /= 2) {
        if (cellFor(across) > cellFor(mapWidth))
            mapWidth = across;
    }
    std::int64_t down = dividedUp(count, mapWidth);
    m_map = {mapWidth, down};
    double best = 0;
    for (std::int64_t abreast = 1; m_depth > 1 && abreast <= std::min(m_depth, mostCells); ++abreast) {
        const std::int64_t wide = (abreast * (m_width + 1)) - 1;
        const std::int64_t high = (dividedUp(m_depth, abreast) * ((m_height / m_depth) + 1)) - 1;
        const double side =
            std::min({width / static_cast<double>(wide), height / static_cast<double>(high), largestCell});
        const bool isEven = abreast == dividedUp(m_depth, dividedUp(m_depth, abreast));
        if (isEven && side >= best)
            std::tie(best, mapWidth, down, m_map) =
                std::tuple(side, wide, high, MapShape{m_width, m_height / m_depth, abreast});
    }
    m_strideAcross =
        dividedUp(mapWidth, std::min(static_cast<std::int64_t>(width), isPlanar() ? mostCells : 2 * mostCells));
    m_columns = dividedUp(mapWidth, m_strideAcross);
    m_strideDown = dividedUp(down, std::min(static_cast<std::int64_t>(height), mostCells * mostCells / m_columns));
    m_rows = dividedUp(down, m_strideDown);
    const double side = std::max(std::floor(std::min({width / static_cast<double>(m_columns),
                                                      height / static_cast<double>(m_rows), largestCell})),
                                 1.0);
    m_cell = {side, side};
    return {std::max(side * static_cast<double>(m_columns), std::min(width, nameWidth() + 50)),
            titleHeight + 2 + (side * static_cast<double>(m_rows))};
}

std::int64_t ArrayBlock::MapShape::elementAt(std::int64_t x, std::int64_t y) const
{
    const std::int64_t slice = (y / (height + 1) * abreast) + (x / (width + 1));
    x %= width + 1;
    y %= height + 1;
    return x == width || y == height ? INT32_MAX : (((slice * height) + y) * width) + x;
}

std::pair<std::int64_t, std::int64_t> ArrayBlock::MapShape::placeOf(std::int64_t element) const
{
    const std::int64_t slice = element / width / height;
    return {(slice % abreast * (width + 1)) + (element % width),
            (slice / abreast * (height + 1)) + (element / width % height)};
}

QColor ArrayBlock::mapColourOf(std::int64_t element) const
{
    const MemoryHistory &history = m_stage.history;
    const Theme &theme = m_stage.theme;
    if (element >= m_facts.count)
        return m_stage.tintOf(m_region).wash;
    EventId last = history.writerOf(elementCell(element), m_stage.now);
    if (last == noId)
        last = history.readerOf(elementCell(element), m_stage.now);
    if (last == noId)
        return m_stage.trace.variableOf(m_region).initial.empty() ? theme.surface : theme.border;
    if (history.isRace(last)) {
        m_stage.marks.doubts |= Reading::Racy;
        return theme.error.ink;
    }
    const ItemId item = m_stage.trace.events[last].item;
    const bool isPast =
        m_stage.trace.items[item].group != m_stage.groupId && m_stage.timeline.isStep(m_stage.view.position);
    return isPast ? blend(m_stage.colourOf(item), theme.surface, 0.4) : m_stage.colourOf(item);
}

void ArrayBlock::drawMap(QPointF corner)
{
    drawTitle(corner, m_size.width());
    const auto elementAt = [map = m_map, across = m_strideAcross, down = m_strideDown](int column, int row) {
        return map.elementAt(column * across, row * down);
    };
    MemoryScene::Patch patch{
        {corner + QPointF(0, titleHeight + 1),
         QSizeF(m_cell.width() * static_cast<double>(m_columns), m_cell.height() * static_cast<double>(m_rows))},
        QImage(static_cast<int>(m_columns), static_cast<int>(m_rows), QImage::Format_RGB32),
        [elementAt, first = elementCell(0), count = m_facts.count](int column, int row) {
            const std::int64_t element = elementAt(column, row);
            return Target{.kind = element < count ? Target::Kind::Cell : Target::Kind::None,
                          .cell = {first.region, element * first.size, first.size}};
        }};
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column)
            patch.colours.setPixel(column, row, mapColourOf(elementAt(column, row)).rgb());
    }
    const auto rectOf = [&](std::int64_t element) {
        const auto [x, y] = m_map.placeOf(element);
        return patch.cellAt(static_cast<int>(x / m_strideAcross), static_cast<int>(y / m_strideDown));
    };
    // Neighbours that the step touches get one outline.
    QRegion touched;
    for (const auto &[element, use] : m_stage.usesOf(m_region)) {
        if (element < 0 || element >= m_facts.count)
            continue;
        touched += rectOf(element).toRect();
        if (use.item == m_stage.leading)
            m_stage.placed.emplace(m_region, Stage::Placed{elementCell(element), rectOf(element), true});
    }
    const std::optional<MemoryCell> &chosen = m_stage.view.cell;
    const std::int64_t element = chosen && chosen->region == m_region ? elementOf(m_stage.history, *chosen) : -1;
    const QRectF ring = element >= 0 && element < m_facts.count ? rectOf(element).adjusted(-3, -3, 3, 3) : QRectF();
    std::vector<QRectF> frames;
    for (std::int64_t slice = 0, size = m_width * m_height / m_depth;
         m_depth > 1 && slice < std::min<std::int64_t>(m_depth, 256); ++slice)
        frames.push_back(rectOf(slice * size) | rectOf(((slice + 1) * size) - 1));
    if (m_depth == 1 || m_depth > 256)
        frames = {patch.rect};
    m_stage.scene.add(std::move(patch));
    for (const QRectF &frame : frames)
        m_stage.scene.add(
            MemoryScene::Box{.rect = frame.adjusted(-1, -1, 1, 1), .line = m_stage.tintOf(m_region).ink, .radius = 0});
    for (const QRect part : std::span(touched.begin(), touched.end()) | std::views::take(256))
        m_stage.scene.add(
            MemoryScene::Box{.rect = QRectF(part).adjusted(-1, -1, 1, 1), .line = m_stage.theme.text, .radius = 0});
    if (!ring.isNull()) {
        m_stage.scene.add(MemoryScene::Box{.rect = ring, .line = m_stage.theme.text, .lineWidth = 2});
        m_stage.scene.interest = ring;
    }
    drawStrays(corner + QPointF(0, m_size.height() + 4));
}

} // namespace clatelier
