#include "modes/bubbles/bubble-panel.h"

#include "modes/bubbles/bubble-edits.h"
#include "modes/bubbles/bubble-palette.h"
#include "modes/bubbles/par-row.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_BUBBLE_PANEL (ed_bubble_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdBubblePanel, ed_bubble_panel, ED, BUBBLE_PANEL, AdwBin)

enum {
  SWATCH = 32,
  PALETTE_COLUMNS = 6,
};

struct _EdBubblePanel {
  AdwBin parent;
  EdDesk *desk;
  bool updating;
  GtkToggleButton *buttons[PF_BUBBLE_KINDS];

  GtkBox *box;
  GtkGrid *palette;
  GtkAdjustment *columns, *rows, *drop_every, *shot_limit;
};

G_DEFINE_FINAL_TYPE (EdBubblePanel, ed_bubble_panel, ADW_TYPE_BIN)

static void
update (EdBubblePanel *self)
{
  const PfLevel *level = ed_desk_state (self->desk)->level;

  self->updating = true;
  for (PfBubble bubble = 1; bubble < PF_BUBBLE_KINDS; bubble++)
    gtk_toggle_button_set_active (self->buttons[bubble], bubble == ed_bubble_in_hand (self->desk));
  gtk_adjustment_set_value (self->columns, level->width);
  gtk_adjustment_set_value (self->rows, level->height);
  gtk_adjustment_set_value (self->drop_every, ed_bubbles_rule (level, PF_BUBBLES_DROP_EVERY));
  gtk_adjustment_set_value (self->shot_limit, ed_bubbles_rule (level, PF_BUBBLES_SHOT_LIMIT));
  self->updating = false;
}

static void
on_bubble (EdBubblePanel *self, GtkToggleButton *button)
{
  for (PfBubble bubble = 1; bubble < PF_BUBBLE_KINDS; bubble++)
    if (self->buttons[bubble] == button)
      ed_bubble_choose (self->desk, bubble);
}

static void
on_size (EdBubblePanel *self)
{
  if (self->updating)
    return;

  EdState *state = ed_desk_begin (self->desk);
  ed_bubbles_resize (state, (PfCell){ (int)gtk_adjustment_get_value (self->columns),
                                      (int)gtk_adjustment_get_value (self->rows) });
  ed_desk_commit (self->desk, state, _ ("Resize Board"), "board size");
}

static void
on_rule (EdBubblePanel *self, GtkAdjustment *adjustment)
{
  if (self->updating)
    return;

  const PfBubblesRule rule =
      adjustment == self->drop_every ? PF_BUBBLES_DROP_EVERY : PF_BUBBLES_SHOT_LIMIT;
  g_autofree char *label = g_strdup_printf (_ ("Change %s"), _ (pf_bubbles_rules[rule].label));
  EdState *state = ed_desk_begin (self->desk);

  ed_bubbles_set_rule (state, rule, (int)gtk_adjustment_get_value (adjustment));
  ed_desk_commit (self->desk, state, label, pf_bubbles_rules[rule].name);
}

static void
ed_bubble_panel_class_init (EdBubblePanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("bubble-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, palette);
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, box);
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, columns);
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, rows);
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, drop_every);
  gtk_widget_class_bind_template_child (widget_class, EdBubblePanel, shot_limit);
  gtk_widget_class_bind_template_callback (widget_class, on_size);
  gtk_widget_class_bind_template_callback (widget_class, on_rule);
}

static void
ed_bubble_panel_init (EdBubblePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->updating = true;
  gtk_adjustment_configure (self->columns, 0, PF_BUBBLE_MIN_SIDE, PF_BUBBLE_MAX_COLUMNS, 1, 4, 0);
  gtk_adjustment_configure (self->rows, 0, PF_BUBBLE_MIN_SIDE, PF_BUBBLE_MAX_ROWS, 1, 4, 0);
  gtk_adjustment_configure (self->drop_every, 0, 0, pf_bubbles_rules[PF_BUBBLES_DROP_EVERY].maximum,
                            1, 5, 0);
  gtk_adjustment_configure (self->shot_limit, 0, 0, pf_bubbles_rules[PF_BUBBLES_SHOT_LIMIT].maximum,
                            1, 5, 0);
}

static void
add_button (EdBubblePanel *self, PfBubble bubble)
{
  const int place = (int)bubble - 1;
  g_autofree char *name =
      bubble < PF_BUBBLE_STONE
          ? g_strdup_printf ("%s (%d)", ed_bubble_name (bubble), bubble)
          : g_strdup_printf ("%s (%d)\n%s", ed_bubble_name (bubble), PF_BUBBLE_STONE,
                             _ (pf_bubbles_classes[bubble - PF_BUBBLE_STONE].help));

  self->buttons[bubble] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                                        ed_bubble_swatch_new (self->desk, bubble, SWATCH),
                                        "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  ed_name_widget (self->buttons[bubble], name);
  g_signal_connect_swapped (self->buttons[bubble], "clicked", G_CALLBACK (on_bubble), self);
  gtk_grid_attach (self->palette, GTK_WIDGET (self->buttons[bubble]), place % PALETTE_COLUMNS,
                   place / PALETTE_COLUMNS, 1, 1);
}

GtkWidget *
ed_bubble_panel_new (EdDesk *desk)
{
  EdBubblePanel *self = g_object_new (ED_TYPE_BUBBLE_PANEL, NULL);

  self->desk = desk;
  for (PfBubble bubble = 1; bubble < PF_BUBBLE_KINDS; bubble++)
    add_button (self, bubble);
  gtk_box_insert_child_after (self->box, ed_par_row_new (desk), GTK_WIDGET (self->palette));
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
