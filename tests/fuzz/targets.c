#include "fuzz/targets.h"

#include "formats/census.h"
#include "formats/game-file.h"
#include "formats/import.h"
#include "formats/tiled.h"
#include "formats/xml.h"
#include "games/games.h"
#include "level/renumber.h"
#include "model/draft.h"
#include "play/lint.h"
#include "play/run.h"
#include "play/trace.h"
#include "render/resized.h"

#include <glib/gstdio.h>

enum {
  PICTURE_SIDE = 64,
  TICKS_A_HOLD = 12,
  MOST_HOLDS = 16,
  MOST_LEVELS = 3,
  /* Sound levels above this size only take longer. */
  MOST_CELLS = 1 << 16,
};

static bool
refused (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return false;
}

static bool
is_small (const PfLevel *level)
{
  double cells = (double)pf_level_cells (level).width * pf_level_cells (level).height;

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    cells += (double)walk.layer->area.width * walk.layer->area.height;
  return cells <= MOST_CELLS;
}

static void
encode (const PfLevel *level, const char *path)
{
  g_strfreev (pf_level_losses (level, path));
  g_bytes_unref (pf_level_encode (level, path, NULL));
}

static void
draw (const PfLevel *level, PfPainter *painter)
{
  PfRenderer *renderer = pf_painter_renderer (painter);
  g_autoptr (PfImage) image = pf_image_new (PICTURE_SIDE, PICTURE_SIDE);
  const PfBox extent = pf_render_extent (level);
  const double to_fit = PICTURE_SIDE / MAX (PICTURE_SIDE, MAX (extent.width, extent.height));
  const PfView near = { .scale = 1, .time = 700, .parallax = true, .outlines = true };
  const PfView far = { { extent.x, extent.y }, MAX (to_fit, 1e-9), .outlines = true };

  g_strfreev (pf_renderer_missing (renderer, level));
  pf_render_level (renderer, image, level, &near, NULL);
  pf_render_level (renderer, image, level, &far, NULL);
}

static void
renumber (const PfLevel *level, PfPainter *painter)
{
  pf_auto const PfLevel *copy = pf_ref (level);

  for (PfResized resized = { 0 };
       pf_resized_next (pf_painter_renderer (painter), level, &resized);) {
    g_free (pf_resized_describe (resized));
    if (resized.image_size.x > 0)
      pf_level_refit (pf_edit (&copy), resized.next - 1, resized.image_size);
    else
      pf_level_catch_up (pf_edit (&copy), resized.next - 1, MAX (resized.columns, 1));
  }
}

static void
play (const PfStage *stage, const PfReplay *replay, PfPainter *painter)
{
  g_autoptr (PfRun) run = pf_run_new (stage, replay->seed);
  const PfScreen screen = pf_stage_fit (stage, PICTURE_SIDE, PICTURE_SIDE);
  g_autoptr (PfImage) image = pf_image_new (screen.width, screen.height);

  for (size_t i = 0; i < MIN (replay->hold_count, MOST_HOLDS); i++)
    for (int tick = 0; tick < MIN (replay->holds[i].ticks, TICKS_A_HOLD); tick++)
      pf_run_step (run, replay->holds[i].input);
  pf_run_draw (run, painter, image, screen.scale, 0.5, true);
  g_free (pf_trace_line (stage, run->state));
}

static PfObject *
add_object (PfLevel *level, const char *class_name, PfBox box)
{
  const PfLayer *layer = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_OBJECTS, NULL));
  PfObject *object = pf_object_new (PF_SHAPE_RECTANGLE);

  pf_text_set (&object->class_name, class_name);
  object->x = box.x;
  object->y = box.y;
  object->width = box.width;
  object->height = box.height;
  return pf_level_add_object (level, layer->id, object);
}

