<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clatelier-pack">
    <comment>Clatelier pack of lessons</comment>
    <comment xml:lang="de">Clatelier-Kurspaket</comment>
    <comment xml:lang="es">Paquete de lecciones de Clatelier</comment>
    <comment xml:lang="fr">Recueil de leçons Clatelier</comment>
    <comment xml:lang="sk">Balík lekcií pre Clatelier</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.clatelier.Clatelier"/>
    <glob pattern="*.clpack"/>
  </mime-type>
  <mime-type type="application/x-clatelier-checkpoints">
    <comment>Clatelier checkpoints</comment>
    <comment xml:lang="de">Clatelier-Zwischenstände</comment>
    <comment xml:lang="es">Puntos de control de Clatelier</comment>
    <comment xml:lang="fr">Points de contrôle Clatelier</comment>
    <comment xml:lang="sk">Kontrolné body pre Clatelier</comment>
    <icon name="org.clatelier.Clatelier"/>
    <glob pattern="*.checkpoints"/>
  </mime-type>
</mime-info>
