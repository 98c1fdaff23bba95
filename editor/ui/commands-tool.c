/* Commands that choose a tool, set its options and change the stamp. */

#include "model/selection.h"
#include "model/transform.h"
#include "ui/editing.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static const EdTool *const TOOLS[] = {
  &ed_tool_brush,   &ed_tool_eraser,           &ed_tool_fill,        &ed_tool_shapes,
  &ed_tool_terrain, &ed_tool_select_rectangle, &ed_tool_select_area, &ed_tool_select_same,
  &ed_tool_move,    &ed_tool_objects,
};

static bool
holds_tool (const EdContext *context)
{
  return context->desk->hand.tool == TOOLS[context->argument];
}

/* The shapes' key goes on to the next shape when it is pressed again. */
static void
choose_tool (const EdContext *context)
{
  EdKit *kit = &context->desk->hand.kit;

  if (holds_tool (context) && TOOLS[context->argument] == &ed_tool_shapes)
    kit->figure = (kit->figure + 1) % (ED_FIGURE_ELLIPSE + 1);
  ed_desk_choose_tool (context->desk, TOOLS[context->argument]);
}

static bool
has_game_tool (const EdContext *context)
{
  return context->desk->mode != NULL && context->desk->mode->tool != NULL;
}

static bool
holds_game_tool (const EdContext *context)
{
  return has_game_tool (context) && context->desk->hand.tool == context->desk->mode->tool;
}

static void
choose_game_tool (const EdContext *context)
{
  ed_desk_choose_tool (context->desk, context->desk->mode->tool);
}

static bool
has_figure (const EdContext *context)
{
  return context->desk->hand.kit.figure == (EdFigure)context->argument;
}

static void
choose_figure (const EdContext *context)
{
  context->desk->hand.kit.figure = context->argument;
  ed_desk_choose_tool (context->desk, &ed_tool_shapes);
}

/* The argument is the offset of a bool in the kit. */
static bool *
option_of (const EdContext *context)
{
  return (bool *)((char *)&context->desk->hand.kit + context->argument);
}

static bool
has_option (const EdContext *context)
{
  return *option_of (context);
}

static void
toggle_option (const EdContext *context)
{
  *option_of (context) = !has_option (context);
  ed_desk_changed (context->desk);
}

static void
select_again (EdState *state, int all_layers)
{
  g_auto (PfGrid) cells = { 0 };

  pf_grid_assign (&cells, &state->cells);
  if (!pf_grid_is_empty (&cells)) {
    ed_selection_clear (state);
    state->all_layers = all_layers;
    ed_selection_mark_cells (state, &cells, true);
  }
}

static void
keep_option (EdDesk *desk, const EdEdit *edit)
{
  desk->hand.kit.all_layers = edit->argument;
  ed_desk_changed (desk);
}

/* It applies to the area that is selected already, too. */
static void
toggle_all_layers (const EdContext *context)
{
  ed_edit_run (context->window, context->desk,
               &(EdEdit){ _ (ed_tool_select_rectangle.label), .apply_argument = select_again,
                          .argument = !has_option (context), .then = keep_option });
}

static void
resize_brush (const EdContext *context)
{
  EdKit *kit = &context->desk->hand.kit;

  kit->size = CLAMP (kit->size + context->argument, 1, ED_LARGEST_BRUSH);
  ed_desk_changed (context->desk);
}

#define TOOL(index) .run = choose_tool, .argument = (index), .checked = holds_tool
#define FIGURE(figure) .run = choose_figure, .argument = (figure), .checked = has_figure
#define OPTION(member) .argument = offsetof (EdKit, member), .checked = has_option

static const EdCommand TOOL_COMMANDS[] = {
  { "tool-brush", N_ ("Brush"), "b", TOOL (0) },
  { "tool-eraser", N_ ("Eraser"), "e", TOOL (1) },
  { "tool-fill", N_ ("Bucket Fill"), "f", TOOL (2) },
  { "tool-shapes", N_ ("Shapes"), "p", TOOL (3) },
  { "tool-terrain", N_ ("Terrain Brush"), "t", TOOL (4) },
  { "tool-select-rectangle", N_ ("Select Rectangle"), "r", TOOL (5) },
  { "tool-select-area", N_ ("Select Connected Area"), "w", TOOL (6) },
  { "tool-select-same", N_ ("Select Same Tile"), "s", TOOL (7) },
  { "tool-move", N_ ("Select Objects and Move"), "v", TOOL (8) },
  { "tool-objects", N_ ("Place Objects"), "o", TOOL (9) },
  { "tool-game", N_ ("The Game’s Own Tool"), "g", choose_game_tool, .enabled = has_game_tool,
    .checked = holds_game_tool },
  { "figure-line", N_ ("Draw Lines"), FIGURE (ED_FIGURE_LINE) },
  { "figure-rectangle", N_ ("Draw Rectangles"), FIGURE (ED_FIGURE_RECTANGLE) },
  { "figure-ellipse", N_ ("Draw Ellipses"), FIGURE (ED_FIGURE_ELLIPSE) },
  { "filled", N_ ("Fill Shapes"), .run = toggle_option, OPTION (filled) },
  { "snap", N_ ("Snap to Grid"), .run = toggle_option, OPTION (snap) },
  { "wear-tile", N_ ("Objects Wear the Chosen Tile"), .run = toggle_option, OPTION (wear_tile) },
  { "all-layers", N_ ("Select on All Layers"), .run = toggle_all_layers, OPTION (all_layers) },
  { "brush-larger", N_ ("Larger Brush"), "bracketright", resize_brush, .argument = 1 },
  { "brush-smaller", N_ ("Smaller Brush"), "bracketleft", resize_brush, .argument = -1 },
};

