<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/levels">
    <file>templates/platformer.tmj</file>
  </gresource>
</gresources>
