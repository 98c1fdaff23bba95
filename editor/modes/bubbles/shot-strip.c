#include "modes/bubbles/shot-strip.h"

#include "modes/bubbles/bubble-edits.h"
#include "modes/bubbles/bubble-palette.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_SHOT_STRIP (ed_shot_strip_get_type ())
G_DECLARE_FINAL_TYPE (EdShotStrip, ed_shot_strip, ED, SHOT_STRIP, GtkBox)

enum {
  SWATCH = 32,
  FEWEST_SHOWN = 24,
  MOST_SHOWN = 200, /* a longer queue is edited as text, in the inspector */
  MENU_COLUMNS = 4,
};

/* One shot's widgets. They last as long as the strip, so that an edit never moves the focus. */
typedef struct {
  EdDesk *desk;
  guint number; /* from 0 */
  GtkWidget *box;
  GtkMenuButton *button;
  GtkImage *mark;
  int colour; /* that the button shows, or -1 */
  GtkWidget *remove;
  GtkCheckButton *drops, *last; /* in its menu, once that has been opened */
} Shot;

struct _EdShotStrip {
  GtkBox parent;
  EdDesk *desk;
  GPtrArray *shots;

  GtkBox *row;
  GtkWidget *clear;
};

G_DEFINE_FINAL_TYPE (EdShotStrip, ed_shot_strip, GTK_TYPE_BOX)

static void
commit (const Shot *shot, EdState *state, const char *label)
{
  gtk_menu_button_popdown (shot->button);
  ed_desk_commit (shot->desk, state, label, NULL);
}

static void
on_colour (const Shot *shot, GObject *button)
{
  EdState *state = ed_desk_begin (shot->desk);

  ed_bubbles_set_shot (state, shot->number, GPOINTER_TO_INT (g_object_get_data (button, "colour")));
  commit (shot, state, _ ("Change Shot Queue"));
}

static void
on_remove (const Shot *shot)
{
  EdState *state = ed_desk_begin (shot->desk);

  ed_bubbles_remove_shots (state, shot->number, 1);
  commit (shot, state, _ ("Change Shot Queue"));
}

static bool
has_rule (const Shot *shot, PfBubblesRule rule)
{
  return ed_bubbles_rule (ed_desk_state (shot->desk)->level, rule) == (int)shot->number + 1;
}

static void
on_rule (const Shot *shot, GtkCheckButton *check)
{
  const PfBubblesRule rule = check == shot->drops ? PF_BUBBLES_DROP_EVERY : PF_BUBBLES_SHOT_LIMIT;
  const bool wanted = gtk_check_button_get_active (check);

  if (wanted == has_rule (shot, rule))
    return;

  g_autofree char *label = g_strdup_printf (_ ("Change %s"), _ (pf_bubbles_rules[rule].label));
  EdState *state = ed_desk_begin (shot->desk);
  ed_bubbles_set_rule (state, rule, wanted ? (int)shot->number + 1 : 0);
  commit (shot, state, label);
}

static void
build_menu (Shot *shot)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("shot-menu"));
  g_autofree char *drops =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Ceiling drops every %u shot",
                                    "Ceiling drops every %u shots", shot->number + 1),
                       shot->number + 1);

  for (PfBubble colour = 1; colour < PF_BUBBLE_STONE; colour++) {
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                      ed_bubble_swatch_new (shot->desk, colour, SWATCH), NULL);

    ed_name_widget (button, ed_bubble_name (colour));
    g_object_set_data (G_OBJECT (button), "colour", GINT_TO_POINTER (colour));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_colour), shot);
    gtk_grid_attach (ED_PART (builder, "colours"), button, ((int)colour - 1) % MENU_COLUMNS,
                     ((int)colour - 1) / MENU_COLUMNS, 1, 1);
  }
  shot->remove = ED_PART (builder, "remove");
  shot->drops = ED_PART (builder, "drops");
  shot->last = ED_PART (builder, "last");
  gtk_check_button_set_label (shot->drops, drops);
  g_signal_connect_swapped (shot->remove, "clicked", G_CALLBACK (on_remove), shot);
  g_signal_connect_swapped (shot->drops, "toggled", G_CALLBACK (on_rule), shot);
  g_signal_connect_swapped (shot->last, "toggled", G_CALLBACK (on_rule), shot);
  gtk_menu_button_set_popover (shot->button, ED_PART (builder, "popover"));
}

static void
prepare_menu (G_GNUC_UNUSED GtkMenuButton *button, void *data)
{
  Shot *shot = data;

  if (shot->remove == NULL)
    build_menu (shot);
  gtk_widget_set_sensitive (shot->remove, shot->colour != PF_BUBBLE_NONE);
  gtk_check_button_set_active (shot->drops, has_rule (shot, PF_BUBBLES_DROP_EVERY));
  gtk_check_button_set_active (shot->last, has_rule (shot, PF_BUBBLES_SHOT_LIMIT));
}

