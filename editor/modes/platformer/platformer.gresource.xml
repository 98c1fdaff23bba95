<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Editor">
    <file>chunk-panel.ui</file>
  </gresource>
</gresources>
