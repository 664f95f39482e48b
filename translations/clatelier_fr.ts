<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>ClassPage</name>
    <message>
        <source>Live class</source>
        <translation>Séance en direct</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Code de séance</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Connecté</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Le code de l’enseignant s’affichera ici.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Ce n’est pas le code de cette séance.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Trop de codes erronés ont été essayés depuis ce réseau.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>La séance est complète.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Vous avez rejoint cette séance dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>La séance est terminée.</translation>
    </message>
    <message>
        <source>Load this page again.</source>
        <translation>Rechargez cette page.</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Oui</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Non</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This course has format %1, and this Clatelier reads format %2.</source>
        <translation>Ce cours est au format %1, et cette version de Clatelier lit le format %2.</translation>
    </message>
    <message>
        <source>Several columns are called `%1`.</source>
        <translation>Plusieurs colonnes s’appellent `%1`.</translation>
    </message>
    <message>
        <source>Give `column` as a number from 1 to %1.</source>
        <translation>Donnez à `column` un numéro de 1 à %1.</translation>
    </message>
    <message>
        <source>There is no column `%1`.</source>
        <translation>Il n’y a pas de colonne `%1`.</translation>
    </message>
    <message>
        <source>`%1` divides by zero.</source>
        <translation>`%1` divise par zéro.</translation>
    </message>
    <message>
        <source>`%1` is %2, and a PNG file holds 0 to 65535.</source>
        <translation>`%1` vaut %2, alors qu’un fichier PNG contient des valeurs de 0 à 65&#xa0;535.</translation>
    </message>
    <message>
        <source>Save it as `.npy` or `.csv`.</source>
        <translation>Enregistrez plutôt en `.npy` ou en `.csv`.</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>Ce n’est pas du TOML valide.</translation>
    </message>
    <message>
        <source>Add a buffer of that name.</source>
        <translation>Ajoutez un buffer de ce nom.</translation>
    </message>
    <message>
        <source>Print one JSON object, and nothing else</source>
        <translation>Afficher un seul objet JSON, et rien d’autre</translation>
    </message>
    <message>
        <source>The language of messages</source>
        <translation>La langue des messages</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>At most %1 devices can be offered.</source>
        <translation>On peut proposer au plus %1 périphériques.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>Le code source n’a pas de noyau `%1`.</translation>
    </message>
    <message>
        <source>Only in part: see Problems.</source>
        <translation>En partie seulement&#xa0;: voir Problèmes.</translation>
    </message>
    <message>
        <source>`%1`. The full size is not checked.</source>
        <translation>`%1`. La taille réelle n’est pas vérifiée.</translation>
    </message>
    <message>
        <source>Every work-item is checked.</source>
        <translation>Tous les work-items sont vérifiés.</translation>
    </message>
</context>
<context>
    <name>clatelier::CallModel</name>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckReport</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Vérifier à nouveau</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>Résultat de la vérification</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated case(s) gave right results, with no race, stray access or read of an unset value.</source>
        <translation>
            <numerusform>%n cas simulé a donné les bons résultats, sans compétition, ni accès hors limites, ni lecture d’une valeur non initialisée.</numerusform>
            <numerusform>%n cas simulés ont donné les bons résultats, sans compétition, ni accès hors limites, ni lecture d’une valeur non initialisée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) gave right results on a real device.</source>
        <translation>
            <numerusform>%n cas a donné les bons résultats sur un périphérique réel.</numerusform>
            <numerusform>%n cas ont donné les bons résultats sur un périphérique réel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed, as far as it could be checked</source>
        <translation>Réussi, pour ce qui a pu être vérifié</translation>
    </message>
    <message>
        <source>Races, stray accesses, unset values and budgets, since nothing was simulated.</source>
        <translation>Les compétitions, les accès hors limites, les valeurs non initialisées et les budgets, puisque rien n’a été simulé.</translation>
    </message>
    <message>
        <source>Races, stray accesses and budgets on the real device, where only results are compared.</source>
        <translation>Les compétitions, les accès hors limites et les budgets sur le périphérique réel, où seuls les résultats sont comparés.</translation>
    </message>
    <message>
        <source>How it runs on a real device.</source>
        <translation>Le comportement sur un périphérique réel.</translation>
    </message>
    <message>
        <source>Sizes and inputs other than those of the cases.</source>
        <translation>Les tailles et les entrées autres que celles des cas de test.</translation>
    </message>
    <message>
        <source>Speed, which never counts.</source>
        <translation>La vitesse, qui ne compte jamais.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Pas encore réussi</translation>
    </message>
    <message>
        <source>What the lesson says about this mistake</source>
        <translation>Ce que la leçon dit de cette erreur</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be shown once these are mended.</source>
        <translation>
            <numerusform>%n autre problème s’affichera une fois ceux-ci corrigés.</numerusform>
            <numerusform>%n autres problèmes s’afficheront une fois ceux-ci corrigés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Cas de test</translation>
    </message>
    <message>
        <source>Passed in the simulator</source>
        <translation>Réussi dans le simulateur</translation>
    </message>
    <message>
        <source>Failed in the simulator</source>
        <translation>Échec dans le simulateur</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Non exécuté</translation>
    </message>
    <message>
        <source>Passed on the device</source>
        <translation>Réussi sur le périphérique</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Échec sur le périphérique</translation>
    </message>
    <message>
        <source>Not run on the device</source>
        <translation>Non exécuté sur le périphérique</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>the check of an answer</comment>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Races and stray accesses within the kernels on the real device.</source>
        <translation>Les compétitions et les accès hors limites dans les noyaux, sur le périphérique réel.</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckpointTools</name>
    <message>
        <source>Checkpoints (*.checkpoints)</source>
        <translation>Points de contrôle (*.checkpoints)</translation>
    </message>
</context>
<context>
    <name>clatelier::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Code source</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>Tab indente. Pour quitter l’éditeur, appuyez sur Échap, puis sur Tab.</translation>
    </message>
</context>
<context>
    <name>clatelier::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Rechercher une commande</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Tapez une partie du nom d’une commande</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
</context>
<context>
    <name>clatelier::ComparePanel</name>
    <message>
        <source>What to compare your code with</source>
        <translation>Ce à quoi comparer votre code</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Utiliser ce code</translation>
    </message>
    <message>
        <source>Your present code is kept among the earlier versions.</source>
        <translation>Votre code actuel est conservé parmi les versions antérieures.</translation>
    </message>
</context>
<context>
    <name>clatelier::CompareView</name>
    <message>
        <source>Compare with</source>
        <translation>Comparer avec</translation>
    </message>
</context>
<context>
    <name>clatelier::CostView</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n voie</numerusform>
            <numerusform>%n voies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bank(s)</source>
        <translation>
            <numerusform>%n banc</numerusform>
            <numerusform>%n bancs</numerusform>
        </translation>
    </message>
    <message>
        <source>Lanes of a warp: how many work-items the model GPU runs in step</source>
        <translation>Voies d’un warp&#xa0;: le nombre de work-items que le GPU modèle exécute en cadence</translation>
    </message>
    <message>
        <source>Banks of local memory: each serves 4 bytes at a time</source>
        <translation>Bancs de la mémoire locale&#xa0;: chacun fournit 4&#xa0;octets à la fois</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Requête précédente</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Requête suivante</translation>
    </message>
    <message>
        <source>Worst</source>
        <comment>request</comment>
        <translation>La pire</translation>
    </message>
    <message>
        <source>Go to the request that wastes the most</source>
        <translation>Aller à la requête qui gaspille le plus</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show this moment in the Memory view</source>
        <translation>Montrer cet instant dans la vue Mémoire</translation>
    </message>
    <message>
        <source>The lanes of one request, and the memory that they ask for</source>
        <translation>Les voies d’une requête, et la mémoire qu’elles demandent</translation>
    </message>
    <message>
        <source>Cost of each line on the model GPU</source>
        <translation>Coût de chaque ligne sur le GPU modèle</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>Par requête</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lectures</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Écritures</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atomiques</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Voies</translation>
    </message>
    <message>
        <source>How many lanes of a warp are active on this line, on average</source>
        <translation>Nombre moyen de voies d’un warp actives sur cette ligne</translation>
    </message>
    <message>
        <source>A request is one read or write by all the active lanes of a warp</source>
        <translation>Une requête est une lecture ou une écriture faite par toutes les voies actives d’un warp</translation>
    </message>
    <message>
        <source>All</source>
        <comment>lines</comment>
        <translation>Toutes</translation>
    </message>
</context>
<context>
    <name>clatelier::CountsForm</name>
    <message>
        <source>Apply and run</source>
        <translation>Appliquer et exécuter</translation>
    </message>
</context>
<context>
    <name>clatelier::CourseMap</name>
    <message>
        <source>Lesson %1</source>
        <translation>Leçon %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Exercice bonus</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Parts of the course</source>
        <translation>Parties du cours</translation>
    </message>
    <message>
        <source>Search the course</source>
        <translation>Rechercher dans le cours</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>Start with “%1”</source>
        <translation>Commencer par «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Continue with “%1”</source>
        <translation>Continuer avec «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>À consulter</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n passed</source>
        <comment>lessons</comment>
        <translation>
            <numerusform>Réussies&#xa0;: %1 sur %n</numerusform>
            <numerusform>Réussies&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min</source>
        <translation>
            <numerusform>%n&#xa0;min</numerusform>
            <numerusform>%n&#xa0;min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s)</source>
        <translation>
            <numerusform>%n résultat</numerusform>
            <numerusform>%n résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s). Shown: the best %1.</source>
        <translation>
            <numerusform>%n résultat. Seuls les %1 meilleurs sont affichés.</numerusform>
            <numerusform>%n résultats. Seuls les %1 meilleurs sont affichés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CudaPage</name>
    <message>
        <source>Port from CUDA</source>
        <translation>Porter depuis CUDA</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lancements</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>Appels à l’API CUDA</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Copy the OpenCL source</source>
        <translation>Copier le code OpenCL</translation>
    </message>
</context>
<context>
    <name>clatelier::DeviceTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Plateformes et périphériques</translation>
    </message>
    <message>
        <source>%1 · ✓ runs your kernels</source>
        <translation>%1 · ✓ exécute vos noyaux</translation>
    </message>
</context>
<context>
    <name>clatelier::DevicesPage</name>
    <message>
        <source>Look again</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Save all that every device reports, as JSON</source>
        <translation>Enregistrer en JSON tout ce qu’indique chaque périphérique</translation>
    </message>
    <message>
        <source>Views of the selected device</source>
        <translation>Vues du périphérique sélectionné</translation>
    </message>
    <message>
        <source>Memory model</source>
        <translation>Modèle mémoire</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Kernels run on this device</source>
        <translation>Ce périphérique exécute les noyaux</translation>
    </message>
    <message>
        <source>Run kernels on this device</source>
        <translation>Utiliser ce périphérique</translation>
    </message>
    <message>
        <source>Export the devices</source>
        <translation>Exporter les périphériques</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Fichiers JSON (*.json)</translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation>Autres machines…</translation>
    </message>
</context>
<context>
    <name>clatelier::DiffView</name>
    <message>
        <source>There is no code to compare yet.</source>
        <translation>Il n’y a pas encore de code à comparer.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
</context>
<context>
    <name>clatelier::EditorPane</name>
    <message>
        <source>Go to line</source>
        <translation>Aller à la ligne</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Ligne, de 1 à %1&#xa0;:</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, non enregistré</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Fermer %1</translation>
    </message>
    <message>
        <source>Saving will ask for a name.</source>
        <translation>Un nom vous sera demandé à l’enregistrement.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Enregistrer %1</translation>
    </message>
    <message>
        <source>OpenCL C (*.cl *.h)</source>
        <translation>OpenCL C (*.cl *.h)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to %1 before closing it?</source>
        <translation>Enregistrer les modifications de %1 avant de le fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Host programs (*.c *.cpp *.cc *.py *.h *.hpp)</source>
        <translation>Programmes hôtes (*.c *.cpp *.cc *.py *.h *.hpp)</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportDialog</name>
    <message>
        <source>Export as a program</source>
        <translation>Exporter comme programme</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Open the program in the Playground</source>
        <translation>Ouvrir le programme au Laboratoire</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>clatelier::FactBrowser</name>
    <message>
        <source>Search properties, extensions and image formats</source>
        <translation>Rechercher une propriété, une extension ou un format d’image</translation>
    </message>
    <message>
        <source>Key properties only</source>
        <translation>Propriétés principales</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Différences seulement</translation>
    </message>
    <message>
        <source>Properties, extensions and image formats</source>
        <translation>Propriétés, extensions et formats d’image</translation>
    </message>
    <message>
        <source>What the current row means</source>
        <translation>Signification de la ligne sélectionnée</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propriété</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1, valeurs différentes</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n différence</numerusform>
            <numerusform>%n différences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a row to see its whole value. Those in bold matter most, and are explained here.</source>
        <translation>Choisissez une ligne pour voir sa valeur complète. Les lignes en gras sont les plus importantes&#xa0;: elles sont expliquées ici.</translation>
    </message>
    <message>
        <source>What it means for a kernel on device %1</source>
        <translation>Ce que cela implique pour un noyau sur le périphérique %1</translation>
    </message>
    <message>
        <source>What it means for a kernel</source>
        <translation>Ce que cela implique pour un noyau</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>clatelier::Figure</name>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Click to see who wrote it.</source>
        <translation>Cliquez pour voir qui l’a écrite.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part.</source>
        <translation>Les flèches font passer d’une partie à l’autre.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, + and − zoom, and 0 shows all.</source>
        <translation>Les flèches font passer d’une partie à l’autre, + et − zooment, et 0 montre tout.</translation>
    </message>
</context>
<context>
    <name>clatelier::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
</context>
<context>
    <name>clatelier::FindingCard</name>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Comment corriger&#xa0;?</translation>
    </message>
</context>
<context>
    <name>clatelier::GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Ladders: from a naive kernel to a fast one…</source>
        <translation>Échelles&#xa0;: du noyau naïf au noyau rapide…</translation>
    </message>
</context>
<context>
    <name>clatelier::GlossaryPane</name>
    <message>
        <source>Terms</source>
        <translation>Termes</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Définition</translation>
    </message>
    <message>
        <source>Comes up in</source>
        <translation>Apparaît dans</translation>
    </message>
</context>
<context>
    <name>clatelier::GradeModel</name>
    <message>
        <source>Student</source>
        <translation>Étudiant</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>clatelier::GradingView</name>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Choose a row to see that student&apos;s report.</source>
        <translation>Choisissez une ligne pour voir le rapport de l’étudiant.</translation>
    </message>
    <message>
        <source>Where to save the grades</source>
        <translation>Où enregistrer les notes</translation>
    </message>
</context>
<context>
    <name>clatelier::HandInDialog</name>
    <message>
        <source>Hand-ins (*.clwork)</source>
        <translation>Rendus (*.clwork)</translation>
    </message>
    <message>
        <source>Export a hand-in</source>
        <translation>Exporter un rendu</translation>
    </message>
</context>
<context>
    <name>clatelier::HandoutDialog</name>
    <message>
        <source>Export a handout</source>
        <translation>Exporter un polycopié</translation>
    </message>
</context>
<context>
    <name>clatelier::HostForm</name>
    <message>
        <source>NAME=value</source>
        <translation>NOM=valeur</translation>
    </message>
    <message>
        <source>Launch it alone</source>
        <translation>Le lancer seul</translation>
    </message>
    <message>
        <source>Gives the kernel in front a launch form of its own, without the host program.</source>
        <translation>Donne au noyau affiché son propre formulaire de lancement, sans le programme hôte.</translation>
    </message>
</context>
<context>
    <name>clatelier::Inspector</name>
    <message>
        <source>The selected cell or work-item</source>
        <translation>La case ou le work-item sélectionné</translation>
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
        <translation>Code de séance</translation>
    </message>
</context>
<context>
    <name>clatelier::LadderChart</name>
    <message>
        <source>Run the ladder to see how fast each rung is here.</source>
        <translation>Exécutez l’échelle pour voir la vitesse de chaque échelon sur cette machine.</translation>
    </message>
</context>
<context>
    <name>clatelier::LaddersDialog</name>
    <message>
        <source>Ladders</source>
        <translation>Échelles</translation>
    </message>
    <message>
        <source>Size of the problem</source>
        <translation>Taille du problème</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Run the ladder</source>
        <translation>Exécuter l’échelle</translation>
    </message>
</context>
<context>
    <name>clatelier::LaneFigure</name>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>soumise</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en file</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>noyau</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>envoi</translation>
    </message>
    <message>
        <source>download</source>
        <translation>retour</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>recouvrement</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>replié</translation>
    </message>
</context>
<context>
    <name>clatelier::LaunchRow</name>
    <message>
        <source>The launch to show</source>
        <translation>Le lancement à afficher</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Go to the line that queued this launch</source>
        <translation>Aller à la ligne qui a mis ce lancement en file</translation>
    </message>
</context>
<context>
    <name>clatelier::LearnPage</name>
    <message>
        <source>Export progress</source>
        <translation>Exporter la progression</translation>
    </message>
    <message>
        <source>Progress (*.json)</source>
        <translation>Progression (*.json)</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importer une progression</translation>
    </message>
    <message>
        <source>Progress (*.json);;All files (*)</source>
        <translation>Progression (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Unsaved progress</source>
        <translation>Progression non enregistrée</translation>
    </message>
    <message>
        <source>Your latest work on the course could not be saved, and would be lost. To keep it, cancel and choose Learn ▸ Export progress.</source>
        <translation>Votre travail récent sur le cours n’a pas pu être enregistré, et serait perdu. Pour le conserver, annulez et choisissez Apprendre ▸ Exporter la progression.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Recharger le cours</translation>
    </message>
    <message>
        <source>Where to put a copy of the program and its files</source>
        <translation>Où placer une copie du programme et de ses fichiers</translation>
    </message>
</context>
<context>
    <name>clatelier::LecturerView</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>List everyone</source>
        <translation>Lister tout le monde</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Sondage</translation>
    </message>
    <message>
        <source>hand raised</source>
        <translation>main levée</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>a réussi</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>non connecté</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonBench</name>
    <message>
        <source>Check</source>
        <comment>title of the tab with the report</comment>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>title of a tab</comment>
        <translation>Comparaison</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonHeader</name>
    <message numerus="yes">
        <source>%1 of %n lesson(s) passed</source>
        <translation>
            <numerusform>Leçons réussies&#xa0;: %1 sur %n</numerusform>
            <numerusform>Leçons réussies&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Leçon précédente</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Go to another lesson</source>
        <translation>Aller à une autre leçon</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>All lessons, the search and the glossary</source>
        <translation>Toutes les leçons, la recherche et le glossaire</translation>
    </message>
    <message>
        <source>%1 · lesson %2 of %3</source>
        <translation>%1 · leçon %2 sur %3</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonMaker</name>
    <message>
        <source>Make a lesson</source>
        <translation>Créer une leçon</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Code de départ</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Cas de test</translation>
    </message>
    <message>
        <source>Say what to write, and which sizes vary. Markdown works here.</source>
        <translation>Dites ce qu’il faut écrire, et quelles tailles varient. Le Markdown est accepté.</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Each case has random numbers in its floating inputs</source>
        <translation>Dans chaque cas, les entrées flottantes sont tirées au hasard</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sans limite</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Exercice bonus</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Environ %n minute</numerusform>
            <numerusform>Environ %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>Right results in every case, with no race, stray access or read of an unset value.</source>
        <translation>Les bons résultats dans tous les cas de test, sans compétition, ni accès hors limites, ni lecture d’une valeur non initialisée.</translation>
    </message>
    <message>
        <source>What a pass takes</source>
        <translation>Pour réussir</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Compare your code with the solution</source>
        <translation>Comparer votre code à la solution</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Go back to the code that the lesson starts with</source>
        <translation>Revenir au code de départ de la leçon</translation>
    </message>
    <message>
        <source>Open in Playground</source>
        <translation>Ouvrir au Laboratoire</translation>
    </message>
    <message>
        <source>Further task, if you like</source>
        <translation>Exercice bonus, si vous le souhaitez</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Course map</source>
        <translation>Plan du cours</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Piste %1</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Piste %1 sur %2</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>Aucune autre piste</translation>
    </message>
    <message>
        <source>Passed · To remember</source>
        <translation>Réussie · À retenir</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your code again to renew the pass.</source>
        <translation>La leçon a changé depuis que vous l’avez réussie. Vérifiez à nouveau votre code pour confirmer votre réussite.</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Answer again to renew the pass.</source>
        <translation>La leçon a changé depuis que vous l’avez réussie. Répondez à nouveau pour confirmer votre réussite.</translation>
    </message>
    <message>
        <source>Not everything could be checked when you passed, for want of the simulator or a device.</source>
        <translation>Tout n’a pas pu être vérifié lors de votre réussite, faute de simulateur ou de périphérique.</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Réussie</translation>
    </message>
    <message>
        <source>Right results from a kernel in every case, with no failed call, leak or missing wait.</source>
        <translation>Des résultats justes, issus d’un noyau, dans tous les cas, sans appel en échec, fuite ni attente manquante.</translation>
    </message>
</context>
<context>
    <name>clatelier::MainWindow</name>
    <message>
        <source>About Clatelier</source>
        <translation>À propos de Clatelier</translation>
    </message>
    <message>
        <source>Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.

It is free software under the GNU General Public License, version 3, and comes without warranty. The examples are under the MIT licence.</source>
        <translation>Clatelier %1 est un atelier pour apprendre OpenCL, réalisé avec Qt %2.

C’est un logiciel libre, sous licence publique générale GNU, version 3, fourni sans aucune garantie. Les exemples sont sous licence MIT.</translation>
    </message>
    <message>
        <source>Files that you open or save appear here</source>
        <translation>Les fichiers ouverts ou enregistrés apparaissent ici</translation>
    </message>
</context>
<context>
    <name>clatelier::MeasureBar</name>
    <message>
        <source>Measure again</source>
        <translation>Remesurer</translation>
    </message>
    <message>
        <source>Measure the limits</source>
        <translation>Mesurer les limites</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryDiagram</name>
    <message>
        <source>The memory model of the selected device</source>
        <translation>Le modèle mémoire du périphérique sélectionné</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryView</name>
    <message>
        <source>Picture</source>
        <translation>Représentation</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Cells with their values (+)</source>
        <translation>Les cases et leurs valeurs (+)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Whole arrays, coloured by work-item (-)</source>
        <translation>Les tableaux entiers, colorés par work-item (-)</translation>
    </message>
    <message>
        <source>NDRange</source>
        <translation>NDRange</translation>
    </message>
    <message>
        <source>The groups of the launch, and the ids of their work-items</source>
        <translation>Les groupes du lancement, et les identifiants de leurs work-items</translation>
    </message>
    <message>
        <source>Order of the work-items</source>
        <translation>Ordre des work-items</translation>
    </message>
    <message>
        <source>OpenCL promises no order between barriers. These are two that a device may take.</source>
        <translation>OpenCL ne garantit aucun ordre entre les barrières. Voici deux ordres qu’un périphérique peut suivre.</translation>
    </message>
    <message>
        <source>In lock-step</source>
        <translation>En cadence</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Un par un</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Étapes par seconde</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Memory and work-items</source>
        <translation>Mémoire et work-items</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Animer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
</context>
<context>
    <name>clatelier::PackView</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (intégrée)</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Leçons intégrées</translation>
    </message>
    <message>
        <source>solutions</source>
        <comment>part of a file&apos;s name</comment>
        <translation>solutions</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exporter un recueil</translation>
    </message>
</context>
<context>
    <name>clatelier::Player</name>
    <message>
        <source>Play</source>
        <translation>Animer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a noun</comment>
        <translation>Étape</translation>
    </message>
</context>
<context>
    <name>clatelier::PlaygroundPage</name>
    <message>
        <source>Open an experiment</source>
        <translation>Ouvrir une expérience</translation>
    </message>
    <message>
        <source>The launch of %1 has unsaved changes. Replace it with %2?</source>
        <translation>Le lancement de %1 a des modifications non enregistrées. Le remplacer par %2&#xa0;?</translation>
    </message>
    <message>
        <source>Save the launch</source>
        <translation>Enregistrer le lancement</translation>
    </message>
    <message>
        <source>%1 holds something else than was last read or saved. Replace it with the launch form?</source>
        <translation>Le contenu de %1 a changé depuis qu’il a été lu ou enregistré. Le remplacer par celui du formulaire de lancement&#xa0;?</translation>
    </message>
    <message>
        <source>Save as experiment</source>
        <translation>Enregistrer comme expérience</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Expériences (*.toml)</translation>
    </message>
    <message>
        <source>Open a kernel, an experiment or a host program</source>
        <translation>Ouvrir un noyau, une expérience ou un programme hôte</translation>
    </message>
    <message>
        <source>Kernels, experiments and programs (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;All files (*)</source>
        <translation>Noyaux, expériences et programmes (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>clatelier::PollCard</name>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
</context>
<context>
    <name>clatelier::PollDialog</name>
    <message>
        <source>Poll</source>
        <translation>Sondage</translation>
    </message>
    <message>
        <source>Question %1 of the open lesson, in each student&apos;s language</source>
        <translation>Question %1 de la leçon ouverte, dans la langue de chaque étudiant</translation>
    </message>
    <message>
        <source>A question of your own</source>
        <translation>Votre propre question</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Un par ligne</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Poser la question</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no choice is the right answer</comment>
        <translation>Aucune</translation>
    </message>
</context>
<context>
    <name>clatelier::PortTable</name>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemCard</name>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>Comment corriger&#xa0;?</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemsView</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Afficher la suite (%Ln restant)</numerusform>
            <numerusform>Afficher la suite (%Ln restants)</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
</context>
<context>
    <name>clatelier::ProgramTraces</name>
    <message>
        <source>Launch %1: %2, %3</source>
        <translation>Lancement %1&#xa0;: %2, %3</translation>
    </message>
</context>
<context>
    <name>clatelier::QuestionCard</name>
    <message>
        <source>Predict</source>
        <translation>Prédisez</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un nombre</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>verb</comment>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Open the Devices page</source>
        <translation>Ouvrir la page Périphériques</translation>
    </message>
    <message>
        <source>Type a number, without its unit.</source>
        <translation>Tapez un nombre, sans son unité.</translation>
    </message>
    <message>
        <source>This answer cannot be judged without a device.</source>
        <translation>Cette réponse ne peut pas être évaluée sans périphérique.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La bonne réponse</translation>
    </message>
    <message>
        <source>Your answer, which is wrong</source>
        <translation>Votre réponse, qui est fausse</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Exact.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>That is not it. Try again.</source>
        <translation>Ce n’est pas cela. Réessayez.</translation>
    </message>
</context>
<context>
    <name>clatelier::RemotesDialog</name>
    <message>
        <source>Other machines</source>
        <translation>Autres machines</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Ajouter une machine</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Connect and keep</source>
        <translation>Connecter et garder</translation>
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
        <translation>Champ</translation>
    </message>
    <message>
        <source>The field to show</source>
        <translation>Le champ à afficher</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>Avec les entrées</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Go to that cell in the table</source>
        <translation>Aller à cette case dans la table</translation>
    </message>
    <message>
        <source>%1  ·  output  ·  %2 [%3]</source>
        <translation>%1  ·  sortie  ·  %2 [%3]</translation>
    </message>
    <message>
        <source>%1  ·  input  ·  %2 [%3]</source>
        <translation>%1  ·  entrée  ·  %2 [%3]</translation>
    </message>
</context>
<context>
    <name>clatelier::RooflineView</name>
    <message>
        <source>Bytes and operations</source>
        <translation>Octets et opérations</translation>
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
        <translation>Ouvrir au Laboratoire</translation>
    </message>
</context>
<context>
    <name>clatelier::RungTable</name>
    <message>
        <source>Rungs</source>
        <translation>Échelons</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Échelon</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Temps mesuré</translation>
    </message>
</context>
<context>
    <name>clatelier::Scrubber</name>
    <message>
        <source>Step of the run</source>
        <translation>Étape de l’exécution</translation>
    </message>
</context>
<context>
    <name>clatelier::SetUpView</name>
    <message>
        <source>Checks of the set-up</source>
        <translation>Vérifications de l’installation</translation>
    </message>
</context>
<context>
    <name>clatelier::SpeedView</name>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>a noun: timings over a range of values</comment>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Rentabilité</translation>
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
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Une nouvelle séance</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Reprendre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>clatelier::SvgFigure</name>
    <message>
        <source>Enlarge the figure</source>
        <translation>Agrandir la figure</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepForm</name>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>and</source>
        <comment>Vary one thing, and another</comment>
        <translation>et</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Ce qu’il faut faire varier</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>to vary</comment>
        <translation>rien</translation>
    </message>
    <message>
        <source>Values, separated by commas</source>
        <translation>Valeurs, séparées par des virgules</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>Séquentiel</translation>
    </message>
    <message>
        <source>Add files or devices</source>
        <translation>Ajouter fichiers ou périphériques</translation>
    </message>
    <message>
        <source>One work-item does the work of all</source>
        <translation>Un work-item fait le travail de tous</translation>
    </message>
    <message>
        <source>Same results</source>
        <translation>Mêmes résultats</translation>
    </message>
    <message>
        <source>All points of one size must give the same result, whatever their file and values.</source>
        <translation>Tous les points d’une même taille doivent donner le même résultat, quels que soient leur fichier et leurs valeurs.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Autre fichier…</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.toml)</source>
        <translation>Noyaux et expériences (*.cl *.toml)</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepView</name>
    <message>
        <source>Choose your own</source>
        <translation>Choisir vous-même</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Remesurer</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a sweep</comment>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Ce que montre le graphique</translation>
    </message>
    <message>
        <source>log x</source>
        <translation>log x</translation>
    </message>
    <message>
        <source>Logarithmic axis</source>
        <translation>Axe logarithmique</translation>
    </message>
    <message>
        <source>log y</source>
        <translation>log y</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <comment>values, such as tile=16</comment>
        <translation>Appliquer %1</translation>
    </message>
</context>
<context>
    <name>clatelier::TeachingTools</name>
    <message>
        <source>A lesson is made of a kernel that runs. Open or write one in the Playground first.</source>
        <translation>Une leçon se crée à partir d’un noyau qui s’exécute. Commencez par en ouvrir ou en écrire un au Laboratoire.</translation>
    </message>
</context>
<context>
    <name>clatelier::Text</name>
    <message>
        <source>Add `%1`</source>
        <translation>Ajouter `%1`</translation>
    </message>
    <message>
        <source>The pointer on line %1 points to nothing.</source>
        <translation>Le pointeur de la ligne %1 ne pointe sur rien.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a pointer that is null, or that belongs to no buffer or living variable.</source>
        <translation>Le work-item %1 utilise un pointeur qui est nul, ou qui n’appartient à aucun buffer ni à aucune variable encore existante.</translation>
    </message>
    <message>
        <source>Set the pointer to a buffer or an array before using it.</source>
        <translation>Donnez au pointeur l’adresse d’un buffer ou d’un tableau avant de l’utiliser.</translation>
    </message>
    <message>
        <source>A pixel outside the image `%1` is used on line %2.</source>
        <translation>Un pixel situé hors de l’image `%1` est utilisé à la ligne %2.</translation>
    </message>
    <message>
        <source>Work-item %1 gives coordinates that lie outside the image, and the result of that is undefined.</source>
        <translation>Le work-item %1 donne des coordonnées situées hors de l’image, et le résultat est alors indéfini.</translation>
    </message>
    <message>
        <source>Compare the coordinates with `get_image_width` and `get_image_height` first.</source>
        <translation>Comparez d’abord les coordonnées à `get_image_width` et à `get_image_height`.</translation>
    </message>
    <message>
        <source>Read with a sampler that has `CLK_ADDRESS_CLAMP_TO_EDGE`, or test the coordinates first.</source>
        <translation>Lisez avec un sampler doté de `CLK_ADDRESS_CLAMP_TO_EDGE`, ou testez d’abord les coordonnées.</translation>
    </message>
    <message>
        <source>The index %1 is outside its part of `%2`.</source>
        <translation>L’indice %1 sort de sa partie de `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses the index %2 on line %3, where only 0 to %4 exist. It lands on `%5`, which belongs to another row or field.</source>
        <translation>Le work-item %1 utilise l’indice %2 à la ligne %3, alors que les indices ne vont que de 0 à %4. Il tombe sur `%5`, qui appartient à une autre ligne du tableau ou à un autre champ.</translation>
    </message>
    <message>
        <source>Keep each index below the size of its own dimension, and check the order of the indices.</source>
        <translation>Gardez chaque indice en dessous de la taille de sa propre dimension, et vérifiez l’ordre des indices.</translation>
    </message>
    <message>
        <source>An index on line %1 is far outside `%2`.</source>
        <translation>Un indice de la ligne %1 tombe très loin hors de `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a huge index, but the last one of `%2` is %3. An unsigned number that goes below 0 becomes huge.</source>
        <translation>Le work-item %1 utilise un indice énorme, alors que le dernier indice de `%2` est %3. Un nombre non signé qui passe sous 0 devient énorme.</translation>
    </message>
    <message>
        <source>Test the index before subtracting from it, or make it an `int` and test that it is not negative.</source>
        <translation>Testez l’indice avant de faire la soustraction, ou faites-en un `int` et vérifiez qu’il n’est pas négatif.</translation>
    </message>
    <message>
        <source>`%1` is out of bounds.</source>
        <translation>`%1` est hors limites.</translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that damages other data or crashes.</source>
        <translation>
            <numerusform>Le work-item %1 écrit dans `%2` à la ligne %3, mais `%4` n’a que %n élément, et les indices partent de 0. Sur un périphérique, cela corrompt d’autres données ou provoque un plantage.</numerusform>
            <numerusform>Le work-item %1 écrit dans `%2` à la ligne %3, mais `%4` n’a que %n éléments, numérotés à partir de 0. Sur un périphérique, cela corrompt d’autres données ou provoque un plantage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that gives some other data or crashes.</source>
        <translation>
            <numerusform>Le work-item %1 lit `%2` à la ligne %3, mais `%4` n’a que %n élément, et les indices partent de 0. Sur un périphérique, cela renvoie d’autres données ou provoque un plantage.</numerusform>
            <numerusform>Le work-item %1 lit `%2` à la ligne %3, mais `%4` n’a que %n éléments, numérotés à partir de 0. Sur un périphérique, cela renvoie d’autres données ou provoque un plantage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The launch has more work-items than there is data, as happens when its size is rounded up. Let the extra ones do nothing, with a guard such as `if (i &lt; n)`.</source>
        <translation>Le lancement a plus de work-items qu’il n’y a de données, ce qui arrive quand sa taille est arrondie par excès. Laissez inactifs les work-items en surnombre, avec une garde telle que `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>The cells at the edge have no neighbour on one side. Test for the edge, or keep the index inside with `clamp`.</source>
        <translation>Les cases du bord n’ont pas de voisine d’un côté. Testez si vous êtes au bord, ou maintenez l’indice dans les limites avec `clamp`.</translation>
    </message>
    <message>
        <source>Each group has its own `%1`. Index it with `get_local_id`, not with `get_global_id`.</source>
        <translation>Chaque groupe a son propre `%1`. Indexez-le avec `get_local_id`, et non avec `get_global_id`.</translation>
    </message>
    <message>
        <source>The group has more work-items than `%1` has elements. Make the array larger, or the group smaller.</source>
        <translation>Le groupe a plus de work-items que `%1` n’a d’éléments. Agrandissez le tableau, ou réduisez le groupe.</translation>
    </message>
    <message>
        <source>This is the first index past the end. Check the bound, such as a `&lt;=` that should be `&lt;`, and the size of `%1`.</source>
        <translation>C’est le premier indice après la fin. Vérifiez la borne, par exemple un `&lt;=` qui devrait être un `&lt;`, ainsi que la taille de `%1`.</translation>
    </message>
    <message>
        <source>Check how the index is worked out, and that `%1` is as large as the kernel expects.</source>
        <translation>Vérifiez le calcul de l’indice, et assurez-vous que `%1` a bien la taille que le noyau attend.</translation>
    </message>
    <message>
        <source>Give the loop the same number of turns in every work-item, and put an `if` around the work inside it, but not around the barrier.</source>
        <translation>Donnez à la boucle le même nombre d’itérations dans tous les work-items, et placez sous un `if` le travail qu’elle contient, mais pas la barrière.</translation>
    </message>
    <message>
        <source>Do not leave before the barrier. Put an `if` around the work instead, and keep the barrier outside it.</source>
        <translation>Ne sortez pas avant la barrière. Placez plutôt le travail sous un `if`, et laissez la barrière en dehors.</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every work-item of the group comes to it.</source>
        <translation>Sortez la barrière de la branche, pour que tous les work-items du groupe y arrivent.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 ends without coming to it.</source>
        <translation>Le work-item %1 attend ici, mais le work-item %2 se termine sans y arriver.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 waits at another barrier, on line %3.</source>
        <translation>Le work-item %1 attend ici, mais le work-item %2 attend à une autre barrière, à la ligne %3.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here through different calls, which makes it two barriers.</source>
        <translation>Les work-items %1 et %2 arrivent ici par des appels différents, ce qui fait deux barrières distinctes.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here in different turns of a loop, which makes it two barriers.</source>
        <translation>Les work-items %1 et %2 arrivent ici à des itérations différentes d’une boucle, ce qui fait deux barrières distinctes.</translation>
    </message>
    <message>
        <source>The condition on line %1 parts them.</source>
        <translation>La condition de la ligne %1 les sépare.</translation>
    </message>
    <message>
        <source>A barrier waits for the whole group, so a device may hang or give wrong results.</source>
        <translation>Une barrière attend tout le groupe&#xa0;: un périphérique peut donc se bloquer ou donner des résultats faux.</translation>
    </message>
    <message>
        <source>The group makes a copy together. Let every work-item ask for it and wait for it, with the same arguments.</source>
        <translation>Une copie est faite par tout le groupe à la fois. Chaque work-item doit la demander et l’attendre, avec les mêmes arguments.</translation>
    </message>
    <message>
        <source>Division by zero on line %1.</source>
        <translation>Division par zéro à la ligne %1.</translation>
    </message>
    <message>
        <source>Division by zero on line %1: `%2` is 0.</source>
        <translation>Division par zéro à la ligne %1&#xa0;: `%2` vaut 0.</translation>
    </message>
    <message>
        <source>In work-item %1, the right side of an integer `/` or `%` is 0. A device reports no error for that: the result is just some number.</source>
        <translation>Dans le work-item %1, l’opérande droit d’un `/` ou d’un `%` entre entiers vaut 0. Un périphérique ne signale aucune erreur&#xa0;: le résultat est simplement un nombre quelconque.</translation>
    </message>
    <message>
        <source>Test the divisor first, and decide what the result should be when it is 0.</source>
        <translation>Testez d’abord le diviseur, et décidez du résultat à donner quand il vaut 0.</translation>
    </message>
    <message>
        <source>Test `%1` first, and decide what the result should be when it is 0.</source>
        <translation>Testez d’abord `%1`, et décidez du résultat à donner quand il vaut 0.</translation>
    </message>
    <message>
        <source>Work-item %1 takes more steps than the simulator allows.</source>
        <translation>Le work-item %1 demande plus d’étapes que le simulateur n’en autorise.</translation>
    </message>
    <message>
        <source>It was stopped on line %1.</source>
        <translation>Il a été arrêté à la ligne %1.</translation>
    </message>
    <message>
        <source>Give each work-item less to do.</source>
        <translation>Donnez moins de travail à chaque work-item.</translation>
    </message>
    <message>
        <source>The loop on line %1 may never end.</source>
        <translation>La boucle de la ligne %1 risque de ne jamais se terminer.</translation>
    </message>
    <message>
        <source>Check that something makes its condition false. A flag that keeps a loop going must be lowered in each turn.</source>
        <translation>Vérifiez que quelque chose rend sa condition fausse. Un drapeau qui fait continuer une boucle doit être baissé à chaque itération.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>La boucle de la ligne %1 ne se termine pas.</translation>
    </message>
    <message>
        <source>Check the loop&apos;s condition, and that each turn brings it closer to being false.</source>
        <translation>Vérifiez la condition de la boucle&#xa0;: chaque itération doit la rapprocher du moment où elle sera fausse.</translation>
    </message>
    <message>
        <source>It waits for another work-item to change `%1`. OpenCL does not promise that any other work-item runs while this one waits.</source>
        <translation>Il attend qu’un autre work-item modifie `%1`. OpenCL ne garantit pas qu’un autre work-item s’exécute pendant cette attente.</translation>
    </message>
    <message>
        <source>Within a group, wait with a barrier. Between groups, split the work into two launches.</source>
        <translation>Au sein d’un groupe, attendez à une barrière. Entre groupes, répartissez le travail sur deux lancements.</translation>
    </message>
    <message>
        <source>Make `%1` an `int`, or test it before it would go below 0.</source>
        <translation>Faites de `%1` un `int`, ou testez-le avant qu’il ne passe sous 0.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it cannot go below 0: it wraps round to a huge number, and the loop goes on.</source>
        <translation>`%1` est non signé et ne peut donc pas passer sous 0&#xa0;: il déborde et devient un nombre énorme, et la boucle continue.</translation>
    </message>
    <message>
        <source>Give `%1` a wider type, or check the bound.</source>
        <translation>Donnez à `%1` un type plus large, ou vérifiez la borne.</translation>
    </message>
    <message>
        <source>`%1` has the type `%2`, and wraps round before it reaches the loop&apos;s bound.</source>
        <translation>`%1` est de type `%2`, et déborde avant d’atteindre la borne de la boucle.</translation>
    </message>
    <message>
        <source>`%1` stays at %2 from one turn to the next.</source>
        <translation>`%1` reste à %2 d’une itération à l’autre.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end within the simulator&apos;s limit.</source>
        <translation>La boucle de la ligne %1 ne se termine pas avant la limite du simulateur.</translation>
    </message>
    <message>
        <source>Check that `%1` moves towards the loop&apos;s bound and cannot step over it. If the loop is just long, trace a smaller size.</source>
        <translation>Vérifiez que `%1` se rapproche de la borne de la boucle et ne peut pas sauter par-dessus. Si la boucle est simplement longue, tracez avec une taille plus petite.</translation>
    </message>
    <message>
        <source>By then `%1` had gone from %2 to %3.</source>
        <translation>À ce moment-là, `%1` était passé de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 in group %2</source>
        <comment>after the word work-item</comment>
        <translation>%1 du groupe %2</translation>
    </message>
    <message>
        <source>The `wait_group_events` on line %1 is no barrier: it waits only for its copies.</source>
        <translation>Le `wait_group_events` de la ligne %1 n’est pas une barrière&#xa0;: il n’attend que ses copies.</translation>
    </message>
    <message>
        <source>Data race on `%1`, line %2.</source>
        <translation>Situation de compétition sur `%1`, ligne %2.</translation>
    </message>
    <message>
        <source>Data race on `%1`, lines %2 and %3.</source>
        <translation>Situation de compétition sur `%1`, lignes %2 et %3.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`, and nothing orders them. They store the same value, so it works in practice, but OpenCL does not promise that it will.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) écrivent tous deux dans `%1`, et rien ne fixe leur ordre. Comme ils y rangent la même valeur, cela fonctionne en pratique, mais OpenCL ne le garantit pas.</translation>
    </message>
    <message>
        <source>Let one work-item do the write, or use an atomic such as `atomic_xchg` or `atomic_or`.</source>
        <translation>Confiez l’écriture à un seul work-item, ou utilisez une opération atomique telle que `atomic_xchg` ou `atomic_or`.</translation>
    </message>
    <message>
        <source>Several work-items write the same value to `%1`.</source>
        <translation>Plusieurs work-items écrivent la même valeur dans `%1`.</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 each read `%1` and write a new value back. If both read before either writes, one of the two updates is lost.</source>
        <translation>À la ligne %3, le work-item %2 et le work-item %4 lisent chacun `%1` et y écrivent une nouvelle valeur. Si tous deux lisent avant que l’un ait écrit, l’une des deux mises à jour est perdue.</translation>
    </message>
    <message>
        <source>Make the update one step with an atomic, such as `atomic_add`, `atomic_inc` or `atomic_max`.</source>
        <translation>Faites la mise à jour d’un seul coup, avec une opération atomique telle que `atomic_add`, `atomic_inc` ou `atomic_max`.</translation>
    </message>
    <message>
        <source>Atomics such as `atomic_add` take only `int` and `uint`. Give each work-item a cell of its own and combine those in a reduction, or loop on `atomic_cmpxchg`.</source>
        <translation>Les opérations atomiques comme `atomic_add` n’acceptent que `int` et `uint`. Donnez à chaque work-item sa propre case et combinez ces cases par une réduction, ou bouclez sur `atomic_cmpxchg`.</translation>
    </message>
    <message>
        <source>Use `%1`</source>
        <translation>Utiliser `%1`</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 both write `%1`, and not all write the same value. Whichever comes last wins, and that can change from run to run.</source>
        <translation>À la ligne %3, le work-item %2 et le work-item %4 écrivent tous deux dans `%1`, et les valeurs écrites ne sont pas toutes les mêmes. Le dernier arrivé l’emporte, ce qui peut changer d’une exécution à l’autre.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index that uses its id in every dimension, or let only one of them write.</source>
        <translation>Donnez à chaque work-item sa propre case, avec un indice qui utilise son identifiant dans chaque dimension, ou n’en laissez écrire qu’un seul.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index made from its id (in a buffer, the global one), or let only one of them write.</source>
        <translation>Donnez à chaque work-item sa propre case, avec un indice tiré de son identifiant (global, s’il s’agit d’un buffer), ou n’en laissez écrire qu’un seul.</translation>
    </message>
    <message>
        <source>Work-item %2 uses an atomic on `%1` (line %3), but work-item %4 uses the cell without one (line %5). An atomic is safe only against other atomics, and groups run in any order.</source>
        <translation>Le work-item %2 applique une opération atomique à `%1` (ligne %3), mais le work-item %4 y fait un accès ordinaire (ligne %5). Une opération atomique n’est sûre que face à d’autres opérations atomiques, et les groupes s’exécutent dans un ordre quelconque.</translation>
    </message>
    <message>
        <source>Set the cell before the launch, with the buffer&apos;s `fill` or in an earlier launch.</source>
        <translation>Initialisez la case avant le lancement, avec le `fill` du buffer ou dans un lancement précédent.</translation>
    </message>
    <message>
        <source>Use the value that the atomic returns, or read the total in a later launch.</source>
        <translation>Utilisez la valeur que renvoie l’opération atomique, ou lisez le total dans un lancement ultérieur.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`. Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) écrivent tous deux dans `%1`. Les groupes s’exécutent dans un ordre quelconque, et aucune barrière ne peut obliger un groupe à en attendre un autre.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) and work-item %4 reads it (line %5). Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Le work-item %2 écrit dans la case `%1` (ligne %3) et le work-item %4 la lit (ligne %5). Les groupes s’exécutent dans un ordre quelconque, et aucune barrière ne peut obliger un groupe à en attendre un autre.</translation>
    </message>
    <message>
        <source>Give each group cells of its own, or split the work into two launches.</source>
        <translation>Donnez à chaque groupe ses propres cases, ou répartissez le travail sur deux lancements.</translation>
    </message>
    <message>
        <source>Read from one buffer and write to another, or split the work into two launches.</source>
        <translation>Lisez dans un buffer et écrivez dans un autre, ou répartissez le travail sur deux lancements.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) partagent `%1`.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let each group write cells of its own and combine those in a second launch.</source>
        <translation>Appliquez les opérations atomiques aux données elles-mêmes, ou faites écrire chaque groupe dans ses propres cases et combinez celles-ci dans un second lancement.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let the work-items take turns between barriers. A lock can also hang a GPU, where those that wait keep its holder from running.</source>
        <translation>Appliquez les opérations atomiques aux données elles-mêmes, ou faites agir les work-items à tour de rôle entre des barrières. Un verrou peut en outre bloquer un GPU, où ceux qui attendent empêchent son détenteur de s’exécuter.</translation>
    </message>
    <message>
        <source>The atomics on `%1` (line %2) let them take turns, but in OpenCL 1.2 an atomic vouches only for its own cell. A device may keep other cells in a register or a cache, so the one that comes second can still find an old value.</source>
        <translation>Les opérations atomiques sur `%1` (ligne %2) les font agir à tour de rôle, mais en OpenCL 1.2 une opération atomique ne répond que de sa propre case. Un périphérique peut garder d’autres cases dans un registre ou un cache, si bien que le second arrivé peut encore trouver une ancienne valeur.</translation>
    </message>
    <message>
        <source>Between groups, only the end of the launch is sure to bring memory up to date.</source>
        <translation>Entre groupes, seule la fin du lancement garantit que la mémoire est à jour.</translation>
    </message>
    <message>
        <source>Within a group, only a barrier is sure to bring memory up to date.</source>
        <translation>Au sein d’un groupe, seule une barrière garantit que la mémoire est à jour.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in local memory. The barrier between them does not fence local memory, so one may not see what the other did.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) partagent `%1`, qui est en mémoire locale. La barrière qui les sépare n’a pas de fence sur la mémoire locale&#xa0;: l’un peut donc ne pas voir ce qu’a fait l’autre.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in global memory. The barrier between them does not fence global memory, so one may not see what the other did.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) partagent `%1`, qui est en mémoire globale. La barrière qui les sépare n’a pas de fence sur la mémoire globale&#xa0;: l’un peut donc ne pas voir ce qu’a fait l’autre.</translation>
    </message>
    <message>
        <source>Add `%1` to the flags of the barrier on line %2.</source>
        <translation>Ajoutez `%1` aux drapeaux de la barrière de la ligne %2.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) while the group&apos;s copy (line %4) may be using it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Le work-item %2 écrit dans `%1` (ligne %3) alors que la copie du groupe (ligne %4) est peut-être en train de s’en servir. Une copie peut commencer dès qu’un work-item la demande, et n’est achevée qu’après `wait_group_events`.</translation>
    </message>
    <message>
        <source>Work-item %2 reads `%1` (line %3) while the group&apos;s copy (line %4) may be writing it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>Le work-item %2 lit `%1` (ligne %3) alors que la copie du groupe (ligne %4) est peut-être en train d’y écrire. Une copie peut commencer dès qu’un work-item la demande, et n’est achevée qu’après `wait_group_events`.</translation>
    </message>
    <message>
        <source>Put `barrier(%1);` between earlier uses and the copy, and wait for the copy before later ones.</source>
        <translation>Placez `barrier(%1);` entre les accès précédents et la copie, et attendez la fin de la copie avant les accès suivants.</translation>
    </message>
    <message>
        <source>Wait for the one copy with `wait_group_events` before asking for the other.</source>
        <translation>Attendez la première copie avec `wait_group_events` avant de demander la seconde.</translation>
    </message>
    <message>
        <source>The group&apos;s copies on line %2 and line %3 both use `%1`, and may be under way at the same time. Copies are not made in the order in which they are asked for.</source>
        <translation>Les copies du groupe, aux lignes %2 et %3, utilisent toutes deux `%1` et peuvent être en cours en même temps. Les copies ne se font pas dans l’ordre où elles sont demandées.</translation>
    </message>
    <message>
        <source>Put `%1` between the two, where every work-item of the group comes to it.</source>
        <translation>Placez `%1` entre les deux, à un endroit où passent tous les work-items du groupe.</translation>
    </message>
    <message>
        <source>Add a barrier before line %1.</source>
        <translation>Ajoutez une barrière avant la ligne %1.</translation>
    </message>
    <message>
        <source>Read into a private variable, let the whole group pass `%1`, and only then write.</source>
        <translation>Copiez la valeur dans une variable privée, faites franchir `%1` à tout le groupe, et n’écrivez qu’ensuite.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both use `%1`, and only one of them with an atomic. An atomic is safe only against other atomics.</source>
        <translation>Le work-item %2 (ligne %3) et le work-item %4 (ligne %5) utilisent tous deux `%1`, mais un seul par une opération atomique. Une opération atomique n’est sûre que face à d’autres opérations atomiques.</translation>
    </message>
    <message>
        <source>Work-item %4 may overwrite `%1` (line %5) while work-item %2 has yet to read it (line %3). Nothing makes it wait.</source>
        <translation>Le work-item %4 peut écraser la case `%1` (ligne %5) alors que le work-item %2 ne l’a pas encore lue (ligne %3). Rien ne l’oblige à attendre.</translation>
    </message>
    <message>
        <source>Work-item %4 may read `%1` (line %5) before work-item %2 has written it (line %3). Nothing makes it wait.</source>
        <translation>Le work-item %4 peut lire `%1` (ligne %5) avant que le work-item %2 y ait écrit (ligne %3). Rien ne l’oblige à attendre.</translation>
    </message>
    <message>
        <source>Work-item %4 may write `%1` (line %5) before work-item %2 does (line %3), and then the wrong value stays. Nothing makes it wait.</source>
        <translation>Le work-item %4 peut écrire dans `%1` (ligne %5) avant le work-item %2 (ligne %3), et c’est alors la mauvaise valeur qui reste. Rien ne l’oblige à attendre.</translation>
    </message>
    <message>
        <source>Add the barrier</source>
        <translation>Ajouter la barrière</translation>
    </message>
    <message>
        <source>That value decides the condition on line %1.</source>
        <translation>Cette valeur décide de la condition de la ligne %1.</translation>
    </message>
    <message>
        <source>That value is used on line %1.</source>
        <translation>Cette valeur est utilisée à la ligne %1.</translation>
    </message>
    <message>
        <source>That value picks the cell that is used on line %1.</source>
        <translation>Cette valeur désigne la case utilisée à la ligne %1.</translation>
    </message>
    <message>
        <source>The atomic on line %1 works with that value.</source>
        <translation>L’opération atomique de la ligne %1 part de cette valeur.</translation>
    </message>
    <message>
        <source>It is only copied, but that leaves `%1` (line %2) without a value at the end.</source>
        <translation>Elle est seulement copiée, mais cela laisse `%1` (ligne %2) sans valeur à la fin.</translation>
    </message>
    <message>
        <source>That value goes into `%1` on line %2.</source>
        <translation>Cette valeur passe dans `%1` à la ligne %2.</translation>
    </message>
    <message>
        <source>`%1` is read before it has a value.</source>
        <translation>`%1` est lu avant d’avoir une valeur.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it. A private variable does not start at 0: it holds whatever was there before.</source>
        <translation>Le work-item %1 lit `%2` à la ligne %3 sans l’avoir initialisé. Une variable privée ne vaut pas 0 au départ&#xa0;: elle contient ce qui se trouvait là auparavant.</translation>
    </message>
    <message>
        <source>Other parts of `%1` are set, but not this one. Set it too, or check the index.</source>
        <translation>D’autres parties de `%1` sont initialisées, mais pas celle-ci. Initialisez-la aussi, ou vérifiez l’indice.</translation>
    </message>
    <message>
        <source>Give `%1` a value where it is declared.</source>
        <translation>Donnez une valeur à `%1` dès sa déclaration.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it in this turn of the loop. A variable that is declared inside a loop keeps nothing from the turn before.</source>
        <translation>Le work-item %1 lit `%2` à la ligne %3 sans l’avoir initialisé dans cette itération de la boucle. Une variable déclarée dans une boucle ne garde rien de l’itération précédente.</translation>
    </message>
    <message>
        <source>Set `%1` in every turn, or declare it before the loop if it is to keep its value.</source>
        <translation>Initialisez la variable `%1` à chaque itération, ou déclarez-la avant la boucle si elle doit garder sa valeur.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but no work-item of its group has written it. Local memory does not start at 0: it holds whatever was there before.</source>
        <translation>Le work-item %1 lit `%2` à la ligne %3, mais aucun work-item de son groupe n’y a écrit. La mémoire locale n’est pas à 0 au départ&#xa0;: elle contient ce qui se trouvait là auparavant.</translation>
    </message>
    <message>
        <source>Other cells of `%1` are written, but not this one. Fill the rest too, with 0 if need be, before the barrier.</source>
        <translation>D’autres cases de `%1` sont écrites, mais pas celle-ci. Remplissez aussi le reste, au besoin avec des 0, avant la barrière.</translation>
    </message>
    <message>
        <source>Let the work-items set `%1` first, and put a barrier before they use one another&apos;s cells.</source>
        <translation>Faites d’abord initialiser `%1` par les work-items, et placez une barrière avant qu’ils n’utilisent les cases les uns des autres.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but neither the host nor a kernel has written it. A new buffer does not start at 0: it holds whatever was there before.</source>
        <translation>Le work-item %1 lit `%2` à la ligne %3, mais ni l’hôte ni un noyau n’y a écrit. Un nouveau buffer n’est pas à 0 au départ&#xa0;: il contient ce qui se trouvait là auparavant.</translation>
    </message>
    <message>
        <source>Other cells of the buffer `%1` are written, but not this one. Write it too, or give the buffer `fill = &quot;0&quot;` in the experiment.</source>
        <translation>D’autres cases du buffer `%1` sont écrites, mais pas celle-ci. Écrivez-la aussi, ou donnez `fill = &quot;0&quot;` au buffer dans l’expérience.</translation>
    </message>
    <message>
        <source>Give the buffer `%1` contents in the experiment, such as `fill = &quot;0&quot;`, or write the cell before reading it.</source>
        <translation>Donnez un contenu au buffer `%1` dans l’expérience, par exemple `fill = &quot;0&quot;`, ou écrivez dans la case avant de la lire.</translation>
    </message>
    <message>
        <source>A value on line %1 is used before it is set.</source>
        <translation>Une valeur est utilisée à la ligne %1 avant d’être initialisée.</translation>
    </message>
    <message>
        <source>In work-item %1, nothing has given it a value.</source>
        <translation>Dans le work-item %1, rien ne l’a initialisée.</translation>
    </message>
    <message>
        <source>Check that every path through the function returns a value.</source>
        <translation>Vérifiez que tous les chemins de la fonction renvoient une valeur.</translation>
    </message>
    <message>
        <source>Start `%1` at 0</source>
        <translation>Initialiser `%1` à 0</translation>
    </message>
    <message>
        <source>The type `%1` is missing, or is not as in the starter.</source>
        <translation>Le type `%1` est absent, ou diffère de celui du code de départ.</translation>
    </message>
    <message>
        <source>Keep its definition as it was: the host fills the buffers by it.</source>
        <translation>Gardez sa définition telle quelle&#xa0;: l’hôte s’y fie pour remplir les buffers.</translation>
    </message>
    <message>
        <source>An answer cannot include a file of the course.</source>
        <translation>Une réponse ne peut pas inclure un fichier du cours.</translation>
    </message>
    <message>
        <source>Write the kernel in this file.</source>
        <translation>Écrivez le noyau dans ce fichier.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>Le code source n’a pas de noyau `%1`.</translation>
    </message>
    <message>
        <source>The task launches `%1(%2)`. Keep that name, after `kernel void`.</source>
        <translation>L’exercice lance `%1(%2)`. Gardez ce nom, après `kernel void`.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel `%1` has %n parameter(s), and the task passes %2.</source>
        <translation>
            <numerusform>Le noyau `%1` a %n paramètre, et l’exercice en passe %2.</numerusform>
            <numerusform>Le noyau `%1` a %n paramètres, et l’exercice en passe %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the starter&apos;s parameters: `%1`. You may give them other names.</source>
        <translation>Gardez les paramètres du code de départ&#xa0;: `%1`. Vous pouvez les renommer.</translation>
    </message>
    <message>
        <source>An answer passes only if every case can be simulated to its end.</source>
        <translation>Une réponse n’est acceptée que si chaque cas peut être simulé jusqu’au bout.</translation>
    </message>
    <message>
        <source>Write that part in another way.</source>
        <translation>Écrivez cette partie autrement.</translation>
    </message>
    <message>
        <source>Look for a loop that does far more work than the task needs.</source>
        <translation>Cherchez une boucle qui fait bien plus de travail que l’exercice n’en demande.</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Choisissez un autre périphérique.</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is neither a simulator nor a device that runs this lesson.</source>
        <translation>Rien n’a pu être vérifié&#xa0;: il n’y a ni simulateur ni périphérique capable d’exécuter cette leçon.</translation>
    </message>
    <message>
        <source>`clatelier-cli doctor` says what to install.</source>
        <translation>`clatelier-cli doctor` indique ce qu’il faut installer.</translation>
    </message>
    <message>
        <source>The full-size case was not run, because there is no real device.</source>
        <translation>Le cas en taille réelle n’a pas été exécuté, faute de périphérique réel.</translation>
    </message>
    <message>
        <source>The lesson `%1` has no kernel to check.</source>
        <translation>La leçon `%1` n’a pas de noyau à vérifier.</translation>
    </message>
    <message>
        <source>Read it, and answer its questions, in the window.</source>
        <translation>Lisez-la et répondez à ses questions dans la fenêtre de l’application.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois sa propre grandeur.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the size that it would have if all inputs were positive.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois la grandeur qu’elle aurait si toutes les entrées étaient positives.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the largest of them.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois la plus grande d’entre elles.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times `%3`, or times its own size if that is more.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois `%3`, ou de %2 fois sa propre grandeur si celle-ci est supérieure.</translation>
    </message>
    <message>
        <source>Wrong cells in `%1`: %2 of %3.</source>
        <translation>Cases fausses dans `%1`&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>`%1` was changed, though the task only reads `%2`.</source>
        <translation>`%1` a été modifié, alors que l’exercice ne fait que lire `%2`.</translation>
    </message>
    <message>
        <source>Keep what you work out in a variable of your own, and leave the inputs as they are.</source>
        <translation>Gardez le résultat de vos calculs dans une variable à vous, et laissez les entrées telles quelles.</translation>
    </message>
    <message>
        <source>`%1` was never written, where %2 is expected.</source>
        <translation>`%1` n’a jamais été écrit, alors qu’on attend %2.</translation>
    </message>
    <message>
        <source>Find the work-item that should write this cell, and follow it in the Memory view.</source>
        <translation>Trouvez le work-item qui devrait écrire dans cette case, et suivez-le dans la vue Mémoire.</translation>
    </message>
    <message>
        <source>`%1` is %2, where %3 is expected.</source>
        <translation>`%1` vaut %2, alors qu’on attend %3.</translation>
    </message>
    <message>
        <source>Work this cell out by hand from the task, and compare that with what your code does.</source>
        <translation>Calculez cette case à la main d’après l’énoncé, et comparez avec ce que fait votre code.</translation>
    </message>
    <message>
        <source>Each value of `%1` must be exact.</source>
        <translation>Chaque valeur de `%1` doit être exacte.</translation>
    </message>
    <message>
        <source>There is no lesson `%1`.</source>
        <translation>Il n’y a pas de leçon `%1`.</translation>
    </message>
    <message>
        <source>`%1` is named twice.</source>
        <translation>`%1` figure deux fois.</translation>
    </message>
    <message>
        <source>`course.md` needs a block `::: chapter %1` with a heading.</source>
        <translation>`course.md` doit contenir un bloc `::: chapter %1` avec un titre.</translation>
    </message>
    <message>
        <source>The chapter `%1` has no lesson.</source>
        <translation>Le chapitre `%1` n’a aucune leçon.</translation>
    </message>
    <message>
        <source>`%1` cannot be used as an id.</source>
        <translation>`%1` ne peut pas servir d’identifiant.</translation>
    </message>
    <message>
        <source>A further task cannot have `extras` of its own.</source>
        <translation>Un exercice bonus ne peut pas avoir ses propres `extras`.</translation>
    </message>
    <message>
        <source>There is no course in %1.</source>
        <translation>Il n’y a pas de cours dans %1.</translation>
    </message>
    <message>
        <source>Name the folder that holds `course.toml`.</source>
        <translation>Indiquez le dossier qui contient `course.toml`.</translation>
    </message>
    <message>
        <source>The text must begin with its title, after `#` and a space.</source>
        <translation>Le texte doit commencer par son titre, précédé de `#` et d’une espace.</translation>
    </message>
    <message>
        <source>The block `%1` is not closed.</source>
        <translation>Le bloc `%1` n’est pas fermé.</translation>
    </message>
    <message>
        <source>End it with a line of `:::` alone. Blocks cannot be nested.</source>
        <translation>Terminez-le par une ligne ne contenant que `:::`. Les blocs ne peuvent pas s’imbriquer.</translation>
    </message>
    <message>
        <source>There is no block `%1` in such a text.</source>
        <translation>Le bloc `%1` n’existe pas dans ce genre de texte.</translation>
    </message>
    <message>
        <source>The block `%1` takes no name.</source>
        <translation>Le bloc `%1` ne prend pas de nom.</translation>
    </message>
    <message>
        <source>The block `%1` takes a name of one word.</source>
        <translation>Le bloc `%1` prend un nom en un seul mot.</translation>
    </message>
    <message>
        <source>There is such a block already, on line %1.</source>
        <translation>Un tel bloc existe déjà, à la ligne %1.</translation>
    </message>
    <message>
        <source>This `:::` closes no block.</source>
        <translation>Ce `:::` ne ferme aucun bloc.</translation>
    </message>
    <message>
        <source>The block `%1` is empty.</source>
        <translation>Le bloc `%1` est vide.</translation>
    </message>
    <message>
        <source>This code is not closed by a line of three backticks.</source>
        <translation>Ce code n’est pas fermé par une ligne de trois accents graves.</translation>
    </message>
    <message>
        <source>Choices belong in a block `predict` or `ask`.</source>
        <translation>Les choix se placent dans un bloc `predict` ou `ask`.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, and exactly one of them marked `[x]`.</source>
        <translation>Une question doit avoir au moins deux choix, dont un seul est marqué `[x]`.</translation>
    </message>
    <message>
        <source>The launch has no param `%1`.</source>
        <translation>Le lancement n’a pas de paramètre `%1`.</translation>
    </message>
    <message>
        <source>The launch has no buffer `%1`.</source>
        <translation>Le lancement n’a pas de buffer `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` needs a `shape` in the launch, since it gets other contents here.</source>
        <translation>Le buffer `%1` doit avoir une clé `shape` dans le lancement, car il reçoit ici un autre contenu.</translation>
    </message>
    <message>
        <source>The launch as it is shown</source>
        <translation>Le lancement tel qu’il est affiché</translation>
    </message>
    <message>
        <source>The same launch with other values</source>
        <translation>Le même lancement avec d’autres valeurs</translation>
    </message>
    <message>
        <source>`%1` must be a number or an expression.</source>
        <translation>`%1` doit être un nombre ou une expression.</translation>
    </message>
    <message>
        <source>This budget cannot be narrowed by `%1`.</source>
        <translation>Ce budget ne peut pas être restreint par `%1`.</translation>
    </message>
    <message>
        <source>A lesson&apos;s `expect` belongs in `lesson.toml`, under `[outputs.%1]`.</source>
        <translation>La clé `expect` d’une leçon se place dans `lesson.toml`, sous `[outputs.%1]`.</translation>
    </message>
    <message>
        <source>A task needs at least one buffer under `[outputs]`.</source>
        <translation>Un exercice doit avoir au moins un buffer sous `[outputs]`.</translation>
    </message>
    <message>
        <source>`%1` must be the name of a file, without a folder.</source>
        <translation>`%1` doit être un nom de fichier, sans dossier.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, a moment&apos;s `example` must be an experiment.</source>
        <translation>Dans une leçon sans noyau, la clé `example` d’un instant doit désigner une expérience.</translation>
    </message>
    <message>
        <source>A moment has only one of `reads`, `writes`, `barrier` and `finding`.</source>
        <translation>Un instant n’a qu’une seule des clés `reads`, `writes`, `barrier` et `finding`.</translation>
    </message>
    <message>
        <source>Use only the letters `a` to `z`, digits and `-`.</source>
        <translation>N’utilisez que les lettres de `a` à `z`, les chiffres et `-`.</translation>
    </message>
    <message>
        <source>A solution must not get a warning.</source>
        <translation>Une solution ne doit provoquer aucun avertissement.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`, and it passes.</source>
        <translation>Cette réponse doit échouer avec `%1`, mais elle réussit.</translation>
    </message>
    <message>
        <source>Add a case or a budget that catches it.</source>
        <translation>Ajoutez un cas ou un budget qui la prenne en défaut.</translation>
    </message>
    <message>
        <source>A starter must build.</source>
        <translation>Le code de départ doit compiler.</translation>
    </message>
    <message>
        <source>Check takes this answer for `%1`.</source>
        <translation>La vérification confond cette réponse avec `%1`.</translation>
    </message>
    <message>
        <source>Add a case in which the two differ, or set `recognise = &quot;never&quot;` for one of them.</source>
        <translation>Ajoutez un cas où les deux diffèrent, ou mettez `recognise = &quot;never&quot;` pour l’une d’elles.</translation>
    </message>
    <message>
        <source>The moment `%1` does not occur.</source>
        <translation>L’instant `%1` ne se produit pas.</translation>
    </message>
    <message>
        <source>%1 gives no number for `%2`.</source>
        <translation>%1 ne donne aucun nombre pour `%2`.</translation>
    </message>
    <message>
        <source>The link `%1` leads nowhere.</source>
        <translation>Le lien `%1` ne mène nulle part.</translation>
    </message>
    <message>
        <source>A link begins with `lesson:`, `term:`, `moment:`, `page:` or `https:`.</source>
        <translation>Un lien commence par `lesson:`, `term:`, `moment:`, `page:` ou `https:`.</translation>
    </message>
    <message>
        <source>Nothing in the course uses this file.</source>
        <translation>Rien dans le cours n’utilise ce fichier.</translation>
    </message>
    <message>
        <source>Name it in the text or in a manifest, or remove it.</source>
        <translation>Citez-le dans le texte ou dans un manifeste, ou supprimez-le.</translation>
    </message>
    <message>
        <source>A figure must be an SVG file with a `viewBox`.</source>
        <translation>Une figure doit être un fichier SVG doté d’un attribut `viewBox`.</translation>
    </message>
    <message>
        <source>The block `::: %1 %2` is missing.</source>
        <translation>Le bloc `::: %1 %2` est absent.</translation>
    </message>
    <message>
        <source>The manifest has nothing for the block `::: %1 %2`.</source>
        <translation>Le manifeste ne contient rien pour le bloc `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The lesson has no block `%1`.</source>
        <translation>La leçon n’a pas de bloc `%1`.</translation>
    </message>
    <message>
        <source>A task should have three hints.</source>
        <translation>Un exercice devrait avoir trois pistes.</translation>
    </message>
    <message>
        <source>The lesson has no figure.</source>
        <translation>La leçon n’a pas de figure.</translation>
    </message>
    <message numerus="yes">
        <source>The text has %n word(s), and should have %1 to %2.</source>
        <translation>
            <numerusform>Le texte compte %n mot, et devrait en compter de %1 à %2.</numerusform>
            <numerusform>Le texte compte %n mots, et devrait en compter de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task should have two wrong answers or more.</source>
        <translation>Un exercice devrait avoir au moins deux réponses fausses.</translation>
    </message>
    <message>
        <source>No budget caps each work-item, so one work-item could do all the work.</source>
        <translation>Aucun budget ne plafonne le travail par work-item&#xa0;: un seul pourrait donc tout faire.</translation>
    </message>
    <message>
        <source>No link leads to the moment `%1`.</source>
        <translation>Aucun lien ne mène à l’instant `%1`.</translation>
    </message>
    <message>
        <source>A lesson needs a kernel to write, or a block `ask`.</source>
        <translation>Une leçon doit comporter un noyau à écrire ou un bloc `ask`.</translation>
    </message>
    <message>
        <source>A term needs a heading.</source>
        <translation>Un terme doit avoir un titre.</translation>
    </message>
    <message>
        <source>Paragraphs without a fresh translation: %1.</source>
        <translation>Paragraphes sans traduction à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Readers get them in the original language. The first is quoted below.</source>
        <translation>Les lecteurs les voient dans la langue d’origine. Le premier est cité ci-dessous.</translation>
    </message>
    <message>
        <source>A translation does not have the links of its original.</source>
        <translation>Une traduction n’a pas les mêmes liens que son original.</translation>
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
            <numerusform>%n&#xa0;bit</numerusform>
            <numerusform>%n&#xa0;bits</numerusform>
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
        <translation>Accélérateur</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulateur</translation>
    </message>
    <message>
        <source>Custom device</source>
        <translation>Périphérique spécialisé</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>non indiqué</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an empty list of features</comment>
        <translation>néant</translation>
    </message>
    <message numerus="yes">
        <source>%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3</source>
        <translation>
            <numerusform>%n unité de calcul, %1 de mémoire globale, %2 de mémoire locale, work-groups de %3 au plus</numerusform>
            <numerusform>%n unités de calcul, %1 de mémoire globale, %2 de mémoire locale, work-groups de %3 au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Its library is `%1`. Other drivers are not affected.</source>
        <translation>Sa bibliothèque est `%1`. Les autres pilotes ne sont pas touchés.</translation>
    </message>
    <message>
        <source>Install the driver again. If you no longer use it, delete `%1`.</source>
        <translation>Réinstallez le pilote. Si vous ne l’utilisez plus, supprimez `%1`.</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the path to its library.</source>
        <translation>Réinstallez le pilote, ou corrigez le chemin de sa bibliothèque.</translation>
    </message>
    <message>
        <source>The driver that `%1` names does not load.</source>
        <translation>Le pilote désigné par `%1` ne se charge pas.</translation>
    </message>
    <message>
        <source>The driver that `%1` names offers no OpenCL platform.</source>
        <translation>Le pilote désigné par `%1` ne propose aucune plateforme OpenCL.</translation>
    </message>
    <message>
        <source>Its hardware may be absent. After an update of a graphics driver, restart the computer.</source>
        <translation>Son matériel est peut-être absent. Après la mise à jour d’un pilote graphique, redémarrez l’ordinateur.</translation>
    </message>
    <message>
        <source>The driver that `%1` names finds no device.</source>
        <translation>Le pilote désigné par `%1` ne trouve aucun périphérique.</translation>
    </message>
    <message>
        <source>This does no harm if the computer has no hardware for it.</source>
        <translation>C’est sans conséquence si l’ordinateur n’a pas le matériel correspondant.</translation>
    </message>
    <message>
        <source>The driver that `%1` names did not answer within %2.</source>
        <translation>Le pilote désigné par `%1` n’a pas répondu dans un délai de %2.</translation>
    </message>
    <message>
        <source>The driver that `%1` names crashed (%2).</source>
        <translation>Le pilote désigné par `%1` a planté (%2).</translation>
    </message>
    <message>
        <source>The driver that `%1` names cannot be asked, because `clatelier-worker` does not start.</source>
        <translation>Le pilote désigné par `%1` ne peut pas être interrogé, car `clatelier-worker` ne démarre pas.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Recompilez ou réinstallez Clatelier, et gardez tous ses programmes dans un même dossier.</translation>
    </message>
    <message>
        <source>`%1` names no driver library.</source>
        <translation>`%1` ne désigne aucune bibliothèque de pilote.</translation>
    </message>
    <message>
        <source>`%1` cannot be read.</source>
        <translation>Impossible de lire `%1`.</translation>
    </message>
    <message>
        <source>This computer has no working OpenCL device.</source>
        <translation>Cet ordinateur n’a aucun périphérique OpenCL en état de marche.</translation>
    </message>
    <message>
        <source>No device matches `%1`.</source>
        <translation>Aucun périphérique ne correspond à `%1`.</translation>
    </message>
    <message>
        <source>The devices are: %1.</source>
        <translation>Les périphériques sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose one by its number, its type or a part of its name. If one is missing, `clatelier-cli doctor` says what to install.</source>
        <translation>Choisissez-en un par son numéro, son type ou une partie de son nom. S’il en manque un, `clatelier-cli doctor` indique ce qu’il faut installer.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor.</source>
        <translation>Installez PoCL, qui exécute les noyaux sur le processeur.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor: `%1`.</source>
        <translation>Installez PoCL, qui exécute les noyaux sur le processeur&#xa0;: `%1`.</translation>
    </message>
    <message>
        <source>Until then, the device `sim` runs small launches in the simulator.</source>
        <translation>En attendant, le périphérique `sim` exécute les petits lancements dans le simulateur.</translation>
    </message>
    <message>
        <source>Clatelier&apos;s helper programs are in place.</source>
        <translation>Les programmes auxiliaires de Clatelier sont en place.</translation>
    </message>
    <message>
        <source>A part of Clatelier is missing.</source>
        <translation>Il manque une partie de Clatelier.</translation>
    </message>
    <message>
        <source>Not found: %1. Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Introuvable&#xa0;: %1. Recompilez ou réinstallez Clatelier, et gardez tous ses programmes dans un même dossier.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers a graphics card only when it is switched on. Set this variable in the shell from which you start Clatelier.</source>
        <translation>Rusticl, le pilote de Mesa, ne propose une carte graphique que s’il est activé. Définissez cette variable dans le shell d’où vous démarrez Clatelier.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Aucun pilote OpenCL ne propose de périphérique.</translation>
    </message>
    <message>
        <source>Install PoCL. It runs kernels on the processor, so you need no graphics card.</source>
        <translation>Installez PoCL. Il exécute les noyaux sur le processeur&#xa0;: vous n’avez donc pas besoin de carte graphique.</translation>
    </message>
    <message>
        <source>The driver of %1 loads.</source>
        <translation>Le pilote de %1 se charge.</translation>
    </message>
    <message>
        <source>Version %1, from `%2`.</source>
        <translation>Version %1, provenant de `%2`.</translation>
    </message>
    <message>
        <source>The simulator builds and runs a test kernel.</source>
        <translation>Le simulateur compile et exécute un noyau de test.</translation>
    </message>
    <message>
        <source>Device %1, %2, builds and runs a test kernel.</source>
        <translation>Le périphérique %1, %2, compile et exécute un noyau de test.</translation>
    </message>
    <message>
        <source>Device %1, %2, fails a test kernel.</source>
        <translation>Le périphérique %1, %2, échoue sur un noyau de test.</translation>
    </message>
    <message>
        <source>Install its driver again, and restart the computer.</source>
        <translation>Réinstallez son pilote, puis redémarrez l’ordinateur.</translation>
    </message>
    <message>
        <source>PoCL needs the system&apos;s linker, and the C library&apos;s development files, for each new kernel.</source>
        <translation>Pour chaque nouveau noyau, PoCL a besoin de l’éditeur de liens du système et des fichiers de développement de la bibliothèque C.</translation>
    </message>
    <message>
        <source>Install PoCL again, and check any environment variables whose names begin with `POCL_`.</source>
        <translation>Réinstallez PoCL, et vérifiez les variables d’environnement dont le nom commence par `POCL_`.</translation>
    </message>
    <message>
        <source>Kernels cannot be traced.</source>
        <translation>Les noyaux ne peuvent pas être tracés.</translation>
    </message>
    <message>
        <source>Clatelier was built without its plugin for the simulator. Install the headers of Oclgrind and of its LLVM, and build Clatelier again.</source>
        <translation>Clatelier a été compilé sans son module pour le simulateur. Installez les en-têtes d’Oclgrind et ceux de son LLVM, puis recompilez Clatelier.</translation>
    </message>
    <message>
        <source>There is no simulator.</source>
        <translation>Il n’y a pas de simulateur.</translation>
    </message>
    <message>
        <source>Kernels can calculate in `double`, though on many GPUs far more slowly than in `float`.</source>
        <translation>Les noyaux peuvent calculer en `double`, même si c’est bien plus lent qu’en `float` sur de nombreux GPU.</translation>
    </message>
    <message>
        <source>Kernels can declare `half` variables and calculate with them, as well as just storing them.</source>
        <translation>Les noyaux peuvent déclarer des variables `half` et calculer avec elles, au lieu de seulement les stocker.</translation>
    </message>
    <message>
        <source>Kernels can write single `char` and `short` values through a pointer, which has been standard since OpenCL 1.1.</source>
        <translation>Les noyaux peuvent écrire des valeurs `char` et `short` isolées à travers un pointeur, ce qui est standard depuis OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds dot products of four 8-bit integers, the basic step of a quantised neural network.</source>
        <translation>Ajoute le produit scalaire de quatre entiers de 8&#xa0;bits, l’opération de base d’un réseau de neurones quantifié.</translation>
    </message>
    <message>
        <source>Adds functions that extract, insert and reverse the bits of an integer.</source>
        <translation>Ajoute des fonctions qui extraient ou insèrent des bits dans un entier, ou qui en inversent l’ordre.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Fournit l’addition, la soustraction et l’échange atomiques d’entiers de 32&#xa0;bits en mémoire globale, standard depuis OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Fournit le minimum, le maximum et les opérations bit à bit atomiques sur des entiers de 32&#xa0;bits en mémoire globale, standard depuis OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Fournit l’addition, la soustraction et l’échange atomiques d’entiers de 32&#xa0;bits en mémoire locale, standard depuis OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Fournit le minimum, le maximum et les opérations bit à bit atomiques sur des entiers de 32&#xa0;bits en mémoire locale, standard depuis OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds `atom_add`, `atom_xchg`, `atom_cmpxchg` and their relatives for `long` and `ulong`, for counters that would overflow 32 bits.</source>
        <translation>Ajoute `atom_add`, `atom_xchg`, `atom_cmpxchg` et les fonctions apparentées pour `long` et `ulong`, utiles aux compteurs qui dépasseraient 32&#xa0;bits.</translation>
    </message>
    <message>
        <source>Adds `atom_min`, `atom_max`, `atom_and`, `atom_or` and `atom_xor` for `long` and `ulong`.</source>
        <translation>Ajoute `atom_min`, `atom_max`, `atom_and`, `atom_or` et `atom_xor` pour `long` et `ulong`.</translation>
    </message>
    <message>
        <source>Adds atomic operations such as addition, minimum and maximum on floating-point numbers, with the device choosing which it offers for each type.</source>
        <translation>Ajoute des opérations atomiques sur les nombres flottants, comme l’addition, le minimum et le maximum&#xa0;; le périphérique choisit celles qu’il propose pour chaque type.</translation>
    </message>
    <message>
        <source>Kernels can work with sub-groups, the bundles of work-items that the hardware runs together, through functions such as `sub_group_reduce_add`.</source>
        <translation>Les noyaux peuvent utiliser les sous-groupes, ces paquets de work-items que le matériel exécute ensemble, grâce à des fonctions telles que `sub_group_reduce_add`.</translation>
    </message>
    <message>
        <source>A work-item can fetch a value straight from another in its sub-group, without going through local memory.</source>
        <translation>Un work-item peut obtenir une valeur directement d’un autre work-item de son sous-groupe, sans passer par la mémoire locale.</translation>
    </message>
    <message>
        <source>The work-items of a sub-group can vote on a condition and each receive all the votes as a bit mask.</source>
        <translation>Les work-items d’un sous-groupe peuvent voter sur une condition, et chacun reçoit tous les votes sous forme de masque de bits.</translation>
    </message>
    <message>
        <source>Provides Intel&apos;s sub-group functions, which include shuffles and reading or writing a block of memory together.</source>
        <translation>Fournit les fonctions de sous-groupe d’Intel, dont les permutations de valeurs et la lecture ou l’écriture collective d’un bloc de mémoire.</translation>
    </message>
    <message>
        <source>A kernel can fix the size of its sub-groups with an attribute instead of leaving the choice to the compiler.</source>
        <translation>Un noyau peut fixer la taille de ses sous-groupes par un attribut, au lieu d’en laisser le choix au compilateur.</translation>
    </message>
    <message>
        <source>Kernels can write to an `image3d_t` as well as read from one.</source>
        <translation>Les noyaux peuvent écrire dans une `image3d_t`, et pas seulement y lire.</translation>
    </message>
    <message>
        <source>The host can treat an existing buffer as a 2D image without copying the pixels.</source>
        <translation>L’hôte peut traiter un buffer existant comme une image 2D, sans copier les pixels.</translation>
    </message>
    <message>
        <source>Adds images that hold one depth value per pixel, like the depth buffer of a renderer.</source>
        <translation>Ajoute des images qui contiennent une valeur de profondeur par pixel, comme le tampon de profondeur d’un moteur de rendu.</translation>
    </message>
    <message>
        <source>An image can carry ever smaller copies of itself, and a kernel can choose the level of detail at which to read.</source>
        <translation>Une image peut porter des copies d’elle-même de plus en plus petites, et un noyau peut choisir le niveau de détail auquel il lit.</translation>
    </message>
    <message>
        <source>OpenCL can work on OpenGL&apos;s buffers and textures, so a result can be drawn without a trip through the host.</source>
        <translation>OpenCL peut travailler sur les buffers et les textures d’OpenGL, ce qui permet de dessiner un résultat sans détour par l’hôte.</translation>
    </message>
    <message>
        <source>OpenCL commands can wait for an OpenGL fence, so the host need not stop until OpenGL has finished.</source>
        <translation>Les commandes OpenCL peuvent attendre une fence OpenGL&#xa0;: l’hôte n’a donc pas à s’arrêter jusqu’à ce qu’OpenGL ait fini.</translation>
    </message>
    <message>
        <source>The driver accepts programs already compiled to the intermediate language SPIR-V, as well as source code.</source>
        <translation>Outre le code source, le pilote accepte des programmes déjà compilés dans le langage intermédiaire SPIR-V.</translation>
    </message>
    <message>
        <source>The driver accepts programs in SPIR, the older intermediate language that SPIR-V replaced.</source>
        <translation>Le pilote accepte des programmes en SPIR, l’ancien langage intermédiaire que SPIR-V a remplacé.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler takes extra build options, such as `-cl-nv-verbose`, which reports a kernel&apos;s use of registers in the build log.</source>
        <translation>Le compilateur de NVIDIA accepte des options de compilation supplémentaires, comme `-cl-nv-verbose`, qui indique dans le journal de compilation les registres qu’utilise un noyau.</translation>
    </message>
    <message>
        <source>`#pragma unroll` before a loop tells NVIDIA&apos;s compiler to write out its body repeatedly instead of looping.</source>
        <translation>Placé devant une boucle, `#pragma unroll` demande au compilateur de NVIDIA d’en recopier le corps plusieurs fois au lieu de boucler.</translation>
    </message>
    <message>
        <source>Adds AMD&apos;s functions for packed pixels, such as byte packing and the sums of absolute differences used in video coding.</source>
        <translation>Ajoute les fonctions d’AMD pour les pixels empaquetés, comme l’empaquetage d’octets et les sommes de différences absolues utilisées en codage vidéo.</translation>
    </message>
    <message>
        <source>Adds more of AMD&apos;s own functions, among them bit-field extraction and the minimum, median and maximum of three values.</source>
        <translation>Ajoute d’autres fonctions propres à AMD, dont l’extraction de champs de bits ainsi que le minimum, la médiane et le maximum de trois valeurs.</translation>
    </message>
    <message>
        <source>Provides AMD&apos;s `printf` for kernels, from before OpenCL 1.2 made it standard.</source>
        <translation>Fournit le `printf` d’AMD pour les noyaux, antérieur à sa normalisation par OpenCL 1.2.</translation>
    </message>
    <message>
        <source>The driver can be installed beside those of other vendors, with one loader library passing each call to the right one.</source>
        <translation>Le pilote peut être installé à côté de ceux d’autres fabricants&#xa0;; une même bibliothèque, le chargeur, transmet chaque appel au bon pilote.</translation>
    </message>
    <message>
        <source>The host can record a series of commands once and replay it, saving the cost of enqueuing each one again.</source>
        <translation>L’hôte peut enregistrer une fois une suite de commandes, puis la rejouer, ce qui évite le coût de les remettre une à une dans la file.</translation>
    </message>
    <message>
        <source>The host can create a queue from a list of properties, as in OpenCL 2.0, even on an older version.</source>
        <translation>L’hôte peut créer une file de commandes à partir d’une liste de propriétés, comme en OpenCL 2.0, même avec une version plus ancienne.</translation>
    </message>
    <message>
        <source>The host can mark a queue as more or less urgent than others, though the driver need not take notice.</source>
        <translation>L’hôte peut déclarer une file de commandes plus ou moins urgente que d’autres, mais le pilote n’est pas obligé d’en tenir compte.</translation>
    </message>
    <message>
        <source>The host can ask which local size the driver suggests for a given kernel and global size.</source>
        <translation>L’hôte peut demander quelle taille locale le pilote suggère pour un noyau et une taille globale donnés.</translation>
    </message>
    <message>
        <source>The device reports a unique identifier by which you can recognise it in another API, such as Vulkan.</source>
        <translation>Le périphérique indique un identifiant unique qui permet de le reconnaître dans une autre API, comme Vulkan.</translation>
    </message>
    <message>
        <source>The device reports its address on the PCI bus, which tells two identical cards apart.</source>
        <translation>Le périphérique indique son adresse sur le bus PCI, ce qui permet de distinguer deux cartes identiques.</translation>
    </message>
    <message>
        <source>OpenCL can use memory that another API, such as Vulkan, has allocated, without copying it.</source>
        <translation>OpenCL peut utiliser, sans la copier, de la mémoire allouée par une autre API, comme Vulkan.</translation>
    </message>
    <message>
        <source>Adds semaphores, reusable signals with which one queue can wait for another.</source>
        <translation>Ajoute les sémaphores, des signaux réutilisables grâce auxquels une file de commandes peut en attendre une autre.</translation>
    </message>
    <message>
        <source>The host can ask an NVIDIA GPU for details such as its compute capability and the size of a warp, the bundle of work-items it runs together.</source>
        <translation>L’hôte peut demander à un GPU NVIDIA des précisions telles que sa capacité de calcul et la taille d’un warp, le paquet de work-items qu’il exécute ensemble.</translation>
    </message>
    <message>
        <source>The host can create buffers with NVIDIA&apos;s extra flags, such as one that keeps the data in pinned host memory.</source>
        <translation>L’hôte peut créer des buffers avec les drapeaux supplémentaires de NVIDIA, dont un qui garde les données dans la mémoire épinglée de l’hôte.</translation>
    </message>
    <message>
        <source>The host can ask an AMD GPU for details such as its free memory and the width of a wavefront, the bundle of work-items it runs together.</source>
        <translation>L’hôte peut demander à un GPU AMD des précisions telles que sa mémoire libre et la largeur d’un wavefront, le paquet de work-items qu’il exécute ensemble.</translation>
    </message>
    <message>
        <source>The host can allocate memory as plain pointers, in place of buffers, and pass those to kernels.</source>
        <translation>L’hôte peut allouer de la mémoire sous forme de simples pointeurs, à la place de buffers, et passer ceux-ci aux noyaux.</translation>
    </message>
    <message>
        <source>The host can tell PoCL how much of a buffer holds useful data, so that less has to be moved between devices.</source>
        <translation>L’hôte peut indiquer à PoCL quelle part d’un buffer contient des données utiles, afin d’en transférer moins entre périphériques.</translation>
    </message>
    <message>
        <source>The packages are in Debian&apos;s `non-free` section.</source>
        <translation>Les paquets se trouvent dans la section `non-free` de Debian.</translation>
    </message>
    <message>
        <source>The packages come from the RPM Fusion repository.</source>
        <translation>Les paquets proviennent du dépôt RPM Fusion.</translation>
    </message>
    <message>
        <source>The packages come from NVIDIA&apos;s repository.</source>
        <translation>Les paquets proviennent du dépôt de NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has an OpenCL driver.</source>
        <translation>La carte graphique %1 à l’adresse `%2` a un pilote OpenCL.</translation>
    </message>
    <message>
        <source>You have no permission to use the %1 graphics card at `%2`.</source>
        <translation>Vous n’avez pas le droit d’utiliser la carte graphique %1 à l’adresse `%2`.</translation>
    </message>
    <message>
        <source>Ask an administrator to let you read and write `%1`.</source>
        <translation>Demandez à un administrateur les droits de lecture et d’écriture sur `%1`.</translation>
    </message>
    <message>
        <source>Only the group `%2` may open `%1`. Join it, then log out and in again.</source>
        <translation>Seul le groupe `%2` peut ouvrir `%1`. Rejoignez-le, puis déconnectez-vous et reconnectez-vous.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has no OpenCL driver.</source>
        <translation>La carte graphique %1 à l’adresse `%2` n’a pas de pilote OpenCL.</translation>
    </message>
    <message>
        <source>To run kernels on it, install an OpenCL driver for %1 cards and restart the computer.</source>
        <translation>Pour y exécuter des noyaux, installez un pilote OpenCL pour les cartes %1, puis redémarrez l’ordinateur.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL needs NVIDIA&apos;s own graphics driver in place of `nouveau`.</source>
        <translation>Pour OpenCL, NVIDIA exige son propre pilote graphique, à la place de `nouveau`.</translation>
    </message>
    <message>
        <source>To install: %1. Kernels run in Clatelier without this.</source>
        <translation>À installer&#xa0;: %1. Dans Clatelier, les noyaux s’exécutent sans cela.</translation>
    </message>
    <message>
        <source>Host programs in Python can run.</source>
        <translation>Les programmes hôtes en Python peuvent s’exécuter.</translation>
    </message>
    <message>
        <source>Host programs in Python cannot run yet.</source>
        <translation>Les programmes hôtes en Python ne peuvent pas encore s’exécuter.</translation>
    </message>
    <message>
        <source>Host programs in C can be built.</source>
        <translation>Les programmes hôtes en C peuvent être compilés.</translation>
    </message>
    <message>
        <source>Host programs in C cannot be built yet.</source>
        <translation>Les programmes hôtes en C ne peuvent pas encore être compilés.</translation>
    </message>
    <message>
        <source>Host programs in C++ can be built.</source>
        <translation>Les programmes hôtes en C++ peuvent être compilés.</translation>
    </message>
    <message>
        <source>Host programs in C++ cannot be built yet.</source>
        <translation>Les programmes hôtes en C++ ne peuvent pas encore être compilés.</translation>
    </message>
    <message>
        <source>Device name</source>
        <translation>Nom du périphérique</translation>
    </message>
    <message>
        <source>Device type</source>
        <translation>Type de périphérique</translation>
    </message>
    <message>
        <source>A GPU runs thousands of work-items at once and needs that many to be busy. A CPU runs a few work-groups at a time, usually as loops over their work-items. A correct kernel runs on both, but what speeds it up on one may slow it down on the other.</source>
        <translation>Un GPU exécute des milliers de work-items à la fois, et il lui en faut autant pour être occupé. Un CPU exécute quelques work-groups à la fois, en général sous forme de boucles sur leurs work-items. Un noyau correct fonctionne sur les deux, mais ce qui l’accélère sur l’un peut le ralentir sur l’autre.</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>Fabricant du périphérique</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Version d’OpenCL</translation>
    </message>
    <message>
        <source>This says which OpenCL functions the host may call; the kernel language has a version of its own. OpenCL 3.0 requires little more than 1.2 did and makes most of 2.x optional, so check for a feature before you rely on it.</source>
        <translation>Elle indique quelles fonctions OpenCL l’hôte peut appeler&#xa0;; le langage des noyaux a sa propre version. OpenCL 3.0 n’exige guère plus que la version 1.2 et rend facultatif l’essentiel des versions 2.x&#xa0;: vérifiez donc qu’une fonctionnalité est présente avant de compter dessus.</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Version du pilote</translation>
    </message>
    <message>
        <source>Device profile</source>
        <translation>Profil du périphérique</translation>
    </message>
    <message>
        <source>Available for use</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>Identifiant du fabricant</translation>
    </message>
    <message>
        <source>Numeric OpenCL version</source>
        <translation>Version numérique d’OpenCL</translation>
    </message>
    <message>
        <source>Latest conformance tests passed</source>
        <translation>Derniers tests de conformité réussis</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Unités de calcul</translation>
    </message>
    <message>
        <source>Each work-group runs on a single compute unit, and this device has %1. Launch fewer groups than that and part of the device stands idle. A GPU wants several groups per unit, so that it has other work to do while some wait for memory.</source>
        <translation>Chaque work-group s’exécute sur une seule unité de calcul, et ce périphérique en a %1. Si vous lancez moins de groupes, une partie du périphérique reste inactive. Un GPU a besoin de plusieurs groupes par unité, pour avoir autre chose à faire pendant que certains attendent la mémoire.</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Taille max. d’un groupe</translation>
    </message>
    <message>
        <source>The local sizes of all dimensions, multiplied together, may not exceed %1, or the launch fails with `CL_INVALID_WORK_GROUP_SIZE`. A kernel that needs many registers may have a lower limit of its own. The largest size is not always the fastest: on a GPU, try 64 to 256 first.</source>
        <translation>Le produit des tailles locales de toutes les dimensions ne doit pas dépasser %1, sinon le lancement échoue avec `CL_INVALID_WORK_GROUP_SIZE`. Un noyau gourmand en registres peut avoir sa propre limite, plus basse. La plus grande taille n’est pas toujours la plus rapide&#xa0;: sur un GPU, essayez d’abord de 64 à 256.</translation>
    </message>
    <message>
        <source>Largest work-group in each dimension</source>
        <translation>Taille max. par dimension d’un groupe</translation>
    </message>
    <message>
        <source>The limit on the local size in each dimension, taken separately; past it, the launch fails with `CL_INVALID_WORK_ITEM_SIZE`. The product must still fit the largest work-group, so you can rarely reach all these limits at once. They do not restrict the global size.</source>
        <translation>La limite de la taille locale dans chaque dimension prise séparément&#xa0;; au-delà, le lancement échoue avec `CL_INVALID_WORK_ITEM_SIZE`. Le produit doit tout de même respecter la taille maximale d’un work-group&#xa0;: on peut donc rarement atteindre toutes ces limites à la fois. Elles ne restreignent pas la taille globale.</translation>
    </message>
    <message>
        <source>Preferred multiple for work-group sizes</source>
        <translation>Multiple préféré (taille de groupe)</translation>
    </message>
    <message>
        <source>Make the number of work-items in a group a multiple of %1. The hardware runs work-items in bundles, and a half-empty bundle generally takes as long as a full one. Other sizes still give the right answer.</source>
        <translation>Donnez à vos groupes un nombre de work-items multiple de %1. Le matériel exécute les work-items par paquets, et un paquet à moitié vide prend en général autant de temps qu’un paquet plein. Les autres tailles donnent tout de même le bon résultat.</translation>
    </message>
    <message>
        <source>Most dimensions in a launch</source>
        <translation>Dimensions d’un lancement (max.)</translation>
    </message>
    <message>
        <source>The number of dimensions in a launch can be at most %1. They are a convenience for indexing: use one for an array, two for an image or a matrix, three for a volume.</source>
        <translation>Le nombre de dimensions d’un lancement est d’au plus %1. Elles servent à faciliter l’indexation&#xa0;: prenez-en une pour un tableau, deux pour une image ou une matrice, trois pour un volume.</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Work-groups non uniformes</translation>
    </message>
    <message>
        <source>With this feature, a kernel built as OpenCL C 2.0 or later may have a global size that the local size does not divide, and the groups at the edge are smaller. Otherwise such a launch fails. What works everywhere is to round the global size up and guard the kernel with `if (i &lt; n)`.</source>
        <translation>Avec cette fonctionnalité, un noyau compilé en OpenCL C 2.0 ou ultérieur peut avoir une taille globale que la taille locale ne divise pas&#xa0;; les groupes du bord sont alors plus petits. Sans elle, un tel lancement échoue. La méthode qui marche partout consiste à arrondir la taille globale par excès et à protéger le noyau par la garde `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>Highest clock frequency</source>
        <translation>Fréquence d’horloge max.</translation>
    </message>
    <message>
        <source>The clock may run at another speed from moment to moment, as the device warms up or saves power, which is one reason why timings vary. It is a poor way to compare devices: a GPU usually has a slower clock than a CPU and does far more in each tick.</source>
        <translation>La fréquence peut changer d’un instant à l’autre, selon que le périphérique chauffe ou économise l’énergie, ce qui explique en partie que les temps mesurés varient. C’est un mauvais critère pour comparer des périphériques&#xa0;: un GPU a d’ordinaire une horloge plus lente qu’un CPU, mais accomplit bien plus de travail à chaque cycle.</translation>
    </message>
    <message>
        <source>Most sub-groups in a work-group</source>
        <translation>Sous-groupes par groupe (max.)</translation>
    </message>
    <message>
        <source>A sub-group is a bundle of work-items that the hardware runs together, and that can exchange values without going through local memory. A value of 0 means that this device does not offer the standard sub-group functions.</source>
        <translation>Un sous-groupe est un paquet de work-items que le matériel exécute ensemble&#xa0;; ceux-ci peuvent échanger des valeurs sans passer par la mémoire locale. La valeur 0 signifie que ce périphérique ne propose pas les fonctions de sous-groupe standard.</translation>
    </message>
    <message>
        <source>Work-group collective functions</source>
        <translation>Fonctions collectives de work-group</translation>
    </message>
    <message>
        <source>Where this is supported, one call such as `work_group_reduce_add` combines a value from every work-item of a group, in OpenCL C 2.0 or later. Elsewhere you write the same thing yourself with local memory and barriers.</source>
        <translation>Là où elles sont prises en charge, un seul appel tel que `work_group_reduce_add` combine une valeur de chaque work-item d’un groupe, en OpenCL C 2.0 ou ultérieur. Ailleurs, vous écrivez vous-même l’équivalent avec la mémoire locale et des barrières.</translation>
    </message>
    <message>
        <source>Sub-groups progress independently</source>
        <translation>Progression indépendante des sous-groupes</translation>
    </message>
    <message>
        <source>Kinds of kernel it can run</source>
        <translation>Sortes de noyaux exécutables</translation>
    </message>
    <message>
        <source>Most sub-devices</source>
        <translation>Sous-périphériques (max.)</translation>
    </message>
    <message>
        <source>Ways to partition the device</source>
        <translation>Modes de partitionnement du périphérique</translation>
    </message>
    <message>
        <source>Affinity domains for partitioning</source>
        <translation>Domaines d’affinité pour le partitionnement</translation>
    </message>
    <message>
        <source>Partition that made this sub-device</source>
        <translation>Partition à l’origine de ce sous-périphérique</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Compteur de références</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Mémoire globale</translation>
    </message>
    <message>
        <source>All the buffers and images that a kernel uses must fit in %1 together, and other programs may be using some of it. Drivers often put off allocating a buffer until it is first used, so running out can show up as a failed launch.</source>
        <translation>L’ensemble des buffers et des images qu’utilise un noyau doit tenir dans %1, dont d’autres programmes occupent peut-être une partie. Les pilotes attendent souvent la première utilisation d’un buffer pour l’allouer&#xa0;: le manque de mémoire peut donc se manifester par l’échec d’un lancement.</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Taille max. d’un buffer</translation>
    </message>
    <message>
        <source>One buffer may hold up to %1, however much memory is free. Asking for more is an error, `CL_INVALID_BUFFER_SIZE`, so split larger data between several buffers.</source>
        <translation>Un buffer peut contenir jusqu’à %1, quelle que soit la mémoire libre. En demander plus provoque l’erreur `CL_INVALID_BUFFER_SIZE`&#xa0;: répartissez donc les données plus volumineuses entre plusieurs buffers.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Mémoire locale</translation>
    </message>
    <message>
        <source>The `local` arrays and arguments of one work-group must fit in %1 together, or the kernel fails to build or to launch. On a GPU the groups running on a compute unit share its local memory, so the more each takes, the fewer run at once.</source>
        <translation>L’ensemble des tableaux et des arguments `local` d’un work-group doit tenir dans %1, sinon la compilation ou le lancement du noyau échoue. Sur un GPU, les groupes qui s’exécutent sur une unité de calcul se partagent sa mémoire locale&#xa0;: plus chacun en prend, moins il s’en exécute à la fois.</translation>
    </message>
    <message>
        <source>Kind of local memory</source>
        <translation>Type de mémoire locale</translation>
    </message>
    <message>
        <source>GPUs usually have dedicated local memory (`CL_LOCAL`), and it pays to copy data there that a work-group reads many times. On a CPU it is usually ordinary memory under another name (`CL_GLOBAL`), and the copy may cost more than it saves.</source>
        <translation>Les GPU ont d’ordinaire une mémoire locale dédiée (`CL_LOCAL`), où il est rentable de copier les données qu’un work-group lit de nombreuses fois. Sur un CPU, c’est en général de la mémoire ordinaire sous un autre nom (`CL_GLOBAL`), et la copie peut coûter plus qu’elle ne rapporte.</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Taille max. d’un buffer constant</translation>
    </message>
    <message>
        <source>A buffer passed as a `constant` argument may hold up to %1. For a larger table, declare the argument `global const` instead.</source>
        <translation>Un buffer passé en argument `constant` peut contenir jusqu’à %1. Pour une table plus grande, déclarez plutôt l’argument `global const`.</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Arguments constants (max.)</translation>
    </message>
    <message>
        <source>The number of `constant` pointers that one kernel takes can be at most %1. Variables declared `constant` in the source may count towards the limit too.</source>
        <translation>Le nombre de pointeurs `constant` que prend un noyau est d’au plus %1. Les variables déclarées `constant` dans le code source peuvent aussi compter dans cette limite.</translation>
    </message>
    <message>
        <source>Global memory cache</source>
        <translation>Cache de la mémoire globale</translation>
    </message>
    <message>
        <source>Data that was used recently is read again from the cache, much faster than from global memory. If all your buffers fit in it, repeated runs can show a speed that you will not see with larger data.</source>
        <translation>Les données utilisées récemment sont relues dans le cache, bien plus vite qu’en mémoire globale. Si tous vos buffers y tiennent, des exécutions répétées peuvent afficher une vitesse que vous ne retrouverez pas avec des données plus volumineuses.</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Ligne de cache</translation>
    </message>
    <message>
        <source>The cache holds global memory in lines of consecutive bytes, and reading one byte fetches its neighbours too. Scattered reads waste most of what is fetched. On a GPU, let neighbouring work-items read neighbouring elements.</source>
        <translation>Le cache conserve la mémoire globale par lignes d’octets consécutifs, et lire un octet charge aussi ses voisins. Des lectures dispersées gaspillent l’essentiel de ce qui est chargé. Sur un GPU, faites lire des éléments voisins à des work-items voisins.</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Mémoire partagée avec l’hôte</translation>
    </message>
    <message>
        <source>CPUs and integrated GPUs use the same memory as the host, so mapping a buffer can avoid a copy. A separate graphics card has its own, and sending data there and back can take longer than the kernel itself.</source>
        <translation>Les CPU et les GPU intégrés utilisent la même mémoire que l’hôte&#xa0;: projeter un buffer en mémoire peut donc éviter une copie. Une carte graphique séparée a sa propre mémoire, et l’aller-retour des données peut prendre plus de temps que le noyau lui-même.</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Largeur des adresses</translation>
    </message>
    <message>
        <source>This is how many bits a pointer or a `size_t` has inside a kernel. It may differ from the host&apos;s, which is why a kernel cannot take a `size_t` argument.</source>
        <translation>C’est le nombre de bits d’un pointeur ou d’un `size_t` dans un noyau. Il peut différer de celui de l’hôte, et c’est pourquoi un noyau ne peut pas prendre d’argument `size_t`.</translation>
    </message>
    <message>
        <source>Alignment of buffers</source>
        <translation>Alignement des buffers</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this alignment within its parent, or you get `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL reports the figure in bits, while offsets are given in bytes.</source>
        <translation>Dans son buffer parent, un sous-buffer doit commencer à un multiple de cet alignement, sinon vous obtenez `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL indique cette valeur en bits, alors que les décalages se donnent en octets.</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Mémoire virtuelle partagée</translation>
    </message>
    <message>
        <source>With shared virtual memory, a pointer means the same to the host and to a kernel, so both can follow a linked list or a tree. The coarse-grained kind must be mapped before the host touches it; the fine-grained kind need not be. Without either, store indices in place of pointers.</source>
        <translation>Avec la mémoire virtuelle partagée, un pointeur a le même sens pour l’hôte et pour un noyau&#xa0;: tous deux peuvent donc parcourir une liste chaînée ou un arbre. La variante à gros grain doit être projetée en mémoire avant que l’hôte y touche, contrairement à la variante à grain fin. Sans l’une ni l’autre, stockez des indices à la place des pointeurs.</translation>
    </message>
    <message>
        <source>Kind of global memory cache</source>
        <translation>Type de cache de la mémoire globale</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Petit-boutiste</translation>
    </message>
    <message>
        <source>Error-correcting memory</source>
        <translation>Mémoire à correction d’erreurs</translation>
    </message>
    <message>
        <source>Smallest alignment that suits every type</source>
        <translation>Plus petit alignement convenant à tous les types</translation>
    </message>
    <message>
        <source>Largest program-scope variable</source>
        <translation>Taille max. d’une variable de portée programme</translation>
    </message>
    <message>
        <source>Preferred total size of program-scope variables</source>
        <translation>Taille totale préférée des variables de portée programme</translation>
    </message>
    <message>
        <source>Orderings and scopes for atomics</source>
        <translation>Ordres et portées des opérations atomiques</translation>
    </message>
    <message>
        <source>Orderings and scopes for fences</source>
        <translation>Ordres et portées des fences</translation>
    </message>
    <message>
        <source>Preferred alignment of global atomics</source>
        <translation>Alignement préféré des atomiques globales</translation>
    </message>
    <message>
        <source>Preferred alignment of local atomics</source>
        <translation>Alignement préféré des atomiques locales</translation>
    </message>
    <message>
        <source>Preferred alignment of atomics shared with the host</source>
        <translation>Alignement préféré des atomiques partagées avec l’hôte</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Tubes</translation>
    </message>
    <message>
        <source>Most pipe arguments</source>
        <translation>Tubes en arguments (max.)</translation>
    </message>
    <message>
        <source>Most active reservations on a pipe per work-item</source>
        <translation>Réservations actives par tube et par work-item (max.)</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Taille max. d’un paquet de tube</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Simple précision</translation>
    </message>
    <message>
        <source>This lists what `float` arithmetic can do here. Without denormals, numbers closer to zero than about 1e-38 may become zero; with fused multiply-add, `a * b + c` may be rounded once instead of twice. Devices differ in such details, so compare results with a tolerance.</source>
        <translation>Cette liste indique ce dont l’arithmétique en `float` est capable ici. Sans nombres dénormalisés, les valeurs inférieures à environ 1e-38 en valeur absolue peuvent devenir nulles&#xa0;; avec la multiplication-addition fusionnée, `a * b + c` peut être arrondi une fois au lieu de deux. Les périphériques diffèrent sur ces détails&#xa0;: comparez donc les résultats avec une tolérance.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Double précision</translation>
    </message>
    <message>
        <source>If nothing is listed, kernels on this device cannot use `double`. Where it exists it may still be dozens of times slower than `float`, as it is on most consumer GPUs. Write `0.5f` and not `0.5`, or you will use it by accident.</source>
        <translation>Si la liste est vide, les noyaux ne peuvent pas utiliser `double` sur ce périphérique. Là où ce type existe, il peut être des dizaines de fois plus lent que `float`, comme sur la plupart des GPU grand public. Écrivez `0.5f` et non `0.5`, sinon vous l’utiliserez par mégarde.</translation>
    </message>
    <message>
        <source>Preferred vector width for `float`</source>
        <translation>Largeur de vecteur préférée pour `float`</translation>
    </message>
    <message>
        <source>The driver suggests that each work-item handles `float` values %1 at a time. A width of 1, usual on GPUs, means that plain scalar code fills the hardware. With a larger width, types such as `float8` may help, unless the compiler already combines work-items into vectors for you.</source>
        <translation>Le pilote suggère que chaque work-item traite les valeurs `float` par lots de %1. Une largeur de 1, habituelle sur les GPU, signifie qu’un simple code scalaire suffit à occuper le matériel. Avec une largeur supérieure, des types comme `float8` peuvent aider, à moins que le compilateur ne regroupe déjà les work-items en vecteurs pour vous.</translation>
    </message>
    <message>
        <source>Preferred vector width for `double`</source>
        <translation>Largeur de vecteur préférée pour `double`</translation>
    </message>
    <message>
        <source>Preferred vector width for `half`</source>
        <translation>Largeur de vecteur préférée pour `half`</translation>
    </message>
    <message>
        <source>A width of 0 means that the device cannot calculate in `half`. You can still keep data in that form, reading it with `vload_half` and writing it with `vstore_half`.</source>
        <translation>Une largeur de 0 signifie que le périphérique ne sait pas calculer en `half`. Vous pouvez tout de même stocker des données sous cette forme, en les lisant avec `vload_half` et en les écrivant avec `vstore_half`.</translation>
    </message>
    <message>
        <source>Preferred vector width for `char`</source>
        <translation>Largeur de vecteur préférée pour `char`</translation>
    </message>
    <message>
        <source>Preferred vector width for `short`</source>
        <translation>Largeur de vecteur préférée pour `short`</translation>
    </message>
    <message>
        <source>Preferred vector width for `int`</source>
        <translation>Largeur de vecteur préférée pour `int`</translation>
    </message>
    <message>
        <source>Preferred vector width for `long`</source>
        <translation>Largeur de vecteur préférée pour `long`</translation>
    </message>
    <message>
        <source>Native vector width for `float`</source>
        <translation>Largeur de vecteur native pour `float`</translation>
    </message>
    <message>
        <source>Native vector width for `double`</source>
        <translation>Largeur de vecteur native pour `double`</translation>
    </message>
    <message>
        <source>Native vector width for `half`</source>
        <translation>Largeur de vecteur native pour `half`</translation>
    </message>
    <message>
        <source>Native vector width for `char`</source>
        <translation>Largeur de vecteur native pour `char`</translation>
    </message>
    <message>
        <source>Native vector width for `short`</source>
        <translation>Largeur de vecteur native pour `short`</translation>
    </message>
    <message>
        <source>Native vector width for `int`</source>
        <translation>Largeur de vecteur native pour `int`</translation>
    </message>
    <message>
        <source>Native vector width for `long`</source>
        <translation>Largeur de vecteur native pour `long`</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Prise en charge des images</translation>
    </message>
    <message>
        <source>Kernels can use `image2d_t`, samplers and functions such as `read_imagef` only where images are supported. Elsewhere, keep the pixels in a buffer, index it with `y * width + x` and handle the edges yourself.</source>
        <translation>Les noyaux ne peuvent utiliser `image2d_t`, les samplers et les fonctions comme `read_imagef` que si les images sont prises en charge. Sinon, gardez les pixels dans un buffer, indexez-le avec `y * width + x` et traitez vous-même les bords.</translation>
    </message>
    <message>
        <source>Widest 2D image</source>
        <translation>Largeur maximale d’une image 2D</translation>
    </message>
    <message>
        <source>The width of a 2D image, in pixels, can be at most %1; a wider one fails with `CL_INVALID_IMAGE_SIZE`. Cut a larger picture into tiles, or keep it in a buffer.</source>
        <translation>La largeur d’une image 2D, en pixels, est d’au plus %1&#xa0;; une image plus large échoue avec `CL_INVALID_IMAGE_SIZE`. Découpez une image plus grande en tuiles, ou gardez-la dans un buffer.</translation>
    </message>
    <message>
        <source>Tallest 2D image</source>
        <translation>Hauteur maximale d’une image 2D</translation>
    </message>
    <message>
        <source>Widest 3D image</source>
        <translation>Largeur maximale d’une image 3D</translation>
    </message>
    <message>
        <source>Tallest 3D image</source>
        <translation>Hauteur maximale d’une image 3D</translation>
    </message>
    <message>
        <source>Deepest 3D image</source>
        <translation>Profondeur maximale d’une image 3D</translation>
    </message>
    <message>
        <source>Most read-only image arguments</source>
        <translation>Arguments images en lecture seule (max.)</translation>
    </message>
    <message>
        <source>Most write-only image arguments</source>
        <translation>Arguments images en écriture seule (max.)</translation>
    </message>
    <message>
        <source>Most write-only or read-write image arguments</source>
        <translation>Arguments images en écriture seule ou en lecture-écriture (max.)</translation>
    </message>
    <message>
        <source>Most samplers in a kernel</source>
        <translation>Samplers par noyau (max.)</translation>
    </message>
    <message>
        <source>Most images in an image array</source>
        <translation>Images par tableau d’images (max.)</translation>
    </message>
    <message>
        <source>Most pixels in a 1D image made from a buffer</source>
        <translation>Pixels d’une image 1D issue d’un buffer (max.)</translation>
    </message>
    <message>
        <source>Row alignment of a 2D image made from a buffer</source>
        <translation>Alignement des lignes d’une image 2D issue d’un buffer</translation>
    </message>
    <message>
        <source>Address alignment of a 2D image made from a buffer</source>
        <translation>Alignement de l’adresse d’une image 2D issue d’un buffer</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Version d’OpenCL C</translation>
    </message>
    <message>
        <source>This is the language in which you write kernels. An OpenCL 3.0 device often reports 1.2 here and accepts 3.0 as well. Unless you ask for another with a build option such as `-cl-std=CL3.0`, you get the newest 1.x version that the device supports.</source>
        <translation>C’est le langage dans lequel vous écrivez les noyaux. Un périphérique OpenCL 3.0 indique souvent 1.2 ici, tout en acceptant aussi 3.0. À moins d’en demander une autre par une option de compilation telle que `-cl-std=CL3.0`, vous obtenez la plus récente des versions 1.x que le périphérique prend en charge.</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Toutes les versions d’OpenCL C</translation>
    </message>
    <message>
        <source>Optional OpenCL C features</source>
        <translation>Fonctionnalités facultatives d’OpenCL C</translation>
    </message>
    <message>
        <source>These are the optional parts of OpenCL C 3.0 that this device has. When you build with `-cl-std=CL3.0` each name is also a macro, so a kernel can test for one with `#ifdef` and do something else without it.</source>
        <translation>Ce sont les parties facultatives d’OpenCL C 3.0 dont dispose ce périphérique. Quand vous compilez avec `-cl-std=CL3.0`, chaque nom est aussi une macro&#xa0;: un noyau peut donc tester sa présence avec `#ifdef` et procéder autrement en son absence.</translation>
    </message>
    <message>
        <source>Device extensions</source>
        <translation>Extensions du périphérique</translation>
    </message>
    <message>
        <source>Extensions add to what the standard requires. Names that begin with `cl_khr_` are agreed between vendors, while a kernel that needs one vendor&apos;s own may not build elsewhere. Some must be switched on in the source, as in `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</source>
        <translation>Les extensions complètent ce qu’exige la norme. Celles dont le nom commence par `cl_khr_` sont communes aux fabricants, tandis qu’un noyau qui dépend de l’extension d’un seul fabricant risque de ne pas compiler ailleurs. Certaines doivent être activées dans le code source, par exemple avec `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</translation>
    </message>
    <message>
        <source>Buffer for `printf`</source>
        <translation>Buffer de `printf`</translation>
    </message>
    <message>
        <source>What a kernel prints is collected in a buffer of %1, and output that does not fit may be lost. A million work-items printing a line each will soon fill it, so print from only a few.</source>
        <translation>Ce qu’affiche un noyau est recueilli dans un buffer de %1, et ce qui n’y tient pas peut être perdu. Un million de work-items affichant chacun une ligne le remplissent vite&#xa0;: réservez donc l’affichage à quelques-uns.</translation>
    </message>
    <message>
        <source>Largest total size of kernel arguments</source>
        <translation>Taille totale max. des arguments d’un noyau</translation>
    </message>
    <message>
        <source>The arguments of a kernel must fit in %1 together. A buffer counts only as a pointer, so this matters when you pass a large `struct` by value; put that in a buffer instead.</source>
        <translation>L’ensemble des arguments d’un noyau doit tenir dans %1. Un buffer ne compte que pour un pointeur&#xa0;: cette limite joue donc quand vous passez une grosse `struct` par valeur. Placez plutôt celle-ci dans un buffer.</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compilateur disponible</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Éditeur de liens disponible</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Espace d’adressage générique</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Langages intermédiaires</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Langages intermédiaires, avec versions</translation>
    </message>
    <message>
        <source>Device extensions with versions</source>
        <translation>Extensions du périphérique, avec versions</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Noyaux intégrés</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Noyaux intégrés, avec versions</translation>
    </message>
    <message>
        <source>Resolution of the profiling timer</source>
        <translation>Résolution de l’horloge de profilage</translation>
    </message>
    <message>
        <source>The clock that times kernels advances in steps of this size. A run that lasts only a few steps cannot be measured well, so give the kernel more work before you compare timings.</source>
        <translation>L’horloge qui chronomètre les noyaux avance par crans de cette durée. Une exécution qui ne dure que quelques crans se mesure mal&#xa0;: donnez donc plus de travail au noyau avant de comparer des temps.</translation>
    </message>
    <message>
        <source>Options for host queues</source>
        <translation>Options des files de l’hôte</translation>
    </message>
    <message>
        <source>Profiling, which every device offers, records when each command starts and ends. Out-of-order execution lets a queue overlap or reorder commands, so you must use events to say which waits for which. A queue keeps to your order unless you ask for that.</source>
        <translation>Le profilage, que propose tout périphérique, note le début et la fin de chaque commande. L’exécution dans le désordre permet à une file de faire se chevaucher les commandes ou de les réordonner&#xa0;: vous devez alors indiquer par des événements laquelle attend laquelle. Sauf si vous demandez ce mode, une file respecte votre ordre.</translation>
    </message>
    <message>
        <source>Launching kernels from a kernel</source>
        <translation>Lancement de noyaux depuis un noyau</translation>
    </message>
    <message>
        <source>Options for device queues</source>
        <translation>Options des files du périphérique</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Taille préférée d’une file du périphérique</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Taille max. d’une file du périphérique</translation>
    </message>
    <message>
        <source>Most device queues</source>
        <translation>Files du périphérique (max.)</translation>
    </message>
    <message>
        <source>Most events in use by a device queue</source>
        <translation>Événements par file du périphérique (max.)</translation>
    </message>
    <message>
        <source>Prefers you to synchronise objects shared with graphics</source>
        <translation>Préfère vous laisser synchroniser les objets partagés avec l’API graphique</translation>
    </message>
    <message>
        <source>Platform name</source>
        <translation>Nom de la plateforme</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translation>Fabricant de la plateforme</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>Version de la plateforme</translation>
    </message>
    <message>
        <source>Platform profile</source>
        <translation>Profil de la plateforme</translation>
    </message>
    <message>
        <source>Platform extensions</source>
        <translation>Extensions de la plateforme</translation>
    </message>
    <message>
        <source>Numeric platform version</source>
        <translation>Version numérique de la plateforme</translation>
    </message>
    <message>
        <source>Platform extensions with versions</source>
        <translation>Extensions de la plateforme, avec versions</translation>
    </message>
    <message>
        <source>Resolution of the host timer</source>
        <translation>Résolution de l’horloge de l’hôte</translation>
    </message>
    <message>
        <source>`%1` failed with error %2.</source>
        <translation>`%1` a échoué avec l’erreur %2.</translation>
    </message>
    <message>
        <source>The kernel does not build.</source>
        <translation>Le noyau ne compile pas.</translation>
    </message>
    <message>
        <source>The kernel runs, but its answer is wrong.</source>
        <translation>Le noyau s’exécute, mais son résultat est faux.</translation>
    </message>
    <message>
        <source>`clatelier-worker` does not start.</source>
        <translation>`clatelier-worker` ne démarre pas.</translation>
    </message>
    <message>
        <source>The driver did not answer within %1.</source>
        <translation>Le pilote n’a pas répondu dans un délai de %1.</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>Le pilote a planté (%1).</translation>
    </message>
    <message>
        <source>The buffer `%1` does not fit this computer&apos;s memory.</source>
        <translation>Le buffer `%1` ne tient pas dans la mémoire de cet ordinateur.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Réduisez sa taille.</translation>
    </message>
    <message>
        <source>This happens while the buffer `%1` is filled, at i = %2.</source>
        <translation>Cela se produit pendant le remplissage du buffer `%1`, pour i = %2.</translation>
    </message>
    <message>
        <source>Make `values` and `shape` agree, or leave `shape` out.</source>
        <translation>Faites concorder `values` et `shape`, ou omettez `shape`.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>Le fichier ne contient aucun nombre.</translation>
    </message>
    <message>
        <source>%1 is not a whole number, as the type `%2` needs.</source>
        <translation>%1 n’est pas un entier, alors que le type `%2` l’exige.</translation>
    </message>
    <message>
        <source>Round it, or use the type `float`.</source>
        <translation>Arrondissez-le, ou utilisez le type `float`.</translation>
    </message>
    <message>
        <source>%1 does not fit the type `%2`.</source>
        <translation>%1 ne tient pas dans le type `%2`.</translation>
    </message>
    <message>
        <source>Use the same decimal mark throughout the file.</source>
        <translation>Utilisez le même séparateur décimal dans tout le fichier.</translation>
    </message>
    <message>
        <source>`%1` is written for a decimal point, and `%2` for a decimal comma.</source>
        <translation>`%1` suppose un point décimal, et `%2` une virgule décimale.</translation>
    </message>
    <message>
        <source>`%1` can be read in two ways.</source>
        <translation>`%1` peut se lire de deux façons.</translation>
    </message>
    <message>
        <source>Say which mark begins the decimals in this file: give the buffer `decimal = &quot;.&quot;` or `decimal = &quot;,&quot;`.</source>
        <translation>Précisez le séparateur décimal de ce fichier&#xa0;: donnez au buffer `decimal = &quot;.&quot;` ou `decimal = &quot;,&quot;`.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>From a spreadsheet, save it as CSV. For raw numbers, let its name end in `.bin`.</source>
        <translation>Depuis un tableur, enregistrez-le au format CSV. Pour des nombres bruts, donnez-lui l’extension `.bin`.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the others have %1.</source>
        <translation>
            <numerusform>Cette ligne a %n case, et les autres en ont %1.</numerusform>
            <numerusform>Cette ligne a %n cases, et les autres en ont %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every row the same number of cells, and remove any notes below the numbers.</source>
        <translation>Donnez le même nombre de cases à toutes les lignes, et supprimez les éventuelles notes sous les nombres.</translation>
    </message>
    <message>
        <source>The row `%1` sums up the others.</source>
        <translation>La ligne `%1` récapitule les autres.</translation>
    </message>
    <message>
        <source>Remove it from the file.</source>
        <translation>Supprimez-la du fichier.</translation>
    </message>
    <message>
        <source>Correct it or, to read just one column, name that with `column`.</source>
        <translation>Corrigez cela ou, pour ne lire qu’une colonne, désignez-la avec `column`.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Corrigez cela, ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty.</source>
        <translation>La case de la colonne %1 est vide.</translation>
    </message>
    <message>
        <source>`%1` in column %2 is not a number.</source>
        <translation>`%1`, dans la colonne %2, n’est pas un nombre.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Un guillemet s’ouvre ici et n’est jamais refermé.</translation>
    </message>
    <message>
        <source>`.%1` is not a format for buffers.</source>
        <translation>`.%1` n’est pas un format de buffer.</translation>
    </message>
    <message>
        <source>Use `.csv`, `.npy` or `.png`, or `.bin` for the bytes as they are.</source>
        <translation>Utilisez `.csv`, `.npy` ou `.png`, ou bien `.bin` pour les octets tels quels.</translation>
    </message>
    <message>
        <source>This is an NPY or PNG file, but its name does not say so.</source>
        <translation>C’est un fichier NPY ou PNG, mais son nom ne l’indique pas.</translation>
    </message>
    <message>
        <source>Let its name end in `.npy` or `.png`.</source>
        <translation>Donnez-lui l’extension `.npy` ou `.png`.</translation>
    </message>
    <message>
        <source>Correct `type` or `shape`, or leave `shape` out.</source>
        <translation>Corrigez `type` ou `shape`, ou omettez `shape`.</translation>
    </message>
    <message>
        <source>Correct `type`. If the file is text, let its name end in `.csv`.</source>
        <translation>Corrigez `type`. Si c’est un fichier texte, donnez-lui l’extension `.csv`.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>Impossible de lire le fichier jusqu’au bout.</translation>
    </message>
    <message>
        <source>There is not enough free memory for this data.</source>
        <translation>Il n’y a pas assez de mémoire libre pour ces données.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and what is wrong with it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The data would take %1, and the limit on this computer is %2.</source>
        <translation>Les données occuperaient %1, et la limite sur cet ordinateur est de %2.</translation>
    </message>
    <message>
        <source>Correct `shape`, which gives the width first, or leave it out.</source>
        <translation>Corrigez `shape`, qui donne la largeur en premier, ou omettez cette clé.</translation>
    </message>
    <message>
        <source>Give a `shape` with the same number of elements.</source>
        <translation>Donnez dans `shape` une forme qui ait le même nombre d’éléments.</translation>
    </message>
    <message>
        <source>The count of numbers, %1, is no multiple of the %2 in the type `%3`.</source>
        <translation>Le nombre de valeurs, %1, n’est pas un multiple des %2 que compte le type `%3`.</translation>
    </message>
    <message>
        <source>`column` and `decimal` apply to CSV files alone.</source>
        <translation>`column` et `decimal` ne s’appliquent qu’aux fichiers CSV.</translation>
    </message>
    <message>
        <source>Leave them out or, if the file is text, let its name end in `.csv`.</source>
        <translation>Omettez-les ou, si c’est un fichier texte, donnez-lui l’extension `.csv`.</translation>
    </message>
    <message>
        <source>What was there is untouched. Choose another folder, or make room.</source>
        <translation>L’ancien contenu est intact. Choisissez un autre dossier, ou libérez de la place.</translation>
    </message>
    <message>
        <source>The type `%1` holds more than numbers.</source>
        <translation>Le type `%1` contient autre chose que des nombres.</translation>
    </message>
    <message>
        <source>Pointers, `bool` and `size_t` cannot pass between host and device. Use types such as `int` and `float`.</source>
        <translation>Les pointeurs, `bool` et `size_t` ne peuvent pas passer entre l’hôte et le périphérique. Utilisez des types comme `int` et `float`.</translation>
    </message>
    <message>
        <source>`%1` is neither an OpenCL type nor one that the source declares.</source>
        <translation>`%1` n’est ni un type d’OpenCL ni un type déclaré dans le code source.</translation>
    </message>
    <message>
        <source>`%1` has no field `%2` here.</source>
        <translation>`%1` n’a pas de champ `%2` ici.</translation>
    </message>
    <message>
        <source>Give one expression for each, or a single one for all.</source>
        <translation>Donnez une expression pour chacune, ou une seule pour toutes.</translation>
    </message>
    <message>
        <source>`expect` reads `%1[%2]`, which has no value before the launches.</source>
        <translation>`expect` lit `%1[%2]`, qui n’a pas de valeur avant les lancements.</translation>
    </message>
    <message>
        <source>Values of `%1` that differ from its `expect`: %2 of %3.</source>
        <translation>Valeurs de `%1` qui diffèrent de sa clé `expect`&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>If the kernel is now meant to compute something else, change or clear the buffer&apos;s `expect`.</source>
        <translation>Si le noyau doit désormais calculer autre chose, modifiez ou effacez la clé `expect` du buffer.</translation>
    </message>
    <message>
        <source>Give the param another name, and pass it in `args`.</source>
        <translation>Renommez le paramètre de l’expérience, et passez-le dans `args`.</translation>
    </message>
    <message>
        <source>The param `%1` needs a name of letters, digits and underscores.</source>
        <translation>Le nom du paramètre `%1` doit se composer de lettres, de chiffres et de tirets bas.</translation>
    </message>
    <message>
        <source>A param cannot be called `%1`, which in a fill is the position of a cell.</source>
        <translation>Un paramètre ne peut pas s’appeler `%1`, qui désigne la position d’une case dans un remplissage.</translation>
    </message>
    <message>
        <source>A buffer and a param are both called `%1`.</source>
        <translation>Un buffer et un paramètre s’appellent tous deux `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has more than one of `fill`, `values` and `file`.</source>
        <translation>Le buffer `%1` a plusieurs des clés `fill`, `values` et `file`.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>N’en gardez qu’une.</translation>
    </message>
    <message>
        <source>This experiment has format %1, and this Clatelier reads format %2.</source>
        <translation>Cette expérience est au format %1, et cette version de Clatelier lit le format %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Clatelier.</source>
        <translation>Utilisez une version plus récente de Clatelier.</translation>
    </message>
    <message>
        <source>`format` must be the number %1.</source>
        <translation>`format` doit être le nombre %1.</translation>
    </message>
    <message>
        <source>Begin each buffer with a line such as `[buffers.in]`.</source>
        <translation>Commencez chaque buffer par une ligne telle que `[buffers.in]`.</translation>
    </message>
    <message>
        <source>Begin each launch with the line `[[launch]]`, in double brackets.</source>
        <translation>Commencez chaque lancement par la ligne `[[launch]]`, entre doubles crochets.</translation>
    </message>
    <message>
        <source>`%1` overflows a 64-bit integer.</source>
        <translation>`%1` dépasse la capacité d’un entier de 64&#xa0;bits.</translation>
    </message>
    <message>
        <source>To wrap round, make a number unsigned, as in `5u`. To go on inexactly, write `5.0`.</source>
        <translation>Pour un calcul modulaire, rendez un nombre non signé, comme `5u`. Pour continuer en valeur approchée, écrivez `5.0`.</translation>
    </message>
    <message>
        <source>`round_up(%1, %2)` needs a size, and a multiple above 0.</source>
        <translation>`round_up(%1, %2)` demande une taille et un multiple supérieur à 0.</translation>
    </message>
    <message>
        <source>A number or an expression is missing.</source>
        <translation>Il manque un nombre ou une expression.</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>Elle compte plus de %1 éléments.</translation>
    </message>
    <message>
        <source>The expression `%1` cannot be read.</source>
        <translation>L’expression `%1` est illisible.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Elle se termine trop tôt.</translation>
    </message>
    <message>
        <source>A comma belongs only between the arguments of a function.</source>
        <translation>Une virgule ne se met qu’entre les arguments d’une fonction.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in `0.5`.</source>
        <translation>Écrivez les nombres décimaux avec un point, comme `0.5`.</translation>
    </message>
    <message>
        <source>C has no operator for powers.</source>
        <translation>Le C n’a pas d’opérateur de puissance.</translation>
    </message>
    <message>
        <source>Write `pow(a, b)`.</source>
        <translation>Écrivez `pow(a, b)`.</translation>
    </message>
    <message>
        <source>`%1` is not expected where it stands.</source>
        <translation>`%1` n’est pas attendu à cet endroit.</translation>
    </message>
    <message>
        <source>A `%1` is missing.</source>
        <translation>Il manque un `%1`.</translation>
    </message>
    <message>
        <source>`%1` needs whole numbers.</source>
        <translation>`%1` demande des entiers.</translation>
    </message>
    <message>
        <source>As in C, `^` is exclusive or. For a power, write `pow(a, b)`.</source>
        <translation>Comme en C, `^` est le OU exclusif. Pour une puissance, écrivez `pow(a, b)`.</translation>
    </message>
    <message>
        <source>Cast with `(long)`; for the remainder of reals, use `fmod(a, b)`.</source>
        <translation>Convertissez avec `(long)`&#xa0;; pour le reste d’une division de réels, utilisez `fmod(a, b)`.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Elle a plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>`%1` is not a number, or not one that 64 bits can hold.</source>
        <translation>`%1` n’est pas un nombre, ou ne tient pas sur 64&#xa0;bits.</translation>
    </message>
    <message>
        <source>`%1` is not known here.</source>
        <translation>`%1` est inconnu ici.</translation>
    </message>
    <message>
        <source>Add a param of that name.</source>
        <translation>Ajoutez à l’expérience un paramètre de ce nom.</translation>
    </message>
    <message numerus="yes">
        <source>`%1` takes %n argument(s).</source>
        <translation>
            <numerusform>`%1` prend %n argument.</numerusform>
            <numerusform>`%1` prend %n arguments.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function `%1`.</source>
        <translation>Il n’y a pas de fonction `%1`.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Le fichier %1 n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device, not a file.</source>
        <translation>%1 est un dossier ou un périphérique, et non un fichier.</translation>
    </message>
    <message>
        <source>%1 holds %2, and the limit for such a file is %3.</source>
        <translation>%1 contient %2, et la limite pour un tel fichier est de %3.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>Impossible d’enregistrer %1.</translation>
    </message>
    <message>
        <source>The numbers in an item of the array (%1) do not match those in the type `%2` (%3) by count or by name.</source>
        <translation>Les valeurs d’un élément du tableau (%1) ne correspondent pas à celles du type `%2` (%3), par leur nombre ou par leur nom.</translation>
    </message>
    <message>
        <source>Use a struct with the same members or, for complex numbers, `float2` or `double2`.</source>
        <translation>Utilisez une structure ayant les mêmes champs ou, pour des nombres complexes, `float2` ou `double2`.</translation>
    </message>
    <message>
        <source>The last axis of the array has the size %1, and the type `%2` needs %3.</source>
        <translation>Le dernier axe du tableau est de taille %1, et le type `%2` demande %3.</translation>
    </message>
    <message>
        <source>It is the value for `%1`.</source>
        <translation>C’est la valeur destinée à `%1`.</translation>
    </message>
    <message>
        <source>The file was cut short, or holds several arrays. Save it again.</source>
        <translation>Le fichier a été tronqué, ou contient plusieurs tableaux. Enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>This is not an NPY file, or its header is damaged.</source>
        <translation>Ce n’est pas un fichier NPY, ou son en-tête est endommagé.</translation>
    </message>
    <message>
        <source>Write it with `numpy.save`.</source>
        <translation>Écrivez-le avec `numpy.save`.</translation>
    </message>
    <message>
        <source>The dtype `%1` is not one of plain numbers.</source>
        <translation>Le type de données `%1` ne décrit pas de simples nombres.</translation>
    </message>
    <message>
        <source>Convert the array first, as in `a.astype(numpy.float32)`.</source>
        <translation>Convertissez d’abord le tableau, par exemple avec `a.astype(numpy.float32)`.</translation>
    </message>
    <message>
        <source>This NPY file has version %1, and only 1 to 3 are known.</source>
        <translation>Ce fichier NPY est en version %1, et seules les versions 1 à 3 sont connues.</translation>
    </message>
    <message>
        <source>Use a wider type, or smaller values.</source>
        <translation>Utilisez un type plus large, ou des valeurs plus petites.</translation>
    </message>
    <message>
        <source>It holds %1 to %2. Use a wider type, or let values wrap round with the cast `(%3)`.</source>
        <translation>Ce type va de %1 à %2. Utilisez un type plus large, ou laissez les valeurs déborder grâce au transtypage `(%3)`.</translation>
    </message>
    <message>
        <source>There is no param `%1`.</source>
        <translation>L’expérience n’a pas de paramètre `%1`.</translation>
    </message>
    <message>
        <source>The param `%1` depends on itself: %2.</source>
        <translation>Le paramètre `%1` dépend de lui-même&#xa0;: %2.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, not %3.</source>
        <translation>`%1` demande un entier au moins égal à %2, et non %3.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, and `%3` is %4.</source>
        <translation>`%1` demande un entier au moins égal à %2, et `%3` vaut %4.</translation>
    </message>
    <message>
        <source>Round it with `floor()` or `ceil()`.</source>
        <translation>Arrondissez avec `floor()` ou `ceil()`.</translation>
    </message>
    <message>
        <source>`%1` needs one to three sizes, not %2.</source>
        <translation>`%1` demande une à trois tailles, et non %2.</translation>
    </message>
    <message>
        <source>`%1` does not set a param.</source>
        <translation>`%1` ne définit pas de paramètre.</translation>
    </message>
    <message>
        <source>Write it as `name=value`.</source>
        <translation>Écrivez-le sous la forme `name=value`.</translation>
    </message>
    <message>
        <source>This is not a PNG file, or it is damaged.</source>
        <translation>Ce n’est pas un fichier PNG, ou il est endommagé.</translation>
    </message>
    <message>
        <source>The buffer cannot be written as a PNG file.</source>
        <translation>Le buffer ne peut pas être écrit dans un fichier PNG.</translation>
    </message>
    <message>
        <source>A pixel has one to four numbers, and the type `%1` has %2.</source>
        <translation>Un pixel compte un à quatre nombres, et le type `%1` en a %2.</translation>
    </message>
    <message>
        <source>Use a type such as `uchar4` or `float`, or a file that ends in `.npy`.</source>
        <translation>Utilisez un type comme `uchar4` ou `float`, ou un fichier d’extension `.npy`.</translation>
    </message>
    <message>
        <source>The picture has 16 bits a sample, which do not fit the type `%1`.</source>
        <translation>L’image a 16&#xa0;bits par échantillon, qui ne tiennent pas dans le type `%1`.</translation>
    </message>
    <message>
        <source>Use a type of `ushort` or `float`.</source>
        <translation>Utilisez un type à base de `ushort` ou de `float`.</translation>
    </message>
    <message>
        <source>A date or a time has no meaning here.</source>
        <translation>Une date ou une heure n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>`%1` must be a table of keys and values.</source>
        <translation>`%1` doit être une table de clés et de valeurs.</translation>
    </message>
    <message>
        <source>The key `%1` is not known here. The nearest known key is `%2`.</source>
        <translation>La clé `%1` est inconnue ici. La clé connue la plus proche est `%2`.</translation>
    </message>
    <message>
        <source>The keys here are `%1`.</source>
        <translation>Les clés possibles ici sont `%1`.</translation>
    </message>
    <message>
        <source>The key `%1` is missing.</source>
        <translation>La clé `%1` est absente.</translation>
    </message>
    <message>
        <source>`%1` must be a list in square brackets.</source>
        <translation>`%1` doit être une liste entre crochets.</translation>
    </message>
    <message>
        <source>`%1` must be a text in quotes.</source>
        <translation>`%1` doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>`%1` must be a list of texts in quotes.</source>
        <translation>`%1` doit être une liste de textes entre guillemets.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from 1 up.</source>
        <translation>`%1` doit être un entier supérieur ou égal à 1.</translation>
    </message>
    <message>
        <source>`%1` must be a number from 0 up.</source>
        <translation>`%1` doit être un nombre supérieur ou égal à 0.</translation>
    </message>
    <message>
        <source>`%1` must be `true` or `false`.</source>
        <translation>`%1` doit valoir `true` ou `false`.</translation>
    </message>
    <message>
        <source>Write `[[%1]]`, in double brackets.</source>
        <translation>Écrivez `[[%1]]`, entre doubles crochets.</translation>
    </message>
    <message>
        <source>`%1` cannot be `%2`.</source>
        <translation>`%1` ne peut pas valoir `%2`.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>Vouliez-vous dire `%1`&#xa0;?</translation>
    </message>
    <message>
        <source>Did you mean `%1`? The choices are `%2`.</source>
        <translation>Vouliez-vous dire `%1`&#xa0;? Les choix possibles sont `%2`.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n&#xa0;octet</numerusform>
            <numerusform>%n&#xa0;octets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1&#xa0;Kio</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1&#xa0;Mio</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1&#xa0;Gio</translation>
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
        <translation>Votre progression ne peut pas être enregistrée dans %1.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and it is saved by itself. Otherwise export your progress before you close the window.</source>
        <translation>Libérez de la place ou autorisez l’écriture à cet endroit, et elle s’enregistrera d’elle-même. Sinon, exportez votre progression avant de fermer la fenêtre.</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only. What was saved before is untouched.</source>
        <translation>Le disque est peut-être plein, ou le dossier en lecture seule. Ce qui était déjà enregistré est intact.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved while %1 is locked.</source>
        <translation>Votre progression ne peut pas être enregistrée tant que %1 est verrouillé.</translation>
    </message>
    <message>
        <source>Another Clatelier window may have stopped responding. Close it, and your progress is saved by itself.</source>
        <translation>Une autre fenêtre de Clatelier ne répond peut-être plus. Fermez-la, et votre progression s’enregistrera d’elle-même.</translation>
    </message>
    <message>
        <source>It is left as it is. Until it can be read, work on its lesson is not saved.</source>
        <translation>Il est laissé tel quel. Tant qu’il reste illisible, le travail sur sa leçon n’est pas enregistré.</translation>
    </message>
    <message>
        <source>It is left as it is; update Clatelier to see that work. What you do in its lesson here is saved beside it.</source>
        <translation>Il est laissé tel quel&#xa0;; mettez Clatelier à jour pour voir ce travail. Ce que vous faites ici dans sa leçon est enregistré à côté.</translation>
    </message>
    <message>
        <source>It was set aside as %1. This window still has your progress, and saves it again.</source>
        <translation>Il a été mis de côté sous le nom %1. Cette fenêtre a toujours votre progression, et l’enregistre à nouveau.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show your code. Its lesson starts afresh.</source>
        <translation>Il a été mis de côté sous le nom %1, où un éditeur de texte peut encore vous montrer votre code. Sa leçon repart de zéro.</translation>
    </message>
    <message>
        <source>The progress file %1 is damaged.</source>
        <translation>Le fichier de progression %1 est endommagé.</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the progress again, and copy the whole file.</source>
        <translation>Rien n’a été importé. Exportez à nouveau la progression, et copiez le fichier en entier.</translation>
    </message>
    <message>
        <source>`%1` has a value that it cannot have.</source>
        <translation>`%1` a une valeur impossible.</translation>
    </message>
    <message>
        <source>`%1` is not a known key.</source>
        <translation>`%1` n’est pas une clé connue.</translation>
    </message>
    <message>
        <source>`%1` is missing.</source>
        <translation>Il manque `%1`.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at line %1.</source>
        <translation>Il est tronqué ou altéré à la ligne %1.</translation>
    </message>
    <message>
        <source>%1 does not hold Clatelier&apos;s progress.</source>
        <translation>%1 ne contient pas de progression de Clatelier.</translation>
    </message>
    <message>
        <source>Choose a file that was made by exporting progress.</source>
        <translation>Choisissez un fichier obtenu en exportant une progression.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Clatelier.</source>
        <translation>%1 a été écrit par une version plus récente de Clatelier.</translation>
    </message>
    <message>
        <source>Update Clatelier to read it.</source>
        <translation>Mettez Clatelier à jour pour le lire.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>This is part of a data race.</source>
        <translation>Cela fait partie d’une situation de compétition.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 divides by zero.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 divise par zéro.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 divide by zero.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 divisent par zéro.</translation>
    </message>
    <message>
        <source>Line %1: the group as a whole copies %2 into `%3`.</source>
        <translation>Ligne %1&#xa0;: le groupe tout entier copie %2 dans `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses a pointer that points to no variable.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 utilise un pointeur qui ne pointe sur aucune variable.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use a pointer that points to no variable.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 utilisent un pointeur qui ne pointe sur aucune variable.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses an index that is too far, and lands on `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 utilise un indice qui va trop loin, et tombe sur `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use an index that is too far, and land on `%3`.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 utilisent un indice qui va trop loin, et tombent sur `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`, which is out of bounds.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 lit `%3`, qui est hors limites.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`, which is out of bounds.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 lisent `%3`, qui est hors limites.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 writes `%3`, which is out of bounds.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 écrit dans `%3`, qui est hors limites.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 write `%3`, which is out of bounds.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 écrivent dans `%3`, qui est hors limites.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 applies `%4` to `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 applique `%4` à `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 apply `%4` to `%3`, one after another.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 appliquent `%4` à `%3`, l’un après l’autre.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3` to %4.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 met `%3` à %4.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3` to %4.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 mettent `%3` à %4.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 donne une valeur à `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3`, each to its own value.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 donnent chacun leur propre valeur à `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 copies %3 into `%4`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 copie %3 dans `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 copy %3 into `%4`, one value each.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 copient %3 dans `%4`, une valeur chacun.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 computes `%4` from %3.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 calcule `%4` à partir de %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 compute `%4` from %3.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 calculent `%4` à partir de %3.</translation>
    </message>
    <message>
        <source>The condition is false.</source>
        <translation>La condition est fausse.</translation>
    </message>
    <message>
        <source>The condition is true.</source>
        <translation>La condition est vraie.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 is the last to reach the barrier.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 est le dernier à atteindre la barrière.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits at the barrier for the others.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 attend les autres à la barrière.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait at the barrier for the others.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 attendent les autres à la barrière.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 calls `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 appelle `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 call `%3`.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 appellent `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 tests %3.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 teste %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 test %3.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 testent %3.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 ends.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 se termine.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 end.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 se terminent.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 returns from `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 revient de `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 return from `%3`.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 reviennent de `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 lit `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 lisent `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 runs this line.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 exécute cette ligne.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 run this line.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 exécutent cette ligne.</translation>
    </message>
    <message>
        <source>The host has handed over its buffers, and is about to launch `%1`.</source>
        <translation>L’hôte a transmis ses buffers et s’apprête à lancer `%1`.</translation>
    </message>
    <message>
        <source>The recording stops here, before the kernel has ended.</source>
        <translation>La trace s’arrête ici, avant la fin du noyau.</translation>
    </message>
    <message>
        <source>The chosen work-groups have ended. What the others would write is missing.</source>
        <translation>Les work-groups choisis ont terminé. Il manque ce que les autres écriraient.</translation>
    </message>
    <message>
        <source>All work-items have ended, and the host reads the results back.</source>
        <translation>Tous les work-items ont terminé, et l’hôte récupère les résultats.</translation>
    </message>
    <message>
        <source>The device refuses a range of %1.</source>
        <translation>Le périphérique refuse un domaine de %1.</translation>
    </message>
    <message>
        <source>Launch fewer work-items, and let each do more.</source>
        <translation>Lancez moins de work-items, et donnez plus de travail à chacun.</translation>
    </message>
    <message>
        <source>The device refuses the image `%1`, which is %2 of `%3`.</source>
        <translation>Le périphérique refuse l’image `%1`, de taille %2 et de type `%3`.</translation>
    </message>
    <message>
        <source>Every device with images takes `uchar4` and `float4`.</source>
        <translation>Tout périphérique qui gère les images accepte `uchar4` et `float4`.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used now.</source>
        <translation>Le périphérique %1 est inutilisable pour le moment.</translation>
    </message>
    <message>
        <source>Another program may hold it, or its driver has changed. Run `clatelier-cli doctor`, or choose another device.</source>
        <translation>Un autre programme l’occupe peut-être, ou son pilote a changé. Exécutez `clatelier-cli doctor`, ou choisissez un autre périphérique.</translation>
    </message>
    <message>
        <source>The compiler of %1 refuses the build options.</source>
        <translation>Le compilateur de %1 refuse les options de compilation.</translation>
    </message>
    <message>
        <source>Remove them one by one. The Devices page lists the versions that `-cl-std` can name.</source>
        <translation>Retirez-les une à une. La page Périphériques donne la liste des versions que `-cl-std` peut désigner.</translation>
    </message>
    <message>
        <source>The device refuses groups of %1 for the kernel `%2`.</source>
        <translation>Le périphérique refuse les groupes de %1 pour le noyau `%2`.</translation>
    </message>
    <message>
        <source>A group&apos;s work-items share the registers of one compute unit, so a kernel with many variables needs smaller groups.</source>
        <translation>Les work-items d’un groupe se partagent les registres d’une unité de calcul&#xa0;: un noyau qui a beaucoup de variables demande donc des groupes plus petits.</translation>
    </message>
    <message>
        <source>The device lacks the resources to start `%1` on a range of %2.</source>
        <translation>Le périphérique manque de ressources pour lancer `%1` sur un domaine de %2.</translation>
    </message>
    <message>
        <source>It has %1 of local memory for a group, and runs this kernel in groups of up to %2.</source>
        <translation>Il a %1 de mémoire locale par groupe, et exécute ce noyau par groupes de %2 au plus.</translation>
    </message>
    <message>
        <source>Use smaller groups, and smaller `local` and private arrays.</source>
        <translation>Réduisez les groupes, ainsi que les tableaux `local` et privés.</translation>
    </message>
    <message>
        <source>Look for an `#if`, or a type such as `size_t`, that makes the kernel&apos;s parameters differ on this device.</source>
        <translation>Cherchez un `#if`, ou un type comme `size_t`, qui rend les paramètres du noyau différents sur ce périphérique.</translation>
    </message>
    <message>
        <source>The device refuses the argument for `%1`, given as `%2` of %3.</source>
        <translation>Le périphérique refuse l’argument destiné à `%1`, passé comme un `%2` de %3.</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>La mémoire est épuisée.</translation>
    </message>
    <message>
        <source>Memory ran out at the buffer `%1`, which takes %2.</source>
        <translation>La mémoire a manqué pour le buffer `%1`, qui occupe %2.</translation>
    </message>
    <message>
        <source>The buffers take %1 together. The device has %2, which other programs use too.</source>
        <translation>Les buffers occupent %1 en tout. Le périphérique dispose de %2, que d’autres programmes utilisent aussi.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, or close other programs.</source>
        <translation>Réduisez les buffers, ou fermez d’autres programmes.</translation>
    </message>
    <message>
        <source>The driver of %1 refuses the call `%2`.</source>
        <translation>Le pilote de %1 refuse l’appel `%2`.</translation>
    </message>
    <message>
        <source>Try another device. If it works there, the fault lies with this driver: `clatelier-cli doctor` tests it.</source>
        <translation>Essayez un autre périphérique. Si cela y fonctionne, l’erreur vient de ce pilote&#xa0;: `clatelier-cli doctor` permet de le tester.</translation>
    </message>
    <message>
        <source>The launch of `%1` on a range of %2 keeps all the rules that Clatelier knows.</source>
        <translation>Le lancement de `%1` sur un domaine de %2 respecte toutes les règles que connaît Clatelier.</translation>
    </message>
    <message>
        <source>Timing: repeat %1…</source>
        <translation>Chronométrage&#xa0;: répétition %1…</translation>
    </message>
    <message>
        <source>Running `%1`: step %2 of %3…</source>
        <translation>Exécution de `%1`&#xa0;: étape %2 sur %3…</translation>
    </message>
    <message>
        <source>Running `%1`…</source>
        <translation>Exécution de `%1`…</translation>
    </message>
    <message>
        <source>`clatelier-worker` belongs to another version of Clatelier.</source>
        <translation>`clatelier-worker` appartient à une autre version de Clatelier.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again.</source>
        <translation>Recompilez ou réinstallez Clatelier.</translation>
    </message>
    <message>
        <source>The image `%1` cannot hold `%2`.</source>
        <translation>L’image `%1` ne peut pas contenir de `%2`.</translation>
    </message>
    <message>
        <source>A pixel has 1, 2 or 4 numbers of up to 32 bits: use a type such as `uchar4` or `float`.</source>
        <translation>Un pixel compte 1, 2 ou 4 nombres de 32&#xa0;bits au plus&#xa0;: utilisez un type comme `uchar4` ou `float`.</translation>
    </message>
    <message>
        <source>The image `%1` holds `%2`, which the image functions ending in `%3` cannot take.</source>
        <translation>L’image `%1` contient des `%2`, que les fonctions d’image se terminant par `%3` n’acceptent pas.</translation>
    </message>
    <message>
        <source>Use `read_image%1` and `write_image%1`, or give the image another type.</source>
        <translation>Utilisez `read_image%1` et `write_image%1`, ou donnez un autre type à l’image.</translation>
    </message>
    <message>
        <source>The parameter `%1` needs a sampler.</source>
        <translation>Le paramètre `%1` demande un sampler.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { sampler = &quot;clamp_to_edge&quot; }` among the launch&apos;s arguments.</source>
        <translation>Donnez-le sous la forme `%1 = { sampler = &quot;clamp_to_edge&quot; }` dans les arguments du lancement.</translation>
    </message>
    <message>
        <source>A sampler has no `%1`.</source>
        <translation>Un sampler n’a pas de clé `%1`.</translation>
    </message>
    <message>
        <source>The sampler `%1` repeats, which works only with coordinates from 0 to 1.</source>
        <translation>Le sampler `%1` répète l’image, ce qui ne fonctionne qu’avec des coordonnées de 0 à 1.</translation>
    </message>
    <message>
        <source>Add `normalized = true`, or use `clamp_to_edge`.</source>
        <translation>Ajoutez `normalized = true`, ou utilisez `clamp_to_edge`.</translation>
    </message>
    <message>
        <source>This device has no images.</source>
        <translation>Ce périphérique ne gère pas les images.</translation>
    </message>
    <message>
        <source>Pass `%1` as a `global` pointer, or choose another device.</source>
        <translation>Passez `%1` comme pointeur `global`, ou choisissez un autre périphérique.</translation>
    </message>
    <message>
        <source>The image `%1` is %2, and this device allows %3.</source>
        <translation>L’image `%1` mesure %2, et ce périphérique autorise %3.</translation>
    </message>
    <message>
        <source>Make it smaller, or pass it as a `global` pointer.</source>
        <translation>Réduisez-la, ou passez-la comme pointeur `global`.</translation>
    </message>
    <message>
        <source>This device has no images of `%1` (%2, %3).</source>
        <translation>Ce périphérique ne gère pas les images de `%1` (%2, %3).</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter `%2`.</source>
        <translation>Le noyau `%1` n’a pas de paramètre `%2`.</translation>
    </message>
    <message>
        <source>An experiment cannot pass the parameter `%1`, of type `%2`.</source>
        <translation>Une expérience ne peut pas passer le paramètre `%1`, de type `%2`.</translation>
    </message>
    <message>
        <source>Use numbers, vectors, structs of these, pointers to them, 2-D or 3-D images, or samplers.</source>
        <translation>Utilisez des nombres, des vecteurs, des structures qui en sont faites, des pointeurs sur ces types, des images 2D ou 3D, ou des samplers.</translation>
    </message>
    <message>
        <source>The parameter `%1` takes a value of type `%2`, and `%3` is a buffer.</source>
        <translation>Le paramètre `%1` prend une valeur de type `%2`, alors que `%3` est un buffer.</translation>
    </message>
    <message>
        <source>Pass a number, or declare the parameter as `global %1 *%2`.</source>
        <translation>Passez un nombre, ou déclarez le paramètre sous la forme `global %1 *%2`.</translation>
    </message>
    <message>
        <source>Nothing is given for the parameter `%1` of `%2`.</source>
        <translation>Rien n’est donné pour le paramètre `%1` de `%2`.</translation>
    </message>
    <message>
        <source>Add a param called `%1`, or give it a value among the launch&apos;s arguments.</source>
        <translation>Ajoutez un paramètre de l’expérience nommé `%1`, ou donnez une valeur dans les arguments du lancement.</translation>
    </message>
    <message>
        <source>This is the value for the parameter `%1` of `%2`.</source>
        <translation>C’est la valeur du paramètre `%1` de `%2`.</translation>
    </message>
    <message>
        <source>The `local` parameter `%1` needs a number of elements.</source>
        <translation>Le paramètre `%1`, déclaré `local`, demande un nombre d’éléments.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { local = 64 }` among the launch&apos;s arguments.</source>
        <translation>Donnez-le sous la forme `%1 = { local = 64 }` dans les arguments du lancement.</translation>
    </message>
    <message>
        <source>The host cannot fill local memory. It only says how much each work-group gets.</source>
        <translation>L’hôte ne peut pas remplir la mémoire locale. Il indique seulement combien en reçoit chaque work-group.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` needs a buffer, and there is none called `%3`.</source>
        <translation>Le paramètre `%1` de `%2` demande un buffer, et aucun ne s’appelle `%3`.</translation>
    </message>
    <message>
        <source>`%1` is passed both as an image and as a pointer.</source>
        <translation>`%1` est passé à la fois comme image et comme pointeur.</translation>
    </message>
    <message>
        <source>OpenCL keeps the two apart. Use a buffer of its own for each.</source>
        <translation>OpenCL distingue les deux. Utilisez un buffer distinct pour chaque usage.</translation>
    </message>
    <message>
        <source>The buffer `%1` holds `%2`, and the parameter `%3` points to `%4`.</source>
        <translation>Le buffer `%1` contient des `%2`, alors que le paramètre `%3` pointe sur des `%4`.</translation>
    </message>
    <message>
        <source>Give both the same type.</source>
        <translation>Donnez-leur le même type.</translation>
    </message>
    <message>
        <source>OpenCL converts nothing: the kernel would read the same bytes as other numbers.</source>
        <translation>OpenCL ne convertit rien&#xa0;: le noyau lirait les mêmes octets comme d’autres nombres.</translation>
    </message>
    <message>
        <source>`swap` needs names of buffers two by two, and has %1.</source>
        <translation>`swap` demande des noms de buffers deux par deux, et en a %1.</translation>
    </message>
    <message>
        <source>`swap` names `%1`, which is no buffer.</source>
        <translation>`swap` désigne `%1`, qui n’est pas un buffer.</translation>
    </message>
    <message>
        <source>`%1` and `%2` cannot be swapped.</source>
        <translation>`%1` et `%2` ne peuvent pas être échangés.</translation>
    </message>
    <message>
        <source>Swap two different buffers of one type and one shape.</source>
        <translation>Échangez deux buffers distincts, de même type et de même forme.</translation>
    </message>
    <message>
        <source>Pass both as images of one format, or both as pointers.</source>
        <translation>Passez-les tous deux comme images de même format, ou tous deux comme pointeurs.</translation>
    </message>
    <message>
        <source>`global` is %1 and `%2` is %3: they differ in their number of dimensions.</source>
        <translation>`global` vaut %1 et `%2` vaut %3&#xa0;: leur nombre de dimensions diffère.</translation>
    </message>
    <message>
        <source>Give `%1` one size for each size of `global`.</source>
        <translation>Donnez à `%1` une taille pour chaque taille de `global`.</translation>
    </message>
    <message>
        <source>`%1` is %2, which has no work-items.</source>
        <translation>`%1` vaut %2, ce qui ne fait aucun work-item.</translation>
    </message>
    <message>
        <source>Every size must be at least 1. Remember that `1 / 2` is 0, as in C.</source>
        <translation>Chaque taille doit valoir au moins 1. N’oubliez pas que `1 / 2` vaut 0, comme en C.</translation>
    </message>
    <message>
        <source>The kernel `%1` runs only in groups of %2.</source>
        <translation>Le noyau `%1` ne s’exécute que par groupes de %2.</translation>
    </message>
    <message>
        <source>Set `local` to that size, or change `reqd_work_group_size` in the kernel.</source>
        <translation>Donnez cette taille à `local`, ou modifiez `reqd_work_group_size` dans le noyau.</translation>
    </message>
    <message>
        <source>Use a `local` of %1 or less.</source>
        <translation>Donnez à `local` une taille de %1 au plus.</translation>
    </message>
    <message>
        <source>A group is %1 long in dimension %2, and this device allows %3 there.</source>
        <translation>Un groupe mesure %1 dans la dimension %2, où ce périphérique autorise %3.</translation>
    </message>
    <message>
        <source>Keep `local` within %1.</source>
        <translation>Ne dépassez pas %1 pour `local`.</translation>
    </message>
    <message>
        <source>A range of %1 has ids beyond %2, the largest on this device.</source>
        <translation>Un domaine de %1 a des identifiants supérieurs à %2, le maximum sur ce périphérique.</translation>
    </message>
    <message>
        <source>%1 does not divide %2: use %3 and a guard.</source>
        <translation>%1 ne divise pas %2&#xa0;: utilisez %3 et une garde.</translation>
    </message>
    <message>
        <source>Set that size of `global` to `round_up(%1, %2)`, and let the kernel skip the rest: `if (get_global_id(%3) &lt; %1)`.</source>
        <translation>Mettez cette taille de `global` à `round_up(%1, %2)`, et faites ignorer le surplus par le noyau&#xa0;: `if (get_global_id(%3) &lt; %1)`.</translation>
    </message>
    <message>
        <source>The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.</source>
        <translation>Le domaine de %1 est découpé en groupes entiers de %2, ce qui laisse un reste de %4 dans la dimension %3.</translation>
    </message>
    <message>
        <source>The kernel `%1` needs %2 of local memory, and this device has %3.</source>
        <translation>Le noyau `%1` demande %2 de mémoire locale, et ce périphérique dispose de %3.</translation>
    </message>
    <message>
        <source>That is %1 bytes for each work-group, against %2.</source>
        <translation>Cela fait %1&#xa0;octets par work-group, contre %2.</translation>
    </message>
    <message>
        <source>`%1` takes %2. Make it smaller, and work through the data tile by tile.</source>
        <translation>`%1` occupe %2. Réduisez-le, et parcourez les données tuile par tuile.</translation>
    </message>
    <message>
        <source>Declare `%1` as `global const` instead.</source>
        <translation>Déclarez plutôt `%1` en `global const`.</translation>
    </message>
    <message>
        <source>`%1` takes %2, and constant memory on this device holds %3.</source>
        <translation>`%1` occupe %2, et la mémoire constante de ce périphérique contient %3.</translation>
    </message>
    <message>
        <source>The buffer `%1` takes %2, and this device allows %3 in one buffer.</source>
        <translation>Le buffer `%1` occupe %2, et ce périphérique autorise %3 par buffer.</translation>
    </message>
    <message>
        <source>The buffers take %1 together, and this device has %2.</source>
        <translation>Les buffers occupent %1 en tout, et ce périphérique dispose de %2.</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>Réduisez-les.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler made no kernel `%1`.</source>
        <translation>Le compilateur du périphérique n’a pas produit de noyau `%1`.</translation>
    </message>
    <message>
        <source>Look for an `#if` that leaves it out on this device.</source>
        <translation>Cherchez un `#if` qui l’exclut sur ce périphérique.</translation>
    </message>
    <message>
        <source>Make its `local` arrays smaller.</source>
        <translation>Réduisez ses tableaux `local`.</translation>
    </message>
    <message>
        <source>A new buffer is not zero. It holds whatever was in that memory before.</source>
        <translation>Un nouveau buffer n’est pas à zéro. Il contient ce qui se trouvait auparavant dans cette mémoire.</translation>
    </message>
    <message>
        <source>Give `%1` a `fill`, such as 0, or write each cell before reading it.</source>
        <translation>Donnez à `%1` un `fill`, par exemple 0, ou écrivez dans chaque case avant de la lire.</translation>
    </message>
    <message>
        <source>A kernel reads `%1`, which nothing sets.</source>
        <translation>Un noyau lit `%1`, que rien n’initialise.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a cell that nothing had set.</source>
        <translation>`%1` est calculé à partir d’une case que rien n’avait initialisée.</translation>
    </message>
    <message>
        <source>Check every index against the size of its array. A run on the simulator, at a small size, names the line.</source>
        <translation>Vérifiez chaque indice par rapport à la taille de son tableau. Une exécution dans le simulateur, en taille réduite, indique la ligne en cause.</translation>
    </message>
    <message>
        <source>This line reads memory that it may not.</source>
        <translation>Cette ligne lit dans une zone de mémoire interdite.</translation>
    </message>
    <message>
        <source>This line writes to memory that it may not.</source>
        <translation>Cette ligne écrit dans une zone de mémoire interdite.</translation>
    </message>
    <message>
        <source>This line uses an index past the end of an array.</source>
        <translation>Cette ligne utilise un indice situé après la fin d’un tableau.</translation>
    </message>
    <message>
        <source>Check the index against the size of its array, and add a guard.</source>
        <translation>Vérifiez l’indice par rapport à la taille de son tableau, et ajoutez une garde.</translation>
    </message>
    <message>
        <source>Not all work-items of a group reach this barrier.</source>
        <translation>Les work-items d’un groupe n’atteignent pas tous cette barrière.</translation>
    </message>
    <message>
        <source>Move the barrier out of any `if` or loop that depends on the work-item.</source>
        <translation>Sortez la barrière de tout `if` ou de toute boucle dont le déroulement dépend du work-item.</translation>
    </message>
    <message>
        <source>The simulator cannot run this kernel.</source>
        <translation>Le simulateur ne peut pas exécuter ce noyau.</translation>
    </message>
    <message>
        <source>Run it on another device.</source>
        <translation>Exécutez-le sur un autre périphérique.</translation>
    </message>
    <message>
        <source>The system ended the process that runs kernels.</source>
        <translation>Le système a mis fin au processus qui exécute les noyaux.</translation>
    </message>
    <message>
        <source>It does so when memory runs out.</source>
        <translation>Il le fait quand la mémoire est épuisée.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, and run again.</source>
        <translation>Réduisez les buffers, puis exécutez à nouveau.</translation>
    </message>
    <message>
        <source>The device&apos;s driver crashed before the kernel ran.</source>
        <translation>Le pilote du périphérique a planté avant l’exécution du noyau.</translation>
    </message>
    <message>
        <source>Try another device. If every kernel does this, `clatelier-cli doctor` can say why.</source>
        <translation>Essayez un autre périphérique. Si cela se produit avec tous les noyaux, `clatelier-cli doctor` peut dire pourquoi.</translation>
    </message>
    <message>
        <source>The kernel `%1` crashed.</source>
        <translation>Le noyau `%1` a planté.</translation>
    </message>
    <message>
        <source>The usual causes are an index far outside an array, and a very large private array. The next run starts afresh.</source>
        <translation>Les causes habituelles sont un indice très loin hors d’un tableau, ou un très grand tableau privé. La prochaine exécution n’en sera pas affectée.</translation>
    </message>
    <message>
        <source>It divided an integer by zero. The next run starts afresh.</source>
        <translation>Il a fait une division entière par zéro. La prochaine exécution n’en sera pas affectée.</translation>
    </message>
    <message>
        <source>Check the right side of every `/` and `%`.</source>
        <translation>Vérifiez l’opérande droit de chaque `/` et de chaque `%`.</translation>
    </message>
    <message>
        <source>The device&apos;s driver did not answer within %1.</source>
        <translation>Le pilote du périphérique n’a pas répondu dans un délai de %1.</translation>
    </message>
    <message>
        <source>Look for a loop that the compiler is told to unroll very far, or raise the time limit.</source>
        <translation>Cherchez une boucle que le compilateur doit dérouler un très grand nombre de fois, ou augmentez la limite de temps.</translation>
    </message>
    <message>
        <source>The kernel `%1` did not end within %2, and was stopped.</source>
        <translation>Le noyau `%1` ne s’est pas terminé dans un délai de %2, et a été arrêté.</translation>
    </message>
    <message>
        <source>A loop may never end, as with an unsigned counter tested with `&gt;= 0`, or some work-items may wait at a barrier that others never reach.</source>
        <translation>Une boucle ne se termine peut-être jamais, comme avec un compteur non signé testé par `&gt;= 0`, ou certains work-items attendent à une barrière que d’autres n’atteignent jamais.</translation>
    </message>
    <message>
        <source>Check the condition of each loop. If the work is simply large, make it smaller or raise the time limit.</source>
        <translation>Vérifiez la condition de chaque boucle. Si le travail est simplement long, réduisez-le ou augmentez la limite de temps.</translation>
    </message>
    <message>
        <source>The kernel `%1` writes outside `%2`.</source>
        <translation>Le noyau `%1` écrit hors de `%2`.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and %2 was written.</source>
        <translation>Ses indices vont de 0 à %1, et une écriture a eu lieu à l’indice %2.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and the stray writes reach from %2 to %3.</source>
        <translation>Ses indices vont de 0 à %1, et les écritures hors limites s’étendent de %2 à %3.</translation>
    </message>
    <message>
        <source>`printf` wrote more than %1, and the rest was dropped.</source>
        <translation>`printf` a écrit plus de %1, et le reste a été ignoré.</translation>
    </message>
    <message>
        <source>Every work-item runs the `printf`.</source>
        <translation>Chaque work-item exécute le `printf`.</translation>
    </message>
    <message>
        <source>Let only a few print, as in `if (get_global_id(0) &lt; 4)`.</source>
        <translation>Réservez l’affichage à quelques-uns, par exemple avec `if (get_global_id(0) &lt; 4)`.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilation…</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters could not be read, so it cannot be launched.</source>
        <translation>Les paramètres du noyau n’ont pas pu être lus&#xa0;: il ne peut donc pas être lancé.</translation>
    </message>
    <message>
        <source>The experiment has no launch.</source>
        <translation>L’expérience n’a aucun lancement.</translation>
    </message>
    <message>
        <source>Add a launch.</source>
        <translation>Ajoutez un lancement.</translation>
    </message>
    <message>
        <source>The source has no kernel to run.</source>
        <translation>Le code source n’a aucun noyau à exécuter.</translation>
    </message>
    <message>
        <source>A kernel is a function that begins with `kernel void`.</source>
        <translation>Un noyau est une fonction qui commence par `kernel void`.</translation>
    </message>
    <message>
        <source>This device lets it pass; others will not.</source>
        <translation>Ce périphérique le tolère&#xa0;; d’autres le refuseront.</translation>
    </message>
    <message>
        <source>An experiment names its own kernels, so none can be chosen for it.</source>
        <translation>Une expérience désigne elle-même ses noyaux&#xa0;: on ne peut donc pas en choisir un à sa place.</translation>
    </message>
    <message>
        <source>Checking the results…</source>
        <translation>Vérification des résultats…</translation>
    </message>
    <message>
        <source>The program that runs kernels could not be started.</source>
        <translation>Le programme qui exécute les noyaux n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>`clatelier-worker` must lie beside this program. Build or install Clatelier again.</source>
        <translation>`clatelier-worker` doit se trouver à côté de ce programme. Recompilez ou réinstallez Clatelier.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler could not build the source.</source>
        <translation>Le compilateur du périphérique n’a pas pu compiler le code source.</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>Il n’a donné aucune raison.</translation>
    </message>
    <message>
        <source>Its log names no line.</source>
        <translation>Son journal ne mentionne aucune ligne.</translation>
    </message>
    <message>
        <source>Try another device, whose compiler may say more.</source>
        <translation>Essayez un autre périphérique, dont le compilateur en dira peut-être plus.</translation>
    </message>
    <message>
        <source>A quote in the build options is never closed.</source>
        <translation>Un guillemet des options de compilation n’est jamais refermé.</translation>
    </message>
    <message>
        <source>`%1` does not give a usable macro.</source>
        <translation>`%1` ne donne pas de macro utilisable.</translation>
    </message>
    <message>
        <source>Write `-DNAME`, `-DNAME=value` or `-UNAME`.</source>
        <translation>Écrivez `-DNAME`, `-DNAME=value` ou `-UNAME`.</translation>
    </message>
    <message>
        <source>An option begins with `-`. Put quotes around a value that has spaces, as in `-I &quot;my headers&quot;`.</source>
        <translation>Une option commence par `-`. Mettez entre guillemets une valeur qui contient des espaces, comme dans `-I &quot;my headers&quot;`.</translation>
    </message>
    <message>
        <source>`%1` is not an OpenCL build option.</source>
        <translation>`%1` n’est pas une option de compilation d’OpenCL.</translation>
    </message>
    <message>
        <source>The build option `%1` needs a value after it.</source>
        <translation>L’option de compilation `%1` doit être suivie d’une valeur.</translation>
    </message>
    <message>
        <source>A 32-bit floating-point number, with about seven significant digits. Write its constants with an `f`, as in `0.5f`.</source>
        <translation>Un nombre flottant de 32&#xa0;bits, avec environ sept chiffres significatifs. Écrivez ses constantes avec un `f`, comme `0.5f`.</translation>
    </message>
    <message>
        <source>A 64-bit floating-point number, with about sixteen significant digits. Not every device has it, and most GPUs are many times slower with it than with `float`.</source>
        <translation>Un nombre flottant de 64&#xa0;bits, avec environ seize chiffres significatifs. Les périphériques ne l’ont pas tous, et la plupart des GPU sont bien plus lents avec lui qu’avec `float`.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from 0 to %2.</source>
        <translation>Un entier de %1&#xa0;bits sur tous les périphériques, de 0 à %2.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from -%2 to %3.</source>
        <translation>Un entier de %1&#xa0;bits sur tous les périphériques, de -%2 à %3.</translation>
    </message>
    <message>
        <source>A vector of three `%1` components, `.x`, `.y` and `.z`. It takes the room of four, so use `vload3` to read tightly packed triples.</source>
        <translation>Un vecteur de trois composantes `%1`&#xa0;: `.x`, `.y` et `.z`. Il occupe autant de place que s’il en avait quatre&#xa0;: utilisez donc `vload3` pour lire des triplets contigus.</translation>
    </message>
    <message>
        <source>Reads the bits of `x` as the type `%1`, which must have the same size. The bits stay as they are, so the value changes.</source>
        <translation>Interprète les bits de `x` selon le type `%1`, qui doit avoir la même taille. Les bits restent tels quels, donc la valeur change.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`. A value that does not fit becomes the nearest one that does.</source>
        <translation>Convertit chaque composante de `x` pour obtenir le type `%1`. Une valeur qui n’y tient pas devient la plus proche de celles qui y tiennent.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`; a cast cannot do that for vectors. Whole numbers are rounded towards zero unless the name ends in `_rte` (nearest), `_rtp` (up) or `_rtn` (down).</source>
        <translation>Convertit chaque composante de `x` pour obtenir le type `%1`, ce qu’un transtypage ne sait pas faire pour les vecteurs. L’arrondi à un entier se fait vers zéro, sauf si le nom se termine par `_rte` (au plus proche), `_rtp` (vers le haut) ou `_rtn` (vers le bas).</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch, along dimension 0, 1 or 2. Every work-item runs the same code, so this number is how each finds its own element. If you rounded the global size up, compare the ID with the length of the array before you use it as an index.</source>
        <translation>La position de ce work-item dans l’ensemble du lancement, selon la dimension 0, 1 ou 2. Tous les work-items exécutent le même code&#xa0;: c’est donc grâce à ce nombre que chacun trouve son élément. Si vous avez arrondi la taille globale par excès, comparez l’identifiant à la longueur du tableau avant de l’utiliser comme indice.</translation>
    </message>
    <message>
        <source>How many work-items were launched along dimension `dim`, or 1 for a dimension that the launch does not use. It knows nothing about your buffers: pass their lengths as arguments.</source>
        <translation>Le nombre de work-items lancés selon la dimension `dim`, ou 1 pour une dimension que le lancement n’utilise pas. Cette fonction ne sait rien de vos buffers&#xa0;: passez leurs longueurs en arguments.</translation>
    </message>
    <message>
        <source>The number from which global IDs count along dimension `dim`. It is 0 unless the host gave an offset, and `get_global_id` already includes it.</source>
        <translation>Le nombre à partir duquel se comptent les identifiants globaux selon la dimension `dim`. Il vaut 0, sauf si l’hôte a donné un décalage, et `get_global_id` en tient déjà compte.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group, from 0 to `get_local_size(dim) - 1`. The count starts again in every group, which makes it the natural index into a `local` array.</source>
        <translation>La position de ce work-item dans son work-group, de 0 à `get_local_size(dim) - 1`. La numérotation recommence dans chaque groupe, ce qui en fait l’indice naturel d’un tableau `local`.</translation>
    </message>
    <message>
        <source>How many work-items this work-group has along dimension `dim`. The host chooses the size at launch or leaves it to the driver. It is not a compile-time constant, so it cannot be the length of an array.</source>
        <translation>Le nombre de work-items de ce work-group selon la dimension `dim`. L’hôte choisit cette taille au lancement, ou en laisse le choix au pilote. Ce n’est pas une constante connue à la compilation&#xa0;: elle ne peut donc pas servir de longueur à un tableau.</translation>
    </message>
    <message>
        <source>Which work-group this work-item belongs to along dimension `dim`, counting from 0. Use it to give each group its own tile of the input or its own slot for a result. Groups may run in any order.</source>
        <translation>Le numéro du work-group auquel appartient ce work-item selon la dimension `dim`, à partir de 0. Servez-vous-en pour donner à chaque groupe sa propre tuile de l’entrée ou sa propre case de résultat. Les groupes peuvent s’exécuter dans un ordre quelconque.</translation>
    </message>
    <message>
        <source>How many work-groups the launch has along dimension `dim`. A kernel that leaves one partial result per group needs room for this many in each dimension.</source>
        <translation>Le nombre de work-groups du lancement selon la dimension `dim`. Un noyau qui laisse un résultat partiel par groupe a besoin d’autant de cases dans chaque dimension.</translation>
    </message>
    <message>
        <source>How many dimensions the launch has: 1, 2 or 3.</source>
        <translation>Le nombre de dimensions du lancement&#xa0;: 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch as a single number, counting from 0 with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>La position de ce work-item dans l’ensemble du lancement, en un seul nombre compté à partir de 0, la dimension 0 variant le plus vite. Exige OpenCL C 2.0 ou ultérieur.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group as a single number, with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>La position de ce work-item dans son work-group, en un seul nombre, la dimension 0 variant le plus vite. Exige OpenCL C 2.0 ou ultérieur.</translation>
    </message>
    <message>
        <source>The local size that the launch asked for. It differs from `get_local_size` only in the smaller groups left at the edge when the local size does not divide the global size. It needs OpenCL C 2.0 or later.</source>
        <translation>La taille locale demandée par le lancement. Elle ne diffère de `get_local_size` que dans les groupes plus petits qui restent au bord quand la taille locale ne divise pas la taille globale. Exige OpenCL C 2.0 ou ultérieur.</translation>
    </message>
    <message>
        <source>Which sub-group of its work-group this work-item belongs to, counting from 0. A sub-group is a bundle of work-items that the hardware runs together; not every device offers them.</source>
        <translation>Le numéro du sous-groupe auquel appartient ce work-item dans son work-group, à partir de 0. Un sous-groupe est un paquet de work-items que le matériel exécute ensemble&#xa0;; les périphériques n’en proposent pas tous.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its sub-group, counting from 0. The device must support sub-groups.</source>
        <translation>La position de ce work-item dans son sous-groupe, à partir de 0. Le périphérique doit prendre en charge les sous-groupes.</translation>
    </message>
    <message>
        <source>How many work-items this sub-group has; one sub-group of a work-group may be smaller than the rest. The device must support sub-groups.</source>
        <translation>Le nombre de work-items de ce sous-groupe&#xa0;; un des sous-groupes d’un work-group peut être plus petit que les autres. Le périphérique doit prendre en charge les sous-groupes.</translation>
    </message>
    <message>
        <source>The most work-items that a sub-group of this launch can have. The device must support sub-groups.</source>
        <translation>Le nombre maximal de work-items d’un sous-groupe de ce lancement. Le périphérique doit prendre en charge les sous-groupes.</translation>
    </message>
    <message>
        <source>How many sub-groups this work-group is divided into. The device must support sub-groups.</source>
        <translation>Le nombre de sous-groupes qui composent ce work-group. Le périphérique doit prendre en charge les sous-groupes.</translation>
    </message>
    <message>
        <source>How many sub-groups a work-group of the full local size is divided into. The device must support sub-groups.</source>
        <translation>Le nombre de sous-groupes qui composent un work-group de taille locale complète. Le périphérique doit prendre en charge les sous-groupes.</translation>
    </message>
    <message>
        <source>Waits until every work-item of this work-group has arrived, after which they can read what the others wrote to the memory named in `flags`. Either the whole group reaches a barrier or none of it may: skip it in some work-items, with an `if` or an early `return`, and the kernel may hang or give wrong answers. It never waits for other work-groups; for that, end the kernel and launch another.</source>
        <translation>Attend que tous les work-items de ce work-group soient arrivés&#xa0;; chacun peut ensuite lire ce que les autres ont écrit dans la mémoire désignée par `flags`. Une barrière doit être atteinte par tout le groupe ou par personne&#xa0;: si certains work-items l’évitent, par un `if` ou un `return` anticipé, le noyau peut se bloquer ou donner des résultats faux. Elle n’attend jamais les autres work-groups&#xa0;; pour cela, terminez le noyau et lancez-en un autre.</translation>
    </message>
    <message>
        <source>Makes this work-item&apos;s earlier reads and writes take effect before its later ones, in the memory named in `flags`. Nobody waits for anybody, so to hand data to another work-item of the group you want `barrier`.</source>
        <translation>Fait en sorte que les lectures et écritures précédentes de ce work-item prennent effet avant les suivantes, dans la mémoire désignée par `flags`. Personne n’attend personne&#xa0;: pour transmettre des données à un autre work-item du groupe, c’est `barrier` qu’il vous faut.</translation>
    </message>
    <message>
        <source>Adds `value` to `*p` in one indivisible step and returns what was there before. With a plain `*p += value`, two work-items can read the same old value, and one of the additions is lost. Like the other atomic functions it takes an `int` or a `uint` in global or local memory; there is no `float` version.</source>
        <translation>Ajoute `value` à `*p` en une seule opération indivisible et renvoie l’ancienne valeur. Avec un simple `*p += value`, deux work-items peuvent lire la même ancienne valeur, et l’une des additions est perdue. Comme les autres fonctions atomiques, celle-ci prend un `int` ou un `uint` en mémoire globale ou locale&#xa0;; il n’existe pas de version pour `float`.</translation>
    </message>
    <message>
        <source>Subtracts `value` from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Soustrait `value` de `*p` en une seule opération indivisible et renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>Adds 1 to `*p` in one indivisible step and returns what was there before. Each caller gets a different number, so it can hand out slots in an output array, though in no fixed order. Work-items that update the same address must take turns, so one counter shared by all of them can be slow.</source>
        <translation>Ajoute 1 à `*p` en une seule opération indivisible et renvoie l’ancienne valeur. Chaque appelant obtient un nombre différent, ce qui permet de distribuer les places d’un tableau de sortie, mais dans un ordre quelconque. Les work-items qui mettent à jour la même adresse passent à tour de rôle&#xa0;: un compteur unique, partagé par tous, peut donc être lent.</translation>
    </message>
    <message>
        <source>Subtracts 1 from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Soustrait 1 de `*p` en une seule opération indivisible et renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` and returns what it replaced, in one indivisible step. It is the only atomic function of OpenCL 1.2 that accepts a `float`.</source>
        <translation>Range `value` dans `*p` et renvoie la valeur remplacée, en une seule opération indivisible. C’est la seule fonction atomique d’OpenCL 1.2 qui accepte un `float`.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` only if `*p` still equals `expected`, in one indivisible step. It returns the old value either way, so you succeeded if you get `expected` back, and otherwise you can try again. Do not build a lock with it: the work-item that holds the lock may never get to run while the others spin.</source>
        <translation>Range `value` dans `*p` seulement si `*p` vaut encore `expected`, en une seule opération indivisible. La fonction renvoie toujours l’ancienne valeur&#xa0;: vous avez donc réussi si vous obtenez `expected`, et sinon vous pouvez réessayer. Ne vous en servez pas pour faire un verrou&#xa0;: le work-item qui le détient risque de ne jamais s’exécuter pendant que les autres tournent en boucle.</translation>
    </message>
    <message>
        <source>Stores the smaller of `*p` and `value` in one indivisible step and returns what was there before. To find a minimum, start `*p` at `INT_MAX`, or at `UINT_MAX` for a `uint`.</source>
        <translation>Range le plus petit de `*p` et de `value` en une seule opération indivisible et renvoie l’ancienne valeur. Pour chercher un minimum, initialisez `*p` à `INT_MAX`, ou à `UINT_MAX` pour un `uint`.</translation>
    </message>
    <message>
        <source>Stores the larger of `*p` and `value` in one indivisible step and returns what was there before. To find a maximum, start `*p` at `INT_MIN`, or at 0 for a `uint`.</source>
        <translation>Range le plus grand de `*p` et de `value` en une seule opération indivisible et renvoie l’ancienne valeur. Pour chercher un maximum, initialisez `*p` à `INT_MIN`, ou à 0 pour un `uint`.</translation>
    </message>
    <message>
        <source>Clears the bits of `*p` that are 0 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Met à 0 les bits de `*p` qui sont à 0 dans `value`, en une seule opération indivisible, et renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>Sets the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Met à 1 les bits de `*p` qui sont à 1 dans `value`, en une seule opération indivisible, et renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>Flips the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Inverse les bits de `*p` qui sont à 1 dans `value`, en une seule opération indivisible, et renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>Starts copying `count` elements, not bytes, between global and local memory. The work-group makes one copy together, so all its work-items must make the call with the same arguments; pass 0 as `event` to get a new event, and give that to `wait_group_events` before you use the data. If the group has only just written the source, put a `barrier` first.</source>
        <translation>Commence à copier `count` éléments (et non des octets) entre mémoire globale et mémoire locale. Le work-group fait une seule copie en commun&#xa0;: tous ses work-items doivent donc faire l’appel avec les mêmes arguments. Passez 0 pour `event` afin d’obtenir un nouvel événement, et donnez celui-ci à `wait_group_events` avant d’utiliser les données. Si le groupe vient d’écrire les données à copier, appelez d’abord `barrier`.</translation>
    </message>
    <message>
        <source>Like `async_work_group_copy`, but the elements lie `stride` elements apart in global memory and side by side in local memory. With the width of a matrix as the stride, it copies a column.</source>
        <translation>Comme `async_work_group_copy`, mais les éléments sont espacés de `stride` éléments en mémoire globale, et côte à côte en mémoire locale. Avec un pas égal à la largeur d’une matrice, on copie une colonne.</translation>
    </message>
    <message>
        <source>Waits for the asynchronous copies behind these events to finish. Every work-item of the group must make the call with the same events, and the kernel must not end while a copy is still under way.</source>
        <translation>Attend la fin des copies asynchrones associées à ces événements. Tous les work-items du groupe doivent faire l’appel avec les mêmes événements, et le noyau ne doit pas se terminer tant qu’une copie est en cours.</translation>
    </message>
    <message>
        <source>Hints that this work-item will soon read `count` elements starting at `p`, so the device may bring them into its cache. It never changes the result, and often not the speed either.</source>
        <translation>Annonce que ce work-item va bientôt lire `count` éléments à partir de `p`, pour que le périphérique puisse les charger dans son cache. Cela ne change jamais le résultat, et souvent pas la vitesse non plus.</translation>
    </message>
    <message>
        <source>Builds a vector from the components of `x` that `mask` names: `shuffle(v, (uint4)(3, 2, 1, 0))` reverses a `float4`. The mask holds unsigned integers as wide as the components of `x`, and its length is the length of the result. When the order is fixed, `v.wzyx` says the same more simply.</source>
        <translation>Construit un vecteur à partir des composantes de `x` que désigne `mask`&#xa0;: `shuffle(v, (uint4)(3, 2, 1, 0))` renverse un `float4`. Le masque contient des entiers non signés de même largeur que les composantes de `x`, et sa longueur est celle du résultat. Quand l’ordre est fixe, `v.wzyx` dit la même chose plus simplement.</translation>
    </message>
    <message>
        <source>Like `shuffle`, but picks from two vectors. The components of `x` are numbered first, so with two `float4` values, 0 to 3 name those of `x` and 4 to 7 those of `y`.</source>
        <translation>Comme `shuffle`, mais puise dans deux vecteurs. Les composantes de `x` sont numérotées en premier&#xa0;: avec deux `float4`, 0 à 3 désignent celles de `x`, et 4 à 7 celles de `y`.</translation>
    </message>
    <message>
        <source>Reads the 16-bit floating-point number `p[offset]` and returns it as a `float`. It works even on devices that cannot calculate in `half`, so you can halve the size of your data and still do the arithmetic in `float`.</source>
        <translation>Lit le nombre flottant de 16&#xa0;bits `p[offset]` et le renvoie sous forme de `float`. Cela fonctionne même sur les périphériques qui ne savent pas calculer en `half`&#xa0;: vous pouvez donc diviser par deux la taille de vos données tout en calculant en `float`.</translation>
    </message>
    <message>
        <source>Rounds `value` to a 16-bit floating-point number and stores it in `p[offset]`. About three significant digits survive, and the largest finite value is 65504.</source>
        <translation>Arrondit `value` à un nombre flottant de 16&#xa0;bits et le range dans `p[offset]`. Il reste environ trois chiffres significatifs, et la plus grande valeur finie est 65&#xa0;504.</translation>
    </message>
    <message>
        <source>Reads a pixel as red, green, blue and alpha from an image with floating-point or normalised channels; the bytes of a `CL_UNORM_INT8` image arrive as 0.0 to 1.0. The coordinate is (x, y), column first. With integer coordinates the sampler must use `CLK_FILTER_NEAREST` and `CLK_NORMALIZED_COORDS_FALSE`.</source>
        <translation>Lit un pixel, sous la forme rouge, vert, bleu et alpha, dans une image à canaux flottants ou normalisés&#xa0;; les octets d’une image `CL_UNORM_INT8` deviennent des valeurs de 0,0 à 1,0. Les coordonnées sont (x, y), la colonne en premier. Avec des coordonnées entières, le sampler doit utiliser `CLK_FILTER_NEAREST` et `CLK_NORMALIZED_COORDS_FALSE`.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with signed integer channels, such as `CL_SIGNED_INT32`. The result is undefined for any other kind of channel, or if the sampler uses `CLK_FILTER_LINEAR`.</source>
        <translation>Lit un pixel dans une image à canaux entiers signés, comme `CL_SIGNED_INT32`. Le résultat est indéfini pour toute autre sorte de canal, ou si le sampler utilise `CLK_FILTER_LINEAR`.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`; the sampler must use `CLK_FILTER_NEAREST`. A `CL_UNORM_INT8` image also stores bytes, but has to be read with `read_imagef`.</source>
        <translation>Lit un pixel dans une image à canaux entiers non signés, comme `CL_UNSIGNED_INT8`&#xa0;; le sampler doit utiliser `CLK_FILTER_NEAREST`. Une image `CL_UNORM_INT8` stocke aussi des octets, mais doit être lue avec `read_imagef`.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with floating-point or normalised channels; for `CL_UNORM_INT8`, 0.0 to 1.0 becomes 0 to 255. No sampler guards the edges when you write, so check for yourself that `coord` is inside the image.</source>
        <translation>Écrit un pixel dans une image à canaux flottants ou normalisés&#xa0;; pour `CL_UNORM_INT8`, les valeurs de 0,0 à 1,0 deviennent 0 à 255. À l’écriture, aucun sampler ne protège les bords&#xa0;: vérifiez vous-même que `coord` est dans l’image.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with signed integer channels, such as `CL_SIGNED_INT32`. The coordinate must be inside the image.</source>
        <translation>Écrit un pixel dans une image à canaux entiers signés, comme `CL_SIGNED_INT32`. Les coordonnées doivent être dans l’image.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`. The coordinate must be inside the image.</source>
        <translation>Écrit un pixel dans une image à canaux entiers non signés, comme `CL_UNSIGNED_INT8`. Les coordonnées doivent être dans l’image.</translation>
    </message>
    <message>
        <source>The width of the image in pixels. Unlike a buffer, an image knows its own size, so you need not pass it as an argument.</source>
        <translation>La largeur de l’image en pixels. Contrairement à un buffer, une image connaît sa taille&#xa0;: inutile donc de la passer en argument.</translation>
    </message>
    <message>
        <source>The height of the image in pixels.</source>
        <translation>La hauteur de l’image en pixels.</translation>
    </message>
    <message>
        <source>How many slices a three-dimensional image has.</source>
        <translation>Le nombre de coupes d’une image à trois dimensions.</translation>
    </message>
    <message>
        <source>The size of the image in pixels as one vector: (width, height) in two dimensions, (width, height, depth, 0) in three.</source>
        <translation>La taille de l’image en pixels, en un seul vecteur&#xa0;: (largeur, hauteur) en deux dimensions, (largeur, hauteur, profondeur, 0) en trois.</translation>
    </message>
    <message>
        <source>Prints as in C, but the text may not appear until the kernel has finished, and work-items print in no fixed order. Every work-item that reaches the call prints, so choose one with `if (get_global_id(0) == 0)`. A vector&apos;s format gives its length and the size of its components: `%v4hlf` for a `float4`, `%v2hld` for an `int2`, `%v4hhu` for a `uchar4`.</source>
        <translation>Affiche du texte comme en C, mais celui-ci peut n’apparaître qu’à la fin du noyau, et les work-items passent dans un ordre quelconque. Tout work-item qui atteint l’appel affiche son texte&#xa0;: choisissez-en donc un seul avec `if (get_global_id(0) == 0)`. Le format d’un vecteur donne sa longueur et la taille de ses composantes&#xa0;: `%v4hlf` pour un `float4`, `%v2hld` pour un `int2`, `%v4hhu` pour un `uchar4`.</translation>
    </message>
    <message>
        <source>Marks a function that the host can launch. Its body runs once for every work-item. It must return `void`, so results leave through a `global` buffer or an image.</source>
        <translation>Marque une fonction que l’hôte peut lancer. Son corps s’exécute une fois pour chaque work-item. Elle doit renvoyer `void`&#xa0;: les résultats sortent donc par un buffer `global` ou une image.</translation>
    </message>
    <message>
        <source>The memory where buffers live: every work-item can reach it, and the host can fill it and read it back. It is large but slow to respond. A GPU reads it fastest when neighbouring work-items read neighbouring elements.</source>
        <translation>La mémoire où résident les buffers&#xa0;: tous les work-items y ont accès, et l’hôte peut la remplir et la relire. Elle est vaste, mais lente à répondre. Un GPU la lit le plus vite quand des work-items voisins lisent des éléments voisins.</translation>
    </message>
    <message>
        <source>A small memory that the work-items of one work-group share; each group has its own, and on a GPU it is much faster than global memory. It starts out holding rubbish and cannot have an initialiser: fill it, call `barrier`, then read it. Declare it in the outermost block of a kernel, or take a `local` pointer as an argument and let the host choose the size.</source>
        <translation>Une petite mémoire que partagent les work-items d’un même work-group&#xa0;; chaque groupe a la sienne, et sur un GPU elle est bien plus rapide que la mémoire globale. Elle contient n’importe quoi au départ et ne peut pas être initialisée à la déclaration&#xa0;: remplissez-la, appelez `barrier`, puis lisez-la. Déclarez-la dans le bloc le plus externe d’un noyau, ou prenez un pointeur `local` en argument et laissez l’hôte choisir la taille.</translation>
    </message>
    <message>
        <source>Memory that every work-item can read and none can write, good for filter weights and small tables. There may be as little as 64 KiB, and on a GPU it is usually fastest when neighbouring work-items read the same element. It is not the same as `const`, which forbids writing without moving the data anywhere.</source>
        <translation>Une mémoire que tous les work-items peuvent lire et où aucun ne peut écrire, adaptée aux poids d’un filtre et aux petites tables. Elle peut se limiter à 64&#xa0;Kio, et sur un GPU elle est en général la plus rapide quand des work-items voisins lisent le même élément. Ne la confondez pas avec `const`, qui interdit l’écriture sans déplacer les données.</translation>
    </message>
    <message>
        <source>Memory that belongs to one work-item. Variables declared in a function are private unless you say otherwise, and usually live in registers. A large private array may be moved to much slower memory.</source>
        <translation>La mémoire propre à un work-item. Les variables déclarées dans une fonction sont privées, sauf mention contraire, et résident d’ordinaire dans des registres. Un grand tableau privé peut être relégué dans une mémoire bien plus lente.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel reads but does not write, which is the default. It is only for images; for a buffer, write `global const float *`.</source>
        <translation>Marque un argument image que le noyau lit sans y écrire, ce qui est le cas par défaut. Ce mot ne vaut que pour les images&#xa0;; pour un buffer, écrivez `global const float *`.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel writes but does not read. OpenCL 1.2 does not let a kernel do both to one image, so a filter takes one image for its input and another for its output.</source>
        <translation>Marque un argument image dans lequel le noyau écrit sans jamais y lire. OpenCL 1.2 ne permet pas à un noyau de faire les deux sur une même image&#xa0;: un filtre prend donc une image pour son entrée et une autre pour sa sortie.</translation>
    </message>
    <message>
        <source>Your promise that the data behind this pointer is not also reached through another, as in `global float *restrict out`. The compiler can then keep values in registers and reorder reads and writes. Nothing checks the promise: pass one buffer as both input and output, and the results may be wrong.</source>
        <translation>Vous promettez que les données visées par ce pointeur ne sont pas atteintes aussi par un autre, comme dans `global float *restrict out`. Le compilateur peut alors garder des valeurs dans des registres et réordonner lectures et écritures. Rien ne vérifie cette promesse&#xa0;: si vous passez un même buffer en entrée et en sortie, les résultats peuvent être faux.</translation>
    </message>
    <message>
        <source>Makes the compiler carry out every read and write of this variable instead of reusing a value it already has. That does not make it safe to share between work-items; for that you need `barrier` or the atomic functions.</source>
        <translation>Oblige le compilateur à effectuer chaque lecture et chaque écriture de cette variable, au lieu de réutiliser une valeur qu’il a déjà. Cela ne suffit pas pour la partager sans risque entre work-items&#xa0;; il faut pour cela `barrier` ou les fonctions atomiques.</translation>
    </message>
    <message>
        <source>Fixes a kernel&apos;s work-group size in its source: put `__attribute__((reqd_work_group_size(16, 16, 1)))` before it, with 1 for each unused dimension. The compiler can then optimise for that size, and a launch with any other local size fails with `CL_INVALID_WORK_GROUP_SIZE`.</source>
        <translation>Fixe la taille des work-groups d’un noyau dans son code source&#xa0;: placez `__attribute__((reqd_work_group_size(16, 16, 1)))` devant lui, avec 1 pour chaque dimension inutilisée. Le compilateur peut alors optimiser pour cette taille, et un lancement avec toute autre taille locale échoue avec `CL_INVALID_WORK_GROUP_SIZE`.</translation>
    </message>
    <message>
        <source>The unsigned integer type that `get_global_id` and its relatives return, 32 or 64 bits wide depending on the device. It cannot go below zero, so `get_global_id(0) - 1` is a huge number in the first work-item. A kernel argument cannot have this type; use `uint` or `ulong`.</source>
        <translation>Le type entier non signé que renvoient `get_global_id` et les fonctions apparentées, de 32 ou 64&#xa0;bits selon le périphérique. Il ne peut pas passer sous zéro&#xa0;: `get_global_id(0) - 1` est donc un nombre énorme dans le premier work-item. Un argument de noyau ne peut pas être de ce type&#xa0;; utilisez `uint` ou `ulong`.</translation>
    </message>
    <message>
        <source>`true` or `false`. Its size depends on the device, so a kernel argument cannot be a `bool`: pass an `int` instead. There are no vectors of `bool`; comparing vectors gives integers, -1 for true and 0 for false.</source>
        <translation>`true` ou `false`. Sa taille dépend du périphérique, si bien qu’un argument de noyau ne peut pas être un `bool`&#xa0;: passez plutôt un `int`. Il n’existe pas de vecteurs de `bool`&#xa0;; comparer des vecteurs donne des entiers, -1 pour vrai et 0 pour faux.</translation>
    </message>
    <message>
        <source>A 16-bit floating-point number, with about three significant digits and a largest finite value of 65504. Any device can keep them in a buffer, through `vload_half` and `vstore_half`. To declare `half` variables and calculate with them you need the extension `cl_khr_fp16`.</source>
        <translation>Un nombre flottant de 16&#xa0;bits, avec environ trois chiffres significatifs, dont la plus grande valeur finie est 65&#xa0;504. Tout périphérique peut en stocker dans un buffer, grâce à `vload_half` et à `vstore_half`. Pour déclarer des variables `half` et calculer avec elles, il faut l’extension `cl_khr_fp16`.</translation>
    </message>
    <message>
        <source>A two-dimensional image, passed to a kernel as an argument. You cannot index it like an array: you go through functions such as `read_imagef` and `write_imagef`. In return the device converts the pixel format for you and, when reading, can handle the edges and blend between pixels.</source>
        <translation>Une image à deux dimensions, passée en argument à un noyau. Elle ne s’indexe pas comme un tableau&#xa0;: il faut passer par des fonctions telles que `read_imagef` et `write_imagef`. En contrepartie, le périphérique convertit pour vous le format des pixels et, à la lecture, peut gérer les bords et interpoler entre pixels.</translation>
    </message>
    <message>
        <source>A three-dimensional image: a stack of slices, read with a four-component coordinate whose last component is ignored. Writing to one needs the extension `cl_khr_3d_image_writes`.</source>
        <translation>Une image à trois dimensions&#xa0;: une pile de coupes, lue avec des coordonnées à quatre composantes dont la dernière est ignorée. Pour y écrire, il faut l’extension `cl_khr_3d_image_writes`.</translation>
    </message>
    <message>
        <source>Says how an image is read: what the coordinates mean, what lies beyond the edge, and whether pixels are blended. Combine one choice of each, as in `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</source>
        <translation>Indique comment une image est lue&#xa0;: ce que signifient les coordonnées, ce qui se trouve au-delà du bord, et si les pixels sont interpolés. Combinez un choix de chaque sorte, comme dans `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</translation>
    </message>
    <message>
        <source>Stands for a copy started by `async_work_group_copy` or its strided form, so that `wait_group_events` can wait for it. It has nothing to do with the host&apos;s `cl_event`.</source>
        <translation>Représente une copie commencée par `async_work_group_copy` ou par sa variante à pas, afin que `wait_group_events` puisse l’attendre. Ce type n’a rien à voir avec le `cl_event` de l’hôte.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover local memory. After `barrier(CLK_LOCAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to `local` arrays. To cover global memory as well, write `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</source>
        <translation>Demande à `barrier` ou à `mem_fence` de couvrir la mémoire locale. Après `barrier(CLK_LOCAL_MEM_FENCE)`, chaque work-item peut lire ce que le reste de son groupe a écrit dans les tableaux `local`. Pour couvrir aussi la mémoire globale, écrivez `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover global memory. After `barrier(CLK_GLOBAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to buffers. Despite the name, the barrier still holds only one work-group and promises nothing about the others.</source>
        <translation>Demande à `barrier` ou à `mem_fence` de couvrir la mémoire globale. Après `barrier(CLK_GLOBAL_MEM_FENCE)`, chaque work-item peut lire ce que le reste de son groupe a écrit dans les buffers. Malgré ce nom, la barrière ne retient toujours qu’un seul work-group et ne garantit rien pour les autres.</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates in pixels. With floating-point coordinates, the centre of the first pixel is at (0.5, 0.5).</source>
        <translation>Le sampler mesure les coordonnées en pixels. Avec des coordonnées flottantes, le centre du premier pixel est en (0,5&#xa0;; 0,5).</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates from 0.0 at one edge of the image to 1.0 at the other, whatever its size. You must then read with floating-point coordinates.</source>
        <translation>Le sampler mesure les coordonnées de 0,0 à un bord de l’image jusqu’à 1,0 à l’autre, quelle que soit sa taille. Vous devez alors lire avec des coordonnées flottantes.</translation>
    </message>
    <message>
        <source>Promises that you never read outside the image with this sampler. If you do, the result is undefined.</source>
        <translation>Promet que vous ne lirez jamais hors de l’image avec ce sampler. Si vous le faites, le résultat est indéfini.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return the nearest pixel on its edge. A blur can then read its neighbours without testing for the border.</source>
        <translation>Une lecture hors de l’image renvoie le pixel du bord le plus proche. Un filtre de flou peut ainsi lire les pixels voisins sans tester le bord.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return black: transparent if the format has an alpha channel, and as a rule opaque if it has none. To extend the edge pixels instead, use `CLK_ADDRESS_CLAMP_TO_EDGE`.</source>
        <translation>Une lecture hors de l’image renvoie du noir&#xa0;: transparent si le format a un canal alpha, et en règle générale opaque s’il n’en a pas. Pour prolonger plutôt les pixels du bord, utilisez `CLK_ADDRESS_CLAMP_TO_EDGE`.</translation>
    </message>
    <message>
        <source>Tiles the image, so that a read past one edge comes back in at the opposite one. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Répète l’image en mosaïque&#xa0;: une lecture qui dépasse un bord revient par le bord opposé. Ne fonctionne qu’avec `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Tiles the image with every second copy mirrored, so that no seams show. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Répète l’image en mosaïque, une copie sur deux en miroir, si bien qu’aucun raccord ne se voit. Ne fonctionne qu’avec `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Makes a sampler return the one pixel in which the coordinate falls, with no blending. It is the only filter allowed with integer coordinates, or with `read_imagei` and `read_imageui`.</source>
        <translation>Le sampler renvoie le seul pixel où tombent les coordonnées, sans interpolation. C’est le seul filtre autorisé avec des coordonnées entières, ou avec `read_imagei` et `read_imageui`.</translation>
    </message>
    <message>
        <source>Makes a sampler blend the pixels around the coordinate: four in two dimensions, eight in three. It needs `read_imagef` and floating-point coordinates. Pixel centres lie at the halves, so add 0.5 to a pixel&apos;s index to read it unblended.</source>
        <translation>Le sampler interpole entre les pixels qui entourent les coordonnées&#xa0;: quatre en deux dimensions, huit en trois. Il faut `read_imagef` et des coordonnées flottantes. Les centres des pixels sont aux demi-entiers&#xa0;: ajoutez donc 0,5 à l’indice d’un pixel pour le lire sans mélange.</translation>
    </message>
    <message>
        <source>π as a `float`, about 3.14159. `M_PI` without the suffix is a `double`, which some devices lack and most GPUs handle slowly.</source>
        <translation>π en `float`, environ 3,14159. Sans le suffixe, `M_PI` est un `double`, type que certains périphériques n’ont pas et que la plupart des GPU traitent lentement.</translation>
    </message>
    <message>
        <source>e, the base of natural logarithms, as a `float`: about 2.71828. For its powers, call `exp`.</source>
        <translation>e, la base des logarithmes népériens, en `float`&#xa0;: environ 2,71828. Pour ses puissances, appelez `exp`.</translation>
    </message>
    <message>
        <source>The square root of 2 as a `float`, about 1.41421.</source>
        <translation>La racine carrée de 2 en `float`, environ 1,41421.</translation>
    </message>
    <message>
        <source>The largest finite `float`, about 3.4e38. Start a search for a minimum at `FLT_MAX`, and a search for a maximum at `-FLT_MAX`.</source>
        <translation>Le plus grand `float` fini, environ 3,4e38. Partez de `FLT_MAX` pour chercher un minimum, et de `-FLT_MAX` pour chercher un maximum.</translation>
    </message>
    <message>
        <source>The smallest positive `float` that has full precision, about 1.2e-38. Unlike `INT_MIN` it is not negative: the lowest finite `float` is `-FLT_MAX`.</source>
        <translation>Le plus petit `float` strictement positif qui garde toute sa précision, environ 1,2e-38. Contrairement à `INT_MIN`, il n’est pas négatif&#xa0;: le `float` fini le plus bas est `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The gap between 1 and the next `float` above it, about 1.2e-7. The gaps grow with the numbers, so scale a tolerance by the size of the values you compare.</source>
        <translation>L’écart entre 1 et le `float` immédiatement supérieur, environ 1,2e-7. Les écarts grandissent avec les nombres&#xa0;: proportionnez donc une tolérance à la grandeur des valeurs comparées.</translation>
    </message>
    <message>
        <source>The largest `int`, 2147483647. In OpenCL an `int` has 32 bits on every device.</source>
        <translation>Le plus grand `int`, 2&#xa0;147&#xa0;483&#xa0;647. En OpenCL, un `int` a 32&#xa0;bits sur tous les périphériques.</translation>
    </message>
    <message>
        <source>The lowest `int`, -2147483648. It is the value from which to start a search for a maximum.</source>
        <translation>Le plus petit `int`, -2&#xa0;147&#xa0;483&#xa0;648. C’est la valeur dont il faut partir pour chercher un maximum.</translation>
    </message>
    <message>
        <source>The largest `uint`, 4294967295. It is also what you get by subtracting 1 from a `uint` that holds 0.</source>
        <translation>Le plus grand `uint`, 4&#xa0;294&#xa0;967&#xa0;295. C’est aussi ce qu’on obtient en soustrayant 1 d’un `uint` qui vaut 0.</translation>
    </message>
    <message>
        <source>Positive infinity as a `float`, greater than every finite number. Avoid it if you build with `-cl-fast-relaxed-math`, which lets the compiler assume that all values are finite.</source>
        <translation>L’infini positif en `float`, supérieur à tout nombre fini. Évitez-le si vous compilez avec `-cl-fast-relaxed-math`, qui permet au compilateur de supposer toutes les valeurs finies.</translation>
    </message>
    <message>
        <source>A `float` that is &quot;not a number&quot;. Arithmetic on it gives NaN again, so one bad value can spoil a whole sum. It is not equal to anything, even itself, so test for it with `isnan`.</source>
        <translation>Un `float` qui n’est «&#xa0;pas un nombre&#xa0;». Tout calcul avec lui redonne NaN&#xa0;: une seule mauvaise valeur peut donc gâcher toute une somme. Il n’est égal à rien, pas même à lui-même&#xa0;; détectez-le avec `isnan`.</translation>
    </message>
    <message>
        <source>The sine of `x`, an angle in radians. If you have degrees, write `sin(radians(angle))`. There is no `sinf`: the type of the argument chooses the version.</source>
        <translation>Le sinus de `x`, un angle en radians. Si vous avez des degrés, écrivez `sin(radians(angle))`. Il n’y a pas de `sinf`&#xa0;: c’est le type de l’argument qui choisit la version.</translation>
    </message>
    <message>
        <source>The cosine of `x`, an angle in radians. If you need the sine of the same angle too, `sincos` gives both.</source>
        <translation>Le cosinus de `x`, un angle en radians. S’il vous faut aussi le sinus du même angle, `sincos` donne les deux.</translation>
    </message>
    <message>
        <source>The tangent of `x`, an angle in radians. Near a right angle a tiny error in `x` makes a huge difference to the result.</source>
        <translation>La tangente de `x`, un angle en radians. Près de l’angle droit, une infime erreur sur `x` change énormément le résultat.</translation>
    </message>
    <message>
        <source>Returns the sine of `x`, an angle in radians, and stores its cosine in `*cosine`.</source>
        <translation>Renvoie le sinus de `x`, un angle en radians, et range son cosinus dans `*cosine`.</translation>
    </message>
    <message>
        <source>The sine of π times `x`.</source>
        <translation>Le sinus de π fois `x`.</translation>
    </message>
    <message>
        <source>The cosine of π times `x`.</source>
        <translation>Le cosinus de π fois `x`.</translation>
    </message>
    <message>
        <source>The tangent of π times `x`.</source>
        <translation>La tangente de π fois `x`.</translation>
    </message>
    <message>
        <source>The angle whose sine is `x`, in radians from -π/2 to π/2. It is NaN unless `x` lies between -1 and 1.</source>
        <translation>L’angle dont le sinus est `x`, en radians, de -π/2 à π/2. Le résultat est NaN si `x` n’est pas entre -1 et 1.</translation>
    </message>
    <message>
        <source>The angle whose cosine is `x`, in radians from 0 to π. It is NaN unless `x` lies between -1 and 1. Rounding can push the dot product of two unit vectors just past 1, so `clamp` it first.</source>
        <translation>L’angle dont le cosinus est `x`, en radians, de 0 à π. Le résultat est NaN si `x` n’est pas entre -1 et 1. Les arrondis peuvent porter le produit scalaire de deux vecteurs unitaires juste au-dessus de 1&#xa0;: bornez-le d’abord avec `clamp`.</translation>
    </message>
    <message>
        <source>The angle whose tangent is `x`, in radians from -π/2 to π/2. For the direction of a point use `atan2`, which can tell opposite directions apart.</source>
        <translation>L’angle dont la tangente est `x`, en radians, de -π/2 à π/2. Pour la direction d’un point, utilisez `atan2`, qui distingue les directions opposées.</translation>
    </message>
    <message>
        <source>The angle from the positive x axis to the point (x, y), in radians from -π to π. Mind the order: `y` comes first.</source>
        <translation>L’angle entre le demi-axe des x positifs et le point (x, y), en radians, de -π à π. Attention à l’ordre&#xa0;: `y` vient en premier.</translation>
    </message>
    <message>
        <source>`asin(x)` divided by π.</source>
        <translation>`asin(x)` divisé par π.</translation>
    </message>
    <message>
        <source>`acos(x)` divided by π.</source>
        <translation>`acos(x)` divisé par π.</translation>
    </message>
    <message>
        <source>`atan(x)` divided by π.</source>
        <translation>`atan(x)` divisé par π.</translation>
    </message>
    <message>
        <source>`atan2(y, x)` divided by π.</source>
        <translation>`atan2(y, x)` divisé par π.</translation>
    </message>
    <message>
        <source>The hyperbolic sine of `x`.</source>
        <translation>Le sinus hyperbolique de `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine of `x`.</source>
        <translation>Le cosinus hyperbolique de `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of `x`, an S-shaped curve that rises from -1 to 1.</source>
        <translation>La tangente hyperbolique de `x`, une courbe en S qui monte de -1 à 1.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic sine of `x`.</source>
        <translation>Le sinus hyperbolique réciproque de `x`.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine of `x`, which is NaN below 1.</source>
        <translation>Le cosinus hyperbolique réciproque de `x`, qui vaut NaN en dessous de 1.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic tangent of `x`, for `x` between -1 and 1.</source>
        <translation>La tangente hyperbolique réciproque de `x`, pour `x` entre -1 et 1.</translation>
    </message>
    <message>
        <source>The square root of `x`, or NaN if `x` is negative. For a `float` the last digit may differ from what the host calculates, so compare results with a tolerance. Convert an integer first: `sqrt((float)n)`.</source>
        <translation>La racine carrée de `x`, ou NaN si `x` est négatif. Pour un `float`, le dernier chiffre peut différer de celui que calcule l’hôte&#xa0;: comparez donc les résultats avec une tolérance. Un entier doit d’abord être converti&#xa0;: `sqrt((float)n)`.</translation>
    </message>
    <message>
        <source>1 divided by the square root of `x`. GPUs usually do this faster than a `sqrt` followed by a division.</source>
        <translation>1 divisé par la racine carrée de `x`. Les GPU le calculent en général plus vite qu’un `sqrt` suivi d’une division.</translation>
    </message>
    <message>
        <source>The cube root of `x`, which may be negative.</source>
        <translation>La racine cubique de `x`, qui peut être négatif.</translation>
    </message>
    <message>
        <source>The `n`th root of `x`, for an integer `n`.</source>
        <translation>La racine d’ordre `n` de `x`, pour un entier `n`.</translation>
    </message>
    <message>
        <source>The square root of `x * x + y * y`, calculated so that the squares do not overflow on the way.</source>
        <translation>La racine carrée de `x * x + y * y`, calculée de façon que les carrés ne débordent pas en chemin.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, both of the same floating-point type. A negative `x` gives NaN unless `y` is a whole number. It is an expensive function, so write a square as `x * x`.</source>
        <translation>`x` à la puissance `y`, tous deux du même type flottant. Un `x` négatif donne NaN, sauf si `y` est un nombre entier. Cette fonction coûte cher&#xa0;: pour un carré, écrivez `x * x`.</translation>
    </message>
    <message>
        <source>`x` to the power of the integer `n`.</source>
        <translation>`x` à la puissance entière `n`.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, for an `x` that is not negative.</source>
        <translation>`x` à la puissance `y`, pour un `x` positif ou nul.</translation>
    </message>
    <message>
        <source>e to the power `x`. A `float` overflows to infinity once `x` passes about 88.7, which is why a softmax subtracts the largest input first.</source>
        <translation>e à la puissance `x`. Un `float` déborde vers l’infini dès que `x` dépasse environ 88,7&#xa0;; c’est pourquoi un softmax commence par soustraire la plus grande entrée.</translation>
    </message>
    <message>
        <source>2 to the power `x`.</source>
        <translation>2 à la puissance `x`.</translation>
    </message>
    <message>
        <source>10 to the power `x`.</source>
        <translation>10 à la puissance `x`.</translation>
    </message>
    <message>
        <source>`exp(x) - 1`, without the loss of digits that the subtraction causes when `x` is near 0.</source>
        <translation>`exp(x) - 1`, sans la perte de chiffres que cause la soustraction quand `x` est proche de 0.</translation>
    </message>
    <message>
        <source>The natural logarithm of `x`; for base 10 use `log10`. Zero gives minus infinity and a negative number gives NaN, and the kernel carries on with either.</source>
        <translation>Le logarithme népérien de `x`&#xa0;; pour la base 10, utilisez `log10`. Zéro donne moins l’infini et un nombre négatif donne NaN, et le noyau poursuit dans les deux cas.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 2.</source>
        <translation>Le logarithme de `x` en base 2.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 10.</source>
        <translation>Le logarithme de `x` en base 10.</translation>
    </message>
    <message>
        <source>`log(1 + x)`, without the loss of digits that the addition causes when `x` is near 0.</source>
        <translation>`log(1 + x)`, sans la perte de chiffres que cause l’addition quand `x` est proche de 0.</translation>
    </message>
    <message>
        <source>The error function of `x`, from which probabilities of the normal distribution are calculated.</source>
        <translation>La fonction d’erreur de `x`, qui sert à calculer les probabilités de la loi normale.</translation>
    </message>
    <message>
        <source>`1 - erf(x)`, accurate even when `erf(x)` is very close to 1.</source>
        <translation>`1 - erf(x)`, précis même quand `erf(x)` est très proche de 1.</translation>
    </message>
    <message>
        <source>The gamma function of `x`, which for a positive whole number is the factorial of `x - 1`.</source>
        <translation>La fonction gamma de `x`, qui, pour un entier strictement positif, est la factorielle de `x - 1`.</translation>
    </message>
    <message>
        <source>The natural logarithm of the absolute value of the gamma function.</source>
        <translation>Le logarithme népérien de la valeur absolue de la fonction gamma.</translation>
    </message>
    <message>
        <source>Returns `lgamma(x)` and stores the sign of the gamma function in `*sign`.</source>
        <translation>Renvoie `lgamma(x)` et range le signe de la fonction gamma dans `*sign`.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, which is still a floating-point value. `floor(-1.5f)` is -2, whereas a cast to `int` gives -1.</source>
        <translation>Arrondit à l’entier inférieur&#xa0;; le résultat reste une valeur flottante. `floor(-1.5f)` vaut -2, alors qu’un transtypage en `int` donne -1.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number, which is still a floating-point value. To divide positive integers and round up, you do not need it: write `(n + d - 1) / d`.</source>
        <translation>Arrondit à l’entier supérieur&#xa0;; le résultat reste une valeur flottante. Vous n’en avez pas besoin pour diviser des entiers positifs en arrondissant par excès&#xa0;: écrivez `(n + d - 1) / d`.</translation>
    </message>
    <message>
        <source>Drops the fraction, so that 1.7 becomes 1 and -1.7 becomes -1.</source>
        <translation>Supprime la partie fractionnaire&#xa0;: 1,7 devient 1, et -1,7 devient -1.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going away from zero: 2.5 becomes 3 and -2.5 becomes -3. The result is still a floating-point value.</source>
        <translation>Arrondit à l’entier le plus proche, les demis s’éloignant de zéro&#xa0;: 2,5 devient 3, et -2,5 devient -3. Le résultat reste une valeur flottante.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going to the even one: 2.5 becomes 2 and 3.5 becomes 4.</source>
        <translation>Arrondit à l’entier le plus proche, les demis allant vers l’entier pair&#xa0;: 2,5 devient 2, et 3,5 devient 4.</translation>
    </message>
    <message>
        <source>Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*whole`; so -0.25 gives 0.75. Shading languages have a `fract` with one argument, but here you must pass the pointer.</source>
        <translation>Renvoie `x - floor(x)`, maintenu en dessous de 1, et range `floor(x)` dans `*whole`&#xa0;; ainsi, -0,25 donne 0,75. Les langages de shaders ont un `fract` à un seul argument, mais ici vous devez passer le pointeur.</translation>
    </message>
    <message>
        <source>Returns the fraction of `x` and stores its whole part in `*whole`, both with the sign of `x`.</source>
        <translation>Renvoie la partie fractionnaire de `x` et range sa partie entière dans `*whole`, toutes deux avec le signe de `x`.</translation>
    </message>
    <message>
        <source>The remainder of `x / y` for floating-point numbers, on which the `%` operator does not work. It has the sign of `x`, so `fmod(-1.0f, 3.0f)` is -1, not 2.</source>
        <translation>Le reste de `x / y` pour les nombres flottants, auxquels l’opérateur `%` ne s’applique pas. Il a le signe de `x`&#xa0;: `fmod(-1.0f, 3.0f)` vaut donc -1, et non 2.</translation>
    </message>
    <message>
        <source>`x` minus the nearest multiple of `y`, which can be negative even when both are positive.</source>
        <translation>`x` moins le multiple de `y` le plus proche&#xa0;; le résultat peut être négatif même si tous deux sont positifs.</translation>
    </message>
    <message>
        <source>Returns `remainder(x, y)` and stores the sign and lowest seven bits of the rounded quotient in `*quotient`.</source>
        <translation>Renvoie `remainder(x, y)` et range dans `*quotient` le signe et les sept bits de poids faible du quotient arrondi.</translation>
    </message>
    <message>
        <source>The absolute value of a floating-point number; `abs` is for integers. To ask whether two results agree, test `fabs(a - b) &lt; tolerance` instead of `a == b`.</source>
        <translation>La valeur absolue d’un nombre flottant&#xa0;; `abs` est réservé aux entiers. Pour savoir si deux résultats concordent, testez `fabs(a - b) &lt; tolerance` plutôt que `a == b`.</translation>
    </message>
    <message>
        <source>The smaller of two floating-point numbers. If one is NaN you get the other, which `min` does not promise.</source>
        <translation>Le plus petit de deux nombres flottants. Si l’un est NaN, vous obtenez l’autre, ce que `min` ne garantit pas.</translation>
    </message>
    <message>
        <source>The larger of two floating-point numbers. If one is NaN you get the other, which `max` does not promise. Give both the same type: `fmax(x, 0.0f)` for a `float`.</source>
        <translation>Le plus grand de deux nombres flottants. Si l’un est NaN, vous obtenez l’autre, ce que `max` ne garantit pas. Donnez-leur le même type&#xa0;: `fmax(x, 0.0f)` pour un `float`.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is nearer to zero.</source>
        <translation>Celui de `x` et de `y` qui est le plus proche de zéro.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is further from zero.</source>
        <translation>Celui de `x` et de `y` qui est le plus éloigné de zéro.</translation>
    </message>
    <message>
        <source>`x - y` if `x` is the larger, and 0 otherwise.</source>
        <translation>`x - y` si `x` est le plus grand, et 0 sinon.</translation>
    </message>
    <message>
        <source>`a * b + c`, rounded once at the end instead of after each operation. Most GPUs do it in one instruction. A device without that instruction must still give the same answer, and can be very slow about it.</source>
        <translation>`a * b + c`, arrondi une seule fois à la fin, et non après chaque opération. La plupart des GPU le font en une instruction. Un périphérique dépourvu de cette instruction doit tout de même donner le même résultat, et peut y mettre beaucoup de temps.</translation>
    </message>
    <message>
        <source>`a * b + c`, calculated in whichever way is quickest on the device, even at some cost in accuracy. Compilers usually combine a multiplication and an addition by themselves, so measure before you rewrite anything.</source>
        <translation>`a * b + c`, calculé de la façon la plus rapide sur le périphérique, quitte à perdre un peu de précision. Les compilateurs fusionnent en général d’eux-mêmes une multiplication et une addition&#xa0;: mesurez donc avant de réécrire quoi que ce soit.</translation>
    </message>
    <message>
        <source>The magnitude of `x` with the sign of `y`.</source>
        <translation>La valeur absolue de `x` avec le signe de `y`.</translation>
    </message>
    <message>
        <source>The floating-point number that comes next after `x` in the direction of `y`.</source>
        <translation>Le nombre flottant qui suit immédiatement `x` en direction de `y`.</translation>
    </message>
    <message>
        <source>Splits `x` into a fraction, which it returns with a magnitude from 0.5 to just under 1, and a power of two, whose exponent it stores in `*exponent`.</source>
        <translation>Décompose `x` en une fraction et une puissance de deux. Renvoie la fraction, dont la valeur absolue va de 0,5 à 1 exclu, et range l’exposant dans `*exponent`.</translation>
    </message>
    <message>
        <source>`x` times 2 to the power `n`.</source>
        <translation>`x` fois 2 à la puissance `n`.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as a floating-point value: 3 for anything from 8 to just under 16.</source>
        <translation>L’exposant binaire de `x`, sous forme de valeur flottante&#xa0;: 3 pour tout nombre de 8 à 16 exclu.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as an integer: 3 for anything from 8 to just under 16.</source>
        <translation>L’exposant binaire de `x`, sous forme d’entier&#xa0;: 3 pour tout nombre de 8 à 16 exclu.</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry `code` in its spare bits.</source>
        <translation>Un NaN silencieux, qui peut porter `code` dans ses bits libres.</translation>
    </message>
    <message>
        <source>A sine for `float` values that is usually much faster than `sin` on a GPU. Each device decides how accurate it is and for which angles it works. Keep `x` within about π of zero and check the results against `sin`.</source>
        <translation>Un sinus pour les `float`, en général bien plus rapide que `sin` sur un GPU. Chaque périphérique décide de sa précision et des angles pour lesquels il fonctionne. Gardez `x` à peu près entre -π et π, et comparez les résultats à ceux de `sin`.</translation>
    </message>
    <message>
        <source>A cosine for `float` values that is usually much faster than `cos` on a GPU. Each device decides how accurate it is and for which angles it works; large angles tend to fare worst.</source>
        <translation>Un cosinus pour les `float`, en général bien plus rapide que `cos` sur un GPU. Chaque périphérique décide de sa précision et des angles pour lesquels il fonctionne&#xa0;; les grands angles sont souvent les moins bien traités.</translation>
    </message>
    <message>
        <source>A quick `tan` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `tan` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `exp` for `float` values, whose accuracy and range depend on the device. Get the kernel right with `exp` first, then see what this changes in both the time and the results.</source>
        <translation>Un `exp` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique. Mettez d’abord le noyau au point avec `exp`, puis voyez ce que cette fonction change au temps comme aux résultats.</translation>
    </message>
    <message>
        <source>A quick `exp2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `exp2` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `exp10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `exp10` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `log` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `log` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `log2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `log2` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `log10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `log10` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `x` to the power `y` for `float` values, where `x` must not be negative and the accuracy and range depend on the device.</source>
        <translation>Un calcul rapide de `x` à la puissance `y` pour les `float`&#xa0;; `x` ne doit pas être négatif, et la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `sqrt` for `float` values, whose accuracy and range depend on the device. It gains you nothing in a kernel that spends its time waiting for memory.</source>
        <translation>Un `sqrt` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique. Il ne fait rien gagner dans un noyau qui passe son temps à attendre la mémoire.</translation>
    </message>
    <message>
        <source>A quick `rsqrt` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `rsqrt` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `1 / x` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `1 / x` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>A quick `x / y` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Un `x / y` rapide pour les `float`, dont la précision et la plage de validité dépendent du périphérique.</translation>
    </message>
    <message>
        <source>The absolute value of an integer; for floating-point numbers use `fabs`. Unlike in C the result is unsigned, so `abs(x) - 5` wraps round to a huge number where you expected a negative one.</source>
        <translation>La valeur absolue d’un entier&#xa0;; pour les nombres flottants, utilisez `fabs`. Contrairement au C, le résultat est non signé&#xa0;: `abs(x) - 5` déborde donc et donne un nombre énorme là où vous attendiez un nombre négatif.</translation>
    </message>
    <message>
        <source>The distance between two integers, as an unsigned number and without overflow.</source>
        <translation>La distance entre deux entiers, sous forme de nombre non signé et sans débordement.</translation>
    </message>
    <message>
        <source>Adds two integers, stopping at the limit of their type instead of wrapping round. Two `uchar` values of 200 and 100 give 255, which is what you want when brightening a pixel.</source>
        <translation>Additionne deux entiers, en s’arrêtant à la limite de leur type au lieu de déborder. Deux `uchar` valant 200 et 100 donnent 255, ce qui convient pour éclaircir un pixel.</translation>
    </message>
    <message>
        <source>Subtracts `y` from `x`, stopping at the limit of their integer type instead of wrapping round.</source>
        <translation>Soustrait `y` de `x`, en s’arrêtant à la limite de leur type entier au lieu de déborder.</translation>
    </message>
    <message>
        <source>`a * b + c` for integers, stopping at the limit of their type instead of wrapping round.</source>
        <translation>`a * b + c` pour des entiers, en s’arrêtant à la limite de leur type au lieu de déborder.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded down, with no overflow in the sum.</source>
        <translation>La moyenne de deux entiers, arrondie vers le bas, sans débordement de la somme.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded up, with no overflow in the sum.</source>
        <translation>La moyenne de deux entiers, arrondie vers le haut, sans débordement de la somme.</translation>
    </message>
    <message>
        <source>The upper half of the double-width product of two integers.</source>
        <translation>La moitié haute du produit, en double largeur, de deux entiers.</translation>
    </message>
    <message>
        <source>`mul_hi(a, b) + c`: the upper half of a product, with `c` added.</source>
        <translation>`mul_hi(a, b) + c`&#xa0;: la moitié haute d’un produit, à laquelle s’ajoute `c`.</translation>
    </message>
    <message>
        <source>Multiplies `int` or `uint` values that must fit in 24 bits, which some devices do faster than a full multiplication.</source>
        <translation>Multiplie des `int` ou des `uint` qui doivent tenir sur 24&#xa0;bits, ce que certains périphériques font plus vite qu’une multiplication complète.</translation>
    </message>
    <message>
        <source>`x * y + z` for `int` or `uint` values, where `x` and `y` must fit in 24 bits.</source>
        <translation>`x * y + z` pour des `int` ou des `uint`, où `x` et `y` doivent tenir sur 24&#xa0;bits.</translation>
    </message>
    <message>
        <source>How many zero bits stand above the highest 1 in `x`, or the width of the type if `x` is 0.</source>
        <translation>Le nombre de bits à 0 au-dessus du 1 de plus fort poids de `x`, ou la largeur du type si `x` vaut 0.</translation>
    </message>
    <message>
        <source>How many bits of `x` are 1.</source>
        <translation>Le nombre de bits de `x` qui sont à 1.</translation>
    </message>
    <message>
        <source>Shifts the bits of `x` left by `count` places, bringing those that fall off the top back in at the bottom.</source>
        <translation>Décale les bits de `x` de `count` positions vers la gauche&#xa0;; ceux qui sortent par le haut rentrent par le bas.</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width, with `high` as its upper half.</source>
        <translation>Réunit deux entiers en un seul de largeur double, dont `high` est la moitié haute.</translation>
    </message>
    <message>
        <source>The smaller of two integers or two floating-point numbers, component by component for vectors. Give both the same type: `min(get_global_id(0), n)` with an `int n` is ambiguous and does not compile. If a value might be infinite or NaN, use `fmin`.</source>
        <translation>Le plus petit de deux entiers ou de deux nombres flottants, composante par composante pour les vecteurs. Donnez-leur le même type&#xa0;: avec un `int n`, `min(get_global_id(0), n)` est ambigu et ne compile pas. Si une valeur peut être infinie ou NaN, utilisez `fmin`.</translation>
    </message>
    <message>
        <source>The larger of two integers or two floating-point numbers, component by component for vectors. Give both the same type: with a `float x`, write `max(x, 0.0f)`, because `0.0` is a `double` on devices that have them and makes the call ambiguous. If a value might be infinite or NaN, use `fmax`.</source>
        <translation>Le plus grand de deux entiers ou de deux nombres flottants, composante par composante pour les vecteurs. Donnez-leur le même type&#xa0;: avec un `float x`, écrivez `max(x, 0.0f)`, car `0.0` est un `double` sur les périphériques qui ont ce type, et rend l’appel ambigu. Si une valeur peut être infinie ou NaN, utilisez `fmax`.</translation>
    </message>
    <message>
        <source>Keeps `x` between `low` and `high`, both included, so an index stays inside an array with `clamp(i, 0, n - 1)`. Give all three the same type, though a vector may have scalar limits. The result is undefined if `low` is greater than `high`.</source>
        <translation>Maintient `x` entre `low` et `high` inclus&#xa0;: avec `clamp(i, 0, n - 1)`, un indice reste ainsi dans son tableau. Donnez le même type aux trois arguments&#xa0;; un vecteur peut toutefois avoir des bornes scalaires. Le résultat est indéfini si `low` est supérieur à `high`.</translation>
    </message>
    <message>
        <source>Blends from `x` to `y` in a straight line: `x + (y - x) * a`. Keep `a` between 0 and 1, as OpenCL does not promise a result outside that range.</source>
        <translation>Interpole linéairement de `x` à `y`&#xa0;: `x + (y - x) * a`. Gardez `a` entre 0 et 1, car OpenCL ne garantit pas le résultat hors de cet intervalle.</translation>
    </message>
    <message>
        <source>0.0 where `x` is less than `edge`, and 1.0 elsewhere. The threshold comes first and the value second.</source>
        <translation>0,0 là où `x` est inférieur à `edge`, et 1,0 ailleurs. Le seuil vient en premier, et la valeur en second.</translation>
    </message>
    <message>
        <source>0.0 up to `edge0`, 1.0 from `edge1` on, and a smooth S-shaped rise in between. The value `x` comes last, and `edge0` must be less than `edge1`.</source>
        <translation>0,0 jusqu’à `edge0`, 1,0 à partir de `edge1`, et une montée douce en S entre les deux. La valeur `x` vient en dernier, et `edge0` doit être inférieur à `edge1`.</translation>
    </message>
    <message>
        <source>1.0 for a positive floating-point number, -1.0 for a negative one, and zero for zero or NaN.</source>
        <translation>1,0 pour un nombre flottant positif, -1,0 pour un nombre négatif, et zéro pour zéro ou NaN.</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians. `sin`, `cos` and `tan` all expect radians, and give no warning if you pass degrees.</source>
        <translation>Convertit un angle de degrés en radians. `sin`, `cos` et `tan` attendent tous des radians, et ne vous avertissent pas si vous passez des degrés.</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>Convertit un angle de radians en degrés.</translation>
    </message>
    <message>
        <source>Multiplies the matching components of two floating-point vectors and adds up the products. It takes up to four components and uses them all, so keep `w` at 0 if your `float4` holds a three-dimensional vector.</source>
        <translation>Multiplie deux à deux les composantes de deux vecteurs flottants et additionne les produits. La fonction accepte jusqu’à quatre composantes et les utilise toutes&#xa0;: laissez donc `w` à 0 si votre `float4` contient un vecteur à trois dimensions.</translation>
    </message>
    <message>
        <source>The cross product, a vector at right angles to both `a` and `b`. Swapping them reverses it. With `float4` arguments, `w` is ignored and comes back as 0.</source>
        <translation>Le produit vectoriel, un vecteur perpendiculaire à la fois à `a` et à `b`. Les échanger inverse son sens. Avec des arguments `float4`, `w` est ignoré et vaut 0 dans le résultat.</translation>
    </message>
    <message>
        <source>The geometric length of a vector of up to four components: the square root of the sum of their squares. If you only want to know which of two vectors is longer, compare `dot(v, v)` and save the square root.</source>
        <translation>La longueur géométrique d’un vecteur d’au plus quatre composantes&#xa0;: la racine carrée de la somme de leurs carrés. Si vous voulez seulement savoir lequel de deux vecteurs est le plus long, comparez les `dot(v, v)` et économisez la racine carrée.</translation>
    </message>
    <message>
        <source>The straight-line distance between two points, which is `length(a - b)`. Every component counts, including the `w` of a `float4`.</source>
        <translation>La distance en ligne droite entre deux points, soit `length(a - b)`. Toutes les composantes comptent, y compris le `w` d’un `float4`.</translation>
    </message>
    <message>
        <source>A vector of length 1 that points the same way as `v`. Every component counts, including the `w` of a `float4`. A vector of zeros comes back unchanged.</source>
        <translation>Un vecteur de longueur 1, de même direction et de même sens que `v`. Toutes les composantes comptent, y compris le `w` d’un `float4`. Un vecteur nul est renvoyé tel quel.</translation>
    </message>
    <message>
        <source>A quicker `length` for `float` vectors that may be right to only about three digits.</source>
        <translation>Une version plus rapide de `length` pour les vecteurs de `float`, qui peut n’avoir qu’environ trois chiffres exacts.</translation>
    </message>
    <message>
        <source>A quicker `distance` for `float` vectors that may be right to only about three digits.</source>
        <translation>Une version plus rapide de `distance` pour les vecteurs de `float`, qui peut n’avoir qu’environ trois chiffres exacts.</translation>
    </message>
    <message>
        <source>A quicker `normalize` for `float` vectors that may be right to only about three digits.</source>
        <translation>Une version plus rapide de `normalize` pour les vecteurs de `float`, qui peut n’avoir qu’environ trois chiffres exacts.</translation>
    </message>
    <message>
        <source>Gives `b` where the condition holds and `a` where it does not, the opposite order to `condition ? b : a`. The condition is an integer type of the same width and length as `T`. In a vector only the top bit of each component counts, so the -1 from a vector comparison picks `b`, but a 1 picks `a`.</source>
        <translation>Donne `b` là où la condition est vraie et `a` là où elle est fausse, dans l’ordre inverse de `condition ? b : a`. La condition est d’un type entier de même largeur et de même longueur que `T`. Dans un vecteur, seul compte le bit de poids fort de chaque composante&#xa0;: le -1 d’une comparaison de vecteurs choisit donc `b`, mais un 1 choisit `a`.</translation>
    </message>
    <message>
        <source>Takes each bit from `b` where `mask` has a 1 and from `a` where it has a 0.</source>
        <translation>Prend chaque bit dans `b` là où `mask` a un 1, et dans `a` là où il a un 0.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in at least one component of `x`, otherwise 0. Comparing vectors gives -1 for each true component, so `if (any(a &lt; b))` works as it reads. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1 si le bit de poids fort est à 1 dans au moins une composante de `x`, et 0 sinon. Comparer des vecteurs donne -1 pour chaque composante vraie&#xa0;: `if (any(a &lt; b))` fait donc ce qu’on en attend. Ne l’utilisez pas sur une comparaison de scalaires&#xa0;: celle-ci donne 1, dont le bit de poids fort est à 0.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in every component of `x`, otherwise 0. An `if` cannot test a vector, so write `if (all(a == b))`. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1 si le bit de poids fort est à 1 dans toutes les composantes de `x`, et 0 sinon. Un `if` ne peut pas tester un vecteur&#xa0;: écrivez donc `if (all(a == b))`. Ne l’utilisez pas sur une comparaison de scalaires&#xa0;: celle-ci donne 1, dont le bit de poids fort est à 0.</translation>
    </message>
    <message>
        <source>Tests for NaN, the &quot;not a number&quot; that comes from `0.0f / 0.0f` or the square root of a negative number. True is 1 for a scalar but -1 in each component of a vector. With `-cl-fast-relaxed-math` the compiler may assume that NaN never occurs and drop the test.</source>
        <translation>Détecte NaN, la valeur «&#xa0;pas un nombre&#xa0;» que donnent `0.0f / 0.0f` ou la racine carrée d’un nombre négatif. Vrai vaut 1 pour un scalaire, mais -1 dans chaque composante d’un vecteur. Avec `-cl-fast-relaxed-math`, le compilateur peut supposer que NaN n’apparaît jamais et supprimer le test.</translation>
    </message>
    <message>
        <source>Tests for infinity of either sign, as left by an overflow or by dividing a non-zero number by zero. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Détecte l’infini, de l’un ou l’autre signe, tel que le laisse un débordement ou la division par zéro d’un nombre non nul. Vrai vaut 1 pour un scalaire, mais -1 dans chaque composante d’un vecteur.</translation>
    </message>
    <message>
        <source>Tests that `x` is neither infinite nor NaN, which makes it a good first check on a result that looks wrong. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Teste que `x` n’est ni infini ni NaN, ce qui en fait un bon premier contrôle d’un résultat suspect. Vrai vaut 1 pour un scalaire, mais -1 dans chaque composante d’un vecteur.</translation>
    </message>
    <message>
        <source>Tests that `x` is not zero, subnormal, infinite or NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste que `x` n’est ni nul, ni dénormalisé, ni infini, ni NaN&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests whether the sign bit is set, as it is even in -0.0; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste si le bit de signe est à 1, comme il l’est même dans -0,0&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x == y` for floating-point values, exactly and with no tolerance. As with the operator, true is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Teste `x == y` pour des valeurs flottantes, exactement et sans tolérance. Comme avec l’opérateur, vrai vaut 1 pour un scalaire, mais -1 dans chaque composante d’un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x != y`, which also holds if either is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste `x != y`, qui est vrai aussi si l’un des deux est NaN&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x &gt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste `x &gt; y` pour des valeurs flottantes&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x &gt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste `x &gt;= y` pour des valeurs flottantes&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x &lt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste `x &lt; y` pour des valeurs flottantes&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests `x &lt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste `x &lt;= y` pour des valeurs flottantes&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests that `x` and `y` differ and that neither is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste que `x` et `y` diffèrent et qu’aucun des deux n’est NaN&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests that neither `x` nor `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste que ni `x` ni `y` n’est NaN&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Tests whether at least one of `x` and `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Teste si l’un au moins de `x` et de `y` est NaN&#xa0;; vrai vaut 1 pour un scalaire et -1 dans un vecteur.</translation>
    </message>
    <message>
        <source>Apply the suggested change</source>
        <translation>Appliquer la modification proposée</translation>
    </message>
    <message>
        <source>Insert `%1`</source>
        <translation>Insérer `%1`</translation>
    </message>
    <message>
        <source>Remove `%1`</source>
        <translation>Supprimer `%1`</translation>
    </message>
    <message>
        <source>Change to `%1`</source>
        <translation>Remplacer par `%1`</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Le compilateur indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>The compiler warns: %1</source>
        <translation>Le compilateur avertit&#xa0;: %1</translation>
    </message>
    <message>
        <source>With its headers, the source is larger than %1.</source>
        <translation>Avec ses en-têtes, le code source dépasse %1.</translation>
    </message>
    <message>
        <source>Pass large tables in a buffer, and give each header `#pragma once`.</source>
        <translation>Passez les grandes tables dans un buffer, et mettez `#pragma once` dans chaque en-tête.</translation>
    </message>
    <message>
        <source>Remove the `#include`</source>
        <translation>Supprimer le `#include`</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>%1 finit par s’inclure lui-même.</translation>
    </message>
    <message>
        <source>The headers include one another in a circle, which would never end.</source>
        <translation>Les en-têtes s’incluent les uns les autres en cercle, ce qui ne finirait jamais.</translation>
    </message>
    <message>
        <source>Put `#pragma once` at the top of each header.</source>
        <translation>Placez `#pragma once` au début de chaque en-tête.</translation>
    </message>
    <message>
        <source>This `#include` does not name a file.</source>
        <translation>Ce `#include` ne désigne pas de fichier.</translation>
    </message>
    <message>
        <source>The name must stand in straight quotes, and cannot be a macro.</source>
        <translation>Le nom doit être entre guillemets droits, et ne peut pas être une macro.</translation>
    </message>
    <message>
        <source>Write it as `#include &quot;common.h&quot;`.</source>
        <translation>Écrivez-le sous la forme `#include &quot;common.h&quot;`.</translation>
    </message>
    <message>
        <source>A kernel cannot include `%1`.</source>
        <translation>Un noyau ne peut pas inclure `%1`.</translation>
    </message>
    <message>
        <source>That header belongs to programs on the host. A device has no C library, but the math functions and `printf` are built in.</source>
        <translation>Cet en-tête est destiné aux programmes de l’hôte. Un périphérique n’a pas de bibliothèque C, mais les fonctions mathématiques et `printf` sont intégrées.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Supprimez la ligne.</translation>
    </message>
    <message>
        <source>The header `%1` was not found.</source>
        <translation>L’en-tête `%1` est introuvable.</translation>
    </message>
    <message>
        <source>A name in angle brackets is looked for only in the `-I` folders.</source>
        <translation>Un nom entre chevrons n’est cherché que dans les dossiers donnés par `-I`.</translation>
    </message>
    <message>
        <source>It was looked for as %1.</source>
        <translation>Chemins essayés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put the header beside this file and its name in quotes, or add its folder to the build options with `-I`.</source>
        <translation>Placez l’en-tête à côté de ce fichier et son nom entre guillemets, ou ajoutez son dossier aux options de compilation avec `-I`.</translation>
    </message>
    <message>
        <source>`__global__` is how CUDA marks a kernel.</source>
        <translation>`__global__` est la marque d’un noyau en CUDA.</translation>
    </message>
    <message>
        <source>OpenCL marks a kernel with `__kernel`. Its `__global` is something else: the address space of buffers.</source>
        <translation>OpenCL marque un noyau avec `__kernel`. Son `__global` est tout autre chose&#xa0;: l’espace d’adressage des buffers.</translation>
    </message>
    <message>
        <source>Write `__kernel`, and put `__global` before each pointer parameter.</source>
        <translation>Écrivez `__kernel`, et placez `__global` devant chaque paramètre pointeur.</translation>
    </message>
    <message>
        <source>Make it an OpenCL kernel</source>
        <translation>En faire un noyau OpenCL</translation>
    </message>
    <message>
        <source>OpenCL does not use CUDA&apos;s marks on functions, such as `__device__`.</source>
        <translation>OpenCL n’utilise pas les marques que CUDA met sur les fonctions, comme `__device__`.</translation>
    </message>
    <message>
        <source>Every function in a kernel&apos;s source runs on the device.</source>
        <translation>Toutes les fonctions du code source d’un noyau s’exécutent sur le périphérique.</translation>
    </message>
    <message>
        <source>Remove the mark.</source>
        <translation>Supprimez cette marque.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>Le `%1` de CUDA s’écrit `%2` en OpenCL.</translation>
    </message>
    <message>
        <source>What CUDA calls shared memory is local memory here, and constant memory is `__constant`.</source>
        <translation>Ce que CUDA appelle mémoire partagée est ici la mémoire locale, et la mémoire constante s’écrit `__constant`.</translation>
    </message>
    <message>
        <source>Write `%2`. An array whose size is chosen at the launch becomes a pointer parameter.</source>
        <translation>Écrivez `%2`. Un tableau dont la taille est choisie au lancement devient un paramètre pointeur.</translation>
    </message>
    <message>
        <source>This is how CUDA works out a thread&apos;s position.</source>
        <translation>C’est ainsi que CUDA calcule la position d’un thread.</translation>
    </message>
    <message>
        <source>OpenCL has no `blockIdx`, `blockDim` or `threadIdx`. One call gives the position in the whole launch.</source>
        <translation>OpenCL n’a ni `blockIdx`, ni `blockDim`, ni `threadIdx`. Un seul appel donne la position dans l’ensemble du lancement.</translation>
    </message>
    <message>
        <source>Write `get_global_id(%1)`.</source>
        <translation>Écrivez `get_global_id(%1)`.</translation>
    </message>
    <message>
        <source>A thread is a work-item here, and a block is a work-group. Functions give their positions and sizes, with 0, 1 and 2 for x, y and z.</source>
        <translation>Ici, un thread est un work-item, et un bloc est un work-group. Des fonctions donnent leurs positions et leurs tailles, avec 0, 1 et 2 pour x, y et z.</translation>
    </message>
    <message>
        <source>Write `%2`.</source>
        <translation>Écrivez `%2`.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `__syncthreads` is `barrier` in OpenCL.</source>
        <translation>Le `__syncthreads` de CUDA s’écrit `barrier` en OpenCL.</translation>
    </message>
    <message>
        <source>Both wait for the whole group, but `barrier` is told which memory the work-items are sharing.</source>
        <translation>Tous deux attendent le groupe entier, mais on indique à `barrier` quelle mémoire les work-items partagent.</translation>
    </message>
    <message>
        <source>Write `barrier(CLK_LOCAL_MEM_FENCE)`, and add `CLK_GLOBAL_MEM_FENCE` if they share data through a buffer.</source>
        <translation>Écrivez `barrier(CLK_LOCAL_MEM_FENCE)`, et ajoutez `CLK_GLOBAL_MEM_FENCE` s’ils partagent des données par un buffer.</translation>
    </message>
    <message>
        <source>OpenCL&apos;s atomic functions begin with `atomic_`, and work on `int` and `uint`.</source>
        <translation>Les fonctions atomiques d’OpenCL commencent par `atomic_`, et s’appliquent à `int` et à `uint`.</translation>
    </message>
    <message>
        <source>`make_%1` is how CUDA builds a vector.</source>
        <translation>`make_%1` est la façon dont CUDA construit un vecteur.</translation>
    </message>
    <message>
        <source>In OpenCL a vector is written as its type in brackets, followed by its components.</source>
        <translation>En OpenCL, un vecteur s’écrit avec son type entre parenthèses, suivi de ses composantes.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`.</source>
        <translation>Écrivez `(%1)(…)`.</translation>
    </message>
    <message>
        <source>`%1` belongs to CUDA&apos;s warps.</source>
        <translation>`%1` est propre aux warps de CUDA.</translation>
    </message>
    <message>
        <source>The nearest thing in OpenCL is the sub-group, which many devices do not offer.</source>
        <translation>Ce qui s’en rapproche le plus en OpenCL est le sous-groupe, que beaucoup de périphériques ne proposent pas.</translation>
    </message>
    <message>
        <source>Exchange the values through a `__local` array, with a `barrier` between writing and reading.</source>
        <translation>Échangez les valeurs par un tableau `__local`, avec un appel à `barrier` entre l’écriture et la lecture.</translation>
    </message>
    <message>
        <source>`%1` is just `%2` in OpenCL.</source>
        <translation>`%1` s’écrit simplement `%2` en OpenCL.</translation>
    </message>
    <message>
        <source>Each math function has one name, and works on `float`, `double` and vectors alike.</source>
        <translation>Chaque fonction mathématique a un seul nom, et s’applique aussi bien à `float` qu’à `double` et aux vecteurs.</translation>
    </message>
    <message>
        <source>A kernel cannot use `%1`.</source>
        <translation>Un noyau ne peut pas utiliser `%1`.</translation>
    </message>
    <message>
        <source>There is no heap on the device. All memory is set aside before the kernel starts.</source>
        <translation>Il n’y a pas de tas sur le périphérique. Toute la mémoire est réservée avant le démarrage du noyau.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer or a `__local` pointer as an argument.</source>
        <translation>Utilisez un tableau de taille fixe, ou passez en argument un buffer ou un pointeur `__local`.</translation>
    </message>
    <message>
        <source>`%1` needs no `std::` in a kernel.</source>
        <translation>`%1` n’a pas besoin de `std::` dans un noyau.</translation>
    </message>
    <message>
        <source>OpenCL C has no namespaces, and its math functions are built in.</source>
        <translation>OpenCL C n’a pas d’espaces de noms, et ses fonctions mathématiques sont intégrées.</translation>
    </message>
    <message>
        <source>Remove `std::`.</source>
        <translation>Supprimez `std::`.</translation>
    </message>
    <message>
        <source>`%1` exists only on the host.</source>
        <translation>`%1` n’existe que sur l’hôte.</translation>
    </message>
    <message>
        <source>A device has neither the C nor the C++ library. It has built-in math functions and `printf`.</source>
        <translation>Un périphérique n’a ni la bibliothèque du C ni celle du C++. Il a des fonctions mathématiques intégrées et `printf`.</translation>
    </message>
    <message>
        <source>Write the few lines yourself, or let the host do it and pass the result in a buffer.</source>
        <translation>Écrivez vous-même ces quelques lignes, ou laissez faire l’hôte et passez le résultat dans un buffer.</translation>
    </message>
    <message>
        <source>OpenCL C puts the type `%1` in brackets here.</source>
        <translation>Ici, OpenCL C met le type `%1` entre parenthèses.</translation>
    </message>
    <message>
        <source>It is based on C, which has neither constructors nor the casts of C++.</source>
        <translation>Il repose sur le C, qui n’a ni les constructeurs ni les transtypages du C++.</translation>
    </message>
    <message>
        <source>`%1` is C++, and kernels are written in C.</source>
        <translation>`%1` est du C++, et les noyaux s’écrivent en C.</translation>
    </message>
    <message>
        <source>OpenCL C has no classes, templates, namespaces, exceptions or inferred types.</source>
        <translation>OpenCL C n’a ni classes, ni patrons, ni espaces de noms, ni exceptions, ni inférence de types.</translation>
    </message>
    <message>
        <source>Use structs, plain functions and macros, and spell out each type.</source>
        <translation>Utilisez des structures, de simples fonctions et des macros, et écrivez chaque type explicitement.</translation>
    </message>
    <message>
        <source>OpenCL C has no references.</source>
        <translation>OpenCL C n’a pas de références.</translation>
    </message>
    <message>
        <source>A `&amp;` in a declaration is C++. In C, a function changes its caller&apos;s variable through a pointer.</source>
        <translation>Un `&amp;` dans une déclaration, c’est du C++. En C, une fonction modifie la variable de son appelant à travers un pointeur.</translation>
    </message>
    <message>
        <source>Declare it with `*`, use it as `*name`, and pass `&amp;variable`.</source>
        <translation>Déclarez le paramètre avec `*`, utilisez-le sous la forme `*name`, et passez `&amp;variable`.</translation>
    </message>
    <message>
        <source>The type is called `%1 %2`.</source>
        <translation>Ce type s’appelle `%1 %2`.</translation>
    </message>
    <message>
        <source>In C, unlike C++, the word `%1` is part of the type&apos;s name.</source>
        <translation>En C, contrairement au C++, le mot `%1` fait partie du nom du type.</translation>
    </message>
    <message>
        <source>Write `%1 %2`, or give the type a short name with `typedef`.</source>
        <translation>Écrivez `%1 %2`, ou donnez un nom court au type avec `typedef`.</translation>
    </message>
    <message>
        <source>GLSL&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>Le `%1` de GLSL s’écrit `%2` en OpenCL.</translation>
    </message>
    <message>
        <source>A vector type is named after its components and how many there are.</source>
        <translation>Un type vecteur tire son nom du type de ses composantes et de leur nombre.</translation>
    </message>
    <message>
        <source>OpenCL C has no pointers to functions.</source>
        <translation>OpenCL C n’a pas de pointeurs de fonctions.</translation>
    </message>
    <message>
        <source>The compiler must know every call in advance, so that it can inline them all.</source>
        <translation>Le compilateur doit connaître tous les appels à l’avance, pour pouvoir les remplacer par le corps de la fonction.</translation>
    </message>
    <message>
        <source>Choose between the functions with an `if` or a `switch`.</source>
        <translation>Choisissez entre les fonctions avec un `if` ou un `switch`.</translation>
    </message>
    <message>
        <source>`%1` looks like a kernel, but is not marked as one.</source>
        <translation>`%1` ressemble à un noyau, mais n’est pas marqué comme tel.</translation>
    </message>
    <message>
        <source>The host can launch only functions that are marked `__kernel`, and this source has none.</source>
        <translation>L’hôte ne peut lancer que des fonctions marquées `__kernel`, et ce code source n’en a aucune.</translation>
    </message>
    <message>
        <source>Put `__kernel` before `void`.</source>
        <translation>Placez `__kernel` devant `void`.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no return type.</source>
        <translation>Le noyau `%1` n’a pas de type de retour.</translation>
    </message>
    <message>
        <source>`__kernel` only marks a function. Like any other it needs a type, which for a kernel is always `void`.</source>
        <translation>`__kernel` ne fait que marquer une fonction. Comme toute autre, celle-ci a besoin d’un type, qui est toujours `void` pour un noyau.</translation>
    </message>
    <message>
        <source>Write `void` before its name.</source>
        <translation>Écrivez `void` devant son nom.</translation>
    </message>
    <message>
        <source>A kernel cannot return a value.</source>
        <translation>Un noyau ne peut pas renvoyer de valeur.</translation>
    </message>
    <message>
        <source>It runs once for every work-item, so there is no one value to hand back.</source>
        <translation>Il s’exécute une fois par work-item&#xa0;: il n’y a donc pas de valeur unique à renvoyer.</translation>
    </message>
    <message>
        <source>Make it `void`, and write the result to a `__global` buffer.</source>
        <translation>Déclarez-le `void`, et écrivez le résultat dans un buffer `__global`.</translation>
    </message>
    <message>
        <source>Nothing in a kernel&apos;s source can be called `main`.</source>
        <translation>Rien ne peut s’appeler `main` dans le code source d’un noyau.</translation>
    </message>
    <message>
        <source>The host has the `main` function, and starts each kernel by its name.</source>
        <translation>C’est l’hôte qui a la fonction `main`, et il lance chaque noyau par son nom.</translation>
    </message>
    <message>
        <source>Name the kernel after what it does, and keep the host&apos;s code in another file.</source>
        <translation>Nommez le noyau d’après ce qu’il fait, et gardez le code de l’hôte dans un autre fichier.</translation>
    </message>
    <message>
        <source>A kernel cannot take a pointer to pointers.</source>
        <translation>Un noyau ne peut pas prendre un pointeur sur des pointeurs.</translation>
    </message>
    <message>
        <source>The inner pointers would hold the host&apos;s addresses, which mean nothing on the device.</source>
        <translation>Les pointeurs internes contiendraient des adresses de l’hôte, qui n’ont aucun sens sur le périphérique.</translation>
    </message>
    <message>
        <source>Keep all rows in one buffer, and index it as `a[row * width + column]`.</source>
        <translation>Gardez toutes les lignes dans un seul buffer, et indexez-le ainsi&#xa0;: `a[row * width + column]`.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `bool`.</source>
        <translation>Un paramètre de noyau ne peut pas être un `bool`.</translation>
    </message>
    <message>
        <source>Host and device need not agree on its size.</source>
        <translation>L’hôte et le périphérique ne lui donnent pas forcément la même taille.</translation>
    </message>
    <message>
        <source>Use an `int` that is 0 or 1.</source>
        <translation>Utilisez un `int` qui vaut 0 ou 1.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `%1`.</source>
        <translation>Un paramètre de noyau ne peut pas être un `%1`.</translation>
    </message>
    <message>
        <source>It has 32 bits on some devices and 64 on others, so the host would not know how many bytes to send.</source>
        <translation>Ce type a 32&#xa0;bits sur certains périphériques et 64 sur d’autres&#xa0;: l’hôte ne saurait donc pas combien d’octets envoyer.</translation>
    </message>
    <message>
        <source>Use a type of a fixed size, such as `int` or `%2`.</source>
        <translation>Utilisez un type de taille fixe, comme `int` ou `%2`.</translation>
    </message>
    <message>
        <source>This function can end without returning a value.</source>
        <translation>Cette fonction peut se terminer sans renvoyer de valeur.</translation>
    </message>
    <message>
        <source>Its caller would then go on with whatever happened to be in a register.</source>
        <translation>Son appelant continuerait alors avec ce qui traîne dans un registre.</translation>
    </message>
    <message>
        <source>Give every path through it a `return` with a value.</source>
        <translation>Terminez chacun de ses chemins par un `return` suivi d’une valeur.</translation>
    </message>
    <message>
        <source>`%1` calls itself.</source>
        <translation>La fonction `%1` s’appelle elle-même.</translation>
    </message>
    <message>
        <source>OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some compilers accept it, and the kernel then crashes.</source>
        <translation>OpenCL C interdit la récursivité, car un GPU ne donne pas de pile d’appels aux work-items. Certains compilateurs l’acceptent, et le noyau plante alors.</translation>
    </message>
    <message>
        <source>Rewrite the function as a loop, with a small array for a stack if it needs one.</source>
        <translation>Réécrivez la fonction sous forme de boucle, avec au besoin un petit tableau en guise de pile.</translation>
    </message>
    <message>
        <source>`%1` calls `%2`, which leads back to `%1`.</source>
        <translation>`%1` appelle `%2`, qui ramène à `%1`.</translation>
    </message>
    <message>
        <source>That is recursion too. OpenCL C forbids it, because a GPU gives work-items no call stack.</source>
        <translation>C’est aussi de la récursivité. OpenCL C l’interdit, car un GPU ne donne pas de pile d’appels aux work-items.</translation>
    </message>
    <message>
        <source>Merge the functions into one loop.</source>
        <translation>Fusionnez les fonctions en une seule boucle.</translation>
    </message>
    <message>
        <source>`%1` must be called with a dimension.</source>
        <translation>`%1` doit recevoir une dimension en argument.</translation>
    </message>
    <message>
        <source>A launch has up to three dimensions, numbered 0, 1 and 2.</source>
        <translation>Un lancement a jusqu’à trois dimensions, numérotées 0, 1 et 2.</translation>
    </message>
    <message>
        <source>Write `%1(0)` for the first, which is all that a one-dimensional launch has.</source>
        <translation>Écrivez `%1(0)` pour la première, la seule que possède un lancement à une dimension.</translation>
    </message>
    <message>
        <source>`%1` is asked about a dimension that no launch has.</source>
        <translation>`%1` reçoit une dimension qu’aucun lancement ne possède.</translation>
    </message>
    <message>
        <source>Its argument is the dimension, 0, 1 or 2, and not the number of a work-item.</source>
        <translation>Son argument est la dimension, 0, 1 ou 2, et non le numéro d’un work-item.</translation>
    </message>
    <message>
        <source>Use 0 for x, 1 for y and 2 for z.</source>
        <translation>Utilisez 0 pour x, 1 pour y et 2 pour z.</translation>
    </message>
    <message>
        <source>`barrier` must be told which memory is shared.</source>
        <translation>Il faut indiquer à `barrier` quelle mémoire est partagée.</translation>
    </message>
    <message>
        <source>Only writes to that memory are sure to be seen by the other work-items afterwards.</source>
        <translation>Seules les écritures dans cette mémoire seront ensuite visibles à coup sûr par les autres work-items.</translation>
    </message>
    <message>
        <source>Pass `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, or both joined by `|`.</source>
        <translation>Passez `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, ou les deux reliés par `|`.</translation>
    </message>
    <message>
        <source>`%1` does not work on floating-point numbers.</source>
        <translation>`%1` ne s’applique pas aux nombres flottants.</translation>
    </message>
    <message>
        <source>The atomic functions take an `int` or a `uint`.</source>
        <translation>Les fonctions atomiques prennent un `int` ou un `uint`.</translation>
    </message>
    <message>
        <source>Add up within each work-group and combine the groups&apos; results afterwards, or retry `atomic_cmpxchg` on the number&apos;s bits in a loop.</source>
        <translation>Faites la somme dans chaque work-group puis combinez les résultats des groupes, ou réessayez en boucle `atomic_cmpxchg` sur les bits du nombre.</translation>
    </message>
    <message>
        <source>`%1` needs the address of the element, not its value.</source>
        <translation>`%1` demande l’adresse de l’élément, et non sa valeur.</translation>
    </message>
    <message>
        <source>It changes the element where it lies, so it must know where that is.</source>
        <translation>Cette fonction modifie l’élément sur place&#xa0;: elle doit donc savoir où il se trouve.</translation>
    </message>
    <message>
        <source>Put `&amp;` before the first argument.</source>
        <translation>Placez `&amp;` devant le premier argument.</translation>
    </message>
    <message>
        <source>`%1` does not fit this image or these arguments.</source>
        <translation>`%1` ne convient pas à cette image ou à ces arguments.</translation>
    </message>
    <message>
        <source>An image is either `read_only`, which is the default, or `write_only`. Its coordinates are one vector, and a pixel has four components.</source>
        <translation>Une image est soit `read_only`, par défaut, soit `write_only`. Ses coordonnées forment un seul vecteur, et un pixel a quatre composantes.</translation>
    </message>
    <message>
        <source>Check the image&apos;s qualifier, and pass the position as in `(int2)(x, y)`.</source>
        <translation>Vérifiez le qualificatif de l’image, et passez la position sous la forme `(int2)(x, y)`.</translation>
    </message>
    <message>
        <source>The image `%1` cannot be indexed like a buffer.</source>
        <translation>L’image `%1` ne peut pas être indexée comme un buffer.</translation>
    </message>
    <message>
        <source>The device lays out an image in its own way, and converts each pixel on the way in and out.</source>
        <translation>Le périphérique range une image à sa façon, et convertit chaque pixel à l’entrée comme à la sortie.</translation>
    </message>
    <message>
        <source>Use `read_imagef` and `write_imagef`.</source>
        <translation>Utilisez `read_imagef` et `write_imagef`.</translation>
    </message>
    <message>
        <source>`%1` does not take these arguments.</source>
        <translation>`%1` n’accepte pas ces arguments.</translation>
    </message>
    <message>
        <source>Their number or their types fit none of its forms. Vectors are never converted to make them fit.</source>
        <translation>Leur nombre ou leurs types ne correspondent à aucune de ses formes. Les vecteurs ne sont jamais convertis pour s’y adapter.</translation>
    </message>
    <message>
        <source>Compare the call with `%2`.</source>
        <translation>Comparez l’appel à `%2`.</translation>
    </message>
    <message>
        <source>This call has the wrong number of arguments.</source>
        <translation>Cet appel n’a pas le bon nombre d’arguments.</translation>
    </message>
    <message>
        <source>OpenCL C has no default values, so a call gives exactly one argument for each parameter.</source>
        <translation>OpenCL C n’a pas de valeurs par défaut&#xa0;: un appel donne donc exactement un argument par paramètre.</translation>
    </message>
    <message>
        <source>Compare the call with the declaration.</source>
        <translation>Comparez l’appel à la déclaration.</translation>
    </message>
    <message>
        <source>A kernel&apos;s pointer parameters need an address space.</source>
        <translation>Les paramètres pointeurs d’un noyau doivent avoir un espace d’adressage.</translation>
    </message>
    <message>
        <source>A plain pointer points to a work-item&apos;s private memory, which the host cannot fill.</source>
        <translation>Un simple pointeur vise la mémoire privée d’un work-item, que l’hôte ne peut pas remplir.</translation>
    </message>
    <message>
        <source>Put `__global` before the type of a buffer, or `__local` for a work-group&apos;s scratch space.</source>
        <translation>Placez `__global` devant le type d’un buffer, ou `__local` pour l’espace de travail d’un work-group.</translation>
    </message>
    <message>
        <source>This pointer must be declared `%1` too.</source>
        <translation>Ce pointeur doit lui aussi être déclaré `%1`.</translation>
    </message>
    <message>
        <source>The address space is part of a pointer&apos;s type. Without one, it can point only to private memory.</source>
        <translation>L’espace d’adressage fait partie du type d’un pointeur. S’il n’en a pas, le pointeur ne peut viser que la mémoire privée.</translation>
    </message>
    <message>
        <source>Put `%1` before the type in its declaration.</source>
        <translation>Placez `%1` devant le type dans sa déclaration.</translation>
    </message>
    <message>
        <source>The function takes a private pointer, but is given a `%1` one.</source>
        <translation>La fonction prend un pointeur privé, mais reçoit un pointeur `%1`.</translation>
    </message>
    <message>
        <source>A pointer parameter without an address space can point only to private memory.</source>
        <translation>Un paramètre pointeur sans espace d’adressage ne peut viser que la mémoire privée.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`. To serve two address spaces, write the function twice.</source>
        <translation>Déclarez le paramètre comme `%1`. Pour accepter deux espaces d’adressage, écrivez la fonction deux fois.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`</source>
        <translation>Déclarer le paramètre comme `%1`</translation>
    </message>
    <message>
        <source>This cast leaves out `%1`.</source>
        <translation>Ce transtypage omet `%1`.</translation>
    </message>
    <message>
        <source>A cast can change what a pointer points to, but not which memory it is in.</source>
        <translation>Un transtypage peut changer le type que vise un pointeur, mais pas la mémoire où il pointe.</translation>
    </message>
    <message>
        <source>Repeat `%1` inside the cast.</source>
        <translation>Répétez `%1` dans le transtypage.</translation>
    </message>
    <message>
        <source>These pointers are in different address spaces.</source>
        <translation>Ces pointeurs sont dans des espaces d’adressage différents.</translation>
    </message>
    <message>
        <source>Global, local, constant and private memory are separate, so a pointer to one cannot stand for a pointer to another.</source>
        <translation>Les mémoires globale, locale, constante et privée sont distinctes&#xa0;: un pointeur sur l’une ne peut donc pas tenir lieu de pointeur sur une autre.</translation>
    </message>
    <message>
        <source>Give both the same address space, or copy the values across one by one.</source>
        <translation>Donnez-leur le même espace d’adressage, ou recopiez les valeurs une à une.</translation>
    </message>
    <message>
        <source>Only a pointer parameter has an address space.</source>
        <translation>Seul un paramètre pointeur a un espace d’adressage.</translation>
    </message>
    <message>
        <source>A number is passed by value, and each work-item gets its own copy.</source>
        <translation>Un nombre est passé par valeur, et chaque work-item en reçoit sa propre copie.</translation>
    </message>
    <message>
        <source>Remove the address space, or add a `*` if this was meant to be a buffer.</source>
        <translation>Supprimez l’espace d’adressage, ou ajoutez un `*` s’il devait s’agir d’un buffer.</translation>
    </message>
    <message>
        <source>This is read-only, so it cannot be assigned to.</source>
        <translation>Cette donnée est en lecture seule&#xa0;: on ne peut rien lui affecter.</translation>
    </message>
    <message>
        <source>It is declared `const` or lies in `__constant` memory.</source>
        <translation>Elle est déclarée `const` ou se trouve en mémoire `__constant`.</translation>
    </message>
    <message>
        <source>Write to an output buffer instead, or declare this one `__global` and without `const`.</source>
        <translation>Écrivez plutôt dans un buffer de sortie, ou déclarez celui-ci `__global` et sans `const`.</translation>
    </message>
    <message>
        <source>A function cannot declare a variable in global memory.</source>
        <translation>Une fonction ne peut pas déclarer de variable en mémoire globale.</translation>
    </message>
    <message>
        <source>Global memory is the buffers that the host creates.</source>
        <translation>La mémoire globale, ce sont les buffers que crée l’hôte.</translation>
    </message>
    <message>
        <source>Pass a buffer as a parameter, or remove `__global` to give each work-item its own.</source>
        <translation>Passez un buffer en paramètre, ou supprimez `__global` pour donner à chaque work-item sa propre variable.</translation>
    </message>
    <message>
        <source>A variable outside any function must be `__constant`.</source>
        <translation>Une variable située hors de toute fonction doit être `__constant`.</translation>
    </message>
    <message>
        <source>Before OpenCL C 2.0, the only data that outlives a kernel is in buffers.</source>
        <translation>Avant OpenCL C 2.0, seules les données des buffers survivent à un noyau.</translation>
    </message>
    <message>
        <source>Declare it `__constant` and give it a value. If it must change, pass it in a buffer.</source>
        <translation>Déclarez-la `__constant` et donnez-lui une valeur. Si elle doit changer, passez-la dans un buffer.</translation>
    </message>
    <message>
        <source>A `__constant` variable needs its value here.</source>
        <translation>Une variable `__constant` doit recevoir sa valeur ici.</translation>
    </message>
    <message>
        <source>Neither a kernel nor the host can write to it later.</source>
        <translation>Ni un noyau ni l’hôte ne peut y écrire plus tard.</translation>
    </message>
    <message>
        <source>Give it a value with `=`, or make it a `__constant` pointer parameter that the host fills.</source>
        <translation>Donnez-lui une valeur avec `=`, ou faites-en un paramètre pointeur `__constant` que l’hôte remplit.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be declared inside a block.</source>
        <translation>Une variable `__local` ne peut pas être déclarée dans un bloc interne.</translation>
    </message>
    <message>
        <source>It belongs to the whole work-group and exists for as long as the kernel runs, whichever way each work-item goes.</source>
        <translation>Elle appartient à tout le work-group et existe pendant toute l’exécution du noyau, quel que soit le chemin que prend chaque work-item.</translation>
    </message>
    <message>
        <source>Declare it at the top of the kernel.</source>
        <translation>Déclarez-la au début du noyau.</translation>
    </message>
    <message>
        <source>Move it to the top of the kernel</source>
        <translation>La déplacer au début du noyau</translation>
    </message>
    <message>
        <source>Only a kernel can declare a `__local` variable.</source>
        <translation>Seul un noyau peut déclarer une variable `__local`.</translation>
    </message>
    <message>
        <source>A work-group&apos;s local memory is laid out once, when the kernel is launched.</source>
        <translation>La mémoire locale d’un work-group est agencée une fois pour toutes, au lancement du noyau.</translation>
    </message>
    <message>
        <source>Declare it in the kernel, and pass this function a `__local` pointer to it.</source>
        <translation>Déclarez-la dans le noyau, et passez à cette fonction un pointeur `__local` sur elle.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be given a value where it is declared.</source>
        <translation>Une variable `__local` ne peut pas recevoir de valeur à sa déclaration.</translation>
    </message>
    <message>
        <source>The whole work-group shares it, so you must say which work-item sets it.</source>
        <translation>Tout le work-group la partage&#xa0;: vous devez donc dire quel work-item l’initialise.</translation>
    </message>
    <message>
        <source>Declare it without a value, assign it under `if (get_local_id(0) == 0)`, and follow that with a `barrier`.</source>
        <translation>Déclarez-la sans valeur, initialisez-la sous `if (get_local_id(0) == 0)`, puis appelez `barrier`.</translation>
    </message>
    <message>
        <source>A variable in a function cannot be `static`.</source>
        <translation>Une variable d’une fonction ne peut pas être `static`.</translation>
    </message>
    <message>
        <source>Thousands of work-items run the function at once, and nothing is kept between launches.</source>
        <translation>Des milliers de work-items exécutent la fonction en même temps, et rien n’est conservé d’un lancement à l’autre.</translation>
    </message>
    <message>
        <source>Keep the value in a buffer. For a fixed table, write `__constant` in place of `static`.</source>
        <translation>Gardez la valeur dans un buffer. Pour une table fixe, écrivez `__constant` à la place de `static`.</translation>
    </message>
    <message>
        <source>`%1` is used before it has a value.</source>
        <translation>`%1` est utilisé avant d’avoir une valeur.</translation>
    </message>
    <message>
        <source>A variable does not start at zero. It holds whatever was there before, which differs from device to device.</source>
        <translation>Une variable ne vaut pas zéro au départ. Elle contient ce qui se trouvait là auparavant, et cela varie d’un périphérique à l’autre.</translation>
    </message>
    <message>
        <source>Give it a value where it is declared.</source>
        <translation>Donnez-lui une valeur dès sa déclaration.</translation>
    </message>
    <message>
        <source>The length of an array must be known when the kernel is compiled.</source>
        <translation>La longueur d’un tableau doit être connue à la compilation du noyau.</translation>
    </message>
    <message>
        <source>A work-item&apos;s memory is laid out before it starts, so the length cannot come from an argument or a call.</source>
        <translation>La mémoire d’un work-item est agencée avant son démarrage&#xa0;: la longueur ne peut donc venir ni d’un argument ni d’un appel.</translation>
    </message>
    <message>
        <source>Use a macro, which the build options can set as in `-DN=64`, or pass a `__local` pointer whose size the launch gives.</source>
        <translation>Utilisez une macro, que les options de compilation peuvent définir comme dans `-DN=64`, ou passez un pointeur `__local` dont le lancement donne la taille.</translation>
    </message>
    <message>
        <source>With `%1`, every work-item needs %2 KiB of private memory.</source>
        <translation>Avec `%1`, chaque work-item a besoin de %2&#xa0;Kio de mémoire privée.</translation>
    </message>
    <message>
        <source>Each work-item has its own copy. Beyond about 16 KiB a GPU is very slow or refuses the kernel, and a CPU may overflow its stack.</source>
        <translation>Chaque work-item a sa propre copie. Au-delà d’environ 16&#xa0;Kio, un GPU est très lent ou refuse le noyau, et un CPU risque un débordement de pile.</translation>
    </message>
    <message>
        <source>Make it smaller, or give each work-item a slice of a `__global` buffer.</source>
        <translation>Réduisez ce tableau, ou donnez à chaque work-item une tranche d’un buffer `__global`.</translation>
    </message>
    <message>
        <source>`%1` needs %2 bytes of local memory, and this device has %3.</source>
        <translation>`%1` demande %2&#xa0;octets de mémoire locale, et ce périphérique en a %3.</translation>
    </message>
    <message>
        <source>All the `__local` arrays of a work-group must fit into one compute unit&apos;s memory.</source>
        <translation>Tous les tableaux `__local` d’un work-group doivent tenir dans la mémoire d’une seule unité de calcul.</translation>
    </message>
    <message>
        <source>Use smaller tiles, or keep the data in a `__global` buffer.</source>
        <translation>Utilisez des tuiles plus petites, ou gardez les données dans un buffer `__global`.</translation>
    </message>
    <message>
        <source>The index %1 is outside this array.</source>
        <translation>L’indice %1 est hors de ce tableau.</translation>
    </message>
    <message>
        <source>Indices count from 0, so the last is one less than the length. Nothing checks them when the kernel runs.</source>
        <translation>Les indices partent de 0&#xa0;: le dernier vaut donc la longueur moins un. Rien ne les vérifie pendant l’exécution du noyau.</translation>
    </message>
    <message>
        <source>Correct the index, or make the array longer.</source>
        <translation>Corrigez l’indice, ou allongez le tableau.</translation>
    </message>
    <message>
        <source>An index must be a whole number.</source>
        <translation>Un indice doit être un entier.</translation>
    </message>
    <message>
        <source>C does not round a floating-point index for you.</source>
        <translation>Le C n’arrondit pas un indice flottant à votre place.</translation>
    </message>
    <message>
        <source>Keep the index in an `int`, or convert it with `(int)`, which rounds towards zero.</source>
        <translation>Gardez l’indice dans un `int`, ou convertissez-le avec `(int)`, qui arrondit vers zéro.</translation>
    </message>
    <message>
        <source>A comma does not separate two indices.</source>
        <translation>Une virgule ne sépare pas deux indices.</translation>
    </message>
    <message>
        <source>In C it throws away what is on its left, so `a[y, x]` means `a[x]`.</source>
        <translation>En C, elle ignore la valeur située à sa gauche&#xa0;: `a[y, x]` signifie donc `a[x]`.</translation>
    </message>
    <message>
        <source>Write `a[y * width + x]` for a buffer, or `a[y][x]` for an array of two dimensions.</source>
        <translation>Écrivez `a[y * width + x]` pour un buffer, ou `a[y][x]` pour un tableau à deux dimensions.</translation>
    </message>
    <message>
        <source>What stands before this `[` is a single value.</source>
        <translation>Ce qui précède ce `[` est une simple valeur.</translation>
    </message>
    <message>
        <source>A buffer has one index, even when it holds a matrix, and a parameter without a `*` has none.</source>
        <translation>Un buffer a un seul indice, même s’il contient une matrice, et un paramètre sans `*` n’en a aucun.</translation>
    </message>
    <message>
        <source>Index a matrix as `a[row * width + column]`, and declare a buffer as a pointer.</source>
        <translation>Indexez une matrice par `a[row * width + column]`, et déclarez un buffer comme un pointeur.</translation>
    </message>
    <message>
        <source>A whole buffer is used where one element is needed.</source>
        <translation>Un buffer entier est utilisé là où il faut un seul élément.</translation>
    </message>
    <message>
        <source>Its name is only a pointer. Each work-item picks its own element, and there are no operations on whole arrays.</source>
        <translation>Son nom n’est qu’un pointeur. Chaque work-item choisit son propre élément, et il n’existe pas d’opérations sur des tableaux entiers.</translation>
    </message>
    <message>
        <source>Add an index, as in `a[i]` with `i = get_global_id(0)`.</source>
        <translation>Ajoutez un indice, comme dans `a[i]` avec `i = get_global_id(0)`.</translation>
    </message>
    <message>
        <source>`%1` is not part of OpenCL C 1.2.</source>
        <translation>`%1` ne fait pas partie d’OpenCL C 1.2.</translation>
    </message>
    <message>
        <source>A kernel is built as version 1.2 unless the build options ask for another. Even in 3.0, a device may leave this feature out.</source>
        <translation>Un noyau est compilé en version 1.2, sauf si les options de compilation en demandent une autre. Même en 3.0, un périphérique peut ne pas avoir cette fonctionnalité.</translation>
    </message>
    <message>
        <source>Add `-cl-std=CL3.0` to the build options, if the device has the feature.</source>
        <translation>Ajoutez `-cl-std=CL3.0` aux options de compilation, si le périphérique a cette fonctionnalité.</translation>
    </message>
    <message>
        <source>`%1` is called before it is defined.</source>
        <translation>La fonction `%1` est appelée avant d’être définie.</translation>
    </message>
    <message>
        <source>The compiler reads the source once, from top to bottom.</source>
        <translation>Le compilateur lit le code source une seule fois, de haut en bas.</translation>
    </message>
    <message>
        <source>Move the function above its first use.</source>
        <translation>Placez la fonction au-dessus de sa première utilisation.</translation>
    </message>
    <message>
        <source>`%1` is not declared, but `%2` is.</source>
        <translation>`%1` n’est pas déclaré, mais `%2` l’est.</translation>
    </message>
    <message>
        <source>A name must be spelt exactly as in its declaration, capitals included.</source>
        <translation>Un nom doit s’écrire exactement comme dans sa déclaration, majuscules comprises.</translation>
    </message>
    <message>
        <source>Did you mean `%2`?</source>
        <translation>Vouliez-vous dire `%2`&#xa0;?</translation>
    </message>
    <message>
        <source>OpenCL C has no `%1`, but it has `%2`.</source>
        <translation>OpenCL C ne connaît pas `%1`, mais connaît `%2`.</translation>
    </message>
    <message>
        <source>A built-in name must be spelt exactly, capitals and underscores included.</source>
        <translation>Un nom intégré au langage doit s’écrire exactement, majuscules et tirets bas compris.</translation>
    </message>
    <message>
        <source>The function `%1` has no definition.</source>
        <translation>La fonction `%1` n’a pas de définition.</translation>
    </message>
    <message>
        <source>It is called, but neither the source nor this device&apos;s library has its body.</source>
        <translation>Elle est appelée, mais son corps ne se trouve ni dans le code source ni dans la bibliothèque de ce périphérique.</translation>
    </message>
    <message>
        <source>Check the spelling, and put the whole function in this file or in a header.</source>
        <translation>Vérifiez l’orthographe, et placez la fonction entière dans ce fichier ou dans un en-tête.</translation>
    </message>
    <message>
        <source>A kernel can call the built-in functions, and those defined above it or in its headers.</source>
        <translation>Un noyau peut appeler les fonctions intégrées, et celles qui sont définies au-dessus de lui ou dans ses en-têtes.</translation>
    </message>
    <message>
        <source>Check the spelling, or define the function.</source>
        <translation>Vérifiez l’orthographe, ou définissez la fonction.</translation>
    </message>
    <message>
        <source>There is no type `%1`.</source>
        <translation>Le type `%1` n’existe pas.</translation>
    </message>
    <message>
        <source>A kernel does not see the types of the host program. Its own are `char`, `short`, `int`, `long`, `float` and their relatives.</source>
        <translation>Un noyau ne voit pas les types du programme hôte. Les siens sont `char`, `short`, `int`, `long`, `float` et les types apparentés.</translation>
    </message>
    <message>
        <source>Check the spelling, or declare the type above with `typedef`.</source>
        <translation>Vérifiez l’orthographe, ou déclarez le type plus haut avec `typedef`.</translation>
    </message>
    <message>
        <source>`%1` is not defined.</source>
        <translation>`%1` n’est pas défini.</translation>
    </message>
    <message>
        <source>A name in capitals is usually a macro, which the host may have been meant to set.</source>
        <translation>Un nom en majuscules est d’ordinaire une macro, que l’hôte était peut-être censé définir.</translation>
    </message>
    <message>
        <source>Add `-D%1=…` to the build options, or `#define %1 …` to the source.</source>
        <translation>Ajoutez `-D%1=…` aux options de compilation, ou `#define %1 …` au code source.</translation>
    </message>
    <message>
        <source>`%1` is not declared here.</source>
        <translation>`%1` n’est pas déclaré ici.</translation>
    </message>
    <message>
        <source>A variable exists from its declaration to the end of the braces or the loop around it. A kernel sees none of the host&apos;s variables.</source>
        <translation>Une variable existe de sa déclaration jusqu’à la fin des accolades ou de la boucle qui l’entourent. Un noyau ne voit aucune des variables de l’hôte.</translation>
    </message>
    <message>
        <source>Declare it with its type before this line, or pass it as a parameter.</source>
        <translation>Déclarez cette variable avec son type avant cette ligne, ou passez-la en paramètre.</translation>
    </message>
    <message>
        <source>`%1` is declared a second time.</source>
        <translation>`%1` est déclaré une seconde fois.</translation>
    </message>
    <message>
        <source>A name can have only one meaning between the same braces, and functions cannot share one.</source>
        <translation>Un nom ne peut avoir qu’un seul sens entre les mêmes accolades, et deux fonctions ne peuvent pas porter le même.</translation>
    </message>
    <message>
        <source>To change a variable, leave out the type. Otherwise choose another name.</source>
        <translation>Pour modifier une variable, omettez le type. Sinon, choisissez un autre nom.</translation>
    </message>
    <message>
        <source>`%2` has no field `%1`.</source>
        <translation>`%2` n’a pas de champ `%1`.</translation>
    </message>
    <message>
        <source>A struct has only the fields that its declaration lists.</source>
        <translation>Une structure n’a que les champs qu’énumère sa déclaration.</translation>
    </message>
    <message>
        <source>Check the spelling, or add the field both here and on the host.</source>
        <translation>Vérifiez l’orthographe, ou ajoutez le champ à la fois ici et côté hôte.</translation>
    </message>
    <message>
        <source>`.` and `-&gt;` are mixed up here.</source>
        <translation>`.` et `-&gt;` sont confondus ici.</translation>
    </message>
    <message>
        <source>The dot follows a struct or a vector, and the arrow follows a pointer to a struct.</source>
        <translation>Le point suit une structure ou un vecteur, et la flèche suit un pointeur sur une structure.</translation>
    </message>
    <message>
        <source>Write `p-&gt;field` for the first element of a buffer, and `p[i].field` for any element.</source>
        <translation>Écrivez `p-&gt;field` pour le premier élément d’un buffer, et `p[i].field` pour un élément quelconque.</translation>
    </message>
    <message>
        <source>`abs` is only for whole numbers.</source>
        <translation>`abs` est réservé aux entiers.</translation>
    </message>
    <message>
        <source>As in C, floating-point numbers have a function of their own.</source>
        <translation>Comme en C, les nombres flottants ont leur propre fonction.</translation>
    </message>
    <message>
        <source>Write `fabs`.</source>
        <translation>Écrivez `fabs`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, so `%2` gets arguments of different types.</source>
        <translation>`%1` est un `double`&#xa0;: `%2` reçoit donc des arguments de types différents.</translation>
    </message>
    <message>
        <source>A constant without an `f` is a `double`. The function has a form for `float` and one for `double`, and neither fits better.</source>
        <translation>Une constante sans `f` est un `double`. La fonction a une forme pour `float` et une pour `double`, et aucune ne convient mieux que l’autre.</translation>
    </message>
    <message>
        <source>End the constant with `f`, as in `0.5f`.</source>
        <translation>Terminez la constante par `f`, comme dans `0.5f`.</translation>
    </message>
    <message>
        <source>Make the constants `float`</source>
        <translation>Mettre les constantes en `float`</translation>
    </message>
    <message>
        <source>The compiler cannot tell which form of `%1` you mean.</source>
        <translation>Le compilateur ne peut pas savoir quelle forme de `%1` vous voulez.</translation>
    </message>
    <message>
        <source>It has a form for each type, and these arguments fit none exactly. Note that `get_global_id` gives a `size_t`, and that math functions take no integers.</source>
        <translation>Cette fonction a une forme par type, et ces arguments ne correspondent exactement à aucune. Notez que `get_global_id` donne un `size_t`, et que les fonctions mathématiques ne prennent pas d’entiers.</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, as in `min((int)id, n)` or `sqrt((float)i)`.</source>
        <translation>Convertissez les arguments en un même type, comme dans `min((int)id, n)` ou `sqrt((float)i)`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, which cannot be combined with a `float` vector.</source>
        <translation>`%1` est un `double`, qui ne peut pas se combiner avec un vecteur de `float`.</translation>
    </message>
    <message>
        <source>A scalar is spread over a vector only if it loses no precision on the way.</source>
        <translation>Un scalaire n’est étendu à tout un vecteur que s’il n’y perd pas de précision.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, not a `float`.</source>
        <translation>`%1` est un `double`, et non un `float`.</translation>
    </message>
    <message>
        <source>Whatever it is combined with is worked out in double precision, which is slow on most GPUs and missing on some devices.</source>
        <translation>Tout calcul où il intervient se fait en double précision, laquelle est lente sur la plupart des GPU et absente de certains périphériques.</translation>
    </message>
    <message>
        <source>A `double` is rounded to a `float` here.</source>
        <translation>Un `double` est arrondi ici en `float`.</translation>
    </message>
    <message>
        <source>About half of its digits are lost. A constant without an `f` is a `double` too.</source>
        <translation>Il perd environ la moitié de ses chiffres. Une constante sans `f` est elle aussi un `double`.</translation>
    </message>
    <message>
        <source>Use one precision throughout, or write `(float)` to show that you mean it.</source>
        <translation>Utilisez partout la même précision, ou écrivez `(float)` pour montrer que c’est voulu.</translation>
    </message>
    <message>
        <source>`double` is not available here.</source>
        <translation>`double` n’est pas disponible ici.</translation>
    </message>
    <message>
        <source>Double precision is optional. Some devices lack it, and older ones must be asked for it.</source>
        <translation>La double précision est facultative. Certains périphériques ne l’ont pas, et les plus anciens exigent qu’on la demande.</translation>
    </message>
    <message>
        <source>Use `float`, or begin the file with `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</source>
        <translation>Utilisez `float`, ou commencez le fichier par `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</translation>
    </message>
    <message>
        <source>Without an extension, `half` is only a format for storage.</source>
        <translation>Sans extension, `half` n’est qu’un format de stockage.</translation>
    </message>
    <message>
        <source>Every device can keep such numbers in a buffer, but few can calculate with them.</source>
        <translation>Tous les périphériques peuvent stocker de tels nombres dans un buffer, mais peu savent calculer avec eux.</translation>
    </message>
    <message>
        <source>Use `vload_half` and `vstore_half`, and calculate in `float`.</source>
        <translation>Utilisez `vload_half` et `vstore_half`, et calculez en `float`.</translation>
    </message>
    <message>
        <source>`%1f` needs a decimal point.</source>
        <translation>Il manque un point décimal à `%1f`.</translation>
    </message>
    <message>
        <source>The `f` can follow only a constant that already has a point or an exponent.</source>
        <translation>Le `f` ne peut suivre qu’une constante qui a déjà un point ou un exposant.</translation>
    </message>
    <message>
        <source>Write `%1.0f`.</source>
        <translation>Écrivez `%1.0f`.</translation>
    </message>
    <message>
        <source>`^` does not raise to a power.</source>
        <translation>`^` n’élève pas à une puissance.</translation>
    </message>
    <message>
        <source>In C it is the exclusive or of two integers&apos; bits.</source>
        <translation>En C, c’est le OU exclusif entre les bits de deux entiers.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, `pown(x, n)` or `pow(x, y)` for other powers, and `1 &lt;&lt; n` for a power of two.</source>
        <translation>Écrivez `x * x` pour un carré, `pown(x, n)` ou `pow(x, y)` pour les autres puissances, et `1 &lt;&lt; n` pour une puissance de deux.</translation>
    </message>
    <message>
        <source>`**` does not raise to a power.</source>
        <translation>`**` n’élève pas à une puissance.</translation>
    </message>
    <message>
        <source>C has no operator for that, and reads the second star as following a pointer.</source>
        <translation>Le C n’a pas d’opérateur pour cela, et prend la seconde étoile pour un accès à travers un pointeur.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, and `pown(x, n)` or `pow(x, y)` for other powers.</source>
        <translation>Écrivez `x * x` pour un carré, et `pown(x, n)` ou `pow(x, y)` pour les autres puissances.</translation>
    </message>
    <message>
        <source>`%` is only for whole numbers.</source>
        <translation>`%` est réservé aux entiers.</translation>
    </message>
    <message>
        <source>Floating-point numbers have a function for the remainder.</source>
        <translation>Pour les nombres flottants, c’est une fonction qui donne le reste.</translation>
    </message>
    <message>
        <source>Write `fmod(x, y)`.</source>
        <translation>Écrivez `fmod(x, y)`.</translation>
    </message>
    <message>
        <source>`%1 / %2` is %3.</source>
        <translation>`%1 / %2` vaut %3.</translation>
    </message>
    <message>
        <source>Dividing two whole numbers drops the fraction, before the result ever becomes a floating-point number.</source>
        <translation>La division de deux entiers supprime la partie fractionnaire, avant même que le résultat ne devienne un nombre flottant.</translation>
    </message>
    <message>
        <source>Write `%1.0f / %2`.</source>
        <translation>Écrivez `%1.0f / %2`.</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Un entier est divisé ici par zéro.</translation>
    </message>
    <message>
        <source>A device gives no error for that, only a meaningless result.</source>
        <translation>Un périphérique ne signale aucune erreur&#xa0;: il donne seulement un résultat dénué de sens.</translation>
    </message>
    <message>
        <source>Check the divisor, and any macro that it comes from.</source>
        <translation>Vérifiez le diviseur, et la macro dont il provient, le cas échéant.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it is never less than 0.</source>
        <translation>`%1` est non signé&#xa0;: il n’est donc jamais inférieur à 0.</translation>
    </message>
    <message>
        <source>One below 0 it wraps around to its largest value, and this condition stays true.</source>
        <translation>Au lieu de passer sous 0, il repart de sa plus grande valeur, et cette condition reste vraie.</translation>
    </message>
    <message>
        <source>Count down with an `int`.</source>
        <translation>Comptez à rebours avec un `int`.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained.</source>
        <translation>Les comparaisons ne peuvent pas s’enchaîner.</translation>
    </message>
    <message>
        <source>The first gives 0 or 1, and it is that number which the second compares.</source>
        <translation>La première donne 0 ou 1, et c’est ce nombre que compare la seconde.</translation>
    </message>
    <message>
        <source>Write both out, as in `a &lt; x &amp;&amp; x &lt; b`.</source>
        <translation>Écrivez les deux séparément, comme dans `a &lt; x &amp;&amp; x &lt; b`.</translation>
    </message>
    <message>
        <source>`%2` is worked out before `%1` here.</source>
        <translation>Ici, `%2` est calculé avant `%1`.</translation>
    </message>
    <message>
        <source>C ranks these operators differently from how most people read them.</source>
        <translation>En C, la priorité de ces opérateurs n’est pas celle que la plupart des gens supposent.</translation>
    </message>
    <message>
        <source>Add brackets around the part that should come first.</source>
        <translation>Mettez entre parenthèses la partie à calculer en premier.</translation>
    </message>
    <message>
        <source>The macro `%1` ends with a semicolon.</source>
        <translation>La macro `%1` se termine par un point-virgule.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text, so the semicolon lands in the middle of whatever uses it.</source>
        <translation>Une macro est recopiée comme du texte&#xa0;: le point-virgule se retrouve donc au milieu du code qui l’utilise.</translation>
    </message>
    <message>
        <source>Remove the semicolon from the `#define`.</source>
        <translation>Supprimez le point-virgule du `#define`.</translation>
    </message>
    <message>
        <source>`%1` is a keyword, so it cannot be a name.</source>
        <translation>`%1` est un mot-clé, et ne peut donc pas servir de nom.</translation>
    </message>
    <message>
        <source>OpenCL C keeps some words for itself that are free in C, among them `kernel`, `global`, `local`, `constant` and `half`.</source>
        <translation>OpenCL C se réserve certains mots qui sont libres en C, dont `kernel`, `global`, `local`, `constant` et `half`.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A string or a comment begins here and never ends.</source>
        <translation>Une chaîne ou un commentaire commence ici et ne se termine jamais.</translation>
    </message>
    <message>
        <source>A string must close on its own line, and a `/*` comment runs until the next `*/`.</source>
        <translation>Une chaîne doit se fermer sur la même ligne, et un commentaire `/*` se poursuit jusqu’au prochain `*/`.</translation>
    </message>
    <message>
        <source>Add the closing quote or `*/`.</source>
        <translation>Ajoutez le guillemet fermant ou `*/`.</translation>
    </message>
    <message>
        <source>OpenCL C writes `%1` as `%2`.</source>
        <translation>En OpenCL C, `%1` s’écrit `%2`.</translation>
    </message>
    <message>
        <source>Its logical operators are `&amp;&amp;`, `||` and `!`.</source>
        <translation>Ses opérateurs logiques sont `&amp;&amp;`, `||` et `!`.</translation>
    </message>
    <message>
        <source>The three parts of a `for` are separated by semicolons.</source>
        <translation>Les trois parties d’un `for` sont séparées par des points-virgules.</translation>
    </message>
    <message>
        <source>With commas, the compiler takes them all for the first part.</source>
        <translation>Avec des virgules, le compilateur prend le tout pour la première partie.</translation>
    </message>
    <message>
        <source>Write it as `for (int i = 0; i &lt; n; i++)`.</source>
        <translation>Écrivez-le sous la forme `for (int i = 0; i &lt; n; i++)`.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Il manque un point-virgule.</translation>
    </message>
    <message>
        <source>Every statement and declaration ends with one, as does a struct&apos;s closing brace.</source>
        <translation>Il en faut un à la fin de chaque instruction et de chaque déclaration, ainsi qu’après l’accolade fermante d’une structure.</translation>
    </message>
    <message>
        <source>Add `;` here.</source>
        <translation>Ajoutez `;` ici.</translation>
    </message>
    <message>
        <source>A `{` before this point is never closed.</source>
        <translation>Une accolade `{` située plus haut n’est jamais refermée.</translation>
    </message>
    <message>
        <source>The compiler notices only when the file ends or the next function begins.</source>
        <translation>Le compilateur ne s’en aperçoit qu’à la fin du fichier ou au début de la fonction suivante.</translation>
    </message>
    <message>
        <source>Follow the indentation upwards to the block that lacks its `}`.</source>
        <translation>Remontez en suivant l’indentation jusqu’au bloc auquel il manque son `}`.</translation>
    </message>
    <message>
        <source>This `}` closes nothing.</source>
        <translation>Cette accolade `}` ne ferme rien.</translation>
    </message>
    <message>
        <source>Either it is one too many, or a `{` is missing above.</source>
        <translation>Soit elle est de trop, soit il manque un `{` plus haut.</translation>
    </message>
    <message>
        <source>Check that each `if` and loop above opens the block that it closes.</source>
        <translation>Vérifiez que, plus haut, les `if` et les boucles ouvrent bien tous les blocs qu’ils ferment.</translation>
    </message>
    <message>
        <source>This `%1` is outside any function.</source>
        <translation>Ce `%1` est hors de toute fonction.</translation>
    </message>
    <message>
        <source>The function above has probably ended early, at a `}` too many.</source>
        <translation>La fonction précédente s’est sans doute terminée trop tôt, sur un `}` de trop.</translation>
    </message>
    <message>
        <source>Check the braces above, or move the statement into a kernel.</source>
        <translation>Vérifiez les accolades plus haut, ou déplacez l’instruction dans un noyau.</translation>
    </message>
    <message>
        <source>The compiler expected `%1` here.</source>
        <translation>Le compilateur attendait `%1` ici.</translation>
    </message>
    <message>
        <source>A bracket is still open, or a comma or an operator is missing inside it.</source>
        <translation>Une parenthèse ou un crochet est encore ouvert, ou il manque une virgule ou un opérateur à l’intérieur.</translation>
    </message>
    <message>
        <source>Count the brackets of this statement.</source>
        <translation>Comptez les parenthèses et les crochets de cette instruction.</translation>
    </message>
    <message>
        <source>This condition assigns instead of comparing.</source>
        <translation>Cette condition affecte au lieu de comparer.</translation>
    </message>
    <message>
        <source>One `=` stores the value, and the condition then only asks whether it is zero.</source>
        <translation>Un seul `=` range la valeur, et la condition teste alors seulement si elle est nulle.</translation>
    </message>
    <message>
        <source>Write `==` to compare.</source>
        <translation>Écrivez `==` pour comparer.</translation>
    </message>
    <message>
        <source>This statement compares instead of assigning.</source>
        <translation>Cette instruction compare au lieu d’affecter.</translation>
    </message>
    <message>
        <source>`==` gives an answer that nothing uses, and changes nothing.</source>
        <translation>`==` donne une réponse que rien n’utilise, et ne modifie rien.</translation>
    </message>
    <message>
        <source>Write `=` to assign.</source>
        <translation>Écrivez `=` pour affecter.</translation>
    </message>
    <message>
        <source>This semicolon ends the `%1` before it has done anything.</source>
        <translation>Ce point-virgule termine le `%1` avant qu’il ait fait quoi que ce soit.</translation>
    </message>
    <message>
        <source>What follows is no longer part of it, and runs exactly once whatever the condition.</source>
        <translation>Ce qui suit n’en fait plus partie, et s’exécute exactement une fois, quelle que soit la condition.</translation>
    </message>
    <message>
        <source>Remove the semicolon.</source>
        <translation>Supprimez le point-virgule.</translation>
    </message>
    <message>
        <source>This line is not part of the `%1` above it.</source>
        <translation>Cette ligne ne fait pas partie du `%1` qui la précède.</translation>
    </message>
    <message>
        <source>C ignores indentation. Without braces, only one statement belongs to the `%1`.</source>
        <translation>Le C ignore l’indentation. Sans accolades, une seule instruction appartient au `%1`.</translation>
    </message>
    <message>
        <source>Put braces around the lines that belong together.</source>
        <translation>Mettez entre accolades les lignes qui vont ensemble.</translation>
    </message>
    <message>
        <source>The compiler expected a value here.</source>
        <translation>Le compilateur attendait une valeur ici.</translation>
    </message>
    <message>
        <source>An operator lacks one of its sides, or this word or sign is out of place.</source>
        <translation>Il manque un opérande à un opérateur, ou bien ce mot ou ce signe n’est pas à sa place.</translation>
    </message>
    <message>
        <source>Look for something left out or left over just before this point.</source>
        <translation>Cherchez ce qui manque ou ce qui est en trop juste avant cet endroit.</translation>
    </message>
    <message>
        <source>These quotes are curly, and code needs straight ones.</source>
        <translation>Ces guillemets sont typographiques, alors que le code exige des guillemets droits.</translation>
    </message>
    <message>
        <source>Slides and word processors bend quotes, and the compiler does not take the bent ones for quotes at all.</source>
        <translation>Les logiciels de présentation et les traitements de texte transforment les guillemets, et le compilateur ne les reconnaît alors plus du tout.</translation>
    </message>
    <message>
        <source>Type them again here.</source>
        <translation>Retapez-les ici.</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>Mettre des guillemets droits</translation>
    </message>
    <message>
        <source>This is a typographic dash, not a minus sign.</source>
        <translation>C’est un tiret typographique, et non un signe moins.</translation>
    </message>
    <message>
        <source>It looks almost the same, and usually comes with code pasted from a slide or a PDF.</source>
        <translation>Il lui ressemble beaucoup, et vient en général d’un code copié depuis une diapositive ou un PDF.</translation>
    </message>
    <message>
        <source>Replace it with the `-` of your keyboard.</source>
        <translation>Remplacez-le par le `-` de votre clavier.</translation>
    </message>
    <message>
        <source>This is a no-break space, or another special space.</source>
        <translation>C’est une espace insécable, ou une autre espace spéciale.</translation>
    </message>
    <message>
        <source>It comes with text pasted from a web page, or from holding AltGr or Option while pressing the space bar. Some compilers reject it.</source>
        <translation>Elle vient d’un texte copié depuis une page web, ou d’un appui sur la barre d’espace avec AltGr ou Option enfoncée. Certains compilateurs la refusent.</translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation>Remplacez-la par une espace ordinaire.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Mettre des espaces ordinaires</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Il y a ici un caractère invisible.</translation>
    </message>
    <message>
        <source>Pasted text can hold characters of no width. You cannot see them, but the compiler reads them as part of the code.</source>
        <translation>Un texte collé peut contenir des caractères de largeur nulle. Vous ne les voyez pas, mais le compilateur les lit comme faisant partie du code.</translation>
    </message>
    <message>
        <source>Remove it, or type the line again.</source>
        <translation>Supprimez-le, ou retapez la ligne.</translation>
    </message>
    <message>
        <source>Remove the invisible characters</source>
        <translation>Supprimer les caractères invisibles</translation>
    </message>
    <message>
        <source>`%1` is not an operator of OpenCL C.</source>
        <translation>`%1` n’est pas un opérateur d’OpenCL C.</translation>
    </message>
    <message>
        <source>Code is written with the plain characters of a keyboard, not with those of printed mathematics.</source>
        <translation>Le code s’écrit avec les simples caractères du clavier, et non avec ceux des mathématiques imprimées.</translation>
    </message>
    <message>
        <source>The character `%1` cannot be used in code.</source>
        <translation>Le caractère `%1` ne peut pas être utilisé dans le code.</translation>
    </message>
    <message>
        <source>Outside comments and strings, keep to the letters, digits and signs of ASCII.</source>
        <translation>Hors des commentaires et des chaînes, tenez-vous-en aux lettres, aux chiffres et aux signes ASCII.</translation>
    </message>
    <message>
        <source>Remove it, or spell out what it stands for.</source>
        <translation>Supprimez-le, ou écrivez en toutes lettres ce qu’il représente.</translation>
    </message>
    <message>
        <source>Without `(%1)` before it, this list is not a vector.</source>
        <translation>Sans `(%1)` devant, cette liste n’est pas un vecteur.</translation>
    </message>
    <message>
        <source>Brackets and commas alone are C&apos;s comma operator, which keeps only the last value. Every component gets that one.</source>
        <translation>De simples parenthèses avec des virgules forment l’opérateur virgule du C, qui ne garde que la dernière valeur. Toutes les composantes reçoivent celle-là.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`, with a value for each component.</source>
        <translation>Écrivez `(%1)(…)`, avec une valeur par composante.</translation>
    </message>
    <message>
        <source>Missing components are not filled with zeros, and extra ones are not dropped.</source>
        <translation>Les composantes manquantes ne sont pas complétées par des zéros, et celles en trop ne sont pas ignorées.</translation>
    </message>
    <message>
        <source>Give every component a value, or give one value for them all.</source>
        <translation>Donnez une valeur à chaque composante, ou une seule valeur pour toutes.</translation>
    </message>
    <message>
        <source>One type of vector does not turn into another by itself.</source>
        <translation>Un type de vecteur ne se transforme pas de lui-même en un autre.</translation>
    </message>
    <message>
        <source>Unlike scalars, vectors are converted neither silently nor by a cast.</source>
        <translation>Contrairement aux scalaires, les vecteurs ne se convertissent ni implicitement ni par transtypage.</translation>
    </message>
    <message>
        <source>Use a function such as `convert_float4` to change the type of the components, and a swizzle such as `.xyz` to change their number.</source>
        <translation>Utilisez une fonction comme `convert_float4` pour changer le type des composantes, et une sélection comme `.xyz` pour changer leur nombre.</translation>
    </message>
    <message>
        <source>A `%1` does not fit into a single number.</source>
        <translation>Un `%1` ne tient pas dans un seul nombre.</translation>
    </message>
    <message>
        <source>The right side is a vector, and the left side has room for one component.</source>
        <translation>Le membre de droite est un vecteur, et celui de gauche n’a de place que pour une composante.</translation>
    </message>
    <message>
        <source>Pick a component such as `.x`, or make the left side a `%1` too.</source>
        <translation>Choisissez une composante, comme `.x`, ou faites aussi du membre de gauche un `%1`.</translation>
    </message>
    <message>
        <source>This vector has no such component.</source>
        <translation>Ce vecteur n’a pas cette composante.</translation>
    </message>
    <message>
        <source>Components are `.x`, `.y`, `.z` and `.w`, or `.s0` to `.sf`, as far as the vector&apos;s length goes. The two ways cannot be mixed.</source>
        <translation>Les composantes sont `.x`, `.y`, `.z` et `.w`, ou `.s0` à `.sf`, dans la limite de la longueur du vecteur. Les deux notations ne se mélangent pas.</translation>
    </message>
    <message>
        <source>Check the vector&apos;s type against the component&apos;s name.</source>
        <translation>Vérifiez que le nom de la composante convient au type du vecteur.</translation>
    </message>
    <message>
        <source>A condition cannot be a vector.</source>
        <translation>Une condition ne peut pas être un vecteur.</translation>
    </message>
    <message>
        <source>Comparing vectors gives one answer for each component, and a branch needs just one.</source>
        <translation>Comparer des vecteurs donne une réponse par composante, alors qu’un branchement n’en demande qu’une.</translation>
    </message>
    <message>
        <source>Wrap the comparison in `any(…)` or `all(…)`, or use `select` to choose for each component.</source>
        <translation>Placez la comparaison dans `any(…)` ou `all(…)`, ou utilisez `select` pour choisir composante par composante.</translation>
    </message>
    <message>
        <source>This format does not fit a `%1`.</source>
        <translation>Ce format ne convient pas à un `%1`.</translation>
    </message>
    <message>
        <source>A vector&apos;s format gives the number and the size of its components. With any other, `printf` shows nonsense.</source>
        <translation>Le format d’un vecteur donne le nombre et la taille de ses composantes. Avec tout autre format, `printf` affiche n’importe quoi.</translation>
    </message>
    <message>
        <source>Write, for example, `%v4hlf` for a `float4` and `%v2hld` for an `int2`.</source>
        <translation>Écrivez par exemple `%v4hlf` pour un `float4` et `%v2hld` pour un `int2`.</translation>
    </message>
    <message>
        <source>Use the format for `%1`</source>
        <translation>Utiliser le format de `%1`</translation>
    </message>
    <message>
        <source>This format does not fit a value of type `%1`.</source>
        <translation>Ce format ne convient pas à une valeur de type `%1`.</translation>
    </message>
    <message>
        <source>`printf` does not convert its arguments. It reads their bits as the format says.</source>
        <translation>`printf` ne convertit pas ses arguments. Il interprète leurs bits comme l’indique le format.</translation>
    </message>
    <message>
        <source>Use `%d` for an `int`, `%u` for a `uint`, `%lu` for a `ulong` and `%f` for a `float`.</source>
        <translation>Utilisez `%d` pour un `int`, `%u` pour un `uint`, `%lu` pour un `ulong` et `%f` pour un `float`.</translation>
    </message>
    <message>
        <source>The format and the values do not match in number.</source>
        <translation>Le nombre de valeurs ne correspond pas au format.</translation>
    </message>
    <message>
        <source>Each `%` in the format takes one of the values after it.</source>
        <translation>Chaque `%` du format prend l’une des valeurs qui le suivent.</translation>
    </message>
    <message>
        <source>Add what is missing, or remove what is left over.</source>
        <translation>Ajoutez ce qui manque, ou supprimez ce qui est en trop.</translation>
    </message>
    <message>
        <source>The source could not be checked.</source>
        <translation>Le code source n’a pas pu être vérifié.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler still reports mistakes when it builds the source.</source>
        <translation>Le compilateur du périphérique signale tout de même les erreurs quand il compile le code source.</translation>
    </message>
    <message>
        <source>The program that checks sources could not be started.</source>
        <translation>Le programme qui vérifie le code source n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>The check took longer than %1.</source>
        <translation>La vérification a pris plus de %1.</translation>
    </message>
    <message>
        <source>The program that checks sources crashed or ran out of memory.</source>
        <translation>Le programme qui vérifie le code source a planté ou a manqué de mémoire.</translation>
    </message>
    <message>
        <source>The source and the launch were checked, but not for races, stray accesses or unset reads.</source>
        <translation>Le code source et le lancement ont été vérifiés, mais sans recherche de compétitions, d’accès hors limites ni de lectures de valeurs non initialisées.</translation>
    </message>
    <message>
        <source>Install Oclgrind and its headers with `%1`, and build Clatelier again.</source>
        <translation>Installez Oclgrind et ses en-têtes avec `%1`, puis recompilez Clatelier.</translation>
    </message>
    <message>
        <source>Trace the experiment&apos;s small size (`--small`).</source>
        <translation>Tracez l’expérience en taille réduite (`--small`).</translation>
    </message>
    <message>
        <source>Make the experiment smaller by its params, as in `--set %1=…`.</source>
        <translation>Réduisez l’expérience au moyen de ses paramètres, par exemple avec `--set %1=…`.</translation>
    </message>
    <message>
        <source>Make the launch and its buffers smaller.</source>
        <translation>Réduisez le lancement et ses buffers.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2.</source>
        <translation>Work-groups vérifiés jusqu’au bout&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2. Launches begun: %3 of %4.</source>
        <translation>Work-groups vérifiés jusqu’au bout&#xa0;: %1 sur %2. Lancements commencés&#xa0;: %3 sur %4.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator is not installed.</source>
        <translation>Le noyau n’a pas été tracé, car le simulateur n’est pas installé.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because Clatelier&apos;s plugin for the simulator is missing or does not load.</source>
        <translation>Le noyau n’a pas été tracé, car le module de Clatelier pour le simulateur est absent ou ne se charge pas.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the experiment is too large for the simulator.</source>
        <translation>Le noyau n’a pas été tracé, car l’expérience est trop grande pour le simulateur.</translation>
    </message>
    <message>
        <source>Nothing is known of races, stray accesses or unset reads.</source>
        <translation>On ne sait rien des compétitions, des accès hors limites ni des lectures de valeurs non initialisées.</translation>
    </message>
    <message>
        <source>Faults in the rest, races with the rest, and the results are unchecked.</source>
        <translation>Ni les erreurs dans la partie restante, ni les compétitions avec celle-ci, ni les résultats ne sont vérifiés.</translation>
    </message>
    <message>
        <source>Or choose some work-groups, such as the first and the last (`--groups`).</source>
        <translation>Ou bien choisissez quelques work-groups, par exemple le premier et le dernier (`--groups`).</translation>
    </message>
    <message>
        <source>The trace stops at a work-item that does not end.</source>
        <translation>La trace s’arrête sur un work-item qui ne se termine pas.</translation>
    </message>
    <message>
        <source>Mend the loop, and trace again.</source>
        <translation>Corrigez la boucle, puis tracez à nouveau.</translation>
    </message>
    <message>
        <source>The trace stops at its limit of %1 events.</source>
        <translation>La trace s’arrête à sa limite de %1 événements.</translation>
    </message>
    <message>
        <source>The trace stops at its time limit of %1.</source>
        <translation>La trace s’arrête à sa limite de temps de %1.</translation>
    </message>
    <message>
        <source>Or allow more time (`--timeout`).</source>
        <translation>Ou bien accordez plus de temps (`--timeout`).</translation>
    </message>
    <message>
        <source>The trace stops at something that the simulator cannot run.</source>
        <translation>La trace s’arrête sur une opération que le simulateur ne sait pas exécuter.</translation>
    </message>
    <message>
        <source>Run the kernel on a real device, or write that part in another way.</source>
        <translation>Exécutez le noyau sur un périphérique réel, ou écrivez cette partie autrement.</translation>
    </message>
    <message>
        <source>Only the chosen work-groups were traced.</source>
        <translation>Seuls les work-groups choisis ont été tracés.</translation>
    </message>
    <message>
        <source>To check them all, choose none.</source>
        <translation>Pour les vérifier tous, n’en choisissez aucun.</translation>
    </message>
    <message>
        <source>The function `%1` is declared and called, but has no body.</source>
        <translation>La fonction `%1` est déclarée et appelée, mais n’a pas de corps.</translation>
    </message>
    <message>
        <source>Define it in this file, or in one that it includes.</source>
        <translation>Définissez-la dans ce fichier, ou dans un fichier qu’il inclut.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator does not have `%1`.</source>
        <translation>Le noyau n’a pas été tracé, car le simulateur ne dispose pas de `%1`.</translation>
    </message>
    <message>
        <source>Work-item %1 accesses `%2` at byte %3, which is not aligned for the pointer&apos;s type.</source>
        <translation>Le work-item %1 accède à `%2` à l’octet %3, qui n’est pas aligné pour le type du pointeur.</translation>
    </message>
    <message>
        <source>A value must begin at a multiple of its size. A GPU faults here, or takes another address.</source>
        <translation>Une valeur doit commencer à un multiple de sa taille. Ici, un GPU déclenche une erreur ou prend une autre adresse.</translation>
    </message>
    <message>
        <source>Do not cast the pointer. `vload4`, `vstore4` and their like can begin at any element.</source>
        <translation>Ne changez pas le type du pointeur. `vload4`, `vstore4` et leurs semblables peuvent commencer à n’importe quel élément.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for another copy than the rest of its group.</source>
        <translation>Le work-item %1 demande une copie différente de celle que demande le reste de son groupe.</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>Le groupe fait une seule copie en commun&#xa0;: tous doivent donc donner les mêmes arguments.</translation>
    </message>
    <message>
        <source>Work the addresses out from `get_group_id`, not from the id of the work-item.</source>
        <translation>Calculez les adresses à partir de `get_group_id`, et non de l’identifiant du work-item.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for a copy that others of its group do not ask for.</source>
        <translation>Le work-item %1 demande une copie que d’autres membres de son groupe ne demandent pas.</translation>
    </message>
    <message>
        <source>The group makes one copy together. A device may leave out the share of those that skip it.</source>
        <translation>Le groupe fait une seule copie en commun. Un périphérique peut omettre la part de ceux qui ne la demandent pas.</translation>
    </message>
    <message>
        <source>Move the call out of the branch, so that every work-item of the group makes it.</source>
        <translation>Sortez l’appel de la branche, pour que tous les work-items du groupe le fassent.</translation>
    </message>
    <message>
        <source>The work-group ends without waiting for this copy.</source>
        <translation>Le work-group se termine sans attendre cette copie.</translation>
    </message>
    <message>
        <source>Until the wait, any part of the copy may be undone.</source>
        <translation>Tant qu’on ne l’a pas attendue, n’importe quelle partie de la copie peut rester à faire.</translation>
    </message>
    <message>
        <source>Pass the event that it returns to `wait_group_events`, in every work-item.</source>
        <translation>Passez l’événement qu’elle renvoie à `wait_group_events`, dans chaque work-item.</translation>
    </message>
    <message>
        <source>Work-item %1 wrote it on this line.</source>
        <translation>Le work-item %1 a fait cette écriture à cette ligne.</translation>
    </message>
    <message>
        <source>`small` sets `%1`, which is no param.</source>
        <translation>`small` définit `%1`, qui n’est pas un paramètre de l’expérience.</translation>
    </message>
    <message>
        <source>There is no work-group %1.</source>
        <translation>Il n’y a pas de work-group %1.</translation>
    </message>
    <message>
        <source>The work-groups are numbered from 0 to %1.</source>
        <translation>Les work-groups sont numérotés de 0 à %1.</translation>
    </message>
    <message>
        <source>This line of the translation cannot be read.</source>
        <translation>Cette ligne de la traduction est illisible.</translation>
    </message>
    <message>
        <source>`msgfmt --check` tells what is wrong with a `.po` file.</source>
        <translation>`msgfmt --check` indique ce qui ne va pas dans un fichier `.po`.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Une autre exportation est encore en cours.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Réessayez quand elle sera terminée.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>Il n’y a pas assez de mémoire pour écrire %1.</translation>
    </message>
    <message>
        <source>Close other programs, or export fewer values.</source>
        <translation>Fermez d’autres programmes, ou exportez moins de valeurs.</translation>
    </message>
    <message>
        <source>%1 does not name a format that this view can be saved in.</source>
        <translation>%1 ne désigne pas un format dans lequel cette vue peut être enregistrée.</translation>
    </message>
    <message>
        <source>End the name in `.png`, `.svg` or `.csv`.</source>
        <translation>Terminez le nom par `.png`, `.svg` ou `.csv`.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3</source>
        <translation>%1&#xa0;: attendu %2, obtenu %3</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>Non exécuté&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, on a real device</source>
        <translation>%1, sur un périphérique réel</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Vous avez réussi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No answer was run on a real device.</source>
        <translation>Aucune réponse n’a été exécutée sur un périphérique réel.</translation>
    </message>
    <message>
        <source>[fine]    %1</source>
        <translation>[correct]  %1</translation>
    </message>
    <message>
        <source>[note]    %1</source>
        <translation>[remarque] %1</translation>
    </message>
    <message>
        <source>[problem] %1</source>
        <translation>[problème] %1</translation>
    </message>
    <message>
        <source>Kernels cannot run on this computer yet.</source>
        <translation>Les noyaux ne peuvent pas encore s’exécuter sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Runs OpenCL kernels, and explains what goes wrong.</source>
        <translation>Exécute des noyaux OpenCL, et explique ce qui ne va pas.</translation>
    </message>
    <message>
        <source>List the platforms and devices</source>
        <translation>Lister les plateformes et les périphériques</translation>
    </message>
    <message>
        <source>Check the set-up, and say what to install</source>
        <translation>Vérifier l’installation, et indiquer ce qu’il faut installer</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>Réduisez les buffers.</translation>
    </message>
    <message>
        <source>An experiment (.toml) or a source</source>
        <translation>Une expérience (.toml) ou un fichier source</translation>
    </message>
    <message>
        <source>Give a param another value</source>
        <translation>Donner une autre valeur à un paramètre de l’expérience</translation>
    </message>
    <message>
        <source>Seconds that one run may take; by default 10</source>
        <translation>Durée maximale d’une exécution, en secondes&#xa0;; 10 par défaut</translation>
    </message>
    <message>
        <source>Which kernel of a bare source to run; by default the first</source>
        <translation>Le noyau à exécuter dans un fichier source seul&#xa0;; le premier par défaut</translation>
    </message>
    <message>
        <source>cpu, gpu, sim, a listed index, or part of a name</source>
        <translation>cpu, gpu, sim, un numéro de la liste ou une partie d’un nom</translation>
    </message>
    <message>
        <source>Run an experiment, or a bare .cl file with a guessed launch</source>
        <translation>Exécuter une expérience, ou un fichier .cl seul avec un lancement deviné</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default up to 20</source>
        <translation>Exécutions chronométrées après la mise en route&#xa0;; jusqu’à 20 par défaut</translation>
    </message>
    <message>
        <source>Save a buffer as .csv, .npy, .png or raw bytes</source>
        <translation>Enregistrer un buffer en .csv, .npy, .png ou en octets bruts</translation>
    </message>
    <message>
        <source>Run in the simulator: name the faults, and give the cost of each line</source>
        <translation>Exécuter dans le simulateur&#xa0;: nommer les erreurs et donner le coût de chaque ligne</translation>
    </message>
    <message>
        <source>Take the experiment&apos;s small size</source>
        <translation>Prendre la taille réduite de l’expérience</translation>
    </message>
    <message>
        <source>Trace only these work-groups, counted from 0 with x the fastest</source>
        <translation>Ne tracer que ces work-groups, numérotés à partir de 0, x variant le plus vite</translation>
    </message>
    <message>
        <source>Lanes of a warp in the cost model; by default 32</source>
        <translation>Voies d’un warp dans le modèle de coût&#xa0;; 32 par défaut</translation>
    </message>
    <message>
        <source>Banks of local memory in the cost model; by default 32</source>
        <translation>Bancs de la mémoire locale dans le modèle de coût&#xa0;; 32 par défaut</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>Lister les leçons</translation>
    </message>
    <message>
        <source>Check an answer to a lesson</source>
        <translation>Vérifier une réponse à une leçon</translation>
    </message>
    <message>
        <source>The lesson&apos;s id</source>
        <translation>L’identifiant de la leçon</translation>
    </message>
    <message>
        <source>The answer&apos;s source</source>
        <translation>Le fichier source de la réponse</translation>
    </message>
    <message>
        <source>Check a course itself: its answers, links and files</source>
        <translation>Vérifier un cours lui-même&#xa0;: ses réponses, ses liens et ses fichiers</translation>
    </message>
    <message>
        <source>Only this lesson, with its further tasks</source>
        <translation>Seulement cette leçon, avec ses exercices bonus</translation>
    </message>
    <message>
        <source>A command must come first.</source>
        <translation>Il faut commencer par une commande.</translation>
    </message>
    <message>
        <source>The commands are `%1`.</source>
        <translation>Les commandes sont `%1`.</translation>
    </message>
    <message>
        <source>There is no command `%1`.</source>
        <translation>Il n’y a pas de commande `%1`.</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>erreur&#xa0;: %1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>avertissement&#xa0;: %1 [%2]</translation>
    </message>
    <message>
        <source>On %1: build %2, upload %3, download %4</source>
        <translation>Sur %1&#xa0;: compilation %2, envoi %3, retour %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (median of %n run(s), middle half %3 to %4)</source>
        <translation>
            <numerusform>%1&#xa0;: %2 (médiane de %n exécution, moitié centrale de %3 à %4)</numerusform>
            <numerusform>%1&#xa0;: %2 (médiane de %n exécutions, moitié centrale de %3 à %4)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1&#xa0;Go/s</translation>
    </message>
    <message>
        <source>%1 GFLOP/s</source>
        <translation>%1&#xa0;GFLOP/s</translation>
    </message>
    <message>
        <source>These times are the simulator&apos;s, and say nothing about a real device.</source>
        <translation>Ces temps sont ceux du simulateur, et ne disent rien d’un périphérique réel.</translation>
    </message>
    <message>
        <source>Guessed launch: `%1` on %2 with %3. Change a param with --set.</source>
        <translation>Lancement deviné&#xa0;: `%1` sur %2 avec %3. Modifiez un paramètre avec --set.</translation>
    </message>
    <message>
        <source>`%1` names no file to save to.</source>
        <translation>`%1` ne désigne aucun fichier où enregistrer.</translation>
    </message>
    <message>
        <source>Write it as `buffer=file`.</source>
        <translation>Écrivez-le sous la forme `buffer=file`.</translation>
    </message>
    <message>
        <source>There is no buffer `%1` to save.</source>
        <translation>Il n’y a pas de buffer `%1` à enregistrer.</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>lectures %1</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>écritures %1</translation>
    </message>
    <message>
        <source>atomics %1</source>
        <translation>atomiques %1</translation>
    </message>
    <message>
        <source>bank conflicts %1</source>
        <translation>conflits de bancs %1</translation>
    </message>
    <message>
        <source>sectors a request %1 (best %2)</source>
        <translation>secteurs par requête %1 (idéal %2)</translation>
    </message>
    <message>
        <source>passes a request %1 (best %2)</source>
        <translation>passes par requête %1 (idéal %2)</translation>
    </message>
    <message>
        <source>It counts only the part that was traced.</source>
        <translation>Il ne compte que la partie qui a été tracée.</translation>
    </message>
    <message>
        <source>The experiment has no small size.</source>
        <translation>L’expérience n’a pas de taille réduite.</translation>
    </message>
    <message>
        <source>Give it a table `[small]` with other values for some params, or use `--set`.</source>
        <translation>Donnez-lui une table `[small]` avec d’autres valeurs pour certains paramètres, ou utilisez `--set`.</translation>
    </message>
    <message>
        <source>No fault was found. Work-items traced: %1.</source>
        <translation>Aucune erreur n’a été trouvée. Work-items tracés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The drawing as PNG…</source>
        <translation>Le dessin en PNG…</translation>
    </message>
    <message>
        <source>The drawing as SVG…</source>
        <translation>Le dessin en SVG…</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>La table en CSV…</translation>
    </message>
    <message>
        <source>Model GPU</source>
        <translation>GPU modèle</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>Calcul des coûts…</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>Rien à payer</translation>
    </message>
    <message>
        <source>No access to global, local or constant memory was recorded. Read or write a buffer to see its cost.</source>
        <translation>Aucun accès à la mémoire globale, locale ou constante n’a été tracé. Lisez un buffer ou écrivez-y pour en voir le coût.</translation>
    </message>
    <message>
        <source>These counts come from a model. They are not measured time.</source>
        <translation>Ces nombres viennent d’un modèle. Ce ne sont pas des temps mesurés.</translation>
    </message>
    <message>
        <source>They cover only the part of the run that was recorded.</source>
        <translation>Ils ne couvrent que la partie tracée de l’exécution.</translation>
    </message>
    <message>
        <source>No costs yet</source>
        <translation>Pas encore de coûts</translation>
    </message>
    <message>
        <source>Once the simulator has run your kernel, you will see what each line would cost on a model GPU: reads, writes, sectors, bank conflicts and idle lanes.</source>
        <translation>Quand le simulateur aura exécuté votre noyau, vous verrez ce que coûterait chaque ligne sur un GPU modèle&#xa0;: lectures, écritures, secteurs, conflits de bancs et voies inactives.</translation>
    </message>
    <message>
        <source>Request %1 of %2 (the first %3 can be shown)</source>
        <translation>Requête %1 sur %2 (les %3 premières sont affichables)</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Requête %1 sur %2</translation>
    </message>
    <message>
        <source>Choose a line to see its requests.</source>
        <translation>Choisissez une ligne pour voir ses requêtes.</translation>
    </message>
    <message>
        <source>This line uses only private memory, so it makes no requests.</source>
        <translation>Cette ligne n’utilise que la mémoire privée&#xa0;: elle ne fait donc aucune requête.</translation>
    </message>
    <message>
        <source>Images go through a cache of their own, which the model leaves out.</source>
        <translation>Les images passent par un cache à part, que le modèle ignore.</translation>
    </message>
    <message>
        <source>There is no drawing to export.</source>
        <translation>Il n’y a pas de dessin à exporter.</translation>
    </message>
    <message>
        <source>Choose a line that uses global, local or constant memory.</source>
        <translation>Choisissez une ligne qui utilise la mémoire globale, locale ou constante.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln constant read(s)</source>
        <translation>
            <numerusform>%Ln lecture constante</numerusform>
            <numerusform>%Ln lectures constantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global read(s)</source>
        <translation>
            <numerusform>%Ln lecture globale</numerusform>
            <numerusform>%Ln lectures globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local read(s)</source>
        <translation>
            <numerusform>%Ln lecture locale</numerusform>
            <numerusform>%Ln lectures locales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global write(s)</source>
        <translation>
            <numerusform>%Ln écriture globale</numerusform>
            <numerusform>%Ln écritures globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local write(s)</source>
        <translation>
            <numerusform>%Ln écriture locale</numerusform>
            <numerusform>%Ln écritures locales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global atomic(s)</source>
        <translation>
            <numerusform>%Ln atomique globale</numerusform>
            <numerusform>%Ln atomiques globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local atomic(s)</source>
        <translation>
            <numerusform>%Ln atomique locale</numerusform>
            <numerusform>%Ln atomiques locales</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× the sectors</source>
        <translation>%1× plus de secteurs</translation>
    </message>
    <message>
        <source>%1-way bank conflict</source>
        <translation>conflit de bancs d’ordre %1</translation>
    </message>
    <message>
        <source>%1× the passes</source>
        <translation>%1× plus de passes</translation>
    </message>
    <message>
        <source>The lanes go through `%1` in order, but a run of them begins or ends inside a sector. Runs that begin at a multiple of 32 bytes would avoid that; the gain is usually small.</source>
        <translation>Les voies parcourent `%1` dans l’ordre, mais une de leurs séries commence ou finit au milieu d’un secteur. Des séries commençant à un multiple de 32&#xa0;octets l’éviteraient&#xa0;; le gain est en général faible.</translation>
    </message>
    <message>
        <source>The lanes are scattered over `%1`. Order the work or the data so that neighbouring work-items use neighbouring elements.</source>
        <translation>Les voies sont dispersées dans `%1`. Ordonnez le travail ou les données pour que des work-items voisins utilisent des éléments voisins.</translation>
    </message>
    <message>
        <source>One lane is active. It still moves a whole sector of 32 bytes.</source>
        <translation>Une seule voie est active. Elle transfère tout de même un secteur entier de 32&#xa0;octets.</translation>
    </message>
    <message>
        <source>The lanes share what they ask for, so one sector of 32 bytes serves them all.</source>
        <translation>Les voies demandent la même chose&#xa0;: un seul secteur de 32&#xa0;octets les sert donc toutes.</translation>
    </message>
    <message numerus="yes">
        <source>This access is coalesced: its bytes lie in %n sector(s) of 32 bytes, and no fewer could hold them.</source>
        <translation>
            <numerusform>Cet accès est coalescent&#xa0;: ses octets tiennent dans %n secteur de 32&#xa0;octets, et on ne peut pas faire moins.</numerusform>
            <numerusform>Cet accès est coalescent&#xa0;: ses octets tiennent dans %n secteurs de 32&#xa0;octets, et on ne peut pas faire moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring words of `%1`.</source>
        <translation>Faites en sorte que des work-items voisins utilisent des mots voisins de `%1`.</translation>
    </message>
    <message>
        <source>There is no bank conflict: lanes that want the same word share it, at no extra cost.</source>
        <translation>Il n’y a pas de conflit de bancs&#xa0;: les voies qui veulent le même mot le partagent, sans surcoût.</translation>
    </message>
    <message>
        <source>There is no bank conflict: no bank is asked for two words, so one pass serves every lane.</source>
        <translation>Il n’y a pas de conflit de bancs&#xa0;: aucun banc ne doit fournir deux mots, donc une seule passe sert toutes les voies.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n secteur</numerusform>
            <numerusform>%n secteurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (best %2)</source>
        <translation>%1 (idéal %2)</translation>
    </message>
    <message>
        <source>Work-items that went another way wait, and their lanes are idle.</source>
        <translation>Les work-items qui ont pris un autre chemin attendent, et leurs voies sont inactives.</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 updates “%3” atomically</source>
        <translation>Le warp %1 du groupe %2 met à jour «&#xa0;%3&#xa0;» de façon atomique</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 reads “%3”</source>
        <translation>Le warp %1 du groupe %2 lit «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 writes “%3”</source>
        <translation>Le warp %1 du groupe %2 écrit dans «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Several lanes update the same cell of `%1`, so they take turns. Combine their values first, or give them more cells to share.</source>
        <translation>Plusieurs voies mettent à jour la même case de `%1`, et passent donc à tour de rôle. Combinez d’abord leurs valeurs, ou donnez-leur plus de cases à se partager.</translation>
    </message>
    <message>
        <source>The lanes read one address, which constant memory gives to all of them in one pass.</source>
        <translation>Les voies lisent une même adresse, que la mémoire constante leur fournit à toutes en une passe.</translation>
    </message>
    <message>
        <source>Constant memory serves one address in each pass, and these lanes want %1. Where each work-item reads its own element, put `%2` in global or local memory.</source>
        <translation>La mémoire constante sert une adresse par passe, et ces voies en veulent %1. Si chaque work-item lit son propre élément, placez `%2` en mémoire globale ou locale.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Voies</translation>
    </message>
    <message>
        <source>Sectors, with the bytes that are used in blue and the wasted ones in grey</source>
        <translation>Secteurs, avec les octets utilisés en bleu et les octets gaspillés en gris</translation>
    </message>
    <message>
        <source>Banks, with a row for each pass and the lanes that it serves</source>
        <translation>Bancs, avec une ligne par passe et les voies qu’elle sert</translation>
    </message>
    <message>
        <source>A row for each pass, with the address that it serves</source>
        <translation>Une ligne par passe, avec l’adresse qu’elle sert</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in sector %4 of its buffer</source>
        <translation>Voie %1, work-item %2&#xa0;: %3, dans le secteur %4 de son buffer</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in pass %4</source>
        <translation>Voie %1, work-item %2&#xa0;: %3, à la passe %4</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in bank %4, pass %5</source>
        <translation>Voie %1, work-item %2&#xa0;: %3, dans le banc %4, passe %5</translation>
    </message>
    <message>
        <source>Lane %1 is idle</source>
        <translation>La voie %1 est inactive</translation>
    </message>
    <message>
        <source>Bytes that are moved but not used</source>
        <translation>Octets transférés mais non utilisés</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other lane(s)</source>
        <translation>
            <numerusform>Partagé avec %n autre voie</numerusform>
            <numerusform>Partagé avec %n autres voies</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one device</source>
        <translation>Il n’y a qu’un périphérique</translation>
    </message>
    <message>
        <source>Two devices appear here side by side, with their differences marked. The Set-up tab says how to add the simulator or a driver for your graphics card.</source>
        <translation>Deux périphériques apparaissent ici côte à côte, avec leurs différences en évidence. L’onglet Installation explique comment ajouter le simulateur ou un pilote pour votre carte graphique.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identité</translation>
    </message>
    <message>
        <source>Work-groups and execution</source>
        <translation>Work-groups et exécution</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmétique</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Language and compiler</source>
        <translation>Langage et compilateur</translation>
    </message>
    <message>
        <source>Queues and timing</source>
        <translation>Files de commandes et chronométrage</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>%1 (%2 B)</source>
        <comment>a rounded size, then in bytes</comment>
        <translation>%1 (%2&#xa0;o)</translation>
    </message>
    <message>
        <source>a value that this device does not report</source>
        <translation>une valeur que ce périphérique n’indique pas</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>lecture, écriture</translation>
    </message>
    <message>
        <source>write</source>
        <translation>écriture</translation>
    </message>
    <message>
        <source>2D: %1; 3D: %2</source>
        <translation>2D&#xa0;: %1&#xa0;; 3D&#xa0;: %2</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Formats d’image</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees whole numbers, through `%1`.</source>
        <translation>Les canaux d’un pixel, et la façon dont chacun est stocké. Un noyau voit des entiers, par `%1`.</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees `float` values, through `read_imagef`: from 0 to 1 for a UNORM type, and from -1 to 1 for an SNORM type.</source>
        <translation>Les canaux d’un pixel, et la façon dont chacun est stocké. Un noyau voit des valeurs `float`, par `read_imagef`&#xa0;: de 0 à 1 pour un type UNORM, et de -1 à 1 pour un type SNORM.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Recherche des périphériques…</translation>
    </message>
    <message>
        <source>Each OpenCL driver on this computer is being asked what it offers. Its platforms and devices will appear here.</source>
        <translation>Chaque pilote OpenCL de cet ordinateur est interrogé sur ce qu’il propose. Ses plateformes et ses périphériques apparaîtront ici.</translation>
    </message>
    <message>
        <source>Platforms and devices</source>
        <translation>Plateformes et périphériques</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) found.</source>
        <translation>
            <numerusform>%n périphérique trouvé.</numerusform>
            <numerusform>%n périphériques trouvés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s) failed.</source>
        <translation>
            <numerusform>%n pilote en échec.</numerusform>
            <numerusform>%n pilotes en échec.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n device(s) in `%1`.</source>
        <translation>
            <numerusform>%n périphérique enregistré dans `%1`.</numerusform>
            <numerusform>%n périphériques enregistrés dans `%1`.</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>Aucun périphérique OpenCL n’a été trouvé</translation>
    </message>
    <message>
        <source>Once a driver works, its devices appear on the left, with their memory and properties here.</source>
        <translation>Dès qu’un pilote fonctionne, ses périphériques apparaissent à gauche, et leur mémoire et leurs propriétés ici.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Try fewer words, or clear the boxes beside the search field.</source>
        <translation>Essayez avec moins de mots, ou décochez les options à côté du champ de recherche.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Your program makes the buffers, fills them and reads them back.</source>
        <translation>Votre programme crée les buffers, les remplit et les relit.</translation>
    </message>
    <message>
        <source>The simulator only pretends to have the memory on the right.</source>
        <translation>Le simulateur fait seulement semblant d’avoir la mémoire de droite.</translation>
    </message>
    <message>
        <source>This device uses the host&apos;s own memory, so transfers are cheap.</source>
        <translation>Ce périphérique utilise la mémoire de l’hôte&#xa0;: les transferts coûtent peu.</translation>
    </message>
    <message>
        <source>This device has memory of its own. Copying there and back can take longer than the kernel.</source>
        <translation>Ce périphérique a sa propre mémoire. L’aller-retour des données peut être plus long que le noyau.</translation>
    </message>
    <message>
        <source>`global` · every work-item, and the host</source>
        <translation>`global` · tous les work-items, et l’hôte</translation>
    </message>
    <message>
        <source>One buffer can take up to %1 of it.</source>
        <translation>Un buffer peut en occuper jusqu’à %1.</translation>
    </message>
    <message>
        <source>The device reports no cache.</source>
        <translation>Le périphérique n’indique aucun cache.</translation>
    </message>
    <message>
        <source>It is read through a cache of %1, in lines of %2.</source>
        <translation>Elle est lue à travers un cache de %1, par lignes de %2.</translation>
    </message>
    <message>
        <source>`constant` · read only</source>
        <translation>`constant` · lecture seule</translation>
    </message>
    <message>
        <source>That is the limit for one buffer, and a kernel can take %1 of them.</source>
        <translation>C’est la limite pour un buffer, et un noyau peut en prendre %1.</translation>
    </message>
    <message>
        <source>`local` · one work-group only</source>
        <translation>`local` · un seul work-group</translation>
    </message>
    <message>
        <source>Only emulated in global memory here, so copying data into it may gain nothing.</source>
        <translation>Seulement émulée ici en mémoire globale&#xa0;: y copier des données peut ne rien apporter.</translation>
    </message>
    <message>
        <source>This device has no local memory.</source>
        <translation>Ce périphérique n’a pas de mémoire locale.</translation>
    </message>
    <message>
        <source>Simulated as on a GPU, where each work-group gets a share of its compute unit&apos;s memory.</source>
        <translation>Simulée comme sur un GPU, où chaque work-group reçoit une part de la mémoire de son unité de calcul.</translation>
    </message>
    <message>
        <source>Dedicated memory, far faster than global. Keep here what a group reads many times.</source>
        <translation>Mémoire dédiée, bien plus rapide que la globale. Gardez-y ce qu’un groupe lit souvent.</translation>
    </message>
    <message>
        <source>Work-item %1</source>
        <translation>Work-item %1</translation>
    </message>
    <message numerus="yes">
        <source>A compute unit runs work-groups of up to %n work-item(s)</source>
        <translation>
            <numerusform>Une unité de calcul exécute des work-groups d’au plus %n work-item</numerusform>
            <numerusform>Une unité de calcul exécute des work-groups d’au plus %n work-items</numerusform>
        </translation>
    </message>
    <message>
        <source>Private memory holds the variables of one work-item, in registers while they fit. OpenCL does not report its size.</source>
        <translation>La mémoire privée contient les variables d’un work-item, dans des registres tant qu’elles y tiennent. OpenCL n’indique pas sa taille.</translation>
    </message>
    <message>
        <source>Compute units in all</source>
        <translation>Unités de calcul en tout</translation>
    </message>
    <message>
        <source>No work-group can see the local memory of another.</source>
        <translation>Aucun work-group ne voit la mémoire locale d’un autre.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>the state of a check</comment>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the state of a check</comment>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>the state of a check</comment>
        <translation>Problème</translation>
    </message>
    <message>
        <source>Command to run in a terminal</source>
        <translation>Commande à exécuter dans un terminal</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Checking the set-up…</source>
        <translation>Vérification de l’installation…</translation>
    </message>
    <message>
        <source>A small kernel is being built and run on each device. Whatever is missing will appear here, with the command that installs it.</source>
        <translation>Un petit noyau est compilé et exécuté sur chaque périphérique. Ce qui manque apparaîtra ici, avec la commande qui l’installe.</translation>
    </message>
    <message>
        <source>This computer can run kernels.</source>
        <translation>Cet ordinateur peut exécuter des noyaux.</translation>
    </message>
    <message>
        <source>This computer cannot run kernels on a real device yet.</source>
        <translation>Cet ordinateur ne peut pas encore exécuter de noyaux sur un périphérique réel.</translation>
    </message>
    <message>
        <source>Paste a command into a terminal. When it has finished, press Look again.</source>
        <translation>Collez une commande dans un terminal. Quand elle est terminée, cliquez sur Actualiser.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): %1</source>
        <translation>Correction rapide (Alt+Entrée)&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to complete here.</source>
        <translation>Il n’y a rien à compléter ici.</translation>
    </message>
    <message>
        <source>There is no help here. Put the cursor on a name, a keyword or an underlined mistake.</source>
        <translation>Il n’y a pas d’aide ici. Placez le curseur sur un nom, un mot-clé ou une erreur soulignée.</translation>
    </message>
    <message>
        <source>No definition was found for what is at the cursor.</source>
        <translation>Aucune définition n’a été trouvée pour ce qui est sous le curseur.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Fermer le fichier</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Rechercher…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Rechercher le suivant</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rechercher le précédent</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Aller à la ligne…</translation>
    </message>
    <message>
        <source>Larger code</source>
        <translation>Agrandir le code</translation>
    </message>
    <message>
        <source>Smaller code</source>
        <translation>Réduire le code</translation>
    </message>
    <message>
        <source>Normal code size</source>
        <translation>Taille normale du code</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Retour à la ligne automatique</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Fichier suivant</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Fichier précédent</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint</source>
        <translation>Poser ou retirer un point d’arrêt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Go to definition</source>
        <translation>Aller à la définition</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Compléter le mot</translation>
    </message>
    <message>
        <source>Explain this word</source>
        <translation>Expliquer ce mot</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Commenter ou décommenter</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Correction rapide</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Replier ou déplier</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>Il n’y a pas de correction rapide sur cette ligne.</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Aucun fichier n’est ouvert</translation>
    </message>
    <message>
        <source>Your kernel&apos;s code appears here. Start a new one with Ctrl+N, open a `.cl` file with Ctrl+O, or pick an example.</source>
        <translation>Le code de votre noyau apparaît ici. Créez-en un avec Ctrl+N, ouvrez un fichier `.cl` avec Ctrl+O, ou choisissez un exemple.</translation>
    </message>
    <message>
        <source>The code has changed since this fix was suggested, so it was not applied.</source>
        <translation>Le code a changé depuis que cette correction a été proposée&#xa0;: elle n’a donc pas été appliquée.</translation>
    </message>
    <message>
        <source>This code is saved as you type.</source>
        <translation>Ce code est enregistré au fil de la frappe.</translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed the file.</source>
        <translation>%1 n’a pas été enregistré, car un autre programme a modifié le fichier.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>%1 is open in another tab, with unsaved changes.</source>
        <translation>%1 est ouvert dans un autre onglet, avec des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Fermez d’abord cet onglet, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 was saved as UTF-8, because %2 cannot hold all of its characters.</source>
        <translation>%1 a été enregistré en UTF-8, car %2 ne peut pas représenter tous ses caractères.</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Une copie est enregistrée sous le nom %1.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Un autre programme a modifié %1.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved.</source>
        <translation>%1 a été supprimé ou déplacé.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Réenregistrer</translation>
    </message>
    <message>
        <source>Clatelier did not close properly. Your unsaved work was recovered: %1.</source>
        <translation>Clatelier ne s’est pas fermé correctement. Votre travail non enregistré a été récupéré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Mots entiers seulement</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expression régulière</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Occurrence précédente</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Occurrence suivante</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Fermer la recherche</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Remplacer cette occurrence</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Remplacer toutes les occurrences</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Ce n’est pas une expression régulière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The search went on from the top.</source>
        <translation>La recherche a repris au début.</translation>
    </message>
    <message>
        <source>The search went on from the bottom.</source>
        <translation>La recherche a repris à la fin.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n replacement(s).</source>
        <translation>
            <numerusform>%n remplacement effectué.</numerusform>
            <numerusform>%n remplacements effectués.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>Erreur dans %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Avertissement dans %1</translation>
    </message>
    <message>
        <source>Error in %1, line %2</source>
        <translation>Erreur dans %1, ligne %2</translation>
    </message>
    <message>
        <source>Warning in %1, line %2</source>
        <translation>Avertissement dans %1, ligne %2</translation>
    </message>
    <message>
        <source>No problems to show</source>
        <translation>Aucun problème à signaler</translation>
    </message>
    <message>
        <source>Mistakes in your code appear here as you type.</source>
        <translation>Les erreurs de votre code apparaissent ici au fil de la frappe.</translation>
    </message>
    <message>
        <source>Autosave cannot write to %1.</source>
        <translation>L’enregistrement automatique ne peut pas écrire dans %1.</translation>
    </message>
    <message>
        <source>A crash would lose unsaved edits, so save often.</source>
        <translation>Un plantage ferait perdre les modifications non enregistrées&#xa0;: enregistrez donc souvent.</translation>
    </message>
    <message>
        <source>A newer Clatelier left unsaved work in %1.</source>
        <translation>Une version plus récente de Clatelier a laissé du travail non enregistré dans %1.</translation>
    </message>
    <message>
        <source>Start that version to get it back.</source>
        <translation>Démarrez cette version pour le récupérer.</translation>
    </message>
    <message>
        <source>An autosaved document is damaged and could not be recovered.</source>
        <translation>Un document enregistré automatiquement est endommagé et n’a pas pu être récupéré.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show some of your code.</source>
        <translation>Il a été mis de côté sous le nom %1, où un éditeur de texte peut encore vous montrer une partie de votre code.</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>Choisir un fichier de données</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.npy *.png);;All files, as raw bytes (*)</source>
        <translation>Données (*.csv *.tsv *.txt *.npy *.png);;Tous les fichiers, en octets bruts (*)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>What the buffer holds before the first launch.</source>
        <translation>Ce que contient le buffer avant le premier lancement.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplissage</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>An expression, as in C, of the index `i`, the position `x`, `y`, `z` and the params. `random()` gives 0 to 1. A vector takes `[a, b]`, and a struct `{field = a}`.</source>
        <translation>Une expression, comme en C, de l’indice `i`, de la position `x`, `y`, `z` et des paramètres de l’expérience. `random()` donne un nombre de 0 à 1. Un vecteur s’écrit `[a, b]`, et une structure `{field = a}`.</translation>
    </message>
    <message>
        <source>Every value, with commas between them.</source>
        <translation>Toutes les valeurs, séparées par des virgules.</translation>
    </message>
    <message>
        <source>A CSV, NPY or PNG file. Any other is taken as raw bytes.</source>
        <translation>Un fichier CSV, NPY ou PNG. Tout autre fichier est lu comme des octets bruts.</translation>
    </message>
    <message>
        <source>for a kernel to write</source>
        <translation>à écrire par un noyau</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>What each element should be after the run, such as `a[i] + b[i]`. A difference is reported.</source>
        <translation>Ce que doit valoir chaque élément après l’exécution, par exemple `a[i] + b[i]`. Toute différence est signalée.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>non vérifié</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>How far a result may lie from what is expected: relative, and absolute below 1.</source>
        <translation>L’écart admis entre un résultat et la valeur attendue&#xa0;: relatif, et absolu en dessous de 1.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>How the results show it at first.</source>
        <translation>La façon dont les résultats l’affichent au départ.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Line chart</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Coupes</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Particules</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>The one column of a CSV file to take: its heading, or its number from 1.</source>
        <translation>La seule colonne à prendre dans un fichier CSV&#xa0;: son titre, ou son numéro à partir de 1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Signe décimal</translation>
    </message>
    <message>
        <source>For a CSV file that leaves it in doubt.</source>
        <translation>Pour un fichier CSV où il est ambigu.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Virgule</translation>
    </message>
    <message>
        <source>Remove the buffer `%1`</source>
        <translation>Supprimer le buffer `%1`</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Of one element: a type of OpenCL such as `float4`, or one that the source declares.</source>
        <translation>Celui d’un élément&#xa0;: un type d’OpenCL comme `float4`, ou un type déclaré dans le code source.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>One to three sizes with commas between them, the width first.</source>
        <translation>Une à trois tailles séparées par des virgules, la largeur en premier.</translation>
    </message>
    <message>
        <source>as the data</source>
        <translation>selon les données</translation>
    </message>
    <message>
        <source>More ▸</source>
        <translation>Plus ▸</translation>
    </message>
    <message>
        <source>Less ▾</source>
        <translation>Moins ▾</translation>
    </message>
    <message>
        <source>Work-items: %1</source>
        <translation>Work-items&#xa0;: %1</translation>
    </message>
    <message>
        <source>Work-items: %1. Groups: %2, each of %3</source>
        <translation>Work-items&#xa0;: %1. Groupes&#xa0;: %2, de taille&#xa0;%3</translation>
    </message>
    <message>
        <source>How many elements of local memory each work-group gets, as in `{local = 64}`.</source>
        <translation>Le nombre d’éléments de mémoire locale que reçoit chaque work-group, comme dans `{local = 64}`.</translation>
    </message>
    <message>
        <source>As in `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</source>
        <translation>Par exemple `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</translation>
    </message>
    <message>
        <source>A number or an expression, which may use `step`. Left empty, it is the param of the same name.</source>
        <translation>Un nombre ou une expression, qui peut utiliser `step`. À défaut, c’est le paramètre de l’expérience qui porte le même nom.</translation>
    </message>
    <message>
        <source>param %1</source>
        <translation>paramètre %1</translation>
    </message>
    <message>
        <source>The name of a buffer. Left empty, it is the buffer of the same name.</source>
        <translation>Le nom d’un buffer. À défaut, c’est le buffer qui porte le même nom.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>buffer %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Noyau</translation>
    </message>
    <message>
        <source>The kernel to launch.</source>
        <translation>Le noyau à lancer.</translation>
    </message>
    <message>
        <source>Remove this launch</source>
        <translation>Supprimer ce lancement</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Globale</translation>
    </message>
    <message>
        <source>How many work-items run the kernel: one to three sizes with commas between them.</source>
        <translation>Le nombre de work-items qui exécutent le noyau&#xa0;: une à trois tailles séparées par des virgules.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Locale</translation>
    </message>
    <message>
        <source>The size of a work-group. Each size must divide that of the global range.</source>
        <translation>La taille d’un work-group. Chaque taille doit diviser celle du domaine global.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>How many times in a row to launch the kernel. The results then play as an animation.</source>
        <translation>Le nombre de lancements successifs du noyau. Les résultats forment alors une animation.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Two buffers that trade contents after each step, as in `old, new`.</source>
        <translation>Deux buffers qui échangent leur contenu après chaque étape, comme dans `old, new`.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>The first global id in each dimension.</source>
        <translation>Le premier identifiant global dans chaque dimension.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>How many bytes one step reads and writes. The timings then show GB/s.</source>
        <translation>Le nombre d’octets qu’une étape lit et écrit. La vue Temps affiche alors des Go/s.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Opérations</translation>
    </message>
    <message>
        <source>How many arithmetic operations one step does. The timings then show GFLOP/s.</source>
        <translation>Le nombre d’opérations arithmétiques d’une étape. La vue Temps affiche alors des GFLOP/s.</translation>
    </message>
    <message>
        <source>No kernel yet</source>
        <translation>Pas encore de noyau</translation>
    </message>
    <message>
        <source>Write a function that begins with `kernel void`. A launch for it is guessed, and appears here.</source>
        <translation>Écrivez une fonction qui commence par `kernel void`. Un lancement est deviné pour elle, et apparaît ici.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lancements</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Ajouter</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>Ajouter un lancement</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Buffers</translation>
    </message>
    <message>
        <source>Add a buffer</source>
        <translation>Ajouter un buffer</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Add a param</source>
        <translation>Ajouter un paramètre</translation>
    </message>
    <message>
        <source>Remove the param `%1`</source>
        <translation>Supprimer le paramètre `%1`</translation>
    </message>
    <message>
        <source>A number, or an expression of other params. Sizes, fills and arguments can use it by name.</source>
        <translation>Un nombre, ou une expression fondée sur d’autres paramètres de l’expérience. Les tailles, les remplissages et les arguments peuvent l’utiliser par son nom.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>For the compiler, as in `-DTILE=16`. `{n}` stands for the param `n`.</source>
        <translation>Pour le compilateur, comme `-DTILE=16`. `{n}` représente le paramètre `n` de l’expérience.</translation>
    </message>
    <message>
        <source>Small size</source>
        <translation>Taille réduite</translation>
    </message>
    <message>
        <source>Other values for some params, which the Memory view uses, as in `n = 64, steps = 2`.</source>
        <translation>D’autres valeurs pour certains paramètres, qu’utilise la vue Mémoire, comme dans `n = 64, steps = 2`.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Another seed gives `random()` other numbers.</source>
        <translation>Avec une autre graine, `random()` donne d’autres nombres.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>There already is a `%1`. Choose another name:</source>
        <translation>`%1` existe déjà. Choisissez un autre nom&#xa0;:</translation>
    </message>
    <message>
        <source>A name has letters, digits and underscores. Choose another:</source>
        <translation>Un nom se compose de lettres, de chiffres et de tirets bas. Choisissez-en un autre&#xa0;:</translation>
    </message>
    <message>
        <source>global id %1, local id %2, group %3</source>
        <translation>id global %1, id local %2, groupe %3</translation>
    </message>
    <message>
        <source>Racy: its value depends on which work-item gets there first.</source>
        <translation>En compétition&#xa0;: sa valeur dépend du work-item qui arrive le premier.</translation>
    </message>
    <message>
        <source>Racy: another order of the work-items can give another value.</source>
        <translation>En compétition&#xa0;: un autre ordre des work-items peut donner une autre valeur.</translation>
    </message>
    <message>
        <source>Its value depends on the order of the atomics.</source>
        <translation>Sa valeur dépend de l’ordre des opérations atomiques.</translation>
    </message>
    <message>
        <source>It is unset, or made from what was unset.</source>
        <translation>Sa valeur n’est pas initialisée, ou provient d’une valeur non initialisée.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>It lies outside `%1`, which has %n element(s).</source>
        <translation>
            <numerusform>Cette case est hors de `%1`, qui a %n élément.</numerusform>
            <numerusform>Cette case est hors de `%1`, qui a %n éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds what it was given before the first launch.</source>
        <translation>Elle contient ce qu’elle a reçu avant le premier lancement.</translation>
    </message>
    <message>
        <source>Nothing has written it yet.</source>
        <translation>Rien n’y a encore été écrit.</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>via %1</translation>
    </message>
    <message>
        <source>It comes from ids, arguments and constants alone.</source>
        <translation>Sa valeur ne provient que d’identifiants, d’arguments et de constantes.</translation>
    </message>
    <message>
        <source>group %1, line %2</source>
        <translation>groupe %1, ligne %2</translation>
    </message>
    <message>
        <source>work-item %1, line %2</source>
        <translation>work-item %1, ligne %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, lancement %2</translation>
    </message>
    <message>
        <source>See one possible order</source>
        <translation>Voir un ordre possible</translation>
    </message>
    <message>
        <source>Among its inputs: %1</source>
        <translation>Parmi ses entrées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its inputs: %1</source>
        <translation>Ses entrées&#xa0;: %1</translation>
    </message>
    <message>
        <source>from the host</source>
        <translation>de l’hôte</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>hors limites</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>jamais écrite</translation>
    </message>
    <message>
        <source>and many more</source>
        <translation>et bien d’autres</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>écritures</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>lectures</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 sur %3</translation>
    </message>
    <message>
        <source>Step or play to run the kernel, or click a cell or a work-item.</source>
        <translation>Exécutez le noyau avec Étape ou Animer, ou cliquez sur une case ou un work-item.</translation>
    </message>
    <message>
        <source>It touches nothing but its private memory.</source>
        <translation>Il ne touche qu’à sa mémoire privée.</translation>
    </message>
    <message>
        <source>%1 is out of bounds.</source>
        <translation>%1 est hors limites.</translation>
    </message>
    <message>
        <source>Last written by work-item %1.</source>
        <translation>Dernière écriture par le work-item %1.</translation>
    </message>
    <message>
        <source>Last read by work-item %1.</source>
        <translation>Dernière lecture par le work-item %1.</translation>
    </message>
    <message>
        <source>It was not simulated.</source>
        <translation>Il n’a pas été simulé.</translation>
    </message>
    <message>
        <source>Go to work-group %1</source>
        <translation>Aller au work-group %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Montrer %1</translation>
    </message>
    <message>
        <source>Show only the variables that fit</source>
        <translation>N’afficher que les variables qui tiennent</translation>
    </message>
    <message>
        <source>Show all variables</source>
        <translation>Afficher toutes les variables</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>actif</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>à la ligne %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactif</translation>
    </message>
    <message>
        <source>on another branch</source>
        <translation>sur une autre branche</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>attend</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>attend à la ligne %1</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>Il n’a pas démarré.</translation>
    </message>
    <message>
        <source>It is at line %1.</source>
        <translation>Il en est à la ligne %1.</translation>
    </message>
    <message>
        <source>It took another branch at line %1, and idles.</source>
        <translation>Il a pris une autre branche à la ligne %1, et reste inactif.</translation>
    </message>
    <message>
        <source>It waits at the barrier on line %1.</source>
        <translation>Il attend à la barrière de la ligne %1.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Il a terminé.</translation>
    </message>
    <message>
        <source>PRIVATE</source>
        <translation>PRIVÉE</translation>
    </message>
    <message>
        <source>WORK-ITEMS · each with its colour</source>
        <translation>WORK-ITEMS · à chacun sa couleur</translation>
    </message>
    <message>
        <source>PRIVATE · each work-item its own</source>
        <translation>PRIVÉE · à chaque work-item la sienne</translation>
    </message>
    <message>
        <source>work-item</source>
        <translation>work-item</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>HÔTE</translation>
    </message>
    <message>
        <source>gives ↓</source>
        <translation>donne ↓</translation>
    </message>
    <message>
        <source>gets back ↑</source>
        <translation>récupère ↑</translation>
    </message>
    <message>
        <source>launch %1 of %2</source>
        <translation>lancement %1 sur %2</translation>
    </message>
    <message>
        <source>GROUP %1</source>
        <translation>GROUPE %1</translation>
    </message>
    <message>
        <source>racy</source>
        <translation>en compétition</translation>
    </message>
    <message>
        <source>who last wrote it, or else read it</source>
        <translation>le dernier à l’écrire, sinon à la lire</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>cette étape</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>intacte</translation>
    </message>
    <message>
        <source>depends on the order</source>
        <translation>dépend de l’ordre</translation>
    </message>
    <message>
        <source>written</source>
        <translation>écrite</translation>
    </message>
    <message>
        <source>touched by work-item %1</source>
        <translation>touchée par le work-item %1</translation>
    </message>
    <message>
        <source>WORK-GROUP %1</source>
        <translation>WORK-GROUP %1</translation>
    </message>
    <message>
        <source>GLOBAL · every work-item, and the host</source>
        <translation>GLOBALE · tous les work-items, et l’hôte</translation>
    </message>
    <message>
        <source>CONSTANT · read only</source>
        <translation>CONSTANTE · lecture seule</translation>
    </message>
    <message>
        <source>LOCAL · this group only</source>
        <translation>LOCALE · ce groupe seulement</translation>
    </message>
    <message>
        <source>Your kernel will run here, step by step</source>
        <translation>Votre noyau s’exécutera ici, étape par étape</translation>
    </message>
    <message>
        <source>Type a kernel, and see which work-item touches which cell of which memory.</source>
        <translation>Tapez un noyau, et voyez quel work-item touche quelle case de quelle mémoire.</translation>
    </message>
    <message>
        <source>This step as SVG…</source>
        <translation>Cette étape en SVG…</translation>
    </message>
    <message>
        <source>This step as PNG…</source>
        <translation>Cette étape en PNG…</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Animer ou mettre en pause</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next Barrier</source>
        <translation>Barrière suivante</translation>
    </message>
    <message>
        <source>Previous Barrier</source>
        <translation>Barrière précédente</translation>
    </message>
    <message>
        <source>Continue to Breakpoint</source>
        <translation>Continuer jusqu’au point d’arrêt</translation>
    </message>
    <message>
        <source>Back to Breakpoint</source>
        <translation>Revenir au point d’arrêt</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>‹ Barrier</source>
        <translation>‹ Barrière</translation>
    </message>
    <message>
        <source>‹ Step</source>
        <translation>‹ Étape</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Étape ›</translation>
    </message>
    <message>
        <source>Barrier ›</source>
        <translation>Barrière ›</translation>
    </message>
    <message>
        <source>There is no picture to export yet.</source>
        <translation>Il n’y a pas encore de dessin à exporter.</translation>
    </message>
    <message>
        <source>global id = group id × group size + local id</source>
        <translation>id global = id de groupe × taille du groupe + id local</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>groupe %1</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>local %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>à une barrière</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Tout copier</translation>
    </message>
    <message>
        <source>The launch is guessed, because of a fault on line %1 of %2.</source>
        <translation>Le lancement est deviné, à cause d’une erreur à la ligne %1 de %2.</translation>
    </message>
    <message>
        <source>The launch is saved as %1.</source>
        <translation>Le lancement est enregistré sous le nom %1.</translation>
    </message>
    <message>
        <source>There is no launch to save until the source has a kernel.</source>
        <translation>Il n’y a pas de lancement à enregistrer tant que le code source n’a pas de noyau.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and the launch form has followed it.</source>
        <translation>%1 a changé sur le disque, et le formulaire de lancement a été mis à jour.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and has a fault on line %2. The launch form is as it was.</source>
        <translation>%1 a changé sur le disque, et contient une erreur à la ligne %2. Le formulaire de lancement reste inchangé.</translation>
    </message>
    <message>
        <source>&amp;New kernel</source>
        <translation>&amp;Nouveau noyau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Exemples…</translation>
    </message>
    <message>
        <source>Save as e&amp;xperiment…</source>
        <translation>Enregistrer comme e&amp;xpérience…</translation>
    </message>
    <message>
        <source>Show or hide the launch &amp;form</source>
        <translation>Afficher ou masquer le &amp;formulaire de lancement</translation>
    </message>
    <message>
        <source>This launch was guessed from the kernel&apos;s signature. Change whatever you like.</source>
        <translation>Ce lancement a été deviné d’après la signature du noyau. Modifiez ce que vous voulez.</translation>
    </message>
    <message>
        <source>Save as experiment…</source>
        <translation>Enregistrer comme expérience…</translation>
    </message>
    <message>
        <source>Nothing simulated yet</source>
        <translation>Rien n’est encore simulé</translation>
    </message>
    <message>
        <source>Once the kernel and its launch have no errors, you see it run here, cell by cell.</source>
        <translation>Dès que le noyau et son lancement n’ont plus d’erreurs, vous le voyez s’exécuter ici, case par case.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulation…</translation>
    </message>
    <message>
        <source>Memory ran out while the kernel was simulated.</source>
        <translation>La mémoire a manqué pendant la simulation du noyau.</translation>
    </message>
    <message>
        <source>To check it all, give the launch form a small size, as in `n = 64`, and choose that above the Memory view. You can also choose some work-groups there.</source>
        <translation>Pour tout vérifier, donnez une taille réduite dans le formulaire de lancement, par exemple `n = 64`, et choisissez-la au-dessus de la vue Mémoire. Vous pouvez aussi y choisir quelques work-groups.</translation>
    </message>
    <message>
        <source>This keeps the simulator from checking the kernel.</source>
        <translation>Cela empêche le simulateur de vérifier le noyau.</translation>
    </message>
    <message>
        <source>The kernel has not been simulated as it is now.</source>
        <translation>Le noyau n’a pas été simulé dans son état actuel.</translation>
    </message>
    <message>
        <source>The Memory view shows another size than these results. Choose the full size there.</source>
        <translation>La vue Mémoire montre une autre taille que celle de ces résultats. Choisissez-y la taille réelle.</translation>
    </message>
    <message>
        <source>No simulated work-item wrote that cell.</source>
        <translation>Aucun work-item simulé n’a écrit dans cette case.</translation>
    </message>
    <message>
        <source>Nothing printed</source>
        <translation>Rien n’a été affiché</translation>
    </message>
    <message>
        <source>What a kernel writes with `printf` appears here after Run.</source>
        <translation>Ce qu’un noyau écrit avec `printf` apparaît ici après l’exécution.</translation>
    </message>
    <message>
        <source>No build log</source>
        <translation>Pas de journal de compilation</translation>
    </message>
    <message>
        <source>What the device&apos;s compiler says appears here after Run.</source>
        <translation>Les messages du compilateur du périphérique apparaissent ici après l’exécution.</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Mémoire</translation>
    </message>
    <message>
        <source>&amp;Cost</source>
        <translation>&amp;Coût</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;xécuter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Résultats</translation>
    </message>
    <message>
        <source>T&amp;imings</source>
        <translation>&amp;Temps</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>Pro&amp;blème suivant</translation>
    </message>
    <message>
        <source>Next p&amp;ane</source>
        <translation>&amp;Volet suivant</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Done on %1. Kernel time: %2.</source>
        <translation>Terminé sur %1. Temps du noyau&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Pas encore vérifié</translation>
    </message>
    <message>
        <source>Your code has changed since this check.</source>
        <translation>Votre code a changé depuis cette vérification.</translation>
    </message>
    <message>
        <source>Case %1 of %2: %3</source>
        <translation>Cas %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The check could not be made. This is no fault of your code.</source>
        <translation>La vérification n’a pas pu se faire. Votre code n’y est pour rien.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>No course is open</source>
        <translation>Aucun cours n’est ouvert</translation>
    </message>
    <message>
        <source>Its chapters and lessons appear here once it is read.</source>
        <translation>Ses chapitres et ses leçons apparaissent ici une fois le cours chargé.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No lesson or term has all of these words. Try fewer, or a part of one.</source>
        <translation>Aucune leçon ni aucun terme ne contient tous ces mots. Essayez avec moins de mots, ou avec une partie d’un mot.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same, spacing aside.</source>
        <translation>%1 et %2 sont identiques, aux espaces près.</translation>
    </message>
    <message>
        <source>Error on line %1</source>
        <translation>Erreur à la ligne %1</translation>
    </message>
    <message>
        <source>Warning on line %1</source>
        <translation>Avertissement à la ligne %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>This course has no glossary</source>
        <translation>Ce cours n’a pas de glossaire</translation>
    </message>
    <message>
        <source>The terms of a course&apos;s `glossary.md` appear here.</source>
        <translation>Les termes du fichier `glossary.md` d’un cours apparaissent ici.</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>Aucune leçon n’est ouverte</translation>
    </message>
    <message>
        <source>Choose one on the course map, and its text appears here.</source>
        <translation>Choisissez-en une dans le plan du cours, et son texte apparaîtra ici.</translation>
    </message>
    <message>
        <source>Runs it, and shows this moment</source>
        <translation>Exécute le noyau et montre cet instant</translation>
    </message>
    <message>
        <source>The glossary has no such term.</source>
        <translation>Ce terme ne figure pas dans le glossaire.</translation>
    </message>
    <message>
        <source>The figure `%1` is missing, or is not SVG.</source>
        <translation>La figure `%1` est absente, ou n’est pas au format SVG.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Pour %1.</translation>
    </message>
    <message>
        <source>No device is chosen.</source>
        <translation>Aucun périphérique n’est choisi.</translation>
    </message>
    <message>
        <source>The driver of this device does not report `%1`. Choose another device.</source>
        <translation>Le pilote de ce périphérique n’indique pas `%1`. Choisissez un autre périphérique.</translation>
    </message>
    <message>
        <source>%1 was never written</source>
        <translation>%1 n’a jamais été écrit</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Égal à %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %Ln valeur</numerusform>
            <numerusform>%1&#xa0;: %Ln valeurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Bins as CSV…</source>
        <translation>Les classes en CSV…</translation>
    </message>
    <message>
        <source>%1, right axis</source>
        <translation>%1, axe de droite</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 en abscisse, %2 en ordonnée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the frame</source>
        <comment>particles</comment>
        <translation>
            <numerusform>%Ln hors du cadre</numerusform>
            <numerusform>%Ln hors du cadre</numerusform>
        </translation>
    </message>
    <message>
        <source>x = %1, y = %2</source>
        <translation>x = %1, y = %2</translation>
    </message>
    <message>
        <source>%1 at %2 = %3</source>
        <translation>%1 en %2 = %3</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Coupe en</translation>
    </message>
    <message>
        <source>Axis of the slice</source>
        <translation>Axe de la coupe</translation>
    </message>
    <message>
        <source>Position of the slice</source>
        <translation>Position de la coupe</translation>
    </message>
    <message>
        <source>Full-size image as PNG…</source>
        <translation>L’image en taille réelle en PNG…</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, étape %2 sur %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Fin de l’exécution</translation>
    </message>
    <message>
        <source>The code or the launch has changed since this run.</source>
        <translation>Le code ou le lancement a changé depuis cette exécution.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Pas encore de résultats</translation>
    </message>
    <message>
        <source>Press Run. What the kernel writes will appear here as a table, a chart or a picture.</source>
        <translation>Cliquez sur Exécuter. Ce qu’écrit le noyau apparaîtra ici sous forme de table, de graphique ou d’image.</translation>
    </message>
    <message>
        <source>This view as PNG…</source>
        <translation>Cette vue en PNG…</translation>
    </message>
    <message>
        <source>This view as SVG…</source>
        <translation>Cette vue en SVG…</translation>
    </message>
    <message>
        <source>All values as CSV…</source>
        <translation>Toutes les valeurs en CSV…</translation>
    </message>
    <message>
        <source>All values as NPY…</source>
        <translation>Toutes les valeurs en NPY…</translation>
    </message>
    <message>
        <source>All values as raw bytes…</source>
        <translation>Toutes les valeurs en octets bruts…</translation>
    </message>
    <message>
        <source>There is no ordinary number to show.</source>
        <translation>Il n’y a aucun nombre ordinaire à afficher.</translation>
    </message>
    <message>
        <source>Min %1  ·  max %2  ·  mean %3</source>
        <translation>Min %1  ·  max %2  ·  moyenne %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NaN value(s).</source>
        <translation>
            <numerusform>%Ln valeur NaN.</numerusform>
            <numerusform>%Ln valeurs NaN.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln infinite value(s).</source>
        <translation>
            <numerusform>%Ln valeur infinie.</numerusform>
            <numerusform>%Ln valeurs infinies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unwritten value(s).</source>
        <translation>
            <numerusform>%Ln valeur non écrite.</numerusform>
            <numerusform>%Ln valeurs non écrites.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is `%1`.</source>
        <translation>La première est `%1`.</translation>
    </message>
    <message>
        <source>There are no results to export.</source>
        <translation>Il n’y a pas de résultats à exporter.</translation>
    </message>
    <message>
        <source>Press Run first.</source>
        <translation>Cliquez d’abord sur Exécuter.</translation>
    </message>
    <message>
        <source>A table cannot be saved as a picture.</source>
        <translation>Une table ne peut pas être enregistrée comme image.</translation>
    </message>
    <message>
        <source>Choose another view, or end the name in `.csv`.</source>
        <translation>Choisissez une autre vue, ou terminez le nom par `.csv`.</translation>
    </message>
    <message>
        <source>%1 (before)</source>
        <translation>%1 (avant)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of cell and how many</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>output</source>
        <translation>sortie</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrée</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <comment>indices</comment>
        <translation>%1 à %2 sur %3</translation>
    </message>
    <message>
        <source>%1 = %2 to %3</source>
        <translation>%1 = %2 à %3</translation>
    </message>
    <message>
        <source>Show who wrote it</source>
        <translation>Montrer qui l’a écrite</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Aller à l’indice</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>There is no such cell. They run from `%1` to `%2`.</source>
        <translation>Cette case n’existe pas. Les cases vont de `%1` à `%2`.</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Use Export for more.</source>
        <translation>On peut copier au plus %1 cases. Au-delà, utilisez Exporter.</translation>
    </message>
    <message>
        <source>A workbench for learning OpenCL.</source>
        <translation>Un atelier pour apprendre OpenCL.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Laboratoire</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Périphériques</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Laboratoire</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Périphériques</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>Actualiser les &amp;périphériques</translation>
    </message>
    <message>
        <source>&amp;Time limit and repeats…</source>
        <translation>&amp;Limite de temps et répétitions…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;About Clatelier</source>
        <translation>À &amp;propos de Clatelier</translation>
    </message>
    <message>
        <source>Theme of the &amp;system</source>
        <translation>Thème du &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Thème &amp;clair</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème s&amp;ombre</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Limite de temps en secondes</translation>
    </message>
    <message>
        <source>Timed repeats</source>
        <translation>Répétitions chronométrées</translation>
    </message>
    <message>
        <source>After a first run, the launches are repeated on fresh inputs and timed. Automatic takes up to 20, as many as half a second holds.</source>
        <translation>Après une première exécution, les lancements sont répétés sur des entrées réinitialisées, et chronométrés. Le mode Automatique fait autant de répétitions que possible en une demi-seconde, jusqu’à 20.</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Réglages de l’exécution</translation>
    </message>
    <message>
        <source>the order of the code from line %1</source>
        <translation>l’ordre du code à partir de la ligne %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) from line %1 on</source>
        <translation>
            <numerusform>%n ligne dès la ligne %1</numerusform>
            <numerusform>%n lignes dès la ligne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a local size</comment>
        <translation>automatique</translation>
    </message>
    <message>
        <source>global size %1 → %2</source>
        <translation>taille globale %1 → %2</translation>
    </message>
    <message>
        <source>local size %1 → %2</source>
        <translation>taille locale %1 → %2</translation>
    </message>
    <message>
        <source>steps %1 → %2</source>
        <translation>étapes %1 → %2</translation>
    </message>
    <message>
        <source>launches %1 → %2</source>
        <translation>lancements %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a change of a kernel&apos;s launch</comment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>device %1 → %2</source>
        <translation>périphérique %1 → %2</translation>
    </message>
    <message>
        <source>not the code, params, sizes or device</source>
        <comment>what changed</comment>
        <translation>ni le code, ni les paramètres, ni les tailles, ni le périphérique</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>pas de différence nette</translation>
    </message>
    <message>
        <source>perhaps %1× faster</source>
        <translation>peut-être %1× plus rapide</translation>
    </message>
    <message>
        <source>perhaps %1× slower</source>
        <translation>peut-être %1× plus lent</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1× plus rapide</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× plus lent</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 par groupes de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s)</source>
        <translation>
            <numerusform>%1, %n étape</numerusform>
            <numerusform>%1, %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Temps du noyau</translation>
    </message>
    <message>
        <source>Kernel time (logarithmic)</source>
        <translation>Temps du noyau (logarithmique)</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase</comment>
        <translation>Compilation</translation>
    </message>
    <message>
        <source>The driver compiles the source, once for each edit.</source>
        <translation>Le pilote compile le code source, une fois par modification.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Envoi</translation>
    </message>
    <message>
        <source>The inputs are copied from the host to the device.</source>
        <translation>Les entrées sont copiées de l’hôte vers le périphérique.</translation>
    </message>
    <message>
        <source>The device runs your code. This is the time to tune.</source>
        <translation>Le périphérique exécute votre code. C’est ce temps qu’il faut optimiser.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>The results are copied back to the host.</source>
        <translation>Les résultats sont recopiés vers l’hôte.</translation>
    </message>
    <message>
        <source>Time (logarithmic)</source>
        <translation>Temps (logarithmique)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no time</comment>
        <translation>néant</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>each repeat</source>
        <translation>chaque répétition</translation>
    </message>
    <message>
        <source>median, and the middle half</source>
        <translation>médiane et moitié centrale</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>Répétition %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Exécution %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulée</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>No timings yet</source>
        <translation>Pas encore de mesures</translation>
    </message>
    <message>
        <source>Press Run. You will see how long the kernel took, and after the next run what your edit gained.</source>
        <translation>Cliquez sur Exécuter. Vous verrez le temps qu’a pris le noyau et, après l’exécution suivante, ce que votre modification a fait gagner.</translation>
    </message>
    <message>
        <source>Its numbers as CSV…</source>
        <translation>Ses valeurs en CSV…</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>Noyau&#xa0;: %1</translation>
    </message>
    <message>
        <source>No kernel ran</source>
        <translation>Aucun noyau n’a été exécuté</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n repeat(s) on %1. Half of them took %2 to %3.</source>
        <translation>
            <numerusform>Médiane de %n répétition sur %1. La moitié des mesures va de %2 à %3.</numerusform>
            <numerusform>Médiane de %n répétitions sur %1. La moitié d’entre elles ont pris de %2 à %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timed once, on %1.</source>
        <translation>Chronométré une seule fois, sur %1.</translation>
    </message>
    <message>
        <source>The quickest took %1 and the slowest %2.</source>
        <translation>La plus rapide a pris %1, et la plus lente %2.</translation>
    </message>
    <message>
        <source>Other programs and changing clock speeds disturb a timing, so the kernel is run again and again and the middle value counts.</source>
        <translation>Les autres programmes et les variations de fréquence perturbent une mesure&#xa0;: le noyau est donc exécuté de nombreuses fois, et c’est la valeur médiane qui compte.</translation>
    </message>
    <message>
        <source>This run was simulated, so its times say nothing about speed. Choose a real device to measure.</source>
        <translation>Cette exécution a été simulée&#xa0;: ses temps ne disent donc rien de la vitesse. Choisissez un périphérique réel pour mesurer.</translation>
    </message>
    <message>
        <source>Against run %1: %2. What changed: %3.</source>
        <translation>Par rapport à l’exécution %1&#xa0;: %2. Ce qui a changé&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Edit the kernel and run it again to see what the edit gained.</source>
        <translation>Modifiez le noyau et exécutez-le à nouveau pour voir ce que la modification fait gagner.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (against run %2)</source>
        <translation>%1 (par rapport à l’exécution %2)</translation>
    </message>
    <message>
        <source>There are no timings to export.</source>
        <translation>Il n’y a pas de mesures à exporter.</translation>
    </message>
    <message>
        <source>First kernel</source>
        <translation>Premier noyau</translation>
    </message>
    <message>
        <source>A million work-items each work out one element of an array.</source>
        <translation>Un million de work-items calculent chacun un élément d’un tableau.</translation>
    </message>
    <message>
        <source>Hello, work-items</source>
        <translation>Bonjour, les work-items</translation>
    </message>
    <message>
        <source>Each work-item prints its global id, its group and its place in the group.</source>
        <translation>Chaque work-item affiche son identifiant global, son groupe et sa place dans le groupe.</translation>
    </message>
    <message>
        <source>Smoothing a signal</source>
        <translation>Lissage d’un signal</translation>
    </message>
    <message>
        <source>A weighted mean cleans up noisy readings from a CSV file, with its weights in constant memory.</source>
        <translation>Une moyenne pondérée, aux poids rangés en mémoire constante, nettoie les mesures bruitées d’un fichier CSV.</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Ensemble de Mandelbrot</translation>
    </message>
    <message>
        <source>A launch in two dimensions draws the fractal, with a work-item for each pixel.</source>
        <translation>Un lancement à deux dimensions dessine la fractale, avec un work-item par pixel.</translation>
    </message>
    <message>
        <source>Image filter</source>
        <translation>Filtre d’image</translation>
    </message>
    <message>
        <source>An edge filter outlines a picture in ink, using images and a sampler.</source>
        <translation>Un filtre de détection de contours produit un dessin à l’encre, à l’aide d’images et d’un sampler.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>A linear sampler stirs a picture, with an argument that changes in each step.</source>
        <translation>Un sampler linéaire fait tourbillonner une image, avec un argument qui change à chaque étape.</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Jeu de la vie</translation>
    </message>
    <message>
        <source>Cells live and die on two grids that are swapped after each generation.</source>
        <translation>Des cellules vivent et meurent sur deux grilles, échangées après chaque génération.</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Diffusion de la chaleur</translation>
    </message>
    <message>
        <source>A stencil lets heat flow through a metal plate.</source>
        <translation>Un stencil propage la chaleur dans une plaque de métal.</translation>
    </message>
    <message>
        <source>Double slit</source>
        <translation>Double fente</translation>
    </message>
    <message>
        <source>Waves pass through two slits and interfere behind them.</source>
        <translation>Des ondes traversent deux fentes et interfèrent derrière elles.</translation>
    </message>
    <message>
        <source>Hydrogen orbital</source>
        <translation>Orbitale de l’hydrogène</translation>
    </message>
    <message>
        <source>A launch in three dimensions fills a cube with the wave of an electron.</source>
        <translation>Un lancement à trois dimensions remplit un cube avec l’onde d’un électron.</translation>
    </message>
    <message>
        <source>Darts for π</source>
        <translation>Des fléchettes pour π</translation>
    </message>
    <message>
        <source>Random darts estimate π, with a 64-bit hash from an included file.</source>
        <translation>Des fléchettes lancées au hasard estiment π, grâce à un hachage de 64&#xa0;bits tiré d’un fichier inclus.</translation>
    </message>
    <message>
        <source>Parallel sum</source>
        <translation>Somme parallèle</translation>
    </message>
    <message>
        <source>Two launches add up a million numbers, using local memory and barriers.</source>
        <translation>Deux lancements additionnent un million de nombres, à l’aide de la mémoire locale et de barrières.</translation>
    </message>
    <message>
        <source>Atomic functions let many work-items count into the same bins.</source>
        <translation>Les fonctions atomiques permettent à de nombreux work-items de compter dans les mêmes classes.</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Produit matriciel par tuiles</translation>
    </message>
    <message>
        <source>Work-groups share tiles of two matrices in local memory.</source>
        <translation>Les work-groups partagent des tuiles de deux matrices en mémoire locale.</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>An n-body simulation on structs, in which every star pulls on every other.</source>
        <translation>Une simulation à N corps sur des structures, où chaque étoile attire toutes les autres.</translation>
    </message>
    <message>
        <source>Ray tracer</source>
        <translation>Lancer de rayons</translation>
    </message>
    <message>
        <source>Rays bounce between shiny spheres and cast shadows on a chequered floor.</source>
        <translation>Des rayons rebondissent entre des sphères brillantes et projettent des ombres sur un sol en damier.</translation>
    </message>
    <message numerus="yes">
        <source>Each work-item takes %n element(s) of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</source>
        <translation>
            <numerusform>Chaque work-item prend %n élément de `%1` à la fois. Comptez en vecteurs, et non en éléments, dans la taille du lancement et dans la garde.</numerusform>
            <numerusform>Chaque work-item prend %n éléments de `%1` à la fois. Comptez en vecteurs, et non en éléments, dans la taille du lancement et dans la garde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The barrier on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>La barrière de la ligne %1 n’est atteinte que par %n work-item dans un groupe de %2.</numerusform>
            <numerusform>La barrière de la ligne %1 n’est atteinte que par %n work-items dans un groupe de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The `wait_group_events` on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>Le `wait_group_events` de la ligne %1 n’est atteint que par %n work-item dans un groupe de %2.</numerusform>
            <numerusform>Le `wait_group_events` de la ligne %1 n’est atteint que par %n work-items dans un groupe de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its group was still going round after %Ln turn(s), when the trace reached its limit.</source>
        <translation>
            <numerusform>Son groupe bouclait encore après %Ln itération, quand la trace a atteint sa limite.</numerusform>
            <numerusform>Son groupe bouclait encore après %Ln itérations, quand la trace a atteint sa limite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 was stopped after %Ln turn(s).</source>
        <translation>
            <numerusform>Le work-item %1 a été arrêté après %Ln itération.</numerusform>
            <numerusform>Le work-item %1 a été arrêté après %Ln itérations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group must write at least %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Chaque work-group doit écrire dans au moins %1 case de la mémoire `%3`.</numerusform>
            <numerusform>Chaque work-group doit écrire dans au moins %1 cases de la mémoire `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your code must read at least %1 cell(s) of %2 from `%3` memory.</source>
        <translation>
            <numerusform>Votre code doit lire au moins %1 case de %2 en mémoire `%3`.</numerusform>
            <numerusform>Votre code doit lire au moins %1 cases de %2 en mémoire `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Chaque work-item peut lire au plus %1 case de %2.</numerusform>
            <numerusform>Chaque work-item peut lire au plus %1 cases de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Chaque work-item peut lire au plus %1 case de la mémoire `%3`.</numerusform>
            <numerusform>Chaque work-item peut lire au plus %1 cases de la mémoire `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Chaque work-item peut écrire dans au plus %1 case de %2.</numerusform>
            <numerusform>Chaque work-item peut écrire dans au plus %1 cases de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Chaque work-item peut écrire dans au plus %1 case de la mémoire `%3`.</numerusform>
            <numerusform>Chaque work-item peut écrire dans au plus %1 cases de la mémoire `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 read(s) from %2.</source>
        <translation>
            <numerusform>Chaque work-group peut faire au plus %1 lecture dans %2.</numerusform>
            <numerusform>Chaque work-group peut faire au plus %1 lectures dans %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 write(s) to %2.</source>
        <translation>
            <numerusform>Chaque work-group peut faire au plus %1 écriture dans %2.</numerusform>
            <numerusform>Chaque work-group peut faire au plus %1 écritures dans %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may wait at a barrier at most %1 time(s).</source>
        <translation>
            <numerusform>Chaque work-item peut attendre au plus %1 fois à une barrière.</numerusform>
            <numerusform>Chaque work-item peut attendre au plus %1 fois à une barrière.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your code may use no atomic operations on `%3` memory.</source>
        <translation>Votre code ne doit faire aucune opération atomique en mémoire `%3`.</translation>
    </message>
    <message>
        <source>The task counts reads.</source>
        <translation>L’exercice compte les lectures.</translation>
    </message>
    <message>
        <source>The task counts writes.</source>
        <translation>L’exercice compte les écritures.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are read.</source>
        <translation>L’exercice compte les cases distinctes qui sont lues.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are written.</source>
        <translation>L’exercice compte les cases distinctes qui sont écrites.</translation>
    </message>
    <message>
        <source>The task counts atomic operations.</source>
        <translation>L’exercice compte les opérations atomiques.</translation>
    </message>
    <message>
        <source>The task counts arrivals at a barrier.</source>
        <translation>L’exercice compte les arrivées à une barrière.</translation>
    </message>
    <message>
        <source>The task counts the sectors of global memory that are moved.</source>
        <translation>L’exercice compte les secteurs de mémoire globale transférés.</translation>
    </message>
    <message>
        <source>The task counts bank conflicts.</source>
        <translation>L’exercice compte les conflits de bancs.</translation>
    </message>
    <message>
        <source>Each work-item may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le maximum est de %1 par work-item.</translation>
    </message>
    <message>
        <source>Each work-group may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le maximum est de %1 par work-group.</translation>
    </message>
    <message>
        <source>The whole run may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le maximum est de %1 pour toute l’exécution.</translation>
    </message>
    <message>
        <source>Each work-item needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le minimum est de %1 par work-item.</translation>
    </message>
    <message>
        <source>Each work-group needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le minimum est de %1 par work-group.</translation>
    </message>
    <message>
        <source>The whole run needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Le minimum est de %1 pour toute l’exécution.</translation>
    </message>
    <message>
        <source>It looks only at `%3` memory.</source>
        <comment>it: the task</comment>
        <translation>Il ne considère que la mémoire `%3`.</translation>
    </message>
    <message>
        <source>It looks only at %2.</source>
        <comment>it: the task</comment>
        <translation>Il ne considère que %2.</translation>
    </message>
    <message>
        <source>In this run, the count is %1.</source>
        <translation>Dans cette exécution, on en compte %1.</translation>
    </message>
    <message>
        <source>For work-item %1, the count is %2.</source>
        <translation>Pour le work-item %1, on en compte %2.</translation>
    </message>
    <message>
        <source>For work-group %1, the count is %2.</source>
        <translation>Pour le work-group %1, on en compte %2.</translation>
    </message>
    <message>
        <source>The limit is exceeded on this line.</source>
        <translation>La limite est dépassée à cette ligne.</translation>
    </message>
    <message>
        <source>Add up in a variable that starts at 0, and then store it with `=`. Read a cell only after it has been written.</source>
        <translation>Faites la somme dans une variable qui part de 0, puis rangez-la avec `=`. Ne lisez une case qu’une fois qu’elle a été écrite.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails in the case “%1”.</source>
        <translation>La solution de la leçon échoue elle-même dans le cas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>On %1, the results are right only with the compiler&apos;s optimisations turned off.</source>
        <translation>Sur %1, les résultats ne sont justes que si les optimisations du compilateur sont désactivées.</translation>
    </message>
    <message>
        <source>Either that compiler has a fault, or the code relies on something undefined, such as a signed overflow.</source>
        <translation>Soit ce compilateur a un défaut, soit le code repose sur un comportement indéfini, comme le débordement d’un entier signé.</translation>
    </message>
    <message>
        <source>The case “%2” was not checked on %1, where the lesson&apos;s own solution fails too.</source>
        <translation>Le cas «&#xa0;%2&#xa0;» n’a pas été vérifié sur %1, où la solution de la leçon échoue elle aussi.</translation>
    </message>
    <message>
        <source>This is in another case, “%1”.</source>
        <translation>Cela se produit dans un autre cas, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This answer must pass, and fails in the case “%1”.</source>
        <translation>Cette réponse doit réussir, mais elle échoue dans le cas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`. Its first error is `%2`, in the case “%3”.</source>
        <translation>Cette réponse doit échouer avec `%1`. Sa première erreur est `%2`, dans le cas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.</source>
        <translation>
            <numerusform>Le buffer `%1` reçoit %n valeur, mais la forme %2 avec le type `%3` en demande %4.</numerusform>
            <numerusform>Le buffer `%1` reçoit %n valeurs, mais la forme %2 avec le type `%3` en demande %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n column(s), and the type `%1` needs %2.</source>
        <translation>
            <numerusform>Le fichier a %n colonne, alors que le type `%1` en demande %2.</numerusform>
            <numerusform>Le fichier a %n colonnes, alors que le type `%1` en demande %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, but the shape %2 with the type `%3` needs %4.</source>
        <translation>La taille du fichier en octets est de %1, mais la forme %2 avec le type `%3` en demande %4.</translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, which is no multiple of %2, the size of the type `%3`.</source>
        <translation>La taille du fichier en octets est de %1, ce qui n’est pas un multiple de %2, la taille du type `%3`.</translation>
    </message>
    <message>
        <source>Read as `%2`, the file has the shape %1, but the shape of `%3` is %4.</source>
        <translation>Lu comme du `%2`, le fichier a la forme %1, alors que `%3` a la forme %4.</translation>
    </message>
    <message numerus="yes">
        <source>The data has %n dimension(s), and a buffer at most three.</source>
        <translation>
            <numerusform>Les données ont %n dimension, alors qu’un buffer en a trois au plus.</numerusform>
            <numerusform>Les données ont %n dimensions, alors qu’un buffer en a trois au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` lists %n value(s) where the type `%2` takes %3.</source>
        <translation>
            <numerusform>`%1` énumère %n valeur, alors que le type `%2` en demande %3.</numerusform>
            <numerusform>`%1` énumère %n valeurs, alors que le type `%2` en demande %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>`%1` shifts by %2, outside 0 to 63.</source>
        <translation>`%1` fait un décalage de %2, hors de l’intervalle de 0 à 63.</translation>
    </message>
    <message>
        <source>The data&apos;s size in bytes is %2, but the header announces %1.</source>
        <translation>La taille des données en octets est de %2, alors que l’en-tête annonce %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 points `%3` at `%4`.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 fait pointer `%3` sur `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 point `%3` at `%4`.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 font pointer `%3` sur `%4`.</translation>
    </message>
    <message>
        <source>The outcome depends on the order of the work-items.</source>
        <translation>Le résultat dépend de l’ordre des work-items.</translation>
    </message>
    <message>
        <source>The condition is true only for work-item %1.</source>
        <translation>La condition n’est vraie que pour le work-item %1.</translation>
    </message>
    <message>
        <source>The condition is true only for work-items %1.</source>
        <translation>La condition n’est vraie que pour les work-items %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits for the group&apos;s copy to finish.</source>
        <translation>Ligne %1&#xa0;: le work-item %2 attend la fin de la copie du groupe.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait for the group&apos;s copy to finish.</source>
        <translation>Ligne %1&#xa0;: les work-items %2 attendent la fin de la copie du groupe.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1: all %n work-item(s) meet at the barrier.</source>
        <translation>
            <numerusform>Ligne %1&#xa0;: %n work-item, le seul du groupe, arrive à la barrière.</numerusform>
            <numerusform>Ligne %1&#xa0;: les %n work-items se retrouvent tous à la barrière.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n work-item(s) in a group, with sizes that divide %1.</source>
        <translation>
            <numerusform>Utilisez au plus %n work-item par groupe, avec des tailles qui divisent %1.</numerusform>
            <numerusform>Utilisez au plus %n work-items par groupe, avec des tailles qui divisent %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device refuses the %n argument(s) of `%1`.</source>
        <translation>
            <numerusform>Le périphérique refuse %n argument, le seul de `%1`.</numerusform>
            <numerusform>Le périphérique refuse les %n arguments de `%1`.</numerusform>
        </translation>
    </message>
    <message>
        <source>This kernel was built without optimisation, so it runs more slowly.</source>
        <translation>Ce noyau a été compilé sans optimisation&#xa0;: il s’exécute donc plus lentement.</translation>
    </message>
    <message>
        <source>PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>PoCL peut donner des résultats faux pour une boucle qui a une barrière dans son corps et `get_local_size` dans sa condition.</translation>
    </message>
    <message>
        <source>Store `get_local_size(0)` in a variable before the loop, and compare with that.</source>
        <translation>Rangez `get_local_size(0)` dans une variable avant la boucle, et utilisez celle-ci dans la comparaison.</translation>
    </message>
    <message numerus="yes">
        <source>The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.</source>
        <translation>
            <numerusform>Le paramètre `%1` est une image à %n dimension, alors que `%2` a la forme %3.</numerusform>
            <numerusform>Le paramètre `%1` est une image à %n dimensions, alors que `%2` a la forme %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the buffer %n size(s).</source>
        <translation>
            <numerusform>Donnez %n taille au buffer.</numerusform>
            <numerusform>Donnez %n tailles au buffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of steps in a launch can be at most %1, not %2.</source>
        <translation>Le nombre d’étapes d’un lancement peut être de %1 au plus, et non de %2.</translation>
    </message>
    <message>
        <source>The number of work-items in a group of %1 is %2, and this device allows %3.</source>
        <translation>Dans un groupe de %1, le nombre de work-items est de %2, alors que ce périphérique en autorise %3.</translation>
    </message>
    <message numerus="yes">
        <source>This device allows a kernel %n `constant` parameter(s).</source>
        <translation>
            <numerusform>Ce périphérique autorise %n paramètre `constant` par noyau.</numerusform>
            <numerusform>Ce périphérique autorise %n paramètres `constant` par noyau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the number of `%2` elements to %1 or less, or split the data.</source>
        <translation>Limitez le nombre d’éléments `%2` à %1, ou découpez les données.</translation>
    </message>
    <message>
        <source>The launch has more work-items (%1) than `%2` has elements (%3). Guard the access, as in `if (i &lt; %3)`.</source>
        <translation>Le lancement a plus de work-items (%1) que `%2` n’a d’éléments (%3). Protégez l’accès par une garde, comme `if (i &lt; %3)`.</translation>
    </message>
    <message>
        <source>Leave out the `-O` option. OpenCL compilers optimise by default, and `-cl-opt-disable` turns that off.</source>
        <translation>Retirez l’option `-O`. Les compilateurs OpenCL optimisent par défaut, et `-cl-opt-disable` les en empêche.</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %n `%1` component(s). Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</source>
        <translation>
            <numerusform>Un vecteur de %n composante `%1`. Les opérateurs agissent sur toutes les composantes à la fois. Construisez-en un avec `(%2)(…)`, et sélectionnez des composantes avec `.x`, `.xy`, `.s0`, `.lo`, etc.</numerusform>
            <numerusform>Un vecteur de %n composantes `%1`. Les opérateurs agissent sur toutes à la fois. Construisez-en un avec `(%2)(…)`, et sélectionnez des composantes avec `.x`, `.xy`, `.s0`, `.lo`, etc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n scalar(s) as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Lit %n scalaire sous la forme d’un vecteur, à partir de `p[offset * %1]`. Le décalage se compte en vecteurs entiers, et non en scalaires.</numerusform>
            <numerusform>Lit %n scalaires sous la forme d’un vecteur, à partir de `p[offset * %1]`. Le décalage se compte en vecteurs entiers, et non en scalaires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes a vector as %n scalar(s), starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Écrit un vecteur sous la forme de %n scalaire, à partir de `p[offset * %1]`. Le décalage se compte en vecteurs entiers, et non en scalaires.</numerusform>
            <numerusform>Écrit un vecteur sous la forme de %n scalaires, à partir de `p[offset * %1]`. Le décalage se compte en vecteurs entiers, et non en scalaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>The length of this vector is %1, but the length of the list is %2.</source>
        <translation>Ce vecteur est de longueur %1, alors que la liste est de longueur %2.</translation>
    </message>
    <message>
        <source>The number of work-groups in a launch is %1, and the simulator&apos;s limit is %2.</source>
        <translation>Le nombre de work-groups d’un lancement est de %1, alors que la limite du simulateur est de %2.</translation>
    </message>
    <message>
        <source>unwritten</source>
        <comment>cells</comment>
        <translation>non écrites</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a value</comment>
        <translation>sans valeur</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a case</comment>
        <translation>Réussi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a case</comment>
        <translation>Échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not yet. The smallest case that fails is “%1”.</source>
        <translation>Pas encore. Le plus petit cas qui échoue est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a lesson</comment>
        <translation>Échec&#xa0;: %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a lesson</comment>
        <translation>Réussie&#xa0;: %1</translation>
    </message>
    <message>
        <source>A model, not measured time: a GPU with 32-byte sectors (lanes: %1, banks: %2).</source>
        <translation>GPU modèle, pas un temps mesuré (secteurs&#xa0;: 32&#xa0;octets, voies&#xa0;: %1, bancs&#xa0;: %2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s)</source>
        <translation>
            <numerusform>%1 sur %n voie</numerusform>
            <numerusform>%1 sur %n voies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lane takes %1 of the %n byte(s) of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</source>
        <translation>
            <numerusform>Chaque voie prend %1 sur %n octet d’un élément de `%2`. Avec un buffer par champ, des voies voisines utiliseraient des octets voisins.</numerusform>
            <numerusform>Chaque voie prend %1 des %n octets d’un élément de `%2`. Avec un buffer par champ, des voies voisines utiliseraient des octets voisins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</source>
        <translation>
            <numerusform>Les voies voisines sont espacées de %n élément dans `%1`. Faites en sorte que `get_global_id(0)` le parcoure avec un pas de 1, ou faites passer les données par une tuile en mémoire locale.</numerusform>
            <numerusform>Les voies voisines sont espacées de %n éléments dans `%1`. Faites en sorte que `get_global_id(0)` le parcoure avec un pas de 1, ou faites passer les données par une tuile en mémoire locale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Global memory moves in whole sectors of 32 bytes. This request needs %n sector(s), and the best possible is %1.</source>
        <translation>
            <numerusform>La mémoire globale se transfère par secteurs entiers de 32 octets. Cette requête demande %n secteur, alors que le minimum possible est de %1.</numerusform>
            <numerusform>La mémoire globale se transfère par secteurs entiers de 32 octets. Cette requête demande %n secteurs, alors que le minimum possible est de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</source>
        <translation>
            <numerusform>Les voies voisines sont espacées de %n élément. Si elles descendent une colonne de `%1`, allongez chaque ligne d’un élément&#xa0;: la colonne se répartit alors sur les bancs.</numerusform>
            <numerusform>Les voies voisines sont espacées de %n éléments. Si elles descendent une colonne de `%1`, allongez chaque ligne d’un élément&#xa0;: la colonne se répartit alors sur les bancs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</source>
        <translation>
            <numerusform>Les voies voisines sont espacées de %n élément dans `%1`. Un pas de 1, ou tout autre pas impair, les répartirait sur les bancs.</numerusform>
            <numerusform>Les voies voisines sont espacées de %n éléments dans `%1`. Un pas de 1, ou tout autre pas impair, les répartirait sur les bancs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass(es), and the best possible is %1.</source>
        <translation>
            <numerusform>Un banc fournit un mot par passe, et ces voies veulent des mots différents du même banc. Cela demande %n passe, alors que le minimum possible est de %1.</numerusform>
            <numerusform>Un banc fournit un mot par passe, et ces voies veulent des mots différents du même banc. Cela demande %n passes, alors que le minimum possible est de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no bank conflict. It takes %n pass(es) only because the banks together carry %1 at a time.</source>
        <translation>
            <numerusform>Il n’y a pas de conflit de bancs. S’il faut %n passe, c’est seulement parce que les bancs fournissent en tout %1 à la fois.</numerusform>
            <numerusform>Il n’y a pas de conflit de bancs. S’il faut %n passes, c’est seulement parce que les bancs fournissent en tout %1 à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>secteurs&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n passe</numerusform>
            <numerusform>%n passes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>passes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Active lanes of a warp, on average: %1 of %2.</source>
        <translation>Voies actives d’un warp, en moyenne&#xa0;: %1 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln request(s). Per request: %2.</source>
        <translation>
            <numerusform>%1 en %Ln requête. Par requête, %2.</numerusform>
            <numerusform>%1 en %Ln requêtes. Par requête, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s) active</source>
        <translation>
            <numerusform>Voies actives&#xa0;: %1 sur %n</numerusform>
            <numerusform>Voies actives&#xa0;: %1 sur %n</numerusform>
        </translation>
    </message>
    <message>
        <source>read</source>
        <comment>what a kernel may do with an image</comment>
        <translation>lecture</translation>
    </message>
    <message>
        <source>This code is read-only, so the fix was not applied.</source>
        <translation>Ce code est en lecture seule&#xa0;: la correction n’a donc pas été appliquée.</translation>
    </message>
    <message>
        <source>Unset</source>
        <comment>a buffer&apos;s contents</comment>
        <translation>Sans valeur</translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a tolerance</comment>
        <translation>automatique</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>a view</comment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the decimal sign</comment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>none</source>
        <comment>buffers to swap</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>bytes</comment>
        <translation>non comptés</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>operations</comment>
        <translation>non comptées</translation>
    </message>
    <message>
        <source>none</source>
        <comment>build options</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a small size</comment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>Le code de départ</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Votre code</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>Next &amp;hint</source>
        <translation>&amp;Piste suivante</translation>
    </message>
    <message>
        <source>Compare with the s&amp;olution</source>
        <translation>Comparer à la s&amp;olution</translation>
    </message>
    <message>
        <source>Compare with earlier &amp;versions</source>
        <translation>Comparer aux versions &amp;antérieures</translation>
    </message>
    <message>
        <source>&amp;Reset to the starter</source>
        <translation>&amp;Revenir au code de départ</translation>
    </message>
    <message>
        <source>Open in Pl&amp;ayground</source>
        <translation>Ouvrir au &amp;Laboratoire</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>Leçon &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation>Leçon précé&amp;dente</translation>
    </message>
    <message>
        <source>Course &amp;map</source>
        <translation>Plan du &amp;cours</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>Re&amp;tour à la leçon</translation>
    </message>
    <message>
        <source>&amp;Search the course</source>
        <translation>Rec&amp;hercher dans le cours</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossaire</translation>
    </message>
    <message>
        <source>&amp;Export progress…</source>
        <translation>&amp;Exporter la progression…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importer une progression…</translation>
    </message>
    <message>
        <source>Your progress and your code are exported to %1.</source>
        <translation>Votre progression et votre code ont été exportés dans %1.</translation>
    </message>
    <message>
        <source>That file holds nothing that is not here already.</source>
        <translation>Ce fichier ne contient rien qui ne soit déjà ici.</translation>
    </message>
    <message numerus="yes">
        <source>The import has added to %n lesson(s).</source>
        <translation>
            <numerusform>L’importation a complété %n leçon.</numerusform>
            <numerusform>L’importation a complété %n leçons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n lesson(s), both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</source>
        <translation>
            <numerusform>Pour %n leçon, il y avait du code des deux côtés. Le plus récent est dans l’éditeur, et l’autre sous Apprendre ▸ Comparer aux versions antérieures.</numerusform>
            <numerusform>Pour %n leçons, il y avait du code des deux côtés. Le plus récent est dans l’éditeur, et l’autre sous Apprendre ▸ Comparer aux versions antérieures.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Exporter la progression…</translation>
    </message>
    <message>
        <source>The course in %1 cannot be read</source>
        <translation>Impossible de lire le cours situé dans %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</source>
        <translation>
            <numerusform>%n leçon n’a pas pu être lue. `clatelier-cli verify` énumère toutes les erreurs&#xa0;; voici la première. %1</numerusform>
            <numerusform>%n leçons n’ont pas pu être lues. `clatelier-cli verify` énumère toutes les erreurs&#xa0;; voici la première. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The link `%1` cannot be opened.</source>
        <translation>Impossible d’ouvrir le lien `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>%n launch(es), one after the other</source>
        <translation>
            <numerusform>%n lancement</numerusform>
            <numerusform>%n lancements, l’un après l’autre</numerusform>
        </translation>
    </message>
    <message>
        <source>Work-items: %1, in groups of %2</source>
        <translation>Work-items&#xa0;: %1, par groupes de %2</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Aucun problème pour l’instant</translation>
    </message>
    <message>
        <source>Mistakes appear here as you type. Press Check to see if the task is solved.</source>
        <translation>Les erreurs s’affichent ici pendant que vous tapez. Cliquez sur Vérifier pour savoir si l’exercice est réussi.</translation>
    </message>
    <message>
        <source>Your code does not come to that moment yet. Follow the link again when you have got further with the task.</source>
        <translation>Votre code n’arrive pas encore jusqu’à cet instant. Suivez de nouveau le lien quand vous aurez avancé dans l’exercice.</translation>
    </message>
    <message>
        <source>That moment cannot be shown until the errors under Problems are mended.</source>
        <translation>Cet instant ne peut pas être montré tant que les erreurs de l’onglet Problèmes ne sont pas corrigées.</translation>
    </message>
    <message>
        <source>This lesson has no moment called `%1`.</source>
        <translation>Cette leçon n’a pas d’instant nommé `%1`.</translation>
    </message>
    <message>
        <source>The text has chosen other values for this run.</source>
        <translation>Le texte a choisi d’autres valeurs pour cette exécution.</translation>
    </message>
    <message>
        <source>This example is read-only.</source>
        <translation>Cet exemple est en lecture seule.</translation>
    </message>
    <message>
        <source>Back to your code</source>
        <translation>Revenir à votre code</translation>
    </message>
    <message>
        <source>Lesson&apos;s launch</source>
        <translation>Lancement de la leçon</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Réussi.</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>Pas encore réussi.</translation>
    </message>
    <message>
        <source>A case of Check: %1</source>
        <translation>Un cas de la vérification&#xa0;: %1</translation>
    </message>
    <message>
        <source>That case ran on the device, which does not tell who wrote a cell.</source>
        <translation>Ce cas a été exécuté sur le périphérique, qui n’indique pas qui a écrit dans une case.</translation>
    </message>
    <message>
        <source>This code was edited in two windows at once. Both versions are kept.</source>
        <translation>Ce code a été modifié dans deux fenêtres à la fois. Les deux versions sont conservées.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>This is the starter already.</source>
        <translation>C’est déjà le code de départ.</translation>
    </message>
    <message>
        <source>The starter is back.</source>
        <translation>Le code de départ est rétabli.</translation>
    </message>
    <message>
        <source>Your code was replaced.</source>
        <translation>Votre code a été remplacé.</translation>
    </message>
    <message>
        <source>This lesson has changed since you passed it. Your code and your pass are kept.</source>
        <translation>Cette leçon a changé depuis que vous l’avez réussie. Votre code et votre réussite sont conservés.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Vérifier à nouveau</translation>
    </message>
    <message>
        <source>This lesson has a new starter. Your code is as you left it.</source>
        <translation>Cette leçon a un nouveau code de départ. Votre code est tel que vous l’avez laissé.</translation>
    </message>
    <message>
        <source>z=%1, from index %2</source>
        <translation>z=%1, à partir de l’indice %2</translation>
    </message>
    <message>
        <source>index</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>Written by work-item %1, line %2</source>
        <translation>Écrite par le work-item %1, ligne %2</translation>
    </message>
    <message>
        <source>Written by group %1, line %2</source>
        <translation>Écrite par le groupe %1, ligne %2</translation>
    </message>
    <message>
        <source>the write by work-item %1, line %2</source>
        <translation>l’écriture du work-item %1, ligne %2</translation>
    </message>
    <message>
        <source>the write by group %1, line %2</source>
        <translation>l’écriture du groupe %1, ligne %2</translation>
    </message>
    <message>
        <source>the read by work-item %1, line %2</source>
        <translation>la lecture du work-item %1, ligne %2</translation>
    </message>
    <message>
        <source>the read by group %1, line %2</source>
        <translation>la lecture du groupe %1, ligne %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>cells</comment>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-item</comment>
        <translation>pas démarré</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-item</comment>
        <translation>fini</translation>
    </message>
    <message>
        <source>It waits for the group&apos;s copy on line %1.</source>
        <translation>Il attend la copie du groupe à la ligne %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>variables</comment>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer</source>
        <comment>variables</comment>
        <translation>moins</translation>
    </message>
    <message>
        <source>LAUNCH %1 · GROUP %2</source>
        <translation>LANCEMENT %1 · GROUPE %2</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-group</comment>
        <translation>fini</translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-group</comment>
        <translation>pas démarré</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a cell</comment>
        <translation>sans valeur</translation>
    </message>
    <message>
        <source>read</source>
        <comment>a cell that is being read</comment>
        <translation>lue</translation>
    </message>
    <message>
        <source>One at a time, since the order decides a branch or an index.</source>
        <translation>Un par un, car l’ordre détermine une branche ou un indice.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a command: go one step on</comment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>%1: global size %2, in groups of %3</source>
        <translation>%1&#xa0;: taille globale %2, par groupes de %3</translation>
    </message>
    <message>
        <source>Groups: %1. Shown around the current one: %2.</source>
        <translation>Groupes&#xa0;: %1. Affichés autour du groupe courant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Counted in the case “%1”</source>
        <translation>Compté dans le cas «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The smallest case that fails is “%1”.</source>
        <translation>Le plus petit cas qui échoue est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>the value of a cell</comment>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>a count</comment>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>La première est %1.</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Qui l’a écrite&#xa0;?</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a kind of chart</comment>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Learn from the course in this folder, not the built-in one.</source>
        <translation>Suivre le cours de ce dossier, au lieu du cours intégré.</translation>
    </message>
    <message>
        <source>Open this lesson.</source>
        <translation>Ouvrir cette leçon.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>A&amp;pprendre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <comment>matches of a search</comment>
        <translation>
            <numerusform>%Ln résultat</numerusform>
            <numerusform>%Ln résultats</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>matches of a search</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Before the reset of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Avant la réinitialisation du %1</translation>
    </message>
    <message>
        <source>Set aside by the import of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Mis de côté par l’importation du %1</translation>
    </message>
    <message>
        <source>Edited in two windows, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Modifié dans deux fenêtres, %1</translation>
    </message>
    <message>
        <source>Before it was replaced, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Avant son remplacement, %1</translation>
    </message>
    <message>
        <source>What passed, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Le code qui a réussi, %1</translation>
    </message>
    <message numerus="yes">
        <source>This is only the beginning of a text of %Ln character(s).</source>
        <translation>
            <numerusform>Ce n’est que le début d’un texte de %Ln caractère.</numerusform>
            <numerusform>Ce n’est que le début d’un texte de %Ln caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not translated yet</source>
        <comment>mark on a paragraph</comment>
        <translation>Pas encore traduit</translation>
    </message>
    <message>
        <source>What has no up-to-date translation on this page is shown in its original language.</source>
        <translation>Sur cette page, ce qui n’a pas de traduction à jour s’affiche dans la langue d’origine.</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>Prise en &amp;main</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>title of a menu</comment>
        <translation>E&amp;xécution</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <comment>title of the menu for stepping through a run</comment>
        <translation>É&amp;tape</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>number of repeats</comment>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Work-item %2 and work-item %3 each read `%1` (line %4) and write a new value back (line %5). If both read before either writes, one of the two updates is lost.</source>
        <translation>Le work-item %2 et le work-item %3 lisent chacun `%1` (ligne %4), puis y écrivent une nouvelle valeur (ligne %5). Si tous deux lisent avant que l’un d’eux n’écrive, l’une des deux mises à jour est perdue.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a value that was never set.</source>
        <translation>La valeur de `%1` est calculée à partir d’une valeur qui n’a jamais été initialisée.</translation>
    </message>
    <message>
        <source>Mend the problems above first. This one follows from them.</source>
        <translation>Corrigez d’abord les problèmes ci-dessus. Celui-ci en découle.</translation>
    </message>
    <message>
        <source>`%1` is %2 here, but %3 at the point `%4`.</source>
        <translation>`%1` vaut %2 ici, mais %3 au point `%4`.</translation>
    </message>
    <message>
        <source>If the results may differ, give the buffer an `expect` or a wider `tolerance`.</source>
        <translation>S’il est normal que les résultats diffèrent, donnez au buffer un `expect` ou une `tolerance` plus large.</translation>
    </message>
    <message>
        <source>The limits of %1 could not be measured.</source>
        <translation>Les limites de %1 n’ont pas pu être mesurées.</translation>
    </message>
    <message>
        <source>The simulator has no speed that is worth measuring.</source>
        <translation>La vitesse du simulateur ne vaut pas la peine d’être mesurée.</translation>
    </message>
    <message>
        <source>Choose a real device.</source>
        <translation>Choisissez un périphérique réel.</translation>
    </message>
    <message>
        <source>`%1` is bound by launching: it runs for %2, and a launch alone takes %3.</source>
        <translation>`%1` est limité par le coût du lancement&#xa0;: il s’exécute en %2, et un lancement prend à lui seul %3.</translation>
    </message>
    <message>
        <source>`%1` moves %2 GB/s, more than the memory&apos;s %3 GB/s, so a cache holds its data or `bytes` counts too much.</source>
        <translation>`%1` transfère %2&#xa0;Go/s, plus que les %3&#xa0;Go/s de la mémoire&#xa0;: ses données tiennent donc dans un cache, ou bien `bytes` est surestimé.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as memory allows: it moves %2 GB/s of a possible %3 GB/s, or %4%.</source>
        <translation>`%1` peut au mieux aller aussi vite que la mémoire le permet&#xa0;: il transfère %2&#xa0;Go/s pour un maximum de %3&#xa0;Go/s, soit %4&#xa0;%.</translation>
    </message>
    <message>
        <source>`%1` does %2 GFLOP/s, more than the device&apos;s %3 GFLOP/s, so `operations` counts work that is not done in `float`.</source>
        <translation>`%1` atteint %2&#xa0;GFLOP/s, plus que les %3&#xa0;GFLOP/s du périphérique&#xa0;: `operations` compte donc du travail qui n’est pas fait en `float`.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as arithmetic allows: it does %2 GFLOP/s of a possible %3 GFLOP/s, or %4%.</source>
        <translation>`%1` peut au mieux aller aussi vite que la puissance de calcul le permet&#xa0;: il atteint %2&#xa0;GFLOP/s pour un maximum de %3&#xa0;GFLOP/s, soit %4&#xa0;%.</translation>
    </message>
    <message>
        <source>This happens at the point `%1`.</source>
        <translation>Cela se produit au point `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing checks the result of %n point(s).</source>
        <translation>
            <numerusform>Rien ne vérifie le résultat de %n point.</numerusform>
            <numerusform>Rien ne vérifie le résultat de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give an output buffer an `expect`.</source>
        <translation>Donnez un `expect` à un buffer de sortie.</translation>
    </message>
    <message>
        <source>`%1` is not a name with a list of values.</source>
        <translation>`%1` n’est pas un nom suivi d’une liste de valeurs.</translation>
    </message>
    <message>
        <source>Write it as `n=64,256,1024` or `local=8x8,16x16`.</source>
        <translation>Utilisez la forme `n=64,256,1024` ou `local=8x8,16x16`.</translation>
    </message>
    <message>
        <source>`%1` is not a local size.</source>
        <translation>`%1` n’est pas une taille locale.</translation>
    </message>
    <message>
        <source>Write it as `64`, `8x8` or `4x4x4`, or as `auto` to let the driver choose.</source>
        <translation>Utilisez la forme `64`, `8x8` ou `4x4x4`, ou écrivez `auto` pour laisser le pilote choisir.</translation>
    </message>
    <message>
        <source>`%1` is given more than once.</source>
        <translation>`%1` est indiqué plus d’une fois.</translation>
    </message>
    <message>
        <source>The sweep has nothing to vary.</source>
        <translation>Le balayage n’a rien à faire varier.</translation>
    </message>
    <message>
        <source>Vary a param or the local size, or name several files or devices.</source>
        <translation>Faites varier un paramètre de l’expérience ou la taille locale, ou indiquez plusieurs fichiers ou périphériques.</translation>
    </message>
    <message>
        <source>The number of points in a sweep can be at most %1, not %2.</source>
        <translation>Le nombre de points d’un balayage peut être au plus de %1, et non de %2.</translation>
    </message>
    <message>
        <source>Time experiments over params, local sizes and devices</source>
        <translation>Chronométrer des expériences en faisant varier paramètres, tailles locales et périphériques</translation>
    </message>
    <message>
        <source>Values for a param or for `local`; several lists make a grid</source>
        <translation>Valeurs d’un paramètre de l’expérience ou de `local`&#xa0;; plusieurs listes forment une grille</translation>
    </message>
    <message>
        <source>All points whose inputs have the same sizes must give the same result</source>
        <translation>Tous les points dont les entrées ont les mêmes tailles doivent donner le même résultat</translation>
    </message>
    <message>
        <source>Save the points as a table</source>
        <translation>Enregistrer les points sous forme de table</translation>
    </message>
    <message>
        <source>Measure a device&apos;s limits, and say which of them bounds an experiment</source>
        <translation>Mesurer les limites d’un périphérique, et indiquer laquelle freine une expérience</translation>
    </message>
    <message>
        <source>An experiment with `bytes` or `operations`</source>
        <translation>Une expérience comportant `bytes` ou `operations`</translation>
    </message>
    <message>
        <source>`clatelier-cli %1 --help` lists the arguments.</source>
        <translation>`clatelier-cli %1 --help` donne la liste des arguments.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>comme attendu</translation>
    </message>
    <message>
        <source>same as at another point</source>
        <translation>identique à celui d’un autre point</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>of a sweep</comment>
        <translation>Point</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>Moitié centrale</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The best point is `%1`.</source>
        <translation>Le meilleur point est `%1`.</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Bande passante mémoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Arithmetic in `float`: %1</source>
        <translation>Puissance de calcul en `float`&#xa0;: %1</translation>
    </message>
    <message>
        <source>Upload: %1</source>
        <translation>Envoi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>Retour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Launch latency: %1</source>
        <translation>Latence de lancement&#xa0;: %1</translation>
    </message>
    <message>
        <source>No launch says how much work it does.</source>
        <translation>Aucun lancement n’indique la quantité de travail qu’il effectue.</translation>
    </message>
    <message>
        <source>Give a launch `bytes`, `operations` or both in an experiment file.</source>
        <translation>Dans un fichier d’expérience, donnez à un lancement `bytes`, `operations` ou les deux.</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>heading in the help of a command</comment>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Arguments</source>
        <comment>heading in the help of a command</comment>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>stands for the options of a command</comment>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>stands for the name of a command</comment>
        <translation>COMMANDE</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>heading in the help of a command</comment>
        <translation>Options</translation>
    </message>
    <message>
        <source>Commands</source>
        <comment>heading in the help of a command</comment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>The argument `%1` is missing.</source>
        <translation>Il manque l’argument `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs the argument `%2`.</source>
        <translation>L’option `%1` nécessite l’argument `%2`.</translation>
    </message>
    <message>
        <source>The command does not take `%1`.</source>
        <translation>La commande n’accepte pas `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs a value.</source>
        <translation>L’option `%1` nécessite une valeur.</translation>
    </message>
    <message>
        <source>The option `%1` can be given only once.</source>
        <translation>L’option `%1` ne peut être indiquée qu’une fois.</translation>
    </message>
    <message>
        <source>The option `%1` takes a number from `%2` to `%3`.</source>
        <translation>L’option `%1` attend un nombre compris entre `%2` et `%3`.</translation>
    </message>
    <message>
        <source>The option `%1` takes one of `%2`.</source>
        <translation>L’option `%1` attend l’une des valeurs `%2`.</translation>
    </message>
    <message>
        <source>The option `%1` cannot have this value.</source>
        <translation>L’option `%1` ne peut pas prendre cette valeur.</translation>
    </message>
    <message>
        <source>The arguments are not right.</source>
        <translation>Les arguments sont incorrects.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atomic(s)</source>
        <translation>
            <numerusform>%Ln atomique</numerusform>
            <numerusform>%Ln atomiques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln lecture</numerusform>
            <numerusform>%Ln lectures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s)</source>
        <translation>
            <numerusform>%Ln écriture</numerusform>
            <numerusform>%Ln écritures</numerusform>
        </translation>
    </message>
    <message>
        <source>You came here from “%1”.</source>
        <translation>Vous venez de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>That is the number of bytes. Divide it by %1.</source>
        <translation>C’est le nombre d’octets. Divisez-le par %1.</translation>
    </message>
    <message>
        <source>This ladder has format %1, and this Clatelier reads format %2.</source>
        <translation>Cette échelle de noyaux est au format %1, et cette version de Clatelier lit le format %2.</translation>
    </message>
    <message>
        <source>Write or fill all of `%1` before the launch, or create it with `CL_MEM_COPY_HOST_PTR`. Sizes are in bytes.</source>
        <translation>Écrivez ou remplissez tout `%1` avant le lancement, ou créez-le avec `CL_MEM_COPY_HOST_PTR`. Les tailles sont en octets.</translation>
    </message>
    <message>
        <source>This is too large to show to the class. The limit is %1.</source>
        <translation>C’est trop volumineux pour être montré aux étudiants. La limite est de %1.</translation>
    </message>
    <message>
        <source>These checkpoints have format %1, and this Clatelier reads format %2.</source>
        <translation>Ces points de contrôle sont au format %1, et ce Clatelier lit le format %2.</translation>
    </message>
    <message>
        <source>There is no checkpoint in it.</source>
        <translation>Il ne contient aucun point de contrôle.</translation>
    </message>
    <message>
        <source>Type the address as the lecturer shows it, such as `192.168.1.7:8737`.</source>
        <translation>Saisissez l’adresse telle que l’enseignant l’affiche, par exemple `192.168.1.7:8737`.</translation>
    </message>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>Un code de séance compte six lettres ou chiffres.</translation>
    </message>
    <message>
        <source>Type your name, so that the lecturer knows whose work it is.</source>
        <translation>Saisissez votre nom, pour que l’enseignant sache de qui vient le travail.</translation>
    </message>
    <message>
        <source>No class answers at %1.</source>
        <translation>Aucune séance ne répond à l’adresse %1.</translation>
    </message>
    <message>
        <source>Check the address, and that you are on the lecturer&apos;s network.</source>
        <translation>Vérifiez l’adresse, et assurez-vous d’être sur le réseau de l’enseignant.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s Clatelier and yours do not understand each other. Use the same version.</source>
        <translation>Le Clatelier de l’enseignant et le vôtre ne se comprennent pas. Utilisez la même version.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Ce n’est pas le code de cette séance.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Trop de codes erronés ont été essayés depuis ce réseau.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>La séance est complète.</translation>
    </message>
    <message>
        <source>Too much was sent in a short time.</source>
        <translation>Trop de données ont été envoyées en peu de temps.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Vous avez rejoint cette séance dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>La séance est terminée.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s computer could not store your hand-in.</source>
        <translation>L’ordinateur de l’enseignant n’a pas pu enregistrer votre rendu.</translation>
    </message>
    <message>
        <source>Only the code of a lesson can be handed in.</source>
        <translation>Seul le code d’une leçon peut être rendu.</translation>
    </message>
    <message>
        <source>A hand-in may hold at most %1.</source>
        <translation>Un rendu ne peut pas dépasser %1.</translation>
    </message>
    <message>
        <source>A poll needs a question and from 2 to %1 choices.</source>
        <translation>Un sondage demande une question et de 2 à %1 choix.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Clatelier. The hand-ins beside it are untouched.</source>
        <translation>%1 est endommagé, ou provient d’un Clatelier plus récent. Les rendus du même dossier sont intacts.</translation>
    </message>
    <message>
        <source>This class is open in another window.</source>
        <translation>Cette séance est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>This class has no room for more hand-ins.</source>
        <translation>Cette séance n’a plus de place pour d’autres rendus.</translation>
    </message>
    <message>
        <source>No class can be served at %1.</source>
        <translation>Impossible d’héberger une séance à l’adresse %1.</translation>
    </message>
    <message>
        <source>Choose another network.</source>
        <translation>Choisissez un autre réseau.</translation>
    </message>
    <message>
        <source>The task counts the requests that warps make to memory.</source>
        <translation>L’exercice compte les requêtes que les warps adressent à la mémoire.</translation>
    </message>
    <message>
        <source>The task counts how many lanes in 100 are idle, on average.</source>
        <translation>L’exercice compte combien de voies sur 100 sont inactives, en moyenne.</translation>
    </message>
    <message>
        <source>The task counts uploads.</source>
        <translation>L’exercice compte les envois.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are uploaded.</source>
        <translation>L’exercice compte les octets envoyés.</translation>
    </message>
    <message>
        <source>The task counts downloads.</source>
        <translation>L’exercice compte les retours de données.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are downloaded.</source>
        <translation>L’exercice compte les octets rapatriés.</translation>
    </message>
    <message>
        <source>The task counts copies from buffer to buffer.</source>
        <translation>L’exercice compte les copies de buffer à buffer.</translation>
    </message>
    <message>
        <source>The task counts launches.</source>
        <translation>L’exercice compte les lancements.</translation>
    </message>
    <message>
        <source>The task counts the work-items that are launched.</source>
        <translation>L’exercice compte les work-items lancés.</translation>
    </message>
    <message>
        <source>The task counts the buffers that are made.</source>
        <translation>L’exercice compte les buffers créés.</translation>
    </message>
    <message>
        <source>The task counts the queues that get a command.</source>
        <translation>L’exercice compte les files qui reçoivent une commande.</translation>
    </message>
    <message>
        <source>The task counts the devices that run a kernel.</source>
        <translation>L’exercice compte les périphériques qui exécutent un noyau.</translation>
    </message>
    <message>
        <source>The task counts how often the host waits.</source>
        <translation>L’exercice compte les attentes de l’hôte.</translation>
    </message>
    <message>
        <source>The task counts the commands that have a wait list.</source>
        <translation>L’exercice compte les commandes qui ont une liste d’attente.</translation>
    </message>
    <message>
        <source>The task counts the transfers that can run while a kernel does.</source>
        <translation>L’exercice compte les transferts qui peuvent se faire pendant l’exécution d’un noyau.</translation>
    </message>
    <message>
        <source>Each device may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>Chaque périphérique peut en avoir au plus %1.</translation>
    </message>
    <message>
        <source>Each device needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>Il en faut au moins %1 par périphérique.</translation>
    </message>
    <message>
        <source>This line costs the most.</source>
        <translation>C’est cette ligne qui coûte le plus.</translation>
    </message>
    <message>
        <source>In this case the kernel has a mistake on purpose, so that its build fails.</source>
        <translation>Dans ce cas de test, le noyau contient une erreur voulue, pour que sa compilation échoue.</translation>
    </message>
    <message>
        <source>The build failed, and the program never shows its log.</source>
        <translation>La compilation a échoué, et le programme n’en affiche jamais le journal.</translation>
    </message>
    <message>
        <source>When the build fails, fetch the whole log and print it.</source>
        <translation>Quand la compilation échoue, récupérez tout le journal et affichez-le.</translation>
    </message>
    <message>
        <source>The program crashed with `%1`.</source>
        <translation>Le programme a planté avec `%1`.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Le programme s’est terminé avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>After a failure, end with a status other than 0.</source>
        <translation>Après un échec, terminez avec un code de sortie autre que 0.</translation>
    </message>
    <message>
        <source>The program did not write its result to `%1`.</source>
        <translation>Le programme n’a pas écrit son résultat dans `%1`.</translation>
    </message>
    <message>
        <source>The size of `%1` in bytes is %2, where %3 is expected.</source>
        <translation>La taille de `%1` en octets est %2, au lieu de %3.</translation>
    </message>
    <message>
        <source>The values of `%1` are right, but they did not come from a kernel.</source>
        <translation>Les valeurs de `%1` sont justes, mais elles ne viennent pas d’un noyau.</translation>
    </message>
    <message>
        <source>Let the kernel work them out, download them, and save what came down.</source>
        <translation>Faites-les calculer par le noyau, rapatriez-les, et enregistrez ce qui est revenu.</translation>
    </message>
    <message>
        <source>The kernel `%1` and a transfer may use `%2` at the same time.</source>
        <translation>Le noyau `%1` et un transfert risquent d’utiliser `%2` en même temps.</translation>
    </message>
    <message>
        <source>Commands keep their order only within one in-order queue.</source>
        <translation>Les commandes ne gardent leur ordre qu’au sein d’une même file ordonnée.</translation>
    </message>
    <message>
        <source>Put the event of the earlier command into the wait list of this one.</source>
        <translation>Placez l’événement de la commande antérieure dans la liste d’attente de celle-ci.</translation>
    </message>
    <message>
        <source>`::: only` takes `c`, `cpp` or `python`, and then one paragraph, list, figure or piece of code.</source>
        <translation>`::: only` attend `c`, `cpp` ou `python`, puis un seul paragraphe, liste, figure ou extrait de code.</translation>
    </message>
    <message>
        <source>These expected values do not fit their case.</source>
        <translation>Ces valeurs attendues ne correspondent pas à leur cas de test.</translation>
    </message>
    <message>
        <source>Ask the author of the pack to export it again.</source>
        <translation>Demandez à l’auteur du recueil de l’exporter à nouveau.</translation>
    </message>
    <message>
        <source>In a lesson with a host program, this moment needs an experiment of its own.</source>
        <translation>Dans une leçon avec programme hôte, ce moment doit avoir sa propre expérience.</translation>
    </message>
    <message>
        <source>The answer to this lesson is a host program, such as `%1`.</source>
        <translation>La réponse à cette leçon est un programme hôte, tel que `%1`.</translation>
    </message>
    <message>
        <source>“%1” was not run, because it needs the several devices that PoCL can offer.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été exécuté, car il demande plusieurs périphériques, comme PoCL peut en proposer.</translation>
    </message>
    <message>
        <source>A lesson with a host program needs `starter.c`, `starter.cpp` or `starter.py`.</source>
        <translation>Une leçon avec programme hôte a besoin de `starter.c`, `starter.cpp` ou `starter.py`.</translation>
    </message>
    <message>
        <source>The program has no kernel file that this could replace.</source>
        <translation>Le programme n’a aucun fichier de noyaux que celui-ci puisse remplacer.</translation>
    </message>
    <message>
        <source>Only a lesson with a host program can show the Timeline.</source>
        <translation>Seule une leçon avec programme hôte peut montrer la Chronologie.</translation>
    </message>
    <message>
        <source>A moment with this `view` cannot have `%1`.</source>
        <translation>Avec cette valeur de `view`, un moment ne peut pas avoir `%1`.</translation>
    </message>
    <message>
        <source>A break-even chart needs one series, and one size to vary.</source>
        <translation>Un graphique de rentabilité demande une seule série, et une seule taille à faire varier.</translation>
    </message>
    <message>
        <source>A chart has room for two axes.</source>
        <translation>Un graphique n’a de place que pour deux axes.</translation>
    </message>
    <message>
        <source>The name of a recording must end in `.json`.</source>
        <translation>Le nom d’un enregistrement doit se terminer par `.json`.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, only experiments can be timed.</source>
        <translation>Dans une leçon sans noyau, seules les expériences peuvent être chronométrées.</translation>
    </message>
    <message>
        <source>`clatelier-cli record` makes it anew.</source>
        <translation>`clatelier-cli record` le recrée.</translation>
    </message>
    <message>
        <source>The recording `%1` is missing.</source>
        <translation>Il manque l’enregistrement `%1`.</translation>
    </message>
    <message>
        <source>What `%1` recorded has changed since.</source>
        <translation>Ce que `%1` a enregistré a changé depuis.</translation>
    </message>
    <message>
        <source>The moment `%1` cannot be timed.</source>
        <translation>Le moment `%1` ne peut pas être chronométré.</translation>
    </message>
    <message>
        <source>Code from other people runs in a sandbox.</source>
        <translation>Le code d’autrui s’exécute dans un bac à sable.</translation>
    </message>
    <message>
        <source>There is no sandbox for code from other people.</source>
        <translation>Il n’y a pas de bac à sable pour le code d’autrui.</translation>
    </message>
    <message>
        <source>Run `ssh %1` once in a terminal, and check the machine&apos;s key there.</source>
        <translation>Exécutez une fois `ssh %1` dans un terminal, et vérifiez-y la clé de la machine.</translation>
    </message>
    <message>
        <source>`ssh %1` must work without a password. Set up a key, as with `ssh-copy-id`.</source>
        <translation>`ssh %1` doit fonctionner sans mot de passe. Installez une clé, par exemple avec `ssh-copy-id`.</translation>
    </message>
    <message>
        <source>That machine has no `srun`. Name a login node of the cluster.</source>
        <translation>Cette machine n’a pas `srun`. Indiquez un nœud de connexion de la grappe de calcul.</translation>
    </message>
    <message>
        <source>Build `clatelier-worker` of this version on that machine with `tools/build worker`, and give its full path.</source>
        <translation>Compilez cette version de `clatelier-worker` sur la machine avec `tools/build worker`, et indiquez son chemin complet.</translation>
    </message>
    <message>
        <source>Slurm refused the job. Check its options, such as the partition and the account.</source>
        <translation>Slurm a refusé la tâche. Vérifiez ses options, comme la partition et le compte.</translation>
    </message>
    <message>
        <source>Check the machine&apos;s name, and that this computer can reach it.</source>
        <translation>Vérifiez le nom de la machine, et assurez-vous que cet ordinateur peut la joindre.</translation>
    </message>
    <message>
        <source>The machine `%1` could not be reached.</source>
        <translation>La machine `%1` est injoignable.</translation>
    </message>
    <message>
        <source>Connecting to `%1`…</source>
        <translation>Connexion à `%1`…</translation>
    </message>
    <message>
        <source>This computer has no program `%1`. Install it.</source>
        <translation>Cet ordinateur n’a pas le programme `%1`. Installez-le.</translation>
    </message>
    <message>
        <source>Waiting in the queue of `%1`, as job %2…</source>
        <translation>Tâche %2 en attente dans la file de `%1`…</translation>
    </message>
    <message>
        <source>`%1` cannot be the name of a machine.</source>
        <translation>`%1` ne peut pas être le nom d’une machine.</translation>
    </message>
    <message>
        <source>Begin with a letter, and use up to 40 letters, digits, dots and hyphens.</source>
        <translation>Commencez par une lettre, et utilisez au plus 40 lettres, chiffres, points et tirets.</translation>
    </message>
    <message>
        <source>A machine needs a host for `ssh`, or Slurm, or both.</source>
        <translation>Il faut à une machine un hôte pour `ssh`, ou Slurm, ou les deux.</translation>
    </message>
    <message>
        <source>Write the host as `ssh` takes it, such as `user@gpu.example.org`.</source>
        <translation>Écrivez l’hôte comme `ssh` l’attend, par exemple `user@gpu.example.org`.</translation>
    </message>
    <message>
        <source>The machine `%1` has no OpenCL device.</source>
        <translation>La machine `%1` n’a aucun périphérique OpenCL.</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver. Under Slurm, ask for a GPU with `--gres=gpu:1`.</source>
        <translation>Il lui faut un pilote OpenCL. Sous Slurm, demandez un GPU avec `--gres=gpu:1`.</translation>
    </message>
    <message>
        <source>%1 is not on offer this time.</source>
        <translation>%1 n’est pas proposé cette fois-ci.</translation>
    </message>
    <message>
        <source>Connect to the machine again, to see what it has now. Under Slurm, ask for one kind of node.</source>
        <translation>Reconnectez-vous à la machine pour voir ce qu’elle propose à présent. Sous Slurm, demandez un seul type de nœud.</translation>
    </message>
    <message>
        <source>The link to `%1` was lost.</source>
        <translation>La liaison avec `%1` a été perdue.</translation>
    </message>
    <message>
        <source>Run again to connect anew.</source>
        <translation>Exécutez à nouveau pour vous reconnecter.</translation>
    </message>
    <message>
        <source>The network may have failed, or the job may have been cancelled or run out of time.</source>
        <translation>Le réseau est peut-être en panne, ou la tâche a été annulée ou a épuisé son temps.</translation>
    </message>
    <message>
        <source>The list of other machines is damaged, or from a newer Clatelier.</source>
        <translation>La liste des autres machines est endommagée, ou provient d’un Clatelier plus récent.</translation>
    </message>
    <message>
        <source>Repair or delete the file.</source>
        <translation>Réparez ou supprimez le fichier.</translation>
    </message>
    <message>
        <source>Another machine is called `%1`.</source>
        <translation>Une autre machine s’appelle déjà `%1`.</translation>
    </message>
    <message>
        <source>No machine is called `%1`.</source>
        <translation>Aucune machine ne s’appelle `%1`.</translation>
    </message>
    <message>
        <source>Code from someone else may not use `%1`, which lies outside its folder.</source>
        <translation>Le code d’autrui n’a pas le droit d’utiliser `%1`, qui se trouve hors de son dossier.</translation>
    </message>
    <message>
        <source>Put the file beside the code that needs it.</source>
        <translation>Placez le fichier à côté du code qui en a besoin.</translation>
    </message>
    <message>
        <source>This code is from someone else, and there is no sandbox to run it in.</source>
        <translation>Ce code vient de quelqu’un d’autre, et il n’y a pas de bac à sable où l’exécuter.</translation>
    </message>
    <message>
        <source>Install the package `bubblewrap`. If it is there, the system may forbid user namespaces.</source>
        <translation>Installez le paquet `bubblewrap`. S’il est déjà là, le système interdit peut-être les espaces de noms utilisateur.</translation>
    </message>
    <message>
        <source>Without a sandbox, it could read, change or send any of your files.</source>
        <translation>Sans bac à sable, il pourrait lire, modifier ou transmettre n’importe lequel de vos fichiers.</translation>
    </message>
    <message>
        <source>The params of the experiment.</source>
        <translation>Les paramètres de l’expérience.</translation>
    </message>
    <message>
        <source>Prepare the data on the host.</source>
        <translation>Prépare les données sur l’hôte.</translation>
    </message>
    <message>
        <source>Choose a device, and make a context and a queue for it.</source>
        <translation>Choisit un périphérique, et lui crée un contexte et une file.</translation>
    </message>
    <message>
        <source>Build the program. The log says what the compiler found.</source>
        <translation>Compile le programme. Le journal dit ce que le compilateur a trouvé.</translation>
    </message>
    <message>
        <source>Allocate memory on the device, and upload the inputs. Sizes are in bytes.</source>
        <translation>Alloue la mémoire du périphérique, et envoie les entrées. Les tailles sont en octets.</translation>
    </message>
    <message>
        <source>Set the arguments of `%1`, and launch it.</source>
        <translation>Fixe les arguments de `%1`, et le lance.</translation>
    </message>
    <message>
        <source>Download the results. A blocking read waits for the commands before it.</source>
        <translation>Rapatrie les résultats. Une lecture bloquante attend les commandes qui la précèdent.</translation>
    </message>
    <message>
        <source>Release all that was made.</source>
        <translation>Libère tout ce qui a été créé.</translation>
    </message>
    <message>
        <source>A call that fails throws, and every object releases itself.</source>
        <translation>Un appel qui échoue lève une exception, et chaque objet se libère de lui-même.</translation>
    </message>
    <message>
        <source>`%1` as the device lays it out, padding included.</source>
        <translation>`%1` tel que le périphérique le range en mémoire, bourrage compris.</translation>
    </message>
    <message>
        <source>`%1` is the host program for the kernels in `%2`, and `%3` holds its helpers. Run it in this folder:</source>
        <translation>`%1` est le programme hôte des noyaux de `%2`, et `%3` contient ses fonctions auxiliaires. Exécutez-le dans ce dossier&#xa0;:</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver and, on Debian or Ubuntu, the packages `%1`.</source>
        <translation>Il lui faut un pilote OpenCL et, sous Debian ou Ubuntu, les paquets `%1`.</translation>
    </message>
    <message>
        <source>It takes the first GPU, or else the first device. `--list` lists the devices, and `--device` chooses one by its number, by part of its name, or as `cpu` or `gpu`. `--save` writes each result to a file `NAME.out.bin`, as the bytes that the device holds.</source>
        <translation>Il prend le premier GPU ou, à défaut, le premier périphérique. `--list` énumère les périphériques, et `--device` en choisit un par son numéro, par une partie de son nom, ou par `cpu` ou `gpu`. `--save` écrit chaque résultat dans un fichier `NAME.out.bin`, octet pour octet tel que le périphérique le contient.</translation>
    </message>
    <message>
        <source>The `.bin` files hold inputs as the bytes that the device gets. They do not follow a change of the params.</source>
        <translation>Les fichiers `.bin` contiennent les entrées, octet pour octet telles que le périphérique les reçoit. Ils ne suivent pas les modifications des paramètres.</translation>
    </message>
    <message>
        <source>%1 already holds other files of these names: %2.</source>
        <translation>%1 contient déjà d’autres fichiers portant ces noms&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The project is in %1. Its README.md says how to run it.</source>
        <translation>Le projet est dans %1. Son README.md explique comment l’exécuter.</translation>
    </message>
    <message>
        <source>Choose another folder, or add `--force` to replace them.</source>
        <translation>Choisissez un autre dossier, ou ajoutez `--force` pour les remplacer.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Le dossier %1 n’a pas pu être créé.</translation>
    </message>
    <message>
        <source>Students: %1. Hand-ins: %2. Passed: %3.</source>
        <translation>Étudiants&#xa0;: %1. Rendus&#xa0;: %2. Réussis&#xa0;: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could not be graded.</source>
        <translation>
            <numerusform>%n rendu n’a pas pu être noté.</numerusform>
            <numerusform>%n rendus n’ont pas pu être notés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could be checked only in part.</source>
        <translation>
            <numerusform>%n rendu n’a pu être vérifié qu’en partie.</numerusform>
            <numerusform>%n rendus n’ont pu être vérifiés qu’en partie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) held no answer that could be checked.</source>
        <translation>
            <numerusform>%n rendu ne contenait aucune réponse vérifiable.</numerusform>
            <numerusform>%n rendus ne contenaient aucune réponse vérifiable.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the course, which has no hidden cases.</source>
        <translation>Cet exemplaire du cours est celui des étudiants&#xa0;: il n’a pas de cas cachés.</translation>
    </message>
    <message>
        <source>Grade with the course&apos;s folder, or with a pack that has the solutions.</source>
        <translation>Notez avec le dossier du cours, ou avec un recueil qui contient les solutions.</translation>
    </message>
    <message>
        <source>Checking this answer broke off.</source>
        <translation>La vérification de cette réponse s’est interrompue.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Points&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Cas</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a grade</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>of a case</comment>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <comment>a case</comment>
        <translation>Caché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>Non exécuté.</translation>
    </message>
    <message>
        <source>This answer could not be graded, which need not be its fault.</source>
        <translation>Cette réponse n’a pas pu être notée, sans qu’elle soit forcément en cause.</translation>
    </message>
    <message>
        <source>None of the files that were sent is a source or a hand-in.</source>
        <translation>Aucun des fichiers envoyés n’est un code source ni un rendu.</translation>
    </message>
    <message>
        <source>Only the first %1 answers were read.</source>
        <translation>Seules les %1 premières réponses ont été lues.</translation>
    </message>
    <message>
        <source>The hand-in is for the course `%1`.</source>
        <translation>Ce rendu est destiné au cours `%1`.</translation>
    </message>
    <message>
        <source>The name `%1` tells no lesson of this course.</source>
        <translation>Le nom `%1` ne désigne aucune leçon de ce cours.</translation>
    </message>
    <message>
        <source>Name the file after the lesson&apos;s id, or grade one lesson at a time.</source>
        <translation>Nommez le fichier d’après l’identifiant de la leçon, ou notez une leçon à la fois.</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 est un lien, qui n’a pas été suivi.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>Il n’y a aucun rendu dans %1.</translation>
    </message>
    <message>
        <source>Give each student a folder, as in `STUDENT/LESSON.cl`, or use the archive as it comes from Moodle.</source>
        <translation>Donnez un dossier à chaque étudiant, comme dans `STUDENT/LESSON.cl`, ou utilisez l’archive telle que Moodle la fournit.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`.</source>
        <translation>`%1` a échoué avec `%2`.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`, and the program does not check that.</source>
        <translation>`%1` a échoué avec `%2`, et le programme ne le vérifie pas.</translation>
    </message>
    <message>
        <source>`%1` is given `%2`, which the program has released.</source>
        <translation>`%1` reçoit `%2`, que le programme a déjà libéré.</translation>
    </message>
    <message>
        <source>Release each object once, after its last use.</source>
        <translation>Libérez chaque objet une seule fois, après sa dernière utilisation.</translation>
    </message>
    <message>
        <source>The usual cause is an index outside a buffer, or a transfer that is larger than its host memory.</source>
        <translation>La cause habituelle est un indice hors d’un buffer, ou un transfert plus grand que sa zone de mémoire sur l’hôte.</translation>
    </message>
    <message>
        <source>Run the program on the simulator, which checks every access.</source>
        <translation>Exécutez le programme sur le simulateur, qui vérifie chaque accès.</translation>
    </message>
    <message>
        <source>The program crashed with `%1` inside `%2`.</source>
        <translation>Le programme a planté avec `%1` dans `%2`.</translation>
    </message>
    <message>
        <source>A pointer or a size among the arguments is wrong, or memory was damaged earlier.</source>
        <translation>Parmi les arguments, un pointeur ou une taille est faux, ou bien la mémoire a été corrompue plus tôt.</translation>
    </message>
    <message>
        <source>It used memory that is not its own: through a null or freed pointer, past the end of an array, or with arrays too large for the stack.</source>
        <translation>Il a utilisé de la mémoire qui ne lui appartient pas&#xa0;: par un pointeur nul ou libéré, au-delà de la fin d’un tableau, ou avec des tableaux automatiques trop grands pour la pile.</translation>
    </message>
    <message>
        <source>An assertion failed, an exception was not caught, or the heap was found damaged.</source>
        <translation>Une assertion a échoué, une exception n’a pas été interceptée, ou le tas s’est révélé corrompu.</translation>
    </message>
    <message>
        <source>The system ends a program in this way when memory runs out.</source>
        <translation>C’est ainsi que le système arrête un programme quand la mémoire est épuisée.</translation>
    </message>
    <message>
        <source>The program did not end within %1, and was stopped.</source>
        <translation>Le programme ne s’est pas terminé en %1, et a été arrêté.</translation>
    </message>
    <message>
        <source>Commands may be waiting for a user event that is never set.</source>
        <translation>Des commandes attendent peut-être un événement utilisateur qui n’est jamais déclenché.</translation>
    </message>
    <message>
        <source>The program ended with the exception `%1`.</source>
        <translation>Le programme s’est terminé sur l’exception `%1`.</translation>
    </message>
    <message>
        <source>The program printed more than %1, and the rest was dropped.</source>
        <translation>Le programme a affiché plus de %1, et la suite a été ignorée.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n call(s) of OpenCL could be observed.</source>
        <translation>
            <numerusform>Seul %n appel à OpenCL, le premier, a pu être observé.</numerusform>
            <numerusform>Seuls les %n premiers appels à OpenCL ont pu être observés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program asks for a device of the type `%1`. It runs on %2, which is of another type.</source>
        <translation>Le programme demande un périphérique de type `%1`. Il s’exécute sur %2, qui est d’un autre type.</translation>
    </message>
    <message>
        <source>Ask for `CL_DEVICE_TYPE_DEFAULT`, or fall back on it, or choose another device.</source>
        <translation>Demandez `CL_DEVICE_TYPE_DEFAULT`, d’emblée ou en second recours, ou choisissez un autre périphérique.</translation>
    </message>
    <message>
        <source>Its reasons are in the build log: get `CL_PROGRAM_BUILD_LOG` from `clGetProgramBuildInfo`, and print it.</source>
        <translation>Les raisons sont dans le journal de compilation&#xa0;: demandez `CL_PROGRAM_BUILD_LOG` à `clGetProgramBuildInfo`, et affichez-le.</translation>
    </message>
    <message>
        <source>The program has not been built for this device.</source>
        <translation>Le programme n’a pas été compilé pour ce périphérique.</translation>
    </message>
    <message>
        <source>Call `clBuildProgram` first.</source>
        <translation>Appelez d’abord `clBuildProgram`.</translation>
    </message>
    <message>
        <source>A range has one to three dimensions, and a `size_t` of at least 1 for each.</source>
        <translation>Un domaine a de une à trois dimensions, avec pour chacune un `size_t` d’au moins 1.</translation>
    </message>
    <message>
        <source>The size is %1 bytes. A buffer on this device has between 1 and %2.</source>
        <translation>La taille est de %1 octets. Sur ce périphérique, un buffer en compte entre 1 et %2.</translation>
    </message>
    <message>
        <source>A host pointer needs the flag `CL_MEM_COPY_HOST_PTR` or `CL_MEM_USE_HOST_PTR`, and these flags need a host pointer.</source>
        <translation>Un pointeur de l’hôte exige le drapeau `CL_MEM_COPY_HOST_PTR` ou `CL_MEM_USE_HOST_PTR`, et ces drapeaux exigent un pointeur de l’hôte.</translation>
    </message>
    <message>
        <source>An event has times only if its queue was made with `CL_QUEUE_PROFILING_ENABLE`, and only once its command is complete.</source>
        <translation>Un événement n’a de mesures de temps que si sa file a été créée avec `CL_QUEUE_PROFILING_ENABLE`, et seulement une fois sa commande terminée.</translation>
    </message>
    <message>
        <source>A wait list must hold as many valid events as its length says, and be `NULL` if that is 0.</source>
        <translation>Une liste d’attente doit contenir autant d’événements valides que sa longueur l’indique, et valoir `NULL` si celle-ci est 0.</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>Le périphérique n’a pas d’images de ce format.</translation>
    </message>
    <message>
        <source>A kernel has crashed, or needs more registers or local memory than the device has. The code may come from an earlier launch.</source>
        <translation>Un noyau a planté, ou demande plus de registres ou de mémoire locale que n’en a le périphérique. Ce code d’erreur peut venir d’un lancement antérieur.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter %2. They are counted from 0.</source>
        <translation>Le noyau `%1` n’a pas de paramètre %2. Ils sont numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>The argument has %1 bytes, and does not fit the parameter `%2` of `%3`.</source>
        <translation>L’argument fait %1 octets, et ne convient pas au paramètre `%2` de `%3`.</translation>
    </message>
    <message>
        <source>A buffer is given as `sizeof(cl_mem), &amp;buffer`, a number with exactly the parameter&apos;s type, and local memory as its bytes and `NULL`.</source>
        <translation>Un buffer se passe sous la forme `sizeof(cl_mem), &amp;buffer`, un nombre avec le type exact du paramètre, et la mémoire locale par sa taille en octets et `NULL`.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` has no argument.</source>
        <translation>Le paramètre `%1` de `%2` n’a pas d’argument.</translation>
    </message>
    <message>
        <source>Set argument %1 before the launch. They are counted from 0.</source>
        <translation>Fixez l’argument %1 avant le lancement. Ils sont numérotés à partir de 0.</translation>
    </message>
    <message>
        <source>The global size counts work-items, not groups as CUDA&apos;s grid does.</source>
        <translation>La taille globale compte des work-items, et non des groupes comme la grille de CUDA.</translation>
    </message>
    <message>
        <source>Keep within `CL_KERNEL_WORK_GROUP_SIZE` from `clGetKernelWorkGroupInfo`, and to the kernel&apos;s `reqd_work_group_size` if it has one.</source>
        <translation>Ne dépassez pas `CL_KERNEL_WORK_GROUP_SIZE`, donné par `clGetKernelWorkGroupInfo`, et respectez le `reqd_work_group_size` du noyau s’il en a un.</translation>
    </message>
    <message>
        <source>It asks for %1 bytes from offset %2, and `%3` has %4.</source>
        <translation>L’appel demande %1 octets à partir du décalage %2, et `%3` en compte %4.</translation>
    </message>
    <message>
        <source>A queue, and the kernels, buffers and events given to it, must belong to one context.</source>
        <translation>Une file, ainsi que les noyaux, buffers et événements qu’on lui donne, doivent appartenir au même contexte.</translation>
    </message>
    <message>
        <source>The room for the answer is too small, or this device does not know the query.</source>
        <translation>La place prévue pour la réponse est trop petite, ou ce périphérique ne connaît pas cette demande.</translation>
    </message>
    <message>
        <source>The device lacks this feature, or the flags of the object forbid it.</source>
        <translation>Le périphérique n’a pas cette fonctionnalité, ou les drapeaux de l’objet l’interdisent.</translation>
    </message>
    <message>
        <source>An object among its arguments is not valid: it was never made, or making it failed, or it has been released.</source>
        <translation>Un objet passé en argument n’est pas valide&#xa0;: il n’a jamais été créé, sa création a échoué, ou il a été libéré.</translation>
    </message>
    <message>
        <source>The driver refuses one of the arguments.</source>
        <translation>Le pilote refuse l’un des arguments.</translation>
    </message>
    <message>
        <source>The manual page of `%1` lists the causes of this code.</source>
        <translation>La page de manuel de `%1` énumère les causes de ce code d’erreur.</translation>
    </message>
    <message>
        <source>`%1` is never released.</source>
        <translation>`%1` n’est jamais libéré.</translation>
    </message>
    <message numerus="yes">
        <source>This line makes %n object(s) that are never released.</source>
        <translation>
            <numerusform>Cette ligne crée %n objet qui n’est jamais libéré.</numerusform>
            <numerusform>Cette ligne crée %n objets qui ne sont jamais libérés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each command that is asked for an event makes a new one.</source>
        <translation>Chaque commande à laquelle on demande un événement en crée un nouveau.</translation>
    </message>
    <message>
        <source>Call `%1` after the last use, and once more for each retain.</source>
        <translation>Appelez `%1` après la dernière utilisation, et une fois de plus pour chaque référence retenue.</translation>
    </message>
    <message>
        <source>A buffer keeps its contents from launch to launch, and on a graphics card a transfer often takes longer than the kernel.</source>
        <translation>Un buffer garde son contenu d’un lancement à l’autre, et sur une carte graphique, un transfert dure souvent plus longtemps que le noyau.</translation>
    </message>
    <message>
        <source>What came down from `%1` goes up to `%2` unchanged.</source>
        <translation>Ce qui a été rapatrié de `%1` est renvoyé tel quel dans `%2`.</translation>
    </message>
    <message>
        <source>Leave it on the device: give that buffer to the next kernel, or swap the buffers.</source>
        <translation>Laissez ces données sur le périphérique&#xa0;: donnez ce buffer au noyau suivant, ou échangez les buffers.</translation>
    </message>
    <message>
        <source>`%1` already holds what is uploaded here.</source>
        <translation>`%1` contient déjà ce qui est envoyé ici.</translation>
    </message>
    <message>
        <source>Upload it once, before the loop.</source>
        <translation>Faites l’envoi une seule fois, avant la boucle.</translation>
    </message>
    <message>
        <source>`%1` is downloaded in every step, and the loop does not use it.</source>
        <translation>`%1` est rapatrié à chaque étape, alors que la boucle ne s’en sert pas.</translation>
    </message>
    <message>
        <source>Download it once, after the loop.</source>
        <translation>Rapatriez-le une seule fois, après la boucle.</translation>
    </message>
    <message>
        <source>OpenCL counts sizes in bytes, and `%1` counts elements.</source>
        <translation>OpenCL compte les tailles en octets, alors que `%1` compte des éléments.</translation>
    </message>
    <message>
        <source>Write `%1`.</source>
        <translation>Écrivez `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has %2 bytes, and needs %3.</source>
        <translation>Le buffer `%1` fait %2 octets, et il lui en faut %3.</translation>
    </message>
    <message>
        <source>The local memory `%1` has %2 bytes, and needs %3.</source>
        <translation>La mémoire locale `%1` fait %2 octets, et il lui en faut %3.</translation>
    </message>
    <message>
        <source>This call covers only %1 of the %2 bytes of `%3`.</source>
        <translation>Cet appel ne couvre que %1 des %2 octets de `%3`.</translation>
    </message>
    <message>
        <source>Make the call blocking, or first wait for its event or for the queue to finish.</source>
        <translation>Rendez l’appel bloquant, ou attendez d’abord son événement ou la fin des commandes de la file.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data arrives later.</source>
        <translation>Un appel non bloquant ne fait que mettre le transfert en file. Les données arrivent plus tard.</translation>
    </message>
    <message>
        <source>`%1` is used before the transfer from `%2` is known to be complete.</source>
        <translation>`%1` est utilisé sans que la fin du transfert depuis `%2` soit assurée.</translation>
    </message>
    <message>
        <source>The program never waits for this transfer from `%1`.</source>
        <translation>Le programme n’attend jamais ce transfert depuis `%1`.</translation>
    </message>
    <message>
        <source>The host memory of this upload to `%1` is changed or freed before the upload is known to be complete.</source>
        <translation>La mémoire de l’hôte servant à cet envoi vers `%1` est modifiée ou libérée sans que la fin de l’envoi soit assurée.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data is taken later.</source>
        <translation>Un appel non bloquant ne fait que mettre le transfert en file. Les données sont prélevées plus tard.</translation>
    </message>
    <message>
        <source>The kernel `%1` is launched while `%2` is mapped for writing.</source>
        <translation>Le noyau `%1` est lancé alors que `%2` est projeté en mémoire pour l’écriture.</translation>
    </message>
    <message>
        <source>What the host writes through a map reaches the device only with the unmap.</source>
        <translation>Ce que l’hôte écrit dans une projection n’atteint le périphérique qu’à la fin de celle-ci.</translation>
    </message>
    <message>
        <source>Unmap the buffer before the launch.</source>
        <translation>Mettez fin à la projection du buffer avant le lancement.</translation>
    </message>
    <message>
        <source>The compiler cannot find the header `%1`.</source>
        <translation>Le compilateur ne trouve pas l’en-tête `%1`.</translation>
    </message>
    <message>
        <source>Put it beside the program, or install the development package of its library.</source>
        <translation>Placez-le à côté du programme, ou installez le paquet de développement de sa bibliothèque.</translation>
    </message>
    <message>
        <source>`%1` is defined nowhere.</source>
        <translation>`%1` n’est défini nulle part.</translation>
    </message>
    <message>
        <source>Check its spelling. Sources beside the program are built with it, unless they have a `main` of their own.</source>
        <translation>Vérifiez son orthographe. Les fichiers sources placés à côté du programme sont compilés avec lui, sauf s’ils ont leur propre `main`.</translation>
    </message>
    <message>
        <source>The program could not be built.</source>
        <translation>Le programme n’a pas pu être compilé.</translation>
    </message>
    <message>
        <source>The program&apos;s calls of OpenCL could not be observed, and are unchecked.</source>
        <translation>Les appels du programme à OpenCL n’ont pas pu être observés, et ne sont pas vérifiés.</translation>
    </message>
    <message>
        <source>That needs a `libOpenCL.so` that knows layers, such as that of ocl-icd 2.3. See whether `LD_LIBRARY_PATH` leads to an older one.</source>
        <translation>Il faut pour cela une `libOpenCL.so` qui gère les couches, comme celle d’ocl-icd 2.3. Regardez si `LD_LIBRARY_PATH` mène à une version plus ancienne.</translation>
    </message>
    <message>
        <source>A host program runs on this computer, and cannot use a device of another.</source>
        <translation>Un programme hôte s’exécute sur cet ordinateur, et ne peut pas utiliser le périphérique d’un autre.</translation>
    </message>
    <message>
        <source>OpenCL leaves the result undefined: it may work on one device and not on another.</source>
        <translation>OpenCL laisse le résultat indéfini&#xa0;: cela peut fonctionner sur un périphérique et pas sur un autre.</translation>
    </message>
    <message>
        <source>The kernel writes `%1`, which was created with `CL_MEM_READ_ONLY`.</source>
        <translation>Le noyau écrit dans `%1`, qui a été créé avec `CL_MEM_READ_ONLY`.</translation>
    </message>
    <message>
        <source>The kernel reads `%1`, which was created with `CL_MEM_WRITE_ONLY`.</source>
        <translation>Le noyau lit `%1`, qui a été créé avec `CL_MEM_WRITE_ONLY`.</translation>
    </message>
    <message>
        <source>The flags say what kernels may do, not the host. Use `CL_MEM_READ_WRITE`.</source>
        <translation>Les drapeaux disent ce que peuvent faire les noyaux, et non l’hôte. Utilisez `CL_MEM_READ_WRITE`.</translation>
    </message>
    <message>
        <source>The kernel writes a part of `%1` that is also a part of `%2`.</source>
        <translation>Le noyau écrit dans une partie de `%1` qui appartient aussi à `%2`.</translation>
    </message>
    <message>
        <source>Pass sub-buffers that do not overlap, or one buffer and an offset.</source>
        <translation>Passez des sous-buffers qui ne se chevauchent pas, ou un seul buffer et un décalage.</translation>
    </message>
    <message>
        <source>Checking launch %1 of %2…</source>
        <translation>Vérification du lancement %1 sur %2…</translation>
    </message>
    <message>
        <source>`%1` is not a host program.</source>
        <translation>`%1` n’est pas un programme hôte.</translation>
    </message>
    <message>
        <source>The name of one ends in `.c`, `.cpp` or `.py`.</source>
        <translation>Le nom d’un tel programme se termine par `.c`, `.cpp` ou `.py`.</translation>
    </message>
    <message>
        <source>Run the program with smaller or fewer launches, or allow more time.</source>
        <translation>Exécutez le programme avec des lancements plus petits ou moins nombreux, ou accordez plus de temps.</translation>
    </message>
    <message>
        <source>The launch was not traced, because there was no room to keep it.</source>
        <translation>Le lancement n’a pas été tracé, faute de place pour le conserver.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because its program was linked or made from a binary.</source>
        <translation>Le noyau n’a pas été tracé, car son programme provient d’une édition de liens ou d’un binaire.</translation>
    </message>
    <message>
        <source>Build it from its source with `clBuildProgram`.</source>
        <translation>Compilez-le à partir de son code source avec `clBuildProgram`.</translation>
    </message>
    <message>
        <source>The program was stopped after %1, while the simulator was still at work on `%2`.</source>
        <translation>Le programme a été arrêté après %1, alors que le simulateur travaillait encore sur `%2`.</translation>
    </message>
    <message>
        <source>The simulator is thousands of times slower than a device. The rest of the program has not run, and is unchecked.</source>
        <translation>Le simulateur est des milliers de fois plus lent qu’un périphérique. La suite du programme n’a été ni exécutée ni vérifiée.</translation>
    </message>
    <message>
        <source>Launches that were checked in part or not at all: %1.</source>
        <translation>Lancements vérifiés en partie ou pas du tout&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Queued, but never run: %1.</source>
        <translation>Lancements mis en file, mais jamais exécutés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Launches of `%1` checked to their end: %2 of %3.</source>
        <translation>Lancements de `%1` vérifiés jusqu’au bout&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>This is launch %1, queued on line %2.</source>
        <translation>Il s’agit du lancement %1, mis en file à la ligne %2.</translation>
    </message>
    <message>
        <source>The program needs `%1`, which is not installed.</source>
        <translation>Le programme a besoin de `%1`, qui n’est pas installé.</translation>
    </message>
    <message>
        <source>Install it with this system&apos;s package manager.</source>
        <translation>Installez-le avec le gestionnaire de paquets de ce système.</translation>
    </message>
    <message>
        <source>Install it with `%1`.</source>
        <translation>Installez-le avec `%1`.</translation>
    </message>
    <message>
        <source>`%1` cannot be started.</source>
        <translation>Impossible de démarrer `%1`.</translation>
    </message>
    <message>
        <source>`%1` did not end within %2.</source>
        <translation>`%1` ne s’est pas terminé en %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive.</source>
        <translation>%1 ne peut pas être lu comme une archive zip.</translation>
    </message>
    <message>
        <source>It may be incomplete, or have a password.</source>
        <translation>L’archive est peut-être incomplète, ou protégée par un mot de passe.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 contient plus de %2 fichiers.</translation>
    </message>
    <message>
        <source>%1 is refused, because `%2` in it leads out of its folder.</source>
        <translation>%1 est refusé, car son entrée `%2` mène hors de son dossier.</translation>
    </message>
    <message>
        <source>`%2` in %1 unpacks to more than the %3 that are left for it.</source>
        <translation>Une fois décompressé, `%2` dans %1 dépasse la place qui lui reste, soit %3.</translation>
    </message>
    <message>
        <source>%1 holds other files, and no course.</source>
        <translation>%1 contient d’autres fichiers, et aucun cours.</translation>
    </message>
    <message>
        <source>Choose a course&apos;s folder, or a new or empty one.</source>
        <translation>Choisissez le dossier d’un cours, ou un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>%1 is not a hand-in, or it is damaged.</source>
        <translation>%1 n’est pas un rendu, ou il est endommagé.</translation>
    </message>
    <message>
        <source>Export it again, and send the file as it is.</source>
        <translation>Exportez-le à nouveau, et envoyez le fichier tel quel.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Clatelier reads format %3.</source>
        <translation>%1 est au format %2, et ce Clatelier lit le format %3.</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>À retenir</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédisez</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Piste %1</translation>
    </message>
    <message>
        <source>The case `%1` cannot be read.</source>
        <translation>Le cas `%1` est illisible.</translation>
    </message>
    <message>
        <source>Write it as `n = 13, k = 0.5`.</source>
        <translation>Écrivez-le sous la forme `n = 13, k = 0.5`.</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Votre exercice</translation>
    </message>
    <message>
        <source>Share the work among all the work-items.</source>
        <translation>Répartissez le travail entre tous les work-items.</translation>
    </message>
    <message>
        <source>The starter passes already, which leaves nothing to do.</source>
        <translation>Le code de départ réussit déjà&#xa0;: il ne reste rien à faire.</translation>
    </message>
    <message>
        <source>Write your code here.</source>
        <translation>Écrivez votre code ici.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a task.</source>
        <translation>Une leçon doit avoir un titre et un exercice.</translation>
    </message>
    <message>
        <source>Choose at least one buffer whose values are checked.</source>
        <translation>Choisissez au moins un buffer dont les valeurs seront vérifiées.</translation>
    </message>
    <message>
        <source>%1 is not a pack of lessons.</source>
        <translation>%1 n’est pas un recueil de leçons.</translation>
    </message>
    <message>
        <source>`clatelier-cli pack` makes one of a course&apos;s folder.</source>
        <translation>`clatelier-cli pack` en crée un à partir du dossier d’un cours.</translation>
    </message>
    <message>
        <source>This pack has format %1, and this Clatelier reads format %2.</source>
        <translation>Ce recueil est au format %1, et ce Clatelier lit le format %2.</translation>
    </message>
    <message>
        <source>The expected values of a full-size case need a real device.</source>
        <translation>Les valeurs attendues d’un cas en taille réelle demandent un périphérique réel.</translation>
    </message>
    <message>
        <source>%1 is written, with the solutions. Do not give it to students as homework.</source>
        <translation>%1 a été écrit, avec les solutions. Ne le donnez pas en devoir aux étudiants.</translation>
    </message>
    <message>
        <source>%1 is written, without solutions or hidden cases.</source>
        <translation>%1 a été écrit, sans solutions ni cas cachés.</translation>
    </message>
    <message>
        <source>The source could not be ported.</source>
        <translation>Le code source n’a pas pu être porté.</translation>
    </message>
    <message>
        <source>This line is not valid in OpenCL C, even after porting.</source>
        <translation>Cette ligne n’est pas valide en OpenCL C, même après portage.</translation>
    </message>
    <message>
        <source>This file has no `__global__` function to port.</source>
        <translation>Ce fichier n’a aucune fonction `__global__` à porter.</translation>
    </message>
    <message>
        <source>Open the file in which the kernels are defined.</source>
        <translation>Ouvrez le fichier où les noyaux sont définis.</translation>
    </message>
    <message>
        <source>A function that the host launches is a `__kernel`. In OpenCL, `__global` is a kind of memory.</source>
        <translation>Une fonction que l’hôte lance est un `__kernel`. En OpenCL, `__global` est un type de mémoire.</translation>
    </message>
    <message>
        <source>Every function in an OpenCL source runs on the device, so none needs a mark.</source>
        <translation>Toute fonction d’un code source OpenCL s’exécute sur le périphérique&#xa0;: aucune n’a donc besoin d’être marquée.</translation>
    </message>
    <message>
        <source>A thread is a work-item, and its place in its block is its local id. The dimensions x, y and z are 0, 1 and 2.</source>
        <translation>Un thread est un work-item, et sa place dans son bloc est son identifiant local. Les dimensions x, y et z sont 0, 1 et 2.</translation>
    </message>
    <message>
        <source>A block is a work-group, and its place in the grid is its group id.</source>
        <translation>Un bloc est un work-group, et sa place dans la grille est son identifiant de groupe.</translation>
    </message>
    <message>
        <source>The size of a block is the local size.</source>
        <translation>La taille d’un bloc est la taille locale.</translation>
    </message>
    <message>
        <source>The size of the grid is the number of work-groups.</source>
        <translation>La taille de la grille est le nombre de work-groups.</translation>
    </message>
    <message>
        <source>OpenCL works out a work-item&apos;s place in the whole launch for you.</source>
        <translation>OpenCL calcule pour vous la place d’un work-item dans l’ensemble du lancement.</translation>
    </message>
    <message>
        <source>The global size counts all work-items, not work-groups.</source>
        <translation>La taille globale compte tous les work-items, et non les work-groups.</translation>
    </message>
    <message>
        <source>CUDA&apos;s ids have 32 bits and OpenCL&apos;s may have 64. The cast keeps the arithmetic the same.</source>
        <translation>Les identifiants de CUDA ont 32 bits, et ceux d’OpenCL peuvent en avoir 64. Le transtypage garde les calculs identiques.</translation>
    </message>
    <message>
        <source>The size is read once, since PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>La taille est lue une seule fois, car PoCL peut donner des résultats faux pour une boucle ayant une barrière dans son corps et `get_local_size` dans sa condition.</translation>
    </message>
    <message>
        <source>`__syncthreads` orders both shared and global memory within a block, so the barrier has both flags.</source>
        <translation>`__syncthreads` ordonne à la fois la mémoire partagée et la mémoire globale au sein d’un bloc&#xa0;: la barrière a donc les deux drapeaux.</translation>
    </message>
    <message>
        <source>A fence orders one work-item&apos;s own reads and writes. It makes nobody wait.</source>
        <translation>Une fence ordonne les lectures et les écritures d’un même work-item. Elle ne fait attendre personne.</translation>
    </message>
    <message>
        <source>OpenCL has the same atomic operation under another name. It too returns the old value.</source>
        <translation>OpenCL a la même opération atomique sous un autre nom. Elle aussi renvoie l’ancienne valeur.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no atomic addition of real numbers. The function at the top tries again until no other work-item has come between.</source>
        <translation>OpenCL 1.2 n’a pas d’addition atomique de réels. La fonction placée en tête réessaie jusqu’à ce qu’aucun autre work-item ne se soit intercalé.</translation>
    </message>
    <message>
        <source>CUDA&apos;s version wraps round at a limit, which `atomic_inc` and `atomic_dec` do not. The function at the top does.</source>
        <translation>La version de CUDA reboucle à une limite, contrairement à `atomic_inc` et `atomic_dec`. La fonction placée en tête le fait.</translation>
    </message>
    <message>
        <source>These lines supply what CUDA has built in.</source>
        <translation>Ces lignes fournissent ce qui est intégré à CUDA.</translation>
    </message>
    <message>
        <source>OpenCL C lacks this function, so it is defined at the top.</source>
        <translation>OpenCL C n’a pas cette fonction&#xa0;: elle est donc définie en tête.</translation>
    </message>
    <message>
        <source>Something here could not be ported. It is switched off, so that the rest builds.</source>
        <translation>Quelque chose ici n’a pas pu être porté. Ce passage est désactivé pour que le reste compile.</translation>
    </message>
    <message>
        <source>A pointer must name its address space. What `cudaMalloc` gives is `__global`.</source>
        <translation>Un pointeur doit nommer son espace d’adressage. Ce que fournit `cudaMalloc` est `__global`.</translation>
    </message>
    <message>
        <source>A pointer must name the address space that it leads into. Without one it would be private.</source>
        <translation>Un pointeur doit nommer l’espace d’adressage où il pointe. À défaut, ce serait la mémoire privée.</translation>
    </message>
    <message>
        <source>A function takes pointers into one address space only, so there is a copy for each way in which it is called.</source>
        <translation>Une fonction n’accepte de pointeurs que vers un seul espace d’adressage&#xa0;: il y a donc une copie pour chaque façon de l’appeler.</translation>
    </message>
    <message>
        <source>CUDA&apos;s shared memory is OpenCL&apos;s local memory. What CUDA calls local is private.</source>
        <translation>La mémoire partagée de CUDA est la mémoire locale d’OpenCL. Celle que CUDA appelle locale est la mémoire privée.</translation>
    </message>
    <message>
        <source>Local memory can be declared only in a kernel&apos;s outermost scope, so the variable has moved there.</source>
        <translation>La mémoire locale ne se déclare que dans la portée la plus externe d’un noyau&#xa0;: la variable y a donc été déplacée.</translation>
    </message>
    <message>
        <source>Local memory whose size the host chooses is a parameter. The third number in `&lt;&lt;&lt;…&gt;&gt;&gt;` becomes the size of that argument.</source>
        <translation>Une mémoire locale dont l’hôte choisit la taille est un paramètre. Le troisième nombre de `&lt;&lt;&lt;…&gt;&gt;&gt;` devient la taille de cet argument.</translation>
    </message>
    <message>
        <source>Constant memory with its values in the source stays as it is.</source>
        <translation>La mémoire constante dont les valeurs figurent dans le code source reste telle quelle.</translation>
    </message>
    <message>
        <source>The host cannot write to a variable of an OpenCL source, so this one is a parameter of each kernel that uses it.</source>
        <translation>L’hôte ne peut pas écrire dans une variable d’un code source OpenCL&#xa0;: celle-ci devient donc un paramètre de chaque noyau qui l’utilise.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no global variables, so this one is a buffer that is passed to each kernel that uses it.</source>
        <translation>OpenCL 1.2 n’a pas de variables globales&#xa0;: celle-ci devient donc un buffer, passé à chaque noyau qui l’utilise.</translation>
    </message>
    <message>
        <source>This variable belongs to the kernel now, which hands it down to the functions that use it.</source>
        <translation>Cette variable appartient désormais au noyau, qui la transmet aux fonctions qui l’utilisent.</translation>
    </message>
    <message>
        <source>The variable is reached through a pointer now.</source>
        <translation>On accède désormais à la variable par un pointeur.</translation>
    </message>
    <message>
        <source>A buffer is one run of elements. This pointer sees it as rows.</source>
        <translation>Un buffer est une seule suite d’éléments. Ce pointeur le voit comme des lignes.</translation>
    </message>
    <message>
        <source>The host cannot put a buffer inside a struct. The fields come one by one, and the kernel puts them together.</source>
        <translation>L’hôte ne peut pas placer un buffer dans une structure. Les champs arrivent un par un, et le noyau les assemble.</translation>
    </message>
    <message>
        <source>A variable outside all functions must be in constant memory.</source>
        <translation>Une variable déclarée hors de toute fonction doit être en mémoire constante.</translation>
    </message>
    <message>
        <source>In C, only an `enum` or a macro can give an array its size.</source>
        <translation>En C, seuls un `enum` ou une macro peuvent donner sa taille à un tableau.</translation>
    </message>
    <message>
        <source>OpenCL C cannot work this out while it compiles, so its value stands here.</source>
        <translation>OpenCL C ne sait pas calculer ceci à la compilation&#xa0;: sa valeur figure donc ici.</translation>
    </message>
    <message>
        <source>The size of `bool` and `size_t` depends on the device, so memory and arguments use types of a fixed size.</source>
        <translation>La taille de `bool` et de `size_t` dépend du périphérique&#xa0;: la mémoire et les arguments utilisent donc des types de taille fixe.</translation>
    </message>
    <message>
        <source>One name serves `float` and `double`: the argument&apos;s type decides.</source>
        <translation>Un même nom sert pour `float` et `double`&#xa0;: c’est le type de l’argument qui décide.</translation>
    </message>
    <message>
        <source>The `native_` functions are the fast and less exact ones. Their last digits differ between devices.</source>
        <translation>Les fonctions `native_` sont les versions rapides et moins précises. Leurs derniers chiffres varient d’un périphérique à l’autre.</translation>
    </message>
    <message>
        <source>Real numbers have `fmin` and `fmax`, which treat NaN as CUDA does.</source>
        <translation>Pour les réels, il y a `fmin` et `fmax`, qui traitent NaN comme le fait CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL, `abs` takes integers only and returns an unsigned one. Real numbers have `fabs`.</source>
        <translation>En OpenCL, `abs` n’accepte que des entiers et renvoie un entier non signé. Pour les réels, il y a `fabs`.</translation>
    </message>
    <message>
        <source>CUDA converted this value by itself. OpenCL needs the exact type to choose the function.</source>
        <translation>CUDA convertissait cette valeur de lui-même. OpenCL a besoin du type exact pour choisir la fonction.</translation>
    </message>
    <message>
        <source>A vector is written as its type in brackets, then its lanes.</source>
        <translation>Un vecteur s’écrit avec son type entre parenthèses, suivi de ses composantes.</translation>
    </message>
    <message>
        <source>A lane of a vector has no address of its own, so it is counted from that of the vector.</source>
        <translation>Une composante de vecteur n’a pas d’adresse propre&#xa0;: on la calcule donc à partir de celle du vecteur.</translation>
    </message>
    <message>
        <source>In OpenCL C, `long` always has 64 bits, and there is no `long long`.</source>
        <translation>En OpenCL C, `long` a toujours 64 bits, et `long long` n’existe pas.</translation>
    </message>
    <message>
        <source>OpenCL C uses this name itself, or it is taken here.</source>
        <translation>OpenCL C utilise lui-même ce nom, ou il est déjà pris ici.</translation>
    </message>
    <message>
        <source>OpenCL C has no use for this word, or gives it another meaning.</source>
        <translation>OpenCL C n’a pas l’usage de ce mot, ou lui donne un autre sens.</translation>
    </message>
    <message>
        <source>OpenCL C is C: it has no namespaces, and needs no `extern &quot;C&quot;`.</source>
        <translation>OpenCL C est du C&#xa0;: il n’a pas d’espaces de noms, et se passe de `extern &quot;C&quot;`.</translation>
    </message>
    <message>
        <source>In C, only a `typedef` gives a type a name that stands alone.</source>
        <translation>En C, seul un `typedef` donne à un type un nom utilisable seul.</translation>
    </message>
    <message>
        <source>Only the host calls this member, and a struct in C has none.</source>
        <translation>Seul l’hôte appelle cette fonction membre, et une structure en C n’en a pas.</translation>
    </message>
    <message>
        <source>C has no references. A pointer does the same.</source>
        <translation>Le C n’a pas de références. Un pointeur joue le même rôle.</translation>
    </message>
    <message>
        <source>C has no references. For reading alone, a copy does the same.</source>
        <translation>Le C n’a pas de références. Pour une simple lecture, une copie joue le même rôle.</translation>
    </message>
    <message>
        <source>In C, each function needs a name of its own, and an operator cannot be defined.</source>
        <translation>En C, chaque fonction doit avoir son propre nom, et on ne peut pas définir d’opérateur.</translation>
    </message>
    <message>
        <source>C has no default arguments, so each call gives the value.</source>
        <translation>Le C n’a pas d’arguments par défaut&#xa0;: chaque appel donne donc la valeur.</translation>
    </message>
    <message>
        <source>`%1` cannot be ported.</source>
        <translation>Impossible de porter `%1`.</translation>
    </message>
    <message>
        <source>Write this part in plain C, then port the file again.</source>
        <translation>Écrivez cette partie en simple C, puis portez à nouveau le fichier.</translation>
    </message>
    <message>
        <source>Exchange the values through `__shared__` memory, with `__syncthreads()` between writing and reading.</source>
        <translation>Échangez les valeurs par la mémoire `__shared__`, avec `__syncthreads()` entre l’écriture et la lecture.</translation>
    </message>
    <message>
        <source>OpenCL C is C, and this is C++.</source>
        <translation>OpenCL C est du C, et ceci est du C++.</translation>
    </message>
    <message>
        <source>Write the function for one type, and turn the template&apos;s numbers into macros.</source>
        <translation>Écrivez la fonction pour un seul type, et changez en macros les nombres du patron.</translation>
    </message>
    <message>
        <source>Use a plain struct, and functions that take it as a parameter.</source>
        <translation>Utilisez une simple structure, et des fonctions qui la prennent en paramètre.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no warps: work-items meet only in memory and at barriers.</source>
        <translation>OpenCL 1.2 n’a pas de warps&#xa0;: les work-items ne se rencontrent qu’en mémoire et aux barrières.</translation>
    </message>
    <message>
        <source>A barrier in OpenCL 1.2 returns nothing.</source>
        <translation>En OpenCL 1.2, une barrière ne renvoie rien.</translation>
    </message>
    <message>
        <source>The work-group is the only group that OpenCL 1.2 can synchronise.</source>
        <translation>Le work-group est le seul groupe qu’OpenCL 1.2 sache synchroniser.</translation>
    </message>
    <message>
        <source>Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.</source>
        <translation>Utilisez `__syncthreads()` au sein d’un bloc, et un second lancement pour attendre toute la grille.</translation>
    </message>
    <message>
        <source>OpenCL has images and samplers, which the host sets up in another way.</source>
        <translation>OpenCL a des images et des samplers, que l’hôte prépare d’une autre façon.</translation>
    </message>
    <message>
        <source>Read from a pointer instead, or pass an `image2d_t` and use `read_imagef`.</source>
        <translation>Lisez plutôt par un pointeur, ou passez une `image2d_t` et utilisez `read_imagef`.</translation>
    </message>
    <message>
        <source>PTX is the assembly language of NVIDIA&apos;s devices alone.</source>
        <translation>PTX est le langage d’assemblage des seuls périphériques NVIDIA.</translation>
    </message>
    <message>
        <source>An OpenCL kernel cannot allocate memory.</source>
        <translation>Un noyau OpenCL ne peut pas allouer de mémoire.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer.</source>
        <translation>Utilisez un tableau de taille fixe, ou passez un buffer.</translation>
    </message>
    <message>
        <source>OpenCL has nothing that does the same.</source>
        <translation>OpenCL n’a pas d’équivalent.</translation>
    </message>
    <message>
        <source>This file has no definition of it for the device.</source>
        <translation>Ce fichier n’en contient aucune définition pour le périphérique.</translation>
    </message>
    <message>
        <source>Copy the definition into this file, or include it.</source>
        <translation>Copiez la définition dans ce fichier, ou incluez-la.</translation>
    </message>
    <message>
        <source>Memory that work-items share cannot hold pointers in OpenCL 1.2.</source>
        <translation>En OpenCL 1.2, la mémoire que partagent les work-items ne peut pas contenir de pointeurs.</translation>
    </message>
    <message>
        <source>Keep the data in one array, and store indices in place of pointers.</source>
        <translation>Gardez les données dans un seul tableau, et stockez des indices à la place des pointeurs.</translation>
    </message>
    <message>
        <source>This pointer leads into more than one address space.</source>
        <translation>Ce pointeur mène à plusieurs espaces d’adressage.</translation>
    </message>
    <message>
        <source>Use one pointer for each kind of memory.</source>
        <translation>Utilisez un pointeur par type de mémoire.</translation>
    </message>
    <message>
        <source>The uses of this macro need different changes.</source>
        <translation>Les utilisations de cette macro demandent des modifications différentes.</translation>
    </message>
    <message>
        <source>Turn the macro into a `__device__` function.</source>
        <translation>Transformez la macro en fonction `__device__`.</translation>
    </message>
    <message>
        <source>This kernel needs `%1`, which could not be ported.</source>
        <translation>Ce noyau a besoin de `%1`, qui n’a pas pu être porté.</translation>
    </message>
    <message>
        <source>This line could not be read as CUDA.</source>
        <translation>Cette ligne n’a pas pu être lue comme du CUDA.</translation>
    </message>
    <message>
        <source>It has a mistake, or uses something from a header that is not here.</source>
        <translation>Elle contient une erreur, ou utilise un élément d’un en-tête absent.</translation>
    </message>
    <message>
        <source>`%1` has another size in OpenCL.</source>
        <translation>`%1` a une autre taille en OpenCL.</translation>
    </message>
    <message>
        <source>A vector of three takes the room of four there.</source>
        <translation>Un vecteur de trois composantes y occupe la place de quatre.</translation>
    </message>
    <message>
        <source>Use vectors of four on the host too, or `vload3` on an array of numbers.</source>
        <translation>Utilisez aussi des vecteurs de quatre sur l’hôte, ou `vload3` sur un tableau de nombres.</translation>
    </message>
    <message>
        <source>This counts on the threads of a warp running in step.</source>
        <translation>Ce code suppose que les threads d’un warp s’exécutent en cadence.</translation>
    </message>
    <message>
        <source>OpenCL promises no such thing, so the result may be wrong.</source>
        <translation>OpenCL ne promet rien de tel&#xa0;: le résultat peut donc être faux.</translation>
    </message>
    <message>
        <source>Some work-items may return here, before a barrier.</source>
        <translation>Certains work-items peuvent sortir ici, avant une barrière.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s devices put up with that. In OpenCL, every work-item of a group must reach each barrier.</source>
        <translation>Les périphériques NVIDIA le tolèrent. En OpenCL, tous les work-items d’un groupe doivent atteindre chaque barrière.</translation>
    </message>
    <message>
        <source>Put the work under an `if`, and leave the barrier outside it.</source>
        <translation>Placez le travail sous un `if`, et laissez la barrière en dehors.</translation>
    </message>
    <message>
        <source>`%1` promises more than `mem_fence` does.</source>
        <translation>`%1` promet plus que `mem_fence`.</translation>
    </message>
    <message>
        <source>In OpenCL 1.2, other work-groups are sure to see a write only after the launch.</source>
        <translation>En OpenCL 1.2, les autres work-groups ne sont sûrs de voir une écriture qu’après le lancement.</translation>
    </message>
    <message>
        <source>`%1` is a copy now, so it does not see what the function writes.</source>
        <translation>`%1` est désormais une copie, et ne voit donc pas ce que la fonction écrit.</translation>
    </message>
    <message>
        <source>Pass a pointer in place of the reference.</source>
        <translation>Passez un pointeur à la place de la référence.</translation>
    </message>
    <message>
        <source>This `assert` no longer checks anything.</source>
        <translation>Cet `assert` ne vérifie plus rien.</translation>
    </message>
    <message>
        <source>Change it in the launch form, or in the experiment file.</source>
        <translation>Modifiez cela dans le formulaire de lancement, ou dans le fichier de l’expérience.</translation>
    </message>
    <message>
        <source>To get the same results, write a host program.</source>
        <translation>Pour obtenir les mêmes résultats, écrivez un programme hôte.</translation>
    </message>
    <message>
        <source>The value of `%1` is known only when the program runs, so it is a param with a guessed value.</source>
        <translation>La valeur de `%1` n’est connue qu’à l’exécution&#xa0;: c’est donc un paramètre de l’expérience, avec une valeur supposée.</translation>
    </message>
    <message>
        <source>The size of `%1` could not be worked out, so it has an element for each work-item.</source>
        <translation>La taille de `%1` n’a pas pu être déterminée&#xa0;: ce buffer a donc un élément par work-item.</translation>
    </message>
    <message>
        <source>The contents of `%1` could not be worked out, so they are made up.</source>
        <translation>Le contenu de `%1` n’a pas pu être déterminé&#xa0;: il est donc inventé.</translation>
    </message>
    <message>
        <source>`%1` holds other random numbers than in the CUDA program.</source>
        <translation>`%1` contient d’autres nombres aléatoires que dans le programme CUDA.</translation>
    </message>
    <message>
        <source>No launch was found, so that of `%1` is guessed.</source>
        <translation>Aucun lancement n’a été trouvé&#xa0;: celui de `%1` est donc supposé.</translation>
    </message>
    <message>
        <source>This launch is left out of the experiment.</source>
        <translation>Ce lancement est omis de l’expérience.</translation>
    </message>
    <message>
        <source>The program does not come here when it is started without arguments, or the way here could not be followed.</source>
        <translation>Le programme ne passe pas ici quand il démarre sans arguments, ou le chemin qui y mène n’a pas pu être suivi.</translation>
    </message>
    <message>
        <source>`%1` points into the middle of a buffer, but the experiment passes all of it.</source>
        <translation>`%1` pointe au milieu d’un buffer, mais l’expérience passe celui-ci en entier.</translation>
    </message>
    <message>
        <source>A buffer is a handle, not an address: pass offsets as numbers.</source>
        <translation>Un buffer est un descripteur, pas une adresse&#xa0;: passez les décalages sous forme de nombres.</translation>
    </message>
    <message>
        <source>The host changes `%1` between launches, which the experiment does not.</source>
        <translation>L’hôte modifie `%1` entre les lancements, ce que l’expérience ne fait pas.</translation>
    </message>
    <message>
        <source>How often this loop runs is known only when the program runs, so the experiment has one round.</source>
        <translation>Le nombre d’itérations de cette boucle n’est connu qu’à l’exécution&#xa0;: l’expérience n’en fait donc qu’une.</translation>
    </message>
    <message>
        <source>The program makes too many launches, so the experiment ends here.</source>
        <translation>Le programme fait trop de lancements&#xa0;: l’expérience s’arrête donc ici.</translation>
    </message>
    <message>
        <source>OpenCL C has the same under another name.</source>
        <translation>OpenCL C a l’équivalent sous un autre nom.</translation>
    </message>
    <message>
        <source>This is how C writes it.</source>
        <translation>C’est ainsi que cela s’écrit en C.</translation>
    </message>
    <message>
        <source>The variable has become a parameter of the kernel.</source>
        <translation>La variable est devenue un paramètre du noyau.</translation>
    </message>
    <message>
        <source>Every OpenCL call returns its own error code.</source>
        <translation>Chaque appel OpenCL renvoie son propre code d’erreur.</translation>
    </message>
    <message>
        <source>Every command gives its own event, with its times if the queue has `CL_QUEUE_PROFILING_ENABLE`.</source>
        <translation>Chaque commande fournit son propre événement, avec ses mesures de temps si la file a `CL_QUEUE_PROFILING_ENABLE`.</translation>
    </message>
    <message>
        <source>The host reaches the buffer through `clEnqueueMapBuffer`.</source>
        <translation>L’hôte accède au buffer par `clEnqueueMapBuffer`.</translation>
    </message>
    <message>
        <source>This code is from someone else, and `%1` has no sandbox for it.</source>
        <translation>Ce code vient de quelqu’un d’autre, et `%1` n’a pas de bac à sable pour lui.</translation>
    </message>
    <message>
        <source>Choose a device of this computer. If you trust the code, save it among your own files.</source>
        <translation>Choisissez un périphérique de cet ordinateur. Si vous faites confiance à ce code, enregistrez-le parmi vos propres fichiers.</translation>
    </message>
    <message>
        <source>With transfers, serial is still ahead at `%1`.</source>
        <translation>Avec les transferts, le séquentiel l’emporte encore à `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, serial is still ahead at `%1`.</source>
        <translation>Sans les transferts, le séquentiel l’emporte encore à `%1`.</translation>
    </message>
    <message>
        <source>With transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Avec les transferts, le parallèle prend l’avantage entre `%1` et `%2`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Sans les transferts, le parallèle prend l’avantage entre `%1` et `%2`.</translation>
    </message>
    <message>
        <source>With transfers, parallel wins already at `%1`.</source>
        <translation>Avec les transferts, le parallèle l’emporte dès `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel wins already at `%1`.</source>
        <translation>Sans les transferts, le parallèle l’emporte dès `%1`.</translation>
    </message>
    <message>
        <source>No size has a valid point for both serial and parallel.</source>
        <translation>Aucune taille n’a de point valide à la fois en séquentiel et en parallèle.</translation>
    </message>
    <message>
        <source>Serial: one work-item does the work of all in turn, on %1.</source>
        <translation>Séquentiel&#xa0;: un work-item fait tour à tour le travail de tous, sur %1.</translation>
    </message>
    <message>
        <source>Serial: `%1` on %2.</source>
        <translation>Séquentiel&#xa0;: `%1` sur %2.</translation>
    </message>
    <message>
        <source>Parallel: `%1` on %2.</source>
        <translation>Parallèle&#xa0;: `%1` sur %2.</translation>
    </message>
    <message>
        <source>%1 was recorded by a newer Clatelier.</source>
        <translation>%1 a été enregistré par un Clatelier plus récent.</translation>
    </message>
    <message>
        <source>The recording %1 has no usable `%2`.</source>
        <translation>L’enregistrement %1 n’a pas de `%2` utilisable.</translation>
    </message>
    <message>
        <source>Recorded on %1 (driver %2), %3.</source>
        <translation>Enregistré sur %1 (pilote %2), le %3.</translation>
    </message>
    <message>
        <source>Write a serial kernel, and name it as the serial one.</source>
        <translation>Écrivez un noyau séquentiel, et désignez-le comme tel.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they meet at `%1`.</source>
        <translation>Un work-item ne peut pas faire tour à tour le travail de tous, car ils se rejoignent à `%1`.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since `%1` is called outside the kernel.</source>
        <translation>Un work-item ne peut pas faire tour à tour le travail de tous, car `%1` est appelé hors du noyau.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they share local memory.</source>
        <translation>Un work-item ne peut pas faire tour à tour le travail de tous, car ils partagent de la mémoire locale.</translation>
    </message>
    <message>
        <source>Left out, since it would take too long.</source>
        <translation>Omis, car cela prendrait trop de temps.</translation>
    </message>
    <message>
        <source>A longer time limit lets it run.</source>
        <translation>Une limite de temps plus longue permettrait de l’exécuter.</translation>
    </message>
    <message>
        <source>Timing point %1 of %2: %3</source>
        <translation>Mesure du point %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>not run</source>
        <comment>a point of a sweep</comment>
        <translation>non exécuté</translation>
    </message>
    <message>
        <source>The values of `%1` must rise.</source>
        <translation>Les valeurs de `%1` doivent être croissantes.</translation>
    </message>
    <message>
        <source>The lecturer has your code for “%1”.</source>
        <translation>L’enseignant a reçu votre code pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Your code for “%1” is not handed in. %2</source>
        <translation>Votre code pour «&#xa0;%1&#xa0;» n’a pas été rendu. %2</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code runs only on a CPU device. Take a copy to run it elsewhere.</source>
        <translation>Le code de l’enseignant ne s’exécute que sur un périphérique CPU. Prenez-en une copie pour l’exécuter ailleurs.</translation>
    </message>
    <message>
        <source>The lecturer asks a question.</source>
        <translation>L’enseignant pose une question.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voter</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Ouvrir la leçon</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>En séance</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>La connexion est perdue. Nouvel essai…</translation>
    </message>
    <message>
        <source>Handing in… Keep this window open until the lecturer has your code.</source>
        <translation>Envoi du rendu… Gardez cette fenêtre ouverte jusqu’à ce que l’enseignant ait reçu votre code.</translation>
    </message>
    <message>
        <source>The class cannot run this code, since these files are too large or outside its folder: %1</source>
        <translation>Les étudiants ne peuvent pas exécuter ce code, car ces fichiers sont trop gros ou hors de son dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Séance</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a live class</comment>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Code de séance</translation>
    </message>
    <message>
        <source>This hand-in cannot be shown.</source>
        <translation>Ce rendu ne peut pas être affiché.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Connectés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Votes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raised hands: %1</source>
        <translation>Mains levées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Ne compile pas</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>Lancement non valide</translation>
    </message>
    <message>
        <source>Data race</source>
        <translation>Situation de compétition</translation>
    </message>
    <message>
        <source>Barrier not reached by all</source>
        <translation>Barrière non atteinte par tous</translation>
    </message>
    <message>
        <source>Access out of bounds</source>
        <translation>Accès hors limites</translation>
    </message>
    <message>
        <source>Read of an unset value</source>
        <translation>Lecture non initialisée</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>Résultat faux</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Budget dépassé</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Pleine page</translation>
    </message>
    <message>
        <source>Join on Clatelier&apos;s Classroom page, or with any browser. The class sees what is in front in the Playground or in a lesson.</source>
        <translation>On rejoint la séance depuis la page Salle de cours de Clatelier, ou avec un navigateur. Les étudiants voient ce qui est au premier plan au Laboratoire ou dans une leçon.</translation>
    </message>
    <message>
        <source>Ask the class to predict what the code will do. The votes appear here.</source>
        <translation>Demandez aux étudiants de prédire ce que fera le code. Les votes s’affichent ici.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Sondage</translation>
    </message>
    <message>
        <source>Commonest findings</source>
        <translation>Diagnostics fréquents</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Étudiants</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Lower the hand</source>
        <translation>Baisser la main</translation>
    </message>
    <message>
        <source>Raised hands</source>
        <translation>Mains levées</translation>
    </message>
    <message>
        <source>Show without its name</source>
        <translation>Montrer sans le nom</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Rendus</translation>
    </message>
    <message>
        <source>Send a lesson to see how many pass it.</source>
        <translation>Envoyez une leçon pour voir combien la réussissent.</translation>
    </message>
    <message>
        <source>Passed “%1”: %2 of %3</source>
        <translation>Ont réussi «&#xa0;%1&#xa0;»&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>&amp;Pause the broadcast</source>
        <translation>&amp;Suspendre la diffusion</translation>
    </message>
    <message>
        <source>&amp;New poll…</source>
        <translation>&amp;Nouveau sondage…</translation>
    </message>
    <message>
        <source>&amp;Send the open lesson</source>
        <translation>&amp;Envoyer la leçon ouverte</translation>
    </message>
    <message>
        <source>&amp;Raise my hand</source>
        <translation>Lever la &amp;main</translation>
    </message>
    <message>
        <source>Take a &amp;copy</source>
        <translation>Prendre une &amp;copie</translation>
    </message>
    <message>
        <source>&amp;Open the lesson</source>
        <translation>&amp;Ouvrir la leçon</translation>
    </message>
    <message>
        <source>&amp;Hand in</source>
        <translation>&amp;Rendre</translation>
    </message>
    <message>
        <source>Other &amp;tools</source>
        <translation>&amp;Autres outils</translation>
    </message>
    <message>
        <source>&amp;End the class</source>
        <translation>&amp;Terminer la séance</translation>
    </message>
    <message>
        <source>&amp;Leave the class</source>
        <translation>&amp;Quitter la séance</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Retour à la séance</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Rejoindre une séance</translation>
    </message>
    <message>
        <source>Follow the lecturer&apos;s code, vote and hand in. The lecturer sees your name, your votes and the kinds of error in your code, but the code only if you hand it in.</source>
        <translation>Suivez le code de l’enseignant, votez et rendez votre travail. L’enseignant voit votre nom, vos votes et les types d’erreurs de votre code, mais il ne voit le code que si vous le rendez.</translation>
    </message>
    <message>
        <source>Give a live class</source>
        <translation>Animer une séance en direct</translation>
    </message>
    <message>
        <source>Students on your network follow what you do in the Playground or in a lesson. Only those with the class code get in, but nothing is encrypted.</source>
        <translation>Les étudiants de votre réseau suivent ce que vous faites au Laboratoire ou dans une leçon. Il faut le code de séance pour entrer, mais rien n’est chiffré.</translation>
    </message>
    <message>
        <source>Everyone will be disconnected. The hand-ins are kept, and you can resume the class later.</source>
        <translation>Tout le monde sera déconnecté. Les rendus sont conservés, et vous pourrez reprendre la séance plus tard.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The lecturer does not have your hand-in yet.</source>
        <translation>L’enseignant n’a pas encore reçu votre rendu.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”.</source>
        <translation>L’enseignant a envoyé la leçon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”, which is not in your open course. Ask for its pack.</source>
        <translation>L’enseignant a envoyé la leçon «&#xa0;%1&#xa0;», qui n’est pas dans le cours ouvert. Demandez son recueil.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>Le code de l’enseignant s’affichera ici.</translation>
    </message>
    <message>
        <source>This is the lecturer&apos;s code. Take a copy to edit it. Results are worked out on your computer; the timings are the lecturer&apos;s.</source>
        <translation>Ceci est le code de l’enseignant. Prenez-en une copie pour le modifier. Les résultats sont calculés sur votre ordinateur&#xa0;; les temps sont ceux de l’enseignant.</translation>
    </message>
    <message>
        <source>The command line writes a handout as HTML.</source>
        <translation>La ligne de commande écrit le polycopié en HTML.</translation>
    </message>
    <message>
        <source>Print that from a browser, or export the PDF from the window.</source>
        <translation>Imprimez-le depuis un navigateur, ou exportez le PDF depuis la fenêtre.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Graded: %1 of %2</source>
        <translation>Notés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not recorded: %1</source>
        <translation>Non enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to record.</source>
        <translation>Il n’y a rien à enregistrer.</translation>
    </message>
    <message>
        <source>On %1. Calls: %2, launches: %3, uploaded: %4, downloaded: %5.</source>
        <translation>Sur %1. Appels&#xa0;: %2, lancements&#xa0;: %3, envoi&#xa0;: %4, retour&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Add, list or remove other machines, whose devices can then be used</source>
        <translation>Ajouter, lister ou retirer d’autres machines, dont les périphériques deviennent utilisables</translation>
    </message>
    <message>
        <source>Connect to this machine, and keep it</source>
        <translation>Se connecter à cette machine, et la garder</translation>
    </message>
    <message>
        <source>Host for `ssh`</source>
        <translation>Hôte pour `ssh`</translation>
    </message>
    <message>
        <source>Options for `ssh`</source>
        <translation>Options de `ssh`</translation>
    </message>
    <message>
        <source>Start a job through Slurm</source>
        <translation>Démarrer une tâche par Slurm</translation>
    </message>
    <message>
        <source>Options for `srun`</source>
        <translation>Options de `srun`</translation>
    </message>
    <message>
        <source>Path of `clatelier-worker` there</source>
        <translation>Chemin distant de `clatelier-worker`</translation>
    </message>
    <message>
        <source>Forget the machine</source>
        <translation>Oublier la machine</translation>
    </message>
    <message>
        <source>Port the kernels of a CUDA program to OpenCL C</source>
        <translation>Porter les noyaux d’un programme CUDA vers OpenCL C</translation>
    </message>
    <message>
        <source>A CUDA source, with or without its host code</source>
        <translation>Un code source CUDA, avec ou sans son code hôte</translation>
    </message>
    <message>
        <source>The `-D` and `-I` options that it is built with</source>
        <translation>Les options `-D` et `-I` avec lesquelles il se compile</translation>
    </message>
    <message>
        <source>Save the source there, with an experiment for its launches</source>
        <translation>Y enregistrer le code source, avec une expérience pour ses lancements</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Remplacer les fichiers déjà présents</translation>
    </message>
    <message>
        <source>Find the size from which parallel beats serial</source>
        <translation>Trouver la taille à partir de laquelle le parallèle bat le séquentiel</translation>
    </message>
    <message>
        <source>Rising values for a size</source>
        <translation>Des valeurs croissantes pour une taille</translation>
    </message>
    <message>
        <source>A serial version; by default one work-item does the work of all</source>
        <translation>Une version séquentielle&#xa0;; par défaut, un work-item fait le travail de tous</translation>
    </message>
    <message>
        <source>Where the serial version runs; by default on a CPU, if there is one</source>
        <translation>Où s’exécute la version séquentielle&#xa0;; par défaut sur un CPU, s’il y en a un</translation>
    </message>
    <message>
        <source>Make the recorded runs that a course&apos;s lessons show</source>
        <translation>Produire les exécutions enregistrées que montrent les leçons d’un cours</translation>
    </message>
    <message>
        <source>A course&apos;s folder</source>
        <translation>Le dossier d’un cours</translation>
    </message>
    <message>
        <source>Only what is missing or stale</source>
        <translation>Seulement ce qui manque ou est périmé</translation>
    </message>
    <message>
        <source>Build and run a host program, and check its use of OpenCL</source>
        <translation>Compiler et exécuter un programme hôte, et vérifier son usage d’OpenCL</translation>
    </message>
    <message>
        <source>A program in C, C++ or Python</source>
        <translation>Un programme en C, C++ ou Python</translation>
    </message>
    <message>
        <source>For the program; write them after `--`</source>
        <translation>Pour le programme&#xa0;; écrivez-les après `--`</translation>
    </message>
    <message>
        <source>Seconds that the program may take; by default 30</source>
        <translation>Secondes accordées au programme&#xa0;; 30 par défaut</translation>
    </message>
    <message>
        <source>For the C or C++ compiler</source>
        <translation>Pour le compilateur C ou C++</translation>
    </message>
    <message>
        <source>List the calls of OpenCL</source>
        <translation>Lister les appels à OpenCL</translation>
    </message>
    <message>
        <source>Write an experiment as a stand-alone C, C++ or Python project</source>
        <translation>Écrire une expérience sous forme de projet autonome en C, C++ ou Python</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>of programming</comment>
        <translation>Langage</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>A course&apos;s folder or pack; by default the built-in course</source>
        <translation>Le dossier ou le recueil d’un cours&#xa0;; par défaut, le cours intégré</translation>
    </message>
    <message>
        <source>Make one file of a course, for students to open</source>
        <translation>Réunir un cours en un seul fichier, que les étudiants ouvriront</translation>
    </message>
    <message>
        <source>The pack to write</source>
        <translation>Le recueil à écrire</translation>
    </message>
    <message>
        <source>Keep the solutions and the hidden cases</source>
        <translation>Garder les solutions et les cas cachés</translation>
    </message>
    <message>
        <source>Write lessons as one page of HTML</source>
        <translation>Écrire des leçons sur une seule page HTML</translation>
    </message>
    <message>
        <source>Ids of lessons; by default all</source>
        <translation>Identifiants des leçons&#xa0;; toutes par défaut</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>La page à écrire</translation>
    </message>
    <message>
        <source>With answers, hints and solutions</source>
        <translation>Avec réponses, pistes et solutions</translation>
    </message>
    <message>
        <source>The language of host programs</source>
        <translation>Le langage des programmes hôtes</translation>
    </message>
    <message>
        <source>Check many students&apos; answers, and give points</source>
        <translation>Vérifier les réponses de nombreux étudiants, et attribuer des points</translation>
    </message>
    <message>
        <source>A folder or a zip archive of hand-ins</source>
        <translation>Un dossier ou une archive zip de rendus</translation>
    </message>
    <message>
        <source>Only this lesson, which is also that of any file whose name tells none</source>
        <translation>Seulement cette leçon, qui vaut aussi pour tout fichier dont le nom n’en désigne aucune</translation>
    </message>
    <message>
        <source>Save a table with a row for each hand-in</source>
        <translation>Enregistrer une table avec une ligne par rendu</translation>
    </message>
    <message>
        <source>Save a gradebook, and a report for each student</source>
        <translation>Enregistrer un relevé de notes, et un rapport par étudiant</translation>
    </message>
    <message>
        <source>Hand-ins checked at a time; by default one on each core</source>
        <translation>Rendus vérifiés à la fois&#xa0;; par défaut, un par cœur</translation>
    </message>
    <message>
        <source>Run the code even if there is no sandbox</source>
        <translation>Exécuter le code même sans bac à sable</translation>
    </message>
    <message>
        <source>No other machine has been added.</source>
        <translation>Aucune autre machine n’a été ajoutée.</translation>
    </message>
    <message>
        <source>serial</source>
        <translation>séquentiel</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>parallèle</translation>
    </message>
    <message>
        <source>with transfers</source>
        <translation>avec transferts</translation>
    </message>
    <message>
        <source>Start latency: %1</source>
        <translation>Latence de démarrage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Run in the Playground</source>
        <translation>Exécuter au Laboratoire</translation>
    </message>
    <message>
        <source>Each change to the source appears here, with its reason.</source>
        <translation>Chaque modification du code source s’affiche ici, avec sa raison.</translation>
    </message>
    <message>
        <source>This file launches no kernel.</source>
        <translation>Ce fichier ne lance aucun noyau.</translation>
    </message>
    <message>
        <source>This file does not call the CUDA runtime.</source>
        <translation>Ce fichier n’appelle pas l’API d’exécution de CUDA.</translation>
    </message>
    <message>
        <source>Port from C&amp;UDA…</source>
        <translation>Porter depuis C&amp;UDA…</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Options de compilation</translation>
    </message>
    <message>
        <source>Porting…</source>
        <translation>Portage…</translation>
    </message>
    <message>
        <source>A CUDA file that you open appears here, beside its kernels in OpenCL C.</source>
        <translation>Le fichier CUDA que vous ouvrez s’affiche ici, à côté de ses noyaux en OpenCL C.</translation>
    </message>
    <message>
        <source>No kernel was ported.</source>
        <translation>Aucun noyau n’a été porté.</translation>
    </message>
    <message>
        <source>Ported: `%1`.</source>
        <translation>Portage effectué&#xa0;: `%1`.</translation>
    </message>
    <message>
        <source>Some parts could not be ported.</source>
        <translation>Certaines parties n’ont pas pu être portées.</translation>
    </message>
    <message>
        <source>The global size is the grid times the block, `%1`. The local size is the block, `%2`.</source>
        <translation>La taille globale est le produit de la grille par le bloc, `%1`. La taille locale est le bloc, `%2`.</translation>
    </message>
    <message>
        <source>Launches from this line: %1. These are the sizes of the first.</source>
        <translation>Lancements depuis cette ligne&#xa0;: %1. Ces tailles sont celles du premier.</translation>
    </message>
    <message>
        <source>Measured limits</source>
        <translation>Limites mesurées</translation>
    </message>
    <message>
        <source>In the list of devices: %1.</source>
        <translation>Dans la liste des périphériques&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Run kernels on a GPU that you reach with `ssh` or through Slurm. The machine needs `clatelier-worker`, and `ssh` must work without a password.</source>
        <translation>Exécutez des noyaux sur un GPU accessible par `ssh` ou par Slurm. La machine doit avoir `clatelier-worker`, et `ssh` doit fonctionner sans mot de passe.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a machine</comment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Lists the installed drivers.</source>
        <translation>Énumère les pilotes installés.</translation>
    </message>
    <message>
        <source>Lists the devices of a platform.</source>
        <translation>Énumère les périphériques d’une plateforme.</translation>
    </message>
    <message>
        <source>Makes a context, within which devices share buffers and programs.</source>
        <translation>Crée un contexte, au sein duquel les périphériques partagent buffers et programmes.</translation>
    </message>
    <message>
        <source>Makes a queue, which carries commands to one device, in order unless you ask otherwise.</source>
        <translation>Crée une file, qui transmet les commandes à un périphérique, dans l’ordre sauf demande contraire.</translation>
    </message>
    <message>
        <source>Makes a buffer. Its size is in bytes.</source>
        <translation>Crée un buffer. Sa taille est en octets.</translation>
    </message>
    <message>
        <source>Makes a program from source text, without compiling it yet.</source>
        <translation>Crée un programme à partir d’un code source, sans encore le compiler.</translation>
    </message>
    <message>
        <source>Compiles a program. If that fails, the build log says why.</source>
        <translation>Compile un programme. En cas d’échec, le journal de compilation dit pourquoi.</translation>
    </message>
    <message>
        <source>Picks one kernel of a built program by its name.</source>
        <translation>Choisit, par son nom, un noyau d’un programme compilé.</translation>
    </message>
    <message>
        <source>Sets an argument, counted from 0, for the launches that follow.</source>
        <translation>Fixe un argument, numéroté à partir de 0, pour les lancements suivants.</translation>
    </message>
    <message>
        <source>Queues a launch and returns without waiting for it. The global size counts work-items.</source>
        <translation>Met un lancement en file et rend la main sans l’attendre. La taille globale compte des work-items.</translation>
    </message>
    <message>
        <source>Copies bytes to a buffer. Unless it blocks, leave the source alone until it has ended.</source>
        <translation>Copie des octets vers un buffer. Si l’appel ne bloque pas, ne touchez pas à la source avant la fin de la copie.</translation>
    </message>
    <message>
        <source>Copies bytes from a buffer. Unless it blocks, wait for it before you use them.</source>
        <translation>Copie des octets depuis un buffer. Si l’appel ne bloque pas, attendez la fin de la copie avant de les utiliser.</translation>
    </message>
    <message>
        <source>Copies between arrays and buffers, in either direction.</source>
        <translation>Copie entre tableaux et buffers, dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>Lends a buffer&apos;s contents to the host. Unmap it before a kernel uses it.</source>
        <translation>Prête le contenu d’un buffer à l’hôte. Mettez fin à cette projection avant qu’un noyau l’utilise.</translation>
    </message>
    <message>
        <source>Waits until the commands of the events have ended.</source>
        <translation>Attend la fin des commandes associées aux événements.</translation>
    </message>
    <message>
        <source>Tells a time of an ended command, in nanoseconds. Its queue must have profiling enabled.</source>
        <translation>Donne l’un des instants d’une commande terminée, en nanosecondes. Le profilage doit être activé sur sa file.</translation>
    </message>
    <message>
        <source>Sends the queued commands to the device, and does not wait.</source>
        <translation>Soumet au périphérique les commandes en file, sans attendre.</translation>
    </message>
    <message>
        <source>Waits until all commands of the queue have ended.</source>
        <translation>Attend la fin de toutes les commandes de la file.</translation>
    </message>
    <message>
        <source>Gives up a reference. The last one frees the object.</source>
        <translation>Abandonne une référence. La dernière libère l’objet.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>en cours…</translation>
    </message>
    <message>
        <source>same as another rung</source>
        <translation>identique à un autre échelon</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>résultat faux</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>Global reads</source>
        <translation>Lectures globales</translation>
    </message>
    <message>
        <source>How often a work-item reads global memory.</source>
        <translation>Nombre de fois où un work-item lit la mémoire globale.</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Atomiques globales</translation>
    </message>
    <message>
        <source>How often a work-item changes global memory atomically.</source>
        <translation>Nombre de fois où un work-item modifie la mémoire globale de façon atomique.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Secteurs</translation>
    </message>
    <message>
        <source>How many pieces of 32 bytes global memory has to move.</source>
        <translation>Nombre de morceaux de 32 octets que la mémoire globale doit déplacer.</translation>
    </message>
    <message>
        <source>Local accesses</source>
        <translation>Accès locaux</translation>
    </message>
    <message>
        <source>How often a work-item uses local memory.</source>
        <translation>Nombre de fois où un work-item accède à la mémoire locale.</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Conflits de bancs</translation>
    </message>
    <message>
        <source>How many extra passes local memory needs because lanes meet in one bank.</source>
        <translation>Nombre de passes supplémentaires qu’il faut à la mémoire locale parce que des voies visent un même banc.</translation>
    </message>
    <message>
        <source>Active lanes</source>
        <translation>Voies actives</translation>
    </message>
    <message>
        <source>How many of the 32 lanes of a warp work, on average.</source>
        <translation>Nombre moyen de voies au travail, sur les 32 d’un warp.</translation>
    </message>
    <message>
        <source>Your device</source>
        <translation>Votre périphérique</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <comment>a device</comment>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2× as fast as the first rung</source>
        <comment>a device, and a factor</comment>
        <translation>%1&#xa0;: %2× plus rapide que le premier échelon</translation>
    </message>
    <message>
        <source>A CPU has no warps and no banks, and its local memory is ordinary memory, so a rung that helps a GPU may gain nothing here. The recorded figures and the cost model show what a GPU gains.</source>
        <translation>Un CPU n’a ni warps ni bancs, et sa mémoire locale est de la mémoire ordinaire&#xa0;: un échelon utile sur GPU peut donc ne rien apporter ici. Les mesures enregistrées et le modèle de coût montrent ce que gagne un GPU.</translation>
    </message>
    <message>
        <source>The counts come from the cost model of a GPU, for the same small problem on every rung: `%1`. Bold ones have changed from the rung before.</source>
        <translation>Ces nombres viennent du modèle de coût d’un GPU, pour le même petit problème à chaque échelon&#xa0;: `%1`. Ceux en gras ont changé depuis l’échelon précédent.</translation>
    </message>
    <message>
        <source>Here it is %1× as fast as the rung before.</source>
        <translation>Ici, sa vitesse vaut %1× celle de l’échelon précédent.</translation>
    </message>
    <message>
        <source>Here it is about as fast as the rung before.</source>
        <translation>Ici, il est à peu près aussi rapide que l’échelon précédent.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <comment>such as: as expected</comment>
        <translation>Résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mistakes appear here after Run. Press Check to see if the task is solved.</source>
        <translation>Les erreurs s’affichent ici après l’exécution. Cliquez sur Vérifier pour savoir si l’exercice est résolu.</translation>
    </message>
    <message>
        <source>This file belongs to the lesson, and is read-only.</source>
        <translation>Ce fichier appartient à la leçon, et il est en lecture seule.</translation>
    </message>
    <message>
        <source>This run has other values than the lesson&apos;s.</source>
        <translation>Cette exécution a d’autres valeurs que celles de la leçon.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Bande passante mémoire</translation>
    </message>
    <message>
        <source>How fast kernels can read global memory. It bounds a kernel that computes little with each value.</source>
        <translation>Vitesse à laquelle les noyaux peuvent lire la mémoire globale. Elle limite un noyau qui calcule peu avec chaque valeur.</translation>
    </message>
    <message>
        <source>Arithmetic in `float`</source>
        <translation>Calcul en `float`</translation>
    </message>
    <message>
        <source>How fast kernels can compute when no value is waited for. A multiply-add counts as two operations.</source>
        <translation>Vitesse à laquelle les noyaux peuvent calculer quand ils n’attendent aucune valeur. Une multiplication-addition compte pour deux opérations.</translation>
    </message>
    <message>
        <source>How fast inputs are copied from the host to the device. A short kernel may never win this time back.</source>
        <translation>Vitesse de copie des entrées, de l’hôte vers le périphérique. Un noyau court peut ne jamais rattraper ce temps.</translation>
    </message>
    <message>
        <source>How fast results are copied back. Leave on the device what the next kernel needs.</source>
        <translation>Vitesse de copie des résultats vers l’hôte. Laissez sur le périphérique ce dont le noyau suivant a besoin.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Latence de lancement</translation>
    </message>
    <message>
        <source>How long the host waits for a kernel that does next to nothing. Less work than that is not worth a launch.</source>
        <translation>Temps pendant lequel l’hôte attend un noyau qui ne fait presque rien. Un travail plus court ne vaut pas un lancement.</translation>
    </message>
    <message>
        <source>Start latency</source>
        <translation>Latence de démarrage</translation>
    </message>
    <message>
        <source>How long a queued kernel waits before it starts, by the device&apos;s own clock.</source>
        <translation>Temps qu’attend un noyau en file avant de démarrer, selon l’horloge du périphérique.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesuré</translation>
    </message>
    <message>
        <source>Below %1 operations for each byte, memory bounds a kernel on this device, and above that arithmetic does. The roofline in the Speed tab shows where yours lies.</source>
        <translation>En dessous de %1 opérations par octet, c’est la mémoire qui limite un noyau sur ce périphérique&#xa0;; au-dessus, c’est le calcul. Le roofline de l’onglet Vitesse montre où se situe le vôtre.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Mesure de %1…</translation>
    </message>
    <message>
        <source>Limits measured on %1.</source>
        <comment>a date and a time</comment>
        <translation>Limites mesurées le %1.</translation>
    </message>
    <message>
        <source>Measuring the limits takes a few seconds. Other busy programs lower them.</source>
        <translation>La mesure des limites prend quelques secondes. D’autres programmes actifs les font baisser.</translation>
    </message>
    <message>
        <source>Writes the experiment, as it is now, as a small project that runs without Clatelier.</source>
        <translation>Écrit l’expérience, dans son état actuel, sous forme d’un petit projet qui s’exécute sans Clatelier.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>Kernel files</source>
        <translation>Fichiers de noyaux</translation>
    </message>
    <message>
        <source>Host program</source>
        <translation>Programme hôte</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrée standard</translation>
    </message>
    <message>
        <source>Further compiler flags</source>
        <translation>Autres options du compilateur</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Variables d’environnement</translation>
    </message>
    <message>
        <source>Run starts `%1` on the chosen device, with the text that the tabs hold now.</source>
        <translation>L’exécution démarre `%1` sur le périphérique choisi, avec le texte actuel des onglets.</translation>
    </message>
    <message>
        <source>`%1` sets no environment variable.</source>
        <translation>`%1` ne définit aucune variable d’environnement.</translation>
    </message>
    <message>
        <source>Write `NAME=value`, with double quotes around a value that has blanks.</source>
        <translation>Écrivez `NAME=value`, avec des guillemets droits autour d’une valeur qui contient des espaces.</translation>
    </message>
    <message>
        <source>Work-groups shown: %1 of %2.</source>
        <translation>Work-groups affichés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Numbers of the work-groups to simulate, with commas between them</source>
        <translation>Numéros des work-groups à simuler, séparés par des virgules</translation>
    </message>
    <message>
        <source>This is only the end of the output.</source>
        <translation>Ce n’est que la fin de la sortie.</translation>
    </message>
    <message>
        <source>New host program in &amp;C</source>
        <translation>Nouveau programme hôte en &amp;C</translation>
    </message>
    <message>
        <source>New host program in C&amp;++</source>
        <translation>Nouveau programme hôte en C&amp;++</translation>
    </message>
    <message>
        <source>New host program in &amp;Python</source>
        <translation>Nouveau programme hôte en &amp;Python</translation>
    </message>
    <message>
        <source>Export as a &amp;program…</source>
        <translation>Exporter comme &amp;programme…</translation>
    </message>
    <message>
        <source>What the compiler and the run find appears here after Run.</source>
        <translation>Les diagnostics du compilateur et de l’exécution s’afficheront ici.</translation>
    </message>
    <message>
        <source>Run the program with the simulator as its device. You then see each of its launches here, cell by cell.</source>
        <translation>Exécutez le programme avec le simulateur comme périphérique. Vous verrez alors ici chacun de ses lancements, case par case.</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>V&amp;itesse</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>Chr&amp;onologie</translation>
    </message>
    <message>
        <source>The program ended with status %1 after %2, on %3.</source>
        <translation>Le programme s’est terminé avec le code de sortie %1 après %2, sur %3.</translation>
    </message>
    <message>
        <source>What the program prints appears here while it runs.</source>
        <translation>Ce que le programme affiche apparaît ici pendant son exécution.</translation>
    </message>
    <message>
        <source>What the compilers say appears here after Run.</source>
        <translation>Les messages des compilateurs s’affichent ici après l’exécution.</translation>
    </message>
    <message>
        <source>The launch has these values now.</source>
        <translation>Le lancement a désormais ces valeurs.</translation>
    </message>
    <message>
        <source>Choose a real device to measure this yourself.</source>
        <translation>Choisissez un périphérique réel pour faire vous-même cette mesure.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because of a fault on line %2.</source>
        <translation>Impossible d’ouvrir %1 à cause d’une erreur à la ligne %2.</translation>
    </message>
    <message>
        <source>The checkpoint lacks these files, which are too large or outside its folder: %1</source>
        <translation>Il manque au point de contrôle ces fichiers, trop grands ou hors de son dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Make a checkpoint</source>
        <translation>&amp;Créer un point de contrôle</translation>
    </message>
    <message>
        <source>&amp;Next checkpoint</source>
        <translation>Point de contrôle &amp;suivant</translation>
    </message>
    <message>
        <source>P&amp;revious checkpoint</source>
        <translation>Point de contrôle &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Open checkpoints…</source>
        <translation>&amp;Ouvrir des points de contrôle…</translation>
    </message>
    <message>
        <source>S&amp;ave checkpoints…</source>
        <translation>&amp;Enregistrer les points de contrôle…</translation>
    </message>
    <message>
        <source>&amp;Close checkpoints</source>
        <translation>&amp;Fermer les points de contrôle</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>title of a tab</comment>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the code at this checkpoint</comment>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Checkpoint %1 of %2</source>
        <translation>Point %1 sur %2</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the code at the previous checkpoint</comment>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>Présenter au vidéoprojecteur</translation>
    </message>
    <message>
        <source>Full screen, large type and no solutions; F4 starts and ends it. Make checkpoints as you code, step through them with a clicker, and save them for students to replay.</source>
        <translation>Plein écran, grands caractères et aucune solution&#xa0;; F4 lance et quitte ce mode. Créez des points de contrôle en programmant, parcourez-les à la télécommande et enregistrez-les pour que les étudiants les rejouent.</translation>
    </message>
    <message>
        <source>&amp;Presenter mode</source>
        <translation>&amp;Mode présentation</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation>Mise en &amp;lumière</translation>
    </message>
    <message>
        <source>Si&amp;de column</source>
        <translation>Colonne l&amp;atérale</translation>
    </message>
    <message>
        <source>End (F4)</source>
        <comment>leave presenter mode</comment>
        <translation>Quitter (F4)</translation>
    </message>
    <message>
        <source>Press Check to try your code on several cases. The verdict appears here.</source>
        <translation>Cliquez sur Vérifier pour essayer votre code sur plusieurs cas. Le verdict s’affiche ici.</translation>
    </message>
    <message>
        <source>Checking your code…</source>
        <translation>Vérification de votre code…</translation>
    </message>
    <message>
        <source>The program does not build.</source>
        <translation>Le programme ne compile pas.</translation>
    </message>
    <message>
        <source>Your programming language</source>
        <translation>Votre langage de programmation</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Salle de cours</translation>
    </message>
    <message>
        <source>&amp;Ladders…</source>
        <translation>Éche&amp;lles…</translation>
    </message>
    <message>
        <source>Classr&amp;oom</source>
        <translation>&amp;Salle de cours</translation>
    </message>
    <message>
        <source>&amp;Other machines…</source>
        <translation>&amp;Autres machines…</translation>
    </message>
    <message>
        <source>New &amp;host program</source>
        <translation>Nouveau programme &amp;hôte</translation>
    </message>
    <message>
        <source>S&amp;witch course</source>
        <translation>Cha&amp;nger de cours</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Séance</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <comment>title of a menu</comment>
        <translation>P&amp;résenter</translation>
    </message>
    <message>
        <source>A run that takes longer is stopped. Compiling does not count, except inside a host program.</source>
        <translation>Une exécution plus longue est arrêtée. La compilation ne compte pas, sauf à l’intérieur d’un programme hôte.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancement</translation>
    </message>
    <message>
        <source>How much work does one step of `%1` do?</source>
        <translation>Quelle quantité de travail fait une étape de `%1`&#xa0;?</translation>
    </message>
    <message>
        <source>What it must read from and write to global memory.</source>
        <translation>Ce qu’elle doit lire et écrire en mémoire globale.</translation>
    </message>
    <message>
        <source>The proposal counts each buffer once for each of the two.</source>
        <translation>La valeur proposée compte chaque buffer une fois s’il est lu, et une fois s’il est écrit.</translation>
    </message>
    <message>
        <source>Count `+`, `-`, `*` and `/` on your data, not on indices. If each work-item does `a * x + y`, enter `%1`.</source>
        <translation>Comptez les `+`, `-`, `*` et `/` sur vos données, pas sur les indices. Si chaque work-item calcule `a * x + y`, saisissez `%1`.</translation>
    </message>
    <message>
        <source>Enter a number or an expression that is not negative.</source>
        <translation>Saisissez un nombre ou une expression de valeur positive ou nulle.</translation>
    </message>
    <message>
        <source>Operations for each byte</source>
        <translation>Opérations par octet</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Exécution %1</translation>
    </message>
    <message>
        <source>%1 at %2 operations for each byte</source>
        <translation>%1 à %2 opérations par octet</translation>
    </message>
    <message>
        <source>%1, recorded on %2</source>
        <comment>a device, and a date</comment>
        <translation>%1, enregistré le %2</translation>
    </message>
    <message>
        <source>ridge: %1</source>
        <comment>where the two roofs meet</comment>
        <translation>coude&#xa0;: %1</translation>
    </message>
    <message>
        <source>At most %1 at %2 operations for each byte</source>
        <translation>Au plus %1 à %2 opérations par octet</translation>
    </message>
    <message>
        <source>No roofline yet</source>
        <translation>Pas encore de roofline</translation>
    </message>
    <message>
        <source>Measure the limits of the device. They become two roofs, and your kernel appears under the one that bounds it.</source>
        <translation>Mesurez les limites du périphérique. Elles forment deux toits, et votre noyau apparaît sous celui qui le limite.</translation>
    </message>
    <message>
        <source>Press Run to place the kernel under the roofs.</source>
        <translation>Cliquez sur Exécuter pour placer le noyau sous les toits.</translation>
    </message>
    <message>
        <source>`%1` is not on the chart, which needs a run with both `bytes` and `operations` above 0.</source>
        <translation>`%1` ne figure pas sur le graphique, qui demande une exécution où `bytes` et `operations` sont tous deux supérieurs à 0.</translation>
    </message>
    <message>
        <source>Median %1, middle half %2 to %3</source>
        <comment>three times</comment>
        <translation>Médiane %1, moitié centrale de %2 à %3</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <comment>such as: as expected</comment>
        <translation>Résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1
Upload %2, kernel %3, download %4</source>
        <translation>%1
Envoi %2, noyau %3, retour %4</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a kernel takes</comment>
        <translation>Temps</translation>
    </message>
    <message>
        <source>not valid</source>
        <comment>a point of a sweep</comment>
        <translation>non valide</translation>
    </message>
    <message>
        <source>No sweep yet</source>
        <translation>Pas encore de balayage</translation>
    </message>
    <message>
        <source>A sweep times your kernel at each value, and checks each result. Choose what to vary, and press Start.</source>
        <translation>Un balayage chronomètre votre noyau pour chaque valeur, et vérifie chaque résultat. Choisissez ce qui doit varier, puis cliquez sur Démarrer.</translation>
    </message>
    <message>
        <source>No break-even chart yet</source>
        <translation>Pas encore de graphique de rentabilité</translation>
    </message>
    <message>
        <source>Press Start to see from which size on parallel beats serial, with and without the transfers to the device.</source>
        <translation>Cliquez sur Démarrer pour voir à partir de quelle taille le parallèle bat le séquentiel, avec et sans les transferts vers le périphérique.</translation>
    </message>
    <message>
        <source>The recorded numbers as CSV…</source>
        <translation>Les mesures enregistrées en CSV…</translation>
    </message>
    <message>
        <source>The code has changed since this was measured.</source>
        <translation>Le code a changé depuis cette mesure.</translation>
    </message>
    <message>
        <source>The best point is `%1`, with %2.</source>
        <comment>a time or a rate</comment>
        <translation>Le meilleur point est `%1`, avec %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table says why %n more point(s) did not count.</source>
        <translation>
            <numerusform>La table indique pourquoi %n autre point n’a pas compté.</numerusform>
            <numerusform>La table indique pourquoi %n autres points n’ont pas compté.</numerusform>
        </translation>
    </message>
    <message>
        <source>× `%1`: %2</source>
        <comment>a point, and why it is not valid</comment>
        <translation>× `%1`&#xa0;: %2</translation>
    </message>
    <message>
        <source>Every point&apos;s result was checked.</source>
        <translation>Le résultat de chaque point a été vérifié.</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.clwork)</source>
        <translation>Rendus (*.zip *.clwork)</translation>
    </message>
    <message>
        <source>Packs of lessons (*.clpack)</source>
        <translation>Recueils de leçons (*.clpack)</translation>
    </message>
    <message>
        <source>The built-in course</source>
        <translation>Le cours intégré</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>verb</comment>
        <translation>Noter</translation>
    </message>
    <message>
        <source>Stopped. Only the hand-ins that have a result would be saved.</source>
        <translation>Arrêté. Seuls les rendus qui ont un résultat seraient enregistrés.</translation>
    </message>
    <message>
        <source>Save gradebook and reports…</source>
        <translation>Enregistrer relevé et rapports…</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Pas encore de notes</translation>
    </message>
    <message>
        <source>Choose the archive as it comes from Moodle, or a folder with a folder for each student. Then press Grade.</source>
        <translation>Choisissez l’archive telle que Moodle la fournit, ou un dossier contenant un sous-dossier par étudiant. Cliquez ensuite sur Noter.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>You have not written any code in this course yet.</source>
        <translation>Vous n’avez pas encore écrit de code dans ce cours.</translation>
    </message>
    <message>
        <source>The file holds your name and your code as it is now. Send it to your lecturer, who checks it afresh.</source>
        <translation>Le fichier contient votre nom et votre code dans son état actuel. Envoyez-le à votre enseignant, qui le vérifiera à nouveau.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Enregistrer en HTML…</translation>
    </message>
    <message>
        <source>The text, the figures and the starter of each lesson that you tick.</source>
        <translation>Le texte, les figures et le code de départ de chaque leçon cochée.</translation>
    </message>
    <message>
        <source>Your code becomes the solution. The lesson is added to the course in this folder, or starts a new one there.</source>
        <translation>Votre code devient la solution. La leçon s’ajoute au cours de ce dossier, ou y commence un nouveau cours.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Ajouter un cas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Buffers to check</source>
        <translation>Buffers à vérifier</translation>
    </message>
    <message>
        <source>Cells that one work-item may write</source>
        <translation>Cases qu’un work-item peut écrire</translation>
    </message>
    <message>
        <source>The launch as it stands is a case too. Students never get a hidden case. A full-size one runs on a real device.</source>
        <translation>Le lancement actuel est lui aussi un cas. Les étudiants ne reçoivent jamais un cas caché. Un cas en taille réelle s’exécute sur un périphérique réel.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Recueils</translation>
    </message>
    <message>
        <source>Add built-in lessons…</source>
        <translation>Ajouter des leçons intégrées…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>move a lesson</comment>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>move a lesson</comment>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>For a lesson of your own, write its solution in the Playground, and choose File ▸ Make a lesson.</source>
        <translation>Pour créer votre propre leçon, écrivez sa solution au Laboratoire, puis choisissez Fichier ▸ Créer une leçon.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Contrôler</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Voir les fichiers</translation>
    </message>
    <message>
        <source>Export for students…</source>
        <translation>Exporter pour les étudiants…</translation>
    </message>
    <message>
        <source>Export with solutions…</source>
        <translation>Exporter avec solutions…</translation>
    </message>
    <message>
        <source>Verify runs every answer of your own lessons, and lists here what is wrong.</source>
        <translation>Le contrôle exécute toutes les réponses de vos propres leçons, et liste ici ce qui ne va pas.</translation>
    </message>
    <message>
        <source>The course is sound. Any warnings below do not keep it from being exported.</source>
        <translation>Le cours est correct. Les éventuels avertissements ci-dessous n’empêchent pas de l’exporter.</translation>
    </message>
    <message>
        <source>The course has errors. Mend them first.</source>
        <translation>Le cours contient des erreurs. Corrigez-les d’abord.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>My course</source>
        <comment>name of a folder</comment>
        <translation>Mon cours</translation>
    </message>
    <message>
        <source>Open a pac&amp;k…</source>
        <translation>Ouvrir &amp;un recueil…</translation>
    </message>
    <message>
        <source>Export a han&amp;d-in…</source>
        <translation>E&amp;xporter un rendu…</translation>
    </message>
    <message>
        <source>Export a handou&amp;t…</source>
        <translation>Exporter un pol&amp;ycopié…</translation>
    </message>
    <message>
        <source>Ma&amp;ke a lesson…</source>
        <translation>&amp;Créer une leçon…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>Créer &amp;un recueil</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins</source>
        <translation>Noter &amp;les rendus</translation>
    </message>
    <message>
        <source>Packs and grading</source>
        <translation>Recueils et notation</translation>
    </message>
    <message>
        <source>Put your own lessons and built-in ones into one file, and give points for what your students send back.</source>
        <translation>Réunissez vos leçons et des leçons intégrées en un seul fichier, et attribuez des points à ce que vos étudiants vous rendent.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Open the pack that your lecturer gave you, solve it in Learn, and hand in one file.</source>
        <translation>Ouvrez le recueil donné par votre enseignant, résolvez-le dans Apprendre, et rendez un seul fichier.</translation>
    </message>
    <message>
        <source>Calls with a problem</source>
        <translation>Appels à problème</translation>
    </message>
    <message>
        <source>Main calls</source>
        <translation>Appels principaux</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>Tous les appels</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>étapes %1 à %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>étape %1</translation>
    </message>
    <message>
        <source>The code has changed since this run.</source>
        <translation>Le code a changé depuis cette exécution.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>The commands as CSV…</source>
        <translation>Les commandes en CSV…</translation>
    </message>
    <message>
        <source>The calls as CSV…</source>
        <translation>Les appels en CSV…</translation>
    </message>
    <message>
        <source>Fold long pauses between commands</source>
        <translation>Replier les longues pauses entre les commandes</translation>
    </message>
    <message>
        <source>No timeline yet</source>
        <translation>Pas encore de chronologie</translation>
    </message>
    <message>
        <source>It appears here when the run has ended.</source>
        <translation>Elle apparaît ici à la fin de l’exécution.</translation>
    </message>
    <message>
        <source>No timeline</source>
        <translation>Pas de chronologie</translation>
    </message>
    <message>
        <source>The program made no OpenCL call.</source>
        <translation>Le programme n’a fait aucun appel OpenCL.</translation>
    </message>
    <message>
        <source>Press Run. You will see when each transfer and launch was queued, started and ended.</source>
        <translation>Cliquez sur Exécuter. Vous verrez quand chaque transfert et chaque lancement a été mis en file, a commencé et s’est terminé.</translation>
    </message>
    <message>
        <source>Choose a bar or a row for its details. Zoom with the wheel, by dragging, or with + and −. The arrow keys go from bar to bar, and with Shift they pan.</source>
        <translation>Choisissez une barre ou une ligne pour ses détails. Zoomez à la molette, en faisant glisser, ou avec + et −. Les flèches vont de barre en barre&#xa0;; avec Maj, elles font défiler.</translation>
    </message>
    <message>
        <source>%1 at %2 GB/s</source>
        <translation>%1 à %2&#xa0;Go/s</translation>
    </message>
    <message>
        <source>Host, other threads</source>
        <translation>Hôte, autres threads</translation>
    </message>
    <message>
        <source>Host, thread %1</source>
        <translation>Hôte, thread %1</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>Autres files</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>File</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>dans le désordre</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>périphérique %1</translation>
    </message>
    <message>
        <source>Kernel `%1`</source>
        <translation>Noyau `%1`</translation>
    </message>
    <message>
        <source>Upload to `%1`</source>
        <translation>Envoi vers `%1`</translation>
    </message>
    <message>
        <source>Download from `%1`</source>
        <translation>Retour depuis `%1`</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>jamais terminé</translation>
    </message>
    <message>
        <source>Queued for %1, submitted for %2, ran for %3.</source>
        <translation>En file pendant %1, soumise pendant %2, exécutée en %3.</translation>
    </message>
    <message>
        <source>It failed on the device: `%1`.</source>
        <translation>Elle a échoué sur le périphérique&#xa0;: `%1`.</translation>
    </message>
    <message>
        <source>The program ended before this command was seen to end.</source>
        <translation>Le programme s’est terminé avant que la fin de cette commande ait été observée.</translation>
    </message>
    <message>
        <source>Wait list: %1</source>
        <translation>Liste d’attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>The call blocks until the command has ended.</source>
        <translation>L’appel bloque jusqu’à la fin de la commande.</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2.</source>
        <translation>L’hôte l’attend dans `%1`, à la ligne %2.</translation>
    </message>
    <message>
        <source>↑ Up: %1</source>
        <translation>↑ Envoi&#xa0;: %1</translation>
    </message>
    <message>
        <source>↓ Down: %1</source>
        <translation>↓ Retour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>Noyaux&#xa0;: %1</translation>
    </message>
    <message>
        <source>Overlap: %1</source>
        <translation>Recouvrement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The simulator never overlaps commands, and its times mean little.</source>
        <translation>Le simulateur ne fait aucun recouvrement, et ses temps sont peu significatifs.</translation>
    </message>
    <message>
        <source>In this first pass, a launch may wait for the driver to compile it.</source>
        <translation>Dans cette première passe, un lancement peut attendre que le pilote le compile.</translation>
    </message>
    <message>
        <source>Commands that did not end, and are not counted: %1.</source>
        <translation>Commandes qui ne se sont pas terminées et ne sont pas comptées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 calls were kept.</source>
        <translation>Seuls les %1 premiers appels ont été conservés.</translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation>Exécuter sans bac à sable</translation>
    </message>
    <message>
        <source>Two queues</source>
        <translation>Deux files</translation>
    </message>
    <message>
        <source>A host program in C++ uploads the next piece of data while a kernel works on the last.</source>
        <translation>Un programme hôte en C++ envoie la tranche de données suivante pendant qu’un noyau traite la précédente.</translation>
    </message>
    <message>
        <source>A graph of events</source>
        <translation>Un graphe d’événements</translation>
    </message>
    <message>
        <source>A host program in Python orders the commands of an out-of-order queue with wait lists.</source>
        <translation>Un programme hôte en Python ordonne, par des listes d’attente, les commandes d’une file exécutée dans le désordre.</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Produit matriciel</translation>
    </message>
    <message>
        <source>Each value is needed many times, so the aim is to fetch it seldom and keep it close.</source>
        <translation>Chaque valeur sert de nombreuses fois&#xa0;: le but est de la lire rarement et de la garder à portée.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>Nothing is computed, so only the order in which memory is used decides the speed.</source>
        <translation>Rien n’est calculé&#xa0;: seul l’ordre des accès à la mémoire décide de la vitesse.</translation>
    </message>
    <message>
        <source>Many numbers become one, and the aim is to add them as fast as they can be read.</source>
        <translation>De nombreuses valeurs sont réduites à une seule&#xa0;: le but est de les additionner aussi vite qu’on peut les lire.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Neighbouring cells need almost the same inputs, which need not be read twice.</source>
        <translation>Des cases voisines ont presque les mêmes entrées, qu’il est inutile de lire deux fois.</translation>
    </message>
    <message>
        <source>All work-items count into the same few bins, and the aim is that they seldom wait for each other.</source>
        <translation>Tous les work-items comptent dans une même poignée de classes&#xa0;: le but est qu’ils s’attendent rarement.</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>Forces à N corps</translation>
    </message>
    <message>
        <source>Every body pulls on every other, so arithmetic sets the limit and each instruction counts.</source>
        <translation>Chaque corps attire tous les autres&#xa0;: c’est le calcul qui fixe la limite, et chaque instruction compte.</translation>
    </message>
    <message>
        <source>Naive</source>
        <comment>a rung of a ladder</comment>
        <translation>Naïf</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <comment>a rung of a ladder</comment>
        <translation>Coalescent</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>a rung of a ladder</comment>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Padding</source>
        <comment>a rung of a ladder</comment>
        <translation>Bourrage</translation>
    </message>
    <message>
        <source>Registers</source>
        <comment>a rung of a ladder</comment>
        <translation>Registres</translation>
    </message>
    <message>
        <source>Vectors</source>
        <comment>a rung of a ladder</comment>
        <translation>Vecteurs</translation>
    </message>
    <message>
        <source>Double buffer</source>
        <comment>a rung of a ladder</comment>
        <translation>Double buffer</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>a rung of a ladder</comment>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Halves</source>
        <comment>a rung of a ladder</comment>
        <translation>Moitiés</translation>
    </message>
    <message>
        <source>Batches</source>
        <comment>a rung of a ladder</comment>
        <translation>Lots</translation>
    </message>
    <message>
        <source>Local bins</source>
        <comment>a rung of a ladder</comment>
        <translation>Classes locales</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of day</comment>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Code from someone else goes only into a new or empty folder.</source>
        <translation>Le code de quelqu’un d’autre ne peut aller que dans un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>A pack needs an id of its own, and `%1` is the built-in course&apos;s.</source>
        <translation>Un recueil doit avoir son propre identifiant, et `%1` est celui du cours intégré.</translation>
    </message>
    <message>
        <source>0.%1</source>
        <comment>a number below 1, with your decimal mark</comment>
        <translation>0,%1</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, or by %3 if that is more.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois sa propre grandeur, ou de %3 si c’est davantage.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, and in some cases by up to %3.</source>
        <translation>Chaque valeur de `%1` admet un écart de %2 fois sa propre grandeur et, dans certains cas, un écart allant jusqu’à %3.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Il y a ici plus de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>Kernels run without it, but the device `sim` needs Oclgrind. Install it and build Clatelier again, or use Clatelier&apos;s self-contained archive, which carries it.</source>
        <translation>Les noyaux s’exécutent sans lui, mais le périphérique `sim` a besoin d’Oclgrind. Installez-le et recompilez Clatelier, ou utilisez l’archive autonome de Clatelier, qui le contient.</translation>
    </message>
    <message>
        <source>It takes %1, and the limit for all buffers together is %2.</source>
        <translation>Il occupe %1, et la limite pour l’ensemble des buffers est de %2.</translation>
    </message>
    <message>
        <source>If the space separates columns, give the buffer its `shape`. If it groups thousands, begin the file with the line `sep=;`.</source>
        <translation>Si l’espace sépare des colonnes, donnez au buffer une clé `shape`. S’il groupe les milliers, commencez le fichier par la ligne `sep=;`.</translation>
    </message>
    <message>
        <source>Use `.csv`, which every spreadsheet program opens, and writes with “Save as”.</source>
        <translation>Utilisez `.csv`, que tout tableur sait ouvrir, et écrire avec «&#xa0;Enregistrer sous&#xa0;».</translation>
    </message>
    <message>
        <source>This file is a table of text, but its name does not say so.</source>
        <translation>C’est une table sous forme de texte, mais son nom ne l’indique pas.</translation>
    </message>
    <message>
        <source>Let its name end in `.csv`, or in `.bin` for the bytes as they are.</source>
        <translation>Terminez son nom par `.csv`, ou par `.bin` pour prendre les octets tels quels.</translation>
    </message>
    <message>
        <source>`%1` has more than %2 entries.</source>
        <translation>`%1` a plus de %2 entrées.</translation>
    </message>
    <message>
        <source>In a path, write `/` in place of each backslash.</source>
        <translation>Dans un chemin, écrivez `/` à la place de chaque barre oblique inverse.</translation>
    </message>
    <message>
        <source>Clatelier needs the folder %1, but it is full or read-only.</source>
        <translation>Le dossier %1 est nécessaire, mais il est plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and try again.</source>
        <translation>Libérez-y de la place ou autorisez l’écriture, puis réessayez.</translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation>Le fichier a plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>Put the data into a CSV or NPY file, and name that with `file`.</source>
        <translation>Placez les données dans un fichier CSV ou NPY, et désignez-le avec `file`.</translation>
    </message>
    <message>
        <source>An invisible character stands here, as after copying from a web page. Type the line again.</source>
        <translation>Un caractère invisible se trouve ici, comme après une copie depuis une page web. Retapez la ligne.</translation>
    </message>
    <message>
        <source>Texts and expressions go in straight quotes, as does an integer above 2^63 - 1.</source>
        <translation>Les textes et les expressions s’écrivent entre guillemets droits, tout comme un entier supérieur à 2^63 - 1.</translation>
    </message>
    <message>
        <source>The arguments of all steps take more than %1.</source>
        <translation>Les arguments de toutes les étapes occupent plus de %1.</translation>
    </message>
    <message>
        <source>Making the students&apos; copy, without solutions or hidden cases…</source>
        <translation>Préparation de l’exemplaire des étudiants, sans solutions ni cas cachés…</translation>
    </message>
    <message>
        <source>Only the lesson&apos;s name was sent, so students need your pack.</source>
        <translation>Seul le nom de la leçon a été envoyé&#xa0;: les étudiants ont donc besoin de votre recueil.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>La sortie n’a pas pu être écrite en entier.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Some bytes of %1 are not valid %2, and saving will replace them.</source>
        <translation>Certains octets de %1 ne sont pas valides en %2, et l’enregistrement les remplacera.</translation>
    </message>
    <message>
        <source>%1 was read as %2. Do its accents look right?</source>
        <translation>%1 a été lu en %2. Ses accents sont-ils corrects&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Lire en %1</translation>
    </message>
    <message>
        <source>Kernels, experiments or packs to open.</source>
        <translation>Noyaux, expériences ou recueils à ouvrir.</translation>
    </message>
    <message>
        <source>There is no display for the window. `clatelier-cli` needs none.</source>
        <translation>Il n’y a pas d’affichage pour la fenêtre. `clatelier-cli` n’en a pas besoin.</translation>
    </message>
    <message>
        <source>&amp;Use animation</source>
        <translation>&amp;Utiliser les animations</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1.</source>
        <translation>Vos réglages ne peuvent pas être enregistrés dans %1.</translation>
    </message>
    <message>
        <source>It appears here when the lecturer shows one.</source>
        <translation>Il s’affichera ici quand l’enseignant en montrera un.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Toutes les leçons</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>Exporter un polycopié…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Ouvrir un recueil</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2 of %3.</source>
        <translation>L’hôte l’attend dans `%1`, à la ligne %2 de %3.</translation>
    </message>
    <message>
        <source>Use Clatelier&apos;s self-contained archive, which carries the simulator. Or install Oclgrind with its headers and those of its LLVM, and build Clatelier again.</source>
        <translation>Utilisez l’archive autonome de Clatelier, qui contient le simulateur. Ou installez Oclgrind avec ses en-têtes et ceux de son LLVM, puis recompilez Clatelier.</translation>
    </message>
    <message>
        <source>Or use Clatelier&apos;s self-contained archive, which carries the simulator.</source>
        <translation>Ou utilisez l’archive autonome de Clatelier, qui contient le simulateur.</translation>
    </message>
    <message>
        <source>Mo&amp;ve a divider</source>
        <comment>a line between two panes</comment>
        <translation>&amp;Déplacer un séparateur</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read, and are back at their defaults.</source>
        <translation>Certains de vos réglages sont illisibles et ont repris leur valeur par défaut.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>Le fichier d’origine est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>Divider</source>
        <comment>the line between two panes</comment>
        <translation>Séparateur</translation>
    </message>
    <message>
        <source>The arrow keys move this divider, and Escape lets go of it.</source>
        <translation>Les flèches déplacent ce séparateur, et Échap le relâche.</translation>
    </message>
    <message>
        <source>Remove each line of backticks.</source>
        <translation>Supprimez chaque ligne d’accents graves.</translation>
    </message>
    <message>
        <source>This is a terminal&apos;s code for a colour.</source>
        <translation>Ceci est un code de couleur de terminal.</translation>
    </message>
    <message>
        <source>The file holds no keys at all.</source>
        <translation>Le fichier ne contient aucune clé.</translation>
    </message>
    <message>
        <source>Begin it with the line `format = %1`.</source>
        <translation>Commencez le fichier par la ligne `format = %1`.</translation>
    </message>
    <message>
        <source>These backticks are Markdown, not code.</source>
        <translation>Ces accents graves sont du Markdown, pas du code.</translation>
    </message>
    <message>
        <source>Chats and README files put such a line before and after a piece of code, and it is easily copied along.</source>
        <translation>Les messageries et les fichiers README placent une telle ligne avant et après un extrait de code, et on la copie facilement avec lui.</translation>
    </message>
    <message>
        <source>Remove the backticks</source>
        <translation>Supprimer les accents graves</translation>
    </message>
    <message>
        <source>Such codes get into a file when the coloured output of a program is saved.</source>
        <translation>Ces codes arrivent dans un fichier quand on enregistre la sortie en couleur d’un programme.</translation>
    </message>
    <message>
        <source>Remove them, or save the text again without colours.</source>
        <translation>Supprimez-les, ou enregistrez de nouveau le texte sans couleurs.</translation>
    </message>
    <message>
        <source>Remove the colour codes</source>
        <translation>Supprimer les codes de couleur</translation>
    </message>
</context>
<context>
    <name>clatelier::TileButton</name>
    <message>
        <source>Not begun</source>
        <translation>Pas commencée</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Passed before the lesson changed</source>
        <translation>Réussie avant sa modification</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Réussie</translation>
    </message>
</context>
<context>
    <name>clatelier::TimelineView</name>
    <message>
        <source>Calls and commands</source>
        <translation>Appels et commandes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Show this launch in the Memory view</source>
        <translation>Montrer ce lancement dans la vue Mémoire</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>clatelier::TimingsView</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lancements</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancement</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Work-items</source>
        <translation>Work-items</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>History of runs</source>
        <translation>Historique des exécutions</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Exécution</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Noyau</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>Bring back this code</source>
        <translation>Restaurer ce code</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Effacer l’historique</translation>
    </message>
</context>
<context>
    <name>clatelier::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Recherche des périphériques…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Aucun périphérique</translation>
    </message>
    <message>
        <source>The device that Run and Check use</source>
        <translation>Le périphérique utilisé pour l’exécution et la vérification</translation>
    </message>
</context>
<context>
    <name>clatelier::TracePanel</name>
    <message>
        <source>Small size</source>
        <translation>Taille réduite</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Chosen groups</source>
        <translation>Groupes choisis</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Ce qu’il faut simuler</translation>
    </message>
    <message>
        <source>What to simulate. The small size is set at the end of the launch form.</source>
        <translation>Ce qu’il faut simuler. La taille réduite se règle à la fin du formulaire de lancement.</translation>
    </message>
</context>
<context>
    <name>clatelier::Workbench</name>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Journal de compilation</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problèmes (%L1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Messages</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
</context>
</TS>
