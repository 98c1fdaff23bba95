/* Says whether every join can be run, and opens the matrix of them, in which a click plays one. */

#include "games/games.h"
#include "games/runner/runner.h"
#include "modes/runner/arrange.h"
#include "modes/runner/join-grid.h"
#include "modes/runner/mode.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_JOINS_BUTTON (ed_joins_button_get_type ())
G_DECLARE_FINAL_TYPE (EdJoinsButton, ed_joins_button, ED, JOINS_BUTTON, AdwBin)

struct _EdJoinsButton {
  AdwBin parent;
  EdDesk *desk;
  PfJoin chosen;

  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *summary, *caption;
  GtkWidget *area;
};

G_DEFINE_FINAL_TYPE (EdJoinsButton, ed_joins_button, ADW_TYPE_BIN)

/* That of the proof's `solved` level, which an edit may have outdated; or NULL. */
static const PfJoinMatrix *
matrix_of (const EdJoinsButton *self)
{
  const EdProof *proof = self->desk->proof;

  return proof->solution != NULL && pf_game_of (proof->solved) == &pf_runner
             ? proof->solution->detail
             : NULL;
}

static void
choose (EdJoinsButton *self, PfJoin join)
{
  static const char *const VERDICTS[] = {
    /* Translators: this and the next three are verdicts on a join of two segments. */
    [PF_JOIN_UNTRIED] = N_ ("not tried"),
    [PF_JOIN_NEVER] = N_ ("never happens"),
    [PF_JOIN_CLEAR] = N_ ("can be run"),
    [PF_JOIN_BLOCKED] = N_ ("no route found"),
  };
  const PfJoinMatrix *matrix = matrix_of (self);
  g_autoptr (GArray) segments = pf_segments_find (self->desk->proof->solved);

  join.from = CLAMP (join.from, 0, matrix->segment_count - 1);
  join.to = CLAMP (join.to, 0, matrix->segment_count - 1);
  self->chosen = join;

  g_autofree char *text =
      /* Translators: the names of two segments, and a verdict such as "can be run". */
      g_strdup_printf (join.pace == PF_PACE_TOP ? _ ("%s, then %s, at top speed: %s")
                                                : _ ("%s, then %s, at starting speed: %s"),
                       ed_segment_name (pf_segments_get (segments, join.from)),
                       ed_segment_name (pf_segments_get (segments, join.to)),
                       _ (VERDICTS[pf_join_result (matrix, join)->verdict]));
  gtk_label_set_text (self->caption, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  gtk_widget_queue_draw (self->area);
}

static void
update (EdJoinsButton *self)
{
  const PfJoinMatrix *matrix = matrix_of (self);
  const PfSolution *current = matrix != NULL ? ed_proof_current (self->desk->proof) : NULL;
  const bool clear = current != NULL && current->verdict == PF_VERDICT_WON;

  gtk_widget_set_sensitive (GTK_WIDGET (self->button), matrix != NULL);
  gtk_image_set_from_icon_name (self->icon, current == NULL ? "content-loading-symbolic"
                                            : clear         ? "object-select-symbolic"
                                                            : "dialog-warning-symbolic");
  ed_set_css_class (GTK_WIDGET (self->icon), "success", clear);
  ed_set_css_class (GTK_WIDGET (self->icon), "error", current != NULL && !clear);
  if (matrix == NULL) {
    gtk_menu_button_popdown (self->button);
    return;
  }

  const int side = ed_join_grid (matrix->segment_count).side;
  gtk_label_set_text (self->summary, current == NULL            ? _ ("Outdated. Searching again…")
                                     : current->summary == NULL ? _ ("The search ran out of time.")
                                                                : current->summary);
  gtk_widget_set_size_request (self->area, side, side);
  gtk_widget_set_opacity (self->area, current != NULL ? 1 : 0.4);
  choose (self, self->chosen);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
      void *data)
{
  const EdJoinsButton *self = data;

  if (matrix_of (self) != NULL) {
    g_autoptr (GArray) segments = pf_segments_find (self->desk->proof->solved);

    ed_join_grid_draw (GTK_WIDGET (area), cr, matrix_of (self), segments, self->chosen);
  }
}

static bool
can_watch (const EdJoinsButton *self)
{
  return matrix_of (self) != NULL && pf_join_result (matrix_of (self), self->chosen)->rest != NULL;
}

static void
watch (void *data)
{
  g_autoptr (EdJoinsButton) self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && can_watch (self)) {
    pf_auto const PfLevel *level = pf_join_level (self->desk->proof->solved, self->chosen);
    g_autoptr (PfReplay) replay = pf_join_replay (pf_join_result (matrix_of (self), self->chosen));

    ed_desk_watch (self->desk, level, replay);
  }
}

/* A popover that closes makes its window lose and regain the focus, which would pause the game. So
 * that starts once the display's events have been dealt with. */
static void
play (EdJoinsButton *self)
{
  if (!can_watch (self))
    return;
  gtk_menu_button_popdown (self->button);
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (self)));
  g_idle_add_once (watch, g_object_ref (self));
}

/* It opens on the first join that fails. */
static void
on_show (EdJoinsButton *self)
{
  const PfJoinMatrix *matrix = matrix_of (self);

  for (int i = 0; i < matrix->segment_count * matrix->segment_count * PF_PACES; i++)
    if (matrix->results[i].verdict == PF_JOIN_BLOCKED) {
      choose (self, pf_join_numbered (matrix, i));
      return;
    }
}

static bool
on_motion (EdJoinsButton *self, double x, double y)
{
  PfJoin join;
  const bool inside =
      ed_join_grid_at (ed_join_grid (matrix_of (self)->segment_count), (PfPoint){ x, y }, &join);

  if (inside)
    choose (self, join);
  return inside;
}

static void
on_click (EdJoinsButton *self, G_GNUC_UNUSED int presses, double x, double y)
{
  if (on_motion (self, x, y))
    play (self);
}

static gboolean
on_key (EdJoinsButton *self, guint key)
{
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int half = CLAMP (self->chosen.to * PF_PACES + (int)self->chosen.pace + right, 0,
                          matrix_of (self)->segment_count * PF_PACES - 1);

  if (down != 0 || right != 0)
    choose (self, (PfJoin){ self->chosen.from + down, half / PF_PACES, half % PF_PACES });
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    play (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
ed_joins_button_class_init (EdJoinsButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("joins-button"));
  gtk_widget_class_bind_template_child (widget_class, EdJoinsButton, button);
  gtk_widget_class_bind_template_child (widget_class, EdJoinsButton, icon);
  gtk_widget_class_bind_template_child (widget_class, EdJoinsButton, summary);
  gtk_widget_class_bind_template_child (widget_class, EdJoinsButton, caption);
  gtk_widget_class_bind_template_child (widget_class, EdJoinsButton, area);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_click);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
ed_joins_button_init (EdJoinsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  self->chosen.to = 1; /* a segment rarely follows itself */
}

GtkWidget *
ed_joins_button_new (EdDesk *desk)
{
  EdJoinsButton *self = g_object_new (ED_TYPE_JOINS_BUTTON, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
