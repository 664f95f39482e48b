<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>clatelier::CheckReport</name>
    <message numerus="yes">
        <source>%n simulated case(s) gave right results, with no race, stray access or read of an unset value.</source>
        <translation>
            <numerusform>%n simulated case gave right results, with no race, stray access or read of an unset value.</numerusform>
            <numerusform>%n simulated cases gave right results, with no race, stray access or read of an unset value.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) gave right results on a real device.</source>
        <translation>
            <numerusform>%n case gave right results on a real device.</numerusform>
            <numerusform>%n cases gave right results on a real device.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be shown once these are mended.</source>
        <translation>
            <numerusform>%n more problem will be shown once these are mended.</numerusform>
            <numerusform>%n more problems will be shown once these are mended.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CostView</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n lane</numerusform>
            <numerusform>%n lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bank(s)</source>
        <translation>
            <numerusform>%n bank</numerusform>
            <numerusform>%n banks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CourseMap</name>
    <message numerus="yes">
        <source>%1 of %n passed</source>
        <comment>lessons</comment>
        <translation>
            <numerusform>%1 of %n passed</numerusform>
            <numerusform>%1 of %n passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n min</numerusform>
            <numerusform>%n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s). Shown: the best %1.</source>
        <translation>
            <numerusform>%n result. Shown: the best %1.</numerusform>
            <numerusform>%n results. Shown: the best %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::DiffView</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::FactBrowser</name>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::LessonHeader</name>
    <message numerus="yes">
        <source>%1 of %n lesson(s) passed</source>
        <translation>
            <numerusform>%1 of %n lesson passed</numerusform>
            <numerusform>%1 of %n lessons passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::LessonView</name>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>About %n minute</numerusform>
            <numerusform>About %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemsView</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Show more (%Ln left)</numerusform>
            <numerusform>Show more (%Ln left)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::Text</name>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n bit</numerusform>
            <numerusform>%n bits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3</source>
        <translation>
            <numerusform>%n compute unit, %1 of global memory, %2 of local memory, work-groups of up to %3</numerusform>
            <numerusform>%n compute units, %1 of global memory, %2 of local memory, work-groups of up to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` takes %n argument(s).</source>
        <translation>
            <numerusform>`%1` takes %n argument.</numerusform>
            <numerusform>`%1` takes %n arguments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (median of %n run(s), middle half %3 to %4)</source>
        <translation>
            <numerusform>%1: %2 (median of %n run, middle half %3 to %4)</numerusform>
            <numerusform>%1: %2 (median of %n runs, middle half %3 to %4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) found.</source>
        <translation>
            <numerusform>%n device found.</numerusform>
            <numerusform>%n devices found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s) failed.</source>
        <translation>
            <numerusform>%n driver failed.</numerusform>
            <numerusform>%n drivers failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n device(s) in `%1`.</source>
        <translation>
            <numerusform>Saved %n device in `%1`.</numerusform>
            <numerusform>Saved %n devices in `%1`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A compute unit runs work-groups of up to %n work-item(s)</source>
        <translation>
            <numerusform>A compute unit runs work-groups of up to %n work-item</numerusform>
            <numerusform>A compute unit runs work-groups of up to %n work-items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n replacement(s).</source>
        <translation>
            <numerusform>Made %n replacement.</numerusform>
            <numerusform>Made %n replacements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) from line %1 on</source>
        <translation>
            <numerusform>%n line from line %1 on</numerusform>
            <numerusform>%n lines from line %1 on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s)</source>
        <translation>
            <numerusform>%1, %n step</numerusform>
            <numerusform>%1, %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The median of %n repeat(s) on %1. Half of them took %2 to %3.</source>
        <translation>
            <numerusform>The median of %n repeat on %1. Half of them took %2 to %3.</numerusform>
            <numerusform>The median of %n repeats on %1. Half of them took %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s)</source>
        <translation>
            <numerusform>%1: %Ln value</numerusform>
            <numerusform>%1: %Ln values</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the frame</source>
        <comment>particles</comment>
        <translation>
            <numerusform>%Ln outside the frame</numerusform>
            <numerusform>%Ln outside the frame</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln NaN value(s).</source>
        <translation>
            <numerusform>%Ln NaN value.</numerusform>
            <numerusform>%Ln NaN values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln infinite value(s).</source>
        <translation>
            <numerusform>%Ln infinite value.</numerusform>
            <numerusform>%Ln infinite values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unwritten value(s).</source>
        <translation>
            <numerusform>%Ln unwritten value.</numerusform>
            <numerusform>%Ln unwritten values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the others have %1.</source>
        <translation>
            <numerusform>This row has %n cell, and the others have %1.</numerusform>
            <numerusform>This row has %n cells, and the others have %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that damages other data or crashes.</source>
        <translation>
            <numerusform>Work-item %1 writes `%2` on line %3, but `%4` has only %n element, counted from 0. On a device, that damages other data or crashes.</numerusform>
            <numerusform>Work-item %1 writes `%2` on line %3, but `%4` has only %n elements, counted from 0. On a device, that damages other data or crashes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that gives some other data or crashes.</source>
        <translation>
            <numerusform>Work-item %1 reads `%2` on line %3, but `%4` has only %n element, counted from 0. On a device, that gives some other data or crashes.</numerusform>
            <numerusform>Work-item %1 reads `%2` on line %3, but `%4` has only %n elements, counted from 0. On a device, that gives some other data or crashes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln constant read(s)</source>
        <translation>
            <numerusform>%Ln constant read</numerusform>
            <numerusform>%Ln constant reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global read(s)</source>
        <translation>
            <numerusform>%Ln global read</numerusform>
            <numerusform>%Ln global reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local read(s)</source>
        <translation>
            <numerusform>%Ln local read</numerusform>
            <numerusform>%Ln local reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global write(s)</source>
        <translation>
            <numerusform>%Ln global write</numerusform>
            <numerusform>%Ln global writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local write(s)</source>
        <translation>
            <numerusform>%Ln local write</numerusform>
            <numerusform>%Ln local writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global atomic(s)</source>
        <translation>
            <numerusform>%Ln global atomic</numerusform>
            <numerusform>%Ln global atomics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local atomic(s)</source>
        <translation>
            <numerusform>%Ln local atomic</numerusform>
            <numerusform>%Ln local atomics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This access is coalesced: its bytes lie in %n sector(s) of 32 bytes, and no fewer could hold them.</source>
        <translation>
            <numerusform>This access is coalesced: its bytes lie in %n sector of 32 bytes, and no fewer could hold them.</numerusform>
            <numerusform>This access is coalesced: its bytes lie in %n sectors of 32 bytes, and no fewer could hold them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sector</numerusform>
            <numerusform>%n sectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other lane(s)</source>
        <translation>
            <numerusform>Shared with %n other lane</numerusform>
            <numerusform>Shared with %n other lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It lies outside `%1`, which has %n element(s).</source>
        <translation>
            <numerusform>It lies outside `%1`, which has %n element.</numerusform>
            <numerusform>It lies outside `%1`, which has %n elements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kernel `%1` has %n parameter(s), and the task passes %2.</source>
        <translation>
            <numerusform>The kernel `%1` has %n parameter, and the task passes %2.</numerusform>
            <numerusform>The kernel `%1` has %n parameters, and the task passes %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text has %n word(s), and should have %1 to %2.</source>
        <translation>
            <numerusform>The text has %n word, and should have %1 to %2.</numerusform>
            <numerusform>The text has %n words, and should have %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item takes %n element(s) of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</source>
        <translation>
            <numerusform>Each work-item takes %n element of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</numerusform>
            <numerusform>Each work-item takes %n elements of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The barrier on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>The barrier on line %1 is reached by only %n work-item in a group of %2.</numerusform>
            <numerusform>The barrier on line %1 is reached by only %n work-items in a group of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The `wait_group_events` on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>The `wait_group_events` on line %1 is reached by only %n work-item in a group of %2.</numerusform>
            <numerusform>The `wait_group_events` on line %1 is reached by only %n work-items in a group of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its group was still going round after %Ln turn(s), when the trace reached its limit.</source>
        <translation>
            <numerusform>Its group was still going round after %Ln turn, when the trace reached its limit.</numerusform>
            <numerusform>Its group was still going round after %Ln turns, when the trace reached its limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 was stopped after %Ln turn(s).</source>
        <translation>
            <numerusform>Work-item %1 was stopped after %Ln turn.</numerusform>
            <numerusform>Work-item %1 was stopped after %Ln turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group must write at least %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Each work-group must write at least %1 cell of `%3` memory.</numerusform>
            <numerusform>Each work-group must write at least %1 cells of `%3` memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your code must read at least %1 cell(s) of %2 from `%3` memory.</source>
        <translation>
            <numerusform>Your code must read at least %1 cell of %2 from `%3` memory.</numerusform>
            <numerusform>Your code must read at least %1 cells of %2 from `%3` memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Each work-item may read at most %1 cell of %2.</numerusform>
            <numerusform>Each work-item may read at most %1 cells of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Each work-item may read at most %1 cell of `%3` memory.</numerusform>
            <numerusform>Each work-item may read at most %1 cells of `%3` memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Each work-item may write at most %1 cell of %2.</numerusform>
            <numerusform>Each work-item may write at most %1 cells of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Each work-item may write at most %1 cell of `%3` memory.</numerusform>
            <numerusform>Each work-item may write at most %1 cells of `%3` memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 read(s) from %2.</source>
        <translation>
            <numerusform>Each work-group may make at most %1 read from %2.</numerusform>
            <numerusform>Each work-group may make at most %1 reads from %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 write(s) to %2.</source>
        <translation>
            <numerusform>Each work-group may make at most %1 write to %2.</numerusform>
            <numerusform>Each work-group may make at most %1 writes to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may wait at a barrier at most %1 time(s).</source>
        <translation>
            <numerusform>Each work-item may wait at a barrier at most %1 time.</numerusform>
            <numerusform>Each work-item may wait at a barrier at most %1 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.</source>
        <translation>
            <numerusform>The buffer `%1` is given %n value, but the shape %2 with the type `%3` needs %4.</numerusform>
            <numerusform>The buffer `%1` is given %n values, but the shape %2 with the type `%3` needs %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n column(s), and the type `%1` needs %2.</source>
        <translation>
            <numerusform>The file has %n column, and the type `%1` needs %2.</numerusform>
            <numerusform>The file has %n columns, and the type `%1` needs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data has %n dimension(s), and a buffer at most three.</source>
        <translation>
            <numerusform>The data has %n dimension, and a buffer at most three.</numerusform>
            <numerusform>The data has %n dimensions, and a buffer at most three.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` lists %n value(s) where the type `%2` takes %3.</source>
        <translation>
            <numerusform>`%1` lists %n value where the type `%2` takes %3.</numerusform>
            <numerusform>`%1` lists %n values where the type `%2` takes %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1: all %n work-item(s) meet at the barrier.</source>
        <translation>
            <numerusform>Line %1: all %n work-item meet at the barrier.</numerusform>
            <numerusform>Line %1: all %n work-items meet at the barrier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n work-item(s) in a group, with sizes that divide %1.</source>
        <translation>
            <numerusform>Use at most %n work-item in a group, with sizes that divide %1.</numerusform>
            <numerusform>Use at most %n work-items in a group, with sizes that divide %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device refuses the %n argument(s) of `%1`.</source>
        <translation>
            <numerusform>The device refuses the %n argument of `%1`.</numerusform>
            <numerusform>The device refuses the %n arguments of `%1`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.</source>
        <translation>
            <numerusform>The parameter `%1` is an image of %n dimension, and `%2` has the shape %3.</numerusform>
            <numerusform>The parameter `%1` is an image of %n dimensions, and `%2` has the shape %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the buffer %n size(s).</source>
        <translation>
            <numerusform>Give the buffer %n size.</numerusform>
            <numerusform>Give the buffer %n sizes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This device allows a kernel %n `constant` parameter(s).</source>
        <translation>
            <numerusform>This device allows a kernel %n `constant` parameter.</numerusform>
            <numerusform>This device allows a kernel %n `constant` parameters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A vector of %n `%1` component(s). Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</source>
        <translation>
            <numerusform>A vector of %n `%1` component. Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</numerusform>
            <numerusform>A vector of %n `%1` components. Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n scalar(s) as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Reads %n scalar as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</numerusform>
            <numerusform>Reads %n scalars as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes a vector as %n scalar(s), starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Writes a vector as %n scalar, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</numerusform>
            <numerusform>Writes a vector as %n scalars, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s)</source>
        <translation>
            <numerusform>%1 of %n lane</numerusform>
            <numerusform>%1 of %n lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lane takes %1 of the %n byte(s) of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</source>
        <translation>
            <numerusform>Each lane takes %1 of the %n byte of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</numerusform>
            <numerusform>Each lane takes %1 of the %n bytes of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</source>
        <translation>
            <numerusform>Neighbouring lanes are %n element apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</numerusform>
            <numerusform>Neighbouring lanes are %n elements apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Global memory moves in whole sectors of 32 bytes. This request needs %n sector(s), and the best possible is %1.</source>
        <translation>
            <numerusform>Global memory moves in whole sectors of 32 bytes. This request needs %n sector, and the best possible is %1.</numerusform>
            <numerusform>Global memory moves in whole sectors of 32 bytes. This request needs %n sectors, and the best possible is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</source>
        <translation>
            <numerusform>Neighbouring lanes are %n element apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</numerusform>
            <numerusform>Neighbouring lanes are %n elements apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</source>
        <translation>
            <numerusform>Neighbouring lanes are %n element apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</numerusform>
            <numerusform>Neighbouring lanes are %n elements apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass(es), and the best possible is %1.</source>
        <translation>
            <numerusform>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass, and the best possible is %1.</numerusform>
            <numerusform>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n passes, and the best possible is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no bank conflict. It takes %n pass(es) only because the banks together carry %1 at a time.</source>
        <translation>
            <numerusform>There is no bank conflict. It takes %n pass only because the banks together carry %1 at a time.</numerusform>
            <numerusform>There is no bank conflict. It takes %n passes only because the banks together carry %1 at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n pass</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln request(s). Per request: %2.</source>
        <translation>
            <numerusform>%1 in %Ln request. Per request: %2.</numerusform>
            <numerusform>%1 in %Ln requests. Per request: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s) active</source>
        <translation>
            <numerusform>%1 of %n lane active</numerusform>
            <numerusform>%1 of %n lanes active</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The import has added to %n lesson(s).</source>
        <translation>
            <numerusform>The import has added to %n lesson.</numerusform>
            <numerusform>The import has added to %n lessons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n lesson(s), both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</source>
        <translation>
            <numerusform>For %n lesson, both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</numerusform>
            <numerusform>For %n lessons, both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</source>
        <translation>
            <numerusform>%n lesson could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</numerusform>
            <numerusform>%n lessons could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n launch(es), one after the other</source>
        <translation>
            <numerusform>%n launch, one after the other</numerusform>
            <numerusform>%n launches, one after the other</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>cells</comment>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>variables</comment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <comment>matches of a search</comment>
        <translation>
            <numerusform>%Ln found</numerusform>
            <numerusform>%Ln found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is only the beginning of a text of %Ln character(s).</source>
        <translation>
            <numerusform>This is only the beginning of a text of %Ln character.</numerusform>
            <numerusform>This is only the beginning of a text of %Ln characters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing checks the result of %n point(s).</source>
        <translation>
            <numerusform>Nothing checks the result of %n point.</numerusform>
            <numerusform>Nothing checks the result of %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln atomic(s)</source>
        <translation>
            <numerusform>%Ln atomic</numerusform>
            <numerusform>%Ln atomics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln read</numerusform>
            <numerusform>%Ln reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s)</source>
        <translation>
            <numerusform>%Ln write</numerusform>
            <numerusform>%Ln writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could not be graded.</source>
        <translation>
            <numerusform>%n hand-in could not be graded.</numerusform>
            <numerusform>%n hand-ins could not be graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could be checked only in part.</source>
        <translation>
            <numerusform>%n hand-in could be checked only in part.</numerusform>
            <numerusform>%n hand-ins could be checked only in part.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) held no answer that could be checked.</source>
        <translation>
            <numerusform>%n hand-in held no answer that could be checked.</numerusform>
            <numerusform>%n hand-ins held no answer that could be checked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n call(s) of OpenCL could be observed.</source>
        <translation>
            <numerusform>Only the first %n call of OpenCL could be observed.</numerusform>
            <numerusform>Only the first %n calls of OpenCL could be observed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line makes %n object(s) that are never released.</source>
        <translation>
            <numerusform>This line makes %n object that are never released.</numerusform>
            <numerusform>This line makes %n objects that are never released.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table says why %n more point(s) did not count.</source>
        <translation>
            <numerusform>The table says why %n more point did not count.</numerusform>
            <numerusform>The table says why %n more points did not count.</numerusform>
        </translation>
    </message>
</context>
</TS>