static void
add_shot (EdShotStrip *self)
{
  Shot *shot = g_new (Shot, 1);

  *shot = (Shot){
    .desk = self->desk,
    .number = self->shots->len,
    .box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0),
    .button = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "direction", GTK_ARROW_UP,
                            "focus-on-click", FALSE, NULL),
    .mark = GTK_IMAGE (gtk_image_new ()),
    .colour = -1,
  };
  gtk_menu_button_set_create_popup_func (shot->button, prepare_menu, shot, NULL);
  gtk_box_append (GTK_BOX (shot->box), GTK_WIDGET (shot->button));
  gtk_box_append (GTK_BOX (shot->box), GTK_WIDGET (shot->mark));
  gtk_box_append (self->row, shot->box);
  g_ptr_array_add (self->shots, shot);
}

static void
show_colour (Shot *shot, PfBubble colour)
{
  if ((int)colour == shot->colour)
    return;

  g_autofree char *number = g_strdup_printf ("%u", shot->number + 1);
  g_autofree char *name =
      g_strdup_printf (_ ("Shot %u: %s"), shot->number + 1,
                       colour != PF_BUBBLE_NONE ? ed_bubble_name (colour) : _ ("Random"));

  shot->colour = (int)colour;
  gtk_menu_button_set_child (shot->button, colour != PF_BUBBLE_NONE
                                               ? ed_bubble_swatch_new (shot->desk, colour, SWATCH)
                                               : gtk_label_new (number));
  ed_name_widget (shot->button, name);
}

static void
show_mark (const Shot *shot, int every, int limit)
{
  const int fired = (int)shot->number + 1;
  const bool ends = fired == limit;

  gtk_widget_set_opacity (shot->box, limit > 0 && fired > limit ? 0.35 : 1);
  gtk_widget_set_visible (GTK_WIDGET (shot->mark), ends || (every > 0 && fired % every == 0));
  gtk_image_set_from_icon_name (shot->mark,
                                ends ? "media-playback-stop-symbolic" : "go-bottom-symbolic");
  ed_name_widget (shot->mark, ends ? _ ("The shots run out") : _ ("The ceiling drops"));
  ed_set_css_class (GTK_WIDGET (shot->mark), "error", ends);
  ed_set_css_class (GTK_WIDGET (shot->mark), "warning", !ends);
}

static void
update (EdShotStrip *self)
{
  const PfLevel *level = ed_desk_state (self->desk)->level;
  const int every = ed_bubbles_rule (level, PF_BUBBLES_DROP_EVERY);
  const int limit = ed_bubbles_rule (level, PF_BUBBLES_SHOT_LIMIT);
  g_autoptr (GByteArray) queue = ed_bubbles_queue (level);
  const guint needed = MAX (queue->len, (guint)MAX (every, limit)) + 1;
  const guint shown = CLAMP (needed, FEWEST_SHOWN, MOST_SHOWN);

  while (self->shots->len < shown)
    add_shot (self);
  for (guint i = 0; i < self->shots->len; i++) {
    Shot *shot = self->shots->pdata[i];

    gtk_widget_set_visible (shot->box, i < shown);
    show_colour (shot, i < queue->len ? queue->data[i] : PF_BUBBLE_NONE);
    show_mark (shot, every, limit);
  }
  gtk_widget_set_sensitive (self->clear, queue->len > 0);
}

static void
on_clear (EdShotStrip *self)
{
  EdState *state = ed_desk_begin (self->desk);

  ed_bubbles_remove_shots (state, 0, G_MAXUINT);
  ed_desk_commit (self->desk, state, _ ("Clear Shot Queue"), NULL);
}

static void
ed_shot_strip_finalize (GObject *object)
{
  g_ptr_array_unref (ED_SHOT_STRIP (object)->shots);
  G_OBJECT_CLASS (ed_shot_strip_parent_class)->finalize (object);
}

static void
ed_shot_strip_class_init (EdShotStripClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = ed_shot_strip_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("shot-strip"));
  gtk_widget_class_bind_template_child (widget_class, EdShotStrip, row);
  gtk_widget_class_bind_template_child (widget_class, EdShotStrip, clear);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
ed_shot_strip_init (EdShotStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shots = g_ptr_array_new_with_free_func (g_free);
}

GtkWidget *
ed_shot_strip_new (EdDesk *desk)
{
  EdShotStrip *self = g_object_new (ED_TYPE_SHOT_STRIP, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
