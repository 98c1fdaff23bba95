<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Editor">
    <file>bubble-panel.ui</file>
    <file>par-row.ui</file>
    <file>shot-menu.ui</file>
    <file>shot-strip.ui</file>
  </gresource>
</gresources>
