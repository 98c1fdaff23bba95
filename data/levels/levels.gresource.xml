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
    <file>platformer/01-first-steps.tmj</file>
    <file>platformer/02-rolling-hills.tmj</file>
    <file>platformer/03-up-from-the-deep.tmj</file>
    <file>platformer/04-busy-meadow.tmj</file>
    <file>platformer/05-the-old-mine.tmj</file>
    <file>platformer/06-lock-and-key.tmj</file>
    <file>platformer/07-over-and-under.tmj</file>
    <file>templates/large-world.tmj</file>
    <file>templates/platformer.tmj</file>
    <file>templates/runner.tmj</file>
  </gresource>
</gresources>
