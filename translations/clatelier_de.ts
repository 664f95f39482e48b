<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ClassPage</name>
    <message>
        <source>Live class</source>
        <translation>Live-Sitzung</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Zugangscode</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Hier erscheint der Code der Lehrperson.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Das ist nicht der Zugangscode dieser Sitzung.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Aus diesem Netzwerk wurden zu viele falsche Zugangscodes versucht.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Die Sitzung ist voll.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Sie sind dieser Sitzung in einem anderen Fenster beigetreten.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Die Sitzung ist beendet.</translation>
    </message>
    <message>
        <source>Load this page again.</source>
        <translation>Laden Sie diese Seite neu.</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Ja</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nein</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This course has format %1, and this Clatelier reads format %2.</source>
        <translation>Dieser Kurs hat Format %1, diese Version von Clatelier liest aber Format %2.</translation>
    </message>
    <message>
        <source>Several columns are called `%1`.</source>
        <translation>Mehrere Spalten heißen `%1`.</translation>
    </message>
    <message>
        <source>Give `column` as a number from 1 to %1.</source>
        <translation>Geben Sie `column` als Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>There is no column `%1`.</source>
        <translation>Es gibt keine Spalte `%1`.</translation>
    </message>
    <message>
        <source>`%1` divides by zero.</source>
        <translation>`%1` dividiert durch null.</translation>
    </message>
    <message>
        <source>`%1` is %2, and a PNG file holds 0 to 65535.</source>
        <translation>`%1` ist %2, eine PNG-Datei fasst aber nur Werte von 0 bis 65&#xa0;535.</translation>
    </message>
    <message>
        <source>Save it as `.npy` or `.csv`.</source>
        <translation>Speichern Sie die Daten als `.npy` oder `.csv`.</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>Das ist kein gültiges TOML.</translation>
    </message>
    <message>
        <source>Add a buffer of that name.</source>
        <translation>Fügen Sie einen Puffer dieses Namens hinzu.</translation>
    </message>
    <message>
        <source>Print one JSON object, and nothing else</source>
        <translation>Nur ein JSON-Objekt ausgeben, sonst nichts</translation>
    </message>
    <message>
        <source>The language of messages</source>
        <translation>Die Sprache der Meldungen</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>At most %1 devices can be offered.</source>
        <translation>Es können höchstens %1 Geräte angeboten werden.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>Der Quelltext hat keinen Kernel `%1`.</translation>
    </message>
    <message>
        <source>Only in part: see Problems.</source>
        <translation>Nur teilweise: siehe „Probleme“.</translation>
    </message>
    <message>
        <source>`%1`. The full size is not checked.</source>
        <translation>`%1`. Die volle Größe wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Every work-item is checked.</source>
        <translation>Jedes Work-Item wird geprüft.</translation>
    </message>
</context>
<context>
    <name>clatelier::CallModel</name>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckReport</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>Ergebnis der Prüfung</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated case(s) gave right results, with no race, stray access or read of an unset value.</source>
        <translation>
            <numerusform>%n simulierter Fall lieferte richtige Ergebnisse, ohne Race, Zugriff außerhalb der Grenzen oder Lesen eines uninitialisierten Werts.</numerusform>
            <numerusform>%n simulierte Fälle lieferten richtige Ergebnisse, ohne Race, Zugriff außerhalb der Grenzen oder Lesen eines uninitialisierten Werts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) gave right results on a real device.</source>
        <translation>
            <numerusform>%n Fall lieferte auf einem echten Gerät richtige Ergebnisse.</numerusform>
            <numerusform>%n Fälle lieferten auf einem echten Gerät richtige Ergebnisse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed, as far as it could be checked</source>
        <translation>Bestanden, soweit es sich prüfen ließ</translation>
    </message>
    <message>
        <source>Races, stray accesses, unset values and budgets, since nothing was simulated.</source>
        <translation>Races, Zugriffe außerhalb der Grenzen, uninitialisierte Werte und Budgets, da nichts simuliert wurde.</translation>
    </message>
    <message>
        <source>Races, stray accesses and budgets on the real device, where only results are compared.</source>
        <translation>Races, Zugriffe außerhalb der Grenzen und Budgets auf dem echten Gerät, wo nur die Ergebnisse verglichen werden.</translation>
    </message>
    <message>
        <source>How it runs on a real device.</source>
        <translation>Wie der Kernel auf einem echten Gerät läuft.</translation>
    </message>
    <message>
        <source>Sizes and inputs other than those of the cases.</source>
        <translation>Andere Größen und Eingaben als die der Testfälle.</translation>
    </message>
    <message>
        <source>Speed, which never counts.</source>
        <translation>Die Geschwindigkeit; sie zählt nie.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Noch nicht bestanden</translation>
    </message>
    <message>
        <source>What the lesson says about this mistake</source>
        <translation>Was die Lektion zu diesem Fehler sagt</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be shown once these are mended.</source>
        <translation>
            <numerusform>%n weiteres Problem wird angezeigt, sobald diese behoben sind.</numerusform>
            <numerusform>%n weitere Probleme werden angezeigt, sobald diese behoben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Testfälle</translation>
    </message>
    <message>
        <source>Passed in the simulator</source>
        <translation>Im Simulator bestanden</translation>
    </message>
    <message>
        <source>Failed in the simulator</source>
        <translation>Im Simulator nicht bestanden</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Passed on the device</source>
        <translation>Auf dem Gerät bestanden</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Auf dem Gerät nicht bestanden</translation>
    </message>
    <message>
        <source>Not run on the device</source>
        <translation>Auf dem Gerät nicht ausgeführt</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>the check of an answer</comment>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Races and stray accesses within the kernels on the real device.</source>
        <translation>Races und Zugriffe außerhalb der Grenzen in den Kerneln auf dem echten Gerät.</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckpointTools</name>
    <message>
        <source>Checkpoints (*.checkpoints)</source>
        <translation>Zwischenstände (*.checkpoints)</translation>
    </message>
</context>
<context>
    <name>clatelier::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tab rückt ein. Um den Editor zu verlassen, drücken Sie Esc und dann Tab.</translation>
    </message>
</context>
<context>
    <name>clatelier::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Einen Teil des Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>clatelier::ComparePanel</name>
    <message>
        <source>What to compare your code with</source>
        <translation>Womit Ihr Code verglichen wird</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Diesen Code übernehmen</translation>
    </message>
    <message>
        <source>Your present code is kept among the earlier versions.</source>
        <translation>Ihr jetziger Code bleibt unter den früheren Versionen erhalten.</translation>
    </message>
</context>
<context>
    <name>clatelier::CompareView</name>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
</context>
<context>
    <name>clatelier::CostView</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n Lane</numerusform>
            <numerusform>%n Lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bank(s)</source>
        <translation>
            <numerusform>%n Bank</numerusform>
            <numerusform>%n Bänke</numerusform>
        </translation>
    </message>
    <message>
        <source>Lanes of a warp: how many work-items the model GPU runs in step</source>
        <translation>Lanes eines Warps: wie viele Work-Items die Modell-GPU im Gleichschritt ausführt</translation>
    </message>
    <message>
        <source>Banks of local memory: each serves 4 bytes at a time</source>
        <translation>Bänke des lokalen Speichers: Jede liefert 4&#xa0;Byte auf einmal</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Vorherige Anfrage</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Nächste Anfrage</translation>
    </message>
    <message>
        <source>Worst</source>
        <comment>request</comment>
        <translation>Teuerste</translation>
    </message>
    <message>
        <source>Go to the request that wastes the most</source>
        <translation>Zur Anfrage gehen, die am meisten verschwendet</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show this moment in the Memory view</source>
        <translation>Diesen Moment in der Speicheransicht zeigen</translation>
    </message>
    <message>
        <source>The lanes of one request, and the memory that they ask for</source>
        <translation>Die Lanes einer Anfrage und der Speicher, den sie anfordern</translation>
    </message>
    <message>
        <source>Cost of each line on the model GPU</source>
        <translation>Kosten jeder Zeile auf der Modell-GPU</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>Je Anfrage</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atomar</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>How many lanes of a warp are active on this line, on average</source>
        <translation>Wie viele Lanes eines Warps in dieser Zeile im Mittel aktiv sind</translation>
    </message>
    <message>
        <source>A request is one read or write by all the active lanes of a warp</source>
        <translation>Eine Anfrage ist ein Lese- oder Schreibzugriff aller aktiven Lanes eines Warps</translation>
    </message>
    <message>
        <source>All</source>
        <comment>lines</comment>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>clatelier::CountsForm</name>
    <message>
        <source>Apply and run</source>
        <translation>Übernehmen und ausführen</translation>
    </message>
</context>
<context>
    <name>clatelier::CourseMap</name>
    <message>
        <source>Lesson %1</source>
        <translation>Lektion %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Zusatzaufgabe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Parts of the course</source>
        <translation>Teile des Kurses</translation>
    </message>
    <message>
        <source>Search the course</source>
        <translation>Kurs durchsuchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Start with “%1”</source>
        <translation>Mit „%1“ beginnen</translation>
    </message>
    <message>
        <source>Continue with “%1”</source>
        <translation>Weiter mit „%1“</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>Zum Nachschlagen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n passed</source>
        <comment>lessons</comment>
        <translation>
            <numerusform>%1 von %n bestanden</numerusform>
            <numerusform>%1 von %n bestanden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n&#xa0;Min.</numerusform>
            <numerusform>%n&#xa0;Min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s). Shown: the best %1.</source>
        <translation>
            <numerusform>%n Treffer. Angezeigt: die besten %1.</numerusform>
            <numerusform>%n Treffer. Angezeigt: die besten %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CudaPage</name>
    <message>
        <source>Port from CUDA</source>
        <translation>Von CUDA portieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>Runtime-Aufrufe</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Copy the OpenCL source</source>
        <translation>OpenCL-Quelltext kopieren</translation>
    </message>
</context>
<context>
    <name>clatelier::DeviceTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Plattformen und Geräte</translation>
    </message>
    <message>
        <source>%1 · ✓ runs your kernels</source>
        <translation>%1 · ✓ führt Ihre Kernel aus</translation>
    </message>
</context>
<context>
    <name>clatelier::DevicesPage</name>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save all that every device reports, as JSON</source>
        <translation>Alle Angaben aller Geräte als JSON speichern</translation>
    </message>
    <message>
        <source>Views of the selected device</source>
        <translation>Ansichten des gewählten Geräts</translation>
    </message>
    <message>
        <source>Memory model</source>
        <translation>Speichermodell</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Kernels run on this device</source>
        <translation>Kernel laufen auf diesem Gerät</translation>
    </message>
    <message>
        <source>Run kernels on this device</source>
        <translation>Kernel auf diesem Gerät ausführen</translation>
    </message>
    <message>
        <source>Export the devices</source>
        <translation>Geräte exportieren</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON-Dateien (*.json)</translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation>Andere Rechner…</translation>
    </message>
</context>
<context>
    <name>clatelier::DiffView</name>
    <message>
        <source>There is no code to compare yet.</source>
        <translation>Es gibt noch keinen Code zum Vergleichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>clatelier::EditorPane</name>
    <message>
        <source>Go to line</source>
        <translation>Zu Zeile springen</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Zeile, von 1 bis %1:</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, nicht gespeichert</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Saving will ask for a name.</source>
        <translation>Beim Speichern wird nach einem Namen gefragt.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>OpenCL C (*.cl *.h)</source>
        <translation>OpenCL C (*.cl *.h)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Nicht gespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1 before closing it?</source>
        <translation>Änderungen an %1 vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Host programs (*.c *.cpp *.cc *.py *.h *.hpp)</source>
        <translation>Host-Programme (*.c *.cpp *.cc *.py *.h *.hpp)</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportDialog</name>
    <message>
        <source>Export as a program</source>
        <translation>Als Programm exportieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Open the program in the Playground</source>
        <translation>Programm im Labor öffnen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>clatelier::FactBrowser</name>
    <message>
        <source>Search properties, extensions and image formats</source>
        <translation>Eigenschaften, Erweiterungen und Bildformate suchen</translation>
    </message>
    <message>
        <source>Key properties only</source>
        <translation>Nur die wichtigsten</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Nur Unterschiede</translation>
    </message>
    <message>
        <source>Properties, extensions and image formats</source>
        <translation>Eigenschaften, Erweiterungen und Bildformate</translation>
    </message>
    <message>
        <source>What the current row means</source>
        <translation>Was die aktuelle Zeile bedeutet</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1, abweichend</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n Unterschied</numerusform>
            <numerusform>%n Unterschiede</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a row to see its whole value. Those in bold matter most, and are explained here.</source>
        <translation>Wählen Sie eine Zeile, um ihren ganzen Wert zu sehen. Die fett gedruckten sind die wichtigsten und werden hier erklärt.</translation>
    </message>
    <message>
        <source>What it means for a kernel on device %1</source>
        <translation>Was das für einen Kernel auf Gerät %1 bedeutet</translation>
    </message>
    <message>
        <source>What it means for a kernel</source>
        <translation>Was das für einen Kernel bedeutet</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>clatelier::Figure</name>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Click to see who wrote it.</source>
        <translation>Klicken Sie, um zu sehen, wer die Zelle geschrieben hat.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part.</source>
        <translation>Die Pfeiltasten führen von Teil zu Teil.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, + and − zoom, and 0 shows all.</source>
        <translation>Die Pfeiltasten führen von Teil zu Teil, + und − zoomen, und 0 zeigt alles.</translation>
    </message>
</context>
<context>
    <name>clatelier::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
</context>
<context>
    <name>clatelier::FindingCard</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Wie behebe ich das?</translation>
    </message>
</context>
<context>
    <name>clatelier::GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Ladders: from a naive kernel to a fast one…</source>
        <translation>Leitern: vom naiven zum schnellen Kernel…</translation>
    </message>
</context>
<context>
    <name>clatelier::GlossaryPane</name>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Comes up in</source>
        <translation>Kommt vor in</translation>
    </message>
</context>
<context>
    <name>clatelier::GradeModel</name>
    <message>
        <source>Student</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>clatelier::GradingView</name>
    <message>
        <source>Grades</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Choose a row to see that student&apos;s report.</source>
        <translation>Wählen Sie eine Zeile, um den Bericht für diese Person zu sehen.</translation>
    </message>
    <message>
        <source>Where to save the grades</source>
        <translation>Speicherort der Bewertungen</translation>
    </message>
</context>
<context>
    <name>clatelier::HandInDialog</name>
    <message>
        <source>Hand-ins (*.clwork)</source>
        <translation>Abgaben (*.clwork)</translation>
    </message>
    <message>
        <source>Export a hand-in</source>
        <translation>Abgabe exportieren</translation>
    </message>
</context>
<context>
    <name>clatelier::HandoutDialog</name>
    <message>
        <source>Export a handout</source>
        <translation>Handout exportieren</translation>
    </message>
</context>
<context>
    <name>clatelier::HostForm</name>
    <message>
        <source>NAME=value</source>
        <translation>NAME=Wert</translation>
    </message>
    <message>
        <source>Launch it alone</source>
        <translation>Allein starten</translation>
    </message>
    <message>
        <source>Gives the kernel in front a launch form of its own, without the host program.</source>
        <translation>Gibt dem angezeigten Kernel ein eigenes Startformular, ohne das Host-Programm.</translation>
    </message>
</context>
<context>
    <name>clatelier::Inspector</name>
    <message>
        <source>The selected cell or work-item</source>
        <translation>Die gewählte Zelle oder das gewählte Work-Item</translation>
    </message>
</context>
<context>
    <name>clatelier::JoinSign</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Zugangscode</translation>
    </message>
</context>
<context>
    <name>clatelier::LadderChart</name>
    <message>
        <source>Run the ladder to see how fast each rung is here.</source>
        <translation>Führen Sie die Leiter aus, um zu sehen, wie schnell jede Sprosse hier ist.</translation>
    </message>
</context>
<context>
    <name>clatelier::LaddersDialog</name>
    <message>
        <source>Ladders</source>
        <translation>Leitern</translation>
    </message>
    <message>
        <source>Size of the problem</source>
        <translation>Problemgröße</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Run the ladder</source>
        <translation>Leiter ausführen</translation>
    </message>
</context>
<context>
    <name>clatelier::LaneFigure</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>übermittelt</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>eingereiht</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>gekürzt</translation>
    </message>
</context>
<context>
    <name>clatelier::LaunchRow</name>
    <message>
        <source>The launch to show</source>
        <translation>Angezeigter Kernel-Start</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Go to the line that queued this launch</source>
        <translation>Zur Zeile springen, die diesen Start eingereiht hat</translation>
    </message>
</context>
<context>
    <name>clatelier::LearnPage</name>
    <message>
        <source>Export progress</source>
        <translation>Fortschritt exportieren</translation>
    </message>
    <message>
        <source>Progress (*.json)</source>
        <translation>Fortschritt (*.json)</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Fortschritt importieren</translation>
    </message>
    <message>
        <source>Progress (*.json);;All files (*)</source>
        <translation>Fortschritt (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unsaved progress</source>
        <translation>Nicht gespeicherter Fortschritt</translation>
    </message>
    <message>
        <source>Your latest work on the course could not be saved, and would be lost. To keep it, cancel and choose Learn ▸ Export progress.</source>
        <translation>Ihre jüngste Arbeit am Kurs ließ sich nicht speichern und ginge verloren. Um sie zu behalten, brechen Sie ab und wählen Sie Lernen ▸ Fortschritt exportieren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut einlesen</translation>
    </message>
    <message>
        <source>Where to put a copy of the program and its files</source>
        <translation>Zielort für eine Kopie des Programms und seiner Dateien</translation>
    </message>
</context>
<context>
    <name>clatelier::LecturerView</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>List everyone</source>
        <translation>Alle auflisten</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>hand raised</source>
        <translation>meldet sich</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonBench</name>
    <message>
        <source>Check</source>
        <comment>title of the tab with the report</comment>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>title of a tab</comment>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonHeader</name>
    <message numerus="yes">
        <source>%1 of %n lesson(s) passed</source>
        <translation>
            <numerusform>%1 von %n Lektion bestanden</numerusform>
            <numerusform>%1 von %n Lektionen bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Vorherige Lektion</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Go to another lesson</source>
        <translation>Zu einer anderen Lektion gehen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>All lessons, the search and the glossary</source>
        <translation>Alle Lektionen, die Suche und das Glossar</translation>
    </message>
    <message>
        <source>%1 · lesson %2 of %3</source>
        <translation>%1 · Lektion %2 von %3</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonMaker</name>
    <message>
        <source>Make a lesson</source>
        <translation>Lektion erstellen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Testfälle</translation>
    </message>
    <message>
        <source>Say what to write, and which sizes vary. Markdown works here.</source>
        <translation>Beschreiben Sie, was zu schreiben ist und welche Größen variieren. Markdown ist erlaubt.</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>Each case has random numbers in its floating inputs</source>
        <translation>Jeder Fall hat Zufallszahlen in seinen Gleitkomma-Eingaben</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Zusatzaufgabe</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Etwa %n Minute</numerusform>
            <numerusform>Etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Right results in every case, with no race, stray access or read of an unset value.</source>
        <translation>Richtige Ergebnisse in jedem Testfall, ohne Race, Zugriff außerhalb der Grenzen oder Lesen eines uninitialisierten Werts.</translation>
    </message>
    <message>
        <source>What a pass takes</source>
        <translation>Was zum Bestehen nötig ist</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Compare your code with the solution</source>
        <translation>Ihren Code mit der Lösung vergleichen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the code that the lesson starts with</source>
        <translation>Zu dem Code zurückkehren, mit dem die Lektion beginnt</translation>
    </message>
    <message>
        <source>Open in Playground</source>
        <translation>Im Labor öffnen</translation>
    </message>
    <message>
        <source>Further task, if you like</source>
        <translation>Zusatzaufgabe, wenn Sie mögen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Course map</source>
        <translation>Kursübersicht</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Tipp %1 von %2</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Keine Tipps mehr</translation>
    </message>
    <message>
        <source>Passed · To remember</source>
        <translation>Bestanden · Zum Merken</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your code again to renew the pass.</source>
        <translation>Die Lektion hat sich geändert, seit Sie sie bestanden haben. Prüfen Sie Ihren Code noch einmal, um sie erneut zu bestehen.</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Answer again to renew the pass.</source>
        <translation>Die Lektion hat sich geändert, seit Sie sie bestanden haben. Antworten Sie noch einmal, um sie erneut zu bestehen.</translation>
    </message>
    <message>
        <source>Not everything could be checked when you passed, for want of the simulator or a device.</source>
        <translation>Als Sie bestanden haben, ließ sich nicht alles prüfen, weil der Simulator oder ein Gerät fehlte.</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Right results from a kernel in every case, with no failed call, leak or missing wait.</source>
        <translation>In jedem Testfall richtige Ergebnisse aus einem Kernel, ohne gescheiterten Aufruf, Leck oder fehlendes Warten.</translation>
    </message>
</context>
<context>
    <name>clatelier::MainWindow</name>
    <message>
        <source>About Clatelier</source>
        <translation>Über Clatelier</translation>
    </message>
    <message>
        <source>Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.

It is free software under the GNU General Public License, version 3, and comes without warranty. The examples are under the MIT licence.</source>
        <translation>Clatelier %1 ist eine Arbeitsumgebung zum Lernen von OpenCL, erstellt mit Qt %2.

Es ist freie Software unter der GNU General Public License, Version 3, und wird ohne Gewährleistung bereitgestellt. Die Beispiele stehen unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Files that you open or save appear here</source>
        <translation>Hier erscheinen Dateien, die Sie öffnen oder speichern</translation>
    </message>
</context>
<context>
    <name>clatelier::MeasureBar</name>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>Measure the limits</source>
        <translation>Grenzen messen</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryDiagram</name>
    <message>
        <source>The memory model of the selected device</source>
        <translation>Das Speichermodell des gewählten Geräts</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryView</name>
    <message>
        <source>Picture</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Cells with their values (+)</source>
        <translation>Zellen mit ihren Werten (+)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Whole arrays, coloured by work-item (-)</source>
        <translation>Ganze Arrays, nach Work-Item gefärbt (-)</translation>
    </message>
    <message>
        <source>NDRange</source>
        <translation>NDRange</translation>
    </message>
    <message>
        <source>The groups of the launch, and the ids of their work-items</source>
        <translation>Die Gruppen des Kernel-Starts und die IDs ihrer Work-Items</translation>
    </message>
    <message>
        <source>Order of the work-items</source>
        <translation>Reihenfolge der Work-Items</translation>
    </message>
    <message>
        <source>OpenCL promises no order between barriers. These are two that a device may take.</source>
        <translation>Zwischen Barrieren sichert OpenCL keine Reihenfolge zu. Hier sind zwei Reihenfolgen, die ein Gerät wählen kann.</translation>
    </message>
    <message>
        <source>In lock-step</source>
        <translation>Im Gleichschritt</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Nacheinander</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Memory and work-items</source>
        <translation>Speicher und Work-Items</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
</context>
<context>
    <name>clatelier::PackView</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (eingebaut)</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Eingebaute Lektionen</translation>
    </message>
    <message>
        <source>solutions</source>
        <comment>part of a file&apos;s name</comment>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Kurspaket exportieren</translation>
    </message>
</context>
<context>
    <name>clatelier::Player</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a noun</comment>
        <translation>Schritt</translation>
    </message>
</context>
<context>
    <name>clatelier::PlaygroundPage</name>
    <message>
        <source>Open an experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>The launch of %1 has unsaved changes. Replace it with %2?</source>
        <translation>Der Kernel-Start von %1 hat nicht gespeicherte Änderungen. Soll er durch %2 ersetzt werden?</translation>
    </message>
    <message>
        <source>Save the launch</source>
        <translation>Kernel-Start speichern</translation>
    </message>
    <message>
        <source>%1 holds something else than was last read or saved. Replace it with the launch form?</source>
        <translation>%1 enthält etwas anderes, als zuletzt gelesen oder gespeichert wurde. Soll der Inhalt durch das Startformular ersetzt werden?</translation>
    </message>
    <message>
        <source>Save as experiment</source>
        <translation>Als Experiment speichern</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimente (*.toml)</translation>
    </message>
    <message>
        <source>Open a kernel, an experiment or a host program</source>
        <translation>Kernel, Experiment oder Host-Programm öffnen</translation>
    </message>
    <message>
        <source>Kernels, experiments and programs (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;All files (*)</source>
        <translation>Kernel, Experimente und Programme (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>clatelier::PollCard</name>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
</context>
<context>
    <name>clatelier::PollDialog</name>
    <message>
        <source>Poll</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Question %1 of the open lesson, in each student&apos;s language</source>
        <translation>Frage %1 der offenen Lektion, für alle in ihrer Sprache</translation>
    </message>
    <message>
        <source>A question of your own</source>
        <translation>Eine eigene Frage</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Eine je Zeile</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Abstimmen lassen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no choice is the right answer</comment>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>clatelier::PortTable</name>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemCard</name>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Wie behebe ich das?</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemsView</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Mehr zeigen (noch %Ln)</numerusform>
            <numerusform>Mehr zeigen (noch %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>clatelier::ProgramTraces</name>
    <message>
        <source>Launch %1: %2, %3</source>
        <translation>Start %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>clatelier::QuestionCard</name>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>verb</comment>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Open the Devices page</source>
        <translation>Seite „Geräte“ öffnen</translation>
    </message>
    <message>
        <source>Type a number, without its unit.</source>
        <translation>Geben Sie eine Zahl ohne Einheit ein.</translation>
    </message>
    <message>
        <source>This answer cannot be judged without a device.</source>
        <translation>Ohne Gerät lässt sich diese Antwort nicht beurteilen.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>Your answer, which is wrong</source>
        <translation>Ihre Antwort (falsch)</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>That is not it. Try again.</source>
        <translation>Das stimmt nicht. Versuchen Sie es noch einmal.</translation>
    </message>
</context>
<context>
    <name>clatelier::RemotesDialog</name>
    <message>
        <source>Other machines</source>
        <translation>Andere Rechner</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Rechner hinzufügen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Connect and keep</source>
        <translation>Verbinden und merken</translation>
    </message>
</context>
<context>
    <name>clatelier::ResultsView</name>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The field to show</source>
        <translation>Das anzuzeigende Feld</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>Mit Eingaben</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Go to that cell in the table</source>
        <translation>Zu dieser Zelle in der Tabelle gehen</translation>
    </message>
    <message>
        <source>%1  ·  output  ·  %2 [%3]</source>
        <translation>%1  ·  Ausgabe  ·  %2 [%3]</translation>
    </message>
    <message>
        <source>%1  ·  input  ·  %2 [%3]</source>
        <translation>%1  ·  Eingabe  ·  %2 [%3]</translation>
    </message>
</context>
<context>
    <name>clatelier::RooflineView</name>
    <message>
        <source>Bytes and operations</source>
        <translation>Bytes und Operationen</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
</context>
<context>
    <name>clatelier::RungPanel</name>
    <message>
        <source>Open in the Playground</source>
        <translation>Im Labor öffnen</translation>
    </message>
</context>
<context>
    <name>clatelier::RungTable</name>
    <message>
        <source>Rungs</source>
        <translation>Sprossen</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Sprosse</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Gemessene Zeit</translation>
    </message>
</context>
<context>
    <name>clatelier::Scrubber</name>
    <message>
        <source>Step of the run</source>
        <translation>Schritt des Laufs</translation>
    </message>
</context>
<context>
    <name>clatelier::SetUpView</name>
    <message>
        <source>Checks of the set-up</source>
        <translation>Prüfungen der Einrichtung</translation>
    </message>
</context>
<context>
    <name>clatelier::SpeedView</name>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>a noun: timings over a range of values</comment>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Break-even</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
</context>
<context>
    <name>clatelier::StartForm</name>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Neue Sitzung</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Fortsetzen: %1</translation>
    </message>
</context>
<context>
    <name>clatelier::SvgFigure</name>
    <message>
        <source>Enlarge the figure</source>
        <translation>Abbildung vergrößern</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepForm</name>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>and</source>
        <comment>Vary one thing, and another</comment>
        <translation>und</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>to vary</comment>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Values, separated by commas</source>
        <translation>Werte, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Seriell</translation>
    </message>
    <message>
        <source>Add files or devices</source>
        <translation>Dateien oder Geräte hinzufügen</translation>
    </message>
    <message>
        <source>One work-item does the work of all</source>
        <translation>Ein Work-Item arbeitet für alle</translation>
    </message>
    <message>
        <source>Same results</source>
        <translation>Gleiche Ergebnisse</translation>
    </message>
    <message>
        <source>All points of one size must give the same result, whatever their file and values.</source>
        <translation>Alle Messpunkte einer Größe müssen dasselbe Ergebnis liefern, unabhängig von Datei und Werten.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.toml)</source>
        <translation>Kernel und Experimente (*.cl *.toml)</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepView</name>
    <message>
        <source>Choose your own</source>
        <translation>Selbst wählen</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a sweep</comment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Zeigen als</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Was das Diagramm zeigt</translation>
    </message>
    <message>
        <source>log x</source>
        <translation>log x</translation>
    </message>
    <message>
        <source>Logarithmic axis</source>
        <translation>Logarithmische Achse</translation>
    </message>
    <message>
        <source>log y</source>
        <translation>log y</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <comment>values, such as tile=16</comment>
        <translation>%1 übernehmen</translation>
    </message>
</context>
<context>
    <name>clatelier::TeachingTools</name>
    <message>
        <source>A lesson is made of a kernel that runs. Open or write one in the Playground first.</source>
        <translation>Eine Lektion entsteht aus einem lauffähigen Kernel. Öffnen oder schreiben Sie zuerst einen im Labor.</translation>
    </message>
</context>
<context>
    <name>clatelier::Text</name>
    <message>
        <source>Add `%1`</source>
        <translation>`%1` hinzufügen</translation>
    </message>
    <message>
        <source>The pointer on line %1 points to nothing.</source>
        <translation>Der Zeiger in Zeile %1 zeigt ins Leere.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a pointer that is null, or that belongs to no buffer or living variable.</source>
        <translation>Work-Item %1 verwendet einen Nullzeiger oder einen Zeiger, der zu keinem Puffer und keiner noch bestehenden Variablen gehört.</translation>
    </message>
    <message>
        <source>Set the pointer to a buffer or an array before using it.</source>
        <translation>Lassen Sie den Zeiger auf einen Puffer oder ein Array zeigen, bevor Sie ihn verwenden.</translation>
    </message>
    <message>
        <source>A pixel outside the image `%1` is used on line %2.</source>
        <translation>In Zeile %2 wird ein Pixel außerhalb des Bildes `%1` verwendet.</translation>
    </message>
    <message>
        <source>Work-item %1 gives coordinates that lie outside the image, and the result of that is undefined.</source>
        <translation>Work-Item %1 gibt Koordinaten an, die außerhalb des Bildes liegen. Das Ergebnis ist dann undefiniert.</translation>
    </message>
    <message>
        <source>Compare the coordinates with `get_image_width` and `get_image_height` first.</source>
        <translation>Vergleichen Sie die Koordinaten zuerst mit `get_image_width` und `get_image_height`.</translation>
    </message>
    <message>
        <source>Read with a sampler that has `CLK_ADDRESS_CLAMP_TO_EDGE`, or test the coordinates first.</source>
        <translation>Lesen Sie über einen Sampler mit `CLK_ADDRESS_CLAMP_TO_EDGE` oder prüfen Sie zuerst die Koordinaten.</translation>
    </message>
    <message>
        <source>The index %1 is outside its part of `%2`.</source>
        <translation>Der Index %1 liegt außerhalb seines Teils von `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses the index %2 on line %3, where only 0 to %4 exist. It lands on `%5`, which belongs to another row or field.</source>
        <translation>Work-Item %1 verwendet in Zeile %3 den Index %2, obwohl es dort nur 0 bis %4 gibt. Es landet bei `%5`, also in einer anderen Zeile des Arrays oder in einem anderen Feld.</translation>
    </message>
    <message>
        <source>Keep each index below the size of its own dimension, and check the order of the indices.</source>
        <translation>Halten Sie jeden Index unter der Größe seiner eigenen Dimension und prüfen Sie die Reihenfolge der Indizes.</translation>
    </message>
    <message>
        <source>An index on line %1 is far outside `%2`.</source>
        <translation>Ein Index in Zeile %1 liegt weit außerhalb von `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a huge index, but the last one of `%2` is %3. An unsigned number that goes below 0 becomes huge.</source>
        <translation>Work-Item %1 verwendet einen riesigen Index, der letzte von `%2` ist aber %3. Eine vorzeichenlose Zahl, die unter 0 fällt, wird riesig.</translation>
    </message>
    <message>
        <source>Test the index before subtracting from it, or make it an `int` and test that it is not negative.</source>
        <translation>Prüfen Sie den Index, bevor Sie etwas von ihm abziehen, oder machen Sie ihn zu einem `int` und prüfen Sie, dass er nicht negativ ist.</translation>
    </message>
    <message>
        <source>`%1` is out of bounds.</source>
        <translation>`%1` liegt außerhalb der Grenzen.</translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that damages other data or crashes.</source>
        <translation>
            <numerusform>Work-Item %1 schreibt `%2` in Zeile %3, aber `%4` hat nur %n Element, von 0 an gezählt. Auf einem Gerät beschädigt das andere Daten oder führt zum Absturz.</numerusform>
            <numerusform>Work-Item %1 schreibt `%2` in Zeile %3, aber `%4` hat nur %n Elemente, von 0 an gezählt. Auf einem Gerät beschädigt das andere Daten oder führt zum Absturz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that gives some other data or crashes.</source>
        <translation>
            <numerusform>Work-Item %1 liest `%2` in Zeile %3, aber `%4` hat nur %n Element, von 0 an gezählt. Auf einem Gerät liefert das fremde Daten oder führt zum Absturz.</numerusform>
            <numerusform>Work-Item %1 liest `%2` in Zeile %3, aber `%4` hat nur %n Elemente, von 0 an gezählt. Auf einem Gerät liefert das fremde Daten oder führt zum Absturz.</numerusform>
        </translation>
    </message>
    <message>
        <source>The launch has more work-items than there is data, as happens when its size is rounded up. Let the extra ones do nothing, with a guard such as `if (i &lt; n)`.</source>
        <translation>Der Kernel-Start hat mehr Work-Items, als es Daten gibt, etwa weil seine Größe aufgerundet wurde. Sorgen Sie mit einer Bereichsprüfung wie `if (i &lt; n)` dafür, dass die überzähligen nichts tun.</translation>
    </message>
    <message>
        <source>The cells at the edge have no neighbour on one side. Test for the edge, or keep the index inside with `clamp`.</source>
        <translation>Den Zellen am Rand fehlt auf einer Seite der Nachbar. Fragen Sie den Rand ab oder halten Sie den Index mit `clamp` in den Grenzen.</translation>
    </message>
    <message>
        <source>Each group has its own `%1`. Index it with `get_local_id`, not with `get_global_id`.</source>
        <translation>Jede Gruppe hat ihr eigenes `%1`. Indizieren Sie es mit `get_local_id`, nicht mit `get_global_id`.</translation>
    </message>
    <message>
        <source>The group has more work-items than `%1` has elements. Make the array larger, or the group smaller.</source>
        <translation>Die Gruppe hat mehr Work-Items, als `%1` Elemente hat. Vergrößern Sie das Array oder verkleinern Sie die Gruppe.</translation>
    </message>
    <message>
        <source>This is the first index past the end. Check the bound, such as a `&lt;=` that should be `&lt;`, and the size of `%1`.</source>
        <translation>Das ist der erste Index hinter dem Ende. Prüfen Sie die Größe von `%1` und die Grenze: Steht dort vielleicht `&lt;=` statt `&lt;`?</translation>
    </message>
    <message>
        <source>Check how the index is worked out, and that `%1` is as large as the kernel expects.</source>
        <translation>Prüfen Sie, wie der Index berechnet wird und ob `%1` so groß ist, wie der Kernel erwartet.</translation>
    </message>
    <message>
        <source>Give the loop the same number of turns in every work-item, and put an `if` around the work inside it, but not around the barrier.</source>
        <translation>Geben Sie der Schleife in jedem Work-Item gleich viele Iterationen und setzen Sie ein `if` um die Arbeit darin, aber nicht um die Barriere.</translation>
    </message>
    <message>
        <source>Do not leave before the barrier. Put an `if` around the work instead, and keep the barrier outside it.</source>
        <translation>Verlassen Sie den Kernel nicht vor der Barriere. Setzen Sie stattdessen ein `if` um die Arbeit und lassen Sie die Barriere außerhalb.</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every work-item of the group comes to it.</source>
        <translation>Ziehen Sie die Barriere aus dem Zweig heraus, damit jedes Work-Item der Gruppe sie erreicht.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 ends without coming to it.</source>
        <translation>Work-Item %1 wartet hier, aber Work-Item %2 endet, ohne hierher zu kommen.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 waits at another barrier, on line %3.</source>
        <translation>Work-Item %1 wartet hier, aber Work-Item %2 wartet an einer anderen Barriere, in Zeile %3.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here through different calls, which makes it two barriers.</source>
        <translation>Die Work-Items %1 und %2 kommen über verschiedene Aufrufe hierher; damit sind es zwei Barrieren.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here in different turns of a loop, which makes it two barriers.</source>
        <translation>Die Work-Items %1 und %2 kommen in verschiedenen Iterationen einer Schleife hierher; damit sind es zwei Barrieren.</translation>
    </message>
    <message>
        <source>The condition on line %1 parts them.</source>
        <translation>Die Bedingung in Zeile %1 trennt sie.</translation>
    </message>
    <message>
        <source>A barrier waits for the whole group, so a device may hang or give wrong results.</source>
        <translation>Eine Barriere wartet auf die ganze Gruppe. Ein Gerät kann deshalb hängen bleiben oder falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>The group makes a copy together. Let every work-item ask for it and wait for it, with the same arguments.</source>
        <translation>Die Gruppe kopiert gemeinsam. Lassen Sie jedes Work-Item die Kopie anfordern und auf sie warten, mit denselben Argumenten.</translation>
    </message>
    <message>
        <source>Division by zero on line %1.</source>
        <translation>Division durch null in Zeile %1.</translation>
    </message>
    <message>
        <source>Division by zero on line %1: `%2` is 0.</source>
        <translation>Division durch null in Zeile %1: `%2` ist 0.</translation>
    </message>
    <message>
        <source>In work-item %1, the right side of an integer `/` or `%` is 0. A device reports no error for that: the result is just some number.</source>
        <translation>In Work-Item %1 ist die rechte Seite eines ganzzahligen `/` oder `%` gleich 0. Ein Gerät meldet dafür keinen Fehler: Das Ergebnis ist einfach irgendeine Zahl.</translation>
    </message>
    <message>
        <source>Test the divisor first, and decide what the result should be when it is 0.</source>
        <translation>Prüfen Sie zuerst den Divisor und legen Sie fest, was herauskommen soll, wenn er 0 ist.</translation>
    </message>
    <message>
        <source>Test `%1` first, and decide what the result should be when it is 0.</source>
        <translation>Prüfen Sie zuerst `%1` und legen Sie fest, was herauskommen soll, wenn der Wert 0 ist.</translation>
    </message>
    <message>
        <source>Work-item %1 takes more steps than the simulator allows.</source>
        <translation>Work-Item %1 braucht mehr Schritte, als der Simulator erlaubt.</translation>
    </message>
    <message>
        <source>It was stopped on line %1.</source>
        <translation>Es wurde in Zeile %1 gestoppt.</translation>
    </message>
    <message>
        <source>Give each work-item less to do.</source>
        <translation>Geben Sie jedem Work-Item weniger zu tun.</translation>
    </message>
    <message>
        <source>The loop on line %1 may never end.</source>
        <translation>Die Schleife in Zeile %1 endet vielleicht nie.</translation>
    </message>
    <message>
        <source>Check that something makes its condition false. A flag that keeps a loop going must be lowered in each turn.</source>
        <translation>Prüfen Sie, ob die Bedingung je falsch wird. Ein Flag, das eine Schleife am Laufen hält, muss in jeder Iteration zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>Die Schleife in Zeile %1 endet nicht.</translation>
    </message>
    <message>
        <source>Check the loop&apos;s condition, and that each turn brings it closer to being false.</source>
        <translation>Prüfen Sie die Bedingung der Schleife und ob jede Iteration dem Abbruch näher kommt.</translation>
    </message>
    <message>
        <source>It waits for another work-item to change `%1`. OpenCL does not promise that any other work-item runs while this one waits.</source>
        <translation>Es wartet darauf, dass ein anderes Work-Item `%1` ändert. OpenCL sichert nicht zu, dass irgendein anderes Work-Item läuft, während dieses wartet.</translation>
    </message>
    <message>
        <source>Within a group, wait with a barrier. Between groups, split the work into two launches.</source>
        <translation>Warten Sie innerhalb einer Gruppe mit einer Barriere. Sind mehrere Gruppen beteiligt, teilen Sie die Arbeit auf zwei Kernel-Starts auf.</translation>
    </message>
    <message>
        <source>Make `%1` an `int`, or test it before it would go below 0.</source>
        <translation>Machen Sie `%1` zu einem `int` oder prüfen Sie den Wert, bevor er unter 0 fallen würde.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it cannot go below 0: it wraps round to a huge number, and the loop goes on.</source>
        <translation>`%1` ist vorzeichenlos und kann daher nicht unter 0 fallen: Der Wert springt auf eine riesige Zahl, und die Schleife läuft weiter.</translation>
    </message>
    <message>
        <source>Give `%1` a wider type, or check the bound.</source>
        <translation>Geben Sie `%1` einen breiteren Typ oder prüfen Sie die Grenze.</translation>
    </message>
    <message>
        <source>`%1` has the type `%2`, and wraps round before it reaches the loop&apos;s bound.</source>
        <translation>`%1` hat den Typ `%2` und läuft über, bevor die Grenze der Schleife erreicht ist.</translation>
    </message>
    <message>
        <source>`%1` stays at %2 from one turn to the next.</source>
        <translation>`%1` bleibt von einer Iteration zur nächsten bei %2.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end within the simulator&apos;s limit.</source>
        <translation>Die Schleife in Zeile %1 endet nicht innerhalb des Limits des Simulators.</translation>
    </message>
    <message>
        <source>Check that `%1` moves towards the loop&apos;s bound and cannot step over it. If the loop is just long, trace a smaller size.</source>
        <translation>Prüfen Sie, ob sich `%1` auf die Grenze der Schleife zubewegt und sie nicht überspringen kann. Ist die Schleife nur lang, zeichnen Sie eine kleinere Größe auf.</translation>
    </message>
    <message>
        <source>By then `%1` had gone from %2 to %3.</source>
        <translation>Bis dahin hatte sich `%1` von %2 auf %3 geändert.</translation>
    </message>
    <message>
        <source>%1 in group %2</source>
        <comment>after the word work-item</comment>
        <translation>%1 in Gruppe %2</translation>
    </message>
    <message>
        <source>The `wait_group_events` on line %1 is no barrier: it waits only for its copies.</source>
        <translation>Das `wait_group_events` in Zeile %1 ist keine Barriere: Es wartet nur auf seine Kopien.</translation>
    </message>
    <message>
        <source>Data race on `%1`, line %2.</source>
        <translation>Data Race auf `%1`, Zeile %2.</translation>
    </message>
    <message>
        <source>Data race on `%1`, lines %2 and %3.</source>
        <translation>Data Race auf `%1`, Zeilen %2 und %3.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`, and nothing orders them. They store the same value, so it works in practice, but OpenCL does not promise that it will.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) schreiben beide `%1`, und nichts legt ihre Reihenfolge fest. Sie speichern denselben Wert, daher geht es in der Praxis gut, aber OpenCL sichert das nicht zu.</translation>
    </message>
    <message>
        <source>Let one work-item do the write, or use an atomic such as `atomic_xchg` or `atomic_or`.</source>
        <translation>Lassen Sie nur ein Work-Item schreiben oder verwenden Sie eine atomare Operation wie `atomic_xchg` oder `atomic_or`.</translation>
    </message>
    <message>
        <source>Several work-items write the same value to `%1`.</source>
        <translation>Mehrere Work-Items schreiben denselben Wert in `%1`.</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 each read `%1` and write a new value back. If both read before either writes, one of the two updates is lost.</source>
        <translation>In Zeile %3 lesen Work-Item %2 und Work-Item %4 jeweils `%1` und schreiben einen neuen Wert zurück. Wenn beide lesen, bevor eines schreibt, geht eine der beiden Änderungen verloren.</translation>
    </message>
    <message>
        <source>Make the update one step with an atomic, such as `atomic_add`, `atomic_inc` or `atomic_max`.</source>
        <translation>Ändern Sie den Wert in einem einzigen Schritt, mit einer atomaren Operation wie `atomic_add`, `atomic_inc` oder `atomic_max`.</translation>
    </message>
    <message>
        <source>Atomics such as `atomic_add` take only `int` and `uint`. Give each work-item a cell of its own and combine those in a reduction, or loop on `atomic_cmpxchg`.</source>
        <translation>Atomare Operationen wie `atomic_add` nehmen nur `int` und `uint`. Geben Sie jedem Work-Item eine eigene Zelle und fassen Sie diese in einer Reduktion zusammen, oder verwenden Sie `atomic_cmpxchg` in einer Schleife.</translation>
    </message>
    <message>
        <source>Use `%1`</source>
        <translation>`%1` verwenden</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 both write `%1`, and not all write the same value. Whichever comes last wins, and that can change from run to run.</source>
        <translation>In Zeile %3 schreiben Work-Item %2 und Work-Item %4 beide `%1`, und nicht alle schreiben denselben Wert. Wer zuletzt kommt, gewinnt, und das kann sich von Lauf zu Lauf ändern.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index that uses its id in every dimension, or let only one of them write.</source>
        <translation>Geben Sie jedem Work-Item eine eigene Zelle, mit einem Index, in den seine ID in jeder Dimension eingeht, oder lassen Sie nur eines schreiben.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index made from its id (in a buffer, the global one), or let only one of them write.</source>
        <translation>Geben Sie jedem Work-Item eine eigene Zelle, mit einem Index aus seiner ID (in einem Puffer aus der globalen), oder lassen Sie nur eines schreiben.</translation>
    </message>
    <message>
        <source>Work-item %2 uses an atomic on `%1` (line %3), but work-item %4 uses the cell without one (line %5). An atomic is safe only against other atomics, and groups run in any order.</source>
        <translation>Work-Item %2 greift atomar auf `%1` zu (Zeile %3), Work-Item %4 aber nicht atomar (Zeile %5). Eine atomare Operation ist nur gegenüber anderen atomaren Operationen sicher, und Gruppen laufen in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Set the cell before the launch, with the buffer&apos;s `fill` or in an earlier launch.</source>
        <translation>Setzen Sie die Zelle vor dem Kernel-Start, mit dem `fill` des Puffers oder in einem früheren Start.</translation>
    </message>
    <message>
        <source>Use the value that the atomic returns, or read the total in a later launch.</source>
        <translation>Verwenden Sie den Rückgabewert der atomaren Operation oder lesen Sie das Gesamtergebnis in einem späteren Kernel-Start.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`. Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) schreiben beide `%1`. Gruppen laufen in beliebiger Reihenfolge, und keine Barriere kann eine Gruppe auf eine andere warten lassen.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) and work-item %4 reads it (line %5). Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Work-Item %2 schreibt `%1` (Zeile %3), und Work-Item %4 liest diese Zelle (Zeile %5). Gruppen laufen in beliebiger Reihenfolge, und keine Barriere kann eine Gruppe auf eine andere warten lassen.</translation>
    </message>
    <message>
        <source>Give each group cells of its own, or split the work into two launches.</source>
        <translation>Geben Sie jeder Gruppe eigene Zellen oder teilen Sie die Arbeit auf zwei Kernel-Starts auf.</translation>
    </message>
    <message>
        <source>Read from one buffer and write to another, or split the work into two launches.</source>
        <translation>Lesen Sie aus einem Puffer und schreiben Sie in einen anderen, oder teilen Sie die Arbeit auf zwei Kernel-Starts auf.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) teilen sich `%1`.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let each group write cells of its own and combine those in a second launch.</source>
        <translation>Wenden Sie atomare Operationen auf die Daten selbst an, oder lassen Sie jede Gruppe eigene Zellen schreiben und fassen Sie diese in einem zweiten Kernel-Start zusammen.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let the work-items take turns between barriers. A lock can also hang a GPU, where those that wait keep its holder from running.</source>
        <translation>Wenden Sie atomare Operationen auf die Daten selbst an oder lassen Sie die Work-Items nacheinander zugreifen, durch Barrieren getrennt. Eine Sperre kann eine GPU zudem blockieren, denn dort hindern die Wartenden den Inhaber der Sperre am Weiterlaufen.</translation>
    </message>
    <message>
        <source>The atomics on `%1` (line %2) let them take turns, but in OpenCL 1.2 an atomic vouches only for its own cell. A device may keep other cells in a register or a cache, so the one that comes second can still find an old value.</source>
        <translation>Durch die atomaren Operationen auf `%1` (Zeile %2) kommen sie nacheinander an die Reihe, aber in OpenCL 1.2 bürgt eine atomare Operation nur für ihre eigene Zelle. Ein Gerät darf andere Zellen in einem Register oder Cache halten, sodass das zweite Work-Item noch einen alten Wert vorfinden kann.</translation>
    </message>
    <message>
        <source>Between groups, only the end of the launch is sure to bring memory up to date.</source>
        <translation>Zwischen Gruppen bringt erst das Ende des Kernel-Starts den Speicher sicher auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>Within a group, only a barrier is sure to bring memory up to date.</source>
        <translation>Innerhalb einer Gruppe bringt nur eine Barriere den Speicher sicher auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in local memory. The barrier between them does not fence local memory, so one may not see what the other did.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) teilen sich `%1` im lokalen Speicher. Die Barriere zwischen ihnen hat keinen Fence für den lokalen Speicher, daher sieht das eine womöglich nicht, was das andere getan hat.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in global memory. The barrier between them does not fence global memory, so one may not see what the other did.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) teilen sich `%1` im globalen Speicher. Die Barriere zwischen ihnen hat keinen Fence für den globalen Speicher, daher sieht das eine womöglich nicht, was das andere getan hat.</translation>
    </message>
    <message>
        <source>Add `%1` to the flags of the barrier on line %2.</source>
        <translation>Ergänzen Sie die Flags der Barriere in Zeile %2 um `%1`.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) while the group&apos;s copy (line %4) may be using it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Work-Item %2 schreibt `%1` (Zeile %3), während die Kopie der Gruppe (Zeile %4) diese Zelle womöglich verwendet. Eine Kopie kann beginnen, sobald ein Work-Item sie anfordert, und ist erst nach `wait_group_events` abgeschlossen.</translation>
    </message>
    <message>
        <source>Work-item %2 reads `%1` (line %3) while the group&apos;s copy (line %4) may be writing it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Work-Item %2 liest `%1` (Zeile %3), während die Kopie der Gruppe (Zeile %4) diese Zelle womöglich schreibt. Eine Kopie kann beginnen, sobald ein Work-Item sie anfordert, und ist erst nach `wait_group_events` abgeschlossen.</translation>
    </message>
    <message>
        <source>Put `barrier(%1);` between earlier uses and the copy, and wait for the copy before later ones.</source>
        <translation>Setzen Sie `barrier(%1);` zwischen frühere Zugriffe und die Kopie und warten Sie vor späteren Zugriffen auf die Kopie.</translation>
    </message>
    <message>
        <source>Wait for the one copy with `wait_group_events` before asking for the other.</source>
        <translation>Warten Sie mit `wait_group_events` auf die eine Kopie, bevor Sie die andere anfordern.</translation>
    </message>
    <message>
        <source>The group&apos;s copies on line %2 and line %3 both use `%1`, and may be under way at the same time. Copies are not made in the order in which they are asked for.</source>
        <translation>Die Kopien der Gruppe in Zeile %2 und Zeile %3 verwenden beide `%1` und können gleichzeitig im Gang sein. Kopien werden nicht in der Reihenfolge ausgeführt, in der sie angefordert werden.</translation>
    </message>
    <message>
        <source>Put `%1` between the two, where every work-item of the group comes to it.</source>
        <translation>Setzen Sie `%1` zwischen die beiden, an eine Stelle, die jedes Work-Item der Gruppe erreicht.</translation>
    </message>
    <message>
        <source>Add a barrier before line %1.</source>
        <translation>Fügen Sie vor Zeile %1 eine Barriere ein.</translation>
    </message>
    <message>
        <source>Read into a private variable, let the whole group pass `%1`, and only then write.</source>
        <translation>Lesen Sie in eine private Variable, lassen Sie die ganze Gruppe `%1` passieren und schreiben Sie erst dann.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both use `%1`, and only one of them with an atomic. An atomic is safe only against other atomics.</source>
        <translation>Work-Item %2 (Zeile %3) und Work-Item %4 (Zeile %5) greifen beide auf `%1` zu, aber nur eines davon atomar. Eine atomare Operation ist nur gegenüber anderen atomaren Operationen sicher.</translation>
    </message>
    <message>
        <source>Work-item %4 may overwrite `%1` (line %5) while work-item %2 has yet to read it (line %3). Nothing makes it wait.</source>
        <translation>Work-Item %4 kann `%1` überschreiben (Zeile %5), bevor Work-Item %2 diese Zelle gelesen hat (Zeile %3). Nichts zwingt es zu warten.</translation>
    </message>
    <message>
        <source>Work-item %4 may read `%1` (line %5) before work-item %2 has written it (line %3). Nothing makes it wait.</source>
        <translation>Work-Item %4 kann `%1` lesen (Zeile %5), bevor Work-Item %2 diese Zelle geschrieben hat (Zeile %3). Nichts zwingt es zu warten.</translation>
    </message>
    <message>
        <source>Work-item %4 may write `%1` (line %5) before work-item %2 does (line %3), and then the wrong value stays. Nothing makes it wait.</source>
        <translation>Work-Item %4 kann `%1` schreiben (Zeile %5), bevor Work-Item %2 es tut (Zeile %3), und dann bleibt der falsche Wert stehen. Nichts zwingt es zu warten.</translation>
    </message>
    <message>
        <source>Add the barrier</source>
        <translation>Barriere einfügen</translation>
    </message>
    <message>
        <source>That value decides the condition on line %1.</source>
        <translation>Dieser Wert entscheidet über die Bedingung in Zeile %1.</translation>
    </message>
    <message>
        <source>That value is used on line %1.</source>
        <translation>Dieser Wert wird in Zeile %1 verwendet.</translation>
    </message>
    <message>
        <source>That value picks the cell that is used on line %1.</source>
        <translation>Dieser Wert bestimmt, welche Zelle in Zeile %1 verwendet wird.</translation>
    </message>
    <message>
        <source>The atomic on line %1 works with that value.</source>
        <translation>Die atomare Operation in Zeile %1 arbeitet mit diesem Wert.</translation>
    </message>
    <message>
        <source>It is only copied, but that leaves `%1` (line %2) without a value at the end.</source>
        <translation>Der Inhalt wird nur kopiert, aber dadurch bleibt `%1` (Zeile %2) am Ende ohne Wert.</translation>
    </message>
    <message>
        <source>That value goes into `%1` on line %2.</source>
        <translation>Dieser Wert geht in Zeile %2 in `%1` ein.</translation>
    </message>
    <message>
        <source>`%1` is read before it has a value.</source>
        <translation>`%1` wird gelesen, bevor es einen Wert hat.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it. A private variable does not start at 0: it holds whatever was there before.</source>
        <translation>Work-Item %1 liest `%2` in Zeile %3, ohne es gesetzt zu haben. Eine private Variable beginnt nicht bei 0: Sie enthält, was vorher dort stand.</translation>
    </message>
    <message>
        <source>Other parts of `%1` are set, but not this one. Set it too, or check the index.</source>
        <translation>Andere Teile von `%1` sind gesetzt, dieser aber nicht. Setzen Sie auch ihn oder prüfen Sie den Index.</translation>
    </message>
    <message>
        <source>Give `%1` a value where it is declared.</source>
        <translation>Geben Sie `%1` bei der Deklaration einen Wert.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it in this turn of the loop. A variable that is declared inside a loop keeps nothing from the turn before.</source>
        <translation>Work-Item %1 liest `%2` in Zeile %3, ohne es in dieser Iteration der Schleife gesetzt zu haben. Eine Variable, die in einer Schleife deklariert ist, behält nichts aus der vorherigen Iteration.</translation>
    </message>
    <message>
        <source>Set `%1` in every turn, or declare it before the loop if it is to keep its value.</source>
        <translation>Setzen Sie `%1` in jeder Iteration oder deklarieren Sie die Variable vor der Schleife, wenn sie ihren Wert behalten soll.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but no work-item of its group has written it. Local memory does not start at 0: it holds whatever was there before.</source>
        <translation>Work-Item %1 liest `%2` in Zeile %3, aber kein Work-Item seiner Gruppe hat dorthin geschrieben. Lokaler Speicher beginnt nicht bei 0: Er enthält, was vorher dort stand.</translation>
    </message>
    <message>
        <source>Other cells of `%1` are written, but not this one. Fill the rest too, with 0 if need be, before the barrier.</source>
        <translation>Andere Zellen von `%1` werden geschrieben, diese aber nicht. Füllen Sie vor der Barriere auch den Rest, notfalls mit 0.</translation>
    </message>
    <message>
        <source>Let the work-items set `%1` first, and put a barrier before they use one another&apos;s cells.</source>
        <translation>Lassen Sie die Work-Items zuerst `%1` setzen und fügen Sie eine Barriere ein, bevor sie die Zellen der anderen verwenden.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but neither the host nor a kernel has written it. A new buffer does not start at 0: it holds whatever was there before.</source>
        <translation>Work-Item %1 liest `%2` in Zeile %3, aber weder der Host noch ein Kernel hat dorthin geschrieben. Ein neuer Puffer beginnt nicht bei 0: Er enthält, was vorher dort stand.</translation>
    </message>
    <message>
        <source>Other cells of the buffer `%1` are written, but not this one. Write it too, or give the buffer `fill = &quot;0&quot;` in the experiment.</source>
        <translation>Andere Zellen des Puffers `%1` werden geschrieben, diese aber nicht. Schreiben Sie auch diese oder geben Sie dem Puffer im Experiment `fill = &quot;0&quot;`.</translation>
    </message>
    <message>
        <source>Give the buffer `%1` contents in the experiment, such as `fill = &quot;0&quot;`, or write the cell before reading it.</source>
        <translation>Geben Sie dem Puffer `%1` im Experiment einen Inhalt, etwa `fill = &quot;0&quot;`, oder schreiben Sie die Zelle, bevor Sie sie lesen.</translation>
    </message>
    <message>
        <source>A value on line %1 is used before it is set.</source>
        <translation>In Zeile %1 wird ein Wert verwendet, bevor er gesetzt ist.</translation>
    </message>
    <message>
        <source>In work-item %1, nothing has given it a value.</source>
        <translation>In Work-Item %1 wurde er nirgends gesetzt.</translation>
    </message>
    <message>
        <source>Check that every path through the function returns a value.</source>
        <translation>Prüfen Sie, ob jeder Pfad durch die Funktion einen Wert zurückgibt.</translation>
    </message>
    <message>
        <source>Start `%1` at 0</source>
        <translation>`%1` mit 0 initialisieren</translation>
    </message>
    <message>
        <source>The type `%1` is missing, or is not as in the starter.</source>
        <translation>Der Typ `%1` fehlt oder weicht von der Vorlage ab.</translation>
    </message>
    <message>
        <source>Keep its definition as it was: the host fills the buffers by it.</source>
        <translation>Lassen Sie seine Definition, wie sie war: Der Host richtet sich beim Füllen der Puffer nach ihr.</translation>
    </message>
    <message>
        <source>An answer cannot include a file of the course.</source>
        <translation>Eine Antwort darf keine Datei des Kurses einbinden.</translation>
    </message>
    <message>
        <source>Write the kernel in this file.</source>
        <translation>Schreiben Sie den Kernel in diese Datei.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>Der Quelltext hat keinen Kernel `%1`.</translation>
    </message>
    <message>
        <source>The task launches `%1(%2)`. Keep that name, after `kernel void`.</source>
        <translation>Die Aufgabe startet `%1(%2)`. Behalten Sie diesen Namen hinter `kernel void` bei.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel `%1` has %n parameter(s), and the task passes %2.</source>
        <translation>
            <numerusform>Der Kernel `%1` hat %n Parameter, die Aufgabe übergibt aber %2.</numerusform>
            <numerusform>Der Kernel `%1` hat %n Parameter, die Aufgabe übergibt aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the starter&apos;s parameters: `%1`. You may give them other names.</source>
        <translation>Behalten Sie die Parameter der Vorlage bei: `%1`. Sie dürfen ihnen andere Namen geben.</translation>
    </message>
    <message>
        <source>An answer passes only if every case can be simulated to its end.</source>
        <translation>Eine Antwort besteht nur, wenn sich jeder Testfall bis zum Ende simulieren lässt.</translation>
    </message>
    <message>
        <source>Write that part in another way.</source>
        <translation>Schreiben Sie diesen Teil anders.</translation>
    </message>
    <message>
        <source>Look for a loop that does far more work than the task needs.</source>
        <translation>Suchen Sie nach einer Schleife, die viel mehr Arbeit leistet, als die Aufgabe braucht.</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is neither a simulator nor a device that runs this lesson.</source>
        <translation>Es ließ sich nichts prüfen: Es gibt weder einen Simulator noch ein Gerät, auf dem diese Lektion läuft.</translation>
    </message>
    <message>
        <source>`clatelier-cli doctor` says what to install.</source>
        <translation>`clatelier-cli doctor` sagt, was zu installieren ist.</translation>
    </message>
    <message>
        <source>The full-size case was not run, because there is no real device.</source>
        <translation>Der Testfall in voller Größe wurde nicht ausgeführt, weil es kein echtes Gerät gibt.</translation>
    </message>
    <message>
        <source>The lesson `%1` has no kernel to check.</source>
        <translation>Die Lektion `%1` hat keinen Kernel, der zu prüfen wäre.</translation>
    </message>
    <message>
        <source>Read it, and answer its questions, in the window.</source>
        <translation>Lesen Sie sie im Programmfenster und beantworten Sie dort ihre Fragen.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal seinen eigenen Betrag abweichen.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the size that it would have if all inputs were positive.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal den Betrag abweichen, den er hätte, wenn alle Eingaben positiv wären.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the largest of them.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal den größten dieser Werte abweichen.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times `%3`, or times its own size if that is more.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal `%3` abweichen; ist sein eigener Betrag größer als `%3`, zählt stattdessen dieser.</translation>
    </message>
    <message>
        <source>Wrong cells in `%1`: %2 of %3.</source>
        <translation>Falsche Zellen in `%1`: %2 von %3.</translation>
    </message>
    <message>
        <source>`%1` was changed, though the task only reads `%2`.</source>
        <translation>`%1` wurde geändert, obwohl die Aufgabe `%2` nur liest.</translation>
    </message>
    <message>
        <source>Keep what you work out in a variable of your own, and leave the inputs as they are.</source>
        <translation>Halten Sie Ihre Zwischenergebnisse in einer eigenen Variablen und lassen Sie die Eingaben, wie sie sind.</translation>
    </message>
    <message>
        <source>`%1` was never written, where %2 is expected.</source>
        <translation>`%1` wurde nie geschrieben; erwartet wird %2.</translation>
    </message>
    <message>
        <source>Find the work-item that should write this cell, and follow it in the Memory view.</source>
        <translation>Suchen Sie das Work-Item, das diese Zelle schreiben sollte, und verfolgen Sie es in der Speicheransicht.</translation>
    </message>
    <message>
        <source>`%1` is %2, where %3 is expected.</source>
        <translation>`%1` ist %2; erwartet wird %3.</translation>
    </message>
    <message>
        <source>Work this cell out by hand from the task, and compare that with what your code does.</source>
        <translation>Berechnen Sie diese Zelle nach der Aufgabenstellung von Hand und vergleichen Sie das mit dem, was Ihr Code tut.</translation>
    </message>
    <message>
        <source>Each value of `%1` must be exact.</source>
        <translation>Jeder Wert von `%1` muss exakt stimmen.</translation>
    </message>
    <message>
        <source>There is no lesson `%1`.</source>
        <translation>Es gibt keine Lektion `%1`.</translation>
    </message>
    <message>
        <source>`%1` is named twice.</source>
        <translation>`%1` wird zweimal genannt.</translation>
    </message>
    <message>
        <source>`course.md` needs a block `::: chapter %1` with a heading.</source>
        <translation>`course.md` braucht einen Block `::: chapter %1` mit einer Überschrift.</translation>
    </message>
    <message>
        <source>The chapter `%1` has no lesson.</source>
        <translation>Das Kapitel `%1` hat keine Lektion.</translation>
    </message>
    <message>
        <source>`%1` cannot be used as an id.</source>
        <translation>`%1` ist als ID nicht verwendbar.</translation>
    </message>
    <message>
        <source>A further task cannot have `extras` of its own.</source>
        <translation>Eine Zusatzaufgabe kann keine eigenen `extras` haben.</translation>
    </message>
    <message>
        <source>There is no course in %1.</source>
        <translation>In %1 gibt es keinen Kurs.</translation>
    </message>
    <message>
        <source>Name the folder that holds `course.toml`.</source>
        <translation>Geben Sie den Ordner an, der `course.toml` enthält.</translation>
    </message>
    <message>
        <source>The text must begin with its title, after `#` and a space.</source>
        <translation>Der Text muss mit seinem Titel beginnen, nach `#` und einem Leerzeichen.</translation>
    </message>
    <message>
        <source>The block `%1` is not closed.</source>
        <translation>Der Block `%1` ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>End it with a line of `:::` alone. Blocks cannot be nested.</source>
        <translation>Beenden Sie ihn mit einer Zeile, in der nur `:::` steht. Blöcke lassen sich nicht schachteln.</translation>
    </message>
    <message>
        <source>There is no block `%1` in such a text.</source>
        <translation>In einem solchen Text gibt es keinen Block `%1`.</translation>
    </message>
    <message>
        <source>The block `%1` takes no name.</source>
        <translation>Der Block `%1` darf keinen Namen haben.</translation>
    </message>
    <message>
        <source>The block `%1` takes a name of one word.</source>
        <translation>Der Block `%1` braucht einen Namen aus einem Wort.</translation>
    </message>
    <message>
        <source>There is such a block already, on line %1.</source>
        <translation>Einen solchen Block gibt es schon, in Zeile %1.</translation>
    </message>
    <message>
        <source>This `:::` closes no block.</source>
        <translation>Dieses `:::` schließt keinen Block.</translation>
    </message>
    <message>
        <source>The block `%1` is empty.</source>
        <translation>Der Block `%1` ist leer.</translation>
    </message>
    <message>
        <source>This code is not closed by a line of three backticks.</source>
        <translation>Dieser Code wird nicht durch eine Zeile mit drei Backticks geschlossen.</translation>
    </message>
    <message>
        <source>Choices belong in a block `predict` or `ask`.</source>
        <translation>Antwortmöglichkeiten gehören in einen Block `predict` oder `ask`.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, and exactly one of them marked `[x]`.</source>
        <translation>Eine Frage braucht mindestens zwei Antwortmöglichkeiten, von denen genau eine mit `[x]` markiert ist.</translation>
    </message>
    <message>
        <source>The launch has no param `%1`.</source>
        <translation>Der Kernel-Start hat keinen Experimentparameter `%1`.</translation>
    </message>
    <message>
        <source>The launch has no buffer `%1`.</source>
        <translation>Der Kernel-Start hat keinen Puffer `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` needs a `shape` in the launch, since it gets other contents here.</source>
        <translation>Der Puffer `%1` braucht im Kernel-Start ein `shape`, da er hier einen anderen Inhalt bekommt.</translation>
    </message>
    <message>
        <source>The launch as it is shown</source>
        <translation>Der gezeigte Start</translation>
    </message>
    <message>
        <source>The same launch with other values</source>
        <translation>Derselbe Start mit anderen Werten</translation>
    </message>
    <message>
        <source>`%1` must be a number or an expression.</source>
        <translation>`%1` muss eine Zahl oder ein Ausdruck sein.</translation>
    </message>
    <message>
        <source>This budget cannot be narrowed by `%1`.</source>
        <translation>Dieses Budget lässt sich nicht mit `%1` eingrenzen.</translation>
    </message>
    <message>
        <source>A lesson&apos;s `expect` belongs in `lesson.toml`, under `[outputs.%1]`.</source>
        <translation>Das `expect` einer Lektion gehört in `lesson.toml` unter `[outputs.%1]`.</translation>
    </message>
    <message>
        <source>A task needs at least one buffer under `[outputs]`.</source>
        <translation>Eine Aufgabe braucht mindestens einen Puffer unter `[outputs]`.</translation>
    </message>
    <message>
        <source>`%1` must be the name of a file, without a folder.</source>
        <translation>`%1` muss ein Dateiname ohne Ordner sein.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, a moment&apos;s `example` must be an experiment.</source>
        <translation>In einer Lektion ohne Kernel muss das `example` eines Moments ein Experiment sein.</translation>
    </message>
    <message>
        <source>A moment has only one of `reads`, `writes`, `barrier` and `finding`.</source>
        <translation>Ein Moment hat nur eine der Angaben `reads`, `writes`, `barrier` und `finding`.</translation>
    </message>
    <message>
        <source>Use only the letters `a` to `z`, digits and `-`.</source>
        <translation>Verwenden Sie nur die Buchstaben `a` bis `z`, Ziffern und `-`.</translation>
    </message>
    <message>
        <source>A solution must not get a warning.</source>
        <translation>Eine Lösung darf keine Warnung auslösen.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`, and it passes.</source>
        <translation>Diese Antwort muss mit `%1` scheitern, besteht aber.</translation>
    </message>
    <message>
        <source>Add a case or a budget that catches it.</source>
        <translation>Fügen Sie einen Testfall oder ein Budget hinzu, an dem sie scheitert.</translation>
    </message>
    <message>
        <source>A starter must build.</source>
        <translation>Eine Vorlage muss sich kompilieren lassen.</translation>
    </message>
    <message>
        <source>Check takes this answer for `%1`.</source>
        <translation>Die Prüfung hält diese Antwort für `%1`.</translation>
    </message>
    <message>
        <source>Add a case in which the two differ, or set `recognise = &quot;never&quot;` for one of them.</source>
        <translation>Fügen Sie einen Testfall hinzu, in dem sich die beiden unterscheiden, oder setzen Sie für eine davon `recognise = &quot;never&quot;`.</translation>
    </message>
    <message>
        <source>The moment `%1` does not occur.</source>
        <translation>Der Moment `%1` tritt nicht ein.</translation>
    </message>
    <message>
        <source>%1 gives no number for `%2`.</source>
        <translation>%1 liefert keine Zahl für `%2`.</translation>
    </message>
    <message>
        <source>The link `%1` leads nowhere.</source>
        <translation>Der Link `%1` führt ins Leere.</translation>
    </message>
    <message>
        <source>A link begins with `lesson:`, `term:`, `moment:`, `page:` or `https:`.</source>
        <translation>Ein Link beginnt mit `lesson:`, `term:`, `moment:`, `page:` oder `https:`.</translation>
    </message>
    <message>
        <source>Nothing in the course uses this file.</source>
        <translation>Diese Datei wird im Kurs nirgends verwendet.</translation>
    </message>
    <message>
        <source>Name it in the text or in a manifest, or remove it.</source>
        <translation>Nennen Sie sie im Text oder in einem Manifest oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>A figure must be an SVG file with a `viewBox`.</source>
        <translation>Eine Abbildung muss eine SVG-Datei mit `viewBox` sein.</translation>
    </message>
    <message>
        <source>The block `::: %1 %2` is missing.</source>
        <translation>Der Block `::: %1 %2` fehlt.</translation>
    </message>
    <message>
        <source>The manifest has nothing for the block `::: %1 %2`.</source>
        <translation>Das Manifest enthält nichts für den Block `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The lesson has no block `%1`.</source>
        <translation>Die Lektion hat keinen Block `%1`.</translation>
    </message>
    <message>
        <source>A task should have three hints.</source>
        <translation>Eine Aufgabe sollte drei Tipps haben.</translation>
    </message>
    <message>
        <source>The lesson has no figure.</source>
        <translation>Die Lektion hat keine Abbildung.</translation>
    </message>
    <message numerus="yes">
        <source>The text has %n word(s), and should have %1 to %2.</source>
        <translation>
            <numerusform>Der Text hat %n Wort, sollte aber %1 bis %2 haben.</numerusform>
            <numerusform>Der Text hat %n Wörter, sollte aber %1 bis %2 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task should have two wrong answers or more.</source>
        <translation>Eine Aufgabe sollte mindestens zwei falsche Antworten haben.</translation>
    </message>
    <message>
        <source>No budget caps each work-item, so one work-item could do all the work.</source>
        <translation>Kein Budget begrenzt das einzelne Work-Item, daher könnte ein Work-Item die ganze Arbeit tun.</translation>
    </message>
    <message>
        <source>No link leads to the moment `%1`.</source>
        <translation>Kein Link führt zum Moment `%1`.</translation>
    </message>
    <message>
        <source>A lesson needs a kernel to write, or a block `ask`.</source>
        <translation>Eine Lektion braucht einen zu schreibenden Kernel oder einen Block `ask`.</translation>
    </message>
    <message>
        <source>A term needs a heading.</source>
        <translation>Ein Begriff braucht eine Überschrift.</translation>
    </message>
    <message>
        <source>Paragraphs without a fresh translation: %1.</source>
        <translation>Absätze ohne aktuelle Übersetzung: %1.</translation>
    </message>
    <message>
        <source>Readers get them in the original language. The first is quoted below.</source>
        <translation>Sie erscheinen beim Lesen in der Originalsprache. Der erste ist unten zitiert.</translation>
    </message>
    <message>
        <source>A translation does not have the links of its original.</source>
        <translation>Eine Übersetzung hat nicht dieselben Links wie ihr Original.</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1&#xa0;MHz</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1&#xa0;ns</translation>
    </message>
    <message numerus="yes">
        <source>%n bit(s)</source>
        <translation>
            <numerusform>%n&#xa0;Bit</numerusform>
            <numerusform>%n&#xa0;Bit</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1&#xa0;px</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulator</translation>
    </message>
    <message>
        <source>Custom device</source>
        <translation>Spezialgerät</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an empty list of features</comment>
        <translation>keine</translation>
    </message>
    <message numerus="yes">
        <source>%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3</source>
        <translation>
            <numerusform>%n Recheneinheit, %1 globaler Speicher, %2 lokaler Speicher, Work-Groups bis Größe %3</numerusform>
            <numerusform>%n Recheneinheiten, %1 globaler Speicher, %2 lokaler Speicher, Work-Groups bis Größe %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Its library is `%1`. Other drivers are not affected.</source>
        <translation>Seine Bibliothek ist `%1`. Andere Treiber sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Install the driver again. If you no longer use it, delete `%1`.</source>
        <translation>Installieren Sie den Treiber neu. Wenn Sie ihn nicht mehr verwenden, löschen Sie `%1`.</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the path to its library.</source>
        <translation>Installieren Sie den Treiber neu oder korrigieren Sie den Pfad zu seiner Bibliothek.</translation>
    </message>
    <message>
        <source>The driver that `%1` names does not load.</source>
        <translation>Der in `%1` genannte Treiber lässt sich nicht laden.</translation>
    </message>
    <message>
        <source>The driver that `%1` names offers no OpenCL platform.</source>
        <translation>Der in `%1` genannte Treiber bietet keine OpenCL-Plattform an.</translation>
    </message>
    <message>
        <source>Its hardware may be absent. After an update of a graphics driver, restart the computer.</source>
        <translation>Vielleicht fehlt seine Hardware. Starten Sie den Computer neu, wenn ein Grafiktreiber aktualisiert wurde.</translation>
    </message>
    <message>
        <source>The driver that `%1` names finds no device.</source>
        <translation>Der in `%1` genannte Treiber findet kein Gerät.</translation>
    </message>
    <message>
        <source>This does no harm if the computer has no hardware for it.</source>
        <translation>Das schadet nicht, wenn der Computer keine Hardware dafür hat.</translation>
    </message>
    <message>
        <source>The driver that `%1` names did not answer within %2.</source>
        <translation>Der in `%1` genannte Treiber hat nicht innerhalb von %2 geantwortet.</translation>
    </message>
    <message>
        <source>The driver that `%1` names crashed (%2).</source>
        <translation>Der in `%1` genannte Treiber ist abgestürzt (%2).</translation>
    </message>
    <message>
        <source>The driver that `%1` names cannot be asked, because `clatelier-worker` does not start.</source>
        <translation>Der in `%1` genannte Treiber lässt sich nicht abfragen, weil `clatelier-worker` nicht startet.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Kompilieren oder installieren Sie Clatelier neu und lassen Sie seine Programme zusammen in einem Ordner.</translation>
    </message>
    <message>
        <source>`%1` names no driver library.</source>
        <translation>`%1` nennt keine Treiberbibliothek.</translation>
    </message>
    <message>
        <source>`%1` cannot be read.</source>
        <translation>`%1` lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>This computer has no working OpenCL device.</source>
        <translation>Dieser Computer hat kein funktionierendes OpenCL-Gerät.</translation>
    </message>
    <message>
        <source>No device matches `%1`.</source>
        <translation>Kein Gerät passt zu `%1`.</translation>
    </message>
    <message>
        <source>The devices are: %1.</source>
        <translation>Es gibt diese Geräte: %1.</translation>
    </message>
    <message>
        <source>Choose one by its number, its type or a part of its name. If one is missing, `clatelier-cli doctor` says what to install.</source>
        <translation>Wählen Sie eines über seine Nummer, seinen Typ oder einen Teil seines Namens. Falls eines fehlt, sagt `clatelier-cli doctor`, was zu installieren ist.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor.</source>
        <translation>Installieren Sie PoCL, das Kernel auf dem Prozessor ausführt.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor: `%1`.</source>
        <translation>Installieren Sie PoCL, das Kernel auf dem Prozessor ausführt: `%1`.</translation>
    </message>
    <message>
        <source>Until then, the device `sim` runs small launches in the simulator.</source>
        <translation>Bis dahin führt das Gerät `sim` kleine Kernel-Starts im Simulator aus.</translation>
    </message>
    <message>
        <source>Clatelier&apos;s helper programs are in place.</source>
        <translation>Die Hilfsprogramme von Clatelier sind vorhanden.</translation>
    </message>
    <message>
        <source>A part of Clatelier is missing.</source>
        <translation>Ein Teil von Clatelier fehlt.</translation>
    </message>
    <message>
        <source>Not found: %1. Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Nicht gefunden: %1. Kompilieren oder installieren Sie Clatelier neu und lassen Sie seine Programme zusammen in einem Ordner.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers a graphics card only when it is switched on. Set this variable in the shell from which you start Clatelier.</source>
        <translation>Rusticl von Mesa bietet eine Grafikkarte nur an, wenn sie freigeschaltet ist. Setzen Sie diese Variable in der Shell, aus der Sie Clatelier starten.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Kein OpenCL-Treiber bietet ein Gerät an.</translation>
    </message>
    <message>
        <source>Install PoCL. It runs kernels on the processor, so you need no graphics card.</source>
        <translation>Installieren Sie PoCL. Es führt Kernel auf dem Prozessor aus, sodass Sie keine Grafikkarte brauchen.</translation>
    </message>
    <message>
        <source>The driver of %1 loads.</source>
        <translation>Der Treiber von %1 lässt sich laden.</translation>
    </message>
    <message>
        <source>Version %1, from `%2`.</source>
        <translation>Version %1, aus `%2`.</translation>
    </message>
    <message>
        <source>The simulator builds and runs a test kernel.</source>
        <translation>Der Simulator kompiliert einen Test-Kernel und führt ihn aus.</translation>
    </message>
    <message>
        <source>Device %1, %2, builds and runs a test kernel.</source>
        <translation>Gerät %1, %2, kompiliert einen Test-Kernel und führt ihn aus.</translation>
    </message>
    <message>
        <source>Device %1, %2, fails a test kernel.</source>
        <translation>Gerät %1, %2, scheitert an einem Test-Kernel.</translation>
    </message>
    <message>
        <source>Install its driver again, and restart the computer.</source>
        <translation>Installieren Sie seinen Treiber neu und starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>PoCL needs the system&apos;s linker, and the C library&apos;s development files, for each new kernel.</source>
        <translation>PoCL braucht für jeden neuen Kernel den Linker des Systems und die Entwicklungsdateien der C-Bibliothek.</translation>
    </message>
    <message>
        <source>Install PoCL again, and check any environment variables whose names begin with `POCL_`.</source>
        <translation>Installieren Sie PoCL neu und prüfen Sie alle Umgebungsvariablen, deren Name mit `POCL_` beginnt.</translation>
    </message>
    <message>
        <source>Kernels cannot be traced.</source>
        <translation>Kernel lassen sich nicht aufzeichnen.</translation>
    </message>
    <message>
        <source>Clatelier was built without its plugin for the simulator. Install the headers of Oclgrind and of its LLVM, and build Clatelier again.</source>
        <translation>Clatelier wurde ohne sein Plug-in für den Simulator kompiliert. Installieren Sie die Header von Oclgrind und dessen LLVM und kompilieren Sie Clatelier neu.</translation>
    </message>
    <message>
        <source>There is no simulator.</source>
        <translation>Es gibt keinen Simulator.</translation>
    </message>
    <message>
        <source>Kernels can calculate in `double`, though on many GPUs far more slowly than in `float`.</source>
        <translation>Kernel können in `double` rechnen, auf vielen GPUs allerdings weit langsamer als in `float`.</translation>
    </message>
    <message>
        <source>Kernels can declare `half` variables and calculate with them, as well as just storing them.</source>
        <translation>Kernel können `half`-Werte nicht nur speichern, sondern auch Variablen dieses Typs deklarieren und damit rechnen.</translation>
    </message>
    <message>
        <source>Kernels can write single `char` and `short` values through a pointer, which has been standard since OpenCL 1.1.</source>
        <translation>Kernel können einzelne `char`- und `short`-Werte über einen Zeiger schreiben, was seit OpenCL 1.1 Standard ist.</translation>
    </message>
    <message>
        <source>Adds dot products of four 8-bit integers, the basic step of a quantised neural network.</source>
        <translation>Ergänzt Skalarprodukte aus vier ganzen 8-Bit-Zahlen, den Grundschritt eines quantisierten neuronalen Netzes.</translation>
    </message>
    <message>
        <source>Adds functions that extract, insert and reverse the bits of an integer.</source>
        <translation>Ergänzt Funktionen, die Bits einer ganzen Zahl herausziehen, einfügen und umkehren.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Bietet atomares Addieren, Subtrahieren und Austauschen ganzer 32-Bit-Zahlen im globalen Speicher; Standard seit OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Bietet Minimum, Maximum und bitweise Operationen atomar für ganze 32-Bit-Zahlen im globalen Speicher; Standard seit OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Bietet atomares Addieren, Subtrahieren und Austauschen ganzer 32-Bit-Zahlen im lokalen Speicher; Standard seit OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Bietet Minimum, Maximum und bitweise Operationen atomar für ganze 32-Bit-Zahlen im lokalen Speicher; Standard seit OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds `atom_add`, `atom_xchg`, `atom_cmpxchg` and their relatives for `long` and `ulong`, for counters that would overflow 32 bits.</source>
        <translation>Ergänzt `atom_add`, `atom_xchg`, `atom_cmpxchg` und verwandte Funktionen für `long` und `ulong`, für Zähler, die mit 32&#xa0;Bit überlaufen würden.</translation>
    </message>
    <message>
        <source>Adds `atom_min`, `atom_max`, `atom_and`, `atom_or` and `atom_xor` for `long` and `ulong`.</source>
        <translation>Ergänzt `atom_min`, `atom_max`, `atom_and`, `atom_or` und `atom_xor` für `long` und `ulong`.</translation>
    </message>
    <message>
        <source>Adds atomic operations such as addition, minimum and maximum on floating-point numbers, with the device choosing which it offers for each type.</source>
        <translation>Ergänzt atomare Operationen wie Addition, Minimum und Maximum auf Gleitkommazahlen; welche es für welchen Typ anbietet, entscheidet das Gerät.</translation>
    </message>
    <message>
        <source>Kernels can work with sub-groups, the bundles of work-items that the hardware runs together, through functions such as `sub_group_reduce_add`.</source>
        <translation>Kernel können über Funktionen wie `sub_group_reduce_add` mit Sub-Groups arbeiten, den Bündeln von Work-Items, die die Hardware gemeinsam ausführt.</translation>
    </message>
    <message>
        <source>A work-item can fetch a value straight from another in its sub-group, without going through local memory.</source>
        <translation>Ein Work-Item kann einen Wert direkt von einem anderen aus seiner Sub-Group holen, ohne den Umweg über den lokalen Speicher.</translation>
    </message>
    <message>
        <source>The work-items of a sub-group can vote on a condition and each receive all the votes as a bit mask.</source>
        <translation>Die Work-Items einer Sub-Group können über eine Bedingung abstimmen, und jedes erhält alle Stimmen als Bitmaske.</translation>
    </message>
    <message>
        <source>Provides Intel&apos;s sub-group functions, which include shuffles and reading or writing a block of memory together.</source>
        <translation>Bietet die Sub-Group-Funktionen von Intel, darunter den direkten Austausch von Werten und das gemeinsame Lesen oder Schreiben eines Speicherblocks.</translation>
    </message>
    <message>
        <source>A kernel can fix the size of its sub-groups with an attribute instead of leaving the choice to the compiler.</source>
        <translation>Ein Kernel kann die Größe seiner Sub-Groups mit einem Attribut festlegen, statt die Wahl dem Compiler zu überlassen.</translation>
    </message>
    <message>
        <source>Kernels can write to an `image3d_t` as well as read from one.</source>
        <translation>Kernel können ein `image3d_t` nicht nur lesen, sondern auch schreiben.</translation>
    </message>
    <message>
        <source>The host can treat an existing buffer as a 2D image without copying the pixels.</source>
        <translation>Der Host kann einen vorhandenen Puffer als 2D-Bild behandeln, ohne die Pixel zu kopieren.</translation>
    </message>
    <message>
        <source>Adds images that hold one depth value per pixel, like the depth buffer of a renderer.</source>
        <translation>Ergänzt Bilder mit einem Tiefenwert je Pixel, wie beim Tiefenpuffer in der Computergrafik.</translation>
    </message>
    <message>
        <source>An image can carry ever smaller copies of itself, and a kernel can choose the level of detail at which to read.</source>
        <translation>Ein Bild kann immer kleinere Kopien seiner selbst enthalten, und ein Kernel kann wählen, in welcher Detailstufe er liest.</translation>
    </message>
    <message>
        <source>OpenCL can work on OpenGL&apos;s buffers and textures, so a result can be drawn without a trip through the host.</source>
        <translation>OpenCL kann auf den Puffern und Texturen von OpenGL arbeiten, sodass sich ein Ergebnis ohne Umweg über den Host zeichnen lässt.</translation>
    </message>
    <message>
        <source>OpenCL commands can wait for an OpenGL fence, so the host need not stop until OpenGL has finished.</source>
        <translation>OpenCL-Befehle können auf einen OpenGL-Fence warten, sodass der Host nicht anhalten muss, bis OpenGL fertig ist.</translation>
    </message>
    <message>
        <source>The driver accepts programs already compiled to the intermediate language SPIR-V, as well as source code.</source>
        <translation>Der Treiber nimmt neben Quelltext auch Programme an, die schon in die Zwischensprache SPIR-V kompiliert sind.</translation>
    </message>
    <message>
        <source>The driver accepts programs in SPIR, the older intermediate language that SPIR-V replaced.</source>
        <translation>Der Treiber nimmt Programme in SPIR an, der älteren Zwischensprache, die von SPIR-V abgelöst wurde.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler takes extra build options, such as `-cl-nv-verbose`, which reports a kernel&apos;s use of registers in the build log.</source>
        <translation>Der Compiler von NVIDIA kennt zusätzliche Optionen, etwa `-cl-nv-verbose`, das den Registerbedarf eines Kernels im Compilerprotokoll meldet.</translation>
    </message>
    <message>
        <source>`#pragma unroll` before a loop tells NVIDIA&apos;s compiler to write out its body repeatedly instead of looping.</source>
        <translation>`#pragma unroll` vor einer Schleife weist den Compiler von NVIDIA an, ihren Rumpf mehrfach auszuschreiben, statt ihn als Schleife zu durchlaufen.</translation>
    </message>
    <message>
        <source>Adds AMD&apos;s functions for packed pixels, such as byte packing and the sums of absolute differences used in video coding.</source>
        <translation>Ergänzt die Funktionen von AMD für gepackte Pixel, etwa das Packen von Bytes und die Summen absoluter Differenzen aus der Videocodierung.</translation>
    </message>
    <message>
        <source>Adds more of AMD&apos;s own functions, among them bit-field extraction and the minimum, median and maximum of three values.</source>
        <translation>Ergänzt weitere Funktionen von AMD, darunter das Herausziehen von Bitfeldern sowie Minimum, Median und Maximum dreier Werte.</translation>
    </message>
    <message>
        <source>Provides AMD&apos;s `printf` for kernels, from before OpenCL 1.2 made it standard.</source>
        <translation>Bietet das `printf` von AMD für Kernel, aus der Zeit, bevor OpenCL 1.2 es zum Standard machte.</translation>
    </message>
    <message>
        <source>The driver can be installed beside those of other vendors, with one loader library passing each call to the right one.</source>
        <translation>Der Treiber lässt sich neben denen anderer Hersteller installieren; eine Loader-Bibliothek reicht jeden Aufruf an den richtigen weiter.</translation>
    </message>
    <message>
        <source>The host can record a series of commands once and replay it, saving the cost of enqueuing each one again.</source>
        <translation>Der Host kann eine Folge von Befehlen einmal aufnehmen und wieder abspielen, statt jeden erneut in die Warteschlange zu stellen.</translation>
    </message>
    <message>
        <source>The host can create a queue from a list of properties, as in OpenCL 2.0, even on an older version.</source>
        <translation>Der Host kann auch in einer älteren Version eine Warteschlange aus einer Liste von Eigenschaften erzeugen, wie in OpenCL 2.0.</translation>
    </message>
    <message>
        <source>The host can mark a queue as more or less urgent than others, though the driver need not take notice.</source>
        <translation>Der Host kann eine Warteschlange als mehr oder weniger dringend als andere kennzeichnen; der Treiber muss das aber nicht beachten.</translation>
    </message>
    <message>
        <source>The host can ask which local size the driver suggests for a given kernel and global size.</source>
        <translation>Der Host kann fragen, welche lokale Größe der Treiber für einen bestimmten Kernel und eine globale Größe vorschlägt.</translation>
    </message>
    <message>
        <source>The device reports a unique identifier by which you can recognise it in another API, such as Vulkan.</source>
        <translation>Das Gerät meldet eine eindeutige Kennung, an der Sie es in einer anderen API wie Vulkan wiedererkennen.</translation>
    </message>
    <message>
        <source>The device reports its address on the PCI bus, which tells two identical cards apart.</source>
        <translation>Das Gerät meldet seine Adresse am PCI-Bus, an der sich zwei gleiche Karten unterscheiden lassen.</translation>
    </message>
    <message>
        <source>OpenCL can use memory that another API, such as Vulkan, has allocated, without copying it.</source>
        <translation>OpenCL kann Speicher, den eine andere API wie Vulkan angelegt hat, verwenden, ohne ihn zu kopieren.</translation>
    </message>
    <message>
        <source>Adds semaphores, reusable signals with which one queue can wait for another.</source>
        <translation>Ergänzt Semaphore, also wiederverwendbare Signale, mit denen eine Warteschlange auf eine andere warten kann.</translation>
    </message>
    <message>
        <source>The host can ask an NVIDIA GPU for details such as its compute capability and the size of a warp, the bundle of work-items it runs together.</source>
        <translation>Der Host kann bei einer NVIDIA-GPU Einzelheiten abfragen, etwa ihre Compute Capability und die Größe eines Warps, des Bündels von Work-Items, das sie gemeinsam ausführt.</translation>
    </message>
    <message>
        <source>The host can create buffers with NVIDIA&apos;s extra flags, such as one that keeps the data in pinned host memory.</source>
        <translation>Der Host kann Puffer mit den zusätzlichen Flags von NVIDIA erzeugen, etwa mit einem, das die Daten in nicht auslagerbarem Host-Speicher hält.</translation>
    </message>
    <message>
        <source>The host can ask an AMD GPU for details such as its free memory and the width of a wavefront, the bundle of work-items it runs together.</source>
        <translation>Der Host kann bei einer AMD-GPU Einzelheiten abfragen, etwa ihren freien Speicher und die Breite einer Wavefront, des Bündels von Work-Items, das sie gemeinsam ausführt.</translation>
    </message>
    <message>
        <source>The host can allocate memory as plain pointers, in place of buffers, and pass those to kernels.</source>
        <translation>Der Host kann Speicher über einfache Zeiger statt über Puffer anlegen und diese Zeiger an Kernel übergeben.</translation>
    </message>
    <message>
        <source>The host can tell PoCL how much of a buffer holds useful data, so that less has to be moved between devices.</source>
        <translation>Der Host kann PoCL mitteilen, welcher Anteil eines Puffers Nutzdaten enthält, sodass weniger zwischen Geräten übertragen werden muss.</translation>
    </message>
    <message>
        <source>The packages are in Debian&apos;s `non-free` section.</source>
        <translation>Die Pakete liegen im Bereich `non-free` von Debian.</translation>
    </message>
    <message>
        <source>The packages come from the RPM Fusion repository.</source>
        <translation>Die Pakete stammen aus der Paketquelle RPM Fusion.</translation>
    </message>
    <message>
        <source>The packages come from NVIDIA&apos;s repository.</source>
        <translation>Die Pakete stammen aus der Paketquelle von NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has an OpenCL driver.</source>
        <translation>Die %1-Grafikkarte an `%2` hat einen OpenCL-Treiber.</translation>
    </message>
    <message>
        <source>You have no permission to use the %1 graphics card at `%2`.</source>
        <translation>Ihnen fehlt die Berechtigung, die %1-Grafikkarte an `%2` zu verwenden.</translation>
    </message>
    <message>
        <source>Ask an administrator to let you read and write `%1`.</source>
        <translation>Bitten Sie die Systemverwaltung um Lese- und Schreibrechte für `%1`.</translation>
    </message>
    <message>
        <source>Only the group `%2` may open `%1`. Join it, then log out and in again.</source>
        <translation>Nur die Gruppe `%2` darf `%1` öffnen. Treten Sie ihr bei und melden Sie sich dann ab und wieder an.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has no OpenCL driver.</source>
        <translation>Die %1-Grafikkarte an `%2` hat keinen OpenCL-Treiber.</translation>
    </message>
    <message>
        <source>To run kernels on it, install an OpenCL driver for %1 cards and restart the computer.</source>
        <translation>Um Kernel darauf auszuführen, installieren Sie einen OpenCL-Treiber für %1-Karten und starten Sie den Computer neu.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL needs NVIDIA&apos;s own graphics driver in place of `nouveau`.</source>
        <translation>Das OpenCL von NVIDIA braucht den Grafiktreiber von NVIDIA anstelle von `nouveau`.</translation>
    </message>
    <message>
        <source>To install: %1. Kernels run in Clatelier without this.</source>
        <translation>Zu installieren: %1. In Clatelier laufen Kernel auch ohne das.</translation>
    </message>
    <message>
        <source>Host programs in Python can run.</source>
        <translation>Host-Programme in Python lassen sich ausführen.</translation>
    </message>
    <message>
        <source>Host programs in Python cannot run yet.</source>
        <translation>Host-Programme in Python lassen sich noch nicht ausführen.</translation>
    </message>
    <message>
        <source>Host programs in C can be built.</source>
        <translation>Host-Programme in C lassen sich kompilieren.</translation>
    </message>
    <message>
        <source>Host programs in C cannot be built yet.</source>
        <translation>Host-Programme in C lassen sich noch nicht kompilieren.</translation>
    </message>
    <message>
        <source>Host programs in C++ can be built.</source>
        <translation>Host-Programme in C++ lassen sich kompilieren.</translation>
    </message>
    <message>
        <source>Host programs in C++ cannot be built yet.</source>
        <translation>Host-Programme in C++ lassen sich noch nicht kompilieren.</translation>
    </message>
    <message>
        <source>Device name</source>
        <translation>Name des Geräts</translation>
    </message>
    <message>
        <source>Device type</source>
        <translation>Typ des Geräts</translation>
    </message>
    <message>
        <source>A GPU runs thousands of work-items at once and needs that many to be busy. A CPU runs a few work-groups at a time, usually as loops over their work-items. A correct kernel runs on both, but what speeds it up on one may slow it down on the other.</source>
        <translation>Eine GPU führt Tausende Work-Items gleichzeitig aus und braucht auch so viele, um ausgelastet zu sein. Eine CPU führt wenige Work-Groups gleichzeitig aus, meist als Schleifen über deren Work-Items. Ein korrekter Kernel läuft auf beiden, aber was ihn auf der einen beschleunigt, kann ihn auf der anderen bremsen.</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>Hersteller des Geräts</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>OpenCL-Version</translation>
    </message>
    <message>
        <source>This says which OpenCL functions the host may call; the kernel language has a version of its own. OpenCL 3.0 requires little more than 1.2 did and makes most of 2.x optional, so check for a feature before you rely on it.</source>
        <translation>Diese Version gibt an, welche OpenCL-Funktionen der Host aufrufen darf; die Kernel-Sprache hat eine eigene. OpenCL 3.0 verlangt kaum mehr als 1.2 und macht das meiste aus 2.x optional. Prüfen Sie deshalb, ob eine Fähigkeit vorhanden ist, bevor Sie sich darauf verlassen.</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Treiberversion</translation>
    </message>
    <message>
        <source>Device profile</source>
        <translation>Profil des Geräts</translation>
    </message>
    <message>
        <source>Available for use</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>Hersteller-ID</translation>
    </message>
    <message>
        <source>Numeric OpenCL version</source>
        <translation>Numerische OpenCL-Version</translation>
    </message>
    <message>
        <source>Latest conformance tests passed</source>
        <translation>Zuletzt bestandene Konformitätstests</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Recheneinheiten</translation>
    </message>
    <message>
        <source>Each work-group runs on a single compute unit, and this device has %1. Launch fewer groups than that and part of the device stands idle. A GPU wants several groups per unit, so that it has other work to do while some wait for memory.</source>
        <translation>Jede Work-Group läuft auf einer einzigen Recheneinheit, und dieses Gerät hat davon %1. Starten Sie weniger Gruppen, bleibt ein Teil des Geräts untätig. Eine GPU braucht mehrere Gruppen je Einheit, damit sie andere Arbeit hat, während einige auf den Speicher warten.</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Größte Work-Group</translation>
    </message>
    <message>
        <source>The local sizes of all dimensions, multiplied together, may not exceed %1, or the launch fails with `CL_INVALID_WORK_GROUP_SIZE`. A kernel that needs many registers may have a lower limit of its own. The largest size is not always the fastest: on a GPU, try 64 to 256 first.</source>
        <translation>Das Produkt der lokalen Größen aller Dimensionen darf %1 nicht überschreiten, sonst scheitert der Start mit `CL_INVALID_WORK_GROUP_SIZE`. Für einen Kernel, der viele Register braucht, kann ein niedrigeres Limit gelten. Die größte Gruppe ist nicht immer die schnellste: Probieren Sie auf einer GPU zuerst 64 bis 256.</translation>
    </message>
    <message>
        <source>Largest work-group in each dimension</source>
        <translation>Größte Gruppe je Dimension</translation>
    </message>
    <message>
        <source>The limit on the local size in each dimension, taken separately; past it, the launch fails with `CL_INVALID_WORK_ITEM_SIZE`. The product must still fit the largest work-group, so you can rarely reach all these limits at once. They do not restrict the global size.</source>
        <translation>Das Limit für die lokale Größe in jeder einzelnen Dimension; darüber scheitert der Start mit `CL_INVALID_WORK_ITEM_SIZE`. Das Produkt muss trotzdem in die größte Work-Group passen, daher lassen sich selten alle diese Limits zugleich erreichen. Die globale Größe beschränken sie nicht.</translation>
    </message>
    <message>
        <source>Preferred multiple for work-group sizes</source>
        <translation>Bevorzugtes Vielfaches für Gruppengrößen</translation>
    </message>
    <message>
        <source>Make the number of work-items in a group a multiple of %1. The hardware runs work-items in bundles, and a half-empty bundle generally takes as long as a full one. Other sizes still give the right answer.</source>
        <translation>Wählen Sie als Zahl der Work-Items einer Gruppe ein Vielfaches von %1. Die Hardware führt Work-Items in Bündeln aus, und ein halb leeres Bündel dauert in der Regel so lange wie ein volles. Auch andere Größen liefern das richtige Ergebnis.</translation>
    </message>
    <message>
        <source>Most dimensions in a launch</source>
        <translation>Max. Start-Dimensionen</translation>
    </message>
    <message>
        <source>The number of dimensions in a launch can be at most %1. They are a convenience for indexing: use one for an array, two for an image or a matrix, three for a volume.</source>
        <translation>Ein Kernel-Start kann höchstens %1 Dimensionen haben. Dimensionen erleichtern nur das Indizieren: Nehmen Sie eine für ein Array, zwei für ein Bild oder eine Matrix, drei für ein Volumen.</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Ungleich große Gruppen</translation>
    </message>
    <message>
        <source>With this feature, a kernel built as OpenCL C 2.0 or later may have a global size that the local size does not divide, and the groups at the edge are smaller. Otherwise such a launch fails. What works everywhere is to round the global size up and guard the kernel with `if (i &lt; n)`.</source>
        <translation>Mit dieser Fähigkeit darf ein Kernel, der als OpenCL C 2.0 oder neuer kompiliert ist, eine globale Größe haben, die nicht durch die lokale teilbar ist; die Gruppen am Rand sind dann kleiner. Andernfalls scheitert ein solcher Start. Überall funktioniert es, die globale Größe aufzurunden und dem Kernel die Bereichsprüfung `if (i &lt; n)` zu geben.</translation>
    </message>
    <message>
        <source>Highest clock frequency</source>
        <translation>Höchste Taktfrequenz</translation>
    </message>
    <message>
        <source>The clock may run at another speed from moment to moment, as the device warms up or saves power, which is one reason why timings vary. It is a poor way to compare devices: a GPU usually has a slower clock than a CPU and does far more in each tick.</source>
        <translation>Der Takt kann sich jederzeit ändern, wenn das Gerät warm wird oder Strom spart; auch deshalb schwanken gemessene Zeiten. Zum Vergleich von Geräten taugt er wenig: Eine GPU ist meist langsamer getaktet als eine CPU und leistet in jedem Takt weit mehr.</translation>
    </message>
    <message>
        <source>Most sub-groups in a work-group</source>
        <translation>Max. Sub-Groups je Gruppe</translation>
    </message>
    <message>
        <source>A sub-group is a bundle of work-items that the hardware runs together, and that can exchange values without going through local memory. A value of 0 means that this device does not offer the standard sub-group functions.</source>
        <translation>Eine Sub-Group ist ein Bündel von Work-Items, die die Hardware gemeinsam ausführt und die Werte ohne den Umweg über den lokalen Speicher austauschen können. Der Wert 0 bedeutet, dass dieses Gerät die Sub-Group-Funktionen des Standards nicht anbietet.</translation>
    </message>
    <message>
        <source>Work-group collective functions</source>
        <translation>Kollektive Work-Group-Funktionen</translation>
    </message>
    <message>
        <source>Where this is supported, one call such as `work_group_reduce_add` combines a value from every work-item of a group, in OpenCL C 2.0 or later. Elsewhere you write the same thing yourself with local memory and barriers.</source>
        <translation>Wo dies unterstützt wird, fasst ab OpenCL C 2.0 ein einziger Aufruf wie `work_group_reduce_add` je einen Wert aller Work-Items einer Gruppe zusammen. Anderswo schreiben Sie dasselbe selbst, mit lokalem Speicher und Barrieren.</translation>
    </message>
    <message>
        <source>Sub-groups progress independently</source>
        <translation>Sub-Groups schreiten unabhängig voran</translation>
    </message>
    <message>
        <source>Kinds of kernel it can run</source>
        <translation>Ausführbare Kernel-Arten</translation>
    </message>
    <message>
        <source>Most sub-devices</source>
        <translation>Max. Teilgeräte</translation>
    </message>
    <message>
        <source>Ways to partition the device</source>
        <translation>Mögliche Aufteilungen des Geräts</translation>
    </message>
    <message>
        <source>Affinity domains for partitioning</source>
        <translation>Affinitätsbereiche für die Aufteilung</translation>
    </message>
    <message>
        <source>Partition that made this sub-device</source>
        <translation>Aufteilung, aus der dieses Teilgerät stammt</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Referenzzähler</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>All the buffers and images that a kernel uses must fit in %1 together, and other programs may be using some of it. Drivers often put off allocating a buffer until it is first used, so running out can show up as a failed launch.</source>
        <translation>Alle Puffer und Bilder, die ein Kernel verwendet, müssen zusammen in %1 passen, und andere Programme belegen vielleicht einen Teil davon. Treiber legen einen Puffer oft erst bei der ersten Verwendung an, daher kann sich Speichermangel als gescheiterter Kernel-Start zeigen.</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Größter Puffer</translation>
    </message>
    <message>
        <source>One buffer may hold up to %1, however much memory is free. Asking for more is an error, `CL_INVALID_BUFFER_SIZE`, so split larger data between several buffers.</source>
        <translation>Ein Puffer darf bis zu %1 fassen, gleich wie viel Speicher frei ist. Mehr anzufordern führt zum Fehler `CL_INVALID_BUFFER_SIZE`. Verteilen Sie größere Daten deshalb auf mehrere Puffer.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokaler Speicher</translation>
    </message>
    <message>
        <source>The `local` arrays and arguments of one work-group must fit in %1 together, or the kernel fails to build or to launch. On a GPU the groups running on a compute unit share its local memory, so the more each takes, the fewer run at once.</source>
        <translation>Die `local`-Arrays und -Argumente einer Work-Group müssen zusammen in %1 passen, sonst lässt sich der Kernel nicht kompilieren oder nicht starten. Auf einer GPU teilen sich die Gruppen einer Recheneinheit deren lokalen Speicher: Je mehr jede belegt, desto weniger laufen gleichzeitig.</translation>
    </message>
    <message>
        <source>Kind of local memory</source>
        <translation>Art des lokalen Speichers</translation>
    </message>
    <message>
        <source>GPUs usually have dedicated local memory (`CL_LOCAL`), and it pays to copy data there that a work-group reads many times. On a CPU it is usually ordinary memory under another name (`CL_GLOBAL`), and the copy may cost more than it saves.</source>
        <translation>GPUs haben meist eigenen lokalen Speicher (`CL_LOCAL`), und es lohnt sich, Daten dorthin zu kopieren, die eine Work-Group oft liest. Auf einer CPU ist er meist gewöhnlicher Speicher unter anderem Namen (`CL_GLOBAL`), und das Kopieren kann mehr kosten, als es spart.</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Größter konstanter Puffer</translation>
    </message>
    <message>
        <source>A buffer passed as a `constant` argument may hold up to %1. For a larger table, declare the argument `global const` instead.</source>
        <translation>Ein Puffer, der als `constant`-Argument übergeben wird, darf bis zu %1 fassen. Deklarieren Sie das Argument für eine größere Tabelle stattdessen als `global const`.</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Max. konstante Argumente</translation>
    </message>
    <message>
        <source>The number of `constant` pointers that one kernel takes can be at most %1. Variables declared `constant` in the source may count towards the limit too.</source>
        <translation>Ein Kernel kann höchstens %1 `constant`-Zeiger entgegennehmen. Auch Variablen, die im Quelltext als `constant` deklariert sind, können dabei mitzählen.</translation>
    </message>
    <message>
        <source>Global memory cache</source>
        <translation>Cache des globalen Speichers</translation>
    </message>
    <message>
        <source>Data that was used recently is read again from the cache, much faster than from global memory. If all your buffers fit in it, repeated runs can show a speed that you will not see with larger data.</source>
        <translation>Kürzlich verwendete Daten werden aus dem Cache erneut gelesen, viel schneller als aus dem globalen Speicher. Passen alle Ihre Puffer hinein, können wiederholte Läufe eine Geschwindigkeit zeigen, die Sie mit größeren Daten nicht erreichen.</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Cache-Zeile</translation>
    </message>
    <message>
        <source>The cache holds global memory in lines of consecutive bytes, and reading one byte fetches its neighbours too. Scattered reads waste most of what is fetched. On a GPU, let neighbouring work-items read neighbouring elements.</source>
        <translation>Der Cache hält den globalen Speicher in Zeilen aufeinanderfolgender Bytes, und wer ein Byte liest, holt auch dessen Nachbarn. Verstreute Lesezugriffe verschwenden das meiste davon. Lassen Sie auf einer GPU benachbarte Work-Items benachbarte Elemente lesen.</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Gemeinsamer Speicher mit dem Host</translation>
    </message>
    <message>
        <source>CPUs and integrated GPUs use the same memory as the host, so mapping a buffer can avoid a copy. A separate graphics card has its own, and sending data there and back can take longer than the kernel itself.</source>
        <translation>CPUs und integrierte GPUs verwenden denselben Speicher wie der Host, daher kann das Einblenden eines Puffers eine Kopie ersparen. Eine separate Grafikkarte hat ihren eigenen, und die Daten hin- und zurückzuschicken kann länger dauern als der Kernel selbst.</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Adressbreite</translation>
    </message>
    <message>
        <source>This is how many bits a pointer or a `size_t` has inside a kernel. It may differ from the host&apos;s, which is why a kernel cannot take a `size_t` argument.</source>
        <translation>So viele Bits hat ein Zeiger oder ein `size_t` in einem Kernel. Auf dem Host kann die Breite eine andere sein; deshalb kann ein Kernel kein `size_t`-Argument entgegennehmen.</translation>
    </message>
    <message>
        <source>Alignment of buffers</source>
        <translation>Ausrichtung von Puffern</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this alignment within its parent, or you get `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL reports the figure in bits, while offsets are given in bytes.</source>
        <translation>Ein Teilpuffer muss im übergeordneten Puffer bei einem Vielfachen dieser Ausrichtung beginnen, sonst erhalten Sie `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL meldet den Wert in Bit, Offsets werden dagegen in Byte angegeben.</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Gemeinsamer virtueller Speicher</translation>
    </message>
    <message>
        <source>With shared virtual memory, a pointer means the same to the host and to a kernel, so both can follow a linked list or a tree. The coarse-grained kind must be mapped before the host touches it; the fine-grained kind need not be. Without either, store indices in place of pointers.</source>
        <translation>Bei gemeinsamem virtuellem Speicher bedeutet ein Zeiger für Host und Kernel dasselbe, sodass beide einer verketteten Liste oder einem Baum folgen können. Die grobkörnige Art muss eingeblendet werden, bevor der Host darauf zugreift, die feinkörnige nicht. Fehlen beide, speichern Sie Indizes statt Zeiger.</translation>
    </message>
    <message>
        <source>Kind of global memory cache</source>
        <translation>Art des Caches für den globalen Speicher</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Error-correcting memory</source>
        <translation>Speicher mit Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Smallest alignment that suits every type</source>
        <translation>Kleinste für jeden Typ passende Ausrichtung</translation>
    </message>
    <message>
        <source>Largest program-scope variable</source>
        <translation>Größte programmweite Variable</translation>
    </message>
    <message>
        <source>Preferred total size of program-scope variables</source>
        <translation>Bevorzugte Gesamtgröße programmweiter Variablen</translation>
    </message>
    <message>
        <source>Orderings and scopes for atomics</source>
        <translation>Ordnungen und Geltungsbereiche atomarer Operationen</translation>
    </message>
    <message>
        <source>Orderings and scopes for fences</source>
        <translation>Ordnungen und Geltungsbereiche von Fences</translation>
    </message>
    <message>
        <source>Preferred alignment of global atomics</source>
        <translation>Bevorzugte Ausrichtung globaler atomarer Variablen</translation>
    </message>
    <message>
        <source>Preferred alignment of local atomics</source>
        <translation>Bevorzugte Ausrichtung lokaler atomarer Variablen</translation>
    </message>
    <message>
        <source>Preferred alignment of atomics shared with the host</source>
        <translation>Bevorzugte Ausrichtung mit dem Host geteilter atomarer Variablen</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Pipes</translation>
    </message>
    <message>
        <source>Most pipe arguments</source>
        <translation>Max. Pipe-Argumente</translation>
    </message>
    <message>
        <source>Most active reservations on a pipe per work-item</source>
        <translation>Max. aktive Reservierungen einer Pipe je Work-Item</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Größtes Pipe-Paket</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Einfache Genauigkeit</translation>
    </message>
    <message>
        <source>This lists what `float` arithmetic can do here. Without denormals, numbers closer to zero than about 1e-38 may become zero; with fused multiply-add, `a * b + c` may be rounded once instead of twice. Devices differ in such details, so compare results with a tolerance.</source>
        <translation>Hier steht, was die `float`-Arithmetik dieses Geräts kann. Ohne denormalisierte Zahlen können Beträge unter etwa 1e-38 zu null werden; mit Fused Multiply-Add wird `a * b + c` vielleicht nur einmal statt zweimal gerundet. Geräte unterscheiden sich in solchen Einzelheiten, vergleichen Sie Ergebnisse also mit einer Toleranz.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Doppelte Genauigkeit</translation>
    </message>
    <message>
        <source>If nothing is listed, kernels on this device cannot use `double`. Where it exists it may still be dozens of times slower than `float`, as it is on most consumer GPUs. Write `0.5f` and not `0.5`, or you will use it by accident.</source>
        <translation>Ist nichts aufgeführt, können Kernel auf diesem Gerät kein `double` verwenden. Wo es vorhanden ist, kann es dennoch um ein Zigfaches langsamer sein als `float`, wie auf den meisten GPUs für Privatkunden. Schreiben Sie `0.5f` statt `0.5`, sonst verwenden Sie es aus Versehen.</translation>
    </message>
    <message>
        <source>Preferred vector width for `float`</source>
        <translation>Bevorzugte Vektorbreite für `float`</translation>
    </message>
    <message>
        <source>The driver suggests that each work-item handles `float` values %1 at a time. A width of 1, usual on GPUs, means that plain scalar code fills the hardware. With a larger width, types such as `float8` may help, unless the compiler already combines work-items into vectors for you.</source>
        <translation>Der Treiber schlägt vor, dass jedes Work-Item `float`-Werte mit der Breite %1 verarbeitet. Die auf GPUs übliche Breite 1 bedeutet, dass einfacher skalarer Code die Hardware auslastet. Bei größerer Breite können Typen wie `float8` helfen, sofern der Compiler nicht schon von sich aus Work-Items zu Vektoren zusammenfasst.</translation>
    </message>
    <message>
        <source>Preferred vector width for `double`</source>
        <translation>Bevorzugte Vektorbreite für `double`</translation>
    </message>
    <message>
        <source>Preferred vector width for `half`</source>
        <translation>Bevorzugte Vektorbreite für `half`</translation>
    </message>
    <message>
        <source>A width of 0 means that the device cannot calculate in `half`. You can still keep data in that form, reading it with `vload_half` and writing it with `vstore_half`.</source>
        <translation>Die Breite 0 bedeutet, dass das Gerät nicht in `half` rechnen kann. Sie können Daten trotzdem in dieser Form halten, indem Sie sie mit `vload_half` lesen und mit `vstore_half` schreiben.</translation>
    </message>
    <message>
        <source>Preferred vector width for `char`</source>
        <translation>Bevorzugte Vektorbreite für `char`</translation>
    </message>
    <message>
        <source>Preferred vector width for `short`</source>
        <translation>Bevorzugte Vektorbreite für `short`</translation>
    </message>
    <message>
        <source>Preferred vector width for `int`</source>
        <translation>Bevorzugte Vektorbreite für `int`</translation>
    </message>
    <message>
        <source>Preferred vector width for `long`</source>
        <translation>Bevorzugte Vektorbreite für `long`</translation>
    </message>
    <message>
        <source>Native vector width for `float`</source>
        <translation>Native Vektorbreite für `float`</translation>
    </message>
    <message>
        <source>Native vector width for `double`</source>
        <translation>Native Vektorbreite für `double`</translation>
    </message>
    <message>
        <source>Native vector width for `half`</source>
        <translation>Native Vektorbreite für `half`</translation>
    </message>
    <message>
        <source>Native vector width for `char`</source>
        <translation>Native Vektorbreite für `char`</translation>
    </message>
    <message>
        <source>Native vector width for `short`</source>
        <translation>Native Vektorbreite für `short`</translation>
    </message>
    <message>
        <source>Native vector width for `int`</source>
        <translation>Native Vektorbreite für `int`</translation>
    </message>
    <message>
        <source>Native vector width for `long`</source>
        <translation>Native Vektorbreite für `long`</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Unterstützung für Bilder</translation>
    </message>
    <message>
        <source>Kernels can use `image2d_t`, samplers and functions such as `read_imagef` only where images are supported. Elsewhere, keep the pixels in a buffer, index it with `y * width + x` and handle the edges yourself.</source>
        <translation>Kernel können `image2d_t`, Sampler und Funktionen wie `read_imagef` nur dort verwenden, wo Bilder unterstützt werden. Anderswo halten Sie die Pixel in einem Puffer, indizieren ihn mit `y * width + x` und behandeln die Ränder selbst.</translation>
    </message>
    <message>
        <source>Widest 2D image</source>
        <translation>Breitestes 2D-Bild</translation>
    </message>
    <message>
        <source>The width of a 2D image, in pixels, can be at most %1; a wider one fails with `CL_INVALID_IMAGE_SIZE`. Cut a larger picture into tiles, or keep it in a buffer.</source>
        <translation>Ein 2D-Bild kann höchstens %1 breit sein; ein breiteres scheitert mit `CL_INVALID_IMAGE_SIZE`. Zerlegen Sie ein größeres Bild in Kacheln oder halten Sie es in einem Puffer.</translation>
    </message>
    <message>
        <source>Tallest 2D image</source>
        <translation>Höchstes 2D-Bild</translation>
    </message>
    <message>
        <source>Widest 3D image</source>
        <translation>Breitestes 3D-Bild</translation>
    </message>
    <message>
        <source>Tallest 3D image</source>
        <translation>Höchstes 3D-Bild</translation>
    </message>
    <message>
        <source>Deepest 3D image</source>
        <translation>Tiefstes 3D-Bild</translation>
    </message>
    <message>
        <source>Most read-only image arguments</source>
        <translation>Max. nur lesbare Bildargumente</translation>
    </message>
    <message>
        <source>Most write-only image arguments</source>
        <translation>Max. nur schreibbare Bildargumente</translation>
    </message>
    <message>
        <source>Most write-only or read-write image arguments</source>
        <translation>Max. schreibbare Bildargumente (auch zugleich lesbare)</translation>
    </message>
    <message>
        <source>Most samplers in a kernel</source>
        <translation>Max. Sampler in einem Kernel</translation>
    </message>
    <message>
        <source>Most images in an image array</source>
        <translation>Max. Bilder in einem Bild-Array</translation>
    </message>
    <message>
        <source>Most pixels in a 1D image made from a buffer</source>
        <translation>Max. Pixel eines 1D-Bildes aus einem Puffer</translation>
    </message>
    <message>
        <source>Row alignment of a 2D image made from a buffer</source>
        <translation>Zeilenausrichtung eines 2D-Bildes aus einem Puffer</translation>
    </message>
    <message>
        <source>Address alignment of a 2D image made from a buffer</source>
        <translation>Adressausrichtung eines 2D-Bildes aus einem Puffer</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Version von OpenCL C</translation>
    </message>
    <message>
        <source>This is the language in which you write kernels. An OpenCL 3.0 device often reports 1.2 here and accepts 3.0 as well. Unless you ask for another with a build option such as `-cl-std=CL3.0`, you get the newest 1.x version that the device supports.</source>
        <translation>In dieser Sprache schreiben Sie Kernel. Ein Gerät mit OpenCL 3.0 meldet hier oft 1.2 und nimmt auch 3.0 an. Wenn Sie nicht mit einer Compileroption wie `-cl-std=CL3.0` eine andere verlangen, erhalten Sie die neueste Version 1.x, die das Gerät unterstützt.</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Alle Versionen von OpenCL C</translation>
    </message>
    <message>
        <source>Optional OpenCL C features</source>
        <translation>Optionale Fähigkeiten von OpenCL C</translation>
    </message>
    <message>
        <source>These are the optional parts of OpenCL C 3.0 that this device has. When you build with `-cl-std=CL3.0` each name is also a macro, so a kernel can test for one with `#ifdef` and do something else without it.</source>
        <translation>Das sind die optionalen Teile von OpenCL C 3.0, die dieses Gerät hat. Wenn Sie mit `-cl-std=CL3.0` kompilieren, ist jeder Name auch ein Makro. Ein Kernel kann ihn also mit `#ifdef` abfragen und etwas anderes tun, wenn er fehlt.</translation>
    </message>
    <message>
        <source>Device extensions</source>
        <translation>Erweiterungen des Geräts</translation>
    </message>
    <message>
        <source>Extensions add to what the standard requires. Names that begin with `cl_khr_` are agreed between vendors, while a kernel that needs one vendor&apos;s own may not build elsewhere. Some must be switched on in the source, as in `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</source>
        <translation>Erweiterungen gehen über das hinaus, was der Standard verlangt. Namen, die mit `cl_khr_` beginnen, sind zwischen den Herstellern vereinbart; ein Kernel, der die Erweiterung eines einzelnen Herstellers braucht, lässt sich anderswo vielleicht nicht kompilieren. Manche müssen im Quelltext eingeschaltet werden, etwa mit `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</translation>
    </message>
    <message>
        <source>Buffer for `printf`</source>
        <translation>Puffer für `printf`</translation>
    </message>
    <message>
        <source>What a kernel prints is collected in a buffer of %1, and output that does not fit may be lost. A million work-items printing a line each will soon fill it, so print from only a few.</source>
        <translation>Was ein Kernel ausgibt, wird in einem Puffer von %1 gesammelt, und was nicht hineinpasst, kann verloren gehen. Eine Million Work-Items, die je eine Zeile ausgeben, füllen ihn schnell. Lassen Sie deshalb nur wenige etwas ausgeben.</translation>
    </message>
    <message>
        <source>Largest total size of kernel arguments</source>
        <translation>Max. Gesamtgröße der Kernel-Argumente</translation>
    </message>
    <message>
        <source>The arguments of a kernel must fit in %1 together. A buffer counts only as a pointer, so this matters when you pass a large `struct` by value; put that in a buffer instead.</source>
        <translation>Die Argumente eines Kernels müssen zusammen in %1 passen. Ein Puffer zählt nur als Zeiger. Wichtig wird das also erst, wenn Sie ein großes `struct` als Wert übergeben; legen Sie es stattdessen in einen Puffer.</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compiler verfügbar</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Linker verfügbar</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Generischer Adressraum</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Zwischensprachen</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Zwischensprachen mit Versionen</translation>
    </message>
    <message>
        <source>Device extensions with versions</source>
        <translation>Erweiterungen des Geräts mit Versionen</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Eingebaute Kernel</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Eingebaute Kernel mit Versionen</translation>
    </message>
    <message>
        <source>Resolution of the profiling timer</source>
        <translation>Auflösung der Zeitmessung</translation>
    </message>
    <message>
        <source>The clock that times kernels advances in steps of this size. A run that lasts only a few steps cannot be measured well, so give the kernel more work before you compare timings.</source>
        <translation>Die Uhr, mit der Kernel gemessen werden, rückt in Schritten dieser Größe vor. Ein Lauf, der nur wenige Schritte dauert, lässt sich schlecht messen. Geben Sie dem Kernel also mehr Arbeit, bevor Sie Zeiten vergleichen.</translation>
    </message>
    <message>
        <source>Options for host queues</source>
        <translation>Optionen für Host-Warteschlangen</translation>
    </message>
    <message>
        <source>Profiling, which every device offers, records when each command starts and ends. Out-of-order execution lets a queue overlap or reorder commands, so you must use events to say which waits for which. A queue keeps to your order unless you ask for that.</source>
        <translation>Das Profiling, das jedes Gerät anbietet, hält fest, wann jeder Befehl beginnt und endet. Bei der Ausführung außer der Reihe darf eine Warteschlange Befehle überlappen oder umordnen; Sie müssen dann mit Ereignissen angeben, welcher auf welchen wartet. Solange Sie das nicht verlangen, hält eine Warteschlange Ihre Reihenfolge ein.</translation>
    </message>
    <message>
        <source>Launching kernels from a kernel</source>
        <translation>Kernel aus einem Kernel starten</translation>
    </message>
    <message>
        <source>Options for device queues</source>
        <translation>Optionen für Geräte-Warteschlangen</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Bevorzugte Größe einer Geräte-Warteschlange</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Größte Geräte-Warteschlange</translation>
    </message>
    <message>
        <source>Most device queues</source>
        <translation>Max. Geräte-Warteschlangen</translation>
    </message>
    <message>
        <source>Most events in use by a device queue</source>
        <translation>Max. verwendete Ereignisse einer Geräte-Warteschlange</translation>
    </message>
    <message>
        <source>Prefers you to synchronise objects shared with graphics</source>
        <translation>Überlässt es lieber Ihnen, mit der Grafik geteilte Objekte zu synchronisieren</translation>
    </message>
    <message>
        <source>Platform name</source>
        <translation>Name der Plattform</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translation>Hersteller der Plattform</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>Version der Plattform</translation>
    </message>
    <message>
        <source>Platform profile</source>
        <translation>Profil der Plattform</translation>
    </message>
    <message>
        <source>Platform extensions</source>
        <translation>Erweiterungen der Plattform</translation>
    </message>
    <message>
        <source>Numeric platform version</source>
        <translation>Numerische Version der Plattform</translation>
    </message>
    <message>
        <source>Platform extensions with versions</source>
        <translation>Erweiterungen der Plattform mit Versionen</translation>
    </message>
    <message>
        <source>Resolution of the host timer</source>
        <translation>Auflösung der Host-Uhr</translation>
    </message>
    <message>
        <source>`%1` failed with error %2.</source>
        <translation>`%1` ist mit Fehler %2 gescheitert.</translation>
    </message>
    <message>
        <source>The kernel does not build.</source>
        <translation>Der Kernel lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>The kernel runs, but its answer is wrong.</source>
        <translation>Der Kernel läuft, aber sein Ergebnis ist falsch.</translation>
    </message>
    <message>
        <source>`clatelier-worker` does not start.</source>
        <translation>`clatelier-worker` startet nicht.</translation>
    </message>
    <message>
        <source>The driver did not answer within %1.</source>
        <translation>Der Treiber hat nicht innerhalb von %1 geantwortet.</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>Der Treiber ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>The buffer `%1` does not fit this computer&apos;s memory.</source>
        <translation>Der Puffer `%1` passt nicht in den Speicher dieses Computers.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Verkleinern Sie ihn.</translation>
    </message>
    <message>
        <source>This happens while the buffer `%1` is filled, at i = %2.</source>
        <translation>Das geschieht beim Füllen des Puffers `%1`, bei i = %2.</translation>
    </message>
    <message>
        <source>Make `values` and `shape` agree, or leave `shape` out.</source>
        <translation>Bringen Sie `values` und `shape` in Einklang oder lassen Sie `shape` weg.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>Die Datei enthält keine Zahlen.</translation>
    </message>
    <message>
        <source>%1 is not a whole number, as the type `%2` needs.</source>
        <translation>%1 ist keine ganze Zahl, wie der Typ `%2` sie verlangt.</translation>
    </message>
    <message>
        <source>Round it, or use the type `float`.</source>
        <translation>Runden Sie die Zahl oder verwenden Sie den Typ `float`.</translation>
    </message>
    <message>
        <source>%1 does not fit the type `%2`.</source>
        <translation>%1 passt nicht in den Typ `%2`.</translation>
    </message>
    <message>
        <source>Use the same decimal mark throughout the file.</source>
        <translation>Verwenden Sie in der ganzen Datei dasselbe Dezimalzeichen.</translation>
    </message>
    <message>
        <source>`%1` is written for a decimal point, and `%2` for a decimal comma.</source>
        <translation>`%1` setzt einen Dezimalpunkt voraus, `%2` dagegen ein Dezimalkomma.</translation>
    </message>
    <message>
        <source>`%1` can be read in two ways.</source>
        <translation>`%1` lässt sich auf zwei Arten lesen.</translation>
    </message>
    <message>
        <source>Say which mark begins the decimals in this file: give the buffer `decimal = &quot;.&quot;` or `decimal = &quot;,&quot;`.</source>
        <translation>Legen Sie fest, welches Zeichen in dieser Datei die Nachkommastellen einleitet: Geben Sie dem Puffer `decimal = &quot;.&quot;` oder `decimal = &quot;,&quot;`.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message>
        <source>From a spreadsheet, save it as CSV. For raw numbers, let its name end in `.bin`.</source>
        <translation>Speichern Sie sie aus einer Tabellenkalkulation als CSV. Für Rohdaten lassen Sie ihren Namen auf `.bin` enden.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the others have %1.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Zelle, die anderen haben %1.</numerusform>
            <numerusform>Diese Zeile hat %n Zellen, die anderen haben %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every row the same number of cells, and remove any notes below the numbers.</source>
        <translation>Geben Sie jeder Zeile gleich viele Zellen und entfernen Sie Anmerkungen unter den Zahlen.</translation>
    </message>
    <message>
        <source>The row `%1` sums up the others.</source>
        <translation>Die Zeile `%1` fasst die anderen zusammen.</translation>
    </message>
    <message>
        <source>Remove it from the file.</source>
        <translation>Entfernen Sie sie aus der Datei.</translation>
    </message>
    <message>
        <source>Correct it or, to read just one column, name that with `column`.</source>
        <translation>Korrigieren Sie das, oder nennen Sie mit `column` eine Spalte, um nur diese zu lesen.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Korrigieren Sie das oder entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty.</source>
        <translation>Die Zelle in Spalte %1 ist leer.</translation>
    </message>
    <message>
        <source>`%1` in column %2 is not a number.</source>
        <translation>`%1` in Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Das öffnende Anführungszeichen hier wird nie geschlossen.</translation>
    </message>
    <message>
        <source>`.%1` is not a format for buffers.</source>
        <translation>`.%1` ist kein Format für Puffer.</translation>
    </message>
    <message>
        <source>Use `.csv`, `.npy` or `.png`, or `.bin` for the bytes as they are.</source>
        <translation>Verwenden Sie `.csv`, `.npy` oder `.png`, oder `.bin` für die unveränderten Bytes.</translation>
    </message>
    <message>
        <source>This is an NPY or PNG file, but its name does not say so.</source>
        <translation>Das ist eine NPY- oder PNG-Datei, aber ihr Name zeigt das nicht.</translation>
    </message>
    <message>
        <source>Let its name end in `.npy` or `.png`.</source>
        <translation>Lassen Sie ihren Namen auf `.npy` oder `.png` enden.</translation>
    </message>
    <message>
        <source>Correct `type` or `shape`, or leave `shape` out.</source>
        <translation>Korrigieren Sie `type` oder `shape` oder lassen Sie `shape` weg.</translation>
    </message>
    <message>
        <source>Correct `type`. If the file is text, let its name end in `.csv`.</source>
        <translation>Korrigieren Sie `type`. Ist es eine Textdatei, lassen Sie ihren Namen auf `.csv` enden.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>Die Datei lässt sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>There is not enough free memory for this data.</source>
        <translation>Für diese Daten ist nicht genug Speicher frei.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and what is wrong with it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The data would take %1, and the limit on this computer is %2.</source>
        <translation>Die Daten würden %1 belegen, das Limit auf diesem Computer ist aber %2.</translation>
    </message>
    <message>
        <source>Correct `shape`, which gives the width first, or leave it out.</source>
        <translation>Korrigieren Sie `shape` (die Breite steht zuerst) oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>Give a `shape` with the same number of elements.</source>
        <translation>Geben Sie ein `shape` mit derselben Anzahl von Elementen an.</translation>
    </message>
    <message>
        <source>The count of numbers, %1, is no multiple of the %2 in the type `%3`.</source>
        <translation>Die Anzahl der Zahlen (%1) ist kein Vielfaches der Anzahl im Typ `%3` (%2).</translation>
    </message>
    <message>
        <source>`column` and `decimal` apply to CSV files alone.</source>
        <translation>`column` und `decimal` gelten nur für CSV-Dateien.</translation>
    </message>
    <message>
        <source>Leave them out or, if the file is text, let its name end in `.csv`.</source>
        <translation>Lassen Sie beide weg oder, falls es eine Textdatei ist, lassen Sie deren Namen auf `.csv` enden.</translation>
    </message>
    <message>
        <source>What was there is untouched. Choose another folder, or make room.</source>
        <translation>Der bisherige Inhalt ist unverändert. Wählen Sie einen anderen Ordner oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>The type `%1` holds more than numbers.</source>
        <translation>Der Typ `%1` enthält nicht nur Zahlen.</translation>
    </message>
    <message>
        <source>Pointers, `bool` and `size_t` cannot pass between host and device. Use types such as `int` and `float`.</source>
        <translation>Zeiger, `bool` und `size_t` lassen sich nicht zwischen Host und Gerät übertragen. Verwenden Sie Typen wie `int` und `float`.</translation>
    </message>
    <message>
        <source>`%1` is neither an OpenCL type nor one that the source declares.</source>
        <translation>`%1` ist weder ein Typ von OpenCL noch im Quelltext deklariert.</translation>
    </message>
    <message>
        <source>`%1` has no field `%2` here.</source>
        <translation>`%1` hat hier kein Feld `%2`.</translation>
    </message>
    <message>
        <source>Give one expression for each, or a single one for all.</source>
        <translation>Geben Sie für jeden einen Ausdruck an oder einen einzigen für alle.</translation>
    </message>
    <message>
        <source>`expect` reads `%1[%2]`, which has no value before the launches.</source>
        <translation>`expect` liest `%1[%2]`, das vor den Kernel-Starts keinen Wert hat.</translation>
    </message>
    <message>
        <source>Values of `%1` that differ from its `expect`: %2 of %3.</source>
        <translation>Werte von `%1`, die von `expect` abweichen: %2 von %3.</translation>
    </message>
    <message>
        <source>If the kernel is now meant to compute something else, change or clear the buffer&apos;s `expect`.</source>
        <translation>Wenn der Kernel jetzt etwas anderes berechnen soll, ändern oder leeren Sie das `expect` des Puffers.</translation>
    </message>
    <message>
        <source>Give the param another name, and pass it in `args`.</source>
        <translation>Geben Sie dem Experimentparameter einen anderen Namen und übergeben Sie ihn in `args`.</translation>
    </message>
    <message>
        <source>The param `%1` needs a name of letters, digits and underscores.</source>
        <translation>Der Experimentparameter `%1` braucht einen Namen aus Buchstaben, Ziffern und Unterstrichen.</translation>
    </message>
    <message>
        <source>A param cannot be called `%1`, which in a fill is the position of a cell.</source>
        <translation>Ein Experimentparameter kann nicht `%1` heißen, denn das ist beim Füllen die Position einer Zelle.</translation>
    </message>
    <message>
        <source>A buffer and a param are both called `%1`.</source>
        <translation>Ein Puffer und ein Experimentparameter heißen beide `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has more than one of `fill`, `values` and `file`.</source>
        <translation>Der Puffer `%1` hat mehr als eine der Angaben `fill`, `values` und `file`.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Behalten Sie nur eine davon.</translation>
    </message>
    <message>
        <source>This experiment has format %1, and this Clatelier reads format %2.</source>
        <translation>Dieses Experiment hat Format %1, diese Version von Clatelier liest aber Format %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Clatelier.</source>
        <translation>Verwenden Sie zum Öffnen eine neuere Version von Clatelier.</translation>
    </message>
    <message>
        <source>`format` must be the number %1.</source>
        <translation>`format` muss die Zahl %1 sein.</translation>
    </message>
    <message>
        <source>Begin each buffer with a line such as `[buffers.in]`.</source>
        <translation>Beginnen Sie jeden Puffer mit einer Zeile wie `[buffers.in]`.</translation>
    </message>
    <message>
        <source>Begin each launch with the line `[[launch]]`, in double brackets.</source>
        <translation>Beginnen Sie jeden Kernel-Start mit der Zeile `[[launch]]`, in doppelten eckigen Klammern.</translation>
    </message>
    <message>
        <source>`%1` overflows a 64-bit integer.</source>
        <translation>`%1` sprengt den Bereich ganzer 64-Bit-Zahlen.</translation>
    </message>
    <message>
        <source>To wrap round, make a number unsigned, as in `5u`. To go on inexactly, write `5.0`.</source>
        <translation>Ist der Überlauf gewollt, machen Sie eine Zahl vorzeichenlos, etwa `5u`. Um ungenau weiterzurechnen, schreiben Sie `5.0`.</translation>
    </message>
    <message>
        <source>`round_up(%1, %2)` needs a size, and a multiple above 0.</source>
        <translation>`round_up(%1, %2)` braucht eine Größe und ein Vielfaches über 0.</translation>
    </message>
    <message>
        <source>A number or an expression is missing.</source>
        <translation>Eine Zahl oder ein Ausdruck fehlt.</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>Er hat mehr als %1 Teile.</translation>
    </message>
    <message>
        <source>The expression `%1` cannot be read.</source>
        <translation>Der Ausdruck `%1` lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Er endet zu früh.</translation>
    </message>
    <message>
        <source>A comma belongs only between the arguments of a function.</source>
        <translation>Ein Komma gehört nur zwischen die Argumente einer Funktion.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in `0.5`.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt, etwa `0.5`.</translation>
    </message>
    <message>
        <source>C has no operator for powers.</source>
        <translation>C hat keinen Operator für Potenzen.</translation>
    </message>
    <message>
        <source>Write `pow(a, b)`.</source>
        <translation>Schreiben Sie `pow(a, b)`.</translation>
    </message>
    <message>
        <source>`%1` is not expected where it stands.</source>
        <translation>`%1` wird an dieser Stelle nicht erwartet.</translation>
    </message>
    <message>
        <source>A `%1` is missing.</source>
        <translation>Ein `%1` fehlt.</translation>
    </message>
    <message>
        <source>`%1` needs whole numbers.</source>
        <translation>`%1` braucht ganze Zahlen.</translation>
    </message>
    <message>
        <source>As in C, `^` is exclusive or. For a power, write `pow(a, b)`.</source>
        <translation>Wie in C ist `^` das exklusive Oder. Für eine Potenz schreiben Sie `pow(a, b)`.</translation>
    </message>
    <message>
        <source>Cast with `(long)`; for the remainder of reals, use `fmod(a, b)`.</source>
        <translation>Wandeln Sie mit `(long)` um; für den Rest reeller Zahlen verwenden Sie `fmod(a, b)`.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Er ist tiefer als %1 Ebenen geschachtelt.</translation>
    </message>
    <message>
        <source>`%1` is not a number, or not one that 64 bits can hold.</source>
        <translation>`%1` ist keine Zahl oder keine, die in 64&#xa0;Bit passt.</translation>
    </message>
    <message>
        <source>`%1` is not known here.</source>
        <translation>`%1` ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>Add a param of that name.</source>
        <translation>Fügen Sie einen Experimentparameter dieses Namens hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>`%1` takes %n argument(s).</source>
        <translation>
            <numerusform>`%1` erwartet %n Argument.</numerusform>
            <numerusform>`%1` erwartet %n Argumente.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function `%1`.</source>
        <translation>Es gibt keine Funktion `%1`.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device, not a file.</source>
        <translation>%1 ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>%1 holds %2, and the limit for such a file is %3.</source>
        <translation>%1 enthält %2, das Limit für eine solche Datei ist aber %3.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The numbers in an item of the array (%1) do not match those in the type `%2` (%3) by count or by name.</source>
        <translation>Die Zahlen in einem Element des Arrays (%1) passen der Anzahl oder den Namen nach nicht zu denen im Typ `%2` (%3).</translation>
    </message>
    <message>
        <source>Use a struct with the same members or, for complex numbers, `float2` or `double2`.</source>
        <translation>Verwenden Sie eine Struktur mit denselben Feldern oder, für komplexe Zahlen, `float2` oder `double2`.</translation>
    </message>
    <message>
        <source>The last axis of the array has the size %1, and the type `%2` needs %3.</source>
        <translation>Die letzte Achse des Arrays hat die Größe %1, der Typ `%2` braucht aber %3.</translation>
    </message>
    <message>
        <source>It is the value for `%1`.</source>
        <translation>Das ist der Wert für `%1`.</translation>
    </message>
    <message>
        <source>The file was cut short, or holds several arrays. Save it again.</source>
        <translation>Die Datei ist abgeschnitten oder enthält mehrere Arrays. Speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not an NPY file, or its header is damaged.</source>
        <translation>Das ist keine NPY-Datei, oder ihr Dateikopf ist beschädigt.</translation>
    </message>
    <message>
        <source>Write it with `numpy.save`.</source>
        <translation>Schreiben Sie sie mit `numpy.save`.</translation>
    </message>
    <message>
        <source>The dtype `%1` is not one of plain numbers.</source>
        <translation>Der NumPy-Datentyp `%1` besteht nicht aus einfachen Zahlen.</translation>
    </message>
    <message>
        <source>Convert the array first, as in `a.astype(numpy.float32)`.</source>
        <translation>Wandeln Sie das Array zuerst um, etwa mit `a.astype(numpy.float32)`.</translation>
    </message>
    <message>
        <source>This NPY file has version %1, and only 1 to 3 are known.</source>
        <translation>Diese NPY-Datei hat Version %1, bekannt sind aber nur 1 bis 3.</translation>
    </message>
    <message>
        <source>Use a wider type, or smaller values.</source>
        <translation>Verwenden Sie einen breiteren Typ oder kleinere Werte.</translation>
    </message>
    <message>
        <source>It holds %1 to %2. Use a wider type, or let values wrap round with the cast `(%3)`.</source>
        <translation>Er fasst %1 bis %2. Verwenden Sie einen breiteren Typ oder lassen Sie die Werte mit dem Cast `(%3)` überlaufen.</translation>
    </message>
    <message>
        <source>There is no param `%1`.</source>
        <translation>Es gibt keinen Experimentparameter `%1`.</translation>
    </message>
    <message>
        <source>The param `%1` depends on itself: %2.</source>
        <translation>Der Experimentparameter `%1` hängt von sich selbst ab: %2.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, not %3.</source>
        <translation>`%1` braucht eine ganze Zahl von mindestens %2, nicht %3.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, and `%3` is %4.</source>
        <translation>`%1` braucht eine ganze Zahl von mindestens %2, aber `%3` ist %4.</translation>
    </message>
    <message>
        <source>Round it with `floor()` or `ceil()`.</source>
        <translation>Runden Sie mit `floor()` oder `ceil()`.</translation>
    </message>
    <message>
        <source>`%1` needs one to three sizes, not %2.</source>
        <translation>`%1` braucht eine bis drei Größen, nicht %2.</translation>
    </message>
    <message>
        <source>`%1` does not set a param.</source>
        <translation>`%1` setzt keinen Experimentparameter.</translation>
    </message>
    <message>
        <source>Write it as `name=value`.</source>
        <translation>Schreiben Sie es als `name=value`.</translation>
    </message>
    <message>
        <source>This is not a PNG file, or it is damaged.</source>
        <translation>Das ist keine PNG-Datei, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>The buffer cannot be written as a PNG file.</source>
        <translation>Der Puffer lässt sich nicht als PNG-Datei schreiben.</translation>
    </message>
    <message>
        <source>A pixel has one to four numbers, and the type `%1` has %2.</source>
        <translation>Ein Pixel hat eine bis vier Zahlen, der Typ `%1` aber %2.</translation>
    </message>
    <message>
        <source>Use a type such as `uchar4` or `float`, or a file that ends in `.npy`.</source>
        <translation>Verwenden Sie einen Typ wie `uchar4` oder `float` oder eine Datei mit der Endung `.npy`.</translation>
    </message>
    <message>
        <source>The picture has 16 bits a sample, which do not fit the type `%1`.</source>
        <translation>Das Bild hat 16&#xa0;Bit je Kanal, die nicht in den Typ `%1` passen.</translation>
    </message>
    <message>
        <source>Use a type of `ushort` or `float`.</source>
        <translation>Verwenden Sie einen Typ aus `ushort` oder `float`.</translation>
    </message>
    <message>
        <source>A date or a time has no meaning here.</source>
        <translation>Ein Datum oder eine Uhrzeit hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>`%1` must be a table of keys and values.</source>
        <translation>`%1` muss eine Tabelle aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>The key `%1` is not known here. The nearest known key is `%2`.</source>
        <translation>Der Schlüssel `%1` ist hier nicht bekannt. Der ähnlichste bekannte Schlüssel ist `%2`.</translation>
    </message>
    <message>
        <source>The keys here are `%1`.</source>
        <translation>Die Schlüssel hier sind `%1`.</translation>
    </message>
    <message>
        <source>The key `%1` is missing.</source>
        <translation>Der Schlüssel `%1` fehlt.</translation>
    </message>
    <message>
        <source>`%1` must be a list in square brackets.</source>
        <translation>`%1` muss eine Liste in eckigen Klammern sein.</translation>
    </message>
    <message>
        <source>`%1` must be a text in quotes.</source>
        <translation>`%1` muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>`%1` must be a list of texts in quotes.</source>
        <translation>`%1` muss eine Liste von Texten in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from 1 up.</source>
        <translation>`%1` muss eine ganze Zahl ab 1 sein.</translation>
    </message>
    <message>
        <source>`%1` must be a number from 0 up.</source>
        <translation>`%1` muss eine Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>`%1` must be `true` or `false`.</source>
        <translation>`%1` muss `true` oder `false` sein.</translation>
    </message>
    <message>
        <source>Write `[[%1]]`, in double brackets.</source>
        <translation>Schreiben Sie `[[%1]]`, in doppelten eckigen Klammern.</translation>
    </message>
    <message>
        <source>`%1` cannot be `%2`.</source>
        <translation>`%1` kann nicht `%2` sein.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>Meinten Sie `%1`?</translation>
    </message>
    <message>
        <source>Did you mean `%1`? The choices are `%2`.</source>
        <translation>Meinten Sie `%1`? Zur Wahl stehen `%2`.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n&#xa0;Byte</numerusform>
            <numerusform>%n&#xa0;Byte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1&#xa0;KiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;MiB</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;GiB</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1&#xa0;µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1&#xa0;ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Your progress cannot be saved in %1.</source>
        <translation>Ihr Fortschritt lässt sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and it is saved by itself. Otherwise export your progress before you close the window.</source>
        <translation>Schaffen Sie dort Platz oder erlauben Sie das Schreiben, dann wird er von selbst gespeichert. Andernfalls exportieren Sie Ihren Fortschritt, bevor Sie das Fenster schließen.</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only. What was saved before is untouched.</source>
        <translation>Vielleicht ist der Datenträger voll oder der Ordner schreibgeschützt. Was zuvor gespeichert wurde, ist unverändert.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved while %1 is locked.</source>
        <translation>Ihr Fortschritt lässt sich nicht speichern, solange %1 gesperrt ist.</translation>
    </message>
    <message>
        <source>Another Clatelier window may have stopped responding. Close it, and your progress is saved by itself.</source>
        <translation>Vielleicht reagiert ein anderes Fenster von Clatelier nicht mehr. Schließen Sie es, dann wird Ihr Fortschritt von selbst gespeichert.</translation>
    </message>
    <message>
        <source>It is left as it is. Until it can be read, work on its lesson is not saved.</source>
        <translation>Die Datei bleibt, wie sie ist. Solange sie sich nicht lesen lässt, wird die Arbeit an der zugehörigen Lektion nicht gespeichert.</translation>
    </message>
    <message>
        <source>It is left as it is; update Clatelier to see that work. What you do in its lesson here is saved beside it.</source>
        <translation>Die Datei bleibt, wie sie ist; aktualisieren Sie Clatelier, um diese Arbeit zu sehen. Was Sie hier in der zugehörigen Lektion tun, wird daneben gespeichert.</translation>
    </message>
    <message>
        <source>It was set aside as %1. This window still has your progress, and saves it again.</source>
        <translation>Die Datei wurde als %1 beiseitegelegt. Dieses Fenster hat Ihren Fortschritt noch und speichert ihn erneut.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show your code. Its lesson starts afresh.</source>
        <translation>Die Datei wurde als %1 beiseitegelegt; mit einem Texteditor finden Sie Ihren Code dort vielleicht noch. Die zugehörige Lektion beginnt von vorn.</translation>
    </message>
    <message>
        <source>The progress file %1 is damaged.</source>
        <translation>Die Fortschrittsdatei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the progress again, and copy the whole file.</source>
        <translation>Es wurde nichts importiert. Exportieren Sie den Fortschritt erneut und kopieren Sie die ganze Datei.</translation>
    </message>
    <message>
        <source>`%1` has a value that it cannot have.</source>
        <translation>`%1` hat einen unzulässigen Wert.</translation>
    </message>
    <message>
        <source>`%1` is not a known key.</source>
        <translation>`%1` ist kein bekannter Schlüssel.</translation>
    </message>
    <message>
        <source>`%1` is missing.</source>
        <translation>`%1` fehlt.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at line %1.</source>
        <translation>Die Datei ist in Zeile %1 abgeschnitten oder verstümmelt.</translation>
    </message>
    <message>
        <source>%1 does not hold Clatelier&apos;s progress.</source>
        <translation>%1 enthält keinen Fortschritt aus Clatelier.</translation>
    </message>
    <message>
        <source>Choose a file that was made by exporting progress.</source>
        <translation>Wählen Sie eine Datei, die beim Exportieren des Fortschritts entstanden ist.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Clatelier.</source>
        <translation>%1 stammt von einer neueren Version von Clatelier.</translation>
    </message>
    <message>
        <source>Update Clatelier to read it.</source>
        <translation>Aktualisieren Sie Clatelier, um die Datei zu lesen.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>This is part of a data race.</source>
        <translation>Das ist Teil eines Data Race.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 divides by zero.</source>
        <translation>Zeile %1: Work-Item %2 dividiert durch null.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 divide by zero.</source>
        <translation>Zeile %1: Die Work-Items %2 dividieren durch null.</translation>
    </message>
    <message>
        <source>Line %1: the group as a whole copies %2 into `%3`.</source>
        <translation>Zeile %1: Die Gruppe als Ganzes kopiert %2 nach `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses a pointer that points to no variable.</source>
        <translation>Zeile %1: Work-Item %2 verwendet einen Zeiger, der auf keine Variable zeigt.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use a pointer that points to no variable.</source>
        <translation>Zeile %1: Die Work-Items %2 verwenden einen Zeiger, der auf keine Variable zeigt.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses an index that is too far, and lands on `%3`.</source>
        <translation>Zeile %1: Work-Item %2 verwendet einen Index, der zu weit reicht, und landet bei `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use an index that is too far, and land on `%3`.</source>
        <translation>Zeile %1: Die Work-Items %2 verwenden einen Index, der zu weit reicht, und landen bei `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`, which is out of bounds.</source>
        <translation>Zeile %1: Work-Item %2 liest `%3`, außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`, which is out of bounds.</source>
        <translation>Zeile %1: Die Work-Items %2 lesen `%3`, außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 writes `%3`, which is out of bounds.</source>
        <translation>Zeile %1: Work-Item %2 schreibt `%3`, außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 write `%3`, which is out of bounds.</source>
        <translation>Zeile %1: Die Work-Items %2 schreiben `%3`, außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 applies `%4` to `%3`.</source>
        <translation>Zeile %1: Work-Item %2 wendet `%4` auf `%3` an.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 apply `%4` to `%3`, one after another.</source>
        <translation>Zeile %1: Die Work-Items %2 wenden nacheinander `%4` auf `%3` an.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3` to %4.</source>
        <translation>Zeile %1: Work-Item %2 setzt `%3` auf %4.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3` to %4.</source>
        <translation>Zeile %1: Die Work-Items %2 setzen `%3` auf %4.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3`.</source>
        <translation>Zeile %1: Work-Item %2 setzt `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3`, each to its own value.</source>
        <translation>Zeile %1: Die Work-Items %2 setzen `%3`, jedes auf seinen eigenen Wert.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 copies %3 into `%4`.</source>
        <translation>Zeile %1: Work-Item %2 kopiert %3 nach `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 copy %3 into `%4`, one value each.</source>
        <translation>Zeile %1: Die Work-Items %2 kopieren %3 nach `%4`, jedes einen Wert.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 computes `%4` from %3.</source>
        <translation>Zeile %1: Work-Item %2 berechnet `%4` aus %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 compute `%4` from %3.</source>
        <translation>Zeile %1: Die Work-Items %2 berechnen `%4` aus %3.</translation>
    </message>
    <message>
        <source>The condition is false.</source>
        <translation>Die Bedingung ist falsch.</translation>
    </message>
    <message>
        <source>The condition is true.</source>
        <translation>Die Bedingung ist wahr.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 is the last to reach the barrier.</source>
        <translation>Zeile %1: Work-Item %2 erreicht die Barriere als letztes.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits at the barrier for the others.</source>
        <translation>Zeile %1: Work-Item %2 wartet an der Barriere auf die anderen.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait at the barrier for the others.</source>
        <translation>Zeile %1: Die Work-Items %2 warten an der Barriere auf die anderen.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 calls `%3`.</source>
        <translation>Zeile %1: Work-Item %2 ruft `%3` auf.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 call `%3`.</source>
        <translation>Zeile %1: Die Work-Items %2 rufen `%3` auf.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 tests %3.</source>
        <translation>Zeile %1: Work-Item %2 prüft %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 test %3.</source>
        <translation>Zeile %1: Die Work-Items %2 prüfen %3.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 ends.</source>
        <translation>Zeile %1: Work-Item %2 endet.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 end.</source>
        <translation>Zeile %1: Die Work-Items %2 enden.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 returns from `%3`.</source>
        <translation>Zeile %1: Work-Item %2 kehrt aus `%3` zurück.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 return from `%3`.</source>
        <translation>Zeile %1: Die Work-Items %2 kehren aus `%3` zurück.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`.</source>
        <translation>Zeile %1: Work-Item %2 liest `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`.</source>
        <translation>Zeile %1: Die Work-Items %2 lesen `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 runs this line.</source>
        <translation>Zeile %1: Work-Item %2 führt diese Zeile aus.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 run this line.</source>
        <translation>Zeile %1: Die Work-Items %2 führen diese Zeile aus.</translation>
    </message>
    <message>
        <source>The host has handed over its buffers, and is about to launch `%1`.</source>
        <translation>Der Host hat seine Puffer übergeben und startet gleich `%1`.</translation>
    </message>
    <message>
        <source>The recording stops here, before the kernel has ended.</source>
        <translation>Die Aufzeichnung bricht hier ab, bevor der Kernel zu Ende ist.</translation>
    </message>
    <message>
        <source>The chosen work-groups have ended. What the others would write is missing.</source>
        <translation>Die gewählten Work-Groups sind fertig. Was die anderen schreiben würden, fehlt.</translation>
    </message>
    <message>
        <source>All work-items have ended, and the host reads the results back.</source>
        <translation>Alle Work-Items sind fertig, und der Host liest die Ergebnisse zurück.</translation>
    </message>
    <message>
        <source>The device refuses a range of %1.</source>
        <translation>Das Gerät lehnt einen Indexraum der Größe %1 ab.</translation>
    </message>
    <message>
        <source>Launch fewer work-items, and let each do more.</source>
        <translation>Starten Sie weniger Work-Items und lassen Sie jedes mehr tun.</translation>
    </message>
    <message>
        <source>The device refuses the image `%1`, which is %2 of `%3`.</source>
        <translation>Das Gerät lehnt das Bild `%1` ab (Größe %2, Typ `%3`).</translation>
    </message>
    <message>
        <source>Every device with images takes `uchar4` and `float4`.</source>
        <translation>Jedes Gerät, das Bilder unterstützt, nimmt `uchar4` und `float4` an.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used now.</source>
        <translation>Das Gerät %1 lässt sich gerade nicht verwenden.</translation>
    </message>
    <message>
        <source>Another program may hold it, or its driver has changed. Run `clatelier-cli doctor`, or choose another device.</source>
        <translation>Vielleicht ist es durch ein anderes Programm belegt, oder sein Treiber hat sich geändert. Führen Sie `clatelier-cli doctor` aus oder wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>The compiler of %1 refuses the build options.</source>
        <translation>Der Compiler von %1 lehnt die Compileroptionen ab.</translation>
    </message>
    <message>
        <source>Remove them one by one. The Devices page lists the versions that `-cl-std` can name.</source>
        <translation>Entfernen Sie eine nach der anderen. Die Seite „Geräte“ führt die Versionen auf, die `-cl-std` nennen kann.</translation>
    </message>
    <message>
        <source>The device refuses groups of %1 for the kernel `%2`.</source>
        <translation>Das Gerät lehnt für den Kernel `%2` Gruppen der Größe %1 ab.</translation>
    </message>
    <message>
        <source>A group&apos;s work-items share the registers of one compute unit, so a kernel with many variables needs smaller groups.</source>
        <translation>Die Work-Items einer Gruppe teilen sich die Register einer Recheneinheit, daher braucht ein Kernel mit vielen Variablen kleinere Gruppen.</translation>
    </message>
    <message>
        <source>The device lacks the resources to start `%1` on a range of %2.</source>
        <translation>Dem Gerät fehlen die Ressourcen, um `%1` auf einem Indexraum der Größe %2 zu starten.</translation>
    </message>
    <message>
        <source>It has %1 of local memory for a group, and runs this kernel in groups of up to %2.</source>
        <translation>Es hat %1 lokalen Speicher je Gruppe und führt diesen Kernel in Gruppen bis zur Größe %2 aus.</translation>
    </message>
    <message>
        <source>Use smaller groups, and smaller `local` and private arrays.</source>
        <translation>Verwenden Sie kleinere Gruppen sowie kleinere `local`-Arrays und private Arrays.</translation>
    </message>
    <message>
        <source>Look for an `#if`, or a type such as `size_t`, that makes the kernel&apos;s parameters differ on this device.</source>
        <translation>Suchen Sie nach einem `#if` oder einem Typ wie `size_t`, durch den die Parameter des Kernels auf diesem Gerät anders ausfallen.</translation>
    </message>
    <message>
        <source>The device refuses the argument for `%1`, given as `%2` of %3.</source>
        <translation>Das Gerät lehnt das Argument für `%1` ab, das als `%2` mit %3 übergeben wurde.</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>Der Speicher ist ausgegangen.</translation>
    </message>
    <message>
        <source>Memory ran out at the buffer `%1`, which takes %2.</source>
        <translation>Der Speicher ist beim Puffer `%1` ausgegangen, der %2 belegt.</translation>
    </message>
    <message>
        <source>The buffers take %1 together. The device has %2, which other programs use too.</source>
        <translation>Die Puffer belegen zusammen %1. Das Gerät hat %2, die auch andere Programme nutzen.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, or close other programs.</source>
        <translation>Verkleinern Sie die Puffer oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>The driver of %1 refuses the call `%2`.</source>
        <translation>Der Treiber von %1 lehnt den Aufruf `%2` ab.</translation>
    </message>
    <message>
        <source>Try another device. If it works there, the fault lies with this driver: `clatelier-cli doctor` tests it.</source>
        <translation>Probieren Sie ein anderes Gerät. Wenn es dort funktioniert, liegt der Fehler bei diesem Treiber: `clatelier-cli doctor` testet ihn.</translation>
    </message>
    <message>
        <source>The launch of `%1` on a range of %2 keeps all the rules that Clatelier knows.</source>
        <translation>Der Start von `%1` auf einem Indexraum der Größe %2 hält alle Regeln ein, die Clatelier kennt.</translation>
    </message>
    <message>
        <source>Timing: repeat %1…</source>
        <translation>Zeitmessung: Wiederholung %1…</translation>
    </message>
    <message>
        <source>Running `%1`: step %2 of %3…</source>
        <translation>`%1` läuft: Schritt %2 von %3…</translation>
    </message>
    <message>
        <source>Running `%1`…</source>
        <translation>`%1` läuft…</translation>
    </message>
    <message>
        <source>`clatelier-worker` belongs to another version of Clatelier.</source>
        <translation>`clatelier-worker` gehört zu einer anderen Version von Clatelier.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again.</source>
        <translation>Kompilieren oder installieren Sie Clatelier neu.</translation>
    </message>
    <message>
        <source>The image `%1` cannot hold `%2`.</source>
        <translation>Das Bild `%1` kann den Typ `%2` nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A pixel has 1, 2 or 4 numbers of up to 32 bits: use a type such as `uchar4` or `float`.</source>
        <translation>Ein Pixel hat 1, 2 oder 4 Zahlen mit bis zu 32&#xa0;Bit: Verwenden Sie einen Typ wie `uchar4` oder `float`.</translation>
    </message>
    <message>
        <source>The image `%1` holds `%2`, which the image functions ending in `%3` cannot take.</source>
        <translation>Das Bild `%1` enthält `%2`, womit die Bildfunktionen mit der Endung `%3` nicht arbeiten können.</translation>
    </message>
    <message>
        <source>Use `read_image%1` and `write_image%1`, or give the image another type.</source>
        <translation>Verwenden Sie `read_image%1` und `write_image%1` oder geben Sie dem Bild einen anderen Typ.</translation>
    </message>
    <message>
        <source>The parameter `%1` needs a sampler.</source>
        <translation>Der Parameter `%1` braucht einen Sampler.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { sampler = &quot;clamp_to_edge&quot; }` among the launch&apos;s arguments.</source>
        <translation>Geben Sie ihn bei den Argumenten des Starts als `%1 = { sampler = &quot;clamp_to_edge&quot; }` an.</translation>
    </message>
    <message>
        <source>A sampler has no `%1`.</source>
        <translation>Ein Sampler hat kein `%1`.</translation>
    </message>
    <message>
        <source>The sampler `%1` repeats, which works only with coordinates from 0 to 1.</source>
        <translation>Der Sampler `%1` wiederholt das Bild, was nur mit Koordinaten von 0 bis 1 funktioniert.</translation>
    </message>
    <message>
        <source>Add `normalized = true`, or use `clamp_to_edge`.</source>
        <translation>Fügen Sie `normalized = true` hinzu oder verwenden Sie `clamp_to_edge`.</translation>
    </message>
    <message>
        <source>This device has no images.</source>
        <translation>Dieses Gerät unterstützt keine Bilder.</translation>
    </message>
    <message>
        <source>Pass `%1` as a `global` pointer, or choose another device.</source>
        <translation>Übergeben Sie `%1` als `global`-Zeiger oder wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>The image `%1` is %2, and this device allows %3.</source>
        <translation>Das Bild `%1` hat die Größe %2, dieses Gerät erlaubt aber nur %3.</translation>
    </message>
    <message>
        <source>Make it smaller, or pass it as a `global` pointer.</source>
        <translation>Verkleinern Sie es oder übergeben Sie es als `global`-Zeiger.</translation>
    </message>
    <message>
        <source>This device has no images of `%1` (%2, %3).</source>
        <translation>Dieses Gerät unterstützt keine Bilder vom Typ `%1` (%2, %3).</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter `%2`.</source>
        <translation>Der Kernel `%1` hat keinen Parameter `%2`.</translation>
    </message>
    <message>
        <source>An experiment cannot pass the parameter `%1`, of type `%2`.</source>
        <translation>Ein Experiment kann den Parameter `%1` vom Typ `%2` nicht übergeben.</translation>
    </message>
    <message>
        <source>Use numbers, vectors, structs of these, pointers to them, 2-D or 3-D images, or samplers.</source>
        <translation>Verwenden Sie Zahlen, Vektoren, Strukturen daraus, Zeiger darauf, 2D- oder 3D-Bilder oder Sampler.</translation>
    </message>
    <message>
        <source>The parameter `%1` takes a value of type `%2`, and `%3` is a buffer.</source>
        <translation>Der Parameter `%1` erwartet einen Wert vom Typ `%2`, aber `%3` ist ein Puffer.</translation>
    </message>
    <message>
        <source>Pass a number, or declare the parameter as `global %1 *%2`.</source>
        <translation>Übergeben Sie eine Zahl oder deklarieren Sie den Parameter als `global %1 *%2`.</translation>
    </message>
    <message>
        <source>Nothing is given for the parameter `%1` of `%2`.</source>
        <translation>Für den Parameter `%1` von `%2` ist nichts angegeben.</translation>
    </message>
    <message>
        <source>Add a param called `%1`, or give it a value among the launch&apos;s arguments.</source>
        <translation>Fügen Sie einen Experimentparameter namens `%1` hinzu oder geben Sie bei den Argumenten des Starts einen Wert an.</translation>
    </message>
    <message>
        <source>This is the value for the parameter `%1` of `%2`.</source>
        <translation>Das ist der Wert für den Parameter `%1` von `%2`.</translation>
    </message>
    <message>
        <source>The `local` parameter `%1` needs a number of elements.</source>
        <translation>Der `local`-Parameter `%1` braucht eine Anzahl von Elementen.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { local = 64 }` among the launch&apos;s arguments.</source>
        <translation>Geben Sie sie bei den Argumenten des Starts als `%1 = { local = 64 }` an.</translation>
    </message>
    <message>
        <source>The host cannot fill local memory. It only says how much each work-group gets.</source>
        <translation>Der Host kann den lokalen Speicher nicht füllen. Er gibt nur an, wie viel jede Work-Group bekommt.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` needs a buffer, and there is none called `%3`.</source>
        <translation>Der Parameter `%1` von `%2` braucht einen Puffer, aber es gibt keinen namens `%3`.</translation>
    </message>
    <message>
        <source>`%1` is passed both as an image and as a pointer.</source>
        <translation>`%1` wird sowohl als Bild als auch als Zeiger übergeben.</translation>
    </message>
    <message>
        <source>OpenCL keeps the two apart. Use a buffer of its own for each.</source>
        <translation>OpenCL hält beides getrennt. Verwenden Sie jeweils einen eigenen Puffer.</translation>
    </message>
    <message>
        <source>The buffer `%1` holds `%2`, and the parameter `%3` points to `%4`.</source>
        <translation>Der Puffer `%1` enthält `%2`, aber der Parameter `%3` zeigt auf `%4`.</translation>
    </message>
    <message>
        <source>Give both the same type.</source>
        <translation>Geben Sie beiden denselben Typ.</translation>
    </message>
    <message>
        <source>OpenCL converts nothing: the kernel would read the same bytes as other numbers.</source>
        <translation>OpenCL wandelt nichts um: Der Kernel würde dieselben Bytes als andere Zahlen lesen.</translation>
    </message>
    <message>
        <source>`swap` needs names of buffers two by two, and has %1.</source>
        <translation>`swap` braucht Puffernamen in Paaren, hat aber %1.</translation>
    </message>
    <message>
        <source>`swap` names `%1`, which is no buffer.</source>
        <translation>`swap` nennt `%1`, aber das ist kein Puffer.</translation>
    </message>
    <message>
        <source>`%1` and `%2` cannot be swapped.</source>
        <translation>`%1` und `%2` lassen sich nicht tauschen.</translation>
    </message>
    <message>
        <source>Swap two different buffers of one type and one shape.</source>
        <translation>Tauschen Sie zwei verschiedene Puffer desselben Typs und derselben Form.</translation>
    </message>
    <message>
        <source>Pass both as images of one format, or both as pointers.</source>
        <translation>Übergeben Sie beide als Bilder desselben Formats oder beide als Zeiger.</translation>
    </message>
    <message>
        <source>`global` is %1 and `%2` is %3: they differ in their number of dimensions.</source>
        <translation>`global` ist %1, und `%2` ist %3: Die Zahl der Dimensionen stimmt nicht überein.</translation>
    </message>
    <message>
        <source>Give `%1` one size for each size of `global`.</source>
        <translation>Geben Sie für `%1` ebenso viele Größen an wie für `global`.</translation>
    </message>
    <message>
        <source>`%1` is %2, which has no work-items.</source>
        <translation>`%1` ist %2 und enthält damit keine Work-Items.</translation>
    </message>
    <message>
        <source>Every size must be at least 1. Remember that `1 / 2` is 0, as in C.</source>
        <translation>Jede Größe muss mindestens 1 sein. Denken Sie daran: Wie in C ergibt `1 / 2` den Wert 0.</translation>
    </message>
    <message>
        <source>The kernel `%1` runs only in groups of %2.</source>
        <translation>Der Kernel `%1` läuft nur in Gruppen der Größe %2.</translation>
    </message>
    <message>
        <source>Set `local` to that size, or change `reqd_work_group_size` in the kernel.</source>
        <translation>Setzen Sie `local` auf diese Größe oder ändern Sie `reqd_work_group_size` im Kernel.</translation>
    </message>
    <message>
        <source>Use a `local` of %1 or less.</source>
        <translation>Verwenden Sie für `local` höchstens %1.</translation>
    </message>
    <message>
        <source>A group is %1 long in dimension %2, and this device allows %3 there.</source>
        <translation>Eine Gruppe hat in Dimension %2 die Länge %1, dieses Gerät erlaubt dort aber nur %3.</translation>
    </message>
    <message>
        <source>Keep `local` within %1.</source>
        <translation>Bleiben Sie mit `local` innerhalb von %1.</translation>
    </message>
    <message>
        <source>A range of %1 has ids beyond %2, the largest on this device.</source>
        <translation>Ein Indexraum der Größe %1 hat IDs über %2, der größten auf diesem Gerät.</translation>
    </message>
    <message>
        <source>%1 does not divide %2: use %3 and a guard.</source>
        <translation>%2 ist nicht durch %1 teilbar: Verwenden Sie %3 und eine Bereichsprüfung.</translation>
    </message>
    <message>
        <source>Set that size of `global` to `round_up(%1, %2)`, and let the kernel skip the rest: `if (get_global_id(%3) &lt; %1)`.</source>
        <translation>Setzen Sie diese Größe von `global` auf `round_up(%1, %2)` und lassen Sie den Kernel den Rest überspringen: `if (get_global_id(%3) &lt; %1)`.</translation>
    </message>
    <message>
        <source>The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.</source>
        <translation>Der Indexraum der Größe %1 wird in ganze Gruppen der Größe %2 zerlegt, und in Dimension %3 bleibt dabei der Rest %4.</translation>
    </message>
    <message>
        <source>The kernel `%1` needs %2 of local memory, and this device has %3.</source>
        <translation>Der Kernel `%1` braucht %2 lokalen Speicher, dieses Gerät hat aber nur %3.</translation>
    </message>
    <message>
        <source>That is %1 bytes for each work-group, against %2.</source>
        <translation>Das sind %1&#xa0;Byte je Work-Group; verfügbar sind %2.</translation>
    </message>
    <message>
        <source>`%1` takes %2. Make it smaller, and work through the data tile by tile.</source>
        <translation>`%1` belegt %2. Verkleinern Sie es und arbeiten Sie die Daten Kachel für Kachel ab.</translation>
    </message>
    <message>
        <source>Declare `%1` as `global const` instead.</source>
        <translation>Deklarieren Sie `%1` stattdessen als `global const`.</translation>
    </message>
    <message>
        <source>`%1` takes %2, and constant memory on this device holds %3.</source>
        <translation>`%1` belegt %2, der konstante Speicher dieses Geräts fasst aber nur %3.</translation>
    </message>
    <message>
        <source>The buffer `%1` takes %2, and this device allows %3 in one buffer.</source>
        <translation>Der Puffer `%1` belegt %2, dieses Gerät erlaubt in einem Puffer aber nur %3.</translation>
    </message>
    <message>
        <source>The buffers take %1 together, and this device has %2.</source>
        <translation>Die Puffer belegen zusammen %1, dieses Gerät hat aber nur %2.</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>Verkleinern Sie sie.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler made no kernel `%1`.</source>
        <translation>Der Compiler des Geräts hat keinen Kernel `%1` erzeugt.</translation>
    </message>
    <message>
        <source>Look for an `#if` that leaves it out on this device.</source>
        <translation>Suchen Sie nach einem `#if`, das ihn auf diesem Gerät auslässt.</translation>
    </message>
    <message>
        <source>Make its `local` arrays smaller.</source>
        <translation>Verkleinern Sie seine `local`-Arrays.</translation>
    </message>
    <message>
        <source>A new buffer is not zero. It holds whatever was in that memory before.</source>
        <translation>Ein neuer Puffer ist nicht mit Nullen gefüllt. Er enthält, was vorher in diesem Speicher stand.</translation>
    </message>
    <message>
        <source>Give `%1` a `fill`, such as 0, or write each cell before reading it.</source>
        <translation>Geben Sie `%1` ein `fill`, etwa 0, oder schreiben Sie jede Zelle, bevor Sie sie lesen.</translation>
    </message>
    <message>
        <source>A kernel reads `%1`, which nothing sets.</source>
        <translation>Ein Kernel liest `%1`, das nirgends gesetzt wird.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a cell that nothing had set.</source>
        <translation>`%1` wird aus einer uninitialisierten Zelle berechnet.</translation>
    </message>
    <message>
        <source>Check every index against the size of its array. A run on the simulator, at a small size, names the line.</source>
        <translation>Vergleichen Sie jeden Index mit der Größe seines Arrays. Ein Lauf im Simulator, mit kleiner Größe, nennt die Zeile.</translation>
    </message>
    <message>
        <source>This line reads memory that it may not.</source>
        <translation>Diese Zeile liest Speicher, den sie nicht lesen darf.</translation>
    </message>
    <message>
        <source>This line writes to memory that it may not.</source>
        <translation>Diese Zeile schreibt in Speicher, in den sie nicht schreiben darf.</translation>
    </message>
    <message>
        <source>This line uses an index past the end of an array.</source>
        <translation>Diese Zeile verwendet einen Index hinter dem Ende eines Arrays.</translation>
    </message>
    <message>
        <source>Check the index against the size of its array, and add a guard.</source>
        <translation>Vergleichen Sie den Index mit der Größe seines Arrays und fügen Sie eine Bereichsprüfung ein.</translation>
    </message>
    <message>
        <source>Not all work-items of a group reach this barrier.</source>
        <translation>Nicht alle Work-Items einer Gruppe erreichen diese Barriere.</translation>
    </message>
    <message>
        <source>Move the barrier out of any `if` or loop that depends on the work-item.</source>
        <translation>Ziehen Sie die Barriere aus jedem `if` und jeder Schleife heraus, die vom Work-Item abhängen.</translation>
    </message>
    <message>
        <source>The simulator cannot run this kernel.</source>
        <translation>Der Simulator kann diesen Kernel nicht ausführen.</translation>
    </message>
    <message>
        <source>Run it on another device.</source>
        <translation>Führen Sie ihn auf einem anderen Gerät aus.</translation>
    </message>
    <message>
        <source>The system ended the process that runs kernels.</source>
        <translation>Das System hat den Prozess beendet, der die Kernel ausführt.</translation>
    </message>
    <message>
        <source>It does so when memory runs out.</source>
        <translation>Das tut es, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, and run again.</source>
        <translation>Verkleinern Sie die Puffer und führen Sie den Kernel erneut aus.</translation>
    </message>
    <message>
        <source>The device&apos;s driver crashed before the kernel ran.</source>
        <translation>Der Treiber des Geräts ist abgestürzt, bevor der Kernel lief.</translation>
    </message>
    <message>
        <source>Try another device. If every kernel does this, `clatelier-cli doctor` can say why.</source>
        <translation>Probieren Sie ein anderes Gerät. Wenn das bei jedem Kernel geschieht, kann `clatelier-cli doctor` den Grund nennen.</translation>
    </message>
    <message>
        <source>The kernel `%1` crashed.</source>
        <translation>Der Kernel `%1` ist abgestürzt.</translation>
    </message>
    <message>
        <source>The usual causes are an index far outside an array, and a very large private array. The next run starts afresh.</source>
        <translation>Die üblichen Ursachen sind ein Index weit außerhalb eines Arrays und ein sehr großes privates Array. Der nächste Lauf beginnt von vorn.</translation>
    </message>
    <message>
        <source>It divided an integer by zero. The next run starts afresh.</source>
        <translation>Er hat eine ganze Zahl durch null dividiert. Der nächste Lauf beginnt von vorn.</translation>
    </message>
    <message>
        <source>Check the right side of every `/` and `%`.</source>
        <translation>Prüfen Sie die rechte Seite jedes `/` und `%`.</translation>
    </message>
    <message>
        <source>The device&apos;s driver did not answer within %1.</source>
        <translation>Der Treiber des Geräts hat nicht innerhalb von %1 geantwortet.</translation>
    </message>
    <message>
        <source>Look for a loop that the compiler is told to unroll very far, or raise the time limit.</source>
        <translation>Suchen Sie nach einer Schleife, die der Compiler sehr weit abrollen soll, oder erhöhen Sie das Zeitlimit.</translation>
    </message>
    <message>
        <source>The kernel `%1` did not end within %2, and was stopped.</source>
        <translation>Der Kernel `%1` war nach %2 nicht zu Ende und wurde gestoppt.</translation>
    </message>
    <message>
        <source>A loop may never end, as with an unsigned counter tested with `&gt;= 0`, or some work-items may wait at a barrier that others never reach.</source>
        <translation>Vielleicht endet eine Schleife nie, etwa bei einem vorzeichenlosen Zähler, der mit `&gt;= 0` geprüft wird, oder einige Work-Items warten an einer Barriere, die andere nie erreichen.</translation>
    </message>
    <message>
        <source>Check the condition of each loop. If the work is simply large, make it smaller or raise the time limit.</source>
        <translation>Prüfen Sie die Bedingung jeder Schleife. Ist es einfach viel Arbeit, verringern Sie sie oder erhöhen Sie das Zeitlimit.</translation>
    </message>
    <message>
        <source>The kernel `%1` writes outside `%2`.</source>
        <translation>Der Kernel `%1` schreibt außerhalb von `%2`.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and %2 was written.</source>
        <translation>Die Indizes reichen von 0 bis %1, geschrieben wurde aber bei %2.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and the stray writes reach from %2 to %3.</source>
        <translation>Die Indizes reichen von 0 bis %1; außerhalb dieser Grenzen wurde von %2 bis %3 geschrieben.</translation>
    </message>
    <message>
        <source>`printf` wrote more than %1, and the rest was dropped.</source>
        <translation>`printf` hat mehr als %1 ausgegeben; der Rest wurde verworfen.</translation>
    </message>
    <message>
        <source>Every work-item runs the `printf`.</source>
        <translation>Jedes Work-Item führt das `printf` aus.</translation>
    </message>
    <message>
        <source>Let only a few print, as in `if (get_global_id(0) &lt; 4)`.</source>
        <translation>Lassen Sie nur wenige etwas ausgeben, etwa mit `if (get_global_id(0) &lt; 4)`.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters could not be read, so it cannot be launched.</source>
        <translation>Die Parameter des Kernels ließen sich nicht lesen, daher kann er nicht gestartet werden.</translation>
    </message>
    <message>
        <source>The experiment has no launch.</source>
        <translation>Das Experiment hat keinen Kernel-Start.</translation>
    </message>
    <message>
        <source>Add a launch.</source>
        <translation>Fügen Sie einen Start hinzu.</translation>
    </message>
    <message>
        <source>The source has no kernel to run.</source>
        <translation>Der Quelltext hat keinen Kernel, der sich ausführen ließe.</translation>
    </message>
    <message>
        <source>A kernel is a function that begins with `kernel void`.</source>
        <translation>Ein Kernel ist eine Funktion, die mit `kernel void` beginnt.</translation>
    </message>
    <message>
        <source>This device lets it pass; others will not.</source>
        <translation>Dieses Gerät lässt es durchgehen, andere nicht.</translation>
    </message>
    <message>
        <source>An experiment names its own kernels, so none can be chosen for it.</source>
        <translation>Ein Experiment nennt seine Kernel selbst, daher lässt sich dafür keiner wählen.</translation>
    </message>
    <message>
        <source>Checking the results…</source>
        <translation>Ergebnisse werden geprüft…</translation>
    </message>
    <message>
        <source>The program that runs kernels could not be started.</source>
        <translation>Das Programm, das Kernel ausführt, ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>`clatelier-worker` must lie beside this program. Build or install Clatelier again.</source>
        <translation>`clatelier-worker` muss neben diesem Programm liegen. Kompilieren oder installieren Sie Clatelier neu.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler could not build the source.</source>
        <translation>Der Compiler des Geräts konnte den Quelltext nicht kompilieren.</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>Er hat keinen Grund genannt.</translation>
    </message>
    <message>
        <source>Its log names no line.</source>
        <translation>Sein Protokoll nennt keine Zeile.</translation>
    </message>
    <message>
        <source>Try another device, whose compiler may say more.</source>
        <translation>Probieren Sie ein anderes Gerät, dessen Compiler vielleicht mehr verrät.</translation>
    </message>
    <message>
        <source>A quote in the build options is never closed.</source>
        <translation>Ein Anführungszeichen in den Compileroptionen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>`%1` does not give a usable macro.</source>
        <translation>`%1` ergibt kein brauchbares Makro.</translation>
    </message>
    <message>
        <source>Write `-DNAME`, `-DNAME=value` or `-UNAME`.</source>
        <translation>Schreiben Sie `-DNAME`, `-DNAME=value` oder `-UNAME`.</translation>
    </message>
    <message>
        <source>An option begins with `-`. Put quotes around a value that has spaces, as in `-I &quot;my headers&quot;`.</source>
        <translation>Eine Option beginnt mit `-`. Setzen Sie einen Wert mit Leerzeichen in Anführungszeichen, etwa `-I &quot;my headers&quot;`.</translation>
    </message>
    <message>
        <source>`%1` is not an OpenCL build option.</source>
        <translation>`%1` ist keine Compileroption von OpenCL.</translation>
    </message>
    <message>
        <source>The build option `%1` needs a value after it.</source>
        <translation>Auf die Compileroption `%1` muss ein Wert folgen.</translation>
    </message>
    <message>
        <source>A 32-bit floating-point number, with about seven significant digits. Write its constants with an `f`, as in `0.5f`.</source>
        <translation>Eine 32-Bit-Gleitkommazahl mit etwa sieben signifikanten Stellen. Schreiben Sie ihre Konstanten mit `f`, etwa `0.5f`.</translation>
    </message>
    <message>
        <source>A 64-bit floating-point number, with about sixteen significant digits. Not every device has it, and most GPUs are many times slower with it than with `float`.</source>
        <translation>Eine 64-Bit-Gleitkommazahl mit etwa sechzehn signifikanten Stellen. Nicht jedes Gerät hat sie, und die meisten GPUs sind damit um ein Vielfaches langsamer als mit `float`.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from 0 to %2.</source>
        <translation>Eine ganze Zahl mit %1&#xa0;Bit auf jedem Gerät, von 0 bis %2.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from -%2 to %3.</source>
        <translation>Eine ganze Zahl mit %1&#xa0;Bit auf jedem Gerät, von -%2 bis %3.</translation>
    </message>
    <message>
        <source>A vector of three `%1` components, `.x`, `.y` and `.z`. It takes the room of four, so use `vload3` to read tightly packed triples.</source>
        <translation>Ein Vektor aus den drei `%1`-Komponenten `.x`, `.y` und `.z`. Er belegt den Platz von vier Komponenten; lesen Sie dicht gepackte Tripel deshalb mit `vload3`.</translation>
    </message>
    <message>
        <source>Reads the bits of `x` as the type `%1`, which must have the same size. The bits stay as they are, so the value changes.</source>
        <translation>Liest die Bits von `x` als Typ `%1`, der dieselbe Größe haben muss. Die Bits bleiben, wie sie sind, also ändert sich der Wert.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`. A value that does not fit becomes the nearest one that does.</source>
        <translation>Wandelt jede Komponente von `x` um und liefert den Typ `%1`. Ein Wert, der nicht hineinpasst, wird zum nächstgelegenen, der passt.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`; a cast cannot do that for vectors. Whole numbers are rounded towards zero unless the name ends in `_rte` (nearest), `_rtp` (up) or `_rtn` (down).</source>
        <translation>Wandelt jede Komponente von `x` um und liefert den Typ `%1`; ein Cast kann das bei Vektoren nicht. Auf ganze Zahlen wird in Richtung null gerundet, außer der Name endet auf `_rte` (zur nächsten), `_rtp` (aufwärts) oder `_rtn` (abwärts).</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch, along dimension 0, 1 or 2. Every work-item runs the same code, so this number is how each finds its own element. If you rounded the global size up, compare the ID with the length of the array before you use it as an index.</source>
        <translation>Die Position dieses Work-Items im ganzen Kernel-Start, entlang der Dimension 0, 1 oder 2. Alle Work-Items führen denselben Code aus; über diese Zahl findet jedes sein eigenes Element. Wenn Sie die globale Größe aufgerundet haben, vergleichen Sie die ID mit der Länge des Arrays, bevor Sie sie als Index verwenden.</translation>
    </message>
    <message>
        <source>How many work-items were launched along dimension `dim`, or 1 for a dimension that the launch does not use. It knows nothing about your buffers: pass their lengths as arguments.</source>
        <translation>Wie viele Work-Items entlang der Dimension `dim` gestartet wurden, oder 1 für eine Dimension, die der Start nicht verwendet. Über Ihre Puffer weiß die Funktion nichts: Übergeben Sie deren Längen als Argumente.</translation>
    </message>
    <message>
        <source>The number from which global IDs count along dimension `dim`. It is 0 unless the host gave an offset, and `get_global_id` already includes it.</source>
        <translation>Die Zahl, ab der die globalen IDs entlang der Dimension `dim` zählen. Sie ist 0, sofern der Host keinen Offset angegeben hat, und in `get_global_id` bereits enthalten.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group, from 0 to `get_local_size(dim) - 1`. The count starts again in every group, which makes it the natural index into a `local` array.</source>
        <translation>Die Position dieses Work-Items in seiner Work-Group, von 0 bis `get_local_size(dim) - 1`. Die Zählung beginnt in jeder Gruppe neu; das macht sie zum natürlichen Index in ein `local`-Array.</translation>
    </message>
    <message>
        <source>How many work-items this work-group has along dimension `dim`. The host chooses the size at launch or leaves it to the driver. It is not a compile-time constant, so it cannot be the length of an array.</source>
        <translation>Wie viele Work-Items diese Work-Group entlang der Dimension `dim` hat. Der Host wählt die Größe beim Start oder überlässt sie dem Treiber. Sie steht beim Kompilieren nicht fest und kann daher nicht die Länge eines Arrays sein.</translation>
    </message>
    <message>
        <source>Which work-group this work-item belongs to along dimension `dim`, counting from 0. Use it to give each group its own tile of the input or its own slot for a result. Groups may run in any order.</source>
        <translation>Zu welcher Work-Group dieses Work-Item entlang der Dimension `dim` gehört, von 0 an gezählt. Damit geben Sie jeder Gruppe ihre eigene Kachel der Eingabe oder ihren eigenen Platz für ein Ergebnis. Gruppen können in beliebiger Reihenfolge laufen.</translation>
    </message>
    <message>
        <source>How many work-groups the launch has along dimension `dim`. A kernel that leaves one partial result per group needs room for this many in each dimension.</source>
        <translation>Wie viele Work-Groups der Kernel-Start entlang der Dimension `dim` hat. Ein Kernel, der je Gruppe ein Teilergebnis hinterlässt, braucht in jeder Dimension Platz für so viele.</translation>
    </message>
    <message>
        <source>How many dimensions the launch has: 1, 2 or 3.</source>
        <translation>Wie viele Dimensionen der Kernel-Start hat: 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch as a single number, counting from 0 with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>Die Position dieses Work-Items im ganzen Kernel-Start als eine einzige Zahl, von 0 an gezählt, wobei sich Dimension 0 am schnellsten ändert. Erfordert OpenCL C 2.0 oder neuer.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group as a single number, with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>Die Position dieses Work-Items in seiner Work-Group als eine einzige Zahl, wobei sich Dimension 0 am schnellsten ändert. Erfordert OpenCL C 2.0 oder neuer.</translation>
    </message>
    <message>
        <source>The local size that the launch asked for. It differs from `get_local_size` only in the smaller groups left at the edge when the local size does not divide the global size. It needs OpenCL C 2.0 or later.</source>
        <translation>Die lokale Größe, die der Kernel-Start verlangt hat. Sie weicht von `get_local_size` nur in den kleineren Gruppen ab, die am Rand übrig bleiben, wenn die globale Größe nicht durch die lokale teilbar ist. Erfordert OpenCL C 2.0 oder neuer.</translation>
    </message>
    <message>
        <source>Which sub-group of its work-group this work-item belongs to, counting from 0. A sub-group is a bundle of work-items that the hardware runs together; not every device offers them.</source>
        <translation>Zu welcher Sub-Group seiner Work-Group dieses Work-Item gehört, von 0 an gezählt. Eine Sub-Group ist ein Bündel von Work-Items, das die Hardware gemeinsam ausführt; nicht jedes Gerät bietet Sub-Groups an.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its sub-group, counting from 0. The device must support sub-groups.</source>
        <translation>Die Position dieses Work-Items in seiner Sub-Group, von 0 an gezählt. Das Gerät muss Sub-Groups unterstützen.</translation>
    </message>
    <message>
        <source>How many work-items this sub-group has; one sub-group of a work-group may be smaller than the rest. The device must support sub-groups.</source>
        <translation>Wie viele Work-Items diese Sub-Group hat; eine der Sub-Groups einer Work-Group kann kleiner sein als die übrigen. Das Gerät muss Sub-Groups unterstützen.</translation>
    </message>
    <message>
        <source>The most work-items that a sub-group of this launch can have. The device must support sub-groups.</source>
        <translation>Wie viele Work-Items eine Sub-Group dieses Kernel-Starts höchstens haben kann. Das Gerät muss Sub-Groups unterstützen.</translation>
    </message>
    <message>
        <source>How many sub-groups this work-group is divided into. The device must support sub-groups.</source>
        <translation>In wie viele Sub-Groups diese Work-Group geteilt ist. Das Gerät muss Sub-Groups unterstützen.</translation>
    </message>
    <message>
        <source>How many sub-groups a work-group of the full local size is divided into. The device must support sub-groups.</source>
        <translation>In wie viele Sub-Groups eine Work-Group der vollen lokalen Größe geteilt ist. Das Gerät muss Sub-Groups unterstützen.</translation>
    </message>
    <message>
        <source>Waits until every work-item of this work-group has arrived, after which they can read what the others wrote to the memory named in `flags`. Either the whole group reaches a barrier or none of it may: skip it in some work-items, with an `if` or an early `return`, and the kernel may hang or give wrong answers. It never waits for other work-groups; for that, end the kernel and launch another.</source>
        <translation>Wartet, bis jedes Work-Item dieser Work-Group angekommen ist; danach können alle lesen, was die anderen in den mit `flags` genannten Speicher geschrieben haben. Eine Barriere muss von der ganzen Gruppe oder von niemandem erreicht werden: Lassen einige Work-Items sie durch ein `if` oder ein frühes `return` aus, kann der Kernel hängen bleiben oder falsche Ergebnisse liefern. Auf andere Work-Groups wartet sie nie; dafür beenden Sie den Kernel und starten einen weiteren.</translation>
    </message>
    <message>
        <source>Makes this work-item&apos;s earlier reads and writes take effect before its later ones, in the memory named in `flags`. Nobody waits for anybody, so to hand data to another work-item of the group you want `barrier`.</source>
        <translation>Sorgt dafür, dass die früheren Lese- und Schreibzugriffe dieses Work-Items vor seinen späteren wirksam werden, und zwar in dem mit `flags` genannten Speicher. Niemand wartet dabei auf andere. Um Daten an ein anderes Work-Item der Gruppe weiterzugeben, brauchen Sie daher `barrier`.</translation>
    </message>
    <message>
        <source>Adds `value` to `*p` in one indivisible step and returns what was there before. With a plain `*p += value`, two work-items can read the same old value, and one of the additions is lost. Like the other atomic functions it takes an `int` or a `uint` in global or local memory; there is no `float` version.</source>
        <translation>Addiert `value` in einem unteilbaren Schritt zu `*p` und gibt den vorherigen Wert zurück. Bei einem einfachen `*p += value` können zwei Work-Items denselben alten Wert lesen, und eine der Additionen geht verloren. Wie die anderen atomaren Funktionen arbeitet auch diese auf einem `int` oder `uint` im globalen oder lokalen Speicher; eine Version für `float` gibt es nicht.</translation>
    </message>
    <message>
        <source>Subtracts `value` from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Subtrahiert `value` in einem unteilbaren Schritt von `*p` und gibt den vorherigen Wert zurück.</translation>
    </message>
    <message>
        <source>Adds 1 to `*p` in one indivisible step and returns what was there before. Each caller gets a different number, so it can hand out slots in an output array, though in no fixed order. Work-items that update the same address must take turns, so one counter shared by all of them can be slow.</source>
        <translation>Erhöht `*p` in einem unteilbaren Schritt um 1 und gibt den vorherigen Wert zurück. Jeder Aufruf erhält eine andere Zahl, sodass sich damit Plätze in einem Ausgabe-Array vergeben lassen, wenn auch in keiner festen Reihenfolge. Work-Items, die dieselbe Adresse ändern, kommen nur nacheinander an die Reihe; ein Zähler, den sich alle teilen, kann daher langsam sein.</translation>
    </message>
    <message>
        <source>Subtracts 1 from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Verringert `*p` in einem unteilbaren Schritt um 1 und gibt den vorherigen Wert zurück.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` and returns what it replaced, in one indivisible step. It is the only atomic function of OpenCL 1.2 that accepts a `float`.</source>
        <translation>Speichert `value` in `*p` und gibt den ersetzten Wert zurück, in einem unteilbaren Schritt. Das ist die einzige atomare Funktion von OpenCL 1.2, die ein `float` annimmt.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` only if `*p` still equals `expected`, in one indivisible step. It returns the old value either way, so you succeeded if you get `expected` back, and otherwise you can try again. Do not build a lock with it: the work-item that holds the lock may never get to run while the others spin.</source>
        <translation>Speichert `value` nur dann in `*p`, wenn `*p` noch gleich `expected` ist, in einem unteilbaren Schritt. Der alte Wert wird in jedem Fall zurückgegeben: Erhalten Sie `expected`, ist es gelungen, sonst können Sie es erneut versuchen. Bauen Sie damit keine Sperre: Das Work-Item, das die Sperre hält, kommt vielleicht nie zum Zug, während die anderen aktiv warten.</translation>
    </message>
    <message>
        <source>Stores the smaller of `*p` and `value` in one indivisible step and returns what was there before. To find a minimum, start `*p` at `INT_MAX`, or at `UINT_MAX` for a `uint`.</source>
        <translation>Speichert in einem unteilbaren Schritt den kleineren der Werte `*p` und `value` und gibt den vorherigen Wert zurück. Um ein Minimum zu finden, setzen Sie `*p` anfangs auf `INT_MAX`, bei einem `uint` auf `UINT_MAX`.</translation>
    </message>
    <message>
        <source>Stores the larger of `*p` and `value` in one indivisible step and returns what was there before. To find a maximum, start `*p` at `INT_MIN`, or at 0 for a `uint`.</source>
        <translation>Speichert in einem unteilbaren Schritt den größeren der Werte `*p` und `value` und gibt den vorherigen Wert zurück. Um ein Maximum zu finden, setzen Sie `*p` anfangs auf `INT_MIN`, bei einem `uint` auf 0.</translation>
    </message>
    <message>
        <source>Clears the bits of `*p` that are 0 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Löscht in einem unteilbaren Schritt die Bits von `*p`, die in `value` 0 sind, und gibt den vorherigen Wert zurück.</translation>
    </message>
    <message>
        <source>Sets the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Setzt in einem unteilbaren Schritt die Bits von `*p`, die in `value` 1 sind, und gibt den vorherigen Wert zurück.</translation>
    </message>
    <message>
        <source>Flips the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Invertiert in einem unteilbaren Schritt die Bits von `*p`, die in `value` 1 sind, und gibt den vorherigen Wert zurück.</translation>
    </message>
    <message>
        <source>Starts copying `count` elements, not bytes, between global and local memory. The work-group makes one copy together, so all its work-items must make the call with the same arguments; pass 0 as `event` to get a new event, and give that to `wait_group_events` before you use the data. If the group has only just written the source, put a `barrier` first.</source>
        <translation>Beginnt, `count` Elemente (nicht Bytes) zwischen globalem und lokalem Speicher zu kopieren. Die Work-Group kopiert gemeinsam, daher müssen alle ihre Work-Items die Funktion mit denselben Argumenten aufrufen. Übergeben Sie 0 als `event`, um ein neues Ereignis zu erhalten, und reichen Sie dieses an `wait_group_events` weiter, bevor Sie die Daten verwenden. Hat die Gruppe die Quelle gerade erst geschrieben, setzen Sie `barrier` davor.</translation>
    </message>
    <message>
        <source>Like `async_work_group_copy`, but the elements lie `stride` elements apart in global memory and side by side in local memory. With the width of a matrix as the stride, it copies a column.</source>
        <translation>Wie `async_work_group_copy`, aber die Elemente liegen im globalen Speicher `stride` Elemente auseinander und im lokalen Speicher nebeneinander. Mit der Breite einer Matrix als Schrittweite wird eine Spalte kopiert.</translation>
    </message>
    <message>
        <source>Waits for the asynchronous copies behind these events to finish. Every work-item of the group must make the call with the same events, and the kernel must not end while a copy is still under way.</source>
        <translation>Wartet, bis die asynchronen Kopien hinter diesen Ereignissen abgeschlossen sind. Jedes Work-Item der Gruppe muss die Funktion mit denselben Ereignissen aufrufen, und der Kernel darf nicht enden, solange noch eine Kopie im Gang ist.</translation>
    </message>
    <message>
        <source>Hints that this work-item will soon read `count` elements starting at `p`, so the device may bring them into its cache. It never changes the result, and often not the speed either.</source>
        <translation>Kündigt an, dass dieses Work-Item bald `count` Elemente ab `p` lesen wird, damit das Gerät sie in seinen Cache holen kann. Das Ergebnis ändert sich dadurch nie, die Geschwindigkeit oft auch nicht.</translation>
    </message>
    <message>
        <source>Builds a vector from the components of `x` that `mask` names: `shuffle(v, (uint4)(3, 2, 1, 0))` reverses a `float4`. The mask holds unsigned integers as wide as the components of `x`, and its length is the length of the result. When the order is fixed, `v.wzyx` says the same more simply.</source>
        <translation>Bildet einen Vektor aus den Komponenten von `x`, die `mask` nennt: `shuffle(v, (uint4)(3, 2, 1, 0))` kehrt ein `float4` um. Die Maske enthält vorzeichenlose ganze Zahlen, die so breit sind wie die Komponenten von `x`, und ihre Länge ist die des Ergebnisses. Steht die Reihenfolge fest, sagt `v.wzyx` dasselbe einfacher.</translation>
    </message>
    <message>
        <source>Like `shuffle`, but picks from two vectors. The components of `x` are numbered first, so with two `float4` values, 0 to 3 name those of `x` and 4 to 7 those of `y`.</source>
        <translation>Wie `shuffle`, wählt aber aus zwei Vektoren. Die Komponenten von `x` werden zuerst gezählt: Bei zwei `float4`-Werten stehen 0 bis 3 für die von `x` und 4 bis 7 für die von `y`.</translation>
    </message>
    <message>
        <source>Reads the 16-bit floating-point number `p[offset]` and returns it as a `float`. It works even on devices that cannot calculate in `half`, so you can halve the size of your data and still do the arithmetic in `float`.</source>
        <translation>Liest die 16-Bit-Gleitkommazahl `p[offset]` und gibt sie als `float` zurück. Das funktioniert auch auf Geräten, die nicht in `half` rechnen können. So halbieren Sie die Größe Ihrer Daten und rechnen trotzdem in `float`.</translation>
    </message>
    <message>
        <source>Rounds `value` to a 16-bit floating-point number and stores it in `p[offset]`. About three significant digits survive, and the largest finite value is 65504.</source>
        <translation>Rundet `value` auf eine 16-Bit-Gleitkommazahl und speichert sie in `p[offset]`. Etwa drei signifikante Stellen bleiben erhalten, und der größte endliche Wert ist 65&#xa0;504.</translation>
    </message>
    <message>
        <source>Reads a pixel as red, green, blue and alpha from an image with floating-point or normalised channels; the bytes of a `CL_UNORM_INT8` image arrive as 0.0 to 1.0. The coordinate is (x, y), column first. With integer coordinates the sampler must use `CLK_FILTER_NEAREST` and `CLK_NORMALIZED_COORDS_FALSE`.</source>
        <translation>Liest ein Pixel als Rot, Grün, Blau und Alpha aus einem Bild mit Gleitkommakanälen oder normierten Kanälen; die Bytes eines `CL_UNORM_INT8`-Bildes kommen als 0,0 bis 1,0 an. Die Koordinate ist (x, y), die Spalte zuerst. Bei ganzzahligen Koordinaten muss der Sampler `CLK_FILTER_NEAREST` und `CLK_NORMALIZED_COORDS_FALSE` verwenden.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with signed integer channels, such as `CL_SIGNED_INT32`. The result is undefined for any other kind of channel, or if the sampler uses `CLK_FILTER_LINEAR`.</source>
        <translation>Liest ein Pixel aus einem Bild mit ganzzahligen Kanälen mit Vorzeichen, etwa `CL_SIGNED_INT32`. Bei jeder anderen Art von Kanal ist das Ergebnis undefiniert, ebenso wenn der Sampler `CLK_FILTER_LINEAR` verwendet.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`; the sampler must use `CLK_FILTER_NEAREST`. A `CL_UNORM_INT8` image also stores bytes, but has to be read with `read_imagef`.</source>
        <translation>Liest ein Pixel aus einem Bild mit vorzeichenlosen ganzzahligen Kanälen, etwa `CL_UNSIGNED_INT8`; der Sampler muss `CLK_FILTER_NEAREST` verwenden. Ein `CL_UNORM_INT8`-Bild speichert ebenfalls Bytes, muss aber mit `read_imagef` gelesen werden.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with floating-point or normalised channels; for `CL_UNORM_INT8`, 0.0 to 1.0 becomes 0 to 255. No sampler guards the edges when you write, so check for yourself that `coord` is inside the image.</source>
        <translation>Schreibt ein Pixel in ein Bild mit Gleitkommakanälen oder normierten Kanälen; bei `CL_UNORM_INT8` wird aus 0,0 bis 1,0 der Bereich 0 bis 255. Beim Schreiben sichert kein Sampler die Ränder. Prüfen Sie also selbst, dass `coord` im Bild liegt.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with signed integer channels, such as `CL_SIGNED_INT32`. The coordinate must be inside the image.</source>
        <translation>Schreibt ein Pixel in ein Bild mit ganzzahligen Kanälen mit Vorzeichen, etwa `CL_SIGNED_INT32`. Die Koordinate muss im Bild liegen.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`. The coordinate must be inside the image.</source>
        <translation>Schreibt ein Pixel in ein Bild mit vorzeichenlosen ganzzahligen Kanälen, etwa `CL_UNSIGNED_INT8`. Die Koordinate muss im Bild liegen.</translation>
    </message>
    <message>
        <source>The width of the image in pixels. Unlike a buffer, an image knows its own size, so you need not pass it as an argument.</source>
        <translation>Die Breite des Bildes in Pixeln. Anders als ein Puffer kennt ein Bild seine Größe, Sie müssen sie also nicht als Argument übergeben.</translation>
    </message>
    <message>
        <source>The height of the image in pixels.</source>
        <translation>Die Höhe des Bildes in Pixeln.</translation>
    </message>
    <message>
        <source>How many slices a three-dimensional image has.</source>
        <translation>Wie viele Schnitte ein dreidimensionales Bild hat.</translation>
    </message>
    <message>
        <source>The size of the image in pixels as one vector: (width, height) in two dimensions, (width, height, depth, 0) in three.</source>
        <translation>Die Größe des Bildes in Pixeln als ein Vektor: (Breite, Höhe) bei zwei Dimensionen, (Breite, Höhe, Tiefe, 0) bei drei.</translation>
    </message>
    <message>
        <source>Prints as in C, but the text may not appear until the kernel has finished, and work-items print in no fixed order. Every work-item that reaches the call prints, so choose one with `if (get_global_id(0) == 0)`. A vector&apos;s format gives its length and the size of its components: `%v4hlf` for a `float4`, `%v2hld` for an `int2`, `%v4hhu` for a `uchar4`.</source>
        <translation>Gibt Text aus wie in C, aber er erscheint vielleicht erst, wenn der Kernel fertig ist, und die Reihenfolge der Work-Items steht nicht fest. Jedes Work-Item, das den Aufruf erreicht, gibt etwas aus; wählen Sie deshalb eines mit `if (get_global_id(0) == 0)`. Das Format eines Vektors nennt seine Länge und die Größe seiner Komponenten: `%v4hlf` für ein `float4`, `%v2hld` für ein `int2`, `%v4hhu` für ein `uchar4`.</translation>
    </message>
    <message>
        <source>Marks a function that the host can launch. Its body runs once for every work-item. It must return `void`, so results leave through a `global` buffer or an image.</source>
        <translation>Kennzeichnet eine Funktion, die der Host starten kann. Der Rumpf läuft einmal für jedes Work-Item. Der Rückgabetyp muss `void` sein, daher gelangen Ergebnisse über einen `global`-Puffer oder ein Bild nach außen.</translation>
    </message>
    <message>
        <source>The memory where buffers live: every work-item can reach it, and the host can fill it and read it back. It is large but slow to respond. A GPU reads it fastest when neighbouring work-items read neighbouring elements.</source>
        <translation>Der Speicher, in dem die Puffer liegen: Jedes Work-Item erreicht ihn, und der Host kann ihn füllen und zurücklesen. Er ist groß, antwortet aber langsam. Eine GPU liest ihn am schnellsten, wenn benachbarte Work-Items benachbarte Elemente lesen.</translation>
    </message>
    <message>
        <source>A small memory that the work-items of one work-group share; each group has its own, and on a GPU it is much faster than global memory. It starts out holding rubbish and cannot have an initialiser: fill it, call `barrier`, then read it. Declare it in the outermost block of a kernel, or take a `local` pointer as an argument and let the host choose the size.</source>
        <translation>Ein kleiner Speicher, den sich die Work-Items einer Work-Group teilen; jede Gruppe hat ihren eigenen, und auf einer GPU ist er viel schneller als der globale Speicher. Anfangs enthält er Datenmüll, und einen Anfangswert kann er nicht haben: Füllen Sie ihn, rufen Sie `barrier` auf und lesen Sie ihn erst dann. Deklarieren Sie ihn im äußersten Block eines Kernels, oder nehmen Sie einen `local`-Zeiger als Argument und lassen Sie den Host die Größe wählen.</translation>
    </message>
    <message>
        <source>Memory that every work-item can read and none can write, good for filter weights and small tables. There may be as little as 64 KiB, and on a GPU it is usually fastest when neighbouring work-items read the same element. It is not the same as `const`, which forbids writing without moving the data anywhere.</source>
        <translation>Speicher, den jedes Work-Item lesen und keines schreiben kann, gut für Filtergewichte und kleine Tabellen. Unter Umständen gibt es nur 64&#xa0;KiB, und auf einer GPU ist er meist am schnellsten, wenn benachbarte Work-Items dasselbe Element lesen. Er ist nicht dasselbe wie `const`, das nur das Schreiben verbietet, ohne die Daten zu verlagern.</translation>
    </message>
    <message>
        <source>Memory that belongs to one work-item. Variables declared in a function are private unless you say otherwise, and usually live in registers. A large private array may be moved to much slower memory.</source>
        <translation>Speicher, der einem einzigen Work-Item gehört. In einer Funktion deklarierte Variablen sind privat, wenn Sie nichts anderes angeben, und liegen meist in Registern. Ein großes privates Array wird unter Umständen in viel langsameren Speicher verlagert.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel reads but does not write, which is the default. It is only for images; for a buffer, write `global const float *`.</source>
        <translation>Kennzeichnet ein Bildargument, das der Kernel liest, aber nicht schreibt; das ist die Voreinstellung. Es gilt nur für Bilder; für einen Puffer schreiben Sie `global const float *`.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel writes but does not read. OpenCL 1.2 does not let a kernel do both to one image, so a filter takes one image for its input and another for its output.</source>
        <translation>Kennzeichnet ein Bildargument, das der Kernel schreibt, aber nicht liest. In OpenCL 1.2 darf ein Kernel nicht beides mit demselben Bild tun, daher nimmt ein Filter ein Bild für die Eingabe und ein anderes für die Ausgabe.</translation>
    </message>
    <message>
        <source>Your promise that the data behind this pointer is not also reached through another, as in `global float *restrict out`. The compiler can then keep values in registers and reorder reads and writes. Nothing checks the promise: pass one buffer as both input and output, and the results may be wrong.</source>
        <translation>Ihre Zusage, dass die Daten hinter diesem Zeiger nicht auch über einen anderen erreicht werden, etwa `global float *restrict out`. Der Compiler kann dann Werte in Registern halten und Lese- und Schreibzugriffe umordnen. Niemand prüft die Zusage: Übergeben Sie denselben Puffer als Eingabe und Ausgabe, können die Ergebnisse falsch sein.</translation>
    </message>
    <message>
        <source>Makes the compiler carry out every read and write of this variable instead of reusing a value it already has. That does not make it safe to share between work-items; for that you need `barrier` or the atomic functions.</source>
        <translation>Lässt den Compiler jeden Lese- und Schreibzugriff auf diese Variable ausführen, statt einen schon bekannten Wert wiederzuverwenden. Sicher zwischen Work-Items teilen lässt sie sich dadurch nicht; dafür brauchen Sie `barrier` oder die atomaren Funktionen.</translation>
    </message>
    <message>
        <source>Fixes a kernel&apos;s work-group size in its source: put `__attribute__((reqd_work_group_size(16, 16, 1)))` before it, with 1 for each unused dimension. The compiler can then optimise for that size, and a launch with any other local size fails with `CL_INVALID_WORK_GROUP_SIZE`.</source>
        <translation>Legt die Größe der Work-Groups eines Kernels im Quelltext fest: Setzen Sie `__attribute__((reqd_work_group_size(16, 16, 1)))` davor, mit 1 für jede ungenutzte Dimension. Der Compiler kann dann für diese Größe optimieren, und ein Start mit jeder anderen lokalen Größe scheitert mit `CL_INVALID_WORK_GROUP_SIZE`.</translation>
    </message>
    <message>
        <source>The unsigned integer type that `get_global_id` and its relatives return, 32 or 64 bits wide depending on the device. It cannot go below zero, so `get_global_id(0) - 1` is a huge number in the first work-item. A kernel argument cannot have this type; use `uint` or `ulong`.</source>
        <translation>Der vorzeichenlose ganzzahlige Typ, den `get_global_id` und verwandte Funktionen zurückgeben, je nach Gerät 32 oder 64&#xa0;Bit breit. Er kann nicht unter null fallen, daher ist `get_global_id(0) - 1` im ersten Work-Item eine riesige Zahl. Ein Kernel-Argument darf diesen Typ nicht haben; verwenden Sie `uint` oder `ulong`.</translation>
    </message>
    <message>
        <source>`true` or `false`. Its size depends on the device, so a kernel argument cannot be a `bool`: pass an `int` instead. There are no vectors of `bool`; comparing vectors gives integers, -1 for true and 0 for false.</source>
        <translation>`true` oder `false`. Die Größe hängt vom Gerät ab, daher darf ein Kernel-Argument kein `bool` sein: Übergeben Sie stattdessen ein `int`. Vektoren aus `bool` gibt es nicht; der Vergleich von Vektoren liefert ganze Zahlen, -1 für wahr und 0 für falsch.</translation>
    </message>
    <message>
        <source>A 16-bit floating-point number, with about three significant digits and a largest finite value of 65504. Any device can keep them in a buffer, through `vload_half` and `vstore_half`. To declare `half` variables and calculate with them you need the extension `cl_khr_fp16`.</source>
        <translation>Eine 16-Bit-Gleitkommazahl mit etwa drei signifikanten Stellen und 65&#xa0;504 als größtem endlichem Wert. Jedes Gerät kann solche Zahlen über `vload_half` und `vstore_half` in einem Puffer halten. Um `half`-Variablen zu deklarieren und damit zu rechnen, brauchen Sie die Erweiterung `cl_khr_fp16`.</translation>
    </message>
    <message>
        <source>A two-dimensional image, passed to a kernel as an argument. You cannot index it like an array: you go through functions such as `read_imagef` and `write_imagef`. In return the device converts the pixel format for you and, when reading, can handle the edges and blend between pixels.</source>
        <translation>Ein zweidimensionales Bild, das einem Kernel als Argument übergeben wird. Sie können es nicht wie ein Array indizieren, sondern gehen über Funktionen wie `read_imagef` und `write_imagef`. Dafür wandelt das Gerät das Pixelformat für Sie um und kann beim Lesen die Ränder behandeln und zwischen Pixeln interpolieren.</translation>
    </message>
    <message>
        <source>A three-dimensional image: a stack of slices, read with a four-component coordinate whose last component is ignored. Writing to one needs the extension `cl_khr_3d_image_writes`.</source>
        <translation>Ein dreidimensionales Bild: ein Stapel von Schnitten, gelesen mit einer Koordinate aus vier Komponenten, deren letzte ignoriert wird. Zum Schreiben ist die Erweiterung `cl_khr_3d_image_writes` nötig.</translation>
    </message>
    <message>
        <source>Says how an image is read: what the coordinates mean, what lies beyond the edge, and whether pixels are blended. Combine one choice of each, as in `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</source>
        <translation>Legt fest, wie ein Bild gelesen wird: was die Koordinaten bedeuten, was jenseits des Randes liegt und ob zwischen Pixeln interpoliert wird. Kombinieren Sie je eine Möglichkeit, etwa `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</translation>
    </message>
    <message>
        <source>Stands for a copy started by `async_work_group_copy` or its strided form, so that `wait_group_events` can wait for it. It has nothing to do with the host&apos;s `cl_event`.</source>
        <translation>Steht für eine Kopie, die `async_work_group_copy` oder dessen Variante mit Schrittweite begonnen hat, damit `wait_group_events` auf sie warten kann. Mit dem `cl_event` des Hosts hat dieser Typ nichts zu tun.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover local memory. After `barrier(CLK_LOCAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to `local` arrays. To cover global memory as well, write `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</source>
        <translation>Weist `barrier` oder `mem_fence` an, den lokalen Speicher abzudecken. Nach `barrier(CLK_LOCAL_MEM_FENCE)` kann jedes Work-Item lesen, was der Rest seiner Gruppe in `local`-Arrays geschrieben hat. Um auch den globalen Speicher abzudecken, schreiben Sie `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover global memory. After `barrier(CLK_GLOBAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to buffers. Despite the name, the barrier still holds only one work-group and promises nothing about the others.</source>
        <translation>Weist `barrier` oder `mem_fence` an, den globalen Speicher abzudecken. Nach `barrier(CLK_GLOBAL_MEM_FENCE)` kann jedes Work-Item lesen, was der Rest seiner Gruppe in Puffer geschrieben hat. Trotz des Namens hält die Barriere nur eine Work-Group auf und sichert über die anderen nichts zu.</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates in pixels. With floating-point coordinates, the centre of the first pixel is at (0.5, 0.5).</source>
        <translation>Lässt einen Sampler Koordinaten in Pixeln messen. Bei Gleitkommakoordinaten liegt die Mitte des ersten Pixels bei (0,5; 0,5).</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates from 0.0 at one edge of the image to 1.0 at the other, whatever its size. You must then read with floating-point coordinates.</source>
        <translation>Lässt einen Sampler Koordinaten von 0,0 am einen Rand des Bildes bis 1,0 am anderen messen, unabhängig von dessen Größe. Sie müssen dann mit Gleitkommakoordinaten lesen.</translation>
    </message>
    <message>
        <source>Promises that you never read outside the image with this sampler. If you do, the result is undefined.</source>
        <translation>Sichert zu, dass Sie mit diesem Sampler nie außerhalb des Bildes lesen. Tun Sie es doch, ist das Ergebnis undefiniert.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return the nearest pixel on its edge. A blur can then read its neighbours without testing for the border.</source>
        <translation>Ein Lesezugriff außerhalb des Bildes liefert das nächstgelegene Pixel am Rand. Ein Weichzeichner kann so seine Nachbarn lesen, ohne den Rand abzufragen.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return black: transparent if the format has an alpha channel, and as a rule opaque if it has none. To extend the edge pixels instead, use `CLK_ADDRESS_CLAMP_TO_EDGE`.</source>
        <translation>Ein Lesezugriff außerhalb des Bildes liefert Schwarz: transparent, wenn das Format einen Alphakanal hat, sonst in der Regel deckend. Um stattdessen die Randpixel fortzusetzen, verwenden Sie `CLK_ADDRESS_CLAMP_TO_EDGE`.</translation>
    </message>
    <message>
        <source>Tiles the image, so that a read past one edge comes back in at the opposite one. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Wiederholt das Bild, sodass ein Lesezugriff jenseits des einen Randes am gegenüberliegenden wieder hereinkommt. Funktioniert nur mit `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Tiles the image with every second copy mirrored, so that no seams show. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Wiederholt das Bild und spiegelt jede zweite Kopie, sodass keine Nähte zu sehen sind. Funktioniert nur mit `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Makes a sampler return the one pixel in which the coordinate falls, with no blending. It is the only filter allowed with integer coordinates, or with `read_imagei` and `read_imageui`.</source>
        <translation>Lässt einen Sampler genau das Pixel liefern, in das die Koordinate fällt, ohne zu interpolieren. Bei ganzzahligen Koordinaten sowie bei `read_imagei` und `read_imageui` ist nur dieser Filter erlaubt.</translation>
    </message>
    <message>
        <source>Makes a sampler blend the pixels around the coordinate: four in two dimensions, eight in three. It needs `read_imagef` and floating-point coordinates. Pixel centres lie at the halves, so add 0.5 to a pixel&apos;s index to read it unblended.</source>
        <translation>Lässt einen Sampler zwischen den Pixeln um die Koordinate interpolieren: vier bei zwei Dimensionen, acht bei drei. Das erfordert `read_imagef` und Gleitkommakoordinaten. Die Pixelmitten liegen bei den halben Werten; addieren Sie also 0,5 zum Index eines Pixels, um es unvermischt zu lesen.</translation>
    </message>
    <message>
        <source>π as a `float`, about 3.14159. `M_PI` without the suffix is a `double`, which some devices lack and most GPUs handle slowly.</source>
        <translation>π als `float`, etwa 3,14159. `M_PI` ohne die Endung ist ein `double`, das manchen Geräten fehlt und auf den meisten GPUs langsam ist.</translation>
    </message>
    <message>
        <source>e, the base of natural logarithms, as a `float`: about 2.71828. For its powers, call `exp`.</source>
        <translation>e, die Basis des natürlichen Logarithmus, als `float`: etwa 2,71828. Für Potenzen davon rufen Sie `exp` auf.</translation>
    </message>
    <message>
        <source>The square root of 2 as a `float`, about 1.41421.</source>
        <translation>Die Quadratwurzel aus 2 als `float`, etwa 1,41421.</translation>
    </message>
    <message>
        <source>The largest finite `float`, about 3.4e38. Start a search for a minimum at `FLT_MAX`, and a search for a maximum at `-FLT_MAX`.</source>
        <translation>Das größte endliche `float`, etwa 3,4e38. Beginnen Sie die Suche nach einem Minimum bei `FLT_MAX` und die nach einem Maximum bei `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The smallest positive `float` that has full precision, about 1.2e-38. Unlike `INT_MIN` it is not negative: the lowest finite `float` is `-FLT_MAX`.</source>
        <translation>Das kleinste positive `float` mit voller Genauigkeit, etwa 1,2e-38. Anders als `INT_MIN` ist es nicht negativ: Das niedrigste endliche `float` ist `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The gap between 1 and the next `float` above it, about 1.2e-7. The gaps grow with the numbers, so scale a tolerance by the size of the values you compare.</source>
        <translation>Der Abstand zwischen 1 und dem nächstgrößeren `float`, etwa 1,2e-7. Die Abstände wachsen mit den Zahlen; skalieren Sie eine Toleranz daher mit dem Betrag der verglichenen Werte.</translation>
    </message>
    <message>
        <source>The largest `int`, 2147483647. In OpenCL an `int` has 32 bits on every device.</source>
        <translation>Das größte `int`, 2&#xa0;147&#xa0;483&#xa0;647. In OpenCL hat ein `int` auf jedem Gerät 32&#xa0;Bit.</translation>
    </message>
    <message>
        <source>The lowest `int`, -2147483648. It is the value from which to start a search for a maximum.</source>
        <translation>Das niedrigste `int`, -2&#xa0;147&#xa0;483&#xa0;648. Bei diesem Wert beginnt man die Suche nach einem Maximum.</translation>
    </message>
    <message>
        <source>The largest `uint`, 4294967295. It is also what you get by subtracting 1 from a `uint` that holds 0.</source>
        <translation>Das größte `uint`, 4&#xa0;294&#xa0;967&#xa0;295. Diesen Wert erhalten Sie auch, wenn Sie von einem `uint` mit dem Wert 0 eins abziehen.</translation>
    </message>
    <message>
        <source>Positive infinity as a `float`, greater than every finite number. Avoid it if you build with `-cl-fast-relaxed-math`, which lets the compiler assume that all values are finite.</source>
        <translation>Plus unendlich als `float`, größer als jede endliche Zahl. Vermeiden Sie es, wenn Sie mit `-cl-fast-relaxed-math` kompilieren, denn dann darf der Compiler annehmen, dass alle Werte endlich sind.</translation>
    </message>
    <message>
        <source>A `float` that is &quot;not a number&quot;. Arithmetic on it gives NaN again, so one bad value can spoil a whole sum. It is not equal to anything, even itself, so test for it with `isnan`.</source>
        <translation>Ein `float`, das „keine Zahl“ ist. Jede Rechnung damit ergibt wieder NaN, sodass ein einziger schlechter Wert eine ganze Summe verderben kann. Es ist keinem Wert gleich, nicht einmal sich selbst; prüfen Sie deshalb mit `isnan` darauf.</translation>
    </message>
    <message>
        <source>The sine of `x`, an angle in radians. If you have degrees, write `sin(radians(angle))`. There is no `sinf`: the type of the argument chooses the version.</source>
        <translation>Der Sinus von `x`, einem Winkel im Bogenmaß. Liegt der Winkel in Grad vor, schreiben Sie `sin(radians(angle))`. Ein `sinf` gibt es nicht: Der Typ des Arguments bestimmt die Version.</translation>
    </message>
    <message>
        <source>The cosine of `x`, an angle in radians. If you need the sine of the same angle too, `sincos` gives both.</source>
        <translation>Der Kosinus von `x`, einem Winkel im Bogenmaß. Brauchen Sie auch den Sinus desselben Winkels, liefert `sincos` beide.</translation>
    </message>
    <message>
        <source>The tangent of `x`, an angle in radians. Near a right angle a tiny error in `x` makes a huge difference to the result.</source>
        <translation>Der Tangens von `x`, einem Winkel im Bogenmaß. Nahe einem rechten Winkel verändert ein winziger Fehler in `x` das Ergebnis enorm.</translation>
    </message>
    <message>
        <source>Returns the sine of `x`, an angle in radians, and stores its cosine in `*cosine`.</source>
        <translation>Gibt den Sinus von `x` zurück, einem Winkel im Bogenmaß, und speichert den Kosinus in `*cosine`.</translation>
    </message>
    <message>
        <source>The sine of π times `x`.</source>
        <translation>Der Sinus von π mal `x`.</translation>
    </message>
    <message>
        <source>The cosine of π times `x`.</source>
        <translation>Der Kosinus von π mal `x`.</translation>
    </message>
    <message>
        <source>The tangent of π times `x`.</source>
        <translation>Der Tangens von π mal `x`.</translation>
    </message>
    <message>
        <source>The angle whose sine is `x`, in radians from -π/2 to π/2. It is NaN unless `x` lies between -1 and 1.</source>
        <translation>Der Winkel, dessen Sinus `x` ist, im Bogenmaß von -π/2 bis π/2. Liegt `x` nicht zwischen -1 und 1, ist das Ergebnis NaN.</translation>
    </message>
    <message>
        <source>The angle whose cosine is `x`, in radians from 0 to π. It is NaN unless `x` lies between -1 and 1. Rounding can push the dot product of two unit vectors just past 1, so `clamp` it first.</source>
        <translation>Der Winkel, dessen Kosinus `x` ist, im Bogenmaß von 0 bis π. Liegt `x` nicht zwischen -1 und 1, ist das Ergebnis NaN. Durch Rundung kann das Skalarprodukt zweier Einheitsvektoren knapp über 1 geraten; begrenzen Sie es daher zuerst mit `clamp`.</translation>
    </message>
    <message>
        <source>The angle whose tangent is `x`, in radians from -π/2 to π/2. For the direction of a point use `atan2`, which can tell opposite directions apart.</source>
        <translation>Der Winkel, dessen Tangens `x` ist, im Bogenmaß von -π/2 bis π/2. Für die Richtung eines Punktes verwenden Sie `atan2`, das entgegengesetzte Richtungen unterscheiden kann.</translation>
    </message>
    <message>
        <source>The angle from the positive x axis to the point (x, y), in radians from -π to π. Mind the order: `y` comes first.</source>
        <translation>Der Winkel von der positiven x-Achse zum Punkt (x, y), im Bogenmaß von -π bis π. Achten Sie auf die Reihenfolge: `y` steht zuerst.</translation>
    </message>
    <message>
        <source>`asin(x)` divided by π.</source>
        <translation>`asin(x)` geteilt durch π.</translation>
    </message>
    <message>
        <source>`acos(x)` divided by π.</source>
        <translation>`acos(x)` geteilt durch π.</translation>
    </message>
    <message>
        <source>`atan(x)` divided by π.</source>
        <translation>`atan(x)` geteilt durch π.</translation>
    </message>
    <message>
        <source>`atan2(y, x)` divided by π.</source>
        <translation>`atan2(y, x)` geteilt durch π.</translation>
    </message>
    <message>
        <source>The hyperbolic sine of `x`.</source>
        <translation>Der hyperbolische Sinus von `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine of `x`.</source>
        <translation>Der hyperbolische Kosinus von `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of `x`, an S-shaped curve that rises from -1 to 1.</source>
        <translation>Der hyperbolische Tangens von `x`, eine S-Kurve, die von -1 auf 1 steigt.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic sine of `x`.</source>
        <translation>Der inverse hyperbolische Sinus von `x`.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine of `x`, which is NaN below 1.</source>
        <translation>Der inverse hyperbolische Kosinus von `x`; unter 1 ist er NaN.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic tangent of `x`, for `x` between -1 and 1.</source>
        <translation>Der inverse hyperbolische Tangens von `x`, für `x` zwischen -1 und 1.</translation>
    </message>
    <message>
        <source>The square root of `x`, or NaN if `x` is negative. For a `float` the last digit may differ from what the host calculates, so compare results with a tolerance. Convert an integer first: `sqrt((float)n)`.</source>
        <translation>Die Quadratwurzel aus `x`, oder NaN, wenn `x` negativ ist. Bei einem `float` kann die letzte Stelle von der Rechnung des Hosts abweichen; vergleichen Sie Ergebnisse also mit einer Toleranz. Wandeln Sie eine ganze Zahl zuerst um: `sqrt((float)n)`.</translation>
    </message>
    <message>
        <source>1 divided by the square root of `x`. GPUs usually do this faster than a `sqrt` followed by a division.</source>
        <translation>1 geteilt durch die Quadratwurzel aus `x`. GPUs berechnen das meist schneller als ein `sqrt` mit anschließender Division.</translation>
    </message>
    <message>
        <source>The cube root of `x`, which may be negative.</source>
        <translation>Die Kubikwurzel aus `x`, das auch negativ sein darf.</translation>
    </message>
    <message>
        <source>The `n`th root of `x`, for an integer `n`.</source>
        <translation>Die Wurzel vom Grad `n` aus `x`, für eine ganze Zahl `n`.</translation>
    </message>
    <message>
        <source>The square root of `x * x + y * y`, calculated so that the squares do not overflow on the way.</source>
        <translation>Die Quadratwurzel aus `x * x + y * y`, so berechnet, dass die Quadrate unterwegs nicht überlaufen.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, both of the same floating-point type. A negative `x` gives NaN unless `y` is a whole number. It is an expensive function, so write a square as `x * x`.</source>
        <translation>`x` hoch `y`, beide vom selben Gleitkommatyp. Ein negatives `x` ergibt NaN, außer wenn `y` ganzzahlig ist. Die Funktion ist teuer; schreiben Sie ein Quadrat deshalb als `x * x`.</translation>
    </message>
    <message>
        <source>`x` to the power of the integer `n`.</source>
        <translation>`x` hoch `n`, für eine ganze Zahl `n`.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, for an `x` that is not negative.</source>
        <translation>`x` hoch `y`, für ein `x`, das nicht negativ ist.</translation>
    </message>
    <message>
        <source>e to the power `x`. A `float` overflows to infinity once `x` passes about 88.7, which is why a softmax subtracts the largest input first.</source>
        <translation>e hoch `x`. Ein `float` läuft zu unendlich über, sobald `x` etwa 88,7 übersteigt; deshalb zieht ein Softmax zuerst die größte Eingabe ab.</translation>
    </message>
    <message>
        <source>2 to the power `x`.</source>
        <translation>2 hoch `x`.</translation>
    </message>
    <message>
        <source>10 to the power `x`.</source>
        <translation>10 hoch `x`.</translation>
    </message>
    <message>
        <source>`exp(x) - 1`, without the loss of digits that the subtraction causes when `x` is near 0.</source>
        <translation>`exp(x) - 1`, ohne den Verlust an Stellen, den die Subtraktion verursacht, wenn `x` nahe 0 liegt.</translation>
    </message>
    <message>
        <source>The natural logarithm of `x`; for base 10 use `log10`. Zero gives minus infinity and a negative number gives NaN, and the kernel carries on with either.</source>
        <translation>Der natürliche Logarithmus von `x`; für die Basis 10 verwenden Sie `log10`. Null ergibt minus unendlich, eine negative Zahl NaN, und der Kernel rechnet mit beidem weiter.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 2.</source>
        <translation>Der Logarithmus von `x` zur Basis 2.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 10.</source>
        <translation>Der Logarithmus von `x` zur Basis 10.</translation>
    </message>
    <message>
        <source>`log(1 + x)`, without the loss of digits that the addition causes when `x` is near 0.</source>
        <translation>`log(1 + x)`, ohne den Verlust an Stellen, den die Addition verursacht, wenn `x` nahe 0 liegt.</translation>
    </message>
    <message>
        <source>The error function of `x`, from which probabilities of the normal distribution are calculated.</source>
        <translation>Die Fehlerfunktion von `x`, aus der man Wahrscheinlichkeiten der Normalverteilung berechnet.</translation>
    </message>
    <message>
        <source>`1 - erf(x)`, accurate even when `erf(x)` is very close to 1.</source>
        <translation>`1 - erf(x)`, auch dann genau, wenn `erf(x)` sehr nahe an 1 liegt.</translation>
    </message>
    <message>
        <source>The gamma function of `x`, which for a positive whole number is the factorial of `x - 1`.</source>
        <translation>Die Gammafunktion von `x`; für eine positive ganze Zahl ist das die Fakultät von `x - 1`.</translation>
    </message>
    <message>
        <source>The natural logarithm of the absolute value of the gamma function.</source>
        <translation>Der natürliche Logarithmus des Betrags der Gammafunktion.</translation>
    </message>
    <message>
        <source>Returns `lgamma(x)` and stores the sign of the gamma function in `*sign`.</source>
        <translation>Gibt `lgamma(x)` zurück und speichert das Vorzeichen der Gammafunktion in `*sign`.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, which is still a floating-point value. `floor(-1.5f)` is -2, whereas a cast to `int` gives -1.</source>
        <translation>Rundet auf eine ganze Zahl ab, die ein Gleitkommawert bleibt. `floor(-1.5f)` ist -2, während ein Cast nach `int` -1 ergibt.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number, which is still a floating-point value. To divide positive integers and round up, you do not need it: write `(n + d - 1) / d`.</source>
        <translation>Rundet auf eine ganze Zahl auf, die ein Gleitkommawert bleibt. Um positive ganze Zahlen zu dividieren und aufzurunden, brauchen Sie die Funktion nicht: Schreiben Sie `(n + d - 1) / d`.</translation>
    </message>
    <message>
        <source>Drops the fraction, so that 1.7 becomes 1 and -1.7 becomes -1.</source>
        <translation>Schneidet die Nachkommastellen ab: 1,7 wird zu 1 und -1,7 zu -1.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going away from zero: 2.5 becomes 3 and -2.5 becomes -3. The result is still a floating-point value.</source>
        <translation>Rundet auf die nächste ganze Zahl, bei gleichem Abstand von null weg: 2,5 wird zu 3 und -2,5 zu -3. Das Ergebnis bleibt ein Gleitkommawert.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going to the even one: 2.5 becomes 2 and 3.5 becomes 4.</source>
        <translation>Rundet auf die nächste ganze Zahl, bei gleichem Abstand auf die gerade: 2,5 wird zu 2 und 3,5 zu 4.</translation>
    </message>
    <message>
        <source>Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*whole`; so -0.25 gives 0.75. Shading languages have a `fract` with one argument, but here you must pass the pointer.</source>
        <translation>Gibt `x - floor(x)` zurück, stets unter 1, und speichert `floor(x)` in `*whole`; -0,25 ergibt also 0,75. Shader-Sprachen haben ein `fract` mit einem Argument, hier aber müssen Sie den Zeiger übergeben.</translation>
    </message>
    <message>
        <source>Returns the fraction of `x` and stores its whole part in `*whole`, both with the sign of `x`.</source>
        <translation>Gibt den Nachkommateil von `x` zurück und speichert den ganzzahligen Teil in `*whole`, beide mit dem Vorzeichen von `x`.</translation>
    </message>
    <message>
        <source>The remainder of `x / y` for floating-point numbers, on which the `%` operator does not work. It has the sign of `x`, so `fmod(-1.0f, 3.0f)` is -1, not 2.</source>
        <translation>Der Rest von `x / y` für Gleitkommazahlen, auf denen der Operator `%` nicht arbeitet. Er hat das Vorzeichen von `x`, daher ist `fmod(-1.0f, 3.0f)` gleich -1, nicht 2.</translation>
    </message>
    <message>
        <source>`x` minus the nearest multiple of `y`, which can be negative even when both are positive.</source>
        <translation>`x` minus das nächstgelegene Vielfache von `y`; das Ergebnis kann negativ sein, auch wenn beide positiv sind.</translation>
    </message>
    <message>
        <source>Returns `remainder(x, y)` and stores the sign and lowest seven bits of the rounded quotient in `*quotient`.</source>
        <translation>Gibt `remainder(x, y)` zurück und speichert das Vorzeichen und die untersten sieben Bits des gerundeten Quotienten in `*quotient`.</translation>
    </message>
    <message>
        <source>The absolute value of a floating-point number; `abs` is for integers. To ask whether two results agree, test `fabs(a - b) &lt; tolerance` instead of `a == b`.</source>
        <translation>Der Betrag einer Gleitkommazahl; `abs` ist für ganze Zahlen. Ob zwei Ergebnisse übereinstimmen, prüfen Sie mit `fabs(a - b) &lt; tolerance` statt mit `a == b`.</translation>
    </message>
    <message>
        <source>The smaller of two floating-point numbers. If one is NaN you get the other, which `min` does not promise.</source>
        <translation>Die kleinere von zwei Gleitkommazahlen. Ist eine NaN, erhalten Sie die andere, was `min` nicht zusichert.</translation>
    </message>
    <message>
        <source>The larger of two floating-point numbers. If one is NaN you get the other, which `max` does not promise. Give both the same type: `fmax(x, 0.0f)` for a `float`.</source>
        <translation>Die größere von zwei Gleitkommazahlen. Ist eine NaN, erhalten Sie die andere, was `max` nicht zusichert. Geben Sie beiden denselben Typ: `fmax(x, 0.0f)` für ein `float`.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is nearer to zero.</source>
        <translation>Derjenige der Werte `x` und `y`, der näher an null liegt.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is further from zero.</source>
        <translation>Derjenige der Werte `x` und `y`, der weiter von null entfernt ist.</translation>
    </message>
    <message>
        <source>`x - y` if `x` is the larger, and 0 otherwise.</source>
        <translation>`x - y`, wenn `x` größer ist, sonst 0.</translation>
    </message>
    <message>
        <source>`a * b + c`, rounded once at the end instead of after each operation. Most GPUs do it in one instruction. A device without that instruction must still give the same answer, and can be very slow about it.</source>
        <translation>`a * b + c`, einmal am Ende gerundet statt nach jeder Operation. Die meisten GPUs erledigen das mit einem Befehl. Ein Gerät ohne diesen Befehl muss dennoch dasselbe Ergebnis liefern und kann dabei sehr langsam sein.</translation>
    </message>
    <message>
        <source>`a * b + c`, calculated in whichever way is quickest on the device, even at some cost in accuracy. Compilers usually combine a multiplication and an addition by themselves, so measure before you rewrite anything.</source>
        <translation>`a * b + c`, so berechnet, wie es auf dem Gerät am schnellsten geht, auch auf Kosten der Genauigkeit. Compiler fassen eine Multiplikation und eine Addition meist von selbst zusammen; messen Sie also, bevor Sie etwas umschreiben.</translation>
    </message>
    <message>
        <source>The magnitude of `x` with the sign of `y`.</source>
        <translation>Der Betrag von `x` mit dem Vorzeichen von `y`.</translation>
    </message>
    <message>
        <source>The floating-point number that comes next after `x` in the direction of `y`.</source>
        <translation>Die Gleitkommazahl, die in Richtung `y` als nächste auf `x` folgt.</translation>
    </message>
    <message>
        <source>Splits `x` into a fraction, which it returns with a magnitude from 0.5 to just under 1, and a power of two, whose exponent it stores in `*exponent`.</source>
        <translation>Zerlegt `x` in eine Mantisse, die mit einem Betrag von 0,5 bis knapp unter 1 zurückgegeben wird, und eine Zweierpotenz, deren Exponent in `*exponent` gespeichert wird.</translation>
    </message>
    <message>
        <source>`x` times 2 to the power `n`.</source>
        <translation>`x` mal 2 hoch `n`.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as a floating-point value: 3 for anything from 8 to just under 16.</source>
        <translation>Der binäre Exponent von `x` als Gleitkommawert: 3 für alles von 8 bis knapp unter 16.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as an integer: 3 for anything from 8 to just under 16.</source>
        <translation>Der binäre Exponent von `x` als ganze Zahl: 3 für alles von 8 bis knapp unter 16.</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry `code` in its spare bits.</source>
        <translation>Ein stilles NaN, das in seinen freien Bits `code` tragen kann.</translation>
    </message>
    <message>
        <source>A sine for `float` values that is usually much faster than `sin` on a GPU. Each device decides how accurate it is and for which angles it works. Keep `x` within about π of zero and check the results against `sin`.</source>
        <translation>Ein Sinus für `float`-Werte, der auf einer GPU meist viel schneller ist als `sin`. Jedes Gerät bestimmt selbst, wie genau er ist und für welche Winkel er funktioniert. Halten Sie `x` etwa zwischen -π und π und vergleichen Sie die Ergebnisse mit `sin`.</translation>
    </message>
    <message>
        <source>A cosine for `float` values that is usually much faster than `cos` on a GPU. Each device decides how accurate it is and for which angles it works; large angles tend to fare worst.</source>
        <translation>Ein Kosinus für `float`-Werte, der auf einer GPU meist viel schneller ist als `cos`. Jedes Gerät bestimmt selbst, wie genau er ist und für welche Winkel er funktioniert; große Winkel schneiden meist am schlechtesten ab.</translation>
    </message>
    <message>
        <source>A quick `tan` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `tan` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `exp` for `float` values, whose accuracy and range depend on the device. Get the kernel right with `exp` first, then see what this changes in both the time and the results.</source>
        <translation>Ein schnelles `exp` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab. Bringen Sie den Kernel erst mit `exp` richtig zum Laufen und sehen Sie dann, was sich hiermit an Zeit und Ergebnissen ändert.</translation>
    </message>
    <message>
        <source>A quick `exp2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `exp2` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `exp10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `exp10` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `log` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `log` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `log2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `log2` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `log10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `log10` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `x` to the power `y` for `float` values, where `x` must not be negative and the accuracy and range depend on the device.</source>
        <translation>Ein schnelles `x` hoch `y` für `float`-Werte; `x` darf nicht negativ sein, und Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `sqrt` for `float` values, whose accuracy and range depend on the device. It gains you nothing in a kernel that spends its time waiting for memory.</source>
        <translation>Ein schnelles `sqrt` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab. In einem Kernel, der vor allem auf den Speicher wartet, bringt es nichts.</translation>
    </message>
    <message>
        <source>A quick `rsqrt` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `rsqrt` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `1 / x` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `1 / x` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>A quick `x / y` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Ein schnelles `x / y` für `float`-Werte; Genauigkeit und Wertebereich hängen vom Gerät ab.</translation>
    </message>
    <message>
        <source>The absolute value of an integer; for floating-point numbers use `fabs`. Unlike in C the result is unsigned, so `abs(x) - 5` wraps round to a huge number where you expected a negative one.</source>
        <translation>Der Betrag einer ganzen Zahl; für Gleitkommazahlen verwenden Sie `fabs`. Anders als in C ist das Ergebnis vorzeichenlos, daher springt `abs(x) - 5` auf eine riesige Zahl, wo Sie eine negative erwarten.</translation>
    </message>
    <message>
        <source>The distance between two integers, as an unsigned number and without overflow.</source>
        <translation>Der Abstand zweier ganzer Zahlen, als vorzeichenlose Zahl und ohne Überlauf.</translation>
    </message>
    <message>
        <source>Adds two integers, stopping at the limit of their type instead of wrapping round. Two `uchar` values of 200 and 100 give 255, which is what you want when brightening a pixel.</source>
        <translation>Addiert zwei ganze Zahlen und bleibt an der Grenze ihres Typs stehen, statt überzulaufen. Die `uchar`-Werte 200 und 100 ergeben 255 – genau das Richtige, um ein Pixel aufzuhellen.</translation>
    </message>
    <message>
        <source>Subtracts `y` from `x`, stopping at the limit of their integer type instead of wrapping round.</source>
        <translation>Subtrahiert `y` von `x` und bleibt an der Grenze ihres ganzzahligen Typs stehen, statt überzulaufen.</translation>
    </message>
    <message>
        <source>`a * b + c` for integers, stopping at the limit of their type instead of wrapping round.</source>
        <translation>`a * b + c` für ganze Zahlen; bleibt an der Grenze ihres Typs stehen, statt überzulaufen.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded down, with no overflow in the sum.</source>
        <translation>Der Mittelwert zweier ganzer Zahlen, abgerundet, ohne Überlauf in der Summe.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded up, with no overflow in the sum.</source>
        <translation>Der Mittelwert zweier ganzer Zahlen, aufgerundet, ohne Überlauf in der Summe.</translation>
    </message>
    <message>
        <source>The upper half of the double-width product of two integers.</source>
        <translation>Die obere Hälfte des doppelt breiten Produkts zweier ganzer Zahlen.</translation>
    </message>
    <message>
        <source>`mul_hi(a, b) + c`: the upper half of a product, with `c` added.</source>
        <translation>`mul_hi(a, b) + c`: die obere Hälfte eines Produkts, zu der `c` addiert wird.</translation>
    </message>
    <message>
        <source>Multiplies `int` or `uint` values that must fit in 24 bits, which some devices do faster than a full multiplication.</source>
        <translation>Multipliziert `int`- oder `uint`-Werte, die in 24&#xa0;Bit passen müssen; manche Geräte sind dabei schneller als bei einer vollen Multiplikation.</translation>
    </message>
    <message>
        <source>`x * y + z` for `int` or `uint` values, where `x` and `y` must fit in 24 bits.</source>
        <translation>`x * y + z` für `int`- oder `uint`-Werte, wobei `x` und `y` in 24&#xa0;Bit passen müssen.</translation>
    </message>
    <message>
        <source>How many zero bits stand above the highest 1 in `x`, or the width of the type if `x` is 0.</source>
        <translation>Wie viele Nullen in `x` über dem höchsten gesetzten Bit stehen, oder die Breite des Typs, wenn `x` 0 ist.</translation>
    </message>
    <message>
        <source>How many bits of `x` are 1.</source>
        <translation>Wie viele Bits von `x` den Wert 1 haben.</translation>
    </message>
    <message>
        <source>Shifts the bits of `x` left by `count` places, bringing those that fall off the top back in at the bottom.</source>
        <translation>Verschiebt die Bits von `x` um `count` Stellen nach links; was oben herausfällt, kommt unten wieder herein.</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width, with `high` as its upper half.</source>
        <translation>Fügt zwei ganze Zahlen zu einer doppelt so breiten zusammen, mit `high` als oberer Hälfte.</translation>
    </message>
    <message>
        <source>The smaller of two integers or two floating-point numbers, component by component for vectors. Give both the same type: `min(get_global_id(0), n)` with an `int n` is ambiguous and does not compile. If a value might be infinite or NaN, use `fmin`.</source>
        <translation>Die kleinere von zwei ganzen Zahlen oder zwei Gleitkommazahlen, bei Vektoren Komponente für Komponente. Geben Sie beiden denselben Typ: `min(get_global_id(0), n)` mit einem `int n` ist mehrdeutig und lässt sich nicht kompilieren. Kann ein Wert unendlich oder NaN sein, verwenden Sie `fmin`.</translation>
    </message>
    <message>
        <source>The larger of two integers or two floating-point numbers, component by component for vectors. Give both the same type: with a `float x`, write `max(x, 0.0f)`, because `0.0` is a `double` on devices that have them and makes the call ambiguous. If a value might be infinite or NaN, use `fmax`.</source>
        <translation>Die größere von zwei ganzen Zahlen oder zwei Gleitkommazahlen, bei Vektoren Komponente für Komponente. Geben Sie beiden denselben Typ: Schreiben Sie bei einem `float x` also `max(x, 0.0f)`, denn `0.0` ist ein `double`, sofern das Gerät diesen Typ hat, und macht den Aufruf mehrdeutig. Kann ein Wert unendlich oder NaN sein, verwenden Sie `fmax`.</translation>
    </message>
    <message>
        <source>Keeps `x` between `low` and `high`, both included, so an index stays inside an array with `clamp(i, 0, n - 1)`. Give all three the same type, though a vector may have scalar limits. The result is undefined if `low` is greater than `high`.</source>
        <translation>Hält `x` zwischen `low` und `high`, beide eingeschlossen; mit `clamp(i, 0, n - 1)` bleibt ein Index also im Array. Geben Sie allen dreien denselben Typ; ein Vektor darf allerdings skalare Grenzen haben. Ist `low` größer als `high`, ist das Ergebnis undefiniert.</translation>
    </message>
    <message>
        <source>Blends from `x` to `y` in a straight line: `x + (y - x) * a`. Keep `a` between 0 and 1, as OpenCL does not promise a result outside that range.</source>
        <translation>Interpoliert linear von `x` nach `y`: `x + (y - x) * a`. Halten Sie `a` zwischen 0 und 1, denn außerhalb dieses Bereichs sichert OpenCL kein Ergebnis zu.</translation>
    </message>
    <message>
        <source>0.0 where `x` is less than `edge`, and 1.0 elsewhere. The threshold comes first and the value second.</source>
        <translation>Liefert 0,0, wo `x` kleiner als `edge` ist, sonst 1,0. Die Schwelle steht an erster Stelle, der Wert an zweiter.</translation>
    </message>
    <message>
        <source>0.0 up to `edge0`, 1.0 from `edge1` on, and a smooth S-shaped rise in between. The value `x` comes last, and `edge0` must be less than `edge1`.</source>
        <translation>0,0 bis `edge0`, 1,0 ab `edge1` und dazwischen ein glatter Anstieg in Form einer S-Kurve. Der Wert `x` steht zuletzt, und `edge0` muss kleiner als `edge1` sein.</translation>
    </message>
    <message>
        <source>1.0 for a positive floating-point number, -1.0 for a negative one, and zero for zero or NaN.</source>
        <translation>1,0 für eine positive Gleitkommazahl, -1,0 für eine negative und null für null oder NaN.</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians. `sin`, `cos` and `tan` all expect radians, and give no warning if you pass degrees.</source>
        <translation>Rechnet einen Winkel von Grad ins Bogenmaß um. `sin`, `cos` und `tan` erwarten alle das Bogenmaß und warnen nicht, wenn Sie Grad übergeben.</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>Rechnet einen Winkel vom Bogenmaß in Grad um.</translation>
    </message>
    <message>
        <source>Multiplies the matching components of two floating-point vectors and adds up the products. It takes up to four components and uses them all, so keep `w` at 0 if your `float4` holds a three-dimensional vector.</source>
        <translation>Multipliziert die einander entsprechenden Komponenten zweier Gleitkommavektoren und addiert die Produkte. Die Funktion nimmt bis zu vier Komponenten und verwendet alle; lassen Sie `w` also auf 0, wenn Ihr `float4` einen dreidimensionalen Vektor enthält.</translation>
    </message>
    <message>
        <source>The cross product, a vector at right angles to both `a` and `b`. Swapping them reverses it. With `float4` arguments, `w` is ignored and comes back as 0.</source>
        <translation>Das Kreuzprodukt, ein Vektor, der auf `a` und `b` senkrecht steht. Vertauscht man die beiden, kehrt er sich um. Bei `float4`-Argumenten wird `w` ignoriert und kommt als 0 zurück.</translation>
    </message>
    <message>
        <source>The geometric length of a vector of up to four components: the square root of the sum of their squares. If you only want to know which of two vectors is longer, compare `dot(v, v)` and save the square root.</source>
        <translation>Die geometrische Länge eines Vektors mit bis zu vier Komponenten: die Quadratwurzel aus der Summe ihrer Quadrate. Wollen Sie nur wissen, welcher von zwei Vektoren länger ist, vergleichen Sie `dot(v, v)` und sparen die Wurzel.</translation>
    </message>
    <message>
        <source>The straight-line distance between two points, which is `length(a - b)`. Every component counts, including the `w` of a `float4`.</source>
        <translation>Der geradlinige Abstand zweier Punkte, also `length(a - b)`. Jede Komponente zählt, auch das `w` eines `float4`.</translation>
    </message>
    <message>
        <source>A vector of length 1 that points the same way as `v`. Every component counts, including the `w` of a `float4`. A vector of zeros comes back unchanged.</source>
        <translation>Ein Vektor der Länge 1, der in dieselbe Richtung zeigt wie `v`. Jede Komponente zählt, auch das `w` eines `float4`. Ein Nullvektor kommt unverändert zurück.</translation>
    </message>
    <message>
        <source>A quicker `length` for `float` vectors that may be right to only about three digits.</source>
        <translation>Ein schnelleres `length` für `float`-Vektoren, das vielleicht nur auf etwa drei Stellen genau ist.</translation>
    </message>
    <message>
        <source>A quicker `distance` for `float` vectors that may be right to only about three digits.</source>
        <translation>Ein schnelleres `distance` für `float`-Vektoren, das vielleicht nur auf etwa drei Stellen genau ist.</translation>
    </message>
    <message>
        <source>A quicker `normalize` for `float` vectors that may be right to only about three digits.</source>
        <translation>Ein schnelleres `normalize` für `float`-Vektoren, das vielleicht nur auf etwa drei Stellen genau ist.</translation>
    </message>
    <message>
        <source>Gives `b` where the condition holds and `a` where it does not, the opposite order to `condition ? b : a`. The condition is an integer type of the same width and length as `T`. In a vector only the top bit of each component counts, so the -1 from a vector comparison picks `b`, but a 1 picks `a`.</source>
        <translation>Liefert `b`, wo die Bedingung gilt, und sonst `a`; die Reihenfolge ist also umgekehrt wie bei `condition ? b : a`. Die Bedingung hat einen ganzzahligen Typ derselben Breite und Länge wie `T`. In einem Vektor zählt nur das oberste Bit jeder Komponente: Die -1 aus einem Vektorvergleich wählt `b`, eine 1 dagegen `a`.</translation>
    </message>
    <message>
        <source>Takes each bit from `b` where `mask` has a 1 and from `a` where it has a 0.</source>
        <translation>Nimmt jedes Bit aus `b`, wo `mask` eine 1 hat, und aus `a`, wo die Maske eine 0 hat.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in at least one component of `x`, otherwise 0. Comparing vectors gives -1 for each true component, so `if (any(a &lt; b))` works as it reads. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1, wenn in mindestens einer Komponente von `x` das oberste Bit gesetzt ist, sonst 0. Der Vergleich von Vektoren liefert -1 für jede wahre Komponente, daher tut `if (any(a &lt; b))`, was es besagt. Wenden Sie die Funktion nicht auf einen skalaren Vergleich an: Der liefert 1, und darin ist das oberste Bit nicht gesetzt.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in every component of `x`, otherwise 0. An `if` cannot test a vector, so write `if (all(a == b))`. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1, wenn in jeder Komponente von `x` das oberste Bit gesetzt ist, sonst 0. Ein `if` kann keinen Vektor prüfen; schreiben Sie daher `if (all(a == b))`. Wenden Sie die Funktion nicht auf einen skalaren Vergleich an: Der liefert 1, und darin ist das oberste Bit nicht gesetzt.</translation>
    </message>
    <message>
        <source>Tests for NaN, the &quot;not a number&quot; that comes from `0.0f / 0.0f` or the square root of a negative number. True is 1 for a scalar but -1 in each component of a vector. With `-cl-fast-relaxed-math` the compiler may assume that NaN never occurs and drop the test.</source>
        <translation>Prüft auf NaN („keine Zahl“), das bei `0.0f / 0.0f` oder der Quadratwurzel einer negativen Zahl entsteht. Wahr ist bei einem Skalar 1, in jeder Komponente eines Vektors aber -1. Mit `-cl-fast-relaxed-math` darf der Compiler annehmen, dass NaN nie auftritt, und die Prüfung weglassen.</translation>
    </message>
    <message>
        <source>Tests for infinity of either sign, as left by an overflow or by dividing a non-zero number by zero. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Prüft auf unendlich mit beliebigem Vorzeichen, wie es bei einem Überlauf entsteht oder wenn eine Zahl ungleich null durch null dividiert wird. Wahr ist bei einem Skalar 1, in jeder Komponente eines Vektors aber -1.</translation>
    </message>
    <message>
        <source>Tests that `x` is neither infinite nor NaN, which makes it a good first check on a result that looks wrong. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Prüft, dass `x` weder unendlich noch NaN ist – ein guter erster Test für ein Ergebnis, das falsch aussieht. Wahr ist bei einem Skalar 1, in jeder Komponente eines Vektors aber -1.</translation>
    </message>
    <message>
        <source>Tests that `x` is not zero, subnormal, infinite or NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft, dass `x` weder null noch denormalisiert, unendlich oder NaN ist; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests whether the sign bit is set, as it is even in -0.0; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft, ob das Vorzeichenbit gesetzt ist, wie sogar bei -0,0; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests `x == y` for floating-point values, exactly and with no tolerance. As with the operator, true is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Prüft `x == y` für Gleitkommawerte, exakt und ohne Toleranz. Wie beim Operator ist wahr bei einem Skalar 1, in jeder Komponente eines Vektors aber -1.</translation>
    </message>
    <message>
        <source>Tests `x != y`, which also holds if either is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft `x != y`, was auch gilt, wenn einer der Werte NaN ist; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests `x &gt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft `x &gt; y` für Gleitkommawerte; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests `x &gt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft `x &gt;= y` für Gleitkommawerte; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests `x &lt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft `x &lt; y` für Gleitkommawerte; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests `x &lt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft `x &lt;= y` für Gleitkommawerte; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests that `x` and `y` differ and that neither is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft, dass `x` und `y` verschieden sind und keiner der Werte NaN ist; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests that neither `x` nor `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft, dass weder `x` noch `y` NaN ist; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Tests whether at least one of `x` and `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Prüft, ob mindestens einer der Werte `x` und `y` NaN ist; wahr ist bei einem Skalar 1 und in einem Vektor -1.</translation>
    </message>
    <message>
        <source>Apply the suggested change</source>
        <translation>Vorgeschlagene Änderung übernehmen</translation>
    </message>
    <message>
        <source>Insert `%1`</source>
        <translation>`%1` einfügen</translation>
    </message>
    <message>
        <source>Remove `%1`</source>
        <translation>`%1` entfernen</translation>
    </message>
    <message>
        <source>Change to `%1`</source>
        <translation>In `%1` ändern</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Der Compiler meldet: %1</translation>
    </message>
    <message>
        <source>The compiler warns: %1</source>
        <translation>Der Compiler warnt: %1</translation>
    </message>
    <message>
        <source>With its headers, the source is larger than %1.</source>
        <translation>Mit seinen Headern ist der Quelltext größer als %1.</translation>
    </message>
    <message>
        <source>Pass large tables in a buffer, and give each header `#pragma once`.</source>
        <translation>Übergeben Sie große Tabellen in einem Puffer und versehen Sie jeden Header mit `#pragma once`.</translation>
    </message>
    <message>
        <source>Remove the `#include`</source>
        <translation>`#include` entfernen</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>%1 bindet sich letztlich selbst ein.</translation>
    </message>
    <message>
        <source>The headers include one another in a circle, which would never end.</source>
        <translation>Die Header binden einander im Kreis ein, was nie enden würde.</translation>
    </message>
    <message>
        <source>Put `#pragma once` at the top of each header.</source>
        <translation>Setzen Sie `#pragma once` an den Anfang jedes Headers.</translation>
    </message>
    <message>
        <source>This `#include` does not name a file.</source>
        <translation>Dieses `#include` nennt keine Datei.</translation>
    </message>
    <message>
        <source>The name must stand in straight quotes, and cannot be a macro.</source>
        <translation>Der Name muss in geraden Anführungszeichen stehen und darf kein Makro sein.</translation>
    </message>
    <message>
        <source>Write it as `#include &quot;common.h&quot;`.</source>
        <translation>Schreiben Sie es als `#include &quot;common.h&quot;`.</translation>
    </message>
    <message>
        <source>A kernel cannot include `%1`.</source>
        <translation>Ein Kernel kann `%1` nicht einbinden.</translation>
    </message>
    <message>
        <source>That header belongs to programs on the host. A device has no C library, but the math functions and `printf` are built in.</source>
        <translation>Dieser Header gehört zu Programmen auf dem Host. Ein Gerät hat keine C-Bibliothek, aber die mathematischen Funktionen und `printf` sind eingebaut.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Entfernen Sie die Zeile.</translation>
    </message>
    <message>
        <source>The header `%1` was not found.</source>
        <translation>Der Header `%1` wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>A name in angle brackets is looked for only in the `-I` folders.</source>
        <translation>Ein Name in spitzen Klammern wird nur in den `-I`-Ordnern gesucht.</translation>
    </message>
    <message>
        <source>It was looked for as %1.</source>
        <translation>Gesucht wurde er als %1.</translation>
    </message>
    <message>
        <source>Put the header beside this file and its name in quotes, or add its folder to the build options with `-I`.</source>
        <translation>Legen Sie den Header neben diese Datei und setzen Sie seinen Namen in Anführungszeichen, oder nehmen Sie seinen Ordner mit `-I` in die Compileroptionen auf.</translation>
    </message>
    <message>
        <source>`__global__` is how CUDA marks a kernel.</source>
        <translation>Mit `__global__` kennzeichnet CUDA einen Kernel.</translation>
    </message>
    <message>
        <source>OpenCL marks a kernel with `__kernel`. Its `__global` is something else: the address space of buffers.</source>
        <translation>OpenCL kennzeichnet einen Kernel mit `__kernel`. Sein `__global` ist etwas anderes: der Adressraum der Puffer.</translation>
    </message>
    <message>
        <source>Write `__kernel`, and put `__global` before each pointer parameter.</source>
        <translation>Schreiben Sie `__kernel` und setzen Sie `__global` vor jeden Zeigerparameter.</translation>
    </message>
    <message>
        <source>Make it an OpenCL kernel</source>
        <translation>In einen OpenCL-Kernel umwandeln</translation>
    </message>
    <message>
        <source>OpenCL does not use CUDA&apos;s marks on functions, such as `__device__`.</source>
        <translation>OpenCL kennt die CUDA-Kennzeichnungen von Funktionen nicht, etwa `__device__`.</translation>
    </message>
    <message>
        <source>Every function in a kernel&apos;s source runs on the device.</source>
        <translation>Jede Funktion im Quelltext eines Kernels läuft auf dem Gerät.</translation>
    </message>
    <message>
        <source>Remove the mark.</source>
        <translation>Entfernen Sie die Kennzeichnung.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>`%1` aus CUDA heißt in OpenCL `%2`.</translation>
    </message>
    <message>
        <source>What CUDA calls shared memory is local memory here, and constant memory is `__constant`.</source>
        <translation>Was in CUDA „Shared Memory“ heißt, ist hier der lokale Speicher, und konstanter Speicher heißt `__constant`.</translation>
    </message>
    <message>
        <source>Write `%2`. An array whose size is chosen at the launch becomes a pointer parameter.</source>
        <translation>Schreiben Sie `%2`. Ein Array, dessen Größe beim Start gewählt wird, wird zu einem Zeigerparameter.</translation>
    </message>
    <message>
        <source>This is how CUDA works out a thread&apos;s position.</source>
        <translation>So berechnet CUDA die Position eines Threads.</translation>
    </message>
    <message>
        <source>OpenCL has no `blockIdx`, `blockDim` or `threadIdx`. One call gives the position in the whole launch.</source>
        <translation>OpenCL hat kein `blockIdx`, `blockDim` oder `threadIdx`. Ein einziger Aufruf liefert die Position im ganzen Kernel-Start.</translation>
    </message>
    <message>
        <source>Write `get_global_id(%1)`.</source>
        <translation>Schreiben Sie `get_global_id(%1)`.</translation>
    </message>
    <message>
        <source>A thread is a work-item here, and a block is a work-group. Functions give their positions and sizes, with 0, 1 and 2 for x, y and z.</source>
        <translation>Ein Thread ist hier ein Work-Item und ein Block eine Work-Group. Deren Positionen und Größen erhalten Sie über Funktionen, mit 0, 1 und 2 für x, y und z.</translation>
    </message>
    <message>
        <source>Write `%2`.</source>
        <translation>Schreiben Sie `%2`.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `__syncthreads` is `barrier` in OpenCL.</source>
        <translation>`__syncthreads` aus CUDA heißt in OpenCL `barrier`.</translation>
    </message>
    <message>
        <source>Both wait for the whole group, but `barrier` is told which memory the work-items are sharing.</source>
        <translation>Beide warten auf die ganze Gruppe, aber bei `barrier` gibt man an, welchen Speicher sich die Work-Items teilen.</translation>
    </message>
    <message>
        <source>Write `barrier(CLK_LOCAL_MEM_FENCE)`, and add `CLK_GLOBAL_MEM_FENCE` if they share data through a buffer.</source>
        <translation>Schreiben Sie `barrier(CLK_LOCAL_MEM_FENCE)` und ergänzen Sie `CLK_GLOBAL_MEM_FENCE`, wenn sie Daten über einen Puffer austauschen.</translation>
    </message>
    <message>
        <source>OpenCL&apos;s atomic functions begin with `atomic_`, and work on `int` and `uint`.</source>
        <translation>Die atomaren Funktionen von OpenCL beginnen mit `atomic_` und arbeiten auf `int` und `uint`.</translation>
    </message>
    <message>
        <source>`make_%1` is how CUDA builds a vector.</source>
        <translation>Mit `make_%1` bildet CUDA einen Vektor.</translation>
    </message>
    <message>
        <source>In OpenCL a vector is written as its type in brackets, followed by its components.</source>
        <translation>In OpenCL schreibt man einen Vektor als seinen Typ in Klammern, gefolgt von seinen Komponenten.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`.</source>
        <translation>Schreiben Sie `(%1)(…)`.</translation>
    </message>
    <message>
        <source>`%1` belongs to CUDA&apos;s warps.</source>
        <translation>`%1` gehört zu den Warps von CUDA.</translation>
    </message>
    <message>
        <source>The nearest thing in OpenCL is the sub-group, which many devices do not offer.</source>
        <translation>Am nächsten kommt dem in OpenCL die Sub-Group, die viele Geräte nicht anbieten.</translation>
    </message>
    <message>
        <source>Exchange the values through a `__local` array, with a `barrier` between writing and reading.</source>
        <translation>Tauschen Sie die Werte über ein `__local`-Array aus, mit `barrier` zwischen Schreiben und Lesen.</translation>
    </message>
    <message>
        <source>`%1` is just `%2` in OpenCL.</source>
        <translation>`%1` heißt in OpenCL einfach `%2`.</translation>
    </message>
    <message>
        <source>Each math function has one name, and works on `float`, `double` and vectors alike.</source>
        <translation>Jede mathematische Funktion hat nur einen Namen und arbeitet gleichermaßen auf `float`, `double` und Vektoren.</translation>
    </message>
    <message>
        <source>A kernel cannot use `%1`.</source>
        <translation>Ein Kernel kann `%1` nicht verwenden.</translation>
    </message>
    <message>
        <source>There is no heap on the device. All memory is set aside before the kernel starts.</source>
        <translation>Auf dem Gerät gibt es keinen Heap. Aller Speicher wird reserviert, bevor der Kernel startet.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer or a `__local` pointer as an argument.</source>
        <translation>Verwenden Sie ein Array fester Größe oder übergeben Sie einen Puffer oder einen `__local`-Zeiger als Argument.</translation>
    </message>
    <message>
        <source>`%1` needs no `std::` in a kernel.</source>
        <translation>`%1` braucht in einem Kernel kein `std::`.</translation>
    </message>
    <message>
        <source>OpenCL C has no namespaces, and its math functions are built in.</source>
        <translation>OpenCL C hat keine Namensräume, und seine mathematischen Funktionen sind eingebaut.</translation>
    </message>
    <message>
        <source>Remove `std::`.</source>
        <translation>Entfernen Sie `std::`.</translation>
    </message>
    <message>
        <source>`%1` exists only on the host.</source>
        <translation>`%1` gibt es nur auf dem Host.</translation>
    </message>
    <message>
        <source>A device has neither the C nor the C++ library. It has built-in math functions and `printf`.</source>
        <translation>Ein Gerät hat weder die Bibliothek von C noch die von C++. Es hat eingebaute mathematische Funktionen und `printf`.</translation>
    </message>
    <message>
        <source>Write the few lines yourself, or let the host do it and pass the result in a buffer.</source>
        <translation>Schreiben Sie die paar Zeilen selbst, oder überlassen Sie es dem Host und übergeben Sie das Ergebnis in einem Puffer.</translation>
    </message>
    <message>
        <source>OpenCL C puts the type `%1` in brackets here.</source>
        <translation>In OpenCL C steht der Typ `%1` hier in Klammern.</translation>
    </message>
    <message>
        <source>It is based on C, which has neither constructors nor the casts of C++.</source>
        <translation>Die Sprache beruht auf C, das weder Konstruktoren noch die Casts von C++ kennt.</translation>
    </message>
    <message>
        <source>`%1` is C++, and kernels are written in C.</source>
        <translation>`%1` ist C++, Kernel werden aber in C geschrieben.</translation>
    </message>
    <message>
        <source>OpenCL C has no classes, templates, namespaces, exceptions or inferred types.</source>
        <translation>OpenCL C hat keine Klassen, Templates, Namensräume, Ausnahmen oder automatisch abgeleiteten Typen.</translation>
    </message>
    <message>
        <source>Use structs, plain functions and macros, and spell out each type.</source>
        <translation>Verwenden Sie Strukturen, einfache Funktionen und Makros und schreiben Sie jeden Typ aus.</translation>
    </message>
    <message>
        <source>OpenCL C has no references.</source>
        <translation>OpenCL C hat keine Referenzen.</translation>
    </message>
    <message>
        <source>A `&amp;` in a declaration is C++. In C, a function changes its caller&apos;s variable through a pointer.</source>
        <translation>Ein `&amp;` in einer Deklaration ist C++. In C ändert eine Funktion die Variable ihres Aufrufers über einen Zeiger.</translation>
    </message>
    <message>
        <source>Declare it with `*`, use it as `*name`, and pass `&amp;variable`.</source>
        <translation>Deklarieren Sie den Parameter mit `*`, verwenden Sie ihn als `*name` und übergeben Sie `&amp;variable`.</translation>
    </message>
    <message>
        <source>The type is called `%1 %2`.</source>
        <translation>Der Typ heißt `%1 %2`.</translation>
    </message>
    <message>
        <source>In C, unlike C++, the word `%1` is part of the type&apos;s name.</source>
        <translation>Anders als in C++ gehört in C das Wort `%1` zum Namen des Typs.</translation>
    </message>
    <message>
        <source>Write `%1 %2`, or give the type a short name with `typedef`.</source>
        <translation>Schreiben Sie `%1 %2` oder geben Sie dem Typ mit `typedef` einen kurzen Namen.</translation>
    </message>
    <message>
        <source>GLSL&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>`%1` aus GLSL heißt in OpenCL `%2`.</translation>
    </message>
    <message>
        <source>A vector type is named after its components and how many there are.</source>
        <translation>Ein Vektortyp ist nach seinen Komponenten und deren Anzahl benannt.</translation>
    </message>
    <message>
        <source>OpenCL C has no pointers to functions.</source>
        <translation>OpenCL C hat keine Zeiger auf Funktionen.</translation>
    </message>
    <message>
        <source>The compiler must know every call in advance, so that it can inline them all.</source>
        <translation>Der Compiler muss jeden Aufruf im Voraus kennen, damit er alle durch den Rumpf der Funktion ersetzen kann.</translation>
    </message>
    <message>
        <source>Choose between the functions with an `if` or a `switch`.</source>
        <translation>Wählen Sie mit einem `if` oder einem `switch` zwischen den Funktionen.</translation>
    </message>
    <message>
        <source>`%1` looks like a kernel, but is not marked as one.</source>
        <translation>`%1` sieht aus wie ein Kernel, ist aber nicht als solcher gekennzeichnet.</translation>
    </message>
    <message>
        <source>The host can launch only functions that are marked `__kernel`, and this source has none.</source>
        <translation>Der Host kann nur Funktionen starten, die mit `__kernel` gekennzeichnet sind, und dieser Quelltext hat keine.</translation>
    </message>
    <message>
        <source>Put `__kernel` before `void`.</source>
        <translation>Setzen Sie `__kernel` vor `void`.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no return type.</source>
        <translation>Der Kernel `%1` hat keinen Rückgabetyp.</translation>
    </message>
    <message>
        <source>`__kernel` only marks a function. Like any other it needs a type, which for a kernel is always `void`.</source>
        <translation>`__kernel` kennzeichnet eine Funktion nur. Wie jede andere braucht sie einen Typ, und der ist bei einem Kernel immer `void`.</translation>
    </message>
    <message>
        <source>Write `void` before its name.</source>
        <translation>Schreiben Sie `void` vor seinen Namen.</translation>
    </message>
    <message>
        <source>A kernel cannot return a value.</source>
        <translation>Ein Kernel kann keinen Wert zurückgeben.</translation>
    </message>
    <message>
        <source>It runs once for every work-item, so there is no one value to hand back.</source>
        <translation>Er läuft einmal für jedes Work-Item, es gibt also nicht den einen Wert, den er zurückgeben könnte.</translation>
    </message>
    <message>
        <source>Make it `void`, and write the result to a `__global` buffer.</source>
        <translation>Deklarieren Sie ihn als `void` und schreiben Sie das Ergebnis in einen `__global`-Puffer.</translation>
    </message>
    <message>
        <source>Nothing in a kernel&apos;s source can be called `main`.</source>
        <translation>Im Quelltext eines Kernels darf nichts `main` heißen.</translation>
    </message>
    <message>
        <source>The host has the `main` function, and starts each kernel by its name.</source>
        <translation>Die Funktion `main` gehört dem Host, und der startet jeden Kernel über dessen Namen.</translation>
    </message>
    <message>
        <source>Name the kernel after what it does, and keep the host&apos;s code in another file.</source>
        <translation>Benennen Sie den Kernel nach dem, was er tut, und halten Sie den Code des Hosts in einer anderen Datei.</translation>
    </message>
    <message>
        <source>A kernel cannot take a pointer to pointers.</source>
        <translation>Ein Kernel kann keinen Zeiger auf Zeiger entgegennehmen.</translation>
    </message>
    <message>
        <source>The inner pointers would hold the host&apos;s addresses, which mean nothing on the device.</source>
        <translation>Die inneren Zeiger würden Adressen des Hosts enthalten, die auf dem Gerät nichts bedeuten.</translation>
    </message>
    <message>
        <source>Keep all rows in one buffer, and index it as `a[row * width + column]`.</source>
        <translation>Halten Sie alle Zeilen in einem Puffer und indizieren Sie ihn mit `a[row * width + column]`.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `bool`.</source>
        <translation>Der Parameter eines Kernels darf kein `bool` sein.</translation>
    </message>
    <message>
        <source>Host and device need not agree on its size.</source>
        <translation>Der Typ ist auf Host und Gerät nicht unbedingt gleich groß.</translation>
    </message>
    <message>
        <source>Use an `int` that is 0 or 1.</source>
        <translation>Verwenden Sie ein `int`, das 0 oder 1 ist.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `%1`.</source>
        <translation>Der Parameter eines Kernels darf kein `%1` sein.</translation>
    </message>
    <message>
        <source>It has 32 bits on some devices and 64 on others, so the host would not know how many bytes to send.</source>
        <translation>Der Typ hat auf manchen Geräten 32&#xa0;Bit und auf anderen 64, sodass der Host nicht wüsste, wie viele Bytes er senden soll.</translation>
    </message>
    <message>
        <source>Use a type of a fixed size, such as `int` or `%2`.</source>
        <translation>Verwenden Sie einen Typ fester Größe wie `int` oder `%2`.</translation>
    </message>
    <message>
        <source>This function can end without returning a value.</source>
        <translation>Diese Funktion kann enden, ohne einen Wert zurückzugeben.</translation>
    </message>
    <message>
        <source>Its caller would then go on with whatever happened to be in a register.</source>
        <translation>Der Aufrufer würde dann mit dem weiterrechnen, was zufällig in einem Register steht.</translation>
    </message>
    <message>
        <source>Give every path through it a `return` with a value.</source>
        <translation>Geben Sie jedem Pfad durch die Funktion ein `return` mit einem Wert.</translation>
    </message>
    <message>
        <source>`%1` calls itself.</source>
        <translation>`%1` ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some compilers accept it, and the kernel then crashes.</source>
        <translation>OpenCL C verbietet Rekursion, weil eine GPU den Work-Items keinen Aufrufstapel gibt. Manche Compiler nehmen sie an, und der Kernel stürzt dann ab.</translation>
    </message>
    <message>
        <source>Rewrite the function as a loop, with a small array for a stack if it needs one.</source>
        <translation>Schreiben Sie die Funktion als Schleife, wenn nötig mit einem kleinen Array als Stapel.</translation>
    </message>
    <message>
        <source>`%1` calls `%2`, which leads back to `%1`.</source>
        <translation>`%1` ruft `%2` auf, was zu `%1` zurückführt.</translation>
    </message>
    <message>
        <source>That is recursion too. OpenCL C forbids it, because a GPU gives work-items no call stack.</source>
        <translation>Auch das ist Rekursion. OpenCL C verbietet sie, weil eine GPU den Work-Items keinen Aufrufstapel gibt.</translation>
    </message>
    <message>
        <source>Merge the functions into one loop.</source>
        <translation>Fassen Sie die Funktionen zu einer Schleife zusammen.</translation>
    </message>
    <message>
        <source>`%1` must be called with a dimension.</source>
        <translation>`%1` muss mit einer Dimension aufgerufen werden.</translation>
    </message>
    <message>
        <source>A launch has up to three dimensions, numbered 0, 1 and 2.</source>
        <translation>Ein Kernel-Start hat bis zu drei Dimensionen mit den Nummern 0, 1 und 2.</translation>
    </message>
    <message>
        <source>Write `%1(0)` for the first, which is all that a one-dimensional launch has.</source>
        <translation>Schreiben Sie `%1(0)` für die erste; ein eindimensionaler Start hat nur diese.</translation>
    </message>
    <message>
        <source>`%1` is asked about a dimension that no launch has.</source>
        <translation>`%1` wird nach einer Dimension gefragt, die kein Kernel-Start hat.</translation>
    </message>
    <message>
        <source>Its argument is the dimension, 0, 1 or 2, and not the number of a work-item.</source>
        <translation>Das Argument ist die Dimension, also 0, 1 oder 2, und nicht die Nummer eines Work-Items.</translation>
    </message>
    <message>
        <source>Use 0 for x, 1 for y and 2 for z.</source>
        <translation>Verwenden Sie 0 für x, 1 für y und 2 für z.</translation>
    </message>
    <message>
        <source>`barrier` must be told which memory is shared.</source>
        <translation>Bei `barrier` muss angegeben werden, welcher Speicher gemeinsam genutzt wird.</translation>
    </message>
    <message>
        <source>Only writes to that memory are sure to be seen by the other work-items afterwards.</source>
        <translation>Nur Schreibzugriffe auf diesen Speicher sind danach für die anderen Work-Items garantiert sichtbar.</translation>
    </message>
    <message>
        <source>Pass `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, or both joined by `|`.</source>
        <translation>Übergeben Sie `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE` oder beide, verknüpft mit `|`.</translation>
    </message>
    <message>
        <source>`%1` does not work on floating-point numbers.</source>
        <translation>`%1` arbeitet nicht auf Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>The atomic functions take an `int` or a `uint`.</source>
        <translation>Die atomaren Funktionen nehmen ein `int` oder ein `uint`.</translation>
    </message>
    <message>
        <source>Add up within each work-group and combine the groups&apos; results afterwards, or retry `atomic_cmpxchg` on the number&apos;s bits in a loop.</source>
        <translation>Summieren Sie innerhalb jeder Work-Group und fassen Sie danach die Ergebnisse der Gruppen zusammen, oder wiederholen Sie `atomic_cmpxchg` auf den Bits der Zahl in einer Schleife.</translation>
    </message>
    <message>
        <source>`%1` needs the address of the element, not its value.</source>
        <translation>`%1` braucht die Adresse des Elements, nicht seinen Wert.</translation>
    </message>
    <message>
        <source>It changes the element where it lies, so it must know where that is.</source>
        <translation>Die Funktion ändert das Element an Ort und Stelle, muss also wissen, wo es liegt.</translation>
    </message>
    <message>
        <source>Put `&amp;` before the first argument.</source>
        <translation>Setzen Sie `&amp;` vor das erste Argument.</translation>
    </message>
    <message>
        <source>`%1` does not fit this image or these arguments.</source>
        <translation>`%1` passt nicht zu diesem Bild oder diesen Argumenten.</translation>
    </message>
    <message>
        <source>An image is either `read_only`, which is the default, or `write_only`. Its coordinates are one vector, and a pixel has four components.</source>
        <translation>Ein Bild ist entweder `read_only`, die Voreinstellung, oder `write_only`. Seine Koordinaten bilden einen Vektor, und ein Pixel hat vier Komponenten.</translation>
    </message>
    <message>
        <source>Check the image&apos;s qualifier, and pass the position as in `(int2)(x, y)`.</source>
        <translation>Prüfen Sie die Zugriffsart des Bildes und übergeben Sie die Position in der Form `(int2)(x, y)`.</translation>
    </message>
    <message>
        <source>The image `%1` cannot be indexed like a buffer.</source>
        <translation>Das Bild `%1` lässt sich nicht wie ein Puffer indizieren.</translation>
    </message>
    <message>
        <source>The device lays out an image in its own way, and converts each pixel on the way in and out.</source>
        <translation>Das Gerät legt ein Bild auf seine eigene Weise ab und wandelt jedes Pixel beim Lesen und Schreiben um.</translation>
    </message>
    <message>
        <source>Use `read_imagef` and `write_imagef`.</source>
        <translation>Verwenden Sie `read_imagef` und `write_imagef`.</translation>
    </message>
    <message>
        <source>`%1` does not take these arguments.</source>
        <translation>`%1` nimmt diese Argumente nicht an.</translation>
    </message>
    <message>
        <source>Their number or their types fit none of its forms. Vectors are never converted to make them fit.</source>
        <translation>Anzahl oder Typen der Argumente passen zu keiner Form der Funktion. Vektoren werden nie passend umgewandelt.</translation>
    </message>
    <message>
        <source>Compare the call with `%2`.</source>
        <translation>Vergleichen Sie den Aufruf mit `%2`.</translation>
    </message>
    <message>
        <source>This call has the wrong number of arguments.</source>
        <translation>Dieser Aufruf hat die falsche Anzahl von Argumenten.</translation>
    </message>
    <message>
        <source>OpenCL C has no default values, so a call gives exactly one argument for each parameter.</source>
        <translation>OpenCL C kennt keine Standardwerte, daher übergibt ein Aufruf für jeden Parameter genau ein Argument.</translation>
    </message>
    <message>
        <source>Compare the call with the declaration.</source>
        <translation>Vergleichen Sie den Aufruf mit der Deklaration.</translation>
    </message>
    <message>
        <source>A kernel&apos;s pointer parameters need an address space.</source>
        <translation>Die Zeigerparameter eines Kernels brauchen einen Adressraum.</translation>
    </message>
    <message>
        <source>A plain pointer points to a work-item&apos;s private memory, which the host cannot fill.</source>
        <translation>Ein einfacher Zeiger zeigt in den privaten Speicher eines Work-Items, den der Host nicht füllen kann.</translation>
    </message>
    <message>
        <source>Put `__global` before the type of a buffer, or `__local` for a work-group&apos;s scratch space.</source>
        <translation>Setzen Sie `__global` vor den Typ eines Puffers, oder `__local` für den Zwischenspeicher einer Work-Group.</translation>
    </message>
    <message>
        <source>This pointer must be declared `%1` too.</source>
        <translation>Auch dieser Zeiger muss als `%1` deklariert sein.</translation>
    </message>
    <message>
        <source>The address space is part of a pointer&apos;s type. Without one, it can point only to private memory.</source>
        <translation>Der Adressraum gehört zum Typ eines Zeigers. Fehlt er, kann der Zeiger nur in den privaten Speicher zeigen.</translation>
    </message>
    <message>
        <source>Put `%1` before the type in its declaration.</source>
        <translation>Setzen Sie in seiner Deklaration `%1` vor den Typ.</translation>
    </message>
    <message>
        <source>The function takes a private pointer, but is given a `%1` one.</source>
        <translation>Die Funktion erwartet einen privaten Zeiger, erhält aber einen `%1`-Zeiger.</translation>
    </message>
    <message>
        <source>A pointer parameter without an address space can point only to private memory.</source>
        <translation>Ein Zeigerparameter ohne Adressraum kann nur in den privaten Speicher zeigen.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`. To serve two address spaces, write the function twice.</source>
        <translation>Deklarieren Sie den Parameter als `%1`. Für zwei Adressräume schreiben Sie die Funktion zweimal.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`</source>
        <translation>Parameter als `%1` deklarieren</translation>
    </message>
    <message>
        <source>This cast leaves out `%1`.</source>
        <translation>In diesem Cast fehlt `%1`.</translation>
    </message>
    <message>
        <source>A cast can change what a pointer points to, but not which memory it is in.</source>
        <translation>Ein Cast kann ändern, auf welchen Typ ein Zeiger zeigt, aber nicht, in welchen Speicher.</translation>
    </message>
    <message>
        <source>Repeat `%1` inside the cast.</source>
        <translation>Wiederholen Sie `%1` im Cast.</translation>
    </message>
    <message>
        <source>These pointers are in different address spaces.</source>
        <translation>Diese Zeiger gehören zu verschiedenen Adressräumen.</translation>
    </message>
    <message>
        <source>Global, local, constant and private memory are separate, so a pointer to one cannot stand for a pointer to another.</source>
        <translation>Globaler, lokaler, konstanter und privater Speicher sind getrennt, daher kann ein Zeiger in den einen nicht für einen Zeiger in einen anderen stehen.</translation>
    </message>
    <message>
        <source>Give both the same address space, or copy the values across one by one.</source>
        <translation>Geben Sie beiden denselben Adressraum oder kopieren Sie die Werte einzeln hinüber.</translation>
    </message>
    <message>
        <source>Only a pointer parameter has an address space.</source>
        <translation>Nur ein Zeigerparameter hat einen Adressraum.</translation>
    </message>
    <message>
        <source>A number is passed by value, and each work-item gets its own copy.</source>
        <translation>Eine Zahl wird als Wert übergeben, und jedes Work-Item erhält seine eigene Kopie.</translation>
    </message>
    <message>
        <source>Remove the address space, or add a `*` if this was meant to be a buffer.</source>
        <translation>Entfernen Sie den Adressraum oder ergänzen Sie ein `*`, falls ein Puffer gemeint war.</translation>
    </message>
    <message>
        <source>This is read-only, so it cannot be assigned to.</source>
        <translation>Dieses Ziel ist nur lesbar, daher lässt sich ihm nichts zuweisen.</translation>
    </message>
    <message>
        <source>It is declared `const` or lies in `__constant` memory.</source>
        <translation>Es ist als `const` deklariert oder liegt im `__constant`-Speicher.</translation>
    </message>
    <message>
        <source>Write to an output buffer instead, or declare this one `__global` and without `const`.</source>
        <translation>Schreiben Sie stattdessen in einen Ausgabepuffer oder deklarieren Sie das Ziel als `__global` und ohne `const`.</translation>
    </message>
    <message>
        <source>A function cannot declare a variable in global memory.</source>
        <translation>Eine Funktion kann keine Variable im globalen Speicher deklarieren.</translation>
    </message>
    <message>
        <source>Global memory is the buffers that the host creates.</source>
        <translation>Der globale Speicher besteht aus den Puffern, die der Host anlegt.</translation>
    </message>
    <message>
        <source>Pass a buffer as a parameter, or remove `__global` to give each work-item its own.</source>
        <translation>Übergeben Sie einen Puffer als Parameter oder entfernen Sie `__global`, damit jedes Work-Item seine eigene Variable hat.</translation>
    </message>
    <message>
        <source>A variable outside any function must be `__constant`.</source>
        <translation>Eine Variable außerhalb aller Funktionen muss `__constant` sein.</translation>
    </message>
    <message>
        <source>Before OpenCL C 2.0, the only data that outlives a kernel is in buffers.</source>
        <translation>Vor OpenCL C 2.0 überdauern nur Daten in Puffern einen Kernel.</translation>
    </message>
    <message>
        <source>Declare it `__constant` and give it a value. If it must change, pass it in a buffer.</source>
        <translation>Deklarieren Sie sie als `__constant` und geben Sie ihr einen Wert. Muss sie sich ändern, übergeben Sie sie in einem Puffer.</translation>
    </message>
    <message>
        <source>A `__constant` variable needs its value here.</source>
        <translation>Eine `__constant`-Variable braucht hier ihren Wert.</translation>
    </message>
    <message>
        <source>Neither a kernel nor the host can write to it later.</source>
        <translation>Weder ein Kernel noch der Host kann sie später schreiben.</translation>
    </message>
    <message>
        <source>Give it a value with `=`, or make it a `__constant` pointer parameter that the host fills.</source>
        <translation>Geben Sie ihr mit `=` einen Wert oder machen Sie daraus einen `__constant`-Zeigerparameter, den der Host füllt.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be declared inside a block.</source>
        <translation>Eine `__local`-Variable darf nicht in einem inneren Block deklariert werden.</translation>
    </message>
    <message>
        <source>It belongs to the whole work-group and exists for as long as the kernel runs, whichever way each work-item goes.</source>
        <translation>Sie gehört der ganzen Work-Group und besteht, solange der Kernel läuft, gleich welchen Weg die einzelnen Work-Items nehmen.</translation>
    </message>
    <message>
        <source>Declare it at the top of the kernel.</source>
        <translation>Deklarieren Sie sie am Anfang des Kernels.</translation>
    </message>
    <message>
        <source>Move it to the top of the kernel</source>
        <translation>An den Anfang des Kernels verschieben</translation>
    </message>
    <message>
        <source>Only a kernel can declare a `__local` variable.</source>
        <translation>Nur ein Kernel kann eine `__local`-Variable deklarieren.</translation>
    </message>
    <message>
        <source>A work-group&apos;s local memory is laid out once, when the kernel is launched.</source>
        <translation>Der lokale Speicher einer Work-Group wird ein einziges Mal eingeteilt, beim Start des Kernels.</translation>
    </message>
    <message>
        <source>Declare it in the kernel, and pass this function a `__local` pointer to it.</source>
        <translation>Deklarieren Sie sie im Kernel und übergeben Sie dieser Funktion einen `__local`-Zeiger darauf.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be given a value where it is declared.</source>
        <translation>Eine `__local`-Variable kann bei der Deklaration keinen Wert erhalten.</translation>
    </message>
    <message>
        <source>The whole work-group shares it, so you must say which work-item sets it.</source>
        <translation>Die ganze Work-Group teilt sie sich, daher müssen Sie angeben, welches Work-Item sie setzt.</translation>
    </message>
    <message>
        <source>Declare it without a value, assign it under `if (get_local_id(0) == 0)`, and follow that with a `barrier`.</source>
        <translation>Deklarieren Sie sie ohne Wert, setzen Sie sie unter `if (get_local_id(0) == 0)` und rufen Sie danach `barrier` auf.</translation>
    </message>
    <message>
        <source>A variable in a function cannot be `static`.</source>
        <translation>Eine Variable in einer Funktion darf nicht `static` sein.</translation>
    </message>
    <message>
        <source>Thousands of work-items run the function at once, and nothing is kept between launches.</source>
        <translation>Tausende Work-Items führen die Funktion gleichzeitig aus, und zwischen Kernel-Starts bleibt nichts erhalten.</translation>
    </message>
    <message>
        <source>Keep the value in a buffer. For a fixed table, write `__constant` in place of `static`.</source>
        <translation>Halten Sie den Wert in einem Puffer. Für eine feste Tabelle schreiben Sie `__constant` statt `static`.</translation>
    </message>
    <message>
        <source>`%1` is used before it has a value.</source>
        <translation>`%1` wird verwendet, bevor es einen Wert hat.</translation>
    </message>
    <message>
        <source>A variable does not start at zero. It holds whatever was there before, which differs from device to device.</source>
        <translation>Eine Variable beginnt nicht bei null. Sie enthält, was vorher dort stand, und das ist von Gerät zu Gerät verschieden.</translation>
    </message>
    <message>
        <source>Give it a value where it is declared.</source>
        <translation>Geben Sie ihr bei der Deklaration einen Wert.</translation>
    </message>
    <message>
        <source>The length of an array must be known when the kernel is compiled.</source>
        <translation>Die Länge eines Arrays muss feststehen, wenn der Kernel kompiliert wird.</translation>
    </message>
    <message>
        <source>A work-item&apos;s memory is laid out before it starts, so the length cannot come from an argument or a call.</source>
        <translation>Der Speicher eines Work-Items wird eingeteilt, bevor es beginnt; die Länge kann daher nicht aus einem Argument oder einem Aufruf kommen.</translation>
    </message>
    <message>
        <source>Use a macro, which the build options can set as in `-DN=64`, or pass a `__local` pointer whose size the launch gives.</source>
        <translation>Verwenden Sie ein Makro, das sich in den Compileroptionen setzen lässt, etwa mit `-DN=64`, oder übergeben Sie einen `__local`-Zeiger, dessen Größe der Kernel-Start angibt.</translation>
    </message>
    <message>
        <source>With `%1`, every work-item needs %2 KiB of private memory.</source>
        <translation>Mit `%1` braucht jedes Work-Item %2&#xa0;KiB privaten Speicher.</translation>
    </message>
    <message>
        <source>Each work-item has its own copy. Beyond about 16 KiB a GPU is very slow or refuses the kernel, and a CPU may overflow its stack.</source>
        <translation>Jedes Work-Item hat seine eigene Kopie. Ab etwa 16&#xa0;KiB wird eine GPU sehr langsam oder lehnt den Kernel ab, und auf einer CPU kann der Stapel überlaufen.</translation>
    </message>
    <message>
        <source>Make it smaller, or give each work-item a slice of a `__global` buffer.</source>
        <translation>Verkleinern Sie das Array oder geben Sie jedem Work-Item einen Abschnitt eines `__global`-Puffers.</translation>
    </message>
    <message>
        <source>`%1` needs %2 bytes of local memory, and this device has %3.</source>
        <translation>`%1` braucht %2&#xa0;Byte lokalen Speicher, dieses Gerät hat aber nur %3.</translation>
    </message>
    <message>
        <source>All the `__local` arrays of a work-group must fit into one compute unit&apos;s memory.</source>
        <translation>Alle `__local`-Arrays einer Work-Group müssen in den Speicher einer Recheneinheit passen.</translation>
    </message>
    <message>
        <source>Use smaller tiles, or keep the data in a `__global` buffer.</source>
        <translation>Verwenden Sie kleinere Kacheln oder halten Sie die Daten in einem `__global`-Puffer.</translation>
    </message>
    <message>
        <source>The index %1 is outside this array.</source>
        <translation>Der Index %1 liegt außerhalb dieses Arrays.</translation>
    </message>
    <message>
        <source>Indices count from 0, so the last is one less than the length. Nothing checks them when the kernel runs.</source>
        <translation>Indizes zählen ab 0, der letzte ist also um eins kleiner als die Länge. Wenn der Kernel läuft, werden sie nicht geprüft.</translation>
    </message>
    <message>
        <source>Correct the index, or make the array longer.</source>
        <translation>Korrigieren Sie den Index oder verlängern Sie das Array.</translation>
    </message>
    <message>
        <source>An index must be a whole number.</source>
        <translation>Ein Index muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>C does not round a floating-point index for you.</source>
        <translation>C rundet eine Gleitkommazahl als Index nicht für Sie.</translation>
    </message>
    <message>
        <source>Keep the index in an `int`, or convert it with `(int)`, which rounds towards zero.</source>
        <translation>Halten Sie den Index in einem `int` oder wandeln Sie ihn mit `(int)` um, was in Richtung null rundet.</translation>
    </message>
    <message>
        <source>A comma does not separate two indices.</source>
        <translation>Indizes lassen sich nicht durch ein Komma trennen.</translation>
    </message>
    <message>
        <source>In C it throws away what is on its left, so `a[y, x]` means `a[x]`.</source>
        <translation>In C verwirft das Komma, was links von ihm steht; `a[y, x]` bedeutet also `a[x]`.</translation>
    </message>
    <message>
        <source>Write `a[y * width + x]` for a buffer, or `a[y][x]` for an array of two dimensions.</source>
        <translation>Schreiben Sie `a[y * width + x]` für einen Puffer oder `a[y][x]` für ein zweidimensionales Array.</translation>
    </message>
    <message>
        <source>What stands before this `[` is a single value.</source>
        <translation>Vor diesem `[` steht ein einzelner Wert.</translation>
    </message>
    <message>
        <source>A buffer has one index, even when it holds a matrix, and a parameter without a `*` has none.</source>
        <translation>Ein Puffer hat nur einen Index, auch wenn er eine Matrix enthält, und ein Parameter ohne `*` hat gar keinen.</translation>
    </message>
    <message>
        <source>Index a matrix as `a[row * width + column]`, and declare a buffer as a pointer.</source>
        <translation>Indizieren Sie eine Matrix mit `a[row * width + column]` und deklarieren Sie einen Puffer als Zeiger.</translation>
    </message>
    <message>
        <source>A whole buffer is used where one element is needed.</source>
        <translation>Ein ganzer Puffer steht, wo ein einzelnes Element gebraucht wird.</translation>
    </message>
    <message>
        <source>Its name is only a pointer. Each work-item picks its own element, and there are no operations on whole arrays.</source>
        <translation>Sein Name ist nur ein Zeiger. Jedes Work-Item wählt sein eigenes Element, und Operationen auf ganzen Arrays gibt es nicht.</translation>
    </message>
    <message>
        <source>Add an index, as in `a[i]` with `i = get_global_id(0)`.</source>
        <translation>Ergänzen Sie einen Index, etwa `a[i]` mit `i = get_global_id(0)`.</translation>
    </message>
    <message>
        <source>`%1` is not part of OpenCL C 1.2.</source>
        <translation>`%1` gehört nicht zu OpenCL C 1.2.</translation>
    </message>
    <message>
        <source>A kernel is built as version 1.2 unless the build options ask for another. Even in 3.0, a device may leave this feature out.</source>
        <translation>Ein Kernel wird als Version 1.2 kompiliert, sofern die Compileroptionen keine andere verlangen. Selbst in 3.0 darf ein Gerät diese Fähigkeit weglassen.</translation>
    </message>
    <message>
        <source>Add `-cl-std=CL3.0` to the build options, if the device has the feature.</source>
        <translation>Ergänzen Sie die Compileroptionen um `-cl-std=CL3.0`, falls das Gerät die Fähigkeit hat.</translation>
    </message>
    <message>
        <source>`%1` is called before it is defined.</source>
        <translation>`%1` wird aufgerufen, bevor es definiert ist.</translation>
    </message>
    <message>
        <source>The compiler reads the source once, from top to bottom.</source>
        <translation>Der Compiler liest den Quelltext ein einziges Mal, von oben nach unten.</translation>
    </message>
    <message>
        <source>Move the function above its first use.</source>
        <translation>Verschieben Sie die Funktion vor ihre erste Verwendung.</translation>
    </message>
    <message>
        <source>`%1` is not declared, but `%2` is.</source>
        <translation>`%1` ist nicht deklariert, wohl aber `%2`.</translation>
    </message>
    <message>
        <source>A name must be spelt exactly as in its declaration, capitals included.</source>
        <translation>Ein Name muss genau wie in seiner Deklaration geschrieben sein, auch in der Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>Did you mean `%2`?</source>
        <translation>Meinten Sie `%2`?</translation>
    </message>
    <message>
        <source>OpenCL C has no `%1`, but it has `%2`.</source>
        <translation>OpenCL C hat kein `%1`, wohl aber `%2`.</translation>
    </message>
    <message>
        <source>A built-in name must be spelt exactly, capitals and underscores included.</source>
        <translation>Ein eingebauter Name muss exakt geschrieben sein, samt Großbuchstaben und Unterstrichen.</translation>
    </message>
    <message>
        <source>The function `%1` has no definition.</source>
        <translation>Die Funktion `%1` hat keine Definition.</translation>
    </message>
    <message>
        <source>It is called, but neither the source nor this device&apos;s library has its body.</source>
        <translation>Sie wird aufgerufen, aber weder der Quelltext noch die Bibliothek dieses Geräts enthält ihren Rumpf.</translation>
    </message>
    <message>
        <source>Check the spelling, and put the whole function in this file or in a header.</source>
        <translation>Prüfen Sie die Schreibweise und schreiben Sie die ganze Funktion in diese Datei oder in einen Header.</translation>
    </message>
    <message>
        <source>A kernel can call the built-in functions, and those defined above it or in its headers.</source>
        <translation>Ein Kernel kann die eingebauten Funktionen aufrufen und solche, die über ihm oder in seinen Headern definiert sind.</translation>
    </message>
    <message>
        <source>Check the spelling, or define the function.</source>
        <translation>Prüfen Sie die Schreibweise oder definieren Sie die Funktion.</translation>
    </message>
    <message>
        <source>There is no type `%1`.</source>
        <translation>Es gibt keinen Typ `%1`.</translation>
    </message>
    <message>
        <source>A kernel does not see the types of the host program. Its own are `char`, `short`, `int`, `long`, `float` and their relatives.</source>
        <translation>Ein Kernel sieht die Typen des Host-Programms nicht. Seine eigenen sind `char`, `short`, `int`, `long`, `float` und deren Verwandte.</translation>
    </message>
    <message>
        <source>Check the spelling, or declare the type above with `typedef`.</source>
        <translation>Prüfen Sie die Schreibweise oder deklarieren Sie den Typ weiter oben mit `typedef`.</translation>
    </message>
    <message>
        <source>`%1` is not defined.</source>
        <translation>`%1` ist nicht definiert.</translation>
    </message>
    <message>
        <source>A name in capitals is usually a macro, which the host may have been meant to set.</source>
        <translation>Ein Name in Großbuchstaben ist meist ein Makro, das vielleicht der Host setzen sollte.</translation>
    </message>
    <message>
        <source>Add `-D%1=…` to the build options, or `#define %1 …` to the source.</source>
        <translation>Ergänzen Sie die Compileroptionen um `-D%1=…` oder den Quelltext um `#define %1 …`.</translation>
    </message>
    <message>
        <source>`%1` is not declared here.</source>
        <translation>`%1` ist hier nicht deklariert.</translation>
    </message>
    <message>
        <source>A variable exists from its declaration to the end of the braces or the loop around it. A kernel sees none of the host&apos;s variables.</source>
        <translation>Eine Variable besteht von ihrer Deklaration bis zum Ende des umgebenden Blocks oder der Schleife. Ein Kernel sieht keine Variablen des Hosts.</translation>
    </message>
    <message>
        <source>Declare it with its type before this line, or pass it as a parameter.</source>
        <translation>Deklarieren Sie sie vor dieser Zeile mit ihrem Typ oder übergeben Sie sie als Parameter.</translation>
    </message>
    <message>
        <source>`%1` is declared a second time.</source>
        <translation>`%1` wird ein zweites Mal deklariert.</translation>
    </message>
    <message>
        <source>A name can have only one meaning between the same braces, and functions cannot share one.</source>
        <translation>Ein Name kann zwischen denselben geschweiften Klammern nur eine Bedeutung haben, und Funktionen können sich keinen Namen teilen.</translation>
    </message>
    <message>
        <source>To change a variable, leave out the type. Otherwise choose another name.</source>
        <translation>Um eine Variable zu ändern, lassen Sie den Typ weg. Andernfalls wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>`%2` has no field `%1`.</source>
        <translation>`%2` hat kein Feld `%1`.</translation>
    </message>
    <message>
        <source>A struct has only the fields that its declaration lists.</source>
        <translation>Eine Struktur hat nur die Felder, die ihre Deklaration aufzählt.</translation>
    </message>
    <message>
        <source>Check the spelling, or add the field both here and on the host.</source>
        <translation>Prüfen Sie die Schreibweise oder ergänzen Sie das Feld sowohl hier als auch auf dem Host.</translation>
    </message>
    <message>
        <source>`.` and `-&gt;` are mixed up here.</source>
        <translation>Hier sind `.` und `-&gt;` verwechselt.</translation>
    </message>
    <message>
        <source>The dot follows a struct or a vector, and the arrow follows a pointer to a struct.</source>
        <translation>Der Punkt folgt auf eine Struktur oder einen Vektor, der Pfeil auf einen Zeiger auf eine Struktur.</translation>
    </message>
    <message>
        <source>Write `p-&gt;field` for the first element of a buffer, and `p[i].field` for any element.</source>
        <translation>Schreiben Sie `p-&gt;field` für das erste Element eines Puffers und `p[i].field` für ein beliebiges.</translation>
    </message>
    <message>
        <source>`abs` is only for whole numbers.</source>
        <translation>`abs` ist nur für ganze Zahlen.</translation>
    </message>
    <message>
        <source>As in C, floating-point numbers have a function of their own.</source>
        <translation>Wie in C haben Gleitkommazahlen eine eigene Funktion.</translation>
    </message>
    <message>
        <source>Write `fabs`.</source>
        <translation>Schreiben Sie `fabs`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, so `%2` gets arguments of different types.</source>
        <translation>`%1` ist ein `double`, daher erhält `%2` Argumente verschiedener Typen.</translation>
    </message>
    <message>
        <source>A constant without an `f` is a `double`. The function has a form for `float` and one for `double`, and neither fits better.</source>
        <translation>Eine Konstante ohne `f` ist ein `double`. Die Funktion hat eine Form für `float` und eine für `double`, und keine passt besser als die andere.</translation>
    </message>
    <message>
        <source>End the constant with `f`, as in `0.5f`.</source>
        <translation>Hängen Sie an die Konstante ein `f` an, etwa `0.5f`.</translation>
    </message>
    <message>
        <source>Make the constants `float`</source>
        <translation>Konstanten zu `float` machen</translation>
    </message>
    <message>
        <source>The compiler cannot tell which form of `%1` you mean.</source>
        <translation>Der Compiler kann nicht erkennen, welche Form von `%1` Sie meinen.</translation>
    </message>
    <message>
        <source>It has a form for each type, and these arguments fit none exactly. Note that `get_global_id` gives a `size_t`, and that math functions take no integers.</source>
        <translation>Es gibt eine Form für jeden Typ, und diese Argumente passen zu keiner genau. Beachten Sie, dass `get_global_id` ein `size_t` liefert und dass mathematische Funktionen keine ganzen Zahlen nehmen.</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, as in `min((int)id, n)` or `sqrt((float)i)`.</source>
        <translation>Wandeln Sie die Argumente in denselben Typ um, etwa `min((int)id, n)` oder `sqrt((float)i)`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, which cannot be combined with a `float` vector.</source>
        <translation>`%1` ist ein `double` und lässt sich nicht mit einem `float`-Vektor verknüpfen.</translation>
    </message>
    <message>
        <source>A scalar is spread over a vector only if it loses no precision on the way.</source>
        <translation>Ein Skalar wird nur dann auf einen Vektor erweitert, wenn er dabei keine Genauigkeit verliert.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, not a `float`.</source>
        <translation>`%1` ist ein `double`, kein `float`.</translation>
    </message>
    <message>
        <source>Whatever it is combined with is worked out in double precision, which is slow on most GPUs and missing on some devices.</source>
        <translation>Alles, was damit verknüpft wird, wird in doppelter Genauigkeit berechnet, die auf den meisten GPUs langsam ist und manchen Geräten fehlt.</translation>
    </message>
    <message>
        <source>A `double` is rounded to a `float` here.</source>
        <translation>Hier wird ein `double` auf ein `float` gerundet.</translation>
    </message>
    <message>
        <source>About half of its digits are lost. A constant without an `f` is a `double` too.</source>
        <translation>Etwa die Hälfte seiner Stellen geht verloren. Auch eine Konstante ohne `f` ist ein `double`.</translation>
    </message>
    <message>
        <source>Use one precision throughout, or write `(float)` to show that you mean it.</source>
        <translation>Verwenden Sie durchgehend dieselbe Genauigkeit oder zeigen Sie mit `(float)`, dass es Absicht ist.</translation>
    </message>
    <message>
        <source>`double` is not available here.</source>
        <translation>`double` ist hier nicht verfügbar.</translation>
    </message>
    <message>
        <source>Double precision is optional. Some devices lack it, and older ones must be asked for it.</source>
        <translation>Doppelte Genauigkeit ist optional. Manchen Geräten fehlt sie, und bei älteren muss man sie anfordern.</translation>
    </message>
    <message>
        <source>Use `float`, or begin the file with `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</source>
        <translation>Verwenden Sie `float` oder beginnen Sie die Datei mit `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</translation>
    </message>
    <message>
        <source>Without an extension, `half` is only a format for storage.</source>
        <translation>Ohne Erweiterung ist `half` nur ein Speicherformat.</translation>
    </message>
    <message>
        <source>Every device can keep such numbers in a buffer, but few can calculate with them.</source>
        <translation>Jedes Gerät kann solche Zahlen in einem Puffer halten, aber nur wenige können damit rechnen.</translation>
    </message>
    <message>
        <source>Use `vload_half` and `vstore_half`, and calculate in `float`.</source>
        <translation>Verwenden Sie `vload_half` und `vstore_half` und rechnen Sie in `float`.</translation>
    </message>
    <message>
        <source>`%1f` needs a decimal point.</source>
        <translation>`%1f` braucht einen Dezimalpunkt.</translation>
    </message>
    <message>
        <source>The `f` can follow only a constant that already has a point or an exponent.</source>
        <translation>Das `f` darf nur auf eine Konstante folgen, die schon einen Punkt oder einen Exponenten hat.</translation>
    </message>
    <message>
        <source>Write `%1.0f`.</source>
        <translation>Schreiben Sie `%1.0f`.</translation>
    </message>
    <message>
        <source>`^` does not raise to a power.</source>
        <translation>`^` bildet keine Potenz.</translation>
    </message>
    <message>
        <source>In C it is the exclusive or of two integers&apos; bits.</source>
        <translation>In C ist es das exklusive Oder der Bits zweier ganzer Zahlen.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, `pown(x, n)` or `pow(x, y)` for other powers, and `1 &lt;&lt; n` for a power of two.</source>
        <translation>Schreiben Sie `x * x` für ein Quadrat, `pown(x, n)` oder `pow(x, y)` für andere Potenzen und `1 &lt;&lt; n` für eine Zweierpotenz.</translation>
    </message>
    <message>
        <source>`**` does not raise to a power.</source>
        <translation>`**` bildet keine Potenz.</translation>
    </message>
    <message>
        <source>C has no operator for that, and reads the second star as following a pointer.</source>
        <translation>C hat dafür keinen Operator und liest den zweiten Stern als Zugriff über einen Zeiger.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, and `pown(x, n)` or `pow(x, y)` for other powers.</source>
        <translation>Schreiben Sie `x * x` für ein Quadrat und `pown(x, n)` oder `pow(x, y)` für andere Potenzen.</translation>
    </message>
    <message>
        <source>`%` is only for whole numbers.</source>
        <translation>`%` ist nur für ganze Zahlen.</translation>
    </message>
    <message>
        <source>Floating-point numbers have a function for the remainder.</source>
        <translation>Für den Rest von Gleitkommazahlen gibt es eine Funktion.</translation>
    </message>
    <message>
        <source>Write `fmod(x, y)`.</source>
        <translation>Schreiben Sie `fmod(x, y)`.</translation>
    </message>
    <message>
        <source>`%1 / %2` is %3.</source>
        <translation>`%1 / %2` ergibt %3.</translation>
    </message>
    <message>
        <source>Dividing two whole numbers drops the fraction, before the result ever becomes a floating-point number.</source>
        <translation>Bei der Division zweier ganzer Zahlen entfallen die Nachkommastellen, noch bevor das Ergebnis zu einer Gleitkommazahl wird.</translation>
    </message>
    <message>
        <source>Write `%1.0f / %2`.</source>
        <translation>Schreiben Sie `%1.0f / %2`.</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Hier wird eine ganze Zahl durch null dividiert.</translation>
    </message>
    <message>
        <source>A device gives no error for that, only a meaningless result.</source>
        <translation>Ein Gerät meldet dafür keinen Fehler, sondern liefert nur ein sinnloses Ergebnis.</translation>
    </message>
    <message>
        <source>Check the divisor, and any macro that it comes from.</source>
        <translation>Prüfen Sie den Divisor und gegebenenfalls das Makro, aus dem er stammt.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it is never less than 0.</source>
        <translation>`%1` ist vorzeichenlos und daher nie kleiner als 0.</translation>
    </message>
    <message>
        <source>One below 0 it wraps around to its largest value, and this condition stays true.</source>
        <translation>Statt unter 0 zu fallen, springt die Zahl auf ihren größten Wert, und diese Bedingung bleibt wahr.</translation>
    </message>
    <message>
        <source>Count down with an `int`.</source>
        <translation>Zählen Sie mit einem `int` abwärts.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained.</source>
        <translation>Vergleiche lassen sich nicht verketten.</translation>
    </message>
    <message>
        <source>The first gives 0 or 1, and it is that number which the second compares.</source>
        <translation>Der erste liefert 0 oder 1, und mit dieser Zahl arbeitet dann der zweite.</translation>
    </message>
    <message>
        <source>Write both out, as in `a &lt; x &amp;&amp; x &lt; b`.</source>
        <translation>Schreiben Sie beide aus, etwa `a &lt; x &amp;&amp; x &lt; b`.</translation>
    </message>
    <message>
        <source>`%2` is worked out before `%1` here.</source>
        <translation>Hier wird `%2` vor `%1` ausgewertet.</translation>
    </message>
    <message>
        <source>C ranks these operators differently from how most people read them.</source>
        <translation>C gibt diesen Operatoren eine andere Rangfolge, als die meisten beim Lesen annehmen.</translation>
    </message>
    <message>
        <source>Add brackets around the part that should come first.</source>
        <translation>Setzen Sie den Teil in Klammern, der zuerst ausgewertet werden soll.</translation>
    </message>
    <message>
        <source>The macro `%1` ends with a semicolon.</source>
        <translation>Das Makro `%1` endet mit einem Semikolon.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text, so the semicolon lands in the middle of whatever uses it.</source>
        <translation>Ein Makro wird als Text eingesetzt, daher landet das Semikolon mitten in dem Code, der es verwendet.</translation>
    </message>
    <message>
        <source>Remove the semicolon from the `#define`.</source>
        <translation>Entfernen Sie das Semikolon aus dem `#define`.</translation>
    </message>
    <message>
        <source>`%1` is a keyword, so it cannot be a name.</source>
        <translation>`%1` ist ein Schlüsselwort und kann daher kein Name sein.</translation>
    </message>
    <message>
        <source>OpenCL C keeps some words for itself that are free in C, among them `kernel`, `global`, `local`, `constant` and `half`.</source>
        <translation>OpenCL C reserviert einige Wörter, die in C frei sind, darunter `kernel`, `global`, `local`, `constant` und `half`.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A string or a comment begins here and never ends.</source>
        <translation>Hier beginnt eine Zeichenkette oder ein Kommentar, aber das Ende fehlt.</translation>
    </message>
    <message>
        <source>A string must close on its own line, and a `/*` comment runs until the next `*/`.</source>
        <translation>Eine Zeichenkette muss in derselben Zeile enden, und ein `/*`-Kommentar reicht bis zum nächsten `*/`.</translation>
    </message>
    <message>
        <source>Add the closing quote or `*/`.</source>
        <translation>Ergänzen Sie das schließende Anführungszeichen oder `*/`.</translation>
    </message>
    <message>
        <source>OpenCL C writes `%1` as `%2`.</source>
        <translation>In OpenCL C schreibt man `%1` als `%2`.</translation>
    </message>
    <message>
        <source>Its logical operators are `&amp;&amp;`, `||` and `!`.</source>
        <translation>Die logischen Operatoren sind `&amp;&amp;`, `||` und `!`.</translation>
    </message>
    <message>
        <source>The three parts of a `for` are separated by semicolons.</source>
        <translation>Die drei Teile eines `for` werden durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>With commas, the compiler takes them all for the first part.</source>
        <translation>Mit Kommas hält der Compiler alles für den ersten Teil.</translation>
    </message>
    <message>
        <source>Write it as `for (int i = 0; i &lt; n; i++)`.</source>
        <translation>Schreiben Sie es als `for (int i = 0; i &lt; n; i++)`.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Ein Semikolon fehlt.</translation>
    </message>
    <message>
        <source>Every statement and declaration ends with one, as does a struct&apos;s closing brace.</source>
        <translation>Jede Anweisung und jede Deklaration endet mit einem, und auch auf die schließende Klammer einer Struktur folgt eines.</translation>
    </message>
    <message>
        <source>Add `;` here.</source>
        <translation>Fügen Sie hier `;` ein.</translation>
    </message>
    <message>
        <source>A `{` before this point is never closed.</source>
        <translation>Ein `{` vor dieser Stelle wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The compiler notices only when the file ends or the next function begins.</source>
        <translation>Der Compiler bemerkt das erst, wenn die Datei endet oder die nächste Funktion beginnt.</translation>
    </message>
    <message>
        <source>Follow the indentation upwards to the block that lacks its `}`.</source>
        <translation>Folgen Sie der Einrückung nach oben bis zu dem Block, dem sein `}` fehlt.</translation>
    </message>
    <message>
        <source>This `}` closes nothing.</source>
        <translation>Dieses `}` schließt nichts.</translation>
    </message>
    <message>
        <source>Either it is one too many, or a `{` is missing above.</source>
        <translation>Entweder ist es eines zu viel, oder weiter oben fehlt ein `{`.</translation>
    </message>
    <message>
        <source>Check that each `if` and loop above opens the block that it closes.</source>
        <translation>Prüfen Sie, ob weiter oben jedes `if` und jede Schleife den Block auch öffnet, der danach geschlossen wird.</translation>
    </message>
    <message>
        <source>This `%1` is outside any function.</source>
        <translation>Dieses `%1` steht außerhalb aller Funktionen.</translation>
    </message>
    <message>
        <source>The function above has probably ended early, at a `}` too many.</source>
        <translation>Die Funktion darüber endet wahrscheinlich zu früh, an einem `}` zu viel.</translation>
    </message>
    <message>
        <source>Check the braces above, or move the statement into a kernel.</source>
        <translation>Prüfen Sie die geschweiften Klammern darüber oder verschieben Sie die Anweisung in einen Kernel.</translation>
    </message>
    <message>
        <source>The compiler expected `%1` here.</source>
        <translation>Der Compiler hat hier `%1` erwartet.</translation>
    </message>
    <message>
        <source>A bracket is still open, or a comma or an operator is missing inside it.</source>
        <translation>Eine Klammer ist noch offen, oder darin fehlt ein Komma oder ein Operator.</translation>
    </message>
    <message>
        <source>Count the brackets of this statement.</source>
        <translation>Zählen Sie die Klammern dieser Anweisung.</translation>
    </message>
    <message>
        <source>This condition assigns instead of comparing.</source>
        <translation>Diese Bedingung weist zu, statt zu vergleichen.</translation>
    </message>
    <message>
        <source>One `=` stores the value, and the condition then only asks whether it is zero.</source>
        <translation>Ein einzelnes `=` speichert den Wert, und die Bedingung fragt dann nur, ob er null ist.</translation>
    </message>
    <message>
        <source>Write `==` to compare.</source>
        <translation>Schreiben Sie `==`, um zu vergleichen.</translation>
    </message>
    <message>
        <source>This statement compares instead of assigning.</source>
        <translation>Diese Anweisung vergleicht, statt zuzuweisen.</translation>
    </message>
    <message>
        <source>`==` gives an answer that nothing uses, and changes nothing.</source>
        <translation>`==` liefert ein Ergebnis, das nirgends verwendet wird, und ändert nichts.</translation>
    </message>
    <message>
        <source>Write `=` to assign.</source>
        <translation>Schreiben Sie `=`, um zuzuweisen.</translation>
    </message>
    <message>
        <source>This semicolon ends the `%1` before it has done anything.</source>
        <translation>Dieses Semikolon beendet das `%1`, bevor es etwas getan hat.</translation>
    </message>
    <message>
        <source>What follows is no longer part of it, and runs exactly once whatever the condition.</source>
        <translation>Was folgt, gehört nicht mehr dazu und läuft unabhängig von der Bedingung genau einmal.</translation>
    </message>
    <message>
        <source>Remove the semicolon.</source>
        <translation>Entfernen Sie das Semikolon.</translation>
    </message>
    <message>
        <source>This line is not part of the `%1` above it.</source>
        <translation>Diese Zeile gehört nicht zu dem `%1` darüber.</translation>
    </message>
    <message>
        <source>C ignores indentation. Without braces, only one statement belongs to the `%1`.</source>
        <translation>C ignoriert die Einrückung. Ohne geschweifte Klammern gehört nur eine Anweisung zum `%1`.</translation>
    </message>
    <message>
        <source>Put braces around the lines that belong together.</source>
        <translation>Setzen Sie geschweifte Klammern um die Zeilen, die zusammengehören.</translation>
    </message>
    <message>
        <source>The compiler expected a value here.</source>
        <translation>Der Compiler hat hier einen Wert erwartet.</translation>
    </message>
    <message>
        <source>An operator lacks one of its sides, or this word or sign is out of place.</source>
        <translation>Einem Operator fehlt eine seiner Seiten, oder dieses Wort oder Zeichen ist fehl am Platz.</translation>
    </message>
    <message>
        <source>Look for something left out or left over just before this point.</source>
        <translation>Sehen Sie nach, ob kurz vor dieser Stelle etwas fehlt oder zu viel ist.</translation>
    </message>
    <message>
        <source>These quotes are curly, and code needs straight ones.</source>
        <translation>Das sind typografische Anführungszeichen; Code braucht die geraden.</translation>
    </message>
    <message>
        <source>Slides and word processors bend quotes, and the compiler does not take the bent ones for quotes at all.</source>
        <translation>Folien und Textverarbeitungen ersetzen gerade Anführungszeichen durch typografische, und die erkennt der Compiler gar nicht als solche.</translation>
    </message>
    <message>
        <source>Type them again here.</source>
        <translation>Tippen Sie sie hier neu ein.</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>Gerade Anführungszeichen verwenden</translation>
    </message>
    <message>
        <source>This is a typographic dash, not a minus sign.</source>
        <translation>Das ist ein Gedankenstrich, kein Minuszeichen.</translation>
    </message>
    <message>
        <source>It looks almost the same, and usually comes with code pasted from a slide or a PDF.</source>
        <translation>Er sieht fast gleich aus und stammt meist aus Code, der von einer Folie oder aus einem PDF kopiert wurde.</translation>
    </message>
    <message>
        <source>Replace it with the `-` of your keyboard.</source>
        <translation>Ersetzen Sie ihn durch das `-` Ihrer Tastatur.</translation>
    </message>
    <message>
        <source>This is a no-break space, or another special space.</source>
        <translation>Das ist ein geschütztes oder ein anderes besonderes Leerzeichen.</translation>
    </message>
    <message>
        <source>It comes with text pasted from a web page, or from holding AltGr or Option while pressing the space bar. Some compilers reject it.</source>
        <translation>Es stammt aus Text, der von einer Webseite kopiert wurde, oder entsteht, wenn beim Drücken der Leertaste AltGr oder die Wahltaste gehalten wird. Manche Compiler lehnen es ab.</translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation>Ersetzen Sie es durch ein gewöhnliches Leerzeichen.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Gewöhnliche Leerzeichen verwenden</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Hier steht ein unsichtbares Zeichen.</translation>
    </message>
    <message>
        <source>Pasted text can hold characters of no width. You cannot see them, but the compiler reads them as part of the code.</source>
        <translation>Eingefügter Text kann Zeichen ohne Breite enthalten. Sie sehen sie nicht, aber der Compiler liest sie als Teil des Codes.</translation>
    </message>
    <message>
        <source>Remove it, or type the line again.</source>
        <translation>Entfernen Sie es oder tippen Sie die Zeile neu.</translation>
    </message>
    <message>
        <source>Remove the invisible characters</source>
        <translation>Unsichtbare Zeichen entfernen</translation>
    </message>
    <message>
        <source>`%1` is not an operator of OpenCL C.</source>
        <translation>`%1` ist kein Operator von OpenCL C.</translation>
    </message>
    <message>
        <source>Code is written with the plain characters of a keyboard, not with those of printed mathematics.</source>
        <translation>Code schreibt man mit den einfachen Zeichen der Tastatur, nicht mit denen gedruckter Mathematik.</translation>
    </message>
    <message>
        <source>The character `%1` cannot be used in code.</source>
        <translation>Das Zeichen `%1` lässt sich im Code nicht verwenden.</translation>
    </message>
    <message>
        <source>Outside comments and strings, keep to the letters, digits and signs of ASCII.</source>
        <translation>Bleiben Sie außerhalb von Kommentaren und Zeichenketten bei den Buchstaben, Ziffern und Zeichen von ASCII.</translation>
    </message>
    <message>
        <source>Remove it, or spell out what it stands for.</source>
        <translation>Entfernen Sie es oder schreiben Sie aus, wofür es steht.</translation>
    </message>
    <message>
        <source>Without `(%1)` before it, this list is not a vector.</source>
        <translation>Ohne `(%1)` davor ist diese Liste kein Vektor.</translation>
    </message>
    <message>
        <source>Brackets and commas alone are C&apos;s comma operator, which keeps only the last value. Every component gets that one.</source>
        <translation>Klammern und Kommas allein sind der Kommaoperator von C, der nur den letzten Wert behält. Diesen erhält dann jede Komponente.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`, with a value for each component.</source>
        <translation>Schreiben Sie `(%1)(…)`, mit einem Wert für jede Komponente.</translation>
    </message>
    <message>
        <source>Missing components are not filled with zeros, and extra ones are not dropped.</source>
        <translation>Fehlende Komponenten werden nicht mit Nullen aufgefüllt und überzählige nicht verworfen.</translation>
    </message>
    <message>
        <source>Give every component a value, or give one value for them all.</source>
        <translation>Geben Sie jeder Komponente einen Wert oder allen zusammen einen einzigen.</translation>
    </message>
    <message>
        <source>One type of vector does not turn into another by itself.</source>
        <translation>Ein Vektortyp wird nicht von selbst zu einem anderen.</translation>
    </message>
    <message>
        <source>Unlike scalars, vectors are converted neither silently nor by a cast.</source>
        <translation>Anders als Skalare werden Vektoren weder stillschweigend noch durch einen Cast umgewandelt.</translation>
    </message>
    <message>
        <source>Use a function such as `convert_float4` to change the type of the components, and a swizzle such as `.xyz` to change their number.</source>
        <translation>Ändern Sie den Typ der Komponenten mit einer Funktion wie `convert_float4` und ihre Anzahl mit einem Swizzle wie `.xyz`.</translation>
    </message>
    <message>
        <source>A `%1` does not fit into a single number.</source>
        <translation>Ein `%1` passt nicht in eine einzelne Zahl.</translation>
    </message>
    <message>
        <source>The right side is a vector, and the left side has room for one component.</source>
        <translation>Die rechte Seite ist ein Vektor, die linke hat aber nur Platz für eine Komponente.</translation>
    </message>
    <message>
        <source>Pick a component such as `.x`, or make the left side a `%1` too.</source>
        <translation>Wählen Sie eine Komponente wie `.x` oder machen Sie auch die linke Seite zu einem `%1`.</translation>
    </message>
    <message>
        <source>This vector has no such component.</source>
        <translation>Dieser Vektor hat keine solche Komponente.</translation>
    </message>
    <message>
        <source>Components are `.x`, `.y`, `.z` and `.w`, or `.s0` to `.sf`, as far as the vector&apos;s length goes. The two ways cannot be mixed.</source>
        <translation>Die Komponenten heißen `.x`, `.y`, `.z` und `.w` oder `.s0` bis `.sf`, soweit die Länge des Vektors reicht. Die beiden Schreibweisen lassen sich nicht mischen.</translation>
    </message>
    <message>
        <source>Check the vector&apos;s type against the component&apos;s name.</source>
        <translation>Vergleichen Sie den Typ des Vektors mit dem Namen der Komponente.</translation>
    </message>
    <message>
        <source>A condition cannot be a vector.</source>
        <translation>Eine Bedingung darf kein Vektor sein.</translation>
    </message>
    <message>
        <source>Comparing vectors gives one answer for each component, and a branch needs just one.</source>
        <translation>Der Vergleich von Vektoren liefert für jede Komponente ein Ergebnis, eine Verzweigung braucht aber genau eines.</translation>
    </message>
    <message>
        <source>Wrap the comparison in `any(…)` or `all(…)`, or use `select` to choose for each component.</source>
        <translation>Setzen Sie den Vergleich in `any(…)` oder `all(…)` oder wählen Sie mit `select` für jede Komponente einzeln.</translation>
    </message>
    <message>
        <source>This format does not fit a `%1`.</source>
        <translation>Dieses Format passt nicht zu einem `%1`.</translation>
    </message>
    <message>
        <source>A vector&apos;s format gives the number and the size of its components. With any other, `printf` shows nonsense.</source>
        <translation>Das Format eines Vektors nennt Anzahl und Größe seiner Komponenten. Mit jedem anderen gibt `printf` Unsinn aus.</translation>
    </message>
    <message>
        <source>Write, for example, `%v4hlf` for a `float4` and `%v2hld` for an `int2`.</source>
        <translation>Schreiben Sie zum Beispiel `%v4hlf` für ein `float4` und `%v2hld` für ein `int2`.</translation>
    </message>
    <message>
        <source>Use the format for `%1`</source>
        <translation>Format für `%1` verwenden</translation>
    </message>
    <message>
        <source>This format does not fit a value of type `%1`.</source>
        <translation>Dieses Format passt nicht zu einem Wert vom Typ `%1`.</translation>
    </message>
    <message>
        <source>`printf` does not convert its arguments. It reads their bits as the format says.</source>
        <translation>`printf` wandelt seine Argumente nicht um. Es liest ihre Bits so, wie das Format es angibt.</translation>
    </message>
    <message>
        <source>Use `%d` for an `int`, `%u` for a `uint`, `%lu` for a `ulong` and `%f` for a `float`.</source>
        <translation>Verwenden Sie `%d` für ein `int`, `%u` für ein `uint`, `%lu` für ein `ulong` und `%f` für ein `float`.</translation>
    </message>
    <message>
        <source>The format and the values do not match in number.</source>
        <translation>Die Zahl der Werte passt nicht zum Format.</translation>
    </message>
    <message>
        <source>Each `%` in the format takes one of the values after it.</source>
        <translation>Jedes `%` im Format verbraucht einen der folgenden Werte.</translation>
    </message>
    <message>
        <source>Add what is missing, or remove what is left over.</source>
        <translation>Ergänzen Sie, was fehlt, oder entfernen Sie, was zu viel ist.</translation>
    </message>
    <message>
        <source>The source could not be checked.</source>
        <translation>Der Quelltext ließ sich nicht prüfen.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler still reports mistakes when it builds the source.</source>
        <translation>Der Compiler des Geräts meldet Fehler trotzdem, wenn er den Quelltext kompiliert.</translation>
    </message>
    <message>
        <source>The program that checks sources could not be started.</source>
        <translation>Das Programm, das Quelltexte prüft, ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The check took longer than %1.</source>
        <translation>Das Prüfen des Quelltexts hat länger als %1 gedauert.</translation>
    </message>
    <message>
        <source>The program that checks sources crashed or ran out of memory.</source>
        <translation>Das Programm, das Quelltexte prüft, ist abgestürzt oder hatte nicht genug Speicher.</translation>
    </message>
    <message>
        <source>The source and the launch were checked, but not for races, stray accesses or unset reads.</source>
        <translation>Quelltext und Kernel-Start wurden geprüft, aber nicht auf Races, Zugriffe außerhalb der Grenzen oder das Lesen uninitialisierter Werte.</translation>
    </message>
    <message>
        <source>Install Oclgrind and its headers with `%1`, and build Clatelier again.</source>
        <translation>Installieren Sie Oclgrind und seine Header mit `%1` und kompilieren Sie Clatelier neu.</translation>
    </message>
    <message>
        <source>Trace the experiment&apos;s small size (`--small`).</source>
        <translation>Zeichnen Sie die kleine Größe des Experiments auf (`--small`).</translation>
    </message>
    <message>
        <source>Make the experiment smaller by its params, as in `--set %1=…`.</source>
        <translation>Verkleinern Sie das Experiment über seine Parameter, etwa mit `--set %1=…`.</translation>
    </message>
    <message>
        <source>Make the launch and its buffers smaller.</source>
        <translation>Verkleinern Sie den Kernel-Start und seine Puffer.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2.</source>
        <translation>Bis zum Ende geprüfte Work-Groups: %1 von %2.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2. Launches begun: %3 of %4.</source>
        <translation>Bis zum Ende geprüfte Work-Groups: %1 von %2. Begonnene Kernel-Starts: %3 von %4.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator is not installed.</source>
        <translation>Der Kernel wurde nicht aufgezeichnet, weil der Simulator nicht installiert ist.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because Clatelier&apos;s plugin for the simulator is missing or does not load.</source>
        <translation>Der Kernel wurde nicht aufgezeichnet, weil das Plug-in von Clatelier für den Simulator fehlt oder sich nicht laden lässt.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the experiment is too large for the simulator.</source>
        <translation>Der Kernel wurde nicht aufgezeichnet, weil das Experiment für den Simulator zu groß ist.</translation>
    </message>
    <message>
        <source>Nothing is known of races, stray accesses or unset reads.</source>
        <translation>Über Races, Zugriffe außerhalb der Grenzen und das Lesen uninitialisierter Werte ist nichts bekannt.</translation>
    </message>
    <message>
        <source>Faults in the rest, races with the rest, and the results are unchecked.</source>
        <translation>Fehler im Rest, Races mit dem Rest und die Ergebnisse sind ungeprüft.</translation>
    </message>
    <message>
        <source>Or choose some work-groups, such as the first and the last (`--groups`).</source>
        <translation>Oder wählen Sie einige Work-Groups, etwa die erste und die letzte (`--groups`).</translation>
    </message>
    <message>
        <source>The trace stops at a work-item that does not end.</source>
        <translation>Die Aufzeichnung bricht bei einem Work-Item ab, das nicht endet.</translation>
    </message>
    <message>
        <source>Mend the loop, and trace again.</source>
        <translation>Korrigieren Sie die Schleife und zeichnen Sie erneut auf.</translation>
    </message>
    <message>
        <source>The trace stops at its limit of %1 events.</source>
        <translation>Die Aufzeichnung bricht bei ihrem Limit von %1 Ereignissen ab.</translation>
    </message>
    <message>
        <source>The trace stops at its time limit of %1.</source>
        <translation>Die Aufzeichnung bricht bei ihrem Zeitlimit von %1 ab.</translation>
    </message>
    <message>
        <source>Or allow more time (`--timeout`).</source>
        <translation>Oder erlauben Sie mehr Zeit (`--timeout`).</translation>
    </message>
    <message>
        <source>The trace stops at something that the simulator cannot run.</source>
        <translation>Die Aufzeichnung bricht bei etwas ab, das der Simulator nicht ausführen kann.</translation>
    </message>
    <message>
        <source>Run the kernel on a real device, or write that part in another way.</source>
        <translation>Führen Sie den Kernel auf einem echten Gerät aus oder schreiben Sie diesen Teil anders.</translation>
    </message>
    <message>
        <source>Only the chosen work-groups were traced.</source>
        <translation>Nur die gewählten Work-Groups wurden aufgezeichnet.</translation>
    </message>
    <message>
        <source>To check them all, choose none.</source>
        <translation>Um alle zu prüfen, wählen Sie keine aus.</translation>
    </message>
    <message>
        <source>The function `%1` is declared and called, but has no body.</source>
        <translation>Die Funktion `%1` wird deklariert und aufgerufen, hat aber keinen Rumpf.</translation>
    </message>
    <message>
        <source>Define it in this file, or in one that it includes.</source>
        <translation>Definieren Sie sie in dieser Datei oder in einer eingebundenen.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator does not have `%1`.</source>
        <translation>Der Kernel wurde nicht aufgezeichnet, weil der Simulator `%1` nicht kennt.</translation>
    </message>
    <message>
        <source>Work-item %1 accesses `%2` at byte %3, which is not aligned for the pointer&apos;s type.</source>
        <translation>Work-Item %1 greift bei Byte %3 auf `%2` zu; diese Adresse ist für den Typ des Zeigers nicht ausgerichtet.</translation>
    </message>
    <message>
        <source>A value must begin at a multiple of its size. A GPU faults here, or takes another address.</source>
        <translation>Ein Wert muss bei einem Vielfachen seiner Größe beginnen. Eine GPU bricht hier ab oder nimmt eine andere Adresse.</translation>
    </message>
    <message>
        <source>Do not cast the pointer. `vload4`, `vstore4` and their like can begin at any element.</source>
        <translation>Wandeln Sie den Zeiger nicht um. `vload4`, `vstore4` und dergleichen können bei jedem Element beginnen.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for another copy than the rest of its group.</source>
        <translation>Work-Item %1 fordert eine andere Kopie an als der Rest seiner Gruppe.</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>Die Gruppe kopiert gemeinsam, daher müssen alle dieselben Argumente angeben.</translation>
    </message>
    <message>
        <source>Work the addresses out from `get_group_id`, not from the id of the work-item.</source>
        <translation>Berechnen Sie die Adressen aus `get_group_id`, nicht aus der ID des Work-Items.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for a copy that others of its group do not ask for.</source>
        <translation>Work-Item %1 fordert eine Kopie an, die andere aus seiner Gruppe nicht anfordern.</translation>
    </message>
    <message>
        <source>The group makes one copy together. A device may leave out the share of those that skip it.</source>
        <translation>Die Gruppe kopiert gemeinsam. Ein Gerät darf den Anteil derer auslassen, die den Aufruf überspringen.</translation>
    </message>
    <message>
        <source>Move the call out of the branch, so that every work-item of the group makes it.</source>
        <translation>Ziehen Sie den Aufruf aus dem Zweig heraus, damit jedes Work-Item der Gruppe ihn ausführt.</translation>
    </message>
    <message>
        <source>The work-group ends without waiting for this copy.</source>
        <translation>Die Work-Group endet, ohne auf diese Kopie zu warten.</translation>
    </message>
    <message>
        <source>Until the wait, any part of the copy may be undone.</source>
        <translation>Solange nicht gewartet wurde, kann jeder Teil der Kopie noch ausstehen.</translation>
    </message>
    <message>
        <source>Pass the event that it returns to `wait_group_events`, in every work-item.</source>
        <translation>Übergeben Sie das zurückgegebene Ereignis in jedem Work-Item an `wait_group_events`.</translation>
    </message>
    <message>
        <source>Work-item %1 wrote it on this line.</source>
        <translation>Work-Item %1 hat die Zelle in dieser Zeile geschrieben.</translation>
    </message>
    <message>
        <source>`small` sets `%1`, which is no param.</source>
        <translation>`small` setzt `%1`, aber das ist kein Experimentparameter.</translation>
    </message>
    <message>
        <source>There is no work-group %1.</source>
        <translation>Es gibt keine Work-Group %1.</translation>
    </message>
    <message>
        <source>The work-groups are numbered from 0 to %1.</source>
        <translation>Die Work-Groups sind von 0 bis %1 nummeriert.</translation>
    </message>
    <message>
        <source>This line of the translation cannot be read.</source>
        <translation>Diese Zeile der Übersetzung lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>`msgfmt --check` tells what is wrong with a `.po` file.</source>
        <translation>`msgfmt --check` zeigt, was an einer `.po`-Datei nicht stimmt.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Ein anderer Export wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Versuchen Sie es erneut, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>Der Speicher reicht nicht, um %1 zu schreiben.</translation>
    </message>
    <message>
        <source>Close other programs, or export fewer values.</source>
        <translation>Schließen Sie andere Programme oder exportieren Sie weniger Werte.</translation>
    </message>
    <message>
        <source>%1 does not name a format that this view can be saved in.</source>
        <translation>%1 nennt kein Format, in dem sich diese Ansicht speichern lässt.</translation>
    </message>
    <message>
        <source>End the name in `.png`, `.svg` or `.csv`.</source>
        <translation>Lassen Sie den Namen auf `.png`, `.svg` oder `.csv` enden.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3</source>
        <translation>%1: erwartet %2, gefunden %3</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>%1, on a real device</source>
        <translation>%1, auf einem echten Gerät</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Sie haben „%1“ bestanden.</translation>
    </message>
    <message>
        <source>No answer was run on a real device.</source>
        <translation>Keine Antwort wurde auf einem echten Gerät ausgeführt.</translation>
    </message>
    <message>
        <source>[fine]    %1</source>
        <translation>[gut]     %1</translation>
    </message>
    <message>
        <source>[note]    %1</source>
        <translation>[Hinweis] %1</translation>
    </message>
    <message>
        <source>[problem] %1</source>
        <translation>[Problem] %1</translation>
    </message>
    <message>
        <source>Kernels cannot run on this computer yet.</source>
        <translation>Auf diesem Computer können noch keine Kernel laufen.</translation>
    </message>
    <message>
        <source>Runs OpenCL kernels, and explains what goes wrong.</source>
        <translation>Führt OpenCL-Kernel aus und erklärt, was schiefgeht.</translation>
    </message>
    <message>
        <source>List the platforms and devices</source>
        <translation>Plattformen und Geräte auflisten</translation>
    </message>
    <message>
        <source>Check the set-up, and say what to install</source>
        <translation>Die Einrichtung prüfen und sagen, was zu installieren ist</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>Verkleinern Sie die Puffer.</translation>
    </message>
    <message>
        <source>An experiment (.toml) or a source</source>
        <translation>Ein Experiment (.toml) oder ein Quelltext</translation>
    </message>
    <message>
        <source>Give a param another value</source>
        <translation>Einem Experimentparameter einen anderen Wert geben</translation>
    </message>
    <message>
        <source>Seconds that one run may take; by default 10</source>
        <translation>Sekunden, die ein Lauf dauern darf; Standard: 10</translation>
    </message>
    <message>
        <source>Which kernel of a bare source to run; by default the first</source>
        <translation>Welcher Kernel eines bloßen Quelltexts laufen soll; Standard: der erste</translation>
    </message>
    <message>
        <source>cpu, gpu, sim, a listed index, or part of a name</source>
        <translation>cpu, gpu, sim, ein Index aus der Liste oder ein Teil eines Namens</translation>
    </message>
    <message>
        <source>Run an experiment, or a bare .cl file with a guessed launch</source>
        <translation>Ein Experiment ausführen, oder eine bloße .cl-Datei mit erratenem Kernel-Start</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default up to 20</source>
        <translation>Gemessene Läufe nach dem Aufwärmen; Standard: bis zu 20</translation>
    </message>
    <message>
        <source>Save a buffer as .csv, .npy, .png or raw bytes</source>
        <translation>Einen Puffer als .csv, .npy, .png oder Rohdaten speichern</translation>
    </message>
    <message>
        <source>Run in the simulator: name the faults, and give the cost of each line</source>
        <translation>Im Simulator ausführen: die Fehler und die Kosten jeder Zeile nennen</translation>
    </message>
    <message>
        <source>Take the experiment&apos;s small size</source>
        <translation>Die kleine Größe des Experiments verwenden</translation>
    </message>
    <message>
        <source>Trace only these work-groups, counted from 0 with x the fastest</source>
        <translation>Nur diese Work-Groups aufzeichnen, ab 0 gezählt, wobei x am schnellsten läuft</translation>
    </message>
    <message>
        <source>Lanes of a warp in the cost model; by default 32</source>
        <translation>Lanes eines Warps im Kostenmodell; Standard: 32</translation>
    </message>
    <message>
        <source>Banks of local memory in the cost model; by default 32</source>
        <translation>Bänke des lokalen Speichers im Kostenmodell; Standard: 32</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>Lektionen auflisten</translation>
    </message>
    <message>
        <source>Check an answer to a lesson</source>
        <translation>Eine Antwort zu einer Lektion prüfen</translation>
    </message>
    <message>
        <source>The lesson&apos;s id</source>
        <translation>Die ID der Lektion</translation>
    </message>
    <message>
        <source>The answer&apos;s source</source>
        <translation>Der Quelltext der Antwort</translation>
    </message>
    <message>
        <source>Check a course itself: its answers, links and files</source>
        <translation>Einen Kurs selbst prüfen: seine Antworten, Links und Dateien</translation>
    </message>
    <message>
        <source>Only this lesson, with its further tasks</source>
        <translation>Nur diese Lektion mit ihren Zusatzaufgaben</translation>
    </message>
    <message>
        <source>A command must come first.</source>
        <translation>Zuerst muss ein Befehl stehen.</translation>
    </message>
    <message>
        <source>The commands are `%1`.</source>
        <translation>Die Befehle sind `%1`.</translation>
    </message>
    <message>
        <source>There is no command `%1`.</source>
        <translation>Es gibt keinen Befehl `%1`.</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>Fehler: %1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>Warnung: %1 [%2]</translation>
    </message>
    <message>
        <source>On %1: build %2, upload %3, download %4</source>
        <translation>Auf %1: Kompilieren %2, Hochladen %3, Herunterladen %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (median of %n run(s), middle half %3 to %4)</source>
        <translation>
            <numerusform>%1: %2 (Median aus %n Lauf, mittlere Hälfte %3 bis %4)</numerusform>
            <numerusform>%1: %2 (Median aus %n Läufen, mittlere Hälfte %3 bis %4)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1&#xa0;GB/s</translation>
    </message>
    <message>
        <source>%1 GFLOP/s</source>
        <translation>%1&#xa0;GFLOP/s</translation>
    </message>
    <message>
        <source>These times are the simulator&apos;s, and say nothing about a real device.</source>
        <translation>Das sind Zeiten des Simulators; über ein echtes Gerät sagen sie nichts aus.</translation>
    </message>
    <message>
        <source>Guessed launch: `%1` on %2 with %3. Change a param with --set.</source>
        <translation>Erratener Kernel-Start: `%1` auf %2 mit %3. Einen Experimentparameter ändern Sie mit --set.</translation>
    </message>
    <message>
        <source>`%1` names no file to save to.</source>
        <translation>`%1` nennt keine Datei zum Speichern.</translation>
    </message>
    <message>
        <source>Write it as `buffer=file`.</source>
        <translation>Schreiben Sie es als `buffer=file`.</translation>
    </message>
    <message>
        <source>There is no buffer `%1` to save.</source>
        <translation>Es gibt keinen Puffer `%1` zum Speichern.</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>Lesezugriffe %1</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>Schreibzugriffe %1</translation>
    </message>
    <message>
        <source>atomics %1</source>
        <translation>atomare Operationen %1</translation>
    </message>
    <message>
        <source>bank conflicts %1</source>
        <translation>Bankkonflikte %1</translation>
    </message>
    <message>
        <source>sectors a request %1 (best %2)</source>
        <translation>Sektoren je Anfrage %1 (ideal %2)</translation>
    </message>
    <message>
        <source>passes a request %1 (best %2)</source>
        <translation>Durchgänge je Anfrage %1 (ideal %2)</translation>
    </message>
    <message>
        <source>It counts only the part that was traced.</source>
        <translation>Es zählt nur den aufgezeichneten Teil.</translation>
    </message>
    <message>
        <source>The experiment has no small size.</source>
        <translation>Das Experiment hat keine kleine Größe.</translation>
    </message>
    <message>
        <source>Give it a table `[small]` with other values for some params, or use `--set`.</source>
        <translation>Geben Sie ihm eine Tabelle `[small]` mit anderen Werten für einige Parameter oder verwenden Sie `--set`.</translation>
    </message>
    <message>
        <source>No fault was found. Work-items traced: %1.</source>
        <translation>Es wurde kein Fehler gefunden. Aufgezeichnete Work-Items: %1.</translation>
    </message>
    <message>
        <source>The drawing as PNG…</source>
        <translation>Zeichnung als PNG…</translation>
    </message>
    <message>
        <source>The drawing as SVG…</source>
        <translation>Zeichnung als SVG…</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>Tabelle als CSV…</translation>
    </message>
    <message>
        <source>Model GPU</source>
        <translation>Modell-GPU</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>Kosten werden berechnet…</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>Es fallen keine Kosten an</translation>
    </message>
    <message>
        <source>No access to global, local or constant memory was recorded. Read or write a buffer to see its cost.</source>
        <translation>Es wurde kein Zugriff auf globalen, lokalen oder konstanten Speicher aufgezeichnet. Lesen oder schreiben Sie einen Puffer, um die Kosten zu sehen.</translation>
    </message>
    <message>
        <source>These counts come from a model. They are not measured time.</source>
        <translation>Diese Zahlen stammen aus einem Modell. Sie sind keine gemessene Zeit.</translation>
    </message>
    <message>
        <source>They cover only the part of the run that was recorded.</source>
        <translation>Sie erfassen nur den aufgezeichneten Teil des Laufs.</translation>
    </message>
    <message>
        <source>No costs yet</source>
        <translation>Noch keine Kosten</translation>
    </message>
    <message>
        <source>Once the simulator has run your kernel, you will see what each line would cost on a model GPU: reads, writes, sectors, bank conflicts and idle lanes.</source>
        <translation>Sobald der Simulator Ihren Kernel ausgeführt hat, sehen Sie, was jede Zeile auf einer Modell-GPU kosten würde: Lese- und Schreibzugriffe, Sektoren, Bankkonflikte und untätige Lanes.</translation>
    </message>
    <message>
        <source>Request %1 of %2 (the first %3 can be shown)</source>
        <translation>Anfrage %1 von %2 (die ersten %3 lassen sich zeigen)</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Anfrage %1 von %2</translation>
    </message>
    <message>
        <source>Choose a line to see its requests.</source>
        <translation>Wählen Sie eine Zeile, um ihre Anfragen zu sehen.</translation>
    </message>
    <message>
        <source>This line uses only private memory, so it makes no requests.</source>
        <translation>Diese Zeile verwendet nur privaten Speicher und stellt daher keine Anfragen.</translation>
    </message>
    <message>
        <source>Images go through a cache of their own, which the model leaves out.</source>
        <translation>Bilder gehen durch einen eigenen Cache, den das Modell auslässt.</translation>
    </message>
    <message>
        <source>There is no drawing to export.</source>
        <translation>Es gibt keine Zeichnung zum Exportieren.</translation>
    </message>
    <message>
        <source>Choose a line that uses global, local or constant memory.</source>
        <translation>Wählen Sie eine Zeile, die globalen, lokalen oder konstanten Speicher verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln constant read(s)</source>
        <translation>
            <numerusform>%Ln× konstant gelesen</numerusform>
            <numerusform>%Ln× konstant gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global read(s)</source>
        <translation>
            <numerusform>%Ln× global gelesen</numerusform>
            <numerusform>%Ln× global gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local read(s)</source>
        <translation>
            <numerusform>%Ln× lokal gelesen</numerusform>
            <numerusform>%Ln× lokal gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global write(s)</source>
        <translation>
            <numerusform>%Ln× global geschrieben</numerusform>
            <numerusform>%Ln× global geschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local write(s)</source>
        <translation>
            <numerusform>%Ln× lokal geschrieben</numerusform>
            <numerusform>%Ln× lokal geschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global atomic(s)</source>
        <translation>
            <numerusform>%Ln× global atomar</numerusform>
            <numerusform>%Ln× global atomar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local atomic(s)</source>
        <translation>
            <numerusform>%Ln× lokal atomar</numerusform>
            <numerusform>%Ln× lokal atomar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× the sectors</source>
        <translation>%1× so viele Sektoren</translation>
    </message>
    <message>
        <source>%1-way bank conflict</source>
        <translation>%1-facher Bankkonflikt</translation>
    </message>
    <message>
        <source>%1× the passes</source>
        <translation>%1× so viele Durchgänge</translation>
    </message>
    <message>
        <source>The lanes go through `%1` in order, but a run of them begins or ends inside a sector. Runs that begin at a multiple of 32 bytes would avoid that; the gain is usually small.</source>
        <translation>Die Lanes gehen `%1` der Reihe nach durch, aber ein Abschnitt beginnt oder endet mitten in einem Sektor. Abschnitte, die bei einem Vielfachen von 32&#xa0;Byte beginnen, würden das vermeiden; der Gewinn ist meist gering.</translation>
    </message>
    <message>
        <source>The lanes are scattered over `%1`. Order the work or the data so that neighbouring work-items use neighbouring elements.</source>
        <translation>Die Lanes sind über `%1` verstreut. Ordnen Sie die Arbeit oder die Daten so, dass benachbarte Work-Items benachbarte Elemente verwenden.</translation>
    </message>
    <message>
        <source>One lane is active. It still moves a whole sector of 32 bytes.</source>
        <translation>Nur eine Lane ist aktiv. Sie überträgt trotzdem einen ganzen Sektor von 32&#xa0;Byte.</translation>
    </message>
    <message>
        <source>The lanes share what they ask for, so one sector of 32 bytes serves them all.</source>
        <translation>Die Lanes teilen sich, was sie anfordern, daher bedient ein Sektor von 32&#xa0;Byte alle.</translation>
    </message>
    <message numerus="yes">
        <source>This access is coalesced: its bytes lie in %n sector(s) of 32 bytes, and no fewer could hold them.</source>
        <translation>
            <numerusform>Dieser Zugriff ist zusammengefasst: Seine Bytes liegen in %n Sektor zu 32&#xa0;Byte, und weniger geht nicht.</numerusform>
            <numerusform>Dieser Zugriff ist zusammengefasst: Seine Bytes liegen in %n Sektoren zu 32&#xa0;Byte, und weniger geht nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring words of `%1`.</source>
        <translation>Lassen Sie benachbarte Work-Items benachbarte Wörter von `%1` verwenden.</translation>
    </message>
    <message>
        <source>There is no bank conflict: lanes that want the same word share it, at no extra cost.</source>
        <translation>Es gibt keinen Bankkonflikt: Lanes, die dasselbe Wort wollen, teilen es sich ohne Mehrkosten.</translation>
    </message>
    <message>
        <source>There is no bank conflict: no bank is asked for two words, so one pass serves every lane.</source>
        <translation>Es gibt keinen Bankkonflikt: Von keiner Bank werden zwei Wörter verlangt, daher bedient ein Durchgang alle Lanes.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n Sektor</numerusform>
            <numerusform>%n Sektoren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (best %2)</source>
        <translation>%1 (ideal %2)</translation>
    </message>
    <message>
        <source>Work-items that went another way wait, and their lanes are idle.</source>
        <translation>Work-Items, die einen anderen Weg genommen haben, warten, und ihre Lanes sind untätig.</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 updates “%3” atomically</source>
        <translation>Warp %1 von Gruppe %2 ändert „%3“ atomar</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 reads “%3”</source>
        <translation>Warp %1 von Gruppe %2 liest „%3“</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 writes “%3”</source>
        <translation>Warp %1 von Gruppe %2 schreibt „%3“</translation>
    </message>
    <message>
        <source>Several lanes update the same cell of `%1`, so they take turns. Combine their values first, or give them more cells to share.</source>
        <translation>Mehrere Lanes ändern dieselbe Zelle von `%1` und kommen daher nacheinander an die Reihe. Fassen Sie ihre Werte vorher zusammen oder verteilen Sie sie auf mehr Zellen.</translation>
    </message>
    <message>
        <source>The lanes read one address, which constant memory gives to all of them in one pass.</source>
        <translation>Die Lanes lesen eine einzige Adresse, die der konstante Speicher allen in einem Durchgang liefert.</translation>
    </message>
    <message>
        <source>Constant memory serves one address in each pass, and these lanes want %1. Where each work-item reads its own element, put `%2` in global or local memory.</source>
        <translation>Der konstante Speicher bedient je Durchgang eine Adresse, und diese Lanes wollen %1. Wenn jedes Work-Item sein eigenes Element liest, legen Sie `%2` in den globalen oder lokalen Speicher.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Sectors, with the bytes that are used in blue and the wasted ones in grey</source>
        <translation>Sektoren: genutzte Bytes in Blau, verschwendete in Grau</translation>
    </message>
    <message>
        <source>Banks, with a row for each pass and the lanes that it serves</source>
        <translation>Bänke: je Durchgang eine Zeile mit den Lanes, die er bedient</translation>
    </message>
    <message>
        <source>A row for each pass, with the address that it serves</source>
        <translation>Je Durchgang eine Zeile mit der Adresse, die er bedient</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in sector %4 of its buffer</source>
        <translation>Lane %1, Work-Item %2: %3, in Sektor %4 des Puffers</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in pass %4</source>
        <translation>Lane %1, Work-Item %2: %3, in Durchgang %4</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in bank %4, pass %5</source>
        <translation>Lane %1, Work-Item %2: %3, in Bank %4, Durchgang %5</translation>
    </message>
    <message>
        <source>Lane %1 is idle</source>
        <translation>Lane %1 ist untätig</translation>
    </message>
    <message>
        <source>Bytes that are moved but not used</source>
        <translation>Bytes, die übertragen, aber nicht genutzt werden</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other lane(s)</source>
        <translation>
            <numerusform>Geteilt mit %n anderen Lane</numerusform>
            <numerusform>Geteilt mit %n anderen Lanes</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one device</source>
        <translation>Es gibt nur ein Gerät</translation>
    </message>
    <message>
        <source>Two devices appear here side by side, with their differences marked. The Set-up tab says how to add the simulator or a driver for your graphics card.</source>
        <translation>Hier erscheinen zwei Geräte nebeneinander, und ihre Unterschiede sind markiert. Unter „Einrichtung“ steht, wie Sie den Simulator oder einen Treiber für Ihre Grafikkarte hinzufügen.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Work-groups and execution</source>
        <translation>Work-Groups und Ausführung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Language and compiler</source>
        <translation>Sprache und Compiler</translation>
    </message>
    <message>
        <source>Queues and timing</source>
        <translation>Warteschlangen und Zeitmessung</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>%1 (%2 B)</source>
        <comment>a rounded size, then in bytes</comment>
        <translation>%1 (%2&#xa0;B)</translation>
    </message>
    <message>
        <source>a value that this device does not report</source>
        <translation>[von diesem Gerät nicht gemeldeter Wert]</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>Lesen, Schreiben</translation>
    </message>
    <message>
        <source>write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>2D: %1; 3D: %2</source>
        <translation>2D: %1; 3D: %2</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Bildformate</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees whole numbers, through `%1`.</source>
        <translation>Die Kanäle eines Pixels und wie jeder gespeichert wird. Ein Kernel sieht über `%1` ganze Zahlen.</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees `float` values, through `read_imagef`: from 0 to 1 for a UNORM type, and from -1 to 1 for an SNORM type.</source>
        <translation>Die Kanäle eines Pixels und wie jeder gespeichert wird. Ein Kernel sieht über `read_imagef` Werte vom Typ `float`: von 0 bis 1 bei einem UNORM-Typ und von -1 bis 1 bei einem SNORM-Typ.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>Each OpenCL driver on this computer is being asked what it offers. Its platforms and devices will appear here.</source>
        <translation>Jeder OpenCL-Treiber auf diesem Computer wird gefragt, was er anbietet. Seine Plattformen und Geräte erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Platforms and devices</source>
        <translation>Plattformen und Geräte</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) found.</source>
        <translation>
            <numerusform>%n Gerät gefunden.</numerusform>
            <numerusform>%n Geräte gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s) failed.</source>
        <translation>
            <numerusform>%n Treiber funktioniert nicht.</numerusform>
            <numerusform>%n Treiber funktionieren nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n device(s) in `%1`.</source>
        <translation>
            <numerusform>%n Gerät in `%1` gespeichert.</numerusform>
            <numerusform>%n Geräte in `%1` gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>Kein OpenCL-Gerät gefunden</translation>
    </message>
    <message>
        <source>Once a driver works, its devices appear on the left, with their memory and properties here.</source>
        <translation>Sobald ein Treiber funktioniert, erscheinen links seine Geräte und hier deren Speicher und Eigenschaften.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try fewer words, or clear the boxes beside the search field.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder entfernen Sie die Häkchen neben dem Suchfeld.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Your program makes the buffers, fills them and reads them back.</source>
        <translation>Ihr Programm legt die Puffer an, füllt sie und liest sie zurück.</translation>
    </message>
    <message>
        <source>The simulator only pretends to have the memory on the right.</source>
        <translation>Der Simulator tut nur so, als hätte er den Speicher rechts.</translation>
    </message>
    <message>
        <source>This device uses the host&apos;s own memory, so transfers are cheap.</source>
        <translation>Dieses Gerät nutzt den Speicher des Hosts, daher kosten Übertragungen wenig.</translation>
    </message>
    <message>
        <source>This device has memory of its own. Copying there and back can take longer than the kernel.</source>
        <translation>Dieses Gerät hat eigenen Speicher. Das Kopieren hin und zurück kann länger dauern als der Kernel.</translation>
    </message>
    <message>
        <source>`global` · every work-item, and the host</source>
        <translation>`global` · jedes Work-Item und der Host</translation>
    </message>
    <message>
        <source>One buffer can take up to %1 of it.</source>
        <translation>Ein Puffer kann bis zu %1 davon belegen.</translation>
    </message>
    <message>
        <source>The device reports no cache.</source>
        <translation>Das Gerät meldet keinen Cache.</translation>
    </message>
    <message>
        <source>It is read through a cache of %1, in lines of %2.</source>
        <translation>Gelesen wird über einen Cache von %1, in Zeilen zu %2.</translation>
    </message>
    <message>
        <source>`constant` · read only</source>
        <translation>`constant` · nur lesbar</translation>
    </message>
    <message>
        <source>That is the limit for one buffer, and a kernel can take %1 of them.</source>
        <translation>Das ist das Limit für einen Puffer, und ein Kernel kann %1 davon entgegennehmen.</translation>
    </message>
    <message>
        <source>`local` · one work-group only</source>
        <translation>`local` · nur eine Work-Group</translation>
    </message>
    <message>
        <source>Only emulated in global memory here, so copying data into it may gain nothing.</source>
        <translation>Hier nur im globalen Speicher nachgebildet; Daten hineinzukopieren bringt daher vielleicht nichts.</translation>
    </message>
    <message>
        <source>This device has no local memory.</source>
        <translation>Dieses Gerät hat keinen lokalen Speicher.</translation>
    </message>
    <message>
        <source>Simulated as on a GPU, where each work-group gets a share of its compute unit&apos;s memory.</source>
        <translation>Simuliert wie auf einer GPU, wo jede Work-Group einen Anteil am Speicher ihrer Recheneinheit erhält.</translation>
    </message>
    <message>
        <source>Dedicated memory, far faster than global. Keep here what a group reads many times.</source>
        <translation>Eigener Speicher, weit schneller als der globale. Halten Sie hier, was eine Gruppe oft liest.</translation>
    </message>
    <message>
        <source>Work-item %1</source>
        <translation>Work-Item %1</translation>
    </message>
    <message numerus="yes">
        <source>A compute unit runs work-groups of up to %n work-item(s)</source>
        <translation>
            <numerusform>Eine Recheneinheit führt Work-Groups mit bis zu %n Work-Item aus</numerusform>
            <numerusform>Eine Recheneinheit führt Work-Groups mit bis zu %n Work-Items aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Private memory holds the variables of one work-item, in registers while they fit. OpenCL does not report its size.</source>
        <translation>Der private Speicher enthält die Variablen eines Work-Items, in Registern, solange sie hineinpassen. OpenCL meldet seine Größe nicht.</translation>
    </message>
    <message>
        <source>Compute units in all</source>
        <translation>Recheneinheiten insgesamt</translation>
    </message>
    <message>
        <source>No work-group can see the local memory of another.</source>
        <translation>Keine Work-Group sieht den lokalen Speicher einer anderen.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>the state of a check</comment>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the state of a check</comment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>the state of a check</comment>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Command to run in a terminal</source>
        <translation>Befehl für das Terminal</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Checking the set-up…</source>
        <translation>Einrichtung wird geprüft…</translation>
    </message>
    <message>
        <source>A small kernel is being built and run on each device. Whatever is missing will appear here, with the command that installs it.</source>
        <translation>Auf jedem Gerät wird ein kleiner Kernel kompiliert und ausgeführt. Was fehlt, erscheint dann hier, samt dem Befehl, der es installiert.</translation>
    </message>
    <message>
        <source>This computer can run kernels.</source>
        <translation>Dieser Computer kann Kernel ausführen.</translation>
    </message>
    <message>
        <source>This computer cannot run kernels on a real device yet.</source>
        <translation>Dieser Computer kann Kernel noch nicht auf einem echten Gerät ausführen.</translation>
    </message>
    <message>
        <source>Paste a command into a terminal. When it has finished, press Look again.</source>
        <translation>Fügen Sie einen Befehl in ein Terminal ein. Wenn er fertig ist, klicken Sie auf „Erneut suchen“.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): %1</source>
        <translation>Schnellkorrektur (Alt+Eingabe): %1</translation>
    </message>
    <message>
        <source>There is nothing to complete here.</source>
        <translation>Hier gibt es nichts zu vervollständigen.</translation>
    </message>
    <message>
        <source>There is no help here. Put the cursor on a name, a keyword or an underlined mistake.</source>
        <translation>Hierzu gibt es keine Hilfe. Setzen Sie den Cursor auf einen Namen, ein Schlüsselwort oder einen unterstrichenen Fehler.</translation>
    </message>
    <message>
        <source>No definition was found for what is at the cursor.</source>
        <translation>Für das Wort am Cursor wurde keine Definition gefunden.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Datei schließen</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Zu Zeile springen…</translation>
    </message>
    <message>
        <source>Larger code</source>
        <translation>Code vergrößern</translation>
    </message>
    <message>
        <source>Smaller code</source>
        <translation>Code verkleinern</translation>
    </message>
    <message>
        <source>Normal code size</source>
        <translation>Code in normaler Größe</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Lange Zeilen umbrechen</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Vorherige Datei</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint</source>
        <translation>Haltepunkt setzen oder entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Go to definition</source>
        <translation>Zur Definition springen</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Wort vervollständigen</translation>
    </message>
    <message>
        <source>Explain this word</source>
        <translation>Dieses Wort erklären</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Kommentar ein/aus</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Schnellkorrektur</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>In dieser Zeile gibt es keine Schnellkorrektur.</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Keine Datei geöffnet</translation>
    </message>
    <message>
        <source>Your kernel&apos;s code appears here. Start a new one with Ctrl+N, open a `.cl` file with Ctrl+O, or pick an example.</source>
        <translation>Hier erscheint der Code Ihres Kernels. Beginnen Sie mit Strg+N einen neuen, öffnen Sie mit Strg+O eine `.cl`-Datei oder wählen Sie ein Beispiel.</translation>
    </message>
    <message>
        <source>The code has changed since this fix was suggested, so it was not applied.</source>
        <translation>Der Code hat sich geändert, seit diese Korrektur vorgeschlagen wurde; sie wurde daher nicht übernommen.</translation>
    </message>
    <message>
        <source>This code is saved as you type.</source>
        <translation>Dieser Code wird beim Tippen gespeichert.</translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed the file.</source>
        <translation>%1 wurde nicht gespeichert, weil ein anderes Programm die Datei geändert hat.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>%1 is open in another tab, with unsaved changes.</source>
        <translation>%1 ist in einem anderen Tab geöffnet und hat dort nicht gespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Schließen Sie zuerst diesen Tab oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was saved as UTF-8, because %2 cannot hold all of its characters.</source>
        <translation>%1 wurde als UTF-8 gespeichert, weil %2 nicht alle Zeichen darstellen kann.</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Eine Kopie ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved.</source>
        <translation>%1 wurde gelöscht oder verschoben.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Clatelier did not close properly. Your unsaved work was recovered: %1.</source>
        <translation>Clatelier wurde nicht ordnungsgemäß beendet. Ihre nicht gespeicherte Arbeit wurde wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß- und Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Nur ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Diesen Treffer ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Jeden Treffer ersetzen</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Das ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>The search went on from the top.</source>
        <translation>Die Suche wurde am Anfang fortgesetzt.</translation>
    </message>
    <message>
        <source>The search went on from the bottom.</source>
        <translation>Die Suche wurde am Ende fortgesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n replacement(s).</source>
        <translation>
            <numerusform>%n Stelle ersetzt.</numerusform>
            <numerusform>%n Stellen ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>Fehler in %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Warnung in %1</translation>
    </message>
    <message>
        <source>Error in %1, line %2</source>
        <translation>Fehler in %1, Zeile %2</translation>
    </message>
    <message>
        <source>Warning in %1, line %2</source>
        <translation>Warnung in %1, Zeile %2</translation>
    </message>
    <message>
        <source>No problems to show</source>
        <translation>Keine Probleme anzuzeigen</translation>
    </message>
    <message>
        <source>Mistakes in your code appear here as you type.</source>
        <translation>Fehler in Ihrem Code erscheinen hier schon beim Tippen.</translation>
    </message>
    <message>
        <source>Autosave cannot write to %1.</source>
        <translation>Die automatische Sicherung kann nicht in %1 schreiben.</translation>
    </message>
    <message>
        <source>A crash would lose unsaved edits, so save often.</source>
        <translation>Bei einem Absturz würden nicht gespeicherte Änderungen verloren gehen. Speichern Sie also oft.</translation>
    </message>
    <message>
        <source>A newer Clatelier left unsaved work in %1.</source>
        <translation>Eine neuere Version von Clatelier hat in %1 nicht gespeicherte Arbeit hinterlassen.</translation>
    </message>
    <message>
        <source>Start that version to get it back.</source>
        <translation>Starten Sie jene Version, um sie zurückzubekommen.</translation>
    </message>
    <message>
        <source>An autosaved document is damaged and could not be recovered.</source>
        <translation>Ein automatisch gesichertes Dokument ist beschädigt und ließ sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show some of your code.</source>
        <translation>Es wurde als %1 beiseitegelegt; mit einem Texteditor finden Sie dort vielleicht noch einen Teil Ihres Codes.</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>Datendatei wählen</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.npy *.png);;All files, as raw bytes (*)</source>
        <translation>Daten (*.csv *.tsv *.txt *.npy *.png);;Alle Dateien, als Rohdaten (*)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>What the buffer holds before the first launch.</source>
        <translation>Was der Puffer vor dem ersten Kernel-Start enthält.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>An expression, as in C, of the index `i`, the position `x`, `y`, `z` and the params. `random()` gives 0 to 1. A vector takes `[a, b]`, and a struct `{field = a}`.</source>
        <translation>Ein Ausdruck wie in C, aus dem Index `i`, der Position `x`, `y`, `z` und den Experimentparametern. `random()` liefert 0 bis 1. Für einen Vektor schreiben Sie `[a, b]`, für eine Struktur `{field = a}`.</translation>
    </message>
    <message>
        <source>Every value, with commas between them.</source>
        <translation>Alle Werte, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>A CSV, NPY or PNG file. Any other is taken as raw bytes.</source>
        <translation>Eine CSV-, NPY- oder PNG-Datei. Jede andere wird als Rohdaten gelesen.</translation>
    </message>
    <message>
        <source>for a kernel to write</source>
        <translation>ein Kernel schreibt ihn</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>What each element should be after the run, such as `a[i] + b[i]`. A difference is reported.</source>
        <translation>Was jedes Element nach dem Lauf sein soll, etwa `a[i] + b[i]`. Abweichungen werden gemeldet.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far a result may lie from what is expected: relative, and absolute below 1.</source>
        <translation>Wie weit ein Ergebnis vom erwarteten Wert abweichen darf: relativ, unter 1 absolut.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>How the results show it at first.</source>
        <translation>Wie der Puffer unter „Ergebnisse“ anfangs angezeigt wird.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Line chart</source>
        <translation>Liniendiagramm</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>The one column of a CSV file to take: its heading, or its number from 1.</source>
        <translation>Die eine Spalte einer CSV-Datei, die gelesen wird: ihre Überschrift oder ihre Nummer ab 1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>For a CSV file that leaves it in doubt.</source>
        <translation>Für eine CSV-Datei, bei der es nicht eindeutig ist.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Remove the buffer `%1`</source>
        <translation>Puffer `%1` entfernen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Of one element: a type of OpenCL such as `float4`, or one that the source declares.</source>
        <translation>Der Typ eines Elements: einer von OpenCL wie `float4` oder einer, den der Quelltext deklariert.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>One to three sizes with commas between them, the width first.</source>
        <translation>Eine bis drei Größen, durch Kommas getrennt, die Breite zuerst.</translation>
    </message>
    <message>
        <source>as the data</source>
        <translation>wie die Daten</translation>
    </message>
    <message>
        <source>More ▸</source>
        <translation>Mehr ▸</translation>
    </message>
    <message>
        <source>Less ▾</source>
        <translation>Weniger ▾</translation>
    </message>
    <message>
        <source>Work-items: %1</source>
        <translation>Work-Items: %1</translation>
    </message>
    <message>
        <source>Work-items: %1. Groups: %2, each of %3</source>
        <translation>Work-Items: %1. Gruppen: %2 zu je %3</translation>
    </message>
    <message>
        <source>How many elements of local memory each work-group gets, as in `{local = 64}`.</source>
        <translation>Wie viele Elemente lokalen Speichers jede Work-Group erhält, etwa `{local = 64}`.</translation>
    </message>
    <message>
        <source>As in `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</source>
        <translation>Zum Beispiel `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</translation>
    </message>
    <message>
        <source>A number or an expression, which may use `step`. Left empty, it is the param of the same name.</source>
        <translation>Eine Zahl oder ein Ausdruck, der `step` verwenden darf. Ohne Angabe gilt der gleichnamige Experimentparameter.</translation>
    </message>
    <message>
        <source>param %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>The name of a buffer. Left empty, it is the buffer of the same name.</source>
        <translation>Der Name eines Puffers. Ohne Angabe gilt der gleichnamige Puffer.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel to launch.</source>
        <translation>Der Kernel, der gestartet wird.</translation>
    </message>
    <message>
        <source>Remove this launch</source>
        <translation>Diesen Start entfernen</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>How many work-items run the kernel: one to three sizes with commas between them.</source>
        <translation>Wie viele Work-Items den Kernel ausführen: eine bis drei Größen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>The size of a work-group. Each size must divide that of the global range.</source>
        <translation>Die Größe einer Work-Group. In jeder Dimension muss die globale Größe durch sie teilbar sein.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>How many times in a row to launch the kernel. The results then play as an animation.</source>
        <translation>Wie oft der Kernel hintereinander gestartet wird. Die Ergebnisse laufen dann als Animation ab.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Two buffers that trade contents after each step, as in `old, new`.</source>
        <translation>Zwei Puffer, die nach jedem Schritt ihren Inhalt tauschen, etwa `old, new`.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>The first global id in each dimension.</source>
        <translation>Die erste globale ID in jeder Dimension.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>How many bytes one step reads and writes. The timings then show GB/s.</source>
        <translation>Wie viele Bytes ein Schritt liest und schreibt. Unter „Zeiten“ erscheinen dann GB/s.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>How many arithmetic operations one step does. The timings then show GFLOP/s.</source>
        <translation>Wie viele Rechenoperationen ein Schritt ausführt. Unter „Zeiten“ erscheinen dann GFLOP/s.</translation>
    </message>
    <message>
        <source>No kernel yet</source>
        <translation>Noch kein Kernel</translation>
    </message>
    <message>
        <source>Write a function that begins with `kernel void`. A launch for it is guessed, and appears here.</source>
        <translation>Schreiben Sie eine Funktion, die mit `kernel void` beginnt. Ein Kernel-Start dafür wird erraten und erscheint hier.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Neu</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>Kernel-Start hinzufügen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Add a buffer</source>
        <translation>Puffer hinzufügen</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Add a param</source>
        <translation>Experimentparameter hinzufügen</translation>
    </message>
    <message>
        <source>Remove the param `%1`</source>
        <translation>Experimentparameter `%1` entfernen</translation>
    </message>
    <message>
        <source>A number, or an expression of other params. Sizes, fills and arguments can use it by name.</source>
        <translation>Eine Zahl oder ein Ausdruck aus anderen Experimentparametern. Größen, Füllungen und Argumente können den Wert über seinen Namen verwenden.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>For the compiler, as in `-DTILE=16`. `{n}` stands for the param `n`.</source>
        <translation>Für den Compiler, etwa `-DTILE=16`. `{n}` steht für den Experimentparameter `n`.</translation>
    </message>
    <message>
        <source>Small size</source>
        <translation>Kleine Größe</translation>
    </message>
    <message>
        <source>Other values for some params, which the Memory view uses, as in `n = 64, steps = 2`.</source>
        <translation>Andere Werte für einige Experimentparameter, etwa `n = 64, steps = 2`. Mit ihnen arbeitet die Speicheransicht.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Another seed gives `random()` other numbers.</source>
        <translation>Mit einem anderen Seed liefert `random()` andere Zahlen.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>There already is a `%1`. Choose another name:</source>
        <translation>`%1` gibt es schon. Wählen Sie einen anderen Namen:</translation>
    </message>
    <message>
        <source>A name has letters, digits and underscores. Choose another:</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern und Unterstrichen. Wählen Sie einen anderen:</translation>
    </message>
    <message>
        <source>global id %1, local id %2, group %3</source>
        <translation>globale ID %1, lokale ID %2, Gruppe %3</translation>
    </message>
    <message>
        <source>Racy: its value depends on which work-item gets there first.</source>
        <translation>Race: Der Wert hängt davon ab, welches Work-Item zuerst kommt.</translation>
    </message>
    <message>
        <source>Racy: another order of the work-items can give another value.</source>
        <translation>Race: Eine andere Reihenfolge der Work-Items kann einen anderen Wert ergeben.</translation>
    </message>
    <message>
        <source>Its value depends on the order of the atomics.</source>
        <translation>Der Wert hängt von der Reihenfolge der atomaren Operationen ab.</translation>
    </message>
    <message>
        <source>It is unset, or made from what was unset.</source>
        <translation>Die Zelle ist uninitialisiert, oder ihr Wert stammt aus uninitialisierten Werten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>It lies outside `%1`, which has %n element(s).</source>
        <translation>
            <numerusform>Die Zelle liegt außerhalb von `%1`, das %n Element hat.</numerusform>
            <numerusform>Die Zelle liegt außerhalb von `%1`, das %n Elemente hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds what it was given before the first launch.</source>
        <translation>Die Zelle enthält, was sie vor dem ersten Kernel-Start erhalten hat.</translation>
    </message>
    <message>
        <source>Nothing has written it yet.</source>
        <translation>Die Zelle wurde noch nicht geschrieben.</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>It comes from ids, arguments and constants alone.</source>
        <translation>Der Wert stammt allein aus IDs, Argumenten und Konstanten.</translation>
    </message>
    <message>
        <source>group %1, line %2</source>
        <translation>Gruppe %1, Zeile %2</translation>
    </message>
    <message>
        <source>work-item %1, line %2</source>
        <translation>Work-Item %1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, Start %2</translation>
    </message>
    <message>
        <source>See one possible order</source>
        <translation>Eine mögliche Reihenfolge ansehen</translation>
    </message>
    <message>
        <source>Among its inputs: %1</source>
        <translation>Unter den Eingaben: %1</translation>
    </message>
    <message>
        <source>Its inputs: %1</source>
        <translation>Eingaben: %1</translation>
    </message>
    <message>
        <source>from the host</source>
        <translation>vom Host</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>nie geschrieben</translation>
    </message>
    <message>
        <source>and many more</source>
        <translation>und viele weitere</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>schreibt</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>liest</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 von %3</translation>
    </message>
    <message>
        <source>Step or play to run the kernel, or click a cell or a work-item.</source>
        <translation>Führen Sie den Kernel mit „Schritt“ oder „Abspielen“ aus oder klicken Sie auf eine Zelle oder ein Work-Item.</translation>
    </message>
    <message>
        <source>It touches nothing but its private memory.</source>
        <translation>Es greift nur auf seinen privaten Speicher zu.</translation>
    </message>
    <message>
        <source>%1 is out of bounds.</source>
        <translation>%1 liegt außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Last written by work-item %1.</source>
        <translation>Zuletzt geschrieben von Work-Item %1.</translation>
    </message>
    <message>
        <source>Last read by work-item %1.</source>
        <translation>Zuletzt gelesen von Work-Item %1.</translation>
    </message>
    <message>
        <source>It was not simulated.</source>
        <translation>Es wurde nicht simuliert.</translation>
    </message>
    <message>
        <source>Go to work-group %1</source>
        <translation>Zu Work-Group %1 gehen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Show only the variables that fit</source>
        <translation>Nur Variablen zeigen, die Platz haben</translation>
    </message>
    <message>
        <source>Show all variables</source>
        <translation>Alle Variablen zeigen</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>in Zeile %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>on another branch</source>
        <translation>in anderem Zweig</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>wartet in Zeile %1</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>Es hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>It is at line %1.</source>
        <translation>Es steht in Zeile %1.</translation>
    </message>
    <message>
        <source>It took another branch at line %1, and idles.</source>
        <translation>Es hat in Zeile %1 einen anderen Zweig genommen und ist untätig.</translation>
    </message>
    <message>
        <source>It waits at the barrier on line %1.</source>
        <translation>Es wartet an der Barriere in Zeile %1.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Es ist beendet.</translation>
    </message>
    <message>
        <source>PRIVATE</source>
        <translation>PRIVAT</translation>
    </message>
    <message>
        <source>WORK-ITEMS · each with its colour</source>
        <translation>WORK-ITEMS · jedes mit seiner Farbe</translation>
    </message>
    <message>
        <source>PRIVATE · each work-item its own</source>
        <translation>PRIVAT · jedes Work-Item für sich</translation>
    </message>
    <message>
        <source>work-item</source>
        <translation>Work-Item</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>HOST</translation>
    </message>
    <message>
        <source>gives ↓</source>
        <translation>übergibt ↓</translation>
    </message>
    <message>
        <source>gets back ↑</source>
        <translation>erhält ↑</translation>
    </message>
    <message>
        <source>launch %1 of %2</source>
        <translation>Start %1 von %2</translation>
    </message>
    <message>
        <source>GROUP %1</source>
        <translation>GRUPPE %1</translation>
    </message>
    <message>
        <source>racy</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>who last wrote it, or else read it</source>
        <translation>wer zuletzt schrieb (sonst: las)</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>dieser Schritt</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>unberührt</translation>
    </message>
    <message>
        <source>depends on the order</source>
        <translation>je nach Reihenfolge</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>touched by work-item %1</source>
        <translation>Zugriff von Work-Item %1</translation>
    </message>
    <message>
        <source>WORK-GROUP %1</source>
        <translation>WORK-GROUP %1</translation>
    </message>
    <message>
        <source>GLOBAL · every work-item, and the host</source>
        <translation>GLOBAL · jedes Work-Item und der Host</translation>
    </message>
    <message>
        <source>CONSTANT · read only</source>
        <translation>KONSTANT · nur lesbar</translation>
    </message>
    <message>
        <source>LOCAL · this group only</source>
        <translation>LOKAL · nur diese Gruppe</translation>
    </message>
    <message>
        <source>Your kernel will run here, step by step</source>
        <translation>Hier läuft Ihr Kernel, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Type a kernel, and see which work-item touches which cell of which memory.</source>
        <translation>Tippen Sie einen Kernel ein und sehen Sie, welches Work-Item auf welche Zelle welches Speichers zugreift.</translation>
    </message>
    <message>
        <source>This step as SVG…</source>
        <translation>Diesen Schritt als SVG…</translation>
    </message>
    <message>
        <source>This step as PNG…</source>
        <translation>Diesen Schritt als PNG…</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Abspielen oder Pause</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Next Barrier</source>
        <translation>Nächste Barriere</translation>
    </message>
    <message>
        <source>Previous Barrier</source>
        <translation>Vorherige Barriere</translation>
    </message>
    <message>
        <source>Continue to Breakpoint</source>
        <translation>Weiter zum Haltepunkt</translation>
    </message>
    <message>
        <source>Back to Breakpoint</source>
        <translation>Zurück zum Haltepunkt</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>‹ Barrier</source>
        <translation>‹ Barriere</translation>
    </message>
    <message>
        <source>‹ Step</source>
        <translation>‹ Schritt</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Schritt ›</translation>
    </message>
    <message>
        <source>Barrier ›</source>
        <translation>Barriere ›</translation>
    </message>
    <message>
        <source>There is no picture to export yet.</source>
        <translation>Es gibt noch keine Darstellung zum Exportieren.</translation>
    </message>
    <message>
        <source>global id = group id × group size + local id</source>
        <translation>globale ID = Gruppen-ID × Gruppengröße + lokale ID</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>lokal %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>an einer Barriere</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>The launch is guessed, because of a fault on line %1 of %2.</source>
        <translation>Der Kernel-Start ist erraten, weil Zeile %1 von %2 einen Fehler enthält.</translation>
    </message>
    <message>
        <source>The launch is saved as %1.</source>
        <translation>Der Kernel-Start ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>There is no launch to save until the source has a kernel.</source>
        <translation>Solange der Quelltext keinen Kernel hat, gibt es keinen Start zum Speichern.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and the launch form has followed it.</source>
        <translation>%1 wurde auf dem Datenträger geändert, und das Startformular hat die Änderung übernommen.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and has a fault on line %2. The launch form is as it was.</source>
        <translation>%1 wurde auf dem Datenträger geändert und hat in Zeile %2 einen Fehler. Das Startformular bleibt, wie es war.</translation>
    </message>
    <message>
        <source>&amp;New kernel</source>
        <translation>&amp;Neuer Kernel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>Bei&amp;spiele…</translation>
    </message>
    <message>
        <source>Save as e&amp;xperiment…</source>
        <translation>Als E&amp;xperiment speichern…</translation>
    </message>
    <message>
        <source>Show or hide the launch &amp;form</source>
        <translation>Start&amp;formular ein- oder ausblenden</translation>
    </message>
    <message>
        <source>This launch was guessed from the kernel&apos;s signature. Change whatever you like.</source>
        <translation>Dieser Start wurde aus der Signatur des Kernels erraten. Ändern Sie, was Sie möchten.</translation>
    </message>
    <message>
        <source>Save as experiment…</source>
        <translation>Als Experiment speichern…</translation>
    </message>
    <message>
        <source>Nothing simulated yet</source>
        <translation>Noch nichts simuliert</translation>
    </message>
    <message>
        <source>Once the kernel and its launch have no errors, you see it run here, cell by cell.</source>
        <translation>Sobald der Kernel und sein Start keine Fehler haben, sehen Sie ihn hier laufen, Zelle für Zelle.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation läuft…</translation>
    </message>
    <message>
        <source>Memory ran out while the kernel was simulated.</source>
        <translation>Beim Simulieren des Kernels ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>To check it all, give the launch form a small size, as in `n = 64`, and choose that above the Memory view. You can also choose some work-groups there.</source>
        <translation>Um alles zu prüfen, geben Sie im Startformular eine kleine Größe an, etwa `n = 64`, und wählen Sie diese über der Speicheransicht. Dort können Sie auch einzelne Work-Groups wählen.</translation>
    </message>
    <message>
        <source>This keeps the simulator from checking the kernel.</source>
        <translation>Das hindert den Simulator daran, den Kernel zu prüfen.</translation>
    </message>
    <message>
        <source>The kernel has not been simulated as it is now.</source>
        <translation>Der Kernel wurde in seiner jetzigen Form noch nicht simuliert.</translation>
    </message>
    <message>
        <source>The Memory view shows another size than these results. Choose the full size there.</source>
        <translation>Die Speicheransicht zeigt eine andere Größe als diese Ergebnisse. Wählen Sie dort die volle Größe.</translation>
    </message>
    <message>
        <source>No simulated work-item wrote that cell.</source>
        <translation>Kein simuliertes Work-Item hat diese Zelle geschrieben.</translation>
    </message>
    <message>
        <source>Nothing printed</source>
        <translation>Nichts ausgegeben</translation>
    </message>
    <message>
        <source>What a kernel writes with `printf` appears here after Run.</source>
        <translation>Was ein Kernel mit `printf` ausgibt, erscheint hier nach dem Ausführen.</translation>
    </message>
    <message>
        <source>No build log</source>
        <translation>Kein Compilerprotokoll</translation>
    </message>
    <message>
        <source>What the device&apos;s compiler says appears here after Run.</source>
        <translation>Was der Compiler des Geräts meldet, erscheint hier nach dem Ausführen.</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Speicher</translation>
    </message>
    <message>
        <source>&amp;Cost</source>
        <translation>&amp;Kosten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>T&amp;imings</source>
        <translation>&amp;Zeiten</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Next p&amp;ane</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Done on %1. Kernel time: %2.</source>
        <translation>Fertig auf %1. Kernel-Zeit: %2.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Your code has changed since this check.</source>
        <translation>Ihr Code hat sich seit dieser Prüfung geändert.</translation>
    </message>
    <message>
        <source>Case %1 of %2: %3</source>
        <translation>Fall %1 von %2: %3</translation>
    </message>
    <message>
        <source>The check could not be made. This is no fault of your code.</source>
        <translation>Die Prüfung ließ sich nicht durchführen. Das liegt nicht an Ihrem Code.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>No course is open</source>
        <translation>Kein Kurs geöffnet</translation>
    </message>
    <message>
        <source>Its chapters and lessons appear here once it is read.</source>
        <translation>Seine Kapitel und Lektionen erscheinen hier, sobald er eingelesen ist.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>No lesson or term has all of these words. Try fewer, or a part of one.</source>
        <translation>Keine Lektion und kein Begriff enthält alle diese Wörter. Versuchen Sie es mit weniger Wörtern oder einem Wortteil.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same, spacing aside.</source>
        <translation>%1 und %2 sind gleich, vom Leerraum abgesehen.</translation>
    </message>
    <message>
        <source>Error on line %1</source>
        <translation>Fehler in Zeile %1</translation>
    </message>
    <message>
        <source>Warning on line %1</source>
        <translation>Warnung in Zeile %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>This course has no glossary</source>
        <translation>Dieser Kurs hat kein Glossar</translation>
    </message>
    <message>
        <source>The terms of a course&apos;s `glossary.md` appear here.</source>
        <translation>Hier erscheinen die Begriffe aus der Datei `glossary.md` eines Kurses.</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>Keine Lektion geöffnet</translation>
    </message>
    <message>
        <source>Choose one on the course map, and its text appears here.</source>
        <translation>Wählen Sie eine in der Kursübersicht, dann erscheint hier ihr Text.</translation>
    </message>
    <message>
        <source>Runs it, and shows this moment</source>
        <translation>Führt den Kernel aus und zeigt diesen Moment</translation>
    </message>
    <message>
        <source>The glossary has no such term.</source>
        <translation>Das Glossar enthält diesen Begriff nicht.</translation>
    </message>
    <message>
        <source>The figure `%1` is missing, or is not SVG.</source>
        <translation>Die Abbildung `%1` fehlt oder ist kein SVG.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Für %1.</translation>
    </message>
    <message>
        <source>No device is chosen.</source>
        <translation>Es ist kein Gerät gewählt.</translation>
    </message>
    <message>
        <source>The driver of this device does not report `%1`. Choose another device.</source>
        <translation>Der Treiber dieses Geräts meldet `%1` nicht. Wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>%1 was never written</source>
        <translation>%1 wurde nie geschrieben</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Gleich %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s)</source>
        <translation>
            <numerusform>%1: %Ln Wert</numerusform>
            <numerusform>%1: %Ln Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Bins as CSV…</source>
        <translation>Bins als CSV…</translation>
    </message>
    <message>
        <source>%1, right axis</source>
        <translation>%1, rechte Achse</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 nach rechts, %2 nach oben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the frame</source>
        <comment>particles</comment>
        <translation>
            <numerusform>%Ln außerhalb des Ausschnitts</numerusform>
            <numerusform>%Ln außerhalb des Ausschnitts</numerusform>
        </translation>
    </message>
    <message>
        <source>x = %1, y = %2</source>
        <translation>x = %1; y = %2</translation>
    </message>
    <message>
        <source>%1 at %2 = %3</source>
        <translation>%1 bei %2 = %3</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Schnitt bei</translation>
    </message>
    <message>
        <source>Axis of the slice</source>
        <translation>Achse des Schnitts</translation>
    </message>
    <message>
        <source>Position of the slice</source>
        <translation>Position des Schnitts</translation>
    </message>
    <message>
        <source>Full-size image as PNG…</source>
        <translation>Bild in voller Größe als PNG…</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, Schritt %2 von %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Ende des Laufs</translation>
    </message>
    <message>
        <source>The code or the launch has changed since this run.</source>
        <translation>Der Code oder der Kernel-Start hat sich seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Press Run. What the kernel writes will appear here as a table, a chart or a picture.</source>
        <translation>Klicken Sie auf „Ausführen“. Was der Kernel schreibt, erscheint hier als Tabelle, Diagramm oder Bild.</translation>
    </message>
    <message>
        <source>This view as PNG…</source>
        <translation>Diese Ansicht als PNG…</translation>
    </message>
    <message>
        <source>This view as SVG…</source>
        <translation>Diese Ansicht als SVG…</translation>
    </message>
    <message>
        <source>All values as CSV…</source>
        <translation>Alle Werte als CSV…</translation>
    </message>
    <message>
        <source>All values as NPY…</source>
        <translation>Alle Werte als NPY…</translation>
    </message>
    <message>
        <source>All values as raw bytes…</source>
        <translation>Alle Werte als Rohdaten…</translation>
    </message>
    <message>
        <source>There is no ordinary number to show.</source>
        <translation>Es gibt keine gewöhnliche Zahl anzuzeigen.</translation>
    </message>
    <message>
        <source>Min %1  ·  max %2  ·  mean %3</source>
        <translation>Min. %1  ·  Max. %2  ·  Mittelwert %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NaN value(s).</source>
        <translation>
            <numerusform>%Ln NaN-Wert.</numerusform>
            <numerusform>%Ln NaN-Werte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln infinite value(s).</source>
        <translation>
            <numerusform>%Ln unendlicher Wert.</numerusform>
            <numerusform>%Ln unendliche Werte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unwritten value(s).</source>
        <translation>
            <numerusform>%Ln nicht geschriebener Wert.</numerusform>
            <numerusform>%Ln nicht geschriebene Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is `%1`.</source>
        <translation>Der erste ist `%1`.</translation>
    </message>
    <message>
        <source>There are no results to export.</source>
        <translation>Es gibt keine Ergebnisse zum Exportieren.</translation>
    </message>
    <message>
        <source>Press Run first.</source>
        <translation>Klicken Sie zuerst auf „Ausführen“.</translation>
    </message>
    <message>
        <source>A table cannot be saved as a picture.</source>
        <translation>Eine Tabelle lässt sich nicht als Bild speichern.</translation>
    </message>
    <message>
        <source>Choose another view, or end the name in `.csv`.</source>
        <translation>Wählen Sie eine andere Ansicht oder lassen Sie den Namen auf `.csv` enden.</translation>
    </message>
    <message>
        <source>%1 (before)</source>
        <translation>%1 (vorher)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of cell and how many</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <comment>indices</comment>
        <translation>%1 bis %2 von %3</translation>
    </message>
    <message>
        <source>%1 = %2 to %3</source>
        <translation>%1 = %2 bis %3</translation>
    </message>
    <message>
        <source>Show who wrote it</source>
        <translation>Zeigen, wer die Zelle geschrieben hat</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Zu Index springen</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>There is no such cell. They run from `%1` to `%2`.</source>
        <translation>Eine solche Zelle gibt es nicht. Die Zellen reichen von `%1` bis `%2`.</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Use Export for more.</source>
        <translation>Es lassen sich höchstens %1 Zellen kopieren. Für mehr verwenden Sie „Exportieren“.</translation>
    </message>
    <message>
        <source>A workbench for learning OpenCL.</source>
        <translation>Eine Arbeitsumgebung zum Lernen von OpenCL.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Geräte</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>&amp;Geräte erneut suchen</translation>
    </message>
    <message>
        <source>&amp;Time limit and repeats…</source>
        <translation>&amp;Zeitlimit und Wiederholungen…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Clatelier</source>
        <translation>Über &amp;Clatelier</translation>
    </message>
    <message>
        <source>Theme of the &amp;system</source>
        <translation>Design des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Zeitlimit in Sekunden</translation>
    </message>
    <message>
        <source>Timed repeats</source>
        <translation>Gemessene Wiederholungen</translation>
    </message>
    <message>
        <source>After a first run, the launches are repeated on fresh inputs and timed. Automatic takes up to 20, as many as half a second holds.</source>
        <translation>Nach einem ersten Lauf werden die Kernel-Starts mit frischen Eingaben wiederholt und gemessen. Bei „Automatisch“ sind es bis zu 20, so viele, wie in eine halbe Sekunde passen.</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Einstellungen für Läufe</translation>
    </message>
    <message>
        <source>the order of the code from line %1</source>
        <translation>die Reihenfolge des Codes ab Zeile %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) from line %1 on</source>
        <translation>
            <numerusform>%n Zeile ab Zeile %1</numerusform>
            <numerusform>%n Zeilen ab Zeile %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a local size</comment>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>global size %1 → %2</source>
        <translation>globale Größe %1 → %2</translation>
    </message>
    <message>
        <source>local size %1 → %2</source>
        <translation>lokale Größe %1 → %2</translation>
    </message>
    <message>
        <source>steps %1 → %2</source>
        <translation>Schritte %1 → %2</translation>
    </message>
    <message>
        <source>launches %1 → %2</source>
        <translation>Starts %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a change of a kernel&apos;s launch</comment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>device %1 → %2</source>
        <translation>Gerät %1 → %2</translation>
    </message>
    <message>
        <source>not the code, params, sizes or device</source>
        <comment>what changed</comment>
        <translation>weder Code noch Parameter, Größen oder Gerät</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>kein klarer Unterschied</translation>
    </message>
    <message>
        <source>perhaps %1× faster</source>
        <translation>vielleicht %1× schneller</translation>
    </message>
    <message>
        <source>perhaps %1× slower</source>
        <translation>vielleicht %1× langsamer</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1× schneller</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× langsamer</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 in Gruppen zu %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s)</source>
        <translation>
            <numerusform>%1, %n Schritt</numerusform>
            <numerusform>%1, %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Kernel-Zeit</translation>
    </message>
    <message>
        <source>Kernel time (logarithmic)</source>
        <translation>Kernel-Zeit (logarithmisch)</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase</comment>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>The driver compiles the source, once for each edit.</source>
        <translation>Der Treiber kompiliert den Quelltext, einmal je Änderung.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>The inputs are copied from the host to the device.</source>
        <translation>Die Eingaben werden vom Host auf das Gerät kopiert.</translation>
    </message>
    <message>
        <source>The device runs your code. This is the time to tune.</source>
        <translation>Das Gerät führt Ihren Code aus. Diese Zeit gilt es zu optimieren.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>The results are copied back to the host.</source>
        <translation>Die Ergebnisse werden zurück zum Host kopiert.</translation>
    </message>
    <message>
        <source>Time (logarithmic)</source>
        <translation>Zeit (logarithmisch)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no time</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>each repeat</source>
        <translation>jede Wiederholung</translation>
    </message>
    <message>
        <source>median, and the middle half</source>
        <translation>Median und mittlere Hälfte</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>Wiederholung %1: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No timings yet</source>
        <translation>Noch keine Zeiten</translation>
    </message>
    <message>
        <source>Press Run. You will see how long the kernel took, and after the next run what your edit gained.</source>
        <translation>Klicken Sie auf „Ausführen“. Sie sehen dann, wie lange der Kernel gebraucht hat, und nach dem nächsten Lauf, was Ihre Änderung gebracht hat.</translation>
    </message>
    <message>
        <source>Its numbers as CSV…</source>
        <translation>Zahlen als CSV…</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>No kernel ran</source>
        <translation>Kein Kernel ist gelaufen</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n repeat(s) on %1. Half of them took %2 to %3.</source>
        <translation>
            <numerusform>Der Median aus %n Wiederholung auf %1. Die Hälfte dauerte %2 bis %3.</numerusform>
            <numerusform>Der Median aus %n Wiederholungen auf %1. Die Hälfte davon dauerte %2 bis %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timed once, on %1.</source>
        <translation>Einmal gemessen, auf %1.</translation>
    </message>
    <message>
        <source>The quickest took %1 and the slowest %2.</source>
        <translation>Die schnellste dauerte %1, die langsamste %2.</translation>
    </message>
    <message>
        <source>Other programs and changing clock speeds disturb a timing, so the kernel is run again and again and the middle value counts.</source>
        <translation>Andere Programme und wechselnde Taktfrequenzen stören eine Messung. Deshalb wird der Kernel immer wieder ausgeführt, und es zählt der Wert in der Mitte.</translation>
    </message>
    <message>
        <source>This run was simulated, so its times say nothing about speed. Choose a real device to measure.</source>
        <translation>Dieser Lauf war simuliert, daher sagen seine Zeiten nichts über die Geschwindigkeit. Wählen Sie zum Messen ein echtes Gerät.</translation>
    </message>
    <message>
        <source>Against run %1: %2. What changed: %3.</source>
        <translation>Gegenüber Lauf %1: %2. Geändert: %3.</translation>
    </message>
    <message>
        <source>Edit the kernel and run it again to see what the edit gained.</source>
        <translation>Ändern Sie den Kernel und führen Sie ihn erneut aus, um zu sehen, was die Änderung bringt.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (against run %2)</source>
        <translation>%1 (gegenüber Lauf %2)</translation>
    </message>
    <message>
        <source>There are no timings to export.</source>
        <translation>Es gibt keine Zeiten zum Exportieren.</translation>
    </message>
    <message>
        <source>First kernel</source>
        <translation>Erster Kernel</translation>
    </message>
    <message>
        <source>A million work-items each work out one element of an array.</source>
        <translation>Eine Million Work-Items berechnen je ein Element eines Arrays.</translation>
    </message>
    <message>
        <source>Hello, work-items</source>
        <translation>Hallo, Work-Items</translation>
    </message>
    <message>
        <source>Each work-item prints its global id, its group and its place in the group.</source>
        <translation>Jedes Work-Item gibt seine globale ID, seine Gruppe und seinen Platz in der Gruppe aus.</translation>
    </message>
    <message>
        <source>Smoothing a signal</source>
        <translation>Ein Signal glätten</translation>
    </message>
    <message>
        <source>A weighted mean cleans up noisy readings from a CSV file, with its weights in constant memory.</source>
        <translation>Ein gewichteter Mittelwert glättet verrauschte Messwerte aus einer CSV-Datei; die Gewichte liegen im konstanten Speicher.</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Mandelbrot-Menge</translation>
    </message>
    <message>
        <source>A launch in two dimensions draws the fractal, with a work-item for each pixel.</source>
        <translation>Ein zweidimensionaler Kernel-Start zeichnet das Fraktal, mit einem Work-Item je Pixel.</translation>
    </message>
    <message>
        <source>Image filter</source>
        <translation>Bildfilter</translation>
    </message>
    <message>
        <source>An edge filter outlines a picture in ink, using images and a sampler.</source>
        <translation>Ein Kantenfilter zieht die Umrisse eines Motivs wie mit Tusche nach und nutzt dazu Bilder und einen Sampler.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Wirbel</translation>
    </message>
    <message>
        <source>A linear sampler stirs a picture, with an argument that changes in each step.</source>
        <translation>Ein linearer Sampler verrührt ein Bild, mit einem Argument, das sich in jedem Schritt ändert.</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Spiel des Lebens</translation>
    </message>
    <message>
        <source>Cells live and die on two grids that are swapped after each generation.</source>
        <translation>Zellen leben und sterben auf zwei Gittern, die nach jeder Generation getauscht werden.</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Wärmeleitung</translation>
    </message>
    <message>
        <source>A stencil lets heat flow through a metal plate.</source>
        <translation>Ein Stencil lässt Wärme durch eine Metallplatte fließen.</translation>
    </message>
    <message>
        <source>Double slit</source>
        <translation>Doppelspalt</translation>
    </message>
    <message>
        <source>Waves pass through two slits and interfere behind them.</source>
        <translation>Wellen laufen durch zwei Spalte und überlagern sich dahinter.</translation>
    </message>
    <message>
        <source>Hydrogen orbital</source>
        <translation>Wasserstofforbital</translation>
    </message>
    <message>
        <source>A launch in three dimensions fills a cube with the wave of an electron.</source>
        <translation>Ein dreidimensionaler Kernel-Start füllt einen Würfel mit der Welle eines Elektrons.</translation>
    </message>
    <message>
        <source>Darts for π</source>
        <translation>Pfeile werfen für π</translation>
    </message>
    <message>
        <source>Random darts estimate π, with a 64-bit hash from an included file.</source>
        <translation>Zufällig geworfene Pfeile schätzen π, mit einem 64-Bit-Hash aus einer eingebundenen Datei.</translation>
    </message>
    <message>
        <source>Parallel sum</source>
        <translation>Parallele Summe</translation>
    </message>
    <message>
        <source>Two launches add up a million numbers, using local memory and barriers.</source>
        <translation>Zwei Kernel-Starts addieren eine Million Zahlen, mit lokalem Speicher und Barrieren.</translation>
    </message>
    <message>
        <source>Atomic functions let many work-items count into the same bins.</source>
        <translation>Mit atomaren Funktionen zählen viele Work-Items in dieselben Bins.</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Matrixprodukt mit Kacheln</translation>
    </message>
    <message>
        <source>Work-groups share tiles of two matrices in local memory.</source>
        <translation>Die Work-Groups nutzen Kacheln zweier Matrizen gemeinsam im lokalen Speicher.</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>An n-body simulation on structs, in which every star pulls on every other.</source>
        <translation>Eine N-Körper-Simulation mit Strukturen, in der jeder Stern jeden anderen anzieht.</translation>
    </message>
    <message>
        <source>Ray tracer</source>
        <translation>Raytracer</translation>
    </message>
    <message>
        <source>Rays bounce between shiny spheres and cast shadows on a chequered floor.</source>
        <translation>Strahlen springen zwischen glänzenden Kugeln hin und her und werfen Schatten auf einen karierten Boden.</translation>
    </message>
    <message numerus="yes">
        <source>Each work-item takes %n element(s) of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</source>
        <translation>
            <numerusform>Jedes Work-Item nimmt %n Element von `%1` auf einmal. Zählen Sie in der Größe des Kernel-Starts und in der Bereichsprüfung Vektoren, nicht Elemente.</numerusform>
            <numerusform>Jedes Work-Item nimmt %n Elemente von `%1` auf einmal. Zählen Sie in der Größe des Kernel-Starts und in der Bereichsprüfung Vektoren, nicht Elemente.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The barrier on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>Nur %n Work-Item aus einer Gruppe von %2 erreicht die Barriere in Zeile %1.</numerusform>
            <numerusform>Nur %n Work-Items aus einer Gruppe von %2 erreichen die Barriere in Zeile %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The `wait_group_events` on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>Nur %n Work-Item aus einer Gruppe von %2 erreicht das `wait_group_events` in Zeile %1.</numerusform>
            <numerusform>Nur %n Work-Items aus einer Gruppe von %2 erreichen das `wait_group_events` in Zeile %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its group was still going round after %Ln turn(s), when the trace reached its limit.</source>
        <translation>
            <numerusform>Die Gruppe war nach %Ln Iteration noch immer in der Schleife, als die Aufzeichnung ihr Limit erreichte.</numerusform>
            <numerusform>Die Gruppe war nach %Ln Iterationen noch immer in der Schleife, als die Aufzeichnung ihr Limit erreichte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 was stopped after %Ln turn(s).</source>
        <translation>
            <numerusform>Work-Item %1 wurde nach %Ln Iteration gestoppt.</numerusform>
            <numerusform>Work-Item %1 wurde nach %Ln Iterationen gestoppt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group must write at least %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Jede Work-Group muss mindestens %1 Zelle im `%3`-Speicher schreiben.</numerusform>
            <numerusform>Jede Work-Group muss mindestens %1 Zellen im `%3`-Speicher schreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your code must read at least %1 cell(s) of %2 from `%3` memory.</source>
        <translation>
            <numerusform>Ihr Code muss mindestens %1 Zelle von %2 aus dem `%3`-Speicher lesen.</numerusform>
            <numerusform>Ihr Code muss mindestens %1 Zellen von %2 aus dem `%3`-Speicher lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Jedes Work-Item darf höchstens %1 Zelle von %2 lesen.</numerusform>
            <numerusform>Jedes Work-Item darf höchstens %1 Zellen von %2 lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Jedes Work-Item darf höchstens %1 Zelle im `%3`-Speicher lesen.</numerusform>
            <numerusform>Jedes Work-Item darf höchstens %1 Zellen im `%3`-Speicher lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Jedes Work-Item darf höchstens %1 Zelle von %2 schreiben.</numerusform>
            <numerusform>Jedes Work-Item darf höchstens %1 Zellen von %2 schreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Jedes Work-Item darf höchstens %1 Zelle im `%3`-Speicher schreiben.</numerusform>
            <numerusform>Jedes Work-Item darf höchstens %1 Zellen im `%3`-Speicher schreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 read(s) from %2.</source>
        <translation>
            <numerusform>Jede Work-Group darf höchstens %1-mal aus %2 lesen.</numerusform>
            <numerusform>Jede Work-Group darf höchstens %1-mal aus %2 lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 write(s) to %2.</source>
        <translation>
            <numerusform>Jede Work-Group darf höchstens %1-mal in %2 schreiben.</numerusform>
            <numerusform>Jede Work-Group darf höchstens %1-mal in %2 schreiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may wait at a barrier at most %1 time(s).</source>
        <translation>
            <numerusform>Jedes Work-Item darf höchstens %1-mal an einer Barriere warten.</numerusform>
            <numerusform>Jedes Work-Item darf höchstens %1-mal an einer Barriere warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your code may use no atomic operations on `%3` memory.</source>
        <translation>Ihr Code darf im `%3`-Speicher keine atomaren Operationen verwenden.</translation>
    </message>
    <message>
        <source>The task counts reads.</source>
        <translation>Die Aufgabe zählt Lesezugriffe.</translation>
    </message>
    <message>
        <source>The task counts writes.</source>
        <translation>Die Aufgabe zählt Schreibzugriffe.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are read.</source>
        <translation>Die Aufgabe zählt, wie viele verschiedene Zellen gelesen werden.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are written.</source>
        <translation>Die Aufgabe zählt, wie viele verschiedene Zellen geschrieben werden.</translation>
    </message>
    <message>
        <source>The task counts atomic operations.</source>
        <translation>Die Aufgabe zählt atomare Operationen.</translation>
    </message>
    <message>
        <source>The task counts arrivals at a barrier.</source>
        <translation>Die Aufgabe zählt, wie oft eine Barriere erreicht wird.</translation>
    </message>
    <message>
        <source>The task counts the sectors of global memory that are moved.</source>
        <translation>Die Aufgabe zählt die übertragenen Sektoren des globalen Speichers.</translation>
    </message>
    <message>
        <source>The task counts bank conflicts.</source>
        <translation>Die Aufgabe zählt Bankkonflikte.</translation>
    </message>
    <message>
        <source>Each work-item may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Jedes Work-Item darf höchstens auf %1 kommen.</translation>
    </message>
    <message>
        <source>Each work-group may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Jede Work-Group darf höchstens auf %1 kommen.</translation>
    </message>
    <message>
        <source>The whole run may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Der ganze Lauf darf höchstens auf %1 kommen.</translation>
    </message>
    <message>
        <source>Each work-item needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Jedes Work-Item muss mindestens auf %1 kommen.</translation>
    </message>
    <message>
        <source>Each work-group needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Jede Work-Group muss mindestens auf %1 kommen.</translation>
    </message>
    <message>
        <source>The whole run needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Der ganze Lauf muss mindestens auf %1 kommen.</translation>
    </message>
    <message>
        <source>It looks only at `%3` memory.</source>
        <comment>it: the task</comment>
        <translation>Sie berücksichtigt nur den `%3`-Speicher.</translation>
    </message>
    <message>
        <source>It looks only at %2.</source>
        <comment>it: the task</comment>
        <translation>Sie berücksichtigt nur %2.</translation>
    </message>
    <message>
        <source>In this run, the count is %1.</source>
        <translation>In diesem Lauf beträgt die Anzahl %1.</translation>
    </message>
    <message>
        <source>For work-item %1, the count is %2.</source>
        <translation>Bei Work-Item %1 beträgt die Anzahl %2.</translation>
    </message>
    <message>
        <source>For work-group %1, the count is %2.</source>
        <translation>Bei Work-Group %1 beträgt die Anzahl %2.</translation>
    </message>
    <message>
        <source>The limit is exceeded on this line.</source>
        <translation>In dieser Zeile wird das Limit überschritten.</translation>
    </message>
    <message>
        <source>Add up in a variable that starts at 0, and then store it with `=`. Read a cell only after it has been written.</source>
        <translation>Summieren Sie in einer Variablen, die bei 0 beginnt, und speichern Sie diese dann mit `=`. Lesen Sie eine Zelle erst, nachdem sie geschrieben wurde.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails in the case “%1”.</source>
        <translation>Die Lösung der Lektion scheitert selbst am Testfall „%1“.</translation>
    </message>
    <message>
        <source>On %1, the results are right only with the compiler&apos;s optimisations turned off.</source>
        <translation>Auf %1 stimmen die Ergebnisse nur, wenn die Optimierungen des Compilers abgeschaltet sind.</translation>
    </message>
    <message>
        <source>Either that compiler has a fault, or the code relies on something undefined, such as a signed overflow.</source>
        <translation>Entweder hat dieser Compiler einen Fehler, oder der Code verlässt sich auf etwas Undefiniertes, etwa einen Überlauf bei Zahlen mit Vorzeichen.</translation>
    </message>
    <message>
        <source>The case “%2” was not checked on %1, where the lesson&apos;s own solution fails too.</source>
        <translation>Der Testfall „%2“ wurde auf %1 nicht geprüft, denn dort scheitert auch die Lösung der Lektion.</translation>
    </message>
    <message>
        <source>This is in another case, “%1”.</source>
        <translation>Das betrifft einen anderen Testfall: „%1“.</translation>
    </message>
    <message>
        <source>This answer must pass, and fails in the case “%1”.</source>
        <translation>Diese Antwort muss bestehen, scheitert aber am Testfall „%1“.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`. Its first error is `%2`, in the case “%3”.</source>
        <translation>Diese Antwort muss mit `%1` scheitern. Der erste Fehler ist aber `%2`, im Testfall „%3“.</translation>
    </message>
    <message numerus="yes">
        <source>The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.</source>
        <translation>
            <numerusform>Der Puffer `%1` erhält %n Wert, aber die Form %2 mit dem Typ `%3` braucht %4.</numerusform>
            <numerusform>Der Puffer `%1` erhält %n Werte, aber die Form %2 mit dem Typ `%3` braucht %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n column(s), and the type `%1` needs %2.</source>
        <translation>
            <numerusform>Die Datei hat %n Spalte, aber der Typ `%1` braucht %2.</numerusform>
            <numerusform>Die Datei hat %n Spalten, aber der Typ `%1` braucht %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, but the shape %2 with the type `%3` needs %4.</source>
        <translation>Die Datei ist %1&#xa0;Byte groß, aber die Form %2 mit dem Typ `%3` braucht %4.</translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, which is no multiple of %2, the size of the type `%3`.</source>
        <translation>Die Datei ist %1&#xa0;Byte groß. Das ist kein Vielfaches von %2, der Größe des Typs `%3`.</translation>
    </message>
    <message>
        <source>Read as `%2`, the file has the shape %1, but the shape of `%3` is %4.</source>
        <translation>Als `%2` gelesen hat die Datei die Form %1, aber `%3` hat die Form %4.</translation>
    </message>
    <message numerus="yes">
        <source>The data has %n dimension(s), and a buffer at most three.</source>
        <translation>
            <numerusform>Die Daten haben %n Dimension, ein Puffer hat aber höchstens drei.</numerusform>
            <numerusform>Die Daten haben %n Dimensionen, ein Puffer hat aber höchstens drei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` lists %n value(s) where the type `%2` takes %3.</source>
        <translation>
            <numerusform>`%1` nennt %n Wert, aber der Typ `%2` braucht %3.</numerusform>
            <numerusform>`%1` nennt %n Werte, aber der Typ `%2` braucht %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>`%1` shifts by %2, outside 0 to 63.</source>
        <translation>`%1` verschiebt um %2; erlaubt sind 0 bis 63.</translation>
    </message>
    <message>
        <source>The data&apos;s size in bytes is %2, but the header announces %1.</source>
        <translation>Die Daten sind %2&#xa0;Byte groß, aber der Dateikopf kündigt %1 an.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 points `%3` at `%4`.</source>
        <translation>Zeile %1: Work-Item %2 lässt `%3` auf `%4` zeigen.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 point `%3` at `%4`.</source>
        <translation>Zeile %1: Die Work-Items %2 lassen `%3` auf `%4` zeigen.</translation>
    </message>
    <message>
        <source>The outcome depends on the order of the work-items.</source>
        <translation>Das Ergebnis hängt von der Reihenfolge der Work-Items ab.</translation>
    </message>
    <message>
        <source>The condition is true only for work-item %1.</source>
        <translation>Die Bedingung ist nur für Work-Item %1 wahr.</translation>
    </message>
    <message>
        <source>The condition is true only for work-items %1.</source>
        <translation>Die Bedingung ist nur für die Work-Items %1 wahr.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits for the group&apos;s copy to finish.</source>
        <translation>Zeile %1: Work-Item %2 wartet, bis die Kopie der Gruppe abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait for the group&apos;s copy to finish.</source>
        <translation>Zeile %1: Die Work-Items %2 warten, bis die Kopie der Gruppe abgeschlossen ist.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1: all %n work-item(s) meet at the barrier.</source>
        <translation>
            <numerusform>Zeile %1: %n Work-Item erreicht die Barriere.</numerusform>
            <numerusform>Zeile %1: Alle %n Work-Items treffen sich an der Barriere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n work-item(s) in a group, with sizes that divide %1.</source>
        <translation>
            <numerusform>Verwenden Sie höchstens %n Work-Item je Gruppe, mit Größen, die Teiler von %1 sind.</numerusform>
            <numerusform>Verwenden Sie höchstens %n Work-Items je Gruppe, mit Größen, die Teiler von %1 sind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device refuses the %n argument(s) of `%1`.</source>
        <translation>
            <numerusform>Das Gerät lehnt %n Argument von `%1` ab.</numerusform>
            <numerusform>Das Gerät lehnt die %n Argumente von `%1` ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>This kernel was built without optimisation, so it runs more slowly.</source>
        <translation>Dieser Kernel wurde ohne Optimierung kompiliert und läuft daher langsamer.</translation>
    </message>
    <message>
        <source>PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>PoCL kann bei einer Schleife, die eine Barriere im Rumpf und `get_local_size` in der Bedingung hat, falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>Store `get_local_size(0)` in a variable before the loop, and compare with that.</source>
        <translation>Speichern Sie `get_local_size(0)` vor der Schleife in einer Variablen und vergleichen Sie mit dieser.</translation>
    </message>
    <message numerus="yes">
        <source>The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.</source>
        <translation>
            <numerusform>Der Parameter `%1` ist ein Bild mit %n Dimension, aber `%2` hat die Form %3.</numerusform>
            <numerusform>Der Parameter `%1` ist ein Bild mit %n Dimensionen, aber `%2` hat die Form %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the buffer %n size(s).</source>
        <translation>
            <numerusform>Geben Sie für den Puffer %n Größe an.</numerusform>
            <numerusform>Geben Sie für den Puffer %n Größen an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of steps in a launch can be at most %1, not %2.</source>
        <translation>Die Zahl der Schritte eines Kernel-Starts darf höchstens %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The number of work-items in a group of %1 is %2, and this device allows %3.</source>
        <translation>Die Zahl der Work-Items in einer Gruppe der Größe %1 ist %2, aber dieses Gerät erlaubt nur %3.</translation>
    </message>
    <message numerus="yes">
        <source>This device allows a kernel %n `constant` parameter(s).</source>
        <translation>
            <numerusform>Dieses Gerät erlaubt %n `constant`-Parameter je Kernel.</numerusform>
            <numerusform>Dieses Gerät erlaubt %n `constant`-Parameter je Kernel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the number of `%2` elements to %1 or less, or split the data.</source>
        <translation>Beschränken Sie die Zahl der `%2`-Elemente auf höchstens %1 oder teilen Sie die Daten auf.</translation>
    </message>
    <message>
        <source>The launch has more work-items (%1) than `%2` has elements (%3). Guard the access, as in `if (i &lt; %3)`.</source>
        <translation>Der Kernel-Start hat mehr Work-Items (%1), als `%2` Elemente hat (%3). Sichern Sie den Zugriff mit einer Bereichsprüfung wie `if (i &lt; %3)` ab.</translation>
    </message>
    <message>
        <source>Leave out the `-O` option. OpenCL compilers optimise by default, and `-cl-opt-disable` turns that off.</source>
        <translation>Lassen Sie die Option `-O` weg. OpenCL-Compiler optimieren von sich aus, und `-cl-opt-disable` schaltet das ab.</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %n `%1` component(s). Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</source>
        <translation>
            <numerusform>Ein Vektor mit %n `%1`-Komponente. Operatoren wirken auf alle Komponenten zugleich. Sie erzeugen ihn mit `(%2)(…)` und wählen Komponenten mit `.x`, `.xy`, `.s0`, `.lo` und Ähnlichem aus.</numerusform>
            <numerusform>Ein Vektor mit %n `%1`-Komponenten. Operatoren wirken auf alle Komponenten zugleich. Sie erzeugen ihn mit `(%2)(…)` und wählen Komponenten mit `.x`, `.xy`, `.s0`, `.lo` und Ähnlichem aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n scalar(s) as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Liest ab `p[offset * %1]` %n Skalar als einen Vektor. Der Offset zählt ganze Vektoren, nicht Skalare.</numerusform>
            <numerusform>Liest ab `p[offset * %1]` %n Skalare als einen Vektor. Der Offset zählt ganze Vektoren, nicht Skalare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes a vector as %n scalar(s), starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Schreibt ab `p[offset * %1]` einen Vektor als %n Skalar. Der Offset zählt ganze Vektoren, nicht Skalare.</numerusform>
            <numerusform>Schreibt ab `p[offset * %1]` einen Vektor als %n Skalare. Der Offset zählt ganze Vektoren, nicht Skalare.</numerusform>
        </translation>
    </message>
    <message>
        <source>The length of this vector is %1, but the length of the list is %2.</source>
        <translation>Dieser Vektor hat die Länge %1, die Liste aber die Länge %2.</translation>
    </message>
    <message>
        <source>The number of work-groups in a launch is %1, and the simulator&apos;s limit is %2.</source>
        <translation>Die Zahl der Work-Groups in einem Kernel-Start ist %1, aber das Limit des Simulators liegt bei %2.</translation>
    </message>
    <message>
        <source>unwritten</source>
        <comment>cells</comment>
        <translation>nicht geschrieben</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a value</comment>
        <translation>ohne Wert</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a case</comment>
        <translation>Bestanden: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a case</comment>
        <translation>Nicht bestanden: %1</translation>
    </message>
    <message>
        <source>Not yet. The smallest case that fails is “%1”.</source>
        <translation>Noch nicht bestanden. Der kleinste Testfall, der fehlschlägt, ist „%1“.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a lesson</comment>
        <translation>Nicht bestanden: %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a lesson</comment>
        <translation>Bestanden: %1</translation>
    </message>
    <message>
        <source>A model, not measured time: a GPU with 32-byte sectors (lanes: %1, banks: %2).</source>
        <translation>GPU-Modell, keine Zeitmessung (32-Byte-Sektoren, Lanes: %1, Bänke: %2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s)</source>
        <translation>
            <numerusform>%1 von %n Lane</numerusform>
            <numerusform>%1 von %n Lanes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lane takes %1 of the %n byte(s) of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</source>
        <translation>
            <numerusform>Jede Lane nimmt nur %1 von %n&#xa0;Byte eines Elements von `%2`. Mit einem eigenen Puffer für jedes Feld würden benachbarte Lanes benachbarte Bytes verwenden.</numerusform>
            <numerusform>Jede Lane nimmt nur %1 der %n&#xa0;Byte eines Elements von `%2`. Mit einem eigenen Puffer für jedes Feld würden benachbarte Lanes benachbarte Bytes verwenden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</source>
        <translation>
            <numerusform>Benachbarte Lanes liegen in `%1` um %n Element auseinander. Lassen Sie `get_global_id(0)` den Puffer mit Schrittweite 1 durchlaufen oder leiten Sie die Daten über eine Kachel im lokalen Speicher.</numerusform>
            <numerusform>Benachbarte Lanes liegen in `%1` um %n Elemente auseinander. Lassen Sie `get_global_id(0)` den Puffer mit Schrittweite 1 durchlaufen oder leiten Sie die Daten über eine Kachel im lokalen Speicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Global memory moves in whole sectors of 32 bytes. This request needs %n sector(s), and the best possible is %1.</source>
        <translation>
            <numerusform>Der globale Speicher wird in ganzen Sektoren zu 32&#xa0;Byte übertragen. Diese Anfrage braucht %n Sektor; das Optimum liegt bei %1.</numerusform>
            <numerusform>Der globale Speicher wird in ganzen Sektoren zu 32&#xa0;Byte übertragen. Diese Anfrage braucht %n Sektoren; das Optimum liegt bei %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</source>
        <translation>
            <numerusform>Benachbarte Lanes liegen um %n Element auseinander. Falls sie eine Spalte von `%1` entlanggehen, verlängern Sie jede Zeile um ein Element: Dann verteilt sich die Spalte auf die Bänke.</numerusform>
            <numerusform>Benachbarte Lanes liegen um %n Elemente auseinander. Falls sie eine Spalte von `%1` entlanggehen, verlängern Sie jede Zeile um ein Element: Dann verteilt sich die Spalte auf die Bänke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</source>
        <translation>
            <numerusform>Benachbarte Lanes liegen in `%1` um %n Element auseinander. Die Schrittweite 1 oder jede andere ungerade würde sie auf die Bänke verteilen.</numerusform>
            <numerusform>Benachbarte Lanes liegen in `%1` um %n Elemente auseinander. Die Schrittweite 1 oder jede andere ungerade würde sie auf die Bänke verteilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass(es), and the best possible is %1.</source>
        <translation>
            <numerusform>Eine Bank liefert je Durchgang ein Wort, und diese Lanes wollen verschiedene Wörter derselben Bank. Das kostet %n Durchgang; das Optimum liegt bei %1.</numerusform>
            <numerusform>Eine Bank liefert je Durchgang ein Wort, und diese Lanes wollen verschiedene Wörter derselben Bank. Das kostet %n Durchgänge; das Optimum liegt bei %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no bank conflict. It takes %n pass(es) only because the banks together carry %1 at a time.</source>
        <translation>
            <numerusform>Es gibt keinen Bankkonflikt. %n Durchgang ist nur deshalb nötig, weil alle Bänke zusammen %1 auf einmal liefern.</numerusform>
            <numerusform>Es gibt keinen Bankkonflikt. %n Durchgänge sind nur deshalb nötig, weil alle Bänke zusammen %1 auf einmal liefern.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 Sektoren</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n Durchgang</numerusform>
            <numerusform>%n Durchgänge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 Durchgänge</translation>
    </message>
    <message>
        <source>Active lanes of a warp, on average: %1 of %2.</source>
        <translation>Aktive Lanes eines Warps im Mittel: %1 von %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln request(s). Per request: %2.</source>
        <translation>
            <numerusform>%1 in %Ln Anfrage. Je Anfrage: %2.</numerusform>
            <numerusform>%1 in %Ln Anfragen. Je Anfrage: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s) active</source>
        <translation>
            <numerusform>%1 von %n Lane aktiv</numerusform>
            <numerusform>%1 von %n Lanes aktiv</numerusform>
        </translation>
    </message>
    <message>
        <source>read</source>
        <comment>what a kernel may do with an image</comment>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>This code is read-only, so the fix was not applied.</source>
        <translation>Dieser Code ist schreibgeschützt, daher wurde die Korrektur nicht übernommen.</translation>
    </message>
    <message>
        <source>Unset</source>
        <comment>a buffer&apos;s contents</comment>
        <translation>Ohne Wert</translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a tolerance</comment>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>a view</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the decimal sign</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>none</source>
        <comment>buffers to swap</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>bytes</comment>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>operations</comment>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>none</source>
        <comment>build options</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a small size</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>Die Vorlage</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Ihr Code</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Next &amp;hint</source>
        <translation>Nächster &amp;Tipp</translation>
    </message>
    <message>
        <source>Compare with the s&amp;olution</source>
        <translation>Mit der &amp;Lösung vergleichen</translation>
    </message>
    <message>
        <source>Compare with earlier &amp;versions</source>
        <translation>Mit &amp;früheren Versionen vergleichen</translation>
    </message>
    <message>
        <source>&amp;Reset to the starter</source>
        <translation>Auf die Vorlage &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Open in Pl&amp;ayground</source>
        <translation>Im L&amp;abor öffnen</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation>&amp;Vorherige Lektion</translation>
    </message>
    <message>
        <source>Course &amp;map</source>
        <translation>&amp;Kursübersicht</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>Z&amp;urück zur Lektion</translation>
    </message>
    <message>
        <source>&amp;Search the course</source>
        <translation>Kurs durch&amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
    <message>
        <source>&amp;Export progress…</source>
        <translation>Fortschritt &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>Fortschritt &amp;importieren…</translation>
    </message>
    <message>
        <source>Your progress and your code are exported to %1.</source>
        <translation>Ihr Fortschritt und Ihr Code wurden nach %1 exportiert.</translation>
    </message>
    <message>
        <source>That file holds nothing that is not here already.</source>
        <translation>Diese Datei enthält nichts, was nicht schon hier ist.</translation>
    </message>
    <message numerus="yes">
        <source>The import has added to %n lesson(s).</source>
        <translation>
            <numerusform>Der Import hat %n Lektion ergänzt.</numerusform>
            <numerusform>Der Import hat %n Lektionen ergänzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n lesson(s), both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</source>
        <translation>
            <numerusform>Bei %n Lektion gab es auf beiden Seiten Code. Der neuere steht im Editor, der andere unter Lernen ▸ Mit früheren Versionen vergleichen.</numerusform>
            <numerusform>Bei %n Lektionen gab es auf beiden Seiten Code. Der neuere steht im Editor, der andere unter Lernen ▸ Mit früheren Versionen vergleichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Fortschritt exportieren…</translation>
    </message>
    <message>
        <source>The course in %1 cannot be read</source>
        <translation>Der Kurs in %1 lässt sich nicht lesen</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</source>
        <translation>
            <numerusform>%n Lektion ließ sich nicht lesen. `clatelier-cli verify` listet alle Fehler auf; dies ist der erste. %1</numerusform>
            <numerusform>%n Lektionen ließen sich nicht lesen. `clatelier-cli verify` listet alle Fehler auf; dies ist der erste. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The link `%1` cannot be opened.</source>
        <translation>Der Link `%1` lässt sich nicht öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n launch(es), one after the other</source>
        <translation>
            <numerusform>%n Kernel-Start</numerusform>
            <numerusform>%n Kernel-Starts nacheinander</numerusform>
        </translation>
    </message>
    <message>
        <source>Work-items: %1, in groups of %2</source>
        <translation>Work-Items: %1, in Gruppen zu %2</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Bisher keine Probleme</translation>
    </message>
    <message>
        <source>Mistakes appear here as you type. Press Check to see if the task is solved.</source>
        <translation>Fehler erscheinen hier, während Sie tippen. Klicken Sie auf „Prüfen“, um zu sehen, ob die Aufgabe gelöst ist.</translation>
    </message>
    <message>
        <source>Your code does not come to that moment yet. Follow the link again when you have got further with the task.</source>
        <translation>Ihr Code erreicht diesen Moment noch nicht. Folgen Sie dem Link erneut, wenn Sie mit der Aufgabe weiter sind.</translation>
    </message>
    <message>
        <source>That moment cannot be shown until the errors under Problems are mended.</source>
        <translation>Dieser Moment lässt sich erst zeigen, wenn die Fehler unter „Probleme“ behoben sind.</translation>
    </message>
    <message>
        <source>This lesson has no moment called `%1`.</source>
        <translation>Diese Lektion hat keinen Moment namens `%1`.</translation>
    </message>
    <message>
        <source>The text has chosen other values for this run.</source>
        <translation>Der Text hat für diesen Lauf andere Werte gewählt.</translation>
    </message>
    <message>
        <source>This example is read-only.</source>
        <translation>Dieses Beispiel ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Back to your code</source>
        <translation>Zurück zu Ihrem Code</translation>
    </message>
    <message>
        <source>Lesson&apos;s launch</source>
        <translation>Werte der Lektion</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>Noch nicht bestanden.</translation>
    </message>
    <message>
        <source>A case of Check: %1</source>
        <translation>Ein Testfall der Prüfung: %1</translation>
    </message>
    <message>
        <source>That case ran on the device, which does not tell who wrote a cell.</source>
        <translation>Dieser Testfall lief auf dem Gerät, und das verrät nicht, wer eine Zelle geschrieben hat.</translation>
    </message>
    <message>
        <source>This code was edited in two windows at once. Both versions are kept.</source>
        <translation>Dieser Code wurde in zwei Fenstern zugleich bearbeitet. Beide Versionen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>This is the starter already.</source>
        <translation>Das ist bereits die Vorlage.</translation>
    </message>
    <message>
        <source>The starter is back.</source>
        <translation>Die Vorlage ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Your code was replaced.</source>
        <translation>Ihr Code wurde ersetzt.</translation>
    </message>
    <message>
        <source>This lesson has changed since you passed it. Your code and your pass are kept.</source>
        <translation>Diese Lektion hat sich geändert, seit Sie sie bestanden haben. Ihr Code bleibt erhalten, und die Lektion gilt weiter als bestanden.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>This lesson has a new starter. Your code is as you left it.</source>
        <translation>Diese Lektion hat eine neue Vorlage. Ihr Code ist unverändert.</translation>
    </message>
    <message>
        <source>z=%1, from index %2</source>
        <translation>z=%1, ab Index %2</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Written by work-item %1, line %2</source>
        <translation>Geschrieben von Work-Item %1, Zeile %2</translation>
    </message>
    <message>
        <source>Written by group %1, line %2</source>
        <translation>Geschrieben von Gruppe %1, Zeile %2</translation>
    </message>
    <message>
        <source>the write by work-item %1, line %2</source>
        <translation>Schreibzugriff von Work-Item %1, Zeile %2</translation>
    </message>
    <message>
        <source>the write by group %1, line %2</source>
        <translation>Schreibzugriff von Gruppe %1, Zeile %2</translation>
    </message>
    <message>
        <source>the read by work-item %1, line %2</source>
        <translation>Lesezugriff von Work-Item %1, Zeile %2</translation>
    </message>
    <message>
        <source>the read by group %1, line %2</source>
        <translation>Lesezugriff von Gruppe %1, Zeile %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>cells</comment>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-item</comment>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-item</comment>
        <translation>fertig</translation>
    </message>
    <message>
        <source>It waits for the group&apos;s copy on line %1.</source>
        <translation>Es wartet in Zeile %1 auf die Kopie der Gruppe.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>variables</comment>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer</source>
        <comment>variables</comment>
        <translation>weniger</translation>
    </message>
    <message>
        <source>LAUNCH %1 · GROUP %2</source>
        <translation>START %1 · GRUPPE %2</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-group</comment>
        <translation>fertig</translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-group</comment>
        <translation>nicht begonnen</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a cell</comment>
        <translation>ohne Wert</translation>
    </message>
    <message>
        <source>read</source>
        <comment>a cell that is being read</comment>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>One at a time, since the order decides a branch or an index.</source>
        <translation>Nacheinander, da die Reihenfolge über eine Verzweigung oder einen Index entscheidet.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a command: go one step on</comment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%1: global size %2, in groups of %3</source>
        <translation>%1: globale Größe %2, in Gruppen zu %3</translation>
    </message>
    <message>
        <source>Groups: %1. Shown around the current one: %2.</source>
        <translation>Gruppen: %1. Um die aktuelle herum gezeigt: %2.</translation>
    </message>
    <message>
        <source>Counted in the case “%1”</source>
        <translation>Gezählt im Testfall „%1“</translation>
    </message>
    <message>
        <source>The smallest case that fails is “%1”.</source>
        <translation>Der kleinste Testfall, der fehlschlägt, ist „%1“.</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>the value of a cell</comment>
        <translation>Ihr Wert</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>a count</comment>
        <translation>Bei Ihnen</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>Der erste ist %1.</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Wer hat das geschrieben?</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a kind of chart</comment>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Learn from the course in this folder, not the built-in one.</source>
        <translation>Mit dem Kurs in diesem Ordner lernen statt mit dem eingebauten.</translation>
    </message>
    <message>
        <source>Open this lesson.</source>
        <translation>Diese Lektion öffnen.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Ler&amp;nen</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <comment>matches of a search</comment>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>matches of a search</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Before the reset of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Vor dem Zurücksetzen am %1</translation>
    </message>
    <message>
        <source>Set aside by the import of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Beiseitegelegt beim Import am %1</translation>
    </message>
    <message>
        <source>Edited in two windows, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>In zwei Fenstern bearbeitet, %1</translation>
    </message>
    <message>
        <source>Before it was replaced, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Vor dem Ersetzen, %1</translation>
    </message>
    <message>
        <source>What passed, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Bestandener Code, %1</translation>
    </message>
    <message numerus="yes">
        <source>This is only the beginning of a text of %Ln character(s).</source>
        <translation>
            <numerusform>Dies ist nur der Anfang eines Texts von %Ln Zeichen.</numerusform>
            <numerusform>Dies ist nur der Anfang eines Texts von %Ln Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not translated yet</source>
        <comment>mark on a paragraph</comment>
        <translation>Noch nicht übersetzt</translation>
    </message>
    <message>
        <source>What has no up-to-date translation on this page is shown in its original language.</source>
        <translation>Was auf dieser Seite keine aktuelle Übersetzung hat, erscheint in der Originalsprache.</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>&amp;Schnellstart</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>title of a menu</comment>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <comment>title of the menu for stepping through a run</comment>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>number of repeats</comment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Work-item %2 and work-item %3 each read `%1` (line %4) and write a new value back (line %5). If both read before either writes, one of the two updates is lost.</source>
        <translation>Work-Item %2 und Work-Item %3 lesen beide `%1` (Zeile %4) und schreiben einen neuen Wert zurück (Zeile %5). Lesen beide, bevor eines von ihnen schreibt, geht eine der beiden Änderungen verloren.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a value that was never set.</source>
        <translation>`%1` wird aus einem Wert berechnet, der nie gesetzt wurde.</translation>
    </message>
    <message>
        <source>Mend the problems above first. This one follows from them.</source>
        <translation>Beheben Sie zuerst die Probleme weiter oben. Dieses hier ist eine Folge davon.</translation>
    </message>
    <message>
        <source>`%1` is %2 here, but %3 at the point `%4`.</source>
        <translation>`%1` ist hier %2, am Messpunkt `%4` aber %3.</translation>
    </message>
    <message>
        <source>If the results may differ, give the buffer an `expect` or a wider `tolerance`.</source>
        <translation>Wenn die Ergebnisse voneinander abweichen dürfen, geben Sie dem Puffer ein `expect` oder eine größere `tolerance`.</translation>
    </message>
    <message>
        <source>The limits of %1 could not be measured.</source>
        <translation>Die Leistungsgrenzen von %1 konnten nicht gemessen werden.</translation>
    </message>
    <message>
        <source>The simulator has no speed that is worth measuring.</source>
        <translation>Beim Simulator lohnt es sich nicht, die Geschwindigkeit zu messen.</translation>
    </message>
    <message>
        <source>Choose a real device.</source>
        <translation>Wählen Sie ein echtes Gerät.</translation>
    </message>
    <message>
        <source>`%1` is bound by launching: it runs for %2, and a launch alone takes %3.</source>
        <translation>Bei `%1` begrenzt der Kernel-Start das Tempo: Die Laufzeit beträgt %2, und der Start allein dauert schon %3.</translation>
    </message>
    <message>
        <source>`%1` moves %2 GB/s, more than the memory&apos;s %3 GB/s, so a cache holds its data or `bytes` counts too much.</source>
        <translation>`%1` überträgt %2&#xa0;GB/s, mehr als die %3&#xa0;GB/s des Speichers. Also liegen die Daten in einem Cache, oder `bytes` zählt zu viel.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as memory allows: it moves %2 GB/s of a possible %3 GB/s, or %4%.</source>
        <translation>`%1` kann höchstens so schnell sein, wie der Speicher es zulässt: Übertragen werden %2&#xa0;GB/s von möglichen %3&#xa0;GB/s, also %4&#xa0;%.</translation>
    </message>
    <message>
        <source>`%1` does %2 GFLOP/s, more than the device&apos;s %3 GFLOP/s, so `operations` counts work that is not done in `float`.</source>
        <translation>`%1` leistet %2&#xa0;GFLOP/s, mehr als die %3&#xa0;GFLOP/s des Geräts. Also zählt `operations` auch Arbeit, die nicht in `float` erledigt wird.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as arithmetic allows: it does %2 GFLOP/s of a possible %3 GFLOP/s, or %4%.</source>
        <translation>`%1` kann höchstens so schnell sein, wie die Rechenleistung es zulässt: Erreicht werden %2&#xa0;GFLOP/s von möglichen %3&#xa0;GFLOP/s, also %4&#xa0;%.</translation>
    </message>
    <message>
        <source>This happens at the point `%1`.</source>
        <translation>Das geschieht am Messpunkt `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing checks the result of %n point(s).</source>
        <translation>
            <numerusform>Das Ergebnis von %n Messpunkt wird nicht geprüft.</numerusform>
            <numerusform>Die Ergebnisse von %n Messpunkten werden nicht geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give an output buffer an `expect`.</source>
        <translation>Geben Sie einem Ausgabepuffer ein `expect`.</translation>
    </message>
    <message>
        <source>`%1` is not a name with a list of values.</source>
        <translation>`%1` ist kein Name mit einer Liste von Werten.</translation>
    </message>
    <message>
        <source>Write it as `n=64,256,1024` or `local=8x8,16x16`.</source>
        <translation>Schreiben Sie die Angabe in der Form `n=64,256,1024` oder `local=8x8,16x16`.</translation>
    </message>
    <message>
        <source>`%1` is not a local size.</source>
        <translation>`%1` ist keine lokale Größe.</translation>
    </message>
    <message>
        <source>Write it as `64`, `8x8` or `4x4x4`, or as `auto` to let the driver choose.</source>
        <translation>Schreiben Sie die Größe in der Form `64`, `8x8` oder `4x4x4`, oder überlassen Sie die Wahl mit `auto` dem Treiber.</translation>
    </message>
    <message>
        <source>`%1` is given more than once.</source>
        <translation>`%1` ist mehrfach angegeben.</translation>
    </message>
    <message>
        <source>The sweep has nothing to vary.</source>
        <translation>In der Messreihe gibt es nichts zu variieren.</translation>
    </message>
    <message>
        <source>Vary a param or the local size, or name several files or devices.</source>
        <translation>Variieren Sie einen Experimentparameter oder die lokale Größe, oder nennen Sie mehrere Dateien oder Geräte.</translation>
    </message>
    <message>
        <source>The number of points in a sweep can be at most %1, not %2.</source>
        <translation>Die Zahl der Messpunkte einer Messreihe darf höchstens %1 betragen, nicht %2.</translation>
    </message>
    <message>
        <source>Time experiments over params, local sizes and devices</source>
        <translation>Die Laufzeit von Experimenten für verschiedene Parameter, lokale Größen und Geräte messen</translation>
    </message>
    <message>
        <source>Values for a param or for `local`; several lists make a grid</source>
        <translation>Werte für einen Experimentparameter oder für `local`; mehrere Listen ergeben ein Gitter</translation>
    </message>
    <message>
        <source>All points whose inputs have the same sizes must give the same result</source>
        <translation>Alle Messpunkte, deren Eingaben dieselben Größen haben, müssen dasselbe Ergebnis liefern</translation>
    </message>
    <message>
        <source>Save the points as a table</source>
        <translation>Die Messpunkte als Tabelle speichern</translation>
    </message>
    <message>
        <source>Measure a device&apos;s limits, and say which of them bounds an experiment</source>
        <translation>Die Leistungsgrenzen eines Geräts messen und angeben, welche davon ein Experiment bremst</translation>
    </message>
    <message>
        <source>An experiment with `bytes` or `operations`</source>
        <translation>Ein Experiment mit `bytes` oder `operations`</translation>
    </message>
    <message>
        <source>`clatelier-cli %1 --help` lists the arguments.</source>
        <translation>`clatelier-cli %1 --help` listet die Argumente auf.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>wie erwartet</translation>
    </message>
    <message>
        <source>same as at another point</source>
        <translation>wie an einem anderen Messpunkt</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>of a sweep</comment>
        <translation>Messpunkt</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>Mittlere Hälfte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The best point is `%1`.</source>
        <translation>Der beste Messpunkt ist `%1`.</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Speicherbandbreite: %1</translation>
    </message>
    <message>
        <source>Arithmetic in `float`: %1</source>
        <translation>Rechenleistung mit `float`: %1</translation>
    </message>
    <message>
        <source>Upload: %1</source>
        <translation>Hochladen: %1</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>Herunterladen: %1</translation>
    </message>
    <message>
        <source>Launch latency: %1</source>
        <translation>Latenz eines Kernel-Starts: %1</translation>
    </message>
    <message>
        <source>No launch says how much work it does.</source>
        <translation>Kein Kernel-Start gibt an, wie viel Arbeit er leistet.</translation>
    </message>
    <message>
        <source>Give a launch `bytes`, `operations` or both in an experiment file.</source>
        <translation>Geben Sie in einer Experimentdatei für einen Kernel-Start `bytes`, `operations` oder beides an.</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>heading in the help of a command</comment>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>Arguments</source>
        <comment>heading in the help of a command</comment>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>stands for the options of a command</comment>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>stands for the name of a command</comment>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>heading in the help of a command</comment>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <comment>heading in the help of a command</comment>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>The argument `%1` is missing.</source>
        <translation>Das Argument `%1` fehlt.</translation>
    </message>
    <message>
        <source>The option `%1` needs the argument `%2`.</source>
        <translation>Die Option `%1` braucht das Argument `%2`.</translation>
    </message>
    <message>
        <source>The command does not take `%1`.</source>
        <translation>Der Befehl akzeptiert `%1` nicht.</translation>
    </message>
    <message>
        <source>The option `%1` needs a value.</source>
        <translation>Die Option `%1` braucht einen Wert.</translation>
    </message>
    <message>
        <source>The option `%1` can be given only once.</source>
        <translation>Die Option `%1` darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>The option `%1` takes a number from `%2` to `%3`.</source>
        <translation>Die Option `%1` erwartet eine Zahl von `%2` bis `%3`.</translation>
    </message>
    <message>
        <source>The option `%1` takes one of `%2`.</source>
        <translation>Die Option `%1` erwartet einen der Werte `%2`.</translation>
    </message>
    <message>
        <source>The option `%1` cannot have this value.</source>
        <translation>Die Option `%1` kann diesen Wert nicht haben.</translation>
    </message>
    <message>
        <source>The arguments are not right.</source>
        <translation>Die Argumente stimmen nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atomic(s)</source>
        <translation>
            <numerusform>%Ln× atomar</numerusform>
            <numerusform>%Ln× atomar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln× Lesen</numerusform>
            <numerusform>%Ln× Lesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s)</source>
        <translation>
            <numerusform>%Ln× Schreiben</numerusform>
            <numerusform>%Ln× Schreiben</numerusform>
        </translation>
    </message>
    <message>
        <source>You came here from “%1”.</source>
        <translation>Sie kommen von „%1“.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That is the number of bytes. Divide it by %1.</source>
        <translation>Das ist die Anzahl in Byte. Teilen Sie sie durch %1.</translation>
    </message>
    <message>
        <source>This ladder has format %1, and this Clatelier reads format %2.</source>
        <translation>Diese Leiter hat Format %1, diese Version von Clatelier liest aber Format %2.</translation>
    </message>
    <message>
        <source>Write or fill all of `%1` before the launch, or create it with `CL_MEM_COPY_HOST_PTR`. Sizes are in bytes.</source>
        <translation>Beschreiben oder füllen Sie `%1` vor dem Start vollständig, oder legen Sie den Puffer mit `CL_MEM_COPY_HOST_PTR` an. Größen werden in Byte angegeben.</translation>
    </message>
    <message>
        <source>This is too large to show to the class. The limit is %1.</source>
        <translation>Das ist zu groß, um es in der Sitzung zu zeigen. Das Limit ist %1.</translation>
    </message>
    <message>
        <source>These checkpoints have format %1, and this Clatelier reads format %2.</source>
        <translation>Diese Zwischenstände haben das Format %1, und dieses Clatelier liest das Format %2.</translation>
    </message>
    <message>
        <source>There is no checkpoint in it.</source>
        <translation>Die Datei enthält keinen Zwischenstand.</translation>
    </message>
    <message>
        <source>Type the address as the lecturer shows it, such as `192.168.1.7:8737`.</source>
        <translation>Geben Sie die Adresse so ein, wie die Lehrperson sie zeigt, etwa `192.168.1.7:8737`.</translation>
    </message>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>Ein Zugangscode besteht aus sechs Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>Type your name, so that the lecturer knows whose work it is.</source>
        <translation>Geben Sie Ihren Namen ein, damit die Lehrperson weiß, von wem die Arbeit stammt.</translation>
    </message>
    <message>
        <source>No class answers at %1.</source>
        <translation>Unter %1 antwortet keine Sitzung.</translation>
    </message>
    <message>
        <source>Check the address, and that you are on the lecturer&apos;s network.</source>
        <translation>Prüfen Sie die Adresse und ob Sie im Netzwerk der Lehrperson sind.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s Clatelier and yours do not understand each other. Use the same version.</source>
        <translation>Das Clatelier der Lehrperson und Ihres verstehen einander nicht. Verwenden Sie dieselbe Version.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Das ist nicht der Zugangscode dieser Sitzung.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Aus diesem Netzwerk wurden zu viele falsche Zugangscodes versucht.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Die Sitzung ist voll.</translation>
    </message>
    <message>
        <source>Too much was sent in a short time.</source>
        <translation>In kurzer Zeit wurde zu viel gesendet.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Sie sind dieser Sitzung in einem anderen Fenster beigetreten.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Die Sitzung ist beendet.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s computer could not store your hand-in.</source>
        <translation>Der Computer der Lehrperson konnte Ihre Abgabe nicht speichern.</translation>
    </message>
    <message>
        <source>Only the code of a lesson can be handed in.</source>
        <translation>Nur der Code einer Lektion lässt sich abgeben.</translation>
    </message>
    <message>
        <source>A hand-in may hold at most %1.</source>
        <translation>Eine Abgabe darf höchstens %1 groß sein.</translation>
    </message>
    <message>
        <source>A poll needs a question and from 2 to %1 choices.</source>
        <translation>Eine Abstimmung braucht eine Frage und 2 bis %1 Antworten.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Clatelier. The hand-ins beside it are untouched.</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Clatelier. Die Abgaben daneben bleiben unberührt.</translation>
    </message>
    <message>
        <source>This class is open in another window.</source>
        <translation>Diese Sitzung ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>This class has no room for more hand-ins.</source>
        <translation>Diese Sitzung hat keinen Platz für weitere Abgaben.</translation>
    </message>
    <message>
        <source>No class can be served at %1.</source>
        <translation>Unter %1 lässt sich keine Sitzung anbieten.</translation>
    </message>
    <message>
        <source>Choose another network.</source>
        <translation>Wählen Sie ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>The task counts the requests that warps make to memory.</source>
        <translation>Die Aufgabe zählt die Anfragen der Warps an den Speicher.</translation>
    </message>
    <message>
        <source>The task counts how many lanes in 100 are idle, on average.</source>
        <translation>Die Aufgabe zählt, wie viele von 100 Lanes im Mittel untätig sind.</translation>
    </message>
    <message>
        <source>The task counts uploads.</source>
        <translation>Die Aufgabe zählt die Uploads.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are uploaded.</source>
        <translation>Die Aufgabe zählt die hochgeladenen Bytes.</translation>
    </message>
    <message>
        <source>The task counts downloads.</source>
        <translation>Die Aufgabe zählt die Downloads.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are downloaded.</source>
        <translation>Die Aufgabe zählt die heruntergeladenen Bytes.</translation>
    </message>
    <message>
        <source>The task counts copies from buffer to buffer.</source>
        <translation>Die Aufgabe zählt die Kopien von Puffer zu Puffer.</translation>
    </message>
    <message>
        <source>The task counts launches.</source>
        <translation>Die Aufgabe zählt die Kernel-Starts.</translation>
    </message>
    <message>
        <source>The task counts the work-items that are launched.</source>
        <translation>Die Aufgabe zählt die gestarteten Work-Items.</translation>
    </message>
    <message>
        <source>The task counts the buffers that are made.</source>
        <translation>Die Aufgabe zählt die angelegten Puffer.</translation>
    </message>
    <message>
        <source>The task counts the queues that get a command.</source>
        <translation>Die Aufgabe zählt die Warteschlangen, die einen Befehl erhalten.</translation>
    </message>
    <message>
        <source>The task counts the devices that run a kernel.</source>
        <translation>Die Aufgabe zählt die Geräte, die einen Kernel ausführen.</translation>
    </message>
    <message>
        <source>The task counts how often the host waits.</source>
        <translation>Die Aufgabe zählt, wie oft der Host wartet.</translation>
    </message>
    <message>
        <source>The task counts the commands that have a wait list.</source>
        <translation>Die Aufgabe zählt die Befehle, die eine Warteliste haben.</translation>
    </message>
    <message>
        <source>The task counts the transfers that can run while a kernel does.</source>
        <translation>Die Aufgabe zählt die Übertragungen, die gleichzeitig mit einem Kernel laufen können.</translation>
    </message>
    <message>
        <source>Each device may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Je Gerät sind höchstens %1 erlaubt.</translation>
    </message>
    <message>
        <source>Each device needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Jedes Gerät braucht mindestens %1.</translation>
    </message>
    <message>
        <source>This line costs the most.</source>
        <translation>Diese Zeile kostet am meisten.</translation>
    </message>
    <message>
        <source>In this case the kernel has a mistake on purpose, so that its build fails.</source>
        <translation>In diesem Testfall hat der Kernel absichtlich einen Fehler, damit das Kompilieren scheitert.</translation>
    </message>
    <message>
        <source>The build failed, and the program never shows its log.</source>
        <translation>Das Kompilieren ist gescheitert, und das Programm zeigt das Protokoll nie an.</translation>
    </message>
    <message>
        <source>When the build fails, fetch the whole log and print it.</source>
        <translation>Holen Sie das ganze Protokoll und geben Sie es aus, wenn das Kompilieren scheitert.</translation>
    </message>
    <message>
        <source>The program crashed with `%1`.</source>
        <translation>Das Programm ist mit `%1` abgestürzt.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Das Programm endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>After a failure, end with a status other than 0.</source>
        <translation>Beenden Sie es nach einem Fehler mit einem Status ungleich 0.</translation>
    </message>
    <message>
        <source>The program did not write its result to `%1`.</source>
        <translation>Das Programm hat sein Ergebnis nicht nach `%1` geschrieben.</translation>
    </message>
    <message>
        <source>The size of `%1` in bytes is %2, where %3 is expected.</source>
        <translation>Die Größe von `%1` in Byte ist %2 statt der erwarteten %3.</translation>
    </message>
    <message>
        <source>The values of `%1` are right, but they did not come from a kernel.</source>
        <translation>Die Werte von `%1` stimmen, stammen aber nicht aus einem Kernel.</translation>
    </message>
    <message>
        <source>Let the kernel work them out, download them, and save what came down.</source>
        <translation>Lassen Sie sie vom Kernel berechnen, laden Sie sie herunter und speichern Sie, was angekommen ist.</translation>
    </message>
    <message>
        <source>The kernel `%1` and a transfer may use `%2` at the same time.</source>
        <translation>Der Kernel `%1` und eine Übertragung verwenden `%2` möglicherweise gleichzeitig.</translation>
    </message>
    <message>
        <source>Commands keep their order only within one in-order queue.</source>
        <translation>Befehle behalten ihre Reihenfolge nur innerhalb einer In-Order-Warteschlange.</translation>
    </message>
    <message>
        <source>Put the event of the earlier command into the wait list of this one.</source>
        <translation>Setzen Sie das Ereignis des früheren Befehls auf die Warteliste dieses Befehls.</translation>
    </message>
    <message>
        <source>`::: only` takes `c`, `cpp` or `python`, and then one paragraph, list, figure or piece of code.</source>
        <translation>Auf `::: only` folgt `c`, `cpp` oder `python` und dann ein Absatz, eine Liste, eine Abbildung oder ein Stück Code.</translation>
    </message>
    <message>
        <source>These expected values do not fit their case.</source>
        <translation>Diese erwarteten Werte passen nicht zu ihrem Testfall.</translation>
    </message>
    <message>
        <source>Ask the author of the pack to export it again.</source>
        <translation>Bitten Sie die Person, die das Paket erstellt hat, es erneut zu exportieren.</translation>
    </message>
    <message>
        <source>In a lesson with a host program, this moment needs an experiment of its own.</source>
        <translation>In einer Lektion mit Host-Programm braucht dieser Moment ein eigenes Experiment.</translation>
    </message>
    <message>
        <source>The answer to this lesson is a host program, such as `%1`.</source>
        <translation>Die Antwort zu dieser Lektion ist ein Host-Programm, etwa `%1`.</translation>
    </message>
    <message>
        <source>“%1” was not run, because it needs the several devices that PoCL can offer.</source>
        <translation>„%1“ wurde nicht ausgeführt, denn dafür sind mehrere Geräte nötig, wie PoCL sie anbieten kann.</translation>
    </message>
    <message>
        <source>A lesson with a host program needs `starter.c`, `starter.cpp` or `starter.py`.</source>
        <translation>Eine Lektion mit Host-Programm braucht `starter.c`, `starter.cpp` oder `starter.py`.</translation>
    </message>
    <message>
        <source>The program has no kernel file that this could replace.</source>
        <translation>Das Programm hat keine Kernel-Datei, die hierdurch ersetzt werden könnte.</translation>
    </message>
    <message>
        <source>Only a lesson with a host program can show the Timeline.</source>
        <translation>Nur eine Lektion mit Host-Programm kann die Zeitleiste zeigen.</translation>
    </message>
    <message>
        <source>A moment with this `view` cannot have `%1`.</source>
        <translation>Ein Moment mit diesem Wert für `view` kann kein `%1` haben.</translation>
    </message>
    <message>
        <source>A break-even chart needs one series, and one size to vary.</source>
        <translation>Ein Break-even-Diagramm braucht eine Datenreihe und eine Größe, die variiert wird.</translation>
    </message>
    <message>
        <source>A chart has room for two axes.</source>
        <translation>Ein Diagramm hat Platz für zwei Achsen.</translation>
    </message>
    <message>
        <source>The name of a recording must end in `.json`.</source>
        <translation>Der Name einer Referenzmessung muss auf `.json` enden.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, only experiments can be timed.</source>
        <translation>In einer Lektion ohne Kernel lassen sich nur Experimente messen.</translation>
    </message>
    <message>
        <source>`clatelier-cli record` makes it anew.</source>
        <translation>`clatelier-cli record` erstellt sie neu.</translation>
    </message>
    <message>
        <source>The recording `%1` is missing.</source>
        <translation>Die Referenzmessung `%1` fehlt.</translation>
    </message>
    <message>
        <source>What `%1` recorded has changed since.</source>
        <translation>Was in `%1` gemessen wurde, hat sich seitdem geändert.</translation>
    </message>
    <message>
        <source>The moment `%1` cannot be timed.</source>
        <translation>Der Moment `%1` lässt sich nicht messen.</translation>
    </message>
    <message>
        <source>Code from other people runs in a sandbox.</source>
        <translation>Fremder Code läuft in einer Sandbox.</translation>
    </message>
    <message>
        <source>There is no sandbox for code from other people.</source>
        <translation>Es gibt keine Sandbox für fremden Code.</translation>
    </message>
    <message>
        <source>Run `ssh %1` once in a terminal, and check the machine&apos;s key there.</source>
        <translation>Führen Sie `ssh %1` einmal in einem Terminal aus und prüfen Sie dort den Schlüssel des Rechners.</translation>
    </message>
    <message>
        <source>`ssh %1` must work without a password. Set up a key, as with `ssh-copy-id`.</source>
        <translation>`ssh %1` muss ohne Passwort funktionieren. Richten Sie einen Schlüssel ein, etwa mit `ssh-copy-id`.</translation>
    </message>
    <message>
        <source>That machine has no `srun`. Name a login node of the cluster.</source>
        <translation>Dieser Rechner hat kein `srun`. Geben Sie einen Login-Knoten des Clusters an.</translation>
    </message>
    <message>
        <source>Build `clatelier-worker` of this version on that machine with `tools/build worker`, and give its full path.</source>
        <translation>Kompilieren Sie `clatelier-worker` in dieser Version auf jenem Rechner mit `tools/build worker` und geben Sie den vollständigen Pfad an.</translation>
    </message>
    <message>
        <source>Slurm refused the job. Check its options, such as the partition and the account.</source>
        <translation>Slurm hat den Job abgelehnt. Prüfen Sie seine Optionen, etwa Partition und Konto.</translation>
    </message>
    <message>
        <source>Check the machine&apos;s name, and that this computer can reach it.</source>
        <translation>Prüfen Sie den Namen des Rechners und ob dieser Computer ihn erreichen kann.</translation>
    </message>
    <message>
        <source>The machine `%1` could not be reached.</source>
        <translation>Der Rechner `%1` war nicht erreichbar.</translation>
    </message>
    <message>
        <source>Connecting to `%1`…</source>
        <translation>Verbindung zu `%1` wird aufgebaut…</translation>
    </message>
    <message>
        <source>This computer has no program `%1`. Install it.</source>
        <translation>Auf diesem Computer fehlt das Programm `%1`. Installieren Sie es.</translation>
    </message>
    <message>
        <source>Waiting in the queue of `%1`, as job %2…</source>
        <translation>Wartet als Job %2 in der Warteschlange von `%1`…</translation>
    </message>
    <message>
        <source>`%1` cannot be the name of a machine.</source>
        <translation>`%1` ist als Name eines Rechners nicht möglich.</translation>
    </message>
    <message>
        <source>Begin with a letter, and use up to 40 letters, digits, dots and hyphens.</source>
        <translation>Beginnen Sie mit einem Buchstaben und verwenden Sie bis zu 40 Buchstaben, Ziffern, Punkte und Bindestriche.</translation>
    </message>
    <message>
        <source>A machine needs a host for `ssh`, or Slurm, or both.</source>
        <translation>Für einen Rechner ist ein `ssh`-Host, Slurm oder beides anzugeben.</translation>
    </message>
    <message>
        <source>Write the host as `ssh` takes it, such as `user@gpu.example.org`.</source>
        <translation>Schreiben Sie den Host so, wie `ssh` ihn erwartet, etwa `user@gpu.example.org`.</translation>
    </message>
    <message>
        <source>The machine `%1` has no OpenCL device.</source>
        <translation>Der Rechner `%1` hat kein OpenCL-Gerät.</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver. Under Slurm, ask for a GPU with `--gres=gpu:1`.</source>
        <translation>Er braucht einen OpenCL-Treiber. Fordern Sie unter Slurm mit `--gres=gpu:1` eine GPU an.</translation>
    </message>
    <message>
        <source>%1 is not on offer this time.</source>
        <translation>%1 wird diesmal nicht angeboten.</translation>
    </message>
    <message>
        <source>Connect to the machine again, to see what it has now. Under Slurm, ask for one kind of node.</source>
        <translation>Verbinden Sie sich erneut mit dem Rechner, um zu sehen, was er jetzt hat. Fordern Sie unter Slurm eine bestimmte Art von Knoten an.</translation>
    </message>
    <message>
        <source>The link to `%1` was lost.</source>
        <translation>Die Verbindung zu `%1` ist abgebrochen.</translation>
    </message>
    <message>
        <source>Run again to connect anew.</source>
        <translation>Ein neuer Lauf baut die Verbindung wieder auf.</translation>
    </message>
    <message>
        <source>The network may have failed, or the job may have been cancelled or run out of time.</source>
        <translation>Vielleicht ist das Netzwerk ausgefallen, oder der Job wurde abgebrochen oder hat seine Zeit überschritten.</translation>
    </message>
    <message>
        <source>The list of other machines is damaged, or from a newer Clatelier.</source>
        <translation>Die Liste der anderen Rechner ist beschädigt oder stammt von einem neueren Clatelier.</translation>
    </message>
    <message>
        <source>Repair or delete the file.</source>
        <translation>Reparieren oder löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>Another machine is called `%1`.</source>
        <translation>Ein anderer Rechner heißt schon `%1`.</translation>
    </message>
    <message>
        <source>No machine is called `%1`.</source>
        <translation>Kein Rechner heißt `%1`.</translation>
    </message>
    <message>
        <source>Code from someone else may not use `%1`, which lies outside its folder.</source>
        <translation>Fremder Code darf `%1` nicht verwenden, denn das liegt außerhalb seines Ordners.</translation>
    </message>
    <message>
        <source>Put the file beside the code that needs it.</source>
        <translation>Legen Sie die Datei neben den Code, der sie braucht.</translation>
    </message>
    <message>
        <source>This code is from someone else, and there is no sandbox to run it in.</source>
        <translation>Dies ist fremder Code, und es gibt keine Sandbox, in der er laufen könnte.</translation>
    </message>
    <message>
        <source>Install the package `bubblewrap`. If it is there, the system may forbid user namespaces.</source>
        <translation>Installieren Sie das Paket `bubblewrap`. Ist es schon da, verbietet das System vielleicht Benutzer-Namensräume.</translation>
    </message>
    <message>
        <source>Without a sandbox, it could read, change or send any of your files.</source>
        <translation>Ohne Sandbox könnte er jede Ihrer Dateien lesen, ändern oder versenden.</translation>
    </message>
    <message>
        <source>The params of the experiment.</source>
        <translation>Die Parameter des Experiments.</translation>
    </message>
    <message>
        <source>Prepare the data on the host.</source>
        <translation>Die Daten auf dem Host vorbereiten.</translation>
    </message>
    <message>
        <source>Choose a device, and make a context and a queue for it.</source>
        <translation>Ein Gerät wählen und dafür einen Kontext und eine Warteschlange anlegen.</translation>
    </message>
    <message>
        <source>Build the program. The log says what the compiler found.</source>
        <translation>Das Programm kompilieren. Im Protokoll steht, was der Compiler gefunden hat.</translation>
    </message>
    <message>
        <source>Allocate memory on the device, and upload the inputs. Sizes are in bytes.</source>
        <translation>Speicher auf dem Gerät anlegen und die Eingaben hochladen. Größen in Byte.</translation>
    </message>
    <message>
        <source>Set the arguments of `%1`, and launch it.</source>
        <translation>Die Argumente von `%1` setzen und den Kernel starten.</translation>
    </message>
    <message>
        <source>Download the results. A blocking read waits for the commands before it.</source>
        <translation>Die Ergebnisse herunterladen. Blockierendes Lesen wartet auf die Befehle davor.</translation>
    </message>
    <message>
        <source>Release all that was made.</source>
        <translation>Alles Angelegte freigeben.</translation>
    </message>
    <message>
        <source>A call that fails throws, and every object releases itself.</source>
        <translation>Ein gescheiterter Aufruf wirft eine Ausnahme, und jedes Objekt gibt sich selbst frei.</translation>
    </message>
    <message>
        <source>`%1` as the device lays it out, padding included.</source>
        <translation>`%1` so, wie es auf dem Gerät im Speicher liegt, samt Füllbytes.</translation>
    </message>
    <message>
        <source>`%1` is the host program for the kernels in `%2`, and `%3` holds its helpers. Run it in this folder:</source>
        <translation>`%1` ist das Host-Programm für die Kernel in `%2`, und `%3` enthält seine Hilfsfunktionen. Führen Sie es in diesem Ordner aus:</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver and, on Debian or Ubuntu, the packages `%1`.</source>
        <translation>Es braucht einen OpenCL-Treiber und unter Debian oder Ubuntu die Pakete `%1`.</translation>
    </message>
    <message>
        <source>It takes the first GPU, or else the first device. `--list` lists the devices, and `--device` chooses one by its number, by part of its name, or as `cpu` or `gpu`. `--save` writes each result to a file `NAME.out.bin`, as the bytes that the device holds.</source>
        <translation>Es nimmt die erste GPU, andernfalls das erste Gerät. `--list` listet die Geräte auf, und `--device` wählt eines über seine Nummer, einen Teil seines Namens oder als `cpu` oder `gpu`. `--save` schreibt jedes Ergebnis in eine Datei `NAME.out.bin`, Byte für Byte wie auf dem Gerät.</translation>
    </message>
    <message>
        <source>The `.bin` files hold inputs as the bytes that the device gets. They do not follow a change of the params.</source>
        <translation>Die `.bin`-Dateien enthalten die Eingaben Byte für Byte so, wie das Gerät sie erhält. Geänderten Experimentparametern passen sie sich nicht an.</translation>
    </message>
    <message>
        <source>%1 already holds other files of these names: %2.</source>
        <translation>%1 enthält schon andere Dateien mit diesen Namen: %2.</translation>
    </message>
    <message>
        <source>The project is in %1. Its README.md says how to run it.</source>
        <translation>Das Projekt liegt in %1. In seiner README.md steht, wie man es ausführt.</translation>
    </message>
    <message>
        <source>Choose another folder, or add `--force` to replace them.</source>
        <translation>Wählen Sie einen anderen Ordner, oder fügen Sie `--force` hinzu, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Der Ordner %1 konnte nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Students: %1. Hand-ins: %2. Passed: %3.</source>
        <translation>Studierende: %1. Abgaben: %2. Bestanden: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could not be graded.</source>
        <translation>
            <numerusform>%n Abgabe konnte nicht bewertet werden.</numerusform>
            <numerusform>%n Abgaben konnten nicht bewertet werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could be checked only in part.</source>
        <translation>
            <numerusform>%n Abgabe konnte nur teilweise geprüft werden.</numerusform>
            <numerusform>%n Abgaben konnten nur teilweise geprüft werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) held no answer that could be checked.</source>
        <translation>
            <numerusform>%n Abgabe enthielt keine prüfbare Antwort.</numerusform>
            <numerusform>%n Abgaben enthielten keine prüfbare Antwort.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the course, which has no hidden cases.</source>
        <translation>Dies ist die Fassung des Kurses für Studierende; sie hat keine verborgenen Testfälle.</translation>
    </message>
    <message>
        <source>Grade with the course&apos;s folder, or with a pack that has the solutions.</source>
        <translation>Bewerten Sie mit dem Ordner des Kurses oder mit einem Paket, das die Lösungen enthält.</translation>
    </message>
    <message>
        <source>Checking this answer broke off.</source>
        <translation>Die Prüfung dieser Antwort ist abgebrochen.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Punkte: %1 von %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Testfall</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a grade</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>of a case</comment>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <comment>a case</comment>
        <translation>Verborgen: %1</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>Nicht ausgeführt.</translation>
    </message>
    <message>
        <source>This answer could not be graded, which need not be its fault.</source>
        <translation>Diese Antwort konnte nicht bewertet werden; das muss nicht an ihr liegen.</translation>
    </message>
    <message>
        <source>None of the files that were sent is a source or a hand-in.</source>
        <translation>Keine der gesendeten Dateien ist ein Quelltext oder eine Abgabe.</translation>
    </message>
    <message>
        <source>Only the first %1 answers were read.</source>
        <translation>Nur die ersten %1 Antworten wurden gelesen.</translation>
    </message>
    <message>
        <source>The hand-in is for the course `%1`.</source>
        <translation>Die Abgabe gehört zum Kurs `%1`.</translation>
    </message>
    <message>
        <source>The name `%1` tells no lesson of this course.</source>
        <translation>Der Name `%1` lässt keine Lektion dieses Kurses erkennen.</translation>
    </message>
    <message>
        <source>Name the file after the lesson&apos;s id, or grade one lesson at a time.</source>
        <translation>Benennen Sie die Datei nach der ID der Lektion, oder bewerten Sie die Lektionen einzeln.</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 ist eine Verknüpfung und wurde nicht verfolgt.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>In %1 gibt es keine Abgaben.</translation>
    </message>
    <message>
        <source>Give each student a folder, as in `STUDENT/LESSON.cl`, or use the archive as it comes from Moodle.</source>
        <translation>Legen Sie für jede Person einen Ordner an, wie in `STUDENT/LESSON.cl`, oder verwenden Sie das Archiv so, wie es aus Moodle kommt.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`.</source>
        <translation>`%1` ist mit `%2` gescheitert.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`, and the program does not check that.</source>
        <translation>`%1` ist mit `%2` gescheitert, und das Programm prüft das nicht.</translation>
    </message>
    <message>
        <source>`%1` is given `%2`, which the program has released.</source>
        <translation>`%1` erhält `%2`, aber das Programm hat dieses Objekt schon freigegeben.</translation>
    </message>
    <message>
        <source>Release each object once, after its last use.</source>
        <translation>Geben Sie jedes Objekt einmal frei, nach seiner letzten Verwendung.</translation>
    </message>
    <message>
        <source>The usual cause is an index outside a buffer, or a transfer that is larger than its host memory.</source>
        <translation>Die übliche Ursache ist ein Index außerhalb eines Puffers oder eine Übertragung, die größer ist als ihr Host-Speicher.</translation>
    </message>
    <message>
        <source>Run the program on the simulator, which checks every access.</source>
        <translation>Führen Sie das Programm auf dem Simulator aus, der jeden Zugriff prüft.</translation>
    </message>
    <message>
        <source>The program crashed with `%1` inside `%2`.</source>
        <translation>Das Programm ist in `%2` mit `%1` abgestürzt.</translation>
    </message>
    <message>
        <source>A pointer or a size among the arguments is wrong, or memory was damaged earlier.</source>
        <translation>Ein Zeiger oder eine Größe unter den Argumenten ist falsch, oder der Speicher wurde schon vorher beschädigt.</translation>
    </message>
    <message>
        <source>It used memory that is not its own: through a null or freed pointer, past the end of an array, or with arrays too large for the stack.</source>
        <translation>Es hat Speicher verwendet, der ihm nicht gehört: über einen Nullzeiger oder freigegebenen Zeiger, hinter dem Ende eines Arrays oder mit Arrays, die für den Stack zu groß sind.</translation>
    </message>
    <message>
        <source>An assertion failed, an exception was not caught, or the heap was found damaged.</source>
        <translation>Eine Zusicherung war verletzt, eine Ausnahme wurde nicht abgefangen, oder der Heap war beschädigt.</translation>
    </message>
    <message>
        <source>The system ends a program in this way when memory runs out.</source>
        <translation>So beendet das System ein Programm, wenn der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>The program did not end within %1, and was stopped.</source>
        <translation>Das Programm endete nicht innerhalb von %1 und wurde gestoppt.</translation>
    </message>
    <message>
        <source>Commands may be waiting for a user event that is never set.</source>
        <translation>Vielleicht warten Befehle auf ein Benutzerereignis, das nie gesetzt wird.</translation>
    </message>
    <message>
        <source>The program ended with the exception `%1`.</source>
        <translation>Das Programm endete mit der Ausnahme `%1`.</translation>
    </message>
    <message>
        <source>The program printed more than %1, and the rest was dropped.</source>
        <translation>Das Programm hat mehr als %1 ausgegeben; der Rest wurde verworfen.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n call(s) of OpenCL could be observed.</source>
        <translation>
            <numerusform>Nur %n OpenCL-Aufruf, der erste, konnte beobachtet werden.</numerusform>
            <numerusform>Nur die ersten %n OpenCL-Aufrufe konnten beobachtet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program asks for a device of the type `%1`. It runs on %2, which is of another type.</source>
        <translation>Das Programm verlangt ein Gerät vom Typ `%1`. Es läuft auf %2, einem Gerät anderen Typs.</translation>
    </message>
    <message>
        <source>Ask for `CL_DEVICE_TYPE_DEFAULT`, or fall back on it, or choose another device.</source>
        <translation>Verlangen Sie `CL_DEVICE_TYPE_DEFAULT`, weichen Sie darauf aus oder wählen Sie ein anderes Gerät.</translation>
    </message>
    <message>
        <source>Its reasons are in the build log: get `CL_PROGRAM_BUILD_LOG` from `clGetProgramBuildInfo`, and print it.</source>
        <translation>Die Gründe stehen im Compilerprotokoll: Holen Sie `CL_PROGRAM_BUILD_LOG` mit `clGetProgramBuildInfo` und geben Sie es aus.</translation>
    </message>
    <message>
        <source>The program has not been built for this device.</source>
        <translation>Das Programm wurde für dieses Gerät nicht kompiliert.</translation>
    </message>
    <message>
        <source>Call `clBuildProgram` first.</source>
        <translation>Rufen Sie zuerst `clBuildProgram` auf.</translation>
    </message>
    <message>
        <source>A range has one to three dimensions, and a `size_t` of at least 1 for each.</source>
        <translation>Ein Indexraum hat eine bis drei Dimensionen und für jede ein `size_t` von mindestens 1.</translation>
    </message>
    <message>
        <source>The size is %1 bytes. A buffer on this device has between 1 and %2.</source>
        <translation>Die Größe ist %1&#xa0;Byte. Ein Puffer auf diesem Gerät hat zwischen 1 und %2.</translation>
    </message>
    <message>
        <source>A host pointer needs the flag `CL_MEM_COPY_HOST_PTR` or `CL_MEM_USE_HOST_PTR`, and these flags need a host pointer.</source>
        <translation>Ein Host-Zeiger braucht das Flag `CL_MEM_COPY_HOST_PTR` oder `CL_MEM_USE_HOST_PTR`, und diese Flags brauchen einen Host-Zeiger.</translation>
    </message>
    <message>
        <source>An event has times only if its queue was made with `CL_QUEUE_PROFILING_ENABLE`, and only once its command is complete.</source>
        <translation>Ein Ereignis hat nur dann Zeiten, wenn seine Warteschlange mit `CL_QUEUE_PROFILING_ENABLE` angelegt wurde, und erst, wenn sein Befehl abgeschlossen ist.</translation>
    </message>
    <message>
        <source>A wait list must hold as many valid events as its length says, and be `NULL` if that is 0.</source>
        <translation>Eine Warteliste muss so viele gültige Ereignisse enthalten, wie ihre Länge angibt, und bei der Länge 0 `NULL` sein.</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>Das Gerät hat keine Bilder in diesem Format.</translation>
    </message>
    <message>
        <source>A kernel has crashed, or needs more registers or local memory than the device has. The code may come from an earlier launch.</source>
        <translation>Ein Kernel ist abgestürzt oder braucht mehr Register oder lokalen Speicher, als das Gerät hat. Der Fehlercode kann von einem früheren Start stammen.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter %2. They are counted from 0.</source>
        <translation>Der Kernel `%1` hat keinen Parameter %2. Gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>The argument has %1 bytes, and does not fit the parameter `%2` of `%3`.</source>
        <translation>Das Argument hat %1&#xa0;Byte und passt nicht zum Parameter `%2` von `%3`.</translation>
    </message>
    <message>
        <source>A buffer is given as `sizeof(cl_mem), &amp;buffer`, a number with exactly the parameter&apos;s type, and local memory as its bytes and `NULL`.</source>
        <translation>Ein Puffer wird als `sizeof(cl_mem), &amp;buffer` übergeben, eine Zahl mit genau dem Typ des Parameters und lokaler Speicher als seine Größe in Byte und `NULL`.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` has no argument.</source>
        <translation>Der Parameter `%1` von `%2` hat kein Argument.</translation>
    </message>
    <message>
        <source>Set argument %1 before the launch. They are counted from 0.</source>
        <translation>Setzen Sie Argument %1 vor dem Start. Gezählt wird ab 0.</translation>
    </message>
    <message>
        <source>The global size counts work-items, not groups as CUDA&apos;s grid does.</source>
        <translation>Die globale Größe zählt Work-Items, nicht Gruppen wie das Grid in CUDA.</translation>
    </message>
    <message>
        <source>Keep within `CL_KERNEL_WORK_GROUP_SIZE` from `clGetKernelWorkGroupInfo`, and to the kernel&apos;s `reqd_work_group_size` if it has one.</source>
        <translation>Halten Sie `CL_KERNEL_WORK_GROUP_SIZE` aus `clGetKernelWorkGroupInfo` ein, ebenso `reqd_work_group_size`, falls der Kernel das angibt.</translation>
    </message>
    <message>
        <source>It asks for %1 bytes from offset %2, and `%3` has %4.</source>
        <translation>Verlangt werden %1&#xa0;Byte ab Offset %2, und `%3` hat %4.</translation>
    </message>
    <message>
        <source>A queue, and the kernels, buffers and events given to it, must belong to one context.</source>
        <translation>Eine Warteschlange und die Kernel, Puffer und Ereignisse, die sie erhält, müssen zum selben Kontext gehören.</translation>
    </message>
    <message>
        <source>The room for the answer is too small, or this device does not know the query.</source>
        <translation>Der Platz für die Antwort ist zu klein, oder dieses Gerät kennt die Abfrage nicht.</translation>
    </message>
    <message>
        <source>The device lacks this feature, or the flags of the object forbid it.</source>
        <translation>Dem Gerät fehlt diese Fähigkeit, oder die Flags des Objekts verbieten es.</translation>
    </message>
    <message>
        <source>An object among its arguments is not valid: it was never made, or making it failed, or it has been released.</source>
        <translation>Ein Objekt unter den Argumenten ist ungültig: Es wurde nie angelegt, das Anlegen ist gescheitert, oder es wurde schon freigegeben.</translation>
    </message>
    <message>
        <source>The driver refuses one of the arguments.</source>
        <translation>Der Treiber lehnt eines der Argumente ab.</translation>
    </message>
    <message>
        <source>The manual page of `%1` lists the causes of this code.</source>
        <translation>Die Handbuchseite von `%1` nennt die Ursachen dieses Fehlercodes.</translation>
    </message>
    <message>
        <source>`%1` is never released.</source>
        <translation>`%1` wird nie freigegeben.</translation>
    </message>
    <message numerus="yes">
        <source>This line makes %n object(s) that are never released.</source>
        <translation>
            <numerusform>Diese Zeile legt %n Objekt an, das nie freigegeben wird.</numerusform>
            <numerusform>Diese Zeile legt %n Objekte an, die nie freigegeben werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each command that is asked for an event makes a new one.</source>
        <translation>Jeder Befehl, von dem ein Ereignis verlangt wird, legt ein neues an.</translation>
    </message>
    <message>
        <source>Call `%1` after the last use, and once more for each retain.</source>
        <translation>Rufen Sie `%1` nach der letzten Verwendung auf, und noch einmal für jeden Retain-Aufruf.</translation>
    </message>
    <message>
        <source>A buffer keeps its contents from launch to launch, and on a graphics card a transfer often takes longer than the kernel.</source>
        <translation>Ein Puffer behält seinen Inhalt von Start zu Start, und auf einer Grafikkarte dauert eine Übertragung oft länger als der Kernel.</translation>
    </message>
    <message>
        <source>What came down from `%1` goes up to `%2` unchanged.</source>
        <translation>Was aus `%1` heruntergeladen wurde, wird unverändert nach `%2` hochgeladen.</translation>
    </message>
    <message>
        <source>Leave it on the device: give that buffer to the next kernel, or swap the buffers.</source>
        <translation>Lassen Sie es auf dem Gerät: Geben Sie diesen Puffer dem nächsten Kernel, oder tauschen Sie die Puffer.</translation>
    </message>
    <message>
        <source>`%1` already holds what is uploaded here.</source>
        <translation>`%1` enthält schon, was hier hochgeladen wird.</translation>
    </message>
    <message>
        <source>Upload it once, before the loop.</source>
        <translation>Laden Sie es einmal hoch, vor der Schleife.</translation>
    </message>
    <message>
        <source>`%1` is downloaded in every step, and the loop does not use it.</source>
        <translation>`%1` wird in jedem Schritt heruntergeladen, aber in der Schleife nicht verwendet.</translation>
    </message>
    <message>
        <source>Download it once, after the loop.</source>
        <translation>Laden Sie den Puffer einmal herunter, nach der Schleife.</translation>
    </message>
    <message>
        <source>OpenCL counts sizes in bytes, and `%1` counts elements.</source>
        <translation>OpenCL zählt Größen in Byte, `%1` zählt aber Elemente.</translation>
    </message>
    <message>
        <source>Write `%1`.</source>
        <translation>Schreiben Sie `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has %2 bytes, and needs %3.</source>
        <translation>Der Puffer `%1` hat %2&#xa0;Byte und braucht %3.</translation>
    </message>
    <message>
        <source>The local memory `%1` has %2 bytes, and needs %3.</source>
        <translation>Der lokale Speicher `%1` hat %2&#xa0;Byte und braucht %3.</translation>
    </message>
    <message>
        <source>This call covers only %1 of the %2 bytes of `%3`.</source>
        <translation>Dieser Aufruf erfasst nur %1 der %2&#xa0;Byte von `%3`.</translation>
    </message>
    <message>
        <source>Make the call blocking, or first wait for its event or for the queue to finish.</source>
        <translation>Machen Sie den Aufruf blockierend, oder warten Sie zuerst auf sein Ereignis oder darauf, dass die Warteschlange fertig ist.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data arrives later.</source>
        <translation>Ein nicht blockierender Aufruf reiht die Übertragung nur ein. Die Daten kommen später an.</translation>
    </message>
    <message>
        <source>`%1` is used before the transfer from `%2` is known to be complete.</source>
        <translation>`%1` wird verwendet, bevor feststeht, dass die Übertragung aus `%2` abgeschlossen ist.</translation>
    </message>
    <message>
        <source>The program never waits for this transfer from `%1`.</source>
        <translation>Das Programm wartet nie auf diese Übertragung aus `%1`.</translation>
    </message>
    <message>
        <source>The host memory of this upload to `%1` is changed or freed before the upload is known to be complete.</source>
        <translation>Der Host-Speicher dieses Uploads nach `%1` wird geändert oder freigegeben, bevor feststeht, dass der Upload abgeschlossen ist.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data is taken later.</source>
        <translation>Ein nicht blockierender Aufruf reiht die Übertragung nur ein. Die Daten werden später abgeholt.</translation>
    </message>
    <message>
        <source>The kernel `%1` is launched while `%2` is mapped for writing.</source>
        <translation>Der Kernel `%1` wird gestartet, während `%2` zum Schreiben eingeblendet ist.</translation>
    </message>
    <message>
        <source>What the host writes through a map reaches the device only with the unmap.</source>
        <translation>Was der Host in einen eingeblendeten Puffer schreibt, erreicht das Gerät erst mit dem Ausblenden.</translation>
    </message>
    <message>
        <source>Unmap the buffer before the launch.</source>
        <translation>Blenden Sie den Puffer vor dem Start aus (Unmap).</translation>
    </message>
    <message>
        <source>The compiler cannot find the header `%1`.</source>
        <translation>Der Compiler findet den Header `%1` nicht.</translation>
    </message>
    <message>
        <source>Put it beside the program, or install the development package of its library.</source>
        <translation>Legen Sie ihn neben das Programm, oder installieren Sie das Entwicklungspaket seiner Bibliothek.</translation>
    </message>
    <message>
        <source>`%1` is defined nowhere.</source>
        <translation>`%1` ist nirgends definiert.</translation>
    </message>
    <message>
        <source>Check its spelling. Sources beside the program are built with it, unless they have a `main` of their own.</source>
        <translation>Prüfen Sie die Schreibweise. Quelltexte neben dem Programm werden mit ihm kompiliert, sofern sie kein eigenes `main` haben.</translation>
    </message>
    <message>
        <source>The program could not be built.</source>
        <translation>Das Programm konnte nicht kompiliert werden.</translation>
    </message>
    <message>
        <source>The program&apos;s calls of OpenCL could not be observed, and are unchecked.</source>
        <translation>Die OpenCL-Aufrufe des Programms konnten nicht beobachtet werden und sind ungeprüft.</translation>
    </message>
    <message>
        <source>That needs a `libOpenCL.so` that knows layers, such as that of ocl-icd 2.3. See whether `LD_LIBRARY_PATH` leads to an older one.</source>
        <translation>Dazu ist eine `libOpenCL.so` nötig, die Layer kennt, etwa die von ocl-icd 2.3. Sehen Sie nach, ob `LD_LIBRARY_PATH` zu einer älteren führt.</translation>
    </message>
    <message>
        <source>A host program runs on this computer, and cannot use a device of another.</source>
        <translation>Ein Host-Programm läuft auf diesem Computer und kann kein Gerät eines anderen verwenden.</translation>
    </message>
    <message>
        <source>OpenCL leaves the result undefined: it may work on one device and not on another.</source>
        <translation>OpenCL lässt das Ergebnis undefiniert: Es kann auf einem Gerät funktionieren und auf einem anderen nicht.</translation>
    </message>
    <message>
        <source>The kernel writes `%1`, which was created with `CL_MEM_READ_ONLY`.</source>
        <translation>Der Kernel schreibt in den Puffer `%1`, der mit `CL_MEM_READ_ONLY` angelegt wurde.</translation>
    </message>
    <message>
        <source>The kernel reads `%1`, which was created with `CL_MEM_WRITE_ONLY`.</source>
        <translation>Der Kernel liest den Puffer `%1`, der mit `CL_MEM_WRITE_ONLY` angelegt wurde.</translation>
    </message>
    <message>
        <source>The flags say what kernels may do, not the host. Use `CL_MEM_READ_WRITE`.</source>
        <translation>Die Flags sagen, was Kernel dürfen, nicht was der Host darf. Verwenden Sie `CL_MEM_READ_WRITE`.</translation>
    </message>
    <message>
        <source>The kernel writes a part of `%1` that is also a part of `%2`.</source>
        <translation>Der Kernel schreibt in einen Teil von `%1`, der auch zu `%2` gehört.</translation>
    </message>
    <message>
        <source>Pass sub-buffers that do not overlap, or one buffer and an offset.</source>
        <translation>Übergeben Sie Teilpuffer, die sich nicht überlappen, oder einen Puffer und einen Offset.</translation>
    </message>
    <message>
        <source>Checking launch %1 of %2…</source>
        <translation>Start %1 von %2 wird geprüft…</translation>
    </message>
    <message>
        <source>`%1` is not a host program.</source>
        <translation>`%1` ist kein Host-Programm.</translation>
    </message>
    <message>
        <source>The name of one ends in `.c`, `.cpp` or `.py`.</source>
        <translation>Der Name eines solchen endet auf `.c`, `.cpp` oder `.py`.</translation>
    </message>
    <message>
        <source>Run the program with smaller or fewer launches, or allow more time.</source>
        <translation>Führen Sie das Programm mit kleineren oder weniger Kernel-Starts aus, oder geben Sie ihm mehr Zeit.</translation>
    </message>
    <message>
        <source>The launch was not traced, because there was no room to keep it.</source>
        <translation>Der Start wurde nicht aufgezeichnet, weil dafür kein Platz war.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because its program was linked or made from a binary.</source>
        <translation>Der Kernel wurde nicht aufgezeichnet, weil sein Programm gelinkt oder aus Binärcode erzeugt wurde.</translation>
    </message>
    <message>
        <source>Build it from its source with `clBuildProgram`.</source>
        <translation>Kompilieren Sie es mit `clBuildProgram` aus dem Quelltext.</translation>
    </message>
    <message>
        <source>The program was stopped after %1, while the simulator was still at work on `%2`.</source>
        <translation>Das Programm wurde nach %1 gestoppt, als der Simulator noch an `%2` arbeitete.</translation>
    </message>
    <message>
        <source>The simulator is thousands of times slower than a device. The rest of the program has not run, and is unchecked.</source>
        <translation>Der Simulator ist tausende Male langsamer als ein Gerät. Der Rest des Programms ist nicht gelaufen und bleibt ungeprüft.</translation>
    </message>
    <message>
        <source>Launches that were checked in part or not at all: %1.</source>
        <translation>Nur teilweise oder gar nicht geprüfte Starts: %1.</translation>
    </message>
    <message>
        <source>Queued, but never run: %1.</source>
        <translation>Eingereiht, aber nie ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Launches of `%1` checked to their end: %2 of %3.</source>
        <translation>Bis zum Ende geprüfte Starts von `%1`: %2 von %3.</translation>
    </message>
    <message>
        <source>This is launch %1, queued on line %2.</source>
        <translation>Dies ist Start %1, eingereiht in Zeile %2.</translation>
    </message>
    <message>
        <source>The program needs `%1`, which is not installed.</source>
        <translation>Das Programm braucht `%1`, aber das ist nicht installiert.</translation>
    </message>
    <message>
        <source>Install it with this system&apos;s package manager.</source>
        <translation>Installieren Sie es mit der Paketverwaltung dieses Systems.</translation>
    </message>
    <message>
        <source>Install it with `%1`.</source>
        <translation>Installieren Sie es mit `%1`.</translation>
    </message>
    <message>
        <source>`%1` cannot be started.</source>
        <translation>`%1` lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>`%1` did not end within %2.</source>
        <translation>`%1` endete nicht innerhalb von %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive.</source>
        <translation>%1 lässt sich nicht als ZIP-Archiv lesen.</translation>
    </message>
    <message>
        <source>It may be incomplete, or have a password.</source>
        <translation>Vielleicht ist es unvollständig oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 enthält mehr als %2 Dateien.</translation>
    </message>
    <message>
        <source>%1 is refused, because `%2` in it leads out of its folder.</source>
        <translation>%1 wird abgelehnt, weil `%2` darin aus dem Ordner hinausführt.</translation>
    </message>
    <message>
        <source>`%2` in %1 unpacks to more than the %3 that are left for it.</source>
        <translation>`%2` in %1 ist entpackt größer als die %3, die dafür noch bleiben.</translation>
    </message>
    <message>
        <source>%1 holds other files, and no course.</source>
        <translation>%1 enthält andere Dateien und keinen Kurs.</translation>
    </message>
    <message>
        <source>Choose a course&apos;s folder, or a new or empty one.</source>
        <translation>Wählen Sie den Ordner eines Kurses oder einen neuen oder leeren.</translation>
    </message>
    <message>
        <source>%1 is not a hand-in, or it is damaged.</source>
        <translation>%1 ist keine Abgabe oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Export it again, and send the file as it is.</source>
        <translation>Exportieren Sie die Abgabe erneut und senden Sie die Datei unverändert.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Clatelier reads format %3.</source>
        <translation>%1 hat das Format %2, dieses Clatelier liest aber Format %3.</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>Zum Merken</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>The case `%1` cannot be read.</source>
        <translation>Der Testfall `%1` lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Write it as `n = 13, k = 0.5`.</source>
        <translation>Schreiben Sie ihn in der Form `n = 13, k = 0.5`.</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Ihre Aufgabe</translation>
    </message>
    <message>
        <source>Share the work among all the work-items.</source>
        <translation>Verteilen Sie die Arbeit auf alle Work-Items.</translation>
    </message>
    <message>
        <source>The starter passes already, which leaves nothing to do.</source>
        <translation>Schon die Vorlage besteht, es bleibt also nichts zu tun.</translation>
    </message>
    <message>
        <source>Write your code here.</source>
        <translation>Schreiben Sie hier Ihren Code.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a task.</source>
        <translation>Eine Lektion braucht einen Titel und eine Aufgabe.</translation>
    </message>
    <message>
        <source>Choose at least one buffer whose values are checked.</source>
        <translation>Wählen Sie mindestens einen Puffer, dessen Werte geprüft werden.</translation>
    </message>
    <message>
        <source>%1 is not a pack of lessons.</source>
        <translation>%1 ist kein Kurspaket.</translation>
    </message>
    <message>
        <source>`clatelier-cli pack` makes one of a course&apos;s folder.</source>
        <translation>`clatelier-cli pack` erstellt eines aus dem Ordner eines Kurses.</translation>
    </message>
    <message>
        <source>This pack has format %1, and this Clatelier reads format %2.</source>
        <translation>Dieses Paket hat das Format %1, dieses Clatelier liest aber Format %2.</translation>
    </message>
    <message>
        <source>The expected values of a full-size case need a real device.</source>
        <translation>Für die erwarteten Werte eines Testfalls in voller Größe ist ein echtes Gerät nötig.</translation>
    </message>
    <message>
        <source>%1 is written, with the solutions. Do not give it to students as homework.</source>
        <translation>%1 wurde mit den Lösungen geschrieben. Geben Sie es Studierenden nicht als Hausaufgabe.</translation>
    </message>
    <message>
        <source>%1 is written, without solutions or hidden cases.</source>
        <translation>%1 wurde ohne Lösungen und verborgene Testfälle geschrieben.</translation>
    </message>
    <message>
        <source>The source could not be ported.</source>
        <translation>Der Quelltext konnte nicht portiert werden.</translation>
    </message>
    <message>
        <source>This line is not valid in OpenCL C, even after porting.</source>
        <translation>Diese Zeile ist auch nach dem Portieren kein gültiges OpenCL C.</translation>
    </message>
    <message>
        <source>This file has no `__global__` function to port.</source>
        <translation>Diese Datei hat keine `__global__`-Funktion, die sich portieren ließe.</translation>
    </message>
    <message>
        <source>Open the file in which the kernels are defined.</source>
        <translation>Öffnen Sie die Datei, in der die Kernel definiert sind.</translation>
    </message>
    <message>
        <source>A function that the host launches is a `__kernel`. In OpenCL, `__global` is a kind of memory.</source>
        <translation>Eine Funktion, die der Host startet, ist ein `__kernel`. In OpenCL ist `__global` eine Art von Speicher.</translation>
    </message>
    <message>
        <source>Every function in an OpenCL source runs on the device, so none needs a mark.</source>
        <translation>Jede Funktion in einem OpenCL-Quelltext läuft auf dem Gerät, daher braucht keine eine Kennzeichnung.</translation>
    </message>
    <message>
        <source>A thread is a work-item, and its place in its block is its local id. The dimensions x, y and z are 0, 1 and 2.</source>
        <translation>Ein Thread ist ein Work-Item, und seine Position im Block ist seine lokale ID. Die Dimensionen x, y und z sind 0, 1 und 2.</translation>
    </message>
    <message>
        <source>A block is a work-group, and its place in the grid is its group id.</source>
        <translation>Ein Block ist eine Work-Group, und seine Position im Grid ist seine Gruppen-ID.</translation>
    </message>
    <message>
        <source>The size of a block is the local size.</source>
        <translation>Die Größe eines Blocks ist die lokale Größe.</translation>
    </message>
    <message>
        <source>The size of the grid is the number of work-groups.</source>
        <translation>Die Größe des Grids ist die Zahl der Work-Groups.</translation>
    </message>
    <message>
        <source>OpenCL works out a work-item&apos;s place in the whole launch for you.</source>
        <translation>OpenCL berechnet für Sie die Position eines Work-Items im gesamten Kernel-Start.</translation>
    </message>
    <message>
        <source>The global size counts all work-items, not work-groups.</source>
        <translation>Die globale Größe zählt alle Work-Items, nicht die Work-Groups.</translation>
    </message>
    <message>
        <source>CUDA&apos;s ids have 32 bits and OpenCL&apos;s may have 64. The cast keeps the arithmetic the same.</source>
        <translation>Die IDs von CUDA haben 32&#xa0;Bit, die von OpenCL können 64 haben. Mit dem Cast bleibt die Arithmetik gleich.</translation>
    </message>
    <message>
        <source>The size is read once, since PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>Die Größe wird nur einmal gelesen, denn PoCL kann bei einer Schleife mit einer Barriere im Rumpf und `get_local_size` in der Bedingung falsche Ergebnisse liefern.</translation>
    </message>
    <message>
        <source>`__syncthreads` orders both shared and global memory within a block, so the barrier has both flags.</source>
        <translation>`__syncthreads` ordnet innerhalb eines Blocks die Zugriffe auf Shared Memory und auf globalen Speicher, daher hat die Barriere beide Flags.</translation>
    </message>
    <message>
        <source>A fence orders one work-item&apos;s own reads and writes. It makes nobody wait.</source>
        <translation>Ein Fence ordnet die eigenen Lese- und Schreibzugriffe eines Work-Items. Er lässt niemanden warten.</translation>
    </message>
    <message>
        <source>OpenCL has the same atomic operation under another name. It too returns the old value.</source>
        <translation>OpenCL hat dieselbe atomare Operation unter anderem Namen. Auch sie gibt den alten Wert zurück.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no atomic addition of real numbers. The function at the top tries again until no other work-item has come between.</source>
        <translation>OpenCL 1.2 hat keine atomare Addition für Gleitkommazahlen. Die Funktion am Anfang versucht es so lange, bis kein anderes Work-Item dazwischenkommt.</translation>
    </message>
    <message>
        <source>CUDA&apos;s version wraps round at a limit, which `atomic_inc` and `atomic_dec` do not. The function at the top does.</source>
        <translation>Die CUDA-Variante beginnt an einer Grenze wieder von vorn, `atomic_inc` und `atomic_dec` tun das nicht. Die Funktion am Anfang tut es.</translation>
    </message>
    <message>
        <source>These lines supply what CUDA has built in.</source>
        <translation>Diese Zeilen liefern, was in CUDA eingebaut ist.</translation>
    </message>
    <message>
        <source>OpenCL C lacks this function, so it is defined at the top.</source>
        <translation>Diese Funktion fehlt in OpenCL C und wird deshalb am Anfang definiert.</translation>
    </message>
    <message>
        <source>Something here could not be ported. It is switched off, so that the rest builds.</source>
        <translation>Hier ließ sich etwas nicht portieren. Es ist abgeschaltet, damit sich der Rest kompilieren lässt.</translation>
    </message>
    <message>
        <source>A pointer must name its address space. What `cudaMalloc` gives is `__global`.</source>
        <translation>Ein Zeiger muss seinen Adressraum nennen. Was `cudaMalloc` liefert, ist `__global`.</translation>
    </message>
    <message>
        <source>A pointer must name the address space that it leads into. Without one it would be private.</source>
        <translation>Ein Zeiger muss den Adressraum nennen, in den er zeigt. Ohne Angabe wäre es der private.</translation>
    </message>
    <message>
        <source>A function takes pointers into one address space only, so there is a copy for each way in which it is called.</source>
        <translation>Der Adressraum jedes Zeigerparameters ist fest, daher gibt es für jede Art des Aufrufs eine Kopie der Funktion.</translation>
    </message>
    <message>
        <source>CUDA&apos;s shared memory is OpenCL&apos;s local memory. What CUDA calls local is private.</source>
        <translation>Das Shared Memory von CUDA ist in OpenCL der lokale Speicher. Was CUDA lokal nennt, ist privat.</translation>
    </message>
    <message>
        <source>Local memory can be declared only in a kernel&apos;s outermost scope, so the variable has moved there.</source>
        <translation>Lokaler Speicher lässt sich nur im äußersten Gültigkeitsbereich eines Kernels deklarieren, daher steht die Variable jetzt dort.</translation>
    </message>
    <message>
        <source>Local memory whose size the host chooses is a parameter. The third number in `&lt;&lt;&lt;…&gt;&gt;&gt;` becomes the size of that argument.</source>
        <translation>Lokaler Speicher, dessen Größe der Host wählt, ist ein Parameter. Die dritte Zahl in `&lt;&lt;&lt;…&gt;&gt;&gt;` wird zur Größe dieses Arguments.</translation>
    </message>
    <message>
        <source>Constant memory with its values in the source stays as it is.</source>
        <translation>Konstanter Speicher, dessen Werte im Quelltext stehen, bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>The host cannot write to a variable of an OpenCL source, so this one is a parameter of each kernel that uses it.</source>
        <translation>Der Host kann nicht in eine Variable eines OpenCL-Quelltexts schreiben, daher ist diese ein Parameter jedes Kernels, der sie verwendet.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no global variables, so this one is a buffer that is passed to each kernel that uses it.</source>
        <translation>OpenCL 1.2 hat keine globalen Variablen, daher ist diese ein Puffer, der jedem Kernel übergeben wird, der sie verwendet.</translation>
    </message>
    <message>
        <source>This variable belongs to the kernel now, which hands it down to the functions that use it.</source>
        <translation>Diese Variable gehört jetzt dem Kernel, der sie an die Funktionen weiterreicht, die sie verwenden.</translation>
    </message>
    <message>
        <source>The variable is reached through a pointer now.</source>
        <translation>Die Variable wird jetzt über einen Zeiger erreicht.</translation>
    </message>
    <message>
        <source>A buffer is one run of elements. This pointer sees it as rows.</source>
        <translation>Ein Puffer ist eine einzige Folge von Elementen. Dieser Zeiger sieht ihn als Zeilen.</translation>
    </message>
    <message>
        <source>The host cannot put a buffer inside a struct. The fields come one by one, and the kernel puts them together.</source>
        <translation>Der Host kann keinen Puffer in eine Struktur legen. Die Felder kommen einzeln an, und der Kernel setzt sie zusammen.</translation>
    </message>
    <message>
        <source>A variable outside all functions must be in constant memory.</source>
        <translation>Eine Variable außerhalb aller Funktionen muss im konstanten Speicher liegen.</translation>
    </message>
    <message>
        <source>In C, only an `enum` or a macro can give an array its size.</source>
        <translation>In C kann nur ein `enum` oder ein Makro die Größe eines Arrays festlegen.</translation>
    </message>
    <message>
        <source>OpenCL C cannot work this out while it compiles, so its value stands here.</source>
        <translation>OpenCL C kann dies beim Kompilieren nicht berechnen, daher steht hier der Wert.</translation>
    </message>
    <message>
        <source>The size of `bool` and `size_t` depends on the device, so memory and arguments use types of a fixed size.</source>
        <translation>Die Größe von `bool` und `size_t` hängt vom Gerät ab, daher verwenden Speicher und Argumente Typen fester Größe.</translation>
    </message>
    <message>
        <source>One name serves `float` and `double`: the argument&apos;s type decides.</source>
        <translation>Ein Name gilt für `float` und `double`: Der Typ des Arguments entscheidet.</translation>
    </message>
    <message>
        <source>The `native_` functions are the fast and less exact ones. Their last digits differ between devices.</source>
        <translation>Die `native_`-Funktionen sind die schnellen und weniger genauen. Ihre letzten Stellen unterscheiden sich je nach Gerät.</translation>
    </message>
    <message>
        <source>Real numbers have `fmin` and `fmax`, which treat NaN as CUDA does.</source>
        <translation>Für Gleitkommazahlen gibt es `fmin` und `fmax`, die NaN so behandeln wie CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL, `abs` takes integers only and returns an unsigned one. Real numbers have `fabs`.</source>
        <translation>In OpenCL nimmt `abs` nur ganze Zahlen und gibt eine vorzeichenlose zurück. Für Gleitkommazahlen gibt es `fabs`.</translation>
    </message>
    <message>
        <source>CUDA converted this value by itself. OpenCL needs the exact type to choose the function.</source>
        <translation>CUDA hat diesen Wert von selbst umgewandelt. OpenCL braucht den genauen Typ, um die Funktion zu wählen.</translation>
    </message>
    <message>
        <source>A vector is written as its type in brackets, then its lanes.</source>
        <translation>Ein Vektor wird als sein Typ in Klammern geschrieben, gefolgt von seinen Komponenten.</translation>
    </message>
    <message>
        <source>A lane of a vector has no address of its own, so it is counted from that of the vector.</source>
        <translation>Eine Komponente eines Vektors hat keine eigene Adresse, daher wird von der des Vektors aus gezählt.</translation>
    </message>
    <message>
        <source>In OpenCL C, `long` always has 64 bits, and there is no `long long`.</source>
        <translation>In OpenCL C hat `long` immer 64&#xa0;Bit, und `long long` gibt es nicht.</translation>
    </message>
    <message>
        <source>OpenCL C uses this name itself, or it is taken here.</source>
        <translation>OpenCL C verwendet diesen Namen selbst, oder er ist hier schon vergeben.</translation>
    </message>
    <message>
        <source>OpenCL C has no use for this word, or gives it another meaning.</source>
        <translation>OpenCL C braucht dieses Wort nicht oder gibt ihm eine andere Bedeutung.</translation>
    </message>
    <message>
        <source>OpenCL C is C: it has no namespaces, and needs no `extern &quot;C&quot;`.</source>
        <translation>OpenCL C ist C: Es hat keine Namensräume und braucht kein `extern &quot;C&quot;`.</translation>
    </message>
    <message>
        <source>In C, only a `typedef` gives a type a name that stands alone.</source>
        <translation>In C gibt nur ein `typedef` einem Typ einen Namen, der allein stehen kann.</translation>
    </message>
    <message>
        <source>Only the host calls this member, and a struct in C has none.</source>
        <translation>Nur der Host ruft diese Methode auf, und eine Struktur in C hat keine Methoden.</translation>
    </message>
    <message>
        <source>C has no references. A pointer does the same.</source>
        <translation>C hat keine Referenzen. Ein Zeiger leistet dasselbe.</translation>
    </message>
    <message>
        <source>C has no references. For reading alone, a copy does the same.</source>
        <translation>C hat keine Referenzen. Wird nur gelesen, leistet eine Kopie dasselbe.</translation>
    </message>
    <message>
        <source>In C, each function needs a name of its own, and an operator cannot be defined.</source>
        <translation>In C braucht jede Funktion einen eigenen Namen, und Operatoren lassen sich nicht definieren.</translation>
    </message>
    <message>
        <source>C has no default arguments, so each call gives the value.</source>
        <translation>C hat keine Standardargumente, daher gibt jeder Aufruf den Wert an.</translation>
    </message>
    <message>
        <source>`%1` cannot be ported.</source>
        <translation>`%1` lässt sich nicht portieren.</translation>
    </message>
    <message>
        <source>Write this part in plain C, then port the file again.</source>
        <translation>Schreiben Sie diesen Teil in einfachem C und portieren Sie die Datei dann erneut.</translation>
    </message>
    <message>
        <source>Exchange the values through `__shared__` memory, with `__syncthreads()` between writing and reading.</source>
        <translation>Tauschen Sie die Werte über `__shared__`-Speicher aus, mit `__syncthreads()` zwischen Schreiben und Lesen.</translation>
    </message>
    <message>
        <source>OpenCL C is C, and this is C++.</source>
        <translation>OpenCL C ist C, und dies ist C++.</translation>
    </message>
    <message>
        <source>Write the function for one type, and turn the template&apos;s numbers into macros.</source>
        <translation>Schreiben Sie die Funktion für einen Typ und machen Sie aus den Zahlen des Templates Makros.</translation>
    </message>
    <message>
        <source>Use a plain struct, and functions that take it as a parameter.</source>
        <translation>Verwenden Sie eine einfache Struktur und Funktionen, die sie als Parameter erhalten.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no warps: work-items meet only in memory and at barriers.</source>
        <translation>OpenCL 1.2 hat keine Warps: Work-Items begegnen sich nur im Speicher und an Barrieren.</translation>
    </message>
    <message>
        <source>A barrier in OpenCL 1.2 returns nothing.</source>
        <translation>Eine Barriere gibt in OpenCL 1.2 nichts zurück.</translation>
    </message>
    <message>
        <source>The work-group is the only group that OpenCL 1.2 can synchronise.</source>
        <translation>Die Work-Group ist die einzige Gruppe, die OpenCL 1.2 synchronisieren kann.</translation>
    </message>
    <message>
        <source>Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.</source>
        <translation>Verwenden Sie `__syncthreads()` innerhalb eines Blocks und einen zweiten Start, um auf das ganze Grid zu warten.</translation>
    </message>
    <message>
        <source>OpenCL has images and samplers, which the host sets up in another way.</source>
        <translation>OpenCL hat Bilder und Sampler, die der Host auf andere Weise einrichtet.</translation>
    </message>
    <message>
        <source>Read from a pointer instead, or pass an `image2d_t` and use `read_imagef`.</source>
        <translation>Lesen Sie stattdessen über einen Zeiger, oder übergeben Sie ein `image2d_t` und verwenden Sie `read_imagef`.</translation>
    </message>
    <message>
        <source>PTX is the assembly language of NVIDIA&apos;s devices alone.</source>
        <translation>PTX ist eine Assemblersprache nur für Geräte von NVIDIA.</translation>
    </message>
    <message>
        <source>An OpenCL kernel cannot allocate memory.</source>
        <translation>Ein OpenCL-Kernel kann keinen Speicher anfordern.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer.</source>
        <translation>Verwenden Sie ein Array fester Größe, oder übergeben Sie einen Puffer.</translation>
    </message>
    <message>
        <source>OpenCL has nothing that does the same.</source>
        <translation>OpenCL hat nichts Gleichwertiges.</translation>
    </message>
    <message>
        <source>This file has no definition of it for the device.</source>
        <translation>Diese Datei enthält dafür keine Definition für das Gerät.</translation>
    </message>
    <message>
        <source>Copy the definition into this file, or include it.</source>
        <translation>Kopieren Sie die Definition in diese Datei, oder binden Sie sie ein.</translation>
    </message>
    <message>
        <source>Memory that work-items share cannot hold pointers in OpenCL 1.2.</source>
        <translation>Speicher, den sich Work-Items teilen, kann in OpenCL 1.2 keine Zeiger enthalten.</translation>
    </message>
    <message>
        <source>Keep the data in one array, and store indices in place of pointers.</source>
        <translation>Halten Sie die Daten in einem Array und speichern Sie Indizes statt Zeiger.</translation>
    </message>
    <message>
        <source>This pointer leads into more than one address space.</source>
        <translation>Dieser Zeiger zeigt in mehr als einen Adressraum.</translation>
    </message>
    <message>
        <source>Use one pointer for each kind of memory.</source>
        <translation>Verwenden Sie für jede Art von Speicher einen eigenen Zeiger.</translation>
    </message>
    <message>
        <source>The uses of this macro need different changes.</source>
        <translation>Die Verwendungen dieses Makros erfordern verschiedene Änderungen.</translation>
    </message>
    <message>
        <source>Turn the macro into a `__device__` function.</source>
        <translation>Machen Sie aus dem Makro eine `__device__`-Funktion.</translation>
    </message>
    <message>
        <source>This kernel needs `%1`, which could not be ported.</source>
        <translation>Dieser Kernel braucht `%1`, was sich nicht portieren ließ.</translation>
    </message>
    <message>
        <source>This line could not be read as CUDA.</source>
        <translation>Diese Zeile ließ sich nicht als CUDA lesen.</translation>
    </message>
    <message>
        <source>It has a mistake, or uses something from a header that is not here.</source>
        <translation>Sie hat einen Fehler oder verwendet etwas aus einem Header, der hier fehlt.</translation>
    </message>
    <message>
        <source>`%1` has another size in OpenCL.</source>
        <translation>`%1` hat in OpenCL eine andere Größe.</translation>
    </message>
    <message>
        <source>A vector of three takes the room of four there.</source>
        <translation>Ein Vektor mit drei Komponenten belegt dort den Platz von vier.</translation>
    </message>
    <message>
        <source>Use vectors of four on the host too, or `vload3` on an array of numbers.</source>
        <translation>Verwenden Sie auch auf dem Host Vektoren mit vier Komponenten, oder `vload3` auf einem Array von Zahlen.</translation>
    </message>
    <message>
        <source>This counts on the threads of a warp running in step.</source>
        <translation>Dies setzt voraus, dass die Threads eines Warps im Gleichschritt laufen.</translation>
    </message>
    <message>
        <source>OpenCL promises no such thing, so the result may be wrong.</source>
        <translation>OpenCL verspricht das nicht, das Ergebnis kann also falsch sein.</translation>
    </message>
    <message>
        <source>Some work-items may return here, before a barrier.</source>
        <translation>Manche Work-Items kehren hier vielleicht vor einer Barriere zurück.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s devices put up with that. In OpenCL, every work-item of a group must reach each barrier.</source>
        <translation>Die Geräte von NVIDIA dulden das. In OpenCL muss jedes Work-Item einer Gruppe jede Barriere erreichen.</translation>
    </message>
    <message>
        <source>Put the work under an `if`, and leave the barrier outside it.</source>
        <translation>Setzen Sie die Arbeit in einen `if`-Block und lassen Sie die Barriere außerhalb.</translation>
    </message>
    <message>
        <source>`%1` promises more than `mem_fence` does.</source>
        <translation>`%1` verspricht mehr als `mem_fence`.</translation>
    </message>
    <message>
        <source>In OpenCL 1.2, other work-groups are sure to see a write only after the launch.</source>
        <translation>In OpenCL 1.2 sehen andere Work-Groups einen Schreibzugriff erst nach dem Ende des Kernel-Starts mit Sicherheit.</translation>
    </message>
    <message>
        <source>`%1` is a copy now, so it does not see what the function writes.</source>
        <translation>`%1` ist jetzt eine Kopie und sieht daher nicht, was die Funktion schreibt.</translation>
    </message>
    <message>
        <source>Pass a pointer in place of the reference.</source>
        <translation>Übergeben Sie statt der Referenz einen Zeiger.</translation>
    </message>
    <message>
        <source>This `assert` no longer checks anything.</source>
        <translation>Dieses `assert` prüft nichts mehr.</translation>
    </message>
    <message>
        <source>Change it in the launch form, or in the experiment file.</source>
        <translation>Ändern Sie das im Startformular oder in der Experimentdatei.</translation>
    </message>
    <message>
        <source>To get the same results, write a host program.</source>
        <translation>Schreiben Sie ein Host-Programm, um dieselben Ergebnisse zu erhalten.</translation>
    </message>
    <message>
        <source>The value of `%1` is known only when the program runs, so it is a param with a guessed value.</source>
        <translation>Der Wert von `%1` steht erst zur Laufzeit fest, daher ist es ein Experimentparameter mit geratenem Wert.</translation>
    </message>
    <message>
        <source>The size of `%1` could not be worked out, so it has an element for each work-item.</source>
        <translation>Die Größe von `%1` ließ sich nicht ermitteln, daher gibt es ein Element je Work-Item.</translation>
    </message>
    <message>
        <source>The contents of `%1` could not be worked out, so they are made up.</source>
        <translation>Der Inhalt von `%1` ließ sich nicht ermitteln und ist daher erfunden.</translation>
    </message>
    <message>
        <source>`%1` holds other random numbers than in the CUDA program.</source>
        <translation>`%1` enthält andere Zufallszahlen als im CUDA-Programm.</translation>
    </message>
    <message>
        <source>No launch was found, so that of `%1` is guessed.</source>
        <translation>Es wurde kein Kernel-Start gefunden, daher ist der von `%1` geraten.</translation>
    </message>
    <message>
        <source>This launch is left out of the experiment.</source>
        <translation>Dieser Start wird im Experiment ausgelassen.</translation>
    </message>
    <message>
        <source>The program does not come here when it is started without arguments, or the way here could not be followed.</source>
        <translation>Ohne Argumente gestartet, kommt das Programm nicht hierher, oder der Weg hierher ließ sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>`%1` points into the middle of a buffer, but the experiment passes all of it.</source>
        <translation>`%1` zeigt mitten in einen Puffer, das Experiment übergibt aber den ganzen.</translation>
    </message>
    <message>
        <source>A buffer is a handle, not an address: pass offsets as numbers.</source>
        <translation>Ein Puffer ist ein Handle, keine Adresse: Übergeben Sie Offsets als Zahlen.</translation>
    </message>
    <message>
        <source>The host changes `%1` between launches, which the experiment does not.</source>
        <translation>Der Host ändert `%1` zwischen den Starts, das Experiment tut das nicht.</translation>
    </message>
    <message>
        <source>How often this loop runs is known only when the program runs, so the experiment has one round.</source>
        <translation>Wie oft diese Schleife läuft, steht erst zur Laufzeit fest, daher hat das Experiment nur eine Iteration.</translation>
    </message>
    <message>
        <source>The program makes too many launches, so the experiment ends here.</source>
        <translation>Das Programm hat zu viele Kernel-Starts, daher endet das Experiment hier.</translation>
    </message>
    <message>
        <source>OpenCL C has the same under another name.</source>
        <translation>OpenCL C hat dasselbe unter anderem Namen.</translation>
    </message>
    <message>
        <source>This is how C writes it.</source>
        <translation>So schreibt man das in C.</translation>
    </message>
    <message>
        <source>The variable has become a parameter of the kernel.</source>
        <translation>Die Variable ist zu einem Parameter des Kernels geworden.</translation>
    </message>
    <message>
        <source>Every OpenCL call returns its own error code.</source>
        <translation>Jeder OpenCL-Aufruf gibt seinen eigenen Fehlercode zurück.</translation>
    </message>
    <message>
        <source>Every command gives its own event, with its times if the queue has `CL_QUEUE_PROFILING_ENABLE`.</source>
        <translation>Jeder Befehl liefert sein eigenes Ereignis, samt Zeiten, wenn die Warteschlange `CL_QUEUE_PROFILING_ENABLE` hat.</translation>
    </message>
    <message>
        <source>The host reaches the buffer through `clEnqueueMapBuffer`.</source>
        <translation>Der Host erreicht den Puffer über `clEnqueueMapBuffer`.</translation>
    </message>
    <message>
        <source>This code is from someone else, and `%1` has no sandbox for it.</source>
        <translation>Dies ist fremder Code, und `%1` hat keine Sandbox dafür.</translation>
    </message>
    <message>
        <source>Choose a device of this computer. If you trust the code, save it among your own files.</source>
        <translation>Wählen Sie ein Gerät dieses Computers. Wenn Sie dem Code vertrauen, speichern Sie ihn bei Ihren eigenen Dateien.</translation>
    </message>
    <message>
        <source>With transfers, serial is still ahead at `%1`.</source>
        <translation>Mit Übertragungen liegt „seriell“ bei `%1` noch vorn.</translation>
    </message>
    <message>
        <source>Without transfers, serial is still ahead at `%1`.</source>
        <translation>Ohne Übertragungen liegt „seriell“ bei `%1` noch vorn.</translation>
    </message>
    <message>
        <source>With transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Mit Übertragungen geht „parallel“ zwischen `%1` und `%2` in Führung.</translation>
    </message>
    <message>
        <source>Without transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Ohne Übertragungen geht „parallel“ zwischen `%1` und `%2` in Führung.</translation>
    </message>
    <message>
        <source>With transfers, parallel wins already at `%1`.</source>
        <translation>Mit Übertragungen liegt „parallel“ schon bei `%1` vorn.</translation>
    </message>
    <message>
        <source>Without transfers, parallel wins already at `%1`.</source>
        <translation>Ohne Übertragungen liegt „parallel“ schon bei `%1` vorn.</translation>
    </message>
    <message>
        <source>No size has a valid point for both serial and parallel.</source>
        <translation>Keine Größe hat sowohl seriell als auch parallel einen gültigen Messpunkt.</translation>
    </message>
    <message>
        <source>Serial: one work-item does the work of all in turn, on %1.</source>
        <translation>Seriell: Ein Work-Item erledigt nacheinander die Arbeit aller, auf %1.</translation>
    </message>
    <message>
        <source>Serial: `%1` on %2.</source>
        <translation>Seriell: `%1` auf %2.</translation>
    </message>
    <message>
        <source>Parallel: `%1` on %2.</source>
        <translation>Parallel: `%1` auf %2.</translation>
    </message>
    <message>
        <source>%1 was recorded by a newer Clatelier.</source>
        <translation>%1 wurde mit einem neueren Clatelier gemessen.</translation>
    </message>
    <message>
        <source>The recording %1 has no usable `%2`.</source>
        <translation>Die Referenzmessung %1 hat kein brauchbares `%2`.</translation>
    </message>
    <message>
        <source>Recorded on %1 (driver %2), %3.</source>
        <translation>Referenzmessung auf %1 (Treiber %2), %3.</translation>
    </message>
    <message>
        <source>Write a serial kernel, and name it as the serial one.</source>
        <translation>Schreiben Sie einen seriellen Kernel und geben Sie ihn als serielle Version an.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they meet at `%1`.</source>
        <translation>Ein Work-Item kann nicht nacheinander die Arbeit aller erledigen, da sie sich bei `%1` treffen.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since `%1` is called outside the kernel.</source>
        <translation>Ein Work-Item kann nicht nacheinander die Arbeit aller erledigen, da `%1` außerhalb des Kernels aufgerufen wird.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they share local memory.</source>
        <translation>Ein Work-Item kann nicht nacheinander die Arbeit aller erledigen, da sie sich lokalen Speicher teilen.</translation>
    </message>
    <message>
        <source>Left out, since it would take too long.</source>
        <translation>Ausgelassen, da es zu lange dauern würde.</translation>
    </message>
    <message>
        <source>A longer time limit lets it run.</source>
        <translation>Mit einem höheren Zeitlimit wird der Punkt gemessen.</translation>
    </message>
    <message>
        <source>Timing point %1 of %2: %3</source>
        <translation>Messpunkt %1 von %2: %3</translation>
    </message>
    <message>
        <source>not run</source>
        <comment>a point of a sweep</comment>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>The values of `%1` must rise.</source>
        <translation>Die Werte von `%1` müssen ansteigen.</translation>
    </message>
    <message>
        <source>The lecturer has your code for “%1”.</source>
        <translation>Die Lehrperson hat Ihren Code für „%1“ erhalten.</translation>
    </message>
    <message>
        <source>Your code for “%1” is not handed in. %2</source>
        <translation>Ihr Code für „%1“ ist nicht abgegeben. %2</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code runs only on a CPU device. Take a copy to run it elsewhere.</source>
        <translation>Der Code der Lehrperson läuft nur auf einem CPU-Gerät. Legen Sie eine Kopie an, um ihn anderswo auszuführen.</translation>
    </message>
    <message>
        <source>The lecturer asks a question.</source>
        <translation>Die Lehrperson stellt eine Frage.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>In der Sitzung</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Die Verbindung ist abgebrochen. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Handing in… Keep this window open until the lecturer has your code.</source>
        <translation>Abgabe läuft… Lassen Sie dieses Fenster offen, bis die Lehrperson Ihren Code hat.</translation>
    </message>
    <message>
        <source>The class cannot run this code, since these files are too large or outside its folder: %1</source>
        <translation>Die Studierenden können diesen Code nicht ausführen, da diese Dateien zu groß sind oder außerhalb seines Ordners liegen: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Sitzung</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a live class</comment>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Zugangscode</translation>
    </message>
    <message>
        <source>This hand-in cannot be shown.</source>
        <translation>Diese Abgabe lässt sich nicht anzeigen.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Verbunden: %1</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Stimmen: %1</translation>
    </message>
    <message>
        <source>Raised hands: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Kompiliert nicht</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>Ungültiger Start</translation>
    </message>
    <message>
        <source>Data race</source>
        <translation>Data Race</translation>
    </message>
    <message>
        <source>Barrier not reached by all</source>
        <translation>Barriere nicht von allen erreicht</translation>
    </message>
    <message>
        <source>Access out of bounds</source>
        <translation>Zugriff außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>Read of an unset value</source>
        <translation>Uninitialisierter Wert gelesen</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>Falsches Ergebnis</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Budget überschritten</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Seite füllen</translation>
    </message>
    <message>
        <source>Join on Clatelier&apos;s Classroom page, or with any browser. The class sees what is in front in the Playground or in a lesson.</source>
        <translation>Beitritt über die Seite „Hörsaal“ in Clatelier oder mit jedem Browser. Alle sehen, was im Labor oder in einer Lektion gerade angezeigt wird.</translation>
    </message>
    <message>
        <source>Ask the class to predict what the code will do. The votes appear here.</source>
        <translation>Lassen Sie vorhersagen, was der Code tun wird. Die Stimmen erscheinen hier.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Commonest findings</source>
        <translation>Häufigste Befunde</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Studierende</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Lower the hand</source>
        <translation>Hand senken</translation>
    </message>
    <message>
        <source>Raised hands</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Show without its name</source>
        <translation>Ohne Namen zeigen</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Send a lesson to see how many pass it.</source>
        <translation>Senden Sie eine Lektion, um zu sehen, wie viele sie bestehen.</translation>
    </message>
    <message>
        <source>Passed “%1”: %2 of %3</source>
        <translation>„%1“ bestanden: %2 von %3</translation>
    </message>
    <message>
        <source>&amp;Pause the broadcast</source>
        <translation>Ü&amp;bertragung anhalten</translation>
    </message>
    <message>
        <source>&amp;New poll…</source>
        <translation>&amp;Neue Abstimmung…</translation>
    </message>
    <message>
        <source>&amp;Send the open lesson</source>
        <translation>Offene Lektion &amp;senden</translation>
    </message>
    <message>
        <source>&amp;Raise my hand</source>
        <translation>&amp;Hand heben</translation>
    </message>
    <message>
        <source>Take a &amp;copy</source>
        <translation>&amp;Kopie anlegen</translation>
    </message>
    <message>
        <source>&amp;Open the lesson</source>
        <translation>&amp;Lektion öffnen</translation>
    </message>
    <message>
        <source>&amp;Hand in</source>
        <translation>&amp;Abgeben</translation>
    </message>
    <message>
        <source>Other &amp;tools</source>
        <translation>Andere Werk&amp;zeuge</translation>
    </message>
    <message>
        <source>&amp;End the class</source>
        <translation>Sitzung b&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Leave the class</source>
        <translation>Sitzung &amp;verlassen</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Zurück zur Sitzung</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Einer Sitzung beitreten</translation>
    </message>
    <message>
        <source>Follow the lecturer&apos;s code, vote and hand in. The lecturer sees your name, your votes and the kinds of error in your code, but the code only if you hand it in.</source>
        <translation>Verfolgen Sie den Code der Lehrperson, stimmen Sie ab und geben Sie ab. Die Lehrperson sieht Ihren Namen, Ihre Stimmen und die Fehlerarten in Ihrem Code, den Code selbst aber nur, wenn Sie ihn abgeben.</translation>
    </message>
    <message>
        <source>Give a live class</source>
        <translation>Live-Sitzung halten</translation>
    </message>
    <message>
        <source>Students on your network follow what you do in the Playground or in a lesson. Only those with the class code get in, but nothing is encrypted.</source>
        <translation>Studierende in Ihrem Netzwerk verfolgen, was Sie im Labor oder in einer Lektion tun. Hinein kommt nur, wer den Zugangscode hat, aber nichts wird verschlüsselt.</translation>
    </message>
    <message>
        <source>Everyone will be disconnected. The hand-ins are kept, and you can resume the class later.</source>
        <translation>Alle Verbindungen werden getrennt. Die Abgaben bleiben erhalten, und Sie können die Sitzung später fortsetzen.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>The lecturer does not have your hand-in yet.</source>
        <translation>Die Lehrperson hat Ihre Abgabe noch nicht.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”.</source>
        <translation>Die Lehrperson hat die Lektion „%1“ gesendet.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”, which is not in your open course. Ask for its pack.</source>
        <translation>Die Lehrperson hat die Lektion „%1“ gesendet, die in Ihrem geöffneten Kurs fehlt. Bitten Sie um das Kurspaket.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Hier erscheint der Code der Lehrperson.</translation>
    </message>
    <message>
        <source>This is the lecturer&apos;s code. Take a copy to edit it. Results are worked out on your computer; the timings are the lecturer&apos;s.</source>
        <translation>Dies ist der Code der Lehrperson. Legen Sie zum Bearbeiten eine Kopie an. Die Ergebnisse werden auf Ihrem Computer berechnet; die Zeiten stammen von der Lehrperson.</translation>
    </message>
    <message>
        <source>The command line writes a handout as HTML.</source>
        <translation>Die Kommandozeile schreibt ein Handout als HTML.</translation>
    </message>
    <message>
        <source>Print that from a browser, or export the PDF from the window.</source>
        <translation>Drucken Sie es aus einem Browser, oder exportieren Sie das PDF aus dem Fenster.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Graded: %1 of %2</source>
        <translation>Bewertet: %1 von %2</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>Not recorded: %1</source>
        <translation>Nicht gemessen: %1</translation>
    </message>
    <message>
        <source>There is nothing to record.</source>
        <translation>Es gibt nichts zu messen.</translation>
    </message>
    <message>
        <source>On %1. Calls: %2, launches: %3, uploaded: %4, downloaded: %5.</source>
        <translation>Auf %1. Aufrufe: %2, Starts: %3, hochgeladen: %4, heruntergeladen: %5.</translation>
    </message>
    <message>
        <source>Add, list or remove other machines, whose devices can then be used</source>
        <translation>Andere Rechner hinzufügen, auflisten oder entfernen, deren Geräte dann nutzbar sind</translation>
    </message>
    <message>
        <source>Connect to this machine, and keep it</source>
        <translation>Mit diesem Rechner verbinden und ihn speichern</translation>
    </message>
    <message>
        <source>Host for `ssh`</source>
        <translation>Host für `ssh`</translation>
    </message>
    <message>
        <source>Options for `ssh`</source>
        <translation>Optionen für `ssh`</translation>
    </message>
    <message>
        <source>Start a job through Slurm</source>
        <translation>Einen Job über Slurm starten</translation>
    </message>
    <message>
        <source>Options for `srun`</source>
        <translation>Optionen für `srun`</translation>
    </message>
    <message>
        <source>Path of `clatelier-worker` there</source>
        <translation>Dortiger Pfad von `clatelier-worker`</translation>
    </message>
    <message>
        <source>Forget the machine</source>
        <translation>Rechner vergessen</translation>
    </message>
    <message>
        <source>Port the kernels of a CUDA program to OpenCL C</source>
        <translation>Die Kernel eines CUDA-Programms nach OpenCL C portieren</translation>
    </message>
    <message>
        <source>A CUDA source, with or without its host code</source>
        <translation>Ein CUDA-Quelltext, mit oder ohne Host-Code</translation>
    </message>
    <message>
        <source>The `-D` and `-I` options that it is built with</source>
        <translation>Die Optionen `-D` und `-I`, mit denen er kompiliert wird</translation>
    </message>
    <message>
        <source>Save the source there, with an experiment for its launches</source>
        <translation>Den Quelltext dort speichern, mit einem Experiment für seine Kernel-Starts</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>Find the size from which parallel beats serial</source>
        <translation>Die Größe finden, ab der parallel schneller ist als seriell</translation>
    </message>
    <message>
        <source>Rising values for a size</source>
        <translation>Ansteigende Werte für eine Größe</translation>
    </message>
    <message>
        <source>A serial version; by default one work-item does the work of all</source>
        <translation>Eine serielle Version; Standard: Ein Work-Item arbeitet für alle</translation>
    </message>
    <message>
        <source>Where the serial version runs; by default on a CPU, if there is one</source>
        <translation>Wo die serielle Version läuft; Standard: auf einer CPU, falls vorhanden</translation>
    </message>
    <message>
        <source>Make the recorded runs that a course&apos;s lessons show</source>
        <translation>Die Referenzmessungen erstellen, die die Lektionen eines Kurses zeigen</translation>
    </message>
    <message>
        <source>A course&apos;s folder</source>
        <translation>Der Ordner eines Kurses</translation>
    </message>
    <message>
        <source>Only what is missing or stale</source>
        <translation>Nur was fehlt oder veraltet ist</translation>
    </message>
    <message>
        <source>Build and run a host program, and check its use of OpenCL</source>
        <translation>Ein Host-Programm kompilieren, ausführen und seinen Umgang mit OpenCL prüfen</translation>
    </message>
    <message>
        <source>A program in C, C++ or Python</source>
        <translation>Ein Programm in C, C++ oder Python</translation>
    </message>
    <message>
        <source>For the program; write them after `--`</source>
        <translation>Für das Programm; nach `--` anzugeben</translation>
    </message>
    <message>
        <source>Seconds that the program may take; by default 30</source>
        <translation>Sekunden, die das Programm brauchen darf; Standard: 30</translation>
    </message>
    <message>
        <source>For the C or C++ compiler</source>
        <translation>Für den C- oder C++-Compiler</translation>
    </message>
    <message>
        <source>List the calls of OpenCL</source>
        <translation>Die OpenCL-Aufrufe auflisten</translation>
    </message>
    <message>
        <source>Write an experiment as a stand-alone C, C++ or Python project</source>
        <translation>Ein Experiment als eigenständiges Projekt in C, C++ oder Python schreiben</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>of programming</comment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>A course&apos;s folder or pack; by default the built-in course</source>
        <translation>Ordner oder Paket eines Kurses; Standard: der eingebaute Kurs</translation>
    </message>
    <message>
        <source>Make one file of a course, for students to open</source>
        <translation>Aus einem Kurs eine Datei machen, die Studierende öffnen können</translation>
    </message>
    <message>
        <source>The pack to write</source>
        <translation>Das zu schreibende Paket</translation>
    </message>
    <message>
        <source>Keep the solutions and the hidden cases</source>
        <translation>Lösungen und verborgene Testfälle behalten</translation>
    </message>
    <message>
        <source>Write lessons as one page of HTML</source>
        <translation>Lektionen als eine HTML-Seite schreiben</translation>
    </message>
    <message>
        <source>Ids of lessons; by default all</source>
        <translation>IDs von Lektionen; Standard: alle</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>Die zu schreibende Seite</translation>
    </message>
    <message>
        <source>With answers, hints and solutions</source>
        <translation>Mit Antworten, Tipps und Lösungen</translation>
    </message>
    <message>
        <source>The language of host programs</source>
        <translation>Die Sprache der Host-Programme</translation>
    </message>
    <message>
        <source>Check many students&apos; answers, and give points</source>
        <translation>Die Antworten vieler Studierender prüfen und Punkte vergeben</translation>
    </message>
    <message>
        <source>A folder or a zip archive of hand-ins</source>
        <translation>Ein Ordner oder ZIP-Archiv mit Abgaben</translation>
    </message>
    <message>
        <source>Only this lesson, which is also that of any file whose name tells none</source>
        <translation>Nur diese Lektion; sie gilt auch für jede Datei, deren Name keine erkennen lässt</translation>
    </message>
    <message>
        <source>Save a table with a row for each hand-in</source>
        <translation>Eine Tabelle mit einer Zeile je Abgabe speichern</translation>
    </message>
    <message>
        <source>Save a gradebook, and a report for each student</source>
        <translation>Eine Bewertungsliste und einen Bericht je Person speichern</translation>
    </message>
    <message>
        <source>Hand-ins checked at a time; by default one on each core</source>
        <translation>Gleichzeitig geprüfte Abgaben; Standard: eine je Kern</translation>
    </message>
    <message>
        <source>Run the code even if there is no sandbox</source>
        <translation>Den Code auch dann ausführen, wenn es keine Sandbox gibt</translation>
    </message>
    <message>
        <source>No other machine has been added.</source>
        <translation>Es wurde kein anderer Rechner hinzugefügt.</translation>
    </message>
    <message>
        <source>serial</source>
        <translation>seriell</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>parallel</translation>
    </message>
    <message>
        <source>with transfers</source>
        <translation>mit Übertragungen</translation>
    </message>
    <message>
        <source>Start latency: %1</source>
        <translation>Anlauflatenz: %1</translation>
    </message>
    <message>
        <source>Run in the Playground</source>
        <translation>Im Labor ausführen</translation>
    </message>
    <message>
        <source>Each change to the source appears here, with its reason.</source>
        <translation>Hier erscheint jede Änderung am Quelltext mit ihrer Begründung.</translation>
    </message>
    <message>
        <source>This file launches no kernel.</source>
        <translation>Diese Datei startet keinen Kernel.</translation>
    </message>
    <message>
        <source>This file does not call the CUDA runtime.</source>
        <translation>Diese Datei ruft die CUDA-Runtime nicht auf.</translation>
    </message>
    <message>
        <source>Port from C&amp;UDA…</source>
        <translation>Von &amp;CUDA portieren…</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Compileroptionen</translation>
    </message>
    <message>
        <source>Porting…</source>
        <translation>Wird portiert…</translation>
    </message>
    <message>
        <source>A CUDA file that you open appears here, beside its kernels in OpenCL C.</source>
        <translation>Eine geöffnete CUDA-Datei erscheint hier, neben ihren Kerneln in OpenCL C.</translation>
    </message>
    <message>
        <source>No kernel was ported.</source>
        <translation>Es wurde kein Kernel portiert.</translation>
    </message>
    <message>
        <source>Ported: `%1`.</source>
        <translation>Portiert: `%1`.</translation>
    </message>
    <message>
        <source>Some parts could not be ported.</source>
        <translation>Einige Teile ließen sich nicht portieren.</translation>
    </message>
    <message>
        <source>The global size is the grid times the block, `%1`. The local size is the block, `%2`.</source>
        <translation>Die globale Größe ist Grid mal Block, `%1`. Die lokale Größe ist der Block, `%2`.</translation>
    </message>
    <message>
        <source>Launches from this line: %1. These are the sizes of the first.</source>
        <translation>Starts aus dieser Zeile: %1. Dies sind die Größen des ersten.</translation>
    </message>
    <message>
        <source>Measured limits</source>
        <translation>Gemessene Grenzen</translation>
    </message>
    <message>
        <source>In the list of devices: %1.</source>
        <translation>In der Geräteliste: %1.</translation>
    </message>
    <message>
        <source>Run kernels on a GPU that you reach with `ssh` or through Slurm. The machine needs `clatelier-worker`, and `ssh` must work without a password.</source>
        <translation>Führen Sie Kernel auf einer GPU aus, die Sie mit `ssh` oder über Slurm erreichen. Der Rechner braucht `clatelier-worker`, und `ssh` muss ohne Passwort funktionieren.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a machine</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Lists the installed drivers.</source>
        <translation>Listet die installierten Treiber auf.</translation>
    </message>
    <message>
        <source>Lists the devices of a platform.</source>
        <translation>Listet die Geräte einer Plattform auf.</translation>
    </message>
    <message>
        <source>Makes a context, within which devices share buffers and programs.</source>
        <translation>Legt einen Kontext an, in dem sich Geräte Puffer und Programme teilen.</translation>
    </message>
    <message>
        <source>Makes a queue, which carries commands to one device, in order unless you ask otherwise.</source>
        <translation>Legt eine Warteschlange an, die Befehle zu einem Gerät bringt – der Reihe nach, sofern Sie nichts anderes verlangen.</translation>
    </message>
    <message>
        <source>Makes a buffer. Its size is in bytes.</source>
        <translation>Legt einen Puffer an. Seine Größe wird in Byte angegeben.</translation>
    </message>
    <message>
        <source>Makes a program from source text, without compiling it yet.</source>
        <translation>Legt ein Programm aus Quelltext an, ohne es schon zu kompilieren.</translation>
    </message>
    <message>
        <source>Compiles a program. If that fails, the build log says why.</source>
        <translation>Kompiliert ein Programm. Scheitert das, steht der Grund im Compilerprotokoll.</translation>
    </message>
    <message>
        <source>Picks one kernel of a built program by its name.</source>
        <translation>Wählt einen Kernel eines kompilierten Programms über seinen Namen aus.</translation>
    </message>
    <message>
        <source>Sets an argument, counted from 0, for the launches that follow.</source>
        <translation>Setzt ein Argument, ab 0 gezählt, für die folgenden Starts.</translation>
    </message>
    <message>
        <source>Queues a launch and returns without waiting for it. The global size counts work-items.</source>
        <translation>Reiht einen Kernel-Start ein und kehrt zurück, ohne auf ihn zu warten. Die globale Größe zählt Work-Items.</translation>
    </message>
    <message>
        <source>Copies bytes to a buffer. Unless it blocks, leave the source alone until it has ended.</source>
        <translation>Kopiert Bytes in einen Puffer. Blockiert der Aufruf nicht, lassen Sie die Quelle bis zum Ende der Übertragung unverändert.</translation>
    </message>
    <message>
        <source>Copies bytes from a buffer. Unless it blocks, wait for it before you use them.</source>
        <translation>Kopiert Bytes aus einem Puffer. Blockiert der Aufruf nicht, warten Sie die Übertragung ab, bevor Sie die Daten verwenden.</translation>
    </message>
    <message>
        <source>Copies between arrays and buffers, in either direction.</source>
        <translation>Kopiert zwischen Arrays und Puffern, in beide Richtungen.</translation>
    </message>
    <message>
        <source>Lends a buffer&apos;s contents to the host. Unmap it before a kernel uses it.</source>
        <translation>Leiht dem Host den Inhalt eines Puffers. Blenden Sie ihn wieder aus (Unmap), bevor ein Kernel ihn verwendet.</translation>
    </message>
    <message>
        <source>Waits until the commands of the events have ended.</source>
        <translation>Wartet, bis die Befehle der Ereignisse beendet sind.</translation>
    </message>
    <message>
        <source>Tells a time of an ended command, in nanoseconds. Its queue must have profiling enabled.</source>
        <translation>Liefert einen Zeitpunkt eines beendeten Befehls, in Nanosekunden. Für seine Warteschlange muss das Profiling eingeschaltet sein.</translation>
    </message>
    <message>
        <source>Sends the queued commands to the device, and does not wait.</source>
        <translation>Schickt die eingereihten Befehle an das Gerät, ohne zu warten.</translation>
    </message>
    <message>
        <source>Waits until all commands of the queue have ended.</source>
        <translation>Wartet, bis alle Befehle der Warteschlange beendet sind.</translation>
    </message>
    <message>
        <source>Gives up a reference. The last one frees the object.</source>
        <translation>Gibt eine Referenz auf. Mit der letzten wird das Objekt freigegeben.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>läuft…</translation>
    </message>
    <message>
        <source>same as another rung</source>
        <translation>wie eine andere Sprosse</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>falsches Ergebnis</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>Global reads</source>
        <translation>Global gelesen</translation>
    </message>
    <message>
        <source>How often a work-item reads global memory.</source>
        <translation>Wie oft ein Work-Item den globalen Speicher liest.</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Global atomar</translation>
    </message>
    <message>
        <source>How often a work-item changes global memory atomically.</source>
        <translation>Wie oft ein Work-Item den globalen Speicher atomar ändert.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>How many pieces of 32 bytes global memory has to move.</source>
        <translation>Wie viele Stücke zu 32&#xa0;Byte der globale Speicher bewegen muss.</translation>
    </message>
    <message>
        <source>Local accesses</source>
        <translation>Lokale Zugriffe</translation>
    </message>
    <message>
        <source>How often a work-item uses local memory.</source>
        <translation>Wie oft ein Work-Item den lokalen Speicher verwendet.</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Bankkonflikte</translation>
    </message>
    <message>
        <source>How many extra passes local memory needs because lanes meet in one bank.</source>
        <translation>Wie viele zusätzliche Durchgänge der lokale Speicher braucht, weil Lanes in einer Bank zusammentreffen.</translation>
    </message>
    <message>
        <source>Active lanes</source>
        <translation>Aktive Lanes</translation>
    </message>
    <message>
        <source>How many of the 32 lanes of a warp work, on average.</source>
        <translation>Wie viele der 32 Lanes eines Warps im Mittel arbeiten.</translation>
    </message>
    <message>
        <source>Your device</source>
        <translation>Ihr Gerät</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <comment>a device</comment>
        <translation>Referenz: %1</translation>
    </message>
    <message>
        <source>%1: %2× as fast as the first rung</source>
        <comment>a device, and a factor</comment>
        <translation>%1: %2× so schnell wie die erste Sprosse</translation>
    </message>
    <message>
        <source>A CPU has no warps and no banks, and its local memory is ordinary memory, so a rung that helps a GPU may gain nothing here. The recorded figures and the cost model show what a GPU gains.</source>
        <translation>Eine CPU hat weder Warps noch Bänke, und ihr lokaler Speicher ist gewöhnlicher Speicher. Eine Sprosse, die einer GPU hilft, bringt hier also vielleicht nichts. Was eine GPU gewinnt, zeigen die Referenzmessung und das Kostenmodell.</translation>
    </message>
    <message>
        <source>The counts come from the cost model of a GPU, for the same small problem on every rung: `%1`. Bold ones have changed from the rung before.</source>
        <translation>Die Zahlen stammen aus dem Kostenmodell einer GPU, auf jeder Sprosse für dasselbe kleine Problem: `%1`. Fett ist, was sich gegenüber der vorigen Sprosse geändert hat.</translation>
    </message>
    <message>
        <source>Here it is %1× as fast as the rung before.</source>
        <translation>Hier ist sie %1× so schnell wie die vorige Sprosse.</translation>
    </message>
    <message>
        <source>Here it is about as fast as the rung before.</source>
        <translation>Hier ist sie etwa so schnell wie die vorige Sprosse.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <comment>such as: as expected</comment>
        <translation>Ergebnis: %1.</translation>
    </message>
    <message>
        <source>Mistakes appear here after Run. Press Check to see if the task is solved.</source>
        <translation>Fehler erscheinen hier nach dem Ausführen. Klicken Sie auf „Prüfen“, um zu sehen, ob die Aufgabe gelöst ist.</translation>
    </message>
    <message>
        <source>This file belongs to the lesson, and is read-only.</source>
        <translation>Diese Datei gehört zur Lektion und ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>This run has other values than the lesson&apos;s.</source>
        <translation>Dieser Lauf hat andere Werte als die der Lektion.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>How fast kernels can read global memory. It bounds a kernel that computes little with each value.</source>
        <translation>Wie schnell Kernel den globalen Speicher lesen können. Das begrenzt einen Kernel, der mit jedem Wert wenig rechnet.</translation>
    </message>
    <message>
        <source>Arithmetic in `float`</source>
        <translation>Arithmetik in `float`</translation>
    </message>
    <message>
        <source>How fast kernels can compute when no value is waited for. A multiply-add counts as two operations.</source>
        <translation>Wie schnell Kernel rechnen können, wenn sie auf keinen Wert warten müssen. Eine Multiplikation mit Addition zählt als zwei Operationen.</translation>
    </message>
    <message>
        <source>How fast inputs are copied from the host to the device. A short kernel may never win this time back.</source>
        <translation>Wie schnell Eingaben vom Host auf das Gerät kopiert werden. Ein kurzer Kernel holt diese Zeit vielleicht nie wieder herein.</translation>
    </message>
    <message>
        <source>How fast results are copied back. Leave on the device what the next kernel needs.</source>
        <translation>Wie schnell Ergebnisse zurückkopiert werden. Lassen Sie auf dem Gerät, was der nächste Kernel braucht.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Latenz eines Kernel-Starts</translation>
    </message>
    <message>
        <source>How long the host waits for a kernel that does next to nothing. Less work than that is not worth a launch.</source>
        <translation>Wie lange der Host auf einen Kernel wartet, der fast nichts tut. Für weniger Arbeit lohnt sich kein Start.</translation>
    </message>
    <message>
        <source>Start latency</source>
        <translation>Anlauflatenz</translation>
    </message>
    <message>
        <source>How long a queued kernel waits before it starts, by the device&apos;s own clock.</source>
        <translation>Wie lange ein eingereihter Kernel wartet, bis er anläuft, nach der Uhr des Geräts.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Below %1 operations for each byte, memory bounds a kernel on this device, and above that arithmetic does. The roofline in the Speed tab shows where yours lies.</source>
        <translation>Unter %1 Operationen je Byte begrenzt auf diesem Gerät der Speicher einen Kernel, darüber die Arithmetik. Die Roofline im Tab „Leistung“ zeigt, wo Ihrer liegt.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Messung läuft: %1…</translation>
    </message>
    <message>
        <source>Limits measured on %1.</source>
        <comment>a date and a time</comment>
        <translation>Grenzen gemessen am %1.</translation>
    </message>
    <message>
        <source>Measuring the limits takes a few seconds. Other busy programs lower them.</source>
        <translation>Das Messen der Grenzen dauert einige Sekunden. Andere aktive Programme drücken die Werte.</translation>
    </message>
    <message>
        <source>Writes the experiment, as it is now, as a small project that runs without Clatelier.</source>
        <translation>Schreibt das Experiment im jetzigen Stand als kleines Projekt, das ohne Clatelier läuft.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Kernel files</source>
        <translation>Kernel-Dateien</translation>
    </message>
    <message>
        <source>Host program</source>
        <translation>Host-Programm</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Further compiler flags</source>
        <translation>Weitere Compileroptionen</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Umgebungsvariablen</translation>
    </message>
    <message>
        <source>Run starts `%1` on the chosen device, with the text that the tabs hold now.</source>
        <translation>Beim Ausführen startet `%1` auf dem gewählten Gerät, mit dem Text, der jetzt in den Tabs steht.</translation>
    </message>
    <message>
        <source>`%1` sets no environment variable.</source>
        <translation>`%1` setzt keine Umgebungsvariable.</translation>
    </message>
    <message>
        <source>Write `NAME=value`, with double quotes around a value that has blanks.</source>
        <translation>Schreiben Sie `NAME=value`; ein Wert mit Leerzeichen gehört in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Work-groups shown: %1 of %2.</source>
        <translation>Gezeigte Work-Groups: %1 von %2.</translation>
    </message>
    <message>
        <source>Numbers of the work-groups to simulate, with commas between them</source>
        <translation>Nummern der zu simulierenden Work-Groups, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>This is only the end of the output.</source>
        <translation>Dies ist nur das Ende der Ausgabe.</translation>
    </message>
    <message>
        <source>New host program in &amp;C</source>
        <translation>Neues Host-Programm in &amp;C</translation>
    </message>
    <message>
        <source>New host program in C&amp;++</source>
        <translation>Neues Host-Programm in C&amp;++</translation>
    </message>
    <message>
        <source>New host program in &amp;Python</source>
        <translation>Neues Host-Programm in &amp;Python</translation>
    </message>
    <message>
        <source>Export as a &amp;program…</source>
        <translation>Als &amp;Programm exportieren…</translation>
    </message>
    <message>
        <source>What the compiler and the run find appears here after Run.</source>
        <translation>Was der Compiler und der Lauf finden, erscheint hier nach dem Ausführen.</translation>
    </message>
    <message>
        <source>Run the program with the simulator as its device. You then see each of its launches here, cell by cell.</source>
        <translation>Führen Sie das Programm mit dem Simulator als Gerät aus. Dann sehen Sie hier jeden seiner Kernel-Starts, Zelle für Zelle.</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Leis&amp;tung</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>Ze&amp;itleiste</translation>
    </message>
    <message>
        <source>The program ended with status %1 after %2, on %3.</source>
        <translation>Das Programm endete auf %3 nach %2 mit dem Status %1.</translation>
    </message>
    <message>
        <source>What the program prints appears here while it runs.</source>
        <translation>Was das Programm ausgibt, erscheint hier, während es läuft.</translation>
    </message>
    <message>
        <source>What the compilers say appears here after Run.</source>
        <translation>Was die Compiler melden, erscheint hier nach dem Ausführen.</translation>
    </message>
    <message>
        <source>The launch has these values now.</source>
        <translation>Der Kernel-Start hat jetzt diese Werte.</translation>
    </message>
    <message>
        <source>Choose a real device to measure this yourself.</source>
        <translation>Wählen Sie ein echtes Gerät, um dies selbst zu messen.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because of a fault on line %2.</source>
        <translation>%1 lässt sich wegen eines Fehlers in Zeile %2 nicht öffnen.</translation>
    </message>
    <message>
        <source>The checkpoint lacks these files, which are too large or outside its folder: %1</source>
        <translation>Dem Zwischenstand fehlen diese Dateien, die zu groß sind oder außerhalb seines Ordners liegen: %1</translation>
    </message>
    <message>
        <source>&amp;Make a checkpoint</source>
        <translation>Zwischenstand &amp;festhalten</translation>
    </message>
    <message>
        <source>&amp;Next checkpoint</source>
        <translation>&amp;Nächster Zwischenstand</translation>
    </message>
    <message>
        <source>P&amp;revious checkpoint</source>
        <translation>&amp;Voriger Zwischenstand</translation>
    </message>
    <message>
        <source>&amp;Open checkpoints…</source>
        <translation>Z&amp;wischenstände öffnen…</translation>
    </message>
    <message>
        <source>S&amp;ave checkpoints…</source>
        <translation>Zwischenstände &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Close checkpoints</source>
        <translation>Zwischenstände s&amp;chließen</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>title of a tab</comment>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the code at this checkpoint</comment>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Checkpoint %1 of %2</source>
        <translation>Zwischenstand %1 von %2</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the code at the previous checkpoint</comment>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>Mit dem Projektor präsentieren</translation>
    </message>
    <message>
        <source>Full screen, large type and no solutions; F4 starts and ends it. Make checkpoints as you code, step through them with a clicker, and save them for students to replay.</source>
        <translation>Vollbild, große Schrift und keine Lösungen; F4 startet und beendet den Modus. Halten Sie beim Programmieren Zwischenstände fest, gehen Sie sie mit einer Fernbedienung durch und speichern Sie sie zum Nachspielen.</translation>
    </message>
    <message>
        <source>&amp;Presenter mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation>&amp;Hervorheben</translation>
    </message>
    <message>
        <source>Si&amp;de column</source>
        <translation>S&amp;eitenspalte</translation>
    </message>
    <message>
        <source>End (F4)</source>
        <comment>leave presenter mode</comment>
        <translation>Beenden (F4)</translation>
    </message>
    <message>
        <source>Press Check to try your code on several cases. The verdict appears here.</source>
        <translation>Klicken Sie auf „Prüfen“, um Ihren Code an mehreren Testfällen zu erproben. Das Urteil erscheint hier.</translation>
    </message>
    <message>
        <source>Checking your code…</source>
        <translation>Ihr Code wird geprüft…</translation>
    </message>
    <message>
        <source>The program does not build.</source>
        <translation>Das Programm lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>Your programming language</source>
        <translation>Ihre Programmiersprache</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Hörsaal</translation>
    </message>
    <message>
        <source>&amp;Ladders…</source>
        <translation>&amp;Leitern…</translation>
    </message>
    <message>
        <source>Classr&amp;oom</source>
        <translation>&amp;Hörsaal</translation>
    </message>
    <message>
        <source>&amp;Other machines…</source>
        <translation>&amp;Andere Rechner…</translation>
    </message>
    <message>
        <source>New &amp;host program</source>
        <translation>Neues &amp;Host-Programm</translation>
    </message>
    <message>
        <source>S&amp;witch course</source>
        <translation>Kurs &amp;wechseln</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>S&amp;itzung</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <comment>title of a menu</comment>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>A run that takes longer is stopped. Compiling does not count, except inside a host program.</source>
        <translation>Ein Lauf, der länger dauert, wird gestoppt. Das Kompilieren zählt nicht mit, außer innerhalb eines Host-Programms.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>How much work does one step of `%1` do?</source>
        <translation>Wie viel Arbeit leistet ein Schritt von `%1`?</translation>
    </message>
    <message>
        <source>What it must read from and write to global memory.</source>
        <translation>Was er aus dem globalen Speicher lesen und dorthin schreiben muss.</translation>
    </message>
    <message>
        <source>The proposal counts each buffer once for each of the two.</source>
        <translation>Der Vorschlag zählt jeden Puffer für beides je einmal.</translation>
    </message>
    <message>
        <source>Count `+`, `-`, `*` and `/` on your data, not on indices. If each work-item does `a * x + y`, enter `%1`.</source>
        <translation>Zählen Sie `+`, `-`, `*` und `/` auf Ihren Daten, nicht auf Indizes. Rechnet jedes Work-Item `a * x + y`, geben Sie `%1` ein.</translation>
    </message>
    <message>
        <source>Enter a number or an expression that is not negative.</source>
        <translation>Geben Sie eine Zahl oder einen Ausdruck ein, der nicht negativ ist.</translation>
    </message>
    <message>
        <source>Operations for each byte</source>
        <translation>Operationen je Byte</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1 at %2 operations for each byte</source>
        <translation>%1 bei %2 Operationen je Byte</translation>
    </message>
    <message>
        <source>%1, recorded on %2</source>
        <comment>a device, and a date</comment>
        <translation>%1, gemessen am %2</translation>
    </message>
    <message>
        <source>ridge: %1</source>
        <comment>where the two roofs meet</comment>
        <translation>Knick: %1</translation>
    </message>
    <message>
        <source>At most %1 at %2 operations for each byte</source>
        <translation>Höchstens %1 bei %2 Operationen je Byte</translation>
    </message>
    <message>
        <source>No roofline yet</source>
        <translation>Noch keine Roofline</translation>
    </message>
    <message>
        <source>Measure the limits of the device. They become two roofs, and your kernel appears under the one that bounds it.</source>
        <translation>Messen Sie die Grenzen des Geräts. Aus ihnen werden zwei Dächer, und Ihr Kernel erscheint unter dem, das ihn begrenzt.</translation>
    </message>
    <message>
        <source>Press Run to place the kernel under the roofs.</source>
        <translation>Klicken Sie auf „Ausführen“, um den Kernel unter den Dächern einzutragen.</translation>
    </message>
    <message>
        <source>`%1` is not on the chart, which needs a run with both `bytes` and `operations` above 0.</source>
        <translation>`%1` fehlt im Diagramm; dafür ist ein Lauf nötig, bei dem `bytes` und `operations` größer als 0 sind.</translation>
    </message>
    <message>
        <source>Median %1, middle half %2 to %3</source>
        <comment>three times</comment>
        <translation>Median %1, mittlere Hälfte %2 bis %3</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <comment>such as: as expected</comment>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>%1
Upload %2, kernel %3, download %4</source>
        <translation>%1
Upload %2, Kernel %3, Download %4</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a kernel takes</comment>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>not valid</source>
        <comment>a point of a sweep</comment>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>No sweep yet</source>
        <translation>Noch keine Messreihe</translation>
    </message>
    <message>
        <source>A sweep times your kernel at each value, and checks each result. Choose what to vary, and press Start.</source>
        <translation>Eine Messreihe misst Ihren Kernel bei jedem Wert und prüft jedes Ergebnis. Wählen Sie, was variiert werden soll, und klicken Sie auf „Starten“.</translation>
    </message>
    <message>
        <source>No break-even chart yet</source>
        <translation>Noch kein Break-even-Diagramm</translation>
    </message>
    <message>
        <source>Press Start to see from which size on parallel beats serial, with and without the transfers to the device.</source>
        <translation>Klicken Sie auf „Starten“, um zu sehen, ab welcher Größe parallel schneller ist als seriell, mit und ohne die Übertragungen zum Gerät.</translation>
    </message>
    <message>
        <source>The recorded numbers as CSV…</source>
        <translation>Referenzmessung als CSV…</translation>
    </message>
    <message>
        <source>The code has changed since this was measured.</source>
        <translation>Der Code hat sich seit dieser Messung geändert.</translation>
    </message>
    <message>
        <source>The best point is `%1`, with %2.</source>
        <comment>a time or a rate</comment>
        <translation>Der beste Messpunkt ist `%1` mit %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table says why %n more point(s) did not count.</source>
        <translation>
            <numerusform>In der Tabelle steht, warum %n weiterer Messpunkt nicht zählt.</numerusform>
            <numerusform>In der Tabelle steht, warum %n weitere Messpunkte nicht zählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>× `%1`: %2</source>
        <comment>a point, and why it is not valid</comment>
        <translation>× `%1`: %2</translation>
    </message>
    <message>
        <source>Every point&apos;s result was checked.</source>
        <translation>Das Ergebnis jedes Messpunkts wurde geprüft.</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.clwork)</source>
        <translation>Abgaben (*.zip *.clwork)</translation>
    </message>
    <message>
        <source>Packs of lessons (*.clpack)</source>
        <translation>Kurspakete (*.clpack)</translation>
    </message>
    <message>
        <source>The built-in course</source>
        <translation>Der eingebaute Kurs</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>verb</comment>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Stopped. Only the hand-ins that have a result would be saved.</source>
        <translation>Gestoppt. Gespeichert würden nur die Abgaben, die ein Ergebnis haben.</translation>
    </message>
    <message>
        <source>Save gradebook and reports…</source>
        <translation>Liste und Berichte speichern…</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Noch keine Bewertungen</translation>
    </message>
    <message>
        <source>Choose the archive as it comes from Moodle, or a folder with a folder for each student. Then press Grade.</source>
        <translation>Wählen Sie das Archiv, wie es aus Moodle kommt, oder einen Ordner mit einem Unterordner je Person. Klicken Sie dann auf „Bewerten“.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>You have not written any code in this course yet.</source>
        <translation>Sie haben in diesem Kurs noch keinen Code geschrieben.</translation>
    </message>
    <message>
        <source>The file holds your name and your code as it is now. Send it to your lecturer, who checks it afresh.</source>
        <translation>Die Datei enthält Ihren Namen und Ihren Code im jetzigen Stand. Senden Sie sie an Ihre Lehrperson, die den Code neu prüft.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>The text, the figures and the starter of each lesson that you tick.</source>
        <translation>Text, Abbildungen und Vorlage jeder Lektion, die Sie ankreuzen.</translation>
    </message>
    <message>
        <source>Your code becomes the solution. The lesson is added to the course in this folder, or starts a new one there.</source>
        <translation>Ihr Code wird zur Lösung. Die Lektion wird dem Kurs in diesem Ordner hinzugefügt oder beginnt dort einen neuen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Fall hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Buffers to check</source>
        <translation>Zu prüfende Puffer</translation>
    </message>
    <message>
        <source>Cells that one work-item may write</source>
        <translation>Zellen, die ein Work-Item schreiben darf</translation>
    </message>
    <message>
        <source>The launch as it stands is a case too. Students never get a hidden case. A full-size one runs on a real device.</source>
        <translation>Auch der jetzige Kernel-Start ist ein Testfall. Verborgene Fälle erhalten Studierende nie. Ein Fall in voller Größe läuft auf einem echten Gerät.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Kurspakete</translation>
    </message>
    <message>
        <source>Add built-in lessons…</source>
        <translation>Eingebaute Lektionen…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>move a lesson</comment>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>move a lesson</comment>
        <translation>Später</translation>
    </message>
    <message>
        <source>For a lesson of your own, write its solution in the Playground, and choose File ▸ Make a lesson.</source>
        <translation>Für eine eigene Lektion schreiben Sie deren Lösung im Labor und wählen Datei ▸ Lektion erstellen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Dateien zeigen</translation>
    </message>
    <message>
        <source>Export for students…</source>
        <translation>Export für Studierende…</translation>
    </message>
    <message>
        <source>Export with solutions…</source>
        <translation>Export mit Lösungen…</translation>
    </message>
    <message>
        <source>Verify runs every answer of your own lessons, and lists here what is wrong.</source>
        <translation>Beim Testen wird jede Antwort Ihrer eigenen Lektionen ausgeführt. Was nicht stimmt, erscheint hier.</translation>
    </message>
    <message>
        <source>The course is sound. Any warnings below do not keep it from being exported.</source>
        <translation>Der Kurs ist in Ordnung. Etwaige Warnungen unten verhindern den Export nicht.</translation>
    </message>
    <message>
        <source>The course has errors. Mend them first.</source>
        <translation>Der Kurs hat Fehler. Beheben Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>My course</source>
        <comment>name of a folder</comment>
        <translation>Mein Kurs</translation>
    </message>
    <message>
        <source>Open a pac&amp;k…</source>
        <translation>Ku&amp;rspaket öffnen…</translation>
    </message>
    <message>
        <source>Export a han&amp;d-in…</source>
        <translation>A&amp;bgabe exportieren…</translation>
    </message>
    <message>
        <source>Export a handou&amp;t…</source>
        <translation>&amp;Handout exportieren…</translation>
    </message>
    <message>
        <source>Ma&amp;ke a lesson…</source>
        <translation>L&amp;ektion erstellen…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>Kurs&amp;paket erstellen</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins</source>
        <translation>Abgaben be&amp;werten</translation>
    </message>
    <message>
        <source>Packs and grading</source>
        <translation>Kurspakete und Bewertung</translation>
    </message>
    <message>
        <source>Put your own lessons and built-in ones into one file, and give points for what your students send back.</source>
        <translation>Packen Sie eigene und eingebaute Lektionen in eine Datei und vergeben Sie Punkte für das, was Ihre Studierenden zurücksenden.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgaben</translation>
    </message>
    <message>
        <source>Open the pack that your lecturer gave you, solve it in Learn, and hand in one file.</source>
        <translation>Öffnen Sie das Kurspaket Ihrer Lehrperson, lösen Sie es unter „Lernen“ und geben Sie eine einzige Datei ab.</translation>
    </message>
    <message>
        <source>Calls with a problem</source>
        <translation>Aufrufe mit Problem</translation>
    </message>
    <message>
        <source>Main calls</source>
        <translation>Wichtige Aufrufe</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>Alle Aufrufe</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>Schritte %1 bis %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>The code has changed since this run.</source>
        <translation>Der Code hat sich seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>The commands as CSV…</source>
        <translation>Befehle als CSV…</translation>
    </message>
    <message>
        <source>The calls as CSV…</source>
        <translation>Aufrufe als CSV…</translation>
    </message>
    <message>
        <source>Fold long pauses between commands</source>
        <translation>Lange Pausen zwischen Befehlen verkürzen</translation>
    </message>
    <message>
        <source>No timeline yet</source>
        <translation>Noch keine Zeitleiste</translation>
    </message>
    <message>
        <source>It appears here when the run has ended.</source>
        <translation>Sie erscheint hier, sobald der Lauf beendet ist.</translation>
    </message>
    <message>
        <source>No timeline</source>
        <translation>Keine Zeitleiste</translation>
    </message>
    <message>
        <source>The program made no OpenCL call.</source>
        <translation>Das Programm hat OpenCL nicht aufgerufen.</translation>
    </message>
    <message>
        <source>Press Run. You will see when each transfer and launch was queued, started and ended.</source>
        <translation>Klicken Sie auf „Ausführen“. Sie sehen dann, wann jede Übertragung und jeder Kernel-Start eingereiht, begonnen und beendet wurde.</translation>
    </message>
    <message>
        <source>Choose a bar or a row for its details. Zoom with the wheel, by dragging, or with + and −. The arrow keys go from bar to bar, and with Shift they pan.</source>
        <translation>Wählen Sie einen Balken oder eine Zeile für Einzelheiten. Zoomen Sie mit dem Mausrad, durch Ziehen oder mit + und −. Die Pfeiltasten springen von Balken zu Balken; mit Umschalt verschieben sie die Ansicht.</translation>
    </message>
    <message>
        <source>%1 at %2 GB/s</source>
        <translation>%1 mit %2&#xa0;GB/s</translation>
    </message>
    <message>
        <source>Host, other threads</source>
        <translation>Host, andere Threads</translation>
    </message>
    <message>
        <source>Host, thread %1</source>
        <translation>Host, Thread %1</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>Andere Warteschlangen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>Out-of-Order</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>Gerät %1</translation>
    </message>
    <message>
        <source>Kernel `%1`</source>
        <translation>Kernel `%1`</translation>
    </message>
    <message>
        <source>Upload to `%1`</source>
        <translation>Upload nach `%1`</translation>
    </message>
    <message>
        <source>Download from `%1`</source>
        <translation>Download aus `%1`</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>nie zurückgekehrt</translation>
    </message>
    <message>
        <source>Queued for %1, submitted for %2, ran for %3.</source>
        <translation>Dauer: eingereiht %1, übermittelt %2, in Ausführung %3.</translation>
    </message>
    <message>
        <source>It failed on the device: `%1`.</source>
        <translation>Auf dem Gerät gescheitert: `%1`.</translation>
    </message>
    <message>
        <source>The program ended before this command was seen to end.</source>
        <translation>Das Programm endete, bevor das Ende dieses Befehls beobachtet wurde.</translation>
    </message>
    <message>
        <source>Wait list: %1</source>
        <translation>Warteliste: %1</translation>
    </message>
    <message>
        <source>The call blocks until the command has ended.</source>
        <translation>Der Aufruf blockiert, bis der Befehl beendet ist.</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2.</source>
        <translation>Der Host wartet darauf in `%1`, in Zeile %2.</translation>
    </message>
    <message>
        <source>↑ Up: %1</source>
        <translation>↑ Upload: %1</translation>
    </message>
    <message>
        <source>↓ Down: %1</source>
        <translation>↓ Download: %1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>Overlap: %1</source>
        <translation>Überlappung: %1</translation>
    </message>
    <message>
        <source>The simulator never overlaps commands, and its times mean little.</source>
        <translation>Der Simulator überlappt Befehle nie, und seine Zeiten sagen wenig aus.</translation>
    </message>
    <message>
        <source>In this first pass, a launch may wait for the driver to compile it.</source>
        <translation>In diesem ersten Durchgang muss ein Start vielleicht darauf warten, dass der Treiber ihn kompiliert.</translation>
    </message>
    <message>
        <source>Commands that did not end, and are not counted: %1.</source>
        <translation>Befehle, die nicht endeten und nicht mitgezählt sind: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 calls were kept.</source>
        <translation>Nur die ersten %1 Aufrufe wurden behalten.</translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation>Ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Two queues</source>
        <translation>Zwei Warteschlangen</translation>
    </message>
    <message>
        <source>A host program in C++ uploads the next piece of data while a kernel works on the last.</source>
        <translation>Ein Host-Programm in C++ lädt den nächsten Teil der Daten hoch, während ein Kernel den vorigen bearbeitet.</translation>
    </message>
    <message>
        <source>A graph of events</source>
        <translation>Ein Graph aus Ereignissen</translation>
    </message>
    <message>
        <source>A host program in Python orders the commands of an out-of-order queue with wait lists.</source>
        <translation>Ein Host-Programm in Python ordnet die Befehle einer Out-of-Order-Warteschlange mit Wartelisten.</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Matrixprodukt</translation>
    </message>
    <message>
        <source>Each value is needed many times, so the aim is to fetch it seldom and keep it close.</source>
        <translation>Jeder Wert wird oft gebraucht; das Ziel ist also, ihn selten zu holen und in der Nähe zu halten.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>Nothing is computed, so only the order in which memory is used decides the speed.</source>
        <translation>Gerechnet wird nichts, also entscheidet allein die Reihenfolge der Speicherzugriffe über die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Many numbers become one, and the aim is to add them as fast as they can be read.</source>
        <translation>Aus vielen Zahlen wird eine, und das Ziel ist, sie so schnell zu addieren, wie sie sich lesen lassen.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Neighbouring cells need almost the same inputs, which need not be read twice.</source>
        <translation>Benachbarte Zellen brauchen fast dieselben Eingaben, die man nicht zweimal lesen muss.</translation>
    </message>
    <message>
        <source>All work-items count into the same few bins, and the aim is that they seldom wait for each other.</source>
        <translation>Alle Work-Items zählen in dieselben wenigen Bins, und das Ziel ist, dass sie selten aufeinander warten.</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>N-Körper-Kräfte</translation>
    </message>
    <message>
        <source>Every body pulls on every other, so arithmetic sets the limit and each instruction counts.</source>
        <translation>Jeder Körper zieht jeden anderen an; die Grenze setzt also die Arithmetik, und jede Instruktion zählt.</translation>
    </message>
    <message>
        <source>Naive</source>
        <comment>a rung of a ladder</comment>
        <translation>Naiv</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <comment>a rung of a ladder</comment>
        <translation>Coalescing</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>a rung of a ladder</comment>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Padding</source>
        <comment>a rung of a ladder</comment>
        <translation>Auffüllen</translation>
    </message>
    <message>
        <source>Registers</source>
        <comment>a rung of a ladder</comment>
        <translation>Register</translation>
    </message>
    <message>
        <source>Vectors</source>
        <comment>a rung of a ladder</comment>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Double buffer</source>
        <comment>a rung of a ladder</comment>
        <translation>Doppelpuffer</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>a rung of a ladder</comment>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Halves</source>
        <comment>a rung of a ladder</comment>
        <translation>Hälften</translation>
    </message>
    <message>
        <source>Batches</source>
        <comment>a rung of a ladder</comment>
        <translation>Portionen</translation>
    </message>
    <message>
        <source>Local bins</source>
        <comment>a rung of a ladder</comment>
        <translation>Lokale Bins</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of day</comment>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Code from someone else goes only into a new or empty folder.</source>
        <translation>Fremder Code kommt nur in einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>A pack needs an id of its own, and `%1` is the built-in course&apos;s.</source>
        <translation>Ein Kurspaket braucht eine eigene ID, und `%1` ist die des eingebauten Kurses.</translation>
    </message>
    <message>
        <source>0.%1</source>
        <comment>a number below 1, with your decimal mark</comment>
        <translation>0,%1</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, or by %3 if that is more.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal seinen eigenen Betrag abweichen oder um %3, falls das mehr ist.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, and in some cases by up to %3.</source>
        <translation>Jeder Wert von `%1` darf um %2 mal seinen eigenen Betrag abweichen, in manchen Fällen um bis zu %3.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Dies ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Kernels run without it, but the device `sim` needs Oclgrind. Install it and build Clatelier again, or use Clatelier&apos;s self-contained archive, which carries it.</source>
        <translation>Kernel laufen auch ohne ihn, aber das Gerät `sim` braucht Oclgrind. Installieren Sie Oclgrind und kompilieren Sie Clatelier neu, oder verwenden Sie das eigenständige Archiv von Clatelier, in dem es enthalten ist.</translation>
    </message>
    <message>
        <source>It takes %1, and the limit for all buffers together is %2.</source>
        <translation>Er belegt %1, und die Grenze für alle Puffer zusammen liegt bei %2.</translation>
    </message>
    <message>
        <source>If the space separates columns, give the buffer its `shape`. If it groups thousands, begin the file with the line `sep=;`.</source>
        <translation>Trennt das Leerzeichen Spalten, geben Sie `shape` für den Puffer an. Gliedert es Tausender, beginnen Sie die Datei mit der Zeile `sep=;`.</translation>
    </message>
    <message>
        <source>Use `.csv`, which every spreadsheet program opens, and writes with “Save as”.</source>
        <translation>Verwenden Sie `.csv`. Jede Tabellenkalkulation öffnet dieses Format und schreibt es mit „Speichern unter“.</translation>
    </message>
    <message>
        <source>This file is a table of text, but its name does not say so.</source>
        <translation>Dies ist eine Tabelle in Textform, aber ihr Name sagt das nicht.</translation>
    </message>
    <message>
        <source>Let its name end in `.csv`, or in `.bin` for the bytes as they are.</source>
        <translation>Lassen Sie den Namen auf `.csv` enden, oder auf `.bin` für die unveränderten Bytes.</translation>
    </message>
    <message>
        <source>`%1` has more than %2 entries.</source>
        <translation>`%1` hat mehr als %2 Einträge.</translation>
    </message>
    <message>
        <source>In a path, write `/` in place of each backslash.</source>
        <translation>Schreiben Sie in einem Pfad `/` statt des umgekehrten Schrägstrichs.</translation>
    </message>
    <message>
        <source>Clatelier needs the folder %1, but it is full or read-only.</source>
        <translation>Der Ordner %1 wird gebraucht, ist aber voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and try again.</source>
        <translation>Schaffen Sie dort Platz oder erlauben Sie das Schreiben, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation>Die Datei hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>Put the data into a CSV or NPY file, and name that with `file`.</source>
        <translation>Legen Sie die Daten in einer CSV- oder NPY-Datei ab und geben Sie diese mit `file` an.</translation>
    </message>
    <message>
        <source>An invisible character stands here, as after copying from a web page. Type the line again.</source>
        <translation>Hier steht ein unsichtbares Zeichen, etwa nach dem Kopieren von einer Webseite. Tippen Sie die Zeile neu.</translation>
    </message>
    <message>
        <source>Texts and expressions go in straight quotes, as does an integer above 2^63 - 1.</source>
        <translation>Texte und Ausdrücke stehen in geraden Anführungszeichen, ebenso eine ganze Zahl über 2^63 - 1.</translation>
    </message>
    <message>
        <source>The arguments of all steps take more than %1.</source>
        <translation>Die Argumente aller Schritte belegen mehr als %1.</translation>
    </message>
    <message>
        <source>Making the students&apos; copy, without solutions or hidden cases…</source>
        <translation>Die Fassung für Studierende wird erstellt, ohne Lösungen und verborgene Testfälle…</translation>
    </message>
    <message>
        <source>Only the lesson&apos;s name was sent, so students need your pack.</source>
        <translation>Nur der Name der Lektion wurde gesendet; die Studierenden brauchen also Ihr Kurspaket.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>Die Ausgabe konnte nicht vollständig geschrieben werden.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Some bytes of %1 are not valid %2, and saving will replace them.</source>
        <translation>Einige Bytes von %1 sind kein gültiges %2 und werden beim Speichern ersetzt.</translation>
    </message>
    <message>
        <source>%1 was read as %2. Do its accents look right?</source>
        <translation>%1 wurde als %2 gelesen. Sehen Umlaute und Akzente richtig aus?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>Kernels, experiments or packs to open.</source>
        <translation>Kernel, Experimente oder Kurspakete, die geöffnet werden sollen.</translation>
    </message>
    <message>
        <source>There is no display for the window. `clatelier-cli` needs none.</source>
        <translation>Für das Fenster gibt es keine Anzeige. `clatelier-cli` braucht keine.</translation>
    </message>
    <message>
        <source>&amp;Use animation</source>
        <translation>&amp;Animationen verwenden</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1.</source>
        <translation>Ihre Einstellungen können nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>It appears here when the lecturer shows one.</source>
        <translation>Sie erscheint hier, sobald die Lehrperson eine zeigt.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>Handout exportieren…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Kurspaket öffnen</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2 of %3.</source>
        <translation>Der Host wartet darauf in `%1`, in Zeile %2 von %3.</translation>
    </message>
    <message>
        <source>Use Clatelier&apos;s self-contained archive, which carries the simulator. Or install Oclgrind with its headers and those of its LLVM, and build Clatelier again.</source>
        <translation>Verwenden Sie das eigenständige Archiv von Clatelier, das den Simulator mitbringt. Oder installieren Sie Oclgrind mit seinen Headern und denen seines LLVM und kompilieren Sie Clatelier neu.</translation>
    </message>
    <message>
        <source>Or use Clatelier&apos;s self-contained archive, which carries the simulator.</source>
        <translation>Oder verwenden Sie das eigenständige Archiv von Clatelier, das den Simulator mitbringt.</translation>
    </message>
    <message>
        <source>Mo&amp;ve a divider</source>
        <comment>a line between two panes</comment>
        <translation>Trennlinie &amp;verschieben</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read, and are back at their defaults.</source>
        <translation>Einige Ihrer Einstellungen sind nicht lesbar und stehen wieder auf ihren Standardwerten.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>Die bisherige Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Divider</source>
        <comment>the line between two panes</comment>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>The arrow keys move this divider, and Escape lets go of it.</source>
        <translation>Die Pfeiltasten verschieben diese Trennlinie, und Esc lässt sie los.</translation>
    </message>
    <message>
        <source>Remove each line of backticks.</source>
        <translation>Entfernen Sie jede Zeile mit Backticks.</translation>
    </message>
    <message>
        <source>This is a terminal&apos;s code for a colour.</source>
        <translation>Das ist ein Farbcode eines Terminals.</translation>
    </message>
    <message>
        <source>The file holds no keys at all.</source>
        <translation>Die Datei enthält keinen einzigen Schlüssel.</translation>
    </message>
    <message>
        <source>Begin it with the line `format = %1`.</source>
        <translation>Beginnen Sie die Datei mit der Zeile `format = %1`.</translation>
    </message>
    <message>
        <source>These backticks are Markdown, not code.</source>
        <translation>Diese Backticks sind Markdown, kein Code.</translation>
    </message>
    <message>
        <source>Chats and README files put such a line before and after a piece of code, and it is easily copied along.</source>
        <translation>Chats und README-Dateien setzen eine solche Zeile vor und hinter ein Stück Code, und beim Kopieren kommt sie leicht mit.</translation>
    </message>
    <message>
        <source>Remove the backticks</source>
        <translation>Backticks entfernen</translation>
    </message>
    <message>
        <source>Such codes get into a file when the coloured output of a program is saved.</source>
        <translation>Solche Codes geraten in eine Datei, wenn die farbige Ausgabe eines Programms gespeichert wird.</translation>
    </message>
    <message>
        <source>Remove them, or save the text again without colours.</source>
        <translation>Entfernen Sie sie oder speichern Sie den Text noch einmal ohne Farben.</translation>
    </message>
    <message>
        <source>Remove the colour codes</source>
        <translation>Farbcodes entfernen</translation>
    </message>
</context>
<context>
    <name>clatelier::TileButton</name>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Passed before the lesson changed</source>
        <translation>Bestanden, bevor sich die Lektion geändert hat</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Bestanden</translation>
    </message>
</context>
<context>
    <name>clatelier::TimelineView</name>
    <message>
        <source>Calls and commands</source>
        <translation>Aufrufe und Befehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show this launch in the Memory view</source>
        <translation>Diesen Start in der Speicheransicht zeigen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>clatelier::TimingsView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Kernel-Starts</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Work-items</source>
        <translation>Work-Items</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>History of runs</source>
        <translation>Verlauf der Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Bring back this code</source>
        <translation>Diesen Code zurückholen</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Verlauf leeren</translation>
    </message>
</context>
<context>
    <name>clatelier::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Geräte werden gesucht…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Kein Gerät</translation>
    </message>
    <message>
        <source>The device that Run and Check use</source>
        <translation>Das Gerät, das „Ausführen“ und „Prüfen“ verwenden</translation>
    </message>
</context>
<context>
    <name>clatelier::TracePanel</name>
    <message>
        <source>Small size</source>
        <translation>Kleine Größe</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Volle Größe</translation>
    </message>
    <message>
        <source>Chosen groups</source>
        <translation>Gewählte Gruppen</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Was simuliert wird</translation>
    </message>
    <message>
        <source>What to simulate. The small size is set at the end of the launch form.</source>
        <translation>Was simuliert wird. Die kleine Größe legen Sie am Ende des Startformulars fest.</translation>
    </message>
</context>
<context>
    <name>clatelier::Workbench</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Compilerprotokoll</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
</context>
</TS>
