<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Player">
    <file>window.ui</file>
  </gresource>
</gresources>