/* A level that is not for the game is given what the game cannot do without. */
static PfStage *
stage_in (const PfGame *game, const PfLevel *level)
{
  pf_auto const PfLevel *copy = pf_ref (level);
  g_autoptr (GError) error = NULL;

  if (game != pf_game_of (level)) {
    PfLevel *fitted = pf_edit (&copy);

    fitted->orientation = game->orientation;
    add_object (fitted, "player", (PfBox){ 0, 0, level->tile_width, level->tile_height });
    add_object (fitted, "segment",
                (PfBox){ 0, 0, (double)level->width * level->tile_width,
                         (double)level->height * level->tile_height });
  }

  PfStage *stage = pf_stage_new (game, copy, &error);
  if (stage == NULL)
    refused (error);
  return stage;
}

static bool
use_level (const PfLevel *level, PfPainter *painter)
{
  PfHold holds[] = {
    { TICKS_A_HOLD, { PF_BUTTON_RIGHT | PF_BUTTON_UP | PF_BUTTON_FIRE, 40 } },
    { TICKS_A_HOLD, { PF_BUTTON_RIGHT | PF_BUTTON_JUMP, 0 } },
    { TICKS_A_HOLD, { PF_BUTTON_LEFT | PF_BUTTON_DOWN | PF_BUTTON_FIRE, -70 } },
  };
  const PfReplay replay = { .seed = 1, .holds = holds, .hold_count = G_N_ELEMENTS (holds) };

  if (!is_small (level))
    return true;
  encode (level, "out.tmj");
  encode (level, "out.tmx");
  draw (level, painter);
  renumber (level, painter);
  for (const PfGame *const *game = pf_games (); *game != NULL; game++) {
    g_autoptr (PfStage) stage = stage_in (*game, level);

    if (stage != NULL) {
      g_ptr_array_unref (pf_lint (stage));
      play (stage, &replay, painter);
    }
  }
  return true;
}

/* Only a long file gets one otherwise. */
static void
take_census (const char *path)
{
  g_autoptr (PfTree) tree = pf_tree_new (path);
  g_auto (PfSource) source = { 0 };

  if (!pf_source_open (&source, path, (PfWatcher){ 0 }, NULL))
    return;
  source.size = PF_MAX_FILE_BYTES;
  pf_census_take (&source, pf_xml_sniff (&source), tree);
}

static bool
run_map (const char *path, PfPainter *painter)
{
  g_autoptr (GError) error = NULL;
  pf_auto const PfLevel *level = pf_level_load (path, &error);

  take_census (path);
  return level != NULL ? use_level (level, painter) : refused (error);
}

/* Its first tiles, under various flips. */
static PfLevel *
level_with (const PfTileset *tileset)
{
  PfLevel *level = pf_level_new (4, 4, 16, 16);
  PfLayer *layer = pf_level_add_layer (level, 0, 0, pf_layer_new (PF_LAYER_TILES, NULL));

  if (tileset != NULL)
    pf_list_append (&level->tilesets, pf_tileset_use_new (1, pf_ref (tileset)));
  for (int i = 0; i < 16; i++)
    pf_grid_set (&layer->cells, (PfCell){ i % 4, i / 4 }, (PfGid)(i + 1) | (PfGid)i << 29);
  add_object (level, NULL, (PfBox){ 8, 40, 20, 30 })->gid = 1;
  return level;
}

static bool
run_tileset_or_template (const char *path, PfPainter *painter)
{
  g_autoptr (GError) error = NULL;
  pf_auto const PfTileset *tileset = pf_tileset_load (path, &error);
  pf_auto const PfTemplate *template = pf_template_load (path);

  if (tileset == NULL && template->object == NULL)
    return refused (error);

  pf_auto PfLevel *level = level_with (tileset);
  if (template->object != NULL) {
    const PfObject *instance = pf_ref (template->object);

    pf_edit (&instance)->gid = 0;
    pf_set (&pf_edit (&instance)->template, template);
    pf_level_add_object (level, level->layers.items[0]->id, pf_edit (&instance));
  }
  return use_level (level, painter);
}

static bool
run_import (const char *path, PfPainter *painter)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfImport) import = pf_import_read (path, &error);

  if (import == NULL)
    return refused (error);
  for (guint i = 0; i < MIN (import->levels->len, MOST_LEVELS); i++)
    use_level (g_array_index (import->levels, PfImportedLevel, i).level, painter);
  return true;
}

