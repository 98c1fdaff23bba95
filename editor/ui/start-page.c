#include "ui/start-page.h"

#include "base/path.h"
#include "formats/tiled.h"
#include "ui/opening.h"
#include "ui/pixels.h"
#include "ui/scene.h"
#include "ui/widgets.h"

#include <glib/gi18n-lib.h>

enum {
  CARD_WIDTH = 208,
  CARD_HEIGHT = 117,
  MOST_RECENT = 8,
};

void
ed_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *mime_type = g_content_type_guess (path, NULL, 0, NULL);

  if (uri != NULL)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri,
                                 &(GtkRecentData){ .mime_type = mime_type,
                                                   .app_name = (char *)g_get_application_name (),
                                                   .app_exec = (char *)"playfield-editor %u" });
}

char *
ed_folder_for_display (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *home = g_strconcat (g_get_home_dir (), G_DIR_SEPARATOR_S, NULL);
  g_autofree char *shown =
      g_str_has_prefix (path, home) ? g_strconcat ("~", folder + strlen (home) - 1, NULL) : NULL;

  return g_filename_display_name (shown != NULL ? shown : folder);
}

static void
open_path_of (GObject *control, EdWindow *window)
{
  ed_open_path (window, g_object_get_data (control, "path"));
}

static void
opens (void *control, const char *signal, EdWindow *window, const char *path)
{
  g_object_set_data_full (control, "path", g_strdup (path), g_free);
  g_signal_connect (control, signal, G_CALLBACK (open_path_of), window);
}

typedef struct {
  PfPainter *painter;
  const PfLevel *level;
} Thumbnail;

/* The level around its start, since a long one would be a thin strip as a whole. */
static void
draw_thumbnail (PfImage *target, void *data)
{
  const Thumbnail *thumbnail = data;
  const PfLevel *level = thumbnail->level;
  const PfBox all = ed_level_box (level);
  const double height =
      MIN (MIN (all.height, all.width * CARD_HEIGHT / CARD_WIDTH), 14.0 * level->tile_height);
  const double width = height * CARD_WIDTH / CARD_HEIGHT;
  PfPoint middle = pf_box_centre (all);

  for (PfLayerWalk walk = pf_level_walk (level); pf_walk_next (&walk);)
    PF_FOREACH (object, walk.layer->objects)
      if (pf_text_matches (pf_object_class (level, object), "player"))
        middle = (PfPoint){ object->x + width / 3, object->y };
  ed_scene_draw_level (
      thumbnail->painter, target, level,
      &(PfView){ .origin = { CLAMP (middle.x - width / 2, all.x, all.x + all.width - width),
                             CLAMP (middle.y - height / 2, all.y, all.y + all.height - height) },
                 .scale = target->height / height,
                 .parallax = true });
}

static void
thumbnail_free (void *data)
{
  pf_unref (((Thumbnail *)data)->level);
  g_free (data);
}

static GtkWidget *
add_card (GtkFlowBox *cards, GtkWidget *picture, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                                    "halign", GTK_ALIGN_CENTER, "css-classes",
                                    (const char *[]){ "card", "level-card", NULL }, NULL);

  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), ed_label_new (title));
  ed_name_widget (button, title);
  gtk_flow_box_append (
      cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
  return button;
}

static int
compare_texts (const void *a, const void *b)
{
  return strcmp (*(char *const *)a, *(char *const *)b);
}

static void
add_levels (GtkFlowBox *cards, EdWindow *window, PfPainter *painter, const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (strstr (folder, "//") + 2, 0, NULL);
  const guint count = names != NULL ? g_strv_length (names) : 0;

  if (count > 0)
    qsort (names, count, sizeof *names, compare_texts);
  for (guint i = 0; i < count; i++) {
    g_autofree char *path = g_strconcat (folder, names[i], NULL);
    const Thumbnail thumbnail = { painter, pf_path_has_extension (path, ".tmj")
                                               ? pf_level_load (path, NULL)
                                               : NULL };

    if (thumbnail.level == NULL)
      continue;

    const PfProperty *title = pf_properties_find (thumbnail.level->properties, "title");
    GtkWidget *picture = ed_swatch_new (CARD_WIDTH, CARD_HEIGHT, draw_thumbnail,
                                        g_memdup2 (&thumbnail, sizeof thumbnail), thumbnail_free);
    opens (add_card (cards, picture, title != NULL ? _ (title->text) : names[i]), "clicked", window,
           path);
  }
}

static int
newest_first (const void *a, const void *b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *)b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *)a));
}

static int
add_recent_files (GtkListBox *list, EdWindow *window)
{
  g_autolist (GtkRecentInfo) items =
      g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), newest_first);
  int count = 0;

  for (const GList *item = items; item != NULL && count < MOST_RECENT; item = item->next) {
    g_autofree char *path = g_filename_from_uri (gtk_recent_info_get_uri (item->data), NULL, NULL);

    if (path == NULL || !gtk_recent_info_has_application (item->data, g_get_application_name ())
        || !g_file_test (path, G_FILE_TEST_EXISTS))
      continue;

    g_autofree char *name = g_filename_display_basename (path);
    g_autofree char *folder = ed_folder_for_display (path);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *where = ed_label_new (folder);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

    g_object_set (where, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_START, "css-classes",
                  (const char *[]){ "dim-label", "body", NULL }, NULL);
    gtk_box_append (GTK_BOX (box), ed_label_new (name));
    gtk_box_append (GTK_BOX (box), where);
    ed_name_widget (button, name);
    opens (button, "clicked", window, path);
    gtk_list_box_append (list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", button, "focusable",
                                             FALSE, "activatable", FALSE, NULL));
    count++;
  }
  return count;
}

GtkWidget *
ed_start_page_new (EdWindow *window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ED_UI ("start-page"));
  GtkWidget *page = g_object_new (ADW_TYPE_BIN, "child", ED_PART (builder, "content"), NULL);
  GtkFlowBox *templates = ED_PART (builder, "templates");
  GtkFlowBox *samples = ED_PART (builder, "samples");
  PfPainter *painter = pf_painter_new ();
  GtkWidget *blank = g_object_new (GTK_TYPE_IMAGE, "icon-name", "pf-grid-symbolic", "pixel-size",
                                   48, "width-request", CARD_WIDTH, "height-request", CARD_HEIGHT,
                                   "css-classes", (const char *[]){ "dim-label", NULL }, NULL);

  g_object_set_data_full (G_OBJECT (page), "painter", painter, (GDestroyNotify)pf_painter_free);
  add_levels (templates, window, painter, PF_BUILT_IN "levels/templates/");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_card (templates, blank, _ ("Blank Map…"))),
                                  "win.new-blank");
  add_levels (samples, window, painter, PF_BUILT_IN "levels/platformer/");
  gtk_widget_set_visible (ED_PART (builder, "samples_section"),
                          gtk_flow_box_get_child_at_index (samples, 0) != NULL);
  gtk_widget_set_visible (ED_PART (builder, "recent_section"),
                          add_recent_files (ED_PART (builder, "recent"), window) > 0);
  return page;
}
