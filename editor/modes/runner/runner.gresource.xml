<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Editor">
    <file>joins-button.ui</file>
    <file>parallax-list.ui</file>
    <file>parallax-row.ui</file>
    <file>run-strip.ui</file>
    <file>segment-panel.ui</file>
  </gresource>
</gresources>
