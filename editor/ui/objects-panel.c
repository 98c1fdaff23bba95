/* The palette of things to place: the game's kinds in their art, and plain shapes. */

#include "games/games.h"
#include "ui/panels.h"
#include "ui/pixels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_OBJECTS_PANEL (ed_objects_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdObjectsPanel, ed_objects_panel, ED, OBJECTS_PANEL, AdwBin)

struct _EdObjectsPanel {
  AdwBin parent;
  EdDesk *desk;
  const PfGame *game;
  GtkFlowBox *flow;
};

G_DEFINE_FINAL_TYPE (EdObjectsPanel, ed_objects_panel, ADW_TYPE_BIN)

typedef struct {
  PfShape shape;
  bool wear_tile;
  const char *icon, *label, *help;
} Shape;

static const Shape SHAPES[] = {
  { PF_SHAPE_RECTANGLE, false, "pf-rectangle-symbolic", N_ ("Rectangle"),
    N_ ("Click, or drag to size it") },
  { PF_SHAPE_ELLIPSE, false, "pf-ellipse-symbolic", N_ ("Ellipse"),
    N_ ("Click, or drag to size it") },
  { PF_SHAPE_POINT, false, "pf-point-symbolic", N_ ("Point"), N_ ("A place with no size") },
  { PF_SHAPE_POLYGON, false, "pf-polygon-symbolic", N_ ("Polygon"),
    N_ ("Click each corner, and the first again") },
  { PF_SHAPE_POLYLINE, false, "pf-polyline-symbolic", N_ ("Path"),
    N_ ("Click each point, and the last again") },
  { PF_SHAPE_TEXT, false, "pf-text-symbolic", N_ ("Text"),
    N_ ("Words, which are typed under Properties") },
  { PF_SHAPE_RECTANGLE, true, "pf-tileset-symbolic", N_ ("Tile"),
    N_ ("The tile chosen under Tiles, placed freely") },
};

typedef struct {
  PfPainter *painter;
  const PfKind *kind;
} ShownKind;

static void
draw_kind (PfImage *target, void *data)
{
  const ShownKind *shown = data;

  pf_painter_draw_kind (shown->painter, target, shown->kind);
}

static size_t
kind_count (const EdObjectsPanel *self)
{
  return self->game != NULL ? self->game->kind_count : 0;
}

static void
add_item (EdObjectsPanel *self, GtkWidget *picture, const char *label, const char *help)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", _ (label), "wrap", TRUE,
                                     "max-width-chars", 8, "justify", GTK_JUSTIFY_CENTER,
                                     "css-classes", (const char *[]){ "caption", NULL }, NULL);
  GtkWidget *item =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "tooltip-text", _ (help), NULL);

  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL, _ (label),
                                  -1);
  gtk_flow_box_append (self->flow, item);
}

static void
fill (EdObjectsPanel *self)
{
  for (GtkWidget *item; (item = gtk_widget_get_first_child (GTK_WIDGET (self->flow))) != NULL;)
    gtk_flow_box_remove (self->flow, item);
  for (size_t i = 0; i < kind_count (self); i++) {
    const ShownKind shown = { self->desk->painter, self->game->kinds[i] };

    add_item (self, ed_swatch_new (40, 40, draw_kind, g_memdup2 (&shown, sizeof shown), g_free),
              shown.kind->label, shown.kind->help);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (SHAPES); i++)
    add_item (self,
              g_object_new (GTK_TYPE_IMAGE, "icon-name", SHAPES[i].icon, "pixel-size", 32,
                            "height-request", 40, NULL),
              SHAPES[i].label, SHAPES[i].help);
}

static bool
is_in_hand (const EdObjectsPanel *self, size_t index)
{
  const EdKit *kit = &self->desk->hand.kit;

  if (index < kind_count (self))
    return kit->kind == self->game->kinds[index];

  const Shape *shape = &SHAPES[index - kind_count (self)];
  return kit->kind == NULL && kit->shape == shape->shape
         && (kit->wear_tile == shape->wear_tile || shape->shape != PF_SHAPE_RECTANGLE);
}

static void
update (EdObjectsPanel *self)
{
  const PfGame *game = pf_game_of (ed_desk_state (self->desk)->level);

  if (game != self->game || gtk_flow_box_get_child_at_index (self->flow, 0) == NULL) {
    self->game = game;
    fill (self);
  }
  for (size_t i = 0; i < kind_count (self) + G_N_ELEMENTS (SHAPES); i++)
    if (is_in_hand (self, i))
      gtk_flow_box_select_child (self->flow, gtk_flow_box_get_child_at_index (self->flow, (int)i));
}

static void
on_item_chosen (EdObjectsPanel *self, GtkFlowBoxChild *item)
{
  const size_t index = gtk_flow_box_child_get_index (item);
  EdKit *kit = &self->desk->hand.kit;

  if (index >= kind_count (self)) {
    kit->shape = SHAPES[index - kind_count (self)].shape;
    kit->wear_tile = SHAPES[index - kind_count (self)].wear_tile;
  } else if (kit->kind == NULL) {
    kit->wear_tile = false;
  }
  kit->kind = index < kind_count (self) ? self->game->kinds[index] : NULL;
  ed_desk_choose_tool (self->desk, &ed_tool_objects);
}

static void
ed_objects_panel_class_init (EdObjectsPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("objects-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdObjectsPanel, flow);
  gtk_widget_class_bind_template_callback (widget_class, on_item_chosen);
}

static void
ed_objects_panel_init (EdObjectsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ed_objects_panel_new (EdDesk *desk)
{
  EdObjectsPanel *self = g_object_new (ED_TYPE_OBJECTS_PANEL, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
