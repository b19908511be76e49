<?xml version="1.0" encoding="UTF-8"?>
<!-- The German and Thai texts are model-translated. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pacgui">
    <comment>pacgui scene or lesson</comment>
    <comment xml:lang="de">pacgui-Szene oder -Lektion</comment>
    <comment xml:lang="th">ฉากหรือบทเรียนของ pacgui</comment>
    <sub-class-of type="text/plain"/>
    <icon name="pacgui"/>
    <glob pattern="*.pacgui"/>
  </mime-type>
</mime-info>
