/* The list of the level's terrains. */

#include "ui/panels.h"
#include "ui/pixels.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

#define ED_TYPE_TERRAIN_PANEL (ed_terrain_panel_get_type ())
G_DECLARE_FINAL_TYPE (EdTerrainPanel, ed_terrain_panel, ED, TERRAIN_PANEL, AdwBin)

struct _EdTerrainPanel {
  AdwBin parent;
  EdDesk *desk;
  bool updating;
  PfTilesetUses tilesets; /* those that are listed */
  unsigned art_version;
  GArray *choices; /* of EdTerrainChoice, one a row */

  GtkStack *stack;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (EdTerrainPanel, ed_terrain_panel, ADW_TYPE_BIN)

/* Its own tile, or else the set's, or else the one that has most of it. */
static int
picture_of (const PfWangSet *set, int colour)
{
  int best = set->colours.items[colour - 1]->tile;
  int most = best >= 0 ? G_MAXINT : 0;

  if (best < 0 && set->colours.length == 1 && set->tile >= 0)
    return set->tile;
  PF_FOREACH (tile, set->tiles) {
    int count = 0;

    for (int place = 0; place < PF_WANG_PLACES; place++)
      count += tile->colours[place] == colour;
    if (count > most) {
      most = count;
      best = tile->tile;
    }
  }
  return best;
}

static void
add_row (EdTerrainPanel *self, const PfTileset *tileset, EdTerrainChoice choice)
{
  const PfWangSet *set = tileset->wang_sets.items[choice.set];
  const char *name = pf_text_or_empty (set->colours.items[choice.colour - 1]->name);
  g_autofree char *numbered = g_strdup_printf (_ ("Terrain %d"), choice.colour);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *where = ed_label_new (g_strcmp0 (set->name, name) != 0 ? set->name : tileset->name);

  gtk_box_append (GTK_BOX (box),
                  ed_tile_swatch_new (ed_desk_renderer (self->desk),
                                      (PfTileRef){ tileset, picture_of (set, choice.colour), 0 },
                                      36));
  gtk_box_append (GTK_BOX (box), ed_label_new (name[0] != '\0' ? name : numbered));
  g_object_set (where, "xalign", 1.0, "css-classes",
                (const char *[]){ "dim-label", "caption", NULL }, NULL);
  gtk_box_append (GTK_BOX (box), where);

  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  ed_name_widget (row, name[0] != '\0' ? name : numbered);
  gtk_list_box_append (self->list, row);
  g_array_append_val (self->choices, choice);
}

static void
list_terrains (EdTerrainPanel *self, const PfLevel *level)
{
  pf_list_set (&self->tilesets, level->tilesets);
  self->art_version = self->desk->art_version;
  ed_list_box_truncate (self->list, 0);
  g_array_set_size (self->choices, 0);
  for (size_t i = 0; i < level->tilesets.length; i++) {
    const PfTileset *tileset = level->tilesets.items[i]->tileset;

    for (size_t set = 0; set < tileset->wang_sets.length; set++)
      for (size_t colour = 1; colour <= tileset->wang_sets.items[set]->colours.length; colour++)
        add_row (self, tileset, (EdTerrainChoice){ (int)i, (int)set, (int)colour });
  }
}

static void
update (EdTerrainPanel *self)
{
  const PfLevel *level = ed_desk_state (self->desk)->level;

  self->updating = true;
  if (self->tilesets.items != level->tilesets.items || self->art_version != self->desk->art_version)
    list_terrains (self, level);
  gtk_stack_set_visible_child_name (self->stack, self->choices->len > 0 ? "terrains" : "empty");
  for (guint i = 0; i < self->choices->len; i++)
    if (memcmp (&g_array_index (self->choices, EdTerrainChoice, i), &self->desk->hand.kit.terrain,
                sizeof (EdTerrainChoice))
        == 0)
      gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int)i));
  self->updating = false;
}

static void
on_row_chosen (EdTerrainPanel *self, GtkListBoxRow *row)
{
  if (self->updating || row == NULL)
    return;
  self->desk->hand.kit.terrain =
      g_array_index (self->choices, EdTerrainChoice, gtk_list_box_row_get_index (row));
  ed_desk_choose_tool (self->desk, &ed_tool_terrain);
}

static void
ed_terrain_panel_finalize (GObject *object)
{
  pf_list_clear (&ED_TERRAIN_PANEL (object)->tilesets);
  g_array_unref (ED_TERRAIN_PANEL (object)->choices);
  G_OBJECT_CLASS (ed_terrain_panel_parent_class)->finalize (object);
}

static void
ed_terrain_panel_class_init (EdTerrainPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = ed_terrain_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ED_UI ("terrain-panel"));
  gtk_widget_class_bind_template_child (widget_class, EdTerrainPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, EdTerrainPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_chosen);
}

static void
ed_terrain_panel_init (EdTerrainPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->choices = g_array_new (FALSE, FALSE, sizeof (EdTerrainChoice));
}

GtkWidget *
ed_terrain_panel_new (EdDesk *desk)
{
  EdTerrainPanel *self = g_object_new (ED_TYPE_TERRAIN_PANEL, NULL);

  self->desk = desk;
  ed_desk_observe (desk, self, G_CALLBACK (update));
  return GTK_WIDGET (self);
}
