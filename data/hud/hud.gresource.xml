<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/hud">
    <file>digits.svg</file>
  </gresource>
</gresources>
