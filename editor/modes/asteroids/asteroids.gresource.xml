<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Editor/asteroids">
    <file>time-strip.ui</file>
    <file>waves-panel.ui</file>
  </gresource>
</gresources>
