<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sk">
<context>
    <name>ClassPage</name>
    <message>
        <source>Live class</source>
        <translation>Živá hodina</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Kód hodiny</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Pripojiť sa</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Pripája sa…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Pripojené</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Tu sa zobrazí kód vyučujúceho.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Správna odpoveď</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>To nie je kód tejto hodiny.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Z tejto siete prišlo priveľa nesprávnych kódov.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Hodina je plne obsadená.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>K tejto hodine ste sa pripojili v inom okne.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Hodina sa skončila.</translation>
    </message>
    <message>
        <source>Load this page again.</source>
        <translation>Načítajte túto stránku znova.</translation>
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
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>Án&amp;o</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nie</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvoriť</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložiť</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavrieť</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This course has format %1, and this Clatelier reads format %2.</source>
        <translation>Tento kurz má formát %1, ale táto verzia programu Clatelier číta formát %2.</translation>
    </message>
    <message>
        <source>Several columns are called `%1`.</source>
        <translation>Viacero stĺpcov sa volá `%1`.</translation>
    </message>
    <message>
        <source>Give `column` as a number from 1 to %1.</source>
        <translation>Zadajte `column` ako číslo od 1 do %1.</translation>
    </message>
    <message>
        <source>There is no column `%1`.</source>
        <translation>Stĺpec `%1` neexistuje.</translation>
    </message>
    <message>
        <source>`%1` divides by zero.</source>
        <translation>Výraz `%1` delí nulou.</translation>
    </message>
    <message>
        <source>`%1` is %2, and a PNG file holds 0 to 65535.</source>
        <translation>`%1` má hodnotu %2, ale do súboru PNG sa zmestia len hodnoty 0 až 65&#xa0;535.</translation>
    </message>
    <message>
        <source>Save it as `.npy` or `.csv`.</source>
        <translation>Uložte dáta ako `.npy` alebo `.csv`.</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>Toto nie je platný zápis TOML.</translation>
    </message>
    <message>
        <source>Add a buffer of that name.</source>
        <translation>Pridajte buffer s týmto názvom.</translation>
    </message>
    <message>
        <source>Print one JSON object, and nothing else</source>
        <translation>Vypísať jeden objekt JSON a nič iné</translation>
    </message>
    <message>
        <source>The language of messages</source>
        <translation>Jazyk hlásení</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>At most %1 devices can be offered.</source>
        <translation>Najväčší počet zariadení, ktoré sa dajú ponúknuť, je %1.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>V zdrojovom kóde nie je kernel `%1`.</translation>
    </message>
    <message>
        <source>Only in part: see Problems.</source>
        <translation>Len čiastočne: pozrite si Problémy.</translation>
    </message>
    <message>
        <source>`%1`. The full size is not checked.</source>
        <translation>`%1`. Plná veľkosť sa nekontroluje.</translation>
    </message>
    <message>
        <source>Every work-item is checked.</source>
        <translation>Kontroluje sa každá pracovná položka.</translation>
    </message>
</context>
<context>
    <name>clatelier::CallModel</name>
    <message>
        <source>Line</source>
        <translation>Riadok</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledok</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Čas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Príkaz</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Veľkosť</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckReport</name>
    <message>
        <source>Stop</source>
        <translation>Zastaviť</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Overiť znova</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>Výsledok overenia</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated case(s) gave right results, with no race, stray access or read of an unset value.</source>
        <translation>
            <numerusform>%n simulovaný prípad dal správne výsledky bez súbehu, prístupu mimo hraníc či čítania neinicializovanej hodnoty.</numerusform>
            <numerusform>%n simulované prípady dali správne výsledky bez súbehu, prístupu mimo hraníc či čítania neinicializovanej hodnoty.</numerusform>
            <numerusform>%n simulovaných prípadov dalo správne výsledky bez súbehu, prístupu mimo hraníc či čítania neinicializovanej hodnoty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) gave right results on a real device.</source>
        <translation>
            <numerusform>%n prípad dal správne výsledky na skutočnom zariadení.</numerusform>
            <numerusform>%n prípady dali správne výsledky na skutočnom zariadení.</numerusform>
            <numerusform>%n prípadov dalo správne výsledky na skutočnom zariadení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed, as far as it could be checked</source>
        <translation>Splnené v rozsahu, v akom sa to dalo overiť</translation>
    </message>
    <message>
        <source>Races, stray accesses, unset values and budgets, since nothing was simulated.</source>
        <translation>Súbehy, prístupy mimo hraníc, neinicializované hodnoty a rozpočty, keďže sa nič nesimulovalo.</translation>
    </message>
    <message>
        <source>Races, stray accesses and budgets on the real device, where only results are compared.</source>
        <translation>Súbehy, prístupy mimo hraníc a rozpočty na skutočnom zariadení, kde sa porovnávajú iba výsledky.</translation>
    </message>
    <message>
        <source>How it runs on a real device.</source>
        <translation>Ako kód beží na skutočnom zariadení.</translation>
    </message>
    <message>
        <source>Sizes and inputs other than those of the cases.</source>
        <translation>Iné veľkosti a vstupy než tie v testovacích prípadoch.</translation>
    </message>
    <message>
        <source>Speed, which never counts.</source>
        <translation>Rýchlosť, ktorá sa nikdy nehodnotí.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Neoverené</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Zatiaľ nesplnené</translation>
    </message>
    <message>
        <source>What the lesson says about this mistake</source>
        <translation>Čo o tejto chybe hovorí lekcia</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcia: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be shown once these are mended.</source>
        <translation>
            <numerusform>Po oprave týchto problémov sa zobrazí ešte %n ďalší.</numerusform>
            <numerusform>Po oprave týchto problémov sa zobrazia ešte %n ďalšie.</numerusform>
            <numerusform>Po oprave týchto problémov sa zobrazí ešte %n ďalších.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Prípady</translation>
    </message>
    <message>
        <source>Passed in the simulator</source>
        <translation>Splnené v simulátore</translation>
    </message>
    <message>
        <source>Failed in the simulator</source>
        <translation>Nesplnené v simulátore</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nespustené</translation>
    </message>
    <message>
        <source>Passed on the device</source>
        <translation>Splnené na zariadení</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Nesplnené na zariadení</translation>
    </message>
    <message>
        <source>Not run on the device</source>
        <translation>Nespustené na zariadení</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>the check of an answer</comment>
        <translation>Splnené</translation>
    </message>
    <message>
        <source>Races and stray accesses within the kernels on the real device.</source>
        <translation>Súbehy a prístupy mimo hraníc v kerneloch na skutočnom zariadení.</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckpointTools</name>
    <message>
        <source>Checkpoints (*.checkpoints)</source>
        <translation>Kontrolné body (*.checkpoints)</translation>
    </message>
</context>
<context>
    <name>clatelier::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Zdrojový kód</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tabulátor odsadzuje. Editor opustíte stlačením klávesu Esc a potom tabulátora.</translation>
    </message>
</context>
<context>
    <name>clatelier::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Nájsť príkaz</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Napíšte časť názvu príkazu</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nič nevyhovuje</translation>
    </message>
</context>
<context>
    <name>clatelier::ComparePanel</name>
    <message>
        <source>What to compare your code with</source>
        <translation>S čím porovnať váš kód</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Použiť tento kód</translation>
    </message>
    <message>
        <source>Your present code is kept among the earlier versions.</source>
        <translation>Váš terajší kód sa zachová medzi staršími verziami.</translation>
    </message>
</context>
<context>
    <name>clatelier::CompareView</name>
    <message>
        <source>Compare with</source>
        <translation>Porovnať s</translation>
    </message>
</context>
<context>
    <name>clatelier::CostView</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n dráha</numerusform>
            <numerusform>%n dráhy</numerusform>
            <numerusform>%n dráh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bank(s)</source>
        <translation>
            <numerusform>%n banka</numerusform>
            <numerusform>%n banky</numerusform>
            <numerusform>%n bánk</numerusform>
        </translation>
    </message>
    <message>
        <source>Lanes of a warp: how many work-items the model GPU runs in step</source>
        <translation>Dráhy warpu: koľko pracovných položiek vykonáva modelové GPU v jednom takte</translation>
    </message>
    <message>
        <source>Banks of local memory: each serves 4 bytes at a time</source>
        <translation>Banky lokálnej pamäte: každá vydá naraz 4 bajty</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Predchádzajúca požiadavka</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Nasledujúca požiadavka</translation>
    </message>
    <message>
        <source>Worst</source>
        <comment>request</comment>
        <translation>Najhoršia</translation>
    </message>
    <message>
        <source>Go to the request that wastes the most</source>
        <translation>Prejsť na požiadavku, ktorá najviac plytvá</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ukázať</translation>
    </message>
    <message>
        <source>Show this moment in the Memory view</source>
        <translation>Ukázať tento okamih v zobrazení pamäte</translation>
    </message>
    <message>
        <source>The lanes of one request, and the memory that they ask for</source>
        <translation>Dráhy jednej požiadavky a pamäť, o ktorú žiadajú</translation>
    </message>
    <message>
        <source>Cost of each line on the model GPU</source>
        <translation>Cena každého riadka na modelovom GPU</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Riadok</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamäť</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>Na požiadavku</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Čítania</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Zápisy</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atomické</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Dráhy</translation>
    </message>
    <message>
        <source>How many lanes of a warp are active on this line, on average</source>
        <translation>Koľko dráh warpu je na tomto riadku priemerne aktívnych</translation>
    </message>
    <message>
        <source>A request is one read or write by all the active lanes of a warp</source>
        <translation>Požiadavka je jedno čítanie alebo zápis všetkých aktívnych dráh warpu</translation>
    </message>
    <message>
        <source>All</source>
        <comment>lines</comment>
        <translation>Všetky</translation>
    </message>
</context>
<context>
    <name>clatelier::CountsForm</name>
    <message>
        <source>Apply and run</source>
        <translation>Použiť a spustiť</translation>
    </message>
</context>
<context>
    <name>clatelier::CourseMap</name>
    <message>
        <source>Lesson %1</source>
        <translation>Lekcia %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Stránka</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Doplnková úloha</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcie</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Slovník</translation>
    </message>
    <message>
        <source>Parts of the course</source>
        <translation>Časti kurzu</translation>
    </message>
    <message>
        <source>Search the course</source>
        <translation>Hľadať v kurze</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Výsledky hľadania</translation>
    </message>
    <message>
        <source>Start with “%1”</source>
        <translation>Začať lekciou „%1“</translation>
    </message>
    <message>
        <source>Continue with “%1”</source>
        <translation>Pokračovať lekciou „%1“</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>Na vyhľadanie</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n passed</source>
        <comment>lessons</comment>
        <translation>
            <numerusform>Splnené: %1 z %n</numerusform>
            <numerusform>Splnené: %1 z %n</numerusform>
            <numerusform>Splnené: %1 z %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n&#xa0;min</numerusform>
            <numerusform>%n&#xa0;min</numerusform>
            <numerusform>%n&#xa0;min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n výsledok</numerusform>
            <numerusform>%n výsledky</numerusform>
            <numerusform>%n výsledkov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s). Shown: the best %1.</source>
        <translation>
            <numerusform>%n výsledok. Zobrazené sú len najlepšie (%1).</numerusform>
            <numerusform>%n výsledky. Zobrazené sú len najlepšie (%1).</numerusform>
            <numerusform>%n výsledkov. Zobrazené sú len najlepšie (%1).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CudaPage</name>
    <message>
        <source>Port from CUDA</source>
        <translation>Portovanie z CUDA</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Všetky súbory (*)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmeny</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Spustenia</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>Volania API</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>Copy the OpenCL source</source>
        <translation>Kopírovať kód OpenCL</translation>
    </message>
</context>
<context>
    <name>clatelier::DeviceTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Platformy a zariadenia</translation>
    </message>
    <message>
        <source>%1 · ✓ runs your kernels</source>
        <translation>%1 · ✓ spúšťa vaše kernely</translation>
    </message>
</context>
<context>
    <name>clatelier::DevicesPage</name>
    <message>
        <source>Look again</source>
        <translation>Hľadať znova</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportovať…</translation>
    </message>
    <message>
        <source>Save all that every device reports, as JSON</source>
        <translation>Uložiť všetky údaje všetkých zariadení vo formáte JSON</translation>
    </message>
    <message>
        <source>Views of the selected device</source>
        <translation>Zobrazenia vybraného zariadenia</translation>
    </message>
    <message>
        <source>Memory model</source>
        <translation>Model pamäte</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Vlastnosti</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porovnanie</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Inštalácia</translation>
    </message>
    <message>
        <source>Kernels run on this device</source>
        <translation>Kernely bežia na tomto zariadení</translation>
    </message>
    <message>
        <source>Run kernels on this device</source>
        <translation>Spúšťať kernely na tomto zariadení</translation>
    </message>
    <message>
        <source>Export the devices</source>
        <translation>Export zariadení</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Súbory JSON (*.json)</translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation>Iné počítače…</translation>
    </message>
</context>
<context>
    <name>clatelier::DiffView</name>
    <message>
        <source>There is no code to compare yet.</source>
        <translation>Zatiaľ tu nie je kód na porovnanie.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n riadok</numerusform>
            <numerusform>%n riadky</numerusform>
            <numerusform>%n riadkov</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Rozdiely</translation>
    </message>
</context>
<context>
    <name>clatelier::EditorPane</name>
    <message>
        <source>Go to line</source>
        <translation>Prejsť na riadok</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Riadok od 1 do %1:</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Prejsť</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Otvorené súbory</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, neuložené</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Zavrieť %1</translation>
    </message>
    <message>
        <source>Saving will ask for a name.</source>
        <translation>Pri ukladaní zadáte názov.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Uložiť %1</translation>
    </message>
    <message>
        <source>OpenCL C (*.cl *.h)</source>
        <translation>OpenCL C (*.cl *.h)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Všetky súbory (*)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Neuložené zmeny</translation>
    </message>
    <message>
        <source>Save the changes to %1 before closing it?</source>
        <translation>Uložiť zmeny v súbore %1 pred jeho zatvorením?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložiť</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodiť</translation>
    </message>
    <message>
        <source>Host programs (*.c *.cpp *.cc *.py *.h *.hpp)</source>
        <translation>Hostiteľské programy (*.c *.cpp *.cc *.py *.h *.hpp)</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportovať</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Súbory %1 (*.%2)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportuje sa…</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportDialog</name>
    <message>
        <source>Export as a program</source>
        <translation>Exportovať ako program</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Vybrať…</translation>
    </message>
    <message>
        <source>Open the program in the Playground</source>
        <translation>Otvoriť program v Laboratóriu</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportovať</translation>
    </message>
</context>
<context>
    <name>clatelier::FactBrowser</name>
    <message>
        <source>Search properties, extensions and image formats</source>
        <translation>Hľadať vlastnosti, rozšírenia a formáty obrazov</translation>
    </message>
    <message>
        <source>Key properties only</source>
        <translation>Len hlavné vlastnosti</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Len rozdiely</translation>
    </message>
    <message>
        <source>Properties, extensions and image formats</source>
        <translation>Vlastnosti, rozšírenia a formáty obrazov</translation>
    </message>
    <message>
        <source>What the current row means</source>
        <translation>Čo znamená vybraný riadok</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovať</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Vlastnosť</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1, líši sa</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n rozdiel</numerusform>
            <numerusform>%n rozdiely</numerusform>
            <numerusform>%n rozdielov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n riadok</numerusform>
            <numerusform>%n riadky</numerusform>
            <numerusform>%n riadkov</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a row to see its whole value. Those in bold matter most, and are explained here.</source>
        <translation>Vyberte riadok a uvidíte celú jeho hodnotu. Najdôležitejšie sú tučné a tu nájdete ich vysvetlenie.</translation>
    </message>
    <message>
        <source>What it means for a kernel on device %1</source>
        <translation>Čo to znamená pre kernel na zariadení %1</translation>
    </message>
    <message>
        <source>What it means for a kernel</source>
        <translation>Čo to znamená pre kernel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
</context>
<context>
    <name>clatelier::Figure</name>
    <message>
        <source>Show all</source>
        <translation>Zobraziť všetko</translation>
    </message>
    <message>
        <source>Click to see who wrote it.</source>
        <translation>Kliknutím zistíte, kto hodnotu zapísal.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part.</source>
        <translation>Šípky prechádzajú z časti na časť.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, + and − zoom, and 0 shows all.</source>
        <translation>Šípky prechádzajú z časti na časť, + a − približujú a vzďaľujú a 0 zobrazí všetko.</translation>
    </message>
</context>
<context>
    <name>clatelier::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Hľadať</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Nahradiť čím</translation>
    </message>
</context>
<context>
    <name>clatelier::FindingCard</name>
    <message>
        <source>Show me</source>
        <translation>Ukázať</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Ako to opravím?</translation>
    </message>
</context>
<context>
    <name>clatelier::GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Príklady</translation>
    </message>
    <message>
        <source>Ladders: from a naive kernel to a fast one…</source>
        <translation>Rebríky: od naivného kernelu k rýchlemu…</translation>
    </message>
</context>
<context>
    <name>clatelier::GlossaryPane</name>
    <message>
        <source>Terms</source>
        <translation>Pojmy</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Význam</translation>
    </message>
    <message>
        <source>Comes up in</source>
        <translation>Výskyt v lekciách</translation>
    </message>
</context>
<context>
    <name>clatelier::GradeModel</name>
    <message>
        <source>Student</source>
        <translation>Študent</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcia</translation>
    </message>
</context>
<context>
    <name>clatelier::GradingView</name>
    <message>
        <source>Grades</source>
        <translation>Hodnotenia</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Správa</translation>
    </message>
    <message>
        <source>Choose a row to see that student&apos;s report.</source>
        <translation>Vyberte riadok a zobrazí sa správa pre daného študenta.</translation>
    </message>
    <message>
        <source>Where to save the grades</source>
        <translation>Kam uložiť hodnotenie</translation>
    </message>
</context>
<context>
    <name>clatelier::HandInDialog</name>
    <message>
        <source>Hand-ins (*.clwork)</source>
        <translation>Odovzdané práce (*.clwork)</translation>
    </message>
    <message>
        <source>Export a hand-in</source>
        <translation>Export práce na odovzdanie</translation>
    </message>
</context>
<context>
    <name>clatelier::HandoutDialog</name>
    <message>
        <source>Export a handout</source>
        <translation>Export podkladov</translation>
    </message>
</context>
<context>
    <name>clatelier::HostForm</name>
    <message>
        <source>NAME=value</source>
        <translation>NÁZOV=hodnota</translation>
    </message>
    <message>
        <source>Launch it alone</source>
        <translation>Spustiť samostatne</translation>
    </message>
    <message>
        <source>Gives the kernel in front a launch form of its own, without the host program.</source>
        <translation>Dá zobrazenému kernelu vlastný formulár spustenia, bez hostiteľského programu.</translation>
    </message>
</context>
<context>
    <name>clatelier::Inspector</name>
    <message>
        <source>The selected cell or work-item</source>
        <translation>Vybraná bunka alebo pracovná položka</translation>
    </message>
</context>
<context>
    <name>clatelier::JoinSign</name>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Kód hodiny</translation>
    </message>
</context>
<context>
    <name>clatelier::LadderChart</name>
    <message>
        <source>Run the ladder to see how fast each rung is here.</source>
        <translation>Spustite rebrík a uvidíte, aká rýchla je tu každá priečka.</translation>
    </message>
</context>
<context>
    <name>clatelier::LaddersDialog</name>
    <message>
        <source>Ladders</source>
        <translation>Rebríky</translation>
    </message>
    <message>
        <source>Size of the problem</source>
        <translation>Veľkosť problému</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Zariadenie</translation>
    </message>
    <message>
        <source>Run the ladder</source>
        <translation>Spustiť rebrík</translation>
    </message>
</context>
<context>
    <name>clatelier::LaneFigure</name>
    <message>
        <source>Timeline</source>
        <translation>Časová os</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>odoslaný</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>vo fronte</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>kernel</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>nahratie</translation>
    </message>
    <message>
        <source>download</source>
        <translation>stiahnutie</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>prekrytie</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>skrátené</translation>
    </message>
</context>
<context>
    <name>clatelier::LaunchRow</name>
    <message>
        <source>The launch to show</source>
        <translation>Spustenie, ktoré sa má zobraziť</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Skupiny</translation>
    </message>
    <message>
        <source>Go to the line that queued this launch</source>
        <translation>Prejsť na riadok, ktorý toto spustenie zaradil do frontu</translation>
    </message>
</context>
<context>
    <name>clatelier::LearnPage</name>
    <message>
        <source>Export progress</source>
        <translation>Export postupu</translation>
    </message>
    <message>
        <source>Progress (*.json)</source>
        <translation>Postup v kurze (*.json)</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Import postupu</translation>
    </message>
    <message>
        <source>Progress (*.json);;All files (*)</source>
        <translation>Postup v kurze (*.json);;Všetky súbory (*)</translation>
    </message>
    <message>
        <source>Unsaved progress</source>
        <translation>Neuložený postup</translation>
    </message>
    <message>
        <source>Your latest work on the course could not be saved, and would be lost. To keep it, cancel and choose Learn ▸ Export progress.</source>
        <translation>Vašu najnovšiu prácu v kurze sa nepodarilo uložiť a prišli by ste o ňu. Ak si ju chcete zachovať, zvoľte Zrušiť a potom Výučba ▸ Exportovať postup.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodiť</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušiť</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Načítať znova</translation>
    </message>
    <message>
        <source>Where to put a copy of the program and its files</source>
        <translation>Kam uložiť kópiu programu a jeho súborov</translation>
    </message>
</context>
<context>
    <name>clatelier::LecturerView</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcia</translation>
    </message>
    <message>
        <source>List everyone</source>
        <translation>Zobraziť všetkých</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Anketa</translation>
    </message>
    <message>
        <source>hand raised</source>
        <translation>hlási sa</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>splnené</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>bez spojenia</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonBench</name>
    <message>
        <source>Check</source>
        <comment>title of the tab with the report</comment>
        <translation>Overenie</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>title of a tab</comment>
        <translation>Porovnanie</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonHeader</name>
    <message numerus="yes">
        <source>%1 of %n lesson(s) passed</source>
        <translation>
            <numerusform>Splnené lekcie: %1 z %n</numerusform>
            <numerusform>Splnené lekcie: %1 z %n</numerusform>
            <numerusform>Splnené lekcie: %1 z %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Predchádzajúca lekcia</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nasledujúca lekcia</translation>
    </message>
    <message>
        <source>Go to another lesson</source>
        <translation>Prejsť na inú lekciu</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>All lessons, the search and the glossary</source>
        <translation>Všetky lekcie, vyhľadávanie a slovník</translation>
    </message>
    <message>
        <source>%1 · lesson %2 of %3</source>
        <translation>%1 · lekcia %2 z %3</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonMaker</name>
    <message>
        <source>Make a lesson</source>
        <translation>Vytvorenie lekcie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Úloha</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Východiskový kód</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Prípady</translation>
    </message>
    <message>
        <source>Say what to write, and which sizes vary. Markdown works here.</source>
        <translation>Uveďte, čo treba napísať a ktoré veľkosti sa menia. Môžete použiť Markdown.</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parametre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Body</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Skrytý</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Plná veľkosť</translation>
    </message>
    <message>
        <source>Each case has random numbers in its floating inputs</source>
        <translation>Každý prípad má na vstupe náhodné reálne čísla</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Ľubovoľný počet</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>Lekcie</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcia</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Doplnková úloha</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Asi %n minúta</numerusform>
            <numerusform>Asi %n minúty</numerusform>
            <numerusform>Asi %n minút</numerusform>
        </translation>
    </message>
    <message>
        <source>Right results in every case, with no race, stray access or read of an unset value.</source>
        <translation>Správne výsledky vo všetkých prípadoch, bez súbehu, prístupu mimo hraníc či čítania neinicializovanej hodnoty.</translation>
    </message>
    <message>
        <source>What a pass takes</source>
        <translation>Čo treba na splnenie</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Riešenie</translation>
    </message>
    <message>
        <source>Compare your code with the solution</source>
        <translation>Porovnať vlastný kód s riešením</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Resetovať</translation>
    </message>
    <message>
        <source>Go back to the code that the lesson starts with</source>
        <translation>Vrátiť sa ku kódu, ktorým sa lekcia začína</translation>
    </message>
    <message>
        <source>Open in Playground</source>
        <translation>Otvoriť v Laboratóriu</translation>
    </message>
    <message>
        <source>Further task, if you like</source>
        <translation>Doplnková úloha, ak máte chuť</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nasledujúca lekcia</translation>
    </message>
    <message>
        <source>Course map</source>
        <translation>Mapa kurzu</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pomôcka %1</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Pomôcka %1 z %2</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Viac pomôcok nie je</translation>
    </message>
    <message>
        <source>Passed · To remember</source>
        <translation>Splnené · Na zapamätanie</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your code again to renew the pass.</source>
        <translation>Odkedy ste lekciu splnili, zmenila sa. Overte svoj kód znova, aby zostala splnená.</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Answer again to renew the pass.</source>
        <translation>Odkedy ste lekciu splnili, zmenila sa. Odpovedzte znova, aby zostala splnená.</translation>
    </message>
    <message>
        <source>Not everything could be checked when you passed, for want of the simulator or a device.</source>
        <translation>Keď ste lekciu splnili, nedalo sa overiť všetko, pretože chýbal simulátor alebo zariadenie.</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Splnené</translation>
    </message>
    <message>
        <source>Right results from a kernel in every case, with no failed call, leak or missing wait.</source>
        <translation>Správne výsledky z kernelu v každom prípade, bez neúspešného volania, úniku či chýbajúceho čakania.</translation>
    </message>
</context>
<context>
    <name>clatelier::MainWindow</name>
    <message>
        <source>About Clatelier</source>
        <translation>O programe Clatelier</translation>
    </message>
    <message>
        <source>Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.

It is free software under the GNU General Public License, version 3, and comes without warranty. The examples are under the MIT licence.</source>
        <translation>Clatelier %1 je pracovné prostredie na výučbu OpenCL, vytvorené pomocou Qt %2.

Je to slobodný softvér šírený pod licenciou GNU GPL (Všeobecná verejná licencia GNU) verzie 3 a poskytuje sa bez záruky. Príklady sú šírené pod licenciou MIT.</translation>
    </message>
    <message>
        <source>Files that you open or save appear here</source>
        <translation>Tu sa zobrazia súbory, ktoré otvoríte alebo uložíte</translation>
    </message>
</context>
<context>
    <name>clatelier::MeasureBar</name>
    <message>
        <source>Measure again</source>
        <translation>Zmerať znova</translation>
    </message>
    <message>
        <source>Measure the limits</source>
        <translation>Zmerať limity</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryDiagram</name>
    <message>
        <source>The memory model of the selected device</source>
        <translation>Model pamäte vybraného zariadenia</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryView</name>
    <message>
        <source>Picture</source>
        <translation>Obrázok</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>Cells with their values (+)</source>
        <translation>Bunky s hodnotami (+)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Whole arrays, coloured by work-item (-)</source>
        <translation>Celé polia, zafarbené podľa pracovných položiek (-)</translation>
    </message>
    <message>
        <source>NDRange</source>
        <translation>NDRange</translation>
    </message>
    <message>
        <source>The groups of the launch, and the ids of their work-items</source>
        <translation>Skupiny spustenia a ID ich pracovných položiek</translation>
    </message>
    <message>
        <source>Order of the work-items</source>
        <translation>Poradie pracovných položiek</translation>
    </message>
    <message>
        <source>OpenCL promises no order between barriers. These are two that a device may take.</source>
        <translation>OpenCL medzi bariérami nezaručuje žiadne poradie. Toto sú dve, ktoré si zariadenie môže zvoliť.</translation>
    </message>
    <message>
        <source>In lock-step</source>
        <translation>V jednom takte</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Po jednej</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Krokov za sekundu</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Memory and work-items</source>
        <translation>Pamäť a pracovné položky</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Prehrať</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Neaktuálne</translation>
    </message>
</context>
<context>
    <name>clatelier::PackView</name>
    <message>
        <source>Lessons</source>
        <translation>Lekcie</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (vstavaná)</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Vstavané lekcie</translation>
    </message>
    <message>
        <source>solutions</source>
        <comment>part of a file&apos;s name</comment>
        <translation>riešenia</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportovať balík</translation>
    </message>
</context>
<context>
    <name>clatelier::Player</name>
    <message>
        <source>Play</source>
        <translation>Prehrať</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a noun</comment>
        <translation>Krok</translation>
    </message>
</context>
<context>
    <name>clatelier::PlaygroundPage</name>
    <message>
        <source>Open an experiment</source>
        <translation>Otvoriť experiment</translation>
    </message>
    <message>
        <source>The launch of %1 has unsaved changes. Replace it with %2?</source>
        <translation>Spustenie pre súbor %1 má neuložené zmeny. Nahradiť ho súborom %2?</translation>
    </message>
    <message>
        <source>Save the launch</source>
        <translation>Uložiť spustenie</translation>
    </message>
    <message>
        <source>%1 holds something else than was last read or saved. Replace it with the launch form?</source>
        <translation>Obsah súboru %1 sa od posledného načítania či uloženia zmenil. Nahradiť ho obsahom formulára spustenia?</translation>
    </message>
    <message>
        <source>Save as experiment</source>
        <translation>Uložiť ako experiment</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimenty (*.toml)</translation>
    </message>
    <message>
        <source>Open a kernel, an experiment or a host program</source>
        <translation>Otvoriť kernel, experiment alebo hostiteľský program</translation>
    </message>
    <message>
        <source>Kernels, experiments and programs (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;All files (*)</source>
        <translation>Kernely, experimenty a programy (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;Všetky súbory (*)</translation>
    </message>
</context>
<context>
    <name>clatelier::PollCard</name>
    <message>
        <source>Right answer</source>
        <translation>Správna odpoveď</translation>
    </message>
</context>
<context>
    <name>clatelier::PollDialog</name>
    <message>
        <source>Poll</source>
        <translation>Anketa</translation>
    </message>
    <message>
        <source>Question %1 of the open lesson, in each student&apos;s language</source>
        <translation>Otázka %1 z otvorenej lekcie, v jazyku každého študenta</translation>
    </message>
    <message>
        <source>A question of your own</source>
        <translation>Vlastná otázka</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Každá na samostatnom riadku</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Opýtať sa študentov</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Otázka</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Možnosti</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Správna odpoveď</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no choice is the right answer</comment>
        <translation>Žiadna</translation>
    </message>
</context>
<context>
    <name>clatelier::PortTable</name>
    <message>
        <source>Lines</source>
        <translation>Riadky</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Vysvetlenie</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemCard</name>
    <message>
        <source>Show me</source>
        <translation>Ukázať</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcia: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcia</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Ako to opravím?</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemsView</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Zobraziť viac (zostáva %Ln)</numerusform>
            <numerusform>Zobraziť viac (zostávajú %Ln)</numerusform>
            <numerusform>Zobraziť viac (zostáva %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
</context>
<context>
    <name>clatelier::ProgramTraces</name>
    <message>
        <source>Launch %1: %2, %3</source>
        <translation>Spustenie %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>clatelier::QuestionCard</name>
    <message>
        <source>Predict</source>
        <translation>Odhadnite</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Otázka</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Číslo</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>verb</comment>
        <translation>Odpovedať</translation>
    </message>
    <message>
        <source>Open the Devices page</source>
        <translation>Otvoriť stránku Zariadenia</translation>
    </message>
    <message>
        <source>Type a number, without its unit.</source>
        <translation>Napíšte číslo bez jednotky.</translation>
    </message>
    <message>
        <source>This answer cannot be judged without a device.</source>
        <translation>Túto odpoveď nemožno posúdiť bez zariadenia.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Správna odpoveď</translation>
    </message>
    <message>
        <source>Your answer, which is wrong</source>
        <translation>Vaša odpoveď, ktorá nie je správna</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Správne.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nie celkom.</translation>
    </message>
    <message>
        <source>That is not it. Try again.</source>
        <translation>To nie je ono. Skúste to znova.</translation>
    </message>
</context>
<context>
    <name>clatelier::RemotesDialog</name>
    <message>
        <source>Other machines</source>
        <translation>Iné počítače</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Pridať počítač</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastaviť</translation>
    </message>
    <message>
        <source>Connect and keep</source>
        <translation>Pripojiť a uložiť</translation>
    </message>
</context>
<context>
    <name>clatelier::ResultsView</name>
    <message>
        <source>Buffer</source>
        <translation>Buffer</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Člen</translation>
    </message>
    <message>
        <source>The field to show</source>
        <translation>Člen, ktorý sa má zobraziť</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Zobrazenie</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>So vstupmi</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Ukázať</translation>
    </message>
    <message>
        <source>Go to that cell in the table</source>
        <translation>Prejsť na túto bunku v tabuľke</translation>
    </message>
    <message>
        <source>%1  ·  output  ·  %2 [%3]</source>
        <translation>%1  ·  výstup  ·  %2 [%3]</translation>
    </message>
    <message>
        <source>%1  ·  input  ·  %2 [%3]</source>
        <translation>%1  ·  vstup  ·  %2 [%3]</translation>
    </message>
</context>
<context>
    <name>clatelier::RooflineView</name>
    <message>
        <source>Bytes and operations</source>
        <translation>Bajty a operácie</translation>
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
        <translation>Otvoriť v Laboratóriu</translation>
    </message>
</context>
<context>
    <name>clatelier::RungTable</name>
    <message>
        <source>Rungs</source>
        <translation>Priečky</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Priečka</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Nameraný čas</translation>
    </message>
</context>
<context>
    <name>clatelier::Scrubber</name>
    <message>
        <source>Step of the run</source>
        <translation>Krok behu</translation>
    </message>
</context>
<context>
    <name>clatelier::SetUpView</name>
    <message>
        <source>Checks of the set-up</source>
        <translation>Kontroly inštalácie</translation>
    </message>
</context>
<context>
    <name>clatelier::SpeedView</name>
    <message>
        <source>Speed</source>
        <translation>Rýchlosť</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>a noun: timings over a range of values</comment>
        <translation>Séria meraní</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Bod zvratu</translation>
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
        <translation>Len tento počítač</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Nová hodina</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Pokračovať: %1</translation>
    </message>
</context>
<context>
    <name>clatelier::SvgFigure</name>
    <message>
        <source>Enlarge the figure</source>
        <translation>Zväčšiť obrázok</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Obrázok</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepForm</name>
    <message>
        <source>Vary</source>
        <translation>Meniť</translation>
    </message>
    <message>
        <source>and</source>
        <comment>Vary one thing, and another</comment>
        <translation>a</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Čo sa má meniť</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>to vary</comment>
        <translation>nič</translation>
    </message>
    <message>
        <source>Values, separated by commas</source>
        <translation>Hodnoty oddelené čiarkami</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porovnanie</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Sériovo</translation>
    </message>
    <message>
        <source>Add files or devices</source>
        <translation>Pridať súbory či zariadenia</translation>
    </message>
    <message>
        <source>One work-item does the work of all</source>
        <translation>Jedna položka urobí prácu všetkých</translation>
    </message>
    <message>
        <source>Same results</source>
        <translation>Rovnaké výsledky</translation>
    </message>
    <message>
        <source>All points of one size must give the same result, whatever their file and values.</source>
        <translation>Všetky body jednej veľkosti musia dať rovnaký výsledok bez ohľadu na súbor a hodnoty.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Iný súbor…</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.toml)</source>
        <translation>Kernely a experimenty (*.cl *.toml)</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepView</name>
    <message>
        <source>Choose your own</source>
        <translation>Vlastný výber</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Zmerať znova</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a sweep</comment>
        <translation>Merať</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Teplotná mapa</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabuľka</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Zobraziť ako</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Čo graf zobrazuje</translation>
    </message>
    <message>
        <source>log x</source>
        <translation>log x</translation>
    </message>
    <message>
        <source>Logarithmic axis</source>
        <translation>Logaritmická os</translation>
    </message>
    <message>
        <source>log y</source>
        <translation>log y</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <comment>values, such as tile=16</comment>
        <translation>Použiť %1</translation>
    </message>
</context>
<context>
    <name>clatelier::TeachingTools</name>
    <message>
        <source>A lesson is made of a kernel that runs. Open or write one in the Playground first.</source>
        <translation>Lekcia vzniká z kernelu, ktorý sa dá spustiť. Najprv nejaký otvorte alebo napíšte v Laboratóriu.</translation>
    </message>
</context>
<context>
    <name>clatelier::Text</name>
    <message>
        <source>Add `%1`</source>
        <translation>Pridať `%1`</translation>
    </message>
    <message>
        <source>The pointer on line %1 points to nothing.</source>
        <translation>Smerník na riadku %1 neukazuje na nič.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a pointer that is null, or that belongs to no buffer or living variable.</source>
        <translation>Pracovná položka %1 používa smerník, ktorý je nulový alebo nepatrí žiadnemu bufferu ani existujúcej premennej.</translation>
    </message>
    <message>
        <source>Set the pointer to a buffer or an array before using it.</source>
        <translation>Pred použitím nastavte smerník na buffer alebo pole.</translation>
    </message>
    <message>
        <source>A pixel outside the image `%1` is used on line %2.</source>
        <translation>Na riadku %2 sa používa pixel mimo obrazu `%1`.</translation>
    </message>
    <message>
        <source>Work-item %1 gives coordinates that lie outside the image, and the result of that is undefined.</source>
        <translation>Pracovná položka %1 zadáva súradnice, ktoré ležia mimo obrazu, a výsledok je vtedy nedefinovaný.</translation>
    </message>
    <message>
        <source>Compare the coordinates with `get_image_width` and `get_image_height` first.</source>
        <translation>Súradnice najprv porovnajte s `get_image_width` a `get_image_height`.</translation>
    </message>
    <message>
        <source>Read with a sampler that has `CLK_ADDRESS_CLAMP_TO_EDGE`, or test the coordinates first.</source>
        <translation>Čítajte samplerom, ktorý má `CLK_ADDRESS_CLAMP_TO_EDGE`, alebo súradnice najprv otestujte.</translation>
    </message>
    <message>
        <source>The index %1 is outside its part of `%2`.</source>
        <translation>Index %1 leží mimo svojej časti premennej `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses the index %2 on line %3, where only 0 to %4 exist. It lands on `%5`, which belongs to another row or field.</source>
        <translation>Pracovná položka %1 používa na riadku %3 index %2, hoci existujú len indexy 0 až %4. Zasiahne tak bunku `%5`, ktorá patrí inému riadku alebo členu.</translation>
    </message>
    <message>
        <source>Keep each index below the size of its own dimension, and check the order of the indices.</source>
        <translation>Každý index musí byť menší než veľkosť jeho rozmeru. Skontrolujte aj poradie indexov.</translation>
    </message>
    <message>
        <source>An index on line %1 is far outside `%2`.</source>
        <translation>Index na riadku %1 je ďaleko mimo poľa `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a huge index, but the last one of `%2` is %3. An unsigned number that goes below 0 becomes huge.</source>
        <translation>Pracovná položka %1 používa obrovský index, ale posledný index poľa `%2` je %3. Z čísla bez znamienka, ktoré klesne pod 0, sa stane obrovské číslo.</translation>
    </message>
    <message>
        <source>Test the index before subtracting from it, or make it an `int` and test that it is not negative.</source>
        <translation>Index otestujte skôr, než od neho odčítate, alebo mu dajte typ `int` a overte, že nie je záporný.</translation>
    </message>
    <message>
        <source>`%1` is out of bounds.</source>
        <translation>`%1` je mimo hraníc.</translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that damages other data or crashes.</source>
        <translation>
            <numerusform>Pracovná položka %1 zapisuje na riadku %3 do `%2`, ale `%4` má len %n prvok a čísluje sa od 0. Na zariadení to poškodí iné dáta alebo spôsobí pád.</numerusform>
            <numerusform>Pracovná položka %1 zapisuje na riadku %3 do `%2`, ale `%4` má len %n prvky číslované od 0. Na zariadení to poškodí iné dáta alebo spôsobí pád.</numerusform>
            <numerusform>Pracovná položka %1 zapisuje na riadku %3 do `%2`, ale `%4` má len %n prvkov číslovaných od 0. Na zariadení to poškodí iné dáta alebo spôsobí pád.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that gives some other data or crashes.</source>
        <translation>
            <numerusform>Pracovná položka %1 číta na riadku %3 bunku `%2`, ale `%4` má len %n prvok a čísluje sa od 0. Na zariadení to vráti nejaké iné dáta alebo spôsobí pád.</numerusform>
            <numerusform>Pracovná položka %1 číta na riadku %3 bunku `%2`, ale `%4` má len %n prvky číslované od 0. Na zariadení to vráti nejaké iné dáta alebo spôsobí pád.</numerusform>
            <numerusform>Pracovná položka %1 číta na riadku %3 bunku `%2`, ale `%4` má len %n prvkov číslovaných od 0. Na zariadení to vráti nejaké iné dáta alebo spôsobí pád.</numerusform>
        </translation>
    </message>
    <message>
        <source>The launch has more work-items than there is data, as happens when its size is rounded up. Let the extra ones do nothing, with a guard such as `if (i &lt; n)`.</source>
        <translation>Spustenie má viac pracovných položiek, než je dát, čo sa stáva, keď sa jeho veľkosť zaokrúhli nahor. Nech tie nadbytočné nerobia nič: použite ochrannú podmienku, napríklad `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>The cells at the edge have no neighbour on one side. Test for the edge, or keep the index inside with `clamp`.</source>
        <translation>Bunky na okraji nemajú z jednej strany suseda. Otestujte, či ste na okraji, alebo udržte index vnútri pomocou `clamp`.</translation>
    </message>
    <message>
        <source>Each group has its own `%1`. Index it with `get_local_id`, not with `get_global_id`.</source>
        <translation>Každá skupina má vlastné pole `%1`. Indexujte ho pomocou `get_local_id`, nie `get_global_id`.</translation>
    </message>
    <message>
        <source>The group has more work-items than `%1` has elements. Make the array larger, or the group smaller.</source>
        <translation>Skupina má viac pracovných položiek, než má pole `%1` prvkov. Zväčšite pole alebo zmenšite skupinu.</translation>
    </message>
    <message>
        <source>This is the first index past the end. Check the bound, such as a `&lt;=` that should be `&lt;`, and the size of `%1`.</source>
        <translation>Toto je prvý index za koncom. Skontrolujte hranicu, napríklad či namiesto `&lt;=` nemá byť `&lt;`, a veľkosť poľa `%1`.</translation>
    </message>
    <message>
        <source>Check how the index is worked out, and that `%1` is as large as the kernel expects.</source>
        <translation>Skontrolujte, ako sa index počíta a či je pole `%1` také veľké, ako kernel očakáva.</translation>
    </message>
    <message>
        <source>Give the loop the same number of turns in every work-item, and put an `if` around the work inside it, but not around the barrier.</source>
        <translation>Nech má cyklus v každej pracovnej položke rovnaký počet iterácií. Prácu v tele cyklu uzavrite do príkazu `if`, ale bariéru nie.</translation>
    </message>
    <message>
        <source>Do not leave before the barrier. Put an `if` around the work instead, and keep the barrier outside it.</source>
        <translation>Nekončite pred bariérou. Radšej uzavrite prácu do príkazu `if` a bariéru nechajte mimo neho.</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every work-item of the group comes to it.</source>
        <translation>Presuňte bariéru von z vetvy, aby k nej prišla každá pracovná položka skupiny.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 ends without coming to it.</source>
        <translation>Pracovná položka %1 tu čaká, ale položka %2 skončí bez toho, aby sem prišla.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 waits at another barrier, on line %3.</source>
        <translation>Pracovná položka %1 čaká tu, ale položka %2 čaká pri inej bariére, na riadku %3.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here through different calls, which makes it two barriers.</source>
        <translation>Pracovné položky %1 a %2 sem prichádzajú cez rôzne volania, takže ide o dve bariéry.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here in different turns of a loop, which makes it two barriers.</source>
        <translation>Pracovné položky %1 a %2 sem prichádzajú v rôznych iteráciách cyklu, takže ide o dve bariéry.</translation>
    </message>
    <message>
        <source>The condition on line %1 parts them.</source>
        <translation>Rozdelí ich podmienka na riadku %1.</translation>
    </message>
    <message>
        <source>A barrier waits for the whole group, so a device may hang or give wrong results.</source>
        <translation>Bariéra čaká na celú skupinu, preto môže zariadenie zamrznúť alebo dať nesprávne výsledky.</translation>
    </message>
    <message>
        <source>The group makes a copy together. Let every work-item ask for it and wait for it, with the same arguments.</source>
        <translation>Skupina kopíruje spoločne. Nech o kopírovanie požiada a počká naň každá pracovná položka, a to s rovnakými argumentmi.</translation>
    </message>
    <message>
        <source>Division by zero on line %1.</source>
        <translation>Delenie nulou na riadku %1.</translation>
    </message>
    <message>
        <source>Division by zero on line %1: `%2` is 0.</source>
        <translation>Delenie nulou na riadku %1: `%2` je 0.</translation>
    </message>
    <message>
        <source>In work-item %1, the right side of an integer `/` or `%` is 0. A device reports no error for that: the result is just some number.</source>
        <translation>V pracovnej položke %1 je pravá strana celočíselného `/` alebo `%` rovná 0. Zariadenie pri tom nehlási chybu: výsledkom je jednoducho nejaké číslo.</translation>
    </message>
    <message>
        <source>Test the divisor first, and decide what the result should be when it is 0.</source>
        <translation>Najprv otestujte deliteľ a rozhodnite, aký má byť výsledok, keď je 0.</translation>
    </message>
    <message>
        <source>Test `%1` first, and decide what the result should be when it is 0.</source>
        <translation>Najprv otestujte `%1` a rozhodnite, aký má byť výsledok, keď je 0.</translation>
    </message>
    <message>
        <source>Work-item %1 takes more steps than the simulator allows.</source>
        <translation>Pracovná položka %1 potrebuje viac krokov, než simulátor dovoľuje.</translation>
    </message>
    <message>
        <source>It was stopped on line %1.</source>
        <translation>Bola zastavená na riadku %1.</translation>
    </message>
    <message>
        <source>Give each work-item less to do.</source>
        <translation>Dajte každej pracovnej položke menej práce.</translation>
    </message>
    <message>
        <source>The loop on line %1 may never end.</source>
        <translation>Cyklus na riadku %1 sa možno nikdy neskončí.</translation>
    </message>
    <message>
        <source>Check that something makes its condition false. A flag that keeps a loop going must be lowered in each turn.</source>
        <translation>Skontrolujte, či jeho podmienka niekedy prestane platiť. Príznak, ktorý udržiava cyklus v chode, treba v každej iterácii vynulovať.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>Cyklus na riadku %1 sa nekončí.</translation>
    </message>
    <message>
        <source>Check the loop&apos;s condition, and that each turn brings it closer to being false.</source>
        <translation>Skontrolujte podmienku cyklu a to, či sa cyklus každou iteráciou blíži k jej nesplneniu.</translation>
    </message>
    <message>
        <source>It waits for another work-item to change `%1`. OpenCL does not promise that any other work-item runs while this one waits.</source>
        <translation>Čaká, kým iná pracovná položka zmení `%1`. OpenCL však nezaručuje, že počas jej čakania nejaká iná položka beží.</translation>
    </message>
    <message>
        <source>Within a group, wait with a barrier. Between groups, split the work into two launches.</source>
        <translation>V rámci skupiny čakajte pomocou bariéry. Medzi skupinami rozdeľte prácu na dve spustenia.</translation>
    </message>
    <message>
        <source>Make `%1` an `int`, or test it before it would go below 0.</source>
        <translation>Dajte premennej `%1` typ `int` alebo ju otestujte skôr, než by klesla pod 0.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it cannot go below 0: it wraps round to a huge number, and the loop goes on.</source>
        <translation>Premenná `%1` je bez znamienka, takže nemôže klesnúť pod 0: pretečie na obrovské číslo a cyklus pokračuje.</translation>
    </message>
    <message>
        <source>Give `%1` a wider type, or check the bound.</source>
        <translation>Dajte premennej `%1` širší typ alebo skontrolujte hranicu.</translation>
    </message>
    <message>
        <source>`%1` has the type `%2`, and wraps round before it reaches the loop&apos;s bound.</source>
        <translation>Premenná `%1` má typ `%2` a pretečie skôr, než dosiahne hranicu cyklu.</translation>
    </message>
    <message>
        <source>`%1` stays at %2 from one turn to the next.</source>
        <translation>Premenná `%1` má v každej iterácii stále hodnotu %2.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end within the simulator&apos;s limit.</source>
        <translation>Cyklus na riadku %1 sa neskončí v rámci limitu simulátora.</translation>
    </message>
    <message>
        <source>Check that `%1` moves towards the loop&apos;s bound and cannot step over it. If the loop is just long, trace a smaller size.</source>
        <translation>Skontrolujte, či sa `%1` blíži k hranici cyklu a či ju nemôže preskočiť. Ak je cyklus len dlhý, zaznamenajte beh s menšou veľkosťou.</translation>
    </message>
    <message>
        <source>By then `%1` had gone from %2 to %3.</source>
        <translation>Premenná `%1` dovtedy prešla z hodnoty %2 na %3.</translation>
    </message>
    <message>
        <source>%1 in group %2</source>
        <comment>after the word work-item</comment>
        <translation>%1 v skupine %2</translation>
    </message>
    <message>
        <source>The `wait_group_events` on line %1 is no barrier: it waits only for its copies.</source>
        <translation>Volanie `wait_group_events` na riadku %1 nie je bariéra: čaká iba na svoje kopírovania.</translation>
    </message>
    <message>
        <source>Data race on `%1`, line %2.</source>
        <translation>Súbeh na `%1`, riadok %2.</translation>
    </message>
    <message>
        <source>Data race on `%1`, lines %2 and %3.</source>
        <translation>Súbeh na `%1`, riadky %2 a %3.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`, and nothing orders them. They store the same value, so it works in practice, but OpenCL does not promise that it will.</source>
        <translation>Pracovná položka %2 (riadok %3) aj položka %4 (riadok %5) zapisujú do `%1` a nič neurčuje ich poradie. Ukladajú rovnakú hodnotu, takže v praxi to funguje, ale OpenCL to nezaručuje.</translation>
    </message>
    <message>
        <source>Let one work-item do the write, or use an atomic such as `atomic_xchg` or `atomic_or`.</source>
        <translation>Nech zapisuje jediná pracovná položka, alebo použite atomickú operáciu, napríklad `atomic_xchg` či `atomic_or`.</translation>
    </message>
    <message>
        <source>Several work-items write the same value to `%1`.</source>
        <translation>Viacero pracovných položiek zapisuje do `%1` rovnakú hodnotu.</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 each read `%1` and write a new value back. If both read before either writes, one of the two updates is lost.</source>
        <translation>Na riadku %3 pracovná položka %2 aj položka %4 prečítajú `%1` a zapíšu späť novú hodnotu. Ak obe čítajú skôr, než niektorá zapíše, jedna z dvoch zmien sa stratí.</translation>
    </message>
    <message>
        <source>Make the update one step with an atomic, such as `atomic_add`, `atomic_inc` or `atomic_max`.</source>
        <translation>Urobte zmenu v jedinom kroku atomickou operáciou, napríklad `atomic_add`, `atomic_inc` alebo `atomic_max`.</translation>
    </message>
    <message>
        <source>Atomics such as `atomic_add` take only `int` and `uint`. Give each work-item a cell of its own and combine those in a reduction, or loop on `atomic_cmpxchg`.</source>
        <translation>Atomické operácie ako `atomic_add` prijímajú len `int` a `uint`. Dajte každej pracovnej položke vlastnú bunku a tie zlúčte redukciou, alebo opakujte `atomic_cmpxchg` v cykle.</translation>
    </message>
    <message>
        <source>Use `%1`</source>
        <translation>Použiť `%1`</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 both write `%1`, and not all write the same value. Whichever comes last wins, and that can change from run to run.</source>
        <translation>Na riadku %3 zapisuje do `%1` pracovná položka %2 aj položka %4 a zapisované hodnoty nie sú všetky rovnaké. Vyhrá položka, ktorá príde posledná, a to sa môže pri každom behu zmeniť.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index that uses its id in every dimension, or let only one of them write.</source>
        <translation>Dajte každej pracovnej položke vlastnú bunku s indexom, ktorý využíva jej ID v každom rozmere, alebo nech zapisuje len jedna z nich.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index made from its id (in a buffer, the global one), or let only one of them write.</source>
        <translation>Dajte každej pracovnej položke vlastnú bunku s indexom odvodeným od jej ID (v bufferi od globálneho), alebo nech zapisuje len jedna z nich.</translation>
    </message>
    <message>
        <source>Work-item %2 uses an atomic on `%1` (line %3), but work-item %4 uses the cell without one (line %5). An atomic is safe only against other atomics, and groups run in any order.</source>
        <translation>Pracovná položka %2 používa na `%1` atomickú operáciu (riadok %3), ale položka %4 pristupuje k bunke bez nej (riadok %5). Atomická operácia je bezpečná len voči iným atomickým operáciám a skupiny bežia v ľubovoľnom poradí.</translation>
    </message>
    <message>
        <source>Set the cell before the launch, with the buffer&apos;s `fill` or in an earlier launch.</source>
        <translation>Nastavte bunku pred spustením: kľúčom `fill` daného buffera alebo v niektorom skoršom spustení.</translation>
    </message>
    <message>
        <source>Use the value that the atomic returns, or read the total in a later launch.</source>
        <translation>Použite hodnotu, ktorú atomická operácia vráti, alebo prečítajte celkový výsledok v neskoršom spustení.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`. Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Pracovná položka %2 (riadok %3) aj položka %4 (riadok %5) zapisujú do `%1`. Skupiny bežia v ľubovoľnom poradí a žiadna bariéra neprinúti jednu skupinu čakať na druhú.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) and work-item %4 reads it (line %5). Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Pracovná položka %2 zapisuje do bunky `%1` (riadok %3) a položka %4 ju číta (riadok %5). Skupiny bežia v ľubovoľnom poradí a žiadna bariéra neprinúti jednu skupinu čakať na druhú.</translation>
    </message>
    <message>
        <source>Give each group cells of its own, or split the work into two launches.</source>
        <translation>Dajte každej skupine vlastné bunky alebo rozdeľte prácu na dve spustenia.</translation>
    </message>
    <message>
        <source>Read from one buffer and write to another, or split the work into two launches.</source>
        <translation>Čítajte z jedného buffera a zapisujte do iného, alebo rozdeľte prácu na dve spustenia.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`.</source>
        <translation>Pracovná položka %2 (riadok %3) a položka %4 (riadok %5) spoločne používajú `%1`.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let each group write cells of its own and combine those in a second launch.</source>
        <translation>Použite atomické operácie priamo na dáta, alebo nech každá skupina zapisuje do vlastných buniek a tie zlúčte v druhom spustení.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let the work-items take turns between barriers. A lock can also hang a GPU, where those that wait keep its holder from running.</source>
        <translation>Použite atomické operácie priamo na dáta, alebo nech sa pracovné položky striedajú medzi bariérami. Zámok navyše môže spôsobiť zamrznutie GPU, lebo čakajúce položky tam nedovolia bežať tej, ktorá ho drží.</translation>
    </message>
    <message>
        <source>The atomics on `%1` (line %2) let them take turns, but in OpenCL 1.2 an atomic vouches only for its own cell. A device may keep other cells in a register or a cache, so the one that comes second can still find an old value.</source>
        <translation>Vďaka atomickým operáciám na `%1` (riadok %2) sa striedajú, ale v OpenCL 1.2 ručí atomická operácia len za svoju bunku. Ostatné bunky môže zariadenie držať v registri alebo vo vyrovnávacej pamäti, takže položka, ktorá príde druhá, môže stále nájsť starú hodnotu.</translation>
    </message>
    <message>
        <source>Between groups, only the end of the launch is sure to bring memory up to date.</source>
        <translation>Medzi skupinami je obsah pamäte zaručene aktuálny až po skončení spustenia.</translation>
    </message>
    <message>
        <source>Within a group, only a barrier is sure to bring memory up to date.</source>
        <translation>V rámci skupiny je obsah pamäte zaručene aktuálny až po bariére.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in local memory. The barrier between them does not fence local memory, so one may not see what the other did.</source>
        <translation>Pracovná položka %2 (riadok %3) a položka %4 (riadok %5) spoločne používajú bunku `%1`, ktorá je v lokálnej pamäti. Bariéra medzi nimi nemá zábranu pre lokálnu pamäť, takže jedna nemusí vidieť, čo urobila druhá.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in global memory. The barrier between them does not fence global memory, so one may not see what the other did.</source>
        <translation>Pracovná položka %2 (riadok %3) a položka %4 (riadok %5) spoločne používajú bunku `%1`, ktorá je v globálnej pamäti. Bariéra medzi nimi nemá zábranu pre globálnu pamäť, takže jedna nemusí vidieť, čo urobila druhá.</translation>
    </message>
    <message>
        <source>Add `%1` to the flags of the barrier on line %2.</source>
        <translation>Pridajte `%1` k príznakom bariéry na riadku %2.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) while the group&apos;s copy (line %4) may be using it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Pracovná položka %2 zapisuje do bunky `%1` (riadok %3) v čase, keď ju môže používať skupinové kopírovanie (riadok %4). Kopírovanie sa môže začať, len čo oň požiada jedna položka, a hotové je až po `wait_group_events`.</translation>
    </message>
    <message>
        <source>Work-item %2 reads `%1` (line %3) while the group&apos;s copy (line %4) may be writing it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Pracovná položka %2 číta bunku `%1` (riadok %3) v čase, keď do nej môže zapisovať skupinové kopírovanie (riadok %4). Kopírovanie sa môže začať, len čo oň požiada jedna položka, a hotové je až po `wait_group_events`.</translation>
    </message>
    <message>
        <source>Put `barrier(%1);` between earlier uses and the copy, and wait for the copy before later ones.</source>
        <translation>Medzi skoršie prístupy a kopírovanie vložte `barrier(%1);` a pred neskoršími prístupmi na kopírovanie počkajte.</translation>
    </message>
    <message>
        <source>Wait for the one copy with `wait_group_events` before asking for the other.</source>
        <translation>Na prvé kopírovanie počkajte pomocou `wait_group_events`, až potom požiadajte o druhé.</translation>
    </message>
    <message>
        <source>The group&apos;s copies on line %2 and line %3 both use `%1`, and may be under way at the same time. Copies are not made in the order in which they are asked for.</source>
        <translation>Obe skupinové kopírovania, na riadkoch %2 a %3, používajú `%1` a môžu prebiehať súčasne. Kopírovania sa nevykonávajú v poradí, v akom sa o ne požiadalo.</translation>
    </message>
    <message>
        <source>Put `%1` between the two, where every work-item of the group comes to it.</source>
        <translation>Medzi tieto dva prístupy vložte `%1`, a to tam, kam príde každá pracovná položka skupiny.</translation>
    </message>
    <message>
        <source>Add a barrier before line %1.</source>
        <translation>Pred riadok %1 pridajte bariéru.</translation>
    </message>
    <message>
        <source>Read into a private variable, let the whole group pass `%1`, and only then write.</source>
        <translation>Načítajte hodnotu do privátnej premennej, nechajte celú skupinu prejsť cez `%1` a až potom zapisujte.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both use `%1`, and only one of them with an atomic. An atomic is safe only against other atomics.</source>
        <translation>Pracovná položka %2 (riadok %3) aj položka %4 (riadok %5) používajú `%1`, ale len jedna z nich atomicky. Atomická operácia je bezpečná len voči iným atomickým operáciám.</translation>
    </message>
    <message>
        <source>Work-item %4 may overwrite `%1` (line %5) while work-item %2 has yet to read it (line %3). Nothing makes it wait.</source>
        <translation>Pracovná položka %4 môže prepísať bunku `%1` (riadok %5) skôr, než ju položka %2 prečíta (riadok %3). Nič ju nenúti čakať.</translation>
    </message>
    <message>
        <source>Work-item %4 may read `%1` (line %5) before work-item %2 has written it (line %3). Nothing makes it wait.</source>
        <translation>Pracovná položka %4 môže čítať bunku `%1` (riadok %5) skôr, než do nej položka %2 zapíše (riadok %3). Nič ju nenúti čakať.</translation>
    </message>
    <message>
        <source>Work-item %4 may write `%1` (line %5) before work-item %2 does (line %3), and then the wrong value stays. Nothing makes it wait.</source>
        <translation>Pracovná položka %4 môže zapísať do `%1` (riadok %5) skôr než položka %2 (riadok %3) a potom tam zostane nesprávna hodnota. Nič ju nenúti čakať.</translation>
    </message>
    <message>
        <source>Add the barrier</source>
        <translation>Pridať bariéru</translation>
    </message>
    <message>
        <source>That value decides the condition on line %1.</source>
        <translation>Táto hodnota rozhoduje o podmienke na riadku %1.</translation>
    </message>
    <message>
        <source>That value is used on line %1.</source>
        <translation>Táto hodnota sa používa na riadku %1.</translation>
    </message>
    <message>
        <source>That value picks the cell that is used on line %1.</source>
        <translation>Táto hodnota určuje bunku, ktorá sa používa na riadku %1.</translation>
    </message>
    <message>
        <source>The atomic on line %1 works with that value.</source>
        <translation>S touto hodnotou pracuje atomická operácia na riadku %1.</translation>
    </message>
    <message>
        <source>It is only copied, but that leaves `%1` (line %2) without a value at the end.</source>
        <translation>Iba sa kopíruje, ale `%1` (riadok %2) preto zostane na konci bez hodnoty.</translation>
    </message>
    <message>
        <source>That value goes into `%1` on line %2.</source>
        <translation>Táto hodnota sa na riadku %2 dostane do `%1`.</translation>
    </message>
    <message>
        <source>`%1` is read before it has a value.</source>
        <translation>`%1` sa číta skôr, než má hodnotu.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it. A private variable does not start at 0: it holds whatever was there before.</source>
        <translation>Pracovná položka %1 číta na riadku %3 premennú `%2`, ktorú predtým nenastavila. Privátna premenná nemá na začiatku hodnotu 0: obsahuje to, čo tam bolo predtým.</translation>
    </message>
    <message>
        <source>Other parts of `%1` are set, but not this one. Set it too, or check the index.</source>
        <translation>Iné časti premennej `%1` sú nastavené, ale táto nie. Nastavte aj ju alebo skontrolujte index.</translation>
    </message>
    <message>
        <source>Give `%1` a value where it is declared.</source>
        <translation>Priraďte premennej `%1` hodnotu už v deklarácii.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it in this turn of the loop. A variable that is declared inside a loop keeps nothing from the turn before.</source>
        <translation>Pracovná položka %1 číta na riadku %3 premennú `%2`, ktorú v tejto iterácii cyklu nenastavila. Premenná deklarovaná vnútri cyklu si z predchádzajúcej iterácie nič nepamätá.</translation>
    </message>
    <message>
        <source>Set `%1` in every turn, or declare it before the loop if it is to keep its value.</source>
        <translation>Nastavte premennú `%1` v každej iterácii, alebo ju deklarujte pred cyklom, ak si má hodnotu zachovať.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but no work-item of its group has written it. Local memory does not start at 0: it holds whatever was there before.</source>
        <translation>Pracovná položka %1 číta na riadku %3 bunku `%2`, ale žiadna položka jej skupiny do nej nezapísala. Lokálna pamäť nie je na začiatku vynulovaná: obsahuje to, čo tam bolo predtým.</translation>
    </message>
    <message>
        <source>Other cells of `%1` are written, but not this one. Fill the rest too, with 0 if need be, before the barrier.</source>
        <translation>Iné bunky poľa `%1` sú zapísané, ale táto nie. Pred bariérou vyplňte aj zvyšok, v prípade potreby nulami.</translation>
    </message>
    <message>
        <source>Let the work-items set `%1` first, and put a barrier before they use one another&apos;s cells.</source>
        <translation>Nech pracovné položky najprv nastavia `%1`, a skôr než začnú používať bunky ostatných, vložte bariéru.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but neither the host nor a kernel has written it. A new buffer does not start at 0: it holds whatever was there before.</source>
        <translation>Pracovná položka %1 číta na riadku %3 bunku `%2`, ale nezapísal do nej hostiteľ ani žiadny kernel. Nový buffer nie je vynulovaný: obsahuje to, čo tam bolo predtým.</translation>
    </message>
    <message>
        <source>Other cells of the buffer `%1` are written, but not this one. Write it too, or give the buffer `fill = &quot;0&quot;` in the experiment.</source>
        <translation>Iné bunky buffera `%1` sú zapísané, ale táto nie. Zapíšte aj do nej alebo zadajte bufferu v experimente `fill = &quot;0&quot;`.</translation>
    </message>
    <message>
        <source>Give the buffer `%1` contents in the experiment, such as `fill = &quot;0&quot;`, or write the cell before reading it.</source>
        <translation>Zadajte bufferu `%1` v experimente obsah, napríklad `fill = &quot;0&quot;`, alebo do bunky pred čítaním zapíšte.</translation>
    </message>
    <message>
        <source>A value on line %1 is used before it is set.</source>
        <translation>Hodnota na riadku %1 sa používa skôr, než je nastavená.</translation>
    </message>
    <message>
        <source>In work-item %1, nothing has given it a value.</source>
        <translation>V pracovnej položke %1 ju nič nenastavilo.</translation>
    </message>
    <message>
        <source>Check that every path through the function returns a value.</source>
        <translation>Skontrolujte, či funkcia vracia hodnotu v každej vetve.</translation>
    </message>
    <message>
        <source>Start `%1` at 0</source>
        <translation>Inicializovať `%1` na 0</translation>
    </message>
    <message>
        <source>The type `%1` is missing, or is not as in the starter.</source>
        <translation>Typ `%1` chýba alebo je iný než vo východiskovom kóde.</translation>
    </message>
    <message>
        <source>Keep its definition as it was: the host fills the buffers by it.</source>
        <translation>Ponechajte jeho definíciu bez zmeny: hostiteľ podľa nej plní buffery.</translation>
    </message>
    <message>
        <source>An answer cannot include a file of the course.</source>
        <translation>Odpoveď nemôže vkladať súbor z kurzu.</translation>
    </message>
    <message>
        <source>Write the kernel in this file.</source>
        <translation>Napíšte kernel do tohto súboru.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>V zdrojovom kóde nie je kernel `%1`.</translation>
    </message>
    <message>
        <source>The task launches `%1(%2)`. Keep that name, after `kernel void`.</source>
        <translation>Úloha spúšťa `%1(%2)`. Ponechajte tento názov za slovami `kernel void`.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel `%1` has %n parameter(s), and the task passes %2.</source>
        <translation>
            <numerusform>Kernel `%1` má %n parameter, ale úloha ich odovzdáva %2.</numerusform>
            <numerusform>Kernel `%1` má %n parametre, ale úloha ich odovzdáva %2.</numerusform>
            <numerusform>Kernel `%1` má %n parametrov, ale úloha ich odovzdáva %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the starter&apos;s parameters: `%1`. You may give them other names.</source>
        <translation>Ponechajte parametre z východiskového kódu: `%1`. Premenovať ich môžete.</translation>
    </message>
    <message>
        <source>An answer passes only if every case can be simulated to its end.</source>
        <translation>Odpoveď splní úlohu len vtedy, keď sa každý prípad dá simulovať až do konca.</translation>
    </message>
    <message>
        <source>Write that part in another way.</source>
        <translation>Napíšte túto časť inak.</translation>
    </message>
    <message>
        <source>Look for a loop that does far more work than the task needs.</source>
        <translation>Hľadajte cyklus, ktorý robí oveľa viac práce, než úloha vyžaduje.</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Vyberte iné zariadenie.</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is neither a simulator nor a device that runs this lesson.</source>
        <translation>Nič sa nedalo overiť: chýba simulátor aj zariadenie, na ktorom by táto lekcia bežala.</translation>
    </message>
    <message>
        <source>`clatelier-cli doctor` says what to install.</source>
        <translation>Príkaz `clatelier-cli doctor` poradí, čo nainštalovať.</translation>
    </message>
    <message>
        <source>The full-size case was not run, because there is no real device.</source>
        <translation>Prípad v plnej veľkosti sa nespustil, pretože chýba skutočné zariadenie.</translation>
    </message>
    <message>
        <source>The lesson `%1` has no kernel to check.</source>
        <translation>Lekcia `%1` nemá kernel, ktorý by sa dal overiť.</translation>
    </message>
    <message>
        <source>Read it, and answer its questions, in the window.</source>
        <translation>Prečítajte si ju a odpovedzte na jej otázky v okne programu.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × jej vlastná veľkosť.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the size that it would have if all inputs were positive.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × veľkosť, ktorú by mala, keby boli všetky vstupy kladné.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the largest of them.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × najväčšia z nich.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times `%3`, or times its own size if that is more.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × `%3`, alebo %2 × jej vlastná veľkosť, ak je väčšia.</translation>
    </message>
    <message>
        <source>Wrong cells in `%1`: %2 of %3.</source>
        <translation>Nesprávne bunky v `%1`: %2 z %3.</translation>
    </message>
    <message>
        <source>`%1` was changed, though the task only reads `%2`.</source>
        <translation>Bunka `%1` sa zmenila, hoci podľa úlohy sa z buffera `%2` iba číta.</translation>
    </message>
    <message>
        <source>Keep what you work out in a variable of your own, and leave the inputs as they are.</source>
        <translation>To, čo vypočítate, si držte vo vlastnej premennej a vstupy nechajte bez zmeny.</translation>
    </message>
    <message>
        <source>`%1` was never written, where %2 is expected.</source>
        <translation>Do bunky `%1` sa nikdy nezapísalo, očakáva sa však %2.</translation>
    </message>
    <message>
        <source>Find the work-item that should write this cell, and follow it in the Memory view.</source>
        <translation>Nájdite pracovnú položku, ktorá má do tejto bunky zapisovať, a sledujte ju v zobrazení pamäte.</translation>
    </message>
    <message>
        <source>`%1` is %2, where %3 is expected.</source>
        <translation>`%1` má hodnotu %2, očakáva sa však %3.</translation>
    </message>
    <message>
        <source>Work this cell out by hand from the task, and compare that with what your code does.</source>
        <translation>Vypočítajte túto bunku ručne podľa zadania a porovnajte to s tým, čo robí váš kód.</translation>
    </message>
    <message>
        <source>Each value of `%1` must be exact.</source>
        <translation>Každá hodnota v `%1` musí byť presná.</translation>
    </message>
    <message>
        <source>There is no lesson `%1`.</source>
        <translation>Lekcia `%1` neexistuje.</translation>
    </message>
    <message>
        <source>`%1` is named twice.</source>
        <translation>Názov `%1` je uvedený dvakrát.</translation>
    </message>
    <message>
        <source>`course.md` needs a block `::: chapter %1` with a heading.</source>
        <translation>Súbor `course.md` potrebuje blok `::: chapter %1` s nadpisom.</translation>
    </message>
    <message>
        <source>The chapter `%1` has no lesson.</source>
        <translation>Kapitola `%1` nemá žiadnu lekciu.</translation>
    </message>
    <message>
        <source>`%1` cannot be used as an id.</source>
        <translation>`%1` nemožno použiť ako ID.</translation>
    </message>
    <message>
        <source>A further task cannot have `extras` of its own.</source>
        <translation>Doplnková úloha nemôže mať vlastné `extras`.</translation>
    </message>
    <message>
        <source>There is no course in %1.</source>
        <translation>V priečinku %1 nie je žiadny kurz.</translation>
    </message>
    <message>
        <source>Name the folder that holds `course.toml`.</source>
        <translation>Zadajte priečinok, ktorý obsahuje `course.toml`.</translation>
    </message>
    <message>
        <source>The text must begin with its title, after `#` and a space.</source>
        <translation>Text sa musí začínať názvom, pred ktorým je `#` a medzera.</translation>
    </message>
    <message>
        <source>The block `%1` is not closed.</source>
        <translation>Blok `%1` nie je uzavretý.</translation>
    </message>
    <message>
        <source>End it with a line of `:::` alone. Blocks cannot be nested.</source>
        <translation>Ukončite ho riadkom, na ktorom je iba `:::`. Bloky nemožno vnárať.</translation>
    </message>
    <message>
        <source>There is no block `%1` in such a text.</source>
        <translation>V takomto texte nemôže byť blok `%1`.</translation>
    </message>
    <message>
        <source>The block `%1` takes no name.</source>
        <translation>Blok `%1` nemá mať názov.</translation>
    </message>
    <message>
        <source>The block `%1` takes a name of one word.</source>
        <translation>Blok `%1` má mať jednoslovný názov.</translation>
    </message>
    <message>
        <source>There is such a block already, on line %1.</source>
        <translation>Takýto blok už je na riadku %1.</translation>
    </message>
    <message>
        <source>This `:::` closes no block.</source>
        <translation>Toto `:::` neuzatvára žiadny blok.</translation>
    </message>
    <message>
        <source>The block `%1` is empty.</source>
        <translation>Blok `%1` je prázdny.</translation>
    </message>
    <message>
        <source>This code is not closed by a line of three backticks.</source>
        <translation>Tento kód nie je uzavretý riadkom s tromi spätnými apostrofmi.</translation>
    </message>
    <message>
        <source>Choices belong in a block `predict` or `ask`.</source>
        <translation>Možnosti patria do bloku `predict` alebo `ask`.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, and exactly one of them marked `[x]`.</source>
        <translation>Otázka potrebuje aspoň dve možnosti a práve jedna z nich musí byť označená `[x]`.</translation>
    </message>
    <message>
        <source>The launch has no param `%1`.</source>
        <translation>Spustenie nemá parameter `%1`.</translation>
    </message>
    <message>
        <source>The launch has no buffer `%1`.</source>
        <translation>Spustenie nemá buffer `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` needs a `shape` in the launch, since it gets other contents here.</source>
        <translation>Buffer `%1` potrebuje v spustení `shape`, pretože tu dostáva iný obsah.</translation>
    </message>
    <message>
        <source>The launch as it is shown</source>
        <translation>Spustenie tak, ako je zobrazené</translation>
    </message>
    <message>
        <source>The same launch with other values</source>
        <translation>To isté spustenie s inými hodnotami</translation>
    </message>
    <message>
        <source>`%1` must be a number or an expression.</source>
        <translation>`%1` musí byť číslo alebo výraz.</translation>
    </message>
    <message>
        <source>This budget cannot be narrowed by `%1`.</source>
        <translation>Tento rozpočet nemožno zúžiť pomocou `%1`.</translation>
    </message>
    <message>
        <source>A lesson&apos;s `expect` belongs in `lesson.toml`, under `[outputs.%1]`.</source>
        <translation>Kľúč `expect` patrí v lekcii do súboru `lesson.toml`, pod `[outputs.%1]`.</translation>
    </message>
    <message>
        <source>A task needs at least one buffer under `[outputs]`.</source>
        <translation>Úloha potrebuje aspoň jeden buffer pod `[outputs]`.</translation>
    </message>
    <message>
        <source>`%1` must be the name of a file, without a folder.</source>
        <translation>`%1` musí byť názov súboru bez priečinka.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, a moment&apos;s `example` must be an experiment.</source>
        <translation>V lekcii bez kernelu musí byť `example` daného okamihu experiment.</translation>
    </message>
    <message>
        <source>A moment has only one of `reads`, `writes`, `barrier` and `finding`.</source>
        <translation>Okamih môže mať len jeden z kľúčov `reads`, `writes`, `barrier` a `finding`.</translation>
    </message>
    <message>
        <source>Use only the letters `a` to `z`, digits and `-`.</source>
        <translation>Používajte iba písmená `a` až `z`, číslice a `-`.</translation>
    </message>
    <message>
        <source>A solution must not get a warning.</source>
        <translation>Riešenie nesmie dostať varovanie.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`, and it passes.</source>
        <translation>Táto odpoveď má zlyhať s chybou `%1`, ale úlohu spĺňa.</translation>
    </message>
    <message>
        <source>Add a case or a budget that catches it.</source>
        <translation>Pridajte prípad alebo rozpočet, ktorý ju odhalí.</translation>
    </message>
    <message>
        <source>A starter must build.</source>
        <translation>Východiskový kód sa musí dať skompilovať.</translation>
    </message>
    <message>
        <source>Check takes this answer for `%1`.</source>
        <translation>Overenie považuje túto odpoveď za `%1`.</translation>
    </message>
    <message>
        <source>Add a case in which the two differ, or set `recognise = &quot;never&quot;` for one of them.</source>
        <translation>Pridajte prípad, v ktorom sa tieto dve líšia, alebo jednej z nich nastavte `recognise = &quot;never&quot;`.</translation>
    </message>
    <message>
        <source>The moment `%1` does not occur.</source>
        <translation>Okamih `%1` nenastane.</translation>
    </message>
    <message>
        <source>%1 gives no number for `%2`.</source>
        <translation>%1 neuvádza pre `%2` žiadne číslo.</translation>
    </message>
    <message>
        <source>The link `%1` leads nowhere.</source>
        <translation>Odkaz `%1` nikam nevedie.</translation>
    </message>
    <message>
        <source>A link begins with `lesson:`, `term:`, `moment:`, `page:` or `https:`.</source>
        <translation>Odkaz sa začína na `lesson:`, `term:`, `moment:`, `page:` alebo `https:`.</translation>
    </message>
    <message>
        <source>Nothing in the course uses this file.</source>
        <translation>Tento súbor sa v kurze nikde nepoužíva.</translation>
    </message>
    <message>
        <source>Name it in the text or in a manifest, or remove it.</source>
        <translation>Uveďte ho v texte alebo v manifeste, prípadne ho odstráňte.</translation>
    </message>
    <message>
        <source>A figure must be an SVG file with a `viewBox`.</source>
        <translation>Obrázok musí byť súbor SVG s atribútom `viewBox`.</translation>
    </message>
    <message>
        <source>The block `::: %1 %2` is missing.</source>
        <translation>Chýba blok `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The manifest has nothing for the block `::: %1 %2`.</source>
        <translation>Manifest neobsahuje nič pre blok `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The lesson has no block `%1`.</source>
        <translation>Lekcia nemá blok `%1`.</translation>
    </message>
    <message>
        <source>A task should have three hints.</source>
        <translation>Úloha by mala mať tri pomôcky.</translation>
    </message>
    <message>
        <source>The lesson has no figure.</source>
        <translation>Lekcia nemá žiadny obrázok.</translation>
    </message>
    <message numerus="yes">
        <source>The text has %n word(s), and should have %1 to %2.</source>
        <translation>
            <numerusform>Text má %n slovo, ale mal by ich mať %1 až %2.</numerusform>
            <numerusform>Text má %n slová, ale mal by ich mať %1 až %2.</numerusform>
            <numerusform>Text má %n slov, ale mal by ich mať %1 až %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task should have two wrong answers or more.</source>
        <translation>Úloha by mala mať aspoň dve nesprávne odpovede.</translation>
    </message>
    <message>
        <source>No budget caps each work-item, so one work-item could do all the work.</source>
        <translation>Žiadny rozpočet neobmedzuje jednotlivé pracovné položky, takže všetku prácu by mohla urobiť jediná.</translation>
    </message>
    <message>
        <source>No link leads to the moment `%1`.</source>
        <translation>K okamihu `%1` nevedie žiadny odkaz.</translation>
    </message>
    <message>
        <source>A lesson needs a kernel to write, or a block `ask`.</source>
        <translation>Lekcia potrebuje kernel na napísanie alebo blok `ask`.</translation>
    </message>
    <message>
        <source>A term needs a heading.</source>
        <translation>Pojem potrebuje nadpis.</translation>
    </message>
    <message>
        <source>Paragraphs without a fresh translation: %1.</source>
        <translation>Odseky bez aktuálneho prekladu: %1.</translation>
    </message>
    <message>
        <source>Readers get them in the original language. The first is quoted below.</source>
        <translation>Čitatelia ich uvidia v pôvodnom jazyku. Prvý z nich je uvedený nižšie.</translation>
    </message>
    <message>
        <source>A translation does not have the links of its original.</source>
        <translation>Preklad nemá rovnaké odkazy ako originál.</translation>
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
            <numerusform>%n bit</numerusform>
            <numerusform>%n bity</numerusform>
            <numerusform>%n bitov</numerusform>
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
        <translation>Akcelerátor</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulátor</translation>
    </message>
    <message>
        <source>Custom device</source>
        <translation>Špeciálne zariadenie</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>neuvádza sa</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>áno</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an empty list of features</comment>
        <translation>žiadne</translation>
    </message>
    <message numerus="yes">
        <source>%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3</source>
        <translation>
            <numerusform>%n výpočtová jednotka, %1 globálnej pamäte, %2 lokálnej pamäte, pracovné skupiny do veľkosti %3</numerusform>
            <numerusform>%n výpočtové jednotky, %1 globálnej pamäte, %2 lokálnej pamäte, pracovné skupiny do veľkosti %3</numerusform>
            <numerusform>%n výpočtových jednotiek, %1 globálnej pamäte, %2 lokálnej pamäte, pracovné skupiny do veľkosti %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Its library is `%1`. Other drivers are not affected.</source>
        <translation>Jeho knižnica je `%1`. Ostatných ovládačov sa to netýka.</translation>
    </message>
    <message>
        <source>Install the driver again. If you no longer use it, delete `%1`.</source>
        <translation>Preinštalujte ovládač. Ak ho už nepoužívate, odstráňte `%1`.</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the path to its library.</source>
        <translation>Preinštalujte ovládač alebo opravte cestu k jeho knižnici.</translation>
    </message>
    <message>
        <source>The driver that `%1` names does not load.</source>
        <translation>Ovládač uvedený v `%1` sa nedá načítať.</translation>
    </message>
    <message>
        <source>The driver that `%1` names offers no OpenCL platform.</source>
        <translation>Ovládač uvedený v `%1` neponúka žiadnu platformu OpenCL.</translation>
    </message>
    <message>
        <source>Its hardware may be absent. After an update of a graphics driver, restart the computer.</source>
        <translation>Možno chýba jeho hardvér. Po aktualizácii grafického ovládača reštartujte počítač.</translation>
    </message>
    <message>
        <source>The driver that `%1` names finds no device.</source>
        <translation>Ovládač uvedený v `%1` nenašiel žiadne zariadenie.</translation>
    </message>
    <message>
        <source>This does no harm if the computer has no hardware for it.</source>
        <translation>Ak preň počítač nemá hardvér, ničomu to neprekáža.</translation>
    </message>
    <message>
        <source>The driver that `%1` names did not answer within %2.</source>
        <translation>Ovládač uvedený v `%1` neodpovedal do %2.</translation>
    </message>
    <message>
        <source>The driver that `%1` names crashed (%2).</source>
        <translation>Ovládač uvedený v `%1` spadol (%2).</translation>
    </message>
    <message>
        <source>The driver that `%1` names cannot be asked, because `clatelier-worker` does not start.</source>
        <translation>Ovládača uvedeného v `%1` sa nedá opýtať, pretože sa nepodarilo spustiť `clatelier-worker`.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Znova skompilujte alebo nainštalujte Clatelier a jeho programy nechajte spolu v jednom priečinku.</translation>
    </message>
    <message>
        <source>`%1` names no driver library.</source>
        <translation>V `%1` nie je uvedená žiadna knižnica ovládača.</translation>
    </message>
    <message>
        <source>`%1` cannot be read.</source>
        <translation>`%1` sa nedá čítať.</translation>
    </message>
    <message>
        <source>This computer has no working OpenCL device.</source>
        <translation>Tento počítač nemá žiadne funkčné zariadenie OpenCL.</translation>
    </message>
    <message>
        <source>No device matches `%1`.</source>
        <translation>Zadaniu `%1` nezodpovedá žiadne zariadenie.</translation>
    </message>
    <message>
        <source>The devices are: %1.</source>
        <translation>Dostupné zariadenia: %1.</translation>
    </message>
    <message>
        <source>Choose one by its number, its type or a part of its name. If one is missing, `clatelier-cli doctor` says what to install.</source>
        <translation>Vyberte jedno podľa čísla, typu alebo časti názvu. Ak niektoré chýba, príkaz `clatelier-cli doctor` poradí, čo nainštalovať.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor.</source>
        <translation>Nainštalujte PoCL, ktorý spúšťa kernely na procesore.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor: `%1`.</source>
        <translation>Nainštalujte PoCL, ktorý spúšťa kernely na procesore: `%1`.</translation>
    </message>
    <message>
        <source>Until then, the device `sim` runs small launches in the simulator.</source>
        <translation>Dovtedy zariadenie `sim` vykoná malé spustenia v simulátore.</translation>
    </message>
    <message>
        <source>Clatelier&apos;s helper programs are in place.</source>
        <translation>Pomocné programy aplikácie Clatelier sú na svojom mieste.</translation>
    </message>
    <message>
        <source>A part of Clatelier is missing.</source>
        <translation>Časť programu Clatelier chýba.</translation>
    </message>
    <message>
        <source>Not found: %1. Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Nenašlo sa: %1. Znova skompilujte alebo nainštalujte Clatelier a jeho programy nechajte spolu v jednom priečinku.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers a graphics card only when it is switched on. Set this variable in the shell from which you start Clatelier.</source>
        <translation>Ovládač Rusticl z projektu Mesa ponúkne grafickú kartu, až keď ho zapnete. Nastavte túto premennú v termináli, z ktorého spúšťate Clatelier.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Žiadny ovládač OpenCL neponúka zariadenie.</translation>
    </message>
    <message>
        <source>Install PoCL. It runs kernels on the processor, so you need no graphics card.</source>
        <translation>Nainštalujte PoCL. Spúšťa kernely na procesore, takže nepotrebujete grafickú kartu.</translation>
    </message>
    <message>
        <source>The driver of %1 loads.</source>
        <translation>Ovládač platformy %1 sa dá načítať.</translation>
    </message>
    <message>
        <source>Version %1, from `%2`.</source>
        <translation>Verzia %1, z `%2`.</translation>
    </message>
    <message>
        <source>The simulator builds and runs a test kernel.</source>
        <translation>Simulátor skompiluje a spustí skúšobný kernel.</translation>
    </message>
    <message>
        <source>Device %1, %2, builds and runs a test kernel.</source>
        <translation>Zariadenie %1, %2, skompiluje a spustí skúšobný kernel.</translation>
    </message>
    <message>
        <source>Device %1, %2, fails a test kernel.</source>
        <translation>Zariadenie %1, %2, pri skúšobnom kerneli zlyháva.</translation>
    </message>
    <message>
        <source>Install its driver again, and restart the computer.</source>
        <translation>Preinštalujte jeho ovládač a reštartujte počítač.</translation>
    </message>
    <message>
        <source>PoCL needs the system&apos;s linker, and the C library&apos;s development files, for each new kernel.</source>
        <translation>PoCL potrebuje pre každý nový kernel systémový linker a vývojové súbory knižnice jazyka C.</translation>
    </message>
    <message>
        <source>Install PoCL again, and check any environment variables whose names begin with `POCL_`.</source>
        <translation>Preinštalujte PoCL a skontrolujte premenné prostredia, ktorých názvy sa začínajú na `POCL_`.</translation>
    </message>
    <message>
        <source>Kernels cannot be traced.</source>
        <translation>Beh kernelov nemožno zaznamenávať.</translation>
    </message>
    <message>
        <source>Clatelier was built without its plugin for the simulator. Install the headers of Oclgrind and of its LLVM, and build Clatelier again.</source>
        <translation>Clatelier bol skompilovaný bez svojho zásuvného modulu pre simulátor. Nainštalujte hlavičkové súbory programu Oclgrind a jeho LLVM a znova skompilujte Clatelier.</translation>
    </message>
    <message>
        <source>There is no simulator.</source>
        <translation>Simulátor chýba.</translation>
    </message>
    <message>
        <source>Kernels can calculate in `double`, though on many GPUs far more slowly than in `float`.</source>
        <translation>Kernely môžu počítať v type `double`, hoci na mnohých GPU oveľa pomalšie než v type `float`.</translation>
    </message>
    <message>
        <source>Kernels can declare `half` variables and calculate with them, as well as just storing them.</source>
        <translation>Kernely môžu deklarovať premenné typu `half` a počítať s nimi, nielen ich ukladať.</translation>
    </message>
    <message>
        <source>Kernels can write single `char` and `short` values through a pointer, which has been standard since OpenCL 1.1.</source>
        <translation>Kernely môžu cez smerník zapisovať jednotlivé hodnoty `char` a `short`, čo je štandardom od OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds dot products of four 8-bit integers, the basic step of a quantised neural network.</source>
        <translation>Pridáva skalárne súčiny štyroch 8-bitových celých čísel, základný krok kvantovanej neurónovej siete.</translation>
    </message>
    <message>
        <source>Adds functions that extract, insert and reverse the bits of an integer.</source>
        <translation>Pridáva funkcie, ktoré vyberajú, vkladajú a obracajú bity celého čísla.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Poskytuje atomické sčítanie, odčítanie a výmenu 32-bitových celých čísel v globálnej pamäti, čo je štandardom od OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Poskytuje atomické minimum, maximum a bitové operácie s 32-bitovými celými číslami v globálnej pamäti, čo je štandardom od OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Poskytuje atomické sčítanie, odčítanie a výmenu 32-bitových celých čísel v lokálnej pamäti, čo je štandardom od OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Poskytuje atomické minimum, maximum a bitové operácie s 32-bitovými celými číslami v lokálnej pamäti, čo je štandardom od OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds `atom_add`, `atom_xchg`, `atom_cmpxchg` and their relatives for `long` and `ulong`, for counters that would overflow 32 bits.</source>
        <translation>Pridáva `atom_add`, `atom_xchg`, `atom_cmpxchg` a príbuzné funkcie pre `long` a `ulong`, vhodné pre počítadlá, ktorým by 32 bitov nestačilo.</translation>
    </message>
    <message>
        <source>Adds `atom_min`, `atom_max`, `atom_and`, `atom_or` and `atom_xor` for `long` and `ulong`.</source>
        <translation>Pridáva `atom_min`, `atom_max`, `atom_and`, `atom_or` a `atom_xor` pre `long` a `ulong`.</translation>
    </message>
    <message>
        <source>Adds atomic operations such as addition, minimum and maximum on floating-point numbers, with the device choosing which it offers for each type.</source>
        <translation>Pridáva atomické operácie, ako sú sčítanie, minimum a maximum, pre čísla s pohyblivou čiarkou; ktoré z nich ponúkne pre ktorý typ, určuje zariadenie.</translation>
    </message>
    <message>
        <source>Kernels can work with sub-groups, the bundles of work-items that the hardware runs together, through functions such as `sub_group_reduce_add`.</source>
        <translation>Kernely môžu pomocou funkcií ako `sub_group_reduce_add` pracovať s podskupinami, teda so zväzkami pracovných položiek, ktoré hardvér vykonáva spolu.</translation>
    </message>
    <message>
        <source>A work-item can fetch a value straight from another in its sub-group, without going through local memory.</source>
        <translation>Pracovná položka si môže vziať hodnotu priamo od inej položky svojej podskupiny, bez použitia lokálnej pamäte.</translation>
    </message>
    <message>
        <source>The work-items of a sub-group can vote on a condition and each receive all the votes as a bit mask.</source>
        <translation>Pracovné položky podskupiny môžu hlasovať o podmienke a každá dostane všetky hlasy ako bitovú masku.</translation>
    </message>
    <message>
        <source>Provides Intel&apos;s sub-group functions, which include shuffles and reading or writing a block of memory together.</source>
        <translation>Poskytuje funkcie firmy Intel pre podskupiny, medzi nimi výmeny hodnôt a spoločné čítanie či zápis bloku pamäte.</translation>
    </message>
    <message>
        <source>A kernel can fix the size of its sub-groups with an attribute instead of leaving the choice to the compiler.</source>
        <translation>Kernel môže atribútom pevne určiť veľkosť svojich podskupín namiesto toho, aby voľbu nechal na kompilátor.</translation>
    </message>
    <message>
        <source>Kernels can write to an `image3d_t` as well as read from one.</source>
        <translation>Kernely môžu z obrazu `image3d_t` nielen čítať, ale doň aj zapisovať.</translation>
    </message>
    <message>
        <source>The host can treat an existing buffer as a 2D image without copying the pixels.</source>
        <translation>Hostiteľ môže s existujúcim bufferom pracovať ako s 2D obrazom bez kopírovania pixelov.</translation>
    </message>
    <message>
        <source>Adds images that hold one depth value per pixel, like the depth buffer of a renderer.</source>
        <translation>Pridáva obrazy, ktoré majú v každom pixeli jednu hodnotu hĺbky, ako hĺbkový buffer pri vykresľovaní.</translation>
    </message>
    <message>
        <source>An image can carry ever smaller copies of itself, and a kernel can choose the level of detail at which to read.</source>
        <translation>Obraz môže obsahovať svoje čoraz menšie kópie a kernel si môže vybrať úroveň detailov, z ktorej bude čítať.</translation>
    </message>
    <message>
        <source>OpenCL can work on OpenGL&apos;s buffers and textures, so a result can be drawn without a trip through the host.</source>
        <translation>OpenCL môže pracovať s buffermi a textúrami OpenGL, takže výsledok sa dá vykresliť bez okľuky cez hostiteľa.</translation>
    </message>
    <message>
        <source>OpenCL commands can wait for an OpenGL fence, so the host need not stop until OpenGL has finished.</source>
        <translation>Príkazy OpenCL môžu čakať na zábranu OpenGL, takže hostiteľ nemusí stáť, kým OpenGL neskončí.</translation>
    </message>
    <message>
        <source>The driver accepts programs already compiled to the intermediate language SPIR-V, as well as source code.</source>
        <translation>Ovládač prijíma okrem zdrojového kódu aj programy už skompilované do medzijazyka SPIR-V.</translation>
    </message>
    <message>
        <source>The driver accepts programs in SPIR, the older intermediate language that SPIR-V replaced.</source>
        <translation>Ovládač prijíma programy v staršom medzijazyku SPIR, ktorý bol nahradený jazykom SPIR-V.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler takes extra build options, such as `-cl-nv-verbose`, which reports a kernel&apos;s use of registers in the build log.</source>
        <translation>Kompilátor NVIDIA prijíma ďalšie voľby, napríklad `-cl-nv-verbose`, ktorá vo výpise kompilátora uvedie, koľko registrov kernel používa.</translation>
    </message>
    <message>
        <source>`#pragma unroll` before a loop tells NVIDIA&apos;s compiler to write out its body repeatedly instead of looping.</source>
        <translation>`#pragma unroll` pred cyklom prikáže kompilátoru NVIDIA, aby telo cyklu namiesto opakovania rozpísal viackrát za sebou.</translation>
    </message>
    <message>
        <source>Adds AMD&apos;s functions for packed pixels, such as byte packing and the sums of absolute differences used in video coding.</source>
        <translation>Pridáva funkcie AMD pre zbalené pixely, napríklad balenie bajtov a súčty absolútnych rozdielov používané pri kódovaní videa.</translation>
    </message>
    <message>
        <source>Adds more of AMD&apos;s own functions, among them bit-field extraction and the minimum, median and maximum of three values.</source>
        <translation>Pridáva ďalšie vlastné funkcie AMD, medzi nimi výber bitového poľa a minimum, medián a maximum troch hodnôt.</translation>
    </message>
    <message>
        <source>Provides AMD&apos;s `printf` for kernels, from before OpenCL 1.2 made it standard.</source>
        <translation>Poskytuje kernelom funkciu `printf` od AMD z čias, keď ju ešte OpenCL 1.2 nezaradilo do štandardu.</translation>
    </message>
    <message>
        <source>The driver can be installed beside those of other vendors, with one loader library passing each call to the right one.</source>
        <translation>Ovládač možno nainštalovať popri ovládačoch iných výrobcov; jedna knižnica zavádzača odovzdá každé volanie tomu správnemu.</translation>
    </message>
    <message>
        <source>The host can record a series of commands once and replay it, saving the cost of enqueuing each one again.</source>
        <translation>Hostiteľ môže postupnosť príkazov raz nahrať a potom ju opakovať, čím ušetrí opätovné zaraďovanie každého z nich do frontu.</translation>
    </message>
    <message>
        <source>The host can create a queue from a list of properties, as in OpenCL 2.0, even on an older version.</source>
        <translation>Hostiteľ môže vytvoriť front zo zoznamu vlastností ako v OpenCL 2.0, a to aj v staršej verzii.</translation>
    </message>
    <message>
        <source>The host can mark a queue as more or less urgent than others, though the driver need not take notice.</source>
        <translation>Hostiteľ môže front označiť za viac či menej naliehavý než ostatné, hoci ovládač na to nemusí prihliadať.</translation>
    </message>
    <message>
        <source>The host can ask which local size the driver suggests for a given kernel and global size.</source>
        <translation>Hostiteľ sa môže opýtať, akú lokálnu veľkosť ovládač odporúča pre daný kernel a globálnu veľkosť.</translation>
    </message>
    <message>
        <source>The device reports a unique identifier by which you can recognise it in another API, such as Vulkan.</source>
        <translation>Zariadenie uvádza jedinečný identifikátor, podľa ktorého ho spoznáte v inom API, napríklad v rozhraní Vulkan.</translation>
    </message>
    <message>
        <source>The device reports its address on the PCI bus, which tells two identical cards apart.</source>
        <translation>Zariadenie uvádza svoju adresu na zbernici PCI, podľa ktorej sa dajú rozlíšiť dve rovnaké karty.</translation>
    </message>
    <message>
        <source>OpenCL can use memory that another API, such as Vulkan, has allocated, without copying it.</source>
        <translation>OpenCL môže bez kopírovania používať pamäť, ktorú alokovalo iné API, napríklad Vulkan.</translation>
    </message>
    <message>
        <source>Adds semaphores, reusable signals with which one queue can wait for another.</source>
        <translation>Pridáva semafory, opakovane použiteľné signály, pomocou ktorých môže jeden front čakať na druhý.</translation>
    </message>
    <message>
        <source>The host can ask an NVIDIA GPU for details such as its compute capability and the size of a warp, the bundle of work-items it runs together.</source>
        <translation>Hostiteľ môže od GPU NVIDIA zistiť podrobnosti, ako sú jeho výpočtové schopnosti a veľkosť warpu, teda zväzku pracovných položiek, ktoré vykonáva spolu.</translation>
    </message>
    <message>
        <source>The host can create buffers with NVIDIA&apos;s extra flags, such as one that keeps the data in pinned host memory.</source>
        <translation>Hostiteľ môže vytvárať buffery s ďalšími príznakmi NVIDIA, napríklad s takým, ktorý drží dáta v uzamknutej pamäti hostiteľa.</translation>
    </message>
    <message>
        <source>The host can ask an AMD GPU for details such as its free memory and the width of a wavefront, the bundle of work-items it runs together.</source>
        <translation>Hostiteľ môže od GPU AMD zistiť podrobnosti, ako sú voľná pamäť a šírka wavefrontu, teda zväzku pracovných položiek, ktoré vykonáva spolu.</translation>
    </message>
    <message>
        <source>The host can allocate memory as plain pointers, in place of buffers, and pass those to kernels.</source>
        <translation>Hostiteľ môže namiesto bufferov alokovať pamäť ako obyčajné smerníky a tie odovzdávať kernelom.</translation>
    </message>
    <message>
        <source>The host can tell PoCL how much of a buffer holds useful data, so that less has to be moved between devices.</source>
        <translation>Hostiteľ môže ovládaču PoCL oznámiť, aká časť buffera obsahuje užitočné dáta, aby sa ich medzi zariadeniami presúvalo menej.</translation>
    </message>
    <message>
        <source>The packages are in Debian&apos;s `non-free` section.</source>
        <translation>Balíky sú v sekcii `non-free` distribúcie Debian.</translation>
    </message>
    <message>
        <source>The packages come from the RPM Fusion repository.</source>
        <translation>Balíky pochádzajú z repozitára RPM Fusion.</translation>
    </message>
    <message>
        <source>The packages come from NVIDIA&apos;s repository.</source>
        <translation>Balíky pochádzajú z repozitára firmy NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has an OpenCL driver.</source>
        <translation>Grafická karta %1 na adrese `%2` má ovládač OpenCL.</translation>
    </message>
    <message>
        <source>You have no permission to use the %1 graphics card at `%2`.</source>
        <translation>Nemáte oprávnenie používať grafickú kartu %1 na adrese `%2`.</translation>
    </message>
    <message>
        <source>Ask an administrator to let you read and write `%1`.</source>
        <translation>Požiadajte správcu o právo čítať a zapisovať `%1`.</translation>
    </message>
    <message>
        <source>Only the group `%2` may open `%1`. Join it, then log out and in again.</source>
        <translation>Iba skupina `%2` smie otvárať `%1`. Pridajte sa do nej, potom sa odhláste a znova prihláste.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has no OpenCL driver.</source>
        <translation>Grafická karta %1 na adrese `%2` nemá ovládač OpenCL.</translation>
    </message>
    <message>
        <source>To run kernels on it, install an OpenCL driver for %1 cards and restart the computer.</source>
        <translation>Ak na nej chcete spúšťať kernely, nainštalujte ovládač OpenCL pre karty %1 a reštartujte počítač.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL needs NVIDIA&apos;s own graphics driver in place of `nouveau`.</source>
        <translation>OpenCL od firmy NVIDIA potrebuje namiesto ovládača `nouveau` jej vlastný grafický ovládač.</translation>
    </message>
    <message>
        <source>To install: %1. Kernels run in Clatelier without this.</source>
        <translation>Treba nainštalovať: %1. V programe Clatelier bežia kernely aj bez toho.</translation>
    </message>
    <message>
        <source>Host programs in Python can run.</source>
        <translation>Hostiteľské programy v jazyku Python sa dajú spúšťať.</translation>
    </message>
    <message>
        <source>Host programs in Python cannot run yet.</source>
        <translation>Hostiteľské programy v jazyku Python sa zatiaľ nedajú spúšťať.</translation>
    </message>
    <message>
        <source>Host programs in C can be built.</source>
        <translation>Hostiteľské programy v jazyku C sa dajú kompilovať.</translation>
    </message>
    <message>
        <source>Host programs in C cannot be built yet.</source>
        <translation>Hostiteľské programy v jazyku C sa zatiaľ nedajú kompilovať.</translation>
    </message>
    <message>
        <source>Host programs in C++ can be built.</source>
        <translation>Hostiteľské programy v jazyku C++ sa dajú kompilovať.</translation>
    </message>
    <message>
        <source>Host programs in C++ cannot be built yet.</source>
        <translation>Hostiteľské programy v jazyku C++ sa zatiaľ nedajú kompilovať.</translation>
    </message>
    <message>
        <source>Device name</source>
        <translation>Názov zariadenia</translation>
    </message>
    <message>
        <source>Device type</source>
        <translation>Typ zariadenia</translation>
    </message>
    <message>
        <source>A GPU runs thousands of work-items at once and needs that many to be busy. A CPU runs a few work-groups at a time, usually as loops over their work-items. A correct kernel runs on both, but what speeds it up on one may slow it down on the other.</source>
        <translation>GPU vykonáva naraz tisíce pracovných položiek a toľko ich aj potrebuje, aby bolo vyťažené. CPU vykonáva naraz niekoľko pracovných skupín, zvyčajne ako cykly cez ich položky. Správny kernel beží na oboch, ale to, čo ho na jednom zrýchli, ho môže na druhom spomaliť.</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>Výrobca zariadenia</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Verzia OpenCL</translation>
    </message>
    <message>
        <source>This says which OpenCL functions the host may call; the kernel language has a version of its own. OpenCL 3.0 requires little more than 1.2 did and makes most of 2.x optional, so check for a feature before you rely on it.</source>
        <translation>Určuje, ktoré funkcie OpenCL smie hostiteľ volať; jazyk kernelov má vlastnú verziu. OpenCL 3.0 vyžaduje len o málo viac než 1.2 a väčšinu z verzií 2.x necháva voliteľnú, preto si podporu každej možnosti overte skôr, než sa na ňu spoľahnete.</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Verzia ovládača</translation>
    </message>
    <message>
        <source>Device profile</source>
        <translation>Profil zariadenia</translation>
    </message>
    <message>
        <source>Available for use</source>
        <translation>Dostupné na použitie</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>ID výrobcu</translation>
    </message>
    <message>
        <source>Numeric OpenCL version</source>
        <translation>Číselná verzia OpenCL</translation>
    </message>
    <message>
        <source>Latest conformance tests passed</source>
        <translation>Posledné splnené testy zhody</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Výpočtové jednotky</translation>
    </message>
    <message>
        <source>Each work-group runs on a single compute unit, and this device has %1. Launch fewer groups than that and part of the device stands idle. A GPU wants several groups per unit, so that it has other work to do while some wait for memory.</source>
        <translation>Každá pracovná skupina beží na jedinej výpočtovej jednotke a toto zariadenie ich má %1. Ak spustíte menej skupín, časť zariadenia zostane nečinná. GPU potrebuje na každú jednotku viacero skupín, aby malo čo robiť, kým niektoré čakajú na pamäť.</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Najväčšia pracovná skupina</translation>
    </message>
    <message>
        <source>The local sizes of all dimensions, multiplied together, may not exceed %1, or the launch fails with `CL_INVALID_WORK_GROUP_SIZE`. A kernel that needs many registers may have a lower limit of its own. The largest size is not always the fastest: on a GPU, try 64 to 256 first.</source>
        <translation>Súčin lokálnych veľkostí vo všetkých rozmeroch nesmie prekročiť %1, inak spustenie zlyhá s chybou `CL_INVALID_WORK_GROUP_SIZE`. Kernel, ktorý potrebuje veľa registrov, môže mať vlastný nižší limit. Najväčšia veľkosť nie je vždy najrýchlejšia: na GPU skúste najprv 64 až 256.</translation>
    </message>
    <message>
        <source>Largest work-group in each dimension</source>
        <translation>Najväčšia skupina v každom rozmere</translation>
    </message>
    <message>
        <source>The limit on the local size in each dimension, taken separately; past it, the launch fails with `CL_INVALID_WORK_ITEM_SIZE`. The product must still fit the largest work-group, so you can rarely reach all these limits at once. They do not restrict the global size.</source>
        <translation>Limit lokálnej veľkosti v každom rozmere osobitne; po jeho prekročení spustenie zlyhá s chybou `CL_INVALID_WORK_ITEM_SIZE`. Súčin sa aj tak musí zmestiť do najväčšej pracovnej skupiny, takže všetky tieto limity naraz dosiahnete len zriedka. Globálnu veľkosť neobmedzujú.</translation>
    </message>
    <message>
        <source>Preferred multiple for work-group sizes</source>
        <translation>Odporúčaný násobok veľkosti skupiny</translation>
    </message>
    <message>
        <source>Make the number of work-items in a group a multiple of %1. The hardware runs work-items in bundles, and a half-empty bundle generally takes as long as a full one. Other sizes still give the right answer.</source>
        <translation>Počet pracovných položiek v skupine voľte ako násobok čísla %1. Hardvér vykonáva položky vo zväzkoch a poloprázdny zväzok spravidla trvá rovnako dlho ako plný. Správny výsledok dajú aj iné veľkosti.</translation>
    </message>
    <message>
        <source>Most dimensions in a launch</source>
        <translation>Najviac rozmerov spustenia</translation>
    </message>
    <message>
        <source>The number of dimensions in a launch can be at most %1. They are a convenience for indexing: use one for an array, two for an image or a matrix, three for a volume.</source>
        <translation>Počet rozmerov spustenia môže byť najviac %1. Rozmery uľahčujú indexovanie: jeden použite pre pole, dva pre obraz alebo maticu, tri pre objem.</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Nerovnako veľké skupiny</translation>
    </message>
    <message>
        <source>With this feature, a kernel built as OpenCL C 2.0 or later may have a global size that the local size does not divide, and the groups at the edge are smaller. Otherwise such a launch fails. What works everywhere is to round the global size up and guard the kernel with `if (i &lt; n)`.</source>
        <translation>S touto možnosťou smie mať kernel skompilovaný ako OpenCL C 2.0 alebo novší globálnu veľkosť, ktorá nie je deliteľná lokálnou, a skupiny na okraji sú menšie. Inak také spustenie zlyhá. Všade funguje toto: zaokrúhlite globálnu veľkosť nahor a do kernelu pridajte ochrannú podmienku `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>Highest clock frequency</source>
        <translation>Najvyššia frekvencia</translation>
    </message>
    <message>
        <source>The clock may run at another speed from moment to moment, as the device warms up or saves power, which is one reason why timings vary. It is a poor way to compare devices: a GPU usually has a slower clock than a CPU and does far more in each tick.</source>
        <translation>Frekvencia sa môže z chvíle na chvíľu meniť podľa toho, ako sa zariadenie zahrieva alebo šetrí energiu, a aj preto namerané časy kolíšu. Na porovnávanie zariadení sa nehodí: GPU má zvyčajne nižšiu frekvenciu než CPU, no v každom takte urobí oveľa viac.</translation>
    </message>
    <message>
        <source>Most sub-groups in a work-group</source>
        <translation>Najviac podskupín v skupine</translation>
    </message>
    <message>
        <source>A sub-group is a bundle of work-items that the hardware runs together, and that can exchange values without going through local memory. A value of 0 means that this device does not offer the standard sub-group functions.</source>
        <translation>Podskupina je zväzok pracovných položiek, ktoré hardvér vykonáva spolu a ktoré si môžu vymieňať hodnoty bez lokálnej pamäte. Hodnota 0 znamená, že toto zariadenie neponúka štandardné funkcie pre podskupiny.</translation>
    </message>
    <message>
        <source>Work-group collective functions</source>
        <translation>Kolektívne funkcie pracovnej skupiny</translation>
    </message>
    <message>
        <source>Where this is supported, one call such as `work_group_reduce_add` combines a value from every work-item of a group, in OpenCL C 2.0 or later. Elsewhere you write the same thing yourself with local memory and barriers.</source>
        <translation>Ak sú podporované, v OpenCL C 2.0 alebo novšom zlúči jediné volanie, napríklad `work_group_reduce_add`, hodnoty všetkých pracovných položiek skupiny. Inde si to isté napíšete sami pomocou lokálnej pamäte a bariér.</translation>
    </message>
    <message>
        <source>Sub-groups progress independently</source>
        <translation>Podskupiny postupujú nezávisle</translation>
    </message>
    <message>
        <source>Kinds of kernel it can run</source>
        <translation>Druhy kernelov, ktoré vie spustiť</translation>
    </message>
    <message>
        <source>Most sub-devices</source>
        <translation>Najviac čiastkových zariadení</translation>
    </message>
    <message>
        <source>Ways to partition the device</source>
        <translation>Spôsoby rozdelenia zariadenia</translation>
    </message>
    <message>
        <source>Affinity domains for partitioning</source>
        <translation>Domény afinity na rozdelenie</translation>
    </message>
    <message>
        <source>Partition that made this sub-device</source>
        <translation>Rozdelenie, ktorým vzniklo toto čiastkové zariadenie</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Počet referencií</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globálna pamäť</translation>
    </message>
    <message>
        <source>All the buffers and images that a kernel uses must fit in %1 together, and other programs may be using some of it. Drivers often put off allocating a buffer until it is first used, so running out can show up as a failed launch.</source>
        <translation>Všetky buffery a obrazy, ktoré kernel používa, sa spolu musia zmestiť do %1 a časť z toho môžu zaberať iné programy. Ovládače často odkladajú alokáciu buffera až na jeho prvé použitie, takže nedostatok pamäte sa môže prejaviť zlyhaním spustenia.</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Najväčší buffer</translation>
    </message>
    <message>
        <source>One buffer may hold up to %1, however much memory is free. Asking for more is an error, `CL_INVALID_BUFFER_SIZE`, so split larger data between several buffers.</source>
        <translation>Jeden buffer môže mať najviac %1 bez ohľadu na to, koľko pamäte je voľnej. Žiadosť o viac sa skončí chybou `CL_INVALID_BUFFER_SIZE`, preto väčšie dáta rozdeľte do viacerých bufferov.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Lokálna pamäť</translation>
    </message>
    <message>
        <source>The `local` arrays and arguments of one work-group must fit in %1 together, or the kernel fails to build or to launch. On a GPU the groups running on a compute unit share its local memory, so the more each takes, the fewer run at once.</source>
        <translation>Polia a argumenty `local` jednej pracovnej skupiny sa spolu musia zmestiť do %1, inak sa kernel neskompiluje alebo nespustí. Na GPU sa skupiny bežiace na jednej výpočtovej jednotke delia o jej lokálnu pamäť, takže čím viac každá zaberie, tým menej ich beží naraz.</translation>
    </message>
    <message>
        <source>Kind of local memory</source>
        <translation>Druh lokálnej pamäte</translation>
    </message>
    <message>
        <source>GPUs usually have dedicated local memory (`CL_LOCAL`), and it pays to copy data there that a work-group reads many times. On a CPU it is usually ordinary memory under another name (`CL_GLOBAL`), and the copy may cost more than it saves.</source>
        <translation>GPU majú zvyčajne vyhradenú lokálnu pamäť (`CL_LOCAL`) a oplatí sa do nej skopírovať dáta, ktoré pracovná skupina číta mnohokrát. Na CPU je to zvyčajne bežná pamäť pod iným menom (`CL_GLOBAL`) a kopírovanie môže stáť viac, než ušetrí.</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Najväčší konštantný buffer</translation>
    </message>
    <message>
        <source>A buffer passed as a `constant` argument may hold up to %1. For a larger table, declare the argument `global const` instead.</source>
        <translation>Buffer odovzdaný ako argument `constant` môže mať najviac %1. Pre väčšiu tabuľku deklarujte argument radšej ako `global const`.</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Najviac konštantných argumentov</translation>
    </message>
    <message>
        <source>The number of `constant` pointers that one kernel takes can be at most %1. Variables declared `constant` in the source may count towards the limit too.</source>
        <translation>Počet smerníkov `constant`, ktoré prijíma jeden kernel, môže byť najviac %1. Do limitu sa môžu rátať aj premenné deklarované v zdrojovom kóde ako `constant`.</translation>
    </message>
    <message>
        <source>Global memory cache</source>
        <translation>Vyrovnávacia pamäť pre globálnu pamäť</translation>
    </message>
    <message>
        <source>Data that was used recently is read again from the cache, much faster than from global memory. If all your buffers fit in it, repeated runs can show a speed that you will not see with larger data.</source>
        <translation>Nedávno použité dáta sa znova čítajú z vyrovnávacej pamäte, oveľa rýchlejšie než z globálnej. Ak sa do nej zmestia všetky vaše buffery, opakované behy môžu ukázať rýchlosť, akú pri väčších dátach neuvidíte.</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Riadok vyrovnávacej pamäte</translation>
    </message>
    <message>
        <source>The cache holds global memory in lines of consecutive bytes, and reading one byte fetches its neighbours too. Scattered reads waste most of what is fetched. On a GPU, let neighbouring work-items read neighbouring elements.</source>
        <translation>Vyrovnávacia pamäť uchováva globálnu pamäť v riadkoch po sebe idúcich bajtov, takže prečítanie jedného bajtu načíta aj jeho susedov. Pri roztrúsených čítaniach vyjde väčšina načítaného nazmar. Na GPU nech susedné pracovné položky čítajú susedné prvky.</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Pamäť spoločná s hostiteľom</translation>
    </message>
    <message>
        <source>CPUs and integrated GPUs use the same memory as the host, so mapping a buffer can avoid a copy. A separate graphics card has its own, and sending data there and back can take longer than the kernel itself.</source>
        <translation>CPU a integrované GPU používajú tú istú pamäť ako hostiteľ, takže mapovaním buffera sa dá vyhnúť kopírovaniu. Samostatná grafická karta má vlastnú pamäť a prenos dát tam a späť môže trvať dlhšie než samotný kernel.</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Šírka adresy</translation>
    </message>
    <message>
        <source>This is how many bits a pointer or a `size_t` has inside a kernel. It may differ from the host&apos;s, which is why a kernel cannot take a `size_t` argument.</source>
        <translation>Toľkoto bitov má v kerneli smerník alebo `size_t`. U hostiteľa to môže byť inak, a preto kernel nemôže mať argument typu `size_t`.</translation>
    </message>
    <message>
        <source>Alignment of buffers</source>
        <translation>Zarovnanie bufferov</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this alignment within its parent, or you get `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL reports the figure in bits, while offsets are given in bytes.</source>
        <translation>Čiastkový buffer sa musí vo svojom rodičovskom bufferi začínať na násobku tohto zarovnania, inak dostanete `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL uvádza tento údaj v bitoch, kým posuny sa zadávajú v bajtoch.</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Zdieľaná virtuálna pamäť</translation>
    </message>
    <message>
        <source>With shared virtual memory, a pointer means the same to the host and to a kernel, so both can follow a linked list or a tree. The coarse-grained kind must be mapped before the host touches it; the fine-grained kind need not be. Without either, store indices in place of pointers.</source>
        <translation>So zdieľanou virtuálnou pamäťou znamená smerník pre hostiteľa aj pre kernel to isté, takže obaja môžu prechádzať spájaný zoznam alebo strom. Hrubozrnný druh treba pred prístupom hostiteľa mapovať, jemnozrnný nie. Ak nemáte ani jeden, ukladajte namiesto smerníkov indexy.</translation>
    </message>
    <message>
        <source>Kind of global memory cache</source>
        <translation>Druh vyrovnávacej pamäte pre globálnu pamäť</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Najnižší bajt prvý (little-endian)</translation>
    </message>
    <message>
        <source>Error-correcting memory</source>
        <translation>Pamäť s opravou chýb</translation>
    </message>
    <message>
        <source>Smallest alignment that suits every type</source>
        <translation>Najmenšie zarovnanie vhodné pre každý typ</translation>
    </message>
    <message>
        <source>Largest program-scope variable</source>
        <translation>Najväčšia premenná na úrovni programu</translation>
    </message>
    <message>
        <source>Preferred total size of program-scope variables</source>
        <translation>Odporúčaná celková veľkosť premenných na úrovni programu</translation>
    </message>
    <message>
        <source>Orderings and scopes for atomics</source>
        <translation>Usporiadania a dosahy atomických operácií</translation>
    </message>
    <message>
        <source>Orderings and scopes for fences</source>
        <translation>Usporiadania a dosahy pamäťových zábran</translation>
    </message>
    <message>
        <source>Preferred alignment of global atomics</source>
        <translation>Odporúčané zarovnanie globálnych atomických premenných</translation>
    </message>
    <message>
        <source>Preferred alignment of local atomics</source>
        <translation>Odporúčané zarovnanie lokálnych atomických premenných</translation>
    </message>
    <message>
        <source>Preferred alignment of atomics shared with the host</source>
        <translation>Odporúčané zarovnanie atomických premenných spoločných s hostiteľom</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Rúry</translation>
    </message>
    <message>
        <source>Most pipe arguments</source>
        <translation>Najviac rúr medzi argumentmi</translation>
    </message>
    <message>
        <source>Most active reservations on a pipe per work-item</source>
        <translation>Najviac aktívnych rezervácií rúry na pracovnú položku</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Najväčší paket rúry</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Jednoduchá presnosť</translation>
    </message>
    <message>
        <source>This lists what `float` arithmetic can do here. Without denormals, numbers closer to zero than about 1e-38 may become zero; with fused multiply-add, `a * b + c` may be rounded once instead of twice. Devices differ in such details, so compare results with a tolerance.</source>
        <translation>Tu je uvedené, čo na tomto zariadení dokáže aritmetika typu `float`. Bez subnormálnych čísel sa z čísel bližších k nule než asi 1e-38 môže stať nula; so zlúčeným násobením a sčítaním sa `a * b + c` môže zaokrúhliť raz namiesto dvakrát. Zariadenia sa v takýchto detailoch líšia, preto výsledky porovnávajte s toleranciou.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Dvojitá presnosť</translation>
    </message>
    <message>
        <source>If nothing is listed, kernels on this device cannot use `double`. Where it exists it may still be dozens of times slower than `float`, as it is on most consumer GPUs. Write `0.5f` and not `0.5`, or you will use it by accident.</source>
        <translation>Ak tu nie je nič uvedené, kernely na tomto zariadení nemôžu používať `double`. Aj tam, kde existuje, môže byť desiatky ráz pomalší než `float`, ako je to na väčšine bežných GPU. Píšte `0.5f`, a nie `0.5`, inak ho použijete nechtiac.</translation>
    </message>
    <message>
        <source>Preferred vector width for `float`</source>
        <translation>Odporúčaná šírka vektora pre `float`</translation>
    </message>
    <message>
        <source>The driver suggests that each work-item handles `float` values %1 at a time. A width of 1, usual on GPUs, means that plain scalar code fills the hardware. With a larger width, types such as `float8` may help, unless the compiler already combines work-items into vectors for you.</source>
        <translation>Ovládač odporúča, aby každá pracovná položka spracúvala hodnoty `float` po %1 naraz. Šírka 1, bežná na GPU, znamená, že na vyťaženie hardvéru stačí obyčajný skalárny kód. Pri väčšej šírke môžu pomôcť typy ako `float8`, pokiaľ položky nespája do vektorov už sám kompilátor.</translation>
    </message>
    <message>
        <source>Preferred vector width for `double`</source>
        <translation>Odporúčaná šírka vektora pre `double`</translation>
    </message>
    <message>
        <source>Preferred vector width for `half`</source>
        <translation>Odporúčaná šírka vektora pre `half`</translation>
    </message>
    <message>
        <source>A width of 0 means that the device cannot calculate in `half`. You can still keep data in that form, reading it with `vload_half` and writing it with `vstore_half`.</source>
        <translation>Šírka 0 znamená, že zariadenie nevie počítať v type `half`. Dáta v tejto podobe však môžete uchovávať, čítať ich pomocou `vload_half` a zapisovať pomocou `vstore_half`.</translation>
    </message>
    <message>
        <source>Preferred vector width for `char`</source>
        <translation>Odporúčaná šírka vektora pre `char`</translation>
    </message>
    <message>
        <source>Preferred vector width for `short`</source>
        <translation>Odporúčaná šírka vektora pre `short`</translation>
    </message>
    <message>
        <source>Preferred vector width for `int`</source>
        <translation>Odporúčaná šírka vektora pre `int`</translation>
    </message>
    <message>
        <source>Preferred vector width for `long`</source>
        <translation>Odporúčaná šírka vektora pre `long`</translation>
    </message>
    <message>
        <source>Native vector width for `float`</source>
        <translation>Natívna šírka vektora pre `float`</translation>
    </message>
    <message>
        <source>Native vector width for `double`</source>
        <translation>Natívna šírka vektora pre `double`</translation>
    </message>
    <message>
        <source>Native vector width for `half`</source>
        <translation>Natívna šírka vektora pre `half`</translation>
    </message>
    <message>
        <source>Native vector width for `char`</source>
        <translation>Natívna šírka vektora pre `char`</translation>
    </message>
    <message>
        <source>Native vector width for `short`</source>
        <translation>Natívna šírka vektora pre `short`</translation>
    </message>
    <message>
        <source>Native vector width for `int`</source>
        <translation>Natívna šírka vektora pre `int`</translation>
    </message>
    <message>
        <source>Native vector width for `long`</source>
        <translation>Natívna šírka vektora pre `long`</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Podpora obrazov</translation>
    </message>
    <message>
        <source>Kernels can use `image2d_t`, samplers and functions such as `read_imagef` only where images are supported. Elsewhere, keep the pixels in a buffer, index it with `y * width + x` and handle the edges yourself.</source>
        <translation>Kernely môžu používať `image2d_t`, samplery a funkcie ako `read_imagef` len tam, kde sú obrazy podporované. Inde držte pixely v bufferi, indexujte ho výrazom `y * width + x` a okraje ošetrite sami.</translation>
    </message>
    <message>
        <source>Widest 2D image</source>
        <translation>Najširší 2D obraz</translation>
    </message>
    <message>
        <source>The width of a 2D image, in pixels, can be at most %1; a wider one fails with `CL_INVALID_IMAGE_SIZE`. Cut a larger picture into tiles, or keep it in a buffer.</source>
        <translation>Šírka 2D obrazu v pixeloch môže byť najviac %1; širší zlyhá s chybou `CL_INVALID_IMAGE_SIZE`. Väčší obrázok rozdeľte na dlaždice alebo ho držte v bufferi.</translation>
    </message>
    <message>
        <source>Tallest 2D image</source>
        <translation>Najvyšší 2D obraz</translation>
    </message>
    <message>
        <source>Widest 3D image</source>
        <translation>Najširší 3D obraz</translation>
    </message>
    <message>
        <source>Tallest 3D image</source>
        <translation>Najvyšší 3D obraz</translation>
    </message>
    <message>
        <source>Deepest 3D image</source>
        <translation>Najhlbší 3D obraz</translation>
    </message>
    <message>
        <source>Most read-only image arguments</source>
        <translation>Najviac obrazových argumentov len na čítanie</translation>
    </message>
    <message>
        <source>Most write-only image arguments</source>
        <translation>Najviac obrazových argumentov len na zápis</translation>
    </message>
    <message>
        <source>Most write-only or read-write image arguments</source>
        <translation>Najviac obrazových argumentov na zápis alebo na čítanie aj zápis</translation>
    </message>
    <message>
        <source>Most samplers in a kernel</source>
        <translation>Najviac samplerov v kerneli</translation>
    </message>
    <message>
        <source>Most images in an image array</source>
        <translation>Najviac obrazov v poli obrazov</translation>
    </message>
    <message>
        <source>Most pixels in a 1D image made from a buffer</source>
        <translation>Najviac pixelov v 1D obraze vytvorenom z buffera</translation>
    </message>
    <message>
        <source>Row alignment of a 2D image made from a buffer</source>
        <translation>Zarovnanie riadkov 2D obrazu vytvoreného z buffera</translation>
    </message>
    <message>
        <source>Address alignment of a 2D image made from a buffer</source>
        <translation>Zarovnanie adresy 2D obrazu vytvoreného z buffera</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Verzia OpenCL C</translation>
    </message>
    <message>
        <source>This is the language in which you write kernels. An OpenCL 3.0 device often reports 1.2 here and accepts 3.0 as well. Unless you ask for another with a build option such as `-cl-std=CL3.0`, you get the newest 1.x version that the device supports.</source>
        <translation>Toto je jazyk, v ktorom píšete kernely. Zariadenie s OpenCL 3.0 tu často uvádza 1.2, no prijíma aj 3.0. Ak si voľbou kompilátora, napríklad `-cl-std=CL3.0`, nevyžiadate inú, dostanete najnovšiu verziu 1.x, ktorú zariadenie podporuje.</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Všetky verzie OpenCL C</translation>
    </message>
    <message>
        <source>Optional OpenCL C features</source>
        <translation>Voliteľné možnosti OpenCL C</translation>
    </message>
    <message>
        <source>These are the optional parts of OpenCL C 3.0 that this device has. When you build with `-cl-std=CL3.0` each name is also a macro, so a kernel can test for one with `#ifdef` and do something else without it.</source>
        <translation>Toto sú voliteľné časti OpenCL C 3.0, ktoré toto zariadenie má. Keď kompilujete s `-cl-std=CL3.0`, každý názov je zároveň makrom, takže kernel ho môže otestovať pomocou `#ifdef` a bez neho postupovať inak.</translation>
    </message>
    <message>
        <source>Device extensions</source>
        <translation>Rozšírenia zariadenia</translation>
    </message>
    <message>
        <source>Extensions add to what the standard requires. Names that begin with `cl_khr_` are agreed between vendors, while a kernel that needs one vendor&apos;s own may not build elsewhere. Some must be switched on in the source, as in `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</source>
        <translation>Rozšírenia dopĺňajú to, čo vyžaduje štandard. Na tých, ktorých názvy sa začínajú na `cl_khr_`, sa výrobcovia dohodli; kernel, ktorý potrebuje rozšírenie jediného výrobcu, sa inde nemusí skompilovať. Niektoré treba v zdrojovom kóde zapnúť, napríklad `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</translation>
    </message>
    <message>
        <source>Buffer for `printf`</source>
        <translation>Buffer pre `printf`</translation>
    </message>
    <message>
        <source>What a kernel prints is collected in a buffer of %1, and output that does not fit may be lost. A million work-items printing a line each will soon fill it, so print from only a few.</source>
        <translation>To, čo kernel vypíše, sa zhromažďuje v bufferi s veľkosťou %1 a výstup, ktorý sa doň nezmestí, sa môže stratiť. Milión pracovných položiek, z ktorých každá vypíše riadok, ho rýchlo zaplní, preto vypisujte len z niekoľkých.</translation>
    </message>
    <message>
        <source>Largest total size of kernel arguments</source>
        <translation>Najväčšia celková veľkosť argumentov kernelu</translation>
    </message>
    <message>
        <source>The arguments of a kernel must fit in %1 together. A buffer counts only as a pointer, so this matters when you pass a large `struct` by value; put that in a buffer instead.</source>
        <translation>Argumenty kernelu sa spolu musia zmestiť do %1. Buffer sa ráta len ako smerník, takže na tom záleží, keď odovzdávate hodnotou veľkú štruktúru (`struct`); tú radšej vložte do buffera.</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Kompilátor k dispozícii</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Linker k dispozícii</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Generický adresný priestor</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Medzijazyky</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Medzijazyky s verziami</translation>
    </message>
    <message>
        <source>Device extensions with versions</source>
        <translation>Rozšírenia zariadenia s verziami</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Vstavané kernely</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Vstavané kernely s verziami</translation>
    </message>
    <message>
        <source>Resolution of the profiling timer</source>
        <translation>Rozlíšenie profilovacieho časovača</translation>
    </message>
    <message>
        <source>The clock that times kernels advances in steps of this size. A run that lasts only a few steps cannot be measured well, so give the kernel more work before you compare timings.</source>
        <translation>Hodiny, ktoré merajú čas kernelov, postupujú po takto veľkých krokoch. Beh, ktorý trvá len niekoľko krokov, sa nedá dobre zmerať, preto dajte kernelu pred porovnávaním časov viac práce.</translation>
    </message>
    <message>
        <source>Options for host queues</source>
        <translation>Možnosti frontov hostiteľa</translation>
    </message>
    <message>
        <source>Profiling, which every device offers, records when each command starts and ends. Out-of-order execution lets a queue overlap or reorder commands, so you must use events to say which waits for which. A queue keeps to your order unless you ask for that.</source>
        <translation>Profilovanie, ktoré ponúka každé zariadenie, zaznamenáva, kedy sa každý príkaz začne a skončí. Vykonávanie mimo poradia dovoľuje frontu príkazy prekrývať alebo preusporiadať, takže udalosťami musíte určiť, ktorý čaká na ktorý. Ak o to nepožiadate, front dodrží vaše poradie.</translation>
    </message>
    <message>
        <source>Launching kernels from a kernel</source>
        <translation>Spúšťanie kernelov z kernelu</translation>
    </message>
    <message>
        <source>Options for device queues</source>
        <translation>Možnosti frontov zariadenia</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Odporúčaná veľkosť frontu zariadenia</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Najväčší front zariadenia</translation>
    </message>
    <message>
        <source>Most device queues</source>
        <translation>Najviac frontov zariadenia</translation>
    </message>
    <message>
        <source>Most events in use by a device queue</source>
        <translation>Najviac udalostí používaných frontom zariadenia</translation>
    </message>
    <message>
        <source>Prefers you to synchronise objects shared with graphics</source>
        <translation>Synchronizáciu objektov spoločných s grafikou radšej necháva na vás</translation>
    </message>
    <message>
        <source>Platform name</source>
        <translation>Názov platformy</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translation>Výrobca platformy</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>Verzia platformy</translation>
    </message>
    <message>
        <source>Platform profile</source>
        <translation>Profil platformy</translation>
    </message>
    <message>
        <source>Platform extensions</source>
        <translation>Rozšírenia platformy</translation>
    </message>
    <message>
        <source>Numeric platform version</source>
        <translation>Číselná verzia platformy</translation>
    </message>
    <message>
        <source>Platform extensions with versions</source>
        <translation>Rozšírenia platformy s verziami</translation>
    </message>
    <message>
        <source>Resolution of the host timer</source>
        <translation>Rozlíšenie časovača hostiteľa</translation>
    </message>
    <message>
        <source>`%1` failed with error %2.</source>
        <translation>Volanie `%1` zlyhalo s chybou %2.</translation>
    </message>
    <message>
        <source>The kernel does not build.</source>
        <translation>Kernel sa nedá skompilovať.</translation>
    </message>
    <message>
        <source>The kernel runs, but its answer is wrong.</source>
        <translation>Kernel beží, ale jeho výsledok je nesprávny.</translation>
    </message>
    <message>
        <source>`clatelier-worker` does not start.</source>
        <translation>`clatelier-worker` sa nedá spustiť.</translation>
    </message>
    <message>
        <source>The driver did not answer within %1.</source>
        <translation>Ovládač neodpovedal do %1.</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>Ovládač spadol (%1).</translation>
    </message>
    <message>
        <source>The buffer `%1` does not fit this computer&apos;s memory.</source>
        <translation>Buffer `%1` sa nezmestí do pamäte tohto počítača.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Zmenšite ho.</translation>
    </message>
    <message>
        <source>This happens while the buffer `%1` is filled, at i = %2.</source>
        <translation>Stane sa to pri plnení buffera `%1`, pre i = %2.</translation>
    </message>
    <message>
        <source>Make `values` and `shape` agree, or leave `shape` out.</source>
        <translation>Zosúlaďte `values` a `shape` alebo `shape` vynechajte.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>Súbor neobsahuje žiadne čísla.</translation>
    </message>
    <message>
        <source>%1 is not a whole number, as the type `%2` needs.</source>
        <translation>%1 nie je celé číslo, ako to vyžaduje typ `%2`.</translation>
    </message>
    <message>
        <source>Round it, or use the type `float`.</source>
        <translation>Zaokrúhlite ho alebo použite typ `float`.</translation>
    </message>
    <message>
        <source>%1 does not fit the type `%2`.</source>
        <translation>%1 sa nezmestí do typu `%2`.</translation>
    </message>
    <message>
        <source>Use the same decimal mark throughout the file.</source>
        <translation>V celom súbore používajte rovnaký desatinný oddeľovač.</translation>
    </message>
    <message>
        <source>`%1` is written for a decimal point, and `%2` for a decimal comma.</source>
        <translation>Zápis `%1` predpokladá desatinnú bodku, ale `%2` desatinnú čiarku.</translation>
    </message>
    <message>
        <source>`%1` can be read in two ways.</source>
        <translation>`%1` sa dá čítať dvoma spôsobmi.</translation>
    </message>
    <message>
        <source>Say which mark begins the decimals in this file: give the buffer `decimal = &quot;.&quot;` or `decimal = &quot;,&quot;`.</source>
        <translation>Určte, ktorý znak v tomto súbore oddeľuje desatinné miesta: zadajte bufferu `decimal = &quot;.&quot;` alebo `decimal = &quot;,&quot;`.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Toto nie je textový súbor.</translation>
    </message>
    <message>
        <source>From a spreadsheet, save it as CSV. For raw numbers, let its name end in `.bin`.</source>
        <translation>Z tabuľkového procesora ho uložte ako CSV. Ak sú to surové čísla, dajte mu príponu `.bin`.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the others have %1.</source>
        <translation>
            <numerusform>Tento riadok má %n bunku, ale ostatné ich majú %1.</numerusform>
            <numerusform>Tento riadok má %n bunky, ale ostatné ich majú %1.</numerusform>
            <numerusform>Tento riadok má %n buniek, ale ostatné ich majú %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every row the same number of cells, and remove any notes below the numbers.</source>
        <translation>Dajte každému riadku rovnaký počet buniek a odstráňte prípadné poznámky pod číslami.</translation>
    </message>
    <message>
        <source>The row `%1` sums up the others.</source>
        <translation>Riadok `%1` je súhrnom ostatných.</translation>
    </message>
    <message>
        <source>Remove it from the file.</source>
        <translation>Odstráňte ho zo súboru.</translation>
    </message>
    <message>
        <source>Correct it or, to read just one column, name that with `column`.</source>
        <translation>Opravte to, alebo ak chcete čítať len jeden stĺpec, určte ho kľúčom `column`.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Opravte to alebo riadok odstráňte.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty.</source>
        <translation>Bunka v stĺpci %1 je prázdna.</translation>
    </message>
    <message>
        <source>`%1` in column %2 is not a number.</source>
        <translation>`%1` v stĺpci %2 nie je číslo.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Tu sa otvárajú úvodzovky, ktoré sa nikde nezatvoria.</translation>
    </message>
    <message>
        <source>`.%1` is not a format for buffers.</source>
        <translation>`.%1` nie je formát pre buffery.</translation>
    </message>
    <message>
        <source>Use `.csv`, `.npy` or `.png`, or `.bin` for the bytes as they are.</source>
        <translation>Použite `.csv`, `.npy` či `.png`, alebo `.bin` pre bajty tak, ako sú.</translation>
    </message>
    <message>
        <source>This is an NPY or PNG file, but its name does not say so.</source>
        <translation>Toto je súbor NPY alebo PNG, ale jeho názov tomu nezodpovedá.</translation>
    </message>
    <message>
        <source>Let its name end in `.npy` or `.png`.</source>
        <translation>Dajte mu príponu `.npy` alebo `.png`.</translation>
    </message>
    <message>
        <source>Correct `type` or `shape`, or leave `shape` out.</source>
        <translation>Opravte `type` či `shape`, alebo `shape` vynechajte.</translation>
    </message>
    <message>
        <source>Correct `type`. If the file is text, let its name end in `.csv`.</source>
        <translation>Opravte `type`. Ak je súbor textový, dajte mu príponu `.csv`.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>Súbor sa nedá prečítať do konca.</translation>
    </message>
    <message>
        <source>There is not enough free memory for this data.</source>
        <translation>Na tieto dáta nie je dosť voľnej pamäte.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and what is wrong with it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, riadok %2: %3</translation>
    </message>
    <message>
        <source>The data would take %1, and the limit on this computer is %2.</source>
        <translation>Dáta by zabrali %1, ale limit na tomto počítači je %2.</translation>
    </message>
    <message>
        <source>Correct `shape`, which gives the width first, or leave it out.</source>
        <translation>Opravte kľúč `shape`, v ktorom sa šírka uvádza ako prvá, alebo ho vynechajte.</translation>
    </message>
    <message>
        <source>Give a `shape` with the same number of elements.</source>
        <translation>Zadajte `shape` s rovnakým počtom prvkov.</translation>
    </message>
    <message>
        <source>The count of numbers, %1, is no multiple of the %2 in the type `%3`.</source>
        <translation>Počet čísel (%1) nie je násobkom ich počtu v type `%3` (%2).</translation>
    </message>
    <message>
        <source>`column` and `decimal` apply to CSV files alone.</source>
        <translation>`column` a `decimal` platia len pre súbory CSV.</translation>
    </message>
    <message>
        <source>Leave them out or, if the file is text, let its name end in `.csv`.</source>
        <translation>Vynechajte ich, alebo ak je súbor textový, dajte mu príponu `.csv`.</translation>
    </message>
    <message>
        <source>What was there is untouched. Choose another folder, or make room.</source>
        <translation>Pôvodný obsah zostal nedotknutý. Vyberte iný priečinok alebo uvoľnite miesto.</translation>
    </message>
    <message>
        <source>The type `%1` holds more than numbers.</source>
        <translation>Typ `%1` neobsahuje len čísla.</translation>
    </message>
    <message>
        <source>Pointers, `bool` and `size_t` cannot pass between host and device. Use types such as `int` and `float`.</source>
        <translation>Smerníky, `bool` a `size_t` sa nedajú prenášať medzi hostiteľom a zariadením. Použite typy ako `int` a `float`.</translation>
    </message>
    <message>
        <source>`%1` is neither an OpenCL type nor one that the source declares.</source>
        <translation>`%1` nie je typ OpenCL ani typ deklarovaný v zdrojovom kóde.</translation>
    </message>
    <message>
        <source>`%1` has no field `%2` here.</source>
        <translation>`%1` tu nemá člen `%2`.</translation>
    </message>
    <message>
        <source>Give one expression for each, or a single one for all.</source>
        <translation>Zadajte výraz pre každú z nich alebo jeden pre všetky.</translation>
    </message>
    <message>
        <source>`expect` reads `%1[%2]`, which has no value before the launches.</source>
        <translation>`expect` číta bunku `%1[%2]`, ktorá pred spusteniami nemá hodnotu.</translation>
    </message>
    <message>
        <source>Values of `%1` that differ from its `expect`: %2 of %3.</source>
        <translation>Hodnoty buffera `%1`, ktoré sa líšia od jeho `expect`: %2 z %3.</translation>
    </message>
    <message>
        <source>If the kernel is now meant to compute something else, change or clear the buffer&apos;s `expect`.</source>
        <translation>Ak má teraz kernel počítať niečo iné, zmeňte alebo vymažte `expect` tohto buffera.</translation>
    </message>
    <message>
        <source>Give the param another name, and pass it in `args`.</source>
        <translation>Dajte parametru experimentu iný názov a odovzdajte ho v `args`.</translation>
    </message>
    <message>
        <source>The param `%1` needs a name of letters, digits and underscores.</source>
        <translation>Názov parametra `%1` sa musí skladať z písmen, číslic a podčiarkovníkov.</translation>
    </message>
    <message>
        <source>A param cannot be called `%1`, which in a fill is the position of a cell.</source>
        <translation>Parameter sa nemôže volať `%1`, lebo vo výplni to označuje polohu bunky.</translation>
    </message>
    <message>
        <source>A buffer and a param are both called `%1`.</source>
        <translation>Buffer aj parameter sa volajú `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has more than one of `fill`, `values` and `file`.</source>
        <translation>Buffer `%1` má viac než jeden z kľúčov `fill`, `values` a `file`.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Ponechajte len jeden z nich.</translation>
    </message>
    <message>
        <source>This experiment has format %1, and this Clatelier reads format %2.</source>
        <translation>Tento experiment má formát %1, ale táto verzia programu Clatelier číta formát %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Clatelier.</source>
        <translation>Otvorte ho v novšej verzii programu Clatelier.</translation>
    </message>
    <message>
        <source>`format` must be the number %1.</source>
        <translation>`format` musí byť číslo %1.</translation>
    </message>
    <message>
        <source>Begin each buffer with a line such as `[buffers.in]`.</source>
        <translation>Každý buffer začnite riadkom ako `[buffers.in]`.</translation>
    </message>
    <message>
        <source>Begin each launch with the line `[[launch]]`, in double brackets.</source>
        <translation>Každé spustenie začnite riadkom `[[launch]]`, v dvojitých zátvorkách.</translation>
    </message>
    <message>
        <source>`%1` overflows a 64-bit integer.</source>
        <translation>Vo výraze `%1` pretečie 64-bitové celé číslo.</translation>
    </message>
    <message>
        <source>To wrap round, make a number unsigned, as in `5u`. To go on inexactly, write `5.0`.</source>
        <translation>Ak chcete počítať s pretečením, použite číslo bez znamienka, napríklad `5u`. Ak stačí nepresný výpočet, píšte `5.0`.</translation>
    </message>
    <message>
        <source>`round_up(%1, %2)` needs a size, and a multiple above 0.</source>
        <translation>`round_up(%1, %2)` potrebuje veľkosť a násobok väčší než 0.</translation>
    </message>
    <message>
        <source>A number or an expression is missing.</source>
        <translation>Chýba číslo alebo výraz.</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>Má viac než %1 častí.</translation>
    </message>
    <message>
        <source>The expression `%1` cannot be read.</source>
        <translation>Výraz `%1` sa nedá prečítať.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Končí sa priskoro.</translation>
    </message>
    <message>
        <source>A comma belongs only between the arguments of a function.</source>
        <translation>Čiarka patrí len medzi argumenty funkcie.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in `0.5`.</source>
        <translation>Desatinné čísla píšte s bodkou, napríklad `0.5`.</translation>
    </message>
    <message>
        <source>C has no operator for powers.</source>
        <translation>Jazyk C nemá operátor umocnenia.</translation>
    </message>
    <message>
        <source>Write `pow(a, b)`.</source>
        <translation>Napíšte `pow(a, b)`.</translation>
    </message>
    <message>
        <source>`%1` is not expected where it stands.</source>
        <translation>`%1` sa na tomto mieste neočakáva.</translation>
    </message>
    <message>
        <source>A `%1` is missing.</source>
        <translation>Chýba `%1`.</translation>
    </message>
    <message>
        <source>`%1` needs whole numbers.</source>
        <translation>`%1` vyžaduje celé čísla.</translation>
    </message>
    <message>
        <source>As in C, `^` is exclusive or. For a power, write `pow(a, b)`.</source>
        <translation>Tak ako v jazyku C je `^` vylučovacie „alebo“. Mocninu zapíšte ako `pow(a, b)`.</translation>
    </message>
    <message>
        <source>Cast with `(long)`; for the remainder of reals, use `fmod(a, b)`.</source>
        <translation>Pretypujte pomocou `(long)`; na zvyšok po delení reálnych čísel použite `fmod(a, b)`.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Hĺbka jeho vnorenia je väčšia než %1.</translation>
    </message>
    <message>
        <source>`%1` is not a number, or not one that 64 bits can hold.</source>
        <translation>`%1` nie je číslo alebo sa nezmestí do 64 bitov.</translation>
    </message>
    <message>
        <source>`%1` is not known here.</source>
        <translation>Názov `%1` tu nie je známy.</translation>
    </message>
    <message>
        <source>Add a param of that name.</source>
        <translation>Pridajte parameter s týmto názvom.</translation>
    </message>
    <message numerus="yes">
        <source>`%1` takes %n argument(s).</source>
        <translation>
            <numerusform>`%1` prijíma %n argument.</numerusform>
            <numerusform>`%1` prijíma %n argumenty.</numerusform>
            <numerusform>`%1` prijíma %n argumentov.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function `%1`.</source>
        <translation>Funkcia `%1` neexistuje.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Súbor %1 neexistuje.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device, not a file.</source>
        <translation>%1 je priečinok alebo zariadenie, nie súbor.</translation>
    </message>
    <message>
        <source>%1 holds %2, and the limit for such a file is %3.</source>
        <translation>Súbor %1 má %2, ale limit pre takýto súbor je %3.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Súbor %1 sa nedá čítať.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 nie je textový súbor.</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Súbor %1 sa nepodarilo uložiť.</translation>
    </message>
    <message>
        <source>The numbers in an item of the array (%1) do not match those in the type `%2` (%3) by count or by name.</source>
        <translation>Čísla v prvku poľa (%1) sa počtom alebo názvami nezhodujú s číslami v type `%2` (%3).</translation>
    </message>
    <message>
        <source>Use a struct with the same members or, for complex numbers, `float2` or `double2`.</source>
        <translation>Použite štruktúru s rovnakými členmi, alebo pre komplexné čísla `float2` či `double2`.</translation>
    </message>
    <message>
        <source>The last axis of the array has the size %1, and the type `%2` needs %3.</source>
        <translation>Posledná os poľa má veľkosť %1, ale typ `%2` potrebuje %3.</translation>
    </message>
    <message>
        <source>It is the value for `%1`.</source>
        <translation>Je to hodnota pre `%1`.</translation>
    </message>
    <message>
        <source>The file was cut short, or holds several arrays. Save it again.</source>
        <translation>Súbor je neúplný alebo obsahuje viacero polí. Uložte ho znova.</translation>
    </message>
    <message>
        <source>This is not an NPY file, or its header is damaged.</source>
        <translation>Toto nie je súbor NPY, prípadne má poškodenú hlavičku.</translation>
    </message>
    <message>
        <source>Write it with `numpy.save`.</source>
        <translation>Zapíšte ho pomocou `numpy.save`.</translation>
    </message>
    <message>
        <source>The dtype `%1` is not one of plain numbers.</source>
        <translation>Dátový typ `%1` nepatrí medzi obyčajné číselné typy.</translation>
    </message>
    <message>
        <source>Convert the array first, as in `a.astype(numpy.float32)`.</source>
        <translation>Pole najprv preveďte, napríklad `a.astype(numpy.float32)`.</translation>
    </message>
    <message>
        <source>This NPY file has version %1, and only 1 to 3 are known.</source>
        <translation>Tento súbor NPY má verziu %1, známe sú však len verzie 1 až 3.</translation>
    </message>
    <message>
        <source>Use a wider type, or smaller values.</source>
        <translation>Použite širší typ alebo menšie hodnoty.</translation>
    </message>
    <message>
        <source>It holds %1 to %2. Use a wider type, or let values wrap round with the cast `(%3)`.</source>
        <translation>Zmestia sa doň hodnoty %1 až %2. Použite širší typ alebo nechajte hodnoty pretiecť pretypovaním `(%3)`.</translation>
    </message>
    <message>
        <source>There is no param `%1`.</source>
        <translation>Parameter `%1` neexistuje.</translation>
    </message>
    <message>
        <source>The param `%1` depends on itself: %2.</source>
        <translation>Parameter `%1` závisí sám od seba: %2.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, not %3.</source>
        <translation>`%1` vyžaduje celé číslo, najmenej %2, nie %3.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, and `%3` is %4.</source>
        <translation>`%1` vyžaduje celé číslo, najmenej %2, ale `%3` je %4.</translation>
    </message>
    <message>
        <source>Round it with `floor()` or `ceil()`.</source>
        <translation>Zaokrúhlite hodnotu pomocou `floor()` alebo `ceil()`.</translation>
    </message>
    <message>
        <source>`%1` needs one to three sizes, not %2.</source>
        <translation>`%1` vyžaduje jednu až tri veľkosti, nie %2.</translation>
    </message>
    <message>
        <source>`%1` does not set a param.</source>
        <translation>`%1` nenastavuje žiadny parameter.</translation>
    </message>
    <message>
        <source>Write it as `name=value`.</source>
        <translation>Zapíšte to ako `name=value`.</translation>
    </message>
    <message>
        <source>This is not a PNG file, or it is damaged.</source>
        <translation>Toto nie je súbor PNG, prípadne je poškodený.</translation>
    </message>
    <message>
        <source>The buffer cannot be written as a PNG file.</source>
        <translation>Buffer sa nedá zapísať ako súbor PNG.</translation>
    </message>
    <message>
        <source>A pixel has one to four numbers, and the type `%1` has %2.</source>
        <translation>Pixel má jedno až štyri čísla, ale typ `%1` ich má %2.</translation>
    </message>
    <message>
        <source>Use a type such as `uchar4` or `float`, or a file that ends in `.npy`.</source>
        <translation>Použite typ ako `uchar4` či `float` alebo súbor s príponou `.npy`.</translation>
    </message>
    <message>
        <source>The picture has 16 bits a sample, which do not fit the type `%1`.</source>
        <translation>Obrázok má 16 bitov na vzorku a tie sa do typu `%1` nezmestia.</translation>
    </message>
    <message>
        <source>Use a type of `ushort` or `float`.</source>
        <translation>Použite typ založený na `ushort` alebo `float`.</translation>
    </message>
    <message>
        <source>A date or a time has no meaning here.</source>
        <translation>Dátum ani čas tu nemajú význam.</translation>
    </message>
    <message>
        <source>`%1` must be a table of keys and values.</source>
        <translation>`%1` musí byť tabuľka kľúčov a hodnôt.</translation>
    </message>
    <message>
        <source>The key `%1` is not known here. The nearest known key is `%2`.</source>
        <translation>Kľúč `%1` tu nie je známy. Najpodobnejší známy kľúč je `%2`.</translation>
    </message>
    <message>
        <source>The keys here are `%1`.</source>
        <translation>Platné kľúče sú tu `%1`.</translation>
    </message>
    <message>
        <source>The key `%1` is missing.</source>
        <translation>Chýba kľúč `%1`.</translation>
    </message>
    <message>
        <source>`%1` must be a list in square brackets.</source>
        <translation>`%1` musí byť zoznam v hranatých zátvorkách.</translation>
    </message>
    <message>
        <source>`%1` must be a text in quotes.</source>
        <translation>`%1` musí byť text v úvodzovkách.</translation>
    </message>
    <message>
        <source>`%1` must be a list of texts in quotes.</source>
        <translation>`%1` musí byť zoznam textov v úvodzovkách.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from 1 up.</source>
        <translation>`%1` musí byť celé číslo, najmenej 1.</translation>
    </message>
    <message>
        <source>`%1` must be a number from 0 up.</source>
        <translation>`%1` musí byť číslo, najmenej 0.</translation>
    </message>
    <message>
        <source>`%1` must be `true` or `false`.</source>
        <translation>`%1` musí byť `true` alebo `false`.</translation>
    </message>
    <message>
        <source>Write `[[%1]]`, in double brackets.</source>
        <translation>Napíšte `[[%1]]`, v dvojitých zátvorkách.</translation>
    </message>
    <message>
        <source>`%1` cannot be `%2`.</source>
        <translation>`%1` nemôže byť `%2`.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>Mysleli ste `%1`?</translation>
    </message>
    <message>
        <source>Did you mean `%1`? The choices are `%2`.</source>
        <translation>Mysleli ste `%1`? Možnosti sú `%2`.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n bajt</numerusform>
            <numerusform>%n bajty</numerusform>
            <numerusform>%n bajtov</numerusform>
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
        <translation>Váš postup sa nedá uložiť do priečinka %1.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and it is saved by itself. Otherwise export your progress before you close the window.</source>
        <translation>Uvoľnite miesto alebo tam povoľte zápis a postup sa uloží sám. Inak ho pred zatvorením okna exportujte.</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only. What was saved before is untouched.</source>
        <translation>Disk môže byť plný alebo priečinok len na čítanie. To, čo sa uložilo predtým, zostalo nedotknuté.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved while %1 is locked.</source>
        <translation>Váš postup sa nedá uložiť, kým je %1 zamknutý.</translation>
    </message>
    <message>
        <source>Another Clatelier window may have stopped responding. Close it, and your progress is saved by itself.</source>
        <translation>Iné okno programu Clatelier možno prestalo odpovedať. Zatvorte ho a váš postup sa uloží sám.</translation>
    </message>
    <message>
        <source>It is left as it is. Until it can be read, work on its lesson is not saved.</source>
        <translation>Zostáva bez zmeny. Kým sa nebude dať prečítať, práca na jeho lekcii sa neukladá.</translation>
    </message>
    <message>
        <source>It is left as it is; update Clatelier to see that work. What you do in its lesson here is saved beside it.</source>
        <translation>Zostáva bez zmeny; ak chcete túto prácu vidieť, aktualizujte Clatelier. Čo v jeho lekcii urobíte tu, uloží sa vedľa neho.</translation>
    </message>
    <message>
        <source>It was set aside as %1. This window still has your progress, and saves it again.</source>
        <translation>Bol odložený ako %1. Toto okno váš postup stále má a uloží ho znova.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show your code. Its lesson starts afresh.</source>
        <translation>Bol odložený ako %1 a v textovom editore v ňom možno ešte nájdete svoj kód. Jeho lekcia sa začína odznova.</translation>
    </message>
    <message>
        <source>The progress file %1 is damaged.</source>
        <translation>Súbor %1 s vaším postupom je poškodený.</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the progress again, and copy the whole file.</source>
        <translation>Nič sa neimportovalo. Exportujte postup znova a skopírujte celý súbor.</translation>
    </message>
    <message>
        <source>`%1` has a value that it cannot have.</source>
        <translation>`%1` má neprípustnú hodnotu.</translation>
    </message>
    <message>
        <source>`%1` is not a known key.</source>
        <translation>`%1` nie je známy kľúč.</translation>
    </message>
    <message>
        <source>`%1` is missing.</source>
        <translation>Chýba `%1`.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at line %1.</source>
        <translation>Na riadku %1 je neúplný alebo poškodený.</translation>
    </message>
    <message>
        <source>%1 does not hold Clatelier&apos;s progress.</source>
        <translation>Súbor %1 neobsahuje postup z programu Clatelier.</translation>
    </message>
    <message>
        <source>Choose a file that was made by exporting progress.</source>
        <translation>Vyberte súbor, ktorý vznikol exportom postupu.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Clatelier.</source>
        <translation>Súbor %1 zapísala novšia verzia programu Clatelier.</translation>
    </message>
    <message>
        <source>Update Clatelier to read it.</source>
        <translation>Ak ho chcete prečítať, aktualizujte Clatelier.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 až %2</translation>
    </message>
    <message>
        <source>This is part of a data race.</source>
        <translation>Je to súčasť súbehu.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 divides by zero.</source>
        <translation>Riadok %1: položka %2 delí nulou.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 divide by zero.</source>
        <translation>Riadok %1: položky %2 delia nulou.</translation>
    </message>
    <message>
        <source>Line %1: the group as a whole copies %2 into `%3`.</source>
        <translation>Riadok %1: skupina ako celok kopíruje %2 do `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses a pointer that points to no variable.</source>
        <translation>Riadok %1: položka %2 používa smerník, ktorý neukazuje na žiadnu premennú.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use a pointer that points to no variable.</source>
        <translation>Riadok %1: položky %2 používajú smerník, ktorý neukazuje na žiadnu premennú.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses an index that is too far, and lands on `%3`.</source>
        <translation>Riadok %1: položka %2 používa index, ktorý siaha priďaleko, a zasiahne `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use an index that is too far, and land on `%3`.</source>
        <translation>Riadok %1: položky %2 používajú index, ktorý siaha priďaleko, a zasiahnu `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`, which is out of bounds.</source>
        <translation>Riadok %1: položka %2 číta `%3`, čo je mimo hraníc.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`, which is out of bounds.</source>
        <translation>Riadok %1: položky %2 čítajú `%3`, čo je mimo hraníc.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 writes `%3`, which is out of bounds.</source>
        <translation>Riadok %1: položka %2 zapisuje do `%3`, čo je mimo hraníc.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 write `%3`, which is out of bounds.</source>
        <translation>Riadok %1: položky %2 zapisujú do `%3`, čo je mimo hraníc.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 applies `%4` to `%3`.</source>
        <translation>Riadok %1: položka %2 vykonáva `%4` na `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 apply `%4` to `%3`, one after another.</source>
        <translation>Riadok %1: položky %2 jedna po druhej vykonávajú `%4` na `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3` to %4.</source>
        <translation>Riadok %1: položka %2 nastavuje `%3` na %4.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3` to %4.</source>
        <translation>Riadok %1: položky %2 nastavujú `%3` na %4.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3`.</source>
        <translation>Riadok %1: položka %2 nastavuje `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3`, each to its own value.</source>
        <translation>Riadok %1: položky %2 nastavujú `%3`, každá na vlastnú hodnotu.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 copies %3 into `%4`.</source>
        <translation>Riadok %1: položka %2 kopíruje %3 do `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 copy %3 into `%4`, one value each.</source>
        <translation>Riadok %1: položky %2 kopírujú %3 do `%4`, každá jednu hodnotu.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 computes `%4` from %3.</source>
        <translation>Riadok %1: položka %2 počíta `%4` z %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 compute `%4` from %3.</source>
        <translation>Riadok %1: položky %2 počítajú `%4` z %3.</translation>
    </message>
    <message>
        <source>The condition is false.</source>
        <translation>Podmienka neplatí.</translation>
    </message>
    <message>
        <source>The condition is true.</source>
        <translation>Podmienka platí.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 is the last to reach the barrier.</source>
        <translation>Riadok %1: položka %2 prichádza k bariére ako posledná.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits at the barrier for the others.</source>
        <translation>Riadok %1: položka %2 čaká pri bariére na ostatné.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait at the barrier for the others.</source>
        <translation>Riadok %1: položky %2 čakajú pri bariére na ostatné.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 calls `%3`.</source>
        <translation>Riadok %1: položka %2 volá `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 call `%3`.</source>
        <translation>Riadok %1: položky %2 volajú `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 tests %3.</source>
        <translation>Riadok %1: položka %2 testuje %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 test %3.</source>
        <translation>Riadok %1: položky %2 testujú %3.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 ends.</source>
        <translation>Riadok %1: položka %2 končí.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 end.</source>
        <translation>Riadok %1: položky %2 končia.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 returns from `%3`.</source>
        <translation>Riadok %1: položka %2 sa vracia z funkcie `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 return from `%3`.</source>
        <translation>Riadok %1: položky %2 sa vracajú z funkcie `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`.</source>
        <translation>Riadok %1: položka %2 číta `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`.</source>
        <translation>Riadok %1: položky %2 čítajú `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 runs this line.</source>
        <translation>Riadok %1: položka %2 vykonáva tento riadok.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 run this line.</source>
        <translation>Riadok %1: položky %2 vykonávajú tento riadok.</translation>
    </message>
    <message>
        <source>The host has handed over its buffers, and is about to launch `%1`.</source>
        <translation>Hostiteľ odovzdal svoje buffery a chystá sa spustiť kernel `%1`.</translation>
    </message>
    <message>
        <source>The recording stops here, before the kernel has ended.</source>
        <translation>Záznam sa tu končí, hoci kernel ešte neskončil.</translation>
    </message>
    <message>
        <source>The chosen work-groups have ended. What the others would write is missing.</source>
        <translation>Vybrané pracovné skupiny skončili. To, čo by zapísali ostatné, chýba.</translation>
    </message>
    <message>
        <source>All work-items have ended, and the host reads the results back.</source>
        <translation>Všetky pracovné položky skončili a hostiteľ si načíta výsledky.</translation>
    </message>
    <message>
        <source>The device refuses a range of %1.</source>
        <translation>Zariadenie odmieta rozsah %1.</translation>
    </message>
    <message>
        <source>Launch fewer work-items, and let each do more.</source>
        <translation>Spustite menej pracovných položiek a nech každá urobí viac.</translation>
    </message>
    <message>
        <source>The device refuses the image `%1`, which is %2 of `%3`.</source>
        <translation>Zariadenie odmieta obraz `%1` s rozmermi %2 a typom `%3`.</translation>
    </message>
    <message>
        <source>Every device with images takes `uchar4` and `float4`.</source>
        <translation>Každé zariadenie s podporou obrazov prijíma `uchar4` a `float4`.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used now.</source>
        <translation>Zariadenie %1 sa teraz nedá použiť.</translation>
    </message>
    <message>
        <source>Another program may hold it, or its driver has changed. Run `clatelier-cli doctor`, or choose another device.</source>
        <translation>Možno ho obsadil iný program alebo sa zmenil jeho ovládač. Spustite `clatelier-cli doctor` alebo vyberte iné zariadenie.</translation>
    </message>
    <message>
        <source>The compiler of %1 refuses the build options.</source>
        <translation>Kompilátor zariadenia %1 odmieta zadané voľby.</translation>
    </message>
    <message>
        <source>Remove them one by one. The Devices page lists the versions that `-cl-std` can name.</source>
        <translation>Odoberajte ich po jednej. Verzie, ktoré možno uviesť v `-cl-std`, nájdete na stránke Zariadenia.</translation>
    </message>
    <message>
        <source>The device refuses groups of %1 for the kernel `%2`.</source>
        <translation>Zariadenie odmieta pre kernel `%2` skupiny veľkosti %1.</translation>
    </message>
    <message>
        <source>A group&apos;s work-items share the registers of one compute unit, so a kernel with many variables needs smaller groups.</source>
        <translation>Pracovné položky skupiny sa delia o registre jednej výpočtovej jednotky, takže kernel s mnohými premennými potrebuje menšie skupiny.</translation>
    </message>
    <message>
        <source>The device lacks the resources to start `%1` on a range of %2.</source>
        <translation>Zariadenie nemá dosť prostriedkov na spustenie kernelu `%1` v rozsahu %2.</translation>
    </message>
    <message>
        <source>It has %1 of local memory for a group, and runs this kernel in groups of up to %2.</source>
        <translation>Pre skupinu má %1 lokálnej pamäte a tento kernel vykoná v skupinách do veľkosti %2.</translation>
    </message>
    <message>
        <source>Use smaller groups, and smaller `local` and private arrays.</source>
        <translation>Použite menšie skupiny a menšie polia, privátne aj `local`.</translation>
    </message>
    <message>
        <source>Look for an `#if`, or a type such as `size_t`, that makes the kernel&apos;s parameters differ on this device.</source>
        <translation>Hľadajte `#if` alebo typ ako `size_t`, ktorý spôsobuje, že parametre kernelu sú na tomto zariadení iné.</translation>
    </message>
    <message>
        <source>The device refuses the argument for `%1`, given as `%2` of %3.</source>
        <translation>Zariadenie odmieta argument pre `%1`, zadaný ako `%2` (%3).</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>Minula sa pamäť.</translation>
    </message>
    <message>
        <source>Memory ran out at the buffer `%1`, which takes %2.</source>
        <translation>Pamäť sa minula pri bufferi `%1`, ktorý zaberá %2.</translation>
    </message>
    <message>
        <source>The buffers take %1 together. The device has %2, which other programs use too.</source>
        <translation>Buffery zaberajú spolu %1. Zariadenie má %2 a túto pamäť používajú aj iné programy.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, or close other programs.</source>
        <translation>Zmenšite buffery alebo zatvorte iné programy.</translation>
    </message>
    <message>
        <source>The driver of %1 refuses the call `%2`.</source>
        <translation>Ovládač zariadenia %1 odmieta volanie `%2`.</translation>
    </message>
    <message>
        <source>Try another device. If it works there, the fault lies with this driver: `clatelier-cli doctor` tests it.</source>
        <translation>Skúste iné zariadenie. Ak to tam funguje, chyba je v tomto ovládači: otestuje ho príkaz `clatelier-cli doctor`.</translation>
    </message>
    <message>
        <source>The launch of `%1` on a range of %2 keeps all the rules that Clatelier knows.</source>
        <translation>Spustenie kernelu `%1` v rozsahu %2 dodržiava všetky pravidlá, ktoré Clatelier pozná.</translation>
    </message>
    <message>
        <source>Timing: repeat %1…</source>
        <translation>Meranie času: opakovanie %1…</translation>
    </message>
    <message>
        <source>Running `%1`: step %2 of %3…</source>
        <translation>Beží `%1`: krok %2 z %3…</translation>
    </message>
    <message>
        <source>Running `%1`…</source>
        <translation>Beží `%1`…</translation>
    </message>
    <message>
        <source>`clatelier-worker` belongs to another version of Clatelier.</source>
        <translation>`clatelier-worker` patrí k inej verzii programu Clatelier.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again.</source>
        <translation>Znova skompilujte alebo nainštalujte Clatelier.</translation>
    </message>
    <message>
        <source>The image `%1` cannot hold `%2`.</source>
        <translation>Obraz `%1` nemôže obsahovať typ `%2`.</translation>
    </message>
    <message>
        <source>A pixel has 1, 2 or 4 numbers of up to 32 bits: use a type such as `uchar4` or `float`.</source>
        <translation>Pixel má 1, 2 alebo 4 čísla, každé najviac 32-bitové: použite typ ako `uchar4` alebo `float`.</translation>
    </message>
    <message>
        <source>The image `%1` holds `%2`, which the image functions ending in `%3` cannot take.</source>
        <translation>Obraz `%1` obsahuje typ `%2`, s ktorým obrazové funkcie s koncovkou `%3` nevedia pracovať.</translation>
    </message>
    <message>
        <source>Use `read_image%1` and `write_image%1`, or give the image another type.</source>
        <translation>Použite `read_image%1` a `write_image%1` alebo dajte obrazu iný typ.</translation>
    </message>
    <message>
        <source>The parameter `%1` needs a sampler.</source>
        <translation>Parameter `%1` potrebuje sampler.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { sampler = &quot;clamp_to_edge&quot; }` among the launch&apos;s arguments.</source>
        <translation>Zadajte ho medzi argumentmi spustenia ako `%1 = { sampler = &quot;clamp_to_edge&quot; }`.</translation>
    </message>
    <message>
        <source>A sampler has no `%1`.</source>
        <translation>Sampler nemá `%1`.</translation>
    </message>
    <message>
        <source>The sampler `%1` repeats, which works only with coordinates from 0 to 1.</source>
        <translation>Sampler `%1` obraz opakuje, čo funguje len so súradnicami od 0 do 1.</translation>
    </message>
    <message>
        <source>Add `normalized = true`, or use `clamp_to_edge`.</source>
        <translation>Pridajte `normalized = true` alebo použite `clamp_to_edge`.</translation>
    </message>
    <message>
        <source>This device has no images.</source>
        <translation>Toto zariadenie nepodporuje obrazy.</translation>
    </message>
    <message>
        <source>Pass `%1` as a `global` pointer, or choose another device.</source>
        <translation>Odovzdajte `%1` ako smerník `global` alebo vyberte iné zariadenie.</translation>
    </message>
    <message>
        <source>The image `%1` is %2, and this device allows %3.</source>
        <translation>Obraz `%1` má rozmery %2, ale toto zariadenie dovoľuje %3.</translation>
    </message>
    <message>
        <source>Make it smaller, or pass it as a `global` pointer.</source>
        <translation>Zmenšite ho alebo ho odovzdajte ako smerník `global`.</translation>
    </message>
    <message>
        <source>This device has no images of `%1` (%2, %3).</source>
        <translation>Toto zariadenie nepodporuje obrazy typu `%1` (%2, %3).</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter `%2`.</source>
        <translation>Kernel `%1` nemá parameter `%2`.</translation>
    </message>
    <message>
        <source>An experiment cannot pass the parameter `%1`, of type `%2`.</source>
        <translation>Experiment nedokáže odovzdať parameter `%1` typu `%2`.</translation>
    </message>
    <message>
        <source>Use numbers, vectors, structs of these, pointers to them, 2-D or 3-D images, or samplers.</source>
        <translation>Použite čísla, vektory, štruktúry z nich, smerníky na ne, 2D alebo 3D obrazy či samplery.</translation>
    </message>
    <message>
        <source>The parameter `%1` takes a value of type `%2`, and `%3` is a buffer.</source>
        <translation>Parameter `%1` prijíma hodnotu typu `%2`, ale `%3` je buffer.</translation>
    </message>
    <message>
        <source>Pass a number, or declare the parameter as `global %1 *%2`.</source>
        <translation>Odovzdajte číslo alebo deklarujte parameter ako `global %1 *%2`.</translation>
    </message>
    <message>
        <source>Nothing is given for the parameter `%1` of `%2`.</source>
        <translation>Pre parameter `%1` kernelu `%2` nie je nič zadané.</translation>
    </message>
    <message>
        <source>Add a param called `%1`, or give it a value among the launch&apos;s arguments.</source>
        <translation>Pridajte parameter experimentu s názvom `%1` alebo zadajte hodnotu medzi argumentmi spustenia.</translation>
    </message>
    <message>
        <source>This is the value for the parameter `%1` of `%2`.</source>
        <translation>Toto je hodnota pre parameter `%1` kernelu `%2`.</translation>
    </message>
    <message>
        <source>The `local` parameter `%1` needs a number of elements.</source>
        <translation>Parameter `%1` v priestore `local` potrebuje počet prvkov.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { local = 64 }` among the launch&apos;s arguments.</source>
        <translation>Zadajte ho medzi argumentmi spustenia ako `%1 = { local = 64 }`.</translation>
    </message>
    <message>
        <source>The host cannot fill local memory. It only says how much each work-group gets.</source>
        <translation>Hostiteľ nemôže lokálnu pamäť naplniť. Určuje len, koľko jej dostane každá pracovná skupina.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` needs a buffer, and there is none called `%3`.</source>
        <translation>Parameter `%1` kernelu `%2` potrebuje buffer, ale žiadny sa nevolá `%3`.</translation>
    </message>
    <message>
        <source>`%1` is passed both as an image and as a pointer.</source>
        <translation>`%1` sa odovzdáva ako obraz aj ako smerník.</translation>
    </message>
    <message>
        <source>OpenCL keeps the two apart. Use a buffer of its own for each.</source>
        <translation>OpenCL ich od seba oddeľuje. Použite pre každý samostatný buffer.</translation>
    </message>
    <message>
        <source>The buffer `%1` holds `%2`, and the parameter `%3` points to `%4`.</source>
        <translation>Buffer `%1` obsahuje typ `%2`, ale parameter `%3` ukazuje na typ `%4`.</translation>
    </message>
    <message>
        <source>Give both the same type.</source>
        <translation>Dajte obom rovnaký typ.</translation>
    </message>
    <message>
        <source>OpenCL converts nothing: the kernel would read the same bytes as other numbers.</source>
        <translation>OpenCL nič neprevádza: kernel by tie isté bajty čítal ako iné čísla.</translation>
    </message>
    <message>
        <source>`swap` needs names of buffers two by two, and has %1.</source>
        <translation>`swap` potrebuje názvy bufferov po dvojiciach, ale má ich %1.</translation>
    </message>
    <message>
        <source>`swap` names `%1`, which is no buffer.</source>
        <translation>`swap` uvádza `%1`, čo nie je buffer.</translation>
    </message>
    <message>
        <source>`%1` and `%2` cannot be swapped.</source>
        <translation>`%1` a `%2` sa nedajú vymeniť.</translation>
    </message>
    <message>
        <source>Swap two different buffers of one type and one shape.</source>
        <translation>Vymieňajte dva rôzne buffery rovnakého typu a tvaru.</translation>
    </message>
    <message>
        <source>Pass both as images of one format, or both as pointers.</source>
        <translation>Odovzdajte oba ako obrazy rovnakého formátu alebo oba ako smerníky.</translation>
    </message>
    <message>
        <source>`global` is %1 and `%2` is %3: they differ in their number of dimensions.</source>
        <translation>`global` je %1 a `%2` je %3: líšia sa počtom rozmerov.</translation>
    </message>
    <message>
        <source>Give `%1` one size for each size of `global`.</source>
        <translation>Zadajte v `%1` jednu veľkosť pre každú veľkosť v `global`.</translation>
    </message>
    <message>
        <source>`%1` is %2, which has no work-items.</source>
        <translation>`%1` je %2, čo neobsahuje žiadne pracovné položky.</translation>
    </message>
    <message>
        <source>Every size must be at least 1. Remember that `1 / 2` is 0, as in C.</source>
        <translation>Každá veľkosť musí byť aspoň 1. Nezabudnite, že `1 / 2` je 0, tak ako v jazyku C.</translation>
    </message>
    <message>
        <source>The kernel `%1` runs only in groups of %2.</source>
        <translation>Kernel `%1` beží len v skupinách veľkosti %2.</translation>
    </message>
    <message>
        <source>Set `local` to that size, or change `reqd_work_group_size` in the kernel.</source>
        <translation>Nastavte `local` na túto veľkosť alebo zmeňte v kerneli `reqd_work_group_size`.</translation>
    </message>
    <message>
        <source>Use a `local` of %1 or less.</source>
        <translation>Nastavte `local` najviac na %1.</translation>
    </message>
    <message>
        <source>A group is %1 long in dimension %2, and this device allows %3 there.</source>
        <translation>Skupina má v rozmere %2 dĺžku %1, ale toto zariadenie tam dovoľuje %3.</translation>
    </message>
    <message>
        <source>Keep `local` within %1.</source>
        <translation>Nech `local` neprekročí %1.</translation>
    </message>
    <message>
        <source>A range of %1 has ids beyond %2, the largest on this device.</source>
        <translation>Rozsah %1 obsahuje ID väčšie než %2, čo je na tomto zariadení maximum.</translation>
    </message>
    <message>
        <source>%1 does not divide %2: use %3 and a guard.</source>
        <translation>%1 nie je deliteľom čísla %2: použite %3 a ochrannú podmienku.</translation>
    </message>
    <message>
        <source>Set that size of `global` to `round_up(%1, %2)`, and let the kernel skip the rest: `if (get_global_id(%3) &lt; %1)`.</source>
        <translation>Nastavte túto veľkosť v `global` na `round_up(%1, %2)` a nech kernel zvyšok preskočí: `if (get_global_id(%3) &lt; %1)`.</translation>
    </message>
    <message>
        <source>The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.</source>
        <translation>Rozsah %1 sa delí na celé skupiny veľkosti %2 a v rozmere %3 pri tom vzniká zvyšok %4.</translation>
    </message>
    <message>
        <source>The kernel `%1` needs %2 of local memory, and this device has %3.</source>
        <translation>Kernel `%1` potrebuje %2 lokálnej pamäte, ale toto zariadenie má %3.</translation>
    </message>
    <message>
        <source>That is %1 bytes for each work-group, against %2.</source>
        <translation>To je %1&#xa0;B na každú pracovnú skupinu oproti dostupným %2&#xa0;B.</translation>
    </message>
    <message>
        <source>`%1` takes %2. Make it smaller, and work through the data tile by tile.</source>
        <translation>Pole `%1` zaberá %2. Zmenšite ho a dáta spracúvajte po dlaždiciach.</translation>
    </message>
    <message>
        <source>Declare `%1` as `global const` instead.</source>
        <translation>Deklarujte `%1` radšej ako `global const`.</translation>
    </message>
    <message>
        <source>`%1` takes %2, and constant memory on this device holds %3.</source>
        <translation>`%1` zaberá %2, ale konštantná pamäť tohto zariadenia pojme %3.</translation>
    </message>
    <message>
        <source>The buffer `%1` takes %2, and this device allows %3 in one buffer.</source>
        <translation>Buffer `%1` zaberá %2, ale toto zariadenie dovoľuje v jednom bufferi %3.</translation>
    </message>
    <message>
        <source>The buffers take %1 together, and this device has %2.</source>
        <translation>Buffery zaberajú spolu %1, ale toto zariadenie má %2.</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>Zmenšite ich.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler made no kernel `%1`.</source>
        <translation>Kompilátor zariadenia nevytvoril kernel `%1`.</translation>
    </message>
    <message>
        <source>Look for an `#if` that leaves it out on this device.</source>
        <translation>Hľadajte `#if`, ktoré ho na tomto zariadení vynecháva.</translation>
    </message>
    <message>
        <source>Make its `local` arrays smaller.</source>
        <translation>Zmenšite jeho polia `local`.</translation>
    </message>
    <message>
        <source>A new buffer is not zero. It holds whatever was in that memory before.</source>
        <translation>Nový buffer nie je vynulovaný. Obsahuje to, čo bolo v danej pamäti predtým.</translation>
    </message>
    <message>
        <source>Give `%1` a `fill`, such as 0, or write each cell before reading it.</source>
        <translation>Zadajte bufferu `%1` kľúč `fill`, napríklad 0, alebo do každej bunky pred čítaním zapíšte.</translation>
    </message>
    <message>
        <source>A kernel reads `%1`, which nothing sets.</source>
        <translation>Kernel číta buffer `%1`, ktorý sa nikde nenastavuje.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a cell that nothing had set.</source>
        <translation>`%1` sa počíta z bunky, ktorá nebola nastavená.</translation>
    </message>
    <message>
        <source>Check every index against the size of its array. A run on the simulator, at a small size, names the line.</source>
        <translation>Porovnajte každý index s veľkosťou jeho poľa. Presný riadok ukáže beh s malou veľkosťou v simulátore.</translation>
    </message>
    <message>
        <source>This line reads memory that it may not.</source>
        <translation>Tento riadok číta pamäť, ktorú čítať nesmie.</translation>
    </message>
    <message>
        <source>This line writes to memory that it may not.</source>
        <translation>Tento riadok zapisuje do pamäte, do ktorej zapisovať nesmie.</translation>
    </message>
    <message>
        <source>This line uses an index past the end of an array.</source>
        <translation>Tento riadok používa index za koncom poľa.</translation>
    </message>
    <message>
        <source>Check the index against the size of its array, and add a guard.</source>
        <translation>Porovnajte index s veľkosťou jeho poľa a pridajte ochrannú podmienku.</translation>
    </message>
    <message>
        <source>Not all work-items of a group reach this barrier.</source>
        <translation>K tejto bariére neprídu všetky pracovné položky skupiny.</translation>
    </message>
    <message>
        <source>Move the barrier out of any `if` or loop that depends on the work-item.</source>
        <translation>Presuňte bariéru von z každého príkazu `if` či cyklu, ktorý závisí od pracovnej položky.</translation>
    </message>
    <message>
        <source>The simulator cannot run this kernel.</source>
        <translation>Simulátor nedokáže tento kernel vykonať.</translation>
    </message>
    <message>
        <source>Run it on another device.</source>
        <translation>Spustite ho na inom zariadení.</translation>
    </message>
    <message>
        <source>The system ended the process that runs kernels.</source>
        <translation>Systém ukončil proces, ktorý vykonáva kernely.</translation>
    </message>
    <message>
        <source>It does so when memory runs out.</source>
        <translation>Robí to vtedy, keď sa minie pamäť.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, and run again.</source>
        <translation>Zmenšite buffery a spustite kernel znova.</translation>
    </message>
    <message>
        <source>The device&apos;s driver crashed before the kernel ran.</source>
        <translation>Ovládač zariadenia spadol skôr, než sa kernel spustil.</translation>
    </message>
    <message>
        <source>Try another device. If every kernel does this, `clatelier-cli doctor` can say why.</source>
        <translation>Skúste iné zariadenie. Ak sa to deje pri každom kerneli, príčinu môže odhaliť `clatelier-cli doctor`.</translation>
    </message>
    <message>
        <source>The kernel `%1` crashed.</source>
        <translation>Kernel `%1` spadol.</translation>
    </message>
    <message>
        <source>The usual causes are an index far outside an array, and a very large private array. The next run starts afresh.</source>
        <translation>Zvyčajnou príčinou je index ďaleko mimo poľa alebo veľmi veľké privátne pole. Ďalší beh sa začne odznova.</translation>
    </message>
    <message>
        <source>It divided an integer by zero. The next run starts afresh.</source>
        <translation>Delil celé číslo nulou. Ďalší beh sa začne odznova.</translation>
    </message>
    <message>
        <source>Check the right side of every `/` and `%`.</source>
        <translation>Skontrolujte pravú stranu každého `/` a `%`.</translation>
    </message>
    <message>
        <source>The device&apos;s driver did not answer within %1.</source>
        <translation>Ovládač zariadenia neodpovedal do %1.</translation>
    </message>
    <message>
        <source>Look for a loop that the compiler is told to unroll very far, or raise the time limit.</source>
        <translation>Hľadajte cyklus, ktorý má kompilátor rozvinúť príliš veľakrát, alebo zvýšte časový limit.</translation>
    </message>
    <message>
        <source>The kernel `%1` did not end within %2, and was stopped.</source>
        <translation>Kernel `%1` neskončil do %2 a bol zastavený.</translation>
    </message>
    <message>
        <source>A loop may never end, as with an unsigned counter tested with `&gt;= 0`, or some work-items may wait at a barrier that others never reach.</source>
        <translation>Niektorý cyklus sa možno nikdy neskončí, napríklad keď sa počítadlo bez znamienka testuje pomocou `&gt;= 0`, alebo niektoré pracovné položky čakajú pri bariére, ku ktorej iné nikdy neprídu.</translation>
    </message>
    <message>
        <source>Check the condition of each loop. If the work is simply large, make it smaller or raise the time limit.</source>
        <translation>Skontrolujte podmienku každého cyklu. Ak je práce jednoducho veľa, zmenšite ju alebo zvýšte časový limit.</translation>
    </message>
    <message>
        <source>The kernel `%1` writes outside `%2`.</source>
        <translation>Kernel `%1` zapisuje mimo buffera `%2`.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and %2 was written.</source>
        <translation>Jeho indexy sú 0 až %1, ale zapísalo sa na index %2.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and the stray writes reach from %2 to %3.</source>
        <translation>Jeho indexy sú 0 až %1, ale zápisy mimo hraníc siahajú od %2 po %3.</translation>
    </message>
    <message>
        <source>`printf` wrote more than %1, and the rest was dropped.</source>
        <translation>Funkcia `printf` vypísala viac než %1 a zvyšok sa zahodil.</translation>
    </message>
    <message>
        <source>Every work-item runs the `printf`.</source>
        <translation>Funkciu `printf` volá každá pracovná položka.</translation>
    </message>
    <message>
        <source>Let only a few print, as in `if (get_global_id(0) &lt; 4)`.</source>
        <translation>Nech vypisujú len niektoré, napríklad pomocou `if (get_global_id(0) &lt; 4)`.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Kompiluje sa…</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters could not be read, so it cannot be launched.</source>
        <translation>Parametre kernelu sa nepodarilo prečítať, preto ho nemožno spustiť.</translation>
    </message>
    <message>
        <source>The experiment has no launch.</source>
        <translation>Experiment nemá žiadne spustenie.</translation>
    </message>
    <message>
        <source>Add a launch.</source>
        <translation>Pridajte spustenie.</translation>
    </message>
    <message>
        <source>The source has no kernel to run.</source>
        <translation>V zdrojovom kóde nie je kernel, ktorý by sa dal spustiť.</translation>
    </message>
    <message>
        <source>A kernel is a function that begins with `kernel void`.</source>
        <translation>Kernel je funkcia, ktorá sa začína slovami `kernel void`.</translation>
    </message>
    <message>
        <source>This device lets it pass; others will not.</source>
        <translation>Toto zariadenie to toleruje, iné to však odmietnu.</translation>
    </message>
    <message>
        <source>An experiment names its own kernels, so none can be chosen for it.</source>
        <translation>Experiment si svoje kernely určuje sám, preto mu nemožno žiadny vybrať.</translation>
    </message>
    <message>
        <source>Checking the results…</source>
        <translation>Kontrolujú sa výsledky…</translation>
    </message>
    <message>
        <source>The program that runs kernels could not be started.</source>
        <translation>Program, ktorý vykonáva kernely, sa nepodarilo spustiť.</translation>
    </message>
    <message>
        <source>`clatelier-worker` must lie beside this program. Build or install Clatelier again.</source>
        <translation>`clatelier-worker` musí byť v tom istom priečinku ako tento program. Znova skompilujte alebo nainštalujte Clatelier.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler could not build the source.</source>
        <translation>Kompilátor zariadenia nedokázal skompilovať zdrojový kód.</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>Neuviedol žiadny dôvod.</translation>
    </message>
    <message>
        <source>Its log names no line.</source>
        <translation>V jeho výpise nie je uvedený žiadny riadok.</translation>
    </message>
    <message>
        <source>Try another device, whose compiler may say more.</source>
        <translation>Skúste iné zariadenie, ktorého kompilátor možno povie viac.</translation>
    </message>
    <message>
        <source>A quote in the build options is never closed.</source>
        <translation>Vo voľbách kompilátora sú neuzavreté úvodzovky.</translation>
    </message>
    <message>
        <source>`%1` does not give a usable macro.</source>
        <translation>`%1` neurčuje použiteľné makro.</translation>
    </message>
    <message>
        <source>Write `-DNAME`, `-DNAME=value` or `-UNAME`.</source>
        <translation>Napíšte `-DNAME`, `-DNAME=value` alebo `-UNAME`.</translation>
    </message>
    <message>
        <source>An option begins with `-`. Put quotes around a value that has spaces, as in `-I &quot;my headers&quot;`.</source>
        <translation>Voľba sa začína znakom `-`. Hodnotu s medzerami dajte do úvodzoviek, napríklad `-I &quot;my headers&quot;`.</translation>
    </message>
    <message>
        <source>`%1` is not an OpenCL build option.</source>
        <translation>`%1` nie je voľba kompilátora OpenCL.</translation>
    </message>
    <message>
        <source>The build option `%1` needs a value after it.</source>
        <translation>Za voľbou kompilátora `%1` musí nasledovať hodnota.</translation>
    </message>
    <message>
        <source>A 32-bit floating-point number, with about seven significant digits. Write its constants with an `f`, as in `0.5f`.</source>
        <translation>32-bitové číslo s pohyblivou čiarkou s asi siedmimi platnými číslicami. Jeho konštanty píšte s príponou `f`, napríklad `0.5f`.</translation>
    </message>
    <message>
        <source>A 64-bit floating-point number, with about sixteen significant digits. Not every device has it, and most GPUs are many times slower with it than with `float`.</source>
        <translation>64-bitové číslo s pohyblivou čiarkou s asi šestnástimi platnými číslicami. Nemá ho každé zariadenie a väčšina GPU je s ním mnohonásobne pomalšia než s typom `float`.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from 0 to %2.</source>
        <translation>Celé číslo, na každom zariadení %1-bitové, od 0 do %2.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from -%2 to %3.</source>
        <translation>Celé číslo, na každom zariadení %1-bitové, od -%2 do %3.</translation>
    </message>
    <message>
        <source>A vector of three `%1` components, `.x`, `.y` and `.z`. It takes the room of four, so use `vload3` to read tightly packed triples.</source>
        <translation>Vektor troch zložiek typu `%1`: `.x`, `.y` a `.z`. Zaberá miesto ako štyri, preto tesne uložené trojice čítajte pomocou `vload3`.</translation>
    </message>
    <message>
        <source>Reads the bits of `x` as the type `%1`, which must have the same size. The bits stay as they are, so the value changes.</source>
        <translation>Prečíta bity hodnoty `x` ako typ `%1`, ktorý musí mať rovnakú veľkosť. Bity zostanú rovnaké, takže hodnota sa zmení.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`. A value that does not fit becomes the nearest one that does.</source>
        <translation>Prevedie každú zložku `x` tak, aby vznikol typ `%1`. Z hodnoty, ktorá sa doň nezmestí, sa stane najbližšia, ktorá sa zmestí.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`; a cast cannot do that for vectors. Whole numbers are rounded towards zero unless the name ends in `_rte` (nearest), `_rtp` (up) or `_rtn` (down).</source>
        <translation>Prevedie každú zložku `x` tak, aby vznikol typ `%1`; pretypovanie to pri vektoroch nedokáže. Na celé čísla sa zaokrúhľuje smerom k nule, ak sa názov nekončí na `_rte` (k najbližšiemu), `_rtp` (nahor) alebo `_rtn` (nadol).</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch, along dimension 0, 1 or 2. Every work-item runs the same code, so this number is how each finds its own element. If you rounded the global size up, compare the ID with the length of the array before you use it as an index.</source>
        <translation>Poloha tejto pracovnej položky v celom spustení, v rozmere 0, 1 alebo 2. Všetky položky vykonávajú ten istý kód, takže každá si podľa tohto čísla nájde svoj prvok. Ak ste globálnu veľkosť zaokrúhlili nahor, porovnajte ID s dĺžkou poľa skôr, než ho použijete ako index.</translation>
    </message>
    <message>
        <source>How many work-items were launched along dimension `dim`, or 1 for a dimension that the launch does not use. It knows nothing about your buffers: pass their lengths as arguments.</source>
        <translation>Koľko pracovných položiek sa spustilo v rozmere `dim`; pre rozmer, ktorý spustenie nepoužíva, je to 1. O vašich bufferoch funkcia nevie nič: ich dĺžky odovzdajte ako argumenty.</translation>
    </message>
    <message>
        <source>The number from which global IDs count along dimension `dim`. It is 0 unless the host gave an offset, and `get_global_id` already includes it.</source>
        <translation>Číslo, od ktorého sa počítajú globálne ID v rozmere `dim`. Ak hostiteľ nezadal posun, je to 0, a `get_global_id` ho už zahŕňa.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group, from 0 to `get_local_size(dim) - 1`. The count starts again in every group, which makes it the natural index into a `local` array.</source>
        <translation>Poloha tejto pracovnej položky v jej pracovnej skupine, od 0 do `get_local_size(dim) - 1`. V každej skupine sa počíta odznova, preto je prirodzeným indexom do poľa `local`.</translation>
    </message>
    <message>
        <source>How many work-items this work-group has along dimension `dim`. The host chooses the size at launch or leaves it to the driver. It is not a compile-time constant, so it cannot be the length of an array.</source>
        <translation>Koľko pracovných položiek má táto pracovná skupina v rozmere `dim`. Veľkosť volí hostiteľ pri spustení alebo ju nechá na ovládač. Nie je to konštanta známa pri kompilácii, takže nemôže byť dĺžkou poľa.</translation>
    </message>
    <message>
        <source>Which work-group this work-item belongs to along dimension `dim`, counting from 0. Use it to give each group its own tile of the input or its own slot for a result. Groups may run in any order.</source>
        <translation>Do ktorej pracovnej skupiny patrí táto pracovná položka v rozmere `dim`, počítané od 0. Môžete tak každej skupine prideliť vlastnú dlaždicu vstupu alebo vlastné miesto na výsledok. Skupiny môžu bežať v ľubovoľnom poradí.</translation>
    </message>
    <message>
        <source>How many work-groups the launch has along dimension `dim`. A kernel that leaves one partial result per group needs room for this many in each dimension.</source>
        <translation>Koľko pracovných skupín má spustenie v rozmere `dim`. Kernel, ktorý za každú skupinu zanechá jeden čiastkový výsledok, potrebuje v každom rozmere miesto práve na toľko výsledkov.</translation>
    </message>
    <message>
        <source>How many dimensions the launch has: 1, 2 or 3.</source>
        <translation>Koľko rozmerov má spustenie: 1, 2 alebo 3.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch as a single number, counting from 0 with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>Poloha tejto pracovnej položky v celom spustení ako jediné číslo, počítané od 0, pričom najrýchlejšie sa mení rozmer 0. Vyžaduje OpenCL C 2.0 alebo novší.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group as a single number, with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>Poloha tejto pracovnej položky v jej pracovnej skupine ako jediné číslo, pričom najrýchlejšie sa mení rozmer 0. Vyžaduje OpenCL C 2.0 alebo novší.</translation>
    </message>
    <message>
        <source>The local size that the launch asked for. It differs from `get_local_size` only in the smaller groups left at the edge when the local size does not divide the global size. It needs OpenCL C 2.0 or later.</source>
        <translation>Lokálna veľkosť, o ktorú spustenie požiadalo. Od `get_local_size` sa líši len v menších skupinách, ktoré zostanú na okraji, keď globálna veľkosť nie je deliteľná lokálnou. Vyžaduje OpenCL C 2.0 alebo novší.</translation>
    </message>
    <message>
        <source>Which sub-group of its work-group this work-item belongs to, counting from 0. A sub-group is a bundle of work-items that the hardware runs together; not every device offers them.</source>
        <translation>Do ktorej podskupiny svojej pracovnej skupiny patrí táto pracovná položka, počítané od 0. Podskupina je zväzok položiek, ktoré hardvér vykonáva spolu; nie každé zariadenie podskupiny ponúka.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its sub-group, counting from 0. The device must support sub-groups.</source>
        <translation>Poloha tejto pracovnej položky v jej podskupine, počítaná od 0. Zariadenie musí podporovať podskupiny.</translation>
    </message>
    <message>
        <source>How many work-items this sub-group has; one sub-group of a work-group may be smaller than the rest. The device must support sub-groups.</source>
        <translation>Koľko pracovných položiek má táto podskupina; jedna podskupina pracovnej skupiny môže byť menšia než ostatné. Zariadenie musí podporovať podskupiny.</translation>
    </message>
    <message>
        <source>The most work-items that a sub-group of this launch can have. The device must support sub-groups.</source>
        <translation>Najväčší počet pracovných položiek, aký môže mať podskupina tohto spustenia. Zariadenie musí podporovať podskupiny.</translation>
    </message>
    <message>
        <source>How many sub-groups this work-group is divided into. The device must support sub-groups.</source>
        <translation>Na koľko podskupín je rozdelená táto pracovná skupina. Zariadenie musí podporovať podskupiny.</translation>
    </message>
    <message>
        <source>How many sub-groups a work-group of the full local size is divided into. The device must support sub-groups.</source>
        <translation>Na koľko podskupín je rozdelená pracovná skupina s plnou lokálnou veľkosťou. Zariadenie musí podporovať podskupiny.</translation>
    </message>
    <message>
        <source>Waits until every work-item of this work-group has arrived, after which they can read what the others wrote to the memory named in `flags`. Either the whole group reaches a barrier or none of it may: skip it in some work-items, with an `if` or an early `return`, and the kernel may hang or give wrong answers. It never waits for other work-groups; for that, end the kernel and launch another.</source>
        <translation>Čaká, kým prídu všetky pracovné položky tejto pracovnej skupiny; potom môžu čítať, čo ostatné zapísali do pamäte uvedenej vo `flags`. K bariére musí prísť buď celá skupina, alebo nikto z nej: ak ju niektoré položky obídu cez `if` alebo predčasný `return`, kernel môže zamrznúť alebo dať nesprávne výsledky. Na iné pracovné skupiny nikdy nečaká; na to treba kernel ukončiť a spustiť ďalší.</translation>
    </message>
    <message>
        <source>Makes this work-item&apos;s earlier reads and writes take effect before its later ones, in the memory named in `flags`. Nobody waits for anybody, so to hand data to another work-item of the group you want `barrier`.</source>
        <translation>Zabezpečí, aby sa skoršie čítania a zápisy tejto pracovnej položky prejavili v pamäti uvedenej vo `flags` pred jej neskoršími. Nikto pri tom na nikoho nečaká, takže na odovzdanie dát inej položke skupiny potrebujete `barrier`.</translation>
    </message>
    <message>
        <source>Adds `value` to `*p` in one indivisible step and returns what was there before. With a plain `*p += value`, two work-items can read the same old value, and one of the additions is lost. Like the other atomic functions it takes an `int` or a `uint` in global or local memory; there is no `float` version.</source>
        <translation>V jednom nedeliteľnom kroku pripočíta `value` k `*p` a vráti pôvodnú hodnotu. Pri obyčajnom `*p += value` môžu dve pracovné položky prečítať tú istú starú hodnotu a jedno z pripočítaní sa stratí. Tak ako ostatné atomické funkcie prijíma `int` alebo `uint` v globálnej či lokálnej pamäti; verzia pre `float` neexistuje.</translation>
    </message>
    <message>
        <source>Subtracts `value` from `*p` in one indivisible step and returns what was there before.</source>
        <translation>V jednom nedeliteľnom kroku odčíta `value` od `*p` a vráti pôvodnú hodnotu.</translation>
    </message>
    <message>
        <source>Adds 1 to `*p` in one indivisible step and returns what was there before. Each caller gets a different number, so it can hand out slots in an output array, though in no fixed order. Work-items that update the same address must take turns, so one counter shared by all of them can be slow.</source>
        <translation>V jednom nedeliteľnom kroku pripočíta 1 k `*p` a vráti pôvodnú hodnotu. Každý volajúci dostane iné číslo, takže sa ňou dajú prideľovať miesta vo výstupnom poli, hoci nie v pevnom poradí. Pracovné položky, ktoré menia tú istú adresu, sa musia striedať, preto jedno počítadlo spoločné pre všetky môže byť pomalé.</translation>
    </message>
    <message>
        <source>Subtracts 1 from `*p` in one indivisible step and returns what was there before.</source>
        <translation>V jednom nedeliteľnom kroku odčíta 1 od `*p` a vráti pôvodnú hodnotu.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` and returns what it replaced, in one indivisible step. It is the only atomic function of OpenCL 1.2 that accepts a `float`.</source>
        <translation>V jednom nedeliteľnom kroku uloží `value` do `*p` a vráti nahradenú hodnotu. Je to jediná atomická funkcia OpenCL 1.2, ktorá prijíma `float`.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` only if `*p` still equals `expected`, in one indivisible step. It returns the old value either way, so you succeeded if you get `expected` back, and otherwise you can try again. Do not build a lock with it: the work-item that holds the lock may never get to run while the others spin.</source>
        <translation>V jednom nedeliteľnom kroku uloží `value` do `*p`, ale len ak sa `*p` stále rovná `expected`. V oboch prípadoch vráti starú hodnotu, takže ak dostanete späť `expected`, uspeli ste, a inak to môžete skúsiť znova. Nestavajte z nej zámok: pracovná položka, ktorá ho drží, sa nemusí nikdy dostať k slovu, kým ostatné čakajú v cykle.</translation>
    </message>
    <message>
        <source>Stores the smaller of `*p` and `value` in one indivisible step and returns what was there before. To find a minimum, start `*p` at `INT_MAX`, or at `UINT_MAX` for a `uint`.</source>
        <translation>V jednom nedeliteľnom kroku uloží menšiu z hodnôt `*p` a `value` a vráti pôvodnú hodnotu. Pri hľadaní minima inicializujte `*p` na `INT_MAX`, pre `uint` na `UINT_MAX`.</translation>
    </message>
    <message>
        <source>Stores the larger of `*p` and `value` in one indivisible step and returns what was there before. To find a maximum, start `*p` at `INT_MIN`, or at 0 for a `uint`.</source>
        <translation>V jednom nedeliteľnom kroku uloží väčšiu z hodnôt `*p` a `value` a vráti pôvodnú hodnotu. Pri hľadaní maxima inicializujte `*p` na `INT_MIN`, pre `uint` na 0.</translation>
    </message>
    <message>
        <source>Clears the bits of `*p` that are 0 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>V jednom nedeliteľnom kroku vynuluje v `*p` bity, ktoré sú vo `value` rovné 0, a vráti pôvodnú hodnotu.</translation>
    </message>
    <message>
        <source>Sets the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>V jednom nedeliteľnom kroku nastaví v `*p` bity, ktoré sú vo `value` rovné 1, a vráti pôvodnú hodnotu.</translation>
    </message>
    <message>
        <source>Flips the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>V jednom nedeliteľnom kroku preklopí v `*p` bity, ktoré sú vo `value` rovné 1, a vráti pôvodnú hodnotu.</translation>
    </message>
    <message>
        <source>Starts copying `count` elements, not bytes, between global and local memory. The work-group makes one copy together, so all its work-items must make the call with the same arguments; pass 0 as `event` to get a new event, and give that to `wait_group_events` before you use the data. If the group has only just written the source, put a `barrier` first.</source>
        <translation>Začne kopírovať `count` prvkov, nie bajtov, medzi globálnou a lokálnou pamäťou. Pracovná skupina robí jedno kopírovanie spoločne, takže všetky jej položky musia funkciu zavolať s rovnakými argumentmi; ak ako `event` zadáte 0, dostanete novú udalosť, a tú pred použitím dát odovzdajte funkcii `wait_group_events`. Ak skupina zdrojové dáta práve zapísala, vložte najprv `barrier`.</translation>
    </message>
    <message>
        <source>Like `async_work_group_copy`, but the elements lie `stride` elements apart in global memory and side by side in local memory. With the width of a matrix as the stride, it copies a column.</source>
        <translation>Ako `async_work_group_copy`, ale prvky ležia v globálnej pamäti s rozostupom `stride` prvkov a v lokálnej pamäti tesne vedľa seba. Keď je rozostupom šírka matice, skopíruje stĺpec.</translation>
    </message>
    <message>
        <source>Waits for the asynchronous copies behind these events to finish. Every work-item of the group must make the call with the same events, and the kernel must not end while a copy is still under way.</source>
        <translation>Čaká na dokončenie asynchrónnych kopírovaní, ku ktorým patria tieto udalosti. Každá pracovná položka skupiny musí funkciu zavolať s rovnakými udalosťami a kernel nesmie skončiť, kým nejaké kopírovanie ešte prebieha.</translation>
    </message>
    <message>
        <source>Hints that this work-item will soon read `count` elements starting at `p`, so the device may bring them into its cache. It never changes the result, and often not the speed either.</source>
        <translation>Naznačí, že táto pracovná položka bude čoskoro čítať `count` prvkov od adresy `p`, takže ich zariadenie môže načítať do vyrovnávacej pamäte. Nikdy nezmení výsledok a často ani rýchlosť.</translation>
    </message>
    <message>
        <source>Builds a vector from the components of `x` that `mask` names: `shuffle(v, (uint4)(3, 2, 1, 0))` reverses a `float4`. The mask holds unsigned integers as wide as the components of `x`, and its length is the length of the result. When the order is fixed, `v.wzyx` says the same more simply.</source>
        <translation>Zostaví vektor z tých zložiek `x`, ktoré určuje `mask`: `shuffle(v, (uint4)(3, 2, 1, 0))` obráti poradie vo vektore `float4`. Maska obsahuje celé čísla bez znamienka rovnako široké ako zložky `x` a jej dĺžka je dĺžkou výsledku. Keď je poradie pevné, `v.wzyx` vyjadrí to isté jednoduchšie.</translation>
    </message>
    <message>
        <source>Like `shuffle`, but picks from two vectors. The components of `x` are numbered first, so with two `float4` values, 0 to 3 name those of `x` and 4 to 7 those of `y`.</source>
        <translation>Ako `shuffle`, ale vyberá z dvoch vektorov. Zložky `x` sa číslujú prvé, takže pri dvoch hodnotách `float4` označujú čísla 0 až 3 zložky `x` a 4 až 7 zložky `y`.</translation>
    </message>
    <message>
        <source>Reads the 16-bit floating-point number `p[offset]` and returns it as a `float`. It works even on devices that cannot calculate in `half`, so you can halve the size of your data and still do the arithmetic in `float`.</source>
        <translation>Prečíta 16-bitové číslo s pohyblivou čiarkou `p[offset]` a vráti ho ako `float`. Funguje aj na zariadeniach, ktoré nevedia počítať v type `half`, takže môžete dáta zmenšiť na polovicu a počítať naďalej v type `float`.</translation>
    </message>
    <message>
        <source>Rounds `value` to a 16-bit floating-point number and stores it in `p[offset]`. About three significant digits survive, and the largest finite value is 65504.</source>
        <translation>Zaokrúhli `value` na 16-bitové číslo s pohyblivou čiarkou a uloží ho do `p[offset]`. Zachovajú sa asi tri platné číslice a najväčšia konečná hodnota je 65&#xa0;504.</translation>
    </message>
    <message>
        <source>Reads a pixel as red, green, blue and alpha from an image with floating-point or normalised channels; the bytes of a `CL_UNORM_INT8` image arrive as 0.0 to 1.0. The coordinate is (x, y), column first. With integer coordinates the sampler must use `CLK_FILTER_NEAREST` and `CLK_NORMALIZED_COORDS_FALSE`.</source>
        <translation>Prečíta pixel ako červenú, zelenú, modrú a alfu z obrazu s normalizovanými kanálmi alebo kanálmi s pohyblivou čiarkou; bajty obrazu `CL_UNORM_INT8` dostanete ako 0,0 až 1,0. Súradnica je (x, y), najprv stĺpec. Pri celočíselných súradniciach musí sampler používať `CLK_FILTER_NEAREST` a `CLK_NORMALIZED_COORDS_FALSE`.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with signed integer channels, such as `CL_SIGNED_INT32`. The result is undefined for any other kind of channel, or if the sampler uses `CLK_FILTER_LINEAR`.</source>
        <translation>Prečíta pixel z obrazu s celočíselnými kanálmi so znamienkom, napríklad `CL_SIGNED_INT32`. Pri inom druhu kanálov, alebo ak sampler používa `CLK_FILTER_LINEAR`, je výsledok nedefinovaný.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`; the sampler must use `CLK_FILTER_NEAREST`. A `CL_UNORM_INT8` image also stores bytes, but has to be read with `read_imagef`.</source>
        <translation>Prečíta pixel z obrazu s celočíselnými kanálmi bez znamienka, napríklad `CL_UNSIGNED_INT8`; sampler musí používať `CLK_FILTER_NEAREST`. Aj obraz `CL_UNORM_INT8` uchováva bajty, ale ten treba čítať pomocou `read_imagef`.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with floating-point or normalised channels; for `CL_UNORM_INT8`, 0.0 to 1.0 becomes 0 to 255. No sampler guards the edges when you write, so check for yourself that `coord` is inside the image.</source>
        <translation>Zapíše pixel do obrazu s normalizovanými kanálmi alebo kanálmi s pohyblivou čiarkou; pri `CL_UNORM_INT8` sa z 0,0 až 1,0 stane 0 až 255. Pri zápise okraje nestráži žiadny sampler, preto sami overte, či `coord` leží vnútri obrazu.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with signed integer channels, such as `CL_SIGNED_INT32`. The coordinate must be inside the image.</source>
        <translation>Zapíše pixel do obrazu s celočíselnými kanálmi so znamienkom, napríklad `CL_SIGNED_INT32`. Súradnica musí ležať vnútri obrazu.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`. The coordinate must be inside the image.</source>
        <translation>Zapíše pixel do obrazu s celočíselnými kanálmi bez znamienka, napríklad `CL_UNSIGNED_INT8`. Súradnica musí ležať vnútri obrazu.</translation>
    </message>
    <message>
        <source>The width of the image in pixels. Unlike a buffer, an image knows its own size, so you need not pass it as an argument.</source>
        <translation>Šírka obrazu v pixeloch. Na rozdiel od buffera obraz svoju veľkosť pozná, takže ju nemusíte odovzdávať ako argument.</translation>
    </message>
    <message>
        <source>The height of the image in pixels.</source>
        <translation>Výška obrazu v pixeloch.</translation>
    </message>
    <message>
        <source>How many slices a three-dimensional image has.</source>
        <translation>Koľko rezov má trojrozmerný obraz.</translation>
    </message>
    <message>
        <source>The size of the image in pixels as one vector: (width, height) in two dimensions, (width, height, depth, 0) in three.</source>
        <translation>Veľkosť obrazu v pixeloch ako jeden vektor: (šírka, výška) v dvoch rozmeroch, (šírka, výška, hĺbka, 0) v troch.</translation>
    </message>
    <message>
        <source>Prints as in C, but the text may not appear until the kernel has finished, and work-items print in no fixed order. Every work-item that reaches the call prints, so choose one with `if (get_global_id(0) == 0)`. A vector&apos;s format gives its length and the size of its components: `%v4hlf` for a `float4`, `%v2hld` for an `int2`, `%v4hhu` for a `uchar4`.</source>
        <translation>Vypisuje ako v jazyku C, ale text sa môže objaviť až po skončení kernelu a pracovné položky nevypisujú v pevnom poradí. Vypisuje každá položka, ktorá k volaniu príde, preto vyberte jednu pomocou `if (get_global_id(0) == 0)`. Formát vektora udáva jeho dĺžku a veľkosť zložiek: `%v4hlf` pre `float4`, `%v2hld` pre `int2`, `%v4hhu` pre `uchar4`.</translation>
    </message>
    <message>
        <source>Marks a function that the host can launch. Its body runs once for every work-item. It must return `void`, so results leave through a `global` buffer or an image.</source>
        <translation>Označuje funkciu, ktorú môže spustiť hostiteľ. Jej telo sa vykoná raz pre každú pracovnú položku. Musí vracať `void`, takže výsledky odovzdáva cez buffer `global` alebo cez obraz.</translation>
    </message>
    <message>
        <source>The memory where buffers live: every work-item can reach it, and the host can fill it and read it back. It is large but slow to respond. A GPU reads it fastest when neighbouring work-items read neighbouring elements.</source>
        <translation>Pamäť, v ktorej sú buffery: má k nej prístup každá pracovná položka a hostiteľ ju môže naplniť aj prečítať. Je veľká, ale odpovedá pomaly. GPU ju číta najrýchlejšie, keď susedné položky čítajú susedné prvky.</translation>
    </message>
    <message>
        <source>A small memory that the work-items of one work-group share; each group has its own, and on a GPU it is much faster than global memory. It starts out holding rubbish and cannot have an initialiser: fill it, call `barrier`, then read it. Declare it in the outermost block of a kernel, or take a `local` pointer as an argument and let the host choose the size.</source>
        <translation>Malá pamäť spoločná pre pracovné položky jednej pracovnej skupiny; každá skupina má vlastnú a na GPU je oveľa rýchlejšia než globálna pamäť. Na začiatku obsahuje nezmysly a nemôže mať inicializátor: naplňte ju, zavolajte `barrier` a potom ju čítajte. Deklarujte ju vo vonkajšom bloku kernelu, alebo prijmite smerník `local` ako argument a voľbu veľkosti nechajte na hostiteľa.</translation>
    </message>
    <message>
        <source>Memory that every work-item can read and none can write, good for filter weights and small tables. There may be as little as 64 KiB, and on a GPU it is usually fastest when neighbouring work-items read the same element. It is not the same as `const`, which forbids writing without moving the data anywhere.</source>
        <translation>Pamäť, ktorú môže každá pracovná položka čítať, ale žiadna do nej nemôže zapisovať; hodí sa na váhy filtrov a malé tabuľky. Niekedy má len 64&#xa0;KiB a na GPU je zvyčajne najrýchlejšia, keď susedné položky čítajú ten istý prvok. Nie je to to isté ako `const`, ktoré zakazuje zápis, ale dáta nikam nepresúva.</translation>
    </message>
    <message>
        <source>Memory that belongs to one work-item. Variables declared in a function are private unless you say otherwise, and usually live in registers. A large private array may be moved to much slower memory.</source>
        <translation>Pamäť, ktorá patrí jednej pracovnej položke. Premenné deklarované vo funkcii sú privátne, ak neurčíte inak, a zvyčajne sú v registroch. Veľké privátne pole sa môže presunúť do oveľa pomalšej pamäte.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel reads but does not write, which is the default. It is only for images; for a buffer, write `global const float *`.</source>
        <translation>Označuje obrazový argument, ktorý kernel číta, ale nezapisuje doň; to je predvolené. Je len pre obrazy; pri bufferi píšte `global const float *`.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel writes but does not read. OpenCL 1.2 does not let a kernel do both to one image, so a filter takes one image for its input and another for its output.</source>
        <translation>Označuje obrazový argument, do ktorého kernel zapisuje, ale nečíta ho. OpenCL 1.2 nedovoľuje kernelu robiť s jedným obrazom oboje, preto má filter jeden obraz na vstup a druhý na výstup.</translation>
    </message>
    <message>
        <source>Your promise that the data behind this pointer is not also reached through another, as in `global float *restrict out`. The compiler can then keep values in registers and reorder reads and writes. Nothing checks the promise: pass one buffer as both input and output, and the results may be wrong.</source>
        <translation>Váš sľub, že k dátam za týmto smerníkom sa nepristupuje aj cez iný, napríklad `global float *restrict out`. Kompilátor potom môže držať hodnoty v registroch a meniť poradie čítaní a zápisov. Dodržanie sľubu sa nijako nekontroluje: ak odovzdáte jeden buffer ako vstup aj výstup, výsledky môžu byť nesprávne.</translation>
    </message>
    <message>
        <source>Makes the compiler carry out every read and write of this variable instead of reusing a value it already has. That does not make it safe to share between work-items; for that you need `barrier` or the atomic functions.</source>
        <translation>Prinúti kompilátor vykonať každé čítanie a zápis tejto premennej namiesto toho, aby znova použil hodnotu, ktorú už má. To však nestačí, aby ju pracovné položky mohli bezpečne používať spoločne; na to potrebujete `barrier` alebo atomické funkcie.</translation>
    </message>
    <message>
        <source>Fixes a kernel&apos;s work-group size in its source: put `__attribute__((reqd_work_group_size(16, 16, 1)))` before it, with 1 for each unused dimension. The compiler can then optimise for that size, and a launch with any other local size fails with `CL_INVALID_WORK_GROUP_SIZE`.</source>
        <translation>Pevne určí veľkosť pracovnej skupiny v zdrojovom kóde kernelu: napíšte pred kernel `__attribute__((reqd_work_group_size(16, 16, 1)))`, s hodnotou 1 pre každý nepoužitý rozmer. Kompilátor potom môže optimalizovať pre túto veľkosť a spustenie s akoukoľvek inou lokálnou veľkosťou zlyhá s chybou `CL_INVALID_WORK_GROUP_SIZE`.</translation>
    </message>
    <message>
        <source>The unsigned integer type that `get_global_id` and its relatives return, 32 or 64 bits wide depending on the device. It cannot go below zero, so `get_global_id(0) - 1` is a huge number in the first work-item. A kernel argument cannot have this type; use `uint` or `ulong`.</source>
        <translation>Celočíselný typ bez znamienka, ktorý vracajú `get_global_id` a príbuzné funkcie; podľa zariadenia má 32 alebo 64 bitov. Nemôže klesnúť pod nulu, takže `get_global_id(0) - 1` je v prvej pracovnej položke obrovské číslo. Argument kernelu tento typ mať nemôže; použite `uint` alebo `ulong`.</translation>
    </message>
    <message>
        <source>`true` or `false`. Its size depends on the device, so a kernel argument cannot be a `bool`: pass an `int` instead. There are no vectors of `bool`; comparing vectors gives integers, -1 for true and 0 for false.</source>
        <translation>`true` alebo `false`. Jeho veľkosť závisí od zariadenia, preto argument kernelu nemôže byť `bool`: odovzdajte radšej `int`. Vektory typu `bool` neexistujú; porovnanie vektorov dáva celé čísla, -1 pre pravdu a 0 pre nepravdu.</translation>
    </message>
    <message>
        <source>A 16-bit floating-point number, with about three significant digits and a largest finite value of 65504. Any device can keep them in a buffer, through `vload_half` and `vstore_half`. To declare `half` variables and calculate with them you need the extension `cl_khr_fp16`.</source>
        <translation>16-bitové číslo s pohyblivou čiarkou s asi tromi platnými číslicami a najväčšou konečnou hodnotou 65&#xa0;504. Každé zariadenie vie takéto čísla uchovávať v bufferi pomocou `vload_half` a `vstore_half`. Ak chcete deklarovať premenné `half` a počítať s nimi, potrebujete rozšírenie `cl_khr_fp16`.</translation>
    </message>
    <message>
        <source>A two-dimensional image, passed to a kernel as an argument. You cannot index it like an array: you go through functions such as `read_imagef` and `write_imagef`. In return the device converts the pixel format for you and, when reading, can handle the edges and blend between pixels.</source>
        <translation>Dvojrozmerný obraz, ktorý sa kernelu odovzdáva ako argument. Nedá sa indexovať ako pole: pristupujete k nemu funkciami ako `read_imagef` a `write_imagef`. Zariadenie za to namiesto vás prevádza formát pixelov a pri čítaní vie ošetriť okraje aj interpolovať medzi pixelmi.</translation>
    </message>
    <message>
        <source>A three-dimensional image: a stack of slices, read with a four-component coordinate whose last component is ignored. Writing to one needs the extension `cl_khr_3d_image_writes`.</source>
        <translation>Trojrozmerný obraz: rezy uložené na sebe, ktoré sa čítajú štvorzložkovou súradnicou, pričom jej posledná zložka sa ignoruje. Zápis doň vyžaduje rozšírenie `cl_khr_3d_image_writes`.</translation>
    </message>
    <message>
        <source>Says how an image is read: what the coordinates mean, what lies beyond the edge, and whether pixels are blended. Combine one choice of each, as in `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</source>
        <translation>Určuje, ako sa obraz číta: čo znamenajú súradnice, čo leží za okrajom a či sa medzi pixelmi interpoluje. Pre každú z týchto troch vecí vyberte jednu možnosť, napríklad `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</translation>
    </message>
    <message>
        <source>Stands for a copy started by `async_work_group_copy` or its strided form, so that `wait_group_events` can wait for it. It has nothing to do with the host&apos;s `cl_event`.</source>
        <translation>Zastupuje kopírovanie, ktoré začala funkcia `async_work_group_copy` alebo jej podoba s rozostupom, aby naň mohla počkať funkcia `wait_group_events`. S typom `cl_event` u hostiteľa nemá nič spoločné.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover local memory. After `barrier(CLK_LOCAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to `local` arrays. To cover global memory as well, write `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</source>
        <translation>Určuje, že `barrier` alebo `mem_fence` sa vzťahuje na lokálnu pamäť. Po `barrier(CLK_LOCAL_MEM_FENCE)` môže každá pracovná položka čítať, čo zvyšok jej skupiny zapísal do polí `local`. Ak má platiť aj pre globálnu pamäť, napíšte `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover global memory. After `barrier(CLK_GLOBAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to buffers. Despite the name, the barrier still holds only one work-group and promises nothing about the others.</source>
        <translation>Určuje, že `barrier` alebo `mem_fence` sa vzťahuje na globálnu pamäť. Po `barrier(CLK_GLOBAL_MEM_FENCE)` môže každá pracovná položka čítať, čo zvyšok jej skupiny zapísal do bufferov. Napriek názvu bariéra stále zadrží len jednu pracovnú skupinu a o ostatných nič nezaručuje.</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates in pixels. With floating-point coordinates, the centre of the first pixel is at (0.5, 0.5).</source>
        <translation>Sampler bude merať súradnice v pixeloch. Pri súradniciach s pohyblivou čiarkou leží stred prvého pixela v bode (0,5; 0,5).</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates from 0.0 at one edge of the image to 1.0 at the other, whatever its size. You must then read with floating-point coordinates.</source>
        <translation>Sampler bude merať súradnice od 0,0 na jednom okraji obrazu po 1,0 na druhom, bez ohľadu na jeho veľkosť. Čítať potom musíte so súradnicami s pohyblivou čiarkou.</translation>
    </message>
    <message>
        <source>Promises that you never read outside the image with this sampler. If you do, the result is undefined.</source>
        <translation>Sľubuje, že týmto samplerom nikdy nebudete čítať mimo obrazu. Ak to urobíte, výsledok je nedefinovaný.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return the nearest pixel on its edge. A blur can then read its neighbours without testing for the border.</source>
        <translation>Čítanie mimo obrazu vráti najbližší pixel na jeho okraji. Rozmazanie potom môže čítať susedov bez testovania okraja.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return black: transparent if the format has an alpha channel, and as a rule opaque if it has none. To extend the edge pixels instead, use `CLK_ADDRESS_CLAMP_TO_EDGE`.</source>
        <translation>Čítanie mimo obrazu vráti čiernu: priehľadnú, ak má formát kanál alfa, a spravidla nepriehľadnú, ak ho nemá. Ak chcete radšej predĺžiť okrajové pixely, použite `CLK_ADDRESS_CLAMP_TO_EDGE`.</translation>
    </message>
    <message>
        <source>Tiles the image, so that a read past one edge comes back in at the opposite one. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Opakuje obraz ako dlaždice, takže čítanie za jedným okrajom pokračuje od protiľahlého. Funguje len s `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Tiles the image with every second copy mirrored, so that no seams show. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Opakuje obraz ako dlaždice a každú druhú kópiu zrkadlí, takže nevidno žiadne spoje. Funguje len s `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Makes a sampler return the one pixel in which the coordinate falls, with no blending. It is the only filter allowed with integer coordinates, or with `read_imagei` and `read_imageui`.</source>
        <translation>Sampler vráti ten jeden pixel, do ktorého súradnica padne, bez interpolácie. Je to jediný filter povolený pri celočíselných súradniciach a pri funkciách `read_imagei` a `read_imageui`.</translation>
    </message>
    <message>
        <source>Makes a sampler blend the pixels around the coordinate: four in two dimensions, eight in three. It needs `read_imagef` and floating-point coordinates. Pixel centres lie at the halves, so add 0.5 to a pixel&apos;s index to read it unblended.</source>
        <translation>Sampler bude interpolovať medzi pixelmi okolo súradnice: štyrmi v dvoch rozmeroch, ôsmimi v troch. Vyžaduje `read_imagef` a súradnice s pohyblivou čiarkou. Stredy pixelov ležia na poloviciach, takže ak chcete pixel prečítať bez interpolácie, pripočítajte k jeho indexu 0,5.</translation>
    </message>
    <message>
        <source>π as a `float`, about 3.14159. `M_PI` without the suffix is a `double`, which some devices lack and most GPUs handle slowly.</source>
        <translation>π ako `float`, približne 3,14159. `M_PI` bez prípony je typu `double`, ktorý niektoré zariadenia nemajú a väčšina GPU s ním počíta pomaly.</translation>
    </message>
    <message>
        <source>e, the base of natural logarithms, as a `float`: about 2.71828. For its powers, call `exp`.</source>
        <translation>e, základ prirodzených logaritmov, ako `float`: približne 2,71828. Na jeho mocniny použite `exp`.</translation>
    </message>
    <message>
        <source>The square root of 2 as a `float`, about 1.41421.</source>
        <translation>Druhá odmocnina z 2 ako `float`, približne 1,41421.</translation>
    </message>
    <message>
        <source>The largest finite `float`, about 3.4e38. Start a search for a minimum at `FLT_MAX`, and a search for a maximum at `-FLT_MAX`.</source>
        <translation>Najväčší konečný `float`, približne 3,4e38. Hľadanie minima začnite od `FLT_MAX` a hľadanie maxima od `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The smallest positive `float` that has full precision, about 1.2e-38. Unlike `INT_MIN` it is not negative: the lowest finite `float` is `-FLT_MAX`.</source>
        <translation>Najmenší kladný `float` s plnou presnosťou, približne 1,2e-38. Na rozdiel od `INT_MIN` nie je záporný: najnižší konečný `float` je `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The gap between 1 and the next `float` above it, about 1.2e-7. The gaps grow with the numbers, so scale a tolerance by the size of the values you compare.</source>
        <translation>Medzera medzi 1 a najbližším väčším číslom typu `float`, približne 1,2e-7. Medzery rastú spolu s číslami, preto toleranciu prispôsobte veľkosti porovnávaných hodnôt.</translation>
    </message>
    <message>
        <source>The largest `int`, 2147483647. In OpenCL an `int` has 32 bits on every device.</source>
        <translation>Najväčší `int`, 2&#xa0;147&#xa0;483&#xa0;647. V OpenCL má `int` na každom zariadení 32 bitov.</translation>
    </message>
    <message>
        <source>The lowest `int`, -2147483648. It is the value from which to start a search for a maximum.</source>
        <translation>Najnižší `int`, -2&#xa0;147&#xa0;483&#xa0;648. Od tejto hodnoty sa začína hľadanie maxima.</translation>
    </message>
    <message>
        <source>The largest `uint`, 4294967295. It is also what you get by subtracting 1 from a `uint` that holds 0.</source>
        <translation>Najväčší `uint`, 4&#xa0;294&#xa0;967&#xa0;295. Dostanete ho aj vtedy, keď odčítate 1 od premennej `uint` s hodnotou 0.</translation>
    </message>
    <message>
        <source>Positive infinity as a `float`, greater than every finite number. Avoid it if you build with `-cl-fast-relaxed-math`, which lets the compiler assume that all values are finite.</source>
        <translation>Kladné nekonečno ako `float`, väčšie než každé konečné číslo. Vyhnite sa mu, ak kompilujete s voľbou `-cl-fast-relaxed-math`, ktorá kompilátoru dovoľuje predpokladať, že všetky hodnoty sú konečné.</translation>
    </message>
    <message>
        <source>A `float` that is &quot;not a number&quot;. Arithmetic on it gives NaN again, so one bad value can spoil a whole sum. It is not equal to anything, even itself, so test for it with `isnan`.</source>
        <translation>Hodnota typu `float`, ktorá „nie je číslom“. Výpočty s ňou dávajú opäť NaN, takže jediná zlá hodnota môže pokaziť celý súčet. Nerovná sa ničomu, ani sama sebe, preto ju testujte pomocou `isnan`.</translation>
    </message>
    <message>
        <source>The sine of `x`, an angle in radians. If you have degrees, write `sin(radians(angle))`. There is no `sinf`: the type of the argument chooses the version.</source>
        <translation>Sínus uhla `x` v radiánoch. Ak máte stupne, napíšte `sin(radians(angle))`. Funkcia `sinf` neexistuje: verziu určuje typ argumentu.</translation>
    </message>
    <message>
        <source>The cosine of `x`, an angle in radians. If you need the sine of the same angle too, `sincos` gives both.</source>
        <translation>Kosínus uhla `x` v radiánoch. Ak potrebujete aj sínus toho istého uhla, `sincos` dá oba.</translation>
    </message>
    <message>
        <source>The tangent of `x`, an angle in radians. Near a right angle a tiny error in `x` makes a huge difference to the result.</source>
        <translation>Tangens uhla `x` v radiánoch. V blízkosti pravého uhla aj nepatrná chyba v `x` výrazne zmení výsledok.</translation>
    </message>
    <message>
        <source>Returns the sine of `x`, an angle in radians, and stores its cosine in `*cosine`.</source>
        <translation>Vráti sínus uhla `x` v radiánoch a jeho kosínus uloží do `*cosine`.</translation>
    </message>
    <message>
        <source>The sine of π times `x`.</source>
        <translation>Sínus súčinu π a `x`.</translation>
    </message>
    <message>
        <source>The cosine of π times `x`.</source>
        <translation>Kosínus súčinu π a `x`.</translation>
    </message>
    <message>
        <source>The tangent of π times `x`.</source>
        <translation>Tangens súčinu π a `x`.</translation>
    </message>
    <message>
        <source>The angle whose sine is `x`, in radians from -π/2 to π/2. It is NaN unless `x` lies between -1 and 1.</source>
        <translation>Uhol, ktorého sínus je `x`, v radiánoch od -π/2 do π/2. Ak `x` neleží medzi -1 a 1, výsledkom je NaN.</translation>
    </message>
    <message>
        <source>The angle whose cosine is `x`, in radians from 0 to π. It is NaN unless `x` lies between -1 and 1. Rounding can push the dot product of two unit vectors just past 1, so `clamp` it first.</source>
        <translation>Uhol, ktorého kosínus je `x`, v radiánoch od 0 do π. Ak `x` neleží medzi -1 a 1, výsledkom je NaN. Zaokrúhľovanie môže skalárny súčin dvoch jednotkových vektorov posunúť tesne nad 1, preto ho najprv obmedzte pomocou `clamp`.</translation>
    </message>
    <message>
        <source>The angle whose tangent is `x`, in radians from -π/2 to π/2. For the direction of a point use `atan2`, which can tell opposite directions apart.</source>
        <translation>Uhol, ktorého tangens je `x`, v radiánoch od -π/2 do π/2. Na smer k bodu použite funkciu `atan2`, ktorá vie rozlíšiť opačné smery.</translation>
    </message>
    <message>
        <source>The angle from the positive x axis to the point (x, y), in radians from -π to π. Mind the order: `y` comes first.</source>
        <translation>Uhol od kladnej časti osi x k bodu (x, y), v radiánoch od -π do π. Pozor na poradie: prvé je `y`.</translation>
    </message>
    <message>
        <source>`asin(x)` divided by π.</source>
        <translation>`asin(x)` delené π.</translation>
    </message>
    <message>
        <source>`acos(x)` divided by π.</source>
        <translation>`acos(x)` delené π.</translation>
    </message>
    <message>
        <source>`atan(x)` divided by π.</source>
        <translation>`atan(x)` delené π.</translation>
    </message>
    <message>
        <source>`atan2(y, x)` divided by π.</source>
        <translation>`atan2(y, x)` delené π.</translation>
    </message>
    <message>
        <source>The hyperbolic sine of `x`.</source>
        <translation>Hyperbolický sínus `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine of `x`.</source>
        <translation>Hyperbolický kosínus `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of `x`, an S-shaped curve that rises from -1 to 1.</source>
        <translation>Hyperbolický tangens `x`, krivka v tvare písmena S, ktorá stúpa od -1 k 1.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic sine of `x`.</source>
        <translation>Inverzný hyperbolický sínus `x`.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine of `x`, which is NaN below 1.</source>
        <translation>Inverzný hyperbolický kosínus `x`; pre hodnoty menšie než 1 je to NaN.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic tangent of `x`, for `x` between -1 and 1.</source>
        <translation>Inverzný hyperbolický tangens `x`, pre `x` medzi -1 a 1.</translation>
    </message>
    <message>
        <source>The square root of `x`, or NaN if `x` is negative. For a `float` the last digit may differ from what the host calculates, so compare results with a tolerance. Convert an integer first: `sqrt((float)n)`.</source>
        <translation>Druhá odmocnina z `x`, alebo NaN, ak je `x` záporné. Pri type `float` sa posledná číslica môže líšiť od výpočtu hostiteľa, preto výsledky porovnávajte s toleranciou. Celé číslo najprv preveďte: `sqrt((float)n)`.</translation>
    </message>
    <message>
        <source>1 divided by the square root of `x`. GPUs usually do this faster than a `sqrt` followed by a division.</source>
        <translation>1 delené druhou odmocninou z `x`. GPU to zvyčajne vypočítajú rýchlejšie než `sqrt` a po nej delenie.</translation>
    </message>
    <message>
        <source>The cube root of `x`, which may be negative.</source>
        <translation>Tretia odmocnina z `x`, ktoré môže byť aj záporné.</translation>
    </message>
    <message>
        <source>The `n`th root of `x`, for an integer `n`.</source>
        <translation>Odmocnina stupňa `n` z `x`, pre celé číslo `n`.</translation>
    </message>
    <message>
        <source>The square root of `x * x + y * y`, calculated so that the squares do not overflow on the way.</source>
        <translation>Druhá odmocnina z `x * x + y * y`, počítaná tak, aby druhé mocniny počas výpočtu nepretiekli.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, both of the same floating-point type. A negative `x` gives NaN unless `y` is a whole number. It is an expensive function, so write a square as `x * x`.</source>
        <translation>`x` umocnené na `y`, obe rovnakého typu s pohyblivou čiarkou. Záporné `x` dáva NaN, ak `y` nie je celé číslo. Je to drahá funkcia, preto druhú mocninu píšte ako `x * x`.</translation>
    </message>
    <message>
        <source>`x` to the power of the integer `n`.</source>
        <translation>`x` umocnené na celé číslo `n`.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, for an `x` that is not negative.</source>
        <translation>`x` umocnené na `y`, pre nezáporné `x`.</translation>
    </message>
    <message>
        <source>e to the power `x`. A `float` overflows to infinity once `x` passes about 88.7, which is why a softmax subtracts the largest input first.</source>
        <translation>e umocnené na `x`. Typ `float` pretečie do nekonečna, len čo `x` prekročí asi 88,7, a preto funkcia softmax najprv odčíta najväčší vstup.</translation>
    </message>
    <message>
        <source>2 to the power `x`.</source>
        <translation>2 umocnené na `x`.</translation>
    </message>
    <message>
        <source>10 to the power `x`.</source>
        <translation>10 umocnené na `x`.</translation>
    </message>
    <message>
        <source>`exp(x) - 1`, without the loss of digits that the subtraction causes when `x` is near 0.</source>
        <translation>`exp(x) - 1` bez straty číslic, ktorú spôsobuje odčítanie, keď je `x` blízko 0.</translation>
    </message>
    <message>
        <source>The natural logarithm of `x`; for base 10 use `log10`. Zero gives minus infinity and a negative number gives NaN, and the kernel carries on with either.</source>
        <translation>Prirodzený logaritmus `x`; pre základ 10 použite `log10`. Nula dáva mínus nekonečno, záporné číslo dáva NaN a kernel v oboch prípadoch pokračuje.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 2.</source>
        <translation>Logaritmus `x` pri základe 2.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 10.</source>
        <translation>Logaritmus `x` pri základe 10.</translation>
    </message>
    <message>
        <source>`log(1 + x)`, without the loss of digits that the addition causes when `x` is near 0.</source>
        <translation>`log(1 + x)` bez straty číslic, ktorú spôsobuje sčítanie, keď je `x` blízko 0.</translation>
    </message>
    <message>
        <source>The error function of `x`, from which probabilities of the normal distribution are calculated.</source>
        <translation>Chybová funkcia v bode `x`, z ktorej sa počítajú pravdepodobnosti normálneho rozdelenia.</translation>
    </message>
    <message>
        <source>`1 - erf(x)`, accurate even when `erf(x)` is very close to 1.</source>
        <translation>`1 - erf(x)`, presné aj vtedy, keď je `erf(x)` veľmi blízko 1.</translation>
    </message>
    <message>
        <source>The gamma function of `x`, which for a positive whole number is the factorial of `x - 1`.</source>
        <translation>Funkcia gama v bode `x`; pre kladné celé číslo je to faktoriál čísla `x - 1`.</translation>
    </message>
    <message>
        <source>The natural logarithm of the absolute value of the gamma function.</source>
        <translation>Prirodzený logaritmus absolútnej hodnoty funkcie gama.</translation>
    </message>
    <message>
        <source>Returns `lgamma(x)` and stores the sign of the gamma function in `*sign`.</source>
        <translation>Vráti `lgamma(x)` a znamienko funkcie gama uloží do `*sign`.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, which is still a floating-point value. `floor(-1.5f)` is -2, whereas a cast to `int` gives -1.</source>
        <translation>Zaokrúhli nadol na celé číslo, ktoré zostáva hodnotou s pohyblivou čiarkou. `floor(-1.5f)` je -2, kým pretypovanie na `int` dáva -1.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number, which is still a floating-point value. To divide positive integers and round up, you do not need it: write `(n + d - 1) / d`.</source>
        <translation>Zaokrúhli nahor na celé číslo, ktoré zostáva hodnotou s pohyblivou čiarkou. Na delenie kladných celých čísel so zaokrúhlením nahor túto funkciu nepotrebujete: napíšte `(n + d - 1) / d`.</translation>
    </message>
    <message>
        <source>Drops the fraction, so that 1.7 becomes 1 and -1.7 becomes -1.</source>
        <translation>Odreže desatinnú časť, takže z 1,7 bude 1 a z -1,7 bude -1.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going away from zero: 2.5 becomes 3 and -2.5 becomes -3. The result is still a floating-point value.</source>
        <translation>Zaokrúhli na najbližšie celé číslo, polovice smerom od nuly: z 2,5 bude 3 a z -2,5 bude -3. Výsledok zostáva hodnotou s pohyblivou čiarkou.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going to the even one: 2.5 becomes 2 and 3.5 becomes 4.</source>
        <translation>Zaokrúhli na najbližšie celé číslo, polovice na párne: z 2,5 bude 2 a z 3,5 bude 4.</translation>
    </message>
    <message>
        <source>Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*whole`; so -0.25 gives 0.75. Shading languages have a `fract` with one argument, but here you must pass the pointer.</source>
        <translation>Vráti `x - floor(x)`, vždy menšie než 1, a `floor(x)` uloží do `*whole`; -0,25 teda dáva 0,75. Jazyky pre shadery majú `fract` s jedným argumentom, ale tu musíte odovzdať aj smerník.</translation>
    </message>
    <message>
        <source>Returns the fraction of `x` and stores its whole part in `*whole`, both with the sign of `x`.</source>
        <translation>Vráti desatinnú časť `x` a jeho celú časť uloží do `*whole`, obe so znamienkom `x`.</translation>
    </message>
    <message>
        <source>The remainder of `x / y` for floating-point numbers, on which the `%` operator does not work. It has the sign of `x`, so `fmod(-1.0f, 3.0f)` is -1, not 2.</source>
        <translation>Zvyšok po delení `x / y` pre čísla s pohyblivou čiarkou, na ktoré operátor `%` nefunguje. Má znamienko `x`, takže `fmod(-1.0f, 3.0f)` je -1, nie 2.</translation>
    </message>
    <message>
        <source>`x` minus the nearest multiple of `y`, which can be negative even when both are positive.</source>
        <translation>`x` mínus najbližší násobok `y`; výsledok môže byť záporný, aj keď sú obe čísla kladné.</translation>
    </message>
    <message>
        <source>Returns `remainder(x, y)` and stores the sign and lowest seven bits of the rounded quotient in `*quotient`.</source>
        <translation>Vráti `remainder(x, y)` a do `*quotient` uloží znamienko a najnižších sedem bitov zaokrúhleného podielu.</translation>
    </message>
    <message>
        <source>The absolute value of a floating-point number; `abs` is for integers. To ask whether two results agree, test `fabs(a - b) &lt; tolerance` instead of `a == b`.</source>
        <translation>Absolútna hodnota čísla s pohyblivou čiarkou; `abs` je pre celé čísla. Či sa dva výsledky zhodujú, zisťujte testom `fabs(a - b) &lt; tolerance`, nie `a == b`.</translation>
    </message>
    <message>
        <source>The smaller of two floating-point numbers. If one is NaN you get the other, which `min` does not promise.</source>
        <translation>Menšie z dvoch čísel s pohyblivou čiarkou. Ak je jedno NaN, dostanete druhé, čo `min` nezaručuje.</translation>
    </message>
    <message>
        <source>The larger of two floating-point numbers. If one is NaN you get the other, which `max` does not promise. Give both the same type: `fmax(x, 0.0f)` for a `float`.</source>
        <translation>Väčšie z dvoch čísel s pohyblivou čiarkou. Ak je jedno NaN, dostanete druhé, čo `max` nezaručuje. Dajte obom rovnaký typ: `fmax(x, 0.0f)` pre `float`.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is nearer to zero.</source>
        <translation>To z čísel `x` a `y`, ktoré je bližšie k nule.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is further from zero.</source>
        <translation>To z čísel `x` a `y`, ktoré je ďalej od nuly.</translation>
    </message>
    <message>
        <source>`x - y` if `x` is the larger, and 0 otherwise.</source>
        <translation>`x - y`, ak je `x` väčšie, inak 0.</translation>
    </message>
    <message>
        <source>`a * b + c`, rounded once at the end instead of after each operation. Most GPUs do it in one instruction. A device without that instruction must still give the same answer, and can be very slow about it.</source>
        <translation>`a * b + c`, zaokrúhlené raz na konci, a nie po každej operácii. Väčšina GPU to zvládne jednou inštrukciou. Zariadenie bez tejto inštrukcie musí dať rovnaký výsledok a môže mu to trvať veľmi dlho.</translation>
    </message>
    <message>
        <source>`a * b + c`, calculated in whichever way is quickest on the device, even at some cost in accuracy. Compilers usually combine a multiplication and an addition by themselves, so measure before you rewrite anything.</source>
        <translation>`a * b + c`, vypočítané spôsobom, ktorý je na zariadení najrýchlejší, aj za cenu menšej presnosti. Kompilátory zvyčajne spoja násobenie a sčítanie samy, preto merajte skôr, než začnete niečo prepisovať.</translation>
    </message>
    <message>
        <source>The magnitude of `x` with the sign of `y`.</source>
        <translation>Absolútna hodnota `x` so znamienkom `y`.</translation>
    </message>
    <message>
        <source>The floating-point number that comes next after `x` in the direction of `y`.</source>
        <translation>Číslo s pohyblivou čiarkou, ktoré nasleduje hneď po `x` v smere k `y`.</translation>
    </message>
    <message>
        <source>Splits `x` into a fraction, which it returns with a magnitude from 0.5 to just under 1, and a power of two, whose exponent it stores in `*exponent`.</source>
        <translation>Rozloží `x` na mantisu a mocninu dvoch. Mantisu, ktorej absolútna hodnota je aspoň 0,5 a menej než 1, vráti a exponent uloží do `*exponent`.</translation>
    </message>
    <message>
        <source>`x` times 2 to the power `n`.</source>
        <translation>`x` krát 2 umocnené na `n`.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as a floating-point value: 3 for anything from 8 to just under 16.</source>
        <translation>Dvojkový exponent `x` ako hodnota s pohyblivou čiarkou: 3 pre všetky čísla od 8, ktoré sú menšie než 16.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as an integer: 3 for anything from 8 to just under 16.</source>
        <translation>Dvojkový exponent `x` ako celé číslo: 3 pre všetky čísla od 8, ktoré sú menšie než 16.</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry `code` in its spare bits.</source>
        <translation>Tiché NaN, ktoré môže vo svojich voľných bitoch niesť `code`.</translation>
    </message>
    <message>
        <source>A sine for `float` values that is usually much faster than `sin` on a GPU. Each device decides how accurate it is and for which angles it works. Keep `x` within about π of zero and check the results against `sin`.</source>
        <translation>Sínus pre hodnoty `float`, ktorý je na GPU zvyčajne oveľa rýchlejší než `sin`. Každé zariadenie si samo určuje, aký je presný a pre ktoré uhly funguje. Držte `x` približne do π od nuly a výsledky porovnajte so `sin`.</translation>
    </message>
    <message>
        <source>A cosine for `float` values that is usually much faster than `cos` on a GPU. Each device decides how accurate it is and for which angles it works; large angles tend to fare worst.</source>
        <translation>Kosínus pre hodnoty `float`, ktorý je na GPU zvyčajne oveľa rýchlejší než `cos`. Každé zariadenie si samo určuje, aký je presný a pre ktoré uhly funguje; najhoršie zvyknú dopadnúť veľké uhly.</translation>
    </message>
    <message>
        <source>A quick `tan` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `tan` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `exp` for `float` values, whose accuracy and range depend on the device. Get the kernel right with `exp` first, then see what this changes in both the time and the results.</source>
        <translation>Rýchla verzia `exp` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia. Najprv kernel odlaďte s `exp` a potom sa pozrite, ako táto verzia zmení čas aj výsledky.</translation>
    </message>
    <message>
        <source>A quick `exp2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `exp2` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `exp10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `exp10` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `log` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `log` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `log2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `log2` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `log10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `log10` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `x` to the power `y` for `float` values, where `x` must not be negative and the accuracy and range depend on the device.</source>
        <translation>Rýchle umocnenie `x` na `y` pre hodnoty `float`, pričom `x` nesmie byť záporné a presnosť aj rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `sqrt` for `float` values, whose accuracy and range depend on the device. It gains you nothing in a kernel that spends its time waiting for memory.</source>
        <translation>Rýchla verzia `sqrt` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia. V kerneli, ktorý trávi čas čakaním na pamäť, ňou nič nezískate.</translation>
    </message>
    <message>
        <source>A quick `rsqrt` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `rsqrt` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `1 / x` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `1 / x` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>A quick `x / y` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Rýchla verzia `x / y` pre hodnoty `float`, ktorej presnosť a rozsah závisia od zariadenia.</translation>
    </message>
    <message>
        <source>The absolute value of an integer; for floating-point numbers use `fabs`. Unlike in C the result is unsigned, so `abs(x) - 5` wraps round to a huge number where you expected a negative one.</source>
        <translation>Absolútna hodnota celého čísla; pre čísla s pohyblivou čiarkou použite `fabs`. Na rozdiel od jazyka C je výsledok bez znamienka, takže `abs(x) - 5` pretečie na obrovské číslo tam, kde ste čakali záporné.</translation>
    </message>
    <message>
        <source>The distance between two integers, as an unsigned number and without overflow.</source>
        <translation>Vzdialenosť dvoch celých čísel ako číslo bez znamienka a bez pretečenia.</translation>
    </message>
    <message>
        <source>Adds two integers, stopping at the limit of their type instead of wrapping round. Two `uchar` values of 200 and 100 give 255, which is what you want when brightening a pixel.</source>
        <translation>Sčíta dve celé čísla a namiesto pretečenia sa zastaví na hranici ich typu. Dve hodnoty `uchar`, 200 a 100, dajú 255, čo je pri zosvetľovaní pixela presne to, čo chcete.</translation>
    </message>
    <message>
        <source>Subtracts `y` from `x`, stopping at the limit of their integer type instead of wrapping round.</source>
        <translation>Odčíta `y` od `x` a namiesto pretečenia sa zastaví na hranici ich celočíselného typu.</translation>
    </message>
    <message>
        <source>`a * b + c` for integers, stopping at the limit of their type instead of wrapping round.</source>
        <translation>`a * b + c` pre celé čísla; namiesto pretečenia sa zastaví na hranici ich typu.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded down, with no overflow in the sum.</source>
        <translation>Priemer dvoch celých čísel zaokrúhlený nadol, bez pretečenia v súčte.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded up, with no overflow in the sum.</source>
        <translation>Priemer dvoch celých čísel zaokrúhlený nahor, bez pretečenia v súčte.</translation>
    </message>
    <message>
        <source>The upper half of the double-width product of two integers.</source>
        <translation>Horná polovica súčinu dvoch celých čísel, počítaného v dvojnásobnej šírke.</translation>
    </message>
    <message>
        <source>`mul_hi(a, b) + c`: the upper half of a product, with `c` added.</source>
        <translation>`mul_hi(a, b) + c`: horná polovica súčinu, ku ktorej sa pripočíta `c`.</translation>
    </message>
    <message>
        <source>Multiplies `int` or `uint` values that must fit in 24 bits, which some devices do faster than a full multiplication.</source>
        <translation>Násobí hodnoty `int` alebo `uint`, ktoré sa musia zmestiť do 24 bitov; niektoré zariadenia to robia rýchlejšie než plné násobenie.</translation>
    </message>
    <message>
        <source>`x * y + z` for `int` or `uint` values, where `x` and `y` must fit in 24 bits.</source>
        <translation>`x * y + z` pre hodnoty `int` alebo `uint`, pričom `x` a `y` sa musia zmestiť do 24 bitov.</translation>
    </message>
    <message>
        <source>How many zero bits stand above the highest 1 in `x`, or the width of the type if `x` is 0.</source>
        <translation>Koľko nulových bitov stojí v `x` nad najvyššou jednotkou, alebo šírka typu, ak je `x` rovné 0.</translation>
    </message>
    <message>
        <source>How many bits of `x` are 1.</source>
        <translation>Koľko bitov v `x` má hodnotu 1.</translation>
    </message>
    <message>
        <source>Shifts the bits of `x` left by `count` places, bringing those that fall off the top back in at the bottom.</source>
        <translation>Posunie bity `x` doľava o `count` miest a tie, ktoré hore vypadnú, vráti zdola.</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width, with `high` as its upper half.</source>
        <translation>Spojí dve celé čísla do jedného s dvojnásobnou šírkou, ktorého hornou polovicou je `high`.</translation>
    </message>
    <message>
        <source>The smaller of two integers or two floating-point numbers, component by component for vectors. Give both the same type: `min(get_global_id(0), n)` with an `int n` is ambiguous and does not compile. If a value might be infinite or NaN, use `fmin`.</source>
        <translation>Menšie z dvoch celých čísel alebo dvoch čísel s pohyblivou čiarkou, pri vektoroch po zložkách. Dajte obom rovnaký typ: `min(get_global_id(0), n)` s premennou `int n` je nejednoznačné a neskompiluje sa. Ak môže byť hodnota nekonečná alebo NaN, použite `fmin`.</translation>
    </message>
    <message>
        <source>The larger of two integers or two floating-point numbers, component by component for vectors. Give both the same type: with a `float x`, write `max(x, 0.0f)`, because `0.0` is a `double` on devices that have them and makes the call ambiguous. If a value might be infinite or NaN, use `fmax`.</source>
        <translation>Väčšie z dvoch celých čísel alebo dvoch čísel s pohyblivou čiarkou, pri vektoroch po zložkách. Dajte obom rovnaký typ: s premennou `float x` píšte `max(x, 0.0f)`, pretože `0.0` je na zariadeniach s dvojitou presnosťou `double` a volanie by bolo nejednoznačné. Ak môže byť hodnota nekonečná alebo NaN, použite `fmax`.</translation>
    </message>
    <message>
        <source>Keeps `x` between `low` and `high`, both included, so an index stays inside an array with `clamp(i, 0, n - 1)`. Give all three the same type, though a vector may have scalar limits. The result is undefined if `low` is greater than `high`.</source>
        <translation>Udrží `x` medzi `low` a `high` vrátane, takže s `clamp(i, 0, n - 1)` zostane index vnútri poľa. Dajte všetkým trom rovnaký typ, hoci vektor môže mať skalárne hranice. Ak je `low` väčšie než `high`, výsledok je nedefinovaný.</translation>
    </message>
    <message>
        <source>Blends from `x` to `y` in a straight line: `x + (y - x) * a`. Keep `a` between 0 and 1, as OpenCL does not promise a result outside that range.</source>
        <translation>Lineárne prechádza od `x` k `y`: `x + (y - x) * a`. Držte `a` medzi 0 a 1, pretože mimo tohto intervalu OpenCL výsledok nezaručuje.</translation>
    </message>
    <message>
        <source>0.0 where `x` is less than `edge`, and 1.0 elsewhere. The threshold comes first and the value second.</source>
        <translation>0,0 tam, kde je `x` menšie než `edge`, inde 1,0. Najprv sa zadáva prah, potom hodnota.</translation>
    </message>
    <message>
        <source>0.0 up to `edge0`, 1.0 from `edge1` on, and a smooth S-shaped rise in between. The value `x` comes last, and `edge0` must be less than `edge1`.</source>
        <translation>0,0 až po `edge0`, 1,0 od `edge1` ďalej a medzi nimi hladké stúpanie v tvare písmena S. Hodnota `x` je posledná a `edge0` musí byť menšie než `edge1`.</translation>
    </message>
    <message>
        <source>1.0 for a positive floating-point number, -1.0 for a negative one, and zero for zero or NaN.</source>
        <translation>1,0 pre kladné číslo s pohyblivou čiarkou, -1,0 pre záporné a nula pre nulu alebo NaN.</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians. `sin`, `cos` and `tan` all expect radians, and give no warning if you pass degrees.</source>
        <translation>Prevedie uhol zo stupňov na radiány. Funkcie `sin`, `cos` aj `tan` očakávajú radiány a nijako vás nevarujú, ak im odovzdáte stupne.</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>Prevedie uhol z radiánov na stupne.</translation>
    </message>
    <message>
        <source>Multiplies the matching components of two floating-point vectors and adds up the products. It takes up to four components and uses them all, so keep `w` at 0 if your `float4` holds a three-dimensional vector.</source>
        <translation>Vynásobí zodpovedajúce zložky dvoch vektorov s pohyblivou čiarkou a súčiny sčíta. Prijíma najviac štyri zložky a použije všetky, preto nechajte `w` rovné 0, ak máte vo `float4` trojrozmerný vektor.</translation>
    </message>
    <message>
        <source>The cross product, a vector at right angles to both `a` and `b`. Swapping them reverses it. With `float4` arguments, `w` is ignored and comes back as 0.</source>
        <translation>Vektorový súčin, teda vektor kolmý na `a` aj `b`. Ich výmenou sa obráti. Pri argumentoch `float4` sa `w` ignoruje a vo výsledku je 0.</translation>
    </message>
    <message>
        <source>The geometric length of a vector of up to four components: the square root of the sum of their squares. If you only want to know which of two vectors is longer, compare `dot(v, v)` and save the square root.</source>
        <translation>Geometrická dĺžka vektora s najviac štyrmi zložkami: odmocnina zo súčtu ich druhých mocnín. Ak chcete len vedieť, ktorý z dvoch vektorov je dlhší, porovnajte `dot(v, v)` a ušetríte odmocninu.</translation>
    </message>
    <message>
        <source>The straight-line distance between two points, which is `length(a - b)`. Every component counts, including the `w` of a `float4`.</source>
        <translation>Priama vzdialenosť dvoch bodov, teda `length(a - b)`. Ráta sa každá zložka vrátane `w` vo `float4`.</translation>
    </message>
    <message>
        <source>A vector of length 1 that points the same way as `v`. Every component counts, including the `w` of a `float4`. A vector of zeros comes back unchanged.</source>
        <translation>Vektor dĺžky 1 s rovnakým smerom ako `v`. Ráta sa každá zložka vrátane `w` vo `float4`. Nulový vektor sa vráti bez zmeny.</translation>
    </message>
    <message>
        <source>A quicker `length` for `float` vectors that may be right to only about three digits.</source>
        <translation>Rýchlejšia verzia `length` pre vektory `float`, ktorá môže byť presná len asi na tri číslice.</translation>
    </message>
    <message>
        <source>A quicker `distance` for `float` vectors that may be right to only about three digits.</source>
        <translation>Rýchlejšia verzia `distance` pre vektory `float`, ktorá môže byť presná len asi na tri číslice.</translation>
    </message>
    <message>
        <source>A quicker `normalize` for `float` vectors that may be right to only about three digits.</source>
        <translation>Rýchlejšia verzia `normalize` pre vektory `float`, ktorá môže byť presná len asi na tri číslice.</translation>
    </message>
    <message>
        <source>Gives `b` where the condition holds and `a` where it does not, the opposite order to `condition ? b : a`. The condition is an integer type of the same width and length as `T`. In a vector only the top bit of each component counts, so the -1 from a vector comparison picks `b`, but a 1 picks `a`.</source>
        <translation>Dáva `b` tam, kde podmienka platí, a `a` tam, kde neplatí, teda v opačnom poradí než `condition ? b : a`. Podmienka má celočíselný typ rovnakej šírky a dĺžky ako `T`. Vo vektore rozhoduje len najvyšší bit každej zložky, takže -1 z porovnania vektorov vyberie `b`, ale 1 vyberie `a`.</translation>
    </message>
    <message>
        <source>Takes each bit from `b` where `mask` has a 1 and from `a` where it has a 0.</source>
        <translation>Každý bit vezme z `b` tam, kde má `mask` jednotku, a z `a` tam, kde má nulu.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in at least one component of `x`, otherwise 0. Comparing vectors gives -1 for each true component, so `if (any(a &lt; b))` works as it reads. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1, ak je najvyšší bit nastavený aspoň v jednej zložke `x`, inak 0. Porovnanie vektorov dáva -1 pre každú pravdivú zložku, takže `if (any(a &lt; b))` robí presne to, čo hovorí. Nepoužívajte ju na porovnanie skalárov: to dáva číslo 1, ktoré má najvyšší bit nulový.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in every component of `x`, otherwise 0. An `if` cannot test a vector, so write `if (all(a == b))`. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1, ak je najvyšší bit nastavený v každej zložke `x`, inak 0. Príkaz `if` nevie testovať vektor, preto píšte `if (all(a == b))`. Nepoužívajte ju na porovnanie skalárov: to dáva číslo 1, ktoré má najvyšší bit nulový.</translation>
    </message>
    <message>
        <source>Tests for NaN, the &quot;not a number&quot; that comes from `0.0f / 0.0f` or the square root of a negative number. True is 1 for a scalar but -1 in each component of a vector. With `-cl-fast-relaxed-math` the compiler may assume that NaN never occurs and drop the test.</source>
        <translation>Testuje, či ide o NaN, hodnotu „nie je číslo“, ktorá vzniká z `0.0f / 0.0f` alebo z odmocniny záporného čísla. Pravda je pri skalári 1, ale v každej zložke vektora -1. S voľbou `-cl-fast-relaxed-math` smie kompilátor predpokladať, že NaN nikdy nevznikne, a test vypustiť.</translation>
    </message>
    <message>
        <source>Tests for infinity of either sign, as left by an overflow or by dividing a non-zero number by zero. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Testuje, či ide o nekonečno s ľubovoľným znamienkom, aké zostane po pretečení alebo po delení nenulového čísla nulou. Pravda je pri skalári 1, ale v každej zložke vektora -1.</translation>
    </message>
    <message>
        <source>Tests that `x` is neither infinite nor NaN, which makes it a good first check on a result that looks wrong. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Testuje, či `x` nie je nekonečno ani NaN, takže je to dobrá prvá kontrola výsledku, ktorý vyzerá zle. Pravda je pri skalári 1, ale v každej zložke vektora -1.</translation>
    </message>
    <message>
        <source>Tests that `x` is not zero, subnormal, infinite or NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje, či `x` nie je nula, subnormálne číslo, nekonečno ani NaN; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests whether the sign bit is set, as it is even in -0.0; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje, či je nastavený znamienkový bit, čo platí aj pre -0,0; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests `x == y` for floating-point values, exactly and with no tolerance. As with the operator, true is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Testuje `x == y` pre hodnoty s pohyblivou čiarkou, presne a bez tolerancie. Tak ako pri operátore je pravda pri skalári 1, ale v každej zložke vektora -1.</translation>
    </message>
    <message>
        <source>Tests `x != y`, which also holds if either is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje `x != y`, čo platí aj vtedy, keď je niektoré z nich NaN; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests `x &gt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje `x &gt; y` pre hodnoty s pohyblivou čiarkou; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests `x &gt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje `x &gt;= y` pre hodnoty s pohyblivou čiarkou; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests `x &lt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje `x &lt; y` pre hodnoty s pohyblivou čiarkou; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests `x &lt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje `x &lt;= y` pre hodnoty s pohyblivou čiarkou; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests that `x` and `y` differ and that neither is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje, či sa `x` a `y` líšia a ani jedno nie je NaN; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests that neither `x` nor `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje, či ani `x`, ani `y` nie je NaN; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Tests whether at least one of `x` and `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Testuje, či aspoň jedno z čísel `x` a `y` je NaN; pravda je pri skalári 1 a vo vektore -1.</translation>
    </message>
    <message>
        <source>Apply the suggested change</source>
        <translation>Použiť navrhnutú zmenu</translation>
    </message>
    <message>
        <source>Insert `%1`</source>
        <translation>Vložiť `%1`</translation>
    </message>
    <message>
        <source>Remove `%1`</source>
        <translation>Odstrániť `%1`</translation>
    </message>
    <message>
        <source>Change to `%1`</source>
        <translation>Zmeniť na `%1`</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Kompilátor hlási: %1</translation>
    </message>
    <message>
        <source>The compiler warns: %1</source>
        <translation>Kompilátor varuje: %1</translation>
    </message>
    <message>
        <source>With its headers, the source is larger than %1.</source>
        <translation>Zdrojový kód má spolu s hlavičkovými súbormi viac než %1.</translation>
    </message>
    <message>
        <source>Pass large tables in a buffer, and give each header `#pragma once`.</source>
        <translation>Veľké tabuľky odovzdajte v bufferi a do každého hlavičkového súboru pridajte `#pragma once`.</translation>
    </message>
    <message>
        <source>Remove the `#include`</source>
        <translation>Odstrániť `#include`</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>Súbor %1 napokon vkladá sám seba.</translation>
    </message>
    <message>
        <source>The headers include one another in a circle, which would never end.</source>
        <translation>Hlavičkové súbory sa navzájom vkladajú dokola, čo by sa nikdy neskončilo.</translation>
    </message>
    <message>
        <source>Put `#pragma once` at the top of each header.</source>
        <translation>Na začiatok každého hlavičkového súboru dajte `#pragma once`.</translation>
    </message>
    <message>
        <source>This `#include` does not name a file.</source>
        <translation>Tento `#include` neuvádza názov súboru.</translation>
    </message>
    <message>
        <source>The name must stand in straight quotes, and cannot be a macro.</source>
        <translation>Názov musí byť v rovných úvodzovkách a nesmie to byť makro.</translation>
    </message>
    <message>
        <source>Write it as `#include &quot;common.h&quot;`.</source>
        <translation>Zapíšte to ako `#include &quot;common.h&quot;`.</translation>
    </message>
    <message>
        <source>A kernel cannot include `%1`.</source>
        <translation>Kernel nemôže vkladať `%1`.</translation>
    </message>
    <message>
        <source>That header belongs to programs on the host. A device has no C library, but the math functions and `printf` are built in.</source>
        <translation>Tento hlavičkový súbor patrí programom hostiteľa. Zariadenie nemá knižnicu jazyka C, ale matematické funkcie a `printf` sú vstavané.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Odstráňte tento riadok.</translation>
    </message>
    <message>
        <source>The header `%1` was not found.</source>
        <translation>Hlavičkový súbor `%1` sa nenašiel.</translation>
    </message>
    <message>
        <source>A name in angle brackets is looked for only in the `-I` folders.</source>
        <translation>Názov v lomených zátvorkách sa hľadá len v priečinkoch zadaných voľbou `-I`.</translation>
    </message>
    <message>
        <source>It was looked for as %1.</source>
        <translation>Hľadal sa ako %1.</translation>
    </message>
    <message>
        <source>Put the header beside this file and its name in quotes, or add its folder to the build options with `-I`.</source>
        <translation>Dajte hlavičkový súbor vedľa tohto súboru a jeho názov do úvodzoviek, alebo pridajte jeho priečinok medzi voľby kompilátora pomocou `-I`.</translation>
    </message>
    <message>
        <source>`__global__` is how CUDA marks a kernel.</source>
        <translation>Slovom `__global__` sa kernel označuje v CUDA.</translation>
    </message>
    <message>
        <source>OpenCL marks a kernel with `__kernel`. Its `__global` is something else: the address space of buffers.</source>
        <translation>OpenCL označuje kernel slovom `__kernel`. Jeho `__global` je niečo iné: adresný priestor bufferov.</translation>
    </message>
    <message>
        <source>Write `__kernel`, and put `__global` before each pointer parameter.</source>
        <translation>Napíšte `__kernel` a pred každý smerníkový parameter dajte `__global`.</translation>
    </message>
    <message>
        <source>Make it an OpenCL kernel</source>
        <translation>Zmeniť na kernel OpenCL</translation>
    </message>
    <message>
        <source>OpenCL does not use CUDA&apos;s marks on functions, such as `__device__`.</source>
        <translation>OpenCL nepoužíva označenia funkcií z CUDA, napríklad `__device__`.</translation>
    </message>
    <message>
        <source>Every function in a kernel&apos;s source runs on the device.</source>
        <translation>Každá funkcia v zdrojovom kóde kernelu beží na zariadení.</translation>
    </message>
    <message>
        <source>Remove the mark.</source>
        <translation>Odstráňte toto označenie.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>`%1` z CUDA sa v OpenCL píše `%2`.</translation>
    </message>
    <message>
        <source>What CUDA calls shared memory is local memory here, and constant memory is `__constant`.</source>
        <translation>To, čo CUDA nazýva zdieľanou pamäťou, je tu lokálna pamäť, a konštantná pamäť je `__constant`.</translation>
    </message>
    <message>
        <source>Write `%2`. An array whose size is chosen at the launch becomes a pointer parameter.</source>
        <translation>Napíšte `%2`. Z poľa, ktorého veľkosť sa volí pri spustení, sa stane smerníkový parameter.</translation>
    </message>
    <message>
        <source>This is how CUDA works out a thread&apos;s position.</source>
        <translation>Takto sa v CUDA počíta poloha vlákna.</translation>
    </message>
    <message>
        <source>OpenCL has no `blockIdx`, `blockDim` or `threadIdx`. One call gives the position in the whole launch.</source>
        <translation>OpenCL nemá `blockIdx`, `blockDim` ani `threadIdx`. Polohu v celom spustení vráti jediné volanie.</translation>
    </message>
    <message>
        <source>Write `get_global_id(%1)`.</source>
        <translation>Napíšte `get_global_id(%1)`.</translation>
    </message>
    <message>
        <source>A thread is a work-item here, and a block is a work-group. Functions give their positions and sizes, with 0, 1 and 2 for x, y and z.</source>
        <translation>Vlákno je tu pracovná položka a blok je pracovná skupina. Ich polohy a veľkosti vracajú funkcie, pričom x, y a z majú čísla 0, 1 a 2.</translation>
    </message>
    <message>
        <source>Write `%2`.</source>
        <translation>Napíšte `%2`.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `__syncthreads` is `barrier` in OpenCL.</source>
        <translation>`__syncthreads` z CUDA sa v OpenCL píše `barrier`.</translation>
    </message>
    <message>
        <source>Both wait for the whole group, but `barrier` is told which memory the work-items are sharing.</source>
        <translation>Obe funkcie čakajú na celú skupinu, ale funkcii `barrier` treba povedať, ktorú pamäť pracovné položky spoločne používajú.</translation>
    </message>
    <message>
        <source>Write `barrier(CLK_LOCAL_MEM_FENCE)`, and add `CLK_GLOBAL_MEM_FENCE` if they share data through a buffer.</source>
        <translation>Napíšte `barrier(CLK_LOCAL_MEM_FENCE)`, a ak si odovzdávajú dáta cez buffer, pridajte `CLK_GLOBAL_MEM_FENCE`.</translation>
    </message>
    <message>
        <source>OpenCL&apos;s atomic functions begin with `atomic_`, and work on `int` and `uint`.</source>
        <translation>Atomické funkcie OpenCL majú predponu `atomic_` a pracujú s typmi `int` a `uint`.</translation>
    </message>
    <message>
        <source>`make_%1` is how CUDA builds a vector.</source>
        <translation>`make_%1` je spôsob, akým sa vektor vytvára v CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL a vector is written as its type in brackets, followed by its components.</source>
        <translation>V OpenCL sa vektor zapisuje ako jeho typ v zátvorkách, za ktorým nasledujú zložky.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`.</source>
        <translation>Napíšte `(%1)(…)`.</translation>
    </message>
    <message>
        <source>`%1` belongs to CUDA&apos;s warps.</source>
        <translation>`%1` patrí k warpom v CUDA.</translation>
    </message>
    <message>
        <source>The nearest thing in OpenCL is the sub-group, which many devices do not offer.</source>
        <translation>V OpenCL je im najbližšia podskupina, ktorú však mnohé zariadenia neponúkajú.</translation>
    </message>
    <message>
        <source>Exchange the values through a `__local` array, with a `barrier` between writing and reading.</source>
        <translation>Vymeňte si hodnoty cez pole `__local` a medzi zápis a čítanie vložte `barrier`.</translation>
    </message>
    <message>
        <source>`%1` is just `%2` in OpenCL.</source>
        <translation>`%1` je v OpenCL jednoducho `%2`.</translation>
    </message>
    <message>
        <source>Each math function has one name, and works on `float`, `double` and vectors alike.</source>
        <translation>Každá matematická funkcia má jediný názov a pracuje rovnako s typmi `float`, `double` aj s vektormi.</translation>
    </message>
    <message>
        <source>A kernel cannot use `%1`.</source>
        <translation>Kernel nemôže použiť `%1`.</translation>
    </message>
    <message>
        <source>There is no heap on the device. All memory is set aside before the kernel starts.</source>
        <translation>Na zariadení nie je halda. Všetka pamäť sa vyhradí pred spustením kernelu.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer or a `__local` pointer as an argument.</source>
        <translation>Použite pole pevnej veľkosti alebo odovzdajte ako argument buffer či smerník `__local`.</translation>
    </message>
    <message>
        <source>`%1` needs no `std::` in a kernel.</source>
        <translation>`%1` v kerneli nepotrebuje `std::`.</translation>
    </message>
    <message>
        <source>OpenCL C has no namespaces, and its math functions are built in.</source>
        <translation>OpenCL C nemá menné priestory a jeho matematické funkcie sú vstavané.</translation>
    </message>
    <message>
        <source>Remove `std::`.</source>
        <translation>Odstráňte `std::`.</translation>
    </message>
    <message>
        <source>`%1` exists only on the host.</source>
        <translation>`%1` existuje len u hostiteľa.</translation>
    </message>
    <message>
        <source>A device has neither the C nor the C++ library. It has built-in math functions and `printf`.</source>
        <translation>Zariadenie nemá knižnicu jazyka C ani C++. Má vstavané matematické funkcie a `printf`.</translation>
    </message>
    <message>
        <source>Write the few lines yourself, or let the host do it and pass the result in a buffer.</source>
        <translation>Napíšte si tých pár riadkov sami, alebo to nechajte na hostiteľa a výsledok odovzdajte v bufferi.</translation>
    </message>
    <message>
        <source>OpenCL C puts the type `%1` in brackets here.</source>
        <translation>V OpenCL C sa tu typ `%1` píše do zátvoriek.</translation>
    </message>
    <message>
        <source>It is based on C, which has neither constructors nor the casts of C++.</source>
        <translation>Vychádza z jazyka C, ktorý nemá konštruktory ani pretypovania z C++.</translation>
    </message>
    <message>
        <source>`%1` is C++, and kernels are written in C.</source>
        <translation>`%1` patrí do C++, ale kernely sa píšu v jazyku C.</translation>
    </message>
    <message>
        <source>OpenCL C has no classes, templates, namespaces, exceptions or inferred types.</source>
        <translation>OpenCL C nemá triedy, šablóny, menné priestory, výnimky ani odvodzovanie typov.</translation>
    </message>
    <message>
        <source>Use structs, plain functions and macros, and spell out each type.</source>
        <translation>Používajte štruktúry, obyčajné funkcie a makrá a každý typ vypíšte.</translation>
    </message>
    <message>
        <source>OpenCL C has no references.</source>
        <translation>OpenCL C nemá referencie.</translation>
    </message>
    <message>
        <source>A `&amp;` in a declaration is C++. In C, a function changes its caller&apos;s variable through a pointer.</source>
        <translation>`&amp;` v deklarácii patrí do C++. V jazyku C mení funkcia premennú volajúceho cez smerník.</translation>
    </message>
    <message>
        <source>Declare it with `*`, use it as `*name`, and pass `&amp;variable`.</source>
        <translation>Deklarujte parameter s `*`, používajte ho ako `*name` a odovzdávajte `&amp;variable`.</translation>
    </message>
    <message>
        <source>The type is called `%1 %2`.</source>
        <translation>Typ sa volá `%1 %2`.</translation>
    </message>
    <message>
        <source>In C, unlike C++, the word `%1` is part of the type&apos;s name.</source>
        <translation>V jazyku C je na rozdiel od C++ slovo `%1` súčasťou názvu typu.</translation>
    </message>
    <message>
        <source>Write `%1 %2`, or give the type a short name with `typedef`.</source>
        <translation>Napíšte `%1 %2` alebo dajte typu krátky názov pomocou `typedef`.</translation>
    </message>
    <message>
        <source>GLSL&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>`%1` z GLSL sa v OpenCL píše `%2`.</translation>
    </message>
    <message>
        <source>A vector type is named after its components and how many there are.</source>
        <translation>Vektorový typ sa nazýva podľa typu svojich zložiek a ich počtu.</translation>
    </message>
    <message>
        <source>OpenCL C has no pointers to functions.</source>
        <translation>OpenCL C nemá smerníky na funkcie.</translation>
    </message>
    <message>
        <source>The compiler must know every call in advance, so that it can inline them all.</source>
        <translation>Kompilátor musí každé volanie poznať vopred, aby mohol všetky nahradiť telom funkcie.</translation>
    </message>
    <message>
        <source>Choose between the functions with an `if` or a `switch`.</source>
        <translation>Medzi funkciami vyberajte príkazom `if` alebo `switch`.</translation>
    </message>
    <message>
        <source>`%1` looks like a kernel, but is not marked as one.</source>
        <translation>`%1` vyzerá ako kernel, ale nemá jeho označenie.</translation>
    </message>
    <message>
        <source>The host can launch only functions that are marked `__kernel`, and this source has none.</source>
        <translation>Hostiteľ môže spúšťať len funkcie označené slovom `__kernel` a v tomto zdrojovom kóde žiadna nie je.</translation>
    </message>
    <message>
        <source>Put `__kernel` before `void`.</source>
        <translation>Pred `void` napíšte `__kernel`.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no return type.</source>
        <translation>Kernel `%1` nemá návratový typ.</translation>
    </message>
    <message>
        <source>`__kernel` only marks a function. Like any other it needs a type, which for a kernel is always `void`.</source>
        <translation>`__kernel` funkciu iba označuje. Ako každá iná potrebuje typ, a ten je pri kerneli vždy `void`.</translation>
    </message>
    <message>
        <source>Write `void` before its name.</source>
        <translation>Pred jeho názov napíšte `void`.</translation>
    </message>
    <message>
        <source>A kernel cannot return a value.</source>
        <translation>Kernel nemôže vracať hodnotu.</translation>
    </message>
    <message>
        <source>It runs once for every work-item, so there is no one value to hand back.</source>
        <translation>Vykoná sa raz pre každú pracovnú položku, takže neexistuje jedna hodnota, ktorú by vrátil.</translation>
    </message>
    <message>
        <source>Make it `void`, and write the result to a `__global` buffer.</source>
        <translation>Dajte mu typ `void` a výsledok zapíšte do buffera `__global`.</translation>
    </message>
    <message>
        <source>Nothing in a kernel&apos;s source can be called `main`.</source>
        <translation>Nič v zdrojovom kóde kernelu sa nesmie volať `main`.</translation>
    </message>
    <message>
        <source>The host has the `main` function, and starts each kernel by its name.</source>
        <translation>Funkcia `main` patrí hostiteľovi, ktorý každý kernel spúšťa podľa názvu.</translation>
    </message>
    <message>
        <source>Name the kernel after what it does, and keep the host&apos;s code in another file.</source>
        <translation>Pomenujte kernel podľa toho, čo robí, a kód hostiteľa dajte do iného súboru.</translation>
    </message>
    <message>
        <source>A kernel cannot take a pointer to pointers.</source>
        <translation>Kernel nemôže prijímať smerník na smerníky.</translation>
    </message>
    <message>
        <source>The inner pointers would hold the host&apos;s addresses, which mean nothing on the device.</source>
        <translation>Vnútorné smerníky by obsahovali adresy hostiteľa, ktoré na zariadení nič neznamenajú.</translation>
    </message>
    <message>
        <source>Keep all rows in one buffer, and index it as `a[row * width + column]`.</source>
        <translation>Držte všetky riadky v jednom bufferi a indexujte ho ako `a[row * width + column]`.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `bool`.</source>
        <translation>Parameter kernelu nemôže byť typu `bool`.</translation>
    </message>
    <message>
        <source>Host and device need not agree on its size.</source>
        <translation>Hostiteľ a zariadenie sa nemusia zhodnúť na jeho veľkosti.</translation>
    </message>
    <message>
        <source>Use an `int` that is 0 or 1.</source>
        <translation>Použite `int` s hodnotou 0 alebo 1.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `%1`.</source>
        <translation>Parameter kernelu nemôže byť typu `%1`.</translation>
    </message>
    <message>
        <source>It has 32 bits on some devices and 64 on others, so the host would not know how many bytes to send.</source>
        <translation>Na niektorých zariadeniach má 32 bitov a na iných 64, takže hostiteľ by nevedel, koľko bajtov poslať.</translation>
    </message>
    <message>
        <source>Use a type of a fixed size, such as `int` or `%2`.</source>
        <translation>Použite typ pevnej veľkosti, napríklad `int` alebo `%2`.</translation>
    </message>
    <message>
        <source>This function can end without returning a value.</source>
        <translation>Táto funkcia môže skončiť bez vrátenia hodnoty.</translation>
    </message>
    <message>
        <source>Its caller would then go on with whatever happened to be in a register.</source>
        <translation>Volajúci by potom pokračoval s tým, čo práve bolo v registri.</translation>
    </message>
    <message>
        <source>Give every path through it a `return` with a value.</source>
        <translation>Každú vetvu funkcie ukončite príkazom `return` s hodnotou.</translation>
    </message>
    <message>
        <source>`%1` calls itself.</source>
        <translation>Funkcia `%1` volá samu seba.</translation>
    </message>
    <message>
        <source>OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some compilers accept it, and the kernel then crashes.</source>
        <translation>OpenCL C zakazuje rekurziu, pretože GPU nedáva pracovným položkám zásobník volaní. Niektoré kompilátory ju prijmú a kernel potom spadne.</translation>
    </message>
    <message>
        <source>Rewrite the function as a loop, with a small array for a stack if it needs one.</source>
        <translation>Prepíšte funkciu na cyklus, a ak potrebuje zásobník, použite naň malé pole.</translation>
    </message>
    <message>
        <source>`%1` calls `%2`, which leads back to `%1`.</source>
        <translation>Funkcia `%1` volá `%2`, čo vedie späť k `%1`.</translation>
    </message>
    <message>
        <source>That is recursion too. OpenCL C forbids it, because a GPU gives work-items no call stack.</source>
        <translation>Aj to je rekurzia. OpenCL C ju zakazuje, pretože GPU nedáva pracovným položkám zásobník volaní.</translation>
    </message>
    <message>
        <source>Merge the functions into one loop.</source>
        <translation>Zlúčte funkcie do jedného cyklu.</translation>
    </message>
    <message>
        <source>`%1` must be called with a dimension.</source>
        <translation>Funkciu `%1` treba volať s číslom rozmeru.</translation>
    </message>
    <message>
        <source>A launch has up to three dimensions, numbered 0, 1 and 2.</source>
        <translation>Spustenie má najviac tri rozmery, očíslované 0, 1 a 2.</translation>
    </message>
    <message>
        <source>Write `%1(0)` for the first, which is all that a one-dimensional launch has.</source>
        <translation>Pre prvý napíšte `%1(0)`; jednorozmerné spustenie iný nemá.</translation>
    </message>
    <message>
        <source>`%1` is asked about a dimension that no launch has.</source>
        <translation>Funkcia `%1` dostáva rozmer, ktorý žiadne spustenie nemá.</translation>
    </message>
    <message>
        <source>Its argument is the dimension, 0, 1 or 2, and not the number of a work-item.</source>
        <translation>Jej argumentom je rozmer, 0, 1 alebo 2, a nie číslo pracovnej položky.</translation>
    </message>
    <message>
        <source>Use 0 for x, 1 for y and 2 for z.</source>
        <translation>Použite 0 pre x, 1 pre y a 2 pre z.</translation>
    </message>
    <message>
        <source>`barrier` must be told which memory is shared.</source>
        <translation>Funkcii `barrier` treba povedať, ktorá pamäť je spoločná.</translation>
    </message>
    <message>
        <source>Only writes to that memory are sure to be seen by the other work-items afterwards.</source>
        <translation>Ostatné pracovné položky potom zaručene uvidia len zápisy do tejto pamäte.</translation>
    </message>
    <message>
        <source>Pass `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, or both joined by `|`.</source>
        <translation>Odovzdajte `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE` alebo oba príznaky spojené pomocou `|`.</translation>
    </message>
    <message>
        <source>`%1` does not work on floating-point numbers.</source>
        <translation>`%1` nepracuje s číslami s pohyblivou čiarkou.</translation>
    </message>
    <message>
        <source>The atomic functions take an `int` or a `uint`.</source>
        <translation>Atomické funkcie prijímajú `int` alebo `uint`.</translation>
    </message>
    <message>
        <source>Add up within each work-group and combine the groups&apos; results afterwards, or retry `atomic_cmpxchg` on the number&apos;s bits in a loop.</source>
        <translation>Sčítajte v rámci každej pracovnej skupiny a výsledky skupín potom zlúčte, alebo v cykle opakujte `atomic_cmpxchg` na bitoch čísla.</translation>
    </message>
    <message>
        <source>`%1` needs the address of the element, not its value.</source>
        <translation>`%1` potrebuje adresu prvku, nie jeho hodnotu.</translation>
    </message>
    <message>
        <source>It changes the element where it lies, so it must know where that is.</source>
        <translation>Mení prvok priamo tam, kde leží, takže musí vedieť, kde to je.</translation>
    </message>
    <message>
        <source>Put `&amp;` before the first argument.</source>
        <translation>Pred prvý argument napíšte `&amp;`.</translation>
    </message>
    <message>
        <source>`%1` does not fit this image or these arguments.</source>
        <translation>`%1` sa nehodí k tomuto obrazu alebo k týmto argumentom.</translation>
    </message>
    <message>
        <source>An image is either `read_only`, which is the default, or `write_only`. Its coordinates are one vector, and a pixel has four components.</source>
        <translation>Obraz je buď `read_only`, čo je predvolené, alebo `write_only`. Jeho súradnice tvoria jeden vektor a pixel má štyri zložky.</translation>
    </message>
    <message>
        <source>Check the image&apos;s qualifier, and pass the position as in `(int2)(x, y)`.</source>
        <translation>Skontrolujte kvalifikátor obrazu a polohu odovzdajte v tvare `(int2)(x, y)`.</translation>
    </message>
    <message>
        <source>The image `%1` cannot be indexed like a buffer.</source>
        <translation>Obraz `%1` sa nedá indexovať ako buffer.</translation>
    </message>
    <message>
        <source>The device lays out an image in its own way, and converts each pixel on the way in and out.</source>
        <translation>Zariadenie si obraz ukladá po svojom a každý pixel pri zápise aj čítaní prevádza.</translation>
    </message>
    <message>
        <source>Use `read_imagef` and `write_imagef`.</source>
        <translation>Použite `read_imagef` a `write_imagef`.</translation>
    </message>
    <message>
        <source>`%1` does not take these arguments.</source>
        <translation>`%1` tieto argumenty neprijíma.</translation>
    </message>
    <message>
        <source>Their number or their types fit none of its forms. Vectors are never converted to make them fit.</source>
        <translation>Ich počet alebo typy nezodpovedajú žiadnej podobe tejto funkcie. Vektory sa nikdy neprevádzajú tak, aby vyhovovali.</translation>
    </message>
    <message>
        <source>Compare the call with `%2`.</source>
        <translation>Porovnajte volanie s `%2`.</translation>
    </message>
    <message>
        <source>This call has the wrong number of arguments.</source>
        <translation>Toto volanie má nesprávny počet argumentov.</translation>
    </message>
    <message>
        <source>OpenCL C has no default values, so a call gives exactly one argument for each parameter.</source>
        <translation>OpenCL C nemá predvolené hodnoty, takže volanie musí dať každému parametru práve jeden argument.</translation>
    </message>
    <message>
        <source>Compare the call with the declaration.</source>
        <translation>Porovnajte volanie s deklaráciou.</translation>
    </message>
    <message>
        <source>A kernel&apos;s pointer parameters need an address space.</source>
        <translation>Smerníkové parametre kernelu potrebujú adresný priestor.</translation>
    </message>
    <message>
        <source>A plain pointer points to a work-item&apos;s private memory, which the host cannot fill.</source>
        <translation>Obyčajný smerník ukazuje do privátnej pamäte pracovnej položky, ktorú hostiteľ nemôže naplniť.</translation>
    </message>
    <message>
        <source>Put `__global` before the type of a buffer, or `__local` for a work-group&apos;s scratch space.</source>
        <translation>Pred typ buffera napíšte `__global`, alebo `__local`, ak ide o pomocnú pamäť pracovnej skupiny.</translation>
    </message>
    <message>
        <source>This pointer must be declared `%1` too.</source>
        <translation>Aj tento smerník treba deklarovať ako `%1`.</translation>
    </message>
    <message>
        <source>The address space is part of a pointer&apos;s type. Without one, it can point only to private memory.</source>
        <translation>Adresný priestor je súčasťou typu smerníka. Bez neho môže smerník ukazovať len do privátnej pamäte.</translation>
    </message>
    <message>
        <source>Put `%1` before the type in its declaration.</source>
        <translation>V jeho deklarácii napíšte `%1` pred typ.</translation>
    </message>
    <message>
        <source>The function takes a private pointer, but is given a `%1` one.</source>
        <translation>Funkcia prijíma privátny smerník, ale dostáva smerník `%1`.</translation>
    </message>
    <message>
        <source>A pointer parameter without an address space can point only to private memory.</source>
        <translation>Smerníkový parameter bez adresného priestoru môže ukazovať len do privátnej pamäte.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`. To serve two address spaces, write the function twice.</source>
        <translation>Deklarujte parameter ako `%1`. Ak má funkcia slúžiť dvom adresným priestorom, napíšte ju dvakrát.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`</source>
        <translation>Deklarovať parameter ako `%1`</translation>
    </message>
    <message>
        <source>This cast leaves out `%1`.</source>
        <translation>V tomto pretypovaní chýba `%1`.</translation>
    </message>
    <message>
        <source>A cast can change what a pointer points to, but not which memory it is in.</source>
        <translation>Pretypovanie môže zmeniť, na čo smerník ukazuje, ale nie to, v ktorej pamäti to leží.</translation>
    </message>
    <message>
        <source>Repeat `%1` inside the cast.</source>
        <translation>Zopakujte `%1` aj v pretypovaní.</translation>
    </message>
    <message>
        <source>These pointers are in different address spaces.</source>
        <translation>Tieto smerníky patria do rôznych adresných priestorov.</translation>
    </message>
    <message>
        <source>Global, local, constant and private memory are separate, so a pointer to one cannot stand for a pointer to another.</source>
        <translation>Globálna, lokálna, konštantná a privátna pamäť sú oddelené, takže smerník do jednej nemôže zastúpiť smerník do inej.</translation>
    </message>
    <message>
        <source>Give both the same address space, or copy the values across one by one.</source>
        <translation>Dajte obom rovnaký adresný priestor alebo hodnoty skopírujte po jednej.</translation>
    </message>
    <message>
        <source>Only a pointer parameter has an address space.</source>
        <translation>Adresný priestor sa uvádza len pri smerníkovom parametri.</translation>
    </message>
    <message>
        <source>A number is passed by value, and each work-item gets its own copy.</source>
        <translation>Číslo sa odovzdáva hodnotou a každá pracovná položka dostane vlastnú kópiu.</translation>
    </message>
    <message>
        <source>Remove the address space, or add a `*` if this was meant to be a buffer.</source>
        <translation>Odstráňte adresný priestor, alebo pridajte `*`, ak to mal byť buffer.</translation>
    </message>
    <message>
        <source>This is read-only, so it cannot be assigned to.</source>
        <translation>Toto je len na čítanie, takže sa sem nedá priraďovať.</translation>
    </message>
    <message>
        <source>It is declared `const` or lies in `__constant` memory.</source>
        <translation>Je to deklarované ako `const` alebo to leží v pamäti `__constant`.</translation>
    </message>
    <message>
        <source>Write to an output buffer instead, or declare this one `__global` and without `const`.</source>
        <translation>Zapisujte radšej do výstupného buffera, alebo tento deklarujte ako `__global` a bez `const`.</translation>
    </message>
    <message>
        <source>A function cannot declare a variable in global memory.</source>
        <translation>Funkcia nemôže deklarovať premennú v globálnej pamäti.</translation>
    </message>
    <message>
        <source>Global memory is the buffers that the host creates.</source>
        <translation>Globálnu pamäť tvoria buffery, ktoré vytvára hostiteľ.</translation>
    </message>
    <message>
        <source>Pass a buffer as a parameter, or remove `__global` to give each work-item its own.</source>
        <translation>Odovzdajte buffer ako parameter, alebo odstráňte `__global`, aby mala každá pracovná položka vlastnú premennú.</translation>
    </message>
    <message>
        <source>A variable outside any function must be `__constant`.</source>
        <translation>Premenná mimo funkcií musí byť `__constant`.</translation>
    </message>
    <message>
        <source>Before OpenCL C 2.0, the only data that outlives a kernel is in buffers.</source>
        <translation>Pred verziou OpenCL C 2.0 sa po skončení kernelu zachovajú iba dáta v bufferoch.</translation>
    </message>
    <message>
        <source>Declare it `__constant` and give it a value. If it must change, pass it in a buffer.</source>
        <translation>Deklarujte ju ako `__constant` a dajte jej hodnotu. Ak sa musí meniť, odovzdajte ju v bufferi.</translation>
    </message>
    <message>
        <source>A `__constant` variable needs its value here.</source>
        <translation>Premenná `__constant` musí dostať hodnotu už tu.</translation>
    </message>
    <message>
        <source>Neither a kernel nor the host can write to it later.</source>
        <translation>Neskôr do nej nemôže zapisovať kernel ani hostiteľ.</translation>
    </message>
    <message>
        <source>Give it a value with `=`, or make it a `__constant` pointer parameter that the host fills.</source>
        <translation>Dajte jej hodnotu pomocou `=`, alebo z nej urobte smerníkový parameter `__constant`, ktorý naplní hostiteľ.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be declared inside a block.</source>
        <translation>Premennú `__local` nemožno deklarovať vo vnorenom bloku.</translation>
    </message>
    <message>
        <source>It belongs to the whole work-group and exists for as long as the kernel runs, whichever way each work-item goes.</source>
        <translation>Patrí celej pracovnej skupine a existuje počas celého behu kernelu, nech sa jednotlivé položky vydajú ktoroukoľvek cestou.</translation>
    </message>
    <message>
        <source>Declare it at the top of the kernel.</source>
        <translation>Deklarujte ju na začiatku kernelu.</translation>
    </message>
    <message>
        <source>Move it to the top of the kernel</source>
        <translation>Presunúť na začiatok kernelu</translation>
    </message>
    <message>
        <source>Only a kernel can declare a `__local` variable.</source>
        <translation>Premennú `__local` môže deklarovať iba kernel.</translation>
    </message>
    <message>
        <source>A work-group&apos;s local memory is laid out once, when the kernel is launched.</source>
        <translation>Lokálna pamäť pracovnej skupiny sa rozvrhne raz, pri spustení kernelu.</translation>
    </message>
    <message>
        <source>Declare it in the kernel, and pass this function a `__local` pointer to it.</source>
        <translation>Deklarujte ju v kerneli a tejto funkcii odovzdajte smerník `__local` na ňu.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be given a value where it is declared.</source>
        <translation>Premennej `__local` nemožno dať hodnotu v deklarácii.</translation>
    </message>
    <message>
        <source>The whole work-group shares it, so you must say which work-item sets it.</source>
        <translation>Je spoločná pre celú pracovnú skupinu, takže musíte určiť, ktorá položka ju nastaví.</translation>
    </message>
    <message>
        <source>Declare it without a value, assign it under `if (get_local_id(0) == 0)`, and follow that with a `barrier`.</source>
        <translation>Deklarujte ju bez hodnoty, priraďte do nej pod podmienkou `if (get_local_id(0) == 0)` a za to vložte `barrier`.</translation>
    </message>
    <message>
        <source>A variable in a function cannot be `static`.</source>
        <translation>Premenná vo funkcii nemôže byť `static`.</translation>
    </message>
    <message>
        <source>Thousands of work-items run the function at once, and nothing is kept between launches.</source>
        <translation>Funkciu vykonávajú naraz tisíce pracovných položiek a medzi spusteniami sa nič nezachová.</translation>
    </message>
    <message>
        <source>Keep the value in a buffer. For a fixed table, write `__constant` in place of `static`.</source>
        <translation>Držte hodnotu v bufferi. Pri nemennej tabuľke napíšte `__constant` namiesto `static`.</translation>
    </message>
    <message>
        <source>`%1` is used before it has a value.</source>
        <translation>Premenná `%1` sa používa skôr, než má hodnotu.</translation>
    </message>
    <message>
        <source>A variable does not start at zero. It holds whatever was there before, which differs from device to device.</source>
        <translation>Premenná nie je na začiatku nulová. Obsahuje to, čo tam bolo predtým, a to sa na rôznych zariadeniach líši.</translation>
    </message>
    <message>
        <source>Give it a value where it is declared.</source>
        <translation>Dajte jej hodnotu už v deklarácii.</translation>
    </message>
    <message>
        <source>The length of an array must be known when the kernel is compiled.</source>
        <translation>Dĺžka poľa musí byť známa pri kompilácii kernelu.</translation>
    </message>
    <message>
        <source>A work-item&apos;s memory is laid out before it starts, so the length cannot come from an argument or a call.</source>
        <translation>Pamäť pracovnej položky sa rozvrhne pred jej štartom, takže dĺžka nemôže pochádzať z argumentu ani z volania.</translation>
    </message>
    <message>
        <source>Use a macro, which the build options can set as in `-DN=64`, or pass a `__local` pointer whose size the launch gives.</source>
        <translation>Použite makro, ktoré môžete nastaviť voľbou kompilátora, napríklad `-DN=64`, alebo odovzdajte smerník `__local`, ktorého veľkosť určí spustenie.</translation>
    </message>
    <message>
        <source>With `%1`, every work-item needs %2 KiB of private memory.</source>
        <translation>S poľom `%1` potrebuje každá pracovná položka %2&#xa0;KiB privátnej pamäte.</translation>
    </message>
    <message>
        <source>Each work-item has its own copy. Beyond about 16 KiB a GPU is very slow or refuses the kernel, and a CPU may overflow its stack.</source>
        <translation>Každá pracovná položka má vlastnú kópiu. Nad približne 16&#xa0;KiB je GPU veľmi pomalé alebo kernel odmietne a na CPU môže pretiecť zásobník.</translation>
    </message>
    <message>
        <source>Make it smaller, or give each work-item a slice of a `__global` buffer.</source>
        <translation>Zmenšite ho alebo dajte každej pracovnej položke úsek buffera `__global`.</translation>
    </message>
    <message>
        <source>`%1` needs %2 bytes of local memory, and this device has %3.</source>
        <translation>`%1` potrebuje %2&#xa0;B lokálnej pamäte, ale toto zariadenie má %3&#xa0;B.</translation>
    </message>
    <message>
        <source>All the `__local` arrays of a work-group must fit into one compute unit&apos;s memory.</source>
        <translation>Všetky polia `__local` pracovnej skupiny sa musia zmestiť do pamäte jednej výpočtovej jednotky.</translation>
    </message>
    <message>
        <source>Use smaller tiles, or keep the data in a `__global` buffer.</source>
        <translation>Použite menšie dlaždice alebo držte dáta v bufferi `__global`.</translation>
    </message>
    <message>
        <source>The index %1 is outside this array.</source>
        <translation>Index %1 leží mimo tohto poľa.</translation>
    </message>
    <message>
        <source>Indices count from 0, so the last is one less than the length. Nothing checks them when the kernel runs.</source>
        <translation>Indexy sa počítajú od 0, takže posledný je o jedna menší než dĺžka. Počas behu kernelu ich nič nekontroluje.</translation>
    </message>
    <message>
        <source>Correct the index, or make the array longer.</source>
        <translation>Opravte index alebo pole predĺžte.</translation>
    </message>
    <message>
        <source>An index must be a whole number.</source>
        <translation>Index musí byť celé číslo.</translation>
    </message>
    <message>
        <source>C does not round a floating-point index for you.</source>
        <translation>Jazyk C index s pohyblivou čiarkou za vás nezaokrúhli.</translation>
    </message>
    <message>
        <source>Keep the index in an `int`, or convert it with `(int)`, which rounds towards zero.</source>
        <translation>Držte index v type `int` alebo ho preveďte pomocou `(int)`, čo zaokrúhľuje smerom k nule.</translation>
    </message>
    <message>
        <source>A comma does not separate two indices.</source>
        <translation>Čiarka neoddeľuje dva indexy.</translation>
    </message>
    <message>
        <source>In C it throws away what is on its left, so `a[y, x]` means `a[x]`.</source>
        <translation>V jazyku C zahodí to, čo je naľavo od nej, takže `a[y, x]` znamená `a[x]`.</translation>
    </message>
    <message>
        <source>Write `a[y * width + x]` for a buffer, or `a[y][x]` for an array of two dimensions.</source>
        <translation>Pre buffer napíšte `a[y * width + x]`, pre dvojrozmerné pole `a[y][x]`.</translation>
    </message>
    <message>
        <source>What stands before this `[` is a single value.</source>
        <translation>Pred touto zátvorkou `[` stojí jediná hodnota.</translation>
    </message>
    <message>
        <source>A buffer has one index, even when it holds a matrix, and a parameter without a `*` has none.</source>
        <translation>Buffer má jeden index, aj keď obsahuje maticu, a parameter bez `*` nemá žiadny.</translation>
    </message>
    <message>
        <source>Index a matrix as `a[row * width + column]`, and declare a buffer as a pointer.</source>
        <translation>Maticu indexujte ako `a[row * width + column]` a buffer deklarujte ako smerník.</translation>
    </message>
    <message>
        <source>A whole buffer is used where one element is needed.</source>
        <translation>Tam, kde treba jeden prvok, je použitý celý buffer.</translation>
    </message>
    <message>
        <source>Its name is only a pointer. Each work-item picks its own element, and there are no operations on whole arrays.</source>
        <translation>Jeho názov je len smerník. Každá pracovná položka si vyberá svoj prvok a operácie s celými poľami neexistujú.</translation>
    </message>
    <message>
        <source>Add an index, as in `a[i]` with `i = get_global_id(0)`.</source>
        <translation>Pridajte index, napríklad `a[i]`, kde `i = get_global_id(0)`.</translation>
    </message>
    <message>
        <source>`%1` is not part of OpenCL C 1.2.</source>
        <translation>`%1` nie je súčasťou OpenCL C 1.2.</translation>
    </message>
    <message>
        <source>A kernel is built as version 1.2 unless the build options ask for another. Even in 3.0, a device may leave this feature out.</source>
        <translation>Kernel sa kompiluje ako verzia 1.2, ak voľby kompilátora nežiadajú inú. Aj vo verzii 3.0 smie zariadenie túto možnosť vynechať.</translation>
    </message>
    <message>
        <source>Add `-cl-std=CL3.0` to the build options, if the device has the feature.</source>
        <translation>Ak zariadenie túto možnosť má, pridajte medzi voľby kompilátora `-cl-std=CL3.0`.</translation>
    </message>
    <message>
        <source>`%1` is called before it is defined.</source>
        <translation>Funkcia `%1` sa volá skôr, než je definovaná.</translation>
    </message>
    <message>
        <source>The compiler reads the source once, from top to bottom.</source>
        <translation>Kompilátor číta zdrojový kód raz, zhora nadol.</translation>
    </message>
    <message>
        <source>Move the function above its first use.</source>
        <translation>Presuňte funkciu nad miesto jej prvého použitia.</translation>
    </message>
    <message>
        <source>`%1` is not declared, but `%2` is.</source>
        <translation>Názov `%1` nie je deklarovaný, ale `%2` áno.</translation>
    </message>
    <message>
        <source>A name must be spelt exactly as in its declaration, capitals included.</source>
        <translation>Názov treba písať presne tak ako v deklarácii, vrátane veľkých písmen.</translation>
    </message>
    <message>
        <source>Did you mean `%2`?</source>
        <translation>Mysleli ste `%2`?</translation>
    </message>
    <message>
        <source>OpenCL C has no `%1`, but it has `%2`.</source>
        <translation>OpenCL C nemá `%1`, ale má `%2`.</translation>
    </message>
    <message>
        <source>A built-in name must be spelt exactly, capitals and underscores included.</source>
        <translation>Vstavaný názov treba písať presne, vrátane veľkých písmen a podčiarkovníkov.</translation>
    </message>
    <message>
        <source>The function `%1` has no definition.</source>
        <translation>Funkcia `%1` nemá definíciu.</translation>
    </message>
    <message>
        <source>It is called, but neither the source nor this device&apos;s library has its body.</source>
        <translation>Volá sa, ale jej telo nie je v zdrojovom kóde ani v knižnici tohto zariadenia.</translation>
    </message>
    <message>
        <source>Check the spelling, and put the whole function in this file or in a header.</source>
        <translation>Skontrolujte, či v názve nie je preklep, a dajte celú funkciu do tohto alebo do hlavičkového súboru.</translation>
    </message>
    <message>
        <source>A kernel can call the built-in functions, and those defined above it or in its headers.</source>
        <translation>Kernel môže volať vstavané funkcie a tie, ktoré sú definované nad ním alebo v jeho hlavičkových súboroch.</translation>
    </message>
    <message>
        <source>Check the spelling, or define the function.</source>
        <translation>Skontrolujte, či v názve nie je preklep, alebo funkciu definujte.</translation>
    </message>
    <message>
        <source>There is no type `%1`.</source>
        <translation>Typ `%1` neexistuje.</translation>
    </message>
    <message>
        <source>A kernel does not see the types of the host program. Its own are `char`, `short`, `int`, `long`, `float` and their relatives.</source>
        <translation>Kernel nevidí typy hostiteľského programu. Jeho vlastné sú `char`, `short`, `int`, `long`, `float` a príbuzné typy.</translation>
    </message>
    <message>
        <source>Check the spelling, or declare the type above with `typedef`.</source>
        <translation>Skontrolujte, či v názve nie je preklep, alebo typ deklarujte vyššie pomocou `typedef`.</translation>
    </message>
    <message>
        <source>`%1` is not defined.</source>
        <translation>Názov `%1` nie je definovaný.</translation>
    </message>
    <message>
        <source>A name in capitals is usually a macro, which the host may have been meant to set.</source>
        <translation>Názov písaný veľkými písmenami je zvyčajne makro, ktoré mal možno nastaviť hostiteľ.</translation>
    </message>
    <message>
        <source>Add `-D%1=…` to the build options, or `#define %1 …` to the source.</source>
        <translation>Pridajte `-D%1=…` medzi voľby kompilátora alebo `#define %1 …` do zdrojového kódu.</translation>
    </message>
    <message>
        <source>`%1` is not declared here.</source>
        <translation>Názov `%1` tu nie je deklarovaný.</translation>
    </message>
    <message>
        <source>A variable exists from its declaration to the end of the braces or the loop around it. A kernel sees none of the host&apos;s variables.</source>
        <translation>Premenná existuje od svojej deklarácie po koniec zložených zátvoriek alebo cyklu, v ktorom leží. Kernel nevidí žiadne premenné hostiteľa.</translation>
    </message>
    <message>
        <source>Declare it with its type before this line, or pass it as a parameter.</source>
        <translation>Deklarujte ju aj s typom pred týmto riadkom alebo ju odovzdajte ako parameter.</translation>
    </message>
    <message>
        <source>`%1` is declared a second time.</source>
        <translation>Názov `%1` je deklarovaný druhýkrát.</translation>
    </message>
    <message>
        <source>A name can have only one meaning between the same braces, and functions cannot share one.</source>
        <translation>V tých istých zložených zátvorkách môže mať názov len jeden význam a funkcie nemôžu mať rovnaký názov.</translation>
    </message>
    <message>
        <source>To change a variable, leave out the type. Otherwise choose another name.</source>
        <translation>Ak chcete premennú zmeniť, vynechajte typ. Inak zvoľte iný názov.</translation>
    </message>
    <message>
        <source>`%2` has no field `%1`.</source>
        <translation>`%2` nemá člen `%1`.</translation>
    </message>
    <message>
        <source>A struct has only the fields that its declaration lists.</source>
        <translation>Štruktúra má len tie členy, ktoré sú uvedené v jej deklarácii.</translation>
    </message>
    <message>
        <source>Check the spelling, or add the field both here and on the host.</source>
        <translation>Skontrolujte, či v názve nie je preklep, alebo člen pridajte tu aj u hostiteľa.</translation>
    </message>
    <message>
        <source>`.` and `-&gt;` are mixed up here.</source>
        <translation>Tu sú zamenené `.` a `-&gt;`.</translation>
    </message>
    <message>
        <source>The dot follows a struct or a vector, and the arrow follows a pointer to a struct.</source>
        <translation>Bodka sa píše za štruktúrou alebo vektorom, šípka za smerníkom na štruktúru.</translation>
    </message>
    <message>
        <source>Write `p-&gt;field` for the first element of a buffer, and `p[i].field` for any element.</source>
        <translation>Pre prvý prvok buffera píšte `p-&gt;field`, pre ľubovoľný prvok `p[i].field`.</translation>
    </message>
    <message>
        <source>`abs` is only for whole numbers.</source>
        <translation>`abs` je len pre celé čísla.</translation>
    </message>
    <message>
        <source>As in C, floating-point numbers have a function of their own.</source>
        <translation>Čísla s pohyblivou čiarkou majú, tak ako v jazyku C, vlastnú funkciu.</translation>
    </message>
    <message>
        <source>Write `fabs`.</source>
        <translation>Napíšte `fabs`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, so `%2` gets arguments of different types.</source>
        <translation>`%1` je typu `double`, takže `%2` dostáva argumenty rôznych typov.</translation>
    </message>
    <message>
        <source>A constant without an `f` is a `double`. The function has a form for `float` and one for `double`, and neither fits better.</source>
        <translation>Konštanta bez `f` je typu `double`. Funkcia má podobu pre `float` aj pre `double` a ani jedna nevyhovuje lepšie.</translation>
    </message>
    <message>
        <source>End the constant with `f`, as in `0.5f`.</source>
        <translation>Ukončite konštantu písmenom `f`, napríklad `0.5f`.</translation>
    </message>
    <message>
        <source>Make the constants `float`</source>
        <translation>Zmeniť konštanty na `float`</translation>
    </message>
    <message>
        <source>The compiler cannot tell which form of `%1` you mean.</source>
        <translation>Kompilátor nevie určiť, ktorú podobu funkcie `%1` myslíte.</translation>
    </message>
    <message>
        <source>It has a form for each type, and these arguments fit none exactly. Note that `get_global_id` gives a `size_t`, and that math functions take no integers.</source>
        <translation>Má podobu pre každý typ a tieto argumenty presne nezodpovedajú žiadnej. Pamätajte, že `get_global_id` vracia `size_t` a že matematické funkcie neprijímajú celé čísla.</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, as in `min((int)id, n)` or `sqrt((float)i)`.</source>
        <translation>Pretypujte argumenty na jeden typ, napríklad `min((int)id, n)` alebo `sqrt((float)i)`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, which cannot be combined with a `float` vector.</source>
        <translation>`%1` je typu `double`, ktorý sa nedá kombinovať s vektorom typu `float`.</translation>
    </message>
    <message>
        <source>A scalar is spread over a vector only if it loses no precision on the way.</source>
        <translation>Skalár sa rozšíri na vektor len vtedy, keď pri tom nestratí presnosť.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, not a `float`.</source>
        <translation>`%1` je typu `double`, nie `float`.</translation>
    </message>
    <message>
        <source>Whatever it is combined with is worked out in double precision, which is slow on most GPUs and missing on some devices.</source>
        <translation>Všetko, s čím sa skombinuje, sa počíta v dvojitej presnosti, ktorá je na väčšine GPU pomalá a na niektorých zariadeniach chýba.</translation>
    </message>
    <message>
        <source>A `double` is rounded to a `float` here.</source>
        <translation>Tu sa `double` zaokrúhľuje na `float`.</translation>
    </message>
    <message>
        <source>About half of its digits are lost. A constant without an `f` is a `double` too.</source>
        <translation>Stratí sa asi polovica jeho číslic. Aj konštanta bez `f` je typu `double`.</translation>
    </message>
    <message>
        <source>Use one precision throughout, or write `(float)` to show that you mean it.</source>
        <translation>Používajte všade jednu presnosť, alebo napíšte `(float)`, aby bolo jasné, že je to zámer.</translation>
    </message>
    <message>
        <source>`double` is not available here.</source>
        <translation>Typ `double` tu nie je k dispozícii.</translation>
    </message>
    <message>
        <source>Double precision is optional. Some devices lack it, and older ones must be asked for it.</source>
        <translation>Dvojitá presnosť je voliteľná. Niektoré zariadenia ju nemajú a na starších si ju treba vyžiadať.</translation>
    </message>
    <message>
        <source>Use `float`, or begin the file with `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</source>
        <translation>Použite `float` alebo začnite súbor riadkom `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</translation>
    </message>
    <message>
        <source>Without an extension, `half` is only a format for storage.</source>
        <translation>Bez rozšírenia je `half` len formátom na ukladanie.</translation>
    </message>
    <message>
        <source>Every device can keep such numbers in a buffer, but few can calculate with them.</source>
        <translation>Každé zariadenie vie takéto čísla uchovávať v bufferi, ale len máloktoré s nimi vie počítať.</translation>
    </message>
    <message>
        <source>Use `vload_half` and `vstore_half`, and calculate in `float`.</source>
        <translation>Použite `vload_half` a `vstore_half` a počítajte v type `float`.</translation>
    </message>
    <message>
        <source>`%1f` needs a decimal point.</source>
        <translation>`%1f` potrebuje desatinnú bodku.</translation>
    </message>
    <message>
        <source>The `f` can follow only a constant that already has a point or an exponent.</source>
        <translation>Písmeno `f` môže stáť len za konštantou, ktorá už má bodku alebo exponent.</translation>
    </message>
    <message>
        <source>Write `%1.0f`.</source>
        <translation>Napíšte `%1.0f`.</translation>
    </message>
    <message>
        <source>`^` does not raise to a power.</source>
        <translation>`^` neumocňuje.</translation>
    </message>
    <message>
        <source>In C it is the exclusive or of two integers&apos; bits.</source>
        <translation>V jazyku C je to bitové „výlučné alebo“ dvoch celých čísel.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, `pown(x, n)` or `pow(x, y)` for other powers, and `1 &lt;&lt; n` for a power of two.</source>
        <translation>Druhú mocninu píšte ako `x * x`, ostatné mocniny ako `pown(x, n)` alebo `pow(x, y)` a mocninu dvoch ako `1 &lt;&lt; n`.</translation>
    </message>
    <message>
        <source>`**` does not raise to a power.</source>
        <translation>`**` neumocňuje.</translation>
    </message>
    <message>
        <source>C has no operator for that, and reads the second star as following a pointer.</source>
        <translation>Jazyk C na to nemá operátor a druhú hviezdičku chápe ako prístup cez smerník.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, and `pown(x, n)` or `pow(x, y)` for other powers.</source>
        <translation>Druhú mocninu píšte ako `x * x`, ostatné mocniny ako `pown(x, n)` alebo `pow(x, y)`.</translation>
    </message>
    <message>
        <source>`%` is only for whole numbers.</source>
        <translation>`%` je len pre celé čísla.</translation>
    </message>
    <message>
        <source>Floating-point numbers have a function for the remainder.</source>
        <translation>Čísla s pohyblivou čiarkou majú na zvyšok po delení funkciu.</translation>
    </message>
    <message>
        <source>Write `fmod(x, y)`.</source>
        <translation>Napíšte `fmod(x, y)`.</translation>
    </message>
    <message>
        <source>`%1 / %2` is %3.</source>
        <translation>`%1 / %2` je %3.</translation>
    </message>
    <message>
        <source>Dividing two whole numbers drops the fraction, before the result ever becomes a floating-point number.</source>
        <translation>Pri delení dvoch celých čísel sa desatinná časť zahodí ešte skôr, než sa z výsledku stane číslo s pohyblivou čiarkou.</translation>
    </message>
    <message>
        <source>Write `%1.0f / %2`.</source>
        <translation>Napíšte `%1.0f / %2`.</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Tu sa celé číslo delí nulou.</translation>
    </message>
    <message>
        <source>A device gives no error for that, only a meaningless result.</source>
        <translation>Zariadenie pri tom nehlási chybu, len dá nezmyselný výsledok.</translation>
    </message>
    <message>
        <source>Check the divisor, and any macro that it comes from.</source>
        <translation>Skontrolujte deliteľ aj prípadné makro, z ktorého pochádza.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it is never less than 0.</source>
        <translation>Premenná `%1` je bez znamienka, takže nikdy nie je menšia než 0.</translation>
    </message>
    <message>
        <source>One below 0 it wraps around to its largest value, and this condition stays true.</source>
        <translation>Namiesto poklesu pod 0 pretečie na svoju najväčšiu hodnotu a táto podmienka stále platí.</translation>
    </message>
    <message>
        <source>Count down with an `int`.</source>
        <translation>Na odpočítavanie použite `int`.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained.</source>
        <translation>Porovnania sa nedajú reťaziť.</translation>
    </message>
    <message>
        <source>The first gives 0 or 1, and it is that number which the second compares.</source>
        <translation>Prvé dá 0 alebo 1 a druhé potom porovnáva práve toto číslo.</translation>
    </message>
    <message>
        <source>Write both out, as in `a &lt; x &amp;&amp; x &lt; b`.</source>
        <translation>Vypíšte obe, napríklad `a &lt; x &amp;&amp; x &lt; b`.</translation>
    </message>
    <message>
        <source>`%2` is worked out before `%1` here.</source>
        <translation>`%2` sa tu vyhodnotí skôr než `%1`.</translation>
    </message>
    <message>
        <source>C ranks these operators differently from how most people read them.</source>
        <translation>Jazyk C dáva týmto operátorom inú prioritu, než by väčšina ľudí čakala.</translation>
    </message>
    <message>
        <source>Add brackets around the part that should come first.</source>
        <translation>Časť, ktorá sa má vyhodnotiť prvá, dajte do zátvoriek.</translation>
    </message>
    <message>
        <source>The macro `%1` ends with a semicolon.</source>
        <translation>Makro `%1` sa končí bodkočiarkou.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text, so the semicolon lands in the middle of whatever uses it.</source>
        <translation>Makro sa vkladá ako text, takže bodkočiarka sa ocitne uprostred výrazu, v ktorom sa použije.</translation>
    </message>
    <message>
        <source>Remove the semicolon from the `#define`.</source>
        <translation>Odstráňte bodkočiarku z riadka `#define`.</translation>
    </message>
    <message>
        <source>`%1` is a keyword, so it cannot be a name.</source>
        <translation>`%1` je kľúčové slovo, takže nemôže byť názvom.</translation>
    </message>
    <message>
        <source>OpenCL C keeps some words for itself that are free in C, among them `kernel`, `global`, `local`, `constant` and `half`.</source>
        <translation>OpenCL C si vyhradzuje niektoré slová, ktoré sú v jazyku C voľné, medzi nimi `kernel`, `global`, `local`, `constant` a `half`.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Zvoľte iný názov.</translation>
    </message>
    <message>
        <source>A string or a comment begins here and never ends.</source>
        <translation>Tu sa začína reťazec alebo komentár, ktorý sa nikde nekončí.</translation>
    </message>
    <message>
        <source>A string must close on its own line, and a `/*` comment runs until the next `*/`.</source>
        <translation>Reťazec sa musí uzavrieť na tom istom riadku a komentár `/*` pokračuje až po najbližšie `*/`.</translation>
    </message>
    <message>
        <source>Add the closing quote or `*/`.</source>
        <translation>Pridajte uzatváracie úvodzovky alebo `*/`.</translation>
    </message>
    <message>
        <source>OpenCL C writes `%1` as `%2`.</source>
        <translation>V OpenCL C sa `%1` píše ako `%2`.</translation>
    </message>
    <message>
        <source>Its logical operators are `&amp;&amp;`, `||` and `!`.</source>
        <translation>Jeho logické operátory sú `&amp;&amp;`, `||` a `!`.</translation>
    </message>
    <message>
        <source>The three parts of a `for` are separated by semicolons.</source>
        <translation>Tri časti príkazu `for` sa oddeľujú bodkočiarkami.</translation>
    </message>
    <message>
        <source>With commas, the compiler takes them all for the first part.</source>
        <translation>S čiarkami ich kompilátor všetky považuje za prvú časť.</translation>
    </message>
    <message>
        <source>Write it as `for (int i = 0; i &lt; n; i++)`.</source>
        <translation>Zapíšte to ako `for (int i = 0; i &lt; n; i++)`.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Chýba bodkočiarka.</translation>
    </message>
    <message>
        <source>Every statement and declaration ends with one, as does a struct&apos;s closing brace.</source>
        <translation>Končí sa ňou každý príkaz a deklarácia a patrí aj za uzatváraciu zátvorku štruktúry.</translation>
    </message>
    <message>
        <source>Add `;` here.</source>
        <translation>Pridajte sem `;`.</translation>
    </message>
    <message>
        <source>A `{` before this point is never closed.</source>
        <translation>Niektorá zátvorka `{` pred týmto miestom nie je uzavretá.</translation>
    </message>
    <message>
        <source>The compiler notices only when the file ends or the next function begins.</source>
        <translation>Kompilátor si to všimne až na konci súboru alebo na začiatku ďalšej funkcie.</translation>
    </message>
    <message>
        <source>Follow the indentation upwards to the block that lacks its `}`.</source>
        <translation>Podľa odsadenia hľadajte smerom nahor blok, ktorému chýba `}`.</translation>
    </message>
    <message>
        <source>This `}` closes nothing.</source>
        <translation>Táto zátvorka `}` nič neuzatvára.</translation>
    </message>
    <message>
        <source>Either it is one too many, or a `{` is missing above.</source>
        <translation>Buď je navyše, alebo vyššie chýba `{`.</translation>
    </message>
    <message>
        <source>Check that each `if` and loop above opens the block that it closes.</source>
        <translation>Skontrolujte, či každý príkaz `if` a cyklus vyššie otvára blok, ktorý uzatvára.</translation>
    </message>
    <message>
        <source>This `%1` is outside any function.</source>
        <translation>Toto `%1` leží mimo funkcie.</translation>
    </message>
    <message>
        <source>The function above has probably ended early, at a `}` too many.</source>
        <translation>Funkcia vyššie sa zrejme skončila predčasne, na nadbytočnej zátvorke `}`.</translation>
    </message>
    <message>
        <source>Check the braces above, or move the statement into a kernel.</source>
        <translation>Skontrolujte zložené zátvorky vyššie alebo presuňte príkaz do kernelu.</translation>
    </message>
    <message>
        <source>The compiler expected `%1` here.</source>
        <translation>Kompilátor tu očakával `%1`.</translation>
    </message>
    <message>
        <source>A bracket is still open, or a comma or an operator is missing inside it.</source>
        <translation>Niektorá zátvorka je stále otvorená alebo v nej chýba čiarka či operátor.</translation>
    </message>
    <message>
        <source>Count the brackets of this statement.</source>
        <translation>Spočítajte zátvorky v tomto príkaze.</translation>
    </message>
    <message>
        <source>This condition assigns instead of comparing.</source>
        <translation>Táto podmienka namiesto porovnávania priraďuje.</translation>
    </message>
    <message>
        <source>One `=` stores the value, and the condition then only asks whether it is zero.</source>
        <translation>Jedno `=` hodnotu uloží a podmienka potom len zisťuje, či je nulová.</translation>
    </message>
    <message>
        <source>Write `==` to compare.</source>
        <translation>Na porovnanie napíšte `==`.</translation>
    </message>
    <message>
        <source>This statement compares instead of assigning.</source>
        <translation>Tento príkaz namiesto priraďovania porovnáva.</translation>
    </message>
    <message>
        <source>`==` gives an answer that nothing uses, and changes nothing.</source>
        <translation>`==` dáva výsledok, ktorý sa nikde nepoužije, a nič nemení.</translation>
    </message>
    <message>
        <source>Write `=` to assign.</source>
        <translation>Na priradenie napíšte `=`.</translation>
    </message>
    <message>
        <source>This semicolon ends the `%1` before it has done anything.</source>
        <translation>Táto bodkočiarka ukončí príkaz `%1` skôr, než čokoľvek urobí.</translation>
    </message>
    <message>
        <source>What follows is no longer part of it, and runs exactly once whatever the condition.</source>
        <translation>To, čo nasleduje, už k nemu nepatrí a vykoná sa práve raz bez ohľadu na podmienku.</translation>
    </message>
    <message>
        <source>Remove the semicolon.</source>
        <translation>Odstráňte bodkočiarku.</translation>
    </message>
    <message>
        <source>This line is not part of the `%1` above it.</source>
        <translation>Tento riadok nepatrí k príkazu `%1` nad ním.</translation>
    </message>
    <message>
        <source>C ignores indentation. Without braces, only one statement belongs to the `%1`.</source>
        <translation>Jazyk C odsadenie ignoruje. Bez zložených zátvoriek patrí k `%1` iba jeden príkaz.</translation>
    </message>
    <message>
        <source>Put braces around the lines that belong together.</source>
        <translation>Riadky, ktoré patria k sebe, uzavrite do zložených zátvoriek.</translation>
    </message>
    <message>
        <source>The compiler expected a value here.</source>
        <translation>Kompilátor tu očakával hodnotu.</translation>
    </message>
    <message>
        <source>An operator lacks one of its sides, or this word or sign is out of place.</source>
        <translation>Operátoru chýba jedna strana alebo toto slovo či znak sem nepatrí.</translation>
    </message>
    <message>
        <source>Look for something left out or left over just before this point.</source>
        <translation>Pozrite sa, či tesne pred týmto miestom niečo nechýba alebo nie je navyše.</translation>
    </message>
    <message>
        <source>These quotes are curly, and code needs straight ones.</source>
        <translation>Tieto úvodzovky sú typografické, ale kód potrebuje rovné.</translation>
    </message>
    <message>
        <source>Slides and word processors bend quotes, and the compiler does not take the bent ones for quotes at all.</source>
        <translation>Prezentácie a textové procesory menia úvodzovky na typografické a tie kompilátor za úvodzovky vôbec nepovažuje.</translation>
    </message>
    <message>
        <source>Type them again here.</source>
        <translation>Napíšte ich tu znova.</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>Zmeniť úvodzovky na rovné</translation>
    </message>
    <message>
        <source>This is a typographic dash, not a minus sign.</source>
        <translation>Toto je typografická pomlčka, nie znamienko mínus.</translation>
    </message>
    <message>
        <source>It looks almost the same, and usually comes with code pasted from a slide or a PDF.</source>
        <translation>Vyzerá takmer rovnako a zvyčajne sa sem dostane s kódom skopírovaným z prezentácie alebo z PDF.</translation>
    </message>
    <message>
        <source>Replace it with the `-` of your keyboard.</source>
        <translation>Nahraďte ju znakom `-` z klávesnice.</translation>
    </message>
    <message>
        <source>This is a no-break space, or another special space.</source>
        <translation>Toto je nezalomiteľná alebo iná špeciálna medzera.</translation>
    </message>
    <message>
        <source>It comes with text pasted from a web page, or from holding AltGr or Option while pressing the space bar. Some compilers reject it.</source>
        <translation>Dostane sa sem s textom skopírovaným z webovej stránky alebo vtedy, keď pri stlačení medzerníka držíte AltGr či Option. Niektoré kompilátory ju odmietnu.</translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation>Nahraďte ju obyčajnou medzerou.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Použiť obyčajné medzery</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Je tu neviditeľný znak.</translation>
    </message>
    <message>
        <source>Pasted text can hold characters of no width. You cannot see them, but the compiler reads them as part of the code.</source>
        <translation>Skopírovaný text môže obsahovať znaky s nulovou šírkou. Vy ich nevidíte, ale kompilátor ich číta ako súčasť kódu.</translation>
    </message>
    <message>
        <source>Remove it, or type the line again.</source>
        <translation>Odstráňte ho alebo napíšte riadok znova.</translation>
    </message>
    <message>
        <source>Remove the invisible characters</source>
        <translation>Odstrániť neviditeľné znaky</translation>
    </message>
    <message>
        <source>`%1` is not an operator of OpenCL C.</source>
        <translation>`%1` nie je operátor jazyka OpenCL C.</translation>
    </message>
    <message>
        <source>Code is written with the plain characters of a keyboard, not with those of printed mathematics.</source>
        <translation>Kód sa píše obyčajnými znakmi z klávesnice, nie znakmi z tlačenej matematiky.</translation>
    </message>
    <message>
        <source>The character `%1` cannot be used in code.</source>
        <translation>Znak `%1` sa v kóde nedá použiť.</translation>
    </message>
    <message>
        <source>Outside comments and strings, keep to the letters, digits and signs of ASCII.</source>
        <translation>Mimo komentárov a reťazcov používajte len písmená, číslice a znaky z ASCII.</translation>
    </message>
    <message>
        <source>Remove it, or spell out what it stands for.</source>
        <translation>Odstráňte ho alebo vypíšte, čo znamená.</translation>
    </message>
    <message>
        <source>Without `(%1)` before it, this list is not a vector.</source>
        <translation>Bez `(%1)` na začiatku nie je tento zoznam vektorom.</translation>
    </message>
    <message>
        <source>Brackets and commas alone are C&apos;s comma operator, which keeps only the last value. Every component gets that one.</source>
        <translation>Samotné zátvorky a čiarky znamenajú v jazyku C operátor čiarky, ktorý ponechá len poslednú hodnotu. Tú dostanú všetky zložky.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`, with a value for each component.</source>
        <translation>Napíšte `(%1)(…)` s hodnotou pre každú zložku.</translation>
    </message>
    <message>
        <source>Missing components are not filled with zeros, and extra ones are not dropped.</source>
        <translation>Chýbajúce zložky sa nedopĺňajú nulami a nadbytočné sa nezahadzujú.</translation>
    </message>
    <message>
        <source>Give every component a value, or give one value for them all.</source>
        <translation>Zadajte hodnotu každej zložke alebo jednu hodnotu pre všetky.</translation>
    </message>
    <message>
        <source>One type of vector does not turn into another by itself.</source>
        <translation>Jeden vektorový typ sa sám od seba nezmení na iný.</translation>
    </message>
    <message>
        <source>Unlike scalars, vectors are converted neither silently nor by a cast.</source>
        <translation>Na rozdiel od skalárov sa vektory neprevádzajú ani automaticky, ani pretypovaním.</translation>
    </message>
    <message>
        <source>Use a function such as `convert_float4` to change the type of the components, and a swizzle such as `.xyz` to change their number.</source>
        <translation>Typ zložiek zmeníte prevodnou funkciou, napríklad `convert_float4`, a ich počet výberom zložiek, napríklad `.xyz`.</translation>
    </message>
    <message>
        <source>A `%1` does not fit into a single number.</source>
        <translation>`%1` sa nezmestí do jedného čísla.</translation>
    </message>
    <message>
        <source>The right side is a vector, and the left side has room for one component.</source>
        <translation>Pravá strana je vektor, ale na ľavej je miesto len na jednu zložku.</translation>
    </message>
    <message>
        <source>Pick a component such as `.x`, or make the left side a `%1` too.</source>
        <translation>Vyberte zložku, napríklad `.x`, alebo dajte aj ľavej strane typ `%1`.</translation>
    </message>
    <message>
        <source>This vector has no such component.</source>
        <translation>Tento vektor takú zložku nemá.</translation>
    </message>
    <message>
        <source>Components are `.x`, `.y`, `.z` and `.w`, or `.s0` to `.sf`, as far as the vector&apos;s length goes. The two ways cannot be mixed.</source>
        <translation>Zložky sú `.x`, `.y`, `.z` a `.w` alebo `.s0` až `.sf`, pokiaľ siaha dĺžka vektora. Tieto dva zápisy nemožno miešať.</translation>
    </message>
    <message>
        <source>Check the vector&apos;s type against the component&apos;s name.</source>
        <translation>Porovnajte typ vektora s názvom zložky.</translation>
    </message>
    <message>
        <source>A condition cannot be a vector.</source>
        <translation>Podmienka nemôže byť vektor.</translation>
    </message>
    <message>
        <source>Comparing vectors gives one answer for each component, and a branch needs just one.</source>
        <translation>Porovnanie vektorov dáva jednu odpoveď pre každú zložku, ale vetvenie potrebuje len jednu.</translation>
    </message>
    <message>
        <source>Wrap the comparison in `any(…)` or `all(…)`, or use `select` to choose for each component.</source>
        <translation>Vložte porovnanie do `any(…)` alebo `all(…)`, prípadne vyberajte po zložkách pomocou `select`.</translation>
    </message>
    <message>
        <source>This format does not fit a `%1`.</source>
        <translation>Tento formát sa nehodí k typu `%1`.</translation>
    </message>
    <message>
        <source>A vector&apos;s format gives the number and the size of its components. With any other, `printf` shows nonsense.</source>
        <translation>Formát vektora udáva počet a veľkosť jeho zložiek. S akýmkoľvek iným vypíše `printf` nezmysly.</translation>
    </message>
    <message>
        <source>Write, for example, `%v4hlf` for a `float4` and `%v2hld` for an `int2`.</source>
        <translation>Napíšte napríklad `%v4hlf` pre `float4` a `%v2hld` pre `int2`.</translation>
    </message>
    <message>
        <source>Use the format for `%1`</source>
        <translation>Použiť formát pre `%1`</translation>
    </message>
    <message>
        <source>This format does not fit a value of type `%1`.</source>
        <translation>Tento formát sa nehodí k hodnote typu `%1`.</translation>
    </message>
    <message>
        <source>`printf` does not convert its arguments. It reads their bits as the format says.</source>
        <translation>`printf` svoje argumenty neprevádza. Ich bity číta tak, ako určuje formát.</translation>
    </message>
    <message>
        <source>Use `%d` for an `int`, `%u` for a `uint`, `%lu` for a `ulong` and `%f` for a `float`.</source>
        <translation>Použite `%d` pre `int`, `%u` pre `uint`, `%lu` pre `ulong` a `%f` pre `float`.</translation>
    </message>
    <message>
        <source>The format and the values do not match in number.</source>
        <translation>Počet hodnôt nezodpovedá formátu.</translation>
    </message>
    <message>
        <source>Each `%` in the format takes one of the values after it.</source>
        <translation>Každé `%` vo formáte spotrebuje jednu z hodnôt za ním.</translation>
    </message>
    <message>
        <source>Add what is missing, or remove what is left over.</source>
        <translation>Pridajte, čo chýba, alebo odstráňte, čo je navyše.</translation>
    </message>
    <message>
        <source>The source could not be checked.</source>
        <translation>Zdrojový kód sa nepodarilo skontrolovať.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler still reports mistakes when it builds the source.</source>
        <translation>Kompilátor zariadenia bude chyby pri kompilácii hlásiť aj tak.</translation>
    </message>
    <message>
        <source>The program that checks sources could not be started.</source>
        <translation>Program, ktorý kontroluje zdrojový kód, sa nepodarilo spustiť.</translation>
    </message>
    <message>
        <source>The check took longer than %1.</source>
        <translation>Kontrola trvala dlhšie než %1.</translation>
    </message>
    <message>
        <source>The program that checks sources crashed or ran out of memory.</source>
        <translation>Program, ktorý kontroluje zdrojový kód, spadol alebo sa mu minula pamäť.</translation>
    </message>
    <message>
        <source>The source and the launch were checked, but not for races, stray accesses or unset reads.</source>
        <translation>Zdrojový kód a spustenie sa skontrolovali, ale nehľadali sa súbehy, prístupy mimo hraníc ani čítania neinicializovaných hodnôt.</translation>
    </message>
    <message>
        <source>Install Oclgrind and its headers with `%1`, and build Clatelier again.</source>
        <translation>Nainštalujte Oclgrind a jeho hlavičkové súbory príkazom `%1` a znova skompilujte Clatelier.</translation>
    </message>
    <message>
        <source>Trace the experiment&apos;s small size (`--small`).</source>
        <translation>Zaznamenajte beh s malou veľkosťou experimentu (`--small`).</translation>
    </message>
    <message>
        <source>Make the experiment smaller by its params, as in `--set %1=…`.</source>
        <translation>Zmenšite experiment jeho parametrami, napríklad `--set %1=…`.</translation>
    </message>
    <message>
        <source>Make the launch and its buffers smaller.</source>
        <translation>Zmenšite spustenie a jeho buffery.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2.</source>
        <translation>Pracovné skupiny skontrolované až do konca: %1 z %2.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2. Launches begun: %3 of %4.</source>
        <translation>Pracovné skupiny skontrolované až do konca: %1 z %2. Začaté spustenia: %3 z %4.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator is not installed.</source>
        <translation>Beh kernelu sa nezaznamenal, pretože simulátor nie je nainštalovaný.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because Clatelier&apos;s plugin for the simulator is missing or does not load.</source>
        <translation>Beh kernelu sa nezaznamenal, pretože zásuvný modul programu Clatelier pre simulátor chýba alebo sa nedá načítať.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the experiment is too large for the simulator.</source>
        <translation>Beh kernelu sa nezaznamenal, pretože experiment je pre simulátor priveľký.</translation>
    </message>
    <message>
        <source>Nothing is known of races, stray accesses or unset reads.</source>
        <translation>O súbehoch, prístupoch mimo hraníc ani čítaniach neinicializovaných hodnôt nie je nič známe.</translation>
    </message>
    <message>
        <source>Faults in the rest, races with the rest, and the results are unchecked.</source>
        <translation>Chyby vo zvyšku, súbehy so zvyškom a výsledky nie sú skontrolované.</translation>
    </message>
    <message>
        <source>Or choose some work-groups, such as the first and the last (`--groups`).</source>
        <translation>Alebo vyberte len niektoré pracovné skupiny, napríklad prvú a poslednú (`--groups`).</translation>
    </message>
    <message>
        <source>The trace stops at a work-item that does not end.</source>
        <translation>Záznam sa zastavil na pracovnej položke, ktorá nekončí.</translation>
    </message>
    <message>
        <source>Mend the loop, and trace again.</source>
        <translation>Opravte cyklus a zaznamenajte beh znova.</translation>
    </message>
    <message>
        <source>The trace stops at its limit of %1 events.</source>
        <translation>Záznam sa zastavil na limite počtu udalostí (%1).</translation>
    </message>
    <message>
        <source>The trace stops at its time limit of %1.</source>
        <translation>Záznam sa zastavil na časovom limite %1.</translation>
    </message>
    <message>
        <source>Or allow more time (`--timeout`).</source>
        <translation>Alebo povoľte viac času (`--timeout`).</translation>
    </message>
    <message>
        <source>The trace stops at something that the simulator cannot run.</source>
        <translation>Záznam sa zastavil na niečom, čo simulátor nedokáže vykonať.</translation>
    </message>
    <message>
        <source>Run the kernel on a real device, or write that part in another way.</source>
        <translation>Spustite kernel na skutočnom zariadení alebo napíšte túto časť inak.</translation>
    </message>
    <message>
        <source>Only the chosen work-groups were traced.</source>
        <translation>Zaznamenali sa len vybrané pracovné skupiny.</translation>
    </message>
    <message>
        <source>To check them all, choose none.</source>
        <translation>Ak chcete skontrolovať všetky, nevyberte žiadnu.</translation>
    </message>
    <message>
        <source>The function `%1` is declared and called, but has no body.</source>
        <translation>Funkcia `%1` je deklarovaná a volá sa, ale nemá telo.</translation>
    </message>
    <message>
        <source>Define it in this file, or in one that it includes.</source>
        <translation>Definujte ju v tomto súbore alebo v niektorom z vkladaných súborov.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator does not have `%1`.</source>
        <translation>Beh kernelu sa nezaznamenal, pretože simulátor nemá `%1`.</translation>
    </message>
    <message>
        <source>Work-item %1 accesses `%2` at byte %3, which is not aligned for the pointer&apos;s type.</source>
        <translation>Pracovná položka %1 pristupuje k `%2` na bajte %3, ktorý nie je zarovnaný pre typ smerníka.</translation>
    </message>
    <message>
        <source>A value must begin at a multiple of its size. A GPU faults here, or takes another address.</source>
        <translation>Hodnota sa musí začínať na násobku svojej veľkosti. GPU tu zlyhá alebo použije inú adresu.</translation>
    </message>
    <message>
        <source>Do not cast the pointer. `vload4`, `vstore4` and their like can begin at any element.</source>
        <translation>Smerník nepretypúvajte. Funkcie `vload4`, `vstore4` a podobné môžu začať na ľubovoľnom prvku.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for another copy than the rest of its group.</source>
        <translation>Pracovná položka %1 žiada o iné kopírovanie než zvyšok jej skupiny.</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>Skupina robí jedno kopírovanie spoločne, takže všetky položky musia zadať rovnaké argumenty.</translation>
    </message>
    <message>
        <source>Work the addresses out from `get_group_id`, not from the id of the work-item.</source>
        <translation>Adresy počítajte z `get_group_id`, nie z ID pracovnej položky.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for a copy that others of its group do not ask for.</source>
        <translation>Pracovná položka %1 žiada o kopírovanie, o ktoré iné položky jej skupiny nežiadajú.</translation>
    </message>
    <message>
        <source>The group makes one copy together. A device may leave out the share of those that skip it.</source>
        <translation>Skupina robí jedno kopírovanie spoločne. Zariadenie môže vynechať diel tých položiek, ktoré ho preskočia.</translation>
    </message>
    <message>
        <source>Move the call out of the branch, so that every work-item of the group makes it.</source>
        <translation>Presuňte volanie von z vetvy, aby ho vykonala každá pracovná položka skupiny.</translation>
    </message>
    <message>
        <source>The work-group ends without waiting for this copy.</source>
        <translation>Pracovná skupina skončí bez toho, aby na toto kopírovanie počkala.</translation>
    </message>
    <message>
        <source>Until the wait, any part of the copy may be undone.</source>
        <translation>Kým sa naň nepočká, ktorákoľvek časť kopírovania môže byť nedokončená.</translation>
    </message>
    <message>
        <source>Pass the event that it returns to `wait_group_events`, in every work-item.</source>
        <translation>Udalosť, ktorú vracia, odovzdajte funkcii `wait_group_events`, a to v každej pracovnej položke.</translation>
    </message>
    <message>
        <source>Work-item %1 wrote it on this line.</source>
        <translation>Zapísala ju pracovná položka %1 na tomto riadku.</translation>
    </message>
    <message>
        <source>`small` sets `%1`, which is no param.</source>
        <translation>`small` nastavuje `%1`, čo nie je parameter experimentu.</translation>
    </message>
    <message>
        <source>There is no work-group %1.</source>
        <translation>Pracovná skupina %1 neexistuje.</translation>
    </message>
    <message>
        <source>The work-groups are numbered from 0 to %1.</source>
        <translation>Pracovné skupiny sú očíslované od 0 do %1.</translation>
    </message>
    <message>
        <source>This line of the translation cannot be read.</source>
        <translation>Tento riadok prekladu sa nedá prečítať.</translation>
    </message>
    <message>
        <source>`msgfmt --check` tells what is wrong with a `.po` file.</source>
        <translation>Čo je v súbore `.po` zle, zistíte príkazom `msgfmt --check`.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Ešte sa zapisuje iný export.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Skúste to znova, keď sa skončí.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>Na zápis súboru %1 nie je dosť pamäte.</translation>
    </message>
    <message>
        <source>Close other programs, or export fewer values.</source>
        <translation>Zatvorte iné programy alebo exportujte menej hodnôt.</translation>
    </message>
    <message>
        <source>%1 does not name a format that this view can be saved in.</source>
        <translation>Názov %1 neurčuje formát, v ktorom by sa toto zobrazenie dalo uložiť.</translation>
    </message>
    <message>
        <source>End the name in `.png`, `.svg` or `.csv`.</source>
        <translation>Použite príponu `.png`, `.svg` alebo `.csv`.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3</source>
        <translation>%1: očakávané %2, nájdené %3</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>Nespustené: %1</translation>
    </message>
    <message>
        <source>%1, on a real device</source>
        <translation>%1, na skutočnom zariadení</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Splnili ste lekciu „%1“.</translation>
    </message>
    <message>
        <source>No answer was run on a real device.</source>
        <translation>Žiadna odpoveď sa nespustila na skutočnom zariadení.</translation>
    </message>
    <message>
        <source>[fine]    %1</source>
        <translation>[v poriadku] %1</translation>
    </message>
    <message>
        <source>[note]    %1</source>
        <translation>[poznámka]   %1</translation>
    </message>
    <message>
        <source>[problem] %1</source>
        <translation>[problém]    %1</translation>
    </message>
    <message>
        <source>Kernels cannot run on this computer yet.</source>
        <translation>Na tomto počítači sa kernely zatiaľ nedajú spúšťať.</translation>
    </message>
    <message>
        <source>Runs OpenCL kernels, and explains what goes wrong.</source>
        <translation>Spúšťa kernely OpenCL a vysvetľuje, čo sa pokazilo.</translation>
    </message>
    <message>
        <source>List the platforms and devices</source>
        <translation>Vypísať platformy a zariadenia</translation>
    </message>
    <message>
        <source>Check the set-up, and say what to install</source>
        <translation>Skontrolovať inštaláciu a poradiť, čo doinštalovať</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>Zmenšite buffery.</translation>
    </message>
    <message>
        <source>An experiment (.toml) or a source</source>
        <translation>Experiment (.toml) alebo zdrojový súbor</translation>
    </message>
    <message>
        <source>Give a param another value</source>
        <translation>Dať parametru inú hodnotu</translation>
    </message>
    <message>
        <source>Seconds that one run may take; by default 10</source>
        <translation>Koľko sekúnd smie trvať jeden beh; predvolene 10</translation>
    </message>
    <message>
        <source>Which kernel of a bare source to run; by default the first</source>
        <translation>Ktorý kernel zo samostatného zdrojového súboru spustiť; predvolene prvý</translation>
    </message>
    <message>
        <source>cpu, gpu, sim, a listed index, or part of a name</source>
        <translation>cpu, gpu, sim, číslo zo zoznamu alebo časť názvu</translation>
    </message>
    <message>
        <source>Run an experiment, or a bare .cl file with a guessed launch</source>
        <translation>Spustiť experiment alebo samostatný súbor .cl s odhadnutým spustením</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default up to 20</source>
        <translation>Počet meraných behov po zahriatí; predvolene najviac 20</translation>
    </message>
    <message>
        <source>Save a buffer as .csv, .npy, .png or raw bytes</source>
        <translation>Uložiť buffer ako .csv, .npy, .png alebo surové bajty</translation>
    </message>
    <message>
        <source>Run in the simulator: name the faults, and give the cost of each line</source>
        <translation>Spustiť v simulátore: pomenovať chyby a uviesť cenu každého riadka</translation>
    </message>
    <message>
        <source>Take the experiment&apos;s small size</source>
        <translation>Použiť malú veľkosť experimentu</translation>
    </message>
    <message>
        <source>Trace only these work-groups, counted from 0 with x the fastest</source>
        <translation>Zaznamenať len tieto pracovné skupiny, počítané od 0, pričom najrýchlejšie sa mení x</translation>
    </message>
    <message>
        <source>Lanes of a warp in the cost model; by default 32</source>
        <translation>Počet dráh warpu v modeli ceny; predvolene 32</translation>
    </message>
    <message>
        <source>Banks of local memory in the cost model; by default 32</source>
        <translation>Počet bánk lokálnej pamäte v modeli ceny; predvolene 32</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>Vypísať lekcie</translation>
    </message>
    <message>
        <source>Check an answer to a lesson</source>
        <translation>Overiť odpoveď na úlohu z lekcie</translation>
    </message>
    <message>
        <source>The lesson&apos;s id</source>
        <translation>ID lekcie</translation>
    </message>
    <message>
        <source>The answer&apos;s source</source>
        <translation>Zdrojový súbor odpovede</translation>
    </message>
    <message>
        <source>Check a course itself: its answers, links and files</source>
        <translation>Skontrolovať samotný kurz: jeho odpovede, odkazy a súbory</translation>
    </message>
    <message>
        <source>Only this lesson, with its further tasks</source>
        <translation>Len túto lekciu a jej doplnkové úlohy</translation>
    </message>
    <message>
        <source>A command must come first.</source>
        <translation>Na prvom mieste musí byť príkaz.</translation>
    </message>
    <message>
        <source>The commands are `%1`.</source>
        <translation>Príkazy sú `%1`.</translation>
    </message>
    <message>
        <source>There is no command `%1`.</source>
        <translation>Príkaz `%1` neexistuje.</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>chyba: %1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>varovanie: %1 [%2]</translation>
    </message>
    <message>
        <source>On %1: build %2, upload %3, download %4</source>
        <translation>Na zariadení %1: kompilácia %2, nahratie %3, stiahnutie %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (median of %n run(s), middle half %3 to %4)</source>
        <translation>
            <numerusform>%1: %2 (medián z %n behu, stredná polovica %3 až %4)</numerusform>
            <numerusform>%1: %2 (medián z %n behov, stredná polovica %3 až %4)</numerusform>
            <numerusform>%1: %2 (medián z %n behov, stredná polovica %3 až %4)</numerusform>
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
        <translation>Toto sú časy simulátora a o skutočnom zariadení nič nehovoria.</translation>
    </message>
    <message>
        <source>Guessed launch: `%1` on %2 with %3. Change a param with --set.</source>
        <translation>Odhadnuté spustenie: `%1` v rozsahu %2 s parametrami %3. Parameter zmeníte voľbou --set.</translation>
    </message>
    <message>
        <source>`%1` names no file to save to.</source>
        <translation>`%1` neuvádza súbor, do ktorého sa má ukladať.</translation>
    </message>
    <message>
        <source>Write it as `buffer=file`.</source>
        <translation>Zapíšte to ako `buffer=file`.</translation>
    </message>
    <message>
        <source>There is no buffer `%1` to save.</source>
        <translation>Buffer `%1`, ktorý sa má uložiť, neexistuje.</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>čítania: %1</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>zápisy: %1</translation>
    </message>
    <message>
        <source>atomics %1</source>
        <translation>atomické operácie: %1</translation>
    </message>
    <message>
        <source>bank conflicts %1</source>
        <translation>konflikty bánk: %1</translation>
    </message>
    <message>
        <source>sectors a request %1 (best %2)</source>
        <translation>sektory na požiadavku: %1 (ideálne %2)</translation>
    </message>
    <message>
        <source>passes a request %1 (best %2)</source>
        <translation>prechody na požiadavku: %1 (ideálne %2)</translation>
    </message>
    <message>
        <source>It counts only the part that was traced.</source>
        <translation>Ráta len tú časť, ktorá sa zaznamenala.</translation>
    </message>
    <message>
        <source>The experiment has no small size.</source>
        <translation>Experiment nemá malú veľkosť.</translation>
    </message>
    <message>
        <source>Give it a table `[small]` with other values for some params, or use `--set`.</source>
        <translation>Pridajte doň tabuľku `[small]` s inými hodnotami niektorých parametrov alebo použite `--set`.</translation>
    </message>
    <message>
        <source>No fault was found. Work-items traced: %1.</source>
        <translation>Nenašla sa žiadna chyba. Zaznamenané pracovné položky: %1.</translation>
    </message>
    <message>
        <source>The drawing as PNG…</source>
        <translation>Nákres ako PNG…</translation>
    </message>
    <message>
        <source>The drawing as SVG…</source>
        <translation>Nákres ako SVG…</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>Tabuľku ako CSV…</translation>
    </message>
    <message>
        <source>Model GPU</source>
        <translation>Modelové GPU</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>Počítajú sa ceny…</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>Niet za čo platiť</translation>
    </message>
    <message>
        <source>No access to global, local or constant memory was recorded. Read or write a buffer to see its cost.</source>
        <translation>Nezaznamenal sa žiadny prístup do globálnej, lokálnej ani konštantnej pamäte. Čítajte z buffera alebo doň zapisujte a uvidíte, čo to stojí.</translation>
    </message>
    <message>
        <source>These counts come from a model. They are not measured time.</source>
        <translation>Tieto počty pochádzajú z modelu. Nie je to nameraný čas.</translation>
    </message>
    <message>
        <source>They cover only the part of the run that was recorded.</source>
        <translation>Zahŕňajú len tú časť behu, ktorá sa zaznamenala.</translation>
    </message>
    <message>
        <source>No costs yet</source>
        <translation>Zatiaľ žiadne ceny</translation>
    </message>
    <message>
        <source>Once the simulator has run your kernel, you will see what each line would cost on a model GPU: reads, writes, sectors, bank conflicts and idle lanes.</source>
        <translation>Keď simulátor vykoná váš kernel, uvidíte, čo by každý riadok stál na modelovom GPU: čítania, zápisy, sektory, konflikty bánk a nečinné dráhy.</translation>
    </message>
    <message>
        <source>Request %1 of %2 (the first %3 can be shown)</source>
        <translation>Požiadavka %1 z %2 (zobraziť možno prvých %3)</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Požiadavka %1 z %2</translation>
    </message>
    <message>
        <source>Choose a line to see its requests.</source>
        <translation>Vyberte riadok a uvidíte jeho požiadavky.</translation>
    </message>
    <message>
        <source>This line uses only private memory, so it makes no requests.</source>
        <translation>Tento riadok používa len privátnu pamäť, takže nemá žiadne požiadavky.</translation>
    </message>
    <message>
        <source>Images go through a cache of their own, which the model leaves out.</source>
        <translation>Obrazy prechádzajú vlastnou vyrovnávacou pamäťou, ktorú model nezahŕňa.</translation>
    </message>
    <message>
        <source>There is no drawing to export.</source>
        <translation>Nie je tu žiadny nákres na export.</translation>
    </message>
    <message>
        <source>Choose a line that uses global, local or constant memory.</source>
        <translation>Vyberte riadok, ktorý používa globálnu, lokálnu alebo konštantnú pamäť.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln constant read(s)</source>
        <translation>
            <numerusform>%Ln konšt. čítanie</numerusform>
            <numerusform>%Ln konšt. čítania</numerusform>
            <numerusform>%Ln konšt. čítaní</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global read(s)</source>
        <translation>
            <numerusform>%Ln glob. čítanie</numerusform>
            <numerusform>%Ln glob. čítania</numerusform>
            <numerusform>%Ln glob. čítaní</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local read(s)</source>
        <translation>
            <numerusform>%Ln lok. čítanie</numerusform>
            <numerusform>%Ln lok. čítania</numerusform>
            <numerusform>%Ln lok. čítaní</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global write(s)</source>
        <translation>
            <numerusform>%Ln glob. zápis</numerusform>
            <numerusform>%Ln glob. zápisy</numerusform>
            <numerusform>%Ln glob. zápisov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local write(s)</source>
        <translation>
            <numerusform>%Ln lok. zápis</numerusform>
            <numerusform>%Ln lok. zápisy</numerusform>
            <numerusform>%Ln lok. zápisov</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global atomic(s)</source>
        <translation>
            <numerusform>%Ln glob. atom. operácia</numerusform>
            <numerusform>%Ln glob. atom. operácie</numerusform>
            <numerusform>%Ln glob. atom. operácií</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local atomic(s)</source>
        <translation>
            <numerusform>%Ln lok. atom. operácia</numerusform>
            <numerusform>%Ln lok. atom. operácie</numerusform>
            <numerusform>%Ln lok. atom. operácií</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× the sectors</source>
        <translation>%1× viac sektorov</translation>
    </message>
    <message>
        <source>%1-way bank conflict</source>
        <translation>%1-násobný konflikt bánk</translation>
    </message>
    <message>
        <source>%1× the passes</source>
        <translation>%1× viac prechodov</translation>
    </message>
    <message>
        <source>The lanes go through `%1` in order, but a run of them begins or ends inside a sector. Runs that begin at a multiple of 32 bytes would avoid that; the gain is usually small.</source>
        <translation>Dráhy prechádzajú bufferom `%1` po poradí, ale ich súvislý úsek sa začína alebo končí uprostred sektora. Úseky, ktoré sa začínajú na násobku 32 bajtov, by tomu predišli; zisk býva malý.</translation>
    </message>
    <message>
        <source>The lanes are scattered over `%1`. Order the work or the data so that neighbouring work-items use neighbouring elements.</source>
        <translation>Dráhy sú roztrúsené po bufferi `%1`. Usporiadajte prácu alebo dáta tak, aby susedné pracovné položky používali susedné prvky.</translation>
    </message>
    <message>
        <source>One lane is active. It still moves a whole sector of 32 bytes.</source>
        <translation>Aktívna je jedna dráha. Aj tak sa prenesie celý 32-bajtový sektor.</translation>
    </message>
    <message>
        <source>The lanes share what they ask for, so one sector of 32 bytes serves them all.</source>
        <translation>Dráhy žiadajú o tie isté dáta, takže im všetkým stačí jeden 32-bajtový sektor.</translation>
    </message>
    <message numerus="yes">
        <source>This access is coalesced: its bytes lie in %n sector(s) of 32 bytes, and no fewer could hold them.</source>
        <translation>
            <numerusform>Tento prístup je združený: jeho bajty ležia v %n sektore (32&#xa0;B) a do menšieho počtu by sa nezmestili.</numerusform>
            <numerusform>Tento prístup je združený: jeho bajty ležia v %n sektoroch (po 32&#xa0;B) a do menšieho počtu by sa nezmestili.</numerusform>
            <numerusform>Tento prístup je združený: jeho bajty ležia v %n sektoroch (po 32&#xa0;B) a do menšieho počtu by sa nezmestili.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring words of `%1`.</source>
        <translation>Nech susedné pracovné položky používajú susedné slová poľa `%1`.</translation>
    </message>
    <message>
        <source>There is no bank conflict: lanes that want the same word share it, at no extra cost.</source>
        <translation>Konflikt bánk nenastáva: dráhy, ktoré chcú to isté slovo, ho dostanú spoločne a nič navyše to nestojí.</translation>
    </message>
    <message>
        <source>There is no bank conflict: no bank is asked for two words, so one pass serves every lane.</source>
        <translation>Konflikt bánk nenastáva: od žiadnej banky sa nežiadajú dve slová, takže jeden prechod obslúži všetky dráhy.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sektor</numerusform>
            <numerusform>%n sektory</numerusform>
            <numerusform>%n sektorov</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (best %2)</source>
        <translation>%1 (ideálne %2)</translation>
    </message>
    <message>
        <source>Work-items that went another way wait, and their lanes are idle.</source>
        <translation>Pracovné položky, ktoré išli inou cestou, čakajú a ich dráhy sú nečinné.</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 updates “%3” atomically</source>
        <translation>Warp %1 skupiny %2 atomicky mení „%3“</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 reads “%3”</source>
        <translation>Warp %1 skupiny %2 číta „%3“</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 writes “%3”</source>
        <translation>Warp %1 skupiny %2 zapisuje do „%3“</translation>
    </message>
    <message>
        <source>Several lanes update the same cell of `%1`, so they take turns. Combine their values first, or give them more cells to share.</source>
        <translation>Viacero dráh mení tú istú bunku poľa `%1`, takže sa striedajú. Ich hodnoty najprv zlúčte alebo im dajte viac buniek, o ktoré sa podelia.</translation>
    </message>
    <message>
        <source>The lanes read one address, which constant memory gives to all of them in one pass.</source>
        <translation>Dráhy čítajú jednu adresu a konštantná pamäť ju všetkým vydá v jednom prechode.</translation>
    </message>
    <message>
        <source>Constant memory serves one address in each pass, and these lanes want %1. Where each work-item reads its own element, put `%2` in global or local memory.</source>
        <translation>Konštantná pamäť obslúži v každom prechode jednu adresu a tieto dráhy ich chcú %1. Ak každá pracovná položka číta vlastný prvok, dajte `%2` do globálnej alebo lokálnej pamäte.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Dráhy</translation>
    </message>
    <message>
        <source>Sectors, with the bytes that are used in blue and the wasted ones in grey</source>
        <translation>Sektory: využité bajty sú modré, premrhané sivé</translation>
    </message>
    <message>
        <source>Banks, with a row for each pass and the lanes that it serves</source>
        <translation>Banky: riadok pre každý prechod a dráhy, ktoré obslúži</translation>
    </message>
    <message>
        <source>A row for each pass, with the address that it serves</source>
        <translation>Riadok pre každý prechod s adresou, ktorú obslúži</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in sector %4 of its buffer</source>
        <translation>Dráha %1, položka %2: %3, v sektore %4 svojho buffera</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in pass %4</source>
        <translation>Dráha %1, položka %2: %3, v prechode %4</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in bank %4, pass %5</source>
        <translation>Dráha %1, položka %2: %3, v banke %4, prechod %5</translation>
    </message>
    <message>
        <source>Lane %1 is idle</source>
        <translation>Dráha %1 je nečinná</translation>
    </message>
    <message>
        <source>Bytes that are moved but not used</source>
        <translation>Bajty, ktoré sa prenesú, ale nevyužijú</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other lane(s)</source>
        <translation>
            <numerusform>Spoločné s %n ďalšou dráhou</numerusform>
            <numerusform>Spoločné s %n ďalšími dráhami</numerusform>
            <numerusform>Spoločné s %n ďalšími dráhami</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one device</source>
        <translation>K dispozícii je len jedno zariadenie</translation>
    </message>
    <message>
        <source>Two devices appear here side by side, with their differences marked. The Set-up tab says how to add the simulator or a driver for your graphics card.</source>
        <translation>Tu sa vedľa seba zobrazia dve zariadenia s vyznačenými rozdielmi. Na karte Inštalácia sa dozviete, ako pridať simulátor alebo ovládač svojej grafickej karty.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identifikácia</translation>
    </message>
    <message>
        <source>Work-groups and execution</source>
        <translation>Pracovné skupiny a vykonávanie</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamäť</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmetika</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Language and compiler</source>
        <translation>Jazyk a kompilátor</translation>
    </message>
    <message>
        <source>Queues and timing</source>
        <translation>Fronty a meranie času</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Platforma</translation>
    </message>
    <message>
        <source>%1 (%2 B)</source>
        <comment>a rounded size, then in bytes</comment>
        <translation>%1 (%2&#xa0;B)</translation>
    </message>
    <message>
        <source>a value that this device does not report</source>
        <translation>hodnota, ktorú toto zariadenie neuvádza</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Rozšírenia</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>čítanie, zápis</translation>
    </message>
    <message>
        <source>write</source>
        <translation>zápis</translation>
    </message>
    <message>
        <source>2D: %1; 3D: %2</source>
        <translation>2D: %1; 3D: %2</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Formáty obrazov</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees whole numbers, through `%1`.</source>
        <translation>Kanály pixela a spôsob uloženia každého z nich. Kernel cez `%1` vidí celé čísla.</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees `float` values, through `read_imagef`: from 0 to 1 for a UNORM type, and from -1 to 1 for an SNORM type.</source>
        <translation>Kanály pixela a spôsob uloženia každého z nich. Kernel cez `read_imagef` vidí hodnoty `float`: od 0 do 1 pri type UNORM a od -1 do 1 pri type SNORM.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Hľadajú sa zariadenia…</translation>
    </message>
    <message>
        <source>Each OpenCL driver on this computer is being asked what it offers. Its platforms and devices will appear here.</source>
        <translation>Zisťuje sa, čo ponúka každý ovládač OpenCL v tomto počítači. Tu sa zobrazia jeho platformy a zariadenia.</translation>
    </message>
    <message>
        <source>Platforms and devices</source>
        <translation>Platformy a zariadenia</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) found.</source>
        <translation>
            <numerusform>Našlo sa %n zariadenie.</numerusform>
            <numerusform>Našli sa %n zariadenia.</numerusform>
            <numerusform>Našlo sa %n zariadení.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s) failed.</source>
        <translation>
            <numerusform>%n ovládač zlyhal.</numerusform>
            <numerusform>%n ovládače zlyhali.</numerusform>
            <numerusform>%n ovládačov zlyhalo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n device(s) in `%1`.</source>
        <translation>
            <numerusform>Do súboru `%1` sa uložilo %n zariadenie.</numerusform>
            <numerusform>Do súboru `%1` sa uložili %n zariadenia.</numerusform>
            <numerusform>Do súboru `%1` sa uložilo %n zariadení.</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>Nenašlo sa žiadne zariadenie OpenCL</translation>
    </message>
    <message>
        <source>Once a driver works, its devices appear on the left, with their memory and properties here.</source>
        <translation>Keď bude niektorý ovládač fungovať, vľavo sa zobrazia jeho zariadenia a tu ich pamäť a vlastnosti.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nič nevyhovuje</translation>
    </message>
    <message>
        <source>Try fewer words, or clear the boxes beside the search field.</source>
        <translation>Skúste menej slov alebo zrušte začiarknutie políčok vedľa vyhľadávania.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hostiteľ</translation>
    </message>
    <message>
        <source>Your program makes the buffers, fills them and reads them back.</source>
        <translation>Váš program vytvára buffery, plní ich a číta ich späť.</translation>
    </message>
    <message>
        <source>The simulator only pretends to have the memory on the right.</source>
        <translation>Simulátor len predstiera, že má pamäť zobrazenú vpravo.</translation>
    </message>
    <message>
        <source>This device uses the host&apos;s own memory, so transfers are cheap.</source>
        <translation>Toto zariadenie používa priamo pamäť hostiteľa, takže prenosy sú lacné.</translation>
    </message>
    <message>
        <source>This device has memory of its own. Copying there and back can take longer than the kernel.</source>
        <translation>Toto zariadenie má vlastnú pamäť. Kopírovanie tam a späť môže trvať dlhšie než kernel.</translation>
    </message>
    <message>
        <source>`global` · every work-item, and the host</source>
        <translation>`global` · každá položka aj hostiteľ</translation>
    </message>
    <message>
        <source>One buffer can take up to %1 of it.</source>
        <translation>Jeden buffer z nej môže zabrať najviac %1.</translation>
    </message>
    <message>
        <source>The device reports no cache.</source>
        <translation>Zariadenie neuvádza vyrovnávaciu pamäť.</translation>
    </message>
    <message>
        <source>It is read through a cache of %1, in lines of %2.</source>
        <translation>Číta sa cez vyrovnávaciu pamäť s veľkosťou %1, dĺžka riadka je %2.</translation>
    </message>
    <message>
        <source>`constant` · read only</source>
        <translation>`constant` · len na čítanie</translation>
    </message>
    <message>
        <source>That is the limit for one buffer, and a kernel can take %1 of them.</source>
        <translation>To je limit pre jeden buffer. Kernel môže takých bufferov prijať %1.</translation>
    </message>
    <message>
        <source>`local` · one work-group only</source>
        <translation>`local` · len jedna pracovná skupina</translation>
    </message>
    <message>
        <source>Only emulated in global memory here, so copying data into it may gain nothing.</source>
        <translation>Tu je len emulovaná v globálnej pamäti, takže kopírovanie dát do nej nemusí nič priniesť.</translation>
    </message>
    <message>
        <source>This device has no local memory.</source>
        <translation>Toto zariadenie nemá lokálnu pamäť.</translation>
    </message>
    <message>
        <source>Simulated as on a GPU, where each work-group gets a share of its compute unit&apos;s memory.</source>
        <translation>Simuluje sa ako na GPU, kde každá pracovná skupina dostane diel pamäte svojej výpočtovej jednotky.</translation>
    </message>
    <message>
        <source>Dedicated memory, far faster than global. Keep here what a group reads many times.</source>
        <translation>Vyhradená pamäť, oveľa rýchlejšia než globálna. Držte tu to, čo skupina číta mnohokrát.</translation>
    </message>
    <message>
        <source>Work-item %1</source>
        <translation>Položka %1</translation>
    </message>
    <message numerus="yes">
        <source>A compute unit runs work-groups of up to %n work-item(s)</source>
        <translation>
            <numerusform>Výpočtová jednotka vykonáva skupiny s najviac %n položkou</numerusform>
            <numerusform>Výpočtová jednotka vykonáva skupiny s najviac %n položkami</numerusform>
            <numerusform>Výpočtová jednotka vykonáva skupiny s najviac %n položkami</numerusform>
        </translation>
    </message>
    <message>
        <source>Private memory holds the variables of one work-item, in registers while they fit. OpenCL does not report its size.</source>
        <translation>Privátna pamäť obsahuje premenné jednej pracovnej položky; pokiaľ sa zmestia, sú v registroch. OpenCL jej veľkosť neuvádza.</translation>
    </message>
    <message>
        <source>Compute units in all</source>
        <translation>Výpočtové jednotky spolu</translation>
    </message>
    <message>
        <source>No work-group can see the local memory of another.</source>
        <translation>Žiadna pracovná skupina nevidí lokálnu pamäť inej.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Zariadenie</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>the state of a check</comment>
        <translation>V poriadku</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the state of a check</comment>
        <translation>Poznámka</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>the state of a check</comment>
        <translation>Problém</translation>
    </message>
    <message>
        <source>Command to run in a terminal</source>
        <translation>Príkaz na spustenie v termináli</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopírovať</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopírované</translation>
    </message>
    <message>
        <source>Checking the set-up…</source>
        <translation>Kontroluje sa inštalácia…</translation>
    </message>
    <message>
        <source>A small kernel is being built and run on each device. Whatever is missing will appear here, with the command that installs it.</source>
        <translation>Na každom zariadení sa kompiluje a spúšťa malý kernel. Všetko, čo chýba, sa zobrazí tu aj s príkazom na inštaláciu.</translation>
    </message>
    <message>
        <source>This computer can run kernels.</source>
        <translation>Tento počítač dokáže spúšťať kernely.</translation>
    </message>
    <message>
        <source>This computer cannot run kernels on a real device yet.</source>
        <translation>Tento počítač zatiaľ nedokáže spúšťať kernely na skutočnom zariadení.</translation>
    </message>
    <message>
        <source>Paste a command into a terminal. When it has finished, press Look again.</source>
        <translation>Vložte príkaz do terminálu. Keď skončí, stlačte Hľadať znova.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Chyba: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Varovanie: %1</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): %1</source>
        <translation>Rýchla oprava (Alt+Enter): %1</translation>
    </message>
    <message>
        <source>There is nothing to complete here.</source>
        <translation>Tu nie je čo doplniť.</translation>
    </message>
    <message>
        <source>There is no help here. Put the cursor on a name, a keyword or an underlined mistake.</source>
        <translation>Tu nie je k dispozícii pomoc. Umiestnite kurzor na názov, kľúčové slovo alebo podčiarknutú chybu.</translation>
    </message>
    <message>
        <source>No definition was found for what is at the cursor.</source>
        <translation>K tomu, čo je pod kurzorom, sa nenašla definícia.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložiť</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Uložiť ako…</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Zavrieť súbor</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Hľadať…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Nahradiť…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Hľadať ďalší</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Hľadať predchádzajúci</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Prejsť na riadok…</translation>
    </message>
    <message>
        <source>Larger code</source>
        <translation>Zväčšiť písmo kódu</translation>
    </message>
    <message>
        <source>Smaller code</source>
        <translation>Zmenšiť písmo kódu</translation>
    </message>
    <message>
        <source>Normal code size</source>
        <translation>Normálne písmo kódu</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Zalamovať dlhé riadky</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nasledujúci súbor</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Predchádzajúci súbor</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint</source>
        <translation>Nastaviť alebo zrušiť bod prerušenia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Späť</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znova</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Vystrihnúť</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Prilepiť</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Vybrať všetko</translation>
    </message>
    <message>
        <source>Go to definition</source>
        <translation>Prejsť na definíciu</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Doplniť slovo</translation>
    </message>
    <message>
        <source>Explain this word</source>
        <translation>Vysvetliť toto slovo</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Pridať alebo zrušiť komentár</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Rýchla oprava</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Zbaliť alebo rozbaliť</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>Na tomto riadku nie je žiadna rýchla oprava.</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Nie je otvorený žiadny súbor</translation>
    </message>
    <message>
        <source>Your kernel&apos;s code appears here. Start a new one with Ctrl+N, open a `.cl` file with Ctrl+O, or pick an example.</source>
        <translation>Tu sa zobrazí kód vášho kernelu. Nový začnete skratkou Ctrl+N, súbor `.cl` otvoríte skratkou Ctrl+O, alebo si vyberte príklad.</translation>
    </message>
    <message>
        <source>The code has changed since this fix was suggested, so it was not applied.</source>
        <translation>Oprava sa nepoužila, pretože kód sa od jej navrhnutia zmenil.</translation>
    </message>
    <message>
        <source>This code is saved as you type.</source>
        <translation>Tento kód sa ukladá priebežne počas písania.</translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed the file.</source>
        <translation>Súbor %1 sa neuložil, pretože ho zmenil iný program.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Načítať znova</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Prepísať</translation>
    </message>
    <message>
        <source>%1 is open in another tab, with unsaved changes.</source>
        <translation>Súbor %1 je otvorený na inej karte a má neuložené zmeny.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Najprv tú kartu zatvorte alebo zvoľte iný názov.</translation>
    </message>
    <message>
        <source>%1 was saved as UTF-8, because %2 cannot hold all of its characters.</source>
        <translation>Súbor %1 sa uložil v kódovaní UTF-8, pretože %2 neobsahuje všetky jeho znaky.</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Kópia je uložená ako %1.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Ponechať moju verziu</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Iný program zmenil súbor %1.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved.</source>
        <translation>Súbor %1 bol odstránený alebo presunutý.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Uložiť znova</translation>
    </message>
    <message>
        <source>Clatelier did not close properly. Your unsaved work was recovered: %1.</source>
        <translation>Clatelier sa neukončil správne. Vaša neuložená práca sa obnovila: %1.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Rozlišovať veľkosť písmen</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Len celé slová</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulárny výraz</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Predchádzajúci výskyt</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nasledujúci výskyt</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Zavrieť hľadanie</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradiť</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Nahradiť tento výskyt</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Nahradiť všetko</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Nahradiť každý výskyt</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Toto nie je regulárny výraz: %1.</translation>
    </message>
    <message>
        <source>The search went on from the top.</source>
        <translation>Hľadanie pokračovalo od začiatku.</translation>
    </message>
    <message>
        <source>The search went on from the bottom.</source>
        <translation>Hľadanie pokračovalo od konca.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n replacement(s).</source>
        <translation>
            <numerusform>Nahradil sa %n výskyt.</numerusform>
            <numerusform>Nahradili sa %n výskyty.</numerusform>
            <numerusform>Nahradilo sa %n výskytov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Chyba</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Varovanie</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>Chyba v súbore %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Varovanie v súbore %1</translation>
    </message>
    <message>
        <source>Error in %1, line %2</source>
        <translation>Chyba v súbore %1, riadok %2</translation>
    </message>
    <message>
        <source>Warning in %1, line %2</source>
        <translation>Varovanie v súbore %1, riadok %2</translation>
    </message>
    <message>
        <source>No problems to show</source>
        <translation>Žiadne problémy</translation>
    </message>
    <message>
        <source>Mistakes in your code appear here as you type.</source>
        <translation>Tu sa počas písania zobrazujú chyby vo vašom kóde.</translation>
    </message>
    <message>
        <source>Autosave cannot write to %1.</source>
        <translation>Automatické ukladanie nemôže zapisovať do priečinka %1.</translation>
    </message>
    <message>
        <source>A crash would lose unsaved edits, so save often.</source>
        <translation>Pri páde by sa neuložené úpravy stratili, preto ukladajte často.</translation>
    </message>
    <message>
        <source>A newer Clatelier left unsaved work in %1.</source>
        <translation>Novšia verzia programu Clatelier zanechala neuloženú prácu v %1.</translation>
    </message>
    <message>
        <source>Start that version to get it back.</source>
        <translation>Ak ju chcete získať späť, spustite tú verziu.</translation>
    </message>
    <message>
        <source>An autosaved document is damaged and could not be recovered.</source>
        <translation>Automaticky uložený dokument je poškodený a nepodarilo sa ho obnoviť.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show some of your code.</source>
        <translation>Bol odložený ako %1 a v textovom editore v ňom možno ešte nájdete časť svojho kódu.</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>Výber dátového súboru</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.npy *.png);;All files, as raw bytes (*)</source>
        <translation>Dáta (*.csv *.tsv *.txt *.npy *.png);;Všetky súbory ako surové bajty (*)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Obsah</translation>
    </message>
    <message>
        <source>What the buffer holds before the first launch.</source>
        <translation>Čo buffer obsahuje pred prvým spustením.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Výplň</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Hodnoty</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Súbor</translation>
    </message>
    <message>
        <source>An expression, as in C, of the index `i`, the position `x`, `y`, `z` and the params. `random()` gives 0 to 1. A vector takes `[a, b]`, and a struct `{field = a}`.</source>
        <translation>Výraz ako v jazyku C, v ktorom môže byť index `i`, poloha `x`, `y`, `z` a parametre. `random()` dáva hodnoty od 0 do 1. Vektor sa zadáva ako `[a, b]` a štruktúra ako `{field = a}`.</translation>
    </message>
    <message>
        <source>Every value, with commas between them.</source>
        <translation>Všetky hodnoty oddelené čiarkami.</translation>
    </message>
    <message>
        <source>A CSV, NPY or PNG file. Any other is taken as raw bytes.</source>
        <translation>Súbor CSV, NPY alebo PNG. Každý iný sa berie ako surové bajty.</translation>
    </message>
    <message>
        <source>for a kernel to write</source>
        <translation>zapíše ho kernel</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Očakávanie</translation>
    </message>
    <message>
        <source>What each element should be after the run, such as `a[i] + b[i]`. A difference is reported.</source>
        <translation>Aký má byť každý prvok po behu, napríklad `a[i] + b[i]`. Rozdiel sa ohlási.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nekontroluje sa</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far a result may lie from what is expected: relative, and absolute below 1.</source>
        <translation>O koľko sa výsledok smie líšiť od očakávaného: relatívne, a pod hodnotou 1 absolútne.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Zobrazenie</translation>
    </message>
    <message>
        <source>How the results show it at first.</source>
        <translation>Ako sa najprv zobrazí vo výsledkoch.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabuľka</translation>
    </message>
    <message>
        <source>Line chart</source>
        <translation>Čiarový graf</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogram</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Teplotná mapa</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Rezy</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Častice</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Stĺpec</translation>
    </message>
    <message>
        <source>The one column of a CSV file to take: its heading, or its number from 1.</source>
        <translation>Jediný stĺpec súboru CSV, ktorý sa má načítať: jeho nadpis alebo číslo od 1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>všetky</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Desatinný znak</translation>
    </message>
    <message>
        <source>For a CSV file that leaves it in doubt.</source>
        <translation>Pre súbor CSV, v ktorom nie je jednoznačný.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Bodka</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Čiarka</translation>
    </message>
    <message>
        <source>Remove the buffer `%1`</source>
        <translation>Odstrániť buffer `%1`</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Of one element: a type of OpenCL such as `float4`, or one that the source declares.</source>
        <translation>Typ jedného prvku: typ OpenCL, napríklad `float4`, alebo typ deklarovaný v zdrojovom kóde.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Tvar</translation>
    </message>
    <message>
        <source>One to three sizes with commas between them, the width first.</source>
        <translation>Jedna až tri veľkosti oddelené čiarkami, najprv šírka.</translation>
    </message>
    <message>
        <source>as the data</source>
        <translation>podľa dát</translation>
    </message>
    <message>
        <source>More ▸</source>
        <translation>Viac ▸</translation>
    </message>
    <message>
        <source>Less ▾</source>
        <translation>Menej ▾</translation>
    </message>
    <message>
        <source>Work-items: %1</source>
        <translation>Pracovné položky: %1</translation>
    </message>
    <message>
        <source>Work-items: %1. Groups: %2, each of %3</source>
        <translation>Pracovné položky: %1. Skupiny: %2, každá po %3</translation>
    </message>
    <message>
        <source>How many elements of local memory each work-group gets, as in `{local = 64}`.</source>
        <translation>Koľko prvkov lokálnej pamäte dostane každá pracovná skupina, napríklad `{local = 64}`.</translation>
    </message>
    <message>
        <source>As in `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</source>
        <translation>Napríklad `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</translation>
    </message>
    <message>
        <source>A number or an expression, which may use `step`. Left empty, it is the param of the same name.</source>
        <translation>Číslo alebo výraz, v ktorom môže byť `step`. Ak nič nezadáte, použije sa parameter experimentu s rovnakým názvom.</translation>
    </message>
    <message>
        <source>param %1</source>
        <translation>parameter %1</translation>
    </message>
    <message>
        <source>The name of a buffer. Left empty, it is the buffer of the same name.</source>
        <translation>Názov buffera. Ak nič nezadáte, použije sa buffer s rovnakým názvom.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>buffer %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel to launch.</source>
        <translation>Kernel, ktorý sa má spustiť.</translation>
    </message>
    <message>
        <source>Remove this launch</source>
        <translation>Odstrániť toto spustenie</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Globálna</translation>
    </message>
    <message>
        <source>How many work-items run the kernel: one to three sizes with commas between them.</source>
        <translation>Koľko pracovných položiek vykoná kernel: jedna až tri veľkosti oddelené čiarkami.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokálna</translation>
    </message>
    <message>
        <source>The size of a work-group. Each size must divide that of the global range.</source>
        <translation>Veľkosť pracovnej skupiny. Každá veľkosť musí deliť príslušnú globálnu veľkosť.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroky</translation>
    </message>
    <message>
        <source>How many times in a row to launch the kernel. The results then play as an animation.</source>
        <translation>Koľkokrát za sebou sa má kernel spustiť. Výsledky sa potom prehrajú ako animácia.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Výmena</translation>
    </message>
    <message>
        <source>Two buffers that trade contents after each step, as in `old, new`.</source>
        <translation>Dva buffery, ktoré si po každom kroku vymenia obsah, napríklad `old, new`.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Posun</translation>
    </message>
    <message>
        <source>The first global id in each dimension.</source>
        <translation>Prvé globálne ID v každom rozmere.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bajty</translation>
    </message>
    <message>
        <source>How many bytes one step reads and writes. The timings then show GB/s.</source>
        <translation>Koľko bajtov jeden krok prečíta a zapíše. Pri časoch sa potom zobrazia GB/s.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operácie</translation>
    </message>
    <message>
        <source>How many arithmetic operations one step does. The timings then show GFLOP/s.</source>
        <translation>Koľko aritmetických operácií vykoná jeden krok. Pri časoch sa potom zobrazia GFLOP/s.</translation>
    </message>
    <message>
        <source>No kernel yet</source>
        <translation>Zatiaľ žiadny kernel</translation>
    </message>
    <message>
        <source>Write a function that begins with `kernel void`. A launch for it is guessed, and appears here.</source>
        <translation>Napíšte funkciu, ktorá sa začína slovami `kernel void`. Jej spustenie sa odhadne a zobrazí sa tu.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Spustenia</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Pridať</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>Pridať spustenie</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Buffery</translation>
    </message>
    <message>
        <source>Add a buffer</source>
        <translation>Pridať buffer</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parametre</translation>
    </message>
    <message>
        <source>Add a param</source>
        <translation>Pridať parameter</translation>
    </message>
    <message>
        <source>Remove the param `%1`</source>
        <translation>Odstrániť parameter `%1`</translation>
    </message>
    <message>
        <source>A number, or an expression of other params. Sizes, fills and arguments can use it by name.</source>
        <translation>Číslo alebo výraz z iných parametrov. Veľkosti, výplne a argumenty ho môžu používať podľa názvu.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Nastavenia</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Voľby</translation>
    </message>
    <message>
        <source>For the compiler, as in `-DTILE=16`. `{n}` stands for the param `n`.</source>
        <translation>Pre kompilátor, napríklad `-DTILE=16`. `{n}` zastupuje parameter `n`.</translation>
    </message>
    <message>
        <source>Small size</source>
        <translation>Malá veľkosť</translation>
    </message>
    <message>
        <source>Other values for some params, which the Memory view uses, as in `n = 64, steps = 2`.</source>
        <translation>Iné hodnoty niektorých parametrov určené pre zobrazenie pamäte, napríklad `n = 64, steps = 2`.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semienko</translation>
    </message>
    <message>
        <source>Another seed gives `random()` other numbers.</source>
        <translation>S iným semienkom dáva `random()` iné čísla.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Názov:</translation>
    </message>
    <message>
        <source>There already is a `%1`. Choose another name:</source>
        <translation>Názov `%1` sa už používa. Zvoľte iný:</translation>
    </message>
    <message>
        <source>A name has letters, digits and underscores. Choose another:</source>
        <translation>Názov sa skladá z písmen, číslic a podčiarkovníkov. Zvoľte iný:</translation>
    </message>
    <message>
        <source>global id %1, local id %2, group %3</source>
        <translation>globálne ID %1, lokálne ID %2, skupina %3</translation>
    </message>
    <message>
        <source>Racy: its value depends on which work-item gets there first.</source>
        <translation>V súbehu: jej hodnota závisí od toho, ktorá pracovná položka príde prvá.</translation>
    </message>
    <message>
        <source>Racy: another order of the work-items can give another value.</source>
        <translation>V súbehu: iné poradie pracovných položiek môže dať inú hodnotu.</translation>
    </message>
    <message>
        <source>Its value depends on the order of the atomics.</source>
        <translation>Jej hodnota závisí od poradia atomických operácií.</translation>
    </message>
    <message>
        <source>It is unset, or made from what was unset.</source>
        <translation>Je neinicializovaná alebo vznikla z neinicializovanej hodnoty.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavrieť</translation>
    </message>
    <message numerus="yes">
        <source>It lies outside `%1`, which has %n element(s).</source>
        <translation>
            <numerusform>Leží mimo poľa `%1`, ktoré má %n prvok.</numerusform>
            <numerusform>Leží mimo poľa `%1`, ktoré má %n prvky.</numerusform>
            <numerusform>Leží mimo poľa `%1`, ktoré má %n prvkov.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds what it was given before the first launch.</source>
        <translation>Obsahuje to, čo dostala pred prvým spustením.</translation>
    </message>
    <message>
        <source>Nothing has written it yet.</source>
        <translation>Zatiaľ sa do nej nič nezapísalo.</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>cez %1</translation>
    </message>
    <message>
        <source>It comes from ids, arguments and constants alone.</source>
        <translation>Pochádza iba z ID, argumentov a konštánt.</translation>
    </message>
    <message>
        <source>group %1, line %2</source>
        <translation>skupina %1, riadok %2</translation>
    </message>
    <message>
        <source>work-item %1, line %2</source>
        <translation>položka %1, riadok %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, spustenie %2</translation>
    </message>
    <message>
        <source>See one possible order</source>
        <translation>Ukázať jedno možné poradie</translation>
    </message>
    <message>
        <source>Among its inputs: %1</source>
        <translation>Niektoré z jej vstupov: %1</translation>
    </message>
    <message>
        <source>Its inputs: %1</source>
        <translation>Jej vstupy: %1</translation>
    </message>
    <message>
        <source>from the host</source>
        <translation>od hostiteľa</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>mimo hraníc</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>nikdy nezapísané</translation>
    </message>
    <message>
        <source>and many more</source>
        <translation>a mnoho ďalších</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>zapisuje</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>číta</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 z %3</translation>
    </message>
    <message>
        <source>Step or play to run the kernel, or click a cell or a work-item.</source>
        <translation>Kernel krokujte či prehrajte, alebo kliknite na bunku či pracovnú položku.</translation>
    </message>
    <message>
        <source>It touches nothing but its private memory.</source>
        <translation>Používa iba svoju privátnu pamäť.</translation>
    </message>
    <message>
        <source>%1 is out of bounds.</source>
        <translation>%1 je mimo hraníc.</translation>
    </message>
    <message>
        <source>Last written by work-item %1.</source>
        <translation>Naposledy zapísala položka %1.</translation>
    </message>
    <message>
        <source>Last read by work-item %1.</source>
        <translation>Naposledy čítala položka %1.</translation>
    </message>
    <message>
        <source>It was not simulated.</source>
        <translation>Nebola simulovaná.</translation>
    </message>
    <message>
        <source>Go to work-group %1</source>
        <translation>Prejsť na pracovnú skupinu %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Ukázať %1</translation>
    </message>
    <message>
        <source>Show only the variables that fit</source>
        <translation>Zobraziť len premenné, ktoré sa zmestia</translation>
    </message>
    <message>
        <source>Show all variables</source>
        <translation>Zobraziť všetky premenné</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>beží</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>na riadku %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>nečinná</translation>
    </message>
    <message>
        <source>on another branch</source>
        <translation>v inej vetve</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>čaká</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>čaká na riadku %1</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>skončila</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>Ešte nezačala.</translation>
    </message>
    <message>
        <source>It is at line %1.</source>
        <translation>Je na riadku %1.</translation>
    </message>
    <message>
        <source>It took another branch at line %1, and idles.</source>
        <translation>Na riadku %1 išla inou vetvou a je nečinná.</translation>
    </message>
    <message>
        <source>It waits at the barrier on line %1.</source>
        <translation>Čaká pri bariére na riadku %1.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Skončila.</translation>
    </message>
    <message>
        <source>PRIVATE</source>
        <translation>PRIVÁTNA</translation>
    </message>
    <message>
        <source>WORK-ITEMS · each with its colour</source>
        <translation>POLOŽKY · každá má svoju farbu</translation>
    </message>
    <message>
        <source>PRIVATE · each work-item its own</source>
        <translation>PRIVÁTNA · každá položka má svoju</translation>
    </message>
    <message>
        <source>work-item</source>
        <translation>položka</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>HOSTITEĽ</translation>
    </message>
    <message>
        <source>gives ↓</source>
        <translation>dáva ↓</translation>
    </message>
    <message>
        <source>gets back ↑</source>
        <translation>dostáva ↑</translation>
    </message>
    <message>
        <source>launch %1 of %2</source>
        <translation>spustenie %1 z %2</translation>
    </message>
    <message>
        <source>GROUP %1</source>
        <translation>SKUPINA %1</translation>
    </message>
    <message>
        <source>racy</source>
        <translation>v súbehu</translation>
    </message>
    <message>
        <source>who last wrote it, or else read it</source>
        <translation>kto naposledy zapísal, prípadne čítal</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>tento krok</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>nedotknuté</translation>
    </message>
    <message>
        <source>depends on the order</source>
        <translation>závisí od poradia</translation>
    </message>
    <message>
        <source>written</source>
        <translation>zapísané</translation>
    </message>
    <message>
        <source>touched by work-item %1</source>
        <translation>použila položka %1</translation>
    </message>
    <message>
        <source>WORK-GROUP %1</source>
        <translation>PRACOVNÁ SKUPINA %1</translation>
    </message>
    <message>
        <source>GLOBAL · every work-item, and the host</source>
        <translation>GLOBÁLNA · každá položka aj hostiteľ</translation>
    </message>
    <message>
        <source>CONSTANT · read only</source>
        <translation>KONŠTANTNÁ · len na čítanie</translation>
    </message>
    <message>
        <source>LOCAL · this group only</source>
        <translation>LOKÁLNA · len táto skupina</translation>
    </message>
    <message>
        <source>Your kernel will run here, step by step</source>
        <translation>Tu pobeží váš kernel krok za krokom</translation>
    </message>
    <message>
        <source>Type a kernel, and see which work-item touches which cell of which memory.</source>
        <translation>Napíšte kernel a sledujte, ktorá pracovná položka pristupuje ku ktorej bunke ktorej pamäte.</translation>
    </message>
    <message>
        <source>This step as SVG…</source>
        <translation>Tento krok ako SVG…</translation>
    </message>
    <message>
        <source>This step as PNG…</source>
        <translation>Tento krok ako PNG…</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Prehrať alebo pozastaviť</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Krok späť</translation>
    </message>
    <message>
        <source>Next Barrier</source>
        <translation>Nasledujúca bariéra</translation>
    </message>
    <message>
        <source>Previous Barrier</source>
        <translation>Predchádzajúca bariéra</translation>
    </message>
    <message>
        <source>Continue to Breakpoint</source>
        <translation>Pokračovať po bod prerušenia</translation>
    </message>
    <message>
        <source>Back to Breakpoint</source>
        <translation>Späť po bod prerušenia</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Prejsť na začiatok</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Prejsť na koniec</translation>
    </message>
    <message>
        <source>‹ Barrier</source>
        <translation>‹ Bariéra</translation>
    </message>
    <message>
        <source>‹ Step</source>
        <translation>‹ Krok</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Krok ›</translation>
    </message>
    <message>
        <source>Barrier ›</source>
        <translation>Bariéra ›</translation>
    </message>
    <message>
        <source>There is no picture to export yet.</source>
        <translation>Zatiaľ tu nie je obrázok na export.</translation>
    </message>
    <message>
        <source>global id = group id × group size + local id</source>
        <translation>globálne ID = ID skupiny × veľkosť skupiny + lokálne ID</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>skupina %1</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>lok. %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>beží</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>pri bariére</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Kopírovať všetko</translation>
    </message>
    <message>
        <source>The launch is guessed, because of a fault on line %1 of %2.</source>
        <translation>Spustenie je odhadnuté, pretože na riadku %1 súboru %2 je chyba.</translation>
    </message>
    <message>
        <source>The launch is saved as %1.</source>
        <translation>Spustenie je uložené ako %1.</translation>
    </message>
    <message>
        <source>There is no launch to save until the source has a kernel.</source>
        <translation>Kým v zdrojovom kóde nie je kernel, nie je ani spustenie, ktoré by sa dalo uložiť.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and the launch form has followed it.</source>
        <translation>Súbor %1 sa na disku zmenil a formulár spustenia sa mu prispôsobil.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and has a fault on line %2. The launch form is as it was.</source>
        <translation>Súbor %1 sa na disku zmenil a na riadku %2 má chybu. Formulár spustenia zostal bez zmeny.</translation>
    </message>
    <message>
        <source>&amp;New kernel</source>
        <translation>&amp;Nový kernel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otvoriť…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Príklady…</translation>
    </message>
    <message>
        <source>Save as e&amp;xperiment…</source>
        <translation>Uložiť ako e&amp;xperiment…</translation>
    </message>
    <message>
        <source>Show or hide the launch &amp;form</source>
        <translation>Zobraziť alebo skryť &amp;formulár spustenia</translation>
    </message>
    <message>
        <source>This launch was guessed from the kernel&apos;s signature. Change whatever you like.</source>
        <translation>Toto spustenie je odhadnuté z hlavičky kernelu. Môžete v ňom zmeniť čokoľvek.</translation>
    </message>
    <message>
        <source>Save as experiment…</source>
        <translation>Uložiť ako experiment…</translation>
    </message>
    <message>
        <source>Nothing simulated yet</source>
        <translation>Zatiaľ sa nič nesimulovalo</translation>
    </message>
    <message>
        <source>Once the kernel and its launch have no errors, you see it run here, cell by cell.</source>
        <translation>Keď kernel ani jeho spustenie nebudú mať chyby, uvidíte ho tu bežať bunku po bunke.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simuluje sa…</translation>
    </message>
    <message>
        <source>Memory ran out while the kernel was simulated.</source>
        <translation>Počas simulácie kernelu sa minula pamäť.</translation>
    </message>
    <message>
        <source>To check it all, give the launch form a small size, as in `n = 64`, and choose that above the Memory view. You can also choose some work-groups there.</source>
        <translation>Ak chcete skontrolovať všetko, zadajte vo formulári spustenia malú veľkosť, napríklad `n = 64`, a vyberte ju nad zobrazením pamäte. Môžete tam vybrať aj len niektoré pracovné skupiny.</translation>
    </message>
    <message>
        <source>This keeps the simulator from checking the kernel.</source>
        <translation>Toto bráni simulátoru skontrolovať kernel.</translation>
    </message>
    <message>
        <source>The kernel has not been simulated as it is now.</source>
        <translation>Kernel sa v súčasnej podobe ešte nesimuloval.</translation>
    </message>
    <message>
        <source>The Memory view shows another size than these results. Choose the full size there.</source>
        <translation>Zobrazenie pamäte ukazuje inú veľkosť než tieto výsledky. Vyberte v ňom plnú veľkosť.</translation>
    </message>
    <message>
        <source>No simulated work-item wrote that cell.</source>
        <translation>Do tejto bunky nezapísala žiadna simulovaná pracovná položka.</translation>
    </message>
    <message>
        <source>Nothing printed</source>
        <translation>Nič sa nevypísalo</translation>
    </message>
    <message>
        <source>What a kernel writes with `printf` appears here after Run.</source>
        <translation>Po stlačení tlačidla Spustiť sa tu zobrazí, čo kernel vypíše pomocou `printf`.</translation>
    </message>
    <message>
        <source>No build log</source>
        <translation>Žiadny výpis kompilátora</translation>
    </message>
    <message>
        <source>What the device&apos;s compiler says appears here after Run.</source>
        <translation>Po stlačení tlačidla Spustiť sa tu zobrazí, čo hlási kompilátor zariadenia.</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Pamäť</translation>
    </message>
    <message>
        <source>&amp;Cost</source>
        <translation>&amp;Cena</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Spus&amp;tiť</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Zastaviť</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Výsledky</translation>
    </message>
    <message>
        <source>T&amp;imings</source>
        <translation>Č&amp;asy</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>Nasledujúci pro&amp;blém</translation>
    </message>
    <message>
        <source>Next p&amp;ane</source>
        <translation>&amp;Nasledujúci panel</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Zastavené.</translation>
    </message>
    <message>
        <source>Done on %1. Kernel time: %2.</source>
        <translation>Hotovo na zariadení %1. Čas kernelu: %2.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Zatiaľ neoverené</translation>
    </message>
    <message>
        <source>Your code has changed since this check.</source>
        <translation>Váš kód sa od tohto overenia zmenil.</translation>
    </message>
    <message>
        <source>Case %1 of %2: %3</source>
        <translation>Prípad %1 z %2: %3</translation>
    </message>
    <message>
        <source>The check could not be made. This is no fault of your code.</source>
        <translation>Overenie sa nepodarilo vykonať. Nie je to chyba vášho kódu.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Bunka</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Očakávané</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Rozpočet</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>No course is open</source>
        <translation>Nie je otvorený žiadny kurz</translation>
    </message>
    <message>
        <source>Its chapters and lessons appear here once it is read.</source>
        <translation>Po načítaní sa tu zobrazia jeho kapitoly a lekcie.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nič sa nenašlo</translation>
    </message>
    <message>
        <source>No lesson or term has all of these words. Try fewer, or a part of one.</source>
        <translation>Žiadna lekcia ani pojem neobsahuje všetky tieto slová. Skúste ich menej alebo len časť slova.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same, spacing aside.</source>
        <translation>%1 a %2 sa líšia nanajvýš medzerami.</translation>
    </message>
    <message>
        <source>Error on line %1</source>
        <translation>Chyba na riadku %1</translation>
    </message>
    <message>
        <source>Warning on line %1</source>
        <translation>Varovanie na riadku %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, riadok %2</translation>
    </message>
    <message>
        <source>This course has no glossary</source>
        <translation>Tento kurz nemá slovník</translation>
    </message>
    <message>
        <source>The terms of a course&apos;s `glossary.md` appear here.</source>
        <translation>Tu sa zobrazia pojmy zo súboru `glossary.md` daného kurzu.</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>Nie je otvorená žiadna lekcia</translation>
    </message>
    <message>
        <source>Choose one on the course map, and its text appears here.</source>
        <translation>Vyberte si niektorú na mape kurzu a tu sa zobrazí jej text.</translation>
    </message>
    <message>
        <source>Runs it, and shows this moment</source>
        <translation>Spustí kód a ukáže tento okamih</translation>
    </message>
    <message>
        <source>The glossary has no such term.</source>
        <translation>Takýto pojem v slovníku nie je.</translation>
    </message>
    <message>
        <source>The figure `%1` is missing, or is not SVG.</source>
        <translation>Obrázok `%1` chýba alebo nie je vo formáte SVG.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Pre zariadenie %1.</translation>
    </message>
    <message>
        <source>No device is chosen.</source>
        <translation>Nie je vybrané žiadne zariadenie.</translation>
    </message>
    <message>
        <source>The driver of this device does not report `%1`. Choose another device.</source>
        <translation>Ovládač tohto zariadenia neuvádza `%1`. Vyberte iné zariadenie.</translation>
    </message>
    <message>
        <source>%1 was never written</source>
        <translation>Do %1 sa nikdy nezapísalo</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Od %1 do %2</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Rovné %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s)</source>
        <translation>
            <numerusform>%1: %Ln hodnota</numerusform>
            <numerusform>%1: %Ln hodnoty</numerusform>
            <numerusform>%1: %Ln hodnôt</numerusform>
        </translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Hodnota</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Počet</translation>
    </message>
    <message>
        <source>Bins as CSV…</source>
        <translation>Priehradky ako CSV…</translation>
    </message>
    <message>
        <source>%1, right axis</source>
        <translation>%1, pravá os</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 vodorovne, %2 zvislo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the frame</source>
        <comment>particles</comment>
        <translation>
            <numerusform>%Ln mimo výrezu</numerusform>
            <numerusform>%Ln mimo výrezu</numerusform>
            <numerusform>%Ln mimo výrezu</numerusform>
        </translation>
    </message>
    <message>
        <source>x = %1, y = %2</source>
        <translation>x = %1; y = %2</translation>
    </message>
    <message>
        <source>%1 at %2 = %3</source>
        <translation>%1 pre %2 = %3</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Rez pre</translation>
    </message>
    <message>
        <source>Axis of the slice</source>
        <translation>Os rezu</translation>
    </message>
    <message>
        <source>Position of the slice</source>
        <translation>Poloha rezu</translation>
    </message>
    <message>
        <source>Full-size image as PNG…</source>
        <translation>Obraz v plnej veľkosti ako PNG…</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, krok %2 z %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Krok %1 z %2</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Koniec behu</translation>
    </message>
    <message>
        <source>The code or the launch has changed since this run.</source>
        <translation>Kód alebo spustenie sa od tohto behu zmenili.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Zatiaľ žiadne výsledky</translation>
    </message>
    <message>
        <source>Press Run. What the kernel writes will appear here as a table, a chart or a picture.</source>
        <translation>Stlačte Spustiť. To, čo kernel zapíše, sa tu zobrazí ako tabuľka, graf alebo obrázok.</translation>
    </message>
    <message>
        <source>This view as PNG…</source>
        <translation>Toto zobrazenie ako PNG…</translation>
    </message>
    <message>
        <source>This view as SVG…</source>
        <translation>Toto zobrazenie ako SVG…</translation>
    </message>
    <message>
        <source>All values as CSV…</source>
        <translation>Všetky hodnoty ako CSV…</translation>
    </message>
    <message>
        <source>All values as NPY…</source>
        <translation>Všetky hodnoty ako NPY…</translation>
    </message>
    <message>
        <source>All values as raw bytes…</source>
        <translation>Všetky hodnoty ako surové bajty…</translation>
    </message>
    <message>
        <source>There is no ordinary number to show.</source>
        <translation>Nie je tu žiadne bežné číslo na zobrazenie.</translation>
    </message>
    <message>
        <source>Min %1  ·  max %2  ·  mean %3</source>
        <translation>Min. %1  ·  max. %2  ·  priemer %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NaN value(s).</source>
        <translation>
            <numerusform>%Ln hodnota NaN.</numerusform>
            <numerusform>%Ln hodnoty NaN.</numerusform>
            <numerusform>%Ln hodnôt NaN.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln infinite value(s).</source>
        <translation>
            <numerusform>%Ln nekonečná hodnota.</numerusform>
            <numerusform>%Ln nekonečné hodnoty.</numerusform>
            <numerusform>%Ln nekonečných hodnôt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unwritten value(s).</source>
        <translation>
            <numerusform>%Ln nezapísaná hodnota.</numerusform>
            <numerusform>%Ln nezapísané hodnoty.</numerusform>
            <numerusform>%Ln nezapísaných hodnôt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is `%1`.</source>
        <translation>Prvá je `%1`.</translation>
    </message>
    <message>
        <source>There are no results to export.</source>
        <translation>Nie sú tu žiadne výsledky na export.</translation>
    </message>
    <message>
        <source>Press Run first.</source>
        <translation>Najprv stlačte Spustiť.</translation>
    </message>
    <message>
        <source>A table cannot be saved as a picture.</source>
        <translation>Tabuľka sa nedá uložiť ako obrázok.</translation>
    </message>
    <message>
        <source>Choose another view, or end the name in `.csv`.</source>
        <translation>Vyberte iné zobrazenie alebo použite príponu `.csv`.</translation>
    </message>
    <message>
        <source>%1 (before)</source>
        <translation>%1 (predtým)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of cell and how many</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>output</source>
        <translation>výstup</translation>
    </message>
    <message>
        <source>input</source>
        <translation>vstup</translation>
    </message>
    <message>
        <source>before</source>
        <translation>predtým</translation>
    </message>
    <message>
        <source>after</source>
        <translation>potom</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <comment>indices</comment>
        <translation>%1 až %2 z %3</translation>
    </message>
    <message>
        <source>%1 = %2 to %3</source>
        <translation>%1 = %2 až %3</translation>
    </message>
    <message>
        <source>Show who wrote it</source>
        <translation>Ukázať, kto ju zapísal</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Prejsť na index</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Predchádzajúca strana</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nasledujúca strana</translation>
    </message>
    <message>
        <source>There is no such cell. They run from `%1` to `%2`.</source>
        <translation>Taká bunka neexistuje. Bunky sú od `%1` po `%2`.</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Use Export for more.</source>
        <translation>Skopírovať možno najviac %1 buniek. Na väčší počet použite tlačidlo Exportovať.</translation>
    </message>
    <message>
        <source>A workbench for learning OpenCL.</source>
        <translation>Pracovné prostredie na výučbu OpenCL.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Laboratórium</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Zariadenia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Ukončiť</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Laboratórium</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Zariadenia</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>&amp;Hľadať zariadenia znova</translation>
    </message>
    <message>
        <source>&amp;Time limit and repeats…</source>
        <translation>Časový &amp;limit a opakovania…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>&amp;Nájsť príkaz…</translation>
    </message>
    <message>
        <source>&amp;About Clatelier</source>
        <translation>&amp;O programe Clatelier</translation>
    </message>
    <message>
        <source>Theme of the &amp;system</source>
        <translation>&amp;Podľa systému</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Svetlý motív</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Tmavý motív</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Riadok %1, stĺpec %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Súbor</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Otvoriť ne&amp;dávne</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Upraviť</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobraziť</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Motív</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Jazyk</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomocník</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Časový limit v sekundách</translation>
    </message>
    <message>
        <source>Timed repeats</source>
        <translation>Merané opakovania</translation>
    </message>
    <message>
        <source>After a first run, the launches are repeated on fresh inputs and timed. Automatic takes up to 20, as many as half a second holds.</source>
        <translation>Po prvom behu sa spustenia opakujú so znova pripravenými vstupmi a meria sa ich čas. Voľba Automaticky urobí toľko opakovaní, koľko sa stihne za pol sekundy, najviac však 20.</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Nastavenia behu</translation>
    </message>
    <message>
        <source>the order of the code from line %1</source>
        <translation>poradie kódu od riadka %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>riadok %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) from line %1 on</source>
        <translation>
            <numerusform>%n riadok od riadka %1</numerusform>
            <numerusform>%n riadky od riadka %1</numerusform>
            <numerusform>%n riadkov od riadka %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a local size</comment>
        <translation>automatická</translation>
    </message>
    <message>
        <source>global size %1 → %2</source>
        <translation>globálna veľkosť %1 → %2</translation>
    </message>
    <message>
        <source>local size %1 → %2</source>
        <translation>lokálna veľkosť %1 → %2</translation>
    </message>
    <message>
        <source>steps %1 → %2</source>
        <translation>kroky %1 → %2</translation>
    </message>
    <message>
        <source>launches %1 → %2</source>
        <translation>spustenia %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a change of a kernel&apos;s launch</comment>
        <translation>%1 pre kernel %2</translation>
    </message>
    <message>
        <source>device %1 → %2</source>
        <translation>zariadenie %1 → %2</translation>
    </message>
    <message>
        <source>not the code, params, sizes or device</source>
        <comment>what changed</comment>
        <translation>kód, parametre, veľkosti ani zariadenie sa nezmenili</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>bez zjavnej zmeny</translation>
    </message>
    <message>
        <source>perhaps %1× faster</source>
        <translation>možno %1× rýchlejšie</translation>
    </message>
    <message>
        <source>perhaps %1× slower</source>
        <translation>možno %1× pomalšie</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1× rýchlejšie</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× pomalšie</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 v skupinách po %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s)</source>
        <translation>
            <numerusform>%1, %n krok</numerusform>
            <numerusform>%1, %n kroky</numerusform>
            <numerusform>%1, %n krokov</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Čas kernelu</translation>
    </message>
    <message>
        <source>Kernel time (logarithmic)</source>
        <translation>Čas kernelu (logaritmicky)</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase</comment>
        <translation>Kompilácia</translation>
    </message>
    <message>
        <source>The driver compiles the source, once for each edit.</source>
        <translation>Ovládač skompiluje zdrojový kód, raz po každej úprave.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Nahratie</translation>
    </message>
    <message>
        <source>The inputs are copied from the host to the device.</source>
        <translation>Vstupy sa skopírujú od hostiteľa do zariadenia.</translation>
    </message>
    <message>
        <source>The device runs your code. This is the time to tune.</source>
        <translation>Zariadenie vykonáva váš kód. Tento čas sa snažíte skrátiť.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Stiahnutie</translation>
    </message>
    <message>
        <source>The results are copied back to the host.</source>
        <translation>Výsledky sa skopírujú späť k hostiteľovi.</translation>
    </message>
    <message>
        <source>Time (logarithmic)</source>
        <translation>Čas (logaritmicky)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no time</comment>
        <translation>žiadny</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Opakovanie</translation>
    </message>
    <message>
        <source>each repeat</source>
        <translation>jednotlivé opakovania</translation>
    </message>
    <message>
        <source>median, and the middle half</source>
        <translation>medián a stredná polovica</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>Opakovanie %1: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Beh %1: %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulované</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Beh</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fázy</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Opakovania</translation>
    </message>
    <message>
        <source>History</source>
        <translation>História</translation>
    </message>
    <message>
        <source>No timings yet</source>
        <translation>Zatiaľ žiadne časy</translation>
    </message>
    <message>
        <source>Press Run. You will see how long the kernel took, and after the next run what your edit gained.</source>
        <translation>Stlačte Spustiť. Uvidíte, ako dlho kernel bežal, a po ďalšom behu aj to, čo priniesla vaša úprava.</translation>
    </message>
    <message>
        <source>Its numbers as CSV…</source>
        <translation>Údaje grafu ako CSV…</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>No kernel ran</source>
        <translation>Nebežal žiadny kernel</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n repeat(s) on %1. Half of them took %2 to %3.</source>
        <translation>
            <numerusform>Medián z %n opakovania na zariadení %1. Polovica z nich trvala %2 až %3.</numerusform>
            <numerusform>Medián z %n opakovaní na zariadení %1. Polovica z nich trvala %2 až %3.</numerusform>
            <numerusform>Medián z %n opakovaní na zariadení %1. Polovica z nich trvala %2 až %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timed once, on %1.</source>
        <translation>Merané raz, na zariadení %1.</translation>
    </message>
    <message>
        <source>The quickest took %1 and the slowest %2.</source>
        <translation>Najrýchlejšie opakovanie trvalo %1, najpomalšie %2.</translation>
    </message>
    <message>
        <source>Other programs and changing clock speeds disturb a timing, so the kernel is run again and again and the middle value counts.</source>
        <translation>Iné programy a zmeny taktovacej frekvencie meranie rušia, preto sa kernel spúšťa opakovane a ráta sa prostredná hodnota.</translation>
    </message>
    <message>
        <source>This run was simulated, so its times say nothing about speed. Choose a real device to measure.</source>
        <translation>Tento beh bol simulovaný, takže jeho časy o rýchlosti nič nehovoria. Na meranie vyberte skutočné zariadenie.</translation>
    </message>
    <message>
        <source>Against run %1: %2. What changed: %3.</source>
        <translation>Oproti behu %1: %2. Čo sa zmenilo: %3.</translation>
    </message>
    <message>
        <source>Edit the kernel and run it again to see what the edit gained.</source>
        <translation>Upravte kernel, spustite ho znova a uvidíte, čo úprava priniesla.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (against run %2)</source>
        <translation>%1 (oproti behu %2)</translation>
    </message>
    <message>
        <source>There are no timings to export.</source>
        <translation>Nie sú tu žiadne časy na export.</translation>
    </message>
    <message>
        <source>First kernel</source>
        <translation>Prvý kernel</translation>
    </message>
    <message>
        <source>A million work-items each work out one element of an array.</source>
        <translation>Milión pracovných položiek, z ktorých každá vypočíta jeden prvok poľa.</translation>
    </message>
    <message>
        <source>Hello, work-items</source>
        <translation>Ahoj, pracovné položky</translation>
    </message>
    <message>
        <source>Each work-item prints its global id, its group and its place in the group.</source>
        <translation>Každá pracovná položka vypíše svoje globálne ID, svoju skupinu a svoje miesto v nej.</translation>
    </message>
    <message>
        <source>Smoothing a signal</source>
        <translation>Vyhladenie signálu</translation>
    </message>
    <message>
        <source>A weighted mean cleans up noisy readings from a CSV file, with its weights in constant memory.</source>
        <translation>Vážený priemer s váhami v konštantnej pamäti odstráni šum z meraní v súbore CSV.</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Mandelbrotova množina</translation>
    </message>
    <message>
        <source>A launch in two dimensions draws the fractal, with a work-item for each pixel.</source>
        <translation>Dvojrozmerné spustenie nakreslí fraktál, s jednou pracovnou položkou na každý pixel.</translation>
    </message>
    <message>
        <source>Image filter</source>
        <translation>Obrazový filter</translation>
    </message>
    <message>
        <source>An edge filter outlines a picture in ink, using images and a sampler.</source>
        <translation>Hranový filter obtiahne obrázok tušom, a to pomocou obrazov a samplera.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Vír</translation>
    </message>
    <message>
        <source>A linear sampler stirs a picture, with an argument that changes in each step.</source>
        <translation>Lineárny sampler rozvíri obrázok podľa argumentu, ktorý sa v každom kroku mení.</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Hra života</translation>
    </message>
    <message>
        <source>Cells live and die on two grids that are swapped after each generation.</source>
        <translation>Bunky žijú a umierajú v dvoch mriežkach, ktoré sa po každej generácii vymenia.</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Šírenie tepla</translation>
    </message>
    <message>
        <source>A stencil lets heat flow through a metal plate.</source>
        <translation>Stencil nechá teplo prúdiť kovovou platňou.</translation>
    </message>
    <message>
        <source>Double slit</source>
        <translation>Dvojštrbina</translation>
    </message>
    <message>
        <source>Waves pass through two slits and interfere behind them.</source>
        <translation>Vlny prechádzajú dvoma štrbinami a za nimi interferujú.</translation>
    </message>
    <message>
        <source>Hydrogen orbital</source>
        <translation>Orbitál vodíka</translation>
    </message>
    <message>
        <source>A launch in three dimensions fills a cube with the wave of an electron.</source>
        <translation>Trojrozmerné spustenie vyplní kocku vlnou elektrónu.</translation>
    </message>
    <message>
        <source>Darts for π</source>
        <translation>Šípky a číslo π</translation>
    </message>
    <message>
        <source>Random darts estimate π, with a 64-bit hash from an included file.</source>
        <translation>Náhodne hádzané šípky odhadnú π, so 64-bitovou hašovacou funkciou z vloženého súboru.</translation>
    </message>
    <message>
        <source>Parallel sum</source>
        <translation>Paralelný súčet</translation>
    </message>
    <message>
        <source>Two launches add up a million numbers, using local memory and barriers.</source>
        <translation>Dve spustenia sčítajú milión čísel pomocou lokálnej pamäte a bariér.</translation>
    </message>
    <message>
        <source>Atomic functions let many work-items count into the same bins.</source>
        <translation>Vďaka atomickým funkciám môže veľa pracovných položiek pripočítavať do tých istých priehradiek.</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Súčin matíc po dlaždiciach</translation>
    </message>
    <message>
        <source>Work-groups share tiles of two matrices in local memory.</source>
        <translation>Pracovné skupiny spoločne používajú dlaždice dvoch matíc v lokálnej pamäti.</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxia</translation>
    </message>
    <message>
        <source>An n-body simulation on structs, in which every star pulls on every other.</source>
        <translation>Simulácia n telies so štruktúrami, v ktorej každá hviezda priťahuje všetky ostatné.</translation>
    </message>
    <message>
        <source>Ray tracer</source>
        <translation>Sledovanie lúčov</translation>
    </message>
    <message>
        <source>Rays bounce between shiny spheres and cast shadows on a chequered floor.</source>
        <translation>Lúče sa odrážajú medzi lesklými guľami a vytvárajú tiene na šachovnicovej podlahe.</translation>
    </message>
    <message numerus="yes">
        <source>Each work-item takes %n element(s) of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</source>
        <translation>
            <numerusform>Každá pracovná položka berie z `%1` naraz %n prvok. Vo veľkosti spustenia aj v ochrannej podmienke počítajte vektory, nie prvky.</numerusform>
            <numerusform>Každá pracovná položka berie z `%1` naraz %n prvky. Vo veľkosti spustenia aj v ochrannej podmienke počítajte vektory, nie prvky.</numerusform>
            <numerusform>Každá pracovná položka berie z `%1` naraz %n prvkov. Vo veľkosti spustenia aj v ochrannej podmienke počítajte vektory, nie prvky.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The barrier on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>K bariére na riadku %1 príde len %n pracovná položka zo skupiny veľkosti %2.</numerusform>
            <numerusform>K bariére na riadku %1 prídu len %n pracovné položky zo skupiny veľkosti %2.</numerusform>
            <numerusform>K bariére na riadku %1 príde len %n pracovných položiek zo skupiny veľkosti %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The `wait_group_events` on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>K volaniu `wait_group_events` na riadku %1 príde len %n pracovná položka zo skupiny veľkosti %2.</numerusform>
            <numerusform>K volaniu `wait_group_events` na riadku %1 prídu len %n pracovné položky zo skupiny veľkosti %2.</numerusform>
            <numerusform>K volaniu `wait_group_events` na riadku %1 príde len %n pracovných položiek zo skupiny veľkosti %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its group was still going round after %Ln turn(s), when the trace reached its limit.</source>
        <translation>
            <numerusform>Skupina cyklus opakovala ešte aj po %Ln iterácii, keď záznam dosiahol svoj limit.</numerusform>
            <numerusform>Skupina cyklus opakovala ešte aj po %Ln iteráciách, keď záznam dosiahol svoj limit.</numerusform>
            <numerusform>Skupina cyklus opakovala ešte aj po %Ln iteráciách, keď záznam dosiahol svoj limit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 was stopped after %Ln turn(s).</source>
        <translation>
            <numerusform>Pracovná položka %1 bola zastavená po %Ln iterácii.</numerusform>
            <numerusform>Pracovná položka %1 bola zastavená po %Ln iteráciách.</numerusform>
            <numerusform>Pracovná položka %1 bola zastavená po %Ln iteráciách.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group must write at least %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Každá pracovná skupina musí zapísať aspoň do %1 bunky pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná skupina musí zapísať aspoň do %1 buniek pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná skupina musí zapísať aspoň do %1 buniek pamäte `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your code must read at least %1 cell(s) of %2 from `%3` memory.</source>
        <translation>
            <numerusform>Váš kód musí z pamäte `%3` prečítať aspoň %1 bunku z %2.</numerusform>
            <numerusform>Váš kód musí z pamäte `%3` prečítať aspoň %1 bunky z %2.</numerusform>
            <numerusform>Váš kód musí z pamäte `%3` prečítať aspoň %1 buniek z %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Každá pracovná položka smie z %2 prečítať najviac %1 bunku.</numerusform>
            <numerusform>Každá pracovná položka smie z %2 prečítať najviac %1 bunky.</numerusform>
            <numerusform>Každá pracovná položka smie z %2 prečítať najviac %1 buniek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Každá pracovná položka smie prečítať najviac %1 bunku pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná položka smie prečítať najviac %1 bunky pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná položka smie prečítať najviac %1 buniek pamäte `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Každá pracovná položka smie v %2 zapísať najviac do %1 bunky.</numerusform>
            <numerusform>Každá pracovná položka smie v %2 zapísať najviac do %1 buniek.</numerusform>
            <numerusform>Každá pracovná položka smie v %2 zapísať najviac do %1 buniek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Každá pracovná položka smie zapísať najviac do %1 bunky pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná položka smie zapísať najviac do %1 buniek pamäte `%3`.</numerusform>
            <numerusform>Každá pracovná položka smie zapísať najviac do %1 buniek pamäte `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 read(s) from %2.</source>
        <translation>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 čítanie z %2.</numerusform>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 čítania z %2.</numerusform>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 čítaní z %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 write(s) to %2.</source>
        <translation>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 zápis do %2.</numerusform>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 zápisy do %2.</numerusform>
            <numerusform>Každá pracovná skupina smie vykonať najviac %1 zápisov do %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may wait at a barrier at most %1 time(s).</source>
        <translation>
            <numerusform>Každá pracovná položka smie čakať pri bariére najviac %1-krát.</numerusform>
            <numerusform>Každá pracovná položka smie čakať pri bariére najviac %1-krát.</numerusform>
            <numerusform>Každá pracovná položka smie čakať pri bariére najviac %1-krát.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your code may use no atomic operations on `%3` memory.</source>
        <translation>Váš kód nesmie v pamäti `%3` používať žiadne atomické operácie.</translation>
    </message>
    <message>
        <source>The task counts reads.</source>
        <translation>V úlohe sa rátajú čítania.</translation>
    </message>
    <message>
        <source>The task counts writes.</source>
        <translation>V úlohe sa rátajú zápisy.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are read.</source>
        <translation>V úlohe sa ráta, koľko rôznych buniek sa prečíta.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are written.</source>
        <translation>V úlohe sa ráta, do koľkých rôznych buniek sa zapíše.</translation>
    </message>
    <message>
        <source>The task counts atomic operations.</source>
        <translation>V úlohe sa rátajú atomické operácie.</translation>
    </message>
    <message>
        <source>The task counts arrivals at a barrier.</source>
        <translation>V úlohe sa rátajú príchody k bariére.</translation>
    </message>
    <message>
        <source>The task counts the sectors of global memory that are moved.</source>
        <translation>V úlohe sa rátajú prenesené sektory globálnej pamäte.</translation>
    </message>
    <message>
        <source>The task counts bank conflicts.</source>
        <translation>V úlohe sa rátajú konflikty bánk.</translation>
    </message>
    <message>
        <source>Each work-item may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každú pracovnú položku ich smie pripadnúť najviac %1.</translation>
    </message>
    <message>
        <source>Each work-group may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každú pracovnú skupinu ich smie pripadnúť najviac %1.</translation>
    </message>
    <message>
        <source>The whole run may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na celý beh ich smie pripadnúť najviac %1.</translation>
    </message>
    <message>
        <source>Each work-item needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každú pracovnú položku ich musí pripadnúť aspoň %1.</translation>
    </message>
    <message>
        <source>Each work-group needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každú pracovnú skupinu ich musí pripadnúť aspoň %1.</translation>
    </message>
    <message>
        <source>The whole run needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na celý beh ich musí pripadnúť aspoň %1.</translation>
    </message>
    <message>
        <source>It looks only at `%3` memory.</source>
        <comment>it: the task</comment>
        <translation>Týka sa to len pamäte `%3`.</translation>
    </message>
    <message>
        <source>It looks only at %2.</source>
        <comment>it: the task</comment>
        <translation>Týka sa to len prístupov k %2.</translation>
    </message>
    <message>
        <source>In this run, the count is %1.</source>
        <translation>V tomto behu je ich počet %1.</translation>
    </message>
    <message>
        <source>For work-item %1, the count is %2.</source>
        <translation>Pre pracovnú položku %1 je ich počet %2.</translation>
    </message>
    <message>
        <source>For work-group %1, the count is %2.</source>
        <translation>Pre pracovnú skupinu %1 je ich počet %2.</translation>
    </message>
    <message>
        <source>The limit is exceeded on this line.</source>
        <translation>Limit sa prekročí na tomto riadku.</translation>
    </message>
    <message>
        <source>Add up in a variable that starts at 0, and then store it with `=`. Read a cell only after it has been written.</source>
        <translation>Sčítavajte v premennej, ktorá má na začiatku hodnotu 0, a potom ju uložte pomocou `=`. Bunku čítajte až po tom, čo sa do nej zapísalo.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails in the case “%1”.</source>
        <translation>Vzorové riešenie lekcie zlyháva v prípade „%1“.</translation>
    </message>
    <message>
        <source>On %1, the results are right only with the compiler&apos;s optimisations turned off.</source>
        <translation>Na zariadení %1 sú výsledky správne len s vypnutými optimalizáciami kompilátora.</translation>
    </message>
    <message>
        <source>Either that compiler has a fault, or the code relies on something undefined, such as a signed overflow.</source>
        <translation>Buď má tento kompilátor chybu, alebo sa kód spolieha na niečo nedefinované, napríklad na pretečenie čísla so znamienkom.</translation>
    </message>
    <message>
        <source>The case “%2” was not checked on %1, where the lesson&apos;s own solution fails too.</source>
        <translation>Prípad „%2“ sa neoveril na zariadení %1, kde zlyháva aj vzorové riešenie lekcie.</translation>
    </message>
    <message>
        <source>This is in another case, “%1”.</source>
        <translation>Týka sa to iného prípadu, „%1“.</translation>
    </message>
    <message>
        <source>This answer must pass, and fails in the case “%1”.</source>
        <translation>Táto odpoveď má úlohu splniť, ale zlyháva v prípade „%1“.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`. Its first error is `%2`, in the case “%3”.</source>
        <translation>Táto odpoveď má zlyhať s chybou `%1`. Jej prvou chybou je však `%2`, v prípade „%3“.</translation>
    </message>
    <message numerus="yes">
        <source>The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.</source>
        <translation>
            <numerusform>Buffer `%1` dostáva %n hodnotu, ale tvar %2 s typom `%3` ich potrebuje %4.</numerusform>
            <numerusform>Buffer `%1` dostáva %n hodnoty, ale tvar %2 s typom `%3` ich potrebuje %4.</numerusform>
            <numerusform>Buffer `%1` dostáva %n hodnôt, ale tvar %2 s typom `%3` ich potrebuje %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n column(s), and the type `%1` needs %2.</source>
        <translation>
            <numerusform>Súbor má %n stĺpec, ale typ `%1` ich potrebuje %2.</numerusform>
            <numerusform>Súbor má %n stĺpce, ale typ `%1` ich potrebuje %2.</numerusform>
            <numerusform>Súbor má %n stĺpcov, ale typ `%1` ich potrebuje %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, but the shape %2 with the type `%3` needs %4.</source>
        <translation>Veľkosť súboru v bajtoch je %1, ale tvar %2 s typom `%3` potrebuje %4.</translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, which is no multiple of %2, the size of the type `%3`.</source>
        <translation>Veľkosť súboru v bajtoch je %1, čo nie je násobok čísla %2, teda veľkosti typu `%3`.</translation>
    </message>
    <message>
        <source>Read as `%2`, the file has the shape %1, but the shape of `%3` is %4.</source>
        <translation>Ak sa súbor číta ako `%2`, má tvar %1, ale buffer `%3` má tvar %4.</translation>
    </message>
    <message numerus="yes">
        <source>The data has %n dimension(s), and a buffer at most three.</source>
        <translation>
            <numerusform>Dáta majú %n rozmer, ale buffer môže mať najviac tri.</numerusform>
            <numerusform>Dáta majú %n rozmery, ale buffer môže mať najviac tri.</numerusform>
            <numerusform>Dáta majú %n rozmerov, ale buffer môže mať najviac tri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` lists %n value(s) where the type `%2` takes %3.</source>
        <translation>
            <numerusform>`%1` uvádza %n hodnotu, ale typ `%2` ich potrebuje %3.</numerusform>
            <numerusform>`%1` uvádza %n hodnoty, ale typ `%2` ich potrebuje %3.</numerusform>
            <numerusform>`%1` uvádza %n hodnôt, ale typ `%2` ich potrebuje %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>`%1` shifts by %2, outside 0 to 63.</source>
        <translation>Výraz `%1` posúva bity o %2, čo nie je v rozmedzí 0 až 63.</translation>
    </message>
    <message>
        <source>The data&apos;s size in bytes is %2, but the header announces %1.</source>
        <translation>Veľkosť dát v bajtoch je %2, ale hlavička uvádza %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 points `%3` at `%4`.</source>
        <translation>Riadok %1: položka %2 nastavuje smerník `%3` na `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 point `%3` at `%4`.</source>
        <translation>Riadok %1: položky %2 nastavujú smerník `%3` na `%4`.</translation>
    </message>
    <message>
        <source>The outcome depends on the order of the work-items.</source>
        <translation>Výsledok závisí od poradia pracovných položiek.</translation>
    </message>
    <message>
        <source>The condition is true only for work-item %1.</source>
        <translation>Podmienka platí len pre položku %1.</translation>
    </message>
    <message>
        <source>The condition is true only for work-items %1.</source>
        <translation>Podmienka platí len pre položky %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits for the group&apos;s copy to finish.</source>
        <translation>Riadok %1: položka %2 čaká na dokončenie skupinového kopírovania.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait for the group&apos;s copy to finish.</source>
        <translation>Riadok %1: položky %2 čakajú na dokončenie skupinového kopírovania.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1: all %n work-item(s) meet at the barrier.</source>
        <translation>
            <numerusform>Riadok %1: k bariére prichádza celá skupina, %n položka.</numerusform>
            <numerusform>Riadok %1: všetky %n položky sa stretávajú pri bariére.</numerusform>
            <numerusform>Riadok %1: všetkých %n položiek sa stretáva pri bariére.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n work-item(s) in a group, with sizes that divide %1.</source>
        <translation>
            <numerusform>Použite v skupine najviac %n pracovnú položku a také veľkosti, ktoré delia %1.</numerusform>
            <numerusform>Použite v skupine najviac %n pracovné položky a také veľkosti, ktoré delia %1.</numerusform>
            <numerusform>Použite v skupine najviac %n pracovných položiek a také veľkosti, ktoré delia %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device refuses the %n argument(s) of `%1`.</source>
        <translation>
            <numerusform>Zariadenie odmieta %n argument kernelu `%1`.</numerusform>
            <numerusform>Zariadenie odmieta %n argumenty kernelu `%1`.</numerusform>
            <numerusform>Zariadenie odmieta %n argumentov kernelu `%1`.</numerusform>
        </translation>
    </message>
    <message>
        <source>This kernel was built without optimisation, so it runs more slowly.</source>
        <translation>Tento kernel sa skompiloval bez optimalizácie, takže beží pomalšie.</translation>
    </message>
    <message>
        <source>PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>PoCL môže dať nesprávne výsledky pri cykle, ktorý má v tele bariéru a v podmienke `get_local_size`.</translation>
    </message>
    <message>
        <source>Store `get_local_size(0)` in a variable before the loop, and compare with that.</source>
        <translation>Pred cyklom uložte `get_local_size(0)` do premennej a porovnávajte s ňou.</translation>
    </message>
    <message numerus="yes">
        <source>The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.</source>
        <translation>
            <numerusform>Parameter `%1` je obraz s %n rozmerom, ale `%2` má tvar %3.</numerusform>
            <numerusform>Parameter `%1` je obraz s %n rozmermi, ale `%2` má tvar %3.</numerusform>
            <numerusform>Parameter `%1` je obraz s %n rozmermi, ale `%2` má tvar %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the buffer %n size(s).</source>
        <translation>
            <numerusform>Zadajte bufferu %n rozmer.</numerusform>
            <numerusform>Zadajte bufferu %n rozmery.</numerusform>
            <numerusform>Zadajte bufferu %n rozmerov.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of steps in a launch can be at most %1, not %2.</source>
        <translation>Počet krokov spustenia môže byť najviac %1, nie %2.</translation>
    </message>
    <message>
        <source>The number of work-items in a group of %1 is %2, and this device allows %3.</source>
        <translation>Počet pracovných položiek v skupine veľkosti %1 je %2, ale toto zariadenie dovoľuje %3.</translation>
    </message>
    <message numerus="yes">
        <source>This device allows a kernel %n `constant` parameter(s).</source>
        <translation>
            <numerusform>Toto zariadenie dovoľuje kernelu %n parameter v pamäti `constant`.</numerusform>
            <numerusform>Toto zariadenie dovoľuje kernelu %n parametre v pamäti `constant`.</numerusform>
            <numerusform>Toto zariadenie dovoľuje kernelu %n parametrov v pamäti `constant`.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the number of `%2` elements to %1 or less, or split the data.</source>
        <translation>Obmedzte počet prvkov typu `%2` na %1 či menej alebo dáta rozdeľte.</translation>
    </message>
    <message>
        <source>The launch has more work-items (%1) than `%2` has elements (%3). Guard the access, as in `if (i &lt; %3)`.</source>
        <translation>Spustenie má viac pracovných položiek (%1), než má `%2` prvkov (%3). Pridajte k prístupu ochrannú podmienku, napríklad `if (i &lt; %3)`.</translation>
    </message>
    <message>
        <source>Leave out the `-O` option. OpenCL compilers optimise by default, and `-cl-opt-disable` turns that off.</source>
        <translation>Voľbu `-O` vynechajte. Kompilátory OpenCL optimalizujú predvolene a vypína sa to voľbou `-cl-opt-disable`.</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %n `%1` component(s). Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</source>
        <translation>
            <numerusform>Vektor s %n zložkou typu `%1`. Operátory pracujú so všetkými zložkami naraz. Vytvoríte ho zápisom `(%2)(…)` a zložky vyberáte pomocou `.x`, `.xy`, `.s0`, `.lo` a podobne.</numerusform>
            <numerusform>Vektor s %n zložkami typu `%1`. Operátory pracujú so všetkými zložkami naraz. Vytvoríte ho zápisom `(%2)(…)` a zložky vyberáte pomocou `.x`, `.xy`, `.s0`, `.lo` a podobne.</numerusform>
            <numerusform>Vektor s %n zložkami typu `%1`. Operátory pracujú so všetkými zložkami naraz. Vytvoríte ho zápisom `(%2)(…)` a zložky vyberáte pomocou `.x`, `.xy`, `.s0`, `.lo` a podobne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n scalar(s) as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Prečíta %n skalár ako jeden vektor, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
            <numerusform>Prečíta %n skaláry ako jeden vektor, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
            <numerusform>Prečíta %n skalárov ako jeden vektor, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes a vector as %n scalar(s), starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Zapíše vektor ako %n skalár, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
            <numerusform>Zapíše vektor ako %n skaláry, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
            <numerusform>Zapíše vektor ako %n skalárov, počnúc od `p[offset * %1]`. Posun sa udáva v celých vektoroch, nie v skalároch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The length of this vector is %1, but the length of the list is %2.</source>
        <translation>Tento vektor má dĺžku %1, ale zoznam má dĺžku %2.</translation>
    </message>
    <message>
        <source>The number of work-groups in a launch is %1, and the simulator&apos;s limit is %2.</source>
        <translation>Počet pracovných skupín v spustení je %1, ale limit simulátora je %2.</translation>
    </message>
    <message>
        <source>unwritten</source>
        <comment>cells</comment>
        <translation>nezapísané</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a value</comment>
        <translation>bez hodnoty</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a case</comment>
        <translation>Splnené: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a case</comment>
        <translation>Nesplnené: %1</translation>
    </message>
    <message>
        <source>Not yet. The smallest case that fails is “%1”.</source>
        <translation>Zatiaľ nesplnené. Najmenší prípad, v ktorom kód zlyháva, je „%1“.</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a lesson</comment>
        <translation>Nesplnené: %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a lesson</comment>
        <translation>Splnené: %1</translation>
    </message>
    <message>
        <source>A model, not measured time: a GPU with 32-byte sectors (lanes: %1, banks: %2).</source>
        <translation>Model, nie nameraný čas: GPU so sektormi po 32&#xa0;B (dráhy: %1, banky: %2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s)</source>
        <translation>
            <numerusform>%1 z %n dráhy</numerusform>
            <numerusform>%1 z %n dráh</numerusform>
            <numerusform>%1 z %n dráh</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lane takes %1 of the %n byte(s) of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</source>
        <translation>
            <numerusform>Každá dráha berie z prvku buffera `%2` len %1 z %n bajtu. Keby mal každý člen vlastný buffer, susedné dráhy by používali susedné bajty.</numerusform>
            <numerusform>Každá dráha berie z prvku buffera `%2` len %1 z %n bajtov. Keby mal každý člen vlastný buffer, susedné dráhy by používali susedné bajty.</numerusform>
            <numerusform>Každá dráha berie z prvku buffera `%2` len %1 z %n bajtov. Keby mal každý člen vlastný buffer, susedné dráhy by používali susedné bajty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</source>
        <translation>
            <numerusform>Susedné dráhy sú v bufferi `%1` od seba vzdialené o %n prvok. Nech ním `get_global_id(0)` prechádza po jednom prvku, alebo dáta preneste cez dlaždicu v lokálnej pamäti.</numerusform>
            <numerusform>Susedné dráhy sú v bufferi `%1` od seba vzdialené o %n prvky. Nech ním `get_global_id(0)` prechádza po jednom prvku, alebo dáta preneste cez dlaždicu v lokálnej pamäti.</numerusform>
            <numerusform>Susedné dráhy sú v bufferi `%1` od seba vzdialené o %n prvkov. Nech ním `get_global_id(0)` prechádza po jednom prvku, alebo dáta preneste cez dlaždicu v lokálnej pamäti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Global memory moves in whole sectors of 32 bytes. This request needs %n sector(s), and the best possible is %1.</source>
        <translation>
            <numerusform>Globálna pamäť sa prenáša po celých 32-bajtových sektoroch. Táto požiadavka potrebuje %n sektor, ideálny počet je %1.</numerusform>
            <numerusform>Globálna pamäť sa prenáša po celých 32-bajtových sektoroch. Táto požiadavka potrebuje %n sektory, ideálny počet je %1.</numerusform>
            <numerusform>Globálna pamäť sa prenáša po celých 32-bajtových sektoroch. Táto požiadavka potrebuje %n sektorov, ideálny počet je %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</source>
        <translation>
            <numerusform>Susedné dráhy sú od seba vzdialené o %n prvok. Ak idú po stĺpci poľa `%1`, predĺžte každý riadok o jeden prvok: stĺpec sa potom rozloží do rôznych bánk.</numerusform>
            <numerusform>Susedné dráhy sú od seba vzdialené o %n prvky. Ak idú po stĺpci poľa `%1`, predĺžte každý riadok o jeden prvok: stĺpec sa potom rozloží do rôznych bánk.</numerusform>
            <numerusform>Susedné dráhy sú od seba vzdialené o %n prvkov. Ak idú po stĺpci poľa `%1`, predĺžte každý riadok o jeden prvok: stĺpec sa potom rozloží do rôznych bánk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</source>
        <translation>
            <numerusform>Susedné dráhy sú v poli `%1` od seba vzdialené o %n prvok. Rozostup 1 alebo ľubovoľný iný nepárny by ich rozložil do rôznych bánk.</numerusform>
            <numerusform>Susedné dráhy sú v poli `%1` od seba vzdialené o %n prvky. Rozostup 1 alebo ľubovoľný iný nepárny by ich rozložil do rôznych bánk.</numerusform>
            <numerusform>Susedné dráhy sú v poli `%1` od seba vzdialené o %n prvkov. Rozostup 1 alebo ľubovoľný iný nepárny by ich rozložil do rôznych bánk.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass(es), and the best possible is %1.</source>
        <translation>
            <numerusform>Banka vydá v každom prechode jedno slovo a tieto dráhy chcú rôzne slová z tej istej banky. Treba na to %n prechod, ideálny počet je %1.</numerusform>
            <numerusform>Banka vydá v každom prechode jedno slovo a tieto dráhy chcú rôzne slová z tej istej banky. Treba na to %n prechody, ideálny počet je %1.</numerusform>
            <numerusform>Banka vydá v každom prechode jedno slovo a tieto dráhy chcú rôzne slová z tej istej banky. Treba na to %n prechodov, ideálny počet je %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no bank conflict. It takes %n pass(es) only because the banks together carry %1 at a time.</source>
        <translation>
            <numerusform>Konflikt bánk nenastáva. %n prechod treba len preto, že všetky banky spolu prenesú naraz %1.</numerusform>
            <numerusform>Konflikt bánk nenastáva. %n prechody treba len preto, že všetky banky spolu prenesú naraz %1.</numerusform>
            <numerusform>Konflikt bánk nenastáva. %n prechodov treba len preto, že všetky banky spolu prenesú naraz %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 sektora</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n prechod</numerusform>
            <numerusform>%n prechody</numerusform>
            <numerusform>%n prechodov</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 prechodu</translation>
    </message>
    <message>
        <source>Active lanes of a warp, on average: %1 of %2.</source>
        <translation>Aktívne dráhy warpu v priemere: %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln request(s). Per request: %2.</source>
        <translation>
            <numerusform>%1 v %Ln požiadavke. Na požiadavku: %2.</numerusform>
            <numerusform>%1 v %Ln požiadavkách. Na požiadavku: %2.</numerusform>
            <numerusform>%1 v %Ln požiadavkách. Na požiadavku: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s) active</source>
        <translation>
            <numerusform>aktívne dráhy: %1 z %n</numerusform>
            <numerusform>aktívne dráhy: %1 z %n</numerusform>
            <numerusform>aktívne dráhy: %1 z %n</numerusform>
        </translation>
    </message>
    <message>
        <source>read</source>
        <comment>what a kernel may do with an image</comment>
        <translation>čítanie</translation>
    </message>
    <message>
        <source>This code is read-only, so the fix was not applied.</source>
        <translation>Tento kód je len na čítanie, preto sa oprava nepoužila.</translation>
    </message>
    <message>
        <source>Unset</source>
        <comment>a buffer&apos;s contents</comment>
        <translation>Bez hodnoty</translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a tolerance</comment>
        <translation>automatická</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>a view</comment>
        <translation>Automaticky</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the decimal sign</comment>
        <translation>Automaticky</translation>
    </message>
    <message>
        <source>none</source>
        <comment>buffers to swap</comment>
        <translation>žiadne</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>bytes</comment>
        <translation>nerátajú sa</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>operations</comment>
        <translation>nerátajú sa</translation>
    </message>
    <message>
        <source>none</source>
        <comment>build options</comment>
        <translation>žiadne</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a small size</comment>
        <translation>žiadna</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Riešenie</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>Východiskový kód</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Váš kód</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Overiť</translation>
    </message>
    <message>
        <source>Next &amp;hint</source>
        <translation>Ďalšia &amp;pomôcka</translation>
    </message>
    <message>
        <source>Compare with the s&amp;olution</source>
        <translation>Porovnať s &amp;riešením</translation>
    </message>
    <message>
        <source>Compare with earlier &amp;versions</source>
        <translation>Porovnať so staršími &amp;verziami</translation>
    </message>
    <message>
        <source>&amp;Reset to the starter</source>
        <translation>R&amp;esetovať na východiskový kód</translation>
    </message>
    <message>
        <source>Open in Pl&amp;ayground</source>
        <translation>Otvoriť v &amp;Laboratóriu</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>&amp;Nasledujúca lekcia</translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation>Pre&amp;dchádzajúca lekcia</translation>
    </message>
    <message>
        <source>Course &amp;map</source>
        <translation>&amp;Mapa kurzu</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>Späť &amp;k lekcii</translation>
    </message>
    <message>
        <source>&amp;Search the course</source>
        <translation>&amp;Hľadať v kurze</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Slovník</translation>
    </message>
    <message>
        <source>&amp;Export progress…</source>
        <translation>E&amp;xportovať postup…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importovať postup…</translation>
    </message>
    <message>
        <source>Your progress and your code are exported to %1.</source>
        <translation>Váš postup a kód sa exportovali do súboru %1.</translation>
    </message>
    <message>
        <source>That file holds nothing that is not here already.</source>
        <translation>V tomto súbore nie je nič, čo by tu už nebolo.</translation>
    </message>
    <message numerus="yes">
        <source>The import has added to %n lesson(s).</source>
        <translation>
            <numerusform>Import doplnil údaje v %n lekcii.</numerusform>
            <numerusform>Import doplnil údaje v %n lekciách.</numerusform>
            <numerusform>Import doplnil údaje v %n lekciách.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n lesson(s), both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</source>
        <translation>
            <numerusform>V %n lekcii bol kód na oboch stranách. Novší je v editore, druhý nájdete cez Výučba ▸ Porovnať so staršími verziami.</numerusform>
            <numerusform>V %n lekciách bol kód na oboch stranách. Novší je v editore, druhý nájdete cez Výučba ▸ Porovnať so staršími verziami.</numerusform>
            <numerusform>V %n lekciách bol kód na oboch stranách. Novší je v editore, druhý nájdete cez Výučba ▸ Porovnať so staršími verziami.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Exportovať postup…</translation>
    </message>
    <message>
        <source>The course in %1 cannot be read</source>
        <translation>Kurz v priečinku %1 sa nedá načítať</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</source>
        <translation>
            <numerusform>%n lekciu sa nepodarilo načítať. Všetky chyby vypíše príkaz `clatelier-cli verify`; toto je prvá z nich. %1</numerusform>
            <numerusform>%n lekcie sa nepodarilo načítať. Všetky chyby vypíše príkaz `clatelier-cli verify`; toto je prvá z nich. %1</numerusform>
            <numerusform>%n lekcií sa nepodarilo načítať. Všetky chyby vypíše príkaz `clatelier-cli verify`; toto je prvá z nich. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The link `%1` cannot be opened.</source>
        <translation>Odkaz `%1` sa nedá otvoriť.</translation>
    </message>
    <message numerus="yes">
        <source>%n launch(es), one after the other</source>
        <translation>
            <numerusform>%n spustenie</numerusform>
            <numerusform>%n spustenia, jedno po druhom</numerusform>
            <numerusform>%n spustení, jedno po druhom</numerusform>
        </translation>
    </message>
    <message>
        <source>Work-items: %1, in groups of %2</source>
        <translation>Pracovné položky: %1, v skupinách po %2</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Zatiaľ žiadne problémy</translation>
    </message>
    <message>
        <source>Mistakes appear here as you type. Press Check to see if the task is solved.</source>
        <translation>Chyby sa tu objavujú už počas písania. Či je úloha vyriešená, zistíte tlačidlom Overiť.</translation>
    </message>
    <message>
        <source>Your code does not come to that moment yet. Follow the link again when you have got further with the task.</source>
        <translation>Váš kód sa k tomuto okamihu zatiaľ nedostane. Kliknite na odkaz znova, keď s úlohou pokročíte.</translation>
    </message>
    <message>
        <source>That moment cannot be shown until the errors under Problems are mended.</source>
        <translation>Tento okamih nemožno ukázať, kým neopravíte chyby na karte Problémy.</translation>
    </message>
    <message>
        <source>This lesson has no moment called `%1`.</source>
        <translation>Táto lekcia nemá okamih s názvom `%1`.</translation>
    </message>
    <message>
        <source>The text has chosen other values for this run.</source>
        <translation>Text lekcie zvolil pre tento beh iné hodnoty.</translation>
    </message>
    <message>
        <source>This example is read-only.</source>
        <translation>Tento príklad je len na čítanie.</translation>
    </message>
    <message>
        <source>Back to your code</source>
        <translation>Späť k vášmu kódu</translation>
    </message>
    <message>
        <source>Lesson&apos;s launch</source>
        <translation>Spustenie z lekcie</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Overuje sa…</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Splnené.</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>Zatiaľ nesplnené.</translation>
    </message>
    <message>
        <source>A case of Check: %1</source>
        <translation>Prípad z overenia: %1</translation>
    </message>
    <message>
        <source>That case ran on the device, which does not tell who wrote a cell.</source>
        <translation>Tento prípad bežal na zariadení, a to neprezradí, kto do bunky zapísal.</translation>
    </message>
    <message>
        <source>This code was edited in two windows at once. Both versions are kept.</source>
        <translation>Tento kód sa upravoval v dvoch oknách súčasne. Obe verzie zostali zachované.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porovnať</translation>
    </message>
    <message>
        <source>This is the starter already.</source>
        <translation>Toto už je východiskový kód.</translation>
    </message>
    <message>
        <source>The starter is back.</source>
        <translation>Východiskový kód je obnovený.</translation>
    </message>
    <message>
        <source>Your code was replaced.</source>
        <translation>Váš kód bol nahradený.</translation>
    </message>
    <message>
        <source>This lesson has changed since you passed it. Your code and your pass are kept.</source>
        <translation>Odkedy ste lekciu splnili, zmenila sa. Váš kód aj splnenie lekcie zostávajú zachované.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Overiť znova</translation>
    </message>
    <message>
        <source>This lesson has a new starter. Your code is as you left it.</source>
        <translation>Táto lekcia má nový východiskový kód. Váš kód zostal tak, ako ste ho nechali.</translation>
    </message>
    <message>
        <source>z=%1, from index %2</source>
        <translation>z=%1, od indexu %2</translation>
    </message>
    <message>
        <source>index</source>
        <translation>index</translation>
    </message>
    <message>
        <source>Written by work-item %1, line %2</source>
        <translation>Zapísala položka %1, riadok %2</translation>
    </message>
    <message>
        <source>Written by group %1, line %2</source>
        <translation>Zapísala skupina %1, riadok %2</translation>
    </message>
    <message>
        <source>the write by work-item %1, line %2</source>
        <translation>zápis položkou %1, riadok %2</translation>
    </message>
    <message>
        <source>the write by group %1, line %2</source>
        <translation>zápis skupinou %1, riadok %2</translation>
    </message>
    <message>
        <source>the read by work-item %1, line %2</source>
        <translation>čítanie položkou %1, riadok %2</translation>
    </message>
    <message>
        <source>the read by group %1, line %2</source>
        <translation>čítanie skupinou %1, riadok %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>cells</comment>
        <translation>
            <numerusform>a %n ďalšia</numerusform>
            <numerusform>a %n ďalšie</numerusform>
            <numerusform>a %n ďalších</numerusform>
        </translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-item</comment>
        <translation>nezačala</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-item</comment>
        <translation>koniec</translation>
    </message>
    <message>
        <source>It waits for the group&apos;s copy on line %1.</source>
        <translation>Na riadku %1 čaká na skupinové kopírovanie.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>variables</comment>
        <translation>
            <numerusform>ešte %n</numerusform>
            <numerusform>ešte %n</numerusform>
            <numerusform>ešte %n</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer</source>
        <comment>variables</comment>
        <translation>menej</translation>
    </message>
    <message>
        <source>LAUNCH %1 · GROUP %2</source>
        <translation>SPUSTENIE %1 · SKUPINA %2</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-group</comment>
        <translation>koniec</translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-group</comment>
        <translation>nezačala</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a cell</comment>
        <translation>bez hodnoty</translation>
    </message>
    <message>
        <source>read</source>
        <comment>a cell that is being read</comment>
        <translation>čítané</translation>
    </message>
    <message>
        <source>One at a time, since the order decides a branch or an index.</source>
        <translation>Po jednej, pretože poradie rozhoduje o vetve alebo o indexe.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a command: go one step on</comment>
        <translation>Krok</translation>
    </message>
    <message>
        <source>%1: global size %2, in groups of %3</source>
        <translation>%1: globálna veľkosť %2, v skupinách po %3</translation>
    </message>
    <message>
        <source>Groups: %1. Shown around the current one: %2.</source>
        <translation>Počet skupín: %1. Zobrazené okolo aktuálnej: %2.</translation>
    </message>
    <message>
        <source>Counted in the case “%1”</source>
        <translation>Narátané v prípade „%1“</translation>
    </message>
    <message>
        <source>The smallest case that fails is “%1”.</source>
        <translation>Najmenší prípad, v ktorom kód zlyháva, je „%1“.</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>the value of a cell</comment>
        <translation>Vaša hodnota</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>a count</comment>
        <translation>Váš počet</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>Prvá je %1.</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Kto to zapísal?</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a kind of chart</comment>
        <translation>Čiarový graf</translation>
    </message>
    <message>
        <source>Learn from the course in this folder, not the built-in one.</source>
        <translation>Použiť kurz z tohto priečinka namiesto vstavaného.</translation>
    </message>
    <message>
        <source>Open this lesson.</source>
        <translation>Otvoriť túto lekciu.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Výučba</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>Vý&amp;učba</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Výučba</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <comment>matches of a search</comment>
        <translation>
            <numerusform>%Ln výskyt</numerusform>
            <numerusform>%Ln výskyty</numerusform>
            <numerusform>%Ln výskytov</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>matches of a search</comment>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Before the reset of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Pred návratom k východiskovému kódu, %1</translation>
    </message>
    <message>
        <source>Set aside by the import of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Odložené pri importe, %1</translation>
    </message>
    <message>
        <source>Edited in two windows, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Upravované v dvoch oknách, %1</translation>
    </message>
    <message>
        <source>Before it was replaced, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Pred nahradením, %1</translation>
    </message>
    <message>
        <source>What passed, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Kód, ktorý splnil úlohu, %1</translation>
    </message>
    <message numerus="yes">
        <source>This is only the beginning of a text of %Ln character(s).</source>
        <translation>
            <numerusform>Toto je len začiatok textu, ktorý má %Ln znak.</numerusform>
            <numerusform>Toto je len začiatok textu, ktorý má %Ln znaky.</numerusform>
            <numerusform>Toto je len začiatok textu, ktorý má %Ln znakov.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not translated yet</source>
        <comment>mark on a paragraph</comment>
        <translation>Zatiaľ nepreložené</translation>
    </message>
    <message>
        <source>What has no up-to-date translation on this page is shown in its original language.</source>
        <translation>Čo na tejto stránke nemá aktuálny preklad, zobrazuje sa v pôvodnom jazyku.</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>&amp;Rýchly štart</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>title of a menu</comment>
        <translation>Spus&amp;tiť</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <comment>title of the menu for stepping through a run</comment>
        <translation>&amp;Krok</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>number of repeats</comment>
        <translation>Automaticky</translation>
    </message>
    <message>
        <source>Work-item %2 and work-item %3 each read `%1` (line %4) and write a new value back (line %5). If both read before either writes, one of the two updates is lost.</source>
        <translation>Pracovná položka %2 aj položka %3 čítajú `%1` (riadok %4) a zapisujú späť novú hodnotu (riadok %5). Ak obe čítajú skôr, než niektorá z nich zapíše, jedna z dvoch zmien sa stratí.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a value that was never set.</source>
        <translation>Bunka `%1` sa počíta z neinicializovanej hodnoty.</translation>
    </message>
    <message>
        <source>Mend the problems above first. This one follows from them.</source>
        <translation>Najprv opravte problémy uvedené vyššie. Tento je ich dôsledkom.</translation>
    </message>
    <message>
        <source>`%1` is %2 here, but %3 at the point `%4`.</source>
        <translation>`%1` má tu hodnotu %2, ale v bode `%4` hodnotu %3.</translation>
    </message>
    <message>
        <source>If the results may differ, give the buffer an `expect` or a wider `tolerance`.</source>
        <translation>Ak sa výsledky smú líšiť, zadajte bufferu `expect` alebo väčšiu hodnotu `tolerance`.</translation>
    </message>
    <message>
        <source>The limits of %1 could not be measured.</source>
        <translation>Limity zariadenia %1 sa nepodarilo zmerať.</translation>
    </message>
    <message>
        <source>The simulator has no speed that is worth measuring.</source>
        <translation>Rýchlosť simulátora nemá zmysel merať.</translation>
    </message>
    <message>
        <source>Choose a real device.</source>
        <translation>Vyberte skutočné zariadenie.</translation>
    </message>
    <message>
        <source>`%1` is bound by launching: it runs for %2, and a launch alone takes %3.</source>
        <translation>Rýchlosť kernelu `%1` obmedzuje réžia spustenia: kernel beží %2 a samotné spustenie trvá %3.</translation>
    </message>
    <message>
        <source>`%1` moves %2 GB/s, more than the memory&apos;s %3 GB/s, so a cache holds its data or `bytes` counts too much.</source>
        <translation>Kernel `%1` prenáša %2&#xa0;GB/s, teda viac než %3&#xa0;GB/s, ktoré zvládne pamäť. Buď má dáta vo vyrovnávacej pamäti, alebo je hodnota `bytes` privysoká.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as memory allows: it moves %2 GB/s of a possible %3 GB/s, or %4%.</source>
        <translation>Kernel `%1` môže byť nanajvýš taký rýchly, ako dovolí pamäť: prenáša %2&#xa0;GB/s z možných %3&#xa0;GB/s, teda %4&#xa0;%.</translation>
    </message>
    <message>
        <source>`%1` does %2 GFLOP/s, more than the device&apos;s %3 GFLOP/s, so `operations` counts work that is not done in `float`.</source>
        <translation>Kernel `%1` dosahuje %2&#xa0;GFLOP/s, teda viac než %3&#xa0;GFLOP/s, ktoré zvládne zariadenie. Hodnota `operations` preto zahŕňa aj prácu, ktorá sa nevykonáva v type `float`.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as arithmetic allows: it does %2 GFLOP/s of a possible %3 GFLOP/s, or %4%.</source>
        <translation>Kernel `%1` môže byť nanajvýš taký rýchly, ako dovolí aritmetika: dosahuje %2&#xa0;GFLOP/s z možných %3&#xa0;GFLOP/s, teda %4&#xa0;%.</translation>
    </message>
    <message>
        <source>This happens at the point `%1`.</source>
        <translation>Stáva sa to v bode `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing checks the result of %n point(s).</source>
        <translation>
            <numerusform>Výsledok v %n bode sa nijako neoveruje.</numerusform>
            <numerusform>Výsledok v %n bodoch sa nijako neoveruje.</numerusform>
            <numerusform>Výsledok v %n bodoch sa nijako neoveruje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give an output buffer an `expect`.</source>
        <translation>Zadajte niektorému výstupnému bufferu `expect`.</translation>
    </message>
    <message>
        <source>`%1` is not a name with a list of values.</source>
        <translation>`%1` nie je názov so zoznamom hodnôt.</translation>
    </message>
    <message>
        <source>Write it as `n=64,256,1024` or `local=8x8,16x16`.</source>
        <translation>Zapíšte to v tvare `n=64,256,1024` alebo `local=8x8,16x16`.</translation>
    </message>
    <message>
        <source>`%1` is not a local size.</source>
        <translation>`%1` nie je lokálna veľkosť.</translation>
    </message>
    <message>
        <source>Write it as `64`, `8x8` or `4x4x4`, or as `auto` to let the driver choose.</source>
        <translation>Zapíšte ju v tvare `64`, `8x8` alebo `4x4x4`, prípadne ako `auto`, ak ju má vybrať ovládač.</translation>
    </message>
    <message>
        <source>`%1` is given more than once.</source>
        <translation>Názov `%1` je zadaný viackrát.</translation>
    </message>
    <message>
        <source>The sweep has nothing to vary.</source>
        <translation>V sérii meraní sa nemá čo meniť.</translation>
    </message>
    <message>
        <source>Vary a param or the local size, or name several files or devices.</source>
        <translation>Meňte parameter alebo lokálnu veľkosť, prípadne uveďte viac súborov či zariadení.</translation>
    </message>
    <message>
        <source>The number of points in a sweep can be at most %1, not %2.</source>
        <translation>Počet bodov v sérii meraní môže byť najviac %1, nie %2.</translation>
    </message>
    <message>
        <source>Time experiments over params, local sizes and devices</source>
        <translation>Zmerať časy experimentov pre rôzne parametre, lokálne veľkosti a zariadenia</translation>
    </message>
    <message>
        <source>Values for a param or for `local`; several lists make a grid</source>
        <translation>Hodnoty parametra alebo `local`; viac zoznamov vytvorí mriežku</translation>
    </message>
    <message>
        <source>All points whose inputs have the same sizes must give the same result</source>
        <translation>Všetky body s rovnako veľkými vstupmi musia dať rovnaký výsledok</translation>
    </message>
    <message>
        <source>Save the points as a table</source>
        <translation>Uložiť body ako tabuľku</translation>
    </message>
    <message>
        <source>Measure a device&apos;s limits, and say which of them bounds an experiment</source>
        <translation>Zmerať limity zariadenia a určiť, ktorý z nich obmedzuje experiment</translation>
    </message>
    <message>
        <source>An experiment with `bytes` or `operations`</source>
        <translation>Experiment, ktorý uvádza `bytes` alebo `operations`</translation>
    </message>
    <message>
        <source>`clatelier-cli %1 --help` lists the arguments.</source>
        <translation>Zoznam argumentov vypíše príkaz `clatelier-cli %1 --help`.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>podľa očakávania</translation>
    </message>
    <message>
        <source>same as at another point</source>
        <translation>rovnaký ako v inom bode</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>of a sweep</comment>
        <translation>Bod</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Medián</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>Stredná polovica</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledok</translation>
    </message>
    <message>
        <source>The best point is `%1`.</source>
        <translation>Najlepší bod je `%1`.</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Priepustnosť pamäte: %1</translation>
    </message>
    <message>
        <source>Arithmetic in `float`: %1</source>
        <translation>Aritmetika v type `float`: %1</translation>
    </message>
    <message>
        <source>Upload: %1</source>
        <translation>Nahratie: %1</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>Stiahnutie: %1</translation>
    </message>
    <message>
        <source>Launch latency: %1</source>
        <translation>Latencia spustenia: %1</translation>
    </message>
    <message>
        <source>No launch says how much work it does.</source>
        <translation>Žiadne spustenie neuvádza, koľko práce vykoná.</translation>
    </message>
    <message>
        <source>Give a launch `bytes`, `operations` or both in an experiment file.</source>
        <translation>V súbore experimentu zadajte niektorému spusteniu `bytes`, `operations` alebo oboje.</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>heading in the help of a command</comment>
        <translation>Použitie</translation>
    </message>
    <message>
        <source>Arguments</source>
        <comment>heading in the help of a command</comment>
        <translation>Argumenty</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>stands for the options of a command</comment>
        <translation>VOĽBY</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>stands for the name of a command</comment>
        <translation>PRÍKAZ</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Vypísať tohto pomocníka</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Vypísať verziu</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>heading in the help of a command</comment>
        <translation>Voľby</translation>
    </message>
    <message>
        <source>Commands</source>
        <comment>heading in the help of a command</comment>
        <translation>Príkazy</translation>
    </message>
    <message>
        <source>The argument `%1` is missing.</source>
        <translation>Chýba argument `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs the argument `%2`.</source>
        <translation>Voľba `%1` vyžaduje argument `%2`.</translation>
    </message>
    <message>
        <source>The command does not take `%1`.</source>
        <translation>Príkaz neprijíma `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs a value.</source>
        <translation>Voľba `%1` vyžaduje hodnotu.</translation>
    </message>
    <message>
        <source>The option `%1` can be given only once.</source>
        <translation>Voľbu `%1` možno zadať len raz.</translation>
    </message>
    <message>
        <source>The option `%1` takes a number from `%2` to `%3`.</source>
        <translation>Voľba `%1` prijíma číslo od `%2` do `%3`.</translation>
    </message>
    <message>
        <source>The option `%1` takes one of `%2`.</source>
        <translation>Voľba `%1` prijíma jednu z hodnôt `%2`.</translation>
    </message>
    <message>
        <source>The option `%1` cannot have this value.</source>
        <translation>Voľba `%1` nemôže mať túto hodnotu.</translation>
    </message>
    <message>
        <source>The arguments are not right.</source>
        <translation>Argumenty nie sú správne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atomic(s)</source>
        <translation>
            <numerusform>%Ln atom. operácia</numerusform>
            <numerusform>%Ln atom. operácie</numerusform>
            <numerusform>%Ln atom. operácií</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln čítanie</numerusform>
            <numerusform>%Ln čítania</numerusform>
            <numerusform>%Ln čítaní</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s)</source>
        <translation>
            <numerusform>%Ln zápis</numerusform>
            <numerusform>%Ln zápisy</numerusform>
            <numerusform>%Ln zápisov</numerusform>
        </translation>
    </message>
    <message>
        <source>You came here from “%1”.</source>
        <translation>Prišli ste sem z lekcie „%1“.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Vrátiť sa</translation>
    </message>
    <message>
        <source>That is the number of bytes. Divide it by %1.</source>
        <translation>To je počet bajtov. Vydeľte ho číslom %1.</translation>
    </message>
    <message>
        <source>This ladder has format %1, and this Clatelier reads format %2.</source>
        <translation>Tento rebrík kernelov má formát %1, ale táto verzia programu Clatelier číta formát %2.</translation>
    </message>
    <message>
        <source>Write or fill all of `%1` before the launch, or create it with `CL_MEM_COPY_HOST_PTR`. Sizes are in bytes.</source>
        <translation>Pred spustením zapíšte alebo vyplňte celý buffer `%1`, alebo ho vytvorte s príznakom `CL_MEM_COPY_HOST_PTR`. Veľkosti sú v bajtoch.</translation>
    </message>
    <message>
        <source>This is too large to show to the class. The limit is %1.</source>
        <translation>Toto je priveľké na zobrazenie študentom. Limit je %1.</translation>
    </message>
    <message>
        <source>These checkpoints have format %1, and this Clatelier reads format %2.</source>
        <translation>Tieto kontrolné body majú formát %1 a tento Clatelier číta formát %2.</translation>
    </message>
    <message>
        <source>There is no checkpoint in it.</source>
        <translation>Nie je v ňom žiadny kontrolný bod.</translation>
    </message>
    <message>
        <source>Type the address as the lecturer shows it, such as `192.168.1.7:8737`.</source>
        <translation>Napíšte adresu tak, ako ju ukazuje vyučujúci, napríklad `192.168.1.7:8737`.</translation>
    </message>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>Kód hodiny má šesť písmen a číslic.</translation>
    </message>
    <message>
        <source>Type your name, so that the lecturer knows whose work it is.</source>
        <translation>Napíšte svoje meno, aby vyučujúci vedel, čia je to práca.</translation>
    </message>
    <message>
        <source>No class answers at %1.</source>
        <translation>Na adrese %1 neodpovedá žiadna hodina.</translation>
    </message>
    <message>
        <source>Check the address, and that you are on the lecturer&apos;s network.</source>
        <translation>Skontrolujte adresu a to, či ste v sieti vyučujúceho.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s Clatelier and yours do not understand each other. Use the same version.</source>
        <translation>Váš Clatelier a Clatelier vyučujúceho si nerozumejú. Použite rovnakú verziu.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>To nie je kód tejto hodiny.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Z tejto siete prišlo priveľa nesprávnych kódov.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>Hodina je plne obsadená.</translation>
    </message>
    <message>
        <source>Too much was sent in a short time.</source>
        <translation>Za krátky čas sa odoslalo priveľa dát.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>K tejto hodine ste sa pripojili v inom okne.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>Hodina sa skončila.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s computer could not store your hand-in.</source>
        <translation>Počítač vyučujúceho nedokázal uložiť vašu prácu.</translation>
    </message>
    <message>
        <source>Only the code of a lesson can be handed in.</source>
        <translation>Odovzdať sa dá len kód lekcie.</translation>
    </message>
    <message>
        <source>A hand-in may hold at most %1.</source>
        <translation>Odovzdaná práca smie mať najviac %1.</translation>
    </message>
    <message>
        <source>A poll needs a question and from 2 to %1 choices.</source>
        <translation>Anketa potrebuje otázku a 2 až %1 možností.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Clatelier. The hand-ins beside it are untouched.</source>
        <translation>Súbor %1 je poškodený alebo pochádza z novšej verzie programu Clatelier. Odovzdané práce pri ňom zostali nedotknuté.</translation>
    </message>
    <message>
        <source>This class is open in another window.</source>
        <translation>Táto hodina je otvorená v inom okne.</translation>
    </message>
    <message>
        <source>This class has no room for more hand-ins.</source>
        <translation>Táto hodina už nemá miesto na ďalšie práce.</translation>
    </message>
    <message>
        <source>No class can be served at %1.</source>
        <translation>Na adrese %1 sa nedá otvoriť hodina.</translation>
    </message>
    <message>
        <source>Choose another network.</source>
        <translation>Vyberte inú sieť.</translation>
    </message>
    <message>
        <source>The task counts the requests that warps make to memory.</source>
        <translation>V úlohe sa rátajú požiadavky warpov na pamäť.</translation>
    </message>
    <message>
        <source>The task counts how many lanes in 100 are idle, on average.</source>
        <translation>V úlohe sa ráta, koľko dráh zo 100 je v priemere nečinných.</translation>
    </message>
    <message>
        <source>The task counts uploads.</source>
        <translation>V úlohe sa rátajú nahratia.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are uploaded.</source>
        <translation>V úlohe sa rátajú nahraté bajty.</translation>
    </message>
    <message>
        <source>The task counts downloads.</source>
        <translation>V úlohe sa rátajú stiahnutia.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are downloaded.</source>
        <translation>V úlohe sa rátajú stiahnuté bajty.</translation>
    </message>
    <message>
        <source>The task counts copies from buffer to buffer.</source>
        <translation>V úlohe sa rátajú kopírovania z buffera do buffera.</translation>
    </message>
    <message>
        <source>The task counts launches.</source>
        <translation>V úlohe sa rátajú spustenia.</translation>
    </message>
    <message>
        <source>The task counts the work-items that are launched.</source>
        <translation>V úlohe sa rátajú spustené pracovné položky.</translation>
    </message>
    <message>
        <source>The task counts the buffers that are made.</source>
        <translation>V úlohe sa rátajú vytvorené buffery.</translation>
    </message>
    <message>
        <source>The task counts the queues that get a command.</source>
        <translation>V úlohe sa rátajú fronty, ktoré dostanú príkaz.</translation>
    </message>
    <message>
        <source>The task counts the devices that run a kernel.</source>
        <translation>V úlohe sa rátajú zariadenia, na ktorých beží kernel.</translation>
    </message>
    <message>
        <source>The task counts how often the host waits.</source>
        <translation>V úlohe sa rátajú čakania hostiteľa.</translation>
    </message>
    <message>
        <source>The task counts the commands that have a wait list.</source>
        <translation>V úlohe sa rátajú príkazy, ktoré majú čakací zoznam.</translation>
    </message>
    <message>
        <source>The task counts the transfers that can run while a kernel does.</source>
        <translation>V úlohe sa rátajú prenosy, ktoré môžu bežať súčasne s kernelom.</translation>
    </message>
    <message>
        <source>Each device may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každé zariadenie ich smie pripadnúť najviac %1.</translation>
    </message>
    <message>
        <source>Each device needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Na každé zariadenie ich musí pripadnúť aspoň %1.</translation>
    </message>
    <message>
        <source>This line costs the most.</source>
        <translation>Tento riadok stojí najviac.</translation>
    </message>
    <message>
        <source>In this case the kernel has a mistake on purpose, so that its build fails.</source>
        <translation>V tomto prípade má kernel úmyselnú chybu, aby jeho kompilácia zlyhala.</translation>
    </message>
    <message>
        <source>The build failed, and the program never shows its log.</source>
        <translation>Kompilácia zlyhala a program nezobrazí výpis kompilátora.</translation>
    </message>
    <message>
        <source>When the build fails, fetch the whole log and print it.</source>
        <translation>Keď kompilácia zlyhá, vyžiadajte si celý výpis a zobrazte ho.</translation>
    </message>
    <message>
        <source>The program crashed with `%1`.</source>
        <translation>Program spadol s chybou `%1`.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Program skončil s návratovým kódom %1.</translation>
    </message>
    <message>
        <source>After a failure, end with a status other than 0.</source>
        <translation>Po zlyhaní skončite s návratovým kódom iným než 0.</translation>
    </message>
    <message>
        <source>The program did not write its result to `%1`.</source>
        <translation>Program nezapísal svoj výsledok do `%1`.</translation>
    </message>
    <message>
        <source>The size of `%1` in bytes is %2, where %3 is expected.</source>
        <translation>Veľkosť `%1` v bajtoch je %2, no očakáva sa %3.</translation>
    </message>
    <message>
        <source>The values of `%1` are right, but they did not come from a kernel.</source>
        <translation>Hodnoty v `%1` sú správne, ale nepochádzajú z kernelu.</translation>
    </message>
    <message>
        <source>Let the kernel work them out, download them, and save what came down.</source>
        <translation>Nechajte ich vypočítať kernelom, stiahnite ich a uložte to, čo sa stiahlo.</translation>
    </message>
    <message>
        <source>The kernel `%1` and a transfer may use `%2` at the same time.</source>
        <translation>Kernel `%1` a prenos môžu používať `%2` súčasne.</translation>
    </message>
    <message>
        <source>Commands keep their order only within one in-order queue.</source>
        <translation>Príkazy si zachovávajú poradie len v rámci jedného frontu, ktorý ich vykonáva v poradí.</translation>
    </message>
    <message>
        <source>Put the event of the earlier command into the wait list of this one.</source>
        <translation>Vložte udalosť skoršieho príkazu do čakacieho zoznamu tohto príkazu.</translation>
    </message>
    <message>
        <source>`::: only` takes `c`, `cpp` or `python`, and then one paragraph, list, figure or piece of code.</source>
        <translation>Za `::: only` patrí `c`, `cpp` alebo `python` a potom jeden odsek, zoznam, obrázok alebo kus kódu.</translation>
    </message>
    <message>
        <source>These expected values do not fit their case.</source>
        <translation>Tieto očakávané hodnoty nezodpovedajú svojmu prípadu.</translation>
    </message>
    <message>
        <source>Ask the author of the pack to export it again.</source>
        <translation>Požiadajte autora balíka, aby ho exportoval znova.</translation>
    </message>
    <message>
        <source>In a lesson with a host program, this moment needs an experiment of its own.</source>
        <translation>V lekcii s hostiteľským programom potrebuje tento moment vlastný experiment.</translation>
    </message>
    <message>
        <source>The answer to this lesson is a host program, such as `%1`.</source>
        <translation>Odpoveďou v tejto lekcii je hostiteľský program, napríklad `%1`.</translation>
    </message>
    <message>
        <source>“%1” was not run, because it needs the several devices that PoCL can offer.</source>
        <translation>Prípad „%1“ sa nespustil, pretože potrebuje viacero zariadení, aké vie ponúknuť PoCL.</translation>
    </message>
    <message>
        <source>A lesson with a host program needs `starter.c`, `starter.cpp` or `starter.py`.</source>
        <translation>Lekcia s hostiteľským programom potrebuje `starter.c`, `starter.cpp` alebo `starter.py`.</translation>
    </message>
    <message>
        <source>The program has no kernel file that this could replace.</source>
        <translation>Program nemá súbor s kernelom, ktorý by sa týmto dal nahradiť.</translation>
    </message>
    <message>
        <source>Only a lesson with a host program can show the Timeline.</source>
        <translation>Časovú os môže zobraziť len lekcia s hostiteľským programom.</translation>
    </message>
    <message>
        <source>A moment with this `view` cannot have `%1`.</source>
        <translation>Moment s touto hodnotou `view` nemôže mať `%1`.</translation>
    </message>
    <message>
        <source>A break-even chart needs one series, and one size to vary.</source>
        <translation>Graf bodu zvratu potrebuje jeden dátový rad a jednu veľkosť, ktorá sa mení.</translation>
    </message>
    <message>
        <source>A chart has room for two axes.</source>
        <translation>Do grafu sa zmestia dve osi.</translation>
    </message>
    <message>
        <source>The name of a recording must end in `.json`.</source>
        <translation>Názov záznamu merania sa musí končiť na `.json`.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, only experiments can be timed.</source>
        <translation>V lekcii bez kernelu sa dá merať len čas experimentov.</translation>
    </message>
    <message>
        <source>`clatelier-cli record` makes it anew.</source>
        <translation>Príkaz `clatelier-cli record` ho vytvorí nanovo.</translation>
    </message>
    <message>
        <source>The recording `%1` is missing.</source>
        <translation>Chýba záznam merania `%1`.</translation>
    </message>
    <message>
        <source>What `%1` recorded has changed since.</source>
        <translation>To, čo zachytáva záznam `%1`, sa odvtedy zmenilo.</translation>
    </message>
    <message>
        <source>The moment `%1` cannot be timed.</source>
        <translation>Čas momentu `%1` sa nedá merať.</translation>
    </message>
    <message>
        <source>Code from other people runs in a sandbox.</source>
        <translation>Cudzí kód beží v sandboxe.</translation>
    </message>
    <message>
        <source>There is no sandbox for code from other people.</source>
        <translation>Pre cudzí kód nie je k dispozícii sandbox.</translation>
    </message>
    <message>
        <source>Run `ssh %1` once in a terminal, and check the machine&apos;s key there.</source>
        <translation>Spustite raz v termináli `ssh %1` a skontrolujte tam kľúč počítača.</translation>
    </message>
    <message>
        <source>`ssh %1` must work without a password. Set up a key, as with `ssh-copy-id`.</source>
        <translation>Príkaz `ssh %1` musí fungovať bez hesla. Nastavte si kľúč, napríklad pomocou `ssh-copy-id`.</translation>
    </message>
    <message>
        <source>That machine has no `srun`. Name a login node of the cluster.</source>
        <translation>Daný počítač nemá `srun`. Zadajte prihlasovací uzol klastra.</translation>
    </message>
    <message>
        <source>Build `clatelier-worker` of this version on that machine with `tools/build worker`, and give its full path.</source>
        <translation>Na danom počítači skompilujte `clatelier-worker` tejto verzie príkazom `tools/build worker` a zadajte úplnú cestu k nemu.</translation>
    </message>
    <message>
        <source>Slurm refused the job. Check its options, such as the partition and the account.</source>
        <translation>Slurm úlohu odmietol. Skontrolujte jej voľby, napríklad oddiel a účet.</translation>
    </message>
    <message>
        <source>Check the machine&apos;s name, and that this computer can reach it.</source>
        <translation>Skontrolujte názov počítača a to, či je odtiaľto dostupný.</translation>
    </message>
    <message>
        <source>The machine `%1` could not be reached.</source>
        <translation>S počítačom `%1` sa nepodarilo spojiť.</translation>
    </message>
    <message>
        <source>Connecting to `%1`…</source>
        <translation>Pripája sa k `%1`…</translation>
    </message>
    <message>
        <source>This computer has no program `%1`. Install it.</source>
        <translation>Na tomto počítači nie je program `%1`. Nainštalujte ho.</translation>
    </message>
    <message>
        <source>Waiting in the queue of `%1`, as job %2…</source>
        <translation>Čaká sa vo fronte počítača `%1` ako úloha %2…</translation>
    </message>
    <message>
        <source>`%1` cannot be the name of a machine.</source>
        <translation>`%1` nemôže byť názvom počítača.</translation>
    </message>
    <message>
        <source>Begin with a letter, and use up to 40 letters, digits, dots and hyphens.</source>
        <translation>Začnite písmenom a použite najviac 40 písmen, číslic, bodiek a spojovníkov.</translation>
    </message>
    <message>
        <source>A machine needs a host for `ssh`, or Slurm, or both.</source>
        <translation>Počítač potrebuje server pre `ssh`, Slurm alebo oboje.</translation>
    </message>
    <message>
        <source>Write the host as `ssh` takes it, such as `user@gpu.example.org`.</source>
        <translation>Server zapíšte tak, ako ho prijíma `ssh`, napríklad `user@gpu.example.org`.</translation>
    </message>
    <message>
        <source>The machine `%1` has no OpenCL device.</source>
        <translation>Počítač `%1` nemá žiadne zariadenie OpenCL.</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver. Under Slurm, ask for a GPU with `--gres=gpu:1`.</source>
        <translation>Potrebuje ovládač OpenCL. V systéme Slurm požiadajte o GPU voľbou `--gres=gpu:1`.</translation>
    </message>
    <message>
        <source>%1 is not on offer this time.</source>
        <translation>Zariadenie %1 tentoraz nie je k dispozícii.</translation>
    </message>
    <message>
        <source>Connect to the machine again, to see what it has now. Under Slurm, ask for one kind of node.</source>
        <translation>Pripojte sa k počítaču znova a uvidíte, čo má teraz. V systéme Slurm žiadajte jeden druh uzla.</translation>
    </message>
    <message>
        <source>The link to `%1` was lost.</source>
        <translation>Spojenie s `%1` sa prerušilo.</translation>
    </message>
    <message>
        <source>Run again to connect anew.</source>
        <translation>Pri ďalšom behu sa spojenie nadviaže znova.</translation>
    </message>
    <message>
        <source>The network may have failed, or the job may have been cancelled or run out of time.</source>
        <translation>Mohla zlyhať sieť, alebo bola úloha zrušená či jej vypršal čas.</translation>
    </message>
    <message>
        <source>The list of other machines is damaged, or from a newer Clatelier.</source>
        <translation>Zoznam iných počítačov je poškodený alebo pochádza z novšej verzie programu Clatelier.</translation>
    </message>
    <message>
        <source>Repair or delete the file.</source>
        <translation>Súbor opravte alebo odstráňte.</translation>
    </message>
    <message>
        <source>Another machine is called `%1`.</source>
        <translation>Názov `%1` už má iný počítač.</translation>
    </message>
    <message>
        <source>No machine is called `%1`.</source>
        <translation>Žiadny počítač sa nevolá `%1`.</translation>
    </message>
    <message>
        <source>Code from someone else may not use `%1`, which lies outside its folder.</source>
        <translation>Cudzí kód nesmie používať súbor `%1`, ktorý leží mimo jeho priečinka.</translation>
    </message>
    <message>
        <source>Put the file beside the code that needs it.</source>
        <translation>Uložte súbor ku kódu, ktorý ho potrebuje.</translation>
    </message>
    <message>
        <source>This code is from someone else, and there is no sandbox to run it in.</source>
        <translation>Tento kód je cudzí a chýba sandbox, v ktorom by mohol bežať.</translation>
    </message>
    <message>
        <source>Install the package `bubblewrap`. If it is there, the system may forbid user namespaces.</source>
        <translation>Nainštalujte balík `bubblewrap`. Ak ho už máte, systém možno zakazuje používateľské menné priestory.</translation>
    </message>
    <message>
        <source>Without a sandbox, it could read, change or send any of your files.</source>
        <translation>Bez sandboxu by mohol čítať, meniť alebo odoslať ktorýkoľvek váš súbor.</translation>
    </message>
    <message>
        <source>The params of the experiment.</source>
        <translation>Parametre experimentu.</translation>
    </message>
    <message>
        <source>Prepare the data on the host.</source>
        <translation>Príprava dát na hostiteľovi.</translation>
    </message>
    <message>
        <source>Choose a device, and make a context and a queue for it.</source>
        <translation>Výber zariadenia a vytvorenie kontextu a frontu preň.</translation>
    </message>
    <message>
        <source>Build the program. The log says what the compiler found.</source>
        <translation>Kompilácia programu. Výpis hovorí, čo kompilátor našiel.</translation>
    </message>
    <message>
        <source>Allocate memory on the device, and upload the inputs. Sizes are in bytes.</source>
        <translation>Alokácia pamäte na zariadení a nahratie vstupov. Veľkosti sú v bajtoch.</translation>
    </message>
    <message>
        <source>Set the arguments of `%1`, and launch it.</source>
        <translation>Nastavenie argumentov kernelu `%1` a jeho spustenie.</translation>
    </message>
    <message>
        <source>Download the results. A blocking read waits for the commands before it.</source>
        <translation>Stiahnutie výsledkov. Blokujúce čítanie počká na predchádzajúce príkazy.</translation>
    </message>
    <message>
        <source>Release all that was made.</source>
        <translation>Uvoľnenie všetkého, čo sa vytvorilo.</translation>
    </message>
    <message>
        <source>A call that fails throws, and every object releases itself.</source>
        <translation>Volanie, ktoré zlyhá, vyvolá výnimku a každý objekt sa uvoľní sám.</translation>
    </message>
    <message>
        <source>`%1` as the device lays it out, padding included.</source>
        <translation>`%1` tak, ako je uložené na zariadení, vrátane výplne.</translation>
    </message>
    <message>
        <source>`%1` is the host program for the kernels in `%2`, and `%3` holds its helpers. Run it in this folder:</source>
        <translation>`%1` je hostiteľský program pre kernely v súbore `%2` a `%3` obsahuje jeho pomocné funkcie. Spustite ho v tomto priečinku:</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver and, on Debian or Ubuntu, the packages `%1`.</source>
        <translation>Potrebuje ovládač OpenCL a v systémoch Debian či Ubuntu balíky `%1`.</translation>
    </message>
    <message>
        <source>It takes the first GPU, or else the first device. `--list` lists the devices, and `--device` chooses one by its number, by part of its name, or as `cpu` or `gpu`. `--save` writes each result to a file `NAME.out.bin`, as the bytes that the device holds.</source>
        <translation>Použije prvé GPU, a ak žiadne nie je, prvé zariadenie. Voľba `--list` vypíše zariadenia a `--device` jedno vyberie podľa čísla, časti názvu alebo ako `cpu` či `gpu`. Voľba `--save` zapíše každý výsledok do súboru `NAME.out.bin` v podobe bajtov, ktoré sú na zariadení.</translation>
    </message>
    <message>
        <source>The `.bin` files hold inputs as the bytes that the device gets. They do not follow a change of the params.</source>
        <translation>Súbory `.bin` obsahujú vstupy v podobe bajtov, ktoré dostane zariadenie. Zmena parametrov sa v nich neprejaví.</translation>
    </message>
    <message>
        <source>%1 already holds other files of these names: %2.</source>
        <translation>V priečinku %1 už sú iné súbory s týmito názvami: %2.</translation>
    </message>
    <message>
        <source>The project is in %1. Its README.md says how to run it.</source>
        <translation>Projekt je v priečinku %1. Jeho README.md hovorí, ako ho spustiť.</translation>
    </message>
    <message>
        <source>Choose another folder, or add `--force` to replace them.</source>
        <translation>Vyberte iný priečinok alebo pridajte `--force`, aby sa nahradili.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Priečinok %1 sa nepodarilo vytvoriť.</translation>
    </message>
    <message>
        <source>Students: %1. Hand-ins: %2. Passed: %3.</source>
        <translation>Študenti: %1. Práce: %2. Splnené: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could not be graded.</source>
        <translation>
            <numerusform>%n prácu sa nepodarilo ohodnotiť.</numerusform>
            <numerusform>%n práce sa nepodarilo ohodnotiť.</numerusform>
            <numerusform>%n prác sa nepodarilo ohodnotiť.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could be checked only in part.</source>
        <translation>
            <numerusform>%n prácu sa podarilo overiť len čiastočne.</numerusform>
            <numerusform>%n práce sa podarilo overiť len čiastočne.</numerusform>
            <numerusform>%n prác sa podarilo overiť len čiastočne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) held no answer that could be checked.</source>
        <translation>
            <numerusform>%n práca neobsahovala odpoveď, ktorá by sa dala overiť.</numerusform>
            <numerusform>%n práce neobsahovali odpoveď, ktorá by sa dala overiť.</numerusform>
            <numerusform>%n prác neobsahovalo odpoveď, ktorá by sa dala overiť.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the course, which has no hidden cases.</source>
        <translation>Toto je študentská kópia kurzu, ktorá nemá skryté prípady.</translation>
    </message>
    <message>
        <source>Grade with the course&apos;s folder, or with a pack that has the solutions.</source>
        <translation>Na hodnotenie použite priečinok kurzu alebo balík s riešeniami.</translation>
    </message>
    <message>
        <source>Checking this answer broke off.</source>
        <translation>Overovanie tejto odpovede sa prerušilo.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Body: %1 z %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Prípad</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a grade</comment>
        <translation>Body</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>of a case</comment>
        <translation>Výsledok</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <comment>a case</comment>
        <translation>Skrytý: %1</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>Nespustené.</translation>
    </message>
    <message>
        <source>This answer could not be graded, which need not be its fault.</source>
        <translation>Túto odpoveď sa nepodarilo ohodnotiť, no chyba nemusí byť v nej.</translation>
    </message>
    <message>
        <source>None of the files that were sent is a source or a hand-in.</source>
        <translation>Žiadny z poslaných súborov nie je zdrojový kód ani odovzdaná práca.</translation>
    </message>
    <message>
        <source>Only the first %1 answers were read.</source>
        <translation>Načítalo sa len prvých %1 odpovedí.</translation>
    </message>
    <message>
        <source>The hand-in is for the course `%1`.</source>
        <translation>Odovzdaná práca patrí ku kurzu `%1`.</translation>
    </message>
    <message>
        <source>The name `%1` tells no lesson of this course.</source>
        <translation>Názov `%1` neoznačuje žiadnu lekciu tohto kurzu.</translation>
    </message>
    <message>
        <source>Name the file after the lesson&apos;s id, or grade one lesson at a time.</source>
        <translation>Pomenujte súbor podľa ID lekcie alebo hodnoťte lekcie po jednej.</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 je odkaz, preto sa vynechal.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>V %1 nie sú žiadne odovzdané práce.</translation>
    </message>
    <message>
        <source>Give each student a folder, as in `STUDENT/LESSON.cl`, or use the archive as it comes from Moodle.</source>
        <translation>Dajte každému študentovi priečinok, ako v `STUDENT/LESSON.cl`, alebo použite archív priamo zo systému Moodle.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`.</source>
        <translation>Volanie `%1` zlyhalo s chybou `%2`.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`, and the program does not check that.</source>
        <translation>Volanie `%1` zlyhalo s chybou `%2` a program to nekontroluje.</translation>
    </message>
    <message>
        <source>`%1` is given `%2`, which the program has released.</source>
        <translation>Volanie `%1` dostáva objekt `%2`, ktorý už program uvoľnil.</translation>
    </message>
    <message>
        <source>Release each object once, after its last use.</source>
        <translation>Každý objekt uvoľnite raz, po jeho poslednom použití.</translation>
    </message>
    <message>
        <source>The usual cause is an index outside a buffer, or a transfer that is larger than its host memory.</source>
        <translation>Zvyčajnou príčinou je index mimo buffera alebo prenos väčší než jeho pamäť na hostiteľovi.</translation>
    </message>
    <message>
        <source>Run the program on the simulator, which checks every access.</source>
        <translation>Spustite program v simulátore, ktorý kontroluje každý prístup.</translation>
    </message>
    <message>
        <source>The program crashed with `%1` inside `%2`.</source>
        <translation>Program spadol s chybou `%1` vo volaní `%2`.</translation>
    </message>
    <message>
        <source>A pointer or a size among the arguments is wrong, or memory was damaged earlier.</source>
        <translation>Niektorý smerník alebo veľkosť v argumentoch nie je v poriadku, alebo sa pamäť poškodila už skôr.</translation>
    </message>
    <message>
        <source>It used memory that is not its own: through a null or freed pointer, past the end of an array, or with arrays too large for the stack.</source>
        <translation>Použil pamäť, ktorá mu nepatrí: cez nulový či uvoľnený smerník, za koncom poľa alebo v poliach, ktoré sa nezmestia na zásobník.</translation>
    </message>
    <message>
        <source>An assertion failed, an exception was not caught, or the heap was found damaged.</source>
        <translation>Zlyhala kontrolná podmienka, nezachytila sa výnimka alebo sa zistilo poškodenie haldy.</translation>
    </message>
    <message>
        <source>The system ends a program in this way when memory runs out.</source>
        <translation>Takto systém ukončí program, keď sa minie pamäť.</translation>
    </message>
    <message>
        <source>The program did not end within %1, and was stopped.</source>
        <translation>Program neskončil do %1, preto bol zastavený.</translation>
    </message>
    <message>
        <source>Commands may be waiting for a user event that is never set.</source>
        <translation>Príkazy možno čakajú na používateľskú udalosť, ktorá sa nikdy nenastaví.</translation>
    </message>
    <message>
        <source>The program ended with the exception `%1`.</source>
        <translation>Program skončil výnimkou `%1`.</translation>
    </message>
    <message>
        <source>The program printed more than %1, and the rest was dropped.</source>
        <translation>Program vypísal viac než %1 a zvyšok sa zahodil.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n call(s) of OpenCL could be observed.</source>
        <translation>
            <numerusform>Podarilo sa sledovať len %n prvé volanie OpenCL.</numerusform>
            <numerusform>Podarilo sa sledovať len prvé %n volania OpenCL.</numerusform>
            <numerusform>Podarilo sa sledovať len prvých %n volaní OpenCL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program asks for a device of the type `%1`. It runs on %2, which is of another type.</source>
        <translation>Program žiada zariadenie typu `%1`. Beží na zariadení %2, ktoré je iného typu.</translation>
    </message>
    <message>
        <source>Ask for `CL_DEVICE_TYPE_DEFAULT`, or fall back on it, or choose another device.</source>
        <translation>Žiadajte `CL_DEVICE_TYPE_DEFAULT`, hoci len ako náhradnú možnosť, alebo vyberte iné zariadenie.</translation>
    </message>
    <message>
        <source>Its reasons are in the build log: get `CL_PROGRAM_BUILD_LOG` from `clGetProgramBuildInfo`, and print it.</source>
        <translation>Dôvody sú vo výpise kompilátora: vyžiadajte si `CL_PROGRAM_BUILD_LOG` od funkcie `clGetProgramBuildInfo` a zobrazte ho.</translation>
    </message>
    <message>
        <source>The program has not been built for this device.</source>
        <translation>Program nebol skompilovaný pre toto zariadenie.</translation>
    </message>
    <message>
        <source>Call `clBuildProgram` first.</source>
        <translation>Najprv zavolajte `clBuildProgram`.</translation>
    </message>
    <message>
        <source>A range has one to three dimensions, and a `size_t` of at least 1 for each.</source>
        <translation>Rozsah má jeden až tri rozmery a pre každý z nich `size_t` s hodnotou aspoň 1.</translation>
    </message>
    <message>
        <source>The size is %1 bytes. A buffer on this device has between 1 and %2.</source>
        <translation>Veľkosť v bajtoch je %1. Buffer na tomto zariadení ich môže mať 1 až %2.</translation>
    </message>
    <message>
        <source>A host pointer needs the flag `CL_MEM_COPY_HOST_PTR` or `CL_MEM_USE_HOST_PTR`, and these flags need a host pointer.</source>
        <translation>Smerník do pamäte hostiteľa vyžaduje príznak `CL_MEM_COPY_HOST_PTR` alebo `CL_MEM_USE_HOST_PTR` a tieto príznaky zasa vyžadujú taký smerník.</translation>
    </message>
    <message>
        <source>An event has times only if its queue was made with `CL_QUEUE_PROFILING_ENABLE`, and only once its command is complete.</source>
        <translation>Udalosť má časy, len ak jej front vznikol s príznakom `CL_QUEUE_PROFILING_ENABLE`, a až po dokončení svojho príkazu.</translation>
    </message>
    <message>
        <source>A wait list must hold as many valid events as its length says, and be `NULL` if that is 0.</source>
        <translation>Čakací zoznam musí obsahovať toľko platných udalostí, koľko udáva jeho dĺžka, a pri dĺžke 0 musí byť `NULL`.</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>Zariadenie nepodporuje obrazy v tomto formáte.</translation>
    </message>
    <message>
        <source>A kernel has crashed, or needs more registers or local memory than the device has. The code may come from an earlier launch.</source>
        <translation>Kernel spadol alebo potrebuje viac registrov či lokálnej pamäte, než má zariadenie. Kód chyby môže pochádzať zo skoršieho spustenia.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter %2. They are counted from 0.</source>
        <translation>Kernel `%1` nemá parameter %2. Číslujú sa od 0.</translation>
    </message>
    <message>
        <source>The argument has %1 bytes, and does not fit the parameter `%2` of `%3`.</source>
        <translation>Argument má %1&#xa0;B a nezodpovedá parametru `%2` kernelu `%3`.</translation>
    </message>
    <message>
        <source>A buffer is given as `sizeof(cl_mem), &amp;buffer`, a number with exactly the parameter&apos;s type, and local memory as its bytes and `NULL`.</source>
        <translation>Buffer sa zadáva ako `sizeof(cl_mem), &amp;buffer`, číslo presne v type parametra a lokálna pamäť ako počet bajtov a `NULL`.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` has no argument.</source>
        <translation>Parameter `%1` kernelu `%2` nemá argument.</translation>
    </message>
    <message>
        <source>Set argument %1 before the launch. They are counted from 0.</source>
        <translation>Pred spustením nastavte argument %1. Číslujú sa od 0.</translation>
    </message>
    <message>
        <source>The global size counts work-items, not groups as CUDA&apos;s grid does.</source>
        <translation>Globálna veľkosť udáva počet pracovných položiek, nie skupín ako mriežka v CUDA.</translation>
    </message>
    <message>
        <source>Keep within `CL_KERNEL_WORK_GROUP_SIZE` from `clGetKernelWorkGroupInfo`, and to the kernel&apos;s `reqd_work_group_size` if it has one.</source>
        <translation>Neprekročte hodnotu `CL_KERNEL_WORK_GROUP_SIZE` z funkcie `clGetKernelWorkGroupInfo` a dodržte `reqd_work_group_size`, ak ho kernel má.</translation>
    </message>
    <message>
        <source>It asks for %1 bytes from offset %2, and `%3` has %4.</source>
        <translation>Žiada %1&#xa0;B od posunu %2, no `%3` má %4&#xa0;B.</translation>
    </message>
    <message>
        <source>A queue, and the kernels, buffers and events given to it, must belong to one context.</source>
        <translation>Front musí patriť do toho istého kontextu ako kernely, buffery a udalosti, ktoré dostáva.</translation>
    </message>
    <message>
        <source>The room for the answer is too small, or this device does not know the query.</source>
        <translation>Na odpoveď je primálo miesta alebo toto zariadenie takú otázku nepozná.</translation>
    </message>
    <message>
        <source>The device lacks this feature, or the flags of the object forbid it.</source>
        <translation>Zariadenie túto schopnosť nemá alebo to zakazujú príznaky objektu.</translation>
    </message>
    <message>
        <source>An object among its arguments is not valid: it was never made, or making it failed, or it has been released.</source>
        <translation>Niektorý objekt v argumentoch je neplatný: nikdy nevznikol, jeho vytvorenie zlyhalo alebo už bol uvoľnený.</translation>
    </message>
    <message>
        <source>The driver refuses one of the arguments.</source>
        <translation>Ovládač odmieta jeden z argumentov.</translation>
    </message>
    <message>
        <source>The manual page of `%1` lists the causes of this code.</source>
        <translation>Príčiny tohto kódu uvádza manuálová stránka funkcie `%1`.</translation>
    </message>
    <message>
        <source>`%1` is never released.</source>
        <translation>Objekt `%1` sa nikdy neuvoľní.</translation>
    </message>
    <message numerus="yes">
        <source>This line makes %n object(s) that are never released.</source>
        <translation>
            <numerusform>Tento riadok vytvára %n objekt, ktorý sa nikdy neuvoľní.</numerusform>
            <numerusform>Tento riadok vytvára %n objekty, ktoré sa nikdy neuvoľnia.</numerusform>
            <numerusform>Tento riadok vytvára %n objektov, ktoré sa nikdy neuvoľnia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each command that is asked for an event makes a new one.</source>
        <translation>Každý príkaz, od ktorého žiadate udalosť, vytvorí novú.</translation>
    </message>
    <message>
        <source>Call `%1` after the last use, and once more for each retain.</source>
        <translation>Po poslednom použití zavolajte `%1` a potom ešte raz za každú pridanú referenciu.</translation>
    </message>
    <message>
        <source>A buffer keeps its contents from launch to launch, and on a graphics card a transfer often takes longer than the kernel.</source>
        <translation>Buffer si medzi spusteniami uchováva obsah a na grafickej karte trvá prenos často dlhšie než kernel.</translation>
    </message>
    <message>
        <source>What came down from `%1` goes up to `%2` unchanged.</source>
        <translation>To, čo sa stiahlo z `%1`, sa bez zmeny nahráva do `%2`.</translation>
    </message>
    <message>
        <source>Leave it on the device: give that buffer to the next kernel, or swap the buffers.</source>
        <translation>Nechajte dáta na zariadení: dajte tento buffer ďalšiemu kernelu alebo buffery vymeňte.</translation>
    </message>
    <message>
        <source>`%1` already holds what is uploaded here.</source>
        <translation>Buffer `%1` už obsahuje to, čo sa tu nahráva.</translation>
    </message>
    <message>
        <source>Upload it once, before the loop.</source>
        <translation>Nahrajte to raz, pred cyklom.</translation>
    </message>
    <message>
        <source>`%1` is downloaded in every step, and the loop does not use it.</source>
        <translation>Buffer `%1` sa sťahuje v každom kroku, no cyklus ho nepoužíva.</translation>
    </message>
    <message>
        <source>Download it once, after the loop.</source>
        <translation>Stiahnite ho raz, po cykle.</translation>
    </message>
    <message>
        <source>OpenCL counts sizes in bytes, and `%1` counts elements.</source>
        <translation>OpenCL udáva veľkosti v bajtoch, no `%1` je počet prvkov.</translation>
    </message>
    <message>
        <source>Write `%1`.</source>
        <translation>Napíšte `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has %2 bytes, and needs %3.</source>
        <translation>Buffer `%1` má %2&#xa0;B, no potrebuje %3&#xa0;B.</translation>
    </message>
    <message>
        <source>The local memory `%1` has %2 bytes, and needs %3.</source>
        <translation>Lokálna pamäť `%1` má %2&#xa0;B, no potrebuje %3&#xa0;B.</translation>
    </message>
    <message>
        <source>This call covers only %1 of the %2 bytes of `%3`.</source>
        <translation>Toto volanie pokrýva len %1 z %2 bajtov buffera `%3`.</translation>
    </message>
    <message>
        <source>Make the call blocking, or first wait for its event or for the queue to finish.</source>
        <translation>Použite blokujúce volanie alebo najprv počkajte na jeho udalosť či na dokončenie frontu.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data arrives later.</source>
        <translation>Neblokujúce volanie prenos len zaradí do frontu. Dáta prídu neskôr.</translation>
    </message>
    <message>
        <source>`%1` is used before the transfer from `%2` is known to be complete.</source>
        <translation>`%1` sa používa skôr, než je isté, že sa prenos z `%2` dokončil.</translation>
    </message>
    <message>
        <source>The program never waits for this transfer from `%1`.</source>
        <translation>Program na tento prenos z `%1` nikdy nečaká.</translation>
    </message>
    <message>
        <source>The host memory of this upload to `%1` is changed or freed before the upload is known to be complete.</source>
        <translation>Pamäť hostiteľa pre toto nahratie do `%1` sa mení alebo uvoľňuje skôr, než je isté, že sa nahratie dokončilo.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data is taken later.</source>
        <translation>Neblokujúce volanie prenos len zaradí do frontu. Dáta sa prevezmú neskôr.</translation>
    </message>
    <message>
        <source>The kernel `%1` is launched while `%2` is mapped for writing.</source>
        <translation>Kernel `%1` sa spúšťa, kým je buffer `%2` namapovaný na zápis.</translation>
    </message>
    <message>
        <source>What the host writes through a map reaches the device only with the unmap.</source>
        <translation>Čo hostiteľ zapíše cez mapovanie, dostane sa na zariadenie až po zrušení mapovania.</translation>
    </message>
    <message>
        <source>Unmap the buffer before the launch.</source>
        <translation>Pred spustením zrušte mapovanie buffera.</translation>
    </message>
    <message>
        <source>The compiler cannot find the header `%1`.</source>
        <translation>Kompilátor nevie nájsť hlavičkový súbor `%1`.</translation>
    </message>
    <message>
        <source>Put it beside the program, or install the development package of its library.</source>
        <translation>Uložte ho k programu alebo nainštalujte vývojársky balík jeho knižnice.</translation>
    </message>
    <message>
        <source>`%1` is defined nowhere.</source>
        <translation>Názov `%1` nie je nikde definovaný.</translation>
    </message>
    <message>
        <source>Check its spelling. Sources beside the program are built with it, unless they have a `main` of their own.</source>
        <translation>Skontrolujte, či je napísaný správne. Zdrojové súbory pri programe sa kompilujú s ním, ak nemajú vlastnú funkciu `main`.</translation>
    </message>
    <message>
        <source>The program could not be built.</source>
        <translation>Program sa nepodarilo skompilovať.</translation>
    </message>
    <message>
        <source>The program&apos;s calls of OpenCL could not be observed, and are unchecked.</source>
        <translation>Volania OpenCL v programe sa nepodarilo sledovať, preto nie sú skontrolované.</translation>
    </message>
    <message>
        <source>That needs a `libOpenCL.so` that knows layers, such as that of ocl-icd 2.3. See whether `LD_LIBRARY_PATH` leads to an older one.</source>
        <translation>Treba na to knižnicu `libOpenCL.so`, ktorá pozná vrstvy, napríklad z ocl-icd 2.3. Skontrolujte, či `LD_LIBRARY_PATH` nevedie k staršej.</translation>
    </message>
    <message>
        <source>A host program runs on this computer, and cannot use a device of another.</source>
        <translation>Hostiteľský program beží na tomto počítači a nemôže použiť zariadenie iného.</translation>
    </message>
    <message>
        <source>OpenCL leaves the result undefined: it may work on one device and not on another.</source>
        <translation>OpenCL výsledok nedefinuje: na jednom zariadení to môže fungovať a na inom nie.</translation>
    </message>
    <message>
        <source>The kernel writes `%1`, which was created with `CL_MEM_READ_ONLY`.</source>
        <translation>Kernel zapisuje do buffera `%1`, ktorý bol vytvorený s príznakom `CL_MEM_READ_ONLY`.</translation>
    </message>
    <message>
        <source>The kernel reads `%1`, which was created with `CL_MEM_WRITE_ONLY`.</source>
        <translation>Kernel číta buffer `%1`, ktorý bol vytvorený s príznakom `CL_MEM_WRITE_ONLY`.</translation>
    </message>
    <message>
        <source>The flags say what kernels may do, not the host. Use `CL_MEM_READ_WRITE`.</source>
        <translation>Príznaky určujú, čo smú kernely, nie hostiteľ. Použite `CL_MEM_READ_WRITE`.</translation>
    </message>
    <message>
        <source>The kernel writes a part of `%1` that is also a part of `%2`.</source>
        <translation>Kernel zapisuje do časti `%1`, ktorá je zároveň časťou `%2`.</translation>
    </message>
    <message>
        <source>Pass sub-buffers that do not overlap, or one buffer and an offset.</source>
        <translation>Odovzdajte čiastkové buffery, ktoré sa neprekrývajú, alebo jeden buffer a posun.</translation>
    </message>
    <message>
        <source>Checking launch %1 of %2…</source>
        <translation>Kontroluje sa spustenie %1 z %2…</translation>
    </message>
    <message>
        <source>`%1` is not a host program.</source>
        <translation>`%1` nie je hostiteľský program.</translation>
    </message>
    <message>
        <source>The name of one ends in `.c`, `.cpp` or `.py`.</source>
        <translation>Jeho názov sa musí končiť na `.c`, `.cpp` alebo `.py`.</translation>
    </message>
    <message>
        <source>Run the program with smaller or fewer launches, or allow more time.</source>
        <translation>Zmenšite spustenia v programe či ich počet, alebo povoľte viac času.</translation>
    </message>
    <message>
        <source>The launch was not traced, because there was no room to keep it.</source>
        <translation>Spustenie sa nezaznamenalo, pretože naň nezostalo miesto.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because its program was linked or made from a binary.</source>
        <translation>Kernel sa nezaznamenal, pretože jeho program vznikol linkovaním alebo z binárneho kódu.</translation>
    </message>
    <message>
        <source>Build it from its source with `clBuildProgram`.</source>
        <translation>Skompilujte ho zo zdrojového kódu funkciou `clBuildProgram`.</translation>
    </message>
    <message>
        <source>The program was stopped after %1, while the simulator was still at work on `%2`.</source>
        <translation>Program bol zastavený po %1, keď simulátor ešte pracoval na kerneli `%2`.</translation>
    </message>
    <message>
        <source>The simulator is thousands of times slower than a device. The rest of the program has not run, and is unchecked.</source>
        <translation>Simulátor je rádovo tisíckrát pomalší než zariadenie. Zvyšok programu nebežal a nie je skontrolovaný.</translation>
    </message>
    <message>
        <source>Launches that were checked in part or not at all: %1.</source>
        <translation>Neskontrolované alebo len čiastočne skontrolované spustenia: %1.</translation>
    </message>
    <message>
        <source>Queued, but never run: %1.</source>
        <translation>Zaradené do frontu, ale nevykonané: %1.</translation>
    </message>
    <message>
        <source>Launches of `%1` checked to their end: %2 of %3.</source>
        <translation>Spustenia kernelu `%1` skontrolované až do konca: %2 z %3.</translation>
    </message>
    <message>
        <source>This is launch %1, queued on line %2.</source>
        <translation>Toto je spustenie %1, zaradené do frontu na riadku %2.</translation>
    </message>
    <message>
        <source>The program needs `%1`, which is not installed.</source>
        <translation>Program potrebuje `%1`, čo nie je nainštalované.</translation>
    </message>
    <message>
        <source>Install it with this system&apos;s package manager.</source>
        <translation>Na inštaláciu použite správcu balíkov tohto systému.</translation>
    </message>
    <message>
        <source>Install it with `%1`.</source>
        <translation>Na inštaláciu použite `%1`.</translation>
    </message>
    <message>
        <source>`%1` cannot be started.</source>
        <translation>`%1` sa nedá spustiť.</translation>
    </message>
    <message>
        <source>`%1` did not end within %2.</source>
        <translation>Program `%1` neskončil do %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive.</source>
        <translation>Súbor %1 sa nedá prečítať ako archív ZIP.</translation>
    </message>
    <message>
        <source>It may be incomplete, or have a password.</source>
        <translation>Možno je neúplný alebo chránený heslom.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>Archív %1 obsahuje viac než %2 súborov.</translation>
    </message>
    <message>
        <source>%1 is refused, because `%2` in it leads out of its folder.</source>
        <translation>Archív %1 bol odmietnutý, pretože cesta `%2` v ňom vedie mimo jeho priečinka.</translation>
    </message>
    <message>
        <source>`%2` in %1 unpacks to more than the %3 that are left for it.</source>
        <translation>Súbor `%2` v archíve %1 má po rozbalení viac než %3, ktoré naň zostávajú.</translation>
    </message>
    <message>
        <source>%1 holds other files, and no course.</source>
        <translation>Priečinok %1 obsahuje iné súbory, nie kurz.</translation>
    </message>
    <message>
        <source>Choose a course&apos;s folder, or a new or empty one.</source>
        <translation>Vyberte priečinok kurzu alebo nový či prázdny priečinok.</translation>
    </message>
    <message>
        <source>%1 is not a hand-in, or it is damaged.</source>
        <translation>Súbor %1 nie je odovzdaná práca alebo je poškodený.</translation>
    </message>
    <message>
        <source>Export it again, and send the file as it is.</source>
        <translation>Exportujte prácu znova a súbor pošlite bez úprav.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Clatelier reads format %3.</source>
        <translation>Súbor %1 má formát %2, no tento Clatelier číta formát %3.</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>Na zapamätanie</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Odhadnite</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Otázka</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pomôcka %1</translation>
    </message>
    <message>
        <source>The case `%1` cannot be read.</source>
        <translation>Prípad `%1` sa nedá prečítať.</translation>
    </message>
    <message>
        <source>Write it as `n = 13, k = 0.5`.</source>
        <translation>Zapíšte ho ako `n = 13, k = 0.5`.</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Vaša úloha</translation>
    </message>
    <message>
        <source>Share the work among all the work-items.</source>
        <translation>Rozdeľte prácu medzi všetky pracovné položky.</translation>
    </message>
    <message>
        <source>The starter passes already, which leaves nothing to do.</source>
        <translation>Východiskový kód už úlohu spĺňa, takže nie je čo robiť.</translation>
    </message>
    <message>
        <source>Write your code here.</source>
        <translation>Sem napíšte svoj kód.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a task.</source>
        <translation>Lekcia potrebuje názov a úlohu.</translation>
    </message>
    <message>
        <source>Choose at least one buffer whose values are checked.</source>
        <translation>Vyberte aspoň jeden buffer, ktorého hodnoty sa budú overovať.</translation>
    </message>
    <message>
        <source>%1 is not a pack of lessons.</source>
        <translation>Súbor %1 nie je balík lekcií.</translation>
    </message>
    <message>
        <source>`clatelier-cli pack` makes one of a course&apos;s folder.</source>
        <translation>Z priečinka kurzu ho vytvorí príkaz `clatelier-cli pack`.</translation>
    </message>
    <message>
        <source>This pack has format %1, and this Clatelier reads format %2.</source>
        <translation>Tento balík má formát %1, no tento Clatelier číta formát %2.</translation>
    </message>
    <message>
        <source>The expected values of a full-size case need a real device.</source>
        <translation>Na očakávané hodnoty prípadu v plnej veľkosti treba skutočné zariadenie.</translation>
    </message>
    <message>
        <source>%1 is written, with the solutions. Do not give it to students as homework.</source>
        <translation>Súbor %1 je uložený aj s riešeniami. Nedávajte ho študentom ako domácu úlohu.</translation>
    </message>
    <message>
        <source>%1 is written, without solutions or hidden cases.</source>
        <translation>Súbor %1 je uložený bez riešení a skrytých prípadov.</translation>
    </message>
    <message>
        <source>The source could not be ported.</source>
        <translation>Zdrojový kód sa nepodarilo portovať.</translation>
    </message>
    <message>
        <source>This line is not valid in OpenCL C, even after porting.</source>
        <translation>Tento riadok nie je v OpenCL C platný ani po portovaní.</translation>
    </message>
    <message>
        <source>This file has no `__global__` function to port.</source>
        <translation>V tomto súbore nie je funkcia `__global__`, ktorá by sa dala portovať.</translation>
    </message>
    <message>
        <source>Open the file in which the kernels are defined.</source>
        <translation>Otvorte súbor, v ktorom sú definované kernely.</translation>
    </message>
    <message>
        <source>A function that the host launches is a `__kernel`. In OpenCL, `__global` is a kind of memory.</source>
        <translation>Funkcia, ktorú spúšťa hostiteľ, je `__kernel`. V OpenCL je `__global` druh pamäte.</translation>
    </message>
    <message>
        <source>Every function in an OpenCL source runs on the device, so none needs a mark.</source>
        <translation>Každá funkcia v zdrojovom kóde OpenCL beží na zariadení, takže žiadna nepotrebuje označenie.</translation>
    </message>
    <message>
        <source>A thread is a work-item, and its place in its block is its local id. The dimensions x, y and z are 0, 1 and 2.</source>
        <translation>Vlákno je pracovná položka a jeho poloha v bloku je jej lokálne ID. Rozmery x, y a z majú čísla 0, 1 a 2.</translation>
    </message>
    <message>
        <source>A block is a work-group, and its place in the grid is its group id.</source>
        <translation>Blok je pracovná skupina a jeho poloha v mriežke je ID skupiny.</translation>
    </message>
    <message>
        <source>The size of a block is the local size.</source>
        <translation>Veľkosť bloku je lokálna veľkosť.</translation>
    </message>
    <message>
        <source>The size of the grid is the number of work-groups.</source>
        <translation>Veľkosť mriežky je počet pracovných skupín.</translation>
    </message>
    <message>
        <source>OpenCL works out a work-item&apos;s place in the whole launch for you.</source>
        <translation>Polohu pracovnej položky v celom spustení vypočíta OpenCL za vás.</translation>
    </message>
    <message>
        <source>The global size counts all work-items, not work-groups.</source>
        <translation>Globálna veľkosť udáva počet všetkých pracovných položiek, nie skupín.</translation>
    </message>
    <message>
        <source>CUDA&apos;s ids have 32 bits and OpenCL&apos;s may have 64. The cast keeps the arithmetic the same.</source>
        <translation>ID v CUDA majú 32 bitov, v OpenCL môžu mať 64. Vďaka pretypovaniu sa aritmetika nezmení.</translation>
    </message>
    <message>
        <source>The size is read once, since PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>Veľkosť sa číta len raz, pretože PoCL môže dať nesprávne výsledky v cykle, ktorý má v tele bariéru a v podmienke `get_local_size`.</translation>
    </message>
    <message>
        <source>`__syncthreads` orders both shared and global memory within a block, so the barrier has both flags.</source>
        <translation>`__syncthreads` usporadúva v rámci bloku prístupy do zdieľanej aj globálnej pamäte, preto má bariéra oba príznaky.</translation>
    </message>
    <message>
        <source>A fence orders one work-item&apos;s own reads and writes. It makes nobody wait.</source>
        <translation>Zábrana usporadúva vlastné čítania a zápisy jednej pracovnej položky. Nikoho nenúti čakať.</translation>
    </message>
    <message>
        <source>OpenCL has the same atomic operation under another name. It too returns the old value.</source>
        <translation>OpenCL má tú istú atomickú operáciu pod iným názvom. Aj ona vracia starú hodnotu.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no atomic addition of real numbers. The function at the top tries again until no other work-item has come between.</source>
        <translation>OpenCL 1.2 nemá atomické sčítanie reálnych čísel. Funkcia na začiatku súboru opakuje pokus, kým sa jej nepodarí bez zásahu inej položky.</translation>
    </message>
    <message>
        <source>CUDA&apos;s version wraps round at a limit, which `atomic_inc` and `atomic_dec` do not. The function at the top does.</source>
        <translation>Verzia v CUDA po dosiahnutí limitu začne odznova, čo `atomic_inc` a `atomic_dec` nerobia. Funkcia na začiatku súboru áno.</translation>
    </message>
    <message>
        <source>These lines supply what CUDA has built in.</source>
        <translation>Tieto riadky dopĺňajú to, čo má CUDA vstavané.</translation>
    </message>
    <message>
        <source>OpenCL C lacks this function, so it is defined at the top.</source>
        <translation>OpenCL C túto funkciu nemá, preto je definovaná na začiatku súboru.</translation>
    </message>
    <message>
        <source>Something here could not be ported. It is switched off, so that the rest builds.</source>
        <translation>Niečo sa tu nepodarilo portovať. Je to vypnuté, aby sa zvyšok dal skompilovať.</translation>
    </message>
    <message>
        <source>A pointer must name its address space. What `cudaMalloc` gives is `__global`.</source>
        <translation>Smerník musí uvádzať svoj adresný priestor. To, čo dáva `cudaMalloc`, je `__global`.</translation>
    </message>
    <message>
        <source>A pointer must name the address space that it leads into. Without one it would be private.</source>
        <translation>Smerník musí uvádzať adresný priestor, do ktorého ukazuje. Inak by ukazoval do privátnej pamäte.</translation>
    </message>
    <message>
        <source>A function takes pointers into one address space only, so there is a copy for each way in which it is called.</source>
        <translation>Funkcia prijíma smerníky len do jedného adresného priestoru, preto má kópiu pre každý spôsob, akým sa volá.</translation>
    </message>
    <message>
        <source>CUDA&apos;s shared memory is OpenCL&apos;s local memory. What CUDA calls local is private.</source>
        <translation>Zdieľaná pamäť v CUDA je lokálna pamäť v OpenCL. Pamäť, ktorú CUDA nazýva lokálnou, je privátna.</translation>
    </message>
    <message>
        <source>Local memory can be declared only in a kernel&apos;s outermost scope, so the variable has moved there.</source>
        <translation>Lokálna pamäť sa dá deklarovať len na najvyššej úrovni kernelu, preto sa premenná presunula tam.</translation>
    </message>
    <message>
        <source>Local memory whose size the host chooses is a parameter. The third number in `&lt;&lt;&lt;…&gt;&gt;&gt;` becomes the size of that argument.</source>
        <translation>Lokálna pamäť, ktorej veľkosť určuje hostiteľ, je parameter. Z tretieho čísla v `&lt;&lt;&lt;…&gt;&gt;&gt;` sa stane veľkosť tohto argumentu.</translation>
    </message>
    <message>
        <source>Constant memory with its values in the source stays as it is.</source>
        <translation>Konštantná pamäť s hodnotami v zdrojovom kóde zostáva bez zmeny.</translation>
    </message>
    <message>
        <source>The host cannot write to a variable of an OpenCL source, so this one is a parameter of each kernel that uses it.</source>
        <translation>Hostiteľ nemôže zapisovať do premennej v zdrojovom kóde OpenCL, preto sa z nej stal parameter každého kernelu, ktorý ju používa.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no global variables, so this one is a buffer that is passed to each kernel that uses it.</source>
        <translation>OpenCL 1.2 nemá globálne premenné, preto sa z tejto premennej stal buffer. Dostane ho každý kernel, ktorý ju používa.</translation>
    </message>
    <message>
        <source>This variable belongs to the kernel now, which hands it down to the functions that use it.</source>
        <translation>Táto premenná teraz patrí kernelu a ten ju odovzdáva funkciám, ktoré ju používajú.</translation>
    </message>
    <message>
        <source>The variable is reached through a pointer now.</source>
        <translation>K premennej sa teraz pristupuje cez smerník.</translation>
    </message>
    <message>
        <source>A buffer is one run of elements. This pointer sees it as rows.</source>
        <translation>Buffer je jeden súvislý rad prvkov. Tento smerník ho vidí ako riadky.</translation>
    </message>
    <message>
        <source>The host cannot put a buffer inside a struct. The fields come one by one, and the kernel puts them together.</source>
        <translation>Hostiteľ nemôže vložiť buffer do štruktúry. Členy prichádzajú po jednom a kernel ich poskladá.</translation>
    </message>
    <message>
        <source>A variable outside all functions must be in constant memory.</source>
        <translation>Premenná mimo všetkých funkcií musí byť v konštantnej pamäti.</translation>
    </message>
    <message>
        <source>In C, only an `enum` or a macro can give an array its size.</source>
        <translation>V jazyku C môže veľkosť poľa určiť len `enum` alebo makro.</translation>
    </message>
    <message>
        <source>OpenCL C cannot work this out while it compiles, so its value stands here.</source>
        <translation>OpenCL C to nevie vypočítať počas kompilácie, preto je tu priamo hodnota.</translation>
    </message>
    <message>
        <source>The size of `bool` and `size_t` depends on the device, so memory and arguments use types of a fixed size.</source>
        <translation>Veľkosť typov `bool` a `size_t` závisí od zariadenia, preto sa v pamäti a argumentoch používajú typy s pevnou veľkosťou.</translation>
    </message>
    <message>
        <source>One name serves `float` and `double`: the argument&apos;s type decides.</source>
        <translation>Jeden názov slúži pre `float` aj `double`: rozhoduje typ argumentu.</translation>
    </message>
    <message>
        <source>The `native_` functions are the fast and less exact ones. Their last digits differ between devices.</source>
        <translation>Funkcie `native_` sú tie rýchle a menej presné. Posledné číslice ich výsledkov sa medzi zariadeniami líšia.</translation>
    </message>
    <message>
        <source>Real numbers have `fmin` and `fmax`, which treat NaN as CUDA does.</source>
        <translation>Pre reálne čísla sú `fmin` a `fmax`, ktoré s NaN zaobchádzajú ako CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL, `abs` takes integers only and returns an unsigned one. Real numbers have `fabs`.</source>
        <translation>V OpenCL prijíma `abs` len celé čísla a vracia číslo bez znamienka. Pre reálne čísla je `fabs`.</translation>
    </message>
    <message>
        <source>CUDA converted this value by itself. OpenCL needs the exact type to choose the function.</source>
        <translation>CUDA túto hodnotu previedla sama. OpenCL potrebuje na výber funkcie presný typ.</translation>
    </message>
    <message>
        <source>A vector is written as its type in brackets, then its lanes.</source>
        <translation>Vektor sa zapisuje ako typ v zátvorkách, za ktorým nasledujú zložky.</translation>
    </message>
    <message>
        <source>A lane of a vector has no address of its own, so it is counted from that of the vector.</source>
        <translation>Zložka vektora nemá vlastnú adresu, preto sa počíta od adresy vektora.</translation>
    </message>
    <message>
        <source>In OpenCL C, `long` always has 64 bits, and there is no `long long`.</source>
        <translation>V OpenCL C má `long` vždy 64 bitov a `long long` neexistuje.</translation>
    </message>
    <message>
        <source>OpenCL C uses this name itself, or it is taken here.</source>
        <translation>Tento názov používa samo OpenCL C alebo je tu už obsadený.</translation>
    </message>
    <message>
        <source>OpenCL C has no use for this word, or gives it another meaning.</source>
        <translation>OpenCL C toto slovo nepotrebuje alebo mu dáva iný význam.</translation>
    </message>
    <message>
        <source>OpenCL C is C: it has no namespaces, and needs no `extern &quot;C&quot;`.</source>
        <translation>OpenCL C je C: nemá menné priestory a nepotrebuje `extern &quot;C&quot;`.</translation>
    </message>
    <message>
        <source>In C, only a `typedef` gives a type a name that stands alone.</source>
        <translation>V jazyku C dáva typu samostatný názov len `typedef`.</translation>
    </message>
    <message>
        <source>Only the host calls this member, and a struct in C has none.</source>
        <translation>Túto metódu volá len hostiteľ a štruktúra v jazyku C metódy nemá.</translation>
    </message>
    <message>
        <source>C has no references. A pointer does the same.</source>
        <translation>Jazyk C nemá referencie. Rovnako poslúži smerník.</translation>
    </message>
    <message>
        <source>C has no references. For reading alone, a copy does the same.</source>
        <translation>Jazyk C nemá referencie. Na samotné čítanie rovnako poslúži kópia.</translation>
    </message>
    <message>
        <source>In C, each function needs a name of its own, and an operator cannot be defined.</source>
        <translation>V jazyku C potrebuje každá funkcia vlastný názov a operátor sa definovať nedá.</translation>
    </message>
    <message>
        <source>C has no default arguments, so each call gives the value.</source>
        <translation>Jazyk C nemá predvolené argumenty, preto hodnotu uvádza každé volanie.</translation>
    </message>
    <message>
        <source>`%1` cannot be ported.</source>
        <translation>`%1` sa nedá portovať.</translation>
    </message>
    <message>
        <source>Write this part in plain C, then port the file again.</source>
        <translation>Napíšte túto časť v čistom C a potom súbor portujte znova.</translation>
    </message>
    <message>
        <source>Exchange the values through `__shared__` memory, with `__syncthreads()` between writing and reading.</source>
        <translation>Vymeňte si hodnoty cez pamäť `__shared__` a medzi zápis a čítanie vložte `__syncthreads()`.</translation>
    </message>
    <message>
        <source>OpenCL C is C, and this is C++.</source>
        <translation>OpenCL C je C, no toto je C++.</translation>
    </message>
    <message>
        <source>Write the function for one type, and turn the template&apos;s numbers into macros.</source>
        <translation>Napíšte funkciu pre jeden typ a z čísel šablóny urobte makrá.</translation>
    </message>
    <message>
        <source>Use a plain struct, and functions that take it as a parameter.</source>
        <translation>Použite obyčajnú štruktúru a funkcie, ktoré ju dostanú ako parameter.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no warps: work-items meet only in memory and at barriers.</source>
        <translation>OpenCL 1.2 nemá warpy: pracovné položky sa stretávajú len v pamäti a pri bariérach.</translation>
    </message>
    <message>
        <source>A barrier in OpenCL 1.2 returns nothing.</source>
        <translation>Bariéra v OpenCL 1.2 nič nevracia.</translation>
    </message>
    <message>
        <source>The work-group is the only group that OpenCL 1.2 can synchronise.</source>
        <translation>Pracovná skupina je jediná skupina, ktorú vie OpenCL 1.2 synchronizovať.</translation>
    </message>
    <message>
        <source>Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.</source>
        <translation>V rámci bloku použite `__syncthreads()` a na celú mriežku počkajte pomocou druhého spustenia.</translation>
    </message>
    <message>
        <source>OpenCL has images and samplers, which the host sets up in another way.</source>
        <translation>OpenCL má obrazy a samplery, ktoré hostiteľ pripravuje inak.</translation>
    </message>
    <message>
        <source>Read from a pointer instead, or pass an `image2d_t` and use `read_imagef`.</source>
        <translation>Čítajte radšej cez smerník alebo odovzdajte `image2d_t` a použite `read_imagef`.</translation>
    </message>
    <message>
        <source>PTX is the assembly language of NVIDIA&apos;s devices alone.</source>
        <translation>PTX je asembler určený len pre zariadenia NVIDIA.</translation>
    </message>
    <message>
        <source>An OpenCL kernel cannot allocate memory.</source>
        <translation>Kernel OpenCL nemôže alokovať pamäť.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer.</source>
        <translation>Použite pole s pevnou veľkosťou alebo odovzdajte buffer.</translation>
    </message>
    <message>
        <source>OpenCL has nothing that does the same.</source>
        <translation>OpenCL nemá nič, čo by robilo to isté.</translation>
    </message>
    <message>
        <source>This file has no definition of it for the device.</source>
        <translation>V tomto súbore chýba príslušná definícia pre zariadenie.</translation>
    </message>
    <message>
        <source>Copy the definition into this file, or include it.</source>
        <translation>Skopírujte definíciu do tohto súboru alebo vložte súbor, v ktorom je.</translation>
    </message>
    <message>
        <source>Memory that work-items share cannot hold pointers in OpenCL 1.2.</source>
        <translation>Pamäť, ktorú pracovné položky zdieľajú, nemôže v OpenCL 1.2 obsahovať smerníky.</translation>
    </message>
    <message>
        <source>Keep the data in one array, and store indices in place of pointers.</source>
        <translation>Držte dáta v jednom poli a namiesto smerníkov ukladajte indexy.</translation>
    </message>
    <message>
        <source>This pointer leads into more than one address space.</source>
        <translation>Tento smerník ukazuje do viacerých adresných priestorov.</translation>
    </message>
    <message>
        <source>Use one pointer for each kind of memory.</source>
        <translation>Pre každý druh pamäte použite osobitný smerník.</translation>
    </message>
    <message>
        <source>The uses of this macro need different changes.</source>
        <translation>Jednotlivé použitia tohto makra vyžadujú rôzne zmeny.</translation>
    </message>
    <message>
        <source>Turn the macro into a `__device__` function.</source>
        <translation>Urobte z makra funkciu `__device__`.</translation>
    </message>
    <message>
        <source>This kernel needs `%1`, which could not be ported.</source>
        <translation>Tento kernel potrebuje `%1`, čo sa nepodarilo portovať.</translation>
    </message>
    <message>
        <source>This line could not be read as CUDA.</source>
        <translation>Tento riadok sa nepodarilo prečítať ako kód CUDA.</translation>
    </message>
    <message>
        <source>It has a mistake, or uses something from a header that is not here.</source>
        <translation>Je v ňom chyba alebo používa niečo z hlavičkového súboru, ktorý tu nie je.</translation>
    </message>
    <message>
        <source>`%1` has another size in OpenCL.</source>
        <translation>Typ `%1` má v OpenCL inú veľkosť.</translation>
    </message>
    <message>
        <source>A vector of three takes the room of four there.</source>
        <translation>Vektor s tromi zložkami tam zaberá miesto štyroch.</translation>
    </message>
    <message>
        <source>Use vectors of four on the host too, or `vload3` on an array of numbers.</source>
        <translation>Použite vektory so štyrmi zložkami aj na hostiteľovi alebo `vload3` na poli čísel.</translation>
    </message>
    <message>
        <source>This counts on the threads of a warp running in step.</source>
        <translation>Tento kód sa spolieha na to, že vlákna warpu bežia v jednom takte.</translation>
    </message>
    <message>
        <source>OpenCL promises no such thing, so the result may be wrong.</source>
        <translation>OpenCL nič také nesľubuje, takže výsledok môže byť nesprávny.</translation>
    </message>
    <message>
        <source>Some work-items may return here, before a barrier.</source>
        <translation>Niektoré pracovné položky tu môžu skončiť ešte pred bariérou.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s devices put up with that. In OpenCL, every work-item of a group must reach each barrier.</source>
        <translation>Zariadenia NVIDIA to tolerujú. V OpenCL musí ku každej bariére dôjsť každá pracovná položka skupiny.</translation>
    </message>
    <message>
        <source>Put the work under an `if`, and leave the barrier outside it.</source>
        <translation>Vložte prácu do `if` a bariéru nechajte mimo neho.</translation>
    </message>
    <message>
        <source>`%1` promises more than `mem_fence` does.</source>
        <translation>`%1` sľubuje viac než `mem_fence`.</translation>
    </message>
    <message>
        <source>In OpenCL 1.2, other work-groups are sure to see a write only after the launch.</source>
        <translation>V OpenCL 1.2 iné pracovné skupiny zaručene uvidia zápis až po skončení spustenia.</translation>
    </message>
    <message>
        <source>`%1` is a copy now, so it does not see what the function writes.</source>
        <translation>`%1` je teraz kópia, takže nevidí, čo funkcia zapisuje.</translation>
    </message>
    <message>
        <source>Pass a pointer in place of the reference.</source>
        <translation>Namiesto referencie odovzdajte smerník.</translation>
    </message>
    <message>
        <source>This `assert` no longer checks anything.</source>
        <translation>Tento `assert` už nič nekontroluje.</translation>
    </message>
    <message>
        <source>Change it in the launch form, or in the experiment file.</source>
        <translation>Zmeňte to vo formulári spustenia alebo v súbore experimentu.</translation>
    </message>
    <message>
        <source>To get the same results, write a host program.</source>
        <translation>Ak chcete rovnaké výsledky, napíšte hostiteľský program.</translation>
    </message>
    <message>
        <source>The value of `%1` is known only when the program runs, so it is a param with a guessed value.</source>
        <translation>Hodnota `%1` je známa až za behu programu, preto je z nej parameter experimentu s odhadnutou hodnotou.</translation>
    </message>
    <message>
        <source>The size of `%1` could not be worked out, so it has an element for each work-item.</source>
        <translation>Veľkosť buffera `%1` sa nepodarilo zistiť, preto má jeden prvok na každú pracovnú položku.</translation>
    </message>
    <message>
        <source>The contents of `%1` could not be worked out, so they are made up.</source>
        <translation>Obsah buffera `%1` sa nepodarilo zistiť, preto je vymyslený.</translation>
    </message>
    <message>
        <source>`%1` holds other random numbers than in the CUDA program.</source>
        <translation>Buffer `%1` obsahuje iné náhodné čísla než v programe CUDA.</translation>
    </message>
    <message>
        <source>No launch was found, so that of `%1` is guessed.</source>
        <translation>Nenašlo sa žiadne spustenie, preto je spustenie kernelu `%1` odhadnuté.</translation>
    </message>
    <message>
        <source>This launch is left out of the experiment.</source>
        <translation>Toto spustenie je z experimentu vynechané.</translation>
    </message>
    <message>
        <source>The program does not come here when it is started without arguments, or the way here could not be followed.</source>
        <translation>Program spustený bez argumentov sa sem nedostane, alebo sa cestu sem nepodarilo vysledovať.</translation>
    </message>
    <message>
        <source>`%1` points into the middle of a buffer, but the experiment passes all of it.</source>
        <translation>`%1` ukazuje doprostred buffera, ale experiment ho odovzdáva celý.</translation>
    </message>
    <message>
        <source>A buffer is a handle, not an address: pass offsets as numbers.</source>
        <translation>Buffer je odkaz na objekt, nie adresa: posuny odovzdávajte ako čísla.</translation>
    </message>
    <message>
        <source>The host changes `%1` between launches, which the experiment does not.</source>
        <translation>Hostiteľ medzi spusteniami mení `%1`, čo experiment nerobí.</translation>
    </message>
    <message>
        <source>How often this loop runs is known only when the program runs, so the experiment has one round.</source>
        <translation>Počet iterácií tohto cyklu je známy až za behu programu, preto má experiment len jednu.</translation>
    </message>
    <message>
        <source>The program makes too many launches, so the experiment ends here.</source>
        <translation>Program má priveľa spustení, preto sa experiment končí tu.</translation>
    </message>
    <message>
        <source>OpenCL C has the same under another name.</source>
        <translation>OpenCL C má to isté pod iným názvom.</translation>
    </message>
    <message>
        <source>This is how C writes it.</source>
        <translation>Takto sa to píše v jazyku C.</translation>
    </message>
    <message>
        <source>The variable has become a parameter of the kernel.</source>
        <translation>Z premennej sa stal parameter kernelu.</translation>
    </message>
    <message>
        <source>Every OpenCL call returns its own error code.</source>
        <translation>Každé volanie OpenCL vracia vlastný kód chyby.</translation>
    </message>
    <message>
        <source>Every command gives its own event, with its times if the queue has `CL_QUEUE_PROFILING_ENABLE`.</source>
        <translation>Každý príkaz dáva vlastnú udalosť, a ak má front príznak `CL_QUEUE_PROFILING_ENABLE`, aj s časmi.</translation>
    </message>
    <message>
        <source>The host reaches the buffer through `clEnqueueMapBuffer`.</source>
        <translation>Hostiteľ pristupuje k bufferu cez `clEnqueueMapBuffer`.</translation>
    </message>
    <message>
        <source>This code is from someone else, and `%1` has no sandbox for it.</source>
        <translation>Tento kód je cudzí a počítač `%1` preň nemá sandbox.</translation>
    </message>
    <message>
        <source>Choose a device of this computer. If you trust the code, save it among your own files.</source>
        <translation>Vyberte zariadenie tohto počítača. Ak kódu dôverujete, uložte ho medzi svoje súbory.</translation>
    </message>
    <message>
        <source>With transfers, serial is still ahead at `%1`.</source>
        <translation>S prenosmi sériová verzia vedie ešte aj pri `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, serial is still ahead at `%1`.</source>
        <translation>Bez prenosov sériová verzia vedie ešte aj pri `%1`.</translation>
    </message>
    <message>
        <source>With transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>S prenosmi začína paralelná verzia vyhrávať medzi `%1` a `%2`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Bez prenosov začína paralelná verzia vyhrávať medzi `%1` a `%2`.</translation>
    </message>
    <message>
        <source>With transfers, parallel wins already at `%1`.</source>
        <translation>S prenosmi paralelná verzia vyhráva už pri `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel wins already at `%1`.</source>
        <translation>Bez prenosov paralelná verzia vyhráva už pri `%1`.</translation>
    </message>
    <message>
        <source>No size has a valid point for both serial and parallel.</source>
        <translation>Žiadna veľkosť nemá platný bod pre sériovú aj paralelnú verziu.</translation>
    </message>
    <message>
        <source>Serial: one work-item does the work of all in turn, on %1.</source>
        <translation>Sériovo: jedna pracovná položka postupne urobí prácu všetkých, na zariadení %1.</translation>
    </message>
    <message>
        <source>Serial: `%1` on %2.</source>
        <translation>Sériovo: `%1` na zariadení %2.</translation>
    </message>
    <message>
        <source>Parallel: `%1` on %2.</source>
        <translation>Paralelne: `%1` na zariadení %2.</translation>
    </message>
    <message>
        <source>%1 was recorded by a newer Clatelier.</source>
        <translation>Záznam %1 pochádza z novšej verzie programu Clatelier.</translation>
    </message>
    <message>
        <source>The recording %1 has no usable `%2`.</source>
        <translation>Záznam %1 nemá použiteľný údaj `%2`.</translation>
    </message>
    <message>
        <source>Recorded on %1 (driver %2), %3.</source>
        <translation>Zaznamenané na zariadení %1 (ovládač %2), %3.</translation>
    </message>
    <message>
        <source>Write a serial kernel, and name it as the serial one.</source>
        <translation>Napíšte sériový kernel a zadajte ho ako sériovú verziu.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they meet at `%1`.</source>
        <translation>Jedna pracovná položka nemôže postupne urobiť prácu všetkých, pretože sa stretávajú pri `%1`.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since `%1` is called outside the kernel.</source>
        <translation>Jedna pracovná položka nemôže postupne urobiť prácu všetkých, pretože `%1` sa volá mimo kernelu.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they share local memory.</source>
        <translation>Jedna pracovná položka nemôže postupne urobiť prácu všetkých, pretože zdieľajú lokálnu pamäť.</translation>
    </message>
    <message>
        <source>Left out, since it would take too long.</source>
        <translation>Vynechané, pretože by to trvalo pridlho.</translation>
    </message>
    <message>
        <source>A longer time limit lets it run.</source>
        <translation>S dlhším časovým limitom sa to spustí.</translation>
    </message>
    <message>
        <source>Timing point %1 of %2: %3</source>
        <translation>Meria sa bod %1 z %2: %3</translation>
    </message>
    <message>
        <source>not run</source>
        <comment>a point of a sweep</comment>
        <translation>nespustený</translation>
    </message>
    <message>
        <source>The values of `%1` must rise.</source>
        <translation>Hodnoty `%1` musia rásť.</translation>
    </message>
    <message>
        <source>The lecturer has your code for “%1”.</source>
        <translation>Vyučujúci má váš kód k lekcii „%1“.</translation>
    </message>
    <message>
        <source>Your code for “%1” is not handed in. %2</source>
        <translation>Váš kód k lekcii „%1“ nie je odovzdaný. %2</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code runs only on a CPU device. Take a copy to run it elsewhere.</source>
        <translation>Kód vyučujúceho beží len na zariadení typu CPU. Ak ho chcete spustiť inde, vytvorte si kópiu.</translation>
    </message>
    <message>
        <source>The lecturer asks a question.</source>
        <translation>Vyučujúci kladie otázku.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Hlasovať</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Otvoriť lekciu</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>Na hodine</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Spojenie sa prerušilo. Obnovuje sa…</translation>
    </message>
    <message>
        <source>Handing in… Keep this window open until the lecturer has your code.</source>
        <translation>Odovzdáva sa… Nezatvárajte toto okno, kým vyučujúci nedostane váš kód.</translation>
    </message>
    <message>
        <source>The class cannot run this code, since these files are too large or outside its folder: %1</source>
        <translation>Študenti nemôžu tento kód spustiť, pretože tieto súbory sú priveľké alebo ležia mimo jeho priečinka: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieť</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Hodina</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a live class</comment>
        <translation>Začať</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Pripojiť sa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zastaviť</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Vaše meno</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresa</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Kód hodiny</translation>
    </message>
    <message>
        <source>This hand-in cannot be shown.</source>
        <translation>Táto práca sa nedá zobraziť.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pozastavené</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Naživo</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Pripojení: %1</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Hlasy: %1</translation>
    </message>
    <message>
        <source>Raised hands: %1</source>
        <translation>Zdvihnuté ruky: %1</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Nedá sa skompilovať</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>Neplatné spustenie</translation>
    </message>
    <message>
        <source>Data race</source>
        <translation>Súbeh</translation>
    </message>
    <message>
        <source>Barrier not reached by all</source>
        <translation>K bariére nedošli všetky položky</translation>
    </message>
    <message>
        <source>Access out of bounds</source>
        <translation>Prístup mimo hraníc</translation>
    </message>
    <message>
        <source>Read of an unset value</source>
        <translation>Čítanie neinicializovanej hodnoty</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>Nesprávny výsledok</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Prekročený rozpočet</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Na celú stránku</translation>
    </message>
    <message>
        <source>Join on Clatelier&apos;s Classroom page, or with any browser. The class sees what is in front in the Playground or in a lesson.</source>
        <translation>Pripojte sa na stránke Učebňa v programe Clatelier alebo v ľubovoľnom prehliadači. Študenti vidia to, čo je práve zobrazené v Laboratóriu alebo v lekcii.</translation>
    </message>
    <message>
        <source>Ask the class to predict what the code will do. The votes appear here.</source>
        <translation>Nechajte študentov odhadnúť, čo kód urobí. Hlasy sa zobrazia tu.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Odhaliť</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Odstrániť</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Anketa</translation>
    </message>
    <message>
        <source>Commonest findings</source>
        <translation>Najčastejšie nálezy</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Študenti</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lekcia</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Poslať</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Meno</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stav</translation>
    </message>
    <message>
        <source>Lower the hand</source>
        <translation>Dať ruku dole</translation>
    </message>
    <message>
        <source>Raised hands</source>
        <translation>Zdvihnuté ruky</translation>
    </message>
    <message>
        <source>Show without its name</source>
        <translation>Ukázať bez mena</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Otvoriť priečinok</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Odovzdané práce</translation>
    </message>
    <message>
        <source>Send a lesson to see how many pass it.</source>
        <translation>Pošlite lekciu a uvidíte, koľkí ju splnia.</translation>
    </message>
    <message>
        <source>Passed “%1”: %2 of %3</source>
        <translation>Lekciu „%1“ splnili: %2 z %3</translation>
    </message>
    <message>
        <source>&amp;Pause the broadcast</source>
        <translation>&amp;Pozastaviť vysielanie</translation>
    </message>
    <message>
        <source>&amp;New poll…</source>
        <translation>&amp;Nová anketa…</translation>
    </message>
    <message>
        <source>&amp;Send the open lesson</source>
        <translation>Po&amp;slať otvorenú lekciu</translation>
    </message>
    <message>
        <source>&amp;Raise my hand</source>
        <translation>&amp;Zdvihnúť ruku</translation>
    </message>
    <message>
        <source>Take a &amp;copy</source>
        <translation>Vytvoriť &amp;kópiu</translation>
    </message>
    <message>
        <source>&amp;Open the lesson</source>
        <translation>Otvoriť &amp;lekciu</translation>
    </message>
    <message>
        <source>&amp;Hand in</source>
        <translation>&amp;Odovzdať</translation>
    </message>
    <message>
        <source>Other &amp;tools</source>
        <translation>Ďalšie nás&amp;troje</translation>
    </message>
    <message>
        <source>&amp;End the class</source>
        <translation>&amp;Ukončiť hodinu</translation>
    </message>
    <message>
        <source>&amp;Leave the class</source>
        <translation>O&amp;dísť z hodiny</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Späť na hodinu</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Pripojiť sa k hodine</translation>
    </message>
    <message>
        <source>Follow the lecturer&apos;s code, vote and hand in. The lecturer sees your name, your votes and the kinds of error in your code, but the code only if you hand it in.</source>
        <translation>Sledujte kód vyučujúceho, hlasujte a odovzdávajte. Vyučujúci vidí vaše meno, vaše hlasy a druhy chýb vo vašom kóde, ale samotný kód, len ak ho odovzdáte.</translation>
    </message>
    <message>
        <source>Give a live class</source>
        <translation>Viesť živú hodinu</translation>
    </message>
    <message>
        <source>Students on your network follow what you do in the Playground or in a lesson. Only those with the class code get in, but nothing is encrypted.</source>
        <translation>Študenti vo vašej sieti sledujú, čo robíte v Laboratóriu alebo v lekcii. Pripojí sa len ten, kto má kód hodiny, no nič sa nešifruje.</translation>
    </message>
    <message>
        <source>Everyone will be disconnected. The hand-ins are kept, and you can resume the class later.</source>
        <translation>Všetci budú odpojení. Odovzdané práce sa zachovajú a v hodine môžete neskôr pokračovať.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Pripája sa…</translation>
    </message>
    <message>
        <source>The lecturer does not have your hand-in yet.</source>
        <translation>Vyučujúci ešte nemá vašu prácu.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”.</source>
        <translation>Vyučujúci poslal lekciu „%1“.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”, which is not in your open course. Ask for its pack.</source>
        <translation>Vyučujúci poslal lekciu „%1“, ktorá nie je vo vašom otvorenom kurze. Vypýtajte si jej balík.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Tu sa zobrazí kód vyučujúceho.</translation>
    </message>
    <message>
        <source>This is the lecturer&apos;s code. Take a copy to edit it. Results are worked out on your computer; the timings are the lecturer&apos;s.</source>
        <translation>Toto je kód vyučujúceho. Ak ho chcete upraviť, vytvorte si kópiu. Výsledky sa počítajú na vašom počítači; časy sú od vyučujúceho.</translation>
    </message>
    <message>
        <source>The command line writes a handout as HTML.</source>
        <translation>Príkazový riadok ukladá podklady ako HTML.</translation>
    </message>
    <message>
        <source>Print that from a browser, or export the PDF from the window.</source>
        <translation>Vytlačte ich z prehliadača alebo exportujte PDF z okna programu.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Uložené: %1</translation>
    </message>
    <message>
        <source>Graded: %1 of %2</source>
        <translation>Ohodnotené: %1 z %2</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Zaznamenané: %1</translation>
    </message>
    <message>
        <source>Not recorded: %1</source>
        <translation>Nezaznamenané: %1</translation>
    </message>
    <message>
        <source>There is nothing to record.</source>
        <translation>Nie je čo zaznamenať.</translation>
    </message>
    <message>
        <source>On %1. Calls: %2, launches: %3, uploaded: %4, downloaded: %5.</source>
        <translation>Na zariadení %1. Volania: %2, spustenia: %3, nahraté: %4, stiahnuté: %5.</translation>
    </message>
    <message>
        <source>Add, list or remove other machines, whose devices can then be used</source>
        <translation>Pridať, vypísať alebo odstrániť iné počítače, ktorých zariadenia sa potom dajú používať</translation>
    </message>
    <message>
        <source>Connect to this machine, and keep it</source>
        <translation>Pripojiť sa k tomuto počítaču a uložiť ho</translation>
    </message>
    <message>
        <source>Host for `ssh`</source>
        <translation>Server pre `ssh`</translation>
    </message>
    <message>
        <source>Options for `ssh`</source>
        <translation>Voľby pre `ssh`</translation>
    </message>
    <message>
        <source>Start a job through Slurm</source>
        <translation>Spustiť úlohu cez Slurm</translation>
    </message>
    <message>
        <source>Options for `srun`</source>
        <translation>Voľby pre `srun`</translation>
    </message>
    <message>
        <source>Path of `clatelier-worker` there</source>
        <translation>Tamojšia cesta ku `clatelier-worker`</translation>
    </message>
    <message>
        <source>Forget the machine</source>
        <translation>Zabudnúť počítač</translation>
    </message>
    <message>
        <source>Port the kernels of a CUDA program to OpenCL C</source>
        <translation>Portovať kernely programu CUDA do OpenCL C</translation>
    </message>
    <message>
        <source>A CUDA source, with or without its host code</source>
        <translation>Zdrojový súbor CUDA, s kódom hostiteľa alebo bez neho</translation>
    </message>
    <message>
        <source>The `-D` and `-I` options that it is built with</source>
        <translation>Voľby `-D` a `-I`, s ktorými sa kompiluje</translation>
    </message>
    <message>
        <source>Save the source there, with an experiment for its launches</source>
        <translation>Uložiť tam zdrojový kód aj s experimentom pre jeho spustenia</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Nahradiť súbory, ktoré tam už sú</translation>
    </message>
    <message>
        <source>Find the size from which parallel beats serial</source>
        <translation>Nájsť veľkosť, od ktorej paralelná verzia predbehne sériovú</translation>
    </message>
    <message>
        <source>Rising values for a size</source>
        <translation>Rastúce hodnoty jednej veľkosti</translation>
    </message>
    <message>
        <source>A serial version; by default one work-item does the work of all</source>
        <translation>Sériová verzia; predvolene urobí jedna položka prácu všetkých</translation>
    </message>
    <message>
        <source>Where the serial version runs; by default on a CPU, if there is one</source>
        <translation>Kde beží sériová verzia; predvolene na CPU, ak je k dispozícii</translation>
    </message>
    <message>
        <source>Make the recorded runs that a course&apos;s lessons show</source>
        <translation>Vytvoriť záznamy meraní, ktoré sa zobrazujú v lekciách kurzu</translation>
    </message>
    <message>
        <source>A course&apos;s folder</source>
        <translation>Priečinok kurzu</translation>
    </message>
    <message>
        <source>Only what is missing or stale</source>
        <translation>Len to, čo chýba alebo je neaktuálne</translation>
    </message>
    <message>
        <source>Build and run a host program, and check its use of OpenCL</source>
        <translation>Skompilovať a spustiť hostiteľský program a skontrolovať, ako používa OpenCL</translation>
    </message>
    <message>
        <source>A program in C, C++ or Python</source>
        <translation>Program v jazyku C, C++ alebo Python</translation>
    </message>
    <message>
        <source>For the program; write them after `--`</source>
        <translation>Pre program; napíšte ich za `--`</translation>
    </message>
    <message>
        <source>Seconds that the program may take; by default 30</source>
        <translation>Koľko sekúnd smie program bežať; predvolene 30</translation>
    </message>
    <message>
        <source>For the C or C++ compiler</source>
        <translation>Pre kompilátor C alebo C++</translation>
    </message>
    <message>
        <source>List the calls of OpenCL</source>
        <translation>Vypísať volania OpenCL</translation>
    </message>
    <message>
        <source>Write an experiment as a stand-alone C, C++ or Python project</source>
        <translation>Uložiť experiment ako samostatný projekt v jazyku C, C++ alebo Python</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>of programming</comment>
        <translation>Jazyk</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Priečinok</translation>
    </message>
    <message>
        <source>A course&apos;s folder or pack; by default the built-in course</source>
        <translation>Priečinok alebo balík kurzu; predvolene vstavaný kurz</translation>
    </message>
    <message>
        <source>Make one file of a course, for students to open</source>
        <translation>Urobiť z kurzu jeden súbor, ktorý si otvoria študenti</translation>
    </message>
    <message>
        <source>The pack to write</source>
        <translation>Balík, ktorý sa má vytvoriť</translation>
    </message>
    <message>
        <source>Keep the solutions and the hidden cases</source>
        <translation>Ponechať riešenia a skryté prípady</translation>
    </message>
    <message>
        <source>Write lessons as one page of HTML</source>
        <translation>Uložiť lekcie ako jednu stránku HTML</translation>
    </message>
    <message>
        <source>Ids of lessons; by default all</source>
        <translation>ID lekcií; predvolene všetky</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>Stránka, ktorá sa má vytvoriť</translation>
    </message>
    <message>
        <source>With answers, hints and solutions</source>
        <translation>S odpoveďami, pomôckami a riešeniami</translation>
    </message>
    <message>
        <source>The language of host programs</source>
        <translation>Jazyk hostiteľských programov</translation>
    </message>
    <message>
        <source>Check many students&apos; answers, and give points</source>
        <translation>Overiť odpovede viacerých študentov a prideliť body</translation>
    </message>
    <message>
        <source>A folder or a zip archive of hand-ins</source>
        <translation>Priečinok alebo archív ZIP s odovzdanými prácami</translation>
    </message>
    <message>
        <source>Only this lesson, which is also that of any file whose name tells none</source>
        <translation>Len táto lekcia; patrí k nej aj každý súbor, ktorého názov žiadnu neoznačuje</translation>
    </message>
    <message>
        <source>Save a table with a row for each hand-in</source>
        <translation>Uložiť tabuľku s riadkom pre každú prácu</translation>
    </message>
    <message>
        <source>Save a gradebook, and a report for each student</source>
        <translation>Uložiť hárok hodnotení a správu pre každého študenta</translation>
    </message>
    <message>
        <source>Hand-ins checked at a time; by default one on each core</source>
        <translation>Počet súčasne overovaných prác; predvolene jedna na každom jadre</translation>
    </message>
    <message>
        <source>Run the code even if there is no sandbox</source>
        <translation>Spustiť kód, aj keď chýba sandbox</translation>
    </message>
    <message>
        <source>No other machine has been added.</source>
        <translation>Nie je pridaný žiadny iný počítač.</translation>
    </message>
    <message>
        <source>serial</source>
        <translation>sériovo</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>paralelne</translation>
    </message>
    <message>
        <source>with transfers</source>
        <translation>s prenosmi</translation>
    </message>
    <message>
        <source>Start latency: %1</source>
        <translation>Latencia štartu: %1</translation>
    </message>
    <message>
        <source>Run in the Playground</source>
        <translation>Spustiť v Laboratóriu</translation>
    </message>
    <message>
        <source>Each change to the source appears here, with its reason.</source>
        <translation>Tu sa zobrazí každá zmena zdrojového kódu aj s dôvodom.</translation>
    </message>
    <message>
        <source>This file launches no kernel.</source>
        <translation>Tento súbor nespúšťa žiadny kernel.</translation>
    </message>
    <message>
        <source>This file does not call the CUDA runtime.</source>
        <translation>Tento súbor nevolá behové prostredie CUDA.</translation>
    </message>
    <message>
        <source>Port from C&amp;UDA…</source>
        <translation>Portovať z &amp;CUDA…</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Voľby kompilácie</translation>
    </message>
    <message>
        <source>Porting…</source>
        <translation>Portuje sa…</translation>
    </message>
    <message>
        <source>A CUDA file that you open appears here, beside its kernels in OpenCL C.</source>
        <translation>Tu sa zobrazí otvorený súbor CUDA a vedľa neho jeho kernely v OpenCL C.</translation>
    </message>
    <message>
        <source>No kernel was ported.</source>
        <translation>Neportoval sa žiadny kernel.</translation>
    </message>
    <message>
        <source>Ported: `%1`.</source>
        <translation>Portované: `%1`.</translation>
    </message>
    <message>
        <source>Some parts could not be ported.</source>
        <translation>Niektoré časti sa nepodarilo portovať.</translation>
    </message>
    <message>
        <source>The global size is the grid times the block, `%1`. The local size is the block, `%2`.</source>
        <translation>Globálna veľkosť je súčin mriežky a bloku, `%1`. Lokálna veľkosť je blok, `%2`.</translation>
    </message>
    <message>
        <source>Launches from this line: %1. These are the sizes of the first.</source>
        <translation>Počet spustení z tohto riadka: %1. Toto sú veľkosti prvého.</translation>
    </message>
    <message>
        <source>Measured limits</source>
        <translation>Namerané limity</translation>
    </message>
    <message>
        <source>In the list of devices: %1.</source>
        <translation>V zozname zariadení: %1.</translation>
    </message>
    <message>
        <source>Run kernels on a GPU that you reach with `ssh` or through Slurm. The machine needs `clatelier-worker`, and `ssh` must work without a password.</source>
        <translation>Spúšťajte kernely na GPU dostupnom cez `ssh` alebo Slurm. Počítač potrebuje `clatelier-worker` a `ssh` musí fungovať bez hesla.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Počítač</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a machine</comment>
        <translation>Názov</translation>
    </message>
    <message>
        <source>Lists the installed drivers.</source>
        <translation>Vráti zoznam nainštalovaných ovládačov.</translation>
    </message>
    <message>
        <source>Lists the devices of a platform.</source>
        <translation>Vráti zoznam zariadení platformy.</translation>
    </message>
    <message>
        <source>Makes a context, within which devices share buffers and programs.</source>
        <translation>Vytvorí kontext, v ktorom zariadenia zdieľajú buffery a programy.</translation>
    </message>
    <message>
        <source>Makes a queue, which carries commands to one device, in order unless you ask otherwise.</source>
        <translation>Vytvorí front, ktorý doručuje príkazy jednému zariadeniu; v poradí, ak neurčíte inak.</translation>
    </message>
    <message>
        <source>Makes a buffer. Its size is in bytes.</source>
        <translation>Vytvorí buffer. Jeho veľkosť je v bajtoch.</translation>
    </message>
    <message>
        <source>Makes a program from source text, without compiling it yet.</source>
        <translation>Vytvorí program zo zdrojového textu, no ešte ho neskompiluje.</translation>
    </message>
    <message>
        <source>Compiles a program. If that fails, the build log says why.</source>
        <translation>Skompiluje program. Ak to zlyhá, dôvod je vo výpise kompilátora.</translation>
    </message>
    <message>
        <source>Picks one kernel of a built program by its name.</source>
        <translation>Vyberie podľa názvu jeden kernel skompilovaného programu.</translation>
    </message>
    <message>
        <source>Sets an argument, counted from 0, for the launches that follow.</source>
        <translation>Nastaví argument pre nasledujúce spustenia. Argumenty sa číslujú od 0.</translation>
    </message>
    <message>
        <source>Queues a launch and returns without waiting for it. The global size counts work-items.</source>
        <translation>Zaradí spustenie do frontu a vráti sa bez čakania. Globálna veľkosť udáva počet pracovných položiek.</translation>
    </message>
    <message>
        <source>Copies bytes to a buffer. Unless it blocks, leave the source alone until it has ended.</source>
        <translation>Skopíruje bajty do buffera. Ak volanie neblokuje, zdroj nemeňte, kým sa prenos neskončí.</translation>
    </message>
    <message>
        <source>Copies bytes from a buffer. Unless it blocks, wait for it before you use them.</source>
        <translation>Skopíruje bajty z buffera. Ak volanie neblokuje, pred ich použitím počkajte na koniec prenosu.</translation>
    </message>
    <message>
        <source>Copies between arrays and buffers, in either direction.</source>
        <translation>Kopíruje medzi poľami a buffermi, oboma smermi.</translation>
    </message>
    <message>
        <source>Lends a buffer&apos;s contents to the host. Unmap it before a kernel uses it.</source>
        <translation>Požičia obsah buffera hostiteľovi. Skôr než ho použije kernel, mapovanie zrušte.</translation>
    </message>
    <message>
        <source>Waits until the commands of the events have ended.</source>
        <translation>Čaká, kým sa neskončia príkazy daných udalostí.</translation>
    </message>
    <message>
        <source>Tells a time of an ended command, in nanoseconds. Its queue must have profiling enabled.</source>
        <translation>Vráti časový údaj skončeného príkazu v nanosekundách. Jeho front musí mať zapnuté profilovanie.</translation>
    </message>
    <message>
        <source>Sends the queued commands to the device, and does not wait.</source>
        <translation>Odošle príkazy z frontu zariadeniu a nečaká.</translation>
    </message>
    <message>
        <source>Waits until all commands of the queue have ended.</source>
        <translation>Čaká, kým sa neskončia všetky príkazy frontu.</translation>
    </message>
    <message>
        <source>Gives up a reference. The last one frees the object.</source>
        <translation>Vzdá sa jednej referencie. S poslednou sa objekt uvoľní.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>beží…</translation>
    </message>
    <message>
        <source>same as another rung</source>
        <translation>rovnaká ako iná priečka</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>nesprávny výsledok</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>zlyhanie</translation>
    </message>
    <message>
        <source>Global reads</source>
        <translation>Globálne čítania</translation>
    </message>
    <message>
        <source>How often a work-item reads global memory.</source>
        <translation>Koľkokrát pracovná položka číta globálnu pamäť.</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Globálne atomické</translation>
    </message>
    <message>
        <source>How often a work-item changes global memory atomically.</source>
        <translation>Koľkokrát pracovná položka atomicky mení globálnu pamäť.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektory</translation>
    </message>
    <message>
        <source>How many pieces of 32 bytes global memory has to move.</source>
        <translation>Koľko kusov po 32 bajtov musí globálna pamäť preniesť.</translation>
    </message>
    <message>
        <source>Local accesses</source>
        <translation>Lokálne prístupy</translation>
    </message>
    <message>
        <source>How often a work-item uses local memory.</source>
        <translation>Koľkokrát pracovná položka použije lokálnu pamäť.</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Konflikty bánk</translation>
    </message>
    <message>
        <source>How many extra passes local memory needs because lanes meet in one bank.</source>
        <translation>Koľko prechodov navyše potrebuje lokálna pamäť, pretože sa dráhy stretnú v jednej banke.</translation>
    </message>
    <message>
        <source>Active lanes</source>
        <translation>Aktívne dráhy</translation>
    </message>
    <message>
        <source>How many of the 32 lanes of a warp work, on average.</source>
        <translation>Koľko z 32 dráh warpu v priemere pracuje.</translation>
    </message>
    <message>
        <source>Your device</source>
        <translation>Vaše zariadenie</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <comment>a device</comment>
        <translation>Zo záznamu: %1</translation>
    </message>
    <message>
        <source>%1: %2× as fast as the first rung</source>
        <comment>a device, and a factor</comment>
        <translation>%1: %2× rýchlejšie než prvá priečka</translation>
    </message>
    <message>
        <source>A CPU has no warps and no banks, and its local memory is ordinary memory, so a rung that helps a GPU may gain nothing here. The recorded figures and the cost model show what a GPU gains.</source>
        <translation>CPU nemá warpy ani banky a jeho lokálna pamäť je obyčajná pamäť, takže priečka, ktorá pomôže GPU, tu nemusí priniesť nič. Čo získa GPU, ukazujú zaznamenané hodnoty a model ceny.</translation>
    </message>
    <message>
        <source>The counts come from the cost model of a GPU, for the same small problem on every rung: `%1`. Bold ones have changed from the rung before.</source>
        <translation>Počty pochádzajú z modelu ceny GPU, na každej priečke pre ten istý malý problém: `%1`. Tučné sa oproti predchádzajúcej priečke zmenili.</translation>
    </message>
    <message>
        <source>Here it is %1× as fast as the rung before.</source>
        <translation>Tu je %1× rýchlejšia než predchádzajúca priečka.</translation>
    </message>
    <message>
        <source>Here it is about as fast as the rung before.</source>
        <translation>Tu je približne taká rýchla ako predchádzajúca priečka.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <comment>such as: as expected</comment>
        <translation>Výsledok: %1.</translation>
    </message>
    <message>
        <source>Mistakes appear here after Run. Press Check to see if the task is solved.</source>
        <translation>Chyby sa tu zobrazia po stlačení Spustiť. Či je úloha vyriešená, zistíte tlačidlom Overiť.</translation>
    </message>
    <message>
        <source>This file belongs to the lesson, and is read-only.</source>
        <translation>Tento súbor patrí k lekcii a je len na čítanie.</translation>
    </message>
    <message>
        <source>This run has other values than the lesson&apos;s.</source>
        <translation>Tento beh má iné hodnoty než lekcia.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Priepustnosť pamäte</translation>
    </message>
    <message>
        <source>How fast kernels can read global memory. It bounds a kernel that computes little with each value.</source>
        <translation>Ako rýchlo vedia kernely čítať globálnu pamäť. Obmedzuje kernel, ktorý s každou hodnotou počíta málo.</translation>
    </message>
    <message>
        <source>Arithmetic in `float`</source>
        <translation>Aritmetika v type `float`</translation>
    </message>
    <message>
        <source>How fast kernels can compute when no value is waited for. A multiply-add counts as two operations.</source>
        <translation>Ako rýchlo vedia kernely počítať, keď sa nečaká na žiadnu hodnotu. Násobenie so sčítaním sa ráta ako dve operácie.</translation>
    </message>
    <message>
        <source>How fast inputs are copied from the host to the device. A short kernel may never win this time back.</source>
        <translation>Ako rýchlo sa vstupy kopírujú z hostiteľa na zariadenie. Krátky kernel tento čas nemusí nikdy dobehnúť.</translation>
    </message>
    <message>
        <source>How fast results are copied back. Leave on the device what the next kernel needs.</source>
        <translation>Ako rýchlo sa výsledky kopírujú späť. Čo potrebuje ďalší kernel, nechajte na zariadení.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Latencia spustenia</translation>
    </message>
    <message>
        <source>How long the host waits for a kernel that does next to nothing. Less work than that is not worth a launch.</source>
        <translation>Ako dlho hostiteľ čaká na kernel, ktorý takmer nič nerobí. Kratšia práca za spustenie nestojí.</translation>
    </message>
    <message>
        <source>Start latency</source>
        <translation>Latencia štartu</translation>
    </message>
    <message>
        <source>How long a queued kernel waits before it starts, by the device&apos;s own clock.</source>
        <translation>Ako dlho kernel čaká vo fronte, kým sa rozbehne, podľa hodín samotného zariadenia.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nezmerané</translation>
    </message>
    <message>
        <source>Below %1 operations for each byte, memory bounds a kernel on this device, and above that arithmetic does. The roofline in the Speed tab shows where yours lies.</source>
        <translation>Pri počte operácií na bajt pod %1 je kernel na tomto zariadení obmedzený pamäťou, nad touto hranicou aritmetikou. Kde leží ten váš, ukáže graf roofline na karte Rýchlosť.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Meria sa zariadenie %1…</translation>
    </message>
    <message>
        <source>Limits measured on %1.</source>
        <comment>a date and a time</comment>
        <translation>Limity zmerané %1.</translation>
    </message>
    <message>
        <source>Measuring the limits takes a few seconds. Other busy programs lower them.</source>
        <translation>Meranie limitov trvá niekoľko sekúnd. Iné pracujúce programy ich znižujú.</translation>
    </message>
    <message>
        <source>Writes the experiment, as it is now, as a small project that runs without Clatelier.</source>
        <translation>Uloží experiment v terajšej podobe ako malý projekt, ktorý beží bez programu Clatelier.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportuje sa…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Nahradiť ich</translation>
    </message>
    <message>
        <source>Kernel files</source>
        <translation>Súbory s kernelmi</translation>
    </message>
    <message>
        <source>Host program</source>
        <translation>Hostiteľský program</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumenty</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Štandardný vstup</translation>
    </message>
    <message>
        <source>Further compiler flags</source>
        <translation>Ďalšie voľby kompilátora</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Premenné prostredia</translation>
    </message>
    <message>
        <source>Run starts `%1` on the chosen device, with the text that the tabs hold now.</source>
        <translation>Tlačidlo Spustiť spustí `%1` na vybranom zariadení, s textom, ktorý je práve na kartách.</translation>
    </message>
    <message>
        <source>`%1` sets no environment variable.</source>
        <translation>`%1` nenastavuje žiadnu premennú prostredia.</translation>
    </message>
    <message>
        <source>Write `NAME=value`, with double quotes around a value that has blanks.</source>
        <translation>Napíšte `NAME=value`; hodnotu s medzerami dajte do dvojitých úvodzoviek.</translation>
    </message>
    <message>
        <source>Work-groups shown: %1 of %2.</source>
        <translation>Zobrazené pracovné skupiny: %1 z %2.</translation>
    </message>
    <message>
        <source>Numbers of the work-groups to simulate, with commas between them</source>
        <translation>Čísla pracovných skupín, ktoré sa majú simulovať, oddelené čiarkami</translation>
    </message>
    <message>
        <source>This is only the end of the output.</source>
        <translation>Toto je len koniec výstupu.</translation>
    </message>
    <message>
        <source>New host program in &amp;C</source>
        <translation>Nový hostiteľský program v &amp;C</translation>
    </message>
    <message>
        <source>New host program in C&amp;++</source>
        <translation>Nový hostiteľský program v C&amp;++</translation>
    </message>
    <message>
        <source>New host program in &amp;Python</source>
        <translation>Nový hostiteľský program v jazyku &amp;Python</translation>
    </message>
    <message>
        <source>Export as a &amp;program…</source>
        <translation>Exportovať ako pro&amp;gram…</translation>
    </message>
    <message>
        <source>What the compiler and the run find appears here after Run.</source>
        <translation>Po stlačení Spustiť sa tu zobrazia nálezy z kompilácie a behu.</translation>
    </message>
    <message>
        <source>Run the program with the simulator as its device. You then see each of its launches here, cell by cell.</source>
        <translation>Spustite program so simulátorom ako zariadením. Potom tu uvidíte každé jeho spustenie, bunku po bunke.</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Rýchlosť</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>Časová &amp;os</translation>
    </message>
    <message>
        <source>The program ended with status %1 after %2, on %3.</source>
        <translation>Program skončil s návratovým kódom %1 po %2, na zariadení %3.</translation>
    </message>
    <message>
        <source>What the program prints appears here while it runs.</source>
        <translation>Počas behu sa tu zobrazuje, čo program vypisuje.</translation>
    </message>
    <message>
        <source>What the compilers say appears here after Run.</source>
        <translation>Po stlačení Spustiť sa tu zobrazia hlásenia kompilátorov.</translation>
    </message>
    <message>
        <source>The launch has these values now.</source>
        <translation>Spustenie má teraz tieto hodnoty.</translation>
    </message>
    <message>
        <source>Choose a real device to measure this yourself.</source>
        <translation>Ak si to chcete zmerať sami, vyberte skutočné zariadenie.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because of a fault on line %2.</source>
        <translation>%1 sa nedá otvoriť pre chybu v riadku %2.</translation>
    </message>
    <message>
        <source>The checkpoint lacks these files, which are too large or outside its folder: %1</source>
        <translation>V kontrolnom bode chýbajú tieto súbory, ktoré sú príliš veľké alebo ležia mimo jeho priečinka: %1</translation>
    </message>
    <message>
        <source>&amp;Make a checkpoint</source>
        <translation>&amp;Vytvoriť kontrolný bod</translation>
    </message>
    <message>
        <source>&amp;Next checkpoint</source>
        <translation>&amp;Nasledujúci kontrolný bod</translation>
    </message>
    <message>
        <source>P&amp;revious checkpoint</source>
        <translation>&amp;Predchádzajúci kontrolný bod</translation>
    </message>
    <message>
        <source>&amp;Open checkpoints…</source>
        <translation>&amp;Otvoriť kontrolné body…</translation>
    </message>
    <message>
        <source>S&amp;ave checkpoints…</source>
        <translation>&amp;Uložiť kontrolné body…</translation>
    </message>
    <message>
        <source>&amp;Close checkpoints</source>
        <translation>&amp;Zavrieť kontrolné body</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>title of a tab</comment>
        <translation>Zmeny</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the code at this checkpoint</comment>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>Checkpoint %1 of %2</source>
        <translation>Kontrolný bod %1 z %2</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the code at the previous checkpoint</comment>
        <translation>Predtým</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>Prezentovať na projektore</translation>
    </message>
    <message>
        <source>Full screen, large type and no solutions; F4 starts and ends it. Make checkpoints as you code, step through them with a clicker, and save them for students to replay.</source>
        <translation>Celá obrazovka, veľké písmo a žiadne riešenia; režim zapína aj vypína F4. Pri programovaní vytvárajte kontrolné body, prechádzajte ich diaľkovým ovládačom a uložte ich, aby si ich študenti mohli prehrať.</translation>
    </message>
    <message>
        <source>&amp;Presenter mode</source>
        <translation>&amp;Režim prezentácie</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation>Zvýrazn&amp;enie</translation>
    </message>
    <message>
        <source>Si&amp;de column</source>
        <translation>&amp;Bočný stĺpec</translation>
    </message>
    <message>
        <source>End (F4)</source>
        <comment>leave presenter mode</comment>
        <translation>Ukončiť (F4)</translation>
    </message>
    <message>
        <source>Press Check to try your code on several cases. The verdict appears here.</source>
        <translation>Stlačením Overiť vyskúšate svoj kód na viacerých prípadoch. Výsledok sa zobrazí tu.</translation>
    </message>
    <message>
        <source>Checking your code…</source>
        <translation>Váš kód sa overuje…</translation>
    </message>
    <message>
        <source>The program does not build.</source>
        <translation>Program sa nedá skompilovať.</translation>
    </message>
    <message>
        <source>Your programming language</source>
        <translation>Váš programovací jazyk</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Učebňa</translation>
    </message>
    <message>
        <source>&amp;Ladders…</source>
        <translation>&amp;Rebríky…</translation>
    </message>
    <message>
        <source>Classr&amp;oom</source>
        <translation>Uč&amp;ebňa</translation>
    </message>
    <message>
        <source>&amp;Other machines…</source>
        <translation>&amp;Iné počítače…</translation>
    </message>
    <message>
        <source>New &amp;host program</source>
        <translation>Nový &amp;hostiteľský program</translation>
    </message>
    <message>
        <source>S&amp;witch course</source>
        <translation>Prepnúť k&amp;urz</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Hodina</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <comment>title of a menu</comment>
        <translation>P&amp;rezentácia</translation>
    </message>
    <message>
        <source>A run that takes longer is stopped. Compiling does not count, except inside a host program.</source>
        <translation>Beh, ktorý trvá dlhšie, sa zastaví. Kompilácia sa nepočíta, okrem kompilácie v hostiteľskom programe.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Spustenie</translation>
    </message>
    <message>
        <source>How much work does one step of `%1` do?</source>
        <translation>Koľko práce urobí jeden krok kernelu `%1`?</translation>
    </message>
    <message>
        <source>What it must read from and write to global memory.</source>
        <translation>Čo musí prečítať z globálnej pamäte a čo do nej zapísať.</translation>
    </message>
    <message>
        <source>The proposal counts each buffer once for each of the two.</source>
        <translation>Návrh ráta každý buffer raz za čítanie a raz za zápis.</translation>
    </message>
    <message>
        <source>Count `+`, `-`, `*` and `/` on your data, not on indices. If each work-item does `a * x + y`, enter `%1`.</source>
        <translation>Rátajte `+`, `-`, `*` a `/` nad dátami, nie nad indexmi. Ak každá položka počíta `a * x + y`, zadajte `%1`.</translation>
    </message>
    <message>
        <source>Enter a number or an expression that is not negative.</source>
        <translation>Zadajte nezáporné číslo alebo výraz.</translation>
    </message>
    <message>
        <source>Operations for each byte</source>
        <translation>Operácie na bajt</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Beh %1</translation>
    </message>
    <message>
        <source>%1 at %2 operations for each byte</source>
        <translation>%1 pri intenzite %2 op./B</translation>
    </message>
    <message>
        <source>%1, recorded on %2</source>
        <comment>a device, and a date</comment>
        <translation>%1, zaznamenané %2</translation>
    </message>
    <message>
        <source>ridge: %1</source>
        <comment>where the two roofs meet</comment>
        <translation>zlom: %1</translation>
    </message>
    <message>
        <source>At most %1 at %2 operations for each byte</source>
        <translation>Najviac %1 pri intenzite %2 op./B</translation>
    </message>
    <message>
        <source>No roofline yet</source>
        <translation>Zatiaľ žiadny graf roofline</translation>
    </message>
    <message>
        <source>Measure the limits of the device. They become two roofs, and your kernel appears under the one that bounds it.</source>
        <translation>Zmerajte limity zariadenia. Stanú sa z nich dve strechy a váš kernel sa zobrazí pod tou, ktorá ho obmedzuje.</translation>
    </message>
    <message>
        <source>Press Run to place the kernel under the roofs.</source>
        <translation>Stlačením Spustiť umiestnite kernel pod strechy.</translation>
    </message>
    <message>
        <source>`%1` is not on the chart, which needs a run with both `bytes` and `operations` above 0.</source>
        <translation>Kernel `%1` v grafe nie je: treba na to beh, v ktorom sú `bytes` aj `operations` väčšie než 0.</translation>
    </message>
    <message>
        <source>Median %1, middle half %2 to %3</source>
        <comment>three times</comment>
        <translation>Medián %1, stredná polovica %2 až %3</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <comment>such as: as expected</comment>
        <translation>Výsledok: %1</translation>
    </message>
    <message>
        <source>%1
Upload %2, kernel %3, download %4</source>
        <translation>%1
Nahratie %2, kernel %3, stiahnutie %4</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a kernel takes</comment>
        <translation>Čas</translation>
    </message>
    <message>
        <source>not valid</source>
        <comment>a point of a sweep</comment>
        <translation>neplatný</translation>
    </message>
    <message>
        <source>No sweep yet</source>
        <translation>Zatiaľ žiadna séria meraní</translation>
    </message>
    <message>
        <source>A sweep times your kernel at each value, and checks each result. Choose what to vary, and press Start.</source>
        <translation>Séria zmeria čas vášho kernelu pri každej hodnote a každý výsledok skontroluje. Vyberte, čo sa má meniť, a stlačte Merať.</translation>
    </message>
    <message>
        <source>No break-even chart yet</source>
        <translation>Zatiaľ žiadny graf bodu zvratu</translation>
    </message>
    <message>
        <source>Press Start to see from which size on parallel beats serial, with and without the transfers to the device.</source>
        <translation>Stlačte Merať a uvidíte, od akej veľkosti paralelná verzia predbehne sériovú, s prenosmi na zariadenie aj bez nich.</translation>
    </message>
    <message>
        <source>The recorded numbers as CSV…</source>
        <translation>Zaznamenané údaje ako CSV…</translation>
    </message>
    <message>
        <source>The code has changed since this was measured.</source>
        <translation>Kód sa od tohto merania zmenil.</translation>
    </message>
    <message>
        <source>The best point is `%1`, with %2.</source>
        <comment>a time or a rate</comment>
        <translation>Najlepší bod je `%1` s hodnotou %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table says why %n more point(s) did not count.</source>
        <translation>
            <numerusform>V tabuľke sa dozviete, prečo sa nerátal ešte %n bod.</numerusform>
            <numerusform>V tabuľke sa dozviete, prečo sa nerátali ďalšie %n body.</numerusform>
            <numerusform>V tabuľke sa dozviete, prečo sa nerátalo ďalších %n bodov.</numerusform>
        </translation>
    </message>
    <message>
        <source>× `%1`: %2</source>
        <comment>a point, and why it is not valid</comment>
        <translation>× `%1`: %2</translation>
    </message>
    <message>
        <source>Every point&apos;s result was checked.</source>
        <translation>Výsledok každého bodu bol skontrolovaný.</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.clwork)</source>
        <translation>Odovzdané práce (*.zip *.clwork)</translation>
    </message>
    <message>
        <source>Packs of lessons (*.clpack)</source>
        <translation>Balíky lekcií (*.clpack)</translation>
    </message>
    <message>
        <source>The built-in course</source>
        <translation>Vstavaný kurz</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>verb</comment>
        <translation>Ohodnotiť</translation>
    </message>
    <message>
        <source>Stopped. Only the hand-ins that have a result would be saved.</source>
        <translation>Zastavené. Uložili by sa len práce, ktoré majú výsledok.</translation>
    </message>
    <message>
        <source>Save gradebook and reports…</source>
        <translation>Uložiť hárok a správy…</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Hodnotenie</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Zatiaľ žiadne hodnotenia</translation>
    </message>
    <message>
        <source>Choose the archive as it comes from Moodle, or a folder with a folder for each student. Then press Grade.</source>
        <translation>Vyberte archív priamo zo systému Moodle alebo priečinok, v ktorom má každý študent svoj priečinok. Potom stlačte Ohodnotiť.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Uložiť…</translation>
    </message>
    <message>
        <source>You have not written any code in this course yet.</source>
        <translation>V tomto kurze ste ešte nenapísali žiadny kód.</translation>
    </message>
    <message>
        <source>The file holds your name and your code as it is now. Send it to your lecturer, who checks it afresh.</source>
        <translation>Súbor obsahuje vaše meno a váš kód v terajšej podobe. Pošlite ho vyučujúcemu, ktorý ho overí nanovo.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Uložiť ako PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Uložiť ako HTML…</translation>
    </message>
    <message>
        <source>The text, the figures and the starter of each lesson that you tick.</source>
        <translation>Text, obrázky a východiskový kód každej lekcie, ktorú označíte.</translation>
    </message>
    <message>
        <source>Your code becomes the solution. The lesson is added to the course in this folder, or starts a new one there.</source>
        <translation>Z vášho kódu sa stane riešenie. Lekcia sa pridá do kurzu v tomto priečinku alebo tam založí nový.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Názov</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Pridať prípad</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odstrániť</translation>
    </message>
    <message>
        <source>Buffers to check</source>
        <translation>Overované buffery</translation>
    </message>
    <message>
        <source>Cells that one work-item may write</source>
        <translation>Bunky, ktoré smie zapísať jedna položka</translation>
    </message>
    <message>
        <source>The launch as it stands is a case too. Students never get a hidden case. A full-size one runs on a real device.</source>
        <translation>Prípadom je aj spustenie v terajšej podobe. Skrytý prípad študenti nikdy nedostanú. Prípad v plnej veľkosti beží na skutočnom zariadení.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Balíky</translation>
    </message>
    <message>
        <source>Add built-in lessons…</source>
        <translation>Pridať vstavané lekcie…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>move a lesson</comment>
        <translation>Skôr</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>move a lesson</comment>
        <translation>Neskôr</translation>
    </message>
    <message>
        <source>For a lesson of your own, write its solution in the Playground, and choose File ▸ Make a lesson.</source>
        <translation>Ak chcete vlastnú lekciu, napíšte jej riešenie v Laboratóriu a zvoľte Súbor ▸ Vytvoriť lekciu.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Náhľad</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Preveriť</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Ukázať súbory</translation>
    </message>
    <message>
        <source>Export for students…</source>
        <translation>Exportovať študentom…</translation>
    </message>
    <message>
        <source>Export with solutions…</source>
        <translation>Exportovať s riešeniami…</translation>
    </message>
    <message>
        <source>Verify runs every answer of your own lessons, and lists here what is wrong.</source>
        <translation>Preverenie spustí každú odpoveď vo vašich vlastných lekciách a vypíše tu, čo nie je v poriadku.</translation>
    </message>
    <message>
        <source>The course is sound. Any warnings below do not keep it from being exported.</source>
        <translation>Kurz je v poriadku. Prípadné varovania nižšie exportu nebránia.</translation>
    </message>
    <message>
        <source>The course has errors. Mend them first.</source>
        <translation>V kurze sú chyby. Najprv ich opravte.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Priečinok…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Súbor…</translation>
    </message>
    <message>
        <source>My course</source>
        <comment>name of a folder</comment>
        <translation>Môj kurz</translation>
    </message>
    <message>
        <source>Open a pac&amp;k…</source>
        <translation>Otvoriť &amp;balík…</translation>
    </message>
    <message>
        <source>Export a han&amp;d-in…</source>
        <translation>Expor&amp;tovať prácu na odovzdanie…</translation>
    </message>
    <message>
        <source>Export a handou&amp;t…</source>
        <translation>Exportovať podkl&amp;ady…</translation>
    </message>
    <message>
        <source>Ma&amp;ke a lesson…</source>
        <translation>Vytvoriť &amp;lekciu…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>Vytvoriť &amp;balík</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins</source>
        <translation>O&amp;hodnotiť práce</translation>
    </message>
    <message>
        <source>Packs and grading</source>
        <translation>Balíky a hodnotenie</translation>
    </message>
    <message>
        <source>Put your own lessons and built-in ones into one file, and give points for what your students send back.</source>
        <translation>Spojte vlastné a vstavané lekcie do jedného súboru a obodujte to, čo vám študenti pošlú späť.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Domáca úloha</translation>
    </message>
    <message>
        <source>Open the pack that your lecturer gave you, solve it in Learn, and hand in one file.</source>
        <translation>Otvorte balík od vyučujúceho, vyriešte ho na stránke Výučba a odovzdajte jeden súbor.</translation>
    </message>
    <message>
        <source>Calls with a problem</source>
        <translation>Volania s problémom</translation>
    </message>
    <message>
        <source>Main calls</source>
        <translation>Hlavné volania</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>Všetky volania</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>kroky %1 až %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>krok %1</translation>
    </message>
    <message>
        <source>The code has changed since this run.</source>
        <translation>Kód sa od tohto behu zmenil.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Oddialiť</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Priblížiť</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Zobraziť všetko</translation>
    </message>
    <message>
        <source>The commands as CSV…</source>
        <translation>Príkazy ako CSV…</translation>
    </message>
    <message>
        <source>The calls as CSV…</source>
        <translation>Volania ako CSV…</translation>
    </message>
    <message>
        <source>Fold long pauses between commands</source>
        <translation>Skrátiť dlhé prestávky medzi príkazmi</translation>
    </message>
    <message>
        <source>No timeline yet</source>
        <translation>Zatiaľ žiadna časová os</translation>
    </message>
    <message>
        <source>It appears here when the run has ended.</source>
        <translation>Zobrazí sa tu po skončení behu.</translation>
    </message>
    <message>
        <source>No timeline</source>
        <translation>Žiadna časová os</translation>
    </message>
    <message>
        <source>The program made no OpenCL call.</source>
        <translation>Program neurobil žiadne volanie OpenCL.</translation>
    </message>
    <message>
        <source>Press Run. You will see when each transfer and launch was queued, started and ended.</source>
        <translation>Stlačte Spustiť. Uvidíte, kedy sa každý prenos a každé spustenie zaradili do frontu, začali a skončili.</translation>
    </message>
    <message>
        <source>Choose a bar or a row for its details. Zoom with the wheel, by dragging, or with + and −. The arrow keys go from bar to bar, and with Shift they pan.</source>
        <translation>Výberom pruhu alebo riadka zobrazíte podrobnosti. Mierku zmeníte kolieskom, ťahaním alebo klávesmi + a −. Šípky prechádzajú z pruhu na pruh a s klávesom Shift posúvajú zobrazenie.</translation>
    </message>
    <message>
        <source>%1 at %2 GB/s</source>
        <translation>%1 rýchlosťou %2&#xa0;GB/s</translation>
    </message>
    <message>
        <source>Host, other threads</source>
        <translation>Hostiteľ, iné vlákna</translation>
    </message>
    <message>
        <source>Host, thread %1</source>
        <translation>Hostiteľ, vlákno %1</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>Iné fronty</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>mimo poradia</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>zariadenie %1</translation>
    </message>
    <message>
        <source>Kernel `%1`</source>
        <translation>Kernel `%1`</translation>
    </message>
    <message>
        <source>Upload to `%1`</source>
        <translation>Nahratie do `%1`</translation>
    </message>
    <message>
        <source>Download from `%1`</source>
        <translation>Stiahnutie z `%1`</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>nevrátilo sa</translation>
    </message>
    <message>
        <source>Queued for %1, submitted for %2, ran for %3.</source>
        <translation>Vo fronte %1, po odoslaní %2, vykonávanie %3.</translation>
    </message>
    <message>
        <source>It failed on the device: `%1`.</source>
        <translation>Na zariadení zlyhal: `%1`.</translation>
    </message>
    <message>
        <source>The program ended before this command was seen to end.</source>
        <translation>Program skončil skôr, než sa zaznamenal koniec tohto príkazu.</translation>
    </message>
    <message>
        <source>Wait list: %1</source>
        <translation>Čakací zoznam: %1</translation>
    </message>
    <message>
        <source>The call blocks until the command has ended.</source>
        <translation>Volanie blokuje, kým sa príkaz neskončí.</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2.</source>
        <translation>Hostiteľ naň čaká vo volaní `%1` na riadku %2.</translation>
    </message>
    <message>
        <source>↑ Up: %1</source>
        <translation>↑ Nahratie: %1</translation>
    </message>
    <message>
        <source>↓ Down: %1</source>
        <translation>↓ Stiahnutie: %1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>Kernely: %1</translation>
    </message>
    <message>
        <source>Overlap: %1</source>
        <translation>Prekrytie: %1</translation>
    </message>
    <message>
        <source>The simulator never overlaps commands, and its times mean little.</source>
        <translation>Simulátor príkazy nikdy neprekrýva a jeho časy veľa neznamenajú.</translation>
    </message>
    <message>
        <source>In this first pass, a launch may wait for the driver to compile it.</source>
        <translation>V tomto prvom prechode môže spustenie čakať, kým ho ovládač skompiluje.</translation>
    </message>
    <message>
        <source>Commands that did not end, and are not counted: %1.</source>
        <translation>Príkazy, ktoré sa neskončili a nie sú započítané: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 calls were kept.</source>
        <translation>Uchovalo sa len prvých %1 volaní.</translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation>Spustiť bez sandboxu</translation>
    </message>
    <message>
        <source>Two queues</source>
        <translation>Dva fronty</translation>
    </message>
    <message>
        <source>A host program in C++ uploads the next piece of data while a kernel works on the last.</source>
        <translation>Hostiteľský program v C++ nahráva ďalší úsek dát, kým kernel spracúva predchádzajúci.</translation>
    </message>
    <message>
        <source>A graph of events</source>
        <translation>Graf udalostí</translation>
    </message>
    <message>
        <source>A host program in Python orders the commands of an out-of-order queue with wait lists.</source>
        <translation>Hostiteľský program v jazyku Python určuje čakacími zoznamami poradie príkazov vo fronte s vykonávaním mimo poradia.</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Súčin matíc</translation>
    </message>
    <message>
        <source>Each value is needed many times, so the aim is to fetch it seldom and keep it close.</source>
        <translation>Každú hodnotu treba veľakrát, preto je cieľom načítavať ju zriedka a mať ju poruke.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transpozícia</translation>
    </message>
    <message>
        <source>Nothing is computed, so only the order in which memory is used decides the speed.</source>
        <translation>Nič sa nepočíta, takže o rýchlosti rozhoduje len poradie prístupov do pamäte.</translation>
    </message>
    <message>
        <source>Many numbers become one, and the aim is to add them as fast as they can be read.</source>
        <translation>Z mnohých čísel vznikne jedno a cieľom je sčítať ich tak rýchlo, ako sa dajú čítať.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Neighbouring cells need almost the same inputs, which need not be read twice.</source>
        <translation>Susedné bunky potrebujú takmer tie isté vstupy a tie netreba čítať dvakrát.</translation>
    </message>
    <message>
        <source>All work-items count into the same few bins, and the aim is that they seldom wait for each other.</source>
        <translation>Všetky položky pripočítavajú do niekoľkých spoločných priehradiek a cieľom je, aby na seba čakali len zriedka.</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>Sily medzi N telesami</translation>
    </message>
    <message>
        <source>Every body pulls on every other, so arithmetic sets the limit and each instruction counts.</source>
        <translation>Každé teleso priťahuje všetky ostatné, takže limitom je aritmetika a záleží na každej inštrukcii.</translation>
    </message>
    <message>
        <source>Naive</source>
        <comment>a rung of a ladder</comment>
        <translation>Naivne</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <comment>a rung of a ladder</comment>
        <translation>Združene</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>a rung of a ladder</comment>
        <translation>Dlaždice</translation>
    </message>
    <message>
        <source>Padding</source>
        <comment>a rung of a ladder</comment>
        <translation>Výplň</translation>
    </message>
    <message>
        <source>Registers</source>
        <comment>a rung of a ladder</comment>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Vectors</source>
        <comment>a rung of a ladder</comment>
        <translation>Vektory</translation>
    </message>
    <message>
        <source>Double buffer</source>
        <comment>a rung of a ladder</comment>
        <translation>Dvojitý buffer</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>a rung of a ladder</comment>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Halves</source>
        <comment>a rung of a ladder</comment>
        <translation>Polovice</translation>
    </message>
    <message>
        <source>Batches</source>
        <comment>a rung of a ladder</comment>
        <translation>Dávky</translation>
    </message>
    <message>
        <source>Local bins</source>
        <comment>a rung of a ladder</comment>
        <translation>Lokálne priehradky</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of day</comment>
        <translation>Čas</translation>
    </message>
    <message>
        <source>Code from someone else goes only into a new or empty folder.</source>
        <translation>Cudzí kód možno uložiť len do nového alebo prázdneho priečinka.</translation>
    </message>
    <message>
        <source>A pack needs an id of its own, and `%1` is the built-in course&apos;s.</source>
        <translation>Balík potrebuje vlastné ID a `%1` patrí vstavanému kurzu.</translation>
    </message>
    <message>
        <source>0.%1</source>
        <comment>a number below 1, with your decimal mark</comment>
        <translation>0,%1</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, or by %3 if that is more.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × jej vlastná veľkosť, alebo %3, ak je to viac.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, and in some cases by up to %3.</source>
        <translation>Povolená odchýlka každej hodnoty v `%1`: %2 × jej vlastná veľkosť, v niektorých prípadoch až %3.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Hĺbka vnorenia tu prekračuje %1.</translation>
    </message>
    <message>
        <source>Kernels run without it, but the device `sim` needs Oclgrind. Install it and build Clatelier again, or use Clatelier&apos;s self-contained archive, which carries it.</source>
        <translation>Kernely bežia aj bez neho, ale zariadenie `sim` potrebuje Oclgrind. Nainštalujte ho a znova skompilujte Clatelier, alebo použite samostatný archív programu Clatelier, ktorý ho obsahuje.</translation>
    </message>
    <message>
        <source>It takes %1, and the limit for all buffers together is %2.</source>
        <translation>Zaberá %1 a limit pre všetky buffery spolu je %2.</translation>
    </message>
    <message>
        <source>If the space separates columns, give the buffer its `shape`. If it groups thousands, begin the file with the line `sep=;`.</source>
        <translation>Ak medzera oddeľuje stĺpce, zadajte bufferu `shape`. Ak oddeľuje tisíce, začnite súbor riadkom `sep=;`.</translation>
    </message>
    <message>
        <source>Use `.csv`, which every spreadsheet program opens, and writes with “Save as”.</source>
        <translation>Použite formát `.csv`, ktorý každý tabuľkový procesor otvorí a príkazom „Uložiť ako“ aj zapíše.</translation>
    </message>
    <message>
        <source>This file is a table of text, but its name does not say so.</source>
        <translation>Je to tabuľka v textovej podobe, ale jej názov to neuvádza.</translation>
    </message>
    <message>
        <source>Let its name end in `.csv`, or in `.bin` for the bytes as they are.</source>
        <translation>Dajte jej príponu `.csv`, alebo `.bin`, ak chcete bajty tak, ako sú.</translation>
    </message>
    <message>
        <source>`%1` has more than %2 entries.</source>
        <translation>Počet prvkov v `%1` prekračuje %2.</translation>
    </message>
    <message>
        <source>In a path, write `/` in place of each backslash.</source>
        <translation>V ceste píšte `/` namiesto každej opačnej lomky.</translation>
    </message>
    <message>
        <source>Clatelier needs the folder %1, but it is full or read-only.</source>
        <translation>Priečinok %1 je potrebný, ale je plný alebo len na čítanie.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and try again.</source>
        <translation>Uvoľnite tam miesto alebo povoľte zápis a skúste to znova.</translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation>Počet hodnôt v súbore prekračuje %1.</translation>
    </message>
    <message>
        <source>Put the data into a CSV or NPY file, and name that with `file`.</source>
        <translation>Uložte údaje do súboru CSV alebo NPY a uveďte ho v kľúči `file`.</translation>
    </message>
    <message>
        <source>An invisible character stands here, as after copying from a web page. Type the line again.</source>
        <translation>Je tu neviditeľný znak, ako býva po kopírovaní z webovej stránky. Napíšte riadok znova.</translation>
    </message>
    <message>
        <source>Texts and expressions go in straight quotes, as does an integer above 2^63 - 1.</source>
        <translation>Texty a výrazy patria do rovných úvodzoviek, rovnako ako celé číslo väčšie než 2^63 - 1.</translation>
    </message>
    <message>
        <source>The arguments of all steps take more than %1.</source>
        <translation>Argumenty všetkých krokov zaberajú viac než %1.</translation>
    </message>
    <message>
        <source>Making the students&apos; copy, without solutions or hidden cases…</source>
        <translation>Vytvára sa študentská kópia bez riešení a skrytých prípadov…</translation>
    </message>
    <message>
        <source>Only the lesson&apos;s name was sent, so students need your pack.</source>
        <translation>Odoslal sa len názov lekcie, takže študenti potrebujú váš balík.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>Výstup sa nepodarilo zapísať celý.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
    <message>
        <source>Some bytes of %1 are not valid %2, and saving will replace them.</source>
        <translation>Niektoré bajty súboru %1 nie sú platné v kódovaní %2 a pri uložení sa nahradia.</translation>
    </message>
    <message>
        <source>%1 was read as %2. Do its accents look right?</source>
        <translation>Súbor %1 sa načítal v kódovaní %2. Vyzerá diakritika správne?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Áno</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Načítať ako %1</translation>
    </message>
    <message>
        <source>Kernels, experiments or packs to open.</source>
        <translation>Kernely, experimenty alebo balíky, ktoré sa majú otvoriť.</translation>
    </message>
    <message>
        <source>There is no display for the window. `clatelier-cli` needs none.</source>
        <translation>Pre okno nie je k dispozícii displej. `clatelier-cli` ho nepotrebuje.</translation>
    </message>
    <message>
        <source>&amp;Use animation</source>
        <translation>Používať an&amp;imácie</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1.</source>
        <translation>Vaše nastavenia sa nedajú uložiť do priečinka %1.</translation>
    </message>
    <message>
        <source>It appears here when the lecturer shows one.</source>
        <translation>Zobrazí sa tu, keď ho vyučujúci ukáže.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Všetky lekcie</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>Exportovať podklady…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Otvoriť balík</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2 of %3.</source>
        <translation>Hostiteľ naň čaká vo volaní `%1` na riadku %2 súboru %3.</translation>
    </message>
    <message>
        <source>Use Clatelier&apos;s self-contained archive, which carries the simulator. Or install Oclgrind with its headers and those of its LLVM, and build Clatelier again.</source>
        <translation>Použite samostatný archív programu Clatelier, ktorý simulátor obsahuje. Alebo nainštalujte Oclgrind, jeho hlavičkové súbory aj hlavičkové súbory jeho LLVM a znova skompilujte Clatelier.</translation>
    </message>
    <message>
        <source>Or use Clatelier&apos;s self-contained archive, which carries the simulator.</source>
        <translation>Alebo použite samostatný archív programu Clatelier, ktorý simulátor obsahuje.</translation>
    </message>
    <message>
        <source>Mo&amp;ve a divider</source>
        <comment>a line between two panes</comment>
        <translation>Po&amp;sunúť oddeľovač</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read, and are back at their defaults.</source>
        <translation>Niektoré vaše nastavenia sa nedajú prečítať a vrátili sa na predvolené hodnoty.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>Pôvodný súbor je zachovaný ako %1.</translation>
    </message>
    <message>
        <source>Divider</source>
        <comment>the line between two panes</comment>
        <translation>Oddeľovač</translation>
    </message>
    <message>
        <source>The arrow keys move this divider, and Escape lets go of it.</source>
        <translation>Šípky posúvajú tento oddeľovač a kláves Esc ho pustí.</translation>
    </message>
    <message>
        <source>Remove each line of backticks.</source>
        <translation>Odstráňte každý riadok so spätnými apostrofmi.</translation>
    </message>
    <message>
        <source>This is a terminal&apos;s code for a colour.</source>
        <translation>Toto je kód farby z terminálu.</translation>
    </message>
    <message>
        <source>The file holds no keys at all.</source>
        <translation>Súbor neobsahuje žiadne kľúče.</translation>
    </message>
    <message>
        <source>Begin it with the line `format = %1`.</source>
        <translation>Začnite súbor riadkom `format = %1`.</translation>
    </message>
    <message>
        <source>These backticks are Markdown, not code.</source>
        <translation>Tieto spätné apostrofy sú Markdown, nie kód.</translation>
    </message>
    <message>
        <source>Chats and README files put such a line before and after a piece of code, and it is easily copied along.</source>
        <translation>Diskusie a súbory README dávajú takýto riadok pred ukážku kódu aj za ňu a ľahko sa skopíruje spolu s ňou.</translation>
    </message>
    <message>
        <source>Remove the backticks</source>
        <translation>Odstrániť spätné apostrofy</translation>
    </message>
    <message>
        <source>Such codes get into a file when the coloured output of a program is saved.</source>
        <translation>Takéto kódy sa dostanú do súboru, keď sa uloží farebný výstup programu.</translation>
    </message>
    <message>
        <source>Remove them, or save the text again without colours.</source>
        <translation>Odstráňte ich alebo text uložte znova bez farieb.</translation>
    </message>
    <message>
        <source>Remove the colour codes</source>
        <translation>Odstrániť kódy farieb</translation>
    </message>
</context>
<context>
    <name>clatelier::TileButton</name>
    <message>
        <source>Not begun</source>
        <translation>Nezačaté</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Začaté</translation>
    </message>
    <message>
        <source>Passed before the lesson changed</source>
        <translation>Splnené pred zmenou lekcie</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Splnené</translation>
    </message>
</context>
<context>
    <name>clatelier::TimelineView</name>
    <message>
        <source>Calls and commands</source>
        <translation>Volania a príkazy</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Voľby</translation>
    </message>
    <message>
        <source>Show this launch in the Memory view</source>
        <translation>Ukázať toto spustenie v zobrazení pamäte</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Podrobnosti</translation>
    </message>
</context>
<context>
    <name>clatelier::TimingsView</name>
    <message>
        <source>Chart</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Spustenia</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Spustenie</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Čas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Podiel</translation>
    </message>
    <message>
        <source>Work-items</source>
        <translation>Položky</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Výkon</translation>
    </message>
    <message>
        <source>History of runs</source>
        <translation>História behov</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Beh</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Zisk</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Čo sa zmenilo</translation>
    </message>
    <message>
        <source>Bring back this code</source>
        <translation>Obnoviť tento kód</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Vymazať históriu</translation>
    </message>
</context>
<context>
    <name>clatelier::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Stránky</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Zariadenie</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Hľadajú sa zariadenia…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Žiadne zariadenie</translation>
    </message>
    <message>
        <source>The device that Run and Check use</source>
        <translation>Zariadenie, ktoré používajú príkazy Spustiť a Overiť</translation>
    </message>
</context>
<context>
    <name>clatelier::TracePanel</name>
    <message>
        <source>Small size</source>
        <translation>Malá veľkosť</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Plná veľkosť</translation>
    </message>
    <message>
        <source>Chosen groups</source>
        <translation>Vybrané skupiny</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Čo simulovať</translation>
    </message>
    <message>
        <source>What to simulate. The small size is set at the end of the launch form.</source>
        <translation>Čo simulovať. Malá veľkosť sa nastavuje na konci formulára spustenia.</translation>
    </message>
</context>
<context>
    <name>clatelier::Workbench</name>
    <message>
        <source>Output</source>
        <translation>Výstup</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Výpis kompilátora</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamäť</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Výsledky</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Časy</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problémy</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problémy (%L1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Časová os</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rýchlosť</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Správy</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Zobrazenia</translation>
    </message>
</context>
</TS>
