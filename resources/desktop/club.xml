<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shadow-war-club">
    <comment>Shadow War Tracker club</comment>
    <glob pattern="*.club"/>
  </mime-type>
</mime-info>