/* Made once, since that takes longer than playing them. */
static const GPtrArray *
template_stages (void)
{
  static GPtrArray *stages;

  if (stages == NULL) {
    stages = g_ptr_array_new ();
    for (const PfGame *const *game = pf_games (); *game != NULL; game++) {
      pf_auto const PfLevel *level = pf_level_load ((*game)->template_path, NULL);

      g_ptr_array_add (stages, pf_stage_new (*game, level, NULL));
    }
  }
  return stages;
}

static bool
run_replay (const char *path, PfPainter *painter)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfReplay) replay = pf_replay_load (path, &error);

  if (replay == NULL)
    return refused (error);
  for (guint i = 0; i < template_stages ()->len; i++)
    play (template_stages ()->pdata[i], replay, painter);
  return true;
}

static bool
run_game (const char *path, PfPainter *painter)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PfGameFile) game = pf_game_file_load (path, &error);

  if (game == NULL)
    return refused (error);
  g_bytes_unref (pf_game_file_encode (game->title, (const char *const *)game->levels, path));
  for (int i = 0; i < MOST_LEVELS && game->levels[i] != NULL; i++)
    run_map (game->levels[i], painter);
  return true;
}

/* The text form ends each string of bytes with a zero, which the JSON in a draft does not have. */
static void
write_draft (const char *path, GVariant *packed)
{
  const size_t size = g_variant_get_size (packed);
  g_autofree char *bytes = g_memdup2 (g_variant_get_data (packed), size);

  for (size_t i = 1; i < size; i++)
    if (bytes[i - 1] == '}' && bytes[i] == '\0')
      bytes[i] = ' ';
  g_file_set_contents (path, bytes, (gssize)size, NULL);
}

/* The input is a draft in GVariant's text form, which stands being changed. How that is packed is
 * GLib's affair. */
static bool
run_draft (const char *path, PfPainter *painter)
{
  g_autofree char *text = NULL;
  g_autoptr (GVariant) packed =
      g_file_get_contents (path, &text, NULL, NULL) && g_str_is_ascii (text)
          ? g_variant_parse (G_VARIANT_TYPE ("(uv)"), text, NULL, NULL, NULL)
          : NULL;

  if (packed == NULL)
    return false;

  g_autofree char *home = g_dir_make_tmp ("playfield-drafts-XXXXXX", NULL);
  g_autofree char *folder = g_build_filename (home, "one", NULL);
  g_autofree char *file = g_build_filename (folder, "draft", NULL);
  g_autofree char *lock = g_build_filename (folder, "lock", NULL);

  g_mkdir (folder, 0700);
  write_draft (file, packed);

  g_autoptr (GPtrArray) drafts = ed_drafts_claim (home);
  g_autoptr (EdWork) work =
      drafts->len > 0 ? ed_draft_read (drafts->pdata[0], (PfWatcher){ 0 }, NULL) : NULL;

  if (drafts->len > 0)
    ed_draft_discard (drafts->pdata[0]);
  g_unlink (file);
  g_unlink (lock);
  g_rmdir (folder);
  g_rmdir (home);
  return work != NULL && use_level (ed_work_level (work), painter);
}

const FuzzTarget FUZZ_TARGETS[] = {
  { "tmj", "input.tmj", run_map },
  { "tmx", "input.tmx", run_map },
  { "tileset", "input.tsx", run_tileset_or_template },
  { "ldtk", "input.ldtk", run_import },
  { "frozen-bubble", "input", run_import },
  { "replay", "input.replay.json", run_replay },
  { "game", PF_GAME_FILE_NAME, run_game },
  { "draft", "input.draft", run_draft },
  { NULL, NULL, NULL },
};

void
fuzz_run (const FuzzTarget *target, const char *path, const char *contents, size_t size,
          PfPainter *painter)
{
  /* GLib does not wait for the disk when there is no old file to protect. */
  g_unlink (path);
  g_assert_true (g_file_set_contents (path, contents, (gssize)size, NULL));
  target->run (path, painter);
}
