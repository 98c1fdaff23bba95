<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/levels">
    <file>asteroids/01-first-light.tmj</file>
    <file>asteroids/02-the-belt.tmj</file>
    <file>asteroids/03-closing-ring.tmj</file>
    <file>asteroids/04-saucer-patrol.tmj</file>
    <file>asteroids/05-meteor-storm.tmj</file>
    <file>templates/asteroids-stress.tmj</file>
    <file>templates/asteroids.tmj</file>
    <file>runner/01-meadow-dash.tmj</file>
    <file>templates/platformer.tmj</file>
    <file>templates/runner.tmj</file>
  </gresource>
</gresources>