const EdCommandGroup ed_tool_commands = { N_ ("Tools"), TOOL_COMMANDS,
                                          G_N_ELEMENTS (TOOL_COMMANDS) };

static bool
turns_stamp (const EdContext *context)
{
  const EdHand *hand = &context->desk->hand;

  return hand->tool->uses_stamp || (hand->tool == &ed_tool_objects && hand->kit.wear_tile);
}

static bool
can_turn (const EdContext *context)
{
  return turns_stamp (context) ? context->desk->hand.kit.stamp != NULL
                               : !ed_selection_is_empty (context->state);
}

static void
turn_selection (EdState *state, int way)
{
  ed_transform_turn (state, way);
}

/* Turns what the tool is holding: the stamp, or else the selection. */
static void
turn (const EdContext *context)
{
  const EdTurn way = context->argument;

  if (turns_stamp (context)) {
    ed_stamp_turn (pf_edit (&context->desk->hand.kit.stamp), context->state->level, way);
    ed_desk_changed (context->desk);
    return;
  }
  ed_edit_run (context->window, context->desk,
               &(EdEdit){ way == ED_FLIP_X || way == ED_FLIP_Y ? _ ("Flip") : _ ("Rotate"),
                          .apply_argument = turn_selection, .argument = way });
}

static void
store_stamp (const EdContext *context)
{
  g_autofree char *message =
      g_strdup_printf (_ ("Stamp stored: press %d to get it back"), context->argument + 1);

  pf_set (&ed_window_shelf (context->window)->stamps[context->argument],
          context->desk->hand.kit.stamp);
  ed_desk_say (context->desk, message);
}

static void
recall_stamp (const EdContext *context)
{
  const EdMode *mode = context->desk->mode;
  const EdStamp *stamp = ed_window_shelf (context->window)->stamps[context->argument];
  g_autofree char *message =
      g_strdup_printf (_ ("No stamp here yet: Ctrl+%d stores one"), context->argument + 1);

  if (mode != NULL && mode->number_key != NULL
      && mode->number_key (context->desk, context->argument + 1))
    return;
  if (stamp != NULL)
    ed_desk_set_stamp (context->desk, pf_ref (stamp));
  else
    ed_desk_say (context->desk, message);
}

#define TURN(way) turn, .argument = (way), .enabled = can_turn
#define STORE(number, label)                                                                       \
  {                                                                                                \
    "store-stamp-" #number, label, "<Control>" #number, store_stamp, .argument = (number)-1,       \
                                                                     .numbered = true              \
  }
#define RECALL(number, label)                                                                      \
  {                                                                                                \
    "recall-stamp-" #number, label, #number, recall_stamp, .argument = (number)-1,                 \
                                                           .numbered = true                        \
  }
#define SLOT(number) STORE (number, NULL), RECALL (number, NULL)

static const EdCommand STAMP_COMMANDS[] = {
  { "flip-x", N_ ("Flip Horizontally"), "x", TURN (ED_FLIP_X) },
  { "flip-y", N_ ("Flip Vertically"), "y", TURN (ED_FLIP_Y) },
  { "turn-right", N_ ("Rotate Right"), "z", TURN (ED_TURN_RIGHT) },
  { "turn-left", N_ ("Rotate Left"), "<Shift>z", TURN (ED_TURN_LEFT) },
  { "random", N_ ("Random Mode"), "d", toggle_option, OPTION (random) },
  { "mirror", N_ ("Mirror Painting"), "m", toggle_option, OPTION (mirror) },
  STORE (1, N_ ("Store Stamp")),
  RECALL (1, N_ ("Recall Stamp")),
  SLOT (2),
  SLOT (3),
  SLOT (4),
  SLOT (5),
  SLOT (6),
  SLOT (7),
  SLOT (8),
  SLOT (9),
};

const EdCommandGroup ed_stamp_commands = { N_ ("Stamp"), STAMP_COMMANDS,
                                           G_N_ELEMENTS (STAMP_COMMANDS) };
