<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clatelier.Clatelier</id>
  <metadata_license>MIT</metadata_license>
  <project_license>GPL-3.0-only AND MIT</project_license>
  <name>Clatelier</name>
  <summary>A workbench for learning OpenCL</summary>
  <summary xml:lang="de">Eine Arbeitsumgebung zum Lernen von OpenCL</summary>
  <summary xml:lang="es">Un entorno de trabajo para aprender OpenCL</summary>
  <summary xml:lang="fr">Un atelier pour apprendre OpenCL</summary>
  <summary xml:lang="sk">Pracovné prostredie na výučbu OpenCL</summary>
  <description>
    <p>Type a kernel and see it run, cell by cell, forwards and backwards, with its mistakes named as you type. Then run it on a real device, with charts of its results and timings. A course leads from a first kernel to tuning and host programs. You need neither a GPU nor a network.</p>
    <p xml:lang="de">Schreiben Sie einen Kernel und sehen Sie ihm Zelle für Zelle bei der Arbeit zu, vorwärts und rückwärts. Fehler werden schon beim Tippen benannt. Führen Sie ihn dann auf einem echten Gerät aus, mit Diagrammen der Ergebnisse und Zeiten. Ein Kurs führt vom ersten Kernel bis zu Optimierung und Host-Programmen. Sie brauchen weder eine GPU noch ein Netzwerk.</p>
    <p xml:lang="es">Escribe un kernel y mira cómo se ejecuta, celda por celda, hacia delante y hacia atrás, con sus errores señalados mientras escribes. Después ejecútalo en un dispositivo real, con gráficos de sus resultados y tiempos. Un curso te lleva desde el primer kernel hasta la optimización y los programas host. No necesitas ni GPU ni conexión a la red.</p>
    <p xml:lang="fr">Tapez un noyau et regardez-le s’exécuter case par case, en avant comme en arrière. Ses erreurs sont signalées pendant la saisie. Exécutez-le ensuite sur un vrai périphérique, avec des graphiques de ses résultats et de ses temps. Un cours mène du premier noyau à l’optimisation et aux programmes hôtes. Il ne vous faut ni GPU ni réseau.</p>
    <p xml:lang="sk">Napíšte kernel a sledujte, ako sa vykonáva bunku po bunke, dopredu aj dozadu. Chyby sa ukážu už počas písania. Potom ho spustite na skutočnom zariadení a pozrite si grafy výsledkov a časov. Kurz vedie od prvého kernelu po optimalizáciu a hostiteľské programy. Nepotrebujete GPU ani pripojenie k sieti.</p>
  </description>
  <launchable type="desktop-id">org.clatelier.Clatelier.desktop</launchable>
  <provides>
    <binary>clatelier</binary>
    <binary>clatelier-cli</binary>
    <mediatype>application/x-clatelier-pack</mediatype>
    <mediatype>application/x-clatelier-checkpoints</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
