<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ClassPage</name>
    <message>
        <source>Live class</source>
        <translation>Clase en vivo</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Código de la clase</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>El código del profesor aparecerá aquí.</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Ese no es el código de esta clase.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Se han probado demasiados códigos incorrectos desde esta red.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>La clase está llena.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Te has unido a esta clase en otra ventana.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>La clase ha terminado.</translation>
    </message>
    <message>
        <source>Load this page again.</source>
        <translation>Vuelve a cargar esta página.</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Sí</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;No</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This course has format %1, and this Clatelier reads format %2.</source>
        <translation>Este curso tiene el formato %1, y esta versión de Clatelier lee el formato %2.</translation>
    </message>
    <message>
        <source>Several columns are called `%1`.</source>
        <translation>Hay varias columnas llamadas `%1`.</translation>
    </message>
    <message>
        <source>Give `column` as a number from 1 to %1.</source>
        <translation>Indica `column` con un número de 1 a %1.</translation>
    </message>
    <message>
        <source>There is no column `%1`.</source>
        <translation>No existe la columna `%1`.</translation>
    </message>
    <message>
        <source>`%1` divides by zero.</source>
        <translation>`%1` divide entre cero.</translation>
    </message>
    <message>
        <source>`%1` is %2, and a PNG file holds 0 to 65535.</source>
        <translation>`%1` vale %2, y un archivo PNG admite valores de 0 a 65&#xa0;535.</translation>
    </message>
    <message>
        <source>Save it as `.npy` or `.csv`.</source>
        <translation>Guárdalo como `.npy` o `.csv`.</translation>
    </message>
    <message>
        <source>This is not valid TOML.</source>
        <translation>Esto no es TOML válido.</translation>
    </message>
    <message>
        <source>Add a buffer of that name.</source>
        <translation>Agrega un búfer con ese nombre.</translation>
    </message>
    <message>
        <source>Print one JSON object, and nothing else</source>
        <translation>Imprimir un objeto JSON y nada más</translation>
    </message>
    <message>
        <source>The language of messages</source>
        <translation>Idioma de los mensajes</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>At most %1 devices can be offered.</source>
        <translation>Se pueden ofrecer como máximo %1 dispositivos.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>El código no tiene ningún kernel `%1`.</translation>
    </message>
    <message>
        <source>Only in part: see Problems.</source>
        <translation>Solo en parte: mira «Problemas».</translation>
    </message>
    <message>
        <source>`%1`. The full size is not checked.</source>
        <translation>`%1`. El tamaño completo no se comprueba.</translation>
    </message>
    <message>
        <source>Every work-item is checked.</source>
        <translation>Se comprueban todos los work-items.</translation>
    </message>
</context>
<context>
    <name>clatelier::CallModel</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckReport</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>Result of the check</source>
        <translation>Resultado de la comprobación</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated case(s) gave right results, with no race, stray access or read of an unset value.</source>
        <translation>
            <numerusform>%n caso simulado dio resultados correctos, sin carreras, accesos fuera de límites ni lecturas de valores sin inicializar.</numerusform>
            <numerusform>%n casos simulados dieron resultados correctos, sin carreras, accesos fuera de límites ni lecturas de valores sin inicializar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) gave right results on a real device.</source>
        <translation>
            <numerusform>%n caso dio resultados correctos en un dispositivo real.</numerusform>
            <numerusform>%n casos dieron resultados correctos en un dispositivo real.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed, as far as it could be checked</source>
        <translation>Superado, hasta donde se pudo comprobar</translation>
    </message>
    <message>
        <source>Races, stray accesses, unset values and budgets, since nothing was simulated.</source>
        <translation>Carreras, accesos fuera de límites, valores sin inicializar y presupuestos, porque no se simuló nada.</translation>
    </message>
    <message>
        <source>Races, stray accesses and budgets on the real device, where only results are compared.</source>
        <translation>Carreras, accesos fuera de límites y presupuestos en el dispositivo real, donde solo se comparan los resultados.</translation>
    </message>
    <message>
        <source>How it runs on a real device.</source>
        <translation>Cómo se ejecuta en un dispositivo real.</translation>
    </message>
    <message>
        <source>Sizes and inputs other than those of the cases.</source>
        <translation>Tamaños y entradas que no aparecen en los casos.</translation>
    </message>
    <message>
        <source>Speed, which never counts.</source>
        <translation>La velocidad, que nunca cuenta.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Aún no superado</translation>
    </message>
    <message>
        <source>What the lesson says about this mistake</source>
        <translation>Qué dice la lección sobre este error</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) will be shown once these are mended.</source>
        <translation>
            <numerusform>Cuando corrijas estos, se mostrará %n problema más.</numerusform>
            <numerusform>Cuando corrijas estos, se mostrarán %n problemas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Passed in the simulator</source>
        <translation>Superado en el simulador</translation>
    </message>
    <message>
        <source>Failed in the simulator</source>
        <translation>Fallido en el simulador</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>No ejecutado</translation>
    </message>
    <message>
        <source>Passed on the device</source>
        <translation>Superado en el dispositivo</translation>
    </message>
    <message>
        <source>Failed on the device</source>
        <translation>Fallido en el dispositivo</translation>
    </message>
    <message>
        <source>Not run on the device</source>
        <translation>No ejecutado en el dispositivo</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>the check of an answer</comment>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Races and stray accesses within the kernels on the real device.</source>
        <translation>Las carreras y los accesos fuera de límites de los kernels en el dispositivo real.</translation>
    </message>
</context>
<context>
    <name>clatelier::CheckpointTools</name>
    <message>
        <source>Checkpoints (*.checkpoints)</source>
        <translation>Puntos de control (*.checkpoints)</translation>
    </message>
</context>
<context>
    <name>clatelier::CodeEditor</name>
    <message>
        <source>Source code</source>
        <translation>Código fuente</translation>
    </message>
    <message>
        <source>Tab indents. To leave the editor, press Escape and then Tab.</source>
        <translation>El tabulador aplica sangría. Para salir del editor, presiona Esc y luego el tabulador.</translation>
    </message>
</context>
<context>
    <name>clatelier::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Escribe parte del nombre de un comando</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
</context>
<context>
    <name>clatelier::ComparePanel</name>
    <message>
        <source>What to compare your code with</source>
        <translation>Con qué comparar tu código</translation>
    </message>
    <message>
        <source>Use this code</source>
        <translation>Usar este código</translation>
    </message>
    <message>
        <source>Your present code is kept among the earlier versions.</source>
        <translation>Tu código actual se conserva entre las versiones anteriores.</translation>
    </message>
</context>
<context>
    <name>clatelier::CompareView</name>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
</context>
<context>
    <name>clatelier::CostView</name>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n carril</numerusform>
            <numerusform>%n carriles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bank(s)</source>
        <translation>
            <numerusform>%n banco</numerusform>
            <numerusform>%n bancos</numerusform>
        </translation>
    </message>
    <message>
        <source>Lanes of a warp: how many work-items the model GPU runs in step</source>
        <translation>Carriles de un warp: cuántos work-items ejecuta al unísono la GPU modelo</translation>
    </message>
    <message>
        <source>Banks of local memory: each serves 4 bytes at a time</source>
        <translation>Bancos de memoria local: cada uno sirve 4 bytes a la vez</translation>
    </message>
    <message>
        <source>Previous request</source>
        <translation>Petición anterior</translation>
    </message>
    <message>
        <source>Next request</source>
        <translation>Petición siguiente</translation>
    </message>
    <message>
        <source>Worst</source>
        <comment>request</comment>
        <translation>La peor</translation>
    </message>
    <message>
        <source>Go to the request that wastes the most</source>
        <translation>Ir a la petición que más desperdicia</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show this moment in the Memory view</source>
        <translation>Mostrar este momento en la vista de memoria</translation>
    </message>
    <message>
        <source>The lanes of one request, and the memory that they ask for</source>
        <translation>Los carriles de una petición y la memoria que piden</translation>
    </message>
    <message>
        <source>Cost of each line on the model GPU</source>
        <translation>Costo de cada línea en la GPU modelo</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>Por petición</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>Escrituras</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>Atómicas</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>How many lanes of a warp are active on this line, on average</source>
        <translation>Cuántos carriles de un warp están activos en esta línea, en promedio</translation>
    </message>
    <message>
        <source>A request is one read or write by all the active lanes of a warp</source>
        <translation>Una petición es una lectura o una escritura de todos los carriles activos de un warp</translation>
    </message>
    <message>
        <source>All</source>
        <comment>lines</comment>
        <translation>Todas</translation>
    </message>
</context>
<context>
    <name>clatelier::CountsForm</name>
    <message>
        <source>Apply and run</source>
        <translation>Aplicar y ejecutar</translation>
    </message>
</context>
<context>
    <name>clatelier::CourseMap</name>
    <message>
        <source>Lesson %1</source>
        <translation>Lección %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Ejercicio adicional</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Parts of the course</source>
        <translation>Partes del curso</translation>
    </message>
    <message>
        <source>Search the course</source>
        <translation>Buscar en el curso</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Start with “%1”</source>
        <translation>Empezar con «%1»</translation>
    </message>
    <message>
        <source>Continue with “%1”</source>
        <translation>Continuar con «%1»</translation>
    </message>
    <message>
        <source>To look up</source>
        <translation>Para consultar</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n passed</source>
        <comment>lessons</comment>
        <translation>
            <numerusform>superadas: %1 de %n</numerusform>
            <numerusform>superadas: %1 de %n</numerusform>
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
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s). Shown: the best %1.</source>
        <translation>
            <numerusform>%n resultado. Se muestran los %1 mejores.</numerusform>
            <numerusform>%n resultados. Se muestran los %1 mejores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clatelier::CudaPage</name>
    <message>
        <source>Port from CUDA</source>
        <translation>Portar desde CUDA</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>Llamadas a la API</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Copy the OpenCL source</source>
        <translation>Copiar el código OpenCL</translation>
    </message>
</context>
<context>
    <name>clatelier::DeviceTree</name>
    <message>
        <source>Platforms and devices</source>
        <translation>Plataformas y dispositivos</translation>
    </message>
    <message>
        <source>%1 · ✓ runs your kernels</source>
        <translation>%1 · ✓ ejecuta tus kernels</translation>
    </message>
</context>
<context>
    <name>clatelier::DevicesPage</name>
    <message>
        <source>Look again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Save all that every device reports, as JSON</source>
        <translation>Guardar como JSON toda la información que da cada dispositivo</translation>
    </message>
    <message>
        <source>Views of the selected device</source>
        <translation>Vistas del dispositivo seleccionado</translation>
    </message>
    <message>
        <source>Memory model</source>
        <translation>Modelo de memoria</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Instalación</translation>
    </message>
    <message>
        <source>Kernels run on this device</source>
        <translation>Los kernels se ejecutan aquí</translation>
    </message>
    <message>
        <source>Run kernels on this device</source>
        <translation>Ejecutar los kernels aquí</translation>
    </message>
    <message>
        <source>Export the devices</source>
        <translation>Exportar los dispositivos</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>Archivos JSON (*.json)</translation>
    </message>
    <message>
        <source>Other machines…</source>
        <translation>Otras máquinas…</translation>
    </message>
</context>
<context>
    <name>clatelier::DiffView</name>
    <message>
        <source>There is no code to compare yet.</source>
        <translation>Aún no hay código que comparar.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
</context>
<context>
    <name>clatelier::EditorPane</name>
    <message>
        <source>Go to line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>Line, from 1 to %1:</source>
        <translation>Línea, de 1 a %1:</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>%1, not saved</source>
        <translation>%1, sin guardar</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
    <message>
        <source>Saving will ask for a name.</source>
        <translation>Al guardar se pedirá un nombre.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>OpenCL C (*.cl *.h)</source>
        <translation>OpenCL C (*.cl *.h)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to %1 before closing it?</source>
        <translation>¿Quieres guardar los cambios de %1 antes de cerrarlo?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Host programs (*.c *.cpp *.cc *.py *.h *.hpp)</source>
        <translation>Programas host (*.c *.cpp *.cc *.py *.h *.hpp)</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>clatelier::ExportDialog</name>
    <message>
        <source>Export as a program</source>
        <translation>Exportar como programa</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Open the program in the Playground</source>
        <translation>Abrir el programa en el Laboratorio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>clatelier::FactBrowser</name>
    <message>
        <source>Search properties, extensions and image formats</source>
        <translation>Buscar propiedades, extensiones y formatos de imagen</translation>
    </message>
    <message>
        <source>Key properties only</source>
        <translation>Solo las principales</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>Solo diferencias</translation>
    </message>
    <message>
        <source>Properties, extensions and image formats</source>
        <translation>Propiedades, extensiones y formatos de imagen</translation>
    </message>
    <message>
        <source>What the current row means</source>
        <translation>Qué significa la fila actual</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Propiedad</translation>
    </message>
    <message>
        <source>%1, differs</source>
        <translation>%1, difiere</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n diferencia</numerusform>
            <numerusform>%n diferencias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a row to see its whole value. Those in bold matter most, and are explained here.</source>
        <translation>Elige una fila para ver su valor completo. Las que están en negrita son las más importantes y se explican aquí.</translation>
    </message>
    <message>
        <source>What it means for a kernel on device %1</source>
        <translation>Qué significa para un kernel en el dispositivo %1</translation>
    </message>
    <message>
        <source>What it means for a kernel</source>
        <translation>Qué significa para un kernel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>clatelier::Figure</name>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Click to see who wrote it.</source>
        <translation>Haz clic para ver quién la escribió.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part.</source>
        <translation>Las flechas pasan de una parte a otra.</translation>
    </message>
    <message>
        <source>The arrow keys go from part to part, + and − zoom, and 0 shows all.</source>
        <translation>Las flechas pasan de una parte a otra, + y − acercan y alejan, y 0 lo muestra todo.</translation>
    </message>
</context>
<context>
    <name>clatelier::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
</context>
<context>
    <name>clatelier::FindingCard</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>¿Cómo lo corrijo?</translation>
    </message>
</context>
<context>
    <name>clatelier::GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Ladders: from a naive kernel to a fast one…</source>
        <translation>Escaleras: de un kernel ingenuo a uno rápido…</translation>
    </message>
</context>
<context>
    <name>clatelier::GlossaryPane</name>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Comes up in</source>
        <translation>Aparece en</translation>
    </message>
</context>
<context>
    <name>clatelier::GradeModel</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>clatelier::GradingView</name>
    <message>
        <source>Grades</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Choose a row to see that student&apos;s report.</source>
        <translation>Elige una fila para ver el informe de ese estudiante.</translation>
    </message>
    <message>
        <source>Where to save the grades</source>
        <translation>Dónde guardar las calificaciones</translation>
    </message>
</context>
<context>
    <name>clatelier::HandInDialog</name>
    <message>
        <source>Hand-ins (*.clwork)</source>
        <translation>Entregas (*.clwork)</translation>
    </message>
    <message>
        <source>Export a hand-in</source>
        <translation>Exportar una entrega</translation>
    </message>
</context>
<context>
    <name>clatelier::HandoutDialog</name>
    <message>
        <source>Export a handout</source>
        <translation>Exportar apuntes</translation>
    </message>
</context>
<context>
    <name>clatelier::HostForm</name>
    <message>
        <source>NAME=value</source>
        <translation>NOMBRE=valor</translation>
    </message>
    <message>
        <source>Launch it alone</source>
        <translation>Lanzarlo por separado</translation>
    </message>
    <message>
        <source>Gives the kernel in front a launch form of its own, without the host program.</source>
        <translation>Da al kernel en primer plano su propio formulario de lanzamiento, sin el programa host.</translation>
    </message>
</context>
<context>
    <name>clatelier::Inspector</name>
    <message>
        <source>The selected cell or work-item</source>
        <translation>La celda o el work-item seleccionado</translation>
    </message>
</context>
<context>
    <name>clatelier::JoinSign</name>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Código de la clase</translation>
    </message>
</context>
<context>
    <name>clatelier::LadderChart</name>
    <message>
        <source>Run the ladder to see how fast each rung is here.</source>
        <translation>Ejecuta la escalera para ver la velocidad de cada peldaño aquí.</translation>
    </message>
</context>
<context>
    <name>clatelier::LaddersDialog</name>
    <message>
        <source>Ladders</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Size of the problem</source>
        <translation>Tamaño del problema</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Run the ladder</source>
        <translation>Ejecutar la escalera</translation>
    </message>
</context>
<context>
    <name>clatelier::LaneFigure</name>
    <message>
        <source>Timeline</source>
        <translation>Cronograma</translation>
    </message>
    <message>
        <source>submitted</source>
        <translation>enviado</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>en cola</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>kernel</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>download</source>
        <translation>descarga</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>solape</translation>
    </message>
    <message>
        <source>folded</source>
        <translation>plegado</translation>
    </message>
</context>
<context>
    <name>clatelier::LaunchRow</name>
    <message>
        <source>The launch to show</source>
        <translation>El lanzamiento que se muestra</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Go to the line that queued this launch</source>
        <translation>Ir a la línea que encoló este lanzamiento</translation>
    </message>
</context>
<context>
    <name>clatelier::LearnPage</name>
    <message>
        <source>Export progress</source>
        <translation>Exportar el progreso</translation>
    </message>
    <message>
        <source>Progress (*.json)</source>
        <translation>Progreso (*.json)</translation>
    </message>
    <message>
        <source>Import progress</source>
        <translation>Importar el progreso</translation>
    </message>
    <message>
        <source>Progress (*.json);;All files (*)</source>
        <translation>Progreso (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Unsaved progress</source>
        <translation>Progreso sin guardar</translation>
    </message>
    <message>
        <source>Your latest work on the course could not be saved, and would be lost. To keep it, cancel and choose Learn ▸ Export progress.</source>
        <translation>Tu trabajo más reciente en el curso no se pudo guardar y se perdería. Para conservarlo, cancela y elige Aprender ▸ Exportar el progreso.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Volver a leerlo</translation>
    </message>
    <message>
        <source>Where to put a copy of the program and its files</source>
        <translation>Dónde guardar una copia del programa y sus archivos</translation>
    </message>
</context>
<context>
    <name>clatelier::LecturerView</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>List everyone</source>
        <translation>Mostrar a todos</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Encuesta</translation>
    </message>
    <message>
        <source>hand raised</source>
        <translation>mano levantada</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superado</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonBench</name>
    <message>
        <source>Check</source>
        <comment>title of the tab with the report</comment>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>title of a tab</comment>
        <translation>Comparar</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonHeader</name>
    <message numerus="yes">
        <source>%1 of %n lesson(s) passed</source>
        <translation>
            <numerusform>Lecciones superadas: %1 de %n</numerusform>
            <numerusform>Lecciones superadas: %1 de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Lección anterior</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Go to another lesson</source>
        <translation>Ir a otra lección</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>All lessons, the search and the glossary</source>
        <translation>Todas las lecciones, la búsqueda y el glosario</translation>
    </message>
    <message>
        <source>%1 · lesson %2 of %3</source>
        <translation>%1 · lección %2 de %3</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonMaker</name>
    <message>
        <source>Make a lesson</source>
        <translation>Crear una lección</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Starter</source>
        <translation>Código inicial</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Say what to write, and which sizes vary. Markdown works here.</source>
        <translation>Indica qué hay que escribir y qué tamaños varían. Puedes usar Markdown.</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Tamaño completo</translation>
    </message>
    <message>
        <source>Each case has random numbers in its floating inputs</source>
        <translation>Cada caso tiene números aleatorios en sus entradas de punto flotante</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sin límite</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonPicker</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>clatelier::LessonView</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Further task</source>
        <translation>Ejercicio adicional</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Alrededor de %n minuto</numerusform>
            <numerusform>Unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Right results in every case, with no race, stray access or read of an unset value.</source>
        <translation>Resultados correctos en todos los casos, sin carreras, accesos fuera de límites ni lecturas de valores sin inicializar.</translation>
    </message>
    <message>
        <source>What a pass takes</source>
        <translation>Qué hace falta para superarlo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Compare your code with the solution</source>
        <translation>Comparar tu código con la solución</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Go back to the code that the lesson starts with</source>
        <translation>Volver al código inicial de la lección</translation>
    </message>
    <message>
        <source>Open in Playground</source>
        <translation>Abrir en el Laboratorio</translation>
    </message>
    <message>
        <source>Further task, if you like</source>
        <translation>Ejercicio adicional, si quieres</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Course map</source>
        <translation>Mapa del curso</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Pista %1 de %2</translation>
    </message>
    <message>
        <source>No more hints</source>
        <translation>No hay más pistas</translation>
    </message>
    <message>
        <source>Passed · To remember</source>
        <translation>Superado · Para recordar</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your code again to renew the pass.</source>
        <translation>La lección ha cambiado desde que la superaste. Vuelve a comprobar tu código para superarla de nuevo.</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Answer again to renew the pass.</source>
        <translation>La lección ha cambiado desde que la superaste. Vuelve a responder para superarla de nuevo.</translation>
    </message>
    <message>
        <source>Not everything could be checked when you passed, for want of the simulator or a device.</source>
        <translation>Cuando la superaste no se pudo comprobar todo, porque faltaba el simulador o un dispositivo.</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Right results from a kernel in every case, with no failed call, leak or missing wait.</source>
        <translation>Resultados correctos, calculados por un kernel, en todos los casos, sin llamadas fallidas, fugas ni esperas omitidas.</translation>
    </message>
</context>
<context>
    <name>clatelier::MainWindow</name>
    <message>
        <source>About Clatelier</source>
        <translation>Acerca de Clatelier</translation>
    </message>
    <message>
        <source>Clatelier %1 is a workbench for learning OpenCL, made with Qt %2.

It is free software under the GNU General Public License, version 3, and comes without warranty. The examples are under the MIT licence.</source>
        <translation>Clatelier %1 es un entorno de trabajo para aprender OpenCL, hecho con Qt %2.

Es software libre bajo la Licencia Pública General de GNU, versión 3, y se ofrece sin garantía. Los ejemplos tienen la licencia MIT.</translation>
    </message>
    <message>
        <source>Files that you open or save appear here</source>
        <translation>Aquí aparecen los archivos que abras o guardes</translation>
    </message>
</context>
<context>
    <name>clatelier::MeasureBar</name>
    <message>
        <source>Measure again</source>
        <translation>Volver a medir</translation>
    </message>
    <message>
        <source>Measure the limits</source>
        <translation>Medir los límites</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryDiagram</name>
    <message>
        <source>The memory model of the selected device</source>
        <translation>El modelo de memoria del dispositivo seleccionado</translation>
    </message>
</context>
<context>
    <name>clatelier::MemoryView</name>
    <message>
        <source>Picture</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Cells with their values (+)</source>
        <translation>Celdas con sus valores (+)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Whole arrays, coloured by work-item (-)</source>
        <translation>Arrays completos, coloreados por work-item (-)</translation>
    </message>
    <message>
        <source>NDRange</source>
        <translation>NDRange</translation>
    </message>
    <message>
        <source>The groups of the launch, and the ids of their work-items</source>
        <translation>Los grupos del lanzamiento y los id de sus work-items</translation>
    </message>
    <message>
        <source>Order of the work-items</source>
        <translation>Orden de los work-items</translation>
    </message>
    <message>
        <source>OpenCL promises no order between barriers. These are two that a device may take.</source>
        <translation>OpenCL no garantiza ningún orden entre barreras. Estos son dos de los que puede seguir un dispositivo.</translation>
    </message>
    <message>
        <source>In lock-step</source>
        <translation>Al unísono</translation>
    </message>
    <message>
        <source>One at a time</source>
        <translation>Uno a uno</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Pasos por segundo</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Memory and work-items</source>
        <translation>Memoria y work-items</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Desactualizado</translation>
    </message>
</context>
<context>
    <name>clatelier::PackView</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1 (integrada)</translation>
    </message>
    <message>
        <source>Built-in lessons</source>
        <translation>Lecciones integradas</translation>
    </message>
    <message>
        <source>solutions</source>
        <comment>part of a file&apos;s name</comment>
        <translation>soluciones</translation>
    </message>
    <message>
        <source>Export a pack</source>
        <translation>Exportar un paquete</translation>
    </message>
</context>
<context>
    <name>clatelier::Player</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a noun</comment>
        <translation>Paso</translation>
    </message>
</context>
<context>
    <name>clatelier::PlaygroundPage</name>
    <message>
        <source>Open an experiment</source>
        <translation>Abrir un experimento</translation>
    </message>
    <message>
        <source>The launch of %1 has unsaved changes. Replace it with %2?</source>
        <translation>El lanzamiento de %1 tiene cambios sin guardar. ¿Quieres reemplazarlo por %2?</translation>
    </message>
    <message>
        <source>Save the launch</source>
        <translation>Guardar el lanzamiento</translation>
    </message>
    <message>
        <source>%1 holds something else than was last read or saved. Replace it with the launch form?</source>
        <translation>El contenido de %1 ya no es el que se leyó o guardó por última vez. ¿Quieres reemplazarlo por el del formulario de lanzamiento?</translation>
    </message>
    <message>
        <source>Save as experiment</source>
        <translation>Guardar como experimento</translation>
    </message>
    <message>
        <source>Experiments (*.toml)</source>
        <translation>Experimentos (*.toml)</translation>
    </message>
    <message>
        <source>Open a kernel, an experiment or a host program</source>
        <translation>Abrir un kernel, un experimento o un programa host</translation>
    </message>
    <message>
        <source>Kernels, experiments and programs (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;All files (*)</source>
        <translation>Kernels, experimentos y programas (*.cl *.ocl *.toml *.h *.c *.cpp *.cc *.hpp *.py *.cu *.clpack *.checkpoints);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>clatelier::PollCard</name>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
</context>
<context>
    <name>clatelier::PollDialog</name>
    <message>
        <source>Poll</source>
        <translation>Encuesta</translation>
    </message>
    <message>
        <source>Question %1 of the open lesson, in each student&apos;s language</source>
        <translation>Pregunta %1 de la lección abierta, en el idioma de cada estudiante</translation>
    </message>
    <message>
        <source>A question of your own</source>
        <translation>Una pregunta propia</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Una por línea</translation>
    </message>
    <message>
        <source>Ask the class</source>
        <translation>Preguntar a la clase</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no choice is the right answer</comment>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>clatelier::PortTable</name>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemCard</name>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>How do I fix it?</source>
        <translation>¿Cómo lo corrijo?</translation>
    </message>
</context>
<context>
    <name>clatelier::ProblemsView</name>
    <message numerus="yes">
        <source>Show more (%Ln left)</source>
        <translation>
            <numerusform>Mostrar más (queda %Ln)</numerusform>
            <numerusform>Mostrar más (quedan %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
</context>
<context>
    <name>clatelier::ProgramTraces</name>
    <message>
        <source>Launch %1: %2, %3</source>
        <translation>Lanzamiento %1: %2, %3</translation>
    </message>
</context>
<context>
    <name>clatelier::QuestionCard</name>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>verb</comment>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Open the Devices page</source>
        <translation>Abrir la página Dispositivos</translation>
    </message>
    <message>
        <source>Type a number, without its unit.</source>
        <translation>Escribe un número, sin la unidad.</translation>
    </message>
    <message>
        <source>This answer cannot be judged without a device.</source>
        <translation>Esta respuesta no se puede evaluar sin un dispositivo.</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>La respuesta correcta</translation>
    </message>
    <message>
        <source>Your answer, which is wrong</source>
        <translation>Tu respuesta, que es incorrecta</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No exactamente.</translation>
    </message>
    <message>
        <source>That is not it. Try again.</source>
        <translation>No es eso. Inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>clatelier::RemotesDialog</name>
    <message>
        <source>Other machines</source>
        <translation>Otras máquinas</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Agregar una máquina</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Connect and keep</source>
        <translation>Conectar y guardar</translation>
    </message>
</context>
<context>
    <name>clatelier::ResultsView</name>
    <message>
        <source>Buffer</source>
        <translation>Búfer</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>The field to show</source>
        <translation>El campo que se muestra</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>With inputs</source>
        <translation>Con entradas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Go to that cell in the table</source>
        <translation>Ir a esa celda en la tabla</translation>
    </message>
    <message>
        <source>%1  ·  output  ·  %2 [%3]</source>
        <translation>%1  ·  salida  ·  %2 [%3]</translation>
    </message>
    <message>
        <source>%1  ·  input  ·  %2 [%3]</source>
        <translation>%1  ·  entrada  ·  %2 [%3]</translation>
    </message>
</context>
<context>
    <name>clatelier::RooflineView</name>
    <message>
        <source>Bytes and operations</source>
        <translation>Bytes y operaciones</translation>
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
        <translation>Abrir en el Laboratorio</translation>
    </message>
</context>
<context>
    <name>clatelier::RungTable</name>
    <message>
        <source>Rungs</source>
        <translation>Peldaños</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>Peldaño</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Tiempo medido</translation>
    </message>
</context>
<context>
    <name>clatelier::Scrubber</name>
    <message>
        <source>Step of the run</source>
        <translation>Paso de la ejecución</translation>
    </message>
</context>
<context>
    <name>clatelier::SetUpView</name>
    <message>
        <source>Checks of the set-up</source>
        <translation>Comprobaciones de la instalación</translation>
    </message>
</context>
<context>
    <name>clatelier::SpeedView</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>a noun: timings over a range of values</comment>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Equilibrio</translation>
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
        <translation>Solo este equipo</translation>
    </message>
    <message>
        <source>A new class</source>
        <translation>Una clase nueva</translation>
    </message>
    <message>
        <source>Resume: %1</source>
        <translation>Reanudar: %1</translation>
    </message>
</context>
<context>
    <name>clatelier::SvgFigure</name>
    <message>
        <source>Enlarge the figure</source>
        <translation>Ampliar la figura</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepForm</name>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>and</source>
        <comment>Vary one thing, and another</comment>
        <translation>y</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Qué variar</translation>
    </message>
    <message>
        <source>nothing</source>
        <comment>to vary</comment>
        <translation>nada</translation>
    </message>
    <message>
        <source>Values, separated by commas</source>
        <translation>Valores, separados por comas</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>En serie</translation>
    </message>
    <message>
        <source>Add files or devices</source>
        <translation>Agregar archivos o dispositivos</translation>
    </message>
    <message>
        <source>One work-item does the work of all</source>
        <translation>Un work-item hace el trabajo de todos</translation>
    </message>
    <message>
        <source>Same results</source>
        <translation>Mismos resultados</translation>
    </message>
    <message>
        <source>All points of one size must give the same result, whatever their file and values.</source>
        <translation>Todos los puntos de un mismo tamaño deben dar el mismo resultado, sean cuales sean su archivo y sus valores.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.toml)</source>
        <translation>Kernels y experimentos (*.cl *.toml)</translation>
    </message>
</context>
<context>
    <name>clatelier::SweepView</name>
    <message>
        <source>Choose your own</source>
        <translation>Personalizar</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Volver a medir</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a sweep</comment>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Mostrar como</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Qué muestra el gráfico</translation>
    </message>
    <message>
        <source>log x</source>
        <translation>log x</translation>
    </message>
    <message>
        <source>Logarithmic axis</source>
        <translation>Eje logarítmico</translation>
    </message>
    <message>
        <source>log y</source>
        <translation>log y</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <comment>values, such as tile=16</comment>
        <translation>Aplicar %1</translation>
    </message>
</context>
<context>
    <name>clatelier::TeachingTools</name>
    <message>
        <source>A lesson is made of a kernel that runs. Open or write one in the Playground first.</source>
        <translation>Una lección se crea a partir de un kernel que funcione. Abre o escribe antes uno en el Laboratorio.</translation>
    </message>
</context>
<context>
    <name>clatelier::Text</name>
    <message>
        <source>Add `%1`</source>
        <translation>Agregar `%1`</translation>
    </message>
    <message>
        <source>The pointer on line %1 points to nothing.</source>
        <translation>El puntero de la línea %1 no apunta a nada.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a pointer that is null, or that belongs to no buffer or living variable.</source>
        <translation>El work-item %1 usa un puntero nulo, o que no pertenece a ningún búfer ni a ninguna variable que siga existiendo.</translation>
    </message>
    <message>
        <source>Set the pointer to a buffer or an array before using it.</source>
        <translation>Haz que el puntero apunte a un búfer o a un array antes de usarlo.</translation>
    </message>
    <message>
        <source>A pixel outside the image `%1` is used on line %2.</source>
        <translation>En la línea %2 se usa un píxel que está fuera de la imagen `%1`.</translation>
    </message>
    <message>
        <source>Work-item %1 gives coordinates that lie outside the image, and the result of that is undefined.</source>
        <translation>El work-item %1 da unas coordenadas que caen fuera de la imagen, y el resultado es indefinido.</translation>
    </message>
    <message>
        <source>Compare the coordinates with `get_image_width` and `get_image_height` first.</source>
        <translation>Compara primero las coordenadas con `get_image_width` y `get_image_height`.</translation>
    </message>
    <message>
        <source>Read with a sampler that has `CLK_ADDRESS_CLAMP_TO_EDGE`, or test the coordinates first.</source>
        <translation>Lee con un sampler que tenga `CLK_ADDRESS_CLAMP_TO_EDGE`, o comprueba primero las coordenadas.</translation>
    </message>
    <message>
        <source>The index %1 is outside its part of `%2`.</source>
        <translation>El índice %1 se sale de su parte de `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses the index %2 on line %3, where only 0 to %4 exist. It lands on `%5`, which belongs to another row or field.</source>
        <translation>El work-item %1 usa el índice %2 en la línea %3, donde solo existen los índices de 0 a %4. Va a parar a `%5`, que pertenece a otra fila o a otro campo.</translation>
    </message>
    <message>
        <source>Keep each index below the size of its own dimension, and check the order of the indices.</source>
        <translation>Mantén cada índice por debajo del tamaño de su propia dimensión y revisa el orden de los índices.</translation>
    </message>
    <message>
        <source>An index on line %1 is far outside `%2`.</source>
        <translation>Un índice de la línea %1 se sale por mucho de `%2`.</translation>
    </message>
    <message>
        <source>Work-item %1 uses a huge index, but the last one of `%2` is %3. An unsigned number that goes below 0 becomes huge.</source>
        <translation>El work-item %1 usa un índice enorme, pero el último de `%2` es %3. Un número sin signo que baja de 0 se vuelve enorme.</translation>
    </message>
    <message>
        <source>Test the index before subtracting from it, or make it an `int` and test that it is not negative.</source>
        <translation>Comprueba el índice antes de restarle algo, o haz que sea un `int` y comprueba que no sea negativo.</translation>
    </message>
    <message>
        <source>`%1` is out of bounds.</source>
        <translation>`%1` está fuera de límites.</translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 writes `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that damages other data or crashes.</source>
        <translation>
            <numerusform>El work-item %1 escribe `%2` en la línea %3, pero `%4` solo tiene %n elemento, y se cuenta desde 0. En un dispositivo, eso daña otros datos o provoca un fallo.</numerusform>
            <numerusform>El work-item %1 escribe `%2` en la línea %3, pero `%4` solo tiene %n elementos, contados desde 0. En un dispositivo, eso daña otros datos o provoca un fallo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 reads `%2` on line %3, but `%4` has only %n element(s), counted from 0. On a device, that gives some other data or crashes.</source>
        <translation>
            <numerusform>El work-item %1 lee `%2` en la línea %3, pero `%4` solo tiene %n elemento, y se cuenta desde 0. En un dispositivo, eso devuelve datos ajenos o provoca un fallo.</numerusform>
            <numerusform>El work-item %1 lee `%2` en la línea %3, pero `%4` solo tiene %n elementos, contados desde 0. En un dispositivo, eso devuelve datos ajenos o provoca un fallo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The launch has more work-items than there is data, as happens when its size is rounded up. Let the extra ones do nothing, with a guard such as `if (i &lt; n)`.</source>
        <translation>El lanzamiento tiene más work-items que datos, como ocurre cuando su tamaño se redondea hacia arriba. Deja sin trabajo a los sobrantes con una guarda como `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>The cells at the edge have no neighbour on one side. Test for the edge, or keep the index inside with `clamp`.</source>
        <translation>A las celdas del borde les falta la vecina de un lado. Comprueba si estás en el borde, o mantén el índice dentro con `clamp`.</translation>
    </message>
    <message>
        <source>Each group has its own `%1`. Index it with `get_local_id`, not with `get_global_id`.</source>
        <translation>Cada grupo tiene su propio `%1`. Usa como índice `get_local_id`, no `get_global_id`.</translation>
    </message>
    <message>
        <source>The group has more work-items than `%1` has elements. Make the array larger, or the group smaller.</source>
        <translation>El grupo tiene más work-items que elementos hay en `%1`. Agranda el array o reduce el grupo.</translation>
    </message>
    <message>
        <source>This is the first index past the end. Check the bound, such as a `&lt;=` that should be `&lt;`, and the size of `%1`.</source>
        <translation>Este es el primer índice más allá del final. Revisa el límite (quizá un `&lt;=` que debería ser `&lt;`) y el tamaño de `%1`.</translation>
    </message>
    <message>
        <source>Check how the index is worked out, and that `%1` is as large as the kernel expects.</source>
        <translation>Revisa cómo se calcula el índice y si `%1` es tan grande como espera el kernel.</translation>
    </message>
    <message>
        <source>Give the loop the same number of turns in every work-item, and put an `if` around the work inside it, but not around the barrier.</source>
        <translation>Haz que el bucle tenga el mismo número de iteraciones en todos los work-items, y pon dentro de un `if` el trabajo que contiene, pero no la barrera.</translation>
    </message>
    <message>
        <source>Do not leave before the barrier. Put an `if` around the work instead, and keep the barrier outside it.</source>
        <translation>No salgas antes de la barrera. En vez de eso, pon el trabajo dentro de un `if` y deja la barrera fuera.</translation>
    </message>
    <message>
        <source>Move the barrier out of the branch, so that every work-item of the group comes to it.</source>
        <translation>Saca la barrera de la rama, para que lleguen a ella todos los work-items del grupo.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 ends without coming to it.</source>
        <translation>El work-item %1 espera aquí, pero el work-item %2 termina sin llegar a este punto.</translation>
    </message>
    <message>
        <source>Work-item %1 waits here, but work-item %2 waits at another barrier, on line %3.</source>
        <translation>El work-item %1 espera aquí, pero el work-item %2 espera en otra barrera, en la línea %3.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here through different calls, which makes it two barriers.</source>
        <translation>Los work-items %1 y %2 llegan aquí por llamadas distintas, lo que equivale a dos barreras.</translation>
    </message>
    <message>
        <source>Work-items %1 and %2 come here in different turns of a loop, which makes it two barriers.</source>
        <translation>Los work-items %1 y %2 llegan aquí en iteraciones distintas de un bucle, lo que equivale a dos barreras.</translation>
    </message>
    <message>
        <source>The condition on line %1 parts them.</source>
        <translation>La condición de la línea %1 los separa.</translation>
    </message>
    <message>
        <source>A barrier waits for the whole group, so a device may hang or give wrong results.</source>
        <translation>Una barrera espera a todo el grupo, así que un dispositivo puede bloquearse o dar resultados incorrectos.</translation>
    </message>
    <message>
        <source>The group makes a copy together. Let every work-item ask for it and wait for it, with the same arguments.</source>
        <translation>El grupo hace la copia en conjunto. Todos los work-items deben pedirla y esperarla, con los mismos argumentos.</translation>
    </message>
    <message>
        <source>Division by zero on line %1.</source>
        <translation>División entre cero en la línea %1.</translation>
    </message>
    <message>
        <source>Division by zero on line %1: `%2` is 0.</source>
        <translation>División entre cero en la línea %1: `%2` vale 0.</translation>
    </message>
    <message>
        <source>In work-item %1, the right side of an integer `/` or `%` is 0. A device reports no error for that: the result is just some number.</source>
        <translation>En el work-item %1, el lado derecho de un `/` o un `%` entre enteros vale 0. Un dispositivo no avisa de ningún error: el resultado es un número cualquiera.</translation>
    </message>
    <message>
        <source>Test the divisor first, and decide what the result should be when it is 0.</source>
        <translation>Comprueba primero el divisor y decide cuál debe ser el resultado cuando vale 0.</translation>
    </message>
    <message>
        <source>Test `%1` first, and decide what the result should be when it is 0.</source>
        <translation>Comprueba primero `%1` y decide cuál debe ser el resultado cuando vale 0.</translation>
    </message>
    <message>
        <source>Work-item %1 takes more steps than the simulator allows.</source>
        <translation>El work-item %1 da más pasos de los que permite el simulador.</translation>
    </message>
    <message>
        <source>It was stopped on line %1.</source>
        <translation>Se detuvo en la línea %1.</translation>
    </message>
    <message>
        <source>Give each work-item less to do.</source>
        <translation>Dale menos trabajo a cada work-item.</translation>
    </message>
    <message>
        <source>The loop on line %1 may never end.</source>
        <translation>Puede que el bucle de la línea %1 no termine nunca.</translation>
    </message>
    <message>
        <source>Check that something makes its condition false. A flag that keeps a loop going must be lowered in each turn.</source>
        <translation>Comprueba que algo haga falsa su condición. Un indicador que mantiene en marcha un bucle debe desactivarse en cada iteración.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>El bucle de la línea %1 no termina.</translation>
    </message>
    <message>
        <source>Check the loop&apos;s condition, and that each turn brings it closer to being false.</source>
        <translation>Revisa la condición del bucle y comprueba que cada iteración la acerque a ser falsa.</translation>
    </message>
    <message>
        <source>It waits for another work-item to change `%1`. OpenCL does not promise that any other work-item runs while this one waits.</source>
        <translation>Está esperando a que otro work-item cambie `%1`. OpenCL no garantiza que se ejecute ningún otro work-item mientras este espera.</translation>
    </message>
    <message>
        <source>Within a group, wait with a barrier. Between groups, split the work into two launches.</source>
        <translation>Dentro de un grupo, espera con una barrera. Entre grupos, divide el trabajo en dos lanzamientos.</translation>
    </message>
    <message>
        <source>Make `%1` an `int`, or test it before it would go below 0.</source>
        <translation>Declara `%1` como `int`, o comprueba su valor antes de que baje de 0.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it cannot go below 0: it wraps round to a huge number, and the loop goes on.</source>
        <translation>`%1` no tiene signo, así que no puede bajar de 0: da la vuelta hasta un número enorme y el bucle continúa.</translation>
    </message>
    <message>
        <source>Give `%1` a wider type, or check the bound.</source>
        <translation>Dale a `%1` un tipo más ancho, o revisa el límite.</translation>
    </message>
    <message>
        <source>`%1` has the type `%2`, and wraps round before it reaches the loop&apos;s bound.</source>
        <translation>`%1` es de tipo `%2` y da la vuelta antes de alcanzar el límite del bucle.</translation>
    </message>
    <message>
        <source>`%1` stays at %2 from one turn to the next.</source>
        <translation>`%1` sigue valiendo %2 de una iteración a la siguiente.</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end within the simulator&apos;s limit.</source>
        <translation>El bucle de la línea %1 no termina dentro del límite del simulador.</translation>
    </message>
    <message>
        <source>Check that `%1` moves towards the loop&apos;s bound and cannot step over it. If the loop is just long, trace a smaller size.</source>
        <translation>Comprueba que `%1` avance hacia el límite del bucle y no pueda saltárselo. Si el bucle simplemente es largo, traza un tamaño menor.</translation>
    </message>
    <message>
        <source>By then `%1` had gone from %2 to %3.</source>
        <translation>Para entonces, `%1` había pasado de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 in group %2</source>
        <comment>after the word work-item</comment>
        <translation>%1 del grupo %2</translation>
    </message>
    <message>
        <source>The `wait_group_events` on line %1 is no barrier: it waits only for its copies.</source>
        <translation>El `wait_group_events` de la línea %1 no es una barrera: solo espera a sus copias.</translation>
    </message>
    <message>
        <source>Data race on `%1`, line %2.</source>
        <translation>Condición de carrera en `%1`, línea %2.</translation>
    </message>
    <message>
        <source>Data race on `%1`, lines %2 and %3.</source>
        <translation>Condición de carrera en `%1`, líneas %2 y %3.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`, and nothing orders them. They store the same value, so it works in practice, but OpenCL does not promise that it will.</source>
        <translation>Tanto el work-item %2 (línea %3) como el work-item %4 (línea %5) escriben en `%1`, y nada impone un orden entre ellos. Guardan el mismo valor, así que en la práctica funciona, pero OpenCL no lo garantiza.</translation>
    </message>
    <message>
        <source>Let one work-item do the write, or use an atomic such as `atomic_xchg` or `atomic_or`.</source>
        <translation>Deja que escriba un solo work-item, o usa una operación atómica como `atomic_xchg` o `atomic_or`.</translation>
    </message>
    <message>
        <source>Several work-items write the same value to `%1`.</source>
        <translation>Varios work-items escriben el mismo valor en `%1`.</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 each read `%1` and write a new value back. If both read before either writes, one of the two updates is lost.</source>
        <translation>En la línea %3, tanto el work-item %2 como el work-item %4 leen `%1` y escriben allí un valor nuevo. Si los dos leen antes de que ninguno escriba, se pierde una de las dos actualizaciones.</translation>
    </message>
    <message>
        <source>Make the update one step with an atomic, such as `atomic_add`, `atomic_inc` or `atomic_max`.</source>
        <translation>Haz la actualización en un solo paso con una operación atómica, como `atomic_add`, `atomic_inc` o `atomic_max`.</translation>
    </message>
    <message>
        <source>Atomics such as `atomic_add` take only `int` and `uint`. Give each work-item a cell of its own and combine those in a reduction, or loop on `atomic_cmpxchg`.</source>
        <translation>Las operaciones atómicas como `atomic_add` solo admiten `int` y `uint`. Dale a cada work-item su propia celda y combina esas celdas con una reducción, o usa `atomic_cmpxchg` en un bucle.</translation>
    </message>
    <message>
        <source>Use `%1`</source>
        <translation>Usar `%1`</translation>
    </message>
    <message>
        <source>On line %3, work-item %2 and work-item %4 both write `%1`, and not all write the same value. Whichever comes last wins, and that can change from run to run.</source>
        <translation>En la línea %3, tanto el work-item %2 como el work-item %4 escriben en `%1`, y no todos escriben el mismo valor. Gana el último en llegar, y eso puede cambiar de una ejecución a otra.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index that uses its id in every dimension, or let only one of them write.</source>
        <translation>Dale a cada work-item su propia celda, con un índice que use su id en todas las dimensiones, o deja que escriba solo uno de ellos.</translation>
    </message>
    <message>
        <source>Give each work-item a cell of its own, with an index made from its id (in a buffer, the global one), or let only one of them write.</source>
        <translation>Dale a cada work-item su propia celda, con un índice calculado a partir de su id (en un búfer, el global), o deja que escriba solo uno de ellos.</translation>
    </message>
    <message>
        <source>Work-item %2 uses an atomic on `%1` (line %3), but work-item %4 uses the cell without one (line %5). An atomic is safe only against other atomics, and groups run in any order.</source>
        <translation>El work-item %2 usa una operación atómica sobre `%1` (línea %3), pero el work-item %4 usa la celda sin ella (línea %5). Una operación atómica solo es segura frente a otras atómicas, y los grupos se ejecutan en cualquier orden.</translation>
    </message>
    <message>
        <source>Set the cell before the launch, with the buffer&apos;s `fill` or in an earlier launch.</source>
        <translation>Inicializa la celda antes del lanzamiento, con el `fill` del búfer o en un lanzamiento anterior.</translation>
    </message>
    <message>
        <source>Use the value that the atomic returns, or read the total in a later launch.</source>
        <translation>Usa el valor que devuelve la operación atómica, o lee el total en un lanzamiento posterior.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both write `%1`. Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>Tanto el work-item %2 (línea %3) como el work-item %4 (línea %5) escriben en `%1`. Los grupos se ejecutan en cualquier orden, y ninguna barrera puede hacer que un grupo espere a otro.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) and work-item %4 reads it (line %5). Groups run in any order, and no barrier can make one group wait for another.</source>
        <translation>El work-item %2 escribe `%1` (línea %3) y el work-item %4 lo lee (línea %5). Los grupos se ejecutan en cualquier orden, y ninguna barrera puede hacer que un grupo espere a otro.</translation>
    </message>
    <message>
        <source>Give each group cells of its own, or split the work into two launches.</source>
        <translation>Dale a cada grupo sus propias celdas, o divide el trabajo en dos lanzamientos.</translation>
    </message>
    <message>
        <source>Read from one buffer and write to another, or split the work into two launches.</source>
        <translation>Lee de un búfer y escribe en otro, o divide el trabajo en dos lanzamientos.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`.</source>
        <translation>El work-item %2 (línea %3) y el work-item %4 (línea %5) comparten `%1`.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let each group write cells of its own and combine those in a second launch.</source>
        <translation>Usa operaciones atómicas sobre los propios datos, o haz que cada grupo escriba sus propias celdas y combina los resultados en un segundo lanzamiento.</translation>
    </message>
    <message>
        <source>Use atomics on the data itself, or let the work-items take turns between barriers. A lock can also hang a GPU, where those that wait keep its holder from running.</source>
        <translation>Usa operaciones atómicas sobre los propios datos, o haz que los work-items se turnen entre barreras. Además, un cerrojo puede bloquear una GPU, donde los que esperan impiden que se ejecute el que lo tiene.</translation>
    </message>
    <message>
        <source>The atomics on `%1` (line %2) let them take turns, but in OpenCL 1.2 an atomic vouches only for its own cell. A device may keep other cells in a register or a cache, so the one that comes second can still find an old value.</source>
        <translation>Las operaciones atómicas sobre `%1` (línea %2) les permiten turnarse, pero en OpenCL 1.2 una operación atómica solo responde de su propia celda. Un dispositivo puede mantener otras celdas en un registro o en una caché, así que el segundo en llegar aún puede encontrar un valor antiguo.</translation>
    </message>
    <message>
        <source>Between groups, only the end of the launch is sure to bring memory up to date.</source>
        <translation>Entre grupos, solo el final del lanzamiento garantiza que la memoria esté al día.</translation>
    </message>
    <message>
        <source>Within a group, only a barrier is sure to bring memory up to date.</source>
        <translation>Dentro de un grupo, solo una barrera garantiza que la memoria esté al día.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in local memory. The barrier between them does not fence local memory, so one may not see what the other did.</source>
        <translation>El work-item %2 (línea %3) y el work-item %4 (línea %5) comparten `%1`, que está en memoria local. La barrera que los separa no incluye un fence de memoria local, así que puede que uno no vea lo que hizo el otro.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) share `%1`, which is in global memory. The barrier between them does not fence global memory, so one may not see what the other did.</source>
        <translation>El work-item %2 (línea %3) y el work-item %4 (línea %5) comparten `%1`, que está en memoria global. La barrera que los separa no incluye un fence de memoria global, así que puede que uno no vea lo que hizo el otro.</translation>
    </message>
    <message>
        <source>Add `%1` to the flags of the barrier on line %2.</source>
        <translation>Agrega `%1` a los indicadores de la barrera de la línea %2.</translation>
    </message>
    <message>
        <source>Work-item %2 writes `%1` (line %3) while the group&apos;s copy (line %4) may be using it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>El work-item %2 escribe `%1` (línea %3) cuando la copia del grupo (línea %4) puede estar usándolo. Una copia puede empezar en cuanto la pide un work-item, y solo está completa después de `wait_group_events`.</translation>
    </message>
    <message>
        <source>Work-item %2 reads `%1` (line %3) while the group&apos;s copy (line %4) may be writing it. A copy can begin as soon as one work-item asks for it, and is complete only after `wait_group_events`.</source>
        <translation>El work-item %2 lee `%1` (línea %3) cuando la copia del grupo (línea %4) puede estar escribiéndolo. Una copia puede empezar en cuanto la pide un work-item, y solo está completa después de `wait_group_events`.</translation>
    </message>
    <message>
        <source>Put `barrier(%1);` between earlier uses and the copy, and wait for the copy before later ones.</source>
        <translation>Pon `barrier(%1);` entre los usos anteriores y la copia, y espera a la copia antes de los usos posteriores.</translation>
    </message>
    <message>
        <source>Wait for the one copy with `wait_group_events` before asking for the other.</source>
        <translation>Espera a una copia con `wait_group_events` antes de pedir la otra.</translation>
    </message>
    <message>
        <source>The group&apos;s copies on line %2 and line %3 both use `%1`, and may be under way at the same time. Copies are not made in the order in which they are asked for.</source>
        <translation>Las dos copias que hace el grupo en las líneas %2 y %3 usan `%1`, y pueden estar en curso al mismo tiempo. Las copias no se hacen en el orden en que se piden.</translation>
    </message>
    <message>
        <source>Put `%1` between the two, where every work-item of the group comes to it.</source>
        <translation>Pon `%1` entre los dos accesos, en un punto al que lleguen todos los work-items del grupo.</translation>
    </message>
    <message>
        <source>Add a barrier before line %1.</source>
        <translation>Agrega una barrera antes de la línea %1.</translation>
    </message>
    <message>
        <source>Read into a private variable, let the whole group pass `%1`, and only then write.</source>
        <translation>Lee el valor en una variable privada, deja que todo el grupo pase por `%1` y solo entonces escribe.</translation>
    </message>
    <message>
        <source>Work-item %2 (line %3) and work-item %4 (line %5) both use `%1`, and only one of them with an atomic. An atomic is safe only against other atomics.</source>
        <translation>Tanto el work-item %2 (línea %3) como el work-item %4 (línea %5) usan `%1`, y solo uno de ellos con una operación atómica. Una operación atómica solo es segura frente a otras atómicas.</translation>
    </message>
    <message>
        <source>Work-item %4 may overwrite `%1` (line %5) while work-item %2 has yet to read it (line %3). Nothing makes it wait.</source>
        <translation>El work-item %4 puede sobrescribir `%1` (línea %5) cuando el work-item %2 aún no lo ha leído (línea %3). Nada lo obliga a esperar.</translation>
    </message>
    <message>
        <source>Work-item %4 may read `%1` (line %5) before work-item %2 has written it (line %3). Nothing makes it wait.</source>
        <translation>El work-item %4 puede leer `%1` (línea %5) antes de que el work-item %2 lo haya escrito (línea %3). Nada lo obliga a esperar.</translation>
    </message>
    <message>
        <source>Work-item %4 may write `%1` (line %5) before work-item %2 does (line %3), and then the wrong value stays. Nothing makes it wait.</source>
        <translation>El work-item %4 puede escribir `%1` (línea %5) antes que el work-item %2 (línea %3), y entonces queda el valor equivocado. Nada lo obliga a esperar.</translation>
    </message>
    <message>
        <source>Add the barrier</source>
        <translation>Agregar la barrera</translation>
    </message>
    <message>
        <source>That value decides the condition on line %1.</source>
        <translation>Ese valor decide la condición de la línea %1.</translation>
    </message>
    <message>
        <source>That value is used on line %1.</source>
        <translation>Ese valor se usa en la línea %1.</translation>
    </message>
    <message>
        <source>That value picks the cell that is used on line %1.</source>
        <translation>Ese valor determina la celda que se usa en la línea %1.</translation>
    </message>
    <message>
        <source>The atomic on line %1 works with that value.</source>
        <translation>La operación atómica de la línea %1 trabaja con ese valor.</translation>
    </message>
    <message>
        <source>It is only copied, but that leaves `%1` (line %2) without a value at the end.</source>
        <translation>Solo se copia, pero por eso `%1` (línea %2) queda al final sin valor.</translation>
    </message>
    <message>
        <source>That value goes into `%1` on line %2.</source>
        <translation>Ese valor va a parar a `%1` en la línea %2.</translation>
    </message>
    <message>
        <source>`%1` is read before it has a value.</source>
        <translation>`%1` se lee antes de tener un valor.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it. A private variable does not start at 0: it holds whatever was there before.</source>
        <translation>El work-item %1 lee `%2` en la línea %3 sin haberle dado un valor. Una variable privada no empieza en 0: contiene lo que hubiera allí antes.</translation>
    </message>
    <message>
        <source>Other parts of `%1` are set, but not this one. Set it too, or check the index.</source>
        <translation>Otras partes de `%1` tienen valor, pero esta no. Dale también un valor, o revisa el índice.</translation>
    </message>
    <message>
        <source>Give `%1` a value where it is declared.</source>
        <translation>Dale un valor a `%1` en su declaración.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3 without having set it in this turn of the loop. A variable that is declared inside a loop keeps nothing from the turn before.</source>
        <translation>El work-item %1 lee `%2` en la línea %3 sin haberle dado un valor en esta iteración. Una variable declarada dentro de un bucle no conserva nada de la iteración anterior.</translation>
    </message>
    <message>
        <source>Set `%1` in every turn, or declare it before the loop if it is to keep its value.</source>
        <translation>Dale un valor a `%1` en cada iteración o, si debe conservar su valor, pon su declaración antes del bucle.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but no work-item of its group has written it. Local memory does not start at 0: it holds whatever was there before.</source>
        <translation>El work-item %1 lee `%2` en la línea %3, pero ningún work-item de su grupo lo ha escrito. La memoria local no empieza en 0: contiene lo que hubiera allí antes.</translation>
    </message>
    <message>
        <source>Other cells of `%1` are written, but not this one. Fill the rest too, with 0 if need be, before the barrier.</source>
        <translation>Otras celdas de `%1` se escriben, pero esta no. Rellena también el resto antes de la barrera, con 0 si hace falta.</translation>
    </message>
    <message>
        <source>Let the work-items set `%1` first, and put a barrier before they use one another&apos;s cells.</source>
        <translation>Haz que los work-items inicialicen primero `%1`, y pon una barrera antes de que unos usen las celdas de otros.</translation>
    </message>
    <message>
        <source>Work-item %1 reads `%2` on line %3, but neither the host nor a kernel has written it. A new buffer does not start at 0: it holds whatever was there before.</source>
        <translation>El work-item %1 lee `%2` en la línea %3, pero no lo ha escrito ni el host ni un kernel. Un búfer nuevo no empieza en 0: contiene lo que hubiera allí antes.</translation>
    </message>
    <message>
        <source>Other cells of the buffer `%1` are written, but not this one. Write it too, or give the buffer `fill = &quot;0&quot;` in the experiment.</source>
        <translation>Otras celdas del búfer `%1` se escriben, pero esta no. Escribe también esta, o ponle `fill = &quot;0&quot;` al búfer en el experimento.</translation>
    </message>
    <message>
        <source>Give the buffer `%1` contents in the experiment, such as `fill = &quot;0&quot;`, or write the cell before reading it.</source>
        <translation>Dale un contenido al búfer `%1` en el experimento, como `fill = &quot;0&quot;`, o escribe la celda antes de leerla.</translation>
    </message>
    <message>
        <source>A value on line %1 is used before it is set.</source>
        <translation>En la línea %1 se usa un valor sin inicializar.</translation>
    </message>
    <message>
        <source>In work-item %1, nothing has given it a value.</source>
        <translation>En el work-item %1, nada le ha dado un valor.</translation>
    </message>
    <message>
        <source>Check that every path through the function returns a value.</source>
        <translation>Comprueba que todos los caminos de la función devuelvan un valor.</translation>
    </message>
    <message>
        <source>Start `%1` at 0</source>
        <translation>Inicializar `%1` a 0</translation>
    </message>
    <message>
        <source>The type `%1` is missing, or is not as in the starter.</source>
        <translation>Falta el tipo `%1`, o no es como en el código inicial.</translation>
    </message>
    <message>
        <source>Keep its definition as it was: the host fills the buffers by it.</source>
        <translation>Deja su definición como estaba: el host se basa en ella para rellenar los búferes.</translation>
    </message>
    <message>
        <source>An answer cannot include a file of the course.</source>
        <translation>Una respuesta no puede incluir un archivo del curso.</translation>
    </message>
    <message>
        <source>Write the kernel in this file.</source>
        <translation>Escribe el kernel en este archivo.</translation>
    </message>
    <message>
        <source>The source has no kernel `%1`.</source>
        <translation>El código no tiene ningún kernel `%1`.</translation>
    </message>
    <message>
        <source>The task launches `%1(%2)`. Keep that name, after `kernel void`.</source>
        <translation>El ejercicio lanza `%1(%2)`. Conserva ese nombre, después de `kernel void`.</translation>
    </message>
    <message numerus="yes">
        <source>The kernel `%1` has %n parameter(s), and the task passes %2.</source>
        <translation>
            <numerusform>El kernel `%1` tiene %n parámetro, y el ejercicio le pasa %2.</numerusform>
            <numerusform>El kernel `%1` tiene %n parámetros, y el ejercicio le pasa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the starter&apos;s parameters: `%1`. You may give them other names.</source>
        <translation>Conserva los parámetros del código inicial: `%1`. Puedes darles otros nombres.</translation>
    </message>
    <message>
        <source>An answer passes only if every case can be simulated to its end.</source>
        <translation>Una respuesta solo supera el ejercicio si todos los casos se pueden simular hasta el final.</translation>
    </message>
    <message>
        <source>Write that part in another way.</source>
        <translation>Escribe esa parte de otra manera.</translation>
    </message>
    <message>
        <source>Look for a loop that does far more work than the task needs.</source>
        <translation>Busca un bucle que haga mucho más trabajo del que requiere el ejercicio.</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Elige otro dispositivo.</translation>
    </message>
    <message>
        <source>Nothing could be checked: there is neither a simulator nor a device that runs this lesson.</source>
        <translation>No se pudo comprobar nada: no hay simulador ni dispositivo que ejecute esta lección.</translation>
    </message>
    <message>
        <source>`clatelier-cli doctor` says what to install.</source>
        <translation>`clatelier-cli doctor` indica qué hay que instalar.</translation>
    </message>
    <message>
        <source>The full-size case was not run, because there is no real device.</source>
        <translation>El caso de tamaño completo no se ejecutó, porque no hay ningún dispositivo real.</translation>
    </message>
    <message>
        <source>The lesson `%1` has no kernel to check.</source>
        <translation>La lección `%1` no tiene ningún kernel que comprobar.</translation>
    </message>
    <message>
        <source>Read it, and answer its questions, in the window.</source>
        <translation>Léela y responde a sus preguntas en la ventana de la aplicación.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces su propia magnitud.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the size that it would have if all inputs were positive.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces la magnitud que tendría si todas las entradas fueran positivas.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times the largest of them.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces el mayor de ellos.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times `%3`, or times its own size if that is more.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces `%3`, o %2 veces su propia magnitud si esta es mayor.</translation>
    </message>
    <message>
        <source>Wrong cells in `%1`: %2 of %3.</source>
        <translation>Celdas incorrectas en `%1`: %2 de %3.</translation>
    </message>
    <message>
        <source>`%1` was changed, though the task only reads `%2`.</source>
        <translation>`%1` se modificó, aunque el ejercicio solo usa `%2` para leer.</translation>
    </message>
    <message>
        <source>Keep what you work out in a variable of your own, and leave the inputs as they are.</source>
        <translation>Guarda lo que calcules en una variable propia y deja las entradas como están.</translation>
    </message>
    <message>
        <source>`%1` was never written, where %2 is expected.</source>
        <translation>`%1` nunca se escribió, y se esperaba %2.</translation>
    </message>
    <message>
        <source>Find the work-item that should write this cell, and follow it in the Memory view.</source>
        <translation>Busca el work-item que debería escribir esta celda y síguelo en la vista de memoria.</translation>
    </message>
    <message>
        <source>`%1` is %2, where %3 is expected.</source>
        <translation>`%1` vale %2, y se esperaba %3.</translation>
    </message>
    <message>
        <source>Work this cell out by hand from the task, and compare that with what your code does.</source>
        <translation>Calcula esta celda a mano a partir del enunciado y compara el resultado con lo que hace tu código.</translation>
    </message>
    <message>
        <source>Each value of `%1` must be exact.</source>
        <translation>Cada valor de `%1` debe ser exacto.</translation>
    </message>
    <message>
        <source>There is no lesson `%1`.</source>
        <translation>No existe la lección `%1`.</translation>
    </message>
    <message>
        <source>`%1` is named twice.</source>
        <translation>`%1` se nombra dos veces.</translation>
    </message>
    <message>
        <source>`course.md` needs a block `::: chapter %1` with a heading.</source>
        <translation>`course.md` necesita un bloque `::: chapter %1` con un encabezado.</translation>
    </message>
    <message>
        <source>The chapter `%1` has no lesson.</source>
        <translation>El capítulo `%1` no tiene ninguna lección.</translation>
    </message>
    <message>
        <source>`%1` cannot be used as an id.</source>
        <translation>`%1` no se puede usar como id.</translation>
    </message>
    <message>
        <source>A further task cannot have `extras` of its own.</source>
        <translation>Un ejercicio adicional no puede tener sus propios `extras`.</translation>
    </message>
    <message>
        <source>There is no course in %1.</source>
        <translation>No hay ningún curso en %1.</translation>
    </message>
    <message>
        <source>Name the folder that holds `course.toml`.</source>
        <translation>Indica la carpeta que contiene `course.toml`.</translation>
    </message>
    <message>
        <source>The text must begin with its title, after `#` and a space.</source>
        <translation>El texto debe empezar por su título, tras `#` y un espacio.</translation>
    </message>
    <message>
        <source>The block `%1` is not closed.</source>
        <translation>El bloque `%1` no está cerrado.</translation>
    </message>
    <message>
        <source>End it with a line of `:::` alone. Blocks cannot be nested.</source>
        <translation>Ciérralo con una línea que solo tenga `:::`. Los bloques no se pueden anidar.</translation>
    </message>
    <message>
        <source>There is no block `%1` in such a text.</source>
        <translation>En un texto de este tipo no existe el bloque `%1`.</translation>
    </message>
    <message>
        <source>The block `%1` takes no name.</source>
        <translation>El bloque `%1` no lleva nombre.</translation>
    </message>
    <message>
        <source>The block `%1` takes a name of one word.</source>
        <translation>El bloque `%1` lleva un nombre de una sola palabra.</translation>
    </message>
    <message>
        <source>There is such a block already, on line %1.</source>
        <translation>Ya hay un bloque así, en la línea %1.</translation>
    </message>
    <message>
        <source>This `:::` closes no block.</source>
        <translation>Este `:::` no cierra ningún bloque.</translation>
    </message>
    <message>
        <source>The block `%1` is empty.</source>
        <translation>El bloque `%1` está vacío.</translation>
    </message>
    <message>
        <source>This code is not closed by a line of three backticks.</source>
        <translation>Este código no se cierra con una línea de tres acentos graves.</translation>
    </message>
    <message>
        <source>Choices belong in a block `predict` or `ask`.</source>
        <translation>Las opciones van en un bloque `predict` o `ask`.</translation>
    </message>
    <message>
        <source>A question needs two choices or more, and exactly one of them marked `[x]`.</source>
        <translation>Una pregunta necesita dos opciones o más, y exactamente una de ellas marcada con `[x]`.</translation>
    </message>
    <message>
        <source>The launch has no param `%1`.</source>
        <translation>En el lanzamiento no existe el parámetro del experimento `%1`.</translation>
    </message>
    <message>
        <source>The launch has no buffer `%1`.</source>
        <translation>El lanzamiento no tiene el búfer `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` needs a `shape` in the launch, since it gets other contents here.</source>
        <translation>El búfer `%1` necesita `shape` en el lanzamiento, porque aquí recibe otro contenido.</translation>
    </message>
    <message>
        <source>The launch as it is shown</source>
        <translation>El lanzamiento tal como se muestra</translation>
    </message>
    <message>
        <source>The same launch with other values</source>
        <translation>El mismo lanzamiento con otros valores</translation>
    </message>
    <message>
        <source>`%1` must be a number or an expression.</source>
        <translation>`%1` debe ser un número o una expresión.</translation>
    </message>
    <message>
        <source>This budget cannot be narrowed by `%1`.</source>
        <translation>Este presupuesto no se puede acotar con `%1`.</translation>
    </message>
    <message>
        <source>A lesson&apos;s `expect` belongs in `lesson.toml`, under `[outputs.%1]`.</source>
        <translation>El `expect` de una lección va en `lesson.toml`, bajo `[outputs.%1]`.</translation>
    </message>
    <message>
        <source>A task needs at least one buffer under `[outputs]`.</source>
        <translation>Un ejercicio necesita al menos un búfer bajo `[outputs]`.</translation>
    </message>
    <message>
        <source>`%1` must be the name of a file, without a folder.</source>
        <translation>`%1` debe ser el nombre de un archivo, sin carpeta.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, a moment&apos;s `example` must be an experiment.</source>
        <translation>En una lección sin kernel, el `example` de un momento debe ser un experimento.</translation>
    </message>
    <message>
        <source>A moment has only one of `reads`, `writes`, `barrier` and `finding`.</source>
        <translation>Un momento solo lleva una de las claves `reads`, `writes`, `barrier` y `finding`.</translation>
    </message>
    <message>
        <source>Use only the letters `a` to `z`, digits and `-`.</source>
        <translation>Usa solo las letras de la `a` a la `z`, dígitos y `-`.</translation>
    </message>
    <message>
        <source>A solution must not get a warning.</source>
        <translation>Una solución no debe recibir advertencias.</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`, and it passes.</source>
        <translation>Esta respuesta debe fallar con `%1`, pero supera el ejercicio.</translation>
    </message>
    <message>
        <source>Add a case or a budget that catches it.</source>
        <translation>Agrega un caso o un presupuesto que la detecte.</translation>
    </message>
    <message>
        <source>A starter must build.</source>
        <translation>El código inicial debe compilar.</translation>
    </message>
    <message>
        <source>Check takes this answer for `%1`.</source>
        <translation>La comprobación confunde esta respuesta con `%1`.</translation>
    </message>
    <message>
        <source>Add a case in which the two differ, or set `recognise = &quot;never&quot;` for one of them.</source>
        <translation>Agrega un caso en el que las dos difieran, o pon `recognise = &quot;never&quot;` en una de ellas.</translation>
    </message>
    <message>
        <source>The moment `%1` does not occur.</source>
        <translation>El momento `%1` no llega a ocurrir.</translation>
    </message>
    <message>
        <source>%1 gives no number for `%2`.</source>
        <translation>%1 no da ningún número para `%2`.</translation>
    </message>
    <message>
        <source>The link `%1` leads nowhere.</source>
        <translation>El enlace `%1` no lleva a ninguna parte.</translation>
    </message>
    <message>
        <source>A link begins with `lesson:`, `term:`, `moment:`, `page:` or `https:`.</source>
        <translation>Un enlace empieza por `lesson:`, `term:`, `moment:`, `page:` o `https:`.</translation>
    </message>
    <message>
        <source>Nothing in the course uses this file.</source>
        <translation>Este archivo no se usa en ninguna parte del curso.</translation>
    </message>
    <message>
        <source>Name it in the text or in a manifest, or remove it.</source>
        <translation>Haz referencia a él en el texto o en un manifiesto, o quítalo.</translation>
    </message>
    <message>
        <source>A figure must be an SVG file with a `viewBox`.</source>
        <translation>Una figura debe ser un archivo SVG con `viewBox`.</translation>
    </message>
    <message>
        <source>The block `::: %1 %2` is missing.</source>
        <translation>Falta el bloque `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The manifest has nothing for the block `::: %1 %2`.</source>
        <translation>El manifiesto no tiene nada para el bloque `::: %1 %2`.</translation>
    </message>
    <message>
        <source>The lesson has no block `%1`.</source>
        <translation>La lección no tiene ningún bloque `%1`.</translation>
    </message>
    <message>
        <source>A task should have three hints.</source>
        <translation>Un ejercicio debería tener tres pistas.</translation>
    </message>
    <message>
        <source>The lesson has no figure.</source>
        <translation>La lección no tiene ninguna figura.</translation>
    </message>
    <message numerus="yes">
        <source>The text has %n word(s), and should have %1 to %2.</source>
        <translation>
            <numerusform>El texto tiene %n palabra, y debería tener entre %1 y %2.</numerusform>
            <numerusform>El texto tiene %n palabras, y debería tener entre %1 y %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A task should have two wrong answers or more.</source>
        <translation>Un ejercicio debería tener dos respuestas incorrectas o más.</translation>
    </message>
    <message>
        <source>No budget caps each work-item, so one work-item could do all the work.</source>
        <translation>Ningún presupuesto limita a cada work-item, así que uno solo podría hacer todo el trabajo.</translation>
    </message>
    <message>
        <source>No link leads to the moment `%1`.</source>
        <translation>Ningún enlace lleva al momento `%1`.</translation>
    </message>
    <message>
        <source>A lesson needs a kernel to write, or a block `ask`.</source>
        <translation>Una lección necesita un kernel que escribir o un bloque `ask`.</translation>
    </message>
    <message>
        <source>A term needs a heading.</source>
        <translation>Un término necesita un encabezado.</translation>
    </message>
    <message>
        <source>Paragraphs without a fresh translation: %1.</source>
        <translation>Párrafos sin traducción actualizada: %1.</translation>
    </message>
    <message>
        <source>Readers get them in the original language. The first is quoted below.</source>
        <translation>Los lectores los verán en el idioma original. El primero se cita a continuación.</translation>
    </message>
    <message>
        <source>A translation does not have the links of its original.</source>
        <translation>Una traducción no tiene los enlaces de su original.</translation>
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
        <translation>Acelerador</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Simulador</translation>
    </message>
    <message>
        <source>Custom device</source>
        <translation>Dispositivo especializado</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>none</source>
        <comment>an empty list of features</comment>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>%n compute unit(s), %1 of global memory, %2 of local memory, work-groups of up to %3</source>
        <translation>
            <numerusform>%n unidad de cómputo, %1 de memoria global, %2 de memoria local, work-groups de hasta %3</numerusform>
            <numerusform>%n unidades de cómputo, %1 de memoria global, %2 de memoria local, work-groups de hasta %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Its library is `%1`. Other drivers are not affected.</source>
        <translation>Su biblioteca es `%1`. Los demás controladores no se ven afectados.</translation>
    </message>
    <message>
        <source>Install the driver again. If you no longer use it, delete `%1`.</source>
        <translation>Reinstala el controlador. Si ya no lo usas, elimina `%1`.</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the path to its library.</source>
        <translation>Reinstala el controlador o corrige la ruta de su biblioteca.</translation>
    </message>
    <message>
        <source>The driver that `%1` names does not load.</source>
        <translation>El controlador indicado en `%1` no se carga.</translation>
    </message>
    <message>
        <source>The driver that `%1` names offers no OpenCL platform.</source>
        <translation>El controlador indicado en `%1` no ofrece ninguna plataforma OpenCL.</translation>
    </message>
    <message>
        <source>Its hardware may be absent. After an update of a graphics driver, restart the computer.</source>
        <translation>Puede que falte su hardware. Tras actualizar un controlador gráfico, reinicia el equipo.</translation>
    </message>
    <message>
        <source>The driver that `%1` names finds no device.</source>
        <translation>El controlador indicado en `%1` no encuentra ningún dispositivo.</translation>
    </message>
    <message>
        <source>This does no harm if the computer has no hardware for it.</source>
        <translation>No es un problema si el equipo no tiene hardware para él.</translation>
    </message>
    <message>
        <source>The driver that `%1` names did not answer within %2.</source>
        <translation>El controlador indicado en `%1` no respondió en %2.</translation>
    </message>
    <message>
        <source>The driver that `%1` names crashed (%2).</source>
        <translation>El controlador indicado en `%1` falló (%2).</translation>
    </message>
    <message>
        <source>The driver that `%1` names cannot be asked, because `clatelier-worker` does not start.</source>
        <translation>No se puede consultar el controlador indicado en `%1`, porque `clatelier-worker` no se inicia.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>Vuelve a compilar o instalar Clatelier, y mantén sus programas juntos en una misma carpeta.</translation>
    </message>
    <message>
        <source>`%1` names no driver library.</source>
        <translation>`%1` no indica ninguna biblioteca de controlador.</translation>
    </message>
    <message>
        <source>`%1` cannot be read.</source>
        <translation>No se puede leer `%1`.</translation>
    </message>
    <message>
        <source>This computer has no working OpenCL device.</source>
        <translation>Este equipo no tiene ningún dispositivo OpenCL que funcione.</translation>
    </message>
    <message>
        <source>No device matches `%1`.</source>
        <translation>Ningún dispositivo coincide con `%1`.</translation>
    </message>
    <message>
        <source>The devices are: %1.</source>
        <translation>Los dispositivos son: %1.</translation>
    </message>
    <message>
        <source>Choose one by its number, its type or a part of its name. If one is missing, `clatelier-cli doctor` says what to install.</source>
        <translation>Elige uno por su número, su tipo o parte de su nombre. Si falta alguno, `clatelier-cli doctor` indica qué hay que instalar.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor.</source>
        <translation>Instala PoCL, que ejecuta los kernels en el procesador.</translation>
    </message>
    <message>
        <source>Install PoCL, which runs kernels on the processor: `%1`.</source>
        <translation>Instala PoCL, que ejecuta los kernels en el procesador: `%1`.</translation>
    </message>
    <message>
        <source>Until then, the device `sim` runs small launches in the simulator.</source>
        <translation>Mientras tanto, el dispositivo `sim` ejecuta lanzamientos pequeños en el simulador.</translation>
    </message>
    <message>
        <source>Clatelier&apos;s helper programs are in place.</source>
        <translation>Los programas auxiliares de Clatelier están en su sitio.</translation>
    </message>
    <message>
        <source>A part of Clatelier is missing.</source>
        <translation>Falta una parte de Clatelier.</translation>
    </message>
    <message>
        <source>Not found: %1. Build or install Clatelier again, and keep its programs together in one folder.</source>
        <translation>No se encontró: %1. Vuelve a compilar o instalar Clatelier, y mantén sus programas juntos en una misma carpeta.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers a graphics card only when it is switched on. Set this variable in the shell from which you start Clatelier.</source>
        <translation>Rusticl, de Mesa, solo ofrece una tarjeta gráfica si se activa. Define esta variable en la terminal desde la que inicias Clatelier.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device.</source>
        <translation>Ningún controlador de OpenCL ofrece un dispositivo.</translation>
    </message>
    <message>
        <source>Install PoCL. It runs kernels on the processor, so you need no graphics card.</source>
        <translation>Instala PoCL. Ejecuta los kernels en el procesador, así que no necesitas tarjeta gráfica.</translation>
    </message>
    <message>
        <source>The driver of %1 loads.</source>
        <translation>El controlador de %1 se carga.</translation>
    </message>
    <message>
        <source>Version %1, from `%2`.</source>
        <translation>Versión %1, de `%2`.</translation>
    </message>
    <message>
        <source>The simulator builds and runs a test kernel.</source>
        <translation>El simulador compila y ejecuta un kernel de prueba.</translation>
    </message>
    <message>
        <source>Device %1, %2, builds and runs a test kernel.</source>
        <translation>El dispositivo %1, %2, compila y ejecuta un kernel de prueba.</translation>
    </message>
    <message>
        <source>Device %1, %2, fails a test kernel.</source>
        <translation>El dispositivo %1, %2, falla con un kernel de prueba.</translation>
    </message>
    <message>
        <source>Install its driver again, and restart the computer.</source>
        <translation>Reinstala su controlador y reinicia el equipo.</translation>
    </message>
    <message>
        <source>PoCL needs the system&apos;s linker, and the C library&apos;s development files, for each new kernel.</source>
        <translation>Para cada kernel nuevo, PoCL necesita el enlazador del sistema y los archivos de desarrollo de la biblioteca de C.</translation>
    </message>
    <message>
        <source>Install PoCL again, and check any environment variables whose names begin with `POCL_`.</source>
        <translation>Reinstala PoCL y revisa las variables de entorno cuyo nombre empiece por `POCL_`.</translation>
    </message>
    <message>
        <source>Kernels cannot be traced.</source>
        <translation>No se pueden trazar kernels.</translation>
    </message>
    <message>
        <source>Clatelier was built without its plugin for the simulator. Install the headers of Oclgrind and of its LLVM, and build Clatelier again.</source>
        <translation>Clatelier se compiló sin su complemento para el simulador. Instala las cabeceras de Oclgrind y las de su LLVM, y vuelve a compilar Clatelier.</translation>
    </message>
    <message>
        <source>There is no simulator.</source>
        <translation>No hay simulador.</translation>
    </message>
    <message>
        <source>Kernels can calculate in `double`, though on many GPUs far more slowly than in `float`.</source>
        <translation>Los kernels pueden calcular en `double`, aunque en muchas GPU es mucho más lento que en `float`.</translation>
    </message>
    <message>
        <source>Kernels can declare `half` variables and calculate with them, as well as just storing them.</source>
        <translation>Los kernels pueden declarar variables `half` y calcular con ellas, además de almacenarlas.</translation>
    </message>
    <message>
        <source>Kernels can write single `char` and `short` values through a pointer, which has been standard since OpenCL 1.1.</source>
        <translation>Los kernels pueden escribir valores `char` y `short` sueltos mediante un puntero, algo estándar desde OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds dot products of four 8-bit integers, the basic step of a quantised neural network.</source>
        <translation>Agrega productos escalares de cuatro enteros de 8 bits, la operación básica de una red neuronal cuantizada.</translation>
    </message>
    <message>
        <source>Adds functions that extract, insert and reverse the bits of an integer.</source>
        <translation>Agrega funciones para extraer e insertar bits de un entero y para invertir su orden.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Ofrece suma, resta e intercambio atómicos de enteros de 32 bits en memoria global; es estándar desde OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in global memory, standard since OpenCL 1.1.</source>
        <translation>Ofrece operaciones atómicas de mínimo, de máximo y bit a bit sobre enteros de 32 bits en memoria global; es estándar desde OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic addition, subtraction and exchange of 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Ofrece suma, resta e intercambio atómicos de enteros de 32 bits en memoria local; es estándar desde OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Provides atomic minimum, maximum and bitwise operations on 32-bit integers in local memory, standard since OpenCL 1.1.</source>
        <translation>Ofrece operaciones atómicas de mínimo, de máximo y bit a bit sobre enteros de 32 bits en memoria local; es estándar desde OpenCL 1.1.</translation>
    </message>
    <message>
        <source>Adds `atom_add`, `atom_xchg`, `atom_cmpxchg` and their relatives for `long` and `ulong`, for counters that would overflow 32 bits.</source>
        <translation>Agrega `atom_add`, `atom_xchg`, `atom_cmpxchg` y funciones afines para `long` y `ulong`, útiles en contadores que desbordarían 32 bits.</translation>
    </message>
    <message>
        <source>Adds `atom_min`, `atom_max`, `atom_and`, `atom_or` and `atom_xor` for `long` and `ulong`.</source>
        <translation>Agrega `atom_min`, `atom_max`, `atom_and`, `atom_or` y `atom_xor` para `long` y `ulong`.</translation>
    </message>
    <message>
        <source>Adds atomic operations such as addition, minimum and maximum on floating-point numbers, with the device choosing which it offers for each type.</source>
        <translation>Agrega operaciones atómicas como la suma, el mínimo y el máximo sobre números de punto flotante; el dispositivo decide cuáles ofrece para cada tipo.</translation>
    </message>
    <message>
        <source>Kernels can work with sub-groups, the bundles of work-items that the hardware runs together, through functions such as `sub_group_reduce_add`.</source>
        <translation>Los kernels pueden trabajar con subgrupos, los paquetes de work-items que el hardware ejecuta juntos, mediante funciones como `sub_group_reduce_add`.</translation>
    </message>
    <message>
        <source>A work-item can fetch a value straight from another in its sub-group, without going through local memory.</source>
        <translation>Un work-item puede obtener un valor directamente de otro de su subgrupo, sin pasar por la memoria local.</translation>
    </message>
    <message>
        <source>The work-items of a sub-group can vote on a condition and each receive all the votes as a bit mask.</source>
        <translation>Los work-items de un subgrupo pueden votar sobre una condición, y cada uno recibe todos los votos como una máscara de bits.</translation>
    </message>
    <message>
        <source>Provides Intel&apos;s sub-group functions, which include shuffles and reading or writing a block of memory together.</source>
        <translation>Ofrece las funciones de subgrupo de Intel, que incluyen permutaciones y la lectura o escritura conjunta de un bloque de memoria.</translation>
    </message>
    <message>
        <source>A kernel can fix the size of its sub-groups with an attribute instead of leaving the choice to the compiler.</source>
        <translation>Un kernel puede fijar el tamaño de sus subgrupos con un atributo, en vez de dejar que lo elija el compilador.</translation>
    </message>
    <message>
        <source>Kernels can write to an `image3d_t` as well as read from one.</source>
        <translation>Los kernels pueden escribir en un `image3d_t`, además de leerlo.</translation>
    </message>
    <message>
        <source>The host can treat an existing buffer as a 2D image without copying the pixels.</source>
        <translation>El host puede tratar un búfer existente como una imagen 2D sin copiar los píxeles.</translation>
    </message>
    <message>
        <source>Adds images that hold one depth value per pixel, like the depth buffer of a renderer.</source>
        <translation>Agrega imágenes que guardan un valor de profundidad por píxel, como el búfer de profundidad de un motor gráfico.</translation>
    </message>
    <message>
        <source>An image can carry ever smaller copies of itself, and a kernel can choose the level of detail at which to read.</source>
        <translation>Una imagen puede llevar copias cada vez más pequeñas de sí misma, y un kernel puede elegir con qué nivel de detalle la lee.</translation>
    </message>
    <message>
        <source>OpenCL can work on OpenGL&apos;s buffers and textures, so a result can be drawn without a trip through the host.</source>
        <translation>OpenCL puede trabajar con los búferes y las texturas de OpenGL, de modo que un resultado se puede dibujar sin pasar por el host.</translation>
    </message>
    <message>
        <source>OpenCL commands can wait for an OpenGL fence, so the host need not stop until OpenGL has finished.</source>
        <translation>Los comandos de OpenCL pueden esperar a un fence de OpenGL, así que el host no tiene que detenerse hasta que OpenGL termine.</translation>
    </message>
    <message>
        <source>The driver accepts programs already compiled to the intermediate language SPIR-V, as well as source code.</source>
        <translation>Además de código fuente, el controlador acepta programas ya compilados al lenguaje intermedio SPIR-V.</translation>
    </message>
    <message>
        <source>The driver accepts programs in SPIR, the older intermediate language that SPIR-V replaced.</source>
        <translation>El controlador acepta programas en SPIR, el antiguo lenguaje intermedio al que reemplazó SPIR-V.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s compiler takes extra build options, such as `-cl-nv-verbose`, which reports a kernel&apos;s use of registers in the build log.</source>
        <translation>El compilador de NVIDIA admite más opciones de compilación, como `-cl-nv-verbose`, que anota en el registro de compilación cuántos registros de la GPU usa un kernel.</translation>
    </message>
    <message>
        <source>`#pragma unroll` before a loop tells NVIDIA&apos;s compiler to write out its body repeatedly instead of looping.</source>
        <translation>`#pragma unroll` antes de un bucle le pide al compilador de NVIDIA que escriba su cuerpo varias veces seguidas en lugar de iterar.</translation>
    </message>
    <message>
        <source>Adds AMD&apos;s functions for packed pixels, such as byte packing and the sums of absolute differences used in video coding.</source>
        <translation>Agrega las funciones de AMD para píxeles empaquetados, como el empaquetado de bytes y las sumas de diferencias absolutas que se usan al codificar video.</translation>
    </message>
    <message>
        <source>Adds more of AMD&apos;s own functions, among them bit-field extraction and the minimum, median and maximum of three values.</source>
        <translation>Agrega más funciones propias de AMD, entre ellas la extracción de campos de bits y el mínimo, la mediana y el máximo de tres valores.</translation>
    </message>
    <message>
        <source>Provides AMD&apos;s `printf` for kernels, from before OpenCL 1.2 made it standard.</source>
        <translation>Ofrece el `printf` de AMD para kernels, anterior a que OpenCL 1.2 lo hiciera estándar.</translation>
    </message>
    <message>
        <source>The driver can be installed beside those of other vendors, with one loader library passing each call to the right one.</source>
        <translation>El controlador se puede instalar junto a los de otros fabricantes; una única biblioteca, el cargador, pasa cada llamada al que corresponde.</translation>
    </message>
    <message>
        <source>The host can record a series of commands once and replay it, saving the cost of enqueuing each one again.</source>
        <translation>El host puede grabar una serie de comandos una vez y repetirla, y así se ahorra el costo de volver a poner cada uno en la cola.</translation>
    </message>
    <message>
        <source>The host can create a queue from a list of properties, as in OpenCL 2.0, even on an older version.</source>
        <translation>El host puede crear una cola a partir de una lista de propiedades, como en OpenCL 2.0, incluso en una versión anterior.</translation>
    </message>
    <message>
        <source>The host can mark a queue as more or less urgent than others, though the driver need not take notice.</source>
        <translation>El host puede marcar una cola como más o menos urgente que otras, aunque el controlador no está obligado a tenerlo en cuenta.</translation>
    </message>
    <message>
        <source>The host can ask which local size the driver suggests for a given kernel and global size.</source>
        <translation>El host puede preguntar qué tamaño local sugiere el controlador para un kernel y un tamaño global dados.</translation>
    </message>
    <message>
        <source>The device reports a unique identifier by which you can recognise it in another API, such as Vulkan.</source>
        <translation>El dispositivo da un identificador único con el que puedes reconocerlo en otra API, como Vulkan.</translation>
    </message>
    <message>
        <source>The device reports its address on the PCI bus, which tells two identical cards apart.</source>
        <translation>El dispositivo da su dirección en el bus PCI, lo que permite distinguir dos tarjetas idénticas.</translation>
    </message>
    <message>
        <source>OpenCL can use memory that another API, such as Vulkan, has allocated, without copying it.</source>
        <translation>OpenCL puede usar, sin copiarla, memoria que haya reservado otra API, como Vulkan.</translation>
    </message>
    <message>
        <source>Adds semaphores, reusable signals with which one queue can wait for another.</source>
        <translation>Agrega semáforos, señales reutilizables con las que una cola puede esperar a otra.</translation>
    </message>
    <message>
        <source>The host can ask an NVIDIA GPU for details such as its compute capability and the size of a warp, the bundle of work-items it runs together.</source>
        <translation>El host puede pedirle a una GPU de NVIDIA detalles como su capacidad de cómputo y el tamaño de un warp, el paquete de work-items que ejecuta juntos.</translation>
    </message>
    <message>
        <source>The host can create buffers with NVIDIA&apos;s extra flags, such as one that keeps the data in pinned host memory.</source>
        <translation>El host puede crear búferes con los indicadores adicionales de NVIDIA, como el que mantiene los datos en memoria no paginable del host.</translation>
    </message>
    <message>
        <source>The host can ask an AMD GPU for details such as its free memory and the width of a wavefront, the bundle of work-items it runs together.</source>
        <translation>El host puede pedirle a una GPU de AMD detalles como su memoria libre y el ancho de un wavefront, el paquete de work-items que ejecuta juntos.</translation>
    </message>
    <message>
        <source>The host can allocate memory as plain pointers, in place of buffers, and pass those to kernels.</source>
        <translation>El host puede reservar memoria como simples punteros, en lugar de búferes, y pasárselos a los kernels.</translation>
    </message>
    <message>
        <source>The host can tell PoCL how much of a buffer holds useful data, so that less has to be moved between devices.</source>
        <translation>El host puede indicarle a PoCL qué parte de un búfer contiene datos útiles, para que haya que mover menos entre dispositivos.</translation>
    </message>
    <message>
        <source>The packages are in Debian&apos;s `non-free` section.</source>
        <translation>Los paquetes están en la sección `non-free` de Debian.</translation>
    </message>
    <message>
        <source>The packages come from the RPM Fusion repository.</source>
        <translation>Los paquetes vienen del repositorio RPM Fusion.</translation>
    </message>
    <message>
        <source>The packages come from NVIDIA&apos;s repository.</source>
        <translation>Los paquetes vienen del repositorio de NVIDIA.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has an OpenCL driver.</source>
        <translation>La tarjeta gráfica %1 en `%2` tiene un controlador de OpenCL.</translation>
    </message>
    <message>
        <source>You have no permission to use the %1 graphics card at `%2`.</source>
        <translation>No tienes permiso para usar la tarjeta gráfica %1 en `%2`.</translation>
    </message>
    <message>
        <source>Ask an administrator to let you read and write `%1`.</source>
        <translation>Pídele a un administrador permiso para leer y escribir `%1`.</translation>
    </message>
    <message>
        <source>Only the group `%2` may open `%1`. Join it, then log out and in again.</source>
        <translation>Solo el grupo `%2` puede abrir `%1`. Únete a él, cierra la sesión y vuelve a iniciarla.</translation>
    </message>
    <message>
        <source>The %1 graphics card at `%2` has no OpenCL driver.</source>
        <translation>La tarjeta gráfica %1 en `%2` no tiene controlador de OpenCL.</translation>
    </message>
    <message>
        <source>To run kernels on it, install an OpenCL driver for %1 cards and restart the computer.</source>
        <translation>Para ejecutar kernels en ella, instala un controlador de OpenCL para tarjetas %1 y reinicia el equipo.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL needs NVIDIA&apos;s own graphics driver in place of `nouveau`.</source>
        <translation>El OpenCL de NVIDIA necesita el controlador gráfico de la propia NVIDIA en lugar de `nouveau`.</translation>
    </message>
    <message>
        <source>To install: %1. Kernels run in Clatelier without this.</source>
        <translation>Falta instalar: %1. No es necesario para ejecutar kernels en Clatelier.</translation>
    </message>
    <message>
        <source>Host programs in Python can run.</source>
        <translation>Se pueden ejecutar programas host en Python.</translation>
    </message>
    <message>
        <source>Host programs in Python cannot run yet.</source>
        <translation>Aún no se pueden ejecutar programas host en Python.</translation>
    </message>
    <message>
        <source>Host programs in C can be built.</source>
        <translation>Se pueden compilar programas host en C.</translation>
    </message>
    <message>
        <source>Host programs in C cannot be built yet.</source>
        <translation>Aún no se pueden compilar programas host en C.</translation>
    </message>
    <message>
        <source>Host programs in C++ can be built.</source>
        <translation>Se pueden compilar programas host en C++.</translation>
    </message>
    <message>
        <source>Host programs in C++ cannot be built yet.</source>
        <translation>Aún no se pueden compilar programas host en C++.</translation>
    </message>
    <message>
        <source>Device name</source>
        <translation>Nombre del dispositivo</translation>
    </message>
    <message>
        <source>Device type</source>
        <translation>Tipo de dispositivo</translation>
    </message>
    <message>
        <source>A GPU runs thousands of work-items at once and needs that many to be busy. A CPU runs a few work-groups at a time, usually as loops over their work-items. A correct kernel runs on both, but what speeds it up on one may slow it down on the other.</source>
        <translation>Una GPU ejecuta miles de work-items a la vez y necesita otros tantos para estar ocupada. Una CPU ejecuta unos pocos work-groups a la vez, normalmente como bucles sobre sus work-items. Un kernel correcto funciona en ambas, pero lo que lo acelera en una puede frenarlo en la otra.</translation>
    </message>
    <message>
        <source>Device vendor</source>
        <translation>Fabricante del dispositivo</translation>
    </message>
    <message>
        <source>OpenCL version</source>
        <translation>Versión de OpenCL</translation>
    </message>
    <message>
        <source>This says which OpenCL functions the host may call; the kernel language has a version of its own. OpenCL 3.0 requires little more than 1.2 did and makes most of 2.x optional, so check for a feature before you rely on it.</source>
        <translation>Indica a qué funciones de OpenCL puede llamar el host; el lenguaje de los kernels tiene su propia versión. OpenCL 3.0 exige poco más que 1.2 y hace opcional casi todo lo de 2.x, así que comprueba que una característica existe antes de contar con ella.</translation>
    </message>
    <message>
        <source>Driver version</source>
        <translation>Versión del controlador</translation>
    </message>
    <message>
        <source>Device profile</source>
        <translation>Perfil del dispositivo</translation>
    </message>
    <message>
        <source>Available for use</source>
        <translation>Disponible</translation>
    </message>
    <message>
        <source>Vendor ID</source>
        <translation>Id del fabricante</translation>
    </message>
    <message>
        <source>Numeric OpenCL version</source>
        <translation>Versión numérica de OpenCL</translation>
    </message>
    <message>
        <source>Latest conformance tests passed</source>
        <translation>Conformidad superada</translation>
    </message>
    <message>
        <source>Compute units</source>
        <translation>Unidades de cómputo</translation>
    </message>
    <message>
        <source>Each work-group runs on a single compute unit, and this device has %1. Launch fewer groups than that and part of the device stands idle. A GPU wants several groups per unit, so that it has other work to do while some wait for memory.</source>
        <translation>Cada work-group se ejecuta en una sola unidad de cómputo, y este dispositivo tiene %1. Si lanzas menos grupos, parte del dispositivo queda inactiva. A una GPU le conviene tener varios grupos por unidad, para poder hacer otro trabajo mientras algunos esperan a la memoria.</translation>
    </message>
    <message>
        <source>Largest work-group</source>
        <translation>Tamaño máximo de work-group</translation>
    </message>
    <message>
        <source>The local sizes of all dimensions, multiplied together, may not exceed %1, or the launch fails with `CL_INVALID_WORK_GROUP_SIZE`. A kernel that needs many registers may have a lower limit of its own. The largest size is not always the fastest: on a GPU, try 64 to 256 first.</source>
        <translation>El producto de los tamaños locales de todas las dimensiones no puede pasar de %1; si pasa, el lanzamiento falla con `CL_INVALID_WORK_GROUP_SIZE`. Un kernel que necesita muchos registros puede tener un límite propio más bajo. El tamaño máximo no siempre es el más rápido: en una GPU, prueba primero entre 64 y 256.</translation>
    </message>
    <message>
        <source>Largest work-group in each dimension</source>
        <translation>Máximo por dimensión del grupo</translation>
    </message>
    <message>
        <source>The limit on the local size in each dimension, taken separately; past it, the launch fails with `CL_INVALID_WORK_ITEM_SIZE`. The product must still fit the largest work-group, so you can rarely reach all these limits at once. They do not restrict the global size.</source>
        <translation>Es el límite del tamaño local en cada dimensión por separado; si se sobrepasa, el lanzamiento falla con `CL_INVALID_WORK_ITEM_SIZE`. El producto tampoco puede pasar del tamaño máximo de work-group, así que rara vez podrás alcanzar todos estos límites a la vez. No restringen el tamaño global.</translation>
    </message>
    <message>
        <source>Preferred multiple for work-group sizes</source>
        <translation>Múltiplo preferido del grupo</translation>
    </message>
    <message>
        <source>Make the number of work-items in a group a multiple of %1. The hardware runs work-items in bundles, and a half-empty bundle generally takes as long as a full one. Other sizes still give the right answer.</source>
        <translation>Haz que el número de work-items de un grupo sea múltiplo de %1. El hardware ejecuta los work-items en paquetes, y un paquete medio vacío suele tardar lo mismo que uno lleno. Con otros tamaños el resultado sigue siendo correcto.</translation>
    </message>
    <message>
        <source>Most dimensions in a launch</source>
        <translation>Máximo de dimensiones</translation>
    </message>
    <message>
        <source>The number of dimensions in a launch can be at most %1. They are a convenience for indexing: use one for an array, two for an image or a matrix, three for a volume.</source>
        <translation>El número de dimensiones de un lanzamiento puede ser como máximo %1. Sirven para calcular los índices con comodidad: usa una para un array, dos para una imagen o una matriz y tres para un volumen.</translation>
    </message>
    <message>
        <source>Non-uniform work-groups</source>
        <translation>Work-groups no uniformes</translation>
    </message>
    <message>
        <source>With this feature, a kernel built as OpenCL C 2.0 or later may have a global size that the local size does not divide, and the groups at the edge are smaller. Otherwise such a launch fails. What works everywhere is to round the global size up and guard the kernel with `if (i &lt; n)`.</source>
        <translation>Con esta característica, un kernel compilado como OpenCL C 2.0 o posterior puede tener un tamaño global que no sea múltiplo del local, y los grupos del borde son más pequeños. Sin ella, un lanzamiento así falla. Lo que funciona en todas partes es redondear el tamaño global hacia arriba y poner en el kernel la guarda `if (i &lt; n)`.</translation>
    </message>
    <message>
        <source>Highest clock frequency</source>
        <translation>Frecuencia máxima de reloj</translation>
    </message>
    <message>
        <source>The clock may run at another speed from moment to moment, as the device warms up or saves power, which is one reason why timings vary. It is a poor way to compare devices: a GPU usually has a slower clock than a CPU and does far more in each tick.</source>
        <translation>La velocidad del reloj puede cambiar de un momento a otro, a medida que el dispositivo se calienta o ahorra energía, y esa es una de las razones por las que varían los tiempos. Sirve de poco para comparar dispositivos: una GPU suele tener un reloj más lento que una CPU y hace mucho más en cada ciclo.</translation>
    </message>
    <message>
        <source>Most sub-groups in a work-group</source>
        <translation>Máx. de subgrupos por grupo</translation>
    </message>
    <message>
        <source>A sub-group is a bundle of work-items that the hardware runs together, and that can exchange values without going through local memory. A value of 0 means that this device does not offer the standard sub-group functions.</source>
        <translation>Un subgrupo es un paquete de work-items que el hardware ejecuta juntos y que pueden intercambiar valores sin pasar por la memoria local. El valor 0 significa que este dispositivo no ofrece las funciones de subgrupo estándar.</translation>
    </message>
    <message>
        <source>Work-group collective functions</source>
        <translation>Funciones colectivas de work-group</translation>
    </message>
    <message>
        <source>Where this is supported, one call such as `work_group_reduce_add` combines a value from every work-item of a group, in OpenCL C 2.0 or later. Elsewhere you write the same thing yourself with local memory and barriers.</source>
        <translation>Donde se admiten, una sola llamada como `work_group_reduce_add` combina un valor de cada work-item del grupo, en OpenCL C 2.0 o posterior. Donde no, tienes que escribir lo mismo por tu cuenta, con memoria local y barreras.</translation>
    </message>
    <message>
        <source>Sub-groups progress independently</source>
        <translation>Los subgrupos avanzan de forma independiente</translation>
    </message>
    <message>
        <source>Kinds of kernel it can run</source>
        <translation>Tipos de kernel que puede ejecutar</translation>
    </message>
    <message>
        <source>Most sub-devices</source>
        <translation>Máximo de subdispositivos</translation>
    </message>
    <message>
        <source>Ways to partition the device</source>
        <translation>Formas de dividir el dispositivo</translation>
    </message>
    <message>
        <source>Affinity domains for partitioning</source>
        <translation>Dominios de afinidad para la partición</translation>
    </message>
    <message>
        <source>Partition that made this sub-device</source>
        <translation>Partición que creó este subdispositivo</translation>
    </message>
    <message>
        <source>Reference count</source>
        <translation>Contador de referencias</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Memoria global</translation>
    </message>
    <message>
        <source>All the buffers and images that a kernel uses must fit in %1 together, and other programs may be using some of it. Drivers often put off allocating a buffer until it is first used, so running out can show up as a failed launch.</source>
        <translation>Todos los búferes e imágenes que usa un kernel deben caber juntos en %1, y puede que otros programas ocupen una parte. Los controladores suelen aplazar la reserva de un búfer hasta su primer uso, así que la falta de memoria puede manifestarse como un lanzamiento fallido.</translation>
    </message>
    <message>
        <source>Largest buffer</source>
        <translation>Tamaño máximo de búfer</translation>
    </message>
    <message>
        <source>One buffer may hold up to %1, however much memory is free. Asking for more is an error, `CL_INVALID_BUFFER_SIZE`, so split larger data between several buffers.</source>
        <translation>Un búfer puede contener hasta %1, por mucha memoria libre que haya. Pedir más es un error, `CL_INVALID_BUFFER_SIZE`, así que reparte los datos más grandes entre varios búferes.</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Memoria local</translation>
    </message>
    <message>
        <source>The `local` arrays and arguments of one work-group must fit in %1 together, or the kernel fails to build or to launch. On a GPU the groups running on a compute unit share its local memory, so the more each takes, the fewer run at once.</source>
        <translation>Los arrays y argumentos `local` de un work-group deben caber juntos en %1; si no, el kernel no se puede compilar o lanzar. En una GPU, los grupos que se ejecutan en una unidad de cómputo se reparten su memoria local, así que cuanta más ocupa cada uno, menos se ejecutan a la vez.</translation>
    </message>
    <message>
        <source>Kind of local memory</source>
        <translation>Tipo de memoria local</translation>
    </message>
    <message>
        <source>GPUs usually have dedicated local memory (`CL_LOCAL`), and it pays to copy data there that a work-group reads many times. On a CPU it is usually ordinary memory under another name (`CL_GLOBAL`), and the copy may cost more than it saves.</source>
        <translation>Las GPU suelen tener memoria local dedicada (`CL_LOCAL`), y vale la pena copiar en ella los datos que un work-group lee muchas veces. En una CPU suele ser memoria corriente con otro nombre (`CL_GLOBAL`), y la copia puede costar más de lo que ahorra.</translation>
    </message>
    <message>
        <source>Largest constant buffer</source>
        <translation>Tamaño máximo de búfer constante</translation>
    </message>
    <message>
        <source>A buffer passed as a `constant` argument may hold up to %1. For a larger table, declare the argument `global const` instead.</source>
        <translation>Un búfer que se pasa como argumento `constant` puede contener hasta %1. Para una tabla mayor, declara el argumento `global const`.</translation>
    </message>
    <message>
        <source>Most constant arguments</source>
        <translation>Máximo de argumentos constantes</translation>
    </message>
    <message>
        <source>The number of `constant` pointers that one kernel takes can be at most %1. Variables declared `constant` in the source may count towards the limit too.</source>
        <translation>El número de punteros `constant` que recibe un kernel puede ser como máximo %1. Las variables declaradas `constant` en el código también pueden contar para ese límite.</translation>
    </message>
    <message>
        <source>Global memory cache</source>
        <translation>Caché de memoria global</translation>
    </message>
    <message>
        <source>Data that was used recently is read again from the cache, much faster than from global memory. If all your buffers fit in it, repeated runs can show a speed that you will not see with larger data.</source>
        <translation>Los datos usados hace poco se vuelven a leer de la caché, mucho más rápido que de la memoria global. Si todos tus búferes caben en ella, las ejecuciones repetidas pueden mostrar una velocidad que no verás con datos más grandes.</translation>
    </message>
    <message>
        <source>Cache line</source>
        <translation>Línea de caché</translation>
    </message>
    <message>
        <source>The cache holds global memory in lines of consecutive bytes, and reading one byte fetches its neighbours too. Scattered reads waste most of what is fetched. On a GPU, let neighbouring work-items read neighbouring elements.</source>
        <translation>La caché guarda la memoria global en líneas de bytes consecutivos, y al leer un byte se traen también sus vecinos. Las lecturas dispersas desperdician casi todo lo que se trae. En una GPU, haz que los work-items vecinos lean elementos vecinos.</translation>
    </message>
    <message>
        <source>Memory shared with the host</source>
        <translation>Memoria compartida con el host</translation>
    </message>
    <message>
        <source>CPUs and integrated GPUs use the same memory as the host, so mapping a buffer can avoid a copy. A separate graphics card has its own, and sending data there and back can take longer than the kernel itself.</source>
        <translation>Las CPU y las GPU integradas usan la misma memoria que el host, así que mapear un búfer puede evitar una copia. Una tarjeta gráfica independiente tiene la suya, y llevar y traer los datos puede tardar más que el propio kernel.</translation>
    </message>
    <message>
        <source>Address width</source>
        <translation>Ancho de las direcciones</translation>
    </message>
    <message>
        <source>This is how many bits a pointer or a `size_t` has inside a kernel. It may differ from the host&apos;s, which is why a kernel cannot take a `size_t` argument.</source>
        <translation>Es el número de bits que tiene un puntero o un `size_t` dentro de un kernel. Puede no ser el mismo que en el host, y por eso un kernel no puede recibir un argumento `size_t`.</translation>
    </message>
    <message>
        <source>Alignment of buffers</source>
        <translation>Alineación de los búferes</translation>
    </message>
    <message>
        <source>A sub-buffer must start at a multiple of this alignment within its parent, or you get `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL reports the figure in bits, while offsets are given in bytes.</source>
        <translation>Un sub-búfer debe empezar en un múltiplo de esta alineación dentro del búfer que lo contiene; si no, obtienes `CL_MISALIGNED_SUB_BUFFER_OFFSET`. OpenCL da esta cifra en bits, mientras que los desplazamientos se indican en bytes.</translation>
    </message>
    <message>
        <source>Shared virtual memory</source>
        <translation>Memoria virtual compartida</translation>
    </message>
    <message>
        <source>With shared virtual memory, a pointer means the same to the host and to a kernel, so both can follow a linked list or a tree. The coarse-grained kind must be mapped before the host touches it; the fine-grained kind need not be. Without either, store indices in place of pointers.</source>
        <translation>Con memoria virtual compartida, un puntero significa lo mismo para el host que para un kernel, así que ambos pueden recorrer una lista enlazada o un árbol. La de grano grueso hay que mapearla antes de que el host la toque; la de grano fino, no. Si no hay ninguna de las dos, guarda índices en lugar de punteros.</translation>
    </message>
    <message>
        <source>Kind of global memory cache</source>
        <translation>Tipo de caché de memoria global</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-endian</translation>
    </message>
    <message>
        <source>Error-correcting memory</source>
        <translation>Memoria con corrección de errores</translation>
    </message>
    <message>
        <source>Smallest alignment that suits every type</source>
        <translation>Alineación mínima válida para todos los tipos</translation>
    </message>
    <message>
        <source>Largest program-scope variable</source>
        <translation>Tamaño máximo de variable con ámbito de programa</translation>
    </message>
    <message>
        <source>Preferred total size of program-scope variables</source>
        <translation>Tamaño total preferido de las variables con ámbito de programa</translation>
    </message>
    <message>
        <source>Orderings and scopes for atomics</source>
        <translation>Órdenes y ámbitos de las operaciones atómicas</translation>
    </message>
    <message>
        <source>Orderings and scopes for fences</source>
        <translation>Órdenes y ámbitos de los fences</translation>
    </message>
    <message>
        <source>Preferred alignment of global atomics</source>
        <translation>Alineación preferida de las atómicas globales</translation>
    </message>
    <message>
        <source>Preferred alignment of local atomics</source>
        <translation>Alineación preferida de las atómicas locales</translation>
    </message>
    <message>
        <source>Preferred alignment of atomics shared with the host</source>
        <translation>Alineación preferida de las atómicas compartidas con el host</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>Tuberías</translation>
    </message>
    <message>
        <source>Most pipe arguments</source>
        <translation>Máximo de argumentos de tipo tubería</translation>
    </message>
    <message>
        <source>Most active reservations on a pipe per work-item</source>
        <translation>Máximo de reservas activas en una tubería por work-item</translation>
    </message>
    <message>
        <source>Largest pipe packet</source>
        <translation>Tamaño máximo de paquete de una tubería</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Precisión simple</translation>
    </message>
    <message>
        <source>This lists what `float` arithmetic can do here. Without denormals, numbers closer to zero than about 1e-38 may become zero; with fused multiply-add, `a * b + c` may be rounded once instead of twice. Devices differ in such details, so compare results with a tolerance.</source>
        <translation>Enumera lo que puede hacer aquí la aritmética de `float`. Sin números subnormales, los que estén a menos de 1e-38 de cero, aproximadamente, pueden convertirse en cero; con multiplicación y suma fusionadas, `a * b + c` puede redondearse una vez en lugar de dos. Los dispositivos difieren en estos detalles, así que compara los resultados con una tolerancia.</translation>
    </message>
    <message>
        <source>Double precision</source>
        <translation>Precisión doble</translation>
    </message>
    <message>
        <source>If nothing is listed, kernels on this device cannot use `double`. Where it exists it may still be dozens of times slower than `float`, as it is on most consumer GPUs. Write `0.5f` and not `0.5`, or you will use it by accident.</source>
        <translation>Si no aparece nada, los kernels de este dispositivo no pueden usar `double`. Incluso donde existe, puede ser decenas de veces más lento que `float`, como en la mayoría de las GPU de consumo. Escribe `0.5f` y no `0.5`, o lo usarás sin querer.</translation>
    </message>
    <message>
        <source>Preferred vector width for `float`</source>
        <translation>Ancho de vector preferido para `float`</translation>
    </message>
    <message>
        <source>The driver suggests that each work-item handles `float` values %1 at a time. A width of 1, usual on GPUs, means that plain scalar code fills the hardware. With a larger width, types such as `float8` may help, unless the compiler already combines work-items into vectors for you.</source>
        <translation>El controlador sugiere que cada work-item procese los valores `float` de %1 en %1. Un ancho de 1, habitual en las GPU, significa que el código escalar corriente aprovecha todo el hardware. Con un ancho mayor pueden ayudar tipos como `float8`, salvo que el compilador ya combine por ti los work-items en vectores.</translation>
    </message>
    <message>
        <source>Preferred vector width for `double`</source>
        <translation>Ancho de vector preferido para `double`</translation>
    </message>
    <message>
        <source>Preferred vector width for `half`</source>
        <translation>Ancho de vector preferido para `half`</translation>
    </message>
    <message>
        <source>A width of 0 means that the device cannot calculate in `half`. You can still keep data in that form, reading it with `vload_half` and writing it with `vstore_half`.</source>
        <translation>Un ancho de 0 significa que el dispositivo no puede calcular en `half`. Aun así, puedes guardar datos en ese formato, leyéndolos con `vload_half` y escribiéndolos con `vstore_half`.</translation>
    </message>
    <message>
        <source>Preferred vector width for `char`</source>
        <translation>Ancho de vector preferido para `char`</translation>
    </message>
    <message>
        <source>Preferred vector width for `short`</source>
        <translation>Ancho de vector preferido para `short`</translation>
    </message>
    <message>
        <source>Preferred vector width for `int`</source>
        <translation>Ancho de vector preferido para `int`</translation>
    </message>
    <message>
        <source>Preferred vector width for `long`</source>
        <translation>Ancho de vector preferido para `long`</translation>
    </message>
    <message>
        <source>Native vector width for `float`</source>
        <translation>Ancho de vector nativo para `float`</translation>
    </message>
    <message>
        <source>Native vector width for `double`</source>
        <translation>Ancho de vector nativo para `double`</translation>
    </message>
    <message>
        <source>Native vector width for `half`</source>
        <translation>Ancho de vector nativo para `half`</translation>
    </message>
    <message>
        <source>Native vector width for `char`</source>
        <translation>Ancho de vector nativo para `char`</translation>
    </message>
    <message>
        <source>Native vector width for `short`</source>
        <translation>Ancho de vector nativo para `short`</translation>
    </message>
    <message>
        <source>Native vector width for `int`</source>
        <translation>Ancho de vector nativo para `int`</translation>
    </message>
    <message>
        <source>Native vector width for `long`</source>
        <translation>Ancho de vector nativo para `long`</translation>
    </message>
    <message>
        <source>Image support</source>
        <translation>Admite imágenes</translation>
    </message>
    <message>
        <source>Kernels can use `image2d_t`, samplers and functions such as `read_imagef` only where images are supported. Elsewhere, keep the pixels in a buffer, index it with `y * width + x` and handle the edges yourself.</source>
        <translation>Los kernels solo pueden usar `image2d_t`, samplers y funciones como `read_imagef` donde se admiten imágenes. Donde no, guarda los píxeles en un búfer, usa el índice `y * width + x` y ocúpate tú de los bordes.</translation>
    </message>
    <message>
        <source>Widest 2D image</source>
        <translation>Ancho máximo de imagen 2D</translation>
    </message>
    <message>
        <source>The width of a 2D image, in pixels, can be at most %1; a wider one fails with `CL_INVALID_IMAGE_SIZE`. Cut a larger picture into tiles, or keep it in a buffer.</source>
        <translation>El ancho de una imagen 2D, en píxeles, puede ser como máximo %1; una más ancha falla con `CL_INVALID_IMAGE_SIZE`. Divide una imagen mayor en teselas, o guárdala en un búfer.</translation>
    </message>
    <message>
        <source>Tallest 2D image</source>
        <translation>Alto máximo de imagen 2D</translation>
    </message>
    <message>
        <source>Widest 3D image</source>
        <translation>Ancho máximo de imagen 3D</translation>
    </message>
    <message>
        <source>Tallest 3D image</source>
        <translation>Alto máximo de imagen 3D</translation>
    </message>
    <message>
        <source>Deepest 3D image</source>
        <translation>Profundidad máxima de imagen 3D</translation>
    </message>
    <message>
        <source>Most read-only image arguments</source>
        <translation>Máximo de argumentos de imagen de solo lectura</translation>
    </message>
    <message>
        <source>Most write-only image arguments</source>
        <translation>Máximo de argumentos de imagen de solo escritura</translation>
    </message>
    <message>
        <source>Most write-only or read-write image arguments</source>
        <translation>Máximo de argumentos de imagen de solo escritura o de lectura y escritura</translation>
    </message>
    <message>
        <source>Most samplers in a kernel</source>
        <translation>Máximo de samplers en un kernel</translation>
    </message>
    <message>
        <source>Most images in an image array</source>
        <translation>Máximo de imágenes en un array de imágenes</translation>
    </message>
    <message>
        <source>Most pixels in a 1D image made from a buffer</source>
        <translation>Máximo de píxeles de una imagen 1D creada a partir de un búfer</translation>
    </message>
    <message>
        <source>Row alignment of a 2D image made from a buffer</source>
        <translation>Alineación de las filas de una imagen 2D creada a partir de un búfer</translation>
    </message>
    <message>
        <source>Address alignment of a 2D image made from a buffer</source>
        <translation>Alineación de la dirección de una imagen 2D creada a partir de un búfer</translation>
    </message>
    <message>
        <source>OpenCL C version</source>
        <translation>Versión de OpenCL C</translation>
    </message>
    <message>
        <source>This is the language in which you write kernels. An OpenCL 3.0 device often reports 1.2 here and accepts 3.0 as well. Unless you ask for another with a build option such as `-cl-std=CL3.0`, you get the newest 1.x version that the device supports.</source>
        <translation>Es el lenguaje en el que escribes los kernels. Un dispositivo OpenCL 3.0 suele indicar aquí 1.2 y aceptar también 3.0. Si no pides otra con una opción de compilación como `-cl-std=CL3.0`, obtienes la versión 1.x más reciente que admita el dispositivo.</translation>
    </message>
    <message>
        <source>All OpenCL C versions</source>
        <translation>Todas las versiones de OpenCL C</translation>
    </message>
    <message>
        <source>Optional OpenCL C features</source>
        <translation>Características opcionales de OpenCL C</translation>
    </message>
    <message>
        <source>These are the optional parts of OpenCL C 3.0 that this device has. When you build with `-cl-std=CL3.0` each name is also a macro, so a kernel can test for one with `#ifdef` and do something else without it.</source>
        <translation>Son las partes opcionales de OpenCL C 3.0 que tiene este dispositivo. Al compilar con `-cl-std=CL3.0`, cada nombre es también una macro, así que un kernel puede comprobar una con `#ifdef` y hacer otra cosa si falta.</translation>
    </message>
    <message>
        <source>Device extensions</source>
        <translation>Extensiones del dispositivo</translation>
    </message>
    <message>
        <source>Extensions add to what the standard requires. Names that begin with `cl_khr_` are agreed between vendors, while a kernel that needs one vendor&apos;s own may not build elsewhere. Some must be switched on in the source, as in `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</source>
        <translation>Las extensiones amplían lo que exige el estándar. Las que empiezan por `cl_khr_` están acordadas entre los fabricantes, mientras que un kernel que necesite una propia de un fabricante quizá no compile en otros dispositivos. Algunas hay que activarlas en el código, como en `#pragma OPENCL EXTENSION cl_khr_fp16 : enable`.</translation>
    </message>
    <message>
        <source>Buffer for `printf`</source>
        <translation>Búfer de `printf`</translation>
    </message>
    <message>
        <source>What a kernel prints is collected in a buffer of %1, and output that does not fit may be lost. A million work-items printing a line each will soon fill it, so print from only a few.</source>
        <translation>Lo que imprime un kernel se acumula en un búfer de %1, y la salida que no quepa puede perderse. Un millón de work-items que impriman una línea cada uno lo llenan enseguida, así que imprime solo desde unos pocos.</translation>
    </message>
    <message>
        <source>Largest total size of kernel arguments</source>
        <translation>Tamaño total máximo de los argumentos de un kernel</translation>
    </message>
    <message>
        <source>The arguments of a kernel must fit in %1 together. A buffer counts only as a pointer, so this matters when you pass a large `struct` by value; put that in a buffer instead.</source>
        <translation>Los argumentos de un kernel deben caber juntos en %1. Un búfer solo cuenta como un puntero, así que esto importa cuando pasas un `struct` grande por valor; en ese caso, ponlo en un búfer.</translation>
    </message>
    <message>
        <source>Compiler available</source>
        <translation>Compilador disponible</translation>
    </message>
    <message>
        <source>Linker available</source>
        <translation>Enlazador disponible</translation>
    </message>
    <message>
        <source>Generic address space</source>
        <translation>Espacio de direcciones genérico</translation>
    </message>
    <message>
        <source>Intermediate languages</source>
        <translation>Lenguajes intermedios</translation>
    </message>
    <message>
        <source>Intermediate languages with versions</source>
        <translation>Lenguajes intermedios con sus versiones</translation>
    </message>
    <message>
        <source>Device extensions with versions</source>
        <translation>Extensiones del dispositivo con sus versiones</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>Kernels integrados</translation>
    </message>
    <message>
        <source>Built-in kernels with versions</source>
        <translation>Kernels integrados con sus versiones</translation>
    </message>
    <message>
        <source>Resolution of the profiling timer</source>
        <translation>Resolución del reloj de medición</translation>
    </message>
    <message>
        <source>The clock that times kernels advances in steps of this size. A run that lasts only a few steps cannot be measured well, so give the kernel more work before you compare timings.</source>
        <translation>El reloj que mide los kernels avanza a saltos de este tamaño. Una ejecución que dura solo unos pocos saltos no se puede medir bien, así que dale más trabajo al kernel antes de comparar tiempos.</translation>
    </message>
    <message>
        <source>Options for host queues</source>
        <translation>Opciones de las colas del host</translation>
    </message>
    <message>
        <source>Profiling, which every device offers, records when each command starts and ends. Out-of-order execution lets a queue overlap or reorder commands, so you must use events to say which waits for which. A queue keeps to your order unless you ask for that.</source>
        <translation>La medición de tiempos, que ofrecen todos los dispositivos, registra cuándo empieza y termina cada comando. La ejecución fuera de orden permite que una cola solape o reordene los comandos, así que debes indicar con eventos cuál espera a cuál. Si no la pides, la cola respeta tu orden.</translation>
    </message>
    <message>
        <source>Launching kernels from a kernel</source>
        <translation>Lanzamiento de kernels desde un kernel</translation>
    </message>
    <message>
        <source>Options for device queues</source>
        <translation>Opciones de las colas del dispositivo</translation>
    </message>
    <message>
        <source>Preferred size of a device queue</source>
        <translation>Tamaño preferido de una cola del dispositivo</translation>
    </message>
    <message>
        <source>Largest device queue</source>
        <translation>Tamaño máximo de una cola del dispositivo</translation>
    </message>
    <message>
        <source>Most device queues</source>
        <translation>Máximo de colas del dispositivo</translation>
    </message>
    <message>
        <source>Most events in use by a device queue</source>
        <translation>Máximo de eventos en uso en una cola del dispositivo</translation>
    </message>
    <message>
        <source>Prefers you to synchronise objects shared with graphics</source>
        <translation>Prefiere que sincronices tú los objetos compartidos con gráficos</translation>
    </message>
    <message>
        <source>Platform name</source>
        <translation>Nombre de la plataforma</translation>
    </message>
    <message>
        <source>Platform vendor</source>
        <translation>Fabricante de la plataforma</translation>
    </message>
    <message>
        <source>Platform version</source>
        <translation>Versión de la plataforma</translation>
    </message>
    <message>
        <source>Platform profile</source>
        <translation>Perfil de la plataforma</translation>
    </message>
    <message>
        <source>Platform extensions</source>
        <translation>Extensiones de la plataforma</translation>
    </message>
    <message>
        <source>Numeric platform version</source>
        <translation>Versión numérica de la plataforma</translation>
    </message>
    <message>
        <source>Platform extensions with versions</source>
        <translation>Extensiones de la plataforma con sus versiones</translation>
    </message>
    <message>
        <source>Resolution of the host timer</source>
        <translation>Resolución del reloj del host</translation>
    </message>
    <message>
        <source>`%1` failed with error %2.</source>
        <translation>`%1` falló con el error %2.</translation>
    </message>
    <message>
        <source>The kernel does not build.</source>
        <translation>El kernel no compila.</translation>
    </message>
    <message>
        <source>The kernel runs, but its answer is wrong.</source>
        <translation>El kernel se ejecuta, pero su resultado es incorrecto.</translation>
    </message>
    <message>
        <source>`clatelier-worker` does not start.</source>
        <translation>`clatelier-worker` no se inicia.</translation>
    </message>
    <message>
        <source>The driver did not answer within %1.</source>
        <translation>El controlador no respondió en %1.</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>El controlador falló (%1).</translation>
    </message>
    <message>
        <source>The buffer `%1` does not fit this computer&apos;s memory.</source>
        <translation>El búfer `%1` no cabe en la memoria de este equipo.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Reduce su tamaño.</translation>
    </message>
    <message>
        <source>This happens while the buffer `%1` is filled, at i = %2.</source>
        <translation>Esto ocurre al rellenar el búfer `%1`, en i = %2.</translation>
    </message>
    <message>
        <source>Make `values` and `shape` agree, or leave `shape` out.</source>
        <translation>Haz que `values` y `shape` concuerden, u omite `shape`.</translation>
    </message>
    <message>
        <source>The file holds no numbers.</source>
        <translation>El archivo no contiene números.</translation>
    </message>
    <message>
        <source>%1 is not a whole number, as the type `%2` needs.</source>
        <translation>%1 no es un número entero, como requiere el tipo `%2`.</translation>
    </message>
    <message>
        <source>Round it, or use the type `float`.</source>
        <translation>Redondea el número o usa el tipo `float`.</translation>
    </message>
    <message>
        <source>%1 does not fit the type `%2`.</source>
        <translation>%1 no cabe en el tipo `%2`.</translation>
    </message>
    <message>
        <source>Use the same decimal mark throughout the file.</source>
        <translation>Usa el mismo separador decimal en todo el archivo.</translation>
    </message>
    <message>
        <source>`%1` is written for a decimal point, and `%2` for a decimal comma.</source>
        <translation>`%1` está escrito con punto decimal, y `%2`, con coma decimal.</translation>
    </message>
    <message>
        <source>`%1` can be read in two ways.</source>
        <translation>`%1` se puede leer de dos maneras.</translation>
    </message>
    <message>
        <source>Say which mark begins the decimals in this file: give the buffer `decimal = &quot;.&quot;` or `decimal = &quot;,&quot;`.</source>
        <translation>Indica cuál es el separador decimal de este archivo: ponle al búfer `decimal = &quot;.&quot;` o `decimal = &quot;,&quot;`.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Esto no es un archivo de texto.</translation>
    </message>
    <message>
        <source>From a spreadsheet, save it as CSV. For raw numbers, let its name end in `.bin`.</source>
        <translation>Si viene de una hoja de cálculo, guárdalo como CSV. Si son números en binario, haz que su nombre termine en `.bin`.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), and the others have %1.</source>
        <translation>
            <numerusform>Esta fila tiene %n celda, y las demás tienen %1.</numerusform>
            <numerusform>Esta fila tiene %n celdas, y las demás tienen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every row the same number of cells, and remove any notes below the numbers.</source>
        <translation>Dales a todas las filas el mismo número de celdas y quita las notas que haya debajo de los números.</translation>
    </message>
    <message>
        <source>The row `%1` sums up the others.</source>
        <translation>La fila `%1` es el total de las demás.</translation>
    </message>
    <message>
        <source>Remove it from the file.</source>
        <translation>Quita esa fila del archivo.</translation>
    </message>
    <message>
        <source>Correct it or, to read just one column, name that with `column`.</source>
        <translation>Corrígelo o, para leer una sola columna, indícala con `column`.</translation>
    </message>
    <message>
        <source>Correct it, or remove the row.</source>
        <translation>Corrígelo o quita la fila.</translation>
    </message>
    <message>
        <source>The cell in column %1 is empty.</source>
        <translation>La celda de la columna %1 está vacía.</translation>
    </message>
    <message>
        <source>`%1` in column %2 is not a number.</source>
        <translation>`%1`, en la columna %2, no es un número.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Aquí se abren unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>`.%1` is not a format for buffers.</source>
        <translation>`.%1` no es un formato para búferes.</translation>
    </message>
    <message>
        <source>Use `.csv`, `.npy` or `.png`, or `.bin` for the bytes as they are.</source>
        <translation>Usa `.csv`, `.npy` o `.png`, o bien `.bin` para los bytes tal cual.</translation>
    </message>
    <message>
        <source>This is an NPY or PNG file, but its name does not say so.</source>
        <translation>Este es un archivo NPY o PNG, pero su nombre no lo indica.</translation>
    </message>
    <message>
        <source>Let its name end in `.npy` or `.png`.</source>
        <translation>Haz que su nombre termine en `.npy` o `.png`.</translation>
    </message>
    <message>
        <source>Correct `type` or `shape`, or leave `shape` out.</source>
        <translation>Corrige `type` o `shape`, u omite `shape`.</translation>
    </message>
    <message>
        <source>Correct `type`. If the file is text, let its name end in `.csv`.</source>
        <translation>Corrige `type`. Si el archivo es de texto, haz que su nombre termine en `.csv`.</translation>
    </message>
    <message>
        <source>The file cannot be read to its end.</source>
        <translation>No se puede leer el archivo hasta el final.</translation>
    </message>
    <message>
        <source>There is not enough free memory for this data.</source>
        <translation>No hay suficiente memoria libre para estos datos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a file and what is wrong with it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The data would take %1, and the limit on this computer is %2.</source>
        <translation>Los datos ocuparían %1, y el límite en este equipo es de %2.</translation>
    </message>
    <message>
        <source>Correct `shape`, which gives the width first, or leave it out.</source>
        <translation>Corrige `shape`, que da primero el ancho, u omite esa clave.</translation>
    </message>
    <message>
        <source>Give a `shape` with the same number of elements.</source>
        <translation>Indica en `shape` una forma con el mismo número de elementos.</translation>
    </message>
    <message>
        <source>The count of numbers, %1, is no multiple of the %2 in the type `%3`.</source>
        <translation>La cantidad de números, %1, no es múltiplo de los %2 que tiene el tipo `%3`.</translation>
    </message>
    <message>
        <source>`column` and `decimal` apply to CSV files alone.</source>
        <translation>`column` y `decimal` solo se aplican a archivos CSV.</translation>
    </message>
    <message>
        <source>Leave them out or, if the file is text, let its name end in `.csv`.</source>
        <translation>Omite esas claves o, si el archivo es de texto, haz que su nombre termine en `.csv`.</translation>
    </message>
    <message>
        <source>What was there is untouched. Choose another folder, or make room.</source>
        <translation>Lo que había sigue intacto. Elige otra carpeta o libera espacio.</translation>
    </message>
    <message>
        <source>The type `%1` holds more than numbers.</source>
        <translation>El tipo `%1` contiene algo más que números.</translation>
    </message>
    <message>
        <source>Pointers, `bool` and `size_t` cannot pass between host and device. Use types such as `int` and `float`.</source>
        <translation>Los punteros, `bool` y `size_t` no pueden pasar entre el host y el dispositivo. Usa tipos como `int` y `float`.</translation>
    </message>
    <message>
        <source>`%1` is neither an OpenCL type nor one that the source declares.</source>
        <translation>`%1` no es un tipo de OpenCL ni uno declarado en el código.</translation>
    </message>
    <message>
        <source>`%1` has no field `%2` here.</source>
        <translation>`%1` no tiene aquí ningún campo `%2`.</translation>
    </message>
    <message>
        <source>Give one expression for each, or a single one for all.</source>
        <translation>Da una expresión para cada uno, o una sola para todos.</translation>
    </message>
    <message>
        <source>`expect` reads `%1[%2]`, which has no value before the launches.</source>
        <translation>`expect` lee `%1[%2]`, que no tiene valor antes de los lanzamientos.</translation>
    </message>
    <message>
        <source>Values of `%1` that differ from its `expect`: %2 of %3.</source>
        <translation>Valores de `%1` que difieren de su `expect`: %2 de %3.</translation>
    </message>
    <message>
        <source>If the kernel is now meant to compute something else, change or clear the buffer&apos;s `expect`.</source>
        <translation>Si ahora el kernel debe calcular otra cosa, cambia o borra el `expect` del búfer.</translation>
    </message>
    <message>
        <source>Give the param another name, and pass it in `args`.</source>
        <translation>Dale otro nombre al parámetro del experimento y pásalo en `args`.</translation>
    </message>
    <message>
        <source>The param `%1` needs a name of letters, digits and underscores.</source>
        <translation>El nombre del parámetro `%1` debe constar de letras, dígitos y guiones bajos.</translation>
    </message>
    <message>
        <source>A param cannot be called `%1`, which in a fill is the position of a cell.</source>
        <translation>Un parámetro del experimento no puede llamarse `%1`, que en un relleno es la posición de una celda.</translation>
    </message>
    <message>
        <source>A buffer and a param are both called `%1`.</source>
        <translation>Un búfer y un parámetro del experimento tienen el mismo nombre, `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has more than one of `fill`, `values` and `file`.</source>
        <translation>El búfer `%1` tiene más de una de las claves `fill`, `values` y `file`.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Deja solo una.</translation>
    </message>
    <message>
        <source>This experiment has format %1, and this Clatelier reads format %2.</source>
        <translation>Este experimento tiene el formato %1, y esta versión de Clatelier lee el formato %2.</translation>
    </message>
    <message>
        <source>Open it with a newer Clatelier.</source>
        <translation>Ábrelo con una versión más reciente de Clatelier.</translation>
    </message>
    <message>
        <source>`format` must be the number %1.</source>
        <translation>`format` debe ser el número %1.</translation>
    </message>
    <message>
        <source>Begin each buffer with a line such as `[buffers.in]`.</source>
        <translation>Empieza cada búfer con una línea como `[buffers.in]`.</translation>
    </message>
    <message>
        <source>Begin each launch with the line `[[launch]]`, in double brackets.</source>
        <translation>Empieza cada lanzamiento con la línea `[[launch]]`, con corchetes dobles.</translation>
    </message>
    <message>
        <source>`%1` overflows a 64-bit integer.</source>
        <translation>`%1` desborda un entero de 64 bits.</translation>
    </message>
    <message>
        <source>To wrap round, make a number unsigned, as in `5u`. To go on inexactly, write `5.0`.</source>
        <translation>Para que dé la vuelta, usa un número sin signo, como `5u`. Para seguir con valores aproximados, escribe `5.0`.</translation>
    </message>
    <message>
        <source>`round_up(%1, %2)` needs a size, and a multiple above 0.</source>
        <translation>`round_up(%1, %2)` necesita un tamaño y un múltiplo mayor que 0.</translation>
    </message>
    <message>
        <source>A number or an expression is missing.</source>
        <translation>Falta un número o una expresión.</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>Tiene más de %1 partes.</translation>
    </message>
    <message>
        <source>The expression `%1` cannot be read.</source>
        <translation>No se puede leer la expresión `%1`.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Termina antes de tiempo.</translation>
    </message>
    <message>
        <source>A comma belongs only between the arguments of a function.</source>
        <translation>La coma solo puede ir entre los argumentos de una función.</translation>
    </message>
    <message>
        <source>Write decimals with a point, as in `0.5`.</source>
        <translation>Escribe los decimales con punto, como en `0.5`.</translation>
    </message>
    <message>
        <source>C has no operator for powers.</source>
        <translation>C no tiene operador de potencia.</translation>
    </message>
    <message>
        <source>Write `pow(a, b)`.</source>
        <translation>Escribe `pow(a, b)`.</translation>
    </message>
    <message>
        <source>`%1` is not expected where it stands.</source>
        <translation>No se esperaba `%1` en ese lugar.</translation>
    </message>
    <message>
        <source>A `%1` is missing.</source>
        <translation>Falta un `%1`.</translation>
    </message>
    <message>
        <source>`%1` needs whole numbers.</source>
        <translation>`%1` necesita números enteros.</translation>
    </message>
    <message>
        <source>As in C, `^` is exclusive or. For a power, write `pow(a, b)`.</source>
        <translation>Como en C, `^` es el «o» exclusivo. Para una potencia, escribe `pow(a, b)`.</translation>
    </message>
    <message>
        <source>Cast with `(long)`; for the remainder of reals, use `fmod(a, b)`.</source>
        <translation>Convierte con `(long)`; para el resto de una división de reales, usa `fmod(a, b)`.</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Tiene más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>`%1` is not a number, or not one that 64 bits can hold.</source>
        <translation>`%1` no es un número, o no cabe en 64 bits.</translation>
    </message>
    <message>
        <source>`%1` is not known here.</source>
        <translation>`%1` no se conoce aquí.</translation>
    </message>
    <message>
        <source>Add a param of that name.</source>
        <translation>Agrega un parámetro del experimento con ese nombre.</translation>
    </message>
    <message numerus="yes">
        <source>`%1` takes %n argument(s).</source>
        <translation>
            <numerusform>`%1` recibe %n argumento.</numerusform>
            <numerusform>`%1` recibe %n argumentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no function `%1`.</source>
        <translation>No existe la función `%1`.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>No existe el archivo %1.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device, not a file.</source>
        <translation>%1 es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>%1 holds %2, and the limit for such a file is %3.</source>
        <translation>%1 ocupa %2, y el límite para un archivo así es de %3.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 no es un archivo de texto.</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>No se pudo guardar %1.</translation>
    </message>
    <message>
        <source>The numbers in an item of the array (%1) do not match those in the type `%2` (%3) by count or by name.</source>
        <translation>Los números de un elemento del array (%1) no coinciden con los del tipo `%2` (%3) en cantidad o en nombre.</translation>
    </message>
    <message>
        <source>Use a struct with the same members or, for complex numbers, `float2` or `double2`.</source>
        <translation>Usa un struct con los mismos campos o, para números complejos, `float2` o `double2`.</translation>
    </message>
    <message>
        <source>The last axis of the array has the size %1, and the type `%2` needs %3.</source>
        <translation>El último eje del array tiene tamaño %1, y el tipo `%2` necesita %3.</translation>
    </message>
    <message>
        <source>It is the value for `%1`.</source>
        <translation>Es el valor para `%1`.</translation>
    </message>
    <message>
        <source>The file was cut short, or holds several arrays. Save it again.</source>
        <translation>El archivo está truncado o contiene varios arrays. Vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>This is not an NPY file, or its header is damaged.</source>
        <translation>Esto no es un archivo NPY, o su cabecera está dañada.</translation>
    </message>
    <message>
        <source>Write it with `numpy.save`.</source>
        <translation>Escríbelo con `numpy.save`.</translation>
    </message>
    <message>
        <source>The dtype `%1` is not one of plain numbers.</source>
        <translation>El dtype `%1` no es de números simples.</translation>
    </message>
    <message>
        <source>Convert the array first, as in `a.astype(numpy.float32)`.</source>
        <translation>Convierte primero el array, como en `a.astype(numpy.float32)`.</translation>
    </message>
    <message>
        <source>This NPY file has version %1, and only 1 to 3 are known.</source>
        <translation>Este archivo NPY tiene la versión %1, y solo se conocen de la 1 a la 3.</translation>
    </message>
    <message>
        <source>Use a wider type, or smaller values.</source>
        <translation>Usa un tipo más ancho o valores más pequeños.</translation>
    </message>
    <message>
        <source>It holds %1 to %2. Use a wider type, or let values wrap round with the cast `(%3)`.</source>
        <translation>Admite de %1 a %2. Usa un tipo más ancho, o deja que los valores den la vuelta con el cast `(%3)`.</translation>
    </message>
    <message>
        <source>There is no param `%1`.</source>
        <translation>No existe el parámetro del experimento `%1`.</translation>
    </message>
    <message>
        <source>The param `%1` depends on itself: %2.</source>
        <translation>El parámetro `%1` depende de sí mismo: %2.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, not %3.</source>
        <translation>`%1` necesita un número entero mayor o igual que %2, no %3.</translation>
    </message>
    <message>
        <source>`%1` needs a whole number of at least %2, and `%3` is %4.</source>
        <translation>`%1` necesita un número entero mayor o igual que %2, y `%3` vale %4.</translation>
    </message>
    <message>
        <source>Round it with `floor()` or `ceil()`.</source>
        <translation>Redondea el valor con `floor()` o `ceil()`.</translation>
    </message>
    <message>
        <source>`%1` needs one to three sizes, not %2.</source>
        <translation>`%1` necesita de uno a tres tamaños, no %2.</translation>
    </message>
    <message>
        <source>`%1` does not set a param.</source>
        <translation>`%1` no da valor a ningún parámetro.</translation>
    </message>
    <message>
        <source>Write it as `name=value`.</source>
        <translation>Escríbelo como `name=value`.</translation>
    </message>
    <message>
        <source>This is not a PNG file, or it is damaged.</source>
        <translation>Esto no es un archivo PNG, o está dañado.</translation>
    </message>
    <message>
        <source>The buffer cannot be written as a PNG file.</source>
        <translation>El búfer no se puede escribir como archivo PNG.</translation>
    </message>
    <message>
        <source>A pixel has one to four numbers, and the type `%1` has %2.</source>
        <translation>Un píxel tiene de uno a cuatro números, y el tipo `%1` tiene %2.</translation>
    </message>
    <message>
        <source>Use a type such as `uchar4` or `float`, or a file that ends in `.npy`.</source>
        <translation>Usa un tipo como `uchar4` o `float`, o un archivo que termine en `.npy`.</translation>
    </message>
    <message>
        <source>The picture has 16 bits a sample, which do not fit the type `%1`.</source>
        <translation>La imagen tiene 16 bits por muestra, que no caben en el tipo `%1`.</translation>
    </message>
    <message>
        <source>Use a type of `ushort` or `float`.</source>
        <translation>Usa un tipo basado en `ushort` o `float`.</translation>
    </message>
    <message>
        <source>A date or a time has no meaning here.</source>
        <translation>Una fecha o una hora no tienen sentido aquí.</translation>
    </message>
    <message>
        <source>`%1` must be a table of keys and values.</source>
        <translation>`%1` debe ser una tabla de claves y valores.</translation>
    </message>
    <message>
        <source>The key `%1` is not known here. The nearest known key is `%2`.</source>
        <translation>La clave `%1` no se conoce aquí. La clave conocida más parecida es `%2`.</translation>
    </message>
    <message>
        <source>The keys here are `%1`.</source>
        <translation>Aquí las claves son `%1`.</translation>
    </message>
    <message>
        <source>The key `%1` is missing.</source>
        <translation>Falta la clave `%1`.</translation>
    </message>
    <message>
        <source>`%1` must be a list in square brackets.</source>
        <translation>`%1` debe ser una lista entre corchetes.</translation>
    </message>
    <message>
        <source>`%1` must be a text in quotes.</source>
        <translation>`%1` debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>`%1` must be a list of texts in quotes.</source>
        <translation>`%1` debe ser una lista de textos entre comillas.</translation>
    </message>
    <message>
        <source>`%1` must be a whole number from 1 up.</source>
        <translation>`%1` debe ser un número entero mayor o igual que 1.</translation>
    </message>
    <message>
        <source>`%1` must be a number from 0 up.</source>
        <translation>`%1` debe ser un número mayor o igual que 0.</translation>
    </message>
    <message>
        <source>`%1` must be `true` or `false`.</source>
        <translation>`%1` debe ser `true` o `false`.</translation>
    </message>
    <message>
        <source>Write `[[%1]]`, in double brackets.</source>
        <translation>Escribe `[[%1]]`, con corchetes dobles.</translation>
    </message>
    <message>
        <source>`%1` cannot be `%2`.</source>
        <translation>`%1` no puede ser `%2`.</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <translation>¿Querías decir `%1`?</translation>
    </message>
    <message>
        <source>Did you mean `%1`? The choices are `%2`.</source>
        <translation>¿Querías decir `%1`? Las opciones son `%2`.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n&#xa0;byte</numerusform>
            <numerusform>%n&#xa0;bytes</numerusform>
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
        <translation>No se puede guardar tu progreso en %1.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and it is saved by itself. Otherwise export your progress before you close the window.</source>
        <translation>Libera espacio o permite escribir allí, y se guardará solo. Si no, exporta tu progreso antes de cerrar la ventana.</translation>
    </message>
    <message>
        <source>The disk may be full, or the folder read-only. What was saved before is untouched.</source>
        <translation>Puede que el disco esté lleno o que la carpeta sea de solo lectura. Lo que ya estaba guardado sigue intacto.</translation>
    </message>
    <message>
        <source>Your progress cannot be saved while %1 is locked.</source>
        <translation>No se puede guardar tu progreso mientras %1 esté bloqueado.</translation>
    </message>
    <message>
        <source>Another Clatelier window may have stopped responding. Close it, and your progress is saved by itself.</source>
        <translation>Puede que otra ventana de Clatelier haya dejado de responder. Ciérrala y tu progreso se guardará solo.</translation>
    </message>
    <message>
        <source>It is left as it is. Until it can be read, work on its lesson is not saved.</source>
        <translation>Se deja como está. Mientras no se pueda leer, no se guardará lo que hagas en esa lección.</translation>
    </message>
    <message>
        <source>It is left as it is; update Clatelier to see that work. What you do in its lesson here is saved beside it.</source>
        <translation>Se deja como está; actualiza Clatelier para ver ese trabajo. Lo que hagas aquí en esa lección se guarda al lado.</translation>
    </message>
    <message>
        <source>It was set aside as %1. This window still has your progress, and saves it again.</source>
        <translation>Se apartó como %1. Esta ventana aún tiene tu progreso y lo vuelve a guardar.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show your code. Its lesson starts afresh.</source>
        <translation>Se apartó como %1, donde quizá aún puedas ver tu código con un editor de texto. Esa lección empieza de cero.</translation>
    </message>
    <message>
        <source>The progress file %1 is damaged.</source>
        <translation>El archivo de progreso %1 está dañado.</translation>
    </message>
    <message>
        <source>Nothing was imported. Export the progress again, and copy the whole file.</source>
        <translation>No se importó nada. Vuelve a exportar el progreso y copia el archivo completo.</translation>
    </message>
    <message>
        <source>`%1` has a value that it cannot have.</source>
        <translation>`%1` tiene un valor no permitido.</translation>
    </message>
    <message>
        <source>`%1` is not a known key.</source>
        <translation>`%1` no es una clave conocida.</translation>
    </message>
    <message>
        <source>`%1` is missing.</source>
        <translation>Falta `%1`.</translation>
    </message>
    <message>
        <source>It is cut short or garbled at line %1.</source>
        <translation>Está truncado o es ilegible en la línea %1.</translation>
    </message>
    <message>
        <source>%1 does not hold Clatelier&apos;s progress.</source>
        <translation>%1 no contiene progreso de Clatelier.</translation>
    </message>
    <message>
        <source>Choose a file that was made by exporting progress.</source>
        <translation>Elige un archivo creado al exportar el progreso.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Clatelier.</source>
        <translation>%1 se escribió con una versión más reciente de Clatelier.</translation>
    </message>
    <message>
        <source>Update Clatelier to read it.</source>
        <translation>Actualiza Clatelier para leerlo.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>This is part of a data race.</source>
        <translation>Esto forma parte de una condición de carrera.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 divides by zero.</source>
        <translation>Línea %1: el work-item %2 divide entre cero.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 divide by zero.</source>
        <translation>Línea %1: los work-items %2 dividen entre cero.</translation>
    </message>
    <message>
        <source>Line %1: the group as a whole copies %2 into `%3`.</source>
        <translation>Línea %1: el grupo en conjunto copia %2 en `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses a pointer that points to no variable.</source>
        <translation>Línea %1: el work-item %2 usa un puntero que no apunta a ninguna variable.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use a pointer that points to no variable.</source>
        <translation>Línea %1: los work-items %2 usan un puntero que no apunta a ninguna variable.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 uses an index that is too far, and lands on `%3`.</source>
        <translation>Línea %1: el work-item %2 usa un índice que se pasa de largo y va a parar a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 use an index that is too far, and land on `%3`.</source>
        <translation>Línea %1: los work-items %2 usan un índice que se pasa de largo y van a parar a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`, which is out of bounds.</source>
        <translation>Línea %1: el work-item %2 lee `%3`, fuera de límites.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`, which is out of bounds.</source>
        <translation>Línea %1: los work-items %2 leen `%3`, fuera de límites.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 writes `%3`, which is out of bounds.</source>
        <translation>Línea %1: el work-item %2 escribe `%3`, fuera de límites.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 write `%3`, which is out of bounds.</source>
        <translation>Línea %1: los work-items %2 escriben `%3`, fuera de límites.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 applies `%4` to `%3`.</source>
        <translation>Línea %1: el work-item %2 aplica `%4` a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 apply `%4` to `%3`, one after another.</source>
        <translation>Línea %1: los work-items %2 aplican `%4` a `%3`, uno tras otro.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3` to %4.</source>
        <translation>Línea %1: el work-item %2 asigna %4 a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3` to %4.</source>
        <translation>Línea %1: los work-items %2 asignan %4 a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 sets `%3`.</source>
        <translation>Línea %1: el work-item %2 asigna un valor a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 set `%3`, each to its own value.</source>
        <translation>Línea %1: los work-items %2 dan valor a `%3`, cada uno el suyo.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 copies %3 into `%4`.</source>
        <translation>Línea %1: el work-item %2 copia %3 en `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 copy %3 into `%4`, one value each.</source>
        <translation>Línea %1: los work-items %2 copian %3 en `%4`, un valor cada uno.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 computes `%4` from %3.</source>
        <translation>Línea %1: el work-item %2 calcula `%4` a partir de %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 compute `%4` from %3.</source>
        <translation>Línea %1: los work-items %2 calculan `%4` a partir de %3.</translation>
    </message>
    <message>
        <source>The condition is false.</source>
        <translation>La condición es falsa.</translation>
    </message>
    <message>
        <source>The condition is true.</source>
        <translation>La condición es verdadera.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 is the last to reach the barrier.</source>
        <translation>Línea %1: el work-item %2 es el último en llegar a la barrera.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits at the barrier for the others.</source>
        <translation>Línea %1: el work-item %2 espera a los demás en la barrera.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait at the barrier for the others.</source>
        <translation>Línea %1: los work-items %2 esperan a los demás en la barrera.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 calls `%3`.</source>
        <translation>Línea %1: el work-item %2 llama a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 call `%3`.</source>
        <translation>Línea %1: los work-items %2 llaman a `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 tests %3.</source>
        <translation>Línea %1: el work-item %2 evalúa una condición con %3.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 test %3.</source>
        <translation>Línea %1: los work-items %2 evalúan una condición con %3.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 ends.</source>
        <translation>Línea %1: el work-item %2 termina.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 end.</source>
        <translation>Línea %1: los work-items %2 terminan.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 returns from `%3`.</source>
        <translation>Línea %1: el work-item %2 vuelve de `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 return from `%3`.</source>
        <translation>Línea %1: los work-items %2 vuelven de `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 reads `%3`.</source>
        <translation>Línea %1: el work-item %2 lee `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 read `%3`.</source>
        <translation>Línea %1: los work-items %2 leen `%3`.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 runs this line.</source>
        <translation>Línea %1: el work-item %2 ejecuta esta línea.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 run this line.</source>
        <translation>Línea %1: los work-items %2 ejecutan esta línea.</translation>
    </message>
    <message>
        <source>The host has handed over its buffers, and is about to launch `%1`.</source>
        <translation>El host ha entregado sus búferes y está a punto de lanzar `%1`.</translation>
    </message>
    <message>
        <source>The recording stops here, before the kernel has ended.</source>
        <translation>La traza se interrumpe aquí, antes de que termine el kernel.</translation>
    </message>
    <message>
        <source>The chosen work-groups have ended. What the others would write is missing.</source>
        <translation>Los work-groups elegidos han terminado. Falta lo que escribirían los demás.</translation>
    </message>
    <message>
        <source>All work-items have ended, and the host reads the results back.</source>
        <translation>Todos los work-items han terminado, y el host recupera los resultados.</translation>
    </message>
    <message>
        <source>The device refuses a range of %1.</source>
        <translation>El dispositivo rechaza un rango de %1.</translation>
    </message>
    <message>
        <source>Launch fewer work-items, and let each do more.</source>
        <translation>Lanza menos work-items y haz que cada uno trabaje más.</translation>
    </message>
    <message>
        <source>The device refuses the image `%1`, which is %2 of `%3`.</source>
        <translation>El dispositivo rechaza la imagen `%1`, de tamaño %2 y tipo `%3`.</translation>
    </message>
    <message>
        <source>Every device with images takes `uchar4` and `float4`.</source>
        <translation>Todo dispositivo con imágenes admite `uchar4` y `float4`.</translation>
    </message>
    <message>
        <source>The device %1 cannot be used now.</source>
        <translation>El dispositivo %1 no se puede usar ahora.</translation>
    </message>
    <message>
        <source>Another program may hold it, or its driver has changed. Run `clatelier-cli doctor`, or choose another device.</source>
        <translation>Puede que lo tenga ocupado otro programa o que su controlador haya cambiado. Ejecuta `clatelier-cli doctor` o elige otro dispositivo.</translation>
    </message>
    <message>
        <source>The compiler of %1 refuses the build options.</source>
        <translation>El compilador de %1 rechaza las opciones de compilación.</translation>
    </message>
    <message>
        <source>Remove them one by one. The Devices page lists the versions that `-cl-std` can name.</source>
        <translation>Quita las opciones una por una. La página Dispositivos enumera las versiones que admite `-cl-std`.</translation>
    </message>
    <message>
        <source>The device refuses groups of %1 for the kernel `%2`.</source>
        <translation>El dispositivo rechaza grupos de %1 para el kernel `%2`.</translation>
    </message>
    <message>
        <source>A group&apos;s work-items share the registers of one compute unit, so a kernel with many variables needs smaller groups.</source>
        <translation>Los work-items de un grupo se reparten los registros de una unidad de cómputo, así que un kernel con muchas variables necesita grupos más pequeños.</translation>
    </message>
    <message>
        <source>The device lacks the resources to start `%1` on a range of %2.</source>
        <translation>El dispositivo no tiene recursos para lanzar `%1` en un rango de %2.</translation>
    </message>
    <message>
        <source>It has %1 of local memory for a group, and runs this kernel in groups of up to %2.</source>
        <translation>Tiene %1 de memoria local por grupo, y ejecuta este kernel en grupos de hasta %2.</translation>
    </message>
    <message>
        <source>Use smaller groups, and smaller `local` and private arrays.</source>
        <translation>Reduce el tamaño de los grupos y el de los arrays `local` y privados.</translation>
    </message>
    <message>
        <source>Look for an `#if`, or a type such as `size_t`, that makes the kernel&apos;s parameters differ on this device.</source>
        <translation>Busca un `#if`, o un tipo como `size_t`, que haga que los parámetros del kernel sean distintos en este dispositivo.</translation>
    </message>
    <message>
        <source>The device refuses the argument for `%1`, given as `%2` of %3.</source>
        <translation>El dispositivo rechaza el argumento para `%1`, dado como un `%2` de %3.</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>Se agotó la memoria.</translation>
    </message>
    <message>
        <source>Memory ran out at the buffer `%1`, which takes %2.</source>
        <translation>Se agotó la memoria al llegar al búfer `%1`, que ocupa %2.</translation>
    </message>
    <message>
        <source>The buffers take %1 together. The device has %2, which other programs use too.</source>
        <translation>Los búferes ocupan %1 en total. El dispositivo tiene %2, que también usan otros programas.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, or close other programs.</source>
        <translation>Reduce los búferes o cierra otros programas.</translation>
    </message>
    <message>
        <source>The driver of %1 refuses the call `%2`.</source>
        <translation>El controlador de %1 rechaza la llamada `%2`.</translation>
    </message>
    <message>
        <source>Try another device. If it works there, the fault lies with this driver: `clatelier-cli doctor` tests it.</source>
        <translation>Prueba otro dispositivo. Si allí funciona, el problema está en este controlador: `clatelier-cli doctor` lo pone a prueba.</translation>
    </message>
    <message>
        <source>The launch of `%1` on a range of %2 keeps all the rules that Clatelier knows.</source>
        <translation>El lanzamiento de `%1` en un rango de %2 cumple todas las reglas que conoce Clatelier.</translation>
    </message>
    <message>
        <source>Timing: repeat %1…</source>
        <translation>Midiendo: repetición %1…</translation>
    </message>
    <message>
        <source>Running `%1`: step %2 of %3…</source>
        <translation>Ejecutando `%1`: paso %2 de %3…</translation>
    </message>
    <message>
        <source>Running `%1`…</source>
        <translation>Ejecutando `%1`…</translation>
    </message>
    <message>
        <source>`clatelier-worker` belongs to another version of Clatelier.</source>
        <translation>`clatelier-worker` pertenece a otra versión de Clatelier.</translation>
    </message>
    <message>
        <source>Build or install Clatelier again.</source>
        <translation>Vuelve a compilar o instalar Clatelier.</translation>
    </message>
    <message>
        <source>The image `%1` cannot hold `%2`.</source>
        <translation>La imagen `%1` no puede contener `%2`.</translation>
    </message>
    <message>
        <source>A pixel has 1, 2 or 4 numbers of up to 32 bits: use a type such as `uchar4` or `float`.</source>
        <translation>Un píxel tiene 1, 2 o 4 números de hasta 32 bits: usa un tipo como `uchar4` o `float`.</translation>
    </message>
    <message>
        <source>The image `%1` holds `%2`, which the image functions ending in `%3` cannot take.</source>
        <translation>La imagen `%1` contiene `%2`, un tipo que no admiten las funciones de imagen terminadas en `%3`.</translation>
    </message>
    <message>
        <source>Use `read_image%1` and `write_image%1`, or give the image another type.</source>
        <translation>Usa `read_image%1` y `write_image%1`, o dale otro tipo a la imagen.</translation>
    </message>
    <message>
        <source>The parameter `%1` needs a sampler.</source>
        <translation>El parámetro `%1` necesita un sampler.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { sampler = &quot;clamp_to_edge&quot; }` among the launch&apos;s arguments.</source>
        <translation>Indícalo como `%1 = { sampler = &quot;clamp_to_edge&quot; }` entre los argumentos del lanzamiento.</translation>
    </message>
    <message>
        <source>A sampler has no `%1`.</source>
        <translation>Un sampler no tiene `%1`.</translation>
    </message>
    <message>
        <source>The sampler `%1` repeats, which works only with coordinates from 0 to 1.</source>
        <translation>El sampler `%1` repite la imagen, lo que solo funciona con coordenadas de 0 a 1.</translation>
    </message>
    <message>
        <source>Add `normalized = true`, or use `clamp_to_edge`.</source>
        <translation>Agrega `normalized = true` o usa `clamp_to_edge`.</translation>
    </message>
    <message>
        <source>This device has no images.</source>
        <translation>Este dispositivo no admite imágenes.</translation>
    </message>
    <message>
        <source>Pass `%1` as a `global` pointer, or choose another device.</source>
        <translation>Pasa `%1` como puntero `global` o elige otro dispositivo.</translation>
    </message>
    <message>
        <source>The image `%1` is %2, and this device allows %3.</source>
        <translation>La imagen `%1` mide %2, y este dispositivo permite %3.</translation>
    </message>
    <message>
        <source>Make it smaller, or pass it as a `global` pointer.</source>
        <translation>Reduce su tamaño o pásala como puntero `global`.</translation>
    </message>
    <message>
        <source>This device has no images of `%1` (%2, %3).</source>
        <translation>Este dispositivo no admite imágenes de `%1` (%2, %3).</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter `%2`.</source>
        <translation>El kernel `%1` no tiene ningún parámetro `%2`.</translation>
    </message>
    <message>
        <source>An experiment cannot pass the parameter `%1`, of type `%2`.</source>
        <translation>Un experimento no puede pasar el parámetro `%1`, de tipo `%2`.</translation>
    </message>
    <message>
        <source>Use numbers, vectors, structs of these, pointers to them, 2-D or 3-D images, or samplers.</source>
        <translation>Usa números, vectores, structs formados por ellos, punteros a todos estos, imágenes 2D o 3D, o samplers.</translation>
    </message>
    <message>
        <source>The parameter `%1` takes a value of type `%2`, and `%3` is a buffer.</source>
        <translation>El parámetro `%1` recibe un valor de tipo `%2`, y `%3` es un búfer.</translation>
    </message>
    <message>
        <source>Pass a number, or declare the parameter as `global %1 *%2`.</source>
        <translation>Pasa un número, o declara el parámetro como `global %1 *%2`.</translation>
    </message>
    <message>
        <source>Nothing is given for the parameter `%1` of `%2`.</source>
        <translation>No se da nada para el parámetro `%1` de `%2`.</translation>
    </message>
    <message>
        <source>Add a param called `%1`, or give it a value among the launch&apos;s arguments.</source>
        <translation>Agrega un parámetro del experimento llamado `%1`, o dale un valor entre los argumentos del lanzamiento.</translation>
    </message>
    <message>
        <source>This is the value for the parameter `%1` of `%2`.</source>
        <translation>Este es el valor para el parámetro `%1` de `%2`.</translation>
    </message>
    <message>
        <source>The `local` parameter `%1` needs a number of elements.</source>
        <translation>El parámetro `%1`, que es `local`, necesita un número de elementos.</translation>
    </message>
    <message>
        <source>Give it as `%1 = { local = 64 }` among the launch&apos;s arguments.</source>
        <translation>Indícalo como `%1 = { local = 64 }` entre los argumentos del lanzamiento.</translation>
    </message>
    <message>
        <source>The host cannot fill local memory. It only says how much each work-group gets.</source>
        <translation>El host no puede rellenar la memoria local. Solo indica cuánta recibe cada work-group.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` needs a buffer, and there is none called `%3`.</source>
        <translation>El parámetro `%1` de `%2` necesita un búfer, y no hay ninguno llamado `%3`.</translation>
    </message>
    <message>
        <source>`%1` is passed both as an image and as a pointer.</source>
        <translation>`%1` se pasa a la vez como imagen y como puntero.</translation>
    </message>
    <message>
        <source>OpenCL keeps the two apart. Use a buffer of its own for each.</source>
        <translation>Para OpenCL son cosas distintas. Usa un búfer aparte para cada una.</translation>
    </message>
    <message>
        <source>The buffer `%1` holds `%2`, and the parameter `%3` points to `%4`.</source>
        <translation>El búfer `%1` contiene `%2`, y el parámetro `%3` apunta a `%4`.</translation>
    </message>
    <message>
        <source>Give both the same type.</source>
        <translation>Dales a ambos el mismo tipo.</translation>
    </message>
    <message>
        <source>OpenCL converts nothing: the kernel would read the same bytes as other numbers.</source>
        <translation>OpenCL no convierte nada: el kernel leería los mismos bytes como si fueran otros números.</translation>
    </message>
    <message>
        <source>`swap` needs names of buffers two by two, and has %1.</source>
        <translation>`swap` necesita nombres de búferes de dos en dos, y tiene %1.</translation>
    </message>
    <message>
        <source>`swap` names `%1`, which is no buffer.</source>
        <translation>`swap` menciona `%1`, que no es un búfer.</translation>
    </message>
    <message>
        <source>`%1` and `%2` cannot be swapped.</source>
        <translation>`%1` y `%2` no se pueden intercambiar.</translation>
    </message>
    <message>
        <source>Swap two different buffers of one type and one shape.</source>
        <translation>Intercambia dos búferes distintos del mismo tipo y la misma forma.</translation>
    </message>
    <message>
        <source>Pass both as images of one format, or both as pointers.</source>
        <translation>Pasa ambos como imágenes del mismo formato, o ambos como punteros.</translation>
    </message>
    <message>
        <source>`global` is %1 and `%2` is %3: they differ in their number of dimensions.</source>
        <translation>`global` es %1 y `%2` es %3: no tienen el mismo número de dimensiones.</translation>
    </message>
    <message>
        <source>Give `%1` one size for each size of `global`.</source>
        <translation>Dale a `%1` un tamaño por cada tamaño de `global`.</translation>
    </message>
    <message>
        <source>`%1` is %2, which has no work-items.</source>
        <translation>`%1` es %2, así que no tiene work-items.</translation>
    </message>
    <message>
        <source>Every size must be at least 1. Remember that `1 / 2` is 0, as in C.</source>
        <translation>Cada tamaño debe ser al menos 1. Recuerda que `1 / 2` es 0, como en C.</translation>
    </message>
    <message>
        <source>The kernel `%1` runs only in groups of %2.</source>
        <translation>El kernel `%1` solo se ejecuta en grupos de %2.</translation>
    </message>
    <message>
        <source>Set `local` to that size, or change `reqd_work_group_size` in the kernel.</source>
        <translation>Pon ese tamaño en `local`, o cambia `reqd_work_group_size` en el kernel.</translation>
    </message>
    <message>
        <source>Use a `local` of %1 or less.</source>
        <translation>Usa un `local` de %1 o menos.</translation>
    </message>
    <message>
        <source>A group is %1 long in dimension %2, and this device allows %3 there.</source>
        <translation>Un grupo mide %1 en la dimensión %2, y este dispositivo permite %3 en ella.</translation>
    </message>
    <message>
        <source>Keep `local` within %1.</source>
        <translation>No dejes que `local` pase de %1.</translation>
    </message>
    <message>
        <source>A range of %1 has ids beyond %2, the largest on this device.</source>
        <translation>Un rango de %1 tiene algún id mayor que %2, el máximo en este dispositivo.</translation>
    </message>
    <message>
        <source>%1 does not divide %2: use %3 and a guard.</source>
        <translation>%1 no es divisor de %2: usa %3 y una guarda.</translation>
    </message>
    <message>
        <source>Set that size of `global` to `round_up(%1, %2)`, and let the kernel skip the rest: `if (get_global_id(%3) &lt; %1)`.</source>
        <translation>Pon `round_up(%1, %2)` en ese tamaño de `global`, y haz que el kernel omita lo que sobra: `if (get_global_id(%3) &lt; %1)`.</translation>
    </message>
    <message>
        <source>The range of %1 is cut into whole groups of %2, and in dimension %3 that leaves %4 over.</source>
        <translation>El rango de %1 se divide en grupos completos de %2, y en la dimensión %3 queda un resto de %4.</translation>
    </message>
    <message>
        <source>The kernel `%1` needs %2 of local memory, and this device has %3.</source>
        <translation>El kernel `%1` necesita %2 de memoria local, y este dispositivo tiene %3.</translation>
    </message>
    <message>
        <source>That is %1 bytes for each work-group, against %2.</source>
        <translation>Son %1 bytes por work-group, frente a %2.</translation>
    </message>
    <message>
        <source>`%1` takes %2. Make it smaller, and work through the data tile by tile.</source>
        <translation>`%1` ocupa %2. Reduce su tamaño y recorre los datos tesela a tesela.</translation>
    </message>
    <message>
        <source>Declare `%1` as `global const` instead.</source>
        <translation>Declara `%1` como `global const`.</translation>
    </message>
    <message>
        <source>`%1` takes %2, and constant memory on this device holds %3.</source>
        <translation>`%1` ocupa %2, y la memoria constante de este dispositivo es de %3.</translation>
    </message>
    <message>
        <source>The buffer `%1` takes %2, and this device allows %3 in one buffer.</source>
        <translation>El búfer `%1` ocupa %2, y este dispositivo permite %3 por búfer.</translation>
    </message>
    <message>
        <source>The buffers take %1 together, and this device has %2.</source>
        <translation>Los búferes ocupan %1 en total, y este dispositivo tiene %2.</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>Reduce su tamaño.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler made no kernel `%1`.</source>
        <translation>El compilador del dispositivo no generó ningún kernel `%1`.</translation>
    </message>
    <message>
        <source>Look for an `#if` that leaves it out on this device.</source>
        <translation>Busca un `#if` que lo excluya en este dispositivo.</translation>
    </message>
    <message>
        <source>Make its `local` arrays smaller.</source>
        <translation>Reduce sus arrays `local`.</translation>
    </message>
    <message>
        <source>A new buffer is not zero. It holds whatever was in that memory before.</source>
        <translation>Un búfer nuevo no está a cero. Contiene lo que hubiera antes en esa memoria.</translation>
    </message>
    <message>
        <source>Give `%1` a `fill`, such as 0, or write each cell before reading it.</source>
        <translation>Dale a `%1` un `fill`, como 0, o escribe cada celda antes de leerla.</translation>
    </message>
    <message>
        <source>A kernel reads `%1`, which nothing sets.</source>
        <translation>Un kernel lee `%1`, pero nada lo inicializa.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a cell that nothing had set.</source>
        <translation>`%1` se calcula a partir de una celda sin inicializar.</translation>
    </message>
    <message>
        <source>Check every index against the size of its array. A run on the simulator, at a small size, names the line.</source>
        <translation>Compara cada índice con el tamaño de su array. Una ejecución en el simulador, con un tamaño reducido, señala la línea.</translation>
    </message>
    <message>
        <source>This line reads memory that it may not.</source>
        <translation>Esta línea lee memoria que no le corresponde.</translation>
    </message>
    <message>
        <source>This line writes to memory that it may not.</source>
        <translation>Esta línea escribe en memoria que no le corresponde.</translation>
    </message>
    <message>
        <source>This line uses an index past the end of an array.</source>
        <translation>Esta línea usa un índice más allá del final de un array.</translation>
    </message>
    <message>
        <source>Check the index against the size of its array, and add a guard.</source>
        <translation>Compara el índice con el tamaño de su array y agrega una guarda.</translation>
    </message>
    <message>
        <source>Not all work-items of a group reach this barrier.</source>
        <translation>No todos los work-items de un grupo llegan a esta barrera.</translation>
    </message>
    <message>
        <source>Move the barrier out of any `if` or loop that depends on the work-item.</source>
        <translation>Saca la barrera de todo `if` o bucle que dependa del work-item.</translation>
    </message>
    <message>
        <source>The simulator cannot run this kernel.</source>
        <translation>El simulador no puede ejecutar este kernel.</translation>
    </message>
    <message>
        <source>Run it on another device.</source>
        <translation>Ejecútalo en otro dispositivo.</translation>
    </message>
    <message>
        <source>The system ended the process that runs kernels.</source>
        <translation>El sistema terminó el proceso que ejecuta los kernels.</translation>
    </message>
    <message>
        <source>It does so when memory runs out.</source>
        <translation>Lo hace cuando se agota la memoria.</translation>
    </message>
    <message>
        <source>Make the buffers smaller, and run again.</source>
        <translation>Reduce los búferes y vuelve a ejecutar.</translation>
    </message>
    <message>
        <source>The device&apos;s driver crashed before the kernel ran.</source>
        <translation>El controlador del dispositivo falló antes de que se ejecutara el kernel.</translation>
    </message>
    <message>
        <source>Try another device. If every kernel does this, `clatelier-cli doctor` can say why.</source>
        <translation>Prueba otro dispositivo. Si pasa con todos los kernels, `clatelier-cli doctor` puede decirte por qué.</translation>
    </message>
    <message>
        <source>The kernel `%1` crashed.</source>
        <translation>El kernel `%1` terminó de forma anómala.</translation>
    </message>
    <message>
        <source>The usual causes are an index far outside an array, and a very large private array. The next run starts afresh.</source>
        <translation>Las causas habituales son un índice que se sale por mucho de su array o un array privado muy grande. La próxima ejecución empieza desde el principio.</translation>
    </message>
    <message>
        <source>It divided an integer by zero. The next run starts afresh.</source>
        <translation>Dividió un entero entre cero. La próxima ejecución empieza desde el principio.</translation>
    </message>
    <message>
        <source>Check the right side of every `/` and `%`.</source>
        <translation>Revisa el lado derecho de cada `/` y cada `%`.</translation>
    </message>
    <message>
        <source>The device&apos;s driver did not answer within %1.</source>
        <translation>El controlador del dispositivo no respondió en %1.</translation>
    </message>
    <message>
        <source>Look for a loop that the compiler is told to unroll very far, or raise the time limit.</source>
        <translation>Busca un bucle que el compilador tenga que desenrollar muchísimas veces, o aumenta el límite de tiempo.</translation>
    </message>
    <message>
        <source>The kernel `%1` did not end within %2, and was stopped.</source>
        <translation>El kernel `%1` no terminó en %2 y fue detenido.</translation>
    </message>
    <message>
        <source>A loop may never end, as with an unsigned counter tested with `&gt;= 0`, or some work-items may wait at a barrier that others never reach.</source>
        <translation>Puede que un bucle no termine nunca, como ocurre con un contador sin signo y la condición `&gt;= 0`, o que algunos work-items esperen en una barrera a la que otros nunca llegan.</translation>
    </message>
    <message>
        <source>Check the condition of each loop. If the work is simply large, make it smaller or raise the time limit.</source>
        <translation>Revisa la condición de cada bucle. Si simplemente es mucho trabajo, reduce su tamaño o aumenta el límite de tiempo.</translation>
    </message>
    <message>
        <source>The kernel `%1` writes outside `%2`.</source>
        <translation>El kernel `%1` escribe fuera de `%2`.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and %2 was written.</source>
        <translation>Sus índices van de 0 a %1, y se escribió en el %2.</translation>
    </message>
    <message>
        <source>Its indices are 0 to %1, and the stray writes reach from %2 to %3.</source>
        <translation>Sus índices van de 0 a %1, y las escrituras fuera de límites van del %2 al %3.</translation>
    </message>
    <message>
        <source>`printf` wrote more than %1, and the rest was dropped.</source>
        <translation>`printf` escribió más de %1, y lo demás se descartó.</translation>
    </message>
    <message>
        <source>Every work-item runs the `printf`.</source>
        <translation>Todos los work-items ejecutan el `printf`.</translation>
    </message>
    <message>
        <source>Let only a few print, as in `if (get_global_id(0) &lt; 4)`.</source>
        <translation>Deja que impriman solo unos pocos, como en `if (get_global_id(0) &lt; 4)`.</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Compilando…</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters could not be read, so it cannot be launched.</source>
        <translation>No se pudieron leer los parámetros del kernel, así que no se puede lanzar.</translation>
    </message>
    <message>
        <source>The experiment has no launch.</source>
        <translation>El experimento no tiene ningún lanzamiento.</translation>
    </message>
    <message>
        <source>Add a launch.</source>
        <translation>Agrega un lanzamiento.</translation>
    </message>
    <message>
        <source>The source has no kernel to run.</source>
        <translation>El código no tiene ningún kernel que ejecutar.</translation>
    </message>
    <message>
        <source>A kernel is a function that begins with `kernel void`.</source>
        <translation>Un kernel es una función que empieza por `kernel void`.</translation>
    </message>
    <message>
        <source>This device lets it pass; others will not.</source>
        <translation>Este dispositivo lo deja pasar; otros no lo harán.</translation>
    </message>
    <message>
        <source>An experiment names its own kernels, so none can be chosen for it.</source>
        <translation>Un experimento indica sus propios kernels, así que no se le puede elegir ninguno.</translation>
    </message>
    <message>
        <source>Checking the results…</source>
        <translation>Comprobando los resultados…</translation>
    </message>
    <message>
        <source>The program that runs kernels could not be started.</source>
        <translation>No se pudo iniciar el programa que ejecuta los kernels.</translation>
    </message>
    <message>
        <source>`clatelier-worker` must lie beside this program. Build or install Clatelier again.</source>
        <translation>`clatelier-worker` debe estar junto a este programa. Vuelve a compilar o instalar Clatelier.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler could not build the source.</source>
        <translation>El compilador del dispositivo no pudo compilar el código.</translation>
    </message>
    <message>
        <source>It gave no reason.</source>
        <translation>No dio ningún motivo.</translation>
    </message>
    <message>
        <source>Its log names no line.</source>
        <translation>Su registro no señala ninguna línea.</translation>
    </message>
    <message>
        <source>Try another device, whose compiler may say more.</source>
        <translation>Prueba otro dispositivo, cuyo compilador quizá diga más.</translation>
    </message>
    <message>
        <source>A quote in the build options is never closed.</source>
        <translation>En las opciones de compilación hay unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>`%1` does not give a usable macro.</source>
        <translation>`%1` no da una macro utilizable.</translation>
    </message>
    <message>
        <source>Write `-DNAME`, `-DNAME=value` or `-UNAME`.</source>
        <translation>Escribe `-DNAME`, `-DNAME=value` o `-UNAME`.</translation>
    </message>
    <message>
        <source>An option begins with `-`. Put quotes around a value that has spaces, as in `-I &quot;my headers&quot;`.</source>
        <translation>Una opción empieza por `-`. Pon entre comillas los valores con espacios, como en `-I &quot;my headers&quot;`.</translation>
    </message>
    <message>
        <source>`%1` is not an OpenCL build option.</source>
        <translation>`%1` no es una opción de compilación de OpenCL.</translation>
    </message>
    <message>
        <source>The build option `%1` needs a value after it.</source>
        <translation>La opción de compilación `%1` debe ir seguida de un valor.</translation>
    </message>
    <message>
        <source>A 32-bit floating-point number, with about seven significant digits. Write its constants with an `f`, as in `0.5f`.</source>
        <translation>Un número de punto flotante de 32 bits, con unas siete cifras significativas. Escribe sus constantes con una `f`, como en `0.5f`.</translation>
    </message>
    <message>
        <source>A 64-bit floating-point number, with about sixteen significant digits. Not every device has it, and most GPUs are many times slower with it than with `float`.</source>
        <translation>Un número de punto flotante de 64 bits, con unas dieciséis cifras significativas. No todos los dispositivos lo tienen, y la mayoría de las GPU son muchas veces más lentas con él que con `float`.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from 0 to %2.</source>
        <translation>Un número entero de %1 bits en todos los dispositivos, de 0 a %2.</translation>
    </message>
    <message>
        <source>A whole number of %1 bits on every device, from -%2 to %3.</source>
        <translation>Un número entero de %1 bits en todos los dispositivos, de -%2 a %3.</translation>
    </message>
    <message>
        <source>A vector of three `%1` components, `.x`, `.y` and `.z`. It takes the room of four, so use `vload3` to read tightly packed triples.</source>
        <translation>Un vector de tres componentes `%1`: `.x`, `.y` y `.z`. Ocupa el espacio de cuatro, así que usa `vload3` para leer ternas guardadas sin huecos.</translation>
    </message>
    <message>
        <source>Reads the bits of `x` as the type `%1`, which must have the same size. The bits stay as they are, so the value changes.</source>
        <translation>Lee los bits de `x` como si fueran del tipo `%1`, que debe tener el mismo tamaño. Los bits quedan como están, así que el valor cambia.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`. A value that does not fit becomes the nearest one that does.</source>
        <translation>Convierte cada componente de `x` para obtener el tipo `%1`. Un valor que no cabe pasa a ser el más cercano que sí cabe.</translation>
    </message>
    <message>
        <source>Converts each component of `x` to give the type `%1`; a cast cannot do that for vectors. Whole numbers are rounded towards zero unless the name ends in `_rte` (nearest), `_rtp` (up) or `_rtn` (down).</source>
        <translation>Convierte cada componente de `x` para obtener el tipo `%1`; un cast no puede hacerlo con vectores. Al pasar a enteros se redondea hacia cero, salvo que el nombre termine en `_rte` (al más cercano), `_rtp` (hacia arriba) o `_rtn` (hacia abajo).</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch, along dimension 0, 1 or 2. Every work-item runs the same code, so this number is how each finds its own element. If you rounded the global size up, compare the ID with the length of the array before you use it as an index.</source>
        <translation>La posición de este work-item en todo el lanzamiento, en la dimensión 0, 1 o 2. Todos los work-items ejecutan el mismo código, y con este número cada uno encuentra su propio elemento. Si redondeaste el tamaño global hacia arriba, compara el id con la longitud del array antes de usarlo como índice.</translation>
    </message>
    <message>
        <source>How many work-items were launched along dimension `dim`, or 1 for a dimension that the launch does not use. It knows nothing about your buffers: pass their lengths as arguments.</source>
        <translation>Cuántos work-items se lanzaron en la dimensión `dim`, o 1 si el lanzamiento no usa esa dimensión. No sabe nada de tus búferes: pasa sus longitudes como argumentos.</translation>
    </message>
    <message>
        <source>The number from which global IDs count along dimension `dim`. It is 0 unless the host gave an offset, and `get_global_id` already includes it.</source>
        <translation>El número desde el que se cuentan los id globales en la dimensión `dim`. Es 0 salvo que el host haya dado un desplazamiento, y `get_global_id` ya lo incluye.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group, from 0 to `get_local_size(dim) - 1`. The count starts again in every group, which makes it the natural index into a `local` array.</source>
        <translation>La posición de este work-item dentro de su work-group, de 0 a `get_local_size(dim) - 1`. La cuenta vuelve a empezar en cada grupo, por lo que es el índice natural de un array `local`.</translation>
    </message>
    <message>
        <source>How many work-items this work-group has along dimension `dim`. The host chooses the size at launch or leaves it to the driver. It is not a compile-time constant, so it cannot be the length of an array.</source>
        <translation>Cuántos work-items tiene este work-group en la dimensión `dim`. El host elige el tamaño al lanzar, o lo deja en manos del controlador. No es una constante en tiempo de compilación, así que no puede ser la longitud de un array.</translation>
    </message>
    <message>
        <source>Which work-group this work-item belongs to along dimension `dim`, counting from 0. Use it to give each group its own tile of the input or its own slot for a result. Groups may run in any order.</source>
        <translation>A qué work-group pertenece este work-item en la dimensión `dim`, contando desde 0. Úsalo para darle a cada grupo su propia tesela de la entrada o su propio lugar para un resultado. Los grupos pueden ejecutarse en cualquier orden.</translation>
    </message>
    <message>
        <source>How many work-groups the launch has along dimension `dim`. A kernel that leaves one partial result per group needs room for this many in each dimension.</source>
        <translation>Cuántos work-groups tiene el lanzamiento en la dimensión `dim`. Un kernel que deja un resultado parcial por grupo necesita espacio para otros tantos en cada dimensión.</translation>
    </message>
    <message>
        <source>How many dimensions the launch has: 1, 2 or 3.</source>
        <translation>Cuántas dimensiones tiene el lanzamiento: 1, 2 o 3.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position in the whole launch as a single number, counting from 0 with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>La posición de este work-item en todo el lanzamiento como un único número, contando desde 0; la dimensión 0 es la que cambia más rápido. Requiere OpenCL C 2.0 o posterior.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its work-group as a single number, with dimension 0 changing fastest. It needs OpenCL C 2.0 or later.</source>
        <translation>La posición de este work-item dentro de su work-group como un único número; la dimensión 0 es la que cambia más rápido. Requiere OpenCL C 2.0 o posterior.</translation>
    </message>
    <message>
        <source>The local size that the launch asked for. It differs from `get_local_size` only in the smaller groups left at the edge when the local size does not divide the global size. It needs OpenCL C 2.0 or later.</source>
        <translation>El tamaño local que pidió el lanzamiento. Solo difiere de `get_local_size` en los grupos más pequeños que quedan en el borde cuando el tamaño global no es múltiplo del local. Requiere OpenCL C 2.0 o posterior.</translation>
    </message>
    <message>
        <source>Which sub-group of its work-group this work-item belongs to, counting from 0. A sub-group is a bundle of work-items that the hardware runs together; not every device offers them.</source>
        <translation>A qué subgrupo de su work-group pertenece este work-item, contando desde 0. Un subgrupo es un paquete de work-items que el hardware ejecuta juntos; no todos los dispositivos los ofrecen.</translation>
    </message>
    <message>
        <source>This work-item&apos;s position within its sub-group, counting from 0. The device must support sub-groups.</source>
        <translation>La posición de este work-item dentro de su subgrupo, contando desde 0. El dispositivo debe admitir subgrupos.</translation>
    </message>
    <message>
        <source>How many work-items this sub-group has; one sub-group of a work-group may be smaller than the rest. The device must support sub-groups.</source>
        <translation>Cuántos work-items tiene este subgrupo; uno de los subgrupos de un work-group puede ser menor que el resto. El dispositivo debe admitir subgrupos.</translation>
    </message>
    <message>
        <source>The most work-items that a sub-group of this launch can have. The device must support sub-groups.</source>
        <translation>El número máximo de work-items que puede tener un subgrupo de este lanzamiento. El dispositivo debe admitir subgrupos.</translation>
    </message>
    <message>
        <source>How many sub-groups this work-group is divided into. The device must support sub-groups.</source>
        <translation>En cuántos subgrupos se divide este work-group. El dispositivo debe admitir subgrupos.</translation>
    </message>
    <message>
        <source>How many sub-groups a work-group of the full local size is divided into. The device must support sub-groups.</source>
        <translation>En cuántos subgrupos se divide un work-group con el tamaño local completo. El dispositivo debe admitir subgrupos.</translation>
    </message>
    <message>
        <source>Waits until every work-item of this work-group has arrived, after which they can read what the others wrote to the memory named in `flags`. Either the whole group reaches a barrier or none of it may: skip it in some work-items, with an `if` or an early `return`, and the kernel may hang or give wrong answers. It never waits for other work-groups; for that, end the kernel and launch another.</source>
        <translation>Espera a que lleguen todos los work-items de este work-group; después, cada uno puede leer lo que los demás escribieron en la memoria indicada en `flags`. A una barrera debe llegar todo el grupo o nadie: si algunos work-items se la saltan, con un `if` o un `return` anticipado, el kernel puede bloquearse o dar resultados incorrectos. Nunca espera a otros work-groups; para eso, termina el kernel y lanza otro.</translation>
    </message>
    <message>
        <source>Makes this work-item&apos;s earlier reads and writes take effect before its later ones, in the memory named in `flags`. Nobody waits for anybody, so to hand data to another work-item of the group you want `barrier`.</source>
        <translation>Hace que las lecturas y escrituras anteriores de este work-item surtan efecto antes que las posteriores, en la memoria indicada en `flags`. Nadie espera a nadie, así que para entregar datos a otro work-item del grupo necesitas `barrier`.</translation>
    </message>
    <message>
        <source>Adds `value` to `*p` in one indivisible step and returns what was there before. With a plain `*p += value`, two work-items can read the same old value, and one of the additions is lost. Like the other atomic functions it takes an `int` or a `uint` in global or local memory; there is no `float` version.</source>
        <translation>Suma `value` a `*p` en un solo paso indivisible y devuelve lo que había antes. Con un simple `*p += value`, dos work-items pueden leer el mismo valor antiguo, y una de las sumas se pierde. Como las demás funciones atómicas, admite un `int` o un `uint` en memoria global o local; no hay versión para `float`.</translation>
    </message>
    <message>
        <source>Subtracts `value` from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Resta `value` a `*p` en un solo paso indivisible y devuelve lo que había antes.</translation>
    </message>
    <message>
        <source>Adds 1 to `*p` in one indivisible step and returns what was there before. Each caller gets a different number, so it can hand out slots in an output array, though in no fixed order. Work-items that update the same address must take turns, so one counter shared by all of them can be slow.</source>
        <translation>Suma 1 a `*p` en un solo paso indivisible y devuelve lo que había antes. Cada llamada obtiene un número distinto, así que sirve para repartir posiciones de un array de salida, aunque sin un orden fijo. Los work-items que actualizan la misma dirección deben turnarse, por lo que un único contador compartido por todos puede ser lento.</translation>
    </message>
    <message>
        <source>Subtracts 1 from `*p` in one indivisible step and returns what was there before.</source>
        <translation>Resta 1 a `*p` en un solo paso indivisible y devuelve lo que había antes.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` and returns what it replaced, in one indivisible step. It is the only atomic function of OpenCL 1.2 that accepts a `float`.</source>
        <translation>Guarda `value` en `*p` y devuelve el valor reemplazado, en un solo paso indivisible. Es la única función atómica de OpenCL 1.2 que acepta un `float`.</translation>
    </message>
    <message>
        <source>Stores `value` in `*p` only if `*p` still equals `expected`, in one indivisible step. It returns the old value either way, so you succeeded if you get `expected` back, and otherwise you can try again. Do not build a lock with it: the work-item that holds the lock may never get to run while the others spin.</source>
        <translation>Guarda `value` en `*p` solo si `*p` sigue siendo igual a `expected`, en un solo paso indivisible. En ambos casos devuelve el valor antiguo: si recibes `expected`, lo has logrado, y si no, puedes volver a intentarlo. No construyas un cerrojo con ella: puede que el work-item que lo tiene nunca llegue a ejecutarse mientras los demás esperan en un bucle.</translation>
    </message>
    <message>
        <source>Stores the smaller of `*p` and `value` in one indivisible step and returns what was there before. To find a minimum, start `*p` at `INT_MAX`, or at `UINT_MAX` for a `uint`.</source>
        <translation>Guarda el menor entre `*p` y `value` en un solo paso indivisible y devuelve lo que había antes. Para buscar un mínimo, inicializa `*p` a `INT_MAX`, o a `UINT_MAX` si es un `uint`.</translation>
    </message>
    <message>
        <source>Stores the larger of `*p` and `value` in one indivisible step and returns what was there before. To find a maximum, start `*p` at `INT_MIN`, or at 0 for a `uint`.</source>
        <translation>Guarda el mayor entre `*p` y `value` en un solo paso indivisible y devuelve lo que había antes. Para buscar un máximo, inicializa `*p` a `INT_MIN`, o a 0 si es un `uint`.</translation>
    </message>
    <message>
        <source>Clears the bits of `*p` that are 0 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Pone a 0 los bits de `*p` que son 0 en `value`, en un solo paso indivisible, y devuelve lo que había antes.</translation>
    </message>
    <message>
        <source>Sets the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Pone a 1 los bits de `*p` que son 1 en `value`, en un solo paso indivisible, y devuelve lo que había antes.</translation>
    </message>
    <message>
        <source>Flips the bits of `*p` that are 1 in `value`, in one indivisible step, and returns what was there before.</source>
        <translation>Invierte los bits de `*p` que son 1 en `value`, en un solo paso indivisible, y devuelve lo que había antes.</translation>
    </message>
    <message>
        <source>Starts copying `count` elements, not bytes, between global and local memory. The work-group makes one copy together, so all its work-items must make the call with the same arguments; pass 0 as `event` to get a new event, and give that to `wait_group_events` before you use the data. If the group has only just written the source, put a `barrier` first.</source>
        <translation>Empieza a copiar `count` elementos, no bytes, entre la memoria global y la local. El work-group hace una sola copia en conjunto, así que todos sus work-items deben hacer la llamada con los mismos argumentos; pasa 0 como `event` para obtener un evento nuevo, y dáselo a `wait_group_events` antes de usar los datos. Si el grupo acaba de escribir el origen, pon antes un `barrier`.</translation>
    </message>
    <message>
        <source>Like `async_work_group_copy`, but the elements lie `stride` elements apart in global memory and side by side in local memory. With the width of a matrix as the stride, it copies a column.</source>
        <translation>Como `async_work_group_copy`, pero los elementos están a `stride` elementos de distancia en la memoria global y contiguos en la local. Con el ancho de una matriz como stride, copia una columna.</translation>
    </message>
    <message>
        <source>Waits for the asynchronous copies behind these events to finish. Every work-item of the group must make the call with the same events, and the kernel must not end while a copy is still under way.</source>
        <translation>Espera a que terminen las copias asíncronas asociadas a estos eventos. Todos los work-items del grupo deben hacer la llamada con los mismos eventos, y el kernel no debe terminar con una copia aún en curso.</translation>
    </message>
    <message>
        <source>Hints that this work-item will soon read `count` elements starting at `p`, so the device may bring them into its cache. It never changes the result, and often not the speed either.</source>
        <translation>Avisa de que este work-item leerá pronto `count` elementos a partir de `p`, para que el dispositivo pueda traerlos a su caché. Nunca cambia el resultado, y a menudo tampoco la velocidad.</translation>
    </message>
    <message>
        <source>Builds a vector from the components of `x` that `mask` names: `shuffle(v, (uint4)(3, 2, 1, 0))` reverses a `float4`. The mask holds unsigned integers as wide as the components of `x`, and its length is the length of the result. When the order is fixed, `v.wzyx` says the same more simply.</source>
        <translation>Construye un vector con los componentes de `x` que indica `mask`: `shuffle(v, (uint4)(3, 2, 1, 0))` invierte un `float4`. La máscara contiene enteros sin signo del mismo ancho que los componentes de `x`, y su longitud es la del resultado. Si el orden es fijo, `v.wzyx` dice lo mismo de forma más sencilla.</translation>
    </message>
    <message>
        <source>Like `shuffle`, but picks from two vectors. The components of `x` are numbered first, so with two `float4` values, 0 to 3 name those of `x` and 4 to 7 those of `y`.</source>
        <translation>Como `shuffle`, pero elige entre dos vectores. Los componentes de `x` se numeran primero, así que con dos valores `float4`, los números de 0 a 3 designan los de `x`, y los de 4 a 7, los de `y`.</translation>
    </message>
    <message>
        <source>Reads the 16-bit floating-point number `p[offset]` and returns it as a `float`. It works even on devices that cannot calculate in `half`, so you can halve the size of your data and still do the arithmetic in `float`.</source>
        <translation>Lee el número de punto flotante de 16 bits `p[offset]` y lo devuelve como `float`. Funciona incluso en dispositivos que no pueden calcular en `half`, así que puedes reducir tus datos a la mitad y seguir haciendo las operaciones en `float`.</translation>
    </message>
    <message>
        <source>Rounds `value` to a 16-bit floating-point number and stores it in `p[offset]`. About three significant digits survive, and the largest finite value is 65504.</source>
        <translation>Redondea `value` a un número de punto flotante de 16 bits y lo guarda en `p[offset]`. Se conservan unas tres cifras significativas, y el mayor valor finito es 65&#xa0;504.</translation>
    </message>
    <message>
        <source>Reads a pixel as red, green, blue and alpha from an image with floating-point or normalised channels; the bytes of a `CL_UNORM_INT8` image arrive as 0.0 to 1.0. The coordinate is (x, y), column first. With integer coordinates the sampler must use `CLK_FILTER_NEAREST` and `CLK_NORMALIZED_COORDS_FALSE`.</source>
        <translation>Lee un píxel como rojo, verde, azul y alfa de una imagen con canales de punto flotante o normalizados; los bytes de una imagen `CL_UNORM_INT8` llegan como valores de 0,0 a 1,0. La coordenada es (x, y), con la columna primero. Con coordenadas enteras, el sampler debe usar `CLK_FILTER_NEAREST` y `CLK_NORMALIZED_COORDS_FALSE`.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with signed integer channels, such as `CL_SIGNED_INT32`. The result is undefined for any other kind of channel, or if the sampler uses `CLK_FILTER_LINEAR`.</source>
        <translation>Lee un píxel de una imagen con canales enteros con signo, como `CL_SIGNED_INT32`. El resultado es indefinido con cualquier otro tipo de canal, o si el sampler usa `CLK_FILTER_LINEAR`.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`; the sampler must use `CLK_FILTER_NEAREST`. A `CL_UNORM_INT8` image also stores bytes, but has to be read with `read_imagef`.</source>
        <translation>Lee un píxel de una imagen con canales enteros sin signo, como `CL_UNSIGNED_INT8`; el sampler debe usar `CLK_FILTER_NEAREST`. Una imagen `CL_UNORM_INT8` también guarda bytes, pero hay que leerla con `read_imagef`.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with floating-point or normalised channels; for `CL_UNORM_INT8`, 0.0 to 1.0 becomes 0 to 255. No sampler guards the edges when you write, so check for yourself that `coord` is inside the image.</source>
        <translation>Escribe un píxel en una imagen con canales de punto flotante o normalizados; con `CL_UNORM_INT8`, el intervalo de 0,0 a 1,0 pasa a ser de 0 a 255. Al escribir, ningún sampler protege los bordes, así que comprueba tú que `coord` esté dentro de la imagen.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with signed integer channels, such as `CL_SIGNED_INT32`. The coordinate must be inside the image.</source>
        <translation>Escribe un píxel en una imagen con canales enteros con signo, como `CL_SIGNED_INT32`. La coordenada debe estar dentro de la imagen.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image with unsigned integer channels, such as `CL_UNSIGNED_INT8`. The coordinate must be inside the image.</source>
        <translation>Escribe un píxel en una imagen con canales enteros sin signo, como `CL_UNSIGNED_INT8`. La coordenada debe estar dentro de la imagen.</translation>
    </message>
    <message>
        <source>The width of the image in pixels. Unlike a buffer, an image knows its own size, so you need not pass it as an argument.</source>
        <translation>El ancho de la imagen en píxeles. A diferencia de un búfer, una imagen conoce su propio tamaño, así que no hace falta pasarlo como argumento.</translation>
    </message>
    <message>
        <source>The height of the image in pixels.</source>
        <translation>El alto de la imagen en píxeles.</translation>
    </message>
    <message>
        <source>How many slices a three-dimensional image has.</source>
        <translation>Cuántos cortes tiene una imagen tridimensional.</translation>
    </message>
    <message>
        <source>The size of the image in pixels as one vector: (width, height) in two dimensions, (width, height, depth, 0) in three.</source>
        <translation>El tamaño de la imagen en píxeles, como un solo vector: (ancho, alto) en dos dimensiones y (ancho, alto, profundidad, 0) en tres.</translation>
    </message>
    <message>
        <source>Prints as in C, but the text may not appear until the kernel has finished, and work-items print in no fixed order. Every work-item that reaches the call prints, so choose one with `if (get_global_id(0) == 0)`. A vector&apos;s format gives its length and the size of its components: `%v4hlf` for a `float4`, `%v2hld` for an `int2`, `%v4hhu` for a `uchar4`.</source>
        <translation>Imprime como en C, pero puede que el texto no aparezca hasta que termine el kernel, y los work-items imprimen sin un orden fijo. Imprimen todos los work-items que llegan a la llamada, así que elige uno con `if (get_global_id(0) == 0)`. El formato de un vector indica su longitud y el tamaño de sus componentes: `%v4hlf` para un `float4`, `%v2hld` para un `int2`, `%v4hhu` para un `uchar4`.</translation>
    </message>
    <message>
        <source>Marks a function that the host can launch. Its body runs once for every work-item. It must return `void`, so results leave through a `global` buffer or an image.</source>
        <translation>Marca una función que el host puede lanzar. Su cuerpo se ejecuta una vez por cada work-item. Debe devolver `void`, así que los resultados salen por un búfer `global` o una imagen.</translation>
    </message>
    <message>
        <source>The memory where buffers live: every work-item can reach it, and the host can fill it and read it back. It is large but slow to respond. A GPU reads it fastest when neighbouring work-items read neighbouring elements.</source>
        <translation>La memoria donde están los búferes: todos los work-items pueden acceder a ella, y el host puede rellenarla y leerla después. Es grande, pero tarda en responder. Una GPU la lee más rápido cuando los work-items vecinos leen elementos vecinos.</translation>
    </message>
    <message>
        <source>A small memory that the work-items of one work-group share; each group has its own, and on a GPU it is much faster than global memory. It starts out holding rubbish and cannot have an initialiser: fill it, call `barrier`, then read it. Declare it in the outermost block of a kernel, or take a `local` pointer as an argument and let the host choose the size.</source>
        <translation>Una memoria pequeña que comparten los work-items de un work-group; cada grupo tiene la suya, y en una GPU es mucho más rápida que la global. Al principio contiene basura y no admite inicializador: rellénala, llama a `barrier` y luego léela. Declárala en el bloque más externo de un kernel, o recibe un puntero `local` como argumento y deja que el host elija el tamaño.</translation>
    </message>
    <message>
        <source>Memory that every work-item can read and none can write, good for filter weights and small tables. There may be as little as 64 KiB, and on a GPU it is usually fastest when neighbouring work-items read the same element. It is not the same as `const`, which forbids writing without moving the data anywhere.</source>
        <translation>Memoria que todos los work-items pueden leer y ninguno puede escribir, útil para los pesos de un filtro y para tablas pequeñas. Puede que solo haya 64&#xa0;KiB, y en una GPU suele ser más rápida cuando los work-items vecinos leen el mismo elemento. No es lo mismo que `const`, que prohíbe la escritura pero no mueve los datos a ninguna parte.</translation>
    </message>
    <message>
        <source>Memory that belongs to one work-item. Variables declared in a function are private unless you say otherwise, and usually live in registers. A large private array may be moved to much slower memory.</source>
        <translation>Memoria que pertenece a un solo work-item. Las variables declaradas en una función son privadas salvo que indiques otra cosa, y suelen estar en registros. Un array privado grande puede acabar en una memoria mucho más lenta.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel reads but does not write, which is the default. It is only for images; for a buffer, write `global const float *`.</source>
        <translation>Marca un argumento de imagen que el kernel lee pero no escribe; es la opción predeterminada. Solo sirve para imágenes; para un búfer, escribe `global const float *`.</translation>
    </message>
    <message>
        <source>Marks an image argument that the kernel writes but does not read. OpenCL 1.2 does not let a kernel do both to one image, so a filter takes one image for its input and another for its output.</source>
        <translation>Marca un argumento de imagen que el kernel escribe pero no lee. OpenCL 1.2 no permite que un kernel haga las dos cosas con una misma imagen, así que un filtro recibe una imagen para la entrada y otra para la salida.</translation>
    </message>
    <message>
        <source>Your promise that the data behind this pointer is not also reached through another, as in `global float *restrict out`. The compiler can then keep values in registers and reorder reads and writes. Nothing checks the promise: pass one buffer as both input and output, and the results may be wrong.</source>
        <translation>Tu promesa de que a los datos de este puntero no se accede también por otro, como en `global float *restrict out`. Así el compilador puede mantener valores en registros y reordenar lecturas y escrituras. Nada comprueba la promesa: si pasas un mismo búfer como entrada y como salida, los resultados pueden ser incorrectos.</translation>
    </message>
    <message>
        <source>Makes the compiler carry out every read and write of this variable instead of reusing a value it already has. That does not make it safe to share between work-items; for that you need `barrier` or the atomic functions.</source>
        <translation>Obliga al compilador a hacer cada lectura y cada escritura de esta variable, en vez de reutilizar un valor que ya tiene. Eso no hace que sea seguro compartirla entre work-items; para ello necesitas `barrier` o las funciones atómicas.</translation>
    </message>
    <message>
        <source>Fixes a kernel&apos;s work-group size in its source: put `__attribute__((reqd_work_group_size(16, 16, 1)))` before it, with 1 for each unused dimension. The compiler can then optimise for that size, and a launch with any other local size fails with `CL_INVALID_WORK_GROUP_SIZE`.</source>
        <translation>Fija en el código el tamaño de work-group de un kernel: pon delante `__attribute__((reqd_work_group_size(16, 16, 1)))`, con 1 en cada dimensión que no uses. Así el compilador puede optimizar para ese tamaño, y un lanzamiento con cualquier otro tamaño local falla con `CL_INVALID_WORK_GROUP_SIZE`.</translation>
    </message>
    <message>
        <source>The unsigned integer type that `get_global_id` and its relatives return, 32 or 64 bits wide depending on the device. It cannot go below zero, so `get_global_id(0) - 1` is a huge number in the first work-item. A kernel argument cannot have this type; use `uint` or `ulong`.</source>
        <translation>El tipo entero sin signo que devuelven `get_global_id` y las funciones afines, de 32 o 64 bits según el dispositivo. No puede bajar de cero, así que `get_global_id(0) - 1` es un número enorme en el primer work-item. Un argumento de kernel no puede tener este tipo; usa `uint` o `ulong`.</translation>
    </message>
    <message>
        <source>`true` or `false`. Its size depends on the device, so a kernel argument cannot be a `bool`: pass an `int` instead. There are no vectors of `bool`; comparing vectors gives integers, -1 for true and 0 for false.</source>
        <translation>`true` o `false`. Su tamaño depende del dispositivo, así que un argumento de kernel no puede ser `bool`: pasa un `int` en su lugar. No hay vectores de `bool`; al comparar vectores se obtienen enteros, -1 para verdadero y 0 para falso.</translation>
    </message>
    <message>
        <source>A 16-bit floating-point number, with about three significant digits and a largest finite value of 65504. Any device can keep them in a buffer, through `vload_half` and `vstore_half`. To declare `half` variables and calculate with them you need the extension `cl_khr_fp16`.</source>
        <translation>Un número de punto flotante de 16 bits, con unas tres cifras significativas y 65&#xa0;504 como mayor valor finito. Cualquier dispositivo puede guardarlos en un búfer, mediante `vload_half` y `vstore_half`. Para declarar variables `half` y calcular con ellas necesitas la extensión `cl_khr_fp16`.</translation>
    </message>
    <message>
        <source>A two-dimensional image, passed to a kernel as an argument. You cannot index it like an array: you go through functions such as `read_imagef` and `write_imagef`. In return the device converts the pixel format for you and, when reading, can handle the edges and blend between pixels.</source>
        <translation>Una imagen bidimensional, que se pasa a un kernel como argumento. No puedes acceder a ella con índices como a un array: se usan funciones como `read_imagef` y `write_imagef`. A cambio, el dispositivo convierte por ti el formato de los píxeles y, al leer, puede ocuparse de los bordes e interpolar entre píxeles.</translation>
    </message>
    <message>
        <source>A three-dimensional image: a stack of slices, read with a four-component coordinate whose last component is ignored. Writing to one needs the extension `cl_khr_3d_image_writes`.</source>
        <translation>Una imagen tridimensional: una pila de cortes que se lee con una coordenada de cuatro componentes, el último de los cuales se ignora. Para escribir en ella hace falta la extensión `cl_khr_3d_image_writes`.</translation>
    </message>
    <message>
        <source>Says how an image is read: what the coordinates mean, what lies beyond the edge, and whether pixels are blended. Combine one choice of each, as in `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</source>
        <translation>Indica cómo se lee una imagen: qué significan las coordenadas, qué hay más allá del borde y si se interpolan los píxeles. Combina una opción de cada clase, como en `const sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;`.</translation>
    </message>
    <message>
        <source>Stands for a copy started by `async_work_group_copy` or its strided form, so that `wait_group_events` can wait for it. It has nothing to do with the host&apos;s `cl_event`.</source>
        <translation>Representa una copia iniciada por `async_work_group_copy` o por su variante con stride, para que `wait_group_events` pueda esperarla. No tiene nada que ver con el `cl_event` del host.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover local memory. After `barrier(CLK_LOCAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to `local` arrays. To cover global memory as well, write `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</source>
        <translation>Indica a `barrier` o `mem_fence` que abarque la memoria local. Después de `barrier(CLK_LOCAL_MEM_FENCE)`, cada work-item puede leer lo que el resto de su grupo escribió en los arrays `local`. Para abarcar también la memoria global, escribe `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.</translation>
    </message>
    <message>
        <source>Tells `barrier` or `mem_fence` to cover global memory. After `barrier(CLK_GLOBAL_MEM_FENCE)`, each work-item can read what the rest of its group wrote to buffers. Despite the name, the barrier still holds only one work-group and promises nothing about the others.</source>
        <translation>Indica a `barrier` o `mem_fence` que abarque la memoria global. Después de `barrier(CLK_GLOBAL_MEM_FENCE)`, cada work-item puede leer lo que el resto de su grupo escribió en los búferes. Pese al nombre, la barrera sigue reteniendo a un solo work-group y no garantiza nada sobre los demás.</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates in pixels. With floating-point coordinates, the centre of the first pixel is at (0.5, 0.5).</source>
        <translation>Hace que un sampler mida las coordenadas en píxeles. Con coordenadas de punto flotante, el centro del primer píxel está en (0,5; 0,5).</translation>
    </message>
    <message>
        <source>Makes a sampler measure coordinates from 0.0 at one edge of the image to 1.0 at the other, whatever its size. You must then read with floating-point coordinates.</source>
        <translation>Hace que un sampler mida las coordenadas desde 0,0 en un borde de la imagen hasta 1,0 en el otro, sea cual sea su tamaño. En ese caso debes leer con coordenadas de punto flotante.</translation>
    </message>
    <message>
        <source>Promises that you never read outside the image with this sampler. If you do, the result is undefined.</source>
        <translation>Promete que nunca leerás fuera de la imagen con este sampler. Si lo haces, el resultado es indefinido.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return the nearest pixel on its edge. A blur can then read its neighbours without testing for the border.</source>
        <translation>Hace que una lectura fuera de la imagen devuelva el píxel más cercano del borde. Así, un desenfoque puede leer los píxeles vecinos sin comprobar si está en el borde.</translation>
    </message>
    <message>
        <source>Makes a read outside the image return black: transparent if the format has an alpha channel, and as a rule opaque if it has none. To extend the edge pixels instead, use `CLK_ADDRESS_CLAMP_TO_EDGE`.</source>
        <translation>Hace que una lectura fuera de la imagen devuelva negro: transparente si el formato tiene canal alfa y, por lo general, opaco si no lo tiene. Si prefieres prolongar los píxeles del borde, usa `CLK_ADDRESS_CLAMP_TO_EDGE`.</translation>
    </message>
    <message>
        <source>Tiles the image, so that a read past one edge comes back in at the opposite one. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Repite la imagen en mosaico, de modo que una lectura que sale por un borde vuelve a entrar por el opuesto. Solo funciona con `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Tiles the image with every second copy mirrored, so that no seams show. It works only with `CLK_NORMALIZED_COORDS_TRUE`.</source>
        <translation>Repite la imagen en mosaico y refleja una de cada dos copias, para que no se vean las uniones. Solo funciona con `CLK_NORMALIZED_COORDS_TRUE`.</translation>
    </message>
    <message>
        <source>Makes a sampler return the one pixel in which the coordinate falls, with no blending. It is the only filter allowed with integer coordinates, or with `read_imagei` and `read_imageui`.</source>
        <translation>Hace que un sampler devuelva el píxel en el que cae la coordenada, sin interpolar. Es el único filtro permitido con coordenadas enteras, o con `read_imagei` y `read_imageui`.</translation>
    </message>
    <message>
        <source>Makes a sampler blend the pixels around the coordinate: four in two dimensions, eight in three. It needs `read_imagef` and floating-point coordinates. Pixel centres lie at the halves, so add 0.5 to a pixel&apos;s index to read it unblended.</source>
        <translation>Hace que un sampler interpole los píxeles que rodean la coordenada: cuatro en dos dimensiones y ocho en tres. Requiere `read_imagef` y coordenadas de punto flotante. Los centros de los píxeles están a medio camino entre enteros, así que suma 0,5 al índice de un píxel para leerlo sin mezcla.</translation>
    </message>
    <message>
        <source>π as a `float`, about 3.14159. `M_PI` without the suffix is a `double`, which some devices lack and most GPUs handle slowly.</source>
        <translation>π como `float`, aproximadamente 3,14159. `M_PI`, sin el sufijo, es un `double`, que falta en algunos dispositivos y es lento en la mayoría de las GPU.</translation>
    </message>
    <message>
        <source>e, the base of natural logarithms, as a `float`: about 2.71828. For its powers, call `exp`.</source>
        <translation>e, la base de los logaritmos naturales, como `float`: aproximadamente 2,71828. Para sus potencias, llama a `exp`.</translation>
    </message>
    <message>
        <source>The square root of 2 as a `float`, about 1.41421.</source>
        <translation>La raíz cuadrada de 2 como `float`, aproximadamente 1,41421.</translation>
    </message>
    <message>
        <source>The largest finite `float`, about 3.4e38. Start a search for a minimum at `FLT_MAX`, and a search for a maximum at `-FLT_MAX`.</source>
        <translation>El mayor `float` finito, aproximadamente 3,4e38. Empieza la búsqueda de un mínimo en `FLT_MAX`, y la de un máximo en `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The smallest positive `float` that has full precision, about 1.2e-38. Unlike `INT_MIN` it is not negative: the lowest finite `float` is `-FLT_MAX`.</source>
        <translation>El menor `float` positivo con precisión completa, aproximadamente 1,2e-38. A diferencia de `INT_MIN`, no es negativo: el `float` finito más bajo es `-FLT_MAX`.</translation>
    </message>
    <message>
        <source>The gap between 1 and the next `float` above it, about 1.2e-7. The gaps grow with the numbers, so scale a tolerance by the size of the values you compare.</source>
        <translation>La distancia entre 1 y el siguiente `float`, aproximadamente 1,2e-7. Las distancias crecen con los números, así que ajusta la tolerancia a la magnitud de los valores que comparas.</translation>
    </message>
    <message>
        <source>The largest `int`, 2147483647. In OpenCL an `int` has 32 bits on every device.</source>
        <translation>El mayor `int`, 2&#xa0;147&#xa0;483&#xa0;647. En OpenCL, un `int` tiene 32 bits en todos los dispositivos.</translation>
    </message>
    <message>
        <source>The lowest `int`, -2147483648. It is the value from which to start a search for a maximum.</source>
        <translation>El menor `int`, -2&#xa0;147&#xa0;483&#xa0;648. Es el valor con el que empezar la búsqueda de un máximo.</translation>
    </message>
    <message>
        <source>The largest `uint`, 4294967295. It is also what you get by subtracting 1 from a `uint` that holds 0.</source>
        <translation>El mayor `uint`, 4&#xa0;294&#xa0;967&#xa0;295. También es lo que obtienes al restar 1 a un `uint` que vale 0.</translation>
    </message>
    <message>
        <source>Positive infinity as a `float`, greater than every finite number. Avoid it if you build with `-cl-fast-relaxed-math`, which lets the compiler assume that all values are finite.</source>
        <translation>El infinito positivo como `float`, mayor que cualquier número finito. No lo uses si compilas con `-cl-fast-relaxed-math`, que permite al compilador suponer que todos los valores son finitos.</translation>
    </message>
    <message>
        <source>A `float` that is &quot;not a number&quot;. Arithmetic on it gives NaN again, so one bad value can spoil a whole sum. It is not equal to anything, even itself, so test for it with `isnan`.</source>
        <translation>Un `float` que «no es un número». Operar con él vuelve a dar NaN, así que un solo valor erróneo puede estropear toda una suma. No es igual a nada, ni siquiera a sí mismo, así que para detectarlo usa `isnan`.</translation>
    </message>
    <message>
        <source>The sine of `x`, an angle in radians. If you have degrees, write `sin(radians(angle))`. There is no `sinf`: the type of the argument chooses the version.</source>
        <translation>El seno de `x`, un ángulo en radianes. Si tienes grados, escribe `sin(radians(angle))`. No existe `sinf`: el tipo del argumento determina la versión.</translation>
    </message>
    <message>
        <source>The cosine of `x`, an angle in radians. If you need the sine of the same angle too, `sincos` gives both.</source>
        <translation>El coseno de `x`, un ángulo en radianes. Si también necesitas el seno del mismo ángulo, `sincos` da los dos.</translation>
    </message>
    <message>
        <source>The tangent of `x`, an angle in radians. Near a right angle a tiny error in `x` makes a huge difference to the result.</source>
        <translation>La tangente de `x`, un ángulo en radianes. Cerca de un ángulo recto, un error mínimo en `x` cambia enormemente el resultado.</translation>
    </message>
    <message>
        <source>Returns the sine of `x`, an angle in radians, and stores its cosine in `*cosine`.</source>
        <translation>Devuelve el seno de `x`, un ángulo en radianes, y guarda su coseno en `*cosine`.</translation>
    </message>
    <message>
        <source>The sine of π times `x`.</source>
        <translation>El seno del producto de π por `x`.</translation>
    </message>
    <message>
        <source>The cosine of π times `x`.</source>
        <translation>El coseno del producto de π por `x`.</translation>
    </message>
    <message>
        <source>The tangent of π times `x`.</source>
        <translation>La tangente del producto de π por `x`.</translation>
    </message>
    <message>
        <source>The angle whose sine is `x`, in radians from -π/2 to π/2. It is NaN unless `x` lies between -1 and 1.</source>
        <translation>El ángulo cuyo seno es `x`, en radianes de -π/2 a π/2. Es NaN si `x` no está entre -1 y 1.</translation>
    </message>
    <message>
        <source>The angle whose cosine is `x`, in radians from 0 to π. It is NaN unless `x` lies between -1 and 1. Rounding can push the dot product of two unit vectors just past 1, so `clamp` it first.</source>
        <translation>El ángulo cuyo coseno es `x`, en radianes de 0 a π. Es NaN si `x` no está entre -1 y 1. El redondeo puede hacer que el producto escalar de dos vectores unitarios pase un poco de 1, así que usa antes `clamp`.</translation>
    </message>
    <message>
        <source>The angle whose tangent is `x`, in radians from -π/2 to π/2. For the direction of a point use `atan2`, which can tell opposite directions apart.</source>
        <translation>El ángulo cuya tangente es `x`, en radianes de -π/2 a π/2. Para la dirección de un punto usa `atan2`, que distingue direcciones opuestas.</translation>
    </message>
    <message>
        <source>The angle from the positive x axis to the point (x, y), in radians from -π to π. Mind the order: `y` comes first.</source>
        <translation>El ángulo desde el semieje x positivo hasta el punto (x, y), en radianes de -π a π. Cuidado con el orden: `y` va primero.</translation>
    </message>
    <message>
        <source>`asin(x)` divided by π.</source>
        <translation>`asin(x)` dividido entre π.</translation>
    </message>
    <message>
        <source>`acos(x)` divided by π.</source>
        <translation>`acos(x)` dividido entre π.</translation>
    </message>
    <message>
        <source>`atan(x)` divided by π.</source>
        <translation>`atan(x)` dividido entre π.</translation>
    </message>
    <message>
        <source>`atan2(y, x)` divided by π.</source>
        <translation>`atan2(y, x)` dividido entre π.</translation>
    </message>
    <message>
        <source>The hyperbolic sine of `x`.</source>
        <translation>El seno hiperbólico de `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine of `x`.</source>
        <translation>El coseno hiperbólico de `x`.</translation>
    </message>
    <message>
        <source>The hyperbolic tangent of `x`, an S-shaped curve that rises from -1 to 1.</source>
        <translation>La tangente hiperbólica de `x`, una curva en forma de S que sube de -1 a 1.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic sine of `x`.</source>
        <translation>El seno hiperbólico inverso de `x`.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine of `x`, which is NaN below 1.</source>
        <translation>El coseno hiperbólico inverso de `x`, que es NaN por debajo de 1.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic tangent of `x`, for `x` between -1 and 1.</source>
        <translation>La tangente hiperbólica inversa de `x`, para `x` entre -1 y 1.</translation>
    </message>
    <message>
        <source>The square root of `x`, or NaN if `x` is negative. For a `float` the last digit may differ from what the host calculates, so compare results with a tolerance. Convert an integer first: `sqrt((float)n)`.</source>
        <translation>La raíz cuadrada de `x`, o NaN si `x` es negativo. Con un `float`, la última cifra puede diferir de la que calcula el host, así que compara los resultados con una tolerancia. Si es un entero, conviértelo antes: `sqrt((float)n)`.</translation>
    </message>
    <message>
        <source>1 divided by the square root of `x`. GPUs usually do this faster than a `sqrt` followed by a division.</source>
        <translation>1 dividido entre la raíz cuadrada de `x`. Las GPU suelen hacerlo más rápido que un `sqrt` seguido de una división.</translation>
    </message>
    <message>
        <source>The cube root of `x`, which may be negative.</source>
        <translation>La raíz cúbica de `x`, que puede ser negativo.</translation>
    </message>
    <message>
        <source>The `n`th root of `x`, for an integer `n`.</source>
        <translation>La raíz de índice `n` de `x`, para un `n` entero.</translation>
    </message>
    <message>
        <source>The square root of `x * x + y * y`, calculated so that the squares do not overflow on the way.</source>
        <translation>La raíz cuadrada de `x * x + y * y`, calculada de modo que los cuadrados no se desborden por el camino.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, both of the same floating-point type. A negative `x` gives NaN unless `y` is a whole number. It is an expensive function, so write a square as `x * x`.</source>
        <translation>`x` elevado a `y`, ambos del mismo tipo de punto flotante. Un `x` negativo da NaN, salvo que `y` sea un número entero. Es una función costosa, así que escribe los cuadrados como `x * x`.</translation>
    </message>
    <message>
        <source>`x` to the power of the integer `n`.</source>
        <translation>`x` elevado al entero `n`.</translation>
    </message>
    <message>
        <source>`x` to the power `y`, for an `x` that is not negative.</source>
        <translation>`x` elevado a `y`, para un `x` no negativo.</translation>
    </message>
    <message>
        <source>e to the power `x`. A `float` overflows to infinity once `x` passes about 88.7, which is why a softmax subtracts the largest input first.</source>
        <translation>e elevado a `x`. Un `float` se desborda a infinito cuando `x` pasa de 88,7, aproximadamente; por eso la función softmax resta primero la mayor de las entradas.</translation>
    </message>
    <message>
        <source>2 to the power `x`.</source>
        <translation>2 elevado a `x`.</translation>
    </message>
    <message>
        <source>10 to the power `x`.</source>
        <translation>10 elevado a `x`.</translation>
    </message>
    <message>
        <source>`exp(x) - 1`, without the loss of digits that the subtraction causes when `x` is near 0.</source>
        <translation>`exp(x) - 1`, sin la pérdida de cifras que causa la resta cuando `x` está cerca de 0.</translation>
    </message>
    <message>
        <source>The natural logarithm of `x`; for base 10 use `log10`. Zero gives minus infinity and a negative number gives NaN, and the kernel carries on with either.</source>
        <translation>El logaritmo natural de `x`; para la base 10, usa `log10`. El cero da menos infinito y un número negativo da NaN, y en ambos casos el kernel sigue adelante.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 2.</source>
        <translation>El logaritmo de `x` en base 2.</translation>
    </message>
    <message>
        <source>The logarithm of `x` to base 10.</source>
        <translation>El logaritmo de `x` en base 10.</translation>
    </message>
    <message>
        <source>`log(1 + x)`, without the loss of digits that the addition causes when `x` is near 0.</source>
        <translation>`log(1 + x)`, sin la pérdida de cifras que causa la suma cuando `x` está cerca de 0.</translation>
    </message>
    <message>
        <source>The error function of `x`, from which probabilities of the normal distribution are calculated.</source>
        <translation>La función de error de `x`, con la que se calculan probabilidades de la distribución normal.</translation>
    </message>
    <message>
        <source>`1 - erf(x)`, accurate even when `erf(x)` is very close to 1.</source>
        <translation>`1 - erf(x)`, preciso incluso cuando `erf(x)` está muy cerca de 1.</translation>
    </message>
    <message>
        <source>The gamma function of `x`, which for a positive whole number is the factorial of `x - 1`.</source>
        <translation>La función gamma de `x`, que para un entero positivo es el factorial de `x - 1`.</translation>
    </message>
    <message>
        <source>The natural logarithm of the absolute value of the gamma function.</source>
        <translation>El logaritmo natural del valor absoluto de la función gamma.</translation>
    </message>
    <message>
        <source>Returns `lgamma(x)` and stores the sign of the gamma function in `*sign`.</source>
        <translation>Devuelve `lgamma(x)` y guarda el signo de la función gamma en `*sign`.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, which is still a floating-point value. `floor(-1.5f)` is -2, whereas a cast to `int` gives -1.</source>
        <translation>Redondea hacia abajo a un número entero, que sigue siendo un valor de punto flotante. `floor(-1.5f)` es -2, mientras que un cast a `int` da -1.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number, which is still a floating-point value. To divide positive integers and round up, you do not need it: write `(n + d - 1) / d`.</source>
        <translation>Redondea hacia arriba a un número entero, que sigue siendo un valor de punto flotante. Para dividir enteros positivos redondeando hacia arriba no la necesitas: escribe `(n + d - 1) / d`.</translation>
    </message>
    <message>
        <source>Drops the fraction, so that 1.7 becomes 1 and -1.7 becomes -1.</source>
        <translation>Descarta la parte fraccionaria, de modo que 1,7 pasa a ser 1 y -1,7 pasa a ser -1.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going away from zero: 2.5 becomes 3 and -2.5 becomes -3. The result is still a floating-point value.</source>
        <translation>Redondea al entero más cercano y, en caso de empate, se aleja de cero: 2,5 pasa a ser 3 y -2,5 pasa a ser -3. El resultado sigue siendo un valor de punto flotante.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, with halves going to the even one: 2.5 becomes 2 and 3.5 becomes 4.</source>
        <translation>Redondea al entero más cercano y, en caso de empate, al par: 2,5 pasa a ser 2 y 3,5 pasa a ser 4.</translation>
    </message>
    <message>
        <source>Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*whole`; so -0.25 gives 0.75. Shading languages have a `fract` with one argument, but here you must pass the pointer.</source>
        <translation>Devuelve `x - floor(x)`, siempre menor que 1, y guarda `floor(x)` en `*whole`; así, -0,25 da 0,75. Los lenguajes de sombreado tienen un `fract` de un solo argumento, pero aquí debes pasar el puntero.</translation>
    </message>
    <message>
        <source>Returns the fraction of `x` and stores its whole part in `*whole`, both with the sign of `x`.</source>
        <translation>Devuelve la parte fraccionaria de `x` y guarda su parte entera en `*whole`, ambas con el signo de `x`.</translation>
    </message>
    <message>
        <source>The remainder of `x / y` for floating-point numbers, on which the `%` operator does not work. It has the sign of `x`, so `fmod(-1.0f, 3.0f)` is -1, not 2.</source>
        <translation>El resto de `x / y` para números de punto flotante, con los que no funciona el operador `%`. Tiene el signo de `x`, así que `fmod(-1.0f, 3.0f)` es -1, no 2.</translation>
    </message>
    <message>
        <source>`x` minus the nearest multiple of `y`, which can be negative even when both are positive.</source>
        <translation>`x` menos el múltiplo de `y` más cercano; puede ser negativo aunque ambos sean positivos.</translation>
    </message>
    <message>
        <source>Returns `remainder(x, y)` and stores the sign and lowest seven bits of the rounded quotient in `*quotient`.</source>
        <translation>Devuelve `remainder(x, y)` y guarda en `*quotient` el signo y los siete bits más bajos del cociente redondeado.</translation>
    </message>
    <message>
        <source>The absolute value of a floating-point number; `abs` is for integers. To ask whether two results agree, test `fabs(a - b) &lt; tolerance` instead of `a == b`.</source>
        <translation>El valor absoluto de un número de punto flotante; `abs` es para enteros. Para saber si dos resultados coinciden, comprueba `fabs(a - b) &lt; tolerance` en lugar de `a == b`.</translation>
    </message>
    <message>
        <source>The smaller of two floating-point numbers. If one is NaN you get the other, which `min` does not promise.</source>
        <translation>El menor de dos números de punto flotante. Si uno es NaN, obtienes el otro, algo que `min` no garantiza.</translation>
    </message>
    <message>
        <source>The larger of two floating-point numbers. If one is NaN you get the other, which `max` does not promise. Give both the same type: `fmax(x, 0.0f)` for a `float`.</source>
        <translation>El mayor de dos números de punto flotante. Si uno es NaN, obtienes el otro, algo que `max` no garantiza. Dales a ambos el mismo tipo: `fmax(x, 0.0f)` para un `float`.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is nearer to zero.</source>
        <translation>De `x` e `y`, el que esté más cerca de cero.</translation>
    </message>
    <message>
        <source>Whichever of `x` and `y` is further from zero.</source>
        <translation>De `x` e `y`, el que esté más lejos de cero.</translation>
    </message>
    <message>
        <source>`x - y` if `x` is the larger, and 0 otherwise.</source>
        <translation>`x - y` si `x` es el mayor, y 0 en caso contrario.</translation>
    </message>
    <message>
        <source>`a * b + c`, rounded once at the end instead of after each operation. Most GPUs do it in one instruction. A device without that instruction must still give the same answer, and can be very slow about it.</source>
        <translation>`a * b + c`, redondeado una sola vez al final y no tras cada operación. La mayoría de las GPU lo hacen en una instrucción. Un dispositivo sin esa instrucción debe dar el mismo resultado, y puede tardar mucho en hacerlo.</translation>
    </message>
    <message>
        <source>`a * b + c`, calculated in whichever way is quickest on the device, even at some cost in accuracy. Compilers usually combine a multiplication and an addition by themselves, so measure before you rewrite anything.</source>
        <translation>`a * b + c`, calculado de la forma más rápida en el dispositivo, aun a costa de algo de precisión. Los compiladores suelen combinar por sí solos una multiplicación y una suma, así que mide antes de reescribir nada.</translation>
    </message>
    <message>
        <source>The magnitude of `x` with the sign of `y`.</source>
        <translation>La magnitud de `x` con el signo de `y`.</translation>
    </message>
    <message>
        <source>The floating-point number that comes next after `x` in the direction of `y`.</source>
        <translation>El número de punto flotante que sigue a `x` en dirección a `y`.</translation>
    </message>
    <message>
        <source>Splits `x` into a fraction, which it returns with a magnitude from 0.5 to just under 1, and a power of two, whose exponent it stores in `*exponent`.</source>
        <translation>Descompone `x` en una fracción, que devuelve con una magnitud de 0,5 a poco menos de 1, y una potencia de dos, cuyo exponente guarda en `*exponent`.</translation>
    </message>
    <message>
        <source>`x` times 2 to the power `n`.</source>
        <translation>`x` por 2 elevado a `n`.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as a floating-point value: 3 for anything from 8 to just under 16.</source>
        <translation>El exponente binario de `x` como valor de punto flotante: 3 para cualquier número de 8 a poco menos de 16.</translation>
    </message>
    <message>
        <source>The binary exponent of `x` as an integer: 3 for anything from 8 to just under 16.</source>
        <translation>El exponente binario de `x` como entero: 3 para cualquier número de 8 a poco menos de 16.</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry `code` in its spare bits.</source>
        <translation>Un NaN silencioso, que puede llevar `code` en sus bits libres.</translation>
    </message>
    <message>
        <source>A sine for `float` values that is usually much faster than `sin` on a GPU. Each device decides how accurate it is and for which angles it works. Keep `x` within about π of zero and check the results against `sin`.</source>
        <translation>Un seno para valores `float` que en una GPU suele ser mucho más rápido que `sin`. Cada dispositivo decide qué precisión tiene y para qué ángulos funciona. Mantén `x` entre -π y π, más o menos, y compara los resultados con los de `sin`.</translation>
    </message>
    <message>
        <source>A cosine for `float` values that is usually much faster than `cos` on a GPU. Each device decides how accurate it is and for which angles it works; large angles tend to fare worst.</source>
        <translation>Un coseno para valores `float` que en una GPU suele ser mucho más rápido que `cos`. Cada dispositivo decide qué precisión tiene y para qué ángulos funciona; los ángulos grandes suelen dar los peores resultados.</translation>
    </message>
    <message>
        <source>A quick `tan` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `tan` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `exp` for `float` values, whose accuracy and range depend on the device. Get the kernel right with `exp` first, then see what this changes in both the time and the results.</source>
        <translation>Una versión rápida de `exp` para valores `float`, cuya precisión y dominio dependen del dispositivo. Haz primero que el kernel funcione con `exp`, y luego mira qué cambia con ella en el tiempo y en los resultados.</translation>
    </message>
    <message>
        <source>A quick `exp2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `exp2` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `exp10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `exp10` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `log` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `log` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `log2` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `log2` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `log10` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `log10` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `x` to the power `y` for `float` values, where `x` must not be negative and the accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `x` elevado a `y` para valores `float`; `x` no debe ser negativo, y la precisión y el dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `sqrt` for `float` values, whose accuracy and range depend on the device. It gains you nothing in a kernel that spends its time waiting for memory.</source>
        <translation>Una versión rápida de `sqrt` para valores `float`, cuya precisión y dominio dependen del dispositivo. No ganas nada con ella en un kernel que se pasa el tiempo esperando a la memoria.</translation>
    </message>
    <message>
        <source>A quick `rsqrt` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `rsqrt` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `1 / x` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `1 / x` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>A quick `x / y` for `float` values, whose accuracy and range depend on the device.</source>
        <translation>Una versión rápida de `x / y` para valores `float`, cuya precisión y dominio dependen del dispositivo.</translation>
    </message>
    <message>
        <source>The absolute value of an integer; for floating-point numbers use `fabs`. Unlike in C the result is unsigned, so `abs(x) - 5` wraps round to a huge number where you expected a negative one.</source>
        <translation>El valor absoluto de un entero; para números de punto flotante, usa `fabs`. A diferencia de C, el resultado no tiene signo, así que `abs(x) - 5` da la vuelta hasta un número enorme donde esperabas uno negativo.</translation>
    </message>
    <message>
        <source>The distance between two integers, as an unsigned number and without overflow.</source>
        <translation>La distancia entre dos enteros, como número sin signo y sin desbordamiento.</translation>
    </message>
    <message>
        <source>Adds two integers, stopping at the limit of their type instead of wrapping round. Two `uchar` values of 200 and 100 give 255, which is what you want when brightening a pixel.</source>
        <translation>Suma dos enteros y se detiene en el límite de su tipo en vez de dar la vuelta. Dos valores `uchar` de 200 y 100 dan 255, que es lo que quieres al aclarar un píxel.</translation>
    </message>
    <message>
        <source>Subtracts `y` from `x`, stopping at the limit of their integer type instead of wrapping round.</source>
        <translation>Resta `y` a `x` y se detiene en el límite de su tipo entero en vez de dar la vuelta.</translation>
    </message>
    <message>
        <source>`a * b + c` for integers, stopping at the limit of their type instead of wrapping round.</source>
        <translation>`a * b + c` para enteros; se detiene en el límite de su tipo en vez de dar la vuelta.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded down, with no overflow in the sum.</source>
        <translation>La media de dos enteros, redondeada hacia abajo, sin desbordamiento en la suma.</translation>
    </message>
    <message>
        <source>The average of two integers, rounded up, with no overflow in the sum.</source>
        <translation>La media de dos enteros, redondeada hacia arriba, sin desbordamiento en la suma.</translation>
    </message>
    <message>
        <source>The upper half of the double-width product of two integers.</source>
        <translation>La mitad alta del producto de doble ancho de dos enteros.</translation>
    </message>
    <message>
        <source>`mul_hi(a, b) + c`: the upper half of a product, with `c` added.</source>
        <translation>`mul_hi(a, b) + c`: la mitad alta de un producto, más `c`.</translation>
    </message>
    <message>
        <source>Multiplies `int` or `uint` values that must fit in 24 bits, which some devices do faster than a full multiplication.</source>
        <translation>Multiplica valores `int` o `uint` que deben caber en 24 bits, lo que algunos dispositivos hacen más rápido que una multiplicación completa.</translation>
    </message>
    <message>
        <source>`x * y + z` for `int` or `uint` values, where `x` and `y` must fit in 24 bits.</source>
        <translation>`x * y + z` para valores `int` o `uint`, donde `x` e `y` deben caber en 24 bits.</translation>
    </message>
    <message>
        <source>How many zero bits stand above the highest 1 in `x`, or the width of the type if `x` is 0.</source>
        <translation>Cuántos bits a cero hay por encima del 1 más alto de `x`, o el ancho del tipo si `x` es 0.</translation>
    </message>
    <message>
        <source>How many bits of `x` are 1.</source>
        <translation>Cuántos bits de `x` son 1.</translation>
    </message>
    <message>
        <source>Shifts the bits of `x` left by `count` places, bringing those that fall off the top back in at the bottom.</source>
        <translation>Desplaza `count` posiciones a la izquierda los bits de `x`; los que salen por un extremo vuelven a entrar por el otro.</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width, with `high` as its upper half.</source>
        <translation>Une dos enteros en uno del doble de ancho, con `high` como mitad alta.</translation>
    </message>
    <message>
        <source>The smaller of two integers or two floating-point numbers, component by component for vectors. Give both the same type: `min(get_global_id(0), n)` with an `int n` is ambiguous and does not compile. If a value might be infinite or NaN, use `fmin`.</source>
        <translation>El menor de dos enteros o de dos números de punto flotante; en los vectores, componente a componente. Dales a ambos el mismo tipo: `min(get_global_id(0), n)` con un `int n` es ambiguo y no compila. Si un valor puede ser infinito o NaN, usa `fmin`.</translation>
    </message>
    <message>
        <source>The larger of two integers or two floating-point numbers, component by component for vectors. Give both the same type: with a `float x`, write `max(x, 0.0f)`, because `0.0` is a `double` on devices that have them and makes the call ambiguous. If a value might be infinite or NaN, use `fmax`.</source>
        <translation>El mayor de dos enteros o de dos números de punto flotante; en los vectores, componente a componente. Dales a ambos el mismo tipo: con un `float x`, escribe `max(x, 0.0f)`, porque `0.0` es un `double` en los dispositivos que lo tienen y hace ambigua la llamada. Si un valor puede ser infinito o NaN, usa `fmax`.</translation>
    </message>
    <message>
        <source>Keeps `x` between `low` and `high`, both included, so an index stays inside an array with `clamp(i, 0, n - 1)`. Give all three the same type, though a vector may have scalar limits. The result is undefined if `low` is greater than `high`.</source>
        <translation>Mantiene `x` entre `low` y `high`, ambos incluidos; así, con `clamp(i, 0, n - 1)` un índice no se sale de un array. Dales a los tres el mismo tipo, aunque un vector puede tener límites escalares. El resultado es indefinido si `low` es mayor que `high`.</translation>
    </message>
    <message>
        <source>Blends from `x` to `y` in a straight line: `x + (y - x) * a`. Keep `a` between 0 and 1, as OpenCL does not promise a result outside that range.</source>
        <translation>Interpola linealmente de `x` a `y`: `x + (y - x) * a`. Mantén `a` entre 0 y 1, porque OpenCL no garantiza el resultado fuera de ese intervalo.</translation>
    </message>
    <message>
        <source>0.0 where `x` is less than `edge`, and 1.0 elsewhere. The threshold comes first and the value second.</source>
        <translation>0,0 donde `x` es menor que `edge`, y 1,0 en el resto. Primero va el umbral y después el valor.</translation>
    </message>
    <message>
        <source>0.0 up to `edge0`, 1.0 from `edge1` on, and a smooth S-shaped rise in between. The value `x` comes last, and `edge0` must be less than `edge1`.</source>
        <translation>0,0 hasta `edge0`; 1,0 a partir de `edge1`; y, en medio, una subida suave en forma de S. El valor `x` va al final, y `edge0` debe ser menor que `edge1`.</translation>
    </message>
    <message>
        <source>1.0 for a positive floating-point number, -1.0 for a negative one, and zero for zero or NaN.</source>
        <translation>1,0 para un número de punto flotante positivo; -1,0 para uno negativo; y cero para cero o NaN.</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians. `sin`, `cos` and `tan` all expect radians, and give no warning if you pass degrees.</source>
        <translation>Convierte un ángulo de grados a radianes. `sin`, `cos` y `tan` esperan radianes, y no avisan si les pasas grados.</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>Convierte un ángulo de radianes a grados.</translation>
    </message>
    <message>
        <source>Multiplies the matching components of two floating-point vectors and adds up the products. It takes up to four components and uses them all, so keep `w` at 0 if your `float4` holds a three-dimensional vector.</source>
        <translation>Multiplica los componentes correspondientes de dos vectores de punto flotante y suma los productos. Admite hasta cuatro componentes y los usa todos, así que deja `w` en 0 si tu `float4` contiene un vector tridimensional.</translation>
    </message>
    <message>
        <source>The cross product, a vector at right angles to both `a` and `b`. Swapping them reverses it. With `float4` arguments, `w` is ignored and comes back as 0.</source>
        <translation>El producto vectorial, un vector perpendicular a `a` y a `b`. Si se intercambian, cambia de sentido. Con argumentos `float4`, `w` se ignora y se devuelve como 0.</translation>
    </message>
    <message>
        <source>The geometric length of a vector of up to four components: the square root of the sum of their squares. If you only want to know which of two vectors is longer, compare `dot(v, v)` and save the square root.</source>
        <translation>La longitud geométrica de un vector de hasta cuatro componentes: la raíz cuadrada de la suma de sus cuadrados. Si solo quieres saber cuál de dos vectores es más largo, compara `dot(v, v)` y ahórrate la raíz cuadrada.</translation>
    </message>
    <message>
        <source>The straight-line distance between two points, which is `length(a - b)`. Every component counts, including the `w` of a `float4`.</source>
        <translation>La distancia en línea recta entre dos puntos, es decir, `length(a - b)`. Cuentan todos los componentes, incluido el `w` de un `float4`.</translation>
    </message>
    <message>
        <source>A vector of length 1 that points the same way as `v`. Every component counts, including the `w` of a `float4`. A vector of zeros comes back unchanged.</source>
        <translation>Un vector de longitud 1 que apunta hacia donde apunta `v`. Cuentan todos los componentes, incluido el `w` de un `float4`. Un vector de ceros se devuelve sin cambios.</translation>
    </message>
    <message>
        <source>A quicker `length` for `float` vectors that may be right to only about three digits.</source>
        <translation>Una versión más rápida de `length` para vectores `float`, que puede tener solo unas tres cifras correctas.</translation>
    </message>
    <message>
        <source>A quicker `distance` for `float` vectors that may be right to only about three digits.</source>
        <translation>Una versión más rápida de `distance` para vectores `float`, que puede tener solo unas tres cifras correctas.</translation>
    </message>
    <message>
        <source>A quicker `normalize` for `float` vectors that may be right to only about three digits.</source>
        <translation>Una versión más rápida de `normalize` para vectores `float`, que puede tener solo unas tres cifras correctas.</translation>
    </message>
    <message>
        <source>Gives `b` where the condition holds and `a` where it does not, the opposite order to `condition ? b : a`. The condition is an integer type of the same width and length as `T`. In a vector only the top bit of each component counts, so the -1 from a vector comparison picks `b`, but a 1 picks `a`.</source>
        <translation>Da `b` donde se cumple la condición y `a` donde no, en el orden contrario al de `condition ? b : a`. La condición es de un tipo entero con el mismo ancho y la misma longitud que `T`. En un vector solo cuenta el bit más alto de cada componente, así que el -1 de una comparación de vectores elige `b`, pero un 1 elige `a`.</translation>
    </message>
    <message>
        <source>Takes each bit from `b` where `mask` has a 1 and from `a` where it has a 0.</source>
        <translation>Toma cada bit de `b` donde `mask` tiene un 1, y de `a` donde tiene un 0.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in at least one component of `x`, otherwise 0. Comparing vectors gives -1 for each true component, so `if (any(a &lt; b))` works as it reads. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1 si el bit más alto está a 1 en al menos un componente de `x`; si no, 0. Al comparar vectores, cada componente verdadero da -1, así que `if (any(a &lt; b))` hace lo que parece. No la uses con una comparación de escalares: esta da 1, cuyo bit más alto está a 0.</translation>
    </message>
    <message>
        <source>1 if the top bit is set in every component of `x`, otherwise 0. An `if` cannot test a vector, so write `if (all(a == b))`. Do not use it on a scalar comparison: that gives 1, whose top bit is clear.</source>
        <translation>1 si el bit más alto está a 1 en todos los componentes de `x`; si no, 0. Un `if` no puede evaluar un vector, así que escribe `if (all(a == b))`. No la uses con una comparación de escalares: esta da 1, cuyo bit más alto está a 0.</translation>
    </message>
    <message>
        <source>Tests for NaN, the &quot;not a number&quot; that comes from `0.0f / 0.0f` or the square root of a negative number. True is 1 for a scalar but -1 in each component of a vector. With `-cl-fast-relaxed-math` the compiler may assume that NaN never occurs and drop the test.</source>
        <translation>Comprueba si un valor es NaN, el «no es un número» que resulta de `0.0f / 0.0f` o de la raíz cuadrada de un número negativo. Verdadero es 1 en un escalar, pero -1 en cada componente de un vector. Con `-cl-fast-relaxed-math`, el compilador puede suponer que nunca hay NaN y eliminar la comprobación.</translation>
    </message>
    <message>
        <source>Tests for infinity of either sign, as left by an overflow or by dividing a non-zero number by zero. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Comprueba si un valor es infinito, de cualquier signo, como el que deja un desbordamiento o la división de un número no nulo entre cero. Verdadero es 1 en un escalar, pero -1 en cada componente de un vector.</translation>
    </message>
    <message>
        <source>Tests that `x` is neither infinite nor NaN, which makes it a good first check on a result that looks wrong. True is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Comprueba que `x` no es infinito ni NaN, por lo que es una buena primera prueba para un resultado que parece incorrecto. Verdadero es 1 en un escalar, pero -1 en cada componente de un vector.</translation>
    </message>
    <message>
        <source>Tests that `x` is not zero, subnormal, infinite or NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba que `x` no es cero, subnormal, infinito ni NaN; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests whether the sign bit is set, as it is even in -0.0; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba si el bit de signo está a 1, como ocurre incluso en -0,0; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests `x == y` for floating-point values, exactly and with no tolerance. As with the operator, true is 1 for a scalar but -1 in each component of a vector.</source>
        <translation>Comprueba `x == y` para valores de punto flotante, de forma exacta y sin tolerancia. Como con el operador, verdadero es 1 en un escalar, pero -1 en cada componente de un vector.</translation>
    </message>
    <message>
        <source>Tests `x != y`, which also holds if either is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba `x != y`, que también se cumple si alguno es NaN; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests `x &gt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba `x &gt; y` para valores de punto flotante; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests `x &gt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba `x &gt;= y` para valores de punto flotante; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests `x &lt; y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba `x &lt; y` para valores de punto flotante; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests `x &lt;= y` for floating-point values; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba `x &lt;= y` para valores de punto flotante; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests that `x` and `y` differ and that neither is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba que `x` e `y` son distintos y que ninguno es NaN; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests that neither `x` nor `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba que ni `x` ni `y` son NaN; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Tests whether at least one of `x` and `y` is NaN; true is 1 for a scalar and -1 in a vector.</source>
        <translation>Comprueba si `x`, `y` o ambos son NaN; verdadero es 1 en un escalar y -1 en un vector.</translation>
    </message>
    <message>
        <source>Apply the suggested change</source>
        <translation>Aplicar el cambio sugerido</translation>
    </message>
    <message>
        <source>Insert `%1`</source>
        <translation>Insertar `%1`</translation>
    </message>
    <message>
        <source>Remove `%1`</source>
        <translation>Quitar `%1`</translation>
    </message>
    <message>
        <source>Change to `%1`</source>
        <translation>Cambiar por `%1`</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>El compilador dice: %1</translation>
    </message>
    <message>
        <source>The compiler warns: %1</source>
        <translation>El compilador advierte: %1</translation>
    </message>
    <message>
        <source>With its headers, the source is larger than %1.</source>
        <translation>Con sus cabeceras, el código ocupa más de %1.</translation>
    </message>
    <message>
        <source>Pass large tables in a buffer, and give each header `#pragma once`.</source>
        <translation>Pasa las tablas grandes en un búfer y pon `#pragma once` en cada cabecera.</translation>
    </message>
    <message>
        <source>Remove the `#include`</source>
        <translation>Quitar el `#include`</translation>
    </message>
    <message>
        <source>%1 ends up including itself.</source>
        <translation>%1 acaba incluyéndose a sí mismo.</translation>
    </message>
    <message>
        <source>The headers include one another in a circle, which would never end.</source>
        <translation>Las cabeceras se incluyen unas a otras en círculo, y eso no terminaría nunca.</translation>
    </message>
    <message>
        <source>Put `#pragma once` at the top of each header.</source>
        <translation>Pon `#pragma once` al principio de cada cabecera.</translation>
    </message>
    <message>
        <source>This `#include` does not name a file.</source>
        <translation>Este `#include` no indica ningún archivo.</translation>
    </message>
    <message>
        <source>The name must stand in straight quotes, and cannot be a macro.</source>
        <translation>El nombre debe ir entre comillas rectas y no puede ser una macro.</translation>
    </message>
    <message>
        <source>Write it as `#include &quot;common.h&quot;`.</source>
        <translation>Escríbelo como `#include &quot;common.h&quot;`.</translation>
    </message>
    <message>
        <source>A kernel cannot include `%1`.</source>
        <translation>Un kernel no puede incluir `%1`.</translation>
    </message>
    <message>
        <source>That header belongs to programs on the host. A device has no C library, but the math functions and `printf` are built in.</source>
        <translation>Esa cabecera es para programas del host. Un dispositivo no tiene la biblioteca de C, pero las funciones matemáticas y `printf` vienen integradas.</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>Quita la línea.</translation>
    </message>
    <message>
        <source>The header `%1` was not found.</source>
        <translation>No se encontró la cabecera `%1`.</translation>
    </message>
    <message>
        <source>A name in angle brackets is looked for only in the `-I` folders.</source>
        <translation>Un nombre entre corchetes angulares solo se busca en las carpetas de `-I`.</translation>
    </message>
    <message>
        <source>It was looked for as %1.</source>
        <translation>Se buscó como %1.</translation>
    </message>
    <message>
        <source>Put the header beside this file and its name in quotes, or add its folder to the build options with `-I`.</source>
        <translation>Pon la cabecera junto a este archivo y su nombre entre comillas, o agrega su carpeta a las opciones de compilación con `-I`.</translation>
    </message>
    <message>
        <source>`__global__` is how CUDA marks a kernel.</source>
        <translation>`__global__` es la marca de un kernel en CUDA.</translation>
    </message>
    <message>
        <source>OpenCL marks a kernel with `__kernel`. Its `__global` is something else: the address space of buffers.</source>
        <translation>OpenCL marca un kernel con `__kernel`. Su `__global` es otra cosa: el espacio de direcciones de los búferes.</translation>
    </message>
    <message>
        <source>Write `__kernel`, and put `__global` before each pointer parameter.</source>
        <translation>Escribe `__kernel` y pon `__global` delante de cada parámetro de tipo puntero.</translation>
    </message>
    <message>
        <source>Make it an OpenCL kernel</source>
        <translation>Convertirlo en un kernel de OpenCL</translation>
    </message>
    <message>
        <source>OpenCL does not use CUDA&apos;s marks on functions, such as `__device__`.</source>
        <translation>OpenCL no usa las marcas que CUDA pone en las funciones, como `__device__`.</translation>
    </message>
    <message>
        <source>Every function in a kernel&apos;s source runs on the device.</source>
        <translation>Todas las funciones del código de un kernel se ejecutan en el dispositivo.</translation>
    </message>
    <message>
        <source>Remove the mark.</source>
        <translation>Quita la marca.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>Lo que en CUDA es `%1`, en OpenCL es `%2`.</translation>
    </message>
    <message>
        <source>What CUDA calls shared memory is local memory here, and constant memory is `__constant`.</source>
        <translation>Lo que CUDA llama memoria compartida es aquí la memoria local, y la memoria constante es `__constant`.</translation>
    </message>
    <message>
        <source>Write `%2`. An array whose size is chosen at the launch becomes a pointer parameter.</source>
        <translation>Escribe `%2`. Un array cuyo tamaño se elige en el lanzamiento pasa a ser un parámetro de tipo puntero.</translation>
    </message>
    <message>
        <source>This is how CUDA works out a thread&apos;s position.</source>
        <translation>Así se calcula en CUDA la posición de un hilo.</translation>
    </message>
    <message>
        <source>OpenCL has no `blockIdx`, `blockDim` or `threadIdx`. One call gives the position in the whole launch.</source>
        <translation>OpenCL no tiene `blockIdx`, `blockDim` ni `threadIdx`. Una sola llamada da la posición en todo el lanzamiento.</translation>
    </message>
    <message>
        <source>Write `get_global_id(%1)`.</source>
        <translation>Escribe `get_global_id(%1)`.</translation>
    </message>
    <message>
        <source>A thread is a work-item here, and a block is a work-group. Functions give their positions and sizes, with 0, 1 and 2 for x, y and z.</source>
        <translation>Aquí un hilo es un work-item, y un bloque es un work-group. Sus posiciones y tamaños se obtienen con funciones, con 0, 1 y 2 para los ejes x, y, z.</translation>
    </message>
    <message>
        <source>Write `%2`.</source>
        <translation>Escribe `%2`.</translation>
    </message>
    <message>
        <source>CUDA&apos;s `__syncthreads` is `barrier` in OpenCL.</source>
        <translation>Lo que en CUDA es `__syncthreads`, en OpenCL es `barrier`.</translation>
    </message>
    <message>
        <source>Both wait for the whole group, but `barrier` is told which memory the work-items are sharing.</source>
        <translation>Ambas esperan a todo el grupo, pero a `barrier` se le indica qué memoria comparten los work-items.</translation>
    </message>
    <message>
        <source>Write `barrier(CLK_LOCAL_MEM_FENCE)`, and add `CLK_GLOBAL_MEM_FENCE` if they share data through a buffer.</source>
        <translation>Escribe `barrier(CLK_LOCAL_MEM_FENCE)`, y agrega `CLK_GLOBAL_MEM_FENCE` si comparten datos mediante un búfer.</translation>
    </message>
    <message>
        <source>OpenCL&apos;s atomic functions begin with `atomic_`, and work on `int` and `uint`.</source>
        <translation>Las funciones atómicas de OpenCL empiezan por `atomic_` y trabajan con `int` y `uint`.</translation>
    </message>
    <message>
        <source>`make_%1` is how CUDA builds a vector.</source>
        <translation>`make_%1` es la forma de construir un vector en CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL a vector is written as its type in brackets, followed by its components.</source>
        <translation>En OpenCL, un vector se escribe con su tipo entre paréntesis, seguido de sus componentes.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`.</source>
        <translation>Escribe `(%1)(…)`.</translation>
    </message>
    <message>
        <source>`%1` belongs to CUDA&apos;s warps.</source>
        <translation>`%1` es propio de los warps de CUDA.</translation>
    </message>
    <message>
        <source>The nearest thing in OpenCL is the sub-group, which many devices do not offer.</source>
        <translation>Lo más parecido en OpenCL es el subgrupo, que muchos dispositivos no ofrecen.</translation>
    </message>
    <message>
        <source>Exchange the values through a `__local` array, with a `barrier` between writing and reading.</source>
        <translation>Intercambia los valores mediante un array `__local`, con un `barrier` entre la escritura y la lectura.</translation>
    </message>
    <message>
        <source>`%1` is just `%2` in OpenCL.</source>
        <translation>En OpenCL, `%1` es simplemente `%2`.</translation>
    </message>
    <message>
        <source>Each math function has one name, and works on `float`, `double` and vectors alike.</source>
        <translation>Cada función matemática tiene un solo nombre, y sirve igual para `float`, `double` y vectores.</translation>
    </message>
    <message>
        <source>A kernel cannot use `%1`.</source>
        <translation>Un kernel no puede usar `%1`.</translation>
    </message>
    <message>
        <source>There is no heap on the device. All memory is set aside before the kernel starts.</source>
        <translation>En el dispositivo no hay memoria dinámica. Toda la memoria se reserva antes de que empiece el kernel.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer or a `__local` pointer as an argument.</source>
        <translation>Usa un array de tamaño fijo, o pasa como argumento un búfer o un puntero `__local`.</translation>
    </message>
    <message>
        <source>`%1` needs no `std::` in a kernel.</source>
        <translation>En un kernel, `%1` no necesita `std::`.</translation>
    </message>
    <message>
        <source>OpenCL C has no namespaces, and its math functions are built in.</source>
        <translation>OpenCL C no tiene espacios de nombres, y sus funciones matemáticas vienen integradas.</translation>
    </message>
    <message>
        <source>Remove `std::`.</source>
        <translation>Quita `std::`.</translation>
    </message>
    <message>
        <source>`%1` exists only on the host.</source>
        <translation>`%1` solo existe en el host.</translation>
    </message>
    <message>
        <source>A device has neither the C nor the C++ library. It has built-in math functions and `printf`.</source>
        <translation>Un dispositivo no tiene la biblioteca de C ni la de C++. Tiene funciones matemáticas integradas y `printf`.</translation>
    </message>
    <message>
        <source>Write the few lines yourself, or let the host do it and pass the result in a buffer.</source>
        <translation>Escribe tú esas pocas líneas, o deja que lo haga el host y pasa el resultado en un búfer.</translation>
    </message>
    <message>
        <source>OpenCL C puts the type `%1` in brackets here.</source>
        <translation>En OpenCL C, aquí el tipo `%1` va entre paréntesis.</translation>
    </message>
    <message>
        <source>It is based on C, which has neither constructors nor the casts of C++.</source>
        <translation>Se basa en C, que no tiene ni los constructores ni los casts de C++.</translation>
    </message>
    <message>
        <source>`%1` is C++, and kernels are written in C.</source>
        <translation>`%1` es C++, y los kernels se escriben en C.</translation>
    </message>
    <message>
        <source>OpenCL C has no classes, templates, namespaces, exceptions or inferred types.</source>
        <translation>OpenCL C no tiene clases, plantillas, espacios de nombres, excepciones ni tipos inferidos.</translation>
    </message>
    <message>
        <source>Use structs, plain functions and macros, and spell out each type.</source>
        <translation>Usa structs, funciones corrientes y macros, y escribe cada tipo de forma explícita.</translation>
    </message>
    <message>
        <source>OpenCL C has no references.</source>
        <translation>OpenCL C no tiene referencias.</translation>
    </message>
    <message>
        <source>A `&amp;` in a declaration is C++. In C, a function changes its caller&apos;s variable through a pointer.</source>
        <translation>Un `&amp;` en una declaración es C++. En C, una función usa un puntero para modificar una variable de quien la llama.</translation>
    </message>
    <message>
        <source>Declare it with `*`, use it as `*name`, and pass `&amp;variable`.</source>
        <translation>Declárala con `*`, úsala como `*name` y pasa `&amp;variable`.</translation>
    </message>
    <message>
        <source>The type is called `%1 %2`.</source>
        <translation>El tipo se llama `%1 %2`.</translation>
    </message>
    <message>
        <source>In C, unlike C++, the word `%1` is part of the type&apos;s name.</source>
        <translation>En C, a diferencia de C++, la palabra `%1` forma parte del nombre del tipo.</translation>
    </message>
    <message>
        <source>Write `%1 %2`, or give the type a short name with `typedef`.</source>
        <translation>Escribe `%1 %2`, o dale al tipo un nombre corto con `typedef`.</translation>
    </message>
    <message>
        <source>GLSL&apos;s `%1` is `%2` in OpenCL.</source>
        <translation>Lo que en GLSL es `%1`, en OpenCL es `%2`.</translation>
    </message>
    <message>
        <source>A vector type is named after its components and how many there are.</source>
        <translation>El nombre de un tipo vector indica el tipo de sus componentes y cuántos son.</translation>
    </message>
    <message>
        <source>OpenCL C has no pointers to functions.</source>
        <translation>OpenCL C no tiene punteros a funciones.</translation>
    </message>
    <message>
        <source>The compiler must know every call in advance, so that it can inline them all.</source>
        <translation>El compilador debe conocer de antemano todas las llamadas, para poder expandirlas en línea.</translation>
    </message>
    <message>
        <source>Choose between the functions with an `if` or a `switch`.</source>
        <translation>Elige entre las funciones con un `if` o un `switch`.</translation>
    </message>
    <message>
        <source>`%1` looks like a kernel, but is not marked as one.</source>
        <translation>`%1` parece un kernel, pero no lleva esa marca.</translation>
    </message>
    <message>
        <source>The host can launch only functions that are marked `__kernel`, and this source has none.</source>
        <translation>El host solo puede lanzar funciones marcadas con `__kernel`, y este código no tiene ninguna.</translation>
    </message>
    <message>
        <source>Put `__kernel` before `void`.</source>
        <translation>Pon `__kernel` delante de `void`.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no return type.</source>
        <translation>El kernel `%1` no tiene tipo de retorno.</translation>
    </message>
    <message>
        <source>`__kernel` only marks a function. Like any other it needs a type, which for a kernel is always `void`.</source>
        <translation>`__kernel` solo marca una función. Como cualquier otra, necesita un tipo, que en un kernel es siempre `void`.</translation>
    </message>
    <message>
        <source>Write `void` before its name.</source>
        <translation>Escribe `void` delante de su nombre.</translation>
    </message>
    <message>
        <source>A kernel cannot return a value.</source>
        <translation>Un kernel no puede devolver un valor.</translation>
    </message>
    <message>
        <source>It runs once for every work-item, so there is no one value to hand back.</source>
        <translation>Se ejecuta una vez por cada work-item, así que no hay un único valor que devolver.</translation>
    </message>
    <message>
        <source>Make it `void`, and write the result to a `__global` buffer.</source>
        <translation>Haz que sea `void` y escribe el resultado en un búfer `__global`.</translation>
    </message>
    <message>
        <source>Nothing in a kernel&apos;s source can be called `main`.</source>
        <translation>En el código de un kernel nada puede llamarse `main`.</translation>
    </message>
    <message>
        <source>The host has the `main` function, and starts each kernel by its name.</source>
        <translation>La función `main` la tiene el host, que lanza cada kernel por su nombre.</translation>
    </message>
    <message>
        <source>Name the kernel after what it does, and keep the host&apos;s code in another file.</source>
        <translation>Ponle al kernel un nombre que diga lo que hace, y deja el código del host en otro archivo.</translation>
    </message>
    <message>
        <source>A kernel cannot take a pointer to pointers.</source>
        <translation>Un kernel no puede recibir un puntero a punteros.</translation>
    </message>
    <message>
        <source>The inner pointers would hold the host&apos;s addresses, which mean nothing on the device.</source>
        <translation>Los punteros interiores contendrían direcciones del host, que no significan nada en el dispositivo.</translation>
    </message>
    <message>
        <source>Keep all rows in one buffer, and index it as `a[row * width + column]`.</source>
        <translation>Guarda todas las filas en un solo búfer y accede a él con `a[row * width + column]`.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `bool`.</source>
        <translation>Un parámetro de un kernel no puede ser `bool`.</translation>
    </message>
    <message>
        <source>Host and device need not agree on its size.</source>
        <translation>Su tamaño no tiene por qué ser el mismo en el host y en el dispositivo.</translation>
    </message>
    <message>
        <source>Use an `int` that is 0 or 1.</source>
        <translation>Usa un `int` que valga 0 o 1.</translation>
    </message>
    <message>
        <source>A kernel&apos;s parameter cannot be a `%1`.</source>
        <translation>Un parámetro de un kernel no puede ser `%1`.</translation>
    </message>
    <message>
        <source>It has 32 bits on some devices and 64 on others, so the host would not know how many bytes to send.</source>
        <translation>Tiene 32 bits en unos dispositivos y 64 en otros, así que el host no sabría cuántos bytes enviar.</translation>
    </message>
    <message>
        <source>Use a type of a fixed size, such as `int` or `%2`.</source>
        <translation>Usa un tipo de tamaño fijo, como `int` o `%2`.</translation>
    </message>
    <message>
        <source>This function can end without returning a value.</source>
        <translation>Esta función puede terminar sin devolver un valor.</translation>
    </message>
    <message>
        <source>Its caller would then go on with whatever happened to be in a register.</source>
        <translation>En ese caso, quien la llama seguiría con lo que hubiera por casualidad en un registro.</translation>
    </message>
    <message>
        <source>Give every path through it a `return` with a value.</source>
        <translation>Pon un `return` con un valor en cada uno de sus caminos.</translation>
    </message>
    <message>
        <source>`%1` calls itself.</source>
        <translation>La función `%1` se llama a sí misma.</translation>
    </message>
    <message>
        <source>OpenCL C forbids recursion, because a GPU gives work-items no call stack. Some compilers accept it, and the kernel then crashes.</source>
        <translation>OpenCL C prohíbe la recursividad, porque una GPU no da a los work-items una pila de llamadas. Algunos compiladores la aceptan, y luego el kernel falla.</translation>
    </message>
    <message>
        <source>Rewrite the function as a loop, with a small array for a stack if it needs one.</source>
        <translation>Reescribe la función como un bucle, con un array pequeño a modo de pila si la necesita.</translation>
    </message>
    <message>
        <source>`%1` calls `%2`, which leads back to `%1`.</source>
        <translation>`%1` llama a `%2`, que lleva de vuelta a `%1`.</translation>
    </message>
    <message>
        <source>That is recursion too. OpenCL C forbids it, because a GPU gives work-items no call stack.</source>
        <translation>Eso también es recursividad. OpenCL C la prohíbe, porque una GPU no da a los work-items una pila de llamadas.</translation>
    </message>
    <message>
        <source>Merge the functions into one loop.</source>
        <translation>Une las funciones en un solo bucle.</translation>
    </message>
    <message>
        <source>`%1` must be called with a dimension.</source>
        <translation>`%1` necesita una dimensión como argumento.</translation>
    </message>
    <message>
        <source>A launch has up to three dimensions, numbered 0, 1 and 2.</source>
        <translation>Un lanzamiento tiene hasta tres dimensiones, numeradas 0, 1 y 2.</translation>
    </message>
    <message>
        <source>Write `%1(0)` for the first, which is all that a one-dimensional launch has.</source>
        <translation>Escribe `%1(0)` para la primera, la única que tiene un lanzamiento unidimensional.</translation>
    </message>
    <message>
        <source>`%1` is asked about a dimension that no launch has.</source>
        <translation>A `%1` se le pregunta por una dimensión que ningún lanzamiento tiene.</translation>
    </message>
    <message>
        <source>Its argument is the dimension, 0, 1 or 2, and not the number of a work-item.</source>
        <translation>Su argumento es la dimensión (0, 1 o 2), no el número de un work-item.</translation>
    </message>
    <message>
        <source>Use 0 for x, 1 for y and 2 for z.</source>
        <translation>Usa 0 para x, 1 para y, 2 para z.</translation>
    </message>
    <message>
        <source>`barrier` must be told which memory is shared.</source>
        <translation>A `barrier` hay que indicarle qué memoria se comparte.</translation>
    </message>
    <message>
        <source>Only writes to that memory are sure to be seen by the other work-items afterwards.</source>
        <translation>Solo está garantizado que los demás work-items vean después las escrituras en esa memoria.</translation>
    </message>
    <message>
        <source>Pass `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE`, or both joined by `|`.</source>
        <translation>Pasa `CLK_LOCAL_MEM_FENCE`, `CLK_GLOBAL_MEM_FENCE` o ambos unidos con `|`.</translation>
    </message>
    <message>
        <source>`%1` does not work on floating-point numbers.</source>
        <translation>`%1` no funciona con números de punto flotante.</translation>
    </message>
    <message>
        <source>The atomic functions take an `int` or a `uint`.</source>
        <translation>Las funciones atómicas admiten un `int` o un `uint`.</translation>
    </message>
    <message>
        <source>Add up within each work-group and combine the groups&apos; results afterwards, or retry `atomic_cmpxchg` on the number&apos;s bits in a loop.</source>
        <translation>Suma dentro de cada work-group y combina después los resultados de los grupos, o repite `atomic_cmpxchg` en un bucle sobre los bits del número.</translation>
    </message>
    <message>
        <source>`%1` needs the address of the element, not its value.</source>
        <translation>`%1` necesita la dirección del elemento, no su valor.</translation>
    </message>
    <message>
        <source>It changes the element where it lies, so it must know where that is.</source>
        <translation>La función modifica el elemento en su sitio, así que debe saber dónde está.</translation>
    </message>
    <message>
        <source>Put `&amp;` before the first argument.</source>
        <translation>Pon `&amp;` delante del primer argumento.</translation>
    </message>
    <message>
        <source>`%1` does not fit this image or these arguments.</source>
        <translation>`%1` no encaja con esta imagen o con estos argumentos.</translation>
    </message>
    <message>
        <source>An image is either `read_only`, which is the default, or `write_only`. Its coordinates are one vector, and a pixel has four components.</source>
        <translation>Una imagen es `read_only`, que es lo predeterminado, o `write_only`. Sus coordenadas son un solo vector, y un píxel tiene cuatro componentes.</translation>
    </message>
    <message>
        <source>Check the image&apos;s qualifier, and pass the position as in `(int2)(x, y)`.</source>
        <translation>Revisa el calificador de la imagen y pasa la posición como en `(int2)(x, y)`.</translation>
    </message>
    <message>
        <source>The image `%1` cannot be indexed like a buffer.</source>
        <translation>A la imagen `%1` no se puede acceder con índices como a un búfer.</translation>
    </message>
    <message>
        <source>The device lays out an image in its own way, and converts each pixel on the way in and out.</source>
        <translation>El dispositivo organiza una imagen a su manera, y convierte cada píxel al leerlo y al escribirlo.</translation>
    </message>
    <message>
        <source>Use `read_imagef` and `write_imagef`.</source>
        <translation>Usa `read_imagef` y `write_imagef`.</translation>
    </message>
    <message>
        <source>`%1` does not take these arguments.</source>
        <translation>`%1` no admite estos argumentos.</translation>
    </message>
    <message>
        <source>Their number or their types fit none of its forms. Vectors are never converted to make them fit.</source>
        <translation>Su número o sus tipos no encajan con ninguna de sus variantes. Los vectores nunca se convierten para que encajen.</translation>
    </message>
    <message>
        <source>Compare the call with `%2`.</source>
        <translation>Compara la llamada con `%2`.</translation>
    </message>
    <message>
        <source>This call has the wrong number of arguments.</source>
        <translation>Esta llamada tiene un número incorrecto de argumentos.</translation>
    </message>
    <message>
        <source>OpenCL C has no default values, so a call gives exactly one argument for each parameter.</source>
        <translation>OpenCL C no tiene valores predeterminados, así que una llamada da exactamente un argumento por cada parámetro.</translation>
    </message>
    <message>
        <source>Compare the call with the declaration.</source>
        <translation>Compara la llamada con la declaración.</translation>
    </message>
    <message>
        <source>A kernel&apos;s pointer parameters need an address space.</source>
        <translation>Los parámetros de tipo puntero de un kernel necesitan un espacio de direcciones.</translation>
    </message>
    <message>
        <source>A plain pointer points to a work-item&apos;s private memory, which the host cannot fill.</source>
        <translation>Un puntero sin más apunta a la memoria privada de un work-item, que el host no puede rellenar.</translation>
    </message>
    <message>
        <source>Put `__global` before the type of a buffer, or `__local` for a work-group&apos;s scratch space.</source>
        <translation>Pon `__global` delante del tipo de un búfer, o `__local` si es la memoria de trabajo de un work-group.</translation>
    </message>
    <message>
        <source>This pointer must be declared `%1` too.</source>
        <translation>Este puntero también debe declararse `%1`.</translation>
    </message>
    <message>
        <source>The address space is part of a pointer&apos;s type. Without one, it can point only to private memory.</source>
        <translation>El espacio de direcciones forma parte del tipo de un puntero. Sin él, solo puede apuntar a memoria privada.</translation>
    </message>
    <message>
        <source>Put `%1` before the type in its declaration.</source>
        <translation>Pon `%1` delante del tipo en su declaración.</translation>
    </message>
    <message>
        <source>The function takes a private pointer, but is given a `%1` one.</source>
        <translation>La función espera un puntero privado, pero recibe uno `%1`.</translation>
    </message>
    <message>
        <source>A pointer parameter without an address space can point only to private memory.</source>
        <translation>Un parámetro de tipo puntero sin espacio de direcciones solo puede apuntar a memoria privada.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`. To serve two address spaces, write the function twice.</source>
        <translation>Declara el parámetro como `%1`. Para admitir dos espacios de direcciones, escribe la función dos veces.</translation>
    </message>
    <message>
        <source>Declare the parameter `%1`</source>
        <translation>Declarar el parámetro como `%1`</translation>
    </message>
    <message>
        <source>This cast leaves out `%1`.</source>
        <translation>A este cast le falta `%1`.</translation>
    </message>
    <message>
        <source>A cast can change what a pointer points to, but not which memory it is in.</source>
        <translation>Un cast puede cambiar el tipo al que apunta un puntero, pero no la memoria en la que está.</translation>
    </message>
    <message>
        <source>Repeat `%1` inside the cast.</source>
        <translation>Repite `%1` dentro del cast.</translation>
    </message>
    <message>
        <source>These pointers are in different address spaces.</source>
        <translation>Estos punteros están en espacios de direcciones distintos.</translation>
    </message>
    <message>
        <source>Global, local, constant and private memory are separate, so a pointer to one cannot stand for a pointer to another.</source>
        <translation>Las memorias global, local, constante y privada están separadas, así que un puntero a una no sirve como puntero a otra.</translation>
    </message>
    <message>
        <source>Give both the same address space, or copy the values across one by one.</source>
        <translation>Dales a ambos el mismo espacio de direcciones, o copia los valores uno por uno.</translation>
    </message>
    <message>
        <source>Only a pointer parameter has an address space.</source>
        <translation>Solo los parámetros de tipo puntero tienen espacio de direcciones.</translation>
    </message>
    <message>
        <source>A number is passed by value, and each work-item gets its own copy.</source>
        <translation>Un número se pasa por valor, y cada work-item recibe su propia copia.</translation>
    </message>
    <message>
        <source>Remove the address space, or add a `*` if this was meant to be a buffer.</source>
        <translation>Quita el espacio de direcciones, o agrega un `*` si querías que fuera un búfer.</translation>
    </message>
    <message>
        <source>This is read-only, so it cannot be assigned to.</source>
        <translation>Esto es de solo lectura, así que no se le puede asignar nada.</translation>
    </message>
    <message>
        <source>It is declared `const` or lies in `__constant` memory.</source>
        <translation>Está declarado `const` o se encuentra en memoria `__constant`.</translation>
    </message>
    <message>
        <source>Write to an output buffer instead, or declare this one `__global` and without `const`.</source>
        <translation>Escribe en un búfer de salida, o declara este `__global` y sin `const`.</translation>
    </message>
    <message>
        <source>A function cannot declare a variable in global memory.</source>
        <translation>Una función no puede declarar una variable en memoria global.</translation>
    </message>
    <message>
        <source>Global memory is the buffers that the host creates.</source>
        <translation>La memoria global son los búferes que crea el host.</translation>
    </message>
    <message>
        <source>Pass a buffer as a parameter, or remove `__global` to give each work-item its own.</source>
        <translation>Pasa un búfer como parámetro, o quita `__global` para que cada work-item tenga su propia variable.</translation>
    </message>
    <message>
        <source>A variable outside any function must be `__constant`.</source>
        <translation>Una variable fuera de toda función debe ser `__constant`.</translation>
    </message>
    <message>
        <source>Before OpenCL C 2.0, the only data that outlives a kernel is in buffers.</source>
        <translation>Antes de OpenCL C 2.0, los únicos datos que sobreviven a un kernel son los de los búferes.</translation>
    </message>
    <message>
        <source>Declare it `__constant` and give it a value. If it must change, pass it in a buffer.</source>
        <translation>Declárala `__constant` y dale un valor. Si tiene que cambiar, pásala en un búfer.</translation>
    </message>
    <message>
        <source>A `__constant` variable needs its value here.</source>
        <translation>Una variable `__constant` debe recibir aquí su valor.</translation>
    </message>
    <message>
        <source>Neither a kernel nor the host can write to it later.</source>
        <translation>Ni un kernel ni el host pueden escribir en ella después.</translation>
    </message>
    <message>
        <source>Give it a value with `=`, or make it a `__constant` pointer parameter that the host fills.</source>
        <translation>Dale un valor con `=`, o conviértela en un parámetro de tipo puntero `__constant` que rellene el host.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be declared inside a block.</source>
        <translation>Una variable `__local` no se puede declarar dentro de un bloque.</translation>
    </message>
    <message>
        <source>It belongs to the whole work-group and exists for as long as the kernel runs, whichever way each work-item goes.</source>
        <translation>Pertenece a todo el work-group y existe mientras se ejecuta el kernel, tome el camino que tome cada work-item.</translation>
    </message>
    <message>
        <source>Declare it at the top of the kernel.</source>
        <translation>Declárala al principio del kernel.</translation>
    </message>
    <message>
        <source>Move it to the top of the kernel</source>
        <translation>Moverla al principio del kernel</translation>
    </message>
    <message>
        <source>Only a kernel can declare a `__local` variable.</source>
        <translation>Solo un kernel puede declarar una variable `__local`.</translation>
    </message>
    <message>
        <source>A work-group&apos;s local memory is laid out once, when the kernel is launched.</source>
        <translation>La memoria local de un work-group se distribuye una sola vez, al lanzar el kernel.</translation>
    </message>
    <message>
        <source>Declare it in the kernel, and pass this function a `__local` pointer to it.</source>
        <translation>Declárala en el kernel y pasa a esta función un puntero `__local` a ella.</translation>
    </message>
    <message>
        <source>A `__local` variable cannot be given a value where it is declared.</source>
        <translation>A una variable `__local` no se le puede dar un valor en su declaración.</translation>
    </message>
    <message>
        <source>The whole work-group shares it, so you must say which work-item sets it.</source>
        <translation>La comparte todo el work-group, así que debes indicar qué work-item la inicializa.</translation>
    </message>
    <message>
        <source>Declare it without a value, assign it under `if (get_local_id(0) == 0)`, and follow that with a `barrier`.</source>
        <translation>Declárala sin valor, haz la asignación dentro de `if (get_local_id(0) == 0)` y pon después un `barrier`.</translation>
    </message>
    <message>
        <source>A variable in a function cannot be `static`.</source>
        <translation>Una variable de una función no puede ser `static`.</translation>
    </message>
    <message>
        <source>Thousands of work-items run the function at once, and nothing is kept between launches.</source>
        <translation>Miles de work-items ejecutan la función a la vez, y no se conserva nada entre lanzamientos.</translation>
    </message>
    <message>
        <source>Keep the value in a buffer. For a fixed table, write `__constant` in place of `static`.</source>
        <translation>Guarda el valor en un búfer. Para una tabla fija, escribe `__constant` en lugar de `static`.</translation>
    </message>
    <message>
        <source>`%1` is used before it has a value.</source>
        <translation>`%1` se usa antes de tener un valor.</translation>
    </message>
    <message>
        <source>A variable does not start at zero. It holds whatever was there before, which differs from device to device.</source>
        <translation>Una variable no empieza en cero. Contiene lo que hubiera allí antes, que varía de un dispositivo a otro.</translation>
    </message>
    <message>
        <source>Give it a value where it is declared.</source>
        <translation>Dale un valor en su declaración.</translation>
    </message>
    <message>
        <source>The length of an array must be known when the kernel is compiled.</source>
        <translation>La longitud de un array debe conocerse al compilar el kernel.</translation>
    </message>
    <message>
        <source>A work-item&apos;s memory is laid out before it starts, so the length cannot come from an argument or a call.</source>
        <translation>La memoria de un work-item se distribuye antes de que empiece, así que la longitud no puede venir de un argumento ni de una llamada.</translation>
    </message>
    <message>
        <source>Use a macro, which the build options can set as in `-DN=64`, or pass a `__local` pointer whose size the launch gives.</source>
        <translation>Usa una macro, que puedes definir en las opciones de compilación, como en `-DN=64`, o pasa un puntero `__local` cuyo tamaño indique el lanzamiento.</translation>
    </message>
    <message>
        <source>With `%1`, every work-item needs %2 KiB of private memory.</source>
        <translation>Con `%1`, cada work-item necesita %2&#xa0;KiB de memoria privada.</translation>
    </message>
    <message>
        <source>Each work-item has its own copy. Beyond about 16 KiB a GPU is very slow or refuses the kernel, and a CPU may overflow its stack.</source>
        <translation>Cada work-item tiene su propia copia. A partir de unos 16&#xa0;KiB, una GPU es muy lenta o rechaza el kernel, y una CPU puede desbordar su pila.</translation>
    </message>
    <message>
        <source>Make it smaller, or give each work-item a slice of a `__global` buffer.</source>
        <translation>Reduce su tamaño, o dale a cada work-item una porción de un búfer `__global`.</translation>
    </message>
    <message>
        <source>`%1` needs %2 bytes of local memory, and this device has %3.</source>
        <translation>`%1` necesita %2 bytes de memoria local, y este dispositivo tiene %3.</translation>
    </message>
    <message>
        <source>All the `__local` arrays of a work-group must fit into one compute unit&apos;s memory.</source>
        <translation>Todos los arrays `__local` de un work-group deben caber en la memoria de una unidad de cómputo.</translation>
    </message>
    <message>
        <source>Use smaller tiles, or keep the data in a `__global` buffer.</source>
        <translation>Usa teselas más pequeñas, o deja los datos en un búfer `__global`.</translation>
    </message>
    <message>
        <source>The index %1 is outside this array.</source>
        <translation>El índice %1 está fuera de este array.</translation>
    </message>
    <message>
        <source>Indices count from 0, so the last is one less than the length. Nothing checks them when the kernel runs.</source>
        <translation>Los índices se cuentan desde 0, así que el último es la longitud menos uno. Nada los comprueba cuando se ejecuta el kernel.</translation>
    </message>
    <message>
        <source>Correct the index, or make the array longer.</source>
        <translation>Corrige el índice o alarga el array.</translation>
    </message>
    <message>
        <source>An index must be a whole number.</source>
        <translation>Un índice debe ser un número entero.</translation>
    </message>
    <message>
        <source>C does not round a floating-point index for you.</source>
        <translation>C no redondea por ti un índice de punto flotante.</translation>
    </message>
    <message>
        <source>Keep the index in an `int`, or convert it with `(int)`, which rounds towards zero.</source>
        <translation>Guarda el índice en un `int`, o conviértelo con `(int)`, que redondea hacia cero.</translation>
    </message>
    <message>
        <source>A comma does not separate two indices.</source>
        <translation>Una coma no separa dos índices.</translation>
    </message>
    <message>
        <source>In C it throws away what is on its left, so `a[y, x]` means `a[x]`.</source>
        <translation>En C, la coma descarta lo que tiene a su izquierda, así que `a[y, x]` significa `a[x]`.</translation>
    </message>
    <message>
        <source>Write `a[y * width + x]` for a buffer, or `a[y][x]` for an array of two dimensions.</source>
        <translation>Escribe `a[y * width + x]` para un búfer, o `a[y][x]` para un array de dos dimensiones.</translation>
    </message>
    <message>
        <source>What stands before this `[` is a single value.</source>
        <translation>Lo que hay delante de este `[` es un único valor.</translation>
    </message>
    <message>
        <source>A buffer has one index, even when it holds a matrix, and a parameter without a `*` has none.</source>
        <translation>Un búfer lleva un solo índice, aunque contenga una matriz, y un parámetro sin `*` no lleva ninguno.</translation>
    </message>
    <message>
        <source>Index a matrix as `a[row * width + column]`, and declare a buffer as a pointer.</source>
        <translation>Accede a una matriz con `a[row * width + column]`, y declara los búferes como punteros.</translation>
    </message>
    <message>
        <source>A whole buffer is used where one element is needed.</source>
        <translation>Se usa todo un búfer donde hace falta un elemento.</translation>
    </message>
    <message>
        <source>Its name is only a pointer. Each work-item picks its own element, and there are no operations on whole arrays.</source>
        <translation>Su nombre es solo un puntero. Cada work-item elige su propio elemento, y no hay operaciones sobre arrays completos.</translation>
    </message>
    <message>
        <source>Add an index, as in `a[i]` with `i = get_global_id(0)`.</source>
        <translation>Agrega un índice, como en `a[i]` con `i = get_global_id(0)`.</translation>
    </message>
    <message>
        <source>`%1` is not part of OpenCL C 1.2.</source>
        <translation>`%1` no forma parte de OpenCL C 1.2.</translation>
    </message>
    <message>
        <source>A kernel is built as version 1.2 unless the build options ask for another. Even in 3.0, a device may leave this feature out.</source>
        <translation>Un kernel se compila con la versión 1.2, salvo que las opciones de compilación pidan otra. Incluso en la 3.0, un dispositivo puede carecer de esta característica.</translation>
    </message>
    <message>
        <source>Add `-cl-std=CL3.0` to the build options, if the device has the feature.</source>
        <translation>Agrega `-cl-std=CL3.0` a las opciones de compilación, si el dispositivo tiene esta característica.</translation>
    </message>
    <message>
        <source>`%1` is called before it is defined.</source>
        <translation>Se llama a `%1` antes de su definición.</translation>
    </message>
    <message>
        <source>The compiler reads the source once, from top to bottom.</source>
        <translation>El compilador lee el código una sola vez, de arriba abajo.</translation>
    </message>
    <message>
        <source>Move the function above its first use.</source>
        <translation>Mueve la función por encima de su primer uso.</translation>
    </message>
    <message>
        <source>`%1` is not declared, but `%2` is.</source>
        <translation>No se ha declarado `%1`, pero sí `%2`.</translation>
    </message>
    <message>
        <source>A name must be spelt exactly as in its declaration, capitals included.</source>
        <translation>Un nombre debe escribirse exactamente como en su declaración, mayúsculas incluidas.</translation>
    </message>
    <message>
        <source>Did you mean `%2`?</source>
        <translation>¿Querías decir `%2`?</translation>
    </message>
    <message>
        <source>OpenCL C has no `%1`, but it has `%2`.</source>
        <translation>OpenCL C no tiene `%1`, pero sí `%2`.</translation>
    </message>
    <message>
        <source>A built-in name must be spelt exactly, capitals and underscores included.</source>
        <translation>Un nombre predefinido debe escribirse con exactitud, incluidos los guiones bajos y las mayúsculas.</translation>
    </message>
    <message>
        <source>The function `%1` has no definition.</source>
        <translation>La función `%1` no tiene definición.</translation>
    </message>
    <message>
        <source>It is called, but neither the source nor this device&apos;s library has its body.</source>
        <translation>Hay una llamada a ella, pero su cuerpo no está ni en el código ni en la biblioteca de este dispositivo.</translation>
    </message>
    <message>
        <source>Check the spelling, and put the whole function in this file or in a header.</source>
        <translation>Revisa cómo está escrito el nombre, y pon la función completa en este archivo o en una cabecera.</translation>
    </message>
    <message>
        <source>A kernel can call the built-in functions, and those defined above it or in its headers.</source>
        <translation>Un kernel puede llamar a las funciones integradas y a las definidas más arriba o en sus cabeceras.</translation>
    </message>
    <message>
        <source>Check the spelling, or define the function.</source>
        <translation>Revisa cómo está escrito el nombre, o define la función.</translation>
    </message>
    <message>
        <source>There is no type `%1`.</source>
        <translation>No existe el tipo `%1`.</translation>
    </message>
    <message>
        <source>A kernel does not see the types of the host program. Its own are `char`, `short`, `int`, `long`, `float` and their relatives.</source>
        <translation>Un kernel no ve los tipos del programa del host. Los suyos son `char`, `short`, `int`, `long`, `float` y los afines.</translation>
    </message>
    <message>
        <source>Check the spelling, or declare the type above with `typedef`.</source>
        <translation>Revisa cómo está escrito el nombre, o declara el tipo más arriba con `typedef`.</translation>
    </message>
    <message>
        <source>`%1` is not defined.</source>
        <translation>No se ha definido `%1`.</translation>
    </message>
    <message>
        <source>A name in capitals is usually a macro, which the host may have been meant to set.</source>
        <translation>Un nombre en mayúsculas suele ser una macro, que quizá el host tenía que definir.</translation>
    </message>
    <message>
        <source>Add `-D%1=…` to the build options, or `#define %1 …` to the source.</source>
        <translation>Agrega `-D%1=…` a las opciones de compilación, o `#define %1 …` al código.</translation>
    </message>
    <message>
        <source>`%1` is not declared here.</source>
        <translation>`%1` no se ha declarado aquí.</translation>
    </message>
    <message>
        <source>A variable exists from its declaration to the end of the braces or the loop around it. A kernel sees none of the host&apos;s variables.</source>
        <translation>Una variable existe desde su declaración hasta el final de las llaves o del bucle que la rodean. Un kernel no ve ninguna variable del host.</translation>
    </message>
    <message>
        <source>Declare it with its type before this line, or pass it as a parameter.</source>
        <translation>Declárala con su tipo antes de esta línea, o pásala como parámetro.</translation>
    </message>
    <message>
        <source>`%1` is declared a second time.</source>
        <translation>`%1` se declara por segunda vez.</translation>
    </message>
    <message>
        <source>A name can have only one meaning between the same braces, and functions cannot share one.</source>
        <translation>Un nombre solo puede tener un significado entre las mismas llaves, y dos funciones no pueden compartirlo.</translation>
    </message>
    <message>
        <source>To change a variable, leave out the type. Otherwise choose another name.</source>
        <translation>Para modificar una variable, omite el tipo. Si no, elige otro nombre.</translation>
    </message>
    <message>
        <source>`%2` has no field `%1`.</source>
        <translation>`%2` no tiene ningún campo `%1`.</translation>
    </message>
    <message>
        <source>A struct has only the fields that its declaration lists.</source>
        <translation>Un struct solo tiene los campos que enumera su declaración.</translation>
    </message>
    <message>
        <source>Check the spelling, or add the field both here and on the host.</source>
        <translation>Revisa cómo está escrito el nombre, o agrega el campo tanto aquí como en el host.</translation>
    </message>
    <message>
        <source>`.` and `-&gt;` are mixed up here.</source>
        <translation>Aquí se han confundido `.` y `-&gt;`.</translation>
    </message>
    <message>
        <source>The dot follows a struct or a vector, and the arrow follows a pointer to a struct.</source>
        <translation>El punto va tras un struct o un vector, y la flecha, tras un puntero a un struct.</translation>
    </message>
    <message>
        <source>Write `p-&gt;field` for the first element of a buffer, and `p[i].field` for any element.</source>
        <translation>Escribe `p-&gt;field` para el primer elemento de un búfer, y `p[i].field` para cualquier elemento.</translation>
    </message>
    <message>
        <source>`abs` is only for whole numbers.</source>
        <translation>`abs` es solo para números enteros.</translation>
    </message>
    <message>
        <source>As in C, floating-point numbers have a function of their own.</source>
        <translation>Como en C, los números de punto flotante tienen su propia función.</translation>
    </message>
    <message>
        <source>Write `fabs`.</source>
        <translation>Escribe `fabs`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, so `%2` gets arguments of different types.</source>
        <translation>`%1` es un `double`, así que `%2` recibe argumentos de tipos distintos.</translation>
    </message>
    <message>
        <source>A constant without an `f` is a `double`. The function has a form for `float` and one for `double`, and neither fits better.</source>
        <translation>Una constante sin `f` es un `double`. La función tiene una variante para `float` y otra para `double`, y ninguna encaja mejor que la otra.</translation>
    </message>
    <message>
        <source>End the constant with `f`, as in `0.5f`.</source>
        <translation>Termina la constante con `f`, como en `0.5f`.</translation>
    </message>
    <message>
        <source>Make the constants `float`</source>
        <translation>Convertir las constantes en `float`</translation>
    </message>
    <message>
        <source>The compiler cannot tell which form of `%1` you mean.</source>
        <translation>El compilador no sabe a qué variante de `%1` te refieres.</translation>
    </message>
    <message>
        <source>It has a form for each type, and these arguments fit none exactly. Note that `get_global_id` gives a `size_t`, and that math functions take no integers.</source>
        <translation>Tiene una variante para cada tipo, y estos argumentos no encajan exactamente con ninguna. Ten en cuenta que `get_global_id` da un `size_t` y que las funciones matemáticas no admiten enteros.</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, as in `min((int)id, n)` or `sqrt((float)i)`.</source>
        <translation>Convierte los argumentos a un mismo tipo, como en `min((int)id, n)` o `sqrt((float)i)`.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, which cannot be combined with a `float` vector.</source>
        <translation>`%1` es un `double`, que no se puede combinar con un vector de `float`.</translation>
    </message>
    <message>
        <source>A scalar is spread over a vector only if it loses no precision on the way.</source>
        <translation>Un escalar solo se extiende a todo un vector si no pierde precisión por el camino.</translation>
    </message>
    <message>
        <source>`%1` is a `double`, not a `float`.</source>
        <translation>`%1` es un `double`, no un `float`.</translation>
    </message>
    <message>
        <source>Whatever it is combined with is worked out in double precision, which is slow on most GPUs and missing on some devices.</source>
        <translation>Todo lo que se combine con él se calcula en precisión doble, que es lenta en la mayoría de las GPU y falta en algunos dispositivos.</translation>
    </message>
    <message>
        <source>A `double` is rounded to a `float` here.</source>
        <translation>Aquí un `double` se redondea a `float`.</translation>
    </message>
    <message>
        <source>About half of its digits are lost. A constant without an `f` is a `double` too.</source>
        <translation>Se pierde más o menos la mitad de sus cifras. Una constante sin `f` también es un `double`.</translation>
    </message>
    <message>
        <source>Use one precision throughout, or write `(float)` to show that you mean it.</source>
        <translation>Usa la misma precisión en todo el cálculo, o escribe `(float)` para dejar claro que es intencionado.</translation>
    </message>
    <message>
        <source>`double` is not available here.</source>
        <translation>`double` no está disponible aquí.</translation>
    </message>
    <message>
        <source>Double precision is optional. Some devices lack it, and older ones must be asked for it.</source>
        <translation>La precisión doble es opcional. Algunos dispositivos no la tienen, y en los más antiguos hay que pedirla.</translation>
    </message>
    <message>
        <source>Use `float`, or begin the file with `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</source>
        <translation>Usa `float`, o empieza el archivo con `#pragma OPENCL EXTENSION cl_khr_fp64 : enable`.</translation>
    </message>
    <message>
        <source>Without an extension, `half` is only a format for storage.</source>
        <translation>Sin una extensión, `half` es solo un formato de almacenamiento.</translation>
    </message>
    <message>
        <source>Every device can keep such numbers in a buffer, but few can calculate with them.</source>
        <translation>Todos los dispositivos pueden guardar esos números en un búfer, pero pocos pueden calcular con ellos.</translation>
    </message>
    <message>
        <source>Use `vload_half` and `vstore_half`, and calculate in `float`.</source>
        <translation>Usa `vload_half` y `vstore_half`, y calcula en `float`.</translation>
    </message>
    <message>
        <source>`%1f` needs a decimal point.</source>
        <translation>`%1f` necesita un punto decimal.</translation>
    </message>
    <message>
        <source>The `f` can follow only a constant that already has a point or an exponent.</source>
        <translation>La `f` solo puede seguir a una constante que ya tenga punto o exponente.</translation>
    </message>
    <message>
        <source>Write `%1.0f`.</source>
        <translation>Escribe `%1.0f`.</translation>
    </message>
    <message>
        <source>`^` does not raise to a power.</source>
        <translation>`^` no eleva a una potencia.</translation>
    </message>
    <message>
        <source>In C it is the exclusive or of two integers&apos; bits.</source>
        <translation>En C es el «o» exclusivo de los bits de dos enteros.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, `pown(x, n)` or `pow(x, y)` for other powers, and `1 &lt;&lt; n` for a power of two.</source>
        <translation>Escribe `x * x` para un cuadrado, `pown(x, n)` o `pow(x, y)` para otras potencias, y `1 &lt;&lt; n` para una potencia de dos.</translation>
    </message>
    <message>
        <source>`**` does not raise to a power.</source>
        <translation>`**` no eleva a una potencia.</translation>
    </message>
    <message>
        <source>C has no operator for that, and reads the second star as following a pointer.</source>
        <translation>C no tiene operador para eso, y entiende el segundo asterisco como el acceso a lo que apunta un puntero.</translation>
    </message>
    <message>
        <source>Write `x * x` for a square, and `pown(x, n)` or `pow(x, y)` for other powers.</source>
        <translation>Escribe `x * x` para un cuadrado, y `pown(x, n)` o `pow(x, y)` para otras potencias.</translation>
    </message>
    <message>
        <source>`%` is only for whole numbers.</source>
        <translation>`%` es solo para números enteros.</translation>
    </message>
    <message>
        <source>Floating-point numbers have a function for the remainder.</source>
        <translation>Los números de punto flotante tienen una función para el resto de la división.</translation>
    </message>
    <message>
        <source>Write `fmod(x, y)`.</source>
        <translation>Escribe `fmod(x, y)`.</translation>
    </message>
    <message>
        <source>`%1 / %2` is %3.</source>
        <translation>`%1 / %2` es %3.</translation>
    </message>
    <message>
        <source>Dividing two whole numbers drops the fraction, before the result ever becomes a floating-point number.</source>
        <translation>Al dividir dos enteros se descarta la parte fraccionaria, antes de que el resultado llegue a ser un número de punto flotante.</translation>
    </message>
    <message>
        <source>Write `%1.0f / %2`.</source>
        <translation>Escribe `%1.0f / %2`.</translation>
    </message>
    <message>
        <source>This divides a whole number by zero.</source>
        <translation>Esto divide un número entero entre cero.</translation>
    </message>
    <message>
        <source>A device gives no error for that, only a meaningless result.</source>
        <translation>Un dispositivo no da ningún error por ello, solo un resultado sin sentido.</translation>
    </message>
    <message>
        <source>Check the divisor, and any macro that it comes from.</source>
        <translation>Revisa el divisor y las macros de las que proceda.</translation>
    </message>
    <message>
        <source>`%1` is unsigned, so it is never less than 0.</source>
        <translation>`%1` no tiene signo, así que nunca es menor que 0.</translation>
    </message>
    <message>
        <source>One below 0 it wraps around to its largest value, and this condition stays true.</source>
        <translation>Al bajar de 0 da la vuelta hasta su valor máximo, y esta condición sigue siendo verdadera.</translation>
    </message>
    <message>
        <source>Count down with an `int`.</source>
        <translation>Cuenta hacia atrás con un `int`.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained.</source>
        <translation>Las comparaciones no se pueden encadenar.</translation>
    </message>
    <message>
        <source>The first gives 0 or 1, and it is that number which the second compares.</source>
        <translation>La primera da 0 o 1, y ese es el número que compara la segunda.</translation>
    </message>
    <message>
        <source>Write both out, as in `a &lt; x &amp;&amp; x &lt; b`.</source>
        <translation>Escribe las dos completas, como en `a &lt; x &amp;&amp; x &lt; b`.</translation>
    </message>
    <message>
        <source>`%2` is worked out before `%1` here.</source>
        <translation>Aquí `%2` se evalúa antes que `%1`.</translation>
    </message>
    <message>
        <source>C ranks these operators differently from how most people read them.</source>
        <translation>La precedencia de estos operadores en C no es la que casi todo el mundo supone al leerlos.</translation>
    </message>
    <message>
        <source>Add brackets around the part that should come first.</source>
        <translation>Pon entre paréntesis la parte que deba ir primero.</translation>
    </message>
    <message>
        <source>The macro `%1` ends with a semicolon.</source>
        <translation>La macro `%1` termina en punto y coma.</translation>
    </message>
    <message>
        <source>A macro is pasted in as text, so the semicolon lands in the middle of whatever uses it.</source>
        <translation>Una macro se pega como texto, así que el punto y coma acaba en medio de la expresión que la use.</translation>
    </message>
    <message>
        <source>Remove the semicolon from the `#define`.</source>
        <translation>Quita el punto y coma del `#define`.</translation>
    </message>
    <message>
        <source>`%1` is a keyword, so it cannot be a name.</source>
        <translation>`%1` es una palabra clave, así que no puede ser un nombre.</translation>
    </message>
    <message>
        <source>OpenCL C keeps some words for itself that are free in C, among them `kernel`, `global`, `local`, `constant` and `half`.</source>
        <translation>OpenCL C se reserva algunas palabras que en C están libres, entre ellas `kernel`, `global`, `local`, `constant` y `half`.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elige otro nombre.</translation>
    </message>
    <message>
        <source>A string or a comment begins here and never ends.</source>
        <translation>Aquí empieza una cadena o un comentario que nunca termina.</translation>
    </message>
    <message>
        <source>A string must close on its own line, and a `/*` comment runs until the next `*/`.</source>
        <translation>Una cadena debe cerrarse en su misma línea, y un comentario `/*` llega hasta el siguiente `*/`.</translation>
    </message>
    <message>
        <source>Add the closing quote or `*/`.</source>
        <translation>Agrega las comillas de cierre o `*/`.</translation>
    </message>
    <message>
        <source>OpenCL C writes `%1` as `%2`.</source>
        <translation>En OpenCL C, `%1` se escribe `%2`.</translation>
    </message>
    <message>
        <source>Its logical operators are `&amp;&amp;`, `||` and `!`.</source>
        <translation>Sus operadores lógicos son `&amp;&amp;`, `||` y `!`.</translation>
    </message>
    <message>
        <source>The three parts of a `for` are separated by semicolons.</source>
        <translation>Las tres partes de un `for` se separan con punto y coma.</translation>
    </message>
    <message>
        <source>With commas, the compiler takes them all for the first part.</source>
        <translation>Con comas, el compilador lo toma todo como la primera parte.</translation>
    </message>
    <message>
        <source>Write it as `for (int i = 0; i &lt; n; i++)`.</source>
        <translation>Escríbelo como `for (int i = 0; i &lt; n; i++)`.</translation>
    </message>
    <message>
        <source>A semicolon is missing.</source>
        <translation>Falta un punto y coma.</translation>
    </message>
    <message>
        <source>Every statement and declaration ends with one, as does a struct&apos;s closing brace.</source>
        <translation>Toda sentencia y toda declaración terminan con uno, y también lo lleva la llave de cierre de un struct.</translation>
    </message>
    <message>
        <source>Add `;` here.</source>
        <translation>Agrega `;` aquí.</translation>
    </message>
    <message>
        <source>A `{` before this point is never closed.</source>
        <translation>Una `{` anterior a este punto nunca se cierra.</translation>
    </message>
    <message>
        <source>The compiler notices only when the file ends or the next function begins.</source>
        <translation>El compilador solo lo nota cuando termina el archivo o empieza la siguiente función.</translation>
    </message>
    <message>
        <source>Follow the indentation upwards to the block that lacks its `}`.</source>
        <translation>Sigue la sangría hacia arriba hasta el bloque al que le falta su `}`.</translation>
    </message>
    <message>
        <source>This `}` closes nothing.</source>
        <translation>Esta `}` no cierra nada.</translation>
    </message>
    <message>
        <source>Either it is one too many, or a `{` is missing above.</source>
        <translation>O bien sobra, o bien falta una `{` más arriba.</translation>
    </message>
    <message>
        <source>Check that each `if` and loop above opens the block that it closes.</source>
        <translation>Comprueba que cada `if` y cada bucle de más arriba abran el bloque que cierran.</translation>
    </message>
    <message>
        <source>This `%1` is outside any function.</source>
        <translation>Este `%1` está fuera de toda función.</translation>
    </message>
    <message>
        <source>The function above has probably ended early, at a `}` too many.</source>
        <translation>Probablemente la función anterior terminó antes de tiempo, por una `}` de más.</translation>
    </message>
    <message>
        <source>Check the braces above, or move the statement into a kernel.</source>
        <translation>Revisa las llaves de más arriba, o lleva la sentencia al interior de un kernel.</translation>
    </message>
    <message>
        <source>The compiler expected `%1` here.</source>
        <translation>El compilador esperaba aquí `%1`.</translation>
    </message>
    <message>
        <source>A bracket is still open, or a comma or an operator is missing inside it.</source>
        <translation>Queda abierto un paréntesis o un corchete, o dentro falta una coma o un operador.</translation>
    </message>
    <message>
        <source>Count the brackets of this statement.</source>
        <translation>Cuenta los paréntesis y corchetes de esta sentencia.</translation>
    </message>
    <message>
        <source>This condition assigns instead of comparing.</source>
        <translation>Esta condición asigna en vez de comparar.</translation>
    </message>
    <message>
        <source>One `=` stores the value, and the condition then only asks whether it is zero.</source>
        <translation>Un solo `=` guarda el valor, y luego la condición solo mira si es cero.</translation>
    </message>
    <message>
        <source>Write `==` to compare.</source>
        <translation>Escribe `==` para comparar.</translation>
    </message>
    <message>
        <source>This statement compares instead of assigning.</source>
        <translation>Esta sentencia compara en vez de asignar.</translation>
    </message>
    <message>
        <source>`==` gives an answer that nothing uses, and changes nothing.</source>
        <translation>`==` da un resultado que no se usa, y no cambia nada.</translation>
    </message>
    <message>
        <source>Write `=` to assign.</source>
        <translation>Escribe `=` para asignar.</translation>
    </message>
    <message>
        <source>This semicolon ends the `%1` before it has done anything.</source>
        <translation>Este punto y coma termina el `%1` antes de que haga nada.</translation>
    </message>
    <message>
        <source>What follows is no longer part of it, and runs exactly once whatever the condition.</source>
        <translation>Lo que sigue ya no forma parte de él, y se ejecuta exactamente una vez, sea cual sea la condición.</translation>
    </message>
    <message>
        <source>Remove the semicolon.</source>
        <translation>Quita el punto y coma.</translation>
    </message>
    <message>
        <source>This line is not part of the `%1` above it.</source>
        <translation>Esta línea no forma parte del `%1` que tiene encima.</translation>
    </message>
    <message>
        <source>C ignores indentation. Without braces, only one statement belongs to the `%1`.</source>
        <translation>C ignora la sangría. Sin llaves, solo una sentencia pertenece al `%1`.</translation>
    </message>
    <message>
        <source>Put braces around the lines that belong together.</source>
        <translation>Pon entre llaves las líneas que van juntas.</translation>
    </message>
    <message>
        <source>The compiler expected a value here.</source>
        <translation>El compilador esperaba aquí un valor.</translation>
    </message>
    <message>
        <source>An operator lacks one of its sides, or this word or sign is out of place.</source>
        <translation>A un operador le falta uno de sus lados, o esta palabra o este signo están fuera de lugar.</translation>
    </message>
    <message>
        <source>Look for something left out or left over just before this point.</source>
        <translation>Busca algo que falte o que sobre justo antes de este punto.</translation>
    </message>
    <message>
        <source>These quotes are curly, and code needs straight ones.</source>
        <translation>Estas comillas son tipográficas, y el código las necesita rectas.</translation>
    </message>
    <message>
        <source>Slides and word processors bend quotes, and the compiler does not take the bent ones for quotes at all.</source>
        <translation>Las presentaciones y los procesadores de texto curvan las comillas, y el compilador no reconoce las curvas como comillas.</translation>
    </message>
    <message>
        <source>Type them again here.</source>
        <translation>Vuelve a escribirlas aquí.</translation>
    </message>
    <message>
        <source>Straighten the quotes</source>
        <translation>Poner comillas rectas</translation>
    </message>
    <message>
        <source>This is a typographic dash, not a minus sign.</source>
        <translation>Esto es una raya tipográfica, no un signo menos.</translation>
    </message>
    <message>
        <source>It looks almost the same, and usually comes with code pasted from a slide or a PDF.</source>
        <translation>Es casi igual, y suele venir en código pegado de una diapositiva o un PDF.</translation>
    </message>
    <message>
        <source>Replace it with the `-` of your keyboard.</source>
        <translation>Reemplázala por el `-` de tu teclado.</translation>
    </message>
    <message>
        <source>This is a no-break space, or another special space.</source>
        <translation>Esto es un espacio de no separación u otro espacio especial.</translation>
    </message>
    <message>
        <source>It comes with text pasted from a web page, or from holding AltGr or Option while pressing the space bar. Some compilers reject it.</source>
        <translation>Viene en texto pegado de una página web, o sale al presionar la barra espaciadora junto con AltGr u Opción. Algunos compiladores lo rechazan.</translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation>Reemplázalo por un espacio normal.</translation>
    </message>
    <message>
        <source>Use ordinary spaces</source>
        <translation>Usar espacios normales</translation>
    </message>
    <message>
        <source>There is an invisible character here.</source>
        <translation>Aquí hay un carácter invisible.</translation>
    </message>
    <message>
        <source>Pasted text can hold characters of no width. You cannot see them, but the compiler reads them as part of the code.</source>
        <translation>El texto pegado puede contener caracteres de ancho cero. Tú no los ves, pero el compilador los lee como parte del código.</translation>
    </message>
    <message>
        <source>Remove it, or type the line again.</source>
        <translation>Quítalo, o vuelve a escribir la línea.</translation>
    </message>
    <message>
        <source>Remove the invisible characters</source>
        <translation>Quitar los caracteres invisibles</translation>
    </message>
    <message>
        <source>`%1` is not an operator of OpenCL C.</source>
        <translation>`%1` no es un operador de OpenCL C.</translation>
    </message>
    <message>
        <source>Code is written with the plain characters of a keyboard, not with those of printed mathematics.</source>
        <translation>El código se escribe con los caracteres corrientes del teclado, no con los de las matemáticas impresas.</translation>
    </message>
    <message>
        <source>The character `%1` cannot be used in code.</source>
        <translation>El carácter `%1` no se puede usar en el código.</translation>
    </message>
    <message>
        <source>Outside comments and strings, keep to the letters, digits and signs of ASCII.</source>
        <translation>Fuera de los comentarios y las cadenas, limítate a las letras, los dígitos y los signos de ASCII.</translation>
    </message>
    <message>
        <source>Remove it, or spell out what it stands for.</source>
        <translation>Quítalo, o escribe con letras lo que representa.</translation>
    </message>
    <message>
        <source>Without `(%1)` before it, this list is not a vector.</source>
        <translation>Sin `(%1)` delante, esta lista no es un vector.</translation>
    </message>
    <message>
        <source>Brackets and commas alone are C&apos;s comma operator, which keeps only the last value. Every component gets that one.</source>
        <translation>Los paréntesis y las comas, por sí solos, son el operador coma de C, que se queda solo con el último valor. Todos los componentes reciben ese valor.</translation>
    </message>
    <message>
        <source>Write `(%1)(…)`, with a value for each component.</source>
        <translation>Escribe `(%1)(…)`, con un valor para cada componente.</translation>
    </message>
    <message>
        <source>Missing components are not filled with zeros, and extra ones are not dropped.</source>
        <translation>Los componentes que faltan no se rellenan con ceros, y los que sobran no se descartan.</translation>
    </message>
    <message>
        <source>Give every component a value, or give one value for them all.</source>
        <translation>Dale un valor a cada componente, o da un solo valor para todos.</translation>
    </message>
    <message>
        <source>One type of vector does not turn into another by itself.</source>
        <translation>Un tipo de vector no se convierte en otro por sí solo.</translation>
    </message>
    <message>
        <source>Unlike scalars, vectors are converted neither silently nor by a cast.</source>
        <translation>A diferencia de los escalares, los vectores no se convierten ni de forma implícita ni con un cast.</translation>
    </message>
    <message>
        <source>Use a function such as `convert_float4` to change the type of the components, and a swizzle such as `.xyz` to change their number.</source>
        <translation>Usa una función como `convert_float4` para cambiar el tipo de los componentes, y un selector como `.xyz` para cambiar su número.</translation>
    </message>
    <message>
        <source>A `%1` does not fit into a single number.</source>
        <translation>Un `%1` no cabe en un solo número.</translation>
    </message>
    <message>
        <source>The right side is a vector, and the left side has room for one component.</source>
        <translation>El lado derecho es un vector, y en el izquierdo solo cabe un componente.</translation>
    </message>
    <message>
        <source>Pick a component such as `.x`, or make the left side a `%1` too.</source>
        <translation>Elige un componente, como `.x`, o haz que el lado izquierdo también sea un `%1`.</translation>
    </message>
    <message>
        <source>This vector has no such component.</source>
        <translation>Este vector no tiene ese componente.</translation>
    </message>
    <message>
        <source>Components are `.x`, `.y`, `.z` and `.w`, or `.s0` to `.sf`, as far as the vector&apos;s length goes. The two ways cannot be mixed.</source>
        <translation>Los componentes son `.x`, `.y`, `.z` y `.w`, o de `.s0` a `.sf`, hasta donde llegue la longitud del vector. Las dos notaciones no se pueden mezclar.</translation>
    </message>
    <message>
        <source>Check the vector&apos;s type against the component&apos;s name.</source>
        <translation>Compara el tipo del vector con el nombre del componente.</translation>
    </message>
    <message>
        <source>A condition cannot be a vector.</source>
        <translation>Una condición no puede ser un vector.</translation>
    </message>
    <message>
        <source>Comparing vectors gives one answer for each component, and a branch needs just one.</source>
        <translation>Al comparar vectores se obtiene un resultado por componente, y una bifurcación necesita uno solo.</translation>
    </message>
    <message>
        <source>Wrap the comparison in `any(…)` or `all(…)`, or use `select` to choose for each component.</source>
        <translation>Pon la comparación dentro de `any(…)` o `all(…)`, o usa `select` para elegir componente a componente.</translation>
    </message>
    <message>
        <source>This format does not fit a `%1`.</source>
        <translation>Este formato no sirve para un `%1`.</translation>
    </message>
    <message>
        <source>A vector&apos;s format gives the number and the size of its components. With any other, `printf` shows nonsense.</source>
        <translation>El formato de un vector indica el número y el tamaño de sus componentes. Con cualquier otro, `printf` muestra valores sin sentido.</translation>
    </message>
    <message>
        <source>Write, for example, `%v4hlf` for a `float4` and `%v2hld` for an `int2`.</source>
        <translation>Escribe, por ejemplo, `%v4hlf` para un `float4` y `%v2hld` para un `int2`.</translation>
    </message>
    <message>
        <source>Use the format for `%1`</source>
        <translation>Usar el formato de `%1`</translation>
    </message>
    <message>
        <source>This format does not fit a value of type `%1`.</source>
        <translation>Este formato no sirve para un valor de tipo `%1`.</translation>
    </message>
    <message>
        <source>`printf` does not convert its arguments. It reads their bits as the format says.</source>
        <translation>`printf` no convierte sus argumentos. Lee sus bits como indique el formato.</translation>
    </message>
    <message>
        <source>Use `%d` for an `int`, `%u` for a `uint`, `%lu` for a `ulong` and `%f` for a `float`.</source>
        <translation>Usa `%d` para un `int`, `%u` para un `uint`, `%lu` para un `ulong` y `%f` para un `float`.</translation>
    </message>
    <message>
        <source>The format and the values do not match in number.</source>
        <translation>El número de valores no coincide con el formato.</translation>
    </message>
    <message>
        <source>Each `%` in the format takes one of the values after it.</source>
        <translation>Cada `%` del formato toma uno de los valores que lo siguen.</translation>
    </message>
    <message>
        <source>Add what is missing, or remove what is left over.</source>
        <translation>Agrega lo que falta o quita lo que sobra.</translation>
    </message>
    <message>
        <source>The source could not be checked.</source>
        <translation>No se pudo comprobar el código.</translation>
    </message>
    <message>
        <source>The device&apos;s compiler still reports mistakes when it builds the source.</source>
        <translation>El compilador del dispositivo seguirá señalando los errores al compilar el código.</translation>
    </message>
    <message>
        <source>The program that checks sources could not be started.</source>
        <translation>No se pudo iniciar el programa que comprueba el código.</translation>
    </message>
    <message>
        <source>The check took longer than %1.</source>
        <translation>La comprobación tardó más de %1.</translation>
    </message>
    <message>
        <source>The program that checks sources crashed or ran out of memory.</source>
        <translation>El programa que comprueba el código falló o se quedó sin memoria.</translation>
    </message>
    <message>
        <source>The source and the launch were checked, but not for races, stray accesses or unset reads.</source>
        <translation>Se comprobaron el código y el lanzamiento, pero no se buscaron carreras, accesos fuera de límites ni lecturas de valores sin inicializar.</translation>
    </message>
    <message>
        <source>Install Oclgrind and its headers with `%1`, and build Clatelier again.</source>
        <translation>Instala Oclgrind y sus cabeceras con `%1`, y vuelve a compilar Clatelier.</translation>
    </message>
    <message>
        <source>Trace the experiment&apos;s small size (`--small`).</source>
        <translation>Traza el tamaño reducido del experimento (`--small`).</translation>
    </message>
    <message>
        <source>Make the experiment smaller by its params, as in `--set %1=…`.</source>
        <translation>Reduce el experimento mediante sus parámetros, como en `--set %1=…`.</translation>
    </message>
    <message>
        <source>Make the launch and its buffers smaller.</source>
        <translation>Reduce el lanzamiento y sus búferes.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2.</source>
        <translation>Work-groups comprobados hasta el final: %1 de %2.</translation>
    </message>
    <message>
        <source>Work-groups checked to their end: %1 of %2. Launches begun: %3 of %4.</source>
        <translation>Work-groups comprobados hasta el final: %1 de %2. Lanzamientos iniciados: %3 de %4.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator is not installed.</source>
        <translation>El kernel no se trazó, porque el simulador no está instalado.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because Clatelier&apos;s plugin for the simulator is missing or does not load.</source>
        <translation>El kernel no se trazó, porque el complemento de Clatelier para el simulador falta o no se carga.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the experiment is too large for the simulator.</source>
        <translation>El kernel no se trazó, porque el experimento es demasiado grande para el simulador.</translation>
    </message>
    <message>
        <source>Nothing is known of races, stray accesses or unset reads.</source>
        <translation>No se sabe si hay carreras, accesos fuera de límites o lecturas de valores sin inicializar.</translation>
    </message>
    <message>
        <source>Faults in the rest, races with the rest, and the results are unchecked.</source>
        <translation>Quedan sin comprobar los errores de la parte restante, las carreras con ella y los resultados.</translation>
    </message>
    <message>
        <source>Or choose some work-groups, such as the first and the last (`--groups`).</source>
        <translation>O elige algunos work-groups, como el primero y el último (`--groups`).</translation>
    </message>
    <message>
        <source>The trace stops at a work-item that does not end.</source>
        <translation>La traza se detiene en un work-item que no termina.</translation>
    </message>
    <message>
        <source>Mend the loop, and trace again.</source>
        <translation>Corrige el bucle y vuelve a trazar.</translation>
    </message>
    <message>
        <source>The trace stops at its limit of %1 events.</source>
        <translation>La traza se detiene en su límite de %1 eventos.</translation>
    </message>
    <message>
        <source>The trace stops at its time limit of %1.</source>
        <translation>La traza se detiene en su límite de tiempo de %1.</translation>
    </message>
    <message>
        <source>Or allow more time (`--timeout`).</source>
        <translation>O concede más tiempo (`--timeout`).</translation>
    </message>
    <message>
        <source>The trace stops at something that the simulator cannot run.</source>
        <translation>La traza se detiene en algo que el simulador no puede ejecutar.</translation>
    </message>
    <message>
        <source>Run the kernel on a real device, or write that part in another way.</source>
        <translation>Ejecuta el kernel en un dispositivo real, o escribe esa parte de otra manera.</translation>
    </message>
    <message>
        <source>Only the chosen work-groups were traced.</source>
        <translation>Solo se trazaron los work-groups elegidos.</translation>
    </message>
    <message>
        <source>To check them all, choose none.</source>
        <translation>Para comprobarlos todos, no elijas ninguno.</translation>
    </message>
    <message>
        <source>The function `%1` is declared and called, but has no body.</source>
        <translation>La función `%1` se declara y se usa, pero no tiene cuerpo.</translation>
    </message>
    <message>
        <source>Define it in this file, or in one that it includes.</source>
        <translation>Define la función en este archivo o en uno que este incluya.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because the simulator does not have `%1`.</source>
        <translation>El kernel no se trazó, porque el simulador no tiene `%1`.</translation>
    </message>
    <message>
        <source>Work-item %1 accesses `%2` at byte %3, which is not aligned for the pointer&apos;s type.</source>
        <translation>El work-item %1 accede a `%2` en el byte %3, que no está alineado para el tipo del puntero.</translation>
    </message>
    <message>
        <source>A value must begin at a multiple of its size. A GPU faults here, or takes another address.</source>
        <translation>Un valor debe empezar en un múltiplo de su tamaño. Aquí una GPU falla o toma otra dirección.</translation>
    </message>
    <message>
        <source>Do not cast the pointer. `vload4`, `vstore4` and their like can begin at any element.</source>
        <translation>No le apliques un cast al puntero. `vload4`, `vstore4` y similares pueden empezar en cualquier elemento.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for another copy than the rest of its group.</source>
        <translation>El work-item %1 pide una copia distinta de la del resto de su grupo.</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>El grupo hace una sola copia en conjunto, así que todos deben dar los mismos argumentos.</translation>
    </message>
    <message>
        <source>Work the addresses out from `get_group_id`, not from the id of the work-item.</source>
        <translation>Calcula las direcciones a partir de `get_group_id`, no del id del work-item.</translation>
    </message>
    <message>
        <source>Work-item %1 asks for a copy that others of its group do not ask for.</source>
        <translation>El work-item %1 pide una copia que otros de su grupo no piden.</translation>
    </message>
    <message>
        <source>The group makes one copy together. A device may leave out the share of those that skip it.</source>
        <translation>El grupo hace una sola copia en conjunto. Un dispositivo puede omitir la parte de los que se la saltan.</translation>
    </message>
    <message>
        <source>Move the call out of the branch, so that every work-item of the group makes it.</source>
        <translation>Saca la llamada de la rama, para que la hagan todos los work-items del grupo.</translation>
    </message>
    <message>
        <source>The work-group ends without waiting for this copy.</source>
        <translation>El work-group termina sin esperar a esta copia.</translation>
    </message>
    <message>
        <source>Until the wait, any part of the copy may be undone.</source>
        <translation>Antes de esa espera, cualquier parte de la copia puede estar sin hacer.</translation>
    </message>
    <message>
        <source>Pass the event that it returns to `wait_group_events`, in every work-item.</source>
        <translation>En todos los work-items, pasa a `wait_group_events` el evento que devuelve la llamada.</translation>
    </message>
    <message>
        <source>Work-item %1 wrote it on this line.</source>
        <translation>Lo escribió el work-item %1 en esta línea.</translation>
    </message>
    <message>
        <source>`small` sets `%1`, which is no param.</source>
        <translation>`small` da valor a `%1`, que no es un parámetro del experimento.</translation>
    </message>
    <message>
        <source>There is no work-group %1.</source>
        <translation>No existe el work-group %1.</translation>
    </message>
    <message>
        <source>The work-groups are numbered from 0 to %1.</source>
        <translation>Los work-groups se numeran de 0 a %1.</translation>
    </message>
    <message>
        <source>This line of the translation cannot be read.</source>
        <translation>No se puede leer esta línea de la traducción.</translation>
    </message>
    <message>
        <source>`msgfmt --check` tells what is wrong with a `.po` file.</source>
        <translation>`msgfmt --check` indica qué está mal en un archivo `.po`.</translation>
    </message>
    <message>
        <source>Another export is still being written.</source>
        <translation>Aún se está escribiendo otra exportación.</translation>
    </message>
    <message>
        <source>Try again when it has ended.</source>
        <translation>Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>There is not enough memory to write %1.</source>
        <translation>No hay suficiente memoria para escribir %1.</translation>
    </message>
    <message>
        <source>Close other programs, or export fewer values.</source>
        <translation>Cierra otros programas o exporta menos valores.</translation>
    </message>
    <message>
        <source>%1 does not name a format that this view can be saved in.</source>
        <translation>%1 no indica un formato en el que se pueda guardar esta vista.</translation>
    </message>
    <message>
        <source>End the name in `.png`, `.svg` or `.csv`.</source>
        <translation>Termina el nombre en `.png`, `.svg` o `.csv`.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3</source>
        <translation>%1: se esperaba %2, se obtuvo %3</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>No ejecutado: %1</translation>
    </message>
    <message>
        <source>%1, on a real device</source>
        <translation>%1, en un dispositivo real</translation>
    </message>
    <message>
        <source>You have passed “%1”.</source>
        <translation>Has superado «%1».</translation>
    </message>
    <message>
        <source>No answer was run on a real device.</source>
        <translation>No se ejecutó ninguna respuesta en un dispositivo real.</translation>
    </message>
    <message>
        <source>[fine]    %1</source>
        <translation>[bien]    %1</translation>
    </message>
    <message>
        <source>[note]    %1</source>
        <translation>[nota]    %1</translation>
    </message>
    <message>
        <source>[problem] %1</source>
        <translation>[fallo]   %1</translation>
    </message>
    <message>
        <source>Kernels cannot run on this computer yet.</source>
        <translation>Aún no se pueden ejecutar kernels en este equipo.</translation>
    </message>
    <message>
        <source>Runs OpenCL kernels, and explains what goes wrong.</source>
        <translation>Ejecuta kernels de OpenCL y explica qué sale mal.</translation>
    </message>
    <message>
        <source>List the platforms and devices</source>
        <translation>Enumerar las plataformas y los dispositivos</translation>
    </message>
    <message>
        <source>Check the set-up, and say what to install</source>
        <translation>Comprobar la instalación e indicar qué falta instalar</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>Reduce los búferes.</translation>
    </message>
    <message>
        <source>An experiment (.toml) or a source</source>
        <translation>Un experimento (.toml) o un archivo de código</translation>
    </message>
    <message>
        <source>Give a param another value</source>
        <translation>Dar otro valor a un parámetro del experimento</translation>
    </message>
    <message>
        <source>Seconds that one run may take; by default 10</source>
        <translation>Segundos que puede durar una ejecución; por defecto, 10</translation>
    </message>
    <message>
        <source>Which kernel of a bare source to run; by default the first</source>
        <translation>Qué kernel ejecutar de un archivo de código suelto; por defecto, el primero</translation>
    </message>
    <message>
        <source>cpu, gpu, sim, a listed index, or part of a name</source>
        <translation>cpu, gpu, sim, un índice de la lista o parte de un nombre</translation>
    </message>
    <message>
        <source>Run an experiment, or a bare .cl file with a guessed launch</source>
        <translation>Ejecutar un experimento, o un archivo .cl suelto con un lanzamiento deducido</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default up to 20</source>
        <translation>Ejecuciones medidas tras el calentamiento; por defecto, hasta 20</translation>
    </message>
    <message>
        <source>Save a buffer as .csv, .npy, .png or raw bytes</source>
        <translation>Guardar un búfer como .csv, .npy, .png o bytes sin formato</translation>
    </message>
    <message>
        <source>Run in the simulator: name the faults, and give the cost of each line</source>
        <translation>Ejecutar en el simulador: señalar los errores y dar el costo de cada línea</translation>
    </message>
    <message>
        <source>Take the experiment&apos;s small size</source>
        <translation>Usar el tamaño reducido del experimento</translation>
    </message>
    <message>
        <source>Trace only these work-groups, counted from 0 with x the fastest</source>
        <translation>Trazar solo estos work-groups, contados desde 0; x cambia más rápido</translation>
    </message>
    <message>
        <source>Lanes of a warp in the cost model; by default 32</source>
        <translation>Carriles de un warp en el modelo de costo; por defecto, 32</translation>
    </message>
    <message>
        <source>Banks of local memory in the cost model; by default 32</source>
        <translation>Bancos de memoria local en el modelo de costo; por defecto, 32</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>Enumerar las lecciones</translation>
    </message>
    <message>
        <source>Check an answer to a lesson</source>
        <translation>Comprobar una respuesta a una lección</translation>
    </message>
    <message>
        <source>The lesson&apos;s id</source>
        <translation>El id de la lección</translation>
    </message>
    <message>
        <source>The answer&apos;s source</source>
        <translation>El código de la respuesta</translation>
    </message>
    <message>
        <source>Check a course itself: its answers, links and files</source>
        <translation>Comprobar el curso en sí: sus respuestas, enlaces y archivos</translation>
    </message>
    <message>
        <source>Only this lesson, with its further tasks</source>
        <translation>Solo esta lección, con sus ejercicios adicionales</translation>
    </message>
    <message>
        <source>A command must come first.</source>
        <translation>Primero debe ir un comando.</translation>
    </message>
    <message>
        <source>The commands are `%1`.</source>
        <translation>Los comandos son `%1`.</translation>
    </message>
    <message>
        <source>There is no command `%1`.</source>
        <translation>No existe el comando `%1`.</translation>
    </message>
    <message>
        <source>error: %1 [%2]</source>
        <translation>error: %1 [%2]</translation>
    </message>
    <message>
        <source>warning: %1 [%2]</source>
        <translation>advertencia: %1 [%2]</translation>
    </message>
    <message>
        <source>On %1: build %2, upload %3, download %4</source>
        <translation>En %1: compilación %2, carga %3, descarga %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 (median of %n run(s), middle half %3 to %4)</source>
        <translation>
            <numerusform>%1: %2 (mediana de %n ejecución, mitad central de %3 a %4)</numerusform>
            <numerusform>%1: %2 (mediana de %n ejecuciones, mitad central de %3 a %4)</numerusform>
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
        <translation>Estos tiempos son del simulador y no dicen nada sobre un dispositivo real.</translation>
    </message>
    <message>
        <source>Guessed launch: `%1` on %2 with %3. Change a param with --set.</source>
        <translation>Lanzamiento deducido: `%1` sobre %2 con %3. Cambia un parámetro con --set.</translation>
    </message>
    <message>
        <source>`%1` names no file to save to.</source>
        <translation>`%1` no indica ningún archivo en el que guardar.</translation>
    </message>
    <message>
        <source>Write it as `buffer=file`.</source>
        <translation>Escríbelo como `buffer=file`.</translation>
    </message>
    <message>
        <source>There is no buffer `%1` to save.</source>
        <translation>No hay ningún búfer `%1` que guardar.</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>lecturas %1</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>escrituras %1</translation>
    </message>
    <message>
        <source>atomics %1</source>
        <translation>atómicas %1</translation>
    </message>
    <message>
        <source>bank conflicts %1</source>
        <translation>conflictos de bancos %1</translation>
    </message>
    <message>
        <source>sectors a request %1 (best %2)</source>
        <translation>sectores por petición %1 (óptimo: %2)</translation>
    </message>
    <message>
        <source>passes a request %1 (best %2)</source>
        <translation>pasadas por petición %1 (óptimo: %2)</translation>
    </message>
    <message>
        <source>It counts only the part that was traced.</source>
        <translation>Solo cuenta la parte que se trazó.</translation>
    </message>
    <message>
        <source>The experiment has no small size.</source>
        <translation>El experimento no tiene tamaño reducido.</translation>
    </message>
    <message>
        <source>Give it a table `[small]` with other values for some params, or use `--set`.</source>
        <translation>Agrégale una tabla `[small]` con otros valores para algunos parámetros, o usa `--set`.</translation>
    </message>
    <message>
        <source>No fault was found. Work-items traced: %1.</source>
        <translation>No se encontró ningún error. Work-items trazados: %1.</translation>
    </message>
    <message>
        <source>The drawing as PNG…</source>
        <translation>El dibujo como PNG…</translation>
    </message>
    <message>
        <source>The drawing as SVG…</source>
        <translation>El dibujo como SVG…</translation>
    </message>
    <message>
        <source>The table as CSV…</source>
        <translation>La tabla como CSV…</translation>
    </message>
    <message>
        <source>Model GPU</source>
        <translation>GPU modelo</translation>
    </message>
    <message>
        <source>Working out the costs…</source>
        <translation>Calculando los costos…</translation>
    </message>
    <message>
        <source>Nothing to pay for</source>
        <translation>Nada que pagar</translation>
    </message>
    <message>
        <source>No access to global, local or constant memory was recorded. Read or write a buffer to see its cost.</source>
        <translation>No se registró ningún acceso a memoria global, local o constante. Lee o escribe un búfer para ver su costo.</translation>
    </message>
    <message>
        <source>These counts come from a model. They are not measured time.</source>
        <translation>Estas cifras salen de un modelo. No son tiempos medidos.</translation>
    </message>
    <message>
        <source>They cover only the part of the run that was recorded.</source>
        <translation>Solo abarcan la parte de la ejecución que se registró.</translation>
    </message>
    <message>
        <source>No costs yet</source>
        <translation>Aún no hay costos</translation>
    </message>
    <message>
        <source>Once the simulator has run your kernel, you will see what each line would cost on a model GPU: reads, writes, sectors, bank conflicts and idle lanes.</source>
        <translation>Cuando el simulador haya ejecutado tu kernel, verás lo que costaría cada línea en una GPU modelo: lecturas, escrituras, sectores, conflictos de bancos y carriles inactivos.</translation>
    </message>
    <message>
        <source>Request %1 of %2 (the first %3 can be shown)</source>
        <translation>Petición %1 de %2 (se pueden ver las primeras %3)</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Petición %1 de %2</translation>
    </message>
    <message>
        <source>Choose a line to see its requests.</source>
        <translation>Elige una línea para ver sus peticiones.</translation>
    </message>
    <message>
        <source>This line uses only private memory, so it makes no requests.</source>
        <translation>Esta línea solo usa memoria privada, así que no hace peticiones.</translation>
    </message>
    <message>
        <source>Images go through a cache of their own, which the model leaves out.</source>
        <translation>Las imágenes pasan por una caché propia, que el modelo no incluye.</translation>
    </message>
    <message>
        <source>There is no drawing to export.</source>
        <translation>No hay ningún dibujo que exportar.</translation>
    </message>
    <message>
        <source>Choose a line that uses global, local or constant memory.</source>
        <translation>Elige una línea que use memoria global, local o constante.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln constant read(s)</source>
        <translation>
            <numerusform>%Ln lectura constante</numerusform>
            <numerusform>%Ln lecturas constantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global read(s)</source>
        <translation>
            <numerusform>%Ln lectura global</numerusform>
            <numerusform>%Ln lecturas globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local read(s)</source>
        <translation>
            <numerusform>%Ln lectura local</numerusform>
            <numerusform>%Ln lecturas locales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global write(s)</source>
        <translation>
            <numerusform>%Ln escritura global</numerusform>
            <numerusform>%Ln escrituras globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local write(s)</source>
        <translation>
            <numerusform>%Ln escritura local</numerusform>
            <numerusform>%Ln escrituras locales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global atomic(s)</source>
        <translation>
            <numerusform>%Ln atómica global</numerusform>
            <numerusform>%Ln atómicas globales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln local atomic(s)</source>
        <translation>
            <numerusform>%Ln atómica local</numerusform>
            <numerusform>%Ln atómicas locales</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× the sectors</source>
        <translation>%1× los sectores</translation>
    </message>
    <message>
        <source>%1-way bank conflict</source>
        <translation>conflicto de bancos de %1 vías</translation>
    </message>
    <message>
        <source>%1× the passes</source>
        <translation>%1× las pasadas</translation>
    </message>
    <message>
        <source>The lanes go through `%1` in order, but a run of them begins or ends inside a sector. Runs that begin at a multiple of 32 bytes would avoid that; the gain is usually small.</source>
        <translation>Los carriles recorren `%1` en orden, pero un tramo de ellos empieza o termina dentro de un sector. Se evitaría con tramos que empezaran en un múltiplo de 32 bytes; la ganancia suele ser pequeña.</translation>
    </message>
    <message>
        <source>The lanes are scattered over `%1`. Order the work or the data so that neighbouring work-items use neighbouring elements.</source>
        <translation>Los carriles están dispersos por `%1`. Ordena el trabajo o los datos de modo que los work-items vecinos usen elementos vecinos.</translation>
    </message>
    <message>
        <source>One lane is active. It still moves a whole sector of 32 bytes.</source>
        <translation>Hay un solo carril activo. Aun así, transfiere un sector completo de 32 bytes.</translation>
    </message>
    <message>
        <source>The lanes share what they ask for, so one sector of 32 bytes serves them all.</source>
        <translation>Los carriles comparten lo que piden, así que un sector de 32 bytes les sirve a todos.</translation>
    </message>
    <message numerus="yes">
        <source>This access is coalesced: its bytes lie in %n sector(s) of 32 bytes, and no fewer could hold them.</source>
        <translation>
            <numerusform>Este acceso es coalescente: sus bytes están en %n sector de 32 bytes, y no cabrían en menos.</numerusform>
            <numerusform>Este acceso es coalescente: sus bytes están en %n sectores de 32 bytes, y no cabrían en menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring words of `%1`.</source>
        <translation>Haz que los work-items vecinos usen palabras vecinas de `%1`.</translation>
    </message>
    <message>
        <source>There is no bank conflict: lanes that want the same word share it, at no extra cost.</source>
        <translation>No hay conflicto de bancos: los carriles que quieren la misma palabra la comparten, sin costo adicional.</translation>
    </message>
    <message>
        <source>There is no bank conflict: no bank is asked for two words, so one pass serves every lane.</source>
        <translation>No hay conflicto de bancos: a ningún banco se le piden dos palabras, así que una pasada atiende a todos los carriles.</translation>
    </message>
    <message numerus="yes">
        <source>%n sector(s)</source>
        <translation>
            <numerusform>%n sector</numerusform>
            <numerusform>%n sectores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (best %2)</source>
        <translation>%1 (óptimo: %2)</translation>
    </message>
    <message>
        <source>Work-items that went another way wait, and their lanes are idle.</source>
        <translation>Los work-items que tomaron otro camino esperan, y sus carriles están inactivos.</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 updates “%3” atomically</source>
        <translation>El warp %1 del grupo %2 actualiza «%3» de forma atómica</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 reads “%3”</source>
        <translation>El warp %1 del grupo %2 lee «%3»</translation>
    </message>
    <message>
        <source>Warp %1 of group %2 writes “%3”</source>
        <translation>El warp %1 del grupo %2 escribe «%3»</translation>
    </message>
    <message>
        <source>Several lanes update the same cell of `%1`, so they take turns. Combine their values first, or give them more cells to share.</source>
        <translation>Varios carriles actualizan la misma celda de `%1`, así que se turnan. Combina antes sus valores, o dales más celdas entre las que repartirse.</translation>
    </message>
    <message>
        <source>The lanes read one address, which constant memory gives to all of them in one pass.</source>
        <translation>Los carriles leen una misma dirección, que la memoria constante les sirve a todos en una pasada.</translation>
    </message>
    <message>
        <source>Constant memory serves one address in each pass, and these lanes want %1. Where each work-item reads its own element, put `%2` in global or local memory.</source>
        <translation>La memoria constante sirve una dirección en cada pasada, y estos carriles quieren %1. Si cada work-item lee su propio elemento, pon `%2` en memoria global o local.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Sectors, with the bytes that are used in blue and the wasted ones in grey</source>
        <translation>Sectores, con los bytes usados en azul y los desperdiciados en gris</translation>
    </message>
    <message>
        <source>Banks, with a row for each pass and the lanes that it serves</source>
        <translation>Bancos, con una fila por pasada y los carriles a los que atiende</translation>
    </message>
    <message>
        <source>A row for each pass, with the address that it serves</source>
        <translation>Una fila por pasada, con la dirección que sirve</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in sector %4 of its buffer</source>
        <translation>Carril %1, work-item %2: %3, en el sector %4 de su búfer</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in pass %4</source>
        <translation>Carril %1, work-item %2: %3, en la pasada %4</translation>
    </message>
    <message>
        <source>Lane %1, work-item %2: %3, in bank %4, pass %5</source>
        <translation>Carril %1, work-item %2: %3, en el banco %4, pasada %5</translation>
    </message>
    <message>
        <source>Lane %1 is idle</source>
        <translation>El carril %1 está inactivo</translation>
    </message>
    <message>
        <source>Bytes that are moved but not used</source>
        <translation>Bytes que se transfieren pero no se usan</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other lane(s)</source>
        <translation>
            <numerusform>Compartido con %n carril más</numerusform>
            <numerusform>Compartido con %n carriles más</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one device</source>
        <translation>Solo hay un dispositivo</translation>
    </message>
    <message>
        <source>Two devices appear here side by side, with their differences marked. The Set-up tab says how to add the simulator or a driver for your graphics card.</source>
        <translation>Aquí aparecen dos dispositivos, uno junto a otro, con sus diferencias marcadas. La pestaña Instalación explica cómo agregar el simulador o un controlador para tu tarjeta gráfica.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identidad</translation>
    </message>
    <message>
        <source>Work-groups and execution</source>
        <translation>Work-groups y ejecución</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Aritmética</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Language and compiler</source>
        <translation>Lenguaje y compilador</translation>
    </message>
    <message>
        <source>Queues and timing</source>
        <translation>Colas y tiempos</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataforma</translation>
    </message>
    <message>
        <source>%1 (%2 B)</source>
        <comment>a rounded size, then in bytes</comment>
        <translation>%1 (%2&#xa0;B)</translation>
    </message>
    <message>
        <source>a value that this device does not report</source>
        <translation>un valor que este dispositivo no indica</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Extensiones</translation>
    </message>
    <message>
        <source>read, write</source>
        <translation>lectura, escritura</translation>
    </message>
    <message>
        <source>write</source>
        <translation>escritura</translation>
    </message>
    <message>
        <source>2D: %1; 3D: %2</source>
        <translation>2D: %1; 3D: %2</translation>
    </message>
    <message>
        <source>Image formats</source>
        <translation>Formatos de imagen</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees whole numbers, through `%1`.</source>
        <translation>Los canales de un píxel y cómo se guarda cada uno. Un kernel ve números enteros, mediante `%1`.</translation>
    </message>
    <message>
        <source>The channels of a pixel, and how each is stored. A kernel sees `float` values, through `read_imagef`: from 0 to 1 for a UNORM type, and from -1 to 1 for an SNORM type.</source>
        <translation>Los canales de un píxel y cómo se guarda cada uno. Un kernel ve valores `float`, mediante `read_imagef`: de 0 a 1 con un tipo UNORM y de -1 a 1 con un tipo SNORM.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>Each OpenCL driver on this computer is being asked what it offers. Its platforms and devices will appear here.</source>
        <translation>Se está preguntando a cada controlador de OpenCL de este equipo qué ofrece. Sus plataformas y dispositivos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Platforms and devices</source>
        <translation>Plataformas y dispositivos</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) found.</source>
        <translation>
            <numerusform>Se encontró %n dispositivo.</numerusform>
            <numerusform>Se encontraron %n dispositivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s) failed.</source>
        <translation>
            <numerusform>Falló %n controlador.</numerusform>
            <numerusform>Fallaron %n controladores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %n device(s) in `%1`.</source>
        <translation>
            <numerusform>Se guardó %n dispositivo en `%1`.</numerusform>
            <numerusform>Se guardaron %n dispositivos en `%1`.</numerusform>
        </translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>No se encontró ningún dispositivo OpenCL</translation>
    </message>
    <message>
        <source>Once a driver works, its devices appear on the left, with their memory and properties here.</source>
        <translation>Cuando un controlador funcione, sus dispositivos aparecerán a la izquierda, y aquí, su memoria y sus propiedades.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>No hay coincidencias</translation>
    </message>
    <message>
        <source>Try fewer words, or clear the boxes beside the search field.</source>
        <translation>Prueba con menos palabras, o desmarca las casillas que hay junto al campo de búsqueda.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Your program makes the buffers, fills them and reads them back.</source>
        <translation>Tu programa crea los búferes, los rellena y luego los lee.</translation>
    </message>
    <message>
        <source>The simulator only pretends to have the memory on the right.</source>
        <translation>El simulador solo finge tener la memoria de la derecha.</translation>
    </message>
    <message>
        <source>This device uses the host&apos;s own memory, so transfers are cheap.</source>
        <translation>Este dispositivo usa la memoria del propio host, así que las transferencias cuestan poco.</translation>
    </message>
    <message>
        <source>This device has memory of its own. Copying there and back can take longer than the kernel.</source>
        <translation>Este dispositivo tiene su propia memoria. Las copias de ida y vuelta pueden tardar más que el kernel.</translation>
    </message>
    <message>
        <source>`global` · every work-item, and the host</source>
        <translation>`global` · todos los work-items y el host</translation>
    </message>
    <message>
        <source>One buffer can take up to %1 of it.</source>
        <translation>Un solo búfer puede ocupar hasta %1.</translation>
    </message>
    <message>
        <source>The device reports no cache.</source>
        <translation>El dispositivo no indica que tenga caché.</translation>
    </message>
    <message>
        <source>It is read through a cache of %1, in lines of %2.</source>
        <translation>Se lee a través de una caché de %1, en líneas de %2.</translation>
    </message>
    <message>
        <source>`constant` · read only</source>
        <translation>`constant` · solo lectura</translation>
    </message>
    <message>
        <source>That is the limit for one buffer, and a kernel can take %1 of them.</source>
        <translation>Es el límite por búfer, y un kernel puede recibir hasta %1.</translation>
    </message>
    <message>
        <source>`local` · one work-group only</source>
        <translation>`local` · un solo work-group</translation>
    </message>
    <message>
        <source>Only emulated in global memory here, so copying data into it may gain nothing.</source>
        <translation>Aquí solo se emula en memoria global, así que quizá no ganes nada al copiar datos en ella.</translation>
    </message>
    <message>
        <source>This device has no local memory.</source>
        <translation>Este dispositivo no tiene memoria local.</translation>
    </message>
    <message>
        <source>Simulated as on a GPU, where each work-group gets a share of its compute unit&apos;s memory.</source>
        <translation>Se simula como en una GPU, donde cada work-group recibe una parte de la memoria de su unidad de cómputo.</translation>
    </message>
    <message>
        <source>Dedicated memory, far faster than global. Keep here what a group reads many times.</source>
        <translation>Memoria dedicada, mucho más rápida que la global. Guarda aquí lo que un grupo lee muchas veces.</translation>
    </message>
    <message>
        <source>Work-item %1</source>
        <translation>Work-item %1</translation>
    </message>
    <message numerus="yes">
        <source>A compute unit runs work-groups of up to %n work-item(s)</source>
        <translation>
            <numerusform>Una unidad de cómputo ejecuta work-groups de hasta %n work-item</numerusform>
            <numerusform>Una unidad de cómputo ejecuta work-groups de hasta %n work-items</numerusform>
        </translation>
    </message>
    <message>
        <source>Private memory holds the variables of one work-item, in registers while they fit. OpenCL does not report its size.</source>
        <translation>La memoria privada guarda las variables de un work-item, en registros mientras quepan. OpenCL no indica su tamaño.</translation>
    </message>
    <message>
        <source>Compute units in all</source>
        <translation>Unidades de cómputo en total</translation>
    </message>
    <message>
        <source>No work-group can see the local memory of another.</source>
        <translation>Ningún work-group puede ver la memoria local de otro.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Fine</source>
        <comment>the state of a check</comment>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Note</source>
        <comment>the state of a check</comment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Problem</source>
        <comment>the state of a check</comment>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Command to run in a terminal</source>
        <translation>Comando para ejecutar en una terminal</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Checking the set-up…</source>
        <translation>Comprobando la instalación…</translation>
    </message>
    <message>
        <source>A small kernel is being built and run on each device. Whatever is missing will appear here, with the command that installs it.</source>
        <translation>Se está compilando y ejecutando un kernel pequeño en cada dispositivo. Lo que falte aparecerá aquí, con el comando que lo instala.</translation>
    </message>
    <message>
        <source>This computer can run kernels.</source>
        <translation>Este equipo puede ejecutar kernels.</translation>
    </message>
    <message>
        <source>This computer cannot run kernels on a real device yet.</source>
        <translation>Este equipo aún no puede ejecutar kernels en un dispositivo real.</translation>
    </message>
    <message>
        <source>Paste a command into a terminal. When it has finished, press Look again.</source>
        <translation>Pega un comando en una terminal. Cuando termine, haz clic en «Volver a buscar».</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): %1</source>
        <translation>Corrección rápida (Alt+Intro): %1</translation>
    </message>
    <message>
        <source>There is nothing to complete here.</source>
        <translation>Aquí no hay nada que completar.</translation>
    </message>
    <message>
        <source>There is no help here. Put the cursor on a name, a keyword or an underlined mistake.</source>
        <translation>Aquí no hay ayuda. Pon el cursor sobre un nombre, una palabra clave o un error subrayado.</translation>
    </message>
    <message>
        <source>No definition was found for what is at the cursor.</source>
        <translation>No se encontró la definición de lo que hay bajo el cursor.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Cerrar archivo</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>Ir a la línea…</translation>
    </message>
    <message>
        <source>Larger code</source>
        <translation>Código más grande</translation>
    </message>
    <message>
        <source>Smaller code</source>
        <translation>Código más pequeño</translation>
    </message>
    <message>
        <source>Normal code size</source>
        <translation>Código de tamaño normal</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>Ajustar las líneas largas</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Archivo siguiente</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>Archivo anterior</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint</source>
        <translation>Alternar punto de interrupción</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Go to definition</source>
        <translation>Ir a la definición</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Completar la palabra</translation>
    </message>
    <message>
        <source>Explain this word</source>
        <translation>Explicar esta palabra</translation>
    </message>
    <message>
        <source>Comment or uncomment</source>
        <translation>Poner o quitar comentario</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Corrección rápida</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translation>Plegar o desplegar</translation>
    </message>
    <message>
        <source>There is no quick fix on this line.</source>
        <translation>No hay ninguna corrección rápida en esta línea.</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>No hay ningún archivo abierto</translation>
    </message>
    <message>
        <source>Your kernel&apos;s code appears here. Start a new one with Ctrl+N, open a `.cl` file with Ctrl+O, or pick an example.</source>
        <translation>Aquí aparece el código de tu kernel. Empieza uno nuevo con Ctrl+N, abre un archivo `.cl` con Ctrl+O o elige un ejemplo.</translation>
    </message>
    <message>
        <source>The code has changed since this fix was suggested, so it was not applied.</source>
        <translation>El código ha cambiado desde que se sugirió esta corrección, así que no se aplicó.</translation>
    </message>
    <message>
        <source>This code is saved as you type.</source>
        <translation>Este código se guarda mientras escribes.</translation>
    </message>
    <message>
        <source>%1 was not saved, because another program has changed the file.</source>
        <translation>%1 no se guardó, porque otro programa ha modificado el archivo.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>%1 is open in another tab, with unsaved changes.</source>
        <translation>%1 está abierto en otra pestaña, con cambios sin guardar.</translation>
    </message>
    <message>
        <source>Close that tab first, or choose another name.</source>
        <translation>Cierra primero esa pestaña, o elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 was saved as UTF-8, because %2 cannot hold all of its characters.</source>
        <translation>%1 se guardó como UTF-8, porque %2 no admite todos sus caracteres.</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Hay una copia guardada como %1.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar el mío</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa ha modificado %1.</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved.</source>
        <translation>%1 se ha eliminado o movido.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Volver a guardar</translation>
    </message>
    <message>
        <source>Clatelier did not close properly. Your unsaved work was recovered: %1.</source>
        <translation>Clatelier no se cerró correctamente. Se recuperó tu trabajo sin guardar: %1.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Solo palabras completas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Coincidencia anterior</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Coincidencia siguiente</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Cerrar la búsqueda</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Reemplazar esta coincidencia</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Replace every match</source>
        <translation>Reemplazar todas las coincidencias</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Esto no es una expresión regular: %1.</translation>
    </message>
    <message>
        <source>The search went on from the top.</source>
        <translation>La búsqueda continuó desde el principio.</translation>
    </message>
    <message>
        <source>The search went on from the bottom.</source>
        <translation>La búsqueda continuó desde el final.</translation>
    </message>
    <message numerus="yes">
        <source>Made %n replacement(s).</source>
        <translation>
            <numerusform>Se hizo %n reemplazo.</numerusform>
            <numerusform>Se hicieron %n reemplazos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Error in %1</source>
        <translation>Error en %1</translation>
    </message>
    <message>
        <source>Warning in %1</source>
        <translation>Advertencia en %1</translation>
    </message>
    <message>
        <source>Error in %1, line %2</source>
        <translation>Error en %1, línea %2</translation>
    </message>
    <message>
        <source>Warning in %1, line %2</source>
        <translation>Advertencia en %1, línea %2</translation>
    </message>
    <message>
        <source>No problems to show</source>
        <translation>No hay problemas que mostrar</translation>
    </message>
    <message>
        <source>Mistakes in your code appear here as you type.</source>
        <translation>Los errores de tu código aparecen aquí mientras escribes.</translation>
    </message>
    <message>
        <source>Autosave cannot write to %1.</source>
        <translation>El guardado automático no puede escribir en %1.</translation>
    </message>
    <message>
        <source>A crash would lose unsaved edits, so save often.</source>
        <translation>Un cierre inesperado te haría perder los cambios sin guardar, así que guarda a menudo.</translation>
    </message>
    <message>
        <source>A newer Clatelier left unsaved work in %1.</source>
        <translation>Una versión más reciente de Clatelier dejó trabajo sin guardar en %1.</translation>
    </message>
    <message>
        <source>Start that version to get it back.</source>
        <translation>Inicia esa versión para recuperarlo.</translation>
    </message>
    <message>
        <source>An autosaved document is damaged and could not be recovered.</source>
        <translation>Un documento guardado automáticamente está dañado y no se pudo recuperar.</translation>
    </message>
    <message>
        <source>It was set aside as %1, where a text editor may still show some of your code.</source>
        <translation>Se apartó como %1, donde quizá aún puedas ver parte de tu código con un editor de texto.</translation>
    </message>
    <message>
        <source>Choose a data file</source>
        <translation>Elegir un archivo de datos</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.npy *.png);;All files, as raw bytes (*)</source>
        <translation>Datos (*.csv *.tsv *.txt *.npy *.png);;Todos los archivos, como bytes sin formato (*)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>What the buffer holds before the first launch.</source>
        <translation>Lo que contiene el búfer antes del primer lanzamiento.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>An expression, as in C, of the index `i`, the position `x`, `y`, `z` and the params. `random()` gives 0 to 1. A vector takes `[a, b]`, and a struct `{field = a}`.</source>
        <translation>Una expresión, como en C, con el índice `i`, la posición `x`, `y`, `z` y los parámetros del experimento. `random()` da de 0 a 1. Un vector se escribe `[a, b]`, y un struct, `{field = a}`.</translation>
    </message>
    <message>
        <source>Every value, with commas between them.</source>
        <translation>Todos los valores, separados por comas.</translation>
    </message>
    <message>
        <source>A CSV, NPY or PNG file. Any other is taken as raw bytes.</source>
        <translation>Un archivo CSV, NPY o PNG. Cualquier otro se toma como bytes sin formato.</translation>
    </message>
    <message>
        <source>for a kernel to write</source>
        <translation>lo escribirá un kernel</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>What each element should be after the run, such as `a[i] + b[i]`. A difference is reported.</source>
        <translation>Lo que debe valer cada elemento tras la ejecución, como `a[i] + b[i]`. Si hay diferencias, se avisa.</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>sin comprobar</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far a result may lie from what is expected: relative, and absolute below 1.</source>
        <translation>Cuánto puede alejarse un resultado de lo esperado: en términos relativos, o absolutos por debajo de 1.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>How the results show it at first.</source>
        <translation>Cómo se muestra al principio en los resultados.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Line chart</source>
        <translation>Gráfico de líneas</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>The one column of a CSV file to take: its heading, or its number from 1.</source>
        <translation>La única columna que se toma de un archivo CSV: su encabezado, o su número contando desde 1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Decimal sign</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>For a CSV file that leaves it in doubt.</source>
        <translation>Para un archivo CSV en el que no quede claro.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Remove the buffer `%1`</source>
        <translation>Quitar el búfer `%1`</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Of one element: a type of OpenCL such as `float4`, or one that the source declares.</source>
        <translation>El de un elemento: un tipo de OpenCL, como `float4`, o uno declarado en el código.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>One to three sizes with commas between them, the width first.</source>
        <translation>De uno a tres tamaños separados por comas, con el ancho primero.</translation>
    </message>
    <message>
        <source>as the data</source>
        <translation>la de los datos</translation>
    </message>
    <message>
        <source>More ▸</source>
        <translation>Más ▸</translation>
    </message>
    <message>
        <source>Less ▾</source>
        <translation>Menos ▾</translation>
    </message>
    <message>
        <source>Work-items: %1</source>
        <translation>Work-items: %1</translation>
    </message>
    <message>
        <source>Work-items: %1. Groups: %2, each of %3</source>
        <translation>Work-items: %1. Grupos: %2, de&#xa0;tamaño&#xa0;%3</translation>
    </message>
    <message>
        <source>How many elements of local memory each work-group gets, as in `{local = 64}`.</source>
        <translation>Cuántos elementos de memoria local recibe cada work-group, como en `{local = 64}`.</translation>
    </message>
    <message>
        <source>As in `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</source>
        <translation>Como en `{sampler = clamp_to_edge, filter = linear, normalized = true}`.</translation>
    </message>
    <message>
        <source>A number or an expression, which may use `step`. Left empty, it is the param of the same name.</source>
        <translation>Un número o una expresión, que puede usar `step`. Si se deja vacío, es el parámetro del experimento con el mismo nombre.</translation>
    </message>
    <message>
        <source>param %1</source>
        <translation>parámetro %1</translation>
    </message>
    <message>
        <source>The name of a buffer. Left empty, it is the buffer of the same name.</source>
        <translation>El nombre de un búfer. Si se deja vacío, es el búfer con el mismo nombre.</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>búfer %1</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel to launch.</source>
        <translation>El kernel que se lanza.</translation>
    </message>
    <message>
        <source>Remove this launch</source>
        <translation>Quitar este lanzamiento</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>How many work-items run the kernel: one to three sizes with commas between them.</source>
        <translation>Cuántos work-items ejecutan el kernel: de uno a tres tamaños separados por comas.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>The size of a work-group. Each size must divide that of the global range.</source>
        <translation>El tamaño de un work-group. En cada dimensión debe ser divisor del tamaño del rango global.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>How many times in a row to launch the kernel. The results then play as an animation.</source>
        <translation>Cuántas veces seguidas se lanza el kernel. Los resultados se reproducen entonces como una animación.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambio</translation>
    </message>
    <message>
        <source>Two buffers that trade contents after each step, as in `old, new`.</source>
        <translation>Dos búferes que intercambian su contenido tras cada paso, como en `old, new`.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>The first global id in each dimension.</source>
        <translation>El primer id global de cada dimensión.</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>How many bytes one step reads and writes. The timings then show GB/s.</source>
        <translation>Cuántos bytes lee y escribe un paso. Los tiempos muestran entonces GB/s.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>How many arithmetic operations one step does. The timings then show GFLOP/s.</source>
        <translation>Cuántas operaciones aritméticas hace un paso. Los tiempos muestran entonces GFLOP/s.</translation>
    </message>
    <message>
        <source>No kernel yet</source>
        <translation>Aún no hay kernel</translation>
    </message>
    <message>
        <source>Write a function that begins with `kernel void`. A launch for it is guessed, and appears here.</source>
        <translation>Escribe una función que empiece por `kernel void`. Se deducirá un lanzamiento para ella, que aparecerá aquí.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Agregar</translation>
    </message>
    <message>
        <source>Add a launch</source>
        <translation>Agregar un lanzamiento</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Búferes</translation>
    </message>
    <message>
        <source>Add a buffer</source>
        <translation>Agregar un búfer</translation>
    </message>
    <message>
        <source>Params</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Add a param</source>
        <translation>Agregar un parámetro</translation>
    </message>
    <message>
        <source>Remove the param `%1`</source>
        <translation>Quitar el parámetro `%1`</translation>
    </message>
    <message>
        <source>A number, or an expression of other params. Sizes, fills and arguments can use it by name.</source>
        <translation>Un número, o una expresión con otros parámetros. Los tamaños, los rellenos y los argumentos pueden usarlo por su nombre.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>For the compiler, as in `-DTILE=16`. `{n}` stands for the param `n`.</source>
        <translation>Para el compilador, como en `-DTILE=16`. `{n}` representa el parámetro del experimento `n`.</translation>
    </message>
    <message>
        <source>Small size</source>
        <translation>Tamaño reducido</translation>
    </message>
    <message>
        <source>Other values for some params, which the Memory view uses, as in `n = 64, steps = 2`.</source>
        <translation>Los valores que usa la vista de memoria para algunos parámetros en lugar de los normales, como en `n = 64, steps = 2`.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Another seed gives `random()` other numbers.</source>
        <translation>Con otra semilla, `random()` da otros números.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>There already is a `%1`. Choose another name:</source>
        <translation>Ya existe `%1`. Elige otro nombre:</translation>
    </message>
    <message>
        <source>A name has letters, digits and underscores. Choose another:</source>
        <translation>Un nombre consta de letras, dígitos y guiones bajos. Elige otro:</translation>
    </message>
    <message>
        <source>global id %1, local id %2, group %3</source>
        <translation>id global %1, id local %2, grupo %3</translation>
    </message>
    <message>
        <source>Racy: its value depends on which work-item gets there first.</source>
        <translation>En carrera: su valor depende de qué work-item llegue primero.</translation>
    </message>
    <message>
        <source>Racy: another order of the work-items can give another value.</source>
        <translation>En carrera: otro orden de los work-items puede dar otro valor.</translation>
    </message>
    <message>
        <source>Its value depends on the order of the atomics.</source>
        <translation>Su valor depende del orden de las operaciones atómicas.</translation>
    </message>
    <message>
        <source>It is unset, or made from what was unset.</source>
        <translation>Está sin inicializar, o procede de algo sin inicializar.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>It lies outside `%1`, which has %n element(s).</source>
        <translation>
            <numerusform>Está fuera de `%1`, que tiene %n elemento.</numerusform>
            <numerusform>Está fuera de `%1`, que tiene %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds what it was given before the first launch.</source>
        <translation>Contiene lo que se le dio antes del primer lanzamiento.</translation>
    </message>
    <message>
        <source>Nothing has written it yet.</source>
        <translation>Aún no se ha escrito nada en ella.</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>a través de %1</translation>
    </message>
    <message>
        <source>It comes from ids, arguments and constants alone.</source>
        <translation>Procede solo de los id, los argumentos y las constantes.</translation>
    </message>
    <message>
        <source>group %1, line %2</source>
        <translation>grupo %1, línea %2</translation>
    </message>
    <message>
        <source>work-item %1, line %2</source>
        <translation>work-item %1, línea %2</translation>
    </message>
    <message>
        <source>%1, launch %2</source>
        <translation>%1, lanzamiento %2</translation>
    </message>
    <message>
        <source>See one possible order</source>
        <translation>Ver un orden posible</translation>
    </message>
    <message>
        <source>Among its inputs: %1</source>
        <translation>Entre sus entradas: %1</translation>
    </message>
    <message>
        <source>Its inputs: %1</source>
        <translation>Sus entradas: %1</translation>
    </message>
    <message>
        <source>from the host</source>
        <translation>del host</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>fuera de límites</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>sin escribir</translation>
    </message>
    <message>
        <source>and many more</source>
        <translation>y muchas más</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>escribe</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>lee</translation>
    </message>
    <message>
        <source>%1–%2 of %3</source>
        <translation>%1–%2 de %3</translation>
    </message>
    <message>
        <source>Step or play to run the kernel, or click a cell or a work-item.</source>
        <translation>Avanza un paso o reproduce para ejecutar el kernel, o haz clic en una celda o un work-item.</translation>
    </message>
    <message>
        <source>It touches nothing but its private memory.</source>
        <translation>No toca nada más que su memoria privada.</translation>
    </message>
    <message>
        <source>%1 is out of bounds.</source>
        <translation>%1 está fuera de límites.</translation>
    </message>
    <message>
        <source>Last written by work-item %1.</source>
        <translation>Última escritura: work-item %1.</translation>
    </message>
    <message>
        <source>Last read by work-item %1.</source>
        <translation>Última lectura: work-item %1.</translation>
    </message>
    <message>
        <source>It was not simulated.</source>
        <translation>No se simuló.</translation>
    </message>
    <message>
        <source>Go to work-group %1</source>
        <translation>Ir al work-group %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Show only the variables that fit</source>
        <translation>Mostrar solo las variables que caben</translation>
    </message>
    <message>
        <source>Show all variables</source>
        <translation>Mostrar todas las variables</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>en la línea %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactivo</translation>
    </message>
    <message>
        <source>on another branch</source>
        <translation>en otra rama</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>espera (línea %1)</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>It has not started.</source>
        <translation>No ha empezado.</translation>
    </message>
    <message>
        <source>It is at line %1.</source>
        <translation>Está en la línea %1.</translation>
    </message>
    <message>
        <source>It took another branch at line %1, and idles.</source>
        <translation>Tomó otra rama en la línea %1 y está inactivo.</translation>
    </message>
    <message>
        <source>It waits at the barrier on line %1.</source>
        <translation>Está esperando en la barrera de la línea %1.</translation>
    </message>
    <message>
        <source>It has ended.</source>
        <translation>Ha terminado.</translation>
    </message>
    <message>
        <source>PRIVATE</source>
        <translation>PRIVADA</translation>
    </message>
    <message>
        <source>WORK-ITEMS · each with its colour</source>
        <translation>WORK-ITEMS · cada uno con su color</translation>
    </message>
    <message>
        <source>PRIVATE · each work-item its own</source>
        <translation>PRIVADA · una por work-item</translation>
    </message>
    <message>
        <source>work-item</source>
        <translation>work-item</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>HOST</translation>
    </message>
    <message>
        <source>gives ↓</source>
        <translation>entrega ↓</translation>
    </message>
    <message>
        <source>gets back ↑</source>
        <translation>recibe ↑</translation>
    </message>
    <message>
        <source>launch %1 of %2</source>
        <translation>lanzamiento %1 de %2</translation>
    </message>
    <message>
        <source>GROUP %1</source>
        <translation>GRUPO %1</translation>
    </message>
    <message>
        <source>racy</source>
        <translation>en carrera</translation>
    </message>
    <message>
        <source>who last wrote it, or else read it</source>
        <translation>último en escribirla o, si no, en leerla</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>este paso</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>sin tocar</translation>
    </message>
    <message>
        <source>depends on the order</source>
        <translation>depende del orden</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escrita</translation>
    </message>
    <message>
        <source>touched by work-item %1</source>
        <translation>tocada por el work-item %1</translation>
    </message>
    <message>
        <source>WORK-GROUP %1</source>
        <translation>WORK-GROUP %1</translation>
    </message>
    <message>
        <source>GLOBAL · every work-item, and the host</source>
        <translation>GLOBAL · todos los work-items y el host</translation>
    </message>
    <message>
        <source>CONSTANT · read only</source>
        <translation>CONSTANTE · solo lectura</translation>
    </message>
    <message>
        <source>LOCAL · this group only</source>
        <translation>LOCAL · solo este grupo</translation>
    </message>
    <message>
        <source>Your kernel will run here, step by step</source>
        <translation>Tu kernel se ejecutará aquí, paso a paso</translation>
    </message>
    <message>
        <source>Type a kernel, and see which work-item touches which cell of which memory.</source>
        <translation>Escribe un kernel y mira qué work-item toca qué celda de qué memoria.</translation>
    </message>
    <message>
        <source>This step as SVG…</source>
        <translation>Este paso como SVG…</translation>
    </message>
    <message>
        <source>This step as PNG…</source>
        <translation>Este paso como PNG…</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Next Barrier</source>
        <translation>Barrera siguiente</translation>
    </message>
    <message>
        <source>Previous Barrier</source>
        <translation>Barrera anterior</translation>
    </message>
    <message>
        <source>Continue to Breakpoint</source>
        <translation>Continuar hasta el punto de interrupción</translation>
    </message>
    <message>
        <source>Back to Breakpoint</source>
        <translation>Volver al punto de interrupción</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>‹ Barrier</source>
        <translation>‹ Barrera</translation>
    </message>
    <message>
        <source>‹ Step</source>
        <translation>‹ Paso</translation>
    </message>
    <message>
        <source>Step ›</source>
        <translation>Paso ›</translation>
    </message>
    <message>
        <source>Barrier ›</source>
        <translation>Barrera ›</translation>
    </message>
    <message>
        <source>There is no picture to export yet.</source>
        <translation>Aún no hay ningún dibujo que exportar.</translation>
    </message>
    <message>
        <source>global id = group id × group size + local id</source>
        <translation>id global = id de grupo × tamaño de grupo + id local</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>local %1</source>
        <translation>local %1</translation>
    </message>
    <message>
        <source>running</source>
        <translation>en ejecución</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>en una barrera</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Copiar todo</translation>
    </message>
    <message>
        <source>The launch is guessed, because of a fault on line %1 of %2.</source>
        <translation>Se usa un lanzamiento deducido, porque hay un error en la línea %1 de %2.</translation>
    </message>
    <message>
        <source>The launch is saved as %1.</source>
        <translation>El lanzamiento se guardó como %1.</translation>
    </message>
    <message>
        <source>There is no launch to save until the source has a kernel.</source>
        <translation>No hay lanzamiento que guardar mientras el código no tenga un kernel.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and the launch form has followed it.</source>
        <translation>%1 cambió en el disco, y el formulario de lanzamiento se ha actualizado.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and has a fault on line %2. The launch form is as it was.</source>
        <translation>%1 cambió en el disco y tiene un error en la línea %2. El formulario de lanzamiento sigue como estaba.</translation>
    </message>
    <message>
        <source>&amp;New kernel</source>
        <translation>&amp;Nuevo kernel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Ejemplos…</translation>
    </message>
    <message>
        <source>Save as e&amp;xperiment…</source>
        <translation>Guardar como e&amp;xperimento…</translation>
    </message>
    <message>
        <source>Show or hide the launch &amp;form</source>
        <translation>Mostrar u ocultar el &amp;formulario de lanzamiento</translation>
    </message>
    <message>
        <source>This launch was guessed from the kernel&apos;s signature. Change whatever you like.</source>
        <translation>Este lanzamiento se dedujo de la firma del kernel. Cambia lo que quieras.</translation>
    </message>
    <message>
        <source>Save as experiment…</source>
        <translation>Guardar como experimento…</translation>
    </message>
    <message>
        <source>Nothing simulated yet</source>
        <translation>Aún no se ha simulado nada</translation>
    </message>
    <message>
        <source>Once the kernel and its launch have no errors, you see it run here, cell by cell.</source>
        <translation>Cuando el kernel y su lanzamiento no tengan errores, lo verás ejecutarse aquí, celda a celda.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Memory ran out while the kernel was simulated.</source>
        <translation>Se agotó la memoria al simular el kernel.</translation>
    </message>
    <message>
        <source>To check it all, give the launch form a small size, as in `n = 64`, and choose that above the Memory view. You can also choose some work-groups there.</source>
        <translation>Para comprobarlo todo, pon un tamaño reducido en el formulario de lanzamiento, como `n = 64`, y elige ese tamaño encima de la vista de memoria. Allí también puedes elegir algunos work-groups.</translation>
    </message>
    <message>
        <source>This keeps the simulator from checking the kernel.</source>
        <translation>Esto impide que el simulador compruebe el kernel.</translation>
    </message>
    <message>
        <source>The kernel has not been simulated as it is now.</source>
        <translation>El kernel no se ha simulado tal como está ahora.</translation>
    </message>
    <message>
        <source>The Memory view shows another size than these results. Choose the full size there.</source>
        <translation>La vista de memoria muestra un tamaño distinto del de estos resultados. Elige allí el tamaño completo.</translation>
    </message>
    <message>
        <source>No simulated work-item wrote that cell.</source>
        <translation>Ningún work-item simulado escribió esa celda.</translation>
    </message>
    <message>
        <source>Nothing printed</source>
        <translation>No se imprimió nada</translation>
    </message>
    <message>
        <source>What a kernel writes with `printf` appears here after Run.</source>
        <translation>Lo que un kernel escribe con `printf` aparece aquí tras la ejecución.</translation>
    </message>
    <message>
        <source>No build log</source>
        <translation>No hay registro de compilación</translation>
    </message>
    <message>
        <source>What the device&apos;s compiler says appears here after Run.</source>
        <translation>Lo que dice el compilador del dispositivo aparece aquí tras la ejecución.</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Memoria</translation>
    </message>
    <message>
        <source>&amp;Cost</source>
        <translation>&amp;Costo</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>T&amp;imings</source>
        <translation>&amp;Tiempos</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>Pro&amp;blema siguiente</translation>
    </message>
    <message>
        <source>Next p&amp;ane</source>
        <translation>&amp;Panel siguiente</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Done on %1. Kernel time: %2.</source>
        <translation>Ejecutado en %1. Tiempo del kernel: %2.</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Aún sin comprobar</translation>
    </message>
    <message>
        <source>Your code has changed since this check.</source>
        <translation>Tu código ha cambiado desde esta comprobación.</translation>
    </message>
    <message>
        <source>Case %1 of %2: %3</source>
        <translation>Caso %1 de %2: %3</translation>
    </message>
    <message>
        <source>The check could not be made. This is no fault of your code.</source>
        <translation>No se pudo hacer la comprobación. No es culpa de tu código.</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>No course is open</source>
        <translation>No hay ningún curso abierto</translation>
    </message>
    <message>
        <source>Its chapters and lessons appear here once it is read.</source>
        <translation>Sus capítulos y lecciones aparecerán aquí cuando se haya cargado.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>No se encontró nada</translation>
    </message>
    <message>
        <source>No lesson or term has all of these words. Try fewer, or a part of one.</source>
        <translation>Ninguna lección ni término contiene todas estas palabras. Prueba con menos, o con parte de una.</translation>
    </message>
    <message>
        <source>%1 and %2 are the same, spacing aside.</source>
        <translation>%1 y %2 son iguales, salvo por los espacios.</translation>
    </message>
    <message>
        <source>Error on line %1</source>
        <translation>Error en la línea %1</translation>
    </message>
    <message>
        <source>Warning on line %1</source>
        <translation>Advertencia en la línea %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>This course has no glossary</source>
        <translation>Este curso no tiene glosario</translation>
    </message>
    <message>
        <source>The terms of a course&apos;s `glossary.md` appear here.</source>
        <translation>Aquí aparecen los términos del `glossary.md` de un curso.</translation>
    </message>
    <message>
        <source>No lesson is open</source>
        <translation>No hay ninguna lección abierta</translation>
    </message>
    <message>
        <source>Choose one on the course map, and its text appears here.</source>
        <translation>Elige una en el mapa del curso y su texto aparecerá aquí.</translation>
    </message>
    <message>
        <source>Runs it, and shows this moment</source>
        <translation>Lo ejecuta y muestra este momento</translation>
    </message>
    <message>
        <source>The glossary has no such term.</source>
        <translation>Ese término no está en el glosario.</translation>
    </message>
    <message>
        <source>The figure `%1` is missing, or is not SVG.</source>
        <translation>La figura `%1` falta o no es SVG.</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Para %1.</translation>
    </message>
    <message>
        <source>No device is chosen.</source>
        <translation>No hay ningún dispositivo elegido.</translation>
    </message>
    <message>
        <source>The driver of this device does not report `%1`. Choose another device.</source>
        <translation>El controlador de este dispositivo no indica `%1`. Elige otro dispositivo.</translation>
    </message>
    <message>
        <source>%1 was never written</source>
        <translation>%1 nunca se escribió</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Equal to %1</source>
        <translation>Igual a %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln value(s)</source>
        <translation>
            <numerusform>%1: %Ln valor</numerusform>
            <numerusform>%1: %Ln valores</numerusform>
        </translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Bins as CSV…</source>
        <translation>Bins como CSV…</translation>
    </message>
    <message>
        <source>%1, right axis</source>
        <translation>%1, eje derecho</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>%1 across, %2 up</source>
        <translation>%1 en horizontal, %2 en vertical</translation>
    </message>
    <message numerus="yes">
        <source>%Ln outside the frame</source>
        <comment>particles</comment>
        <translation>
            <numerusform>%Ln fuera del encuadre</numerusform>
            <numerusform>%Ln fuera del encuadre</numerusform>
        </translation>
    </message>
    <message>
        <source>x = %1, y = %2</source>
        <translation>x = %1; y = %2</translation>
    </message>
    <message>
        <source>%1 at %2 = %3</source>
        <translation>%1 en %2 = %3</translation>
    </message>
    <message>
        <source>Slice at</source>
        <translation>Corte en</translation>
    </message>
    <message>
        <source>Axis of the slice</source>
        <translation>Eje del corte</translation>
    </message>
    <message>
        <source>Position of the slice</source>
        <translation>Posición del corte</translation>
    </message>
    <message>
        <source>Full-size image as PNG…</source>
        <translation>Imagen a tamaño completo como PNG…</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, paso %2 de %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>End of the run</source>
        <translation>Fin de la ejecución</translation>
    </message>
    <message>
        <source>The code or the launch has changed since this run.</source>
        <translation>El código o el lanzamiento cambiaron después de esta ejecución.</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Press Run. What the kernel writes will appear here as a table, a chart or a picture.</source>
        <translation>Haz clic en «Ejecutar». Lo que escriba el kernel aparecerá aquí como tabla, gráfico o imagen.</translation>
    </message>
    <message>
        <source>This view as PNG…</source>
        <translation>Esta vista como PNG…</translation>
    </message>
    <message>
        <source>This view as SVG…</source>
        <translation>Esta vista como SVG…</translation>
    </message>
    <message>
        <source>All values as CSV…</source>
        <translation>Todos los valores como CSV…</translation>
    </message>
    <message>
        <source>All values as NPY…</source>
        <translation>Todos los valores como NPY…</translation>
    </message>
    <message>
        <source>All values as raw bytes…</source>
        <translation>Todos los valores como bytes sin formato…</translation>
    </message>
    <message>
        <source>There is no ordinary number to show.</source>
        <translation>No hay ningún número ordinario que mostrar.</translation>
    </message>
    <message>
        <source>Min %1  ·  max %2  ·  mean %3</source>
        <translation>Mín. %1  ·  máx. %2  ·  media %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln NaN value(s).</source>
        <translation>
            <numerusform>%Ln valor NaN.</numerusform>
            <numerusform>%Ln valores NaN.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln infinite value(s).</source>
        <translation>
            <numerusform>%Ln valor infinito.</numerusform>
            <numerusform>%Ln valores infinitos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unwritten value(s).</source>
        <translation>
            <numerusform>%Ln valor sin escribir.</numerusform>
            <numerusform>%Ln valores sin escribir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is `%1`.</source>
        <translation>El primero es `%1`.</translation>
    </message>
    <message>
        <source>There are no results to export.</source>
        <translation>No hay resultados que exportar.</translation>
    </message>
    <message>
        <source>Press Run first.</source>
        <translation>Haz clic primero en «Ejecutar».</translation>
    </message>
    <message>
        <source>A table cannot be saved as a picture.</source>
        <translation>Una tabla no se puede guardar como imagen.</translation>
    </message>
    <message>
        <source>Choose another view, or end the name in `.csv`.</source>
        <translation>Elige otra vista, o termina el nombre en `.csv`.</translation>
    </message>
    <message>
        <source>%1 (before)</source>
        <translation>%1 (antes)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a kind of cell and how many</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>output</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>after</source>
        <translation>después</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <comment>indices</comment>
        <translation>%1 a %2 de %3</translation>
    </message>
    <message>
        <source>%1 = %2 to %3</source>
        <translation>%1 = %2 a %3</translation>
    </message>
    <message>
        <source>Show who wrote it</source>
        <translation>Mostrar quién la escribió</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>Ir al índice</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>There is no such cell. They run from `%1` to `%2`.</source>
        <translation>No existe esa celda. Van de `%1` a `%2`.</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Use Export for more.</source>
        <translation>Se pueden copiar como máximo %1 celdas. Para más, usa «Exportar».</translation>
    </message>
    <message>
        <source>A workbench for learning OpenCL.</source>
        <translation>Un entorno de trabajo para aprender OpenCL.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>&amp;Laboratorio</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>&amp;Dispositivos</translation>
    </message>
    <message>
        <source>&amp;Look for devices again</source>
        <translation>&amp;Volver a buscar dispositivos</translation>
    </message>
    <message>
        <source>&amp;Time limit and repeats…</source>
        <translation>&amp;Límite de tiempo y repeticiones…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Buscar un &amp;comando…</translation>
    </message>
    <message>
        <source>&amp;About Clatelier</source>
        <translation>&amp;Acerca de Clatelier</translation>
    </message>
    <message>
        <source>Theme of the &amp;system</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;claro</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>T&amp;ema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Time limit in seconds</source>
        <translation>Límite de tiempo en segundos</translation>
    </message>
    <message>
        <source>Timed repeats</source>
        <translation>Repeticiones medidas</translation>
    </message>
    <message>
        <source>After a first run, the launches are repeated on fresh inputs and timed. Automatic takes up to 20, as many as half a second holds.</source>
        <translation>Tras una primera ejecución, los lanzamientos se repiten con las entradas restablecidas y se mide su tiempo. Con «Automático» se hacen tantas repeticiones como quepan en medio segundo, hasta 20.</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>Ajustes de ejecución</translation>
    </message>
    <message>
        <source>the order of the code from line %1</source>
        <translation>el orden del código desde la línea %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) from line %1 on</source>
        <translation>
            <numerusform>%n línea desde la línea %1</numerusform>
            <numerusform>%n líneas desde la línea %1</numerusform>
        </translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a local size</comment>
        <translation>automático</translation>
    </message>
    <message>
        <source>global size %1 → %2</source>
        <translation>tamaño global %1 → %2</translation>
    </message>
    <message>
        <source>local size %1 → %2</source>
        <translation>tamaño local %1 → %2</translation>
    </message>
    <message>
        <source>steps %1 → %2</source>
        <translation>pasos %1 → %2</translation>
    </message>
    <message>
        <source>launches %1 → %2</source>
        <translation>lanzamientos %1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a change of a kernel&apos;s launch</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>device %1 → %2</source>
        <translation>dispositivo %1 → %2</translation>
    </message>
    <message>
        <source>not the code, params, sizes or device</source>
        <comment>what changed</comment>
        <translation>ni el código, ni los parámetros, ni los tamaños, ni el dispositivo</translation>
    </message>
    <message>
        <source>no clear change</source>
        <translation>sin cambio claro</translation>
    </message>
    <message>
        <source>perhaps %1× faster</source>
        <translation>quizá %1× más rápido</translation>
    </message>
    <message>
        <source>perhaps %1× slower</source>
        <translation>quizá %1× más lento</translation>
    </message>
    <message>
        <source>%1× faster</source>
        <translation>%1× más rápido</translation>
    </message>
    <message>
        <source>%1× slower</source>
        <translation>%1× más lento</translation>
    </message>
    <message>
        <source>%1 in groups of %2</source>
        <translation>%1 en grupos de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n step(s)</source>
        <translation>
            <numerusform>%1, %n paso</numerusform>
            <numerusform>%1, %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>Tiempo del kernel</translation>
    </message>
    <message>
        <source>Kernel time (logarithmic)</source>
        <translation>Tiempo del kernel (logarítmico)</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase</comment>
        <translation>Compilación</translation>
    </message>
    <message>
        <source>The driver compiles the source, once for each edit.</source>
        <translation>El controlador compila el código, una vez por cada cambio.</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>The inputs are copied from the host to the device.</source>
        <translation>Las entradas se copian del host al dispositivo.</translation>
    </message>
    <message>
        <source>The device runs your code. This is the time to tune.</source>
        <translation>El dispositivo ejecuta tu código. Es el tiempo que hay que optimizar.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descarga</translation>
    </message>
    <message>
        <source>The results are copied back to the host.</source>
        <translation>Los resultados se copian de vuelta al host.</translation>
    </message>
    <message>
        <source>Time (logarithmic)</source>
        <translation>Tiempo (logarítmico)</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no time</comment>
        <translation>nada</translation>
    </message>
    <message>
        <source>Repeat</source>
        <comment>a noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>each repeat</source>
        <translation>cada repetición</translation>
    </message>
    <message>
        <source>median, and the middle half</source>
        <translation>mediana y mitad central</translation>
    </message>
    <message>
        <source>Repeat %1: %2</source>
        <translation>Repetición %1: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ejecución %1: %2</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulada</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>No timings yet</source>
        <translation>Aún no hay tiempos</translation>
    </message>
    <message>
        <source>Press Run. You will see how long the kernel took, and after the next run what your edit gained.</source>
        <translation>Haz clic en «Ejecutar». Verás cuánto tardó el kernel y, tras la siguiente ejecución, cuánto ganaste con tu cambio.</translation>
    </message>
    <message>
        <source>Its numbers as CSV…</source>
        <translation>Sus números como CSV…</translation>
    </message>
    <message>
        <source>Kernel: %1</source>
        <translation>Kernel: %1</translation>
    </message>
    <message>
        <source>No kernel ran</source>
        <translation>No se ejecutó ningún kernel</translation>
    </message>
    <message numerus="yes">
        <source>The median of %n repeat(s) on %1. Half of them took %2 to %3.</source>
        <translation>
            <numerusform>La mediana de %n repetición en %1. La mitad tardó entre %2 y %3.</numerusform>
            <numerusform>La mediana de %n repeticiones en %1. La mitad de ellas tardó entre %2 y %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Timed once, on %1.</source>
        <translation>Medido una vez, en %1.</translation>
    </message>
    <message>
        <source>The quickest took %1 and the slowest %2.</source>
        <translation>La más rápida tardó %1, y la más lenta, %2.</translation>
    </message>
    <message>
        <source>Other programs and changing clock speeds disturb a timing, so the kernel is run again and again and the middle value counts.</source>
        <translation>Los demás programas y los cambios en la velocidad del reloj alteran la medición, así que el kernel se ejecuta una y otra vez y se toma el valor central.</translation>
    </message>
    <message>
        <source>This run was simulated, so its times say nothing about speed. Choose a real device to measure.</source>
        <translation>Esta ejecución fue simulada, así que sus tiempos no dicen nada sobre la velocidad. Elige un dispositivo real para medir.</translation>
    </message>
    <message>
        <source>Against run %1: %2. What changed: %3.</source>
        <translation>Frente a la ejecución %1: %2. Qué cambió: %3.</translation>
    </message>
    <message>
        <source>Edit the kernel and run it again to see what the edit gained.</source>
        <translation>Modifica el kernel y vuelve a ejecutarlo para ver cuánto ganas con el cambio.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (against run %2)</source>
        <translation>%1 (frente a la ejecución %2)</translation>
    </message>
    <message>
        <source>There are no timings to export.</source>
        <translation>No hay tiempos que exportar.</translation>
    </message>
    <message>
        <source>First kernel</source>
        <translation>Primer kernel</translation>
    </message>
    <message>
        <source>A million work-items each work out one element of an array.</source>
        <translation>Un millón de work-items calculan un array, a razón de un elemento cada uno.</translation>
    </message>
    <message>
        <source>Hello, work-items</source>
        <translation>Hola, work-items</translation>
    </message>
    <message>
        <source>Each work-item prints its global id, its group and its place in the group.</source>
        <translation>Cada work-item imprime su id global, su grupo y su lugar en el grupo.</translation>
    </message>
    <message>
        <source>Smoothing a signal</source>
        <translation>Suavizado de una señal</translation>
    </message>
    <message>
        <source>A weighted mean cleans up noisy readings from a CSV file, with its weights in constant memory.</source>
        <translation>Una media ponderada, con sus pesos en memoria constante, limpia el ruido de las mediciones de un archivo CSV.</translation>
    </message>
    <message>
        <source>Mandelbrot set</source>
        <translation>Conjunto de Mandelbrot</translation>
    </message>
    <message>
        <source>A launch in two dimensions draws the fractal, with a work-item for each pixel.</source>
        <translation>Un lanzamiento en dos dimensiones dibuja el fractal, con un work-item por píxel.</translation>
    </message>
    <message>
        <source>Image filter</source>
        <translation>Filtro de imagen</translation>
    </message>
    <message>
        <source>An edge filter outlines a picture in ink, using images and a sampler.</source>
        <translation>Un filtro de bordes perfila a tinta una ilustración, usando imágenes y un sampler.</translation>
    </message>
    <message>
        <source>Swirl</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>A linear sampler stirs a picture, with an argument that changes in each step.</source>
        <translation>Un sampler lineal revuelve una imagen, con un argumento que cambia en cada paso.</translation>
    </message>
    <message>
        <source>Game of Life</source>
        <translation>Juego de la vida</translation>
    </message>
    <message>
        <source>Cells live and die on two grids that are swapped after each generation.</source>
        <translation>Las células viven y mueren en dos mallas que se intercambian tras cada generación.</translation>
    </message>
    <message>
        <source>Spreading heat</source>
        <translation>Difusión del calor</translation>
    </message>
    <message>
        <source>A stencil lets heat flow through a metal plate.</source>
        <translation>Un stencil hace fluir el calor por una placa de metal.</translation>
    </message>
    <message>
        <source>Double slit</source>
        <translation>Doble rendija</translation>
    </message>
    <message>
        <source>Waves pass through two slits and interfere behind them.</source>
        <translation>Las ondas pasan por dos rendijas e interfieren detrás de ellas.</translation>
    </message>
    <message>
        <source>Hydrogen orbital</source>
        <translation>Orbital del hidrógeno</translation>
    </message>
    <message>
        <source>A launch in three dimensions fills a cube with the wave of an electron.</source>
        <translation>Un lanzamiento en tres dimensiones llena un cubo con la onda de un electrón.</translation>
    </message>
    <message>
        <source>Darts for π</source>
        <translation>Dardos para π</translation>
    </message>
    <message>
        <source>Random darts estimate π, with a 64-bit hash from an included file.</source>
        <translation>Unos dardos al azar estiman π, con un hash de 64 bits de un archivo incluido.</translation>
    </message>
    <message>
        <source>Parallel sum</source>
        <translation>Suma en paralelo</translation>
    </message>
    <message>
        <source>Two launches add up a million numbers, using local memory and barriers.</source>
        <translation>Dos lanzamientos suman un millón de números, usando memoria local y barreras.</translation>
    </message>
    <message>
        <source>Atomic functions let many work-items count into the same bins.</source>
        <translation>Las funciones atómicas permiten que muchos work-items cuenten en los mismos bins.</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>Producto de matrices por teselas</translation>
    </message>
    <message>
        <source>Work-groups share tiles of two matrices in local memory.</source>
        <translation>Los work-groups comparten teselas de dos matrices en memoria local.</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxia</translation>
    </message>
    <message>
        <source>An n-body simulation on structs, in which every star pulls on every other.</source>
        <translation>Una simulación de n cuerpos con structs, en la que cada estrella atrae a todas las demás.</translation>
    </message>
    <message>
        <source>Ray tracer</source>
        <translation>Trazador de rayos</translation>
    </message>
    <message>
        <source>Rays bounce between shiny spheres and cast shadows on a chequered floor.</source>
        <translation>Los rayos rebotan entre esferas brillantes y proyectan sombras sobre un suelo ajedrezado.</translation>
    </message>
    <message numerus="yes">
        <source>Each work-item takes %n element(s) of `%1` at once. Count vectors, not elements, in the size of the launch and in the guard.</source>
        <translation>
            <numerusform>Cada work-item toma %n elemento de `%1` a la vez. En el tamaño del lanzamiento y en la guarda, cuenta vectores, no elementos.</numerusform>
            <numerusform>Cada work-item toma %n elementos de `%1` a la vez. En el tamaño del lanzamiento y en la guarda, cuenta vectores, no elementos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The barrier on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>A la barrera de la línea %1 solo llega %n work-item de un grupo de %2.</numerusform>
            <numerusform>A la barrera de la línea %1 solo llegan %n work-items de un grupo de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The `wait_group_events` on line %1 is reached by only %n work-item(s) in a group of %2.</source>
        <translation>
            <numerusform>Al `wait_group_events` de la línea %1 solo llega %n work-item de un grupo de %2.</numerusform>
            <numerusform>Al `wait_group_events` de la línea %1 solo llegan %n work-items de un grupo de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its group was still going round after %Ln turn(s), when the trace reached its limit.</source>
        <translation>
            <numerusform>Su grupo seguía en el bucle después de %Ln iteración, cuando la traza alcanzó su límite.</numerusform>
            <numerusform>Su grupo seguía en el bucle después de %Ln iteraciones, cuando la traza alcanzó su límite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Work-item %1 was stopped after %Ln turn(s).</source>
        <translation>
            <numerusform>Se detuvo al work-item %1 después de %Ln iteración.</numerusform>
            <numerusform>Se detuvo al work-item %1 después de %Ln iteraciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group must write at least %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Cada work-group debe escribir al menos %1 celda de memoria `%3`.</numerusform>
            <numerusform>Cada work-group debe escribir al menos %1 celdas de memoria `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your code must read at least %1 cell(s) of %2 from `%3` memory.</source>
        <translation>
            <numerusform>Tu código debe leer al menos %1 celda de %2 desde la memoria `%3`.</numerusform>
            <numerusform>Tu código debe leer al menos %1 celdas de %2 desde la memoria `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Cada work-item puede leer como máximo %1 celda de %2.</numerusform>
            <numerusform>Cada work-item puede leer como máximo %1 celdas de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may read at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Cada work-item puede leer como máximo %1 celda de memoria `%3`.</numerusform>
            <numerusform>Cada work-item puede leer como máximo %1 celdas de memoria `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of %2.</source>
        <translation>
            <numerusform>Cada work-item puede escribir como máximo %1 celda de %2.</numerusform>
            <numerusform>Cada work-item puede escribir como máximo %1 celdas de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may write at most %1 cell(s) of `%3` memory.</source>
        <translation>
            <numerusform>Cada work-item puede escribir como máximo %1 celda de memoria `%3`.</numerusform>
            <numerusform>Cada work-item puede escribir como máximo %1 celdas de memoria `%3`.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 read(s) from %2.</source>
        <translation>
            <numerusform>Cada work-group puede hacer como máximo %1 lectura de %2.</numerusform>
            <numerusform>Cada work-group puede hacer como máximo %1 lecturas de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-group may make at most %1 write(s) to %2.</source>
        <translation>
            <numerusform>Cada work-group puede hacer como máximo %1 escritura en %2.</numerusform>
            <numerusform>Cada work-group puede hacer como máximo %1 escrituras en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each work-item may wait at a barrier at most %1 time(s).</source>
        <translation>
            <numerusform>Cada work-item puede esperar en una barrera como máximo %1 vez.</numerusform>
            <numerusform>Cada work-item puede esperar en una barrera como máximo %1 veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your code may use no atomic operations on `%3` memory.</source>
        <translation>Tu código no puede usar operaciones atómicas sobre la memoria `%3`.</translation>
    </message>
    <message>
        <source>The task counts reads.</source>
        <translation>El ejercicio cuenta las lecturas.</translation>
    </message>
    <message>
        <source>The task counts writes.</source>
        <translation>El ejercicio cuenta las escrituras.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are read.</source>
        <translation>El ejercicio cuenta las celdas distintas que se leen.</translation>
    </message>
    <message>
        <source>The task counts the different cells that are written.</source>
        <translation>El ejercicio cuenta las celdas distintas que se escriben.</translation>
    </message>
    <message>
        <source>The task counts atomic operations.</source>
        <translation>El ejercicio cuenta las operaciones atómicas.</translation>
    </message>
    <message>
        <source>The task counts arrivals at a barrier.</source>
        <translation>El ejercicio cuenta las llegadas a una barrera.</translation>
    </message>
    <message>
        <source>The task counts the sectors of global memory that are moved.</source>
        <translation>El ejercicio cuenta los sectores de memoria global que se transfieren.</translation>
    </message>
    <message>
        <source>The task counts bank conflicts.</source>
        <translation>El ejercicio cuenta los conflictos de bancos.</translation>
    </message>
    <message>
        <source>Each work-item may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>El máximo por work-item es %1.</translation>
    </message>
    <message>
        <source>Each work-group may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>El máximo por work-group es %1.</translation>
    </message>
    <message>
        <source>The whole run may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>El máximo para toda la ejecución es %1.</translation>
    </message>
    <message>
        <source>Each work-item needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>El mínimo por work-item es %1.</translation>
    </message>
    <message>
        <source>Each work-group needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>El mínimo por work-group es %1.</translation>
    </message>
    <message>
        <source>The whole run needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>El mínimo para toda la ejecución es %1.</translation>
    </message>
    <message>
        <source>It looks only at `%3` memory.</source>
        <comment>it: the task</comment>
        <translation>Solo considera la memoria `%3`.</translation>
    </message>
    <message>
        <source>It looks only at %2.</source>
        <comment>it: the task</comment>
        <translation>Solo considera %2.</translation>
    </message>
    <message>
        <source>In this run, the count is %1.</source>
        <translation>En esta ejecución, el recuento es %1.</translation>
    </message>
    <message>
        <source>For work-item %1, the count is %2.</source>
        <translation>Para el work-item %1, el recuento es %2.</translation>
    </message>
    <message>
        <source>For work-group %1, the count is %2.</source>
        <translation>Para el work-group %1, el recuento es %2.</translation>
    </message>
    <message>
        <source>The limit is exceeded on this line.</source>
        <translation>El límite se sobrepasa en esta línea.</translation>
    </message>
    <message>
        <source>Add up in a variable that starts at 0, and then store it with `=`. Read a cell only after it has been written.</source>
        <translation>Acumula la suma en una variable que empiece en 0 y después guárdala con `=`. Lee una celda solo cuando ya se haya escrito.</translation>
    </message>
    <message>
        <source>The lesson&apos;s own solution fails in the case “%1”.</source>
        <translation>La solución de la propia lección falla en el caso «%1».</translation>
    </message>
    <message>
        <source>On %1, the results are right only with the compiler&apos;s optimisations turned off.</source>
        <translation>En %1, los resultados solo son correctos con las optimizaciones del compilador desactivadas.</translation>
    </message>
    <message>
        <source>Either that compiler has a fault, or the code relies on something undefined, such as a signed overflow.</source>
        <translation>O ese compilador tiene un error, o el código depende de algo indefinido, como un desbordamiento con signo.</translation>
    </message>
    <message>
        <source>The case “%2” was not checked on %1, where the lesson&apos;s own solution fails too.</source>
        <translation>El caso «%2» no se comprobó en %1, donde también falla la solución de la propia lección.</translation>
    </message>
    <message>
        <source>This is in another case, “%1”.</source>
        <translation>Esto ocurre en otro caso, «%1».</translation>
    </message>
    <message>
        <source>This answer must pass, and fails in the case “%1”.</source>
        <translation>Esta respuesta debe superar el ejercicio, pero falla en el caso «%1».</translation>
    </message>
    <message>
        <source>This answer must fail with `%1`. Its first error is `%2`, in the case “%3”.</source>
        <translation>Esta respuesta debe fallar con `%1`. Su primer error es `%2`, en el caso «%3».</translation>
    </message>
    <message numerus="yes">
        <source>The buffer `%1` is given %n value(s), but the shape %2 with the type `%3` needs %4.</source>
        <translation>
            <numerusform>El búfer `%1` recibe %n valor, pero la forma %2 con el tipo `%3` necesita %4.</numerusform>
            <numerusform>El búfer `%1` recibe %n valores, pero la forma %2 con el tipo `%3` necesita %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file has %n column(s), and the type `%1` needs %2.</source>
        <translation>
            <numerusform>El archivo tiene %n columna, y el tipo `%1` necesita %2.</numerusform>
            <numerusform>El archivo tiene %n columnas, y el tipo `%1` necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, but the shape %2 with the type `%3` needs %4.</source>
        <translation>El tamaño del archivo en bytes es %1, pero la forma %2 con el tipo `%3` necesita %4.</translation>
    </message>
    <message>
        <source>The file&apos;s size in bytes is %1, which is no multiple of %2, the size of the type `%3`.</source>
        <translation>El tamaño del archivo en bytes es %1, que no es múltiplo de %2, el tamaño del tipo `%3`.</translation>
    </message>
    <message>
        <source>Read as `%2`, the file has the shape %1, but the shape of `%3` is %4.</source>
        <translation>Leído como `%2`, el archivo tiene la forma %1, pero la forma de `%3` es %4.</translation>
    </message>
    <message numerus="yes">
        <source>The data has %n dimension(s), and a buffer at most three.</source>
        <translation>
            <numerusform>Los datos tienen %n dimensión, y un búfer tiene tres como máximo.</numerusform>
            <numerusform>Los datos tienen %n dimensiones, y un búfer tiene tres como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>`%1` lists %n value(s) where the type `%2` takes %3.</source>
        <translation>
            <numerusform>`%1` enumera %n valor, pero el tipo `%2` lleva %3.</numerusform>
            <numerusform>`%1` enumera %n valores, pero el tipo `%2` lleva %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>`%1` shifts by %2, outside 0 to 63.</source>
        <translation>`%1` hace un desplazamiento de %2 bits, fuera del intervalo de 0 a 63.</translation>
    </message>
    <message>
        <source>The data&apos;s size in bytes is %2, but the header announces %1.</source>
        <translation>El tamaño de los datos en bytes es %2, pero la cabecera anuncia %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 points `%3` at `%4`.</source>
        <translation>Línea %1: el work-item %2 hace que `%3` apunte a `%4`.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 point `%3` at `%4`.</source>
        <translation>Línea %1: los work-items %2 hacen que `%3` apunte a `%4`.</translation>
    </message>
    <message>
        <source>The outcome depends on the order of the work-items.</source>
        <translation>El resultado depende del orden de los work-items.</translation>
    </message>
    <message>
        <source>The condition is true only for work-item %1.</source>
        <translation>La condición solo es verdadera para el work-item %1.</translation>
    </message>
    <message>
        <source>The condition is true only for work-items %1.</source>
        <translation>La condición solo es verdadera para los work-items %1.</translation>
    </message>
    <message>
        <source>Line %1: work-item %2 waits for the group&apos;s copy to finish.</source>
        <translation>Línea %1: el work-item %2 espera a que termine la copia del grupo.</translation>
    </message>
    <message>
        <source>Line %1: work-items %2 wait for the group&apos;s copy to finish.</source>
        <translation>Línea %1: los work-items %2 esperan a que termine la copia del grupo.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1: all %n work-item(s) meet at the barrier.</source>
        <translation>
            <numerusform>Línea %1: %n work-item, el único del grupo, llega a la barrera.</numerusform>
            <numerusform>Línea %1: los %n work-items se reúnen en la barrera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use at most %n work-item(s) in a group, with sizes that divide %1.</source>
        <translation>
            <numerusform>Usa como máximo %n work-item por grupo, con tamaños que sean divisores de %1.</numerusform>
            <numerusform>Usa como máximo %n work-items por grupo, con tamaños que sean divisores de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The device refuses the %n argument(s) of `%1`.</source>
        <translation>
            <numerusform>El dispositivo rechaza %n argumento de `%1`.</numerusform>
            <numerusform>El dispositivo rechaza los %n argumentos de `%1`.</numerusform>
        </translation>
    </message>
    <message>
        <source>This kernel was built without optimisation, so it runs more slowly.</source>
        <translation>Este kernel se compiló sin optimización, así que se ejecuta más despacio.</translation>
    </message>
    <message>
        <source>PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>PoCL puede dar resultados incorrectos con un bucle que tenga una barrera en el cuerpo y `get_local_size` en la condición.</translation>
    </message>
    <message>
        <source>Store `get_local_size(0)` in a variable before the loop, and compare with that.</source>
        <translation>Guarda `get_local_size(0)` en una variable antes del bucle y compara con ella.</translation>
    </message>
    <message numerus="yes">
        <source>The parameter `%1` is an image of %n dimension(s), and `%2` has the shape %3.</source>
        <translation>
            <numerusform>El parámetro `%1` es una imagen de %n dimensión, y `%2` tiene la forma %3.</numerusform>
            <numerusform>El parámetro `%1` es una imagen de %n dimensiones, y `%2` tiene la forma %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give the buffer %n size(s).</source>
        <translation>
            <numerusform>Dale al búfer %n tamaño.</numerusform>
            <numerusform>Dale al búfer %n tamaños.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of steps in a launch can be at most %1, not %2.</source>
        <translation>El número de pasos de un lanzamiento puede ser como máximo %1, no %2.</translation>
    </message>
    <message>
        <source>The number of work-items in a group of %1 is %2, and this device allows %3.</source>
        <translation>El número de work-items de un grupo de %1 es %2, y este dispositivo permite %3.</translation>
    </message>
    <message numerus="yes">
        <source>This device allows a kernel %n `constant` parameter(s).</source>
        <translation>
            <numerusform>Este dispositivo permite %n parámetro `constant` por kernel.</numerusform>
            <numerusform>Este dispositivo permite %n parámetros `constant` por kernel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the number of `%2` elements to %1 or less, or split the data.</source>
        <translation>Limita a %1 el número de elementos `%2`, o divide los datos.</translation>
    </message>
    <message>
        <source>The launch has more work-items (%1) than `%2` has elements (%3). Guard the access, as in `if (i &lt; %3)`.</source>
        <translation>El lanzamiento tiene más work-items (%1) que elementos hay en `%2` (%3). Protege el acceso con una guarda como `if (i &lt; %3)`.</translation>
    </message>
    <message>
        <source>Leave out the `-O` option. OpenCL compilers optimise by default, and `-cl-opt-disable` turns that off.</source>
        <translation>Quita la opción `-O`. Los compiladores de OpenCL optimizan de forma predeterminada, y `-cl-opt-disable` lo desactiva.</translation>
    </message>
    <message numerus="yes">
        <source>A vector of %n `%1` component(s). Operators work on all of them at once. Build one with `(%2)(…)`, and pick components with `.x`, `.xy`, `.s0`, `.lo` and the like.</source>
        <translation>
            <numerusform>Un vector de %n componente `%1`. Los operadores actúan sobre todos los componentes a la vez. Se construye con `(%2)(…)`, y sus componentes se eligen con `.x`, `.xy`, `.s0`, `.lo`, etc.</numerusform>
            <numerusform>Un vector de %n componentes `%1`. Los operadores actúan sobre todos a la vez. Se construye con `(%2)(…)`, y sus componentes se eligen con `.x`, `.xy`, `.s0`, `.lo`, etc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reads %n scalar(s) as one vector, starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Lee %n escalar como un vector, a partir de `p[offset * %1]`. El desplazamiento cuenta vectores completos, no escalares.</numerusform>
            <numerusform>Lee %n escalares como un solo vector, a partir de `p[offset * %1]`. El desplazamiento cuenta vectores completos, no escalares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes a vector as %n scalar(s), starting at `p[offset * %1]`. The offset counts whole vectors, not scalars.</source>
        <translation>
            <numerusform>Escribe un vector como %n escalar, a partir de `p[offset * %1]`. El desplazamiento cuenta vectores completos, no escalares.</numerusform>
            <numerusform>Escribe un vector como %n escalares, a partir de `p[offset * %1]`. El desplazamiento cuenta vectores completos, no escalares.</numerusform>
        </translation>
    </message>
    <message>
        <source>The length of this vector is %1, but the length of the list is %2.</source>
        <translation>La longitud de este vector es %1, pero la de la lista es %2.</translation>
    </message>
    <message>
        <source>The number of work-groups in a launch is %1, and the simulator&apos;s limit is %2.</source>
        <translation>El número de work-groups de un lanzamiento es %1, y el límite del simulador es %2.</translation>
    </message>
    <message>
        <source>unwritten</source>
        <comment>cells</comment>
        <translation>sin escribir</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a value</comment>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a case</comment>
        <translation>Superado: %1</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a case</comment>
        <translation>Fallido: %1</translation>
    </message>
    <message>
        <source>Not yet. The smallest case that fails is “%1”.</source>
        <translation>Todavía no. El caso más pequeño que falla es «%1».</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <comment>a lesson</comment>
        <translation>Fallida: %1</translation>
    </message>
    <message>
        <source>Passed: %1</source>
        <comment>a lesson</comment>
        <translation>Superada: %1</translation>
    </message>
    <message>
        <source>A model, not measured time: a GPU with 32-byte sectors (lanes: %1, banks: %2).</source>
        <translation>Modelo, no medición: GPU con sectores de 32 bytes (carriles: %1, bancos: %2).</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s)</source>
        <translation>
            <numerusform>%1 de %n carril</numerusform>
            <numerusform>%1 de %n carriles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each lane takes %1 of the %n byte(s) of an element of `%2`. With a buffer for each field, neighbouring lanes would use neighbouring bytes.</source>
        <translation>
            <numerusform>Cada carril toma %1 de %n byte de un elemento de `%2`. Con un búfer para cada campo, los carriles vecinos usarían bytes contiguos.</numerusform>
            <numerusform>Cada carril toma %1 de los %n bytes de un elemento de `%2`. Con un búfer para cada campo, los carriles vecinos usarían bytes contiguos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. Let `get_global_id(0)` step through it by one, or pass the data through a tile in local memory.</source>
        <translation>
            <numerusform>Los carriles vecinos están a %n elemento de distancia en `%1`. Haz que `get_global_id(0)` lo recorra de uno en uno, o pasa los datos por una tesela en memoria local.</numerusform>
            <numerusform>Los carriles vecinos están a %n elementos de distancia en `%1`. Haz que `get_global_id(0)` lo recorra de uno en uno, o pasa los datos por una tesela en memoria local.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Global memory moves in whole sectors of 32 bytes. This request needs %n sector(s), and the best possible is %1.</source>
        <translation>
            <numerusform>La memoria global se transfiere en sectores completos de 32 bytes. Esta petición necesita %n sector, y el mínimo posible es %1.</numerusform>
            <numerusform>La memoria global se transfiere en sectores completos de 32 bytes. Esta petición necesita %n sectores, y el mínimo posible es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart. If they go down a column of `%1`, make each row one element longer: the column then spreads over the banks.</source>
        <translation>
            <numerusform>Los carriles vecinos están a %n elemento de distancia. Si recorren una columna de `%1`, alarga cada fila en un elemento: así la columna se reparte entre los bancos.</numerusform>
            <numerusform>Los carriles vecinos están a %n elementos de distancia. Si recorren una columna de `%1`, alarga cada fila en un elemento: así la columna se reparte entre los bancos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Neighbouring lanes are %n element(s) apart in `%1`. A step of 1, or any odd step, would spread them over the banks.</source>
        <translation>
            <numerusform>Los carriles vecinos están a %n elemento de distancia en `%1`. Una distancia de 1, o cualquier otra impar, los repartiría entre los bancos.</numerusform>
            <numerusform>Los carriles vecinos están a %n elementos de distancia en `%1`. Una distancia de 1, o cualquier otra impar, los repartiría entre los bancos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A bank serves one word in each pass, and these lanes want different words of the same bank. That takes %n pass(es), and the best possible is %1.</source>
        <translation>
            <numerusform>Un banco sirve una palabra en cada pasada, y estos carriles piden palabras distintas del mismo banco. Eso requiere %n pasada, y el mínimo posible es %1.</numerusform>
            <numerusform>Un banco sirve una palabra en cada pasada, y estos carriles piden palabras distintas del mismo banco. Eso requiere %n pasadas, y el mínimo posible es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no bank conflict. It takes %n pass(es) only because the banks together carry %1 at a time.</source>
        <translation>
            <numerusform>No hay conflicto de bancos. Hace falta %n pasada solo porque, entre todos, los bancos sirven %1 a la vez.</numerusform>
            <numerusform>No hay conflicto de bancos. Hacen falta %n pasadas solo porque, entre todos, los bancos sirven %1 a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 sectores</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es)</source>
        <translation>
            <numerusform>%n pasada</numerusform>
            <numerusform>%n pasadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <comment>always a fraction, such as 1.5</comment>
        <translation>%1 pasadas</translation>
    </message>
    <message>
        <source>Active lanes of a warp, on average: %1 of %2.</source>
        <translation>Carriles activos de un warp, en promedio: %1 de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln request(s). Per request: %2.</source>
        <translation>
            <numerusform>%1 en %Ln petición. Por petición: %2.</numerusform>
            <numerusform>%1 en %Ln peticiones. Por petición: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n lane(s) active</source>
        <translation>
            <numerusform>%1 de %n carril activo</numerusform>
            <numerusform>%1 de %n carriles activos</numerusform>
        </translation>
    </message>
    <message>
        <source>read</source>
        <comment>what a kernel may do with an image</comment>
        <translation>lectura</translation>
    </message>
    <message>
        <source>This code is read-only, so the fix was not applied.</source>
        <translation>Este código es de solo lectura, así que no se aplicó la corrección.</translation>
    </message>
    <message>
        <source>Unset</source>
        <comment>a buffer&apos;s contents</comment>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>automatic</source>
        <comment>a tolerance</comment>
        <translation>automática</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>a view</comment>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>the decimal sign</comment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>none</source>
        <comment>buffers to swap</comment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>bytes</comment>
        <translation>sin contar</translation>
    </message>
    <message>
        <source>not counted</source>
        <comment>operations</comment>
        <translation>sin contar</translation>
    </message>
    <message>
        <source>none</source>
        <comment>build options</comment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>none</source>
        <comment>a small size</comment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>The starter</source>
        <translation>El código inicial</translation>
    </message>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Comprobar</translation>
    </message>
    <message>
        <source>Next &amp;hint</source>
        <translation>&amp;Pista siguiente</translation>
    </message>
    <message>
        <source>Compare with the s&amp;olution</source>
        <translation>Comparar con la s&amp;olución</translation>
    </message>
    <message>
        <source>Compare with earlier &amp;versions</source>
        <translation>Comparar con &amp;versiones anteriores</translation>
    </message>
    <message>
        <source>&amp;Reset to the starter</source>
        <translation>&amp;Restablecer el código inicial</translation>
    </message>
    <message>
        <source>Open in Pl&amp;ayground</source>
        <translation>Abrir en el &amp;Laboratorio</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>Lección &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation>Lección &amp;anterior</translation>
    </message>
    <message>
        <source>Course &amp;map</source>
        <translation>&amp;Mapa del curso</translation>
    </message>
    <message>
        <source>&amp;Back to the lesson</source>
        <translation>Volver a la lecció&amp;n</translation>
    </message>
    <message>
        <source>&amp;Search the course</source>
        <translation>&amp;Buscar en el curso</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glosario</translation>
    </message>
    <message>
        <source>&amp;Export progress…</source>
        <translation>&amp;Exportar el progreso…</translation>
    </message>
    <message>
        <source>&amp;Import progress…</source>
        <translation>&amp;Importar el progreso…</translation>
    </message>
    <message>
        <source>Your progress and your code are exported to %1.</source>
        <translation>Tu progreso y tu código se exportaron a %1.</translation>
    </message>
    <message>
        <source>That file holds nothing that is not here already.</source>
        <translation>Ese archivo no contiene nada que no esté ya aquí.</translation>
    </message>
    <message numerus="yes">
        <source>The import has added to %n lesson(s).</source>
        <translation>
            <numerusform>La importación agregó datos a %n lección.</numerusform>
            <numerusform>La importación agregó datos a %n lecciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n lesson(s), both sides had code. The newer is in the editor, and the other under Learn ▸ Compare with earlier versions.</source>
        <translation>
            <numerusform>En %n lección había código en ambos lados. El más reciente está en el editor, y el otro, en Aprender ▸ Comparar con versiones anteriores.</numerusform>
            <numerusform>En %n lecciones había código en ambos lados. El más reciente está en el editor, y el otro, en Aprender ▸ Comparar con versiones anteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>Exportar el progreso…</translation>
    </message>
    <message>
        <source>The course in %1 cannot be read</source>
        <translation>No se puede leer el curso que hay en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) could not be read. `clatelier-cli verify` lists every fault; this is the first. %1</source>
        <translation>
            <numerusform>No se pudo leer %n lección. `clatelier-cli verify` enumera todos los errores; este es el primero. %1</numerusform>
            <numerusform>No se pudieron leer %n lecciones. `clatelier-cli verify` enumera todos los errores; este es el primero. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The link `%1` cannot be opened.</source>
        <translation>No se puede abrir el enlace `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>%n launch(es), one after the other</source>
        <translation>
            <numerusform>%n lanzamiento</numerusform>
            <numerusform>%n lanzamientos, uno tras otro</numerusform>
        </translation>
    </message>
    <message>
        <source>Work-items: %1, in groups of %2</source>
        <translation>Work-items: %1, en grupos de %2</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Por ahora no hay problemas</translation>
    </message>
    <message>
        <source>Mistakes appear here as you type. Press Check to see if the task is solved.</source>
        <translation>Los errores aparecen aquí mientras escribes. Haz clic en «Comprobar» para ver si el ejercicio está resuelto.</translation>
    </message>
    <message>
        <source>Your code does not come to that moment yet. Follow the link again when you have got further with the task.</source>
        <translation>Tu código aún no llega a ese momento. Vuelve a seguir el enlace cuando hayas avanzado más en el ejercicio.</translation>
    </message>
    <message>
        <source>That moment cannot be shown until the errors under Problems are mended.</source>
        <translation>Ese momento no se puede mostrar hasta que corrijas los errores que aparecen en «Problemas».</translation>
    </message>
    <message>
        <source>This lesson has no moment called `%1`.</source>
        <translation>Esta lección no tiene ningún momento llamado `%1`.</translation>
    </message>
    <message>
        <source>The text has chosen other values for this run.</source>
        <translation>El texto eligió otros valores para esta ejecución.</translation>
    </message>
    <message>
        <source>This example is read-only.</source>
        <translation>Este ejemplo es de solo lectura.</translation>
    </message>
    <message>
        <source>Back to your code</source>
        <translation>Volver a tu código</translation>
    </message>
    <message>
        <source>Lesson&apos;s launch</source>
        <translation>Lanzamiento de la lección</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superado.</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>Aún no superado.</translation>
    </message>
    <message>
        <source>A case of Check: %1</source>
        <translation>Un caso de la comprobación: %1</translation>
    </message>
    <message>
        <source>That case ran on the device, which does not tell who wrote a cell.</source>
        <translation>Ese caso se ejecutó en el dispositivo, que no informa de quién escribió cada celda.</translation>
    </message>
    <message>
        <source>This code was edited in two windows at once. Both versions are kept.</source>
        <translation>Este código se editó en dos ventanas a la vez. Se conservan las dos versiones.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>This is the starter already.</source>
        <translation>Este ya es el código inicial.</translation>
    </message>
    <message>
        <source>The starter is back.</source>
        <translation>Se restableció el código inicial.</translation>
    </message>
    <message>
        <source>Your code was replaced.</source>
        <translation>Se reemplazó tu código.</translation>
    </message>
    <message>
        <source>This lesson has changed since you passed it. Your code and your pass are kept.</source>
        <translation>Esta lección ha cambiado desde que la superaste. Tu código se conserva, y la lección sigue contando como superada.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a comprobar</translation>
    </message>
    <message>
        <source>This lesson has a new starter. Your code is as you left it.</source>
        <translation>Esta lección tiene un código inicial nuevo. Tu código sigue como lo dejaste.</translation>
    </message>
    <message>
        <source>z=%1, from index %2</source>
        <translation>z=%1, desde el índice %2</translation>
    </message>
    <message>
        <source>index</source>
        <translation>índice</translation>
    </message>
    <message>
        <source>Written by work-item %1, line %2</source>
        <translation>Escrita por el work-item %1, línea %2</translation>
    </message>
    <message>
        <source>Written by group %1, line %2</source>
        <translation>Escrita por el grupo %1, línea %2</translation>
    </message>
    <message>
        <source>the write by work-item %1, line %2</source>
        <translation>la escritura del work-item %1, línea %2</translation>
    </message>
    <message>
        <source>the write by group %1, line %2</source>
        <translation>la escritura del grupo %1, línea %2</translation>
    </message>
    <message>
        <source>the read by work-item %1, line %2</source>
        <translation>la lectura del work-item %1, línea %2</translation>
    </message>
    <message>
        <source>the read by group %1, line %2</source>
        <translation>la lectura del grupo %1, línea %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>cells</comment>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-item</comment>
        <translation>sin empezar</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-item</comment>
        <translation>fin</translation>
    </message>
    <message>
        <source>It waits for the group&apos;s copy on line %1.</source>
        <translation>Espera a la copia del grupo en la línea %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <comment>variables</comment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>fewer</source>
        <comment>variables</comment>
        <translation>menos</translation>
    </message>
    <message>
        <source>LAUNCH %1 · GROUP %2</source>
        <translation>LANZAMIENTO %1 · GRUPO %2</translation>
    </message>
    <message>
        <source>done</source>
        <comment>a work-group</comment>
        <translation>terminado</translation>
    </message>
    <message>
        <source>not started</source>
        <comment>a work-group</comment>
        <translation>sin empezar</translation>
    </message>
    <message>
        <source>unset</source>
        <comment>a cell</comment>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>read</source>
        <comment>a cell that is being read</comment>
        <translation>leída</translation>
    </message>
    <message>
        <source>One at a time, since the order decides a branch or an index.</source>
        <translation>Uno a uno, porque el orden decide una rama o un índice.</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>a command: go one step on</comment>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>%1: global size %2, in groups of %3</source>
        <translation>%1: tamaño global %2, en grupos de %3</translation>
    </message>
    <message>
        <source>Groups: %1. Shown around the current one: %2.</source>
        <translation>Grupos: %1. Se muestran alrededor del actual: %2.</translation>
    </message>
    <message>
        <source>Counted in the case “%1”</source>
        <translation>Recuento en el caso «%1»</translation>
    </message>
    <message>
        <source>The smallest case that fails is “%1”.</source>
        <translation>El caso más pequeño que falla es «%1».</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>the value of a cell</comment>
        <translation>Tu valor</translation>
    </message>
    <message>
        <source>Yours</source>
        <comment>a count</comment>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>The first is %1.</source>
        <translation>El primero es %1.</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>¿Quién lo escribió?</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>a kind of chart</comment>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Learn from the course in this folder, not the built-in one.</source>
        <translation>Usar el curso de esta carpeta en lugar del integrado.</translation>
    </message>
    <message>
        <source>Open this lesson.</source>
        <translation>Abrir esta lección.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Ap&amp;render</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found</source>
        <comment>matches of a search</comment>
        <translation>
            <numerusform>%Ln resultado</numerusform>
            <numerusform>%Ln resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>matches of a search</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Before the reset of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Antes de restablecer, %1</translation>
    </message>
    <message>
        <source>Set aside by the import of %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Apartado al importar, %1</translation>
    </message>
    <message>
        <source>Edited in two windows, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Editado en dos ventanas, %1</translation>
    </message>
    <message>
        <source>Before it was replaced, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>Antes de reemplazarlo, %1</translation>
    </message>
    <message>
        <source>What passed, %1</source>
        <comment>%1 is a date and time</comment>
        <translation>El que superó el ejercicio, %1</translation>
    </message>
    <message numerus="yes">
        <source>This is only the beginning of a text of %Ln character(s).</source>
        <translation>
            <numerusform>Esto es solo el comienzo de un texto de %Ln carácter.</numerusform>
            <numerusform>Esto es solo el comienzo de un texto de %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not translated yet</source>
        <comment>mark on a paragraph</comment>
        <translation>Aún sin traducir</translation>
    </message>
    <message>
        <source>What has no up-to-date translation on this page is shown in its original language.</source>
        <translation>Lo que no tiene traducción actualizada en esta página se muestra en su idioma original.</translation>
    </message>
    <message>
        <source>&amp;Quick start</source>
        <translation>&amp;Inicio rápido</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>title of a menu</comment>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <comment>title of the menu for stepping through a run</comment>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Automatic</source>
        <comment>number of repeats</comment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Work-item %2 and work-item %3 each read `%1` (line %4) and write a new value back (line %5). If both read before either writes, one of the two updates is lost.</source>
        <translation>Tanto el work-item %2 como el work-item %3 leen `%1` (línea %4) y escriben ahí un valor nuevo (línea %5). Si los dos leen antes de que alguno escriba, una de las dos actualizaciones se pierde.</translation>
    </message>
    <message>
        <source>`%1` is worked out from a value that was never set.</source>
        <translation>`%1` se calcula a partir de un valor que nunca se inicializó.</translation>
    </message>
    <message>
        <source>Mend the problems above first. This one follows from them.</source>
        <translation>Corrige primero los problemas anteriores. Este es consecuencia de ellos.</translation>
    </message>
    <message>
        <source>`%1` is %2 here, but %3 at the point `%4`.</source>
        <translation>`%1` vale %2 aquí, pero %3 en el punto `%4`.</translation>
    </message>
    <message>
        <source>If the results may differ, give the buffer an `expect` or a wider `tolerance`.</source>
        <translation>Si los resultados pueden diferir, dale al búfer un `expect` o una `tolerance` más amplia.</translation>
    </message>
    <message>
        <source>The limits of %1 could not be measured.</source>
        <translation>No se pudieron medir los límites de %1.</translation>
    </message>
    <message>
        <source>The simulator has no speed that is worth measuring.</source>
        <translation>No tiene sentido medir la velocidad del simulador.</translation>
    </message>
    <message>
        <source>Choose a real device.</source>
        <translation>Elige un dispositivo real.</translation>
    </message>
    <message>
        <source>`%1` is bound by launching: it runs for %2, and a launch alone takes %3.</source>
        <translation>A `%1` lo limita el lanzamiento: se ejecuta durante %2, y un lanzamiento ya tarda %3 por sí solo.</translation>
    </message>
    <message>
        <source>`%1` moves %2 GB/s, more than the memory&apos;s %3 GB/s, so a cache holds its data or `bytes` counts too much.</source>
        <translation>`%1` mueve %2&#xa0;GB/s, más que los %3&#xa0;GB/s de la memoria, así que sus datos están en una caché o `bytes` cuenta de más.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as memory allows: it moves %2 GB/s of a possible %3 GB/s, or %4%.</source>
        <translation>`%1` puede ser, como mucho, tan rápido como permita la memoria: mueve %2&#xa0;GB/s de los %3&#xa0;GB/s posibles, es decir, el %4&#xa0;%.</translation>
    </message>
    <message>
        <source>`%1` does %2 GFLOP/s, more than the device&apos;s %3 GFLOP/s, so `operations` counts work that is not done in `float`.</source>
        <translation>`%1` alcanza %2&#xa0;GFLOP/s, más que los %3&#xa0;GFLOP/s del dispositivo, así que `operations` cuenta trabajo que no se hace en `float`.</translation>
    </message>
    <message>
        <source>`%1` can at best be as fast as arithmetic allows: it does %2 GFLOP/s of a possible %3 GFLOP/s, or %4%.</source>
        <translation>`%1` puede ser, como mucho, tan rápido como permita la aritmética: alcanza %2&#xa0;GFLOP/s de los %3&#xa0;GFLOP/s posibles, es decir, el %4&#xa0;%.</translation>
    </message>
    <message>
        <source>This happens at the point `%1`.</source>
        <translation>Esto ocurre en el punto `%1`.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing checks the result of %n point(s).</source>
        <translation>
            <numerusform>Nada comprueba el resultado de %n punto.</numerusform>
            <numerusform>Nada comprueba el resultado de %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give an output buffer an `expect`.</source>
        <translation>Dale un `expect` a un búfer de salida.</translation>
    </message>
    <message>
        <source>`%1` is not a name with a list of values.</source>
        <translation>`%1` no es un nombre con una lista de valores.</translation>
    </message>
    <message>
        <source>Write it as `n=64,256,1024` or `local=8x8,16x16`.</source>
        <translation>Escríbelo como `n=64,256,1024` o `local=8x8,16x16`.</translation>
    </message>
    <message>
        <source>`%1` is not a local size.</source>
        <translation>`%1` no es un tamaño local.</translation>
    </message>
    <message>
        <source>Write it as `64`, `8x8` or `4x4x4`, or as `auto` to let the driver choose.</source>
        <translation>Escríbelo como `64`, `8x8` o `4x4x4`, o como `auto` para que lo elija el controlador.</translation>
    </message>
    <message>
        <source>`%1` is given more than once.</source>
        <translation>`%1` se indica más de una vez.</translation>
    </message>
    <message>
        <source>The sweep has nothing to vary.</source>
        <translation>El barrido no tiene nada que variar.</translation>
    </message>
    <message>
        <source>Vary a param or the local size, or name several files or devices.</source>
        <translation>Varía un parámetro o el tamaño local, o indica varios archivos o dispositivos.</translation>
    </message>
    <message>
        <source>The number of points in a sweep can be at most %1, not %2.</source>
        <translation>El número de puntos de un barrido puede ser como máximo %1, no %2.</translation>
    </message>
    <message>
        <source>Time experiments over params, local sizes and devices</source>
        <translation>Medir los tiempos de experimentos con distintos parámetros, tamaños locales y dispositivos</translation>
    </message>
    <message>
        <source>Values for a param or for `local`; several lists make a grid</source>
        <translation>Valores de un parámetro o de `local`; varias listas forman una malla</translation>
    </message>
    <message>
        <source>All points whose inputs have the same sizes must give the same result</source>
        <translation>Todos los puntos con entradas de los mismos tamaños deben dar el mismo resultado</translation>
    </message>
    <message>
        <source>Save the points as a table</source>
        <translation>Guardar los puntos en una tabla</translation>
    </message>
    <message>
        <source>Measure a device&apos;s limits, and say which of them bounds an experiment</source>
        <translation>Medir los límites de un dispositivo e indicar cuál de ellos frena un experimento</translation>
    </message>
    <message>
        <source>An experiment with `bytes` or `operations`</source>
        <translation>Un experimento con `bytes` u `operations`</translation>
    </message>
    <message>
        <source>`clatelier-cli %1 --help` lists the arguments.</source>
        <translation>`clatelier-cli %1 --help` enumera los argumentos.</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>el esperado</translation>
    </message>
    <message>
        <source>same as at another point</source>
        <translation>igual que en otro punto</translation>
    </message>
    <message>
        <source>Point</source>
        <comment>of a sweep</comment>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Middle half</source>
        <translation>Mitad central</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The best point is `%1`.</source>
        <translation>El mejor punto es `%1`.</translation>
    </message>
    <message>
        <source>Memory bandwidth: %1</source>
        <translation>Ancho de banda de la memoria: %1</translation>
    </message>
    <message>
        <source>Arithmetic in `float`: %1</source>
        <translation>Aritmética en `float`: %1</translation>
    </message>
    <message>
        <source>Upload: %1</source>
        <translation>Carga: %1</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>Descarga: %1</translation>
    </message>
    <message>
        <source>Launch latency: %1</source>
        <translation>Latencia de lanzamiento: %1</translation>
    </message>
    <message>
        <source>No launch says how much work it does.</source>
        <translation>Ningún lanzamiento indica cuánto trabajo hace.</translation>
    </message>
    <message>
        <source>Give a launch `bytes`, `operations` or both in an experiment file.</source>
        <translation>En un archivo de experimento, dale a un lanzamiento `bytes`, `operations` o ambos.</translation>
    </message>
    <message>
        <source>Usage</source>
        <comment>heading in the help of a command</comment>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Arguments</source>
        <comment>heading in the help of a command</comment>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>stands for the options of a command</comment>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>stands for the name of a command</comment>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Imprimir esta ayuda</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Imprimir la versión</translation>
    </message>
    <message>
        <source>Options</source>
        <comment>heading in the help of a command</comment>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Commands</source>
        <comment>heading in the help of a command</comment>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>The argument `%1` is missing.</source>
        <translation>Falta el argumento `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs the argument `%2`.</source>
        <translation>La opción `%1` necesita el argumento `%2`.</translation>
    </message>
    <message>
        <source>The command does not take `%1`.</source>
        <translation>El comando no admite `%1`.</translation>
    </message>
    <message>
        <source>The option `%1` needs a value.</source>
        <translation>La opción `%1` necesita un valor.</translation>
    </message>
    <message>
        <source>The option `%1` can be given only once.</source>
        <translation>La opción `%1` solo se puede indicar una vez.</translation>
    </message>
    <message>
        <source>The option `%1` takes a number from `%2` to `%3`.</source>
        <translation>La opción `%1` admite un número entre `%2` y `%3`.</translation>
    </message>
    <message>
        <source>The option `%1` takes one of `%2`.</source>
        <translation>La opción `%1` admite uno de estos valores: `%2`.</translation>
    </message>
    <message>
        <source>The option `%1` cannot have this value.</source>
        <translation>La opción `%1` no puede tener este valor.</translation>
    </message>
    <message>
        <source>The arguments are not right.</source>
        <translation>Los argumentos no son correctos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atomic(s)</source>
        <translation>
            <numerusform>%Ln atómica</numerusform>
            <numerusform>%Ln atómicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln read(s)</source>
        <translation>
            <numerusform>%Ln lectura</numerusform>
            <numerusform>%Ln lecturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln write(s)</source>
        <translation>
            <numerusform>%Ln escritura</numerusform>
            <numerusform>%Ln escrituras</numerusform>
        </translation>
    </message>
    <message>
        <source>You came here from “%1”.</source>
        <translation>Llegaste aquí desde «%1».</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>That is the number of bytes. Divide it by %1.</source>
        <translation>Ese es el número de bytes. Divídelo entre %1.</translation>
    </message>
    <message>
        <source>This ladder has format %1, and this Clatelier reads format %2.</source>
        <translation>Esta escalera de kernels tiene el formato %1, y esta versión de Clatelier lee el formato %2.</translation>
    </message>
    <message>
        <source>Write or fill all of `%1` before the launch, or create it with `CL_MEM_COPY_HOST_PTR`. Sizes are in bytes.</source>
        <translation>Escribe o rellena todo `%1` antes del lanzamiento, o créalo con `CL_MEM_COPY_HOST_PTR`. Los tamaños van en bytes.</translation>
    </message>
    <message>
        <source>This is too large to show to the class. The limit is %1.</source>
        <translation>Esto es demasiado grande para mostrarlo a la clase. El límite es %1.</translation>
    </message>
    <message>
        <source>These checkpoints have format %1, and this Clatelier reads format %2.</source>
        <translation>Estos puntos de control tienen el formato %1, y este Clatelier lee el formato %2.</translation>
    </message>
    <message>
        <source>There is no checkpoint in it.</source>
        <translation>No contiene ningún punto de control.</translation>
    </message>
    <message>
        <source>Type the address as the lecturer shows it, such as `192.168.1.7:8737`.</source>
        <translation>Escribe la dirección tal como la muestra el profesor, por ejemplo `192.168.1.7:8737`.</translation>
    </message>
    <message>
        <source>A class code has six letters and digits.</source>
        <translation>El código de una clase tiene seis caracteres, entre letras y dígitos.</translation>
    </message>
    <message>
        <source>Type your name, so that the lecturer knows whose work it is.</source>
        <translation>Escribe tu nombre, para que el profesor sepa de quién es el trabajo.</translation>
    </message>
    <message>
        <source>No class answers at %1.</source>
        <translation>Ninguna clase responde en %1.</translation>
    </message>
    <message>
        <source>Check the address, and that you are on the lecturer&apos;s network.</source>
        <translation>Revisa la dirección y comprueba que estás en la red del profesor.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s Clatelier and yours do not understand each other. Use the same version.</source>
        <translation>El Clatelier del profesor y el tuyo no se entienden. Usa la misma versión.</translation>
    </message>
    <message>
        <source>That is not the code of this class.</source>
        <translation>Ese no es el código de esta clase.</translation>
    </message>
    <message>
        <source>Too many wrong codes were tried from this network.</source>
        <translation>Se han probado demasiados códigos incorrectos desde esta red.</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>La clase está llena.</translation>
    </message>
    <message>
        <source>Too much was sent in a short time.</source>
        <translation>Se enviaron demasiados datos en poco tiempo.</translation>
    </message>
    <message>
        <source>You have joined this class in another window.</source>
        <translation>Te has unido a esta clase en otra ventana.</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>La clase ha terminado.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s computer could not store your hand-in.</source>
        <translation>El equipo del profesor no pudo guardar tu entrega.</translation>
    </message>
    <message>
        <source>Only the code of a lesson can be handed in.</source>
        <translation>Solo se puede entregar el código de una lección.</translation>
    </message>
    <message>
        <source>A hand-in may hold at most %1.</source>
        <translation>Una entrega puede ocupar como máximo %1.</translation>
    </message>
    <message>
        <source>A poll needs a question and from 2 to %1 choices.</source>
        <translation>Una encuesta necesita una pregunta y de 2 a %1 opciones.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Clatelier. The hand-ins beside it are untouched.</source>
        <translation>%1 está dañado o es de un Clatelier más reciente. Las entregas que lo acompañan están intactas.</translation>
    </message>
    <message>
        <source>This class is open in another window.</source>
        <translation>Esta clase está abierta en otra ventana.</translation>
    </message>
    <message>
        <source>This class has no room for more hand-ins.</source>
        <translation>En esta clase no caben más entregas.</translation>
    </message>
    <message>
        <source>No class can be served at %1.</source>
        <translation>No se puede ofrecer una clase en %1.</translation>
    </message>
    <message>
        <source>Choose another network.</source>
        <translation>Elige otra red.</translation>
    </message>
    <message>
        <source>The task counts the requests that warps make to memory.</source>
        <translation>El ejercicio cuenta las peticiones que los warps hacen a la memoria.</translation>
    </message>
    <message>
        <source>The task counts how many lanes in 100 are idle, on average.</source>
        <translation>El ejercicio cuenta cuántos carriles de cada 100 están inactivos, en promedio.</translation>
    </message>
    <message>
        <source>The task counts uploads.</source>
        <translation>El ejercicio cuenta las cargas.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are uploaded.</source>
        <translation>El ejercicio cuenta los bytes que se cargan.</translation>
    </message>
    <message>
        <source>The task counts downloads.</source>
        <translation>El ejercicio cuenta las descargas.</translation>
    </message>
    <message>
        <source>The task counts the bytes that are downloaded.</source>
        <translation>El ejercicio cuenta los bytes que se descargan.</translation>
    </message>
    <message>
        <source>The task counts copies from buffer to buffer.</source>
        <translation>El ejercicio cuenta las copias de un búfer a otro.</translation>
    </message>
    <message>
        <source>The task counts launches.</source>
        <translation>El ejercicio cuenta los lanzamientos.</translation>
    </message>
    <message>
        <source>The task counts the work-items that are launched.</source>
        <translation>El ejercicio cuenta los work-items que se lanzan.</translation>
    </message>
    <message>
        <source>The task counts the buffers that are made.</source>
        <translation>El ejercicio cuenta los búferes que se crean.</translation>
    </message>
    <message>
        <source>The task counts the queues that get a command.</source>
        <translation>El ejercicio cuenta las colas que reciben algún comando.</translation>
    </message>
    <message>
        <source>The task counts the devices that run a kernel.</source>
        <translation>El ejercicio cuenta los dispositivos que ejecutan un kernel.</translation>
    </message>
    <message>
        <source>The task counts how often the host waits.</source>
        <translation>El ejercicio cuenta las veces que espera el host.</translation>
    </message>
    <message>
        <source>The task counts the commands that have a wait list.</source>
        <translation>El ejercicio cuenta los comandos que tienen lista de espera.</translation>
    </message>
    <message>
        <source>The task counts the transfers that can run while a kernel does.</source>
        <translation>El ejercicio cuenta las transferencias que pueden ejecutarse a la vez que un kernel.</translation>
    </message>
    <message>
        <source>Each device may have at most %1.</source>
        <comment>of what a task counts</comment>
        <translation>El máximo por dispositivo es %1.</translation>
    </message>
    <message>
        <source>Each device needs at least %1.</source>
        <comment>of what a task counts</comment>
        <translation>El mínimo por dispositivo es %1.</translation>
    </message>
    <message>
        <source>This line costs the most.</source>
        <translation>Esta línea es la que más cuesta.</translation>
    </message>
    <message>
        <source>In this case the kernel has a mistake on purpose, so that its build fails.</source>
        <translation>En este caso el kernel tiene un error a propósito, para que falle su compilación.</translation>
    </message>
    <message>
        <source>The build failed, and the program never shows its log.</source>
        <translation>La compilación falló, y el programa nunca muestra su registro.</translation>
    </message>
    <message>
        <source>When the build fails, fetch the whole log and print it.</source>
        <translation>Cuando falle la compilación, obtén el registro completo e imprímelo.</translation>
    </message>
    <message>
        <source>The program crashed with `%1`.</source>
        <translation>El programa se interrumpió con `%1`.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>El programa terminó con el estado %1.</translation>
    </message>
    <message>
        <source>After a failure, end with a status other than 0.</source>
        <translation>Tras un fallo, termina con un estado distinto de 0.</translation>
    </message>
    <message>
        <source>The program did not write its result to `%1`.</source>
        <translation>El programa no escribió su resultado en `%1`.</translation>
    </message>
    <message>
        <source>The size of `%1` in bytes is %2, where %3 is expected.</source>
        <translation>El tamaño de `%1` en bytes es %2, y se esperaba %3.</translation>
    </message>
    <message>
        <source>The values of `%1` are right, but they did not come from a kernel.</source>
        <translation>Los valores de `%1` son correctos, pero no salieron de un kernel.</translation>
    </message>
    <message>
        <source>Let the kernel work them out, download them, and save what came down.</source>
        <translation>Haz que los calcule el kernel, descárgalos y guarda lo descargado.</translation>
    </message>
    <message>
        <source>The kernel `%1` and a transfer may use `%2` at the same time.</source>
        <translation>El kernel `%1` y una transferencia pueden usar `%2` a la vez.</translation>
    </message>
    <message>
        <source>Commands keep their order only within one in-order queue.</source>
        <translation>Los comandos solo conservan su orden dentro de una misma cola en orden.</translation>
    </message>
    <message>
        <source>Put the event of the earlier command into the wait list of this one.</source>
        <translation>Pon el evento del comando anterior en la lista de espera de este.</translation>
    </message>
    <message>
        <source>`::: only` takes `c`, `cpp` or `python`, and then one paragraph, list, figure or piece of code.</source>
        <translation>`::: only` admite `c`, `cpp` o `python`, y después un solo párrafo, lista, figura o fragmento de código.</translation>
    </message>
    <message>
        <source>These expected values do not fit their case.</source>
        <translation>Estos valores esperados no corresponden a su caso.</translation>
    </message>
    <message>
        <source>Ask the author of the pack to export it again.</source>
        <translation>Pide al autor del paquete que vuelva a exportarlo.</translation>
    </message>
    <message>
        <source>In a lesson with a host program, this moment needs an experiment of its own.</source>
        <translation>En una lección con programa host, este momento necesita su propio experimento.</translation>
    </message>
    <message>
        <source>The answer to this lesson is a host program, such as `%1`.</source>
        <translation>La respuesta a esta lección es un programa host, como `%1`.</translation>
    </message>
    <message>
        <source>“%1” was not run, because it needs the several devices that PoCL can offer.</source>
        <translation>«%1» no se ejecutó, porque necesita varios dispositivos, como los que puede ofrecer PoCL.</translation>
    </message>
    <message>
        <source>A lesson with a host program needs `starter.c`, `starter.cpp` or `starter.py`.</source>
        <translation>Una lección con programa host necesita `starter.c`, `starter.cpp` o `starter.py`.</translation>
    </message>
    <message>
        <source>The program has no kernel file that this could replace.</source>
        <translation>El programa no tiene ningún archivo de kernel al que este pueda reemplazar.</translation>
    </message>
    <message>
        <source>Only a lesson with a host program can show the Timeline.</source>
        <translation>Solo una lección con programa host puede mostrar el Cronograma.</translation>
    </message>
    <message>
        <source>A moment with this `view` cannot have `%1`.</source>
        <translation>Un momento con este `view` no puede tener `%1`.</translation>
    </message>
    <message>
        <source>A break-even chart needs one series, and one size to vary.</source>
        <translation>Un gráfico del punto de equilibrio necesita una sola serie y un solo tamaño que variar.</translation>
    </message>
    <message>
        <source>A chart has room for two axes.</source>
        <translation>En un gráfico caben dos ejes.</translation>
    </message>
    <message>
        <source>The name of a recording must end in `.json`.</source>
        <translation>El nombre de una medición de referencia debe terminar en `.json`.</translation>
    </message>
    <message>
        <source>In a lesson without a kernel, only experiments can be timed.</source>
        <translation>En una lección sin kernel solo se pueden cronometrar experimentos.</translation>
    </message>
    <message>
        <source>`clatelier-cli record` makes it anew.</source>
        <translation>`clatelier-cli record` la genera de nuevo.</translation>
    </message>
    <message>
        <source>The recording `%1` is missing.</source>
        <translation>Falta la medición de referencia `%1`.</translation>
    </message>
    <message>
        <source>What `%1` recorded has changed since.</source>
        <translation>Lo que se midió en `%1` ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The moment `%1` cannot be timed.</source>
        <translation>El momento `%1` no se puede cronometrar.</translation>
    </message>
    <message>
        <source>Code from other people runs in a sandbox.</source>
        <translation>El código de otras personas se ejecuta en un entorno aislado.</translation>
    </message>
    <message>
        <source>There is no sandbox for code from other people.</source>
        <translation>No hay un entorno aislado para el código de otras personas.</translation>
    </message>
    <message>
        <source>Run `ssh %1` once in a terminal, and check the machine&apos;s key there.</source>
        <translation>Ejecuta `ssh %1` una vez en una terminal y comprueba allí la clave de la máquina.</translation>
    </message>
    <message>
        <source>`ssh %1` must work without a password. Set up a key, as with `ssh-copy-id`.</source>
        <translation>`ssh %1` debe funcionar sin contraseña. Configura una clave, por ejemplo con `ssh-copy-id`.</translation>
    </message>
    <message>
        <source>That machine has no `srun`. Name a login node of the cluster.</source>
        <translation>Esa máquina no tiene `srun`. Indica un nodo de acceso del clúster.</translation>
    </message>
    <message>
        <source>Build `clatelier-worker` of this version on that machine with `tools/build worker`, and give its full path.</source>
        <translation>Compila `clatelier-worker` de esta versión en esa máquina con `tools/build worker`, e indica su ruta completa.</translation>
    </message>
    <message>
        <source>Slurm refused the job. Check its options, such as the partition and the account.</source>
        <translation>Slurm rechazó el trabajo. Revisa sus opciones, como la partición y la cuenta.</translation>
    </message>
    <message>
        <source>Check the machine&apos;s name, and that this computer can reach it.</source>
        <translation>Revisa el nombre de la máquina y comprueba que es accesible desde este equipo.</translation>
    </message>
    <message>
        <source>The machine `%1` could not be reached.</source>
        <translation>No se pudo contactar con la máquina `%1`.</translation>
    </message>
    <message>
        <source>Connecting to `%1`…</source>
        <translation>Conectando con `%1`…</translation>
    </message>
    <message>
        <source>This computer has no program `%1`. Install it.</source>
        <translation>Este equipo no tiene el programa `%1`. Instálalo.</translation>
    </message>
    <message>
        <source>Waiting in the queue of `%1`, as job %2…</source>
        <translation>Esperando en la cola de `%1`, como trabajo %2…</translation>
    </message>
    <message>
        <source>`%1` cannot be the name of a machine.</source>
        <translation>`%1` no puede ser el nombre de una máquina.</translation>
    </message>
    <message>
        <source>Begin with a letter, and use up to 40 letters, digits, dots and hyphens.</source>
        <translation>Empieza por una letra y usa hasta 40 letras, dígitos, puntos y guiones.</translation>
    </message>
    <message>
        <source>A machine needs a host for `ssh`, or Slurm, or both.</source>
        <translation>Una máquina necesita Slurm, un host para `ssh` o ambas cosas.</translation>
    </message>
    <message>
        <source>Write the host as `ssh` takes it, such as `user@gpu.example.org`.</source>
        <translation>Escribe el host como lo espera `ssh`, por ejemplo `user@gpu.example.org`.</translation>
    </message>
    <message>
        <source>The machine `%1` has no OpenCL device.</source>
        <translation>La máquina `%1` no tiene ningún dispositivo OpenCL.</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver. Under Slurm, ask for a GPU with `--gres=gpu:1`.</source>
        <translation>Necesita un controlador de OpenCL. Con Slurm, pide una GPU con `--gres=gpu:1`.</translation>
    </message>
    <message>
        <source>%1 is not on offer this time.</source>
        <translation>%1 no está disponible esta vez.</translation>
    </message>
    <message>
        <source>Connect to the machine again, to see what it has now. Under Slurm, ask for one kind of node.</source>
        <translation>Vuelve a conectar con la máquina para ver qué tiene ahora. Con Slurm, pide un solo tipo de nodo.</translation>
    </message>
    <message>
        <source>The link to `%1` was lost.</source>
        <translation>Se perdió la conexión con `%1`.</translation>
    </message>
    <message>
        <source>Run again to connect anew.</source>
        <translation>Vuelve a ejecutar para conectar de nuevo.</translation>
    </message>
    <message>
        <source>The network may have failed, or the job may have been cancelled or run out of time.</source>
        <translation>Puede que haya fallado la red, o que el trabajo se haya cancelado o haya agotado su tiempo.</translation>
    </message>
    <message>
        <source>The list of other machines is damaged, or from a newer Clatelier.</source>
        <translation>La lista de otras máquinas está dañada o es de un Clatelier más reciente.</translation>
    </message>
    <message>
        <source>Repair or delete the file.</source>
        <translation>Repara o elimina el archivo.</translation>
    </message>
    <message>
        <source>Another machine is called `%1`.</source>
        <translation>Ya hay otra máquina llamada `%1`.</translation>
    </message>
    <message>
        <source>No machine is called `%1`.</source>
        <translation>Ninguna máquina se llama `%1`.</translation>
    </message>
    <message>
        <source>Code from someone else may not use `%1`, which lies outside its folder.</source>
        <translation>El código de otra persona no puede usar `%1`, que está fuera de su carpeta.</translation>
    </message>
    <message>
        <source>Put the file beside the code that needs it.</source>
        <translation>Pon el archivo junto al código que lo necesita.</translation>
    </message>
    <message>
        <source>This code is from someone else, and there is no sandbox to run it in.</source>
        <translation>Este código es de otra persona, y no hay un entorno aislado donde ejecutarlo.</translation>
    </message>
    <message>
        <source>Install the package `bubblewrap`. If it is there, the system may forbid user namespaces.</source>
        <translation>Instala el paquete `bubblewrap`. Si ya está, puede que el sistema prohíba los espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Without a sandbox, it could read, change or send any of your files.</source>
        <translation>Sin un entorno aislado, podría leer, modificar o enviar cualquiera de tus archivos.</translation>
    </message>
    <message>
        <source>The params of the experiment.</source>
        <translation>Los parámetros del experimento.</translation>
    </message>
    <message>
        <source>Prepare the data on the host.</source>
        <translation>Prepara los datos en el host.</translation>
    </message>
    <message>
        <source>Choose a device, and make a context and a queue for it.</source>
        <translation>Elige un dispositivo, y crea para él un contexto y una cola.</translation>
    </message>
    <message>
        <source>Build the program. The log says what the compiler found.</source>
        <translation>Compila el programa. El registro dice qué encontró el compilador.</translation>
    </message>
    <message>
        <source>Allocate memory on the device, and upload the inputs. Sizes are in bytes.</source>
        <translation>Reserva memoria en el dispositivo y carga las entradas. Los tamaños van en bytes.</translation>
    </message>
    <message>
        <source>Set the arguments of `%1`, and launch it.</source>
        <translation>Fija los argumentos de `%1` y lánzalo.</translation>
    </message>
    <message>
        <source>Download the results. A blocking read waits for the commands before it.</source>
        <translation>Descarga los resultados. Una lectura bloqueante espera a los comandos anteriores.</translation>
    </message>
    <message>
        <source>Release all that was made.</source>
        <translation>Libera todo lo creado.</translation>
    </message>
    <message>
        <source>A call that fails throws, and every object releases itself.</source>
        <translation>Una llamada que falla lanza una excepción, y cada objeto se libera solo.</translation>
    </message>
    <message>
        <source>`%1` as the device lays it out, padding included.</source>
        <translation>`%1` tal como lo dispone el dispositivo, con el relleno.</translation>
    </message>
    <message>
        <source>`%1` is the host program for the kernels in `%2`, and `%3` holds its helpers. Run it in this folder:</source>
        <translation>`%1` es el programa host de los kernels de `%2`, y `%3` contiene sus funciones auxiliares. Ejecútalo en esta carpeta:</translation>
    </message>
    <message>
        <source>It needs an OpenCL driver and, on Debian or Ubuntu, the packages `%1`.</source>
        <translation>Necesita un controlador de OpenCL y, en Debian o Ubuntu, los paquetes `%1`.</translation>
    </message>
    <message>
        <source>It takes the first GPU, or else the first device. `--list` lists the devices, and `--device` chooses one by its number, by part of its name, or as `cpu` or `gpu`. `--save` writes each result to a file `NAME.out.bin`, as the bytes that the device holds.</source>
        <translation>Usa la primera GPU o, si no hay, el primer dispositivo. `--list` enumera los dispositivos, y `--device` elige uno por su número, por parte de su nombre, o como `cpu` o `gpu`. `--save` escribe cada resultado en un archivo `NAME.out.bin`, con los bytes tal como los tiene el dispositivo.</translation>
    </message>
    <message>
        <source>The `.bin` files hold inputs as the bytes that the device gets. They do not follow a change of the params.</source>
        <translation>Los archivos `.bin` contienen entradas, con los bytes tal como los recibe el dispositivo. No se actualizan si cambian los parámetros.</translation>
    </message>
    <message>
        <source>%1 already holds other files of these names: %2.</source>
        <translation>%1 ya contiene otros archivos con estos nombres: %2.</translation>
    </message>
    <message>
        <source>The project is in %1. Its README.md says how to run it.</source>
        <translation>El proyecto está en %1. Su README.md explica cómo ejecutarlo.</translation>
    </message>
    <message>
        <source>Choose another folder, or add `--force` to replace them.</source>
        <translation>Elige otra carpeta, o agrega `--force` para reemplazarlos.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>No se pudo crear la carpeta %1.</translation>
    </message>
    <message>
        <source>Students: %1. Hand-ins: %2. Passed: %3.</source>
        <translation>Estudiantes: %1. Entregas: %2. Superadas: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could not be graded.</source>
        <translation>
            <numerusform>No se pudo calificar %n entrega.</numerusform>
            <numerusform>No se pudieron calificar %n entregas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) could be checked only in part.</source>
        <translation>
            <numerusform>%n entrega solo se pudo comprobar en parte.</numerusform>
            <numerusform>%n entregas solo se pudieron comprobar en parte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hand-in(s) held no answer that could be checked.</source>
        <translation>
            <numerusform>%n entrega no contenía ninguna respuesta que se pudiera comprobar.</numerusform>
            <numerusform>%n entregas no contenían ninguna respuesta que se pudiera comprobar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the students&apos; copy of the course, which has no hidden cases.</source>
        <translation>Esta es la copia del curso para estudiantes, que no tiene casos ocultos.</translation>
    </message>
    <message>
        <source>Grade with the course&apos;s folder, or with a pack that has the solutions.</source>
        <translation>Califica con la carpeta del curso, o con un paquete que tenga las soluciones.</translation>
    </message>
    <message>
        <source>Checking this answer broke off.</source>
        <translation>La comprobación de esta respuesta se interrumpió.</translation>
    </message>
    <message>
        <source>Points: %1 of %2</source>
        <translation>Puntos: %1 de %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Points</source>
        <comment>of a grade</comment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Result</source>
        <comment>of a case</comment>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Hidden: %1</source>
        <comment>a case</comment>
        <translation>Oculto: %1</translation>
    </message>
    <message>
        <source>Not run.</source>
        <translation>No se ejecutó.</translation>
    </message>
    <message>
        <source>This answer could not be graded, which need not be its fault.</source>
        <translation>No se pudo calificar esta respuesta, y puede que la causa no esté en ella.</translation>
    </message>
    <message>
        <source>None of the files that were sent is a source or a hand-in.</source>
        <translation>Ninguno de los archivos enviados es código fuente ni una entrega.</translation>
    </message>
    <message>
        <source>Only the first %1 answers were read.</source>
        <translation>Solo se leyeron las primeras %1 respuestas.</translation>
    </message>
    <message>
        <source>The hand-in is for the course `%1`.</source>
        <translation>La entrega es del curso `%1`.</translation>
    </message>
    <message>
        <source>The name `%1` tells no lesson of this course.</source>
        <translation>El nombre `%1` no indica ninguna lección de este curso.</translation>
    </message>
    <message>
        <source>Name the file after the lesson&apos;s id, or grade one lesson at a time.</source>
        <translation>Pon al archivo el id de la lección como nombre, o califica las lecciones de una en una.</translation>
    </message>
    <message>
        <source>%1 is a link, and was not followed.</source>
        <translation>%1 es un enlace, y no se siguió.</translation>
    </message>
    <message>
        <source>There are no hand-ins in %1.</source>
        <translation>No hay entregas en %1.</translation>
    </message>
    <message>
        <source>Give each student a folder, as in `STUDENT/LESSON.cl`, or use the archive as it comes from Moodle.</source>
        <translation>Crea una carpeta por estudiante, como en `STUDENT/LESSON.cl`, o usa el archivo comprimido tal como sale de Moodle.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`.</source>
        <translation>`%1` falló con `%2`.</translation>
    </message>
    <message>
        <source>`%1` failed with `%2`, and the program does not check that.</source>
        <translation>`%1` falló con `%2`, y el programa no lo comprueba.</translation>
    </message>
    <message>
        <source>`%1` is given `%2`, which the program has released.</source>
        <translation>`%1` recibe `%2`, que el programa ya ha liberado.</translation>
    </message>
    <message>
        <source>Release each object once, after its last use.</source>
        <translation>Libera cada objeto una sola vez, después de su último uso.</translation>
    </message>
    <message>
        <source>The usual cause is an index outside a buffer, or a transfer that is larger than its host memory.</source>
        <translation>La causa habitual es un índice fuera de un búfer, o una transferencia mayor que su memoria en el host.</translation>
    </message>
    <message>
        <source>Run the program on the simulator, which checks every access.</source>
        <translation>Ejecuta el programa en el simulador, que comprueba cada acceso.</translation>
    </message>
    <message>
        <source>The program crashed with `%1` inside `%2`.</source>
        <translation>El programa se interrumpió con `%1` dentro de `%2`.</translation>
    </message>
    <message>
        <source>A pointer or a size among the arguments is wrong, or memory was damaged earlier.</source>
        <translation>Algún puntero o tamaño de los argumentos es incorrecto, o la memoria se dañó antes.</translation>
    </message>
    <message>
        <source>It used memory that is not its own: through a null or freed pointer, past the end of an array, or with arrays too large for the stack.</source>
        <translation>Usó memoria que no es suya: con un puntero nulo o liberado, más allá del final de un array, o con arrays que no caben en la pila.</translation>
    </message>
    <message>
        <source>An assertion failed, an exception was not caught, or the heap was found damaged.</source>
        <translation>Falló una aserción, no se capturó una excepción o se detectaron daños en la memoria dinámica.</translation>
    </message>
    <message>
        <source>The system ends a program in this way when memory runs out.</source>
        <translation>El sistema termina así un programa cuando se agota la memoria.</translation>
    </message>
    <message>
        <source>The program did not end within %1, and was stopped.</source>
        <translation>El programa no terminó en %1, y fue detenido.</translation>
    </message>
    <message>
        <source>Commands may be waiting for a user event that is never set.</source>
        <translation>Puede que haya comandos esperando un evento de usuario que nunca se activa.</translation>
    </message>
    <message>
        <source>The program ended with the exception `%1`.</source>
        <translation>El programa terminó con la excepción `%1`.</translation>
    </message>
    <message>
        <source>The program printed more than %1, and the rest was dropped.</source>
        <translation>El programa imprimió más de %1, y el resto se descartó.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n call(s) of OpenCL could be observed.</source>
        <translation>
            <numerusform>Solo se pudo observar %n llamada a OpenCL, la primera.</numerusform>
            <numerusform>Solo se pudieron observar las primeras %n llamadas a OpenCL.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program asks for a device of the type `%1`. It runs on %2, which is of another type.</source>
        <translation>El programa pide un dispositivo de tipo `%1`. Se ejecuta en %2, que es de otro tipo.</translation>
    </message>
    <message>
        <source>Ask for `CL_DEVICE_TYPE_DEFAULT`, or fall back on it, or choose another device.</source>
        <translation>Pide `CL_DEVICE_TYPE_DEFAULT`, o úsalo como alternativa, o elige otro dispositivo.</translation>
    </message>
    <message>
        <source>Its reasons are in the build log: get `CL_PROGRAM_BUILD_LOG` from `clGetProgramBuildInfo`, and print it.</source>
        <translation>Los motivos están en el registro de compilación: obtén `CL_PROGRAM_BUILD_LOG` con `clGetProgramBuildInfo` e imprímelo.</translation>
    </message>
    <message>
        <source>The program has not been built for this device.</source>
        <translation>El programa no se ha compilado para este dispositivo.</translation>
    </message>
    <message>
        <source>Call `clBuildProgram` first.</source>
        <translation>Llama antes a `clBuildProgram`.</translation>
    </message>
    <message>
        <source>A range has one to three dimensions, and a `size_t` of at least 1 for each.</source>
        <translation>Un rango tiene de una a tres dimensiones, y para cada una un `size_t` de al menos 1.</translation>
    </message>
    <message>
        <source>The size is %1 bytes. A buffer on this device has between 1 and %2.</source>
        <translation>El tamaño es de %1 bytes. En este dispositivo, un búfer tiene entre 1 y %2.</translation>
    </message>
    <message>
        <source>A host pointer needs the flag `CL_MEM_COPY_HOST_PTR` or `CL_MEM_USE_HOST_PTR`, and these flags need a host pointer.</source>
        <translation>Un puntero del host necesita el indicador `CL_MEM_COPY_HOST_PTR` o `CL_MEM_USE_HOST_PTR`, y estos indicadores necesitan un puntero del host.</translation>
    </message>
    <message>
        <source>An event has times only if its queue was made with `CL_QUEUE_PROFILING_ENABLE`, and only once its command is complete.</source>
        <translation>Un evento solo tiene tiempos si su cola se creó con `CL_QUEUE_PROFILING_ENABLE`, y solo cuando su comando ha terminado.</translation>
    </message>
    <message>
        <source>A wait list must hold as many valid events as its length says, and be `NULL` if that is 0.</source>
        <translation>Una lista de espera debe contener tantos eventos válidos como indica su longitud, y ser `NULL` si esta es 0.</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>El dispositivo no admite imágenes con este formato.</translation>
    </message>
    <message>
        <source>A kernel has crashed, or needs more registers or local memory than the device has. The code may come from an earlier launch.</source>
        <translation>Un kernel ha fallado, o necesita más registros o más memoria local de lo que tiene el dispositivo. El código de error puede venir de un lanzamiento anterior.</translation>
    </message>
    <message>
        <source>The kernel `%1` has no parameter %2. They are counted from 0.</source>
        <translation>El kernel `%1` no tiene el parámetro %2. Se cuentan desde 0.</translation>
    </message>
    <message>
        <source>The argument has %1 bytes, and does not fit the parameter `%2` of `%3`.</source>
        <translation>El argumento tiene %1 bytes, y no encaja en el parámetro `%2` de `%3`.</translation>
    </message>
    <message>
        <source>A buffer is given as `sizeof(cl_mem), &amp;buffer`, a number with exactly the parameter&apos;s type, and local memory as its bytes and `NULL`.</source>
        <translation>Un búfer se pasa como `sizeof(cl_mem), &amp;buffer`; un número, con el tipo exacto del parámetro, y la memoria local, como sus bytes y `NULL`.</translation>
    </message>
    <message>
        <source>The parameter `%1` of `%2` has no argument.</source>
        <translation>El parámetro `%1` de `%2` no tiene argumento.</translation>
    </message>
    <message>
        <source>Set argument %1 before the launch. They are counted from 0.</source>
        <translation>Fija el argumento %1 antes del lanzamiento. Se cuentan desde 0.</translation>
    </message>
    <message>
        <source>The global size counts work-items, not groups as CUDA&apos;s grid does.</source>
        <translation>El tamaño global cuenta work-items, no grupos como la malla de CUDA.</translation>
    </message>
    <message>
        <source>Keep within `CL_KERNEL_WORK_GROUP_SIZE` from `clGetKernelWorkGroupInfo`, and to the kernel&apos;s `reqd_work_group_size` if it has one.</source>
        <translation>No superes el `CL_KERNEL_WORK_GROUP_SIZE` que da `clGetKernelWorkGroupInfo`, y respeta el `reqd_work_group_size` del kernel, si lo tiene.</translation>
    </message>
    <message>
        <source>It asks for %1 bytes from offset %2, and `%3` has %4.</source>
        <translation>Pide %1 bytes desde el desplazamiento %2, y `%3` tiene %4.</translation>
    </message>
    <message>
        <source>A queue, and the kernels, buffers and events given to it, must belong to one context.</source>
        <translation>Una cola y los kernels, búferes y eventos que recibe deben pertenecer a un mismo contexto.</translation>
    </message>
    <message>
        <source>The room for the answer is too small, or this device does not know the query.</source>
        <translation>El espacio para la respuesta es demasiado pequeño, o este dispositivo no conoce la consulta.</translation>
    </message>
    <message>
        <source>The device lacks this feature, or the flags of the object forbid it.</source>
        <translation>El dispositivo carece de esta característica, o los indicadores del objeto la prohíben.</translation>
    </message>
    <message>
        <source>An object among its arguments is not valid: it was never made, or making it failed, or it has been released.</source>
        <translation>Uno de los objetos que recibe no es válido: nunca se creó, falló su creación o ya se ha liberado.</translation>
    </message>
    <message>
        <source>The driver refuses one of the arguments.</source>
        <translation>El controlador rechaza uno de los argumentos.</translation>
    </message>
    <message>
        <source>The manual page of `%1` lists the causes of this code.</source>
        <translation>La página de manual de `%1` enumera las causas de este código.</translation>
    </message>
    <message>
        <source>`%1` is never released.</source>
        <translation>`%1` nunca se libera.</translation>
    </message>
    <message numerus="yes">
        <source>This line makes %n object(s) that are never released.</source>
        <translation>
            <numerusform>Esta línea crea %n objeto que nunca se libera.</numerusform>
            <numerusform>Esta línea crea %n objetos que nunca se liberan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each command that is asked for an event makes a new one.</source>
        <translation>Cada comando al que se le pide un evento crea uno nuevo.</translation>
    </message>
    <message>
        <source>Call `%1` after the last use, and once more for each retain.</source>
        <translation>Llama a `%1` después del último uso, y una vez más por cada retención.</translation>
    </message>
    <message>
        <source>A buffer keeps its contents from launch to launch, and on a graphics card a transfer often takes longer than the kernel.</source>
        <translation>Un búfer conserva su contenido de un lanzamiento a otro, y en una tarjeta gráfica una transferencia suele tardar más que el kernel.</translation>
    </message>
    <message>
        <source>What came down from `%1` goes up to `%2` unchanged.</source>
        <translation>Lo que se descargó de `%1` se carga en `%2` sin cambios.</translation>
    </message>
    <message>
        <source>Leave it on the device: give that buffer to the next kernel, or swap the buffers.</source>
        <translation>Déjalo en el dispositivo: pasa ese búfer al kernel siguiente, o intercambia los búferes.</translation>
    </message>
    <message>
        <source>`%1` already holds what is uploaded here.</source>
        <translation>`%1` ya contiene lo que se carga aquí.</translation>
    </message>
    <message>
        <source>Upload it once, before the loop.</source>
        <translation>Cárgalo una sola vez, antes del bucle.</translation>
    </message>
    <message>
        <source>`%1` is downloaded in every step, and the loop does not use it.</source>
        <translation>`%1` se descarga en cada paso, y el bucle no lo usa.</translation>
    </message>
    <message>
        <source>Download it once, after the loop.</source>
        <translation>Descárgalo una sola vez, después del bucle.</translation>
    </message>
    <message>
        <source>OpenCL counts sizes in bytes, and `%1` counts elements.</source>
        <translation>OpenCL cuenta los tamaños en bytes, y `%1` cuenta elementos.</translation>
    </message>
    <message>
        <source>Write `%1`.</source>
        <translation>Escribe `%1`.</translation>
    </message>
    <message>
        <source>The buffer `%1` has %2 bytes, and needs %3.</source>
        <translation>El búfer `%1` tiene %2 bytes, y necesita %3.</translation>
    </message>
    <message>
        <source>The local memory `%1` has %2 bytes, and needs %3.</source>
        <translation>La memoria local `%1` tiene %2 bytes, y necesita %3.</translation>
    </message>
    <message>
        <source>This call covers only %1 of the %2 bytes of `%3`.</source>
        <translation>Esta llamada solo cubre %1 de los %2 bytes de `%3`.</translation>
    </message>
    <message>
        <source>Make the call blocking, or first wait for its event or for the queue to finish.</source>
        <translation>Haz que la llamada sea bloqueante, o espera antes a su evento o a que termine la cola.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data arrives later.</source>
        <translation>Una llamada no bloqueante solo encola la transferencia. Los datos llegan después.</translation>
    </message>
    <message>
        <source>`%1` is used before the transfer from `%2` is known to be complete.</source>
        <translation>`%1` se usa sin saber aún si ha terminado la transferencia desde `%2`.</translation>
    </message>
    <message>
        <source>The program never waits for this transfer from `%1`.</source>
        <translation>El programa nunca espera a esta transferencia desde `%1`.</translation>
    </message>
    <message>
        <source>The host memory of this upload to `%1` is changed or freed before the upload is known to be complete.</source>
        <translation>La memoria del host de esta carga en `%1` se modifica o se libera sin saber aún si la carga ha terminado.</translation>
    </message>
    <message>
        <source>A call that does not block only queues the transfer. The data is taken later.</source>
        <translation>Una llamada no bloqueante solo encola la transferencia. Los datos se toman después.</translation>
    </message>
    <message>
        <source>The kernel `%1` is launched while `%2` is mapped for writing.</source>
        <translation>El kernel `%1` se lanza mientras `%2` está mapeado para escritura.</translation>
    </message>
    <message>
        <source>What the host writes through a map reaches the device only with the unmap.</source>
        <translation>Lo que el host escribe en un búfer mapeado solo llega al dispositivo al desmapearlo.</translation>
    </message>
    <message>
        <source>Unmap the buffer before the launch.</source>
        <translation>Desmapea el búfer antes del lanzamiento.</translation>
    </message>
    <message>
        <source>The compiler cannot find the header `%1`.</source>
        <translation>El compilador no encuentra la cabecera `%1`.</translation>
    </message>
    <message>
        <source>Put it beside the program, or install the development package of its library.</source>
        <translation>Ponla junto al programa, o instala el paquete de desarrollo de su biblioteca.</translation>
    </message>
    <message>
        <source>`%1` is defined nowhere.</source>
        <translation>No hay ninguna definición de `%1`.</translation>
    </message>
    <message>
        <source>Check its spelling. Sources beside the program are built with it, unless they have a `main` of their own.</source>
        <translation>Revisa cómo está escrito el nombre. Los archivos fuente que están junto al programa se compilan con él, salvo que tengan su propio `main`.</translation>
    </message>
    <message>
        <source>The program could not be built.</source>
        <translation>No se pudo compilar el programa.</translation>
    </message>
    <message>
        <source>The program&apos;s calls of OpenCL could not be observed, and are unchecked.</source>
        <translation>Las llamadas del programa a OpenCL no se pudieron observar, y quedan sin comprobar.</translation>
    </message>
    <message>
        <source>That needs a `libOpenCL.so` that knows layers, such as that of ocl-icd 2.3. See whether `LD_LIBRARY_PATH` leads to an older one.</source>
        <translation>Para eso hace falta una `libOpenCL.so` que admita capas, como la de ocl-icd 2.3. Mira si `LD_LIBRARY_PATH` lleva a una más antigua.</translation>
    </message>
    <message>
        <source>A host program runs on this computer, and cannot use a device of another.</source>
        <translation>Un programa host se ejecuta en este equipo, y no puede usar un dispositivo de otro.</translation>
    </message>
    <message>
        <source>OpenCL leaves the result undefined: it may work on one device and not on another.</source>
        <translation>OpenCL deja el resultado indefinido: puede funcionar en un dispositivo y en otro no.</translation>
    </message>
    <message>
        <source>The kernel writes `%1`, which was created with `CL_MEM_READ_ONLY`.</source>
        <translation>El kernel escribe en `%1`, que se creó con `CL_MEM_READ_ONLY`.</translation>
    </message>
    <message>
        <source>The kernel reads `%1`, which was created with `CL_MEM_WRITE_ONLY`.</source>
        <translation>El kernel lee `%1`, que se creó con `CL_MEM_WRITE_ONLY`.</translation>
    </message>
    <message>
        <source>The flags say what kernels may do, not the host. Use `CL_MEM_READ_WRITE`.</source>
        <translation>Los indicadores dicen qué pueden hacer los kernels, no el host. Usa `CL_MEM_READ_WRITE`.</translation>
    </message>
    <message>
        <source>The kernel writes a part of `%1` that is also a part of `%2`.</source>
        <translation>El kernel escribe en una parte de `%1` que también es parte de `%2`.</translation>
    </message>
    <message>
        <source>Pass sub-buffers that do not overlap, or one buffer and an offset.</source>
        <translation>Pasa subbúferes que no se solapen, o un solo búfer y un desplazamiento.</translation>
    </message>
    <message>
        <source>Checking launch %1 of %2…</source>
        <translation>Comprobando el lanzamiento %1 de %2…</translation>
    </message>
    <message>
        <source>`%1` is not a host program.</source>
        <translation>`%1` no es un programa host.</translation>
    </message>
    <message>
        <source>The name of one ends in `.c`, `.cpp` or `.py`.</source>
        <translation>El nombre de un programa host termina en `.c`, `.cpp` o `.py`.</translation>
    </message>
    <message>
        <source>Run the program with smaller or fewer launches, or allow more time.</source>
        <translation>Ejecuta el programa con lanzamientos más pequeños o menos numerosos, o concédele más tiempo.</translation>
    </message>
    <message>
        <source>The launch was not traced, because there was no room to keep it.</source>
        <translation>El lanzamiento no se trazó, porque no había espacio para guardarlo.</translation>
    </message>
    <message>
        <source>The kernel was not traced, because its program was linked or made from a binary.</source>
        <translation>El kernel no se trazó, porque su programa se enlazó o se creó a partir de un binario.</translation>
    </message>
    <message>
        <source>Build it from its source with `clBuildProgram`.</source>
        <translation>Compílalo desde su código fuente con `clBuildProgram`.</translation>
    </message>
    <message>
        <source>The program was stopped after %1, while the simulator was still at work on `%2`.</source>
        <translation>El programa fue detenido tras %1, cuando el simulador aún trabajaba en `%2`.</translation>
    </message>
    <message>
        <source>The simulator is thousands of times slower than a device. The rest of the program has not run, and is unchecked.</source>
        <translation>El simulador es miles de veces más lento que un dispositivo. El resto del programa no se ha ejecutado, y queda sin comprobar.</translation>
    </message>
    <message>
        <source>Launches that were checked in part or not at all: %1.</source>
        <translation>Lanzamientos comprobados solo en parte o sin comprobar: %1.</translation>
    </message>
    <message>
        <source>Queued, but never run: %1.</source>
        <translation>En cola, pero sin ejecutar: %1.</translation>
    </message>
    <message>
        <source>Launches of `%1` checked to their end: %2 of %3.</source>
        <translation>Lanzamientos de `%1` comprobados hasta el final: %2 de %3.</translation>
    </message>
    <message>
        <source>This is launch %1, queued on line %2.</source>
        <translation>Este es el lanzamiento %1, encolado en la línea %2.</translation>
    </message>
    <message>
        <source>The program needs `%1`, which is not installed.</source>
        <translation>El programa necesita `%1`, que no está instalado.</translation>
    </message>
    <message>
        <source>Install it with this system&apos;s package manager.</source>
        <translation>Instálalo con el gestor de paquetes de este sistema.</translation>
    </message>
    <message>
        <source>Install it with `%1`.</source>
        <translation>Instálalo con `%1`.</translation>
    </message>
    <message>
        <source>`%1` cannot be started.</source>
        <translation>No se puede iniciar `%1`.</translation>
    </message>
    <message>
        <source>`%1` did not end within %2.</source>
        <translation>`%1` no terminó en %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a zip archive.</source>
        <translation>%1 no se puede leer como archivo zip.</translation>
    </message>
    <message>
        <source>It may be incomplete, or have a password.</source>
        <translation>Puede que esté incompleto o que tenga contraseña.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files.</source>
        <translation>%1 contiene más de %2 archivos.</translation>
    </message>
    <message>
        <source>%1 is refused, because `%2` in it leads out of its folder.</source>
        <translation>Se rechaza %1, porque contiene `%2`, que lleva fuera de su carpeta.</translation>
    </message>
    <message>
        <source>`%2` in %1 unpacks to more than the %3 that are left for it.</source>
        <translation>`%2`, en %1, ocupa al descomprimirse más de los %3 que le quedan.</translation>
    </message>
    <message>
        <source>%1 holds other files, and no course.</source>
        <translation>%1 contiene otros archivos, y ningún curso.</translation>
    </message>
    <message>
        <source>Choose a course&apos;s folder, or a new or empty one.</source>
        <translation>Elige la carpeta de un curso, o una nueva o vacía.</translation>
    </message>
    <message>
        <source>%1 is not a hand-in, or it is damaged.</source>
        <translation>%1 no es una entrega, o está dañado.</translation>
    </message>
    <message>
        <source>Export it again, and send the file as it is.</source>
        <translation>Vuelve a exportar la entrega y envía el archivo tal cual.</translation>
    </message>
    <message>
        <source>%1 has format %2, and this Clatelier reads format %3.</source>
        <translation>%1 tiene el formato %2, y este Clatelier lee el formato %3.</translation>
    </message>
    <message>
        <source>To remember</source>
        <translation>Para recordar</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>The case `%1` cannot be read.</source>
        <translation>No se puede leer el caso `%1`.</translation>
    </message>
    <message>
        <source>Write it as `n = 13, k = 0.5`.</source>
        <translation>Escríbelo como `n = 13, k = 0.5`.</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tu ejercicio</translation>
    </message>
    <message>
        <source>Share the work among all the work-items.</source>
        <translation>Reparte el trabajo entre todos los work-items.</translation>
    </message>
    <message>
        <source>The starter passes already, which leaves nothing to do.</source>
        <translation>El código inicial ya supera la comprobación, así que no queda nada por hacer.</translation>
    </message>
    <message>
        <source>Write your code here.</source>
        <translation>Escribe aquí tu código.</translation>
    </message>
    <message>
        <source>A lesson needs a title, and a task.</source>
        <translation>Una lección necesita un título y un ejercicio.</translation>
    </message>
    <message>
        <source>Choose at least one buffer whose values are checked.</source>
        <translation>Elige al menos un búfer cuyos valores se comprueben.</translation>
    </message>
    <message>
        <source>%1 is not a pack of lessons.</source>
        <translation>%1 no es un paquete de lecciones.</translation>
    </message>
    <message>
        <source>`clatelier-cli pack` makes one of a course&apos;s folder.</source>
        <translation>`clatelier-cli pack` crea uno a partir de la carpeta de un curso.</translation>
    </message>
    <message>
        <source>This pack has format %1, and this Clatelier reads format %2.</source>
        <translation>Este paquete tiene el formato %1, y este Clatelier lee el formato %2.</translation>
    </message>
    <message>
        <source>The expected values of a full-size case need a real device.</source>
        <translation>Los valores esperados de un caso de tamaño completo necesitan un dispositivo real.</translation>
    </message>
    <message>
        <source>%1 is written, with the solutions. Do not give it to students as homework.</source>
        <translation>Se guardó %1, con las soluciones. No se lo des a los estudiantes como tarea.</translation>
    </message>
    <message>
        <source>%1 is written, without solutions or hidden cases.</source>
        <translation>Se guardó %1, sin soluciones ni casos ocultos.</translation>
    </message>
    <message>
        <source>The source could not be ported.</source>
        <translation>No se pudo portar el código.</translation>
    </message>
    <message>
        <source>This line is not valid in OpenCL C, even after porting.</source>
        <translation>Esta línea no es válida en OpenCL C, ni siquiera después de portarla.</translation>
    </message>
    <message>
        <source>This file has no `__global__` function to port.</source>
        <translation>Este archivo no tiene ninguna función `__global__` que portar.</translation>
    </message>
    <message>
        <source>Open the file in which the kernels are defined.</source>
        <translation>Abre el archivo en el que se definen los kernels.</translation>
    </message>
    <message>
        <source>A function that the host launches is a `__kernel`. In OpenCL, `__global` is a kind of memory.</source>
        <translation>Una función que lanza el host es un `__kernel`. En OpenCL, `__global` es un tipo de memoria.</translation>
    </message>
    <message>
        <source>Every function in an OpenCL source runs on the device, so none needs a mark.</source>
        <translation>Todas las funciones de un código OpenCL se ejecutan en el dispositivo, así que no hace falta marcarlas.</translation>
    </message>
    <message>
        <source>A thread is a work-item, and its place in its block is its local id. The dimensions x, y and z are 0, 1 and 2.</source>
        <translation>Un hilo es un work-item, y su posición en el bloque es su id local. Las dimensiones x, y, z son 0, 1 y 2.</translation>
    </message>
    <message>
        <source>A block is a work-group, and its place in the grid is its group id.</source>
        <translation>Un bloque es un work-group, y su posición en la malla es su id de grupo.</translation>
    </message>
    <message>
        <source>The size of a block is the local size.</source>
        <translation>El tamaño de un bloque es el tamaño local.</translation>
    </message>
    <message>
        <source>The size of the grid is the number of work-groups.</source>
        <translation>El tamaño de la malla es el número de work-groups.</translation>
    </message>
    <message>
        <source>OpenCL works out a work-item&apos;s place in the whole launch for you.</source>
        <translation>OpenCL calcula por ti la posición de un work-item en todo el lanzamiento.</translation>
    </message>
    <message>
        <source>The global size counts all work-items, not work-groups.</source>
        <translation>El tamaño global cuenta todos los work-items, no los work-groups.</translation>
    </message>
    <message>
        <source>CUDA&apos;s ids have 32 bits and OpenCL&apos;s may have 64. The cast keeps the arithmetic the same.</source>
        <translation>Los id de CUDA tienen 32 bits y los de OpenCL pueden tener 64. Con el cast, la aritmética no cambia.</translation>
    </message>
    <message>
        <source>The size is read once, since PoCL can get wrong results from a loop that has a barrier in its body and `get_local_size` in its condition.</source>
        <translation>El tamaño se lee una sola vez, porque PoCL puede dar resultados incorrectos con un bucle que tenga una barrera en el cuerpo y `get_local_size` en la condición.</translation>
    </message>
    <message>
        <source>`__syncthreads` orders both shared and global memory within a block, so the barrier has both flags.</source>
        <translation>`__syncthreads` ordena tanto la memoria compartida como la global dentro de un bloque, así que la barrera lleva los dos indicadores.</translation>
    </message>
    <message>
        <source>A fence orders one work-item&apos;s own reads and writes. It makes nobody wait.</source>
        <translation>Un fence ordena las lecturas y escrituras del propio work-item. No hace esperar a nadie.</translation>
    </message>
    <message>
        <source>OpenCL has the same atomic operation under another name. It too returns the old value.</source>
        <translation>OpenCL tiene la misma operación atómica con otro nombre. También devuelve el valor anterior.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no atomic addition of real numbers. The function at the top tries again until no other work-item has come between.</source>
        <translation>OpenCL 1.2 no tiene suma atómica de números reales. La función del principio lo reintenta hasta que ningún otro work-item se interpone.</translation>
    </message>
    <message>
        <source>CUDA&apos;s version wraps round at a limit, which `atomic_inc` and `atomic_dec` do not. The function at the top does.</source>
        <translation>La versión de CUDA da la vuelta al llegar a un límite, y `atomic_inc` y `atomic_dec` no. La función del principio sí lo hace.</translation>
    </message>
    <message>
        <source>These lines supply what CUDA has built in.</source>
        <translation>Estas líneas aportan lo que CUDA trae integrado.</translation>
    </message>
    <message>
        <source>OpenCL C lacks this function, so it is defined at the top.</source>
        <translation>OpenCL C no tiene esta función, así que se define al principio.</translation>
    </message>
    <message>
        <source>Something here could not be ported. It is switched off, so that the rest builds.</source>
        <translation>Aquí hay algo que no se pudo portar. Está desactivado, para que el resto compile.</translation>
    </message>
    <message>
        <source>A pointer must name its address space. What `cudaMalloc` gives is `__global`.</source>
        <translation>Un puntero debe indicar su espacio de direcciones. Lo que da `cudaMalloc` es `__global`.</translation>
    </message>
    <message>
        <source>A pointer must name the address space that it leads into. Without one it would be private.</source>
        <translation>Un puntero debe indicar el espacio de direcciones al que apunta. Si no, sería el privado.</translation>
    </message>
    <message>
        <source>A function takes pointers into one address space only, so there is a copy for each way in which it is called.</source>
        <translation>Una función solo admite punteros a un espacio de direcciones, así que hay una copia por cada forma de llamarla.</translation>
    </message>
    <message>
        <source>CUDA&apos;s shared memory is OpenCL&apos;s local memory. What CUDA calls local is private.</source>
        <translation>La memoria compartida de CUDA es la memoria local de OpenCL. La que CUDA llama local es la privada.</translation>
    </message>
    <message>
        <source>Local memory can be declared only in a kernel&apos;s outermost scope, so the variable has moved there.</source>
        <translation>La memoria local solo se puede declarar en el ámbito más externo de un kernel, así que la variable se ha movido allí.</translation>
    </message>
    <message>
        <source>Local memory whose size the host chooses is a parameter. The third number in `&lt;&lt;&lt;…&gt;&gt;&gt;` becomes the size of that argument.</source>
        <translation>La memoria local cuyo tamaño elige el host es un parámetro. El tercer número de `&lt;&lt;&lt;…&gt;&gt;&gt;` pasa a ser el tamaño de ese argumento.</translation>
    </message>
    <message>
        <source>Constant memory with its values in the source stays as it is.</source>
        <translation>La memoria constante con sus valores en el código se queda como está.</translation>
    </message>
    <message>
        <source>The host cannot write to a variable of an OpenCL source, so this one is a parameter of each kernel that uses it.</source>
        <translation>El host no puede escribir en una variable de un código OpenCL, así que esta es un parámetro de cada kernel que la usa.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no global variables, so this one is a buffer that is passed to each kernel that uses it.</source>
        <translation>OpenCL 1.2 no tiene variables globales, así que esta es un búfer que se pasa a cada kernel que la usa.</translation>
    </message>
    <message>
        <source>This variable belongs to the kernel now, which hands it down to the functions that use it.</source>
        <translation>Esta variable pertenece ahora al kernel, que se la pasa a las funciones que la usan.</translation>
    </message>
    <message>
        <source>The variable is reached through a pointer now.</source>
        <translation>Ahora se accede a la variable a través de un puntero.</translation>
    </message>
    <message>
        <source>A buffer is one run of elements. This pointer sees it as rows.</source>
        <translation>Un búfer es una única secuencia de elementos. Este puntero lo ve como filas.</translation>
    </message>
    <message>
        <source>The host cannot put a buffer inside a struct. The fields come one by one, and the kernel puts them together.</source>
        <translation>El host no puede poner un búfer dentro de un struct. Los campos llegan uno a uno, y el kernel los reúne.</translation>
    </message>
    <message>
        <source>A variable outside all functions must be in constant memory.</source>
        <translation>Una variable declarada fuera de toda función debe estar en memoria constante.</translation>
    </message>
    <message>
        <source>In C, only an `enum` or a macro can give an array its size.</source>
        <translation>En C, solo un `enum` o una macro pueden dar su tamaño a un array.</translation>
    </message>
    <message>
        <source>OpenCL C cannot work this out while it compiles, so its value stands here.</source>
        <translation>OpenCL C no puede calcular esto al compilar, así que aquí figura su valor.</translation>
    </message>
    <message>
        <source>The size of `bool` and `size_t` depends on the device, so memory and arguments use types of a fixed size.</source>
        <translation>El tamaño de `bool` y de `size_t` depende del dispositivo, así que la memoria y los argumentos usan tipos de tamaño fijo.</translation>
    </message>
    <message>
        <source>One name serves `float` and `double`: the argument&apos;s type decides.</source>
        <translation>Un mismo nombre sirve para `float` y `double`: decide el tipo del argumento.</translation>
    </message>
    <message>
        <source>The `native_` functions are the fast and less exact ones. Their last digits differ between devices.</source>
        <translation>Las funciones `native_` son las rápidas y menos exactas. Sus últimas cifras varían de un dispositivo a otro.</translation>
    </message>
    <message>
        <source>Real numbers have `fmin` and `fmax`, which treat NaN as CUDA does.</source>
        <translation>Para los números reales están `fmin` y `fmax`, que tratan NaN igual que CUDA.</translation>
    </message>
    <message>
        <source>In OpenCL, `abs` takes integers only and returns an unsigned one. Real numbers have `fabs`.</source>
        <translation>En OpenCL, `abs` solo admite enteros y devuelve uno sin signo. Para los números reales está `fabs`.</translation>
    </message>
    <message>
        <source>CUDA converted this value by itself. OpenCL needs the exact type to choose the function.</source>
        <translation>CUDA convertía este valor por su cuenta. OpenCL necesita el tipo exacto para elegir la función.</translation>
    </message>
    <message>
        <source>A vector is written as its type in brackets, then its lanes.</source>
        <translation>Un vector se escribe con su tipo entre paréntesis, seguido de sus componentes.</translation>
    </message>
    <message>
        <source>A lane of a vector has no address of its own, so it is counted from that of the vector.</source>
        <translation>Un componente de un vector no tiene dirección propia, así que se calcula a partir de la del vector.</translation>
    </message>
    <message>
        <source>In OpenCL C, `long` always has 64 bits, and there is no `long long`.</source>
        <translation>En OpenCL C, `long` siempre tiene 64 bits, y no existe `long long`.</translation>
    </message>
    <message>
        <source>OpenCL C uses this name itself, or it is taken here.</source>
        <translation>OpenCL C ya usa este nombre, o aquí está ocupado.</translation>
    </message>
    <message>
        <source>OpenCL C has no use for this word, or gives it another meaning.</source>
        <translation>OpenCL C no necesita esta palabra, o le da otro significado.</translation>
    </message>
    <message>
        <source>OpenCL C is C: it has no namespaces, and needs no `extern &quot;C&quot;`.</source>
        <translation>OpenCL C es C: no tiene espacios de nombres ni necesita `extern &quot;C&quot;`.</translation>
    </message>
    <message>
        <source>In C, only a `typedef` gives a type a name that stands alone.</source>
        <translation>En C, solo un `typedef` da a un tipo un nombre que se pueda usar solo.</translation>
    </message>
    <message>
        <source>Only the host calls this member, and a struct in C has none.</source>
        <translation>Solo el host llama a este método, y un struct de C no tiene métodos.</translation>
    </message>
    <message>
        <source>C has no references. A pointer does the same.</source>
        <translation>C no tiene referencias. Un puntero hace lo mismo.</translation>
    </message>
    <message>
        <source>C has no references. For reading alone, a copy does the same.</source>
        <translation>C no tiene referencias. Si solo se lee, una copia hace lo mismo.</translation>
    </message>
    <message>
        <source>In C, each function needs a name of its own, and an operator cannot be defined.</source>
        <translation>En C, cada función necesita su propio nombre, y no se pueden definir operadores.</translation>
    </message>
    <message>
        <source>C has no default arguments, so each call gives the value.</source>
        <translation>C no tiene argumentos por defecto, así que cada llamada indica el valor.</translation>
    </message>
    <message>
        <source>`%1` cannot be ported.</source>
        <translation>No se puede portar `%1`.</translation>
    </message>
    <message>
        <source>Write this part in plain C, then port the file again.</source>
        <translation>Escribe esta parte en C puro y vuelve a portar el archivo.</translation>
    </message>
    <message>
        <source>Exchange the values through `__shared__` memory, with `__syncthreads()` between writing and reading.</source>
        <translation>Intercambia los valores a través de memoria `__shared__`, con `__syncthreads()` entre la escritura y la lectura.</translation>
    </message>
    <message>
        <source>OpenCL C is C, and this is C++.</source>
        <translation>OpenCL C es C, y esto es C++.</translation>
    </message>
    <message>
        <source>Write the function for one type, and turn the template&apos;s numbers into macros.</source>
        <translation>Escribe la función para un solo tipo, y convierte en macros los números de la plantilla.</translation>
    </message>
    <message>
        <source>Use a plain struct, and functions that take it as a parameter.</source>
        <translation>Usa un struct simple y funciones que lo reciban como parámetro.</translation>
    </message>
    <message>
        <source>OpenCL 1.2 has no warps: work-items meet only in memory and at barriers.</source>
        <translation>OpenCL 1.2 no tiene warps: los work-items solo interactúan mediante la memoria y las barreras.</translation>
    </message>
    <message>
        <source>A barrier in OpenCL 1.2 returns nothing.</source>
        <translation>En OpenCL 1.2, una barrera no devuelve nada.</translation>
    </message>
    <message>
        <source>The work-group is the only group that OpenCL 1.2 can synchronise.</source>
        <translation>El work-group es el único grupo que OpenCL 1.2 puede sincronizar.</translation>
    </message>
    <message>
        <source>Use `__syncthreads()` within a block, and a second launch to wait for the whole grid.</source>
        <translation>Usa `__syncthreads()` dentro de un bloque, y un segundo lanzamiento para esperar a toda la malla.</translation>
    </message>
    <message>
        <source>OpenCL has images and samplers, which the host sets up in another way.</source>
        <translation>OpenCL tiene imágenes y samplers, que el host prepara de otra manera.</translation>
    </message>
    <message>
        <source>Read from a pointer instead, or pass an `image2d_t` and use `read_imagef`.</source>
        <translation>Lee de un puntero en su lugar, o pasa un `image2d_t` y usa `read_imagef`.</translation>
    </message>
    <message>
        <source>PTX is the assembly language of NVIDIA&apos;s devices alone.</source>
        <translation>PTX es un lenguaje ensamblador exclusivo de los dispositivos de NVIDIA.</translation>
    </message>
    <message>
        <source>An OpenCL kernel cannot allocate memory.</source>
        <translation>Un kernel de OpenCL no puede reservar memoria.</translation>
    </message>
    <message>
        <source>Use an array of a fixed size, or pass a buffer.</source>
        <translation>Usa un array de tamaño fijo, o pasa un búfer.</translation>
    </message>
    <message>
        <source>OpenCL has nothing that does the same.</source>
        <translation>OpenCL no tiene nada equivalente.</translation>
    </message>
    <message>
        <source>This file has no definition of it for the device.</source>
        <translation>Este archivo no contiene su definición para el dispositivo.</translation>
    </message>
    <message>
        <source>Copy the definition into this file, or include it.</source>
        <translation>Copia la definición en este archivo, o inclúyela.</translation>
    </message>
    <message>
        <source>Memory that work-items share cannot hold pointers in OpenCL 1.2.</source>
        <translation>En OpenCL 1.2, la memoria que comparten los work-items no puede contener punteros.</translation>
    </message>
    <message>
        <source>Keep the data in one array, and store indices in place of pointers.</source>
        <translation>Pon los datos en un solo array, y guarda índices en lugar de punteros.</translation>
    </message>
    <message>
        <source>This pointer leads into more than one address space.</source>
        <translation>Este puntero apunta a más de un espacio de direcciones.</translation>
    </message>
    <message>
        <source>Use one pointer for each kind of memory.</source>
        <translation>Usa un puntero para cada tipo de memoria.</translation>
    </message>
    <message>
        <source>The uses of this macro need different changes.</source>
        <translation>Los usos de esta macro requieren cambios distintos.</translation>
    </message>
    <message>
        <source>Turn the macro into a `__device__` function.</source>
        <translation>Convierte la macro en una función `__device__`.</translation>
    </message>
    <message>
        <source>This kernel needs `%1`, which could not be ported.</source>
        <translation>Este kernel necesita `%1`, que no se pudo portar.</translation>
    </message>
    <message>
        <source>This line could not be read as CUDA.</source>
        <translation>Esta línea no se pudo leer como CUDA.</translation>
    </message>
    <message>
        <source>It has a mistake, or uses something from a header that is not here.</source>
        <translation>Tiene un error, o usa algo de una cabecera que no está aquí.</translation>
    </message>
    <message>
        <source>`%1` has another size in OpenCL.</source>
        <translation>`%1` tiene otro tamaño en OpenCL.</translation>
    </message>
    <message>
        <source>A vector of three takes the room of four there.</source>
        <translation>Allí, un vector de tres ocupa lo mismo que uno de cuatro.</translation>
    </message>
    <message>
        <source>Use vectors of four on the host too, or `vload3` on an array of numbers.</source>
        <translation>Usa vectores de cuatro también en el host, o `vload3` sobre un array de números.</translation>
    </message>
    <message>
        <source>This counts on the threads of a warp running in step.</source>
        <translation>Esto da por hecho que los hilos de un warp avanzan al unísono.</translation>
    </message>
    <message>
        <source>OpenCL promises no such thing, so the result may be wrong.</source>
        <translation>OpenCL no lo garantiza, así que el resultado puede ser incorrecto.</translation>
    </message>
    <message>
        <source>Some work-items may return here, before a barrier.</source>
        <translation>Algunos work-items pueden terminar aquí, antes de una barrera.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s devices put up with that. In OpenCL, every work-item of a group must reach each barrier.</source>
        <translation>Los dispositivos de NVIDIA lo toleran. En OpenCL, todos los work-items de un grupo deben llegar a cada barrera.</translation>
    </message>
    <message>
        <source>Put the work under an `if`, and leave the barrier outside it.</source>
        <translation>Pon el trabajo dentro de un `if`, y deja fuera la barrera.</translation>
    </message>
    <message>
        <source>`%1` promises more than `mem_fence` does.</source>
        <translation>`%1` garantiza más que `mem_fence`.</translation>
    </message>
    <message>
        <source>In OpenCL 1.2, other work-groups are sure to see a write only after the launch.</source>
        <translation>En OpenCL 1.2, solo es seguro que otros work-groups vean una escritura después del lanzamiento.</translation>
    </message>
    <message>
        <source>`%1` is a copy now, so it does not see what the function writes.</source>
        <translation>Ahora `%1` es una copia, así que no ve lo que escribe la función.</translation>
    </message>
    <message>
        <source>Pass a pointer in place of the reference.</source>
        <translation>Pasa un puntero en lugar de la referencia.</translation>
    </message>
    <message>
        <source>This `assert` no longer checks anything.</source>
        <translation>Este `assert` ya no comprueba nada.</translation>
    </message>
    <message>
        <source>Change it in the launch form, or in the experiment file.</source>
        <translation>Cámbialo en el formulario de lanzamiento o en el archivo del experimento.</translation>
    </message>
    <message>
        <source>To get the same results, write a host program.</source>
        <translation>Para obtener los mismos resultados, escribe un programa host.</translation>
    </message>
    <message>
        <source>The value of `%1` is known only when the program runs, so it is a param with a guessed value.</source>
        <translation>El valor de `%1` solo se conoce al ejecutar el programa, así que es un parámetro del experimento con un valor supuesto.</translation>
    </message>
    <message>
        <source>The size of `%1` could not be worked out, so it has an element for each work-item.</source>
        <translation>No se pudo deducir el tamaño de `%1`, así que tiene un elemento por work-item.</translation>
    </message>
    <message>
        <source>The contents of `%1` could not be worked out, so they are made up.</source>
        <translation>No se pudo deducir el contenido de `%1`, así que se usan datos inventados.</translation>
    </message>
    <message>
        <source>`%1` holds other random numbers than in the CUDA program.</source>
        <translation>`%1` contiene números aleatorios distintos de los del programa CUDA.</translation>
    </message>
    <message>
        <source>No launch was found, so that of `%1` is guessed.</source>
        <translation>No se encontró ningún lanzamiento, así que el de `%1` es una suposición.</translation>
    </message>
    <message>
        <source>This launch is left out of the experiment.</source>
        <translation>Este lanzamiento queda fuera del experimento.</translation>
    </message>
    <message>
        <source>The program does not come here when it is started without arguments, or the way here could not be followed.</source>
        <translation>El programa no llega aquí si se inicia sin argumentos, o no se pudo seguir el camino hasta aquí.</translation>
    </message>
    <message>
        <source>`%1` points into the middle of a buffer, but the experiment passes all of it.</source>
        <translation>`%1` apunta al interior de un búfer, pero el experimento lo pasa entero.</translation>
    </message>
    <message>
        <source>A buffer is a handle, not an address: pass offsets as numbers.</source>
        <translation>Un búfer es un identificador, no una dirección: pasa los desplazamientos como números.</translation>
    </message>
    <message>
        <source>The host changes `%1` between launches, which the experiment does not.</source>
        <translation>El host modifica `%1` entre lanzamientos, cosa que el experimento no hace.</translation>
    </message>
    <message>
        <source>How often this loop runs is known only when the program runs, so the experiment has one round.</source>
        <translation>El número de iteraciones de este bucle solo se conoce al ejecutar el programa, así que el experimento hace una sola.</translation>
    </message>
    <message>
        <source>The program makes too many launches, so the experiment ends here.</source>
        <translation>El programa hace demasiados lanzamientos, así que el experimento termina aquí.</translation>
    </message>
    <message>
        <source>OpenCL C has the same under another name.</source>
        <translation>OpenCL C tiene lo mismo con otro nombre.</translation>
    </message>
    <message>
        <source>This is how C writes it.</source>
        <translation>Así se escribe en C.</translation>
    </message>
    <message>
        <source>The variable has become a parameter of the kernel.</source>
        <translation>La variable ha pasado a ser un parámetro del kernel.</translation>
    </message>
    <message>
        <source>Every OpenCL call returns its own error code.</source>
        <translation>Cada llamada a OpenCL devuelve su propio código de error.</translation>
    </message>
    <message>
        <source>Every command gives its own event, with its times if the queue has `CL_QUEUE_PROFILING_ENABLE`.</source>
        <translation>Cada comando da su propio evento, con sus tiempos si la cola tiene `CL_QUEUE_PROFILING_ENABLE`.</translation>
    </message>
    <message>
        <source>The host reaches the buffer through `clEnqueueMapBuffer`.</source>
        <translation>El host accede al búfer mediante `clEnqueueMapBuffer`.</translation>
    </message>
    <message>
        <source>This code is from someone else, and `%1` has no sandbox for it.</source>
        <translation>Este código es de otra persona, y `%1` no tiene un entorno aislado para él.</translation>
    </message>
    <message>
        <source>Choose a device of this computer. If you trust the code, save it among your own files.</source>
        <translation>Elige un dispositivo de este equipo. Si confías en el código, guárdalo entre tus propios archivos.</translation>
    </message>
    <message>
        <source>With transfers, serial is still ahead at `%1`.</source>
        <translation>Con transferencias, la versión en serie aún gana con `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, serial is still ahead at `%1`.</source>
        <translation>Sin transferencias, la versión en serie aún gana con `%1`.</translation>
    </message>
    <message>
        <source>With transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Con transferencias, la versión paralela empieza a ganar entre `%1` y `%2`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel starts to win between `%1` and `%2`.</source>
        <translation>Sin transferencias, la versión paralela empieza a ganar entre `%1` y `%2`.</translation>
    </message>
    <message>
        <source>With transfers, parallel wins already at `%1`.</source>
        <translation>Con transferencias, la versión paralela ya gana con `%1`.</translation>
    </message>
    <message>
        <source>Without transfers, parallel wins already at `%1`.</source>
        <translation>Sin transferencias, la versión paralela ya gana con `%1`.</translation>
    </message>
    <message>
        <source>No size has a valid point for both serial and parallel.</source>
        <translation>Ningún tamaño tiene un punto válido tanto en serie como en paralelo.</translation>
    </message>
    <message>
        <source>Serial: one work-item does the work of all in turn, on %1.</source>
        <translation>En serie: un work-item hace el trabajo de todos, uno tras otro, en %1.</translation>
    </message>
    <message>
        <source>Serial: `%1` on %2.</source>
        <translation>En serie: `%1` en %2.</translation>
    </message>
    <message>
        <source>Parallel: `%1` on %2.</source>
        <translation>En paralelo: `%1` en %2.</translation>
    </message>
    <message>
        <source>%1 was recorded by a newer Clatelier.</source>
        <translation>%1 se midió con un Clatelier más reciente.</translation>
    </message>
    <message>
        <source>The recording %1 has no usable `%2`.</source>
        <translation>La medición de referencia %1 no tiene un `%2` utilizable.</translation>
    </message>
    <message>
        <source>Recorded on %1 (driver %2), %3.</source>
        <translation>Referencia medida en %1 (controlador %2), %3.</translation>
    </message>
    <message>
        <source>Write a serial kernel, and name it as the serial one.</source>
        <translation>Escribe un kernel en serie, e indícalo como la versión en serie.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they meet at `%1`.</source>
        <translation>Un work-item no puede hacer el trabajo de todos, uno tras otro, porque deben coincidir en `%1`.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since `%1` is called outside the kernel.</source>
        <translation>Un work-item no puede hacer el trabajo de todos, uno tras otro, porque se llama a `%1` fuera del kernel.</translation>
    </message>
    <message>
        <source>One work-item cannot do the work of all in turn, since they share local memory.</source>
        <translation>Un work-item no puede hacer el trabajo de todos, uno tras otro, porque comparten memoria local.</translation>
    </message>
    <message>
        <source>Left out, since it would take too long.</source>
        <translation>Se omitió, porque tardaría demasiado.</translation>
    </message>
    <message>
        <source>A longer time limit lets it run.</source>
        <translation>Con un límite de tiempo mayor se ejecutará.</translation>
    </message>
    <message>
        <source>Timing point %1 of %2: %3</source>
        <translation>Midiendo el punto %1 de %2: %3</translation>
    </message>
    <message>
        <source>not run</source>
        <comment>a point of a sweep</comment>
        <translation>sin ejecutar</translation>
    </message>
    <message>
        <source>The values of `%1` must rise.</source>
        <translation>Los valores de `%1` deben ser crecientes.</translation>
    </message>
    <message>
        <source>The lecturer has your code for “%1”.</source>
        <translation>El profesor tiene tu código de «%1».</translation>
    </message>
    <message>
        <source>Your code for “%1” is not handed in. %2</source>
        <translation>Tu código de «%1» no se ha entregado. %2</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code runs only on a CPU device. Take a copy to run it elsewhere.</source>
        <translation>El código del profesor solo se ejecuta en una CPU. Haz una copia para ejecutarlo en otro dispositivo.</translation>
    </message>
    <message>
        <source>The lecturer asks a question.</source>
        <translation>El profesor hace una pregunta.</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votar</translation>
    </message>
    <message>
        <source>Open the lesson</source>
        <translation>Abrir la lección</translation>
    </message>
    <message>
        <source>In class</source>
        <translation>En clase</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Se perdió la conexión. Reintentando…</translation>
    </message>
    <message>
        <source>Handing in… Keep this window open until the lecturer has your code.</source>
        <translation>Entregando… No cierres esta ventana hasta que el profesor tenga tu código.</translation>
    </message>
    <message>
        <source>The class cannot run this code, since these files are too large or outside its folder: %1</source>
        <translation>La clase no puede ejecutar este código, porque estos archivos son demasiado grandes o están fuera de su carpeta: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a live class</comment>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Class code</source>
        <translation>Código de la clase</translation>
    </message>
    <message>
        <source>This hand-in cannot be shown.</source>
        <translation>No se puede mostrar esta entrega.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation>Conectados: %1</translation>
    </message>
    <message>
        <source>Votes: %1</source>
        <translation>Votos: %1</translation>
    </message>
    <message>
        <source>Raised hands: %1</source>
        <translation>Manos levantadas: %1</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>Lanzamiento no válido</translation>
    </message>
    <message>
        <source>Data race</source>
        <translation>Condición de carrera</translation>
    </message>
    <message>
        <source>Barrier not reached by all</source>
        <translation>No todos llegan a la barrera</translation>
    </message>
    <message>
        <source>Access out of bounds</source>
        <translation>Acceso fuera de límites</translation>
    </message>
    <message>
        <source>Read of an unset value</source>
        <translation>Lectura de un valor sin inicializar</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>Resultado incorrecto</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>Presupuesto excedido</translation>
    </message>
    <message>
        <source>Fill the page</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Join on Clatelier&apos;s Classroom page, or with any browser. The class sees what is in front in the Playground or in a lesson.</source>
        <translation>Únete desde la página Aula de Clatelier o con cualquier navegador. La clase ve lo que está en primer plano en el Laboratorio o en una lección.</translation>
    </message>
    <message>
        <source>Ask the class to predict what the code will do. The votes appear here.</source>
        <translation>Pide a la clase que prediga qué hará el código. Los votos aparecen aquí.</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Take down</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>Encuesta</translation>
    </message>
    <message>
        <source>Commonest findings</source>
        <translation>Diagnósticos más frecuentes</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Lower the hand</source>
        <translation>Bajar la mano</translation>
    </message>
    <message>
        <source>Raised hands</source>
        <translation>Manos levantadas</translation>
    </message>
    <message>
        <source>Show without its name</source>
        <translation>Mostrar sin nombre</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Abrir la carpeta</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Send a lesson to see how many pass it.</source>
        <translation>Envía una lección para ver cuántos la superan.</translation>
    </message>
    <message>
        <source>Passed “%1”: %2 of %3</source>
        <translation>Han superado «%1»: %2 de %3</translation>
    </message>
    <message>
        <source>&amp;Pause the broadcast</source>
        <translation>&amp;Pausar la emisión</translation>
    </message>
    <message>
        <source>&amp;New poll…</source>
        <translation>&amp;Nueva encuesta…</translation>
    </message>
    <message>
        <source>&amp;Send the open lesson</source>
        <translation>En&amp;viar la lección abierta</translation>
    </message>
    <message>
        <source>&amp;Raise my hand</source>
        <translation>&amp;Levantar la mano</translation>
    </message>
    <message>
        <source>Take a &amp;copy</source>
        <translation>Hacer una &amp;copia</translation>
    </message>
    <message>
        <source>&amp;Open the lesson</source>
        <translation>&amp;Abrir la lección</translation>
    </message>
    <message>
        <source>&amp;Hand in</source>
        <translation>&amp;Entregar</translation>
    </message>
    <message>
        <source>Other &amp;tools</source>
        <translation>&amp;Otras herramientas</translation>
    </message>
    <message>
        <source>&amp;End the class</source>
        <translation>&amp;Terminar la clase</translation>
    </message>
    <message>
        <source>&amp;Leave the class</source>
        <translation>&amp;Salir de la clase</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Volver a la clase</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Unirse a una clase</translation>
    </message>
    <message>
        <source>Follow the lecturer&apos;s code, vote and hand in. The lecturer sees your name, your votes and the kinds of error in your code, but the code only if you hand it in.</source>
        <translation>Sigue el código del profesor, vota y entrega. El profesor ve tu nombre, tus votos y los tipos de error de tu código, pero solo ve el código si lo entregas.</translation>
    </message>
    <message>
        <source>Give a live class</source>
        <translation>Dar una clase en vivo</translation>
    </message>
    <message>
        <source>Students on your network follow what you do in the Playground or in a lesson. Only those with the class code get in, but nothing is encrypted.</source>
        <translation>Los estudiantes de tu red siguen lo que haces en el Laboratorio o en una lección. Solo entra quien tiene el código de la clase, pero nada va cifrado.</translation>
    </message>
    <message>
        <source>Everyone will be disconnected. The hand-ins are kept, and you can resume the class later.</source>
        <translation>Se desconectará a todos. Las entregas se conservan, y podrás reanudar la clase más tarde.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>The lecturer does not have your hand-in yet.</source>
        <translation>El profesor aún no tiene tu entrega.</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”.</source>
        <translation>El profesor ha enviado la lección «%1».</translation>
    </message>
    <message>
        <source>The lecturer has sent the lesson “%1”, which is not in your open course. Ask for its pack.</source>
        <translation>El profesor ha enviado la lección «%1», que no está en el curso que tienes abierto. Pídele su paquete.</translation>
    </message>
    <message>
        <source>The lecturer&apos;s code will appear here.</source>
        <translation>El código del profesor aparecerá aquí.</translation>
    </message>
    <message>
        <source>This is the lecturer&apos;s code. Take a copy to edit it. Results are worked out on your computer; the timings are the lecturer&apos;s.</source>
        <translation>Este es el código del profesor. Haz una copia para editarlo. Los resultados se calculan en tu equipo; los tiempos son los del profesor.</translation>
    </message>
    <message>
        <source>The command line writes a handout as HTML.</source>
        <translation>La línea de comandos genera los apuntes en HTML.</translation>
    </message>
    <message>
        <source>Print that from a browser, or export the PDF from the window.</source>
        <translation>Imprímelos desde un navegador, o exporta el PDF desde la ventana.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Graded: %1 of %2</source>
        <translation>Calificadas: %1 de %2</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Referencia: %1</translation>
    </message>
    <message>
        <source>Not recorded: %1</source>
        <translation>Sin medir: %1</translation>
    </message>
    <message>
        <source>There is nothing to record.</source>
        <translation>No hay nada que medir.</translation>
    </message>
    <message>
        <source>On %1. Calls: %2, launches: %3, uploaded: %4, downloaded: %5.</source>
        <translation>En %1. Llamadas: %2, lanzamientos: %3, cargado: %4, descargado: %5.</translation>
    </message>
    <message>
        <source>Add, list or remove other machines, whose devices can then be used</source>
        <translation>Agregar, enumerar o quitar otras máquinas, para poder usar sus dispositivos</translation>
    </message>
    <message>
        <source>Connect to this machine, and keep it</source>
        <translation>Conectar con esta máquina y guardarla</translation>
    </message>
    <message>
        <source>Host for `ssh`</source>
        <translation>Host para `ssh`</translation>
    </message>
    <message>
        <source>Options for `ssh`</source>
        <translation>Opciones para `ssh`</translation>
    </message>
    <message>
        <source>Start a job through Slurm</source>
        <translation>Iniciar un trabajo con Slurm</translation>
    </message>
    <message>
        <source>Options for `srun`</source>
        <translation>Opciones para `srun`</translation>
    </message>
    <message>
        <source>Path of `clatelier-worker` there</source>
        <translation>Ruta remota de `clatelier-worker`</translation>
    </message>
    <message>
        <source>Forget the machine</source>
        <translation>Olvidar la máquina</translation>
    </message>
    <message>
        <source>Port the kernels of a CUDA program to OpenCL C</source>
        <translation>Portar a OpenCL C los kernels de un programa CUDA</translation>
    </message>
    <message>
        <source>A CUDA source, with or without its host code</source>
        <translation>Un código CUDA, con o sin la parte del host</translation>
    </message>
    <message>
        <source>The `-D` and `-I` options that it is built with</source>
        <translation>Las opciones `-D` e `-I` con las que se compila</translation>
    </message>
    <message>
        <source>Save the source there, with an experiment for its launches</source>
        <translation>Guardar ahí el código, con un experimento para sus lanzamientos</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Reemplazar los archivos que ya existan</translation>
    </message>
    <message>
        <source>Find the size from which parallel beats serial</source>
        <translation>Buscar el tamaño a partir del cual la versión paralela gana a la versión en serie</translation>
    </message>
    <message>
        <source>Rising values for a size</source>
        <translation>Valores crecientes de un tamaño</translation>
    </message>
    <message>
        <source>A serial version; by default one work-item does the work of all</source>
        <translation>Una versión en serie; por defecto, un work-item hace el trabajo de todos</translation>
    </message>
    <message>
        <source>Where the serial version runs; by default on a CPU, if there is one</source>
        <translation>Dónde se ejecuta la versión en serie; por defecto, en una CPU, si la hay</translation>
    </message>
    <message>
        <source>Make the recorded runs that a course&apos;s lessons show</source>
        <translation>Generar las mediciones de referencia que muestran las lecciones de un curso</translation>
    </message>
    <message>
        <source>A course&apos;s folder</source>
        <translation>La carpeta de un curso</translation>
    </message>
    <message>
        <source>Only what is missing or stale</source>
        <translation>Solo lo que falta o está desactualizado</translation>
    </message>
    <message>
        <source>Build and run a host program, and check its use of OpenCL</source>
        <translation>Compilar y ejecutar un programa host, y comprobar cómo usa OpenCL</translation>
    </message>
    <message>
        <source>A program in C, C++ or Python</source>
        <translation>Un programa en C, C++ o Python</translation>
    </message>
    <message>
        <source>For the program; write them after `--`</source>
        <translation>Para el programa; escríbelos después de `--`</translation>
    </message>
    <message>
        <source>Seconds that the program may take; by default 30</source>
        <translation>Segundos que puede tardar el programa; por defecto, 30</translation>
    </message>
    <message>
        <source>For the C or C++ compiler</source>
        <translation>Para el compilador de C o C++</translation>
    </message>
    <message>
        <source>List the calls of OpenCL</source>
        <translation>Enumerar las llamadas a OpenCL</translation>
    </message>
    <message>
        <source>Write an experiment as a stand-alone C, C++ or Python project</source>
        <translation>Escribir un experimento como proyecto independiente en C, C++ o Python</translation>
    </message>
    <message>
        <source>Language</source>
        <comment>of programming</comment>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>A course&apos;s folder or pack; by default the built-in course</source>
        <translation>La carpeta o el paquete de un curso; por defecto, el curso integrado</translation>
    </message>
    <message>
        <source>Make one file of a course, for students to open</source>
        <translation>Reunir un curso en un solo archivo, para que lo abran los estudiantes</translation>
    </message>
    <message>
        <source>The pack to write</source>
        <translation>El paquete que se genera</translation>
    </message>
    <message>
        <source>Keep the solutions and the hidden cases</source>
        <translation>Conservar las soluciones y los casos ocultos</translation>
    </message>
    <message>
        <source>Write lessons as one page of HTML</source>
        <translation>Escribir lecciones en una sola página HTML</translation>
    </message>
    <message>
        <source>Ids of lessons; by default all</source>
        <translation>Los id de las lecciones; por defecto, todas</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>La página que se genera</translation>
    </message>
    <message>
        <source>With answers, hints and solutions</source>
        <translation>Con respuestas, pistas y soluciones</translation>
    </message>
    <message>
        <source>The language of host programs</source>
        <translation>El lenguaje de los programas host</translation>
    </message>
    <message>
        <source>Check many students&apos; answers, and give points</source>
        <translation>Comprobar las respuestas de muchos estudiantes y puntuarlas</translation>
    </message>
    <message>
        <source>A folder or a zip archive of hand-ins</source>
        <translation>Una carpeta o un archivo zip con entregas</translation>
    </message>
    <message>
        <source>Only this lesson, which is also that of any file whose name tells none</source>
        <translation>Solo esta lección, a la que se asigna también todo archivo cuyo nombre no indique ninguna</translation>
    </message>
    <message>
        <source>Save a table with a row for each hand-in</source>
        <translation>Guardar una tabla con una fila por entrega</translation>
    </message>
    <message>
        <source>Save a gradebook, and a report for each student</source>
        <translation>Guardar un libro de calificaciones y un informe por estudiante</translation>
    </message>
    <message>
        <source>Hand-ins checked at a time; by default one on each core</source>
        <translation>Entregas que se comprueban a la vez; por defecto, una por núcleo</translation>
    </message>
    <message>
        <source>Run the code even if there is no sandbox</source>
        <translation>Ejecutar el código aunque no haya un entorno aislado</translation>
    </message>
    <message>
        <source>No other machine has been added.</source>
        <translation>No se ha agregado ninguna otra máquina.</translation>
    </message>
    <message>
        <source>serial</source>
        <translation>en serie</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>en paralelo</translation>
    </message>
    <message>
        <source>with transfers</source>
        <translation>con transferencias</translation>
    </message>
    <message>
        <source>Start latency: %1</source>
        <translation>Latencia de inicio: %1</translation>
    </message>
    <message>
        <source>Run in the Playground</source>
        <translation>Ejecutar en el Laboratorio</translation>
    </message>
    <message>
        <source>Each change to the source appears here, with its reason.</source>
        <translation>Aquí aparece cada cambio en el código, con su motivo.</translation>
    </message>
    <message>
        <source>This file launches no kernel.</source>
        <translation>Este archivo no lanza ningún kernel.</translation>
    </message>
    <message>
        <source>This file does not call the CUDA runtime.</source>
        <translation>Este archivo no llama a la API de ejecución de CUDA.</translation>
    </message>
    <message>
        <source>Port from C&amp;UDA…</source>
        <translation>Portar desde C&amp;UDA…</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Opciones de compilación</translation>
    </message>
    <message>
        <source>Porting…</source>
        <translation>Portando…</translation>
    </message>
    <message>
        <source>A CUDA file that you open appears here, beside its kernels in OpenCL C.</source>
        <translation>El archivo CUDA que abras aparecerá aquí, junto a sus kernels en OpenCL C.</translation>
    </message>
    <message>
        <source>No kernel was ported.</source>
        <translation>No se portó ningún kernel.</translation>
    </message>
    <message>
        <source>Ported: `%1`.</source>
        <translation>Portado: `%1`.</translation>
    </message>
    <message>
        <source>Some parts could not be ported.</source>
        <translation>Algunas partes no se pudieron portar.</translation>
    </message>
    <message>
        <source>The global size is the grid times the block, `%1`. The local size is the block, `%2`.</source>
        <translation>El tamaño global es la malla por el bloque, `%1`. El tamaño local es el bloque, `%2`.</translation>
    </message>
    <message>
        <source>Launches from this line: %1. These are the sizes of the first.</source>
        <translation>Lanzamientos desde esta línea: %1. Estos son los tamaños del primero.</translation>
    </message>
    <message>
        <source>Measured limits</source>
        <translation>Límites medidos</translation>
    </message>
    <message>
        <source>In the list of devices: %1.</source>
        <translation>En la lista de dispositivos: %1.</translation>
    </message>
    <message>
        <source>Run kernels on a GPU that you reach with `ssh` or through Slurm. The machine needs `clatelier-worker`, and `ssh` must work without a password.</source>
        <translation>Ejecuta kernels en una GPU a la que accedes con `ssh` o mediante Slurm. La máquina necesita `clatelier-worker`, y `ssh` debe funcionar sin contraseña.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a machine</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Lists the installed drivers.</source>
        <translation>Enumera los controladores instalados.</translation>
    </message>
    <message>
        <source>Lists the devices of a platform.</source>
        <translation>Enumera los dispositivos de una plataforma.</translation>
    </message>
    <message>
        <source>Makes a context, within which devices share buffers and programs.</source>
        <translation>Crea un contexto, dentro del cual los dispositivos comparten búferes y programas.</translation>
    </message>
    <message>
        <source>Makes a queue, which carries commands to one device, in order unless you ask otherwise.</source>
        <translation>Crea una cola, que lleva comandos a un dispositivo, en orden salvo que pidas otra cosa.</translation>
    </message>
    <message>
        <source>Makes a buffer. Its size is in bytes.</source>
        <translation>Crea un búfer. Su tamaño va en bytes.</translation>
    </message>
    <message>
        <source>Makes a program from source text, without compiling it yet.</source>
        <translation>Crea un programa a partir del código fuente, sin compilarlo todavía.</translation>
    </message>
    <message>
        <source>Compiles a program. If that fails, the build log says why.</source>
        <translation>Compila un programa. Si falla, el registro de compilación dice por qué.</translation>
    </message>
    <message>
        <source>Picks one kernel of a built program by its name.</source>
        <translation>Elige por su nombre un kernel de un programa compilado.</translation>
    </message>
    <message>
        <source>Sets an argument, counted from 0, for the launches that follow.</source>
        <translation>Fija un argumento, contado desde 0, para los lanzamientos siguientes.</translation>
    </message>
    <message>
        <source>Queues a launch and returns without waiting for it. The global size counts work-items.</source>
        <translation>Encola un lanzamiento y vuelve sin esperarlo. El tamaño global cuenta work-items.</translation>
    </message>
    <message>
        <source>Copies bytes to a buffer. Unless it blocks, leave the source alone until it has ended.</source>
        <translation>Copia bytes a un búfer. Si no es bloqueante, no toques el origen hasta que termine.</translation>
    </message>
    <message>
        <source>Copies bytes from a buffer. Unless it blocks, wait for it before you use them.</source>
        <translation>Copia bytes de un búfer. Si no es bloqueante, espera a que termine antes de usarlos.</translation>
    </message>
    <message>
        <source>Copies between arrays and buffers, in either direction.</source>
        <translation>Copia entre arrays y búferes, en cualquiera de los dos sentidos.</translation>
    </message>
    <message>
        <source>Lends a buffer&apos;s contents to the host. Unmap it before a kernel uses it.</source>
        <translation>Presta al host el contenido de un búfer. Desmapéalo antes de que lo use un kernel.</translation>
    </message>
    <message>
        <source>Waits until the commands of the events have ended.</source>
        <translation>Espera a que terminen los comandos de los eventos.</translation>
    </message>
    <message>
        <source>Tells a time of an ended command, in nanoseconds. Its queue must have profiling enabled.</source>
        <translation>Da uno de los tiempos de un comando terminado, en nanosegundos. Su cola debe tener activada la medición de tiempos.</translation>
    </message>
    <message>
        <source>Sends the queued commands to the device, and does not wait.</source>
        <translation>Envía al dispositivo los comandos encolados, y no espera.</translation>
    </message>
    <message>
        <source>Waits until all commands of the queue have ended.</source>
        <translation>Espera a que terminen todos los comandos de la cola.</translation>
    </message>
    <message>
        <source>Gives up a reference. The last one frees the object.</source>
        <translation>Renuncia a una referencia. Con la última se libera el objeto.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>ejecutando…</translation>
    </message>
    <message>
        <source>same as another rung</source>
        <translation>igual que otro peldaño</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>resultado incorrecto</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>Global reads</source>
        <translation>Lecturas globales</translation>
    </message>
    <message>
        <source>How often a work-item reads global memory.</source>
        <translation>Cuántas veces un work-item lee la memoria global.</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Atómicas globales</translation>
    </message>
    <message>
        <source>How often a work-item changes global memory atomically.</source>
        <translation>Cuántas veces un work-item modifica la memoria global de forma atómica.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sectores</translation>
    </message>
    <message>
        <source>How many pieces of 32 bytes global memory has to move.</source>
        <translation>Cuántos fragmentos de 32 bytes tiene que mover la memoria global.</translation>
    </message>
    <message>
        <source>Local accesses</source>
        <translation>Accesos locales</translation>
    </message>
    <message>
        <source>How often a work-item uses local memory.</source>
        <translation>Cuántas veces un work-item usa la memoria local.</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Conflictos de bancos</translation>
    </message>
    <message>
        <source>How many extra passes local memory needs because lanes meet in one bank.</source>
        <translation>Cuántas pasadas adicionales necesita la memoria local porque varios carriles coinciden en un banco.</translation>
    </message>
    <message>
        <source>Active lanes</source>
        <translation>Carriles activos</translation>
    </message>
    <message>
        <source>How many of the 32 lanes of a warp work, on average.</source>
        <translation>Cuántos de los 32 carriles de un warp trabajan, en promedio.</translation>
    </message>
    <message>
        <source>Your device</source>
        <translation>Tu dispositivo</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <comment>a device</comment>
        <translation>Referencia: %1</translation>
    </message>
    <message>
        <source>%1: %2× as fast as the first rung</source>
        <comment>a device, and a factor</comment>
        <translation>%1: %2× la velocidad del primer peldaño</translation>
    </message>
    <message>
        <source>A CPU has no warps and no banks, and its local memory is ordinary memory, so a rung that helps a GPU may gain nothing here. The recorded figures and the cost model show what a GPU gains.</source>
        <translation>Una CPU no tiene warps ni bancos, y su memoria local es memoria normal, así que un peldaño que ayuda a una GPU puede no aportar nada aquí. Las cifras de referencia y el modelo de costo muestran lo que gana una GPU.</translation>
    </message>
    <message>
        <source>The counts come from the cost model of a GPU, for the same small problem on every rung: `%1`. Bold ones have changed from the rung before.</source>
        <translation>Los recuentos salen del modelo de costo de una GPU, con el mismo problema pequeño en todos los peldaños: `%1`. En negrita, los que cambian respecto al peldaño anterior.</translation>
    </message>
    <message>
        <source>Here it is %1× as fast as the rung before.</source>
        <translation>Aquí alcanza %1× la velocidad del peldaño anterior.</translation>
    </message>
    <message>
        <source>Here it is about as fast as the rung before.</source>
        <translation>Aquí es más o menos tan rápido como el peldaño anterior.</translation>
    </message>
    <message>
        <source>Result: %1.</source>
        <comment>such as: as expected</comment>
        <translation>Resultado: %1.</translation>
    </message>
    <message>
        <source>Mistakes appear here after Run. Press Check to see if the task is solved.</source>
        <translation>Los errores aparecen aquí después de ejecutar. Haz clic en «Comprobar» para ver si el ejercicio está resuelto.</translation>
    </message>
    <message>
        <source>This file belongs to the lesson, and is read-only.</source>
        <translation>Este archivo pertenece a la lección y es de solo lectura.</translation>
    </message>
    <message>
        <source>This run has other values than the lesson&apos;s.</source>
        <translation>Esta ejecución tiene valores distintos de los de la lección.</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Ancho de banda de la memoria</translation>
    </message>
    <message>
        <source>How fast kernels can read global memory. It bounds a kernel that computes little with each value.</source>
        <translation>A qué velocidad pueden leer los kernels la memoria global. Limita a un kernel que calcula poco con cada valor.</translation>
    </message>
    <message>
        <source>Arithmetic in `float`</source>
        <translation>Aritmética en `float`</translation>
    </message>
    <message>
        <source>How fast kernels can compute when no value is waited for. A multiply-add counts as two operations.</source>
        <translation>A qué velocidad pueden calcular los kernels si no esperan ningún valor. Una multiplicación con suma cuenta como dos operaciones.</translation>
    </message>
    <message>
        <source>How fast inputs are copied from the host to the device. A short kernel may never win this time back.</source>
        <translation>A qué velocidad se copian las entradas del host al dispositivo. Un kernel corto puede no recuperar nunca este tiempo.</translation>
    </message>
    <message>
        <source>How fast results are copied back. Leave on the device what the next kernel needs.</source>
        <translation>A qué velocidad se copian de vuelta los resultados. Deja en el dispositivo lo que necesite el kernel siguiente.</translation>
    </message>
    <message>
        <source>Launch latency</source>
        <translation>Latencia de lanzamiento</translation>
    </message>
    <message>
        <source>How long the host waits for a kernel that does next to nothing. Less work than that is not worth a launch.</source>
        <translation>Cuánto espera el host a un kernel que no hace casi nada. Para un trabajo más corto no vale la pena un lanzamiento.</translation>
    </message>
    <message>
        <source>Start latency</source>
        <translation>Latencia de inicio</translation>
    </message>
    <message>
        <source>How long a queued kernel waits before it starts, by the device&apos;s own clock.</source>
        <translation>Cuánto espera un kernel encolado antes de empezar, según el reloj del propio dispositivo.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>sin medir</translation>
    </message>
    <message>
        <source>Below %1 operations for each byte, memory bounds a kernel on this device, and above that arithmetic does. The roofline in the Speed tab shows where yours lies.</source>
        <translation>En este dispositivo, por debajo de %1 operaciones por byte un kernel está limitado por la memoria, y por encima, por la aritmética. El roofline de la pestaña Velocidad muestra dónde está el tuyo.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Midiendo %1…</translation>
    </message>
    <message>
        <source>Limits measured on %1.</source>
        <comment>a date and a time</comment>
        <translation>Fecha de la medición de los límites: %1.</translation>
    </message>
    <message>
        <source>Measuring the limits takes a few seconds. Other busy programs lower them.</source>
        <translation>Medir los límites lleva unos segundos. Si hay otros programas trabajando, salen más bajos.</translation>
    </message>
    <message>
        <source>Writes the experiment, as it is now, as a small project that runs without Clatelier.</source>
        <translation>Escribe el experimento, tal como está ahora, como un pequeño proyecto que funciona sin Clatelier.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Reemplazarlos</translation>
    </message>
    <message>
        <source>Kernel files</source>
        <translation>Archivos de kernels</translation>
    </message>
    <message>
        <source>Host program</source>
        <translation>Programa host</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Further compiler flags</source>
        <translation>Más opciones del compilador</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Variables de entorno</translation>
    </message>
    <message>
        <source>Run starts `%1` on the chosen device, with the text that the tabs hold now.</source>
        <translation>«Ejecutar» inicia `%1` en el dispositivo elegido, con el texto que tienen ahora las pestañas.</translation>
    </message>
    <message>
        <source>`%1` sets no environment variable.</source>
        <translation>`%1` no define ninguna variable de entorno.</translation>
    </message>
    <message>
        <source>Write `NAME=value`, with double quotes around a value that has blanks.</source>
        <translation>Escribe `NAME=value`, con el valor entre comillas dobles si tiene espacios.</translation>
    </message>
    <message>
        <source>Work-groups shown: %1 of %2.</source>
        <translation>Work-groups mostrados: %1 de %2.</translation>
    </message>
    <message>
        <source>Numbers of the work-groups to simulate, with commas between them</source>
        <translation>Números de los work-groups que se simulan, separados por comas</translation>
    </message>
    <message>
        <source>This is only the end of the output.</source>
        <translation>Esto es solo el final de la salida.</translation>
    </message>
    <message>
        <source>New host program in &amp;C</source>
        <translation>Nuevo programa host en &amp;C</translation>
    </message>
    <message>
        <source>New host program in C&amp;++</source>
        <translation>Nuevo programa host en C&amp;++</translation>
    </message>
    <message>
        <source>New host program in &amp;Python</source>
        <translation>Nuevo programa host en &amp;Python</translation>
    </message>
    <message>
        <source>Export as a &amp;program…</source>
        <translation>Exportar como &amp;programa…</translation>
    </message>
    <message>
        <source>What the compiler and the run find appears here after Run.</source>
        <translation>Lo que detecten el compilador y la ejecución aparecerá aquí al ejecutar.</translation>
    </message>
    <message>
        <source>Run the program with the simulator as its device. You then see each of its launches here, cell by cell.</source>
        <translation>Ejecuta el programa con el simulador como dispositivo. Verás aquí cada uno de sus lanzamientos, celda a celda.</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>Timeli&amp;ne</source>
        <translation>Cro&amp;nograma</translation>
    </message>
    <message>
        <source>The program ended with status %1 after %2, on %3.</source>
        <translation>El programa terminó con el estado %1 tras %2, en %3.</translation>
    </message>
    <message>
        <source>What the program prints appears here while it runs.</source>
        <translation>Lo que imprime el programa aparece aquí mientras se ejecuta.</translation>
    </message>
    <message>
        <source>What the compilers say appears here after Run.</source>
        <translation>Lo que digan los compiladores aparecerá aquí al ejecutar.</translation>
    </message>
    <message>
        <source>The launch has these values now.</source>
        <translation>El lanzamiento tiene ahora estos valores.</translation>
    </message>
    <message>
        <source>Choose a real device to measure this yourself.</source>
        <translation>Elige un dispositivo real para medirlo por tu cuenta.</translation>
    </message>
    <message>
        <source>%1 cannot be opened, because of a fault on line %2.</source>
        <translation>No se puede abrir %1, por un error en la línea %2.</translation>
    </message>
    <message>
        <source>The checkpoint lacks these files, which are too large or outside its folder: %1</source>
        <translation>Al punto de control le faltan estos archivos, que son demasiado grandes o están fuera de su carpeta: %1</translation>
    </message>
    <message>
        <source>&amp;Make a checkpoint</source>
        <translation>&amp;Crear un punto de control</translation>
    </message>
    <message>
        <source>&amp;Next checkpoint</source>
        <translation>Punto de control &amp;siguiente</translation>
    </message>
    <message>
        <source>P&amp;revious checkpoint</source>
        <translation>Punto de control an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Open checkpoints…</source>
        <translation>&amp;Abrir puntos de control…</translation>
    </message>
    <message>
        <source>S&amp;ave checkpoints…</source>
        <translation>&amp;Guardar los puntos de control…</translation>
    </message>
    <message>
        <source>&amp;Close checkpoints</source>
        <translation>Ce&amp;rrar los puntos de control</translation>
    </message>
    <message>
        <source>Changes</source>
        <comment>title of a tab</comment>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Now</source>
        <comment>the code at this checkpoint</comment>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Checkpoint %1 of %2</source>
        <translation>Punto de control %1 de %2</translation>
    </message>
    <message>
        <source>Before</source>
        <comment>the code at the previous checkpoint</comment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Present on a projector</source>
        <translation>Presentar con un proyector</translation>
    </message>
    <message>
        <source>Full screen, large type and no solutions; F4 starts and ends it. Make checkpoints as you code, step through them with a clicker, and save them for students to replay.</source>
        <translation>Pantalla completa, letra grande y sin soluciones; se entra y se sale con F4. Crea puntos de control mientras programas, recórrelos con un control remoto y guárdalos para que los estudiantes los repasen.</translation>
    </message>
    <message>
        <source>&amp;Presenter mode</source>
        <translation>&amp;Modo de presentación</translation>
    </message>
    <message>
        <source>&amp;Spotlight</source>
        <translation>&amp;Foco</translation>
    </message>
    <message>
        <source>Si&amp;de column</source>
        <translation>Columna &amp;lateral</translation>
    </message>
    <message>
        <source>End (F4)</source>
        <comment>leave presenter mode</comment>
        <translation>Salir (F4)</translation>
    </message>
    <message>
        <source>Press Check to try your code on several cases. The verdict appears here.</source>
        <translation>Haz clic en «Comprobar» para probar tu código con varios casos. El veredicto aparecerá aquí.</translation>
    </message>
    <message>
        <source>Checking your code…</source>
        <translation>Comprobando tu código…</translation>
    </message>
    <message>
        <source>The program does not build.</source>
        <translation>El programa no compila.</translation>
    </message>
    <message>
        <source>Your programming language</source>
        <translation>Tu lenguaje de programación</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>&amp;Ladders…</source>
        <translation>Esca&amp;leras…</translation>
    </message>
    <message>
        <source>Classr&amp;oom</source>
        <translation>A&amp;ula</translation>
    </message>
    <message>
        <source>&amp;Other machines…</source>
        <translation>&amp;Otras máquinas…</translation>
    </message>
    <message>
        <source>New &amp;host program</source>
        <translation>Nuevo programa &amp;host</translation>
    </message>
    <message>
        <source>S&amp;witch course</source>
        <translation>Cambiar &amp;de curso</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <comment>title of a menu</comment>
        <translation>Pre&amp;sentar</translation>
    </message>
    <message>
        <source>A run that takes longer is stopped. Compiling does not count, except inside a host program.</source>
        <translation>Una ejecución que tarde más se detiene. La compilación no cuenta, salvo dentro de un programa host.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>How much work does one step of `%1` do?</source>
        <translation>¿Cuánto trabajo hace un paso de `%1`?</translation>
    </message>
    <message>
        <source>What it must read from and write to global memory.</source>
        <translation>Lo que tiene que leer y escribir en la memoria global.</translation>
    </message>
    <message>
        <source>The proposal counts each buffer once for each of the two.</source>
        <translation>La propuesta cuenta cada búfer una vez si se lee y otra si se escribe.</translation>
    </message>
    <message>
        <source>Count `+`, `-`, `*` and `/` on your data, not on indices. If each work-item does `a * x + y`, enter `%1`.</source>
        <translation>Cuenta `+`, `-`, `*` y `/` sobre tus datos, no sobre los índices. Si cada work-item calcula `a * x + y`, escribe `%1`.</translation>
    </message>
    <message>
        <source>Enter a number or an expression that is not negative.</source>
        <translation>Escribe un número o una expresión cuyo valor no sea negativo.</translation>
    </message>
    <message>
        <source>Operations for each byte</source>
        <translation>Operaciones por byte</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>%1 at %2 operations for each byte</source>
        <translation>%1 con %2 operaciones por byte</translation>
    </message>
    <message>
        <source>%1, recorded on %2</source>
        <comment>a device, and a date</comment>
        <translation>%1, referencia del %2</translation>
    </message>
    <message>
        <source>ridge: %1</source>
        <comment>where the two roofs meet</comment>
        <translation>vértice: %1</translation>
    </message>
    <message>
        <source>At most %1 at %2 operations for each byte</source>
        <translation>Como máximo %1 con %2 operaciones por byte</translation>
    </message>
    <message>
        <source>No roofline yet</source>
        <translation>Aún no hay roofline</translation>
    </message>
    <message>
        <source>Measure the limits of the device. They become two roofs, and your kernel appears under the one that bounds it.</source>
        <translation>Mide los límites del dispositivo. Se convertirán en dos techos, y tu kernel aparecerá bajo el que lo limita.</translation>
    </message>
    <message>
        <source>Press Run to place the kernel under the roofs.</source>
        <translation>Haz clic en «Ejecutar» para situar el kernel bajo los techos.</translation>
    </message>
    <message>
        <source>`%1` is not on the chart, which needs a run with both `bytes` and `operations` above 0.</source>
        <translation>`%1` no está en el gráfico, que necesita una ejecución con `bytes` y `operations` mayores que 0.</translation>
    </message>
    <message>
        <source>Median %1, middle half %2 to %3</source>
        <comment>three times</comment>
        <translation>Mediana: %1; mitad central: de %2 a %3</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <comment>such as: as expected</comment>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>%1
Upload %2, kernel %3, download %4</source>
        <translation>%1
Carga %2, kernel %3, descarga %4</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>how long a kernel takes</comment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>not valid</source>
        <comment>a point of a sweep</comment>
        <translation>no válido</translation>
    </message>
    <message>
        <source>No sweep yet</source>
        <translation>Aún no hay barrido</translation>
    </message>
    <message>
        <source>A sweep times your kernel at each value, and checks each result. Choose what to vary, and press Start.</source>
        <translation>Un barrido cronometra tu kernel con cada valor y comprueba cada resultado. Elige qué variar y haz clic en «Iniciar».</translation>
    </message>
    <message>
        <source>No break-even chart yet</source>
        <translation>Aún no hay gráfico del punto de equilibrio</translation>
    </message>
    <message>
        <source>Press Start to see from which size on parallel beats serial, with and without the transfers to the device.</source>
        <translation>Haz clic en «Iniciar» para ver a partir de qué tamaño la versión paralela gana a la versión en serie, con y sin las transferencias al dispositivo.</translation>
    </message>
    <message>
        <source>The recorded numbers as CSV…</source>
        <translation>Los números de referencia como CSV…</translation>
    </message>
    <message>
        <source>The code has changed since this was measured.</source>
        <translation>El código ha cambiado desde esta medición.</translation>
    </message>
    <message>
        <source>The best point is `%1`, with %2.</source>
        <comment>a time or a rate</comment>
        <translation>El mejor punto es `%1`, con %2.</translation>
    </message>
    <message numerus="yes">
        <source>The table says why %n more point(s) did not count.</source>
        <translation>
            <numerusform>La tabla explica por qué se descartó %n punto más.</numerusform>
            <numerusform>La tabla explica por qué se descartaron %n puntos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>× `%1`: %2</source>
        <comment>a point, and why it is not valid</comment>
        <translation>× `%1`: %2</translation>
    </message>
    <message>
        <source>Every point&apos;s result was checked.</source>
        <translation>Se comprobó el resultado de cada punto.</translation>
    </message>
    <message>
        <source>Hand-ins (*.zip *.clwork)</source>
        <translation>Entregas (*.zip *.clwork)</translation>
    </message>
    <message>
        <source>Packs of lessons (*.clpack)</source>
        <translation>Paquetes de lecciones (*.clpack)</translation>
    </message>
    <message>
        <source>The built-in course</source>
        <translation>El curso integrado</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>verb</comment>
        <translation>Calificar</translation>
    </message>
    <message>
        <source>Stopped. Only the hand-ins that have a result would be saved.</source>
        <translation>Detenido. Solo se guardarían las entregas que tienen resultado.</translation>
    </message>
    <message>
        <source>Save gradebook and reports…</source>
        <translation>Guardar calificaciones e informes…</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>Aún no hay calificaciones</translation>
    </message>
    <message>
        <source>Choose the archive as it comes from Moodle, or a folder with a folder for each student. Then press Grade.</source>
        <translation>Elige el archivo comprimido tal como sale de Moodle, o una carpeta con una subcarpeta por estudiante. Luego haz clic en «Calificar».</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>You have not written any code in this course yet.</source>
        <translation>Aún no has escrito código en este curso.</translation>
    </message>
    <message>
        <source>The file holds your name and your code as it is now. Send it to your lecturer, who checks it afresh.</source>
        <translation>El archivo contiene tu nombre y tu código tal como está ahora. Envíaselo a tu profesor, que lo comprobará de nuevo.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Guardar como HTML…</translation>
    </message>
    <message>
        <source>The text, the figures and the starter of each lesson that you tick.</source>
        <translation>El texto, las figuras y el código inicial de cada lección que marques.</translation>
    </message>
    <message>
        <source>Your code becomes the solution. The lesson is added to the course in this folder, or starts a new one there.</source>
        <translation>Tu código pasa a ser la solución. La lección se agrega al curso de esta carpeta, o inicia en ella uno nuevo.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Add a case</source>
        <translation>Agregar un caso</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Buffers to check</source>
        <translation>Búferes que se comprueban</translation>
    </message>
    <message>
        <source>Cells that one work-item may write</source>
        <translation>Celdas que puede escribir un work-item</translation>
    </message>
    <message>
        <source>The launch as it stands is a case too. Students never get a hidden case. A full-size one runs on a real device.</source>
        <translation>El lanzamiento, tal como está, también es un caso. Los estudiantes nunca reciben un caso oculto. Uno de tamaño completo se ejecuta en un dispositivo real.</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Add built-in lessons…</source>
        <translation>Agregar lecciones integradas…</translation>
    </message>
    <message>
        <source>Earlier</source>
        <comment>move a lesson</comment>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Later</source>
        <comment>move a lesson</comment>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>For a lesson of your own, write its solution in the Playground, and choose File ▸ Make a lesson.</source>
        <translation>Para crear una lección propia, escribe su solución en el Laboratorio y elige Archivo ▸ Crear una lección.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Mostrar los archivos</translation>
    </message>
    <message>
        <source>Export for students…</source>
        <translation>Exportar para estudiantes…</translation>
    </message>
    <message>
        <source>Export with solutions…</source>
        <translation>Exportar con soluciones…</translation>
    </message>
    <message>
        <source>Verify runs every answer of your own lessons, and lists here what is wrong.</source>
        <translation>La verificación ejecuta todas las respuestas de tus propias lecciones, y enumera aquí lo que está mal.</translation>
    </message>
    <message>
        <source>The course is sound. Any warnings below do not keep it from being exported.</source>
        <translation>El curso está en orden. Las advertencias que haya abajo no impiden exportarlo.</translation>
    </message>
    <message>
        <source>The course has errors. Mend them first.</source>
        <translation>El curso tiene errores. Corrígelos primero.</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>My course</source>
        <comment>name of a folder</comment>
        <translation>Mi curso</translation>
    </message>
    <message>
        <source>Open a pac&amp;k…</source>
        <translation>Abrir un pa&amp;quete…</translation>
    </message>
    <message>
        <source>Export a han&amp;d-in…</source>
        <translation>Exportar una en&amp;trega…</translation>
    </message>
    <message>
        <source>Export a handou&amp;t…</source>
        <translation>Exportar ap&amp;untes…</translation>
    </message>
    <message>
        <source>Ma&amp;ke a lesson…</source>
        <translation>&amp;Crear una lección…</translation>
    </message>
    <message>
        <source>&amp;Make a pack</source>
        <translation>C&amp;rear un paquete</translation>
    </message>
    <message>
        <source>&amp;Grade hand-ins</source>
        <translation>Cali&amp;ficar entregas</translation>
    </message>
    <message>
        <source>Packs and grading</source>
        <translation>Paquetes y calificación</translation>
    </message>
    <message>
        <source>Put your own lessons and built-in ones into one file, and give points for what your students send back.</source>
        <translation>Reúne en un archivo lecciones propias e integradas, y puntúa lo que te envíen tus estudiantes.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Open the pack that your lecturer gave you, solve it in Learn, and hand in one file.</source>
        <translation>Abre el paquete que te dio tu profesor, resuélvelo en Aprender y entrega un solo archivo.</translation>
    </message>
    <message>
        <source>Calls with a problem</source>
        <translation>Llamadas con problemas</translation>
    </message>
    <message>
        <source>Main calls</source>
        <translation>Llamadas principales</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>Todas las llamadas</translation>
    </message>
    <message>
        <source>steps %1 to %2</source>
        <translation>pasos %1 a %2</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>The code has changed since this run.</source>
        <translation>El código ha cambiado desde esta ejecución.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>The commands as CSV…</source>
        <translation>Los comandos como CSV…</translation>
    </message>
    <message>
        <source>The calls as CSV…</source>
        <translation>Las llamadas como CSV…</translation>
    </message>
    <message>
        <source>Fold long pauses between commands</source>
        <translation>Plegar las pausas largas entre comandos</translation>
    </message>
    <message>
        <source>No timeline yet</source>
        <translation>Aún no hay cronograma</translation>
    </message>
    <message>
        <source>It appears here when the run has ended.</source>
        <translation>Aparecerá aquí cuando termine la ejecución.</translation>
    </message>
    <message>
        <source>No timeline</source>
        <translation>No hay cronograma</translation>
    </message>
    <message>
        <source>The program made no OpenCL call.</source>
        <translation>El programa no hizo ninguna llamada a OpenCL.</translation>
    </message>
    <message>
        <source>Press Run. You will see when each transfer and launch was queued, started and ended.</source>
        <translation>Haz clic en «Ejecutar». Verás cuándo se encoló, empezó y terminó cada transferencia y cada lanzamiento.</translation>
    </message>
    <message>
        <source>Choose a bar or a row for its details. Zoom with the wheel, by dragging, or with + and −. The arrow keys go from bar to bar, and with Shift they pan.</source>
        <translation>Elige una barra o una fila para ver sus detalles. Acerca o aleja con la rueda, arrastrando o con + y −. Las flechas van de barra en barra, y con Mayús desplazan la vista.</translation>
    </message>
    <message>
        <source>%1 at %2 GB/s</source>
        <translation>%1 a %2&#xa0;GB/s</translation>
    </message>
    <message>
        <source>Host, other threads</source>
        <translation>Host, otros hilos</translation>
    </message>
    <message>
        <source>Host, thread %1</source>
        <translation>Host, hilo %1</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>Otras colas</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>out of order</source>
        <translation>fuera de orden</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>dispositivo %1</translation>
    </message>
    <message>
        <source>Kernel `%1`</source>
        <translation>Kernel `%1`</translation>
    </message>
    <message>
        <source>Upload to `%1`</source>
        <translation>Carga en `%1`</translation>
    </message>
    <message>
        <source>Download from `%1`</source>
        <translation>Descarga de `%1`</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>nunca volvió</translation>
    </message>
    <message>
        <source>Queued for %1, submitted for %2, ran for %3.</source>
        <translation>En cola: %1; enviado: %2; en ejecución: %3.</translation>
    </message>
    <message>
        <source>It failed on the device: `%1`.</source>
        <translation>Falló en el dispositivo: `%1`.</translation>
    </message>
    <message>
        <source>The program ended before this command was seen to end.</source>
        <translation>El programa terminó antes de que se viera terminar este comando.</translation>
    </message>
    <message>
        <source>Wait list: %1</source>
        <translation>Lista de espera: %1</translation>
    </message>
    <message>
        <source>The call blocks until the command has ended.</source>
        <translation>La llamada no vuelve hasta que termina el comando.</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2.</source>
        <translation>El host lo espera en `%1`, en la línea %2.</translation>
    </message>
    <message>
        <source>↑ Up: %1</source>
        <translation>↑ Carga: %1</translation>
    </message>
    <message>
        <source>↓ Down: %1</source>
        <translation>↓ Descarga: %1</translation>
    </message>
    <message>
        <source>Kernels: %1</source>
        <translation>Kernels: %1</translation>
    </message>
    <message>
        <source>Overlap: %1</source>
        <translation>Solape: %1</translation>
    </message>
    <message>
        <source>The simulator never overlaps commands, and its times mean little.</source>
        <translation>El simulador nunca solapa comandos, y sus tiempos dicen poco.</translation>
    </message>
    <message>
        <source>In this first pass, a launch may wait for the driver to compile it.</source>
        <translation>En esta primera pasada, un lanzamiento puede tener que esperar a que el controlador lo compile.</translation>
    </message>
    <message>
        <source>Commands that did not end, and are not counted: %1.</source>
        <translation>Comandos que no terminaron, y que no se cuentan: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 calls were kept.</source>
        <translation>Solo se conservaron las primeras %1 llamadas.</translation>
    </message>
    <message>
        <source>Run without a sandbox</source>
        <translation>Ejecutar sin entorno aislado</translation>
    </message>
    <message>
        <source>Two queues</source>
        <translation>Dos colas</translation>
    </message>
    <message>
        <source>A host program in C++ uploads the next piece of data while a kernel works on the last.</source>
        <translation>Un programa host en C++ carga el siguiente trozo de datos mientras un kernel trabaja en el anterior.</translation>
    </message>
    <message>
        <source>A graph of events</source>
        <translation>Un grafo de eventos</translation>
    </message>
    <message>
        <source>A host program in Python orders the commands of an out-of-order queue with wait lists.</source>
        <translation>Un programa host en Python ordena con listas de espera los comandos de una cola fuera de orden.</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Producto de matrices</translation>
    </message>
    <message>
        <source>Each value is needed many times, so the aim is to fetch it seldom and keep it close.</source>
        <translation>Cada valor se necesita muchas veces, así que el objetivo es traerlo pocas y tenerlo cerca.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposición</translation>
    </message>
    <message>
        <source>Nothing is computed, so only the order in which memory is used decides the speed.</source>
        <translation>No se calcula nada, así que la velocidad depende solo del orden en que se usa la memoria.</translation>
    </message>
    <message>
        <source>Many numbers become one, and the aim is to add them as fast as they can be read.</source>
        <translation>Muchos números se reducen a uno, y el objetivo es sumarlos tan rápido como se pueden leer.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Neighbouring cells need almost the same inputs, which need not be read twice.</source>
        <translation>Las celdas vecinas necesitan casi las mismas entradas, que no hace falta leer dos veces.</translation>
    </message>
    <message>
        <source>All work-items count into the same few bins, and the aim is that they seldom wait for each other.</source>
        <translation>Todos los work-items cuentan en unos pocos bins comunes, y el objetivo es que rara vez se esperen entre sí.</translation>
    </message>
    <message>
        <source>N-body forces</source>
        <translation>Fuerzas entre N cuerpos</translation>
    </message>
    <message>
        <source>Every body pulls on every other, so arithmetic sets the limit and each instruction counts.</source>
        <translation>Cada cuerpo atrae a todos los demás, así que el límite lo pone la aritmética y cada instrucción cuenta.</translation>
    </message>
    <message>
        <source>Naive</source>
        <comment>a rung of a ladder</comment>
        <translation>Ingenuo</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <comment>a rung of a ladder</comment>
        <translation>Coalescente</translation>
    </message>
    <message>
        <source>Tiles</source>
        <comment>a rung of a ladder</comment>
        <translation>Teselas</translation>
    </message>
    <message>
        <source>Padding</source>
        <comment>a rung of a ladder</comment>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Registers</source>
        <comment>a rung of a ladder</comment>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Vectors</source>
        <comment>a rung of a ladder</comment>
        <translation>Vectores</translation>
    </message>
    <message>
        <source>Double buffer</source>
        <comment>a rung of a ladder</comment>
        <translation>Doble búfer</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>a rung of a ladder</comment>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Halves</source>
        <comment>a rung of a ladder</comment>
        <translation>Mitades</translation>
    </message>
    <message>
        <source>Batches</source>
        <comment>a rung of a ladder</comment>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Local bins</source>
        <comment>a rung of a ladder</comment>
        <translation>Bins locales</translation>
    </message>
    <message>
        <source>Time</source>
        <comment>of day</comment>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Code from someone else goes only into a new or empty folder.</source>
        <translation>El código de otra persona solo puede ir a una carpeta nueva o vacía.</translation>
    </message>
    <message>
        <source>A pack needs an id of its own, and `%1` is the built-in course&apos;s.</source>
        <translation>Un paquete necesita un id propio, y `%1` es el del curso integrado.</translation>
    </message>
    <message>
        <source>0.%1</source>
        <comment>a number below 1, with your decimal mark</comment>
        <translation>0,%1</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, or by %3 if that is more.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces su propia magnitud, o hasta %3 si esta cantidad es mayor.</translation>
    </message>
    <message>
        <source>Each value of `%1` may be off by %2 times its own size, and in some cases by up to %3.</source>
        <translation>Cada valor de `%1` puede desviarse hasta %2 veces su propia magnitud y, en algunos casos, hasta %3.</translation>
    </message>
    <message>
        <source>This is nested more than %1 levels deep.</source>
        <translation>Aquí hay más de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>Kernels run without it, but the device `sim` needs Oclgrind. Install it and build Clatelier again, or use Clatelier&apos;s self-contained archive, which carries it.</source>
        <translation>Los kernels se ejecutan sin él, pero el dispositivo `sim` necesita Oclgrind. Instálalo y vuelve a compilar Clatelier, o usa el archivo comprimido autónomo de Clatelier, que lo incluye.</translation>
    </message>
    <message>
        <source>It takes %1, and the limit for all buffers together is %2.</source>
        <translation>Ocupa %1, y el límite para todos los búferes juntos es de %2.</translation>
    </message>
    <message>
        <source>If the space separates columns, give the buffer its `shape`. If it groups thousands, begin the file with the line `sep=;`.</source>
        <translation>Si el espacio separa columnas, indica el `shape` del búfer. Si agrupa los miles, empieza el archivo con la línea `sep=;`.</translation>
    </message>
    <message>
        <source>Use `.csv`, which every spreadsheet program opens, and writes with “Save as”.</source>
        <translation>Usa `.csv`: cualquier programa de hojas de cálculo lo abre, y lo escribe con «Guardar como».</translation>
    </message>
    <message>
        <source>This file is a table of text, but its name does not say so.</source>
        <translation>Esto es una tabla en formato de texto, pero su nombre no lo indica.</translation>
    </message>
    <message>
        <source>Let its name end in `.csv`, or in `.bin` for the bytes as they are.</source>
        <translation>Haz que su nombre termine en `.csv`, o en `.bin` para usar los bytes tal cual.</translation>
    </message>
    <message>
        <source>`%1` has more than %2 entries.</source>
        <translation>`%1` tiene más de %2 entradas.</translation>
    </message>
    <message>
        <source>In a path, write `/` in place of each backslash.</source>
        <translation>En una ruta, escribe `/` en lugar de cada barra invertida.</translation>
    </message>
    <message>
        <source>Clatelier needs the folder %1, but it is full or read-only.</source>
        <translation>Hace falta la carpeta %1, pero está llena o es de solo lectura.</translation>
    </message>
    <message>
        <source>Make room or allow writing there, and try again.</source>
        <translation>Libera espacio o permite escribir allí, y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The file has more than %1 values.</source>
        <translation>El archivo tiene más de %1 valores.</translation>
    </message>
    <message>
        <source>Put the data into a CSV or NPY file, and name that with `file`.</source>
        <translation>Pon los datos en un archivo CSV o NPY, e indícalo con `file`.</translation>
    </message>
    <message>
        <source>An invisible character stands here, as after copying from a web page. Type the line again.</source>
        <translation>Aquí hay un carácter invisible, como ocurre al copiar de una página web. Vuelve a escribir la línea.</translation>
    </message>
    <message>
        <source>Texts and expressions go in straight quotes, as does an integer above 2^63 - 1.</source>
        <translation>Los textos y las expresiones van entre comillas rectas, igual que un entero mayor que 2^63 - 1.</translation>
    </message>
    <message>
        <source>The arguments of all steps take more than %1.</source>
        <translation>Los argumentos de todos los pasos ocupan más de %1.</translation>
    </message>
    <message>
        <source>Making the students&apos; copy, without solutions or hidden cases…</source>
        <translation>Preparando la copia para estudiantes, sin soluciones ni casos ocultos…</translation>
    </message>
    <message>
        <source>Only the lesson&apos;s name was sent, so students need your pack.</source>
        <translation>Solo se envió el nombre de la lección, así que los estudiantes necesitan tu paquete.</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>No se pudo escribir toda la salida.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Some bytes of %1 are not valid %2, and saving will replace them.</source>
        <translation>Algunos bytes de %1 no son válidos en %2, y se sustituirán al guardar.</translation>
    </message>
    <message>
        <source>%1 was read as %2. Do its accents look right?</source>
        <translation>%1 se leyó como %2. ¿Se ven bien los acentos?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leer como %1</translation>
    </message>
    <message>
        <source>Kernels, experiments or packs to open.</source>
        <translation>Kernels, experimentos o paquetes que se abrirán.</translation>
    </message>
    <message>
        <source>There is no display for the window. `clatelier-cli` needs none.</source>
        <translation>No hay ninguna pantalla para la ventana. `clatelier-cli` no la necesita.</translation>
    </message>
    <message>
        <source>&amp;Use animation</source>
        <translation>Usar animaci&amp;ones</translation>
    </message>
    <message>
        <source>Your settings cannot be saved in %1.</source>
        <translation>Tus ajustes no se pueden guardar en %1.</translation>
    </message>
    <message>
        <source>It appears here when the lecturer shows one.</source>
        <translation>Aparecerá aquí cuando el profesor muestre uno.</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>Exportar apuntes…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Abrir un paquete</translation>
    </message>
    <message>
        <source>The host waits for it in `%1`, on line %2 of %3.</source>
        <translation>El host lo espera en `%1`, en la línea %2 de %3.</translation>
    </message>
    <message>
        <source>Use Clatelier&apos;s self-contained archive, which carries the simulator. Or install Oclgrind with its headers and those of its LLVM, and build Clatelier again.</source>
        <translation>Usa el archivo comprimido autónomo de Clatelier, que incluye el simulador. O instala Oclgrind con sus cabeceras y las de su LLVM, y vuelve a compilar Clatelier.</translation>
    </message>
    <message>
        <source>Or use Clatelier&apos;s self-contained archive, which carries the simulator.</source>
        <translation>O usa el archivo comprimido autónomo de Clatelier, que incluye el simulador.</translation>
    </message>
    <message>
        <source>Mo&amp;ve a divider</source>
        <comment>a line between two panes</comment>
        <translation>Mover un &amp;separador</translation>
    </message>
    <message>
        <source>Some of your settings cannot be read, and are back at their defaults.</source>
        <translation>Algunos de tus ajustes no se pueden leer y han vuelto a sus valores predeterminados.</translation>
    </message>
    <message>
        <source>The file as it was is kept as %1.</source>
        <translation>El archivo, tal como estaba, se conserva como %1.</translation>
    </message>
    <message>
        <source>Divider</source>
        <comment>the line between two panes</comment>
        <translation>Separador</translation>
    </message>
    <message>
        <source>The arrow keys move this divider, and Escape lets go of it.</source>
        <translation>Las flechas mueven este separador, y Esc lo suelta.</translation>
    </message>
    <message>
        <source>Remove each line of backticks.</source>
        <translation>Quita todas las líneas de acentos graves.</translation>
    </message>
    <message>
        <source>This is a terminal&apos;s code for a colour.</source>
        <translation>Esto es un código de color de terminal.</translation>
    </message>
    <message>
        <source>The file holds no keys at all.</source>
        <translation>El archivo no contiene ninguna clave.</translation>
    </message>
    <message>
        <source>Begin it with the line `format = %1`.</source>
        <translation>Empieza el archivo con la línea `format = %1`.</translation>
    </message>
    <message>
        <source>These backticks are Markdown, not code.</source>
        <translation>Estos acentos graves son Markdown, no código.</translation>
    </message>
    <message>
        <source>Chats and README files put such a line before and after a piece of code, and it is easily copied along.</source>
        <translation>Los chats y los archivos README ponen una línea así antes y después de un fragmento de código, y es fácil copiarla con él.</translation>
    </message>
    <message>
        <source>Remove the backticks</source>
        <translation>Quitar los acentos graves</translation>
    </message>
    <message>
        <source>Such codes get into a file when the coloured output of a program is saved.</source>
        <translation>Estos códigos llegan a un archivo cuando se guarda la salida en color de un programa.</translation>
    </message>
    <message>
        <source>Remove them, or save the text again without colours.</source>
        <translation>Quita esos códigos, o vuelve a guardar el texto sin colores.</translation>
    </message>
    <message>
        <source>Remove the colour codes</source>
        <translation>Quitar los códigos de color</translation>
    </message>
</context>
<context>
    <name>clatelier::TileButton</name>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Passed before the lesson changed</source>
        <translation>Superado antes de que cambiara la lección</translation>
    </message>
    <message>
        <source>Passed</source>
        <comment>a lesson</comment>
        <translation>Superada</translation>
    </message>
</context>
<context>
    <name>clatelier::TimelineView</name>
    <message>
        <source>Calls and commands</source>
        <translation>Llamadas y comandos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Show this launch in the Memory view</source>
        <translation>Mostrar este lanzamiento en la vista de memoria</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>clatelier::TimingsView</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Lanzamientos</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Work-items</source>
        <translation>Work-items</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>History of runs</source>
        <translation>Historial de ejecuciones</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>a noun</comment>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Bring back this code</source>
        <translation>Recuperar este código</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Borrar historial</translation>
    </message>
</context>
<context>
    <name>clatelier::TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Dispositivo</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Buscando dispositivos…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Ningún dispositivo</translation>
    </message>
    <message>
        <source>The device that Run and Check use</source>
        <translation>El dispositivo que usan «Ejecutar» y «Comprobar»</translation>
    </message>
</context>
<context>
    <name>clatelier::TracePanel</name>
    <message>
        <source>Small size</source>
        <translation>Tamaño reducido</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Tamaño completo</translation>
    </message>
    <message>
        <source>Chosen groups</source>
        <translation>Grupos elegidos</translation>
    </message>
    <message>
        <source>What to simulate</source>
        <translation>Qué simular</translation>
    </message>
    <message>
        <source>What to simulate. The small size is set at the end of the launch form.</source>
        <translation>Qué simular. El tamaño reducido se define al final del formulario de lanzamiento.</translation>
    </message>
</context>
<context>
    <name>clatelier::Workbench</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Registro de compilación</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronograma</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
</context>
</TS>
