<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pitchpack">
    <comment>Pitchline lesson pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.pitchpack"/>
    <icon name="pitchline"/>
  </mime-type>
  <mime-type type="application/x-pitchwork">
    <comment>Pitchline hand-in</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.pitchwork"/>
    <icon name="pitchline"/>
  </mime-type>
</mime-info>
