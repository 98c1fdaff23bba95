<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/playfield/Editor">
    <file>style.css</file>
    <file alias="animation-dialog.ui">templates/animation-dialog.ui</file>
    <file alias="notice.ui">templates/notice.ui</file>
    <file alias="command-search.ui">templates/command-search.ui</file>
    <file alias="game-form.ui">templates/game-form.ui</file>
    <file alias="game-panel.ui">templates/game-panel.ui</file>
    <file alias="game-row.ui">templates/game-row.ui</file>
    <file alias="history-panel.ui">templates/history-panel.ui</file>
    <file alias="inspector.ui">templates/inspector.ui</file>
    <file alias="job.ui">templates/job.ui</file>
    <file alias="layer-row.ui">templates/layer-row.ui</file>
    <file alias="layers-panel.ui">templates/layers-panel.ui</file>
    <file alias="level-cards.ui">templates/level-cards.ui</file>
    <file alias="new-map-dialog.ui">templates/new-map-dialog.ui</file>
    <file alias="new-property.ui">templates/new-property.ui</file>
    <file alias="objects-panel.ui">templates/objects-panel.ui</file>
    <file alias="options-bar.ui">templates/options-bar.ui</file>
    <file alias="page.ui">templates/page.ui</file>
    <file alias="problems-panel.ui">templates/problems-panel.ui</file>
    <file alias="resize-dialog.ui">templates/resize-dialog.ui</file>
    <file alias="save-progress.ui">templates/save-progress.ui</file>
    <file alias="sheet-dialog.ui">templates/sheet-dialog.ui</file>
    <file alias="shortcuts.ui">templates/shortcuts.ui</file>
    <file alias="sidebar.ui">templates/sidebar.ui</file>
    <file alias="start-page.ui">templates/start-page.ui</file>
    <file alias="status-bar.ui">templates/status-bar.ui</file>
    <file alias="terrain-dialog.ui">templates/terrain-dialog.ui</file>
    <file alias="terrain-panel.ui">templates/terrain-panel.ui</file>
    <file alias="tiles-panel.ui">templates/tiles-panel.ui</file>
    <file alias="tileset-dialog.ui">templates/tileset-dialog.ui</file>
    <file alias="timeline-bar.ui">templates/timeline-bar.ui</file>
    <file alias="window.ui">templates/window.ui</file>
  </gresource>
</gresources>
