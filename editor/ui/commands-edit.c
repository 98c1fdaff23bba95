/* Commands on the history, the selection and the clipboard. */

#include "model/paste.h"
#include "model/selection.h"
#include "model/transform.h"
#include "tools/set-up.h"
#include "ui/editing.h"
#include "ui/window.h"

#include <glib/gi18n-lib.h>

static bool
can_travel (const EdContext *context)
{
  const EdDocument *document = context->desk->document;

  return ed_document_step (document) + context->argument < ed_document_step_count (document);
}

static void
travel (const EdContext *context)
{
  ed_desk_go_to (context->desk, ed_document_step (context->desk->document) + context->argument);
}

static bool
has_selection (const EdContext *context)
{
  return !ed_selection_is_empty (context->state);
}

static bool
has_objects (const EdContext *context)
{
  return !pf_grid_is_empty (&context->state->objects);
}

static void
copy (const EdContext *context)
{
  pf_set (&ed_window_shelf (context->window)->clip, context->state);
  ed_commands_update (context->window);
}

static void
take_away (EdState *state, G_GNUC_UNUSED int argument)
{
  ed_selection_delete (state);
  ed_selection_clear (state);
}

static void
cut (const EdContext *context)
{
  copy (context);
  ed_edit_run (context->window, context->desk, &(EdEdit){ _ ("Cut"), .apply_argument = take_away });
}

static bool
can_paste (const EdContext *context)
{
  return ed_window_shelf (context->window)->clip != NULL;
}

static void
choose_move_tool (EdDesk *desk, G_GNUC_UNUSED const EdEdit *edit)
{
  ed_desk_choose_tool (desk, &ed_tool_move);
}

static void
put_down (EdState *state, const EdEdit *edit)
{
  ed_paste (state, edit->clip, edit->argument ? NULL : &edit->point);
}

/* At the pointer, or with an argument where it was copied from; then ready to be dragged on. */
static void
paste (const EdContext *context)
{
  EdDesk *desk = context->desk;
  const PfPoint point =
      desk->pointing ? ed_pointer_point (&desk->pointer, context->state) : desk->camera.centre;

  ed_edit_run (context->window, desk,
               &(EdEdit){ _ ("Paste"), .apply = put_down, .argument = context->argument,
                          .point = point, .clip = ed_window_shelf (context->window)->clip,
                          .then = choose_move_tool });
}

static void
put_beside (EdState *state, G_GNUC_UNUSED int argument)
{
  ed_paste_duplicate (state);
}

static void
duplicate (const EdContext *context)
{
  ed_edit_run (
      context->window, context->desk,
      &(EdEdit){ _ ("Duplicate"), .apply_argument = put_beside, .then = choose_move_tool });
}

static void
delete_selection (EdState *state, G_GNUC_UNUSED int argument)
{
  ed_selection_delete (state);
}

static void
select_everything (EdState *state, int all)
{
  if (all)
    ed_selection_all (state);
  else
    ed_selection_clear (state);
}

static void
restack (EdState *state, int to_front)
{
  ed_transform_restack (state, to_front);
}

/* Backs out of one thing at a time. */
static void
escape (const EdContext *context)
{
  EdDesk *desk = context->desk;

  if (ed_hand_is_pressed (&desk->hand) || (!desk->playing && ed_hand_finish_path (&desk->hand))) {
    ed_desk_changed (desk);
  } else if (!desk->playing && desk->hand.tool == &ed_tool_set_up) {
    ed_desk_choose_tool (desk, &ed_tool_brush);
  } else if (desk->playing || (desk->ghost.halted && !has_selection (context))) {
    ed_playtest_stop (ed_page_playtest (context->page));
  } else if (ed_page_focus_canvas (context->page)) {
    EdState *state = ed_desk_begin (desk);

    ed_selection_clear (state);
    ed_desk_commit (desk, state, NULL, NULL);
  }
}

static const EdCommand COMMANDS[] = {
  { "undo", N_ ("Undo"), "<Control>z", travel, .argument = -1, .enabled = can_travel },
  { "redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", travel, .argument = 1,
    .enabled = can_travel },
  { "cut", N_ ("Cut"), "<Control>x", cut, .enabled = has_selection },
  { "copy", N_ ("Copy"), "<Control>c", copy, .enabled = has_selection },
  { "paste", N_ ("Paste"), "<Control>v", paste, .enabled = can_paste },
  { "paste-in-place", N_ ("Paste in Place"), "<Control><Shift>v", paste, .argument = 1,
    .enabled = can_paste },
  { "duplicate", N_ ("Duplicate"), "<Control>d", duplicate, .enabled = has_selection },
  { "delete", N_ ("Delete"), "Delete|BackSpace", .edit = delete_selection,
    .enabled = has_selection },
  { "select-all", N_ ("Select All"), "<Control>a", .edit = select_everything, .argument = 1 },
  { "select-none", N_ ("Select None"), "<Control><Shift>a", .edit = select_everything,
    .enabled = has_selection },
  { "to-front", N_ ("Bring to Front"), "Home", .edit = restack, .argument = 1,
    .enabled = has_objects },
  { "to-back", N_ ("Send to Back"), "End", .edit = restack, .enabled = has_objects },
  { "escape", N_ ("Cancel, or Stop Playing"), "Escape", escape, .availability = ED_WHILE_OPEN },
};

const EdCommandGroup ed_edit_commands = { N_ ("Editing"), COMMANDS, G_N_ELEMENTS (COMMANDS) };
